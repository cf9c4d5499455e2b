//! The audit log's side tables.

use super::types::{bigint, column};
use super::{Connection, Result};
use crate::access::Ref;
use crate::audit::LoggedName;
use crate::types::identity::Tenant;

/// Stores those of `proposed` whose names are new, and returns `(name, logged)` for all of them.
pub async fn register(
    connection: &mut Connection,
    tenant: &Tenant,
    proposed: &[LoggedName],
) -> Result<Vec<(Ref, Ref)>> {
    let query = sqlx::query(
        "INSERT INTO audit_names (tenant, name, logged, salt) SELECT $1, * FROM unnest($2::text[], $3::text[], $4::bytea[])
         ON CONFLICT (name, tenant) DO NOTHING",
    );
    let query =
        query.bind(tenant).bind(column(proposed, |row| &row.name)).bind(column(proposed, |row| &row.logged));
    query.bind(column(proposed, |row| row.salt.as_deref())).execute(&mut *connection).await?;
    let query = sqlx::query_as("SELECT name, logged FROM audit_names WHERE tenant = $1 AND name = ANY ($2)");
    Ok(query.bind(tenant).bind(column(proposed, |row| &row.name)).fetch_all(connection).await?)
}

/// The rows for these names, as entries spell them.
pub async fn resolve(
    connection: &mut Connection,
    tenant: &Tenant,
    logged: &[&Ref],
) -> Result<Vec<LoggedName>> {
    let query =
        sqlx::query_as("SELECT name, logged, salt FROM audit_names WHERE tenant = $1 AND logged = ANY ($2)");
    let rows = query.bind(tenant).bind(logged).fetch_all(connection).await?;
    Ok(rows.into_iter().map(|(name, logged, salt)| LoggedName { name, logged, salt }).collect())
}

/// `None` if no entry has this name as its principal, or as a person.
pub async fn find(connection: &mut Connection, tenant: &Tenant, name: &Ref) -> Result<Option<LoggedName>> {
    let query = sqlx::query_as("SELECT name, logged, salt FROM audit_names WHERE tenant = $1 AND name = $2");
    let row = query.bind(tenant).bind(name).fetch_optional(connection).await?;
    Ok(row.map(|(name, logged, salt)| LoggedName { name, logged, salt }))
}

/// Those of these refs that a change or a call has named. For a role that reads only the log, a document that was asked about counts too.
pub async fn known(connection: &mut Connection, tenant: &Tenant, refs: &[Ref]) -> Result<Vec<Ref>> {
    let is_named = if super::has_right(connection, "SELECT", "nodes").await? {
        "(SELECT true FROM nodes WHERE tenant = $1 AND ref = given)"
    } else {
        "NOT starts_with(given, 'user:') AND NOT starts_with(given, 'doc:')
         OR (SELECT true FROM audit_documents WHERE tenant = $1 AND doc_id = substr(given, 5) AND starts_with(given, 'doc:'))"
    };
    let query = format!(
        "SELECT given FROM unnest($2::text[]) AS given WHERE (SELECT true FROM audit_names WHERE tenant = $1 AND name = given) OR {is_named}"
    );
    Ok(sqlx::query_scalar(sqlx::AssertSqlSafe(query)).bind(tenant).bind(refs).fetch_all(connection).await?)
}

/// The users who have `name` as an alias, and then all other aliases of theirs, or of `name`. Each comes with whether it is one of
/// the first. A role that reads only the log gets none.
pub async fn other_names(
    connection: &mut Connection,
    tenant: &Tenant,
    name: &Ref,
) -> Result<Vec<(Ref, bool)>> {
    if !name.is_person() || !super::has_right(connection, "SELECT", "tuples").await? {
        return Ok(Vec::new());
    }
    let query = sqlx::query_as(
        "WITH own AS (SELECT node FROM nodes WHERE tenant = $1 AND ref = $2),
         owners AS (SELECT subject AS node FROM live_tuples WHERE tenant = $1 AND relation = 'member' AND object = (TABLE own)),
         aliases AS (SELECT object AS node FROM live_tuples WHERE tenant = $1 AND relation = 'member' AND subject = ANY (ARRAY(TABLE own UNION TABLE owners)))
         SELECT ref, node IN (TABLE owners) AS is_owner FROM nodes
         WHERE tenant = $1 AND node = ANY (ARRAY(TABLE owners UNION TABLE aliases)) AND starts_with(ref, 'user:') AND ref NOT IN ($2, 'user:*')
         ORDER BY is_owner DESC, ref",
    );
    Ok(query.bind(tenant).bind(name).fetch_all(connection).await?)
}

/// Up to `limit` names, each with how the log spells it.
pub async fn some(connection: &mut Connection, tenant: &Tenant, limit: usize) -> Result<Vec<(Ref, Ref)>> {
    let query = sqlx::query_as("SELECT name, logged FROM audit_names WHERE tenant = $1 LIMIT $2");
    Ok(query.bind(tenant).bind(bigint(limit)).fetch_all(connection).await?)
}

/// Each person's pseudonym, and their name.
pub async fn people(connection: &mut Connection, tenant: &Tenant) -> Result<Vec<(Ref, Ref)>> {
    let query = sqlx::query_as(
        "SELECT logged, name FROM audit_names WHERE tenant = $1 AND starts_with(logged, 'user:~')",
    );
    Ok(query.bind(tenant).fetch_all(connection).await?)
}

/// The principals that are not people.
pub async fn agents(connection: &mut Connection, tenant: &Tenant) -> Result<Vec<Ref>> {
    let query = sqlx::query_scalar(
        "SELECT logged FROM audit_names WHERE tenant = $1 AND NOT starts_with(logged, 'user:')",
    );
    Ok(query.bind(tenant).fetch_all(connection).await?)
}

pub async fn register_documents(
    connection: &mut Connection,
    tenant: &Tenant,
    doc_ids: &[&str],
) -> Result<()> {
    let query = sqlx::query(
        "INSERT INTO audit_documents (tenant, doc_id) SELECT $1, unnest($2::text[]) ON CONFLICT DO NOTHING",
    );
    query.bind(tenant).bind(doc_ids).execute(connection).await?;
    Ok(())
}

/// Those of these documents that `audit_documents` lacks.
pub async fn unregistered_documents(
    connection: &mut Connection,
    tenant: &Tenant,
    doc_ids: &[&str],
) -> Result<Vec<String>> {
    let query = sqlx::query_scalar(
        "SELECT id FROM unnest($2::text[]) AS id
         WHERE NOT EXISTS (SELECT FROM audit_documents WHERE tenant = $1 AND doc_id = id)",
    );
    Ok(query.bind(tenant).bind(doc_ids).fetch_all(connection).await?)
}
