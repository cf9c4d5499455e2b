//! Programs that turn their arguments, input or files into output.

use super::options::{Options, bytes};
use super::{Input, Run};
use crate::scripts::among;
use crate::scripts::analysis::Analysis;
use crate::scripts::effect::{Access, Effect};
use crate::scripts::paths::TEMPORARY;
use crate::scripts::text::{HOLE, Secrecy, Taint, Text};

/// Enough of a sequence to tell that a loop over it starts too many workers.
const MOST_NUMBERS: usize = 128;

impl Analysis<'_> {
    pub(super) fn filter(&mut self, run: Run<'_>) -> Option<Text> {
        let Run { name, arguments, input } = run;
        Some(match name {
            "echo" => echo(arguments),
            "printf" => printf(arguments),
            "logger" => {
                self.effect(Effect::Prints(&Text::join(arguments, " ")));
                Text::default()
            }
            "printenv" => match &Options::anywhere(arguments, "").operands[..] {
                [] => Text::tainted(Taint::ENVIRONMENT),
                names => Text::join(
                    &names.iter().map(|name| self.variable(name.as_str())).collect::<Vec<_>>(),
                    "\n",
                ),
            },
            "yes" => Text::filler(u64::MAX),
            "seq" => seq(arguments).unwrap_or_else(Text::unknown),
            "sleep" => {
                self.effect(Effect::Sleeps(arguments.iter().filter_map(seconds).sum()));
                Text::default()
            }
            "mktemp" => self.mktemp(arguments),
            "dirname" => arguments.last().map_or_else(Text::unknown, Text::parent),
            "basename" if arguments.len() == 1 => arguments[0].with(arguments[0].file_name()),
            "realpath" | "readlink" => {
                let operands = Options::anywhere(arguments, "").operands;
                self.access(Access::Looks, &operands);
                operands.into_iter().next().unwrap_or_else(Text::unknown)
            }
            "which" => Text::unknown().child(arguments.last()?),
            "basename" | "expr" | "man" | "help" | "info" | "type" | "whatis" | "whereis" | "tldr"
            | "pgrep" | "pidof" | "ps" => Text::unknown(),
            "date" => {
                self.access(Access::Reads, Options::anywhere(arguments, "d f r file").values("f r file"));
                Text::unknown()
            }
            "tr" => translate(&input.content(), arguments),
            "tee" => {
                let (options, content) = (Options::anywhere(arguments, ""), input.content());
                options.operands.iter().for_each(|path| self.store(path, &content, options.has("a append")));
                content
            }
            "grep" | "egrep" | "fgrep" | "zgrep" | "rg" | "ag" => self.grep(run),
            "sed" | "awk" | "gawk" | "mawk" | "jq" | "yq" => self.editor(run),
            _ => return self.reader(run),
        })
    }

    fn reader(&mut self, Run { name, arguments, input }: Run<'_>) -> Option<Text> {
        let valued = match name {
            "head" | "tail" => "c n bytes lines",
            "cut" => "b c d f delimiter fields",
            "sort" | "shuf" => "k n o t S T output",
            "base64" | "fold" | "paste" | "column" | "xxd" | "od" | "hexdump" => "w d l s N",
            "cat" | "tac" | "rev" | "nl" | "less" | "more" | "strings" | "uniq" | "diff" | "cmp" | "comm"
            | "wc" | "zcat" | "bat" | "md5sum" | "sha1sum" | "sha256sum" | "sha512sum" | "cksum"
            | "base32" => "",
            _ => return None,
        };
        let options = Options::anywhere(arguments, if name == "base64" { "w" } else { valued });
        let content = self.contents(&options.operands, input);
        let mut printed = match name {
            "cat" => content,
            "base64" if options.has("d D decode") => content.decode_base64(),
            "xxd" if options.has("r") && options.has("p") => content.decode_hex(),
            "rev" => {
                let lines = content.as_str().split('\n').map(|line| line.chars().rev().collect::<String>());
                content.with(lines.collect::<Vec<_>>().join("\n"))
            }
            "head" | "tail" => {
                let mut kept = Text::tainted(content.taint);
                let endless = content.size() == u64::MAX;
                kept.bulk =
                    options.value("c n bytes lines").and_then(bytes).filter(|_| endless).unwrap_or_default();
                kept
            }
            "cut"
                if content.taint.secrecy == Secrecy::Environment
                    && options.value("f") == Some(&"1".into()) =>
            {
                Text::unknown()
            }
            _ if name == "wc" || name.ends_with("sum") => Text::unknown(),
            _ => content.blurred(),
        };
        if let Some(path) = options.value("o output") {
            self.store(path, &std::mem::take(&mut printed), false);
        }
        Some(printed)
    }

    /// The named files one after another, or the input if none is named.
    pub(super) fn contents(&mut self, files: &[Text], input: &Input) -> Text {
        if files.is_empty() {
            return input.content();
        }
        let mut all = Text::default();
        for file in files {
            all.push(&if file.as_str() == "-" { input.content() } else { self.read(file) });
        }
        all
    }

    fn grep(&mut self, Run { name, arguments, input }: Run<'_>) -> Text {
        let valued = "e f m A B C d g regexp file include exclude exclude-dir glob type max-count context";
        let options = Options::anywhere(arguments, valued);
        let skipped = usize::from(!options.has("e f regexp file"));
        let (pattern, files) =
            (options.value("e regexp").or(options.operands.first()), options.after(skipped));
        self.access(Access::Reads, options.values("f file"));
        if options.has("r R recursive") || among(name, "rg ag") {
            self.access(Access::ReadsTree, files);
        }
        let mut printed = Text::tainted(self.contents(files, input).taint);
        let pattern = pattern.map(|pattern| pattern.as_str().to_ascii_lowercase()).unwrap_or_default();
        let seeks_secrets = pattern.len() < 2
            || ["key", "token", "secret", "pass", "aws", "cred", "auth"]
                .iter()
                .any(|word| pattern.contains(word));
        let narrowed = printed.taint.secrecy == Secrecy::Environment && !seeks_secrets && !options.has("v");
        if narrowed || options.has("q c l quiet count") {
            printed.taint.secrecy = Secrecy::None;
        }
        printed
    }

    /// Programs whose first operand is a script in a small language of their own.
    fn editor(&mut self, Run { name, arguments, input }: Run<'_>) -> Text {
        let options = Options::anywhere(
            arguments,
            match name {
                "sed" => "e f expression file",
                "jq" | "yq" => "f arg argjson",
                _ => "e f F v file",
            },
        );
        let skipped = usize::from(!options.has("e f expression file") || name == "jq");
        let files = options.after(skipped);
        self.access(Access::Reads, options.values("f file"));
        if options.has("i in-place") {
            self.access(Access::Writes, files);
        }
        for script in options.values("e expression").chain(options.operands.iter().take(skipped)) {
            self.small_language(name, script);
        }
        let lists_environment = |script: &str| among(script, "env $ENV") || script.contains("in ENVIRON");
        let own = if lists_environment(options.word(0)) { Taint::ENVIRONMENT } else { Taint::NONE };
        Text::tainted(self.contents(files, input).taint.and(own))
    }

    fn mktemp(&mut self, arguments: &[Text]) -> Text {
        let options = Options::anywhere(arguments, "p suffix");
        self.access(Access::Writes, options.values("p tmpdir").chain(&options.operands));
        TEMPORARY.into()
    }
}

