//! Copies of the permissions as they stood after some entries. They are made from the log, and can be made again.

use super::{Connection, Error, Result};
use crate::access::SavedItem;
use crate::audit::Seq;
use crate::types::identity::Tenant;
use crate::types::time::Timestamp;

#[derive(Clone, Copy, Default, sqlx::FromRow)]
pub struct StoredSnapshot {
    /// The entry that it follows.
    pub seq: Seq,
    pub ts: Option<Timestamp>,
    pub parts: i32,
    pub bytes: i64,
}

/// Oldest first.
pub async fn list(connection: &mut Connection, tenant: &Tenant) -> Result<Vec<StoredSnapshot>> {
    let query = sqlx::query_as(
        "SELECT seq, min(ts) AS ts, max(part) + 1 AS parts, sum(octet_length(facts)) AS bytes FROM audit_snapshots
         WHERE tenant = $1 GROUP BY seq ORDER BY seq",
    );
    Ok(query.bind(tenant).fetch_all(connection).await?)
}

pub async fn part(
    connection: &mut Connection,
    tenant: &Tenant,
    seq: Seq,
    part: i32,
) -> Result<Vec<SavedItem>> {
    let query =
        sqlx::query_scalar("SELECT facts FROM audit_snapshots WHERE tenant = $1 AND seq = $2 AND part = $3");
    let facts: Option<String> = query.bind(tenant).bind(seq).bind(part).fetch_optional(connection).await?;
    Ok(serde_json::from_str(
        &facts.ok_or_else(|| Error::Inconsistent("a snapshot lacks a part".to_owned()))?,
    )?)
}

/// Returns its bytes, or `None` if another process has stored that snapshot.
pub async fn insert_part(
    connection: &mut Connection,
    tenant: &Tenant,
    (seq, ts, part): (Seq, Timestamp, i32),
    items: &[SavedItem],
) -> Result<Option<usize>> {
    let facts = serde_json::to_string(items)?;
    let query = sqlx::query(
        "INSERT INTO audit_snapshots (tenant, seq, part, ts, facts) VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING",
    );
    let inserted = query.bind(tenant).bind(seq).bind(part).bind(ts).bind(&facts).execute(connection).await?;
    Ok((inserted.rows_affected() == 1).then_some(facts.len()))
}
