//! What the graph keeps at one node: one cache line, with room inside for the usual two edges.

use std::num::NonZeroU32;

use smallvec::SmallVec;
use strum::VariantArray;

use super::change::{Relation, Terms};
use super::documents::PackedDocument;
use super::names::Node;
use super::sources::{SourceId, Writer};
use crate::types::time::Timestamp;

#[derive(Clone, Default)]
#[repr(align(64))]
pub(super) struct Vertex {
    /// Sorted by [`Edge::key`].
    edges: SmallVec<[Edge; 2]>,
    /// A bit for each end and relation that has ever had an edge here. Most look-ups stop at it.
    kinds: u16,
    /// How many claims of `parent`, and of `denied`, have this node as their subject.
    pub children: u32,
    pub denials: u32,
    pub document: PackedDocument,
    pub suspended: bool,
    /// At least the number of levels below it, as far as Gate 1 counts them.
    pub height: u8,
}

/// Which end of a tuple a node is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum End {
    Object,
    Subject,
}

/// What a claim does at some instant. Each does all that those before it do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Force {
    /// It counts only for a barrier that keeps expired members.
    Expired,
    /// Its source is past its maximum age, or it is a link that passes no grants.
    Vetoes,
    Grants,
}

/// One writer's claim on a tuple, as seen from one of the tuple's ends.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    /// From the top: a bit for the end, 3 for the relation, 27 for the writer, and one for `inherit`.
    tag: u32,
    pub peer: Node,
    expires_at: Timestamp,
}

const KIND_SHIFT: u32 = 28;
/// More sources than this would need over 8 GiB.
const WRITER_MASK: u32 = (1 << 27) - 1;
const _: () = assert!(size_of::<Edge>() == 16 && size_of::<Vertex>() == 64);

impl Edge {
    pub fn new(end: End, relation: Relation, peer: Node, writer: Writer, terms: Terms) -> Self {
        let writer = writer.map_or(0, |source| source.0.get());
        let tag = kind(end, relation) << KIND_SHIFT | writer << 1 | u32::from(terms.inherit);
        Self { tag, peer, expires_at: terms.end() }
    }

    pub fn relation(&self) -> Relation {
        Relation::VARIANTS[self.kind() as usize % 8]
    }

    pub fn writer(&self) -> Writer {
        NonZeroU32::new(self.list() & WRITER_MASK).map(SourceId)
    }

    pub fn inherits(&self) -> bool {
        self.tag & 1 == 1
    }

    pub fn is_live(&self, now: Timestamp) -> bool {
        self.expires_at > now
    }

    pub fn terms(&self) -> Terms {
        let expires_at = Some(self.expires_at).filter(|&time| time != Timestamp::NEVER);
        Terms { expires_at, inherit: self.inherits() }
    }

    fn kind(&self) -> u32 {
        self.tag >> KIND_SHIFT
    }

    /// The end, the relation and the writer.
    fn list(&self) -> u32 {
        self.tag >> 1
    }

    fn key(&self) -> (u32, Node) {
        (self.list(), self.peer)
    }
}

impl Vertex {
    /// The claims of one relation that have this node at `end`.
    #[inline]
    pub fn edges(&self, end: End, relation: Relation) -> &[Edge] {
        let kind = kind(end, relation);
        if self.kinds & 1 << kind == 0 {
            return &[];
        }
        let rest = &self.edges[self.edges.partition_point(|edge| edge.kind() < kind)..];
        &rest[..rest.partition_point(|edge| edge.kind() == kind)]
    }

    /// [`Self::edges`] as one list for each writer that has any, sorted by their other end.
    #[inline]
    pub fn lists(&self, end: End, relation: Relation) -> impl Iterator<Item = &[Edge]> {
        let mut rest = self.edges(end, relation);
        std::iter::from_fn(move || {
            let list = rest.first()?.list();
            rest.split_off(..rest.partition_point(|edge| edge.list() == list))
        })
    }

    /// The other end of the first edge, which is a parent if there is one.
    pub fn first_peer(&self) -> Option<Node> {
        self.edges.first().map(|edge| edge.peer)
    }

    pub fn grants(&self, end: End) -> impl Iterator<Item = &Edge> {
        Relation::GRANTS.into_iter().flat_map(move |relation| self.edges(end, relation))
    }

    /// Adds, replaces or, given no terms, removes a writer's edge. Returns the terms that it had.
    pub fn set(
        &mut self,
        end: End,
        relation: Relation,
        peer: Node,
        writer: Writer,
        terms: Option<Terms>,
    ) -> Option<Terms> {
        let edge = Edge::new(end, relation, peer, writer, terms.unwrap_or_default());
        self.kinds |= 1 << edge.kind();
        match (self.edges.binary_search_by_key(&edge.key(), Edge::key), terms) {
            (Ok(at), Some(_)) => return Some(std::mem::replace(&mut self.edges[at], edge).terms()),
            (Ok(at), None) => return Some(self.edges.remove(at).terms()),
            (Err(at), Some(_)) => self.edges.insert(at, edge),
            (Err(_), None) => {}
        }
        None
    }

    /// Gives all edges to one writer. They must all have had the same one.
    pub fn give_to(&mut self, writer: Writer) {
        for edge in &mut self.edges {
            edge.tag = edge.tag & !(WRITER_MASK << 1) | writer.map_or(0, |source| source.0.get()) << 1;
        }
    }

    /// For bulk loading, which must end with [`Self::sort`].
    pub fn push_unsorted(&mut self, edge: Edge) {
        self.kinds |= 1 << edge.kind();
        self.edges.push(edge);
    }

    pub fn sort(&mut self) {
        self.edges.sort_unstable_by_key(Edge::key);
        self.edges.shrink_to_fit();
    }
}

/// The edge to `peer` in one of [`Vertex::lists`].
pub(super) fn edge_to(list: &[Edge], peer: Node) -> Option<&Edge> {
    list.binary_search_by_key(&peer, |edge| edge.peer).ok().map(|at| &list[at])
}

fn kind(end: End, relation: Relation) -> u32 {
    end as u32 * 8 + relation as u32
}
