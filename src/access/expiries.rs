//! The instants at which a decision can change with no change to the graph.

use std::collections::BTreeSet;
use std::ops::Bound::{Excluded, Unbounded};
use std::ops::Range;

use crate::types::time::Timestamp;

/// It may have more than those, such as the end of a tuple that has since been deleted.
#[derive(Clone, Default)]
pub struct Expiries(BTreeSet<Timestamp>);

impl Expiries {
    /// The span around `now` in which nothing expires, so that every decision falls as it does now.
    pub fn calm_around(&self, now: Timestamp) -> Range<Timestamp> {
        let last = self.0.range(..=now).next_back().copied();
        let next = self.0.range((Excluded(now), Unbounded)).next().copied();
        last.unwrap_or(Timestamp::EPOCH)..next.unwrap_or(Timestamp::NEVER)
    }

    /// For a time that the log has passed, and to which it cannot go back.
    pub fn forget_before(&mut self, time: Timestamp) {
        self.0 = self.0.split_off(&time);
    }

    pub(super) fn add(&mut self, time: Option<Timestamp>) {
        self.0.extend(time);
    }
}
