//! The hash chain, and the columns by which entries are found.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use utoipa::ToSchema;

use super::entry::{Entry, Seq};
use super::record::Record;
use crate::types::identity::Tenant;
use crate::types::time::Timestamp;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hash(#[serde(with = "hex")] pub [u8; 32]);

impl Hash {
    /// The hash of the entry that follows this one.
    #[must_use]
    pub fn chain(&self, body: &str) -> Self {
        Self(Sha256::new().chain_update(self.0).chain_update(body).finalize().into())
    }
}

/// The end of a log. The default is that of an empty one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Head {
    pub seq: Seq,
    pub hash: Hash,
    pub totals: Totals,
}

/// An entry on its way to the log, where it is given its `seq` and its time.
pub struct Unplaced {
    /// Its body: before its `seq`, between that and its time, and after that.
    pub parts: [String; 3],
    pub columns: Columns,
    /// What it adds.
    pub totals: Totals,
}

impl Unplaced {
    /// The entry's names must already be pseudonyms.
    pub fn new(entry: &Entry) -> serde_json::Result<Self> {
        let mut body = Vec::with_capacity(512 + 256 * entry.records.len());
        serde_json::to_writer(&mut body, entry)?;
        let mut opening = String::from_utf8(body).map_err(serde::ser::Error::custom)?;
        // No text of a caller's comes after these two fields.
        let mut cut_out = |field: &str, value: String| {
            let start =
                opening.rfind(field).ok_or_else(|| serde::ser::Error::custom("a field is missing"))?
                    + field.len();
            let rest = opening.split_off(start + value.len());
            opening.truncate(start);
            serde_json::Result::Ok(rest)
        };
        let ending = cut_out(r#""ts":""#, entry.ts.to_string())?;
        let middle = cut_out(r#""seq":"#, entry.seq.to_string())?;
        Ok(Self {
            parts: [opening, middle, ending],
            columns: Columns::of(entry),
            totals: Totals::default().after(entry),
        })
    }
}

/// What a log holds up to some entry. What it holds between two is their difference.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Totals {
    /// At gates 2 and 3.
    pub allows: i64,
    pub denies: i64,
    pub blocked_scripts: i64,
}

impl Totals {
    #[must_use]
    pub fn after(mut self, entry: &Entry) -> Self {
        self.allows = self.allows.saturating_add(entry.carried_holds().try_into().unwrap_or(i64::MAX));
        for record in &entry.records {
            match (record, record.gate().and(record.document_decision())) {
                (_, Some(decision)) if decision.allows() => self.allows = self.allows.saturating_add(1),
                (_, Some(_)) => self.denies += 1,
                (Record::Scan(scan), _) if scan.intercepted => self.blocked_scripts += 1,
                _ => {}
            }
        }
        self
    }

    #[must_use]
    pub fn since(self, earlier: Self) -> Self {
        Self {
            allows: self.allows - earlier.allows,
            denies: self.denies - earlier.denies,
            blocked_scripts: self.blocked_scripts - earlier.blocked_scripts,
        }
    }
}

/// A row of `audit_entries`.
#[derive(Clone, Debug)]
pub struct Sealed {
    pub columns: Columns,
    pub totals: Totals,
    pub body: String,
    pub prev_hash: Hash,
    pub hash: Hash,
}

/// The query columns. Each is a function of the body, which is how verification checks them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Columns {
    pub seq: Seq,
    pub ts: Timestamp,
    pub principal: Option<String>,
    pub session_id: Option<String>,
    /// Sorted, each once.
    pub document_keys: Vec<i32>,
    /// What its rows are: each `action` or `action:decision` once, sorted, with spaces between them.
    pub kinds: String,
    pub alters_access: bool,
}

impl Columns {
    pub fn of(entry: &Entry) -> Self {
        let mut document_keys: Vec<i32> = entry.doc_ids().map(|id| document_key(&entry.tenant, id)).collect();
        document_keys.sort_unstable();
        document_keys.dedup();
        Self {
            seq: entry.seq,
            ts: entry.ts,
            principal: entry.principal.as_ref().map(ToString::to_string),
            session_id: entry.session_id.as_ref().map(ToString::to_string),
            document_keys,
            kinds: kinds(entry),
            alters_access: !entry.early
                && (entry.page.or(entry.pages).is_some() || entry.records.iter().any(Record::alters_access)),
        }
    }
}

fn kinds(entry: &Entry) -> String {
    let carried = (entry.carried_holds() > 0).then_some(("context_hold", Some("allow")));
    let kinds: BTreeSet<(&str, Option<&str>)> =
        entry.records.iter().map(|record| (record.into(), record.decision())).chain(carried).collect();
    if kinds.is_empty() {
        return <&str>::from(&entry.call).to_owned();
    }
    let spell = |(action, decision): (&str, Option<&str>)| {
        decision.map_or_else(|| action.to_owned(), |decision| format!("{action}:{decision}"))
    };
    kinds.into_iter().map(spell).collect::<Vec<_>>().join(" ")
}

/// Mirrors the SQL function `audit_document_key`. Keys only narrow a look-up, so collisions are harmless.
pub fn document_key(tenant: &Tenant, doc_id: &str) -> i32 {
    let hash = Sha256::new().chain_update(tenant.as_str()).chain_update(":").chain_update(doc_id).finalize();
    i32::from_be_bytes([hash[0], hash[1], hash[2], hash[3]])
}
