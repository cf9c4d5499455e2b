//! Which documents the most people can read, and who can read the most.

use std::cmp::Reverse;

use fixedbitset::FixedBitSet;
use serde::Serialize;
use utoipa::ToSchema;

use super::graph::Graph;
use super::preview::everyone_in;
use super::refs::{DocId, Ref};
use crate::types::time::Timestamp;

#[derive(Serialize, ToSchema)]
pub struct Exposure {
    /// The users whom some tuple names, but for aliases and those who are suspended.
    pub people: usize,
    pub document_count: usize,
    /// How many documents any user at all can read, named or not.
    pub open_to_everyone: usize,
    /// The most widely readable first.
    pub documents: Vec<WideDocument>,
    /// Those who can read the most first.
    pub readers: Vec<WideReader>,
}

#[derive(Serialize, ToSchema)]
pub struct WideDocument {
    pub doc_id: DocId,
    /// How many of `people` can read it.
    pub readers: usize,
    /// Whether a user whom no tuple names can too.
    pub everyone: bool,
}

#[derive(Serialize, ToSchema)]
pub struct WideReader {
    pub principal: Ref,
    pub documents: usize,
}

/// A counter for each place, with the `n`th bit of all of them in one set. Adding a set then takes a few steps for each 64 places.
#[derive(Default)]
struct Counters(Vec<FixedBitSet>);

impl Graph {
    /// With `limit` of each at most. It takes time in proportion to the documents times the people, at 64 people a step.
    pub fn exposure(&self, now: Timestamp, limit: usize) -> Exposure {
        let everyone = everyone_in(&[self], now);
        let (people, mut counters, mut documents) =
            (self.people(&everyone, None, now), Counters::default(), Vec::new());
        for doc in self.nodes().filter(|&node| self.doc_id(node).is_some() && !self.document(node).deleted) {
            let readers = self.reading(&people, doc, now);
            let is_open = readers.contains(0);
            documents.push((is_open, readers.count_ones(..) - usize::from(is_open), doc));
            counters.add(&readers);
        }
        let (document_count, open_to_everyone) =
            (documents.len(), documents.iter().filter(|(is_open, ..)| *is_open).count());
        documents.retain(|&(is_open, readers, _)| is_open || readers > 0);
        documents.sort_unstable_by(|one, other| {
            (other.0, other.1).cmp(&(one.0, one.1)).then_with(|| self.name(one.2).cmp(self.name(other.2)))
        });
        let mut readers: Vec<_> = everyone
            .inside
            .iter()
            .enumerate()
            .skip(1)
            .map(|(place, name)| (Reverse(counters.get(place)), name))
            .collect();
        readers.sort_unstable();

        let document =
            |(everyone, readers, doc)| WideDocument { doc_id: self.doc_id_of(doc), readers, everyone };
        let reader = |(Reverse(documents), name): (_, &Ref)| {
            (documents > 0).then(|| WideReader { principal: name.clone(), documents })
        };
        Exposure {
            people: readers.len(),
            document_count,
            open_to_everyone,
            documents: documents.into_iter().take(limit).map(document).collect(),
            readers: readers.into_iter().take(limit).map_while(reader).collect(),
        }
    }
}

impl Counters {
    /// All sets must have one length.
    fn add(&mut self, set: &FixedBitSet) {
        for (at, &block) in set.as_slice().iter().enumerate() {
            let (mut carry, mut bit) = (block, 0);
            while carry != 0 {
                if bit == self.0.len() {
                    self.0.push(FixedBitSet::with_capacity(set.len()));
                }
                let own = &mut self.0[bit].as_mut_slice()[at];
                (*own, carry, bit) = (*own ^ carry, *own & carry, bit + 1);
            }
        }
    }

    fn get(&self, place: usize) -> usize {
        self.0.iter().enumerate().map(|(bit, set)| usize::from(set.contains(place)) << bit).sum()
    }
}
