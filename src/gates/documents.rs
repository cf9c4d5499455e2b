//! Writing and deleting documents.

use foldhash::HashSet;
use indexmap::IndexSet;
use uuid::Uuid;

use super::sequencer::{Batch, Step};
use super::{Audited, Caller, Error, Gateway, Result, limit, off_thread};
use crate::access::{Change, DocId};
use crate::audit::{Call, DigestKey, Draft, Record, TextDigest};
use crate::search::Chunked;
use crate::settings::SearchSettings;
use crate::store::chunks::{self, Content};
use crate::store::documents::{self, Heading, Row};
use crate::store::permissions;
use crate::text::{Label, Prose};

pub struct NewDocument {
    pub id: DocId,
    pub title: Option<Prose>,
    pub url: Option<Prose>,
    pub version: Option<Label>,
    pub text: Option<DocumentText>,
}

pub enum DocumentText {
    Whole(Prose),
    Chunks(Vec<Prose>),
}

impl Gateway {
    /// Replaces these documents, all at once. Their tuples stay as they are.
    pub async fn write_documents(&self, caller: &Caller, documents: Vec<NewDocument>) -> Result<Audited<()>> {
        self.check_documents(&documents)?;
        let (gateway, caller) = (self.clone(), caller.clone());
        // A task of its own, so that a client that hangs up does not leave an upload behind.
        let writing = tokio::spawn(async move { gateway.upload_and_write(&caller, documents).await });
        writing.await.map_err(|_| Error::Interrupted)?
    }

    /// Drops these documents' text and their own grants. Their links and vetoes stay.
    pub async fn delete_documents(&self, caller: &Caller, ids: Vec<DocId>) -> Result<Audited<()>> {
        limit!(self, documents).check("ids", ids.len())?;
        self.submit(caller, Delete(ids.into_iter().collect())).await
    }

    fn check_documents(&self, documents: &[NewDocument]) -> Result<()> {
        limit!(self, documents).check("documents", documents.len())?;
        let (mut seen, mut chunk_count) = (HashSet::default(), 0);
        for (at, document) in documents.iter().enumerate() {
            if !seen.insert(&document.id) {
                return Err(Error::invalid(format_args!("documents[{at}].id"), "comes twice in this call"));
            }
            for (field, text) in [("title", &document.title), ("url", &document.url)] {
                let bytes = text.as_ref().map_or(0, |text| text.as_str().len());
                limit!(self, heading_bytes).check(format_args!("documents[{at}].{field}"), bytes)?;
            }
            if let Some(DocumentText::Chunks(chunks)) = &document.text {
                chunk_count += chunks.len();
                limit!(self, chunks).check(format_args!("documents[{at}].chunks"), chunk_count)?;
                for (position, chunk) in chunks.iter().enumerate() {
                    let field = format_args!("documents[{at}].chunks[{position}].text");
                    limit!(self, chunk_bytes).check(field, chunk.as_str().len())?;
                }
            }
        }
        Ok(())
    }

    /// Cutting and indexing are the slow part, and happen before the lock is taken.
    async fn upload_and_write(&self, caller: &Caller, documents: Vec<NewDocument>) -> Result<Audited<()>> {
        let (key, settings) = (self.digest_key(&caller.tenant).await?, self.settings().search.clone());
        let prepare =
            move || documents.into_iter().map(|document| prepare(document, &key, &settings)).unzip();
        let (documents, texts): (Vec<Prepared>, Vec<Chunked>) = off_thread(prepare).await?;

        let contents = documents.iter().zip(&texts).map(|(document, text)| Content {
            id: document.content,
            title: document.heading.title.as_deref().unwrap_or_default(),
            chunks: &text.chunks,
        });
        let turn = self.slow_query_turn().await?;
        let upload = chunks::upload(self.store(), &caller.tenant, &contents.collect::<Vec<_>>()).await?;
        drop((turn, texts));

        let written = self.submit(caller, Write { upload, documents }).await;
        if written.is_err()
            && let Err(error) = chunks::abandon(self.store(), &caller.tenant, upload).await
        {
            tracing::warn!("an upload is left for a later one to drop: {error}");
        }
        written
    }
}

struct Prepared {
    id: DocId,
    heading: Heading,
    content: Uuid,
    joiner: Option<&'static str>,
    digest: TextDigest,
}

fn prepare(document: NewDocument, key: &DigestKey, settings: &SearchSettings) -> (Prepared, Chunked) {
    let NewDocument { id, title, url, version, text } = document;
    let text = match text {
        Some(DocumentText::Whole(text)) => Chunked::split(text.as_str(), settings.chunk_chars),
        Some(DocumentText::Chunks(chunks)) => Chunked::given(chunks.into_iter().map(String::from).collect()),
        None => Chunked::without_text(),
    };
    let heading = Heading { title: title.map(String::from), url: url.map(String::from), version };
    let [title, url] = [&heading.title, &heading.url].map(|part| part.as_deref().unwrap_or_default());
    let digest = key.digest([title, url, &text.text()]);
    (Prepared { id, heading, content: Uuid::now_v7(), joiner: text.joiner, digest }, text)
}

struct Write {
    upload: Uuid,
    documents: Vec<Prepared>,
}

impl Step for Write {
    type Output = Audited<()>;

    async fn run(&self, caller: &Caller, batch: &mut Batch<'_>) -> Result<Self::Output> {
        if !chunks::claim(batch.connection, batch.tenant, self.upload).await? {
            return Err(Error::Interrupted);
        }
        let (mut rows, mut records) = (Vec::new(), Vec::new());
        for Prepared { id, heading, content, joiner, digest } in &self.documents {
            batch.graph.apply(&Change::WriteDocument(id.clone()));
            let node = batch.graph.intern(&id.to_ref());
            let (revision, labels) = (batch.graph.document(node).revision, batch.graph.labels(node));
            rows.push(Row {
                node,
                revision,
                heading: Some(heading),
                content: Some(*content),
                joiner: *joiner,
                labels,
            });
            let version = heading.version.clone();
            records.push(Record::DocumentWrite { digest: *digest, doc_id: id.clone(), revision, version });
        }
        replace(batch, &rows).await?;
        Ok(batch.record(caller, Draft::new(Call::ChangeDocuments, records), ()))
    }
}

struct Delete(IndexSet<DocId>);

impl Step for Delete {
    type Output = Audited<()>;

    async fn run(&self, caller: &Caller, batch: &mut Batch<'_>) -> Result<Self::Output> {
        let (mut rows, mut records) = (Vec::new(), Vec::new());
        for id in &self.0 {
            batch.graph.apply(&Change::DeleteDocument(id.clone()));
            let node = batch.graph.intern(&id.to_ref());
            let revision = batch.graph.document(node).revision;
            rows.push(Row { node, revision, heading: None, content: None, joiner: None, labels: Vec::new() });
            records.push(Record::DocumentDelete { doc_id: id.clone() });
        }
        let nodes: Vec<_> = rows.iter().map(|row| row.node).collect();
        permissions::delete_grants(batch.connection, batch.tenant, &nodes).await?;
        replace(batch, &rows).await?;
        Ok(batch.record(caller, Draft::new(Call::ChangeDocuments, records), ()))
    }
}

async fn replace(batch: &mut Batch<'_>, rows: &[Row<'_>]) -> Result<()> {
    // Earlier steps of this batch served the revisions that are about to go.
    batch.headings.fill(batch.connection, batch.tenant).await?;
    Ok(documents::replace(batch.connection, batch.tenant, rows, batch.now).await?)
}
