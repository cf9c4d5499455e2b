//! `trigate audit verify` and `replay`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use walkdir::WalkDir;

use crate::audit::base::{Base, unsound};
use crate::audit::{Checkpoint, Damage, Excerpt, Fault, PublicKey, Seq, Unproven, Unreadable};
use crate::cli::FINDING;
use crate::evidence::archive::{Folder, Followed, Lines};
use crate::evidence::checkpoints::KeyFile;
use crate::evidence::{Replayed, Sound, Trust, know_the_same};
use crate::platform::settings::Settings;
use crate::types::encoding;
use crate::types::identity::Tenant;

const NO_KEY: &str = "give --key: `trigate audit key` prints it where the server runs";

#[derive(Args, Clone)]
pub struct Check {
    /// Check an export, of any tenant, or a folder of archives, in place of the database. `-` is standard input
    #[arg(long)]
    file: Option<PathBuf>,
    /// A checkpoint that was kept elsewhere, or a folder of them. This is what exposes a cut or rewritten log
    #[arg(long, value_name = "FILE")]
    checkpoint: Vec<PathBuf>,
    /// The public keys to accept checkpoints by, as `trigate audit key` prints them [default: those of the signing key]
    #[arg(long, value_delimiter = '\n')]
    key: Vec<PublicKey>,
    /// Check the archived entries too, in this folder
    #[arg(long, value_name = "DIR")]
    archive: Option<PathBuf>,
    /// Trust all that this checkpoint covers, and read only what came after
    #[arg(long, value_name = "FILE")]
    since: Option<PathBuf>,
}

/// Why a check did not pass, if not for [`Damage`] to an entry.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct Finding(String);

/// A check, with its keys and checkpoints read.
#[derive(Clone)]
struct Checker {
    asked: Check,
    tenant: Tenant,
    trust: Trust,
    replays: bool,
}

impl Check {
    pub async fn run(self, settings: &Settings, tenant: &Tenant, replays: bool) -> Result<ExitCode> {
        report(async {
            let checker =
                Checker { trust: self.trust(settings)?, asked: self, tenant: tenant.clone(), replays };
            match checker.asked.file.clone() {
                Some(path) => tokio::task::spawn_blocking(move || checker.file(&path)).await?,
                None => checker.database(settings).await,
            }
        })
        .await
    }

    fn trust(&self, settings: &Settings) -> Result<Trust> {
        let own = || anyhow::Ok(KeyFile::of(settings).read()?.context(NO_KEY)?.public_keys());
        let keys = if self.key.is_empty() { own() } else { Ok(self.key.clone()) };
        let keys =
            if self.checkpoint.is_empty() && self.since.is_none() { keys.unwrap_or_default() } else { keys? };
        let mut checkpoints = Vec::new();
        for given in &self.checkpoint {
            let (before, context) = (checkpoints.len(), || format!("cannot read {}", given.display()));
            for file in WalkDir::new(given).max_depth(1) {
                let file = file.with_context(context)?;
                let is_named = file.depth() == 0 && !file.path().is_dir();
                if is_named || file.path().extension().is_some_and(|extension| extension == "checkpoint") {
                    checkpoints.push(read_checkpoint(file.path(), &keys)?);
                }
            }
            ensure!(checkpoints.len() > before, "{} holds no *.checkpoint file", given.display());
        }
        let since = self.since.as_ref().map(|path| read_checkpoint(path, &keys)).transpose()?;
        Ok(Trust { keys, checkpoints, since })
    }
}

