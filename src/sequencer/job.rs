//! A step while it waits and runs, and the way back to its caller.

use std::sync::Arc;
use std::sync::atomic::{AtomicU8, Ordering};

use futures_util::future::BoxFuture;
use tokio::sync::oneshot;
use tokio::time::Instant;
use tracing::{Instrument, Span, field};
use uuid::Uuid;

use super::audited::{Places, Uncommitted};
use super::batch::Batch;
use super::decision::Shared;
use super::refusals::suspended;
use super::{Audited, Caller};
use crate::audit::{Actor, Entry, Record};
use crate::gates::MaybeLogged::{self, Logged, Unlogged};
use crate::platform::memory_budget::Account;
use crate::store::batch::Wanted;
use crate::types::error::{Error, Result};

/// What a step needs in order to run.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Needs {
    /// It is a decision.
    Memory,
    /// It changes a key, a session or an approval.
    HeadLock,
    /// It may change the graph.
    BothLocks,
}

/// The part of a call that has a place in its tenant's order.
pub(super) trait Step: Shared {
    type Logged: Shared;
    type Unlogged: Shared;

    const NEEDS: Needs = Needs::Memory;

    /// False only for the step that logs refusals.
    const NEEDS_LIVE_KEY: bool = true;

    /// The name of its span, if it is a gate's.
    fn span(&self) -> Option<&'static str> {
        None
    }

    /// The session that the step works in.
    fn session(&self) -> Option<Uuid>;

    /// Whether an outcome without an entry is only a hint, which a later step will confirm.
    fn gives_hints(&self) -> bool {
        false
    }

    /// [`Error::Unavailable`] rolls the batch back. Any other error refuses this call alone.
    fn run(&self, caller: &Caller, batch: &mut Batch<'_>) -> impl Future<Output = Stepped<Self>> + Send;
}

/// What a step comes to, before the commit and after it.
pub(super) type Stepped<S> = Result<MaybeLogged<Uncommitted<<S as Step>::Logged>, <S as Step>::Unlogged>>;
pub(super) type Answer<S> = Result<MaybeLogged<Audited<<S as Step>::Logged>, <S as Step>::Unlogged>>;

/// A step of any type, with its caller and the way back to them.
pub(super) trait Job: Send + Sync {
    fn needs(&self) -> Needs;

    fn session(&self) -> Option<Uuid>;

    fn want(&self, wanted: &mut Wanted);

    fn is_withdrawn(&self) -> bool;

    /// Keeps the step's outcome for [`Self::answer`]. Fails only if the batch must be rolled back.
    fn run<'a>(&'a mut self, batch: &'a mut Batch<'_>) -> BoxFuture<'a, Result<()>>;

    /// Whether its outcome needs no word from the database.
    fn has_hint(&self) -> bool;

    /// Whether its first run was refused for a value that may only be newer than the replica, such as a `seq`.
    fn is_invalid(&self) -> bool;

    /// Notes that its run came to nothing, so that it can be withdrawn again. Returns how often that has happened.
    fn take_back(&mut self) -> u32;

    /// Whether it has been found to be a large change.
    fn is_large(&self) -> bool;

    fn mark_large(&mut self);

    /// Only for after the commit, which gave the batch's entries these places.
    fn answer(self: Box<Self>, places: &Places);

    fn fail(self: Box<Self>, error: Error);
}

pub(super) fn wanted_by(jobs: &[Box<dyn Job>]) -> Wanted {
    let mut wanted = Wanted::default();
    for job in jobs {
        job.want(&mut wanted);
    }
    wanted
}

pub(super) fn take_back(jobs: &mut [Box<dyn Job>]) {
    for job in jobs {
        job.take_back();
    }
}

/// A job that waits is started by the sequencer or withdrawn by its caller, whichever is first.
#[derive(Default)]
struct Fate(AtomicU8);

impl Fate {
    const WAITING: u8 = 0;
    const STARTED: u8 = 1;
    const WITHDRAWN: u8 = 2;

    /// Returns whether that is its fate now.
    fn meet(&self, fate: u8) -> bool {
        let before = self.0.compare_exchange(Self::WAITING, fate, Ordering::AcqRel, Ordering::Acquire);
        before.is_ok() || before == Err(fate)
    }

    fn wait_again(&self) {
        _ = self.0.compare_exchange(Self::STARTED, Self::WAITING, Ordering::AcqRel, Ordering::Acquire);
    }
}

/// The caller's end of a job.
pub(super) struct Ticket<S: Step> {
    reply: oneshot::Receiver<Answer<S>>,
    deadline: Option<Instant>,
    fate: Arc<Fate>,
    span: Span,
}

impl<S: Step> Ticket<S> {
    pub async fn outcome(self) -> Answer<S> {
        let Self { mut reply, deadline, fate, span } = self;
        let replied = async {
            let Some(deadline) = deadline else { return reply.await };
            match tokio::time::timeout_at(deadline, &mut reply).await {
                Ok(replied) => replied,
                Err(_) if fate.meet(Fate::WITHDRAWN) => Ok(Err(Error::Overloaded)),
                Err(_) => reply.await,
            }
        };
        replied.instrument(span).await.map_err(|_| Error::Interrupted)?
    }
}

