//! Gate 3 on a history: checks the documents under its parts, and brings those of the kept parts into the context.

use std::sync::Arc;

use foldhash::{HashMap, HashSet};
use indexmap::IndexMap;

use super::outbound::policy_if_private;
use super::revalidation::{Revalidation, check_context};
use super::{ContextChange, Decider, Effects, KnownDocuments, RevalidatedBy, Ruling, Session, Snapshot};
use crate::access::{DocId, DocRevision, Node, Use};
use crate::audit::{Call, DecisionRecord, Record};
use crate::messages::{Origin, Part, Provenance};
use crate::policy::{OnRevocation, TenantPolicy};
use crate::types::error::{Error, Limit, Result};

pub struct HistoryCheck {
    /// Before a model call, the context is revalidated too.
    pub call: Call,
    pub provenance: Arc<Provenance>,
    /// The documents that the caller says its messages hold, each once.
    pub named: Vec<DocId>,
    /// Those of them that may be of any revision.
    pub named_long_ago: HashSet<DocId>,
    /// What normalising found.
    pub record: Record,
    pub capacity: Limit,
}

pub struct CheckedHistory {
    /// For each part, whether it must be taken out.
    pub is_lost: Vec<bool>,
    /// With the documents under those. They stay out of the session, which may never have held their ids.
    pub documents: KnownDocuments,
    /// Those of the lost documents that this principal once had, and so may be known to cite.
    pub lost_ids: HashSet<DocId>,
    /// The context as it now is.
    pub held: HashMap<DocId, DocRevision>,
    /// Those of the named documents that cannot be read.
    pub unreadable: Vec<DocId>,
    pub revalidation: Revalidation,
    /// The tenant's policy, if the context is not all public.
    pub policy: Option<Arc<TenantPolicy>>,
}

pub fn check_history(
    at: Snapshot<'_>,
    session: &Session,
    check: &HistoryCheck,
) -> Result<Ruling<CheckedHistory>> {
    if check.provenance.has_unknown_sources && session.on_revocation == OnRevocation::End {
        return Err(Error::ConversationEnded);
    }
    let mut decider = Decider::new(at, session);
    let (mut records, mut context) = (Vec::new(), ContextChange::default());
    if check.call == Call::PreparePrompt {
        (records, context.evicted) = check_context(&mut decider, session);
        context.revalidated_by = Some(RevalidatedBy::Caller);
    }
    let staying = session.staying(&context.evicted);
    let mut known = session.known_documents(|doc| decider.can_keep(doc));
    let Judgement { is_lost, mut kept, mut denied } = judge(&mut decider, &check.provenance, &staying);
    let found: HashSet<Node> = denied.keys().copied().collect();
    let denial = |check: DecisionRecord, found: bool| {
        Record::Recall(DecisionRecord { found: found && at.is_upgraded, ..check })
    };
    for &node in &known.lost {
        denied.insert(node, Use::KeepOwn(session.holding(node).revision));
    }

    let mut unreadable = Vec::new();
    for id in &check.named {
        let held = |node| match node {
            _ if check.named_long_ago.contains(id) => DocRevision { node, revision: 0 },
            _ if staying.contains(&node) => session.holding(node),
            _ => at.graph.latest(node),
        };
        match at.graph.find_doc(id.as_str()).map(held) {
            Some(doc) if decider.can_keep(doc) => _ = kept.entry(doc.node).or_insert(doc.revision),
            doc => {
                records.push(denial(
                    decider.decide(id, Use::KeepOwn(doc.map_or(0, |doc| doc.revision))).0,
                    true,
                ));
                unreadable.push(id.clone());
            }
        }
    }

    // An allow in the log means that the document is in the context. Replay finds those after the `normalize` record.
    let evicted: HashSet<&Node> = context.evicted.iter().collect();
    let denials = denied.iter().filter(|(node, _)| !evicted.contains(node));
    records.extend(denials.map(|(&node, &to)| denial(decider.decide_node(node, to), found.contains(&node))));
    records.push(check.record.clone());
    let allows = kept.iter().filter(|(node, _)| context.revalidated_by.is_none() || !staying.contains(node));
    records.extend(
        allows.map(|(&node, &revision)| Record::Recall(decider.decide_node(node, Use::KeepOwn(revision)))),
    );

    known.held.extend(kept.keys());
    let readable: HashSet<&Node> = known.held.iter().collect();
    denied.retain(|node, _| !readable.contains(node));
    let own = denied.iter().filter(|(_, to)| matches!(to, Use::KeepOwn(_)));
    let lost_ids = own.map(|(&node, _)| at.graph.doc_id_of(node)).collect();
    known.lost = denied.into_keys().collect();

    let kept = kept.into_iter().map(|(node, revision)| DocRevision { node, revision });
    context.joined = session.newcomers(kept.collect(), &context.evicted, check.capacity)?;
    context.has_lost_history =
        records.iter().filter_map(Record::document_decision).any(|check| !check.allows());
    let (revalidation, after) = Revalidation::after(at, session, &context);
    let held = revalidation.context.iter().cloned().zip(after.held()).collect();
    let policy = policy_if_private(at, &after);
    let checked =
        CheckedHistory { is_lost, documents: known, lost_ids, held, unreadable, revalidation, policy };
    Ok(Ruling {
        has_hidden_denials: true,
        effects: Effects { context, ..Effects::default() },
        ..Ruling::new(check.call.clone(), records, checked)
    })
}

