//! Audit questions: from snapshots, from a standby, and beside other tenants'.

use serde_json::{Value, json};

use super::{WAITING, in_seconds, lock_table};
use crate::support::{Client, Cluster, World, eventually, run, soon, strings};

async fn readers(client: &Client, at: &str) -> Vec<String> {
    let at = if at.is_empty() { String::new() } else { format!("&at={}", at.replace('+', "%2B")) };
    strings(&client.get(&format!("/audit/readers?doc_id=x{at}")).await.ok()["items"], "principal")
}

#[tokio::test]
async fn a_question_about_the_past_has_the_same_answer_from_a_snapshot_which_replay_checks() {
    let world = World::new().await;
    let sides = json!([{"members": ["user:cy"], "objects": []}, {"members": [], "objects": ["folder:f"]}]);
    let tuple = crate::support::tuple;
    let steps: [(&str, Value); 7] = [
        ("/tuples", json!({"writes": [tuple("group:g viewer folder:f"), tuple("folder:f parent doc:x")]})),
        ("/members", json!({"group": "group:g", "members": ["user:ann", "user:bob", "user:cy", "user:di"]})),
        ("/barriers", json!({"id": "wall", "sides": sides})),
        ("/users/suspend", json!({"user": "user:bob"})),
        ("/tuples", json!({"writes": [tuple("user:di denied doc:x expires_at=2999-01-01T00:00:00Z")]})),
        ("/users/resume", json!({"user": "user:bob"})),
        ("/barriers/delete", json!({"id": "wall"})),
    ];
    let mut past = Vec::new();
    for (number, (path, request)) in steps.into_iter().enumerate() {
        world.call(path, request).await;
        past.push((in_seconds(&world, 0).await, readers(&world, "").await));
        if number % 2 == 0 {
            world.output(&["audit", "snapshot"]).await;
        }
    }
    assert_eq!(past[4].1, ["user:ann"]);
    assert_eq!(world.count("audit_snapshots WHERE facts NOT LIKE '%user:ann%'").await, 4);
    for (at, expected) in &past {
        assert_eq!(readers(&world, at).await, *expected, "{at}");
    }
    world.assert_log_verifies().await;

    let alter = "UPDATE audit_snapshots SET facts = replace(facts, 'doc:x', 'doc:y')";
    assert!(sqlx::raw_sql(alter).execute(&world.sql).await.unwrap_err().to_string().contains("append-only"));
    world.execute(&format!("ALTER TABLE audit_snapshots DISABLE TRIGGER append_only; {alter}")).await;
    assert_eq!(readers(&world, &past[1].0).await, [""; 0], "the question did not begin at a snapshot");
    let replayed = world.command(&["audit", "replay"]).await;
    assert!(replayed.code == 1 && replayed.stdout.contains("snapshot"), "{replayed:?}");
}

#[tokio::test]
async fn a_question_about_the_present_and_another_tenants_do_not_wait_for_one_about_the_past() {
    let world = World::with_settings(&[("TRIGATE_DATABASE__MAX_CONNECTIONS", "8")]).await;
    let other = world.other_tenant().await;
    for tenant in [&*world, &other] {
        tenant.write(&["user:ann viewer doc:x"]).await;
    }
    let now = in_seconds(&world, 0).await;
    for tenant in [&*world, &other] {
        tenant.write(&["user:bob viewer doc:y"]).await;
    }
    let holder = lock_table(&world, "audit_snapshots", "ACCESS EXCLUSIVE").await;
    let are_waiting =
        async |count| eventually("they wait", async || world.count(WAITING).await == count).await;

    let others = async {
        are_waiting(1).await;
        assert_eq!(soon("the present", readers(&other, "")).await, ["user:ann"]);
        let release = async {
            are_waiting(2).await;
            holder.rollback().await.unwrap();
        };
        tokio::join!(readers(&other, &now), release).0
    };
    let answers = tokio::join!(readers(&world, &now), readers(&world, &now), others);
    assert_eq!(<[_; 3]>::from(answers), [["user:ann"]; 3]);
}

#[tokio::test]
async fn questions_and_exports_go_to_a_standby_unless_it_is_behind() {
    let primary = Cluster::start();
    let database = primary.create_database().await;
    let (_standby, copy) = primary.standby(&database).await;
    let mut command = database.trigate();
    let world = World::start(database, command.env("TRIGATE_DATABASE__READ_URL", &copy.url)).await;
    let on_standby = async |query: &'static str| {
        sqlx::query_scalar::<_, i64>(query).fetch_one(&copy.pool()).await.unwrap()
    };
    let writes =
        async || world.get("/audit/log?action=tuple_write").await.ok()["items"].as_array().unwrap().len();
    world.write(&["user:ann viewer doc:x"]).await;

    let has_asked = "SELECT count(*) FROM pg_stat_activity WHERE query LIKE '%audit_%' AND query NOT LIKE '%audit_heads%' AND pid <> pg_backend_pid()";
    eventually("the standby is asked", async || writes().await == 1 && on_standby(has_asked).await > 0).await;
    assert_eq!(readers(&world, &in_seconds(&world, 0).await).await, ["user:ann"]);
    assert_eq!(world.call("/audit/verify", json!({})).await["ok"], true);
    assert!(world.get("/audit/log?format=csv").await.ok().as_str().unwrap().contains("user:ann"));

    for (url, is_sound) in [(&*copy.url, true), (&copy.url.replace("/test_", "/other_"), false)] {
        let doctor = run(world.database.trigate().env("TRIGATE_DATABASE__READ_URL", url).arg("doctor")).await;
        assert_eq!(doctor.stdout.contains("correct database.read_url"), !is_sound, "{doctor:?}");
    }

    on_standby("SELECT count(*) FROM pg_wal_replay_pause()").await;
    world.write(&["user:bob viewer doc:x"]).await;
    assert_eq!(writes().await, 2);
}
