//! Scanning a script whose language is not given.
//!
//! Much text is valid in both languages, and a shell runs the lines before a syntax error. So a guess decides
//! only which language must be understood in full. What the text would do in the other counts too.

use super::analysis::Analysis;
use super::judge::Hit;
use super::policy::Policy;
use super::programs::Input;
use super::report::Language;
use super::rule::Rule;
use super::{among, bash, python};

pub fn scan(policy: &Policy, source: &str, language: Option<Language>) -> Vec<Hit> {
    if let Some(language) = language {
        return scan_as(policy, source, language);
    }
    let (is_python, is_bash) = (python::parses(source), bash::parses(source));
    let guess = match (named_by_first_line(source), is_python, is_bash) {
        (Some(named), ..) => named,
        (None, true, false) => Language::Python,
        (None, false, true) => Language::Bash,
        _ if looks_like_python(source) => Language::Python,
        _ => Language::Bash,
    };
    let mut hits = scan_as(policy, source, guess);
    let others = match guess {
        Language::Bash if is_python => scan_as(policy, source, Language::Python),
        Language::Bash => Vec::new(),
        _ => in_a_shell(policy, source, guess),
    };
    add_new_rules(&mut hits, others);
    hits
}

/// What text that is taken for JavaScript would do in the other languages.
pub fn scan_as_others(policy: &Policy, source: &str) -> Vec<Hit> {
    let mut hits = in_a_shell(policy, source, Language::JavaScript);
    if python::parses(source) {
        add_new_rules(&mut hits, scan_as(policy, source, Language::Python));
    }
    hits
}

fn in_a_shell(policy: &Policy, source: &str, taken_for: Language) -> Vec<Hit> {
    let mut analysis = Analysis::new(policy, source, Language::Bash);
    // JavaScript quotes whole files in backticks.
    analysis.searches_broken_shell_code = taken_for != Language::JavaScript;
    bash::walk_until_error(&mut analysis, source);
    // Another language read as a shell script is full of commands that do not exist.
    let is_assignment =
        |hit: &Hit| source.get(hit.span.clone()).unwrap_or_default().split(' ').nth(1) == Some("=");
    let real = |hit: &Hit| match hit.rule {
        Rule::Unanalyzable | Rule::Subprocess => false,
        rule => rule == Rule::RecursiveDelete || !is_assignment(hit),
    };
    analysis.finish().into_iter().filter(real).collect()
}

pub fn add_new_rules(hits: &mut Vec<Hit>, others: Vec<Hit>) {
    let found: foldhash::HashSet<Rule> = hits.iter().map(|hit| hit.rule).collect();
    hits.extend(others.into_iter().filter(|other| !found.contains(&other.rule)));
}

fn scan_as(policy: &Policy, source: &str, language: Language) -> Vec<Hit> {
    let mut analysis = Analysis::new(policy, source, language);
    match language {
        Language::Python => python::walk(&mut analysis, source, &[]),
        Language::Bash => bash::walk(&mut analysis, source, &[], &Input::Inherited),
        // `subject` has read it, unless it is in a call that a script makes.
        Language::JavaScript => analysis.unparsed(source, 0, "its calls of tools are nested too deeply"),
    }
    analysis.finish()
}

pub fn named_by_first_line(source: &str) -> Option<Language> {
    let line = source.strip_prefix("#!")?.lines().next()?;
    line.split([' ', '/']).find_map(|word| match word {
        _ if word.starts_with("python") => Some(Language::Python),
        _ => among(word, "sh bash dash ksh zsh").then_some(Language::Bash),
    })
}

fn looks_like_python(source: &str) -> bool {
    source.lines().any(|line| {
        let (first, rest) = line.trim().split_once([' ', '(']).unwrap_or_default();
        among(first, "import from def class print") || (rest.starts_with("= ") && !first.starts_with('#'))
    })
}
