//! The half of Gate 3 that runs before an answer is shown.
//!
//! An answer's record must be committed with the decision to release it, and yet the text to record depends on
//! that decision. So the text is prepared outside the lock on assumptions, and prepared again if they prove wrong.

use std::ops::Range;
use std::sync::Arc;

use foldhash::HashSet;
use indexmap::IndexSet;
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::derivations::{Digests, Listener};
use super::fingerprints::Met;
use super::redaction::Redaction;
use super::sequencer::{Batch, Decider, Step};
use super::{Audited, Caller, Error, Gateway, InSession, Limit, Result, in_proportion, limit};
use crate::access::{DocId, Node};
use crate::audit::{Call, DecisionRecord, DigestKey, Digested, Record, Seq, TextDigest, Verdict};
use crate::messages::{Gist, Quotes, Redactor, Setting};

/// Enough for the words that a quotation reaches back.
const PRECEDING_BYTES: usize = 256;

/// What a model said: a whole answer, or the next of a streamed one.
#[derive(Default)]
pub struct Answer {
    pub citations: Vec<DocId>,
    /// Each is checked alone. `None` if there is no text to check.
    pub pieces: Option<Vec<String>>,
    /// What is known to follow them.
    pub following: String,
    /// What else goes out, and so needs a record: tool calls, and reasoning.
    pub others: Vec<Gist>,
    /// The revalidation that came before the model call.
    pub since: Option<Seq>,
}

/// One answer on its way out, over as many flushes as it takes.
#[derive(Clone)]
pub struct Release {
    listener: Listener,
    /// All that has gone out, in each way that a client may store it.
    released: Vec<(Setting, Gist)>,
    /// The ids that count as citations even in plain brackets.
    pub(super) known: Arc<HashSet<DocId>>,
    /// The sessions and the documents that `quotes` is about.
    pub(super) served_to: Arc<[Uuid]>,
    pub(super) lost: Arc<HashSet<Node>>,
    pub(super) quotes: Arc<Quotes>,
    redactor: Redactor,
    /// The end of what came before, since a quotation may run across a flush.
    preceding: String,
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

impl Release {
    pub(super) fn new(listener: Listener, released: Vec<(Setting, Gist)>) -> Self {
        let (served_to, (known, lost, quotes)) = ([listener.session].into(), Default::default());
        Self {
            listener,
            released,
            known,
            served_to,
            lost,
            quotes,
            redactor: Redactor::default(),
            preceding: String::new(),
        }
    }

    /// For text that is checked like the answer, and is no part of it.
    #[must_use]
    pub fn apart(&self) -> Self {
        Self { released: Vec::new(), redactor: Redactor::default(), preceding: String::new(), ..self.clone() }
    }

    /// What follows is a text of its own, which a client may store without those before it.
    pub fn begin_text(&mut self) {
        if let Some((setting, _)) = self.released.first() {
            self.released.push((setting.clone(), Gist::default()));
        }
    }

    /// The runs of `text`, the next of the answer, that are part of a quotation.
    fn find_quotations(&mut self, text: &str, following: &str) -> Vec<(Range<usize>, Node)> {
        let (start, all) = (self.preceding.len(), [&self.preceding, text, following].concat());
        let end = start + text.len();
        all[all.ceil_char_boundary(end.saturating_sub(PRECEDING_BYTES))..end].clone_into(&mut self.preceding);
        let within = |(run, document): (Range<usize>, Node)| {
            (run.start.saturating_sub(start)..run.end.saturating_sub(start), document)
        };
        self.quotes.find(&all).into_iter().map(within).collect()
    }

    /// What the principal may no longer be quoted.
    pub fn quotes(&self) -> &Quotes {
        &self.quotes
    }

    pub fn is_known(&self, id: &str) -> bool {
        self.known.contains(id)
    }

