//! Following the log: the feed, the push, alerts, and proofs that it only grew.

use std::process::Stdio;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use axum::http::{HeaderMap, StatusCode};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};
use tokio::io::{AsyncBufReadExt, BufReader};

use super::archives::Archive;
use super::busy_world;
use crate::support::{Python, World, eventually, run, serve, soon};

const SECRET: &str = "whsec_MDEyMzQ1Njc4OTAxMjM0NTY3ODkwMTIzNDU2Nzg5MDE=";

/// Takes posts while it is up.
#[derive(Clone, Default)]
struct Collector {
    is_down: Arc<AtomicBool>,
    posts: Arc<Mutex<Vec<(HeaderMap, String)>>>,
}

impl Collector {
    async fn start(&self) -> String {
        let own = self.clone();
        let take = async move |headers: HeaderMap, body: String| {
            if own.is_down.load(Ordering::SeqCst) {
                return StatusCode::SERVICE_UNAVAILABLE;
            }
            own.posts.lock().unwrap().push((headers, body));
            StatusCode::OK
        };
        serve(axum::Router::new().route("/", axum::routing::post(take))).await
    }

    fn lines(&self) -> Vec<Value> {
        self.posts
            .lock()
            .unwrap()
            .iter()
            .flat_map(|(_, body)| body.lines())
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }
}

fn place_of(row: &Value) -> String {
    format!("{} {}", row["seq"], row["position"])
}

async fn places(world: &World) -> Vec<String> {
    world
        .column(
            "SELECT seq || ' ' || position FROM audit_log WHERE tenant = 'default' ORDER BY seq, position",
        )
        .await
}

#[tokio::test]
async fn the_feed_gives_every_row_once_and_idle_followers_do_not_grow_the_log() {
    let (world, _) = busy_world().await;
    let mut followers = [(0, Vec::new(), 3), (0, Vec::new(), 1000)];
    let mut has_moved = true;
    while std::mem::take(&mut has_moved) {
        for (after, rows, limit) in &mut followers {
            let page = world.get(&format!("/audit/feed?after_seq={after}&limit={limit}")).await.ok();
            rows.extend(page["items"].as_array().unwrap().iter().map(place_of));
            has_moved |= std::mem::replace(after, page["last_seq"].as_i64().unwrap()) != *after;
        }
    }
    for (_, rows, _) in followers {
        assert_eq!(rows, places(&world).await);
    }
    assert!(world.count("audit_log WHERE detail ->> 'question' = 'feed'").await > 2);
    assert_eq!(world.get("/audit/feed?after_seq=100000").await.problem(), "422 invalid_input after_seq");
    assert_eq!(world.key(&["write"]).await.get("/audit/feed").await.status, 403);
    world.assert_log_verifies().await;
}

#[tokio::test]
async fn the_command_follows_the_log_and_goes_on_from_its_bookmark() {
    let (world, folder) = (World::new().await, tempfile::tempdir().unwrap());
    let (bookmark, mut printed) = (folder.path().join("bookmark"), Vec::new());
    for user in ["ann", "bob"] {
        let mut child = world
            .database
            .trigate()
            .args(["audit", "follow", "--bookmark"])
            .arg(&bookmark)
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        let last = world.write(&[format!("user:{user} viewer doc:plan")]).await["audit_seq"].to_string();
        while printed.last() != Some(&format!("{last} 1")) {
            printed.push(place_of(
                &serde_json::from_str(&soon("a row", lines.next_line()).await.unwrap().unwrap()).unwrap(),
            ));
        }
        eventually("the bookmark has moved", async || {
            std::fs::read_to_string(&bookmark).is_ok_and(|seq| seq.trim() == last)
        })
        .await;
        child.kill().await.unwrap();
    }
    assert_eq!(printed, places(&world).await);
}

