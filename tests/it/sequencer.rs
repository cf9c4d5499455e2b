//! Batches, and what happens when they fail.

use futures_util::future::join_all;
use serde_json::json;
use tokio::io::AsyncWriteExt;

use crate::support::{Reply, World, eventually, tuple};

/// Holds the head lock, with one call waiting for it, so that later calls queue up for one batch.
async fn hold_the_lock(world: &World) -> sqlx::Transaction<'static, sqlx::Postgres> {
    let mut holder = world.sql.begin().await.unwrap();
    sqlx::query("SELECT FROM audit_heads FOR UPDATE").execute(&mut *holder).await.unwrap();
    let client = world.with_secret(&world.secret);
    tokio::spawn(async move { client.explain("user:first", "first").await });
    let waiting = "pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'";
    eventually("a batch waits for the lock", async || world.count(waiting).await == 1).await;
    holder
}

/// Sends these calls so that they reach the sequencer in this order, and wait there together.
async fn in_one_batch(world: &World, calls: Vec<(&str, serde_json::Value)>) -> Vec<Reply> {
    let holder = hold_the_lock(world).await;
    let pause = |turns: u32| tokio::time::sleep(std::time::Duration::from_millis(100) * turns);
    let turns = u32::try_from(calls.len()).unwrap();
    let calls = join_all(calls.into_iter().zip(0..).map(async |((route, body), turn)| {
        pause(turn).await;
        world.post(route, body).await
    }));
    let release = async {
        pause(turns + 3).await;
        holder.rollback().await.unwrap();
    };
    tokio::join!(calls, release).0
}

#[tokio::test]
async fn waiting_calls_share_one_commit_and_each_sees_those_before_it() {
    let world = World::new().await;
    world.write(&["user:a viewer doc:x"]).await;
    world.call("/documents", json!({"documents": [{"id": "x", "title": "old"}]})).await;
    let id = world.session("a").await.session_id;
    let fetch = ("/fetch", json!({"session_id": id, "doc_id": "x"}));
    let rewrite = ("/documents", json!({"documents": [{"id": "x", "title": "new"}]}));
    let revoke = ("/tuples", json!({"deletes": [tuple("user:a viewer doc:x")]}));
    let replies = in_one_batch(&world, vec![fetch.clone(), rewrite, fetch.clone(), revoke, fetch]).await;

    let seq = |at: usize| replies[at].body["audit_seq"].as_i64().unwrap();
    for at in [0, 2, 4] {
        let expected =
            if seq(at) > seq(3) { json!(null) } else { json!(if seq(at) > seq(1) { "new" } else { "old" }) };
        assert_eq!(
            if replies[at].status == 200 { &replies[at].body["title"] } else { &json!(null) },
            &expected
        );
    }
    let commits = format!(
        "(SELECT DISTINCT xmin::text FROM audit_entries WHERE seq >= {}) AS commits",
        (0..5).map(seq).min().unwrap()
    );
    assert!(world.count(&commits).await < 5);
}

#[tokio::test]
async fn a_call_that_postgres_refuses_fails_alone() {
    let world = World::new().await;
    world.execute("ALTER TABLE nodes ADD CONSTRAINT refuse CHECK (ref <> 'doc:poison')").await;
    let grant = |doc: &str| ("/tuples", json!({"writes": [tuple(format!("user:a viewer doc:{doc}"))]}));
    let unknown_session = ("/session/revalidate", json!({"session_id": uuid::Uuid::nil()}));
    let replies = in_one_batch(&world, vec![grant("x"), grant("poison"), unknown_session, grant("y")]).await;

    assert_eq!(replies.iter().map(|reply| reply.status).collect::<Vec<_>>(), [200, 503, 404, 200]);
    assert_eq!(world.session("a").await.readable(&["x", "poison", "y"]).await, ["x", "y"]);
    world.assert_log_verifies().await;
}

#[tokio::test]
async fn a_failed_commit_gives_no_answer_and_leaves_no_trace() {
    let world = World::new().await;
    world.store(&[("x", "The text.")]).await;
    world.write(&["user:a viewer doc:x"]).await;
    let session = world.session("a").await;
    let refuse_at_commit = "CREATE CONSTRAINT TRIGGER refuse AFTER INSERT ON audit_entries
         DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION refuse_audit_change()";
    world.execute(refuse_at_commit).await;

    let swap = json!({"deletes": [tuple("user:a viewer doc:x")], "writes": [tuple("user:a viewer doc:y"), tuple("user:new viewer doc:y")]});
    assert_eq!(session.post("/fetch", json!({"doc_id": "x"})).await.problem(), "503 unavailable");
    assert_eq!(world.post("/tuples", swap).await.problem(), "503 unavailable");

    world.execute("DROP TRIGGER refuse ON audit_entries").await;
    assert_eq!(session.revalidate().await["context"], json!([]));
    assert_eq!(session.readable(&["x", "y"]).await, ["x"]);
    assert_eq!(world.explain("user:new", "y").await, "no grant");
    world.assert_log_verifies().await;
}

