//! The tenant's policy.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;

use super::auth::AdminKey;
use super::input::Body;
use super::{Done, Reply, done};
use crate::gates::{Audited, Gateway};
use crate::policy::TenantPolicy;

/// Replace the tenant's policy
///
/// Needs the scope `admin`. The policy is logged as it is.
#[utoipa::path(post, path = "/policy", operation_id = "set_policy", tag = "policy",
    request_body = TenantPolicy, responses((status = OK, body = Audited<Done>)))]
pub async fn replace(
    State(gateway): State<Gateway>,
    AdminKey(caller): AdminKey,
    Body(policy): Body<TenantPolicy>,
) -> Reply<Audited<Done>> {
    Ok(done(gateway.set_policy(&caller, policy).await?))
}

/// Read the tenant's policy
///
/// Needs the scope `admin`.
#[utoipa::path(get, path = "/policy", operation_id = "get_policy", tag = "policy",
    responses((status = OK, body = TenantPolicy)))]
pub async fn show(State(gateway): State<Gateway>, AdminKey(caller): AdminKey) -> Reply<Arc<TenantPolicy>> {
    Ok(Json(gateway.policy(&caller).await?))
}
