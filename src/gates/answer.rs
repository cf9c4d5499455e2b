//! Gate 3 on an answer, before it is shown.
//!
//! An answer's record must be committed with the decision to release it, and yet the text to record depends on that
//! decision. So the text is prepared beforehand on assumptions, and prepared again if they prove wrong.

use std::sync::Arc;

use foldhash::HashSet;
use indexmap::IndexSet;
use serde::Serialize;
use utoipa::ToSchema;

use super::MaybeLogged::{self, Logged, Unlogged};
use super::derivations::Recording;
use super::outbound::{check_telling, policy_if_private};
use super::{Decider, KnownDocuments, Ruling, Session, Snapshot};
use crate::access::{Audience, DocId, DocRevision, Node, Use};
use crate::audit::{Call, DecisionRecord, DigestKey, Digested, Record, Seq, TextDigest, Verdict};
use crate::policy::TenantPolicy;
use crate::types::error::{Error, Result};

/// What the gate needs to know of an answer. `Release::prepare` works it out from the text.
pub struct AnswerCheck {
    pub(super) key: DigestKey,
    /// The revalidation that came before the model call.
    pub(super) since: Option<Seq>,
    pub(super) cited: IndexSet<DocId>,
    /// The lost documents that it quotes.
    pub(super) quoted: IndexSet<Node>,
    /// The text that came in, if any did.
    pub(super) answer: Option<TextDigest>,
    /// The text that goes out, if that differs.
    pub(super) redacted: Option<TextDigest>,
    pub(super) derivations: Vec<Recording>,
    pub(super) session_marks: Vec<TextDigest>,
    /// The cited documents that are taken to be unreadable.
    pub(super) assumed_stripped: HashSet<DocId>,
    /// The documents whose quotations were looked for.
    pub(super) assumed_lost: Arc<HashSet<Node>>,
    /// The policy under which embeds were looked for, if they were.
    pub(super) assumed_policy: Option<Arc<TenantPolicy>>,
    pub(super) removed_embeds: usize,
    /// Who else is to be shown it.
    pub(super) audience: Audience,
    /// What the session's earlier answers rest on, as far as it has their text.
    pub(super) earlier_sources: Vec<DocRevision>,
}

