//! All SQL.
//!
//! A function that takes a bare connection runs inside its caller's transaction. Those that change an
//! input of a decision take a [`HeadLock`](batch::HeadLock), which only the sequencer has.

pub mod approvals;
pub mod archives;
pub mod batch;
pub mod changes;
pub mod chat_state;
pub mod checkpoints;
pub mod checkup;
pub mod chores;
pub mod chunks;
pub mod citus;
pub mod commit;
pub mod derived;
pub mod directory;
pub mod documents;
pub mod drives;
pub mod erasure;
pub mod finding;
pub mod graph;
pub mod health;
pub mod holds;
pub mod keys;
pub mod log;
pub mod losses;
pub mod mirror;
pub mod names;
pub mod orders;
pub mod ownership;
pub mod permissions;
pub mod person;
mod planned;
pub mod policies;
mod pool;
pub mod ranking;
pub mod records;
pub mod roles;
pub mod scans;
pub mod scope;
pub mod seen_tools;
pub mod sessions;
mod slow_queries;
pub mod snapshots;
pub mod sources;
pub mod staging;
pub mod suspensions;
pub mod syncs;
pub mod tenants;
mod types;
pub mod unembedded;
pub mod vectors;
pub mod verifications;
pub mod vetoes;
pub mod words;
pub mod writers;

use std::time::Duration;

use sqlx::postgres::{PgConnectOptions, PgDatabaseError};
use sqlx::{AssertSqlSafe, ConnectOptions, Connection as _, PgConnection};

pub use slow_queries::SlowQueries;

use crate::audit::Unreadable;
use crate::platform::settings::DatabaseSettings;
use crate::types::identity::Tenant;
use crate::types::time::Timestamp;
use checkup::Schema;
use pool::Pool;
pub use pool::{Connection, Pooled};

/// On a connection of its own, or on a `&mut Connection`.
pub type Transaction<C = Pooled> = pool::Transaction<C>;
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// The oldest Postgres that the schema runs on.
pub const OLDEST_POSTGRES: u32 = 14;

/// The least time that a database gets to answer at start-up.
const FIRST_CONNECTION: Duration = Duration::from_secs(15);
const FIRST_NAME: &str = "trigate starting";

const MIGRATION_LOCK: &str = "SELECT pg_advisory_xact_lock(hashtext('trigate.migrate'))";

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{0}")]
    Database(sqlx::Error),
    #[error("cannot migrate the database: {0}")]
    Migration(sqlx::migrate::MigrateError),
    #[error("{0}")]
    Unsuitable(String),
    #[error("the stored state is inconsistent: {0}")]
    Inconsistent(String),
    #[error(transparent)]
    Unreadable(#[from] Unreadable),
    #[error("it has stopped answering on a connection")]
    Silent,
    #[error("a person was erased, so the permissions are loaded anew")]
    Erased,
    #[error("the changes after entry {0} were needed, and some are archived")]
    Archived(crate::audit::Seq),
    #[error("the change is too large to keep other calls waiting for")]
    TooLarge,
    #[error("the key, the clock or the log changed before the commit")]
    Missed(commit::Miss),
}

impl Error {
    /// Whether no connection was to be had, as opposed to one having failed.
    pub fn is_unreachable(&self) -> bool {
        match self {
            Self::Database(sqlx::Error::PoolTimedOut | sqlx::Error::PoolClosed) | Self::Silent => true,
            Self::Database(sqlx::Error::Io(error)) => error.kind() == std::io::ErrorKind::NotFound,
            _ => false,
        }
    }

    pub fn is_lock_timeout(&self) -> bool {
        matches!(self, Self::Database(error) if sqlstate(error) == Some("55P03"))
    }
}

impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Self {
        match error {
            sqlx::Error::Io(error) if error.kind() == std::io::ErrorKind::TimedOut => Self::Silent,
            sqlx::Error::Migrate(error) => Self::Migration(*error),
            error => Self::Database(error),
        }
    }
}

impl From<Error> for crate::types::error::Error {
    fn from(error: Error) -> Self {
        match error {
            Error::Archived(_) => Self::Archived(error.to_string()),
            _ => Self::Unavailable(std::sync::Arc::new(error)),
        }
    }
}

