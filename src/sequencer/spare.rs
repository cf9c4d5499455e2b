//! A second copy of a tenant, kept for some seconds after a large change.
//!
//! Large changes often come in a row, as in an import. Each needs a graph of its own to work on, and bringing the spare up to date
//! costs only as much as the last change did. Copying would cost as much as the whole graph.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use tokio::time::Instant;

use super::replica::Replica;

const LIFE: Duration = Duration::from_secs(10);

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

    pub fn take(&self) -> Option<Replica> {
        self.with(Option::take).map(|(replica, _)| replica)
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
fn discard(spare: Option<(Replica, Instant)>) {
    if let Some(spare) = spare {
        tokio::task::spawn_blocking(move || drop(spare));
    }
}
