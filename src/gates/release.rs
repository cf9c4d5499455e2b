//! An answer on its way out: its text is prepared here for Gate 3, which decides on digests and ids alone.

use std::ops::Range;
use std::sync::Arc;

use foldhash::HashSet;
use uuid::Uuid;

use super::answer::AnswerCheck;
use super::derivations::{Addressee, Digests};
use super::redaction::Redaction;
use crate::access::{Audience, DocId, DocRevision, Node};
use crate::audit::{Digested, Seq};
use crate::messages::{
    CleanInput, Density, EmbedFilter, Gist, Known, Piece, Quotes, Recognizer, RecordKind, Redactor, Setting,
    UrlRule, has_embeds,
};
use crate::policy::TenantPolicy;
use crate::types::error::{Limit, Result};

/// Enough for the words that a quotation reaches back.
const PRECEDING_BYTES: usize = 256;

/// How many of an answer's texts are remembered as places from which a client may have stored the rest.
const MOST_STARTS: usize = 16;

/// What a model said: a whole answer, or the next of a streamed one.
#[derive(Clone, Default)]
pub struct Answer {
    pub citations: Vec<DocId>,
    /// Each is checked alone. `None` if there is no text to check.
    pub pieces: Option<Vec<String>>,
    /// Whether the same text goes on after them.
    pub has_more: bool,
    /// It is for a file or a command, and keeps its embeds.
    pub is_never_rendered: bool,
    /// What is known to follow them.
    pub following: String,
    /// What else goes out, and so needs a record: tool calls, and reasoning.
    pub others: Vec<Gist>,
    /// The text in those.
    pub other_texts: Vec<String>,
    /// The places in its pieces that are known to quote lost documents.
    pub quotations: Vec<(Range<usize>, Node)>,
    /// The revalidation that came before the model call.
    pub since: Option<Seq>,
    /// Who else is to be shown it.
    pub audience: Audience,
    /// What the session's earlier answers rest on, as far as it has their text.
    pub earlier_sources: Vec<DocRevision>,
}

/// The ids that count as citations without `doc:` before them.
#[derive(Default)]
pub struct KnownIds {
    pub all: HashSet<DocId>,
    pub lost: HashSet<DocId>,
}

/// How an answer is recorded by its parts.
#[derive(Clone)]
pub struct Recorder {
    pub recognizer: Recognizer,
    pub kind: RecordKind,
    pub clean: Arc<CleanInput>,
}

pub struct PreparedAnswer {
    pub check: AnswerCheck,
    /// What goes out if Gate 3 agrees, and is then recorded in these pieces.
    pub text: Option<String>,
    pub pieces: Vec<Piece>,
}

impl KnownIds {
    pub fn of(&self, id: &str) -> Known {
        if self.lost.contains(id) { Known::Lost } else { self.all.contains(id).into() }
    }
}

/// One answer on its way out, over as many flushes as it takes.
#[derive(Clone)]
pub struct Release {
    pub addressee: Addressee,
    pub recorder: Recorder,
    /// All that has gone out, in each way that a client may store it.
    released: Vec<(Setting, Gist)>,
    pub known: Arc<KnownIds>,
    /// The sessions and the documents that `quotes` is about.
    pub served_to: Arc<[Uuid]>,
    pub lost: Arc<HashSet<Node>>,
    pub quotes: Arc<Quotes>,
    /// The tenant's policy, once the context has had anything that is not public. Embeds are then removed.
    pub policy: Option<Arc<TenantPolicy>>,
    /// The labels of the URLs in the passages that the model was shown.
    pub known_urls: Arc<HashSet<i64>>,
    embeds: EmbedFilter,
    redactor: Redactor,
    /// The end of what came before, since a quotation may run across a flush.
    preceding: String,
    /// Likewise of what went out.
    last_released: String,
}

impl Release {
    pub fn new(addressee: Addressee, recorder: Recorder, released: Vec<(Setting, Gist)>) -> Self {
        let (served_to, (known, lost, quotes)) = ([addressee.session].into(), Default::default());
        Self {
            addressee,
            recorder,
            released,
            known,
            served_to,
            lost,
            quotes,
            policy: None,
            known_urls: Arc::default(),
            embeds: EmbedFilter::default(),
            redactor: Redactor::default(),
            preceding: String::new(),
            last_released: String::new(),
        }
    }

    /// For text that is checked like the answer, and is no part of it.
    #[must_use]
    pub fn apart(&self) -> Self {
        let (released, embeds, redactor, preceding, last_released) = Default::default();
        Self { released, embeds, redactor, preceding, last_released, ..self.clone() }
    }

    /// What follows is a text of its own, which a client may store without those before it.
    pub fn begin_text(&mut self) {
        self.embeds.begin_text();
        if let Some((setting, _)) = self.released.first() {
            self.released.push((setting.clone(), Gist::default()));
        }
        // Each start is recorded with every later text. The first two are the whole answer's.
        if self.released.len() > MOST_STARTS {
            self.released.remove(2);
        }
    }

