//! Reading a history: normalising it, finding the records of its turns and its parts, and letting its search hits in.

use std::sync::Arc;

use foldhash::{HashMap, HashSet};
use indexmap::IndexSet;
use serde_json::Value;
use uuid::Uuid;

use super::conversation::{Beside, Conversation};
use super::parts::{Parts, Unrecorded};
use super::{Histories, normalize, record_of, weight};
use crate::access::{DocId, DocRevision};
use crate::audit::TextDigest;
use crate::gates::derivations::{Addressee, Reach, Recording, TurnDigests};
use crate::gates::records::{Owner, TextRecords};
use crate::gates::results::HitLabel;
use crate::gates::retrieve::check_candidates;
use crate::gates::{Ruling, Session, Snapshot};
use crate::messages::json::{keep_strings, strings};
use crate::messages::{
    self, CleanInput, Escapes, Finding, FindingKind, History, MARK, Normalized, Origin, Provenance,
    RecordKind, Turn,
};
use crate::platform::blocking::in_proportion;
use crate::platform::memory_budget::{self, Purpose};
use crate::policy::{Hit, TenantPolicy};
use crate::sequencer::InSession;
use crate::sessions::fingerprints;
use crate::sessions::records::Person;
use crate::store::derived;
use crate::types::error::{Error, Result, limit};

const LONG_TEXT_BYTES: usize = 64 << 10;
/// Text that is all very short clauses takes this many times its length in anchors and fingerprints.
const WORK_A_BYTE: usize = 10;
/// About what the records of a text take in the database, for each of its bytes.
pub(super) const STORED_A_BYTE: usize = 4;

/// Who sends a history.
pub enum Sender {
    /// The session's own instructions apply.
    AgentLoop { policy: Arc<TenantPolicy> },
    /// Its messages may have marks.
    Client,
}

/// What passes from step to step, on whichever thread.
struct Reading {
    normalized: Normalized,
    parts: Parts,
    bytes: usize,
}

impl Histories {
    /// Also returns the marked messages that have no record yet.
    pub async fn read(
        &self,
        session: &InSession,
        mut history: History,
        mut beside: Beside,
        sender: Sender,
    ) -> Result<(Conversation, Vec<(i64, Vec<DocId>, String)>)> {
        limit!(self.settings, messages).check("messages", history.messages.len())?;
        let (person, is_loop) =
            (self.records.person(session).await?, matches!(sender, Sender::AgentLoop { .. }));
        if is_loop {
            let (_, instructions, _) = self.records.sessions.terms(session).await?;
            (history.trust_system, beside.instructions) =
                (instructions.trust_system, instructions.system_prompt);
        }
        let addressee = Addressee {
            key: person.key.clone(),
            session: session.id(),
            principal: person.principal.clone(),
            shared_by: person.shared_by(),
            marks_history: session.marks_history,
        };

        let (format, internal) = (history.format, history.internal);
        let bytes = history
            .messages
            .iter()
            .chain(&history.system)
            .chain(beside.material.values())
            .map(weight)
            .sum::<usize>()
            + beside.instructions.as_ref().map_or(0, String::len);
        let (rules, reader, recognizer) =
            (Arc::clone(&self.normalizer), addressee.clone(), person.recognizer);
        let read = move || {
            let mut normalized = normalize(&rules, history)?;
            beside.system = normalized.model_system.take();
            normalized.model_messages.insert(0, beside.into_message());
            let (turns, setting) = Turn::read_all(&mut normalized.messages, format);
            let first = normalized.model_messages.len() - turns.len();
            let mut parts =
                Parts::new(format, recognizer, std::iter::repeat_n(Turn::default(), first).chain(turns));
            for (message, parts) in normalized.messages.iter_mut().zip(&mut parts.messages[first..]) {
                if is_loop {
                    // It needs the client's copy only to undo escapes, and must not keep a picture twice.
                    keep_strings(message, &|text| {
                        text.len() < LONG_TEXT_BYTES || Escapes::depend_on(&rules.neutralizer, text)
                    });
                } else {
                    let marks = message.get(MARK).into_iter().flat_map(strings);
                    parts.marks = marks.filter_map(|id| id.parse().ok()).collect();
                    parts.marks.reverse();
                }
            }
            let digests: Vec<_> =
                parts.messages.iter().map(|parts| TurnDigests::of(&parts.turn, &reader)).collect();
            Ok::<_, Error>((Reading { normalized, parts, bytes }, setting, digests))
        };
        let (mut reading, setting, digests) = in_proportion(bytes, read).await??;

        let (records, origins) = self.whole_turns(session, &person, &digests).await?;
        for (parts, records) in reading.parts.messages.iter_mut().zip(&records) {
            parts.is_recorded = !records.is_empty() && !records.contains(&None);
        }
        let policy = self.rules_for_results(session, sender, &mut reading, format).await?;
        let words = reading
            .normalized
            .model_messages
            .iter()
            .flat_map(strings)
            .filter(|text| !messages::is_encoded(text));
        memory_budget::hold_at_least(Purpose::Work, WORK_A_BYTE * words.map(str::len).sum::<usize>()).await?;
        let (reading, anchors) = reading
            .step(move |parts, shown| {
                policy.inspect(|policy| parts.apply_rules(shown, policy));
                parts.anchors(shown)
            })
            .await?;
        let (mut matcher, _) =
            self.records.find(session, &person, (&anchors, &reading.parts.unique_hits), false).await?;
        let (mut reading, ((clean, Unrecorded { hits, expired_hits, marked }), mut provenance)) =
            reading.step(move |parts, shown| (parts.find(shown, &mut matcher), matcher.provenance)).await?;
        memory_budget::release(Purpose::Records);

        let (clean, mut makers, mut whole) = (Arc::new(clean), Vec::new(), HashMap::default());
        for (digest, origin, sessions) in origins {
            provenance.has_unknown_sources |= origin.documents.is_none();
            let part = *whole.entry(digest).or_insert(provenance.add(origin));
            makers.push((part, sessions));
        }
        for (parts, records) in reading.parts.messages.iter_mut().zip(records) {
            parts.whole.extend(records.into_iter().map(|record| whole.get(&record?.digest).copied()));
        }
        if !hits.is_empty() {
            let admitted = self
                .admit(session, &person, (hits, expired_hits), Arc::clone(&clean), &mut provenance)
                .await?;
            reading.parts.hits.extend(admitted);
        }
        let Reading { normalized, parts, .. } = reading.without_refused_hits().await?;

        let record = record_of(&normalized, format, internal);
        let (parts, provenance) = (Arc::new(parts), Arc::new(provenance));
        Ok((
            Conversation { person, addressee, setting, normalized, parts, provenance, makers, clean, record },
            marked,
        ))
    }

