//! Vectors, in pgvector. Their table exists only once [`enable`] has succeeded.

use sqlx::AssertSqlSafe;
use uuid::Uuid;

use super::types::{Ragged, column};
use super::{Connection, Result, Store, planned};
use crate::types::identity::Tenant;

/// The most that HNSW takes. Longer vectors are always scanned.
const MOST_INDEXED_DIMENSIONS: usize = 4000;

/// Puts pgvector's schema at the end of the search path, until the transaction ends. It may be any schema.
pub(super) const FIND_PGVECTOR: &str =
    "SELECT set_config('search_path', current_setting('search_path') || ', ' || extnamespace::regnamespace, true)
     FROM pg_extension WHERE extname = 'vector'";

/// Why vectors cannot be stored.
#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("{}: {}", self.cause(), self.remedy())]
pub enum NoVectors {
    Missing,
    Forbidden,
    NotAllowed,
    OutOfReach,
}

impl NoVectors {
    pub fn cause(self) -> &'static str {
        match self {
            Self::Missing => "vectors need pgvector 0.8 or later on the Postgres server",
            Self::Forbidden => "vectors need pgvector, which trigate's role may not turn on",
            Self::NotAllowed => "vectors need pgvector, which this Postgres service does not allow",
            Self::OutOfReach => "vectors need pgvector, which is in a schema that trigate's role may not use",
        }
    }

    pub fn remedy(self) -> &'static str {
        match self {
            Self::Missing => {
                "install the package postgresql-VERSION-pgvector (Debian, Ubuntu) or pgvector (Fedora, Homebrew, \
                 conda-forge). trigate takes it up by itself"
            }
            Self::Forbidden => {
                "as the database's administrator, run `CREATE EXTENSION vector`. If trigate's role does not own the \
                 tables, then run `trigate db migrate` as their owner"
            }
            Self::NotAllowed => {
                "add `vector` to its list of allowed extensions, which on Azure is `azure.extensions`"
            }
            Self::OutOfReach => "as that schema's owner, run `GRANT USAGE ON SCHEMA name TO role`",
        }
    }
}

/// What a tenant's first vector fixed.
#[derive(Clone, Debug, sqlx::FromRow)]
pub struct Space {
    #[sqlx(try_from = "i32")]
    pub dimensions: usize,
    pub model: Option<String>,
    /// Whether the tenant's HNSW index is ready.
    pub indexed: bool,
}

/// One chunk's vector.
pub struct VectorRow<'a> {
    pub content: Uuid,
    pub position: i32,
    pub vector: &'a [f32],
}

/// Turns pgvector on, if it is installed and not on yet.
pub async fn enable(connection: &mut Connection) -> Result<Result<(), NoVectors>> {
    let refusal: Option<String> =
        sqlx::query_scalar("SELECT enable_vectors()").fetch_one(&mut *connection).await?;
    Ok(match refusal.as_deref() {
        None => super::citus::shard_new_tables(connection).await.map(Ok)?,
        Some("forbidden") => Err(NoVectors::Forbidden),
        Some("not allowed") => Err(NoVectors::NotAllowed),
        Some("out of reach") => Err(NoVectors::OutOfReach),
        Some(_) => Err(NoVectors::Missing),
    })
}

/// `None` until the tenant has had a vector.
pub async fn space(connection: &mut Connection, tenant: &Tenant) -> Result<Option<Space>> {
    let query = sqlx::query_as(
        "SELECT dimensions, model, EXISTS (SELECT indexrelid FROM pg_index WHERE indexrelid = to_regclass($2) AND indisvalid) AS indexed
         FROM vector_spaces WHERE tenant = $1",
    );
    Ok(query.bind(tenant).bind(index_name(tenant)).fetch_optional(connection).await?)
}

/// Fixes whatever is not fixed yet. Returns the tenant's dimensions and model, which may be others.
pub async fn fix_space(
    connection: &mut Connection,
    tenant: &Tenant,
    dimensions: usize,
    model: Option<&str>,
) -> Result<Space> {
    let query = sqlx::query_as(
        "INSERT INTO vector_spaces AS s (tenant, dimensions, model) VALUES ($1, $2, $3)
         ON CONFLICT (tenant) DO UPDATE SET model = coalesce(s.model, CASE WHEN s.dimensions = $2 THEN $3 END)
         RETURNING dimensions, model, false AS indexed",
    );
    Ok(query
        .bind(tenant)
        .bind(i32::try_from(dimensions).unwrap_or(i32::MAX))
        .bind(model)
        .fetch_one(connection)
        .await?)
}

