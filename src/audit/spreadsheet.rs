//! Rows as CSV in which no cell can be taken for a formula.

use serde::Serialize;
use serde_json::{Value, json};

pub trait Tabular: Serialize {
    /// The names of its fields.
    const COLUMNS: &[&str];
}

/// Some programs take the full-width forms too.
const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

/// The byte order mark tells a spreadsheet that this is UTF-8.
pub fn header<T: Tabular>() -> String {
    format!("\u{feff}{}\r\n", T::COLUMNS.join(","))
}

pub fn line<T: Tabular>(row: &T) -> String {
    let fields = json!(row);
    let cells = T::COLUMNS.iter().map(|&column| match &fields[column] {
        Value::Null => String::new(),
        Value::Number(number) => number.to_string(),
        Value::String(text) => cell(text),
        other => cell(&other.to_string()),
    });
    cells.collect::<Vec<_>>().join(",") + "\r\n"
}

/// An apostrophe goes before whatever would start a formula. Where the list separator is a semicolon, a spreadsheet
/// starts a cell after each one, quoted or not.
pub fn cell(text: &str) -> String {
    let guard = |part: &str| {
        let is_formula =
            part.trim_start_matches(|c: char| c.is_whitespace() || c == '"').starts_with(FORMULA_STARTS);
        format!("{}{}", if is_formula { "'" } else { "" }, part.replace('"', "\"\""))
    };
    format!("\"{}\"", text.split(';').map(guard).collect::<Vec<_>>().join(";"))
}

#[cfg(test)]
mod tests {
    #[test]
    fn whatever_could_start_a_formula_is_made_text() {
        for (text, cell) in [
            ("a-b=c", r#""a-b=c""#),
            ("=1+1", r#""'=1+1""#),
            (" @x", r#""' @x""#),
            ("＋1", r#""'＋1""#),
            ("a;-1;b", r#""a;'-1;b""#),
            (r#"a;"=1""#, r#""a;'""=1""""#),
        ] {
            assert_eq!(super::cell(text), cell);
        }
    }
}
