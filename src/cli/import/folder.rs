//! A folder of files, as documents and the `parent` links between them.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use indexmap::IndexSet;
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};
use walkdir::{DirEntry, WalkDir};

use crate::access::{DocId, Ref, Relation, Tuple};
use crate::gates::{DocumentText, NewDocument};
use crate::settings::Limits;
use crate::text::decode;

const MARKDOWN: [&str; 2] = ["md", "markdown"];
const PLAIN: [&str; 3] = ["txt", "text", "rst"];

/// A longer heading is more likely a paragraph that happens to have a rule under it.
const LONGEST_TITLE: usize = 300;

#[derive(Default)]
pub struct Folder {
    pub files: Vec<SourceFile>,
    pub links: Vec<Tuple>,
    /// What could not be imported. The rest goes on without it.
    pub faults: Vec<anyhow::Error>,
    pub passed_over: usize,
}

pub struct SourceFile {
    path: PathBuf,
    id: DocId,
    pub bytes: u64,
}

impl Folder {
    /// Lists the files without reading them.
    pub fn scan(dir: &Path, prefix: Option<&DocId>) -> Result<Self> {
        let kind = dir.metadata().with_context(|| format!("cannot read {}", dir.display()))?;
        ensure!(
            kind.is_dir(),
            "{} is not a folder (a CSV file of tuples goes after --tuples)",
            dir.display()
        );
        let prefix =
            prefix.map(|prefix| prefix.as_str().trim_end_matches('/')).filter(|prefix| !prefix.is_empty());

        let (mut folder, mut links) = (Self::default(), IndexSet::new());
        let is_visible =
            |entry: &DirEntry| entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".");
        for entry in WalkDir::new(dir).min_depth(1).sort_by_file_name().into_iter().filter_entry(is_visible) {
            match entry {
                Err(error) => folder.faults.push(anyhow!("{error}")),
                Ok(entry) if entry.file_type().is_dir() => {}
                // A link could lead out of the folder, or bring a file under another folder's permissions.
                Ok(entry) if !entry.file_type().is_file() || !is_text(entry.path()) => {
                    folder.passed_over += 1;
                }
                Ok(entry) => match SourceFile::at(&entry, dir, prefix) {
                    Ok((file, its_links)) => {
                        folder.files.push(file);
                        links.extend(its_links);
                    }
                    Err(fault) => folder.faults.push(fault.context(entry.path().display().to_string())),
                },
            }
        }
        Ok(Self { links: links.into_iter().collect(), ..folder })
    }
}

impl SourceFile {
    /// Also returns the links from the top folder down to the file.
    fn at(entry: &DirEntry, dir: &Path, prefix: Option<&str>) -> Result<(Self, Vec<Tuple>)> {
        let relative = entry.path().strip_prefix(dir)?.to_str().context("its name is not UTF-8")?;
        let id: DocId =
            prefix.map_or_else(|| relative.to_owned(), |prefix| format!("{prefix}/{relative}")).try_into()?;

        let below_top = id.as_str().len() - relative.len();
        let folders = relative.match_indices('/').map(|(at, _)| &id.as_str()[..below_top + at]);
        let folders = std::iter::once(prefix.unwrap_or(".")).chain(folders);
        let mut path =
            folders.map(|id| format!("folder:{id}").try_into()).collect::<Result<Vec<Ref>, _>>()?;
        path.push(id.to_ref());
        let link = |pair: &[Ref]| Tuple {
            subject: pair[0].clone(),
            relation: Relation::Parent,
            object: pair[1].clone(),
        };
        let links = path.windows(2).map(link).collect();
        Ok((Self { path: entry.path().to_owned(), id, bytes: entry.metadata()?.len() }, links))
    }

    pub fn read(self, limits: &Limits) -> Result<NewDocument> {
        let read = || {
            ensure!(
                self.bytes <= limits.body_bytes as u64,
                "over the limit of {} (limits.body_bytes)",
                limits.body_bytes
            );
            Ok(decode(&std::fs::read(&self.path)?)?)
        };
        let text = read().with_context(|| self.path.display().to_string())?;
        let name = self.path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let title = heading(&text, has_extension(&self.path, &MARKDOWN)).unwrap_or(name);
        let text = Some(DocumentText::Whole(text.into()));
        Ok(NewDocument { id: self.id, title: Some(title.into()), url: None, version: None, text })
    }
}

fn is_text(path: &Path) -> bool {
    has_extension(path, &MARKDOWN) || has_extension(path, &PLAIN)
}

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension()
        .is_some_and(|found| extensions.iter().any(|extension| found.eq_ignore_ascii_case(extension)))
}

fn heading(text: &str, is_markdown: bool) -> Option<String> {
    let title = if is_markdown { markdown_heading(text) } else { underlined_heading(text)?.to_owned() };
    Some(title.trim().to_owned()).filter(|title| (1..=LONGEST_TITLE).contains(&title.len()))
}

fn markdown_heading(text: &str) -> String {
    let events = Parser::new_ext(text, Options::ENABLE_YAML_STYLE_METADATA_BLOCKS);
    let events = events.skip_while(|event| !matches!(event, Event::Start(Tag::Heading { .. })));
    let events = events.take_while(|event| !matches!(event, Event::End(TagEnd::Heading(_))));
    let words = events.filter_map(|event| match event {
        Event::Text(words) | Event::Code(words) => Some(words.into_string()),
        Event::SoftBreak => Some(" ".to_owned()),
        _ => None,
    });
    words.collect()
}

/// A line near the top with a rule under it, as in reStructuredText and many plain files.
fn underlined_heading(text: &str) -> Option<&str> {
    let is_rule =
        |line: &str| "=-*#~^+".chars().any(|mark| line.len() >= 3 && line.chars().all(|c| c == mark));
    let lines: Vec<&str> = text.lines().take(40).map(str::trim).collect();
    lines
        .windows(2)
        .find(|pair| !pair[0].is_empty() && !is_rule(pair[0]) && is_rule(pair[1]))
        .map(|pair| pair[0])
}
