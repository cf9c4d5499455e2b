//! The script guard's time on the cases, and its growth on ordinary and hostile input.
//!
//! With paths after `--`, it scans those files and folders in place of that, and counts the decisions.

#![expect(clippy::unwrap_used, reason = "a benchmark")]

#[path = "../tests/it/scripts/hostile.rs"]
mod hostile;

use std::collections::BTreeMap;
use std::hint::black_box;
use std::time::Instant;

use serde_json::Value;
use trigate::internals::{Language, Policy, Subject};

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() {
    let policy = Policy::parse(include_str!("../tests/cases/scripts/policy.yaml")).unwrap();
    let roots: Vec<String> = std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    if !roots.is_empty() {
        return survey(&policy, &roots);
    }

    println!("| Cases | Median | 99th percentile | Language detected, median |\n|---|---|---|---|");
    for (name, cases) in [
        ("given.jsonl", include_str!("../tests/cases/scripts/given.jsonl")),
        ("written.jsonl", include_str!("../tests/cases/scripts/written.jsonl")),
    ] {
        let cases: Vec<Value> = cases.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
        let micros = |told: bool| {
            let time = |case: &Value| {
                let language = told.then(|| serde_json::from_value(case["language"].clone()).unwrap());
                1e6 * seconds(&policy, case["script"].as_str().unwrap(), language, 25)
            };
            let mut times: Vec<f64> = cases.iter().map(time).collect();
            times.sort_by(f64::total_cmp);
            (times[times.len() / 2], times[times.len() * 99 / 100])
        };
        let ((median, p99), (detected, _)) = (micros(true), micros(false));
        println!("| {name} | {median:.1} µs | {p99:.0} µs | {detected:.1} µs |");
    }

    println!("\n| Input | 25 KiB | 250 KiB | Ratio |\n|---|---|---|---|");
    let ordinary = [
        (
            "ordinary Python",
            Language::Python,
            "",
            "rows = [r for r in open('a.csv') if r]\nprint(len(rows))\n",
            "",
            "",
        ),
        (
            "ordinary Bash",
            Language::Bash,
            "",
            "for f in *.log; do grep -c error \"$f\" | sort; done\n",
            "",
            "",
        ),
    ];
    for shape in ordinary.iter().chain(hostile::SHAPES) {
        let [small, large] =
            [25, 250].map(|kib| 1e3 * seconds(&policy, &hostile::script(shape, kib << 10), Some(shape.1), 3));
        println!("| {} | {small:.2} ms | {large:.1} ms | {:.1} |", shape.0, large / small);
    }
}

/// The median of so many scans.
fn seconds(policy: &Policy, script: &str, language: Option<Language>, runs: usize) -> f64 {
    let subject = Subject::Script(script.to_owned());
    let time = |_| {
        let start = Instant::now();
        black_box(subject.scan(policy, language));
        start.elapsed().as_secs_f64()
    };
    let mut times: Vec<f64> = (0..runs).map(time).collect();
    times.sort_by(f64::total_cmp);
    times[runs / 2]
}

fn survey(policy: &Policy, roots: &[String]) {
    let mut counts: BTreeMap<String, usize> = BTreeMap::new();
    for file in roots.iter().flat_map(walkdir::WalkDir::new).flatten() {
        let small = file.metadata().is_ok_and(|about| about.is_file() && about.len() <= 256 << 10);
        let Some(script) = small.then(|| std::fs::read_to_string(file.path()).ok()).flatten() else {
            continue;
        };
        let first_line = script.lines().next().filter(|line| line.starts_with("#!")).unwrap_or_default();
        let language = match file.path().extension().and_then(|extension| extension.to_str()) {
            Some("py") => Language::Python,
            _ if first_line.split([' ', '/']).any(|word| word == "sh" || word == "bash") => Language::Bash,
            _ => continue,
        };
        let report = Subject::Script(script).scan(policy, Some(language));
        let unanalyzable =
            report.findings.iter().filter(|finding| finding.rule_id == "tool-code-unanalyzable");
        let causes: BTreeMap<_, _> = unanalyzable.map(|finding| (&finding.message, finding.line)).collect();
        let mut count = |what: &str| *counts.entry(format!("{language} | {what}")).or_default() += 1;
        count("all");
        count(&report.decision.to_string());
        if !causes.is_empty() {
            count("unanalyzable");
        }
        for (cause, line) in causes {
            eprintln!("{}:{line}: {cause}", file.path().display());
            count(&format!("unanalyzable: {}", cause.split(':').next().unwrap()));
        }
    }
    for (what, count) in counts {
        println!("| {what} | {count} |");
    }
}
