//! One tenant's tuples, barriers and document states, in memory.
//!
//! A tuple is kept only at the ends from which something walks it: a membership at its subject, and
//! everything else at its object. Two kinds are kept at both ends: a membership of a user, which makes
//! that user an alias, and a grant on a container, which is one of its subject's labels.
//!
//! Each writer's claim on a tuple is an edge of its own. Until [`Change::TrackWriters`], the log does not say who
//! vouches for what, and every tuple is one edge that counts as written by hand.

use std::collections::BTreeSet;

use foldhash::HashMap;

use super::audience::Remembered;
use super::barriers::{Barriers, SideNodes};
use super::change::{Barrier, Change, Relation, Terms, Tuple, TupleKey};
use super::claims::Claims;
use super::documents::DocumentState;
use super::expiries::Expiries;
use super::names::{Names, Node};
use super::refs::{DOC, DocId, Ref, USER, id_of};
use super::sources::{Freshness, SourceId, Sources, Writer};
use super::vertex::{Edge, End, Force, Vertex, edge_to};
use crate::types::text::ShortText;
use crate::types::time::Timestamp;

/// Changes are provisional until [`Graph::commit`], and [`Graph::rollback`] takes them back.
#[derive(Clone, Default)]
pub struct Graph {
    pub expiries: Expiries,
    pub(super) names: Names,
    pub(super) barriers: Barriers,
    pub(super) sources: Sources,
    pub(super) vertices: Vec<Vertex>,
    /// The inert pages of a very large change. No check sees them until [`Graph::activate`].
    pub(super) staged: Vec<(TupleKey, Writer, Terms)>,
    pub(super) tracks_writers: bool,
    /// The containers of the greatest height.
    pub(super) tall: BTreeSet<Node>,
    pub(super) recalls: HashMap<Node, u32>,
    /// Each group with each of its members, for walking down from an audience.
    pub(super) members: BTreeSet<(Node, Node)>,
    pub(super) audiences: Remembered,
    /// Stands for a node that the database has and this copy does not yet. Nobody may read it.
    unknown: Vertex,
    committed_nodes: usize,
    journal: Vec<Undo>,
}

/// What to put back.
#[derive(Clone)]
enum Undo {
    Claim(TupleKey, Writer, Option<Terms>),
    Untracked,
    Height(Node, u8),
    Barrier(ShortText, Vec<SideNodes>),
    Document(Node, DocumentState),
    Suspension(Node, bool),
    Source(SourceId, Freshness),
    Staged(Vec<(TupleKey, Writer, Terms)>),
    StagedCount(usize),
}

impl Graph {
    pub fn find(&self, name: &Ref) -> Option<Node> {
        self.names.find(name.as_str())
    }

    pub fn find_doc(&self, id: &str) -> Option<Node> {
        self.names.find_parts(DOC, id)
    }

    pub fn name(&self, node: Node) -> &str {
        if node < self.next_node() { self.names.name(node) } else { "doc:?" }
    }

    /// The bare id of `node`, if it is a document.
    pub fn doc_id(&self, node: Node) -> Option<&str> {
        id_of(self.name(node), DOC)
    }

    /// The id of a node that is known to be a document.
    pub fn doc_id_of(&self, node: Node) -> DocId {
        DocId::trusted(self.doc_id(node).unwrap_or(self.name(node)))
    }

    pub fn doc_ids(&self, nodes: &[Node]) -> Vec<DocId> {
        nodes.iter().map(|&node| self.doc_id_of(node)).collect()
    }

    /// The source that a document belongs to.
    pub fn source_of(&self, node: Node) -> Option<&ShortText> {
        self.document(node).source.map(|source| self.sources.name(source))
    }

    pub fn freshness(&self, source: &ShortText) -> Freshness {
        self.sources.freshness(source)
    }

    pub fn tracks_writers(&self) -> bool {
        self.tracks_writers
    }

    pub fn is_suspended(&self, user: &Ref) -> bool {
        self.find(user).is_some_and(|node| self.vertex(node).suspended)
    }

    /// `None` if either end was never written.
    pub fn key(&self, tuple: &Tuple) -> Option<TupleKey> {
        Some(TupleKey {
            object: self.find(&tuple.object)?,
            relation: tuple.relation,
            subject: self.find(&tuple.subject)?,
        })
    }

