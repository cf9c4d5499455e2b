//! `trigate audit acknowledge-loss`.

use std::process::ExitCode;

use anyhow::Result;
use clap::Args;

use crate::cli::FINDING;
use crate::cli::database::Database;
use crate::evidence::checkpoints::Notary;
use crate::platform::settings::Settings;
use crate::sequencer::Sequencer;
use crate::store::losses;
use crate::types::identity::Tenant;
use crate::types::text::ShortText;

#[derive(Args)]
pub struct AcknowledgeLoss {
    /// Every tenant whose log has lost entries, and not only the one of --tenant
    #[arg(long)]
    all: bool,
    /// For the log, such as the number of the incident
    #[arg(long)]
    note: Option<ShortText>,
}

impl AcknowledgeLoss {
    pub async fn run(self, settings: &Settings, named: &Tenant) -> Result<ExitCode> {
        let database = Database::open(settings).await?;
        database.require(named).await?;
        let notary = Notary::new(database.store.clone(), settings)?;
        notary.look_for_losses().await?;
        let lost = losses::unacknowledged(&mut *database.store.connection().await?, None).await?;

        let sequencer = Sequencer::new(database.store.clone(), settings.clone().into());
        let mut code = ExitCode::from(FINDING);
        for (tenant, had_entries) in &lost {
            if !self.all && tenant != named {
                eprintln!(
                    "The tenant `{tenant}` has lost entries, and still waits: name it with --tenant, or give --all."
                );
            } else if let Some(seq) = notary.acknowledge_loss(&sequencer, tenant, self.note.clone()).await? {
                println!(
                    "The log of `{tenant}` had at least {had_entries} entries before its loss. Entry {seq} acknowledges that."
                );
                code = ExitCode::SUCCESS;
            }
        }
        if lost.is_empty() {
            eprintln!("No log is known to have lost entries, so nothing was acknowledged.");
        }
        Ok(code)
    }
}
