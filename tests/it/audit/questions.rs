//! What an auditor asks, by REST and by command.

use serde_json::{Value, json};

use super::{busy_world, json_lines};
use crate::support::{Client, World};

/// Every item of a list, a few at a time.
async fn all_pages(client: &Client, path: &str, limit: usize) -> Vec<Value> {
    let (mut items, mut cursor) = (Vec::new(), String::new());
    loop {
        let page = client.get(&format!("{path}&limit={limit}{cursor}")).await.ok();
        items.extend(page["items"].as_array().unwrap().iter().cloned());
        let Some(next) = page["next_cursor"].as_str() else { return items };
        cursor = format!("&cursor={next}");
    }
}

/// These fields of each item, with spaces between them.
fn spell(items: &[Value], fields: &[&str]) -> Vec<String> {
    let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    items
        .iter()
        .map(|item| fields.iter().map(|&field| text(&item[field])).collect::<Vec<_>>().join(" "))
        .collect()
}

async fn time_of(world: &World, reply: &Value) -> String {
    world
        .column(&format!("SELECT body::json ->> 'ts' FROM audit_entries WHERE seq = {}", reply["audit_seq"]))
        .await
        .remove(0)
}

#[tokio::test]
async fn a_search_gives_the_rows_of_the_view_whatever_the_filter_order_and_page() {
    let (world, ann) = busy_world().await;
    let time = time_of(&world, &json!({"audit_seq": 10})).await;
    for (query, condition) in [
        ("", "true"),
        ("principal=user:hush-ann", "principal = 'user:hush-ann'"),
        ("principal=group:g", "principal = 'group:g'"),
        ("doc_id=x", "object_id = 'x'"),
        ("session_id=SESSION&decision=deny", "session_id = 'SESSION' AND decision = 'deny'"),
        ("action=tuple_write", "action = 'tuple_write'"),
        ("action=begin_sync", "action = 'begin_sync'"),
        ("decision=allow&to=TIME", "decision = 'allow' AND ts < 'TIME'"),
        ("gate=any&decision=allow", "gate IS NOT NULL AND decision = 'allow'"),
        ("gate=3", "gate = 3"),
        ("seq=7", "seq = 7"),
        ("actor=cli", "actor = 'cli'"),
        ("blocked=true", "detail -> 'intercepted' = 'true'"),
        ("action=explain&subject=group:g", "action = 'explain'"),
        ("decision=DENY", "decision = 'DENY'"),
        ("from=TIME", "ts >= 'TIME'"),
        (
            "principal=user:hush-ann&doc_id=x&action=retrieve",
            "(principal, object_id, action) = ('user:hush-ann', 'x', 'retrieve')",
        ),
    ] {
        let [query, condition] =
            [query, condition].map(|text| text.replace("SESSION", &ann.session_id).replace("TIME", &time));
        for (order, direction, limit) in [("oldest", "ASC", 3), ("newest", "DESC", 7)] {
            let rows = world.column(&format!(
                r#"SELECT (to_jsonb(row) - 'tenant' || jsonb_build_object('ts', to_char(ts AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.US"Z"')))::text
                   FROM audit_log AS row WHERE {condition} ORDER BY seq {direction}, position"#
            )).await;
            let rows = json_lines(&rows.join("\n"));
            assert!(!rows.is_empty(), "{query}");
            assert_eq!(
                all_pages(&world, &format!("/audit/log?{query}&order={order}"), limit).await,
                rows,
                "{query}"
            );
        }
    }

    let rows = all_pages(&world, "/audit/log?principal=user:hush-ann", 100).await;
    let streamed = world.get("/audit/log?principal=user:hush-ann&format=jsonl").await;
    assert!(streamed.headers.contains_key("x-audit-seq"));
    assert_eq!(json_lines(streamed.ok().as_str().unwrap()), rows);
    assert_eq!(json_lines(&world.output(&["audit", "search", "--principal", "user:hush-ann"]).await), rows);
    for (query, field) in [
        ("action=retreive", "action"),
        ("decision=Allow", "decision"),
        ("cursor=00", "cursor"),
        ("format=csv&limit=1", "format"),
    ] {
        assert_eq!(
            world.get(&format!("/audit/log?{query}")).await.problem(),
            format!("422 invalid_input {field}")
        );
    }
}

