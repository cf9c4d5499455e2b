//! What is said to and by a model.

mod citations;

pub use citations::{CitedText, MarkerId};