/// Stores vectors of the tenant's dimensions, for those of their chunks that still exist.
pub async fn insert(connection: &mut Connection, tenant: &Tenant, rows: &[VectorRow<'_>]) -> Result<()> {
    let vectors: Ragged<f32> = rows.iter().map(|row| row.vector).collect();
    let query = sqlx::query(
        "INSERT INTO vectors (tenant, content, position, embedding)
         SELECT tenant, v.content, v.position, ($2::real[])[first:last]
         FROM unnest($3::int[], $4::int[], $5::uuid[], $6::int[]) AS v (first, last, content, position),
             LATERAL (SELECT tenant FROM chunks c WHERE (c.tenant, c.content, c.position) = ($1, v.content, v.position)
                      FOR KEY SHARE SKIP LOCKED) AS chunk
         WHERE last - first + 1 = (SELECT dimensions FROM vector_spaces WHERE tenant = $1 FOR KEY SHARE)
         ON CONFLICT DO NOTHING",
    )
    .persistent(false)
    .bind(tenant)
    .bind(vectors.values)
    .bind(vectors.firsts)
    .bind(vectors.lasts)
    .bind(column(rows, |row| row.content))
    .bind(column(rows, |row| row.position));
    planned(connection, async |connection| query.execute(connection).await).await?;
    Ok(())
}

/// The tenants that have vectors and could have an index, but have none, with how many vectors each has.
pub async fn unindexed(connection: &mut Connection) -> Result<Vec<(Tenant, usize, i64)>> {
    let tenants: Vec<Tenant> =
        sqlx::query_scalar("SELECT tenant FROM vector_spaces").fetch_all(&mut *connection).await?;
    let mut unindexed = Vec::new();
    for tenant in tenants {
        let space = space(connection, &tenant).await?;
        if let Some(Space { dimensions: dimensions @ ..=MOST_INDEXED_DIMENSIONS, indexed: false, .. }) = space
        {
            let count = sqlx::query_scalar("SELECT count(*) FROM vectors WHERE tenant = $1").bind(&tenant);
            let count = count.fetch_one(&mut *connection).await?;
            unindexed.push((tenant, dimensions, count));
        }
    }
    Ok(unindexed)
}

/// Builds a tenant's HNSW index without holding up its writes. Returns false if another process is building one.
pub async fn build_index(
    store: &Store,
    tenant: &Tenant,
    dimensions: usize,
    memory_bytes: u64,
) -> Result<bool> {
    let memory_mib = (memory_bytes >> 20).max(1);
    // A concurrent build cannot be in a transaction, so its lock is in another. That holds no snapshot to wait for.
    let mut turn = store
        .pool
        .begin_with("BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL idle_in_transaction_session_timeout = 0")
        .await?;
    let has_turn = sqlx::raw_sql("SELECT WHERE pg_try_advisory_xact_lock(hashtext('trigate.build_index'))");
    let has_turn = has_turn.execute(&mut *turn).await?.rows_affected() == 1;
    // The settings last as long as the connection, so it does not go back to the pool.
    let mut connection = store.connection().await?.detach();
    let builds = has_turn && space(&mut connection, tenant).await?.is_some_and(|space| !space.indexed);
    if builds {
        let index = index_name(tenant);
        let schema = sqlx::query_scalar(
            "SELECT extnamespace::regnamespace::text FROM pg_extension WHERE extname = 'vector'",
        );
        let schema: String = schema.fetch_one(&mut connection).await?;
        for statement in [
            // A parallel build needs more shared memory than a container has by default.
            format!("SET maintenance_work_mem = '{memory_mib}MB'; SET max_parallel_maintenance_workers = 0"),
            // A build that was cut off leaves an index that is not valid.
            format!("DROP INDEX CONCURRENTLY IF EXISTS {index}"),
            format!(
                "CREATE INDEX CONCURRENTLY {index} ON vectors
                 USING hnsw ((embedding::{schema}.halfvec({dimensions})) {schema}.halfvec_ip_ops) WHERE tenant = '{tenant}'"
            ),
            "RESET maintenance_work_mem; RESET max_parallel_maintenance_workers".to_owned(),
        ] {
            sqlx::raw_sql(AssertSqlSafe(statement)).execute(&mut connection).await?;
        }
    }
    connection.close().await;
    Ok(builds)
}

/// Drops a tenant's vectors and frees its dimensions. Every document then waits to be embedded, or written, again.
pub async fn reset(store: &Store, tenant: &Tenant) -> Result<()> {
    let drop_index = format!("DROP INDEX CONCURRENTLY IF EXISTS {}", index_name(tenant));
    sqlx::raw_sql(AssertSqlSafe(drop_index)).execute(&mut *store.connection().await?).await?;
    let mut transaction = store.pool.begin().await?;
    for statement in [
        "DELETE FROM vector_spaces WHERE tenant = $1",
        "DELETE FROM vectors WHERE tenant = $1",
        "UPDATE documents SET content_digest = NULL WHERE tenant = $1",
        "INSERT INTO unembedded (tenant, content) SELECT $1, content FROM documents WHERE tenant = $1 AND content IS NOT NULL
         ON CONFLICT (tenant, content) DO UPDATE SET due_at = excluded.due_at, failures = 0, error = NULL",
    ] {
        sqlx::query(statement).bind(tenant).execute(&mut *transaction).await?;
    }
    Ok(transaction.commit().await?)
}

/// A tenant's own name may be longer than an index's can be.
fn index_name(tenant: &Tenant) -> String {
    use sha2::{Digest, Sha256};
    format!("vectors_hnsw_{}", hex::encode(&Sha256::digest(tenant.as_str())[..12]))
}
