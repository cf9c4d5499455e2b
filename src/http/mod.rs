//! The REST API. A handler extracts its caller and its request, calls a gate, and responds.

mod approvals;
mod audit;
mod auth;
mod barriers;
mod chat;
mod console;
mod documents;
mod explain;
mod health;
mod holds;
mod input;
mod intake;
mod keys;
mod mcp;
mod memory;
mod messages;
mod metrics;
mod model_error;
mod oauth;
mod observe;
mod openapi;
mod paging;
mod policy;
mod problem;
mod retrieval;
mod scim;
mod scripts;
mod server;
mod sessions;
mod sign_in;
mod sources;
mod stopping;
mod sync;
mod tuples;
mod users;

use std::sync::Arc;
use std::time::Duration;

use axum::http::request::Parts;
use axum::http::{HeaderName, HeaderValue, Method};
use axum::response::sse::{Event, KeepAlive, Sse};
use axum::response::{IntoResponse, Response};
use axum::{BoxError, Extension, Json, Router, middleware};
use futures_util::Stream;
use serde::Serialize;
use tower::ServiceBuilder;
use tower_http::catch_panic::CatchPanicLayer;
use tower_http::cors::{AllowHeaders, CorsLayer};
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

pub use metrics::open_router as metrics_router;
pub use server::serve;

use crate::agent::Agent;
use crate::platform::telemetry::metrics::Metrics;
use crate::sequencer::Audited;
use crate::services::Services;
use model_error::ModelError;
use problem::{Code, Problem};

pub fn router(services: Arc<Services>, agent: Agent, metrics: Metrics) -> anyhow::Result<Router> {
    let (routes, document) = OpenApiRouter::new()
        .routes(routes!(sessions::create))
        .routes(routes!(retrieval::retrieve))
        .routes(routes!(retrieval::fetch))
        .routes(routes!(sessions::revalidate))
        .routes(routes!(sessions::verify_answer))
        .routes(routes!(messages::normalize))
        .routes(routes!(scripts::scan))
        .routes(routes!(approvals::list))
        .routes(routes!(approvals::decide))
        .routes(routes!(chat::chat_completions))
        .routes(routes!(chat::responses))
        .routes(routes!(chat::compact))
        .routes(routes!(chat::messages))
        .routes(routes!(chat::count_tokens))
        .routes(routes!(chat::embeddings))
        .routes(routes!(chat::models))
        .routes(routes!(chat::model))
        .routes(routes!(sessions::events))
        .routes(routes!(sessions::renew))
        .routes(routes!(sessions::close))
        .routes(routes!(sessions::show))
        .routes(routes!(tuples::change, tuples::list))
        .routes(routes!(barriers::write, barriers::list))
        .routes(routes!(barriers::delete))
        .routes(routes!(explain::explain))
        .routes(routes!(documents::write, documents::list))
        .routes(routes!(documents::delete))
        .routes(routes!(documents::embeddings))
        .routes(routes!(users::suspend))
        .routes(routes!(users::resume))
        .routes(routes!(users::suspended))
        .routes(routes!(sync::access))
        .routes(routes!(sync::members))
        .routes(routes!(sync::begin))
        .routes(routes!(sync::page))
        .routes(routes!(sync::commit))
        .routes(routes!(sync::preview))
        .routes(routes!(sources::set_source, sources::list_sources))
        .routes(routes!(sources::list_items))
        .routes(routes!(scim::list, scim::create))
        .routes(routes!(scim::show, scim::search, scim::replace, scim::patch, scim::delete))
        .routes(routes!(audit::rows::search))
        .routes(routes!(audit::rows::export))
        .routes(routes!(audit::rows::feed))
        .routes(routes!(audit::rows::causes))
        .routes(routes!(audit::rows::keys))
        .routes(routes!(audit::access::readers))
        .routes(routes!(audit::access::readable))
        .routes(routes!(audit::access::seen))
        .routes(routes!(audit::access::person))
        .routes(routes!(audit::rollout::exposure))
        .routes(routes!(audit::rollout::preview))
        .routes(routes!(audit::chain::overview))
        .routes(routes!(audit::chain::verify))
        .routes(routes!(audit::chain::consistency))
        .routes(routes!(holds::place, holds::list))
        .routes(routes!(holds::release))
        .routes(routes!(holds::text))
        .routes(routes!(sign_in::provider, sign_in::sign_in))
        .routes(routes!(sign_in::sign_out))
        .routes(routes!(sign_in::own_key))
        .routes(routes!(keys::create, keys::list))
        .routes(routes!(keys::revoke))
        .routes(routes!(policy::replace, policy::show))
        .routes(routes!(policy::seen_tools))
        .routes(routes!(health::live))
        .routes(routes!(health::ready))
        .routes(routes!(metrics::with_key))
        .split_for_parts();
    let layers = ServiceBuilder::new()
        .layer(middleware::from_fn(observe::observe))
        .layer(middleware::from_fn(stopping::answer_in_time))
        .layer(middleware::from_fn_with_state(services.budget.clone(), memory::count))
        .layer(CatchPanicLayer::custom(problem::from_panic))
        .layer(Extension(agent))
        .layer(Extension(metrics));
    let cors = cors(services.settings.server.cors_origins.as_sent())?;
    let served = routes
        .merge(oauth::protect(&mcp::route(&services), &services.settings))
        .merge(chat::azure_routes())
        .merge(console::routes())
        .merge(openapi::pages(document))
        .fallback(no_such_route)
        .method_not_allowed_fallback(async || {
            Problem::new(Code::MethodNotAllowed, "this route takes another method")
        })
        .layer(layers)
        .with_state(services);
    Ok(cors.into_iter().fold(served, Router::layer))
}

