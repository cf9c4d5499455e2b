//! What a token's claims must say, and the log line when they do not.

use std::process::Stdio;

use serde_json::{Value, json};
use tokio::io::AsyncReadExt;

use super::{Provider, now, open};
use crate::support::{Client, Database, Server};

const ANN: &str = "ann@example.com";

/// Signs in with each set of claims. Beside it is the id that the session must get, or "" for a 401.
async fn assert_users(provider: &mut Provider, settings: &[(&str, &str)], cases: &[(Value, &str)]) {
    let world = provider.world(settings).await;
    for (claims, expected) in cases {
        let reply = open(&world, &provider.token("RS256:one", claims.clone()).await).await;
        if expected.is_empty() {
            assert_eq!(reply.status, 401, "{settings:?} {claims}");
        } else {
            assert_eq!(reply.status, 200, "{settings:?} {claims}");
            let session =
                world.get(&format!("/session/{}", reply.body["session_id"].as_str().unwrap())).await;
            assert_eq!(session.ok()["principal"], format!("user:{expected}"));
        }
    }
}

fn by(claim: &str) -> [(&str, &str); 1] {
    [("TRIGATE_OIDC__PRINCIPAL_CLAIM", claim)]
}

#[tokio::test]
async fn a_namespaced_address_counts_only_if_it_is_verified() {
    let (email, flag) = ("https://example.com/email", "https://example.com/email_verified");
    let cases = [
        (json!({email: ANN, "email_verified": false}), ""),
        (json!({email: ANN}), ""),
        (json!({email: "ann"}), ""),
        (json!({email: ANN, flag: false, "email_verified": true}), ""),
        (json!({email: ANN, "email": "eve@example.com", "email_verified": true}), ""),
        (json!({email: ANN, flag: true}), ANN),
        (json!({email: ANN, "email_verified": "true"}), ANN),
    ];
    assert_users(&mut Provider::start().await, &by(email), &cases).await;
}

#[tokio::test]
async fn a_user_name_that_is_an_address_must_be_the_verified_one_unless_addresses_are_trusted() {
    let (mut provider, name) = (Provider::start().await, "preferred_username");
    let cases = [
        (json!({name: ANN}), ""),
        (json!({name: ANN, "email_verified": true}), ""),
        (json!({name: ANN, "email": "eve@example.com", "email_verified": true}), ""),
        (json!({name: ANN, "email": ANN, "email_verified": false}), ""),
        (json!({name: "Ann@Example.com", "email": ANN, "email_verified": true}), ANN),
        (json!({name: "ann", "email": ANN, "email_verified": false}), "ann"),
    ];
    assert_users(&mut provider, &by(name), &cases).await;
    let trusting = [by("upn")[0], ("TRIGATE_OIDC__TRUST_ADDRESSES", "true")];
    assert_users(&mut provider, &trusting, &[(json!({"upn": ANN}), ANN)]).await;
}

#[tokio::test]
async fn an_address_in_sub_counts_unless_the_token_says_that_it_is_not_verified() {
    let cases = [
        (json!({"sub": ANN}), ANN),
        (json!({"sub": ANN, "email": "home@example.org", "email_verified": false}), ANN),
        (json!({"sub": "u17", "email": ANN, "email_verified": false}), "u17"),
        (json!({"sub": ANN, "email": ANN, "email_verified": false}), ""),
        (json!({"sub": ANN, "email_verified": "false"}), ""),
    ];
    assert_users(&mut Provider::start().await, &[], &cases).await;
}

#[tokio::test]
async fn entra_names_a_user_by_oid_or_by_an_address_whose_domain_is_verified() {
    let (mut provider, oid) = (Provider::start().await, "0b6f2c1e-7d1a-4c55-9a53-3f1f6f0c8a11");
    let cases = [(json!({"oid": oid, "sub": "for-this-app", "email": ANN}), oid), (json!({}), "")];
    assert_users(&mut provider, &by("oid"), &cases).await;
    let cases = [
        (json!({"email": ANN, "xms_edov": true}), ANN),
        (json!({"email": ANN, "xms_edov": "1"}), ANN),
        (json!({"email": ANN, "xms_edov": false}), ""),
        (json!({"email": ANN, "xms_edov": "0"}), ""),
        (json!({"email": ANN, "xms_edov": true, "email_verified": false}), ""),
    ];
    assert_users(&mut provider, &by("email"), &cases).await;
}

