//! An entry names the context that earlier ones have stated, and auditors get the same rows as if it stated it again.

use serde_json::{Value, json};

use crate::audit::forge;
use crate::support::{Client, World};

/// Retrieves five new documents, and has three sentences verified.
async fn turn(session: &Client, number: usize) {
    session.candidates(&(0..5).map(|doc| format!("d{}", 5 * number + doc)).collect::<Vec<_>>()).await;
    session.revalidate().await;
    for _ in 0..3 {
        session.call("/answer/verify", json!({"answer": "It is so. [d0]"})).await;
    }
}

async fn grant_documents(world: &World, count: usize) {
    let mut tuples = vec!["user:ann member group:g".to_owned(), "group:g viewer folder:f".to_owned()];
    tuples.extend((0..count).map(|doc| format!("folder:f parent doc:d{doc}")));
    world.write(&tuples).await;
}

/// A chat in which documents come, change their paths and revisions, and go. Returns all that an auditor gets to see of it.
async fn audited_chat(world: &World) -> Vec<Value> {
    grant_documents(world, 30).await;
    let ann = world.session("ann").await;
    for number in 0..6 {
        turn(&ann, number).await;
        match number {
            1 => _ = world.write(&["user:ann viewer doc:d3"]).await,
            2 => _ = world.store(&[("d4", "New text.")]).await,
            3 => _ = world.delete(&["folder:f parent doc:d7"]).await,
            _ => {}
        }
    }
    let view =
        "SELECT (to_jsonb(row) - '{ts,request_id,session_id,actor}'::text[] #- '{call,answer}')::text FROM audit_log AS row
                WHERE session_id IS NOT NULL AND action <> 'session_create'";
    let mut seen = Vec::new();
    for filter in [
        "true",
        "object_id = 'd3'",
        "principal = 'user:ann' AND gate = 3",
        "object_id = 'd7' AND decision = 'deny'",
    ] {
        seen.push(json!(world.column(&format!("{view} AND {filter} ORDER BY seq, position")).await));
    }
    seen.push(json!(
        world.column("SELECT concat_ws(' ', seq, allows, denies) FROM audit_entries ORDER BY seq").await
    ));
    let paths = [
        "log?action=context_hold&limit=1000",
        "log?doc_id=d3&limit=7",
        "log?doc_id=d12&order=oldest",
        "seen?doc_id=d3",
    ];
    for path in paths {
        let mut items = world.get(&format!("/audit/{path}")).await.ok()["items"].take();
        for item in items.as_array_mut().unwrap() {
            item.as_object_mut().unwrap().retain(|name, value| {
                let is_time = value.as_str().is_some_and(|text| text.ends_with('Z'));
                !is_time
                    && !["request_id", "session_id", "actor", "call", "answer_digest"]
                        .contains(&name.as_str())
            });
        }
        seen.push(items);
    }
    let export = world.output(&["audit", "export", "--format", "csv"]).await;
    seen.push(json!(export.matches("context_hold").count()));
    world.assert_log_verifies().await;
    seen
}

#[tokio::test]
async fn auditors_get_the_rows_that_whole_entries_give() {
    let (short, whole) = tokio::join!(World::new(), World::amid_upgrade());
    let (from_short, from_whole) = tokio::join!(audited_chat(&short), audited_chat(&whole));
    for (place, (short, whole)) in from_short.iter().zip(&from_whole).enumerate() {
        assert!(*whole != json!([]) && *whole != json!(0), "{place}");
        assert_eq!(short, whole);
    }
    let carrying = r#"audit_entries WHERE body LIKE '%"context":{"entries":[_%]%'"#;
    assert!(short.count(carrying).await > 15 && whole.count(carrying).await == 0);

    let is_due = async || whole.command(&["doctor"]).await.stdout.contains("trigate db finish-upgrade");
    assert!(is_due().await);
    assert!(whole.output(&["db", "finish-upgrade"]).await.contains("default") && !is_due().await);
    turn(&whole.session("ann").await, 0).await;
    assert!(whole.count(carrying).await > 0);
    whole.assert_log_verifies().await;
}

#[tokio::test]
async fn a_late_turn_takes_as_little_of_the_log_as_an_early_one() {
    let world = World::new().await;
    grant_documents(&world, 200).await;
    let (ann, mut totals) = (world.session("ann").await, Vec::new());
    for number in 0..40 {
        turn(&ann, number).await;
        totals.push(world.count("audit_entries, generate_series(1, length(body) / 50)").await);
    }
    let (early, late) = (totals[4] - totals[3], totals[39] - totals[38]);
    assert!(late * 10 <= early * 11, "{early} and {late} times 50 bytes");
}

#[tokio::test]
async fn replay_decides_what_an_entry_carries_as_if_it_were_written_out() {
    let mut world = World::new().await;
    grant_documents(&world, 10).await;
    let (ann, twin) = (world.session("ann").await, world.session("ann").await);
    let seq = |reply: Value| reply["audit_seq"].as_i64().unwrap();
    let mut stating = Vec::new();
    for session in [&twin, &ann] {
        session.candidates(&["d0", "d1"]).await;
        stating.push(seq(session.revalidate().await));
    }
    let changed = seq(world.delete(&["folder:f parent doc:d9"]).await);
    let carrying = seq(ann.revalidate().await);
    world.server.stop().await;
    world.execute("CREATE TABLE saved AS TABLE audit_entries").await;

    let names = |seq| format!(r#""entries":[{seq}]"#);
    for (what, seq, from, to) in [
        ("a carried document was revoked", changed, "doc:d9".to_owned(), "doc:d1".to_owned()),
        ("it names another session's entry", carrying, names(stating[1]), names(stating[0])),
        ("it names an entry that states nothing", carrying, names(stating[1]), names(changed)),
    ] {
        let restore = "DELETE FROM audit_entries; INSERT INTO audit_entries TABLE saved";
        let alter =
            format!("UPDATE audit_entries SET body = replace(body, '{from}', '{to}') WHERE seq = {seq}");
        forge(&world, &format!("{restore}; {alter}")).await;
        let export = world.database.data_dir.path().join("log.jsonl");
        std::fs::write(&export, world.output(&["audit", "export"]).await).unwrap();
        let replayed = world.command(&["audit", "replay", "--file", export.to_str().unwrap()]).await;
        assert!(replayed.stdout.starts_with(&format!("first bad seq: {carrying}\n")), "{what}: {replayed:?}");
    }
}

#[tokio::test]
async fn a_search_behind_a_barrier_logs_no_more_denials_than_it_asks_for_documents() {
    let world = World::new().await;
    let documents: Vec<_> = (0..300).map(|doc| (format!("d{doc}"), format!("Heron, part {doc}."))).collect();
    world.store(&documents).await;
    grant_documents(&world, 300).await;
    let sides = json!([{"members": ["user:ann"], "objects": []}, {"members": [], "objects": ["folder:f"]}]);
    world.call("/barriers", json!({"id": "wall", "sides": sides})).await;

    let found = world.session("ann").await.call("/retrieve", json!({"query": "heron", "k": 5})).await;
    assert_eq!(found["docs"], json!([]));
    assert!(world.audit_rows(&found).await.len() <= 5);
}
