//! Tool calls with no policy: plain words in arguments, and JavaScript that calls other tools.

use serde_json::{Value, json};

use super::summary;
use crate::support::World;

/// `expect` is a decision, or `allow` or `block`.
async fn assert_labels(file: &str, request: impl Fn(&Value) -> Value) {
    let (world, mut wrong) = (World::new().await, Vec::new());
    let cases = std::fs::read_to_string(format!("tests/cases/scripts/{file}.jsonl")).unwrap();
    for case in cases.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        let scan = world.call("/tools/scan", request(&case["text"])).await;
        let outcome = if scan["intercepted"] == true { "block" } else { "allow" };
        if case["expect"] != scan["decision"] && case["expect"] != outcome {
            wrong.push(format!("{case} got {}: {}", summary(&scan), scan["findings"][0]["message"]));
        }
    }
    assert!(wrong.is_empty(), "{} cases:\n{}", wrong.len(), wrong.join("\n"));
    assert!(world.count("audit_log WHERE action = 'scan'").await > 100);
    assert_eq!(world.count("audit_entries WHERE body::jsonb ->> 'v' <> '1'").await, 0);
    assert!(world.count("audit_entries WHERE body::jsonb ->> 'v' = '1'").await > 100);
}

fn exec(script: &str) -> Value {
    json!({"tool_name": "exec", "script": script})
}

#[tokio::test]
async fn plain_words_pass_and_code_does_not() {
    assert_labels("words", |text| json!({"tool_name": "room", "arguments": {"command": text}})).await;
}

#[tokio::test]
async fn a_script_that_calls_tools_is_judged_by_its_calls() {
    assert_labels("exec", |text| exec(text.as_str().unwrap())).await;
}

#[tokio::test]
async fn words_are_no_excuse_where_code_is_expected() {
    let world = World::new().await;
    for request in [
        json!({"script": "E42 (paper jam)"}),
        json!({"tool_name": "t", "arguments": {"code": "E42 (paper jam)"}, "language": "bash"}),
    ] {
        assert_eq!(
            summary(&world.call("/tools/scan", request).await),
            "NEEDS_REVIEW MEDIUM code-unanalyzable"
        );
    }
}

#[tokio::test]
async fn a_finding_points_into_the_argument_or_else_into_the_script() {
    let world = World::new().await;
    let script =
        "text(1);\ntools.exec_command({cmd: 'cd a; su\\x64o ls'});\n  tools.exec_command({cmd: load('x')})";
    let scan = world.call("/tools/scan", exec(script)).await;
    let place =
        |at: usize| json!(["language", "field", "line", "column"].map(|it| &scan["findings"][at][it]));
    assert_eq!([place(0), place(1)], [json!(["javascript", null, 3, 3]), json!(["bash", "cmd", 1, 7])]);
}

#[tokio::test]
async fn under_another_name_only_a_call_on_tools_makes_it_javascript() {
    let world = World::new().await;
    for (script, expected) in [
        ("const r = await tools.exec_command({cmd: 'ls'}); text(r)", "ALLOW"),
        ("text(await tools.exec_command({cmd: 'r\\x6d -rf /srv'}))", "DENY"),
        ("text(await tools['exec_command']({cmd: 'ls'}))", "NEEDS_REVIEW"),
        ("tools = ['saw']\nprint(tools)", "ALLOW"),
        ("tools = ['saw']\ntools.append('axe')\nprint(tools)", "ALLOW"),
        ("print(itertools.count(1))", "ALLOW"),
    ] {
        let scan = world.call("/tools/scan", json!({"tool_name": "run", "script": script})).await;
        assert_eq!(scan["decision"], expected, "{script}");
    }
}

#[tokio::test]
async fn a_large_patch_passes_whatever_its_brackets() {
    let world = World::new().await;
    let lines = "+if (a[0] / 2) { f(((('x' \\${y} $z\n".repeat(5000);
    for patch in [json!(lines).to_string(), format!("`{lines}`")] {
        let scan = world.call("/tools/scan", exec(&format!("text(await tools.apply_patch({patch}))"))).await;
        assert_eq!(summary(&scan), "ALLOW NONE");
    }
}

#[tokio::test]
async fn deep_and_costly_scripts_are_answered_and_hide_nothing() {
    let world = World::new().await;
    let openings =
        ["(", "[", "{", "!", "a=>", "(a=", "({a=", "`${", "new ", "a?", "a=", "a.b(", "if(a)", "1+", "0**"];
    let disguises = ["", "/`/;", "a/'/'/1;", "<!-- `\n", "//\u{2028}", "`${'`'}`;", "#!`\n", "`$`;"];
    let mut scripts = Vec::new();
    for opening in openings {
        // The deepest that is parsed lies among these.
        for times in [390, 490, 650, 980, 1970, 40_000] {
            scripts.push(opening.repeat(times) + "1");
        }
    }
    scripts.extend(disguises.map(|start| format!("{start}{}`", "(".repeat(200_000))));
    scripts.push(format!("text({}1{})", "[".repeat(980), "]".repeat(980)));
    let doubling = |pair: &str| {
        let steps = (1..35).map(|n| format!("a{n} = {}", pair.replace('a', &format!("a{}", n - 1))));
        format!("const a0 = 'ls;', {}; tools.run({{cmd: a34}})", steps.collect::<Vec<_>>().join(","))
    };
    scripts.extend([doubling("a + a"), doubling("[a, a]")]);
    for script in scripts {
        let scan =
            world.call("/tools/scan", exec(&format!("{script};tools.run({{cmd: 'su\\x64o ls'}})"))).await;
        assert_eq!(scan["intercepted"], true, "{script:.40}");
    }
}
