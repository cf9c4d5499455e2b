//! What is kept of a text that goes out.

use std::borrow::Cow;
use std::sync::LazyLock;

use regex::{Captures, Regex};

use super::Recognizer;
use super::clauses::Winnower;

/// The winnower's window. A quotation of 13 words in a row always has one of the anchors that it picks.
pub(super) const DENSE: usize = 8;
/// For 37 words. A shorter quotation is still found by the end of a clause, or by a figure.
const SPARSE: usize = 32;
const PIECE_WORDS: usize = 256;
/// A longer text is indexed sparsely, whatever it is.
const LONGEST_DENSE_BYTES: usize = 64 << 10;
const MOST_CLEAN_FINGERPRINTS: usize = 200_000;

#[expect(clippy::expect_used, reason = "the pattern is a constant")]
static ITEM_NUMBER: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?m)^ *[0-9]{1,2}[.)] ").expect("it is valid"));

#[derive(Clone, Copy, PartialEq)]
pub enum Density {
    /// For an answer, which frameworks cut anywhere.
    Dense,
    /// For passages, of which there are many more.
    Sparse,
}

/// A part of a record that is loaded by itself, so that a line of a long text costs no more than one of a short text.
#[derive(Clone, Default)]
pub struct Piece {
    pub fingerprints: Vec<i64>,
    pub anchors: Vec<i64>,
}

/// What a model was given that rests on no document, such as the user's words. Repeating it adds nothing, so it is left out
/// of records, and is never taken out of a history on their account.
#[derive(Clone, Default)]
pub struct CleanInput(Vec<i32>);

impl Recognizer {
    /// Records `text` from the byte `from` on. What stands before that only leads into it. Each piece will be stored with a
    /// list of `documents`, and is made long enough to be worth that.
    pub fn record(
        &self,
        text: &str,
        from: usize,
        clean: &CleanInput,
        density: Density,
        documents: usize,
    ) -> Vec<Piece> {
        let is_dense = density == Density::Dense && text.len() <= LONGEST_DENSE_BYTES;
        let window = if is_dense { DENSE } else { SPARSE };
        let mut pieces = self.pieces(text, from, clean, window, PIECE_WORDS.max(documents));
        // A front end may turn a numbered list into bullets, or into a line.
        if let Cow::Owned(unnumbered) =
            ITEM_NUMBER.replace_all(text, |found: &Captures| " ".repeat(found[0].len()))
        {
            for (piece, other) in pieces.iter_mut().zip(self.pieces(
                &unnumbered,
                from,
                clean,
                window,
                PIECE_WORDS.max(documents),
            )) {
                piece.fingerprints.extend(other.fingerprints);
                piece.anchors.extend(other.anchors);
            }
        }
        for hashes in pieces.iter_mut().flat_map(|piece| [&mut piece.fingerprints, &mut piece.anchors]) {
            hashes.retain(|&hash| !clean.has(hash));
            hashes.sort_unstable();
            hashes.dedup();
        }
        pieces.retain(|piece| !piece.fingerprints.is_empty());
        pieces
    }

    /// Neighbours overlap by a window, so that the piece which a quotation's anchor leads to has all of the quotation.
    fn pieces(
        &self,
        text: &str,
        from: usize,
        clean: &CleanInput,
        window: usize,
        piece_words: usize,
    ) -> Vec<Piece> {
        // A lone name in a passage or in a call's arguments is mostly a heading, or the user's.
        let (mut winnower, has_names) = (Winnower::new(window), window == DENSE && !text.starts_with('{'));
        let (mut fingerprints, mut anchors, mut ends, mut words) = (Vec::new(), Vec::new(), Vec::new(), 0);
        let mut since_repeated = usize::MAX;
        self.for_each_clause(text, |clause| {
            // No run reaches into a clause that was only repeated, or that clause would go with its neighbours.
            let (length, reach) =
                (clause.words.len() - clause.first, clause.first.saturating_sub(since_repeated));
            let mut inner =
                clause.fingerprints().filter(|print| print.words.start >= clause.first).peekable();
            if inner.peek().is_some() && inner.all(|print| clean.has(print.hash)) {
                since_repeated = 0;
                return clause.anchors(&mut winnower, &mut Vec::new());
            }
            since_repeated = since_repeated.saturating_add(length);
            if clause.end() <= from {
                return clause.anchors(&mut winnower, &mut Vec::new());
            }
            clause.anchors(&mut winnower, &mut anchors);
            anchors.extend(clause.figures());
            fingerprints.extend(
                clause
                    .fingerprints()
                    .filter(|print| print.words.start >= reach)
                    .map(|print| print.hash)
                    .chain(clause.figures()),
            );
            let name = clause
                .as_name()
                .filter(|_| has_names && !is_in_table_header(&text[clause.end()..]))
                .map(|name| name.hash);
            fingerprints.extend(name);
            anchors.extend(name);
            words += length;
            if words >= piece_words {
                ends.push((fingerprints.len(), std::mem::take(&mut anchors)));
                words = 0;
            }
        });
        ends.extend((words > 0).then_some((fingerprints.len(), anchors)));
        let mut start = 0_usize;
        let piece = |(end, anchors): (usize, _)| {
            let own = std::mem::replace(&mut start, end).saturating_sub(window)
                ..fingerprints.len().min(end + window);
            Piece { fingerprints: fingerprints[own].to_vec(), anchors }
        };
        ends.into_iter().map(piece).collect()
    }

    /// `clean` with all of `text` in it too.
    pub fn with_clean_text(&self, clean: &CleanInput, text: &str) -> CleanInput {
        let mut all = Vec::new();
        self.for_each_clause(text, |clause| {
            all.extend(clause.clean_input());
        });
        all.extend(self.urls(text).map(CleanInput::short));
        CleanInput::new(all.into_iter().chain(clean.0.iter().copied()))
    }
}

/// `rest` is what follows a cell.
fn is_in_table_header(rest: &str) -> bool {
    let next_line = rest.lines().nth(1).unwrap_or_default();
    next_line.contains("--") && next_line.contains('|') && !next_line.contains(char::is_alphanumeric)
}

impl Piece {
    /// For something that is known only as a whole.
    pub fn labelled(label: i64) -> Self {
        Self { fingerprints: vec![label], anchors: vec![label] }
    }

    /// About what it takes in the database.
    pub fn stored_bytes(&self) -> usize {
        100 * (1 + self.anchors.len()) + 8 * self.fingerprints.len()
    }
}

impl CleanInput {
    /// If there are very many, the first are kept. Leaving one out can only make a record cover more.
    pub fn new(fingerprints: impl IntoIterator<Item = i32>) -> Self {
        let mut kept: Vec<i32> = fingerprints.into_iter().take(MOST_CLEAN_FINGERPRINTS).collect();
        kept.sort_unstable();
        kept.dedup();
        Self(kept)
    }

    pub fn fingerprints(&self) -> &[i32] {
        &self.0
    }

    pub fn short(hash: i64) -> i32 {
        (hash >> 32) as i32
    }

    pub fn has(&self, hash: i64) -> bool {
        self.0.binary_search(&Self::short(hash)).is_ok()
    }
}
