//! What a server does for each tenant once an hour, as its policy says: verifying, archiving, and deleting old records.

use std::convert::Infallible;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use uuid::Uuid;

use super::archive::{Destination, NEEDS_OWNER};
use super::checkpoints::Notary;
use super::{Evidence, Log};
use crate::policy::TenantPolicy;
use crate::store::chores::Chore;
use crate::store::{archives, policies, records, verifications};
use crate::types::identity::Tenant;

const POLL: Duration = Duration::from_mins(1);
/// The lease is never given back, so it also sets the pace. Two runs at once do no harm.
const PAUSE_SECONDS: u32 = 3600;
/// A server that may not archive leaves that to a command, and complains once that is so late.
const GRACE_DAYS: u16 = 2;

impl Evidence {
    /// Never returns. Every replica may run it.
    pub async fn keep_up_for_ever(&self, notary: &Notary, archive: Option<&Destination>) -> Infallible {
        loop {
            if let Err(error) = self.keep_up(notary, archive).await {
                tracing::warn!("retention is left for later: {error:#}");
            }
            tokio::time::sleep(POLL).await;
        }
    }

    async fn keep_up(&self, notary: &Notary, archive: Option<&Destination>) -> Result<()> {
        for (name, field) in [("verification", "verify_days"), ("retention", "retention")] {
            let policies = policies::with_field(&mut *self.store.connection().await?, field).await?;
            for (tenant, policy) in &policies {
                let chore = Chore { tenant, name, holder: Uuid::now_v7() };
                if chore.take(&mut *self.store.connection().await?, PAUSE_SECONDS).await?.is_none() {
                    continue;
                }
                let done = if name == "retention" {
                    self.retain(tenant, policy, notary, archive).await
                } else {
                    self.verify_if_due(tenant, policy, notary).await
                };
                let error = done
                    .err()
                    .map(|error| format!("{error:#}"))
                    .inspect(|error| tracing::error!(%tenant, "{name} failed: {error}"));
                chore
                    .report(&mut *self.store.connection().await?, error.as_deref().map_or(Ok(0), Err))
                    .await?;
            }
        }
        Ok(())
    }

    async fn verify_if_due(&self, tenant: &Tenant, policy: &TenantPolicy, notary: &Notary) -> Result<()> {
        let Some(days) = policy.alerts.and_then(|rules| rules.verify_days) else { return Ok(()) };
        let due = self.store.now().await?.minus_seconds(u32::from(days.get()).saturating_mul(24 * 3600));
        let last = verifications::last(&mut *self.store.connection().await?, tenant).await?;
        if last.is_none_or(|last| last.ts <= due) {
            let verified = Log::open(&self.store, tenant).await?.verify_and_remember(notary).await?;
            ensure!(verified.ok, verified.problem.unwrap_or_default());
        }
        Ok(())
    }

    /// Both go by whole days, so that there is one archive a day.
    async fn retain(
        &self,
        tenant: &Tenant,
        policy: &TenantPolicy,
        notary: &Notary,
        archive: Option<&Destination>,
    ) -> Result<()> {
        let (retention, now) = (policy.retention.unwrap_or_default(), self.store.now().await?);
        if let Some(days) = retention.record_days {
            while records::expire(&mut *self.store.connection().await?, tenant, now.days_back(days)).await? {}
        }
        if let Some(days) = retention.log_days {
            if !archives::may_drop(&mut *self.store.connection().await?).await? {
                let log = Log::open(&self.store, tenant).await?;
                ensure!(
                    !log.can_archive_before(now.days_back(days.saturating_add(GRACE_DAYS))).await?,
                    NEEDS_OWNER
                );
                return Ok(());
            }
            let to = archive
                .context("the policy has `retention.log_days`, and the setting audit.archive_to is empty")?;
            let done = self.archive(tenant, now.days_back(days), to, notary).await?;
            if !done.moved.is_empty() {
                tracing::info!(%tenant, "entries {} to {} were archived", done.moved.start(), done.moved.end());
            }
        }
        Ok(())
    }
}