#[tokio::test]
async fn a_push_loses_nothing_while_its_collector_is_down_its_server_is_killed_and_the_log_is_archived() {
    let collector = Collector::default();
    let url = collector.start().await;
    let settings = [
        ("TRIGATE_AUDIT__PUSH_URL", &*url),
        ("TRIGATE_AUDIT__PUSH_AUTHORIZATION", "Splunk token"),
        ("TRIGATE_AUDIT__PUSH_FORMAT", "splunk"),
    ];
    let mut world = World::with_settings(&settings).await;
    eventually("the first row has come", async || !collector.lines().is_empty()).await;
    collector.is_down.store(true, Ordering::SeqCst);
    world.write(&(0..2500).map(|number| format!("user:u{number} viewer doc:plan")).collect::<Vec<_>>()).await;
    eventually("the overview tells of it", async || {
        world.get("/audit/overview").await.ok()["failing"][0]["error"]
            == "the collector answered 503 Service Unavailable"
    })
    .await;
    world.server.process.kill().await.unwrap();
    let mut all = places(&world).await;
    assert!(Archive::new().take_all(&world).await.contains("for the delivery to audit.push_url"));
    all.extend(places(&world).await.pop());

    collector.is_down.store(false, Ordering::SeqCst);
    world.execute("UPDATE chores SET held_until = now()").await;
    let _replicas = [world.replica_with(&settings).await, world.replica_with(&settings).await];
    eventually("all rows have come", async || {
        collector.lines().last().map(|line| place_of(&line["event"])).as_ref() == all.last()
    })
    .await;
    let lines = collector.lines();
    let came: indexmap::IndexSet<_> = lines.iter().map(|line| place_of(&line["event"])).collect();
    assert_eq!(Vec::from_iter(came), all);
    assert!(lines.iter().all(|line| line["time"].is_f64() && line["event"]["tenant"] == "default"));
    assert!(
        collector
            .posts
            .lock()
            .unwrap()
            .iter()
            .all(|(headers, body)| headers["authorization"] == "Splunk token" && body.len() < 600_000)
    );
}

