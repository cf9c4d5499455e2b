//! Finding the recorded parts of a history, and taking out those that Gate 3 says are lost. There is no I/O here.

use std::cell::RefCell;

use foldhash::{HashMap, HashSet};
use serde_json::Value;

use crate::access::DocId;
use crate::gates::history::CheckedHistory;
use crate::gates::results::{Filtered, HitLabel, RuledResults};
use crate::messages::json::edit_json_strings;
use crate::messages::{
    self, CitedText, CleanInput, Cut, Finding, Format, Known, Match, Matcher, Part, Place, Provenance,
    Quotes, Recognizer, Standing, Turn, Voice,
};
use crate::policy::{Hit, TenantPolicy};

/// With its frame, a user's line of this length may well have been typed, and not pasted.
const LONGEST_TYPED: usize = 200;
/// Looking for citations takes many times the memory of the text, so it goes a stretch at a time.
const CITED_BYTES_AT_A_TIME: usize = 64 << 10;

pub(super) struct Parts {
    format: Format,
    recognizer: Recognizer,
    pub messages: Vec<MessageParts>,
    /// The labels of all that the history may cite, and then the parts of those that are recorded.
    may_cite: Vec<i64>,
    citations: HashMap<i64, usize>,
    /// The part of each search hit that was let in, by its label.
    pub hits: HashMap<i64, usize>,
    /// The labels of the hits that may have come from someone else's chat.
    pub unique_hits: Vec<i64>,
}

#[derive(Default)]
pub(super) struct MessageParts {
    pub turn: Turn,
    /// The parts that stand for all of it. `None` is for a text or a call that has no record.
    pub whole: Vec<Option<usize>>,
    /// Whether every text and call in it has one.
    pub is_recorded: bool,
    /// The documents that the client says it holds.
    pub marks: Vec<DocId>,
    /// Whether it first came so long ago that it is not known which revisions it had.
    pub has_expired_marks: bool,
    /// The part for all of a marked message, as it first came.
    as_marked: Option<usize>,
    results: RuledResults,
    /// What never got past its tool's rule.
    refused: Filtered,
    /// By the labels of its texts.
    matches: HashMap<i64, Vec<Match>>,
    is_mostly_matched: bool,
}

/// What a history has that is to be recorded for the first time.
#[derive(Default)]
pub(super) struct Unrecorded {
    pub hits: Vec<(HitLabel, Hit)>,
    /// The labels of those that have come before. Their records have expired, so they may be of any revision.
    pub expired_hits: HashSet<i64>,
    /// The label, the documents and the text of each marked message.
    pub marked: Vec<(i64, Vec<DocId>, String)>,
}

impl Parts {
    pub fn new(format: Format, recognizer: Recognizer, turns: impl Iterator<Item = Turn>) -> Self {
        let messages = turns.map(|turn| MessageParts { turn, ..MessageParts::default() }).collect();
        let (may_cite, citations, hits, unique_hits) = Default::default();
        Self { format, recognizer, messages, may_cite, citations, hits, unique_hits }
    }

    pub fn apply_rules(&mut self, shown: &mut [Value], policy: &TenantPolicy) {
        let turns = self.messages.iter().map(|message| &message.turn);
        let results = RuledResults::find(shown, turns, self.format, policy);
        self.messages.iter_mut().zip(results).for_each(|(message, results)| message.results = results);
    }

    /// All that may lead to a record of some part of the history.
    pub fn anchors(&mut self, shown: &mut [Value]) -> Vec<i64> {
        let (format, recognizer, mut anchors) = (self.format, self.recognizer, Vec::new());
        for (message, parts) in shown.iter_mut().zip(&mut self.messages) {
            parts.for_each_text(message, format, |_, text| {
                if !parts.is_recorded {
                    recognizer.look_up(text, &mut anchors);
                }
                for_each_possible_citation(text, |id| self.may_cite.push(recognizer.citation(id)));
                0
            });
            parts.refused =
                parts.results.filter(message, format, recognizer, |HitLabel { label, is_unique }, _| {
                    anchors.push(label);
                    self.unique_hits.extend(is_unique.then_some(label));
                    true
                });
            anchors.extend(parts.marked(message, format, recognizer).map(|(label, _)| label));
        }
        anchors.extend(&self.may_cite);
        anchors.sort_unstable();
        anchors.dedup();
        anchors
    }

