//! Signing in to the console by OIDC. A person gets a key of their own, which names them in the log.

use std::sync::Arc;

use axum::extract::State;
use axum::{Extension, Json};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::auth::ConsoleKey;
use super::input::{OpenBody, Params};
use super::observe::RequestId;
use super::{Done, Reply, done};
use crate::auth::{Authorization, Key, NewKey, Provider};
use crate::sequencer::Audited;
use crate::services::Services;
use crate::types::identity::Tenant;

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct WhichIssuer {
    /// The NAME of an `[issuers.NAME]`. Without it, `[oidc]`.
    issuer: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub struct SignInOffer {
    /// Null if there is no single sign-on.
    #[schema(required)]
    provider: Option<Provider>,
}

/// Where people sign in to the console
#[utoipa::path(get, path = "/sign-in", operation_id = "show_provider", tag = "keys", security(()), params(WhichIssuer),
    responses((status = OK, body = SignInOffer)))]
pub async fn provider(
    State(services): State<Arc<Services>>,
    Params(WhichIssuer { issuer }): Params<WhichIssuer>,
) -> Json<SignInOffer> {
    Json(SignInOffer { provider: services.auth.provider(issuer.as_deref()).await })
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
