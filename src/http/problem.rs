//! The one place where errors become HTTP: RFC 9457 problem documents.

use std::any::Any;
use std::fmt::Display;
use std::num::NonZeroU32;
use std::sync::LazyLock;

use axum::Json;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use serde::Serialize;
use utoipa::ToSchema;

use crate::audit::Seq;
use crate::sequencer::Audited;
use crate::types::error::Error;

pub const MEDIA_TYPE: &str = "application/problem+json";

/// An error may quote its input, and the input may be huge.
const LONGEST_TEXT: usize = 1000;

/// While the database is down, every request has the same to say.
static LOGGED_OUTAGES: LazyLock<DefaultDirectRateLimiter> =
    LazyLock::new(|| RateLimiter::direct(Quota::per_second(NonZeroU32::MIN.saturating_add(4))));

/// Stable, so that a program can act on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Code {
    MalformedJson,
    Unauthenticated,
    WrongScope,
    SessionNotFound,
    DocumentNotFound,
    KeyNotFound,
    ApprovalNotFound,
    AlreadyDecided,
    SyncNotFound,
    SyncRemovesMost,
    UserSuspended,
    VectorsUnavailable,
    NoCheckpoint,
    RouteNotFound,
    MethodNotAllowed,
    BodyTooLarge,
    BodyTooSlow,
    RateLimited,
    Overloaded,
    InvalidInput,
    OverLimit,
    Internal,
    Unavailable,
    LogWentBack,
    ClockSkew,
    NoUpstream,
    ModelNotAllowed,
    // These two are the providers' own codes, on which their clients send the whole history instead.
    ThreadUnsupportedRequest,
    PreviousResponseNotFound,
    SourceRevoked,
    UpstreamError,
    UpstreamTimeout,
    Archived,
    HoldNotFound,
}

impl Code {
    fn status(self) -> StatusCode {
        match self {
            Self::MalformedJson | Self::ThreadUnsupportedRequest | Self::PreviousResponseNotFound => {
                StatusCode::BAD_REQUEST
            }
            Self::Unauthenticated => StatusCode::UNAUTHORIZED,
            Self::WrongScope | Self::ModelNotAllowed => StatusCode::FORBIDDEN,
            Self::SessionNotFound
            | Self::DocumentNotFound
            | Self::KeyNotFound
            | Self::HoldNotFound
            | Self::ApprovalNotFound
            | Self::SyncNotFound
            | Self::RouteNotFound
            | Self::NoUpstream => StatusCode::NOT_FOUND,
            Self::MethodNotAllowed => StatusCode::METHOD_NOT_ALLOWED,
            Self::BodyTooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            Self::InvalidInput
            | Self::OverLimit
            | Self::SyncRemovesMost
            | Self::UserSuspended
            | Self::VectorsUnavailable => StatusCode::UNPROCESSABLE_ENTITY,
            Self::SourceRevoked | Self::NoCheckpoint | Self::AlreadyDecided => StatusCode::CONFLICT,
            Self::Archived => StatusCode::GONE,
            Self::UpstreamError => StatusCode::BAD_GATEWAY,
            Self::UpstreamTimeout => StatusCode::GATEWAY_TIMEOUT,
            Self::Internal => StatusCode::INTERNAL_SERVER_ERROR,
            Self::BodyTooSlow => StatusCode::REQUEST_TIMEOUT,
            Self::RateLimited => StatusCode::TOO_MANY_REQUESTS,
            Self::Unavailable | Self::Overloaded | Self::LogWentBack | Self::ClockSkew => {
                StatusCode::SERVICE_UNAVAILABLE
            }
        }
    }
}

/// An RFC 9457 problem document.
#[derive(Debug, Serialize, ToSchema)]
pub struct Problem {
    /// Always `about:blank`. See `code`.
    r#type: &'static str,
    title: &'static str,
    status: u16,
    code: Code,
    detail: Box<str>,
    /// The field at fault, such as `writes[3].subject`.
    #[serde(skip_serializing_if = "Option::is_none")]
    field: Option<Box<str>>,
    /// Set if the call wrote an audit entry all the same.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<i64>)]
    audit_seq: Option<Seq>,
}

impl Problem {
    pub fn new(code: Code, detail: impl Display) -> Self {
        let status = code.status();
        let title = status.canonical_reason().unwrap_or_default();
        let detail = shorten(&detail.to_string());
        Self {
            r#type: "about:blank",
            title,
            status: status.as_u16(),
            code,
            detail,
            field: None,
            audit_seq: None,
        }
    }

    pub fn invalid(field: impl Display, problem: impl Display) -> Self {
        Error::invalid(field, problem).into()
    }

