//! Keeps a renaming from opening anything.
//!
//! Where ids are paths, a renamed folder is a new folder, and the restrictions stay on the old one. So if a sync takes all
//! documents out from under a restriction, and they appear elsewhere, their new place becomes a child of the old. That
//! link passes vetoes down, and no grants.

use std::collections::{BTreeMap, BTreeSet};

use foldhash::{HashMap, HashSet};
use uuid::Uuid;

use super::Syncs;
use crate::access::{DocId, Graph, Node, Relation, Statement, Terms, Tuple, TupleKey};
use crate::store::documents::{self, Revision};
use crate::store::{self, Connection, syncs};
use crate::types::error::{Error, Result};
use crate::types::identity::Tenant;

const WARNINGS_SHOWN: usize = 20;

/// The documents that a sync may take out from under something.
pub struct Moves {
    /// They are removed, or their text turns up under another id.
    dropped: Vec<DocId>,
    /// They, or something above them, lose a link. Some may be no documents.
    unlinked: Vec<Node>,
    /// The new ids of some of the dropped.
    successors: HashMap<DocId, Vec<DocId>>,
}

/// Each restricted object, with those documents that are under it, and how many links below it they are.
pub struct Restricted(BTreeMap<Node, Vec<(Node, u32)>>);

/// What became of the documents that left one restricted object.
struct Departure {
    from: Node,
    left: usize,
    /// For each that is not restricted alike in its new place: itself, and its folders up to the height of `from`.
    escaped: Vec<Vec<Node>>,
}

impl Syncs {
    /// How many of these documents an open sync has under other ids.
    pub async fn count_moved(&self, tenant: &Tenant, id: Uuid, documents: &[DocId]) -> Result<usize> {
        if documents.is_empty() {
            return Ok(0);
        }
        let mut snapshot = syncs::begin_comparing(&self.store).await?;
        let sync = syncs::find(&mut snapshot, tenant, id).await?.ok_or(Error::NoSuchSync)?;
        let new = syncs::new_documents(&mut snapshot, tenant, &sync).await?;
        let pairs = syncs::successors(&mut snapshot, tenant, documents, &new).await?;
        Ok(pairs.into_iter().map(|(old, _)| old).collect::<HashSet<_>>().len())
    }
}

impl Moves {
    pub async fn find(
        snapshot: &mut Connection,
        tenant: &Tenant,
        dropped: &[DocId],
        dropped_tuples: &[TupleKey],
        new: &[Revision],
    ) -> store::Result<Self> {
        let links = dropped_tuples.iter().filter(|key| key.relation == Relation::Parent);
        let mut unlinked: Vec<Node> = links.map(|key| key.object).collect();
        unlinked.extend(documents::under(snapshot, tenant, &unlinked, usize::MAX).await?);
        let ids: Vec<_> = new.iter().map(|new| &new.id).collect();
        let changed = documents::stored(snapshot, tenant, &ids).await?;
        let has_new_ids = changed.len() < new.len();
        let mut old = dropped.to_vec();
        old.extend(changed.into_iter().filter(|_| has_new_ids).map(|stored| stored.id));
        let mut successors = HashMap::<_, Vec<_>>::default();
        for (old, new) in syncs::successors(snapshot, tenant, &old, new).await? {
            successors.entry(old).or_default().push(new);
        }
        successors.retain(|old, new| !new.contains(old));
        Ok(Self { dropped: dropped.iter().chain(successors.keys()).cloned().collect(), unlinked, successors })
    }

    /// Asks the graph before the sync.
    pub fn restricted(&self, graph: &Graph) -> Restricted {
        let dropped = self.dropped.iter().filter_map(|id| graph.find_doc(id.as_str()));
        let docs: BTreeSet<Node> = dropped.chain(self.unlinked.iter().copied()).collect();
        let mut restricted = BTreeMap::<_, Vec<_>>::new();
        for doc in docs.into_iter().filter(|&doc| graph.document(doc).stored().is_some()) {
            for (object, height) in
                graph.lineage(doc).into_iter().filter(|&(node, _)| graph.is_restricted(node))
            {
                restricted.entry(object).or_default().push((doc, height));
            }
        }
        Restricted(restricted)
    }