impl From<serde_json::Error> for Error {
    fn from(error: serde_json::Error) -> Self {
        Self::Inconsistent(error.to_string())
    }
}

/// A pool of connections to one database.
#[derive(Clone)]
pub struct Store {
    pool: Pool,
    has_citus: bool,
}

impl Store {
    /// Connects and changes nothing, so that a read-only role is enough.
    pub async fn connect(url: &str, settings: &DatabaseSettings) -> Result<Self> {
        // PgBouncer refuses a start-up parameter that it does not know.
        let options = url.parse::<PgConnectOptions>()?.extra_float_digits(None).disable_statement_logging();
        let patience = Duration::from_secs(settings.connect_timeout_seconds.get());
        // A pool hides why it cannot connect behind a time-out. One plain connection gives the cause.
        let named = options.clone().application_name(FIRST_NAME);
        let first = tokio::time::timeout(patience.max(FIRST_CONNECTION), named.connect()).await;
        let mut first = first.map_err(|_| Error::Unsuitable("it does not answer".to_owned()))??;
        check_server(&mut first).await?;
        let has_pooler = has_pooler(&mut first).await?;
        let has_citus = citus::is_installed(&mut first).await?;
        first.close().await?;
        Ok(Self { pool: Pool::new(options, has_pooler, settings), has_citus })
    }

    /// Whether it had the extension when it was connected to.
    pub fn has_citus(&self) -> bool {
        self.has_citus
    }

    /// Applies the embedded migrations, under an advisory lock that makes other processes wait. Only the tables' owner
    /// can, so nothing is tried if none is due.
    pub async fn migrate(&self) -> Result<()> {
        if checkup::schema(&mut *self.connection().await?).await? == Schema::Current {
            return Ok(());
        }
        let apply = async |driver: &mut PgConnection| {
            // The migrator's own lock is a session's, which a pooler would leave on some other client's connection.
            let mut transaction = driver.begin().await?;
            sqlx::query(MIGRATION_LOCK).execute(&mut *transaction).await?;
            if self.has_citus {
                citus::prepare_to_migrate(&mut transaction).await?;
            }
            migrator().set_locking(false).run(&mut *transaction).await?;
            transaction.commit().await
        };
        Ok(self.connection().await?.with_driver(apply).await?)
    }

    /// Whether trigate has ever run on the database. It needs no right to any table.
    pub async fn is_used(&self) -> Result<bool> {
        checkup::is_used(&mut *self.connection().await?).await
    }

    pub async fn connection(&self) -> Result<Pooled> {
        Ok(self.pool.acquire().await?)
    }

    /// The same, with no ping unless it has been idle for long. It is for a statement that may be sent again.
    pub async fn recent_connection(&self) -> Result<Pooled> {
        Ok(self.pool.acquire_recent().await?)
    }

    /// A large change takes two connections, and decisions need one beside those.
    pub fn has_room_for_large_changes(&self) -> bool {
        self.pool.size() >= 4
    }

    /// A transaction in which every read sees one instant.
    pub async fn snapshot(&self) -> Result<Transaction> {
        Ok(self.pool.begin_with("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY").await?)
    }

    /// Succeeds if the database answers soon, and would take an entry.
    pub async fn check_ready(&self) -> Result<()> {
        let write_nothing = sqlx::query("INSERT INTO audit_entries SELECT * FROM audit_entries WHERE false");
        self.briefly(async |connection| Ok(write_nothing.execute(connection).await.map(drop)?)).await
    }

    /// Runs a query that should take no time. If it does, it is ended, even though Postgres may be working on it.
    pub async fn briefly<T>(&self, query: impl AsyncFnOnce(&mut Connection) -> Result<T>) -> Result<T> {
        let mut connection = self.connection().await?;
        let answer = tokio::time::timeout(self.pool.connect_timeout(), query(&mut connection)).await;
        answer.inspect_err(|_| drop(connection.detach())).map_err(|_| Error::Silent)?
    }

    /// Brings the planner's statistics up to date after a bulk load, without waiting for autovacuum.
    pub async fn analyze(&self) -> Result<()> {
        sqlx::raw_sql("ANALYZE (SKIP_LOCKED) nodes, tuples, documents, chunks")
            .execute(&mut *self.connection().await?)
            .await?;
        Ok(())
    }

