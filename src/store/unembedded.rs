//! The queue of contents that lack vectors.

use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::types::bigint;
use super::{Connection, Result, planned};
use crate::types::identity::Tenant;

#[derive(sqlx::FromRow)]
pub struct BareChunk {
    pub content: Uuid,
    pub position: i32,
    /// With its document's title, its section and its table's header before it.
    pub text: String,
}

#[derive(Debug, Serialize, ToSchema, sqlx::FromRow)]
pub struct Backlog {
    /// The documents that are stored.
    pub documents: i64,
    /// Those with a chunk that has no vector yet.
    pub waiting: i64,
    /// Those of the waiting whose last try failed. Each is tried again, after ever longer pauses.
    pub failing: i64,
    /// Why one of them did.
    #[schema(required)]
    pub problem: Option<String>,
}

pub async fn backlog(connection: &mut Connection, tenant: &Tenant) -> Result<Backlog> {
    let query = sqlx::query_as(
        "SELECT (SELECT count(content) FROM documents WHERE tenant = $1) AS documents,
             count(*) AS waiting, count(error) AS failing, max(error) AS problem
         FROM unembedded WHERE tenant = $1",
    );
    Ok(query.bind(tenant).fetch_one(connection).await?)
}

pub async fn tenants_with_work(connection: &mut Connection) -> Result<Vec<Tenant>> {
    let query = sqlx::query_scalar(
        "SELECT tenant FROM tenants t WHERE EXISTS (SELECT FROM unembedded WHERE tenant = t.tenant AND due_at <= now())",
    );
    Ok(query.fetch_all(connection).await?)
}

/// Takes contents that are due. If the taker dies, they come due again.
///
/// Those that keep failing come last and one at a time, since any of them may be why the others do.
pub async fn claim(connection: &mut Connection, tenant: &Tenant, most: usize) -> Result<Vec<Uuid>> {
    let query = sqlx::query_scalar(
        "WITH sound AS (
             SELECT content FROM unembedded WHERE tenant = $1 AND due_at <= now() AND failures < 2
             ORDER BY due_at LIMIT $2 FOR UPDATE SKIP LOCKED
         ), suspect AS (
             SELECT content FROM unembedded WHERE tenant = $1 AND due_at <= now() AND NOT EXISTS (TABLE sound)
             ORDER BY due_at LIMIT 1 FOR UPDATE SKIP LOCKED)
         UPDATE unembedded SET due_at = now() + interval '2 minutes'
         WHERE tenant = $1 AND content = ANY (ARRAY(TABLE sound UNION ALL TABLE suspect))
         RETURNING content",
    );
    let query = query.persistent(false).bind(tenant).bind(bigint(most));
    planned(connection, async |connection| query.fetch_all(connection).await).await
}

/// The next chunks of these contents that have no vector and are not blank.
pub async fn bare_chunks(
    connection: &mut Connection,
    tenant: &Tenant,
    contents: &[Uuid],
    after: (Uuid, i32),
    most: usize,
) -> Result<Vec<BareChunk>> {
    let query = sqlx::query_as(
        r"SELECT content, position, concat_ws(E'\n\n', left(title, 200), nullif(section, ''), nullif(table_header, ''), text) AS text
          FROM chunks c JOIN documents USING (tenant, content)
          WHERE tenant = $1 AND content = ANY ($2) AND (content, position) > ($3, $4) AND concat(title, text) ~ '\S'
              AND NOT EXISTS (SELECT FROM vectors v WHERE (v.tenant, v.content, v.position) = ($1, c.content, c.position))
          ORDER BY content, position LIMIT $5",
    );
    let query = query.persistent(false).bind(tenant).bind(contents).bind(after.0).bind(after.1);
    let query = query.bind(bigint(most));
    planned(connection, async |connection| query.fetch_all(connection).await).await
}

pub async fn finish(connection: &mut Connection, tenant: &Tenant, contents: &[Uuid]) -> Result<()> {
    let query = sqlx::query("DELETE FROM unembedded WHERE tenant = $1 AND content = ANY ($2)");
    let query = query.persistent(false).bind(tenant).bind(contents);
    planned(connection, async |connection| query.execute(connection).await).await?;
    Ok(())
}

/// The pause doubles with each failure, from two seconds up to an hour.
pub async fn put_off(
    connection: &mut Connection,
    tenant: &Tenant,
    contents: &[Uuid],
    error: &str,
) -> Result<()> {
    let query = sqlx::query(
        "UPDATE unembedded
         SET error = $3, failures = failures + 1,
             due_at = (now + least(2 << least(failures, 11), 3600) * interval '1 second') AT TIME ZONE 'UTC'
         FROM (SELECT now() AT TIME ZONE 'UTC' AS now) AS clock
         WHERE tenant = $1 AND content = ANY ($2)",
    );
    let query = query.persistent(false).bind(tenant).bind(contents).bind(error);
    planned(connection, async |connection| query.execute(connection).await).await?;
    Ok(())
}

/// Ends the pauses, as when whatever failed has been mended.
pub async fn retry_now(connection: &mut Connection, tenant: &Tenant) -> Result<()> {
    let query = sqlx::query(
        "UPDATE unembedded SET due_at = now(), error = NULL WHERE tenant = $1 AND error IS NOT NULL",
    );
    query.bind(tenant).execute(connection).await?;
    Ok(())
}
