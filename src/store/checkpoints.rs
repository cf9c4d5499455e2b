//! Signed checkpoints, and the Merkle tree that they are about.

use serde::Serialize;
use utoipa::ToSchema;

use super::types::column;
use super::{Connection, Result, Store, Transaction};
use crate::audit::tree::Subtree;
use crate::audit::{Hash, Seq};
use crate::types::identity::Tenant;
use crate::types::time::Timestamp;

#[derive(Clone, Debug, Serialize, ToSchema, sqlx::FromRow)]
pub struct StoredCheckpoint {
    /// The last entry that it covers.
    #[schema(value_type = i64)]
    pub size: Seq,
    pub signed_at: Timestamp,
    /// The checkpoint itself, a C2SP signed note.
    pub note: String,
}

/// Begins a transaction in which no other process signs for this tenant. It holds up no call.
pub async fn lock(store: &Store, tenant: &Tenant) -> Result<Transaction> {
    let mut transaction = store.pool.begin_with("BEGIN ISOLATION LEVEL READ COMMITTED").await?;
    let query = sqlx::query(
        "INSERT INTO checkpoint_turns (tenant)
         SELECT $1 FROM set_config('idle_in_transaction_session_timeout', '10s', true) a, set_config('lock_timeout', '20s', true) b
         ON CONFLICT (tenant) DO UPDATE SET tenant = excluded.tenant",
    );
    query.bind(tenant).execute(&mut *transaction).await?;
    Ok(transaction)
}

pub async fn latest(connection: &mut Connection, tenant: &Tenant) -> Result<Option<StoredCheckpoint>> {
    find(connection, tenant, None).await
}

/// The one of this size, or else the latest.
pub async fn find(
    connection: &mut Connection,
    tenant: &Tenant,
    size: Option<Seq>,
) -> Result<Option<StoredCheckpoint>> {
    let query = sqlx::query_as(
        "SELECT * FROM audit_checkpoints WHERE tenant = $1 AND size BETWEEN $2 AND $3 ORDER BY size DESC LIMIT 1",
    );
    Ok(query
        .bind(tenant)
        .bind(size.unwrap_or(Seq::MIN))
        .bind(size.unwrap_or(Seq::MAX))
        .fetch_optional(connection)
        .await?)
}

/// The latest of some tenant, which shows which key the database's logs are signed with.
pub async fn any(connection: &mut Connection) -> Result<Option<StoredCheckpoint>> {
    let query = sqlx::query_as("SELECT * FROM audit_checkpoints ORDER BY tenant DESC, size DESC LIMIT 1");
    Ok(query.fetch_optional(connection).await?)
}

pub async fn insert(
    connection: &mut Connection,
    tenant: &Tenant,
    size: Seq,
    note: &str,
) -> Result<StoredCheckpoint> {
    let query =
        sqlx::query_as("INSERT INTO audit_checkpoints (tenant, size, note) VALUES ($1, $2, $3) RETURNING *");
    Ok(query.bind(tenant).bind(size).bind(note).fetch_one(connection).await?)
}

/// `(seq, prev_hash, hash)` of the `count` entries after each of `starts`, up to `through` and in order. An entry whose
/// hashes have the wrong length is left out.
pub async fn links(
    connection: &mut Connection,
    tenant: &Tenant,
    starts: &[Seq],
    count: i64,
    through: Seq,
) -> Result<Vec<(Seq, Hash, Hash)>> {
    let query = sqlx::query_as(
        "SELECT e.* FROM unnest($2::bigint[]) AS start, LATERAL (
             SELECT seq, prev_hash, hash FROM audit_entries
             WHERE tenant = $1 AND seq > start AND seq <= least(start + $3, $4)
                 AND length(prev_hash) = 32 AND length(hash) = 32 OFFSET 0) AS e
         ORDER BY seq",
    );
    Ok(query.bind(tenant).bind(starts).bind(count).bind(through).fetch_all(connection).await?)
}

/// Those of these subtrees that are stored, in this order.
pub async fn subtrees(
    connection: &mut Connection,
    tenant: &Tenant,
    wanted: &[Subtree],
) -> Result<Vec<(Subtree, Hash)>> {
    let query = sqlx::query_as(
        "SELECT level, index, hash FROM unnest($2::int[], $3::bigint[]) WITH ORDINALITY AS w (level, index, place)
         JOIN audit_subtrees USING (level, index) WHERE tenant = $1 AND length(hash) = 32 ORDER BY place",
    );
    let query = query.bind(tenant).bind(column(wanted, |subtree| subtree.level.cast_signed()));
    let rows: Vec<(i32, i64, Hash)> =
        query.bind(column(wanted, |subtree| subtree.index)).fetch_all(connection).await?;
    Ok(rows
        .into_iter()
        .map(|(level, index, hash)| (Subtree { level: level.cast_unsigned(), index }, hash))
        .collect())
}

pub async fn write_subtrees(
    connection: &mut Connection,
    tenant: &Tenant,
    rows: &[(Subtree, Hash)],
) -> Result<()> {
    sqlx::query(
        "INSERT INTO audit_subtrees AS s (tenant, level, index, hash)
         SELECT $1, * FROM unnest($2::int[], $3::bigint[], $4::bytea[])
         ON CONFLICT (tenant, level, index) DO UPDATE SET hash = excluded.hash WHERE s.hash <> excluded.hash",
    )
    .bind(tenant)
    .bind(column(rows, |(subtree, _)| subtree.level.cast_signed()))
    .bind(column(rows, |(subtree, _)| subtree.index))
    .bind(column(rows, |&(_, hash)| hash))
    .execute(connection)
    .await?;
    Ok(())
}
