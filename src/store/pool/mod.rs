//! A pool of connections that heals by itself.
//!
//! Two faults close nothing, so that a driver never learns of them: a network that goes silent, and a switchover that
//! leaves the old primary up and read-only. Every statement is therefore watched (`monitor`). When one meets either
//! fault, all connections that are open by then are retired, since they most likely share it.
//!
//! sqlx's own pool will not do. It keeps nothing beside a connection, and waits without limit for one that comes back.

mod connection;
mod monitor;
mod survey;
mod watchdog;

use std::collections::VecDeque;
use std::io::ErrorKind;
use std::ops::{Deref, DerefMut};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use sqlx::postgres::PgConnectOptions;
use sqlx::{Error, Result, SqlSafeStr};
use tokio::runtime::Handle;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::{sleep, timeout};
use tokio_util::task::AbortOnDropHandle;

use super::sqlstate;
use crate::platform::settings::DatabaseSettings;
pub use connection::{Connection, Transaction};
use watchdog::Watchdog;

/// A ping is a round trip, so only a connection that has been idle this long gets one before it is used.
const PING_AFTER: Duration = Duration::from_millis(250);
/// The same, for a caller that can try again. A network that forgets idle connections takes longer than this to do so.
const RECENT: Duration = Duration::from_secs(10);
/// How long a statement that nobody waits for may go on.
const SETTLE_TIME: Duration = Duration::from_millis(250);
const LONGEST_IDLE: Duration = Duration::from_mins(10);
const LONGEST_LIFE: Duration = Duration::from_mins(30);

#[derive(Clone)]
pub struct Pool(Arc<Shared>);

struct Shared {
    size: u32,
    connect_timeout: Duration,
    permits: Arc<Semaphore>,
    /// Each with the time of its return, the latest last.
    idle: Mutex<VecDeque<(Connection, Instant)>>,
    watchdog: Arc<Watchdog>,
    _watchdog_task: AbortOnDropHandle<()>,
}

/// A connection that goes back to its pool when it is dropped.
pub struct Pooled {
    held: Option<(Connection, OwnedSemaphorePermit)>,
    pool: Pool,
}

impl Pool {
    pub fn new(options: PgConnectOptions, has_pooler: bool, settings: &DatabaseSettings) -> Self {
        let silence_timeout = Duration::from_secs(settings.silence_timeout_seconds.get());
        let watchdog = Arc::new(Watchdog::new(options, has_pooler, silence_timeout));
        let size = settings.max_connections.get();
        Self(Arc::new(Shared {
            size,
            connect_timeout: Duration::from_secs(settings.connect_timeout_seconds.get()),
            permits: Arc::new(Semaphore::new(size as usize)),
            idle: Mutex::default(),
            _watchdog_task: AbortOnDropHandle::new(tokio::spawn(Arc::clone(&watchdog).run())),
            watchdog,
        }))
    }

    pub fn connect_timeout(&self) -> Duration {
        self.0.connect_timeout
    }

    pub fn size(&self) -> u32 {
        self.0.size
    }

    pub async fn acquire(&self) -> Result<Pooled> {
        self.acquire_pinging_after(PING_AFTER).await
    }

    pub async fn acquire_recent(&self) -> Result<Pooled> {
        self.acquire_pinging_after(RECENT).await
    }

    async fn acquire_pinging_after(&self, idle: Duration) -> Result<Pooled> {
        let acquiring = async {
            let permit = Arc::clone(&self.0.permits).acquire_owned().await.map_err(|_| Error::PoolClosed)?;
            let connection = match self.reuse(idle).await {
                Some(connection) => connection,
                None => Box::pin(self.open()).await?,
            };
            Ok(Pooled { held: Some((connection, permit)), pool: self.clone() })
        };
        timeout(self.0.connect_timeout, Box::pin(acquiring)).await.map_err(|_| Error::PoolTimedOut)?
    }

    pub async fn begin(&self) -> Result<Transaction<Pooled>> {
        self.begin_with("BEGIN").await
    }

