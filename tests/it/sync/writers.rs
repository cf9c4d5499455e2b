//! The restrictions of different writers all hold, and a stale source grants nothing.

use serde_json::{Value, json};

use super::access;
use crate::support::{Client, World, eventually, run, strings, tuple};

const PAST: &str = "2001-01-01T00:00:00Z";

/// Each way in which a source writes.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Route {
    Tuples,
    Lists,
    Documents,
    Sync,
    Import,
}

const ROUTES: [Route; 5] = [Route::Tuples, Route::Lists, Route::Documents, Route::Sync, Route::Import];

impl Route {
    /// Has a source go from saying `before` to saying `now` of one object's members or access list.
    async fn state(self, world: &World, source: &str, object: &str, before: &[String], now: &[String]) {
        let tuples: Vec<Value> = now.iter().map(tuple).collect();
        let entries = |fields: &[&str]| -> Value {
            let entry =
                |tuple: &Value| fields.iter().map(|&field| (field, tuple[field].clone())).collect::<Value>();
            tuples.iter().map(entry).collect()
        };
        let list = entries(&["subject", "relation", "expires_at"]);
        let (route, mut body) = match (self, object.strip_prefix("doc:")) {
            (Self::Tuples, _) => {
                ("/tuples", json!({"deletes": before.iter().map(tuple).collect::<Value>(), "writes": tuples}))
            }
            (Self::Lists | Self::Documents, None) => {
                ("/members", json!({"group": object, "members": entries(&["subject", "expires_at"])}))
            }
            (Self::Lists, _) => ("/access", json!({"object": object, "access": list})),
            (Self::Documents, id) => ("/documents", json!({"documents": [{"id": id, "access": list}]})),
            (Self::Sync, _) => return sync(world, source, now, async {}).await,
            (Self::Import, _) => {
                let file = world.database.data_dir.path().join("tuples.jsonl");
                let lines: String = tuples.iter().map(|tuple| tuple.to_string() + "\n").collect();
                std::fs::write(&file, if now.is_empty() { "subject,relation,object" } else { &lines })
                    .unwrap();
                let mut import = world.database.trigate();
                let outcome =
                    run(import.args(["import", "--force", "--source", source, "--tuples"]).arg(file)).await;
                return assert_eq!(outcome.code, 0, "{outcome:?}");
            }
        };
        body["source"] = source.into();
        world.call(route, body).await;
    }
}

async fn sync(client: &Client, source: &str, tuples: &[impl AsRef<str>], meanwhile: impl Future) {
    let sync_id = &client.call("/sync/begin", json!({"source": source})).await["sync_id"];
    client
        .call(
            "/sync/page",
            json!({"sync_id": sync_id, "tuples": tuples.iter().map(tuple).collect::<Value>()}),
        )
        .await;
    meanwhile.await;
    client.call("/sync/commit", json!({"sync_id": sync_id, "force": true})).await;
}

async fn write(client: &Client, source: Option<&str>, tuples: &[impl AsRef<str>]) {
    client
        .call("/tuples", json!({"source": source, "writes": tuples.iter().map(tuple).collect::<Value>()}))
        .await;
}

async fn reason(client: &Client, user: &str, doc_id: &str) -> String {
    let explained =
        client.call("/explain", json!({"principal": format!("user:{user}"), "doc_id": doc_id})).await;
    explained["reason_code"].as_str().unwrap().to_owned()
}

/// Whether a replica of the first release gets the tenant's lock, without which it decides nothing.
async fn first_release_serves(world: &World) -> bool {
    sqlx::query("SELECT lock_head('default')").execute(&world.sql).await.is_ok()
}

