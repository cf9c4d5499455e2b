//! A replica decides from memory, which another replica's calls and the clock can make wrong.

use std::time::Duration;

use futures_util::future::join_all;
use serde_json::json;

use super::{WAITING, in_seconds};
use crate::support::{ADMIN_KEY, Client, Model, Of, Proxy, Server, Trap, World, eventually, strings};

#[tokio::test]
async fn a_session_that_moves_between_replicas_keeps_all_of_its_context() {
    let world = World::new().await;
    let (_server, replica) = world.replica().await;
    let ids: Vec<String> = (0..24).map(|number| format!("d{number:02}")).collect();
    world.write(&ids.iter().map(|id| format!("user:ann viewer doc:{id}")).collect::<Vec<_>>()).await;
    let ann = world.session("ann").await;
    let both = [ann.clone(), ann.at(&replica)];

    for (id, session) in ids[..8].iter().zip(both.iter().cycle()) {
        session.candidates(&[id]).await;
    }
    join_all(
        ids[8..].iter().zip(both.iter().cycle()).map(async |(id, session)| session.candidates(&[id]).await),
    )
    .await;
    for session in &both {
        let mut context: Vec<String> =
            serde_json::from_value(session.revalidate().await["context"].take()).unwrap();
        context.sort();
        assert_eq!(context, ids);
    }

    both[0].call("/session/close", json!({})).await;
    assert_eq!(both[1].post("/session/revalidate", json!({})).await.status, 404);
    world.assert_log_verifies().await;
}

#[tokio::test]
async fn an_eviction_at_one_replica_stops_an_answer_at_the_other() {
    let world = World::new().await;
    let (_server, replica) = world.replica().await;
    world.write(&["user:ann viewer doc:x", "user:ann viewer doc:y"]).await;
    let ann = world.session("ann").await;
    ann.candidates(&["x", "y"]).await;
    // Each replica then numbers on from a place that the log has left behind.
    for _ in 0..3 {
        world.explain("user:ann", "x").await;
    }
    let since = ann.at(&replica).revalidate().await["audit_seq"].take();
    let verdict = async |since| {
        let request = json!({"answer": "Hm.", "since": since});
        ann.at(&replica).call("/answer/verify", request).await["verdict"].take()
    };
    assert_eq!(verdict(since.clone()).await, "release");

    world.delete(&["user:ann viewer doc:x"]).await;
    let evicting = ann.revalidate().await;
    assert_eq!(evicting["evicted"], json!(["x"]));
    assert_eq!(verdict(since).await, "regenerate");
    assert_eq!(verdict(evicting["audit_seq"].clone()).await, "release");
    world.assert_log_verifies().await;
}

#[tokio::test]
async fn what_a_call_looked_up_in_stale_memory_is_looked_up_again() {
    let world = World::new().await;
    let (_server, replica) = world.replica().await;
    let ann = world.session("ann").await.at(&replica);
    let search = async |filter| {
        strings(&ann.call("/retrieve", json!({"query": "heron", "filter": filter})).await["docs"], "doc_id")
    };
    // Before each call the replica is up to date, and then misses a change.
    assert_eq!(search(json!({})).await, [""; 0]);

    world.store(&[("a", "The heron stands.")]).await;
    world.write(&["user:ann member group:g", "group:g viewer doc:a"]).await;
    assert_eq!(search(json!({})).await, ["a"]);

    world.write(&["folder:new parent doc:a"]).await;
    assert_eq!(search(json!({"folders": ["folder:new"]})).await, ["a"]);

    world.store(&[("b", "The heron flies.")]).await;
    world.write(&["user:ann viewer doc:b"]).await;
    assert_eq!(ann.call("/fetch", json!({"doc_id": "b"})).await["text"], "The heron flies.");

    world.store(&[("b", "The heron has landed.")]).await;
    assert_eq!(ann.call("/fetch", json!({"doc_id": "b"})).await["text"], "The heron has landed.");

    world.delete(&["user:ann member group:g"]).await;
    assert_eq!(search(json!({})).await, ["b"]);

    world.call("/policy", json!({"tools": {"run": {"scan": {"$.code": "bash"}}}})).await;
    let call = json!({"tool_name": "run", "arguments": {"code": "rm -rf /"}});
    assert_eq!(ann.call("/tools/scan", call).await["decision"], "DENY");
    world.assert_log_verifies().await;
}

