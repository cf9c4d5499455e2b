//! A tenant's task. It takes all the steps that wait, and serves the decisions among them, and then the changes.

use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::sync::{Semaphore, mpsc};
use tokio::task::JoinHandle;

use super::clock::Clock;
use super::job::{Job, Needs};
use super::replica::Replica;
use super::spare::Spare;
use super::witness::Witness;
use crate::platform::settings::Settings;
use crate::store::losses::SeenHead;
use crate::store::{self, Store};
use crate::types::error::Error;
use crate::types::identity::Tenant;
use crate::types::time::Timestamp;

const BATCH_CALLS: usize = 256;

/// How many calls pass between merges of the log's document index.
const MERGE_CALLS: usize = 2000;

/// How often changes try again, while another process's large change keeps them waiting.
const CHANGE_POLL: Duration = Duration::from_millis(100);

/// Past this, loading the graph anew is taken to be quicker.
pub(super) const LONGEST_CATCH_UP: Duration = Duration::from_secs(10);

pub(super) type Jobs = Vec<Box<dyn Job>>;

pub(super) struct Task {
    pub store: Store,
    pub tenant: Tenant,
    pub settings: Arc<Settings>,
    pub witness: Witness,
    pub clock: Clock,
    /// Loaded by the first batch, and again after an erasure, or if the database has gone back in time.
    replica: Option<Replica>,
    pub caught_up: Instant,
    /// Whether a loss of entries awaited an operator, when that was last read.
    pub has_loss: bool,
    /// Decisions whose sessions were not as the replica had them.
    pub retries: Jobs,
    /// Changes that wait for a large one to end.
    waiting_changes: Jobs,
    next_try: Instant,
    /// This process's own. It gives the replica that it has made, unless it fails.
    pub large_change: Option<JoinHandle<Option<Replica>>>,
    /// Follows another process's.
    pub reading_ahead: Option<JoinHandle<()>>,
    pub spare: Spare,
    /// Shared by all tenants, since each large change takes two connections and a copy of a graph.
    pub large_changes: Arc<Semaphore>,
}

impl Task {
    pub fn new(
        store: Store,
        tenant: Tenant,
        settings: Arc<Settings>,
        witness: Witness,
        large_changes: Arc<Semaphore>,
    ) -> Self {
        Self {
            clock: Clock::of(&settings),
            store,
            tenant,
            settings,
            witness,
            replica: None,
            caught_up: Instant::now(),
            has_loss: false,
            retries: Vec::new(),
            waiting_changes: Vec::new(),
            next_try: Instant::now(),
            large_change: None,
            reading_ahead: None,
            spare: Spare::default(),
            large_changes,
        }
    }

    /// Ends once the channel has closed and every step is answered.
    pub async fn run(mut self, mut incoming: mpsc::Receiver<Box<dyn Job>>) {
        let (mut unmerged, mut merging) = (0, None);
        while let Some(jobs) = self.next_jobs(&mut incoming).await {
            unmerged += jobs.len();
            let (decisions, edits) = jobs.into_iter().partition(|job| job.needs() == Needs::Memory);
            self.decide(decisions).await;
            let (large, edits): (Jobs, Jobs) =
                self.runnable(edits).into_iter().partition(|job| job.is_large());
            if !edits.is_empty() {
                Box::pin(self.serve_locked(edits)).await;
            }
            for job in large {
                Box::pin(self.begin_large_change(job)).await;
            }
            if unmerged >= MERGE_CALLS && merging.as_ref().is_none_or(JoinHandle::is_finished) {
                (unmerged, merging) = (0, Some(tokio::spawn(merge_document_index(self.store.clone()))));
            }
        }
        self.reading_ahead.inspect(JoinHandle::abort);
    }

    /// It gives no jobs if it is only time for the waiting changes.
    async fn next_jobs(&mut self, incoming: &mut mpsc::Receiver<Box<dyn Job>>) -> Option<Jobs> {
        if self.large_change.as_ref().is_some_and(JoinHandle::is_finished) {
            self.finish_large_change().await;
        }
        let mut jobs = std::mem::take(&mut self.retries);
        if !jobs.is_empty() {
            let room = BATCH_CALLS.saturating_sub(jobs.len());
            jobs.extend(std::iter::from_fn(|| incoming.try_recv().ok()).take(room));
            return Some(jobs);
        }
        let polls = !self.waiting_changes.is_empty() && self.large_change.is_none();
        let large_change = async { Some(self.large_change.as_mut()?.await) };
        tokio::select! {
            biased;
            1.. = incoming.recv_many(&mut jobs, BATCH_CALLS) => {}
            Some(ended) = large_change => self.adopt(ended.ok().flatten()),
            () = tokio::time::sleep_until(self.next_try.into()), if polls => {}
            else => return None,
        }
        Some(jobs)
    }

