//! Loads a stored graph in O(n log n), whatever the order of its tuples.

use super::change::{Barrier, Relation, Terms, TupleKey};
use super::claims::Claims;
use super::documents::DocumentState;
use super::graph::Graph;
use super::names::Node;
use super::refs::Ref;
use super::sources::{Freshness, Writer};
use super::vertex::{Edge, End, Vertex};
use crate::types::text::ShortText;

/// Nodes come first, in order.
pub struct GraphBuilder(Graph);

impl GraphBuilder {
    pub fn new(nodes: usize, tracks_writers: bool) -> Self {
        let mut graph = Graph::default();
        graph.tracks_writers = tracks_writers;
        graph.names.reserve(nodes);
        graph.vertices.reserve_exact(nodes);
        Self(graph)
    }

    pub fn node(&mut self, name: &Ref) -> Node {
        self.0.intern(name)
    }

    /// Whether `node` has been loaded. The other methods take no node that has not.
    pub fn has(&self, node: Node) -> bool {
        node < self.next_node()
    }

    pub(super) fn next_node(&self) -> Node {
        self.0.next_node()
    }

    /// Each tuple must come only once.
    pub fn tuple(&mut self, key: TupleKey, claims: &Claims) {
        if self.0.tracks_writers {
            for claim in claims.iter() {
                let writer = self.0.sources.writer(claim.source.as_ref());
                self.claim(key, writer, claim.terms());
            }
        } else if let Some(terms) = claims.terms(key.relation) {
            self.claim(key, None, terms);
        }
    }

    pub fn barrier(&mut self, barrier: &Barrier) {
        let sides = self.0.intern_sides(barrier);
        self.0.barriers.replace(&barrier.id, sides);
    }

    pub fn document(&mut self, node: Node, state: DocumentState, source: Option<&ShortText>) {
        let source = self.0.sources.writer(source);
        self.0.set_document(node, DocumentState { source, ..state });
    }

    pub fn suspended(&mut self, user: Node) {
        self.0.vertex_mut(user).suspended = true;
    }

    pub fn source(&mut self, name: &ShortText, freshness: Freshness) {
        let source = self.0.sources.intern(name);
        self.0.sources.replace(source, freshness);
        self.0.expiries.add(freshness.stale_from());
    }

    pub fn staged(&mut self, key: TupleKey, claims: &Claims) {
        for claim in claims.iter() {
            let writer = self.0.sources.writer(claim.source.as_ref());
            self.0.staged.push((key, writer, claim.terms()));
        }
    }

    pub fn finish(self) -> Graph {
        let mut graph = self.0;
        graph.vertices.iter_mut().for_each(Vertex::sort);
        let containers = graph.new_nodes().filter(|&node| graph.is_container(node));
        let grants: Vec<(Node, Edge)> = containers
            .flat_map(|node| graph.grants_on(node).into_iter().map(move |grant| (node, grant)))
            .collect();
        for (container, grant) in grants {
            let edge = Edge::new(End::Subject, grant.relation(), container, grant.writer(), grant.terms());
            graph.vertex_mut(grant.peer).push_unsorted(edge);
        }
        graph.vertices.iter_mut().for_each(Vertex::sort);
        let groups_of = |member| {
            graph
                .vertex(member)
                .edges(End::Subject, Relation::Member)
                .iter()
                .map(move |edge| (edge.peer, member))
        };
        graph.members = graph.nodes().flat_map(groups_of).collect();
        for child in graph.nodes() {
            for at in 0..graph.vertex(child).edges(End::Object, Relation::Parent).len() {
                graph.raise(
                    graph.vertex(child).edges(End::Object, Relation::Parent)[at].peer,
                    child,
                    |_, _| {},
                );
            }
        }
        graph.commit();
        graph
    }

    fn claim(&mut self, TupleKey { object, relation, subject }: TupleKey, writer: Writer, terms: Terms) {
        let graph = &mut self.0;
        graph.expiries.add(terms.expires_at);
        if graph.is_kept_at_object(relation, object) {
            graph.vertex_mut(object).push_unsorted(Edge::new(End::Object, relation, subject, writer, terms));
        }
        let vertex = graph.vertex_mut(subject);
        match relation {
            Relation::Member => {
                vertex.push_unsorted(Edge::new(End::Subject, relation, object, writer, terms));
            }
            Relation::Parent => vertex.children += 1,
            Relation::Denied => vertex.denials += 1,
            _ => {}
        }
    }
}
