//! One tenant's tuples, barriers and document states, in memory.
//!
//! A tuple is kept only at the ends from which something walks it: a membership at its subject, and
//! everything else at its object. Two kinds are kept at both ends: a membership of a user, which makes
//! that user an alias, and a grant on a container, which is one of its subject's labels.

use super::change::{Barrier, Change, Relation, Terms, Tuple};
use super::names::{Names, Node};
use super::refs::{DOC, DocId, Ref, USER, id_of};
use super::vertex::{Edge, End, Vertex};
use super::walls::{SideNodes, Walls};
use crate::text::Label;

/// Changes are provisional until [`Graph::commit`], and [`Graph::rollback`] takes them back.
#[derive(Default)]
pub struct Graph {
    pub(super) names: Names,
    pub(super) walls: Walls,
    vertices: Vec<Vertex>,
    committed_nodes: usize,
    journal: Vec<Undo>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DocumentState {
    /// How many times the document has been written.
    pub revision: u32,
    pub deleted: bool,
}

impl DocumentState {
    /// The revision that is stored now, if any is.
    pub fn stored(self) -> Option<u32> {
        (self.revision > 0 && !self.deleted).then_some(self.revision)
    }
}

/// What to put back.
enum Undo {
    Tuple(Node, Relation, Node, Option<Terms>),
    Barrier(Label, Vec<SideNodes>),
    Document(Node, DocumentState),
}

impl Graph {
    pub fn find(&self, name: &Ref) -> Option<Node> {
        self.names.find(name.as_str())
    }

    pub fn find_doc(&self, id: &str) -> Option<Node> {
        self.names.find_parts(DOC, id)
    }

    pub fn name(&self, node: Node) -> &str {
        self.names.name(node)
    }

    /// The bare id of `node`, if it is a document.
    pub fn doc_id(&self, node: Node) -> Option<&str> {
        id_of(self.name(node), DOC)
    }

    /// The id of a node that is known to be a document.
    pub fn doc_id_of(&self, node: Node) -> DocId {
        DocId::trusted(self.doc_id(node).unwrap_or(self.name(node)))
    }

    pub fn document(&self, node: Node) -> DocumentState {
        self.vertex(node).document
    }

    pub fn contains(&self, tuple: &Tuple) -> bool {
        let ends = self.find(&tuple.subject).zip(self.find(&tuple.object));
        ends.is_some_and(|(subject, object)| self.terms(subject, tuple.relation, object).is_some())
    }

