//! Walking a script: statements, pipelines, simple commands and functions.

use std::rc::Rc;

use indexmap::IndexMap;

use super::grammar::{self, DECLARERS};
use super::syntax::{Command, Kind, Pipeline, Script, Simple, Statement, bare};
use super::variables::Variable;
use crate::scripts::among;
use crate::scripts::analysis::{Analysis, Origin};
use crate::scripts::effect::Effect;
use crate::scripts::flow::{Changes, Flow, Scope, Walker};
use crate::scripts::programs::{Input, is_potent};
use crate::scripts::report::Language;
use crate::scripts::text::Text;

/// A function is followed with its real arguments until this many of its bytes have been walked.
const FUNCTION_BYTES: usize = 16 << 10;

pub struct Shell<'s, 'a> {
    pub analysis: &'s mut Analysis<'a>,
    pub flow: Flow<Variable>,
    /// The global scope, and one for each function that is running.
    pub scopes: Vec<Scope>,
    pub input: Input,
    /// Whether output goes to a pipe, a file or a substitution, and so is not printed.
    pub captured: bool,
    /// The last command's success, if that is known.
    pub status: Option<bool>,
    pub ways_out: WaysOut,
    /// How many pipelines and background jobs are around this point.
    forks: usize,
    /// Every definition counts, since a later one may be in a branch that is not taken.
    functions: IndexMap<String, Vec<Function>>,
}

/// How many commands that end a loop, or hold one back, have been walked.
#[derive(Clone, Copy, Default)]
pub struct WaysOut {
    pub breaks: usize,
    pub returns: usize,
    pub exits: usize,
    pub waits: usize,
    pub jobs: usize,
}

struct Function {
    body: Rc<Command>,
    origin: Origin,
    walked_bytes: usize,
    /// It has been walked with unknown arguments.
    covered: bool,
    /// The number of forks at which it was called, while it is running.
    running: Option<usize>,
}

impl<'a> Walker<'a> for Shell<'_, 'a> {
    type Value = Variable;

    fn flow(&mut self) -> &mut Flow<Variable> {
        &mut self.flow
    }

    fn analysis(&mut self) -> &mut Analysis<'a> {
        self.analysis
    }
}

impl<'s, 'a> Shell<'s, 'a> {
    pub fn new(analysis: &'s mut Analysis<'a>, arguments: &[Text], input: &Input) -> Self {
        let mut shell = Self {
            captured: false,
            analysis,
            flow: Flow::new(),
            scopes: vec![Flow::<Variable>::GLOBAL],
            input: input.clone(),
            status: None,
            ways_out: WaysOut::default(),
            forks: 0,
            functions: IndexMap::new(),
        };
        if let Some((name, arguments)) = arguments.split_first() {
            shell.assign("0", name.clone());
            // A wrapper may add more.
            shell.assign("@", &[arguments, &[Text::unknown()]].concat()[..]);
        }
        let folder = shell.analysis.folder.clone();
        shell.assign("PWD", folder);
        shell
    }

    /// Walks a whole script, and then the functions that it did not call: something else may.
    pub fn whole(mut self, walk: impl FnOnce(&mut Self) -> Text) {
        let folder = self.analysis.folder.clone();
        walk(&mut self);
        let mut at = 0;
        while let Some((_, definitions)) = self.functions.get_index(at) {
            if definitions.iter().any(|function| function.walked_bytes == 0) {
                self.maybe(|shell| drop(shell.call_function(at, None)));
            }
            at += 1;
        }
        self.analysis.folder = folder;
    }

    pub fn code(&mut self, code: &str) -> Text {
        let (script, error) = grammar::parse(code);
        let printed = self.script(&script);
        if let Some(error) = error {
            if self.analysis.searches_broken_shell_code {
                self.analysis.unparsed(code, error.at, &error.problem);
            }
            return Text::unknown();
        }
        printed
    }

