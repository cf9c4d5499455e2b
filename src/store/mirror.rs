//! The mirror: each file, folder and drive of a source as its connector last saw it, and what is left to do for it.
//!
//! A first crawl grows the table from nothing within seconds, so look-ups of many items are planned anew each time.

use serde::Serialize;
use utoipa::ToSchema;

use super::health::Health;
use super::types::{bigint, column};
use super::{Connection, Result, planned};
use crate::access::Ref;
use crate::types::identity::Tenant;
use crate::types::text::ShortText;
use crate::types::time::Timestamp;

#[derive(Clone)]
pub struct TenantSource {
    pub tenant: Tenant,
    pub source: ShortText,
}

#[derive(Clone, PartialEq, sqlx::FromRow)]
pub struct ItemRow {
    pub object: Ref,
    pub drive: String,
    pub parent: Option<Ref>,
    pub name: String,
    pub url: Option<String>,
    /// Of a file's content. A folder has none.
    pub version: Option<String>,
    pub locator: String,
    /// `None` if it is closed, for the reason in `problem`.
    pub tuples: Option<String>,
    pub problem: Option<String>,
}

#[derive(sqlx::FromRow)]
pub struct KnownItem {
    #[sqlx(flatten)]
    pub row: ItemRow,
    pub is_pending: bool,
    /// Whether all that was once said of it has taken effect.
    pub was_applied: bool,
    /// Set if the source no longer has it.
    pub remove_at: Option<Timestamp>,
    pub text_due_at: Option<Timestamp>,
    /// Whether it is closed because its text is of an old version, and the new one cannot be read.
    pub is_withheld: bool,
}

/// How reading a file's text went.
pub struct TextOutcome {
    pub object: Ref,
    pub was_due_at: Option<Timestamp>,
    pub problem: Option<String>,
    pub is_worth_retrying: bool,
    /// Whether a text that is stored already may no longer be served.
    pub withholds: bool,
}

pub struct ItemFilter {
    pub source: ShortText,
    pub name: Option<ShortText>,
    pub is_unread: bool,
}

#[derive(Serialize, ToSchema, sqlx::FromRow)]
pub struct ListedItem {
    pub object: Ref,
    #[schema(required)]
    pub parent: Option<Ref>,
    pub name: String,
    #[schema(required)]
    pub url: Option<String>,
    /// Whether nobody may read it, or anything under it.
    pub closed: bool,
    /// Why it is closed, or why its text could not be read.
    #[schema(required)]
    pub problem: Option<String>,
}

/// Stores what was seen, and returns those of the items that are pending. No item may come twice.
///
/// Given `read_at`, an item that was seen since then stays as it is.
pub async fn write(
    connection: &mut Connection,
    of: &TenantSource,
    rows: &[ItemRow],
    read_at: Option<Timestamp>,
) -> Result<Vec<KnownItem>> {
    let query = sqlx::query_as(
        "WITH written AS (
             INSERT INTO source_items AS i (tenant, source, object, drive, parent, name, url, version, locator, tuples, problem,
                                            seen_at, changed_at, is_pending, text_due_at)
             SELECT $1, $2, n.*, now(), now(), true, CASE WHEN version IS NOT NULL THEN now() END
             FROM unnest($3::text[], $4::text[], $5::text[], $6::text[], $7::text[], $8::text[], $9::text[], $10::text[], $11::text[])
                 AS n (object, drive, parent, name, url, version, locator, tuples, problem)
             ON CONFLICT (tenant, source, object) DO UPDATE
             SET (drive, parent, name, url, version, locator, tuples, problem, seen_at, remove_at) = (
                     excluded.drive, excluded.parent, excluded.name, excluded.url, excluded.version, excluded.locator,
                     excluded.tuples, excluded.problem, excluded.seen_at, NULL),
                 (changed_at, is_pending, text_due_at, text_problem) = (
                     SELECT CASE WHEN has_new_access OR has_new_text AND NOT i.is_pending THEN excluded.changed_at ELSE i.changed_at END,
                         i.is_pending OR has_new_access OR has_new_text,
                         CASE WHEN has_new_text THEN excluded.text_due_at ELSE i.text_due_at END,
                         CASE WHEN NOT has_new_text THEN i.text_problem END
                     FROM (SELECT (i.tuples, i.remove_at) IS DISTINCT FROM (excluded.tuples, NULL) AS has_new_access,
                                  (i.version, i.name, i.url, i.remove_at)
                                      IS DISTINCT FROM (excluded.version, excluded.name, excluded.url, NULL) AS has_new_text) AS d)
             WHERE (i.seen_at >= $12) IS NOT TRUE RETURNING *)
         SELECT * FROM written WHERE is_pending",
    )
    .bind(&of.tenant)
    .bind(&of.source)
    .bind(column(rows, |row| &row.object))
    .bind(column(rows, |row| &row.drive))
    .bind(column(rows, |row| row.parent.as_ref()))
    .bind(column(rows, |row| &row.name))
    .bind(column(rows, |row| row.url.as_ref()))
    .bind(column(rows, |row| row.version.as_ref()))
    .bind(column(rows, |row| &row.locator))
    .bind(column(rows, |row| row.tuples.as_ref()))
    .bind(column(rows, |row| row.problem.as_ref()))
    .bind(read_at);
    Ok(query.fetch_all(connection).await?)
}

