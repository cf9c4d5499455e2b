//! `trigate db`.

use std::ffi::OsString;
use std::io::Write;
use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use clap::Subcommand;
use tokio::signal::unix::{SignalKind, signal};

use super::FAILURE;
use super::database::Location;
use crate::settings::Settings;

#[derive(Subcommand)]
pub enum Db {
    /// Print the database's URL, as in: psql "$(trigate db url)"
    Url,
    /// Run a program with `DATABASE_URL` set, keeping the private Postgres up meanwhile
    #[command(after_help = r#"Example: trigate db run -- sh -c 'pg_dump "$DATABASE_URL"'"#)]
    Run {
        program: OsString,
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        arguments: Vec<OsString>,
    },
}

impl Db {
    pub async fn run(self, settings: &Settings) -> Result<ExitCode> {
        // Caught and not acted on: Ctrl-C is meant for the program, which may well carry on after it.
        let _interrupt = signal(SignalKind::interrupt())?;
        let mut terminate = signal(SignalKind::terminate())?;
        match self {
            Self::Url => {
                let location = Location::find(settings)?;
                writeln!(std::io::stdout(), "{}", location.url())?;
                if let Location::Private(postgres) = &location
                    && postgres.leave()?
                {
                    eprintln!(
                        "This Postgres runs only while trigate does: use `trigate serve` or `trigate db run`."
                    );
                }
                Ok(ExitCode::SUCCESS)
            }
            Self::Run { program, arguments } => {
                let location = Location::find_or_create(settings)?;
                let mut command = tokio::process::Command::new(&program);
                command.args(arguments).env("DATABASE_URL", location.url()).kill_on_drop(true);
                let status = tokio::select! {
                    status = command.status() => status.with_context(|| format!("cannot run {}", program.display()))?,
                    _ = terminate.recv() => bail!("interrupted"),
                };
                Ok(status.code().and_then(|code| u8::try_from(code).ok()).unwrap_or(FAILURE).into())
            }
        }
    }
}
