//! Finding in a text the parts that are recorded, and which record each is from.

use std::ops::Range;

use foldhash::{HashMap, HashSet};
use indexmap::IndexSet;

use super::Recognizer;
use super::clauses::{Clause, Fingerprint, Winnower};
use super::recording::DENSE;
use super::words::Word;
use crate::access::DocRevision;
use crate::messages::without_frame;

/// Less than a whole clause counts once its words have this many bytes, which is about nine words. A figure trebles them.
const TELLING_BYTES: usize = 44;
/// What a whole clause needs in a message that its user may well have typed, and so is no "Thank you very much".
const TELLING_IF_TYPED: usize = 24;
/// Of all the records that have a run, this many of the first and of the latest are considered.
const CANDIDATES: usize = 4;
/// In fingerprints, of which a text has about one for each word.
const MUCH_OF_A_HIT: usize = 30;
/// So few words at the edge of a clause go with the match beside them.
const SHORT_REST: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum RecordKind {
    /// A document's own text.
    Passage,
    /// A message that an app said to hold some documents' text.
    Marked,
    /// What a model said to a prompt that trigate had checked.
    Answer,
    /// Text that was verified with no prompt known, and so may have come from anywhere.
    Reported,
}

/// A stored piece of a record.
pub struct RecordedText {
    /// Its place in the log.
    pub seq: i64,
    /// Whether it is of the conversation in hand.
    pub is_in_session: bool,
    /// Whether it was given to this principal.
    pub is_own: bool,
    pub kind: RecordKind,
    pub documents: Option<Vec<DocRevision>>,
    pub fingerprints: Vec<i64>,
}

/// What some text rests on.
pub struct Origin {
    /// `None` if nobody may read it.
    pub documents: Option<Vec<DocRevision>>,
    /// Whether the text was given to this principal.
    pub is_own: bool,
}

/// Some of a history, by the places of its origins. It stays if any one of them is readable.
#[derive(PartialEq, Eq, Hash)]
pub struct Part {
    pub origin: usize,
    /// Those of other records which prove that the same words can be had without the first.
    pub alternatives: Vec<usize>,
}

/// All the parts of a history, for Gate 3 to judge.
#[derive(Default)]
pub struct Provenance {
    pub origins: Vec<Origin>,
    pub parts: IndexSet<Part>,
    /// Whether some text rests on documents that are no longer known, as when its record has expired.
    pub has_unknown_sources: bool,
}

/// Some words, and the place of their [`Part`].
#[derive(Clone)]
pub struct Match {
    pub range: Range<usize>,
    pub part: usize,
}

pub struct Matcher {
    recognizer: Recognizer,
    /// By the places of the records, which come in the order in which they count: this conversation's first, and then the
    /// oldest. So a stock phrase never gathers sources, and saying something again does not clear it.
    kinds: Vec<RecordKind>,
    /// How many of them are this conversation's.
    in_session: usize,
    /// How many fingerprints each has.
    sizes: Vec<usize>,
    /// Each fingerprint with the place of a record that has it, in order.
    holders: Vec<(i64, usize)>,
    /// The anchors whose records have expired. Nothing is known of that text but that it rested on some document.
    expired: HashSet<i64>,
    pub provenance: Provenance,
}

impl Provenance {
    /// For text that has one origin. Returns the place of its part.
    pub fn add(&mut self, origin: Origin) -> usize {
        self.origins.push(origin);
        self.parts.insert_full(Part { origin: self.origins.len() - 1, alternatives: Vec::new() }).0
    }
}

impl Recognizer {
    /// Adds the anchors that may lead to records of `text`.
    pub fn look_up(&self, text: &str, anchors: &mut Vec<i64>) {
        let mut winnower = Winnower::new(DENSE);
        self.for_each_clause(&text[without_frame(text)], |clause| {
            clause.possible_anchors(&mut winnower, anchors);
        });
    }
}

