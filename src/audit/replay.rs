//! Deciding a log's decisions again, from nothing but the changes that it holds before them.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::approvals::{Approvals, Before, Request};
use super::audiences::{Telling, narrowed};
use super::contexts::Context;
use super::entry::{Actor, Call, Entry, Seq};
use super::oversight::HoldRecord;
use super::playback::Playback;
use super::record::{DecisionRecord, KeyRecord, Record};
use super::verify::{Damage, Fault};
use crate::access::{Audience, Graph, Link, Principal, Reader, Reason, Ref, Use};
use crate::policy::TenantPolicy;
use crate::types::identity::Scope;
use crate::types::text::ShortText;
use crate::types::time::Timestamp;

/// It works on pseudonyms, and needs no names.
#[derive(Default)]
pub struct Replay {
    graph: Graph,
    playback: Playback,
    decisions: u64,
    sessions: HashMap<Uuid, OpenSession>,
    /// When each user was last suspended, which ended the sessions that they had.
    suspensions: HashMap<Ref, Seq>,
    keys: BTreeMap<Uuid, KeyRecord>,
    policy: TenantPolicy,
    approvals: Approvals,
    holds: BTreeMap<Uuid, HoldRecord>,
    erased: BTreeSet<Ref>,
    telling: Telling,
}

/// Some of what a replay knows beside the graph. The items are stored in the base of an archived log, so their forms are permanent.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ReplayItem {
    Session(Uuid, Box<OpenSession>),
    Suspension(Ref, Seq),
    Key(Box<KeyRecord>),
    Policy(Box<TenantPolicy>),
    Approval(Uuid, Request),
    Hold(HoldRecord),
}

#[derive(Clone, Serialize, Deserialize)]
pub struct OpenSession {
    principal: Option<Ref>,
    opened: Seq,
    expires_at: Timestamp,
    audience: Audience,
    context: Context,
}

impl Replay {
    pub fn graph(&self) -> &Graph {
        &self.graph
    }

    /// The keys that are not revoked.
    pub fn keys(&self) -> impl Iterator<Item = &KeyRecord> {
        self.keys.values()
    }

    pub fn policy(&self) -> &TenantPolicy {
        &self.policy
    }

    pub fn holds(&self) -> impl Iterator<Item = &HoldRecord> {
        self.holds.values()
    }

    /// The pseudonyms that have lost their names.
    pub fn erased(&self) -> impl Iterator<Item = &Ref> {
        self.erased.iter()
    }

    /// The sessions that are not closed, each with the entries that its next may carry records from.
    pub fn sessions(&self) -> impl Iterator<Item = (Uuid, &[Seq])> {
        self.sessions.iter().map(|(&id, session)| (id, &*session.context.stated_in))
    }

    /// For a session that is known to have no further entry.
    pub fn forget_session(&mut self, id: Uuid) {
        self.sessions.remove(&id);
    }

    /// Only for after a call's last entry, while no large change is under way.
    pub(super) fn save(&self) -> impl Iterator<Item = ReplayItem> {
        let sessions =
            self.sessions.iter().map(|(&id, session)| ReplayItem::Session(id, session.clone().into()));
        sessions
            .chain(self.suspensions.iter().map(|(user, &seq)| ReplayItem::Suspension(user.clone(), seq)))
            .chain(self.keys.values().map(|key| ReplayItem::Key(key.clone().into())))
            .chain(self.approvals.0.iter().map(|(&id, request)| ReplayItem::Approval(id, request.clone())))
            .chain(self.holds.values().cloned().map(ReplayItem::Hold))
            .chain([ReplayItem::Policy(self.policy.clone().into())])
    }

    pub(super) fn restore(graph: Graph, erased: &[Ref], items: Vec<ReplayItem>) -> Self {
        let mut replay = Self { graph, erased: erased.iter().cloned().collect(), ..Self::default() };
        for item in items {
            match item {
                ReplayItem::Session(id, session) => _ = replay.sessions.insert(id, *session),
                ReplayItem::Suspension(user, seq) => _ = replay.suspensions.insert(user, seq),
                ReplayItem::Key(key) => _ = replay.keys.insert(key.id, *key),
                ReplayItem::Policy(policy) => replay.policy = *policy,
                ReplayItem::Approval(id, request) => _ = replay.approvals.0.insert(id, request),
                ReplayItem::Hold(hold) => _ = replay.holds.insert(hold.id, hold),
            }
        }
        replay
    }

