//! Barriers, indexed by the nodes that they name.

use std::collections::BTreeSet;
use std::sync::Arc;

use foldhash::HashMap;

use super::names::Node;
use super::vertex::Force;
use crate::types::text::ShortText;

/// One side of one barrier.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct SideId {
    pub barrier: Arc<ShortText>,
    pub side: usize,
    pub least_force: Force,
}

/// A side's members and objects, interned.
#[derive(Clone)]
pub(super) struct SideNodes {
    pub members: Vec<Node>,
    pub objects: Vec<Node>,
    /// What memberships must have to put someone on this side.
    pub least_force: Force,
}

#[derive(Clone, Default)]
pub(super) struct Barriers {
    sides: HashMap<ShortText, Vec<SideNodes>>,
    by_member: Index,
    by_object: Index,
}

impl Barriers {
    pub fn all(&self) -> impl Iterator<Item = (&ShortText, &Vec<SideNodes>)> {
        self.sides.iter()
    }

    pub fn get(&self, id: &ShortText) -> Option<&[SideNodes]> {
        self.sides.get(id).map(Vec::as_slice)
    }

    pub fn sides_with_member(&self, node: Node) -> impl Iterator<Item = &SideId> {
        self.by_member.0.get(&node).into_iter().flatten()
    }

    pub fn sides_with_object(&self, node: Node) -> impl Iterator<Item = &SideId> {
        self.by_object.0.get(&node).into_iter().flatten()
    }

    /// Replaces a barrier's sides, and returns those it had. A barrier without sides does not exist.
    pub fn replace(&mut self, id: &ShortText, sides: Vec<SideNodes>) -> Vec<SideNodes> {
        let previous = self.sides.remove(id).unwrap_or_default();
        self.reindex(id, &previous, Index::remove);
        self.reindex(id, &sides, Index::insert);
        if !sides.is_empty() {
            self.sides.insert(id.clone(), sides);
        }
        previous
    }

    fn reindex(&mut self, id: &ShortText, sides: &[SideNodes], update: fn(&mut Index, &[Node], &SideId)) {
        let barrier = Arc::new(id.clone());
        for (side, nodes) in sides.iter().enumerate() {
            let side = SideId { barrier: Arc::clone(&barrier), side, least_force: nodes.least_force };
            update(&mut self.by_member, &nodes.members, &side);
            update(&mut self.by_object, &nodes.objects, &side);
        }
    }
}

/// Ordered, so that every replica names the same barrier when several apply.
#[derive(Clone, Default)]
struct Index(HashMap<Node, BTreeSet<SideId>>);

impl Index {
    fn insert(&mut self, nodes: &[Node], side: &SideId) {
        for &node in nodes {
            self.0.entry(node).or_default().insert(side.clone());
        }
    }

    fn remove(&mut self, nodes: &[Node], side: &SideId) {
        for node in nodes {
            if self.0.get_mut(node).is_some_and(|sides| sides.remove(side) && sides.is_empty()) {
                self.0.remove(node);
            }
        }
    }
}
