//! Sessions, and Gate 3.

use std::num::NonZeroU32;
use std::sync::Arc;

use axum::extract::rejection::PathRejection;
use axum::extract::{Path, State};
use axum::response::Response;
use axum::response::sse::Event;
use axum::{Extension, Json};
use futures_util::{StreamExt, stream};
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};
use uuid::Uuid;

use super::auth::SessionOpener;
use super::input::{Body, LossyBody, Params};
use super::stopping::{Stopping, until_stopped};
use super::{Done, Problem, Reply, done, event_stream};
use crate::access::{Audience, DocId, Kind, Principal, Ref};
use crate::auth::{Identity, SessionCaller};
use crate::gates::Answer;
use crate::gates::answer::Verification;
use crate::gates::revalidation::Revalidation;
use crate::policy::OnRevocation;
use crate::sequencer::{Audited, InSession};
use crate::services::Services;
use crate::sessions::{Instructions, NewSession, Renewed, SessionState};
use crate::types::error::Error;
use crate::types::text::{Prose, ShortText};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct CreateSession {
    /// Required with a key. With an OIDC token, leave it out.
    #[schema(example = "ann@example.com")]
    principal_id: Option<String>,
    /// `user` unless given.
    principal_type: Option<Kind>,
    #[schema(value_type = Option<u32>, minimum = 1)]
    ttl_seconds: Option<NonZeroU32>,
    /// Logged as it is, for good, so keep personal data out of it.
    purpose: Option<ShortText>,
    /// What the agent loop tells the model first, as it is.
    system_prompt: Option<Prose>,
    /// Whether the agent loop keeps the client's system messages. Otherwise they become user turns.
    trust_system: Option<bool>,
    /// `scrub` unless given.
    on_revocation: Option<OnRevocation>,
    /// Who else hears the answers, such as a channel's group. The session gets only what they may all read too.
    audience: Option<Vec<Ref>>,
}

impl CreateSession {
    fn principal(&self) -> Result<Principal, Error> {
        let id = self
            .principal_id
            .as_ref()
            .ok_or_else(|| Error::invalid("principal_id", "missing field `principal_id`"))?;
        let name = Ref::new(&self.principal_type.clone().unwrap_or_else(Kind::user), id);
        let name = name.map_err(|error| Error::invalid("principal_id", error))?;
        let field = if name.is_everyone() { "principal_id" } else { "principal_type" };
        Principal::try_from(name).map_err(|error| Error::invalid(field, error))
    }

    /// The request may repeat who the user is, and no more.
    fn check_for_end_user(&self, user: Principal) -> Result<Principal, Error> {
        let overreach = [
            ("principal_type", self.principal_type.as_ref().is_some_and(|kind| *kind != Kind::user())),
            (
                "principal_id",
                self.principal_id.is_some() && !self.principal().is_ok_and(|named| named == user),
            ),
            ("system_prompt", self.system_prompt.is_some()),
            ("trust_system", self.trust_system == Some(true)),
        ];
        overreach
            .into_iter()
            .find(|&(_, is_set)| is_set)
            .map_or(Ok(user), |(field, _)| Err(Error::NotForEndUsers(field)))
    }
}

/// Open a session
///
/// Binds the principal for the session's whole life. Needs the scope `sessions`, or else an end user's OIDC token,
/// which gives the principal and the latest end of the session, and cannot set `system_prompt` or `trust_system`.
#[utoipa::path(post, path = "/session/create", operation_id = "create_session", tag = "sessions",
    request_body = CreateSession, responses((status = OK, body = Audited<NewSession>)))]
pub async fn create(
    State(services): State<Arc<Services>>,
    SessionOpener(caller, identity): SessionOpener,
    Body(request): Body<CreateSession>,
) -> Reply<Audited<NewSession>> {
    let (principal, latest_end) = match identity {
        Some(Identity { principal, expires_at, .. }) => {
            (request.check_for_end_user(principal)?, Some(expires_at))
        }
        None => (request.principal()?, None),
    };
    let instructions = Instructions {
        system_prompt: request.system_prompt.map(String::from).filter(|prompt| !prompt.trim().is_empty()),
        trust_system: request.trust_system.unwrap_or_default(),
        on_revocation: request.on_revocation.unwrap_or_default(),
        audience: request.audience.map(Audience::named).transpose()?.unwrap_or_default(),
    };
    let life = (request.ttl_seconds, latest_end);
    let opened =
        services.sessions.lifecycle.create(&caller, principal, life, request.purpose, instructions).await?;
    let NewSession { session_id, token, principal, .. } = opened.value();
    services.auth.remember_token(token.digest(), &caller, *session_id, principal.clone());
    Ok(Json(opened))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct RenewSession {
    session_id: String,
    /// Counted from now.
    #[schema(value_type = Option<u32>, minimum = 1)]
    ttl_seconds: Option<NonZeroU32>,
}

/// Make an open session last longer
///
/// It keeps its token and its context, and its end never moves earlier. Needs the scope `sessions`, or else a fresh OIDC
/// token of the user who opened it, which gives the latest end. A session token cannot renew itself.
#[utoipa::path(post, path = "/session/renew", operation_id = "renew_session", tag = "sessions",
    request_body = RenewSession, responses((status = OK, body = Audited<Renewed>)))]
