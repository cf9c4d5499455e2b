//! Several issuers, each for one tenant.

use serde_json::json;

use super::{Provider, mcp, open, with_tenants};
use crate::support::{Database, run};

#[tokio::test]
async fn each_issuers_users_land_in_its_own_tenant() {
    let (mut ours, mut acme, mut shared) =
        tokio::join!(Provider::start(), Provider::start(), Provider::start());
    let file = tempfile::NamedTempFile::new().unwrap();
    let section = |name: &str, more: &str| {
        format!("[issuers.{name}]\nissuer = '{}'\naudience = 'trigate'\n{more}\n", shared.url)
    };
    let sections = [
        section("east", "required_claims = ['org=east']"),
        section("sunset", "required_claims = ['org=west']\ntenant = 'west'"),
    ];
    std::fs::write(&file, sections.concat()).unwrap();
    let world = with_tenants(&["acme", "east", "west"], |command| {
        command.arg("--config").arg(file.path()).envs([
            ("TRIGATE_OIDC__ISSUER", &*ours.url),
            ("TRIGATE_OIDC__AUDIENCE", "trigate"),
            ("TRIGATE_ISSUERS__ACME__ISSUER", &acme.url),
            ("TRIGATE_ISSUERS__ACME__AUDIENCE", "trigate"),
            ("TRIGATE_ISSUERS__ACME__REFRESH_SECONDS", "60"),
            ("TRIGATE_RATES__SIGN_INS_PER_SECOND", "1"),
            ("TRIGATE_RATES__BURST_SECONDS", "1"),
        ]);
    })
    .await;

    let (key, both) = ("RS256:one", json!({"org": ["east", "west"]}));
    // They are all called ann, and share no rate.
    for token in [
        ours.token(key, json!({})).await,
        acme.token(key, json!({})).await,
        shared.token(key, json!({"org": "east"})).await,
        shared.token(key, json!({"org": "west"})).await,
    ] {
        open(&world, &token).await.ok();
    }
    let ambiguous = shared.token(key, both).await;
    for token in [
        &acme.token(key, json!({"iss": ours.url})).await,
        &shared.token(key, json!({"org": "north"})).await,
        &ambiguous,
    ] {
        assert_eq!(open(&world, token).await.status, 401);
    }
    let of_acme = world.with_secret(&acme.token(key, json!({})).await);
    for (path, status) in [("/mcp/acme", 200), ("/mcp", 200), ("/mcp/east", 401), ("/mcp/absent", 404)] {
        assert_eq!(mcp::list_tools(&of_acme, path).await.status(), status, "{path}");
    }
    assert_eq!(mcp::list_tools(&world.with_secret(&ambiguous), "/mcp/sunset").await.status(), 200);
    assert_eq!(
        world.column("SELECT tenant FROM sessions ORDER BY created_at").await,
        ["default", "acme", "east", "west", "acme", "west"]
    );
}

#[tokio::test]
async fn doctor_checks_each_issuer_and_a_wrong_one_stops_the_start() {
    let (provider, database) = (Provider::start().await, Database::create().await);
    assert_eq!(run(database.trigate().args(["tenants", "create", "acme"])).await.code, 0);
    let with = |more: &[(&str, &str)]| {
        let mut command = database.trigate();
        command.env("TRIGATE_ISSUERS__ACME__ISSUER", &provider.url);
        command.env("TRIGATE_SERVER__PUBLIC_URL", "https://trigate.example.com/").envs(more.iter().copied());
        command
    };
    let absent = [("TRIGATE_ISSUERS__ABSENT__ISSUER", &*provider.url)];
    let report = run(with(&absent).arg("doctor")).await;
    for line in [
        "FAIL  issuers.absent there is no tenant `absent`",
        "ok    issuers.acme the provider's signing keys number 2",
        "sign in through https://trigate.example.com/mcp/acme",
    ] {
        assert!(report.code == 1 && report.stdout.contains(line), "{line}: {report:?}");
    }

    for (setting, complaint) in [
        (absent[0], "issuers.absent.tenant"),
        (("TRIGATE_SERVER__PUBLIC_URL", ""), "issuers.acme.audience"),
        (("TRIGATE_SERVER__PUBLIC_URL", "https://trigate.example.com/?a"), "server.public_url"),
        (("TRIGATE_ISSUERS__ACME__ISUER", "a"), "[issuers.acme]: unknown field `isuer`"),
        (("TRIGATE_ISSUERS__ACME__REQUIRED_CLAIMS", "roles=a, b"), "`b` is not a required claim"),
        (("TRIGATE_ISSUERS__ACME__MCP_SCOPES", "openid email"), "is not one OAuth scope"),
        (("TRIGATE_ISSUERS__9__ISSUER", "a"), "is not an issuer's name"),
    ] {
        let refusal = run(with(&[setting]).args(["serve", "--listen", "127.0.0.1:0"])).await;
        assert!(refusal.code == 2 && refusal.stderr.contains(complaint), "{refusal:?}");
    }
}
