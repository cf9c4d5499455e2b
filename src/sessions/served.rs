//! Documents on their way to a session. Whatever their authors wrote is neutralised first, and recorded.

use std::sync::Arc;

use serde::Serialize;
use utoipa::ToSchema;

use super::fingerprints;
use super::records::{Person, Records};
use crate::access::{DocId, DocRevision};
use crate::audit::Mode;
use crate::gates::hits::Hit;
use crate::gates::records::{self, NewRecord, TextRecords};
use crate::gates::retrieve::Passed;
use crate::messages::{CleanInput, Neutralized, Neutralizer, Normalizer, RecordKind};
use crate::platform::blocking::in_proportion;
use crate::platform::memory_budget::{self, Purpose};
use crate::sequencer::{Audited, InSession, TitleSlot};
use crate::store::chunks::{self, StoredPassage, ToServe};
use crate::store::documents::Heading;
use crate::store::{Connection, SlowQueries};
use crate::types::error::{Error, Result};

/// Served text is held as a row, neutralised, as fingerprints on their way to the database, and as a reply.
const TEXT_COPIES: usize = 16;

/// A retrieval that was logged, whether it served documents or was refused after its decisions were made.
pub type Served<T> = Audited<Result<T>>;

/// A reply that only [`Serving::hand_over`] gives out, once Gate 2 has passed its documents.
pub(super) struct Ready<T> {
    reply: T,
    /// The records of its text.
    pub with_entry: Arc<TextRecords>,
    after_entry: TextRecords,
}

impl<T> Ready<T> {
    /// For a reply that has no text.
    pub fn new(reply: T) -> Self {
        Self { reply, with_entry: Arc::default(), after_entry: TextRecords::default() }
    }
}

#[derive(Debug, Serialize, ToSchema)]
pub struct Retrieved {
    /// In the order of the candidates, or best first. Each comes once.
    pub docs: Vec<RetrievedDocument>,
    /// How a search ranked them.
    #[serde(skip_serializing_if = "Option::is_none")]
    mode: Option<Mode>,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct RetrievedDocument {
    #[serde(flatten)]
    pub source: ServedHeading,
    /// Best first. Empty for a candidate.
    passages: Vec<Passage>,
}

impl RetrievedDocument {
    /// Its passages as one text, each after its page, its section and its table's header.
    pub fn text(&self, between: &str) -> String {
        let in_place = |Passage { text, page, section, table_header, .. }: &Passage| {
            let page = page.map(|page| format!("[page {page}]\n"));
            let section = section.as_ref().map(|section| format!("Section: {}\n", section.as_str()));
            let header = table_header.as_ref().map(|header| format!("{}\n", header.as_str()));
            [page, section, header].into_iter().flatten().collect::<String>() + text.as_str()
        };
        self.passages.iter().map(in_place).collect::<Vec<_>>().join(between)
    }