    /// Walks code that this shell is given as a string.
    pub fn inner_code(&mut self, code: &str) -> Text {
        let place = self.analysis.enter(code, Language::Bash);
        let printed = self.deeper(|shell| shell.code(code));
        self.analysis.leave(place);
        printed.unwrap_or_else(Text::unknown)
    }

    /// Walks code in a copy of this shell, whose assignments and exits stay there.
    pub fn subshell(&mut self, capture: bool, walk: impl FnOnce(&mut Self) -> Text) -> Text {
        let (mark, ways_out, captured) = (self.flow.mark(), self.ways_out, self.captured);
        self.captured |= capture;
        let printed = walk(self);
        self.flow.rewind(mark);
        (self.ways_out, self.captured) = (ways_out, captured);
        printed
    }

    pub fn script(&mut self, script: &Script) -> Text {
        let mut printed = Text::default();
        for statement in script {
            printed.push(&self.statement(statement));
        }
        printed
    }

    fn statement(&mut self, statement: &Statement) -> Text {
        if !statement.background {
            return self.list(&statement.pipelines);
        }
        self.forks += 1;
        let printed = self.subshell(false, |shell| shell.list(&statement.pipelines));
        self.forks -= 1;
        self.ways_out.jobs += 1;
        self.status = Some(true);
        printed
    }

    /// Each pipeline after the first may be the one that is not run.
    fn list(&mut self, pipelines: &[Pipeline]) -> Text {
        let (mut printed, mut marks) = (Text::default(), Vec::new());
        for (at, pipeline) in pipelines.iter().enumerate() {
            marks.extend((at > 0).then(|| self.flow.mark()));
            printed.push(&self.pipeline(pipeline));
        }
        for &mark in marks.iter().rev() {
            let changes = self.flow.rewind(mark);
            self.flow.join(vec![changes, Changes::default()]);
            self.status = None;
            if self.deeper(|_| ()).is_none() {
                break;
            }
        }
        if marks.is_empty() { printed } else { perhaps(printed) }
    }

    fn pipeline(&mut self, pipeline: &Pipeline) -> Text {
        let mut printed = Text::default();
        if let [only] = &pipeline.commands[..] {
            printed = self.command(only);
        } else {
            let input = self.input.clone();
            self.forks += 1;
            for (at, command) in pipeline.commands.iter().enumerate() {
                if at > 0 {
                    self.input = Input::Piped(printed);
                }
                printed = self.subshell(at + 1 < pipeline.commands.len(), |shell| shell.command(command));
            }
            self.forks -= 1;
            self.input = input;
        }
        self.status = self.status.map(|success| success != pipeline.negated);
        printed
    }

    pub fn command(&mut self, command: &Command) -> Text {
        let printed = self.deeper(|shell| {
            let Kind::Simple(simple) = &command.kind else {
                if command.redirects.is_empty() {
                    return shell.compound(command);
                }
                return one_of(
                    shell.each_way(|shell| shell.redirected(command, |shell| shell.compound(command))),
                );
            };
            let outcomes = shell.each_way(|shell| (shell.simple(command, simple), shell.status));
            shell.status =
                outcomes[0].1.filter(|_| outcomes.iter().all(|(_, status)| *status == outcomes[0].1));
            one_of(outcomes.into_iter().map(|(printed, _)| printed))
        });
        printed.unwrap_or_else(Text::unknown)
    }

    fn simple(&mut self, command: &Command, simple: &Simple) -> Text {
        self.analysis.point_at(command.span.clone());
        let argv = self.fields(&simple.words);
        let name = simple.words.first().and_then(|word| bare(word)).unwrap_or_default();
        let declares = among(name, DECLARERS);
        let local = declares && name != "export" && !argv.iter().any(|word| word.as_str() == "-g");
        let before_command = !declares && !argv.is_empty();
        let mark = self.flow.mark();
        for assignment in &simple.assignments {
            self.assignment(assignment, local, before_command || name == "export");
        }
        if declares && !simple.assignments.is_empty() {
            return self.redirected(command, |shell| shell.declaration(name, &argv[1..], true));
        }
        // Assignments before a program are for it alone. Some shells keep those before a function or `eval`.
        if before_command {
            let changes = self.flow.rewind(mark);
            if name == "eval" || self.functions.contains_key(name) {
                self.flow.join(vec![changes, Changes::default()]);
            }
        }
        self.redirected(command, |shell| {
            let printed = shell.invoke(&argv);
            if !shell.captured {
                shell.analysis.effect(Effect::Prints(&printed));
                return Text::default();
            }
            printed
        })
    }

