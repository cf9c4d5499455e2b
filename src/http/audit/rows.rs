//! Searching, exporting and following the log.

use std::num::NonZeroUsize;
use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::response::{IntoResponse, Response};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use uuid::Uuid;

use super::{check_format, download};
use crate::access::{DocId, Ref};
use crate::audit::{
    Action, Actor, DecisionName, Gate, LogFilter, LogRow, Order, Question, Reading, Seq, Verdict,
};
use crate::auth::Key;
use crate::evidence::{Cause, Feed, Log, RowFormat, SessionName};
use crate::http::Reply;
use crate::http::auth::AuditKey;
use crate::http::input::Params;
use crate::http::paging::{Page, Paging, Window};
use crate::http::problem::Problem;
use crate::sequencer::{Audited, Caller};
use crate::services::Services;
use crate::types::error::Result;
use crate::types::text::ShortText;
use crate::types::time::Timestamp;

/// A query string with a [`LogFilter`] in it. One that refuses unknown fields cannot flatten another.
macro_rules! filtered {
    ($name:ident { $($fields:tt)* }) => {
        #[derive(Deserialize, IntoParams)]
        #[serde(deny_unknown_fields)]
        #[into_params(parameter_in = Query)]
        pub struct $name {
            principal: Option<Ref>,
            doc_id: Option<DocId>,
            /// Its last eight characters will do.
            #[param(value_type = Option<Uuid>)]
            session_id: Option<SessionName>,
            #[param(inline)]
            action: Option<Action>,
            #[param(inline)]
            decision: Option<DecisionName>,
            from: Option<Timestamp>,
            /// Not included.
            to: Option<Timestamp>,
            $($fields)*
            /// The person, group, folder or document that a change is about.
            subject: Option<Ref>,
            /// One entry.
            #[param(value_type = Option<i64>)]
            seq: Option<Seq>,
            /// A key's id, `cli` or `oidc`.
            #[param(value_type = Option<String>)]
            actor: Option<Actor>,
            verdict: Option<Verdict>,
            #[param(inline)]
            gate: Option<Gate>,
            /// Whether a script or a tool call was stopped.
            blocked: Option<bool>,
        }

        impl $name {
            async fn ask(&self, services: &Services, caller: &Caller, question: Question) -> Result<Asked> {
                let filter = LogFilter {
                    principal: self.principal.clone(),
                    doc_id: self.doc_id.clone(),
                    session_id: None,
                    action: self.action.clone(),
                    decision: self.decision.clone(),
                    subject: Vec::from_iter(self.subject.clone()),
                    seq: self.seq,
                    actor: self.actor,
                    verdict: self.verdict,
                    gate: self.gate,
                    blocked: self.blocked,
                    from: self.from,
                    to: self.to,
                };
                Asked::new(services, caller, (filter, self.session_id.as_ref()), question).await
            }
        }
    };
}

/// A search that is recorded, with its ids as they were meant.
pub(super) struct Asked {
    pub log: Audited<Log>,
    pub filter: LogFilter,
    pub warnings: Vec<String>,
}

impl Asked {
    pub async fn new(
        services: &Services,
        caller: &Caller,
        (mut filter, session): (LogFilter, Option<&SessionName>),
        question: Question,
    ) -> Result<Self> {
        let mut ids = services.evidence.ids(caller.tenant()).await?;
        ids.filter(&mut filter, session).await?;
        let log = services.evidence.open_log(caller, filter.reading(question)).await?;
        let warnings = ids.warnings.into_iter().chain(log.value().check_reach(&filter)?).collect();
        Ok(Self { log, filter, warnings })
    }
}

filtered!(SearchLog {
    #[param(inline)]
    order: Option<Order>,
    #[param(value_type = Option<usize>, minimum = 1)]
    limit: Option<NonZeroUsize>,
    cursor: Option<String>,
    /// Streams all rows in this format, in place of a page.
    #[param(inline)]
    format: Option<RowFormat>,
});

/// Search the audit log
///
/// The rows of the `audit_log` view that meet every condition. Needs the scope `audit`.
#[utoipa::path(get, path = "/audit/log", operation_id = "search_log", tag = "audit", params(SearchLog),
    responses((status = OK, content(
        (Audited<Page<LogRow>> = "application/json"), (String = "application/x-ndjson"), (String = "text/csv")))))]
