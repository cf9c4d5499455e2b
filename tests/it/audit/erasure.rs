//! Erasing a person.

use serde_json::json;

use super::{busy_world, save};
use crate::support::{World, run, strings, tuple};

#[tokio::test]
async fn an_erased_person_is_nowhere_in_a_dump_and_the_log_still_verifies_and_replays() {
    let (world, _) = busy_world().await;
    let side = json!({"members": ["user:hush-ann"], "objects": ["user:hush@example.com"]});
    world.call("/barriers", json!({"id": "wall", "sides": [side, side]})).await;
    world
        .write(&[
            "user:hush-ann allowlisted doc:y",
            "user:hush-ann parent doc:z",
            "user:bob viewer user:hush-ann",
        ])
        .await;
    world
        .call("/members", json!({"group": "user:hush@example.com", "members": ["user:hush-ann"], "order": 3}))
        .await;
    let sync_id = &world.call("/sync/begin", json!({"source": "open"})).await["sync_id"];
    let tuples =
        ["user:hush-ann viewer doc:w", "user:hush-ann allowlisted doc:w", "user:bob viewer doc:w"].map(tuple);
    world.call("/sync/page", json!({"sync_id": sync_id, "tuples": tuples})).await;
    assert!(
        world.command(&["audit", "erase", "user:hush-ann"]).await.stderr.contains("the open sync of `open`")
    );
    world.call("/sync/commit", json!({"sync_id": sync_id})).await;
    let ann = world.session("hush-ann").await;
    ann.search("hush", 5).await;
    let checkpoint = save(&world, "before", &world.output(&["audit", "checkpoint"]).await);
    let rows = world.count("audit_log WHERE principal = 'user:hush-ann'").await;

    let printed = world.output(&["audit", "erase", "user:hush-ann"]).await;
    let pseudonym = printed.lines().find_map(|line| line.strip_prefix("user:hush-ann is now only ")).unwrap();
    assert_eq!(ann.post("/session/revalidate", json!({})).await.status, 404);
    assert_eq!(world.get("/audit/log?principal=user:hush-ann").await.ok()["items"], json!([]));
    assert_eq!(world.session("bob").await.readable(&["w", "z"]).await, ["z"]);

    let dump = run(&mut world.database.program("pg_dump").await).await.stdout;
    assert!(dump.contains("hush-bob") && !dump.contains("hush-ann") && !dump.contains("hush@example.com"));
    assert_eq!(world.count(&format!("audit_log WHERE principal = '{pseudonym}'")).await, rows);
    assert_eq!(world.count("audit_log WHERE action = 'user_erase' AND actor = 'cli'").await, 2);
    let kept = world.get(&format!("/tuples?subject={pseudonym}")).await.ok();
    assert_eq!(strings(&kept["items"], "relation"), ["allowlisted", "parent", "allowlisted"]);
    assert_eq!(world.get("/users/suspended").await.ok()["items"], json!([]));
    assert_eq!(
        world.post("/users/resume", json!({"user": pseudonym})).await.problem(),
        "422 invalid_input user"
    );
    for command in ["verify", "replay"] {
        world.output(&["audit", command, "--checkpoint", &checkpoint]).await;
    }
}

#[tokio::test]
async fn a_name_that_vanishes_without_an_entry_fails_both_checks() {
    let (world, _) = busy_world().await;
    world.output(&["audit", "erase", "user:hush-ann"]).await;
    world.execute("UPDATE audit_names SET name = logged, salt = NULL WHERE name = 'user:hush-bob'").await;
    for command in ["verify", "replay"] {
        let found = world.command(&["audit", command]).await;
        assert!(found.code == 1 && found.stdout.contains("no entry erases it"), "{found:?}");
    }
}

#[tokio::test]
async fn erasing_widens_nobodys_access_not_even_that_of_the_id_when_it_comes_back() {
    let world = World::new().await;
    let (_server, replica) = world.replica().await;
    world
        .write(&[
            "user:* viewer doc:open",
            "user:* viewer doc:listed",
            "user:ann allowlisted doc:listed",
            "user:ann viewer doc:own",
        ])
        .await;
    world.write(&["user:eve member group:banned", "group:banned denied doc:open"]).await;
    let bob = replica.session("bob").await;
    for user in ["user:ann", "user:eve"] {
        world.output(&["audit", "erase", user]).await;
    }
    for session in [bob, world.session("ann").await] {
        assert_eq!(session.readable(&["open", "listed", "own"]).await, ["open"]);
    }

    let refusal = world.post("/session/create", json!({"principal_id": "eve"})).await;
    assert_eq!(refusal.problem(), "422 user_suspended principal_id");
    assert_eq!(world.post("/explain", json!({"principal": "user:eve", "doc_id": "open"})).await.status, 422);
    world.call("/users/resume", json!({"user": "user:eve"})).await;
    assert_eq!(world.session("eve").await.readable(&["open"]).await, ["open"]);
    world.assert_log_verifies().await;
}

#[tokio::test]
async fn only_a_known_person_is_erased_and_an_alias_that_others_share_stays() {
    let world = World::new().await;
    world.write(&["user:ann member user:desk", "user:bob member user:desk", "user:desk viewer doc:x"]).await;
    world.session("only-a-session").await;
    for (name, complaint) in [
        ("user:nobody", "not known"),
        ("user:desk", "is an alias"),
        ("group:g", "one user"),
        ("user:*", "one user"),
    ] {
        let refusal = world.command(&["audit", "erase", name]).await;
        assert!(refusal.code == 2 && refusal.stderr.contains(complaint), "{refusal:?}");
    }
    for name in ["user:ann", "user:only-a-session"] {
        assert_eq!(world.output(&["audit", "erase", name]).await.lines().count(), 1);
        assert_eq!(world.command(&["audit", "erase", name]).await.code, 2);
    }
    assert_eq!(world.count("nodes WHERE ref IN ('user:ann', 'user:only-a-session')").await, 0);
    assert_eq!(world.session("bob").await.readable(&["x"]).await, ["x"]);
    world.assert_log_verifies().await;
}

#[tokio::test]
async fn an_erasure_that_begins_the_tracking_of_writers_leaves_no_name_in_it() {
    let world = World::amid_upgrade().await;
    let synced = ["user:a member group:g", "user:b member group:g"].map(tuple);
    world.call("/tuples", json!({"source": "hr", "writes": synced})).await;
    world.write(&["user:hush viewer doc:x"]).await;
    // As the first release leaves a source with a maximum age.
    world
        .execute("INSERT INTO sources (tenant, source, max_age_seconds) VALUES ('default', 'old', 60)")
        .await;
    world.output(&["audit", "erase", "user:hush"]).await;
    assert_eq!(world.count("audit_log WHERE action = 'writers_track'").await, 1);
    assert_eq!(world.count("audit_names WHERE name = 'user:hush'").await, 0);
}
