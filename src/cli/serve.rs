//! `trigate serve`.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use clap::Args;
use futures_util::future::join_all;
use nix::sys::resource::{Resource, getrlimit, setrlimit};
use tokio::net::TcpListener;
use tokio::task::JoinSet;
use tokio_util::sync::CancellationToken;

use super::database::Database;
use super::{stop_signal, variable};
use crate::agent::Agent;
use crate::auth::AdminKey;
use crate::connectors::run::Run;
use crate::evidence::Forwarder;
use crate::evidence::archive::Destination;
use crate::http;
use crate::platform::settings::Settings;
use crate::platform::telemetry::metrics::Metrics;
use crate::search::Reindexer;
use crate::services::Services;
use crate::types::identity::SecretDigest;

const SHORTEST_ADMIN_KEY: usize = 32;

/// How long signing gets, after the requests have drained.
const LAST_CHECKPOINT: Duration = Duration::from_secs(6);

#[derive(Args)]
pub struct Serve {
    /// The address to listen on [default: 127.0.0.1:8080]
    #[arg(long, value_name = "ADDRESS")]
    listen: Option<SocketAddr>,
}

impl Serve {
    pub async fn run(self, settings: Settings) -> Result<()> {
        let admin_key = admin_key()?;
        let mut stop = std::pin::pin!(stop_signal()?);
        // Before anything else, so that a taken port does not cost the one showing of a new admin key.
        let listener = listen(self.listen.unwrap_or(settings.server.listen), "--listen").await?;
        let metrics_listener = match settings.server.metrics_listen.0 {
            Some(address) => Some(listen(address, "server.metrics_listen").await?),
            None => None,
        };
        // The usual soft limit is 1,024 files.
        _ = getrlimit(Resource::RLIMIT_NOFILE)
            .and_then(|(_, most)| setrlimit(Resource::RLIMIT_NOFILE, most, most));

        let database = tokio::select! {
            database = Database::open(&settings) => database?,
            () = &mut stop => return Ok(()),
        };
        for section in settings.issuer_sections() {
            database
                .require(&section.settings.tenant)
                .await
                .context(format!("{}.tenant", section.title()))?;
        }
        let (metrics, server) = (Metrics::install()?, settings.server.clone());
        let services = Services::new(&database.store, settings)?;
        let mut runs = Vec::new();
        for (name, section) in &services.settings.connectors.0 {
            database.require(&section.tenant).await.context(format!("connectors.{name}.tenant"))?;
            runs.push(Arc::new(services.connectors.open(name)?));
        }
        let forwarder = Forwarder::new(database.store.clone(), &services.settings.audit)?;
        let archive = Some(&services.settings.audit.archive_to).filter(|place| !place.is_empty());
        let archive = archive.map(|place| Destination::new(place).context("audit.archive_to")).transpose()?;
        let router = http::router(services.clone(), Agent::new(services.sessions.clone())?, metrics.clone())?;
        tokio::select! {
            looked = services.notary.look_for_losses() => looked?,
            () = &mut stop => return Ok(()),
        }
        let admin_key = tokio::select! {
            found = services.keys.ensure_admin(admin_key) => found?,
            () = &mut stop => return Ok(()),
        };
        match admin_key {
            AdminKey::InPlace => {}
            AdminKey::Made(key) => println!("Your admin key, shown only this once: {}", key.expose()),
            AdminKey::Revoked => {
                tracing::warn!("TRIGATE_ADMIN_KEY was revoked and opens nothing: set a new one");
            }
        }

        let (drain, mut servers) = (CancellationToken::new(), JoinSet::new());
        if let Some(listener) = metrics_listener {
            println!("Its metrics are at http://{}/metrics", listener.local_addr()?);
            let router = http::metrics_router(services.clone(), metrics.clone());
            servers.spawn(http::serve(listener, router, server.clone(), drain.clone()));
        }
        println!("trigate is listening on http://{}", listener.local_addr()?);
        servers.spawn(http::serve(listener, router, server.clone(), drain.clone()));
        let mut connectors: JoinSet<_> = runs.iter().cloned().map(Run::for_ever).collect();
        let reindexer = Reindexer(database.store.clone());
        tokio::select! {
            () = stop => {}
            Some(Err(error)) = connectors.join_next() => tracing::error!("a connector has a bug: {error}"),
            () = database.supervise() => {}
            () = services.sessions.scanner.guard.follow_policy() => {}
            _ = services.vectors.maintain_for_ever() => {}
            _ = reindexer.catch_up() => {}
            _ = services.notary.sign_for_ever() => {}
            _ = services.sessions.lifecycle.sweep_for_ever() => {}
            _ = services.sessions.revalidator.poll_for_ever() => {}
            _ = services.evidence.take_snapshots_for_ever() => {}
            _ = services.evidence.raise_alerts_for_ever() => {}
            _ = Box::pin(services.evidence.keep_up_for_ever(&services.notary, archive.as_ref())) => {}
            _ = forwarder.forward_for_ever() => {}
            _ = services.auth.sweep_for_ever() => {}
            _ = services.sessions.webhook.announce_for_ever() => {}
            _ = services.watch_log_for_ever() => {}
            _ = metrics.count_for_ever() => {}
        }

        drain.cancel();
        connectors.shutdown().await;
        let deadline = tokio::time::Instant::now() + server.drain_time();
        servers.join_all().await;
        if tokio::time::timeout_at(deadline, services.close()).await.is_err() {
            tracing::warn!("stopping with calls still queued");
        }
        let sealed = async {
            join_all(runs.iter().map(|run| run.release())).await;
            services.notary.sign_all().await;
            database.store.close().await;
        };
        _ = tokio::time::timeout(LAST_CHECKPOINT, sealed).await;
        Ok(())
    }
}

async fn listen(address: SocketAddr, setting: &str) -> Result<TcpListener> {
    TcpListener::bind(address)
        .await
        .with_context(|| format!("cannot listen on {address}, which {setting} changes"))
}

pub fn admin_key() -> Result<Option<SecretDigest>> {
    let Some(key) = variable("TRIGATE_ADMIN_KEY") else { return Ok(None) };
    match key.to_str().map(str::trim) {
        Some(key) if key.len() < SHORTEST_ADMIN_KEY => {
            bail!(
                "TRIGATE_ADMIN_KEY must have {SHORTEST_ADMIN_KEY} characters or more: try `openssl rand -hex 32`"
            )
        }
        Some(key) if key.bytes().all(|byte| matches!(byte, b' '..=b'~')) => Ok(Some(SecretDigest::of(key))),
        _ => bail!("TRIGATE_ADMIN_KEY must be printable ASCII, since it is sent in a header"),
    }
}
