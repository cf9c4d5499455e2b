//! A CSV file of tuples, as people and spreadsheets save one.

use std::path::Path;
use std::str::FromStr;

use anyhow::{Context, Result, anyhow, bail, ensure};
use csv::{ReaderBuilder, StringRecord, Trim};
use strum::VariantNames;

use crate::access::{Ref, Relation, Terms, Tuple};
use crate::text::decode;
use crate::time::Timestamp;

const DELIMITERS: [u8; 4] = *b",;\t|";
const COLUMNS: [&str; 5] = ["subject", "relation", "object", "expires_at", "inherit"];

/// Columns for people, which are passed over.
const NOTES: [&str; 6] = ["comment", "comments", "note", "notes", "remark", "remarks"];

/// How many rows may stand above the header, such as a title.
const ROWS_ABOVE_HEADER: usize = 20;

pub fn read(path: &Path) -> Result<Vec<(Tuple, Terms)>> {
    parse(&decode(&std::fs::read(path)?)?)
}

fn parse(text: &str) -> Result<Vec<(Tuple, Terms)>> {
    // With one kind of line end, the reader's line numbers are the editor's.
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let has_header =
        |&delimiter: &u8| rows(&text, delimiter).take(ROWS_ABOVE_HEADER).flatten().any(|row| is_header(&row));
    let delimiter = DELIMITERS.into_iter().find(has_header);
    let delimiter =
        delimiter.context("there is no header row with the columns subject, relation and object")?;

    let (mut header, mut tuples) = (None, Vec::new());
    for row in rows(&text, delimiter) {
        let row = row?;
        // The reader places a row at the blank lines before it.
        let at_line = || {
            let (line, byte) = row.position().map_or((0, 0), |position| (position.line(), position.byte()));
            let rest = usize::try_from(byte).ok().and_then(|byte| text.get(byte..)).unwrap_or_default();
            format!("line {}", line + rest.bytes().take_while(|&byte| byte == b'\n').count() as u64)
        };
        match &header {
            _ if row.iter().all(str::is_empty) => {}
            _ if is_header(&row) => header = Some(Header::new(&row).with_context(at_line)?),
            Some(header) => tuples.push(header.tuple(&row).with_context(at_line)?),
            // It could be a veto, so it must not pass for a title.
            None if row.iter().any(|cell| relation(cell).is_ok()) => {
                bail!("{}: a tuple stands above the header", at_line())
            }
            None => {}
        }
    }
    Ok(tuples)
}

fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = csv::Result<StringRecord>> {
    let mut reader = ReaderBuilder::new();
    reader
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .trim(Trim::All)
        .from_reader(text.as_bytes())
        .into_records()
}

fn is_header(row: &StringRecord) -> bool {
    COLUMNS[..3].iter().all(|name| row.iter().any(|cell| cell.eq_ignore_ascii_case(name)))
}

/// Which of [`COLUMNS`] each cell is, or one past them for a note. `None` under a blank heading.
struct Header(Vec<Option<usize>>);

impl Header {
    /// An unknown column is an error, because a misspelled `expires_at` would make grants last for ever.
    fn new(row: &StringRecord) -> Result<Self> {
        let mut columns = Vec::new();
        for cell in row {
            let column =
                COLUMNS.iter().position(|name| cell.replace([' ', '-'], "_").eq_ignore_ascii_case(name));
            let is_note = NOTES.iter().any(|name| cell.eq_ignore_ascii_case(name));
            ensure!(
                column.is_some() || is_note || cell.is_empty(),
                "unknown column `{cell}`: the columns are {}",
                COLUMNS.join(", ")
            );
            ensure!(column.is_none() || !columns.contains(&column), "the column `{cell}` comes twice");
            columns.push(column.or(is_note.then_some(COLUMNS.len())));
        }
        Ok(Self(columns))
    }