    /// Notes the parts that `matcher` knows. Also returns the rest of what the user, the app and its tools have said.
    pub fn find(&mut self, shown: &mut [Value], matcher: &mut Matcher) -> (CleanInput, Unrecorded) {
        let (format, recognizer) = (self.format, self.recognizer);
        let (mut of_people, mut of_tools, mut unrecorded) = (Vec::new(), Vec::new(), Unrecorded::default());
        for (message, parts) in
            shown.iter_mut().zip(&mut self.messages).filter(|(_, parts)| !parts.is_recorded)
        {
            let (mut by_text, mut bytes, mut matched_bytes) = (HashMap::default(), 0, 0);
            parts.for_each_text(message, format, |place, text| {
                let clean = match place.voice {
                    Voice::User | Voice::System if parts.marks.is_empty() => &mut of_people,
                    Voice::Tool if parts.marks.is_empty() => &mut of_tools,
                    _ => &mut Vec::new(),
                };
                clean.extend(recognizer.urls(text).map(CleanInput::short));
                let mut found = matcher.find(text, may_be_typed(place, text), clean);
                if parts.marks.is_empty() {
                    found.extend(matcher.find_expired(text, may_be_typed(place, text)));
                }
                bytes += if text.contains(' ') || !text.is_ascii() { text.len() } else { 0 };
                matched_bytes += found.iter().map(|found| found.range.len()).sum::<usize>();
                by_text.extend((!found.is_empty()).then(|| (recognizer.label(&[text]), found)));
                0
            });
            (parts.matches, parts.is_mostly_matched) = (by_text, 2 * matched_bytes > bytes);

            parts.results.filter(message, format, recognizer, |known_as, hit| {
                of_tools.extend(recognizer.urls(&hit.text).map(CleanInput::short));
                let has_expired = matcher.has_expired(known_as.label);
                unrecorded.expired_hits.extend(has_expired.then_some(known_as.label));
                match (!has_expired).then(|| matcher.labelled(known_as.label)).flatten() {
                    Some(part) if rests_on_a_document(&matcher.provenance, part) => {
                        self.hits.insert(known_as.label, part);
                    }
                    // A denial holds for its conversation, whose prompt must stay the same.
                    Some(part) if matcher.is_in_session(part) => {}
                    _ => unrecorded.hits.push((known_as, hit)),
                }
                true
            });
            if let Some((label, text)) = parts.marked(message, format, recognizer) {
                parts.has_expired_marks = matcher.has_expired(label);
                match (!parts.has_expired_marks).then(|| matcher.labelled(label)).flatten() {
                    Some(part) => parts.as_marked = Some(part),
                    None => unrecorded.marked.push((label, parts.marks.clone(), text)),
                }
            }
        }
        let recorded = std::mem::take(&mut self.may_cite)
            .into_iter()
            .filter_map(|label| Some((label, matcher.labelled(label)?)));
        self.citations = recorded.collect();
        (CleanInput::new(of_people.into_iter().chain(of_tools.into_iter().rev())), unrecorded)
    }

    /// Takes out the hits that were not let in. That is the same in every request, and so spoils no prompt cache.
    pub fn refuse_hits(&mut self, shown: &mut [Value]) -> Vec<Filtered> {
        let refuse = |(message, parts): (&mut Value, &mut MessageParts)| {
            let filtered = parts
                .results
                .filter(message, self.format, self.recognizer, |hit, _| self.hits.contains_key(&hit.label));
            parts.refused.hits += filtered.hits;
            parts.refused
        };
        shown.iter_mut().zip(&mut self.messages).map(refuse).collect()
    }

