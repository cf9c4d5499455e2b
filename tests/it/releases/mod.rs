//! What a release stored, and what was written against it, works with this build.
//!
//! Each folder in `tests/releases` was saved by the release that it is named after, and is never edited.

mod interface;
mod save;

use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::support::{Client, Database, Server, World, extends, run, trigate};

#[tokio::test]
async fn every_release_still_opens_and_verifies() {
    let entries = std::fs::read_dir("tests/releases").unwrap().map(|entry| entry.unwrap().path());
    let folders: Vec<PathBuf> = entries.filter(|path| path.is_dir()).collect();
    assert!(!folders.is_empty());
    for folder in folders {
        Fixture(folder).check().await;
    }
}

/// Generated clients name their types after these, and they come from the names of Rust types.
#[tokio::test]
async fn the_openapi_document_keeps_its_schema_names() {
    let document = World::new().await.get("/openapi.json").await.ok();
    let is_lost = |name: &&str| document["components"]["schemas"][name].is_null();
    assert_eq!(include_str!("schemas.txt").lines().filter(is_lost).collect::<Vec<_>>(), [""; 0]);
}

/// `make release-fixture` keeps what this saves.
#[tokio::test]
async fn this_build_could_be_released() {
    let scratch = tempfile::tempdir().unwrap();
    let kept = std::env::var_os("RELEASE_FIXTURE").map(PathBuf::from);
    let fixture = Fixture(kept.unwrap_or_else(|| scratch.path().join("fixture")));
    std::fs::create_dir(&fixture.0).unwrap();
    save::save(&fixture).await;
    fixture.check().await;
}

struct Fixture(PathBuf);

impl Fixture {
    async fn check(&self) {
        self.check_exports().await;
        let database = self.restore().await;
        let command = async |arguments: &[&str]| {
            let outcome = run(database.trigate().args(arguments)).await;
            assert_eq!(outcome.code, 0, "{}: {arguments:?}: {outcome:?}", self.0.display());
            outcome.stdout
        };
        let replay = ["audit", "replay", "--checkpoint", &self.path("checkpoint")];

        command(&["db", "migrate"]).await;
        command(&replay).await;
        command(&["audit", "verify", "--tenant", "other"]).await;
        assert!(command(&["audit", "export"]).await == self.read("log.jsonl"));
        self.check_view(&database).await;

        let mut serve = database.trigate();
        serve.args(["--config", &self.path("settings.toml")]);
        let server = Server::start(serve.env("TRIGATE_SCRIPT_POLICY", self.path("policy.yaml"))).await;
        let client = Client::new(&server.url, "");
        self.check_calls(&client).await;
        let offered = interface::describe(&client).await;
        for promise in self.read("interface.txt").lines() {
            assert!(interface::keeps(&offered, promise), "{} had `{promise}`", self.0.display());
        }

        command(&["audit", "checkpoint"]).await;
        command(&replay).await;
        if self.0.join("archive").exists() {
            command(&[&replay[..], &["--archive", &self.path("archive")]].concat()).await;
        }
    }

    /// With no database.
    async fn check_exports(&self) {
        let (key, checkpoint) = (self.read("public.key"), self.path("checkpoint"));
        for (file, more) in [("log.jsonl", ["--checkpoint", &checkpoint].as_slice()), ("proofs.jsonl", &[])] {
            let arguments = ["audit", "verify", "--key", key.trim(), "--file", &self.path(file)];
            let outcome = run(trigate().args(arguments).args(more)).await;
            assert_eq!(outcome.code, 0, "{}: {outcome:?}", self.path(file));
        }
    }

    async fn restore(&self) -> Database {
        let database = Database::empty().await;
        let mut psql = database.program("psql").await;
        let restored =
            run(psql.args(["-X", "-v", "ON_ERROR_STOP=1", "-f", &self.path("database.sql")])).await;
        assert_eq!(restored.code, 0, "{}", restored.stderr);
        std::fs::copy(self.path("signing.key"), database.data_dir.path().join("signing.key")).unwrap();
        database
    }

    async fn check_view(&self, database: &Database) {
        let (then, now) = (self.lines("audit_log.jsonl"), view_rows(database).await);
        assert_eq!(then.len(), now.len());
        for (then, now) in then.iter().zip(&now) {
            assert!(extends(now, then), "{then} has become {now}");
        }
    }

    async fn check_calls(&self, client: &Client) {
        for call in self.lines("calls.jsonl") {
            let text = |field: &str| call[field].as_str().unwrap();
            let reply = client.with_secret(text("secret")).post(text("route"), call["request"].clone()).await;
            assert!(extends(&reply.body, &call["reply"]), "{}: {call} got {}", self.0.display(), reply.body);
        }
    }

    fn path(&self, name: &str) -> String {
        self.0.join(name).to_str().unwrap().to_owned()
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    fn lines(&self, name: &str) -> Vec<Value> {
        self.read(name).split_terminator('\n').map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    fn write(&self, name: &str, text: &str) {
        std::fs::write(self.path(name), text).unwrap();
    }

    fn write_lines(&self, name: &str, lines: &[Value]) {
        self.write(name, &lines.iter().map(|line| line.to_string() + "\n").collect::<String>());
    }

    fn copy(&self, name: &str, from: impl AsRef<Path>) {
        self.write(name, &std::fs::read_to_string(from).unwrap());
    }
}

/// The first few rows of each entry. sqlx sets the time zone to UTC.
async fn view_rows(database: &Database) -> Vec<Value> {
    let query = "SELECT jsonb_strip_nulls(to_jsonb(audit_log))::text FROM audit_log
                 WHERE position <= 10 ORDER BY tenant, seq, position";
    let rows: Vec<String> = sqlx::query_scalar(query).fetch_all(&database.pool()).await.unwrap();
    rows.iter().map(|row| serde_json::from_str(row).unwrap()).collect()
}
