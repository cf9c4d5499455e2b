//! A change whose work grows with the corpus runs beside the decisions.

use std::process::Stdio;
use std::time::Duration;

use serde_json::{Value, json};
use tokio::io::AsyncReadExt;

use super::{WAITING, lock_table};
use crate::audit::forge;
use crate::support::{Client, Proxy, Server, World, eventually, soon, tuple};

/// Ann is in `group:g` before, and Bob with 12,000 others after.
async fn world_and_new_members() -> (World, Value) {
    let world = World::with_settings(&[("TRIGATE_DATABASE__MAX_CONNECTIONS", "6")]).await;
    world.write(&["user:ann member group:g", "group:g viewer doc:x"]).await;
    let members: Vec<_> =
        (0..12_000).map(|user| format!("user:u{user}")).chain(["user:bob".into()]).collect();
    (world, json!({"group": "group:g", "members": members}))
}

fn seq(reply: &Value) -> i64 {
    reply["audit_seq"].as_i64().unwrap()
}

#[tokio::test]
async fn decisions_go_on_by_the_old_permissions_until_it_is_acknowledged() {
    let (world, members) = world_and_new_members().await;
    let (_server, replica) = world.replica().await;
    let (ann, bob) = (world.session("ann").await, world.session("bob").await);
    let holder = lock_table(&world, "tuples", "SHARE").await;

    let meanwhile = async {
        eventually("the change is under way", async || world.count(WAITING).await == 1).await;
        let decisions = async {
            for at in [&*world, &replica] {
                assert_eq!(ann.at(at).readable(&["x"]).await, ["x"]);
                assert_eq!(bob.at(at).readable(&["x"]).await, [""; 0]);
                at.session("u7").await.call("/session/close", json!({})).await;
            }
            holder.rollback().await.unwrap();
        };
        let (here, there) = (["user:cy member group:g"], ["user:di member group:g"]);
        tokio::join!(world.write(&here), replica.write(&there), soon("the decisions", decisions))
    };
    let (replaced, (here, there, ())) = tokio::join!(world.call("/members", members), meanwhile);

    assert!(seq(&replaced) < seq(&here).min(seq(&there)));
    for at in [&*world, &replica] {
        assert_eq!(ann.at(at).revalidate().await["context"], json!([]));
        for user in ["bob", "u11999", "cy", "di"] {
            assert_eq!(at.session(user).await.readable(&["x"]).await, ["x"], "{user}");
        }
    }
    let readers = world.get("/audit/readers?doc_id=x&limit=1").await.ok();
    assert_eq!(readers["items"].as_array().unwrap().len(), 1);
    assert_eq!(
        world
            .count("audit_log WHERE tenant = 'default' AND action = 'tuple_write' AND object = 'group:g'")
            .await,
        12_004
    );
    world.assert_log_verifies().await;
}

