//! SCIM's users and groups. Decisions go by the tuples that are written with them.

use foldhash::HashMap;
use futures_util::{Stream, StreamExt};
use serde_json::{Map, Value};
use sqlx::postgres::PgRow;
use sqlx::{FromRow, Row};
use uuid::Uuid;

use super::types::{bigint, column};
use super::{Connection, Result};
use crate::access::Ref;
use crate::types::identity::Tenant;
use crate::types::text::ShortText;
use crate::types::time::Timestamp;

pub struct ResourceRow {
    pub id: Uuid,
    pub is_group: bool,
    pub is_active: bool,
    /// All but `id`, `meta` and `members`.
    pub attributes: Map<String, Value>,
    pub created_at: Timestamp,
    pub modified_at: Timestamp,
}

/// An id, and whether it is a group's.
pub type Member = (Uuid, bool);

/// The user or the group that has an alias.
#[derive(Clone, Copy, sqlx::FromRow)]
pub struct Holder {
    pub id: Uuid,
    pub is_active: bool,
    pub is_deleted: bool,
}

pub struct Selection<'a> {
    pub source: &'a ShortText,
    pub is_group: Option<bool>,
    /// One of the values in `lookup`.
    pub value: Option<String>,
    pub with_members: bool,
}

impl FromRow<'_, PgRow> for ResourceRow {
    fn from_row(row: &PgRow) -> sqlx::Result<Self> {
        Ok(Self {
            id: row.try_get("id")?,
            is_group: row.try_get("is_group")?,
            is_active: row.try_get("is_active")?,
            attributes: serde_json::from_str(row.try_get("attributes")?)
                .map_err(|error| sqlx::Error::Decode(error.into()))?,
            created_at: row.try_get("created_at")?,
            modified_at: row.try_get("modified_at")?,
        })
    }
}

pub async fn find(
    connection: &mut Connection,
    tenant: &Tenant,
    source: &ShortText,
    is_group: bool,
    id: Uuid,
) -> Result<Option<ResourceRow>> {
    let query = sqlx::query_as(
        "SELECT * FROM directory_resources WHERE (tenant, source, is_group, id) = ($1, $2, $3, $4) AND attributes IS NOT NULL",
    );
    Ok(query.bind(tenant).bind(source).bind(is_group).bind(id).fetch_optional(connection).await?)
}

pub async fn by_id(connection: &mut Connection, tenant: &Tenant, ids: &[Uuid]) -> Result<Vec<ResourceRow>> {
    let query = sqlx::query_as(
        "SELECT * FROM directory_resources WHERE tenant = $1 AND id = ANY ($2) AND attributes IS NOT NULL ORDER BY id",
    );
    Ok(query.bind(tenant).bind(ids).fetch_all(connection).await?)
}

pub async fn with_name(
    connection: &mut Connection,
    tenant: &Tenant,
    source: &ShortText,
    is_group: bool,
    name: &str,
) -> Result<Option<Uuid>> {
    let query = sqlx::query_scalar(
        "SELECT id FROM directory_resources WHERE (tenant, source, is_group, unique_name) = ($1, $2, $3, $4)",
    );
    Ok(query.bind(tenant).bind(source).bind(is_group).bind(name).fetch_optional(connection).await?)
}

/// In the order of their ids.
pub fn select<'c>(
    connection: &'c mut Connection,
    tenant: &Tenant,
    selection: &Selection<'_>,
) -> impl Stream<Item = Result<(ResourceRow, Vec<Member>)>> + use<'c> {
    macro_rules! select {
        ($condition:literal) => {
            sqlx::query(concat!(
                "SELECT r.*, members.* FROM directory_resources r, LATERAL (
                     SELECT coalesce(array_agg(m.id), '{}') AS member_ids, coalesce(array_agg(m.is_group), '{}') AS are_groups
                     FROM directory_members JOIN directory_resources m USING (tenant)
                     WHERE $4 AND (tenant, group_id, member_id) = ($1, r.id, m.id)) AS members
                 WHERE tenant = $1 AND source = $2 AND is_group = coalesce($3, is_group)
                     AND attributes IS NOT NULL AND ", $condition, " ORDER BY id",
            ))
        };
    }
    let Selection { source, is_group, value, with_members } = selection;
    let query =
        if value.is_some() { select!("lookup @> ARRAY[$5::text]") } else { select!("$5::text IS NULL") };
    let query = query
        .bind(tenant.clone())
        .bind((*source).clone())
        .bind(*is_group)
        .bind(*with_members)
        .bind(value.clone());
    query.fetch(connection).map(|row| {
        let row = row?;
        Ok((ResourceRow::from_row(&row)?, members_in(&row)?))
    })
}