#[tokio::test]
async fn a_search_goes_on_through_more_entries_than_are_found_at_once() {
    let world = World::new().await;
    let ann = world.session("ann").await;
    for _ in 0..11 {
        futures_util::future::join_all((0..50).map(|_| ann.candidates(&["x"]))).await;
    }
    let expected =
        world.column("SELECT seq::text FROM audit_log AS row WHERE object_id = 'x' ORDER BY row.seq").await;
    for filter in [["--doc-id", "x"], ["--decision", "deny"]] {
        let rows = json_lines(&world.output(&[["audit", "search"], filter].concat()).await);
        assert_eq!(spell(&rows, &["seq"]), expected);
    }
    assert_eq!(world.output(&["audit", "export"]).await.lines().count(), 552);
}

#[tokio::test]
async fn who_could_read_is_answered_as_of_any_time() {
    let world = World::new().await;
    let tuples = [
        "user:ann member group:g",
        "user:bob member group:g",
        "group:g viewer folder:f",
        "folder:f parent doc:x",
    ];
    let first = time_of(&world, &world.write(&tuples).await).await;
    let second = time_of(
        &world,
        &world
            .write(&["user:bob denied folder:f", "agent:indexer viewer doc:x", "user:ann owner doc:y"])
            .await,
    )
    .await;
    world.delete(&["user:ann member group:g"]).await;
    world.write(&["user:* viewer doc:x"]).await;

    let readers = async |at: &str| all_pages(&world, &format!("/audit/readers?doc_id=x{at}"), 1).await;
    assert_eq!(readers("&at=2000-01-01T00:00:00Z").await, [] as [Value; 0]);
    let then = readers(&format!("&at={first}")).await;
    assert_eq!(spell(&then, &["principal"]), ["user:ann", "user:bob"]);
    assert_eq!(
        then[1]["reason_path"],
        "granted: user:bob -member-> group:g -viewer-> folder:f -parent-> doc:x"
    );
    assert_eq!(json_lines(&world.output(&["audit", "readers", "x", "--at", &first]).await), then);
    assert_eq!(
        spell(&readers(&format!("&at={second}")).await, &["principal"]),
        ["agent:indexer", "user:ann"]
    );
    assert_eq!(spell(&readers("").await, &["principal"]), ["agent:indexer", "user:*", "user:ann"]);

    for (user, at, expected) in [
        ("user:ann", &first, ["x"].as_slice()),
        ("user:ann", &second, &["x", "y"]),
        ("user:bob", &second, &[]),
    ] {
        let readable = all_pages(&world, &format!("/audit/readable?principal={user}&at={at}"), 1).await;
        assert_eq!(spell(&readable, &["doc_id"]), expected);
        assert_eq!(json_lines(&world.output(&["audit", "readable", user, "--at", at]).await), readable);
    }
}

#[tokio::test]
async fn who_did_see_a_document_comes_with_its_version_and_the_answers_that_rest_on_it() {
    let world = World::new().await;
    world.write(&["user:ann viewer doc:x", "user:bob viewer doc:x"]).await;
    for (user, version, answer) in
        [("ann", "draft", "So [x]."), ("bob", "final", "So."), ("eve", "final", "So [doc:x].")]
    {
        world
            .call("/documents", json!({"documents": [{"id": "x", "version": version, "text": version}]}))
            .await;
        let session = world.session(user).await;
        session.candidates(&["x"]).await;
        session.call("/answer/verify", json!({"answer": answer})).await;
        world.delete(&[&format!("user:{user} viewer doc:x")]).await;
        session.call("/answer/verify", json!({"answer": answer})).await;
    }
    let seen = all_pages(&world, "/audit/seen?doc_id=x", 1).await;
    assert_eq!(
        spell(&seen, &["principal", "event", "revision", "version", "cited"]),
        [
            "user:ann served 1 draft null",
            "user:ann answer null null true",
            "user:bob served 2 final null",
            "user:bob answer null null false"
        ]
    );
    assert_eq!(
        json_lines(&world.output(&["audit", "seen", "x", "--principal", "user:bob"]).await),
        seen[2..]
    );
}

