//! Tool calls that are held for an approver.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::batch::HeadLock;
use super::types::bigint;
use super::{Connection, Result};
use crate::access::{DocRevision, Principal};
use crate::audit::{Seq, TextDigest};
use crate::types::identity::Tenant;
use crate::types::text::ShortText;
use crate::types::time::Timestamp;

#[derive(
    Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema, strum::EnumString, strum::IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum ApprovalState {
    Pending,
    /// The same call will now go through, once.
    Allowed,
    Denied,
    Used,
}

#[derive(Clone, sqlx::FromRow)]
pub struct ApprovalRow {
    pub id: Uuid,
    /// Of the entry that asked for it.
    pub seq: Seq,
    pub principal: Principal,
    pub session_id: Uuid,
    pub tool_name: ShortText,
    pub digest: TextDigest,
    pub input: String,
    pub rule_ids: Vec<String>,
    pub reasons: Vec<String>,
    pub documents: Vec<DocRevision>,
    pub blocking: Vec<DocRevision>,
    pub state: ApprovalState,
    pub created_at: Timestamp,
    pub expires_at: Timestamp,
}

/// What a webhook is told. It has no text of the call, and no name.
#[derive(Serialize, sqlx::FromRow)]
pub struct Announcement {
    pub tenant: Tenant,
    pub id: Uuid,
    tool_name: ShortText,
    rule_ids: Vec<String>,
    pub created_at: Timestamp,
    expires_at: Timestamp,
}

pub async fn insert(
    connection: &mut Connection,
    HeadLock(tenant): &HeadLock,
    row: &ApprovalRow,
) -> Result<()> {
    sqlx::query(
        "INSERT INTO approvals (tenant, id, seq, principal, session_id, tool_name, digest, input, rule_ids, reasons,
                                documents, blocking, created_at, expires_at, announce_at)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $13)",
    )
    .bind(tenant)
    .bind(row.id)
    .bind(row.seq)
    .bind(&row.principal)
    .bind(row.session_id)
    .bind(&row.tool_name)
    .bind(row.digest)
    .bind(row.input.replace('\0', "\u{fffd}"))
    .bind(&row.rule_ids)
    .bind(row.reasons.iter().map(|reason| reason.replace('\0', "\u{fffd}")).collect::<Vec<_>>())
    .bind(&row.documents)
    .bind(&row.blocking)
    .bind(row.created_at)
    .bind(row.expires_at)
    .execute(connection)
    .await?;
    Ok(())
}

pub async fn set_state(
    connection: &mut Connection,
    HeadLock(tenant): &HeadLock,
    id: Uuid,
    state: ApprovalState,
) -> Result<()> {
    let query =
        sqlx::query("UPDATE approvals SET state = $3, announce_at = NULL WHERE tenant = $1 AND id = $2");
    query.bind(tenant).bind(id).bind(state).execute(connection).await?;
    Ok(())
}

pub async fn find(connection: &mut Connection, tenant: &Tenant, id: Uuid) -> Result<Option<ApprovalRow>> {
    let query = sqlx::query_as("SELECT * FROM approvals WHERE tenant = $1 AND id = $2");
    Ok(query.bind(tenant).bind(id).fetch_optional(connection).await?)
}

pub async fn latest_for_call(
    connection: &mut Connection,
    tenant: &Tenant,
    principal: &Principal,
    (tool_name, digest): (&ShortText, TextDigest),
) -> Result<Option<ApprovalRow>> {
    let query = sqlx::query_as(
        "SELECT * FROM approvals WHERE tenant = $1 AND principal = $2 AND digest = $3 AND tool_name = $4
         ORDER BY seq DESC LIMIT 1",
    );
    Ok(query.bind(tenant).bind(principal).bind(digest).bind(tool_name).fetch_optional(connection).await?)
}

/// The first few that a session may still use.
pub async fn allowed_in(
    connection: &mut Connection,
    tenant: &Tenant,
    session: Uuid,
) -> Result<Vec<ApprovalRow>> {
    let query = sqlx::query_as(
        "SELECT * FROM approvals AS a WHERE tenant = $1 AND session_id = $2 AND state = 'allowed' AND expires_at > now()
             AND NOT EXISTS (SELECT FROM approvals WHERE tenant = $1 AND principal = a.principal AND digest = a.digest
                                 AND tool_name = a.tool_name AND seq > a.seq)
         ORDER BY id LIMIT 4",
    );
    Ok(query.bind(tenant).bind(session).fetch_all(connection).await?)
}

/// Those that have not expired, oldest first.
pub async fn list(
    connection: &mut Connection,
    tenant: &Tenant,
    state: ApprovalState,
    after: Option<Uuid>,
    limit: usize,
) -> Result<Vec<ApprovalRow>> {
    let query = sqlx::query_as(
        "SELECT * FROM approvals WHERE tenant = $1 AND state = $2 AND expires_at > now() AND ($3::uuid IS NULL OR id > $3)
         ORDER BY id LIMIT $4",
    );
    Ok(query.bind(tenant).bind(state).bind(after).bind(bigint(limit)).fetch_all(connection).await?)
}

/// One that is due, of any tenant. It is put off by half its age, so that no other replica takes it and failures back off.
pub async fn take_unannounced(connection: &mut Connection) -> Result<Option<Announcement>> {
    let due = sqlx::query_as(
        "SELECT tenant, id, now() + greatest((now() - created_at) / 2, interval '6 seconds') FROM approvals
         WHERE announce_at <= now() AND expires_at > now() ORDER BY announce_at LIMIT 10",
    );
    let due: Vec<(Tenant, Uuid, Timestamp)> = due.fetch_all(&mut *connection).await?;
    for (tenant, id, next_try) in due {
        let take = sqlx::query_as(
            "UPDATE approvals SET announce_at = $3 WHERE tenant = $1 AND id = $2 AND announce_at <= now()
             RETURNING tenant, id, tool_name, rule_ids, created_at, expires_at",
        );
        if let taken @ Some(_) =
            take.bind(tenant).bind(id).bind(next_try).fetch_optional(&mut *connection).await?
        {
            return Ok(taken);
        }
    }
    Ok(None)
}

pub async fn mark_announced(connection: &mut Connection, tenant: &Tenant, id: Uuid) -> Result<()> {
    let query = sqlx::query("UPDATE approvals SET announce_at = NULL WHERE tenant = $1 AND id = $2");
    query.bind(tenant).bind(id).execute(connection).await?;
    Ok(())
}

/// Deletes some that have expired, of any tenant. Returns how many.
pub async fn sweep(connection: &mut Connection) -> Result<u64> {
    super::sweep(connection, "approvals", 0).await
}
