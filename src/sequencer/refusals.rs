//! Logging that a known caller was turned away. The first refusal of a kind gets an entry at once. Those that follow are counted,
//! and get one entry a minute between them, so a caller cannot fill the log by being refused.

use std::collections::HashMap;
use std::convert::Infallible;
use std::mem::take;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use uuid::Uuid;

use super::audited::Uncommitted;
use super::batch::Batch;
use super::job::{Step, Stepped};
use super::{Caller, Sequencer};
use crate::access::{Graph, Principal};
use crate::audit::{Actor, Call, Draft, Record, RefusalCause};
use crate::gates::MaybeLogged::{Logged, Unlogged};
use crate::types::error::Error;
use crate::types::identity::{Scope, Tenant};
use crate::types::time::Timestamp;

const INTERVAL: Duration = Duration::from_mins(1);

/// For each kind that was met lately, its latest caller and how many refusals have no entry yet.
#[derive(Default)]
pub(super) struct RefusalCounts(Mutex<HashMap<Kind, (Caller, u64)>>);

/// A caller can vary none of this at will.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Kind {
    tenant: Tenant,
    actor: Actor,
    has_token: bool,
    cause: RefusalCause,
    needed: &'static [Scope],
    suspended_user: Option<Principal>,
}

impl Sequencer {
    /// Logs or counts `error`, if it turns this caller away.
    pub async fn note_refusal(&self, caller: &Caller, error: &Error) {
        let (cause, needed) = match error {
            Error::Unauthenticated if caller.key_id().is_some() => (RefusalCause::InvalidKey, &[][..]),
            Error::Scope(needed) => (RefusalCause::WrongScope, *needed),
            Error::Suspended => (RefusalCause::SuspendedUser, &[][..]),
            // A suspension ends the user's sessions.
            Error::NoSuchSession if caller.has_token && self.is_suspended(caller).await => {
                (RefusalCause::SuspendedUser, &[][..])
            }
            _ => return,
        };
        let person = caller.user.as_ref().or(caller.key_holder.as_ref());
        let kind = Kind {
            tenant: caller.tenant().clone(),
            actor: caller.actor(),
            has_token: caller.has_token,
            cause,
            needed,
            suspended_user: person.filter(|_| cause == RefusalCause::SuspendedUser).cloned(),
        };
        if self.refusals.add(&kind, caller, 1) {
            self.log_refusals(kind).await;
        }
    }

    /// Never returns.
    pub async fn log_refusals_for_ever(&self) -> Infallible {
        loop {
            tokio::time::sleep(INTERVAL).await;
            self.log_counted_refusals().await;
        }
    }

    pub(super) async fn log_counted_refusals(&self) {
        self.refusals.lock().retain(|_, (_, count)| *count > 0);
        let kinds: Vec<Kind> = self.refusals.lock().keys().cloned().collect();
        futures_util::future::join_all(kinds.into_iter().map(|kind| self.log_refusals(kind))).await;
    }

    /// What cannot be logged now is left for the next time.
    async fn log_refusals(&self, kind: Kind) {
        let taken = self.refusals.lock().get_mut(&kind).map(|(caller, count)| (caller.clone(), take(count)));
        let Some((caller, count @ 1..)) = taken else { return };
        if self.enqueue(&caller, LogRefusals(kind.clone(), count)).await.is_err() {
            self.refusals.add(&kind, &caller, count);
        }
    }

    async fn is_suspended(&self, caller: &Caller) -> bool {
        matches!(self.enqueue(caller, IsSuspended).await, Ok(Unlogged(true)))
    }
}

impl RefusalCounts {
    /// Returns whether the kind is new.
    fn add(&self, kind: &Kind, caller: &Caller, count: u64) -> bool {
        let mut counts = self.lock();
        let earlier = counts.get(kind).map(|&(_, earlier)| earlier);
        counts.insert(kind.clone(), (caller.clone(), earlier.unwrap_or(0) + count));
        earlier.is_none()
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<Kind, (Caller, u64)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The user, or the owner of that alias, if they are suspended. Any other name may have been erased, and logging it would bring it back.
pub(super) fn suspended(user: Option<&Principal>, graph: &Graph, now: Timestamp) -> Option<Principal> {
    [user.cloned(), graph.sole_owner(user?, now)].into_iter().flatten().find(|user| graph.is_suspended(user))
}

struct LogRefusals(Kind, u64);

impl Step for LogRefusals {
    type Logged = ();
    type Unlogged = Infallible;

    const NEEDS_LIVE_KEY: bool = false;

    fn session(&self) -> Option<Uuid> {
        None
    }

    async fn run(&self, caller: &Caller, batch: &mut Batch<'_>) -> Stepped<Self> {
        let Self(Kind { has_token, cause, needed, suspended_user, .. }, count) = self;
        let record =
            Record::Refusal { cause: *cause, count: *count, needed: needed.to_vec(), with_token: *has_token };
        let principal = suspended(suspended_user.as_ref(), &batch.replica.graph, batch.state.now);
        let draft =
            Draft { principal: principal.as_deref().cloned(), ..Draft::new(Call::Refuse, vec![record]) };
        Ok(Logged(Uncommitted::new((), batch.state.append(caller, draft))))
    }
}

struct IsSuspended;

impl Step for IsSuspended {
    type Logged = Infallible;
    type Unlogged = bool;

    fn session(&self) -> Option<Uuid> {
        None
    }

    async fn run(&self, caller: &Caller, batch: &mut Batch<'_>) -> Stepped<Self> {
        Ok(Unlogged(suspended(caller.user.as_ref(), &batch.replica.graph, batch.state.now).is_some()))
    }
}