    /// The records of each turn, and for each of those its origin and the sessions that released it.
    async fn whole_turns(
        &self,
        session: &InSession,
        person: &Person,
        digests: &[TurnDigests],
    ) -> Result<(Vec<Vec<Option<Recording>>>, Vec<(TextDigest, Origin, Vec<Uuid>)>)> {
        let wanted: HashSet<TextDigest> = digests.iter().flat_map(TurnDigests::to_look_for).collect();
        let mut found = HashMap::default();
        if !wanted.is_empty() {
            let (mut connection, wanted) = (self.store.connection().await?, Vec::from_iter(wanted));
            found = derived::derivations(&mut connection, session.tenant(), &wanted).await?;
        }
        let records: Vec<_> = digests.iter().map(|turn| turn.records(&found)).collect();
        let used = records
            .iter()
            .flatten()
            .flatten()
            .filter_map(|record| Some((*record, found.remove(&record.digest)?)));
        let used: Vec<_> = used.collect();

        let unsure = used
            .iter()
            .filter(|(record, row)| matches!(record.reach, Reach::Tenant(_)) && row.is_from_first_release);
        let unsure = unsure.flat_map(|(_, row)| row.sessions.iter().copied()).collect();
        let own = self.fingerprints.own_sessions(session, &person.principal, unsure).await?;
        let origins = used.into_iter().map(|(Recording { digest, reach }, row)| {
            let was_told =
                row.is_from_first_release && row.sessions.iter().any(|session| own.contains(session));
            let is_own = was_told || !matches!(reach, Reach::Tenant(_));
            (digest, Origin { documents: row.documents, is_own }, row.sessions)
        });
        Ok((records, origins.collect()))
    }

    /// The tenant's policy, if it can have a rule for some result in the history.
    async fn rules_for_results(
        &self,
        session: &InSession,
        sender: Sender,
        reading: &mut Reading,
        format: messages::Format,
    ) -> Result<Option<Arc<TenantPolicy>>> {
        let policy = match sender {
            Sender::AgentLoop { policy } => policy,
            Sender::Client => {
                let mut has_results = false;
                for message in &mut reading.normalized.model_messages {
                    messages::for_each_result(message, format, |_, _| has_results = true);
                }
                if !has_results {
                    return Ok(None);
                }
                self.sequencer.inspect_tenant(session.caller(), |at| Ok(Arc::clone(at.policy))).await?
            }
        };
        Ok(policy.has_sources_rules().then_some(policy))
    }