    pub fn intern_key(&mut self, tuple: &Tuple) -> TupleKey {
        let (subject, object) = (self.intern(&tuple.subject), self.intern(&tuple.object));
        TupleKey { object, relation: tuple.relation, subject }
    }

    pub fn tuple(&self, TupleKey { object, relation, subject }: TupleKey) -> Tuple {
        Tuple { subject: Ref::trusted(self.name(subject)), relation, object: Ref::trusted(self.name(object)) }
    }

    /// `None` if there is no such tuple.
    pub fn terms(&self, key: TupleKey) -> Option<Terms> {
        Terms::combined(key.relation, self.claims(key).map(Edge::terms))
    }

    /// Until the graph tracks writers, every tuple seems to be written by hand.
    pub fn claims_of(&self, tuple: &Tuple) -> Claims {
        self.key(tuple).map(|key| self.claims_of_key(key)).unwrap_or_default()
    }

    pub(super) fn claims_of_key(&self, key: TupleKey) -> Claims {
        let (mut claims, edges) = (Claims::default(), self.claims(key));
        claims
            .extend(edges.map(|edge| (edge.writer().map(|source| self.sources.name(source)), edge.terms())));
        claims
    }

    pub fn terms_of(&self, tuple: &Tuple) -> Option<Terms> {
        self.terms(self.key(tuple)?)
    }

    /// Whether anything has `node` as its parent.
    pub fn is_container(&self, node: Node) -> bool {
        self.vertex(node).children > 0
    }

    pub fn node_count(&self) -> usize {
        self.vertices.len()
    }

    /// The number that the next new ref will get.
    pub fn next_node(&self) -> Node {
        Node::at(self.vertices.len())
    }

    /// The nodes that were interned since the last commit.
    pub fn new_nodes(&self) -> impl Iterator<Item = Node> + use<> {
        (self.committed_nodes..self.vertices.len()).map(Node::at)
    }

    pub fn intern(&mut self, name: &Ref) -> Node {
        self.find(name).unwrap_or_else(|| {
            self.vertices.push(Vertex::default());
            self.names.push(name.as_str())
        })
    }

    pub fn apply(&mut self, change: &Change) {
        match change {
            Change::WriteTuple(tuple, terms) => {
                let key = self.intern_key(tuple);
                self.change_tuple(key, &[(None, *terms)]);
            }
            Change::DeleteTuple(tuple) => {
                if let Some(key) = self.key(tuple) {
                    self.change_tuple(key, &[]);
                }
            }
            Change::WriteClaims(tuple, claims) => {
                let claims =
                    claims.iter().map(|claim| (self.sources.writer(claim.source.as_ref()), claim.terms()));
                let claims: Vec<_> = claims.collect();
                let key = self.intern_key(tuple);
                self.change_tuple(key, &claims);
            }
            Change::TrackWriters(_) if self.tracks_writers => {}
            Change::TrackWriters(name) => {
                let writer = self.sources.writer(name.as_ref());
                self.set_tracking(true, writer);
                self.journal.push(Undo::Untracked);
            }
            Change::WriteBarrier(barrier) => {
                let sides = self.intern_sides(barrier);
                self.change_barrier(&barrier.id, sides);
            }
            Change::DeleteBarrier(id) => self.change_barrier(id, Vec::new()),
            Change::WriteDocument(id, source) => {
                let node = self.intern(&id.to_ref());
                let before = self.document(node);
                let source = self.sources.writer(source.as_ref()).or(before.source);
                let revision = before.revision.saturating_add(1);
                self.change_document(
                    node,
                    DocumentState { revision, deleted: false, retired: false, source, ..before },
                );
            }
            Change::RecallDocument(id) => {
                let node = self.intern(&id.to_ref());
                let before = self.document(node);
                self.change_document(node, DocumentState { recalled_before: before.revision, ..before });
            }
            Change::RetireDocument(id) => {
                let node = self.intern(&id.to_ref());
                let before = self.document(node);
                self.change_document(node, DocumentState { retired: !before.deleted, ..before });
            }
            Change::DeleteDocument(id) => {
                let node = self.intern(&id.to_ref());
                for grant in self.grants_on(node).into_iter().rev() {
                    let key = TupleKey { object: node, relation: grant.relation(), subject: grant.peer };
                    self.change_claim(key, grant.writer(), None);
                }
                self.change_document(
                    node,
                    DocumentState { deleted: true, retired: false, ..self.document(node) },
                );
            }
            Change::Suspend(user) | Change::Resume(user) => {
                let (node, suspended) = (self.intern(user), matches!(change, Change::Suspend(_)));
                let previous = std::mem::replace(&mut self.vertex_mut(node).suspended, suspended);
                self.journal.push(Undo::Suspension(node, previous));
                self.audiences.forget();
            }
            Change::WriteSource(name, freshness) => {
                let source = self.sources.intern(name);
                let previous = self.sources.replace(source, *freshness);
                self.journal.push(Undo::Source(source, previous));
                self.expiries.add(freshness.stale_from());
                self.audiences.forget();
            }
        }
    }

