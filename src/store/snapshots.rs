//! Copies of the permissions as they stood after some entries. They are made from the log, and can be made again.

use uuid::Uuid;

use super::{Connection, Error, Result, archives};
use crate::access::SavedItem;
use crate::audit::Seq;
use crate::audit::base::BasePart;
use crate::types::identity::Tenant;
use crate::types::time::Timestamp;

#[derive(Clone, Copy, Default, sqlx::FromRow)]
pub struct StoredSnapshot {
    /// The entry that it follows.
    pub seq: Seq,
    pub ts: Option<Timestamp>,
    pub parts: i32,
    pub bytes: i64,
    /// Set if it is the base of an archived log.
    pub base: Option<Uuid>,
}

/// Oldest first. If the log is archived, that is its base.
pub async fn list(connection: &mut Connection, tenant: &Tenant) -> Result<Vec<StoredSnapshot>> {
    let query = sqlx::query_as(
        "WITH cut AS (SELECT through, ts, base FROM audit_archives WHERE tenant = $1 ORDER BY through DESC LIMIT 1)
         SELECT cut.through AS seq, ts, max(part) + 1 AS parts, sum(octet_length(body)) AS bytes, base
         FROM cut JOIN audit_bases ON tenant = $1 AND id = base GROUP BY cut.through, ts, base
         UNION ALL
         SELECT seq, min(ts), max(part) + 1, sum(octet_length(facts)), NULL FROM audit_snapshots
         WHERE tenant = $1 AND seq > ALL (SELECT through FROM cut) GROUP BY seq
         ORDER BY seq",
    );
    Ok(query.bind(tenant).fetch_all(connection).await?)
}

pub async fn part(
    connection: &mut Connection,
    tenant: &Tenant,
    of: StoredSnapshot,
    part: i32,
) -> Result<Vec<SavedItem>> {
    let lacking = || Error::Inconsistent("a snapshot lacks a part".to_owned());
    if let Some(base) = of.base {
        let part = serde_json::from_str(
            &archives::part(connection, tenant, base, part).await?.ok_or_else(lacking)?,
        )?;
        return Ok(if let BasePart::Graph(items) = part { items } else { Vec::new() });
    }
    let query =
        sqlx::query_scalar("SELECT facts FROM audit_snapshots WHERE tenant = $1 AND seq = $2 AND part = $3");
    let facts: Option<String> = query.bind(tenant).bind(of.seq).bind(part).fetch_optional(connection).await?;
    Ok(serde_json::from_str(&facts.ok_or_else(lacking)?)?)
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