    pub async fn begin_with(&self, statements: impl SqlSafeStr) -> Result<Transaction<Pooled>> {
        Transaction::begin(self.acquire().await?, statements.into_sql_str()).await
    }

    /// Waits for the connections that are in use.
    pub async fn close(&self) {
        let _all = self.0.permits.acquire_many(self.0.size).await;
        self.0.permits.close();
        let idle = std::mem::take(&mut *locked(&self.0.idle));
        for (connection, _) in idle {
            connection.close().await;
        }
    }

    async fn reuse(&self, ping_after: Duration) -> Option<Connection> {
        loop {
            let (mut connection, returned) = locked(&self.0.idle).pop_back()?;
            if connection.monitor.is_retired() {
                continue;
            }
            if returned.elapsed() < ping_after {
                return Some(connection);
            }
            // A ping costs Postgres no work, so a late answer counts as silence. Half of the time is left to open another.
            match timeout(self.0.connect_timeout / 2, connection.settle()).await {
                Ok(Ok(())) => return Some(connection),
                Ok(Err(_)) => {}
                Err(_) => connection.monitor.give_up(),
            }
        }
    }

    /// Keeps trying while Postgres is starting or full.
    async fn open(&self) -> Result<Connection> {
        let mut pause = Duration::from_millis(10);
        loop {
            match Connection::open(&self.0.watchdog).await {
                Err(Error::Io(error)) if error.kind() == ErrorKind::ConnectionRefused => {}
                Err(error) if matches!(sqlstate(&error), Some("53300" | "57P03")) => {}
                outcome => return outcome,
            }
            sleep(pause).await;
            pause = (pause * 2).min(self.0.connect_timeout / 5);
        }
    }

    fn put_back(&self, mut connection: Connection, runtime: &Handle) {
        connection.shrink_buffers();
        let mut idle = locked(&self.0.idle);
        if connection.monitor.opened.elapsed() < LONGEST_LIFE {
            idle.push_back((connection, Instant::now()));
        } else {
            runtime.spawn(connection.close());
        }
        let is_unwanted = |(connection, returned): &mut (Connection, Instant)| {
            returned.elapsed() > LONGEST_IDLE || connection.monitor.is_retired()
        };
        while let Some((unwanted, _)) = idle.pop_front_if(is_unwanted) {
            runtime.spawn(unwanted.close());
        }
    }
}

impl Pooled {
    /// Takes the connection out of the pool for good.
    #[expect(clippy::expect_used, reason = "only `detach` and `drop` take it, and nothing follows those")]
    pub fn detach(mut self) -> Connection {
        self.held.take().expect("it is held").0
    }
}

impl Deref for Pooled {
    type Target = Connection;

    #[expect(clippy::expect_used, reason = "see `detach`")]
    fn deref(&self) -> &Connection {
        &self.held.as_ref().expect("it is held").0
    }
}

impl DerefMut for Pooled {
    #[expect(clippy::expect_used, reason = "see `detach`")]
    fn deref_mut(&mut self) -> &mut Connection {
        &mut self.held.as_mut().expect("it is held").0
    }
}

impl Drop for Pooled {
    fn drop(&mut self) {
        let (Some((mut connection, permit)), Ok(runtime)) = (self.held.take(), Handle::try_current()) else {
            return;
        };
        if connection.monitor.is_retired() {
            // Closed without a rollback, it also makes a pooler drop the connection to Postgres behind it.
        } else if connection.is_settled() {
            self.pool.put_back(connection, &runtime);
        } else {
            let pool = self.pool.clone();
            runtime.spawn(async move {
                // Otherwise it is closed and its statement is ended, or callers who hang up could fill the pool with slow ones.
                if matches!(timeout(SETTLE_TIME, connection.settle()).await, Ok(Ok(()))) {
                    pool.put_back(connection, &Handle::current());
                }
                drop(permit);
            });
        }
    }
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
