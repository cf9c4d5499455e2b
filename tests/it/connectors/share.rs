//! A file share through `trigate sync`, as whoever runs the tests.

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt};

use serde_json::json;
use tempfile::TempDir;

use crate::import::folder;
use crate::scim::Provider;
use crate::support::{Outcome, World, run, strings};

struct Share {
    world: World,
    home: TempDir,
}

impl Share {
    /// Ann owns every file, and Bob is in their group.
    async fn new(files: &[(&str, &[u8])]) -> Self {
        let home = folder(files);
        let own = home.path().metadata().unwrap();
        let (uid, gid) = (own.uid(), own.gid());
        let passwd = format!("ann:x:{uid}:{gid}::/:/bin/sh\nbob:x:{}:{gid}::/:/bin/sh\n", uid + 1);
        let settings = "[connectors.files]\nkind = 'share'\npath = 'share'\npasswd_file = 'passwd'\ngroup_file = 'group'\n";
        for (name, text) in
            [("passwd", &*passwd), ("group", &format!("staff:x:{gid}:\n")), ("trigate.toml", settings)]
        {
            fs::write(home.path().join(name), text).unwrap();
        }
        Self { world: World::new().await, home }
    }

    async fn command(&self, arguments: &[&str]) -> Outcome {
        run(self
            .world
            .database
            .trigate()
            .current_dir(&self.home)
            .args(["--config", "trigate.toml"])
            .args(arguments))
        .await
    }

    async fn sync(&self) -> i32 {
        self.command(&["sync", "files"]).await.code
    }

    async fn object(&self, name: &str) -> String {
        strings(
            &self.world.get(&format!("/sources/items?source=files&name={name}")).await.ok()["items"],
            "object",
        )
        .remove(0)
    }

    async fn found_by(&self, user: &str) -> Vec<String> {
        let mut titles = strings(
            &self.world.session(user).await.call("/retrieve", json!({"query": "budget"})).await["docs"],
            "title",
        );
        titles.sort();
        titles
    }

    fn set_mode(&self, name: &str, mode: u32) {
        fs::set_permissions(self.path(name), Permissions::from_mode(mode)).unwrap();
    }

    fn path(&self, name: &str) -> std::path::PathBuf {
        self.home.path().join("share").join(name)
    }
}

#[tokio::test]
async fn a_private_file_stays_private_and_what_was_written_by_hand_follows_a_renaming_and_a_saving() {
    let share = Share::new(&[
        ("share/hr/pay.txt", b"budget"),
        ("share/mine.txt", b"budget"),
        ("share/plan.txt", b"budget"),
    ])
    .await;
    share.set_mode("mine.txt", 0o600);
    let dry = share.command(&["sync", "files", "--dry-run"]).await;
    assert!(
        dry.stdout.contains("user:ann, user:bob would gain")
            && dry
                .stdout
                .lines()
                .any(|line| line.starts_with("user:ann would gain") && line.ends_with("/share/mine.txt")),
        "{dry:?}"
    );
    assert_eq!(share.world.count("tuples").await + share.world.count("source_items").await, 0);

    assert_eq!(share.sync().await, 0);
    let (root, hr, plan) =
        (share.object(".").await, share.object("hr").await, share.object("plan.txt").await);
    let listed = share.command(&["sync", "files", "--list"]).await.stdout;
    assert!(listed.lines().any(|line| line.contains(&plan) && line.contains("/share/plan.txt")), "{listed}");
    share
        .world
        .write(&[
            format!("user:bob viewer {root}"),
            format!("user:ann allowlisted {hr}"),
            format!("user:bob denied {plan}"),
        ])
        .await;
    fs::rename(share.path("hr"), share.path("people")).unwrap();
    fs::write(share.path("people/bonus.txt"), "budget").unwrap();
    fs::write(share.path(".saving"), "A new budget").unwrap();
    fs::rename(share.path(".saving"), share.path("plan.txt")).unwrap();
    assert_eq!(share.sync().await, 0);
    fs::rename(share.path("plan.txt"), share.path("draft.txt")).unwrap();
    assert_eq!(share.sync().await, 0);
    assert_eq!(share.found_by("ann").await, ["bonus", "draft", "mine", "pay"]);
    assert_eq!(share.found_by("bob").await, [""; 0]);

    let source = &share.world.get("/sources").await.ok()["items"][0];
    assert_eq!(
        (&source["connector"], &source["files"], &source["stale"]),
        (&json!("share"), &json!(4), &json!(false))
    );
    assert!(source["max_age_seconds"].is_u64() && source["lag_seconds"].is_u64(), "{source}");
    share.world.assert_log_verifies().await;
}

