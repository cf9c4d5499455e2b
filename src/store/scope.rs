//! The documents that a search may look at: Gate 1, and the caller's filters. And samples of those.

use serde::Deserialize;

use super::planned::Sql;
use super::ranking::{self, Path, UNPACKED_WORDS};
use super::{Connection, Result};
use crate::access::Node;
use crate::types::content::Bounds;
use crate::types::identity::Tenant;

/// How many sample keys there are.
pub const SAMPLE_KEYS: f64 = 2_147_483_648.0;

/// The documents that a [`Reach`] is estimated from.
const PROBED: i64 = 1000;
/// The neighbouring chunks that a sample takes from each of its documents.
const CHUNKS_SAMPLED: i32 = 4;
/// `&&` compares each with each. Against more than this many, a hashed look-up is quicker.
const SHORT_LIST: usize = 48;

/// A document is in scope if it meets every condition that is given.
#[derive(Clone, Default)]
pub struct SearchScope {
    /// Gate 1: it has one of these labels. Sorted.
    pub labels: Option<Vec<Node>>,
    /// It is under one of these.
    pub folders: Option<Vec<Node>>,
    /// Its metadata contains one JSON object from each list.
    pub metadata: Vec<Vec<String>>,
    /// Each of these fields of its metadata has a value within the bounds.
    pub ranges: Vec<(String, Bounds)>,
    pub document: Option<Node>,
}

/// About how much is in a scope.
#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Reach {
    pub chunks: f64,
    /// Of the tenant's documents.
    pub share: f64,
}

#[derive(Deserialize)]
pub struct Sampled {
    pub node: Node,
    pub sample_key: i32,
    pub chunk_count: i32,
    /// For each of its sampled chunks, a `1` or a `0` for each query: whether it satisfies that.
    pub answers: String,
}

/// All that must be known to rank a scope by words.
#[derive(Deserialize)]
pub struct Survey {
    pub reach: Reach,
    /// The documents in scope that have the lowest sample keys, in that order.
    pub sample: Vec<Sampled>,
    /// The tenant's.
    pub languages: Vec<String>,
    /// While some of the tenant's words are as an earlier release made them, those of the question in that way.
    pub outdated_terms: Vec<String>,
}

impl SearchScope {
    /// The condition on a row `d` of `documents`, in the form that suits how the row is reached.
    pub(super) fn push(&self, sql: &mut Sql<'_>, path: Path) {
        sql.push("d.content IS NOT NULL");
        for (column, nodes) in [("labels", &self.labels), ("ancestors", &self.folders)] {
            match nodes {
                Some(nodes) if path == Path::Documents || nodes.len() <= SHORT_LIST => {
                    sql.push(format_args!(" AND d.{column} && ")).push_nodes(nodes);
                }
                Some(nodes) => {
                    sql.push(format_args!(
                        " AND EXISTS (SELECT FROM unnest(d.{column}) AS own WHERE own = ANY ("
                    ));
                    sql.push_nodes(nodes).push("))");
                }
                None => {}
            }
        }
        for forms in &self.metadata {
            sql.push(" AND d.metadata @> ANY ((SELECT ").push_texts(forms, "jsonb").push(")::jsonb[])");
        }
        for (field, Bounds { are_times, comparisons }) in &self.ranges {
            sql.push(" AND EXISTS (SELECT FROM jsonb_path_query(d.metadata -> ").push_text(field, "text");
            sql.push(format_args!(
                ", '$[*]') AS item, metadata_number(item #>> '{{}}', {are_times}) AS number WHERE true"
            ));
            for (operator, bound) in comparisons {
                sql.push(format_args!(" AND number {operator} ")).push_text(bound, "numeric");
            }
            sql.push(")");
        }
        if let Some(node) = self.document {
            sql.push(" AND d.node = ").push(i32::from(node));
        }
    }

