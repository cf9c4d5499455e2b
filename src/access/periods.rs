//! Who could read a document over a period, or what a principal could read.
//!
//! It is shown each change to the graph, and checks again only those pairs of reader and document that the change can reach.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use foldhash::{HashMap, HashSet};

use super::change::{Change, Relation, TupleKey};
use super::check::Reader;
use super::documents::Use;
use super::graph::Graph;
use super::names::Node;
use super::refs::{DocId, EVERYONE, Principal, Ref};
use super::survey::as_principal;
use super::walk::Walk;
use crate::types::time::Timestamp;

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Watched {
    /// With the refs that count as readers although they have members or contents.
    Document(DocId, Vec<Ref>),
    Principal(Principal),
}

/// A stretch of time in which one reader could read one document.
pub struct Span {
    /// The reader if a document is watched, and else the document.
    pub node: Node,
    pub from: Timestamp,
    /// Not included. `None` if it outlasted the period.
    pub to: Option<Timestamp>,
    /// The reason at its start.
    pub reason: String,
    /// The first and the last revision that was stored in it.
    pub revisions: Option<(u32, u32)>,
}

pub struct AccessOverTime {
    watched: Watched,
    now: Timestamp,
    open: HashMap<Node, Span>,
    closed: Vec<Span>,
    /// The document's containers, or all that the principal acts as.
    own_nodes: HashSet<Node>,
    /// For a principal. It keeps links that have gone, which only cost a check.
    children: HashMap<Node, Vec<Node>>,
    expiries: BinaryHeap<Reverse<(Timestamp, Node, Relation, Node)>>,
    stale_sources: Vec<bool>,
    /// The nodes from this one on are new.
    known_nodes: usize,
    /// What must be checked again: some nodes with all that is under them, or everything.
    changed: Vec<Node>,
    has_all_changed: bool,
}

impl AccessOverTime {
    /// To go on from that instant, [note](Self::note) `None` first.
    pub fn new(graph: &Graph, watched: Watched, from: Timestamp) -> Self {
        let mut access = Self {
            watched,
            now: from,
            open: HashMap::default(),
            closed: Vec::new(),
            own_nodes: HashSet::default(),
            children: HashMap::default(),
            expiries: BinaryHeap::new(),
            stale_sources: Vec::new(),
            known_nodes: 0,
            changed: Vec::new(),
            has_all_changed: true,
        };
        access.settle(graph, from);
        access
    }

    /// Lets tuples expire and sources go stale. It comes before the changes that are made at that time.
    pub fn wait_until(&mut self, graph: &Graph, time: Timestamp) {
        loop {
            let stale = graph
                .sources
                .all()
                .filter_map(|(_, freshness)| freshness.stale_from())
                .filter(|&then| then > self.now);
            let next = stale.chain(self.expiries.peek().map(|&Reverse((end, ..))| end)).min();
            let Some(next) = next.filter(|&next| next <= time) else { return };
            while let Some(&Reverse((end, object, relation, subject))) = self.expiries.peek()
                && end <= next
            {
                self.expiries.pop();
                self.note_reach(graph, TupleKey { object, relation, subject });
            }
            self.settle(graph, next.max(self.now));
        }
    }

    /// For a change that `graph` has just had. `None` stands for any number of tuples.
    pub fn note(&mut self, graph: &Graph, change: Option<&Change>) {
        match change {
            None => {
                (self.children, self.expiries, self.has_all_changed) =
                    (HashMap::default(), BinaryHeap::new(), true);
                graph.nodes().flat_map(|node| graph.tuples_at(node)).for_each(|key| self.index(graph, key));
            }
            Some(
                Change::WriteTuple(tuple, _) | Change::WriteClaims(tuple, _) | Change::DeleteTuple(tuple),
            ) => {
                if let Some(key) = graph.key(tuple) {
                    self.index(graph, key);
                    self.note_reach(graph, key);
                }
            }
            Some(Change::WriteDocument(id, _) | Change::RetireDocument(id) | Change::DeleteDocument(id)) => {
                graph.find_doc(id.as_str()).into_iter().for_each(|doc| self.note_object(doc));
            }
            Some(Change::Suspend(user) | Change::Resume(user)) => match &self.watched {
                Watched::Document(..) => self.changed.extend(graph.find(user)),
                Watched::Principal(principal) => self.has_all_changed |= **principal == *user,
            },
            Some(Change::WriteBarrier(_) | Change::DeleteBarrier(_) | Change::TrackWriters(_)) => {
                self.has_all_changed = true;
            }
            Some(Change::RecallDocument(_) | Change::WriteSource(..)) => {}
        }
    }

