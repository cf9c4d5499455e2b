//! What the tables beside the log hold about one person. `erasure` takes the same out.

use serde_json::Value;
use sqlx::AssertSqlSafe;

use super::{Connection, Result};
use crate::access::Ref;
use crate::gates::records::Owner;
use crate::types::identity::Tenant;

/// `$2` has the person's names, `$3` says whether free text is wanted, and `$4` has the owners of their records.
const SECTIONS: [(&str, &str); 9] = [
    (
        "directory",
        "SELECT source, is_active, attributes::json, created_at, modified_at FROM directory_resources WHERE tenant = $1 AND 'user:' || id = ANY ($2)",
    ),
    ("suspensions", "SELECT s.* FROM suspensions AS s JOIN nodes AS n USING (tenant, node) WHERE tenant = $1 AND ref = ANY ($2)"),
    (
        "keys",
        "SELECT id, name, scopes, created_at, expires_at, revoked_at FROM keys_with_terms
         WHERE tenant = $1 AND (principal = ANY ($2) OR audience && $2) ORDER BY id",
    ),
    (
        "sessions",
        "SELECT id, purpose, created_at, expires_at, closed_at, CASE WHEN $3 THEN system_prompt END AS system_prompt FROM sessions
         WHERE tenant = $1 AND principal = ANY ($2) ORDER BY created_at",
    ),
    ("audiences", "SELECT id AS session_id FROM sessions WHERE tenant = $1 AND (audience || outsiders) && $2 ORDER BY created_at"),
    (
        "approvals",
        "SELECT id, session_id, tool_name, state, created_at, CASE WHEN $3 THEN input END AS input FROM approvals
         WHERE tenant = $1 AND principal = ANY ($2) ORDER BY seq",
    ),
    (
        "chats",
        "SELECT expires_at, octet_length(body) AS bytes, CASE WHEN $3 THEN body END AS body FROM chat_state
         WHERE tenant = $1 AND principal = ANY ($2) ORDER BY expires_at",
    ),
    (
        "fingerprints",
        "SELECT kind, count(*) AS texts, min(kept_on) AS since FROM recorded_texts WHERE tenant = $1 AND owner = ANY ($4) GROUP BY kind ORDER BY kind",
    ),
    ("holds", "SELECT id, name, placed_at FROM holds WHERE tenant = $1 AND principal = ANY ($2) ORDER BY id"),
];

/// Each section's name, and its rows.
pub async fn sections(
    connection: &mut Connection,
    tenant: &Tenant,
    (names, owners): (&[Ref], &[Owner]),
    with_text: bool,
) -> Result<Vec<(&'static str, Vec<Value>)>> {
    let mut sections = Vec::new();
    for (section, rows) in SECTIONS {
        let query = sqlx::query_scalar(AssertSqlSafe(format!(
            "SELECT (to_jsonb(found) - '{{tenant,node}}'::text[])::text FROM ({rows}) AS found"
        )));
        let rows: Vec<String> =
            query.bind(tenant).bind(names).bind(with_text).bind(owners).fetch_all(&mut *connection).await?;
        sections.push((section, rows.iter().map(|row| serde_json::from_str(row)).collect::<Result<_, _>>()?));
    }
    Ok(sections)
}