/// A page of ids, and how many there are in all.
pub async fn page(
    connection: &mut Connection,
    tenant: &Tenant,
    selection: &Selection<'_>,
    skipped: usize,
    count: usize,
) -> Result<(Vec<Uuid>, usize)> {
    let query = sqlx::query_as(
        "WITH live AS (SELECT id FROM directory_resources
                       WHERE tenant = $1 AND source = $2 AND is_group = coalesce($3, is_group) AND attributes IS NOT NULL)
         SELECT ARRAY(TABLE live ORDER BY id OFFSET $4 LIMIT $5), (SELECT count(*) FROM live)",
    );
    let query = query.bind(tenant).bind(selection.source).bind(selection.is_group);
    let (ids, total): (_, i64) =
        query.bind(bigint(skipped)).bind(bigint(count)).fetch_one(connection).await?;
    Ok((ids, total.try_into().unwrap_or_default()))
}

/// For each that has ever existed, whether it is a group, or `None` if it is deleted.
pub async fn kinds(
    connection: &mut Connection,
    tenant: &Tenant,
    source: &ShortText,
    ids: &[Uuid],
) -> Result<HashMap<Uuid, Option<bool>>> {
    let query = sqlx::query_as(
        "SELECT id, CASE WHEN attributes IS NOT NULL THEN is_group END FROM directory_resources
         WHERE tenant = $1 AND source = $2 AND id = ANY ($3)",
    );
    Ok(query.bind(tenant).bind(source).bind(ids).fetch_all(connection).await?.into_iter().collect())
}

/// Given no name, it is deleted.
pub async fn write(
    connection: &mut Connection,
    tenant: &Tenant,
    source: &ShortText,
    row: &ResourceRow,
    unique_name: Option<&str>,
    lookup: &[String],
) -> Result<()> {
    let query = sqlx::query(
        "INSERT INTO directory_resources (tenant, source, id, is_group, is_active, unique_name, lookup, attributes, created_at, modified_at)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $9) ON CONFLICT (tenant, id) DO UPDATE
         SET (is_active, unique_name, lookup, attributes, modified_at) = ($5, $6, $7, $8, $9)",
    );
    let attributes = unique_name.map(|_| serde_json::to_string(&row.attributes)).transpose()?;
    let query = query.bind(tenant).bind(source).bind(row.id).bind(row.is_group).bind(row.is_active);
    query.bind(unique_name).bind(lookup).bind(attributes).bind(row.modified_at).execute(connection).await?;
    Ok(())
}

pub async fn members(connection: &mut Connection, tenant: &Tenant, group: Uuid) -> Result<Vec<Member>> {
    let query = sqlx::query_as(
        "SELECT id, is_group FROM directory_members JOIN directory_resources USING (tenant)
         WHERE (tenant, group_id, member_id) = ($1, $2, id) ORDER BY id",
    );
    Ok(query.bind(tenant).bind(group).fetch_all(connection).await?)
}

/// Nobody may be in both lists.
pub async fn change_members(
    connection: &mut Connection,
    tenant: &Tenant,
    group: Uuid,
    joining: &[Member],
    leaving: &[Member],
) -> Result<()> {
    let query = sqlx::query(
        "WITH gone AS (DELETE FROM directory_members WHERE (tenant, group_id) = ($1, $2) AND member_id = ANY ($4))
         INSERT INTO directory_members SELECT $1, $2, unnest($3::uuid[]) ON CONFLICT DO NOTHING",
    );
    let [joining, leaving] = [joining, leaving].map(|members| column(members, |member| member.0));
    query.bind(tenant).bind(group).bind(joining).bind(leaving).execute(connection).await?;
    Ok(())
}

