//! `trigate audit`.

use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::pin::pin;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use clap::{Args, Subcommand};
use futures_util::TryStreamExt;

use super::database::Database;
use super::{FINDING, WhichTenant};
use crate::audit::{self, Damage, Head, Verifier};
use crate::gates::verification;
use crate::identity::Tenant;
use crate::settings::Settings;
use crate::store::{self, Store};

#[derive(Args)]
pub struct Audit {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    which: WhichTenant,
}

#[derive(Subcommand)]
enum Command {
    /// Check the hash chain. On damage, print the first bad seq and exit with 1
    Verify {
        /// Check an export, of any tenant, in place of the database. `-` is standard input
        #[arg(long)]
        file: Option<PathBuf>,
    },
    /// Print the log as JSON Lines
    Export,
}

impl Audit {
    pub async fn run(self, settings: &Settings) -> Result<ExitCode> {
        if let Command::Verify { file: Some(path) } = self.command {
            let verify =
                move || verify_file(&path).with_context(|| format!("cannot verify {}", path.display()));
            return report(tokio::task::spawn_blocking(verify).await??);
        }
        let (database, tenant) = (Database::open_to_read(settings).await?, &self.which.tenant);
        database.require(tenant).await?;
        match self.command {
            Command::Verify { .. } => report(verification::verify(&database.store, tenant).await?),
            Command::Export => export(&database.store, tenant).await.map(|()| ExitCode::SUCCESS),
        }
    }
}

fn report(outcome: Result<Head, Damage>) -> Result<ExitCode> {
    match outcome {
        Ok(Head { seq, hash }) => {
            writeln!(io::stdout(), "ok: {seq} entries\nlast hash: {}", hex::encode(hash.0))?;
            Ok(ExitCode::SUCCESS)
        }
        Err(damage) => {
            writeln!(io::stdout(), "{damage}")?;
            Ok(ExitCode::from(FINDING))
        }
    }
}

fn verify_file(path: &Path) -> Result<Result<Head, Damage>> {
    let input: Box<dyn BufRead> = if path == Path::new("-") {
        Box::new(io::stdin().lock())
    } else {
        Box::new(BufReader::new(File::open(path)?))
    };
    let mut verifier = Verifier::default();
    for line in input.split(b'\n') {
        let line = line?;
        let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&line).trim_ascii();
        let is_utf16 = line.starts_with(b"\xff\xfe") || line.starts_with(b"\xfe\xff");
        ensure!(!is_utf16 || verifier.head().seq > 0, "it was saved as UTF-16, and an export is UTF-8");
        if !line.is_empty()
            && let Err(damage) = audit::verify_line(&mut verifier, line)
        {
            return Ok(Err(damage));
        }
    }
    ensure!(verifier.head().seq > 0, "it holds no entries");
    Ok(Ok(verifier.head()))
}

async fn export(store: &Store, tenant: &Tenant) -> Result<()> {
    let mut connection = store.connection().await?;
    let mut entries = pin!(store::log::entries(&mut connection, tenant));
    let mut output = BufWriter::new(io::stdout());
    while let Some(entry) = entries.try_next().await? {
        let (body, prev_hash, hash) = entry.raw()?;
        writeln!(output, "{}", audit::export_line(body, prev_hash, hash))?;
    }
    Ok(output.flush()?)
}
