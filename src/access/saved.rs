//! A graph as a list of items, from which it can be built again.

use std::num::NonZeroU32;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::builder::GraphBuilder;
use super::change::{Barrier, Relation, Side, TupleKey};
use super::claims::Claims;
use super::documents::DocumentState;
use super::graph::Graph;
use super::names::Node;
use super::refs::Ref;
use super::sources::Freshness;
use super::vertex::{End, Force};
use crate::types::text::ShortText;
use crate::types::time::Timestamp;

/// The items are stored, so their forms are permanent.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SavedItem {
    /// It comes first, if at all.
    TracksWriters,
    /// Nodes come next, in order.
    Node(Ref),
    /// The object, the relation and the subject.
    Tuple(Node, Relation, Node, Claims),
    Staged(Node, Relation, Node, Claims),
    Document {
        node: Node,
        revision: u32,
        recalled_before: u32,
        deleted: bool,
        retired: bool,
        source: Option<ShortText>,
    },
    Suspended(Node),
    Barrier(Barrier),
    Source(ShortText, Option<Timestamp>, Option<NonZeroU32>),
}

impl SavedItem {
    pub fn names_mut(&mut self) -> Vec<&mut Ref> {
        match self {
            Self::Node(name) => vec![name],
            Self::Barrier(barrier) => barrier.refs_mut().collect(),
            _ => Vec::new(),
        }
    }
}

impl Graph {
    pub fn save(&self) -> impl Iterator<Item = SavedItem> {
        let name = |node| Ref::trusted(self.name(node));
        let tuples = self
            .nodes()
            .flat_map(|node| self.tuples_at(node))
            .map(|key| SavedItem::Tuple(key.object, key.relation, key.subject, self.claims_of_key(key)));
        let staged = self.staged.iter().map(|&(key, writer, terms)| {
            let claims = Claims::sole(writer.map(|source| self.sources.name(source)), terms);
            SavedItem::Staged(key.object, key.relation, key.subject, claims)
        });
        let documents = self.nodes().filter(|&node| self.document(node) != DocumentState::default());
        let documents = documents.map(|node| {
            let DocumentState { revision, recalled_before, deleted, retired, .. } = self.document(node);
            let source = self.source_of(node).cloned();
            SavedItem::Document { node, revision, recalled_before, deleted, retired, source }
        });
        let barriers = self.barriers.all().map(move |(id, sides)| {
            let names = |nodes: &[Node]| nodes.iter().copied().map(name).collect();
            SavedItem::Barrier(Barrier {
                id: id.clone(),
                keep_expired_members: sides.iter().any(|side| side.least_force == Force::Expired),
                sides: (sides.iter())
                    .map(|side| Side { members: names(&side.members), objects: names(&side.objects) })
                    .collect(),
            })
        });
        let sources = self.sources.all().map(|(source, Freshness { synced_at, max_age_seconds })| {
            SavedItem::Source(source.clone(), synced_at, max_age_seconds)
        });
        (self.tracks_writers.then_some(SavedItem::TracksWriters).into_iter())
            .chain(self.nodes().map(name).map(SavedItem::Node))
            .chain(tuples)
            .chain(staged)
            .chain(documents)
            .chain(self.nodes().filter(|&node| self.vertex(node).suspended).map(SavedItem::Suspended))
            .chain(barriers)
            .chain(sources)
    }

    /// Those that are kept at this node, each once.
    pub(super) fn tuples_at(&self, node: Node) -> Vec<TupleKey> {
        let mut keys = Vec::new();
        for &relation in Relation::VARIANTS {
            let end = if relation == Relation::Member { End::Subject } else { End::Object };
            keys.extend(self.vertex(node).edges(end, relation).iter().map(|edge| match end {
                End::Subject => TupleKey { object: edge.peer, relation, subject: node },
                End::Object => TupleKey { object: node, relation, subject: edge.peer },
            }));
        }
        keys.sort_unstable_by_key(|key| (key.relation, key.object, key.subject));
        keys.dedup();
        keys
    }
}

impl GraphBuilder {
    /// Returns false if the item does not fit those before it.
    #[must_use]
    pub fn restore(&mut self, item: SavedItem) -> bool {
        let key = |object, relation, subject| TupleKey { object, relation, subject };
        match item {
            SavedItem::TracksWriters => *self = Self::new(0, true),
            SavedItem::Node(name) => {
                let next = self.next_node();
                return self.node(&name) == next;
            }
            SavedItem::Tuple(one, _, other, _) | SavedItem::Staged(one, _, other, _)
                if !self.has(one.max(other)) =>
            {
                return false;
            }
            SavedItem::Document { node, .. } | SavedItem::Suspended(node) if !self.has(node) => return false,
            SavedItem::Tuple(object, relation, subject, claims) => {
                self.tuple(key(object, relation, subject), &claims);
            }
            SavedItem::Staged(object, relation, subject, claims) => {
                self.staged(key(object, relation, subject), &claims);
            }
            SavedItem::Document { node, revision, recalled_before, deleted, retired, source } => {
                let state = DocumentState { revision, recalled_before, deleted, retired, source: None };
                self.document(node, state, source.as_ref());
            }
            SavedItem::Suspended(user) => self.suspended(user),
            SavedItem::Barrier(barrier) => self.barrier(&barrier),
            SavedItem::Source(name, synced_at, max_age_seconds) => {
                self.source(&name, Freshness { synced_at, max_age_seconds });
            }
        }
        true
    }
}
