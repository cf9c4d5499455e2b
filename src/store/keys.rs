//! Keys, and finding out whom a secret belongs to.

use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::batch::HeadLock;
use super::types::bigint;
use super::{Connection, Result};
use crate::access::{Principal, Ref};
use crate::audit::KeyRecord;
use crate::policy::OnRevocation;
use crate::types::identity::{HeaderName, Scope, SecretDigest, Tenant};
use crate::types::text::ShortText;
use crate::types::time::Timestamp;

#[derive(Clone, Debug, Serialize, ToSchema, sqlx::FromRow)]
pub struct Key {
    pub id: Uuid,
    pub name: ShortText,
    pub scopes: Vec<Scope>,
    pub created_at: Timestamp,
    pub revoked_at: Option<Timestamp>,
    #[serde(flatten)]
    #[sqlx(flatten)]
    pub terms: KeyTerms,
}

/// When a key ends, whom a proxy key acts for, and the one source that a key may write.
#[derive(Clone, Debug, Default, PartialEq, Serialize, ToSchema, sqlx::FromRow)]
pub struct KeyTerms {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub expires_at: Option<Timestamp>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub principal: Option<Principal>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub user_header: Option<HeaderName>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub conversation_header: Option<HeaderName>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub trust_system: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub on_revocation: Option<OnRevocation>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub audience: Option<Vec<Ref>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub audience_header: Option<HeaderName>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub source: Option<ShortText>,
}

impl From<Key> for KeyRecord {
    fn from(Key { id, name, scopes, terms, .. }: Key) -> Self {
        let KeyTerms {
            expires_at,
            principal,
            user_header,
            conversation_header,
            trust_system,
            on_revocation,
            audience,
            audience_header,
            source,
        } = terms;
        let subject = principal.as_deref().cloned();
        Self {
            audience,
            audience_header,
            conversation_header,
            expires_at,
            id,
            name,
            on_revocation,
            scopes,
            source,
            subject,
            trust_system,
            user_header,
        }
    }
}

/// What a key or a session token stands for. None of it changes while it is live.
#[derive(Debug, sqlx::FromRow)]
pub struct Credential {
    pub tenant: Tenant,
    /// The key, or the key that made the session if one did.
    pub key_id: Option<Uuid>,
    /// Empty for a session token.
    pub scopes: Vec<Scope>,
    /// Set for a session token.
    pub session_id: Option<Uuid>,
    pub session_principal: Option<Principal>,
    /// False if the key was revoked, or had expired, when this was read.
    pub is_live: bool,
    #[sqlx(flatten)]
    pub terms: KeyTerms,
}

/// `None` if the secret is unknown.
///
/// Unless its `tenant` is known, Citus must ask every shard.
pub async fn credential(
    connection: &mut Connection,
    tenant: Option<&Tenant>,
    digest: SecretDigest,
) -> Result<Option<Credential>> {
    let of_tenant = if tenant.is_some() { "tenant = $2" } else { "$2::text IS NULL" };
    let query = sqlx::query_as(sqlx::AssertSqlSafe(format!(
        "SELECT *, revoked_at IS NULL AND (expires_at IS NULL OR expires_at > now()) AS is_live FROM (
             SELECT tenant, id AS key_id, scopes, NULL::uuid AS session_id, NULL AS session_principal,
                 revoked_at, expires_at, principal, user_header, conversation_header, trust_system, on_revocation,
                 audience, audience_header, source
             FROM keys_with_terms WHERE digest = $1
             UNION ALL
             SELECT s.tenant, s.key_id, '{{}}', s.id, s.principal,
                 k.revoked_at, k.expires_at, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL
             FROM sessions s LEFT JOIN keys_with_terms k ON k.tenant = s.tenant AND k.id = s.key_id
             WHERE s.token_digest = $1) AS found WHERE {of_tenant}",
    )));
    Ok(query.bind(digest.as_bytes()).bind(tenant).fetch_optional(connection).await?)
}

pub async fn insert(
    connection: &mut Connection,
    HeadLock(tenant): &HeadLock,
    key: &Key,
    digest: SecretDigest,
    from_environment: bool,
) -> Result<()> {
    sqlx::query(
        "WITH terms AS (
             INSERT INTO key_terms (tenant, id, expires_at, principal, user_header, conversation_header, trust_system, on_revocation,
                                    audience, audience_header, source)
             SELECT $1, $2, $8, $9, $10, $11, $12, $14, $15, $16, $17 WHERE $13)
         INSERT INTO keys (tenant, id, name, scopes, digest, from_environment, created_at, revoked_at)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8)",
    )
    .bind(tenant)
    .bind(key.id)
    .bind(&key.name)
    .bind(&key.scopes)
    .bind(digest.as_bytes())
    .bind(from_environment)
    .bind(key.created_at)
    .bind(key.terms.expires_at)
    .bind(&key.terms.principal)
    .bind(&key.terms.user_header)
    .bind(&key.terms.conversation_header)
    .bind(key.terms.trust_system)
    .bind(key.terms != KeyTerms::default())
    .bind(key.terms.on_revocation)
    .bind(&key.terms.audience)
    .bind(&key.terms.audience_header)
    .bind(&key.terms.source)
    .execute(connection)
    .await?;
    Ok(())
}