    pub fn pages(&self) -> Vec<i32> {
        self.passages.iter().filter_map(|passage| passage.page).collect()
    }
}

#[derive(Debug, Serialize, ToSchema)]
struct Passage {
    text: Neutralized,
    /// Higher is better. Comparable only within one search.
    score: f32,
    /// The page that it is on, if the document has pages. A slide or a sheet counts as one.
    #[serde(skip_serializing_if = "Option::is_none")]
    page: Option<i32>,
    /// The headings that it stands under, such as `Rates / Japan`.
    #[serde(skip_serializing_if = "Option::is_none")]
    section: Option<Neutralized>,
    /// If it begins in the middle of a table: that table's header, to show above it.
    #[serde(skip_serializing_if = "Option::is_none")]
    table_header: Option<Neutralized>,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct Fetched {
    #[serde(flatten)]
    pub source: ServedHeading,
    #[schema(required)]
    pub text: Option<Neutralized>,
}

/// What is not stored is null.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct ServedHeading {
    pub doc_id: DocId,
    #[schema(required)]
    pub title: Option<Neutralized>,
    #[schema(required)]
    pub url: Option<Neutralized>,
    #[schema(required)]
    pub version: Option<Neutralized>,
    #[serde(skip)]
    pub revision: u32,
}

pub(super) struct Serving {
    pub records: Records,
    pub slow_queries: SlowQueries,
    pub normalizer: Arc<Normalizer>,
}

/// Gathers the records of some documents' text.
struct Recording {
    person: Person,
    clean: CleanInput,
    passages: Vec<records::Passage>,
    records: Vec<NewRecord>,
}

impl Serving {
    pub async fn candidates(&self, passed: Audited<(Passed, Vec<TitleSlot>)>) -> Result<Served<Retrieved>> {
        let bytes = passed.value().1.iter().filter_map(TitleSlot::get).map(Heading::bytes).sum();
        // The titles came with the commit, so their size was not known before.
        memory_budget::hold_at_least(Purpose::Documents, 4 * bytes).await.map_err(Error::after_entry)?;
        let normalizer = Arc::clone(&self.normalizer);
        let retrieved = move |(passed, titles): (Passed, Vec<TitleSlot>)| {
            let document = |((document, doc_id), title): ((DocRevision, DocId), TitleSlot)| {
                let heading = title.get().cloned().unwrap_or_default();
                let source = ServedHeading::new(&normalizer.neutralizer, doc_id, document.revision, heading);
                RetrievedDocument { source, passages: Vec::new() }
            };
            Ok(Retrieved { docs: passed?.into_iter().zip(titles).map(document).collect(), mode: None })
        };
        in_proportion(bytes, move || passed.map(retrieved)).await
    }

    /// The passages of a search's hits.
    pub async fn hits(
        &self,
        session: &InSession,
        (hits, ids): (&[Hit], Vec<DocId>),
        (mode, query): (Mode, &str),
    ) -> Result<Ready<Retrieved>> {
        let wanted = &hits
            .iter()
            .flat_map(|hit| hit.positions.iter().map(|&position| (hit.node, position)))
            .collect::<Vec<_>>();
        let read = |most| {
            self.slow_queries.run(session.tenant(), async move |connection: &mut Connection| {
                chunks::passages(connection, (session.tenant(), session.id()), wanted, most).await
            })
        };
        let ToServe { stored, clean_input } =
            memory_budget::read_counted(Purpose::Documents, TEXT_COPIES, read).await?;
        let mut recording = self.recording(session, clean_input, query).await?;
        let bytes = stored.iter().map(|passage| passage.heading.bytes() + passage.text.len()).sum();
        let (normalizer, hits) = (Arc::clone(&self.normalizer), hits.to_vec());
        in_proportion(bytes, move || {
            let mut stored = stored.into_iter();
            let document = |(hit, doc_id): (&Hit, DocId)| {
                let passages = stored.by_ref().take(hit.positions.len()).collect();
                recording.hit(&normalizer.neutralizer, hit, doc_id, passages)
            };
            let docs = hits.iter().zip(ids).map(document).collect();
            recording.finish(Retrieved { docs, mode: Some(mode) })
        })
        .await
    }

    /// The text of a document, if it has a `stored` revision.
    pub async fn document(
        &self,
        session: &InSession,
        doc_id: DocId,
        stored: Option<DocRevision>,
    ) -> Result<Ready<Fetched>> {
        let Some(document) = stored else { return Ok(Ready::new(Fetched::without_text(doc_id))) };
        let read = |most| {
            self.slow_queries.run(session.tenant(), async move |connection: &mut Connection| {
                chunks::text(connection, (session.tenant(), session.id()), document.node, most).await
            })
        };
        let ToServe { stored: (heading, text), clean_input } =
            memory_budget::read_counted(Purpose::Documents, TEXT_COPIES, read).await?;
        let (mut recording, normalizer) =
            (self.recording(session, clean_input, "").await?, Arc::clone(&self.normalizer));
        in_proportion(heading.bytes() + text.as_ref().map_or(0, String::len), move || {
            let text = text.map(|text| normalizer.neutralizer.neutralize(text));
            let source = ServedHeading::new(&normalizer.neutralizer, doc_id, document.revision, heading);
            recording.add(document, &source, text.as_slice());
            recording.finish(Fetched { source, text })
        })
        .await
    }

