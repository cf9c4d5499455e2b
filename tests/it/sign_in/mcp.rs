//! Signing in to MCP by OAuth.

use serde_json::{Value, json};
use tokio::net::{TcpListener, TcpStream};

use super::{Provider, now, open, with_tenants};
use crate::support::{Client, Python, World, eventually, strings};

const PUBLIC_URL: &str = "https://example.com/trigate";
const METADATA: &str = "/.well-known/oauth-protected-resource";

pub async fn list_tools(caller: &Client, path: &str) -> reqwest::Response {
    let http = reqwest::Client::builder().no_proxy().build().unwrap();
    let request = http.post(format!("{}{path}", caller.url)).header("host", "forged.example.com");
    let request = if caller.secret.is_empty() { request } else { request.bearer_auth(&caller.secret) };
    let request = request.header("accept", "application/json, text/event-stream");
    request.json(&json!({"jsonrpc": "2.0", "id": 1, "method": "tools/list"})).send().await.unwrap()
}

async fn challenge(caller: &Client, path: &str) -> String {
    let reply = list_tools(caller, path).await;
    assert_eq!(reply.status(), 401);
    reply.headers()["www-authenticate"].to_str().unwrap().to_owned()
}

/// A reverse proxy, since the public URL must be known before the gateway has a port.
async fn forward(listener: TcpListener, gateway_url: String) {
    while let Ok((mut client, _)) = listener.accept().await {
        let mut gateway = TcpStream::connect(gateway_url.trim_start_matches("http://")).await.unwrap();
        tokio::spawn(async move { tokio::io::copy_bidirectional(&mut client, &mut gateway).await });
    }
}

async fn call(client: &mut Python, tool: &str, arguments: Value) -> Value {
    client.write(&json!([tool, arguments])).await;
    client.read().await
}

#[tokio::test]
async fn the_official_client_finds_its_provider_signs_in_and_keeps_its_session_over_a_refresh() {
    let [mut ours, mut acme] =
        ["8", "600"].map(|seconds| Python::start(&["tests/sdk/oidc_provider.py", seconds]));
    let issuers = [ours.read().await, acme.read().await];
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let public_url = format!("http://{}", listener.local_addr().unwrap());
    let world = with_tenants(&["acme"], |command| {
        command.envs([
            ("TRIGATE_SERVER__PUBLIC_URL", &*public_url),
            ("TRIGATE_OIDC__ISSUER", issuers[0].as_str().unwrap()),
            ("TRIGATE_OIDC__REQUIRED_CLAIMS", "scope=openid"),
            ("TRIGATE_ISSUERS__ACME__ISSUER", issuers[1].as_str().unwrap()),
        ]);
    })
    .await;
    tokio::spawn(forward(listener, world.url.clone()));
    world.store(&[("heron", "Heron closes in May."), ("secret", "Heron costs 40 million.")]).await;
    world.write(&["user:ann viewer doc:heron"]).await;
    let sign_in =
        |path| Python::start(&["tests/sdk/sign_in_to_mcp.py", &format!("{public_url}{path}"), "ann"]);

    let mut client = sign_in("/mcp");
    let found = call(&mut client, "search", json!({"query": "Heron"})).await;
    assert_eq!(strings(&found["result"]["results"], "id"), ["heron"]);
    assert_eq!(ours.read().await, "authorization_code");

    let first = world.with_secret(found["token"].as_str().unwrap());
    eventually("the token expires", async || list_tools(&first, "/mcp").await.status() == 401).await;
    world.delete(&["user:ann viewer doc:heron"]).await;
    let verified = call(&mut client, "verify_answer", json!({"answer": "In May."})).await;
    assert_eq!(ours.read().await, "refresh_token");
    assert_eq!(verified["result"]["revoked"], json!(["heron"]));

    let elsewhere = call(&mut sign_in("/mcp/acme"), "search", json!({"query": "Heron"})).await;
    assert_eq!(elsewhere["result"]["results"], json!([]));
    assert_eq!(acme.read().await, "authorization_code");
    let opened =
        "SELECT concat_ws(' ', tenant, actor, principal) FROM audit_log WHERE action = 'session_create'";
    assert_eq!(
        world.column(&format!("{opened} ORDER BY 1")).await,
        ["acme oidc user:ann", "default oidc user:ann"]
    );
    world.assert_log_verifies().await;
}

