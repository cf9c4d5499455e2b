//! Who may call what.

use std::collections::BTreeSet;

use reqwest::Method;
use serde_json::{Value, json};

use crate::support::{Client, Reply, World, tuple};

const SCOPES: [&str; 9] =
    ["holds", "sessions", "write", "audit", "admin", "internal", "proxy", "approve", "directory"];
/// Their errors have another form. `scim` tests who may call them.
pub const SCIM: [&str; 7] = [
    "GET /scim/v2/{collection}",
    "POST /scim/v2/{collection}",
    "GET /scim/v2/{collection}/{id}",
    "POST /scim/v2/{collection}/{id}",
    "PUT /scim/v2/{collection}/{id}",
    "PATCH /scim/v2/{collection}/{id}",
    "DELETE /scim/v2/{collection}/{id}",
];
/// `audience::approvals` tests who may call this.
const APPROVING: &str = "POST /approvals/{id}";
/// `agent` tests who may call these.
const AGENTS: [&str; 9] = [
    "POST /v1/chat/completions",
    "POST /v1/responses",
    "POST /v1/responses/compact",
    "POST /v1/messages",
    "POST /v1/messages/count_tokens",
    "POST /v1/embeddings",
    "GET /v1/models",
    "GET /v1/models/{id}",
    "GET /session/events",
];
const OPEN: [&str; 4] = ["GET /healthz", "GET /readyz", "GET /sign-in", "POST /sign-in"];
/// The console's checks sign out.
const SIGNING_OUT: &str = "POST /sign-out";

