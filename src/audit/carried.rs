//! Entries that carry a session's context, in place of stating it again.
//!
//! Each check of a context decides on all of its documents, and mostly comes to the same records as the check before. So an
//! entry leaves out the `context_hold` records that it would begin with, and names the entries that have them.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::entry::{Entry, PAGE_RECORDS, Seq};
use super::record::Record;

/// After so many additions the context is stated whole again, so that the list of them stays short.
const MOST_ENTRIES: usize = 128;

/// The records that come before an entry's own.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Carried {
    /// They are the `context_hold` records of the last of these entries, those that it carries included. An entry that has such
    /// records of its own lists all the entries that have the others, so that a reader never needs more than two steps.
    pub entries: Vec<Seq>,
    /// How many there are.
    pub holds: usize,
}

/// What a session's next entry may carry.
#[derive(Clone, Debug, Default)]
pub struct Stated {
    pub entries: Vec<Seq>,
    pub holds: usize,
    pub digest: Vec<u8>,
}

impl Stated {
    /// Takes what can be carried out of the records of the entry at `seq`. Only entries up to `numbered` can be named, since
    /// the others have no place yet. Returns `None` if the records are no check that keeps a whole context.
    pub fn shorten(
        &self,
        records: &mut Vec<Record>,
        seq: Seq,
        numbered: Seq,
    ) -> Option<(Carried, Option<Self>)> {
        let holds = kept_context(records).filter(|_| records.len() <= PAGE_RECORDS)?;
        let (known, new) = holds.split_at(self.holds.min(holds.len()));
        let so_far = hash(Sha256::new(), known);
        let goes_on = self.entries.last().is_some_and(|&last| last <= numbered)
            && (new.is_empty() || self.entries.len() < MOST_ENTRIES)
            && so_far.clone().finalize()[..] == self.digest;
        let (carried, next) = if goes_on && new.is_empty() {
            (Carried { entries: self.entries.last().copied().into_iter().collect(), holds: self.holds }, None)
        } else {
            let carried = Carried { entries: self.entries.clone(), holds: self.holds };
            let carried = if goes_on { carried } else { Carried::default() };
            let entries = [&carried.entries[..], &[seq]].concat();
            (
                carried,
                Some(Self { entries, holds: holds.len(), digest: hash(so_far, new).finalize().to_vec() }),
            )
        };
        records.drain(..carried.holds);
        Some((carried, next))
    }
}

impl Entry {
    /// The entries that have what a later one carries from this one, this one included.
    pub fn stating_entries(&self) -> impl Iterator<Item = Seq> {
        self.context.iter().flat_map(|carried| &carried.entries).copied().chain([self.seq])
    }

    /// Those of its own records that a later entry can carry.
    pub fn stated_holds(&self) -> &[Record] {
        self.context.as_ref().and(kept_context(&self.records)).unwrap_or_default()
    }

    pub fn carried_holds(&self) -> usize {
        self.context.as_ref().map_or(0, |carried| carried.holds)
    }

    /// Makes it the entry that it stands for. It is then no longer what was hashed.
    pub fn put_back(&mut self, holds: impl IntoIterator<Item = Record>) {
        self.records.splice(..0, holds);
        self.context = None;
    }
}

/// The allowed `context_hold` records that these begin with, if there are some and no other check of the context follows.
fn kept_context(records: &[Record]) -> Option<&[Record]> {
    let is_kept = |record: &&Record| matches!(record, Record::ContextHold(check) if check.allows());
    let (holds, rest) = records.split_at(records.iter().take_while(is_kept).count());
    (!holds.is_empty() && !rest.iter().any(Record::checks_context)).then_some(holds)
}

fn hash(mut hasher: Sha256, records: &[Record]) -> Sha256 {
    let mut json = Vec::new();
    for record in records {
        json.clear();
        // Writing a record to memory cannot fail.
        _ = serde_json::to_writer(&mut json, record);
        hasher.update(&json);
    }
    hasher
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::access::{Decision, DocId, Reason};
    use crate::audit::DecisionRecord;

    fn holds(ids: &str) -> Vec<Record> {
        let check = |id| DecisionRecord::new(DocId::trusted(id), None, Decision::because(Reason::Granted));
        ids.split(' ').map(check).map(Record::ContextHold).collect()
    }

    /// Each check is an entry. Gives the entries that it names, and how many records it carries and has.
    fn log(checks: &[&str], lag: Seq) -> Vec<(Vec<Seq>, usize, usize)> {
        let mut stated = Stated::default();
        let entry = |(ids, seq): (&&str, Seq)| {
            let mut records = holds(ids);
            let (carried, next) = stated.shorten(&mut records, seq, seq - lag).unwrap();
            stated = next.unwrap_or(stated.clone());
            (carried.entries, carried.holds, records.len())
        };
        checks.iter().zip(1..).map(entry).collect()
    }

    #[test]
    fn an_entry_has_only_what_the_context_has_gained() {
        assert_eq!(
            log(&["a b", "a b", "a b c", "a b c", "a b c d"], 1),
            [(vec![], 0, 2), (vec![1], 2, 0), (vec![1], 2, 1), (vec![3], 3, 0), (vec![1, 3], 3, 1)]
        );
    }

    #[test]
    fn a_context_that_has_changed_in_any_other_way_is_stated_whole() {
        assert_eq!(
            log(&["a b", "b", "c", "c"], 1),
            [(vec![], 0, 2), (vec![], 0, 1), (vec![], 0, 1), (vec![3], 1, 0)]
        );
    }

    #[test]
    fn an_entry_of_the_same_batch_is_not_named() {
        assert_eq!(log(&["a", "a"], 2), [(vec![], 0, 1), (vec![], 0, 1)]);
    }
}
