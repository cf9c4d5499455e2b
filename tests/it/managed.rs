//! Imitations of managed Postgres services. In none of them is trigate's role a superuser.

use serde_json::json;
use sqlx::AssertSqlSafe;
use tokio::process::Command;

use crate::support::{ADMIN_KEY, Client, Cluster, Database, Server, eventually, run};

/// These services let their administrator create pgvector, which Postgres keeps for superusers.
const ALLOW_EXTENSIONS: &str = "
    CREATE OR REPLACE FUNCTION provider.extend() RETURNS event_trigger LANGUAGE plpgsql SECURITY DEFINER AS $$
    BEGIN
        IF current_setting('provider.is_extending', true) IS DISTINCT FROM 'yes' THEN
            PERFORM set_config('provider.is_extending', 'yes', true);
            CREATE EXTENSION IF NOT EXISTS vector;
        END IF;
    END $$";

const REFUSE_EXTENSIONS: &str = r#"
    CREATE OR REPLACE FUNCTION provider.extend() RETURNS event_trigger LANGUAGE plpgsql AS $$
    BEGIN
        RAISE 'extension "vector" is not allow-listed' USING ERRCODE = '0A000';
    END $$"#;

struct Service {
    database: Database,
    /// Of the database, and of the administrator, who owns it.
    name: String,
}

impl Service {
    async fn on(database: Database) -> Self {
        let name = database.url.rsplit('/').next().unwrap().to_owned();
        let service = Self { database, name };
        service.provide("CREATE ROLE ADMIN LOGIN CREATEROLE; ALTER DATABASE ADMIN OWNER TO ADMIN").await;
        service
    }

    /// As the superuser. `ADMIN` stands for the administrator's name.
    async fn provide(&self, statements: &str) {
        let statements = statements.replace("ADMIN", &self.name);
        sqlx::raw_sql(AssertSqlSafe(statements)).execute(&self.database.pool()).await.unwrap();
    }

    async fn guard_extensions(&self, rule: &str) {
        let trigger = "CREATE EVENT TRIGGER extend ON ddl_command_start WHEN TAG IN ('CREATE EXTENSION')";
        self.provide(&format!(
            "CREATE SCHEMA provider; {rule}; {trigger} EXECUTE FUNCTION provider.extend()"
        ))
        .await;
    }

    /// `suffix` is what the role's name has after the administrator's.
    fn url(&self, suffix: &str) -> String {
        self.database.url.replace("//trigate@", &format!("//{}{suffix}@", self.name))
    }

    fn trigate(&self, suffix: &str) -> Command {
        let mut command = self.database.trigate();
        command.env("DATABASE_URL", self.url(suffix)).env("TRIGATE_SEARCH__EXACT_SCAN_CHUNKS", "1");
        command
    }

    async fn command(&self, suffix: &str, arguments: &str) {
        let outcome = run(self.trigate(suffix).args(arguments.replace("ADMIN", &self.name).split(' '))).await;
        assert_eq!(outcome.code, 0, "{arguments}: {outcome:?}");
    }

    /// Each line that `doctor` gives to one of these subjects must begin with that mark, and have those words.
    async fn assert_doctor_says(&self, suffix: &str, expected: &[(&str, &str, &str)]) {
        let outcome = run(self.trigate(suffix).arg("doctor")).await;
        let findings = outcome.stdout.replace("\n ", " ");
        for (mark, subject, words) in expected {
            let is_it = |line: &str| line.starts_with(&format!("{mark:<6}{subject}")) && line.contains(words);
            assert!(findings.lines().any(is_it), "{mark} {subject} {words}: {outcome:?}");
        }
        assert_eq!(outcome.code, i32::from(expected.iter().any(|(mark, ..)| *mark == "FAIL")), "{outcome:?}");
    }

    /// Searches by keywords and by vectors, without an index and then with one, which `owner` builds.
    async fn assert_searches(&self, suffix: &str, owner: &str) {
        let (_server, admin, session) = self.serve_keywords(suffix).await;
        let chunks = |x: i32| json!([{"text": "text", "vector": [x, 1]}, {"text": "text", "vector": [x, 2]}]);
        let documents = json!([{"id": "east", "chunks": chunks(9)}, {"id": "west", "chunks": chunks(-9)}]);
        admin.call("/documents", json!({"documents": documents})).await;
        admin.write(&["user:a viewer doc:east", "user:a viewer doc:west"]).await;
        let nearest = async || {
            session.call("/retrieve", json!({"vector": [-1, 0], "k": 1})).await["docs"][0]["doc_id"].take()
        };
        assert_eq!(nearest().await, "west");
        self.command(owner, "db migrate").await;
        eventually("the index is built", async || admin.get("/embeddings").await.ok()["indexed"] == true)
            .await;
        assert_eq!(nearest().await, "west");
        self.command(suffix, "audit replay").await;
    }

