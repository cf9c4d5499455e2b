//! Keeping a session beyond the end of the token that opened it.

use serde_json::json;

use super::{Provider, now};
use crate::support::{Client, Reply, World, eventually};

async fn renew(caller: &Client, session: &Client, ttl_seconds: u32) -> Reply {
    caller.post("/session/renew", json!({"session_id": session.session_id, "ttl_seconds": ttl_seconds})).await
}

async fn end_of(world: &World, session: &Client) -> u64 {
    let query = "SELECT extract(epoch FROM expires_at)::bigint::text FROM sessions WHERE id =";
    world.column(&format!("{query} '{}'", session.session_id)).await[0].parse().unwrap()
}

#[tokio::test]
async fn a_fresh_token_keeps_the_session_and_its_context_past_the_first_tokens_end() {
    let mut provider = Provider::start().await;
    let world = provider.world(&[]).await;
    world.write(&["user:ann viewer doc:x"]).await;
    let later = now() + 300;
    let fresh = world.with_secret(&provider.token("RS256:one", json!({"exp": later})).await);
    let first = world.with_secret(&provider.token("RS256:one", json!({"exp": now() + 8})).await);
    let (kept, lapsed) = (first.session_with(json!({})).await, first.session_with(json!({})).await);
    kept.candidates(&["x"]).await;

    let renewed = fresh.call("/session/renew", json!({"session_id": kept.session_id})).await;
    assert_eq!(world.audit_rows(&renewed).await, ["session_renew"]);
    assert_eq!(renew(&fresh, &kept, 1).await.ok()["expires_at"], renewed["expires_at"]);
    assert_eq!(end_of(&world, &kept).await, later);

    let shown = format!("/session/{}", lapsed.session_id);
    eventually("the other session ends", async || world.get(&shown).await.status == 404).await;
    assert_eq!(kept.revalidate().await["context"], json!(["x"]));
    assert_eq!(renew(&first, &kept, 60).await.problem(), "401 unauthenticated");
    assert_eq!(renew(&fresh, &lapsed, 60).await.problem(), "404 session_not_found session_id");
    world.assert_log_verifies().await;
}

#[tokio::test]
async fn a_user_renews_only_what_they_opened_and_a_key_renews_any_open_session() {
    let mut provider = Provider::start().await;
    let world = provider.world(&[("TRIGATE_SESSIONS__MAX_TTL_SECONDS", "90000")]).await;
    let ann = world.with_secret(&provider.token("RS256:one", json!({})).await);
    let bob = world.with_secret(&provider.token("RS256:one", json!({"sub": "bob"})).await);
    let (own, backends) = (ann.session_with(json!({})).await, world.session("ann").await);
    for (caller, session) in [(&bob, &own), (&ann, &backends)] {
        assert_eq!(renew(caller, session, 60).await.problem(), "404 session_not_found session_id");
    }
    assert_eq!(renew(&own, &own, 60).await.problem(), "403 wrong_scope");

    let (key, began) = (world.key(&["sessions"]).await, now());
    for session in [&own, &backends] {
        renew(&key, session, 86_400).await.ok();
        assert!(end_of(&world, session).await >= began + 86_400);
    }
    assert_eq!(renew(&key, &own, 90_001).await.problem(), "422 over_limit ttl_seconds");
    world.call("/users/suspend", json!({"user": "user:ann"})).await;
    assert_eq!(renew(&ann, &own, 60).await.problem(), "404 session_not_found session_id");
    world.assert_log_verifies().await;
}
