//! Keyword search behind Gates 1 and 2.

use serde_json::{Value, json};

use crate::support::{World, strings, tuple};

#[tokio::test]
async fn a_question_typed_as_a_sentence_finds_its_passage() {
    let world = World::new().await;
    let filler = "The office is open on weekdays, and visitors sign in at the desk.\n\n".repeat(60);
    let handbook = format!("{filler}Employees accrue 25 days of paid vacation each year.\n\n{filler}");
    let documents = json!([
        {"id": "handbook", "title": "Handbook", "url": "https://example.com/h", "version": "7", "text": handbook},
        {"id": "menu", "title": "Menu", "text": "The soup changes every day. Day after day, it is soup."},
        {"id": "code", "text": "Call json.dumps(value) for <b>read/write</b> access to the ﬁle. Ärger."},
        {"id": "untold", "title": "Zeppelin maintenance"},
    ]);
    world.call("/documents", json!({"documents": documents})).await;
    world
        .write(
            &strings(&documents, "id").iter().map(|id| format!("user:* viewer doc:{id}")).collect::<Vec<_>>(),
        )
        .await;

    let alice = world.session("alice").await;
    let found =
        alice.call("/retrieve", json!({"query": "How many vacation days do I get as an employee?"})).await;
    assert_eq!(strings(&found["docs"], "doc_id"), ["handbook", "menu"]);
    let best = &found["docs"][0];
    assert_eq!([&best["title"], &best["url"], &best["version"]], ["Handbook", "https://example.com/h", "7"]);
    let passage = best["passages"][0]["text"].as_str().unwrap();
    assert!(passage.contains("25 days of paid vacation") && passage.len() <= 1200, "{passage}");

    for query in ["dumps", "write", "file", "ärger"] {
        assert_eq!(alice.search(query, 10).await, ["code"], "{query}");
    }
    assert_eq!(
        alice.call("/retrieve", json!({"query": "zeppelins"})).await["docs"][0]["passages"],
        json!([])
    );
    for query in ["the of and", "' & | ! (:*", "\\", "'; DROP TABLE chunks; --", &"\u{fdfa}".repeat(5461)] {
        assert_eq!(alice.search(query, 10).await, [""; 0], "{query}");
    }
}

#[tokio::test]
async fn search_refills_past_vetoed_matches_and_logs_the_best_of_them_in_its_one_entry() {
    let world = World::new().await;
    for (folder, count, text) in [("vetoed", 100, "quarterly revenue"), ("open", 15, "revenue")] {
        let ids: Vec<String> = (0..count).map(|number| format!("{folder}{number}")).collect();
        world.store(&ids.iter().map(|id| (id, text)).collect::<Vec<_>>()).await;
        world
            .write(&ids.iter().map(|id| format!("folder:{folder} parent doc:{id}")).collect::<Vec<_>>())
            .await;
    }
    world
        .write(&[
            "user:* viewer folder:vetoed",
            "user:* viewer folder:open",
            "user:alice denied folder:vetoed",
        ])
        .await;
    let alice = world.session("alice").await;
    let entries = world.count("audit_entries").await;

    let found = alice.call("/retrieve", json!({"query": "quarterly revenue"})).await;
    assert_eq!(
        strings(&found["docs"], "doc_id"),
        (0..10).map(|number| format!("open{number}")).collect::<Vec<_>>()
    );
    assert_eq!(world.count("audit_entries").await, entries + 1);
    assert_eq!(
        (world.count("audit_log WHERE decision = 'deny'").await, world.audit_rows(&found).await.len()),
        (10, 20)
    );
    assert_eq!(alice.search("quarterly revenue", 50).await.len(), 15);
}

#[tokio::test]
async fn forbidden_documents_change_nothing_that_a_session_sees() {
    let world = World::new().await;
    world.store(&[("mine", "The launch is planned.")]).await;
    world.write(&["user:alice viewer doc:mine"]).await;
    let alice = world.session("alice").await;
    let observe = async || {
        let mut seen = [
            alice.post("/retrieve", json!({"query": "secret launch"})).await.body,
            alice.post("/retrieve", json!({"candidate_doc_ids": ["secret"]})).await.body,
            alice.post("/fetch", json!({"doc_id": "secret"})).await.body,
            alice.post("/answer/verify", json!({"answer": "One [secret]. Two [doc:secret]."})).await.body,
        ];
        for body in &mut seen {
            body["audit_seq"].take().as_i64().unwrap();
        }
        seen
    };

    let while_absent = observe().await;
    world.store(&[("secret", "The secret launch, the launch, the launch.")]).await;
    assert_eq!(observe().await, while_absent);
    world.write(&["user:alice viewer doc:secret", "user:alice denied doc:secret"]).await;
    assert_eq!(observe().await, while_absent);
}

