//! Documents and their labels. Their text is in `chunks`.

use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::types::{Ragged, bigint, column};
use super::{Connection, Result};
use crate::access::{DocId, Node};
use crate::identity::Tenant;
use crate::text::Label;
use crate::time::Timestamp;

/// What is known of a document apart from its text. What is not stored is null.
#[derive(Clone, Debug, Default, Serialize, ToSchema, sqlx::FromRow)]
pub struct Heading {
    #[schema(required)]
    pub title: Option<String>,
    #[schema(required)]
    pub url: Option<String>,
    /// The source system's own version.
    #[schema(required)]
    pub version: Option<Label>,
}

/// A document's next state.
pub struct Row<'a> {
    pub node: Node,
    pub revision: u32,
    /// `None` for a deleted document.
    pub heading: Option<&'a Heading>,
    pub content: Option<Uuid>,
    pub joiner: Option<&'static str>,
    pub labels: Vec<Node>,
}

#[derive(Debug, Serialize, ToSchema, sqlx::FromRow)]
pub struct ListedDocument {
    pub id: DocId,
    #[serde(flatten)]
    #[sqlx(flatten)]
    pub heading: Heading,
    /// How many times the document has been written. The audit log names documents by this.
    pub revision: i32,
    pub updated_at: Timestamp,
}

/// Replaces documents, and drops the chunks that they had. No node may come twice.
pub async fn replace(
    connection: &mut Connection,
    tenant: &Tenant,
    rows: &[Row<'_>],
    now: Timestamp,
) -> Result<()> {
    let labels: Ragged<Node> = rows.iter().map(|row| &row.labels).collect();
    sqlx::query(
        "WITH dropped AS (
             DELETE FROM chunks WHERE tenant = $1
                 AND content = ANY (ARRAY(SELECT content FROM documents WHERE tenant = $1 AND node = ANY ($6))))
         INSERT INTO documents
             (tenant, updated_at, labels, node, revision, deleted, title, url, version, content, joiner)
         SELECT $1, $2, ($3::int[])[first:last], node, revision, deleted, title, url, version, content, joiner
         FROM unnest($4::int[], $5::int[], $6::int[], $7::int[], $8::bool[], $9::text[], $10::text[],
                     $11::text[], $12::uuid[], $13::text[])
             AS d (first, last, node, revision, deleted, title, url, version, content, joiner)
         ON CONFLICT (tenant, node) DO UPDATE
         SET (updated_at, labels, revision, deleted, title, url, version, content, joiner) =
             (excluded.updated_at, excluded.labels, excluded.revision, excluded.deleted, excluded.title,
              excluded.url, excluded.version, excluded.content, excluded.joiner)",
    )
    .bind(tenant)
    .bind(now)
    .bind(labels.values)
    .bind(labels.firsts)
    .bind(labels.lasts)
    .bind(column(rows, |row| row.node))
    .bind(column(rows, |row| row.revision.cast_signed()))
    .bind(column(rows, |row| row.heading.is_none()))
    .bind(column(rows, |row| row.heading.and_then(|heading| heading.title.as_deref())))
    .bind(column(rows, |row| row.heading.and_then(|heading| heading.url.as_deref())))
    .bind(column(rows, |row| row.heading.and_then(|heading| heading.version.as_ref())))
    .bind(column(rows, |row| row.content))
    .bind(column(rows, |row| row.joiner))
    .execute(connection)
    .await?;
    Ok(())
}

pub async fn headings(
    connection: &mut Connection,
    tenant: &Tenant,
    nodes: &[Node],
) -> Result<Vec<(Node, Heading)>> {
    let query = sqlx::query_as(
        "SELECT node, title, url, version FROM documents WHERE tenant = $1 AND node = ANY ($2)",
    );
    let rows = query.bind(tenant).bind(nodes).fetch_all(connection).await?;
    Ok(rows.into_iter().map(|(node, title, url, version)| (node, Heading { title, url, version })).collect())
}

/// The documents that have any of these labels.
pub async fn labelled(connection: &mut Connection, tenant: &Tenant, labels: &[Node]) -> Result<Vec<Node>> {
    let query = sqlx::query_scalar("SELECT node FROM documents WHERE tenant = $1 AND labels && $2");
    Ok(query.bind(tenant).bind(labels).fetch_all(connection).await?)
}

/// `documents` must be sorted by node.
pub async fn relabel(
    connection: &mut Connection,
    tenant: &Tenant,
    documents: &[(Node, Vec<Node>)],
) -> Result<()> {
    let labels: Ragged<Node> = documents.iter().map(|(_, labels)| labels).collect();
    // `width_bucket` is a binary search. A join in its place can be planned as a quadratic one.
    sqlx::query(
        "UPDATE documents
         SET labels = ($2::int[])[($4::int[])[width_bucket(node, $3::int[])]:($5::int[])[width_bucket(node, $3)]]
         WHERE tenant = $1 AND node = ANY ($3)",
    )
    .bind(tenant)
    .bind(labels.values)
    .bind(column(documents, |&(node, _)| node))
    .bind(labels.firsts)
    .bind(labels.lasts)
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
        "SELECT substr(ref, 5) AS id, title, url, version, revision, updated_at
         FROM nodes JOIN documents USING (tenant, node)
         WHERE tenant = $1 AND NOT deleted AND ($2::text IS NULL OR ref = 'doc:' || $2)
             AND starts_with(ref, 'doc:' || coalesce($3, '')) AND ref > 'doc:' || coalesce($4, '')
         ORDER BY ref LIMIT $5",
    );
    let query = query.persistent(false).bind(tenant).bind(id).bind(prefix).bind(after).bind(bigint(limit));
    Ok(query.fetch_all(connection).await?)
}
