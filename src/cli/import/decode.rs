//! From a file's bytes to its text.

use anyhow::{Result, anyhow, ensure};
use encoding_rs::{Encoding, UTF_8};

/// UTF-8, or whatever a byte order mark says. Anything else would be a guess, and a wrong guess changes ids.
pub fn decode(bytes: &[u8]) -> Result<String> {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or((UTF_8, 0));
    let (text, malformed) = encoding.decode_without_bom_handling(&bytes[mark..]);
    if malformed {
        let line = text.split('\u{fffd}').next().unwrap_or_default().split('\n').count();
        return Err(anyhow!("line {line} is not valid {}: save the file as UTF-8", encoding.name()));
    }
    // A stray NUL is cleaned later. Many mean that this is not the text it seems to be.
    let nuls = text.matches('\0').count();
    ensure!(
        nuls <= 1 || nuls < text.len() / 4,
        "it is binary, or UTF-16 without a byte order mark: save it as UTF-8"
    );
    Ok(text.into_owned())
}