/// Runs a search whose query sees the database as it was before `meanwhile`, and whose decision comes after.
async fn search_across(world: &World, meanwhile: impl AsyncFnOnce()) -> serde_json::Value {
    let alice = world.session("alice").await;
    // The ranking query takes its snapshot and then waits here: a literal's type is `text` where it can be.
    world
        .execute(
            "CREATE FUNCTION ts_rank(weights text, words tsvector, term tsquery) RETURNS real LANGUAGE plpgsql AS
                 $$ BEGIN PERFORM pg_advisory_xact_lock_shared(1); RETURN ts_rank(words, term); END $$",
        )
        .await;
    let mut gate = world.sql.begin().await.unwrap();
    sqlx::query("SELECT pg_advisory_xact_lock(1)").execute(&mut *gate).await.unwrap();
    let search = tokio::spawn(async move { alice.call("/retrieve", json!({"query": "plan"})).await });
    let waiting = "pg_stat_activity WHERE datname = current_database() AND wait_event = 'advisory'";
    crate::support::eventually("the query waits", async || world.count(waiting).await == 1).await;
    meanwhile().await;
    gate.commit().await.unwrap();
    search.await.unwrap()
}

#[tokio::test]
async fn the_text_served_is_the_revision_that_was_decided_on() {
    let world = World::new().await;
    let chunks = json!([{"text": "Nothing here."}, {"text": "The secret plan."}]);
    world
        .call(
            "/documents",
            json!({"documents": [{"id": "x", "chunks": chunks}, {"id": "y", "chunks": chunks}]}),
        )
        .await;
    world.write(&["user:alice viewer doc:x", "user:alice viewer doc:y"]).await;

    let found =
        search_across(&world, async || _ = world.store(&[("x", "The public plan."), ("y", "Gone.")]).await)
            .await;
    assert_eq!(strings(&found["docs"], "doc_id"), ["x"]);
    assert_eq!(strings(&found["docs"][0]["passages"], "text"), ["The public plan."]);
    assert_eq!(world.column("SELECT revision::text FROM audit_log WHERE action = 'retrieve'").await, ["2"]);
}

#[tokio::test]
async fn a_search_follows_permissions_that_change_while_it_runs() {
    let world = World::new().await;
    world.store(&[("lost", "A plan."), ("gained", "A plan.")]).await;
    world.write(&["user:alice viewer doc:lost", "folder:f parent doc:gained"]).await;
    let swap = json!({"deletes": [tuple("user:alice viewer doc:lost")], "writes": [tuple("user:alice viewer folder:f")]});
    let found = search_across(&world, async || _ = world.call("/tuples", swap).await).await;
    assert_eq!(strings(&found["docs"], "doc_id"), ["gained"]);
}

/// More documents than are sampled or scored, so that the search has to choose.
#[tokio::test]
async fn rare_words_weigh_more_and_only_readable_documents_say_what_is_rare() {
    let world = World::new().await;
    let write = async |folder: &str, texts: Vec<&str>| {
        let document = |(at, text)| json!({"id": format!("{folder}{at}"), "text": format!("{text} {at}"), "parents": [format!("folder:{folder}")]});
        world
            .call(
                "/documents",
                json!({"documents": texts.into_iter().enumerate().map(document).collect::<Vec<_>>()}),
            )
            .await
    };
    write("open", [vec!["table table index"; 700], vec!["table"; 3000], vec!["vacuum"; 3]].concat()).await;
    world
        .write(&["user:* viewer folder:open", "user:* viewer folder:vetoed", "user:* denied folder:vetoed"])
        .await;
    let alice = world.session("alice").await;
    let search = async || {
        alice.call("/retrieve", json!({"query": "vacuum the table index", "k": 5})).await["docs"].take()
    };

    let alone = search().await;
    assert_eq!(strings(&alone, "doc_id"), ["open3700", "open3701", "open3702", "open0", "open1"]);
    write("vetoed", vec!["vacuum table index"; 2000]).await;
    write("closed", vec!["vacuum"; 2000]).await;
    assert_eq!(search().await, alone);
    assert_eq!(alice.search("table index", 200).await.len(), 200);
}