impl Matcher {
    pub fn new(recognizer: Recognizer, mut records: Vec<RecordedText>) -> Self {
        records.sort_by_key(|record| (!record.is_own, !record.is_in_session, record.seq));
        let in_session = records.iter().take_while(|record| record.is_own && record.is_in_session).count();
        let sizes = records.iter().map(|record| record.fingerprints.len()).collect();
        let (mut kinds, mut holders, mut provenance) = (Vec::new(), Vec::new(), Provenance::default());
        for (place, RecordedText { kind, documents, fingerprints, is_own, .. }) in
            records.into_iter().enumerate()
        {
            kinds.push(kind);
            holders.extend(fingerprints.into_iter().map(|hash| (hash, place)));
            provenance.origins.push(Origin { documents, is_own });
        }
        holders.sort_unstable();
        Self { recognizer, kinds, in_session, sizes, holders, expired: HashSet::default(), provenance }
    }

    #[must_use]
    pub fn with_expired(self, anchors: Vec<i64>) -> Self {
        Self { expired: anchors.into_iter().collect(), ..self }
    }

    pub fn keep_only_passages(&mut self) {
        self.holders
            .retain(|&(_, record)| matches!(self.kinds[record], RecordKind::Passage | RecordKind::Marked));
    }

    pub fn has(&self, label: i64) -> bool {
        !self.holders_of(label).is_empty()
    }

    /// Whether a label had a record until that expired, and has none now.
    pub fn has_expired(&self, label: i64) -> bool {
        self.expired.contains(&label) && !self.has(label)
    }

    /// Whether a part's first record is of this conversation.
    pub fn is_in_session(&self, part: usize) -> bool {
        self.provenance.parts[part].origin < self.in_session
    }

    /// What the parts of `text` rest on that are of this conversation.
    pub fn sources_in_session(&mut self, text: &str) -> Vec<DocRevision> {
        let found = self.find(text, false, &mut Vec::new());
        let origins: IndexSet<_> =
            found.iter().map(|found| self.provenance.parts[found.part].origin).collect();
        let own = origins.into_iter().filter(|&origin| origin < self.in_session);
        own.flat_map(|origin| self.provenance.origins[origin].documents.iter().flatten().copied()).collect()
    }

    /// The part for a [label](Recognizer::label), if it is recorded.
    pub fn labelled(&mut self, label: i64) -> Option<usize> {
        if self.has_expired(label) {
            return Some(self.expired_part());
        }
        let mut records = self.candidates(label);
        // Someone else's record counts only if this principal has none.
        let is_own = |&record: &usize| self.provenance.origins[record].is_own;
        if records.iter().any(is_own) {
            records.retain(is_own);
        }
        self.part(&records, false)
    }

    /// The recorded parts of `text`, none of which crosses the end of a clause. The fingerprints of the other clauses are
    /// added to `clean`.
    pub fn find(&mut self, text: &str, may_be_typed: bool, clean: &mut Vec<i32>) -> Vec<Match> {
        let (mut matches, mut carried, mut of_denied) = (Vec::new(), 0, HashMap::<_, HashSet<_>>::default());
        let (recognizer, inside) = (self.recognizer, without_frame(text));
        let moved = |range: Range<usize>| inside.start + range.start..inside.start + range.end;
        recognizer.for_each_clause(&text[inside.clone()], |clause| {
            let all: Vec<Fingerprint> = clause
                .possible_fingerprints()
                .chain(clause.rare_figures().filter(|_| !may_be_typed))
                .collect();
            let mut found: Vec<&Fingerprint> =
                all.iter().filter(|print| !self.holders_of(print.hash).is_empty()).collect();
            keep_telling(&mut found, clause, may_be_typed, &mut carried);
            if found.is_empty() {
                clean.extend(clause.clean_input());
            }
            while let Some((explained, part)) = self.attribute(&mut found, clause.words) {
                let (origin, covered) = (self.provenance.parts[part].origin, covered_by(&explained));
                if self.provenance.origins[origin].documents.is_none() {
                    of_denied.entry(origin).or_default().extend(explained.iter().map(|print| print.hash));
                }
                matches.extend(ranges(clause, covered).map(|range| Match { range: moved(range), part }));
            }
        });
        // This person never had a denied hit, and must not be able to test guesses at it. So only much of it counts.
        of_denied.retain(|&origin, found| found.len() < MUCH_OF_A_HIT.min(self.sizes[origin].div_ceil(3)));
        matches.retain(|found: &Match| !of_denied.contains_key(&self.provenance.parts[found.part].origin));
        matches
    }

