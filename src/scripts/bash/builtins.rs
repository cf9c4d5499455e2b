//! The commands that act on the shell itself.

use std::rc::Rc;

use super::grammar;
use super::shell::Shell;
use super::syntax::{Command, Kind};
use super::variables::Variable;
use crate::scripts::effect::{Access, Effect};
use crate::scripts::flow::Walker;
use crate::scripts::programs::{Options, printf};
use crate::scripts::text::{HOLE, Taint, Text};

/// `$0`, when the script's name is not known.
pub const ITSELF: &str = "\u{fffc}/\u{fdd6}";

/// The most lines of known input that `read` is followed through.
const MOST_LINES: usize = 64;

impl Shell<'_, '_> {
    /// What the builtin prints, or none if `argv` is not a builtin.
    pub fn builtin(&mut self, argv: &[Text]) -> Option<Text> {
        let (name, arguments) = argv.split_first()?;
        if self.is_forked()
            && argv.iter().take(2).any(|word| word.as_str().ends_with(ITSELF))
            && argv.len() <= 2
        {
            let runs_itself = argv.len() == 1 || name.file_name().ends_with("sh");
            if runs_itself {
                self.analysis.effect(Effect::ForksForever);
            }
        }
        match name.as_str() {
            ":" | "true" | "false" => self.status = Some(name.as_str() != "false"),
            "[" | "test" => {
                let closed = usize::from(name.as_str() == "[").min(arguments.len());
                self.status = self.test(&arguments[..arguments.len() - closed]);
            }
            "break" if arguments.is_empty() => self.ways_out.breaks += 1,
            "break" | "return" => self.ways_out.returns += 1,
            "exit" | "logout" | "kill" => self.ways_out.exits += 1,
            "wait" | "jobs" => self.ways_out.waits += 1,
            "cd" | "pushd" => self.change_folder(arguments),
            "popd" => self.assign("PWD", Text::unknown()),
            "pwd" => return Some(Text::from(".").child(&self.analysis.folder).followed_by("\n")),
            "eval" => return Some(self.eval(&Text::join(arguments, " "))),
            "source" | "." => self.source(arguments),
            "trap" => self.later(Options::leading(arguments, "").operands.first()),
            "alias" => arguments.iter().for_each(|definition| self.alias(definition)),
            "builtin" | "command" | "exec" => return Some(self.wrapped(name.as_str(), arguments)),
            "declare" | "export" | "local" | "readonly" | "typeset" => {
                return Some(self.declaration(name.as_str(), arguments, false));
            }
            "read" | "mapfile" | "readarray" => self.read(name.as_str(), arguments),
            "getopts" | "unset" => {
                for name in arguments {
                    self.check_subscript(name);
                    self.assign(name.as_str(), Text::unknown());
                }
            }
            "let" => arguments.iter().for_each(|expression| {
                self.check_subscript(expression);
                self.forget_assigned(expression.as_str());
            }),
            "set" if arguments.is_empty() => return Some(Text::tainted(Taint::ENVIRONMENT)),
            "set" => {
                let operands = Options::leading(arguments, "o").operands;
                if !operands.is_empty() {
                    self.assign("@", &operands[..]);
                }
            }
            "shift" => self.shift(arguments),
            "printf" if arguments.first().is_some_and(|flag| flag.as_str() == "-v") => {
                let (name, arguments) = arguments[1..].split_first()?;
                self.check_subscript(name);
                self.assign_items(name.as_str(), vec![printf(arguments)], false);
            }
            "hash" | "enable" if Options::leading(arguments, "").has("p f") => {
                self.analysis.effect(Effect::Unknown("a command's name is bound to another program"));
            }
            "continue" | "shopt" | "umask" | "ulimit" | "disown" => {}
            _ => return None,
        }
        Some(Text::default())
    }

    fn change_folder(&mut self, arguments: &[Text]) {
        let target =
            Options::leading(arguments, "").operands.into_iter().next().unwrap_or_else(|| "~".into());
        self.analysis.access(Access::Looks, [&target]);
        let folder = match target.as_str() {
            "-" => Text::unknown(),
            path if path.starts_with(['~', HOLE]) => target,
            _ => self.analysis.folder.child(&target),
        };
        self.assign("PWD", folder);
    }

    fn eval(&mut self, code: &Text) -> Text {
        let before = self.analysis.breaches;
        let printed = self.inner_code(code.as_str());
        if code.known().is_none() || self.analysis.breaches > before {
            self.analysis.effect(Effect::Evaluates);
        }
        printed
    }