impl Checker {
    async fn database(self, settings: &Settings) -> Result<String> {
        let (_database, log) = super::open(settings, &self.tenant).await?;
        let mut archives = None;
        if self.asked.archive.is_some() {
            let (base, checker) =
                (log.base(&self.trust.keys, self.replays).await?.transpose()?, self.clone());
            archives = tokio::task::spawn_blocking(move || checker.archives_up_to(base.as_ref())).await??;
        }
        // With --archive, --since is about the archives.
        let trust =
            Trust { since: self.trust.since.clone().filter(|_| archives.is_none()), ..self.trust.clone() };
        if !self.replays {
            return self.verdict(archives, log.verify(trust).await??, None);
        }
        ensure!(trust.since.is_none(), "a replay needs every change, so it takes --since only with archives");
        let Replayed { sound, decisions, unlogged, unstored } = log.replay(trust).await??;
        let unlogged = unlogged.iter().map(|fact| format!("\nonly in the tables: {fact}"));
        let differences: String =
            unlogged.chain(unstored.iter().map(|fact| format!("\nonly in the log: {fact}"))).collect();
        ensure!(differences.is_empty(), Finding(format!("the live tables differ from the log{differences}")));
        Ok(self.verdict(archives, sound, Some(decisions))? + ", and the live tables agree with the log")
    }

    fn file(mut self, path: &Path) -> Result<String> {
        if path.is_dir() {
            ensure!(
                self.asked.archive.is_none(),
                "--file names a folder of archives already, so --archive has no use"
            );
            let folder = Folder::open(path, &self.tenant)?;
            self.trust.checkpoints.extend(self.checkpoints_in(&folder)?);
            let Followed { sound, replay } =
                self.follow_archives(&folder, self.trust.checkpoints.clone(), Seq::MAX)?;
            return self.verdict(None, sound, replay.map(|replay| replay.decisions()));
        }
        ensure!(
            self.trust.since.is_none() || self.asked.archive.is_some(),
            "--since is for the database or for archives, and an export is read whole"
        );
        let mut lines = Lines::of(path)?;
        if !self.replays && lines.have_proofs() {
            return self.excerpt(lines);
        }
        let base = lines.take_base(&self.trust.keys, self.replays)?;
        let archives = self.archives_up_to(base.as_ref())?;
        let Followed { sound, replay } =
            lines.follow(base, self.trust.checkpoints.clone(), Seq::MAX, self.replays)?;
        self.verdict(archives, sound, replay.map(|replay| replay.decisions()))
    }

    /// Given --archive, checks that those are the very entries for which the base stands.
    fn archives_up_to(&self, base: Option<&Base>) -> Result<Option<(Sound, u64)>> {
        let Some(path) = &self.asked.archive else { return Ok(None) };
        let base = base.context("no entry of this log is archived, so --archive has no use")?;
        let folder = Folder::open(path, &self.tenant)?;
        let mut checkpoints =
            [self.checkpoints_in(&folder)?, self.trust.checkpoints.clone(), vec![base.checkpoint.clone()]]
                .concat();
        checkpoints.retain(|checkpoint| checkpoint.size <= base.start.seq);
        let Followed { sound, replay } = self.follow_archives(&folder, checkpoints, base.start.seq)?;
        let agrees =
            replay.as_ref().zip(base.replay.as_ref()).is_none_or(|(own, said)| know_the_same(own, said));
        ensure!(
            agrees && sound.head == base.start.head(),
            unsound("it is not what the archived entries come to")
        );
        Ok(Some((sound, replay.map_or(0, |replay| replay.decisions()))))
    }

    fn follow_archives(
        &self,
        folder: &Folder,
        mut checkpoints: Vec<Checkpoint>,
        until: Seq,
    ) -> Result<Followed> {
        let (mut base, after) = (None, self.trust.since.as_ref().map_or(0, |since| since.size));
        if let Some(since) = &self.trust.since {
            base = folder.base_after(after)?.take_base(&self.trust.keys, self.replays)?;
            checkpoints.push(since.clone());
        }
        let (lines, passed_over) = folder.entries_after(after);
        for name in passed_over {
            eprintln!("warning: {name} is not checked, since it does not join up with the other files");
        }
        lines.follow(base, checkpoints, until, self.replays)
    }

    fn checkpoints_in(&self, folder: &Folder) -> Result<Vec<Checkpoint>> {
        ensure!(!self.trust.keys.is_empty(), NO_KEY);
        folder.checkpoint_files().map(|path| read_checkpoint(&path, &self.trust.keys)).collect()
    }