    /// Gate 2 has confirmed that these are the documents that `ready` was made of.
    pub async fn hand_over<T>(
        &self,
        session: &InSession,
        passed: Audited<(Passed, Vec<TitleSlot>)>,
        ready: Ready<T>,
    ) -> Result<Served<T>> {
        if passed.value().0.is_ok() {
            self.records.keep(session, passed.seq(), vec![ready.after_entry]).await?;
        }
        Ok(passed.map(|(passed, _)| passed.map(|_| ready.reply)))
    }

    /// A passage may have the user's question in it, and that must stay theirs.
    async fn recording(
        &self,
        session: &InSession,
        stored: Option<CleanInput>,
        query: &str,
    ) -> Result<Recording> {
        let person = self.records.person(session).await?;
        // In the agent loop the model writes the query.
        let clean = match &session.clean_input {
            Some(of_chat) => CleanInput::clone(of_chat),
            None => person.with_own_words(&stored.unwrap_or_default(), query),
        };
        Ok(Recording { person, clean, passages: Vec::new(), records: Vec::new() })
    }
}

impl Recording {
    fn hit(
        &mut self,
        neutralizer: &Neutralizer,
        hit: &Hit,
        doc_id: DocId,
        stored: Vec<StoredPassage>,
    ) -> RetrievedDocument {
        let heading = stored.first().map(|first| first.heading.clone()).unwrap_or_default();
        let (mut texts, mut places) = (Vec::new(), Vec::new());
        for (StoredPassage { text, page, place, .. }, &score) in stored.into_iter().zip(&hit.scores) {
            if !text.trim().is_empty() {
                texts.extend([place.section, place.table_header, text]);
                places.push((score, page));
            }
        }
        let texts: Vec<_> = neutralizer.neutralize_parts(texts).collect();
        let source = ServedHeading::new(neutralizer, doc_id, hit.revision, heading);
        self.add(DocRevision { node: hit.node, revision: hit.revision }, &source, &texts);

        let mut texts = texts.into_iter();
        let passages = places.into_iter().filter_map(|(score, page)| {
            let [section, table_header] =
                [texts.next(), texts.next()].map(|it| it.filter(|it| !it.as_str().is_empty()));
            Some(Passage { text: texts.next()?, score, page, section, table_header })
        });
        RetrievedDocument { source, passages: passages.collect() }
    }

    /// A title counts only beside text.
    fn add(&mut self, document: DocRevision, source: &ServedHeading, texts: &[Neutralized]) {
        let Self { person, clean, passages, records } = self;
        for text in texts
            .iter()
            .chain(source.title.iter().filter(|_| !texts.is_empty()))
            .filter(|text| !text.as_str().is_empty())
        {
            passages.extend(fingerprints::passage(&person.key, document.node, text.as_str()));
            records.extend(person.passage(RecordKind::Passage, Some(&[document]), text.as_str(), clean));
        }
        records.push(person.citation(&source.doc_id, document));
    }

    fn finish<T>(self, reply: T) -> Ready<T> {
        let (with_entry, after_entry) = self.person.own(self.records, self.passages).split();
        Ready { reply, with_entry: with_entry.into(), after_entry }
    }
}

impl Retrieved {
    pub(super) fn nothing(mode: Mode) -> Self {
        Self { docs: Vec::new(), mode: Some(mode) }
    }
}

impl Fetched {
    pub(super) fn without_text(doc_id: DocId) -> Self {
        Self {
            source: ServedHeading { doc_id, title: None, url: None, version: None, revision: 0 },
            text: None,
        }
    }
}

impl ServedHeading {
    fn new(neutralizer: &Neutralizer, doc_id: DocId, revision: u32, heading: Heading) -> Self {
        let neutralize = |text| neutralizer.neutralize(text);
        let version = heading.version.map(|version| neutralize(version.to_string()));
        let (title, url) = (heading.title.map(neutralize), heading.url.map(neutralize));
        Self { doc_id, title, url, version, revision }
    }
}
