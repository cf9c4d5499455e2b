//! Python's ways to start programs, processes and threads.

use super::Interpreter;
use super::value::{Arguments, Value};
use crate::scripts::among;
use crate::scripts::effect::{Access, Effect};
use crate::scripts::programs::Input;
use crate::scripts::text::Text;

impl Interpreter<'_, '_> {
    pub(super) fn process_function(
        &mut self,
        module: &str,
        function: &str,
        arguments: &Arguments,
    ) -> Option<Value> {
        let from = |at: usize| {
            let given = Value::list(arguments.positional.iter().skip(at).cloned());
            if arguments.open { given.extended(&Value::UNKNOWN) } else { given }
        };
        let (command, shell) = match (module, function) {
            ("subprocess", "run" | "call" | "check_call" | "check_output" | "Popen") => (
                arguments.value(0, "args"),
                arguments.keyword("shell").is_some_and(|shell| shell.truth() != Some(false)),
            ),
            ("os", "system" | "popen")
            | ("subprocess", "getoutput" | "getstatusoutput")
            | ("asyncio" | "asyncio.subprocess", "create_subprocess_shell")
            | ("pexpect", "run" | "spawn") => (arguments.value(0, "command cmd"), true),
            ("asyncio" | "asyncio.subprocess", "create_subprocess_exec") => (from(0), false),
            ("pty", "spawn") => {
                self.analysis.effect(Effect::RunsUnknown);
                (arguments.value(0, "argv"), false)
            }
            ("os", _) if ["exec", "spawn", "posix_spawn"].iter().any(|start| function.starts_with(start)) => {
                let at = usize::from(function.starts_with("spawn"));
                let argv =
                    if function.contains('l') { from(at + 1) } else { arguments.value(at + 1, "args argv") };
                let rest = super::fold::slice(&argv, &[Value::Number(1.0), Value::Nothing, Value::Nothing]);
                (Value::list([arguments.value(at, "path file")]).extended(&rest), false)
            }
            ("pip" | "pip._internal" | "pip._internal.cli.main", "main") => {
                (Value::list([Text::from("pip").into()]).extended(&arguments.value(0, "args")), false)
            }
            _ => return self.worker_function(module, function, arguments),
        };
        self.counts.workers += usize::from(function == "Popen" || module.starts_with("asyncio"));
        let printed = self.start(&command, shell, arguments);
        Some(match function {
            "check_output" | "getoutput" => printed.into(),
            "Popen" | "popen" => Value::Object("subprocess.Popen".into(), first_word(&command).into()),
            _ => Value::Unknown(printed.taint),
        })
    }

    fn worker_function(&mut self, module: &str, function: &str, arguments: &Arguments) -> Option<Value> {
        let root = module.split('.').next()?;
        match (root, function) {
            ("os", "fork" | "forkpty") => self.counts.forks += 1,
            ("os", "wait" | "waitpid") => self.counts.waits += 1,
            (
                "os",
                "setuid" | "seteuid" | "setreuid" | "setresuid" | "setgid" | "setegid" | "setregid"
                | "chroot",
            ) => {
                self.analysis.effect(Effect::Escalates);
            }
            ("ensurepip", "bootstrap") => self.analysis.effect(Effect::Installs),
            (
                "threading" | "multiprocessing" | "_thread",
                "Thread" | "Process" | "Timer" | "start_new_thread",
            ) => {
                self.counts.workers += 1;
                return None;
            }
            (_, "ThreadPoolExecutor" | "ProcessPoolExecutor" | "Pool" | "ThreadPool" | "Parallel") => {
                self.analysis
                    .effect(Effect::Starts(arguments.get(0, "max_workers processes n_jobs")?.count()?));
                return None;
            }
            _ => return None,
        }
        Some(Value::UNKNOWN)
    }

    /// Input for a process that was started before cannot be told from its program's alone.
    pub(super) fn process_method(
        &mut self,
        class: &str,
        program: &Text,
        method: &str,
        arguments: &Arguments,
    ) -> Option<Value> {
        if class != "subprocess.Popen" || !among(method, "communicate write") {
            return None;
        }
        if let Some(input) = arguments.get(0, "input")
            && program.known().is_some()
        {
            self.analysis.run(std::slice::from_ref(program), &Input::Piped(input.text()));
        }
        None
    }

    fn start(&mut self, command: &Value, shell: bool, arguments: &Arguments) -> Text {
        let input = match (arguments.keyword("input"), arguments.keyword("stdin")) {
            (Some(text), _) => Input::Given(text.text()),
            (_, Some(Value::Object(_, path))) => Input::File(Text::clone(path), self.analysis.read(path)),
            (_, Some(Value::Bound(..) | Value::Unknown(_))) => Input::Piped(Text::unknown()),
            _ => Input::Inherited,
        };
        let folder = self.analysis.folder.clone();
        if let Some(target) = arguments.keyword("cwd").filter(|target| **target != Value::Nothing) {
            self.analysis.access(Access::Looks, [&target.text()]);
            self.analysis.folder = folder.child(&target.text());
        }
        let mut argv: Vec<Text> = match command {
            Value::List(items) if items.sure != Some(0) => items.values.iter().map(Value::text).collect(),
            _ => vec![command.text()],
        };
        if let Some((program, replacement)) =
            argv.first_mut().zip(arguments.keyword("executable").filter(|_| !shell))
        {
            *program = replacement.text();
        }
        let first = argv.first().cloned().unwrap_or_default();
        let mut printed = Text::unknown();
        if shell || first.as_str().contains(' ') {
            if first.known().is_none() {
                self.analysis.effect(Effect::RunsUnknown);
            }
            if first != Text::tainted(first.taint) {
                self.analysis.shell_code(&first, &argv[1.min(argv.len())..], &input);
            }
        }
        if !shell && first.file_name().contains(crate::scripts::text::HOLE) {
            self.analysis.effect(Effect::RunsUnknown);
        } else if !shell {
            printed = self.analysis.run(&argv, &input);
        }
        if arguments.keyword("stdout capture_output").is_none() {
            self.analysis.effect(Effect::Prints(&printed));
        }
        self.analysis.folder = folder;
        printed
    }
}

/// The program, if the command has nothing else.
fn first_word(command: &Value) -> Text {
    match command.exact() {
        Some([program, flags @ ..])
            if flags.iter().all(|flag| flag.known().is_some_and(|flag| among(flag, "- -s -i -u"))) =>
        {
            program.text()
        }
        _ => command.text(),
    }
}
