//! Finding the citations in an answer, and removing the sentences that carry some of them.

mod ids;
mod markers;
mod sentences;

use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};

use markers::Marker;

/// An answer, and everything in it that could be a citation.
pub struct CitedText {
    text: String,
    /// In the order of their starts.
    markers: Vec<Marker>,
    code: Vec<Range<usize>>,
}

/// One marker of a [`CitedText`].
#[derive(Clone, Copy, Debug)]
pub struct MarkerId(usize);

impl CitedText {
    pub fn parse(text: String) -> Self {
        let code = code_ranges(&text);
        Self { markers: markers::find(&text, &code), code, text }
    }

    /// Every cited id, in order. `is_known` says which ids count as citations even in plain brackets.
    pub fn citations<'a>(
        &'a self,
        is_known: &'a impl Fn(&str) -> bool,
    ) -> impl Iterator<Item = (MarkerId, &'a str)> {
        self.markers.iter().enumerate().flat_map(move |(at, marker)| {
            let ids = ids::cited(&self.text[marker.body.clone()], marker.form, is_known);
            ids.into_iter().map(move |id| (MarkerId(at), id))
        })
    }

    /// The text without the sentences that these markers belong to. The markers must be in order.
    pub fn without(&self, markers: &[MarkerId]) -> String {
        if markers.is_empty() {
            return self.text.clone();
        }
        let mut doomed = markers.iter().map(|&MarkerId(at)| self.markers[at].reach()).peekable();
        let mut kept = String::new();
        // Of the gaps around what is removed, the widest stays, so that paragraphs and lists keep their shape.
        let (mut gap, mut end) = ("", 0);
        for sentence in sentences::split(&self.text, &self.markers, &self.code) {
            let before = &self.text[end..sentence.start];
            if (gap.is_empty() && !kept.is_empty()) || line_breaks(before) >= line_breaks(gap).max(1) {
                gap = before;
            }
            while doomed.next_if(|reach| reach.end <= sentence.start).is_some() {}
            if doomed.peek().is_none_or(|reach| reach.start >= sentence.end) {
                kept.push_str(if kept.is_empty() { "" } else { gap });
                kept.push_str(&self.text[sentence.clone()]);
                gap = "";
            }
            end = sentence.end;
        }
        kept
    }
}

fn line_breaks(gap: &str) -> usize {
    gap.matches('\n').count()
}

/// Code spans and fenced blocks. Indentation alone does not count, since models indent prose too.
fn code_ranges(text: &str) -> Vec<Range<usize>> {
    let is_code = |event: &Event| {
        matches!(event, Event::Code(_) | Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(_))))
    };
    if !text.contains(['`', '~']) {
        return Vec::new();
    }
    Parser::new(text).into_offset_iter().filter(|(event, _)| is_code(event)).map(|(_, range)| range).collect()
}

#[cfg(test)]
mod tests;
