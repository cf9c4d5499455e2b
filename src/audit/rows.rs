//! An entry as rows, the same as those of the `audit_log` view, and choosing among them.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use strum::VariantNames;
use utoipa::ToSchema;
use uuid::Uuid;

use super::entry::{Actor, Call, Entry, Seq, Verdict};
use super::oversight::{Question, Reading};
use super::record::Record;
use super::spreadsheet::Tabular;
use crate::access::{DocId, Ref};
use crate::types::text::checked_string;
use crate::types::time::Timestamp;

const DECISIONS: [&str; 5] = ["allow", "deny", "ALLOW", "NEEDS_REVIEW", "DENY"];

#[derive(Debug, thiserror::Error)]
#[error("`{0}` is not one of {known}", known = .1.join(", "))]
pub struct Unknown(String, Vec<&'static str>);

checked_string! {
    /// A row's `action`, such as `retrieve`.
    Action
}

impl TryFrom<String> for Action {
    type Error = Unknown;

    fn try_from(name: String) -> Result<Self, Unknown> {
        let is_known = Record::VARIANTS.iter().chain(Call::VARIANTS).any(|&known| known == name);
        if is_known { Ok(Self(name)) } else { Err(Unknown(name, Record::VARIANTS.into())) }
    }
}

checked_string! {
    /// `allow` or `deny` for a document, and `ALLOW`, `NEEDS_REVIEW` or `DENY` for a script.
    DecisionName
}

impl TryFrom<String> for DecisionName {
    type Error = Unknown;

    fn try_from(name: String) -> Result<Self, Unknown> {
        if DECISIONS.contains(&&*name) { Ok(Self(name)) } else { Err(Unknown(name, DECISIONS.into())) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema, strum::EnumString)]
pub enum Gate {
    #[serde(rename = "2")]
    #[strum(serialize = "2")]
    Second,
    #[serde(rename = "3")]
    #[strum(serialize = "3")]
    Third,
    /// Either of them. Those are the decisions that the overview counts.
    #[serde(rename = "any")]
    #[strum(serialize = "any")]
    Any,
}

/// A search by `subject` passes over these, unless it names the action.
const NO_CHANGES: [&str; 9] = [
    "log_read",
    "explain",
    "normalize",
    "scan",
    "tell",
    "audience",
    "embed_remove",
    "session_create",
    "verify_answer",
];

/// A row passes if it meets every condition that is given.
#[derive(Clone, Default, PartialEq)]
pub struct LogFilter {
    pub principal: Option<Ref>,
    pub doc_id: Option<DocId>,
    pub session_id: Option<Uuid>,
    pub action: Option<Action>,
    pub decision: Option<DecisionName>,
    /// What a change is about. Any of these will do, so that a name and its pseudonym can both be given.
    pub subject: Vec<Ref>,
    pub seq: Option<Seq>,
    pub actor: Option<Actor>,
    pub verdict: Option<Verdict>,
    pub gate: Option<Gate>,
    /// Whether a scanned call was stopped.
    pub blocked: Option<bool>,
    pub from: Option<Timestamp>,
    /// Not included.
    pub to: Option<Timestamp>,
}

#[derive(Clone, Copy, Default, PartialEq, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Order {
    #[default]
    Oldest,
    Newest,
}

/// One decision or change. `docs/queries.md` explains the fields.
#[derive(Serialize, ToSchema)]
pub struct LogRow {
    #[schema(value_type = i64)]
    pub seq: Seq,
    pub position: usize,
    pub ts: Timestamp,
    #[schema(value_type = String)]
    actor: Actor,
    principal: Option<Ref>,
    session_id: Option<Uuid>,
    action: &'static str,
    object_id: Option<String>,
    decision: Option<&'static str>,
    gate: Option<u8>,
    reason_path: Option<String>,
    revision: Option<u64>,
    subject: Option<String>,
    relation: Option<String>,
    object: Option<String>,
    pub request_id: Uuid,
    page: Option<usize>,
    #[schema(value_type = Object)]
    call: Call,
    #[schema(value_type = Option<Object>)]
    detail: Option<Map<String, Value>>,
}

impl LogFilter {
    /// Whether an entry with these `kinds` may have a row that passes.
    pub fn admits_kinds(&self, kinds: &str) -> bool {
        kinds.split(' ').any(|kind| match kind.split_once(':') {
            Some((action, decision)) => self.admits(action, Some(decision)),
            None => self.admits(kind, None),
        })
    }

    /// The records that pass, each with its position. An entry that has none is one row, without a record. The
    /// conditions that a query column settles are left to whoever found it.
    pub fn passing<'e>(&self, entry: &'e Entry) -> impl Iterator<Item = (usize, Option<&'e Record>)> {
        let records = entry.records.iter().map(Some).chain(entry.records.is_empty().then_some(None));
        let fits = self.actor.is_none_or(|actor| actor == entry.actor)
            && (self.verdict.is_none() || self.verdict == entry.call.verdict());
        (1..).zip(records).filter(move |&(_, record)| fits && self.passes(action(entry, record), record))
    }

    pub fn rows(&self, entry: &Entry) -> impl Iterator<Item = LogRow> {
        self.passing(entry).map(|(position, record)| LogRow::new(entry, position, record))
    }

    /// If an entry has a row that passes, its body has a text of each of these lists.
    pub fn texts(&self) -> Vec<Vec<String>> {
        // A document is named by its ref or by its bare id, and both end alike.
        let ending = |name: &Ref| json!(name.doc_id().unwrap_or(name.as_str())).to_string().split_off(1);
        let logged =
            self.subject.iter().filter(|name| !name.is_person() || name.as_str().starts_with("user:~"));
        let subject = (!self.subject.is_empty()).then(|| logged.map(ending).collect());
        let actor = self.actor.map(|actor| format!(r#"{{"actor":{}"#, json!(actor)));
        let verdict = self.verdict.map(|verdict| format!(r#""verdict":{}"#, json!(verdict)));
        let blocked = self.blocked.map(|blocked| format!(r#""intercepted":{blocked}"#));
        [actor, verdict, blocked].into_iter().flatten().map(|text| vec![text]).chain(subject).collect()
    }

    /// The names that the rows which pass must have resolved. An entry may have thousands of others.
    pub fn names_shown<'e>(&self, entry: &'e mut Entry) -> impl Iterator<Item = &'e mut Ref> {
        let passing = entry.records.iter_mut().filter(|record| self.passes((&**record).into(), Some(record)));
        entry.principal.iter_mut().chain(passing.flat_map(Record::names_mut).filter(|name| name.is_person()))
    }

    pub fn reading(&self, question: Question) -> Reading {
        let Self {
            principal,
            doc_id,
            session_id,
            action,
            decision,
            subject,
            seq,
            actor,
            verdict,
            gate,
            blocked,
            from,
            to,
        } = self.clone();
        Reading {
            doc_id,
            from,
            of_action: action.map(|action| action.0),
            of_decision: decision.map(|decision| decision.0),
            of_session: session_id,
            object: subject.into_iter().next(),
            of_actor: actor,
            of_blocked: blocked,
            of_gate: gate,
            of_seq: seq,
            of_verdict: verdict,
            question,
            subject: principal,
            to,
            ..Reading::default()
        }
    }

    fn passes(&self, action: &str, record: Option<&Record>) -> bool {
        self.admits(action, record.and_then(Record::decision))
            && self.doc_id.as_ref().is_none_or(|id| record.and_then(Record::doc_id) == Some(id.as_str()))
            && (self.subject.is_empty()
                || record.is_some_and(|record| self.subject.iter().any(|name| record.is_about(name))))
            && self.blocked.is_none_or(
                |blocked| matches!(record, Some(Record::Scan(scan)) if scan.intercepted == blocked),
            )
    }

    /// Whether only some kinds of row can pass.
    pub fn limits_kinds(&self) -> bool {
        self.action.is_some()
            || self.decision.is_some()
            || self.gate.is_some()
            || self.blocked.is_some()
            || !self.subject.is_empty()
    }

    fn admits(&self, action: &str, decision: Option<&str>) -> bool {
        let gate = match action {
            "retrieve" => Some(Gate::Second),
            "context_hold" | "evict" | "cite" | "recall" => Some(Gate::Third),
            _ => None,
        };
        self.gate.is_none_or(|wanted| gate.is_some_and(|gate| [gate, Gate::Any].contains(&wanted)))
            && (self.subject.is_empty()
                || self.action.is_some()
                || (gate.is_none() && !NO_CHANGES.contains(&action)))
            && (self.blocked.is_none() || action == "scan")
            && self.action.as_ref().is_none_or(|wanted| wanted.as_str() == action)
            && self.decision.as_ref().is_none_or(|wanted| Some(wanted.as_str()) == decision)
    }
}

impl LogRow {
    pub fn new(entry: &Entry, position: usize, record: Option<&Record>) -> Self {
        let mut detail = if let Value::Object(fields) = json!(record) { Some(fields) } else { None };
        let mut take = |field| detail.as_mut().and_then(|fields| fields.shift_remove(field));
        let [about, subject, relation, object] = ["asked_about", "subject", "relation", "object"]
            .map(|field| Some(take(field)?.as_str()?.to_owned()));
        let [revision, outcome, ..] = ["revision", "decision", "action", "doc_id", "path"].map(take);
        if let Some((fields, outcome)) = detail.as_mut().zip(outcome).filter(|_| about.is_some()) {
            fields.insert("outcome".to_owned(), outcome);
        }
        let decision = record.and_then(Record::document_decision);
        let reason_path = match (
            decision,
            decision.and_then(|asked| asked.asked_about.as_ref()).or(entry.principal.as_ref()),
        ) {
            (Some(decision), Some(principal)) => Some(decision.describe(principal)),
            _ => match (&subject, &relation, &object) {
                (Some(subject), Some(relation), Some(object)) => {
                    Some(format!("{subject} -{relation}-> {object}"))
                }
                _ => None,
            },
        };
        Self {
            seq: entry.seq,
            position,
            ts: entry.ts,
            actor: entry.actor,
            principal: entry.principal.clone(),
            session_id: entry.session_id,
            action: action(entry, record),
            object_id: record.and_then(Record::doc_id).map(str::to_owned),
            decision: record.and_then(Record::decision),
            gate: record.and_then(Record::gate),
            reason_path,
            revision: revision.and_then(|number| number.as_u64()),
            subject: about.or(subject),
            relation,
            object,
            request_id: entry.request_id,
            page: entry.page,
            call: entry.call.clone(),
            detail,
        }
    }
}

impl Tabular for LogRow {
    const COLUMNS: &[&str] = &[
        "seq",
        "position",
        "ts",
        "actor",
        "principal",
        "session_id",
        "action",
        "object_id",
        "decision",
        "gate",
        "reason_path",
        "revision",
        "subject",
        "relation",
        "object",
        "request_id",
        "page",
        "call",
        "detail",
    ];
}

fn action(entry: &Entry, record: Option<&Record>) -> &'static str {
    record.map_or_else(|| (&entry.call).into(), Into::into)
}
