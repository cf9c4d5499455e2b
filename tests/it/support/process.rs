//! The `trigate` binary, and a Postgres for it. The benchmarks use this file too.

#[path = "citus.rs"]
pub mod citus;

use std::io::BufRead;
use std::path::PathBuf;
use std::process::Stdio;
use std::sync::LazyLock;

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use sqlx::{AssertSqlSafe, Connection, PgConnection, PgPool};
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::{Child, Command};

pub const ADMIN_KEY: &str = "an-admin-key-that-is-only-for-tests";
const BINARY: &str = env!("CARGO_BIN_EXE_trigate");

static CLUSTER: LazyLock<Cluster> = LazyLock::new(Cluster::start);

/// A private Postgres that lasts as long as this keeps a pipe open, and is then removed.
pub struct Cluster {
    url: String,
    #[allow(dead_code, reason = "only the tests break it")]
    pub data_dir: PathBuf,
    _holder: std::process::Child,
}

impl Cluster {
    pub fn start() -> Self {
        Self::start_in(tempfile::tempdir().unwrap().keep())
    }

    fn start_in(data_dir: PathBuf) -> Self {
        let script = r#""$0" --data-dir "$1" db run -- sh -c 'echo "$DATABASE_URL"; exec cat'; rm -rf "$1""#;
        let mut holder = std::process::Command::new("sh");
        holder.args(["-c", script, BINARY]).arg(&data_dir).env_remove("DATABASE_URL");
        let mut holder = holder.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let url = std::io::BufReader::new(holder.stdout.as_mut().unwrap()).lines().next();
        let url =
            url.unwrap_or_else(|| panic!("the tests need Postgres, which `make test` installs")).unwrap();
        Self { url, data_dir, _holder: holder }
    }

    pub async fn create_database(&self) -> Database {
        let name = format!("test_{}", uuid::Uuid::new_v4().simple());
        let mut connection = PgConnection::connect(&self.url).await.unwrap();
        sqlx::raw_sql(AssertSqlSafe(format!("CREATE DATABASE {name}")))
            .execute(&mut connection)
            .await
            .unwrap();
        self.database(&name)
    }

    /// A standby that streams from this cluster, and its copy of one of the databases.
    pub async fn standby(&self, database: &Database) -> (Self, Database) {
        let (data_dir, original) = (tempfile::tempdir().unwrap().keep(), self.data_dir.join("postgres"));
        let mut copy = database.program("pg_basebackup").await;
        copy.args(["--write-recovery-conf", "--checkpoint=fast", "--no-sync", "--pgdata"])
            .arg(data_dir.join("postgres"));
        assert_eq!(run(&mut copy).await.code, 0);
        let mut chown = Command::new("chown");
        assert_eq!(
            run(chown.arg("-R").arg("--reference").arg(original).arg(data_dir.join("postgres"))).await.code,
            0
        );
        let standby = Self::start_in(data_dir);
        let copy = standby.database(database.url.rsplit('/').next().unwrap());
        (standby, copy)
    }

    fn database(&self, name: &str) -> Database {
        Database::at(format!("{}/{name}", self.url.strip_suffix("/postgres").unwrap()))
    }
}

/// The binary, with none of this process's trigate settings but for where Postgres is.
pub fn trigate() -> Command {
    let mut command = Command::new(BINARY);
    let names = std::env::vars_os().map(|(name, _)| name);
    for name in
        names.filter(|name| name.to_string_lossy().starts_with("TRIGATE_") && name != "TRIGATE_PG_BIN")
    {
        command.env_remove(name);
    }
    command.env_remove("DATABASE_URL").env("RUST_LOG", "off").stdin(Stdio::null()).kill_on_drop(true);
    command
}

#[derive(Debug)]
pub struct Outcome {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

pub async fn run(command: &mut Command) -> Outcome {
    let output = command.output().await.unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Outcome { code: output.status.code().unwrap(), stdout: text(output.stdout), stderr: text(output.stderr) }
}

/// Runs a command that must succeed, and returns the most memory that it had resident.
#[allow(dead_code, reason = "only the benchmarks measure")]
pub async fn peak_mib(command: &mut Command) -> f64 {
    let mut child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    let (id, mut peak) = (child.id().unwrap(), 0.0);
    while child.try_wait().unwrap().is_none() {
        peak = memory_bytes(id, "VmHWM:").unwrap_or(peak);
        tokio::time::sleep(std::time::Duration::from_millis(20)).await;
    }
    assert!(child.wait().await.unwrap().success());
    peak / f64::from(1 << 20)
}

fn memory_bytes(process: u32, field: &str) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix(field))?;
    Some(line.trim().strip_suffix(" kB")?.parse::<f64>().ok()? * 1024.0)
}

