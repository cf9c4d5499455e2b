//! Constant folding: the functions and methods that only compute a value.

use ruff_python_ast::Operator;

use super::value::{Arguments, Value};
use crate::scripts::among;
use crate::scripts::text::{HOLE, Secrecy, Text};

/// A longer repetition is not built: only its size is kept.
const LONGEST_REPEAT: u64 = 1024;

pub fn function(module: &str, function: &str, arguments: &Arguments) -> Option<Value> {
    let first = arguments.value(0, "s obj");
    let text = || first.text();
    Some(match (module, function) {
        ("", "str" | "format") | ("os", "fsdecode" | "fsencode") if arguments.positional.len() == 1 => {
            text().into()
        }
        ("", "str" | "bytes" | "bytearray") if matches!(first, Value::Text(_)) => first,
        ("", "bytes" | "bytearray") if first.exact().is_some() => characters(&first.samples()).into(),
        ("", "bytes" | "bytearray")
        | ("os" | "secrets" | "random", "urandom" | "token_bytes" | "randbytes") => {
            Text::filler(first.count().unwrap_or_default()).into()
        }
        ("", "chr") => characters(&[first]).into(),
        ("", "map") if first == Value::Name("chr".into()) => Value::list(
            arguments.get(1, "")?.exact()?.iter().map(|code| characters(std::slice::from_ref(code)).into()),
        ),
        ("", "int" | "float") => {
            first.number().or_else(|| first.known()?.parse().ok()).map_or(Value::UNKNOWN, Value::Number)
        }
        ("" | "math", "pow") => arithmetic(first.number()?, Operator::Pow, arguments.get(1, "")?.number()?),
        ("", "range") => {
            let bounds: Vec<i64> = arguments.positional.iter().map(Value::integer).collect::<Option<_>>()?;
            let (start, end) =
                if let [end] = bounds[..] { (0, end) } else { (*bounds.first()?, *bounds.get(1)?) };
            Value::Range(end.abs_diff(start) / bounds.get(2).map_or(1, |step| step.unsigned_abs().max(1)))
        }
        ("", _) if function.ends_with("Error") || function == "Exception" => {
            Value::Unknown(arguments.taint())
        }
        ("datetime", "timedelta") => {
            let units = [("days", 86_400.0), ("hours", 3600.0), ("minutes", 60.0), ("seconds", 1.0)];
            Value::Number(
                units
                    .iter()
                    .filter_map(|(unit, seconds)| Some(arguments.keyword(unit)?.number()? * seconds))
                    .sum(),
            )
        }
        ("itertools", "count" | "cycle") => Value::Range(u64::MAX),
        ("itertools", "repeat") if arguments.positional.len() == 1 => Value::Range(u64::MAX),
        ("", "iter") if first == Value::Name("int".into()) => Value::Range(u64::MAX),
        ("", "list" | "tuple" | "iter") | ("tqdm", "tqdm") | ("copy", "copy" | "deepcopy")
            if first.exact().is_some() =>
        {
            first
        }
        ("", "list" | "set" | "dict") if arguments.positional.is_empty() && !arguments.open => match function
        {
            "dict" => arguments.keywords_as_dict(),
            _ => Value::list([]),
        },
        ("", "list" | "tuple" | "set" | "sorted" | "enumerate") | ("tqdm", "tqdm")
            if matches!(first, Value::Range(_)) =>
        {
            first
        }
        ("", "list" | "tuple" | "set" | "sorted") | ("tqdm", "tqdm")
            if arguments.keyword("key").is_none() || matches!(first, Value::List(_)) =>
        {
            Value::holding(Value::List, first.samples(), Some(0))
        }
        ("", "enumerate") => {
            let pairs = first.samples().into_iter().map(|item| Value::list([Value::UNKNOWN, item]));
            Value::holding(Value::List, pairs.collect(), Some(0))
        }
        ("", "reversed") => Value::holding(
            Value::List,
            first.samples().into_iter().rev().collect(),
            first.known().is_none().then_some(0),
        ),

        ("", "dict") if matches!(first, Value::Name(_)) => first,
        _ => return string_function(module, function, arguments),
    })
}

