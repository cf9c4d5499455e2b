//! Sending every tenant's rows to a SIEM's collector, and its alerts to a webhook.
//!
//! Postgres has the place up to which each receiver has confirmed them. So nothing is lost, and a few may come twice.

use std::convert::Infallible;
use std::time::Duration;

use anyhow::{Result, ensure};
use chrono::DateTime;
use futures_util::future::join_all;
use reqwest::header::CONTENT_TYPE;
use reqwest::{Client, Url};
use serde::Serialize;
use serde_json::json;
use uuid::Uuid;

use super::Log;
use crate::audit::{LogFilter, LogRow, Seq};
use crate::platform::http_client;
use crate::platform::settings::{AuditSettings, PushFormat};
use crate::platform::webhook::Receiver;
use crate::store::Store;
use crate::store::chores::{self, Chore};
use crate::types::identity::Tenant;

/// The names of the chores, which are those of their settings.
pub(super) const FOLLOWERS: [&str; 2] = ["audit.push_url", "audit.alert_url"];

const POLL: Duration = Duration::from_secs(1);
const LONGEST_PAUSE: Duration = Duration::from_secs(16);
const PATIENCE: Duration = Duration::from_secs(20);
/// If a delivery outlasts it, another replica may send the same rows.
const LEASE_SECONDS: u32 = 10;
const ROWS_AT_A_TIME: usize = 2000;
/// Collectors commonly refuse more than 1 MB.
const POST_BYTES: usize = 512 << 10;

pub struct Forwarder {
    store: Store,
    holder: Uuid,
    targets: Vec<Target>,
}

enum Target {
    Collector(Client, Url, PushFormat),
    Alerts(Box<Receiver>),
}

#[derive(Serialize)]
struct Event<'a> {
    tenant: &'a Tenant,
    #[serde(flatten)]
    row: &'a LogRow,
}

impl Forwarder {
    pub fn new(store: Store, settings: &AuditSettings) -> Result<Self> {
        let alerts = Receiver::new("audit.alert", &settings.alert_url, &settings.alert_secret)?;
        let mut targets = Vec::from_iter(alerts.map(|receiver| Target::Alerts(receiver.into())));
        if !settings.push_url.is_empty() {
            let (url, given) =
                (http_client::url(FOLLOWERS[0], &settings.push_url)?, settings.push_authorization.expose());
            let client = http_client::client(
                &url,
                (!given.is_empty()).then(|| ("authorization", given.to_owned())),
                PATIENCE,
            )?;
            targets.push(Target::Collector(client, url, settings.push_format));
        }
        Ok(Self { store, holder: Uuid::now_v7(), targets })
    }

    /// Never returns. Every replica may run it.
    pub async fn forward_for_ever(&self) -> Infallible {
        let follow = async |target: &Target| {
            let mut pause = POLL;
            loop {
                tokio::time::sleep(pause).await;
                pause = match self.round(target).await {
                    Ok(has_more) => {
                        if has_more {
                            Duration::ZERO
                        } else {
                            POLL
                        }
                    }
                    Err(error) => {
                        tracing::warn!("the delivery to {} is left for later: {error:#}", target.name());
                        (2 * pause).clamp(POLL, LONGEST_PAUSE)
                    }
                };
            }
        };
        join_all(self.targets.iter().map(follow)).await;
        std::future::pending().await
    }

    /// Some rows of each tenant, so that none waits for another's backlog. Returns whether there may be more.
    async fn round(&self, target: &Target) -> Result<bool> {
        let tenants = chores::behind(&mut *self.store.connection().await?, target.name()).await?;
        let (mut has_more, mut failure) = (false, None);
        for tenant in &tenants {
            let chore = Chore { tenant, name: target.name(), holder: self.holder };
            let Some(after) = chore.take(&mut *self.store.connection().await?, LEASE_SECONDS).await? else {
                continue;
            };
            let sent = self.send_some(target, tenant, after).await.map_err(|error| format!("{error:#}"));
            chore
                .report(
                    &mut *self.store.connection().await?,
                    sent.as_ref().map(|&(last, _)| last).map_err(|error| &**error),
                )
                .await?;
            match sent {
                Ok((_, rows)) => has_more |= rows >= ROWS_AT_A_TIME,
                Err(error) => failure = Some(error),
            }
        }
        failure.filter(|_| !has_more).map_or(Ok(has_more), |error| Err(anyhow::anyhow!(error)))
    }

    /// Returns the last entry that is done with, and how many rows were sent.
    async fn send_some(&self, target: &Target, tenant: &Tenant, after: Seq) -> Result<(Seq, usize)> {
        let log = Log::open(&self.store, tenant).await?;
        if let Some(archived) = log.archived.as_ref().filter(|_| after < log.after) {
            tracing::warn!(%tenant, "{archived}, and the delivery to {} goes on after that", target.name());
        }
        let action = matches!(target, Target::Alerts(_)).then(|| "alert".parse()).transpose()?;
        let feed = log
            .feed(&LogFilter { action, ..LogFilter::default() }, Some(after.max(log.after)), ROWS_AT_A_TIME)
            .await?;
        target.send(feed.items.iter().map(|row| Event { tenant, row }).collect()).await?;
        Ok((feed.last_seq, feed.items.len()))
    }
}

impl Target {
    fn name(&self) -> &'static str {
        FOLLOWERS[usize::from(matches!(self, Self::Alerts(_)))]
    }

    async fn send(&self, events: Vec<Event<'_>>) -> Result<()> {
        let mut body = String::new();
        for (at, event @ Event { row, .. }) in events.iter().enumerate() {
            match self {
                Self::Alerts(receiver) => {
                    receiver
                        .post(format!("{}-{}", row.request_id, row.position), "alert.raised", row.ts, event)
                        .await?;
                }
                Self::Collector(client, url, format) => {
                    body += &line(event, *format);
                    if body.len() >= POST_BYTES || at + 1 == events.len() {
                        let request = client
                            .post(url.clone())
                            .header(CONTENT_TYPE, "application/x-ndjson")
                            .timeout(PATIENCE);
                        // The URL may hold a secret.
                        let status = request
                            .body(std::mem::take(&mut body))
                            .send()
                            .await
                            .map_err(reqwest::Error::without_url)?
                            .status();
                        ensure!(status.is_success(), "the collector answered {status}");
                    }
                }
            }
        }
        Ok(())
    }
}

fn line(event: &Event<'_>, format: PushFormat) -> String {
    let line = match format {
        PushFormat::Jsonl => json!(event),
        PushFormat::Splunk => {
            let seconds = (DateTime::from(event.row.ts) - DateTime::UNIX_EPOCH).as_seconds_f64();
            json!({"time": seconds, "sourcetype": "trigate:audit", "event": event})
        }
    };
    format!("{line}\n")
}