#[tokio::test]
async fn each_threshold_a_stale_source_and_a_damaged_log_raise_one_alert() {
    let collector = Collector::default();
    let url = collector.start().await;
    let settings = [("TRIGATE_AUDIT__ALERT_URL", &*url), ("TRIGATE_AUDIT__ALERT_SECRET", SECRET)];
    let world = World::with_settings(&settings).await;
    let _other = world.replica_with(&settings).await;
    world.write(&["user:* viewer doc:a", "user:* viewer doc:b", "user:* viewer doc:c"]).await;
    let [ann, bob, cy, di] = [
        world.session("ann").await,
        world.session("bob").await,
        world.session("cy").await,
        world.session("di").await,
    ];
    ann.candidates(&["x", "y"]).await;
    bob.candidates(&["a", "b", "c"]).await;
    cy.call("/tools/scan", json!({"script": "rm -rf /", "language": "bash"})).await;
    for _ in 0..3 {
        di.candidates(&["a", "b"]).await;
        world.explain("user:di", "x").await;
    }
    world.call("/sources", json!({"source": "wiki", "max_age_seconds": 60})).await;
    world.call("/policy", json!({"alerts": {"denials": 2, "documents": 3, "blocked_calls": 1}})).await;
    let raised = || {
        let spell = |line: &Value| {
            format!(
                "{} {} {}",
                line["data"]["detail"]["kind"], line["data"]["subject"], line["data"]["detail"]["count"]
            )
            .replace('"', "")
        };
        collector.lines().iter().map(spell).collect::<std::collections::BTreeSet<_>>()
    };
    eventually("four alerts have come", async || raised().len() == 4).await;
    world.assert_log_verifies().await;

    ann.candidates(&["z"]).await;
    world.execute("BEGIN; SET LOCAL session_replication_role = replica; UPDATE audit_entries SET body = '{' WHERE seq = 3; COMMIT").await;
    assert_eq!(world.call("/audit/verify", json!({})).await["first_bad_seq"], 3);
    eventually("the fifth has come", async || raised().len() == 5).await;
    let due = [
        "blocked_calls user:cy 1",
        "damaged_log null null",
        "denials user:ann 2",
        "documents user:bob 3",
        "stale_source null null",
    ];
    assert_eq!(Vec::from_iter(raised()), due);
    assert_eq!(world.get("/audit/log?action=alert").await.ok()["items"].as_array().unwrap().len(), 5);
    assert_eq!(world.get("/audit/overview").await.ok()["chain"]["verification"]["first_bad_seq"], 3);
    assert!(world.get("/audit/export?seq=3").await.body.as_str().unwrap().starts_with(r#"{"entry":{,"#));

    let (headers, body) = collector.posts.lock().unwrap()[0].clone();
    let headers: serde_json::Map<_, _> =
        headers.iter().map(|(name, value)| (name.to_string(), value.to_str().unwrap().into())).collect();
    let verify = "import sys, json, standardwebhooks as w; print(w.Webhook(sys.argv[1]).verify(sys.argv[2], json.loads(sys.argv[3]))['type'])";
    assert_eq!(
        run(Python::command().args(["-c", verify, SECRET, &body, &json!(headers).to_string()])).await.stdout,
        "alert.raised\n"
    );
}

#[tokio::test]
async fn a_server_verifies_by_itself_if_the_policy_says_so() {
    let world = World::new().await;
    world.call("/policy", json!({"alerts": {"verify_days": 1}})).await;
    world.execute("BEGIN; SET LOCAL session_replication_role = replica; UPDATE audit_entries SET body = body || ' ' WHERE seq = 1; COMMIT").await;
    let _other = world.replica().await;
    eventually("it is alerted to", async || {
        world.count("audit_log WHERE detail ->> 'kind' = 'damaged_log'").await == 1
    })
    .await;
}

#[tokio::test]
async fn another_implementation_accepts_the_proofs_between_checkpoints_on_both_sides_of_an_archive() {
    let (world, archive, mut signed) = (World::new().await, Archive::new(), Vec::new());
    let hash = |text: &str| tlog_tiles::Hash(BASE64_STANDARD.decode(text).unwrap().try_into().unwrap());
    let ann = world.session("ann").await;
    for (round, entries) in [1, 30, 7, 40, 2, 70].into_iter().enumerate() {
        for _ in 0..entries {
            ann.candidates(&["plan"]).await;
        }
        let note = world.output(&["audit", "checkpoint"]).await;
        let [_, size, root, ..] = note.lines().collect::<Vec<_>>()[..] else { panic!("{note}") };
        let (size, root) = (size.parse::<u64>().unwrap(), hash(root));
        if round == 2 {
            archive.take_all(&world).await;
            signed.clear();
        }
        signed.push((size, root));
        for &(old_size, old_root) in &signed {
            let reply =
                world.get(&format!("/audit/consistency?from_size={old_size}&to_size={size}")).await.ok();
            let proof: Vec<_> =
                reply["proof"].as_array().unwrap().iter().map(|step| hash(step.as_str().unwrap())).collect();
            assert_eq!(reply["checkpoint"]["note"], note);
            tlog_tiles::check_tree(&proof, size, root, old_size, old_root).unwrap();
        }
    }
    assert_eq!(world.get("/audit/consistency?from_size=9999").await.problem(), "422 invalid_input from_size");
}

#[tokio::test]
async fn a_delivery_that_outlasts_its_lease_still_counts() {
    let (arrived, go_on) = (Arc::new(tokio::sync::Notify::new()), Arc::new(tokio::sync::Notify::new()));
    let (tell, wait) = (arrived.clone(), go_on.clone());
    let slow = async move || {
        tell.notify_one();
        wait.notified().await;
    };
    let url = serve(axum::Router::new().route("/", axum::routing::post(slow))).await;
    let world = World::with_settings(&[("TRIGATE_AUDIT__PUSH_URL", &url)]).await;
    soon("a post", arrived.notified()).await;
    world
        .execute("UPDATE chores SET holder = md5('another')::uuid, held_until = now() + interval '1 day'")
        .await;
    go_on.notify_one();
    eventually("its place is kept", async || world.count("chores WHERE position = 1").await == 1).await;
}
