//! A batch in a transaction that holds the head lock, and what is done when that fails. Changes always go this way, and decisions
//! do if memory alone will not serve.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::Caller;
use super::audited::Places;
use super::batch::{Batch, BatchState, Size};
use super::editor::{EditStep, TrackWriters};
use super::job::{Job, Needs, Step, take_back, wanted_by};
use super::replica::Replica;
use super::task::{Jobs, Task, fail};
use crate::platform::telemetry::metrics;
use crate::store::batch::{HeadLock, Locked, Wanted};
use crate::store::commit::Premises;
use crate::store::{self, Connection};
use crate::types::error::{Error, Result};

/// A replica that has rested this long may have much to catch up on, and does most of it without the lock.
const RESTED: Duration = Duration::from_secs(1);

const QUICKLY_ACTIVATED: usize = 100_000;

/// Why a batch has no answers.
enum Failure {
    /// Another process had the lock until every call was withdrawn.
    Busy,
    /// Nothing was written. One of the calls may be the cause, or a connection that had died unnoticed.
    RolledBack(Error),
    /// There is no database to try again on, or the commit was sent and may have taken effect.
    Final(Error),
}

/// Why a transaction must be begun again.
enum Obstacle {
    /// Another process has it for now.
    Lock,
    /// It must be taken in first, without the lock.
    LargeChange,
}

/// A batch that is committed.
struct Served {
    places: Places,
    /// If not, the changes of the graph were left out.
    may_change: bool,
}

impl From<store::Error> for Failure {
    fn from(error: store::Error) -> Self {
        if error.is_unreachable() { Self::Final(error.into()) } else { Self::RolledBack(error.into()) }
    }
}

impl Task {
    /// The jobs are all decisions, or all changes. If the batch is rolled back, each gets a second try alone, so that a bad one
    /// fails only itself.
    pub async fn serve_locked(&mut self, mut jobs: Jobs) {
        let error = match self.attempt(&mut jobs).await {
            Ok(served) => return self.answer(jobs, &served),
            Err(Failure::Busy) => return fail(jobs, &Error::Overloaded),
            Err(Failure::Final(error)) => return fail(jobs, &error),
            Err(Failure::RolledBack(error)) => error,
        };
        match cause(&error) {
            Some(store::Error::TooLarge) if jobs.len() == 1 => {
                return self.begin_large_change(jobs.remove(0)).await;
            }
            Some(store::Error::TooLarge) => {}
            Some(erased @ store::Error::Erased) => tracing::info!("{erased}"),
            _ => tracing::warn!(calls = jobs.len(), "a batch was rolled back: {error}"),
        }
        let mut jobs = jobs.into_iter();
        while let Some(mut job) = jobs.next() {
            match self.attempt(std::slice::from_mut(&mut job)).await {
                Ok(served) => self.answer(vec![job], &served),
                Err(Failure::Busy) => job.fail(Error::Overloaded),
                Err(Failure::RolledBack(error)) if matches!(cause(&error), Some(store::Error::TooLarge)) => {
                    self.begin_large_change(job).await;
                }
                Err(Failure::RolledBack(error)) => job.fail(error),
                Err(Failure::Final(error)) => return fail(std::iter::once(job).chain(jobs), &error),
            }
        }
    }

    fn answer(&mut self, mut jobs: Jobs, Served { places, may_change }: &Served) {
        let mut left_out: Jobs =
            jobs.extract_if(.., |job| !may_change && job.needs() == Needs::BothLocks).collect();
        take_back(&mut left_out);
        self.put_off(left_out);
        for job in jobs {
            job.answer(places);
        }
    }

    /// One transaction, once the lock is to be had. Unless it commits, memory is left as the database has it.
    async fn attempt(&mut self, jobs: &mut [Box<dyn Job>]) -> Result<Served, Failure> {
        let began = Instant::now();
        if self.caught_up.elapsed() > RESTED {
            self.catch_up().await?;
        }
        while !jobs.iter().all(|job| job.is_withdrawn()) {
            let mut replica = self.replica().await?;
            if jobs.iter().any(|job| job.needs() == Needs::BothLocks) {
                replica.own_graph().await;
            }
            let outcome = self.transact(&mut replica, jobs, began).await;
            if let Err(Failure::RolledBack(error) | Failure::Final(error)) = &outcome {
                if !matches!(cause(error), Some(store::Error::TooLarge)) {
                    metrics::batch_failed();
                }
                replica.rollback();
            }
            self.keep(replica);
            match outcome? {
                Ok(served) => {
                    self.caught_up = Instant::now();
                    return Ok(served);
                }
                Err(Obstacle::Lock) => {}
                Err(Obstacle::LargeChange) => self.take_in_changes().await?,
            }
        }
        Err(Failure::Busy)
    }

