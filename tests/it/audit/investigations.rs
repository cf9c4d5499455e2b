//! What it takes to finish an investigation: ids as they are pasted, causes, and numbers that agree.

use serde_json::{Value, json};

use super::json_lines;
use crate::support::{World, strings};

async fn items(world: &World, question: &str) -> Vec<Value> {
    serde_json::from_value(world.get(&format!("/audit/{question}")).await.ok()["items"].take()).unwrap()
}

#[tokio::test]
async fn an_id_is_taken_as_it_is_pasted_and_an_unknown_one_is_said_to_be() {
    let world = World::new().await;
    world
        .write(&[
            "user:ann viewer doc:deals/heron.md",
            "user:bob viewer doc:doc:odd",
            "user:cy viewer doc:odd",
        ])
        .await;
    let ann = world.session("ann").await;
    ann.candidates(&["deals/heron.md"]).await;

    for id in ["deals/heron.md", "doc:deals/heron.md", "deals/heron.md ", " doc:deals/heron.md "] {
        for question in ["readers?", "seen?", "log?action=retrieve&"] {
            let page = world.get(&format!("/audit/{question}doc_id={}", id.replace(' ', "%20"))).await.ok();
            assert_eq!(
                (strings(&page["items"], "principal"), page.get("warnings")),
                (vec!["user:ann".to_owned()], None),
                "{question}{id}"
            );
        }
        assert!(world.explain("user:ann ", id).await.starts_with("granted"));
        assert_eq!(json_lines(&world.output(&["audit", "readers", id]).await).len(), 1);
    }
    assert_eq!(items(&world, "readers?doc_id=doc:odd").await[0]["principal"], "user:bob");
    for question in [
        "readers?doc_id=heron",
        "seen?doc_id=heron",
        "readable?principal=user:anne",
        "log?subject=group:x",
        "person?principal=user:anne",
    ] {
        for _ in 0..2 {
            assert_eq!(
                world.get(&format!("/audit/{question}")).await.ok()["warnings"].as_array().unwrap().len(),
                1,
                "{question}"
            );
        }
    }

    let short = &ann.session_id[28..];
    for id in [short.to_owned(), format!("%E2%80%A6{short}%20"), ann.session_id.clone()] {
        assert_eq!(items(&world, &format!("log?session_id={id}")).await.len(), 2, "{id}");
    }
    assert_eq!(world.get("/audit/log?session_id=00000000").await.problem(), "422 invalid_input session_id");
}

#[tokio::test]
async fn an_explanation_is_nobodys_denial_and_brings_back_no_erased_address() {
    let world = World::new().await;
    world
        .write(&[
            "user:ann viewer doc:menu",
            "user:gone@example.com viewer doc:plan",
            "user:* viewer doc:open",
        ])
        .await;
    world.output(&["audit", "erase", "user:gone@example.com"]).await;
    let ann = world.session("ann").await;
    ann.candidates(&["plan", "menu"]).await;
    ann.call("/tools/scan", json!({"script": "rm -rf /", "language": "bash"})).await;
    ann.call("/tools/scan", json!({"script": "ls", "language": "bash"})).await;
    let key =
        world.call("/keys", json!({"name": "Olga's", "scopes": ["audit"], "principal": "user:olga"})).await;
    let olga = world.with_secret(key["key"].as_str().unwrap());
    olga.explain("user:ann", "plan").await;
    assert!(
        olga.explain("user:gone@example.com", "open").await.starts_with("granted: user:gone@example.com")
    );
    olga.call(
        "/explain",
        json!({"principal": "user:ann", "doc_id": "menu", "audience": ["user:gone@example.com"]}),
    )
    .await;
    olga.get("/audit/log?subject=user:gone@example.com").await.ok();

    assert_eq!(world.count("audit_names WHERE name LIKE '%gone%'").await, 0);
    assert_eq!(world.column("SELECT principal FROM audit_log WHERE decision = 'deny'").await, ["user:ann"]);
    let asked = items(&world, "log?action=explain&subject=user:ann&doc_id=plan").await;
    assert_eq!(
        (&asked[0]["principal"], &asked[0]["detail"]["outcome"]),
        (&json!("user:olga"), &json!("deny"))
    );
    let overview = world.get("/audit/overview").await.ok();
    for (series, filter) in [
        ("allows", "decision=allow&gate=any"),
        ("denies", "decision=deny&gate=any"),
        ("blocked_scripts", "blocked=true"),
    ] {
        let counted: u64 = overview["buckets"]
            .as_array()
            .unwrap()
            .iter()
            .map(|bucket| bucket[series].as_u64().unwrap())
            .sum();
        let listed = items(&world, &format!("log?{filter}&to={}", overview["now"].as_str().unwrap())).await;
        assert_eq!((counted, listed.len()), (1, 1), "{series}");
    }
    world.assert_log_verifies().await;

    world.call("/users/suspend", json!({"user": "user:olga"})).await;
    assert_eq!(olga.get("/audit/log").await.problem(), "422 user_suspended principal_id");
}