#[tokio::test]
async fn a_source_cannot_add_to_anothers_allowlist_by_any_route_in_either_order() {
    let world = World::new().await;
    let (_server, replica) = world.replica().await;
    for (route, other, is_first) in ROUTES.into_iter().flat_map(|route| {
        [
            (route, None, false),
            (route, None, true),
            (route, Some("legal"), false),
            (route, Some("legal"), true),
        ]
    }) {
        let id = format!("{route:?}-{}-{is_first}", other.unwrap_or("hand"));
        let doc = format!("doc:{id}");
        let (lock, open) = ([format!("user:ann allowlisted {doc}")], [format!("user:* allowlisted {doc}")]);
        world.write(&["user:* viewer folder:all".to_owned(), format!("folder:all parent {doc}")]).await;
        if is_first {
            route.state(&world, &id, &doc, &[], &open).await;
        }
        write(&world, other, &lock).await;
        if !is_first {
            route.state(&world, &id, &doc, &[], &open).await;
        }
        assert_eq!(
            [reason(&replica, "ann", &id).await, reason(&replica, "bob", &id).await],
            ["granted", "not_allowlisted"],
            "{id}"
        );

        route.state(&world, &id, &doc, &[&lock[..], &open].concat(), &[]).await;
        assert_eq!(
            [reason(&replica, "ann", &id).await, reason(&replica, "bob", &id).await],
            ["granted", "not_allowlisted"],
            "{id}"
        );
    }
    world.assert_log_verifies().await;
}

#[tokio::test]
async fn a_source_cannot_end_anothers_membership_that_carries_a_veto() {
    let world = World::new().await;
    let (_server, replica) = world.replica().await;
    let routes = [Route::Tuples, Route::Lists, Route::Sync, Route::Import];
    for (route, veto) in routes
        .into_iter()
        .flat_map(|route| ["denied", "nested", "barrier", "alias"].map(|veto| (route, veto)))
    {
        let id = format!("{route:?}-{veto}");
        let (doc, group) =
            (format!("doc:{id}"), format!("{}:{id}", if veto == "alias" { "user" } else { "group" }));
        let membership = format!("user:bob member {group}");
        let other = (veto == "nested").then_some("hr");
        write(&world, other, &[format!("user:* viewer {doc}"), membership.clone()]).await;
        match veto {
            "nested" => {
                write(
                    &world,
                    other,
                    &[format!("{group} member {group}-all"), format!("{group}-all denied {doc}")],
                )
                .await;
            }
            "barrier" => {
                let sides = json!([{"members": [group], "objects": []}, {"members": [], "objects": [doc]}]);
                world.call("/barriers", json!({"id": id, "sides": sides})).await;
            }
            _ => write(&world, other, &[format!("{group} denied {doc}")]).await,
        }
        let expected = if veto == "barrier" { "barrier" } else { "denied" };

        let mut before = vec![membership.clone()];
        for now in [vec![], vec![format!("{membership} expires_at={PAST}")], vec![membership.clone()], vec![]]
        {
            route.state(&world, &id, &group, &before, &now).await;
            assert_eq!(reason(&replica, "bob", &id).await, expected, "{id}: {now:?}");
            before = now;
        }
        if veto == "alias" {
            assert_eq!(reason(&replica, &id, &id).await, "alias");
        }
        world.delete(&[&membership]).await;
        assert_eq!(reason(&replica, "bob", &id).await, "granted", "{id}");
    }
    world.assert_log_verifies().await;
}

#[tokio::test]
async fn a_membership_that_is_kept_for_its_veto_grants_nothing_until_someone_states_it_again() {
    let world = World::new().await;
    world
        .write(&["user:bob member group:temps", "group:temps viewer doc:rota", "group:temps denied doc:pay"])
        .await;
    world.call("/members", json!({"source": "okta", "group": "group:temps", "members": []})).await;
    let (_server, fresh) = world.replica().await;
    for client in [&*world, &fresh] {
        assert_eq!(
            [reason(client, "bob", "rota").await, reason(client, "bob", "pay").await],
            ["no_grant", "denied"]
        );
    }
    let listed = world.get("/tuples?relation=member").await.ok();
    assert_eq!(listed["items"], json!([tuple("user:bob member group:temps inherit=false")]));

    world.call("/members", json!({"source": "okta", "group": "group:temps", "members": ["user:bob"]})).await;
    assert_eq!(reason(&fresh, "bob", "rota").await, "granted");
    world.assert_log_verifies().await;
}

#[tokio::test]
async fn a_source_that_prolongs_anothers_membership_or_denial_does_not_take_it_over() {
    let world = World::new().await;
    let theirs = ["user:bob member group:temps", "group:temps denied doc:pay"];
    world.write(&theirs.map(|tuple| format!("{tuple} expires_at=2999-01-01T00:00:00Z"))).await;
    sync(&world, "okta", &theirs, async {}).await;
    sync(&world, "okta", &[""; 0], async {}).await;
    assert_eq!(reason(&world, "bob", "pay").await, "denied");
    assert_eq!(
        strings(&world.get("/tuples").await.ok()["items"], "expires_at"),
        ["2999-01-01T00:00:00.000000Z"; 2]
    );
}

