//! Parsing words: quotes, expansions and here-documents.

use super::cursor::{HereDocument, Parsed, Parser, ends_word};
use super::syntax::{Parameter, Part, Script, Word, is_name_char};
use crate::scripts::text::Text;

/// Where a word stands, which decides what ends it and what quotes mean in it.
#[derive(Clone, Copy, PartialEq)]
pub enum Context {
    Command,
    Double,
    HereDocument,
    /// After the operator in `${…}`.
    Operand {
        quoted: bool,
    },
    Arithmetic,
    Index,
    /// After `=~`.
    Regex,
}

impl Context {
    fn is_quoted(self) -> bool {
        matches!(self, Self::Double | Self::HereDocument | Self::Arithmetic | Self::Operand { quoted: true })
    }

    fn ends_at(self, c: char) -> bool {
        match self {
            Self::Command => ends_word(c),
            Self::Double => c == '"',
            Self::HereDocument => false,
            Self::Operand { .. } => c == '}',
            Self::Arithmetic => c == ')',
            Self::Index => c == ']',
            Self::Regex => matches!(c, ' ' | '\t' | '\n' | ')' | '&' | ';'),
        }
    }
}

impl Parser<'_> {
    pub fn word(&mut self, context: Context) -> Parsed<Word> {
        let (mut word, mut open) = (Word::new(), 0_usize);
        let quoted = context.is_quoted();
        while let Some(c) = self.peek() {
            if matches!(c, '<' | '>') && !quoted && self.eat_any(&["<(", ">("]).is_some() {
                word.push(Part::Process { script: self.substitution()?, readable: c == '<' });
                continue;
            }
            let pattern = c == '(' && context == Context::Command && (open > 0 || ends_in_glob(&word));
            if open == 0 && !pattern && context.ends_at(c) {
                break;
            }
            self.bump();
            match (c, context) {
                ('\\', _) => match self.rest().chars().next() {
                    Some('"') if context == Context::HereDocument => push(&mut word, c, true),
                    Some(next)
                        if !quoted || matches!(next, '$' | '`' | '\\' | '"') || context.ends_at(next) =>
                    {
                        self.bump();
                        push(&mut word, next, true);
                    }
                    _ => push(&mut word, c, true),
                },
                ('\'', _) if !quoted => word.push(Part::Quoted(self.until_quote(false)?)),
                // These quotes stay in the text, and yet the shell pairs them when it looks for the end.
                ('\'', Context::Operand { .. }) => {
                    let (start, inside) = (self.at, self.until_quote(false)?);
                    if inside.contains(['$', '`']) {
                        let mut parser = Parser {
                            at: start,
                            depth: self.depth,
                            ..Parser::new(&self.source[..self.at - 1])
                        };
                        word.extend(parser.nested(|parser| parser.word(Context::HereDocument))?);
                    } else {
                        word.push(Part::Quoted(format!("'{inside}'")));
                    }
                }
                ('"', _) if context != Context::HereDocument => word.push(self.double()?),
                ('`', _) => word.push(self.backticks(context == Context::Double)?),
                ('$', _) => match self.nested(|parser| parser.dollar(quoted))? {
                    Some(part) => word.push(part),
                    None => push(&mut word, c, quoted),
                },
                _ => {
                    match (c, context) {
                        ('(', Context::Command | Context::Arithmetic | Context::Regex)
                        | ('[', Context::Index) => open += 1,
                        (')', Context::Command | Context::Arithmetic | Context::Regex)
                        | (']', Context::Index) => open -= 1,
                        _ => {}
                    }
                    push(&mut word, c, quoted);
                }
            }
        }
        if open > 0 { self.fail("a bracket is never closed") } else { Ok(word) }
    }

    fn until_quote(&mut self, escapes: bool) -> Parsed<String> {
        let start = self.at;
        while let Some(c) = self.bump() {
            if c == '\'' {
                return Ok(self.source[start..self.at - 1].to_owned());
            } else if c == '\\' && escapes {
                self.bump();
            }
        }
        self.at = start - 1;
        self.fail("a quote is never closed")
    }

    fn double(&mut self) -> Parsed<Part> {
        let start = self.at - 1;
        let word = self.word(Context::Double)?;
        if self.eat("\"") {
            return Ok(Part::Double(word));
        }
        self.at = start;
        self.fail("a quote is never closed")
    }

    fn backticks(&mut self, in_double: bool) -> Parsed<Part> {
        let mut code = String::new();
        loop {
            self.peek();
            match self.bump() {
                None => return self.fail("a backtick is never closed"),
                Some('`') => return Ok(Part::Backticks(code)),
                Some('\\') => match self.bump() {
                    Some(c) if matches!(c, '$' | '`' | '\\') || (c == '"' && in_double) => code.push(c),
                    other => code.extend(['\\'].into_iter().chain(other)),
                },
                Some(c) => code.push(c),
            }
        }
    }

    /// What follows a `$`, if that is an expansion.
    fn dollar(&mut self, quoted: bool) -> Parsed<Option<Part>> {
        Ok(Some(if self.sees_arithmetic() {
            Part::Arithmetic(self.arithmetic()?)
        } else if self.eat("(") {
            Part::Substitution(self.substitution()?)
        } else if self.eat("[") {
            let word = self.word(Context::Index)?;
            self.expect("]").map(|()| Part::Arithmetic(word))?
        } else if self.eat("{") {
            Part::Parameter(Box::new(self.parameter(quoted)?))
        } else if !quoted && self.eat("'") {
            Part::Quoted(Text::from(self.until_quote(true)?).unescaped().as_str().to_owned())
        } else if !quoted && self.eat("\"") {
            self.double()?
        } else {
            let name = match self.peek() {
                Some(c) if c.is_ascii_digit() || is_special(c) => self.bump().into_iter().collect(),
                Some(c) if is_name_char(c) => self.take_while(is_name_char),
                _ => return Ok(None),
            };
            Part::Parameter(Box::new(Parameter { name, ..Parameter::default() }))
        }))
    }

    /// A newline in here does not begin the here-documents of the line around it.
    fn substitution(&mut self) -> Parsed<Script> {
        let outer = std::mem::take(&mut self.pending);
        let script = self.script()?;
        let unread = std::mem::replace(&mut self.pending, outer);
        self.pending.extend(unread);
        self.expect(")").map(|()| script)
    }

    fn parameter(&mut self, quoted: bool) -> Parsed<Parameter> {
        const OPERATORS: &[&str] = &[
            ":-", ":=", ":+", ":?", ":", "-", "=", "+", "?", "##", "#", "%%", "%", "//", "/", "^^", "^",
            ",,", ",", "@",
        ];
        let mut parameter = Parameter::default();
        if matches!(self.peek(), Some('#' | '!')) && !self.rest()[1..].starts_with(['}', ':']) {
            parameter.prefix = self.bump();
        }
        parameter.name = match self.peek() {
            Some(c) if is_special(c) => self.bump().into_iter().collect(),
            _ => self.take_while(is_name_char),
        };
        // `${ command; }` runs a command in bash 5.3, and `${(e)name}` does in zsh.
        if parameter.name.is_empty() {
            return self.fail("expected the name of a variable");
        }
        if self.eat("[") {
            parameter.index = Some(self.word(Context::Index)?);
            self.expect("]")?;
        }
        parameter.operator = self.eat_any(OPERATORS).unwrap_or_default();
        let quoted = quoted && !parameter.operator.starts_with(['#', '%', '/']);
        parameter.operand = self.word(Context::Operand { quoted })?;
        self.expect("}").map(|()| parameter)
    }

    /// `((` may as well open two subshells. It is arithmetic if its two brackets close together.
    pub fn sees_arithmetic(&mut self) -> bool {
        if !self.sees("((") {
            return false;
        }
        let (mut open, mut quote) = (0_usize, None);
        let mut bytes = self.rest().bytes();
        while let Some(byte) = bytes.next() {
            match (byte, quote) {
                (b'\\', None | Some(b'"')) => _ = bytes.next(),
                (b'"' | b'\'', None) => quote = Some(byte),
                (_, Some(opening)) if byte == opening => quote = None,
                (b'(', None) => open += 1,
                (b')', None) if open == 2 => return bytes.next() == Some(b')'),
                (b')', None) => open -= 1,
                _ => {}
            }
        }
        true
    }

    pub fn arithmetic(&mut self) -> Parsed<Word> {
        self.expect("((")?;
        let word = self.word(Context::Arithmetic)?;
        self.expect("))").map(|()| word)
    }

    pub fn here_document(&mut self, document: &HereDocument) -> Parsed<()> {
        let start = self.at;
        let end = loop {
            let (end, mut line) = (self.at, String::new());
            while let Some(c) =
                if document.quoted { self.bump() } else { self.peek().and_then(|_| self.bump()) }
            {
                match c {
                    '\n' => break,
                    '\\' if !document.quoted => line.extend([c].into_iter().chain(self.bump())),
                    _ => line.push(c),
                }
            }
            let line = if document.strip_tabs { line.trim_start_matches('\t') } else { &line };
            if line == document.delimiter || self.at == end {
                break end;
            }
            // Inside a substitution, bash takes `EOF)` for the end of both.
            if self.depth > 0 && line.strip_prefix(&document.delimiter).is_some_and(|rest| rest.contains(')'))
            {
                self.at = end;
                return self.fail("a here-document ends in the middle of a line");
            }
        };
        let mut body = if document.quoted {
            vec![Part::Quoted(self.source[start..end].to_owned())]
        } else {
            let mut parser = Parser { at: start, depth: self.depth, ..Parser::new(&self.source[..end]) };
            parser.nested(|parser| parser.word(Context::HereDocument))?
        };
        if document.strip_tabs {
            strip_tabs(&mut body);
        }
        document.body.get_or_init(|| body);
        Ok(())
    }
}

fn push(word: &mut Word, c: char, quoted: bool) {
    match (word.last_mut(), quoted) {
        (Some(Part::Bare(text)), false) | (Some(Part::Quoted(text)), true) => text.push(c),
        (_, false) => word.push(Part::Bare(c.into())),
        (_, true) => word.push(Part::Quoted(c.into())),
    }
}

/// Whether a `(` here opens an extended glob, such as `!(a|b)`.
fn ends_in_glob(word: &Word) -> bool {
    matches!(word.last(), Some(Part::Bare(text)) if text.ends_with(['?', '*', '+', '@', '!']))
}

fn is_special(c: char) -> bool {
    matches!(c, '@' | '*' | '#' | '?' | '-' | '$' | '!')
}

fn strip_tabs(body: &mut Word) {
    let mut at_line_start = true;
    for part in body {
        let Part::Quoted(text) = part else {
            at_line_start = false;
            continue;
        };
        text.retain(|c| {
            let keep = !(at_line_start && c == '\t');
            at_line_start = c == '\n' || !keep;
            keep
        });
    }
}