/// Notes that a drive no longer has these, and returns those that it had. Given a reason to doubt that, they are kept for so
/// many seconds.
pub async fn mark_gone(
    connection: &mut Connection,
    of: &TenantSource,
    drive: &str,
    objects: &[Ref],
    doubt: Option<(&str, u32)>,
) -> Result<Vec<KnownItem>> {
    let query = sqlx::query_as(
        "UPDATE source_items SET (tuples, problem, is_pending, seen_at, changed_at) = (NULL, $5, true, now, CASE WHEN remove_at IS NULL THEN now ELSE changed_at END),
             remove_at = least(remove_at, due)
         FROM (SELECT now(), now() + $6 * interval '1 second' AS due) AS clock
         WHERE (tenant, source, drive) = ($1, $2, $3) AND object = ANY ($4) RETURNING source_items.*",
    );
    let (problem, seconds) = doubt.unzip();
    let query = query.persistent(false).bind(&of.tenant).bind(&of.source).bind(drive).bind(objects);
    let query = query.bind(problem).bind(f64::from(seconds.unwrap_or(0)));
    planned(connection, async |connection| query.fetch_all(connection).await).await
}

/// The files and folders of a drive that have not been seen since then.
pub async fn unseen(
    connection: &mut Connection,
    of: &TenantSource,
    drive: &str,
    since: Option<Timestamp>,
) -> Result<Vec<Ref>> {
    let query = sqlx::query_scalar(
        "SELECT object FROM source_items WHERE (tenant, source, drive) = ($1, $2, $3) AND seen_at < $4 AND parent IS NOT NULL
             AND (remove_at IS NULL OR is_pending)",
    );
    Ok(query.bind(&of.tenant).bind(&of.source).bind(drive).bind(since).fetch_all(connection).await?)
}

pub async fn all(connection: &mut Connection, of: &TenantSource) -> Result<Vec<KnownItem>> {
    let query = sqlx::query_as("SELECT * FROM source_items WHERE (tenant, source) = ($1, $2)");
    Ok(query.bind(&of.tenant).bind(&of.source).fetch_all(connection).await?)
}

pub async fn find(
    connection: &mut Connection,
    of: &TenantSource,
    objects: &[&Ref],
) -> Result<Vec<KnownItem>> {
    let query = sqlx::query_as(
        "SELECT i.* FROM unnest($3::text[]) AS wanted,
             LATERAL (SELECT * FROM source_items WHERE (tenant, source, object) = ($1, $2, wanted) OFFSET 0) AS i",
    );
    let query = query.persistent(false).bind(&of.tenant).bind(&of.source).bind(objects);
    planned(connection, async |connection| query.fetch_all(connection).await).await
}

/// Some that were changed before `horizon`, those that are in use first.
///
/// New readers must not get a file's old text. So a file waits until that is replaced or withheld, and nothing is returned that
/// changed later than `slack_seconds` before a stored text did, until that has been tried again.
pub async fn pending(
    connection: &mut Connection,
    of: &TenantSource,
    horizon: Timestamp,
    slack_seconds: u32,
    limit: usize,
) -> Result<Vec<KnownItem>> {
    let query = sqlx::query_as(
        "WITH bound AS (
             SELECT least($3, min(text_due_at) - $4 * interval '1 second') AS at FROM source_items
             WHERE (tenant, source, has_text) = ($1, $2, true) AND text_due_at IS NOT NULL AND text_problem IS NULL AND tuples IS NOT NULL)
         SELECT i.* FROM unnest(ARRAY[true, false]) AS applied, LATERAL (
             SELECT * FROM source_items WHERE (tenant, source, was_applied) = ($1, $2, applied) AND is_pending AND changed_at < (TABLE bound)
                 AND NOT (has_text AND text_due_at IS NOT NULL AND tuples IS NOT NULL AND NOT is_withheld)
             ORDER BY changed_at LIMIT $5) AS i
         LIMIT $5",
    );
    let query = query.bind(&of.tenant).bind(&of.source).bind(horizon).bind(f64::from(slack_seconds));
    Ok(query.bind(bigint(limit)).fetch_all(connection).await?)
}