pub async fn search(
    State(services): State<Arc<Services>>,
    AuditKey(caller): AuditKey,
    Params(request): Params<SearchLog>,
) -> Result<Response, Problem> {
    check_format(request.format, request.limit.is_some() || request.cursor.is_some())?;
    let (order, window) = (
        request.order.unwrap_or_default(),
        Window::new(&services.settings, request.limit, request.cursor.as_deref())?,
    );
    let question = if request.format.is_some() { Question::Export } else { Question::Search };
    let Asked { log, filter, warnings } = request.ask(&services, &caller, question).await?;
    if let Some(format) = request.format {
        return Ok(download(&log, format, &warnings, log.value().export_rows(filter, order, format).await?));
    }
    let rows = log.value().search(&filter, order, window.after, window.rows()).await?;
    Ok(Json(log.map(|_| window.page_of_keyed(rows).warning(warnings))).into_response())
}

filtered!(ExportLog {
    /// Gives each entry its inclusion proof, so that it verifies without the others.
    #[serde(default)]
    proofs: bool,
});

/// Export entries
///
/// JSON Lines for `trigate audit verify --file`: whole entries, as they were hashed. Needs the scope `audit`.
#[utoipa::path(get, path = "/audit/export", operation_id = "export_log", tag = "audit", params(ExportLog),
    responses((status = OK, body = String, content_type = "application/x-ndjson")))]
pub async fn export(
    State(services): State<Arc<Services>>,
    AuditKey(caller): AuditKey,
    Params(request): Params<ExportLog>,
) -> Result<Response, Problem> {
    let Asked { log, filter, warnings } = request.ask(&services, &caller, Question::Export).await?;
    let notary = request.proofs.then(|| &services.notary);
    Ok(download(&log, RowFormat::Jsonl, &warnings, log.value().export_entries(filter, notary).await?))
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct FollowLog {
    /// The `last_seq` of the page before. Without it, the feed begins where the live log does.
    #[param(value_type = Option<i64>, minimum = 0)]
    after_seq: Option<Seq>,
    #[param(value_type = Option<usize>, minimum = 1)]
    limit: Option<NonZeroUsize>,
}

/// Follow the log
///
/// Every row once, in order. It is 410 if some that come next are archived. Needs the scope `audit`.
#[utoipa::path(get, path = "/audit/feed", operation_id = "follow_log", tag = "audit", params(FollowLog), responses((status = OK, body = Feed)))]
pub async fn feed(
    State(services): State<Arc<Services>>,
    AuditKey(caller): AuditKey,
    Params(FollowLog { after_seq, limit }): Params<FollowLog>,
) -> Reply<Feed> {
    let window = Window::<()>::new(&services.settings, limit, None)?;
    Ok(Json(services.evidence.feed(&caller, after_seq, window.items).await?))
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct WhichSession {
    /// Its last eight characters will do.
    #[param(value_type = String)]
    session_id: SessionName,
}

/// What took documents from a session
///
/// For each eviction the change that caused it, and the suspension that ended the session. Needs the scope `audit`.
#[utoipa::path(get, path = "/audit/causes", operation_id = "list_causes", tag = "audit", params(WhichSession),
    responses((status = OK, body = Audited<Page<Cause>>)))]
pub async fn causes(
    State(services): State<Arc<Services>>,
    AuditKey(caller): AuditKey,
    Params(WhichSession { session_id }): Params<WhichSession>,
) -> Reply<Audited<Page<Cause>>> {
    let mut ids = services.evidence.ids(caller.tenant()).await?;
    let session = ids.session(&session_id).await?;
    let log = services
        .evidence
        .open_log(&caller, Reading { of_session: Some(session), ..Question::Causes.into() })
        .await?;
    let causes = log.value().causes(session).await?;
    Ok(Json(log.map(|_| Page::whole(causes).warning(ids.warnings))))
}

#[derive(Serialize, ToSchema)]
pub struct KeyName {
    id: Uuid,
    name: ShortText,
}

impl From<Key> for KeyName {
    fn from(Key { id, name, .. }: Key) -> Self {
        Self { id, name }
    }
}

/// The names of the log's actors
///
/// Needs the scope `audit`.
#[utoipa::path(get, path = "/audit/keys", operation_id = "list_key_names", tag = "audit", params(Paging), responses((status = OK, body = Page<KeyName>)))]
pub async fn keys(
    State(services): State<Arc<Services>>,
    AuditKey(caller): AuditKey,
    Params(Paging { limit, cursor }): Params<Paging>,
) -> Reply<Page<KeyName>> {
    let window = Window::new(&services.settings, limit, cursor.as_deref())?;
    let keys = services.keys.list(&caller, None, window.after, window.rows()).await?;
    Ok(Json(window.page(keys, |key| key.id)))
}
