//! Who could read what, who did, and all about one person.

use std::num::NonZeroUsize;
use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::response::{IntoResponse, Response};
use serde::{Deserialize, Serialize};
use utoipa::IntoParams;

use super::rows::Asked;
use super::{check_format, download};
use crate::access::{DocId, Principal, Ref};
use crate::audit::spreadsheet::Tabular;
use crate::audit::{LogFilter, Order, Question, Reading, Sighting};
use crate::evidence::{LastSpan, Log, Person, Readable, ReaderOf, RowFormat, When};
use crate::http::auth::AuditKey;
use crate::http::input::Params;
use crate::http::paging::{Page, Window};
use crate::http::problem::Problem;
use crate::sequencer::{Audited, Caller};
use crate::services::Services;
use crate::types::time::Timestamp;

/// It holds the time, so that all pages are of one.
#[derive(Clone, Serialize, Deserialize)]
#[serde(untagged)]
enum Cursor {
    At(Timestamp, String),
    Between(Timestamp, Timestamp, LastSpan),
}

impl Cursor {
    fn new(when: When, last: LastSpan) -> Self {
        match when {
            When::At(at) => Self::At(at, last.0),
            When::Between(from, to) => Self::Between(from, to, last),
        }
    }

    fn into_parts(self) -> (When, LastSpan) {
        match self {
            Self::At(at, name) => (When::At(at), (name, None)),
            Self::Between(from, to, last) => (When::Between(from, to), last),
        }
    }
}

/// A question about an instant or a period, and which part of the answer is wanted.
struct Survey {
    when: When,
    window: Window<Cursor>,
    format: Option<RowFormat>,
    warnings: Vec<String>,
}

impl Survey {
    fn new(
        services: &Services,
        when: When,
        (limit, cursor): (Option<NonZeroUsize>, Option<&str>),
        format: Option<RowFormat>,
    ) -> Result<Self, Problem> {
        check_format(format, limit.is_some() || cursor.is_some())?;
        let window = Window::<Cursor>::new(&services.settings, limit, cursor)?;
        Ok(Self {
            when: window.after.clone().map_or(when, |cursor| cursor.into_parts().0),
            window,
            format,
            warnings: Vec::new(),
        })
    }

    async fn open(
        &mut self,
        services: &Services,
        caller: &Caller,
        reading: Reading,
    ) -> Result<Audited<Log>, Problem> {
        let log = services.evidence.open_log(caller, self.when.noted_in(reading)).await?;
        let (when, warning) = log.value().reach_of(self.when).await?;
        self.when = when;
        self.warnings.extend(warning);
        Ok(log)
    }

    fn after(&self) -> Option<LastSpan> {
        self.window.after.clone().map(|cursor| cursor.into_parts().1)
    }

    fn rows(&self) -> usize {
        if self.format.is_some() { usize::MAX } else { self.window.rows() }
    }

    fn respond<T: Tabular + Send + 'static>(
        self,
        log: Audited<Log>,
        rows: Vec<T>,
        key: impl Fn(&T) -> LastSpan,
    ) -> Response {
        match self.format {
            Some(format) => download(&log, format, &self.warnings, format.lines(rows)),
            None => Json(log.map(|_| {
                self.window.page::<T, T>(rows, |row| Cursor::new(self.when, key(row))).warning(self.warnings)
            }))
            .into_response(),
        }
    }
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct WhoCouldRead {
    doc_id: DocId,
    /// By default, now.
    at: Option<Timestamp>,
    #[param(value_type = Option<usize>, minimum = 1)]
    limit: Option<NonZeroUsize>,
    cursor: Option<String>,
    /// Asks about a period, in place of an instant.
    from: Option<Timestamp>,
    /// Not included. By default, now.
    to: Option<Timestamp>,
    /// Streams all rows in this format, in place of a page.
    #[param(inline)]
    format: Option<RowFormat>,
}

/// Who could read a document, and why
///
/// Over a period, there is a row for each stretch of time in which someone could. Needs the scope `audit`.
#[utoipa::path(get, path = "/audit/readers", operation_id = "list_readers", tag = "audit", params(WhoCouldRead),
    responses((status = OK, content(
        (Audited<Page<ReaderOf>> = "application/json"), (String = "application/x-ndjson"), (String = "text/csv")))))]