/// A job that has not started by its deadline never will, whether or not its caller still waits.
pub(super) fn new<S: Step>(caller: Caller, step: S, deadline: Option<Instant>) -> (Box<dyn Job>, Ticket<S>) {
    let span = step.span().map_or_else(Span::none, |gate| {
        let (empty, tenant) = (field::Empty, caller.tenant().as_str());
        tracing::debug_span!(
            "gate",
            otel.name = gate,
            trigate.tenant = tenant,
            trigate.audit_seq = empty,
            trigate.allowed = empty,
            trigate.denied = empty
        )
    });
    let ((reply, receiver), fate) = (oneshot::channel(), Arc::default());
    let ticket = Ticket { reply: receiver, deadline, fate: Arc::clone(&fate), span: span.clone() };
    (
        Box::new(Queued {
            caller,
            step,
            outcome: Err(Error::Overloaded),
            void_runs: 0,
            is_large: false,
            reply,
            deadline,
            fate,
            span,
            counts: [0; 2],
            _account: Account::current(),
        }),
        ticket,
    )
}

struct Queued<S: Step> {
    caller: Caller,
    step: S,
    outcome: Stepped<S>,
    void_runs: u32,
    is_large: bool,
    reply: oneshot::Sender<Answer<S>>,
    deadline: Option<Instant>,
    fate: Arc<Fate>,
    span: Span,
    /// Of its allows and its denials, for the span.
    counts: [i64; 2],
    /// The step's input stays counted after its caller has hung up.
    _account: Option<Account>,
}

impl<S: Step> Queued<S> {
    fn key(&self) -> Option<Uuid> {
        self.caller.key_id().filter(|_| S::NEEDS_LIVE_KEY)
    }

    fn admit(&self, Batch { state, replica, .. }: &Batch<'_>) -> Result<()> {
        // Commands go on, so that an operator can revoke again what was lost before anything is served.
        if state.awaits_operator && self.caller.actor() != Actor::Cli {
            return Err(Error::LogWentBack);
        }
        if self.key().is_some_and(|id| !state.live_keys.contains(&id)) {
            self.caller.mark_revoked();
            return Err(Error::Unauthenticated);
        }
        let holder = self.caller.key_holder.as_ref();
        if S::NEEDS_LIVE_KEY && suspended(holder, &replica.graph, state.now).is_some() {
            return Err(Error::Suspended);
        }
        Ok(())
    }
}

impl<S: Step> Job for Queued<S> {
    fn needs(&self) -> Needs {
        S::NEEDS
    }

    fn session(&self) -> Option<Uuid> {
        self.step.session()
    }

    fn want(&self, wanted: &mut Wanted) {
        wanted.keys.extend(self.key());
        wanted.sessions.extend(self.step.session());
        wanted.change_lock |= S::NEEDS == Needs::BothLocks;
    }

    fn is_withdrawn(&self) -> bool {
        self.deadline.is_some_and(|deadline| deadline <= Instant::now()) && self.fate.meet(Fate::WITHDRAWN)
    }

    fn run<'a>(&'a mut self, batch: &'a mut Batch<'_>) -> BoxFuture<'a, Result<()>> {
        Box::pin(async move {
            if self.is_withdrawn() || !self.fate.meet(Fate::STARTED) {
                return Ok(());
            }
            let before = batch.state.entries.len();
            self.outcome = match self.admit(batch) {
                Ok(()) => self.step.run(&self.caller, batch).await,
                Err(refusal) => Err(refusal),
            };
            if !self.span.is_disabled() {
                self.counts = [true, false].map(|allows| count(&batch.state.entries[before..], allows));
            }
            match &self.outcome {
                Err(error @ Error::Unavailable(_)) => Err(error.clone()),
                _ => Ok(()),
            }
        })
    }

    fn has_hint(&self) -> bool {
        match self.outcome {
            Ok(Unlogged(_)) => self.step.gives_hints(),
            Err(Error::Outdated) => true,
            _ => false,
        }
    }

    fn is_invalid(&self) -> bool {
        self.void_runs == 0 && matches!(self.outcome, Err(Error::Invalid { .. }))
    }

    fn take_back(&mut self) -> u32 {
        self.outcome = Err(Error::Overloaded);
        self.fate.wait_again();
        self.void_runs = self.void_runs.saturating_add(1);
        self.void_runs
    }

    fn is_large(&self) -> bool {
        self.is_large
    }

    fn mark_large(&mut self) {
        self.is_large = true;
    }

    fn answer(self: Box<Self>, places: &Places) {
        let answer = self.outcome.and_then(|outcome| match outcome {
            Logged(uncommitted) => uncommitted.committed(places).map(Logged).ok_or(Error::Outdated),
            Unlogged(seen) => Ok(Unlogged(seen)),
        });
        if let (Ok(Logged(audited)), [allowed, denied]) = (&answer, self.counts) {
            let span = self.span.record("trigate.audit_seq", audited.seq());
            span.record("trigate.allowed", allowed).record("trigate.denied", denied);
        }
        // The caller may have hung up.
        _ = self.reply.send(answer);
    }

    fn fail(self: Box<Self>, error: Error) {
        _ = self.reply.send(Err(error));
    }
}

fn count(entries: &[Entry], allows: bool) -> i64 {
    let decisions = entries.iter().flat_map(|entry| &entry.records).filter_map(Record::document_decision);
    let carried: usize = entries.iter().filter(|_| allows).map(Entry::carried_holds).sum();
    (carried + decisions.filter(|decision| decision.allows() == allows).count())
        .try_into()
        .unwrap_or(i64::MAX)
}
