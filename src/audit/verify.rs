//! Checks a log one entry at a time, in constant memory.

use super::chain::{Columns, Hash, Head, Sealed};
use super::entry::{Entry, Seq, VERSION};
use crate::identity::Tenant;
use crate::time::Timestamp;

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
    #[error("the entry cannot be read: {0}")]
    Malformed(String),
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
}

#[derive(Default)]
pub struct Verifier {
    /// Taken from the first entry, unless it was given.
    tenant: Option<Tenant>,
    head: Head,
    ts: Option<Timestamp>,
}

impl Verifier {
    pub fn for_tenant(tenant: Tenant) -> Self {
        Self { tenant: Some(tenant), ..Self::default() }
    }

    /// The end of what has been found sound.
    pub fn head(&self) -> Head {
        self.head
    }

    /// Damage at the entry that is due next.
    pub fn damage(&self, fault: Fault) -> Damage {
        Damage { seq: self.head.seq + 1, fault }
    }

    /// Checks the next row of `audit_entries`, its query columns included.
    pub fn check_row(&mut self, row: &Sealed) -> Result<Entry, Damage> {
        let seq = row.columns.seq;
        if seq <= self.head.seq {
            return Err(Damage { seq, fault: Fault::Extra });
        }
        if seq > self.head.seq + 1 {
            return Err(self.damage(Fault::Missing));
        }
        let entry = self.check(&row.body, row.prev_hash, row.hash)?;
        if Columns::of(&entry) == row.columns {
            Ok(entry)
        } else {
            Err(Damage { seq, fault: Fault::Columns })
        }
    }

    /// Checks the next entry.
    pub fn check(&mut self, body: &str, prev_hash: Hash, hash: Hash) -> Result<Entry, Damage> {
        let entry = self.examine(body, prev_hash, hash).map_err(|fault| self.damage(fault))?;
        self.head = Head { seq: entry.seq, hash };
        self.ts = Some(entry.ts);
        self.tenant.get_or_insert_with(|| entry.tenant.clone());
        Ok(entry)
    }

    /// Compares the end of the entries with where the tenant's head row says that they end.
    pub fn check_end(&self, stored: Head) -> Result<(), Damage> {
        match self.head.seq.cmp(&stored.seq) {
            std::cmp::Ordering::Less => Err(self.damage(Fault::Missing)),
            std::cmp::Ordering::Greater => Err(Damage { seq: stored.seq + 1, fault: Fault::Extra }),
            std::cmp::Ordering::Equal if self.head == stored => Ok(()),
            std::cmp::Ordering::Equal => Err(Damage { seq: stored.seq, fault: Fault::Head }),
        }
    }

    fn examine(&self, body: &str, prev_hash: Hash, hash: Hash) -> Result<Entry, Fault> {
        if prev_hash.chain(body) != hash {
            return Err(Fault::Hash);
        }
        let entry: Entry = serde_json::from_str(body).map_err(|error| Fault::Malformed(error.to_string()))?;
        if entry.v != VERSION {
            Err(Fault::Malformed(format!(
                "its format is version {}, and this build reads {VERSION}",
                entry.v
            )))
        } else if entry.seq != self.head.seq + 1 {
            Err(Fault::Missing)
        } else if prev_hash != self.head.hash {
            Err(Fault::Link)
        } else if self.tenant.as_ref().is_some_and(|tenant| *tenant != entry.tenant) {
            Err(Fault::Tenant)
        } else if self.ts.is_some_and(|ts| entry.ts < ts) {
            Err(Fault::Time)
        } else {
            Ok(entry)
        }
    }
}
