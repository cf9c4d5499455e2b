//! The log's format, its view, and finding damage in it.

mod archives;
mod checkpoints;
mod console;
mod erasure;
mod feed;
mod growth;
mod holds;
mod investigations;
mod periods;
mod questions;
mod refusals;
mod replay;
mod roles;

use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use sqlx::AssertSqlSafe;

use crate::support::{Client, Outcome, World, run, trigate};

/// By the database's clock, and spelled as entries spell it.
async fn now(world: &World) -> String {
    world
        .column(r#"SELECT to_char(clock_timestamp() AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.US"Z"')"#)
        .await
        .remove(0)
}

/// Makes every kind of call. Each private string holds "hush", and each awkward id holds quotes.
async fn busy_world() -> (World, Client) {
    let world = World::new().await;
    let awkward = "a\"b\\c'd/é\u{2028}👩‍💻";
    world
        .write(&["user:hush-ann member user:hush@example.com", "user:hush@example.com viewer folder:f"])
        .await;
    world
        .write(&[format!("folder:f parent doc:{awkward} inherit=true"), "folder:f parent doc:x".to_owned()])
        .await;
    world.write(&["user:hush-bob denied doc:x expires_at=2999-01-01T00:00:00Z"]).await;
    let sides = json!([{"members": ["user:hush-ann"], "objects": []}, {"members": [], "objects": ["doc:walled", "user:hush-cy"]}]);
    world.call("/barriers", json!({"id": awkward, "sides": sides})).await;
    let document = json!({"id": "x", "title": "hush", "url": "hush", "version": "v1", "text": "hush money"});
    world.call("/documents", json!({"documents": [document]})).await;

    let ann = world.session_with(json!({"principal_id": "hush-ann", "purpose": awkward})).await;
    ann.candidates(&["x", awkward, "walled", "absent"]).await;
    ann.search("hush", 5).await;
    ann.call("/fetch", json!({"doc_id": "x"})).await;
    world.call("/documents/delete", json!({"ids": [awkward]})).await;
    let since = ann.revalidate().await["audit_seq"].clone();
    ann.call("/answer/verify", json!({"answer": "hush [x] [doc: hush now]", "since": since})).await;
    let history =
        json!([{"role": "system", "content": "hush <role> [INST]", "hide_from_ui": 1}, {"role": "hush"}]);
    ann.call("/messages/normalize", json!({"messages": history})).await;
    ann.call("/tools/scan", json!({"script": "sudo ls", "tool_name": "shell"})).await;
    world.explain("group:g", "x").await;
    world.delete(&["user:hush-bob denied doc:x"]).await;
    world.call("/barriers/delete", json!({"id": awkward})).await;
    let key = world.call("/keys", json!({"name": awkward, "scopes": ["write", "audit"]})).await;
    world.call("/keys/revoke", json!({"id": key["id"]})).await;
    ann.call("/session/close", json!({})).await;
    world
        .call("/members", json!({"group": "user:hush-di", "members": ["user:hush-ed"], "source": awkward}))
        .await;
    let sync_id = &world.call("/sync/begin", json!({"source": awkward})).await["sync_id"];
    world.call("/sync/page", json!({"sync_id": sync_id, "documents": [document]})).await;
    world.call("/sync/commit", json!({"sync_id": sync_id, "force": true})).await;
    world.call("/documents", json!({"documents": [document]})).await;
    world.call("/sources", json!({"source": awkward, "max_age_seconds": 3600})).await;
    world.get("/audit/log?principal=user:hush-ann&doc_id=x&action=cite&decision=allow&from=2000-01-01T00:00:00Z").await.ok();
    world.get("/audit/readable?principal=user:hush-stranger&at=2000-01-01T00:00:00Z").await.ok();
    let hold = json!({"name": awkward, "principal": "user:hush-ann", "from": "2000-01-01T00:00:00Z", "to": "2999-01-01T00:00:00Z"});
    world.call("/holds/release", json!({"id": world.call("/holds", hold).await["id"]})).await;
    world.get("/audit/log?subject=user:hush-ann&seq=2&actor=cli&verdict=release&gate=any&blocked=true&action=cite&decision=allow").await.ok();
    world.session_with(json!({"principal_type": "group", "principal_id": "g"})).await;
    for route in ["/users/suspend", "/users/resume"] {
        world.call(route, json!({"user": "user:hush-bob"})).await;
    }
    (world, ann)
}

fn assert_only_plain_values(value: &Value) {
    match value {
        Value::Object(fields) => {
            assert!(fields.keys().all(|key| key.is_ascii()));
            fields.values().for_each(assert_only_plain_values);
        }
        Value::Array(items) => items.iter().for_each(assert_only_plain_values),
        Value::Number(number) => assert!(number.as_u64().is_some_and(|whole| whole <= 1 << 53)),
        _ => {}
    }
}

#[track_caller]
fn assert_first_bad(outcome: &Outcome, seq: i64, what: &str) {
    assert_eq!(
        (outcome.code, outcome.stdout.lines().next()),
        (1, Some(&*format!("first bad seq: {seq}"))),
        "{what}: {outcome:?}"
    );
}

/// Does what the database's owner can: `statements`, and then every hash and total anew, so that the chain is whole.
pub async fn forge(world: &World, statements: &str) {
    world
        .execute(&format!(
            "ALTER TABLE audit_entries DISABLE TRIGGER append_only; ALTER TABLE audit_checkpoints DISABLE TRIGGER append_only;
             {statements};
             DO $$ DECLARE e audit_entries; last bytea := decode(repeat('00', 32), 'hex'); BEGIN
                 FOR e IN SELECT * FROM audit_entries WHERE tenant = 'default' ORDER BY seq LOOP
                     UPDATE audit_entries SET prev_hash = last, hash = sha256(last || convert_to(body, 'UTF8'))
                     WHERE (tenant, seq) = (e.tenant, e.seq) RETURNING hash INTO last;
                 END LOOP;
                 UPDATE audit_heads SET (seq, hash, allows, denies) = (e.seq, last, e.allows, e.denies) WHERE tenant = 'default';
             END $$"
        ))
        .await;
}

fn json_lines(text: &str) -> Vec<Value> {
    text.split_terminator('\n').map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Writes a file that lasts as long as the database does, and returns its path.
fn save(world: &World, name: &str, text: &str) -> String {
    let path = world.database.data_dir.path().join(name);
    std::fs::write(&path, text).unwrap();
    path.to_str().unwrap().to_owned()
}

#[tokio::test]
async fn an_export_is_a_chain_of_canonical_json_without_names_or_text() {
    let (world, _) = busy_world().await;
    let export = world.command(&["audit", "export"]).await.stdout;
    assert!(!export.contains("hush"));

    let bodies = world.column("SELECT body FROM audit_entries ORDER BY seq").await;
    assert_eq!(export.split_terminator('\n').count(), bodies.len());
    let mut previous = [0; 32];
    for ((line, body), seq) in export.split_terminator('\n').zip(&bodies).zip(1..) {
        let line: Value = serde_json::from_str(line).unwrap();
        assert_eq!(serde_json_canonicalizer::to_string(&line["entry"]).unwrap(), *body);
        assert_eq!(
            json!([line["prev_hash"], line["entry"]["seq"], line["entry"]["v"]]),
            json!([
                hex::encode(previous),
                seq,
                1 + u8::from(
                    ["writers_track", r#""context":{"#, "asked_about", "change_holds", "of_gate"]
                        .iter()
                        .any(|new| body.contains(new))
                )
            ])
        );
        previous = Sha256::new().chain_update(previous).chain_update(body).finalize().into();
        assert_eq!(line["hash"], hex::encode(previous));
        assert_only_plain_values(&line["entry"]);
    }
    let verified = world.command(&["audit", "verify"]).await;
    assert_eq!(
        verified.stdout,
        format!("ok: {} entries\nlast hash: {}\n", bodies.len(), hex::encode(previous))
    );
}

#[tokio::test]
async fn the_view_has_every_step_with_its_names_resolved() {
    let (world, ann) = busy_world().await;
    let actions =
        world.column("SELECT string_agg(DISTINCT action, ' ' ORDER BY action) FROM audit_log").await;
    let every_action = "barrier_delete barrier_write begin_sync cite context_hold document_delete document_keep \
         document_write evict explain hold_place hold_release key_create key_revoke list_replace log_read normalize recall retrieve scan session_close \
         session_create source_write tuple_delete tuple_write user_resume user_suspend writers_track";
    assert_eq!(actions, [every_action]);
    assert_eq!(world.count("audit_log AS row WHERE row::text LIKE '%user:~%'").await, 0);
    assert_eq!(world.count("audit_log WHERE detail -> 'sides' -> 0 -> 'members' ? 'user:hush-ann'").await, 1);
    assert_eq!(world.count("audit_log WHERE gate IS NOT NULL AND object_id IS NULL").await, 0);
    assert_eq!(world.column("SELECT subject FROM audit_log WHERE action = 'explain'").await, ["group:g"]);

    let admin = world.get("/keys?name=TRIGATE_ADMIN_KEY").await.ok()["items"][0]["id"].clone();
    let in_session = format!(
        "SELECT DISTINCT principal || ' ' || actor FROM audit_log WHERE session_id = '{}'",
        ann.session_id
    );
    assert_eq!(world.column(&in_session).await, [format!("user:hush-ann {}", admin.as_str().unwrap())]);

    let reply = world.post("/barriers/delete", json!({"id": "any"})).await;
    let logged = world
        .column(&format!("SELECT request_id FROM audit_log WHERE seq = {}", reply.body["audit_seq"]))
        .await;
    assert_eq!(logged, [reply.headers["x-request-id"].to_str().unwrap()]);
}

#[tokio::test]
async fn look_ups_by_principal_session_and_document_read_only_their_entries() {
    let world = World::new().await;
    let mut sessions = Vec::new();
    for user in 0..40 {
        sessions.push(world.session(&format!("u{user}")).await);
    }
    futures_util::future::join_all(sessions.iter().enumerate().map(async |(user, session)| {
        for call in 0..25 {
            session.candidates(&[format!("d{user}-{call}"), format!("e{user}-{call}")]).await;
        }
    }))
    .await;
    world.execute("VACUUM ANALYZE").await;

    for (filter, index, rows) in [
        (
            "principal = 'user:u7' AND ts > now() - interval '1 day'".to_owned(),
            "audit_entries_by_principal",
            51,
        ),
        (format!("session_id = '{}'", sessions[7].session_id), "audit_entries_by_session", 51),
        ("object_id = 'd7-7'".to_owned(), "audit_entries_by_document", 1),
        ("tenant = 'default' AND object_id IN ('d7-7', 'e8-8')".to_owned(), "audit_entries_by_document", 2),
    ] {
        let plan = world.column(&format!("EXPLAIN SELECT * FROM audit_log WHERE {filter}")).await.join("\n");
        assert!(plan.contains(index) && !plan.contains("Seq Scan on audit_entries"), "{plan}");
        assert_eq!(world.count(&format!("audit_log WHERE {filter}")).await, rows);
    }
}

#[tokio::test]
async fn a_row_in_the_side_table_cannot_rename_what_is_not_a_person() {
    let (world, _) = busy_world().await;
    world.execute("INSERT INTO audit_names VALUES ('default', 'folder:f', 'folder:forged'), ('default', 'doc:walled', 'doc:forged')").await;
    assert_eq!(world.count("audit_log AS row WHERE row::text LIKE '%forged%'").await, 0);
}

#[tokio::test]
async fn the_table_refuses_to_be_changed() {
    let world = World::new().await;
    for statement in
        ["UPDATE audit_entries SET body = body", "DELETE FROM audit_entries", "TRUNCATE audit_entries"]
    {
        let error = sqlx::raw_sql(AssertSqlSafe(statement)).execute(&world.sql).await.unwrap_err();
        assert!(error.to_string().contains("append-only"), "{error}");
    }
}

#[tokio::test]
async fn every_kind_of_damage_is_found_at_its_seq() {
    let (world, _) = busy_world().await;
    let seq_of = async |filter: &str| -> i64 {
        world.column(&format!("SELECT min(seq)::text FROM audit_log WHERE {filter}")).await[0]
            .parse()
            .unwrap()
    };
    let (at, last) = (seq_of("action = 'retrieve'").await, seq_of("action = 'user_resume'").await);
    let edits = [
        ("tenant", "'other'"),
        ("seq", "1000"),
        ("seq", "-1"),
        ("ts", "ts + interval '1 microsecond'"),
        ("ts", "'infinity'"),
        ("principal", "NULL"),
        ("session_id", "gen_random_uuid()"),
        ("document_keys", "document_keys[2:]"),
        ("document_keys", "'{NULL}'"),
        ("kinds", "'retrieve:allow'"),
        ("allows", "allows + 1"),
        ("denies", "0"),
        ("blocked_scripts", "1"),
        ("alters_access", "true"),
        ("prev_hash", "hash"),
        ("prev_hash", "''"),
        ("hash", "prev_hash"),
        ("body", "replace(body, 'deny', 'allow')"),
        ("body", "body || ' '"),
    ];
    let columns =
        "SELECT column_name::text FROM information_schema.columns WHERE table_name = 'audit_entries'";
    assert!(
        world.column(columns).await.iter().all(|column| edits.iter().any(|(edited, _)| edited == column))
    );

    let edit = |(column, value), seq| {
        (format!("UPDATE audit_entries SET {column} = {value} WHERE seq = {seq}"), seq)
    };
    let mut damages: Vec<(String, i64)> = edits.map(|change| edit(change, at)).into();
    let copy = |seq: i64, to: i64| {
        format!(
            "INSERT INTO audit_entries SELECT tenant, {to}, ts, allows, denies, blocked_scripts, principal, session_id, kinds,
                 document_keys, alters_access, hash,                 sha256(hash || convert_to(forged, 'UTF8')), forged
             FROM saved_entries, replace(body, '\"seq\":{seq}', '\"seq\":{to}') AS forged WHERE seq = {seq}"
        )
    };
    let make_room = format!(
        "UPDATE audit_entries SET seq = -seq WHERE seq >= {at}; UPDATE audit_entries SET seq = 1 - seq WHERE seq < 0"
    );
    damages.extend([
        (format!("DELETE FROM audit_entries WHERE seq = {at}"), at),
        ("DELETE FROM audit_entries WHERE seq = 1".to_owned(), 1),
        (format!("DELETE FROM audit_entries WHERE seq >= {last} - 1"), last - 1),
        (
            format!("{make_room}; INSERT INTO audit_entries SELECT * FROM saved_entries WHERE seq = {at}"),
            at + 1,
        ),
        (copy(last, last + 1), last + 1),
        (copy(1, 0), 0),
        ("UPDATE audit_heads SET hash = sha256('')".to_owned(), last),
        (
            "UPDATE audit_names SET name = 'user:eve' WHERE name = 'user:hush-bob'".to_owned(),
            seq_of("subject = 'user:hush-bob'").await,
        ),
        (
            "DELETE FROM audit_names WHERE name = 'user:hush-ann'".to_owned(),
            seq_of("subject = 'user:hush-ann'").await,
        ),
        (
            "UPDATE audit_names SET name = 'group:h' WHERE name = 'group:g'".to_owned(),
            seq_of("principal = 'group:g'").await,
        ),
        (
            "UPDATE audit_names SET name = logged, salt = NULL WHERE name = 'user:hush-bob'".to_owned(),
            seq_of("subject = 'user:hush-bob'").await,
        ),
        ("UPDATE audit_heads SET denies = 0".to_owned(), last),
        ("DELETE FROM audit_documents WHERE doc_id = 'absent'".to_owned(), at),
    ]);

    let tables = ["entries", "heads", "names", "documents"];
    world.execute("ALTER TABLE audit_entries DISABLE TRIGGER append_only").await;
    world
        .execute(&tables.map(|table| format!("CREATE TABLE saved_{table} AS TABLE audit_{table}")).join(";"))
        .await;
    let restore = tables
        .map(|table| format!("DELETE FROM audit_{table}; INSERT INTO audit_{table} TABLE saved_{table}"))
        .join(";");
    for (damage, seq) in damages {
        world.execute(&damage).await;
        assert_first_bad(&world.command(&["audit", "verify"]).await, seq, &damage);
        world.execute(&restore).await;
    }
    world.assert_log_verifies().await;
}

#[tokio::test]
async fn an_entry_of_a_later_format_asks_for_an_upgrade_and_is_not_called_damage() {
    let (world, _) = busy_world().await;
    forge(&world, r#"UPDATE audit_entries SET body = replace(body, '"v":1}', '"v":3,"w":0}') WHERE seq = 3"#)
        .await;
    for command in ["verify", "replay"] {
        let outcome = world.command(&["audit", command]).await;
        assert!(outcome.code == 2 && outcome.stderr.contains("upgrade trigate"), "{outcome:?}");
    }
}

#[tokio::test]
async fn an_export_verifies_with_no_database_however_it_was_reformatted() {
    let (world, _) = busy_world().await;
    let export = world.command(&["audit", "export"]).await.stdout;
    let lines: Vec<&str> = export.split_terminator('\n').collect();
    let folder = tempfile::tempdir().unwrap();
    let verify = async |text: String| {
        std::fs::write(folder.path().join("log.jsonl"), text).unwrap();
        run(trigate().current_dir(&folder).args(["audit", "verify", "--file", "log.jsonl"])).await
    };

    let reformatted = format!(
        "\u{feff}{}\r\n",
        export.replace('\n', "\r\n").replace("\":", "\": ").replace('é', "\\u00e9")
    );
    for text in [export.clone(), reformatted] {
        assert_eq!(verify(text).await.code, 0);
    }
    let with_line_4 = |new: &[&str]| [&lines[..3], new, &lines[4..]].concat().join("\n");
    for (what, text, seq) in [
        ("edited", with_line_4(&[&lines[3].replace("denied", "viewer")]), 4),
        ("a key repeated", with_line_4(&[&lines[3].replace("{\"actor\"", "{\"records\":[],\"actor\"")]), 4),
        ("deleted", with_line_4(&[]), 4),
        ("cut short", with_line_4(&[&lines[3][..50]]), 4),
        ("inserted", with_line_4(&[lines[3], lines[3]]), 5),
    ] {
        assert_first_bad(&verify(text).await, seq, what);
    }
    assert_eq!(verify(String::new()).await.code, 2);
}

#[tokio::test]
async fn an_entry_stays_bounded_however_long_the_paths() {
    let world = World::new().await;
    let level = |number: usize| format!("folder:{number:0500}");
    let ids: Vec<String> = (0..300).map(|number| format!("d{number}")).collect();
    let mut tuples: Vec<String> =
        (0..100).map(|number| format!("{} parent {}", level(number), level(number + 1))).collect();
    tuples.extend(ids.iter().map(|id| format!("{} parent doc:{id}", level(100))));
    tuples.push(format!("user:a viewer {}", level(0)));
    world.write(&tuples).await;

    assert_eq!(world.session("a").await.readable(&ids).await, ids);
    assert_eq!(world.count("audit_entries WHERE length(body) > 9 << 20").await, 0);
    assert_eq!(
        world
            .column("SELECT reason_path FROM audit_log WHERE action = 'retrieve' AND object_id = 'd299'")
            .await,
        ["granted (path omitted)"]
    );
    world.assert_log_verifies().await;
}

#[tokio::test]
async fn verifying_and_exporting_need_only_select() {
    let (world, _) = busy_world().await;
    let role = format!("auditor_{}", uuid::Uuid::new_v4().simple());
    world
        .execute(&format!("CREATE ROLE {role} LOGIN; GRANT SELECT ON ALL TABLES IN SCHEMA public TO {role}"))
        .await;
    let url = world.database.url.replacen("//trigate@", &format!("//{role}@"), 1);
    for (arguments, code) in
        [(["audit", "verify"].as_slice(), 0), (&["audit", "export"], 0), (&["tenants", "create", "x"], 2)]
    {
        assert_eq!(
            run(trigate().env("DATABASE_URL", &url).args(arguments)).await.code,
            code,
            "{arguments:?}"
        );
    }
}
