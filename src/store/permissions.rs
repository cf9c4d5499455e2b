//! Tuples and barriers.

use super::batch::HeadLock;
use super::types::{bigint, column};
use super::{Connection, Result, planned};
use crate::access::{Barrier, Claims, Node, Part, Ref, Relation, Terms, Tuple, TupleKey};
use crate::audit::Seq;
use crate::types::identity::Tenant;
use crate::types::text::ShortText;
use crate::types::time::Timestamp;

/// The columns `object, relation, subject, expires_at, inherit, direct, sources, claims`.
pub(super) type TupleRow =
    (Node, Relation, Node, Option<Timestamp>, bool, bool, Vec<ShortText>, Option<String>);

pub struct TupleFilter {
    pub subject: Option<Ref>,
    pub relation: Option<Relation>,
    pub object: Option<Ref>,
}

pub(super) fn decode(row: TupleRow) -> Result<(TupleKey, Claims)> {
    let (object, relation, subject, expires_at, inherit, direct, sources, json) = row;
    let key = TupleKey { object, relation, subject };
    if let Some(json) = json {
        return Ok((key, serde_json::from_str(&json)?));
    }
    let by_hand = (direct || sources.is_empty()).then_some(None);
    let writers = by_hand.into_iter().chain(sources.iter().map(Some));
    let mut claims = Claims::default();
    claims.extend(writers.map(|writer| (writer, Terms { expires_at, inherit })));
    Ok((key, claims))
}

/// Leaves each tuple with exactly these claims. No key may come twice.
///
/// `staged` is the change that they wait for, which only tuples that are not in effect may do.
pub async fn write_tuples(
    connection: &mut Connection,
    HeadLock(tenant): &HeadLock,
    tuples: &[(TupleKey, Claims)],
    staged: Option<Seq>,
) -> Result<()> {
    let terms = column(tuples, |(key, claims)| claims.terms(key.relation).unwrap_or_default());
    let sources = |claims: &Claims| {
        let names = claims.iter().filter_map(|claim| Some(claim.source.as_ref()?.as_str()));
        names.collect::<Vec<_>>().join("\n")
    };
    let json = |(key, claims): &(TupleKey, Claims)| {
        (!claims.are_plain(key.relation)).then(|| serde_json::to_string(claims)).transpose()
    };
    sqlx::query(
        r"INSERT INTO tuples (tenant, staged_seq, object, relation, subject, expires_at, inherit, direct, sources, claims)
          SELECT $1, $2, object, relation, subject, expires_at, inherit, direct, string_to_array(sources, E'\n'), claims
          FROM unnest($3::int[], $4::text[], $5::int[], $6::timestamptz[], $7::bool[], $8::bool[], $9::text[], $10::text[])
              AS t (object, relation, subject, expires_at, inherit, direct, sources, claims)
          ON CONFLICT (tenant, object, relation, subject) DO UPDATE
          SET (staged_seq, expires_at, inherit, direct, sources, claims) =
              (excluded.staged_seq, excluded.expires_at, excluded.inherit, excluded.direct, excluded.sources, excluded.claims)",
    )
    .bind(tenant)
    .bind(staged.unwrap_or_default())
    .bind(column(tuples, |(key, _)| key.object))
    .bind(column(tuples, |(key, _)| key.relation))
    .bind(column(tuples, |(key, _)| key.subject))
    .bind(column(&terms, |terms| terms.expires_at))
    .bind(column(&terms, |terms| terms.inherit))
    .bind(column(tuples, |(_, claims)| claims.iter().any(|claim| claim.source.is_none())))
    .bind(column(tuples, |(_, claims)| sources(claims)))
    .bind(tuples.iter().map(json).collect::<Result<Vec<_>, _>>()?)
    .execute(connection)
    .await?;
    Ok(())
}

