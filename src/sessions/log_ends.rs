//! Where the logs of the watched tenants end. One query serves every watcher, however many tenants they are in.

use std::collections::HashMap;
use std::convert::Infallible;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::sync::watch;

use crate::audit::Seq;
use crate::store::{Store, log};
use crate::types::identity::Tenant;
use crate::types::time::Timestamp;

const POLL: Duration = Duration::from_millis(400);

/// A log's last entry, and the time at which it was that. `None` if the database did not say.
pub(super) type LogEnd = Option<(Seq, Timestamp)>;

pub(super) struct LogEnds {
    store: Store,
    watched: Mutex<HashMap<Tenant, watch::Sender<LogEnd>>>,
}

impl LogEnds {
    pub fn new(store: Store) -> Self {
        Self { store, watched: Mutex::default() }
    }

    /// It is told at each poll, whether or not the log has grown. All of a tenant's are told together, and so share a batch.
    pub fn follow(&self, tenant: &Tenant) -> watch::Receiver<LogEnd> {
        self.watched().entry(tenant.clone()).or_default().subscribe()
    }

    pub async fn poll_for_ever(&self) -> Infallible {
        loop {
            tokio::time::sleep(POLL).await;
            self.watched().retain(|_, followers| !followers.is_closed());
            let tenants: Vec<Tenant> = self.watched().keys().cloned().collect();
            if tenants.is_empty() {
                continue;
            }
            // Each watcher then looks for itself, and so meets the error.
            let ends = self
                .store
                .briefly(async |connection| log::ends(connection, &tenants).await)
                .await
                .unwrap_or_default();
            let ends: HashMap<_, _> =
                ends.into_iter().map(|(tenant, seq, now)| (tenant, (seq, now))).collect();
            let watched = self.watched();
            for (followers, tenant) in
                tenants.iter().filter_map(|tenant| Some((watched.get(tenant)?, tenant)))
            {
                followers.send_replace(ends.get(tenant).copied());
            }
        }
    }

    fn watched(&self) -> MutexGuard<'_, HashMap<Tenant, watch::Sender<LogEnd>>> {
        self.watched.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