    /// The parts of `text` whose records have expired.
    pub fn find_expired(&mut self, text: &str, may_be_typed: bool) -> Vec<Match> {
        let inside = without_frame(text);
        let clauses = self.expired_clauses(&text[inside.clone()], may_be_typed).into_iter();
        clauses
            .map(|range| Match {
                range: inside.start + range.start..inside.start + range.end,
                part: self.expired_part(),
            })
            .collect()
    }

    /// Only a few anchors are left of each, so a clause goes whole. One anchor may be chance, unless it is of all the clause.
    fn expired_clauses(&self, text: &str, may_be_typed: bool) -> Vec<Range<usize>> {
        if self.expired.is_empty() {
            return Vec::new();
        }
        let (mut clauses, mut winnower) = (Vec::new(), Winnower::new(DENSE));
        self.recognizer.for_each_clause(text, |clause| {
            let mut anchors = Vec::new();
            clause.possible_anchors(&mut winnower, &mut anchors);
            // A later record counts only where it would beside a lost one, or if an app has said whose text this is.
            let is_cleared_by = |record: usize| {
                record < self.in_session
                    || self.kinds[record] == RecordKind::Marked
                    || self.is_proof(record, has_figure(clause.words))
            };
            let is_expired = |anchor: &i64| {
                self.expired.contains(anchor) && !self.candidates(*anchor).into_iter().any(is_cleared_by)
            };
            let hits: HashSet<i64> = anchors.into_iter().filter(is_expired).collect();
            let all: Vec<_> = clause
                .possible_fingerprints()
                .chain(clause.rare_figures().filter(|_| !may_be_typed))
                .collect();
            let mut telling: Vec<_> = all.iter().filter(|print| hits.contains(&print.hash)).collect();
            keep_telling(&mut telling, clause, may_be_typed, &mut 0);
            let start = clause.words.get(clause.first).map_or(0, |word| word.range.start);
            clauses.push((start..clause.end(), hits.len(), !telling.is_empty()));
        });
        let hits_around = |at: usize| {
            clauses[at.saturating_sub(1)..]
                .iter()
                .take(2 + usize::from(at > 0))
                .map(|(_, hits, _)| hits)
                .sum::<usize>()
        };
        let is_expired = |&(at, (_, hits, is_telling)): &(usize, &(_, usize, bool))| {
            *is_telling || (*hits > 0 && !may_be_typed && hits_around(at) > 1)
        };
        clauses.iter().enumerate().filter(is_expired).map(|(_, (range, ..))| range.clone()).collect()
    }

    /// Nobody may read it. Its origin comes just after those of the records.
    fn expired_part(&mut self) -> usize {
        self.provenance.has_unknown_sources = true;
        if self.provenance.origins.len() == self.kinds.len() {
            self.provenance.origins.push(Origin { documents: None, is_own: true });
        }
        self.provenance.parts.insert_full(Part { origin: self.kinds.len(), alternatives: Vec::new() }).0
    }

    /// Takes from `found` all that one record explains: of those that have its rarest fingerprint, the one that has most.
    fn attribute<'f>(
        &mut self,
        found: &mut Vec<&'f Fingerprint>,
        words: &[Word],
    ) -> Option<(Vec<&'f Fingerprint>, usize)> {
        let has =
            |record: usize, print: &Fingerprint| self.holders.binary_search(&(print.hash, record)).is_ok();
        let rarest = found.iter().min_by_key(|print| self.holders_of(print.hash).len())?;
        let mut records = self.candidates(rarest.hash);
        let best = *records
            .iter()
            .rev()
            .max_by_key(|&&record| found.iter().filter(|print| has(record, print)).count())?;
        let explained: Vec<_> = found.extract_if(.., |print| has(best, print)).collect();
        records.retain(|&record| explained.iter().all(|print| has(record, print)));
        let has_figure = spans(covered_by(&explained)).any(|span| has_figure(&words[span]));
        Some((explained, self.part(&records, has_figure)?))
    }

    fn part(&mut self, records: &[usize], has_figure: bool) -> Option<usize> {
        let (&origin, others) = records.split_first()?;
        let alternatives =
            others.iter().copied().filter(|&record| self.is_proof(record, has_figure)).collect();
        Some(self.provenance.parts.insert_full(Part { origin, alternatives }).0)
    }

    /// Whether a record shows that its words can be had from its own sources alone.
    fn is_proof(&self, record: usize, has_figure: bool) -> bool {
        match self.kinds[record] {
            RecordKind::Passage => true,
            // A model that had no document can repeat a figure only from a prompt that went round trigate.
            RecordKind::Answer => {
                !has_figure || self.provenance.origins[record].documents != Some(Vec::new())
            }
            RecordKind::Marked | RecordKind::Reported => false,
        }
    }

    fn candidates(&self, hash: i64) -> Vec<usize> {
        let holders = self.holders_of(hash);
        let (first, rest) = holders.split_at(holders.len().min(CANDIDATES));
        first
            .iter()
            .chain(&rest[rest.len().saturating_sub(CANDIDATES)..])
            .map(|&(_, record)| record)
            .collect()
    }

    fn holders_of(&self, hash: i64) -> &[(i64, usize)] {
        let from = &self.holders[self.holders.partition_point(|&(other, _)| other < hash)..];
        match from.first() {
            Some(&(first, _)) if first == hash => &from[..from.partition_point(|&(other, _)| other == hash)],
            _ => &[],
        }
    }
}

