//! Open syncs: what their pages brought, and how that differs from what is in effect.

use futures_util::{Stream, TryStreamExt};
use uuid::Uuid;

use super::documents::Revision;
use super::orders::OrderNumber;
use super::types::column;
use super::{Connection, Error, Result, Store, Transaction, planned};
use crate::access::{DocId, Node, Part, Ref, Relation, Terms, Tuple, TupleKey};
use crate::audit::Seq;
use crate::types::identity::Tenant;
use crate::types::text::ShortText;
use crate::types::time::Timestamp;

#[derive(Clone, Debug, PartialEq, sqlx::FromRow)]
pub struct OpenSync {
    pub id: Uuid,
    pub source: ShortText,
    /// The entry that began it.
    pub seq: Seq,
    pub began_at: Timestamp,
    pub pages: i64,
}

/// What a source has written and its sync lacks, out of all that it has written.
pub struct Dropped<T> {
    pub items: Vec<T>,
    pub out_of: usize,
}

/// Takes the place of the source's open sync, if it has one, and ends its dry run.
pub async fn begin(connection: &mut Connection, tenant: &Tenant, sync: &OpenSync) -> Result<()> {
    let query = sqlx::query(
        "WITH ended AS (DELETE FROM syncs WHERE tenant = $1 AND rehearses = $3)
         INSERT INTO syncs (tenant, id, source, seq, began_at) VALUES ($1, $2, $3, $4, $5)
         ON CONFLICT (tenant, source) DO UPDATE SET id = $2, seq = $4, began_at = $5, pages = 0",
    );
    query
        .bind(tenant)
        .bind(sync.id)
        .bind(&sync.source)
        .bind(sync.seq)
        .bind(sync.began_at)
        .execute(connection)
        .await?;
    Ok(())
}

/// Opens a sync beside the source's real one, which no entry tells of. No source has its name, with a line feed in it.
pub async fn begin_dry_run(
    connection: &mut Connection,
    tenant: &Tenant,
    id: Uuid,
    source: &ShortText,
) -> Result<()> {
    let query = sqlx::query(
        r"INSERT INTO syncs (tenant, id, source, rehearses, seq, began_at)
          SELECT $1, $2, $3 || E'\n', $3, seq, clock_timestamp() FROM audit_heads WHERE tenant = $1
          ON CONFLICT (tenant, source) DO UPDATE SET id = excluded.id, seq = excluded.seq, began_at = excluded.began_at, pages = 0",
    );
    query.bind(tenant).bind(id).bind(source).execute(connection).await?;
    Ok(())
}

pub async fn end_dry_run(connection: &mut Connection, tenant: &Tenant, id: Uuid) -> Result<()> {
    let query = sqlx::query("DELETE FROM syncs WHERE tenant = $1 AND id = $2 AND rehearses IS NOT NULL");
    query.bind(tenant).bind(id).execute(connection).await?;
    Ok(())
}

/// Of a sync that is open, or is its source's last good one.
pub async fn source_of(connection: &mut Connection, tenant: &Tenant, id: Uuid) -> Result<Option<ShortText>> {
    let query = sqlx::query_scalar(
        "SELECT source FROM syncs WHERE tenant = $1 AND id = $2 AND rehearses IS NULL
         UNION ALL SELECT source FROM sources WHERE tenant = $1 AND last_sync ->> 'sync_id' = $2::text",
    );
    Ok(query.bind(tenant).bind(id).fetch_optional(connection).await?)
}

pub async fn find(connection: &mut Connection, tenant: &Tenant, id: Uuid) -> Result<Option<OpenSync>> {
    let query = sqlx::query_as(
        "SELECT id, coalesce(rehearses, source) AS source, seq, began_at, pages FROM syncs WHERE tenant = $1 AND id = $2",
    );
    Ok(query.bind(tenant).bind(id).fetch_optional(connection).await?)
}

/// Closes a sync. Returns false if it is not open, or has had more pages than `sync` says.
pub async fn close(connection: &mut Connection, tenant: &Tenant, sync: &OpenSync) -> Result<bool> {
    let query = sqlx::query("DELETE FROM syncs WHERE tenant = $1 AND id = $2 AND pages = $3");
    Ok(query.bind(tenant).bind(sync.id).bind(sync.pages).execute(connection).await?.rows_affected() == 1)
}

