//! `trigate audit archive`.

use anyhow::{Context, Result};
use clap::Args;

use crate::evidence::archive::{Archiving, Destination};
use crate::platform::settings::Settings;
use crate::sequencer::Caller;
use crate::services::Services;
use crate::types::identity::Tenant;
use crate::types::time::Timestamp;

#[derive(Args)]
pub struct Archive {
    /// Move the entries that are earlier than this RFC 3339 time [default: as the policy's `retention.log_days` says]
    #[arg(long, value_name = "TIME")]
    before: Option<Timestamp>,
    /// A folder, or `s3://BUCKET/PREFIX` [default: the setting `audit.archive_to`]
    #[arg(long, value_name = "DIR")]
    to: Option<String>,
}

impl Archive {
    pub async fn run(self, settings: &Settings, tenant: &Tenant) -> Result<()> {
        let place =
            Some(self.to.as_ref().unwrap_or(&settings.audit.archive_to)).filter(|place| !place.is_empty());
        let to = Destination::new(place.context("give --to, or set audit.archive_to")?)?;
        let (database, _) = super::open(settings, tenant).await?;
        let services = Services::new(&database.store, settings.clone())?;
        let before = if let Some(before) = self.before {
            before
        } else {
            let days = services
                .policies
                .current(&Caller::cli(tenant.clone()))
                .await?
                .retention
                .and_then(|retention| retention.log_days);
            database
                .store
                .now()
                .await?
                .days_back(days.context("give --before, or put `retention.log_days` in the policy")?)
        };
        let Archiving { moved, stopped_by } =
            services.evidence.archive(tenant, before, &to, &services.notary).await?;
        if moved.is_empty() {
            println!("No entries were archived.");
        } else {
            println!("Entries {} to {} were archived.", moved.start(), moved.end());
        }
        if let Some(reason) = stopped_by {
            println!("Some that are earlier than {before} stay in the log, for {reason}.");
        }
        Ok(())
    }
}
