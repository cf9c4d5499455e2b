//! Logs that have lost entries, as in a restore or a failover to a standby that was behind.

use super::batch::HeadLock;
use super::types::column;
use super::{Connection, Result};
use crate::audit::{Head, Seq};
use crate::types::identity::Tenant;
use crate::types::time::Timestamp;

/// Where a replica last saw a log end, and when. It outlives whatever happens to the database.
#[derive(Clone, Copy)]
pub struct SeenHead {
    pub head: Head,
    pub at: Timestamp,
}

/// Where each log ends, as of its last entry's time.
pub async fn heads(connection: &mut Connection) -> Result<Vec<(Tenant, SeenHead)>> {
    let rows = sqlx::query_as("SELECT tenant, seq, hash, ts FROM audit_heads").fetch_all(connection).await?;
    let seen =
        |(tenant, seq, hash, at)| (tenant, SeenHead { head: Head { seq, hash, ..Head::default() }, at });
    Ok(rows.into_iter().map(seen).collect())
}

/// Those of these heads that their logs no longer pass through. One that was seen before the last acknowledgement is covered by it.
pub async fn lost(connection: &mut Connection, seen: &[(Tenant, SeenHead)]) -> Result<Vec<(Tenant, Seq)>> {
    // Citus asks only these tenants' workers if each table has that condition.
    let query = sqlx::query_as(
        "SELECT head.tenant, seen.seq FROM audit_heads AS head
         JOIN unnest($1::text[], $2::bigint[], $3::bytea[], $4::timestamptz[]) AS seen (tenant, seq, hash, at) ON head.tenant = seen.tenant
         WHERE head.tenant = ANY ($1) AND seen.seq > 0
             AND seen.hash IS DISTINCT FROM (SELECT hash FROM audit_entries WHERE tenant = ANY ($1) AND tenant = head.tenant AND seq = seen.seq)
             AND NOT EXISTS (SELECT FROM audit_archives WHERE tenant = ANY ($1) AND tenant = head.tenant AND through >= seen.seq)
             AND NOT EXISTS (SELECT FROM log_losses WHERE tenant = ANY ($1) AND tenant = head.tenant
                             AND (acknowledged_at > seen.at OR acknowledged_at IS NULL AND had_entries >= seen.seq))",
    )
    .bind(column(seen, |(tenant, _)| tenant.as_str()))
    .bind(column(seen, |(_, seen)| seen.head.seq))
    .bind(column(seen, |(_, seen)| seen.head.hash))
    .bind(column(seen, |(_, seen)| seen.at));
    Ok(query.fetch_all(connection).await?)
}

/// Tells every replica of a loss.
pub async fn report(connection: &mut Connection, tenant: &Tenant, had_entries: Seq) -> Result<()> {
    let query = sqlx::query(
        "INSERT INTO log_losses AS old (tenant, had_entries) VALUES ($1, $2)
         ON CONFLICT (tenant) DO UPDATE SET had_entries = $2, acknowledged_at = NULL
         WHERE old.acknowledged_at IS NOT NULL OR old.had_entries < $2",
    );
    if query.bind(tenant).bind(had_entries).execute(connection).await?.rows_affected() > 0 {
        tracing::error!(%tenant, "the audit log no longer has entry {had_entries}: see `trigate audit acknowledge-loss`");
    }
    Ok(())
}

/// Each tenant whose loss no operator has acknowledged, with how many entries its log had.
pub async fn unacknowledged(
    connection: &mut Connection,
    only: Option<&Tenant>,
) -> Result<Vec<(Tenant, Seq)>> {
    let query = sqlx::query_as(
        "SELECT tenant, had_entries FROM log_losses WHERE acknowledged_at IS NULL AND ($1::text IS NULL OR tenant = $1) ORDER BY tenant",
    );
    Ok(query.bind(only).fetch_all(connection).await?)
}

/// Returns how many entries the log had, or `None` if there is nothing to acknowledge.
pub async fn acknowledge(
    connection: &mut Connection,
    HeadLock(tenant): &HeadLock,
    now: Timestamp,
) -> Result<Option<Seq>> {
    let query = sqlx::query_scalar(
        "UPDATE log_losses SET acknowledged_at = $2 WHERE tenant = $1 AND acknowledged_at IS NULL RETURNING had_entries",
    );
    Ok(query.bind(tenant).bind(now).fetch_optional(connection).await?)
}
