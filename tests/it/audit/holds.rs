//! Legal holds.

use serde_json::{Value, json};

use super::archives::Archive;
use super::now;
use crate::support::{World, strings};

async fn place(world: &World, mut hold: Value) -> Value {
    hold["name"] = "Heron v. Us".into();
    json!({"id": world.call("/holds", hold).await["id"]})
}

async fn refuses_to_erase(world: &World, user: &str) -> bool {
    let outcome = world.command(&["audit", "erase", user]).await;
    assert!(outcome.code == 0 || outcome.stderr.contains("the legal hold `Heron v. Us`"), "{outcome:?}");
    outcome.code != 0
}

#[tokio::test]
async fn a_hold_stops_archiving_at_its_first_entry_until_it_is_released() {
    let (world, archive) = (World::new().await, Archive::new());
    world.write(&["user:bob viewer doc:menu"]).await;
    let of_person = world.write(&["user:ann member group:legal"]).await;
    let of_document = world.write(&["group:legal viewer doc:plan"]).await;
    let from = now(&world).await;
    let of_time = world.write(&["user:cy viewer doc:menu"]).await;
    let mut holds = Vec::new();
    for hold in [json!({"principal": "user:ann"}), json!({"doc_id": " doc:plan"}), json!({"from": from})] {
        holds.push(place(&world, hold).await);
    }
    assert_eq!(strings(&world.key(&["audit"]).await.get("/holds").await.ok()["items"], "name").len(), 3);

    for (hold, first_held) in holds.into_iter().zip([of_person, of_document, of_time]) {
        assert!(archive.take_all(&world).await.contains("for the legal hold `Heron v. Us`"));
        assert_eq!(
            world.column("SELECT min(seq)::text FROM audit_entries").await,
            [first_held["audit_seq"].to_string()]
        );
        world.assert_log_verifies().await;
        world.key(&["holds"]).await.call("/holds/release", hold.clone()).await;
        assert_eq!(world.post("/holds/release", hold).await.problem(), "404 hold_not_found id");
    }
    archive.take_all(&world).await;
    assert_eq!(world.count("audit_entries").await, 1);
}

#[tokio::test]
async fn a_hold_stops_the_erasure_of_those_whom_it_covers() {
    let world = World::new().await;
    world
        .write(&[
            "user:ann member user:ann@example.com",
            "user:* viewer doc:plan",
            "user:cy viewer doc:menu",
            "user:di viewer doc:menu",
        ])
        .await;
    world.session("bob").await.candidates(&["plan"]).await;
    let from = now(&world).await;
    world.session("cy").await;
    let to = now(&world).await;

    for (hold, user) in [
        (json!({"principal": "user:ann"}), "user:ann"),
        (json!({"doc_id": "plan"}), "user:bob"),
        (json!({"from": from, "to": to}), "user:cy"),
    ] {
        let hold = place(&world, hold).await;
        assert!(refuses_to_erase(&world, user).await, "{user}");
        let other = format!("user:not-{}", &user[5..]);
        world.write(&[format!("{other} viewer doc:menu")]).await;
        assert!(!refuses_to_erase(&world, &other).await, "{other}");
        world.call("/holds/release", hold).await;
        assert!(!refuses_to_erase(&world, user).await, "{user}");
    }
    world.assert_log_verifies().await;

    // A large change names most people in pages that alter nothing by themselves.
    let access: Vec<_> =
        (0..4000).map(|number| json!({"subject": format!("user:u{number}"), "relation": "viewer"})).collect();
    world.call("/access", json!({"object": "doc:wide", "access": access})).await;
    let hold = place(&world, json!({"doc_id": "wide"})).await;
    assert!(refuses_to_erase(&world, "user:u7").await);
    world.call("/holds/release", hold).await;

    Archive::new().take_all(&world).await;
    place(&world, json!({"doc_id": "menu"})).await;
    assert!(refuses_to_erase(&world, "user:di").await);
    world.execute("DELETE FROM holds").await;
    assert!(world.command(&["audit", "replay"]).await.stdout.contains("only in the log: the hold"));
}

#[tokio::test]
async fn a_held_documents_revisions_keep_their_text_and_no_session_gets_it() {
    let world = World::new().await;
    let long = "The price is 41 million.\n\n".repeat(200);
    world.store(&[("plan", "Too early."), ("menu", "Fish.")]).await;
    world.store(&[("plan", &long)]).await;
    world.write(&["user:ann viewer doc:plan"]).await;
    let (one, other) =
        (place(&world, json!({"doc_id": "plan"})).await, place(&world, json!({"doc_id": "plan"})).await);
    let text = async |revision: u32| world.get(&format!("/holds/text?doc_id=plan&revision={revision}")).await;
    assert_eq!(text(2).await.ok()["text"], long);

    world.store(&[("plan", "It is off."), ("menu", "Soup.")]).await;
    assert!(world.session("ann").await.search("million", 5).await.is_empty());
    world.call("/documents/delete", json!({"ids": ["plan"]})).await;
    world.call("/holds/release", one).await;
    assert_eq!(text(1).await.problem(), "422 invalid_input revision");
    assert_eq!(text(2).await.ok()["text"], long);
    assert_eq!(world.output(&["holds", "text", "plan", "3"]).await, "It is off.\n");
    assert_eq!(
        world.key(&["audit", "holds"]).await.get("/holds/text?doc_id=plan&revision=2").await.status,
        403
    );
    assert_eq!(world.count("audit_log WHERE detail ->> 'question' = 'held_text'").await, 4);

    world.output(&["holds", "release", other["id"].as_str().unwrap()]).await;
    assert_eq!(world.count("held_texts").await, 0);
    world.assert_log_verifies().await;
}

#[tokio::test]
async fn a_hold_on_someone_who_never_called_is_placed_with_a_warning() {
    let world = World::new().await;
    world.write(&["user:ann viewer doc:plan", "user:ann@example.com viewer doc:plan"]).await;
    world.session("ann").await;
    assert_eq!(
        world.call("/holds", json!({"name": "n", "principal": "user:ann"})).await["warnings"],
        json!([])
    );
    let placed =
        world.command(&["holds", "place", "--name", "n", "--principal", "user:ann@example.com"]).await;
    assert!(placed.code == 0 && placed.stderr.contains("no call by `user:ann@example.com`"), "{placed:?}");

    for (user, is_unknown) in [("user:ann", false), ("user:anne", true)] {
        let made =
            world.command(&["keys", "create", "--name", "k", "--scopes", "proxy", "--principal", user]).await;
        assert_eq!((made.code, made.stderr.contains("is not known here")), (0, is_unknown), "{made:?}");
    }
}

#[tokio::test]
async fn a_hold_that_would_hold_nothing_is_refused() {
    let world = World::new().await;
    world.write(&["user:ann viewer doc:plan"]).await;
    for (hold, field) in [
        (json!({"name": "n"}), "principal"),
        (json!({"name": "n", "principal": "user:anne"}), "principal"),
        (json!({"name": "n", "doc_id": "plans"}), "doc_id"),
        (json!({"name": "n", "principal": "user:ann", "doc_id": "plan"}), "doc_id"),
        (json!({"name": "n", "from": "2031-01-02T00:00:00Z", "to": "2031-01-01T00:00:00Z"}), "to"),
    ] {
        assert_eq!(world.post("/holds", hold).await.problem(), format!("422 invalid_input {field}"));
    }
    assert_eq!(
        world.key(&["audit"]).await.post("/holds", json!({"name": "n", "doc_id": "plan"})).await.status,
        403
    );
    assert_eq!(world.output(&["holds", "list"]).await, "");
}
