//! Verifying and replaying exports and archives, with no database.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufRead, BufReader, ErrorKind, Read};
use std::iter::Peekable;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use flate2::read::MultiGzDecoder;

use super::files;
use crate::audit::base::{Base, BaseReader};
use crate::audit::{BaseLine, Checkpoint, Fault, Line, PublicKey, Replay, Seq, Verifier};
use crate::evidence::Sound;
use crate::evidence::verification::require_keys;
use crate::types::identity::Tenant;

/// The lines of an export that are not blank.
pub struct Lines(Peekable<Box<dyn Iterator<Item = io::Result<Vec<u8>>>>>);

pub struct Followed {
    pub sound: Sound,
    /// If it was asked for.
    pub replay: Option<Replay>,
}

/// One tenant's archives.
pub struct Folder {
    path: PathBuf,
    names: Vec<String>,
}

impl Lines {
    /// `-` is standard input.
    pub fn of(path: &Path) -> Result<Self> {
        let input = if path == Path::new("-") {
            Box::new(io::stdin().lock())
        } else {
            open(path).with_context(|| format!("cannot read {}", path.display()))?
        };
        let mut input = BufReader::new(input);
        match encoding_rs::Encoding::for_bom(input.fill_buf()?) {
            Some((encoding, mark)) if encoding == encoding_rs::UTF_8 => input.consume(mark),
            Some(_) => bail!("{} was saved as UTF-16, and an export is UTF-8", path.display()),
            None => {}
        }
        Ok(Self::new(input.split(b'\n')))
    }

    fn new(lines: impl Iterator<Item = io::Result<Vec<u8>>> + 'static) -> Self {
        let lines: Box<dyn Iterator<Item = _>> =
            Box::new(lines.filter(|line| !line.as_ref().is_ok_and(|line| line.trim_ascii().is_empty())));
        Self(lines.peekable())
    }

    pub fn have_proofs(&mut self) -> bool {
        self.0
            .peek()
            .and_then(|line| Line::parse(line.as_ref().ok()?).ok())
            .is_some_and(|line| line.has_proof())
    }

    /// The base that they begin with, if any.
    pub fn take_base(&mut self, keys: &[PublicKey], for_replay: bool) -> Result<Option<Base>> {
        let Some(BaseLine::Base(note)) = self.next_of_base() else { return Ok(None) };
        let mut reader = BaseReader::new(&note, require_keys(keys)?, for_replay)?;
        while let Some(BaseLine::BasePart(part)) = self.next_of_base() {
            reader.add(&part)?;
        }
        Ok(Some(reader.finish()?))
    }

    /// Checks them as a whole log from `base` on, up to the entry `until`.
    pub fn follow(
        self,
        base: Option<Base>,
        checkpoints: Vec<Checkpoint>,
        until: Seq,
        for_replay: bool,
    ) -> Result<Followed> {
        let (mut verifier, mut replay) = (Verifier::new(None, checkpoints), for_replay.then(Replay::default));
        if let Some(base) = base {
            verifier.skip_to(&base.start)?;
            replay = base.replay;
        }
        let (after, mut lines) = (verifier.head().seq, self.0);
        while verifier.head().seq < until
            && let Some(line) = lines.next()
        {
            let line = match line {
                Err(error) if [ErrorKind::InvalidInput, ErrorKind::UnexpectedEof].contains(&error.kind()) => {
                    bail!(verifier.damage(Fault::malformed(error.to_string())))
                }
                line => line?,
            };
            let entry = Line::parse(&line).map_err(|fault| verifier.damage(fault))?.follow(&mut verifier)?;
            replay.as_mut().map(|replay| replay.check(entry)).transpose()?;
        }
        verifier.check_checkpoints_met()?;
        ensure!(verifier.head().seq > 0, "the file holds no entries");
        Ok(Followed { sound: Sound { after, head: verifier.head() }, replay })
    }

    fn next_of_base(&mut self) -> Option<BaseLine> {
        BaseLine::parse(self.0.peek()?.as_ref().ok()?).inspect(|_| drop(self.0.next()))
    }
}

impl IntoIterator for Lines {
    type Item = io::Result<Vec<u8>>;
    type IntoIter = Peekable<Box<dyn Iterator<Item = Self::Item>>>;

    fn into_iter(self) -> Self::IntoIter {
        self.0
    }
}

impl Folder {
    /// `path` is the tenant's folder, or the one that holds it.
    pub fn open(path: &Path, tenant: &Tenant) -> Result<Self> {
        let path =
            Some(path.join(tenant.as_str())).filter(|own| own.is_dir()).unwrap_or_else(|| path.to_owned());
        let files = path
            .read_dir()
            .and_then(Iterator::collect::<io::Result<Vec<_>>>)
            .with_context(|| format!("cannot read {}", path.display()))?;
        let mut names: Vec<_> =
            files.into_iter().filter_map(|file| file.file_name().into_string().ok()).collect();
        names.sort_unstable();
        ensure!(
            names.iter().any(|name| files::entries_in(name).is_some()),
            "{} holds no archive of the tenant `{tenant}`",
            path.display()
        );
        Ok(Self { path, names })
    }

    pub fn checkpoint_files(&self) -> impl Iterator<Item = PathBuf> {
        self.names.iter().filter(|name| name.ends_with(files::CHECKPOINT)).map(|name| self.path.join(name))
    }

    pub fn base_after(&self, seq: Seq) -> Result<Lines> {
        let name = self.names.iter().find(|name| files::is_base_after(name, seq));
        Lines::of(&self.path.join(
            name.with_context(|| format!("no archive in {} ends with entry {seq}", self.path.display()))?,
        ))
    }

    /// The entries after `seq`, and the files that are not read for them. Runs that were killed leave files which overlap with others.
    pub fn entries_after(&self, seq: Seq) -> (Lines, Vec<&str>) {
        let all: Vec<_> = self
            .names
            .iter()
            .filter_map(|name| Some((files::entries_in(name)?, &**name)))
            .filter(|&((_, last), _)| last > seq)
            .collect();
        let mut ending_at = BTreeMap::new();
        for &((first, last), name) in &all {
            if first == seq + 1 || ending_at.contains_key(&(first - 1)) {
                ending_at.insert(last, (first, name));
            }
        }
        let longest =
            std::iter::successors(ending_at.values().next_back(), |(first, _)| ending_at.get(&(first - 1)));
        let mut chain: Vec<&str> = longest.map(|&(_, name)| name).collect();
        chain.reverse();
        // A file beyond a gap is read too, so that the gap is found.
        let end = ending_at.keys().next_back().map_or(seq, |&last| last);
        chain.extend(all.iter().find(|&&((first, _), _)| first > end).map(|&(_, name)| name));

        let paths: Vec<_> = chain.iter().map(|name| self.path.join(name)).collect();
        let lines = paths.into_iter().flat_map(|path| {
            let (file, error) =
                open(&path).map_or_else(|error| (None, Some(Err(error))), |file| (Some(file), None));
            file.into_iter().flat_map(|file| BufReader::new(file).split(b'\n')).chain(error)
        });
        (
            Lines::new(lines),
            all.into_iter().map(|(_, name)| name).filter(|name| !chain.contains(name)).collect(),
        )
    }
}

fn open(path: &Path) -> io::Result<Box<dyn Read>> {
    let file = File::open(path)?;
    Ok(if path.extension().is_some_and(|extension| extension == "gz") {
        Box::new(MultiGzDecoder::new(file))
    } else {
        Box::new(file)
    })
}
