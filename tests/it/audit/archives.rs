//! Moving old entries to an archive.

use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::Duration;

use rusty_s3::{Bucket, Credentials, S3Action, UrlStyle};
use serde_json::json;
use tempfile::TempDir;

use super::{busy_world, now};
use crate::support::{Outcome, Proxy, World, eventually, run, strings, trigate};

const END_OF_TIME: &str = "2999-01-01T00:00:00Z";
const UNGUARDED: &str = "SET session_replication_role = replica";

pub struct Archive(TempDir);

impl Archive {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self) -> &str {
        self.0.path().to_str().unwrap()
    }

    pub async fn take_all(&self, world: &World) -> String {
        world.output(&["audit", "archive", "--before", END_OF_TIME, "--to", self.path()]).await
    }

    fn files(&self, ending: &str) -> Vec<PathBuf> {
        let all = self.0.path().join("default").read_dir().unwrap().map(|file| file.unwrap().path());
        let mut files: Vec<_> = all.filter(|path| path.to_str().unwrap().ends_with(ending)).collect();
        files.sort();
        files
    }

    fn entry_files(&self) -> Vec<PathBuf> {
        self.files(".jsonl.gz")
            .into_iter()
            .filter(|path| !path.to_str().unwrap().ends_with(".base.jsonl.gz"))
            .collect()
    }
}

async fn cut(world: &World) -> usize {
    world.column("SELECT coalesce(max(through), 0)::text FROM audit_archives").await[0].parse().unwrap()
}

async fn head(world: &World) -> usize {
    world.column("SELECT seq::text FROM audit_heads WHERE tenant = 'default'").await[0].parse().unwrap()
}

/// With no database and no signing key.
async fn offline(world: &World, arguments: &[&str]) -> Outcome {
    let key = world.output(&["audit", "key"]).await;
    run(trigate().arg("audit").args(arguments).args(["--key", key.trim()])).await
}

#[track_caller]
fn assert_says(outcome: &Outcome, code: i32, words: &str) {
    assert!(
        outcome.code == code && (outcome.stdout.clone() + &outcome.stderr).contains(words),
        "{words}: {outcome:?}"
    );
}

async fn assert_whole(world: &World, archive: &Archive) {
    world.assert_log_verifies().await;
    let whole = world.command(&["audit", "replay", "--archive", archive.path()]).await;
    assert_says(&whole, 0, &format!("ok: {} entries\n", head(world).await));
}

#[tokio::test]
async fn what_stays_verifies_and_replays_alone_and_with_its_archives_from_the_first_entry() {
    let ((world, _), archive) = (busy_world().await, Archive::new());
    world.store(&[("plan", "The plan."), ("menu", "Fish.")]).await;
    world.write(&["user:cy viewer doc:plan", "user:cy viewer doc:menu", "user:gone viewer doc:menu"]).await;
    world.output(&["audit", "erase", "user:gone"]).await;
    let cy = world.session("cy").await;
    cy.candidates(&["plan", "menu"]).await;
    cy.revalidate().await;

    for round in 1..=2 {
        let (first, last) = (cut(&world).await + 1, head(&world).await);
        assert_eq!(archive.take_all(&world).await, format!("Entries {first} to {last} were archived.\n"));
        // The session's next check carries what an archived entry states.
        let checked = cy.revalidate().await;
        assert_eq!(world.audit_rows(&checked).await.len(), 2, "round {round}");
        assert_eq!(
            strings(&world.get("/audit/log?action=context_hold").await.ok()["items"], "object_id"),
            ["plan", "menu"]
        );
        assert_eq!(world.count(&format!("audit_entries WHERE seq <= {last}")).await, 1);
        assert_eq!(world.count(&format!("audit_log WHERE seq <= {last}")).await, 0);
        assert_says(
            &world.command(&["audit", "verify"]).await,
            0,
            &format!("entries 1 to {last} are archived"),
        );
        assert_whole(&world, &archive).await;
        assert_says(
            &offline(&world, &["replay", "--file", archive.path()]).await,
            0,
            &format!("the first {last} are as they were signed"),
        );
    }
    world.delete(&["user:cy viewer doc:plan"]).await;
    assert_eq!(cy.revalidate().await["evicted"], json!(["plan"]));
    assert_eq!(world.call("/audit/verify", json!({})).await["ok"], true);
    assert_eq!(world.count("audit_bases WHERE part = 0").await, 1);

    let export = archive.0.path().join("live.jsonl");
    let export = export.to_str().unwrap();
    std::fs::write(export, world.output(&["audit", "export"]).await).unwrap();
    assert_says(&offline(&world, &["replay", "--file", export]).await, 0, "decisions were right");
    let whole = offline(&world, &["replay", "--file", export, "--archive", archive.path()]).await;
    assert_says(&whole, 0, &format!("ok: {} entries\n", head(&world).await));
    assert_says(&run(trigate().args(["audit", "verify", "--file", export])).await, 2, "--key");
    std::fs::write(export, world.output(&["audit", "export", "--proofs"]).await).unwrap();
    assert_says(&offline(&world, &["verify", "--file", export]).await, 0, "each proven");
}

