//! Spreading the tenants over the workers of a Citus cluster. Every table is sharded by its tenant, so all of one tenant's rows
//! are on one worker.

use sqlx::{AssertSqlSafe, Executor, PgConnection, Postgres};

use super::{Connection, Error, MIGRATION_LOCK, Result, Store};

/// These are run whole on the worker that has the tenant, so that what they set holds there.
const TENANT_FUNCTIONS: [&str; 7] = [
    "plan_by_key",
    "lock_head",
    "commit_batch",
    "keep_records",
    "run_planned",
    "drop_archived",
    "expire_records",
];
/// These are called by those, or by the statements that go to a worker.
const OTHER_FUNCTIONS: [&str; 9] = [
    "check_premises",
    "derive",
    "nodes_in",
    "open_session",
    "audit_document_key",
    "metadata_number",
    "searchable",
    "text_words",
    "search_terms",
];

const APPEND_ONLY: [&str; 4] = ["audit_entries", "audit_archives", "audit_checkpoints", "audit_snapshots"];

/// Citus allows a trigger on a sharded table only when asked to. Each of trigate's touches its own tenant alone.
const SETTINGS: &str =
    "SET LOCAL citus.enable_unsafe_triggers = on; SET LOCAL citus.multi_shard_modify_mode = 'sequential'";

/// A server of the cluster.
#[derive(Clone)]
pub struct Address {
    pub host: String,
    pub port: u16,
}

pub struct Distributed {
    /// The tables that were not sharded before.
    pub new_tables: usize,
    /// Each as `host:port`, with how many tenants it has.
    pub workers: Vec<(String, i64)>,
}

pub(super) async fn is_installed(connection: impl Executor<'_, Database = Postgres>) -> Result<bool> {
    let query = sqlx::query_scalar("SELECT EXISTS (SELECT FROM pg_extension WHERE extname = 'citus')");
    Ok(query.fetch_one(connection).await?)
}

/// Until the tables are sharded, the migrations must stay on the coordinator. Citus could not follow the third.
pub(super) async fn prepare_to_migrate(transaction: &mut PgConnection) -> sqlx::Result<()> {
    let settings = if is_distributed(&mut *transaction).await? {
        SETTINGS
    } else {
        "SET LOCAL citus.enable_ddl_propagation = off"
    };
    sqlx::raw_sql(settings).execute(transaction).await.map(drop)
}

/// Adds the servers to the cluster, and shards every table that is not sharded yet. The second part is one transaction.
pub async fn distribute(
    store: &Store,
    coordinator: Option<&Address>,
    workers: &[Address],
    shards: Option<u16>,
) -> Result<Distributed> {
    let connection = &mut *store.connection().await?;
    let is_available = sqlx::query_scalar("SELECT current_setting('citus.shard_count', true) IS NOT NULL");
    if !is_available.fetch_one(&mut *connection).await? {
        return Err(Error::Unsuitable(
            "this Postgres has no Citus: install it, and add it to shared_preload_libraries".to_owned(),
        ));
    }
    if !is_installed(&mut *connection).await? {
        sqlx::raw_sql("CREATE EXTENSION citus").execute(&mut *connection).await?;
    }
    let coordinator = coordinator.map(|address| ("SELECT citus_set_coordinator_host($1, $2)", address));
    for (statement, Address { host, port }) in coordinator
        .into_iter()
        .chain(workers.iter().map(|address| ("SELECT citus_add_node($1, $2)", address)))
    {
        sqlx::query(statement).bind(host).bind(i32::from(*port)).execute(&mut *connection).await?;
    }
    let has_workers =
        sqlx::query_scalar("SELECT EXISTS (SELECT FROM pg_dist_node WHERE groupid <> 0 AND isactive)");
    if !has_workers.fetch_one(&mut *connection).await? {
        return Err(Error::Unsuitable("the cluster has no workers: name each with --worker".to_owned()));
    }

    let new_tables = shard_tables(connection, shards).await?;
    Ok(Distributed { new_tables, workers: tenants_by_worker(connection).await? })
}

/// Shards the tables that were made after the others were sharded, such as that of the vectors.
pub(super) async fn shard_new_tables(connection: &mut Connection) -> Result<()> {
    if is_installed(&mut *connection).await? && is_distributed(&mut *connection).await? {
        shard_tables(connection, None).await?;
    }
    Ok(())
}

/// Lets the coordinator sign in to the workers as a role that has just been made.
pub(super) async fn share_password(connection: &mut Connection, role: &str, password: &str) -> Result<()> {
    let query = sqlx::query(
        "INSERT INTO pg_dist_authinfo (nodeid, rolename, authinfo) VALUES (0, $1, 'password=' || $2)",
    );
    query.bind(role).bind(password).execute(connection).await?;
    Ok(())
}