pub struct Database {
    pub url: String,
    /// Holds the signing key, which the database's replicas share.
    pub data_dir: tempfile::TempDir,
    sharded: Option<citus::ShardedDatabase>,
}

impl Database {
    /// Loading takes minutes. `BENCH_DATABASE_URL` names a database in which it is done only once.
    #[allow(dead_code, reason = "only the benchmarks reuse one")]
    pub async fn for_benchmark() -> Self {
        match std::env::var("BENCH_DATABASE_URL") {
            Ok(url) => Self::at(url),
            Err(_) => Self::create().await,
        }
    }

    pub fn at(url: String) -> Self {
        Self { url, data_dir: tempfile::tempdir().unwrap(), sharded: None }
    }

    /// In the cluster that all tests share.
    pub async fn create() -> Self {
        match Self::sharded().await {
            Some(database) => database,
            None => Self::empty().await,
        }
    }

    /// `None` if the tests have no Citus cluster.
    pub async fn sharded() -> Option<Self> {
        let sharded = citus::ShardedDatabase::create().await?;
        let database = Self::at(sharded.url.clone());
        Some(Self { sharded: Some(sharded), ..database })
    }

    /// In the private Postgres, whatever the other tests run on. For a test of migrating, restoring or that Postgres itself.
    pub async fn empty() -> Self {
        CLUSTER.create_database().await
    }

    pub fn is_sharded(&self) -> bool {
        self.sharded.is_some()
    }

    pub fn trigate(&self) -> Command {
        let mut command = trigate();
        command.env("DATABASE_URL", &self.url).env("TRIGATE_ADMIN_KEY", ADMIN_KEY);
        command.env("TRIGATE_SERVER__DATA_DIR", self.data_dir.path());
        // Many tests share the cluster's connections, and a busy machine must not pass for a dead database.
        command
            .env("TRIGATE_DATABASE__MAX_CONNECTIONS", "4")
            .env("TRIGATE_DATABASE__CONNECT_TIMEOUT_SECONDS", "30")
            .env("TRIGATE_DATABASE__SILENCE_TIMEOUT_SECONDS", "30")
            .env("TRIGATE_SERVER__QUEUE_TIMEOUT_SECONDS", "60")
            .env("TRIGATE_RATES__SESSION_CALLS_PER_SECOND", "100000")
            .env("TRIGATE_RATES__SESSION_LOG_BYTES_PER_SECOND", "1000000000");
        command
    }

    pub fn pool(&self) -> PgPool {
        sqlx::postgres::PgPoolOptions::new().max_connections(3).connect_lazy(&self.url).unwrap()
    }

    /// One of the server's own programs, such as `psql`.
    pub async fn program(&self, name: &str) -> Command {
        let query = sqlx::query_scalar("SELECT setting FROM pg_config WHERE name = 'BINDIR'");
        let folder: String = query.fetch_one(&self.pool()).await.unwrap();
        let mut command = Command::new(PathBuf::from(folder).join(name));
        command.args(["--dbname", &self.url]);
        command
    }
}

/// `trigate serve` on a free port. Dropping it kills it.
pub struct Server {
    pub url: String,
    /// What it printed before it was listening.
    pub greeting: String,
    pub process: Child,
}

impl Server {
    pub async fn start(command: &mut Command) -> Self {
        let mut process =
            command.args(["serve", "--listen", "127.0.0.1:0"]).stdout(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(process.stdout.take().unwrap()).lines();
        let mut greeting = String::new();
        while let Some(line) = lines.next_line().await.unwrap() {
            match line.strip_prefix("trigate is listening on ") {
                Some(url) => return Self { url: url.to_owned(), greeting, process },
                None => greeting.push_str(&line),
            }
        }
        panic!("trigate serve ended with {:?}", process.wait().await);
    }

    /// Once it has had time to settle.
    #[allow(dead_code, reason = "only the benchmarks measure")]
    pub async fn resident_bytes(&self) -> f64 {
        tokio::time::sleep(std::time::Duration::from_secs(2)).await;
        memory_bytes(self.process.id().unwrap(), "VmRSS:").unwrap()
    }

    pub fn signal(&self, signal: Signal) {
        kill(Pid::from_raw(self.process.id().unwrap().cast_signed()), signal).unwrap();
    }

    /// Stops it as an operator would, and returns its exit code.
    pub async fn stop(&mut self) -> Option<i32> {
        self.signal(Signal::SIGTERM);
        self.process.wait().await.unwrap().code()
    }
}
