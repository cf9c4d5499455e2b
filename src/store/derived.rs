//! What answers rest on, and the fingerprints of what sessions were served.

use foldhash::HashMap;
use futures_util::TryStreamExt;
use uuid::Uuid;

use super::types::{bigint, column};
use super::{Connection, Result, planned};
use crate::access::{DocRevision, Node, Principal};
use crate::audit::TextDigest;
use crate::gates::derivations::Derivation;
use crate::platform::memory_budget::Measured;
use crate::types::identity::Tenant;

/// What so many people were told, the others from documents that the first did not have, rests on none. The function `derive`
/// stops counting there.
const STOCK_LISTENERS: i32 = 4;

/// A turn whose record has expired comes as one that nobody may read, even if it has been recorded again: the first sources count.
pub async fn derivations(
    connection: &mut Connection,
    tenant: &Tenant,
    digests: &[TextDigest],
) -> Result<HashMap<TextDigest, Derivation>> {
    type Row =
        (TextDigest, Vec<Uuid>, bool, Option<Vec<Node>>, Option<Vec<DocRevision>>, Option<Vec<DocRevision>>);
    let query = sqlx::query_as(
        "SELECT d.* FROM unnest($2::bytea[]) AS wanted (digest), LATERAL (
             SELECT digest, sessions, cardinality(told_to) >= $3, documents, revisions,
                 (SELECT revisions FROM contexts WHERE tenant = $1 AND id = context) AS shared
             FROM derivations WHERE tenant = $1 AND digest = wanted.digest OFFSET 0) AS d
         UNION ALL
         SELECT digest, '{}', false, NULL, '{}', NULL FROM unnest($2::bytea[], $4::bigint[]) AS wanted (digest, hash)
         WHERE EXISTS (SELECT FROM expired_hashes WHERE tenant = $1)
             AND (SELECT hashes @> ARRAY[(hash << 32 >> 32)::integer] FROM expired_hashes WHERE tenant = $1 AND bucket = (hash >> 40)::integer)",
    );
    let query = query.bind(tenant).bind(digests).bind(STOCK_LISTENERS);
    let hashes = column(digests, |digest| digest.short().swap_bytes());
    let mut rows: Vec<Row> = query.bind(hashes).fetch_all(connection).await?;
    rows.sort_by_key(|(.., nodes, _, _)| nodes.is_none());
    let derivation = |(digest, sessions, is_stock, nodes, revisions, shared): Row| {
        let is_from_first_release = revisions.is_none();
        let documents =
            if is_stock { Some(Vec::new()) } else { nodes.map(|nodes| oldest(nodes, revisions, shared)) };
        (digest, Derivation { sessions, documents, is_from_first_release })
    };
    Ok(rows.into_iter().map(derivation).collect())
}

/// Each of a row's documents once, at the oldest of its revisions there. One that has none counts as the oldest of all.
fn oldest(
    nodes: Vec<Node>,
    revisions: Option<Vec<DocRevision>>,
    shared: Option<Vec<DocRevision>>,
) -> Vec<DocRevision> {
    let mut all = [revisions, shared].map(Option::unwrap_or_default).concat();
    all.sort_unstable();
    let unknown = nodes.into_iter().filter(|&node| all.binary_search_by_key(&node, |doc| doc.node).is_err());
    let unknown: Vec<_> = unknown.map(|node| DocRevision { node, revision: 0 }).collect();
    all.dedup_by_key(|doc| doc.node);
    [all, unknown].concat()
}

/// The latest session under the last of these digests that has one.
pub async fn marked_session(
    connection: &mut Connection,
    tenant: &Tenant,
    marks: &[TextDigest],
) -> Result<Option<Uuid>> {
    let query = sqlx::query_scalar(
        "SELECT session FROM unnest($2::bytea[]) WITH ORDINALITY AS wanted (digest, place),
             LATERAL (SELECT sessions[1] AS session FROM derivations
                      WHERE tenant = $1 AND digest = wanted.digest OFFSET 0) AS d
         ORDER BY place DESC LIMIT 1",
    );
    Ok(query.bind(tenant).bind(marks).fetch_optional(connection).await?)
}

/// Those of these sessions that were opened for this principal. The log knows, long after a session's row has gone.
pub async fn sessions_of(
    connection: &mut Connection,
    tenant: &Tenant,
    principal: &Principal,
    sessions: &[Uuid],
) -> Result<Vec<Uuid>> {
    let query = sqlx::query_scalar(
        "SELECT given FROM unnest($3::uuid[]) AS given
         WHERE coalesce((SELECT min(principal) FROM (SELECT principal FROM audit_entries WHERE session_id = given::text AND tenant = $1 OFFSET 0) AS e),
                        (SELECT principal FROM archived_sessions WHERE tenant = $1 AND id = given))
             = (SELECT logged FROM audit_names WHERE tenant = $1 AND name = $2)",
    );
    Ok(query.bind(tenant).bind(principal).bind(sessions).fetch_all(connection).await?)
}

/// The fingerprints of what these sessions were served of these documents, unless they have more than `most` bytes.
pub async fn fingerprints(
    connection: &mut Connection,
    tenant: &Tenant,
    sessions: &[Uuid],
    documents: &[Node],
    most: usize,
) -> Result<Measured<Vec<(Node, Vec<i64>)>>> {
    let query = sqlx::query_as(
        "SELECT node, CASE WHEN bytes <= $4 THEN prints ELSE '{}' END, bytes FROM (
             SELECT node, prints, sum(pg_column_size(prints)) OVER () AS bytes
             FROM (SELECT DISTINCT node, passage FROM served_passages
                   WHERE tenant = $1 AND session_id = ANY ($2) AND node = ANY ($3)) AS served,
                 LATERAL (SELECT fingerprints AS prints FROM passage_fingerprints
                          WHERE tenant = $1 AND digest = passage OFFSET 0) AS kept) AS found",
    );
    let query = query.persistent(false).bind(tenant).bind(sessions).bind(documents).bind(bigint(most));
    let rows: Vec<(_, _, i64)> =
        planned(connection, async |connection| query.fetch_all(connection).await).await?;
    let bytes = rows.first().map_or(0, |&(.., bytes)| bytes);
    Ok(Measured::new(rows.into_iter().map(|(node, prints, _)| (node, prints)).collect(), bytes, most))
}

/// The same, one passage at a time, so that they are never all in memory.
pub async fn for_each_served(
    connection: &mut Connection,
    tenant: &Tenant,
    sessions: &[Uuid],
    documents: &[Node],
    mut take: impl FnMut(Vec<i64>) + Send,
) -> Result<()> {
    let query = sqlx::query_scalar(
        "SELECT (SELECT fingerprints FROM passage_fingerprints WHERE tenant = $1 AND digest = passage)
         FROM (SELECT DISTINCT passage FROM served_passages
               WHERE tenant = $1 AND session_id = ANY ($2) AND node = ANY ($3)) AS served",
    );
    let query = query.persistent(false).bind(tenant).bind(sessions).bind(documents);
    let each = move |prints| {
        take(prints);
        std::future::ready(Ok(()))
    };
    planned(connection, async |connection| query.fetch(connection).try_for_each(each).await).await
}
