//! `trigate policy`.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow};
use clap::{Args, Subcommand};

use super::database::Database;
use super::{FINDING, WhichTenant};
use crate::platform::settings::Settings;
use crate::policy::TenantPolicy;
use crate::sequencer::Caller;
use crate::services::Services;
use crate::types::encoding;

#[derive(Args)]
pub struct Policy {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    which: WhichTenant,
}

#[derive(Subcommand)]
enum Command {
    /// Say whether a YAML file is a valid policy, and print it as JSON. Needs no database
    Check { file: PathBuf },
    /// Replace the tenant's policy with a YAML file's. The change is logged
    Apply { file: PathBuf },
    /// Print the tenant's policy as JSON, which `apply` also takes
    Show,
}

impl Policy {
    pub async fn run(self, settings: Settings) -> Result<ExitCode> {
        match self.command {
            Command::Check { file } => match read(&file)? {
                Ok(policy) => writeln!(std::io::stdout(), "{}", serde_json::to_string_pretty(&policy)?)?,
                Err(fault) => {
                    eprintln!("{fault:#}");
                    return Ok(FINDING.into());
                }
            },
            Command::Apply { file } => {
                let policy = read(&file)??;
                let database = Database::open(&settings).await?;
                let services = Services::new(&database.store, settings)?;
                let applied = services.policies.replace(&Caller::cli(self.which.tenant), policy).await?;
                eprintln!("Applied the policy, at seq {}.", applied.seq());
                for part in applied.value() {
                    eprintln!("warning: the old policy had `{part}`, which no longer holds");
                }
            }
            Command::Show => {
                let database = Database::open_to_read(&settings).await?;
                database.require(&self.which.tenant).await?;
                let services = Services::new(&database.store, settings)?;
                let policy = services.policies.current(&Caller::cli(self.which.tenant)).await?;
                writeln!(std::io::stdout(), "{}", serde_json::to_string_pretty(&policy)?)?;
            }
        }
        Ok(ExitCode::SUCCESS)
    }
}

/// The inner error is a fault in the file, and the outer a failure to read it.
fn read(file: &Path) -> Result<Result<TenantPolicy>> {
    let bytes = std::fs::read(file).with_context(|| format!("cannot read {}", file.display()))?;
    Ok(parse(&bytes).with_context(|| format!("{} is not a valid policy", file.display())))
}

fn parse(bytes: &[u8]) -> Result<TenantPolicy> {
    let text = encoding::decode(bytes)?;
    let policy: TenantPolicy = encoding::parse_yaml(&text).map_err(|fault| {
        // YAML takes such a word for an alias, and its message does not say so.
        match text.split([' ', '\n', '[', '{', ',']).find(|word| word.starts_with('*')) {
            Some(_) => anyhow!("{fault} (a glob that begins with `*` needs quotes)"),
            None => fault.into(),
        }
    })?;
    policy.check_scripts()?;
    Ok(policy)
}
