//! What the manual and `make run` tell people to type does what they say.

use std::path::PathBuf;
use std::process::Stdio;

use serde_json::{Value, json};
use sqlx::{AssertSqlSafe, PgPool};
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::Command;

use crate::support::{Model, Python, Server, World, extends, run, soon, trigate};

/// The README and each page under `docs`, with its path.
fn pages() -> Vec<(PathBuf, String)> {
    let docs = std::fs::read_dir("docs").unwrap().map(|entry| entry.unwrap().path());
    let paths = docs.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    paths
        .chain(["README.md".into()])
        .map(|path| (path.clone(), std::fs::read_to_string(path).unwrap()))
        .collect()
}

fn blocks<'a>(page: &'a str, language: &str) -> Vec<&'a str> {
    let fenced = page.split("```").skip(1).step_by(2);
    fenced.filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n')).collect()
}

/// A call is `POST ROUTE REQUEST`, and perhaps `-> REPLY` with some of the reply's fields.
#[tokio::test]
async fn the_calls_in_the_manual_get_the_replies_that_it_shows() {
    let mut made = 0;
    for (path, page) in pages().iter().filter(|(_, page)| page.contains("```http")) {
        let world = World::new().await;
        let (mut session, mut sync_id) = (world.clone(), Value::Null);
        for call in blocks(page, "http").concat().split("POST ").skip(1) {
            let (route, rest) = call.split_once(' ').unwrap();
            let (request, shown) = rest.split_once("->").unwrap_or((rest, "{}"));
            let [mut request, shown] =
                [request, shown].map(|text| serde_json::from_str::<Value>(text).unwrap());
            if let Some(id) = request.get_mut("sync_id") {
                id.clone_from(&sync_id);
            }
            let is_in_session =
                ["/retrieve", "/session/revalidate", "/answer/verify", "/tools/scan"].contains(&route);
            let reply = if is_in_session { &session } else { &world }.call(route, request).await;
            assert!(extends(&reply, &shown), "{}: {call} got {reply}", path.display());
            match route {
                "/session/create" => session = world.with_secret(reply["token"].as_str().unwrap()),
                "/sync/begin" => sync_id = reply["sync_id"].clone(),
                _ => {}
            }
            made += 1;
        }
    }
    assert!(made > 0);
}

#[test]
fn the_policies_in_the_manual_are_taken() {
    let home = tempfile::tempdir().unwrap();
    let (file, mut checked) = (home.path().join("policy.yaml"), 0);
    for (path, page) in pages() {
        let is_about = |name| path.file_stem().is_some_and(|stem| stem == name);
        if !["audiences", "following", "policy", "retention"].into_iter().any(is_about) {
            continue;
        }
        for policy in blocks(&page, "yaml") {
            std::fs::write(&file, policy).unwrap();
            let mut check = std::process::Command::new(env!("CARGO_BIN_EXE_trigate"));
            let outcome = check.args(["policy", "check"]).arg(&file).output().unwrap();
            assert!(outcome.status.success(), "{policy}: {outcome:?}");
            checked += 1;
        }
    }
    assert!(checked >= 5);
}

#[tokio::test]
async fn the_settings_in_the_manual_are_taken() {
    let (pages, file) = (pages(), tempfile::NamedTempFile::new().unwrap());
    let examples: Vec<&str> = pages.iter().flat_map(|(_, page)| blocks(page, "toml")).collect();
    assert!(!examples.is_empty());
    for example in examples {
        std::fs::write(&file, example).unwrap();
        let scanned = run(trigate().arg("--config").arg(file.path()).args(["scan", "-"])).await;
        assert_eq!(scanned.code, 0, "{example}: {scanned:?}");
    }
}

