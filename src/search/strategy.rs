//! How far a search looks, round by round, until Gate 2 has passed `k` documents or there are no more.
//!
//! Each round ranks from the top again, so that its hits come from one snapshot and none falls between
//! two pages. The rounds grow eightfold, so all but the last cost little.

use crate::access::Node;
use crate::store::chunks::Among;

const GROWTH: usize = 8;

/// How often the principal may gain labels during one search before Gate 1 is left out.
const RELABELS: u8 = 3;

pub struct Strategy {
    /// `None` once Gate 1 is left out, which passes too much and so is always right.
    labels: Option<Vec<Node>>,
    relabels: u8,
    limit: usize,
}

impl Strategy {
    /// `labels` must be sorted.
    pub fn new(k: usize, labels: Vec<Node>) -> Self {
        Self { labels: Some(labels), relabels: 0, limit: k.saturating_mul(4).max(32) }
    }

    pub fn among(&self) -> Among<'_> {
        self.labels.as_deref().map_or(Among::All, Among::Labelled)
    }

    /// How many documents this round asks for.
    pub fn limit(&self) -> usize {
        self.limit
    }

    /// Whether this round's filter let through everything that a principal with these labels may read.
    pub fn covers(&self, labels: &[Node]) -> bool {
        self.labels.as_ref().is_none_or(|used| labels.iter().all(|label| used.binary_search(label).is_ok()))
    }

    /// The next round, after Gate 2 passed too few.
    pub fn further(&self) -> Self {
        Self { labels: self.labels.clone(), limit: self.limit.saturating_mul(GROWTH), ..*self }
    }

    /// The next round, after the principal gained labels while this one ran.
    pub fn relabelled(&self, labels: Vec<Node>) -> Self {
        let relabels = self.relabels + 1;
        Self { labels: (relabels < RELABELS).then_some(labels), relabels, ..*self }
    }
}
