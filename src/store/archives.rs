//! Where a log was cut, and the base that stands for its archived entries.

use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::batch::HeadLock;
use super::{Connection, Result};
use crate::audit::base::{BasePart, Start, unsound};
use crate::audit::{Damage, Seq};
use crate::types::identity::Tenant;
use crate::types::time::Timestamp;

/// The end of what is archived. The live log begins after it.
#[derive(Clone, Serialize, ToSchema, sqlx::FromRow)]
pub struct Archived {
    /// The last archived entry.
    #[schema(value_type = i64)]
    pub through: Seq,
    /// Its time.
    pub ts: Timestamp,
    #[serde(skip)]
    pub last_change: Seq,
    #[serde(skip)]
    pub base: Uuid,
    #[serde(skip)]
    pub note: String,
    #[serde(skip)]
    first_part: Option<String>,
}

impl Archived {
    /// What the base says of this place, if the row agrees. Its signature is left to the caller.
    pub fn start(&self) -> Result<Start, Damage> {
        match serde_json::from_str(self.first_part.as_deref().ok_or_else(|| unsound("it is missing"))?)
            .map_err(unsound)?
        {
            BasePart::Start(start)
                if (start.seq, start.ts, start.last_change) == (self.through, self.ts, self.last_change) =>
            {
                Ok(start)
            }
            _ => Err(unsound("`audit_archives` does not agree with it")),
        }
    }
}

impl std::fmt::Display for Archived {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "the log is archived up to {}, through entry {}", self.ts, self.through)
    }
}

pub async fn latest(connection: &mut Connection, tenant: &Tenant) -> Result<Option<Archived>> {
    let query = sqlx::query_as(
        "SELECT *, (SELECT body FROM audit_bases WHERE tenant = $1 AND id = a.base AND part = 0) AS first_part
         FROM audit_archives AS a WHERE tenant = $1 ORDER BY through DESC LIMIT 1",
    );
    Ok(query.bind(tenant).fetch_optional(connection).await?)
}

/// `None` after the last.
pub async fn part(
    connection: &mut Connection,
    tenant: &Tenant,
    base: Uuid,
    part: i32,
) -> Result<Option<String>> {
    let query =
        sqlx::query_scalar("SELECT body FROM audit_bases WHERE tenant = $1 AND id = $2 AND part = $3");
    Ok(query.bind(tenant).bind(base).bind(part).fetch_optional(connection).await?)
}

/// A base counts for nothing until it is [registered](register).
pub async fn insert_part(
    connection: &mut Connection,
    tenant: &Tenant,
    (base, part, through): (Uuid, i32, Seq),
    body: &str,
) -> Result<()> {
    let query =
        sqlx::query("INSERT INTO audit_bases (tenant, id, part, through, body) VALUES ($1, $2, $3, $4, $5)");
    query.bind(tenant).bind(base).bind(part).bind(through).bind(body).execute(connection).await?;
    Ok(())
}

pub async fn insert_kept(
    connection: &mut Connection,
    tenant: &Tenant,
    base: Uuid,
    seqs: &[Seq],
) -> Result<()> {
    let query = sqlx::query("INSERT INTO audit_kept (tenant, base, seq) SELECT $1, $2, unnest($3::bigint[])");
    query.bind(tenant).bind(base).bind(seqs).execute(connection).await?;
    Ok(())
}

/// From here on the live log begins after `start`.
pub async fn register(
    connection: &mut Connection,
    HeadLock(tenant): &HeadLock,
    start: &Start,
    base: Uuid,
    note: &str,
) -> Result<()> {
    let query = sqlx::query(
        "INSERT INTO audit_archives (tenant, through, ts, last_change, base, note) VALUES ($1, $2, $3, $4, $5, $6)",
    );
    query
        .bind(tenant)
        .bind(start.seq)
        .bind(start.ts)
        .bind(start.last_change)
        .bind(base)
        .bind(note)
        .execute(connection)
        .await?;
    Ok(())
}

pub async fn may_drop(connection: &mut Connection) -> Result<bool> {
    super::has_right(connection, "DELETE", "audit_entries").await
}

/// Deletes the next few archived entries after `after`, and returns the last of them. It holds up no call.
pub async fn drop_some(connection: &mut Connection, tenant: &Tenant, after: Seq) -> Result<Option<Seq>> {
    Ok(sqlx::query_scalar("SELECT drop_archived($1, $2, 2000)")
        .bind(tenant)
        .bind(after)
        .fetch_one(connection)
        .await?)
}

/// Frees the space of dropped entries for new ones. Cutting the file short would take a lock.
pub async fn vacuum(connection: &mut Connection) -> Result<()> {
    sqlx::raw_sql("VACUUM (ANALYZE, SKIP_LOCKED, TRUNCATE false) audit_entries").execute(connection).await?;
    Ok(())
}

/// The last entry that is earlier than this time, or 0.
pub async fn last_before(connection: &mut Connection, tenant: &Tenant, time: Timestamp) -> Result<Seq> {
    let query = sqlx::query_scalar(
        "SELECT seq FROM audit_entries WHERE tenant = $1 AND ts < $2 ORDER BY ts DESC, seq DESC LIMIT 1",
    );
    Ok(query.bind(tenant).bind(time).fetch_optional(connection).await?.unwrap_or(0))
}

/// The first entry that some work under way has yet to read, and what work that is. What has stood still for a week is given up.
pub async fn first_awaited(
    connection: &mut Connection,
    tenant: &Tenant,
    followers: &[&str],
) -> Result<Option<(Seq, String)>> {
    let query = sqlx::query_as(
        "SELECT seq, 'the open sync of `' || source || '`' FROM syncs WHERE tenant = $1 AND rehearses IS NULL AND began_at > now() - interval '7 days'
         UNION ALL
         SELECT seq, 'an import that is under way' FROM staged_changes WHERE tenant = $1 AND renewed_at > now() - interval '1 hour'
         UNION ALL
         SELECT position + 1, 'the delivery to ' || name FROM chores WHERE tenant = $1 AND name = ANY ($2) AND held_until > now() - interval '7 days'
         ORDER BY 1 LIMIT 1",
    );
    Ok(query.bind(tenant).bind(followers).fetch_optional(connection).await?)
}

/// Those of these sessions that are swept or erased, and have no entry after `seq`.
pub async fn ended_sessions(
    connection: &mut Connection,
    tenant: &Tenant,
    sessions: &[Uuid],
    seq: Seq,
) -> Result<Vec<Uuid>> {
    let query = sqlx::query_scalar(
        "SELECT given FROM unnest($2::uuid[]) AS given
         WHERE (SELECT true FROM sessions WHERE tenant = $1 AND id = given) IS NULL
             AND (SELECT max(seq + 0) FROM audit_entries WHERE tenant = $1 AND session_id = given::text) > $3 IS NOT TRUE",
    );
    Ok(query.bind(tenant).bind(sessions).bind(seq).fetch_all(connection).await?)
}
