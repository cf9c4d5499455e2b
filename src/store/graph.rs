//! Loading a tenant's graph, and its table of interned refs.

use futures_util::TryStreamExt;
use sqlx::{FromRow, Row};

use super::batch::HeadLock;
use super::types::column;
use super::{Connection, Error, Result, Store, permissions, sources, writers};
use crate::access::{DocumentState, Graph, GraphBuilder, Node, Ref};
use crate::types::identity::Tenant;
use crate::types::text::ShortText;

/// The graph at one instant. Takes no lock.
pub async fn load(store: &Store, tenant: &Tenant) -> Result<Graph> {
    load_from(&mut *store.snapshot().await?, tenant).await
}

pub async fn load_from(snapshot: &mut Connection, tenant: &Tenant) -> Result<Graph> {
    let tracks_writers = writers::are_tracked(snapshot, tenant).await?;
    build(snapshot, tenant, tracks_writers).await
}

/// A graph that tells writers apart even if the log does not yet, to try changes out on.
pub async fn load_with_writers(snapshot: &mut Connection, tenant: &Tenant) -> Result<Graph> {
    build(snapshot, tenant, true).await
}

async fn build(snapshot: &mut Connection, tenant: &Tenant, tracks_writers: bool) -> Result<Graph> {
    let mut graph = load_nodes(snapshot, tenant, tracks_writers).await?;
    load_tuples(snapshot, tenant, &mut graph).await?;
    load_documents(snapshot, tenant, &mut graph).await?;
    for barrier in permissions::list_barriers(snapshot, tenant, None, None, usize::MAX).await? {
        graph.barrier(&barrier);
    }
    for source in sources::list(snapshot, tenant).await? {
        graph.source(&source.source, source.freshness());
    }
    let suspended = sqlx::query_scalar("SELECT node FROM suspensions WHERE tenant = $1").bind(tenant);
    for user in suspended.fetch_all(snapshot).await? {
        if !graph.has(user) {
            return Err(inconsistent("a suspension names an unknown node"));
        }
        graph.suspended(user);
    }
    Ok(graph.finish())
}

/// Interns the refs that other replicas have numbered, so that `graph` gives them the same numbers. It fails if they
/// disagree about the last that `graph` has.
pub async fn load_new_nodes(connection: &mut Connection, tenant: &Tenant, graph: &mut Graph) -> Result<()> {
    let last = Node::from(i32::from(graph.next_node()) - 1);
    for_each_node(connection, tenant, last, |name| graph.intern(name)).await
}

pub async fn insert_nodes(
    connection: &mut Connection,
    HeadLock(tenant): &HeadLock,
    nodes: &[(Node, &str)],
) -> Result<()> {
    sqlx::query("INSERT INTO nodes (tenant, node, ref) SELECT $1, * FROM unnest($2::int[], $3::text[])")
        .bind(tenant)
        .bind(column(nodes, |&(node, _)| node))
        .bind(column(nodes, |&(_, name)| name))
        .execute(connection)
        .await?;
    Ok(())
}

async fn load_nodes(
    connection: &mut Connection,
    tenant: &Tenant,
    tracks_writers: bool,
) -> Result<GraphBuilder> {
    let count: i32 = sqlx::query_scalar("SELECT coalesce(max(node) + 1, 0) FROM nodes WHERE tenant = $1")
        .bind(tenant)
        .fetch_one(&mut *connection)
        .await?;
    let mut graph = GraphBuilder::new(count.try_into().unwrap_or(0), tracks_writers);
    for_each_node(connection, tenant, Node::from(0), |name| graph.node(name)).await?;
    Ok(graph)
}

async fn for_each_node(
    connection: &mut Connection,
    tenant: &Tenant,
    first: Node,
    mut intern: impl FnMut(&Ref) -> Node,
) -> Result<()> {
    let query = sqlx::query_as("SELECT node, ref FROM nodes WHERE tenant = $1 AND node >= $2 ORDER BY node");
    let mut rows = query.bind(tenant).bind(first).fetch(connection);
    while let Some::<(Node, Ref)>((node, name)) = rows.try_next().await? {
        if intern(&name) != node {
            return Err(inconsistent("the nodes are not numbered without gaps"));
        }
    }
    Ok(())
}

async fn load_tuples(connection: &mut Connection, tenant: &Tenant, graph: &mut GraphBuilder) -> Result<()> {
    let query = sqlx::query(
        "SELECT object, relation, subject, expires_at, inherit, direct, sources, claims,
             staged_seq IS NOT DISTINCT FROM (SELECT seq FROM staged_changes WHERE tenant = $1)
         FROM tuples WHERE tenant = $1",
    );
    let mut rows = query.bind(tenant).fetch(connection);
    while let Some(row) = rows.try_next().await? {
        let (key, claims) = permissions::decode(FromRow::from_row(&row)?)?;
        if !graph.has(key.subject) || !graph.has(key.object) {
            return Err(inconsistent("a tuple names an unknown node"));
        }
        let is_staged: bool = row.try_get(8)?;
        if is_staged { graph.staged(key, &claims) } else { graph.tuple(key, &claims) }
    }
    Ok(())
}

async fn load_documents(
    connection: &mut Connection,
    tenant: &Tenant,
    graph: &mut GraphBuilder,
) -> Result<()> {
    type DocumentRow = (Node, i32, i32, bool, bool, Option<ShortText>);
    let query = sqlx::query_as(
        "SELECT node, revision, recalled_before, deleted AND NOT retired, retired, source FROM documents WHERE tenant = $1",
    );
    let mut rows = query.bind(tenant).fetch(connection);
    while let Some::<DocumentRow>((node, revision, recalled_before, deleted, retired, source)) =
        rows.try_next().await?
    {
        if !graph.has(node) {
            return Err(inconsistent("a document names an unknown node"));
        }
        let mut state = DocumentState::default();
        (state.revision, state.recalled_before) = (revision.cast_unsigned(), recalled_before.cast_unsigned());
        (state.deleted, state.retired) = (deleted, retired);
        graph.document(node, state, source.as_ref());
    }
    Ok(())
}

fn inconsistent(what: &str) -> Error {
    Error::Inconsistent(what.to_owned())
}
