//! Sessions. Their contexts are read and written with the batch, in `batch`.

use uuid::Uuid;

use super::{Connection, Result};
use crate::access::{Node, Principal};
use crate::audit::Seq;
use crate::identity::{SecretDigest, Tenant};
use crate::text::Label;
use crate::time::Timestamp;

#[derive(Clone, Debug)]
pub struct Session {
    pub id: Uuid,
    pub principal: Principal,
    pub purpose: Option<Label>,
    pub created_at: Timestamp,
    pub expires_at: Timestamp,
    /// The documents that the session holds, oldest first.
    pub context: Vec<Node>,
    /// The documents that were evicted and not retrieved since.
    pub revoked: Vec<Node>,
    /// The latest entry that evicted anything, or 0.
    pub last_eviction: Seq,
}

pub async fn insert(
    connection: &mut Connection,
    tenant: &Tenant,
    session: &Session,
    key_id: Uuid,
    token: SecretDigest,
) -> Result<()> {
    sqlx::query(
        "INSERT INTO sessions (tenant, id, key_id, token_digest, principal, purpose, created_at, expires_at)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8)",
    )
    .bind(tenant)
    .bind(session.id)
    .bind(key_id)
    .bind(token.as_bytes())
    .bind(&session.principal)
    .bind(&session.purpose)
    .bind(session.created_at)
    .bind(session.expires_at)
    .execute(connection)
    .await?;
    Ok(())
}

pub async fn close(connection: &mut Connection, tenant: &Tenant, id: Uuid, now: Timestamp) -> Result<()> {
    let query = sqlx::query("UPDATE sessions SET closed_at = $3 WHERE tenant = $1 AND id = $2");
    query.bind(tenant).bind(id).bind(now).execute(connection).await?;
    Ok(())
}