pub async fn readers(
    State(services): State<Arc<Services>>,
    AuditKey(caller): AuditKey,
    Params(WhoCouldRead { mut doc_id, at, limit, cursor, from, to, format }): Params<WhoCouldRead>,
) -> Result<Response, Problem> {
    let mut survey = Survey::new(&services, When::new(at, from, to)?, (limit, cursor.as_deref()), format)?;
    let mut ids = services.evidence.ids(caller.tenant()).await?;
    ids.document(Some(&mut doc_id)).await?;
    survey.warnings = ids.warnings;
    let log = survey
        .open(&services, &caller, Reading { doc_id: Some(doc_id.clone()), ..Question::Readers.into() })
        .await?;
    let rows = log.value().readers(doc_id, survey.when, survey.after(), survey.rows()).await?;
    Ok(survey.respond(log, rows, |row| (row.principal.to_string(), row.access.from)))
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct WhatWasReadable {
    principal: Principal,
    /// By default, now.
    at: Option<Timestamp>,
    #[param(value_type = Option<usize>, minimum = 1)]
    limit: Option<NonZeroUsize>,
    cursor: Option<String>,
    /// Asks about a period, in place of an instant.
    from: Option<Timestamp>,
    /// Not included. By default, now.
    to: Option<Timestamp>,
    /// Streams all rows in this format, in place of a page.
    #[param(inline)]
    format: Option<RowFormat>,
}

/// What a principal could read, and why
///
/// Over a period, there is a row for each stretch of time in which they could. Needs the scope `audit`.
#[utoipa::path(get, path = "/audit/readable", operation_id = "list_readable", tag = "audit", params(WhatWasReadable),
    responses((status = OK, content(
        (Audited<Page<Readable>> = "application/json"), (String = "application/x-ndjson"), (String = "text/csv")))))]
pub async fn readable(
    State(services): State<Arc<Services>>,
    AuditKey(caller): AuditKey,
    Params(WhatWasReadable { mut principal, at, limit, cursor, from, to, format }): Params<WhatWasReadable>,
) -> Result<Response, Problem> {
    let mut survey = Survey::new(&services, When::new(at, from, to)?, (limit, cursor.as_deref()), format)?;
    let mut ids = services.evidence.ids(caller.tenant()).await?;
    ids.principal(Some(&mut principal)).await?;
    survey.warnings = ids.warnings;
    let log = survey
        .open(
            &services,
            &caller,
            Reading { subject: Some((*principal).clone()), ..Question::Readable.into() },
        )
        .await?;
    let rows = log.value().readable(principal, survey.when, survey.after(), survey.rows()).await?;
    Ok(survey.respond(log, rows, |row| (row.doc_id.to_string(), row.access.from)))
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct WhoSaw {
    doc_id: DocId,
    principal: Option<Ref>,
    from: Option<Timestamp>,
    /// Not included.
    to: Option<Timestamp>,
    #[param(inline)]
    order: Option<Order>,
    #[param(value_type = Option<usize>, minimum = 1)]
    limit: Option<NonZeroUsize>,
    cursor: Option<String>,
    /// Streams all rows in this format, in place of a page.
    #[param(inline)]
    format: Option<RowFormat>,
}

/// Who did see a document
///
/// Each time that it was served, with its version, and each answer that rests on it. Needs the scope `audit`.
#[utoipa::path(get, path = "/audit/seen", operation_id = "list_sightings", tag = "audit", params(WhoSaw),
    responses((status = OK, content(
        (Audited<Page<Sighting>> = "application/json"), (String = "application/x-ndjson"), (String = "text/csv")))))]
pub async fn seen(
    State(services): State<Arc<Services>>,
    AuditKey(caller): AuditKey,
    Params(WhoSaw { doc_id, principal, from, to, order, limit, cursor, format }): Params<WhoSaw>,
) -> Result<Response, Problem> {
    check_format(format, limit.is_some() || cursor.is_some())?;
    let (order, window) =
        (order.unwrap_or_default(), Window::new(&services.settings, limit, cursor.as_deref())?);
    let filter = LogFilter { principal, doc_id: Some(doc_id), from, to, ..LogFilter::default() };
    let Asked { log, filter, warnings } =
        Asked::new(&services, &caller, (filter, None), Question::Seen).await?;
    if let Some(format) = format {
        return Ok(download(&log, format, &warnings, log.value().export_sightings(filter, order, format)));
    }
    let rows = log.value().sightings(&filter, order, window.after, window.rows()).await?;
    Ok(Json(log.map(|_| window.page_of_keyed(rows).warning(warnings))).into_response())
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct WhichPerson {
    principal: Principal,
    /// Streams JSON Lines: first the usual answer, and then every row of the live log that is theirs or about them.
    #[serde(default)]
    with_log: bool,
}

/// All that is kept about one person
///
/// For a data-subject request. The text of their chats is left out, and only `trigate audit person` prints it. Needs the scope `audit`.
#[utoipa::path(get, path = "/audit/person", operation_id = "show_person", tag = "audit", params(WhichPerson),
    responses((status = OK, content((Audited<Person> = "application/json"), (String = "application/x-ndjson")))))]
pub async fn person(
    State(services): State<Arc<Services>>,
    AuditKey(caller): AuditKey,
    Params(WhichPerson { mut principal, with_log }): Params<WhichPerson>,
) -> Result<Response, Problem> {
    let mut ids = services.evidence.ids(caller.tenant()).await?;
    ids.principal(Some(&mut principal)).await?;
    let log = services
        .evidence
        .open_log(&caller, Reading { subject: Some((*principal).clone()), ..Question::Person.into() })
        .await?;
    let mut person = log.value().person(principal, false).await?;
    person.warnings.extend(ids.warnings);
    if with_log {
        return Ok(download(
            &log,
            RowFormat::Jsonl,
            &person.warnings.clone(),
            log.value().export_person(person).await?,
        ));
    }
    Ok(Json(log.map(|_| person)).into_response())
}