    /// How many have been found right.
    pub fn decisions(&self) -> u64 {
        self.decisions
    }

    /// Takes the next entry.
    pub fn check(&mut self, mut entry: Entry) -> Result<(), Damage> {
        self.telling.listen(&entry);
        let checked = (self.follow_references(&mut entry))
            .and_then(|()| self.follow_keys(&entry))
            .and_then(|()| self.follow_holds(&entry))
            .and_then(|()| self.follow_calls(&entry))
            .and_then(|()| self.decide_again(&entry))
            .and_then(|()| self.follow_sessions(&entry));
        checked.map_err(|fault| Damage { seq: entry.seq, fault })?;
        if entry.page.is_none() {
            self.telling = Telling::default();
        }
        self.playback.apply(&mut self.graph, entry);
        self.graph.commit();
        Ok(())
    }

    /// Puts back what the entry carries, which is then decided again like all else.
    fn follow_references(&mut self, entry: &mut Entry) -> Result<(), Fault> {
        let only_changes = || {
            entry.page.is_some()
                && entry.session_id.is_none()
                && entry.records.iter().all(Record::may_be_early)
        };
        if !self.playback.has_pages_of(entry) || (entry.early && !only_changes()) {
            return Err(Fault::Pages);
        }
        match entry.session_id.and_then(|id| self.sessions.get_mut(&id)) {
            Some(session) => session.context.put_back(entry),
            None if entry.context.is_some() => Err(Fault::Session),
            None => Ok(()),
        }
    }

    fn follow_keys(&mut self, entry: &Entry) -> Result<(), Fault> {
        let is_made_for = |own: ShortText| match &entry.call {
            Call::BeginSync { source, .. } => *source == own,
            Call::RepeatCommit { .. } => true,
            call => call.source() == Some(&own),
        };
        let opens = |key: &KeyRecord| {
            key.expires_at.is_none_or(|end| entry.ts < end)
                && key.source.clone().is_none_or(is_made_for)
                && (key.subject.is_none() || key.subject == entry.principal || key.scopes != [Scope::Proxy])
                && scopes_for(&entry.call)
                    .iter()
                    .any(|&needed| key.scopes.iter().any(|held| held.implies(needed)))
        };
        if let Actor::Key(id) = entry.actor
            && entry.call != Call::Refuse
            && !self.keys.get(&id).is_some_and(opens)
        {
            return Err(Fault::Key);
        }
        for record in &entry.records {
            match record {
                Record::KeyCreate(key) => _ = self.keys.insert(key.id, (**key).clone()),
                Record::KeyRevoke { id } => _ = self.keys.remove(id),
                Record::Refusal { .. } => {}
                _ if entry.call == Call::Refuse => return Err(Fault::malformed("a refusal does something")),
                _ => {}
            }
        }
        Ok(())
    }

    fn follow_holds(&mut self, entry: &Entry) -> Result<(), Fault> {
        for record in &entry.records {
            match record {
                Record::HoldPlace(hold) => _ = self.holds.insert(hold.id, (**hold).clone()),
                Record::HoldRelease { id } => _ = self.holds.remove(id),
                Record::UserErase { subject }
                    if self.holds().any(|hold| hold.subject.as_ref() == Some(subject)) =>
                {
                    return Err(Fault::Held);
                }
                Record::UserErase { subject } => _ = self.erased.insert(subject.clone()),
                _ => {}
            }
        }
        Ok(())
    }

