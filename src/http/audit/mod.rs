//! Questions to the audit log. Each is recorded in it before it is answered.

pub mod access;
pub mod chain;
pub mod rollout;
pub mod rows;

use axum::http::header;
use axum::response::{AppendHeaders, IntoResponse, Response};
use futures_util::{Stream, TryStreamExt};
use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};

use super::problem::Problem;
use crate::evidence::{Log, RowFormat};
use crate::sequencer::Audited;
use crate::types::error::Result;

/// In a header, beside all that is not ASCII.
const ESCAPED: &AsciiSet = &CONTROLS.add(b'%');

/// A failure halfway breaks the connection, so that a part cannot pass for the whole.
fn download(
    log: &Audited<Log>,
    format: RowFormat,
    warnings: &[String],
    text: impl Stream<Item = Result<String>> + Send + 'static,
) -> Response {
    let text = text.inspect_err(|error| tracing::error!("an export broke off: {error}"));
    let headers = [
        (
            header::CONTENT_TYPE,
            if format == RowFormat::Csv { "text/csv; charset=utf-8" } else { "application/x-ndjson" },
        ),
        (header::CONTENT_DISPOSITION, "attachment"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ];
    let warnings = warnings.join(". ");
    let notes = [
        ("x-audit-seq", log.seq().to_string()),
        ("x-warnings", utf8_percent_encode(&warnings, ESCAPED).to_string()),
    ];
    let notes = AppendHeaders(notes.into_iter().filter(|(_, value)| !value.is_empty()));
    (headers, notes, axum::body::Body::from_stream(text)).into_response()
}

fn check_format(format: Option<RowFormat>, is_paged: bool) -> Result<(), Problem> {
    if format.is_some() && is_paged {
        Err(Problem::invalid("format", "streams all rows, and takes no `limit` or `cursor`"))
    } else {
        Ok(())
    }
}
