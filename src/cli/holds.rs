//! `trigate holds`.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::{Args, Subcommand};
use serde_json::json;
use uuid::Uuid;

use super::WhichTenant;
use super::database::Database;
use crate::access::DocId;
use crate::audit::{Question, Reading};
use crate::evidence::PlaceHold;
use crate::platform::settings::Settings;
use crate::sequencer::Caller;
use crate::services::Services;

#[derive(Args)]
pub struct Holds {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    which: WhichTenant,
}

#[derive(Subcommand)]
enum Command {
    /// Stop archiving and erasure for a person, a document or a time range, and print the hold's id
    Place(PlaceHold),
    /// Print the holds that are in force
    List,
    /// End a hold, and delete the texts that only it kept
    Release { id: Uuid },
    /// Print a revision of a held document. That is logged
    Text { doc_id: DocId, revision: u32 },
}

impl Holds {
    pub async fn run(self, settings: Settings) -> Result<ExitCode> {
        let database = Database::open_to_read(&settings).await?;
        database.require(&self.which.tenant).await?;
        let (services, caller) = (Services::new(&database.store, settings)?, Caller::cli(self.which.tenant));
        let evidence = &services.evidence;
        let lines = match self.command {
            Command::Place(hold) => {
                let placed = evidence.place_hold(&caller, hold).await?.into_value();
                super::warn(placed.warnings);
                vec![placed.hold.id.to_string()]
            }
            Command::List => {
                evidence.holds(&caller).await?.iter().map(|hold| json!(hold).to_string()).collect()
            }
            Command::Release { id } => evidence.release_hold(&caller, id).await.map(|_| Vec::new())?,
            Command::Text { mut doc_id, revision } => {
                evidence.ids(caller.tenant()).await?.document(Some(&mut doc_id)).await?;
                let reading = Reading {
                    doc_id: Some(doc_id.clone()),
                    of_revision: Some(revision),
                    ..Question::HeldText.into()
                };
                Vec::from_iter(
                    evidence
                        .open_log(&caller, reading)
                        .await?
                        .value()
                        .held_text(&doc_id, revision)
                        .await?
                        .text,
                )
            }
        };
        for line in lines {
            writeln!(io::stdout(), "{line}")?;
        }
        Ok(ExitCode::SUCCESS)
    }
}
