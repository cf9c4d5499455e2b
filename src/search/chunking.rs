//! A document's text as the chunks that are stored and searched.

use std::num::NonZeroUsize;

use text_splitter::{ChunkConfig, TextSplitter};

/// The text is stored only as its chunks: joining them gives it back exactly.
pub struct Chunked {
    /// Never empty, since the title is searched as a part of each chunk.
    pub chunks: Vec<String>,
    /// `None` for a document without text.
    pub joiner: Option<&'static str>,
}

impl Chunked {
    pub fn without_text() -> Self {
        Self::new(Vec::new(), None)
    }

    /// Cuts at the largest boundary that fits: paragraphs, then lines, sentences and words.
    pub fn split(text: &str, max_chars: NonZeroUsize) -> Self {
        let splitter = TextSplitter::new(ChunkConfig::new(max_chars.get()).with_trim(false));
        // The splitter is quadratic on text without boundaries, so it sees little more than one chunk at a time.
        let (mut chunks, mut rest) = (Vec::new(), text);
        while !rest.is_empty() {
            let window = rest
                .char_indices()
                .nth(max_chars.get().saturating_mul(2))
                .map_or(rest, |(end, _)| &rest[..end]);
            let chunk = splitter.chunks(window).next().filter(|chunk| !chunk.is_empty()).unwrap_or(window);
            chunks.push(chunk.to_owned());
            rest = &rest[chunk.len()..];
        }
        Self::new(chunks, Some(""))
    }

    /// Chunks that the caller cut. The text is those, with a blank line between each two.
    pub fn given(chunks: Vec<String>) -> Self {
        Self::new(chunks, Some("\n\n"))
    }

    fn new(mut chunks: Vec<String>, joiner: Option<&'static str>) -> Self {
        if chunks.is_empty() {
            chunks.push(String::new());
        }
        Self { chunks, joiner }
    }

    pub fn text(&self) -> String {
        self.chunks.join(self.joiner.unwrap_or_default())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chunks_fit_and_give_the_text_back_exactly() {
        let limit = NonZeroUsize::new(40).unwrap();
        let paragraphs = "  One sentence. Another one.\r\n\r\n\tIndented é👩‍💻 line.\n\n\n".repeat(20);
        for text in [paragraphs.as_str(), &"x".repeat(1000), &" ".repeat(100), "\n\n", ""] {
            let chunked = Chunked::split(text, limit);
            assert_eq!(chunked.text(), text);
            assert!(chunked.chunks.iter().all(|chunk| chunk.chars().count() <= limit.get()));
        }
    }
}
