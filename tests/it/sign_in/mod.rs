//! End users who open their own sessions, and pages that call the API.

mod claims;
mod issuers;
mod mcp;
mod renewal;

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};

use axum::http::HeaderMap;
use axum::routing::get;
use axum::{Json, Router};
use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use serde_json::{Value, json};
use tokio::process::Command;

use crate::support::{Database, Python, Reply, World, eventually, run, serve};

/// An identity provider. `PyJWT` makes its keys and its tokens.
struct Provider {
    url: String,
    /// Null makes it fail.
    keys: Arc<Mutex<Value>>,
    fetches: Arc<AtomicUsize>,
    signer: Python,
}

impl Provider {
    async fn start() -> Self {
        let (keys, fetches) = (Arc::<Mutex<Value>>::default(), Arc::<AtomicUsize>::default());
        let (served, counted) = (Arc::clone(&keys), Arc::clone(&fetches));
        let discovery = async |headers: HeaderMap| {
            let url = format!("http://{}", headers["host"].to_str().unwrap());
            Json(json!({"issuer": url, "jwks_uri": format!("{url}/keys")}))
        };
        let jwks = async move || {
            counted.fetch_add(1, Ordering::Relaxed);
            Json(json!({"keys": *served.lock().unwrap()}))
        };
        let url = serve(
            Router::new()
                .route("/.well-known/openid-configuration", get(discovery))
                .route("/keys", get(jwks)),
        )
        .await;
        let mut provider = Self { url, keys, fetches, signer: Python::start(&["tests/sdk/sign_tokens.py"]) };
        provider.publish(&["RS256:one", "ES256:curve"]).await;
        provider
    }

    async fn publish(&mut self, names: &[&str]) {
        self.signer.write(&json!({"publish": names})).await;
        let mut keys = self.signer.read().await;
        keys.as_array_mut().unwrap().insert(0, json!({"kty": "of the future"}));
        *self.keys.lock().unwrap() = keys;
    }

    async fn world(&self, more: &[(&str, &str)]) -> World {
        let settings = [
            ("TRIGATE_OIDC__ISSUER", &*self.url),
            ("TRIGATE_OIDC__AUDIENCE", "trigate"),
            ("TRIGATE_RATES__SIGN_INS_PER_SECOND", "1000"),
        ];
        World::with_settings(&[&settings, more].concat()).await
    }

    /// Ann's, good for ten minutes, but for what `claims` says. Null leaves a claim out.
    async fn token(&mut self, key: &str, claims: Value) -> String {
        let mut all = json!({"iss": self.url, "aud": ["other", "trigate"], "sub": "ann", "exp": now() + 600});
        all.as_object_mut().unwrap().extend(claims.as_object().unwrap().clone());
        all.as_object_mut().unwrap().retain(|_, value| !value.is_null());
        self.signer.write(&json!({"key": key, "claims": all})).await;
        self.signer.read().await.as_str().unwrap().to_owned()
    }
}

/// The tenants of issuers must be there before the server starts.
async fn with_tenants(tenants: &[&str], configure: impl FnOnce(&mut Command)) -> World {
    let database = Database::create().await;
    for tenant in tenants {
        assert_eq!(run(database.trigate().args(["tenants", "create", tenant])).await.code, 0);
    }
    let mut command = database.trigate();
    configure(&mut command);
    World::start(database, &mut command).await
}

fn now() -> u64 {
    std::time::UNIX_EPOCH.elapsed().unwrap().as_secs()
}

async fn open(world: &World, token: &str) -> Reply {
    world.with_secret(token).post("/session/create", json!({})).await
}

