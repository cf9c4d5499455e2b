//! Asking how a decision would fall now, and why.

use serde::Serialize;
use utoipa::ToSchema;

use super::Evidence;
use crate::access::{Audience, Decision, DocId, Link, Outcome, Principal, Reader, Reason, Ref};
use crate::audit::{Call, DecisionRecord, Record};
use crate::gates::{Ruling, Snapshot};
use crate::sequencer::{Audited, Caller};
use crate::store::names;
use crate::types::error::{Error, Result};
use crate::types::text::ShortText;

const MOST_NAMED: usize = 20;
const SOMEONE_UNKNOWN: &str = "user:(unknown)";

#[derive(Debug, Serialize, ToSchema)]
pub struct Explanation {
    /// As it was understood: without `doc:`, or spaces around it.
    pub doc_id: DocId,
    pub decision: Outcome,
    /// One line for people, as in the `reason_path` of `audit_log`.
    #[schema(example = "granted: user:ann -member-> group:legal -viewer-> doc:contract")]
    pub reason: String,
    pub reason_code: Reason,
    /// The steps from the principal to the document. Empty where no path is at work.
    pub path: Vec<PathStep>,
    /// The barrier, when that is the reason.
    #[schema(required)]
    pub barrier: Option<ShortText>,
    /// Under the reason `audience`, the first 20 of those who may not read the document.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(required = false)]
    pub in_the_way: Vec<InTheWay>,
    /// About ids that are not known. For people to read.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(required = false)]
    pub warnings: Vec<String>,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct InTheWay {
    /// A user, `user:*`, or a group that has no members.
    pub subject: Ref,
    pub reason: String,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct PathStep {
    pub link: Link,
    pub to: Ref,
}

impl Evidence {
    /// It serves nothing, and is logged like any other decision.
    pub async fn explain(
        &self,
        caller: &Caller,
        (mut principal, audience): (Principal, Audience),
        mut doc_id: DocId,
    ) -> Result<Audited<Explanation>> {
        let mut ids = self.ids(caller.tenant()).await?;
        ids.principal(Some(&mut principal)).await?;
        ids.document(Some(&mut doc_id)).await?;
        let people: Vec<Ref> = audience.inside.iter().chain([&*principal]).cloned().collect();
        let known = names::known(&mut *self.store.connection().await?, caller.tenant(), &people).await?;
        let (key, warnings) = (self.sequencer.digest_key(caller.tenant()).await?, ids.warnings);
        let rule = move |at: Snapshot<'_>| {
            if at.is_barred(&key, &principal) {
                return Err(Error::invalid("principal", Error::Suspended));
            }
            // The entry must not name someone who is unknown, since they may have been erased. Any other stranger fares the same.
            let logged = |name: &Ref| {
                let is_known = !name.is_person() || known.contains(name) || at.graph.find(name).is_some();
                if is_known { name.clone() } else { Ref::trusted(SOMEONE_UNKNOWN) }
            };
            let about = logged(&principal).try_into().map_err(|error| Error::invalid("principal", error))?;
            let heard_by = Audience::new(audience.inside.iter().map(logged).collect(), Vec::new());
            let (_, mut record) = explain(at, &about, &heard_by, &doc_id);
            record.asked_about = at.is_upgraded.then(|| (*about).clone());
            let records = Record::of_audience(&heard_by).chain([Record::Explain(record)]).collect();
            let explanation =
                Explanation { warnings: warnings.clone(), ..explain(at, &principal, &audience, &doc_id).0 };
            Ok(Ruling {
                principal: (!at.is_upgraded).then_some(about),
                ..Ruling::new(Call::Explain, records, explanation)
            })
        };
        self.sequencer.record(caller, rule).await
    }
}

fn explain(
    at @ Snapshot { graph, now, .. }: Snapshot<'_>,
    principal: &Principal,
    audience: &Audience,
    doc_id: &DocId,
) -> (Explanation, DecisionRecord) {
    let node = graph.find_doc(doc_id.as_str());
    let decision = Reader::new(graph, principal, now).check(node);
    let why = |subject: Ref| {
        let reason = match Principal::try_from(subject.clone()) {
            Ok(user) if user.is_person() => Reader::new(graph, &user, now).check(node).describe(&user),
            Ok(_) => "it has no members".to_owned(),
            Err(_) => "it is not granted to every user, or has a veto".to_owned(),
        };
        InTheWay { subject, reason }
    };
    let people = at.people(audience);
    let kept =
        node.filter(|_| decision.allows()).into_iter().flat_map(|node| people.kept_from(graph, node, now));
    let in_the_way: Vec<_> = kept.take(MOST_NAMED).map(why).collect();
    let subject = in_the_way.first().map(|first| first.subject.clone());
    let decision = if subject.is_some() { Decision::because(Reason::Audience) } else { decision };
    let explanation = Explanation {
        doc_id: doc_id.clone(),
        in_the_way,
        warnings: Vec::new(),
        decision: decision.outcome(),
        reason: decision.describe(principal),
        reason_code: decision.reason,
        path: decision.path.iter().cloned().map(|(link, to)| PathStep { link, to }).collect(),
        barrier: decision.barrier.clone(),
    };
    let revision = node.and_then(|node| graph.document(node).stored());
    (explanation, DecisionRecord { subject, ..DecisionRecord::new(doc_id.clone(), revision, decision) })
}
