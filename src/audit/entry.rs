//! One entry: who made which call, and all that it decided or changed.
//!
//! The hashed bytes are RFC 8785 JSON. `serde_json` writes exactly that for these types, provided that
//! every struct here and in `record` declares its fields in alphabetical order. Tests hold them to it.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::carried::Carried;
use super::digest::TextDigest;
use super::record::Record;
use crate::access::Ref;
use crate::types::identity::Tenant;
use crate::types::text::ShortText;
use crate::types::time::Timestamp;

/// The newest format that this build reads. It writes each entry in the oldest one that can hold it, so replicas of
/// the release before serve a tenant until that uses something new, or its upgrade is finished.
pub const NEWEST_FORMAT: u32 = 2;

/// The most records in an entry. A call with more is logged in pages.
pub(super) const PAGE_RECORDS: usize = 10_000;
/// The most in a page that is written early. Other calls wait for one such page at a time.
const EARLY_PAGE_RECORDS: usize = 1000;

/// An entry's place in its tenant's log, from 1.
pub type Seq = i64;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    pub actor: Actor,
    pub call: Call,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub context: Option<Carried>,
    /// Set on a page that was committed ahead of its call's last entry, which may never come.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub early: bool,
    /// The places of those pages.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub early_pages: Vec<Seq>,
    /// Set on an inert page, from 1. Its records count only once an entry with `pages` follows.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub page: Option<usize>,
    /// Activates this many earlier pages, which have the same `request_id`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pages: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub principal: Option<Ref>,
    pub records: Vec<Record>,
    pub request_id: Uuid,
    pub seq: Seq,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub session_id: Option<Uuid>,
    pub tenant: Tenant,
    pub ts: Timestamp,
    pub v: u32,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    #[error("the entry's format is version {0}, and this build reads {NEWEST_FORMAT}: upgrade trigate")]
    Later(u32),
    #[error("the entry cannot be read: {0}")]
    Malformed(String),
}

impl Entry {
    pub fn parse(body: &str) -> Result<Self, Unreadable> {
        /// All that is known of a later format.
        #[derive(Deserialize)]
        struct Versioned {
            v: u32,
        }

        let cause = match serde_json::from_str::<Self>(body) {
            Ok(entry) if (entry.oldest_format()..=NEWEST_FORMAT).contains(&entry.v) => {
                return Ok(entry);
            }
            Ok(Self { v, .. }) => format!("there is no such entry in version {v}"),
            Err(error) => error.to_string(),
        };
        match serde_json::from_str(body) {
            Ok(Versioned { v }) if v > NEWEST_FORMAT => Err(Unreadable::Later(v)),
            _ => Err(Unreadable::Malformed(cause)),
        }
    }

    /// The names that a reader resolves through the side table: people, and the principal of any kind.
    pub fn names_to_resolve(&mut self) -> impl Iterator<Item = &mut Ref> {
        let mentioned = self.records.iter_mut().flat_map(Record::names_mut);
        self.principal.iter_mut().chain(mentioned.filter(|name| name.is_person()))
    }

    /// The documents that this entry's records are about.
    pub fn doc_ids(&self) -> impl Iterator<Item = &str> {
        self.records.iter().filter_map(Record::doc_id)
    }

    pub fn opens_session(&self) -> bool {
        self.call == Call::CreateSession
    }

    pub fn is_of_same_call(&self, other: &Self) -> bool {
        (self.request_id, self.actor, &self.call) == (other.request_id, other.actor, &other.call)
    }

    fn oldest_format(&self) -> u32 {
        oldest_format(&self.records, self.context.is_some() || self.early || !self.early_pages.is_empty())
    }
}

fn oldest_format(records: &[Record], names_other_entries: bool) -> u32 {
    records.iter().map(Record::oldest_format).fold(if names_other_entries { 2 } else { 1 }, u32::max)
}

/// On whose authority a call was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Actor {
    /// The `trigate` program itself, run by someone who holds the database's credentials.
    Cli,
    /// The principal, who signed in with an OIDC token.
    Oidc,
    /// A key, by its id. A session token acts as the key that made it.
    #[serde(untagged)]
    Key(Uuid),
}

impl std::str::FromStr for Actor {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        serde_json::from_value(text.into()).map_err(|_| "an actor is a key's id, `cli` or `oidc`")
    }
}