#[tokio::test]
async fn the_token_alone_says_who_asks_and_stored_groups_and_walls_apply() {
    let mut provider = Provider::start().await;
    let world = provider.world(&[]).await;
    world
        .write(&[
            "user:ann member group:buy",
            "group:buy viewer doc:own",
            "user:* viewer doc:walled",
            "group:admins viewer doc:secret",
        ])
        .await;
    let sides =
        json!([{"members": ["group:buy"], "objects": []}, {"members": [], "objects": ["doc:walled"]}]);
    world.call("/barriers", json!({"id": "wall", "sides": sides})).await;

    let too_many_groups = json!({"_claim_names": {"groups": "src1"}, "hasgroups": true});
    for claims in [too_many_groups, json!({"groups": ["admins"]})] {
        let ann = world.with_secret(&provider.token("RS256:one", claims).await);
        assert_eq!(ann.session_with(json!({})).await.readable(&["own", "walled", "secret"]).await, ["own"]);
    }
    assert_eq!(
        world.column("SELECT DISTINCT actor || ' ' || principal FROM audit_log WHERE gate = 2").await,
        ["oidc user:ann"]
    );

    let ann = world.with_secret(&provider.token("RS256:one", json!({})).await);
    for (field, value) in [
        ("principal_id", json!("bob")),
        ("principal_type", json!("group")),
        ("system_prompt", json!("x")),
        ("trust_system", json!(true)),
    ] {
        assert_eq!(
            ann.post("/session/create", json!({field: value})).await.problem(),
            format!("403 wrong_scope {field}")
        );
    }
    ann.call("/session/create", json!({"principal_id": "ann", "ttl_seconds": 86_400})).await;
    assert_eq!(world.count("sessions WHERE expires_at > now() + interval '10 minutes'").await, 0);
    assert_eq!(ann.post("/retrieve", json!({"query": "x"})).await.status, 401);
    world.call("/users/suspend", json!({"user": "user:ann"})).await;
    assert_eq!(open(&world, &ann.secret).await.status, 422);
    world.assert_log_verifies().await;
}

