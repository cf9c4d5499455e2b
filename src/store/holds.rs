//! Legal holds, and the texts that they keep.

use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::batch::HeadLock;
use super::documents::Heading;
use super::{Connection, Result};
use crate::access::{DocId, Ref};
use crate::audit::{HoldRecord, document_key};
use crate::types::identity::Tenant;
use crate::types::text::ShortText;
use crate::types::time::Timestamp;

/// With neither `principal` nor `doc_id`, it is on all that happened between its times.
#[derive(Clone, Serialize, ToSchema, sqlx::FromRow)]
pub struct Hold {
    pub id: Uuid,
    pub name: ShortText,
    #[schema(required)]
    pub principal: Option<Ref>,
    #[schema(required)]
    pub doc_id: Option<DocId>,
    #[schema(required)]
    #[sqlx(rename = "starts_at")]
    pub from: Option<Timestamp>,
    /// Not included.
    #[schema(required)]
    #[sqlx(rename = "ends_at")]
    pub to: Option<Timestamp>,
    pub placed_at: Timestamp,
}

#[derive(Serialize, ToSchema, sqlx::FromRow)]
pub struct HeldText {
    #[serde(flatten)]
    #[sqlx(flatten)]
    pub heading: Heading,
    /// Null if none was stored.
    #[schema(required)]
    pub text: Option<String>,
}

impl From<Hold> for HoldRecord {
    fn from(Hold { id, name, principal, doc_id, from, to, .. }: Hold) -> Self {
        Self { doc_id, from, id, name, subject: principal, to }
    }
}

impl std::fmt::Display for Hold {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "the legal hold `{}` ({})", self.name, self.id)
    }
}

/// Oldest first.
pub async fn list(connection: &mut Connection, tenant: &Tenant) -> Result<Vec<Hold>> {
    Ok(sqlx::query_as("SELECT * FROM holds WHERE tenant = $1 ORDER BY id")
        .bind(tenant)
        .fetch_all(connection)
        .await?)
}

pub async fn insert(connection: &mut Connection, HeadLock(tenant): &HeadLock, hold: &Hold) -> Result<()> {
    let query = sqlx::query(
        "INSERT INTO holds (tenant, id, name, principal, doc_id, starts_at, ends_at, placed_at) VALUES ($1, $2, $3, $4, $5, $6, $7, $8)",
    );
    let query = query.bind(tenant).bind(hold.id).bind(&hold.name).bind(&hold.principal).bind(&hold.doc_id);
    query.bind(hold.from).bind(hold.to).bind(hold.placed_at).execute(connection).await?;
    Ok(())
}

/// The texts that no other hold keeps go with it. Returns false if there is no such hold.
pub async fn delete(connection: &mut Connection, HeadLock(tenant): &HeadLock, id: Uuid) -> Result<bool> {
    let query = sqlx::query_scalar(
        "WITH released AS (DELETE FROM holds WHERE tenant = $1 AND id = $2 RETURNING doc_id),
         texts AS (DELETE FROM held_texts WHERE tenant = $1 AND doc_id IN (
             TABLE released EXCEPT SELECT doc_id FROM holds WHERE tenant = $1 AND id <> $2))
         SELECT EXISTS (TABLE released)",
    );
    Ok(query.bind(tenant).bind(id).fetch_one(connection).await?)
}

/// A revision of a held document: the stored one, or one that the hold has kept.
pub async fn text(
    connection: &mut Connection,
    tenant: &Tenant,
    doc_id: &DocId,
    revision: u32,
) -> Result<Option<HeldText>> {
    let query = sqlx::query_as(
        "SELECT title, url, version, text FROM held_texts WHERE tenant = $1 AND doc_id = $2 AND revision = $3
         UNION ALL
         SELECT title, url, version, text FROM texts_under_hold WHERE tenant = $1 AND doc_id = $2 AND revision = $3",
    );
    Ok(query.bind(tenant).bind(doc_id).bind(i64::from(revision)).fetch_optional(connection).await?)
}

/// Whether a hold on a document or on a time covers an entry that names this pseudonym. In someone else's session, only an audience does.
pub async fn covers(
    connection: &mut Connection,
    tenant: &Tenant,
    hold: &Hold,
    pseudonym: &Ref,
) -> Result<bool> {
    let query = sqlx::query_scalar(
        "WITH held AS NOT MATERIALIZED (
             SELECT * FROM audit_entries
             WHERE tenant = $1 AND ts >= coalesce($3::timestamptz, '-infinity') AND ts < coalesce($4::timestamptz, 'infinity')
                 AND ($5::integer IS NULL OR document_keys @> ARRAY[$5]))
         SELECT EXISTS (SELECT FROM held WHERE principal = $2)
             OR EXISTS (SELECT FROM held WHERE ($5 IS NOT NULL OR session_id IS NULL OR strpos(kinds, 'audience') > 0) AND strpos(body, $2) > 0)",
    );
    let key = hold.doc_id.as_ref().map(|id| document_key(tenant, id.as_str()));
    Ok(query
        .bind(tenant)
        .bind(pseudonym)
        .bind(hold.from)
        .bind(hold.to)
        .bind(key)
        .fetch_one(connection)
        .await?)
}
