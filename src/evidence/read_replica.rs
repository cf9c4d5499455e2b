//! A standby of the database, which takes audit questions and exports off the primary.

use std::time::Duration;

use tokio::sync::OnceCell;

use crate::audit::Seq;
use crate::platform::settings::DatabaseSettings;
use crate::store::{self, Store, log};
use crate::types::identity::Tenant;

/// How long a question waits for the standby to have the entry that records it.
const LONGEST_LAG: Duration = Duration::from_secs(1);
const POLL: Duration = Duration::from_millis(10);

pub(super) struct ReadReplica {
    settings: DatabaseSettings,
    /// Connected at the first question, so that a standby which is down keeps nothing from starting.
    store: OnceCell<Store>,
}

impl ReadReplica {
    pub fn of(settings: &DatabaseSettings) -> Option<Self> {
        (!settings.read_url.expose().is_empty())
            .then(|| Self { settings: settings.clone(), store: OnceCell::new() })
    }

    /// The standby, if it has the log up to this entry soon. A stale answer must not pass for a whole one.
    pub async fn with_entry(&self, tenant: &Tenant, seq: Seq) -> Option<Store> {
        let caught_up = async {
            let store = self
                .store
                .get_or_try_init(|| Store::connect(self.settings.read_url.expose(), &self.settings))
                .await?;
            while log::last_seq(&mut *store.connection().await?, tenant).await? < seq {
                tokio::time::sleep(POLL).await;
            }
            Ok::<_, store::Error>(store.clone())
        };
        let problem = match tokio::time::timeout(LONGEST_LAG, caught_up).await {
            Ok(Ok(store)) => return Some(store),
            Ok(Err(error)) => error.to_string(),
            Err(_) => "it is behind, or does not answer".to_owned(),
        };
        tracing::warn!("an audit question goes to the primary, and not to database.read_url: {problem}");
        None
    }
}
