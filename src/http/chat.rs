//! The agent loop's routes. An error is a problem document that the protocol's own clients can read too.

use std::convert::Infallible;
use std::time::Duration;

use axum::extract::RawQuery;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::sse::Event;
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use futures_util::{Stream, StreamExt, TryStreamExt, stream};
use serde_json::Value;

use super::auth::ModelCaller;
use super::event_stream;
use super::input::LossyBody;
use super::problem::{Code, Problem};
use crate::agent::{Agent, Anthropic, Failure, Frame, Object, OpenAi, Part, Protocol, Refusal};
use crate::gates::{AgentCaller, Error};

/// A stream's headers wait this long for its first part, so that an early error can have its own status.
const HEADERS_WAIT: Duration = Duration::from_secs(15);

type Given<T> = Result<T, Problem>;

/// The agent loop, in OpenAI's protocol
///
/// Takes a session token as the API key. The response gains a `trigate` field with the sources.
#[utoipa::path(post, path = "/v1/chat/completions", tag = "agent", request_body = Object,
    responses((status = OK, content((Object = "application/json"), (String = "text/event-stream")))))]
pub async fn chat_completions(
    Extension(agent): Extension<Agent>,
    headers: HeaderMap,
    ModelCaller(session): ModelCaller,
    body: Given<LossyBody<Object>>,
) -> Response {
    chat::<OpenAi>(&agent, &headers, session, body).await.unwrap_or_else(Trouble::respond::<OpenAi>)
}

/// The agent loop, in Anthropic's protocol
///
/// Takes a session token as the API key. The response gains a `trigate` field with the sources.
#[utoipa::path(post, path = "/v1/messages", tag = "agent", request_body = Object,
    responses((status = OK, content((Object = "application/json"), (String = "text/event-stream")))))]
pub async fn messages(
    Extension(agent): Extension<Agent>,
    headers: HeaderMap,
    ModelCaller(session): ModelCaller,
    body: Given<LossyBody<Object>>,
) -> Response {
    chat::<Anthropic>(&agent, &headers, session, body).await.unwrap_or_else(Trouble::respond::<Anthropic>)
}

/// List the upstream's models
///
/// Anthropic's if the request has `anthropic-version` or there is no other, and else OpenAI's.
#[utoipa::path(get, path = "/v1/models", tag = "agent", responses((status = OK, body = Object)))]
pub async fn models(
    Extension(agent): Extension<Agent>,
    headers: HeaderMap,
    RawQuery(query): RawQuery,
    ModelCaller(session): ModelCaller,
) -> Response {
    let query = query.as_deref();
    if headers.contains_key("anthropic-version") || (agent.has::<Anthropic>() && !agent.has::<OpenAi>()) {
        let listed = agent.models::<Anthropic>(&session, query, &headers).await;
        listed.map_or_else(
            |failure| Trouble::from(failure).respond::<Anthropic>(),
            |list| Json(list).into_response(),
        )
    } else {
        let listed = agent.models::<OpenAi>(&session, query, &headers).await;
        listed.map_or_else(
            |failure| Trouble::from(failure).respond::<OpenAi>(),
            |list| Json(list).into_response(),
        )
    }
}

async fn chat<P: Protocol>(
    agent: &Agent,
    headers: &HeaderMap,
    session: AgentCaller,
    body: Given<LossyBody<Object>>,
) -> Result<Response, Trouble> {
    let LossyBody(request) = body?;
    let (mut writer, streams) =
        (P::writer(&request), request.get("stream").is_some_and(|stream| stream == true));
    let mut parts = agent.answer::<P>(session, request, headers).boxed();
    if !streams {
        return Ok(Json(whole::<P>(parts).await?).into_response());
    }

    let first = tokio::time::timeout(HEADERS_WAIT, parts.try_next()).await.unwrap_or(Ok(None))?;
    let frames = stream::iter(first.map(Ok)).chain(parts).flat_map(move |part| {
        stream::iter(match part {
            Ok(part) => writer.frames(part),
            Err(failure) => {
                vec![Frame(P::ERROR_EVENT.map(str::to_owned), Trouble::from(failure).body::<P>().to_string())]
            }
        })
    });
    let event = |Frame(name, data)| name.into_iter().fold(Event::default(), Event::event).data(data);
    Ok(event_stream(frames.map(event).map(Ok::<_, Infallible>)))
}

async fn whole<P: Protocol>(
    mut parts: impl Stream<Item = Result<Part, Failure>> + Unpin,
) -> Result<Value, Failure> {
    let (mut start, mut text) = Default::default();
    loop {
        match parts.try_next().await?.ok_or(Error::Interrupted)? {
            Part::Start(given) => start = given,
            Part::Text(more) => String::push_str(&mut text, &more),
            Part::End(end) => return Ok(P::whole(start, text, end)),
        }
    }
}

/// A problem, and what the upstream said of it.
pub struct Trouble(Problem, Option<Box<Refusal>>);

impl From<Problem> for Trouble {
    fn from(problem: Problem) -> Self {
        Self(problem, None)
    }
}

impl From<Failure> for Trouble {
    fn from(failure: Failure) -> Self {
        let code = match &failure {
            Failure::Gate(error) => return Problem::from(error.clone()).into(),
            Failure::NoUpstream(_) => Code::NoUpstream,
            Failure::Revoked => Code::SourceRevoked,
            Failure::TimedOut => Code::UpstreamTimeout,
            Failure::Refused(_) | Failure::KeyRefused | Failure::Broken(_) => Code::UpstreamError,
        };
        let problem = Problem::new(code, &failure);
        match failure {
            Failure::Refused(refusal) => {
                let status = StatusCode::from_u16(refusal.status).unwrap_or(StatusCode::BAD_GATEWAY);
                Self(problem.with_status(status), Some(refusal))
            }
            _ => problem.into(),
        }
    }
}

impl Trouble {
    fn body<P: Protocol>(&self) -> Value {
        let (mut body, refusal) = (serde_json::json!(self.0), self.1.as_deref());
        P::dress_error(
            &mut body,
            refusal.and_then(|said| said.kind.as_deref()),
            refusal.and_then(|said| said.code.as_deref()),
        );
        body
    }

    pub fn respond<P: Protocol>(self) -> Response {
        let mut response = self.0.respond_with(self.body::<P>());
        response
            .headers_mut()
            .extend(self.1.and_then(|refusal| refusal.retry_after).map(|wait| (header::RETRY_AFTER, wait)));
        response
    }
}
