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
        Language::Python => {
            let mut analysis = Analysis::new(policy, source, Language::Bash);
            bash::walk_until_error(&mut analysis, source);
            // Python read as a shell script is full of commands that do not exist.
            let is_assignment =
                |hit: &Hit| source.get(hit.span.clone()).unwrap_or_default().split(' ').nth(1) == Some("=");
            let real = |hit: &Hit| match hit.rule {
                Rule::Unanalyzable | Rule::Subprocess => false,
                rule => rule == Rule::RecursiveDelete || !is_assignment(hit),
            };
            analysis.finish().into_iter().filter(real).collect()
        }
    };
    let found: foldhash::HashSet<Rule> = hits.iter().map(|hit| hit.rule).collect();
    hits.extend(others.into_iter().filter(|other| !found.contains(&other.rule)));
    hits
}

fn scan_as(policy: &Policy, source: &str, language: Language) -> Vec<Hit> {
    let mut analysis = Analysis::new(policy, source, language);
    match language {
        Language::Python => python::walk(&mut analysis, source, &[]),
        Language::Bash => bash::walk(&mut analysis, source, &[], &Input::Inherited),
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
