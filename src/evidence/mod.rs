//! What an auditor asks of a log. Nothing here takes the head lock, but for recording that the question was asked.

mod carried;
pub mod checkpoints;
mod explain;
mod export;
mod finder;
mod history;
mod mentions;
mod overview;
mod read_replica;
mod snapshots;
mod verification;

use std::sync::Arc;

use tokio_util::sync::CancellationToken;

pub use explain::Explanation;
pub use export::RowFormat;
pub use history::{Readable, ReaderOf};
pub use overview::Overview;
pub use verification::Replayed;

use crate::audit::{Call, Reading, Record, Seq};
use crate::gates::Ruling;
use crate::platform::blocking::off_thread;
use crate::platform::fair_semaphore::FairSemaphore;
use crate::platform::settings::Settings;
use crate::sequencer::{Audited, Caller, Sequencer};
use crate::store::{self, Connection, SlowQueries, Store};
use crate::types::error::{Error, Result};
use crate::types::identity::Tenant;
use read_replica::ReadReplica;

/// One tenant's log, open for reading.
#[derive(Clone)]
pub struct Log {
    /// Where it is read, which may be a standby.
    store: Store,
    primary: Store,
    tenant: Tenant,
    /// Searches end here, or they would chase the entries that they cause.
    through: Seq,
    /// Whose other calls it waits its turn among. A command has none.
    shared: Option<Evidence>,
}

/// The API's way to tenants' logs.
#[derive(Clone)]
pub struct Evidence {
    sequencer: Sequencer,
    store: Store,
    slow_queries: SlowQueries,
    read_replica: Option<Arc<ReadReplica>>,
    /// For questions that read a whole log. Each tenant has one at a time.
    long_reads: Arc<FairSemaphore>,
}

impl Evidence {
    pub fn new(sequencer: Sequencer, store: Store, slow_queries: SlowQueries, settings: &Settings) -> Self {
        // Each takes up to two connections, and may hold a graph.
        let at_once = (settings.database.max_connections.get() / 4).max(2);
        let long_reads = FairSemaphore::shared(at_once, 1, settings.server.queue_timeout()).into();
        let read_replica = ReadReplica::of(&settings.database).map(Arc::new);
        Self { sequencer, store, slow_queries, read_replica, long_reads }
    }

    /// Every reading is recorded before it begins.
    pub async fn open_log(&self, caller: &Caller, mut reading: Reading) -> Result<Audited<Log>> {
        if let Some(person) = reading.subject.as_ref().filter(|subject| subject.is_person())
            && store::names::find(&mut *self.store.connection().await?, caller.tenant(), person)
                .await?
                .is_none()
        {
            (reading.subject, reading.subject_unknown) = (None, true);
        }
        let record = Record::LogRead(reading.into());
        let recorded = self
            .sequencer
            .record(caller, move |_| Ok(Ruling::new(Call::ReadLog, vec![record.clone()], ())))
            .await?;
        let standby = match &self.read_replica {
            Some(replica) => replica.with_entry(caller.tenant(), recorded.seq()).await,
            None => None,
        };
        let log =
            self.log(caller.tenant(), recorded.seq() - 1, standby.unwrap_or_else(|| self.store.clone()));
        Ok(recorded.map(|()| log))
    }

    fn log(&self, tenant: &Tenant, through: Seq, store: Store) -> Log {
        Log {
            store,
            primary: self.store.clone(),
            tenant: tenant.clone(),
            through,
            shared: Some(self.clone()),
        }
    }
}

impl Log {
    /// For someone who can read the database anyway. It writes nothing.
    pub async fn open(store: &Store, tenant: &Tenant) -> Result<Self> {
        let through = store::log::last_seq(&mut *store.connection().await?, tenant).await?;
        Ok(Self {
            store: store.clone(),
            primary: store.clone(),
            tenant: tenant.clone(),
            through,
            shared: None,
        })
    }

    /// For what this process has just written, such as a checkpoint.
    fn on_primary(&self) -> Self {
        Self { store: self.primary.clone(), ..self.clone() }
    }

    /// A connection is held for one query at a time, so that a slow client holds none.
    async fn query<T>(
        &self,
        query: impl AsyncFnOnce(&mut Connection, &Tenant) -> store::Result<T>,
    ) -> Result<T> {
        let _permit = match &self.shared {
            Some(shared) => Some(shared.slow_queries.permit(&self.tenant).await.map_err(Error::after_entry)?),
            None => None,
        };
        Ok(query(&mut *self.store.connection().await?, &self.tenant).await?)
    }

    /// Runs work that grows with the log on a thread of its own, in turn, and only while its caller waits.
    async fn at_length<T: Send + 'static, F: Future<Output = Result<T>>>(
        &self,
        work: impl FnOnce(Self) -> F + Send + 'static,
    ) -> Result<T> {
        let permit = match &self.shared {
            Some(shared) => Some(shared.long_reads.take(&self.tenant, 1).await.map_err(Error::after_entry)?),
            None => None,
        };
        let (log, runtime, hang_up) =
            (self.clone(), tokio::runtime::Handle::current(), CancellationToken::new());
        let _on_drop = hang_up.clone().drop_guard();
        let work = move || (runtime.block_on(hang_up.run_until_cancelled(work(log))), permit).0;
        off_thread(work).await?.ok_or(Error::Interrupted)?
    }
}