#[tokio::test]
async fn a_question_about_a_time_that_is_gone_says_so() {
    let (world, archive) = (World::new().await, Archive::new());
    world
        .call("/documents", json!({"documents": [{"id": "plan", "text": "The plan.", "version": "v7"}]}))
        .await;
    world.write(&["user:ann viewer doc:plan"]).await;
    let gone = now(&world).await;
    world.session("ann").await.candidates(&["plan", "other"]).await;
    archive.take_all(&world).await;
    let kept = now(&world).await;
    world.write(&["user:bob viewer doc:plan"]).await;

    for question in [
        "readers?doc_id=plan&at=",
        "readable?principal=user:ann&at=",
        "log?to=",
        "seen?doc_id=plan&to=",
        "export?to=",
    ] {
        assert_eq!(
            world.get(&format!("/audit/{question}{gone}")).await.problem(),
            "410 archived",
            "{question}"
        );
    }
    for question in ["log?seq=2", "feed?after_seq=0", "consistency?from_size=1"] {
        assert_eq!(world.get(&format!("/audit/{question}")).await.problem(), "410 archived", "{question}");
    }
    for question in
        ["log".to_owned(), "seen?doc_id=plan".to_owned(), format!("readers?doc_id=plan&from={gone}")]
    {
        let page = world.get(&format!("/audit/{question}")).await.ok();
        assert!(page["warnings"][0].as_str().unwrap().contains("only what came after"), "{question}");
    }
    assert_says(&world.command(&["audit", "readers", "plan", "--at", &gone]).await, 2, "is archived up to");
    assert_says(&world.command(&["audit", "seen", "plan"]).await, 0, "warning: the log is archived");

    let then = world.get(&format!("/audit/readers?doc_id=plan&at={kept}")).await.ok();
    assert_eq!(
        (strings(&then["items"], "principal"), &then["items"][0]["version"], then.get("warnings")),
        (vec!["user:ann".to_owned()], &json!("v7"), None)
    );
    assert_eq!(
        world
            .column(
                "SELECT name FROM archived_sessions JOIN audit_names USING (tenant) WHERE logged = principal"
            )
            .await,
        ["user:ann"]
    );
    let overview = world.get("/audit/overview").await.ok();
    assert_eq!(overview["chain"]["archived"]["through"], cut(&world).await);
    assert!(
        overview["buckets"]
            .as_array()
            .unwrap()
            .iter()
            .all(|bucket| bucket["allows"] == 0 && bucket["denies"] == 0)
    );
}

#[tokio::test]
async fn a_replica_that_missed_the_archived_changes_allows_nothing_stale_and_reports_no_loss() {
    let (mut world, archive) = (World::new().await, Archive::new());
    world.write(&["user:ann viewer doc:plan"]).await;
    let (_server, other) = world.replica().await;
    let ann = world.session("ann").await.at(&other);
    assert_eq!(ann.readable(&["plan"]).await, ["plan"]);
    world.output(&["audit", "checkpoint"]).await;
    world.delete(&["user:ann viewer doc:plan"]).await;
    archive.take_all(&world).await;

    assert!(ann.readable(&["plan"]).await.is_empty());
    other.get("/readyz").await.ok();
    world.server.stop().await;
    world.execute("DELETE FROM audit_subtrees").await;
    let (_server, restarted) = world.replica().await;
    restarted.write(&["user:bob viewer doc:plan"]).await;
    world.output(&["audit", "checkpoint"]).await;
    assert_eq!(world.count("log_losses").await, 0);
    assert_whole(&world, &archive).await;
}