#[tokio::test]
async fn a_client_that_hangs_up_does_not_cancel_its_write() {
    let world = World::new().await;
    let mut holder = world.sql.begin().await.unwrap();
    sqlx::query("SELECT FROM audit_heads FOR UPDATE").execute(&mut *holder).await.unwrap();

    let body = json!({"writes": [tuple("user:a viewer doc:x")]}).to_string();
    let head = format!(
        "POST /tuples HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {}\r\nContent-Length: {}",
        world.secret,
        body.len()
    );
    let mut client =
        tokio::net::TcpStream::connect(world.url.strip_prefix("http://").unwrap()).await.unwrap();
    client.write_all(format!("{head}\r\n\r\n{body}").as_bytes()).await.unwrap();
    let waiting = "pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'";
    eventually("the call waits for the lock", async || world.count(waiting).await == 1).await;
    drop(client);
    world.get("/healthz").await.ok();

    holder.rollback().await.unwrap();
    assert_eq!(world.explain("user:a", "x").await, "granted: user:a -viewer-> doc:x");
}

#[tokio::test]
async fn cut_connections_are_replaced_without_a_failed_call() {
    let world = World::new().await;
    world.write(&["user:a viewer doc:x"]).await;
    let session = world.session("a").await;
    let others = "pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()";
    world
        .execute(&format!("SELECT pg_terminate_backend(pid, 10000) FROM {others}; SELECT pg_sleep(0.3)"))
        .await;
    assert_eq!(session.readable(&["x"]).await, ["x"]);
}

#[tokio::test]
async fn the_document_index_is_merged_in_the_background() {
    let world = World::new().await;
    world
        .execute("CREATE EXTENSION pgstattuple; ALTER TABLE audit_entries SET (autovacuum_enabled = off)")
        .await;
    let session = world.session("a").await;
    for _ in 0..42 {
        join_all((0..50).map(|_| session.candidates(&["x"]))).await;
    }
    let merged = "pgstatginindex('audit_entries_by_document') WHERE pending_tuples < 1000";
    eventually("the pending list was merged", async || world.count(merged).await == 1).await;
}

#[tokio::test]
async fn the_lock_makes_its_commit_durable_and_cannot_be_held_idly_for_ever() {
    let world = World::new().await;
    let settings = "SET LOCAL synchronous_commit = off; DO $$ BEGIN PERFORM lock_head('default', 2); END $$;
         SELECT current_setting('synchronous_commit') || ' ' || current_setting('idle_in_transaction_session_timeout')";
    assert_eq!(world.column(settings).await, ["on 5s"]);
}

#[tokio::test]
async fn a_call_that_was_allowed_is_not_then_refused_for_load() {
    let world = World::with_settings(&[("TRIGATE_SERVER__QUEUE_TIMEOUT_SECONDS", "1")]).await;
    let text: String = (0..3000)
        .map(|day| format!("Deal {day} closes on day {day} of May, at noon. "))
        .collect::<Vec<_>>()
        .concat();
    world.store(&[("x", text)]).await;
    world.write(&["user:a viewer doc:x"]).await;
    let session = world.session("a").await;

    // So many fingerprints are kept after the commit. That now takes longer than a call may wait for its turn.
    let stall = "BEGIN; LOCK served_passages IN SHARE MODE; SELECT pg_sleep(2.5); COMMIT";
    let fetches = async {
        eventually("the table is locked", async || {
            world
                .count("pg_stat_activity WHERE datname = current_database() AND wait_event = 'PgSleep'")
                .await
                == 1
        })
        .await;
        join_all((0..12).map(|_| session.post("/fetch", json!({"doc_id": "x"})))).await
    };
    let ((), replies) = tokio::join!(world.execute(stall), fetches);
    let served = replies.iter().filter(|reply| reply.status == 200).count();
    assert_eq!(world.count("audit_log WHERE action = 'retrieve' AND decision = 'allow'").await, served);
    assert!(served > 0);
}
