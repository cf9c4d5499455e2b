//! `trigate import`.

use std::fmt::Write;

use serde_json::json;
use tempfile::TempDir;

use crate::support::{Outcome, World, run, strings, trigate};

pub fn folder(files: &[(&str, &[u8])]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, bytes).unwrap();
    }
    folder
}

pub async fn import(world: &World, folder: &TempDir, arguments: &[&str]) -> Outcome {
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
    assert_eq!(
        (outcome.code, outcome.stdout.as_str()),
        (1, "Documents: 3 written, 0 unchanged. Tuples: 7 written, 0 unchanged.\n")
    );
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
async fn importing_rows_again_takes_back_grants_and_lifts_no_restriction_that_it_did_not_write() {
    let world = World::new().await;
    let row = |readers: &[&str]| {
        let access: Vec<_> =
            readers.iter().map(|name| json!({"subject": name, "relation": "viewer"})).collect();
        json!({"id": "x", "text": "text", "parents": ["folder:f"], "access": access}).to_string()
    };
    let files = folder(&[
        ("1.jsonl", row(&["user:a", "user:b"]).as_bytes()),
        ("2.jsonl", row(&["user:a"]).as_bytes()),
    ]);
    import(&world, &files, &["--documents", "1.jsonl"]).await;
    world
        .write(&["user:a denied doc:x", "folder:f parent doc:x inherit=false", "user:b viewer folder:f"])
        .await;
    let rehearsed = import(&world, &files, &["--documents", "2.jsonl", "--dry-run"]).await.stdout;
    assert_eq!(
        rehearsed,
        "Documents: 0 to write, 1 unchanged. Tuples: 0 to write, 2 unchanged, 1 to remove.\n"
    );
    let done = import(&world, &files, &["--documents", "2.jsonl"]).await.stdout;
    assert_eq!(done, "Documents: 0 written, 1 unchanged. Tuples: 0 written, 2 unchanged, 1 removed.\n");
    assert!(world.explain("user:a", "x").await.starts_with("denied"));
    assert_eq!(world.explain("user:b", "x").await, "no grant");
}

#[tokio::test]
async fn a_cell_is_not_taken_for_a_header_nor_nonsense_for_an_address() {
    let world = World::new().await;
    let files = folder(&[("d.csv", b"id;title;text\na;ID;name, id, and more\nb;Two;text\n")]);
    assert!(
        import(&world, &files, &["--documents", "d.csv"]).await.stdout.starts_with("Documents: 2 written")
    );
    for (column, cell) in
        [("email", "a@x.com; b@x.com"), ("email", "Ann <a@x.com>"), ("email", "n/a"), ("user", "group:g")]
    {
        let files = folder(&[("m.csv", format!("group,{column}\nlegal,{cell}\n").as_bytes())]);
        let refusal = import(&world, &files, &["--members", "m.csv"]).await;
        assert!(
            refusal.code == 2 && refusal.stderr.contains(&format!("line 2: {column}: `{cell}`")),
            "{refusal:?}"
        );
    }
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

/// A PDF file with a title, and one line on each page.
fn pdf(title: &str, pages: &[&str]) -> Vec<u8> {
    let kids: Vec<String> = (0..pages.len()).map(|page| format!("{} 0 R", 5 + 2 * page)).collect();
    let mut objects = vec![
        "<< /Type /Catalog /Pages 2 0 R >>".to_owned(),
        format!(
            "<< /Type /Pages /Kids [{}] /Count {} /MediaBox [0 0 600 800] >>",
            kids.join(" "),
            pages.len()
        ),
        "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding >>".to_owned(),
        format!("<< /Title ({title}) >>"),
    ];
    for text in pages {
        let (stream, next) = (format!("BT /F 12 Tf 50 700 Td ({text}) Tj ET"), objects.len() + 2);
        objects.push(format!(
            "<< /Type /Page /Parent 2 0 R /Resources << /Font << /F 3 0 R >> >> /Contents {next} 0 R >>"
        ));
        objects.push(format!("<< /Length {} >>\nstream\n{stream}\nendstream", stream.len()));
    }
    let (mut file, mut table) = ("%PDF-1.4\n".to_owned(), "0000000000 65535 f \n".to_owned());
    for (object, number) in objects.iter().zip(1..) {
        writeln!(table, "{:010} 00000 n ", file.len()).unwrap();
        writeln!(file, "{number} 0 obj\n{object}\nendobj").unwrap();
    }
    let (size, start) = (objects.len() + 1, file.len());
    format!("{file}xref\n0 {size}\n{table}trailer\n<< /Size {size} /Root 1 0 R /Info 4 0 R >>\nstartxref\n{start}\n%%EOF").into()
}

#[tokio::test]
async fn html_and_pdf_give_titles_and_pages_and_an_unreadable_file_is_reported() {
    let world = World::new().await;
    let report = pdf("Annual report", &["Welcome.", "", "The budget doubled."]);
    let files = folder(&[
        ("page.htm", b"<title>The &quot;plan&quot;</title><p>Our <b>budget</b>.<script>budget()</script>"),
        ("report.pdf", &report),
        ("cut.pdf", &report[..200]),
        ("garbled.pdf", &pdf("Garbled", &[r"\001\002\003\004\201\215"])),
        ("scan.pdf", &pdf("Scan", &[""])),
    ]);
    let outcome = import(&world, &files, &["."]).await;
    assert_eq!(outcome.code, 1);
    for expected in [
        "cut.pdf: it cannot be read",
        "garbled.pdf: its text is not plausible",
        "scan.pdf: it has no text",
        "nobody can read: 2 (page.htm, report.pdf)",
    ] {
        assert!(outcome.stderr.contains(expected), "{expected}: {outcome:?}");
    }

    world.write(&["user:* viewer folder:."]).await;
    let found =
        world.session("a").await.call("/retrieve", json!({"query": "budget doubled"})).await["docs"].take();
    assert_eq!(strings(&found, "title"), ["Annual report", "The \"plan\""]);
    assert_eq!(
        (&found[0]["passages"][0]["page"], &found[1]["passages"][0]["text"]),
        (&json!(3), &json!("Our budget."))
    );
}

#[tokio::test]
async fn rows_of_documents_tuples_and_memberships_go_in_and_a_rerun_skips_them() {
    let world = World::new().await;
    let sheet = "\u{feff}Documents, Q3\r\n\r\nID;Title;Text;Parent;Metadata.Team\r\nx;Café;\"A plan;\r\ntwo lines\";folder:f;legal\r\nx;Again;;;\r\n";
    let lines = br#"{"id": "y", "chunks": [{"text": "A plan.", "vector": [1, 0]}], "access": [{"subject": "group:none", "relation": "viewer"}]}
        {"id": "z", "txet": "A plan."}
        {"id": "w", "chunks": [{"text": "A plan.", "vector": [1, 0, 0]}]}"#;
    let files = folder(&[
        ("d.csv", &sheet.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>()),
        ("d.jsonl", lines),
        ("m.csv", b"Group\tEmail\tExpires at\nlegal\tAnn@Example.com\t01/02/2999\n"),
        ("t.jsonl", br#"{"subject": "group:legal", "relation": "viewer", "object": "folder:f"}"#),
    ]);
    let all = ["--documents", "d.csv", "--documents", "d.jsonl", "--tuples", "t.jsonl", "--members", "m.csv"];
    let ambiguous = import(&world, &files, &all).await;
    assert!(
        ambiguous.code == 2 && ambiguous.stderr.contains("m.csv: line 2: expires_at: `01/02/2999` may be"),
        "{ambiguous:?}"
    );

    let all = [&all[..], &["--date-order", "dmy"]].concat();
    let entries = world.count("audit_entries").await;
    let rehearsed = import(&world, &files, &[&all[..], &["--dry-run"]].concat()).await;
    assert_eq!(rehearsed.stdout, "Documents: 3 to write, 0 unchanged. Tuples: 4 to write, 0 unchanged.\n");
    assert!(rehearsed.stderr.contains("nobody can read: 2 (y, w)"), "{rehearsed:?}");
    assert_eq!((world.count("audit_entries").await, world.count("chunks").await), (entries, 0));

    let first = import(&world, &files, &all).await;
    assert_eq!(
        (first.code, first.stdout.as_str()),
        (1, "Documents: 2 written, 0 unchanged. Tuples: 4 written, 0 unchanged.\n")
    );
    for expected in [
        "d.csv: line 6: the id `x` comes twice",
        "d.jsonl: line 2: txet: unknown field",
        "d.jsonl: line 3: a vector has 3",
        "nobody can read: 1 (y)",
    ] {
        assert!(first.stderr.contains(expected), "{expected}: {first:?}");
    }
    let query = json!({"query": "plan", "filter": {"metadata": {"Team": "legal"}}});
    let found = world.session("ann@example.com").await.call("/retrieve", query).await["docs"].take();
    assert_eq!(
        (&found[0]["title"], &found[0]["passages"][0]["text"]),
        (&json!("Café"), &json!("A plan;\ntwo lines"))
    );

    assert_eq!(
        import(&world, &files, &all).await.stdout,
        "Documents: 0 written, 2 unchanged. Tuples: 0 written, 4 unchanged.\n"
    );
    assert_eq!(world.count("audit_log WHERE action IN ('document_write', 'tuple_write')").await, 6);
}

#[tokio::test]
async fn a_dry_run_makes_no_database() {
    let files = folder(&[("a.txt", b"text")]);
    let outcome = run(trigate().current_dir(&files).args(["import", ".", "--dry-run"])).await;
    assert_eq!(outcome.stdout, "Documents: 1 to write, 0 unchanged. Tuples: 1 to write, 0 unchanged.\n");
    assert!(!files.path().join(".trigate").exists());
}

#[tokio::test]
async fn a_large_import_is_inert_until_its_last_entry_and_one_that_dies_leaves_nothing() {
    let world = World::new().await;
    let mut csv = "subject,relation,object\n".to_owned();
    for number in 0..7000 {
        writeln!(csv, "user:a,viewer,doc:{number}").unwrap();
    }
    let (files, ids) = (folder(&[("t.csv", csv.as_bytes())]), ["0", "1", "6999"]);
    world
        .execute(
            "CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE 'the disk is full'; END $$;
             CREATE TRIGGER full_disk BEFORE INSERT ON tuples FOR EACH ROW WHEN (new.object > 5000) EXECUTE FUNCTION fail()",
        )
        .await;
    assert_eq!(import(&world, &files, &["--tuples", "t.csv"]).await.code, 2);
    assert_eq!((world.count("tuples").await, world.count("audit_log WHERE page = 2").await), (5000, 1000));
    world.write(&["user:a viewer doc:1"]).await;
    let ((_fresh, fresh), a) = (world.replica().await, world.session("a").await);
    for client in [&*world, &fresh] {
        assert_eq!(a.at(client).readable(&ids).await, ["1"]);
        assert_eq!(client.get("/tuples").await.ok()["items"].as_array().unwrap().len(), 1);
    }

    // The dead import's lease is cut short, to save the wait.
    world.execute("DROP TRIGGER full_disk ON tuples; UPDATE staged_changes SET renewed_at = 'epoch'").await;
    let again = import(&world, &files, &["--tuples", "t.csv"]).await;
    assert_eq!(again.stdout, "Documents: 0 written, 0 unchanged. Tuples: 6999 written, 1 unchanged.\n");
    let (_later, later) = world.replica().await;
    for client in [&*world, &fresh, &later] {
        assert_eq!(a.at(client).readable(&ids).await, ids);
    }
    world.assert_log_verifies().await;
}

#[tokio::test]
async fn a_row_that_breaks_inheritance_holds_against_the_link_of_the_same_import() {
    let world = World::new().await;
    let rows =
        b"subject,relation,object,inherit\nuser:ann,viewer,folder:.,\nfolder:.,parent,folder:pay,false\n";
    let files = folder(&[("docs/open.txt", b"Text."), ("docs/pay/all.txt", b"Text."), ("tuples.csv", rows)]);
    assert_eq!(import(&world, &files, &["docs", "--tuples", "tuples.csv"]).await.code, 0);
    assert_eq!(world.session("ann").await.readable(&["open.txt", "pay/all.txt"]).await, ["open.txt"]);
}

#[tokio::test]
async fn as_a_source_it_removes_what_the_files_no_longer_have_and_nothing_else() {
    let world = World::new().await;
    let tuples =
        b"subject,relation,object,inherit\ngroup:hr,viewer,folder:.,\nfolder:.,parent,doc:own.txt,false\n";
    let files = folder(&[
        ("docs/a.txt", b"A."),
        ("docs/b.txt", b"B."),
        ("docs/c.txt", b"C."),
        ("docs/own.txt", b"Own."),
        ("tuples.csv", tuples),
        ("groups.csv", b"group,user\nhr,ann\nhr,bob\n"),
    ]);
    let arguments = ["docs", "--tuples", "tuples.csv", "--members", "groups.csv", "--source", "files"];
    assert_eq!(import(&world, &files, &arguments).await.code, 0);
    world.write(&["user:cy member group:hr", "folder:. parent doc:c.txt inherit=false"]).await;

    std::fs::write(files.path().join("groups.csv"), "group,user\nhr,bob\n").unwrap();
    std::fs::remove_file(files.path().join("docs/b.txt")).unwrap();
    let again = import(&world, &files, &arguments).await;
    assert_eq!(again.stdout, "Documents: 0 written, 1 removed. Tuples: 0 written, 1 removed.\n", "{again:?}");
    for (user, readable) in [("ann", &[][..]), ("bob", &["a.txt"]), ("cy", &["a.txt"])] {
        assert_eq!(
            world.session(user).await.readable(&["a.txt", "b.txt", "c.txt", "own.txt"]).await,
            readable
        );
    }

    let without_the_folder = import(&world, &files, &arguments[1..]).await;
    assert!(without_the_folder.code == 2 && without_the_folder.stderr.contains("would remove 3 of"));
    assert_eq!(import(&world, &files, &[&arguments[1..], &["--force"]].concat()).await.code, 0);
    assert_eq!(world.get("/documents").await.ok()["items"], json!([]));
    world.assert_log_verifies().await;
}

#[tokio::test]
async fn it_names_all_bad_rows_at_once_and_then_the_refs_that_lead_nowhere() {
    let world = World::new().await;
    let files = folder(&[
        ("docs/hr/pay.txt", b"Pay."),
        ("docs/hr/pay.doc", b""),
        ("bad.csv", b"subject,relation,object\nuser:a,reader,doc:x\nuser:a,viewer,x\n"),
        ("groups.csv", b"group,user,nmae\n"),
        (
            "odd.csv",
            b"subject,relation,object\nann@example.com,viewer,folder:hr\ngroup:Staff,denied,folder:hr/\n",
        ),
    ]);
    let refused = import(&world, &files, &["--tuples", "bad.csv", "--members", "groups.csv"]).await;
    assert_eq!((refused.code, refused.stderr.matches("error: ").count()), (2, 3), "{refused:?}");

    let taken = import(&world, &files, &["docs", "--tuples", "odd.csv"]).await;
    for warning in
        ["format: 1 (docs/hr/pay.doc)", "no members: 1 (group:Staff)", "hold nothing: 1 (folder:hr/)"]
    {
        assert!(taken.stderr.contains(warning), "{taken:?}");
    }
    assert_eq!(world.session("ann@example.com").await.readable(&["hr/pay.txt"]).await, ["hr/pay.txt"]);
}
