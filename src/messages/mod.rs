//! What is said to and by a model. `docs/messages.md` states the rules.

mod citations;
mod derived;
mod findings;
mod history;
pub mod json;
mod neutralize;

pub use citations::{CitedText, Holdback, Redactor};
pub use derived::{
    Fingerprinter, Gist, Quotes, REMOVED, STORED_AS, Setting, Standing, Turn, drop_thinking, scrub_data,
    withdraw, withdraw_revoked,
};
pub use findings::{Finding, FindingKind};
pub use history::{Format, History, Normalized, Normalizer, Refusal, SystemPolicy};
pub use neutralize::{Escapes, InvalidTag, Neutralized, Neutralizer};