/// The SDKs show a message only if it is in `error`.
async fn no_such_route(request: Parts) -> Response {
    let path = request.uri.path();
    let is_misplaced =
        path.starts_with("/v1/v1/") || ["/chat/completions", "/responses", "/models"].contains(&path);
    if is_misplaced {
        let hint =
            "no such route: the base URL ends in /v1 for OpenAI's clients, and has no path for Anthropic's";
        return ModelError::from(Problem::new(Code::RouteNotFound, hint))
            .respond(model_error::provider_of(&request));
    }
    Problem::new(Code::RouteNotFound, "no such route: /docs lists them").into_response()
}

/// Credentials travel in a header that a page must set itself, so cookies are never allowed.
fn cors(origins: &[String]) -> anyhow::Result<Option<CorsLayer>> {
    let allowed: Vec<HeaderValue> = origins.iter().map(|origin| origin.parse()).collect::<Result<_, _>>()?;
    let layer = CorsLayer::new()
        .allow_origin(allowed)
        .allow_methods([Method::GET, Method::POST])
        .allow_headers(AllowHeaders::mirror_request())
        .expose_headers(
            [
                "retry-after",
                "retry-after-ms",
                "traceparent",
                "www-authenticate",
                "x-audit-seq",
                "x-request-id",
                "x-should-retry",
                "x-warnings",
            ]
            .map(HeaderName::from_static),
        )
        .max_age(Duration::from_mins(10));
    Ok((!origins.is_empty()).then_some(layer))
}

type Reply<T> = Result<Json<T>, Problem>;

/// The reply to a change.
#[derive(Serialize, ToSchema)]
struct Done {
    /// Always true.
    ok: bool,
}

fn done(change: Audited<()>) -> Json<Audited<Done>> {
    Json(change.map(|()| Done { ok: true }))
}

/// The header keeps nginx from holding events back.
fn event_stream<E: Into<BoxError>>(
    events: impl Stream<Item = Result<Event, E>> + Send + 'static,
) -> Response {
    ([("x-accel-buffering", "no")], Sse::new(events).keep_alive(KeepAlive::default())).into_response()
}
