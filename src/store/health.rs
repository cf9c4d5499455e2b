//! How each source is doing, and the lease that lets one process at a time run its connector.

use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{Connection, Result};
use crate::audit::Seq;
use crate::types::identity::Tenant;
use crate::types::text::ShortText;
use crate::types::time::Timestamp;

#[derive(Clone, Debug, Default, Serialize, ToSchema, sqlx::FromRow)]
#[schema(as = SourceHealth)]
pub struct Health {
    /// The kind of its connector, if it has one.
    #[schema(required)]
    pub connector: Option<String>,
    /// What its connector or its last import could not list or reach. Null once that works again.
    #[schema(required)]
    pub last_error: Option<String>,
    /// How many files its connector or its last import found.
    pub files: i64,
    /// How many items wait for new access to take effect, or for their text to be read.
    pub waiting_items: i64,
    /// How many items are closed, or have text that could not be read.
    pub unread_items: i64,
}

/// Given no time, the source keeps the one at which it last caught up.
pub async fn write(
    connection: &mut Connection,
    tenant: &Tenant,
    source: &ShortText,
    health: &Health,
    caught_up_at: Option<Timestamp>,
) -> Result<()> {
    let query = sqlx::query(
        "INSERT INTO source_health AS h (tenant, source, connector, error, files, waiting, unread, caught_up_at)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT (tenant, source) DO UPDATE
         SET (connector, error, files, waiting, unread, caught_up_at) = ($3, $4, $5, $6, $7, coalesce($8, h.caught_up_at))",
    );
    let Health { connector, last_error, files, waiting_items, unread_items } = health;
    let query = query.bind(tenant).bind(source).bind(connector).bind(last_error);
    query.bind(files).bind(waiting_items).bind(unread_items).bind(caught_up_at).execute(connection).await?;
    Ok(())
}

/// Takes or renews the lease. Returns false if another holder has it. With 0 seconds it is given up.
pub async fn hold(
    connection: &mut Connection,
    tenant: &Tenant,
    source: &ShortText,
    holder: Uuid,
    seconds: u16,
) -> Result<bool> {
    let query = sqlx::query(
        "INSERT INTO source_health AS h (tenant, source, holder, held_until, repaired_to)
         SELECT tenant, $2, $3, statement_timestamp() + $4 * interval '1 second', seq FROM audit_heads WHERE tenant = $1
         ON CONFLICT (tenant, source) DO UPDATE
         SET (holder, held_until, repaired_to) = (excluded.holder, excluded.held_until, coalesce(h.repaired_to, excluded.repaired_to))
         WHERE h.holder = excluded.holder OR (excluded.held_until - h.held_until < $4 * interval '1 second') IS NOT TRUE",
    );
    let query = query.bind(tenant).bind(source).bind(holder).bind(f64::from(seconds));
    Ok(query.execute(connection).await?.rows_affected() == 1)
}

/// Whether nobody else has taken the lease since this holder did.
pub async fn is_held_by(
    connection: &mut Connection,
    tenant: &Tenant,
    source: &ShortText,
    holder: Uuid,
) -> Result<bool> {
    let query = sqlx::query_scalar(
        "SELECT EXISTS (SELECT FROM source_health WHERE (tenant, source, holder) = ($1, $2, $3))",
    );
    Ok(query.bind(tenant).bind(source).bind(holder).fetch_one(connection).await?)
}

/// Only for a source whose lease has been held.
pub async fn repaired_to(connection: &mut Connection, tenant: &Tenant, source: &ShortText) -> Result<Seq> {
    let query = sqlx::query_scalar("SELECT repaired_to FROM source_health WHERE (tenant, source) = ($1, $2)");
    Ok(query.bind(tenant).bind(source).fetch_one(connection).await?)
}

pub async fn set_repaired_to(
    connection: &mut Connection,
    tenant: &Tenant,
    source: &ShortText,
    seq: Seq,
) -> Result<()> {
    let query = sqlx::query("UPDATE source_health SET repaired_to = $3 WHERE (tenant, source) = ($1, $2)");
    query.bind(tenant).bind(source).bind(seq).execute(connection).await?;
    Ok(())
}