/// For each part that is lost, a document that it rests on and the principal may not keep. It leaves no record.
pub fn lost_parts(at: Snapshot<'_>, session: &Session, provenance: &Provenance) -> Vec<Option<Node>> {
    let mut decider = Decider::new(at, session);
    let Judgement { is_lost, denied, .. } = judge(&mut decider, provenance, &HashSet::default());
    let cause = |part: &Part| {
        uses(&provenance.origins[part.origin]).map(|(node, _)| node).find(|node| denied.contains_key(node))
    };
    provenance
        .parts
        .iter()
        .zip(is_lost)
        .map(|(part, is_lost)| is_lost.then(|| cause(part)).flatten())
        .collect()
}

#[derive(Default)]
struct Judgement {
    is_lost: Vec<bool>,
    /// The documents under the kept parts, each with the oldest of its revisions there.
    kept: IndexMap<Node, u32>,
    /// The unreadable documents under the lost parts.
    denied: IndexMap<Node, Use>,
}

/// Of a part's readable origins, the one that adds least to what is `held` counts.
fn judge(
    decider: &mut Decider<'_>,
    Provenance { origins, parts, .. }: &Provenance,
    held: &HashSet<Node>,
) -> Judgement {
    let mut allowed = HashMap::default();
    let mut is_allowed = |(node, to)| *allowed.entry((node, to)).or_insert_with(|| decider.allows(node, to));
    let mut costs = HashMap::default();
    let (mut judgement, mut counted) = (Judgement::default(), HashSet::default());
    for Part { origin, alternatives } in parts {
        let mut cost = |at: usize| {
            *costs.entry(at).or_insert_with(|| {
                let is_readable = origins[at].documents.is_some() && uses(&origins[at]).all(&mut is_allowed);
                is_readable.then(|| uses(&origins[at]).filter(|(node, _)| !held.contains(node)).count())
            })
        };
        let readable = [origin].into_iter().chain(alternatives).filter_map(|&at| Some((cost(at)?, at)));
        let best = readable.min().map(|(_, at)| at);
        judgement.is_lost.push(best.is_none());
        match best {
            _ if !counted.insert(best.unwrap_or(*origin)) => {}
            Some(at) => {
                for &DocRevision { node, revision } in origins[at].documents.iter().flatten() {
                    let oldest = judgement.kept.entry(node).or_insert(revision);
                    *oldest = revision.min(*oldest);
                }
            }
            None => judgement.denied.extend(uses(&origins[*origin]).filter(|&asked| !is_allowed(asked))),
        }
    }
    judgement
}

fn uses(Origin { documents, is_own }: &Origin) -> impl Iterator<Item = (Node, Use)> {
    let keeping = if *is_own { Use::KeepOwn } else { Use::KeepOthers };
    documents.iter().flatten().map(move |doc| (doc.node, keeping(doc.revision)))
}
