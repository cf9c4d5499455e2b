//! Storing documents.

use std::num::NonZeroUsize;

use axum::Json;
use axum::extract::State;
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};

use super::auth::WriteKey;
use super::input::{Body, Params};
use super::paging::{Page, Window};
use super::{Done, Problem, Reply, done};
use crate::access::DocId;
use crate::gates::{Audited, DocumentText, Gateway, NewDocument};
use crate::store::documents::{self, ListedDocument};
use crate::text::{Label, Prose};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct WriteDocuments {
    documents: Vec<Document>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Document {
    id: DocId,
    title: Option<Prose>,
    url: Option<Prose>,
    /// The source system's own version. It is logged as it is.
    version: Option<Label>,
    text: Option<Prose>,
    /// In place of `text`, if you cut it yourself.
    chunks: Option<Vec<Chunk>>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Chunk {
    text: Prose,
}

impl Document {
    fn into_new(self, at: usize) -> Result<NewDocument, Problem> {
        let Self { id, title, url, version, text, chunks } = self;
        if text.is_some() && chunks.is_some() {
            return Err(Problem::invalid(format_args!("documents[{at}].chunks"), "cannot come with `text`"));
        }
        let chunks =
            chunks.map(|chunks| DocumentText::Chunks(chunks.into_iter().map(|chunk| chunk.text).collect()));
        Ok(NewDocument { id, title, url, version, text: text.map(DocumentText::Whole).or(chunks) })
    }
}

/// Write documents, all at once
///
/// Each replaces the document with its id, and keeps its tuples. Needs the scope `write`.
#[utoipa::path(post, path = "/documents", operation_id = "write_documents", tag = "documents",
    request_body = WriteDocuments, responses((status = OK, body = Audited<Done>)))]
pub async fn write(
    State(gateway): State<Gateway>,
    WriteKey(caller): WriteKey,
    Body(request): Body<WriteDocuments>,
) -> Reply<Audited<Done>> {
    let documents = request.documents.into_iter().enumerate().map(|(at, document)| document.into_new(at));
    Ok(done(gateway.write_documents(&caller, documents.collect::<Result<_, _>>()?).await?))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct DeleteDocuments {
    ids: Vec<DocId>,
}

/// Delete documents
///
/// Nobody can read one until it is written again. It loses its text and its own grants, and keeps its
/// links and vetoes. Needs the scope `write`.
#[utoipa::path(post, path = "/documents/delete", operation_id = "delete_documents", tag = "documents",
    request_body = DeleteDocuments, responses((status = OK, body = Audited<Done>)))]
pub async fn delete(
    State(gateway): State<Gateway>,
    WriteKey(caller): WriteKey,
    Body(request): Body<DeleteDocuments>,
) -> Reply<Audited<Done>> {
    Ok(done(gateway.delete_documents(&caller, request.ids).await?))
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct ListDocuments {
    id: Option<DocId>,
    /// Only ids that start with this.
    prefix: Option<DocId>,
    #[param(value_type = Option<usize>, minimum = 1)]
    limit: Option<NonZeroUsize>,
    cursor: Option<String>,
}

/// List stored documents, without their text
///
/// Needs the scope `write`.
#[utoipa::path(get, path = "/documents", operation_id = "list_documents", tag = "documents",
    params(ListDocuments), responses((status = OK, body = Page<ListedDocument>)))]
pub async fn list(
    State(gateway): State<Gateway>,
    WriteKey(caller): WriteKey,
    Params(ListDocuments { id, prefix, limit, cursor }): Params<ListDocuments>,
) -> Reply<Page<ListedDocument>> {
    let window = Window::new(&gateway, limit, cursor.as_deref())?;
    let (mut connection, after) = (gateway.store().connection().await?, window.after.as_ref());
    let rows =
        documents::list(&mut connection, caller.tenant(), id.as_ref(), prefix.as_ref(), after, window.rows())
            .await?;
    Ok(Json(window.page(rows, |document| document.id.clone())))
}
