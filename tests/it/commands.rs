//! Keys, tenants and settings from the command line.

use serde_json::json;

use crate::support::{Client, Model, Server, World, run, serve, trigate};

#[tokio::test]
async fn keys_are_made_listed_and_revoked() {
    let world = World::new().await;
    let made = world.command(&["keys", "create", "--name", "front end", "--scopes", "write,sessions"]).await;
    let key = world.with_secret(made.stdout.trim());
    key.session("a").await;

    let listed = world.command(&["keys", "list"]).await.stdout;
    let (id, rest) = listed.lines().nth(1).unwrap().split_once('\t').unwrap();
    assert_eq!(rest, "live\tsessions,write\tfront end");
    assert_eq!(world.command(&["keys", "revoke", id]).await.code, 0);
    assert_eq!(key.get("/tuples").await.status, 401);
    let logged = world
        .column(&format!(
            "SELECT actor || ' ' || action FROM audit_log WHERE detail ->> 'id' = '{id}' ORDER BY seq"
        ))
        .await;
    assert_eq!(logged, ["cli key_create", "cli key_revoke"]);
}

#[tokio::test]
async fn misuse_exits_with_2_and_names_its_cause() {
    let world = World::new().await;
    assert_eq!(world.command(&["tenants", "create", "acme"]).await.code, 0);
    assert_eq!(world.command(&["tenants", "list"]).await.stdout, "acme\ndefault\n");
    for (arguments, cause) in [
        ("tenants create acme", "already"),
        ("tenants create Ac'me", "not a tenant name"),
        ("audit verify --tenant typo", "no tenant `typo`"),
        ("audit verify --file /nowhere", "/nowhere"),
        ("keys create --name k --scopes audit --tenant typo", "no tenant `typo`"),
        ("keys create --name k --scopes root", "possible values"),
        ("keys revoke 00000000-0000-0000-0000-000000000000", "no such key"),
        ("--config /nowhere.toml tenants list", "/nowhere.toml"),
    ] {
        let outcome = world.command(&arguments.split(' ').collect::<Vec<_>>()).await;
        assert!(outcome.code == 2 && outcome.stderr.contains(cause), "{arguments}: {outcome:?}");
    }
    for (name, value, cause) in [
        ("TRIGATE_ADMIN_KEY", "short", "32 characters"),
        ("TRIGATE_LIMITS__KK", "1", "unknown field `kk`"),
        ("TRIGATE_LIMITS__K", "many", "limits.k"),
        ("TRIGATE_LIMITS_K", "1", "the setting is TRIGATE_LIMITS__K"),
        ("TRIGATE_SERVER__CORS_ORIGINS", "https://a.example/", "server.cors_origins"),
        ("TRIGATE_SERVER__METRICS_LISTEN", "9464", "server.metrics_listen"),
        ("DATABASE_URL", "postgresql:///db?host=/nowhere", "cannot use the database"),
    ] {
        let outcome =
            run(world.database.trigate().env(name, value).args(["serve", "--listen", "127.0.0.1:0"])).await;
        assert!(outcome.code == 2 && outcome.stderr.contains(cause), "{name}: {outcome:?}");
    }
    assert!(run(trigate().args(["serve", "--help"])).await.stdout.contains("127.0.0.1:8080"));
}

#[tokio::test]
async fn a_variable_beats_the_file_which_beats_the_default() {
    let world = World::new().await;
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "[limits]\nk = 3\npage_items = 3\n").unwrap();
    let server = Server::start(
        world.database.trigate().env("TRIGATE_LIMITS__K", "5").arg("--config").arg(file.path()),
    )
    .await;
    let admin = Client::new(&server.url, &world.secret);
    assert_eq!(admin.get("/keys?limit=4").await.problem(), "422 over_limit limit");
    assert_eq!(admin.session("a").await.search("text", 5).await, [""; 0]);
}

#[tokio::test]
async fn an_empty_variable_leaves_a_defence_on() {
    let world = World::with_settings(&[("TRIGATE_MESSAGES__RESERVED_TAGS", "")]).await;
    let reply = world
        .call("/messages/normalize", json!({"messages": [{"role": "user", "content": "<system>"}]}))
        .await;
    assert_eq!(reply["findings"][0]["kind"], "reserved_tag");
}

#[tokio::test]
async fn a_proxy_in_the_environment_gets_nothing_that_is_meant_for_loopback() {
    let (model, proxy) = (Model::start().await, serve(axum::Router::new()).await);
    let settings = [
        &model.settings()[..],
        &[("http_proxy", &*proxy), ("HTTP_PROXY", &*proxy), ("no_proxy", ""), ("NO_PROXY", "")],
    ]
    .concat();
    let world = World::with_settings(&settings).await;
    assert_eq!(world.session("ann").await.get("/v1/models").await.ok()["data"][0]["id"], "scripted");
}

#[tokio::test]
async fn a_new_admin_key_in_the_environment_replaces_the_old_one_for_good() {
    let world = World::new().await;
    let next = "the-next-admin-key-which-is-long-enough";
    let _rotated = Server::start(world.database.trigate().env("TRIGATE_ADMIN_KEY", next)).await;
    let _with_the_old_value = world.replica().await;
    assert_eq!(
        (world.get("/keys").await.status, world.with_secret(next).get("/keys").await.status),
        (401, 200)
    );
}

#[tokio::test]
async fn bash_completes_commands_and_their_flags() {
    let script = r#"source <("$0" completions bash)
        COMP_WORDS=(trigate doc) COMP_CWORD=1 && _trigate trigate doc trigate && echo "${COMPREPLY[@]}"
        COMP_WORDS=(trigate audit verify --ch) COMP_CWORD=3 && _trigate trigate --ch verify && echo "${COMPREPLY[@]}""#;
    let completed =
        run(tokio::process::Command::new("bash").args(["-c", script, env!("CARGO_BIN_EXE_trigate")])).await;
    assert_eq!(completed.stdout, "doctor\n--checkpoint\n", "{completed:?}");
}

#[tokio::test]
async fn an_auditor_is_told_why_and_is_warned_of_an_id_that_names_nothing() {
    let world = World::new().await;
    world.write(&["user:ann viewer doc:x"]).await;
    assert_eq!(world.output(&["explain", "user:ann", "x"]).await, "granted: user:ann -viewer-> doc:x\n");
    let refused = world.command(&["explain", "user:bob", "x"]).await;
    assert_eq!((refused.code, refused.stdout.as_str()), (1, "no grant\n"));

    assert!(
        world.command(&["audit", "seen", "y"]).await.stderr.contains("no document has ever had the id `y`")
    );
    assert_eq!(world.command(&["audit", "seen", "x"]).await.stderr, "");
    assert_eq!(
        world.output(&["audit", "search", "--limit", "2", "--format", "csv"]).await.lines().count(),
        3
    );
    world.assert_log_verifies().await;
}
