//! The proof that a result has its entry in the log.

use serde::Serialize;
use utoipa::ToSchema;

use crate::audit::Seq;
use crate::types::error::Result;

/// A result whose entry is written, and may still be rolled back. Nothing can be read from it.
pub struct Uncommitted<T> {
    value: T,
    seq: Seq,
}

/// A result whose entry is committed. Replies are built from these, and only a commit makes one.
#[must_use]
#[derive(Debug, Serialize, ToSchema)]
#[schema(description = "A reply whose audit entry is committed.")]
pub struct Audited<T> {
    #[serde(flatten)]
    value: T,
    /// The `seq` of the audit entry that this call wrote.
    #[schema(value_type = i64)]
    audit_seq: Seq,
}

/// Where a commit put a batch's entries, which until then were only numbered on from some `seq`.
#[derive(Default)]
pub(super) struct Places {
    numbered_after: Seq,
    seqs: Vec<Option<Seq>>,
}

impl Places {
    pub fn new(numbered_after: Seq, seqs: Vec<Option<Seq>>) -> Self {
        Self { numbered_after, seqs }
    }

    /// `None` if the entry with this number was left out, or is not of the batch.
    pub fn of(&self, number: Seq) -> Option<Seq> {
        *self.seqs.get(usize::try_from(number - self.numbered_after - 1).ok()?)?
    }
}

impl<T> Uncommitted<T> {
    pub(super) fn new(value: T, seq: Seq) -> Self {
        Self { value, seq }
    }

    pub(super) fn committed(self, places: &Places) -> Option<Audited<T>> {
        Some(Audited { value: self.value, audit_seq: places.of(self.seq)? })
    }
}

impl<T> Audited<T> {
    pub fn seq(&self) -> Seq {
        self.audit_seq
    }

    pub fn value(&self) -> &T {
        &self.value
    }

    pub fn into_value(self) -> T {
        self.value
    }

    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Audited<U> {
        Audited { value: change(self.value), audit_seq: self.audit_seq }
    }
}

impl<T, E> Audited<Result<T, E>> {
    pub fn transpose(self) -> Result<Audited<T>, Audited<E>> {
        let audit_seq = self.audit_seq;
        self.value.map(|value| Audited { value, audit_seq }).map_err(|value| Audited { value, audit_seq })
    }
}