fn string_function(module: &str, function: &str, arguments: &Arguments) -> Option<Value> {
    let first = arguments.value(0, "s obj");
    let text = || first.text();
    Some(match (module, function) {
        ("base64", "b64decode" | "urlsafe_b64decode" | "standard_b64decode" | "decodebytes")
        | ("binascii", "a2b_base64") => text().decode_base64().into(),
        ("bytes" | "bytearray", "fromhex") | ("binascii", "unhexlify" | "a2b_hex") => {
            text().decode_hex().into()
        }
        ("codecs", "decode" | "encode") => match arguments.get(1, "encoding").and_then(Value::known) {
            Some("rot13" | "rot_13" | "rot-13") => {
                text().with(text().as_str().chars().map(rot13).collect::<String>()).into()
            }
            Some("hex") if function == "decode" => text().decode_hex().into(),
            Some("base64") if function == "decode" => text().decode_base64().into(),
            _ => text().blurred().into(),
        },
        ("urllib.parse", "unquote") => {
            text().with(percent_encoding::percent_decode_str(text().as_str()).decode_utf8_lossy()).into()
        }
        ("urllib.parse", "urljoin") => join_url(&text(), &arguments.text(1, "url")).into(),
        ("textwrap", "dedent") => dedent(&text()).into(),
        ("shlex", "split") => {
            Value::list(shell_words(text().as_str()).into_iter().map(|word| text().with(word).into()))
        }
        ("shlex" | "pipes", "quote") => quoted(&text()).into(),
        ("shlex", "join") => {
            Text::join(&first.exact()?.iter().map(|word| quoted(&word.text())).collect::<Vec<_>>(), " ")
                .into()
        }
        ("shutil", "which") => Text::unknown().child(&text()).into(),
        ("", "repr" | "ascii" | "str" | "format" | "dict")
        | ("base64" | "binascii" | "zlib" | "gzip", _)
        | ("json" | "yaml" | "pprint", "dumps" | "pformat")
        | ("urllib.parse", "quote")
            if function != "open" =>
        {
            let mut made = text().blurred();
            made.taint = arguments.taint();
            made.into()
        }
        _ => return None,
    })
}

pub fn text_method(text: &Text, method: &str, arguments: &Arguments) -> Value {
    let (first, chars) = (arguments.value(0, "sep"), text.as_str());
    let plain = arguments.positional.is_empty() && arguments.keywords.is_empty();
    let folded = match method {
        "encode" | "decode"
            if first.known().is_none_or(|codec| among(codec, "utf-8 utf8 ascii latin-1 latin1")) =>
        {
            text.clone()
        }
        "lower" => text.with(chars.to_lowercase()),
        "upper" => text.with(chars.to_uppercase()),
        "strip" if plain => text.with(chars.trim()),
        "rstrip" if let Some(set) = first.known() => {
            text.with(chars.trim_end_matches(|c| set.chars().take(32).any(|own| own == c)))
        }
        "replace"
            if let Some(from) =
                first.known().filter(|from| !from.is_empty() && arguments.positional.len() == 2) =>
        {
            text.replace(from, &arguments.text(1, ""))
        }
        "format" => format(text, arguments),
        "join" if let Some(items) = first.exact() => {
            Text::join(&items.iter().map(Value::text).collect::<Vec<_>>(), chars)
        }
        "join" => Text::tainted(text.taint.and(first.taint())),
        "split" | "splitlines" if arguments.positional.len() <= 1 && arguments.keywords.is_empty() => {
            let pieces: Vec<&str> = match first.known().filter(|separator| !separator.is_empty()) {
                Some(separator) => chars.split(separator).collect(),
                None if method == "splitlines" => chars.lines().collect(),
                None if plain => chars.split_whitespace().collect(),
                None => return Value::Unknown(text.taint),
            };
            let sure = pieces.iter().position(|piece| piece.contains(HOLE));
            return Value::holding(
                Value::List,
                pieces.into_iter().map(|piece| text.with(piece).into()).collect(),
                sure,
            );
        }
        _ if method.starts_with("is") || among(method, "startswith endswith count find index") => {
            return Value::UNKNOWN;
        }
        _ => text.blurred(),
    };
    folded.into()
}

