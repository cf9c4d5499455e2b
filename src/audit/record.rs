//! One decision or one change. Fields are declared in alphabetical order: see `entry`.

use std::collections::BTreeMap;
use std::num::NonZeroU32;

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::chain::Hash;
use super::digest::TextDigest;
use super::entry::Seq;
use super::oversight::{AlertRecord, HoldRecord, Reading};
use crate::access::{
    Audience, Barrier, Change, Claims, Decision, DocId, Freshness, Link, Outcome, Part, Reason, Ref,
    Relation, Terms, Tuple,
};
use crate::messages::{FindingKind, Format};
use crate::policy::{OnRevocation, TenantPolicy};
use crate::scripts;
use crate::types::identity::{HeaderName, Scope};
use crate::types::text::ShortText;
use crate::types::time::Timestamp;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, strum::IntoStaticStr, strum::VariantNames)]
#[serde(tag = "action", rename_all = "snake_case", deny_unknown_fields)]
#[strum(serialize_all = "snake_case")]
pub enum Record {
    /// Gate 2: a candidate was served or withheld.
    Retrieve(DecisionRecord),
    /// Gate 3: a document in the context was checked and stays there.
    ContextHold(DecisionRecord),
    /// Gate 3: a document left the context.
    Evict(DecisionRecord),
    /// Gate 3: an answer cited a document.
    Cite(DecisionRecord),
    /// Gate 3: a history rests on a document, or a history or an answer may quote it.
    Recall(DecisionRecord),
    /// A decision that served nothing: someone asked how it would fall, or the context was full.
    Explain(DecisionRecord),
    /// A history was normalised.
    Normalize {
        findings: BTreeMap<FindingKind, usize>,
        format: Format,
        internal: bool,
        messages: usize,
    },
    /// A script or a tool call was judged.
    Scan(ScanRecord),
    /// One of those who will hear: all of a session that is being opened, or else this call.
    Audience {
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        outsider: bool,
        subject: Ref,
    },
    /// Whether all of this call's audience may read a document that the model has seen.
    Tell(DecisionRecord),
    /// Images, tags or links were taken out of an answer.
    EmbedRemove {
        count: usize,
    },
    /// The call that this entry scans is held.
    ApprovalRequest {
        expires_at: Timestamp,
        id: Uuid,
    },
    /// An approver was shown the call.
    ApprovalShow {
        id: Uuid,
    },
    ApprovalDecide {
        decision: Outcome,
        id: Uuid,
        /// Whose call it is. Absent if the caller's own reviewer decided, in the entry of the scan.
        #[serde(skip_serializing_if = "Option::is_none")]
        subject: Option<Ref>,
    },
    /// The call that this entry scans went through on it.
    ApprovalUse {
        id: Uuid,
    },
    TupleWrite(TupleRecord),
    TupleDelete(TupleRecord),
    /// A tuple stays, and only its writers or their own options may have changed.
    TupleClaim(TupleRecord),
    /// From here on the log says who vouches for each tuple. Those so far are this writer's, but for the `tuple_claim`s
    /// that follow.
    WritersTrack {
        #[serde(skip_serializing_if = "Option::is_none")]
        source: Option<ShortText>,
    },
    /// The caller stated the whole of these lists. The records after this one say what that changed.
    ListReplace {
        object: Ref,
        /// The source, if it gave the change an ordering number. Likewise for a document.
        #[serde(skip_serializing_if = "Option::is_none")]
        ordered_by: Option<ShortText>,
        parts: Vec<Part>,
    },
    BarrierWrite(Barrier),
    BarrierDelete {
        id: ShortText,
    },
    DocumentWrite {
        /// Covers the title, the URL and the text.
        digest: TextDigest,
        doc_id: DocId,
        #[serde(skip_serializing_if = "Option::is_none")]
        ordered_by: Option<ShortText>,
        revision: u32,
        #[serde(skip_serializing_if = "Option::is_none")]
        source: Option<ShortText>,
        #[serde(skip_serializing_if = "Option::is_none")]
        version: Option<ShortText>,
    },
    /// The caller wrote a document as it was already.
    DocumentKeep {
        doc_id: DocId,
        #[serde(skip_serializing_if = "Option::is_none")]
        ordered_by: Option<ShortText>,
    },
    DocumentDelete {
        doc_id: DocId,
    },
    /// The document's revisions before its latest are lost to everyone.
    DocumentRecall {
        doc_id: DocId,
    },
    /// The document is no longer served, and keeps its grants.
    DocumentRetire {
        doc_id: DocId,
    },
    /// Also ends the user's sessions.
    UserSuspend {
        subject: Ref,
    },
    UserResume {
        subject: Ref,
    },
    /// The pseudonym has lost its name, and is suspended for good.
    UserErase {
        subject: Ref,
    },
    SourceWrite {
        #[serde(skip_serializing_if = "Option::is_none")]
        max_age_seconds: Option<NonZeroU32>,
        source: ShortText,
        #[serde(skip_serializing_if = "Option::is_none")]
        synced_at: Option<Timestamp>,
    },
    /// What a source's calls mean where they do not say. The records of those calls say what was done.
    SourceDefaults {
        recall: bool,
        retire: bool,
        source: ShortText,
    },
    /// The whole of the tenant's policy, from here on.
    PolicyWrite {
        policy: Box<TenantPolicy>,
    },
    KeyCreate(Box<KeyRecord>),
    KeyRevoke {
        id: Uuid,
    },
    SessionCreate {
        expires_at: Timestamp,
        /// Absent for `scrub`.
        #[serde(skip_serializing_if = "Option::is_none")]
        on_revocation: Option<OnRevocation>,
        #[serde(skip_serializing_if = "Option::is_none")]
        purpose: Option<ShortText>,
        #[serde(skip_serializing_if = "Option::is_none")]
        system_prompt: Option<TextDigest>,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        trust_system: bool,
    },
    SessionRenew {
        expires_at: Timestamp,
    },
    SessionClose,
    /// Someone read the log through the API.
    LogRead(Box<Reading>),
    /// A known caller was refused this many times since the last such record.
    Refusal {
        cause: RefusalCause,
        count: u64,
        /// The scopes, any of which would have done.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        needed: Vec<Scope>,
        /// The caller showed a session token that the entry's actor made, and not the key itself.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        with_token: bool,
    },
    /// An operator accepted that the log lost entries, as in a restore.
    LossAcknowledge {
        /// How many entries the log is known to have had. It may have had more.
        had_entries: Seq,
        #[serde(skip_serializing_if = "Option::is_none")]
        note: Option<ShortText>,
    },
    /// These entries were moved to an archive.
    LogArchive {
        /// The hash of what stands in their place.
        base: Hash,
        first: Seq,
        through: Seq,
    },
    HoldPlace(Box<HoldRecord>),
    HoldRelease {
        id: Uuid,
    },
    Alert(Box<AlertRecord>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RefusalCause {
    /// It was revoked, or has expired.
    InvalidKey,
    SuspendedUser,
    WrongScope,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ScanRecord {
    pub decision: scripts::Decision,
    pub duration_us: u32,
    pub intercepted: bool,
    /// It is not allowed, and the tenant's policy let it through.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub log_only: bool,
    /// Under the coding profile, the folders that the session may delete once this has run.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub made_folders: Vec<TextDigest>,
    /// Of the policy file's text, which is empty for the built-in policy.
    pub policy: TextDigest,
    pub risk_level: scripts::Risk,
    pub rule_ids: Vec<String>,
    pub sanitized: bool,
    /// Of the script, or of the tool's arguments as JSON.
    pub script: TextDigest,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tool_name: Option<ShortText>,
}

/// A key, without its secret.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct KeyRecord {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub audience: Option<Vec<Ref>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub audience_header: Option<HeaderName>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub conversation_header: Option<HeaderName>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub expires_at: Option<Timestamp>,
    pub id: Uuid,
    pub name: ShortText,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub on_revocation: Option<OnRevocation>,
    pub scopes: Vec<Scope>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub source: Option<ShortText>,
    /// The one principal that a proxy key acts for, or the approver.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub subject: Option<Ref>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub trust_system: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub user_header: Option<HeaderName>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DecisionRecord {
    /// Whom an explanation is about. It is no call of theirs, so they are not the entry's principal.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub asked_about: Option<Ref>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub barrier: Option<ShortText>,
    pub decision: Outcome,
    pub doc_id: DocId,
    /// Set if a history was found to rest on a lost document. Without it, a denial may only say that this was looked for.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub found: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub path: Vec<(Link, Ref)>,
    /// The path was left out to keep the entry bounded. The changes before it still determine it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub path_omitted: bool,
    pub reason: Reason,
    /// The revision that the text under check came from, if the decision could depend on that.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rests_on: Option<u32>,
    /// Absent when no revision is stored.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub revision: Option<u32>,
    /// Someone in the audience who may not read it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub subject: Option<Ref>,
}

impl DecisionRecord {
    pub fn new(doc_id: DocId, revision: Option<u32>, decision: Decision) -> Self {
        let outcome = decision.outcome();
        let Decision { reason, path, barrier } = decision;
        Self {
            asked_about: None,
            barrier,
            decision: outcome,
            doc_id,
            found: false,
            path,
            path_omitted: false,
            reason,
            rests_on: None,
            revision,
            subject: None,
        }
    }

    /// What an allow becomes when someone in the audience is in the way.
    #[must_use]
    pub fn blocked_by(self, subject: Ref) -> Self {
        let denial = Self::new(self.doc_id, self.revision, Decision::because(Reason::Audience));
        Self { rests_on: self.rests_on, subject: Some(subject), ..denial }
    }

    pub fn allows(&self) -> bool {
        self.decision == Outcome::Allow
    }

    fn needs_format_2(&self) -> bool {
        self.asked_about.is_some()
            || self.found
            || self.rests_on.is_some()
            || matches!(self.reason, Reason::Retired | Reason::Audience)
    }

    /// About how much of an entry its path takes.
    pub fn path_bytes(&self) -> usize {
        self.path.iter().map(|(_, name)| name.as_str().len() + 16).sum()
    }

    /// As `reason_path` in the `audit_log` view.
    pub fn describe(&self, principal: &Ref) -> String {
        self.to_decision().describe(self.asked_about.as_ref().unwrap_or(principal))
            + if self.path_omitted { " (path omitted)" } else { "" }
    }

    pub(super) fn to_decision(&self) -> Decision {
        Decision { reason: self.reason, path: self.path.clone(), barrier: self.barrier.clone() }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TupleRecord {
    #[serde(skip_serializing_if = "Option::is_none")]
    expires_at: Option<Timestamp>,
    #[serde(skip_serializing_if = "Option::is_none")]
    inherit: Option<bool>,
    object: Ref,
    relation: Relation,
    subject: Ref,
    /// Absent if the tuple counts as written by hand alone, or is on a staged page, whose call names its writer.
    #[serde(skip_serializing_if = "Option::is_none")]
    writers: Option<Claims>,
}

impl TupleRecord {
    /// Given no claims, it is fit for a deletion.
    pub fn new(tuple: &Tuple, claims: &Claims) -> Self {
        let Tuple { subject, relation, object } = tuple.clone();
        let terms = claims.terms(relation);
        let is_by_hand = claims.are_plain(relation) && claims.iter().all(|claim| claim.source.is_none());
        Self {
            expires_at: terms.and_then(|terms| terms.expires_at),
            inherit: terms.filter(|_| relation == Relation::Parent).map(|terms| terms.inherit),
            object,
            relation,
            subject,
            writers: (!is_by_hand).then(|| claims.clone()),
        }
    }

    /// As a log that does not track writers has it.
    #[must_use]
    pub fn without_writers(self) -> Self {
        Self { writers: None, ..self }
    }

    pub fn tuple(&self) -> Tuple {
        Tuple { subject: self.subject.clone(), relation: self.relation, object: self.object.clone() }
    }

    fn into_write(self) -> Change {
        let Self { expires_at, inherit, object, relation, subject, writers } = self;
        let tuple = Tuple { subject, relation, object };
        match writers {
            Some(claims) => Change::WriteClaims(tuple, claims),
            None => Change::WriteTuple(tuple, Terms { expires_at, inherit: inherit.unwrap_or(true) }),
        }
    }
}

impl Record {
    pub fn source_write(source: &ShortText, Freshness { synced_at, max_age_seconds }: Freshness) -> Self {
        Self::SourceWrite { max_age_seconds, source: source.clone(), synced_at }
    }

    pub fn of_audience(Audience { inside, outsiders }: &Audience) -> impl Iterator<Item = Self> {
        let record = |outsider| move |name: &Ref| Self::Audience { outsider, subject: name.clone() };
        inside.iter().map(record(false)).chain(outsiders.iter().map(record(true)))
    }

    pub fn document_decision(&self) -> Option<&DecisionRecord> {
        match self {
            Self::Retrieve(record)
            | Self::ContextHold(record)
            | Self::Evict(record)
            | Self::Cite(record)
            | Self::Recall(record)
            | Self::Tell(record)
            | Self::Explain(record) => Some(record),
            _ => None,
        }
    }

    /// Whether a page that is written early may have it. Replay puts off only changes of the graph, until their last entry.
    pub(super) fn may_be_early(&self) -> bool {
        match self {
            Self::UserSuspend { .. } | Self::UserErase { .. } | Self::PolicyWrite { .. } => false,
            Self::SourceDefaults { .. } => true,
            _ => self.alters_access(),
        }
    }

    /// Whether it says that a document stays in the context, or leaves it.
    pub(super) fn checks_context(&self) -> bool {
        matches!(self, Self::ContextHold(_) | Self::Evict(_))
    }

    /// Of a document or a script, as the log spells it.
    pub fn decision(&self) -> Option<&'static str> {
        match self {
            Self::Scan(scan) => Some(scan.decision.into()),
            Self::ApprovalDecide { decision, .. } => Some(decision.into()),
            _ => self
                .document_decision()
                .filter(|record| record.asked_about.is_none())
                .map(|record| record.decision.into()),
        }
    }

    pub fn gate(&self) -> Option<u8> {
        match self {
            Self::Retrieve(_) => Some(2),
            Self::ContextHold(_) | Self::Evict(_) | Self::Cite(_) | Self::Recall(_) => Some(3),
            _ => None,
        }
    }

    /// The pseudonym whose name this record erases.
    pub fn erased(&self) -> Option<&Ref> {
        if let Self::UserErase { subject } = self { Some(subject) } else { None }
    }

    /// The first entry format that has this record, with the fields that it sets.
    pub(super) fn oldest_format(&self) -> u32 {
        match self {
            Self::PolicyWrite { .. }
            | Self::SessionRenew { .. }
            | Self::Refusal { .. }
            | Self::LossAcknowledge { .. }
            | Self::Scan(ScanRecord { log_only: true, .. })
            | Self::Audience { .. }
            | Self::Tell(_)
            | Self::EmbedRemove { .. }
            | Self::ApprovalRequest { .. }
            | Self::ApprovalShow { .. }
            | Self::ApprovalDecide { .. }
            | Self::ApprovalUse { .. }
            | Self::DocumentRecall { .. }
            | Self::DocumentRetire { .. }
            | Self::SourceDefaults { .. }
            | Self::SessionCreate { on_revocation: Some(_), .. }
            | Self::TupleClaim(_)
            | Self::WritersTrack { .. }
            | Self::LogArchive { .. }
            | Self::HoldPlace(_)
            | Self::HoldRelease { .. }
            | Self::Alert(_) => 2,
            Self::LogRead(reading) if reading.needs_format_2() => 2,
            Self::TupleWrite(record) | Self::TupleDelete(record) if record.writers.is_some() => 2,
            Self::Scan(scan) if !scan.made_folders.is_empty() => 2,
            Self::BarrierWrite(barrier) if barrier.keep_expired_members => 2,
            Self::KeyCreate(key)
                if key.expires_at.is_some()
                    || key.source.is_some()
                    || key.subject.is_some()
                    || key.scopes.iter().any(|&scope| scope >= Scope::Proxy) =>
            {
                2
            }
            _ if self.document_decision().is_some_and(DecisionRecord::needs_format_2) => 2,
            _ => 1,
        }
    }

    /// Whether this record changes what replicas decide by, or affirms it.
    pub fn alters_access(&self) -> bool {
        matches!(
            self,
            Self::TupleWrite(_)
                | Self::TupleDelete(_)
                | Self::TupleClaim(_)
                | Self::WritersTrack { .. }
                | Self::BarrierWrite(_)
                | Self::BarrierDelete { .. }
                | Self::DocumentWrite { .. }
                | Self::DocumentDelete { .. }
                | Self::DocumentKeep { .. }
                | Self::DocumentRecall { .. }
                | Self::DocumentRetire { .. }
                | Self::ListReplace { .. }
                | Self::UserSuspend { .. }
                | Self::UserResume { .. }
                | Self::UserErase { .. }
                | Self::SourceWrite { .. }
                | Self::PolicyWrite { .. }
        )
    }

    /// What this record did to the graph.
    pub fn into_change(self) -> Option<Change> {
        Some(match self {
            Self::TupleWrite(record) | Self::TupleClaim(record) => record.into_write(),
            Self::TupleDelete(record) => Change::DeleteTuple(record.tuple()),
            Self::WritersTrack { source } => Change::TrackWriters(source),
            Self::BarrierWrite(barrier) => Change::WriteBarrier(barrier),
            Self::BarrierDelete { id } => Change::DeleteBarrier(id),
            Self::DocumentWrite { doc_id, source, .. } => Change::WriteDocument(doc_id, source),
            Self::UserSuspend { subject } | Self::UserErase { subject } => Change::Suspend(subject),
            Self::UserResume { subject } => Change::Resume(subject),
            Self::SourceWrite { max_age_seconds, source, synced_at } => {
                Change::WriteSource(source, Freshness { synced_at, max_age_seconds })
            }
            Self::DocumentDelete { doc_id } => Change::DeleteDocument(doc_id),
            Self::DocumentRecall { doc_id } => Change::RecallDocument(doc_id),
            Self::DocumentRetire { doc_id } => Change::RetireDocument(doc_id),
            _ => return None,
        })
    }

    /// The document that it is about.
    pub fn doc_id(&self) -> Option<&str> {
        match self {
            Self::LogRead(reading) => reading.doc_id.as_ref().map(DocId::as_str),
            Self::HoldPlace(hold) => hold.doc_id.as_ref().map(DocId::as_str),
            Self::DocumentWrite { doc_id, .. }
            | Self::DocumentKeep { doc_id, .. }
            | Self::DocumentRecall { doc_id }
            | Self::DocumentRetire { doc_id }
            | Self::DocumentDelete { doc_id } => Some(doc_id.as_str()),
            Self::ListReplace { object, .. } => object.doc_id(),
            Self::TupleWrite(record) | Self::TupleDelete(record) | Self::TupleClaim(record) => {
                record.object.doc_id()
            }
            _ => self.document_decision().map(|record| record.doc_id.as_str()),
        }
    }

    /// Whether it names this ref, and is no decision of a gate. That is so for every change that is about it.
    pub fn is_about(&self, name: &Ref) -> bool {
        let is_it = |named: Option<&Ref>| named == Some(name);
        match self {
            Self::Explain(asked) if asked.asked_about.is_some() => is_it(asked.asked_about.as_ref()),
            _ if self.document_decision().is_some() => false,
            _ if name.doc_id().is_some() && self.doc_id() == name.doc_id() => true,
            Self::TupleWrite(tuple) | Self::TupleDelete(tuple) | Self::TupleClaim(tuple) => {
                [&tuple.subject, &tuple.object].contains(&name)
            }
            _ => self.clone().names_mut().any(|named| is_it(Some(named))),
        }
    }

    /// Every ref in the record. The match names each variant, so that a new one cannot leak a user id.
    pub fn names_mut(&mut self) -> impl Iterator<Item = &mut Ref> {
        let (mut path, mut one, mut other, mut sides, mut list) = (None, None, None, None, None);
        match self {
            Self::Retrieve(record)
            | Self::ContextHold(record)
            | Self::Evict(record)
            | Self::Cite(record)
            | Self::Recall(record)
            | Self::Tell(record)
            | Self::Explain(record) => {
                (path, one, other) =
                    (Some(&mut record.path), record.subject.as_mut(), record.asked_about.as_mut());
            }
            Self::TupleWrite(record) | Self::TupleDelete(record) | Self::TupleClaim(record) => {
                (one, other) = (Some(&mut record.subject), Some(&mut record.object));
            }
            Self::ListReplace { object: name, .. }
            | Self::UserSuspend { subject: name }
            | Self::UserResume { subject: name }
            | Self::Audience { subject: name, .. }
            | Self::UserErase { subject: name } => one = Some(name),
            Self::LogRead(reading) => (one, other) = (reading.subject.as_mut(), reading.object.as_mut()),
            Self::HoldPlace(hold) => one = hold.subject.as_mut(),
            Self::Alert(alert) => one = alert.subject.as_mut(),
            Self::ApprovalDecide { subject, .. } => one = subject.as_mut(),
            Self::KeyCreate(key) => (one, list) = (key.subject.as_mut(), key.audience.as_mut()),
            Self::BarrierWrite(barrier) => sides = Some(barrier.refs_mut()),
            Self::Normalize { .. }
            | Self::Scan(_)
            | Self::EmbedRemove { .. }
            | Self::ApprovalRequest { .. }
            | Self::ApprovalShow { .. }
            | Self::ApprovalUse { .. }
            | Self::BarrierDelete { .. }
            | Self::DocumentWrite { .. }
            | Self::DocumentDelete { .. }
            | Self::DocumentKeep { .. }
            | Self::DocumentRecall { .. }
            | Self::DocumentRetire { .. }
            | Self::SourceWrite { .. }
            | Self::SourceDefaults { .. }
            | Self::PolicyWrite { .. }
            | Self::WritersTrack { .. }
            | Self::KeyRevoke { .. }
            | Self::SessionCreate { .. }
            | Self::SessionRenew { .. }
            | Self::SessionClose
            | Self::Refusal { .. }
            | Self::LogArchive { .. }
            | Self::HoldRelease { .. }
            | Self::LossAcknowledge { .. } => {}
        }
        let path = path.into_iter().flatten().map(|(_, name)| name);
        path.chain(one).chain(other).chain(sides.into_iter().flatten()).chain(list.into_iter().flatten())
    }
}
