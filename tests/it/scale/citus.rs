//! What is particular to a Citus cluster. `make citus` runs these, and CI does not.

use futures_util::future::join_all;
use serde_json::json;
use sqlx::{AssertSqlSafe, Connection, PgConnection};

use crate::support::{Database, World, citus, eventually, run};

/// A connection to the worker that has the tenant, and one to another.
async fn workers(world: &World) -> [PgConnection; 2] {
    let (own, all) = (citus::worker_of(&world.sql).await, citus::workers(&world.sql).await);
    let other = all.into_iter().find(|worker| *worker != own).unwrap();
    let [own, other] = [own, other].map(|worker| worker.url_like(&world.database.url));
    [PgConnection::connect(&own).await.unwrap(), PgConnection::connect(&other).await.unwrap()]
}

async fn last_statement(worker: &mut PgConnection) -> Option<String> {
    let query = "SELECT max(query_start)::text FROM pg_stat_activity WHERE datname = current_database()
                 AND pid <> pg_backend_pid() AND query ~ 'commit_batch|run_planned|audit_entries|sessions|chunks|documents'";
    sqlx::query_scalar(query).fetch_one(worker).await.unwrap()
}

#[tokio::test]
#[ignore = "it needs TEST_CITUS_URL"]
async fn on_citus_what_the_first_release_stored_is_sharded_whole() {
    let (cluster, distribute) = citus::ShardedDatabase::blank().await;
    let (database, dump) = (Database::at(cluster.url.clone()), "tests/releases/0.1.0/database.sql");
    let restore =
        ["--set=ON_ERROR_STOP=1", "--command=SET citus.enable_ddl_propagation = off", "--file", dump];
    assert_eq!(run(database.program("psql").await.args(restore)).await.code, 0);
    let count = async || {
        let query = "SELECT (SELECT count(*) FROM chunks), (SELECT count(*) FROM vectors), (SELECT count(*) FROM derivations)";
        sqlx::query_as::<_, (i64, i64, i64)>(query).fetch_one(&database.pool()).await.unwrap()
    };
    let before = count().await;

    for is_first in [true, false] {
        let done = run(database.trigate().args(&distribute)).await;
        assert!(done.code == 0 && done.stdout.contains("sharded now: 0\n") != is_first, "{done:?}");
        assert_eq!(count().await, before);
        assert_eq!(run(database.trigate().args(["audit", "replay"])).await.code, 0);
    }
}

#[tokio::test]
#[ignore = "it needs TEST_CITUS_URL"]
async fn on_citus_a_batch_touches_one_worker() {
    // The server's chores ask every worker, and each will keep a connection waiting.
    let world = World::with_settings(&[("TRIGATE_DATABASE__MAX_CONNECTIONS", "16")]).await;
    world.store(&[("x", "The heron stands.")]).await;
    world.write(&["user:ann viewer doc:x"]).await;
    let [mut own, mut other] = workers(&world).await;

    // Whatever needs one of the other worker's shards now waits for good.
    let mut holder = other.begin().await.unwrap();
    let lock = "SET LOCAL citus.show_shards_for_app_name_prefixes = '*'; SET LOCAL citus.enable_manual_changes_to_shards = on;
        DO $$ DECLARE shard regclass; BEGIN
            FOR shard IN SELECT oid FROM pg_class WHERE relkind = 'r' AND relation_is_a_known_shard(oid) LOOP
                EXECUTE format('LOCK %s', shard);
            END LOOP;
        END $$";
    let ann = world.session("ann").await;
    ann.search("heron", 5).await;
    sqlx::raw_sql(lock).execute(&mut *holder).await.unwrap();

    let before = last_statement(&mut own).await;
    let calls = async {
        world.session("bob").await;
        world.write(&["user:ann viewer doc:y"]).await;
        assert_eq!(ann.readable(&["x", "y", "z"]).await, ["x", "y"]);
        assert_eq!(ann.search("heron", 5).await, ["x"]);
        ann.call("/fetch", json!({"doc_id": "x"})).await;
        ann.revalidate().await;
        ann.call("/answer/verify", json!({"answer": "The bird is said to stand there all day. [x]"})).await;
    };
    crate::support::soon("the calls", calls).await;
    assert!(last_statement(&mut own).await > before);
    let everywhere = "SET lock_timeout = '300ms'; SET citus.propagate_set_commands = 'local'; BEGIN;
                      SET LOCAL lock_timeout = '300ms'; SELECT count(*) FROM audit_entries";
    let mut coordinator = PgConnection::connect(&world.database.url).await.unwrap();
    assert!(
        sqlx::raw_sql(everywhere).execute(&mut coordinator).await.is_err(),
        "the other worker was not locked"
    );
}

