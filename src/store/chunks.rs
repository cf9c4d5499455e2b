//! The text of documents.

use uuid::Uuid;

use super::documents::Heading;
use super::types::{bigint, column};
use super::{Connection, Result, Store, planned, vectors, words};
use crate::access::Node;
use crate::messages::CleanInput;
use crate::platform::memory_budget::Measured;
use crate::types::content::{Chunk, Chunked, Index, Languages, Place};
use crate::types::identity::Tenant;
use crate::types::text::ShortText;

/// The chunks of one revision of one document.
pub struct Content<'a> {
    pub id: Uuid,
    pub text: &'a Chunked,
    pub index: Index,
}

/// A chunk as a search serves it.
pub struct StoredPassage {
    /// Of its document.
    pub heading: Heading,
    pub text: String,
    pub page: Option<i32>,
    pub place: Place,
}

/// Text for a session, with what is needed to record it.
#[derive(Default)]
pub struct ToServe<T> {
    pub stored: T,
    /// `None` if the session has had no history normalised.
    pub clean_input: Option<CleanInput>,
}

/// Stores and indexes chunks that no document names yet, as an upload to [`claim`]. A sync's uploads
/// need no claim, and last until it is swept.
///
/// Uploads that a crash left behind a day ago or more are dropped on the way.
pub async fn upload<'a>(
    store: &Store,
    tenant: &Tenant,
    id: Uuid,
    sync: Option<Uuid>,
    contents: &[Content<'a>],
) -> Result<()> {
    let chunks: Vec<_> = contents
        .iter()
        .flat_map(|content| {
            (0_i32..).zip(&content.text.chunks).map(|(position, chunk)| (content.id, position, chunk))
        })
        .collect();
    let places: Vec<&Place> = contents.iter().flat_map(|content| &content.text.places).collect();
    let copy_keys = |Content { index, .. }: &Content<'_>| {
        [index.copy_key].into_iter().chain(std::iter::repeat(None)).take(index.words.len())
    };
    let query = sqlx::query(
        "WITH stranded AS (
             DELETE FROM uploads WHERE tenant = $1 AND sync_id IS NULL AND created_at < now() - interval '1 day'
             RETURNING contents
         ), dropped AS (
             DELETE FROM chunks WHERE tenant = $1 AND content = ANY (ARRAY(SELECT unnest(contents) FROM stranded))
         ), listed AS (
             INSERT INTO uploads (tenant, id, contents, sync_id) VALUES ($1, $2, $3, $4))
         INSERT INTO chunks (tenant, content, position, text, page, words, section, table_header, copy_key)
         SELECT $1, content, position, text, page, words::tsvector, section, table_header, copy_key
         FROM unnest($5::uuid[], $6::int[], $7::text[], $8::int[], $9::text[], $10::text[], $11::text[], $12::bigint[])
             AS c (content, position, text, page, words, section, table_header, copy_key)",
    )
    .persistent(false)
    .bind(tenant)
    .bind(id)
    .bind(column(contents, |content| content.id))
    .bind(sync)
    .bind(column(&chunks, |&(content, ..)| content))
    .bind(column(&chunks, |&(_, position, _)| position))
    .bind(column(&chunks, |&(.., chunk)| chunk.text.as_str()))
    .bind(column(&chunks, |&(.., chunk)| chunk.page.map(|page| i32::from(page.get()))))
    .bind(contents.iter().flat_map(|content| &content.index.words).collect::<Vec<_>>())
    .bind(column(&places, |place| &*place.section))
    .bind(column(&places, |place| &*place.table_header))
    .bind(contents.iter().flat_map(copy_keys).collect::<Vec<_>>());
    let languages =
        contents.iter().fold(Languages::default(), |all, content| all.and(content.index.languages));
    let mut connection = store.connection().await?;
    words::add_languages(&mut connection, tenant, languages).await?;
    planned(&mut connection, async |connection| query.execute(connection).await).await?;

    let row = |&(content, position, chunk): &(_, _, &'a Chunk)| {
        Some(vectors::VectorRow { content, position, vector: chunk.vector.as_ref()?.as_slice() })
    };
    let rows: Vec<_> = chunks.iter().filter_map(row).collect();
    if !rows.is_empty() {
        vectors::insert(&mut connection, tenant, &rows).await?;
    }
    Ok(())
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
    query.bind(tenant).bind(upload).execute(&mut *store.connection().await?).await?;
    Ok(())
}

