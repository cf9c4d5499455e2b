//! What an entry shows of who saw a document.

use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::digest::TextDigest;
use super::entry::{Call, Entry, Seq, Verdict};
use super::record::Record;
use super::spreadsheet::Tabular;
use crate::access::{DocId, Ref};
use crate::types::text::ShortText;
use crate::types::time::Timestamp;

#[derive(Clone, Serialize, ToSchema)]
pub struct Sighting {
    #[schema(value_type = i64)]
    pub seq: Seq,
    pub ts: Timestamp,
    principal: Option<Ref>,
    session_id: Option<Uuid>,
    event: Event,
    /// What was served. Null if no text was stored, and for the other events.
    pub revision: Option<u32>,
    /// The `version` with which that revision was written.
    pub version: Option<ShortText>,
    /// Whether the answer cites the document. It rests on it either way.
    cited: Option<bool>,
    verdict: Option<Verdict>,
    /// Of the text that went out, if the gateway was shown it. Of a stream, only its first part.
    #[schema(value_type = Option<String>)]
    answer_digest: Option<TextDigest>,
}

impl Tabular for Sighting {
    const COLUMNS: &[&str] = &[
        "seq",
        "ts",
        "principal",
        "session_id",
        "event",
        "revision",
        "version",
        "cited",
        "verdict",
        "answer_digest",
    ];
}

#[derive(Clone, Copy, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum Event {
    /// Gate 2 let the document into the session.
    Served,
    /// A history that rests on it was brought back for the model.
    Recalled,
    /// An answer went out with it in the context. A stream is one answer.
    Answer,
}

impl Sighting {
    pub fn is_answer(&self) -> bool {
        self.event == Event::Answer
    }

    /// With a later part of the same answer.
    #[must_use]
    pub fn and(self, later: &Self) -> Self {
        let verdict = if later.verdict == Some(Verdict::Redacted) { later.verdict } else { self.verdict };
        Self { cited: self.cited.max(later.cited), verdict, ..self }
    }

    pub fn of(entry: &Entry, doc_id: &DocId) -> Option<Self> {
        let allows = |record: &&Record| {
            record.document_decision().is_some_and(|decision| decision.allows() && decision.doc_id == *doc_id)
        };
        let allowed: Vec<&Record> = entry.records.iter().filter(allows).collect();
        let sighting = |event| Self {
            seq: entry.seq,
            ts: entry.ts,
            principal: entry.principal.clone(),
            session_id: entry.session_id,
            event,
            revision: None,
            version: None,
            cited: None,
            verdict: None,
            answer_digest: None,
        };
        allowed.iter().find_map(|record| match (record, &entry.call) {
            // A model can cite what it was never given.
            (Record::Cite(_), _)
            | (_, Call::VerifyAnswer { verdict: Verdict::Regenerate | Verdict::Withhold, .. }) => None,
            (_, &Call::VerifyAnswer { answer, redacted, verdict, .. }) => Some(Self {
                cited: Some(allowed.iter().any(|record| matches!(record, Record::Cite(_)))),
                verdict: Some(verdict),
                answer_digest: redacted.or(answer),
                ..sighting(Event::Answer)
            }),
            (Record::Retrieve(served), _) => {
                Some(Self { revision: served.revision, ..sighting(Event::Served) })
            }
            (Record::Recall(_), _) => Some(sighting(Event::Recalled)),
            _ => None,
        })
    }
}