    /// Gate 2, on the hits that come for the first time. Returns the label and the part of each that passes.
    ///
    /// A denied hit is recorded too, since the app has it, and its summariser may paste it elsewhere.
    async fn admit(
        &self,
        session: &InSession,
        person: &Person,
        (hits, expired): (Vec<(HitLabel, Hit)>, HashSet<i64>),
        clean: Arc<CleanInput>,
        provenance: &mut Provenance,
    ) -> Result<Vec<(i64, usize)>> {
        let ids: IndexSet<DocId> = hits.iter().map(|(_, hit)| hit.doc_id.clone()).collect();
        limit!(self.settings, candidates).check("messages", ids.len())?;
        let (bytes, capacity) =
            (hits.iter().map(|(_, hit)| 64 + hit.text.len()).sum(), limit!(self.settings, context_documents));
        let gate = move |at: Snapshot<'_>, session: &Session| {
            Ok(Ruling {
                stored_bytes: STORED_A_BYTE * bytes,
                ..check_candidates(at, session, &ids, None, capacity)
            })
        };
        let passed = self.sequencer.decide(session, "gate2.retrieve", gate).await?;
        let seq = passed.seq();
        let readable: HashMap<_, _> =
            passed.into_value()?.into_iter().map(|(document, id)| (id, document)).collect();

        let document = move |label: &i64, id: &DocId| {
            readable.get(id).map(|&latest| {
                if expired.contains(label) { DocRevision { revision: 0, ..latest } } else { latest }
            })
        };
        let origin = |label, id| Some(Origin { documents: Some(vec![document(label, id)?]), is_own: true });
        let admitted = hits
            .iter()
            .filter_map(|(label, hit)| {
                Some((label.label, provenance.add(origin(&label.label, &hit.doc_id)?)))
            })
            .collect();
        let reader = person.clone();
        let record = move || {
            let (mut records, mut passages) = (Vec::new(), Vec::new());
            let mut for_anyone = Vec::new();
            for (HitLabel { label, is_unique }, Hit { doc_id, text }) in &hits {
                let document = document(label, doc_id);
                let document = document.as_ref();
                let documents = document.map(std::slice::from_ref);
                let kind = if document.is_some() { RecordKind::Passage } else { RecordKind::Marked };
                records.push(reader.labelled(documents, *label));
                for_anyone
                    .extend((*is_unique && document.is_some()).then(|| reader.labelled(documents, *label)));
                records.extend(reader.passage(kind, documents, text, &clean));
                records.extend(document.map(|&document| reader.citation(doc_id, document)));
                passages.extend(
                    document.and_then(|document| fingerprints::passage(&reader.key, document.node, text)),
                );
            }
            let for_anyone =
                TextRecords { owners: vec![Owner::ANYONE], records: for_anyone, ..TextRecords::default() };
            vec![reader.own(records, passages), for_anyone]
        };
        self.records.keep(session, seq, in_proportion(bytes, record).await?).await?;
        Ok(admitted)
    }
}

impl Reading {
    async fn step<T: Send + 'static>(
        mut self,
        work: impl FnOnce(&mut Parts, &mut [Value]) -> T + Send + 'static,
    ) -> Result<(Self, T)> {
        in_proportion(self.bytes, move || {
            let done = work(&mut self.parts, &mut self.normalized.model_messages);
            (self, done)
        })
        .await
    }

    async fn without_refused_hits(self) -> Result<Self> {
        let (mut reading, filtered) = self.step(Parts::refuse_hits).await?;
        let (first, findings) =
            (filtered.len() - reading.normalized.messages.len(), &mut reading.normalized.findings);
        for (index, filtered) in filtered.into_iter().skip(first).enumerate() {
            let misfit = Some("the result does not fit its tool's `sources` rule");
            let kinds = [
                (FindingKind::RevokedText, filtered.hits, None),
                (FindingKind::Unprocessable, filtered.whole_results, misfit),
            ];
            let found = kinds.into_iter().filter(|&(_, count, _)| count > 0);
            findings.extend(found.map(|(kind, count, reason)| Finding {
                index: Some(index),
                kind,
                count,
                reason,
            }));
        }
        Ok(reading)
    }
}
