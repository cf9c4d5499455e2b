//! Checks a log one entry at a time, in constant memory.

use super::base::Start;
use super::chain::{Columns, Hash, Head, Sealed, Totals};
use super::checkpoint::{Checkpoint, Unproven};
use super::entry::{Entry, Seq, Unreadable};
use super::tree::Frontier;
use crate::access::Ref;
use crate::types::identity::Tenant;
use crate::types::time::Timestamp;

/// The first place at which a log cannot be trusted.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("first bad seq: {seq}\n{fault}")]
pub struct Damage {
    pub seq: Seq,
    pub fault: Fault,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("the entry is missing, or another is in its place")]
    Missing,
    #[error("there is an entry that the sequence has no place for")]
    Extra,
    #[error("`prev_hash` is not the hash of the entry before")]
    Link,
    #[error("`hash` is not the hash of the entry")]
    Hash,
    #[error(transparent)]
    Unreadable(#[from] Unreadable),
    #[error("the entry belongs to another tenant")]
    Tenant,
    #[error("the entry's time is before that of the entry before")]
    Time,
    #[error("a query column differs from the entry")]
    Columns,
    #[error("the entry is not the one that the tenant's head names")]
    Head,
    #[error("`audit_names` does not truly resolve `{0}`")]
    Name(String),
    #[error("`audit_documents` lacks `{0}`, which hides its rows from look-ups")]
    Document(String),
    #[error("`{0}` has lost its name, and no entry erases it")]
    Vanished(Ref),
    #[error("the log ends before this entry, and a checkpoint covers it up to {0}")]
    CutShort(Seq),
    #[error("the entries from this one through {0} are not all those that were signed")]
    Rewritten(Seq),
    #[error("a checkpoint is of another tenant's log, `{0}`")]
    OtherLog(String),
    #[error(transparent)]
    Unproven(#[from] Unproven),
    #[error("the entry's principal is not `{0}`")]
    Principal(Ref),
    #[error("the line is not of the same export as the first")]
    Mixed,
    #[error("the entry's session was not open, or was opened for another principal")]
    Session,
    #[error(
        "the entry's key was unknown, revoked or expired, lacks the scope, or is bound to another principal or source"
    )]
    Key,
    #[error("a script was let through to be logged, and the tenant's policy did not say so")]
    LogOnly,
    #[error("a call was let through, or an approval decided, without the right to do so")]
    Approval,
    #[error("the changes before it give another answer to whether the audience may read `{0}`")]
    Audience(String),
    #[error("the session held `{0}`, and the entry does not check it")]
    Unchecked(String),
    #[error("the entry checks `{0}` as a part of the context, and no entry before put it there")]
    NeverHeld(String),
    #[error("`{0}` was kept although it was denied, or evicted although it was allowed")]
    Eviction(String),
    #[error("the entry carries records that its session's last statement of its context does not have")]
    Carried,
    #[error("the entry names pages that are not its own")]
    Pages,
    #[error(
        "`audit_snapshots` has other permissions after this entry than the log: delete its rows, and they are made anew"
    )]
    Snapshot,
    #[error(
        "the oldest entries are said to be archived, and the base that stands for them is not sound: {0}"
    )]
    Base(String),
    #[error("the entry erases a person who was under a legal hold")]
    Held,
    #[error("the answer's verdict does not follow from its session's context and citations")]
    Verdict,
    #[error("for `{doc_id}` the log has: {logged}\nand the changes before it give: {due}")]
    Decision { doc_id: String, logged: String, due: String },
}

impl Fault {
    pub fn malformed(cause: impl Into<String>) -> Self {
        Unreadable::Malformed(cause.into()).into()
    }
}

impl From<serde_json::Error> for Fault {
    fn from(error: serde_json::Error) -> Self {
        Self::malformed(error.to_string())
    }
}

/// A row, with all the checking done that needs no other row. That is most of the work, and can go on in parallel.
pub struct Opened {
    seq: Seq,
    prev_hash: Hash,
    hash: Hash,
    totals: Totals,
    entry: Result<(Entry, bool), Fault>,
}

impl From<Sealed> for Opened {
    fn from(Sealed { columns, totals, body, prev_hash, hash }: Sealed) -> Self {
        let entry = read_entry(&body, prev_hash, hash).map(|entry| {
            let has_true_columns = Columns::of(&entry) == columns;
            (entry, has_true_columns)
        });
        Self { seq: columns.seq, prev_hash, hash, totals, entry }
    }
}

impl Opened {
    /// Whether it is sound by itself, and is the entry with this hash.
    pub fn is(&self, hash: Hash) -> bool {
        self.hash == hash && self.entry.as_ref().is_ok_and(|&(_, has_true_columns)| has_true_columns)
    }
}

#[derive(Default)]
pub struct Verifier {
    /// Taken from the first entry, unless it was given.
    tenant: Option<Tenant>,
    head: Head,
    ts: Option<Timestamp>,
    /// Those that the log has yet to reach, largest first.
    checkpoints: Vec<Checkpoint>,
    tree: Frontier,
    /// The size of the last checkpoint that held.
    vouched: Seq,
}

