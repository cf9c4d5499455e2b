//! Making a history fit to send: normalising it, and taking out what rests on unreadable documents.

mod conversation;
mod parts;
mod reading;

use std::collections::BTreeMap;
use std::sync::Arc;

use indexmap::IndexSet;
use serde_json::Value;

pub use conversation::{Beside, Conversation, Prepared};
use parts::Losses;
pub(super) use parts::for_each_possible_citation;
use reading::STORED_A_BYTE;
pub use reading::Sender;

use super::fingerprints::Fingerprints;
use super::records::Records;
use crate::access::{DocId, DocRevision};
use crate::audit::{Call, Record};
use crate::auth::SessionCaller;
use crate::gates::history::{CheckedHistory, HistoryCheck, check_history};
use crate::gates::{KnownIds, Release, Ruling, Session, Snapshot};
use crate::messages::{Format, History, Normalized, Normalizer, RecordKind, Refusal, drop_thinking};
use crate::platform::blocking::{in_proportion, off_thread};
use crate::platform::settings::Settings;
use crate::sequencer::{Audited, InSession, Sequencer};
use crate::store::Store;
use crate::types::error::{Error, Result, limit};

pub struct Histories {
    pub(super) sequencer: Sequencer,
    pub(super) store: Store,
    pub(super) records: Records,
    pub(super) fingerprints: Fingerprints,
    pub(super) normalizer: Arc<Normalizer>,
    pub(super) settings: Arc<Settings>,
}

impl Histories {
    /// `instructions` are the backend's own prompt, which is trusted as it is, but for revoked text.
    pub async fn normalize(
        &self,
        caller: SessionCaller,
        session_id: Option<&str>,
        format: Format,
        (system, instructions): (Option<Value>, Option<String>),
        messages: Vec<Value>,
    ) -> Result<Audited<Normalized>> {
        if system.is_some() && format != Format::Anthropic {
            return Err(Error::invalid("system", "applies only to the format `anthropic`"));
        }
        let internal = caller.is_internal();
        let history = History { format, system, messages, internal, trust_system: false };
        let (caller, named) = caller.asker(session_id)?;
        if let Some(id) = named {
            let beside = Beside { instructions, ..Beside::default() };
            return Box::pin(self.normalize_in(&InSession::new(caller.clone(), id), history, beside)).await;
        }
        limit!(self.settings, messages).check("messages", history.messages.len())?;
        let rules = Arc::clone(&self.normalizer);
        let normalized = off_thread(move || normalize(&rules, history)).await??;
        let record = record_of(&normalized, format, internal);
        let ruling =
            move |_: Snapshot<'_>| Ok(Ruling::new(Call::NormalizeMessages, vec![record.clone()], ()));
        let recorded = self.sequencer.record(caller, ruling).await?;
        Ok(recorded.map(|()| Normalized { model_instructions: instructions, ..normalized }))
    }

    async fn normalize_in(
        &self,
        session: &InSession,
        history: History,
        beside: Beside,
    ) -> Result<Audited<Normalized>> {
        let format = history.format;
        let (mut conversation, marked) = self.read(session, history, beside, Sender::Client).await?;
        let (shown, bytes) = (
            std::mem::take(&mut conversation.normalized.model_messages),
            marked.iter().map(|(.., text)| text.len()).sum(),
        );
        let check = (Call::NormalizeMessages, STORED_A_BYTE * bytes);
        let recalled = self.recall(session, &conversation, shown, check, &mut conversation.release()).await?;

        let (person, clean, held) =
            (conversation.person.clone(), Arc::clone(&conversation.clean), &recalled.value().held);
        let with_documents = |(label, ids, text): (i64, Vec<DocId>, String)| {
            Some((
                label,
                ids.iter().map(|id| held.get(id).copied()).collect::<Option<Vec<DocRevision>>>()?,
                text,
            ))
        };
        let marked: Vec<_> = marked.into_iter().filter_map(with_documents).collect();
        let record = move || {
            let records = marked.iter().flat_map(|(label, documents, text)| {
                let passage = person.passage(RecordKind::Marked, Some(documents), text, &clean);
                passage.into_iter().chain([person.labelled(Some(documents), *label)])
            });
            person.own(records.collect(), Vec::new())
        };
        self.records.keep(session, recalled.seq(), vec![in_proportion(bytes, record).await?]).await?;
        self.records.set_clean_input(session, &conversation.clean).await?;

        Ok(recalled.map(|Prepared { beside, mut messages, withdrawn, unreadable, .. }| {
            // Thinking that no record covers may have had the lost text in view.
            for message in messages.iter_mut().filter(|_| !withdrawn.is_empty()) {
                drop_thinking(message, format);
            }
            let Normalized { messages: stored, mut findings, .. } = conversation.normalized;
            findings.extend(withdrawn);
            findings.sort_by_key(|finding| finding.index);
            Normalized {
                messages: stored,
                model_messages: messages,
                model_system: beside.system,
                model_instructions: beside.instructions,
                findings,
                unreadable_sources: unreadable,
            }
        }))
    }

