//! A batch of decisions in one round trip.
//!
//! They are made from memory, on premises: no permission has changed, nothing has expired, the keys are live, and the sessions
//! are as the replica has them. Postgres checks those under the head lock, and only then gives the entries their places. Other
//! replicas' decisions break no premise, so replicas do not compete. If one is broken, the batch is decided again.

use std::ops::Range;
use std::sync::Arc;
use std::time::Instant;

use super::audited::Places;
use super::batch::{Batch, BatchState};
use super::job::{take_back, wanted_by};
use super::replica::Replica;
use super::task::{Jobs, Task, fail};
use crate::platform::telemetry::metrics;
use crate::store;
use crate::store::commit::{Miss, Premises};
use crate::types::error::Error;
use crate::types::time::Timestamp;

/// A call that has been decided in vain so often is decided under the lock, which always comes to an end.
const MOST_VOID_RUNS: u32 = 3;

impl Task {
    pub async fn decide(&mut self, mut jobs: Jobs) {
        let (mut may_catch_up, mut may_repeat) = (true, true);
        while !jobs.is_empty() {
            let mut replica = match self.replica().await {
                Ok(replica) => replica,
                Err(error) => return self.give_up(jobs, error).await,
            };
            let outcome = self.try_unlocked(&mut replica, &mut jobs).await;
            replica.forget_batch();
            self.keep(replica);
            take_back(&mut jobs);
            match outcome {
                Ok(Err(Miss::Behind)) if std::mem::take(&mut may_catch_up) => {
                    if let Err(error) = Box::pin(self.take_in_changes()).await {
                        tracing::debug!("a replica catches up under the lock: {error}");
                        return Box::pin(self.serve_locked(jobs)).await;
                    }
                }
                Ok(Err(Miss::Overtaken)) if std::mem::take(&mut may_repeat) => {}
                Ok(_) if jobs.is_empty() => {}
                Ok(_) => return Box::pin(self.serve_locked(jobs)).await,
                Err(error) => return self.give_up(jobs, error).await,
            }
        }
    }

    /// A statement that failed may have been committed. A decision can still be made again: that only logs it twice.
    async fn give_up(&mut self, jobs: Jobs, error: store::Error) {
        if error.is_unreachable() {
            metrics::batch_failed();
            return fail(jobs, &error.into());
        }
        tracing::debug!("a batch is decided again, under the lock: {error}");
        Box::pin(self.serve_locked(jobs)).await;
    }

    /// Answers the jobs, or moves them to the next batch. Those that are left need the lock, or to be tried again.
    async fn try_unlocked(
        &mut self,
        replica: &mut Replica,
        jobs: &mut Jobs,
    ) -> store::Result<Result<(), Miss>> {
        let Some(now) = self.clock.estimate(replica.not_before).filter(|_| replica.is_ready()) else {
            return Ok(Err(Miss::NeedsLock));
        };
        let began = Instant::now();
        let mut state = run(replica, now, jobs).await?;
        for job in jobs.extract_if(.., |job| job.has_hint()) {
            job.answer(&Places::default());
        }
        if jobs.is_empty() {
            return Ok(Ok(()));
        }

        let premises = premises(replica, &state, jobs);
        let connection = &mut *self.store.recent_connection().await?;
        let written =
            match state.write_decisions((connection, &self.tenant), replica, &premises, None).await? {
                Ok(written) => written,
                Err(miss) => return Ok(Err(miss)),
            };
        metrics::locked(jobs.len(), began.elapsed());
        let (void, time) = (written.committed.stale.clone(), written.committed.time);
        let was_behind = written.committed.head.seq > state.last_seq();
        let open: Vec<_> = written.committed.reread.iter().map(|session| session.id).collect();
        let has_new_pages = written.committed.has_new_pages;
        let places = state.conclude(&self.tenant, replica, written);
        if has_new_pages {
            self.read_ahead(replica);
        }
        self.clock.observe(time);
        self.has_loss = false;
        self.remember(replica, time);
        self.caught_up = Instant::now();

        for mut job in std::mem::take(jobs) {
            match job.session().filter(|id| void.contains(id)) {
                Some(id) if !open.contains(&id) => job.fail(Error::NoSuchSession),
                None if !(job.is_invalid() && (was_behind || !void.is_empty())) => job.answer(&places),
                _ if job.take_back() < MOST_VOID_RUNS => self.retries.push(job),
                _ => jobs.push(job),
            }
        }
        Ok(Ok(()))
    }
}

/// A job whose session the replica lacks is not run. Postgres then finds that session stale, and sends it.
async fn run(replica: &mut Replica, now: Timestamp, jobs: &mut Jobs) -> store::Result<BatchState> {
    let (mut state, wanted) = (BatchState::assumed(replica, now), wanted_by(jobs));
    state.live_keys.extend(wanted.keys);
    let cached =
        wanted.sessions.into_iter().filter_map(|id| Some((id, Arc::clone(replica.sessions.get(&id)?))));
    state.sessions.extend(cached);

    let mut batch = Batch { replica, state, transaction: None };
    for job in jobs {
        if job.session().is_none_or(|id| batch.state.sessions.contains_key(&id)) {
            job.run(&mut batch).await.map_err(|error| store::Error::Inconsistent(error.to_string()))?;
        }
    }
    Ok(batch.state)
}

fn premises(replica: &Replica, state: &BatchState, jobs: &Jobs) -> Premises {
    let mut wanted = wanted_by(jobs);
    for ids in [&mut wanted.keys, &mut wanted.sessions] {
        ids.sort_unstable();
        ids.dedup();
    }
    let mut premises = Premises::default().at_head(replica.head()).within(calm_span(replica, state));
    let version = |id| state.sessions.get(id).map_or(-1, |session| session.version);
    premises.versions = wanted.sessions.iter().map(version).collect();
    (premises.live_keys, premises.sessions) = (wanted.keys, wanted.sessions);
    premises
}

/// The times at which the batch would have been decided just as it was: near its own, and with no expiry between.
fn calm_span(replica: &Replica, state: &BatchState) -> Range<Timestamp> {
    let (near, calm) = (super::Clock::near(state.now), replica.graph.expiries.calm_around(state.now));
    let mut span = near.start.max(calm.start)..near.end.min(calm.end);
    let opened = state.opened.iter().map(|opened| &opened.session);
    for end in
        state.sessions.values().map(|session| &**session).chain(opened).map(|session| session.expires_at)
    {
        if end <= state.now { span.start = span.start.max(end) } else { span.end = span.end.min(end) }
    }
    span
}
