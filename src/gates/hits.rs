//! Gate 2 on one round of a search. Its checks are logged only if they complete the search, and only then does anything
//! reach the caller.

use foldhash::HashSet;
use indexmap::IndexMap;

use super::MaybeLogged::{self, Logged, Unlogged};
use super::fusion::fuse;
use super::retrieve::{Passed, serve};
use super::{Decider, Ruling, Session, Snapshot};
use crate::access::{DocId, Node, Use};
use crate::audit::{Call, DecisionRecord};
use crate::types::error::Limit;

/// A caller cannot be charged for a search's denials, since that would show that they exist. So they are bounded.
const MOST_DENIALS: usize = 100;
const DENIAL_PATH_BYTES: usize = 1024;
/// A search looks past so many readable copies for another text.
const MOST_COPIES: usize = 100;

/// A document that matches a query.
#[derive(Clone, Debug, PartialEq)]
pub struct Hit {
    pub node: Node,
    pub revision: u32,
    /// The best chunks, best first.
    pub positions: Vec<i32>,
    /// The first is the document's.
    pub scores: Vec<f32>,
    /// Documents with the same text have the same key.
    pub copy_key: Option<i64>,
}

impl Hit {
    pub(super) fn score(&self) -> f32 {
        self.scores.first().copied().unwrap_or_default()
    }
}

/// The hits of one way of ranking, best first.
#[derive(Clone)]
pub struct HitList {
    pub hits: Vec<Hit>,
    /// How many the query gave, before any was ranked again.
    pub ranked: usize,
    /// Whether looking further could find more.
    pub has_more: bool,
}

#[derive(Clone)]
pub struct Round {
    pub call: Call,
    /// What Gate 1 went by, sorted. `None` if it was left out.
    pub labels: Option<Vec<Node>>,
    /// In a hybrid search, that of the keywords and then that of the vector.
    pub lists: Vec<HitList>,
    /// How many readable documents each list must bring, unless it has no more.
    pub depth: usize,
    pub k: usize,
    /// The most passages of one document.
    pub passages: usize,
    pub capacity: Limit,
}

/// What a search must do before it is checked again.
#[derive(Debug, PartialEq)]
pub enum NextStep {
    /// Search with these labels, since the principal gained some meanwhile.
    Relabel(Vec<Node>),
    /// Rank these documents again, which were written after the query ran.
    RankAgain(Vec<Node>),
    /// Look further in the lists at these places.
    LookFurther(Vec<usize>),
    /// Read the passages of these hits, which are the result and have these ids.
    Read(Vec<Hit>, Vec<DocId>),
}

impl Round {
    /// The first hits, until they have `depth` texts or too many copies. True if that was reached.
    fn enough_of<'a>(&self, hits: impl Iterator<Item = &'a Hit>) -> (Vec<Hit>, bool) {
        let (mut taken, mut keys, mut texts) = (Vec::new(), HashSet::default(), 0);
        for hit in hits {
            texts += usize::from(hit.copy_key.is_none_or(|key| keys.insert(key)));
            taken.push(hit.clone());
            if texts >= self.depth || taken.len() >= self.depth + MOST_COPIES {
                return (taken, true);
            }
        }
        (taken, false)
    }

    /// Further copies of a text come after all other texts.
    fn best_of(&self, mut lists: Vec<Vec<Hit>>) -> Vec<Hit> {
        for list in &mut lists {
            list.sort_by(|a, b| b.score().total_cmp(&a.score()));
        }
        let all = match &lists[..] {
            [by_keywords, by_vector] => fuse(by_keywords, by_vector, self.passages),
            _ => lists.concat(),
        };
        let mut keys = HashSet::default();
        let (texts, copies): (Vec<_>, Vec<_>) =
            all.into_iter().partition(|hit| hit.copy_key.is_none_or(|key| keys.insert(key)));
        texts.into_iter().chain(copies).take(self.k).collect()
    }
}

/// Serves the best readable hits, if they are those whose passages were `read` and are still at those revisions.
pub fn check_hits(
    at: Snapshot<'_>,
    session: &Session,
    round: &Round,
    read: &[Hit],
) -> MaybeLogged<Ruling<Passed>, NextStep> {
    let mut decider = Decider::new(at, session);
    let labels = decider.labels();
    if round.labels.as_ref().is_some_and(|used| labels.iter().any(|label| used.binary_search(label).is_err()))
    {
        return Unlogged(NextStep::Relabel(labels));
    }

    let mut checked = IndexMap::<Node, bool>::new();
    let (mut readable, mut short) = (Vec::new(), Vec::new());
    for (place, list) in round.lists.iter().enumerate() {
        let allows =
            |hit: &&Hit| *checked.entry(hit.node).or_insert_with(|| decider.allows(hit.node, Use::Serve));
        let (hits, is_enough) = round.enough_of(list.hits.iter().filter(allows));
        readable.push(hits);
        short.extend((list.has_more && !is_enough).then_some(place));
    }

    let is_outdated = |hit: &&Hit| at.graph.document(hit.node).stored() != Some(hit.revision);
    let outdated: Vec<Node> = readable.iter().flatten().filter(is_outdated).map(|hit| hit.node).collect();
    if !outdated.is_empty() {
        return Unlogged(NextStep::RankAgain(outdated));
    }
    if !short.is_empty() {
        return Unlogged(NextStep::LookFurther(short));
    }
    let best = round.best_of(readable);
    if best != read {
        let ids = best.iter().map(|hit| at.graph.doc_id_of(hit.node)).collect();
        return Unlogged(NextStep::Read(best, ids));
    }

    let served: Vec<Node> = best.iter().map(|hit| hit.node).collect();
    let mut denials = 0;
    // An allow in the log means that the document was served. Denials are logged for the `k` best matches, which would have
    // been. The rest leave no record, like all that Gate 1 leaves out.
    let decide = |(node, is_readable): (Node, bool)| {
        if is_readable {
            return served.contains(&node).then(|| decider.decide_node(node, Use::Serve));
        }
        denials += 1;
        (denials <= round.k.min(MOST_DENIALS)).then(|| with_short_path(decider.decide_node(node, Use::Serve)))
    };
    let decisions = checked.into_iter().filter_map(decide).collect();
    let ruling = serve(at, session, round.call.clone(), decisions, &served, round.capacity);
    Logged(Ruling { has_hidden_denials: true, ..ruling })
}

fn with_short_path(denial: DecisionRecord) -> DecisionRecord {
    if denial.path_bytes() <= DENIAL_PATH_BYTES {
        denial
    } else {
        DecisionRecord { path: Vec::new(), path_omitted: true, ..denial }
    }
}
