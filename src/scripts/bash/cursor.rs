//! The parser's place in a script, and the reading of single tokens.

use std::cell::OnceCell;
use std::rc::Rc;

use super::syntax::Word;
use crate::scripts::flow::with_stack;

const MOST_DEPTH: usize = 64;

pub struct SyntaxError {
    pub at: usize,
    pub problem: String,
}

pub type Parsed<T> = Result<T, SyntaxError>;

pub struct Parser<'a> {
    pub source: &'a str,
    pub at: usize,
    pub depth: usize,
    /// Here-documents whose bodies begin on the next line.
    pub pending: Vec<HereDocument>,
}

pub struct HereDocument {
    pub delimiter: String,
    pub quoted: bool,
    pub strip_tabs: bool,
    pub body: Rc<OnceCell<Word>>,
}

impl<'a> Parser<'a> {
    pub fn new(source: &'a str) -> Self {
        Self { source, at: 0, depth: 0, pending: Vec::new() }
    }

    pub fn rest(&self) -> &'a str {
        &self.source[self.at..]
    }

    /// The next character. A backslash and newline vanish anywhere, even inside a keyword or an operator.
    pub fn peek(&mut self) -> Option<char> {
        while self.source.as_bytes()[self.at..].starts_with(b"\\\n") {
            self.at += 2;
        }
        self.rest().chars().next()
    }

    /// Takes the next character as it stands.
    pub fn bump(&mut self) -> Option<char> {
        self.rest().chars().next().inspect(|c| self.at += c.len_utf8())
    }

    pub fn eat(&mut self, token: &str) -> bool {
        let start = self.at;
        let eaten = token.chars().all(|c| self.peek() == Some(c) && self.bump().is_some());
        if !eaten {
            self.at = start;
        }
        eaten
    }

    pub fn eat_any(&mut self, tokens: &[&'static str]) -> Option<&'static str> {
        let first = self.peek()?;
        tokens.iter().copied().find(|token| token.starts_with(first) && self.eat(token))
    }

    pub fn sees(&mut self, token: &str) -> bool {
        let start = self.at;
        let seen = self.eat(token);
        self.at = start;
        seen
    }

    pub fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> String {
        let mut taken = String::new();
        while self.peek().is_some_and(&wanted) {
            taken.extend(self.bump());
        }
        taken
    }

    /// Takes `word` if it stands alone.
    pub fn eat_word(&mut self, word: &str) -> bool {
        let start = self.at;
        let eaten = self.eat(word) && self.peek().is_none_or(ends_word);
        if !eaten {
            self.at = start;
        }
        eaten
    }

    /// The one of `words` that comes next, which is not taken.
    pub fn sees_word(&mut self, words: &[&'static str]) -> Option<&'static str> {
        let (first, start) = (self.peek()?, self.at);
        let seen = words.iter().copied().find(|word| word.starts_with(first) && self.eat_word(word));
        self.at = start;
        seen
    }

    pub fn expect(&mut self, token: &str) -> Parsed<()> {
        if self.eat(token) { Ok(()) } else { self.fail(&format!("expected `{token}`")) }
    }

    pub fn expect_word(&mut self, word: &str) -> Parsed<()> {
        self.skip_lines()?;
        if self.eat_word(word) { Ok(()) } else { self.fail(&format!("expected `{word}`")) }
    }

    /// Skips blanks, and a comment.
    pub fn skip_blanks(&mut self) {
        while matches!(self.peek(), Some(' ' | '\t')) {
            self.at += 1;
        }
        if self.peek() == Some('#') {
            self.at += self.rest().find('\n').unwrap_or(self.rest().len());
        }
    }

    /// Skips blanks, comments and newlines, and reads the here-documents that follow a newline.
    pub fn skip_lines(&mut self) -> Parsed<()> {
        self.skip_blanks();
        while self.eat("\n") {
            for document in std::mem::take(&mut self.pending) {
                self.here_document(&document)?;
            }
            self.skip_blanks();
        }
        Ok(())
    }

    pub fn fail<T>(&self, problem: &str) -> Parsed<T> {
        Err(SyntaxError { at: self.at, problem: format!("syntax error: {problem}") })
    }

    pub fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        if self.depth >= MOST_DEPTH {
            return Err(SyntaxError { at: self.at, problem: "it is nested too deeply".to_owned() });
        }
        self.depth += 1;
        let parsed = with_stack(|| parse(self));
        self.depth -= 1;
        parsed
    }
}

pub fn ends_word(c: char) -> bool {
    matches!(c, ' ' | '\t' | '\n' | ';' | '&' | '|' | '<' | '>' | '(' | ')')
}