#[tokio::test]
async fn tampering_does_not_pass_for_archiving() {
    let ((mut world, _), archive) = (busy_world().await, Archive::new());
    world.server.stop().await;
    world.execute("CREATE TABLE all_entries AS TABLE audit_entries").await;
    world
        .execute(&format!("BEGIN; {UNGUARDED}; DELETE FROM audit_entries WHERE seq = 3; RESET ALL; COMMIT"))
        .await;
    assert_says(
        &world.command(&["audit", "archive", "--before", END_OF_TIME, "--to", archive.path()]).await,
        2,
        "first bad seq: 3",
    );
    world.execute("INSERT INTO audit_entries SELECT * FROM all_entries WHERE seq = 3").await;
    archive.take_all(&world).await;
    world.output(&["keys", "create", "--name", "k", "--scopes", "audit"]).await;
    world.output(&["keys", "create", "--name", "k", "--scopes", "audit"]).await;
    let cut = cut(&world).await;

    let today = archive.0.path().join("today");
    std::fs::write(&today, world.output(&["audit", "checkpoint"]).await).unwrap();
    world.database.back_up().await;
    for (tampering, seq) in [
        (format!("DELETE FROM audit_entries WHERE seq = {cut} + 1"), cut + 1),
        ("DELETE FROM audit_archives".to_owned(), 1),
        ("UPDATE audit_archives SET through = through + 1".to_owned(), 1),
        ("UPDATE audit_archives SET ts = ts + interval '1 day'".to_owned(), 1),
        (
            "UPDATE audit_archives SET note = (SELECT note FROM audit_checkpoints ORDER BY size LIMIT 1)"
                .to_owned(),
            1,
        ),
        ("UPDATE audit_bases SET body = replace(body, 'viewer', 'owner')".to_owned(), 1),
        ("DELETE FROM audit_bases WHERE part = 2".to_owned(), 1),
    ] {
        world.execute(&format!("BEGIN; {UNGUARDED}; {tampering}; RESET ALL; COMMIT")).await;
        assert_says(&world.command(&["audit", "verify"]).await, 1, &format!("first bad seq: {seq}\n"));
        world.database.restore().await;
    }
    assert_whole(&world, &archive).await;

    world
        .execute(&format!(
            "BEGIN; {UNGUARDED}; UPDATE audit_archives SET through = through + 1; RESET ALL; COMMIT"
        ))
        .await;
    assert_says(&world.command(&["audit", "checkpoint"]).await, 1, "is not sound");
    assert_says(
        &world.command(&["audit", "verify", "--since", today.to_str().unwrap()]).await,
        1,
        "is not sound",
    );
}

#[tokio::test]
async fn an_archive_that_was_altered_or_has_a_gap_is_found_and_its_oldest_files_can_be_let_go() {
    let (world, archive) = (World::new().await, Archive::new());
    for user in ["ann", "bob", "cy"] {
        world.write(&[format!("user:{user} viewer doc:plan")]).await;
        archive.take_all(&world).await;
    }
    let ([first, second, third], checkpoints) =
        (<[PathBuf; 3]>::try_from(archive.entry_files()).unwrap(), archive.files(".checkpoint"));
    let verify = async || offline(&world, &["verify", "--file", archive.path()]).await;
    let bytes = std::fs::read(&second).unwrap();
    let mut text = String::new();
    flate2::read::GzDecoder::new(&*bytes).read_to_string(&mut text).unwrap();
    let mut altered = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    altered.write_all(text.replace("viewer", "owner").as_bytes()).unwrap();

    for other in [altered.finish().unwrap(), bytes[..bytes.len() / 2].to_vec()] {
        std::fs::write(&second, other).unwrap();
        assert_says(&verify().await, 1, "first bad seq");
    }
    std::fs::write(&second, &bytes).unwrap();
    for file in [&first, &second, &third] {
        let aside = file.with_extension("aside");
        std::fs::rename(file, &aside).unwrap();
        assert_says(&verify().await, 1, "first bad seq");
        assert_says(
            &world.command(&["audit", "verify", "--archive", archive.path()]).await,
            1,
            "first bad seq",
        );
        std::fs::rename(aside, file).unwrap();
    }

    std::fs::remove_file(first).unwrap();
    let since = ["--since", checkpoints[0].to_str().unwrap()];
    assert_says(
        &offline(&world, &[&["replay", "--file", archive.path()], &since[..]].concat()).await,
        0,
        "are taken on trust",
    );
    world.output(&[&["audit", "replay", "--archive", archive.path()], &since[..]].concat()).await;
    assert_says(&world.command(&["audit", "verify", "--checkpoint", since[1]]).await, 2, "give a later one");
}

