//! Signing in to the console by OIDC. A person gets a key of their own, which names them in the log.

use std::sync::Arc;

use axum::extract::State;
use axum::{Extension, Json};
use serde::Serialize;
use utoipa::ToSchema;

use super::auth::ConsoleKey;
use super::input::OpenBody;
use super::observe::RequestId;
use super::paging::Page;
use super::{Done, Reply, done};
use crate::auth::{Authorization, Key, NewKey, Provider};
use crate::sequencer::Audited;
use crate::services::Services;
use crate::types::identity::Tenant;

/// List the providers by which people sign in to the console
#[utoipa::path(get, path = "/sign-in", operation_id = "list_providers", tag = "keys", security(()), responses((status = OK, body = Page<Provider>)))]
pub async fn providers(State(services): State<Arc<Services>>) -> Json<Page<Provider>> {
    Json(Page::whole(services.auth.providers().await))
}

/// Trade an authorization code for a key
///
/// The key has the scopes that the person's roles give, and lasts eight hours.
#[utoipa::path(post, path = "/sign-in", operation_id = "sign_in", tag = "keys", security(()), request_body = Authorization,
    responses((status = OK, body = Audited<NewKey>)))]
pub async fn sign_in(
    State(services): State<Arc<Services>>,
    Extension(RequestId(request_id)): Extension<RequestId>,
    OpenBody(authorization): OpenBody<Authorization>,
) -> Reply<Audited<NewKey>> {
    let (caller, person, scopes) = services.auth.sign_in_to_console(&authorization, request_id).await?;
    Ok(Json(services.keys.sign_in(&caller, person, scopes).await?))
}

/// End the key that signing in gave
#[utoipa::path(post, path = "/sign-out", operation_id = "sign_out", tag = "keys", responses((status = OK, body = Audited<Done>)))]
pub async fn sign_out(
    State(services): State<Arc<Services>>,
    ConsoleKey(caller): ConsoleKey,
) -> Reply<Audited<Done>> {
    Ok(done(services.keys.sign_out(&caller).await?))
}

#[derive(Serialize, ToSchema)]
pub struct OwnKey {
    tenant: Tenant,
    #[serde(flatten)]
    key: Key,
}

/// Show the key that this request has
///
/// Needs the scope `audit`, `approve` or `holds`.
#[utoipa::path(get, path = "/keys/self", operation_id = "show_own_key", tag = "keys", responses((status = OK, body = OwnKey)))]
pub async fn own_key(State(services): State<Arc<Services>>, ConsoleKey(caller): ConsoleKey) -> Reply<OwnKey> {
    Ok(Json(OwnKey { tenant: caller.tenant().clone(), key: services.keys.own(&caller).await? }))
}
