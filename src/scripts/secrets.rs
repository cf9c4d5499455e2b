//! Recognising secrets, by their names and by their looks.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::LazyLock;

use regex::{Captures, Regex};

use super::among;
use super::patterns::ascii_regex;
use super::text::{Taint, Text};

/// Whether a variable of this name holds a secret. The last word decides, so `token_count` does not.
pub fn is_secret_name(name: &str) -> bool {
    let name = name.trim_end_matches(|c: char| c.is_ascii_digit() || c == '_');
    let ends = |word: &str| {
        let at = name.len().checked_sub(word.len())?;
        name.get(at..)?.eq_ignore_ascii_case(word).then(|| name[..at].trim_end_matches(['_', '-']))
    };
    let after = |start: &str, words: &str| {
        among(&start.rsplit(['_', '-']).next().unwrap_or_default().to_ascii_lowercase(), words)
    };
    let constant = !name.contains(|c: char| c.is_ascii_lowercase());
    if let Some(start) = ends("key") {
        after(start, "api secret private access signing encryption master license auth app client ssh deploy")
    } else if let Some(start) = ends("token") {
        after(start, "api access auth bearer refresh session secret github gh slack bot oauth jwt id hf")
            || (constant && !after(start, "pad eos bos unk sep cls mask start end next page max stop"))
    } else if let Some(start) = ends("pass").or_else(|| ends("pwd")) {
        after(start, "db admin user root mysql smtp redis")
    } else {
        let named = ["password", "passwd", "passphrase", "secret", "credentials"].into_iter().find_map(ends);
        named.is_some_and(|start| !after(start, "is has use no needs require application"))
    }
}

/// A variable from outside the script.
pub fn environment_variable(name: &str) -> Text {
    // There, `STRIPE_KEY` and its like are more often secrets than not.
    let kind = name.strip_suffix("_KEY").and_then(|start| start.rsplit('_').next());
    let is_key = kind.is_some_and(|kind| {
        !among(kind, "PUBLIC PUB CACHE SORT PRIMARY FOREIGN PARTITION S3 OBJECT ROW HASH PROJECT")
    });
    match name {
        "HOME" => "~".into(),
        "TMPDIR" => "/tmp".into(),
        _ if is_secret_name(name) || is_key => Text::tainted(Taint::SECRET),
        _ => Text::unknown(),
    }
}

/// Where the first private key is. Its first line alone, as in a search for keys, is not one.
pub fn private_key(text: &str) -> Option<Range<usize>> {
    static KEY: LazyLock<Regex> = LazyLock::new(|| {
        ascii_regex(
            r#"-----BEGIN [A-Z0-9 ]*PRIVATE KEY( BLOCK)?-----((\\r)?\\n[\s"'+,\\b]*[\w+/]{4}|\s*\n\s*[\w+/]{4}|["'],?\s*\+?\s*(\\n|["'][\w+/]{4})| ?[\w+/]{16})"#,
        )
    });
    text.contains("PRIVATE KEY").then(|| KEY.find(text))?.map(|found| found.range())
}

/// `text`, with `***` for what looks like a secret.
pub fn mask(text: &str) -> Cow<'_, str> {
    // In each alternative, the one group is the secret.
    static SECRET: LazyLock<Regex> = LazyLock::new(|| {
        ascii_regex(
            r#"(?x)
        -----BEGIN[\x20A-Z0-9]*PRIVATE\x20KEY(?:\x20BLOCK)?-----((?u:[\s\S])+)
        | \b((?:AKIA|ASIA)[A-Z0-9]{12,} | (?:gh[pousr]|github_pat|[sr]k_live|[sr]k_test|tg[ks]|hf|npm)_[\w-]{12,}
            | (?:sk|xox[a-z]|glpat)-[\w-]{8,} | AIza[\w-]{20,} | eyJ[\w-]{8,}\.[\w.-]+)
        | ://(?u:[^/\s:@])*:((?u:[^/\s])+)@ | ://([\w-]{20,})@
        | (?:slack\.com/services/|/api/webhooks/|telegram\.org/bot)([\w/:-]+)
        | (?i:authorization|cookie)\\?["']?\s*:\s*[bfr]?\\?["']?(?:(?i:bearer|basic|token|apikey)\x20)?((?u:[^"'$\n\x20])(?u:[^"'\n])*)
        | (?i:bearer)\x20+([\w.~+/=-]{6,})
        | (?:\x20-u|user)[\x20=]*["']?[\w.@-]*:((?u:[^\s"'$])(?u:[^\s"'])*)
        | (?:sshpass|login|mysql\w*|redis-cli)(?u:[^\n|;])*?\x20-[pa]\x20?["']?((?u:[^\s"'$])+)
        | \bauth\s*=\s*\w*\((?u:[^,()])*,\s*["']((?u:[^"'])+)
        | (?: (?i:pass(?:word|wd|phrase)?|pwd|secret(?:_\w+)?|token|[_-]key|apikey|credentials?|sig(?:nature)?)
                \\?["']?\]?\s*[=:]\s* | [?&]key= | --(?:password|token|secret|api-key)\x20+ )
            (?: [bfr]?\\?"{1,3}((?u:[^"$])(?u:[^"])*) | [bfr]?'{1,3}((?u:[^'])+)
                | ((?u:[^\s"'$\x26,;(){}\[=])+=*)(?:[\s"'\x26,;)}]|$) )"#,
        )
    });
    SECRET.replace_all(text, |found: &Captures<'_>| {
        let (whole, secret) = (found.get_match(), found.iter().skip(1).flatten().next());
        let secret = secret.unwrap_or(whole);
        format!("{}***{}", &text[whole.start()..secret.start()], &text[secret.end()..whole.end()])
    })
}
