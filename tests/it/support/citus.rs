//! A Citus cluster in place of the private Postgres. `TEST_CITUS_URL` names a database on its coordinator that knows the
//! workers, each of which must let the same user in.

use std::time::Duration;

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use sqlx::{AssertSqlSafe, Connection, PgConnection, PgPool};
use tokio::sync::OnceCell;
use url::Url;

/// Sharding takes seconds, so it is done once, and each test gets a copy.
const TEMPLATE: &str = "trigate_test_template";

static SERVERS: OnceCell<Vec<String>> = OnceCell::const_new();

#[derive(Clone, Debug, PartialEq, sqlx::FromRow)]
pub struct Worker {
    nodename: String,
    nodeport: i32,
}

impl Worker {
    pub fn url_like(&self, url: &str) -> String {
        let mut url = Url::parse(url).unwrap();
        url.set_host(Some(&self.nodename)).unwrap();
        url.set_port(self.nodeport.try_into().ok()).unwrap();
        url.into()
    }
}

/// A database on every server, which is dropped with this. Each costs the cluster a background process.
pub struct ShardedDatabase {
    pub url: String,
    name: String,
}

impl ShardedDatabase {
    /// `None` if the tests have no cluster.
    pub async fn create() -> Option<Self> {
        Self::copy_of(TEMPLATE).await
    }

    /// One that has only the extension, and the arguments that would shard it.
    pub async fn blank() -> (Self, Vec<String>) {
        let this = Self::copy_of("template1").await.unwrap();
        let arguments =
            prepare(&std::env::var("TEST_CITUS_URL").unwrap(), SERVERS.get().unwrap(), &this.name).await;
        (this, arguments)
    }

    async fn copy_of(template: &str) -> Option<Self> {
        let url = std::env::var("TEST_CITUS_URL").ok()?;
        let servers = SERVERS.get_or_init(|| make_template(&url)).await;
        let name = format!("test_{}", uuid::Uuid::new_v4().simple());
        on_each(servers, &format!("CREATE DATABASE {name} TEMPLATE {template}")).await;
        Some(Self { url: with_database(&url, &name), name })
    }
}

impl Drop for ShardedDatabase {
    fn drop(&mut self) {
        let statement = format!("DROP DATABASE {} WITH (FORCE)", self.name);
        let runtime = || tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        _ = std::thread::spawn(move || runtime().block_on(on_each(SERVERS.get().unwrap(), &statement)))
            .join();
    }
}

pub async fn workers(coordinator: &PgPool) -> Vec<Worker> {
    let query = sqlx::query_as("SELECT nodename, nodeport FROM pg_dist_node WHERE groupid <> 0");
    query.fetch_all(coordinator).await.unwrap()
}

/// The one that has the default tenant.
pub async fn worker_of(coordinator: &PgPool) -> Worker {
    let query = sqlx::query_as(
        "SELECT nodename, nodeport FROM pg_dist_shard_placement
         WHERE shardid = get_shard_id_for_distribution_column('tenants', 'default')",
    );
    query.fetch_one(coordinator).await.unwrap()
}

/// Moves the default tenant to another worker, as the manual says to.
pub async fn move_tenant(coordinator: &PgPool) {
    let from = worker_of(coordinator).await;
    let to = workers(coordinator).await.into_iter().find(|worker| *worker != from).unwrap();
    sqlx::query("CALL citus_cleanup_orphaned_resources()").execute(coordinator).await.unwrap();
    let query = sqlx::query(
        "SELECT citus_move_shard_placement(get_shard_id_for_distribution_column('tenants', 'default'), $1, $2, $3, $4)",
    );
    let query = query.bind(from.nodename).bind(from.nodeport).bind(to.nodename).bind(to.nodeport);
    query.execute(coordinator).await.unwrap();
}

/// Kills one process of a server, which then ends all others and recovers from its write-ahead log.
pub async fn crash(url: &str) {
    assert_eq!(
        Url::parse(url).unwrap().host_str(),
        Some("127.0.0.1"),
        "the cluster must run on this machine"
    );
    let mut connection = PgConnection::connect(url).await.unwrap();
    let process = sqlx::query_scalar("SELECT pg_backend_pid()").fetch_one(&mut connection).await.unwrap();
    kill(Pid::from_raw(process), Signal::SIGKILL).unwrap();
    loop {
        tokio::time::sleep(Duration::from_millis(200)).await;
        if PgConnection::connect(url).await.is_ok() {
            return;
        }
    }
}

/// Returns the URLs of all the servers.
async fn make_template(url: &str) -> Vec<String> {
    let workers = workers(&PgPool::connect(url).await.unwrap()).await;
    let servers: Vec<String> =
        workers.iter().map(|worker| worker.url_like(url)).chain([url.to_owned()]).collect();
    on_each(&servers, &format!("DROP DATABASE IF EXISTS {TEMPLATE} WITH (FORCE)")).await;
    on_each(&servers, &format!("CREATE DATABASE {TEMPLATE}")).await;
    let arguments = prepare(url, &servers, TEMPLATE).await;
    let outcome =
        super::run(super::trigate().env("DATABASE_URL", with_database(url, TEMPLATE)).args(arguments)).await;
    assert_eq!(outcome.code, 0, "{outcome:?}");

    // Nothing may be connected to a database that is copied.
    on_each(&servers, &format!("ALTER DATABASE {TEMPLATE} ALLOW_CONNECTIONS false")).await;
    on_each(
        &servers,
        &format!(
            "SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity WHERE datname = '{TEMPLATE}'"
        ),
    )
    .await;
    servers
}

/// Gives a database the extension, and returns the arguments that shard it.
async fn prepare(coordinator: &str, servers: &[String], name: &str) -> Vec<String> {
    let copies: Vec<String> = servers.iter().map(|server| with_database(server, name)).collect();
    on_each(&copies, "CREATE EXTENSION citus").await;
    let flag = |server: &String| {
        let (role, url) =
            (if server == coordinator { "coordinator" } else { "worker" }, Url::parse(server).unwrap());
        format!("--{role}={}:{}", url.host_str().unwrap(), url.port().unwrap())
    };
    ["db", "distribute", "--shards=2"]
        .map(str::to_owned)
        .into_iter()
        .chain(servers.iter().map(flag))
        .collect()
}

async fn on_each(servers: &[String], statement: &str) {
    for server in servers {
        let mut connection = PgConnection::connect(server).await.unwrap();
        sqlx::raw_sql(AssertSqlSafe(statement)).execute(&mut connection).await.unwrap();
    }
}

fn with_database(url: &str, name: &str) -> String {
    let mut url = Url::parse(url).unwrap();
    url.set_path(name);
    url.into()
}
