//! Questions about everyone, or about every document.

use std::collections::BTreeSet;

use foldhash::{HashMap, HashSet};

use super::change::{Part, Relation};
use super::check::Reader;
use super::graph::Graph;
use super::names::Node;
use super::refs::{EVERYONE, Principal, Ref};
use super::vertex::End;
use crate::types::time::Timestamp;

/// Longer than any id, so that it stands for every user whom no tuple names.
const STRANGER_BYTES: usize = crate::types::text::MAX_LINE_BYTES + 1;

impl Graph {
    /// Every user can, `user:*` for those whom no tuple names, and whatever else has neither members nor contents or is one of `agents`.
    pub(super) fn can_be_reader(&self, node: Node, agents: &[Ref]) -> bool {
        let name = self.name(node);
        self.doc_id(node).is_none()
            && (name.starts_with("user:")
                || !(self.has_members(node) || self.is_container(node))
                || agents.iter().any(|agent| agent.as_str() == name))
    }

    /// The stored documents that no user can read. Each user is checked only against the documents that share a label
    /// with them and have no reader so far.
    pub fn unread(&self, now: Timestamp) -> Vec<Node> {
        let docs: Vec<Node> = self.nodes().filter(|&node| self.document(node).stored().is_some()).collect();
        let mut unread: HashSet<Node> = docs.iter().copied().collect();
        let mut by_label = HashMap::<Node, Vec<Node>>::default();
        for &doc in &docs {
            for label in self.labels(doc) {
                by_label.entry(label).or_default().push(doc);
            }
        }

        let named = self.nodes().map(|node| Ref::trusted(self.name(node)));
        let users = std::iter::once(stranger()).chain(named).filter(Ref::is_person);
        for user in users.filter_map(|user| Principal::try_from(user).ok()) {
            if unread.is_empty() {
                break;
            }
            let mut reader = Reader::new(self, &user, now);
            for label in reader.labels() {
                let Some(docs) = by_label.get_mut(&label) else { continue };
                docs.retain(|&doc| {
                    unread.contains(&doc) && !(reader.check(Some(doc)).allows() && unread.remove(&doc))
                });
            }
        }
        docs.iter().copied().filter(|doc| unread.contains(doc)).collect()
    }

    /// The `group`s that are on an access list or a barrier and have no members, as a misspelled one has not.
    pub fn empty_groups(&self) -> impl Iterator<Item = &str> {
        let listed = self.nodes().flat_map(|node| self.access_list(node)).chain(self.walled());
        self.without_members(listed).filter(|name| name.starts_with("group:"))
    }

    /// Whatever else a veto or a barrier names, and has no members and, if it is a user, no grant and no membership.
    pub fn unknown_vetoed(&self) -> impl Iterator<Item = &str> {
        let grants = self.nodes().flat_map(|node| self.vertex(node).grants(End::Object));
        let grantees: HashSet<Node> = grants.map(|edge| edge.peer).collect();
        let is_known_user = |&node: &Node| {
            let is_member = !self.vertex(node).edges(End::Subject, Relation::Member).is_empty();
            self.name(node).starts_with("user:") && (is_member || grantees.contains(&node))
        };
        let vetoes = self.nodes().flat_map(|node| {
            [Relation::Denied, Relation::Allowlisted].map(|veto| self.vertex(node).edges(End::Object, veto))
        });
        let named = vetoes.flatten().map(|edge| edge.peer).chain(self.walled());
        let unknown = self.without_members(named.filter(|node| !is_known_user(node)));
        unknown
            .filter(|&name| name != EVERYONE && !name.starts_with("group:") && !name.starts_with("nobody:"))
    }

    /// Whatever has allowlists from several writers that differ, so that being on one is not enough.
    pub fn with_several_allowlists(&self) -> impl Iterator<Item = &str> {
        let differ = |&node: &Node| {
            let lists = self.vertex(node).lists(End::Object, Relation::Allowlisted);
            let mut lists = lists.map(|list| list.iter().map(|edge| edge.peer));
            lists.next().is_some_and(|first| lists.any(|other| other.ne(first.clone())))
        };
        self.nodes().filter(differ).map(|node| self.name(node))
    }

    /// Whatever has an access list, and neither is a document nor contains anything.
    pub fn empty_objects(&self) -> impl Iterator<Item = &str> {
        let is_empty = |&node: &Node| self.doc_id(node).is_none() && !self.is_container(node);
        let empty = self.nodes().filter(is_empty).filter(|&node| self.access_list(node).next().is_some());
        empty.map(|node| self.name(node))
    }

    fn walled(&self) -> impl Iterator<Item = Node> {
        self.barriers.all().flat_map(|(_, sides)| sides).flat_map(|side| side.members.iter().copied())
    }

    fn without_members(
        &self,
        nodes: impl Iterator<Item = Node>,
    ) -> std::collections::btree_set::IntoIter<&str> {
        let joined = self.nodes().flat_map(|node| self.vertex(node).edges(End::Subject, Relation::Member));
        let joined: HashSet<Node> = joined.map(|edge| edge.peer).collect();
        let names: BTreeSet<&str> =
            nodes.filter(|node| !joined.contains(node)).map(|node| self.name(node)).collect();
        names.into_iter()
    }

    fn access_list(&self, object: Node) -> impl Iterator<Item = Node> {
        let edges = Part::Access
            .relations()
            .flat_map(move |relation| self.vertex(object).edges(End::Object, relation));
        edges.map(|edge| edge.peer)
    }
}

/// Whom a reader's name stands for.
pub(super) fn as_principal(name: &Ref) -> Option<Principal> {
    if name.is_everyone() { stranger() } else { name.clone() }.try_into().ok()
}

pub(super) fn stranger() -> Ref {
    Ref::trusted(format!("user:{}", "?".repeat(STRANGER_BYTES)))
}
