//! The audit log's format, and the checks that need no database. `docs/evidence.md` is the specification.

mod approvals;
mod audiences;
pub mod base;
mod carried;
mod chain;
mod checkpoint;
mod contexts;
mod digest;
mod entry;
mod export;
#[cfg(test)]
mod formats;
mod keys;
mod oversight;
mod playback;
mod pseudonym;
mod record;
mod replay;
mod rows;
mod sighting;
pub mod spreadsheet;
mod thresholds;
pub mod tree;
mod verify;

pub use carried::Stated;
pub use chain::{Columns, Hash, Head, Sealed, Totals, Unplaced, document_key};
pub use checkpoint::{Checkpoint, Proof, Unproven};
pub use digest::{DigestKey, Digested, TextDigest};
pub use entry::{Actor, Call, Draft, Entry, Mode, NEWEST_FORMAT, Seq, Unreadable, Verdict};
pub use export::{BaseLine, Disclosure, Excerpt, Line, export_line};
pub use keys::{InvalidKey, Keyring, PublicKey};
pub use oversight::{AlertKind, AlertRecord, HoldRecord, Question, Reading};
pub use playback::Playback;
pub use pseudonym::LoggedName;
pub use record::{DecisionRecord, KeyRecord, Record, RefusalCause, ScanRecord, TupleRecord};
pub use replay::Replay;
pub use rows::{Action, DecisionName, Gate, LogFilter, LogRow, Order};
pub use sighting::Sighting;
pub use thresholds::RecentActivity;
pub use verify::{Damage, Fault, Opened, Verifier};