#[tokio::test]
async fn csv_has_every_row_and_no_formula() {
    let world = World::new().await;
    let ids = ["=1+1", "@SUM(A1)", "a,\"b\";-2", "é"];
    world.session("ann").await.candidates(&ids).await;
    let printed = world.output(&["audit", "export", "--format", "csv", "--action", "retrieve"]).await;
    let streamed = world.get("/audit/log?format=csv&action=retrieve").await;
    assert_eq!(streamed.headers["content-type"], "text/csv; charset=utf-8");
    assert_eq!(
        streamed.ok().as_str().unwrap().trim_start_matches('\u{feff}'),
        printed.strip_prefix('\u{feff}').unwrap()
    );

    let mut table = csv::Reader::from_reader(printed.as_bytes());
    let row = world.get("/audit/log?limit=1").await.ok()["items"][0].take();
    assert!(table.headers().unwrap().iter().eq(row.as_object().unwrap().keys()));
    let cells: Vec<String> = table.records().map(|record| record.unwrap()[7].to_owned()).collect();
    assert_eq!(cells, ["'=1+1", "'@SUM(A1)", "a,\"b\";'-2", "é"]);
}

#[tokio::test]
async fn reading_the_log_is_logged_and_stays_within_the_tenant() {
    let (world, _) = busy_world().await;
    world.output(&["tenants", "create", "other"]).await;
    let key =
        world.output(&["keys", "create", "--tenant", "other", "--name", "k", "--scopes", "audit"]).await;
    let auditor = world.with_secret(key.trim());
    for path in ["log?doc_id=x", "readers?doc_id=x", "readable?principal=user:hush-ann", "seen?doc_id=x"] {
        let page = auditor.get(&format!("/audit/{path}")).await.ok();
        assert_eq!(page["items"], json!([]), "{path}");
    }
    for path in ["export", "log?format=csv", "overview"] {
        assert!(!auditor.get(&format!("/audit/{path}")).await.ok().to_string().contains("retrieve"));
    }
    assert_eq!(auditor.call("/audit/verify", json!({})).await["entries"], 9);
    let asked = "SELECT concat_ws(' ', detail ->> 'question', object_id, subject) FROM audit_log WHERE action = 'log_read'";
    assert_eq!(
        world.column(&format!("{asked} AND tenant = 'other' ORDER BY seq")).await,
        ["search x", "readers x", "readable", "seen x", "export", "export", "overview", "verify"]
    );
    assert_eq!(
        world.column(&format!("{asked} AND tenant = 'default' ORDER BY seq")).await,
        ["search x user:hush-ann", "readable", "search"]
    );
}

#[tokio::test]
async fn the_overview_counts_what_the_view_holds() {
    let (world, _) = busy_world().await;
    for hours in [1, 24, 24 * 365] {
        let overview = world.get(&format!("/audit/overview?hours={hours}")).await.ok();
        for (total, condition) in [
            ("allows", "gate IS NOT NULL AND decision = 'allow'"),
            ("denies", "gate IS NOT NULL AND decision = 'deny'"),
            ("blocked_scripts", "detail ->> 'intercepted' = 'true'"),
        ] {
            let sum: u64 = overview["buckets"]
                .as_array()
                .unwrap()
                .iter()
                .map(|bucket| bucket[total].as_u64().unwrap())
                .sum();
            assert!(
                sum > 0 && sum == world.count(&format!("audit_log WHERE {condition}")).await as u64,
                "{total}"
            );
        }
        assert_eq!(
            json!([overview["chain"]["seq"], overview["sources"][0]["stale"]]),
            json!([overview["audit_seq"], false])
        );
    }
}
