//! Questions to the audit log. Each is recorded in it before it is answered.

pub mod access;
pub mod chain;
pub mod rollout;
pub mod rows;

use axum::http::header;
use axum::response::{IntoResponse, Response};
use futures_util::{Stream, TryStreamExt};

use super::problem::Problem;
use crate::evidence::{Log, RowFormat};
use crate::sequencer::Audited;
use crate::types::error::Result;

/// A failure halfway breaks the connection, so that a part cannot pass for the whole.
fn download(
    log: &Audited<Log>,
    format: RowFormat,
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
    let seqs = [("x-audit-seq", log.seq()), ("x-archived-through", log.value().archived_through())];
    (headers, seqs.map(|(name, seq)| (name, seq.to_string())), axum::body::Body::from_stream(text))
        .into_response()
}

fn check_format(format: Option<RowFormat>, is_paged: bool) -> Result<(), Problem> {
    if format.is_some() && is_paged {
        Err(Problem::invalid("format", "streams all rows, and takes no `limit` or `cursor`"))
    } else {
        Ok(())
    }
}