/// Lets a role read the views that the tenant's functions do. Citus passes on only the rights to tables.
pub(super) async fn share_views(connection: &mut Connection, schema: &str, role: &str) -> Result<()> {
    let grant = format!(
        r#"SET citus.enable_ddl_propagation = off; GRANT SELECT ON {schema}.keys_with_terms, {schema}.session_states TO "{role}""#
    );
    let query = sqlx::query_scalar("SELECT result FROM run_command_on_workers($1) WHERE NOT success");
    let refusal: Option<String> = query.bind(grant).fetch_optional(connection).await?;
    refusal.map_or(Ok(()), |refusal| Err(Error::Unsuitable(format!("a worker refused the role: {refusal}"))))
}

pub(super) async fn is_distributed(connection: impl Executor<'_, Database = Postgres>) -> sqlx::Result<bool> {
    let query = sqlx::query_scalar(
        "SELECT EXISTS (SELECT FROM pg_dist_partition WHERE logicalrelid = to_regclass('tenants'))",
    );
    query.fetch_one(connection).await
}

/// Returns how many there were.
async fn shard_tables(connection: &mut Connection, shards: Option<u16>) -> Result<usize> {
    let mut transaction = connection.begin_with(AssertSqlSafe(format!("BEGIN; {SETTINGS}"))).await?;
    sqlx::raw_sql(MIGRATION_LOCK).execute(&mut *transaction).await?;
    // A table comes after those that it refers to. All others are placed like `tenants`.
    let tables = sqlx::query_scalar(
        "SELECT c.oid::regclass::text FROM pg_class AS c JOIN pg_attribute ON attrelid = c.oid AND attname = 'tenant'
         WHERE relkind = 'r' AND (relnamespace, relowner) = (SELECT relnamespace, relowner FROM pg_class WHERE oid = 'tenants'::regclass)
             AND NOT relation_is_a_known_shard(c.oid) AND NOT EXISTS (SELECT FROM pg_dist_partition WHERE logicalrelid = c.oid)
         ORDER BY relname <> 'tenants', EXISTS (SELECT FROM pg_constraint WHERE conrelid = c.oid AND contype = 'f'), relname",
    );
    let tables: Vec<String> = tables.fetch_all(&mut *transaction).await?;
    if tables.is_empty() {
        return Ok(transaction.rollback().await.map(|()| 0)?);
    }
    // It serves replicas of the first release, which cannot run here, and would fire as the rows are copied.
    if tables.iter().any(|table| table == "chunks") {
        sqlx::raw_sql("DROP TRIGGER outdated ON chunks").execute(&mut *transaction).await?;
    }
    for table in &tables {
        let is_first = table == "tenants";
        let query = sqlx::query(
            "SELECT create_distributed_table($1::regclass, 'tenant', colocate_with => $2, shard_count => $3)",
        );
        let query = query.bind(table).bind(if is_first { "default" } else { "tenants" });
        query.bind(shards.filter(|_| is_first).map(i32::from)).execute(&mut *transaction).await?;
    }
    // The coordinator's own copy of the rows would be out of erasure's reach. No client can see it, so the log loses nothing.
    let switch_triggers = |to| {
        let logs = tables.iter().filter(|table| APPEND_ONLY.contains(&table.as_str()));
        let alter = logs
            .map(|table| format!("ALTER TABLE {table} {to} TRIGGER append_only"))
            .collect::<Vec<_>>()
            .join("; ");
        format!(
            "SET LOCAL citus.enable_ddl_propagation = off; {alter}; SET LOCAL citus.enable_ddl_propagation = on"
        )
    };
    let clear = format!(
        "{}; SELECT truncate_local_data_after_distributing_table(name::regclass) FROM unnest('{{{}}}'::text[]) AS name; {}",
        switch_triggers("DISABLE"),
        tables.join(","),
        switch_triggers("ENABLE")
    );
    sqlx::raw_sql(AssertSqlSafe(clear)).execute(&mut *transaction).await?;
    for function in OTHER_FUNCTIONS {
        let query = sqlx::query("SELECT create_distributed_function($1::regproc::regprocedure)");
        query.bind(function).execute(&mut *transaction).await?;
    }
    for function in TENANT_FUNCTIONS {
        let query = sqlx::query(
            "SELECT create_distributed_function($1::regproc::regprocedure, 'of_tenant', colocate_with => 'tenants', force_delegation => true)",
        );
        query.bind(function).execute(&mut *transaction).await?;
    }
    Ok(transaction.commit().await.map(|()| tables.len())?)
}

async fn tenants_by_worker(connection: &mut Connection) -> Result<Vec<(String, i64)>> {
    let tenants = super::tenants::list(connection).await?;
    let query = sqlx::query_as(
        "SELECT nodename || ':' || nodeport,
             (SELECT count(*) FROM unnest($1::text[]) AS tenant JOIN pg_dist_placement AS p
              ON p.shardid = get_shard_id_for_distribution_column('tenants', tenant) WHERE p.groupid = node.groupid)
         FROM pg_dist_node AS node WHERE groupid <> 0 AND noderole = 'primary' AND isactive ORDER BY 1",
    );
    Ok(query.bind(tenants).fetch_all(connection).await?)
}
