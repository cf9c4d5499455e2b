//! Postgres roles with less power than the tables' owner. SQL takes no parameters here, so all names are checked ones.

use sqlx::AssertSqlSafe;

use super::{Connection, Error, Result, Store, citus};
use crate::types::identity::Tenant;
use crate::types::text::{SLUG_RULE, checked_string, is_slug};

/// Postgres would cut a longer name short.
const LONGEST_NAME: usize = 63;

/// What an auditor reads, and so what `trigate audit verify` does.
const AUDIT_RELATIONS: [&str; 10] = [
    "audit_log",
    "audit_entries",
    "audit_heads",
    "audit_names",
    "audit_documents",
    "audit_checkpoints",
    "audit_subtrees",
    "audit_snapshots",
    "audit_archives",
    "audit_bases",
];

checked_string! {
    RoleName
}

impl TryFrom<String> for RoleName {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        if is_slug(&name) && name.len() <= LONGEST_NAME {
            Ok(Self(name))
        } else {
            Err(format!("a role's name is {SLUG_RULE}, and {LONGEST_NAME} characters at most"))
        }
    }
}

pub enum Role {
    /// Reads one tenant's log.
    Reader(Tenant),
    /// Runs the gateway, and can only add to the log.
    Service,
}

/// Gives a role its rights. If there is none of that name it is made, and its password is returned.
pub async fn grant(store: &Store, name: &RoleName, role: &Role) -> Result<Option<String>> {
    let mut transaction = store.pool.begin().await?;
    let is_sharded = store.has_citus() && citus::is_distributed(&mut *transaction).await?;
    if is_sharded && matches!(role, Role::Reader(_)) {
        return Err(Error::Unsuitable(
            "on Citus a view cannot confine a role to one tenant: give auditors a key with the scope `audit`"
                .to_owned(),
        ));
    }
    let query = sqlx::query_as(
        "SELECT relnamespace::regnamespace::text, EXISTS (SELECT FROM pg_roles WHERE rolname = $1),
             (SELECT coalesce(obj_description(oid, 'pg_namespace'), '') FROM pg_namespace WHERE nspname = $1)
         FROM pg_class WHERE oid = 'audit_entries'::regclass",
    );
    let (schema, exists, purpose): (String, bool, Option<String>) =
        query.bind(name.as_str()).fetch_one(&mut *transaction).await?;
    if purpose.is_some_and(|purpose| !matches!(role, Role::Reader(tenant) if purpose == purpose_of(tenant))) {
        return Err(Error::Unsuitable(format!(
            "the schema `{name}` has another purpose or another tenant: name a new role"
        )));
    }
    let password = (!exists).then(|| hex::encode(rand::random::<[u8; 24]>()));

    let create =
        password.iter().map(|password| format!(r#"CREATE ROLE "{name}" LOGIN PASSWORD '{password}'"#));
    let (rights, forbidden) = match role {
        Role::Reader(tenant) => (reader(name, &schema, tenant), "SELECT, INSERT, UPDATE, DELETE, TRUNCATE"),
        Role::Service => {
            let lookup = ways_to_tables(&mut transaction, name, &schema, exists).await?;
            ([service(name, &schema), lookup].concat(), "UPDATE, DELETE, TRUNCATE, TRIGGER")
        }
    };
    let refuse =
        || Error::Unsuitable(format!("the role `{name}` has more rights than that already: name a new one"));
    if exists && can(&mut transaction, name, forbidden).await? {
        return Err(refuse());
    }
    for statement in create.chain(rights) {
        sqlx::raw_sql(AssertSqlSafe(statement)).execute(&mut *transaction).await?;
    }
    // What is granted to everyone, a new role has too.
    if can(&mut transaction, name, forbidden).await? {
        return Err(refuse());
    }
    if let Some(password) = password.as_ref().filter(|_| is_sharded) {
        citus::share_password(&mut transaction, name.as_str(), password).await?;
    }
    transaction.commit().await?;
    if is_sharded {
        citus::share_views(&mut *store.connection().await?, &schema, name.as_str()).await?;
    }
    Ok(password)
}

/// A schema that has a role's name comes first in its search path, so these views stand in for the tables.
fn reader(name: &RoleName, schema: &str, tenant: &Tenant) -> Vec<String> {
    let view = |relation| {
        // A barrier keeps an outer ORDER BY from using an index, and verification must stream.
        let order = if relation == "audit_entries" { " ORDER BY seq" } else { "" };
        format!(
            r#"CREATE OR REPLACE VIEW "{name}".{relation} WITH (security_barrier) AS
               SELECT * FROM {schema}.{relation} WHERE tenant = '{tenant}'{order};
               GRANT SELECT ON "{name}".{relation} TO "{name}""#
        )
    };
    let own_schema = format!(
        r#"CREATE SCHEMA IF NOT EXISTS "{name}"; GRANT USAGE ON SCHEMA "{name}" TO "{name}";
           COMMENT ON SCHEMA "{name}" IS '{}'"#,
        purpose_of(tenant)
    );
    std::iter::once(own_schema).chain(AUDIT_RELATIONS.map(view)).collect()
}

fn purpose_of(tenant: &Tenant) -> String {
    format!("The audit log of the tenant {tenant}.")
}

fn service(name: &RoleName, schema: &str) -> Vec<String> {
    let rights = "SELECT, INSERT, UPDATE, DELETE";
    let append_only = "audit_entries, audit_checkpoints, audit_snapshots, audit_names, audit_documents, tenants, _sqlx_migrations";
    vec![
        format!(r#"GRANT USAGE ON SCHEMA {schema} TO "{name}""#),
        format!(r#"GRANT {rights} ON ALL TABLES IN SCHEMA {schema} TO "{name}""#),
        format!(r#"ALTER DEFAULT PRIVILEGES IN SCHEMA {schema} GRANT {rights} ON TABLES TO "{name}""#),
        format!(r#"REVOKE UPDATE, DELETE ON {append_only} FROM "{name}""#),
        format!(r#"REVOKE INSERT, UPDATE, DELETE ON audit_archives, audit_bases, audit_kept FROM "{name}""#),
        format!(r#"REVOKE DELETE ON audit_heads FROM "{name}""#),
        format!(r#"REVOKE INSERT ON _sqlx_migrations FROM "{name}""#),
        format!(r#"GRANT EXECUTE ON FUNCTION merge_audit_document_index TO "{name}""#),
    ]
}

/// Lets a role find the tables and pgvector outside `public`. One that exists keeps its search path.
async fn ways_to_tables(
    connection: &mut Connection,
    name: &RoleName,
    schema: &str,
    exists: bool,
) -> Result<Vec<String>> {
    let query = sqlx::query_scalar(
        "SELECT format('ALTER ROLE %I IN DATABASE %I SET search_path = %s', $1::text, current_database(), $2::text)
         WHERE $2 <> 'public' AND NOT $3
         UNION ALL
         SELECT format('GRANT USAGE ON SCHEMA %s TO %I', extnamespace::regnamespace, $1) FROM pg_extension
         WHERE extname = 'vector' AND has_schema_privilege(extnamespace, 'USAGE WITH GRANT OPTION')",
    );
    Ok(query.bind(name.as_str()).bind(schema).bind(exists).fetch_all(connection).await?)
}

/// Whether the role has any of these rights on `audit_entries`, or could take them.
async fn can(connection: &mut Connection, name: &RoleName, rights: &str) -> Result<bool> {
    let query = sqlx::query_scalar(
        "SELECT has_table_privilege($1::name, c.oid, $2) OR pg_has_role($1::name, relowner, 'MEMBER')
             OR pg_has_role($1::name, nspowner, 'MEMBER')
         FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace WHERE c.oid = 'audit_entries'::regclass",
    );
    Ok(query.bind(name.as_str()).bind(rights).fetch_one(connection).await?)
}
