//! The console, in Chromium.

use axum::extract::Path;
use serde_json::json;

use crate::support::{ADMIN_KEY, Model, Python, World, eventually, run, serve};

#[tokio::test]
async fn an_auditor_finds_everything_by_keyboard_and_no_stored_string_becomes_markup() {
    let (mut provider, mut model) =
        (Python::start(&["tests/sdk/oidc_provider.py", "600", "--any-client"]), Model::start().await);
    let issuer = provider.read().await;
    let issuer = issuer.as_str().unwrap();
    let sign_in = [
        ("TRIGATE_OIDC__ISSUER", issuer),
        ("TRIGATE_OIDC__CONSOLE_CLIENT_ID", "console"),
        ("TRIGATE_OIDC__CONSOLE_CLIENT_SECRET", "hush"),
    ];
    let world = World::with_settings(&[&model.settings()[..], &sign_in].concat()).await;
    world
        .execute(
            "INSERT INTO source_health (tenant, source, connector, caught_up_at, error, unread)
             VALUES ('default', 'handbook', 'share', now(), 'changes: cannot read <b>/mnt</b>', 2)",
        )
        .await;

    // REST cannot damage a log.
    let sql = world.sql.clone();
    let damage = async move |Path(seq): Path<i64>, body: String| {
        let mut transaction =
            sql.begin_with("BEGIN; SET LOCAL session_replication_role = replica").await.unwrap();
        sqlx::query("UPDATE audit_entries SET body = $2 WHERE seq = $1")
            .bind(seq)
            .bind(body)
            .execute(&mut *transaction)
            .await
            .unwrap();
        transaction.commit().await.unwrap();
    };
    let owner = serve(axum::Router::new().route("/{seq}", axum::routing::post(damage))).await;
    let stream_an_answer = async {
        let mut asked = model.requests.recv().await.unwrap();
        for sentence in ["It has ten pages. ", "They are short. ", "Read them all. ", "Then ask me. "] {
            let before = world.count("audit_entries").await;
            asked.text(&format!("{sentence}And that is a fact.\n\nWell, "));
            eventually("that part is checked", async || world.count("audit_entries").await > before).await;
        }
        asked.text("that is all.").end();
        std::future::pending().await
    };

    let others = json!({"provider": issuer, "owner": owner}).to_string();
    let mut browser = Python::command();
    let outcome = tokio::select! {
        outcome = run(browser.args(["tests/console/browse.py", &world.url, ADMIN_KEY, &others])) => outcome,
        never = stream_an_answer => never,
    };
    assert_eq!(outcome.code, 0, "{}{}", outcome.stdout, outcome.stderr);
}
