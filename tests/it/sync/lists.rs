//! Calls that replace a whole list.

use serde_json::{Value, json};

use super::{access, tuples};
use crate::support::{World, strings, tuple};

#[tokio::test]
async fn a_list_becomes_exactly_what_was_given_and_only_the_difference_is_logged() {
    let world = World::new().await;
    world
        .write(&[
            "user:a viewer doc:x",
            "user:b denied doc:x",
            "user:c editor doc:x",
            "folder:f parent doc:x",
            "user:a member group:g",
        ])
        .await;
    let request = json!({"object": "doc:x", "access": access(&["user:c editor", "group:g viewer"])});
    let first = world.call("/access", request.clone()).await;
    assert_eq!(world.audit_rows(&first).await.len(), 4);
    assert_eq!(world.audit_rows(&world.call("/access", request).await).await, ["list_replace x"]);

    let members = json!(["user:b", {"subject": "user:d", "expires_at": "2001-01-01T00:00:00Z"}]);
    world.call("/members", json!({"group": "group:g", "members": members})).await;
    world.call("/access", json!({"object": "doc:x", "parents": ["folder:h"], "inherit": false})).await;
    assert_eq!(
        tuples(&world).await,
        [
            "folder:h parent doc:x",
            "group:g viewer doc:x",
            "user:b member group:g",
            "user:c editor doc:x",
            "user:d member group:g"
        ]
    );
    world.write(&["user:a viewer folder:h"]).await;
    for (user, reads) in [("a", false), ("b", true), ("c", true), ("d", false)] {
        assert_eq!(world.session(user).await.readable(&["x"]).await.len(), usize::from(reads), "{user}");
    }
}

#[tokio::test]
async fn a_source_cannot_lift_a_veto_that_someone_else_wrote() {
    let world = World::new().await;
    world.write(&["user:a denied doc:x", "user:b viewer doc:x"]).await;
    let replace = async |entries: &[&str]| {
        world.call("/access", json!({"object": "doc:x", "source": "wiki", "access": access(entries)})).await
    };
    replace(&["user:a denied", "user:c denied"]).await;
    replace(&[]).await;
    assert_eq!(tuples(&world).await, ["user:a denied doc:x"]);
}

#[tokio::test]
async fn a_document_comes_with_its_parent_and_its_access_list_in_one_entry() {
    let world = World::new().await;
    world.write(&["user:a viewer folder:old", "user:b viewer folder:new"]).await;
    let (a, b) = (world.session("a").await, world.session("b").await);
    let write = async |parent: &str, version: &str| {
        let document = json!({"id": "x", "text": "A plan.", "version": version, "parents": [parent], "access": access(&["user:c viewer"])});
        world.call("/documents", json!({"documents": [document]})).await
    };
    assert_eq!(world.audit_rows(&write("folder:old", "1").await).await.len(), 4);
    assert_eq!((a.search("plan", 5).await.len(), b.search("plan", 5).await.len()), (1, 0));
    let chunks = world.column("SELECT content::text FROM chunks").await;

    write("folder:new", "1").await;
    assert_eq!((a.search("plan", 5).await.len(), b.search("plan", 5).await.len()), (0, 1));
    assert_eq!(world.get("/documents").await.ok()["items"][0]["revision"], 1);
    write("folder:new", "2").await;
    assert_eq!(b.call("/fetch", json!({"doc_id": "x"})).await["version"], "2");
    assert_eq!(world.column("SELECT content::text FROM chunks").await, chunks);
}

#[tokio::test]
async fn version_5_after_version_6_is_ignored() {
    let world = World::new().await;
    let write = async |order: i64, reader: &str| {
        let document = json!({"id": "x", "text": format!("v{order}"), "order": order, "access": access(&[&format!("{reader} viewer")])});
        world.call("/documents", json!({"documents": [document]})).await["ignored"].take()
    };
    assert_eq!((write(6, "user:new").await, write(5, "user:old").await), (json!([]), json!(["doc:x"])));
    let late = world
        .call("/access", json!({"object": "doc:x", "order": 5, "access": access(&["user:old viewer"])}))
        .await;
    assert_eq!(late["ignored"], json!(["doc:x"]));
    world.call("/documents/delete", json!({"ids": ["x"], "order": 4})).await;
    assert_eq!(tuples(&world).await, ["user:new viewer doc:x"]);
    assert_eq!(world.column("SELECT text FROM chunks").await, ["v6"]);

    // The text is newer than the stored one, though its access list is not.
    world.call("/access", json!({"object": "doc:x", "order": 8, "access": []})).await;
    write(7, "user:old").await;
    assert_eq!(
        (tuples(&world).await.len(), world.column("SELECT text FROM chunks").await),
        (0, vec!["v7".to_owned()])
    );

    world.call("/documents/delete", json!({"ids": ["x"], "order": 10})).await;
    write(9, "user:old").await;
    assert_eq!((world.explain("user:old", "x").await.as_str(), world.count("chunks").await), ("deleted", 0));

    for (order, source, member) in
        [(6, "okta", "user:b"), (5, "okta", "user:a"), (1, "ldap", "user:c"), (5, "okta", "user:a")]
    {
        world
            .call(
                "/members",
                json!({"group": "group:g", "members": [member], "order": order, "source": source}),
            )
            .await;
        assert!(!tuples(&world).await.contains(&"user:a member group:g".to_owned()));
    }
    assert_eq!(tuples(&world).await, ["user:c member group:g"]);
}

