//! The half of Gate 3 that runs before an answer is shown.

use std::sync::Arc;

use foldhash::HashSet;
use indexmap::IndexSet;
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::sequencer::{Batch, Decider, Step};
use super::{Audited, Caller, Error, Gateway, InSession, Limit, Result, limit, off_thread};
use crate::access::{DocId, Node};
use crate::audit::{Call, DecisionRecord, Record, Seq, TextDigest, Verdict};
use crate::messages::{CitedText, MarkerId};

/// What a model said.
pub struct Answer {
    pub citations: Vec<DocId>,
    pub text: Option<String>,
    /// The revalidation that came before the model call.
    pub since: Option<Seq>,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct Verification {
    pub verdict: Verdict,
    /// Cited documents that the principal cannot read.
    pub stripped: Vec<DocId>,
    /// Cited documents that the principal can read, and that this session never retrieved.
    pub ungrounded: Vec<DocId>,
    /// The text to show. Null under `regenerate`, and if none was given.
    #[schema(required)]
    pub answer: Option<String>,
}

impl Gateway {
    /// Says whether an answer may be shown, and removes what cites unreadable documents. Changes no context.
    pub async fn verify_answer(&self, session: &InSession, answer: Answer) -> Result<Audited<Verification>> {
        let most_citations = limit!(self, candidates);
        most_citations.check("citations", answer.citations.len())?;
        limit!(self, answer_bytes).check("answer", answer.text.as_ref().map_or(0, String::len))?;

        let key = self.digest_key(&session.caller.tenant).await?;
        let parse = move |text: String| (key.digest([text.as_str()]), Arc::new(CitedText::parse(text)));
        let (digest, text) = off_thread(move || answer.text.map(parse)).await?.unzip();

        let listed = answer.citations.into_iter().collect();
        let step = Verify {
            session: session.id,
            listed,
            text: text.clone(),
            digest,
            since: answer.since,
            most_citations,
        };
        let checked = self.submit(&session.caller, step).await?;
        off_thread(move || {
            checked.map(|Checked { verdict, stripped, ungrounded, unreadable_citations }| {
                let text = text.filter(|_| verdict != Verdict::Regenerate);
                let answer = text.map(|text| text.without(&unreadable_citations));
                Verification { verdict, stripped, ungrounded, answer }
            })
        })
        .await
    }
}

struct Verify {
    session: Uuid,
    listed: IndexSet<DocId>,
    text: Option<Arc<CitedText>>,
    digest: Option<TextDigest>,
    since: Option<Seq>,
    most_citations: Limit,
}

struct Checked {
    verdict: Verdict,
    stripped: Vec<DocId>,
    ungrounded: Vec<DocId>,
    /// The markers whose sentences must go.
    unreadable_citations: Vec<MarkerId>,
}

impl Step for Verify {
    type Output = Audited<Checked>;

    fn session(&self) -> Option<Uuid> {
        Some(self.session)
    }

    async fn run(&self, caller: &Caller, batch: &mut Batch<'_>) -> Result<Self::Output> {
        let (graph, session) = (&*batch.graph, batch.session(self.session)?);
        if self.since.is_some_and(|since| !(0..=batch.last_seq()).contains(&since)) {
            return Err(Error::invalid("since", "is not the `audit_seq` of an earlier call"));
        }
        let held: HashSet<Node> = session.context.iter().chain(&session.revoked).copied().collect();
        let was_held = |id: &str| graph.find_doc(id).is_some_and(|node| held.contains(&node));
        let is_known = |id: &str| was_held(id) || self.listed.contains(id);
        let in_text: Vec<(MarkerId, &str)> =
            self.text.iter().flat_map(|text| text.citations(&is_known)).collect();

        let mut cited = self.listed.clone();
        for id in in_text.iter().filter_map(|(_, id)| id.parse().ok()) {
            cited.insert(id);
            self.most_citations.check("answer", cited.len())?;
        }

        let mut decider = Decider::new(graph, &session.principal, batch.now);
        let context: Vec<_> = session.context.iter().map(|&node| decider.decide_node(node)).collect();
        let citations: Vec<_> = cited.iter().map(|id| decider.decide(id).0).collect();

        let (readable, stripped): (Vec<_>, Vec<_>) = citations.iter().partition(|decision| decision.allows());
        let readable: IndexSet<&str> = readable.iter().map(|decision| decision.doc_id.as_str()).collect();
        // This also catches what is too malformed to be any document's id.
        let unreadable_citations: Vec<_> =
            in_text.iter().filter(|(_, id)| !readable.contains(id)).map(|&(marker, _)| marker).collect();

        // Without `since`, the latest revalidation counts, and nothing can have been evicted after that.
        let evicted_since = self.since.is_some_and(|since| session.last_eviction > since);
        let verdict = if evicted_since || !context.iter().all(DecisionRecord::allows) {
            Verdict::Regenerate
        } else if stripped.is_empty() && unreadable_citations.is_empty() {
            Verdict::Release
        } else {
            Verdict::Redacted
        };
        let checked = Checked {
            verdict,
            stripped: stripped.iter().map(|decision| decision.doc_id.clone()).collect(),
            ungrounded: cited
                .iter()
                .filter(|id| readable.contains(id.as_str()) && !was_held(id.as_str()))
                .cloned()
                .collect(),
            unreadable_citations,
        };

        let records =
            context.into_iter().map(Record::ContextHold).chain(citations.into_iter().map(Record::Cite));
        let call = Call::VerifyAnswer { answer: self.digest, since: self.since, verdict };
        let draft = batch.session_draft(self.session, call, records.collect())?;
        Ok(batch.record(caller, draft, checked))
    }
}