    /// Whether anything has `node` as its parent.
    pub fn is_container(&self, node: Node) -> bool {
        self.vertex(node).children > 0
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
                let (subject, object) = (self.intern(&tuple.subject), self.intern(&tuple.object));
                self.change_tuple(subject, tuple.relation, object, Some(*terms));
            }
            Change::DeleteTuple(tuple) => {
                if let Some((subject, object)) = self.find(&tuple.subject).zip(self.find(&tuple.object)) {
                    self.change_tuple(subject, tuple.relation, object, None);
                }
            }
            Change::WriteBarrier(barrier) => {
                let sides = self.intern_sides(barrier);
                self.change_barrier(&barrier.id, sides);
            }
            Change::DeleteBarrier(id) => self.change_barrier(id, Vec::new()),
            Change::WriteDocument(id) => {
                let node = self.intern(&id.to_ref());
                let revision = self.document(node).revision.saturating_add(1);
                self.change_document(node, DocumentState { revision, deleted: false });
            }
            Change::DeleteDocument(id) => {
                let node = self.intern(&id.to_ref());
                for grant in self.grants_on(node).into_iter().rev() {
                    self.change_tuple(grant.peer, grant.relation, node, None);
                }
                self.change_document(node, DocumentState { deleted: true, ..self.document(node) });
            }
        }
    }

    pub fn commit(&mut self) {
        self.journal = Vec::new();
        self.committed_nodes = self.vertices.len();
    }

    pub fn rollback(&mut self) {
        for undo in std::mem::take(&mut self.journal).into_iter().rev() {
            match undo {
                Undo::Tuple(subject, relation, object, terms) => {
                    _ = self.set_tuple(subject, relation, object, terms);
                }
                Undo::Barrier(id, sides) => _ = self.walls.replace(&id, sides),
                Undo::Document(node, state) => self.vertex_mut(node).document = state,
            }
        }
        self.vertices.truncate(self.committed_nodes);
        self.names.truncate(self.committed_nodes);
    }

    pub(super) fn vertex(&self, node: Node) -> &Vertex {
        &self.vertices[node.index()]
    }

    fn vertex_mut(&mut self, node: Node) -> &mut Vertex {
        &mut self.vertices[node.index()]
    }

    fn change_tuple(&mut self, subject: Node, relation: Relation, object: Node, terms: Option<Terms>) {
        let previous = self.set_tuple(subject, relation, object, terms);
        self.journal.push(Undo::Tuple(subject, relation, object, previous));
    }

    fn change_barrier(&mut self, id: &Label, sides: Vec<SideNodes>) {
        let previous = self.walls.replace(id, sides);
        self.journal.push(Undo::Barrier(id.clone(), previous));
    }

    fn change_document(&mut self, node: Node, state: DocumentState) {
        let previous = std::mem::replace(&mut self.vertex_mut(node).document, state);
        self.journal.push(Undo::Document(node, previous));
    }

    fn terms(&self, subject: Node, relation: Relation, object: Node) -> Option<Terms> {
        match relation {
            Relation::Member => self.vertex(subject).get(End::Subject, relation, object),
            _ => self.vertex(object).get(End::Object, relation, subject),
        }
    }

    /// Writes or, given no terms, deletes a tuple. Returns the terms that it had.
    fn set_tuple(
        &mut self,
        subject: Node,
        relation: Relation,
        object: Node,
        terms: Option<Terms>,
    ) -> Option<Terms> {
        let previous = self.terms(subject, relation, object);
        if self.is_kept_at_object(relation, object) {
            self.vertex_mut(object).set(End::Object, relation, subject, terms);
        }
        if relation == Relation::Member || (relation.is_grant() && self.is_container(object)) {
            self.vertex_mut(subject).set(End::Subject, relation, object, terms);
        }
        if relation == Relation::Parent && previous.is_some() != terms.is_some() {
            self.count_child(subject, terms.is_some());
        }
        previous
    }

    fn is_kept_at_object(&self, relation: Relation, object: Node) -> bool {
        relation != Relation::Member || id_of(self.name(object), USER).is_some()
    }

    fn count_child(&mut self, parent: Node, added: bool) {
        let children = &mut self.vertex_mut(parent).children;
        *children = if added { *children + 1 } else { *children - 1 };
        let first_or_last = *children == u32::from(added);
        if first_or_last {
            for grant in self.grants_on(parent) {
                let terms = added.then(|| grant.terms());
                self.vertex_mut(grant.peer).set(End::Subject, grant.relation, parent, terms);
            }
        }
    }

    fn grants_on(&self, node: Node) -> Vec<Edge> {
        self.vertex(node).grants(End::Object).copied().collect()
    }

    fn intern_sides(&mut self, barrier: &Barrier) -> Vec<SideNodes> {
        let mut intern = |names: &[Ref]| names.iter().map(|name| self.intern(name)).collect();
        let sides = barrier.sides.iter();
        sides
            .map(|side| SideNodes { members: intern(&side.members), objects: intern(&side.objects) })
            .collect()
    }
}

/// Loads a stored graph in O(n log n), whatever the order of its tuples. Nodes come first, in order.
pub struct GraphBuilder(Graph);

impl GraphBuilder {
    pub fn with_capacity(nodes: usize) -> Self {
        let mut graph = Graph::default();
        graph.names.reserve(nodes);
        graph.vertices.reserve_exact(nodes);
        Self(graph)
    }

    pub fn node(&mut self, name: &Ref) -> Node {
        self.0.intern(name)
    }

    /// Whether `node` has been loaded. The other methods take no node that has not.
    pub fn has(&self, node: Node) -> bool {
        node < self.0.next_node()
    }

    /// Each tuple must come only once.
    pub fn tuple(&mut self, subject: Node, relation: Relation, object: Node, terms: Terms) {
        let graph = &mut self.0;
        if graph.is_kept_at_object(relation, object) {
            graph.vertex_mut(object).push_unsorted(Edge::new(End::Object, relation, subject, terms));
        }
        match relation {
            Relation::Member => {
                graph.vertex_mut(subject).push_unsorted(Edge::new(End::Subject, relation, object, terms));
            }
            Relation::Parent => graph.vertex_mut(subject).children += 1,
            _ => {}
        }
    }

    pub fn barrier(&mut self, barrier: &Barrier) {
        let sides = self.0.intern_sides(barrier);
        self.0.walls.replace(&barrier.id, sides);
    }

    pub fn document(&mut self, node: Node, state: DocumentState) {
        self.0.vertex_mut(node).document = state;
    }

    pub fn finish(self) -> Graph {
        let mut graph = self.0;
        graph.vertices.iter_mut().for_each(Vertex::sort);
        let containers = graph.new_nodes().filter(|&node| graph.is_container(node));
        let grants: Vec<(Node, Edge)> = containers
            .flat_map(|node| graph.grants_on(node).into_iter().map(move |grant| (node, grant)))
            .collect();
        for (container, grant) in grants {
            let edge = Edge::new(End::Subject, grant.relation, container, grant.terms());
            graph.vertex_mut(grant.peer).push_unsorted(edge);
        }
        graph.vertices.iter_mut().for_each(Vertex::sort);
        graph.commit();
        graph
    }
}