    /// Whether `text` quotes a document that the principal can no longer read.
    pub fn is_quoted_in(&self, text: &str) -> bool {
        !self.quotes.find(text).is_empty()
    }
}

impl Gateway {
    /// Says whether an answer may be shown, and removes what cites or quotes unreadable documents.
    pub async fn verify_answer(
        &self,
        session: &InSession,
        answer: Answer,
        question: Gist,
    ) -> Result<Audited<Verification>> {
        limit!(self, candidates).check("citations", answer.citations.len())?;
        let mut known: HashSet<DocId> = answer.citations.iter().cloned().collect();
        if answer.pieces.is_some() {
            let state = self.session_state(session).await?;
            known.extend(state.context.into_iter().chain(state.revoked));
        }
        let listener = Listener {
            key: self.digest_key(&session.caller.tenant).await?,
            session: session.id,
            principal: None,
            marks_history: false,
        };
        let unsaid = (Setting { question, ..Setting::default() }, Gist::default());
        self.release(
            session,
            &mut Release { known: known.into(), ..Release::new(listener, vec![unsaid]) },
            answer,
        )
        .await
    }

    /// Verifies the next of an answer, and records all that has gone out of it. Changes no context.
    pub async fn release(
        &self,
        session: &InSession,
        release: &mut Release,
        answer: Answer,
    ) -> Result<Audited<Verification>> {
        let bytes = answer.pieces.iter().flatten().map(String::len).sum();
        limit!(self, answer_bytes).check("answer", bytes)?;
        let answer = Arc::new(answer);
        let (most_citations, mut stripped) = (limit!(self, candidates), HashSet::default());
        loop {
            let (answer, mut after) = (Arc::clone(&answer), release.clone());
            let prepare = move || {
                Verify::prepare(&answer, &mut after, stripped, most_citations)
                    .map(|prepared| (prepared, after))
            };
            let ((step, text), after) = in_proportion(bytes, prepare).await??;
            match self.submit(&session.caller, step).await? {
                Checked::Done(verification) => {
                    let goes_out = verification.value().verdict != Verdict::Regenerate;
                    if goes_out {
                        *release = after;
                    }
                    return Ok(
                        verification.map(|rest| Verification { answer: text.filter(|_| goes_out), ..rest })
                    );
                }
                Checked::Again { unreadable, met } => {
                    stripped = unreadable;
                    if let Some(mut met) = met {
                        met.lost.extend(release.lost.iter());
                        release.quotes = self.quotes(&session.caller, &release.served_to, &met).await?.into();
                        release.lost = Arc::new(met.lost.into_iter().collect());
                    }
                }
            }
        }
    }
}

struct Verify {
    session: Uuid,
    key: DigestKey,
    since: Option<Seq>,
    cited: IndexSet<DocId>,
    /// The text that came in, and the text that goes out if that differs.
    digests: (Option<TextDigest>, Option<TextDigest>),
    derived: Vec<Digests>,
    session_marks: Vec<TextDigest>,
    /// What the text was prepared on: the cited documents that cannot be read, and those that cannot be quoted.
    assumed_stripped: HashSet<DocId>,
    assumed_lost: Arc<HashSet<Node>>,
    quoted: IndexSet<Node>,
}

enum Checked {
    /// The verification, without its text.
    Done(Audited<Verification>),
    Again {
        unreadable: HashSet<DocId>,
        met: Option<Met>,
    },
}

impl Verify {
    /// Also returns the text that goes out if the assumptions hold.
    fn prepare(
        answer: &Answer,
        release: &mut Release,
        stripped: HashSet<DocId>,
        most_citations: Limit,
    ) -> Result<(Self, Option<String>)> {
        let given = answer.pieces.as_ref().map(|pieces| pieces.concat());
        let runs = release.find_quotations(given.as_deref().unwrap_or_default(), &answer.following);
        let mut redaction =
            Redaction::new(&release.known, &release.quotes, &stripped, most_citations, &answer.citations);
        let pieces = answer.pieces.as_deref().unwrap_or_default();
        let text = redaction.apply(pieces, &runs, &mut release.redactor)?;
        let Redaction { cited, quoted, has_removed, .. } = redaction;

        let Release { listener, released, .. } = release;
        let mut derived: Vec<_> =
            answer.others.iter().map(|other| listener.digests(&Setting::default(), other)).collect();
        let mut session_marks = Vec::new();
        if let Some((setting, _)) = released.first() {
            session_marks
                .extend(answer.others.iter().filter_map(|other| listener.session_mark(setting, other)));
        }
        for (setting, said) in released.iter_mut().filter(|_| !text.trim().is_empty()) {
            said.push(&text);
            derived.push(listener.digests(setting, said));
            session_marks.extend(listener.session_mark(setting, said));
        }
        let (session, key) = (listener.session, listener.key.clone());
        let digest = |text: &String| key.digest(Digested::Text, [text.as_str()]);
        let step = Self {
            session,
            since: answer.since,
            cited,
            digests: (given.as_ref().map(digest), has_removed.then(|| digest(&text))),
            derived,
            session_marks,
            assumed_stripped: stripped,
            assumed_lost: Arc::clone(&release.lost),
            quoted,
            key,
        };
        Ok((step, given.map(|_| text)))
    }
}

impl Step for Verify {
    type Output = Checked;
    const GATE: Option<&str> = Some("gate3.verify");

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
        // Without `since`, the latest revalidation counts, and only a watcher can have evicted after that.
        let evicted_since = self.since.map_or(session.evicted_unasked, |since| session.last_eviction > since);
        let is_tainted = evicted_since || !context.iter().all(DecisionRecord::allows);
        let mut records: Vec<_> = context.into_iter().map(Record::ContextHold).collect();

