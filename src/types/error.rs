//! Why a call was not carried out. A denial is not among the reasons: that is a decision.

use std::fmt::Display;
use std::sync::Arc;

use crate::types::identity::{HeaderName, Scope, Tenant};
use crate::types::text::ShortText;

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Clone, Debug, thiserror::Error)]
pub enum Error {
    #[error("the key or token is missing, unknown, expired or revoked")]
    Unauthenticated,
    #[error("this needs a key with the scope {}", either(.0))]
    Scope(&'static [Scope]),
    #[error(
        "this needs a key with the scope `proxy`, or a session token, which `POST /session/create` gives"
    )]
    NeedsToken,
    #[error("this key is limited to the source `{own}`, and {problem}")]
    OutsideSource { own: ShortText, problem: String },
    #[error("the header `{header}` {problem}")]
    BadHeader { header: HeaderName, problem: String },
    #[error("a user who signs in with an OIDC token cannot set `{0}`")]
    NotForEndUsers(&'static str),
    #[error("the identity provider's keys cannot be fetched")]
    NoProviderKeys,
    #[error("too many calls ({0})")]
    OverRate(&'static str),
    #[error("too much is waiting, so the call was not carried out")]
    Overloaded,
    /// [`Self::Overloaded`], for a request that has written an entry already.
    #[error("too much is waiting, so the call was stopped part of the way")]
    Unfinished,
    #[error(
        "the audit log has lost entries, and perhaps revocations: an operator must run `trigate audit acknowledge-loss`"
    )]
    LogWentBack,
    #[error("{0}, so it cannot be told what has expired (database.max_clock_skew_seconds)")]
    Clock(String),
    #[error("too much memory is in use (server.memory_bytes), and the call {}", fate(*has_begun))]
    NoMemory { has_begun: bool },
    #[error("trigate is stopping, and the call {}", fate(true))]
    Stopping,
    #[error("no such session: it is unknown, closed or expired")]
    NoSuchSession,
    #[error(
        "this conversation has ended, since it lost a source or its session (on_revocation): begin a new one"
    )]
    ConversationEnded,
    /// Also for a document that is forbidden.
    #[error("no such document")]
    NoSuchDocument,
    #[error(
        "no such approval: it is unknown, has expired, or is about a document that this approver may not read"
    )]
    NoSuchApproval,
    #[error("this approval has been decided already")]
    AlreadyDecided,
    #[error("no such key")]
    NoSuchKey,
    #[error("no such sync: it is unknown, committed, or abandoned by a later `begin`")]
    NoSuchSync,
    #[error(
        "the sync would remove {removed} of the source's {out_of} {what}: send what is missing, or commit with `force`"
    )]
    RemovesMost { what: &'static str, removed: usize, out_of: usize },
    #[error("the user is suspended, or was erased while under a veto")]
    Suspended,
    #[error("{0}")]
    NoVectors(String),
    #[error("{0}")]
    Embedding(String),
    #[error("the tenant's vectors {0}: name their model again, or start over with `trigate embed --reset`")]
    OtherModel(String),
    #[error("these entries cannot be proven against a checkpoint: {0}")]
    NoCheckpoint(String),
    #[error("{0}")]
    Archived(String),
    #[error("no such hold: it is unknown, or was released")]
    NoSuchHold,
    #[error("{0}")]
    SignIn(String),
    #[error("there is no tenant `{0}`")]
    NoSuchTenant(Tenant),
    #[error("{field}: {problem}")]
    Invalid { field: String, problem: String },
    #[error("{field}: over the limit of {} ({})", limit.most, limit.setting)]
    OverLimit { field: String, limit: Limit },
    /// The call may or may not have been carried out.
    #[error("the database is unavailable: {0}")]
    Unavailable(Arc<dyn std::error::Error + Send + Sync>),
    /// The call may or may not have been carried out.
    #[error("the call was interrupted")]
    Interrupted,
    /// Nothing was carried out. Whoever prepared the call does so again.
    #[error("what the call was prepared on has changed meanwhile")]
    Outdated,
}

impl Error {
    pub fn invalid(field: impl Display, problem: impl Display) -> Self {
        Self::Invalid { field: field.to_string(), problem: problem.to_string() }
    }

    /// The same error, for a request that has written an entry already, and so was carried out in part.
    #[must_use]
    pub fn after_entry(self) -> Self {
        match self {
            Self::Overloaded => Self::Unfinished,
            Self::NoMemory { .. } => Self::NoMemory { has_begun: true },
            other => other,
        }
    }

    /// The same error, for an item of a list.
    #[must_use]
    pub fn within(mut self, item: impl Display) -> Self {
        if let Self::Invalid { field, .. } | Self::OverLimit { field, .. } = &mut self {
            *field = format!("{item}.{field}");
        }
        self
    }
}

fn fate(has_begun: bool) -> &'static str {
    if has_begun { "may or may not have been carried out" } else { "was not carried out" }
}

fn either(scopes: &[Scope]) -> String {
    scopes.iter().map(|scope| format!("`{scope}`")).collect::<Vec<_>>().join(" or ")
}

/// A configured limit, with the name that an operator would raise it by.
#[derive(Clone, Copy, Debug)]
pub struct Limit {
    pub setting: &'static str,
    pub most: usize,
}

impl Limit {
    pub fn check(self, field: impl Display, found: usize) -> Result<(), Error> {
        if found <= self.most { Ok(()) } else { Err(self.exceeded(field)) }
    }

    pub fn exceeded(self, field: impl Display) -> Error {
        Error::OverLimit { field: field.to_string(), limit: self }
    }
}

/// The [`Limit`] of this name in the settings' `[limits]`.
macro_rules! limit {
    ($settings:expr, $name:ident) => {
        $crate::types::error::Limit {
            setting: concat!("limits.", stringify!($name)),
            most: $settings.limits.$name,
        }
    };
}
pub(crate) use limit;