/// Returns those of them that the mirror has.
pub async fn mark_pending(
    connection: &mut Connection,
    of: &TenantSource,
    objects: &[Ref],
) -> Result<Vec<KnownItem>> {
    let query = sqlx::query_as(
        "UPDATE source_items SET is_pending = true WHERE (tenant, source) = ($1, $2) AND object = ANY ($3) RETURNING *",
    );
    let query = query.persistent(false).bind(&of.tenant).bind(&of.source).bind(objects);
    planned(connection, async |connection| query.fetch_all(connection).await).await
}

pub async fn mark_all_pending(connection: &mut Connection, of: &TenantSource) -> Result<()> {
    let query = sqlx::query("UPDATE source_items SET is_pending = true WHERE (tenant, source) = ($1, $2)");
    query.bind(&of.tenant).bind(&of.source).execute(connection).await?;
    Ok(())
}

pub async fn mark_applied(connection: &mut Connection, of: &TenantSource, objects: &[&Ref]) -> Result<()> {
    let query = sqlx::query(
        "UPDATE source_items SET (is_pending, was_applied) = (false, true) WHERE tenant = $1 AND ctid = ANY (ARRAY(
             SELECT (SELECT ctid FROM source_items WHERE (tenant, source, object) = ($1, $2, wanted)) FROM unnest($3::text[]) AS wanted))",
    );
    let query = query.persistent(false).bind(&of.tenant).bind(&of.source).bind(objects);
    planned(connection, async |connection| query.execute(connection).await).await.map(drop)
}

/// Some that were to be removed before `horizon`, each with whether it has text.
pub async fn to_remove(
    connection: &mut Connection,
    of: &TenantSource,
    horizon: Timestamp,
    limit: usize,
) -> Result<Vec<(Ref, bool)>> {
    let query = sqlx::query_as(
        "SELECT object, has_text FROM source_items WHERE (tenant, source) = ($1, $2) AND remove_at < $3 ORDER BY remove_at LIMIT $4",
    );
    Ok(query
        .bind(&of.tenant)
        .bind(&of.source)
        .bind(horizon)
        .bind(bigint(limit))
        .fetch_all(connection)
        .await?)
}

/// What they still contain is to be removed next.
///
/// One that another writer has restricted stays, without its text, so that it has the same id if it comes back. It is due again in a day.
pub async fn remove(connection: &mut Connection, of: &TenantSource, objects: &[&Ref]) -> Result<()> {
    let query = sqlx::query(
        "WITH restricted AS (
             SELECT ref FROM nodes n WHERE tenant = $1 AND ref = ANY ($3) AND (
                 EXISTS (SELECT FROM tuples WHERE (tenant, object) = ($1, n.node) AND relation IN ('denied', 'allowlisted')
                     AND (direct OR sources <> ARRAY[$2]))
                 OR EXISTS (SELECT FROM barriers, jsonb_array_elements(sides) AS side WHERE tenant = $1 AND side -> 'objects' ? ref))),
         kept AS (
             UPDATE source_items SET (problem, text_problem, text_due_at, has_text, is_withheld, is_pending, remove_at)
                 = (NULL, NULL, NULL, false, false, false, now() + interval '1 day')
             WHERE (tenant, source) = ($1, $2) AND object IN (TABLE restricted)),
         gone AS (DELETE FROM source_items WHERE (tenant, source) = ($1, $2) AND object = ANY ($3) AND object NOT IN (TABLE restricted))
         UPDATE source_items SET (tuples, problem, is_pending, remove_at) = (NULL, NULL, false, 'epoch')
         WHERE (tenant, source) = ($1, $2) AND parent = ANY ($3) AND object <> ALL ($3)",
    );
    let query = query.persistent(false).bind(&of.tenant).bind(&of.source).bind(objects);
    planned(connection, async |connection| query.execute(connection).await).await.map(drop)
}

/// Some closed files and folders whose turn it is to be read again. The wait doubles each time, up to an hour.
pub async fn to_retry(connection: &mut Connection, of: &TenantSource, limit: usize) -> Result<Vec<ItemRow>> {
    let query = sqlx::query_as(
        "SELECT * FROM source_items WHERE (tenant, source) = ($1, $2) AND problem IS NOT NULL AND remove_at IS NULL AND parent IS NOT NULL
             AND seen_at + least(seen_at - changed_at, interval '1 hour') < now()
         ORDER BY seen_at LIMIT $3",
    );
    Ok(query.bind(&of.tenant).bind(&of.source).bind(bigint(limit)).fetch_all(connection).await?)
}