#[tokio::test]
#[ignore = "it needs TEST_CITUS_URL"]
async fn on_citus_no_role_for_auditors_is_made_since_it_could_read_nothing_or_all() {
    let refused = World::new().await.command(&["db", "role", "reader", "auditor"]).await;
    assert!(refused.code == 2 && refused.stderr.contains("the scope `audit`"), "{refused:?}");
}

#[tokio::test]
#[ignore = "it needs TEST_CITUS_URL"]
async fn on_citus_the_service_runs_under_a_role_that_cannot_alter_the_log() {
    let world = World::new().await;
    let url = world.output(&["db", "role", "service", &format!("r{}", rand::random::<u32>())]).await;
    let (_server, service) = world.replica_with(&[("DATABASE_URL", url.trim())]).await;
    service.store(&[("x", "The heron stands.")]).await;
    service.write(&["user:ann viewer doc:x"]).await;
    assert_eq!(service.session("ann").await.search("heron", 5).await, ["x"]);

    let worker = citus::worker_of(&world.sql).await.url_like(url.trim());
    let shard = "SELECT shard_name('audit_entries', get_shard_id_for_distribution_column('audit_entries', 'default'))";
    for (url, table) in [(url.trim(), "audit_entries"), (&worker, &world.column(shard).await[0])] {
        let mut connection = PgConnection::connect(url).await.unwrap();
        let refused =
            sqlx::raw_sql(AssertSqlSafe(format!("DELETE FROM {table}"))).execute(&mut connection).await;
        assert!(refused.unwrap_err().to_string().contains("permission denied"), "{table}");
    }
}

#[tokio::test]
#[ignore = "it needs TEST_CITUS_URL"]
async fn on_citus_the_log_cannot_be_altered_at_the_coordinator_a_worker_or_a_shard() {
    let world = World::new().await;
    world.write(&["user:ann viewer doc:x"]).await;
    world.output(&["audit", "checkpoint"]).await;
    let [mut worker, _] = workers(&world).await;
    let mut coordinator = PgConnection::connect(&world.database.url).await.unwrap();
    let unhide =
        "SET citus.show_shards_for_app_name_prefixes = '*'; SET citus.enable_manual_changes_to_shards = on";
    sqlx::raw_sql(unhide).execute(&mut worker).await.unwrap();

    for table in ["audit_entries", "audit_checkpoints", "audit_snapshots"] {
        let shard = format!(
            "SELECT shard_name('{table}', get_shard_id_for_distribution_column('{table}', 'default'))"
        );
        let shard = world.column(&shard).await.remove(0);
        for statement in
            ["UPDATE $ SET tenant = tenant WHERE tenant = 'default'", "DELETE FROM $", "TRUNCATE $"]
        {
            for (is_worker, name) in [(false, table), (true, table), (true, &shard)] {
                let connection = if is_worker { &mut worker } else { &mut coordinator };
                let outcome =
                    sqlx::raw_sql(AssertSqlSafe(statement.replace('$', name))).execute(connection).await;
                let refusal = outcome.err().map(|error| error.to_string()).unwrap_or_default();
                assert!(refusal.contains("append-only"), "{statement} of {name}: {refusal}");
            }
        }
    }
    world.assert_log_verifies().await;
}

#[tokio::test]
#[ignore = "it needs TEST_CITUS_URL"]
async fn on_citus_a_tenant_moves_between_workers_under_load_and_no_call_fails() {
    let world = World::new().await;
    let (_server, replica) = world.replica().await;
    let (rounds, is_done) = (std::cell::Cell::new(0), std::cell::Cell::new(false));
    let users = join_all((0..6).map(async |user| {
        let (here, there) = if user % 2 == 0 { (&*world, &replica) } else { (&replica, &*world) };
        let (session, grant) =
            (there.session(&format!("u{user}")).await, format!("user:u{user} viewer doc:x"));
        while !is_done.get() {
            here.write(&[&grant]).await;
            assert_eq!(session.readable(&["x"]).await, ["x"]);
            here.delete(&[&grant]).await;
            assert_eq!(session.revalidate().await["evicted"], json!(["x"]));
            rounds.set(rounds.get() + 1);
        }
    }));
    let moves = async {
        for is_move in [true, true, false] {
            let earlier = rounds.get();
            eventually("calls are served", async || rounds.get() > earlier + 20).await;
            if is_move {
                let from = citus::worker_of(&world.sql).await;
                citus::move_tenant(&world.sql).await;
                assert_ne!(citus::worker_of(&world.sql).await, from);
            }
        }
        is_done.set(true);
    };
    tokio::join!(users, moves);
    world.assert_log_verifies().await;
}
