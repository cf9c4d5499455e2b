//! Who could read over a period, what is wide open, and what a change would do. Each must agree with the questions about an instant.

use std::collections::BTreeSet;

use rand::prelude::*;
use serde_json::{Value, json};

use super::now;
use crate::support::{World, knob, strings, tuple};

const USERS: [&str; 4] = ["user:a", "user:b", "user:c", "user:d"];
const DOCS: [&str; 3] = ["x", "y", "z"];

/// A route, its body, and the same as a preview takes it.
fn random_change(rng: &mut StdRng, written: &mut Vec<String>) -> (&'static str, Value, Value) {
    let mut pick = |among: &[&'static str]| *among.choose(rng).unwrap();
    let (user, doc, group) = (pick(&USERS), pick(&DOCS), pick(&["group:g", "group:h"]));
    let (subject, object) = (
        pick(&[user, user, group, group, "user:*"]),
        pick(&["folder:f", "folder:e", "doc:x", "doc:y", "doc:z"]),
    );
    let same = |route, body: Value| (route, body.clone(), body);
    let new = match rng.random_range(0..28) {
        0..6 => format!("{subject} viewer {object}"),
        6..9 => format!("{user} member {group}"),
        9 => "group:g member group:h".to_owned(),
        10..13 => format!("folder:{} parent doc:{doc}", ["f", "e"].choose(rng).unwrap()),
        13 => "folder:e parent folder:f".to_owned(),
        14 => format!(
            "{} {} {object}",
            [user, group].choose(rng).unwrap(),
            ["denied", "allowlisted"].choose(rng).unwrap()
        ),
        15 => return ("/users/suspend", json!({"user": user}), json!({"suspend": [user]})),
        16 | 20 => return ("/users/resume", json!({"user": user}), json!({"resume": [user]})),
        17 => {
            let barrier = json!({"id": "wall", "sides": [{"members": [group], "objects": []}, {"members": [], "objects": [object]}]});
            return ("/barriers", barrier.clone(), json!({"barriers": [barrier]}));
        }
        18 | 21 => return ("/barriers/delete", json!({"id": "wall"}), json!({"delete_barriers": ["wall"]})),
        19 => {
            let members = json!({"group": group, "members": [user]});
            return ("/members", members.clone(), json!({"members": [members]}));
        }
        _ if written.is_empty() => format!("{subject} viewer {object}"),
        _ => {
            return same(
                "/tuples",
                json!({"deletes": [tuple(written.swap_remove(rng.random_range(0..written.len())))]}),
            );
        }
    };
    written.push(new.clone());
    same("/tuples", json!({"writes": [tuple(new)]}))
}

/// Each user with each document that they may read now, by the gates' own rule.
async fn pairs(world: &World) -> BTreeSet<(String, String)> {
    let mut pairs = BTreeSet::new();
    for (user, doc) in USERS.into_iter().flat_map(|user| DOCS.map(|doc| (user, doc))) {
        if world.explain(user, doc).await.starts_with("granted") {
            pairs.insert((user.to_owned(), doc.to_owned()));
        }
    }
    pairs
}

/// Of pages of two.
async fn all_rows(world: &World, question: &str) -> Vec<Value> {
    let (mut rows, mut cursor) = (Vec::new(), String::new());
    loop {
        let page = world.get(&format!("/audit/{question}&limit=2{cursor}")).await.ok();
        rows.extend(page["items"].as_array().unwrap().clone());
        let Some(next) = page["next_cursor"].as_str() else { return rows };
        cursor = format!("&cursor={next}");
    }
}

#[tokio::test]
async fn periods_previews_and_exposure_agree_with_the_gates_over_random_changes() {
    let (world, mut rng) = (World::new().await, StdRng::seed_from_u64(knob("MODEL_SEED", 7)));
    world.write(&USERS.map(|user| format!("{user} member group:staff"))).await;
    world.write(&["group:staff viewer doc:x", "group:staff viewer folder:f"]).await;
    world.store(&DOCS.map(|doc| (doc, "Text."))).await;
    let (mut history, mut written) = (vec![(now(&world).await, pairs(&world).await)], Vec::new());
    for _ in 0..90 {
        let (route, body, proposal) = random_change(&mut rng, &mut written);
        let (preview, mut foretold) =
            (world.call("/audit/preview", proposal).await, history.last().unwrap().1.clone());
        for change in preview["changes"].as_array().unwrap() {
            let list = |field: &str| serde_json::from_value::<Vec<String>>(change[field].clone()).unwrap();
            for pair in list("users")
                .into_iter()
                .filter(|user| user != "user:*")
                .flat_map(|user| list("documents").into_iter().map(move |doc| (user.clone(), doc)))
            {
                assert!(
                    if change["effect"] == "gain" { foretold.insert(pair) } else { foretold.remove(&pair) },
                    "{preview}"
                );
            }
        }
        world.call(route, body.clone()).await;
        let readable = pairs(&world).await;
        assert_eq!(foretold, readable, "{route} {body}");

        let exposure = world.get("/audit/exposure").await.ok();
        for (list, count) in [("documents", "readers"), ("readers", "documents")] {
            let counts: Vec<u64> =
                exposure[list].as_array().unwrap().iter().map(|item| item[count].as_u64().unwrap()).collect();
            assert_eq!(counts.iter().sum::<u64>(), readable.len() as u64, "{exposure}");
        }
        history.push((now(&world).await, readable));
    }

    let from = &history[10].0;
    let (mut by_document, mut by_user) = (Vec::new(), Vec::new());
    for doc in DOCS {
        let rows = all_rows(&world, &format!("readers?doc_id={doc}&from={from}")).await;
        by_document.extend(
            rows.into_iter()
                .filter(|row| USERS.contains(&row["principal"].as_str().unwrap()))
                .map(|row| ((row["principal"].as_str().unwrap().to_owned(), doc.to_owned()), row)),
        );
    }
    for user in USERS {
        let rows = all_rows(&world, &format!("readable?principal={user}&from={from}")).await;
        by_user.extend(
            rows.into_iter().map(|row| ((user.to_owned(), row["doc_id"].as_str().unwrap().to_owned()), row)),
        );
    }
    let ended = by_user.iter().filter(|(_, row)| row["to"].is_string()).count();
    assert!(ended > 10, "only {ended} ended");
    for (at, readable) in &history[10..] {
        for spans in [&by_document, &by_user] {
            let open = spans.iter().filter(|(_, row)| {
                row["from"].as_str().unwrap() <= &**at && row["to"].as_str().is_none_or(|to| &**at < to)
            });
            assert_eq!(open.map(|(pair, _)| pair.clone()).collect::<BTreeSet<_>>(), *readable, "at {at}");
        }
    }
}

#[tokio::test]
async fn a_period_ends_where_a_grant_expires_and_is_exported_with_its_versions() {
    let world = World::new().await;
    let write = async |version: &str| {
        world
            .call("/documents", json!({"documents": [{"id": "plan", "text": version, "version": version}]}))
            .await
    };
    write("=v1").await;
    let from = now(&world).await;
    let end = world.column(r#"SELECT to_char((now() + interval '3 seconds') AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.US"Z"')"#).await.remove(0);
    world
        .write(&[format!("user:ann viewer doc:plan expires_at={end}"), "user:bob viewer doc:plan".to_owned()])
        .await;
    world.execute(&format!("SELECT pg_sleep_until('{end}')")).await;
    write("v2").await;
    write("v3").await;

    let rows = world.get(&format!("/audit/readers?doc_id=plan&from={from}")).await.ok()["items"].take();
    assert_eq!(strings(&rows, "principal"), ["user:ann", "user:bob"]);
    assert_eq!((&rows[0]["to"], rows[0].get("last_revision"), rows[1].get("to")), (&json!(end), None, None));
    let csv = world.get(&format!("/audit/readable?principal=user:bob&from={from}&format=csv")).await.body;
    let due = format!(
        "\u{feff}doc_id,from,to,revision,version,last_revision,last_version,reason_path\r\n\"plan\",{},,1,\"'=v1\",3,\"v3\",\"granted: user:bob -viewer-> doc:plan\"\r\n",
        rows[1]["from"]
    );
    assert_eq!(csv, due);
    assert_eq!(
        world.output(&["audit", "readable", "user:bob", "--from", &from, "--format", "csv"]).await,
        due
    );
    assert_eq!(
        world.get(&format!("/audit/readers?doc_id=plan&from={from}&at={from}")).await.problem(),
        "422 invalid_input at"
    );
}
