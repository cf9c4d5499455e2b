//! Finding entries by their query columns, in order, from any place on.

use std::ops::RangeInclusive;

use sqlx::{AssertSqlSafe, QueryBuilder};
use uuid::Uuid;

use super::{Connection, Result, planned};
use crate::access::Ref;
use crate::audit::{Order, Seq};
use crate::types::identity::Tenant;
use crate::types::time::Timestamp;

/// The kind of the records that an entry can carry.
pub const HOLDS: &str = "context_hold:allow";

/// Conditions on whole entries.
#[derive(Clone, Default, PartialEq)]
pub struct Sought {
    /// As the log spells it.
    pub principal: Option<Ref>,
    pub session_id: Option<Uuid>,
    pub document_key: Option<i32>,
    /// An entry of one of these may carry that document, and then lacks its key.
    pub holding_sessions: Vec<String>,
    /// Any of these.
    pub kinds: Option<Vec<String>>,
    /// Its body has a text of each of these lists. No index helps with that.
    pub texts: Vec<Vec<String>>,
    pub from: Option<Timestamp>,
    pub to: Option<Timestamp>,
}

#[derive(Clone, Copy, sqlx::FromRow)]
pub struct Place {
    pub ts: Timestamp,
    pub seq: Seq,
    #[sqlx(try_from = "i32")]
    pub bytes: usize,
}

/// Where the next entries are, among `seqs` and beyond `after`.
///
/// Time never decreases along a log, so its order is also that of `(ts, seq)`, which the indexes give.
pub async fn places(
    connection: &mut Connection,
    tenant: &Tenant,
    sought: &Sought,
    (order, after, seqs): (Order, Option<(Timestamp, Seq)>, RangeInclusive<Seq>),
    limit: u16,
) -> Result<Vec<Place>> {
    let (beyond, direction) = if order == Order::Oldest { (">", "ASC") } else { ("<", "DESC") };
    let Sought { principal, session_id, document_key, holding_sessions, kinds, texts, from, to } = sought;
    // With no condition the times are not read at all, so that a log in which they are damaged is exported whole.
    let is_timed = *sought != Sought::default();
    let ts = if is_timed { "ts" } else { "'epoch'::timestamptz AS ts" };
    let ordering =
        if is_timed { format!("ts {direction}, seq {direction}") } else { format!("seq {direction}") };
    let ordering = format!(" ORDER BY {ordering} LIMIT {limit}");
    // If nothing narrower is asked for, each value of `kinds` is followed along its own stretch of the index.
    let leading_kinds =
        kinds.as_ref().filter(|_| principal.is_none() && session_id.is_none() && document_key.is_none());

    let mut query = QueryBuilder::new("SELECT ts, seq, bytes FROM ");
    if let Some(kinds) = leading_kinds {
        query.push("unnest(").push_bind(kinds).push(") AS wanted, LATERAL ");
    }
    query.push(format!("(SELECT {ts}, seq, octet_length(body) AS bytes FROM audit_entries WHERE tenant = "));
    query
        .push_bind(tenant)
        .push(" AND seq BETWEEN ")
        .push_bind(seqs.start())
        .push(" AND ")
        .push_bind(seqs.end());
    if leading_kinds.is_some() {
        query.push(" AND kinds = wanted");
    } else if let Some(kinds) = kinds {
        query.push(" AND kinds = ANY (").push_bind(kinds).push(")");
    }
    if let Some(principal) = principal {
        query.push(" AND principal = ").push_bind(principal);
    }
    if let Some(id) = session_id {
        query.push(" AND session_id = ").push_bind(id.to_string());
    }
    if let Some(key) = document_key {
        query.push(" AND (document_keys @> ").push_bind([*key]);
        if !holding_sessions.is_empty() {
            query
                .push(format!(" OR strpos(kinds, '{HOLDS}') > 0 AND session_id = ANY ("))
                .push_bind(holding_sessions)
                .push(")");
        }
        query.push(")");
    }
    for any_of in texts {
        query.push(" AND (false");
        for text in any_of {
            query.push(" OR strpos(body, ").push_bind(text).push(") > 0");
        }
        query.push(")");
    }
    if let Some(from) = from {
        query.push(" AND ts >= ").push_bind(from);
    }
    if let Some(to) = to {
        query.push(" AND ts < ").push_bind(to);
    }
    match after {
        Some((ts, seq)) if is_timed => {
            query
                .push(format!(" AND (ts, seq) {beyond} ("))
                .push_bind(ts)
                .push(", ")
                .push_bind(seq)
                .push(")");
        }
        Some((_, seq)) => _ = query.push(format!(" AND seq {beyond} ")).push_bind(seq),
        None => {}
    }
    query.push(&ordering).push(") AS found").push(&ordering);
    let query = query.build_query_as().persistent(false);
    planned(connection, async |connection| query.fetch_all(connection).await).await
}

/// The sessions that have an entry before `to` which has this key, and states a context.
pub async fn holding_sessions(
    connection: &mut Connection,
    tenant: &Tenant,
    key: i32,
    to: Option<Timestamp>,
) -> Result<Vec<String>> {
    let query = sqlx::query_scalar(
        "SELECT DISTINCT session_id FROM (SELECT * FROM audit_entries WHERE tenant = $1 AND document_keys @> $2 OFFSET 0) AS e
         WHERE strpos(kinds, $3) > 0 AND (ts < $4) IS NOT FALSE AND session_id IS NOT NULL",
    );
    let query = query.persistent(false).bind(tenant).bind([key]).bind(HOLDS).bind(to);
    planned(connection, async |connection| query.fetch_all(connection).await).await
}

/// Two at most of the sessions whose ids end so. It reads one entry of each session.
pub async fn sessions_ending(
    connection: &mut Connection,
    tenant: &Tenant,
    ending: &str,
) -> Result<Vec<Uuid>> {
    let query = sqlx::query_scalar(
        "SELECT session_id::uuid FROM audit_entries
         WHERE tenant = $1 AND kinds IN ('session_create', 'audience session_create') AND right(session_id, length($2)) = $2
         UNION
         SELECT id FROM archived_sessions WHERE tenant = $1 AND right(id::text, length($2)) = $2 LIMIT 2",
    );
    Ok(query.bind(tenant).bind(ending).fetch_all(connection).await?)
}

/// Every value of `kinds` in a tenant's log, and perhaps in others'. There are few, and each costs one step into the index.
pub async fn kinds(
    connection: &mut Connection,
    tenant: &Tenant,
    is_distributed: bool,
) -> Result<Vec<String>> {
    // Citus must know the tenant. Before Postgres 18 that makes a step read past other tenants' entries.
    let whose = if is_distributed { format!("tenant = '{tenant}'") } else { "true".to_owned() };
    let query = format!(
        "WITH RECURSIVE seen (kinds) AS (
             SELECT min(kinds) FROM audit_entries WHERE {whose}
             UNION ALL
             SELECT (SELECT min(kinds) FROM audit_entries WHERE kinds > seen.kinds AND {whose}) FROM seen WHERE kinds IS NOT NULL)
         SELECT kinds FROM seen WHERE kinds IS NOT NULL"
    );
    Ok(sqlx::query_scalar(AssertSqlSafe(query)).fetch_all(connection).await?)
}
