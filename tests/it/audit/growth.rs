//! How much an end user can make the log grow.

use serde_json::{Value, json};

use crate::support::{Client, Model, World};

const BURST: usize = 400_000;

async fn strict_world() -> World {
    let burst = BURST.to_string();
    World::with_settings(&[
        ("TRIGATE_RATES__SESSION_LOG_BYTES_PER_SECOND", "1"),
        ("TRIGATE_RATES__SESSION_LOG_BURST_BYTES", &burst),
    ])
    .await
}

/// How many calls succeed before the rate refuses one.
async fn until_refused(client: &Client, route: &str, body: impl Fn(usize) -> Value) -> usize {
    for call in 0..200 {
        let reply = client.post(route, body(call)).await;
        if reply.status != 200 {
            assert_eq!(reply.problem(), "429 rate_limited");
            assert!(reply.body["detail"].as_str().unwrap().contains("rates.session_log_bytes_per_second"));
            return call;
        }
    }
    panic!("{route} was never refused");
}

#[tokio::test]
async fn a_token_stores_no_more_than_its_burst_by_any_route_and_holds_up_nobody_else() {
    let world = strict_world().await;
    let unknown = |call: usize| (0..30).map(|id| format!("{call:0256}{id:0256}")).collect::<Vec<_>>();
    let held: Vec<_> = (0..300).map(|id| format!("held-{id}")).collect();
    world.write(&held.iter().map(|id| format!("user:ann viewer doc:{id}")).collect::<Vec<_>>()).await;

    for (route, field) in [
        ("/retrieve", Some("candidate_doc_ids")),
        ("/answer/verify", Some("citations")),
        ("/session/revalidate", None),
    ] {
        let ann = world.session("ann").await;
        ann.candidates(&held[..if field.is_some() { 1 } else { 300 }]).await;
        assert!(
            until_refused(&ann, route, |call| field.map_or(json!({}), |field| json!({field: unknown(call)})))
                .await
                > 0
        );
        let bytes = format!(
            "SELECT sum(length(body))::text FROM audit_entries WHERE session_id = '{}'",
            ann.session_id
        );
        assert!(world.column(&bytes).await[0].parse::<usize>().unwrap() < BURST, "{route}");
        world.call("/session/revalidate", json!({"session_id": ann.session_id})).await;
    }
    world.assert_log_verifies().await;
}

#[tokio::test]
async fn what_a_search_costs_does_not_tell_how_many_hits_were_denied() {
    let world = strict_world().await;
    let documents =
        |kind: &str, text: &'static str| (0..40).map(|id| (format!("{kind}-{id}"), text)).collect::<Vec<_>>();
    let (open, walled) = (documents("open", "merger holiday"), documents("walled", "merger merger"));
    world.store(&[&open[..], &walled].concat()).await;
    let grants = open.iter().chain(&walled).map(|(id, _)| format!("user:ann viewer doc:{id}"));
    world
        .write(
            &grants
                .chain(walled.iter().map(|(id, _)| format!("user:ann denied doc:{id}")))
                .collect::<Vec<_>>(),
        )
        .await;

    let searches = async |query: &str| {
        until_refused(&world.session("ann").await, "/retrieve", |_| json!({"query": query, "k": 40})).await
    };
    assert_eq!(searches("merger").await, searches("holiday").await);
    assert!(world.count("audit_log WHERE decision = 'deny'").await > 0);
}

#[tokio::test]
async fn long_paths_are_charged_and_a_search_logs_few_denials_with_short_ones() {
    let world = strict_world().await;
    let chain = (0..300)
        .map(|at| json!({"id": at.to_string(), "text": "A reply.", "parents": [format!("doc:{}", at - 1)]}));
    world.call("/documents", json!({"documents": chain.collect::<Value>()})).await;
    world.write(&["user:* viewer doc:-1", "user:bob denied doc:-1"]).await;
    let (ann, bob) = (world.session("ann").await, world.session("bob").await);
    let deepest: Vec<_> = (280..300).map(|at| at.to_string()).collect();
    assert!(until_refused(&ann, "/retrieve", |_| json!({"candidate_doc_ids": deepest})).await < 4);

    let searched = bob.call("/retrieve", json!({"query": "reply", "k": 200})).await;
    assert_eq!(world.audit_rows(&searched).await.len(), 100);
    let long = format!("audit_entries WHERE seq = {} AND length(body) > 100000", searched["audit_seq"]);
    assert_eq!(world.count(&long).await, 0);
    world.assert_log_verifies().await;
}

#[tokio::test]
async fn a_chat_waits_for_the_rate_and_is_not_cut_off() {
    let mut model = Model::start().await;
    let rate = [
        ("TRIGATE_RATES__SESSION_LOG_BYTES_PER_SECOND", "2000"),
        ("TRIGATE_RATES__SESSION_LOG_BURST_BYTES", "900"),
    ];
    let world = World::with_settings(&[&rate[..], &model.settings()].concat()).await;
    let ann = world.session("ann").await;
    let answering = async { model.requests.recv().await.unwrap().text("Hello.").end() };
    let (reply, ()) = tokio::join!(ann.call("/v1/chat/completions", json!({"messages": []})), answering);
    assert_eq!(reply["choices"][0]["message"]["content"], "Hello.");
}
