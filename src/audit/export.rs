//! The JSON Lines form of a log.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::chain::Hash;
use super::verify::{Damage, Fault, Verifier};

/// One line of an export, without its newline. The entry keeps its exact hashed bytes.
pub fn export_line(body: &str, prev_hash: &[u8], hash: &[u8]) -> String {
    format!(r#"{{"entry":{body},"prev_hash":"{}","hash":"{}"}}"#, hex::encode(prev_hash), hex::encode(hash))
}

/// Checks the next line of an export. A tool may have reformatted it, since the hash is of canonical JSON.
pub fn verify_line(verifier: &mut Verifier, line: &[u8]) -> Result<(), Damage> {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Line<'a> {
        #[serde(borrow)]
        entry: &'a RawValue,
        prev_hash: Hash,
        hash: Hash,
    }

    let malformed = |error: serde_json::Error| verifier.damage(Fault::Malformed(error.to_string()));
    let Line { entry, prev_hash, hash } = serde_json::from_slice(line).map_err(malformed)?;
    let canonical;
    let body = if prev_hash.chain(entry.get()) == hash {
        entry.get()
    } else {
        // Parsing as an entry refuses a repeated key, which canonicalising would quietly drop.
        serde_json::from_str::<super::Entry>(entry.get()).map_err(malformed)?;
        canonical = serde_json_canonicalizer::pipe(entry.get()).map_err(malformed)?;
        &canonical
    };
    verifier.check(body, prev_hash, hash).map(drop)
}