/// Returns false if there is no such key. Revoking again keeps the first time.
pub async fn revoke(
    connection: &mut Connection,
    HeadLock(tenant): &HeadLock,
    id: Uuid,
    now: Timestamp,
) -> Result<bool> {
    let query = sqlx::query(
        "UPDATE keys SET revoked_at = coalesce((SELECT revoked_at FROM keys_with_terms WHERE tenant = $1 AND id = $2), $3)
         WHERE tenant = $1 AND id = $2",
    );
    Ok(query.bind(tenant).bind(id).bind(now).execute(connection).await?.rows_affected() == 1)
}

/// Deletes a person's keys of this name that have expired. Returns those that were never revoked.
pub async fn delete_ended(
    connection: &mut Connection,
    HeadLock(tenant): &HeadLock,
    (person, name): (&Principal, &ShortText),
    now: Timestamp,
) -> Result<Vec<Uuid>> {
    let query = sqlx::query_scalar(
        "WITH ended AS (SELECT id, revoked_at FROM keys_with_terms WHERE tenant = $1 AND principal = $2 AND name = $3 AND expires_at <= $4),
         terms AS (DELETE FROM key_terms WHERE tenant = $1 AND id IN (SELECT id FROM ended)),
         gone AS (DELETE FROM keys WHERE tenant = $1 AND id IN (SELECT id FROM ended))
         SELECT id FROM ended WHERE revoked_at IS NULL",
    );
    Ok(query.bind(tenant).bind(person).bind(name).bind(now).fetch_all(connection).await?)
}

pub async fn by_id(connection: &mut Connection, tenant: &Tenant, id: Option<Uuid>) -> Result<Option<Key>> {
    let query = sqlx::query_as("SELECT * FROM keys_with_terms WHERE tenant = $1 AND id = $2");
    Ok(query.bind(tenant).bind(id).fetch_optional(connection).await?)
}

pub async fn find(connection: &mut Connection, tenant: &Tenant, digest: SecretDigest) -> Result<Option<Key>> {
    let query = sqlx::query_as("SELECT * FROM keys_with_terms WHERE tenant = $1 AND digest = $2");
    Ok(query.bind(tenant).bind(digest.as_bytes()).fetch_optional(connection).await?)
}

/// The keys, not yet revoked, that act for one of these alone, or name one in their audience.
pub async fn bound_to(connection: &mut Connection, tenant: &Tenant, names: &[Ref]) -> Result<Vec<Uuid>> {
    let query = sqlx::query_scalar(
        "SELECT id FROM keys_with_terms WHERE tenant = $1 AND (principal = ANY ($2) OR audience && $2) AND revoked_at IS NULL",
    );
    Ok(query.bind(tenant).bind(names).fetch_all(connection).await?)
}

/// The live keys that came from `TRIGATE_ADMIN_KEY`.
pub async fn from_environment(connection: &mut Connection, tenant: &Tenant) -> Result<Vec<Uuid>> {
    let query = sqlx::query_scalar(
        "SELECT id FROM keys WHERE tenant = $1 AND from_environment AND revoked_at IS NULL",
    );
    Ok(query.bind(tenant).fetch_all(connection).await?)
}

/// Whether the tenant has ever had an `admin` key.
pub async fn any_admin(connection: &mut Connection, tenant: &Tenant) -> Result<bool> {
    let query =
        sqlx::query_scalar("SELECT EXISTS (SELECT FROM keys WHERE tenant = $1 AND $2 = ANY (scopes))");
    Ok(query.bind(tenant).bind(Scope::Admin).fetch_one(connection).await?)
}

/// Keys in the order of their making, revoked ones included.
pub async fn list(
    connection: &mut Connection,
    tenant: &Tenant,
    name: Option<&ShortText>,
    after: Option<Uuid>,
    limit: usize,
) -> Result<Vec<Key>> {
    let query = sqlx::query_as(
        "SELECT * FROM keys_with_terms
         WHERE tenant = $1 AND ($2::text IS NULL OR name = $2) AND ($3::uuid IS NULL OR id > $3)
         ORDER BY id LIMIT $4",
    );
    Ok(query.bind(tenant).bind(name).bind(after).bind(bigint(limit)).fetch_all(connection).await?)
}
