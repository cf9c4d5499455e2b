//! Records that are older than the policy keeps them.

use serde_json::json;

use super::{ANSWER, GRANT, PASSAGE, exchange, message, result, shown, told, world};
use crate::support::{World, eventually};

const TABLES: [&str; 5] =
    ["derivations", "recorded_texts", "contexts", "served_passages", "passage_fingerprints"];

/// Makes all records so far 40 days old, and has them deleted.
async fn expire(world: &World) {
    for table in TABLES {
        world.execute(&format!("UPDATE {table} SET kept_on = kept_on - 40")).await;
    }
    world.call("/policy", json!({"retention": {"record_days": 30}})).await;
    let _replica = world.replica().await;
    for table in TABLES.into_iter().chain(["text_anchors"]) {
        eventually(&format!("{table} is empty"), async || world.count(table).await == 0).await;
    }
}

#[tokio::test]
async fn a_history_that_is_older_than_its_records_is_not_taken_for_clean() {
    let (world, greeting) = (world().await, "Good morning, and what can I do for you on this fine day?");
    world.session("ann").await.call("/answer/verify", json!({"answer": greeting})).await;
    told(&world, "ann", "heron", ANSWER).await;
    expire(&world).await;
    world.delete(&[GRANT]).await;

    let ann = world.session("ann").await;
    let summary = json!([
        message("system", &format!("So far: {ANSWER}")),
        message("user", &format!("You said: {ANSWER} Why?"))
    ]);
    for history in [exchange(ANSWER), summary, result("search", PASSAGE)] {
        assert!(!shown(&ann, &history).await.contains("41.7"), "{history}");
    }
    assert!(!shown(&world.session("bob").await, &exchange(ANSWER)).await.contains("41.7"));
    for clean in [greeting, "The canteen is closed for three weeks in August, for repairs."] {
        assert!(shown(&ann, &exchange(clean)).await.contains(clean));
    }
    world.assert_log_verifies().await;
}

#[tokio::test]
async fn text_that_is_served_again_gets_a_new_record() {
    let world = world().await;
    told(&world, "ann", "heron", ANSWER).await;
    expire(&world).await;

    let ann = told(&world, "ann", "heron", ANSWER).await;
    for history in [exchange(ANSWER), result("search", PASSAGE)] {
        assert!(shown(&ann, &history).await.contains("41.7"), "{history}");
    }
    world.delete(&[GRANT]).await;
    for history in [exchange(ANSWER), result("search", PASSAGE)] {
        assert!(!shown(&ann, &history).await.contains("41.7"), "{history}");
    }
}
