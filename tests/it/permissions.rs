//! The permission rule's hard cases, and the routes that change and list its inputs.

use serde_json::{Value, json};

use crate::support::{World, strings, tuple};

async fn readers(world: &World, users: &[&'static str], doc: &str) -> Vec<&'static str> {
    let mut readers = Vec::new();
    for &user in users {
        if !world.session(user).await.readable(&[doc]).await.is_empty() {
            readers.push(user);
        }
    }
    readers
}

#[tokio::test]
async fn nested_allowlists_must_all_be_passed() {
    let world = World::new().await;
    world.write(&["a", "b", "c"].map(|user| format!("user:{user} viewer space:s"))).await;
    world
        .write(&["space:s parent doc:page", "user:a allowlisted doc:page", "user:b allowlisted doc:page"])
        .await;
    world
        .write(&["doc:page parent doc:child", "user:b allowlisted doc:child", "user:c allowlisted doc:child"])
        .await;
    assert_eq!(readers(&world, &["a", "b", "c"], "page").await, ["a", "b"]);
    assert_eq!(readers(&world, &["a", "b", "c"], "child").await, ["b"]);
    assert_eq!(
        world.explain("user:c", "child").await,
        "not allowlisted: user:c -not_allowlisted-> doc:page -parent-> doc:child"
    );
}

#[tokio::test]
async fn a_link_that_does_not_inherit_stops_grants_and_not_walls() {
    let world = World::new().await;
    world.write(&["user:a viewer drive:d", "user:b viewer drive:d", "user:b viewer folder:f"]).await;
    world.write(&["drive:d parent folder:f inherit=false", "folder:f parent doc:x"]).await;
    assert_eq!(readers(&world, &["a", "b"], "x").await, ["b"]);

    let sides = json!([{"members": ["user:b"], "objects": []}, {"members": [], "objects": ["drive:d"]}]);
    world.call("/barriers", json!({"id": "wall", "sides": sides})).await;
    assert_eq!(readers(&world, &["a", "b"], "x").await, [""; 0]);
}

#[tokio::test]
async fn one_write_moves_a_folder_of_a_thousand_documents() {
    let world = World::new().await;
    let ids: Vec<String> = (0..1000).map(|number| format!("d{number}")).collect();
    world.store(&ids.iter().map(|id| (id, format!("ledger {id}"))).collect::<Vec<_>>()).await;
    world.write(&ids.iter().map(|id| format!("folder:inner parent doc:{id}")).collect::<Vec<_>>()).await;
    world.write(&["folder:moved parent folder:inner", "drive:old parent folder:moved"]).await;
    world.write(&["user:old viewer drive:old", "user:new viewer drive:new"]).await;
    let (old, new) = (world.session("old").await, world.session("new").await);
    assert_eq!((old.search("ledger", 200).await.len(), new.search("ledger", 200).await.len()), (200, 0));

    let (from, to) = (tuple("drive:old parent folder:moved"), tuple("drive:new parent folder:moved"));
    world.call("/tuples", json!({"deletes": [from], "writes": [to]})).await;
    assert_eq!((old.search("ledger", 200).await.len(), new.search("ledger", 200).await.len()), (0, 200));
    assert_eq!((old.readable(&ids).await.len(), new.readable(&ids).await.len()), (0, 1000));
    assert_eq!(new.search("d999", 10).await, ["d999"]);
}

#[tokio::test]
async fn a_grant_on_a_folder_rewrites_no_document() {
    let world = World::new().await;
    world.write(&["folder:f parent doc:x"]).await;
    world.store(&[("x", "text")]).await;
    let row_version = async || world.column("SELECT xmin::text FROM documents").await;
    let before = row_version().await;
    world.write(&["user:a viewer folder:f"]).await;
    assert_eq!(row_version().await, before);
    assert_eq!(world.session("a").await.search("text", 1).await, ["x"]);
}

#[tokio::test]
async fn only_email_addresses_ignore_case() {
    let world = World::new().await;
    world.write(&["user:Ann@Example.com viewer doc:x", "user:aB viewer doc:x"]).await;
    let users = ["ann@example.com", "ANN@EXAMPLE.COM", "aB", "Ab"];
    assert_eq!(readers(&world, &users, "x").await, users[..3]);
    assert_eq!(readers(&world, &users, "X").await, [""; 0]);
}

#[tokio::test]
async fn a_grant_is_found_among_five_thousand_groups_and_a_hundred_levels_past_a_cycle() {
    let world = World::new().await;
    let mut tuples: Vec<String> = (0..5000).map(|group| format!("user:u member group:{group}")).collect();
    tuples.extend((0..100).map(|level| format!("level:{level} member level:{}", level + 1)));
    tuples.extend(
        ["group:4321 member level:0", "level:50 member level:10", "level:100 viewer doc:x"].map(String::from),
    );
    world.write(&tuples).await;

    let levels: Vec<String> = (0..=100).map(|level| format!("level:{level}")).collect();
    let path = format!(
        "granted: user:u -member-> group:4321 -member-> {} -viewer-> doc:x",
        levels.join(" -member-> ")
    );
    assert_eq!(world.explain("user:u", "x").await, path);
    let found = world.session("u").await.candidates(&["x"]).await;
    assert_eq!(world.audit_rows(&found).await, [format!("retrieve x allow 2 | {path}")]);
}

#[tokio::test]
async fn owning_a_group_does_not_make_one_its_member() {
    let world = World::new().await;
    world.write(&["user:owner owner group:g", "user:member member group:g", "group:g viewer doc:x"]).await;
    assert_eq!(readers(&world, &["owner", "member"], "x").await, ["member"]);
}

#[tokio::test]
async fn an_alias_lends_its_grants_and_cannot_be_a_principal() {
    let world = World::new().await;
    world
        .write(&[
            "user:ann@example.com viewer doc:x",
            "user:ann@example.com viewer doc:y",
            "user:u17 denied doc:y",
        ])
        .await;
    let opened_earlier = world.session("ann@example.com").await;
    world.write(&["user:u17 member user:ann@example.com"]).await;

    let found = world.session("u17").await.candidates(&["x", "y"]).await;
    assert_eq!(
        world.audit_rows(&found).await,
        [
            "retrieve x allow 2 | granted: user:u17 -member-> user:ann@example.com -viewer-> doc:x",
            "retrieve y deny 2 | denied: user:u17 -denied-> doc:y"
        ]
    );
    assert_eq!(opened_earlier.readable(&["x", "y"]).await, [""; 0]);
    let refused = world.post("/session/create", json!({"principal_id": "ann@example.com"})).await;
    assert_eq!(refused.problem(), "422 invalid_input principal_id");
}

#[tokio::test]
async fn explain_gives_the_path_as_data_and_is_logged() {
    let world = World::new().await;
    world.write(&["user:a member matter:m", "matter:m parent doc:x"]).await;
    let explained =
        world.key(&["audit"]).await.call("/explain", json!({"principal": "user:a", "doc_id": "x"})).await;
    assert_eq!((&explained["decision"], &explained["reason_code"]), (&json!("allow"), &json!("granted")));
    assert_eq!(
        explained["path"],
        json!([{"link": "member", "to": "matter:m"}, {"link": "parent", "to": "doc:x"}])
    );
    assert_eq!(
        world.audit_rows(&explained).await,
        [format!("explain x | {}", explained["reason"].as_str().unwrap())]
    );
}

#[tokio::test]
async fn tuples_change_atomically_with_deletes_first_and_the_last_write_winning() {
    let world = World::new().await;
    let (grant, expired) =
        (tuple("user:a viewer doc:x"), tuple("user:a viewer doc:x expires_at=2001-01-01T00:00:00Z"));
    let refused = world.post("/tuples", json!({"writes": [grant, tuple("user:a member doc:x")]})).await;
    assert_eq!(refused.problem(), "422 invalid_input writes[1].object");
    assert_eq!(world.explain("user:a", "x").await, "no grant");

    world.call("/tuples", json!({"writes": [expired, grant], "deletes": [grant, grant]})).await;
    assert_eq!(world.get("/tuples").await.ok()["items"], json!([grant]));
    world.call("/tuples", json!({"deletes": [expired]})).await;
    assert_eq!(world.get("/tuples").await.ok()["items"], json!([]));
}

#[tokio::test]
async fn one_tuple_can_be_given_in_flat_fields() {
    let world = World::new().await;
    let flat = |op| json!({"op": op, "subject_type": "user", "subject_id": "a:b", "relation": "viewer", "object_type": "doc", "object_id": "x"});
    assert_eq!(world.call("/tuples", flat("write")).await["ok"], true);
    assert_eq!(world.explain("user:a:b", "x").await, "granted: user:a:b -viewer-> doc:x");
    world.call("/tuples", flat("delete")).await;
    assert_eq!(world.explain("user:a:b", "x").await, "no grant");
}

#[tokio::test]
async fn lists_are_filtered_and_paged() {
    let world = World::new().await;
    for number in 0..7 {
        let (id, side) = (format!("n{number}"), json!({"members": ["user:a"], "objects": []}));
        world.write(&[format!("user:a viewer doc:{id}"), format!("user:b denied doc:{id}")]).await;
        world.call("/barriers", json!({"id": id, "sides": [side, side]})).await;
        world.call("/keys", json!({"name": "paged", "scopes": ["audit"]})).await;
        world.store(&[(&id, "text")]).await;
    }
    world.store(&[("other", "text"), ("n%", "text")]).await;
    world.call("/documents/delete", json!({"ids": ["n%"]})).await;

    for (list, expected) in [
        ("/tuples?", 14),
        ("/tuples?subject=user:a&", 7),
        ("/tuples?relation=denied&", 7),
        ("/tuples?object=doc:n3&", 2),
        ("/tuples?subject=user:nobody&", 0),
        ("/barriers?", 7),
        ("/barriers?id=n2&", 1),
        ("/documents?", 8),
        ("/documents?prefix=n&", 7),
        ("/documents?prefix=%25&", 0),
        ("/documents?id=other&", 1),
        ("/keys?", 8),
        ("/keys?name=paged&", 7),
    ] {
        let (mut items, mut cursor) = (Vec::<Value>::new(), Some(String::new()));
        while let Some(from) = cursor {
            let page = world.get(&format!("{list}limit=3{from}")).await.ok();
            items.extend(page["items"].as_array().unwrap().iter().cloned());
            cursor = page["next_cursor"].as_str().map(|next| format!("&cursor={next}"));
        }
        assert_eq!(items.len(), expected, "{list}");
        assert_eq!(json!(items), world.get(list).await.ok()["items"], "{list}");
    }
    assert_eq!(strings(&world.get("/documents?limit=2").await.ok()["items"], "id"), ["n0", "n1"]);
    assert_eq!(world.get("/tuples?cursor=zz").await.problem(), "422 invalid_input cursor");
    assert_eq!(world.get("/keys?limit=1001").await.problem(), "422 over_limit limit");
    assert_eq!(world.get("/tuples?subjetc=user:a").await.problem(), "422 invalid_input subjetc");
}
