//! Holding a graph against another, or against a path that was logged.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

use strum::VariantArray;

use super::change::{Relation, Terms, Tuple};
use super::decision::{Decision, Link};
use super::documents::DocumentState;
use super::graph::Graph;
use super::names::Node;
use super::refs::{DocId, Principal, Ref};
use super::sources::Freshness;
use super::vertex::{End, Force};
use crate::types::text::ShortText;
use crate::types::time::Timestamp;

impl Graph {
    /// Every input to the rule, each as one line that no other input has. `spell` gives a node its name.
    pub fn facts<'g>(&'g self, spell: impl Fn(&'g str) -> &'g str + Copy) -> impl Iterator<Item = String> {
        let name = move |node| spell(self.name(node));
        let tuples = self.nodes().flat_map(move |node| {
            Relation::VARIANTS.iter().flat_map(move |&relation| {
                let end = if relation == Relation::Member { End::Subject } else { End::Object };
                self.vertex(node).edges(end, relation).iter().map(move |edge| {
                    let (subject, object) =
                        if end == End::Subject { (node, edge.peer) } else { (edge.peer, node) };
                    let Terms { expires_at, inherit } = edge.terms();
                    let until = expires_at.map(|time| format!(" until {time}")).unwrap_or_default();
                    let alone = if inherit { "" } else { " without inheriting" };
                    let from =
                        edge.writer().map(|source| format!(" from {:?}", self.sources.name(source).as_str()));
                    let from = from.unwrap_or_default();
                    format!("{:?} {relation} {:?}{until}{alone}{from}", name(subject), name(object))
                })
            })
        });
        let documents = self.nodes().filter(|&node| self.document(node) != DocumentState::default());
        let documents = documents.map(move |node| {
            let DocumentState { revision, recalled_before, deleted, retired, .. } = self.document(node);
            let source = self.source_of(node).map(|source| format!(" from {:?}", source.as_str()));
            let deleted = if deleted { ", deleted" } else { "" };
            let retired = if retired { ", retired" } else { "" };
            let recalled = (recalled_before > 0).then(|| format!(", recalled before {recalled_before}"));
            let [source, recalled] = [source, recalled].map(Option::unwrap_or_default);
            format!("{:?} at revision {revision}{source}{recalled}{deleted}{retired}", name(node))
        });
        let suspended = self.nodes().filter(|&node| self.vertex(node).suspended);
        let barriers = self.barriers.all().map(move |(id, sides)| {
            let names = |nodes: &[Node]| nodes.iter().map(|&node| name(node)).collect::<Vec<_>>();
            let keeps_expired = sides.iter().any(|side| side.least_force == Force::Expired);
            let option = if keeps_expired { ", which keeps expired members" } else { "" };
            let sides: Vec<_> =
                sides.iter().map(|side| (names(&side.members), names(&side.objects))).collect();
            format!("the barrier {:?} with the sides {sides:?}{option}", id.as_str())
        });
        let sources = self.sources.all().filter(|&(_, freshness)| freshness != Freshness::default());
        let sources = sources.map(|(source, Freshness { synced_at, max_age_seconds })| {
            let synced = synced_at.map(|time| format!(", synced at {time}")).unwrap_or_default();
            let age = max_age_seconds.map(|age| format!(", good for {age} seconds")).unwrap_or_default();
            format!("the source {:?}{synced}{age}", source.as_str())
        });
        let suspended = suspended.map(move |node| format!("{:?} suspended", name(node)));
        let tracking = self.tracks_writers.then(|| "the tracking of writers".to_owned());
        tuples.chain(documents).chain(suspended).chain(barriers).chain(sources).chain(tracking)
    }

    /// The same, of the tuples that are not in effect yet.
    pub fn staged_facts(&self) -> impl Iterator<Item = String> {
        self.staged.iter().map(|&(key, writer, terms)| {
            format!(
                "{:?} staged with {terms:?} by {:?}",
                self.tuple(key),
                writer.map(|source| self.sources.name(source))
            )
        })
    }

    pub fn has_barrier(&self, id: &ShortText) -> bool {
        self.barriers.get(id).is_some()
    }

    /// Whether a decision's path ends at this document, and each tuple that it names has the force that it is said to.
    pub fn bears_out(&self, decision: &Decision, from: &Principal, doc: &DocId, now: Timestamp) -> bool {
        let side = decision.barrier.as_ref().and_then(|id| self.barriers.get(id)?.first());
        let force = if decision.allows() {
            Force::Grants
        } else {
            side.map_or(Force::Vetoes, |side| side.least_force)
        };
        let path = &decision.path;
        let subjects = std::iter::once(&**from).chain(path.iter().map(|(_, name)| name));
        let holds = |(subject, (link, object)): (&Ref, &(Link, Ref))| match link.to_string().parse() {
            Ok(relation) => {
                let key = self.key(&Tuple { subject: subject.clone(), relation, object: object.clone() });
                key.is_some_and(|key| self.claims(key).any(|claim| self.force(claim, now) >= force))
            }
            Err(_) => *link != Link::Is || object.is_everyone(),
        };
        path.last().is_some_and(|(_, end)| end.doc_id() == Some(doc.as_str()))
            && subjects.zip(path).all(holds)
    }
}

/// Those of `facts` that are not among `others`.
pub fn facts_beyond(
    facts: impl Iterator<Item = String>,
    others: impl Iterator<Item = String>,
) -> impl Iterator<Item = String> {
    // The hash has a random key, so nobody can make two facts collide.
    let hasher = RandomState::new();
    let known: HashSet<u64> = others.map(|fact| hasher.hash_one(fact)).collect();
    facts.filter(move |fact| !known.contains(&hasher.hash_one(fact)))
}
