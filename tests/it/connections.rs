//! Connections to Postgres that fail without being closed, and slow ones that must be left alone.

use std::time::Duration;

use futures_util::future::join_all;
use serde_json::json;

use crate::support::{
    ADMIN_KEY, Client, Cluster, Database, PgBouncer, Proxy, Server, Switchover, World, eventually, soon,
};

/// Twice the time that these servers give a silent connection.
const LONG: Duration = Duration::from_secs(4);

async fn impatient_server(database: &Database, url: &str) -> (Server, Client) {
    let mut command = database.trigate();
    command.env("DATABASE_URL", url).env("TRIGATE_DATABASE__SILENCE_TIMEOUT_SECONDS", "2");
    command
        .env("TRIGATE_DATABASE__CONNECT_TIMEOUT_SECONDS", "2")
        .env("TRIGATE_DATABASE__MAX_CONNECTIONS", "10");
    let server = Server::start(command.env("TRIGATE_SEARCH__EXACT_SCAN_CHUNKS", "1")).await;
    let admin = Client::new(&server.url, ADMIN_KEY);
    (server, admin)
}

/// Leaves a pooler with that many idle connections to Postgres.
async fn fill(pooler: &PgBouncer, count: u32) {
    let pool = sqlx::postgres::PgPoolOptions::new().max_connections(count);
    let options = pooler.url.parse::<sqlx::postgres::PgConnectOptions>().unwrap().extra_float_digits(None);
    let pool = pool.connect_lazy_with(options);
    for transaction in join_all((0..count).map(|_| pool.begin())).await {
        transaction.unwrap().commit().await.unwrap();
    }
    pool.close().await;
}

#[tokio::test]
async fn searches_on_silent_connections_get_503_and_both_ends_of_each_are_closed() {
    let database = Database::empty().await;
    let proxy = Proxy::to(&database).await;
    let (_server, admin) = impatient_server(&database, &proxy.url).await;
    admin.store(&[("x", "A whale.")]).await;
    admin.write(&["user:a viewer doc:x"]).await;
    let session = admin.session("a").await;
    let search = async || session.post("/retrieve", json!({"query": "whale"})).await;
    join_all((0..8).map(|_| search())).await;

    proxy.silence_all();
    let replies = soon("the searches", join_all((0..8).map(|_| search()))).await;
    assert!(replies.iter().all(|reply| [200, 503].contains(&reply.status)), "{replies:?}");
    assert!(replies.iter().any(|reply| reply.status == 503));
    let revocation = json!({"deletes": [crate::support::tuple("user:a viewer doc:x")]});
    eventually("it revokes", async || admin.post("/tuples", revocation.clone()).await.status == 200).await;
    assert_eq!(session.search("whale", 1).await, [""; 0]);
    eventually("nothing is left open", async || proxy.silent_ends() == 0).await;
}

#[tokio::test]
async fn a_pooler_that_is_full_of_silent_connections_is_emptied_by_one_call() {
    let database = Database::empty().await;
    let proxy = Proxy::to(&database).await;
    let pooler = PgBouncer::start(&proxy, "default_pool_size = 8").await;
    let (_server, admin) = impatient_server(&database, &pooler.url).await;
    fill(&pooler, 8).await;

    proxy.silence_all();
    soon("a reply", admin.get("/readyz")).await;
    // Postgres's ends stay open: it cannot be told whose they are.
    eventually("the pooler has closed its ends", async || proxy.silent_ends() <= 8).await;
    eventually("it is ready", async || admin.get("/readyz").await.status == 200).await;
}

#[tokio::test]
async fn after_a_switchover_one_call_takes_a_server_and_its_pooler_off_the_old_primary() {
    let cluster = Cluster::start();
    let database = cluster.create_database().await;
    let pooler = PgBouncer::start(&Proxy::to(&database).await, "").await;
    let (_first, direct) = impatient_server(&database, &database.url).await;
    let (_second, behind_pooler) = impatient_server(&database, &pooler.url).await;
    fill(&pooler, 8).await;

    let mut switchover = Switchover::begin(&database).await;
    direct.write(&["user:a viewer doc:x"]).await;
    behind_pooler.get("/readyz").await;
    eventually("nobody uses the old primary", async || switchover.old_connections().await == 0).await;
    behind_pooler.delete(&["user:a viewer doc:x"]).await;
}

