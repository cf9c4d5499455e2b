//! Records that are older than the policy keeps them.

use serde_json::{Value, json};

use super::{ANSWER, GRANT, PASSAGE, exchange, message, result, say, shown, told, world};
use crate::support::{World, eventually};

const TABLES: [&str; 5] =
    ["derivations", "recorded_texts", "contexts", "served_passages", "passage_fingerprints"];

/// Makes all records so far 40 days old, and has them deleted.
async fn expire(world: &World, mut policy: Value) {
    for table in TABLES {
        world.execute(&format!("UPDATE {table} SET kept_on = kept_on - 40")).await;
    }
    policy["retention"] = json!({"record_days": 30});
    world.call("/policy", policy).await;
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
    expire(&world, json!({})).await;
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
    expire(&world, json!({})).await;

    let ann = told(&world, "ann", "heron", ANSWER).await;
    assert!(shown(&ann, &exchange(ANSWER)).await.contains("41.7"));
    assert!(shown(&world.session("ann").await, &result("search", PASSAGE)).await.contains("41.7"));
    world.delete(&[GRANT]).await;
    for history in [exchange(ANSWER), result("search", PASSAGE)] {
        assert!(!shown(&ann, &history).await.contains("41.7"), "{history}");
    }
}

#[tokio::test]
async fn saying_it_again_or_taking_another_id_does_not_clear_it() {
    let world = world().await;
    told(&world, "ann", "heron", ANSWER).await;
    expire(&world, json!({})).await;
    world.delete(&[GRANT]).await;
    say(&world.session("ann").await, &ANSWER.replace(" [doc:heron]", "")).await;
    let summary = json!([message("system", &format!("So far: {ANSWER}"))]);
    for history in [&exchange(ANSWER), &summary] {
        assert!(!shown(&world.session("ann").await, history).await.contains("41.7"), "{history}");
    }
    let ending = world.session_with(json!({"principal_id": "ann", "on_revocation": "end"})).await;
    assert_eq!(
        ending.post("/messages/normalize", json!({"messages": summary})).await.problem(),
        "409 source_revoked"
    );

    world.execute("DELETE FROM chores").await;
    expire(&world, json!({})).await;
    world.write(&["user:4711 member user:ann"]).await;
    assert!(!shown(&world.session("4711").await, &summary).await.contains("41.7"));
}

#[tokio::test]
async fn an_old_hit_or_marked_message_stays_unless_its_document_was_recalled() {
    let (world, policy) =
        (world().await, json!({"tools": {"search": {"sources": {"hits": "$[*]", "id": "$.id"}}}}));
    world.call("/policy", policy.clone()).await;
    let forms = |id: &str, text: &str| {
        let hit = result("search", json!([{"id": id, "text": format!("Found: {text}")}]).to_string());
        [hit, json!([{"role": "user", "content": format!("Context: {text}"), "trigate_sources": [id]}])]
    };
    let (kept, recalled) = (
        forms("menu", "the canteen serves 17 kinds of fish."),
        forms("heron", "we pay 17 million for the shipyard."),
    );
    for history in kept.iter().chain(&recalled) {
        assert!(shown(&world.session("ann").await, history).await.contains("17 "), "{history}");
    }
    expire(&world, policy).await;
    world
        .call("/documents", json!({"documents": [{"id": "heron", "text": "It is off.", "recall": true}]}))
        .await;
    for (histories, stays) in [(&kept, true), (&recalled, false), (&kept, true), (&recalled, false)] {
        for history in histories {
            assert_eq!(shown(&world.session("ann").await, history).await.contains("17 "), stays, "{history}");
        }
    }
    world.assert_log_verifies().await;
}
