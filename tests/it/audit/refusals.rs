//! A known caller's refusals are logged, and cannot fill the log.

use serde_json::json;

use crate::support::World;

const REFUSALS: &str = "SELECT concat_ws(' ', name, principal, detail ->> 'cause', detail ->> 'needed', detail ->> 'with_token',
        sum((detail ->> 'count')::int), 'in', count(*))
    FROM audit_log JOIN keys ON keys.id::text = actor WHERE action = 'refusal'
    GROUP BY name, principal, detail ->> 'cause', detail ->> 'needed', detail ->> 'with_token' ORDER BY min(seq)";

#[tokio::test]
async fn the_first_of_each_kind_is_logged_at_once_and_the_rest_are_counted() {
    let mut world = World::new().await;
    let key = async |name: &str, scope: &str| {
        let header = (scope == "proxy").then_some("X-User");
        let made = world.call("/keys", json!({"name": name, "scopes": [scope], "user_header": header})).await;
        (world.with_secret(made["key"].as_str().unwrap()), made["id"].clone())
    };
    let ((old, old_id), (backend, _), (front, _)) =
        (key("old", "sessions").await, key("backend", "sessions").await, key("front", "proxy").await);
    let (orphan, ann, closed) =
        (old.session("cy").await, backend.session("ann").await, backend.session("di").await);
    orphan.revalidate().await;
    closed.call("/session/close", json!({})).await;
    world.call("/keys/revoke", json!({"id": old_id})).await;
    world.call("/users/suspend", json!({"user": "user:ann"})).await;

    let open = json!({"principal_id": "ann"});
    let chat = json!({"model": "m", "messages": []});
    let calls = [
        (old, "/session/create", &open, 401, Some("old invalid_key")),
        (orphan, "/session/revalidate", &json!({}), 401, Some("old invalid_key true")),
        (backend.clone(), "/tuples", &json!({}), 403, Some(r#"backend wrong_scope ["write"]"#)),
        (backend, "/session/create", &open, 422, Some("backend user:ann suspended_user")),
        (ann, "/session/revalidate", &json!({}), 404, Some("backend user:ann suspended_user true")),
        (
            front.with_header("x-user", "ann"),
            "/v1/chat/completions",
            &chat,
            403,
            Some("front user:ann suspended_user"),
        ),
        (closed, "/session/revalidate", &json!({}), 404, None),
        (world.with_secret("a stranger's guess"), "/tuples", &json!({}), 401, None),
    ];
    for _ in 0..20 {
        for (client, route, body, status, _) in &calls {
            assert_eq!(client.post(route, (*body).clone()).await.status, *status, "{route}");
        }
    }
    let expected = |counts: &str| {
        calls.iter().filter_map(|call| Some(format!("{} {counts}", call.4?))).collect::<Vec<_>>()
    };
    assert_eq!(world.column(REFUSALS).await, expected("1 in 1"));
    world.server.stop().await;
    assert_eq!(world.column(REFUSALS).await, expected("20 in 2"));
    world.assert_log_verifies().await;
}

#[tokio::test]
async fn a_refusal_neither_brings_an_erased_name_back_nor_shuts_older_replicas_out() {
    let world = World::amid_upgrade().await;
    let hush = world.session("hush").await;
    hush.revalidate().await;
    world.call("/users/suspend", json!({"user": "user:hush"})).await;
    world.output(&["audit", "erase", "user:hush"]).await;

    assert_ne!(hush.post("/session/revalidate", json!({})).await.status, 200);
    assert_eq!(world.post("/session/create", json!({"principal_id": "hush"})).await.status, 422);
    assert_eq!(world.count("audit_log WHERE action = 'refusal' AND principal IS NULL").await, 1);
    assert_eq!(world.count("audit_names WHERE name LIKE '%hush%'").await, 0);
    assert_eq!(world.count("log_formats").await, 0);
    world.assert_log_verifies().await;
}
