//! A source's full sync.

use std::sync::atomic::{AtomicBool, Ordering};

use serde_json::{Value, json};

use super::{access, tuples};
use crate::support::{Client, Reply, World, eventually, strings, tuple};

struct Sync(Client, Value);

impl Sync {
    async fn begin(client: &Client, source: &str) -> Self {
        Self(client.clone(), client.call("/sync/begin", json!({"source": source})).await["sync_id"].take())
    }

    async fn send(&self, route: &str, mut body: Value) -> Reply {
        body["sync_id"] = self.1.clone();
        self.0.post(route, body).await
    }

    async fn page(&self, page: Value) -> &Self {
        self.send("/sync/page", page).await.ok();
        self
    }

    async fn tuples(&self, tuples: &[impl AsRef<str>]) -> &Self {
        self.page(json!({"tuples": tuples.iter().map(tuple).collect::<Value>()})).await
    }

    /// What was written and removed, of documents and then of tuples.
    async fn commit(&self, force: bool) -> [u64; 4] {
        let report = self.send("/sync/commit", json!({"force": force})).await.ok();
        ["documents_written", "documents_removed", "tuples_written", "tuples_removed"]
            .map(|count| report[count].as_u64().unwrap())
    }
}

/// Documents that `user:a` may read, each as `id:text`.
fn documents(documents: &[&str]) -> Value {
    let document = |text: &&str| {
        let (id, text) = text.split_once(':').unwrap();
        json!({"id": id, "text": text, "access": access(&["user:a viewer"])})
    };
    json!({"documents": documents.iter().map(document).collect::<Value>()})
}

async fn texts(world: &World) -> Vec<String> {
    world.column("SELECT text FROM chunks ORDER BY text").await
}

/// Enough new tuples to be staged in pages.
fn filler() -> Vec<String> {
    (0..5000).map(|number| format!("user:filler viewer folder:{number}")).collect()
}

#[tokio::test]
async fn a_sync_that_stops_after_page_1_of_3_changes_nothing_and_the_next_abandons_it() {
    let world = World::new().await;
    assert_eq!(
        Sync::begin(&world, "wiki").await.page(documents(&["x:old", "y:old"])).await.commit(false).await,
        [2, 0, 2, 0]
    );
    let a = world.session("a").await;

    let stopped = Sync::begin(&world, "wiki").await;
    stopped.page(documents(&["x:new", "z:new"])).await;
    assert_eq!((a.search("old", 5).await.len(), a.search("new", 5).await.len()), (2, 0));
    assert_eq!(tuples(&world).await.len(), 2);

    let next = Sync::begin(&world, "wiki").await;
    for route in ["/sync/page", "/sync/commit"] {
        assert_eq!(stopped.send(route, json!({})).await.problem(), "404 sync_not_found sync_id");
    }
    next.page(documents(&["x:old", "y:draft"])).await.page(documents(&["y:newer"])).await;
    assert_eq!((next.commit(false).await, next.commit(false).await), ([1, 0, 0, 0], [1, 0, 0, 0]));
    assert_eq!(texts(&world).await, ["newer", "old"]);
    assert_eq!(
        world.count("sync_tuples").await + world.count("sync_documents").await + world.count("uploads").await,
        0
    );
    world.assert_log_verifies().await;
}

#[tokio::test]
async fn a_commit_removes_only_what_its_source_alone_wrote() {
    let world = World::new().await;
    world.write(&["user:hand viewer doc:x", "user:both viewer doc:x"]).await;
    world.store(&[("manual", "manual")]).await;
    Sync::begin(&world, "drive").await.tuples(&["user:shared denied doc:x"]).await.commit(false).await;
    let wiki = Sync::begin(&world, "wiki").await;
    wiki.tuples(&["user:both viewer doc:x", "user:shared denied doc:x", "user:wiki viewer doc:x"]).await;
    wiki.page(documents(&["y:wiki"])).await.commit(false).await;
    world.call("/tuples", json!({"source": "wiki", "writes": [tuple("user:later viewer doc:x")]})).await;
    world.store(&[("y", "still the wiki's")]).await;

    let empty = Sync::begin(&world, "wiki").await;
    let refused = empty.send("/sync/commit", json!({})).await;
    assert_eq!(refused.problem(), "422 sync_removes_most force");
    assert!(refused.body["detail"].as_str().unwrap().contains("1 of the source's 1 documents"));
    assert_eq!(tuples(&world).await.len(), 6);
    assert_eq!(empty.commit(true).await, [0, 1, 0, 3]);
    assert_eq!(
        tuples(&world).await,
        ["user:both viewer doc:x", "user:hand viewer doc:x", "user:shared denied doc:x"]
    );
    assert_eq!(texts(&world).await, ["manual"]);

    let drive = Sync::begin(&world, "drive").await;
    assert_eq!(drive.send("/sync/commit", json!({})).await.problem(), "422 sync_removes_most force");
    assert_eq!(drive.commit(true).await, [0, 0, 0, 1]);
}