/// What the text must be prepared on, since an assumption was wrong.
pub struct Correction {
    pub stripped: HashSet<DocId>,
    /// Set if the session has lost more than was assumed.
    pub documents: Option<KnownDocuments>,
    /// Set if embeds must be looked for under this policy, and were not.
    pub policy: Option<Arc<TenantPolicy>>,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct Verification {
    pub verdict: Verdict,
    /// Cited documents that the principal cannot read.
    pub stripped: Vec<DocId>,
    /// Cited documents that the principal can read, and that this session never retrieved.
    pub ungrounded: Vec<DocId>,
    /// Under `withhold`, the documents that someone in the audience may not read. It never says who.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(required = false)]
    pub blocking: Vec<DocId>,
    /// How many images, tags and links were removed, if any were.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub removed_embeds: Option<usize>,
    /// The text to show. Null under `regenerate` and `withhold`, and if none was given.
    #[schema(required)]
    pub answer: Option<String>,
}

pub struct CheckedAnswer {
    /// Without its text.
    pub verification: Verification,
    /// The readable documents that it cites.
    pub cited: Vec<(DocId, DocRevision)>,
}

/// Changes no context.
pub fn check_answer(
    at: Snapshot<'_>,
    session: &Session,
    check: &AnswerCheck,
) -> Result<MaybeLogged<Ruling<CheckedAnswer>, Correction>> {
    if check.since.is_some_and(|since| !(0..=at.last_seq).contains(&since)) {
        return Err(Error::invalid("since", "is not the `audit_seq` of an earlier call"));
    }
    let mut decider = Decider::new(at, session);
    let context: Vec<_> = session.held().map(|doc| decider.decide_held(doc)).collect();
    let evicted_since = session.has_evicted_since(check.since);
    let is_tainted = session.has_ended || evicted_since || !context.iter().all(DecisionRecord::allows);
    let mut records: Vec<_> = context.into_iter().map(Record::ContextHold).collect();

    let retrieved: HashSet<Node> = session.context.iter().chain(&session.revoked).copied().collect();
    let (mut stripped, mut ungrounded, mut cited) = (Vec::new(), Vec::new(), Vec::new());
    for id in &check.cited {
        let (mut decision, readable) = decider.decide(id, Use::Cite);
        cited.extend(readable.map(|node| (id.clone(), at.graph.latest(node))));
        match readable {
            Some(node) => ungrounded.extend((!retrieved.contains(&node)).then(|| id.clone())),
            None => stripped.push(id.clone()),
        }
        // `[doc: and then a sentence]` must not put the answer's words in the log.
        if id.as_str().contains(char::is_whitespace) && at.graph.find_doc(id.as_str()).is_none() {
            decision.doc_id = check.key.digest(Digested::Text, [id.as_str()]).as_doc_id();
        }
        records.push(Record::Cite(decision));
    }

    if !is_tainted && check.answer.is_some() {
        let stripped: HashSet<DocId> = stripped.iter().cloned().collect();
        let has_lost_more = session
            .revoked
            .iter()
            .any(|node| !check.assumed_lost.contains(node) && !decider.can_keep(session.holding(*node)));
        let policy =
            policy_if_private(at, session).filter(|policy| check.assumed_policy.as_ref() != Some(policy));
        if has_lost_more || policy.is_some() || stripped != check.assumed_stripped {
            let documents = has_lost_more.then(|| session.known_documents(|doc| decider.can_keep(doc)));
            return Ok(Unlogged(Correction { stripped, documents, policy }));
        }
        // Which revision it quotes is not known here, only that that one is lost.
        let quotes = check.quoted.iter().map(|&node| decider.decide_node(node, Use::KeepOwn(0)));
        records.extend(quotes.map(|quote| Record::Recall(DecisionRecord { found: at.is_upgraded, ..quote })));
    }

    let blocking = if is_tainted { Vec::new() } else { check_audience(at, session, check, &mut records)? };
    let verdict = match (is_tainted, blocking.is_empty(), check.redacted.is_some() || !stripped.is_empty()) {
        (true, ..) => Verdict::Regenerate,
        (false, false, _) => Verdict::Withhold,
        (false, true, true) => Verdict::Redacted,
        (false, true, false) => Verdict::Release,
    };
    let removed_embeds = Some(check.removed_embeds).filter(|&count| count > 0 && verdict.releases());
    records.extend(removed_embeds.map(|count| Record::EmbedRemove { count }));
    let redacted = check.redacted.filter(|_| verdict.releases());
    let call = Call::VerifyAnswer { answer: check.answer, redacted, since: check.since, verdict };
    let verification = Verification { verdict, stripped, ungrounded, blocking, removed_embeds, answer: None };
    let mut ruling = Ruling::new(call, records, CheckedAnswer { verification, cited });
    if verdict.releases() {
        ruling.effects.derivations.clone_from(&check.derivations);
        ruling.effects.session_marks.clone_from(&check.session_marks);
    }
    Ok(Logged(ruling))
}

/// The documents that keep the answer from the audience that the call names.
fn check_audience(
    at: Snapshot<'_>,
    session: &Session,
    check: &AnswerCheck,
    records: &mut Vec<Record>,
) -> Result<Vec<DocId>> {
    if check.audience.is_empty() {
        return Ok(Vec::new());
    }
    at.check_has_people(&check.audience)?;
    let documents: IndexSet<_> = session.held().chain(check.earlier_sources.iter().copied()).collect();
    let telling = check_telling(at, &check.audience, &Vec::from_iter(documents));
    records.extend(telling.records);
    let blocking: IndexSet<Node> = telling.blocking.iter().map(|doc| doc.node).collect();
    Ok(at.graph.doc_ids(&Vec::from_iter(blocking)))
}