#[tokio::test]
async fn a_document_takes_10_000_entries_and_a_group_100_000_members() {
    let world = World::new().await;
    let entries: Value = (0..10_000)
        .map(|number| json!({"subject": format!("group:{number}"), "relation": "viewer"}))
        .collect();
    world.call("/documents", json!({"documents": [{"id": "x", "text": "A plan.", "access": entries}]})).await;
    let members = |range: std::ops::Range<u32>| json!({"group": "group:9999", "members": range.map(|number| format!("user:{number}")).collect::<Value>()});
    world.call("/members", members(0..100_000)).await;
    assert_eq!(world.audit_rows(&world.call("/members", members(1..100_001)).await).await.len(), 3);
    assert_eq!(world.post("/members", members(0..100_001)).await.problem(), "422 over_limit members");

    let (_server, replica) = world.replica().await;
    world.call("/members", members(20_000..100_001)).await;
    let shapes = "SELECT json_build_array(e -> 'page', e -> 'pages', json_array_length(e -> 'records'))::text
         FROM (SELECT * FROM audit_entries ORDER BY seq DESC LIMIT 2) AS last, CAST(body AS json) AS e ORDER BY seq";
    assert_eq!(world.column(shapes).await, ["[19, null, 1000]", "[null, 19, 1000]"]);
    assert_eq!(replica.explain("user:1", "x").await, "no grant");
    assert_eq!(world.session("100000").await.search("plan", 5).await, ["x"]);
    assert_eq!(world.session("0").await.search("plan", 5).await, [""; 0]);
}

#[tokio::test]
async fn a_bad_list_names_its_field_and_changes_nothing() {
    let world = World::new().await;
    for (route, body, field) in [
        ("/access", json!({"object": "doc:x"}), "access"),
        (
            "/access",
            json!({"object": "doc:x", "access": access(&["user:a viewer", "user:a member"])}),
            "access[1].relation",
        ),
        ("/access", json!({"object": "doc:x", "access": [], "inherit": false}), "inherit"),
        ("/members", json!({"group": "doc:x", "members": []}), "group"),
        ("/members", json!({"group": "group:g", "members": ["user:a", "b"]}), "members[1]"),
        ("/members", json!({"group": "group:g", "members": [tuple("user:a member group:h")]}), "members[0]"),
        (
            "/documents",
            json!({"documents": [{"id": "x", "access": access(&["folder:f parent"])}]}),
            "documents[0].access[0].relation",
        ),
        (
            "/documents",
            json!({"documents": [{"id": "x", "metadata": {"a": {"b": 1}}}]}),
            "documents[0].metadata.a",
        ),
        ("/sources", json!({"source": "wiki"}), "max_age_seconds"),
    ] {
        assert_eq!(world.post(route, body).await.problem(), format!("422 invalid_input {field}"));
    }
    assert_eq!(
        strings(&world.get("/documents").await.ok()["items"], "id").len() + world.count("nodes").await,
        0
    );
}

#[tokio::test]
async fn a_source_cannot_loosen_what_someone_else_restricts_by_a_list_or_by_a_sync() {
    const PAST: &str = "2001-01-01T00:00:00Z";
    for by_sync in [false, true] {
        let world = World::new().await;
        world
            .write(&[
                "user:a denied doc:x",
                "user:b denied folder:hold",
                "folder:hold parent doc:x",
                "user:c viewer folder:hold",
            ])
            .await;
        world
            .write(&[
                "folder:f parent doc:x inherit=false",
                "user:d viewer folder:f",
                &format!("user:e viewer doc:x expires_at={PAST}"),
            ])
            .await;
        let state = async |entries: Value| {
            let mut list = json!({"object": "doc:x", "access": entries, "parents": ["folder:f"]});
            if by_sync {
                let sync_id = &world.call("/sync/begin", json!({"source": "wiki"})).await["sync_id"];
                world.call("/sync/page", json!({"sync_id": sync_id, "access": [list]})).await;
                world.call("/sync/commit", json!({"sync_id": sync_id, "force": true})).await;
            } else {
                list["source"] = json!("wiki");
                world.call("/access", list).await;
            }
        };
        let mut entries = access(&["user:a denied", "user:a viewer", "user:b viewer", "user:e viewer"]);
        entries[0]["expires_at"] = json!(PAST);
        state(entries).await;
        // A sync removes only what its source wrote, so there the link goes on inheriting.
        for (user, reads) in [("a", false), ("b", false), ("c", by_sync), ("d", false), ("e", true)] {
            assert_eq!(
                world.session(user).await.readable(&["x"]).await.len(),
                usize::from(reads),
                "{user} {by_sync}"
            );
        }
        state(json!([])).await;
        assert_eq!(world.explain("user:e", "x").await, "no grant");
        world.assert_log_verifies().await;
    }
}

#[tokio::test]
async fn an_entry_that_comes_twice_holds_for_as_long_as_either_says() {
    let world = World::new().await;
    let mut entries = access(&["user:a viewer", "user:a denied", "user:a denied"]);
    entries[2]["expires_at"] = json!("2001-01-01T00:00:00Z");
    world.call("/access", json!({"object": "doc:x", "access": entries})).await;
    assert!(world.explain("user:a", "x").await.starts_with("denied"));
}