    async fn serve_keywords(&self, suffix: &str) -> (Server, Client, Client) {
        let server = Server::start(&mut self.trigate(suffix)).await;
        let admin = Client::new(&server.url, ADMIN_KEY);
        admin.store(&[("x", "A whale.")]).await;
        admin.write(&["user:a viewer doc:x"]).await;
        let session = admin.session("a").await;
        assert_eq!(session.search("whale", 1).await, ["x"]);
        (server, admin, session)
    }
}

/// pgvector is in a schema of its own, and whatever the administrator makes in `public` is open to the Data API's roles.
async fn supabase() -> Service {
    let service = Service::on(Database::empty().await).await;
    service
        .provide(
            "CREATE SCHEMA extensions AUTHORIZATION ADMIN; CREATE EXTENSION vector SCHEMA extensions; CREATE ROLE ADMIN_anon;
             ALTER DEFAULT PRIVILEGES FOR ROLE ADMIN IN SCHEMA public GRANT ALL ON TABLES TO ADMIN_anon",
        )
        .await;
    service
}

#[tokio::test]
async fn supabase_as_its_administrator() {
    let service = supabase().await;
    let expected =
        [("ok", "pgvector", "`extensions`"), ("warn", "other roles", "_anon"), ("ok", "connections", "")];
    service.assert_doctor_says("", &expected).await;
    service.assert_searches("", "").await;
    service.assert_doctor_says("", &expected).await;

    service.command("", "db role service ADMIN_gateway").await;
    service.assert_searches("_gateway", "").await;
    service.provide("REVOKE USAGE ON SCHEMA extensions FROM ADMIN_gateway").await;
    service.assert_doctor_says("_gateway", &[("warn", "pgvector", "GRANT USAGE")]).await;
}

#[tokio::test]
async fn supabase_as_the_manual_sets_it_up() {
    let service = supabase().await;
    let recipe =
        include_str!("../../docs/postgres.md").split("```sql").nth(1).unwrap().split("```").next().unwrap();
    let recipe = recipe.replace("trigate", &format!("{}_own", service.name));
    let administrator = sqlx::PgPool::connect(&service.url("")).await.unwrap();
    sqlx::raw_sql(AssertSqlSafe(recipe)).execute(&administrator).await.unwrap();

    let expected = [("ok", "pgvector", "`extensions`"), ("ok", "other roles", "")];
    service.assert_doctor_says("_own", &expected).await;
    service.command("_own", "db migrate").await;
    service.command("_own", "db role service ADMIN_gateway").await;
    service.assert_searches("_gateway", "_own").await;
    service.assert_doctor_says("_gateway", &expected).await;
}

#[tokio::test]
async fn azure_before_and_after_pgvector_is_on_its_list() {
    let service = Service::on(Database::empty().await).await;
    service.guard_extensions(REFUSE_EXTENSIONS).await;
    service.assert_doctor_says("", &[("warn", "pgvector", "azure.extensions")]).await;
    service.command("", "db migrate").await;
    let (_server, admin, session) = service.serve_keywords("").await;
    let refusal = session.post("/retrieve", json!({"vector": [1, 2]})).await;
    assert_eq!(refusal.body["code"], "vectors_unavailable");
    for told in [refusal.body, admin.get("/embeddings").await.ok()] {
        assert!(told.to_string().contains("azure.extensions"), "{told}");
    }

    service.provide(ALLOW_EXTENSIONS).await;
    service.assert_doctor_says("", &[("ok", "pgvector", "turns it on")]).await;
    let installed = sqlx::query("SELECT FROM pg_extension WHERE extname = 'vector'");
    assert!(installed.fetch_all(&service.database.pool()).await.unwrap().is_empty());
    service.assert_searches("", "").await;
}

#[tokio::test]
async fn neon_is_durable_without_fsync_and_no_other_server_is() {
    let cluster = Cluster::start();
    let service = Service::on(cluster.create_database().await).await;
    service.guard_extensions(ALLOW_EXTENSIONS).await;
    service.provide("ALTER SYSTEM SET fsync = off").await;
    service.provide("SELECT pg_reload_conf()").await;
    eventually("fsync is off", async || {
        sqlx::query_scalar::<_, String>("SHOW fsync").fetch_one(&service.database.pool()).await.unwrap()
            == "off"
    })
    .await;
    service.assert_doctor_says("", &[("FAIL", "database", "fsync is off")]).await;

    service.provide("ALTER DATABASE ADMIN SET neon.timeline_id = '0123456789abcdef0123456789abcdef'").await;
    service.assert_doctor_says("", &[("ok", "database", "Neon"), ("ok", "pgvector", "")]).await;
    service.assert_searches("", "").await;
}

#[tokio::test]
async fn doctor_warns_where_silence_cannot_be_told_from_slow_work() {
    let service = Service::on(Database::empty().await).await;
    service.provide("REVOKE SELECT ON pg_stat_activity FROM PUBLIC").await;
    service.assert_doctor_says("", &[("warn", "connections", "pg_stat_activity")]).await;
}
