//! `trigate keys`.

use std::io::Write;
use std::process::ExitCode;

use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Subcommand};
use strum::VariantNames;
use uuid::Uuid;

use super::WhichTenant;
use super::database::Database;
use crate::access::{Principal, Ref};
use crate::auth::KeyTerms;
use crate::platform::settings::Settings;
use crate::policy::OnRevocation;
use crate::sequencer::Caller;
use crate::services::Services;
use crate::store;
use crate::types::identity::{HeaderName, Scope, Tenant};
use crate::types::text::ShortText;
use crate::types::time::Timestamp;

#[derive(Args)]
pub struct Keys {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    which: WhichTenant,
}

#[derive(Subcommand)]
enum Command {
    /// Make a key and print it, this once
    Create {
        /// What the key is for
        #[arg(long)]
        name: ShortText,
        /// Separated by commas
        #[arg(long, alias = "scope", required = true, value_delimiter = ',')]
        #[arg(value_parser = PossibleValuesParser::new(Scope::VARIANTS).try_map(|name| name.parse::<Scope>()))]
        scopes: Vec<Scope>,
        #[command(flatten)]
        terms: Terms,
    },
    /// Print each key's id, state, scopes and name
    List,
    /// Revoke a key, and the session tokens that it made
    Revoke {
        /// The id that `trigate keys list` shows
        id: Uuid,
    },
}

#[derive(Args)]
struct Terms {
    /// When the key ends, such as 2031-01-31T09:00:00Z
    #[arg(long, value_name = "TIME")]
    expires_at: Option<Timestamp>,
    /// Whom a proxy key acts for, or whose key it is with the scope audit, approve or holds, such as user:ann@example.com
    #[arg(long, value_parser = |name: &str| name.parse::<Ref>().and_then(Principal::try_from))]
    principal: Option<Principal>,
    /// The header in which a front end names the user of each request to a proxy key
    #[arg(long, value_name = "HEADER")]
    user_header: Option<HeaderName>,
    /// The header that names the conversation of each request to a proxy key
    #[arg(long, value_name = "HEADER")]
    conversation_header: Option<HeaderName>,
    /// Whether a proxy key's system messages are kept as they are [default: true]
    #[arg(long, value_name = "BOOL")]
    trust_system: Option<bool>,
    /// What becomes of a proxy key's conversation once it has lost a source: scrub or end [default: scrub]
    #[arg(long, value_name = "WHAT")]
    on_revocation: Option<OnRevocation>,
    /// Who else hears a proxy key's answers, separated by commas, such as group:sales
    #[arg(long, value_name = "REFS", value_delimiter = ',')]
    audience: Option<Vec<Ref>>,
    /// The header that lists the audience of each request to a proxy key
    #[arg(long, value_name = "HEADER")]
    audience_header: Option<HeaderName>,
    /// The one source in whose name a key with the scope write or directory writes
    #[arg(long, value_name = "NAME")]
    source: Option<ShortText>,
}

impl Keys {
    pub async fn run(self, settings: Settings) -> Result<ExitCode> {
        let tenant = self.which.tenant;
        match self.command {
            Command::List => list(&Database::open_to_read(&settings).await?, &tenant).await?,
            Command::Create { name, scopes, terms } => {
                let Terms {
                    expires_at,
                    principal,
                    user_header,
                    conversation_header,
                    trust_system,
                    on_revocation,
                    audience,
                    audience_header,
                    source,
                } = terms;
                let terms = KeyTerms {
                    expires_at,
                    principal,
                    user_header,
                    conversation_header,
                    trust_system,
                    on_revocation,
                    audience,
                    audience_header,
                    source,
                };
                let database = Database::open(&settings).await?;
                let services = Services::new(&database.store, settings)?;
                let mut ids = services.evidence.ids(&tenant).await?;
                if scopes.contains(&Scope::Proxy) {
                    ids.principal(terms.principal.clone().as_mut()).await?;
                }
                let made =
                    services.keys.create(&Caller::cli(tenant), name, scopes, terms).await?.into_value();
                eprintln!("Made the key {}. It is shown only this once.", made.id);
                super::warn(ids.warnings);
                writeln!(std::io::stdout(), "{}", made.key.expose())?;
            }
            Command::Revoke { id } => {
                let database = Database::open(&settings).await?;
                let services = Services::new(&database.store, settings)?;
                let revoked = services.keys.revoke(&Caller::cli(tenant), id).await?;
                eprintln!("Revoked the key {id}, at seq {}.", revoked.seq());
            }
        }
        Ok(ExitCode::SUCCESS)
    }
}

async fn list(database: &Database, tenant: &Tenant) -> Result<()> {
    database.require(tenant).await?;
    let mut connection = database.store.connection().await?;
    let now = store::log::now(&mut connection, tenant).await?;
    for key in store::keys::list(&mut connection, tenant, None, None, usize::MAX).await? {
        let state = match (key.revoked_at, key.terms.expires_at) {
            (Some(_), _) => "revoked",
            (None, Some(end)) if end <= now => "expired",
            (None, _) => "live",
        };
        let scopes: Vec<&str> = key.scopes.iter().map(Into::into).collect();
        writeln!(std::io::stdout(), "{}\t{state}\t{}\t{}", key.id, scopes.join(","), key.name)?;
    }
    Ok(())
}