/// Returns the groups that it was in.
pub async fn leave_all(connection: &mut Connection, tenant: &Tenant, member: Uuid) -> Result<Vec<Uuid>> {
    let query = sqlx::query_scalar(
        "DELETE FROM directory_members WHERE (tenant, member_id) = ($1, $2) RETURNING group_id",
    );
    Ok(query.bind(tenant).bind(member).fetch_all(connection).await?)
}

pub async fn aliases_of(connection: &mut Connection, tenant: &Tenant, holder: Uuid) -> Result<Vec<Ref>> {
    let query = sqlx::query_scalar(
        "SELECT alias FROM directory_aliases WHERE (tenant, holder) = ($1, $2) ORDER BY alias",
    );
    Ok(query.bind(tenant).bind(holder).fetch_all(connection).await?)
}

pub async fn holder(connection: &mut Connection, tenant: &Tenant, alias: &Ref) -> Result<Option<Holder>> {
    let query = sqlx::query_as(
        "SELECT id, is_active, attributes IS NULL AS is_deleted FROM directory_aliases JOIN directory_resources USING (tenant)
         WHERE (tenant, alias, holder) = ($1, $2, id)",
    );
    Ok(query.bind(tenant).bind(alias).fetch_optional(connection).await?)
}

/// Whether a name is that of a resource, even a deleted one.
pub async fn is_id(connection: &mut Connection, tenant: &Tenant, name: &Ref) -> Result<bool> {
    let id = name.as_str().split_once(':').and_then(|(_, id)| Uuid::try_parse(id).ok());
    let query =
        sqlx::query_scalar("SELECT EXISTS (SELECT FROM directory_resources WHERE (tenant, id) = ($1, $2))");
    Ok(id.is_some() && query.bind(tenant).bind(id).fetch_one(connection).await?)
}

pub async fn change_aliases(
    connection: &mut Connection,
    tenant: &Tenant,
    holder: Uuid,
    taken: &[Ref],
    released: &[&Ref],
) -> Result<()> {
    let query = sqlx::query(
        "WITH former AS (
             INSERT INTO directory_former_aliases SELECT tenant, holder, alias FROM directory_aliases
             WHERE tenant = $1 AND alias = ANY ($4) AND starts_with(alias, 'user:') ON CONFLICT DO NOTHING),
         back AS (DELETE FROM directory_former_aliases WHERE (tenant, holder) = ($1, $2) AND alias = ANY ($3)),
         gone AS (DELETE FROM directory_aliases WHERE tenant = $1 AND alias = ANY ($4) AND alias <> ALL ($3))
         INSERT INTO directory_aliases SELECT $1, unnest($3::text[]), $2 ON CONFLICT (tenant, alias) DO UPDATE SET holder = excluded.holder",
    );
    query.bind(tenant).bind(holder).bind(taken).bind(released).execute(connection).await?;
    Ok(())
}

/// For each user who has given up any names, those.
pub async fn former_aliases(connection: &mut Connection, tenant: &Tenant) -> Result<HashMap<Ref, Vec<Ref>>> {
    let query = sqlx::query_as(
        "SELECT 'user:' || holder, array_agg(alias) FROM directory_former_aliases WHERE tenant = $1 GROUP BY holder",
    );
    Ok(query.bind(tenant).fetch_all(connection).await?.into_iter().collect())
}

fn members_in(row: &PgRow) -> sqlx::Result<Vec<Member>> {
    let (ids, are_groups): (Vec<Uuid>, Vec<bool>) = (row.try_get("member_ids")?, row.try_get("are_groups")?);
    Ok(ids.into_iter().zip(are_groups).collect())
}
