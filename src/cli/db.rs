//! `trigate db`.

use std::ffi::OsString;
use std::io::Write;
use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use clap::{Args, Subcommand};
use tokio::signal::unix::{SignalKind, signal};

use super::database::{Database, Location};
use super::{FAILURE, WhichTenant, until_signal};
use crate::ingest;
use crate::platform::settings::Settings;
use crate::services::Services;
use crate::store;
use crate::store::citus::{self, Address, Distributed};
use crate::store::roles::{self, Role, RoleName};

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
    /// Do what needs the tables' owner: apply migrations, turn pgvector on, and build vector indexes that are due
    Migrate,
    /// Once no replica of an earlier release runs: shut them out, so that every tenant gets shorter entries and shorter waits
    FinishUpgrade,
    /// Shard every table by tenant, over the workers of a Citus cluster. Stop the replicas first. It can be run again
    Distribute(Distribute),
    /// Make a Postgres role with few rights, or give them to one that exists. Prints a new role's URL
    #[command(subcommand)]
    Role(NewRole),
}

#[derive(Args)]
pub struct Distribute {
    /// A worker to add to the cluster. It needs the database and the extension `citus` already
    #[arg(long = "worker", value_name = "HOST:PORT", value_parser = address)]
    workers: Vec<Address>,
    /// Where the workers reach the coordinator, if the cluster does not know that yet
    #[arg(long, value_name = "HOST:PORT", value_parser = address)]
    coordinator: Option<Address>,
    /// Into how many shards the tenants are hashed [default: as Citus is set]
    #[arg(long, value_parser = clap::value_parser!(u16).range(1..))]
    shards: Option<u16>,
}

#[derive(Subcommand)]
pub enum NewRole {
    /// A role that can only read one tenant's audit views
    Reader {
        name: RoleName,
        #[command(flatten)]
        which: WhichTenant,
    },
    /// A role to run the gateway under, which cannot alter or delete entries
    Service { name: RoleName },
}

impl Db {
    pub async fn run(self, settings: &Settings) -> Result<ExitCode> {
        match self {
            Self::Migrate => until_signal(migrate(settings)).await,
            Self::FinishUpgrade => until_signal(finish_upgrade(settings))
                .await
                .inspect(|_| eprintln!("The upgrade is finished.")),
            Self::Distribute(distribute) => until_signal(distribute.run(settings)).await,
            Self::Role(role) => until_signal(role.grant(settings)).await,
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
                // Caught and not acted on: Ctrl-C is meant for the program, which may well carry on after it.
                let _interrupt = signal(SignalKind::interrupt())?;
                let mut terminate = signal(SignalKind::terminate())?;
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

async fn migrate(settings: &Settings) -> Result<ExitCode> {
    let database = Database::open(settings).await?;
    Services::new(&database.store, settings.clone())?.vectors.prepare().await?;
    Ok(ExitCode::SUCCESS)
}

async fn finish_upgrade(settings: &Settings) -> Result<ExitCode> {
    let database = Database::open(settings).await?;
    let tenants = store::tenants::not_upgraded(&mut *database.store.connection().await?).await?;
    for tenant in tenants {
        if ingest::finish_upgrade(&database.store, settings.clone(), &tenant).await? {
            writeln!(std::io::stdout(), "The tenant `{tenant}` is closed to earlier releases.")?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

impl Distribute {
    async fn run(self, settings: &Settings) -> Result<ExitCode> {
        // The first release cannot run on Citus.
        finish_upgrade(settings).await?;
        migrate(settings).await?;
        let database = Database::open(settings).await?;
        let done =
            citus::distribute(&database.store, self.coordinator.as_ref(), &self.workers, self.shards).await;
        let Distributed { new_tables, workers } = done.context("cannot distribute the database")?;
        writeln!(std::io::stdout(), "Tables that were sharded now: {new_tables}")?;
        for (worker, tenants) in workers {
            writeln!(std::io::stdout(), "Tenants on {worker}: {tenants}")?;
        }
        Ok(ExitCode::SUCCESS)
    }
}

fn address(text: &str) -> Result<Address, &'static str> {
    let parsed = text
        .rsplit_once(':')
        .and_then(|(host, port)| Some(Address { host: host.to_owned(), port: port.parse().ok()? }));
    parsed.ok_or("give a host and a port, such as worker-1:5432")
}

impl NewRole {
    async fn grant(self, settings: &Settings) -> Result<ExitCode> {
        let database = Database::open(settings).await?;
        let (name, role) = match self {
            Self::Reader { name, which } => {
                database.require(&which.tenant).await?;
                (name, Role::Reader(which.tenant))
            }
            Self::Service { name } => (name, Role::Service),
        };
        match roles::grant(&database.store, &name, &role).await? {
            Some(password) => {
                eprintln!("Made the role `{name}`. Its password is shown only this once.");
                let url = sign_in_as(database.url(), name.as_str(), &password);
                writeln!(std::io::stdout(), "{}", url.unwrap_or(password))?;
            }
            None => eprintln!("The role `{name}` has its rights, and keeps its password."),
        }
        Ok(ExitCode::SUCCESS)
    }
}

/// `None` for a URL that has no place for credentials.
fn sign_in_as(url: &str, role: &str, password: &str) -> Option<String> {
    let mut url = url::Url::parse(url).ok()?;
    url.set_username(role).and(url.set_password(Some(password))).ok()?;
    // The owner's own may stand in the query.
    let is_kept = |pair: &&str| !matches!(pair.split('=').next(), Some("user" | "password"));
    let query = url.query().map(|query| query.split('&').filter(is_kept).collect::<Vec<_>>().join("&"));
    url.set_query(query.as_deref());
    Some(url.into())
}
