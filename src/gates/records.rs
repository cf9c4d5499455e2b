//! What is stored of the text that a person is served or told, so that it is known when it comes back.

use crate::access::{DocRevision, Node, Ref};
use crate::audit::{DigestKey, Digested, TextDigest};
use crate::messages::{Piece, RecordKind};

/// A keyed hash of a principal, or of all who share a conversation.
#[derive(Clone, Copy, Debug)]
pub struct Owner(pub i64);

/// Whose records count as a session's own, beside its principal's.
#[derive(Clone, Debug, Default)]
pub struct Owners {
    pub aliases: Vec<Owner>,
    pub shared: Option<Owner>,
}

/// The records of one call's text.
#[derive(Clone, Default)]
pub struct TextRecords {
    /// Each of them gets all of the records.
    pub owners: Vec<Owner>,
    pub records: Vec<NewRecord>,
    pub passages: Vec<Passage>,
    /// What the session holds, if a record rests on that.
    pub context: Vec<DocRevision>,
}

#[derive(Clone)]
pub struct NewRecord {
    /// One that is stored already is left as it is.
    pub id: i64,
    pub kind: RecordKind,
    pub sources: Sources,
    pub piece: Piece,
}

/// What a text rests on.
#[derive(Clone)]
pub enum Sources {
    Documents(Vec<DocRevision>),
    /// All that the session holds.
    Context,
    /// It is a search hit that was denied.
    Unreadable,
}

/// A text that was served, by which a quotation of it is found in a stream.
#[derive(Clone)]
pub struct Passage {
    pub document: Node,
    pub digest: TextDigest,
    pub fingerprints: Vec<i64>,
}

impl Owner {
    /// Its records are of whole texts, and nobody's own.
    pub const ANYONE: Self = Self(0);

    pub fn of(key: &DigestKey, principal: &Ref) -> Self {
        Self(key.digest(Digested::RecordOwner, [principal.as_str()]).short())
    }
}

impl TextRecords {
    pub fn is_empty(&self) -> bool {
        self.records.is_empty() && self.passages.is_empty()
    }

    /// As those to store with their entry, and those to store after it. Other calls wait for the first, so very many are not.
    pub fn split(self) -> (Self, Self) {
        const MOST_ROWS: usize = 1500;
        let rows: usize = self.records.iter().map(|record| 1 + record.piece.anchors.len()).sum();
        let fingerprints: usize = self.passages.iter().map(|passage| passage.fingerprints.len()).sum();
        if rows * self.owners.len() + fingerprints / 100 <= MOST_ROWS {
            (self, Self::default())
        } else {
            (Self::default(), self)
        }
    }
}

impl From<Option<&[DocRevision]>> for Sources {
    fn from(documents: Option<&[DocRevision]>) -> Self {
        documents.map_or(Self::Unreadable, |documents| Self::Documents(documents.to_vec()))
    }
}