    pub fn invoke(&mut self, argv: &[Text]) -> Text {
        self.status = None;
        let Some((name, arguments)) = argv.split_first() else { return Text::default() };
        let Some(at) = self.functions.get_index_of(name.as_str()) else { return self.external(argv) };
        let printed = self.call_function(at, Some(arguments));
        // The definition may not have run, and then the name is still that of a program.
        if is_potent(name.as_str()) || among(name.as_str(), "eval exec source .") {
            self.external(argv);
        }
        printed
    }

    /// A builtin or a program.
    pub fn external(&mut self, argv: &[Text]) -> Text {
        self.builtin(argv).unwrap_or_else(|| {
            self.status = argv.first().filter(|name| name.as_str() == "sleep").map(|_| true);
            self.analysis.run(argv, &self.input)
        })
    }

    pub fn define(&mut self, name: &str, body: &Rc<Command>) {
        let definitions = self.functions.entry(name.to_owned()).or_default();
        self.analysis.spend(definitions.len());
        if !definitions.iter().any(|function| Rc::ptr_eq(&function.body, body)) {
            let (body, origin) = (Rc::clone(body), self.analysis.origin);
            definitions.push(Function { body, origin, walked_bytes: 0, covered: false, running: None });
        }
    }

    pub fn is_forked(&self) -> bool {
        self.forks > 0
    }

    fn call_function(&mut self, at: usize, arguments: Option<&[Text]>) -> Text {
        let (mut branches, mut printed) = (Vec::new(), Vec::new());
        for definition in 0..self.functions[at].len() {
            if !self.analysis.spend(0) {
                break;
            }
            branches
                .push(self.branch(|shell| printed.push(shell.call_definition(at, definition, arguments))));
        }
        self.flow.join(branches);
        one_of(printed)
    }

    fn call_definition(&mut self, at: usize, definition: usize, mut arguments: Option<&[Text]>) -> Text {
        let function = &mut self.functions[at][definition];
        let (body, origin, caller) = (Rc::clone(&function.body), function.origin, function.running);
        // Recursion that descends, as through folders, passes on an argument.
        if caller.is_some_and(|forks| self.forks > forks) && arguments.is_none_or(<[Text]>::is_empty) {
            self.analysis.effect(Effect::ForksForever);
        }
        if caller.is_some() || function.walked_bytes > FUNCTION_BYTES {
            self.analysis.mention(arguments.take().unwrap_or_default());
            if function.covered {
                return Text::unknown();
            }
        }
        function.covered |= arguments.is_none();
        function.walked_bytes += body.span.len();
        function.running = Some(self.forks);

        let (place, ways_out) = (self.analysis.visit(origin), self.ways_out);
        let scope = self.flow.open_scope();
        self.scopes.push(scope);
        self.flow.set(scope, "@", [arguments.map_or(Variable::Unset, Variable::from)]);
        let printed = self.command(&body);
        self.scopes.pop();
        self.ways_out.returns = ways_out.returns;
        self.analysis.leave(place);
        self.functions[at][definition].running = caller;
        self.status = None;
        printed
    }
}

/// What is printed by code that may not run, or may run many times.
pub fn perhaps(printed: Text) -> Text {
    if printed.as_str().is_empty() { printed } else { printed.blurred() }
}

pub fn one_of(printed: impl IntoIterator<Item = Text>) -> Text {
    let either = |one: Text, other: Text| {
        if one == other {
            return one;
        }
        let mut either = Text::filler(one.size().max(other.size()));
        either.taint = one.taint.and(other.taint);
        either
    };
    printed.into_iter().reduce(either).unwrap_or_default()
}
