//! What is to be scanned: one script, or those in a tool's arguments.

use serde_json::{Map, Value, json};

use super::analysis::Analysis;
use super::fields::{ScriptFields, Selected};
use super::policy::Policy;
use super::programs::Input;
use super::report::{Language, Report};
use super::text::Text;
use super::{detect, flow, prose};

/// Each script has an allowance of work, whatever its size.
const MOST_SCRIPTS: usize = 200;

#[derive(Clone)]
pub enum Subject {
    Script(String),
    /// An object, or its JSON in a string.
    Arguments(Value),
}

/// All the code in a subject.
pub struct Scripts(Vec<Script>);

struct Script {
    /// The argument that holds it.
    field: Option<String>,
    found: Found,
    language: Option<Language>,
}

enum Found {
    Script(String),
    Argv(Vec<String>),
    /// Arguments that are not JSON, and so may hold anything.
    Garbled(String),
}

impl Subject {
    /// The text whose digest stands for this in the log.
    pub fn text(&self) -> std::borrow::Cow<'_, str> {
        match self {
            Self::Script(text) | Self::Arguments(Value::String(text)) => text.into(),
            Self::Arguments(arguments) => arguments.to_string().into(),
        }
    }

    pub fn scan(&self, policy: &Policy, language: Option<Language>) -> Report {
        self.scripts(policy, None, language).scan(policy)
    }

    /// Unless a tool's `fields` are declared, the code in its arguments is found by their names.
    pub fn scripts(
        &self,
        policy: &Policy,
        fields: Option<&ScriptFields>,
        language: Option<Language>,
    ) -> Scripts {
        let whole = |field: Option<&str>, found| {
            // No path leads into what is not an object, so it counts as all of them.
            let mut declared = fields.into_iter().flat_map(ScriptFields::values).copied();
            let declared = declared.next().filter(|&first| declared.all(|other| other == first));
            vec![Script { field: field.map(str::to_owned), found, language: declared.or(language) }]
        };
        let garbled = || whole(Some("arguments"), Found::Garbled(self.text().into_owned()));
        let scripts = match self {
            _ if fields.is_some_and(ScriptFields::is_empty) => Vec::new(),
            Self::Script(script) => whole(None, Found::Script(script.clone())),
            Self::Arguments(Value::String(text)) if text.trim().is_empty() => Vec::new(),
            Self::Arguments(Value::String(text)) => match serde_json::from_str(text) {
                Ok(Value::String(script)) => whole(Some("arguments"), Found::Script(script)),
                Ok(arguments) => scripts_in(&arguments, policy, fields, language),
                Err(_) => garbled(),
            },
            Self::Arguments(arguments) => scripts_in(arguments, policy, fields, language),
        };
        Scripts(if scripts.len() > MOST_SCRIPTS { garbled() } else { scripts })
    }
}

impl Scripts {
    pub fn bytes(&self) -> usize {
        let bytes = |Script { field, found, .. }: &Script| {
            field.as_ref().map_or(0, String::len)
                + match found {
                    Found::Script(text) | Found::Garbled(text) => text.len(),
                    Found::Argv(words) => words.iter().map(|word| word.len() + 1).sum(),
                }
        };
        self.0.iter().map(bytes).sum()
    }

    pub fn scan(&self, policy: &Policy) -> Report {
        let mut report = Report::new();
        flow::with_stack(|| self.0.iter().for_each(|script| script.scan_into(&mut report, policy)));
        report
    }
}

impl Script {
    fn scan_into(&self, report: &mut Report, policy: &Policy) {
        let field = self.field.as_deref();
        let source = match &self.found {
            Found::Script(script) => {
                let may_be_prose = field.is_some() && self.language.is_none();
                let command = may_be_prose.then(|| prose::as_command(script)).flatten();
                let hits = detect::scan(policy, command.as_ref().unwrap_or(script), self.language);
                return report.add(policy, script, field, hits);
            }
            Found::Argv(words) => &words.join(" "),
            Found::Garbled(text) => text,
        };
        let mut analysis = Analysis::new(policy, source, Language::Bash);
        if let Found::Argv(words) = &self.found {
            analysis.run(&words.iter().map(Text::from).collect::<Vec<_>>(), &Input::Inherited);
        } else {
            analysis.unparsed(
                source,
                0,
                "the arguments are not JSON, are ambiguous, or hold too many scripts",
            );
        }
        report.add(policy, source, field, analysis.finish());
    }
}