impl Verifier {
    pub fn new(tenant: Option<Tenant>, mut checkpoints: Vec<Checkpoint>) -> Self {
        checkpoints.sort_by_key(|checkpoint| std::cmp::Reverse(checkpoint.size));
        Self { tenant, checkpoints, ..Self::default() }
    }

    /// Takes all up to `start` as sound. Checkpoints that end before it are passed over.
    pub fn skip_to(&mut self, start: &Start) -> Result<(), Damage> {
        let damage = |fault| Err(Damage { seq: 1, fault });
        if *self.tenant.get_or_insert_with(|| start.tenant.clone()) != start.tenant {
            return damage(Fault::Tenant);
        }
        if let Some(other) = self.checkpoints.iter().find(|checkpoint| !checkpoint.is_of(&start.tenant)) {
            return damage(Fault::OtherLog(other.origin.clone()));
        }
        (self.head, self.ts, self.tree) = (start.head(), Some(start.ts), start.tree());
        self.checkpoints.retain(|checkpoint| checkpoint.size >= start.seq);
        self.meet_checkpoints().map(|()| self.vouched = start.seq)
    }

    /// Of the entries so far, as long as some checkpoint covers them.
    pub fn tree(&self) -> &Frontier {
        &self.tree
    }

    /// The end of what has been found sound.
    pub fn head(&self) -> Head {
        self.head
    }

    /// Damage at the entry that is due next.
    pub fn damage(&self, fault: Fault) -> Damage {
        Damage { seq: self.head.seq + 1, fault }
    }

    /// Checks the next row of `audit_entries`.
    pub fn check_row(
        &mut self,
        Opened { seq, prev_hash, hash, totals, entry }: Opened,
    ) -> Result<Entry, Damage> {
        if seq <= self.head.seq {
            return Err(Damage { seq, fault: Fault::Extra });
        }
        if seq > self.head.seq + 1 {
            return Err(self.damage(Fault::Missing));
        }
        let (entry, has_true_columns) = entry.map_err(|fault| self.damage(fault))?;
        self.follow(&entry, prev_hash, hash)?;
        if has_true_columns && self.head.totals == totals {
            Ok(entry)
        } else {
            Err(Damage { seq, fault: Fault::Columns })
        }
    }

    /// Fails if a checkpoint covers more than the log holds.
    pub fn check_checkpoints_met(&self) -> Result<(), Damage> {
        self.checkpoints.first().map_or(Ok(()), |unmet| Err(self.damage(Fault::CutShort(unmet.size))))
    }

    /// Compares the end of the entries with where the tenant's head row says that they end.
    pub fn check_end(&self, stored: Head) -> Result<(), Damage> {
        self.check_checkpoints_met()?;
        match self.head.seq.cmp(&stored.seq) {
            std::cmp::Ordering::Less => Err(self.damage(Fault::Missing)),
            std::cmp::Ordering::Greater => Err(Damage { seq: stored.seq + 1, fault: Fault::Extra }),
            std::cmp::Ordering::Equal if self.head == stored => Ok(()),
            std::cmp::Ordering::Equal => Err(Damage { seq: stored.seq, fault: Fault::Head }),
        }
    }

    /// Checks that an entry, which has this hash, comes next.
    pub(super) fn follow(&mut self, entry: &Entry, prev_hash: Hash, hash: Hash) -> Result<(), Damage> {
        self.check_place(entry, prev_hash).map_err(|fault| self.damage(fault))?;
        self.head = Head { seq: entry.seq, hash, totals: self.head.totals.after(entry) };
        self.ts = Some(entry.ts);
        if !self.checkpoints.is_empty() {
            self.tree.push(hash, |_, _| {});
        }
        self.meet_checkpoints()
    }

    fn meet_checkpoints(&mut self) -> Result<(), Damage> {
        let vouched = self.vouched;
        while let Some(checkpoint) = self.checkpoints.pop_if(|next| next.size == self.head.seq) {
            if checkpoint.root != self.tree.root() {
                return Err(Damage { seq: vouched + 1, fault: Fault::Rewritten(checkpoint.size) });
            }
            self.vouched = checkpoint.size;
        }
        Ok(())
    }

    fn check_place(&mut self, entry: &Entry, prev_hash: Hash) -> Result<(), Fault> {
        if entry.seq != self.head.seq + 1 {
            Err(Fault::Missing)
        } else if prev_hash != self.head.hash {
            Err(Fault::Link)
        } else if *self.tenant.get_or_insert_with(|| entry.tenant.clone()) != entry.tenant {
            Err(Fault::Tenant)
        } else if self.ts.is_some_and(|ts| entry.ts < ts) {
            Err(Fault::Time)
        } else if entry.seq == 1
            && let Some(other) = self.checkpoints.iter().find(|checkpoint| !checkpoint.is_of(&entry.tenant))
        {
            Err(Fault::OtherLog(other.origin.clone()))
        } else {
            Ok(())
        }
    }
}

/// The entry in `body`, if that has this hash.
pub(super) fn read_entry(body: &str, prev_hash: Hash, hash: Hash) -> Result<Entry, Fault> {
    if prev_hash.chain(body) != hash {
        return Err(Fault::Hash);
    }
    Ok(Entry::parse(body)?)
}
