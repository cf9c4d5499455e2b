//! Imports point one way, the deciding code is pure, and the boundary's few powerful names stay where they belong.

use std::path::Path;

/// From the bottom up. A module may name only those before it.
const MODULES: &str = "types access messages scripts policy audit gates platform store local_db sequencer auth search \
                       ingest sessions evidence files connectors services agent http cli";
const LAST_PURE: &str = "gates";
const IMPURE: [&str; 8] =
    ["axum", "tokio", "async ", "std::fs", "std::io", "std::net", "SystemTime", "::now()"];

/// Each name, and the only places that may use it.
const CONFINED: [(&str, &[&str]); 7] = [
    ("sqlx::", &["store/"]),
    ("batch::lock", &["sequencer/locked.rs", "sequencer/large_change.rs"]),
    ("batch::begin_large_change", &["sequencer/large_change.rs"]),
    ("commit::commit(", &["sequencer/batch.rs"]),
    ("HeadLock(tenant.", &["store/batch.rs"]),
    ("Caller::authenticated", &["auth/"]),
    ("InSession::new", &["auth/", "sessions/"]),
];

/// Each source file's path under `src`, and its text.
fn sources() -> Vec<(String, String)> {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let files = walkdir::WalkDir::new(&source).into_iter().map(|entry| entry.unwrap().into_path());
    let read = |file: std::path::PathBuf| {
        (file.strip_prefix(&source).unwrap().display().to_string(), std::fs::read_to_string(file).unwrap())
    };
    files.filter(|file| file.extension().is_some_and(|extension| extension == "rs")).map(read).collect()
}

#[test]
fn each_module_names_only_what_its_layer_may() {
    let modules: Vec<&str> = MODULES.split_whitespace().collect();
    let place = |module: &str| modules.iter().position(|&known| known == module).unwrap();
    for (path, text) in sources().into_iter().filter(|(path, _)| !["lib.rs", "main.rs"].contains(&&**path)) {
        let module = path.split(['/', '.']).next().unwrap();
        let mut forbidden: Vec<_> =
            modules[place(module) + 1..].iter().map(|above| format!("crate::{above}")).collect();
        forbidden.push("crate::{".to_owned());
        if place(module) <= place(LAST_PURE) {
            forbidden.extend(IMPURE.map(String::from));
        }
        if ["http", "agent"].contains(&module) {
            forbidden.push("crate::store".to_owned());
        }
        for name in forbidden {
            assert!(!text.contains(&name), "{path} names `{name}`");
        }
    }
}

#[test]
fn only_the_sequencer_takes_the_lock_and_only_auth_makes_a_caller() {
    let sources = sources();
    for (name, places) in CONFINED {
        let users: Vec<_> =
            sources.iter().filter(|(_, text)| text.contains(name)).map(|(path, _)| path).collect();
        assert!(!users.is_empty(), "nothing names `{name}` any more");
        for path in users {
            assert!(places.iter().any(|place| path.starts_with(place)), "{path} names `{name}`");
        }
    }
}

#[test]
fn the_boundary_that_the_manual_lists_stays_small() {
    let page = include_str!("../../docs/architecture.md");
    let section = page.split("\n## ").find(|section| section.starts_with("The security boundary")).unwrap();
    let table: String = section.lines().filter(|line| line.starts_with('|')).collect();
    let sources = sources();
    let lines = |name: &str| {
        let (_, text) =
            sources.iter().find(|(path, _)| path == name).unwrap_or_else(|| panic!("there is no {name}"));
        text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines().count()
    };
    let total: usize = table.split('`').filter(|name| name.contains(".rs")).map(lines).sum();
    assert!(total < 7300, "{total} lines");
    for (path, _) in sources.iter().filter(|(path, _)| path.starts_with("sequencer/")) {
        assert!(section.contains(&format!("`{path}`")), "the manual does not place {path}");
    }
}