#[tokio::test]
async fn a_token_that_is_wrong_in_any_way_is_refused_and_leaves_nothing_in_the_log() {
    let mut provider = Provider::start().await;
    let world = provider.world(&[]).await;
    let mut tokens = Vec::new();
    for claims in [
        json!({"iss": "https://other.example.com"}),
        json!({"iss": null}),
        json!({"aud": "other"}),
        json!({"aud": null}),
        json!({"exp": now() - 5}),
        json!({"exp": null}),
        json!({"nbf": now() + 300}),
        json!({"events": {"logout": {}}}),
        json!({"sub": "*"}),
        json!({"sub": ""}),
        json!({"sub": null}),
    ] {
        tokens.push(provider.token("RS256:one", claims).await);
    }
    // A published key of an algorithm that is not pinned; another key under a published name; a shared secret.
    for key in ["ES256:curve", "RS256:one:impostor", "HS256:one"] {
        tokens.push(provider.token(key, json!({})).await);
    }
    let good = provider.token("RS256:one", json!({})).await;
    tokens.push(format!(
        "{}.{}.",
        BASE64_URL_SAFE_NO_PAD.encode(r#"{"alg":"none"}"#),
        good.split('.').nth(1).unwrap()
    ));
    for (at, token) in tokens.iter().enumerate() {
        assert_eq!(open(&world, token).await.problem(), "401 unauthenticated", "token {at}");
    }
    assert_eq!(world.count("audit_entries").await, 1);
    open(&world, &good).await.ok();
}

#[tokio::test]
async fn an_address_counts_only_if_it_is_verified() {
    let mut provider = Provider::start().await;
    let world = provider
        .world(&[("TRIGATE_OIDC__PRINCIPAL_CLAIM", "email"), ("TRIGATE_OIDC__ALGORITHMS", "RS256, ES256")])
        .await;
    for (verified, status) in [(json!(true), 200), (json!(false), 401), (json!(null), 401)] {
        let token = provider
            .token("ES256:curve", json!({"email": "Ann@Example.com", "email_verified": verified}))
            .await;
        assert_eq!(open(&world, &token).await.status, status);
    }
    assert_eq!(world.column("SELECT principal FROM sessions").await, ["user:ann@example.com"]);
}

#[tokio::test]
async fn keys_are_kept_follow_a_rotation_and_outlast_the_providers_failing() {
    let mut provider = Provider::start().await;
    let world = provider.world(&[]).await;
    let (old, new) =
        (provider.token("RS256:one", json!({})).await, provider.token("RS256:two", json!({})).await);
    for _ in 0..3 {
        open(&world, &old).await.ok();
    }
    assert_eq!(provider.fetches.load(Ordering::Relaxed), 1);
    let refusals = futures_util::future::join_all((0..40).map(|_| open(&world, &new))).await;
    assert!(
        refusals.iter().all(|refusal| refusal.status == 401) && provider.fetches.load(Ordering::Relaxed) < 10
    );

    provider.publish(&["RS256:two"]).await;
    open(&world, &new).await.ok();
    *provider.keys.lock().unwrap() = Value::Null;
    assert_eq!(open(&world, &old).await.status, 401);
    open(&world, &new).await.ok();

    let hasty = provider.world(&[("TRIGATE_OIDC__REFRESH_SECONDS", "1")]).await;
    assert_eq!(open(&hasty, &new).await.problem(), "503 unavailable");
    provider.publish(&["RS256:two"]).await;
    open(&hasty, &new).await.ok();
    provider.publish(&[]).await;
    eventually("a withdrawn key is dropped", async || open(&hasty, &new).await.status == 401).await;
}

#[tokio::test]
async fn half_a_configuration_refuses_to_start() {
    let database = Database::create().await;
    let (issuer, audience) =
        (("TRIGATE_OIDC__ISSUER", "https://localhost"), ("TRIGATE_OIDC__AUDIENCE", "trigate"));
    for (settings, complaint) in [
        ([issuer].as_slice(), "oidc.audience"),
        (&[audience], "oidc.issuer"),
        (&[("TRIGATE_OIDC__JWKS_URL", "https://localhost/keys")], "oidc.issuer"),
        (&[issuer, audience, ("TRIGATE_OIDC__ALGORITHMS", "HS256")], "oidc.algorithms"),
        (&[issuer, audience, ("TRIGATE_OIDC__JWKS_URL", "http://id.example.com/keys")], "must be https"),
        (&[issuer, audience, ("TRIGATE_OIDC__TENANT", "absent")], "oidc.tenant"),
        (
            &[
                issuer,
                audience,
                ("TRIGATE_ISSUERS__B__ISSUER", issuer.1),
                ("TRIGATE_ISSUERS__B__AUDIENCE", "b"),
                ("TRIGATE_ISSUERS__B__TENANT", "default"),
            ],
            "tell them apart",
        ),
        (&[("TRIGATE_SERVER__CORS_ORIGINS", "app.example.com")], "is not an origin"),
    ] {
        let refusal =
            run(database.trigate().envs(settings.iter().copied()).args(["serve", "--listen", "127.0.0.1:0"]))
                .await;
        assert!(refusal.code == 2 && refusal.stderr.contains(complaint), "{refusal:?}");
    }
}

#[tokio::test]
async fn only_a_page_of_a_named_origin_may_call() {
    const APP: &str = "https://app.example.com";
    let http = reqwest::Client::builder().no_proxy().build().unwrap();
    for (named, origin, is_allowed) in
        [("", APP, false), (APP, "https://other.example.com", false), (APP, APP, true)]
    {
        let world = World::with_settings(&[("TRIGATE_SERVER__CORS_ORIGINS", named)]).await;
        for method in [reqwest::Method::OPTIONS, reqwest::Method::POST] {
            let request = http.request(method, format!("{}/retrieve", world.url)).header("origin", origin);
            let reply = request.header("access-control-request-method", "POST").send().await.unwrap();
            assert_eq!(
                reply.headers().contains_key("access-control-allow-origin"),
                is_allowed,
                "{named} {origin}"
            );
            assert!(!reply.headers().contains_key("access-control-allow-credentials"));
        }
    }
}

#[tokio::test]
async fn all_of_a_users_sessions_share_one_rate() {
    let mut provider = Provider::start().await;
    let world = provider
        .world(&[("TRIGATE_RATES__SESSION_CALLS_PER_SECOND", "1"), ("TRIGATE_RATES__BURST_SECONDS", "1")])
        .await;
    let ann = world.with_secret(&provider.token("RS256:one", json!({"exp": 4e9 + 0.5})).await);
    let sessions = futures_util::future::join_all((0..30).map(|_| ann.session_with(json!({})))).await;
    let replies = futures_util::future::join_all(
        sessions.iter().map(|session| session.post("/session/revalidate", json!({}))),
    )
    .await;
    assert!(replies.iter().any(|reply| reply.status == 429));
}