/// What a method makes of the list or dict that it is called on, if it changes it.
pub fn mutated(receiver: &Value, method: &str, arguments: &Arguments) -> Option<Value> {
    let first = arguments.value(0, "");
    Some(match (receiver, method) {
        (Value::List(_), "append" | "add") => receiver.extended(&Value::list([first])),
        (Value::List(_), "extend" | "update") => receiver.extended(&first),
        (Value::List(items), "insert" | "pop" | "remove" | "reverse" | "sort" | "clear" | "__setitem__") => {
            let added = arguments.positional.get(1).cloned();
            Value::holding(Value::List, items.values.iter().cloned().chain(added).collect(), Some(0))
        }
        (Value::Dict(items), "update" | "setdefault" | "__setitem__") => {
            let mut added = Arguments { keywords: arguments.keywords.clone(), ..Arguments::default() };
            arguments.positional.iter().for_each(|other| added.spread(other));
            let Value::Dict(added) = added.keywords_as_dict() else { return Some(Value::UNKNOWN) };
            Value::holding(Value::Dict, [&items.values[..], &added.values].concat(), None)
        }
        _ => return None,
    })
}

pub fn arithmetic(left: f64, operator: Operator, right: f64) -> Value {
    let result = match operator {
        Operator::Add => left + right,
        Operator::Sub => left - right,
        Operator::Mult => left * right,
        Operator::Div => left / right,
        Operator::FloorDiv => (left / right).floor(),
        Operator::Pow => left.powf(right),
        Operator::LShift => left * right.exp2(),
        _ => f64::NAN,
    };
    if result.is_nan() { Value::UNKNOWN } else { Value::Number(result) }
}

pub fn repeated(text: &Text, times: Option<u64>) -> Text {
    let size = times.map(|times| text.size().saturating_mul(times));
    match times.and_then(|times| usize::try_from(times).ok()) {
        Some(times) if size.is_some_and(|size| size <= LONGEST_REPEAT) => {
            text.with(text.as_str().repeat(times))
        }
        _ => {
            let mut repeated = text.blurred();
            repeated.bulk = size.unwrap_or_default().min(u64::MAX - 8);
            repeated
        }
    }
}

/// The place that an index, which may count from the end, has among so many.
pub fn position(index: i64, length: usize) -> Option<usize> {
    let distance = usize::try_from(index.unsigned_abs()).ok()?;
    if index < 0 { length.checked_sub(distance) } else { Some(distance) }
}

pub fn slice(value: &Value, [lower, upper, step]: &[Value; 3]) -> Value {
    fn cut<T: Clone>(items: &[T], [lower, upper, step]: [&Value; 3]) -> Option<Vec<T>> {
        let bound = |bound: &Value, default: usize| match bound {
            Value::Nothing => Some(default),
            _ => Some(position(bound.integer()?, items.len()).unwrap_or(0).min(items.len())),
        };
        match step.integer() {
            Some(-1) if [lower, upper] == [&Value::Nothing; 2] => Some(items.iter().rev().cloned().collect()),
            None if *step == Value::Nothing => {
                Some(items.get(bound(lower, 0)?..bound(upper, items.len())?).unwrap_or_default().to_vec())
            }
            _ => None,
        }
    }
    // A few characters of a secret do not give it away.
    let is_glimpse = upper.count().is_some_and(|end| end <= 8)
        || lower.integer().is_some_and(|start| (-8..0).contains(&start));
    if value.taint().secrecy == Secrecy::Secret && is_glimpse {
        return Value::UNKNOWN;
    }
    let bounds = [lower, upper, step];
    let cut = match (value, value.known()) {
        (Value::Text(text), Some(chars)) => cut(&chars.chars().collect::<Vec<_>>(), bounds)
            .map(|chars| text.with(String::from_iter(chars)).into()),
        (Value::List(items), _) => match value.exact().and_then(|items| cut(items, bounds)) {
            Some(items) => Some(Value::list(items)),
            None => Some(Value::holding(Value::List, items.values.clone(), Some(0))),
        },
        _ => None,
    };
    cut.unwrap_or(Value::Unknown(value.taint()))
}

