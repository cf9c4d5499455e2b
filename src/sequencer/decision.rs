//! The first kind of step: a synchronous function of a read-only snapshot, whose ruling is logged and carried out.

use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use uuid::Uuid;

use super::audited::Uncommitted;
use super::batch::Batch;
use super::job::{Step, Stepped};
use super::peeks::Peeks;
use super::{Audited, Caller, InSession, Sequencer, TitleSlot};
use crate::access::Graph;
use crate::audit::{Call, Draft, Seq};
use crate::gates::MaybeLogged::{self, Logged, Unlogged};
use crate::gates::{Ruling, Session, Snapshot};
use crate::platform::memory_budget::{self, Account, Purpose};
use crate::types::error::{Error, Result};
use crate::types::identity::Tenant;

/// What can cross into a tenant's task.
pub trait Shared: Send + Sync + 'static {}
impl<T: Send + Sync + 'static> Shared for T {}

/// What a gate gives if it comes to no ruling.
#[derive(Clone, Copy, PartialEq)]
pub enum Otherwise {
    /// Something that is acted on. Postgres must first confirm that the replica was up to date.
    Answers,
    /// What the next try needs. That costs no round trip, since the try will be confirmed.
    Hints,
}

impl Sequencer {
    /// Runs a gate in an open session, and returns once its ruling is committed. `span` names it in traces.
    pub async fn decide<T: Shared>(
        &self,
        session: &InSession,
        span: &'static str,
        gate: impl Fn(Snapshot<'_>, &Session) -> Result<Ruling<T>> + Shared,
    ) -> Result<Audited<T>> {
        let gate = move |at: Snapshot<'_>, session: &Session| gate(at, session).map(Logged::<_, Infallible>);
        let Logged(decided) = self.try_decide(session, Some(span), Otherwise::Answers, gate).await?;
        Ok(decided)
    }

    /// For a gate that does not always come to a ruling. Such gates list the session's documents, and so run only once
    /// their caller holds the memory for that.
    pub async fn try_decide<T: Shared, U: Shared>(
        &self,
        session: &InSession,
        span: Option<&'static str>,
        otherwise: Otherwise,
        gate: impl Fn(Snapshot<'_>, &Session) -> Result<MaybeLogged<Ruling<T>, U>> + Shared,
    ) -> Result<MaybeLogged<Audited<T>, U>> {
        let gate = Arc::new(gate);
        loop {
            let (gate, account) = (Arc::clone(&gate), Account::current());
            let if_it_fits = move |at: Snapshot<'_>, session: &Session| {
                let bytes = listing_bytes(at, session);
                if account.as_ref().is_some_and(|account| !account.try_hold(Purpose::Context, bytes)) {
                    return Ok(Unlogged(Err(bytes)));
                }
                Ok(match gate(at, session)? {
                    Logged(ruling) => Logged(ruling),
                    Unlogged(seen) => Unlogged(Ok(seen)),
                })
            };
            match self.try_serve(session, span, otherwise, if_it_fits).await? {
                Logged(decided) => return Ok(Logged(decided.map(|(value, _)| value))),
                Unlogged(Ok(seen)) => return Ok(Unlogged(seen)),
                Unlogged(Err(bytes)) => memory_budget::hold(Purpose::Context, bytes).await?,
            }
        }
    }

    /// For Gate 2. It also gives the titles that the ruling asks for, at the revisions that were decided on.
    pub async fn try_serve<T: Shared, U: Shared>(
        &self,
        session: &InSession,
        span: Option<&'static str>,
        otherwise: Otherwise,
        gate: impl Fn(Snapshot<'_>, &Session) -> Result<MaybeLogged<Ruling<T>, U>> + Shared,
    ) -> Result<MaybeLogged<Audited<(T, Vec<TitleSlot>)>, U>> {
        let gate = Arc::new(gate);
        loop {
            let (gate, peeks) = (Arc::clone(&gate), session.peeks.clone());
            let rule = move |at: Snapshot<'_>, session: Option<&Session>| {
                gate(at, session.ok_or(Error::NoSuchSession)?)
            };
            let decision =
                Decision { session: Some(session.id()), span, otherwise, peeks, rule, is_paid: false.into() };
            match self.submit(session.caller(), decision).await {
                Err(Error::OverRate(_)) if session.waits_for_rate => {}
                decided => return decided,
            }
            tokio::time::sleep(Duration::from_secs(1)).await;
        }
    }

    /// For a ruling that is made in a session if the caller named one.
    pub async fn try_record<T: Shared, U: Shared>(
        &self,
        (caller, session): (&Caller, Option<Uuid>),
        otherwise: Otherwise,
        rule: impl Fn(Snapshot<'_>, Option<&Session>) -> Result<MaybeLogged<Ruling<T>, U>> + Shared,
    ) -> Result<MaybeLogged<Audited<T>, U>> {
        let decided = self
            .submit(
                caller,
                Decision { session, span: None, otherwise, peeks: None, rule, is_paid: false.into() },
            )
            .await?;
        Ok(decided.map(|decided| decided.map(|(value, _)| value)))
    }

    pub async fn record<T: Shared>(
        &self,
        caller: &Caller,
        rule: impl Fn(Snapshot<'_>) -> Result<Ruling<T>> + Shared,
    ) -> Result<Audited<T>> {
        let rule = move |at: Snapshot<'_>, _: Option<&Session>| rule(at).map(Logged::<_, Infallible>);
        let Logged(recorded) = self.try_record((caller, None), Otherwise::Answers, rule).await?;
        Ok(recorded)
    }

    /// Looks at an open session and its tenant. It leaves no entry, so it must serve nothing.
    pub async fn inspect<U: Shared>(
        &self,
        session: &InSession,
        look: impl Fn(Snapshot<'_>, &Session) -> U + Shared,
    ) -> Result<U> {
        let look = move |at: Snapshot<'_>, session: &Session| Ok(Unlogged(look(at, session)));
        let otherwise = if session.peeks.is_some() { Otherwise::Hints } else { Otherwise::Answers };
        self.try_decide(session, None, otherwise, look).await.map(unlogged)
    }

    /// The same, without a session.
    pub async fn inspect_tenant<U: Shared>(
        &self,
        caller: &Caller,
        look: impl Fn(Snapshot<'_>) -> Result<U> + Shared,
    ) -> Result<U> {
        self.inspect_in((caller, None), move |at, _| look(at)).await
    }

    /// The same, in a session if the caller names one.
    pub async fn inspect_in<U: Shared>(
        &self,
        asker: (&Caller, Option<Uuid>),
        look: impl Fn(Snapshot<'_>, Option<&Session>) -> Result<U> + Shared,
    ) -> Result<U> {
        let rule = move |at: Snapshot<'_>, session: Option<&Session>| look(at, session).map(Unlogged);
        self.try_record(asker, Otherwise::Answers, rule).await.map(unlogged)
    }

    /// The graph as it is now, with the last entry that it has taken in, for a long question on another thread.
    pub async fn share_graph(&self, tenant: &Tenant) -> Result<(Arc<Graph>, Seq)> {
        self.submit(&Caller::cli(tenant.clone()), ShareGraph).await.map(unlogged)
    }
}

/// About what a session's documents take as records, as an entry and in a reply.
fn listing_bytes(at: Snapshot<'_>, session: &Session) -> usize {
    session.context.iter().chain(&session.revoked).map(|&node| 512 + 6 * at.graph.name(node).len()).sum()
}

fn unlogged<U>(looked: MaybeLogged<Audited<Infallible>, U>) -> U {
    match looked {
        Logged(never) => match *never.value() {},
        Unlogged(seen) => seen,
    }
}

struct Decision<F> {
    session: Option<Uuid>,
    span: Option<&'static str>,
    otherwise: Otherwise,
    peeks: Option<Arc<Peeks>>,
    rule: F,
    /// It may be run several times for one entry.
    is_paid: AtomicBool,
}

impl<T: Shared, U: Shared, F> Step for Decision<F>
where
    F: Fn(Snapshot<'_>, Option<&Session>) -> Result<MaybeLogged<Ruling<T>, U>> + Shared,
{
    type Logged = (T, Vec<TitleSlot>);
    type Unlogged = U;

    fn span(&self) -> Option<&'static str> {
        self.span
    }

    fn session(&self) -> Option<Uuid> {
        self.session
    }

    fn gives_hints(&self) -> bool {
        self.otherwise == Otherwise::Hints
    }

    async fn run(&self, caller: &Caller, batch: &mut Batch<'_>) -> Stepped<Self> {
        let Batch { replica, state, .. } = batch;
        state.check_clock()?;
        let session = self.session.map(|id| state.session(id)).transpose()?;
        if let Some((peeks, session)) = self.peeks.as_ref().zip(session) {
            peeks.check(replica.followed_to, session)?;
        }
        let at = Snapshot {
            graph: &replica.graph,
            policy: &replica.policy,
            barred: &replica.barred,
            now: state.now,
            last_seq: state.base,
            is_upgraded: state.is_upgraded,
        };
        let ruling = match (self.rule)(at, session)? {
            Logged(ruling) => ruling,
            Unlogged(seen) => return Ok(Unlogged(seen)),
        };
        let opened = ruling.effects.opened.as_deref();
        if opened.is_some_and(|opened| state.opened.iter().any(|earlier| earlier.rivals(opened))) {
            return Err(Error::Outdated);
        }
        // A watcher is told of an eviction whatever its caller has spent.
        if ruling.call != Call::Watch && !self.is_paid.load(Ordering::Relaxed) {
            caller.pay_for_entry(ruling.charged_bytes())?;
            self.is_paid.store(true, Ordering::Relaxed);
        }

        let session = session.or(opened.map(|opened| &opened.session));
        let principal = session.map(|session| &session.principal).or(ruling.principal.as_ref());
        let (principal, session_id) =
            (principal.map(|who| (**who).clone()), session.map(|session| session.id));
        let Ruling { call, records, effects, value, .. } = ruling;
        let titles = effects.served.iter().map(|&node| replica.titles.slot(&replica.graph, node)).collect();
        let seq = state.decide(caller, Draft { principal, session_id, ..Draft::new(call, records) }, effects);
        Ok(Logged(Uncommitted::new((value, titles), seq)))
    }
}

struct ShareGraph;

impl Step for ShareGraph {
    type Logged = Infallible;
    type Unlogged = (Arc<Graph>, Seq);

    fn session(&self) -> Option<Uuid> {
        None
    }

    async fn run(&self, _: &Caller, batch: &mut Batch<'_>) -> Stepped<Self> {
        // Tracking writers is a change that a batch of decisions may begin with, and is not committed yet.
        if batch.state.entries.iter().any(|entry| entry.call == Call::TrackWriters) {
            return Err(Error::Outdated);
        }
        Ok(Unlogged((Arc::clone(&batch.replica.graph), batch.state.base)))
    }
}
