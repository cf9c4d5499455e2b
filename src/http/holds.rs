//! Legal holds.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};
use uuid::Uuid;

use super::auth::{AdminKey, HoldsKey, HoldsOrAuditKey};
use super::input::{Body, Params};
use super::paging::{Page, Paging, Window};
use super::{Done, Reply, done};
use crate::access::DocId;
use crate::audit::{Question, Reading};
use crate::evidence::{HeldText, Hold, PlaceHold, PlacedHold};
use crate::sequencer::Audited;
use crate::services::Services;

/// Place a legal hold
///
/// It stops archiving and erasure, and keeps the text of a document's revisions from now on. Needs the scope `holds`.
#[utoipa::path(post, path = "/holds", operation_id = "place_hold", tag = "audit", request_body = PlaceHold,
    responses((status = OK, body = Audited<PlacedHold>)))]
pub async fn place(
    State(services): State<Arc<Services>>,
    HoldsKey(caller): HoldsKey,
    Body(hold): Body<PlaceHold>,
) -> Reply<Audited<PlacedHold>> {
    Ok(Json(services.evidence.place_hold(&caller, hold).await?))
}

/// List the holds that are in force
///
/// Needs the scope `holds` or `audit`.
#[utoipa::path(get, path = "/holds", operation_id = "list_holds", tag = "audit", params(Paging), responses((status = OK, body = Page<Hold>)))]
pub async fn list(
    State(services): State<Arc<Services>>,
    HoldsOrAuditKey(caller): HoldsOrAuditKey,
    Params(Paging { limit, cursor }): Params<Paging>,
) -> Reply<Page<Hold>> {
    let window = Window::new(&services.settings, limit, cursor.as_deref())?;
    let mut holds = services.evidence.holds(&caller).await?;
    holds.retain(|hold| Some(hold.id) > window.after);
    Ok(Json(window.page(holds, |hold| hold.id)))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ReleaseHold {
    id: Uuid,
}

/// Release a hold
///
/// The texts that only it kept are deleted. Needs the scope `holds`.
#[utoipa::path(post, path = "/holds/release", operation_id = "release_hold", tag = "audit", request_body = ReleaseHold,
    responses((status = OK, body = Audited<Done>)))]
pub async fn release(
    State(services): State<Arc<Services>>,
    HoldsKey(caller): HoldsKey,
    Body(ReleaseHold { id }): Body<ReleaseHold>,
) -> Reply<Audited<Done>> {
    Ok(done(services.evidence.release_hold(&caller, id).await?))
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct WhichRevision {
    doc_id: DocId,
    /// As the log has it.
    revision: u32,
}

/// The text of a held document's revision
///
/// It passes no gate, and is logged. Needs the scope `admin`.
#[utoipa::path(get, path = "/holds/text", operation_id = "show_held_text", tag = "audit", params(WhichRevision),
    responses((status = OK, body = Audited<HeldText>)))]
pub async fn text(
    State(services): State<Arc<Services>>,
    AdminKey(caller): AdminKey,
    Params(WhichRevision { mut doc_id, revision }): Params<WhichRevision>,
) -> Reply<Audited<HeldText>> {
    services.evidence.ids(caller.tenant()).await?.document(Some(&mut doc_id)).await?;
    let reading =
        Reading { doc_id: Some(doc_id.clone()), of_revision: Some(revision), ..Question::HeldText.into() };
    let log = services.evidence.open_log(&caller, reading).await?;
    let text = log.value().held_text(&doc_id, revision).await?;
    Ok(Json(log.map(|_| text)))
}
