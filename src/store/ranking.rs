//! Ranking the documents in a scope, each mostly by its best chunk.
//!
//! Postgres cannot estimate how much a principal reads, so the caller chooses the way in. `OFFSET 0` and
//! `LATERAL` hold the planner to it.

use super::planned::Sql;
use super::scope::SearchScope;
use super::types::bigint;
use super::vectors::FIND_PGVECTOR;
use super::{Connection, Result};
use crate::access::Node;
use crate::gates::hits::Hit;
use crate::types::content::Term;
use crate::types::identity::Tenant;

/// The widest that pgvector searches in one step.
const MOST_CANDIDATES: usize = 1000;

/// A long row is stored compressed, and each function that is given it would unpack it again.
pub(super) const UNPACKED_WORDS: &str = "CASE WHEN pg_column_compression(words) IS NOT NULL OR pg_column_size(words) > 8000 THEN words || '' ELSE words END AS words";

/// Where a query starts. Either way gives the same rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Path {
    /// At the documents in scope.
    Documents,
    /// At an index of all the tenant's rows, keeping those that are in scope.
    Index,
}

pub enum Ranking<'a> {
    /// The chunks that satisfy the query `matching`, by the weights of the terms in them. A term counts a little
    /// more each time that it comes again, and more in a heading or the title.
    Keywords { terms: &'a [Term], weights: &'a [f64], matching: String, path: Path },
    /// Every chunk by its cosine or, given `nearest`, that many as HNSW finds them.
    Vector { vector: &'a [f32], nearest: Option<usize> },
}

/// An empty query, with the settings for a search.
pub(super) fn query(tenant: &Tenant) -> Sql<'_> {
    let settings = "SET LOCAL jit = off; SET LOCAL enable_seqscan = off; SET LOCAL enable_sort = off; \
         SET LOCAL max_parallel_workers_per_gather = 0; SET LOCAL work_mem = '16MB'";
    Sql::new(tenant, settings)
}

/// The best `limit` documents.
pub async fn rank(
    connection: &mut Connection,
    tenant: &Tenant,
    scope: &SearchScope,
    ranking: Ranking<'_>,
    passages: usize,
    limit: usize,
) -> Result<Vec<Hit>> {
    let (mut sql, limit) = (query(tenant), bigint(limit));
    sql.push("WITH scored AS MATERIALIZED (SELECT c.content, position, ");
    let is_in_scope = !matches!(ranking, Ranking::Keywords { path: Path::Index, .. });
    let mut top = "max(score)".to_owned();
    match ranking {
        Ranking::Keywords { terms: [], .. } => return Ok(Vec::new()),
        Ranking::Keywords { terms, weights, matching, path } => {
            // A document gains a little by words that are in its other chunks.
            let columns = || (0..terms.len()).map(|at| format!("term{at}"));
            let [each, sum] = [", ", " + "].map(|between| columns().collect::<Vec<_>>().join(between));
            top = format!("(max(score) + max({})) / 2", columns().collect::<Vec<_>>().join(") + max("));
            sql.push(format_args!("{each}, {sum} AS score FROM (SELECT content, position"));
            for ((term, weight), column) in terms.iter().zip(weights).zip(columns()) {
                push_weight(sql.push(", "), term, *weight);
                sql.push(format_args!(" AS {column}"));
            }
            sql.push(format_args!(" FROM (SELECT content, position, {UNPACKED_WORDS} FROM "));
            match path {
                Path::Documents => push_rows_in_scope(&mut sql, "chunks", scope),
                Path::Index => _ = sql.push("chunks c"),
            }
            sql.push(" WHERE ").push_tenant();
            sql.push(" AND words @@ (SELECT ")
                .push_text(matching, "tsquery")
                .push(") OFFSET 0) c OFFSET 0) c");
        }
        Ranking::Vector { vector, nearest: None } => {
            sql.set(FIND_PGVECTOR);
            sql.push("-(embedding <#> ")
                .push_text(format!("{vector:?}"), "halfvec")
                .push(")::real AS score FROM ");
            push_rows_in_scope(&mut sql, "vectors", scope);
        }
        Ranking::Vector { vector, nearest: Some(nearest) } => push_nearest(&mut sql, scope, vector, nearest),
    }
    // Looking up a document costs more than scoring a chunk, so that is done from the best down, until there are enough.
    // The last join is a full one only because that is never a nested loop, which would take the square of `limit`.
    sql.push(format_args!(
        "), best AS MATERIALIZED (SELECT node, revision, c.content, top
         FROM (SELECT content, ({top})::real AS top FROM scored GROUP BY content ORDER BY top DESC, content LIMIT {} OFFSET 0) c",
        if is_in_scope { limit.to_string() } else { "ALL".to_owned() }
    ));
    push_document_of_chunk(&mut sql, scope);
    let passages = bigint(passages).min(i32::MAX.into());
    sql.push(format_args!(
        " LIMIT {limit}) SELECT to_json(ARRAY(SELECT json_build_array(
             node, revision, top, (array_agg(position ORDER BY score DESC, position))[1:{passages}],
             (array_agg(score ORDER BY score DESC, position))[1:{passages}],
             (SELECT copy_key FROM chunks WHERE tenant = '{tenant}' AND content = c.content AND position = 0))
         FROM (SELECT * FROM scored WHERE (content IN (SELECT content FROM best)) IS TRUE OFFSET 0) c FULL JOIN best USING (content)
         GROUP BY top, c.content, node, revision ORDER BY top DESC, c.content))"
    ));
    let hit = |(node, revision, top, positions, mut scores, copy_key): (Node, _, f32, _, Vec<f32>, _)| {
        if let Some(best) = scores.first_mut() {
            *best = top;
        }
        Hit { node, revision, positions, scores, copy_key }
    };
    Ok(sql.fetch::<Vec<_>>(connection).await?.into_iter().map(hit).collect())
}

