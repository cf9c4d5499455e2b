//! Gate 2: each document is checked against the graph before it is served and joins the context.

use indexmap::IndexSet;

use super::MaybeLogged::{self, Logged, Unlogged};
use super::{ContextChange, Decider, Effects, Ruling, Session, Snapshot};
use crate::access::{DocId, DocRevision, Node, Use};
use crate::audit::{Call, DecisionRecord, Record};
use crate::types::error::{Error, Limit, Result};

/// The documents that are served, or why the call was refused after its decisions were made.
pub type Passed = Result<Vec<(DocRevision, DocId)>>;

/// Keeps those of the caller's own candidates that the principal may read. Those after the `k`th that passes are neither
/// served nor logged.
pub fn check_candidates(
    at: Snapshot<'_>,
    session: &Session,
    candidates: &IndexSet<DocId>,
    k: Option<usize>,
    capacity: Limit,
) -> Ruling<Passed> {
    let (mut served, mut decisions) = (Vec::new(), Vec::new());
    for (decision, readable) in Decider::new(at, session).decide_all(candidates) {
        served.extend(readable);
        decisions.push(decision);
        if Some(served.len()) == k {
            break;
        }
    }
    serve(at, session, Call::CheckCandidates, decisions, &served, capacity)
}

/// Serves a whole document, if the revision whose text was `read` is still the stored one. Otherwise it names the revision
/// to read, if there is one. A forbidden document gives the same error as one that does not exist.
pub fn fetch(
    at: Snapshot<'_>,
    session: &Session,
    doc_id: &DocId,
    read: Option<DocRevision>,
    capacity: Limit,
) -> MaybeLogged<Ruling<Passed>, Option<DocRevision>> {
    let (decision, readable) = Decider::new(at, session).decide(doc_id, Use::Serve);
    let Some(node) = readable else {
        return Logged(Ruling::new(
            Call::Fetch,
            vec![Record::Retrieve(decision)],
            Err(Error::NoSuchDocument),
        ));
    };
    match decision.revision.map(|revision| DocRevision { node, revision }) {
        stored if stored != read => Unlogged(stored),
        _ => Logged(serve(at, session, Call::Fetch, vec![decision], &[node], capacity)),
    }
}

/// Adds the documents to the context. If they do not all fit, nothing is served. An old revision that the session
/// holds and may not keep is evicted first, so that the new one does not pass for it.
pub(super) fn serve(
    at: Snapshot<'_>,
    session: &Session,
    call: Call,
    decisions: Vec<DecisionRecord>,
    served: &[Node],
    capacity: Limit,
) -> Ruling<Passed> {
    let decisions = decisions.into_iter();
    let is_outdated = |node: &Node| {
        session.revisions.get(node).is_some_and(|&held| held < at.graph.document(*node).revision)
            || at.graph.document(*node).recalled_before > session.holding(*node).revision
    };
    let is_lost = |node: &Node| {
        session.context.contains(node) && !Decider::new(at, session).can_keep(session.holding(*node))
    };
    let evicted: Vec<Node> = served.iter().copied().filter(is_outdated).filter(is_lost).collect();
    let latest: Vec<_> = served.iter().map(|&node| at.graph.latest(node)).collect();
    let passed = latest.iter().map(|&doc| (doc, at.graph.doc_id_of(doc.node))).collect();
    let joined = match session.newcomers(latest, &evicted, capacity) {
        Ok(joined) => joined,
        Err(full) => {
            return Ruling::new(Call::ContextFull, decisions.map(Record::Explain).collect(), Err(full));
        }
    };
    let evict = |&node: &Node| Record::Evict(Decider::new(at, session).decide_held(session.holding(node)));
    let records = evicted.iter().map(evict).chain(decisions.map(Record::Retrieve)).collect();
    let context = ContextChange { evicted, joined, ..ContextChange::default() };
    Ruling { effects: Effects { context, ..Effects::default() }, ..Ruling::new(call, records, Ok(passed)) }
}
