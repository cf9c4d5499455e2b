//! Why a principal can or cannot read a document.

use axum::Json;
use axum::extract::State;
use serde::Deserialize;
use utoipa::ToSchema;

use super::Reply;
use super::auth::WriteOrAuditKey;
use super::input::Body;
use crate::access::{DocId, Principal};
use crate::gates::{Audited, Explanation, Gateway};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Explain {
    principal: Principal,
    doc_id: DocId,
}

/// Explain a decision
///
/// Needs the scope `write` or `audit`.
#[utoipa::path(post, path = "/explain", tag = "permissions",
    request_body = Explain, responses((status = OK, body = Audited<Explanation>)))]
pub async fn explain(
    State(gateway): State<Gateway>,
    WriteOrAuditKey(caller): WriteOrAuditKey,
    Body(request): Body<Explain>,
) -> Reply<Audited<Explanation>> {
    Ok(Json(gateway.explain(&caller, request.principal, request.doc_id).await?))
}
