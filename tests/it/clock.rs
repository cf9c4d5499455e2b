//! A clock that is wrong must neither stop expiry nor keep a revocation out.

use serde_json::json;

use crate::support::{Database, World, eventually};

#[tokio::test]
async fn a_reading_that_is_far_off_decides_nothing_and_leaves_no_trace_on_the_logs_time() {
    let database = Database::empty().await;
    database.fake_clock().await;
    let mut command = database.trigate();
    let world = World::start(database, &mut command).await;
    let ann = world.session("ann").await;

    for ahead in ["1 day", "-1 day"] {
        world.write(&["user:ann viewer doc:x"]).await;
        world.database.set_clock(ahead).await;
        let refused = ann.post("/retrieve", json!({"candidate_doc_ids": ["x"]})).await;
        assert_eq!(refused.problem(), "503 clock_skew");
        assert!(refused.body["detail"].as_str().unwrap().contains("database.max_clock_skew_seconds"));
        assert_eq!(
            world.post("/session/create", json!({"principal_id": "bob"})).await.problem(),
            "503 clock_skew"
        );
        assert_eq!(world.get("/readyz").await.problem(), "503 clock_skew");
        world.delete(&["user:ann viewer doc:x"]).await;

        world.database.set_clock("0").await;
        world.get("/readyz").await.ok();
        assert!(ann.readable(&["x"]).await.is_empty());
    }

    let brief = world.session_with(json!({"principal_id": "bob", "ttl_seconds": 1})).await;
    eventually("it expires", async || brief.post("/session/revalidate", json!({})).await.status == 404).await;
    world.assert_log_verifies().await;
}

#[tokio::test]
async fn a_log_whose_time_is_ahead_takes_changes_and_decides_only_within_the_allowed_skew() {
    let world = World::new().await;
    world.execute("UPDATE audit_heads SET ts = date_trunc('second', now() + interval '1 day')").await;
    world.write(&["user:a viewer doc:x"]).await;
    let refused = world.post("/explain", json!({"principal": "user:a", "doc_id": "x"})).await;
    assert_eq!(refused.problem(), "503 clock_skew");
    assert!(refused.body["detail"].as_str().unwrap().starts_with("the log's last entry is dated"));
    let doctor = world.command(&["doctor"]).await;
    assert!(doctor.code == 1 && doctor.stdout.contains("last entry is dated"), "{doctor:?}");

    let (_server, lenient) =
        world.replica_with(&[("TRIGATE_DATABASE__MAX_CLOCK_SKEW_SECONDS", "90000")]).await;
    assert!(lenient.explain("user:a", "x").await.starts_with("granted"));
    assert_eq!(
        world.count("audit_entries WHERE ts = (SELECT ts FROM audit_heads)").await,
        2,
        "time never goes back"
    );
    world.assert_log_verifies().await;
}
