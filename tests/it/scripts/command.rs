//! `trigate scan`, which has no database in these tests.

use super::{POLICY, summary};
use crate::support::{Outcome, run, trigate};

async fn scan(name: &str, script: &[u8], arguments: &[&str], variables: &[(&str, &str)]) -> Outcome {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(if name == "-" { "input" } else { name });
    std::fs::write(&path, script).unwrap();
    let mut command = trigate();
    command.current_dir(&folder).env("DATABASE_URL", "nonsense").envs(variables.iter().copied());
    run(command.args(["scan", name]).args(arguments).stdin(std::fs::File::open(path).unwrap())).await
}

#[tokio::test]
async fn findings_are_shown_as_the_manual_shows_them() {
    let page = include_str!("../../../docs/scripts.md");
    let example = page.split("```console\n$ cat job.sh\n").nth(1).unwrap().split("```").next().unwrap();
    let (script, shown) = example.split_once("$ trigate scan job.sh\n").unwrap();
    let outcome = scan("job.sh", script.as_bytes(), &[], &[]).await;
    assert_eq!((outcome.code, outcome.stdout.as_str()), (1, shown));
}

#[tokio::test]
async fn the_exit_status_tells_allowed_from_not_and_from_misuse() {
    let policy = std::fs::canonicalize(POLICY).unwrap();
    let (policy, fetch) = (policy.to_str().unwrap(), b"curl https://example.com");
    assert_eq!(scan("-", fetch, &[], &[]).await.code, 1);
    assert_eq!(scan("-", fetch, &["--policy", policy], &[]).await.code, 0);
    assert_eq!(scan("-", fetch, &[], &[("TRIGATE_SCRIPT_POLICY", policy)]).await.code, 0);
    assert_eq!(scan("-", b"\xef\xbb\xbfprint(1)\r\n", &[], &[]).await.code, 0);

    let as_python = scan("-", fetch, &["--json", "--language", "python", "--policy", policy], &[]).await;
    assert_eq!(
        summary(&serde_json::from_str(&as_python.stdout).unwrap()),
        "NEEDS_REVIEW MEDIUM code-unanalyzable"
    );
    for (script, arguments, cause) in [
        (&b"ls"[..], &["--policy", "absent.yaml"][..], "absent.yaml"),
        (b"ls", &["--language", "perl"], "perl"),
        (&vec![b'#'; 300_000], &[], "limits.script_bytes"),
    ] {
        let outcome = scan("job", script, arguments, &[]).await;
        assert!(outcome.code == 2 && outcome.stderr.contains(cause), "{outcome:?}");
    }
}

#[tokio::test]
async fn a_scan_leaves_a_span_and_a_line_and_cannot_steer_the_terminal() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let variables = [("RUST_LOG", "debug"), ("TRIGATE_SCRIPTS__LOG_FILE", file.path().to_str().unwrap())];
    let outcome = scan("-", b"sudo \x1b[2K", &["--tool-name", "shell"], &variables).await;
    assert!(outcome.stdout.contains("sudo") && !outcome.stdout.contains('\x1b'), "{outcome:?}");
    for attribute in [
        "tool_name=\"shell\"",
        "decision=DENY",
        "risk_level=HIGH",
        "rule_id=\"tool-proc-privilege-escalation\"",
        "scan_duration_ms=",
        "sanitized=false",
        "blocked=true",
    ] {
        assert!(outcome.stderr.contains(&format!("tool.safety.{attribute}")), "{}", outcome.stderr);
    }
    assert_eq!(std::fs::read_to_string(file).unwrap().matches("\"decision\":\"DENY\"").count(), 1);
}
