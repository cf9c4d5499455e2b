//! Brace expansion: `a{b,c}` and `{1..9}`.

use std::borrow::Cow;

use crate::scripts::analysis::Analysis;
use crate::scripts::programs::sequence;

/// Noncharacters that stand for the braces and commas that were not quoted.
const OPEN: char = '\u{fdd0}';
const COMMA: char = '\u{fdd1}';
const CLOSE: char = '\u{fdd2}';

pub fn mark(bare: &str) -> Cow<'_, str> {
    if !bare.contains(['{', ',', '}']) {
        return bare.into();
    }
    let marked = bare.chars().map(|c| match c {
        '{' => OPEN,
        ',' => COMMA,
        '}' => CLOSE,
        _ => c,
    });
    marked.collect::<String>().into()
}

/// The words that a marked word stands for, for as long as the analysis can pay for them.
pub fn expand(marked: &str, analysis: &mut Analysis<'_>) -> Vec<String> {
    let (mut waiting, mut words) = (vec![marked.to_owned()], Vec::new());
    while let Some(word) = waiting.pop() {
        if let Some((before, choices, after)) = first_group(&word) {
            for choice in choices.iter().rev() {
                if !analysis.spend(word.len() * 4) {
                    return words;
                }
                waiting.push(format!("{before}{choice}{after}"));
            }
        } else if word.is_ascii() {
            words.push(word);
        } else {
            words.push(word.replace(OPEN, "{").replace(COMMA, ",").replace(CLOSE, "}"));
        }
    }
    words
}

/// The first group to close that is a list or a range, with the text around it.
fn first_group(word: &str) -> Option<(&str, Vec<String>, &str)> {
    let mut open: Vec<(usize, Vec<usize>)> = Vec::new();
    for (at, c) in word.char_indices() {
        match (c, open.last_mut()) {
            (OPEN, _) => open.push((at, Vec::new())),
            (COMMA, Some((_, commas))) => commas.push(at),
            (CLOSE, Some(_)) => {
                let (start, commas) = open.pop()?;
                let (before, after) = (&word[..start], &word[at + CLOSE.len_utf8()..]);
                let starts = std::iter::once(start).chain(commas.iter().copied());
                let ends = commas.iter().copied().chain([at]);
                let mut pieces = starts.zip(ends).map(|(start, end)| &word[start + OPEN.len_utf8()..end]);
                if !commas.is_empty() {
                    return Some((before, pieces.map(str::to_owned).collect(), after));
                } else if let Some(items) = pieces.next().filter(|inside| inside.len() < 64).and_then(range) {
                    return Some((before, items, after));
                }
            }
            _ => {}
        }
    }
    None
}

fn range(inside: &str) -> Option<Vec<String>> {
    let mut bounds = inside.split("..");
    let (first, last, step) = (bounds.next()?, bounds.next()?, bounds.next().unwrap_or("1").parse().ok()?);
    match (first.as_bytes(), last.as_bytes()) {
        (&[first], &[last]) if first.is_ascii_alphabetic() && last.is_ascii_alphabetic() => {
            Some((first.min(last)..=first.max(last)).map(|letter| char::from(letter).into()).collect())
        }
        _ => Some(sequence(first.parse().ok()?, step, last.parse().ok()?)),
    }
}