/// Each kind of work meets one statement that is slow, and would meet it again if it were tried again.
#[tokio::test]
async fn work_that_postgres_is_busy_with_is_not_cut() {
    let try_with = async |has_pooler: bool, is_hidden: bool| {
        let world = World::new().await;
        let pooler = PgBouncer::start(&Proxy::to(&world.database).await, "").await;
        let chunk = json!({"text": "A whale.", "vector": [1, 2]});
        world.call("/documents", json!({"documents": [{"id": "x", "chunks": [chunk, chunk]}]})).await;
        let sync_id = &world.call("/sync/begin", json!({"source": "wiki"})).await["sync_id"];
        if is_hidden {
            let name = world.database.url.rsplit('/').next().unwrap();
            let hide = format!(
                "CREATE VIEW public.pg_stat_activity AS SELECT * FROM pg_catalog.pg_stat_activity WHERE false;
                 ALTER DATABASE {name} SET search_path = public, pg_catalog"
            );
            world.execute(&hide).await;
        }
        let url = if has_pooler { &pooler.url } else { &world.database.url };
        let (_server, admin) = impatient_server(&world.database, url).await;
        admin.write(&["user:a viewer doc:x"]).await;

        let mut blocker = world.sql.begin().await.unwrap();
        sqlx::raw_sql("LOCK chunks, tuples, audit_entries").execute(&mut *blocker).await.unwrap();
        let page = json!({"sync_id": sync_id, "documents": [{"id": "z", "text": "A seal."}]});
        let (.., verified) = tokio::join!(
            async {
                tokio::time::sleep(LONG).await;
                blocker.commit().await.unwrap();
            },
            admin.store(&[("y", "A shark.")]),
            admin.call("/sync/page", page),
            admin.write(&["user:b viewer doc:x"]),
            admin.call("/audit/verify", json!({})),
        );
        assert_eq!(verified["ok"], true);
    };
    tokio::join!(try_with(false, false), try_with(true, false), try_with(false, true));
}

#[tokio::test]
async fn an_index_that_takes_long_is_built_at_the_first_try() {
    let world = World::new().await;
    let chunk = json!({"text": "A whale.", "vector": [1, 2]});
    world.call("/documents", json!({"documents": [{"id": "x", "chunks": [chunk, chunk]}]})).await;
    world
        .execute(&format!(
            "CREATE SEQUENCE tries;
             CREATE FUNCTION dawdle() RETURNS event_trigger LANGUAGE plpgsql
                 AS 'BEGIN PERFORM nextval(''tries''), pg_sleep({}); END';
             CREATE EVENT TRIGGER dawdle ON ddl_command_start WHEN TAG IN ('CREATE INDEX') EXECUTE FUNCTION dawdle()",
            LONG.as_secs()
        ))
        .await;
    let pooler = PgBouncer::start(&Proxy::to(&world.database).await, "").await;
    let (_server, admin) = impatient_server(&world.database, &pooler.url).await;
    eventually("the index is built", async || admin.get("/embeddings").await.ok()["indexed"] == true).await;
    assert_eq!(world.column("SELECT last_value::text FROM tries").await, ["1"]);
}

/// Postgres has long been done with it, and so says that the connection is idle.
#[tokio::test]
async fn a_large_row_on_a_slow_network_is_not_cut() {
    let world = World::new().await;
    let proxy = Proxy::to(&world.database).await;
    let (_server, replica) = impatient_server(&world.database, &proxy.url).await;
    world.write(&(0..2000).map(|at| format!("group:all viewer doc:{at}")).collect::<Vec<_>>()).await;
    replica.explain("user:a", "x").await;
    let tuples: Vec<String> = (0..2000).map(|at| format!("group:all denied doc:{at}")).collect();
    let seq = &world.write(&tuples).await["audit_seq"];
    let bytes =
        world.column(&format!("SELECT octet_length(body)::text FROM audit_entries WHERE seq = {seq}")).await;

    // A replica that has rested reads the entry without the lock.
    tokio::time::sleep(Duration::from_millis(1100)).await;
    proxy.slow_to(bytes[0].parse::<usize>().unwrap() / usize::try_from(LONG.as_secs()).unwrap());
    assert_eq!(replica.explain("user:a", "x").await, "no grant");
}

#[tokio::test]
async fn slow_searches_whose_callers_have_gone_are_ended() {
    let world = World::new().await;
    world.store(&[("x", "A whale.")]).await;
    world.write(&["user:a viewer doc:x"]).await;
    let session = world.session("a").await;
    let mut blocker = world.database.pool().begin().await.unwrap();
    sqlx::query("LOCK chunks").execute(&mut *blocker).await.unwrap();
    let waiting = async || {
        world.count("pg_locks WHERE NOT granted AND relation = 'chunks'::regclass AND database = (SELECT oid FROM pg_database WHERE datname = current_database())").await
    };
    tokio::select! {
        _ = session.search("whale", 1) => panic!("it was not held up"),
        () = eventually("it waits", async || waiting().await == 1) => {}
    }
    eventually("it is ended", async || waiting().await == 0).await;
}