/// A transaction for one page. A sync's pages take turns.
pub async fn begin_page(store: &Store, sync: Uuid) -> Result<Transaction> {
    let mut transaction = store.pool.begin().await?;
    // Not the sync's row, which the sequencer must never wait long for.
    sqlx::query(
        "SELECT pg_advisory_xact_lock(hashtext($1::text)), set_config('enable_seqscan', 'off', true)",
    )
    .bind(sync)
    .execute(&mut *transaction)
    .await?;
    Ok(transaction)
}

/// Returns how many pages the sync now has, or `None` if it is no longer open.
pub async fn commit_page(mut transaction: Transaction, tenant: &Tenant, sync: Uuid) -> Result<Option<i64>> {
    let query = sqlx::query_scalar(
        "UPDATE syncs SET pages = pages + 1 WHERE tenant = $1 AND id = $2 RETURNING pages",
    );
    let pages = query.bind(tenant).bind(sync).fetch_optional(&mut *transaction).await?;
    if pages.is_some() {
        transaction.commit().await?;
    }
    Ok(pages)
}

/// Drops what earlier pages gave as these lists. Tuples that came on their own stay.
pub async fn clear_lists(
    connection: &mut Connection,
    tenant: &Tenant,
    sync: Uuid,
    lists: &[(&Ref, Part)],
) -> Result<()> {
    let pairs: Vec<_> = lists
        .iter()
        .flat_map(|&(object, part)| part.relations().map(move |relation| (object, relation)))
        .collect();
    sqlx::query(
        "DELETE FROM sync_tuples WHERE tenant = $1 AND ctid = ANY (ARRAY(
             SELECT t.ctid FROM unnest($3::text[], $4::text[]) AS l (object, relation),
                 LATERAL (SELECT ctid FROM sync_tuples
                          WHERE (tenant, sync_id, object, relation) = ($1, $2, l.object, l.relation) AND listed OFFSET 0) AS t))",
    )
    .bind(tenant)
    .bind(sync)
    .bind(column(&pairs, |&(object, _)| object))
    .bind(column(&pairs, |&(_, relation)| relation))
    .execute(connection)
    .await?;
    Ok(())
}

/// No tuple may come twice.
pub async fn add_tuples(
    connection: &mut Connection,
    tenant: &Tenant,
    sync: Uuid,
    tuples: &[(&Tuple, Terms)],
    listed: bool,
) -> Result<()> {
    sqlx::query(
        "INSERT INTO sync_tuples AS t (tenant, sync_id, listed, object, relation, subject, expires_at, inherit)
         SELECT $1, $2, $8, * FROM unnest($3::text[], $4::text[], $5::text[], $6::timestamptz[], $7::bool[])
         ON CONFLICT (tenant, sync_id, object, relation, subject)
         DO UPDATE SET expires_at = excluded.expires_at, inherit = excluded.inherit, listed = t.listed AND excluded.listed",
    )
    .bind(tenant)
    .bind(sync)
    .bind(column(tuples, |(tuple, _)| &tuple.object))
    .bind(column(tuples, |(tuple, _)| tuple.relation))
    .bind(column(tuples, |(tuple, _)| &tuple.subject))
    .bind(column(tuples, |(_, terms)| terms.expires_at))
    .bind(column(tuples, |(_, terms)| terms.inherit))
    .bind(listed)
    .execute(connection)
    .await?;
    Ok(())
}

/// One that the sync has already keeps its terms.
pub async fn add_links(
    connection: &mut Connection,
    tenant: &Tenant,
    sync: Uuid,
    links: &[Tuple],
) -> Result<()> {
    if links.is_empty() {
        return Ok(());
    }
    sqlx::query(
        "INSERT INTO sync_tuples (tenant, sync_id, listed, inherit, object, relation, subject)
         SELECT $1, $2, false, true, * FROM unnest($3::text[], $4::text[], $5::text[]) ON CONFLICT DO NOTHING",
    )
    .bind(tenant)
    .bind(sync)
    .bind(column(links, |link| &link.object))
    .bind(column(links, |link| link.relation))
    .bind(column(links, |link| &link.subject))
    .execute(connection)
    .await?;
    Ok(())
}

