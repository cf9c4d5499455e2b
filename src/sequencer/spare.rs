//! A second copy of a tenant, kept for some seconds after a large change.
//!
//! Large changes often come in a row, as in an import. Each needs a graph of its own to work on, and bringing the spare up to date
//! costs only as much as the last change did. Copying would cost as much as the whole graph.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use tokio::time::Instant;

use super::replica::Replica;
use crate::store::{Connection, Result, log};
use crate::types::identity::Tenant;

const LIFE: Duration = Duration::from_secs(10);
/// Taking in so much of the log takes about as long as copying one node.
const LOG_BYTES_A_NODE: usize = 3;

/// Clones share it.
#[derive(Clone, Default)]
pub(super) struct Spare(Arc<Mutex<Option<(Replica, Instant)>>>);

impl Spare {
    pub fn put(&self, replica: Replica) {
        let (spare, end) = (self.clone(), Instant::now() + LIFE);
        discard(self.with(|slot| slot.replace((replica, end))));
        tokio::spawn(async move {
            tokio::time::sleep_until(end).await;
            discard(spare.with(|slot| slot.take_if(|(_, its_end)| *its_end == end)));
        });
    }

    /// `None` also if it is so far behind that a copy is quicker.
    pub async fn take_if_near(
        &self,
        connection: &mut Connection,
        tenant: &Tenant,
    ) -> Result<Option<Replica>> {
        let Some((spare, _)) = self.with(Option::take) else { return Ok(None) };
        let behind = log::bytes_changed_after(connection, tenant, spare.head().seq).await?;
        if behind <= LOG_BYTES_A_NODE * spare.graph.node_count() {
            return Ok(Some(spare));
        }
        discard(Some(spare));
        Ok(None)
    }

    /// If the spare has come further in the log, the two exchange their graphs.
    pub fn hand_over(&self, replica: &mut Replica) {
        self.with(|slot| slot.iter_mut().for_each(|(spare, _)| replica.adopt(spare)));
    }

    fn with<T>(&self, act: impl FnOnce(&mut Option<(Replica, Instant)>) -> T) -> T {
        act(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

/// Freeing a large graph takes a while.
fn discard(spare: Option<impl Send + 'static>) {
    if let Some(spare) = spare {
        tokio::task::spawn_blocking(move || drop(spare));
    }
}
