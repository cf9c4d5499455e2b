//! Taking a person's id out of every table that holds it.

use super::batch::HeadLock;
use super::{Connection, Result};
use crate::access::{Node, Ref};
use crate::audit::TextDigest;
use crate::types::identity::Tenant;
use crate::types::text::ShortText;

/// The source of an open sync whose pages have one of these names.
pub async fn syncing(
    connection: &mut Connection,
    tenant: &Tenant,
    names: &[Ref],
) -> Result<Option<ShortText>> {
    let query = sqlx::query_scalar(
        "SELECT coalesce(rehearses, source) FROM syncs WHERE tenant = $1 AND id IN (
             SELECT sync_id FROM sync_tuples WHERE tenant = $1 AND (subject = ANY ($2) OR object = ANY ($2))) LIMIT 1",
    );
    Ok(query.bind(tenant).bind(names).fetch_optional(connection).await?)
}

/// Drops the person's sessions and held calls, their chats (by a trigger), what SCIM said of them, and what closed syncs left of them. Wherever else their name stands, it puts their pseudonym.
pub async fn rename(
    connection: &mut Connection,
    HeadLock(tenant): &HeadLock,
    name: &Ref,
    pseudonym: &Ref,
) -> Result<()> {
    for statement in [
        "WITH ended AS (DELETE FROM sessions WHERE tenant = $1 AND principal = $2 RETURNING id)
         DELETE FROM served_passages WHERE tenant = $1 AND session_id = ANY (ARRAY(TABLE ended))",
        "UPDATE sessions SET audience = array_replace(audience, $2, $3), outsiders = array_replace(outsiders, $2, $3)
         WHERE tenant = $1 AND $2 = ANY (audience || outsiders)",
        "DELETE FROM approvals WHERE tenant = $1 AND principal = $2",
        "UPDATE key_terms SET principal = $3 WHERE tenant = $1 AND principal = $2",
        "UPDATE key_terms SET audience = array_replace(audience, $2, $3) WHERE tenant = $1 AND $2 = ANY (audience)",
        "DELETE FROM sync_tuples WHERE tenant = $1 AND $2 IN (subject, object) AND sync_id NOT IN (SELECT id FROM syncs WHERE tenant = $1)",
        "WITH emptied AS (
             UPDATE directory_resources SET (unique_name, lookup, attributes, is_active) = (NULL, '{}', NULL, false)
             WHERE tenant = $1 AND 'user:' || id = $2 RETURNING id),
         left_groups AS (DELETE FROM directory_members WHERE tenant = $1 AND member_id IN (TABLE emptied)),
         former AS (DELETE FROM directory_former_aliases WHERE tenant = $1 AND holder IN (TABLE emptied))
         DELETE FROM directory_aliases WHERE tenant = $1 AND holder IN (TABLE emptied)",
        "UPDATE source_items SET tuples = replace(tuples, to_json($2::text)::text, to_json($3::text)::text)
         WHERE tenant = $1 AND strpos(tuples, to_json($2::text)::text) > 0",
        "UPDATE orders SET object = $3 WHERE tenant = $1 AND object = $2",
        "UPDATE nodes SET ref = $3 WHERE tenant = $1 AND ref = $2",
        "UPDATE audit_names SET name = $3, salt = NULL WHERE tenant = $1 AND name = $2",
    ] {
        let query = sqlx::query(statement).bind(tenant).bind(name).bind(pseudonym);
        query.execute(&mut *connection).await?;
    }
    Ok(())
}

pub async fn bar(connection: &mut Connection, HeadLock(tenant): &HeadLock, user: TextDigest) -> Result<()> {
    let query =
        sqlx::query("INSERT INTO barred_users (tenant, digest) VALUES ($1, $2) ON CONFLICT DO NOTHING");
    query.bind(tenant).bind(user).execute(connection).await?;
    Ok(())
}

pub async fn unbar(connection: &mut Connection, HeadLock(tenant): &HeadLock, user: TextDigest) -> Result<()> {
    let query = sqlx::query("DELETE FROM barred_users WHERE tenant = $1 AND digest = $2");
    query.bind(tenant).bind(user).execute(connection).await?;
    Ok(())
}

pub async fn barred(connection: &mut Connection, tenant: &Tenant) -> Result<Vec<TextDigest>> {
    let query = sqlx::query_scalar("SELECT digest FROM barred_users WHERE tenant = $1");
    Ok(query.bind(tenant).fetch_all(connection).await?)
}

/// Whether any of these is the subject of a `denied`.
pub async fn is_any_denied(connection: &mut Connection, tenant: &Tenant, subjects: &[Node]) -> Result<bool> {
    let query = sqlx::query_scalar(
        "SELECT EXISTS (SELECT FROM tuples WHERE tenant = $1 AND subject = ANY ($2) AND relation = 'denied')",
    );
    Ok(query.bind(tenant).bind(subjects).fetch_one(connection).await?)
}