    /// The links to add, and warnings. The graph is that after the sync, and the tables are as before it.
    pub async fn follow(
        &self,
        connection: &mut Connection,
        tenant: &Tenant,
        graph: &Graph,
        Restricted(restricted): Restricted,
    ) -> store::Result<(Vec<(Tuple, Statement)>, Vec<String>)> {
        let departures = restricted.into_iter().map(|(from, docs)| self.departure(graph, from, &docs));
        let departures: Vec<_> = departures.filter(|departure| !departure.escaped.is_empty()).collect();
        if departures.is_empty() {
            return Ok(Default::default());
        }
        let folders = departures.iter().flat_map(|departure| &departure.escaped).flat_map(|path| &path[1..]);
        let containers: BTreeSet<Node> =
            folders.chain(departures.iter().map(|departure| &departure.from)).copied().collect();
        let counts = documents::count_under(connection, tenant, &Vec::from_iter(containers)).await?;
        let counts: HashMap<Node, i64> = counts.into_iter().collect();
        let held_before =
            |node: &Node| counts.get(node).map_or(0, |&count| usize::try_from(count).unwrap_or(0));

        let (mut links, mut warnings) = (Vec::new(), Vec::new());
        for Departure { from, left, escaped } in departures {
            let old = graph.name(from);
            if left < held_before(&from) {
                let (count, example) = (escaped.len(), graph.name(escaped[0][0]));
                warnings.push(format!(
                    "moved out of `{old}`, and no longer under its restriction: {count} (`{example}`)"
                ));
                continue;
            }
            // A folder that is new takes the old one's place, so that the files which it gets later are restricted too.
            let places = escaped.iter().filter_map(|path| path.iter().rfind(|node| held_before(node) == 0));
            for &place in places.collect::<BTreeSet<_>>() {
                let link = graph.tuple(TupleKey { subject: from, relation: Relation::Parent, object: place });
                warnings.push(format!(
                    "`{new}` has what `{old}` had, and so is restricted by it: to end that, delete `{old} parent {new}`",
                    new = link.object
                ));
                links.push((link, Statement::Write(Terms::default().without_grants())));
            }
        }
        if warnings.len() > WARNINGS_SHOWN {
            let more = warnings.drain(WARNINGS_SHOWN - 1..).count();
            warnings.push(format!("and {more} more such moves"));
        }
        Ok((links, warnings))
    }

    fn departure(&self, graph: &Graph, from: Node, docs: &[(Node, u32)]) -> Departure {
        let is_stored = |doc: &Node| graph.document(*doc).stored().is_some();
        let mut departure = Departure { from, left: 0, escaped: Vec::new() };
        for &(doc, height) in docs {
            let renamed = self.successors.get(&graph.doc_id_of(doc)).into_iter().flatten();
            let renamed = renamed.filter_map(|id| graph.find_doc(id.as_str()));
            let lineages = [doc].into_iter().chain(renamed).filter(is_stored).map(|doc| graph.lineage(doc));
            let mut has_left = true;
            for lineage in lineages {
                has_left &= !(lineage[0].0 == doc && lineage.iter().any(|&(node, _)| node == from));
                if !lineage.iter().any(|&(node, _)| node == from || graph.restricts_like(node, from)) {
                    let is_on_path = |&&(node, above): &&(Node, u32)| {
                        above == 0 || (above <= height && graph.doc_id(node).is_none())
                    };
                    let path = lineage.iter().filter(is_on_path);
                    departure.escaped.push(path.map(|&(node, _)| node).collect());
                }
            }
            departure.left += usize::from(has_left);
        }
        departure
    }
}
