//! A connection that runs every statement under its [`Monitor`], and transactions on it.

use std::ops::{Deref, DerefMut};
use std::sync::Arc;
use std::time::Duration;

use futures_util::future::BoxFuture;
use futures_util::stream::{self, BoxStream};
use futures_util::{FutureExt, StreamExt, TryFutureExt, TryStreamExt};
use sqlx::postgres::{PgQueryResult, PgRow, PgStatement, PgTypeInfo};
use sqlx::{
    AssertSqlSafe, Connection as _, Either, Execute, Executor, PgConnection, Postgres, Result, SqlSafeStr,
    SqlStr,
};
use tokio::time::timeout;

use super::monitor::Monitor;
use super::survey::Survey;
use super::watchdog::Watchdog;

pub struct Connection {
    driver: Driver,
    pub(super) monitor: Monitor,
}

/// On a connection that is borrowed, or taken from the pool. Dropping it rolls it back. Transactions do not nest.
pub struct Transaction<C: DerefMut<Target = Connection>>(C);

struct Driver {
    raw: PgConnection,
    transaction: TransactionState,
}

#[derive(PartialEq)]
enum TransactionState {
    None,
    Open,
    /// It is rolled back before the connection does anything else.
    Dropped,
}

impl Connection {
    pub(super) async fn open(watchdog: &Arc<Watchdog>) -> Result<Self> {
        let (raw, name) = watchdog.connect().await?;
        let driver = Driver { raw, transaction: TransactionState::None };
        Ok(Self { driver, monitor: Monitor::new(Arc::clone(watchdog), name) })
    }

    pub async fn begin(&mut self) -> Result<Transaction<&mut Self>> {
        self.begin_with("BEGIN").await
    }

    pub async fn begin_with(&mut self, statements: impl SqlSafeStr) -> Result<Transaction<&mut Self>> {
        Transaction::begin(self, statements.into_sql_str()).await
    }

    /// The statement that gives a transaction the connection's name, if it needs one.
    pub fn naming(&self) -> Option<String> {
        self.monitor.naming()
    }

    pub fn is_in_transaction(&self) -> bool {
        self.driver.transaction == TransactionState::Open
    }

    /// For a library that wants the driver's own connection. `work` must wait for nothing but Postgres.
    pub async fn with_driver<T>(
        &mut self,
        work: impl AsyncFnOnce(&mut PgConnection) -> Result<T>,
    ) -> Result<T> {
        let done = self.monitor.watch(async { work(self.driver.ready().await?).await }).await;
        done.inspect(|_| self.monitor.finish())
    }

    /// Whether Postgres shows what this connection is doing. If not, silence cannot be told from a slow statement.
    pub async fn is_visible(&mut self) -> bool {
        matches!(Survey::take(self).await, Ok(Some(_)))
    }

    pub async fn close(self) {
        // The goodbye only spares Postgres's log a line.
        _ = timeout(Duration::from_secs(1), self.driver.raw.close()).await;
    }

    /// Gives back the memory of the largest statement and row that it has carried.
    pub(super) fn shrink_buffers(&mut self) {
        self.driver.raw.shrink_buffers();
    }

    /// Whether no statement is unfinished and no transaction is open.
    pub(super) fn is_settled(&self) -> bool {
        self.monitor.is_ready() && self.driver.transaction == TransactionState::None
    }

    /// Waits for the end of an unfinished statement, and rolls back a transaction that was dropped. It takes a round trip.
    pub(super) async fn settle(&mut self) -> Result<()> {
        self.monitor.leave_transaction();
        let driver = &mut self.driver;
        let settling = async {
            match driver.transaction {
                TransactionState::Dropped => driver.ready().await.map(drop),
                _ => driver.raw.ping().await,
            }
        };
        self.monitor.watch(settling).await.inspect(|()| self.monitor.finish())
    }
}