    fn follow_sessions(&mut self, entry: &Entry) -> Result<(), Fault> {
        if let Some(id) = entry.session_id.filter(|_| entry.call != Call::CreateSession) {
            let suspended = entry.principal.as_ref().and_then(|user| self.suspensions.get(user));
            let is_open = |session: &&mut OpenSession| {
                session.principal == entry.principal
                    && entry.ts < session.expires_at
                    && suspended.is_none_or(|&seq| seq < session.opened)
            };
            self.sessions.get_mut(&id).filter(is_open).ok_or(Fault::Session)?.context.follow(entry)?;
        }
        for record in &entry.records {
            match (record, entry.session_id) {
                (&Record::SessionCreate { expires_at, on_revocation, .. }, Some(id)) => {
                    if self.sessions.len() == self.sessions.capacity() {
                        self.sessions.retain(|_, session| entry.ts < session.expires_at);
                        self.sessions.reserve(self.sessions.len());
                    }
                    let (principal, context) = (entry.principal.clone(), Context::new(on_revocation));
                    let audience = self.telling.audience.clone();
                    self.sessions.insert(
                        id,
                        OpenSession { principal, opened: entry.seq, expires_at, audience, context },
                    );
                }
                (&Record::SessionRenew { expires_at }, Some(id)) => {
                    self.sessions.entry(id).and_modify(|session| session.expires_at = expires_at);
                }
                (Record::SessionClose, Some(id)) => _ = self.sessions.remove(&id),
                (Record::UserSuspend { subject } | Record::UserErase { subject }, _) => {
                    self.suspensions.insert(subject.clone(), entry.seq);
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// The policy, and what was let out under it.
    fn follow_calls(&mut self, entry: &Entry) -> Result<(), Fault> {
        for record in &entry.records {
            if let Record::PolicyWrite { policy } = record {
                self.policy.clone_from(policy);
            }
        }
        let Self { graph, policy, keys, sessions, .. } = self;
        let context = entry.session_id.and_then(|id| sessions.get(&id)).map(|session| &session.context.held);
        let key = if let Actor::Key(id) = entry.actor { keys.get(&id) } else { None };
        self.approvals.follow(entry, &Before { graph, policy, key, context })?;
        let (public, held) =
            (policy.outbound().public.as_ref(), context.into_iter().flat_map(|held| held.keys()));
        self.decisions += self.telling.check(entry, (graph, public), held)?;
        Ok(())
    }

    fn decide_again(&mut self, entry: &Entry) -> Result<(), Fault> {
        let records: Vec<_> = entry.records.iter().filter_map(with_use).collect();
        if records.is_empty() {
            return Ok(());
        }
        let about = records
            .first()
            .filter(|_| entry.call == Call::Explain)
            .and_then(|(record, _)| record.asked_about.clone());
        let principal =
            about.or_else(|| entry.principal.clone()).and_then(|name| Principal::try_from(name).ok());
        let principal = principal.ok_or_else(|| Fault::malformed("it decides for no principal"))?;
        let mut reader = Reader::new(&self.graph, &principal, entry.ts);
        let session = entry.session_id.and_then(|id| self.sessions.get(&id));
        let audience = session.map_or(&self.telling.audience, |session| &session.audience);
        let public = self.policy.outbound().public.as_ref();
        let people = (!audience.is_empty()).then(|| self.graph.people(audience, public, entry.ts));
        let nodes = self.graph.find_docs(records.iter().map(|(record, _)| record.doc_id.as_str()));
        for ((logged, to), node) in records.into_iter().zip(nodes) {
            let revision = node.and_then(|node| self.graph.document(node).stored());
            let to = people.as_ref().map_or(to, |people| people.use_for(&self.graph, &principal, to));
            let decision = if logged.path_omitted {
                reader.check_without_path(node, to)
            } else {
                reader.check_for(node, to)
            };
            let mut due = DecisionRecord::new(logged.doc_id.clone(), revision, decision);
            due.rests_on = logged.rests_on;
            if let Some(people) = &people {
                due = narrowed(due, logged, people, &self.graph, entry);
            }
            (due.asked_about, due.found) = (logged.asked_about.clone(), logged.found);
            if !self.agrees(logged, &due, &principal, entry) {
                let doc_id = logged.doc_id.to_string();
                let [logged, due] = [logged, &due].map(|record| spell(record, &principal));
                return Err(Fault::Decision { doc_id, logged, due });
            }
            self.decisions += 1;
        }
        Ok(())
    }

    /// Of several shortest grants, or several vetoes, a decision may name any.
    fn agrees(
        &self,
        logged: &DecisionRecord,
        due: &DecisionRecord,
        principal: &Principal,
        entry: &Entry,
    ) -> bool {
        let veto_link = |reason| match reason {
            Reason::Denied => Some(Link::Denied),
            Reason::NotAllowlisted => Some(Link::NotAllowlisted),
            Reason::Barrier => Some(Link::Barrier),
            _ => None,
        };
        let is_alike = || match (veto_link(logged.reason), veto_link(due.reason)) {
            (Some(veto), Some(_)) => logged.path_omitted || logged.path.iter().any(|&(link, _)| link == veto),
            _ => logged.reason == due.reason && (logged.path_omitted || logged.path.len() == due.path.len()),
        };
        let has_true_path = || {
            if logged.path_omitted {
                logged.path.is_empty()
            } else {
                self.graph.bears_out(&logged.to_decision(), principal, &logged.doc_id, entry.ts)
            }
        };
        let has_true_barrier = || match &logged.barrier {
            Some(id) => logged.reason == Reason::Barrier && self.graph.has_barrier(id),
            None => logged.reason != Reason::Barrier,
        };
        let has_outcome = (logged.decision, logged.revision) == (due.decision, due.revision);
        logged == due || (has_outcome && is_alike() && has_true_path() && has_true_barrier())
    }
}

/// A decision, with what it was for. Text whose revision is not given counts as the oldest.
fn with_use(record: &Record) -> Option<(&DecisionRecord, Use)> {
    let decision = record.document_decision()?;
    let kept = decision.rests_on.unwrap_or(0);
    let to = match record {
        Record::Retrieve(_) | Record::Explain(_) => Use::Serve,
        Record::Cite(_) => Use::Cite,
        Record::Tell(_) => return None,
        Record::Recall(_) if decision.reason == Reason::Superseded => Use::KeepOthers(kept),
        _ => Use::KeepOwn(kept),
    };
    Some((decision, to))
}

/// A key needs one of these for the call. A session token acts as the key that made it.
fn scopes_for(call: &Call) -> &'static [Scope] {
    match call {
        Call::CreateSession
        | Call::RenewSession
        | Call::CloseSession
        | Call::CheckCandidates
        | Call::Search { .. }
        | Call::Fetch
        | Call::ContextFull
        | Call::Revalidate
        | Call::Watch
        | Call::PreparePrompt
        | Call::VerifyAnswer { .. } => &[Scope::Sessions, Scope::Proxy],
        Call::NormalizeMessages | Call::ScanScript => &[Scope::Sessions, Scope::Proxy, Scope::Internal],
        Call::ChangePermissions { source: Some(_) } => &[Scope::Write, Scope::Directory],
        Call::ChangePermissions { source: None }
        | Call::ChangeDocuments { .. }
        | Call::StageTuples { .. }
        | Call::ClaimTuples { .. }
        | Call::BeginSync { .. }
        | Call::CommitSync { .. }
        | Call::RepeatCommit { .. }
        | Call::ChangeSource => &[Scope::Write],
        Call::Explain => &[Scope::Write, Scope::Audit],
        Call::ReadLog => &[Scope::Audit],
        Call::ListApprovals | Call::DecideApproval => &[Scope::Approve],
        Call::ChangeHolds => &[Scope::Holds],
        Call::SignOut => &[Scope::Audit, Scope::Approve, Scope::Holds],
        Call::ChangeKeys | Call::ChangePolicy => &[Scope::Admin],
        Call::EraseUser
        | Call::AcknowledgeLoss
        | Call::Refuse
        | Call::TrackWriters
        | Call::ArchiveLog
        | Call::RaiseAlert
        | Call::SignIn => &[],
    }
}

fn spell(record: &DecisionRecord, principal: &Principal) -> String {
    let revision = record.revision.map(|number| format!(" of revision {number}")).unwrap_or_default();
    format!("{}{revision}, {}", <&str>::from(record.decision), record.describe(principal))
}