#[tokio::test]
async fn one_that_fails_after_its_pages_are_logged_has_no_effect_and_can_be_repeated() {
    let (world, members) = world_and_new_members().await;
    let (_server, replica) = world.replica().await;
    world
        .execute(r#"ALTER TABLE audit_entries ADD CONSTRAINT refuse CHECK (body NOT LIKE '%"early_pages"%')"#)
        .await;
    assert_eq!(world.post("/members", members.clone()).await.problem(), "503 unavailable");
    assert!(world.count(r#"audit_entries WHERE body LIKE '%"early":true%'"#).await > 0);

    world.write(&["user:cy member group:g"]).await;
    let (_fresh, fresh) = world.replica().await;
    let readers = async || {
        let mut readers = Vec::new();
        for (at, user) in [&*world, &replica, &fresh].into_iter().flat_map(|at| [(at, "ann"), (at, "bob")]) {
            if !at.session(user).await.readable(&["x"]).await.is_empty() {
                readers.push(user);
            }
        }
        world.assert_log_verifies().await;
        readers
    };
    assert_eq!(readers().await, ["ann"; 3]);

    world.execute("ALTER TABLE audit_entries DROP CONSTRAINT refuse").await;
    replica.call("/members", members).await;
    assert_eq!(readers().await, ["bob"; 3]);
}

#[tokio::test]
async fn it_outlasts_another_holder_of_the_head_lock_and_replay_takes_only_changes_from_its_pages() {
    let (mut world, members) = world_and_new_members().await;
    let tuples = lock_table(&world, "tuples", "SHARE").await;
    let obstruct = async {
        eventually("the change is under way", async || world.count(WAITING).await == 1).await;
        let mut head = world.sql.begin().await.unwrap();
        sqlx::query("SELECT FROM audit_heads WHERE tenant = 'default' FOR UPDATE")
            .execute(&mut *head)
            .await
            .unwrap();
        tuples.rollback().await.unwrap();
        let asking = format!("{WAITING} AND query LIKE '%commit_batch%'");
        eventually("a page waits", async || world.count(&asking).await == 1).await;
        // Longer than Postgres lets it wait at one go.
        tokio::time::sleep(Duration::from_millis(2500)).await;
    };
    let (reply, ()) = tokio::join!(world.call("/members", members), obstruct);
    assert!(world.explain("user:bob", "x").await.starts_with("granted"));

    world.server.stop().await;
    let (page, key) = (seq(&reply) - 1, uuid::Uuid::nil());
    let smuggled = format!(r#""records":[{{"action":"key_revoke","id":"{key}"}},"#);
    forge(&world, &format!(r#"UPDATE audit_entries SET body = replace(body, '"records":[', '{smuggled}'), kinds = 'key_revoke ' || kinds WHERE seq = {page}"#)).await;
    let replayed = world.command(&["audit", "replay"]).await;
    assert!(
        replayed.stdout.starts_with(&format!("first bad seq: {page}\n")) && replayed.stdout.contains("page"),
        "{replayed:?}"
    );
}

#[tokio::test]
async fn one_whose_key_is_revoked_meanwhile_has_no_effect() {
    let (world, members) = world_and_new_members().await;
    let key = world.call("/keys", json!({"name": "sync", "scopes": ["write"]})).await;
    let holder = lock_table(&world, "tuples", "SHARE").await;
    let revoke = async {
        eventually("the change is under way", async || world.count(WAITING).await == 1).await;
        soon("the revocation", world.call("/keys/revoke", json!({"id": key["id"]}))).await;
        holder.rollback().await.unwrap();
    };
    let writer = world.with_secret(key["key"].as_str().unwrap());
    let (refused, ()) = tokio::join!(writer.post("/members", members), revoke);

    assert_ne!(refused.status, 200);
    assert_eq!(world.explain("user:bob", "x").await, "no grant");
    world.assert_log_verifies().await;
}

/// Has another replica make the change, slowly, while this one decides. Returns the change's status.
async fn beside_decisions(world: &World, reader: &Client, path: &str, change: Value) -> u16 {
    let proxy = Proxy::to(&world.database).await;
    let (_server, writer) = world.replica_with(&[("DATABASE_URL", &proxy.url)]).await;
    proxy.delay_by(Duration::from_millis(40));
    let decide = async {
        loop {
            reader.explain("user:ann", "x").await;
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
    };
    tokio::select! {
        reply = writer.post(path, change) => reply.status,
        () = decide => unreachable!(),
    }
}

#[tokio::test]
async fn another_replica_reads_it_ahead_and_takes_it_in_only_once_it_is_committed() {
    let (world, members) = world_and_new_members().await;
    let mut command = world.database.trigate();
    command.env("RUST_LOG", "trigate::sequencer=debug").stderr(Stdio::piped());
    let mut server = Server::start(&mut command).await;
    let reader = Client::new(&server.url, &world.secret);

    world
        .execute(r#"ALTER TABLE audit_entries ADD CONSTRAINT refuse CHECK (body NOT LIKE '%"early_pages"%')"#)
        .await;
    assert_eq!(beside_decisions(&world, &reader, "/members", members.clone()).await, 503);
    assert_eq!(reader.explain("user:bob", "x").await, "no grant");
    world.execute("ALTER TABLE audit_entries DROP CONSTRAINT refuse").await;
    world.write(&["user:cy member group:g"]).await;
    assert_eq!(reader.explain("user:bob", "x").await, "no grant");

    assert_eq!(beside_decisions(&world, &reader, "/members", members).await, 200);
    assert_eq!(reader.explain("user:ann", "x").await, "no grant");
    let grants: Vec<_> = (0..6000).map(|doc| tuple(format!("user:bob viewer doc:d{doc}"))).collect();
    assert_eq!(beside_decisions(&world, &reader, "/tuples", json!({"writes": grants})).await, 200);

    let sync_id = world.call("/sync/begin", json!({"source": "wiki"})).await["sync_id"].take();
    let page = |page| json!({"id": format!("w{page}"), "parents": ["folder:wiki"]});
    let wiki = json!({"sync_id": sync_id, "documents": (0..5000).map(page).collect::<Value>(), "tuples": [tuple("user:bob viewer folder:wiki")]});
    world.call("/sync/page", wiki).await;
    assert_eq!(beside_decisions(&world, &reader, "/sync/commit", json!({"sync_id": sync_id})).await, 200);

    // A session's row names documents by their nodes, so both replicas must have numbered them alike.
    let (bob, ids) = (reader.session("bob").await, ["x", "d0", "d2345", "d5999", "w0", "w4999"]);
    assert_eq!(bob.readable(&ids).await, ids);
    assert_eq!(bob.at(&world).revalidate().await["context"], json!(ids));
    world.assert_log_verifies().await;

    let (mut stderr, mut logged) = (server.process.stderr.take().unwrap(), String::new());
    server.stop().await;
    stderr.read_to_string(&mut logged).await.unwrap();
    assert_eq!(logged.matches("a large change was read ahead").count(), 3, "{logged}");
}

#[tokio::test]
async fn several_in_a_row_lose_nothing_that_came_between() {
    let mut world = World::new().await;
    world.server.stop().await;
    // A spare is used only if the graph is large beside the last change.
    world
        .execute("INSERT INTO nodes SELECT 'default', n, 'filler:' || n FROM generate_series(0, 249999) AS n")
        .await;
    let (_server, replica) = world.replica().await;
    let write_many = async |group: &str| {
        let members: Vec<_> = (0..3500).map(|user| format!("user:{group}{user}")).collect();
        replica.call("/members", json!({"group": format!("group:{group}"), "members": members})).await;
    };
    write_many("a").await;
    replica.write(&["group:a viewer doc:x", "group:b viewer doc:x", "group:c viewer doc:x"]).await;
    write_many("b").await;
    replica.delete(&["user:a1 member group:a"]).await;
    world.output(&["audit", "erase", "user:b1"]).await;
    write_many("c").await;
    replica.write(&["user:c1 denied doc:x"]).await;
    write_many("d").await;

    for (user, may_read) in
        [("a0", true), ("a1", false), ("b0", true), ("b1", false), ("c0", true), ("c1", false)]
    {
        let reason = replica.explain(&format!("user:{user}"), "x").await;
        assert_eq!(reason.starts_with("granted"), may_read, "{user}: {reason}");
    }
    world.assert_log_verifies().await;
}
