//! What an auditor asks of a log. Nothing here takes the head lock, but for recording that the question was asked.

mod alerts;
pub mod archive;
mod carried;
mod causes;
pub mod checkpoints;
mod explain;
mod export;
mod feed;
mod finder;
mod forwarding;
mod history;
mod holds;
mod ids;
mod mentions;
mod overview;
mod person;
mod proofs;
mod read_replica;
mod rollout;
mod sightings;
mod snapshots;
mod tables;
mod upkeep;
mod verification;

use std::sync::Arc;

use tokio_util::sync::CancellationToken;

pub use crate::store::holds::{HeldText, Hold};
pub use causes::Cause;
pub use explain::Explanation;
pub use export::RowFormat;
pub use feed::Feed;
pub use forwarding::Forwarder;
pub use history::{LastSpan, Readable, ReaderOf, When};
pub use holds::{PlaceHold, PlacedHold};
pub use ids::{Ids, SessionName};
pub use overview::Overview;
pub use person::Person;
pub use proofs::Consistency;
pub use rollout::{Preview, Proposal};
pub use tables::know_the_same;
pub use verification::{LogVerified, Replayed, Sound, Trust};

use crate::audit::{Call, LogFilter, Reading, Record, Seq};
use crate::gates::Ruling;
use crate::platform::blocking::off_thread;
use crate::platform::fair_semaphore::FairSemaphore;
use crate::platform::settings::Settings;
use crate::sequencer::{Audited, Caller, Sequencer};
use crate::store::archives::{self, Archived};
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
    archived: Option<Archived>,
    /// Searches begin after this entry, which is the last archived one unless they are narrowed.
    after: Seq,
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
    pub async fn open_log(&self, caller: &Caller, reading: Reading) -> Result<Audited<Log>> {
        let recorded = self.record_reading(caller, reading).await?;
        let standby = match &self.read_replica {
            Some(replica) => replica.with_entry(caller.tenant(), recorded.seq()).await,
            None => None,
        };
        let log = Log::open(standby.as_ref().unwrap_or(&self.store), caller.tenant()).await?;
        let log = Log {
            primary: self.store.clone(),
            through: recorded.seq() - 1,
            shared: Some(self.clone()),
            ..log
        };
        Ok(recorded.map(|()| log))
    }

    async fn record_reading(&self, caller: &Caller, mut reading: Reading) -> Result<Audited<()>> {
        for asked_about in [&mut reading.subject, &mut reading.object] {
            if let Some(person) = asked_about.as_ref().filter(|name| name.is_person())
                && store::names::find(&mut *self.store.connection().await?, caller.tenant(), person)
                    .await?
                    .is_none()
            {
                (*asked_about, reading.subject_unknown) = (None, true);
            }
        }
        let record = Record::LogRead(reading.into());
        self.sequencer.record(caller, move |_| Ok(Ruling::new(Call::ReadLog, vec![record.clone()], ()))).await
    }

    /// Nothing that is read from it may reach a caller before a reading is recorded.
    async fn unrecorded(&self, tenant: &Tenant) -> Result<Log> {
        Ok(Log { shared: Some(self.clone()), ..Log::open(&self.store, tenant).await? })
    }
}

impl Log {
    /// For someone who can read the database anyway. It writes nothing.
    pub async fn open(store: &Store, tenant: &Tenant) -> Result<Self> {
        let connection = &mut *store.connection().await?;
        let archived = archives::latest(connection, tenant).await?;
        Ok(Self {
            store: store.clone(),
            primary: store.clone(),
            tenant: tenant.clone(),
            after: archived.as_ref().map_or(0, |archived| archived.through),
            archived,
            through: store::log::last_seq(connection, tenant).await?,
            shared: None,
        })
    }

    /// Fails if all that a filter asks about is archived, and gives a warning if some may be.
    pub fn check_reach(&self, filter: &LogFilter) -> Result<Option<String>> {
        let Some(archived) = &self.archived else { return Ok(None) };
        if filter.seq.is_some_and(|seq| seq <= archived.through)
            || filter.to.is_some_and(|to| to <= archived.ts)
        {
            return Err(Error::Archived(format!("{archived}, and the question is about what came before")));
        }
        let is_whole = filter.seq.is_some() || filter.from.is_some_and(|from| from > archived.ts);
        Ok((!is_whole).then(|| format!("{archived}, so this answer has only what came after")))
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