/// Drops what two texts may share by chance. `carried` is the weight of a match that ran to the end of the clause before.
fn keep_telling(found: &mut Vec<&Fingerprint>, clause: &Clause<'_>, may_be_typed: bool, carried: &mut usize) {
    let weight = |span: Range<usize>| {
        let words = &clause.words[span];
        words.iter().map(|word| word.bytes).sum::<usize>() * if has_figure(words) { 3 } else { 1 }
    };
    let is_whole_clause = |print: &&&Fingerprint| {
        let words = print.words.clone();
        print.is_clause
            && (!may_be_typed
                || has_figure(&clause.words[words.clone()])
                || weight(words) >= TELLING_IF_TYPED)
    };
    let whole = found.iter().filter(is_whole_clause).fold(0, |all, print| all | bits(&print.words));
    let (before, mut telling) = (std::mem::take(carried), 0);
    for span in spans(covered_by(found)) {
        let weight = match span.start < clause.first && before > 0 {
            _ if bits(&span) & whole != 0 => TELLING_BYTES,
            _ if !may_be_typed && span == (clause.first..clause.words.len()) => TELLING_BYTES,
            true => before + weight(clause.first..span.end),
            false => weight(span.clone()),
        };
        telling |= if weight >= TELLING_BYTES { bits(&span) } else { 0 };
        *carried = if span.end == clause.words.len() { weight.min(TELLING_BYTES) } else { 0 };
    }
    found.retain(|print| bits(&print.words) & telling != 0);
}

/// The bytes of the `covered` words, and of a rest of their clause that is short or has a figure, which may have been respelled.
fn ranges<'a>(clause: &Clause<'a>, mut covered: u64) -> impl Iterator<Item = Range<usize>> + 'a {
    let words = clause.words;
    for rest in spans(bits(&(clause.first..words.len())) & !covered) {
        if rest.len() <= SHORT_REST || has_figure(&words[rest.clone()]) {
            covered |= bits(&rest);
        }
    }
    let within_clauses =
        spans(covered).flat_map(move |span| words[span].split_inclusive(|word| word.ends_clause));
    within_clauses.filter_map(|words| Some(words.first()?.range.start..words.last()?.range.end))
}

fn covered_by(fingerprints: &[&Fingerprint]) -> u64 {
    fingerprints.iter().fold(0, |covered, print| covered | bits(&print.words))
}

fn has_figure(words: &[Word]) -> bool {
    words.iter().any(|word| word.digits > 0)
}

/// A set of a clause's words.
fn bits(words: &Range<usize>) -> u64 {
    (1 << words.end) - (1 << words.start)
}

/// The stretches of words in a set.
fn spans(mut words: u64) -> impl Iterator<Item = Range<usize>> {
    std::iter::from_fn(move || {
        let start = (words != 0).then(|| words.trailing_zeros() as usize)?;
        let span = start..start + (words >> start).trailing_ones() as usize;
        words &= !bits(&span);
        Some(span)
    })
}
