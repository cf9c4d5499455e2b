//! Who would gain and lose what, between two states of one tenant.

use std::collections::BTreeSet;
use std::hash::{BuildHasher, RandomState};

use fixedbitset::FixedBitSet;
use indexmap::IndexMap;
use serde::Serialize;
use utoipa::ToSchema;

use super::audience::{Audience, People};
use super::check::Reader;
use super::documents::Use;
use super::graph::Graph;
use super::names::Node;
use super::refs::{DocId, EVERYONE, Principal, Ref};
use super::survey::stranger;
use crate::types::time::Timestamp;

/// Of each change, unless more are asked for.
pub const NAMES_SHOWN: usize = 20;

/// Each of these users would gain, or lose, each of these documents.
#[derive(Debug, Serialize, ToSchema)]
pub struct AccessChange {
    pub effect: Effect,
    /// The first 20, unless more were asked for. `user:*` stands for every user whom no tuple names.
    pub users: Vec<Ref>,
    pub user_count: usize,
    /// The first 20, unless more were asked for.
    pub documents: Vec<DocId>,
    pub document_count: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, ToSchema, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[schema(as = AccessEffect)]
pub enum Effect {
    Gain,
    Lose,
}

impl Graph {
    /// `after` must have begun as a copy of this graph. Gains come first, and the largest changes first among each.
    pub fn compare(
        &self,
        after: &Self,
        now: Timestamp,
        shown: usize,
        counts: impl Fn(Node) -> bool,
    ) -> Vec<AccessChange> {
        // Each of them takes the same place in both graphs.
        let everyone = everyone_in(&[self, after], now);
        let (earlier, later) = (self.people(&everyone, None, now), after.people(&everyone, None, now));
        let name =
            |place: usize| if place == 0 { Ref::trusted(EVERYONE) } else { everyone.inside[place].clone() };

        let mut docs: Vec<Node> =
            after.nodes().filter(|&node| after.doc_id(node).is_some() && counts(node)).collect();
        docs.sort_unstable_by_key(|&doc| after.name(doc));
        let (mut changes, hasher) = (IndexMap::new(), RandomState::new());
        for doc in docs {
            let (were, are) = (self.reading(&earlier, doc, now), after.reading(&later, doc, now));
            for (effect, mut users, others) in
                [(Effect::Gain, are.clone(), &were), (Effect::Lose, were.clone(), &are)]
            {
                users.difference_with(others);
                if users.is_clear() {
                    continue;
                }
                let change =
                    changes.entry((effect, hasher.hash_one(&users))).or_insert_with(|| AccessChange {
                        effect,
                        users: users.ones().take(shown).map(name).collect(),
                        user_count: users.count_ones(..),
                        documents: Vec::new(),
                        document_count: 0,
                    });
                change.documents.extend((change.document_count < shown).then(|| after.doc_id_of(doc)));
                change.document_count += 1;
            }
        }
        let mut changes: Vec<_> = changes.into_values().collect();
        changes.sort_by_key(|change| {
            (change.effect, std::cmp::Reverse(change.user_count * change.document_count))
        });
        changes
    }

    /// The same, for one principal.
    pub fn compare_for(
        &self,
        after: &Self,
        principal: &Principal,
        now: Timestamp,
        shown: usize,
    ) -> Vec<AccessChange> {
        let readable = |graph: &Self| -> BTreeSet<DocId> {
            let mut reader = Reader::new(graph, principal, now);
            let docs = graph.nodes().filter(|&node| graph.doc_id(node).is_some());
            docs.filter(|&doc| reader.check_without_path(Some(doc), Use::Serve).allows())
                .map(|doc| graph.doc_id_of(doc))
                .collect()
        };
        let (was, is) = (readable(self), readable(after));
        let change = |(effect, docs): (_, BTreeSet<DocId>)| AccessChange {
            effect,
            users: vec![(**principal).clone()],
            user_count: 1,
            document_count: docs.len(),
            documents: docs.into_iter().take(shown).collect(),
        };
        [(Effect::Gain, &is - &was), (Effect::Lose, &was - &is)]
            .into_iter()
            .filter(|(_, docs)| !docs.is_empty())
            .map(change)
            .collect()
    }

    /// The places of those who may read a document.
    pub(super) fn reading(&self, people: &People, doc: Node, now: Timestamp) -> FixedBitSet {
        let is_served = doc.index() < self.vertices.len()
            && self.closure(doc, now).or(self.document(doc).objection(Use::Serve)).is_none();
        if !is_served {
            return FixedBitSet::with_capacity(people.all.len());
        }
        let (kept, mut readers) =
            (people.places_kept_from(self, doc, now), FixedBitSet::with_capacity(people.all.len()));
        readers.insert_range(..);
        readers.difference_with(&kept);
        readers
    }
}

/// A stranger, and then by name each user of the last graph who is neither an alias nor suspended in any.
pub(super) fn everyone_in(graphs: &[&Graph], now: Timestamp) -> Audience {
    let is_principal = |name: &Ref| {
        graphs.iter().all(|graph| {
            graph
                .find(name)
                .is_none_or(|node| graph.owner_of(node, now).is_none() && !graph.vertex(node).suspended)
        })
    };
    let names = graphs.last().into_iter().flat_map(|last| last.nodes().map(|node| last.name(node)));
    let users: BTreeSet<Ref> = names
        .filter(|name| name.starts_with("user:"))
        .map(Ref::trusted)
        .filter(|name| name.is_person() && is_principal(name))
        .collect();
    Audience { inside: [stranger()].into_iter().chain(users).collect(), outsiders: Vec::new() }
}
