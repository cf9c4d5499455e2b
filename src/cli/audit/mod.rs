//! `trigate audit`.

mod archive;
mod ask;
mod check;
mod follow;
mod loss;
mod sign;

use std::process::ExitCode;

use anyhow::Result;
use clap::{Args, Subcommand};

use super::WhichTenant;
use super::database::Database;
use crate::access::Ref;
use crate::evidence::Log;
use crate::ingest;
use crate::platform::settings::Settings;
use crate::types::identity::Tenant;

#[derive(Args)]
pub struct Audit {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    which: WhichTenant,
}

#[derive(Subcommand)]
enum Command {
    /// Check the hash chain, and hold it against checkpoints. On damage, print the first bad seq and exit with 1
    Verify(check::Check),
    /// Decide every logged decision again from the log alone, and compare its permissions with the live ones
    Replay(check::Check),
    #[command(flatten)]
    Ask(ask::Ask),
    /// Print the log's rows, and then each new one as it comes
    Follow(follow::Follow),
    /// Move old entries to a folder or a bucket, and free their space
    Archive(archive::Archive),
    #[command(flatten)]
    Sign(sign::Sign),
    /// Store the permissions as they are now, so that questions about later times start there. A server does this by itself
    Snapshot,
    /// After a restore or a failover that lost entries: log that you accept the loss, so that the tenant is served again
    AcknowledgeLoss(loss::AcknowledgeLoss),
    /// Remove a person's id and aliases from every table, with their grants and sessions. It cannot be undone
    Erase {
        /// Such as user:ann
        user: Ref,
    },
}

impl Audit {
    pub async fn run(self, settings: &Settings) -> Result<ExitCode> {
        let tenant = &self.which.tenant;
        match self.command {
            Command::Verify(check) => Box::pin(check.run(settings, tenant, false)).await,
            Command::Replay(check) => Box::pin(check.run(settings, tenant, true)).await,
            Command::Ask(ask) => Box::pin(ask.run(settings, tenant)).await.map(|()| ExitCode::SUCCESS),
            Command::Follow(follow) => {
                Box::pin(follow.run(settings, tenant)).await.map(|()| ExitCode::SUCCESS)
            }
            Command::Archive(archive) => {
                Box::pin(archive.run(settings, tenant)).await.map(|()| ExitCode::SUCCESS)
            }
            Command::Sign(sign) => sign.run(settings, tenant).await,
            Command::Snapshot => snapshot(settings, tenant).await.map(|()| ExitCode::SUCCESS),
            Command::AcknowledgeLoss(loss) => Box::pin(loss.run(settings, tenant)).await,
            Command::Erase { user } => erase(settings, tenant, user).await.map(|()| ExitCode::SUCCESS),
        }
    }
}

/// The database stays up for as long as its half is kept.
async fn open(settings: &Settings, tenant: &Tenant) -> Result<(Database, Log)> {
    let database = Database::open_to_read(settings).await?;
    database.require(tenant).await?;
    let log = Log::open(&database.store, tenant).await?;
    Ok((database, log))
}

async fn snapshot(settings: &Settings, tenant: &Tenant) -> Result<()> {
    let (_database, log) = open(settings, tenant).await?;
    let taken = log.take_snapshots(true).await?;
    for seq in &taken {
        println!("Stored the permissions after entry {seq}.");
    }
    if taken.is_empty() {
        eprintln!("Nothing has changed since the last snapshot.");
    }
    Ok(())
}

async fn erase(settings: &Settings, tenant: &Tenant, user: Ref) -> Result<()> {
    let (database, _) = open(settings, tenant).await?;
    let erased = ingest::erase(&database.store, settings.clone(), tenant, user).await?;
    for (name, pseudonym) in &erased.value().names {
        println!("{name} is now only {pseudonym}");
    }
    eprintln!("Entry {} records it. Any later call that names these ids brings them back.", erased.seq());
    if erased.value().is_barred {
        eprintln!("They were under a veto, so these ids get no session until POST /users/resume names them.");
    }
    Ok(())
}
