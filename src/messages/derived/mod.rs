//! Content that derives from documents: telling it again when a history comes back, and taking it out.

mod edit;
mod gist;
mod quotes;

use foldhash::HashSet;
use serde_json::Value;

pub use edit::{REMOVED, drop_thinking, scrub_data, withdraw};
pub use gist::{Gist, STORED_AS, Setting, Turn};
pub use quotes::{Fingerprinter, Quotes};

use super::Format;
use super::findings::{Finding, FindingKind, Tally};

/// What the records say of an assistant's turn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    /// Some of it has no record. Also for a turn that is not an assistant's.
    Unrecorded,
    Readable,
    /// It rests on a document that the principal cannot read.
    Revoked,
}

/// Takes out of `messages` all that rests on what the principal cannot read. Every call keeps its result.
pub fn withdraw_revoked(
    messages: &mut [Value],
    format: Format,
    turns: &[(Turn, Standing)],
    quotes: &Quotes,
) -> Vec<Finding> {
    let (mut findings, mut revoked_calls) = (Vec::new(), HashSet::default());
    // Whether the model would have had something in view that is now taken out.
    let mut tainted = false;
    for (index, (message, (turn, standing))) in messages.iter_mut().zip(turns).enumerate() {
        let mut tally = Tally::default();
        if turn.is_assistants {
            let calls = turn.call_ids.iter().map(String::as_str);
            revoked_calls = calls.filter(|_| *standing == Standing::Revoked).collect();
            tainted = *standing == Standing::Revoked || (tainted && *standing == Standing::Unrecorded);
        }
        if turn.is_assistants && tainted {
            withdraw(message, format);
            tally.add(FindingKind::RevokedTurn, 1);
        } else if *standing == Standing::Unrecorded && !(revoked_calls.is_empty() && quotes.is_empty()) {
            tally.add(FindingKind::RevokedTurn, edit::withdraw_results(message, format, &revoked_calls));
            let removed = edit::remove_quotes(message, format, quotes);
            tally.add(FindingKind::RevokedText, removed);
            tainted |= removed > 0;
        }
        findings.extend(tally.into_findings(Some(index)));
    }
    // Thinking is bound to all that came before it, and a provider accepts no gap in it.
    if !findings.is_empty() {
        for message in messages {
            drop_thinking(message, format);
        }
    }
    findings
}
