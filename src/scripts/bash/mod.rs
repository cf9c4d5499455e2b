//! Bash, and the shells like it.
//!
//! The parser is this crate's own, because a guard must read a script as the shell will. tree-sitter-bash
//! takes some commands that bash runs for plain text, and brush-parser overflows its stack on deep input.

mod arithmetic;
mod braces;
mod builtins;
mod control;
mod cursor;
mod expand;
mod grammar;
mod redirect;
mod shell;
mod syntax;
mod variables;
mod words;

use super::analysis::Analysis;
use super::programs::Input;
use super::text::Text;
use shell::Shell;

pub fn parses(code: &str) -> bool {
    grammar::parse(code).1.is_none()
}

/// Walks `code` in a new shell, with `arguments` from `$0` on if they are known.
pub fn walk(analysis: &mut Analysis<'_>, code: &str, arguments: &[Text], input: &Input) {
    Shell::new(analysis, arguments, input).whole(|shell| shell.code(code));
}

/// Walks what a shell would run of text that may not be a shell script at all.
pub fn walk_until_error(analysis: &mut Analysis<'_>, code: &str) {
    Shell::new(analysis, &[], &Input::Inherited).whole(|shell| shell.script(&grammar::parse(code).0));
}
