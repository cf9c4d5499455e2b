//! The Postgres that trigate runs by itself.

use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::path::{Path, PathBuf};

use nix::sys::signal::{Signal, kill};
use nix::unistd::{Pid, User, geteuid};
use serde_json::json;
use sqlx::{Connection, PgConnection};
use tempfile::TempDir;
use tokio::process::Command;

use crate::support::{ADMIN_KEY, Client, Server, eventually, run, trigate};

/// A data folder with a long, awkward name, under a home that only its owner can enter.
struct Home {
    _root: TempDir,
    data_dir: PathBuf,
}

impl Home {
    fn new() -> Self {
        let root = tempfile::Builder::new().permissions(PermissionsExt::from_mode(0o700)).tempdir().unwrap();
        Self { data_dir: root.path().join("it's a long, long name ".repeat(6)).join("data"), _root: root }
    }

    fn trigate(&self) -> Command {
        let mut command = trigate();
        command.arg("--data-dir").arg(&self.data_dir).env("TRIGATE_ADMIN_KEY", ADMIN_KEY);
        command
    }

    async fn serve(&self) -> (Server, Client) {
        let server = Server::start(&mut self.trigate()).await;
        let client = Client::new(&server.url, ADMIN_KEY);
        (server, client)
    }
}

impl Drop for Home {
    fn drop(&mut self) {
        if let Some(pid) = postmaster(&self.data_dir) {
            _ = kill(pid, Signal::SIGQUIT);
        }
    }
}

fn postmaster(data_dir: &Path) -> Option<Pid> {
    let file = std::fs::read_to_string(data_dir.join("postgres/postmaster.pid")).ok()?;
    Some(Pid::from_raw(file.lines().next()?.parse().ok()?))
}

#[tokio::test]
async fn it_is_closed_to_others_shared_with_commands_and_stopped_by_the_last_to_leave() {
    let home = Home::new();
    let ((mut first, admin), (mut second, _)) = tokio::join!(home.serve(), home.serve());
    admin.write(&["user:a viewer doc:x"]).await;

    let url = run(home.trigate().args(["db", "url"])).await.stdout;
    let mut sql = PgConnection::connect(url.trim()).await.unwrap();
    let listens: String = sqlx::query_scalar("SHOW listen_addresses").fetch_one(&mut sql).await.unwrap();
    let folder = home.data_dir.join("postgres").metadata().unwrap();
    assert_eq!((listens.as_str(), folder.mode() & 0o777), ("", 0o700));
    assert_ne!(folder.uid(), 0);

    assert_eq!(first.stop().await, Some(0));
    assert_eq!(run(home.trigate().args(["audit", "verify"])).await.code, 0);
    assert!(postmaster(&home.data_dir).is_some());
    assert_eq!(second.stop().await, Some(0));
    assert!(postmaster(&home.data_dir).is_none());

    let verified = run(home.trigate().args(["audit", "verify"])).await;
    assert!(
        verified.stdout.starts_with("ok: 2 entries") && postmaster(&home.data_dir).is_none(),
        "{verified:?}"
    );
}

#[tokio::test]
async fn it_recovers_after_either_process_or_both_are_killed() {
    let home = Home::new();
    let (mut server, admin) = home.serve().await;
    admin.write(&["user:a viewer doc:x"]).await;
    let session = admin.session("a").await;

    for kill_postgres_too in [false, true] {
        server.process.kill().await.unwrap();
        if kill_postgres_too {
            kill(postmaster(&home.data_dir).unwrap(), Signal::SIGKILL).unwrap();
        }
        let admin;
        (server, admin) = home.serve().await;
        assert_eq!(session.at(&admin).readable(&["x"]).await, ["x"]);
    }
    let killed = postmaster(&home.data_dir).unwrap();
    kill(killed, Signal::SIGKILL).unwrap();
    let session = session.at(&Client::new(&server.url, ""));
    eventually("it was started again", async || {
        postmaster(&home.data_dir).is_some_and(|pid| pid != killed)
            && session.post("/fetch", json!({"doc_id": "x"})).await.status == 200
    })
    .await;
    server.stop().await;
    assert!(postmaster(&home.data_dir).is_none());
}