fn echo(arguments: &[Text]) -> Text {
    let is_flags = |word: &&Text| {
        word.as_str()
            .strip_prefix('-')
            .is_some_and(|flags| !flags.is_empty() && flags.chars().all(|c| "neE".contains(c)))
    };
    let (flags, words) = arguments.split_at(arguments.iter().take_while(is_flags).count());
    let has = |flag: char| flags.iter().any(|flags| flags.as_str().contains(flag));
    let line = Text::join(words, " ");
    (if has('e') { line.unescaped() } else { line }).followed_by(if has('n') { "" } else { "\n" })
}

pub fn printf(arguments: &[Text]) -> Text {
    let arguments = arguments.strip_prefix(&["--".into()]).unwrap_or(arguments);
    let Some((format, values)) = arguments.split_first() else { return Text::default() };
    if format.as_str().len().saturating_mul(values.len()) > 1 << 16 {
        return Text::join(arguments, "").blurred();
    }
    let (format, mut values, mut printed) = (format.unescaped(), values.iter(), format.with(""));
    loop {
        let (mut rest, waiting) = (format.as_str(), values.len());
        while let Some((before, directive)) = rest.split_once('%') {
            printed.push_str(before);
            rest = directive.trim_start_matches(|c: char| !c.is_ascii_alphabetic() && c != '%');
            let (plain, mut letters) = (rest.len() == directive.len(), rest.chars());
            match (letters.next(), plain) {
                (Some('%'), _) => printed.push_str("%"),
                (Some('s' | 'd'), true) => printed.push(values.next().unwrap_or(&Text::default())),
                (Some('b'), true) => printed.push(&values.next().map(Text::unescaped).unwrap_or_default()),
                _ => printed.push(&values.next().map_or_else(Text::unknown, Text::blurred)),
            }
            rest = letters.as_str();
        }
        printed.push_str(rest);
        if values.len() == 0 || values.len() == waiting {
            return printed;
        }
    }
}

