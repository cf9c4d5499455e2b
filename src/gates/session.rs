//! A session, and its context: the documents that its model has been shown.

use std::ops::Range;

use foldhash::{HashMap, HashSet};
use uuid::Uuid;

use crate::access::{Audience, DocRevision, Node, Principal};
use crate::audit::{Seq, Stated};
use crate::policy::OnRevocation;
use crate::types::error::{Limit, Result};
use crate::types::text::ShortText;
use crate::types::time::Timestamp;

/// One principal's conversation with an agent.
#[derive(Clone, Debug)]
pub struct Session {
    pub id: Uuid,
    /// How often its row has changed.
    pub version: i64,
    pub principal: Principal,
    /// Who else hears its answers. It holds only what they may all read too.
    pub audience: Audience,
    pub purpose: Option<ShortText>,
    pub created_at: Timestamp,
    pub expires_at: Timestamp,
    /// The documents that the session holds, oldest first.
    pub context: Vec<Node>,
    /// The documents that were evicted and not retrieved since.
    pub revoked: Vec<Node>,
    /// The oldest revision that it has had of each, since that last joined.
    pub revisions: HashMap<Node, u32>,
    /// The latest entry that evicted anything, or 0.
    pub last_eviction: Seq,
    /// Something has been evicted since the latest revalidation that was asked for.
    pub evicted_unasked: bool,
    pub on_revocation: OnRevocation,
    /// It has lost a source, and was to end then.
    pub has_ended: bool,
    /// Where the log has the last check of its context.
    pub stated: Stated,
}

/// What one decision does to a context.
#[derive(Default)]
pub struct ContextChange {
    pub evicted: Vec<Node>,
    /// Readable documents that it did not hold yet, or only at a later revision.
    pub joined: Vec<DocRevision>,
    pub revalidated_by: Option<RevalidatedBy>,
    /// Its history rests on something unreadable, which it need never have held.
    pub has_lost_history: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum RevalidatedBy {
    Caller,
    Watcher,
}

/// The documents that a session has met, by whether its principal may keep what it has of them.
pub struct KnownDocuments {
    pub held: Vec<Node>,
    pub lost: Vec<Node>,
}

impl Session {
    pub fn new(id: Uuid, principal: Principal, life: Range<Timestamp>) -> Self {
        Self {
            id,
            version: 0,
            principal,
            audience: Audience::default(),
            purpose: None,
            created_at: life.start,
            expires_at: life.end,
            context: Vec::new(),
            revoked: Vec::new(),
            revisions: HashMap::default(),
            last_eviction: 0,
            evicted_unasked: false,
            on_revocation: OnRevocation::default(),
            has_ended: false,
            stated: Stated::default(),
        }
    }

    pub fn holding(&self, node: Node) -> DocRevision {
        DocRevision { node, revision: self.revisions.get(&node).copied().unwrap_or(0) }
    }

    /// What an answer rests on.
    pub fn held(&self) -> impl Iterator<Item = DocRevision> {
        self.context.iter().map(|&node| self.holding(node))
    }

    /// Whether anything was evicted after the revalidation at `since`. Without that, the latest one counts, and the caller has
    /// not heard of an eviction after it.
    pub fn has_evicted_since(&self, since: Option<Seq>) -> bool {
        since.map_or(self.evicted_unasked, |since| self.last_eviction > since)
    }

    /// All that a model may have seen which was called after that revalidation.
    pub fn seen_since(&self, since: Option<Seq>) -> Vec<DocRevision> {
        let evicted = self.revoked.iter().filter(|_| self.has_evicted_since(since));
        self.held().chain(evicted.map(|&node| self.holding(node))).collect()
    }

    /// Those of `documents` that would change the context, once the `evicted` have gone. Fails if they do not fit.
    pub(super) fn newcomers(
        &self,
        mut documents: Vec<DocRevision>,
        evicted: &[Node],
        capacity: Limit,
    ) -> Result<Vec<DocRevision>> {
        let staying = self.staying(evicted);
        let new = documents.iter().filter(|doc| !staying.contains(&doc.node)).count();
        if new > 0 {
            capacity.check("session_id", staying.len() + new)?;
        }
        documents
            .retain(|doc| !staying.contains(&doc.node) || doc.revision < self.holding(doc.node).revision);
        Ok(documents)
    }

    pub(super) fn staying(&self, evicted: &[Node]) -> HashSet<Node> {
        let evicted: HashSet<&Node> = evicted.iter().collect();
        self.context.iter().filter(|node| !evicted.contains(node)).copied().collect()
    }

    pub fn known_documents(&self, mut may_keep: impl FnMut(DocRevision) -> bool) -> KnownDocuments {
        let (held, lost) =
            self.context.iter().chain(&self.revoked).partition(|&&node| may_keep(self.holding(node)));
        KnownDocuments { held, lost }
    }

    pub fn is_altered_by(&self, change: &ContextChange) -> bool {
        let ContextChange { evicted, joined, revalidated_by, has_lost_history } = change;
        !(evicted.is_empty() && joined.is_empty())
            || (self.evicted_unasked && *revalidated_by == Some(RevalidatedBy::Caller))
            || (*has_lost_history && self.on_revocation == OnRevocation::End && !self.has_ended)
    }

    /// Carries out the change that is logged at `seq`.
    pub fn apply(&mut self, change: &ContextChange, seq: Seq) {
        let ContextChange { evicted, joined, revalidated_by, has_lost_history } = change;
        if !evicted.is_empty() {
            let staying = self.staying(evicted);
            self.context.retain(|node| staying.contains(node));
            self.revoked.extend(evicted);
            (self.last_eviction, self.evicted_unasked) = (seq, true);
        }
        if !joined.is_empty() {
            let mut held = self.staying(&[]);
            self.context.extend(joined.iter().map(|doc| doc.node).filter(|&node| held.insert(node)));
            self.revoked.retain(|node| !held.contains(node));
            self.revisions.extend(joined.iter().map(|doc| (doc.node, doc.revision)));
        }
        self.evicted_unasked &= *revalidated_by != Some(RevalidatedBy::Caller);
        self.has_ended |=
            self.on_revocation == OnRevocation::End && (*has_lost_history || !evicted.is_empty());
    }
}