    pub fn withdraw(&self, shown: &mut [Value], checked: &Losses, quotes: &Quotes) -> Vec<Finding> {
        let Self { format, recognizer, .. } = *self;
        let is_lost = |part: &usize| checked.is_lost[*part];
        let lost_labels: HashSet<_> =
            self.citations.iter().filter(|(_, part)| is_lost(part)).map(|(&label, _)| label).collect();
        let is_lost_id =
            |id: &str| checked.ids.contains(id) || lost_labels.contains(&recognizer.citation(id));
        let has_lost_ids = !(checked.ids.is_empty() && lost_labels.is_empty());

        let standing = |parts: &MessageParts| {
            let is_unreadable = |id| checked.unreadable.contains(id);
            let has_readable_words = parts.is_mostly_matched
                && !parts.matches.values().flatten().any(|found| is_lost(&found.part));
            if parts.marks.iter().any(is_unreadable) {
                Standing::MarkedRevoked
            } else if parts
                .whole
                .iter()
                .flatten()
                .chain(parts.as_marked.iter().filter(|_| !has_readable_words))
                .any(is_lost)
            {
                let Turn { text, setting, .. } = &parts.turn;
                let is_transcript =
                    setting.question.is_empty() && !text.is_empty() && parts.whole.first() == Some(&None);
                if is_transcript { Standing::RevokedCalls } else { Standing::Revoked }
            } else if parts.is_recorded || (parts.turn.is_assistants && has_readable_words) {
                Standing::Readable
            } else {
                Standing::Unrecorded
            }
        };
        let turns: Vec<_> = self.messages.iter().map(|parts| (&parts.turn, standing(parts))).collect();
        messages::withdraw_revoked(shown, format, &turns, quotes, |at, message| {
            let parts = &self.messages[at];
            let is_kept = |hit: HitLabel, _| self.hits.get(&hit.label).is_some_and(|part| !is_lost(part));
            let mut count = parts.results.filter(message, format, recognizer, is_kept).hits;
            let mut citations = 0;
            count += parts.for_each_text(message, format, |place, text| {
                let found = (!parts.matches.is_empty())
                    .then(|| parts.matches.get(&recognizer.label(&[text])))
                    .flatten();
                let lost = found.into_iter().flatten().filter(|found| is_lost(&found.part));
                let is_typed = may_be_typed(place, text);
                let words = messages::cut(text, lost.map(|found| found.range.clone()).collect());
                let sentences = if has_lost_ids { cut_citing(text, is_typed, &is_lost_id) } else { 0 };
                citations += sentences;
                words + sentences
            });
            // A hand-off puts the whole chat into an assistant's turn, which then answers no question.
            let is_transcript = count > citations && parts.turn.setting.question.is_empty();
            Cut {
                count,
                cites_lost: citations > 0 && !is_transcript,
                had_lost_earlier: parts.refused != Filtered::default(),
            }
        })
    }
}

/// What [`Parts::withdraw`] needs of Gate 3's ruling.
pub(super) struct Losses {
    is_lost: Vec<bool>,
    ids: HashSet<DocId>,
    unreadable: HashSet<DocId>,
}

impl Losses {
    /// `None` if there are none.
    pub fn of(
        CheckedHistory { is_lost, lost_ids, unreadable, documents, .. }: &CheckedHistory,
    ) -> Option<Self> {
        let has_any = is_lost.contains(&true) || !unreadable.is_empty() || !documents.lost.is_empty();
        has_any.then(|| Self {
            is_lost: is_lost.clone(),
            ids: lost_ids.clone(),
            unreadable: unreadable.iter().cloned().collect(),
        })
    }
}