/// A route, the scopes that open it, and a valid body. `{id}` stands for a session's id.
struct Route(&'static str, &'static [&'static str], Value);

impl Route {
    fn is_within_a_session(&self) -> bool {
        format!("{}{}", self.0, self.2).contains("{id}")
    }

    async fn call(&self, client: &Client, session_id: &str) -> Reply {
        let (method, path) = self.0.split_once(' ').unwrap();
        let body = self.2.to_string().replace("{id}", session_id);
        client.send(method.parse::<Method>().unwrap(), &path.replace("{id}", session_id), body).await
    }
}

async fn routes(world: &World) -> Vec<Route> {
    const SESSIONS: &[&str] = &["sessions", "admin"];
    const WRITE: &[&str] = &["write", "admin"];
    const AUDIT: &[&str] = &["audit", "admin"];
    world.write(&["user:* viewer doc:x"]).await;
    let spare_key = world.call("/keys", json!({"name": "spare", "scopes": ["audit"]})).await;
    let side = json!({"members": [], "objects": []});
    world.store(&[("x", "Text.")]).await;
    world.output(&["audit", "checkpoint"]).await;
    let hold = json!({"name": "matter", "doc_id": "x"});
    let [_, spare_hold] =
        [world.call("/holds", hold.clone()).await, world.call("/holds", hold.clone()).await];
    let begin = async |source| world.call("/sync/begin", json!({"source": source})).await;
    let (open, ending) = (begin("open").await, begin("ending").await);
    vec![
        Route("POST /session/create", SESSIONS, json!({"principal_id": "a"})),
        Route("POST /retrieve", SESSIONS, json!({"session_id": "{id}", "query": "text"})),
        Route("POST /retrieve", SESSIONS, json!({"session_id": "{id}", "candidate_doc_ids": ["x"]})),
        Route("POST /fetch", SESSIONS, json!({"session_id": "{id}", "doc_id": "x"})),
        Route("POST /session/revalidate", SESSIONS, json!({"session_id": "{id}"})),
        Route("POST /answer/verify", SESSIONS, json!({"session_id": "{id}"})),
        Route(
            "POST /messages/normalize",
            &["sessions", "admin", "internal"],
            json!({"session_id": "{id}", "messages": []}),
        ),
        Route(
            "POST /tools/scan",
            &["sessions", "admin", "internal"],
            json!({"session_id": "{id}", "script": "ls"}),
        ),
        Route("GET /session/{id}", SESSIONS, json!({})),
        Route("POST /session/renew", SESSIONS, json!({"session_id": "{id}"})),
        Route("POST /session/close", SESSIONS, json!({"session_id": "{id}"})),
        Route("POST /tuples", WRITE, json!({"writes": [tuple("user:a viewer doc:y")]})),
        Route("GET /tuples", WRITE, json!({})),
        Route("POST /barriers", WRITE, json!({"id": "b", "sides": [side, side]})),
        Route("POST /barriers/delete", WRITE, json!({"id": "b"})),
        Route("GET /barriers", WRITE, json!({})),
        Route("POST /documents", WRITE, json!({"documents": [{"id": "y"}]})),
        Route("POST /documents/delete", WRITE, json!({"ids": ["y"]})),
        Route("GET /documents", WRITE, json!({})),
        Route("POST /explain", &["write", "audit", "admin"], json!({"principal": "user:a", "doc_id": "x"})),
        Route("GET /embeddings", WRITE, json!({})),
        Route("POST /access", WRITE, json!({"object": "doc:y", "access": []})),
        Route("POST /members", WRITE, json!({"group": "group:g", "members": []})),
        Route("POST /sync/begin", WRITE, json!({"source": "other"})),
        Route("POST /sync/page", WRITE, json!({"sync_id": open["sync_id"]})),
        Route("POST /sync/preview", WRITE, json!({"sync_id": open["sync_id"]})),
        Route("POST /sync/commit", WRITE, json!({"sync_id": ending["sync_id"]})),
        Route("POST /sources", WRITE, json!({"source": "other", "max_age_seconds": 60})),
        Route("GET /sources", &["write", "audit", "admin"], json!({})),
        Route("GET /sources/items?source=other", &["write", "audit", "admin"], json!({})),
        Route("POST /users/suspend", WRITE, json!({"user": "user:z"})),
        Route("POST /users/resume", WRITE, json!({"user": "user:z"})),
        Route("GET /users/suspended", WRITE, json!({})),
        Route("GET /audit/log", AUDIT, json!({})),
        Route("GET /audit/export", AUDIT, json!({})),
        Route("GET /audit/readers?doc_id=x", AUDIT, json!({})),
        Route("GET /audit/readable?principal=user:a", AUDIT, json!({})),
        Route("GET /audit/seen?doc_id=x", AUDIT, json!({})),
        Route("GET /audit/overview", AUDIT, json!({})),
        Route("POST /audit/verify", AUDIT, json!({})),
        Route("GET /audit/feed", AUDIT, json!({})),
        Route("GET /audit/causes?session_id=00000000-0000-0000-0000-000000000000", AUDIT, json!({})),
        Route("GET /audit/consistency?from_size=1", AUDIT, json!({})),
        Route("GET /audit/exposure", AUDIT, json!({})),
        Route("POST /audit/preview", AUDIT, json!({})),
        Route("GET /audit/person?principal=user:a", AUDIT, json!({})),
        Route("GET /audit/keys", AUDIT, json!({})),
        Route("GET /holds", &["holds", "audit", "admin"], json!({})),
        Route("POST /holds/release", &["holds", "admin"], json!({"id": spare_hold["id"]})),
        Route("GET /holds/text?doc_id=x&revision=1", &["admin"], json!({})),
        Route("POST /holds", &["holds", "admin"], hold),
        Route("GET /keys/self", &["audit", "approve", "holds", "admin"], json!({})),
        Route("GET /metrics", AUDIT, json!({})),
        Route("POST /keys", &["admin"], json!({"name": "k", "scopes": ["internal"]})),
        Route("POST /keys/revoke", &["admin"], json!({"id": spare_key["id"]})),
        Route("POST /policy", &["admin"], json!({})),
        Route("GET /policy", &["admin"], json!({})),
        Route("GET /policy/tools", AUDIT, json!({})),
        Route("GET /approvals", &["approve", "admin"], json!({})),
        Route("GET /keys", &["admin"], json!({})),
    ]
}

#[tokio::test]
async fn the_routes_tested_here_are_all_that_the_served_document_has() {
    let world = World::new().await;
    let stranger = world.with_secret("");
    let document = stranger.get("/openapi.json").await.ok();
    let paths = document["paths"].as_object().unwrap().iter();
    let documented = paths.flat_map(|(path, item)| {
        item.as_object().unwrap().keys().map(move |method| format!("{} {path}", method.to_uppercase()))
    });
    let tested = routes(&world)
        .await
        .into_iter()
        .map(|route| route.0.split('?').next().unwrap())
        .chain(OPEN)
        .chain(AGENTS)
        .chain(SCIM)
        .chain([APPROVING, SIGNING_OUT])
        .map(String::from);
    assert_eq!(documented.collect::<BTreeSet<_>>(), tested.collect());

    for reference in document.to_string().split("\"$ref\":\"#").skip(1) {
        let pointer = reference.split('"').next().unwrap();
        assert!(document.pointer(pointer).is_some(), "{pointer} leads nowhere");
    }
    assert!(stranger.get("/docs/").await.ok().as_str().unwrap().contains("swagger"));
    for path in ["/healthz", "/readyz"] {
        assert_eq!(stranger.get(path).await.ok(), json!({"status": "ok"}));
    }
}

#[tokio::test]
async fn every_route_refuses_a_caller_without_credentials() {
    let world = World::new().await;
    let id = world.session("a").await.session_id;
    for route in routes(&world).await {
        for secret in ["", "wrong", &id] {
            let reply = route.call(&world.with_secret(secret), &id).await;
            assert_eq!(reply.problem(), "401 unauthenticated", "{}", route.0);
            assert_eq!(reply.headers["www-authenticate"], "Bearer");
        }
    }
}

#[tokio::test]
async fn every_route_opens_to_its_scopes_and_to_no_others() {
    let world = World::new().await;
    for scope in SCOPES {
        let routes = routes(&world).await;
        let (key, id) = (world.key(&[scope]).await, world.session("a").await.session_id);
        for route in &routes {
            let expected = if route.1.contains(&scope) { 200 } else { 403 };
            assert_eq!(route.call(&key, &id).await.status, expected, "{} with {scope}", route.0);
        }
    }
}

#[tokio::test]
async fn a_session_token_works_only_within_its_own_session() {
    let world = World::new().await;
    let (mine, theirs) = (world.session("a").await, world.session("b").await);
    for route in routes(&world).await {
        let refusal = route.call(&mine, &theirs.session_id).await.problem();
        if route.is_within_a_session() && route.0 != "POST /session/renew" {
            assert_eq!(refusal, "404 session_not_found session_id", "{}", route.0);
            route.call(&mine, &mine.session_id).await.ok();
        } else {
            assert_eq!(refusal, "403 wrong_scope", "{}", route.0);
        }
    }
}

#[tokio::test]
async fn another_tenant_sees_and_changes_nothing() {
    let world = World::new().await;
    let routes = routes(&world).await;
    world.store(&[("x", "text"), ("y", "text")]).await;
    let side = json!({"members": [], "objects": []});
    world.call("/barriers", json!({"id": "b", "sides": [side, side]})).await;
    let id = world.session("a").await.session_id;
    world.command(&["tenants", "create", "other"]).await;
    let key = world
        .command(&["keys", "create", "--tenant", "other", "--name", "theirs", "--scopes", "admin"])
        .await;
    let other = world.with_secret(key.stdout.trim());

    for list in ["/tuples", "/barriers", "/documents"] {
        assert_eq!(other.get(list).await.ok()["items"], json!([]), "{list}");
    }
    assert_eq!(crate::support::strings(&other.get("/keys").await.ok()["items"], "name"), ["theirs"]);
    assert_eq!(other.explain("user:a", "x").await, "no grant");
    // The same refs get the same numbers there, so only the tenant keeps the labels apart.
    other.write(&["user:* viewer doc:x"]).await;
    let their_session = other.session("a").await;
    assert_eq!(their_session.search("text", 10).await, [""; 0]);
    assert_eq!(their_session.call("/fetch", json!({"doc_id": "x"})).await["text"], json!(null));

    let state = async || {
        let entries = world.count("audit_entries WHERE tenant = 'default'").await;
        let lists = futures_util::future::join_all(
            ["/tuples", "/barriers", "/documents", "/keys"].map(|list| world.get(list)),
        )
        .await;
        (entries, lists.into_iter().map(Reply::ok).collect::<Vec<_>>())
    };
    let before = state().await;
    for route in &routes {
        let names_ours = [
            "POST /keys/revoke",
            "POST /holds/release",
            "POST /sync/page",
            "POST /sync/preview",
            "POST /sync/commit",
        ]
        .contains(&route.0);
        let expected = match route.0 {
            // They cover every tenant.
            "GET /metrics" => 403,
            "GET /audit/consistency?from_size=1" => 409,
            "GET /holds/text?doc_id=x&revision=1" => 422,
            _ if route.is_within_a_session() || names_ours => 404,
            _ => 200,
        };
        assert_eq!(route.call(&other, &id).await.status, expected, "{}", route.0);
    }
    assert_eq!(state().await, before);
    assert_eq!(world.command(&["audit", "verify", "--tenant", "other"]).await.code, 0);
}

#[tokio::test]
async fn a_revoked_key_and_its_tokens_are_refused_at_once_on_every_replica() {
    let world = World::new().await;
    let (_server, replica) = world.replica().await;
    for route in routes(&world).await {
        let made = world.call("/keys", json!({"name": "doomed", "scopes": ["admin"]})).await;
        let key = replica.with_secret(made["key"].as_str().unwrap());
        let token = key.session("a").await;
        // The replica has now seen both secrets work.
        key.call("/session/revalidate", json!({"session_id": token.session_id})).await;
        token.revalidate().await;

        world.call("/keys/revoke", json!({"id": made["id"]})).await;
        for client in [&key, &token] {
            assert_eq!(
                route.call(client, &token.session_id).await.problem(),
                "401 unauthenticated",
                "{}",
                route.0
            );
        }
    }
}

#[tokio::test]
async fn secrets_are_nowhere_in_the_database() {
    let world = World::new().await;
    let key = world.key(&["sessions"]).await;
    let token = key.session("a").await;
    let dump = crate::support::run(&mut world.database.program("pg_dump").await).await.stdout;
    assert!(dump.contains(&token.session_id));
    for secret in [&world.secret, &key.secret, &token.secret] {
        assert!(!dump.contains(&secret[4..]) && !dump.contains(&hex::encode(secret)));
    }
}