#[tokio::test]
async fn with_the_database_down_there_is_503_and_no_document() {
    let home = Home::new();
    let (_server, admin) = home.serve().await;
    admin.store(&[("x", "The secret text.")]).await;
    admin.write(&["user:a viewer doc:x"]).await;
    let session = admin.session("a").await;
    assert_eq!(session.search("text", 1).await, ["x"]);

    kill(postmaster(&home.data_dir).unwrap(), Signal::SIGINT).unwrap();
    eventually("Postgres stopped", async || postmaster(&home.data_dir).is_none()).await;
    for (client, route, body) in [
        (&session, "/retrieve", json!({"query": "text"})),
        (&session, "/retrieve", json!({"candidate_doc_ids": ["x"]})),
        (&session, "/fetch", json!({"doc_id": "x"})),
        (&session, "/session/revalidate", json!({})),
        (&session, "/answer/verify", json!({"answer": "The secret text."})),
        (&admin, "/explain", json!({"principal": "user:a", "doc_id": "x"})),
    ] {
        let reply = client.post(route, body).await;
        assert_eq!(reply.problem(), "503 unavailable", "{route}");
        assert!(reply.headers.contains_key("retry-after") && !reply.body.to_string().contains("secret"));
    }
    assert_eq!((admin.get("/healthz").await.status, admin.get("/readyz").await.status), (200, 503));

    // Any command starts it again, and the server carries on.
    assert_eq!(run(home.trigate().args(["audit", "verify"])).await.code, 0);
    assert_eq!(session.search("text", 1).await, ["x"]);
}

/// The other tests run as whoever runs them. If that is root, this one steps down.
#[tokio::test]
async fn it_runs_for_an_ordinary_user_and_shows_the_first_admin_key_once() {
    let folder = tempfile::Builder::new().permissions(PermissionsExt::from_mode(0o755)).tempdir().unwrap();
    let user = if geteuid().is_root() { User::from_name("nobody") } else { User::from_uid(geteuid()) }
        .unwrap()
        .unwrap();
    std::os::unix::fs::chown(&folder, Some(user.uid.as_raw()), None).unwrap();
    // The build may lie where that user cannot reach it. `cp` keeps the open file out of other tests' forks.
    assert_eq!(run(Command::new("cp").arg(env!("CARGO_BIN_EXE_trigate")).arg(folder.path())).await.code, 0);
    let serve = async || {
        let mut command = Command::new(folder.path().join("trigate"));
        command
            .current_dir(&folder)
            .env_remove("DATABASE_URL")
            .env_remove("TRIGATE_ADMIN_KEY")
            .kill_on_drop(true);
        Server::start(command.uid(user.uid.as_raw())).await
    };

    let mut first = serve().await;
    let key = first.greeting.rsplit(' ').next().unwrap().to_owned();
    assert_eq!(first.stop().await, Some(0));
    let mut second = serve().await;
    let admin = Client::new(&second.url, &key);
    assert_eq!(admin.get("/documents").await.ok()["items"], json!([]));
    assert_eq!((second.stop().await, second.greeting.as_str()), (Some(0), ""));
    assert_eq!(folder.path().join(".trigate").metadata().unwrap().mode() & 0o777, 0o700);
}

#[tokio::test]
async fn missing_binaries_and_a_mistyped_folder_are_named() {
    let home = Home::new();
    let unread = run(home.trigate().args(["audit", "verify"])).await;
    assert!(unread.code == 2 && unread.stderr.contains("there is no database under"), "{unread:?}");
    let unstarted =
        run(home.trigate().env("TRIGATE_PG_BIN", "/nowhere").args(["serve", "--listen", "127.0.0.1:0"]))
            .await;
    assert!(unstarted.code == 2 && unstarted.stderr.contains("/nowhere (TRIGATE_PG_BIN)"), "{unstarted:?}");
}
