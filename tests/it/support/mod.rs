//! A gateway to test, and short ways to say things to it.

mod certificates;
mod client;
mod disaster;
mod embedder;
mod model;
mod pgbouncer;
mod process;
mod proxy;
mod python;
mod stand_in;
mod switchover;

use serde_json::{Value, json};
use sqlx::{AssertSqlSafe, PgPool, Row};

pub use certificates::make_certificate;
pub use client::{Client, Reply, extends, strings, tuple};
pub use embedder::Embedder;
pub use model::{Asked, Model};
pub use pgbouncer::PgBouncer;
pub use process::{ADMIN_KEY, Cluster, Database, Outcome, Server, citus, run, trigate};
pub use proxy::{Of, Proxy, Trap};
pub use python::Python;
pub use stand_in::StandIn;
pub use switchover::Switchover;

/// One server on one new database. It dereferences to a client with the admin key.
pub struct World {
    pub database: Database,
    pub server: Server,
    pub sql: PgPool,
    admin: Client,
}

impl World {
    pub async fn new() -> Self {
        Self::with_settings(&[]).await
    }

    pub async fn with_settings(variables: &[(&str, &str)]) -> Self {
        let database = Database::create().await;
        let mut command = database.trigate();
        Self::start(database, command.envs(variables.iter().copied())).await
    }

    /// With a tenant that replicas of the first release may still serve.
    pub async fn amid_upgrade() -> Self {
        let database = Database::create().await;
        assert_eq!(run(database.trigate().args(["db", "migrate"])).await.code, 0);
        sqlx::raw_sql("DELETE FROM log_formats").execute(&database.pool()).await.unwrap();
        let mut command = database.trigate();
        Self::start(database, &mut command).await
    }

    pub async fn start(database: Database, command: &mut tokio::process::Command) -> Self {
        let server = Server::start(command).await;
        Self { sql: database.pool(), admin: Client::new(&server.url, ADMIN_KEY), database, server }
    }

    /// Another process on the same database, and an admin's client for it.
    pub async fn replica(&self) -> (Server, Client) {
        self.replica_with(&[]).await
    }

    pub async fn replica_with(&self, variables: &[(&str, &str)]) -> (Server, Client) {
        let server = Server::start(self.database.trigate().envs(variables.iter().copied())).await;
        let client = Client::new(&server.url, ADMIN_KEY);
        (server, client)
    }

    pub async fn command(&self, arguments: &[&str]) -> Outcome {
        run(self.database.trigate().args(arguments)).await
    }

    /// What a command that must succeed prints.
    pub async fn output(&self, arguments: &[&str]) -> String {
        let outcome = self.command(arguments).await;
        assert_eq!(outcome.code, 0, "{arguments:?}: {outcome:?}");
        outcome.stdout
    }

    /// Makes the tenant `other`, and returns its admin.
    pub async fn other_tenant(&self) -> Client {
        self.output(&["tenants", "create", "other"]).await;
        let key =
            self.output(&["keys", "create", "--tenant", "other", "--name", "k", "--scopes", "admin"]).await;
        self.with_secret(key.trim())
    }

    pub async fn key(&self, scopes: &[&str]) -> Client {
        let made = self.call("/keys", json!({"name": "test", "scopes": scopes, "principal": scopes.contains(&"proxy").then_some("user:a")})).await;
        self.with_secret(made["key"].as_str().unwrap())
    }

    pub async fn execute(&self, statements: &str) {
        sqlx::raw_sql(AssertSqlSafe(statements)).execute(&self.sql).await.unwrap();
    }

    /// The first column of each row, which must be text.
    pub async fn column(&self, query: &str) -> Vec<String> {
        let rows = sqlx::raw_sql(AssertSqlSafe(query)).fetch_all(&self.sql).await.unwrap();
        rows.iter().map(|row| row.get(0)).collect()
    }

    pub async fn count(&self, from: &str) -> usize {
        self.column(&format!("SELECT count(*)::text FROM {from}")).await[0].parse().unwrap()
    }

    /// The `audit_log` rows of the call that gave this reply, as `action object decision gate | reason`.
    pub async fn audit_rows(&self, reply: &Value) -> Vec<String> {
        self.column(&format!(
            "SELECT concat_ws(' | ', concat_ws(' ', action, object_id, decision, gate), reason_path)
             FROM audit_log WHERE tenant = 'default' AND seq = {} ORDER BY position",
            reply["audit_seq"].as_i64().unwrap()
        ))
        .await
    }

    /// And that it replays.
    pub async fn assert_log_verifies(&self) {
        self.output(&["audit", "verify"]).await;
        self.output(&["audit", "replay"]).await;
    }
}

impl std::ops::Deref for World {
    type Target = Client;

    fn deref(&self) -> &Client {
        &self.admin
    }
}

/// Waits for something that another process does. The bound only keeps a failure from hanging.
pub async fn eventually(what: &str, mut holds: impl AsyncFnMut() -> bool) {
    for _ in 0..3000 {
        if holds().await {
            return;
        }
        tokio::time::sleep(std::time::Duration::from_millis(20)).await;
    }
    panic!("it never came about that {what}");
}

/// The bound only keeps a failure from hanging.
pub async fn soon<T>(what: &str, future: impl Future<Output = T>) -> T {
    let waited = tokio::time::timeout(std::time::Duration::from_mins(1), future).await;
    waited.unwrap_or_else(|_| panic!("waited in vain for {what}"))
}

/// Serves these routes on loopback until the test ends, and returns their URL.
pub async fn serve(routes: axum::Router) -> String {
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    tokio::spawn(axum::serve(listener, routes).into_future());
    url
}

/// A number that a longer run sets in the environment.
pub fn knob(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |value| value.parse().unwrap())
}
