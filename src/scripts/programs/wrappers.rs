//! Programs that run other programs.

use super::options::Options;
use super::{Input, Run, is_potent};
use crate::scripts::among;
use crate::scripts::analysis::Analysis;
use crate::scripts::effect::{Access, Effect};
use crate::scripts::text::{Taint, Text};

/// The most lines of known input that `xargs -I` is followed through.
const MOST_LINES: usize = 32;

impl Analysis<'_> {
    pub(super) fn wrapper(&mut self, run: Run<'_>) -> Option<Text> {
        // The flags that take a value, and how many operands come before the command.
        let (valued, skipped) = match run.name {
            "env" => return Some(self.env(run)),
            "xargs" | "parallel" => return Some(self.xargs(run)),
            "nohup" | "setsid" | "busybox" | "toybox" | "unbuffer" | "command" | "exec" | "builtin" => {
                ("a", 0)
            }
            "nice" | "ionice" | "stdbuf" | "time" | "watch" => {
                ("n c i o e f adjustment interval format output", 0)
            }
            "timeout" => ("k s kill-after signal", 1),
            "flock" => ("c w E command timeout", 1),
            "taskset" | "chrt" | "chroot" => ("", 1),
            "sudo" | "doas" | "pkexec" | "run0" | "su" | "runuser" | "sudoedit" | "nsenter" | "setpriv"
            | "setcap" | "visudo" | "passwd" | "chpasswd" | "useradd" | "usermod" | "adduser" | "gpasswd" => {
                ("u g h p C D R T c user group command", 0)
            }
            _ => return None,
        };
        if valued.starts_with('u') || run.name == "chroot" {
            self.effect(Effect::Escalates);
        }
        let options = Options::leading(run.arguments, valued);
        let command = options.after(skipped);
        Some(match (run.name, command) {
            ("watch", _) => self.shell_command(&Text::join(command, " "), &[], run.input),
            ("su" | "runuser" | "flock", _) if let Some(code) = command_option(run.arguments) => {
                self.shell_command(&code, &[], run.input)
            }
            _ => self.run_with_variables(command, run.input),
        })
    }

    fn env(&mut self, Run { arguments, input, .. }: Run<'_>) -> Text {
        let options = Options::leading(arguments, "u C S a unset chdir split-string");
        let mut words: Vec<Text> =
            options.operands.iter().skip_while(|word| word.as_str() == "-").cloned().collect();
        if let Some(line) = options.value("S split-string") {
            words.insert(0, line.clone());
            return self.shell_command(&Text::join(&words, " "), &[], input);
        }
        if words.iter().all(|word| word.as_str().contains('=')) {
            return Text::tainted(Taint::ENVIRONMENT);
        }
        let folder = self.folder.clone();
        if let Some(target) = options.value("C chdir") {
            self.access(Access::Looks, [target]);
            self.folder = folder.child(target);
        }
        let printed = self.run_with_variables(&words, input);
        self.folder = folder;
        printed
    }

    /// Runs a command that may have `NAME=value` words before it.
    fn run_with_variables(&mut self, mut words: &[Text], input: &Input) -> Text {
        while let [word, rest @ ..] = words
            && let Some((name, value)) = word.as_str().split_once('=')
        {
            self.set_variable(name, &word.with(value), true);
            words = rest;
        }
        self.run(words, input)
    }

    fn xargs(&mut self, Run { name, arguments, input }: Run<'_>) -> Text {
        let valued = "a d E I L n P s j arg-file delimiter max-args max-procs jobs";
        let options = Options::leading(arguments, valued);
        if let Some(Ok(workers)) = options.value("P j max-procs jobs").map(|count| count.as_str().parse()) {
            self.effect(Effect::Starts(if workers == 0 { u64::MAX } else { workers }));
        }
        let mut listed = options.operands.splitn(2, |word| word.as_str() == ":::");
        let command = listed.next().unwrap_or_default();
        let items = match listed.next() {
            Some(items) => Text::join(items, "\n"),
            None => self.contents(options.value("a arg-file").cloned().as_slice(), input),
        };
        if command.is_empty() {
            return if name == "parallel" { self.piped_code(&items) } else { items };
        }
        let placeholder = options.value("I replace").map(Text::as_str).filter(|text| !text.is_empty());
        let placeholder = placeholder.or((options.has("i replace") || name == "parallel").then_some("{}"));
        let Some(placeholder) =
            placeholder.filter(|text| command.iter().any(|word| word.as_str().contains(text)))
        else {
            let items =
                items.as_str().split_whitespace().map(|item| items.with(item.replace(['"', '\''], "")));
            return self.run_items(name, &command.iter().cloned().chain(items).collect::<Vec<_>>());
        };
        let mut lines: Vec<Text> =
            items.as_str().lines().take(MOST_LINES).map(|line| items.with(line)).collect();
        lines.extend((lines.is_empty() || lines.len() == MOST_LINES).then(|| items.blurred()));
        let mut taint = Taint::default();
        for line in &lines {
            if self.spend(command.len() * 32) {
                let argv: Vec<Text> = command.iter().map(|word| word.replace(placeholder, line)).collect();
                taint = taint.and(self.run_items(name, &argv).taint);
            }
        }
        Text::tainted(taint)
    }

    /// `parallel` gives its command to a shell.
    fn run_items(&mut self, name: &str, argv: &[Text]) -> Text {
        if name == "parallel" && argv[0].as_str().contains(' ') {
            return self.shell_code(&Text::join(argv, " "), &[], &Input::Inherited);
        }
        self.run(argv, &Input::Inherited)
    }

    /// A program that is not known may be a wrapper, so a potent name among its arguments is taken to be run.
    pub(super) fn unknown_program(&mut self, Run { name, arguments, input }: Run<'_>) {
        const NO_WRAPPERS: &str =
            "make pytest tox cargo go gh kubectl aws gcloud az helm terraform ruff mypy";
        let starts_command = |at: &usize| {
            // A name that ends the line does nothing, but for a shell, which would read its input.
            let name = arguments[*at].file_name();
            is_potent(name) && (at + 1 < arguments.len() || name.ends_with("sh"))
        };
        let wraps = !among(name, NO_WRAPPERS) || arguments.iter().any(|word| word.as_str() == "--");
        // In `docker rm`, the word is a subcommand.
        let first = usize::from(among(name, "docker podman svn hg dvc gsutil"));
        let start = (first..arguments.len()).find(starts_command).filter(|_| wraps);
        let (own, command) = arguments.split_at(start.unwrap_or(arguments.len()));
        self.mention(own);
        let outputs =
            own.windows(2).filter(|pair| among(pair[0].as_str(), "-o -out --output --out --output-dir"));
        self.access(Access::Writes, outputs.map(|pair| &pair[1]));
        self.run(command, input);
        if let Some(code) = command_option(own)
            && code.as_str().contains(' ')
            && code.as_str().split([' ', ';', '&', '|']).any(is_potent)
        {
            self.shell_code(&code, &[], input);
        }
    }
}

fn command_option(arguments: &[Text]) -> Option<Text> {
    let separate =
        arguments.windows(2).find(|pair| among(pair[0].as_str(), "-c -qc -lc --command --cmd --exec --run"));
    let attached =
        || arguments.iter().find_map(|word| Some(word.with(word.as_str().strip_prefix("--command=")?)));
    separate.map(|pair| pair[1].clone()).or_else(attached)
}
