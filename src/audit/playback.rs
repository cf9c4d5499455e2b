//! Applying a log's changes to a graph.

use super::entry::{Call, Entry};
use super::record::Record;
use crate::access::{Change, Graph};

/// Takes entries in order, and may start at any transaction's first entry.
#[derive(Default)]
pub struct Playback {
    /// The pages that one call logged together with their last entry, which follows them directly.
    pages: Vec<Vec<Record>>,
    /// Those that were committed ahead. Other entries come between, and their own last entry may never come.
    early_pages: Vec<Entry>,
}

impl Playback {
    /// Whether it holds all the early pages that this entry names, and they are of the same call.
    pub fn has_pages_of(&self, entry: &Entry) -> bool {
        let own = self
            .early_pages
            .iter()
            .filter(|page| entry.early_pages.binary_search(&page.seq).is_ok() && page.is_of_same_call(entry));
        entry.early_pages.is_empty() || own.map(|page| page.seq).eq(entry.early_pages.iter().copied())
    }

    pub fn apply(&mut self, graph: &mut Graph, entry: Entry) {
        self.apply_and_tell(graph, entry, |_, _| {});
    }

    /// Tells of each change once the graph has it. `None` stands for staged tuples, which all take effect at once.
    pub fn apply_and_tell(
        &mut self,
        graph: &mut Graph,
        entry: Entry,
        mut tell: impl FnMut(&Graph, Option<&Change>),
    ) {
        if entry.early {
            return self.early_pages.push(entry);
        }
        if !entry.early_pages.is_empty() {
            let own =
                self.early_pages.drain(..).filter(|page| entry.early_pages.binary_search(&page.seq).is_ok());
            self.pages.extend(own.map(|page| page.records));
        }
        match (entry.page, entry.call) {
            (Some(page), Call::StageTuples { source }) => {
                let write = |record: Record| match record.into_change()? {
                    Change::WriteTuple(tuple, terms) => Some((graph.intern_key(&tuple), terms)),
                    _ => None,
                };
                let writes: Vec<_> = entry.records.into_iter().filter_map(write).collect();
                graph.stage(page == 1, source.as_ref(), writes);
            }
            (Some(_), _) => self.pages.push(entry.records),
            (None, _) => {
                if entry.pages.is_some_and(|pages| pages > self.pages.len()) {
                    graph.activate();
                    tell(graph, None);
                }
                let records = self.pages.drain(..).flatten().chain(entry.records);
                for change in records.filter_map(Record::into_change) {
                    graph.apply(&change);
                    tell(graph, Some(&change));
                }
            }
        }
    }
}