fn scripts_in(
    arguments: &Value,
    policy: &Policy,
    fields: Option<&ScriptFields>,
    language: Option<Language>,
) -> Vec<Script> {
    let in_language = |found: Vec<(String, Found)>, language| {
        found.into_iter().map(move |(field, found)| Script { field: Some(field), found, language })
    };
    let Some(fields) = fields else {
        let mut found = Vec::new();
        search(arguments, policy, &mut found);
        return in_language(found, language).collect();
    };
    let mut scripts = Vec::new();
    for (path, &language) in fields {
        let mut found = Vec::new();
        for Selected { name, value, parent } in path.select(arguments) {
            if found.len() > MOST_SCRIPTS {
                break;
            }
            let beside = parent.and_then(Value::as_object).into_iter().flat_map(args_in);
            let beside: Vec<_> = beside.filter(|&args| !std::ptr::eq(args, value)).collect();
            match beside[..] {
                [] | [_] => read_field(name, value, beside.first().copied(), &mut found),
                _ => found.push((name.to_owned(), Found::Garbled(json!(parent).to_string()))),
            }
        }
        scripts.extend(in_language(found, Some(language)));
    }
    scripts
}

fn search(value: &Value, policy: &Policy, found: &mut Vec<(String, Found)>) {
    let object = match value {
        Value::Object(object) => object,
        Value::Array(items) => return items.iter().for_each(|item| search(item, policy, found)),
        _ => return,
    };
    let is_wanted =
        |name: &&String| policy.argument_fields.iter().any(|field| field.eq_ignore_ascii_case(name));
    let (fields, lists) = (object.keys().filter(is_wanted).count(), args_in(object).count());
    // Each field gets its own copy of `args`, and one name has a great many spellings.
    let is_too_much = lists > 0 && fields > policy.argument_fields.len();
    let is_ambiguous = lists > 1 && (fields > 0 || program_in(object).is_some());
    if is_too_much || is_ambiguous {
        return found.push(("arguments".to_owned(), Found::Garbled(value.to_string())));
    }
    for (name, value) in object {
        if found.len() > MOST_SCRIPTS {
            return;
        } else if is_wanted(&name) {
            read_field(name, value, args_in(object).next(), found);
        }
        search(value, policy, found);
    }
}

fn args_in(object: &Map<String, Value>) -> impl Iterator<Item = &Value> {
    let is_empty = |args: &Value| args.is_null() || args == "" || args.as_array().is_some_and(Vec::is_empty);
    ["args", "argv", "arguments"]
        .iter()
        .filter_map(|name| object.get(*name))
        .filter(move |args| !is_empty(args))
}

fn program_in(object: &Map<String, Value>) -> Option<&Value> {
    ["program", "executable", "name"].iter().find_map(|key| object.get(*key))
}

/// `args` is what stands beside the field under that name.
fn read_field(name: &str, value: &Value, args: Option<&Value>, found: &mut Vec<(String, Found)>) {
    let mut add = |script| found.push((name.to_owned(), script));
    match (value, words(value), args.and_then(words)) {
        (Value::String(program), _, Some(args))
            if !program.contains(|c: char| !c.is_alphanumeric() && !"./-_".contains(c)) =>
        {
            add(Found::Argv([vec![program.clone()], args].concat()));
        }
        (Value::String(script), _, listed) => {
            add(Found::Script(script.clone()));
            let words = |args| script.split_whitespace().map(str::to_owned).chain(args).collect();
            listed
                .filter(|_| !script.contains('\n'))
                .into_iter()
                .for_each(|args| add(Found::Argv(words(args))));
            args.and_then(Value::as_str)
                .into_iter()
                .for_each(|args| add(Found::Script(format!("{script} {args}"))));
        }
        (_, Some(words), args) => {
            // A list may as well be the lines of a script.
            let is_program = |first: &String| !first.is_empty() && !first.contains([' ', '=', '(']);
            if !["command", "cmd"].contains(&name) || !words.first().is_some_and(is_program) {
                add(Found::Script(words.join("\n")));
            }
            add(Found::Argv([words, args.unwrap_or_default()].concat()));
        }
        (Value::Array(items), ..) => items.iter().for_each(|item| read_field(name, item, None, found)),
        (Value::Object(inner), ..) => {
            if let Some(program) = program_in(inner) {
                read_field(name, program, args_in(inner).next(), found);
            }
        }
        _ => {}
    }
}

fn words(list: &Value) -> Option<Vec<String>> {
    let word = |item: &Value| match item {
        Value::String(word) => Some(word.clone()),
        Value::Array(_) | Value::Object(_) => None,
        other => Some(other.to_string()),
    };
    list.as_array()?.iter().map(word).collect()
}
