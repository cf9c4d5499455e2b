//! How often a call has to wait for Postgres.

use std::time::Duration;

use futures_util::future::join_all;
use serde_json::json;

use crate::support::{Database, Model, Proxy, World, soon};

const TEXT: &str = "The Heron acquisition closes on 14 May, at a price of forty million euros.";

async fn counted_world(settings: &[(&str, &str)]) -> (World, Proxy) {
    let database = Database::create().await;
    let proxy = Proxy::to(&database).await;
    let mut command = database.trigate();
    let world =
        World::start(database, command.env("DATABASE_URL", &proxy.url).envs(settings.iter().copied()));
    let world = world.await;
    world.store(&[("heron", TEXT)]).await;
    world.write(&["user:ann viewer doc:heron"]).await;
    (world, proxy)
}

/// The least of several tries, since a connection prepares each statement once, and the server has chores of its own.
async fn round_trips<T>(proxy: &Proxy, mut call: impl AsyncFnMut(usize) -> T) -> usize {
    let mut counts = Vec::new();
    for number in 0..12 {
        let before = proxy.round_trips();
        call(number).await;
        counts.push(proxy.round_trips() - before);
    }
    counts.into_iter().min().unwrap()
}

#[tokio::test]
async fn a_decision_takes_one_round_trip_and_each_thing_that_it_reads_one_more() {
    let (world, proxy) = counted_world(&[]).await;
    let ann = world.session("ann").await;
    let verify = async |number| {
        let answer = format!("It is number {number} that closes in the middle of May, they say. [heron]");
        assert_eq!(ann.call("/answer/verify", json!({"answer": answer})).await["verdict"], "release");
    };
    let counts = json!({
        "create": round_trips(&proxy, async |number| world.session(&format!("new-{number}")).await).await,
        "candidates": round_trips(&proxy, async |_| ann.candidates(&["heron", "other"]).await).await,
        "fetch": round_trips(&proxy, async |_| ann.call("/fetch", json!({"doc_id": "heron"})).await).await,
        "search": round_trips(&proxy, async |_| assert_eq!(ann.search("price", 5).await, ["heron"])).await,
        "revalidate": round_trips(&proxy, async |_| ann.revalidate().await).await,
        "verify": round_trips(&proxy, verify).await,
    });
    assert_eq!(
        counts,
        json!({"create": 1, "candidates": 1, "fetch": 2, "search": 4, "revalidate": 1, "verify": 2})
    );
    world.assert_log_verifies().await;
}

#[tokio::test]
async fn a_streamed_turn_takes_one_round_trip_for_each_sentence_and_few_besides() {
    let mut model = Model::start().await;
    let (world, proxy) = counted_world(&model.settings()).await;
    let ann = world.session("ann").await;
    let turn = async |number| {
        let request =
            json!({"stream": true, "messages": [{"role": "user", "content": format!("Question {number}?")}]});
        let url = format!("{}/v1/chat/completions", ann.url);
        let sending = reqwest::Client::new().post(url).bearer_auth(&ann.secret).json(&request).send();
        let sentence =
            |at: usize| format!("Point {number}-{at} is that the deal closes in the middle of May. ");
        let (reply, mut asked) = tokio::join!(sending, async {
            let search = json!({"query": "price"});
            soon("the first request", model.requests.recv()).await.unwrap().call("retrieve", &search).end();
            let mut asked = soon("the second", model.requests.recv()).await.unwrap();
            asked.text(&(sentence(1) + &sentence(2)));
            asked
        });
        let (mut reply, mut shown) = (reply.unwrap(), String::new());
        // A sentence goes out once the next has begun. None comes early enough to share a commit.
        for at in 1..15 {
            while !shown.contains(sentence(at).trim_end()) {
                shown += str::from_utf8(&soon("a sentence", reply.chunk()).await.unwrap().unwrap()).unwrap();
            }
            asked.text(&if at < 14 { sentence(at + 2) } else { String::new() });
        }
        asked.end();
        drop(asked);
        assert!(reply.text().await.unwrap().ends_with("[DONE]\n\n"));
    };
    let count = round_trips(&proxy, turn).await;
    assert!((15..=25).contains(&count), "{count}");
}

#[tokio::test]
async fn idle_event_streams_share_one_query() {
    let (world, proxy) = counted_world(&[]).await;
    let sessions = join_all((0..20).map(async |user| world.session(&format!("u{user}")).await)).await;
    let other = world.other_tenant().await.session("ann").await;
    let open = async |session: &crate::support::Client| {
        let request = reqwest::Client::new().get(format!("{}/session/events", session.url));
        request.bearer_auth(&session.secret).send().await.unwrap().error_for_status().unwrap()
    };
    let _streams = join_all(sessions.iter().chain([&other]).map(open)).await;

    let in_a_second =
        round_trips(&proxy, async |_| tokio::time::sleep(Duration::from_millis(250)).await).await * 4;
    assert!(in_a_second < sessions.len(), "{in_a_second}");
}
