//! The half of Gate 3 that runs before an answer is shown.

use foldhash::HashSet;
use indexmap::IndexSet;
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::sequencer::{Batch, Decider, Step};
use super::{Audited, Caller, Error, Gateway, InSession, Result, limit, off_thread};
use crate::access::{DocId, Node};
use crate::audit::{Call, DecisionRecord, DigestKey, Record, Seq, TextDigest, Verdict};
use crate::messages::CitedText;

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

        // Reading the text takes time in proportion to it, so it happens outside the lock.
        let mut known: HashSet<DocId> = answer.citations.iter().cloned().collect();
        if answer.text.is_some() {
            let state = self.session_state(session).await?;
            known.extend(state.context.into_iter().chain(state.revoked));
        }
        let (key, id) = (self.digest_key(&session.caller.tenant).await?, session.id);
        let read = move || {
            let digest = answer.text.as_deref().map(|text| key.digest([text]));
            let text = answer.text.map(|text| CitedText::parse(text, |id| known.contains(id)));
            let (mut cited, mut malformed) = (IndexSet::from_iter(answer.citations), false);
            for id in text.iter().flat_map(CitedText::ids) {
                match id.parse() {
                    Ok(id) => _ = cited.insert(id),
                    Err(_) => malformed = true,
                }
                most_citations.check("answer", cited.len())?;
            }
            Ok::<_, Error>((text, Verify { session: id, cited, malformed, key, digest, since: answer.since }))
        };
        let (text, step) = off_thread(read).await??;

        let checked = self.submit(&session.caller, step).await?;
        let redact = move |(verification, readable): (Verification, HashSet<DocId>)| {
            let text = text.filter(|_| verification.verdict != Verdict::Regenerate);
            Verification {
                answer: text.map(|text| text.without(|id| !readable.contains(id))),
                ..verification
            }
        };
        off_thread(move || checked.map(redact)).await
    }
}

struct Verify {
    session: Uuid,
    cited: IndexSet<DocId>,
    /// The text also cites something that cannot be any document's id.
    malformed: bool,
    key: DigestKey,
    digest: Option<TextDigest>,
    since: Option<Seq>,
}

impl Step for Verify {
    /// The verification without its text, and the cited documents that may be read.
    type Output = Audited<(Verification, HashSet<DocId>)>;

    fn session(&self) -> Option<Uuid> {
        Some(self.session)
    }

    async fn run(&self, caller: &Caller, batch: &mut Batch<'_>) -> Result<Self::Output> {
        let (graph, session) = (&*batch.graph, batch.session(self.session)?);
        if self.since.is_some_and(|since| !(0..=batch.last_seq()).contains(&since)) {
            return Err(Error::invalid("since", "is not the `audit_seq` of an earlier call"));
        }
        let mut decider = Decider::new(graph, &session.principal, batch.now);
        let context: Vec<_> = session.context.iter().map(|&node| decider.decide_node(node)).collect();
        // Without `since`, the latest revalidation counts, and nothing can have been evicted after that.
        let evicted_since = self.since.is_some_and(|since| session.last_eviction > since);
        let is_tainted = evicted_since || !context.iter().all(DecisionRecord::allows);
        let mut records: Vec<_> = context.into_iter().map(Record::ContextHold).collect();

        let held: HashSet<Node> = session.context.iter().chain(&session.revoked).copied().collect();
        let (mut readable, mut stripped, mut ungrounded) = (HashSet::default(), Vec::new(), Vec::new());
        for id in &self.cited {
            let (mut decision, node) = decider.decide(id);
            if let Some(node) = node {
                readable.insert(id.clone());
                ungrounded.extend((!held.contains(&node)).then(|| id.clone()));
            } else {
                stripped.push(id.clone());
            }
            // `[doc: and then a sentence]` must not put the answer's words in the log.
            if id.as_str().contains(char::is_whitespace) && graph.find_doc(id.as_str()).is_none() {
                decision.doc_id = self.key.digest([id.as_str()]).as_doc_id();
            }
            records.push(Record::Cite(decision));
        }

        let verdict = match (is_tainted, self.malformed || !stripped.is_empty()) {
            (true, _) => Verdict::Regenerate,
            (false, true) => Verdict::Redacted,
            (false, false) => Verdict::Release,
        };
        let call = Call::VerifyAnswer { answer: self.digest, since: self.since, verdict };
        let draft = batch.session_draft(self.session, call, records)?;
        Ok(batch.record(
            caller,
            draft,
            (Verification { verdict, stripped, ungrounded, answer: None }, readable),
        ))
    }
}
