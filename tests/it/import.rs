//! `trigate import`.

use std::fmt::Write;

use serde_json::json;
use tempfile::TempDir;

use crate::support::{Outcome, World, run, strings};

fn folder(files: &[(&str, &[u8])]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, bytes).unwrap();
    }
    folder
}

async fn import(world: &World, folder: &TempDir, arguments: &[&str]) -> Outcome {
    run(world.database.trigate().current_dir(folder).arg("import").args(arguments)).await
}

#[tokio::test]
async fn files_become_documents_inside_their_folders() {
    let world = World::new().await;
    let utf16: Vec<u8> = "\u{feff}Café budget".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let files = folder(&[
        ("docs/top.TXT", b"Travel budget\n=============\n\nText."),
        ("docs/legal/nda.md", b"---\nkey: value\n---\n# The *NDA* budget\n"),
        ("docs/legal/old/wide.txt", &utf16),
        ("docs/legal/latin1.txt", b"budget\ncaf\xe9"),
        ("docs/.git/hidden.txt", b"budget"),
        ("docs/photo.png", b"budget"),
        ("outside.txt", b"budget"),
        ("tuples.csv", b"subject,relation,object\nuser:ann,viewer,folder:legal\nuser:root,viewer,folder:.\n"),
    ]);
    std::os::unix::fs::symlink("../outside.txt", files.path().join("docs/link.txt")).unwrap();

    let outcome = import(&world, &files, &["docs", "--tuples", "tuples.csv"]).await;
    assert_eq!((outcome.code, outcome.stdout.as_str()), (1, "Imported documents: 3. Tuples: 2.\n"));
    assert!(outcome.stderr.contains("latin1.txt: line 2 is not valid UTF-8"), "{outcome:?}");
    let listed = &world.get("/documents").await.ok()["items"];
    assert_eq!(strings(listed, "id"), ["legal/nda.md", "legal/old/wide.txt", "top.TXT"]);
    assert_eq!(strings(listed, "title"), ["The NDA budget", "wide", "Travel budget"]);
    let ann = world.session("ann").await;
    assert_eq!(
        (ann.search("budget", 10).await.len(), world.session("root").await.search("budget", 10).await.len()),
        (2, 3)
    );
    assert_eq!(ann.call("/fetch", json!({"doc_id": "legal/old/wide.txt"})).await["text"], "Café budget");
}

#[tokio::test]
async fn importing_again_does_not_widen_access() {
    let world = World::new().await;
    let files = folder(&[("hr/pay.txt", b"text")]);
    assert_eq!(import(&world, &files, &[".", "--prefix", "wiki/"]).await.code, 0);
    world.write(&["user:* viewer folder:wiki"]).await;
    assert!(world.explain("user:a", "wiki/hr/pay.txt").await.starts_with("granted"));

    world.write(&["folder:wiki parent folder:wiki/hr inherit=false"]).await;
    assert_eq!(import(&world, &files, &[".", "--prefix", "wiki"]).await.code, 0);
    assert_eq!(world.explain("user:a", "wiki/hr/pay.txt").await, "no grant");
}

#[tokio::test]
async fn a_bad_permissions_file_imports_nothing() {
    let world = World::new().await;
    let files = folder(&[
        ("a.txt", b"text"),
        ("t.csv", b"subject,relation,object\nuser:a,viewer,doc:a.txt\nuser:b,deny,doc:a.txt\n"),
    ]);
    let outcome = import(&world, &files, &[".", "--tuples", "t.csv"]).await;
    assert!(
        outcome.code == 2 && outcome.stderr.contains("t.csv: line 3: unknown relation `deny`"),
        "{outcome:?}"
    );
    assert_eq!(world.count("nodes").await, 0);
}

#[tokio::test]
async fn a_very_large_change_is_logged_in_pages_that_a_running_server_follows() {
    let world = World::new().await;
    let mut csv = "subject,relation,object\n".to_owned();
    for number in 0..20_001 {
        writeln!(csv, "user:a,viewer,doc:{number}").unwrap();
    }
    assert_eq!(import(&world, &folder(&[("t.csv", csv.as_bytes())]), &["--tuples", "t.csv"]).await.code, 0);

    let shapes = "SELECT json_build_array(e -> 'page', e -> 'pages', json_array_length(e -> 'records'))::text
         FROM audit_entries, CAST(body AS json) AS e WHERE alters_access ORDER BY seq";
    assert_eq!(world.column(shapes).await, ["[1, null, 10000]", "[2, null, 10000]", "[null, 2, 1]"]);
    let ids = ["0", "10000", "20000"];
    assert_eq!(world.session("a").await.readable(&ids).await, ids);
    world.assert_log_verifies().await;
}