pub async fn delete(connection: &mut Connection, tenant: &Tenant, contents: &[Uuid]) -> Result<()> {
    let query = sqlx::query("DELETE FROM chunks WHERE tenant = $1 AND content = ANY ($2)");
    query.bind(tenant).bind(contents).execute(connection).await?;
    Ok(())
}

/// Each of these chunks, in the same order, unless they have more than `most` bytes.
pub async fn passages(
    connection: &mut Connection,
    (tenant, session): (&Tenant, Uuid),
    chunks: &[(Node, i32)],
    most: usize,
) -> Result<Measured<ToServe<Vec<StoredPassage>>>> {
    type Row = (Option<[Option<String>; 6]>, Option<i32>, i64, Option<Vec<i32>>);
    let query = sqlx::query_as(
        "SELECT CASE WHEN bytes <= $4 THEN ARRAY[text, section, table_header, title, url, version] END, page, bytes,
             CASE WHEN rank = 1 THEN (SELECT fingerprints FROM clean_inputs WHERE tenant = $1 AND session_id = $5) END
         FROM (
             SELECT rank, chunk.*, title, url, version,
                 sum(coalesce(octet_length(text), 0) + octet_length(concat(section, table_header, title, url))) OVER () AS bytes
             FROM unnest($2::int[], $3::int[]) WITH ORDINALITY AS wanted (node, position, rank)
             LEFT JOIN LATERAL (
                 SELECT content, title, url, version FROM documents WHERE tenant = $1 AND node = wanted.node OFFSET 0) AS d ON true
             LEFT JOIN LATERAL (
                 SELECT text, page, section, table_header FROM chunks
                 WHERE tenant = $1 AND content = d.content AND position = wanted.position OFFSET 0) AS chunk ON true) AS found
         ORDER BY rank",
    );
    let query = query.bind(tenant).bind(column(chunks, |&(node, _)| node));
    let query = query.bind(column(chunks, |&(_, position)| position)).bind(bigint(most)).bind(session);
    let mut rows: Vec<Row> = query.fetch_all(connection).await?;
    let (bytes, clean) =
        rows.first_mut().map(|(_, _, bytes, clean)| (*bytes, clean.take())).unwrap_or_default();
    let passages = rows.into_iter().map(|(texts, page, ..)| {
        let [text, section, table_header, title, url, version] = texts.unwrap_or_default();
        let [text, section, table_header] = [text, section, table_header].map(Option::unwrap_or_default);
        let heading = Heading { title, url, version: version.and_then(|version| version.try_into().ok()) };
        StoredPassage { heading, text, page, place: Place { section, table_header } }
    });
    Ok(Measured::new(
        ToServe { stored: passages.collect(), clean_input: clean.map(CleanInput::new) },
        bytes,
        most,
    ))
}

/// A document's heading, and its whole text if it has any, unless they have more than `most` bytes.
pub async fn text(
    connection: &mut Connection,
    (tenant, session): (&Tenant, Uuid),
    document: Node,
    most: usize,
) -> Result<Measured<ToServe<(Heading, Option<String>)>>> {
    type Row = (Option<String>, i64, Option<String>, Option<String>, Option<ShortText>, Option<Vec<i32>>);
    let query = sqlx::query_as(
        "SELECT CASE WHEN bytes <= $3 AND joiner IS NOT NULL THEN (
                 SELECT string_agg(text, d.joiner ORDER BY position) FROM chunks WHERE tenant = $1 AND content = d.content) END,
             bytes, title, url, version, (SELECT fingerprints FROM clean_inputs WHERE tenant = $1 AND session_id = $4)
         FROM documents d, LATERAL (SELECT coalesce(sum(octet_length(text) + octet_length(d.joiner)), 0) AS bytes
                                    FROM chunks WHERE tenant = $1 AND content = d.content) AS size
         WHERE tenant = $1 AND node = $2",
    );
    let row: Option<Row> =
        query.bind(tenant).bind(document).bind(bigint(most)).bind(session).fetch_optional(connection).await?;
    let (text, bytes, title, url, version, clean) = row.unwrap_or_default();
    let stored = (Heading { title, url, version }, text);
    Ok(Measured::new(ToServe { stored, clean_input: clean.map(CleanInput::new) }, bytes, most))
}