    /// Holds a page of writes for [`Self::activate`]. A first page drops the pages of any earlier change.
    pub fn stage(
        &mut self,
        is_first: bool,
        source: Option<&ShortText>,
        tuples: impl IntoIterator<Item = (TupleKey, Terms)>,
    ) {
        let undo = if is_first {
            Undo::Staged(std::mem::take(&mut self.staged))
        } else {
            Undo::StagedCount(self.staged.len())
        };
        self.journal.push(undo);
        let writer = self.sources.writer(source);
        self.staged.extend(tuples.into_iter().map(|(key, terms)| (key, writer, terms)));
    }

    pub fn staged(&self) -> impl Iterator<Item = (TupleKey, Terms)> {
        self.staged.iter().map(|&(key, _, terms)| (key, terms))
    }

    pub fn activate(&mut self) {
        let staged = std::mem::take(&mut self.staged);
        self.journal.reserve_exact(staged.len() + 1);
        for &(key, writer, terms) in &staged {
            self.change_tuple(key, &[(writer.filter(|_| self.tracks_writers), terms)]);
        }
        self.journal.push(Undo::Staged(staged));
    }

    pub fn commit(&mut self) {
        self.journal = Vec::new();
        self.committed_nodes = self.vertices.len();
    }

    pub fn rollback(&mut self) {
        if !self.journal.is_empty() || self.committed_nodes < self.vertices.len() {
            self.audiences.forget();
        }
        for undo in std::mem::take(&mut self.journal).into_iter().rev() {
            match undo {
                Undo::Claim(key, writer, terms) => _ = self.set_claim(key, writer, terms),
                Undo::Untracked => self.set_tracking(false, None),
                Undo::Height(node, height) => self.set_height(node, height),
                Undo::Barrier(id, sides) => _ = self.barriers.replace(&id, sides),
                Undo::Document(node, state) => self.set_document(node, state),
                Undo::Suspension(node, suspended) => self.vertex_mut(node).suspended = suspended,
                Undo::Source(source, freshness) => _ = self.sources.replace(source, freshness),
                Undo::Staged(staged) => self.staged = staged,
                Undo::StagedCount(count) => self.staged.truncate(count),
            }
        }
        self.vertices.truncate(self.committed_nodes);
        self.names.truncate(self.committed_nodes);
    }

    pub(super) fn nodes(&self) -> impl Iterator<Item = Node> + use<> {
        (0..self.vertices.len()).map(Node::at)
    }

    pub(super) fn vertex(&self, node: Node) -> &Vertex {
        self.vertices.get(node.index()).unwrap_or(&self.unknown)
    }

    pub(super) fn vertex_mut(&mut self, node: Node) -> &mut Vertex {
        &mut self.vertices[node.index()]
    }

    pub(super) fn claims(
        &self,
        TupleKey { object, relation, subject }: TupleKey,
    ) -> impl Iterator<Item = &Edge> {
        let (at, end, peer) = match relation {
            Relation::Member => (subject, End::Subject, object),
            _ => (object, End::Object, subject),
        };
        self.vertex(at).lists(end, relation).filter_map(move |list| edge_to(list, peer))
    }

    pub(super) fn force(&self, claim: &Edge, now: Timestamp) -> Force {
        if !claim.is_live(now) {
            Force::Expired
        } else if !claim.inherits() || self.sources.is_stale(claim.writer(), now) {
            Force::Vetoes
        } else {
            Force::Grants
        }
    }