    /// Takes in the next of the answer, on the assumption that the `stripped` documents are the cited ones that cannot be
    /// read.
    pub fn prepare(
        &mut self,
        answer: &Answer,
        stripped: HashSet<DocId>,
        most_citations: Limit,
    ) -> Result<PreparedAnswer> {
        let given = answer.pieces.as_ref().map(|pieces| pieces.concat());
        let mut runs = self.find_quotations(given.as_deref().unwrap_or_default(), &answer.following);
        runs.extend_from_slice(&answer.quotations);
        runs.sort_by_key(|(run, _)| run.start);
        let mut redaction =
            Redaction::new(&self.known, &self.quotes, &stripped, most_citations, &answer.citations);
        let text =
            redaction.apply(answer.pieces.as_deref().unwrap_or_default(), &runs, &mut self.redactor)?;
        let Redaction { cited, quoted, has_removed, .. } = redaction;
        let mut embeds = std::mem::take(&mut self.embeds);
        let (text, removed_embeds) = self.with_url_rule(|rule| {
            embeds.push(&text, answer.has_more, rule.filter(|_| !answer.is_never_rendered))
        });
        self.embeds = embeds;

        let pieces = self.record(&text, &answer.other_texts);
        let Self { addressee, released, .. } = self;
        let mut derived: Vec<_> =
            answer.others.iter().map(|other| addressee.digests(&Setting::default(), other)).collect();
        let mut session_marks = Vec::new();
        if let Some((setting, _)) = released.first() {
            session_marks
                .extend(answer.others.iter().filter_map(|other| addressee.session_mark(setting, other)));
        }
        for (setting, said) in released.iter_mut().filter(|_| !text.trim().is_empty()) {
            said.push(&text);
            derived.push(addressee.digests(setting, said));
            session_marks.extend(addressee.session_mark(setting, said));
        }
        let digest = |text: &String| addressee.key.digest(Digested::Text, [text.as_str()]);
        let check = AnswerCheck {
            key: addressee.key.clone(),
            since: answer.since,
            cited,
            quoted,
            answer: given.as_ref().map(digest),
            redacted: (has_removed || removed_embeds > 0).then(|| digest(&text)),
            derivations: derived.iter().flat_map(Digests::to_record).collect(),
            session_marks,
            assumed_stripped: stripped,
            assumed_lost: Arc::clone(&self.lost),
            assumed_policy: self.policy.clone(),
            removed_embeds,
            audience: answer.audience.clone(),
            earlier_sources: answer.earlier_sources.clone(),
        };
        Ok(PreparedAnswer { check, text: given.map(|_| text), pieces })
    }

    /// Whether a client that renders `text` would load something that it must not.
    pub fn has_embeds_in(&self, text: &str) -> bool {
        self.with_url_rule(|rule| rule.is_some_and(|rule| has_embeds(text, rule)))
    }

    fn with_url_rule<T>(&self, work: impl FnOnce(Option<&UrlRule<'_>>) -> T) -> T {
        let Some(outbound) = self.policy.as_deref().map(TenantPolicy::outbound) else { return work(None) };
        let Recorder { recognizer, clean, .. } = &self.recorder;
        work(Some(&UrlRule {
            links: outbound.links(),
            allows_host: &|host| outbound.allows_host(host),
            was_in_input: &|url| {
                self.known_urls.contains(&recognizer.url(url)) || clean.has(recognizer.url(url))
            },
        }))
    }

    fn record(&mut self, text: &str, others: &[String]) -> Vec<Piece> {
        let Recorder { recognizer, clean, .. } = &self.recorder;
        let record =
            |text: &str, from| recognizer.record(text, from, clean, Density::Dense, self.known.all.len());
        let (from, all) = (self.last_released.len(), [&self.last_released, text].concat());
        let pieces = others.iter().flat_map(|other| record(other, 0)).chain(record(&all, from)).collect();
        tail(&all).clone_into(&mut self.last_released);
        pieces
    }

    /// The runs of `text`, the next of the answer, that are part of a quotation.
    fn find_quotations(&mut self, text: &str, following: &str) -> Vec<(Range<usize>, Node)> {
        let (start, all) = (self.preceding.len(), [&self.preceding, text, following].concat());
        let end = start + text.len();
        tail(&all[..end]).clone_into(&mut self.preceding);
        let within = |(run, document): (Range<usize>, Node)| {
            (run.start.saturating_sub(start)..run.end.saturating_sub(start), document)
        };
        self.quotes.find(&all).into_iter().map(within).collect()
    }

    /// What the principal may no longer be quoted.
    pub fn quotes(&self) -> &Quotes {
        &self.quotes
    }

    pub fn has_lost_anything(&self) -> bool {
        !self.quotes.is_empty() || !self.known.lost.is_empty()
    }

    /// Whether `text` quotes a document that the principal can no longer read.
    pub fn is_quoted_in(&self, text: &str) -> bool {
        !self.quotes.find(text).is_empty()
    }
}

fn tail(text: &str) -> &str {
    &text[text.ceil_char_boundary(text.len().saturating_sub(PRECEDING_BYTES))..]
}
