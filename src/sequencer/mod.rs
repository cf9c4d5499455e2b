//! The sequencer puts all of a tenant's calls in one order, and is the only code that holds the tenant's lock.
//!
//! There are two kinds of step. A *decision* is a synchronous function of a read-only snapshot, and gets no connection.
//! An [`Edit`] acts through an [`Editor`], which logs what it does. Either may run more than once.
//!
//! A task for each tenant takes every waiting step. Decisions are made from memory and committed in one statement, which checks
//! that the memory was right (`unlocked`). Changes hold the tenant's lock for a transaction (`locked`), and the largest run
//! beside the decisions (`large_change`). A step is answered only after its commit. So no call sees stale permissions, and no
//! answer lacks its record.

mod audited;
mod batch;
mod caller;
mod clock;
mod decision;
mod editor;
mod job;
mod large_change;
mod locked;
mod peeks;
mod pseudonyms;
mod queue;
mod read_ahead;
mod refusals;
mod replica;
mod spare;
mod task;
mod title_cache;
mod unlocked;
mod witness;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::Semaphore;

pub use audited::Audited;
pub use caller::{Caller, InSession};
pub use clock::Clock;
pub use decision::Otherwise;
pub use editor::{Edit, Edited, Editor, Recording, STATEMENT_ROWS, TupleCounts};
pub use peeks::ReliesOn;
pub use replica::{restore, restore_names};
pub use title_cache::TitleSlot;

use crate::audit::DigestKey;
use crate::gates::MaybeLogged::{self, Logged};
use crate::platform::settings::Settings;
use crate::store::{self, Store};
use crate::types::error::{Error, Result};
use crate::types::identity::Tenant;
use editor::EditStep;
use job::{Answer, Step};
use queue::Queue;
use refusals::RefusalCounts;
use task::Task;
use witness::Witness;

/// The way to every tenant's task. Clones share it.
#[derive(Clone)]
pub struct Sequencer {
    store: Store,
    settings: Arc<Settings>,
    queues: Arc<Mutex<HashMap<Tenant, Arc<Queue>>>>,
    witness: Witness,
    refusals: Arc<RefusalCounts>,
    large_changes: Arc<Semaphore>,
}

impl Sequencer {
    pub fn new(store: Store, settings: Arc<Settings>) -> Self {
        Self {
            witness: Witness::new(store.clone()),
            large_changes: Semaphore::new(settings.database.max_connections.get().div_ceil(8) as usize)
                .into(),
            store,
            settings,
            queues: Arc::default(),
            refusals: Arc::default(),
        }
    }

    /// Carries out a change, and returns once it is committed with its entry.
    pub async fn edit<E: Edit>(&self, caller: &Caller, edit: E) -> Result<Audited<E::Output>> {
        let Logged(edited) = self.try_edit(caller, edit).await?;
        Ok(edited)
    }

    /// For a change that may find that it has nothing to do.
    pub async fn try_edit<E: Edit<U>, U: Send + Sync + 'static>(
        &self,
        caller: &Caller,
        edit: E,
    ) -> Result<MaybeLogged<Audited<E::Output>, U>> {
        self.submit(caller, EditStep::new(edit)).await
    }

    pub async fn digest_key(&self, tenant: &Tenant) -> Result<DigestKey> {
        Ok(self.queue(tenant).await?.digest_key().clone())
    }

    /// Succeeds if a call could be decided and logged now.
    pub async fn check_ready(&self) -> Result<()> {
        self.store.check_ready().await?;
        Clock::of(&self.settings).check(self.store.briefly(store::clock).await?)?;
        self.check_log(None).await
    }

    /// Fails if the log of this tenant, or of any, has gone back. Every step checks that, so this is for calls that have none.
    pub async fn check_log(&self, of: Option<&Tenant>) -> Result<()> {
        let has_loss = self.witness.find_loss(of).await?;
        if has_loss && !self.settings.audit.serve_after_loss { Err(Error::LogWentBack) } else { Ok(()) }
    }

    /// Finishes every step that is queued, whether or not anyone still waits for it.
    pub async fn close(&self) {
        self.log_counted_refusals().await;
        let queues = std::mem::take(&mut *self.queues());
        for queue in queues.into_values().filter_map(Arc::into_inner) {
            queue.finish().await;
        }
    }

    async fn submit<S: Step>(&self, caller: &Caller, step: S) -> Answer<S> {
        let answer = self.enqueue(caller, step).await;
        if let Err(error) = &answer {
            Box::pin(self.note_refusal(caller, error)).await;
        }
        answer
    }

    async fn enqueue<S: Step>(&self, caller: &Caller, step: S) -> Answer<S> {
        self.queue(caller.tenant()).await?.submit(caller.clone(), step).await
    }

    async fn queue(&self, tenant: &Tenant) -> Result<Arc<Queue>> {
        let running = |queues: &HashMap<Tenant, Arc<Queue>>| {
            queues.get(tenant).filter(|queue| queue.is_running()).cloned()
        };
        if let Some(queue) = running(&self.queues()) {
            return Ok(queue);
        }
        let digest_key = store::tenants::digest_key(&mut *self.store.connection().await?, tenant).await?;
        let digest_key = digest_key.ok_or_else(|| Error::NoSuchTenant(tenant.clone()))?;

        let mut queues = self.queues();
        Ok(running(&queues).unwrap_or_else(|| {
            let task = Task::new(
                self.store.clone(),
                tenant.clone(),
                self.settings.clone(),
                self.witness.clone(),
                Arc::clone(&self.large_changes),
            );
            let queue = Queue::spawn(task, tenant, digest_key, &self.settings.server);
            Arc::clone(queues.entry(tenant.clone()).insert_entry(queue.into()).get())
        }))
    }

    fn queues(&self) -> MutexGuard<'_, HashMap<Tenant, Arc<Queue>>> {
        self.queues.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