#[tokio::test]
async fn the_commands_for_your_own_files_and_for_auditors_work_as_they_stand() {
    let (world, home) = (World::new().await, tempfile::tempdir().unwrap());
    std::fs::create_dir(home.path().join("notes")).unwrap();
    std::fs::write(home.path().join("notes/deal.md"), "We close in May.").unwrap();
    let follow = async |page: &str| {
        let mut examples = blocks(page, "sh");
        examples.retain(|example| example.lines().any(|line| line.starts_with("trigate ")));
        let script = format!(
            r#"trigate() {{ "$0" "$@"; [ "$*" != 'audit key' ] || PUBLIC_KEYS=$("$0" "$@"); }}; {}"#,
            examples.concat()
        );
        let mut shell = Command::new("bash");
        shell
            .args(["-ec", &script, env!("CARGO_BIN_EXE_trigate")])
            .current_dir(&home)
            .env("HOME", home.path());
        shell.env("DATABASE_URL", &world.database.url);
        let outcome = run(shell.env("TRIGATE_SERVER__DATA_DIR", world.database.data_dir.path())).await;
        assert!(outcome.code == 0 && !examples.is_empty(), "{script}: {outcome:?}");
    };

    follow(include_str!("../../README.md")).await;
    assert_eq!(world.session("ann").await.search("close", 5).await, ["notes/deal.md"]);
    for user in ["alice", "ann@example.com"] {
        world.session(user).await;
    }
    follow(include_str!("../../docs/evidence.md")).await;
    follow(include_str!("../../docs/console.md")).await;
    follow(include_str!("../../docs/retention.md")).await;
    let hold = &world.get("/holds").await.ok()["items"][0]["id"];
    world.call("/holds/release", serde_json::json!({"id": hold})).await;
    follow(include_str!("../../docs/audit.md")).await;
    assert_eq!(world.count("audit_log WHERE action = 'user_erase'").await, 1);
}