impl<'c> Executor<'c> for &'c mut Connection {
    type Database = Postgres;

    fn fetch_many<'e, 'q: 'e, E>(self, query: E) -> BoxStream<'e, Result<Either<PgQueryResult, PgRow>>>
    where
        'c: 'e,
        E: 'q + Execute<'q, Postgres>,
    {
        let steps =
            self.driver.ready().map_ok(|driver| driver.fetch_many(query)).try_flatten_stream().boxed();
        // Only the wait for a row is watched. The reader may take any time between two.
        stream::try_unfold((steps, &mut self.monitor), |(mut steps, monitor)| async move {
            let Some(step) = monitor.watch(steps.try_next()).await? else {
                monitor.finish();
                return Ok(None);
            };
            Ok(Some((step, (steps, monitor))))
        })
        .boxed()
    }

    fn fetch_optional<'e, 'q: 'e, E>(self, query: E) -> BoxFuture<'e, Result<Option<PgRow>>>
    where
        'c: 'e,
        E: 'q + Execute<'q, Postgres>,
    {
        // To the end, since a statement can still fail after its first row.
        self.fetch_many(query)
            .try_fold(None, |first, step| std::future::ready(Ok(first.or(step.right()))))
            .boxed()
    }

    fn prepare_with<'e>(self, sql: SqlStr, parameters: &'e [PgTypeInfo]) -> BoxFuture<'e, Result<PgStatement>>
    where
        'c: 'e,
    {
        self.monitor
            .watch(self.driver.ready().and_then(|driver| driver.prepare_with(sql, parameters)))
            .boxed()
    }

    fn describe<'e>(self, sql: SqlStr) -> BoxFuture<'e, Result<sqlx::Describe<Postgres>>>
    where
        'c: 'e,
    {
        self.monitor.watch(self.driver.ready().and_then(|driver| driver.describe(sql))).boxed()
    }
}

impl std::fmt::Debug for Connection {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("Connection")
    }
}

impl Driver {
    /// The driver's connection, once it has rolled back any transaction that was dropped.
    async fn ready(&mut self) -> Result<&mut PgConnection> {
        if self.transaction == TransactionState::Dropped {
            self.raw.execute("ROLLBACK").await?;
            self.transaction = TransactionState::None;
        }
        Ok(&mut self.raw)
    }
}

impl<C: DerefMut<Target = Connection>> Transaction<C> {
    pub(super) async fn begin(mut connection: C, statements: SqlStr) -> Result<Self> {
        if connection.is_in_transaction() {
            return Err(sqlx::Error::InvalidSavePointStatement);
        }
        let Connection { driver, monitor } = &mut *connection;
        let statements = match monitor.enter_transaction() {
            Some(naming) => AssertSqlSafe(format!("{naming}; {}", statements.as_str())).into_sql_str(),
            None => statements,
        };
        let beginning = async {
            driver.ready().await?;
            // From here on there may be a transaction to end, even if this fails or is cancelled.
            driver.transaction = TransactionState::Dropped;
            driver.raw.execute(statements).await?;
            driver.transaction = TransactionState::Open;
            Ok(())
        };
        monitor.watch(beginning).await.inspect_err(|_| monitor.leave_transaction())?;
        Ok(Self(connection))
    }

    pub async fn commit(self) -> Result<()> {
        self.end("COMMIT").await
    }

    pub async fn rollback(self) -> Result<()> {
        self.end("ROLLBACK").await
    }

    async fn end(mut self, statement: &'static str) -> Result<()> {
        self.0.execute(statement).await?;
        self.0.driver.transaction = TransactionState::None;
        Ok(())
    }
}

impl<C: DerefMut<Target = Connection>> Deref for Transaction<C> {
    type Target = Connection;

    fn deref(&self) -> &Connection {
        &self.0
    }
}

impl<C: DerefMut<Target = Connection>> DerefMut for Transaction<C> {
    fn deref_mut(&mut self) -> &mut Connection {
        &mut self.0
    }
}

impl<C: DerefMut<Target = Connection>> Drop for Transaction<C> {
    fn drop(&mut self) {
        self.0.monitor.leave_transaction();
        if self.0.is_in_transaction() {
            self.0.driver.transaction = TransactionState::Dropped;
        }
    }
}