    /// Those of these changes, and of the waiting ones, that may be tried now.
    fn runnable(&mut self, mut edits: Jobs) -> Jobs {
        fail(self.waiting_changes.extract_if(.., |job| job.is_withdrawn()), &Error::Overloaded);
        if self.large_change.is_some() || Instant::now() < self.next_try {
            self.waiting_changes.extend(edits.extract_if(.., |job| job.needs() == Needs::BothLocks));
        } else {
            let due = self.waiting_changes.len().min(BATCH_CALLS);
            edits.splice(..0, self.waiting_changes.drain(..due));
        }
        edits
    }

    /// For changes that found the change lock taken. They keep their place before those that came later.
    pub fn put_off(&mut self, changes: Jobs) {
        if !changes.is_empty() {
            self.waiting_changes.splice(..0, changes);
            self.next_try = Instant::now() + CHANGE_POLL;
        }
    }

    /// For when the log is known to have a change that the replica lacks. Nobody else can change the graph while a large change
    /// runs, so if one is being made or read here, it is that, and has ended.
    pub async fn take_in_changes(&mut self) -> store::Result<()> {
        self.finish_large_change().await;
        if let Some(reading) = self.reading_ahead.take() {
            _ = reading.await;
        }
        self.catch_up().await
    }

    /// Without the lock.
    pub async fn catch_up(&mut self) -> store::Result<()> {
        let mut replica = self.replica().await?;
        let caught_up = async {
            let connection = &mut *self.store.connection().await?;
            replica.catch_up_unlocked(connection, &self.tenant, LONGEST_CATCH_UP).await
        };
        let caught_up = caught_up.await.inspect_err(|_| replica.rollback());
        if caught_up.is_ok() {
            self.remember(&replica, replica.not_before);
        }
        self.keep(replica);
        caught_up
    }

    async fn finish_large_change(&mut self) {
        if let Some(running) = &mut self.large_change {
            let ended = running.await;
            self.adopt(ended.ok().flatten());
        }
    }

    fn adopt(&mut self, fork: Option<Replica>) {
        (self.large_change, self.next_try) = (None, Instant::now());
        if let Some(mut fork) = fork {
            if self.replica.as_ref().is_none_or(|replica| replica.head().seq < fork.head().seq) {
                self.remember(&fork, fork.not_before);
            }
            self.replica.iter_mut().for_each(|replica| replica.adopt(&mut fork));
            self.spare.put(fork);
        }
    }

    /// It must be given to [`Self::keep`] afterwards.
    pub async fn replica(&mut self) -> store::Result<Replica> {
        let mut replica = match self.replica.take() {
            Some(replica) => replica,
            None => {
                Replica::load(&self.store, &self.tenant, self.settings.server.heading_cache_bytes).await?
            }
        };
        self.spare.hand_over(&mut replica);
        // A copy that was loaded anew would follow any log, so it cannot notice by itself that this one has gone back.
        if self.witness.differs_from(&self.tenant, replica.head())
            && let Err(error) = self.witness.find_loss(Some(&self.tenant)).await
        {
            self.keep(replica);
            return Err(error);
        }
        Ok(replica)
    }

    /// A lost head is kept until the loss is acknowledged, since a second restore would take the report away.
    pub fn remember(&self, replica: &Replica, at: Timestamp) {
        if !self.has_loss {
            self.witness.remember(&self.tenant, SeenHead { head: replica.head(), at });
        }
    }

    pub fn keep(&mut self, replica: Replica) {
        self.replica = (!replica.has_diverged()).then_some(replica);
    }
}

pub(super) fn fail(jobs: impl IntoIterator<Item = Box<dyn Job>>, error: &Error) {
    for job in jobs {
        job.fail(error.clone());
    }
}

pub(super) async fn merge_document_index(store: Store) {
    if let Err(error) = store::log::merge_document_index(&store).await {
        tracing::debug!("the document index is left to merge itself: {error}");
    }
}
