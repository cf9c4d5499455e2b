//! Parsing commands. It takes linear time, and its depth is bounded.

use std::rc::Rc;

use super::cursor::{HereDocument, Parsed, Parser, SyntaxError, ends_word};
use super::syntax::{
    Assigned, Assignment, Command, Kind, Part, Pipeline, Redirect, Redirection, Script, Simple, Statement,
    Word, bare, is_name_char,
};
use super::words::Context;
use crate::scripts::among;

const CLOSERS: &[&str] = &["then", "do", "done", "elif", "else", "fi", "esac", "}"];
const OPENERS: &[&str] = &["{", "if", "while", "until", "for", "select", "case", "[[", "function"];

/// The builtins whose arguments are assignments.
pub const DECLARERS: &str = "declare export local readonly typeset";

/// The statements before the first error, which a shell would run, and that error.
pub fn parse(source: &str) -> (Script, Option<SyntaxError>) {
    let (mut parser, mut script) = (Parser::new(source), Vec::new());
    let parsed = match source.find('\0') {
        // Shells drop a NUL, or stop at it.
        Some(at) => Parser { at, ..parser }.fail("a NUL character"),
        None => parser.statements(&mut script).and_then(|()| match parser.peek() {
            None => Ok(()),
            Some(_) => parser.fail("unexpected text"),
        }),
    };
    (script, parsed.err())
}