    fn source(&mut self, arguments: &[Text]) {
        for code in arguments.first().map(|path| self.analysis.code_in(path, &self.input)).unwrap_or_default()
        {
            self.maybe(|shell| drop(shell.inner_code(code.as_str())));
        }
    }

    /// Code that runs at some later time, if at all.
    fn later(&mut self, code: Option<&Text>) {
        let Some(code) = code.filter(|code| code.as_str() != "-") else { return };
        // A body of its own makes it wait, as a function that is never called does, for the variables that
        // the rest of the script sets.
        if !self.define_from(&format!("trap {}", code.as_str()), code.as_str()) {
            self.inner_code(code.as_str());
        }
    }

    fn alias(&mut self, definition: &Text) {
        if let Some((name, code)) = definition.as_str().split_once('=')
            && !self.define_from(name, &format!("{code} \"$@\""))
        {
            self.inner_code(code);
        }
    }

    /// Defines a function, unless `code` has a syntax error.
    fn define_from(&mut self, name: &str, code: &str) -> bool {
        let place = self.analysis.enter(code, crate::scripts::report::Language::Bash);
        let (script, error) = grammar::parse(code);
        let findable = self.analysis.origin.is_in_source();
        if error.is_none() {
            self.define(
                name,
                &Rc::new(Command { kind: Kind::Group(script), redirects: Vec::new(), span: 0..code.len() }),
            );
        }
        self.analysis.leave(place);
        error.is_none() && findable
    }

    fn wrapped(&mut self, name: &str, arguments: &[Text]) -> Text {
        let options = Options::leading(arguments, "a");
        if name == "command" && options.has("v V") {
            let named = options.operands.first().cloned().unwrap_or_default();
            return Text::unknown().child(&named);
        }
        if options.operands.is_empty() {
            return Text::default();
        }
        self.ways_out.exits += usize::from(name == "exec");
        self.deeper(|shell| shell.external(&options.operands)).unwrap_or_else(Text::unknown)
    }

    /// `declared` says that the command had assignments too, which are not among its arguments.
    pub fn declaration(&mut self, builtin: &str, arguments: &[Text], declared: bool) -> Text {
        let options = Options::leading(arguments, "");
        if options.has("n") && builtin != "export" {
            self.analysis.effect(Effect::Unknown("a variable is made another name for some other"));
        }
        if options.has("p") || (options.operands.is_empty() && !declared && !options.has("f F")) {
            let values: Vec<Text> =
                options.operands.iter().map(|name| self.variable(name.as_str())).collect();
            return if values.is_empty() {
                Text::tainted(Taint::ENVIRONMENT)
            } else {
                Text::join(&values, "").blurred()
            };
        }
        for operand in &options.operands {
            let (name, value) = match operand.as_str().split_once('=') {
                Some((name, value)) => (name, operand.with(value)),
                None => (operand.as_str(), self.variable(operand.as_str())),
            };
            self.check_subscript(operand);
            if builtin == "local" {
                self.declare(name);
            }
            self.assign_items(name, vec![value], builtin == "export" || options.has("x"));
        }
        Text::default()
    }

    fn read(&mut self, builtin: &str, arguments: &[Text]) {
        let options =
            Options::leading(arguments, if builtin == "read" { "a d i n N p t u" } else { "d n O s u C c" });
        self.later(options.value("C"));
        let input = self.input.content();
        let lines = || input.as_str().lines().map(|line| input.with(line.trim()));
        let whole_lines = input.known().is_some() && lines().count() <= MOST_LINES && !options.has("d n N u");
        let names: Vec<&Text> = options.operands.iter().chain(options.value("a")).collect();
        for name in &names {
            self.check_subscript(name);
            self.assign_items(name.as_str(), vec![Text::tainted(input.taint)], false);
            if whole_lines && builtin == "read" && names.len() == 1 && !options.has("a") {
                self.assign_any(
                    name.as_str(),
                    lines().chain([Text::default()]).map(Variable::from).collect(),
                );
            }
        }
    }

    fn shift(&mut self, arguments: &[Text]) {
        let Some(items) = self.assigned("@") else { return };
        match arguments.first().map_or(Ok(1), |count| count.as_str().parse::<usize>()) {
            Ok(count) if count < items.len() || items.iter().all(|item| item.known().is_some()) => {
                self.assign("@", items.get(count..).unwrap_or(&items));
            }
            _ => self.assign("@", Variable::Unset),
        }
    }
}