/// `format % arguments`.
pub fn percent(format: &Text, arguments: &Arguments) -> Text {
    let (mut text, mut rest, mut next) = (format.with(""), format.as_str(), arguments.positional.iter());
    while let Some((before, directive)) = rest.split_once('%') {
        text.push_str(before);
        let named = directive.strip_prefix('(').and_then(|named| named.split_once(')'));
        let directive = named.map_or(directive, |(_, directive)| directive);
        rest = directive.trim_start_matches(|c: char| !c.is_ascii_alphabetic() && c != '%');
        let (plain, mut letters) = (rest.len() == directive.len(), rest.chars());
        let letter = letters.next();
        rest = letters.as_str();
        if letter == Some('%') {
            text.push_str("%");
            continue;
        }
        let value = named.map_or_else(|| next.next(), |(name, _)| arguments.keyword(name));
        let value = value.map_or_else(Text::unknown, Value::text);
        text.push(&if plain && matches!(letter, Some('s' | 'd')) { value } else { value.blurred() });
    }
    text.followed_by(rest)
}

/// `template.format(arguments)`.
fn format(template: &Text, arguments: &Arguments) -> Text {
    let (mut text, mut rest, mut next) = (template.with(""), template.as_str(), 0..);
    while let Some((before, field)) = rest.split_once('{') {
        text.push_str(&before.replace("}}", "}"));
        if let Some(after) = field.strip_prefix('{') {
            text.push_str("{");
            rest = after;
            continue;
        }
        let (field, after) = field.split_once('}').unwrap_or((field, ""));
        let name = field.split([':', '!', '.', '[']).next().unwrap_or_default();
        let at = if name.is_empty() { next.next() } else { name.parse().ok() };
        let value = arguments.text(at.unwrap_or(usize::MAX), name);
        text.push(&if name == field { value } else { value.blurred() });
        rest = after;
    }
    text.followed_by(&rest.replace("}}", "}"))
}

/// Where `url` leads from `base`. Only the host has to be right.
pub fn join_url(base: &Text, url: &Text) -> Text {
    match url.as_str().strip_prefix("//") {
        Some(elsewhere) => url.with(elsewhere),
        None if base.as_str().is_empty()
            || url.as_str().starts_with(HOLE)
            || url.as_str().contains("://") =>
        {
            url.clone()
        }
        None => Text::join([base, url], "/"),
    }
}

fn characters(codes: &[Value]) -> Text {
    let character = |code: &Value| char::from_u32(code.count()?.try_into().ok()?);
    codes.iter().map(|code| character(code).unwrap_or(HOLE)).collect::<String>().into()
}

fn rot13(c: char) -> char {
    match u8::try_from(c) {
        Ok(letter @ (b'a'..=b'm' | b'A'..=b'M')) => (letter + 13).into(),
        Ok(letter @ (b'n'..=b'z' | b'N'..=b'Z')) => (letter - 13).into(),
        _ => c,
    }
}

fn dedent(text: &Text) -> Text {
    let indent = |line: &str| line.len() - line.trim_start_matches([' ', '\t']).len();
    let margin =
        text.as_str().lines().filter(|line| !line.trim().is_empty()).map(indent).min().unwrap_or_default();
    text.with(
        text.as_str().split_inclusive('\n').map(|line| &line[margin.min(indent(line))..]).collect::<String>(),
    )
}

/// One word for a shell. What is not known stays so, but can no longer be code.
fn quoted(word: &Text) -> Text {
    word.with(format!("'{}'", word.as_str().replace('\'', r"'\''").replace(HOLE, "'\"$_\"'")))
}

fn shell_words(line: &str) -> Vec<String> {
    let (mut words, mut quote, mut chars) = (vec![String::new()], None, line.chars());
    while let (Some(c), Some(word)) = (chars.next(), words.last_mut()) {
        match (c, quote) {
            ('\\', None | Some('"')) => word.extend(chars.next()),
            ('\'' | '"', None) => quote = Some(c),
            (_, None) if c.is_whitespace() => words.push(String::new()),
            _ if quote == Some(c) => quote = None,
            _ => word.push(c),
        }
    }
    words.retain(|word| !word.is_empty());
    words
}
