//! Noticing that a log has gone back. Its lost entries may have revoked something, so its tables cannot be trusted.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::audit::Head;
use crate::store::losses::{self, SeenHead};
use crate::store::{Connection, Result, Store};
use crate::types::identity::Tenant;

/// This replica's memory of where each log ended. Clones share it.
#[derive(Clone)]
pub(super) struct Witness {
    store: Store,
    seen: Arc<Mutex<HashMap<Tenant, SeenHead>>>,
}

impl Witness {
    pub fn new(store: Store) -> Self {
        Self { store, seen: Arc::default() }
    }

    pub fn remember(&self, tenant: &Tenant, seen: SeenHead) {
        self.seen().insert(tenant.clone(), seen);
    }

    /// Whether it remembers another end than this.
    pub fn differs_from(&self, tenant: &Tenant, head: Head) -> bool {
        self.seen().get(tenant).is_some_and(|seen| seen.head.hash != head.hash)
    }

    /// Holds one log, or all, against what is remembered, and reports any loss to the other replicas. Returns whether one awaits
    /// an operator, whoever noticed it. A look at all logs also remembers where they end.
    pub async fn find_loss(&self, of: Option<&Tenant>) -> Result<bool> {
        let seen: Vec<_> = match of {
            Some(tenant) => Vec::from_iter(self.seen().get(tenant).map(|&seen| (tenant.clone(), seen))),
            None => self.seen().clone().into_iter().collect(),
        };
        let check = async |connection: &mut Connection| {
            // They are read first, so that a restore which comes between cannot pass for the way things are.
            let heads = if of.is_none() { losses::heads(connection).await? } else { Vec::new() };
            if !losses::lost(connection, &seen).await?.is_empty() {
                // Behind a pooler, that answer may have come from an old primary. A transaction stays on one server.
                let mut transaction = connection.begin().await?;
                for (tenant, had_entries) in losses::lost(&mut transaction, &seen).await? {
                    losses::report(&mut transaction, &tenant, had_entries).await?;
                }
                transaction.commit().await?;
            }
            let damaged: HashMap<_, _> = losses::unacknowledged(connection, of).await?.into_iter().collect();
            self.learn(heads.into_iter().filter(|(tenant, _)| !damaged.contains_key(tenant)));
            Ok(!damaged.is_empty())
        };
        check(&mut *self.store.connection().await?).await
    }

    /// Takes in ends that other processes wrote.
    fn learn(&self, heads: impl Iterator<Item = (Tenant, SeenHead)>) {
        let mut seen = self.seen();
        for (tenant, found) in heads {
            let known = seen.entry(tenant).or_insert(found);
            if found.at > known.at {
                *known = found;
            }
        }
    }

    fn seen(&self) -> MutexGuard<'_, HashMap<Tenant, SeenHead>> {
        self.seen.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
