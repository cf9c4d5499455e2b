//! The gates, as plain functions from a [`Snapshot`], a [`Session`] and some input to a [`Ruling`].
//!
//! They read no clock and no database, and change nothing. The sequencer runs them, logs their records and carries out
//! their effects. A gate that needs more than it was given says so, and is called again with that.
//!
//! | Gate | Where |
//! |---|---|
//! | 1: narrow a search | [`scope`] |
//! | 2: check what is served | [`retrieve`], [`hits`] |
//! | 3: check again before a model call | [`revalidation`], [`history`] |
//! | 3: check again before an answer is shown | [`answer`] |
//! | The audience check, on an answer or a tool call | [`outbound`] |

pub mod answer;
mod decider;
pub mod derivations;
mod fusion;
pub mod history;
pub mod hits;
pub mod opening;
pub mod outbound;
pub mod records;
mod redaction;
mod release;
pub mod results;
pub mod retrieve;
pub mod revalidation;
pub mod scope;
mod session;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use foldhash::HashSet;

pub use decider::Decider;
pub use release::{Answer, KnownIds, PreparedAnswer, Recorder, Release};
pub use session::{ContextChange, KnownDocuments, RevalidatedBy, Session};

use crate::access::{Audience, Graph, Node, People, Principal};
use crate::audit::{Call, DigestKey, Digested, Record, Seq, TextDigest};
use crate::policy::TenantPolicy;
use crate::types::error::{Error, Result};
use crate::types::text::MAX_LINE_BYTES;
use crate::types::time::Timestamp;

/// A tenant at one place in its sequence.
#[derive(Clone, Copy)]
pub struct Snapshot<'a> {
    pub graph: &'a Graph,
    pub policy: &'a Arc<TenantPolicy>,
    /// The digests of the ids that were erased while under a veto.
    pub barred: &'a HashSet<TextDigest>,
    /// The time at which expiry is judged. Nothing expires between it and the entry's own.
    pub now: Timestamp,
    /// The `seq` of the last entry that is known to be committed.
    pub last_seq: Seq,
    /// Whether an entry may be of the newest format, since no replica of an earlier release can serve the tenant.
    pub is_upgraded: bool,
}

/// What was decided: the entry to log, what follows from it, and what the caller gets once both are committed.
pub struct Ruling<T> {
    pub call: Call,
    /// Whom it is about, if it is made outside a session.
    pub principal: Option<Principal>,
    pub records: Vec<Record>,
    /// Set if it may deny documents that the caller did not name, and must not be able to count.
    pub has_hidden_denials: bool,
    /// What its caller is about to store on the strength of it.
    pub stored_bytes: usize,
    pub effects: Effects,
    pub value: T,
}

/// All that a decision can bring about. None of it touches a permission.
#[derive(Default)]
pub struct Effects {
    pub context: ContextChange,
    /// The documents whose titles are to be read with the entry.
    pub served: Vec<Node>,
    /// The digests of released text, which from now on rests on the session's context.
    pub derivations: Vec<derivations::Recording>,
    /// The digests by which a history leads back to the session.
    pub session_marks: Vec<TextDigest>,
    /// The records of the text that goes out.
    pub records: records::TextRecords,
    pub opened: Option<Box<opening::Opened>>,
}

/// The result of a step that does not always come to a decision or a change.
pub enum MaybeLogged<T, U> {
    Logged(T),
    /// Nothing was decided or changed. It says why, or what the next try needs.
    Unlogged(U),
}

impl Snapshot<'_> {
    pub fn people(&self, audience: &Audience) -> Arc<People> {
        self.graph.people(audience, self.policy.outbound().public.as_ref(), self.now)
    }

    pub fn is_barred(&self, key: &DigestKey, principal: &Principal) -> bool {
        self.barred.contains(&key.digest(Digested::BarredUser, [principal.as_str()]))
    }

    /// For an audience that a caller names. A misspelled group must not pass for one that may read everything.
    pub fn check_has_people(&self, audience: &Audience) -> Result<()> {
        let empty = self.people(audience).empty.clone();
        empty.map_or(Ok(()), |name| {
            Err(Error::invalid("audience", format_args!("`{name}` has no members, or is suspended")))
        })
    }
}

impl<T> Ruling<T> {
    /// One without effects.
    pub fn new(call: Call, records: Vec<Record>, value: T) -> Self {
        Self {
            call,
            principal: None,
            records,
            has_hidden_denials: false,
            stored_bytes: 0,
            effects: Effects::default(),
            value,
        }
    }

    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Ruling<U> {
        let Self { call, principal, records, has_hidden_denials, stored_bytes, effects, value } = self;
        Ruling { call, principal, records, has_hidden_denials, stored_bytes, effects, value: change(value) }
    }

    /// About how many bytes its records add to the log. The caller is charged them and can feel that, so nothing counts that
    /// depends on a document which they may not read.
    pub fn charged_bytes(&self) -> usize {
        const RECORD_BYTES: usize = 120;
        let bytes = |record: &Record| match (record, record.document_decision()) {
            (_, Some(decision)) if self.has_hidden_denials && !decision.allows() => 0,
            // Such an id may be logged as a digest, but only if there is no such document.
            (Record::Cite(decision), _) if !decision.allows() => RECORD_BYTES + 3 * MAX_LINE_BYTES,
            // An id that is new to the log is also listed and indexed.
            (_, Some(decision)) if !decision.allows() => RECORD_BYTES + 3 * decision.doc_id.as_str().len(),
            (_, Some(decision)) => RECORD_BYTES + decision.doc_id.as_str().len() + decision.path_bytes(),
            (Record::Audience { subject, .. }, _) => RECORD_BYTES + 3 * subject.as_str().len(),
            (_, None) => RECORD_BYTES,
        };
        self.stored_bytes + self.records.iter().map(bytes).sum::<usize>()
    }
}

impl<T, U> MaybeLogged<T, U> {
    pub fn map<V>(self, change: impl FnOnce(T) -> V) -> MaybeLogged<V, U> {
        match self {
            Self::Logged(logged) => MaybeLogged::Logged(change(logged)),
            Self::Unlogged(unlogged) => MaybeLogged::Unlogged(unlogged),
        }
    }
}
