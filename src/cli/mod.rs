//! The command line. Results go to standard output, and everything else to standard error.

mod audit;
mod database;
mod db;
mod doctor;
mod embed;
mod explain;
mod holds;
mod hook;
mod import;
mod keys;
mod policy;
mod preview;
mod reindex;
mod scan;
mod serve;
mod sync;
mod tenants;

use std::io::{self, IsTerminal, Write};
use std::num::NonZeroU64;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::{Args, CommandFactory, Parser, Subcommand};
use clap_complete::Shell;
use indicatif::{ProgressBar, ProgressStyle};

use crate::files;
use crate::platform::settings::Settings;
use crate::platform::telemetry;
use crate::types::identity::Tenant;

/// The command found what it looks for: damage, say.
const FINDING: u8 = 1;
/// Misuse, or failure. clap exits with the same.
const FAILURE: u8 = 2;
/// A part of a source could not be listed.
const PARTIAL: u8 = 3;

/// A command may send much through a slow tunnel, which looks like silence, and no call waits for it to heal.
const COMMAND_SILENCE_SECONDS: NonZeroU64 = NonZeroU64::new(60).unwrap();

/// A gateway between AI agents and company data
#[derive(Parser)]
#[command(version, after_help = ENVIRONMENT)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// A TOML file of settings
    #[arg(long, global = true, value_name = "FILE")]
    config: Option<PathBuf>,
    /// Where the signing key lives and, unless `DATABASE_URL` is set, the private Postgres [default: .trigate]
    #[arg(long, global = true, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

const ENVIRONMENT: &str = "\
Environment:
  DATABASE_URL              The database. Without it, a private Postgres runs under --data-dir
  TRIGATE_ADMIN_KEY         An admin key of the tenant `default`, 32 characters or more
  TRIGATE_PG_BIN            The folder with `initdb` and `postgres`
  TRIGATE_SCRIPT_POLICY     The script guard's policy, a YAML file
  TRIGATE_<SECTION>__<KEY>  Any setting

Exit status: 0 for success, 1 for a negative finding (a damaged log, a denial, a script that is not allowed), 2 for misuse or failure,
3 if an import or a sync could not list a part of its source.";

#[derive(Subcommand)]
enum Command {
    /// Run the gateway
    Serve(serve::Serve),
    /// Load documents, tuples and memberships from files
    Import(import::Import),
    /// Run a connector until it has caught up, try it dry, or check a sample against its source
    Sync(sync::Sync),
    /// Embed the documents that wait for it, as a running server also does
    Embed(embed::Embed),
    /// Bring up to date the words that an earlier release indexed, as a running server also does
    Reindex,
    /// Say why a principal can or cannot read a document now. The question is logged
    Explain(explain::Explain),
    /// Make, list and revoke keys
    Keys(keys::Keys),
    /// Check and apply the tenant's policy for models and tools
    Policy(policy::Policy),
    /// Make and list tenants
    #[command(subcommand)]
    Tenants(tenants::Tenants),
    /// Judge a script, without running it
    Scan(scan::Scan),
    /// Judge a coding agent's tool call, as its hook: Claude Code, Codex, Cursor or Gemini CLI
    Hook(hook::Hook),
    /// Verify, search, follow and archive the audit log, sign checkpoints, and erase a person
    Audit(audit::Audit),
    /// Place, list and release legal holds
    Holds(holds::Holds),
    /// Reach the database with other programs, migrate it, and make roles
    #[command(subcommand)]
    Db(db::Db),
    /// Check the database, pgvector, the signing key, the upstreams and the sources, and say how to mend each
    Doctor,
    /// Print completions for a shell
    #[command(after_help = "Example: source <(trigate completions bash)")]
    Completions {
        #[arg(ignore_case = true)]
        shell: Shell,
    },
}

#[derive(Args)]
struct WhichTenant {
    /// The tenant to act on
    #[arg(long, global = true, default_value_t)]
    tenant: Tenant,
}