    /// Gate 3, before a model call: revalidates, and leaves in `release` what the answer is to be checked against.
    pub async fn prepare(
        &self,
        session: &InSession,
        conversation: &Conversation,
        release: &mut Release,
    ) -> Result<Audited<Prepared>> {
        let shown = conversation.normalized.model_messages.clone();
        self.recall(session, conversation, shown, (Call::PreparePrompt, 0), release).await
    }

    async fn recall(
        &self,
        session: &InSession,
        conversation: &Conversation,
        mut shown: Vec<Value>,
        (call, stored_bytes): (Call, usize),
        release: &mut Release,
    ) -> Result<Audited<Prepared>> {
        let named: IndexSet<_> =
            conversation.parts.messages.iter().flat_map(|parts| parts.marks.iter().cloned()).collect();
        limit!(self.settings, candidates).check("messages", named.len())?;
        let check = HistoryCheck {
            call,
            provenance: Arc::clone(&conversation.provenance),
            named: Vec::from_iter(named),
            named_long_ago: conversation
                .parts
                .messages
                .iter()
                .filter(|parts| parts.has_expired_marks)
                .flat_map(|parts| parts.marks.clone())
                .collect(),
            record: conversation.record.clone(),
            capacity: limit!(self.settings, context_documents),
        };
        let gate = move |at: Snapshot<'_>, session: &Session| {
            Ok(Ruling { stored_bytes, ..check_history(at, session, &check)? })
        };
        let recalled = self.sequencer.decide(session, "gate3.recall", gate).await?;
        let checked @ CheckedHistory { is_lost, documents, lost_ids, revalidation, policy, .. } =
            recalled.value();
        revalidation.check_goes_on()?;
        let all = revalidation.context.iter().chain(&revalidation.revoked).cloned().collect();
        release.policy = policy.clone().or(release.policy.take());
        release.known = Arc::new(KnownIds { all, lost: lost_ids.clone() });

        // The session that made a turn knows the text of what the turn rests on.
        let withheld = conversation.makers.iter().filter(|&&(part, _)| is_lost[part]);
        let makers = withheld.flat_map(|(_, sessions)| sessions.iter().copied()).collect();
        release.served_to =
            self.fingerprints.own_sessions(session, &conversation.person.principal, makers).await?.into();
        release.quotes =
            self.fingerprints.quotes(session.tenant(), &release.served_to, documents).await?.into();
        release.lost = Arc::new(documents.lost.iter().copied().collect());

        let mut withdrawn = Vec::new();
        if let Some(losses) = Losses::of(checked) {
            let (parts, quotes) = (Arc::clone(&conversation.parts), Arc::clone(&release.quotes));
            (withdrawn, shown) =
                off_thread(move || (parts.withdraw(&mut shown, &losses, &quotes), shown)).await?;
        }
        for finding in &mut withdrawn {
            finding.index = finding.index.and_then(|index| index.checked_sub(conversation.first_message()));
        }
        let beside = Beside::from_message(shown.remove(0));
        Ok(recalled.map(|CheckedHistory { held, unreadable, revalidation, .. }| Prepared {
            beside,
            messages: shown,
            withdrawn,
            held,
            unreadable,
            revalidation,
        }))
    }
}

fn normalize(rules: &Normalizer, history: History) -> Result<Normalized> {
    rules.normalize(history).map_err(|Refusal { index, problem }| {
        Error::invalid(index.map_or("system".to_owned(), |index| format!("messages[{index}]")), problem)
    })
}

fn record_of(normalized: &Normalized, format: Format, internal: bool) -> Record {
    let mut findings = BTreeMap::new();
    for finding in &normalized.findings {
        *findings.entry(finding.kind).or_default() += finding.count;
    }
    Record::Normalize { findings, format, internal, messages: normalized.messages.len() }
}

/// About how many bytes of text `value` is as much work as.
pub(super) fn weight(value: &Value) -> usize {
    32 + match value {
        Value::String(text) => text.len(),
        Value::Array(items) => items.iter().map(weight).sum(),
        Value::Object(fields) => fields.iter().map(|(key, value)| key.len() + weight(value)).sum(),
        _ => 0,
    }
}