#[tokio::test]
async fn a_key_that_is_revoked_at_one_replica_decides_nothing_at_the_other() {
    let world = World::new().await;
    let (_server, replica) = world.replica().await;
    let key = world.call("/keys", json!({"name": "app", "scopes": ["admin"]})).await;
    let app = replica.with_secret(key["key"].as_str().unwrap());
    let ann = app.session("ann").await;
    ann.revalidate().await;

    world.call("/keys/revoke", json!({"id": key["id"]})).await;
    assert_eq!(app.post("/session/create", json!({"principal_id": "ann"})).await.status, 401);
    let request = json!({"session_id": ann.session_id});
    assert_eq!(app.post("/session/revalidate", request).await.status, 401);
}

#[tokio::test]
async fn the_first_requests_of_a_conversation_open_one_session_between_two_replicas() {
    let mut model = Model::start().await;
    let world = World::with_settings(&model.settings()).await;
    let (_server, replica) = world.replica_with(&model.settings()).await;
    let terms =
        json!({"name": "app", "scopes": ["proxy"], "principal": "user:ann", "conversation_header": "X-Chat"});
    let app = world.with_secret(world.call("/keys", terms).await["key"].as_str().unwrap());
    tokio::spawn(async move {
        while let Some(mut asked) = model.requests.recv().await {
            asked.text("Hello.").end();
        }
    });
    for chat in 0..6 {
        let app = app.with_header("x-chat", &chat.to_string());
        let ask = async |app: Client| {
            app.call("/v1/chat/completions", json!({"messages": [{"role": "user", "content": "Hi."}]})).await
        };
        join_all([app.at(&replica), app.clone(), app.at(&replica), app].map(ask)).await;
    }
    assert_eq!(world.count("sessions").await, 6);
    world.assert_log_verifies().await;
}

#[tokio::test]
async fn a_grant_that_expires_between_deciding_and_committing_allows_nothing() {
    let world = World::new().await;
    let proxy = Proxy::to(&world.database).await;
    let server = Server::start(world.database.trigate().env("DATABASE_URL", &proxy.url)).await;
    let ann = Client::new(&server.url, ADMIN_KEY).session("ann").await;
    let is_over =
        async |end: &str| world.count(&format!("(SELECT WHERE now() > '{end}') AS over")).await == 1;

    // A busy machine can make the call late, and it then shows nothing.
    for _ in 0..10 {
        let end = in_seconds(&world, 1).await;
        world.write(&[format!("user:ann viewer doc:x expires_at={end}")]).await;
        ann.candidates(&["x"]).await;
        // The commit is held up for less than the clocks may differ, so that only the expiry can void it.
        tokio::time::sleep(Duration::from_millis(400)).await;
        let trap = async {
            proxy.set(Trap::DelayCommit(Duration::from_millis(700)), Of::Decisions).await;
            !is_over(&end).await
        };
        let (was_in_time, readable) = tokio::join!(trap, ann.readable(&["x"]));
        assert_eq!(readable, [""; 0]);
        if was_in_time {
            return world.assert_log_verifies().await;
        }
    }
    panic!("no call was decided before the expiry");
}

#[tokio::test]
async fn an_answer_that_is_overtaken_as_it_commits_is_logged_and_recorded_once() {
    let world = World::new().await;
    world.write(&["user:ann viewer doc:x"]).await;
    let ann = world.session("ann").await;
    ann.candidates(&["x"]).await;

    let mut rival = world.sql.begin().await.unwrap();
    sqlx::raw_sql("SELECT FROM audit_heads WHERE tenant = 'default' FOR UPDATE")
        .execute(&mut *rival)
        .await
        .unwrap();
    let overtake = async {
        eventually("the answer waits", async || world.count(WAITING).await == 1).await;
        sqlx::raw_sql("UPDATE sessions SET purpose = 'other'").execute(&mut *rival).await.unwrap();
        rival.commit().await.unwrap();
    };
    let answer = json!({"answer": "The heron stands in the shallows, and waits for a fish."});
    let (verified, ()) = tokio::join!(ann.call("/answer/verify", answer), overtake);

    assert_eq!(verified["verdict"], "release");
    assert_eq!(world.count("audit_entries WHERE body LIKE '%verify_answer%'").await, 1);
    assert_eq!(world.count("recorded_texts").await, 1);
}

#[tokio::test]
async fn a_call_that_is_decided_twice_is_paid_for_once() {
    let two_entries = [
        ("TRIGATE_RATES__SESSION_LOG_BYTES_PER_SECOND", "1"),
        ("TRIGATE_RATES__SESSION_LOG_BURST_BYTES", "1400"),
    ];
    let world = World::with_settings(&two_entries).await;
    let ann = world.session("ann").await;
    for status in [200, 200, 429] {
        world.execute("UPDATE sessions SET purpose = 'changed elsewhere'").await;
        assert_eq!(ann.post("/session/revalidate", json!({})).await.status, status);
    }
}