#[tokio::test]
async fn the_log_finds_a_change_by_what_it_is_about_and_a_row_by_its_entry_verdict_and_actor() {
    let world = World::new().await;
    let key = world.call("/keys", json!({"name": "hr feed", "scopes": ["write"]})).await;
    world
        .write(&[
            "user:ann member group:legal",
            "user:anne member group:legal",
            "group:legal viewer doc:a\"b",
        ])
        .await;
    world.store(&[("a\"b", "Text.")]).await;
    let ann = world.session("ann").await;
    ann.candidates(&["a\"b"]).await;
    let revoked =
        world.with_secret(key["key"].as_str().unwrap()).delete(&["user:ann member group:legal"]).await;
    ann.call("/answer/verify", json!({"answer": "Text."})).await;
    world.call("/users/suspend", json!({"user": "user:ann"})).await;

    for (filter, actions) in [
        ("subject=user:ann".to_owned(), &["tuple_write", "tuple_delete", "user_suspend"][..]),
        ("subject=group:legal".to_owned(), &["tuple_write", "tuple_write", "tuple_write", "tuple_delete"]),
        ("subject=doc:a%22b".to_owned(), &["tuple_write", "document_write"]),
        (format!("seq={}", revoked["audit_seq"]), &["tuple_delete"]),
        (format!("actor={}", key["id"].as_str().unwrap()), &["tuple_delete"]),
        ("verdict=regenerate".to_owned(), &["context_hold"]),
        ("verdict=release".to_owned(), &[]),
    ] {
        assert_eq!(
            strings(&json!(items(&world, &format!("log?{filter}")).await), "action"),
            actions,
            "{filter}"
        );
    }
    assert_eq!(json_lines(&world.output(&["audit", "export", "--subject", "user:ann"]).await).len(), 3);
    assert!(items(&world, "keys").await.contains(&json!({"id": key["id"], "name": "hr feed"})));
    world.assert_log_verifies().await;
}