    /// Leaves a tuple with exactly these claims.
    fn change_tuple(&mut self, key: TupleKey, claims: &[(Writer, Terms)]) {
        let is_gone = |writer: &Writer| claims.iter().all(|(kept, _)| kept != writer);
        let gone: Vec<Writer> = self.claims(key).map(Edge::writer).filter(is_gone).collect();
        for &(writer, terms) in claims {
            self.change_claim(key, writer, Some(terms));
        }
        for writer in gone {
            self.change_claim(key, writer, None);
        }
    }

    fn change_claim(&mut self, key: TupleKey, writer: Writer, terms: Option<Terms>) {
        let previous = self.set_claim(key, writer, terms);
        self.journal.push(Undo::Claim(key, writer, previous));
        if key.relation == Relation::Parent && terms.is_some() {
            let mut journal = std::mem::take(&mut self.journal);
            self.raise(key.subject, key.object, |node, height| journal.push(Undo::Height(node, height)));
            self.journal = journal;
        }
    }

    fn change_barrier(&mut self, id: &ShortText, sides: Vec<SideNodes>) {
        let previous = self.barriers.replace(id, sides);
        self.journal.push(Undo::Barrier(id.clone(), previous));
    }

    fn change_document(&mut self, node: Node, state: DocumentState) {
        self.journal.push(Undo::Document(node, self.document(node)));
        self.set_document(node, state);
    }

    fn set_tracking(&mut self, tracks_writers: bool, writer: Writer) {
        self.tracks_writers = tracks_writers;
        self.audiences.forget();
        self.vertices.iter_mut().for_each(|vertex| vertex.give_to(writer));
    }

    /// Writes or, given no terms, deletes a claim. Returns the terms that it had.
    fn set_claim(&mut self, key: TupleKey, writer: Writer, terms: Option<Terms>) -> Option<Terms> {
        let (mut previous, TupleKey { object, relation, subject }) = (None, key);
        self.expiries.add(terms.and_then(|terms| terms.expires_at));
        if self.is_kept_at_object(relation, object) {
            previous = self.vertex_mut(object).set(End::Object, relation, subject, writer, terms);
        }
        if relation == Relation::Member || (relation.is_grant() && self.is_container(object)) {
            previous = self.vertex_mut(subject).set(End::Subject, relation, object, writer, terms);
        }
        match (relation, previous, terms) {
            (Relation::Parent, None, Some(_)) => self.count_child(subject, true),
            (Relation::Parent, Some(_), None) => self.count_child(subject, false),
            (Relation::Member, ..) => {
                self.audiences.forget();
                if self.claims(key).next().is_some() {
                    self.members.insert((object, subject))
                } else {
                    self.members.remove(&(object, subject))
                };
            }
            (Relation::Denied, None, Some(_)) => self.vertex_mut(subject).denials += 1,
            (Relation::Denied, Some(_), None) => self.vertex_mut(subject).denials -= 1,
            _ => {}
        }
        previous
    }

    pub(super) fn is_kept_at_object(&self, relation: Relation, object: Node) -> bool {
        relation != Relation::Member || id_of(self.name(object), USER).is_some()
    }

    fn count_child(&mut self, parent: Node, added: bool) {
        let children = &mut self.vertex_mut(parent).children;
        *children = if added { *children + 1 } else { *children - 1 };
        let first_or_last = *children == u32::from(added);
        if first_or_last {
            for grant in self.grants_on(parent) {
                let terms = added.then(|| grant.terms());
                self.vertex_mut(grant.peer).set(
                    End::Subject,
                    grant.relation(),
                    parent,
                    grant.writer(),
                    terms,
                );
            }
        }
    }

    pub(super) fn grants_on(&self, node: Node) -> Vec<Edge> {
        self.vertex(node).grants(End::Object).copied().collect()
    }

    pub(super) fn intern_sides(&mut self, barrier: &Barrier) -> Vec<SideNodes> {
        let mut intern = |names: &[Ref]| names.iter().map(|name| self.intern(name)).collect();
        let least_force = if barrier.keep_expired_members { Force::Expired } else { Force::Vetoes };
        let sides = barrier.sides.iter();
        sides
            .map(|side| SideNodes {
                members: intern(&side.members),
                objects: intern(&side.objects),
                least_force,
            })
            .collect()
    }
}
