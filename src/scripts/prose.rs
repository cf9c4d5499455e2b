//! Telling plain words from a broken script, in an argument that is taken for code only because of its name.

use std::sync::LazyLock;

use regex::{Captures, Regex};

use super::{bash, python};

/// What a sentence has, and a shell stumbles over. Each pattern's groups are the stumbling blocks.
const ENGLISH: [&str; 7] = [
    // An aside, and "item(s)". A call's brackets follow a name and hold one value, so they stay.
    r"(?:^|\s)(\()[^()]*(\))",
    r"\w(\()(?:s|\w+ [\w ]+)(\))",
    // "1) open it", and a smile.
    r"(?:(?:^|\s)\w|[:;]-?)(\))(?:\s|$)",
    // Apostrophes, and inches.
    r"\w(')(?:\w|\s|$)",
    r#"\s(')\d|\d(")"#,
    // A placeholder.
    r"(<)[\w ]+(>)\W*$",
    // A first word that would begin a compound command.
    r"^\s*(if|then|else|for|in|do|done|while|until|case|select|function)\s",
];

/// `text` as a command, if its English is all that keeps it from being one. What is in the way becomes spaces, so
/// `rm -rf / (all of it)` is still judged by what it would do, and every finding keeps its place.
pub(super) fn as_command(text: &str) -> Option<String> {
    static PATTERNS: LazyLock<Vec<Regex>> =
        LazyLock::new(|| ENGLISH.iter().filter_map(|pattern| Regex::new(pattern).ok()).collect());
    if bash::parses(text) || python::parses(text) {
        return None;
    }
    let mut command = text.to_owned();
    PATTERNS.iter().find_map(|pattern| {
        let blanked = pattern.replace_all(&command, without_groups).into_owned();
        let has_changed = std::mem::replace(&mut command, blanked) != command;
        (has_changed && bash::parses(&command)).then(|| command.clone())
    })
}

fn without_groups(found: &Captures<'_>) -> String {
    let (start, mut text) = (found.get_match().start(), found[0].to_owned());
    for group in found.iter().skip(1).flatten() {
        text.replace_range(group.start() - start..group.end() - start, &" ".repeat(group.len()));
    }
    text
}
