//! The digests under which an answer is recorded, and looked for again.
//!
//! The more an answer's digest takes in, the surer a match: its session and its question, its question alone,
//! or nothing but its text. The last is kept only for text that would not be said by chance, so that "Yes."
//! in one chat does not condemn it in all.

use foldhash::HashMap;
use uuid::Uuid;

use crate::audit::{DigestKey, TextDigest};
use crate::messages::Gist;
use crate::store::derived::Derivation;

/// The bytes of text that are distinctive by themselves. With no question to go by, fewer have to do.
const DISTINCTIVE: usize = 32;
const DISTINCTIVE_UNASKED: usize = 16;

pub struct Digests {
    /// In this session, with its question and without.
    own: [TextDigest; 2],
    asked: Option<TextDigest>,
    anywhere: TextDigest,
    is_distinctive: bool,
}

impl Digests {
    /// `question` is empty if it is not known, and for a tool call.
    pub fn new(key: &DigestKey, session: Uuid, question: &Gist, said: &Gist) -> Self {
        let (session, asked, text) = (session.to_string(), question.hex(), said.hex());
        let digest = |session: &str, question: &str| key.digest(["derivation", session, question, &text]);
        Self {
            own: [digest(&session, if question.is_empty() { "" } else { &asked }), digest(&session, "")],
            asked: (!question.is_empty()).then(|| digest("", &asked)),
            anywhere: digest("", ""),
            is_distinctive: said.is_distinctive(if question.is_empty() {
                DISTINCTIVE_UNASKED
            } else {
                DISTINCTIVE
            }),
        }
    }

    /// An answer that rests on nothing is recorded for its own session alone.
    pub fn to_record(&self, rests_on_nothing: bool) -> impl Iterator<Item = TextDigest> + use<> {
        let shared = self.asked.into_iter().chain(self.is_distinctive.then_some(self.anywhere));
        [self.own[0]].into_iter().chain(shared.filter(move |_| !rests_on_nothing))
    }

    pub fn to_look_for(&self) -> impl Iterator<Item = TextDigest> + use<> {
        self.own.into_iter().chain(self.asked).chain([self.anywhere])
    }

    /// The surest of the records that were found. Empty if there is none.
    pub fn best(&self, found: &HashMap<TextDigest, Derivation>) -> Vec<TextDigest> {
        let among = |digests: &[TextDigest]| {
            digests.iter().copied().filter(|digest| found.contains_key(digest)).collect()
        };
        let levels = [&self.own[..], self.asked.as_slice(), &[self.anywhere]];
        levels.into_iter().map(among).find(|level: &Vec<_>| !level.is_empty()).unwrap_or_default()
    }
}
