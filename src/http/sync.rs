//! Keeping permissions true to their sources: whole lists, and full syncs.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::Reply;
use super::auth::SourceKey;
use super::input::Body;
use super::tuples::{self, TupleBody};
use crate::access::Ref;
use crate::ingest::statements::{Access, AccessEntry, Document, Member, Members, each};
use crate::ingest::{CommitOptions, Committed, NewSync, SyncPage, SyncPreview, Updated};
use crate::platform::blocking::in_proportion;
use crate::sequencer::Audited;
use crate::services::Services;
use crate::types::text::ShortText;

/// An entry of a list is about as much work as so much text.
const ENTRY_BYTES: usize = 32;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ReplaceAccess {
    /// A document, a folder or any other object.
    object: Ref,
    /// Replaces all of its grants and vetoes. Left out, they stay.
    access: Option<Vec<AccessEntry>>,
    /// Replaces all of its parents. Left out, they stay.
    parents: Option<Vec<Ref>>,
    /// Whether grants flow down from `parents`. True unless given.
    inherit: Option<bool>,
    /// The source's ordering number. An update with a lower one than the last is ignored.
    order: Option<i64>,
    /// In whose name it is written. A source cannot lift a veto that someone else wrote.
    source: Option<ShortText>,
}

/// Replace an object's whole access list, its parents, or both
///
/// Atomic and idempotent, and no text is touched. Needs the scope `write`.
#[utoipa::path(post, path = "/access", operation_id = "replace_access", tag = "sync",
    request_body = ReplaceAccess, responses((status = OK, body = Audited<Updated>)))]
pub async fn access(
    State(services): State<Arc<Services>>,
    SourceKey(key): SourceKey,
    Body(ReplaceAccess { object, access, parents, inherit, order, source }): Body<ReplaceAccess>,
) -> Reply<Audited<Updated>> {
    let source = services.permissions.confine(&key, source, vec![object.clone()]).await?;
    let bytes = ENTRY_BYTES * access.as_ref().map_or(0, Vec::len);
    let lists =
        in_proportion(bytes, move || Access { object, access, parents, inherit, order }.try_into()).await??;
    Ok(Json(services.permissions.replace_lists(&key.caller, vec![lists], source).await?))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ReplaceMembers {
    group: Ref,
    members: Vec<Member>,
    /// The source's ordering number. An update with a lower one than the last is ignored.
    order: Option<i64>,
    /// In whose name it is written. Another writer's membership that carries a veto stays, and grants nothing.
    source: Option<ShortText>,
}

/// Replace a group's whole membership
///
/// Atomic and idempotent. Needs the scope `write`.
#[utoipa::path(post, path = "/members", operation_id = "replace_members", tag = "sync",
    request_body = ReplaceMembers, responses((status = OK, body = Audited<Updated>)))]
pub async fn members(
    State(services): State<Arc<Services>>,
    SourceKey(key): SourceKey,
    Body(ReplaceMembers { group, members, order, source }): Body<ReplaceMembers>,
) -> Reply<Audited<Updated>> {
    let source = services.permissions.confine(&key, source, vec![group.clone()]).await?;
    let lists =
        in_proportion(ENTRY_BYTES * members.len(), move || Members { group, members, order }.try_into())
            .await??;
    Ok(Json(services.permissions.replace_lists(&key.caller, vec![lists], source).await?))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct BeginSync {
    source: ShortText,
}

/// Begin a source's full sync
///
/// Call it before you start to list the source. It abandons the source's last open sync. Needs the scope `write`.
#[utoipa::path(post, path = "/sync/begin", operation_id = "begin_sync", tag = "sync",
    request_body = BeginSync, responses((status = OK, body = Audited<NewSync>)))]
pub async fn begin(
    State(services): State<Arc<Services>>,
    SourceKey(key): SourceKey,
    Body(request): Body<BeginSync>,
) -> Reply<Audited<NewSync>> {
    services.permissions.confine(&key, Some(request.source.clone()), Vec::new()).await?;
    Ok(Json(services.syncs.begin(&key.caller, request.source).await?))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct AddPage {
    sync_id: Uuid,
    documents: Option<Vec<Document>>,
    access: Option<Vec<Access>>,
    members: Option<Vec<Members>>,
    tuples: Option<Vec<TupleBody>>,
}

#[derive(Serialize, ToSchema)]
pub struct PageAdded {
    /// Always true.
    ok: bool,
    /// How many pages the sync has had.
    pages: i64,
}

/// Add a page to a sync
///
/// Nothing takes effect before the commit, and a page may be sent again. Needs the scope `write`.
#[utoipa::path(post, path = "/sync/page", operation_id = "add_sync_page", tag = "sync",
    request_body = AddPage, responses((status = OK, body = PageAdded)))]
pub async fn page(
    State(services): State<Arc<Services>>,
    SourceKey(key): SourceKey,
    Body(request): Body<AddPage>,
) -> Reply<PageAdded> {
    let page = SyncPage {
        documents: each("documents", request.documents.unwrap_or_default())?,
        lists: each("access", request.access.unwrap_or_default())?
            .into_iter()
            .chain(each("members", request.members.unwrap_or_default())?)
            .collect(),
        tuples: tuples::writes("tuples", request.tuples.unwrap_or_default())?,
        ..SyncPage::default()
    };
    services.syncs.confine(&key, request.sync_id, page.objects()).await?;
    Ok(Json(PageAdded {
        ok: true,
        pages: services.syncs.add_page(&key.caller, request.sync_id, page).await?.pages,
    }))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct CommitSync {
    sync_id: Uuid,
    /// Go ahead even if that removes more than half of the source's documents or tuples.
    force: Option<bool>,
}

/// Commit a sync
///
/// At one instant, writes what its pages have and removes what the source wrote and no longer has. What has
/// changed since the sync began stays as it is. Needs the scope `write`.
#[utoipa::path(post, path = "/sync/commit", operation_id = "commit_sync", tag = "sync",
    request_body = CommitSync, responses((status = OK, body = Audited<Committed>)))]
pub async fn commit(
    State(services): State<Arc<Services>>,
    SourceKey(key): SourceKey,
    Body(request): Body<CommitSync>,
) -> Reply<Audited<Committed>> {
    services.syncs.confine(&key, request.sync_id, Vec::new()).await?;
    let options = CommitOptions { is_forced: request.force.unwrap_or_default(), is_partial: false };
    Ok(Json(services.syncs.commit(&key.caller, request.sync_id, options).await?))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct PreviewSync {
    sync_id: Uuid,
}

/// Say who would gain and lose what, if a sync were committed now
///
/// It changes nothing, and the sync stays open. Needs the scope `write`.
#[utoipa::path(post, path = "/sync/preview", operation_id = "preview_sync", tag = "sync",
    request_body = PreviewSync, responses((status = OK, body = SyncPreview)))]
pub async fn preview(
    State(services): State<Arc<Services>>,
    SourceKey(key): SourceKey,
    Body(request): Body<PreviewSync>,
) -> Reply<SyncPreview> {
    services.syncs.confine(&key, request.sync_id, Vec::new()).await?;
    Ok(Json(services.syncs.preview(key.caller.tenant(), request.sync_id, key.only_source).await?))
}