impl Parser<'_> {
    pub fn script(&mut self) -> Parsed<Script> {
        let mut script = Vec::new();
        self.nested(|parser| parser.statements(&mut script))?;
        Ok(script)
    }

    fn script_until(&mut self, closer: &str) -> Parsed<Script> {
        let script = self.script()?;
        if script.is_empty() {
            return self.fail("expected a command");
        }
        self.expect_word(closer).map(|()| script)
    }

    fn statements(&mut self, script: &mut Script) -> Parsed<()> {
        loop {
            self.skip_lines()?;
            if matches!(self.peek(), None | Some(')')) || self.ends_arm() || self.sees_word(CLOSERS).is_some()
            {
                return Ok(());
            }
            let mut pipelines = vec![self.pipeline()?];
            while self.eat_any(&["&&", "||"]).is_some() {
                self.skip_lines()?;
                pipelines.push(self.pipeline()?);
            }
            let background = self.eat("&");
            let separated = background || self.sees("\n") || (!self.ends_arm() && self.eat(";"));
            script.push(Statement { pipelines, background });
            if !separated {
                return Ok(());
            }
        }
    }

    fn ends_arm(&mut self) -> bool {
        self.sees(";;") || self.sees(";&")
    }

    fn pipeline(&mut self) -> Parsed<Pipeline> {
        let mut negated = false;
        loop {
            self.skip_blanks();
            if self.eat_word("!") {
                negated = !negated;
            } else if self.eat_word("coproc") {
                let start = self.at;
                self.skip_blanks();
                self.take_while(is_name_char);
                self.skip_blanks();
                if !self.sees_compound() {
                    self.at = start;
                }
            } else if !self.eat_timing() {
                break;
            }
        }
        let mut commands = vec![self.command()?];
        while !self.sees("||") && self.eat_any(&["|&", "|"]).is_some() {
            self.skip_lines()?;
            commands.push(self.command()?);
        }
        Ok(Pipeline { commands, negated })
    }

    fn eat_timing(&mut self) -> bool {
        let timed = self.eat_word("time");
        if timed {
            self.skip_blanks();
            self.eat_word("-p");
            self.skip_blanks();
            self.eat_word("--");
        }
        timed
    }

    fn sees_compound(&mut self) -> bool {
        self.sees("(") || self.sees_word(OPENERS).is_some()
    }

    fn command(&mut self) -> Parsed<Command> {
        let (start, mut redirects) = (self.at, Vec::new());
        let kind = if self.sees_compound() { self.compound()? } else { self.simple(&mut redirects)? };
        let end = loop {
            let end = self.at;
            self.skip_blanks();
            let Some(redirect) = self.redirect()? else { break end };
            redirects.push(redirect);
        };
        Ok(Command { kind, redirects, span: start..end })
    }

    fn compound(&mut self) -> Parsed<Kind> {
        if self.sees_arithmetic() {
            return self.arithmetic().map(Kind::Arithmetic);
        }
        let keyword = self.sees_word(OPENERS).unwrap_or("(");
        self.expect(keyword)?;
        self.skip_blanks();
        Ok(match keyword {
            "{" => Kind::Group(self.script_until("}")?),
            "if" => self.if_arms()?,
            "while" | "until" => {
                let condition = self.script_until("do")?;
                Kind::While { goes_on_if: keyword == "while", condition, body: self.script_until("done")? }
            }
            "for" | "select" => self.for_loop()?,
            "case" => self.case()?,
            "[[" => self.test()?,
            "function" => {
                let name = self.take_while(|c| !ends_word(c));
                self.skip_blanks();
                self.function(name)?
            }
            _ => {
                let script = self.script()?;
                self.expect(")")?;
                Kind::Subshell(script)
            }
        })
    }

    fn if_arms(&mut self) -> Parsed<Kind> {
        let mut arms = Vec::new();
        loop {
            arms.push((self.script_until("then")?, self.script()?));
            if !self.eat_word("elif") {
                break;
            }
        }
        let otherwise = if self.eat_word("else") { self.script()? } else { Vec::new() };
        self.expect_word("fi").map(|()| Kind::If { arms, otherwise })
    }

    fn for_loop(&mut self) -> Parsed<Kind> {
        if self.sees("((") {
            return Ok(Kind::Counted { header: self.arithmetic()?, body: self.loop_body()? });
        }
        let name = self.take_while(is_name_char);
        self.skip_lines()?;
        let mut items = self.eat_word("in").then(Vec::new);
        while let Some(items) = &mut items
            && let Some(item) = self.next_word()?
        {
            items.push(item);
        }
        Ok(Kind::For { name, items, body: self.loop_body()? })
    }

    fn loop_body(&mut self) -> Parsed<Script> {
        self.skip_blanks();
        self.eat(";");
        self.skip_lines()?;
        if self.eat_word("{") {
            return self.script_until("}");
        }
        self.expect_word("do")?;
        self.script_until("done")
    }

    fn case(&mut self) -> Parsed<Kind> {
        let (subject, mut arms) = (self.required_word()?, Vec::new());
        self.expect_word("in")?;
        self.skip_lines()?;
        while self.sees_word(&["esac"]).is_none() {
            self.eat("(");
            let mut patterns = vec![self.required_word()?];
            self.skip_blanks();
            while self.eat("|") {
                patterns.push(self.required_word()?);
                self.skip_blanks();
            }
            self.expect(")")?;
            arms.push((patterns, self.script()?));
            if self.eat_any(&[";;&", ";;", ";&"]).is_none() {
                break;
            }
            self.skip_lines()?;
        }
        self.expect_word("esac").map(|()| Kind::Case { subject, arms })
    }

    fn test(&mut self) -> Parsed<Kind> {
        let mut words: Vec<Word> = Vec::new();
        loop {
            self.skip_lines()?;
            if self.eat_word("]]") {
                return Ok(Kind::Test(words));
            }
            let word = if words.last().and_then(|word| bare(word)) == Some("=~") {
                self.word(Context::Regex)?
            } else if let Some(word) = self.next_word()? {
                word
            } else if let Some(operator) = self.eat_any(&["&&", "||", "(", ")", "<", ">"]) {
                vec![Part::Bare(operator.to_owned())]
            } else {
                return self.fail("expected `]]`");
            };
            words.push(word);
        }
    }

    fn function(&mut self, name: String) -> Parsed<Kind> {
        let start = self.at;
        let opened = self.eat("(");
        self.skip_blanks();
        if !(opened && self.eat(")")) {
            self.at = start;
        }
        self.skip_lines()?;
        if !self.sees_compound() {
            return self.fail("expected the body of a function");
        }
        Ok(Kind::Function { name, body: Rc::new(self.nested(Self::command)?) })
    }

    fn simple(&mut self, redirects: &mut Vec<Redirect>) -> Parsed<Kind> {
        let (mut simple, mut end) = (Simple::default(), self.at);
        loop {
            self.skip_blanks();
            let name = simple.words.first().map(|name| bare(name).unwrap_or_default());
            if let Some(redirect) = self.redirect()? {
                redirects.push(redirect);
            } else if name.is_none_or(|name| among(name, DECLARERS))
                && let Some(assignment) = self.assignment()?
            {
                simple.assignments.push(assignment);
            } else if let Some(name) = name.filter(|_| simple.words.len() == 1 && self.sees("(")) {
                return if self.rest()[1..].trim_start_matches([' ', '\t']).starts_with(')') {
                    self.function(name.to_owned())
                } else {
                    self.fail("unexpected `(`")
                };
            } else if let Some(word) = self.next_word()? {
                simple.words.push(word);
            } else if simple.words.is_empty() && simple.assignments.is_empty() && redirects.is_empty() {
                return self.fail("expected a command");
            } else {
                self.at = end;
                return Ok(Kind::Simple(simple));
            }
            end = self.at;
        }
    }

    fn assignment(&mut self) -> Parsed<Option<Assignment>> {
        let start = self.at;
        let name = self.take_while(is_name_char);
        let indexed = self.eat("[");
        if name.is_empty() || name.starts_with(|c: char| c.is_ascii_digit()) {
            self.at = start;
            return Ok(None);
        }
        let index = if indexed { Some(self.word(Context::Index)?) } else { None };
        if indexed {
            self.expect("]")?;
        }
        let Some(operator) = self.eat_any(&["=", "+="]) else {
            // Going back over an index would take exponential time, were such words nested.
            let plain = |part: &Part| matches!(part, Part::Bare(_) | Part::Quoted(_));
            if !index.iter().flatten().all(plain) {
                return self.fail("expected `=`");
            }
            self.at = start;
            return Ok(None);
        };
        let value = if self.eat("(") {
            let mut items = Vec::new();
            self.skip_lines()?;
            while !self.eat(")") {
                items.push(self.required_word()?);
                self.skip_lines()?;
            }
            Assigned::Array(items)
        } else {
            Assigned::Scalar(self.word(Context::Command)?)
        };
        Ok(Some(Assignment { name, index, append: operator == "+=", value }))
    }

    fn redirect(&mut self) -> Parsed<Option<Redirect>> {
        const OPERATORS: &[&str] = &["<<<", "<<-", "<<", "<&", "<>", "<", ">>", ">&", ">|", ">", "&>>", "&>"];
        let start = self.at;
        let digits = self.take_while(|c| c.is_ascii_digit());
        let process = self.sees("<(") || self.sees(">(") || (!digits.is_empty() && self.sees("&"));
        let Some(operator) = self.eat_any(if process { &[] } else { OPERATORS }) else {
            self.at = start;
            return Ok(None);
        };
        let word = self.required_word()?;
        let kind = match operator {
            "<" => Redirection::From(word),
            "<<<" => Redirection::HereString(word),
            "<&" | ">&" => Redirection::Duplicate(word),
            "<<" | "<<-" => {
                let Some(delimiter) = literal(&word) else { return self.fail("expected a plain delimiter") };
                let (quoted, body) = (bare(&word).is_none(), Rc::default());
                let strip_tabs = operator == "<<-";
                self.pending.push(HereDocument { delimiter, quoted, strip_tabs, body: Rc::clone(&body) });
                Redirection::HereDocument(body)
            }
            _ => Redirection::To { file: word, append: operator.ends_with(">>") },
        };
        Ok(Some(Redirect { descriptor: digits.parse().ok(), kind }))
    }

    fn next_word(&mut self) -> Parsed<Option<Word>> {
        self.skip_blanks();
        Ok(Some(self.word(Context::Command)?).filter(|word| !word.is_empty()))
    }

    fn required_word(&mut self) -> Parsed<Word> {
        self.next_word()?.map_or_else(|| self.fail("expected a word"), Ok)
    }
}

fn literal(word: &[Part]) -> Option<String> {
    let text = |part: &Part| match part {
        Part::Bare(text) | Part::Quoted(text) => Some(text.clone()),
        Part::Double(word) => literal(word),
        _ => None,
    };
    word.iter().map(text).collect()
}