/// Adds those of these documents that the source has written, as they are. Returns which.
///
/// The commit writes none of them, so they need no digests: each is either unchanged then, or left to the call that changed it.
pub async fn keep_documents(
    connection: &mut Connection,
    tenant: &Tenant,
    sync: &OpenSync,
    ids: &[DocId],
) -> Result<Vec<DocId>> {
    if ids.is_empty() {
        return Ok(Vec::new());
    }
    let query = sqlx::query_scalar(
        "INSERT INTO sync_documents (tenant, sync_id, doc_id, lot, chunk_count, content, has_vectors, digest, content_digest, joiner,
                                     metadata, title, url, version)
         SELECT $1, $2, id, lot, chunk_count, content, false, sha256(''), sha256(''), joiner, metadata, title, url, version
         FROM unnest($4::text[]) AS id, LATERAL (
             SELECT * FROM documents WHERE tenant = $1 AND source = $3 AND NOT deleted
                 AND node = (SELECT node FROM nodes WHERE tenant = $1 AND ref = 'doc:' || id)
             OFFSET 0) AS d
         ON CONFLICT DO NOTHING RETURNING doc_id",
    );
    Ok(query.bind(tenant).bind(sync.id).bind(&sync.source).bind(ids).fetch_all(connection).await?)
}

/// No document may come twice.
pub async fn add_documents(
    connection: &mut Connection,
    tenant: &Tenant,
    sync: Uuid,
    documents: &[&Revision],
) -> Result<()> {
    let query =
        sqlx::query("DELETE FROM sync_documents WHERE tenant = $1 AND sync_id = $2 AND doc_id = ANY ($3)");
    let ids = column(documents, |document| &document.id);
    query.bind(tenant).bind(sync).bind(&ids).execute(&mut *connection).await?;
    sqlx::query(
        "INSERT INTO sync_documents (tenant, sync_id, doc_id, lot, chunk_count, content, has_vectors, digest, content_digest, joiner,
                                     metadata, title, url, version, recall)
         SELECT $1, $2, * FROM unnest($3::text[], $4::int[], $5::int[], $6::uuid[], $7::bool[], $8::bytea[], $9::bytea[],
                                      $10::text[], $11::jsonb[], $12::text[], $13::text[], $14::text[], $15::bool[])",
    )
    .bind(tenant)
    .bind(sync)
    .bind(&ids)
    .bind(column(documents, |document| document.sample_key))
    .bind(column(documents, |document| document.chunk_count))
    .bind(column(documents, |document| document.content))
    .bind(column(documents, |document| document.has_vectors))
    .bind(column(documents, |document| document.digest))
    .bind(column(documents, |document| document.content_digest))
    .bind(column(documents, |document| document.joiner.as_deref()))
    .bind(column(documents, |document| document.metadata.as_ref()))
    .bind(column(documents, |document| document.heading.title.as_deref()))
    .bind(column(documents, |document| document.heading.url.as_deref()))
    .bind(column(documents, |document| document.heading.version.as_ref()))
    .bind(column(documents, |document| document.recall))
    .execute(connection)
    .await?;
    Ok(())
}

/// A snapshot in which to compare a sync with what is in effect.
pub async fn begin_comparing(store: &Store) -> Result<Transaction> {
    // The pages are too new to have statistics, and a nested loop over them all would be quadratic.
    let begin = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; SET LOCAL enable_nestloop = off; SET LOCAL jit = off";
    Ok(store.pool.begin_with(begin).await?)
}

/// The tuples that a source has written, by name. `$1` is the tenant and `$3` the source.
macro_rules! written_tuples {
    () => {
        "(SELECT t.*, o.ref AS object_ref, s.ref AS subject_ref
          FROM live_tuples t JOIN nodes o ON (o.tenant, o.node) = (t.tenant, t.object)
              JOIN nodes s ON (s.tenant, s.node) = (t.tenant, t.subject)
          WHERE t.tenant = $1 AND $3 = ANY (t.sources))"
    };
}