#[tokio::test]
async fn another_sources_calls_during_a_sync_do_not_cost_it_its_restrictions() {
    let world = World::new().await;
    for padding in [0, 2500] {
        let [x, y, z, group] = ["doc:x", "doc:y", "doc:z", "group:g"].map(|name| format!("{name}{padding}"));
        let mut tuples = vec![
            format!("user:bob denied {x}"),
            format!("user:ann allowlisted {y}"),
            format!("user:bob member {group}"),
            format!("{group} denied {z}"),
        ];
        let meanwhile = async {
            world.call("/access", json!({"source": "drive", "object": x, "access": []})).await;
            world
                .call(
                    "/tuples",
                    json!({"source": "drive", "deletes": [tuple(format!("user:ann allowlisted {y}"))]}),
                )
                .await;
            world.call("/members", json!({"source": "drive", "group": group, "members": []})).await;
        };
        tuples.extend(
            (0..padding).map(|number| format!("group:{} viewer folder:{}", number / 50, number % 50)),
        );
        sync(&world, "wiki", &tuples, meanwhile).await;
        for (doc, expected) in [(x, "denied"), (y, "not_allowlisted"), (z, "denied")] {
            assert_eq!(reason(&world, "bob", &doc[4..]).await, expected, "{doc}");
        }
    }
    world.assert_log_verifies().await;
}

#[tokio::test]
async fn a_source_cannot_lift_anothers_denial_or_link_by_tuples_or_by_deleting_the_document() {
    let world = World::new().await;
    let theirs =
        ["user:ann denied doc:x", "folder:hold parent doc:x", "folder:open parent doc:x inherit=false"];
    world
        .write(&[&theirs[..], &["user:bob denied folder:hold", "user:cy viewer folder:open"]].concat())
        .await;
    let single = json!({"op": "delete", "subject_type": "user", "subject_id": "ann", "relation": "denied",
                        "object_type": "doc", "object_id": "x"});
    for (route, mut body) in [
        (
            "/tuples",
            json!({"writes": [tuple(format!("{} expires_at={PAST}", theirs[0])), tuple("folder:open parent doc:x")]}),
        ),
        ("/tuples", json!({"deletes": theirs.map(tuple)})),
        ("/tuples", single),
        ("/documents/delete", json!({"ids": ["x"]})),
    ] {
        body["source"] = "wiki".into();
        world.call(route, body.clone()).await;
        world.call("/documents", json!({"source": "wiki", "documents": [{"id": "x"}]})).await;
        for (user, expected) in [("ann", "denied"), ("bob", "denied"), ("cy", "no_grant")] {
            assert_eq!(reason(&world, user, "x").await, expected, "{body}");
        }
    }
    world.assert_log_verifies().await;
}

#[tokio::test]
async fn a_whole_list_by_hand_replaces_a_sources_allowlist() {
    let world = World::new().await;
    write(&world, Some("wiki"), &["user:ann allowlisted doc:x"]).await;
    let list = access(&["user:* viewer", "user:ann allowlisted", "user:bob allowlisted"]);
    world.call("/access", json!({"object": "doc:x", "access": list})).await;
    assert_eq!(reason(&world, "bob", "x").await, "granted");
}

/// A sync that is large enough vouches for what exists ahead of its commit, which for an allowlist would be a part of it.
#[tokio::test]
async fn a_large_sync_changes_no_decision_before_its_last_entry() {
    let world = World::new().await;
    let (_server, replica) = world.replica().await;
    let shared = ["user:ann allowlisted doc:x", "user:* viewer doc:x", "user:cy member group:g"];
    world.write(&shared[..2]).await;
    write(&world, Some("okta"), &shared[2..]).await;
    world.call("/sources", json!({"source": "okta", "max_age_seconds": 60})).await;
    // Together they are exactly one page.
    let padding = (0..1997).map(|number| format!("group:{} viewer folder:{}", number / 50, number % 50));
    sync(&world, "wiki", &shared.map(String::from).into_iter().chain(padding).collect::<Vec<_>>(), async {})
        .await;
    let claims = "SELECT call ->> 'action' || ' ' || relation FROM audit_log
                  WHERE action = 'tuple_claim' AND call ->> 'source' = 'wiki' ORDER BY relation";
    assert_eq!(
        world.column(claims).await,
        ["commit_sync allowlisted", "commit_sync member", "claim_tuples viewer"]
    );
    assert_eq!(reason(&replica, "ann", "x").await, "granted");
    world.assert_log_verifies().await;
}

