//! The base of a log whose oldest entries are archived: all that verification and replay need to know of those.
//!
//! It is a few parts of JSON. A signed checkpoint of the archived entries has their hash in a fourth line. So only the signing
//! key's holder can make a log begin later, and entries that are gone without a base are damage.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::chain::{Hash, Head, Totals};
use super::checkpoint::Checkpoint;
use super::entry::Seq;
use super::keys::{Keyring, PublicKey};
use super::replay::{Replay, ReplayItem};
use super::tree::Frontier;
use super::verify::{Damage, Fault};
use crate::access::{GraphBuilder, Ref, SavedItem};
use crate::types::identity::Tenant;
use crate::types::time::Timestamp;

const PART_ITEMS: usize = 20_000;
/// A session has all the records of its context.
const PART_REPLAY_ITEMS: usize = 200;

/// A place in a log, from which it can be verified on.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Start {
    pub tenant: Tenant,
    pub seq: Seq,
    pub hash: Hash,
    pub ts: Timestamp,
    pub totals: Totals,
    /// The last entry so far that alters access.
    pub last_change: Seq,
    /// The hashes of the subtrees that cover the entries so far.
    pub frontier: Vec<Hash>,
}

/// The parts are stored, so their forms are permanent.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BasePart {
    /// It comes first.
    Start(Start),
    /// The archived entries whose records later ones carry, with their hashes.
    Kept(Vec<(Seq, Hash)>),
    /// The pseudonyms that have lost their names.
    Erased(Vec<Ref>),
    Graph(Vec<SavedItem>),
    Replay(Vec<ReplayItem>),
}

/// A base whose signature holds.
pub struct Base {
    pub checkpoint: Checkpoint,
    pub start: Start,
    pub kept: Vec<(Seq, Hash)>,
    pub erased: Vec<Ref>,
    /// If it was asked for.
    pub replay: Option<Replay>,
}

/// Hashes a base's parts, in order.
#[derive(Default)]
pub struct BaseHasher(Sha256);

/// Takes in a base's parts, in order.
pub struct BaseReader {
    checkpoint: Checkpoint,
    signed_line: String,
    hasher: BaseHasher,
    start: Option<Start>,
    kept: Vec<(Seq, Hash)>,
    erased: Vec<Ref>,
    replay: Option<(GraphBuilder, Vec<ReplayItem>)>,
}

impl Start {
    pub fn head(&self) -> Head {
        Head { seq: self.seq, hash: self.hash, totals: self.totals }
    }

    pub fn tree(&self) -> Frontier {
        Frontier::resume(self.seq, self.frontier.clone())
    }

    /// Fails unless one of the keys has signed this place as the end of an archive. Returns that checkpoint.
    pub fn check_signed(&self, note: &str, keys: &[PublicKey]) -> Result<Checkpoint, Damage> {
        let (checkpoint, _) = open(note, keys)?;
        self.check_is_at(&checkpoint).map(|()| checkpoint)
    }

    fn check_is_at(&self, checkpoint: &Checkpoint) -> Result<(), Damage> {
        let is_there = (checkpoint.size, checkpoint.root) == (self.seq, self.tree().root());
        if is_there && checkpoint.is_of(&self.tenant) {
            Ok(())
        } else {
            Err(unsound("it is not that of its checkpoint"))
        }
    }
}

impl BasePart {
    pub fn all(start: Start, kept: Vec<(Seq, Hash)>, replay: &Replay) -> impl Iterator<Item = Self> {
        [Self::Start(start), Self::Erased(replay.erased().cloned().collect())]
            .into_iter()
            .chain(in_parts(kept.into_iter(), PART_ITEMS).map(Self::Kept))
            .chain(in_parts(replay.graph().save(), PART_ITEMS).map(Self::Graph))
            .chain(in_parts(replay.save(), PART_REPLAY_ITEMS).map(Self::Replay))
    }
}

impl BaseHasher {
    pub fn add(&mut self, part: &str) {
        self.0.update(part);
        self.0.update("\n");
    }

    pub fn finish(self) -> Hash {
        Hash(self.0.finalize().into())
    }
}

impl Checkpoint {
    /// The signed note that ends an archive.
    pub fn sign_with_base(&self, base: Hash, keys: &Keyring) -> String {
        self.sign_extended(&(base_line(base) + "\n"), keys)
    }
}

impl BaseReader {
    /// Only a base that is read `for_replay` takes memory in proportion to the graph.
    pub fn new(note: &str, keys: &[PublicKey], for_replay: bool) -> Result<Self, Damage> {
        let (checkpoint, signed_line) = open(note, keys)?;
        Ok(Self {
            checkpoint,
            signed_line,
            hasher: BaseHasher::default(),
            start: None,
            kept: Vec::new(),
            erased: Vec::new(),
            replay: for_replay.then(|| (GraphBuilder::new(0, false), Vec::new())),
        })
    }

    pub fn add(&mut self, part: &str) -> Result<(), Damage> {
        self.hasher.add(part);
        match (serde_json::from_str(part).map_err(unsound)?, &mut self.replay) {
            (BasePart::Start(start), _) => self.start = Some(start),
            (BasePart::Kept(kept), _) => self.kept.extend(kept),
            (BasePart::Erased(erased), _) => self.erased.extend(erased),
            (BasePart::Graph(items), Some((graph, _))) => {
                if !items.into_iter().all(|item| graph.restore(item)) {
                    return Err(unsound("its permissions cannot be read"));
                }
            }
            (BasePart::Replay(items), Some((_, all))) => all.extend(items),
            (_, None) => {}
        }
        Ok(())
    }

    pub fn finish(self) -> Result<Base, Damage> {
        let Self { checkpoint, signed_line, hasher, start, kept, erased, replay } = self;
        let start = start.filter(|_| base_line(hasher.finish()) == signed_line);
        let start = start.ok_or_else(|| unsound("it is not the one that was signed"))?;
        start.check_is_at(&checkpoint)?;
        let replay = replay.map(|(graph, items)| Replay::restore(graph.finish(), &erased, items));
        Ok(Base { checkpoint, start, kept, erased, replay })
    }
}

fn open(note: &str, keys: &[PublicKey]) -> Result<(Checkpoint, String), Damage> {
    let checkpoint = Checkpoint::open(note, keys).map_err(unsound)?;
    let line = note.lines().nth(3).filter(|line| line.starts_with("base "));
    Ok((checkpoint, line.ok_or_else(|| unsound("its checkpoint does not end an archive"))?.to_owned()))
}

fn base_line(hash: Hash) -> String {
    format!("base {}", BASE64_STANDARD.encode(hash.0))
}

pub fn unsound(why: impl std::fmt::Display) -> Damage {
    Damage { seq: 1, fault: Fault::Base(why.to_string()) }
}

fn in_parts<T>(mut items: impl Iterator<Item = T>, size: usize) -> impl Iterator<Item = Vec<T>> {
    std::iter::from_fn(move || {
        Some(items.by_ref().take(size).collect::<Vec<_>>()).filter(|part| !part.is_empty())
    })
}
