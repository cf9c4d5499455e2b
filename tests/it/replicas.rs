//! Several processes on one database.

use futures_util::future::join_all;
use serde_json::json;

use crate::support::{ADMIN_KEY, Client, Database, Of, Proxy, Server, Trap, World, run, soon};

#[tokio::test]
async fn thirty_two_writers_on_two_new_processes_make_one_chain_that_survives_a_restore() {
    let database = Database::empty().await;
    let servers = join_all([0, 1].map(async |_| Server::start(&mut database.trigate()).await)).await;
    let admins = [0, 1].map(|at| Client::new(&servers[at].url, ADMIN_KEY));

    let writers = (0..32).map(async |writer| {
        let (here, there) = (&admins[writer % 2], &admins[1 - writer % 2]);
        let (session, grant) =
            (here.session(&format!("u{writer}")).await.at(there), format!("user:u{writer} viewer doc:x"));
        let mut seqs = Vec::new();
        for _ in 0..5 {
            let (granted, allowed) = (here.write(&[&grant]).await, session.candidates(&["x"]).await);
            let (revoked, denied) = (here.delete(&[&grant]).await, session.candidates(&["x"]).await);
            assert_eq!((&allowed["docs"][0]["doc_id"], &denied["docs"]), (&json!("x"), &json!([])));
            seqs.extend(
                [granted, allowed, revoked, denied].map(|reply| reply["audit_seq"].as_i64().unwrap()),
            );
        }
        assert!(seqs.is_sorted());
        seqs
    });
    let seqs: std::collections::BTreeSet<i64> = join_all(writers).await.into_iter().flatten().collect();
    assert_eq!(seqs.len(), 32 * 20);

    let verified = run(database.trigate().args(["audit", "verify"])).await;
    assert!(verified.stdout.starts_with(&format!("ok: {} entries", 1 + 32 * 21)), "{verified:?}");

    let (folder, restored) = (tempfile::tempdir().unwrap(), Database::empty().await);
    let dump = folder.path().join("dump");
    assert_eq!(run(database.program("pg_dump").await.arg("-Fc").arg("--file").arg(&dump)).await.code, 0);
    assert_eq!(run(restored.program("pg_restore").await.arg("--exit-on-error").arg(&dump)).await.code, 0);
    assert_eq!(run(restored.trigate().args(["audit", "verify"])).await.stdout, verified.stdout);
    let (key, checkpoint) = ("signing.key", folder.path().join("checkpoint"));
    std::fs::write(&checkpoint, run(database.trigate().args(["audit", "checkpoint"])).await.stdout).unwrap();
    std::fs::copy(database.data_dir.path().join(key), restored.data_dir.path().join(key)).unwrap();
    assert_eq!(
        run(restored.trigate().args(["audit", "replay", "--checkpoint"]).arg(&checkpoint)).await.code,
        0
    );
    let server = Server::start(&mut restored.trigate()).await;
    assert_eq!(Client::new(&server.url, ADMIN_KEY).explain("user:u0", "x").await, "no grant");
    assert_eq!(run(restored.trigate().args(["audit", "checkpoint"])).await.code, 0);
}

/// As a later build would log a rule that this one does not know.
const LATER_ENTRY: &str = r#"
    INSERT INTO audit_entries SELECT tenant, seq + 1, ts, allows, denies, blocked_scripts, NULL, NULL, 'ban', '{}', true,
        hash, sha256(hash), '{"records":[{"action":"ban"}],"v":3}' FROM audit_heads;
    UPDATE audit_heads SET seq = seq + 1, hash = sha256(hash)"#;

#[tokio::test]
async fn a_replica_decides_nothing_past_an_entry_that_it_cannot_read() {
    let world = World::new().await;
    world.write(&["user:a viewer doc:x"]).await;
    let (session, request) = (world.session("a").await, json!({"candidate_doc_ids": ["x"]}));
    world.execute(LATER_ENTRY).await;
    for _ in 0..3 {
        assert_eq!(session.post("/retrieve", request.clone()).await.problem(), "503 unavailable");
    }

    // One that starts later reads no old entries, and is kept out by the note of the log's format.
    world.execute("UPDATE log_formats SET newest = 3").await;
    let outcome = world.command(&["explain", "user:a", "x"]).await;
    assert!(outcome.code == 2 && outcome.stderr.contains("format 3, and this build reads 2"), "{outcome:?}");
}

#[tokio::test]
async fn the_first_release_gets_the_lock_and_takes_keys_only_while_it_knows_all_that_the_tenant_uses() {
    let features = [
        ("/policy", json!({})),
        ("/keys", json!({"name": "new", "scopes": ["write"], "expires_at": "2999-01-01T00:00:00Z"})),
        ("/keys", json!({"name": "proxy", "scopes": ["proxy"], "principal": "user:a"})),
    ];
    for (path, request) in features {
        let world = World::amid_upgrade().await;
        let lock_as_released =
            async || sqlx::raw_sql("SELECT lock_head('default')").execute(&world.sql).await;
        world.write(&["user:a viewer doc:x"]).await;
        world
            .session("a")
            .await
            .call("/tools/scan", json!({"script": "rm -rf /", "tool_name": "shell"}))
            .await;
        world.key(&["audit"]).await;
        lock_as_released().await.unwrap();
        assert_eq!(world.count(r#"audit_entries WHERE body NOT LIKE '%"v":1}'"#).await, 0);

        world.call(path, request).await;
        assert!(lock_as_released().await.unwrap_err().to_string().contains("upgrade trigate"), "{path}");
        assert_eq!(world.count("keys WHERE name = 'new' AND revoked_at IS NULL").await, 0);
        world.assert_log_verifies().await;
    }
}

#[tokio::test]
async fn a_replica_catches_up_on_more_changes_than_it_reads_at_a_time() {
    let world = World::new().await;
    let (_server, replica) = world.replica().await;
    let ids: Vec<String> = (0..70).map(|number| format!("d{number}")).collect();
    for id in &ids {
        world.write(&[format!("user:a viewer doc:{id}")]).await;
    }
    assert_eq!(replica.session("a").await.readable(&ids).await, ids);
}

#[tokio::test]
async fn a_replica_that_has_rested_gets_over_a_connection_that_goes_silent_as_it_catches_up() {
    let world = World::new().await;
    let proxy = Proxy::to(&world.database).await;
    let settings = [("DATABASE_URL", &*proxy.url), ("TRIGATE_DATABASE__SILENCE_TIMEOUT_SECONDS", "2")];
    let server = Server::start(world.database.trigate().envs(settings)).await;
    world.write(&["user:a viewer doc:x"]).await;
    tokio::time::sleep(std::time::Duration::from_millis(1100)).await;
    let replica = Client::new(&server.url, ADMIN_KEY);
    let ((), reason) = tokio::join!(
        proxy.set(Trap::SilenceAtCatchUp, Of::Changes),
        soon("its answer", replica.explain("user:a", "x"))
    );
    assert!(reason.starts_with("granted"));
}