        let held: HashSet<Node> = session.context.iter().chain(&session.revoked).copied().collect();
        let (mut stripped, mut ungrounded) = (Vec::new(), Vec::new());
        for id in &self.cited {
            let (mut decision, node) = decider.decide(id);
            match node {
                Some(node) => ungrounded.extend((!held.contains(&node)).then(|| id.clone())),
                None => stripped.push(id.clone()),
            }
            // `[doc: and then a sentence]` must not put the answer's words in the log.
            if id.as_str().contains(char::is_whitespace) && graph.find_doc(id.as_str()).is_none() {
                decision.doc_id = self.key.digest(Digested::Text, [id.as_str()]).as_doc_id();
            }
            records.push(Record::Cite(decision));
        }

        let (answer, redacted) = self.digests;
        if !is_tainted && answer.is_some() {
            let unreadable: HashSet<DocId> = stripped.iter().cloned().collect();
            let has_lost_more = session
                .revoked
                .iter()
                .any(|node| !self.assumed_lost.contains(node) && !decider.can_read(*node));
            if has_lost_more || unreadable != self.assumed_stripped {
                let met = has_lost_more.then(|| Met::of(session, |node| decider.can_read(node)));
                return Ok(Checked::Again { unreadable, met });
            }
            records.extend(self.quoted.iter().map(|&node| Record::Recall(decider.decide_node(node))));
        }

        let verdict = match (is_tainted, redacted.is_some() || !stripped.is_empty()) {
            (true, _) => Verdict::Regenerate,
            (false, true) => Verdict::Redacted,
            (false, false) => Verdict::Release,
        };
        let call = Call::VerifyAnswer {
            answer,
            redacted: redacted.filter(|_| !is_tainted),
            since: self.since,
            verdict,
        };
        let (draft, seen) = (batch.session_draft(self.session, call, records)?, session.context.clone());
        if !is_tainted {
            let digests = self.derived.iter().flat_map(Digests::to_record);
            digests.for_each(|digest| batch.derive(digest, self.session, &seen));
            self.session_marks.iter().for_each(|&mark| batch.mark_session(mark, self.session));
        }
        Ok(Checked::Done(batch.record(
            caller,
            draft,
            Verification { verdict, stripped, ungrounded, answer: None },
        )))
    }
}