#[tokio::test]
async fn each_eviction_and_suspension_names_the_change_that_caused_it() {
    let world = World::new().await;
    let end = world.column("SELECT to_json(now() + interval '4 seconds') #>> '{}'").await.remove(0);
    world.store(&["left", "moved", "recalled", "heard", "expired"].map(|id| (id, "Text."))).await;
    let tuples = [
        "user:ann member group:team",
        "user:ann member group:legal",
        "group:legal viewer doc:left",
        "user:* viewer folder:f",
        "folder:f parent doc:moved",
    ];
    world.write(&tuples).await;
    world
        .write(&[
            "user:* viewer doc:recalled",
            "user:ann viewer doc:heard",
            &format!("user:* viewer doc:expired expires_at={end}"),
        ])
        .await;
    let ann = world.session_with(json!({"principal_id": "ann", "audience": ["group:team"]})).await;
    assert_eq!(ann.readable(&["left", "moved", "recalled", "heard", "expired"]).await.len(), 5);

    // A loss that was made good before any check caused nothing.
    world.write(&["user:ann denied doc:left"]).await;
    world.delete(&["user:ann denied doc:left"]).await;
    let revoked = world.delete(&["user:bob viewer doc:left", "user:ann member group:legal"]).await;
    world
        .call("/access", json!({"object": "doc:moved", "parents": ["folder:vault"], "source": "drive"}))
        .await;
    world
        .call("/documents", json!({"documents": [{"id": "recalled", "text": "Other text.", "recall": true}]}))
        .await;
    world.write(&["user:bob member group:team"]).await;
    world.execute(&format!("SELECT pg_sleep_until('{end}')")).await;
    ann.revalidate().await;
    world.call("/users/suspend", json!({"user": "user:ann"})).await;

    let causes = items(&world, &format!("causes?session_id={}", ann.session_id)).await;
    let told: Vec<_> = causes
        .iter()
        .map(|cause| format!("{} {}", cause["doc_id"], cause["change"]["description"]).replace('"', ""))
        .collect();
    let due = [
        "left removed user:ann -member-> group:legal",
        "moved wrote folder:f -parent-> doc:moved, so that it passes on only vetoes",
        "recalled recalled the earlier revisions of doc:recalled",
        "heard wrote user:bob -member-> group:team",
        "expired null",
        "null suspended user:ann",
    ];
    assert_eq!(told, due);
    assert_eq!(json_lines(&world.output(&["audit", "causes", &ann.session_id]).await), causes);
    assert_eq!(
        (&causes[0]["change"]["seq"], &causes[1]["change"]["source"]),
        (&revoked["audit_seq"], &json!("drive"))
    );
}

#[tokio::test]
async fn a_made_up_citation_is_no_view_and_a_history_says_whether_anything_was_found_in_it() {
    let (world, answer) =
        (World::new().await, "Heron will cost us 41.7 million, and half of that is due on signing.");
    world.write(&["user:ann viewer doc:plan", "user:ann viewer doc:unserved"]).await;
    let ann = world.session("ann").await;
    ann.candidates(&["plan"]).await;
    ann.call("/answer/verify", json!({"answer": answer, "citations": ["plan", "unserved"]})).await;
    assert!(items(&world, "seen?doc_id=unserved").await.is_empty());

    world.delete(&["user:ann viewer doc:plan"]).await;
    ann.revalidate().await;
    for text in ["Good morning.", answer] {
        ann.call("/messages/normalize", json!({"messages": [{"role": "assistant", "content": text}]})).await;
    }
    let found: Vec<_> =
        items(&world, "log?action=recall").await.iter().map(|row| row["detail"]["found"] == true).collect();
    assert_eq!(found, [false, true]);
    world.assert_log_verifies().await;
}

#[tokio::test]
async fn all_about_a_person_comes_in_one_export_with_nothing_of_anyone_elses_calls() {
    let world = World::new().await;
    world.store(&[("plan", "The board agreed to pay 41.7 million for the Heron shipyard.")]).await;
    world
        .write(&[
            "user:ann member user:ann@example.com",
            "user:ann@example.com viewer doc:plan",
            "user:bob viewer doc:plan",
        ])
        .await;
    world.call("/keys", json!({"name": "laptop", "scopes": ["proxy"], "principal": "user:ann"})).await;
    let ann = world
        .session_with(json!({"principal_id": "ann", "purpose": "Merger", "system_prompt": "hush"}))
        .await;
    ann.call("/fetch", json!({"doc_id": "plan"})).await;
    ann.call(
        "/answer/verify",
        json!({"answer": "Heron will cost us 41.7 million, and half of that is due on signing."}),
    )
    .await;
    world.session("bob").await.candidates(&["plan"]).await;
    world.call("/users/suspend", json!({"user": "user:ann"})).await;
    world.explain("user:ann", "plan").await;

    let person = world.get("/audit/person?principal=user:ann@example.com").await.ok();
    assert_eq!(person["names"], json!(["user:ann", "user:ann@example.com"]));
    for (section, rows) in [("tuples", 2), ("keys", 1), ("sessions", 1), ("suspensions", 1), ("approvals", 0)]
    {
        assert_eq!(person["stored"][section].as_array().unwrap().len(), rows, "{section}");
    }
    assert!(person["stored"]["fingerprints"][0]["texts"].as_i64() > Some(0));
    let export = world.get("/audit/person?principal=user:ann&with_log=true").await.body;
    let export = export.as_str().unwrap();
    let actions = strings(&json!(json_lines(export)[1..]), "action");
    for action in
        ["session_create", "retrieve", "tuple_write", "key_create", "user_suspend", "explain", "log_read"]
    {
        assert!(actions.iter().any(|other| other == action), "{action}: {actions:?}");
    }
    assert!(!export.contains("user:bob") && !export.contains("hush"));
    assert!(world.output(&["audit", "person", "user:ann", "--with-text"]).await.contains("hush"));
}

