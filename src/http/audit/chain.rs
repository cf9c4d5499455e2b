//! The state of the log as a whole.

use std::num::NonZeroU16;
use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};

use crate::audit::{Question, Reading, Seq};
use crate::evidence::{Consistency, LogVerified, Overview};
use crate::http::Reply;
use crate::http::auth::AuditKey;
use crate::http::input::{Body, Params};
use crate::sequencer::Audited;
use crate::services::Services;

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct LookBack {
    /// By default, 24.
    #[param(value_type = Option<u16>, minimum = 1, maximum = 65535)]
    hours: Option<NonZeroU16>,
}

/// The log at a glance
///
/// Decisions over time, the chain's end and its last checkpoint, and the sources. Needs the scope `audit`.
#[utoipa::path(get, path = "/audit/overview", operation_id = "audit_overview", tag = "audit", params(LookBack),
    responses((status = OK, body = Audited<Overview>)))]
pub async fn overview(
    State(services): State<Arc<Services>>,
    AuditKey(caller): AuditKey,
    Params(LookBack { hours }): Params<LookBack>,
) -> Reply<Audited<Overview>> {
    let log = services.evidence.open_log(&caller, Question::Overview.into()).await?;
    let overview = log.value().overview(hours.map_or(24, NonZeroU16::get), &services.notary).await?;
    Ok(Json(log.map(|_| overview)))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct VerifyLog {}

/// Verify the log
///
/// Against the last checkpoint, and not `ok` if this replica cannot vouch for that. The answer is this server's word, where
/// `trigate audit verify` takes nobody's. Needs the scope `audit`.
#[utoipa::path(post, path = "/audit/verify", operation_id = "verify_log", tag = "audit", request_body = VerifyLog,
    responses((status = OK, body = Audited<LogVerified>)))]
pub async fn verify(
    State(services): State<Arc<Services>>,
    AuditKey(caller): AuditKey,
    Body(VerifyLog {}): Body<VerifyLog>,
) -> Reply<Audited<LogVerified>> {
    let log = services.evidence.open_log(&caller, Question::Verify.into()).await?;
    let verified = log.value().verify_and_remember(&services.notary).await?;
    Ok(Json(log.map(|_| verified)))
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct TwoSizes {
    /// The size of the checkpoint that you have.
    #[param(value_type = i64, minimum = 1)]
    from_size: Seq,
    /// The size of a later one. By default, the latest.
    #[param(value_type = Option<i64>, minimum = 1)]
    to_size: Option<Seq>,
}

/// Prove that the log only grew between two checkpoints
///
/// Needs the scope `audit`.
#[utoipa::path(get, path = "/audit/consistency", operation_id = "prove_consistency", tag = "audit", params(TwoSizes),
    responses((status = OK, body = Audited<Consistency>)))]
pub async fn consistency(
    State(services): State<Arc<Services>>,
    AuditKey(caller): AuditKey,
    Params(TwoSizes { from_size, to_size }): Params<TwoSizes>,
) -> Reply<Audited<Consistency>> {
    let log = services
        .evidence
        .open_log(&caller, Reading { of_seq: Some(from_size), ..Question::Consistency.into() })
        .await?;
    let proof = log.value().consistency(from_size, to_size).await?;
    Ok(Json(log.map(|_| proof)))
}