/// Only the addresses differ: the provider's is the scripted model's, and the gateway's port is a free one.
#[tokio::test]
async fn the_examples_for_your_own_agent_run_as_printed() {
    let readme = include_str!("../../README.md").split_once("## With your own agent").unwrap().1;
    for page in [readme, include_str!("../../docs/agent.md")] {
        let (world, mut model, home) =
            (World::new().await, Model::start().await, tempfile::tempdir().unwrap());
        world.store(&[("deal.md", "We close in May.")]).await;
        world.write(&["user:ann viewer doc:deal.md"]).await;
        let shell = |example: &str| {
            let script =
                format!(r#"trigate() {{ exec "$0" "$@" "${{FLAGS[@]}}"; }}; FLAGS=("$@"); {example}"#);
            let mut shell = Command::new("bash");
            shell.args(["-ec", &script, env!("CARGO_BIN_EXE_trigate")]).current_dir(&home).kill_on_drop(true);
            shell
                .env("DATABASE_URL", &world.database.url)
                .env("TRIGATE_SERVER__DATA_DIR", world.database.data_dir.path());
            shell
        };
        let [make_key, serve] = blocks(page, "sh")[..] else { panic!("{page}") };
        assert_eq!(run(&mut shell(make_key)).await.code, 0);
        let provider = serve.split(['=', ' ']).find(|word| word.starts_with("https://")).unwrap();
        // `Server` adds the word `serve` itself.
        let server =
            Server::start(&mut shell(&serve.replace(provider, &model.url).replace(" serve", ""))).await;

        let program = blocks(page, "python")[0].replace("http://127.0.0.1:8080", &server.url);
        let mut python = Python::command();
        let answer = async {
            soon("a request", model.requests.recv())
                .await
                .unwrap()
                .call("retrieve", &json!({"query": "close"}))
                .end();
            let mut asked = soon("a request", model.requests.recv()).await.unwrap();
            assert!(asked.body.to_string().contains("We close in May."));
            asked.text("In May.").end();
        };
        let printed = tokio::join!(run(python.args(["-c", &program]).current_dir(&home)), answer).0;
        assert!(printed.stdout.starts_with("In May. [{'doc_id': 'deal.md'"), "{printed:?}");
    }
}

#[test]
fn each_link_in_the_manual_leads_to_a_file_and_a_heading() {
    let anchor = |heading: &str| {
        let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        words.replace(|letter: char| !letter.is_alphanumeric() && !"-_".contains(letter), "")
    };
    for (path, page) in pages() {
        let prose: String = page.split('`').step_by(2).collect();
        let links = prose.split("](").skip(1).map(|rest| rest.split_once(')').unwrap().0);
        for link in links.filter(|link| !link.starts_with("https:")) {
            let (file, wanted) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { path.clone() } else { path.with_file_name(file) };
            let has_heading = || {
                let text = std::fs::read_to_string(&target).unwrap();
                text.lines().any(|line| line.starts_with('#') && anchor(line) == wanted)
            };
            assert!(target.exists() && (wanted.is_empty() || has_heading()), "{}: {link}", path.display());
        }
    }
}

#[tokio::test]
async fn the_commands_that_the_demo_prints_show_a_revocation() {
    let data = tempfile::tempdir().unwrap();
    let mut demo = Command::new("docs/demo/run.sh");
    demo.arg(env!("CARGO_BIN_EXE_trigate")).env("DEMO_DIR", data.path()).env("LISTEN", "127.0.0.1:0");
    let mut process = demo.stdout(Stdio::piped()).kill_on_drop(true).spawn().unwrap();
    let mut lines = BufReader::new(process.stdout.take().unwrap()).lines();
    let mut printed = String::new();
    while !printed.ends_with("audit verify") {
        printed = format!("{printed}\n{}", lines.next_line().await.unwrap().unwrap());
    }

    let commands = &printed[printed.find("KEY=").unwrap()..];
    let shown = run(Command::new("bash").args(["-ec", commands]).env_remove("DATABASE_URL")).await;
    let stopped = Server { url: String::new(), greeting: String::new(), process }.stop().await;
    assert_eq!((shown.code, stopped), (0, Some(0)), "{shown:?}");
    for expected in [
        "closes on 14 May, at a price",
        r#""evicted":["deals/heron.md"]"#,
        r#""answer":"Ask your manager for more.""#,
        "| evict ",
        "ok: ",
    ] {
        assert!(shown.stdout.contains(expected), "{expected} is not in {}", shown.stdout);
    }
}

#[tokio::test]
async fn the_queries_for_auditors_find_something() {
    let world = World::new().await;
    world.write(&["user:alice viewer doc:deals/heron.md"]).await;
    world.call("/documents", json!({"documents": [{"id": "deals/heron.md", "version": "7"}]})).await;
    let alice = world.session("alice").await;
    alice.candidates(&["deals/heron.md"]).await;
    alice.call("/answer/verify", json!({"citations": ["deals/heron.md"]})).await;
    world.delete(&["user:alice viewer doc:deals/heron.md"]).await;
    alice.revalidate().await;
    alice.call("/tools/scan", json!({"script": "sudo ls"})).await;
    world.get("/audit/log").await.ok();
    world.output(&["audit", "checkpoint"]).await;
    let role = format!("r{}", uuid::Uuid::new_v4().simple());
    let reader = PgPool::connect(world.output(&["db", "role", "reader", &role]).await.trim()).await.unwrap();

    let queries = blocks(include_str!("../../docs/queries.md"), "sql");
    assert!(!queries.is_empty());
    for query in queries {
        let query = query.replace("SESSION_ID", &alice.session_id);
        assert!(
            !sqlx::raw_sql(AssertSqlSafe(&*query)).fetch_all(&reader).await.unwrap().is_empty(),
            "{query}"
        );
    }
}

#[tokio::test]
async fn the_demo_plays_its_stories_and_says_that_its_model_is_scripted() {
    let played =
        run(Command::new("python3").args(["docs/demo/play.py", env!("CARGO_BIN_EXE_trigate")])).await;
    assert_eq!(played.code, 0, "{played:?}");
    let mut rest = played.stdout.as_str();
    for expected in [
        "scripted",
        "[1 source removed]",
        "alice gets | I no longer have a source for that.\n",
        "evict heron: deny",
        "alice gets | At noon [doc:canteen].\n",
        "retrieve salaries: deny",
        "alice gets | Bob earns 87,500 [doc:payroll]. (image removed)\n",
        "calls to run | []",
        "tell payroll: deny",
        "ok: ",
    ] {
        rest =
            rest.split_once(expected).unwrap_or_else(|| panic!("{expected} is not in {}", played.stdout)).1;
    }
    assert!(!played.stdout.contains("410,000"));
}
