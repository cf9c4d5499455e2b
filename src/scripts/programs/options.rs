//! Reading a command line as `getopt_long` does.

use crate::scripts::among;
use crate::scripts::text::Text;

#[derive(Default)]
pub struct Options {
    /// Each flag without its dashes, and its value.
    flags: Vec<(String, Option<Text>)>,
    pub operands: Vec<Text>,
}

impl Options {
    /// Flags may stand anywhere. `valued` lists those that take a value.
    pub fn anywhere(arguments: &[Text], valued: &str) -> Self {
        Self::parse(arguments, valued, false)
    }

    /// Flags end at the first operand, as they do for a program that runs another.
    pub fn leading(arguments: &[Text], valued: &str) -> Self {
        Self::parse(arguments, valued, true)
    }

    fn parse(arguments: &[Text], valued: &str, leading: bool) -> Self {
        let (mut options, mut rest) = (Self::default(), arguments.iter());
        while let Some(argument) = rest.next() {
            let word = argument.as_str();
            if word == "--" {
                break;
            } else if let Some(long) = word.strip_prefix("--") {
                options.flags.push(match long.split_once('=') {
                    Some((name, value)) => (name.to_owned(), Some(argument.with(value))),
                    None => (long.to_owned(), among(long, valued).then(|| rest.next().cloned()).flatten()),
                });
            } else if let Some(letters) = word.strip_prefix('-').filter(|letters| !letters.is_empty()) {
                for (at, letter) in letters.char_indices() {
                    let (name, attached) = (letter.to_string(), &letters[at + letter.len_utf8()..]);
                    if among(&name, valued) {
                        let value = if attached.is_empty() {
                            rest.next().cloned()
                        } else {
                            Some(argument.with(attached))
                        };
                        options.flags.push((name, value));
                        break;
                    }
                    options.flags.push((name, None));
                }
            } else {
                options.operands.push(argument.clone());
                if leading {
                    break;
                }
            }
        }
        options.operands.extend(rest.cloned());
        options
    }

    /// A long flag may be cut short, as in `--recur`.
    pub fn has(&self, names: &str) -> bool {
        let means = |flag: &str, name: &str| name == flag || (flag.len() > 1 && name.starts_with(flag));
        self.flags.iter().any(|(flag, _)| names.split(' ').any(|name| means(flag, name)))
    }

    pub fn values<'s>(&'s self, names: &'s str) -> impl Iterator<Item = &'s Text> {
        self.flags.iter().filter(move |(flag, _)| among(flag, names)).filter_map(|(_, value)| value.as_ref())
    }

    pub fn value<'s>(&'s self, names: &'s str) -> Option<&'s Text> {
        self.values(names).last()
    }

    /// The operand at this place, or nothing.
    pub fn word(&self, at: usize) -> &str {
        self.operands.get(at).map_or("", Text::as_str)
    }

    pub fn after(&self, count: usize) -> &[Text] {
        self.operands.get(count..).unwrap_or_default()
    }
}

/// A size such as `512`, `10K` or `1GiB`.
pub fn bytes(size: &Text) -> Option<u64> {
    let size = size.as_str().trim_start_matches('+');
    let (digits, unit) = size.split_at(size.find(|c: char| !c.is_ascii_digit()).unwrap_or(size.len()));
    let power = match unit.chars().next() {
        None | Some('c' | 'B') => 0,
        Some(letter) => "KMGTPE".find(letter.to_ascii_uppercase())? + 1,
    };
    let count = digits.parse::<u128>().ok()?.try_into().unwrap_or(u64::MAX);
    Some(count.saturating_mul(1 << (10 * power)))
}
