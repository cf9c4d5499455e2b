//! What is wide open, and what a change would do.

use std::num::NonZeroUsize;
use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};

use crate::access::{Barrier, Change, DocId, Exposure, NAMES_SHOWN, Ref};
use crate::audit::Question;
use crate::evidence::{Preview, Proposal};
use crate::http::Reply;
use crate::http::auth::AuditKey;
use crate::http::input::{Body, Params};
use crate::http::paging::Window;
use crate::http::problem::Problem;
use crate::http::tuples::{self, TupleBody};
use crate::ingest::TupleChanges;
use crate::ingest::lists::Lists;
use crate::ingest::statements::{Access, Members, each};
use crate::platform::settings::Settings;
use crate::sequencer::Audited;
use crate::services::Services;
use crate::types::error::limit;
use crate::types::text::ShortText;

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct HowMany {
    /// Of documents, and of people.
    #[param(value_type = Option<usize>, minimum = 1)]
    limit: Option<NonZeroUsize>,
}

/// The most widely readable documents, and who can read the most
///
/// Needs the scope `audit`.
#[utoipa::path(get, path = "/audit/exposure", operation_id = "show_exposure", tag = "audit", params(HowMany),
    responses((status = OK, body = Audited<Exposure>)))]
pub async fn exposure(
    State(services): State<Arc<Services>>,
    AuditKey(caller): AuditKey,
    Params(HowMany { limit }): Params<HowMany>,
) -> Reply<Audited<Exposure>> {
    let window = Window::<()>::new(&services.settings, limit, None)?;
    let log = services.evidence.open_log(&caller, Question::Exposure.into()).await?;
    let exposure = log.value().exposure(window.items).await?;
    Ok(Json(log.map(|_| exposure)))
}

/// Any mix of changes, each as the route that makes it takes it.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct PreviewChange {
    #[serde(default)]
    deletes: Vec<TupleBody>,
    #[serde(default)]
    writes: Vec<TupleBody>,
    #[serde(default)]
    access: Vec<Access>,
    #[serde(default)]
    members: Vec<Members>,
    /// In whose name those four would be made.
    source: Option<ShortText>,
    #[serde(default)]
    delete_barriers: Vec<ShortText>,
    #[serde(default)]
    barriers: Vec<Barrier>,
    #[serde(default)]
    delete_documents: Vec<DocId>,
    #[serde(default)]
    retire_documents: Vec<DocId>,
    #[serde(default)]
    suspend: Vec<Ref>,
    #[serde(default)]
    resume: Vec<Ref>,
    /// How many users and documents to name for each change. 20 unless given.
    limit: Option<usize>,
}

impl PreviewChange {
    fn into_proposal(self, settings: &Settings) -> Result<Proposal, Problem> {
        limit!(settings, tuples).check("writes", self.writes.len() + self.deletes.len())?;
        limit!(settings, page_items).check("suspend", self.suspend.len() + self.resume.len())?;
        let names_shown = self.limit.unwrap_or(NAMES_SHOWN);
        limit!(settings, page_items).check("limit", self.limit.unwrap_or_default())?;
        for (at, barrier) in self.barriers.iter().enumerate() {
            barrier.validate().map_err(|error| {
                Problem::invalid(format_args!("barriers[{at}].{}", error.field()), &error)
            })?;
        }
        let mut lists: Vec<Lists> = each("access", self.access)?;
        lists.extend(each::<_, Lists>("members", self.members)?);
        limit!(settings, list_entries).check("access", lists.iter().map(Lists::entries).sum())?;
        let others = (self.delete_barriers.into_iter().map(Change::DeleteBarrier))
            .chain(self.barriers.into_iter().map(Change::WriteBarrier))
            .chain(self.delete_documents.into_iter().map(Change::DeleteDocument))
            .chain(self.retire_documents.into_iter().map(Change::RetireDocument))
            .chain(self.suspend.into_iter().map(Change::Suspend))
            .chain(self.resume.into_iter().map(Change::Resume));
        let tuples = TupleChanges {
            deletes: tuples::deletes(self.deletes)?,
            writes: tuples::writes("writes", self.writes)?,
            source: self.source,
        };
        Ok(Proposal { tuples, lists, others: others.collect(), names_shown })
    }
}

/// Who would gain and lose what by a change
///
/// Nothing is changed. Needs the scope `audit`.
#[utoipa::path(post, path = "/audit/preview", operation_id = "preview_change", tag = "audit", request_body = PreviewChange,
    responses((status = OK, body = Audited<Preview>)))]
pub async fn preview(
    State(services): State<Arc<Services>>,
    AuditKey(caller): AuditKey,
    Body(request): Body<PreviewChange>,
) -> Reply<Audited<Preview>> {
    let proposal = request.into_proposal(&services.settings)?;
    let log = services.evidence.open_log(&caller, Question::Preview.into()).await?;
    let preview = log.value().preview(proposal, services.settings.limits.page_items).await?;
    Ok(Json(log.map(|_| preview)))
}