    /// For when all the changes of one call have been noted.
    pub fn settle(&mut self, graph: &Graph, now: Timestamp) {
        let stale: Vec<_> = graph.sources.all().map(|(_, freshness)| freshness.is_stale(now)).collect();
        self.stale_sources.resize(stale.len(), false);
        self.has_all_changed |= std::mem::replace(&mut self.stale_sources, stale) != self.stale_sources;
        self.now = now;
        match self.watched.clone() {
            Watched::Document(id, agents) => {
                // Until the document is named, everything stays to be checked.
                let Some(doc) = graph.find_doc(id.as_str()) else { return self.changed.clear() };
                self.own_nodes = walk([doc], |node| graph.containers(node)).nodes().collect();
                for node in self.take_changed(graph) {
                    let name = graph.can_be_reader(node, &agents).then(|| Ref::trusted(graph.name(node)));
                    let mut reader =
                        name.as_ref().and_then(as_principal).map(|who| Reader::new(graph, &who, now));
                    self.update(graph, (node, doc), reader.as_mut().zip(name.as_ref()));
                }
            }
            Watched::Principal(principal) => {
                let mut reader = Reader::new(graph, &principal, now);
                self.own_nodes = reader.identities.nodes().collect();
                for doc in self.take_changed(graph).into_iter().filter(|&node| graph.doc_id(node).is_some()) {
                    self.update(graph, (doc, doc), Some((&mut reader, &principal)));
                }
            }
        }
    }

    /// In no order.
    pub fn finish(self) -> Vec<Span> {
        self.closed.into_iter().chain(self.open.into_values()).collect()
    }

    fn index(&mut self, graph: &Graph, key @ TupleKey { object, relation, subject }: TupleKey) {
        let ends =
            graph.claims(key).filter_map(|claim| claim.terms().expires_at).filter(|&end| end > self.now);
        self.expiries.extend(ends.map(|end| Reverse((end, object, relation, subject))));
        if relation == Relation::Parent && matches!(self.watched, Watched::Principal(_)) {
            self.children.entry(subject).or_default().push(object);
        }
    }

    fn note_reach(&mut self, graph: &Graph, TupleKey { object, relation, subject }: TupleKey) {
        match (&self.watched, relation) {
            // The object may have become an alias or a group, or have ceased to be one.
            (Watched::Document(..), Relation::Member) => {
                let may_read = graph.name(object).starts_with("user:")
                    || self.open.contains_key(&object)
                    || !graph.has_members(object);
                self.changed.extend([subject].into_iter().chain(may_read.then_some(object)));
            }
            // The subject may have become a container, or have ceased to be one.
            (Watched::Document(..), Relation::Parent) => {
                self.changed.extend((!graph.has_members(subject)).then_some(subject));
                self.note_object(object);
            }
            (Watched::Document(..), _) | (_, Relation::Parent | Relation::Allowlisted) => {
                self.note_object(object);
            }
            (Watched::Principal(principal), _) => {
                let is_own = |node| {
                    self.own_nodes.contains(&node)
                        || [principal.as_str(), EVERYONE].contains(&graph.name(node))
                };
                if relation == Relation::Member {
                    self.has_all_changed |= is_own(subject) || graph.name(object) == principal.as_str();
                } else if is_own(subject) {
                    self.note_object(object);
                }
            }
        }
    }

    fn note_object(&mut self, object: Node) {
        match self.watched {
            Watched::Document(..) => self.has_all_changed |= self.own_nodes.contains(&object),
            Watched::Principal(_) => self.changed.push(object),
        }
    }

    fn take_changed(&mut self, graph: &Graph) -> Vec<Node> {
        let new =
            (std::mem::replace(&mut self.known_nodes, graph.node_count())..graph.node_count()).map(Node::at);
        let changed = std::mem::take(&mut self.changed);
        let under = match self.watched {
            Watched::Document(..) => walk(changed, |group| graph.members_of(group)),
            Watched::Principal(_) => {
                walk(changed, |folder| self.children.get(&folder).into_iter().flatten().copied())
            }
        };
        let has_everyone = under.nodes().any(|node| graph.name(node) == EVERYONE);
        if std::mem::take(&mut self.has_all_changed) || has_everyone {
            graph.nodes().collect()
        } else {
            under.nodes().chain(new).collect()
        }
    }

    fn update(
        &mut self,
        graph: &Graph,
        (node, doc): (Node, Node),
        mut reader: Option<(&mut Reader<'_>, &Ref)>,
    ) {
        reader.take_if(|(reader, _)| !reader.check_without_path(Some(doc), Use::Serve).allows());
        let Some((reader, name)) = reader else {
            return self
                .closed
                .extend(self.open.remove(&node).map(|span| Span { to: Some(self.now), ..span }));
        };
        let span = self.open.entry(node).or_insert_with(|| Span {
            node,
            from: self.now,
            to: None,
            reason: reader.check(Some(doc)).describe(name),
            revisions: None,
        });
        if let Some(stored) = graph.document(doc).stored() {
            span.revisions = Some((span.revisions.map_or(stored, |(first, _)| first), stored));
        }
    }
}

fn walk<I: Iterator<Item = Node>>(starts: impl IntoIterator<Item = Node>, next: impl Fn(Node) -> I) -> Walk {
    let mut walk = Walk::default();
    starts.into_iter().for_each(|node| walk.start(node, 0));
    walk.spread(next);
    walk
}
