//! Replay: a log can be whole and wrong, and the tables can differ from it.

use serde_json::json;

use super::{assert_first_bad, busy_world, forge, save};
use crate::support::{World, eventually, tuple};

#[tokio::test]
async fn a_log_of_every_kind_of_call_replays_from_the_database_and_from_an_export() {
    let (world, _) = busy_world().await;
    let decisions = world.count("audit_log WHERE decision IN ('allow', 'deny') OR action = 'explain'").await;
    let export = save(&world, "log.jsonl", &world.output(&["audit", "export"]).await);
    for arguments in [["audit", "replay"].as_slice(), &["audit", "replay", "--file", &export]] {
        assert!(world.output(arguments).await.contains(&format!("\n{decisions} decisions were right")));
    }
}

#[tokio::test]
async fn each_decision_is_made_again_at_its_own_instant() {
    let world = World::new().await;
    let ann = world.session("ann").await;
    let soon = "SELECT to_json(clock_timestamp() + interval '2 seconds') #>> '{}'";
    eventually("a grant is used before it expires", async || {
        world.write(&[format!("user:ann viewer doc:x expires_at={}", world.column(soon).await[0])]).await;
        ann.readable(&["x"]).await == ["x"]
    })
    .await;
    eventually("it expires", async || ann.readable(&["x"]).await.is_empty()).await;
    world.assert_log_verifies().await;
}

