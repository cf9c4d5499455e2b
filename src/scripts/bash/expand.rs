//! Expanding words to the strings that a command gets.

use super::shell::Shell;
use super::syntax::{Parameter, Part, Word, bare};
use super::variables::item;
use super::{arithmetic, braces};
use crate::scripts::effect::Effect;
use crate::scripts::flow::Walker;
use crate::scripts::programs::Input;
use crate::scripts::text::{HOLE, Secrecy, Taint, Text};

/// While a word is expanded, these noncharacters mark where it splits, and that an empty piece was quoted.
const SPLIT: &str = "\u{fdd3}";
const QUOTED: &str = "\u{fdd4}";

#[derive(Clone, Copy, PartialEq)]
enum Mode {
    /// The word is split, and its braces are expanded.
    Fields,
    /// In double quotes within such a word, where only `"$@"` splits.
    Quoted,
    Whole,
}

impl Shell<'_, '_> {
    pub fn fields(&mut self, words: &[Word]) -> Vec<Text> {
        let mut fields = Vec::with_capacity(words.len());
        for word in words {
            if let Some(plain) = bare(word).filter(|plain| !plain.contains('{')) {
                self.analysis.spend(plain.len());
                fields.push(plain.into());
                continue;
            }
            let mut marked = Text::default();
            self.expand(word, Mode::Fields, &mut marked);
            for choice in braces::expand(marked.as_str(), self.analysis) {
                let pieces = choice.split(SPLIT).filter(|piece| !piece.is_empty());
                let before = fields.len();
                fields.extend(pieces.map(|piece| marked.with(piece.replace(QUOTED, ""))));
                self.analysis.spend((fields.len() - before) * 32);
            }
        }
        fields
    }

    /// A word that is not split, such as the value in an assignment.
    pub fn text(&mut self, word: &Word) -> Text {
        let mut text = Text::default();
        self.expand(word, Mode::Whole, &mut text);
        text
    }

    pub fn arithmetic(&mut self, word: &Word) -> Option<i64> {
        let expression = self.text(word);
        let value = arithmetic::evaluate(expression.as_str(), &mut |name| self.number(name));
        self.forget_assigned(expression.as_str());
        value
    }

    fn expand(&mut self, word: &Word, mode: Mode, into: &mut Text) {
        for part in word {
            let values = match part {
                Part::Bare(text) if mode == Mode::Fields => {
                    self.analysis.spend(text.len());
                    into.push_str(&braces::mark(text));
                    continue;
                }
                Part::Bare(text) | Part::Quoted(text) => {
                    self.analysis.spend(text.len());
                    into.push_str(if text.is_empty() && mode == Mode::Fields { QUOTED } else { text });
                    continue;
                }
                Part::Double(inner) => {
                    if mode == Mode::Fields && !matches!(&inner[..], [Part::Parameter(only)] if is_list(only))
                    {
                        into.push_str(QUOTED);
                    }
                    self.expand(inner, if mode == Mode::Whole { mode } else { Mode::Quoted }, into);
                    continue;
                }
                _ => self.deeper(|shell| shell.values(part)).unwrap_or_else(|| vec![Text::unknown()]),
            };
            let splits =
                matches!(part, Part::Parameter(parameter) if is_list(parameter)) && mode != Mode::Whole;
            let mut value = Text::join(&values, if splits { SPLIT } else { " " });
            if mode == Mode::Fields {
                let separators = self.variable("IFS");
                self.analysis.spend(value.as_str().len() * 16);
                let separates =
                    |c: char| c != HOLE && separators.as_str().chars().take(8).any(|own| own == c);
                value = value.with(value.as_str().replace(separates, SPLIT));
            }
            into.push(&value);
        }
    }

    fn values(&mut self, part: &Part) -> Vec<Text> {
        let place = self.analysis.visit(self.analysis.origin);
        let printed = match part {
            Part::Parameter(parameter) => {
                let values = self.parameter(parameter);
                self.analysis.leave(place);
                return values;
            }
            Part::Arithmetic(word) => {
                self.arithmetic(word).map_or_else(Text::unknown, |n| n.to_string().into())
            }
            Part::Backticks(code) => self.subshell(true, |shell| shell.inner_code(code)),
            Part::Substitution(script) => self.subshell(true, |shell| shell.script(script)),
            Part::Process { script, readable } => {
                let input = std::mem::replace(&mut self.input, Input::Piped(Text::unknown()));
                let mut content = self.subshell(*readable, |shell| shell.script(script));
                self.input = input;
                content.taint = content.taint.and(Taint::FOREIGN);
                let path = Text::from(format!("/dev/fd/{}", self.flow.open_scope()));
                self.analysis.remember(&path, &content, false);
                path
            }
            Part::Bare(_) | Part::Quoted(_) | Part::Double(_) => Text::unknown(),
        };
        self.analysis.leave(place);
        vec![printed.with(printed.as_str().trim_end_matches('\n'))]
    }