#[tokio::test]
async fn a_401_points_to_metadata_that_names_only_that_paths_issuer() {
    let (mut provider, other) = tokio::join!(Provider::start(), Provider::start());
    let settings = [
        ("TRIGATE_SERVER__PUBLIC_URL", PUBLIC_URL),
        ("TRIGATE_OIDC__MCP_SCOPES", "openid, email"),
        ("TRIGATE_ISSUERS__GUESTS__ISSUER", &other.url),
        ("TRIGATE_ISSUERS__GUESTS__TENANT", "default"),
    ];
    let world = provider.world(&settings).await;
    let stranger = world.with_secret("");
    for (suffix, path, issuer, scopes) in [
        ("", "/mcp", &provider.url, ["openid", "email"].as_slice()),
        ("/mcp", "/mcp", &provider.url, &["openid", "email"]),
        ("/mcp/guests", "/mcp/guests", &other.url, &["openid"]),
    ] {
        let metadata = stranger.get(&format!("{METADATA}{suffix}")).await.ok();
        assert_eq!(
            json!([metadata["resource"], metadata["authorization_servers"], metadata["scopes_supported"]]),
            json!([format!("{PUBLIC_URL}{path}"), [issuer], scopes])
        );
        assert_eq!(
            challenge(&stranger, path).await,
            format!(
                r#"Bearer resource_metadata="{PUBLIC_URL}{METADATA}{path}", scope="{}""#,
                scopes.join(" ")
            )
        );
    }

    // The gateway remembers this key, and learns of its end only in the sequencer.
    let key = world.call("/keys", json!({"name": "k", "scopes": ["proxy"], "principal": "user:ann"})).await;
    let revoked = key["key"].as_str().unwrap();
    assert_eq!(list_tools(&world.with_secret(revoked), "/mcp").await.status(), 200);
    world.call("/keys/revoke", json!({"id": key["id"]})).await;
    let invalid = format!(r#"{}, error="invalid_token""#, challenge(&stranger, "/mcp").await);
    for secret in [
        revoked,
        "opaque",
        &provider.token("RS256:one", json!({"exp": now() - 1})).await,
        &provider.token("RS256:one", json!({"aud": "https://forged.example.com/mcp"})).await,
        &provider.token("RS256:one", json!({"aud": format!("{PUBLIC_URL}/mcp/guests")})).await,
    ] {
        assert_eq!(challenge(&world.with_secret(secret), "/mcp").await, invalid);
    }
}

#[tokio::test]
async fn nothing_is_advertised_without_both_an_issuer_and_a_public_url() {
    let provider = Provider::start().await;
    for world in
        [provider.world(&[]).await, World::with_settings(&[("TRIGATE_SERVER__PUBLIC_URL", PUBLIC_URL)]).await]
    {
        assert_eq!(world.get(&format!("{METADATA}/mcp")).await.status, 404);
        assert_eq!(challenge(&world.with_secret(""), "/mcp").await, "Bearer");
    }
}

#[tokio::test]
async fn no_token_opens_a_model_route_and_one_for_mcp_opens_no_session() {
    let mut provider = Provider::start().await;
    let world = provider.world(&[("TRIGATE_SERVER__PUBLIC_URL", PUBLIC_URL)]).await;
    for (audience, opening) in [("trigate", 200), (&format!("{PUBLIC_URL}/mcp"), 401)] {
        let ann = world.with_secret(&provider.token("RS256:one", json!({"aud": audience})).await);
        assert_eq!(list_tools(&ann, "/mcp").await.status(), 200);
        assert_eq!(open(&world, &ann.secret).await.status, opening);
        assert_eq!(ann.get("/v1/models").await.status, 401);
        for route in ["/v1/chat/completions", "/v1/messages"] {
            assert_eq!(ann.post(route, json!({"model": "m", "messages": []})).await.status, 401);
        }
    }
}

#[tokio::test]
async fn an_alias_stands_for_its_owner_who_has_one_session_and_can_be_suspended() {
    let mut provider = Provider::start().await;
    let world = provider.world(&[("TRIGATE_RATES__SIGN_INS_PER_SECOND", "1")]).await;
    world.write(&["user:u17 member user:ann"]).await;
    let ann = world.with_secret(&provider.token("RS256:one", json!({})).await);
    // The rate of sign-ins does not hold for MCP.
    let replies = futures_util::future::join_all((0..30).map(|_| list_tools(&ann, "/mcp"))).await;
    assert!(replies.iter().all(|reply| reply.status() == 200));
    assert_eq!(world.column("SELECT principal FROM sessions").await, ["user:u17"]);
    world.call("/users/suspend", json!({"user": "user:u17"})).await;
    assert_eq!(list_tools(&ann, "/mcp").await.status(), 422);
}