    pub fn with_status(self, status: StatusCode) -> Self {
        Self { status: status.as_u16(), title: status.canonical_reason().unwrap_or_default(), ..self }
    }

    pub fn status(&self) -> StatusCode {
        StatusCode::from_u16(self.status).unwrap_or(self.code.status())
    }

    pub fn detail(&self) -> &str {
        &self.detail
    }

    /// This problem's status and headers, on a body that may have more members.
    pub fn respond_with(&self, body: impl Serialize) -> Response {
        let extra = match self.code {
            Code::Unauthenticated => Some((header::WWW_AUTHENTICATE, "Bearer")),
            // No rate is below one a second.
            Code::Unavailable | Code::Overloaded | Code::RateLimited => Some((header::RETRY_AFTER, "1")),
            _ => None,
        };
        let mut response = (self.status(), Json(body)).into_response();
        for (name, value) in extra.into_iter().chain([(header::CONTENT_TYPE, MEDIA_TYPE)]) {
            response.headers_mut().insert(name, HeaderValue::from_static(value));
        }
        response
    }
}

impl From<Error> for Problem {
    fn from(error: Error) -> Self {
        let needs_an_operator = matches!(
            error,
            Error::Unavailable(_) | Error::Interrupted | Error::LogWentBack | Error::Clock(_)
        );
        if needs_an_operator && LOGGED_OUTAGES.check().is_ok() {
            tracing::error!("{error}");
        }
        let (code, field) = match &error {
            Error::Unauthenticated | Error::BadHeader { .. } | Error::NoSuchTenant(_) | Error::SignIn(_) => {
                (Code::Unauthenticated, None)
            }
            Error::Scope(_) | Error::NeedsToken | Error::OutsideSource { .. } => (Code::WrongScope, None),
            Error::NotForEndUsers(field) => (Code::WrongScope, Some(*field)),
            Error::NoProviderKeys | Error::Stopping => (Code::Unavailable, None),
            Error::OverRate(_) => (Code::RateLimited, None),
            Error::Overloaded | Error::Outdated | Error::Unfinished | Error::NoMemory { .. } => {
                (Code::Overloaded, None)
            }
            Error::LogWentBack => (Code::LogWentBack, None),
            Error::Clock(_) => (Code::ClockSkew, None),
            Error::ConversationEnded => (Code::SourceRevoked, None),
            Error::NoSuchSession => (Code::SessionNotFound, Some("session_id")),
            Error::NoSuchDocument => (Code::DocumentNotFound, Some("doc_id")),
            Error::NoSuchApproval => (Code::ApprovalNotFound, None),
            Error::AlreadyDecided => (Code::AlreadyDecided, None),
            Error::Archived(_) => (Code::Archived, None),
            Error::NoSuchHold => (Code::HoldNotFound, Some("id")),
            Error::NoSuchKey => (Code::KeyNotFound, Some("id")),
            Error::NoSuchSync => (Code::SyncNotFound, Some("sync_id")),
            Error::RemovesMost { .. } => (Code::SyncRemovesMost, Some("force")),
            Error::Suspended => (Code::UserSuspended, Some("principal_id")),
            Error::NoVectors(_) => (Code::VectorsUnavailable, Some("vector")),
            Error::NoCheckpoint(_) => (Code::NoCheckpoint, Some("proofs")),
            Error::Embedding(_) | Error::OtherModel(_) => (Code::UpstreamError, None),
            Error::Invalid { field, .. } => (Code::InvalidInput, Some(field.as_str())),
            Error::OverLimit { field, .. } => (Code::OverLimit, Some(field.as_str())),
            Error::Unavailable(_) | Error::Interrupted => {
                return Self::new(
                    Code::Unavailable,
                    "the call could not be completed, and may be sent again",
                );
            }
        };
        Self { field: field.map(shorten), ..Self::new(code, &error) }
    }
}

impl From<Audited<Error>> for Problem {
    fn from(refusal: Audited<Error>) -> Self {
        Self { audit_seq: Some(refusal.seq()), ..refusal.into_value().into() }
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        self.respond_with(&self)
    }
}

pub fn from_panic(_: Box<dyn Any + Send>) -> Response {
    Problem::new(Code::Internal, "trigate has a bug, and its log says where").into_response()
}

fn shorten(text: &str) -> Box<str> {
    if text.len() <= LONGEST_TEXT {
        return text.into();
    }
    // The cause is often at the end, after the quoted input.
    let (head, tail) =
        (text.floor_char_boundary(LONGEST_TEXT / 2), text.ceil_char_boundary(text.len() - LONGEST_TEXT / 2));
    format!("{} … {}", &text[..head], &text[tail..]).into()
}