/// Some files whose text fell due before `horizon`, those that have an outdated one first. A new one waits for its access.
pub async fn to_read(
    connection: &mut Connection,
    of: &TenantSource,
    horizon: Timestamp,
    limit: usize,
) -> Result<Vec<KnownItem>> {
    let query = sqlx::query_as(
        "SELECT i.* FROM unnest(ARRAY[true, false]) AS stored, LATERAL (
             SELECT * FROM source_items WHERE (tenant, source, has_text) = ($1, $2, stored) AND text_due_at < $3
                 AND tuples IS NOT NULL AND (has_text OR NOT is_pending)
             ORDER BY text_due_at LIMIT $4) AS i
         LIMIT $4",
    );
    Ok(query
        .bind(&of.tenant)
        .bind(&of.source)
        .bind(horizon)
        .bind(bigint(limit))
        .fetch_all(connection)
        .await?)
}

/// Returns those that the source still has. One that has changed again meanwhile stays due.
pub async fn mark_read(
    connection: &mut Connection,
    of: &TenantSource,
    outcomes: &[TextOutcome],
) -> Result<Vec<KnownItem>> {
    let query = sqlx::query_as(
        "WITH marked AS (
             UPDATE source_items i SET has_text = has_text OR o.problem IS NULL,
                 is_withheld = o.problem IS NOT NULL AND (is_withheld OR has_text AND o.withholds),
                 is_pending = is_pending OR is_withheld AND o.problem IS NULL OR NOT is_withheld AND has_text AND o.withholds,
                 text_problem = CASE WHEN text_due_at = o.was_due_at THEN o.problem END,
                 text_due_at = CASE WHEN text_due_at <> o.was_due_at THEN text_due_at
                                    WHEN o.retries THEN (now + least((now - (changed_at AT TIME ZONE 'UTC')) / 2, interval '1 hour')) AT TIME ZONE 'UTC' END
             FROM (SELECT now() AT TIME ZONE 'UTC' AS now) AS clock, unnest($3::text[], $4::timestamptz[], $5::text[], $6::bool[], $7::bool[]) AS o (object, was_due_at, problem, retries, withholds)
             WHERE (tenant, source, i.object) = ($1, $2, o.object) AND i.object = ANY ($3) RETURNING i.*)
         SELECT * FROM marked WHERE remove_at IS NULL OR remove_at > now() AND problem IS NOT NULL",
    )
    .persistent(false)
    .bind(&of.tenant)
    .bind(&of.source)
    .bind(column(outcomes, |outcome| &outcome.object))
    .bind(column(outcomes, |outcome| outcome.was_due_at))
    .bind(column(outcomes, |outcome| outcome.problem.as_ref().map(|problem| problem.replace('\0', " "))))
    .bind(column(outcomes, |outcome| outcome.is_worth_retrying))
    .bind(column(outcomes, |outcome| outcome.withholds));
    planned(connection, async |connection| query.fetch_all(connection).await).await
}

/// Files whose access and text are in effect, at random.
pub async fn sample(connection: &mut Connection, of: &TenantSource, limit: usize) -> Result<Vec<ItemRow>> {
    let query = sqlx::query_as(
        "SELECT * FROM source_items WHERE (tenant, source) = ($1, $2) AND has_text AND NOT is_pending AND remove_at IS NULL
         ORDER BY random() LIMIT $3",
    );
    Ok(query.bind(&of.tenant).bind(&of.source).bind(bigint(limit)).fetch_all(connection).await?)
}

pub async fn count(connection: &mut Connection, of: &TenantSource) -> Result<Health> {
    let query = sqlx::query_as(
        "SELECT NULL::text AS connector, NULL::text AS last_error, count(*) FILTER (WHERE version IS NOT NULL AND remove_at IS NULL) AS files,
             count(*) FILTER (WHERE is_pending OR remove_at < now()
                 OR text_due_at IS NOT NULL AND text_problem IS NULL AND tuples IS NOT NULL) AS waiting_items,
             count(coalesce(problem, text_problem)) AS unread_items
         FROM source_items WHERE (tenant, source) = ($1, $2)",
    );
    Ok(query.bind(&of.tenant).bind(&of.source).fetch_one(connection).await?)
}

pub async fn list(
    connection: &mut Connection,
    tenant: &Tenant,
    filter: &ItemFilter,
    after: Option<&Ref>,
    limit: usize,
) -> Result<Vec<ListedItem>> {
    let query = sqlx::query_as(
        "SELECT object, parent, name, url, tuples IS NULL OR is_withheld AS closed, coalesce(problem, text_problem) AS problem FROM source_items
         WHERE (tenant, source) = ($1, $2) AND name = coalesce($3, name) AND (NOT $4 OR coalesce(problem, text_problem) IS NOT NULL)
             AND object > coalesce($5, '')
         ORDER BY object LIMIT $6",
    );
    let query = query.bind(tenant).bind(&filter.source).bind(&filter.name).bind(filter.is_unread);
    Ok(query.bind(after).bind(bigint(limit)).fetch_all(connection).await?)
}
