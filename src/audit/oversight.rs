//! The records of those who oversee a log: what they asked, what they hold, and what they were alerted to. Fields are declared in
//! alphabetical order: see `entry`.

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::entry::{Actor, Seq, Verdict};
use super::rows::Gate;
use crate::access::{DocId, Ref};
use crate::types::text::ShortText;
use crate::types::time::Timestamp;

/// What was asked of the log.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Reading {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at: Option<Timestamp>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub doc_id: Option<DocId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub from: Option<Timestamp>,
    /// What the changes that were looked for are about.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub object: Option<Ref>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub of_action: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub of_actor: Option<Actor>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub of_blocked: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub of_decision: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub of_gate: Option<Gate>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub of_revision: Option<u32>,
    /// The entry that was asked for, or the one after which the feed went on.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub of_seq: Option<Seq>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub of_session: Option<Uuid>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub of_verdict: Option<Verdict>,
    pub question: Question,
    /// The principal that was asked about.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub subject: Option<Ref>,
    /// In place of a person whom the log does not know. Naming them could bring back an id that was erased.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub subject_unknown: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub to: Option<Timestamp>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Question {
    #[default]
    Search,
    Export,
    Readers,
    Readable,
    Seen,
    Overview,
    Verify,
    // Those from here on need format 2.
    Feed,
    Causes,
    Consistency,
    Exposure,
    Preview,
    Person,
    HeldText,
}

/// A legal hold: on a person's or a document's entries, or on all, and perhaps only between two times.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HoldRecord {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub doc_id: Option<DocId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub from: Option<Timestamp>,
    pub id: Uuid,
    pub name: ShortText,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub subject: Option<Ref>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub to: Option<Timestamp>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AlertRecord {
    /// What was counted between `from` and `to`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub count: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub first_bad_seq: Option<Seq>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub from: Option<Timestamp>,
    pub kind: AlertKind,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub source: Option<ShortText>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub subject: Option<Ref>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub threshold: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub to: Option<Timestamp>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum AlertKind {
    BlockedCalls,
    Denials,
    Documents,
    StaleSource,
    DamagedLog,
}

impl From<Question> for Reading {
    fn from(question: Question) -> Self {
        Self { question, ..Self::default() }
    }
}

impl Reading {
    pub(super) fn needs_format_2(&self) -> bool {
        self.question > Question::Verify
            || self.object.is_some()
            || self.of_actor.is_some()
            || self.of_blocked.is_some()
            || self.of_gate.is_some()
            || self.of_seq.is_some()
            || self.of_verdict.is_some()
    }
}

impl From<AlertKind> for AlertRecord {
    fn from(kind: AlertKind) -> Self {
        Self {
            count: None,
            first_bad_seq: None,
            from: None,
            kind,
            source: None,
            subject: None,
            threshold: None,
            to: None,
        }
    }
}
