//! Verifying, replaying and searching a log of 10,000,000 decisions, which the gateway made on 1,000,000 tuples.

#![expect(clippy::unwrap_used, clippy::panic, clippy::cast_precision_loss, reason = "a benchmark")]

#[expect(dead_code, reason = "other benchmarks use the rest")]
mod company;
#[expect(dead_code, reason = "other benchmarks use the rest")]
mod load;
#[path = "../tests/it/support/process.rs"]
#[expect(dead_code, reason = "the tests use the rest")]
mod process;
#[expect(dead_code, reason = "other benchmarks use the rest")]
mod workload;

use std::time::{Duration, Instant};

use rand::SeedableRng;
use rand::rngs::SmallRng;
use serde_json::json;
use sqlx::PgPool;

use company::Company;
use load::{Connection, Timings};
use process::{ADMIN_KEY, Database, Server};

const TUPLES: usize = 1_000_000;
const DECISIONS: i64 = 10_000_000;
const SEARCHES: i64 = 100;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let database = Database::for_benchmark().await;
    let (server, sql) = (Server::start(&mut database.trigate()).await, database.pool());
    let number = async |query| sqlx::query_scalar::<_, i64>(query).fetch_one(&sql).await.unwrap();
    let decisions = async || number("SELECT allows + denies FROM audit_heads").await;
    if decisions().await == 0 {
        let (company, mut random) = (Company::with_tuples(TUPLES), SmallRng::seed_from_u64(3));
        workload::fill(&company, &server).await;
        let size = "SELECT pg_total_relation_size('audit_entries')";
        let before = number(size).await;
        while decisions().await < DECISIONS {
            load::run(&server.url, 64, workload::retrievals(&company, &server, 20_000, &mut random).await)
                .await;
        }
        sqlx::raw_sql("VACUUM ANALYZE").execute(&sql).await.unwrap();
        println!(
            "The log grew by {} bytes a decision, indexes included.\n",
            (number(size).await - before) / decisions().await
        );
    }

    println!(
        "| {} decisions | Seconds | Decisions a second | Times the floor | Peak memory |",
        decisions().await
    );
    println!("|---|---|---|---|---|");
    let (mut psql, mut floor) = (database.program("psql").await, None);
    psql.args(["--command", "COPY audit_entries TO STDOUT BINARY"]);
    let audit = |command| {
        let mut trigate = database.trigate();
        trigate.args(["audit", command]);
        (command, trigate)
    };
    for (label, mut command) in [("The floor", psql), audit("verify"), audit("replay"), audit("export")] {
        let began = Instant::now();
        let (peak, seconds) = (process::peak_mib(&mut command).await, began.elapsed().as_secs_f64());
        let (rate, ratio) = (decisions().await as f64 / seconds, seconds / *floor.get_or_insert(seconds));
        println!("| {label} | {seconds:.1} | {rate:.0} | {ratio:.1} | {peak:.0} MiB |");
    }
    searches(&server, &sql).await;
    preview(&server).await;
    archive(&database, &server).await;
}

async fn preview(server: &Server) {
    let (mut client, began) = (Connection::open(&server.url).await, Instant::now());
    client.post("/audit/preview", ADMIN_KEY, &json!({"suspend": ["user:nobody"]})).await;
    println!("| `POST /audit/preview` | {} ms | |", began.elapsed().as_millis());
}

/// Archives the whole log, while a client makes a decision every 10 ms.
async fn archive(database: &Database, server: &Server) {
    let (folder, mut client) = (tempfile::tempdir().unwrap(), Connection::open(&server.url).await);
    let (mut command, began, mut longest) = (database.trigate(), Instant::now(), Duration::ZERO);
    command.args(["audit", "archive", "--before", "2999-01-01T00:00:00Z", "--to"]).arg(folder.path());
    let decide = async {
        loop {
            let asked = Instant::now();
            client.post("/session/create", ADMIN_KEY, &json!({"principal_id": "ann"})).await;
            longest = longest.max(asked.elapsed());
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
    };
    let peak = tokio::select! { peak = process::peak_mib(&mut command) => peak, never = decide => never };
    let bytes: u64 = folder
        .path()
        .join("default")
        .read_dir()
        .unwrap()
        .map(|file| file.unwrap().metadata().unwrap().len())
        .sum();
    let (seconds, waited) = (began.elapsed().as_secs(), longest.as_millis());
    println!(
        "\nArchiving all took {seconds} s and {peak:.0} MiB, and made {} MB. No call waited over {waited} ms.",
        bytes / 1_000_000
    );
}

async fn searches(server: &Server, sql: &PgPool) {
    let query = sqlx::query_as(
        r#"SELECT principal, session_id, object_id, to_char(ts AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.US"Z"')
           FROM audit_log WHERE tenant = 'default' AND action = 'retrieve' AND position = 1
               AND seq = ANY (ARRAY(SELECT generate_series(1, seq, seq / $1) FROM audit_heads))"#,
    );
    let samples: Vec<(String, String, String, String)> = query.bind(SEARCHES).fetch_all(sql).await.unwrap();
    let mut client = Connection::open(&server.url).await;
    println!("\n| `GET /audit/` | Median | p95 |\n|---|---|---|");
    for (path, count) in [
        "log?principal=PRINCIPAL",
        "log?session_id=SESSION",
        "log?doc_id=DOC",
        "log?from=TIME",
        "log?action=retrieve&decision=deny&order=newest&to=TIME",
        "log?action=session_create&from=TIME",
        "log?principal=PRINCIPAL&decision=allow&from=TIME",
        "seen?doc_id=DOC",
        "overview",
        "feed?after_seq=1000&limit=1000",
    ]
    .map(|path| (path, samples.len()))
    .into_iter()
    .chain([("readers?doc_id=DOC&at=TIME", 3), ("readable?principal=PRINCIPAL&at=TIME", 3)])
    .chain([
        ("readers?doc_id=DOC&from=2000-01-01T00:00:00Z", 3),
        ("readable?principal=PRINCIPAL&from=2000-01-01T00:00:00Z", 3),
    ])
    .chain([("log?subject=PRINCIPAL", 3), ("exposure", 3)])
    {
        let mut each = Vec::new();
        for (principal, session, doc, time) in &samples[..count] {
            let filled = [("PRINCIPAL", principal), ("SESSION", session), ("DOC", doc), ("TIME", time)]
                .into_iter()
                .fold(format!("/audit/{path}"), |path, (name, value)| path.replace(name, value));
            let began = Instant::now();
            client.get(&filled, ADMIN_KEY).await;
            each.push(began.elapsed());
        }
        let Timings { median_ms, p95_ms, .. } = Timings::new(1, Duration::MAX, each);
        println!("| `{path}` | {median_ms:.0} ms | {p95_ms:.0} ms |");
    }
}
