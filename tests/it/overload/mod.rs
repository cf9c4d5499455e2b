//! Too many calls, clients that dawdle, and stopping.

mod memory;
mod stopping;

use futures_util::future::join_all;
use serde_json::json;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use crate::support::{ADMIN_KEY, Model, World, eventually, soon, tuple};

const WAITING: &str = "pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'";

async fn hold_the_lock(world: &World) -> sqlx::Transaction<'static, sqlx::Postgres> {
    let mut holder = world.sql.begin().await.unwrap();
    sqlx::query("SELECT FROM audit_heads WHERE tenant = 'default' FOR UPDATE")
        .execute(&mut *holder)
        .await
        .unwrap();
    holder
}

async fn connect(world: &World, sent: &str) -> TcpStream {
    let mut stream = TcpStream::connect(world.url.strip_prefix("http://").unwrap()).await.unwrap();
    stream.write_all(sent.as_bytes()).await.unwrap();
    stream
}

/// All that the server says until it hangs up.
async fn rest_of(mut stream: TcpStream) -> String {
    let mut said = Vec::new();
    _ = soon("the server to hang up", stream.read_to_end(&mut said)).await;
    String::from_utf8(said).unwrap()
}

#[tokio::test]
async fn each_token_and_each_key_has_a_rate_of_its_own() {
    let world = World::with_settings(&[
        ("TRIGATE_RATES__SESSION_CALLS_PER_SECOND", "1"),
        ("TRIGATE_RATES__KEY_CALLS_PER_SECOND", "2"),
        ("TRIGATE_RATES__BURST_SECONDS", "3"),
    ])
    .await;
    let (eager, calm, key) =
        (world.session("a").await, world.session("b").await, world.key(&["sessions"]).await);
    let request = json!({"session_id": eager.session_id});
    for (client, burst, setting) in [(&eager, 3, "session_calls"), (&key, 6, "key_calls")] {
        let replies = join_all((0..60).map(|_| client.post("/session/revalidate", request.clone()))).await;
        let (served, refused): (Vec<_>, Vec<_>) = replies.iter().partition(|reply| reply.status == 200);
        assert!(served.len() >= burst && !refused.is_empty());
        for reply in refused {
            assert_eq!(
                (&*reply.problem(), &reply.headers["retry-after"]),
                ("429 rate_limited", &"1".parse().unwrap())
            );
            assert!(reply.body["detail"].as_str().unwrap().contains(setting));
        }
    }
    calm.revalidate().await;
    eventually("the token may call again", async || {
        eager.post("/session/revalidate", json!({})).await.status == 200
    })
    .await;
}

#[tokio::test]
async fn a_tenant_that_is_stuck_sheds_its_calls_carries_none_of_them_out_and_holds_up_no_other() {
    let world = World::with_settings(&[
        ("TRIGATE_SERVER__QUEUE_CALLS", "4"),
        ("TRIGATE_SERVER__QUEUE_TIMEOUT_SECONDS", "3"),
    ])
    .await;
    let other = world.other_tenant().await;
    let holder = hold_the_lock(&world).await;

    let flood = join_all(
        (0..40)
            .map(|at| world.post("/tuples", json!({"writes": [tuple(format!("user:a viewer doc:{at}"))]}))),
    );
    let (replies, served) = tokio::join!(flood, other.explain("user:a", "x"));
    assert_eq!(served, "no grant");
    for reply in replies {
        assert_eq!((&*reply.problem(), reply.headers.contains_key("retry-after")), ("503 overloaded", true));
    }
    holder.rollback().await.unwrap();
    eventually("it serves again", async || {
        world.post("/explain", json!({"principal": "user:a", "doc_id": "x"})).await.status == 200
    })
    .await;
    assert_eq!(world.count("tuples").await, 0);
}

#[tokio::test]
async fn a_chat_that_is_shed_after_its_first_entry_does_not_claim_that_nothing_was_carried_out() {
    let mut model = Model::start().await;
    let short_wait = [("TRIGATE_SERVER__QUEUE_TIMEOUT_SECONDS", "2")];
    let world = World::with_settings(&[&short_wait[..], &model.settings()].concat()).await;
    let ann = world.session("ann").await;
    let answering = async {
        let mut asked = model.requests.recv().await.unwrap();
        let holder = hold_the_lock(&world).await;
        asked.text("Hi.").end();
        holder
    };
    let (reply, _holder) = tokio::join!(ann.post("/v1/chat/completions", json!({"messages": []})), answering);
    assert_eq!(reply.problem(), "503 overloaded");
    assert!(reply.body["detail"].as_str().unwrap().contains("part of the way"), "{reply:?}");
}

