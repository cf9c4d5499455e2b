//! The systems that documents and tuples are synced from, and how old each one's copy may get.

use std::num::NonZeroU32;

use indexmap::IndexSet;

use crate::types::text::ShortText;
use crate::types::time::Timestamp;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Freshness {
    /// When the last good sync began. Nothing that it brought is older.
    pub synced_at: Option<Timestamp>,
    pub max_age_seconds: Option<NonZeroU32>,
}

impl Freshness {
    pub fn is_stale(self, now: Timestamp) -> bool {
        self.stale_from().is_some_and(|then| then <= now)
    }

    /// A source with a maximum age is past it until its first sync.
    pub(super) fn stale_from(self) -> Option<Timestamp> {
        let age = self.max_age_seconds?.get();
        Some(self.synced_at.map_or(Timestamp::EPOCH, |then| then.plus_seconds(age).next()))
    }
}

/// A source's number in this process. Unlike a node, it is never stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct SourceId(pub NonZeroU32);

/// A source, or `None` for all that is written by hand.
pub(super) type Writer = Option<SourceId>;

#[derive(Clone, Default)]
pub(super) struct Sources {
    names: IndexSet<ShortText>,
    freshness: Vec<Freshness>,
}

impl Sources {
    pub fn intern(&mut self, name: &ShortText) -> SourceId {
        let index = self.names.get_index_of(name).unwrap_or_else(|| {
            self.freshness.push(Freshness::default());
            self.names.insert_full(name.clone()).0
        });
        SourceId(NonZeroU32::MIN.saturating_add(index.try_into().unwrap_or(u32::MAX)))
    }

    pub fn writer(&mut self, name: Option<&ShortText>) -> Writer {
        name.map(|name| self.intern(name))
    }

    pub fn name(&self, source: SourceId) -> &ShortText {
        &self.names[source.index()]
    }

    pub fn freshness(&self, name: &ShortText) -> Freshness {
        self.names.get_index_of(name).map(|index| self.freshness[index]).unwrap_or_default()
    }

    pub fn all(&self) -> impl Iterator<Item = (&ShortText, Freshness)> {
        self.names.iter().zip(self.freshness.iter().copied())
    }

    pub fn is_stale(&self, writer: Writer, now: Timestamp) -> bool {
        writer.is_some_and(|source| self.freshness[source.index()].is_stale(now))
    }

    /// Returns what it had.
    pub fn replace(&mut self, source: SourceId, freshness: Freshness) -> Freshness {
        std::mem::replace(&mut self.freshness[source.index()], freshness)
    }
}

impl SourceId {
    fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}