impl MessageParts {
    /// But for pictures, and for results that are judged hit by hit. Returns the sum of what `visit` does.
    fn for_each_text(
        &self,
        message: &mut Value,
        format: Format,
        mut visit: impl FnMut(Place<'_>, &mut String) -> usize,
    ) -> usize {
        messages::for_each_text(message, format, |place, text| {
            if self.results.has(place.call_id) || messages::is_encoded(text) { 0 } else { visit(place, text) }
        })
    }

    /// The label and the text of a message that has marks.
    fn marked(&self, message: &mut Value, format: Format, recognizer: Recognizer) -> Option<(i64, String)> {
        if self.marks.is_empty() {
            return None;
        }
        let (mut whole, mut call) = (String::new(), String::new());
        self.for_each_text(message, format, |place, text| {
            place.call_id.unwrap_or_default().clone_into(&mut call);
            whole.extend([text.as_str(), "\n"]);
            0
        });
        let ids = self.marks.iter().map(DocId::as_str);
        Some((recognizer.label(&["marked", &call, &whole].into_iter().chain(ids).collect::<Vec<_>>()), whole))
    }
}

fn rests_on_a_document(provenance: &Provenance, part: usize) -> bool {
    let Part { origin, alternatives } = &provenance.parts[part];
    [origin].into_iter().chain(alternatives).any(|&at| provenance.origins[at].documents.is_some())
}

fn may_be_typed(place: Place<'_>, text: &str) -> bool {
    place.voice == Voice::User
        && text.len() <= LONGEST_TYPED
        && !text[messages::without_frame(text)].trim().contains('\n')
}

/// A user may name a document in their own question or request.
fn only_names_it(sentence: &str, message: &str) -> bool {
    sentence.contains(['?', '？'])
        || (sentence == message.trim() && !sentence.contains(|c: char| c.is_ascii_digit()))
}

/// Every id that `text` would cite if that id were lost.
pub(in crate::sessions) fn for_each_possible_citation(text: &str, take: impl FnMut(&str)) {
    let take = RefCell::new(take);
    for (_, stretch) in stretches(text) {
        let asked = |id: &str| {
            take.borrow_mut()(id);
            Known::No
        };
        CitedText::parse(stretch.to_owned(), asked).ids().for_each(|id| take.borrow_mut()(id));
    }
}

/// Cuts the sentences that cite a lost id, and returns how many there were. Each string of JSON is a text of its own.
fn cut_citing(text: &mut String, may_be_typed: bool, is_lost: &impl Fn(&str) -> bool) -> usize {
    let in_prose = |text: &mut String| {
        let citing = stretches(text).flat_map(|(start, stretch)| {
            let cited =
                CitedText::parse(stretch.to_owned(), |id| if is_lost(id) { Known::Lost } else { Known::No });
            cited
                .sentences_citing(is_lost)
                .into_iter()
                .filter(move |sentence| !(may_be_typed && only_names_it(&stretch[sentence.clone()], stretch)))
                .map(move |sentence| start + sentence.start..start + sentence.end)
        });
        let citing = citing.collect();
        messages::cut(text, citing)
    };
    if messages::json::scalars(text).is_none() {
        return in_prose(text);
    }
    let edited = edit_json_strings(text, |string| {
        let mut string = string.to_owned();
        (in_prose(&mut string) > 0).then_some(string)
    });
    edited.map(|edited| *text = edited).into_iter().count()
}

/// Each with its place. They end with lines where they can, and a user's turn is taken without its frame.
fn stretches(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut rest = messages::without_frame(text);
    std::iter::from_fn(move || {
        let most =
            &text[rest.start..text.floor_char_boundary(rest.start + CITED_BYTES_AT_A_TIME).min(rest.end)];
        let length = most.rfind('\n').filter(|_| most.len() < rest.len()).map_or(most.len(), |end| end + 1);
        rest.start += length;
        (length > 0).then(|| (rest.start - length, &most[..length]))
    })
}