#[tokio::test]
async fn filters_narrow_a_search_and_never_widen_it() {
    let world = World::new().await;
    let document = |id: &str, parent: &str, metadata| json!({"id": id, "text": "A plan.", "parents": [parent], "metadata": metadata});
    let documents = [
        document("a", "folder:top", json!({"year": 2030, "tags": ["nda", "draft"]})),
        document("b", "folder:sub", json!({"year": 2031, "tags": "nda", "o'k \"?": true})),
        document("c", "doc:hidden", json!(null)),
        document("hidden", "folder:top", json!({"year": 2031})),
    ];
    world.call("/documents", json!({"documents": documents})).await;
    world
        .write(&[
            "user:* viewer doc:a",
            "user:* viewer doc:b",
            "user:* viewer doc:c",
            "folder:top parent folder:sub inherit=false",
        ])
        .await;
    let alice = world.session("alice").await;
    let found = async |filter| {
        strings(&alice.call("/retrieve", json!({"query": "plan", "filter": filter})).await["docs"], "doc_id")
            .concat()
    };

    for (filter, expected) in [
        (json!({"folders": ["folder:top"]}), "abc"),
        (json!({"folders": ["folder:sub", "folder:unknown"]}), "b"),
        (json!({"folders": ["doc:hidden"]}), ""),
        (json!({"folders": []}), ""),
        (json!({"metadata": {"tags": "nda"}}), "ab"),
        (json!({"metadata": {"tags": ["draft", "other"], "year": [2030, 2031]}}), "a"),
        (json!({"metadata": {"year": 2031}}), "b"),
        (json!({"metadata": {"year": "2031"}}), ""),
        (json!({"metadata": {"o'k \"?": true}, "folders": ["folder:top"]}), "b"),
    ] {
        assert_eq!(found(filter.clone()).await, expected, "{filter}");
    }
    world.call("/access", json!({"object": "folder:sub", "parents": ["folder:new"], "inherit": false})).await;
    assert_eq!(
        [found(json!({"folders": ["folder:top"]})).await, found(json!({"folders": ["folder:new"]})).await],
        ["ac", "b"]
    );
}

#[tokio::test]
async fn a_long_chain_of_documents_is_searched_exactly_and_stored_in_linear_room() {
    let world = World::new().await;
    let (_server, replica) = world.replica().await;
    let document = |number: usize| {
        let parent = if number == 0 { "folder:old".to_owned() } else { format!("doc:{}", number - 1) };
        json!({"id": number.to_string(), "text": if number == 199 { "needle" } else { "hay" }, "parents": [parent]})
    };
    world.call("/documents", json!({"documents": (0..200).map(document).collect::<Value>()})).await;
    world
        .write(&["user:ann viewer folder:old", "user:bob viewer folder:new", "user:cy viewer doc:100"])
        .await;
    assert_eq!(
        world.count("documents WHERE cardinality(labels) > 33 OR cardinality(ancestors) > 32").await,
        0
    );

    for (folder, other, readers) in [("old", "new", ["ann", "cy"]), ("new", "old", ["bob", "cy"])] {
        world.call("/access", json!({"object": "doc:0", "parents": [format!("folder:{folder}")]})).await;
        let (_fresh, fresh) = world.replica().await;
        for (client, user) in [&*world, &replica, &fresh]
            .into_iter()
            .flat_map(|client| ["ann", "bob", "cy"].map(|user| (client, user)))
        {
            let session = client.session(user).await;
            for (within, is_there) in [(folder, true), (other, false)] {
                let request = json!({"query": "needle", "filter": {"folders": [format!("folder:{within}")]}});
                let found = session.call("/retrieve", request).await["docs"].as_array().unwrap().len();
                assert_eq!(found, usize::from(is_there && readers.contains(&user)), "{user} in {within}");
            }
        }
    }
    assert_eq!(world.count("audit_log WHERE decision = 'deny'").await, 0, "Gate 1 passed too much");
}
