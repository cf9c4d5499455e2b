//! The tenant's policy: writing it, and what it changes in a scan.

use serde_json::{Value, json};

use crate::audit::forge;
use crate::scripts::summary;
use crate::support::{Client, Outcome, World, run, trigate};

const DELETED: &str = "DENY HIGH fs-recursive-delete";
const UNKNOWN: &str = "NEEDS_REVIEW MEDIUM code-unanalyzable";
const ALLOWED: &str = "ALLOW NONE";

/// Text is a custom tool's input, and anything else a function's arguments.
async fn scan(client: &Client, tool: &str, input: Value) -> Value {
    let field = if input.is_string() { "script" } else { "arguments" };
    client.call("/tools/scan", json!({"tool_name": tool, field: input})).await
}

async fn check(yaml: &[u8]) -> Outcome {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, yaml).unwrap();
    run(trigate().env("DATABASE_URL", "nonsense").args(["policy", "check"]).arg(file.path())).await
}

#[tokio::test]
async fn only_an_admin_replaces_or_reads_it_and_only_for_their_tenant() {
    let world = World::new().await;
    assert_eq!(world.get("/policy").await.ok(), json!({}));
    for policy in
        [json!({"models": ["gpt-*"], "tools": {"a": {"scan": {}}}}), json!({"builtin_tools": false})]
    {
        world.call("/policy", policy.clone()).await;
        assert_eq!(world.get("/policy").await.ok(), policy);
    }
    for client in [world.key(&["sessions", "internal"]).await, world.session("ann").await] {
        assert_eq!(
            [client.get("/policy").await.status, client.post("/policy", json!({})).await.status],
            [403; 2]
        );
    }

    let file = world.database.data_dir.path().join("policy.yaml");
    std::fs::write(&file, "models: []").unwrap();
    world.output(&["tenants", "create", "other"]).await;
    world.output(&["policy", "apply", file.to_str().unwrap(), "--tenant", "other"]).await;
    assert_eq!(world.count("policies WHERE tenant = 'other'").await, 1);
    assert_eq!(world.get("/policy").await.ok(), json!({"builtin_tools": false}));
    world.assert_log_verifies().await;
}

#[tokio::test]
async fn a_new_policy_says_which_rules_it_drops() {
    let world = World::new().await;
    let mail = json!({"recipients": ["$.to"], "on_block": "ask"});
    let first =
        json!({"tools": {"mail": mail, "shell": {"scan": {}}}, "outbound": {"domains": ["example.com"]}});
    assert_eq!(world.call("/policy", first.clone()).await["dropped"], json!([]));

    let file = world.database.data_dir.path().join("policy.yaml");
    std::fs::write(&file, world.output(&["policy", "show"]).await).unwrap();
    let second = json!({"tools": {"mail": {"on_block": "log"}}, "alerts": {"denials": 5}});
    assert_eq!(
        world.call("/policy", second).await["dropped"],
        json!(["outbound", "tools.mail.recipients", "tools.shell"])
    );

    let applied = world.command(&["policy", "apply", file.to_str().unwrap()]).await;
    assert!(applied.stderr.contains("the old policy had `alerts`"), "{applied:?}");
    assert_eq!(world.get("/policy").await.ok()["tools"], first["tools"]);
}

#[tokio::test]
async fn a_wrong_policy_names_its_field_and_changes_nothing() {
    let world = World::new().await;
    let deep = format!("$[?{}@{}]", "(".repeat(120), ")".repeat(119));
    for (policy, field) in [
        (json!({"tool": {}}), "tool"),
        (json!({"models": "gpt-*"}), "models"),
        (json!({"models": null}), "models"),
        (json!({"models": [""]}), "models[0]"),
        (json!({"tools": {"a": {"on_block": "warn"}}}), "tools.a.on_block"),
        (json!({"tools": {"a": {"scan": {"command": "bash"}}}}), "tools.a.scan"),
        (json!({"tools": {"a": {"scan": {"$.command": "perl"}}}}), "tools.a.scan"),
        (json!({"tools": {"a": {"scan": {deep: "bash"}}}}), "tools.a.scan"),
    ] {
        let problem = world.post("/policy", policy).await.problem();
        assert!(problem.starts_with(&format!("422 invalid_input {field}")), "{problem}");
    }
    assert_eq!(world.count("policies").await, 0);
}