    /// A subquery `d` of the documents in scope, found by the indexes of its conditions.
    pub(super) fn push_documents(&self, sql: &mut Sql<'_>) {
        sql.push("(SELECT node, revision, lot, chunk_count, content FROM documents d WHERE ").push_tenant();
        self.push(sql.push(" AND "), Path::Documents);
        sql.push(" OFFSET 0) d");
    }

    /// A table `reach`, estimated from the documents with the lowest sample keys, in constant time.
    fn push_reach(&self, sql: &mut Sql<'_>) {
        sql.push(format_args!(
            "WITH reach AS MATERIALIZED (
             SELECT found * scale AS documents, chunks * scale AS chunks, found / greatest(probed, 1) AS share
             FROM (SELECT count(*) AS probed, count(*) FILTER (WHERE passes)::float8 AS found,
                       coalesce(sum(chunk_count) FILTER (WHERE passes), 0) AS chunks,
                       CASE WHEN count(*) < {PROBED} THEN 1 ELSE {SAMPLE_KEYS} / (max(lot) + 1.0) END::float8 AS scale
                   FROM (SELECT lot, chunk_count, "
        ));
        self.push(sql, Path::Index);
        sql.push(" AS passes FROM documents d WHERE ").push_tenant();
        sql.push(format_args!(" ORDER BY lot LIMIT {PROBED}) AS probe) AS counts)"));
    }
}

pub async fn reach(connection: &mut Connection, tenant: &Tenant, scope: &SearchScope) -> Result<Reach> {
    let mut sql = ranking::query(tenant);
    scope.push_reach(&mut sql);
    sql.push(" SELECT to_json(reach) FROM reach");
    sql.fetch(connection).await
}

/// Samples `limit` documents, and tries these `queries` on their chunks.
pub async fn survey(
    connection: &mut Connection,
    tenant: &Tenant,
    scope: &SearchScope,
    (question, queries): (&str, &[String]),
    limit: usize,
) -> Result<Survey> {
    let mut sql = ranking::query(tenant);
    scope.push_reach(&mut sql);
    // Walking the sample keys meets many documents for each one in scope, if few are.
    let are_few = format!("(SELECT {limit} >= share * documents FROM reach)");
    scope.push_documents(sql.push(", sample AS MATERIALIZED ((SELECT node, lot, chunk_count, content FROM "));
    sql.push(format_args!(" WHERE {are_few} ORDER BY lot, node LIMIT {limit}) UNION ALL "));
    sql.push("(SELECT node, lot, chunk_count, content FROM (SELECT * FROM documents WHERE ").push_tenant();
    scope.push(sql.push(format_args!(" ORDER BY lot OFFSET 0) d WHERE NOT {are_few} AND ")), Path::Index);
    sql.push(format_args!(" ORDER BY lot, node LIMIT {limit})), question AS MATERIALIZED (SELECT "));
    sql.push_texts(queries, "tsquery").push(format_args!(
        " AS queries) SELECT json_build_object('reach', (SELECT to_json(reach) FROM reach), 'sample', ARRAY(
             SELECT json_build_array(node, lot, chunk_count, array_to_string(ARRAY(
                 SELECT has::int FROM (SELECT {UNPACKED_WORDS} FROM chunks WHERE "
    ));
    sql.push_tenant().push(format_args!(
        " AND content = d.content AND position >= first AND position < first + {CHUNKS_SAMPLED} OFFSET 0) AS c,
                     LATERAL (SELECT words @@ unnest(queries) AS has OFFSET 0) AS each), ''))
             FROM question, (SELECT *, lot % greatest(chunk_count - {CHUNKS_SAMPLED} + 1, 1) AS first FROM sample) AS d
             ORDER BY lot, node), 'languages', ARRAY(SELECT language FROM languages WHERE "
    ));
    sql.push_tenant()
        .push("), 'outdated_terms', CASE WHEN EXISTS (SELECT FROM outdated_contents WHERE ")
        .push_tenant();
    let question: String = question.chars().take(2000).collect();
    sql.push(") THEN search_terms((SELECT ").push_text(question, "text").push(")) ELSE '{}' END)");
    sql.fetch(connection).await
}