#[tokio::test]
async fn a_run_that_is_killed_at_any_point_loses_nothing() {
    let (world, archive) = (World::new().await, Archive::new());
    let (proxy, ann) = (Proxy::to(&world.database).await, world.session("ann").await);
    world.write(&["user:ann viewer doc:plan"]).await;
    proxy.delay_by(Duration::from_millis(1));
    let mut outcomes = std::collections::BTreeSet::new();
    for round_trips in (20..).step_by(5) {
        ann.candidates(&["plan"]).await;
        let (began, was_cut) = (proxy.round_trips(), cut(&world).await);
        let mut command = world.database.trigate();
        command.env("DATABASE_URL", &proxy.url).args([
            "audit",
            "archive",
            "--before",
            END_OF_TIME,
            "--to",
            archive.path(),
        ]);
        let mut child = command.stdout(Stdio::null()).spawn().unwrap();
        while proxy.round_trips() - began < round_trips && child.try_wait().unwrap().is_none() {
            tokio::time::sleep(Duration::from_micros(200)).await;
        }
        _ = child.start_kill();
        let has_finished = child.wait().await.unwrap().success();
        world.output(&["audit", "replay"]).await;
        outcomes.insert((has_finished, cut(&world).await > was_cut));
        if has_finished {
            break;
        }
    }
    assert_eq!(Vec::from_iter(outcomes), [(false, false), (false, true), (true, true)]);
    assert_eq!(world.count("audit_entries").await, 1);
    assert_whole(&world, &archive).await;
}

#[tokio::test]
async fn an_open_sync_keeps_its_entries_and_can_still_be_committed() {
    let (world, archive) = (World::new().await, Archive::new());
    let sync_id = &world.call("/sync/begin", json!({"source": "drive"})).await["sync_id"];
    world.write(&["user:ann viewer doc:plan"]).await;
    assert!(archive.take_all(&world).await.contains("for the open sync of `drive`"));
    world.call("/sync/commit", json!({"sync_id": sync_id})).await;

    let members: Vec<_> = (0..4000).map(|number| format!("user:u{number}")).collect();
    world.call("/members", json!({"group": "group:all", "members": members})).await;
    let amid = &world
        .column(
            "SELECT to_json(ts) #>> '{}' FROM audit_entries WHERE seq = (SELECT max(seq) FROM audit_entries)",
        )
        .await[0];
    world.output(&["audit", "archive", "--before", amid, "--to", archive.path()]).await;
    assert_eq!(world.count("audit_log WHERE object = 'group:all' AND action = 'tuple_write'").await, 4000);
    assert_whole(&world, &archive).await;
}

#[tokio::test]
async fn a_daily_check_reads_only_what_came_after_its_checkpoint() {
    let ((world, _), folder) = (busy_world().await, tempfile::tempdir().unwrap());
    let path = folder.path().join("yesterday");
    std::fs::write(&path, world.output(&["audit", "checkpoint"]).await).unwrap();
    let trusted = head(&world).await;
    world.write(&["user:new viewer doc:x"]).await;
    world.session("new").await;
    let daily = async || world.command(&["audit", "verify", "--since", path.to_str().unwrap()]).await;
    let alter = async |seq: usize| {
        world.execute(&format!("BEGIN; {UNGUARDED}; UPDATE audit_entries SET body = body || ' ' WHERE seq = {seq}; RESET ALL; COMMIT")).await;
    };

    alter(2).await;
    assert_says(&daily().await, 0, &format!("ok: 2 entries\nentries 1 to {trusted} are taken on trust"));
    alter(trusted + 2).await;
    assert_says(&daily().await, 1, &format!("first bad seq: {}\n", trusted + 2));
    // A log that no longer leads to the checkpoint is read whole.
    alter(trusted).await;
    assert_says(&daily().await, 1, "first bad seq: 2\n");
}

