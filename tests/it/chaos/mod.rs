//! Three replicas under load while things break. `make chaos` runs it for longer, and `CHAOS_SEED` repeats a run's faults.

mod clients;
mod distrust;
mod history;
mod network;

use std::sync::LazyLock;
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use rand::rngs::SmallRng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use serde_json::json;
use sqlx::{AssertSqlSafe, Connection, PgConnection};

use crate::support::{
    ADMIN_KEY, Cluster, Database, Of, Server, Switchover, Trap, citus, eventually, knob, run, trigate,
};
use clients::{Clients, REPLICAS};
use network::{LAYOUTS, Network};

/// `make chaos` has the machine to itself, and holds the replicas to 10 seconds. Beside other tests, this only catches a hang.
static RECOVERY: LazyLock<Duration> =
    LazyLock::new(|| Duration::from_secs(knob("CHAOS_RECOVERY_SECONDS", 40)));
const CALM: Duration = Duration::from_millis(700);

#[derive(Clone, Copy, Debug)]
enum Fault {
    KillReplica,
    Freeze(Of),
    RestartPostgres,
    CrashPostgres,
    CutConnections,
    AtCommit(Trap, Of),
    ExpiryBeforeCommit,
    /// The replica freezes, and then dies or goes on.
    AmidLargeChange {
        dies: bool,
    },
    RefuseWrites,
    SilenceConnections,
    Switchover,
    CrashCoordinator,
    CrashWorker,
    MoveTenant,
}

/// These need the test's own Postgres.
const PRIVATE_FAULTS: [Fault; 4] =
    [Fault::RestartPostgres, Fault::CrashPostgres, Fault::RefuseWrites, Fault::Switchover];
const CITUS_FAULTS: [Fault; 4] =
    [Fault::CrashCoordinator, Fault::CrashWorker, Fault::MoveTenant, Fault::MoveTenant];
const FAULTS: [Fault; 14] = [
    Fault::KillReplica,
    Fault::Freeze(Of::Changes),
    Fault::Freeze(Of::Decisions),
    Fault::CutConnections,
    Fault::AtCommit(Trap::CutBeforeCommit, Of::Changes),
    Fault::AtCommit(Trap::CutAfterCommit, Of::Changes),
    Fault::AtCommit(Trap::SilenceAtCommit, Of::Changes),
    Fault::AtCommit(Trap::CutBeforeCommit, Of::Decisions),
    Fault::AtCommit(Trap::CutAfterCommit, Of::Decisions),
    Fault::AtCommit(Trap::SilenceAtCommit, Of::Decisions),
    Fault::ExpiryBeforeCommit,
    Fault::AmidLargeChange { dies: true },
    Fault::AmidLargeChange { dies: false },
    Fault::SilenceConnections,
];

struct Deployment {
    cluster: Cluster,
    database: Database,
    replicas: Vec<(Network, Server)>,
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn the_promises_hold_whatever_breaks() {
    let seed = knob("CHAOS_SEED", 1);
    let create = async |own: &Cluster| match Database::sharded().await {
        Some(database) => database,
        None => own.create_database().await,
    };
    let (mut random, mut deployment) = (SmallRng::seed_from_u64(seed), Deployment::start(create).await);
    let clients = Clients::new(deployment.replicas.iter().map(|(_, server)| server.url.clone())).await;
    let breaking = async {
        for _ in 0..knob("CHAOS_ROUNDS", 1) {
            let own = if deployment.database.is_sharded() { CITUS_FAULTS } else { PRIVATE_FAULTS };
            let mut faults = [&FAULTS[..], &own].concat();
            faults.shuffle(&mut random);
            for fault in faults {
                tokio::time::sleep(CALM).await;
                let took = deployment.suffer(fault, random.random_range(0..REPLICAS), &clients).await;
                println!("{fault:?}: service was back in {took:.1?}");
                assert!(took < *RECOVERY, "seed {seed}");
            }
        }
        tokio::time::sleep(CALM).await;
    };
    let history = clients.work_during(breaking, seed).await;

    let violations = history.violations(&deployment.database.pool()).await;
    println!("seed {seed}: {history}");
    assert!(violations.is_empty(), "{} violations, such as: {}", violations.len(), violations[0]);
    for command in ["verify", "replay"] {
        let checked = run(deployment.database.trigate().args(["audit", command])).await;
        assert_eq!(checked.code, 0, "{checked:?}");
    }
}

impl Deployment {
    async fn start(create: impl AsyncFnOnce(&Cluster) -> Database) -> Self {
        let cluster = Cluster::start();
        let (database, mut replicas) = (create(&cluster).await, Vec::new());
        for layout in LAYOUTS {
            let network = Network::to(&database, layout).await;
            let server = start_replica(&database, &network).await;
            replicas.push((network, server));
        }
        Self { cluster, database, replicas }
    }

