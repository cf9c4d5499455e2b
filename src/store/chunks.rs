//! The text of documents, and keyword search over it.

use uuid::Uuid;

use super::types::{bigint, column};
use super::{Connection, Result, Store};
use crate::access::Node;
use crate::identity::Tenant;

/// The chunks of one revision of one document.
pub struct Content<'a> {
    pub id: Uuid,
    /// Its first 200 characters are searched as a part of every chunk.
    pub title: &'a str,
    pub chunks: &'a [String],
}

/// A document that matches a query.
#[derive(Clone, Debug, sqlx::FromRow)]
pub struct Hit {
    pub node: Node,
    #[sqlx(try_from = "i32")]
    pub revision: u32,
    /// The best chunks, best first.
    pub positions: Vec<i32>,
    pub scores: Vec<f32>,
}

impl Hit {
    pub fn best_score(&self) -> f32 {
        self.scores.first().copied().unwrap_or_default()
    }
}

/// Where to search.
#[derive(Clone, Copy)]
pub enum Among<'a> {
    /// Gate 1: the documents that have one of these labels.
    Labelled(&'a [Node]),
    Document(Node),
    All,
}

/// Stores and indexes chunks that no document names yet, and returns the upload to [`claim`].
///
/// Uploads that a crash left behind a day ago or more are dropped on the way.
pub async fn upload(store: &Store, tenant: &Tenant, contents: &[Content<'_>]) -> Result<Uuid> {
    let id = Uuid::now_v7();
    let chunks: Vec<_> = contents
        .iter()
        .flat_map(|content| {
            (0_i32..).zip(content.chunks).map(|(position, text)| (content.id, position, text))
        })
        .collect();
    sqlx::query(
        "WITH stranded AS (
             DELETE FROM uploads WHERE tenant = $1 AND created_at < now() - interval '1 day' RETURNING contents
         ), dropped AS (
             DELETE FROM chunks WHERE tenant = $1 AND content = ANY (ARRAY(SELECT unnest(contents) FROM stranded))
         ), listed AS (
             INSERT INTO uploads (tenant, id, contents) VALUES ($1, $2, $3)
         ), titles AS MATERIALIZED (
             SELECT content, setweight(to_tsvector('english', left(searchable(title), 200)), 'A') AS words
             FROM unnest($3::uuid[], $4::text[]) AS t (content, title))
         INSERT INTO chunks (tenant, content, position, text, words)
         SELECT $1, content, position, text, titles.words || to_tsvector('english', searchable(text))
         FROM unnest($5::uuid[], $6::int[], $7::text[]) AS c (content, position, text) JOIN titles USING (content)",
    )
    .persistent(false)
    .bind(tenant)
    .bind(id)
    .bind(column(contents, |content| content.id))
    .bind(column(contents, |content| content.title))
    .bind(column(&chunks, |&(content, ..)| content))
    .bind(column(&chunks, |&(_, position, _)| position))
    .bind(column(&chunks, |&(.., text)| text.as_str()))
    .execute(&store.pool)
    .await?;
    Ok(id)
}

/// Hands an upload's chunks over to documents. Returns false if they were dropped in the meantime.
pub async fn claim(connection: &mut Connection, tenant: &Tenant, upload: Uuid) -> Result<bool> {
    let query = sqlx::query("DELETE FROM uploads WHERE tenant = $1 AND id = $2");
    Ok(query.bind(tenant).bind(upload).execute(connection).await?.rows_affected() == 1)
}

/// Drops an upload's chunks, unless they were claimed.
pub async fn abandon(store: &Store, tenant: &Tenant, upload: Uuid) -> Result<()> {
    let query = sqlx::query(
        "WITH abandoned AS (DELETE FROM uploads WHERE tenant = $1 AND id = $2 RETURNING contents)
         DELETE FROM chunks WHERE tenant = $1 AND content = ANY (ARRAY(SELECT unnest(contents) FROM abandoned))",
    );
    query.bind(tenant).bind(upload).execute(&store.pool).await?;
    Ok(())
}

/// The best `limit` documents for a query, each ranked by its best chunk.
///
/// Any word may match, so that a question typed as a sentence finds its passage. A score depends on the
/// chunk and the query alone, and so says nothing about other documents.
pub async fn rank(
    connection: &mut Connection,
    tenant: &Tenant,
    query: &str,
    among: Among<'_>,
    passages: usize,
    limit: usize,
) -> Result<Vec<Hit>> {
    let (labels, document) = match among {
        Among::Labelled(labels) => (Some(labels), None),
        Among::Document(node) => (None, Some(node)),
        Among::All => (None, None),
    };
    let ranked = sqlx::query_as(
        "SELECT node, revision,
             (array_agg(position ORDER BY score DESC, position))[1:$5] AS positions,
             (array_agg(score ORDER BY score DESC, position))[1:$5] AS scores
         FROM (
             SELECT node, revision, position, ts_rank('{0.6, 0, 0, 1}', words, any_word($2)) AS score
             FROM chunks JOIN documents USING (tenant, content)
             WHERE tenant = $1 AND words @@ any_word($2)
                 AND ($3::int[] IS NULL OR labels && $3) AND ($4::int IS NULL OR node = $4)
             OFFSET 0) AS matches
         GROUP BY node, revision ORDER BY max(score) DESC, node LIMIT $6",
    );
    // Planned anew each time: the best plan depends on how common the words and the labels are.
    let ranked = ranked.persistent(false).bind(tenant).bind(query).bind(labels).bind(document);
    Ok(ranked.bind(bigint(passages)).bind(bigint(limit)).fetch_all(connection).await?)
}

/// The text of each of these chunks, in the same order.
pub async fn passages(
    connection: &mut Connection,
    tenant: &Tenant,
    chunks: &[(Node, i32)],
) -> Result<Vec<String>> {
    let query = sqlx::query_scalar(
        "SELECT (SELECT text FROM chunks WHERE tenant = $1 AND position = wanted.position
                     AND content = (SELECT content FROM documents WHERE tenant = $1 AND node = wanted.node))
         FROM unnest($2::int[], $3::int[]) WITH ORDINALITY AS wanted (node, position, rank) ORDER BY rank",
    );
    let query = query.bind(tenant).bind(column(chunks, |&(node, _)| node));
    Ok(query.bind(column(chunks, |&(_, position)| position)).fetch_all(connection).await?)
}

/// A document's whole text, if it has any.
pub async fn text(connection: &mut Connection, tenant: &Tenant, document: Node) -> Result<Option<String>> {
    let query = sqlx::query_scalar(
        "SELECT (SELECT string_agg(text, d.joiner ORDER BY position) FROM chunks
                 WHERE tenant = $1 AND content = d.content)
         FROM documents d WHERE tenant = $1 AND node = $2 AND joiner IS NOT NULL",
    );
    Ok(query.bind(tenant).bind(document).fetch_optional(connection).await?)
}
