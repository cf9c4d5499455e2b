//! `trigate explain`.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::Args;

use super::database::Database;
use super::{FINDING, WhichTenant};
use crate::access::{Audience, DocId, Outcome, Ref};
use crate::platform::settings::Settings;
use crate::sequencer::Caller;
use crate::services::Services;

#[derive(Args)]
pub struct Explain {
    /// Such as user:ann
    principal: Ref,
    /// A document's bare id, such as legal/nda.md
    doc_id: DocId,
    /// Who else would hear, separated by commas, such as group:sales
    #[arg(long, value_name = "REFS", value_delimiter = ',')]
    audience: Vec<Ref>,
    #[command(flatten)]
    which: WhichTenant,
}

impl Explain {
    pub async fn run(self, settings: Settings) -> Result<ExitCode> {
        let database = Database::open_to_read(&settings).await?;
        database.require(&self.which.tenant).await?;
        let (services, caller) = (Services::new(&database.store, settings)?, Caller::cli(self.which.tenant));
        let asker = (self.principal.try_into()?, Audience::new(self.audience, Vec::new()));
        let explained = services.evidence.explain(&caller, asker, self.doc_id).await?.into_value();
        for warning in &explained.warnings {
            eprintln!("warning: {warning}");
        }
        writeln!(io::stdout(), "{}", explained.reason)?;
        for person in &explained.in_the_way {
            writeln!(io::stdout(), "{}\t{}", person.subject, person.reason)?;
        }
        Ok(if explained.decision == Outcome::Allow { ExitCode::SUCCESS } else { ExitCode::from(FINDING) })
    }
}