    fn tuple(&self, row: &StringRecord) -> Result<(Tuple, Terms)> {
        let mut cells = [""; COLUMNS.len() + 1];
        for (at, cell) in row.iter().enumerate() {
            match self.0.get(at).copied().flatten() {
                Some(column) => cells[column] = cell,
                None => ensure!(
                    cell.is_empty(),
                    "`{cell}` stands under no column: quote a value that holds the delimiter"
                ),
            }
        }
        let [subject, relation_name, object, expires_at, inherit, _note] = cells;
        let (subject, object) =
            (Ref::from_str(subject).context("subject")?, Ref::from_str(object).context("object")?);
        let tuple = Tuple::new(subject, relation(relation_name)?, object)?;
        let expires_at = (!expires_at.is_empty()).then(|| Timestamp::from_str(expires_at)).transpose();
        let terms = Terms::new(
            tuple.relation,
            expires_at.context("expires_at")?,
            boolean(inherit).context("inherit")?,
        )?;
        Ok((tuple, terms))
    }
}

fn relation(cell: &str) -> Result<Relation> {
    let unknown =
        |_| anyhow!("unknown relation `{cell}`: the relations are {}", Relation::VARIANTS.join(", "));
    cell.to_ascii_lowercase().parse().map_err(unknown)
}

fn boolean(cell: &str) -> Result<Option<bool>> {
    match cell.to_ascii_lowercase().as_str() {
        "" => Ok(None),
        "true" | "yes" | "1" => Ok(Some(true)),
        "false" | "no" | "0" => Ok(Some(false)),
        _ => bail!("`{cell}` is neither true nor false"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CLEAN: &str = "subject,relation,object,expires_at,inherit\n\
        user:ann,viewer,\"doc:a,b\",2031-01-31T09:00:00Z,\n\
        folder:x,parent,doc:c,,false\n";

    #[test]
    fn files_as_spreadsheets_save_them_give_the_clean_result() {
        let clean = parse(CLEAN).unwrap();
        assert_eq!(clean[0].0.object.as_str(), "doc:a,b");
        assert!(clean[0].1.expires_at.is_some() && !clean[1].1.inherit);
        for variant in [
            CLEAN.replace('\n', "\r\n"),
            CLEAN.replace('\n', "\r"),
            CLEAN.replace('\n', ",Remarks\n"),
            CLEAN.replace('\n', ",\n,,,,,\n\n"),
            "sep=;\nPermissions, Q3\n\nSubject;Relation;Object;Expires At;INHERIT\n\
             user:ann ; Viewer;doc:a,b;2031-01-31 10:00:00+01:00\nfolder:x;parent;doc:c;;FALSE"
                .to_owned(),
            "inherit\tobject\trelation\tsubject\texpires_at\n\tdoc:a,b\tviewer\tuser:ann\t2031-01-31T09:00:00Z\n\
             no\tdoc:c\tparent\tfolder:x\t"
                .to_owned(),
        ] {
            assert_eq!(parse(&variant).unwrap(), clean, "{variant}");
        }
    }

    #[test]
    fn a_bad_file_names_its_line_and_its_cause() {
        for (text, message) in [
            ("user:a,viewer,doc:b", "there is no header row"),
            ("subject,relation,object,expiry", "line 1: unknown column `expiry`"),
            ("user:a,denied,doc:b\nsubject,relation,object", "line 1: a tuple stands above the header"),
            ("subject,relation,object\r\n\r\nuser:a,veiwer,doc:b", "line 3: unknown relation `veiwer`"),
            ("subject,relation,object\nann,viewer,doc:b", "line 2: subject: `ann` is not a ref"),
            ("subject,relation,object\nuser:a,denied,doc:b,c", "line 2: `c` stands under no column"),
            (
                "subject,relation,object,expires_at\nuser:a,viewer,doc:b,01/02/2031",
                "line 2: expires_at: `01/02/2031`",
            ),
        ] {
            let error = format!("{:#}", parse(text).unwrap_err());
            assert!(error.starts_with(message), "{error}");
        }
    }
}
