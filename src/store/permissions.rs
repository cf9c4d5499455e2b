//! Tuples and barriers.

use serde::{Deserialize, Serialize};

use super::types::{bigint, column};
use super::{Connection, Result};
use crate::access::{Barrier, Node, Ref, Relation, Terms, Tuple};
use crate::identity::Tenant;
use crate::text::Label;
use crate::time::Timestamp;

/// A tuple's primary key, in the order of listing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct TupleKey {
    pub object: Node,
    pub relation: Relation,
    pub subject: Node,
}

pub struct TupleFilter {
    pub subject: Option<Ref>,
    pub relation: Option<Relation>,
    pub object: Option<Ref>,
}

/// No key may come twice.
pub async fn write_tuples(
    connection: &mut Connection,
    tenant: &Tenant,
    tuples: &[(TupleKey, Terms)],
) -> Result<()> {
    sqlx::query(
        "INSERT INTO tuples (tenant, object, relation, subject, expires_at, inherit)
         SELECT $1, * FROM unnest($2::int[], $3::text[], $4::int[], $5::timestamptz[], $6::bool[])
         ON CONFLICT (tenant, object, relation, subject)
         DO UPDATE SET expires_at = excluded.expires_at, inherit = excluded.inherit
         WHERE (tuples.expires_at, tuples.inherit) IS DISTINCT FROM (excluded.expires_at, excluded.inherit)",
    )
    .bind(tenant)
    .bind(column(tuples, |(key, _)| key.object))
    .bind(column(tuples, |(key, _)| key.relation))
    .bind(column(tuples, |(key, _)| key.subject))
    .bind(column(tuples, |(_, terms)| terms.expires_at))
    .bind(column(tuples, |(_, terms)| terms.inherit))
    .execute(connection)
    .await?;
    Ok(())
}

pub async fn delete_tuples(connection: &mut Connection, tenant: &Tenant, keys: &[TupleKey]) -> Result<()> {
    // The subquery pins the plan to one probe of the key for each tuple.
    sqlx::query(
        "DELETE FROM tuples WHERE tenant = $1 AND ctid = ANY (ARRAY(
             SELECT (SELECT ctid FROM tuples t
                     WHERE (t.tenant, t.object, t.relation, t.subject) = ($1, k.object, k.relation, k.subject))
             FROM unnest($2::int[], $3::text[], $4::int[]) AS k (object, relation, subject)))",
    )
    .bind(tenant)
    .bind(column(keys, |key| key.object))
    .bind(column(keys, |key| key.relation))
    .bind(column(keys, |key| key.subject))
    .execute(connection)
    .await?;
    Ok(())
}

pub async fn delete_grants(connection: &mut Connection, tenant: &Tenant, objects: &[Node]) -> Result<()> {
    let query =
        sqlx::query("DELETE FROM tuples WHERE tenant = $1 AND object = ANY ($2) AND relation = ANY ($3)");
    query.bind(tenant).bind(objects).bind(Relation::GRANTS).execute(connection).await?;
    Ok(())
}

pub async fn list_tuples(
    connection: &mut Connection,
    tenant: &Tenant,
    filter: &TupleFilter,
    after: Option<TupleKey>,
    limit: usize,
) -> Result<Vec<(TupleKey, Tuple, Terms)>> {
    type Row = (Node, Node, Ref, Relation, Ref, Option<Timestamp>, bool);
    let rows: Vec<Row> = sqlx::query_as(
        "SELECT t.subject, t.object, s.ref, t.relation, o.ref, t.expires_at, t.inherit
         FROM tuples t
         JOIN nodes s ON s.tenant = t.tenant AND s.node = t.subject
         JOIN nodes o ON o.tenant = t.tenant AND o.node = t.object
         WHERE t.tenant = $1
             AND ($2::text IS NULL OR t.subject = (SELECT node FROM nodes WHERE tenant = $1 AND ref = $2))
             AND ($3::text IS NULL OR t.relation = $3)
             AND ($4::text IS NULL OR t.object = (SELECT node FROM nodes WHERE tenant = $1 AND ref = $4))
             AND ($5::int IS NULL OR (t.object, t.relation, t.subject) > ($5, $6, $7))
         ORDER BY t.object, t.relation, t.subject LIMIT $8",
    )
    .persistent(false)
    .bind(tenant)
    .bind(&filter.subject)
    .bind(filter.relation)
    .bind(&filter.object)
    .bind(after.map(|key| key.object))
    .bind(after.map(|key| key.relation))
    .bind(after.map(|key| key.subject))
    .bind(bigint(limit))
    .fetch_all(connection)
    .await?;
    let listed = |(subject_node, object_node, subject, relation, object, expires_at, inherit)| {
        let key = TupleKey { object: object_node, relation, subject: subject_node };
        (key, Tuple { subject, relation, object }, Terms { expires_at, inherit })
    };
    Ok(rows.into_iter().map(listed).collect())
}

pub async fn write_barrier(connection: &mut Connection, tenant: &Tenant, barrier: &Barrier) -> Result<()> {
    sqlx::query(
        "INSERT INTO barriers (tenant, id, sides) VALUES ($1, $2, $3::jsonb)
         ON CONFLICT (tenant, id) DO UPDATE SET sides = excluded.sides",
    )
    .bind(tenant)
    .bind(&barrier.id)
    .bind(serde_json::to_string(&barrier.sides)?)
    .execute(connection)
    .await?;
    Ok(())
}

pub async fn delete_barrier(connection: &mut Connection, tenant: &Tenant, id: &Label) -> Result<()> {
    sqlx::query("DELETE FROM barriers WHERE tenant = $1 AND id = $2")
        .bind(tenant)
        .bind(id)
        .execute(connection)
        .await?;
    Ok(())
}

pub async fn list_barriers(
    connection: &mut Connection,
    tenant: &Tenant,
    id: Option<&Label>,
    after: Option<&Label>,
    limit: usize,
) -> Result<Vec<Barrier>> {
    let query = sqlx::query_as(
        "SELECT id, sides::text FROM barriers
         WHERE tenant = $1 AND ($2::text IS NULL OR id = $2) AND id > coalesce($3, '')
         ORDER BY id LIMIT $4",
    );
    let rows: Vec<(Label, String)> =
        query.bind(tenant).bind(id).bind(after).bind(bigint(limit)).fetch_all(connection).await?;
    rows.into_iter().map(|(id, sides)| Ok(Barrier { id, sides: serde_json::from_str(&sides)? })).collect()
}
