//! Checking a context again: when the caller asks, or for as long as they watch it.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use foldhash::HashSet;
use futures_util::Stream;
use serde::Serialize;
use tokio::sync::watch;
use uuid::Uuid;

use super::log_ends::{LogEnd, LogEnds};
use crate::audit::Seq;
use crate::gates::MaybeLogged::{Logged, Unlogged};
use crate::gates::revalidation::{self, Revalidation};
use crate::gates::{RevalidatedBy, Session, Snapshot};
use crate::platform::fair_semaphore::FairSemaphore;
use crate::platform::memory_budget::{self, Purpose};
use crate::platform::settings::ServerSettings;
use crate::sequencer::{Audited, InSession, Otherwise, Sequencer};
use crate::store::Store;
use crate::types::error::{Error, Result};
use crate::types::time::Timestamp;

/// A watcher looks this often even if nothing has happened, since a key's expiry and a loss of entries leave no entry.
const IDLE_SECONDS: u32 = 30;
const WATCHES_A_SESSION: u32 = 8;

/// Evictions that a watcher has not yet been told of.
#[derive(Serialize)]
pub struct Eviction {
    #[serde(flatten)]
    revalidation: Revalidation,
    /// The latest entry that evicted anything.
    pub audit_seq: Seq,
}

/// What a watcher saw stays true while the log ends at this entry, and until this time.
#[derive(Clone, Copy)]
struct Unchanged {
    seq: Seq,
    until: Timestamp,
}

#[derive(Clone)]
pub struct Revalidator {
    sequencer: Sequencer,
    tenant_watches: Arc<FairSemaphore>,
    session_watches: Arc<FairSemaphore<Uuid>>,
    log_ends: Arc<LogEnds>,
}

impl Revalidator {
    pub(super) fn new(sequencer: Sequencer, store: Store, server: &ServerSettings) -> Self {
        // A watch holds a connection, and all of a tenant's join its queue at the same moment.
        let connections = u32::try_from(server.max_connections / 2).unwrap_or(u32::MAX);
        let queued = u32::try_from(server.queue_calls.get() / 2).unwrap_or(u32::MAX);
        let share = queued.min(connections / 2).max(1);
        Self {
            sequencer,
            tenant_watches: FairSemaphore::shared(connections, share, Duration::ZERO).into(),
            session_watches: FairSemaphore::shared(connections, WATCHES_A_SESSION, Duration::ZERO).into(),
            log_ends: LogEnds::new(store).into(),
        }
    }

    /// Checks every document in the context again, and evicts those that can no longer be read.
    pub async fn revalidate(&self, session: &InSession) -> Result<Audited<Revalidation>> {
        let gate = |at: Snapshot<'_>, session: &Session| {
            Ok(revalidation::revalidate(at, session, RevalidatedBy::Caller))
        };
        let revalidated = self.sequencer.decide(session, "gate3.revalidate", gate).await?;
        revalidated.value().check_goes_on().map(|()| revalidated)
    }

    /// Evicts documents as they become unreadable, and yields every eviction, whoever made it, starting with
    /// what is already revoked. It ends only after an error.
    pub async fn watch(&self, session: InSession) -> Result<impl Stream<Item = Result<Eviction>> + use<>> {
        let permit = [
            self.session_watches.take(&session.id(), 1).await?,
            self.tenant_watches.take(session.tenant(), 1).await?,
        ];
        let log_end = self.log_ends.follow(session.tenant());
        let state = Some((self.clone(), permit, session, log_end, HashSet::default()));
        Ok(futures_util::stream::unfold(state, async |state| {
            let (this, permit, session, mut log_end, mut told) = state?;
            loop {
                let (mut eviction, unchanged) = match this.look(&session).await {
                    Ok(seen) => seen,
                    Err(Error::Overloaded | Error::Outdated) => {
                        next_look(&mut log_end, None).await;
                        continue;
                    }
                    Err(error) => return Some((Err(error), None)),
                };
                let Revalidation { evicted, revoked, .. } = &mut eviction.revalidation;
                *evicted = revoked.iter().filter(|id| !told.contains(*id)).cloned().collect();
                told = revoked.iter().cloned().collect();
                if !evicted.is_empty() {
                    return Some((Ok(eviction), Some((this, permit, session, log_end, told))));
                }
                drop(eviction);
                next_look(&mut log_end, unchanged).await;
            }
        }))
    }

    /// Never returns. It tells the watchers when to look.
    pub async fn poll_for_ever(&self) -> Infallible {
        self.log_ends.poll_for_ever().await
    }

    async fn look(&self, session: &InSession) -> Result<(Eviction, Option<Unchanged>)> {
        let gate = |at: Snapshot<'_>, session: &Session| {
            // An eviction in this very batch has no place in the log yet.
            if session.last_eviction > at.last_seq {
                return Err(Error::Outdated);
            }
            let next_expiry = at.graph.expiries.calm_around(at.now).end.min(session.expires_at);
            let unchanged =
                Unchanged { seq: at.last_seq, until: next_expiry.min(at.now.plus_seconds(IDLE_SECONDS)) };
            Ok(match revalidation::watch(at, session) {
                Logged(evicted) => Logged(evicted),
                Unlogged(seen) => Unlogged((seen, unchanged)),
            })
        };
        let (eviction, unchanged) =
            match self.sequencer.try_decide(session, None, Otherwise::Answers, gate).await? {
                Logged(evicted) => {
                    (Eviction { audit_seq: evicted.seq(), revalidation: evicted.into_value() }, None)
                }
                Unlogged(((revalidation, audit_seq), unchanged)) => {
                    (Eviction { revalidation, audit_seq }, Some(unchanged))
                }
            };
        // Between its looks, a watch keeps only the ids that it has told of.
        let told = eviction.revalidation.revoked.iter().map(|id| 64 + id.as_str().len());
        memory_budget::hold(Purpose::Context, told.sum()).await?;
        Ok((eviction, unchanged))
    }
}

/// Returns at the first poll at which something may have changed.
async fn next_look(log_end: &mut watch::Receiver<LogEnd>, unchanged: Option<Unchanged>) {
    let is_quiet = |end: LogEnd| {
        end.zip(unchanged).is_some_and(|((seq, now), seen)| seq == seen.seq && now < seen.until)
    };
    log_end.mark_unchanged();
    while log_end.changed().await.is_ok() && is_quiet(*log_end.borrow_and_update()) {}
}
