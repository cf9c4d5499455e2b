//! Keys.

use std::num::NonZeroUsize;
use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};
use uuid::Uuid;

use super::auth::AdminKey;
use super::input::{Body, Params};
use super::paging::{Page, Window};
use super::{Done, Reply, done};
use crate::access::{Principal, Ref};
use crate::auth::{Key, KeyTerms, NewKey};
use crate::policy::OnRevocation;
use crate::sequencer::Audited;
use crate::services::Services;
use crate::types::identity::{HeaderName, Scope};
use crate::types::text::ShortText;
use crate::types::time::Timestamp;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct CreateKey {
    /// Logged as it is.
    name: ShortText,
    #[schema(min_items = 1)]
    scopes: Vec<Scope>,
    /// From then on the key is refused, and so are the tokens of the sessions that it made.
    expires_at: Option<Timestamp>,
    /// Whom a proxy key acts for. Give this or `user_header`. With `audit`, `approve` or `holds`, whose key it is.
    #[schema(value_type = Option<String>, example = "user:ann@example.com")]
    principal: Option<Principal>,
    /// The header in which a trusted front end names the user of each request to a proxy key, by their bare id.
    user_header: Option<HeaderName>,
    /// The header that names a request's conversation. Without it, a proxy key goes by the history.
    conversation_header: Option<HeaderName>,
    /// Whether a proxy key's system messages are kept as they are. True unless given.
    trust_system: Option<bool>,
    /// For a proxy key's conversations. `scrub` unless given.
    on_revocation: Option<OnRevocation>,
    /// Who else hears a proxy key's answers.
    audience: Option<Vec<Ref>>,
    /// The header that lists more of them for each request, as refs with commas between. It must then always be sent.
    audience_header: Option<HeaderName>,
    /// With the scope `write` or `directory`: the one source in whose name it writes.
    source: Option<ShortText>,
}

/// Make a key
///
/// Needs the scope `admin`.
#[utoipa::path(post, path = "/keys", operation_id = "create_key", tag = "keys",
    request_body = CreateKey, responses((status = OK, body = Audited<NewKey>)))]
pub async fn create(
    State(services): State<Arc<Services>>,
    AdminKey(caller): AdminKey,
    Body(request): Body<CreateKey>,
) -> Reply<Audited<NewKey>> {
    let CreateKey {
        name,
        scopes,
        expires_at,
        principal,
        user_header,
        conversation_header,
        trust_system,
        on_revocation,
        audience,
        audience_header,
        source,
    } = request;
    let terms = KeyTerms {
        expires_at,
        principal,
        user_header,
        conversation_header,
        trust_system,
        on_revocation,
        audience,
        audience_header,
        source,
    };
    Ok(Json(services.keys.create(&caller, name, scopes, terms).await?))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct RevokeKey {
    id: Uuid,
}

/// Revoke a key, and the session tokens that it made
///
/// Needs the scope `admin`.
#[utoipa::path(post, path = "/keys/revoke", operation_id = "revoke_key", tag = "keys",
    request_body = RevokeKey, responses((status = OK, body = Audited<Done>)))]
pub async fn revoke(
    State(services): State<Arc<Services>>,
    AdminKey(caller): AdminKey,
    Body(request): Body<RevokeKey>,
) -> Reply<Audited<Done>> {
    Ok(done(services.keys.revoke(&caller, request.id).await?))
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct ListKeys {
    name: Option<ShortText>,
    #[param(value_type = Option<usize>, minimum = 1)]
    limit: Option<NonZeroUsize>,
    cursor: Option<String>,
}

/// List keys, revoked ones included
///
/// Needs the scope `admin`.
#[utoipa::path(get, path = "/keys", operation_id = "list_keys", tag = "keys",
    params(ListKeys), responses((status = OK, body = Page<Key>)))]
pub async fn list(
    State(services): State<Arc<Services>>,
    AdminKey(caller): AdminKey,
    Params(ListKeys { name, limit, cursor }): Params<ListKeys>,
) -> Reply<Page<Key>> {
    let window = Window::new(&services.settings, limit, cursor.as_deref())?;

    let rows = services.keys.list(&caller, name.as_ref(), window.after, window.rows()).await?;
    Ok(Json(window.page(rows, |key| key.id)))
}