#[tokio::test]
async fn a_lost_mount_is_closed_and_keeps_its_text_and_grants_and_a_leaver_goes_while_the_share_is_away() {
    let share = Share::new(&[
        ("share/nas/a/old.txt", b"budget"),
        ("share/plan.txt", b"budget"),
        ("share/gone.txt", b"budget"),
    ])
    .await;
    assert_eq!(share.sync().await, 0);
    share.world.write(&[format!("user:cy viewer {}", share.object("old.txt").await)]).await;
    let away = share.home.path().join("away");
    fs::rename(share.path("nas"), &away).unwrap();
    fs::create_dir_all(share.path("nas/placeholder")).unwrap();
    fs::remove_file(share.path("gone.txt")).unwrap();
    fs::write(share.path("scan.pdf"), "no PDF").unwrap();
    assert_eq!(share.sync().await, 1);
    assert_eq!((share.found_by("bob").await, share.found_by("cy").await), (vec!["plan".to_owned()], vec![]));
    assert_eq!(share.world.count("documents WHERE NOT deleted").await, 2);
    let doctor = share.command(&["doctor"]).await;
    assert!(doctor.stdout.contains("unread items: 3"), "{doctor:?}");

    fs::remove_dir_all(share.path("nas")).unwrap();
    fs::rename(&away, share.path("nas")).unwrap();
    fs::remove_file(share.path("scan.pdf")).unwrap();
    assert_eq!(share.sync().await, 0);
    assert_eq!(share.found_by("cy").await, ["old"]);

    fs::rename(share.home.path().join("share"), &away).unwrap();
    let passwd = fs::read_to_string(share.home.path().join("passwd")).unwrap();
    fs::write(share.home.path().join("passwd"), passwd.lines().next().unwrap()).unwrap();
    assert_eq!(share.sync().await, 3);
    assert_eq!((share.found_by("ann").await.len(), share.found_by("bob").await.len()), (2, 0));
}

#[tokio::test]
async fn an_access_list_that_is_too_long_closes_its_item_and_a_check_finds_a_grant_that_the_source_lacks() {
    let share = Share::new(&[("share/plan.txt", b"budget"), ("share/mine.txt", b"budget")]).await;
    share.set_mode("plan.txt", 0o644);
    share.set_mode("mine.txt", 0o400);
    let mut sync = share.world.database.trigate();
    sync.current_dir(&share.home).env("TRIGATE_LIMITS__SOURCE_ENTRIES", "2");
    let outcome = run(sync.args(["--config", "trigate.toml", "sync", "files"])).await;
    assert!(outcome.code == 1 && outcome.stderr.contains("limits.source_entries"), "{outcome:?}");
    assert_eq!(share.found_by("ann").await, ["mine"]);

    share.world.write(&[format!("user:bob viewer {}", share.object("mine.txt").await)]).await;
    fs::write(
        share.home.path().join("passwd"),
        fs::read_to_string(share.home.path().join("passwd")).unwrap().lines().last().unwrap(),
    )
    .unwrap();
    share.sync().await;
    let checked = share.command(&["sync", "files", "--check"]).await;
    let finding = if nix::unistd::geteuid().is_root() { "only trigate allows it" } else { "only root can" };
    assert!(checked.code > 0 && checked.stdout.contains(finding), "{checked:?}");
}