#[tokio::test]
async fn a_policy_archives_by_itself_and_says_why_it_cannot() {
    let (database, archive) = (crate::support::Database::empty().await, Archive::new());
    let skew = ("TRIGATE_DATABASE__MAX_CLOCK_SKEW_SECONDS", "10000000");
    database.fake_clock().await;
    database.set_clock("-40 days").await;
    let mut command = database.trigate();
    let world = World::start(database, command.envs([skew])).await;
    world.write(&["user:ann viewer doc:plan"]).await;
    let old = head(&world).await;
    world.database.set_clock("0").await;
    world.call("/policy", json!({"retention": {"log_days": 30}})).await;

    let _unready = world.replica().await;
    let says_why = async || {
        world.get("/audit/overview").await.ok()["failing"][0]["error"]
            .to_string()
            .contains("audit.archive_to")
    };
    eventually("the overview says why", says_why).await;
    world.execute("DELETE FROM chores").await;
    let _ready = world.replica_with(&[("TRIGATE_AUDIT__ARCHIVE_TO", archive.path())]).await;
    eventually("the old entries are gone", async || {
        world.count(&format!("audit_entries WHERE seq <= {old}")).await == 0
    })
    .await;
    assert_eq!(cut(&world).await, old);
    assert_whole(&world, &archive).await;
}

#[tokio::test]
async fn archives_go_to_a_bucket_and_verify_once_they_are_downloaded() {
    let (world, data, download) = (World::new().await, tempfile::tempdir().unwrap(), Archive::new());
    let address = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().to_string();
    let (user, password, url) = ("archivist", "only-for-this-test", format!("http://{address}"));
    let mut minio = tokio::process::Command::new(concat!(env!("CARGO_TARGET_TMPDIR"), "/minio/bin/minio"));
    minio
        .args(["server", "--quiet", "--address", &address])
        .arg(data.path())
        .env("HOME", data.path().join(".home"))
        .kill_on_drop(true);
    minio.envs([
        ("MINIO_ROOT_USER", user),
        ("MINIO_ROOT_PASSWORD", password),
        ("MINIO_BROWSER", "off"),
        ("MINIO_UPDATE", "off"),
    ]);
    let _minio = minio.stdout(Stdio::null()).spawn().expect("`make test` installs MinIO");
    let (http, credentials) =
        (reqwest::Client::builder().no_proxy().build().unwrap(), Credentials::new(user, password));
    let (bucket, minute) = (
        Bucket::new(url.parse().unwrap(), UrlStyle::Path, "logs", "us-east-1").unwrap(),
        Duration::from_mins(1),
    );
    let mut create = bucket.create_bucket(&credentials);
    create.headers_mut().insert("x-amz-bucket-object-lock-enabled", "true");
    let made = async || {
        http.put(create.sign(minute))
            .header("x-amz-bucket-object-lock-enabled", "true")
            .send()
            .await
            .is_ok_and(|reply| reply.status().is_success())
    };
    eventually("the bucket is made", made).await;

    let archive = async |password: &str| {
        let variables =
            [("AWS_ENDPOINT_URL", &*url), ("AWS_ACCESS_KEY_ID", user), ("AWS_SECRET_ACCESS_KEY", password)];
        run(world.database.trigate().envs(variables).args([
            "audit",
            "archive",
            "--before",
            END_OF_TIME,
            "--to",
            "s3://logs/of trigate",
        ]))
        .await
    };
    world.write(&["user:ann viewer doc:plan"]).await;
    assert_says(&archive("wrong").await, 2, "403 Forbidden. The request signature");
    assert_eq!(cut(&world).await, 0);
    assert_says(&archive(password).await, 0, "were archived");

    let base = world
        .column("SELECT left(detail ->> 'base', 8) FROM audit_log WHERE action = 'log_archive'")
        .await
        .remove(0);
    let (last, folder) = (cut(&world).await, Path::new(download.path()).join("default"));
    std::fs::create_dir(&folder).unwrap();
    for name in [format!("{:012}-{last:012}.jsonl.gz", 1), format!("{last:012}.{base}.checkpoint")] {
        let key = format!("of trigate/default/{name}");
        let reply = http.get(bucket.get_object(Some(&credentials), &key).sign(minute)).send().await.unwrap();
        std::fs::write(folder.join(name), reply.error_for_status().unwrap().bytes().await.unwrap()).unwrap();
    }
    assert_whole(&world, &download).await;
}
