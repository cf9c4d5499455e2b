//! Making text unable to pass as the framework's own, and leaving the rest of it byte for byte.
//!
//! Forms are matched on what a model would perceive, and then defused where they stand in the original. An
//! edit never joins its neighbours and never adds a bracket or a dash, so it cannot make a new form.

mod escapes;
mod forms;
mod hidden;
mod perceive;

use std::ops::Range;

use serde::Serialize;
use utoipa::ToSchema;

pub use escapes::Escapes;

use super::findings::{FindingKind, Tally};
use forms::Forms;

/// The tags that integrations wrap trigate's own output in. They are reserved whatever the settings say.
const WRAPPERS: [&str; 3] = ["retrieved_document", "retrieved_documents", "trigate_notice"];

pub struct Neutralizer {
    forms: Forms,
}

/// Text in which nothing can pass as the framework's own. Only a [`Neutralizer`] makes it.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(description = "Text in which reserved tags, template tokens and boundary markers are defused.")]
pub struct Neutralized(String);

impl Neutralized {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

#[derive(Debug, thiserror::Error)]
#[error(
    "`{0}` is not a tag's name, which is ASCII letters and digits, with `-`, `_`, `.` or `:` between them"
)]
pub struct InvalidTag(String);

/// Replaces `range` of the original.
#[derive(Clone)]
struct Edit {
    range: Range<usize>,
    with: &'static str,
}

type Edits = smallvec::SmallVec<[Edit; 4]>;

impl Neutralizer {
    pub fn new<'a>(reserved_tags: impl IntoIterator<Item = &'a str>) -> Result<Self, InvalidTag> {
        Ok(Self { forms: Forms::new(reserved_tags.into_iter().chain(WRAPPERS))? })
    }

    pub fn neutralize(&self, mut text: String) -> Neutralized {
        self.clean(&mut text, &mut Tally::default());
        Neutralized(text)
    }

    /// For texts that a model may be shown one after another.
    pub fn neutralize_parts(&self, mut parts: Vec<String>) -> impl Iterator<Item = Neutralized> + use<> {
        self.clean_parts(&mut parts.iter_mut().collect::<Vec<_>>(), &mut Tally::default());
        parts.into_iter().map(Neutralized)
    }

    /// Returns whether there was anything to defuse.
    pub(super) fn clean(&self, text: &mut String, tally: &mut Tally) -> bool {
        let hidden = hidden::find(text);
        tally.add(FindingKind::HiddenText, hidden.len());
        let had_hidden = apply(text, 0, &hidden);
        let edits = self.forms.find(text, tally);
        apply(text, 0, &edits) || had_hidden
    }

    /// Some templates put a line break between parts and some put nothing, so each part is cleaned alone,
    /// and then all of them as one, in both ways.
    pub(super) fn clean_parts(&self, parts: &mut [&mut String], tally: &mut Tally) {
        for part in parts.iter_mut() {
            self.clean(part, tally);
        }
        if parts.len() > 1 {
            self.clean_joined(parts, "", tally);
            self.clean_joined(parts, "\n", tally);
        }
    }

    fn clean_joined(&self, parts: &mut [&mut String], joiner: &str, tally: &mut Tally) {
        let edits =
            self.forms.find(&parts.iter().map(|part| part.as_str()).collect::<Vec<_>>().join(joiner), tally);
        let mut start = 0;
        for part in parts {
            let end = start + part.len();
            if start < end {
                let first = edits.partition_point(|edit| edit.range.end <= start);
                apply(part, start, &edits[first..edits.partition_point(|edit| edit.range.start < end)]);
            }
            start = end + joiner.len();
        }
    }
}

/// Applies edits, in order, to a text that begins at `offset` of what they were found in.
fn apply(text: &mut String, offset: usize, edits: &[Edit]) -> bool {
    if edits.is_empty() {
        return false;
    }
    let mut edited =
        String::with_capacity(text.len() + edits.iter().map(|edit| edit.with.len()).sum::<usize>());
    let mut copied = 0;
    for Edit { range, with } in edits {
        edited.push_str(&text[copied..range.start.saturating_sub(offset)]);
        edited.push_str(with);
        copied = (range.end - offset).min(text.len());
    }
    edited.push_str(&text[copied..]);
    *text = edited;
    true
}

#[cfg(test)]
mod tests;