#[tokio::test]
async fn a_stale_source_grants_nothing_and_still_vetoes() {
    let world = World::new().await;
    let (_server, replica) = world.replica().await;
    let all =
        ["alias", "direct", "folder", "group", "link", "listed", "matter", "shared", "vetoed", "walled"];
    let documents = all.map(|id| json!({"id": id, "text": "needle"}));
    world.call("/documents", json!({"source": "wiki", "documents": documents})).await;
    world
        .write(&[
            "user:a@example.com viewer doc:alias",
            "folder:f parent doc:folder",
            "group:staff viewer doc:group",
            "user:ann viewer folder:g",
            "group:staff allowlisted doc:listed",
            "matter:m parent doc:matter",
            "group:both viewer doc:shared",
            "group:staff denied doc:vetoed",
        ])
        .await;
    world.write(&["listed", "vetoed", "walled"].map(|id| format!("user:ann viewer doc:{id}"))).await;
    let sides =
        json!([{"members": ["group:staff"], "objects": []}, {"members": [], "objects": ["doc:walled"]}]);
    world.call("/barriers", json!({"id": "wall", "sides": sides})).await;
    let okta = [
        "user:ann member user:a@example.com",
        "user:ann viewer doc:direct",
        "user:ann viewer folder:f",
        "user:ann member group:staff",
        "folder:g parent doc:link",
        "user:ann member matter:m",
        "user:ann member group:both",
    ];
    sync(&world, "okta", &okta, async {}).await;
    sync(&world, "ldap", &["user:ann member group:both"], async {}).await;
    let ann = replica.session("ann").await;
    assert_eq!(ann.readable(&all).await, all[..8]);

    world.call("/sources", json!({"source": "okta", "max_age_seconds": 1})).await;
    eventually("okta grows old", async || ann.revalidate().await["context"] == json!(["shared"])).await;
    let (_fresh, fresh) = world.replica().await;
    for client in [&*world, &replica, &fresh] {
        assert_eq!(ann.at(client).readable(&all).await, ["shared"]);
        assert_eq!(ann.at(client).search("needle", 10).await, ["shared"]);
        for (id, expected) in [
            ("group", "no_grant"),
            ("listed", "not_allowlisted"),
            ("vetoed", "denied"),
            ("walled", "barrier"),
        ] {
            assert_eq!(reason(client, "ann", id).await, expected);
        }
    }
    assert_eq!(reason(&world, "a@example.com", "alias").await, "alias");
    assert_eq!(
        strings(&world.get("/audit/readable?principal=user:ann").await.ok()["items"], "doc_id"),
        ["shared"]
    );
    assert_eq!(world.get("/audit/readers?doc_id=group").await.ok()["items"], json!([]));

    world.call("/sources", json!({"source": "okta", "max_age_seconds": 3600})).await;
    sync(&world, "okta", &okta, async {}).await;
    assert_eq!(ann.search("needle", 10).await.len(), 8);
    world.assert_log_verifies().await;
}

#[tokio::test]
async fn a_barrier_can_keep_its_expired_members() {
    let world = World::amid_upgrade().await;
    let (_server, replica) = world.replica().await;
    let left = format!("user:ann member group:desk expires_at={PAST}");
    world
        .write(&[
            &left,
            "group:desk member group:buyers",
            "user:* viewer doc:bid",
            "group:desk viewer doc:own",
        ])
        .await;
    let sides =
        json!([{"members": ["group:buyers"], "objects": []}, {"members": [], "objects": ["doc:bid"]}]);
    world.call("/barriers", json!({"id": "heron", "sides": sides})).await;
    assert!(reason(&replica, "ann", "bid").await == "granted" && first_release_serves(&world).await);

    let barrier = json!({"id": "heron", "keep_expired_members": true, "sides": sides});
    world.call("/barriers", barrier.clone()).await;
    let (_fresh, fresh) = world.replica().await;
    for client in [&replica, &fresh] {
        assert_eq!(
            client.explain("user:ann", "bid").await,
            "barrier heron: user:ann -member-> group:desk -member-> group:buyers -barrier-> doc:bid"
        );
        assert_eq!(reason(client, "ann", "own").await, "no_grant");
    }
    assert_eq!(world.get("/barriers").await.ok()["items"], json!([barrier]));
    assert_eq!(world.count("audit_log WHERE detail ? 'keep_expired_members'").await, 1);
    assert!(!first_release_serves(&world).await);
    world.assert_log_verifies().await;

    world.execute("UPDATE barriers SET keep_expired_members = false").await;
    assert!(world.command(&["audit", "replay"]).await.stdout.contains("which keeps expired members"));
}