#[tokio::test]
async fn a_head_that_would_fill_memory_is_refused() {
    let world = World::new().await;
    for (bytes, status) in [(60_000, "200"), (200_000, "431")] {
        let head = format!("GET /healthz HTTP/1.1\r\nConnection: close\r\nX: {}\r\n\r\n", "a".repeat(bytes));
        assert!(rest_of(connect(&world, &head).await).await.starts_with(&format!("HTTP/1.1 {status}")));
    }
}

#[tokio::test]
async fn a_client_that_sends_all_of_a_refused_body_before_it_reads_still_learns_why() {
    let world = World::with_settings(&[("TRIGATE_LIMITS__BODY_BYTES", "1000")]).await;
    let body = " ".repeat(16 << 20);
    for (key, status) in [(ADMIN_KEY, "413"), ("wrong", "401")] {
        let head = format!("Authorization: Bearer {key}\r\nContent-Length: {}", body.len());
        let sent =
            connect(&world, &format!("POST /tuples HTTP/1.1\r\nHost: x\r\n{head}\r\n\r\n{body}")).await;
        assert!(rest_of(sent).await.starts_with(&format!("HTTP/1.1 {status}")));
    }
}

#[tokio::test]
async fn a_client_that_dawdles_is_cut_off_and_one_too_many_is_turned_away() {
    let world = World::with_settings(&[
        ("TRIGATE_SERVER__CLIENT_TIMEOUT_SECONDS", "2"),
        ("TRIGATE_SERVER__MAX_CONNECTIONS", "3"),
    ])
    .await;
    let half_a_body = format!(
        "POST /tuples HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {}\r\nContent-Length: 9\r\n\r\n{{",
        world.secret
    );
    let mut streams = Vec::new();
    for sent in ["", "GET /healthz HTTP/1.1\r\nHo", &half_a_body, ""] {
        streams.push(connect(&world, sent).await);
    }
    let said = join_all(streams.into_iter().map(rest_of)).await;
    assert!(said[2].starts_with("HTTP/1.1 408") && said[2].contains("body_too_slow"), "{said:?}");
    assert!(said[3].starts_with("HTTP/1.1 503") && said[3].contains("Retry-After: 1"), "{said:?}");
    eventually("there is room again", async || {
        reqwest::get(format!("{}/healthz", world.url)).await.is_ok_and(|reply| reply.status() == 200)
    })
    .await;
}

#[tokio::test]
async fn a_body_of_very_many_small_values_is_refused_before_it_is_parsed() {
    let world = World::with_settings(&[("TRIGATE_LIMITS__JSON_VALUES", "1000")]).await;
    let post = async |zeros| {
        world
            .post(
                "/messages/normalize",
                json!({"messages": [{"role": "user", "content": "a", "x": vec![0; zeros]}]}),
            )
            .await
    };
    post(967).await.ok();
    assert!(post(968).await.body["detail"].as_str().unwrap().contains("limits.json_values"));
}

#[tokio::test]
async fn watches_leave_room_for_other_calls() {
    let world = World::with_settings(&[("TRIGATE_SERVER__QUEUE_CALLS", "24")]).await;
    let (http, mut open) = (reqwest::Client::builder().no_proxy().build().unwrap(), Vec::new());
    for (session, allowed) in [(world.session("a").await, 8), (world.session("b").await, 4)] {
        for at in 0..=allowed {
            let reply = http
                .get(format!("{}/session/events", world.url))
                .bearer_auth(&session.secret)
                .send()
                .await
                .unwrap();
            assert_eq!(reply.status(), if at < allowed { 200 } else { 503 });
            open.push(reply);
        }
    }
    world.explain("user:a", "x").await;
}

#[tokio::test]
async fn a_write_whose_client_has_gone_does_not_land_after_its_time() {
    let world = World::with_settings(&[("TRIGATE_SERVER__QUEUE_TIMEOUT_SECONDS", "3")]).await;
    let holder = hold_the_lock(&world).await;
    tokio::select! {
        _ = world.write(&["user:a viewer doc:x"]) => unreachable!(),
        () = eventually("the call waits for the lock", async || world.count(WAITING).await == 1) => {}
    }
    tokio::time::sleep(std::time::Duration::from_secs(3)).await;
    holder.rollback().await.unwrap();
    assert_eq!(world.explain("user:a", "x").await, "no grant");
}

#[tokio::test]
async fn expired_sessions_are_swept_and_the_log_keeps_them() {
    let world = World::with_settings(&[("TRIGATE_SESSIONS__SWEEP_AFTER_SECONDS", "1")]).await;
    world.session_with(json!({"principal_id": "brief", "ttl_seconds": 1})).await;
    world.session("lasting").await;
    eventually("one is swept", async || {
        world.column("SELECT principal FROM sessions").await == ["user:lasting"]
    })
    .await;
    assert_eq!(world.count("audit_log WHERE action = 'session_create'").await, 2);
}
