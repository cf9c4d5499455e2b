//! Finding the citations in an answer, and removing the sentences that carry some of them.

mod ids;
mod markers;
mod sentences;

use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};

use markers::Marker;

/// An answer, and the citations in it.
pub struct CitedText {
    text: String,
    /// In the order of their starts, each with the ids that it cites.
    markers: Vec<(Marker, Vec<String>)>,
    code: Vec<Range<usize>>,
}

impl CitedText {
    /// `is_known` says which ids count as citations even in plain brackets.
    pub fn parse(text: String, is_known: impl Fn(&str) -> bool) -> Self {
        let code = code_ranges(&text);
        let mut markers: Vec<(Marker, Vec<String>)> = Vec::new();
        for marker in markers::find(&text, &code).into_iter().rev() {
            let ids = ids::cited(&text[marker.body.clone()], marker.form, &is_known);
            // In `Text. [3] [doc:a]` the bracket that cites nothing still stands with the one that does.
            let gap = markers.last().and_then(|(next, _)| text.get(marker.range.end..next.range.start));
            if !ids.is_empty() || gap.is_some_and(|gap| matches!(gap, "" | " " | ", ")) {
                markers.push((marker, ids.into_iter().map(str::to_owned).collect()));
            }
        }
        markers.reverse();
        Self { text, markers, code }
    }

    /// Every cited id, in order.
    pub fn ids(&self) -> impl Iterator<Item = &str> {
        self.markers.iter().flat_map(|(_, ids)| ids).map(String::as_str)
    }

    /// The text without the sentences that cite an id for which `is_stripped` holds.
    pub fn without(self, is_stripped: impl Fn(&str) -> bool) -> String {
        let doomed = self.markers.iter().filter(|(_, ids)| ids.iter().any(|id| is_stripped(id)));
        let mut doomed = doomed.map(|(marker, _)| marker.reach()).peekable();
        if doomed.peek().is_none() {
            return self.text;
        }
        let mut kept = String::new();
        // Of the gaps around what is removed, the widest stays, so that paragraphs and lists keep their shape.
        let (mut gap, mut gap_lines, mut end) = ("", 0, 0);
        for sentence in
            sentences::split(&self.text, self.markers.iter().map(|(marker, _)| marker), &self.code)
        {
            let before = &self.text[end..sentence.start];
            if (gap.is_empty() && !kept.is_empty()) || line_breaks(before) >= gap_lines.max(1) {
                (gap, gap_lines) = (before, line_breaks(before));
            }
            while doomed.next_if(|reach| reach.end <= sentence.start).is_some() {}
            if doomed.peek().is_none_or(|reach| reach.start >= sentence.end) {
                kept.push_str(if kept.is_empty() { "" } else { gap });
                kept.push_str(&self.text[sentence.clone()]);
                (gap, gap_lines) = ("", 0);
            }
            end = sentence.end;
        }
        kept
    }
}

fn line_breaks(gap: &str) -> usize {
    gap.matches('\n').count()
}

/// Code spans and fenced blocks. Indentation alone does not count, since models indent prose too. Nor does
/// a fence that is never closed, or a backtick that stands for an apostrophe: they would hide real citations.
fn code_ranges(text: &str) -> Vec<Range<usize>> {
    if !text.contains(['`', '~']) {
        return Vec::new();
    }
    let is_code = |(event, range): &(Event, Range<usize>)| match event {
        Event::Code(_) => !text[..range.start].ends_with(|c: char| c.is_ascii_alphanumeric()),
        Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(_))) => {
            let block = text[range.clone()].trim_end();
            block.contains('\n') && (block.ends_with("```") || block.ends_with("~~~"))
        }
        _ => false,
    };
    Parser::new(text).into_offset_iter().filter(is_code).map(|(_, range)| range).collect()
}

#[cfg(test)]
mod tests;
