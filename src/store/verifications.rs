//! What a server found when it last verified each log.

use serde::Serialize;
use utoipa::ToSchema;

use super::{Connection, Result};
use crate::audit::{Damage, Seq};
use crate::types::identity::Tenant;
use crate::types::time::Timestamp;

#[derive(Serialize, ToSchema, sqlx::FromRow)]
pub struct Verification {
    pub ts: Timestamp,
    /// The last that was found sound.
    #[schema(value_type = i64)]
    pub entries: Seq,
    #[schema(required, value_type = Option<i64>)]
    pub first_bad_seq: Option<Seq>,
    #[schema(required)]
    pub problem: Option<String>,
}

pub async fn last(connection: &mut Connection, tenant: &Tenant) -> Result<Option<Verification>> {
    Ok(sqlx::query_as("SELECT * FROM verifications WHERE tenant = $1")
        .bind(tenant)
        .fetch_optional(connection)
        .await?)
}

pub async fn forget(connection: &mut Connection, tenant: &Tenant) -> Result<()> {
    sqlx::query("DELETE FROM verifications WHERE tenant = $1").bind(tenant).execute(connection).await?;
    Ok(())
}

/// `entries` is the last that was found sound.
pub async fn write(
    connection: &mut Connection,
    tenant: &Tenant,
    entries: Seq,
    damage: Option<&Damage>,
) -> Result<()> {
    let query = sqlx::query(
        "INSERT INTO verifications (tenant, ts, entries, first_bad_seq, problem) VALUES ($1, now(), $2, $3, $4)
         ON CONFLICT (tenant) DO UPDATE SET ts = excluded.ts, entries = $2, first_bad_seq = $3, problem = $4",
    );
    // A fault may quote a damaged entry, and Postgres stores no NUL.
    let problem = damage.map(|damage| damage.fault.to_string().replace('\0', " "));
    query
        .bind(tenant)
        .bind(entries)
        .bind(damage.map(|damage| damage.seq))
        .bind(problem)
        .execute(connection)
        .await?;
    Ok(())
}