    pub async fn now(&self) -> Result<Timestamp> {
        clock(&mut *self.connection().await?).await
    }

    pub async fn close(&self) {
        self.pool.close().await;
    }
}

pub async fn database_name(connection: &mut Connection) -> Result<String> {
    Ok(sqlx::query_scalar("SELECT current_database()::text").fetch_one(connection).await?)
}

pub async fn clock(connection: &mut Connection) -> Result<Timestamp> {
    Ok(sqlx::query_scalar("SELECT clock_timestamp()").fetch_one(connection).await?)
}

/// Whether this connection's role may do that to a table.
pub async fn has_right(connection: &mut Connection, right: &str, table: &str) -> Result<bool> {
    let query = sqlx::query_scalar("SELECT has_table_privilege(to_regclass($1), $2) IS TRUE");
    Ok(query.bind(table).bind(right).fetch_one(connection).await?)
}

fn migrator() -> sqlx::migrate::Migrator {
    sqlx::migrate!()
}

/// Postgres's code for the error, if it is one of Postgres's.
fn sqlstate(error: &sqlx::Error) -> Option<&str> {
    Some(error.as_database_error()?.try_downcast_ref::<PgDatabaseError>()?.code())
}

/// Runs a query that is not `persistent`, and so is planned for its values. That takes two round trips, and only a
/// transaction keeps a pooler from sending them to two servers.
async fn planned<T>(
    connection: &mut Connection,
    query: impl AsyncFnOnce(&mut Connection) -> sqlx::Result<T>,
) -> Result<T> {
    if connection.is_in_transaction() {
        return Ok(query(connection).await?);
    }
    let mut transaction = connection.begin().await?;
    let result = query(&mut transaction).await?;
    transaction.commit().await?;
    Ok(result)
}

/// Deletes some of a table's rows, of any tenant, whose `expires_at` is more than so long ago. Returns how many. It passes over
/// rows that are in use, which Citus can do only within one tenant.
async fn sweep(connection: &mut Connection, table: &str, after_seconds: u32) -> Result<u64> {
    let is_due = format!("expires_at < now() - interval '{after_seconds} seconds'");
    let due =
        format!("SELECT DISTINCT tenant FROM (SELECT tenant FROM {table} WHERE {is_due} LIMIT 1000) AS due");
    let tenants: Vec<Tenant> = sqlx::query_scalar(AssertSqlSafe(due)).fetch_all(&mut *connection).await?;
    let mut deleted = 0;
    for tenant in tenants {
        let delete = format!(
            "DELETE FROM {table} WHERE tenant = $1 AND ctid = ANY (ARRAY(
                 SELECT ctid FROM {table} WHERE tenant = $1 AND {is_due} LIMIT 1000 FOR UPDATE SKIP LOCKED))"
        );
        deleted +=
            sqlx::query(AssertSqlSafe(delete)).bind(tenant).execute(&mut *connection).await?.rows_affected();
    }
    Ok(deleted)
}

/// Whether the connection's name came to Postgres later than the connection did, or not at all.
async fn has_pooler(connection: &mut PgConnection) -> Result<bool> {
    let query = "SELECT source <> 'client' OR setting <> $1 FROM pg_settings WHERE name = 'application_name'";
    Ok(sqlx::query_scalar(query).bind(FIRST_NAME).fetch_one(connection).await?)
}

async fn check_server(connection: &mut PgConnection) -> Result<()> {
    let (version, encoding): (i32, String) = sqlx::query_as(
        "SELECT current_setting('server_version_num')::int / 10000, getdatabaseencoding()::text",
    )
    .fetch_one(connection)
    .await?;
    if version.cast_unsigned() < OLDEST_POSTGRES {
        return Err(Error::Unsuitable(format!(
            "Postgres {version} is too old: use {OLDEST_POSTGRES} or later"
        )));
    }
    if encoding != "UTF8" {
        return Err(Error::Unsuitable(format!("the database's encoding is {encoding}: create it with UTF8")));
    }
    Ok(())
}
