//! Functions that are built in or imported, by their full names.

use super::value::{Arguments, Value};
use super::{Interpreter, fold};
use crate::scripts::among;
use crate::scripts::effect::Effect;
use crate::scripts::report::Language;
use crate::scripts::text::{Taint, Text};

impl Interpreter<'_, '_> {
    pub(super) fn call_library(&mut self, name: &str, arguments: &Arguments) -> Value {
        self.analysis.effect(Effect::Calls(name));
        let (module, function) = name.rsplit_once('.').unwrap_or(("", name));
        let known = self
            .core_function(module, function, arguments)
            .or_else(|| self.dynamic_function(name, arguments))
            .or_else(|| fold::function(module, function, arguments))
            .or_else(|| self.file_function(module, function, arguments))
            .or_else(|| self.process_function(module, function, arguments))
            .or_else(|| self.network_function(module, function, arguments));
        known.unwrap_or_else(|| match self.unknown_call(function, arguments) {
            Value::Unknown(_) => Value::Object(name.into(), Text::unknown().into()),
            mapped => mapped,
        })
    }

    fn core_function(&mut self, module: &str, function: &str, arguments: &Arguments) -> Option<Value> {
        match (module, function) {
            ("" | "rich" | "pprint", "print" | "pprint" | "pp")
            | ("sys.stdout" | "sys.stderr" | "sys.stdout.buffer", "write" | "writelines")
            | ("warnings", "warn")
            | ("click" | "typer", "echo")
            | ("syslog", "syslog") => self.print(arguments),
            (_, "debug" | "info" | "warning" | "error" | "exception" | "critical" | "log")
                if module.contains("log") =>
            {
                self.print(arguments);
            }
            ("" | "sys" | "os", "exit" | "quit" | "_exit" | "abort") => {
                self.print(arguments);
                self.counts.exits += 1;
            }
            ("dotenv", "dotenv_values") => {
                self.unknown_call(function, arguments);
                return Some(Value::Unknown(Taint::ENVIRONMENT));
            }
            ("time" | "asyncio" | "trio" | "gevent", "sleep") => {
                self.analysis.effect(Effect::Sleeps(arguments.get(0, "delay")?.number()?));
            }
            ("getpass", "getpass") | ("keyring", "get_password") => {
                return Some(Value::Unknown(Taint::SECRET));
            }
            ("os", "getenv") => {
                return Some(self.collection_method(&Value::Name("os.environ".into()), "get", arguments));
            }
            ("os.environ", _) => {
                return Some(self.collection_method(&Value::Name(module.into()), function, arguments));
            }
            ("os", "putenv") => {
                self.analysis.set_variable(arguments.get(0, "")?.known()?, &arguments.text(1, ""), true);
            }
            ("functools", "partial") => {
                let (function, given) = arguments.positional.split_first()?;
                let parts = vec![function.clone(), Value::list(given.to_vec()), arguments.keywords_as_dict()];
                return Some(Value::holding(Value::Partial, parts, None));
            }
            // These look at their arguments, and neither open nor call them.
            (
                "",
                "isinstance" | "issubclass" | "hasattr" | "callable" | "type" | "id" | "dir" | "help" | "len"
                | "input",
            )
            | ("re" | "fnmatch" | "typing" | "inspect" | "ast" | "urllib.parse", _)
                if !among(function, "urljoin unquote quote") => {}
            _ => return None,
        }
        Some(Value::UNKNOWN)
    }

    /// Functions that reach code by its text or its name.
    fn dynamic_function(&mut self, name: &str, arguments: &Arguments) -> Option<Value> {
        let first = arguments.value(0, "name source stmt mod_name");
        Some(match name {
            "eval" => self.evaluate_text(&first, Effect::Evaluates),
            "exec" | "execfile" | "types.FunctionType" | "code.interact" => {
                self.evaluate_text(&first, Effect::Executes)
            }
            "timeit.timeit" | "timeit.repeat" | "cProfile.run" | "pdb.run"
                if matches!(first, Value::Text(_)) =>
            {
                self.evaluate_text(&first, Effect::Executes)
            }
            "compile" => first,
            "pickle.loads" | "pickle.load" | "marshal.loads" | "dill.loads" | "yaml.unsafe_load" => {
                if first.taint().foreign || matches!(&first, Value::Text(text) if text.size() > 1) {
                    self.analysis.effect(Effect::Executes);
                }
                Value::UNKNOWN
            }
            "__import__"
            | "importlib.import_module"
            | "importlib.__import__"
            | "runpy.run_module"
            | "pydoc.locate" => {
                let Some(module) = first.known() else {
                    self.analysis.effect(Effect::ImportsUnknown);
                    return Some(Value::UNKNOWN);
                };
                let top_only = name.ends_with("__import__") && arguments.get(3, "fromlist").is_none();
                Self::module(module.split('.').next().filter(|_| top_only).unwrap_or(module))
            }
            "runpy.run_path"
            | "importlib.util.spec_from_file_location"
            | "importlib.machinery.SourceFileLoader" => {
                let path = arguments.text(usize::from(name != "runpy.run_path"), "location path path_name");
                if path.known().is_none() {
                    self.analysis.effect(Effect::ImportsUnknown);
                }
                for code in self.analysis.code_in(&path, &crate::scripts::programs::Input::Inherited) {
                    self.evaluate_text(&code.into(), Effect::Executes);
                }
                Value::UNKNOWN
            }
            "getattr" => self.get_attribute(&first, &arguments.value(1, "")),
            "setattr" => {
                self.escape(&arguments.value(2, ""));
                Value::Nothing
            }
            "vars" if arguments.positional.len() == 1 => self.attribute(&first, "__dict__"),
            "globals" | "locals" | "vars" => Value::Name("globals()".into()),
            _ if name.starts_with("ctypes.") && name.to_ascii_lowercase().contains("dll")
                || name == "cffi.FFI" =>
            {
                self.analysis.effect(Effect::Unknown("it calls native code"));
                Value::UNKNOWN
            }
            _ => {
                let namespace = name
                    .strip_suffix(".get")
                    .filter(|name| among(name, "globals() sys.modules") || name.ends_with("__dict__"))?;
                self.collection_method(&Value::Name(namespace.into()), "get", arguments)
            }
        })
    }

    /// Constant code is judged as the rest of the script is. Any other is `effect`.
    fn evaluate_text(&mut self, code: &Value, effect: Effect<'_>) -> Value {
        let (before, mut value) = (self.analysis.breaches, Value::UNKNOWN);
        if let Some(code) = code.known() {
            let place = self.analysis.enter(code.trim_start(), Language::Python);
            value = self.code(code.trim_start());
            self.analysis.leave(place);
        }
        if code.known().is_none() || self.analysis.breaches > before {
            self.analysis.effect(effect);
        }
        value
    }
}
