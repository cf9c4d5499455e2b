//! Redirections: where a command's input comes from, and where its output goes.

use super::shell::Shell;
use super::syntax::{Command, Redirect, Redirection};
use crate::scripts::effect::Effect;
use crate::scripts::programs::Input;
use crate::scripts::text::{Taint, Text};

/// Where standard output goes in place of where it went.
enum Sink {
    File { path: Text, append: bool },
    Errors,
    Elsewhere,
}

impl Shell<'_, '_> {
    /// Walks a command under its redirections, and returns the output that they leave.
    pub fn redirected(&mut self, command: &Command, walk: impl FnOnce(&mut Self) -> Text) -> Text {
        self.analysis.folder = self.variable("PWD");
        if command.redirects.is_empty() {
            self.analysis.point_at(command.span.clone());
            return walk(self);
        }
        let (input, captured, folder) = (self.input.clone(), self.captured, self.analysis.folder.clone());
        let sinks: Vec<Sink> =
            command.redirects.iter().filter_map(|each| self.redirect(command, each)).collect();
        self.captured |= !sinks.is_empty();
        self.analysis.point_at(command.span.clone());
        let mut printed = walk(self);
        (self.input, self.captured, self.analysis.folder) = (input, captured, folder);

        self.analysis.point_at(command.span.clone());
        for sink in sinks.into_iter().rev() {
            let printed = std::mem::take(&mut printed);
            match sink {
                Sink::File { path, append } => self.analysis.store(&path, &printed, append),
                Sink::Errors => self.analysis.effect(Effect::Prints(&printed)),
                Sink::Elsewhere => {}
            }
        }
        printed
    }

    fn redirect(&mut self, command: &Command, redirect: &Redirect) -> Option<Sink> {
        let is_output = redirect.descriptor.is_none_or(|descriptor| descriptor == 1);
        let (word, append) = match &redirect.kind {
            Redirection::HereString(word) => {
                self.input = Input::Given(self.text(word).followed_by("\n"));
                return None;
            }
            Redirection::HereDocument(body) => {
                self.input = Input::Given(self.text(body.get()?));
                return None;
            }
            Redirection::From(word) | Redirection::Duplicate(word) => (word, false),
            Redirection::To { file, append } => (file, *append),
        };
        let path = self.fields(std::slice::from_ref(word)).pop().unwrap_or_default();
        self.analysis.point_at(command.span.clone());
        if let Some(address) =
            ["/dev/tcp/", "/dev/udp/"].iter().find_map(|start| path.as_str().strip_prefix(start))
        {
            self.analysis.effect(Effect::Connects(&path.with(address)));
            self.input = Input::Piped(Text::tainted(Taint::FOREIGN));
            return is_output.then_some(Sink::Elsewhere);
        }
        match redirect.kind {
            Redirection::From(_) => {
                self.input = Input::File(path.clone(), self.analysis.read(&path));
                None
            }
            Redirection::Duplicate(_) if path.as_str().chars().all(|c| c.is_ascii_digit() || c == '-') => {
                (is_output && path.as_str() == "2").then_some(Sink::Errors)
            }
            _ if is_output => Some(Sink::File { path, append }),
            _ => {
                self.analysis.store(&path, &Text::unknown(), append);
                None
            }
        }
    }
}