fn push_weight(sql: &mut Sql<'_>, term: &Term, weight: f64) {
    sql.push(format_args!("('{weight}'::float8 * greatest(0"));
    for form in &term.forms {
        sql.push(", ts_rank('{0.6, 0, 0.7, 0.7}', words, (SELECT ").push_text(form, "tsquery").push("))");
    }
    sql.push("))::real");
}

/// Given all contents at once, Postgres walks the table's key in order, which is quicker than a descent for each.
fn push_rows_in_scope(sql: &mut Sql<'_>, table: &str, scope: &SearchScope) {
    sql.push(format_args!("(SELECT * FROM {table} WHERE ")).push_tenant();
    scope.push_documents(sql.push(" AND content = ANY (ARRAY(SELECT content FROM "));
    sql.push(")) OFFSET 0) c");
}

fn push_nearest(sql: &mut Sql<'_>, scope: &SearchScope, vector: &[f32], nearest: usize) {
    sql.set(FIND_PGVECTOR);
    sql.set(format_args!(
        "SET LOCAL hnsw.iterative_scan = relaxed_order; SET LOCAL hnsw.ef_search = {};
         SET LOCAL hnsw.max_scan_tuples = {}; SET LOCAL hnsw.scan_mem_multiplier = 8",
        nearest.min(MOST_CANDIDATES),
        nearest.saturating_mul(200).min(1 << 30),
    ));
    // Spelled as the tenant's index is, or that would not be used.
    let halfvec = format!("halfvec({})", vector.len());
    sql.push(format_args!(
        "-distance::real AS score FROM (SELECT content, position, embedding::{halfvec} <#> "
    ));
    sql.push_text(format!("{vector:?}"), &halfvec).push(" AS distance FROM vectors WHERE ").push_tenant();
    push_document_of_chunk(sql.push(" ORDER BY distance OFFSET 0) c"), scope);
    sql.push(" LIMIT ").push(bigint(nearest));
}

fn push_document_of_chunk(sql: &mut Sql<'_>, scope: &SearchScope) {
    sql.push(", LATERAL (SELECT * FROM documents WHERE content = c.content AND ").push_tenant();
    scope.push(sql.push(" OFFSET 0) d WHERE "), Path::Index);
}
