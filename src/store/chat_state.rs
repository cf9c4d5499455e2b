//! The parts of chats that clients do not send back. A row lives for a set time after its last use.

use uuid::Uuid;

use super::types::{bigint, column};
use super::{Connection, Result};
use crate::access::Principal;
use crate::audit::TextDigest;
use crate::platform::memory_budget::Measured;
use crate::types::identity::Tenant;

/// A use puts off a row's end only by this share of its life or more, so that a busy chat is not rewritten each turn.
const LEAST_RENEWAL: f64 = 0.01;

pub struct StateRow {
    pub id: TextDigest,
    pub parent: Option<TextDigest>,
    pub body: String,
}

/// Stores rows for the session's principal. It waits for an erasure that has deleted the session, and then does nothing.
pub async fn keep(
    connection: &mut Connection,
    tenant: &Tenant,
    session: Uuid,
    rows: &[StateRow],
    life_seconds: u32,
) -> Result<()> {
    let least = f64::from(life_seconds) * LEAST_RENEWAL;
    sqlx::query(sqlx::AssertSqlSafe(format!(
        "INSERT INTO chat_state AS old (tenant, principal, id, parent, body, expires_at)
         SELECT DISTINCT ON (id) $1, principal, id, parent, body, now() + $6 * interval '1 second'
         FROM (SELECT principal FROM sessions WHERE tenant = $1 AND id = $2 FOR KEY SHARE) AS session,
             unnest($3::bytea[], $4::bytea[], $5::text[]) AS new (id, parent, body)
         ORDER BY id
         ON CONFLICT (tenant, principal, id) DO UPDATE
         SET parent = excluded.parent, body = excluded.body, expires_at = excluded.expires_at
         WHERE excluded.expires_at - old.expires_at > interval '{least} seconds'
             OR (old.parent, old.body) IS DISTINCT FROM (excluded.parent, excluded.body)",
    )))
    .bind(tenant)
    .bind(session)
    .bind(column(rows, |row| row.id))
    .bind(column(rows, |row| row.parent))
    .bind(column(rows, |row| row.body.as_str()))
    .bind(f64::from(life_seconds))
    .execute(connection)
    .await?;
    Ok(())
}

/// The rows with these ids and all their ancestors, in no order, unless they have more than `most` bytes.
pub async fn read(
    connection: &mut Connection,
    tenant: &Tenant,
    principal: &Principal,
    ids: &[TextDigest],
    life_seconds: u32,
    most: usize,
) -> Result<Measured<Vec<StateRow>>> {
    let query = sqlx::query_as(
        "WITH RECURSIVE wanted (id) AS (
             SELECT unnest($3::bytea[])
             UNION
             SELECT (SELECT parent FROM chat_state WHERE (tenant, principal, id) = ($1, $2, wanted.id))
             FROM wanted WHERE id IS NOT NULL
         ), found AS (
             SELECT state.* FROM wanted, LATERAL (
                 SELECT id, parent, body, expires_at FROM chat_state
                 WHERE (tenant, principal, id) = ($1, $2, wanted.id) AND expires_at > now() OFFSET 0) AS state
         ), renewed AS (
             UPDATE chat_state SET expires_at = now() + $4 * interval '1 second' WHERE tenant = $1 AND ctid = ANY (ARRAY(
                 SELECT ctid FROM chat_state
                 WHERE tenant = $1 AND principal = $2 AND id = ANY (ARRAY(
                     SELECT id FROM found WHERE expires_at < now() + $4 * (1 - $5) * interval '1 second'))
                 FOR UPDATE SKIP LOCKED)))
         SELECT id, parent, CASE WHEN bytes <= $6 THEN body ELSE '' END, bytes
         FROM found, (SELECT sum(octet_length(body)) AS bytes FROM found) AS size",
    );
    let query =
        query.bind(tenant).bind(principal).bind(ids).bind(f64::from(life_seconds)).bind(LEAST_RENEWAL);
    let rows: Vec<(_, _, _, i64)> = query.bind(bigint(most)).fetch_all(connection).await?;
    let bytes = rows.first().map_or(0, |&(.., bytes)| bytes);
    let rows = rows.into_iter().map(|(id, parent, body, _)| StateRow { id, parent, body });
    Ok(Measured::new(rows.collect(), bytes, most))
}

/// Deletes some of the rows, of any tenant, whose time is over. Returns how many.
pub async fn sweep(connection: &mut Connection) -> Result<u64> {
    super::sweep(connection, "chat_state", 0).await
}
