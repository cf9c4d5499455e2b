//! `trigate doctor`.

use axum::Router;
use axum::http::StatusCode;
use axum::routing::get;
use serde_json::json;
use tokio::process::Command;

use crate::support::{Database, Embedder, Model, World, run, serve, trigate};

/// The lines about each subject that is not `ok`, joined. The exit code must agree with them.
async fn complaints(command: &mut Command) -> Vec<String> {
    let outcome = run(command.arg("doctor")).await;
    let findings = outcome.stdout.replace("\n ", " ");
    let words = |line: &str| line.split_whitespace().collect::<Vec<_>>().join(" ");
    let complaints: Vec<String> =
        findings.lines().filter(|line| !line.starts_with("ok")).map(words).collect();
    assert!(complaints.iter().all(|complaint| complaint.contains("to mend it: ")), "{outcome:?}");
    assert_eq!(outcome.code, i32::from(findings.contains("FAIL")), "{outcome:?}");
    complaints
}

async fn assert_fails(command: &mut Command, subject: &str, remedy: &str) {
    let complaints = complaints(command).await;
    let failures: Vec<_> = complaints.iter().filter(|complaint| complaint.starts_with("FAIL")).collect();
    let is_expected =
        |failure: &str| failure.starts_with(&format!("FAIL {subject}")) && failure.contains(remedy);
    assert!(matches!(failures[..], [failure] if is_expected(failure)), "{subject}, {remedy}: {complaints:?}");
}

#[tokio::test]
async fn before_the_first_start_it_makes_nothing() {
    let (folder, database) = (tempfile::tempdir().unwrap(), Database::empty().await);
    for mut command in [trigate(), database.trigate()] {
        let complaints = complaints(command.current_dir(&folder)).await;
        assert!(matches!(&complaints[..], [only] if only.starts_with("warn checkpoints")), "{complaints:?}");
    }
    let tables =
        sqlx::query("SELECT FROM pg_tables WHERE schemaname = 'public'").fetch_all(&database.pool()).await;
    let files = [&folder, &database.data_dir].map(|folder| folder.path().read_dir().unwrap().count());
    assert_eq!((tables.unwrap().len(), files), (0, [0, 0]));
    assert_fails(trigate().current_dir(&folder).env("TRIGATE_PG_BIN", "/nowhere"), "database", "install")
        .await;
}

#[tokio::test]
async fn it_finds_each_wrong_setting_and_nothing_else() {
    let (model, embedder, published) =
        (Model::start().await, Embedder::start().await, tempfile::tempdir().unwrap());
    let settings = [&model.settings()[..], &embedder.settings()].concat();
    let world = World::with_settings(&settings).await;
    world.store(&[("x", "A whale.")]).await;
    world.output(&["audit", "checkpoint"]).await;
    crate::support::eventually("it is embedded", async || world.count("unembedded").await == 0).await;
    let healthy = || {
        let mut command = world.database.trigate();
        command.envs(settings.iter().copied()).env("TRIGATE_AUDIT__PUBLISH_DIR", published.path());
        command
    };
    assert_eq!(complaints(&mut healthy()).await, [""; 0]);

    let refusing = serve(Router::new().fallback(async || StatusCode::UNAUTHORIZED)).await;
    let keyless = serve(Router::new().route("/keys", get(async || axum::Json(json!({"keys": []}))))).await;
    let (url, other_key) = (&world.database.url, published.path().join("other.key"));
    run(healthy().env("TRIGATE_AUDIT__KEY_FILE", &other_key).args(["audit", "key", "--create"])).await;
    for (name, value, subject, remedy) in [
        ("TRIGATE_ADMIN_KEY", "short", "settings", "32 characters"),
        ("TRIGATE_SCRIPT_POLICY", "/nowhere.yaml", "settings", "/nowhere.yaml"),
        ("DATABASE_URL", "postgresql:///db?host=/nowhere", "database", "that Postgres is running"),
        ("DATABASE_URL", "a database", "database", "postgresql://USER"),
        ("DATABASE_URL", &format!("{url}_typo"), "database", "createdb"),
        ("DATABASE_URL", &url.replace("//trigate@", "//typo@"), "database", "user and password"),
        ("TRIGATE_AUDIT__KEY_FILE", "/nowhere.key", "signing key", "another replica"),
        ("TRIGATE_AUDIT__KEY_FILE", other_key.to_str().unwrap(), "signing key", "another replica"),
        ("TRIGATE_AUDIT__PUBLISH_DIR", "/dev/null/folder", "checkpoints", "audit.publish_dir"),
        ("TRIGATE_AUDIT__PUBLISH_URL", "no address", "checkpoints", "audit.publish_url"),
        ("TRIGATE_OPENAI__BASE_URL", &refusing, "openai", "set openai.api_key"),
        ("TRIGATE_ANTHROPIC__BASE_URL", "", "anthropic", "anthropic.base_url"),
        ("TRIGATE_EMBEDDINGS__BASE_URL", &refusing, "embeddings", "set embeddings.api_key"),
        ("TRIGATE_EMBEDDINGS__MODEL", "another", "embeddings", "embed --reset"),
        ("TRIGATE_OIDC__ISSUER", &refusing, "oidc", "oidc.audience"),
    ] {
        assert_fails(healthy().env(name, value), subject, remedy).await;
    }
    let oidc = [("ISSUER", &*keyless), ("AUDIENCE", "trigate"), ("JWKS_URL", &format!("{keyless}/keys"))];
    let oidc = oidc.map(|(name, value)| (format!("TRIGATE_OIDC__{name}"), value));
    assert_fails(healthy().envs(oidc), "oidc", "no key for signing").await;
}

#[tokio::test]
async fn it_finds_a_log_that_was_cut_and_a_schema_from_the_future() {
    let mut world = World::new().await;
    world.write(&["user:a viewer doc:x"]).await;
    world.server.stop().await;
    world
        .execute("ALTER TABLE audit_entries DISABLE TRIGGER ALL; DELETE FROM audit_entries WHERE seq = 2")
        .await;
    assert_fails(&mut world.database.trigate(), "signing key", "audit verify").await;
    world.execute("INSERT INTO _sqlx_migrations VALUES (9999, 'later', now(), true, '', 0)").await;
    assert_fails(&mut world.database.trigate(), "database", "the latest trigate").await;
}

#[tokio::test]
async fn it_says_what_a_role_lacks() {
    let (database, embedder) = (Database::empty().await, Embedder::start().await);
    let (sql, name) = (database.pool(), database.url.rsplit('/').next().unwrap());
    let execute =
        async |statement: String| sqlx::raw_sql(sqlx::AssertSqlSafe(statement)).execute(&sql).await.unwrap();
    let as_the_role = || {
        let mut command = database.trigate();
        command.env("DATABASE_URL", database.url.replace("//trigate@", &format!("//{name}@")));
        command
    };
    execute(format!("CREATE ROLE {name} LOGIN; REVOKE CREATE ON SCHEMA public FROM PUBLIC")).await;
    assert_fails(&mut as_the_role(), "database", "trigate db migrate").await;
    execute(format!("GRANT CREATE ON SCHEMA public TO {name}")).await;
    assert!(complaints(&mut as_the_role()).await[0].starts_with("warn pgvector"));
    assert_fails(as_the_role().envs(embedder.settings()), "pgvector", "CREATE EXTENSION vector").await;
    execute(format!("ALTER ROLE {name} SET default_transaction_read_only = on")).await;
    assert_fails(&mut as_the_role(), "database", "the primary").await;
}
