//! Reading ahead. Nothing here affects a decision.
//!
//! In a large graph a check spends its time waiting for memory, one read after another. Taking the same
//! step for all of a call's documents at once lets the processor wait for them together.

use std::hint::black_box;

use super::change::Relation;
use super::graph::Graph;
use super::names::Node;
use super::refs::DOC;
use super::vertex::End;

/// Higher ancestors are few, and so are in the processor's cache already.
const LEVELS: usize = 5;

impl Graph {
    /// [`Self::find_doc`] for each of several documents that are about to be checked.
    pub fn find_docs<'a>(&self, ids: impl Iterator<Item = &'a str> + Clone) -> Vec<Option<Node>> {
        self.prefetch(ids.clone().filter_map(|id| self.names.guess(DOC, id)).collect());
        ids.map(|id| self.find_doc(id)).collect()
    }

    /// Reads what checks of these documents will read: their nodes and names, and their first parents'.
    pub fn prefetch(&self, mut level: Vec<Node>) {
        // Each pass is free of branches on what it reads, or the processor could not run ahead.
        for _ in 0..LEVELS {
            let vertices =
                level.iter().map(|&node| self.vertex(node).children as usize ^ self.names.start(node));
            black_box(vertices.fold(0, std::ops::BitXor::bitxor));
            let names = level.iter().map(|&node| self.names.byte_at(self.names.start(node)));
            black_box(names.fold(0, std::ops::BitXor::bitxor));
            black_box(level.iter().map(|&node| self.vertex(node).first_peer()).max());
            level.retain_mut(|node| {
                let parent = self.vertex(*node).edges(End::Object, Relation::Parent).first();
                parent.map(|link| *node = link.peer).is_some()
            });
        }
    }
}
