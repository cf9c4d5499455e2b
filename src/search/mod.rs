//! Cutting documents into chunks, and how far a search looks.

mod chunking;
mod strategy;

pub use chunking::Chunked;
pub use strategy::Strategy;
