//! Reading along while another process makes a large change.
//!
//! Each page is applied to a copy of the graph as soon as it is in the log. If the change's last entry names exactly those pages, the
//! copy becomes the spare, and the next decision takes it over. Otherwise it is dropped, and the replica catches up as usual.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::replica::{Replica, restore_names};
use super::spare::Spare;
use super::task::{LONGEST_CATCH_UP, Task};
use crate::audit::{Entry, Record, Seq};
use crate::platform::blocking::off_thread;
use crate::store::log::{self, StoredEntry};
use crate::store::{self, Connection, Store};
use crate::types::error::Result;
use crate::types::identity::Tenant;

const POLL: Duration = Duration::from_millis(10);
/// A change that writes no page for this long is taken to have failed.
const PATIENCE: Duration = Duration::from_secs(5);

impl Task {
    pub fn read_ahead(&mut self, replica: &Replica) {
        if self.large_change.is_some() || self.reading_ahead.as_ref().is_some_and(|task| !task.is_finished())
        {
            return;
        }
        let Ok(permit) = Arc::clone(&self.large_changes).try_acquire_owned() else { return };
        let (store, tenant, spare) = (self.store.clone(), self.tenant.clone(), self.spare.clone());
        let fork = replica.fork();
        self.reading_ahead = Some(tokio::spawn(async move {
            match follow(&store, &tenant, fork, &spare).await {
                Ok(Some(copy)) => spare.put(copy),
                Ok(None) => tracing::debug!("the large change that was read ahead has come to nothing"),
                Err(error) => tracing::debug!("a large change is not read ahead: {error}"),
            }
            drop(permit);
        }));
    }
}

/// Follows only the change that was under way at the fork, since decisions will wait for this once that has ended.
async fn follow(store: &Store, tenant: &Tenant, fork: Replica, spare: &Spare) -> Result<Option<Replica>> {
    let (connection, seen) = (&mut *store.connection().await?, fork.head().seq);
    let mut copy = spare.take_if_near(connection, tenant).await?.unwrap_or(fork);
    copy.catch_up_unlocked(connection, tenant, LONGEST_CATCH_UP).await?;
    let first = log::unfinished_change(connection, tenant, copy.head().seq).await?;
    let Some(mut next) = first.filter(|&first| first <= seen) else {
        return Ok((Arc::strong_count(&copy.graph) == 1).then_some(copy));
    };

    let (mut applied, mut last_page_at) = (Vec::<Entry>::new(), Instant::now());
    let (last, head) = loop {
        let ending = log::next_change(connection, tenant, copy.head().seq).await?;
        let mut places = log::early_pages(connection, tenant, next).await?;
        places.retain(|&place| ending.as_ref().is_none_or(|(last, _)| place < last.seq));
        if let Some(place) = places.last() {
            (next, last_page_at) = (place + 1, Instant::now());
            let stored = log::entries_at(connection, tenant, &places).await?;
            let pages =
                off_thread(move || stored.iter().map(StoredEntry::entry).collect::<store::Result<_>>())
                    .await??;
            applied.extend(apply(connection, tenant, &mut copy, pages, applied.is_empty()).await?);
        } else if let Some(ending) = ending {
            break ending;
        } else if last_page_at.elapsed() < PATIENCE {
            tokio::time::sleep(POLL).await;
        } else {
            return Ok(None);
        }
    };

    let places: Vec<Seq> = applied.iter().map(|page| page.seq).collect();
    let is_whole = last.early_pages == places && last.pages == applied.last().and_then(|page| page.page);
    if !is_whole
        || !applied.iter().all(|page| page.early && page.is_of_same_call(&last))
        || !log::extends(connection, tenant, copy.head()).await?
    {
        return Ok(None);
    }
    apply(connection, tenant, &mut copy, vec![last], false).await?;
    // The writer numbered its new nodes by applying the same records in the same order.
    store::graph::load_new_nodes(connection, tenant, Arc::make_mut(&mut copy.graph)).await?;
    copy.commit(head, copy.not_before, copy.format);
    tracing::debug!(pages = places.len(), "a large change was read ahead");
    Ok(Some(copy))
}

/// Returns the entries without their records.
async fn apply(
    connection: &mut Connection,
    tenant: &Tenant,
    copy: &mut Replica,
    mut entries: Vec<Entry>,
    are_first: bool,
) -> Result<Vec<Entry>> {
    restore_names(connection, tenant, &mut entries).await?;
    let mut shared = std::mem::take(&mut copy.graph);
    (copy.graph, entries) = off_thread(move || {
        let graph = Arc::make_mut(&mut shared);
        // The pages before it are staged tuples, which take effect first.
        if are_first && entries.first().is_some_and(|first| first.page > Some(1)) {
            graph.activate();
        }
        let records = entries.iter_mut().flat_map(|entry| std::mem::take(&mut entry.records));
        records.filter_map(Record::into_change).for_each(|change| graph.apply(&change));
        graph.commit();
        (shared, entries)
    })
    .await?;
    Ok(entries)
}