/// A document that the pages lack keeps its vetoes and its links, as a deleted one always does. One that is retired
/// keeps its grants too.
pub async fn dropped_tuples(
    connection: &mut Connection,
    tenant: &Tenant,
    sync: &OpenSync,
    may_go: impl Fn(&Tuple) -> bool,
) -> Result<Dropped<TupleKey>> {
    let query = sqlx::query_as(concat!(
        "SELECT object, relation, subject, object_ref, subject_ref FROM ", written_tuples!(), " AS t WHERE NOT EXISTS (
             SELECT FROM sync_tuples
             WHERE (tenant, sync_id, object, relation, subject) = ($1, $2, t.object_ref, t.relation, t.subject_ref))
         AND NOT (relation <> 'member'
             AND EXISTS (SELECT FROM documents d WHERE (tenant, node) = ($1, t.object) AND (deleted OR source = $3)
                 AND (t.relation IN ('denied', 'allowlisted', 'parent') OR retired
                     OR NOT deleted AND (SELECT retire FROM sources WHERE (tenant, source) = ($1, $3))))
             AND NOT EXISTS (SELECT FROM sync_documents WHERE (tenant, sync_id, doc_id) = ($1, $2, substr(t.object_ref, 5))))",
    ));
    let rows = query.persistent(false).bind(tenant).bind(sync.id).bind(&sync.source).fetch(&mut *connection);
    let key = |(object, relation, subject, object_ref, subject_ref): (Node, Relation, Node, Ref, Ref)| {
        let goes = may_go(&Tuple { subject: subject_ref, relation, object: object_ref });
        std::future::ready(Ok(goes.then_some(TupleKey { object, relation, subject })))
    };
    let items = rows.try_filter_map(key).try_collect().await?;
    let count = "SELECT count(*) FROM live_tuples WHERE tenant = $1 AND $2 = ANY (sources)";
    Ok(Dropped { items, out_of: count_of(connection, count, tenant, &sync.source).await? })
}

pub async fn dropped_documents(
    connection: &mut Connection,
    tenant: &Tenant,
    sync: &OpenSync,
) -> Result<Dropped<DocId>> {
    let query = sqlx::query_scalar(
        "SELECT substr(ref, 5) FROM documents JOIN nodes USING (tenant, node)
         WHERE tenant = $1 AND source = $3 AND NOT deleted
             AND NOT EXISTS (SELECT FROM sync_documents WHERE (tenant, sync_id, doc_id) = ($1, $2, substr(ref, 5)))",
    );
    let items = query
        .persistent(false)
        .bind(tenant)
        .bind(sync.id)
        .bind(&sync.source)
        .fetch_all(&mut *connection)
        .await?;
    let count = "SELECT count(*) FROM documents WHERE tenant = $1 AND source = $2 AND NOT deleted";
    Ok(Dropped { items, out_of: count_of(connection, count, tenant, &sync.source).await? })
}

async fn count_of(
    connection: &mut Connection,
    query: &'static str,
    tenant: &Tenant,
    source: &ShortText,
) -> Result<usize> {
    let count: i64 = sqlx::query_scalar(query).bind(tenant).bind(source).fetch_one(connection).await?;
    Ok(count.try_into().unwrap_or_default())
}

/// The sync's tuples, but for those that all their writers, its source among them, have written so already.
pub fn new_tuples<'c>(
    connection: &'c mut Connection,
    tenant: &Tenant,
    sync: &OpenSync,
) -> impl Stream<Item = Result<(Tuple, Terms)>> + use<'c> {
    let query = sqlx::query_as(concat!(
        "SELECT subject, relation, object, expires_at, inherit FROM sync_tuples p
         WHERE tenant = $1 AND sync_id = $2 AND NOT EXISTS (
             SELECT FROM ", written_tuples!(), " AS t
             WHERE (t.object_ref, t.relation, t.subject_ref, t.inherit) = (p.object, p.relation, p.subject, p.inherit)
                 AND t.expires_at IS NOT DISTINCT FROM p.expires_at AND t.claims IS NULL)",
    ));
    let tuple = |(subject, relation, object, expires_at, inherit)| {
        (Tuple { subject, relation, object }, Terms { expires_at, inherit })
    };
    let query = query.persistent(false).bind(tenant.clone()).bind(sync.id).bind(sync.source.clone());
    query.fetch(connection).map_ok(tuple).map_err(Error::from)
}

/// The sync's documents that its source has not written so already, or that [insist](Revision::insists).
pub async fn new_documents(
    connection: &mut Connection,
    tenant: &Tenant,
    sync: &OpenSync,
) -> Result<Vec<Revision>> {
    let query = sqlx::query_as(
        "SELECT doc_id AS id, lot, chunk_count, content, has_vectors, digest, content_digest, joiner, metadata::text, title, url, version,
             recall
         FROM sync_documents p WHERE tenant = $1 AND sync_id = $2 AND NOT EXISTS (
             SELECT FROM documents d
             WHERE (d.tenant, d.source, d.content) = ($1, $3, p.content)
                 AND (d.title, d.url, d.version, d.metadata) IS NOT DISTINCT FROM (p.title, p.url, p.version, p.metadata)
                 AND NOT (p.recall IS TRUE AND (d.recalled_before < d.revision OR (p.joiner, p.version) IS NULL)))",
    );
    Ok(query.persistent(false).bind(tenant).bind(sync.id).bind(&sync.source).fetch_all(connection).await?)
}