#[tokio::test]
async fn a_wrong_decision_is_found_in_a_log_whose_hashes_are_all_right() {
    let mut world = World::new().await;
    world.write(&["user:ann member group:g", "group:g viewer doc:x", "user:ann member group:h"]).await;
    world.store(&[("x", "text")]).await;
    let ann = world.session("ann").await;
    let allowed = ann.candidates(&["x"]).await["audit_seq"].as_i64().unwrap();
    let revoked = world.delete(&["user:ann member group:g"]).await["audit_seq"].as_i64().unwrap();
    let denied = ann.candidates(&["x"]).await["audit_seq"].as_i64().unwrap();
    let withheld = ann.call("/answer/verify", json!({})).await["audit_seq"].as_i64().unwrap();
    world.server.stop().await;
    world.execute("CREATE TABLE saved AS TABLE audit_entries").await;

    for (what, seq, from, to, first_bad) in [
        ("the grant was to another group", 2, r#""subject":"group:g""#, r#""subject":"group:i""#, allowed),
        ("a path that is not there", allowed, "group:g", "group:h", allowed),
        ("another revision", allowed, r#""revision":1"#, r#""revision":2"#, allowed),
        ("the revocation never happened", revoked, "group:g", "group:h", denied),
        (
            "a path that claims to be omitted",
            allowed,
            r#""reason""#,
            r#""path_omitted":true,"reason""#,
            allowed,
        ),
        ("an answer that went out", withheld, "regenerate", "release", withheld),
        ("another reason", denied, "no_grant", "suspended", denied),
    ] {
        let restore = "DELETE FROM audit_entries; INSERT INTO audit_entries TABLE saved";
        forge(
            &world,
            &format!(
                "{restore}; UPDATE audit_entries SET body = replace(body, '{from}', '{to}') WHERE seq = {seq}"
            ),
        )
        .await;
        world.output(&["audit", "verify"]).await;
        assert_first_bad(&world.command(&["audit", "replay"]).await, first_bad, what);
    }
}

#[tokio::test]
async fn a_grant_that_was_slipped_in_by_sql_is_found_before_it_is_used_and_after() {
    let mut world = World::new().await;
    world.write(&["user:ann viewer doc:x", "user:eve viewer doc:y"]).await;
    world.execute("UPDATE tuples SET object = (SELECT node FROM nodes WHERE ref = 'doc:x')").await;
    let found = world.command(&["audit", "replay"]).await;
    let expected = "the live tables differ from the log\nonly in the tables: \"user:eve\" viewer \"doc:x\"\n\
        only in the log: \"user:eve\" viewer \"doc:y\"\n";
    assert_eq!((found.code, found.stdout.as_str()), (1, expected));

    world.server.stop().await;
    let (_server, client) = world.replica().await;
    let served = client.session("eve").await.candidates(&["x"]).await;
    assert_eq!(served["docs"][0]["doc_id"], "x");
    assert_first_bad(
        &world.command(&["audit", "replay"]).await,
        served["audit_seq"].as_i64().unwrap(),
        "once it is used",
    );
}

#[tokio::test]
async fn every_input_to_the_rule_is_compared_with_its_table() {
    let (world, _) = busy_world().await;
    let side = json!({"members": ["user:a"], "objects": ["doc:x"]});
    world.call("/barriers", json!({"id": "wall", "sides": [side, side]})).await;
    world.call("/users/suspend", json!({"user": "user:a"})).await;
    world.execute("ALTER TABLE documents ALTER deleted DROP EXPRESSION").await;
    for (table, change) in [
        ("tuples", "UPDATE tuples SET expires_at = '2999-01-01' WHERE relation = 'viewer'"),
        ("tuples", "UPDATE tuples SET inherit = false WHERE relation = 'parent'"),
        ("nodes", "UPDATE nodes SET ref = 'user:eve' WHERE ref = 'user:hush-ann'"),
        ("keys", "UPDATE keys SET revoked_at = NULL"),
        ("keys", "UPDATE keys SET scopes = '{admin,internal}'"),
        ("barriers", "DELETE FROM barriers"),
        ("suspensions", "DELETE FROM suspensions"),
        ("documents", "UPDATE documents SET deleted = false"),
        ("documents", "UPDATE documents SET source = NULL"),
        ("sources", "UPDATE sources SET max_age_seconds = NULL"),
    ] {
        world.execute(&format!("CREATE TABLE saved AS TABLE {table}; {change}")).await;
        let found = world.command(&["audit", "replay"]).await;
        assert!(found.code == 1 && found.stdout.starts_with("the live tables differ"), "{change}: {found:?}");
        world
            .execute(&format!("DELETE FROM {table}; INSERT INTO {table} TABLE saved; DROP TABLE saved"))
            .await;
    }
    world.assert_log_verifies().await;
}

#[tokio::test]
async fn a_session_that_was_handed_to_another_principal_is_found() {
    let world = World::new().await;
    world.write(&["user:boss viewer doc:x"]).await;
    let bob = world.session("bob").await;
    world.execute("UPDATE sessions SET principal = 'user:boss'").await;
    let served = bob.candidates(&["x"]).await["audit_seq"].as_i64().unwrap();
    assert_first_bad(&world.command(&["audit", "replay"]).await, served, "the boss's document");
}

#[tokio::test]
async fn a_context_that_was_altered_by_sql_is_found_at_its_next_check() {
    let other = "(SELECT node FROM nodes WHERE ref = 'doc:y')";
    for (change, route) in [
        ("context = '{}'".to_owned(), "/answer/verify"),
        ("context = '{}'".to_owned(), "/session/revalidate"),
        (format!("context = context || {other}"), "/session/revalidate"),
    ] {
        let world = World::new().await;
        world.write(&["user:ann viewer doc:x", "user:ann viewer doc:y"]).await;
        let ann = world.session("ann").await;
        ann.candidates(&["x"]).await;
        world.delete(&["user:ann viewer doc:x"]).await;
        world.execute(&format!("UPDATE sessions SET {change}")).await;
        let checked = ann.call(route, json!({})).await["audit_seq"].as_i64().unwrap();
        assert_first_bad(&world.command(&["audit", "replay"]).await, checked, &change);
    }
}

#[tokio::test]
async fn an_eviction_that_was_forgotten_by_sql_is_found_in_the_answer_that_it_let_out() {
    let world = World::new().await;
    world.write(&["user:ann viewer doc:x"]).await;
    let ann = world.session("ann").await;
    let since = ann.candidates(&["x"]).await["audit_seq"].clone();
    world.delete(&["user:ann viewer doc:x"]).await;
    ann.revalidate().await;
    world.execute("UPDATE sessions SET last_eviction = 0").await;
    let released = ann.call("/answer/verify", json!({"since": since})).await;
    assert_eq!(released["verdict"], "release");
    assert_first_bad(
        &world.command(&["audit", "replay"]).await,
        released["audit_seq"].as_i64().unwrap(),
        "the answer",
    );
}

#[tokio::test]
async fn a_key_or_a_session_that_was_revived_by_sql_is_found_although_the_table_was_put_back() {
    let grant = json!({"writes": [tuple("user:eve viewer doc:x")]});
    for (revive, put_back) in [
        ("UPDATE keys SET revoked_at = NULL", "UPDATE keys SET revoked_at = now() WHERE name = 'test'"),
        (
            "UPDATE keys SET scopes = '{write}' WHERE name = 'test'",
            "UPDATE keys SET scopes = '{audit}' WHERE name = 'test'",
        ),
    ] {
        let (world, was_revoked) = (World::new().await, revive.contains("revoked_at"));
        let key = world.key(&[if was_revoked { "write" } else { "audit" }]).await;
        if was_revoked {
            let id = world.column("SELECT id::text FROM keys WHERE name = 'test'").await;
            world.call("/keys/revoke", json!({"id": id[0]})).await;
        }
        world.execute(revive).await;
        let written = key.call("/tuples", grant.clone()).await["audit_seq"].as_i64().unwrap();
        world.execute(put_back).await;
        assert_first_bad(&world.command(&["audit", "replay"]).await, written, revive);
    }

    let world = World::new().await;
    let ann = world.session("ann").await;
    for route in ["/users/suspend", "/users/resume"] {
        world.call(route, json!({"user": "user:ann"})).await;
    }
    world.execute("UPDATE sessions SET closed_at = NULL").await;
    let used = ann.revalidate().await["audit_seq"].as_i64().unwrap();
    assert_first_bad(&world.command(&["audit", "replay"]).await, used, "a session that a suspension ended");
}