#[tokio::test]
async fn the_first_release_serves_a_tenant_until_writers_matter() {
    for (route, body) in [
        ("/sources", json!({"source": "wiki", "max_age_seconds": 60})),
        ("/tuples", json!({"writes": [tuple("user:bob allowlisted doc:x")]})),
        ("/members", json!({"source": "okta", "group": "group:temps", "members": []})),
    ] {
        let world = World::amid_upgrade().await;
        let shared = ["user:bob member group:temps", "group:temps denied doc:x", "user:* viewer doc:x"];
        world.write(&shared).await;
        sync(&world, "wiki", &[&shared[..], &["user:ann allowlisted doc:x"]].concat(), async {}).await;
        sync(&world, "wiki", &[shared[0], "user:ann allowlisted doc:x"], async {}).await;
        assert!(reason(&world, "ann", "x").await == "granted" && first_release_serves(&world).await);
        world.call(route, body).await;
        assert!(!first_release_serves(&world).await, "{route}");
        world.assert_log_verifies().await;
    }
}

/// The first release keeps a tuple's writers in its row alone.
#[tokio::test]
async fn what_the_first_release_wrote_is_closed_at_the_first_call_and_its_decisions_still_replay() {
    let world = World::amid_upgrade().await;
    write(
        &world,
        Some("wiki"),
        &["user:* viewer doc:x", "user:* allowlisted doc:x", "user:ann allowlisted doc:x"],
    )
    .await;
    let ann = "(SELECT node FROM nodes WHERE ref = 'user:ann')";
    world.execute(&format!("UPDATE tuples SET direct = true, sources = '{{}}' WHERE subject = {ann}")).await;
    assert_eq!(reason(&world, "bob", "x").await, "granted");

    let (_server, upgraded) = world.replica().await;
    assert_eq!(
        strings(&upgraded.get("/audit/readers?doc_id=x").await.ok()["items"], "principal"),
        ["user:ann"]
    );
    for client in [&upgraded, &*world] {
        assert_eq!(
            [reason(client, "ann", "x").await, reason(client, "bob", "x").await],
            ["granted", "not_allowlisted"]
        );
    }
    assert_eq!(
        world
            .column(
                "SELECT action FROM audit_log WHERE call ->> 'action' = 'track_writers' ORDER BY position"
            )
            .await,
        ["writers_track", "tuple_claim"]
    );
    world.assert_log_verifies().await;

    for (change, undo) in [
        (
            "UPDATE tuples SET sources = sources || '{x}'",
            "UPDATE tuples SET sources = array_remove(sources, 'x')",
        ),
        ("DELETE FROM writer_tracking", "INSERT INTO writer_tracking VALUES ('default')"),
    ] {
        world.execute(change).await;
        assert!(
            world.command(&["audit", "replay"]).await.stdout.starts_with("the live tables differ"),
            "{change}"
        );
        world.execute(undo).await;
    }
}

#[tokio::test]
async fn a_link_passes_grants_again_once_the_source_that_stopped_them_says_so() {
    let world = World::new().await;
    world.write(&["user:ann viewer folder:f"]).await;
    let ann = world.session("ann").await;
    for (source, inherit, is_readable) in
        [("a", true, true), ("b", true, true), ("a", false, false), ("b", true, false), ("a", true, true)]
    {
        let link = json!({"source": source, "object": "doc:x", "parents": ["folder:f"], "inherit": inherit});
        world.call("/access", link).await;
        assert_eq!(ann.readable(&["x"]).await.len(), usize::from(is_readable), "{source} {inherit}");
    }
    world.assert_log_verifies().await;
}
