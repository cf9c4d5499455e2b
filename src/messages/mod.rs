//! What is said to and by a model. `docs/messages.md` states the rules.

mod citations;
mod findings;
mod history;
mod neutralize;

pub use citations::CitedText;
pub use findings::FindingKind;
pub use history::{Format, History, Normalized, Normalizer, Refusal, SystemPolicy};
pub use neutralize::{InvalidTag, Neutralized, Neutralizer};