/// Who vouches for these tuples, which must be in effect.
pub async fn claims(
    connection: &mut Connection,
    tenant: &Tenant,
    keys: &[TupleKey],
) -> Result<Vec<(TupleKey, Claims)>> {
    let query = sqlx::query_as(
        "SELECT k.*, expires_at, inherit, direct, sources, claims
         FROM unnest($2::int[], $3::text[], $4::int[]) AS k (object, relation, subject), LATERAL (
             SELECT * FROM tuples
             WHERE (tenant, object, relation, subject) = ($1, k.object, k.relation, k.subject) OFFSET 0) AS t",
    )
    .bind(tenant)
    .bind(column(keys, |key| key.object))
    .bind(column(keys, |key| key.relation))
    .bind(column(keys, |key| key.subject));
    query.fetch_all(connection).await?.into_iter().map(decode).collect()
}

/// The tuples that make up these lists.
pub async fn lists(
    connection: &mut Connection,
    tenant: &Tenant,
    lists: &[(Node, Part)],
    limit: usize,
) -> Result<Vec<TupleKey>> {
    if lists.is_empty() {
        return Ok(Vec::new());
    }
    let pairs: Vec<_> = lists
        .iter()
        .flat_map(|&(object, part)| part.relations().map(move |relation| (object, relation)))
        .collect();
    let query = sqlx::query_as(
        "SELECT l.object, l.relation, subject FROM unnest($2::int[], $3::text[]) AS l (object, relation),
             LATERAL (SELECT * FROM live_tuples WHERE (tenant, object, relation) = ($1, l.object, l.relation) OFFSET 0) AS t
         LIMIT $4",
    );
    let query = query.bind(tenant).bind(column(&pairs, |pair| pair.0)).bind(column(&pairs, |pair| pair.1));
    let rows = query.bind(bigint(limit)).fetch_all(connection).await?;
    Ok(rows.into_iter().map(|(object, relation, subject)| TupleKey { object, relation, subject }).collect())
}

pub async fn delete_tuples(
    connection: &mut Connection,
    HeadLock(tenant): &HeadLock,
    keys: &[TupleKey],
) -> Result<()> {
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

pub async fn delete_grants(
    connection: &mut Connection,
    HeadLock(tenant): &HeadLock,
    objects: &[Node],
) -> Result<()> {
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
    let query = sqlx::query_as(
        "SELECT t.subject, t.object, s.ref, t.relation, o.ref, t.expires_at, t.inherit
         FROM live_tuples t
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
    .bind(bigint(limit));
    let rows: Vec<Row> = planned(connection, async |connection| query.fetch_all(connection).await).await?;
    let listed = |(subject_node, object_node, subject, relation, object, expires_at, inherit)| {
        let key = TupleKey { object: object_node, relation, subject: subject_node };
        (key, Tuple { subject, relation, object }, Terms { expires_at, inherit })
    };
    Ok(rows.into_iter().map(listed).collect())
}

pub async fn write_barrier(
    connection: &mut Connection,
    HeadLock(tenant): &HeadLock,
    barrier: &Barrier,
) -> Result<()> {
    sqlx::query(
        "INSERT INTO barriers (tenant, id, sides, keep_expired_members) VALUES ($1, $2, $3::jsonb, $4)
         ON CONFLICT (tenant, id) DO UPDATE SET sides = excluded.sides, keep_expired_members = $4",
    )
    .bind(tenant)
    .bind(&barrier.id)
    .bind(serde_json::to_string(&barrier.sides)?)
    .bind(barrier.keep_expired_members)
    .execute(connection)
    .await?;
    Ok(())
}

pub async fn delete_barrier(
    connection: &mut Connection,
    HeadLock(tenant): &HeadLock,
    id: &ShortText,
) -> Result<()> {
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
    id: Option<&ShortText>,
    after: Option<&ShortText>,
    limit: usize,
) -> Result<Vec<Barrier>> {
    let query = sqlx::query_as(
        "SELECT id, keep_expired_members, sides::text FROM barriers
         WHERE tenant = $1 AND ($2::text IS NULL OR id = $2) AND id > coalesce($3, '')
         ORDER BY id LIMIT $4",
    );
    let rows: Vec<(ShortText, bool, String)> =
        query.bind(tenant).bind(id).bind(after).bind(bigint(limit)).fetch_all(connection).await?;
    rows.into_iter()
        .map(|(id, keep_expired_members, sides)| {
            Ok(Barrier { id, keep_expired_members, sides: serde_json::from_str(&sides)? })
        })
        .collect()
}
