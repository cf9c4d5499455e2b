//! The names of an archive's files, which lie in a folder for each tenant.

use crate::audit::{Hash, Seq};

pub const CHECKPOINT: &str = "checkpoint";
pub const BASE: &str = "base.jsonl.gz";

/// Of the entries from `first` through `last`, as an export has them.
pub fn entries(first: Seq, last: Seq) -> String {
    format!("{first:012}-{last:012}.jsonl.gz")
}

pub fn entries_in(name: &str) -> Option<(Seq, Seq)> {
    let (first, last) = name.strip_suffix(".jsonl.gz")?.split_once('-')?;
    first.parse().ok().zip(last.parse().ok()).filter(|(first, last)| first <= last)
}

/// Of a base or its checkpoint. A run that was killed may have left others for the same entry.
pub fn of_base(through: Seq, base: Hash, extension: &str) -> String {
    format!("{through:012}.{}.{extension}", hex::encode(&base.0[..4]))
}

pub fn is_base_after(name: &str, seq: Seq) -> bool {
    name.starts_with(&format!("{seq:012}.")) && name.ends_with(BASE)
}
