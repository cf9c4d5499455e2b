//! The tenant's policy.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use serde::Serialize;
use utoipa::ToSchema;

use super::Reply;
use super::auth::{AdminKey, AuditKey};
use super::input::Body;
use crate::policy::TenantPolicy;
use crate::sequencer::Audited;
use crate::services::Services;
use crate::sessions::SeenTool;

#[derive(Serialize, ToSchema)]
pub struct PolicyReplaced {
    /// Always true.
    ok: bool,
    /// The parts of the old policy that the new one lacks, and that no longer hold.
    #[schema(example = json!(["tools.send_email"]))]
    dropped: Vec<String>,
}

/// Replace the tenant's policy
///
/// Needs the scope `admin`. The policy is logged as it is.
#[utoipa::path(post, path = "/policy", operation_id = "set_policy", tag = "policy",
    request_body = TenantPolicy, responses((status = OK, body = Audited<PolicyReplaced>)))]
pub async fn replace(
    State(services): State<Arc<Services>>,
    AdminKey(caller): AdminKey,
    Body(policy): Body<TenantPolicy>,
) -> Reply<Audited<PolicyReplaced>> {
    let replaced = services.policies.replace(&caller, policy).await?;
    Ok(Json(replaced.map(|dropped| PolicyReplaced { ok: true, dropped })))
}

/// Read the tenant's policy
///
/// Needs the scope `admin`.
#[utoipa::path(get, path = "/policy", operation_id = "get_policy", tag = "policy",
    responses((status = OK, body = TenantPolicy)))]
pub async fn show(
    State(services): State<Arc<Services>>,
    AdminKey(caller): AdminKey,
) -> Reply<Arc<TenantPolicy>> {
    Ok(Json(services.policies.current(&caller).await?))
}

#[derive(Serialize, ToSchema)]
pub struct SeenTools {
    items: Vec<SeenTool>,
}

/// List the tools that agents have offered or called, and what the policy leaves uncovered
///
/// Needs the scope `audit`.
#[utoipa::path(get, path = "/policy/tools", operation_id = "list_seen_tools", tag = "policy",
    responses((status = OK, body = SeenTools)))]
pub async fn seen_tools(
    State(services): State<Arc<Services>>,
    AuditKey(caller): AuditKey,
) -> Reply<SeenTools> {
    Ok(Json(SeenTools { items: services.sessions.scanner.seen_tools.list(&caller).await? }))
}