#[tokio::test]
async fn a_file_is_read_as_people_save_it_or_refused_with_the_cause() {
    let yaml = "# café\r\nmodels: [4.10]\r\nbuiltin_tools: no\r\ntools:\r\n  # shell: {}\r\n";
    let utf16 = format!("\u{feff}{yaml}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [yaml.into(), format!("\u{feff}{yaml}").into_bytes(), utf16] {
        let outcome = check(&bytes).await;
        let read = serde_json::from_str::<Value>(&outcome.stdout).ok();
        assert_eq!(read, Some(json!({"builtin_tools": false, "models": ["4.10"]})), "{outcome:?}");
    }
    for (yaml, cause) in [
        ("# nothing yet", "it is empty"),
        ("models:\n  # - gpt-*\n", "write `[]` to allow no model"),
        ("tools:\n  *: {on_block: log}", "needs quotes"),
        ("tools:\n  a: {}\n  a: {}", "line 3"),
        ("tools:\n  a: {on_block: LOG}", "expected one of `refuse`, `ask`, `log` at line 2"),
        ("tools:\n  a: {scan: {command: bash}}", "such as `$.command` at line 2"),
    ] {
        let outcome = check(yaml.as_bytes()).await;
        assert!(outcome.code == 1 && outcome.stderr.contains(cause), "{yaml}: {outcome:?}");
    }
}

#[tokio::test]
async fn the_manuals_files_can_be_applied() {
    let world = World::new().await;
    let file = world.database.data_dir.path().join("policy.yaml");
    let examples = include_str!("../../docs/policy.md").split("```yaml\n").skip(1);
    let mut applied = Vec::new();
    for example in examples.map(|rest| rest.split("```").next().unwrap()) {
        std::fs::write(&file, example).unwrap();
        world.output(&["policy", "apply", file.to_str().unwrap()]).await;
        let checked: Value = serde_json::from_str(&check(example.as_bytes()).await.stdout).unwrap();
        assert_eq!(world.get("/policy").await.ok(), checked);
        applied.push(checked);
    }
    assert_eq!(applied[0]["tools"]["terminal"]["scan"], json!({"$.input": "bash"}));
}

#[tokio::test]
async fn declared_paths_say_what_is_code_in_a_call_and_in_a_script_that_makes_it() {
    let world = World::new().await;
    let tools = json!({
        "terminal": {"scan": {"$.input": "bash"}},
        "ci_*": {"scan": {"$.steps[?@.kind == 'sh'].run": "bash", "$.setup": "python"}},
        "ci_notes": {"scan": {}},
        "apply_patch": {"on_block": "refuse"},
    });
    world.call("/policy", json!({"tools": tools})).await;
    let delete = "rm -rf /srv";
    for (tool, input, expected) in [
        ("terminal", json!({"input": delete}), DELETED),
        ("terminal", json!({"input": ["rm", "-rf", "/srv"]}), DELETED),
        ("terminal", json!({"input": "rm", "args": ["-rf", "/srv"]}), DELETED),
        ("terminal", json!({"input": "ls", "command": delete}), ALLOWED),
        ("terminal", json!({"input": "E42 (paper jam)"}), UNKNOWN),
        ("terminal", json!(delete), DELETED),
        ("ci_run", json!({"steps": [{"kind": "sh", "run": "ls"}, {"kind": "sh", "run": delete}]}), DELETED),
        ("ci_run", json!({"steps": [{"kind": "note", "run": delete}]}), ALLOWED),
        ("ci_run", json!({"setup": "import shutil; shutil.rmtree('/srv')"}), DELETED),
        ("ci_notes", json!({"setup": delete, "command": delete}), ALLOWED),
        ("apply_patch", json!(format!("*** Begin Patch\n {delete}\n*** End Patch")), ALLOWED),
        ("other", json!({"input": delete}), ALLOWED),
        ("other", json!({"command": delete}), DELETED),
    ] {
        let script = json!(format!("const r = await tools.{tool}({input}); text(r)"));
        assert_eq!(summary(&scan(&world, "exec", script).await), expected, "in a script, {tool} {input}");
        assert_eq!(summary(&scan(&world, tool, input.clone()).await), expected, "{tool} {input}");
    }
    for input in [json!(delete), json!({"command": delete})] {
        assert_eq!(summary(&scan(&world, "apply_patch", input).await), DELETED);
    }
    for (call, expected) in [
        ("terminal({input: 'ls', options: load('x')})", ALLOWED),
        ("terminal({input: load('x')})", UNKNOWN),
        ("terminal(load('x'))", UNKNOWN),
        ("ci_run({steps: load('x')})", UNKNOWN),
        ("ci_run({steps: [{kind: load('x'), run: 'ls'}]})", UNKNOWN),
        ("ci_notes(load('x'))", ALLOWED),
    ] {
        assert_eq!(summary(&scan(&world, "exec", json!(format!("tools.{call}"))).await), expected, "{call}");
    }
}

