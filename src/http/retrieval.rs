//! Gates 1 and 2.

use std::num::NonZeroUsize;

use axum::Json;
use axum::extract::State;
use serde::Deserialize;
use utoipa::ToSchema;

use super::input::Body;
use super::{Problem, Reply};
use crate::access::DocId;
use crate::gates::{Audited, Fetched, Gateway, Retrieved, SessionCaller};
use crate::text::Prose;

const DEFAULT_K: usize = 10;

/// Give either `query` or `candidate_doc_ids`.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Retrieve {
    /// Optional with a session token.
    session_id: Option<String>,
    /// Keywords, or a question.
    query: Option<Prose>,
    /// How many documents a query returns: 10 unless given.
    #[schema(value_type = Option<usize>, minimum = 1)]
    k: Option<NonZeroUsize>,
    /// What your own index found.
    candidate_doc_ids: Option<Vec<DocId>>,
}

/// Gates 1 and 2: search, or check your own candidates
///
/// Returns only what the session's principal may read, and adds it to the session's context.
#[utoipa::path(post, path = "/retrieve", tag = "gates",
    request_body = Retrieve, responses((status = OK, body = Audited<Retrieved>)))]
pub async fn retrieve(
    State(gateway): State<Gateway>,
    caller: SessionCaller,
    Body(request): Body<Retrieve>,
) -> Reply<Audited<Retrieved>> {
    let session = caller.enter(request.session_id.as_deref())?;
    let served = match (request.query, request.k, request.candidate_doc_ids) {
        (Some(query), k, None) => {
            let k = k.map_or(DEFAULT_K.min(gateway.settings().limits.k), NonZeroUsize::get);
            gateway.search(&session, query, k).await?
        }
        (None, None, Some(candidates)) => gateway.check_candidates(&session, candidates).await?,
        (None, Some(_), Some(_)) => return Err(Problem::invalid("k", "applies only to `query`")),
        (Some(_), _, Some(_)) | (None, _, None) => {
            return Err(Problem::invalid("query", "give either `query` or `candidate_doc_ids`"));
        }
    };
    Ok(Json(served.transpose()?))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Fetch {
    /// Optional with a session token.
    session_id: Option<String>,
    doc_id: DocId,
}

/// Gate 2: fetch a whole document
///
/// A document that is forbidden gives the same 404 as one that does not exist.
#[utoipa::path(post, path = "/fetch", tag = "gates", request_body = Fetch, responses((status = OK, body = Audited<Fetched>)))]
pub async fn fetch(
    State(gateway): State<Gateway>,
    caller: SessionCaller,
    Body(request): Body<Fetch>,
) -> Reply<Audited<Fetched>> {
    let session = caller.enter(request.session_id.as_deref())?;
    Ok(Json(gateway.fetch(&session, request.doc_id).await?.transpose()?))
}
