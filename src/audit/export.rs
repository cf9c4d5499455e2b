//! The JSON Lines form of a log, or of some of its entries with their proofs.

use serde::{Deserialize, Serialize};
use serde_json::json;
use serde_json::value::RawValue;

use super::chain::Hash;
use super::checkpoint::{Checkpoint, Proof, Unproven};
use super::entry::{Entry, Seq};
use super::keys::PublicKey;
use super::pseudonym::LoggedName;
use super::verify::{Damage, Fault, Verifier, read_entry};
use crate::access::Ref;

/// Shows whom the entry's pseudonymous principal stands for.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Disclosure {
    pub name: Ref,
    #[serde(with = "hex")]
    pub salt: Vec<u8>,
}

/// One line of an export. The entry keeps its exact hashed bytes.
pub fn export_line(
    (body, prev_hash, hash): (&str, &[u8], &[u8]),
    proof: Option<&Proof>,
    principal: Option<&Disclosure>,
) -> String {
    let (prev_hash, hash) = (hex::encode(prev_hash), hex::encode(hash));
    let proof = proof.map(|proof| format!(r#","proof":{}"#, json!(proof.to_string()))).unwrap_or_default();
    let principal = principal.map(|shown| format!(r#","principal":{}"#, json!(shown))).unwrap_or_default();
    format!(r#"{{"entry":{body},"prev_hash":"{prev_hash}","hash":"{hash}"{proof}{principal}}}"#) + "\n"
}

/// The lines that an export begins with if the oldest entries are archived: the signed note, and then each part.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BaseLine {
    Base(String),
    /// As text, so that its hash survives a tool that reformats JSON.
    BasePart(String),
}

impl BaseLine {
    pub fn parse(line: &[u8]) -> Option<Self> {
        serde_json::from_slice(line).ok()
    }

    pub fn spell(&self) -> String {
        json!(self).to_string() + "\n"
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Line<'a> {
    #[serde(borrow)]
    entry: &'a RawValue,
    prev_hash: Hash,
    hash: Hash,
    proof: Option<String>,
    principal: Option<Disclosure>,
}

impl<'a> Line<'a> {
    pub fn parse(line: &'a [u8]) -> Result<Self, Fault> {
        Ok(serde_json::from_slice(line)?)
    }

    pub fn has_proof(&self) -> bool {
        self.proof.is_some()
    }

    /// Checks it as the next line of a whole log.
    pub fn follow(&self, verifier: &mut Verifier) -> Result<Entry, Damage> {
        if self.proof.is_some() || self.principal.is_some() {
            return Err(verifier.damage(Fault::Mixed));
        }
        let entry = self.entry().map_err(|fault| verifier.damage(fault))?;
        verifier.follow(&entry, self.prev_hash, self.hash).map(|()| entry)
    }

    /// A tool may have reformatted the line, since the hash is of canonical JSON.
    fn entry(&self) -> Result<Entry, Fault> {
        match read_entry(self.entry.get(), self.prev_hash, self.hash) {
            Err(Fault::Hash) => {
                // Parsing as an entry refuses a repeated key, which canonicalising would quietly drop.
                let entry = read_entry(
                    &serde_json_canonicalizer::pipe(self.entry.get())?,
                    self.prev_hash,
                    self.hash,
                )?;
                Entry::parse(self.entry.get()).map(|_| entry).map_err(Fault::from)
            }
            read => read,
        }
    }
}

/// Checks entries that come without their neighbours, each by its proof.
#[derive(Default)]
pub struct Excerpt {
    pub entries: u64,
    /// Whose they all are, if its lines show that.
    pub principal: Option<Ref>,
    last_seq: Seq,
    /// The note that every proof must lead to, and what it says.
    opened: Option<(String, Checkpoint)>,
}

impl Excerpt {
    pub fn checkpoint(&self) -> Option<&Checkpoint> {
        self.opened.as_ref().map(|(_, checkpoint)| checkpoint)
    }

    pub fn check(&mut self, line: &[u8], keys: &[PublicKey]) -> Result<(), Damage> {
        let unplaced = |fault| Damage { seq: self.last_seq + 1, fault };
        let line = Line::parse(line).map_err(unplaced)?;
        let proof = line.proof.as_deref().and_then(Proof::parse);
        let proof = proof.ok_or_else(|| unplaced(Fault::malformed("it has no proof")))?;
        self.prove(&line, &proof, keys).map_err(|fault| Damage { seq: proof.seq, fault })?;
        (self.entries, self.last_seq) = (self.entries + 1, proof.seq);
        Ok(())
    }

    fn prove(&mut self, line: &Line, proof: &Proof, keys: &[PublicKey]) -> Result<(), Fault> {
        let entry = line.entry()?;
        let shown = line.principal.as_ref().map(|shown| &shown.name);
        let (note, checkpoint) = if let Some(opened) = &self.opened {
            opened
        } else {
            self.principal = shown.cloned();
            &*self.opened.insert((proof.note.to_owned(), Checkpoint::open(proof.note, keys)?))
        };
        if note != proof.note || shown != self.principal.as_ref() {
            return Err(Fault::Mixed);
        }
        proof.check(line.hash, checkpoint)?;
        if entry.seq != proof.seq {
            return Err(Unproven::Path.into());
        }
        if entry.seq <= self.last_seq {
            return Err(Fault::Extra);
        }
        let Some(Disclosure { name, salt }) = &line.principal else { return Ok(()) };
        let shown = |logged| LoggedName { name: name.clone(), logged, salt: Some(salt.clone()) };
        if !entry.principal.map(shown).is_some_and(|shown| shown.is_genuine()) {
            return Err(Fault::Principal(name.clone()));
        }
        Ok(())
    }
}
