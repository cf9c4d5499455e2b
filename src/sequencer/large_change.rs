//! A change whose work grows with the corpus, such as moving a large folder or committing a sync.
//!
//! It runs on a thread of its own and a second graph, in a transaction that holds only the change lock. So decisions go on
//! by the old permissions, and other changes wait. Its records go into the log ahead, as pages that have no effect. Its last
//! entry, which names them, commits the transaction, and the task then swaps the graphs.

use std::sync::Arc;

use super::audited::Places;
use super::batch::{Batch, BatchState, Size, Written, register_documents, send, store_nodes};
use super::job::{Job, wanted_by};
use super::replica::Replica;
use super::spare::Spare;
use super::task::{Task, merge_document_index};
use crate::store::batch::{HeadLock, Wanted};
use crate::store::commit::{Premises, Writes};
use crate::store::{self, Store, Transaction};
use crate::types::error::Result;

struct LargeChange {
    store: Store,
    transaction: Transaction,
    lock: HeadLock,
    replica: Replica,
    spare: Spare,
    state: BatchState,
    clock: super::Clock,
}

impl Task {
    /// The job is put off while another large change runs.
    pub async fn begin_large_change(&mut self, mut job: Box<dyn Job>) {
        job.take_back();
        job.mark_large();
        let permit = Arc::clone(&self.large_changes).try_acquire_owned();
        let Some(permit) = permit.ok().filter(|_| self.large_change.is_none()) else {
            return self.put_off(vec![job]);
        };
        match self.prepare_large_change(&wanted_by(std::slice::from_ref(&job))).await {
            Ok(Some(change)) => {
                let runtime = tokio::runtime::Handle::current();
                let work = move || (runtime.block_on(change.run(job)), permit).0;
                self.large_change = Some(tokio::task::spawn_blocking(work));
            }
            Ok(None) => self.put_off(vec![job]),
            Err(error) => job.fail(error),
        }
    }

    /// `None` if someone else has the change lock.
    async fn prepare_large_change(&mut self, wanted: &Wanted) -> Result<Option<LargeChange>> {
        let (mut transaction, lock) = store::batch::begin_large_change(&self.store, &self.tenant).await?;
        if !store::batch::read(&mut transaction, &self.tenant, wanted).await?.may_change {
            return Ok(None);
        }
        // Read again, since that statement began before the lock's last holder may have committed.
        let locked = store::batch::read(&mut transaction, &self.tenant, wanted).await?;
        let mut replica = self.replica().await?;
        let opened = self
            .open((&mut transaction, &lock), &mut replica, locked)
            .await
            .inspect_err(|_| replica.rollback());
        let fork = replica.fork();
        self.keep(replica);
        let mut state = opened?;
        state.size = Size::Large;
        Ok(Some(LargeChange {
            store: self.store.clone(),
            transaction,
            lock,
            replica: fork,
            spare: self.spare.clone(),
            state,
            clock: self.clock,
        }))
    }
}

impl LargeChange {
    async fn run(self, mut job: Box<dyn Job>) -> Option<Replica> {
        match self.carry_out(&mut *job).await {
            Ok((places, replica)) => {
                // Decisions wait for the replica, and must not wait for the job's input to be freed.
                tokio::task::spawn_blocking(move || job.answer(&places));
                replica
            }
            Err(error) => {
                job.fail(error);
                None
            }
        }
    }

    async fn carry_out(self, job: &mut dyn Job) -> Result<(Places, Option<Replica>)> {
        let Self { store, mut transaction, lock, mut replica, spare, state, clock } = self;
        if let Some(mut spare) = spare.take_if_near(&mut transaction, lock.tenant()).await? {
            let caught_up = spare.catch_up(&mut transaction, lock.tenant(), replica.head()).await;
            if !spare.has_diverged() {
                replica.graph = caught_up.map(|()| spare.graph)?;
            }
        }
        let mut batch = Batch { replica: &mut replica, state, transaction: Some((&mut transaction, &lock)) };
        job.run(&mut batch).await?;
        let (mut state, tenant) = (batch.state, lock.tenant());
        if state.entries.is_empty() {
            return Ok((Places::default(), None));
        }

        // What a decision may write too is committed at once, or that would wait for this transaction.
        let beside = &mut *store.connection().await?;
        store_nodes(&mut transaction, &lock, &replica.graph).await?;
        register_documents(beside, tenant, &replica.graph).await?;

        let premises = |state: &BatchState| {
            let mut premises = Premises::default().within(clock.believable());
            premises.live_keys.extend(&state.live_keys);
            premises
        };
        let (mut places, pages) = (Vec::new(), state.entries.iter().take_while(|entry| entry.early).count());
        while places.len() < pages {
            let (premises, page) = (premises(&state), std::slice::from_mut(&mut state.entries[places.len()]));
            let sent = send((beside, tenant), &mut replica, &premises, Writes::default(), page).await?;
            places.extend(sent.map_err(store::Error::Missed)?.seqs);
            page[0].records = Vec::new();
            replica.pseudonyms.commit();
            // Any statement shows Postgres that this transaction is not forgotten.
            store::batch::allow_long_pauses(&mut transaction).await?;
            if places.len() % 8 == 0 {
                merge_document_index(store.clone()).await;
            }
        }
        state.entries[pages].early_pages = places.iter().flatten().copied().collect();

        store::batch::lock_at_last(&mut transaction, &lock).await?;
        let (premises, last) = (premises(&state), &mut state.entries[pages..]);
        let sent = send((&mut transaction, tenant), &mut replica, &premises, Writes::default(), last).await?;
        let mut committed = sent.map_err(store::Error::Missed)?;
        store::batch::commit(transaction).await?;
        committed.seqs.splice(..0, places);
        let written = Written::new(state.base, &state.entries, committed);
        Ok((state.conclude(tenant, &mut replica, written), Some(replica)))
    }
}