    fn verdict(
        &self,
        archives: Option<(Sound, u64)>,
        Sound { mut after, head }: Sound,
        mut decisions: Option<u64>,
    ) -> Result<String> {
        let has_base = after > 0;
        if let Some((earlier, more)) = archives {
            ensure!(earlier.head.seq == after, "more entries were archived meanwhile: run it again");
            (after, decisions) = (earlier.after, decisions.map(|decisions| decisions + more));
        }
        let mut lines = vec![
            format!("ok: {} entries", head.seq - after),
            format!("last hash: {}", hex::encode(head.hash.0)),
        ];
        match self.trust.checkpoints.iter().chain(&self.trust.since).map(|checkpoint| checkpoint.size).max() {
            Some(size) if size < after => bail!(
                "no checkpoint that was given goes beyond the {after} entries that were not read: give a later one, or --archive"
            ),
            Some(size) => lines.push(format!("the first {size} are as they were signed")),
            None if has_base || self.asked.key.is_empty() => {
                eprintln!(
                    "note: without --checkpoint, this check cannot find a log that was cut short or hashed anew"
                );
            }
            None => bail!("--key has nothing to check without --checkpoint, or an export with proofs"),
        }
        if after > 0 {
            let why = if self.trust.since.as_ref().is_some_and(|since| since.size == after) {
                "are taken on trust"
            } else {
                "are archived"
            };
            lines.insert(1, format!("entries 1 to {after} {why}, and were not read"));
        }
        lines.extend(decisions.map(|decisions| format!("{decisions} decisions were right")));
        Ok(lines.join("\n"))
    }

    fn excerpt(&self, lines: Lines) -> Result<String> {
        ensure!(!self.trust.keys.is_empty(), NO_KEY);
        let mut excerpt = Excerpt::default();
        for line in lines {
            excerpt.check(&line?, &self.trust.keys)?;
        }
        let own = excerpt.checkpoint().context("it holds no entries")?;
        if !self.trust.checkpoints.is_empty() {
            let saved = self.trust.checkpoints.iter().find(|saved| saved.size == own.size);
            let saved = saved.with_context(|| {
                format!(
                    "its proofs lead to the checkpoint of {} entries, which is not among those given",
                    own.size
                )
            })?;
            ensure!(saved == own, Finding("its checkpoint is not the saved one of that size".to_owned()));
        }
        let people = excerpt.principal.iter().map(|name| format!("\nprincipal: {name}"));
        let verdict = format!(
            "ok: {} entries, each proven to be among the first {} of {}",
            excerpt.entries, own.size, own.origin
        );
        Ok(std::iter::once(verdict).chain(people).collect())
    }
}

/// It may have been through a mail program or an editor.
fn read_checkpoint(path: &Path, keys: &[PublicKey]) -> Result<Checkpoint> {
    let context = || format!("cannot read {}", path.display());
    let note = encoding::decode(&std::fs::read(path).with_context(context)?).with_context(context)?;
    match Checkpoint::open(&(note.trim().replace("\r\n", "\n") + "\n"), keys) {
        Err(forged @ Unproven::Signature) => bail!(Finding(format!("{}: {forged}", path.display()))),
        opened => opened.with_context(context),
    }
}

async fn report(check: impl Future<Output = Result<String>>) -> Result<ExitCode> {
    let (text, code) = match check.await {
        Ok(verdict) => (verdict, ExitCode::SUCCESS),
        Err(error) => match error.downcast_ref() {
            Some(Damage { seq, fault: Fault::Unreadable(later @ Unreadable::Later(_)) }) => {
                bail!("cannot check entry {seq}: {later}")
            }
            None if !error.is::<Finding>() => return Err(error),
            _ => (error.to_string(), ExitCode::from(FINDING)),
        },
    };
    writeln!(io::stdout(), "{text}")?;
    Ok(code)
}
