//! Sessions, and Gate 3.

use std::num::NonZeroU32;

use axum::Json;
use axum::extract::rejection::PathRejection;
use axum::extract::{Path, State};
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};

use super::auth::SessionsKey;
use super::input::{Body, Params};
use super::{Done, Problem, Reply, done};
use crate::access::{DocId, Kind, Principal, Ref};
use crate::gates::{
    Answer, Audited, Error, Gateway, InSession, NewSession, Revalidation, SessionCaller, SessionState,
    Verification,
};
use crate::text::Label;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct CreateSession {
    #[schema(example = "ann@example.com")]
    principal_id: String,
    /// `user` unless given.
    principal_type: Option<Kind>,
    #[schema(value_type = Option<u32>, minimum = 1)]
    ttl_seconds: Option<NonZeroU32>,
    /// Logged as it is, for good, so keep personal data out of it.
    purpose: Option<Label>,
}

/// Open a session
///
/// Binds the principal for the session's whole life. Needs the scope `sessions`.
#[utoipa::path(post, path = "/session/create", operation_id = "create_session", tag = "sessions",
    request_body = CreateSession, responses((status = OK, body = Audited<NewSession>)))]
pub async fn create(
    State(gateway): State<Gateway>,
    SessionsKey(caller): SessionsKey,
    Body(request): Body<CreateSession>,
) -> Reply<Audited<NewSession>> {
    let kind = request.principal_type.unwrap_or_else(Kind::user);
    let name =
        Ref::new(&kind, &request.principal_id).map_err(|error| Problem::invalid("principal_id", error))?;
    let field = if name.is_everyone() { "principal_id" } else { "principal_type" };
    let principal = Principal::try_from(name).map_err(|error| Problem::invalid(field, error))?;
    Ok(Json(gateway.create_session(&caller, principal, request.ttl_seconds, request.purpose).await?))
}

#[derive(Deserialize, ToSchema, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct WhichSession {
    /// Optional with a session token.
    session_id: Option<String>,
}

/// The session that the query string or the body names.
fn enter(caller: SessionCaller, query: WhichSession, body: WhichSession) -> Result<InSession, Error> {
    match (query.session_id, body.session_id) {
        (Some(one), Some(other)) if one != other => {
            Err(Error::invalid("session_id", "differs from the query string's"))
        }
        (query, body) => caller.enter(query.or(body).as_deref()),
    }
}

/// Gate 3: check the context before a model call
///
/// Evicts what the principal can no longer read. Pass the `audit_seq` to `/answer/verify` as `since`.
#[utoipa::path(post, path = "/session/revalidate", tag = "gates", params(WhichSession),
    request_body = Option<WhichSession>, responses((status = OK, body = Audited<Revalidation>)))]
pub async fn revalidate(
    State(gateway): State<Gateway>,
    caller: SessionCaller,
    Params(query): Params<WhichSession>,
    Body(body): Body<WhichSession>,
) -> Reply<Audited<Revalidation>> {
    Ok(Json(gateway.revalidate(&enter(caller, query, body)?).await?))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct VerifyAnswer {
    /// Optional with a session token.
    session_id: Option<String>,
    /// Documents that the answer cites apart from the markers in its text.
    citations: Option<Vec<DocId>>,
    answer: Option<String>,
    /// The `audit_seq` of the revalidation before the model call. The default, the session's latest, is
    /// right only while turns do not overlap.
    since: Option<i64>,
}

/// Gate 3: check an answer before it is shown
#[utoipa::path(post, path = "/answer/verify", tag = "gates",
    request_body = VerifyAnswer, responses((status = OK, body = Audited<Verification>)))]
pub async fn verify_answer(
    State(gateway): State<Gateway>,
    caller: SessionCaller,
    Body(request): Body<VerifyAnswer>,
) -> Reply<Audited<Verification>> {
    let session = caller.enter(request.session_id.as_deref())?;
    let answer = Answer {
        citations: request.citations.unwrap_or_default(),
        text: request.answer,
        since: request.since,
    };
    Ok(Json(gateway.verify_answer(&session, answer).await?))
}

/// Close a session
#[utoipa::path(post, path = "/session/close", operation_id = "close_session", tag = "sessions", params(WhichSession),
    request_body = Option<WhichSession>, responses((status = OK, body = Audited<Done>)))]
pub async fn close(
    State(gateway): State<Gateway>,
    caller: SessionCaller,
    Params(query): Params<WhichSession>,
    Body(body): Body<WhichSession>,
) -> Reply<Audited<Done>> {
    Ok(done(gateway.close_session(&enter(caller, query, body)?).await?))
}

/// Show a session
#[utoipa::path(get, path = "/session/{id}", operation_id = "show_session", tag = "sessions",
    params(("id" = String, Path)), responses((status = OK, body = SessionState)))]
pub async fn show(
    State(gateway): State<Gateway>,
    caller: SessionCaller,
    id: Result<Path<String>, PathRejection>,
) -> Reply<SessionState> {
    let Path(id) = id.map_err(|_| Error::NoSuchSession)?;
    Ok(Json(gateway.session_state(&caller.enter(Some(&id))?).await?))
}
