//! Releasing an answer: preparing its text until Gate 3 agrees with what that assumed.

use std::sync::Arc;

use foldhash::{HashMap, HashSet};

use super::fingerprints::Fingerprints;
use super::history::for_each_possible_citation;
use super::records::{Person, Records};
use crate::access::DocId;
use crate::gates::MaybeLogged::{Logged, Unlogged};
use crate::gates::answer::{CheckedAnswer, Verification, check_answer};
use crate::gates::derivations::Addressee;
use crate::gates::history::lost_parts;
use crate::gates::outbound::policy_if_private;
use crate::gates::records::{NewRecord, Sources, TextRecords};
use crate::gates::{
    Answer, Decider, KnownDocuments, KnownIds, PreparedAnswer, Recorder, Release, Ruling, Session, Snapshot,
};
use crate::messages::{CleanInput, Gist, Piece, RecordKind, Setting};
use crate::platform::blocking::in_proportion;
use crate::platform::memory_budget::{self, Purpose};
use crate::platform::settings::Settings;
use crate::sequencer::{Audited, InSession, Otherwise, ReliesOn, Sequencer};
use crate::types::error::{Result, limit};

/// Text that is all brackets, code spans or JSON values takes this many times its length while it is checked.
const WORK_A_BYTE: usize = 80;

pub struct Answers {
    pub(super) sequencer: Sequencer,
    pub(super) records: Records,
    pub(super) fingerprints: Fingerprints,
    pub(super) settings: Arc<Settings>,
}

impl Answers {
    /// Says whether an answer may be shown, and removes what cites or quotes unreadable documents. `question` is the user's
    /// words before it.
    pub async fn verify(
        &self,
        session: &InSession,
        answer: Answer,
        question: Option<String>,
    ) -> Result<Audited<Verification>> {
        limit!(self.settings, candidates).check("citations", answer.citations.len())?;
        limit!(self.settings, audience).check("audience", answer.audience.len())?;
        self.make_room(answer.pieces.iter().flatten().map(String::len).sum()).await?;
        let verify =
            |session| self.verify_once(session, answer.clone(), question.clone().unwrap_or_default());
        self.sequencer.with_peeks(session, ReliesOn::Context, verify).await
    }

    async fn verify_once(
        &self,
        session: InSession,
        mut answer: Answer,
        question: String,
    ) -> Result<Audited<Verification>> {
        let (session, person) = (&session, self.records.person(&session).await?);
        let recorder =
            Recorder { recognizer: person.recognizer, kind: RecordKind::Reported, clean: Arc::default() };
        let addressee = Addressee {
            key: person.key.clone(),
            session: session.id(),
            principal: person.principal.clone(),
            shared_by: person.shared_by(),
            marks_history: false,
        };
        let unsaid = (Setting { question: Gist::of(&question), ..Setting::default() }, Gist::default());
        let (mut release, mut known) = (Release::new(addressee, recorder, vec![unsaid]), KnownIds::default());
        if let Some(pieces) = &answer.pieces {
            let clean;
            (known, clean) =
                self.recognize(session, &person, pieces.concat(), (&mut answer, &mut release)).await?;
            release.recorder.kind = if clean.is_some() { RecordKind::Answer } else { RecordKind::Reported };
            let bytes = question.len() + person.system_prompt.as_ref().map_or(0, String::len);
            let with_question = move || person.with_own_words(&clean.unwrap_or_default(), &question);
            release.recorder.clean = in_proportion(bytes, with_question).await?.into();
        }
        known.all.extend(answer.citations.iter().cloned());
        release.known = known.into();
        self.release(session, &mut release, answer).await
    }

