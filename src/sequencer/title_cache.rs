//! The headings (title, URL and version) of the documents that a batch serves.
//!
//! A step does not wait for one. It gets a slot, and the statement that commits the batch fills all of its slots. A revision's
//! heading never changes, so filled slots are kept for later batches.

use std::sync::{Arc, OnceLock};

use foldhash::HashMap;
use quick_cache::Weighter;
use quick_cache::unsync::Cache;

use crate::access::{Graph, Node};
use crate::store::documents::Heading;

/// A heading that is there by the time that its batch commits. Empty for a document that is not stored.
#[derive(Clone, Debug, Default)]
pub struct TitleSlot(Arc<OnceLock<Heading>>);

impl TitleSlot {
    pub fn get(&self) -> Option<&Heading> {
        self.0.get()
    }
}

pub struct TitleCache {
    by_revision: Cache<(Node, u32), TitleSlot, Bytes>,
    unfilled: HashMap<Node, (u32, TitleSlot)>,
}

impl TitleCache {
    pub fn new(cache_bytes: u64) -> Self {
        Self { by_revision: Cache::with_weighter(cache_bytes, Bytes), unfilled: HashMap::default() }
    }

    /// The heading of the revision that `graph` has now.
    pub fn slot(&mut self, graph: &Graph, node: Node) -> TitleSlot {
        let Some(revision) = graph.document(node).stored() else { return TitleSlot::default() };
        match self.by_revision.get(&(node, revision)) {
            Some(slot) => slot.clone(),
            None => self.unfilled.entry(node).or_insert_with(|| (revision, TitleSlot::default())).1.clone(),
        }
    }

    /// The documents whose slots are empty.
    pub fn wanted(&self) -> Vec<Node> {
        self.unfilled.keys().copied().collect()
    }

    /// The slots that it does not fill are forgotten.
    pub fn fill(&mut self, headings: Vec<(Node, Heading)>) {
        for (node, heading) in headings {
            if let Some((revision, slot)) = self.unfilled.remove(&node) {
                slot.0.get_or_init(|| heading);
                self.by_revision.insert((node, revision), slot);
            }
        }
        self.unfilled.clear();
    }
}

#[derive(Clone)]
struct Bytes;

impl Weighter<(Node, u32), TitleSlot> for Bytes {
    fn weight(&self, _: &(Node, u32), slot: &TitleSlot) -> u64 {
        const OVERHEAD: usize = 160;
        (OVERHEAD + slot.get().map_or(0, Heading::bytes)) as u64
    }
}