    fn parameter(&mut self, parameter: &Parameter) -> Vec<Text> {
        let Parameter { prefix, name, index, operator, operand } = parameter;
        let index = index.as_ref().map(|index| self.text(index));
        let mut values = match (name.as_str(), index.as_ref().map(Text::as_str)) {
            ("@" | "*", _) => self.list_variable("@"),
            ("PWD", None) => vec![Text::from(".").child(&self.variable(name))],
            (_, None) => vec![self.variable(name)],
            (_, Some("@" | "*")) => self.list_variable(name),
            (_, Some(index)) => {
                let items = self.list_variable(name);
                let at = arithmetic::evaluate(index, &mut |name| self.number(name));
                let at =
                    at.and_then(|at| usize::try_from(at).ok()).or_else(|| self.flow.pick(index, items.len()));
                vec![at.map_or_else(Text::unknown, |at| item(Some(&items), at))]
            }
        };
        let operand = self.text(operand);
        match (prefix, &values[..]) {
            (Some('!'), [named]) if index.is_none() && named.known().is_some() => {
                values = vec![self.variable(named.as_str())];
            }
            (Some(_), _) => return vec![Text::unknown()],
            (None, _) => {}
        }
        let value = Text::join(&values, " ");
        match *operator {
            "" | ":?" | "?" => values,
            ":-" | "-" | ":=" | "=" => {
                let is_empty = value.as_str().is_empty();
                let may_be_empty = value.as_str().chars().all(|c| c == HOLE);
                if !is_empty && (!may_be_empty || self.flow.pick((name, operator), 2) != Some(1)) {
                    return values;
                }
                if operator.ends_with('=') {
                    self.assign(name, operand.clone());
                }
                vec![operand]
            }
            ":+" | "+" if self.flow.pick((name, operator), 2) == Some(1) => Vec::new(),
            ":+" | "+" => vec![operand],
            "@" if operand.as_str() == "P" => {
                self.analysis.effect(Effect::Evaluates);
                vec![value.blurred()]
            }
            ":" if is_list(parameter) => match operand.as_str().trim().parse::<usize>() {
                Ok(from) if value.known().is_some() => {
                    values.into_iter().skip(from.saturating_sub(usize::from(index.is_none()))).collect()
                }
                _ => vec![value.blurred()],
            },
            _ => {
                let edit =
                    |value: &Text| edit(value, operator, operand.as_str()).unwrap_or_else(|| value.blurred());
                values
                    .iter()
                    .map(edit)
                    .take_while(|edited| self.analysis.spend(edited.as_str().len() * 4))
                    .collect()
            }
        }
    }
}

fn is_list(parameter: &Parameter) -> bool {
    parameter.name == "@" || parameter.index.as_ref().is_some_and(|index| bare(index) == Some("@"))
}

/// The operators that cut and replace, where their patterns are plain text.
fn edit(value: &Text, operator: &str, operand: &str) -> Option<Text> {
    if operator == ":" {
        let (from, length) = operand.split_once(':').map_or((operand, None), |(from, n)| (from, Some(n)));
        let (from, length) = (from.trim().parse::<isize>().ok()?, length.map(str::parse).transpose().ok()?);
        // A few characters of a secret do not give it away.
        if value.taint.secrecy == Secrecy::Secret
            && (length.is_some_and(|n| n <= 8) || (-8..0).contains(&from))
        {
            return Some(Text::unknown());
        }
        let chars = value.known()?.chars().skip(from.try_into().ok()?);
        return Some(value.with(chars.take(length.unwrap_or(usize::MAX)).collect::<String>()));
    }
    let text = value.known()?;
    match (operator, operand) {
        ("##", "*/") => return Some(value.with(text.rsplit('/').next()?)),
        ("%", "/*") => return Some(value.with(text.rsplit_once('/').map_or(text, |(folder, _)| folder))),
        _ if operand.contains(['*', '?', '[', '#', '%', HOLE]) => return None,
        _ => {}
    }
    let (from, to) = operand.split_once('/').unwrap_or((operand, ""));
    Some(match operator {
        "#" | "##" => value.with(text.strip_prefix(operand).unwrap_or(text)),
        "%" | "%%" => value.with(text.strip_suffix(operand).unwrap_or(text)),
        "/" if !from.is_empty() => value.with(text.replacen(from, to, 1)),
        "//" if !from.is_empty() => value.replace(from, &to.into()),
        ",," => value.with(text.to_lowercase()),
        "^^" => value.with(text.to_uppercase()),
        _ => return None,
    })
}