#[tokio::test]
async fn a_declared_language_is_the_only_one_that_counts() {
    let world = World::new().await;
    let patch = json!("const patch = `\n rm -rf /srv\n`\ntext(await tools.apply_patch(patch))");
    for (language, script, before, after) in
        [("javascript", patch, DELETED, ALLOWED), ("python", json!("print(1)"), UNKNOWN, ALLOWED)]
    {
        world.call("/policy", json!({})).await;
        assert_eq!(summary(&scan(&world, "exec", script.clone()).await), before);
        world.call("/policy", json!({"tools": {"exec": {"scan": {"$": language}}}})).await;
        assert_eq!(summary(&scan(&world, "exec", script).await), after);
    }
}

#[tokio::test]
async fn log_lets_a_call_through_and_replay_holds_that_to_the_policy() {
    let mut world = World::new().await;
    let written = world.call("/policy", json!({"tools": {"shell": {"on_block": "log"}}})).await;
    let outcome = |scan: &Value| json!([scan["decision"], scan["intercepted"], scan.get("log_only")]);
    let logged = scan(&world, "shell", json!("sudo ls")).await;
    assert_eq!(outcome(&logged), json!(["DENY", false, true]));
    assert_eq!(outcome(&scan(&world, "shell", json!("ls")).await), json!(["ALLOW", false, null]));
    for (tool, input) in [("other", "sudo ls"), ("exec", "tools.shell('sudo ls')")] {
        assert_eq!(outcome(&scan(&world, tool, json!(input)).await), json!(["DENY", true, null]));
    }
    let rows = "SELECT concat_ws(' ', decision, detail -> 'intercepted', detail -> 'log_only') FROM audit_log
        WHERE action = 'scan' ORDER BY seq";
    assert_eq!(world.column(rows).await, ["DENY false true", "ALLOW false", "DENY true", "DENY true"]);
    world.call("/policy", json!({})).await;
    world.assert_log_verifies().await;

    world.server.stop().await;
    let edit = r#"UPDATE audit_entries SET body = replace(body, '"log"', '"refuse"')"#;
    forge(&world, &format!("{edit} WHERE seq = {}", written["audit_seq"])).await;
    world.output(&["audit", "verify"]).await;
    let found = world.command(&["audit", "replay"]).await;
    let says = |what: &str| found.stdout.contains(what);
    assert!(found.code == 1 && says("did not say so") && says(&logged["audit_seq"].to_string()), "{found:?}");
}

#[tokio::test]
async fn a_change_holds_at_once_on_another_replica() {
    let world = World::new().await;
    let (_server, replica) = world.replica().await;
    let script = json!("tools.shell({cmd: 'sudo ls'})");
    for (rules, is_stopped) in [(json!({"scan": {}}), false), (json!({}), true), (json!({"scan": {}}), false)]
    {
        world.call("/policy", json!({"tools": {"shell": rules}})).await;
        assert_eq!(scan(&replica, "exec", script.clone()).await["intercepted"], is_stopped);
    }
    for (on_block, is_stopped) in [("log", false), ("refuse", true)] {
        world.call("/policy", json!({"tools": {"shell": {"on_block": on_block}}})).await;
        assert_eq!(scan(&replica, "shell", json!("sudo ls")).await["intercepted"], is_stopped);
    }

    let large = json!({"tool_name": "save", "arguments": {"code": "#".repeat(300_000)}});
    assert_eq!(replica.post("/tools/scan", large.clone()).await.problem(), "422 over_limit arguments");
    world.call("/policy", json!({"tools": {"save": {"scan": {}}}})).await;
    assert_eq!(summary(&replica.call("/tools/scan", large).await), ALLOWED);
    world.assert_log_verifies().await;
}

#[tokio::test]
async fn replay_finds_a_policy_that_was_changed_by_sql() {
    let world = World::new().await;
    world.call("/policy", json!({"models": ["a"]})).await;
    for (change, only_in_tables) in [
        (
            r#"UPDATE policies SET policy = '{"models":["b"]}'"#,
            "only in the tables: the policy {\"models\":[\"b\"]}\n",
        ),
        ("DELETE FROM policies", ""),
    ] {
        world.execute(change).await;
        let found = world.command(&["audit", "replay"]).await;
        let expected = format!(
            "the live tables differ from the log\n{only_in_tables}only in the log: the policy {{\"models\":[\"a\"]}}\n"
        );
        assert_eq!((found.code, found.stdout), (1, expected));
    }
}
