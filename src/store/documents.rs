//! Documents and their labels. Their text is in `chunks`.

use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::batch::HeadLock;
use super::types::{Ragged, bigint, column};
use super::{Connection, Result, planned};
use crate::access::{DocId, DocumentState, Node};
use crate::audit::TextDigest;
use crate::types::content::Metadata;
use crate::types::identity::Tenant;
use crate::types::text::ShortText;
use crate::types::time::Timestamp;

/// What is known of a document apart from its text. What is not stored is null.
#[derive(Clone, Debug, Default, PartialEq, Serialize, ToSchema, sqlx::FromRow)]
pub struct Heading {
    #[schema(required)]
    pub title: Option<String>,
    #[schema(required)]
    pub url: Option<String>,
    /// The source system's own version.
    #[schema(required)]
    pub version: Option<ShortText>,
}

impl Heading {
    pub fn bytes(&self) -> usize {
        let texts =
            [self.title.as_deref(), self.url.as_deref(), self.version.as_ref().map(ShortText::as_str)];
        texts.into_iter().flatten().map(str::len).sum()
    }
}

/// A document as it is to be stored, once its chunks are.
#[derive(Clone, Debug, sqlx::FromRow)]
pub struct Revision {
    pub id: DocId,
    #[sqlx(flatten)]
    pub heading: Heading,
    pub metadata: Option<Metadata>,
    /// For the log: covers the title, the URL and the text.
    pub digest: TextDigest,
    #[sqlx(rename = "lot")]
    pub sample_key: i32,
    pub content: Uuid,
    pub content_digest: TextDigest,
    pub chunk_count: i32,
    pub joiner: Option<String>,
    /// Whether every chunk came with a vector.
    pub has_vectors: bool,
    /// Whether it recalls the revisions before it. `None` leaves that to its source.
    pub recall: Option<bool>,
}

impl Revision {
    /// Whether it must be written even if nothing differs, in order to recall something. Nothing shows whether a
    /// document with neither text nor a version has changed.
    pub fn insists(&self, stored: DocumentState) -> bool {
        let is_opaque = self.joiner.is_none() && self.heading.version.is_none();
        self.recall == Some(true) && (is_opaque || stored.recalled_before < stored.revision)
    }
}

/// What is stored of a document, as far as it shows whether a write would change anything.
#[derive(sqlx::FromRow)]
pub struct Stored {
    pub id: DocId,
    #[sqlx(flatten)]
    pub heading: Heading,
    metadata: Option<Metadata>,
    source: Option<ShortText>,
    pub content: Uuid,
    pub content_digest: Option<TextDigest>,
    pub copy_key: Option<i64>,
}

impl Stored {
    pub fn has_content_of(&self, revision: &Revision) -> bool {
        self.content_digest == Some(revision.content_digest)
    }

    pub fn is(&self, revision: &Revision, source: Option<&ShortText>) -> bool {
        self.has_content_of(revision)
            && (&self.heading, &self.metadata) == (&revision.heading, &revision.metadata)
            && source.is_none_or(|source| self.source.as_ref() == Some(source))
    }
}

/// Where a document stands in the graph.
pub struct Placement {
    pub node: Node,
    pub labels: Vec<Node>,
    pub ancestors: Vec<Node>,
}

/// A document's next state.
pub struct DocumentRow<'a> {
    pub placement: Placement,
    pub state: DocumentState,
    pub source: Option<&'a ShortText>,
    /// `None` for a deleted or retired document.
    pub revision: Option<&'a Revision>,
}

#[derive(Debug, Serialize, ToSchema, sqlx::FromRow)]
pub struct ListedDocument {
    pub id: DocId,
    #[serde(flatten)]
    #[sqlx(flatten)]
    pub heading: Heading,
    #[schema(required)]
    pub metadata: Option<Metadata>,
    /// The source that it belongs to.
    #[schema(required)]
    pub source: Option<ShortText>,
    /// How many times the document has changed. The audit log names documents by this.
    pub revision: i32,
    pub updated_at: Timestamp,
}

/// Those of these documents that are stored.
pub async fn stored(connection: &mut Connection, tenant: &Tenant, ids: &[&DocId]) -> Result<Vec<Stored>> {
    if ids.is_empty() {
        return Ok(Vec::new());
    }
    let query = sqlx::query_as(
        "SELECT id, title, url, version, metadata::text, source, content, content_digest,
             (SELECT copy_key FROM chunks WHERE (tenant, content, position) = ($1, d.content, 0))
         FROM unnest($2::text[]) AS id, LATERAL (
             SELECT * FROM documents WHERE tenant = $1 AND NOT deleted
                 AND node = (SELECT node FROM nodes WHERE tenant = $1 AND ref = 'doc:' || id)
             OFFSET 0) AS d",
    );
    let query = query.persistent(false).bind(tenant).bind(ids);
    planned(connection, async |connection| query.fetch_all(connection).await).await
}