    /// Returns how long it took until every replica served again, from when the cause was gone or had to be borne.
    async fn suffer(&mut self, fault: Fault, victim: usize, clients: &Clients) -> Duration {
        let (network, server) = &mut self.replicas[victim];
        let mut others_took = Duration::ZERO;
        match fault {
            Fault::KillReplica => {
                server.process.kill().await.unwrap();
                others_took = recovery(clients, Some(victim)).await;
                *server = start_replica(&self.database, network).await;
                clients.move_to(victim, &server.url);
            }
            Fault::Freeze(of) => {
                network.proxy.set(Trap::Freeze(server.process.id().unwrap()), of).await;
                others_took = recovery(clients, Some(victim)).await;
                server.signal(Signal::SIGCONT);
            }
            Fault::AmidLargeChange { dies } => {
                let changing = tokio::spawn(replace_a_large_list(server.url.clone()));
                network.proxy.set(Trap::Freeze(server.process.id().unwrap()), Of::LargeChange).await;
                others_took = recovery(clients, Some(victim)).await;
                if dies {
                    return Box::pin(self.suffer(Fault::KillReplica, victim, clients)).await.max(others_took);
                }
                server.signal(Signal::SIGCONT);
                changing.await.unwrap();
            }
            Fault::RestartPostgres => self.restart_postgres(Signal::SIGINT).await,
            Fault::CrashPostgres => self.restart_postgres(Signal::SIGQUIT).await,
            Fault::CutConnections => self.replicas.iter().for_each(|(network, _)| network.proxy.cut_all()),
            Fault::AtCommit(trap, of) => network.proxy.set(trap, of).await,
            Fault::ExpiryBeforeCommit => clients.read_across_an_expiry(victim, &network.proxy).await,
            Fault::RefuseWrites => {
                self.set_read_only(true).await;
                eventually("no replica says that it is ready", async || !clients.is_any_ready().await).await;
                self.set_read_only(false).await;
            }
            Fault::SilenceConnections => {
                self.replicas.iter().for_each(|(network, _)| network.proxy.silence_all());
            }
            Fault::Switchover => {
                let switchover = Switchover::begin(&self.database).await;
                others_took = recovery(clients, None).await;
                switchover.stop_old_primary().await;
            }
            Fault::CrashCoordinator => citus::crash(&self.database.url).await,
            Fault::CrashWorker => {
                citus::crash(&citus::worker_of(&self.database.pool()).await.url_like(&self.database.url))
                    .await;
            }
            Fault::MoveTenant => citus::move_tenant(&self.database.pool()).await,
        }
        recovery(clients, None).await.max(others_took)
    }

    /// After SIGQUIT it must recover from its write-ahead log.
    async fn restart_postgres(&self, signal: Signal) {
        let process = || {
            std::fs::read_to_string(self.cluster.data_dir.join("postgres/postmaster.pid"))
                .ok()?
                .lines()
                .next()?
                .parse()
                .ok()
        };
        let old: i32 = process().unwrap();
        kill(Pid::from_raw(old), signal).unwrap();
        eventually("Postgres is back", async || {
            let started =
                run(trigate().arg("--data-dir").arg(&self.cluster.data_dir).args(["db", "url"])).await;
            started.code == 0 && process().is_some_and(|new| new != old)
        })
        .await;
    }

    async fn set_read_only(&self, value: bool) {
        let mut connection = PgConnection::connect(&self.database.url).await.unwrap();
        for statement in [
            format!("ALTER SYSTEM SET default_transaction_read_only = {value}"),
            "SELECT pg_reload_conf()".into(),
        ] {
            sqlx::raw_sql(AssertSqlSafe(statement)).execute(&mut connection).await.unwrap();
        }
    }
}

/// With the time-outs that operators get.
async fn start_replica(database: &Database, network: &Network) -> Server {
    let mut command = database.trigate();
    for setting in [
        "DATABASE__MAX_CONNECTIONS",
        "DATABASE__CONNECT_TIMEOUT_SECONDS",
        "DATABASE__SILENCE_TIMEOUT_SECONDS",
        "SERVER__QUEUE_TIMEOUT_SECONDS",
    ] {
        command.env_remove(format!("TRIGATE_{setting}"));
    }
    Server::start(command.env("DATABASE_URL", &network.url).env("TRIGATE_AUDIT__CHECKPOINT_SECONDS", "1"))
        .await
}

/// Sends it until it is acknowledged or the replica is gone. Replay shows that each try took effect wholly or not at all.
async fn replace_a_large_list(url: String) {
    let round: u32 = rand::random();
    let members: Vec<_> = (0..3100).map(|user| format!("group:{round}-{user}")).collect();
    let list = json!({"group": format!("group:{round}"), "members": members});
    let send =
        || reqwest::Client::new().post(format!("{url}/members")).bearer_auth(ADMIN_KEY).json(&list).send();
    while let Ok(reply) = send().await
        && reply.status() != 200
    {
        assert_eq!(reply.status(), 503, "{:?}", reply.text().await);
    }
}

async fn recovery(clients: &Clients, except: Option<usize>) -> Duration {
    let (began, replicas) = (Instant::now(), (0..REPLICAS).filter(|&replica| Some(replica) != except));
    join_all(
        replicas
            .map(|replica| eventually("a replica serves", async move || clients.is_served_by(replica).await)),
    )
    .await;
    began.elapsed()
}