#[tokio::test]
async fn a_directorys_user_is_found_by_their_address_and_their_suspension_ends_a_key_that_has_it() {
    let (world, from) = (World::new().await, "2000-01-01T00:00:00Z");
    world.write(&["user:ann@example.com viewer doc:plan"]).await;
    let key = world
        .call("/keys", json!({"name": "hers", "scopes": ["holds"], "principal": "user:ann@example.com"}))
        .await;
    let user =
        json!({"schemas": ["urn:ietf:params:scim:schemas:core:2.0:User"], "userName": "ann@example.com"});
    let id = format!("user:{}", world.post("/scim/v2/Users", user).await.body["id"].as_str().unwrap());
    world.write(&[format!("{id} viewer doc:menu")]).await;
    world.call("/users/suspend", json!({"user": id})).await;

    assert_eq!(
        strings(
            &json!(items(&world, &format!("readable?principal=user:ann@example.com&from={from}")).await),
            "doc_id"
        ),
        ["menu", "plan", "plan"]
    );
    for name in ["user:ann@example.com", &id] {
        let changes = items(&world, &format!("log?subject={name}")).await;
        assert!(
            ["plan", "menu"].iter().all(|doc| changes.iter().any(|row| row["object_id"] == *doc)),
            "{name}"
        );
    }
    let calls = world.get("/audit/log?principal=user:ann@example.com&format=csv").await;
    assert!(calls.headers["x-warnings"].to_str().unwrap().contains(&format!("is an alias of `{id}`")));
    assert_eq!(
        world.post("/audit/preview", json!({"suspend": ["user:ann@example.com"]})).await.problem(),
        "422 invalid_input suspend"
    );
    let mistyped =
        json!({"deletes": [{"subject": "user:an@example.com", "relation": "viewer", "object": "doc:plan"}]});
    assert!(
        world.call("/audit/preview", mistyped).await["warnings"][0]
            .as_str()
            .unwrap()
            .starts_with("there is no tuple")
    );

    assert_eq!(
        world.with_secret(key["key"].as_str().unwrap()).get("/holds").await.body["code"],
        "user_suspended"
    );
    assert_eq!(world.column("SELECT principal FROM audit_log WHERE action = 'refusal'").await, [id]);
    world.assert_log_verifies().await;
}

#[tokio::test]
async fn a_rewrite_is_the_cause_where_others_hear() {
    let world = World::new().await;
    world.store(&[("plan", "In May.")]).await;
    world.write(&["user:* viewer doc:plan"]).await;
    let ann = world.session_with(json!({"principal_id": "ann", "audience": ["user:bob"]})).await;
    ann.candidates(&["plan"]).await;
    world.store(&[("plan", "In June.")]).await;
    ann.revalidate().await;
    assert_eq!(
        items(&world, &format!("causes?session_id={}", ann.session_id)).await[0]["change"]["description"],
        "wrote doc:plan"
    );
}
