//! The search of text that could not be parsed. It can only make the decision stricter.

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;

use super::rule::Rule;

const SIGNS: [(Rule, &str); 11] = [
    (Rule::UnsafeEval, r#"(?m)(^|[\s;=(&|])eval(\(| +["$`])"#),
    (Rule::UnsafeExec, r"(?m)(^|[\s;=(])exec\("),
    (Rule::RecursiveDelete, r"\brm( +-[\w-]+)* +(-[a-z]*[rR]|--recursive)|\brmtree\b"),
    (Rule::ReadCredentials, r"\.ssh/|\.aws/credentials|/etc/(shadow|passwd)|\.netrc\b"),
    (Rule::SystemDirWrite, r"> */(etc|usr|bin|sbin|boot)/|\bof=/dev/(sd|nvme)|\bmkfs\b"),
    (Rule::PrivilegeEscalation, r"\b(sudo|doas|pkexec) +[\w-]|\bsete?uid\("),
    (Rule::ForkBomb, r":\s*\(\)\s*\{\s*:\s*\|\s*:"),
    (Rule::ShellPipe, r"\|\s*((ba|z|da)?sh|python3?)\b"),
    (Rule::PackageInstall, r"\b(pip3?|npm|apt|apt-get|yum|dnf|conda|gem|cargo) +install\b"),
    (Rule::Subprocess, r"\bos\.(system|popen)\(|\bsubprocess\.\w+\("),
    (Rule::NetSocket, r"/dev/tcp/|\bsocket\.socket\("),
];

/// The first sign of each rule.
pub fn signs(text: &str) -> impl Iterator<Item = (Rule, Range<usize>)> {
    static COMPILED: LazyLock<[(Rule, Regex); 11]> =
        LazyLock::new(|| SIGNS.map(|(rule, sign)| (rule, ascii_regex(sign))));
    COMPILED.iter().filter_map(|(rule, sign)| Some((*rule, to_end_of_line(text, sign.find(text)?.start()))))
}

/// The URLs that follow the name of an HTTP client.
pub fn urls(text: &str) -> impl Iterator<Item = (&str, Range<usize>)> {
    static FETCH: LazyLock<Regex> = LazyLock::new(|| {
        ascii_regex(r"\b(?:curl|wget|requests\.\w+|urlopen|fetch)\b[ -~]{0,80}?(https?://[!\x23-&*+--./-~]+)")
    });
    FETCH.captures_iter(text).filter_map(|found| Some((found.get(1)?.as_str(), found.get_match().range())))
}

pub fn to_end_of_line(text: &str, start: usize) -> Range<usize> {
    let rest = text.get(start..).unwrap_or_default();
    let start = start + (rest.len() - rest.trim_start().len());
    start..start + rest.trim_start().lines().next().unwrap_or_default().len()
}

/// A regular expression whose classes are ASCII unless it says otherwise.
#[expect(clippy::unwrap_used, reason = "each pattern is a constant, which the tests use")]
pub fn ascii_regex(pattern: &'static str) -> Regex {
    regex::RegexBuilder::new(pattern).unicode(false).build().unwrap()
}