/// Each of these documents, with the documents of the sync that are most likely it under another id. They have the same
/// text, or the most of its chunks, of their first and last lines, and of the last parts of its id.
pub async fn successors(
    connection: &mut Connection,
    tenant: &Tenant,
    dropped: &[DocId],
    new: &[Revision],
) -> Result<Vec<(DocId, DocId)>> {
    if dropped.is_empty() || new.is_empty() {
        return Ok(Vec::new());
    }
    // A mark that very many have, such as a line of boilerplate, tells nothing, and would pair them all.
    let query = sqlx::query_as(
        "WITH both_sides AS (
             SELECT id, content, true AS is_old FROM unnest($2::text[]) AS id
                 JOIN nodes ON (nodes.tenant, ref) = ($1, 'doc:' || id) JOIN documents USING (tenant, node)
             UNION ALL SELECT *, false FROM unnest($3::text[], $4::uuid[]) AS n (id, content) WHERE NOT EXISTS (
                 SELECT FROM documents d WHERE (d.tenant, d.content) = ($1, n.content))),
         marks AS (
             SELECT id, is_old, mark, weight FROM both_sides b JOIN chunks c ON (c.tenant, c.content) = ($1, b.content),
                 LATERAL (VALUES (copy_key::text, 1000), (CASE WHEN text <> '' THEN md5(text) END, 2),
                     (substring(text FROM '^[^\\n]{30,200}'), 1), (substring(right(text, 200) FROM '[^\\n]{30,}$'), 1)) AS m (mark, weight)
             UNION SELECT id, is_old, substring(id FROM pattern), 1
             FROM both_sides, unnest(ARRAY['[^/]+$', '[^/]+/[^/]+$']) AS pattern),
         telling AS (
             SELECT mark FROM marks GROUP BY mark HAVING count(*) FILTER (WHERE is_old) * count(*) FILTER (WHERE NOT is_old) <= 400),
         pairs AS (
             SELECT o.id AS old, n.id AS new, rank() OVER (PARTITION BY o.id ORDER BY sum(o.weight) DESC)
             FROM telling JOIN marks o USING (mark) JOIN marks n USING (mark) WHERE o.is_old AND NOT n.is_old GROUP BY o.id, n.id)
         SELECT old, new FROM pairs WHERE rank = 1",
    );
    let query = query.persistent(false).bind(tenant).bind(dropped);
    let query =
        query.bind(column(new, |document| &document.id)).bind(column(new, |document| document.content));
    Ok(query.fetch_all(connection).await?)
}

/// The sync's ordering numbers that differ from those in effect.
pub async fn new_orders(
    connection: &mut Connection,
    tenant: &Tenant,
    sync: &OpenSync,
) -> Result<Vec<OrderNumber>> {
    let query = sqlx::query_as(
        "SELECT object, part, number FROM orders WHERE tenant = $1 AND sync_id = $2
         EXCEPT SELECT object, part, number FROM orders WHERE tenant = $1 AND sync_id = $4 AND source = $3",
    );
    let query = query.persistent(false).bind(tenant).bind(sync.id).bind(&sync.source).bind(Uuid::nil());
    Ok(query.fetch_all(connection).await?)
}

/// Drops the pages of the syncs that are no longer open, and those of their chunks that no document names.
pub async fn sweep(store: &Store, tenant: &Tenant) -> Result<()> {
    let query = sqlx::query(
        "WITH open AS (SELECT id FROM syncs WHERE tenant = $1),
         tuples AS (DELETE FROM sync_tuples WHERE tenant = $1 AND sync_id NOT IN (TABLE open)),
         staged AS (DELETE FROM sync_documents WHERE tenant = $1 AND sync_id NOT IN (TABLE open)),
         numbers AS (DELETE FROM orders WHERE tenant = $1 AND sync_id > $2 AND sync_id NOT IN (TABLE open)),
         uploaded AS (
             DELETE FROM uploads WHERE tenant = $1 AND sync_id IS NOT NULL AND sync_id NOT IN (TABLE open) RETURNING contents)
         DELETE FROM chunks WHERE tenant = $1 AND content = ANY (ARRAY(
             SELECT unnest(contents) FROM uploaded EXCEPT SELECT content FROM documents WHERE tenant = $1))",
    );
    let query = query.persistent(false).bind(tenant).bind(Uuid::nil());
    planned(&mut *store.connection().await?, async |connection| query.execute(connection).await).await?;
    Ok(())
}