    /// Finds what an answer has of the passages that this person was served in any session: where it quotes lost ones, and
    /// their URLs. Returns the ids that it may cite, and the session's clean input.
    ///
    /// Earlier answers count only towards an audience, since a model may say the same again from what it can still read.
    async fn recognize(
        &self,
        session: &InSession,
        person: &Person,
        text: String,
        (answer, release): (&mut Answer, &mut Release),
    ) -> Result<(KnownIds, Option<CleanInput>)> {
        let (recognizer, bytes, is_shared) = (person.recognizer, text.len(), !answer.audience.is_empty());
        let look_up = move || {
            let (urls, mut may_cite) = (recognizer.urls(&text).collect::<HashSet<_>>(), HashMap::default());
            let mut anchors = urls.iter().copied().collect::<Vec<_>>();
            recognizer.look_up(&text, &mut anchors);
            for_each_possible_citation(&text, |id| {
                may_cite.extend(id.parse::<DocId>().ok().map(|parsed| (recognizer.citation(id), parsed)));
            });
            anchors.extend(may_cite.keys());
            (text, anchors, may_cite, urls)
        };
        let (text, anchors, may_cite, mut urls) = in_proportion(bytes, look_up).await?;
        let (mut matcher, clean) = self.records.find(session, person, (&anchors, &[]), true).await?;
        let find = move || {
            let earlier = if is_shared { matcher.sources_in_session(&text) } else { Vec::new() };
            matcher.keep_only_passages();
            urls.retain(|&url| matcher.has(url));
            let cited: Vec<_> =
                may_cite.into_iter().filter_map(|(label, id)| Some((matcher.labelled(label)?, id))).collect();
            (matcher.find(&text, false, &mut Vec::new()), cited, matcher.provenance, earlier, urls)
        };
        let (quoted, cited, provenance, earlier, urls) = in_proportion(bytes, find).await?;

        let look = move |at: Snapshot<'_>, session: &Session| {
            let mut decider = Decider::new(at, session);
            let KnownDocuments { held, lost } = session.known_documents(|doc| decider.can_keep(doc));
            let ids = [held, lost].map(|nodes| at.graph.doc_ids(&nodes));
            (ids, lost_parts(at, session, &provenance), policy_if_private(at, session))
        };
        let ([held, lost], causes, policy) = self.sequencer.inspect(session, look).await?;
        (release.policy, release.known_urls, answer.earlier_sources) = (policy, urls.into(), earlier);
        answer.quotations =
            quoted.into_iter().filter_map(|found| Some((found.range, causes[found.part]?))).collect();
        let lost_elsewhere = cited.into_iter().filter(|&(part, _)| causes[part].is_some()).map(|(_, id)| id);
        let known = KnownIds {
            all: held.into_iter().collect(),
            lost: lost.into_iter().chain(lost_elsewhere).collect(),
        };
        Ok((known, clean))
    }

    async fn make_room(&self, bytes: usize) -> Result<()> {
        limit!(self.settings, answer_bytes).check("answer", bytes)?;
        memory_budget::hold_at_least(Purpose::Work, bytes * WORK_A_BYTE).await
    }

    /// Verifies the next of an answer, and records all that has gone out of it. Changes no context.
    pub async fn release(
        &self,
        session: &InSession,
        release: &mut Release,
        answer: Answer,
    ) -> Result<Audited<Verification>> {
        let bytes = answer.pieces.iter().flatten().map(String::len).sum();
        self.make_room(bytes).await?;
        let bytes = bytes + answer.other_texts.iter().map(String::len).sum::<usize>();
        let answer = Arc::new(answer);
        let most_citations = limit!(self.settings, candidates);
        let (mut stripped, person) = (HashSet::default(), Arc::new(self.records.person(session).await?));
        loop {
            let (answer, mut after) = (Arc::clone(&answer), release.clone());
            let prepare =
                move || after.prepare(&answer, stripped, most_citations).map(|prepared| (prepared, after));
            let (PreparedAnswer { check, text, pieces }, after) = in_proportion(bytes, prepare).await??;
            let stored_bytes = pieces.iter().map(Piece::stored_bytes).sum();
            let (person, kind) = (Arc::clone(&person), after.recorder.kind);
            let gate = move |at: Snapshot<'_>, session: &Session| {
                let checked = check_answer(at, session, &check)?;
                Ok(checked.map(|ruling| {
                    recorded(Ruling { stored_bytes, ..ruling }, session, (&person, kind, &pieces))
                }))
            };
            match self.sequencer.try_decide(session, Some("gate3.verify"), Otherwise::Hints, gate).await? {
                Logged(refused) if !refused.value().0.verdict.releases() => {
                    return Ok(refused.map(|(verification, _)| verification));
                }
                Logged(released) => {
                    let mut unstored = Vec::new();
                    let released = released.map(|(verification, records)| {
                        unstored.push(records);
                        Verification { answer: text, ..verification }
                    });
                    self.records.keep(session, released.seq(), unstored).await?;
                    *release = after;
                    return Ok(released);
                }
                Unlogged(correction) => {
                    stripped = correction.stripped;
                    release.policy = correction.policy.or(release.policy.take());
                    if let Some(mut known) = correction.documents {
                        known.lost.extend(release.lost.iter());
                        release.quotes = self
                            .fingerprints
                            .quotes(session.tenant(), &release.served_to, &known)
                            .await?
                            .into();
                        release.lost = Arc::new(known.lost.into_iter().collect());
                    }
                }
            }
        }
    }
}

/// If the answer is released, its records go with the entry. Those that are too many for that are returned.
fn recorded(
    mut ruling: Ruling<CheckedAnswer>,
    session: &Session,
    (person, kind, pieces): (&Person, RecordKind, &[Piece]),
) -> Ruling<(Verification, TextRecords)> {
    let mut unstored = TextRecords::default();
    if ruling.value.verification.verdict.releases() {
        let record = |piece: &Piece| NewRecord {
            id: rand::random(),
            kind,
            sources: Sources::Context,
            piece: piece.clone(),
        };
        let citations = ruling.value.cited.iter().map(|(id, document)| person.citation(id, *document));
        let records = person.own(pieces.iter().map(record).chain(citations).collect(), Vec::new());
        (ruling.effects.records, unstored) =
            TextRecords { context: session.held().collect(), ..records }.split();
    }
    ruling.map(|checked| (checked.verification, unstored))
}
