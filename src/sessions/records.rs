//! Keeping and finding one person's records of what they were served or told.

use super::lifecycle::Sessions;
use crate::access::{DocId, DocRevision, Principal};
use crate::audit::{DigestKey, Digested, Seq};
use crate::gates::records::{NewRecord, Owner, Owners, Passage, TextRecords};
use crate::messages::{CleanInput, Density, Matcher, Piece, Recognizer, RecordKind};
use crate::platform::blocking::in_proportion;
use crate::platform::memory_budget::{self, Purpose};
use crate::sequencer::{InSession, Sequencer};
use crate::store::records::{self, Found, RecordRows};
use crate::store::{Connection, SlowQueries};
use crate::types::error::Result;

/// A fingerprint takes this many times its own size, as a row and then in a sorted list.
const FINGERPRINT_COPIES: usize = 5;
const URLS_A_PIECE: usize = 256;

#[derive(Clone)]
pub(super) struct Records {
    pub sequencer: Sequencer,
    pub slow_queries: SlowQueries,
    pub sessions: Sessions,
}

/// A session's principal, as their records know them.
#[derive(Clone)]
pub(super) struct Person {
    pub principal: Principal,
    pub key: DigestKey,
    pub recognizer: Recognizer,
    /// The backend's own prompt.
    pub system_prompt: Option<String>,
    owner: Owner,
    others: Owners,
}

impl Records {
    pub async fn person(&self, session: &InSession) -> Result<Person> {
        let (principal, instructions, others) = self.sessions.terms(session).await?;
        let key = self.sequencer.digest_key(session.tenant()).await?;
        let secret = key.digest(Digested::FingerprintKey, ["records"]).bytes();
        let recognizer = Recognizer::new(std::array::from_fn(|at| secret[at]));
        let (owner, system_prompt) = (Owner::of(&key, &principal), instructions.system_prompt);
        Ok(Person { principal, key, recognizer, system_prompt, owner, others })
    }

    /// The person's records that these anchors lead to, and anyone's of these `hits`. If it is wanted, it also gives the clean
    /// input of the session's last history, unless trigate has seen none.
    pub async fn find(
        &self,
        session: &InSession,
        person: &Person,
        (anchors, hits): (&[i64], &[i64]),
        wants_clean_input: bool,
    ) -> Result<(Matcher, Option<CleanInput>)> {
        let (tenant, recognizer) = (session.tenant(), person.recognizer);
        let owners = person.writes_to().chain(person.others.aliases.iter().copied());
        let own = owners.flat_map(|owner| anchors.iter().map(move |&anchor| (owner, anchor)));
        let anchors = &own.chain(hits.iter().map(|&label| (Owner::ANYONE, label))).collect::<Vec<_>>();
        if anchors.is_empty() && !wants_clean_input {
            return Ok((Matcher::new(recognizer, Vec::new()), None));
        }
        let read = |most| {
            self.slow_queries.run(tenant, async move |connection: &mut Connection| {
                records::find(connection, (tenant, session.id()), anchors, wants_clean_input, most).await
            })
        };
        let Found { records, expired, clean_input } =
            memory_budget::read_counted(Purpose::Records, FINGERPRINT_COPIES, read).await?;
        let work = records.iter().map(|record| record.fingerprints.len()).sum();
        in_proportion(work, move || (Matcher::new(recognizer, records).with_expired(expired), clean_input))
            .await
    }

    /// For records that did not go with their entry, which is at `seq`. It must succeed before the text is handed over.
    pub async fn keep(&self, session: &InSession, seq: Seq, all: Vec<TextRecords>) -> Result<()> {
        if all.iter().all(TextRecords::is_empty) {
            return Ok(());
        }
        let (tenant, mut rows) = (session.tenant(), RecordRows::default());
        for records in all {
            rows.add_texts(session.id(), records);
        }
        let insert =
            async |connection: &mut Connection| records::insert(connection, tenant, seq, &rows).await;
        self.slow_queries.finish(tenant, insert).await
    }

    pub async fn set_clean_input(&self, session: &InSession, clean: &CleanInput) -> Result<()> {
        let tenant = session.tenant();
        let write = async |connection: &mut Connection| {
            records::set_clean_input(connection, tenant, session.id(), clean).await
        };
        self.slow_queries.finish(tenant, write).await
    }
}

impl Person {
    /// Stands for all who share the conversation, if this person is one of several.
    pub fn shared_by(&self) -> Option<i64> {
        self.others.shared.map(|Owner(all)| all)
    }

    /// `clean`, with what the backend and the user have said apart from any history.
    pub fn with_own_words(&self, clean: &CleanInput, words: &str) -> CleanInput {
        self.recognizer
            .with_clean_text(clean, &[self.system_prompt.as_deref().unwrap_or_default(), words].join("\n"))
    }

    pub fn own(&self, records: Vec<NewRecord>, passages: Vec<Passage>) -> TextRecords {
        TextRecords { owners: self.writes_to().collect(), records, passages, context: Vec::new() }
    }

    fn writes_to(&self) -> impl Iterator<Item = Owner> {
        std::iter::once(self.owner).chain(self.others.shared)
    }

    /// The records of some documents' text. Serving it again makes none that is new.
    pub fn passage(
        &self,
        kind: RecordKind,
        documents: Option<&[DocRevision]>,
        text: &str,
        clean: &CleanInput,
    ) -> Vec<NewRecord> {
        let id = self.id(documents, self.recognizer.label(&[kind.into(), text]));
        let mut pieces =
            self.recognizer.record(text, 0, clean, Density::Sparse, documents.map_or(0, <[_]>::len));
        // An answer may show a picture that a passage had.
        let urls: Vec<_> = self.recognizer.urls(text).filter(|_| documents.is_some()).collect();
        pieces.extend(
            urls.chunks(URLS_A_PIECE).map(|urls| Piece { fingerprints: urls.into(), anchors: urls.into() }),
        );
        let record =
            |(piece, at)| NewRecord { id: id.wrapping_add(at), kind, sources: documents.into(), piece };
        pieces.into_iter().zip(0..).map(record).collect()
    }

    /// That of something which is known only as a whole.
    pub fn labelled(&self, documents: Option<&[DocRevision]>, label: i64) -> NewRecord {
        NewRecord {
            id: self.id(documents, label),
            kind: RecordKind::Passage,
            sources: documents.into(),
            piece: Piece::labelled(label),
        }
    }

    /// That by which a citation of the document is known in any later session.
    pub fn citation(&self, id: &DocId, document: DocRevision) -> NewRecord {
        self.labelled(Some(&[document]), self.recognizer.citation(id.as_str()))
    }

    fn id(&self, documents: Option<&[DocRevision]>, label: i64) -> i64 {
        let spell = |doc: &DocRevision| format!("{}@{} ", i32::from(doc.node), doc.revision);
        self.recognizer
            .label(&[&label.to_string(), &documents.into_iter().flatten().map(spell).collect::<String>()])
    }
}
