//! How a search reaches its chunks, and how far it looks, round by round, until Gate 2 has passed enough
//! documents or there are no more.
//!
//! Each round ranks from the top again, so that its hits come from one snapshot and none falls between
//! two pages. The rounds grow eightfold, so all but the last cost little.

use std::sync::Arc;

use super::Keywords;
use crate::store::ranking::{Path, Ranking};
use crate::store::scope::{Reach, SAMPLE_KEYS, Sampled};
use crate::types::content::Vector;

const GROWTH: usize = 8;

/// Reaching a chunk from its document costs about this many times what reaching it by the index of words does.
const SCAN_COST: f64 = 1.2;
/// Going through the index at all costs about as much as reaching this many chunks by it.
const INDEX_CHUNKS: f64 = 1000.0;
/// The chunks that a keyword search scores for each document that it is to find, and at the least.
const SCORED_CHUNKS: (usize, usize) = (5, 100);
/// The chunks that HNSW is asked for, likewise. Asking for more than are needed is what makes it miss few.
const NEAREST_CHUNKS: (usize, usize) = (10, 100);
/// HNSW cannot tell that there is no more to find, so the last word goes to an exact scan.
const APPROXIMATE_ROUNDS: u8 = 2;

/// One way of ranking, in one round.
#[derive(Clone)]
pub struct Leg {
    by: By,
    /// How many documents this round asks for.
    limit: usize,
    /// How many chunks it may take them from.
    chunks: usize,
}

#[derive(Clone)]
enum By {
    Keywords { keywords: Arc<Keywords>, reach: Reach },
    Vector { vector: Arc<Vector>, approximate_rounds: u8 },
}

impl Leg {
    /// To find `depth` documents by their words.
    pub fn keywords(keywords: Keywords, reach: Reach, depth: usize) -> Self {
        Self::new(By::Keywords { keywords: keywords.into(), reach }, depth, SCORED_CHUNKS)
    }

    /// To find `depth` documents by their vectors: by an exact scan, unless more than `exact_chunks` can be read.
    pub fn vector(vector: Vector, reach: Reach, exact_chunks: Option<u32>, depth: usize) -> Self {
        let is_exact = exact_chunks.is_none_or(|most| reach.chunks <= f64::from(most));
        let approximate_rounds = if is_exact { 0 } else { APPROXIMATE_ROUNDS };
        Self::new(By::Vector { vector: vector.into(), approximate_rounds }, depth, NEAREST_CHUNKS)
    }

    fn new(by: By, depth: usize, (each, least): (usize, usize)) -> Self {
        Self { by, limit: depth.saturating_mul(2).max(32), chunks: depth.saturating_mul(each).max(least) }
    }

    pub fn limit(&self) -> usize {
        self.limit
    }

    pub fn ranking(&self) -> Ranking<'_> {
        match &self.by {
            By::Keywords { keywords, reach } => {
                let indexed = INDEX_CHUNKS + keywords.matches(self.chunks) / reach.share.max(f64::EPSILON);
                let path = if reach.chunks * SCAN_COST <= indexed { Path::Documents } else { Path::Index };
                Self::by_words(keywords, keywords.best(self.chunks).unwrap_or_else(|| keywords.any()), path)
            }
            By::Vector { vector, approximate_rounds } => Ranking::Vector {
                vector: vector.as_slice(),
                nearest: (*approximate_rounds > 0).then_some(self.chunks),
            },
        }
    }

    /// The same scores, for every chunk of a few documents.
    pub fn exact_ranking(&self) -> Ranking<'_> {
        match &self.by {
            By::Keywords { keywords, .. } => Self::by_words(keywords, keywords.any(), Path::Documents),
            By::Vector { vector, .. } => Ranking::Vector { vector: vector.as_slice(), nearest: None },
        }
    }

    fn by_words(keywords: &Keywords, matching: String, path: Path) -> Ranking<'_> {
        Ranking::Keywords { terms: &keywords.terms, weights: &keywords.weights, matching, path }
    }

    /// The next round, after this one had `hits` and Gate 2 passed too few of them. `None` if there is no more.
    pub fn further(&self, hits: usize) -> Option<Self> {
        let (limit, chunks) = (self.limit.saturating_mul(GROWTH), self.chunks.saturating_mul(GROWTH));
        match &self.by {
            By::Vector { vector, approximate_rounds: rounds @ 1.. } => Some(Self {
                by: By::Vector { vector: Arc::clone(vector), approximate_rounds: rounds - 1 },
                limit,
                chunks,
            }),
            _ if hits == self.limit => Some(Self { limit, ..self.clone() }),
            // Only now, or which chunks are scored would depend on how many unreadable ones came first.
            By::Keywords { keywords, .. } => {
                keywords.best(self.chunks).map(|_| Self { chunks, ..self.clone() })
            }
            By::Vector { .. } => None,
        }
    }
}

/// The search for the readable documents with the lowest sample keys, in which [`Keywords`] are weighed.
#[derive(Clone, Copy)]
pub struct Sampling {
    pub limit: usize,
}

impl Sampling {
    const DOCUMENTS: usize = 300;

    pub const FIRST: Self = Self { limit: Self::DOCUMENTS * 5 / 4 };

    /// The sample and about how many chunks can be read in all, given those of the `listed` documents that are
    /// readable. Or else the next round.
    pub fn conclude(self, listed: usize, mut readable: Vec<Sampled>) -> Result<(Vec<Sampled>, f64), Self> {
        readable.truncate(Self::DOCUMENTS);
        let chunks: f64 = readable.iter().map(|document| f64::from(document.chunk_count)).sum();
        match readable.get(Self::DOCUMENTS - 1).map(|last| last.sample_key) {
            Some(last_key) => Ok((readable, chunks * SAMPLE_KEYS / (f64::from(last_key) + 1.0))),
            None if listed < self.limit => Ok((readable, chunks)),
            None => Err(Self { limit: self.limit.saturating_mul(GROWTH) }),
        }
    }
}
