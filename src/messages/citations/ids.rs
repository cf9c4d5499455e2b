//! Which ids a marker cites.
//!
//! Ids are opaque, and may hold the very characters that separate them. So an id that the session knows is
//! taken whole, and only other text is split. Whether some other document exists never enters into it.

use super::markers::strip_prefix_any_case;

const SEPARATORS: [char; 6] = [',', ';', '，', '；', '、', '\n'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// `<cite id="..."/>`, which always cites.
    Tag,
    /// `[...]`, which cites what follows `doc:`, and known ids.
    Brackets,
    /// `rows[1]` or `[text](url)`, which cites only what follows `doc:`.
    IndexOrLink,
}

pub fn cited<'a>(body: &'a str, form: Form, is_known: &impl Fn(&str) -> bool) -> Vec<&'a str> {
    let mut ids = Vec::new();
    for (at, segment) in segments(body, is_known).into_iter().enumerate() {
        let explicit = at > 0 || form == Form::Tag;
        if !explicit && form == Form::IndexOrLink {
            continue;
        }
        let whole = segment.trim_matches(|c: char| c.is_whitespace() || SEPARATORS.contains(&c));
        if let Some(id) = [segment, whole].into_iter().find(|id| is_known(id)) {
            ids.push(id);
            continue;
        }
        // `【plan†L9-L11】` points into the plan.
        let parts = whole.split(SEPARATORS).filter_map(|part| part.split('†').next()).map(str::trim);
        for (position, part) in parts.filter(|part| !part.is_empty()).enumerate() {
            if is_known(part) || (explicit && (position == 0 || !is_locator(part))) {
                ids.push(part);
            } else {
                ids.extend(within_a_phrase(part, is_known));
            }
        }
    }
    ids
}

/// The known id in `Source: plan`, `plan p. 4` or `see deals/heron.md`, and not that in `step 1`.
fn within_a_phrase<'a>(phrase: &'a str, is_known: &impl Fn(&str) -> bool) -> Vec<&'a str> {
    let after_label = phrase.split_once(": ").map(|(_, id)| id.trim());
    let before_locator = phrase.split_once(' ').filter(|(_, rest)| is_locator(rest)).map(|(id, _)| id);
    if let Some(id) = after_label.into_iter().chain(before_locator).find(|id| is_known(id)) {
        return vec![id];
    }
    phrase.split_whitespace().filter(|word| word.contains(['/', '.', '-', '_']) && is_known(word)).collect()
}

/// A place in a document, as in `[doc:plan, p. 4]`.
fn is_locator(text: &str) -> bool {
    const PLACES: [&str; 12] =
        ["p", "pp", "page", "pages", "ch", "chapter", "sec", "section", "line", "lines", "para", "table"];
    let place = text
        .split_once(['.', ' '])
        .filter(|(_, number)| number.trim_start().starts_with(|c: char| c.is_ascii_digit()));
    text.starts_with(['§', '¶'])
        || place.is_some_and(|(place, _)| PLACES.iter().any(|known| known.eq_ignore_ascii_case(place)))
}

/// What comes before the first `doc:`, and then what follows each.
fn segments<'a>(body: &'a str, is_known: &impl Fn(&str) -> bool) -> Vec<&'a str> {
    if is_known(body) {
        return vec![body];
    }
    if let Some(id) = strip_doc_prefix(body).filter(|id| is_known(id)) {
        return vec!["", id];
    }
    let (mut segments, mut start, mut at_word) = (Vec::new(), 0, true);
    for (at, c) in body.char_indices() {
        if at >= start
            && at_word
            && !c.is_whitespace()
            && let Some(rest) = strip_doc_prefix(&body[at..])
        {
            segments.push(&body[start..at]);
            start = body.len() - rest.len();
        }
        at_word = c.is_whitespace() || SEPARATORS.contains(&c);
    }
    segments.push(&body[start..]);
    segments
}

/// What follows `doc:`, in any case and with any spacing.
pub fn strip_doc_prefix(text: &str) -> Option<&str> {
    let rest = strip_prefix_any_case(text.trim_start_matches(' '), "doc")?;
    Some(rest.trim_start_matches(' ').strip_prefix([':', '：'])?.trim_start_matches(' '))
}