#[tokio::test]
async fn a_restriction_by_hand_follows_a_copy_that_replaces_its_folder_and_a_file_that_was_away() {
    let share = Share::new(&[
        ("share/hr/2031/pay.txt", b"budget"),
        ("share/plan.txt", b"budget"),
        ("share/menu.txt", b"budget"),
    ])
    .await;
    assert_eq!(share.sync().await, 0);
    let (hr, plan) = (share.object("hr").await, share.object("plan.txt").await);
    share.world.write(&[format!("user:ann allowlisted {hr}"), format!("user:bob denied {plan}")]).await;
    let copied =
        run(tokio::process::Command::new("cp").arg("-a").args(["hr", "people"].map(|name| share.path(name))))
            .await;
    assert_eq!(copied.code, 0);
    fs::remove_dir_all(share.path("hr")).unwrap();
    fs::remove_file(share.path("plan.txt")).unwrap();
    assert_eq!(share.sync().await, 0);
    assert_eq!(share.world.count("documents WHERE NOT deleted").await, 2);

    fs::write(share.path("plan.txt"), "A new budget").unwrap();
    assert_eq!(share.sync().await, 0);
    assert_eq!(share.found_by("ann").await, ["menu", "pay", "plan"]);
    assert_eq!(share.found_by("bob").await, ["menu"]);
}

#[tokio::test]
async fn neither_an_old_text_nor_a_list_by_hand_nor_a_broken_group_file_opens_anything() {
    let share = Share::new(&[
        ("share/board/minutes.txt", b"budget"),
        ("share/case.txt", b"budget"),
        ("share/plan.txt", b"budget"),
    ])
    .await;
    share.set_mode("board", 0o700);
    share.set_mode("case.txt", 0o600);
    assert_eq!(share.sync().await, 0);
    let denial = json!([{"subject": "user:cy", "relation": "denied"}]);
    share.world.call("/access", json!({"object": share.object("board").await, "access": denial})).await;
    fs::write(share.path("case.txt"), b"No text: \xff").unwrap();
    share.set_mode("case.txt", 0o644);
    assert_eq!(share.sync().await, 1);
    assert_eq!(share.found_by("bob").await, ["plan"]);

    fs::write(share.path("case.txt"), "A redacted budget").unwrap();
    assert_eq!(share.sync().await, 0);
    assert_eq!(share.found_by("bob").await, ["case", "plan"]);
    fs::write(share.home.path().join("group"), "").unwrap();
    share.set_mode("plan.txt", 0o600);
    let passwd = fs::read_to_string(share.home.path().join("passwd")).unwrap();
    fs::write(share.home.path().join("passwd"), passwd.lines().last().unwrap()).unwrap();
    assert_eq!(share.sync().await, 3);
    assert_eq!((share.found_by("ann").await, share.found_by("bob").await), (vec![], vec!["case".to_owned()]));
    share.world.assert_log_verifies().await;
}

#[tokio::test]
async fn a_person_whom_the_directory_renames_keeps_their_files_while_the_share_has_the_old_name() {
    let share = Share::new(&[("share/diary.txt", b"budget")]).await;
    share.set_mode("diary.txt", 0o600);
    let provider = Provider::of(&share.world).await;
    let ann = provider.create("Users", json!({"userName": "ann"})).await;
    assert_eq!(share.sync().await, 0);
    provider.patch(&ann, json!([{"op": "replace", "path": "userName", "value": "lee"}])).await;
    provider.create("Users", json!({"userName": "ann"})).await;
    assert_eq!(share.sync().await, 0);
    assert_eq!(
        (share.found_by("lee").await, share.found_by("ann").await),
        (vec!["diary".to_owned()], vec![])
    );

    let passwd = share.home.path().join("passwd");
    fs::write(&passwd, fs::read_to_string(&passwd).unwrap().replace("ann:", "cy:")).unwrap();
    assert_eq!(share.sync().await, 0);
    assert_eq!((share.found_by("cy").await, share.found_by("lee").await), (vec!["diary".to_owned()], vec![]));

    let staff = provider.create("Groups", json!({"displayName": "Staff"})).await.replace("Groups/", "group:");
    share.world.write(&["group:auditors viewer doc:report", "group:wiki/readers viewer doc:report"]).await;
    let made = share.world.call("/keys", json!({"name": "k", "scopes": ["write"], "source": "wiki"})).await;
    let wiki = share.world.with_secret(made["key"].as_str().unwrap());
    for group in [&staff, "nobody:files", "account:files/77", "group:auditors", "group:wiki/readers"] {
        let reply = wiki.post("/members", json!({"group": group, "members": ["user:eve"]})).await;
        assert_eq!(reply.status, if group == "group:wiki/readers" { 200 } else { 403 }, "{group}");
    }
}
