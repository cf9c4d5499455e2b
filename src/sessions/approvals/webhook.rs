//! Announcing held calls, as the Standard Webhooks specification has it. Each is delivered at least once.

use std::convert::Infallible;
use std::time::Duration;

use anyhow::Result;

use crate::platform::settings::ApprovalSettings;
use crate::platform::webhook::Receiver;
use crate::store::{Store, approvals};

const POLL: Duration = Duration::from_secs(1);

pub struct Webhook {
    store: Store,
    receiver: Option<Receiver>,
}

impl Webhook {
    pub fn new(store: Store, settings: &ApprovalSettings) -> Result<Self> {
        let receiver = Receiver::new("approvals.webhook", &settings.webhook_url, &settings.webhook_secret)?;
        Ok(Self { store, receiver })
    }

    /// Never returns. Every replica may run it.
    pub async fn announce_for_ever(&self) -> Infallible {
        let Some(receiver) = &self.receiver else { return std::future::pending().await };
        loop {
            tokio::time::sleep(POLL).await;
            if let Err(error) = self.announce_all(receiver).await {
                tracing::warn!("a held call will be announced later: {error:#}");
            }
        }
    }

    async fn announce_all(&self, receiver: &Receiver) -> Result<()> {
        loop {
            let due = approvals::take_unannounced(&mut *self.store.connection().await?).await?;
            let Some(held) = due else { return Ok(()) };
            receiver.post(held.id, "approval.requested", held.created_at, &held).await?;
            approvals::mark_announced(&mut *self.store.connection().await?, &held.tenant, held.id).await?;
        }
    }
}