pub async fn renew(
    State(services): State<Arc<Services>>,
    SessionOpener(caller, identity): SessionOpener,
    Body(request): Body<RenewSession>,
) -> Reply<Audited<Renewed>> {
    let id = Uuid::try_parse(&request.session_id).map_err(|_| Error::NoSuchSession)?;
    Ok(Json(services.sessions.lifecycle.renew(&caller, id, request.ttl_seconds, identity).await?))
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
    State(services): State<Arc<Services>>,
    caller: SessionCaller,
    Params(query): Params<WhichSession>,
    Body(body): Body<WhichSession>,
) -> Reply<Audited<Revalidation>> {
    Ok(Json(services.sessions.revalidator.revalidate(&enter(caller, query, body)?).await?))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct VerifyAnswer {
    /// Optional with a session token.
    session_id: Option<String>,
    /// Documents that the answer cites apart from the markers in its text.
    citations: Option<Vec<DocId>>,
    answer: Option<String>,
    /// The user's words that it answers. With them, even a short answer is known again in another session.
    question: Option<String>,
    /// The `audit_seq` of the revalidation before the model call. The default, the session's latest, is
    /// right only while turns do not overlap.
    since: Option<i64>,
    /// Who else is to be shown it. The verdict is `withhold` unless they may all read the whole context.
    audience: Option<Vec<Ref>>,
}

/// Gate 3: check an answer before it is shown
#[utoipa::path(post, path = "/answer/verify", tag = "gates",
    request_body = VerifyAnswer, responses((status = OK, body = Audited<Verification>)))]
pub async fn verify_answer(
    State(services): State<Arc<Services>>,
    caller: SessionCaller,
    LossyBody(request): LossyBody<VerifyAnswer>,
) -> Reply<Audited<Verification>> {
    let session = caller.enter(request.session_id.as_deref())?;
    let answer = Answer {
        citations: request.citations.unwrap_or_default(),
        pieces: request.answer.map(|text| vec![text]),
        since: request.since,
        audience: request.audience.map(Audience::named).transpose()?.unwrap_or_default(),
        ..Answer::default()
    };
    Ok(Json(services.sessions.answers.verify(&session, answer, request.question).await?))
}

/// Hear of evictions as they happen
///
/// Server-sent events. `evict` has what `/session/revalidate` answers, and comes first for all that is already
/// revoked. `error` has a problem document, such as when the session ends or the server stops, and is the last.
#[utoipa::path(get, path = "/session/events", operation_id = "session_events", tag = "gates", params(WhichSession),
    responses((status = OK, content_type = "text/event-stream", body = String)))]
pub async fn events(
    Extension(stopping): Extension<Stopping>,
    State(services): State<Arc<Services>>,
    caller: SessionCaller,
    Params(query): Params<WhichSession>,
) -> Result<Response, Problem> {
    let session = caller.enter(query.session_id.as_deref())?;
    services.sessions.lifecycle.state(&session).await?;
    let evictions = services.sessions.revalidator.watch(session).await?;
    let events = until_stopped(evictions, stopping.draining).map(|eviction| match eviction {
        Ok(eviction) => {
            Event::default().event("evict").id(eviction.audit_seq.to_string()).json_data(eviction)
        }
        Err(error) => Event::default().event("error").json_data(Problem::from(error)),
    });
    Ok(event_stream(stream::iter([Ok(Event::default().comment("watching"))]).chain(events)))
}

/// Close a session
#[utoipa::path(post, path = "/session/close", operation_id = "close_session", tag = "sessions", params(WhichSession),
    request_body = Option<WhichSession>, responses((status = OK, body = Audited<Done>)))]
pub async fn close(
    State(services): State<Arc<Services>>,
    caller: SessionCaller,
    Params(query): Params<WhichSession>,
    Body(body): Body<WhichSession>,
) -> Reply<Audited<Done>> {
    Ok(done(services.sessions.lifecycle.close(&enter(caller, query, body)?).await?))
}

/// Show a session
#[utoipa::path(get, path = "/session/{id}", operation_id = "show_session", tag = "sessions",
    params(("id" = String, Path)), responses((status = OK, body = SessionState)))]
pub async fn show(
    State(services): State<Arc<Services>>,
    caller: SessionCaller,
    id: Result<Path<String>, PathRejection>,
) -> Reply<SessionState> {
    let Path(id) = id.map_err(|_| Error::NoSuchSession)?;
    Ok(Json(services.sessions.lifecycle.state(&caller.enter(Some(&id))?).await?))
}