/// The stored revision of each of these documents, and its version. A role that reads only the log gets none.
pub async fn versions(
    connection: &mut Connection,
    tenant: &Tenant,
    ids: &[&DocId],
) -> Result<Vec<((DocId, u32), Option<ShortText>)>> {
    if ids.is_empty() || !super::has_right(connection, "SELECT", "documents").await? {
        return Ok(Vec::new());
    }
    let query = sqlx::query_as(
        "SELECT id, revision, version FROM unnest($2::text[]) AS id, LATERAL (
             SELECT * FROM documents WHERE tenant = $1 AND NOT deleted
                 AND node = (SELECT node FROM nodes WHERE tenant = $1 AND ref = 'doc:' || id)
             OFFSET 0) AS d",
    );
    let rows: Vec<(DocId, i32, _)> = query.bind(tenant).bind(ids).fetch_all(connection).await?;
    Ok(rows.into_iter().map(|(id, revision, version)| ((id, revision.cast_unsigned()), version)).collect())
}

/// Replaces documents, drops the chunks that they no longer name, and queues new chunks to be embedded. The text of one that
/// is under a legal hold is kept. No node may come twice.
pub async fn replace<'a>(
    connection: &mut Connection,
    HeadLock(tenant): &HeadLock,
    rows: &[DocumentRow<'a>],
    now: Timestamp,
) -> Result<()> {
    let labels: Ragged<Node> = rows.iter().map(|row| &row.placement.labels).collect();
    let ancestors: Ragged<Node> = rows.iter().map(|row| &row.placement.ancestors).collect();
    let texts = |text: fn(&'a Revision) -> Option<&'a str>| column(rows, |row| row.revision.and_then(text));
    let needs_vectors = |revision: &&Revision| {
        !revision.has_vectors && (revision.joiner.is_some() || revision.heading.title.is_some())
    };
    let bare: Vec<Uuid> = rows
        .iter()
        .filter_map(|row| row.revision)
        .filter(needs_vectors)
        .map(|revision| revision.content)
        .collect();
    // Citus runs the parts in turn, so `kept` must come before `dropped`.
    sqlx::query(
        "WITH old AS (SELECT content FROM documents WHERE tenant = $1 AND node = ANY ($10)),
         kept AS (
             INSERT INTO held_texts (tenant, doc_id, revision, title, url, version, text)
             SELECT tenant, doc_id, revision, title, url, version, text FROM texts_under_hold WHERE tenant = $1 AND node = ANY ($10)
             ON CONFLICT DO NOTHING),
         gone AS (SELECT ARRAY(TABLE old EXCEPT SELECT unnest($15::uuid[])) AS contents),
         dropped AS (DELETE FROM chunks WHERE tenant = $1 AND content = ANY ((TABLE gone)::uuid[])),
         unqueued AS (DELETE FROM unembedded WHERE tenant = $1 AND content = ANY ((TABLE gone)::uuid[])),
         queued AS (
             INSERT INTO unembedded (tenant, content) SELECT $1, * FROM (SELECT unnest($5::uuid[]) EXCEPT TABLE old) AS new)
         INSERT INTO documents (tenant, updated_at, labels, ancestors, node, revision, source, lot, chunk_count,
                                content, content_digest, joiner, metadata, title, url, version, recalled_before, retired)
         SELECT $1, $2, ($3::int[])[l1:l2], ($4::int[])[a1:a2], node, revision, source, lot, chunk_count,
             content, content_digest, joiner, metadata, title, url, version, recalled_before, retired
         FROM unnest($6::int[], $7::int[], $8::int[], $9::int[], $10::int[], $11::int[], $12::text[], $13::int[],
                     $14::int[], $15::uuid[], $16::bytea[], $17::text[], $18::jsonb[], $19::text[], $20::text[], $21::text[],
                     $22::int[], $23::bool[])
             AS d (l1, l2, a1, a2, node, revision, source, lot, chunk_count, content, content_digest, joiner, metadata,
                   title, url, version, recalled_before, retired)
         ON CONFLICT (tenant, node) DO UPDATE
         SET (updated_at, labels, ancestors, revision, source, lot, chunk_count, content, content_digest, joiner,
              metadata, title, url, version, recalled_before, retired) =
             (excluded.updated_at, excluded.labels, excluded.ancestors, excluded.revision,
              excluded.source, excluded.lot, excluded.chunk_count, excluded.content, excluded.content_digest,
              excluded.joiner, excluded.metadata, excluded.title, excluded.url, excluded.version,
              excluded.recalled_before, excluded.retired)",
    )
    .bind(tenant)
    .bind(now)
    .bind(labels.values)
    .bind(ancestors.values)
    .bind(bare)
    .bind(labels.firsts)
    .bind(labels.lasts)
    .bind(ancestors.firsts)
    .bind(ancestors.lasts)
    .bind(column(rows, |row| row.placement.node))
    .bind(column(rows, |row| row.state.revision.cast_signed()))
    .bind(column(rows, |row| row.source))
    .bind(column(rows, |row| row.revision.map_or(i32::MAX, |revision| revision.sample_key)))
    .bind(column(rows, |row| row.revision.map_or(0, |revision| revision.chunk_count)))
    .bind(column(rows, |row| row.revision.map(|revision| revision.content)))
    .bind(column(rows, |row| row.revision.map(|revision| revision.content_digest)))
    .bind(texts(|revision| revision.joiner.as_deref()))
    .bind(column(rows, |row| row.revision.and_then(|revision| revision.metadata.as_ref())))
    .bind(texts(|revision| revision.heading.title.as_deref()))
    .bind(texts(|revision| revision.heading.url.as_deref()))
    .bind(texts(|revision| revision.heading.version.as_ref().map(ShortText::as_str)))
    .bind(column(rows, |row| row.state.recalled_before.cast_signed()))
    .bind(column(rows, |row| row.state.retired))
    .execute(connection)
    .await?;
    Ok(())
}

/// The documents under any of these containers, but no more than `limit`. One may come more than once.
pub async fn under(
    connection: &mut Connection,
    tenant: &Tenant,
    containers: &[Node],
    limit: usize,
) -> Result<Vec<Node>> {
    // One probe for each container. As a filter, `&&` with them all would compare each with each. The collation keeps
    // the planner from reading all of the tenant's documents by their key.
    let query = sqlx::query_scalar(
        r#"SELECT node FROM unnest($2::int[]) AS container,
               LATERAL (SELECT node FROM documents WHERE tenant COLLATE "POSIX" = $1 AND ancestors @> ARRAY[container] OFFSET 0) AS d
           LIMIT $3"#,
    );
    Ok(query.bind(tenant).bind(containers).bind(bigint(limit)).fetch_all(connection).await?)
}

/// How many documents are under each of these containers.
pub async fn count_under(
    connection: &mut Connection,
    tenant: &Tenant,
    containers: &[Node],
) -> Result<Vec<(Node, i64)>> {
    let query = sqlx::query_as(
        r#"SELECT container, (SELECT count(*) FROM documents WHERE tenant COLLATE "POSIX" = $1 AND ancestors @> ARRAY[container])
           FROM unnest($2::int[]) AS container"#,
    );
    Ok(query.bind(tenant).bind(containers).fetch_all(connection).await?)
}

/// `documents` must be sorted by node.
pub async fn place(
    connection: &mut Connection,
    HeadLock(tenant): &HeadLock,
    documents: &[Placement],
) -> Result<()> {
    let labels: Ragged<Node> = documents.iter().map(|document| &document.labels).collect();
    let ancestors: Ragged<Node> = documents.iter().map(|document| &document.ancestors).collect();
    // `width_bucket` is a binary search. A join in its place can be planned as a quadratic one.
    sqlx::query(
        "UPDATE documents
         SET (labels, ancestors) = (
             SELECT ($3::int[])[($4::int[])[at]:($5::int[])[at]], ($6::int[])[($7::int[])[at]:($8::int[])[at]]
             FROM width_bucket(node, $2::int[]) AS at)
         WHERE tenant = $1 AND node = ANY ($2)",
    )
    .bind(tenant)
    .bind(column(documents, |document| document.node))
    .bind(labels.values)
    .bind(labels.firsts)
    .bind(labels.lasts)
    .bind(ancestors.values)
    .bind(ancestors.firsts)
    .bind(ancestors.lasts)
    .execute(connection)
    .await?;
    Ok(())
}

/// Stored documents in the order of their ids.
pub async fn list(
    connection: &mut Connection,
    tenant: &Tenant,
    id: Option<&DocId>,
    prefix: Option<&DocId>,
    after: Option<&DocId>,
    limit: usize,
) -> Result<Vec<ListedDocument>> {
    let query = sqlx::query_as(
        "SELECT substr(ref, 5) AS id, title, url, version, metadata::text, source, revision, updated_at
         FROM nodes JOIN documents USING (tenant, node)
         WHERE tenant = $1 AND NOT deleted AND ($2::text IS NULL OR ref = 'doc:' || $2)
             AND starts_with(ref, 'doc:' || coalesce($3, '')) AND ref > 'doc:' || coalesce($4, '')
         ORDER BY ref LIMIT $5",
    );
    let query = query.persistent(false).bind(tenant).bind(id).bind(prefix).bind(after).bind(bigint(limit));
    planned(connection, async |connection| query.fetch_all(connection).await).await
}