/// Runs the `trigate` command with this process's arguments.
pub fn run() -> ExitCode {
    let mut arguments = std::env::args_os().skip(1);
    // It is started for each file of an import, and needs no settings.
    let outcome = if arguments.next().is_some_and(|first| first == files::COMMAND) {
        files::answer_parent(&arguments.next().unwrap_or_default().to_string_lossy())
            .map(|()| ExitCode::SUCCESS)
    } else {
        observe(Cli::parse())
    };
    match outcome {
        Ok(code) => code,
        // Whoever was reading has read enough, as `head` does.
        Err(error)
            if error
                .downcast_ref()
                .is_some_and(|error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe) =>
        {
            ExitCode::from(FAILURE)
        }
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::from(FAILURE)
        }
    }
}

/// The exporter blocks, and so is made and finished outside the runtime.
fn observe(cli: Cli) -> Result<ExitCode> {
    let mut settings = Settings::load(cli.config.as_deref()).context("cannot read the settings")?;
    if let Some(data_dir) = cli.data_dir {
        settings.server.data_dir = data_dir;
    }
    let is_server = matches!(cli.command, Command::Serve(_));
    if !is_server {
        let silence = &mut settings.database.silence_timeout_seconds;
        *silence = COMMAND_SILENCE_SECONDS.max(*silence);
    }
    let exporter = telemetry::start(settings.server.log_format, is_server)?;
    let outcome = execute(cli.command, settings);
    if let Some(exporter) = exporter {
        exporter.finish();
    }
    outcome
}

#[tokio::main]
async fn execute(command: Command, settings: Settings) -> Result<ExitCode> {
    match command {
        Command::Serve(serve) => Box::pin(serve.run(settings)).await.map(|()| ExitCode::SUCCESS),
        Command::Scan(scan) => scan.run(settings),
        Command::Hook(hook) => hook.run(settings).await.map(|()| ExitCode::SUCCESS),
        Command::Db(db) => db.run(&settings).await,
        Command::Import(import) => until_signal(Box::pin(import.run(settings))).await,
        Command::Sync(sync) => until_signal(Box::pin(sync.run(settings))).await,
        Command::Doctor => until_signal(doctor::run(&settings)).await,
        Command::Completions { shell } => complete(shell),
        Command::Embed(embed) => until_signal(Box::pin(embed.run(settings))).await,
        Command::Reindex => until_signal(reindex::run(&settings)).await,
        Command::Explain(explain) => until_signal(Box::pin(explain.run(settings))).await,
        Command::Keys(keys) => until_signal(Box::pin(keys.run(settings))).await,
        Command::Policy(policy) => until_signal(Box::pin(policy.run(settings))).await,
        Command::Holds(holds) => until_signal(Box::pin(holds.run(settings))).await,
        Command::Tenants(tenants) => until_signal(tenants.run(&settings)).await,
        Command::Audit(audit) => until_signal(Box::pin(audit.run(&settings))).await,
    }
}

fn complete(shell: Shell) -> Result<ExitCode> {
    // The generator panics if it cannot write.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), env!("CARGO_PKG_NAME"), &mut script);
    io::stdout().write_all(&script)?;
    Ok(ExitCode::SUCCESS)
}

/// Dying of the signal itself would leave a private Postgres running.
async fn until_signal(command: impl Future<Output = Result<ExitCode>>) -> Result<ExitCode> {
    let stop = stop_signal()?;
    tokio::select! {
        result = command => result,
        () = stop => anyhow::bail!("interrupted"),
    }
}

/// Resolves at the first SIGINT or SIGTERM after this call, or when the terminal closes.
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    // Under `nohup` there is no terminal, and listening for SIGHUP would undo its being ignored.
    let mut hangup =
        signal(if io::stderr().is_terminal() { SignalKind::hangup() } else { SignalKind::terminate() })?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
            _ = hangup.recv() => {}
        }
    })
}

/// Of an import or a sync.
fn warn(warnings: impl IntoIterator<Item = String>) {
    for warning in warnings {
        eprintln!("warning: {warning}");
    }
}

fn exit_code(is_partial: bool, has_unread: bool) -> ExitCode {
    ExitCode::from(if is_partial { PARTIAL } else { u8::from(has_unread) * FINDING })
}

/// A variable that is set and not empty. Compose files and shells often leave one empty to mean unset.
fn variable(name: &str) -> Option<std::ffi::OsString> {
    std::env::var_os(name).filter(|value| !value.is_empty())
}

/// Drawn only on a terminal.
fn progress_bar(template: &str, length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(length).with_style(style)
}