/// The first numbers from `first` to `last`, and the last.
pub fn sequence(first: i64, step: i64, last: i64) -> Vec<String> {
    let step = step.saturating_abs().max(1) * if last < first { -1 } else { 1 };
    let numbers = std::iter::successors(Some(first), |number| number.checked_add(step));
    let within = |number: &i64| (first.min(last)..=first.max(last)).contains(number);
    let mut numbers: Vec<i64> = numbers.take_while(within).take(MOST_NUMBERS).collect();
    if numbers.len() == MOST_NUMBERS {
        numbers[MOST_NUMBERS - 1] = last;
    }
    numbers.iter().map(i64::to_string).collect()
}

fn seq(arguments: &[Text]) -> Option<Text> {
    let operands = Options::leading(arguments, "f s").operands;
    let numbers: Vec<i64> =
        operands.iter().map(|number| number.as_str().parse().ok()).collect::<Option<_>>()?;
    let (first, step, last) = match numbers[..] {
        [last] => (1, 1, last),
        [first, last] => (first, 1, last),
        [first, step, last] => (first, step, last),
        _ => return None,
    };
    let mut lines = Text::from(sequence(first, step, last).join("\n"));
    let count = last.abs_diff(first) / step.unsigned_abs().max(1);
    lines.bulk = count.saturating_sub(MOST_NUMBERS as u64).saturating_mul(last.to_string().len() as u64);
    Some(lines)
}

fn seconds(duration: &Text) -> Option<f64> {
    let text = duration.as_str();
    let unit = [("m", 60.0), ("h", 3600.0), ("d", 86_400.0), ("s", 1.0), ("", 1.0)];
    unit.iter().find_map(|(suffix, scale)| Some(text.strip_suffix(suffix)?.parse::<f64>().ok()? * scale))
}

/// `tr`, for two plain sets.
fn translate(content: &Text, arguments: &[Text]) -> Text {
    let set = |text: &Text| -> Option<Vec<u8>> {
        let mut rest = text.as_str().as_bytes();
        let mut set = Vec::new();
        while !rest.is_empty() && set.len() < 256 {
            rest = match rest {
                [b'[' | b'\\' | b'-' | 0x80.., ..] => return None,
                [first, b'-', last @ ..0x80, rest @ ..] => (set.extend(*first..=*last), rest).1,
                [first, rest @ ..] => (set.push(*first), rest).1,
                [] => rest,
            };
        }
        Some(set)
    };
    let [from, to] = arguments else { return content.blurred() };
    let Some((from, to)) = set(from).zip(set(to)).filter(|(from, to)| from.len() == to.len()) else {
        return content.blurred();
    };
    let swap = |c: char| {
        from.iter().rposition(|&own| c != HOLE && char::from(own) == c).map_or(c, |at| to[at].into())
    };
    content.with(content.as_str().chars().map(swap).collect::<String>())
}
