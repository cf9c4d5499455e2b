//! Asking how a decision would fall now, and why.

use serde::Serialize;
use utoipa::ToSchema;

use super::Evidence;
use crate::access::{Audience, Decision, DocId, Link, Outcome, Principal, Reader, Reason, Ref};
use crate::audit::{Call, DecisionRecord, Record};
use crate::gates::{Ruling, Snapshot};
use crate::sequencer::{Audited, Caller};
use crate::types::error::{Error, Result};
use crate::types::text::ShortText;

const MOST_NAMED: usize = 20;

#[derive(Debug, Serialize, ToSchema)]
pub struct Explanation {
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
        (principal, audience): (Principal, Audience),
        doc_id: DocId,
    ) -> Result<Audited<Explanation>> {
        let key = self.sequencer.digest_key(caller.tenant()).await?;
        let rule = move |at: Snapshot<'_>| {
            if at.is_barred(&key, &principal) {
                return Err(Error::invalid("principal", Error::Suspended));
            }
            Ok(explain(at, &principal, &audience, &doc_id))
        };
        self.sequencer.record(caller, rule).await
    }
}

fn explain(
    at @ Snapshot { graph, now, .. }: Snapshot<'_>,
    principal: &Principal,
    audience: &Audience,
    doc_id: &DocId,
) -> Ruling<Explanation> {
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
        in_the_way,
        decision: decision.outcome(),
        reason: decision.describe(principal),
        reason_code: decision.reason,
        path: decision.path.iter().cloned().map(|(link, to)| PathStep { link, to }).collect(),
        barrier: decision.barrier.clone(),
    };
    let revision = node.and_then(|node| graph.document(node).stored());
    let record = Record::Explain(DecisionRecord {
        subject,
        ..DecisionRecord::new(doc_id.clone(), revision, decision)
    });
    let records = Record::of_audience(audience).chain([record]).collect();
    Ruling { principal: Some(principal.clone()), ..Ruling::new(Call::Explain, records, explanation) }
}
