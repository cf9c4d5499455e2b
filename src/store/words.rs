//! The languages of a tenant's index, and the queue of contents whose words an earlier release made.

use uuid::Uuid;

use super::types::{bigint, column};
use super::{Connection, Result, planned};
use crate::types::content::{Index, Languages, Place};
use crate::types::identity::Tenant;

/// A statement that changes no more rows is over before a write that waits for one of them gives up.
const ROWS_AT_A_TIME: usize = 200;

#[derive(sqlx::FromRow)]
pub struct StoredContent {
    pub content: Uuid,
    pub title: Option<String>,
    pub joiner: Option<String>,
    /// Of its chunks, in order.
    pub texts: Vec<String>,
}

pub struct Reindexed {
    pub content: Uuid,
    pub places: Vec<Place>,
    pub index: Index,
}

/// This must be committed before any words of these languages are.
pub async fn add_languages(connection: &mut Connection, tenant: &Tenant, languages: Languages) -> Result<()> {
    let codes: Vec<&str> = languages.codes().into_iter().filter(|&code| code != "en").collect();
    if !codes.is_empty() {
        let query = sqlx::query("INSERT INTO languages SELECT $1, unnest($2::text[]) ON CONFLICT DO NOTHING");
        query.bind(tenant).bind(codes).execute(connection).await?;
    }
    Ok(())
}

/// How many contents are outdated, for each tenant that has any.
pub async fn outdated(connection: &mut Connection) -> Result<Vec<(Tenant, i64)>> {
    let query = sqlx::query_as("SELECT tenant, count(*) FROM outdated_contents GROUP BY tenant");
    Ok(query.fetch_all(connection).await?)
}

/// Takes those that are due, up to about so many chunks. If the taker dies, they come due again.
pub async fn claim(
    connection: &mut Connection,
    tenant: &Tenant,
    chunks: usize,
) -> Result<Vec<StoredContent>> {
    let query = sqlx::query_as(
        "WITH due AS (
             SELECT content FROM outdated_contents WHERE tenant = $1 AND due_at <= now()
             ORDER BY due_at LIMIT $2 FOR UPDATE SKIP LOCKED
         ), sized AS (
             SELECT due.content, title, joiner, sum(coalesce(chunk_count, 1)) OVER (ORDER BY due.content) - coalesce(chunk_count, 1) AS before
             FROM due LEFT JOIN LATERAL (
                 SELECT title, joiner, chunk_count FROM documents WHERE (content, tenant) = (due.content, $1)
                 UNION ALL SELECT title, joiner, chunk_count FROM sync_documents WHERE (tenant, content) = ($1, due.content)
                 LIMIT 1) AS d ON true)
         UPDATE outdated_contents o SET due_at = now() + interval '30 seconds'
         FROM sized WHERE o.tenant = $1 AND o.content = sized.content AND before < $2
         RETURNING o.content, title, joiner,
             ARRAY(SELECT text FROM chunks WHERE (tenant, content) = ($1, o.content) ORDER BY position) AS texts",
    );
    let query = query.persistent(false).bind(tenant).bind(bigint(chunks));
    planned(connection, async |connection| query.fetch_all(connection).await).await
}

/// Passes over a chunk that is being deleted, so that it cannot deadlock with a write. Its content stays in the queue.
pub async fn replace(connection: &mut Connection, tenant: &Tenant, contents: &[Reindexed]) -> Result<()> {
    let rows = contents.iter().flat_map(|it| {
        (0_i32..).zip(it.places.iter().zip(&it.index.words)).map(move |(position, row)| (it, position, row))
    });
    let rows: Vec<_> = rows.collect();
    let mut done = column(contents, |it| it.content);
    for rows in rows.chunks(ROWS_AT_A_TIME) {
        let query = sqlx::query_scalar(
            "WITH new AS (
                 SELECT n.*, is_locked
                 FROM unnest($2::uuid[], $3::int[], $4::text[], $5::text[], $6::text[], $7::bigint[])
                         AS n (content, position, section, table_header, words, copy_key)
                     LEFT JOIN LATERAL (
                         SELECT true AS is_locked FROM chunks c WHERE (c.tenant, c.content, c.position) = ($1, n.content, n.position)
                         FOR NO KEY UPDATE SKIP LOCKED) AS chunk ON true
             ), changed AS (
                 UPDATE chunks c SET (section, table_header, words, copy_key) = (n.section, n.table_header, n.words::tsvector, n.copy_key)
                 FROM new n WHERE is_locked AND (c.tenant, c.content, c.position) = ($1, n.content, n.position) AND c.content = ANY ($2))
             SELECT DISTINCT content FROM new WHERE is_locked IS NULL",
        )
        .persistent(false)
        .bind(tenant)
        .bind(column(rows, |(it, ..)| it.content))
        .bind(column(rows, |&(_, position, _)| position))
        .bind(column(rows, |(.., (place, _))| &*place.section))
        .bind(column(rows, |(.., (place, _))| &*place.table_header))
        .bind(column(rows, |(.., (_, words))| words.as_str()))
        .bind(column(rows, |&(it, position, _)| it.index.copy_key.filter(|_| position == 0)));
        let passed_over: Vec<Uuid> =
            planned(connection, async |connection| query.fetch_all(connection).await).await?;
        done.retain(|content| !passed_over.contains(content));
    }
    let query = sqlx::query("DELETE FROM outdated_contents WHERE tenant = $1 AND content = ANY ($2)");
    let query = query.persistent(false).bind(tenant).bind(done);
    planned(connection, async |connection| query.execute(connection).await).await?;
    Ok(())
}