#[tokio::test]
async fn each_required_claim_must_have_an_allowed_value() {
    let required = "realm_access.roles=reader|admin, https://example.com/staff=true, scp=docs.read, acct=0, \
        team=Legal";
    let staff = "https://example.com/staff";
    let good = json!({
        "realm_access": {"roles": ["other", "admin"]}, staff: true, "scp": "mail docs.read", "acct": 0, "team": "Legal"
    });
    let cases = [
        ("team", json!(["Sales", "Legal"]), "ann"),
        ("team", json!("Not Legal"), ""),
        ("team", json!(null), ""),
        ("realm_access", json!({"roles": "reader"}), "ann"),
        ("realm_access", json!({"roles": ["administrator"]}), ""),
        ("realm_access", json!("admin"), ""),
        (staff, json!("true"), "ann"),
        (staff, json!(false), ""),
        ("scp", json!(["docs.read"]), "ann"),
        ("scp", json!("docs.readwrite"), ""),
        ("acct", json!("0"), "ann"),
        ("acct", json!(1), ""),
    ]
    .map(|(name, value, user)| {
        let mut claims = good.clone();
        claims[name] = value;
        (claims, user)
    });
    assert_users(&mut Provider::start().await, &[("TRIGATE_OIDC__REQUIRED_CLAIMS", required)], &cases).await;
}

#[tokio::test]
async fn the_log_says_why_without_the_tokens_content_and_a_flood_hides_no_other_reason() {
    let (mut provider, database) = (Provider::start().await, Database::create().await);
    let mut command = database.trigate();
    command.env("TRIGATE_OIDC__ISSUER", &provider.url).env("TRIGATE_OIDC__AUDIENCE", "trigate");
    command.env("TRIGATE_OIDC__REQUIRED_CLAIMS", "aud=other").env_remove("RUST_LOG");
    let mut server = Server::start(command.stderr(Stdio::piped())).await;

    let (key, flood) = ("RS256:one", 100);
    let mut cases = vec![("hush".to_owned(), "refused: it is not a JWT"); flood];
    for (key, claims, reason) in [
        (key, json!({"iss": "hush"}), "refused: its `iss`"),
        (key, json!({"aud": "hush"}), "by [oidc]: its `aud` has no audience"),
        (key, json!({"exp": now() - 1}), "it has expired"),
        (key, json!({"nbf": now() + 300}), "its `nbf`"),
        (key, json!({"sub": null}), "its `sub` is missing"),
        (key, json!({"events": {"hush": {}}}), "a logout"),
        (key, json!({"aud": ["trigate", "hush"]}), "its `aud` has no value that `required_claims` allows"),
        (key, json!({"sub": "hush@example.com", "email_verified": false}), "`sub` is not verified"),
        ("ES256:curve", json!({}), "ES256"),
        ("RS256:hush", json!({}), "does not publish the key"),
        ("RS256:one:impostor", json!({}), "its signature is wrong"),
    ] {
        cases.push((provider.token(key, claims).await, reason));
    }
    let stranger = Client::new(&server.url, "");
    for (token, _) in &cases {
        let reply = stranger.with_secret(token).post("/session/create", json!({})).await;
        assert_eq!(reply.body["detail"], "the key or token is missing, unknown, expired or revoked");
    }

    let (mut stderr, mut log) = (server.process.stderr.take().unwrap(), String::new());
    server.stop().await;
    stderr.read_to_string(&mut log).await.unwrap();
    for (token, reason) in &cases {
        assert!(log.contains(reason) && !log.contains(token), "{reason}: {log}");
    }
    assert!(log.matches("not a JWT").count() < flood / 4, "{log}");
}