#[tokio::test]
async fn a_commit_never_undoes_a_change_made_since_it_began() {
    for padding in [Vec::new(), filler()] {
        let world = World::new().await;
        let (_server, replica) = world.replica().await;
        let old = ["edited:old", "deleted:old", "closed:old", "restored:old"];
        Sync::begin(&world, "wiki")
            .await
            .page(documents(&old))
            .await
            .tuples(&["user:left member group:g"])
            .await
            .commit(false)
            .await;

        let sync = Sync::begin(&world, "wiki").await;
        sync.page(documents(&["edited:old", "deleted:changed", "closed:old", "restored:changed"])).await;
        sync.tuples(&[
            "user:left member group:g",
            "user:brief member group:g",
            "user:b viewer doc:closed",
            "user:c viewer doc:deleted",
            "user:new member group:g",
        ])
        .await;
        sync.tuples(&padding).await;

        let mut meanwhile = documents(&["edited:edited", "added:added", "restored:old"]);
        meanwhile["source"] = "wiki".into();
        replica.call("/documents", meanwhile).await;
        replica.call("/documents/delete", json!({"ids": ["deleted"]})).await;
        replica.call("/access", json!({"object": "doc:closed", "access": []})).await;
        replica.delete(&["user:left member group:g", "user:brief member group:g"]).await;
        assert_eq!(sync.commit(false).await, [0, 0, 1 + padding.len() as u64, 0]);

        let (_fresh, fresh) = world.replica().await;
        world.write(&["group:g viewer doc:of-group"]).await;
        for client in [&*world, &replica, &fresh] {
            for (user, expected) in [
                ("a", &["edited", "added", "restored"][..]),
                ("b", &[]),
                ("left", &[]),
                ("brief", &[]),
                ("new", &["of-group"]),
            ] {
                let readable = client
                    .session(user)
                    .await
                    .readable(&["edited", "added", "restored", "deleted", "closed", "of-group"])
                    .await;
                assert_eq!(readable, expected, "{user}");
            }
        }
        assert_eq!(texts(&world).await, ["added", "edited", "old", "old"]);
        assert_eq!(world.count("tuples").await, 5 + padding.len());
        world.assert_log_verifies().await;
    }
}

#[tokio::test]
async fn a_sync_and_single_updates_heed_each_others_ordering_numbers() {
    let world = World::new().await;
    let members = |group: &str, order: i64| json!({"group": group, "members": [format!("user:v{order}")], "order": order});
    let update = async |mut body: Value| {
        body["source"] = "okta".into();
        world.call("/members", body).await
    };
    update(members("group:g", 6)).await;
    let sync = Sync::begin(&world, "okta").await;
    sync.page(json!({"members": [members("group:g", 5), members("group:h", 3)]})).await;
    sync.page(json!({"members": [members("group:h", 6)]}))
        .await
        .page(json!({"members": [members("group:h", 4)]}))
        .await;
    sync.commit(true).await;
    update(members("group:h", 5)).await;
    assert_eq!(tuples(&world).await, ["user:v6 member group:g", "user:v6 member group:h"]);
}

/// Before, the document is granted to a group that Ann is not in. After, she is in it, and in one that is denied.
#[tokio::test]
async fn no_call_sees_a_part_of_a_commit() {
    let world = World::new().await;
    let (_server, replica) = world.replica().await;
    let old = ["group:in viewer doc:x", "group:out denied doc:x", "user:ann viewer doc:old"];
    Sync::begin(&world, "wiki").await.tuples(&old).await.commit(false).await;
    let sync = Sync::begin(&world, "wiki").await;
    sync.tuples(&[old[0], old[1], "user:ann member group:in", "user:ann viewer doc:new"]).await;
    sync.tuples(&filler()).await.tuples(&["user:ann member group:out"]).await;

    let (ann, committed) = (replica.session("ann").await, AtomicBool::new(false));
    let watch = async {
        let mut seen = vec![ann.readable(&["x", "old", "new"]).await];
        while !committed.load(Ordering::Relaxed) {
            seen.push(ann.readable(&["x", "old", "new"]).await);
        }
        seen.push(ann.readable(&["x", "old", "new"]).await);
        seen.dedup();
        seen
    };
    let commit = async {
        sync.commit(false).await;
        committed.store(true, Ordering::Relaxed);
    };
    assert_eq!(tokio::join!(watch, commit).0, [["old"], ["new"]]);
    assert_eq!(world.count("audit_entries WHERE body LIKE '%stage_tuples%'").await, 5);
}

#[tokio::test]
async fn a_source_past_its_maximum_age_is_denied_until_it_syncs() {
    let world = World::new().await;
    let (_server, replica) = world.replica().await;
    world.call("/sources", json!({"source": "wiki", "max_age_seconds": 3600})).await;
    let mut written = documents(&["x:text"]);
    written["source"] = "wiki".into();
    world.call("/documents", written).await;
    world.call("/documents", documents(&["other:text"])).await;
    assert_eq!(replica.explain("user:a", "x").await, "stale source");

    Sync::begin(&world, "wiki").await.page(documents(&["x:text"])).await.commit(false).await;
    let a = replica.session("a").await;
    assert_eq!(a.readable(&["x", "other"]).await, ["x", "other"]);
    let source = world.get("/sources").await.ok()["items"][0].take();
    assert!(
        source["stale"] == false
            && source["synced_at"].as_str() < source["last_sync"]["committed_at"].as_str()
    );

    world.call("/sources", json!({"source": "wiki", "max_age_seconds": 1})).await;
    eventually("the source grows old", async || a.revalidate().await["revoked"] == json!(["x"])).await;
    Sync::begin(&world, "wiki").await;
    let (_fresh, fresh) = world.replica().await;
    assert_eq!(a.at(&fresh).search("text", 5).await, ["other"]);
    let sources = &world.get("/sources").await.ok()["items"];
    assert!(sources[0]["stale"] == true && strings(sources, "syncing_since").len() == 1);

    world.call("/sources", json!({"source": "wiki", "max_age_seconds": null})).await;
    assert_eq!(a.readable(&["x"]).await, ["x"]);
}