/// What was asked.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, strum::IntoStaticStr, strum::VariantNames)]
#[serde(tag = "action", rename_all = "snake_case", deny_unknown_fields)]
#[strum(serialize_all = "snake_case")]
pub enum Call {
    CreateSession,
    RenewSession,
    CloseSession,
    CheckCandidates,
    Search {
        k: usize,
        mode: Mode,
        /// Of the query's text, which is empty if there was only a vector.
        query: TextDigest,
    },
    Fetch,
    /// A retrieval that was refused whole, because the context could not hold its documents.
    ContextFull,
    Revalidate,
    /// A revalidation that a watcher made, on seeing that it would evict.
    Watch,
    /// The agent loop revalidated, and checked what a history rests on.
    PreparePrompt,
    VerifyAnswer {
        /// The text that came in.
        #[serde(skip_serializing_if = "Option::is_none")]
        answer: Option<TextDigest>,
        /// The text that went out, if some was removed.
        #[serde(skip_serializing_if = "Option::is_none")]
        redacted: Option<TextDigest>,
        #[serde(skip_serializing_if = "Option::is_none")]
        since: Option<Seq>,
        verdict: Verdict,
    },
    NormalizeMessages,
    ScanScript,
    ListApprovals,
    DecideApproval,
    Explain,
    ChangePermissions {
        #[serde(skip_serializing_if = "Option::is_none")]
        source: Option<ShortText>,
    },
    ChangeDocuments {
        #[serde(skip_serializing_if = "Option::is_none")]
        source: Option<ShortText>,
    },
    /// An inert page of tuples, written ahead of the entry that activates it. Only one change of a tenant is
    /// staged at a time, so a first page drops any pages before it.
    StageTuples {
        #[serde(skip_serializing_if = "Option::is_none")]
        source: Option<ShortText>,
    },
    /// An import or a sync vouched for tuples that were in effect already.
    ClaimTuples {
        #[serde(skip_serializing_if = "Option::is_none")]
        source: Option<ShortText>,
    },
    /// trigate began to log who vouches for each tuple, because that came to matter to decisions.
    TrackWriters,
    BeginSync {
        source: ShortText,
        sync_id: Uuid,
    },
    CommitSync {
        forced: bool,
        source: ShortText,
        sync_id: Uuid,
    },
    /// A sync that was committed already was committed again.
    RepeatCommit {
        sync_id: Uuid,
    },
    ChangeSource,
    ChangeKeys,
    ChangePolicy,
    EraseUser,
    ReadLog,
    /// Calls that were turned away. Nothing was decided or changed.
    Refuse,
    AcknowledgeLoss,
    ArchiveLog,
    ChangeHolds,
    RaiseAlert,
    /// A person signed in to the console, and was given a key.
    SignIn,
    SignOut,
}

impl Call {
    pub fn verdict(&self) -> Option<Verdict> {
        if let Self::VerifyAnswer { verdict, .. } = self { Some(*verdict) } else { None }
    }

    /// In whose name it changed tuples or documents.
    pub fn source(&self) -> Option<&ShortText> {
        match self {
            Self::ChangePermissions { source }
            | Self::ChangeDocuments { source }
            | Self::StageTuples { source }
            | Self::ClaimTuples { source } => source.as_ref(),
            Self::CommitSync { source, .. } => Some(source),
            _ => None,
        }
    }
}

/// How a search ranks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    Keyword,
    Vector,
    /// Both, with their ranks fused.
    Hybrid,
}

/// What may be done with an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, strum::EnumString)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Verdict {
    /// Show it as it is.
    Release,
    /// Show the returned text, which lacks what cited unreadable documents.
    Redacted,
    /// Show nothing. The model saw a document that the user may no longer read.
    Regenerate,
    /// Show it to nobody in the audience that was named, since one of them may not read all that it rests on.
    Withhold,
}

impl Verdict {
    pub fn releases(self) -> bool {
        matches!(self, Self::Release | Self::Redacted)
    }
}

/// What a call has to say, before it has a place in the log.
pub struct Draft {
    pub call: Call,
    pub principal: Option<Ref>,
    pub session_id: Option<Uuid>,
    pub records: Vec<Record>,
    /// How many pages the call has staged before this.
    pub staged_pages: usize,
    pub context: Option<Carried>,
    /// Whether its pages, if it needs any, are to be committed ahead of it.
    pub has_early_pages: bool,
}

impl Draft {
    pub fn new(call: Call, records: Vec<Record>) -> Self {
        Self {
            call,
            principal: None,
            session_id: None,
            records,
            staged_pages: 0,
            context: None,
            has_early_pages: false,
        }
    }

    /// Places the draft at `seq`: as one entry or, if it is very large, as pages and then one entry.
    pub fn into_entries(
        self,
        tenant: &Tenant,
        seq: Seq,
        ts: Timestamp,
        actor: Actor,
        request_id: Uuid,
    ) -> Vec<Entry> {
        let page_records = if self.has_early_pages { EARLY_PAGE_RECORDS } else { PAGE_RECORDS };
        let own_pages = self.records.len().saturating_sub(1) / page_records;
        let (pages, is_inert) =
            (self.staged_pages + own_pages, matches!(self.call, Call::StageTuples { .. }));
        let v = oldest_format(
            &self.records,
            self.context.is_some() || self.has_early_pages || self.call == Call::SignOut,
        );
        let mut records = self.records.into_iter();
        let entry = |(page, seq)| Entry {
            actor,
            call: self.call.clone(),
            context: self.context.clone(),
            early: self.has_early_pages && page <= pages,
            early_pages: Vec::new(),
            page: (page <= pages || is_inert).then_some(page),
            pages: (page > pages && pages > 0 && !is_inert).then_some(pages),
            principal: self.principal.clone(),
            records: records.by_ref().take(page_records).collect(),
            request_id,
            seq,
            session_id: self.session_id,
            tenant: tenant.clone(),
            ts,
            v,
        };
        (self.staged_pages + 1..=pages + 1).zip(seq..).map(entry).collect()
    }
}
