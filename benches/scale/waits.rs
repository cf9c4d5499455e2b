//! How long decisions wait while a large change is made, at the replica that makes it and at another.

use std::cell::Cell;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::client::{Client, tuple};
use crate::process::Database;

pub async fn measure(size: usize) {
    let database = Database::create().await;
    let limits = [("TRIGATE_LIMITS__LIST_ENTRIES", "1000000")];
    let ((_first, admin), (_second, other)) =
        (crate::start(&database, &limits).await, crate::start(&database, &limits).await);
    let ids: Vec<String> = (0..size).map(|number| format!("d{number}")).collect();
    for some in ids.chunks(2000) {
        let document = |id| json!({"id": id, "title": "Report", "parents": ["folder:all"]});
        admin.call("/documents", json!({"documents": some.iter().map(document).collect::<Value>()})).await;
    }
    let session = admin.session("a").await;
    let watched = [session.clone(), other.session("b").await];
    println!("| Of {size} | It takes | Longest wait at its replica | At another |\n|---|---|---|---|");

    let moving = json!({"writes": [tuple("folder:archive parent folder:all")]});
    beside_calls("A folder moves", &watched, admin.call("/tuples", moving)).await;

    let members = |first| json!({"group": "group:all", "members": (first..first + size).map(|user| format!("user:u{user}")).collect::<Value>()});
    admin.call("/members", members(0)).await;
    beside_calls("A list is replaced", &watched, admin.call("/members", members(size))).await;

    let sync_id = admin.call("/sync/begin", json!({"source": "wiki"})).await["sync_id"].take();
    for some in ids.chunks(1000) {
        let document = |id| json!({"id": format!("wiki/{id}"), "title": "Page", "parents": ["folder:wiki"]});
        admin
            .call(
                "/sync/page",
                json!({"sync_id": sync_id, "documents": some.iter().map(document).collect::<Value>()}),
            )
            .await;
    }
    beside_calls("A sync commits", &watched, admin.call("/sync/commit", json!({"sync_id": sync_id}))).await;
    println!();
}

/// Does `work` while each session makes a decision every 10 ms, until each has seen the change.
async fn beside_calls(label: &str, sessions: &[Client; 2], work: impl Future) {
    for session in sessions {
        session.candidates(&["x"]).await;
    }
    let (began, took) = (Instant::now(), Cell::new(None));
    let longest_wait = async |session: &Client| {
        let mut longest = Duration::ZERO;
        loop {
            let (sent, is_last) = (Instant::now(), took.get().is_some());
            session.candidates(&["x"]).await;
            longest = longest.max(sent.elapsed());
            if is_last {
                return longest.as_millis();
            }
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
    };
    let working = async { (work.await, took.set(Some(began.elapsed()))) };
    let (_, here, there) = tokio::join!(working, longest_wait(&sessions[0]), longest_wait(&sessions[1]));
    println!("| {label} | {:.1?} | {here} ms | {there} ms |", took.get().unwrap());
}
