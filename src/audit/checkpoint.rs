//! Signed checkpoints, and proofs that one covers an entry: C2SP's `tlog-checkpoint`, `signed-note` and `tlog-proof`.

use base64::prelude::{BASE64_STANDARD, Engine};

use super::chain::Hash;
use super::entry::Seq;
use super::keys::{Keyring, PublicKey};
use super::tree;
use crate::types::identity::Tenant;

const PROOF_HEADER: &str = "c2sp.org/tlog-proof@v1";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Checkpoint {
    /// Names the log, and ends with its tenant.
    pub origin: String,
    /// The last entry that it covers.
    pub size: Seq,
    pub root: Hash,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unproven {
    #[error("it is not a signed checkpoint")]
    Malformed,
    #[error("the checkpoint was altered, or signed with a key that is not among those given")]
    Signature,
    #[error("the proof does not lead from this entry to its checkpoint")]
    Path,
}

impl Checkpoint {
    /// The signed note.
    pub fn sign(&self, keys: &Keyring) -> String {
        self.sign_extended("", keys)
    }

    pub(super) fn sign_extended(&self, lines: &str, keys: &Keyring) -> String {
        let text =
            format!("{}\n{}\n{}\n{lines}", self.origin, self.size, BASE64_STANDARD.encode(self.root.0));
        format!("{text}\n— {} {}\n", keys.name(), BASE64_STANDARD.encode(keys.sign(&text)))
    }

    /// Reads a note that one of `keys` has signed. Other signatures, such as a witness's, are passed over.
    pub fn open(note: &str, keys: &[PublicKey]) -> Result<Self, Unproven> {
        let (text, signatures) = note.split_at(note.rfind("\n\n").ok_or(Unproven::Malformed)? + 1);
        let checkpoint = Self::claimed_by(text).ok_or(Unproven::Malformed)?;
        let signature = |line: &'_ str| {
            let (name, signature) = line.strip_prefix("— ")?.split_once(' ')?;
            Some((name.to_owned(), BASE64_STANDARD.decode(signature).ok()?))
        };
        let mut signatures = signatures.lines().filter_map(signature);
        let is_signed =
            signatures.any(|(name, made)| keys.iter().any(|key| key.has_signed(text, &name, &made)));
        if is_signed { Ok(checkpoint) } else { Err(Unproven::Signature) }
    }

    /// What a note says, whoever signed it.
    pub fn claimed_by(note: &str) -> Option<Self> {
        let mut lines = note.lines();
        let (origin, size) = (lines.next()?.to_owned(), lines.next()?.parse().ok().filter(|&size| size > 0)?);
        Some(Self { origin, size, root: decode(lines.next()?)? })
    }

    pub fn is_of(&self, tenant: &Tenant) -> bool {
        self.origin.rsplit('/').next() == Some(tenant.as_str())
    }
}

/// That a checkpoint covers one entry.
pub struct Proof<'a> {
    pub seq: Seq,
    pub path: Vec<Hash>,
    pub note: &'a str,
}

impl<'a> Proof<'a> {
    pub fn parse(text: &'a str) -> Option<Self> {
        let (head, note) = text.split_once("\n\n")?;
        let mut lines = head.lines();
        lines.next().filter(|&header| header == PROOF_HEADER)?;
        let index: Seq = lines.next()?.strip_prefix("index ")?.parse().ok()?;
        Some(Self { seq: index.checked_add(1)?, path: lines.map(decode).collect::<Option<_>>()?, note })
    }

    /// `checkpoint` must be what the note says.
    pub fn check(&self, entry: Hash, checkpoint: &Checkpoint) -> Result<(), Unproven> {
        let root = tree::root_by_proof(entry, self.seq - 1, checkpoint.size, &self.path);
        if root == Some(checkpoint.root) { Ok(()) } else { Err(Unproven::Path) }
    }
}

impl std::fmt::Display for Proof<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        writeln!(f, "{PROOF_HEADER}\nindex {}", self.seq - 1)?;
        self.path.iter().try_for_each(|hash| writeln!(f, "{}", BASE64_STANDARD.encode(hash.0)))?;
        write!(f, "\n{}", self.note)
    }
}

fn decode(line: &str) -> Option<Hash> {
    Some(Hash(BASE64_STANDARD.decode(line).ok()?.try_into().ok()?))
}
