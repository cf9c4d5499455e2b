//! A handler's caller comes from an extractor that names the scope, so the check cannot be forgotten.

use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::{HeaderMap, header};
use axum::response::Response;
use uuid::Uuid;

use super::model_error::{ModelError, provider_of};
use super::observe::RequestId;
use super::problem::Problem;
use crate::auth::{AgentCaller, Approver, Identity, SessionCaller, SourceCaller};
use crate::sequencer::Caller;
use crate::services::Services;
use crate::types::error::Error;
use crate::types::identity::{API_KEY_HEADERS, HeaderName, Scope, Secret, SecretDigest};

macro_rules! key_extractor {
    ($name:ident($caller:ty), $admit:ident, $($scope:ident)|+) => {
        pub struct $name(pub $caller);

        impl FromRequestParts<Arc<Services>> for $name {
            type Rejection = Problem;

            async fn from_request_parts(parts: &mut Parts, services: &Arc<Services>) -> Result<Self, Problem> {
                let secret = SecretDigest::of(bearer(parts)?);
                Ok(Self(services.auth.$admit(secret, &[$(Scope::$scope),+], request_id(parts)).await?))
            }
        }
    };
}

key_extractor!(WriteKey(Caller), authenticate, Write);
key_extractor!(WriteOrAuditKey(Caller), authenticate, Write | Audit);
key_extractor!(AuditKey(Caller), authenticate, Audit);
key_extractor!(HoldsKey(Caller), authenticate, Holds);
key_extractor!(HoldsOrAuditKey(Caller), authenticate, Holds | Audit);
key_extractor!(ConsoleKey(Caller), authenticate, Audit | Approve | Holds);
key_extractor!(AdminKey(Caller), authenticate, Admin);
key_extractor!(SourceKey(SourceCaller), authenticate_source, Write);
key_extractor!(SourceOrAuditKey(SourceCaller), authenticate_source, Write | Audit);
key_extractor!(DirectoryKey(SourceCaller), authenticate_source, Directory);

impl FromRequestParts<Arc<Services>> for Approver {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, services: &Arc<Services>) -> Result<Self, Problem> {
        Ok(services.auth.authenticate_approver(SecretDigest::of(bearer(parts)?), request_id(parts)).await?)
    }
}

/// A key with the scope `sessions`, or an end user.
pub struct SessionOpener(pub Caller, pub Option<Identity>);

impl FromRequestParts<Arc<Services>> for SessionOpener {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, services: &Arc<Services>) -> Result<Self, Problem> {
        let Some((caller, identity)) = services.auth.sign_in(bearer(parts)?, request_id(parts)).await? else {
            let caller =
                services.auth.authenticate_opener(SecretDigest::of(bearer(parts)?), request_id(parts)).await;
            return Ok(Self(caller.inspect_err(|error| services.auth.log_refused_secret(error))?, None));
        };
        Ok(Self(caller, Some(identity)))
    }
}

impl FromRequestParts<Arc<Services>> for SessionCaller {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, services: &Arc<Services>) -> Result<Self, Problem> {
        Ok(admit_for_session(SecretDigest::of(bearer(parts)?), parts, services, &[Scope::Sessions]).await?)
    }
}

pub struct SessionOrInternal(pub SessionCaller);

impl FromRequestParts<Arc<Services>> for SessionOrInternal {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, services: &Arc<Services>) -> Result<Self, Problem> {
        let scopes = &[Scope::Sessions, Scope::Internal];
        Ok(Self(admit_for_session(SecretDigest::of(bearer(parts)?), parts, services, scopes).await?))
    }
}

/// On the model routes, whose clients read errors in their own protocol.
pub struct ModelCaller(pub AgentCaller);

impl FromRequestParts<Arc<Services>> for ModelCaller {
    type Rejection = Response;

    async fn from_request_parts(parts: &mut Parts, services: &Arc<Services>) -> Result<Self, Response> {
        let caller = admit_agent(parts, services).await;
        caller.map(Self).map_err(|error| ModelError::from(Problem::from(error)).respond(provider_of(parts)))
    }
}

/// On MCP: a session token, a proxy key, or an end user's OIDC token.
pub struct McpCaller(pub AgentCaller);

/// The issuer's name in the path of a request to MCP, if it has one.
#[derive(Clone)]
pub struct McpIssuer(pub Option<String>);

impl FromRequestParts<Arc<Services>> for McpCaller {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, services: &Arc<Services>) -> Result<Self, Problem> {
        let issuer = parts.extensions.get::<McpIssuer>().and_then(|issuer| issuer.0.as_deref());
        let Some(caller) =
            services.auth.sign_in_to_mcp(agent_secret(parts)?, issuer, request_id(parts)).await?
        else {
            let caller = admit_agent(parts, services).await;
            return Ok(Self(caller.inspect_err(|error| services.auth.log_refused_secret(error))?));
        };
        Ok(Self(caller))
    }
}

/// A session token or a proxy key.
async fn admit_agent(parts: &Parts, services: &Arc<Services>) -> Result<AgentCaller, Error> {
    let (secret, headers) = (SecretDigest::of(agent_secret(parts)?), &parts.headers);
    services.auth.authenticate_agent(secret, request_id(parts), |name| sole_header(headers, name)).await
}

/// In whichever header the client's SDK puts its key. Another may hold a key for something else.
fn agent_secret(parts: &Parts) -> Result<&str, Error> {
    let mut api_keys =
        API_KEY_HEADERS.iter().filter_map(|&name| Some(parts.headers.get(name)?.to_str().ok()?.trim()));
    let own = api_keys.clone().find(|key| Secret::has_own_form(key));
    own.or_else(|| bearer(parts).ok()).or_else(|| api_keys.next()).ok_or(Error::Unauthenticated)
}

pub fn has_credentials(headers: &HeaderMap) -> bool {
    headers.contains_key(header::AUTHORIZATION)
        || API_KEY_HEADERS.iter().any(|&name| headers.contains_key(name))
}

/// A header that comes twice is refused: one of them may be the user's own, which a front end passed on.
fn sole_header(headers: &HeaderMap, name: &HeaderName) -> Result<Option<String>, Error> {
    let refusal = |problem: &str| Error::BadHeader { header: name.clone(), problem: problem.to_owned() };
    let mut values = headers.get_all(name.as_str()).iter();
    let Some(value) = values.next() else { return Ok(None) };
    if values.next().is_some() {
        return Err(refusal("is given more than once"));
    }
    let value = str::from_utf8(value.as_bytes()).map_err(|_| refusal("is not UTF-8"))?.trim();
    Ok((!value.is_empty()).then(|| value.to_owned()))
}

async fn admit_for_session(
    secret: SecretDigest,
    parts: &Parts,
    services: &Arc<Services>,
    scopes: &'static [Scope],
) -> Result<SessionCaller, Error> {
    services.auth.authenticate_for_session(secret, scopes, request_id(parts)).await
}

fn bearer(parts: &Parts) -> Result<&str, Error> {
    let value = parts.headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok());
    match value.and_then(|value| value.split_once(' ')) {
        Some((scheme, secret)) if scheme.eq_ignore_ascii_case("bearer") => Ok(secret.trim()),
        _ => Err(Error::Unauthenticated),
    }
}

fn request_id(parts: &Parts) -> Uuid {
    parts.extensions.get::<RequestId>().map_or_else(Uuid::now_v7, |id| id.0)
}
