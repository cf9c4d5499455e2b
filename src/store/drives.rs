//! The parts of a connector's source that each have a change feed, and how far each has been read.

use super::mirror::TenantSource;
use super::types::column;
use super::{Connection, Result};
use crate::types::time::Timestamp;

/// A shared drive, a person's own drive, a document library or a file share.
#[derive(Clone, sqlx::FromRow)]
pub struct Drive {
    pub id: String,
    pub name: String,
    /// What its connector needs to reach it.
    pub locator: String,
}

#[derive(Clone, sqlx::FromRow)]
pub struct DriveRow {
    #[sqlx(flatten)]
    pub drive: Drive,
    pub unlisted_since: Option<Timestamp>,
    pub cursor: Option<String>,
    pub caught_up_at: Option<Timestamp>,
    /// Its cursor expired, and no crawl has ended since.
    pub has_gap: bool,
    pub is_closed: bool,
    pub crawl_began_at: Option<Timestamp>,
    pub crawl_page: Option<String>,
}

pub async fn all(connection: &mut Connection, of: &TenantSource) -> Result<Vec<DriveRow>> {
    let query = sqlx::query_as("SELECT * FROM source_drives WHERE (tenant, source) = ($1, $2) ORDER BY id");
    Ok(query.bind(&of.tenant).bind(&of.source).fetch_all(connection).await?)
}

/// If the list is whole, the drives that it lacks are noted as unlisted. No drive may come twice.
pub async fn write(
    connection: &mut Connection,
    of: &TenantSource,
    drives: &[Drive],
    is_whole: bool,
) -> Result<()> {
    let query = sqlx::query(
        "WITH unlisted AS (
             UPDATE source_drives SET unlisted_since = statement_timestamp()
             WHERE (tenant, source) = ($1, $2) AND (SELECT $6) AND unlisted_since IS NULL AND id NOT IN (SELECT unnest($3::text[])))
         INSERT INTO source_drives AS d (tenant, source, id, name, locator)
         SELECT $1, $2, * FROM unnest($3::text[], $4::text[], $5::text[]) ON CONFLICT (tenant, source, id) DO UPDATE
         SET (name, locator, unlisted_since) = (excluded.name, excluded.locator, NULL)
         WHERE (d.name, d.locator, d.unlisted_since) IS DISTINCT FROM (excluded.name, excluded.locator, NULL)",
    );
    let query = query.bind(&of.tenant).bind(&of.source).bind(column(drives, |drive| &drive.id));
    let query = query
        .bind(column(drives, |drive| drive.name.replace('\0', " ")))
        .bind(column(drives, |drive| &drive.locator));
    query.bind(is_whole).execute(connection).await?;
    Ok(())
}

/// Forgets the drives that have been unlisted for so long, and has all their items removed.
pub async fn forget_unlisted(connection: &mut Connection, of: &TenantSource, seconds: u32) -> Result<()> {
    let query = sqlx::query(
        "WITH gone AS (
             DELETE FROM source_drives WHERE (tenant, source) = ($1, $2) AND is_closed
                 AND unlisted_since < statement_timestamp() - $3 * interval '1 second' RETURNING id)
         UPDATE source_items SET remove_at = statement_timestamp()
         WHERE (tenant, source) = ($1, $2) AND EXISTS (TABLE gone) AND drive IN (TABLE gone)",
    );
    query.bind(&of.tenant).bind(&of.source).bind(f64::from(seconds)).execute(connection).await?;
    Ok(())
}

/// Saves a feed's cursor. `caught_up_at` counts only if the drive has no gap. A new gap starts its crawl again.
pub async fn advance(
    connection: &mut Connection,
    of: &TenantSource,
    id: &str,
    cursor: Option<&str>,
    caught_up_at: Option<Timestamp>,
    is_after_gap: bool,
) -> Result<()> {
    let query = sqlx::query(
        "UPDATE source_drives SET cursor = $4, has_gap = has_gap OR $6,
             caught_up_at = CASE WHEN has_gap OR $6 THEN caught_up_at ELSE coalesce($5, caught_up_at) END,
             crawl_began_at = CASE WHEN NOT $6 THEN crawl_began_at END, crawled_at = CASE WHEN NOT $6 THEN crawled_at END
         WHERE (tenant, source, id) = ($1, $2, $3)",
    );
    let query = query.bind(&of.tenant).bind(&of.source).bind(id).bind(cursor);
    query.bind(caught_up_at).bind(is_after_gap).execute(connection).await?;
    Ok(())
}

pub async fn set_closed(
    connection: &mut Connection,
    of: &TenantSource,
    id: &str,
    is_closed: bool,
) -> Result<()> {
    let query =
        sqlx::query("UPDATE source_drives SET is_closed = $4 WHERE (tenant, source, id) = ($1, $2, $3)");
    query.bind(&of.tenant).bind(&of.source).bind(id).bind(is_closed).execute(connection).await?;
    Ok(())
}

/// Begins the crawls that are due, and returns the drives that have one under way.
pub async fn crawling(
    connection: &mut Connection,
    of: &TenantSource,
    every_seconds: u32,
) -> Result<Vec<DriveRow>> {
    let query = sqlx::query_as(
        "WITH begun AS (
             UPDATE source_drives SET (crawl_began_at, crawl_page) = (statement_timestamp(), NULL)
             WHERE (tenant, source) = ($1, $2) AND cursor IS NOT NULL AND crawl_began_at IS NULL
                 AND (crawled_at > statement_timestamp() - $3 * interval '1 second') IS NOT TRUE RETURNING *)
         SELECT * FROM (TABLE begun UNION ALL
             SELECT * FROM source_drives WHERE (tenant, source) = ($1, $2) AND crawl_began_at IS NOT NULL) AS d
         WHERE unlisted_since IS NULL AND (has_gap OR NOT is_closed)",
    );
    Ok(query.bind(&of.tenant).bind(&of.source).bind(f64::from(every_seconds)).fetch_all(connection).await?)
}

/// Saves where a crawl goes on, or that it has ended. Nothing is saved of one that a gap has started again.
pub async fn advance_crawl(
    connection: &mut Connection,
    of: &TenantSource,
    row: &DriveRow,
    page: Option<&str>,
    has_ended: bool,
) -> Result<()> {
    let query = sqlx::query(
        "UPDATE source_drives SET crawl_page = $5, has_gap = has_gap AND NOT $6,
             crawl_began_at = CASE WHEN NOT $6 THEN crawl_began_at END, crawled_at = CASE WHEN $6 THEN now ELSE crawled_at END
         FROM (SELECT now()) AS clock WHERE (tenant, source, id, crawl_began_at) = ($1, $2, $3, $4)",
    );
    let query = query.bind(&of.tenant).bind(&of.source).bind(&row.drive.id).bind(row.crawl_began_at);
    query.bind(page).bind(has_ended).execute(connection).await?;
    Ok(())
}

/// The time up to which every drive that is open has been read. `None` if there is no such drive.
pub async fn caught_up_at(connection: &mut Connection, of: &TenantSource) -> Result<Option<Timestamp>> {
    let query = sqlx::query_scalar(
        "SELECT min(caught_up_at) FROM source_drives WHERE (tenant, source) = ($1, $2) AND NOT is_closed",
    );
    Ok(query.bind(&of.tenant).bind(&of.source).fetch_one(connection).await?)
}
