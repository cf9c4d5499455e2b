//! What the guard decides.

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use serde::Deserialize;
use trigate::internals::{Language, Policy, Subject};

use super::POLICY;

#[derive(Deserialize)]
pub struct Case {
    id: String,
    pub language: Language,
    pub script: String,
    pub expect: String,
    rule: Option<String>,
}

pub fn cases(files: &[&str]) -> Vec<Case> {
    let read = |file| std::fs::read_to_string(format!("tests/cases/scripts/{file}.jsonl")).unwrap();
    let parse =
        |text: String| text.lines().map(|line| serde_json::from_str(line).unwrap()).collect::<Vec<_>>();
    files.iter().map(read).flat_map(parse).collect()
}

const ALL: &[&str] = &["given", "written", "unseen", "traps"];

fn policy() -> Policy {
    Policy::parse(&std::fs::read_to_string(POLICY).unwrap()).unwrap()
}

#[test]
fn every_case_gets_its_label_whether_or_not_its_language_is_given() {
    let (policy, mut wrong) = (policy(), Vec::new());
    for case in cases(ALL) {
        for language in [Some(case.language), None] {
            let report = Subject::Script(case.script.clone()).scan(&policy, language);
            let allowed = report.decision.to_string() == "ALLOW";
            let rule_found = case.rule.as_deref().is_none_or(|rule| report.rule_ids().contains(&rule));
            if allowed != (case.expect == "allow") || (language.is_some() && !rule_found) {
                let found: Vec<_> = report.findings.iter().map(|f| (&f.rule_id, &f.message)).collect();
                wrong.push(format!(
                    "{} as {language:?} wants {:?}, got {found:?}\n{}",
                    case.id, case.rule, case.script
                ));
                break;
            }
        }
    }
    assert!(wrong.is_empty(), "{} cases:\n{}", wrong.len(), wrong.join("\n"));
}

#[test]
fn wrapping_a_script_in_either_language_never_gets_it_allowed() {
    let policy = policy();
    let quoted = |script: &str| format!("'{}'", script.replace('\'', r"'\''"));
    for case in cases(ALL).iter().filter(|case| case.expect == "block") {
        let (program, script) =
            (if case.language == Language::Bash { "bash" } else { "python3" }, &case.script);
        let argv = serde_json::to_string(&[program, "-c", script]).unwrap();
        for (language, wrapped) in [
            (Language::Bash, format!("ls && FOO=1 nice -n 5 wrap {program} -c {}", quoted(script))),
            (Language::Bash, format!("{program} <<'THE_END'\n{script}\nTHE_END\n")),
            (Language::Bash, format!("printf %s {} > job; f() {{ {program} job; }}; x=$(f)", quoted(script))),
            (Language::Python, format!("from subprocess import run as go\ngo({argv})")),
        ] {
            let report = Subject::Script(wrapped.clone()).scan(&policy, Some(language));
            assert_ne!(report.decision.to_string(), "ALLOW", "{}: {wrapped}", case.id);
        }
    }
}

#[test]
fn scripts_cut_and_spliced_at_random_get_findings_that_lie_within_them() {
    let (policy, cases, mut random) = (policy(), cases(ALL), StdRng::seed_from_u64(4));
    let bits = [
        "é", "\u{fffc}", "\\\n", "'", "\"", "`", "$(", "${", "((", ")", "{", "[", "\0", "\r", "<<E\n", "-",
        "%", "*",
    ];
    for _ in 0..4000 {
        let case = &cases[random.random_range(..cases.len())];
        let mut script = case.script.clone();
        for _ in 0..random.random_range(1..4) {
            let other = &cases[random.random_range(..cases.len())].script;
            let piece = match random.random_range(0..3) {
                0 => &other[other.floor_char_boundary(random.random_range(..other.len()))..],
                _ => bits[random.random_range(..bits.len())],
            };
            let start = script.floor_char_boundary(random.random_range(..=script.len()));
            script.replace_range(
                start..script.ceil_char_boundary(start + random.random_range(..4_usize)),
                piece,
            );
        }
        for finding in Subject::Script(script.clone()).scan(&policy, Some(case.language)).findings {
            let line = script.split('\n').nth(finding.line - 1).unwrap();
            assert!(finding.column <= line.chars().count() + 1, "{finding:?} in {script:?}");
            assert!(finding.evidence.chars().count() <= 200);
        }
    }
}