    async fn transact(
        &mut self,
        replica: &mut Replica,
        jobs: &mut [Box<dyn Job>],
        began: Instant,
    ) -> Result<Result<Served, Obstacle>, Failure> {
        let connection = &mut *self.store.connection().await?;
        let wanted = Wanted { known: replica.head().seq, ..wanted_by(jobs) };
        let (mut transaction, lock) = match store::batch::lock(connection, &self.tenant).await {
            Err(error) if error.is_lock_timeout() => return Ok(Err(Obstacle::Lock)),
            outcome => outcome?,
        };
        metrics::locked(jobs.len(), began.elapsed());
        let locked = store::batch::read(&mut transaction, &self.tenant, &wanted).await?;
        let may_change = locked.may_change;
        if locked.has_large_change {
            store::batch::rollback(transaction).await?;
            return Ok(Err(Obstacle::LargeChange));
        }

        let state =
            self.open((&mut transaction, &lock), replica, locked).await.map_err(Failure::RolledBack)?;
        let mut batch = Batch { replica, state, transaction: Some((&mut transaction, &lock)) };
        for job in jobs.iter_mut().filter(|job| may_change || job.needs() != Needs::BothLocks) {
            job.run(&mut batch).await.map_err(Failure::RolledBack)?;
        }
        let (mut state, mut places) = (batch.state, Places::default());
        let now = state.now;
        let written = if state.entries.is_empty() {
            None
        } else if jobs.iter().all(|job| job.needs() == Needs::Memory) {
            let to = (&mut *transaction, &self.tenant);
            let written = state.write_decisions(to, replica, &Premises::default(), Some(now)).await?;
            Some(written.map_err(store::Error::Missed)?)
        } else {
            // An edit changes a session's row by itself.
            state.sessions.clear();
            wanted.sessions.iter().for_each(|id| _ = replica.sessions.remove(id));
            Some(state.write_changes((&mut transaction, &lock), replica).await?)
        };
        if written.is_some() || state.has_bookkeeping {
            store::batch::commit(transaction).await.map_err(|error| Failure::Final(error.into()))?;
        } else {
            // Committing the lock alone would cost a flush to disk.
            store::batch::rollback(transaction).await?;
        }
        match written {
            Some(written) => places = state.conclude(&self.tenant, replica, written),
            None => state.sessions.into_iter().for_each(|(id, session)| replica.sessions.insert(id, session)),
        }
        self.remember(replica, now);
        Ok(Ok(Served { places, may_change }))
    }

    /// Catches up, and gives the state that the batch's steps begin with.
    pub async fn open(
        &mut self,
        (connection, lock): (&mut Connection, &HeadLock),
        replica: &mut Replica,
        mut locked: Locked,
    ) -> Result<BatchState> {
        // Activating is work in memory alone, whether a step does it or catching up does.
        if replica.graph.staged().nth(QUICKLY_ACTIVATED).is_some() {
            store::batch::allow_long_pauses(connection).await?;
        }
        replica.catch_up(connection, lock.tenant(), locked.head).await?;
        replica.commit(locked.head, locked.last_entry, locked.format);
        if let Some(graph) = Arc::get_mut(&mut replica.graph) {
            graph.expiries.forget_before(locked.last_entry);
        }
        self.clock.observe(locked.clock);
        let time = self.clock.batch_time(locked.clock, locked.last_entry);
        self.has_loss = locked.has_loss;
        locked.has_loss &= !self.settings.audit.serve_after_loss;
        let mut state = BatchState::locked(replica, locked, time);
        if state.is_upgraded && state.check_clock().is_ok() && self.store.has_room_for_large_changes() {
            state.size = Size::Small;
        }

        let mut batch = Batch { replica, state, transaction: Some((connection, lock)) };
        if std::mem::take(&mut batch.replica.has_foreign_changes) && !batch.state.is_upgraded {
            _ = EditStep::new(TrackWriters).run(&Caller::cli(lock.tenant().clone()), &mut batch).await?;
        }
        Ok(batch.state)
    }
}

fn cause(error: &Error) -> Option<&store::Error> {
    if let Error::Unavailable(cause) = error { cause.downcast_ref() } else { None }
}
