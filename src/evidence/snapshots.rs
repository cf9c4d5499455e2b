//! The permissions at a past time. They are worked out from the log's changes, from the latest snapshot before that time on.

use std::collections::VecDeque;
use std::convert::Infallible;
use std::time::Duration;

use super::{Evidence, Log};
use crate::access::{Change, Graph, GraphBuilder, SavedItem};
use crate::audit::{Entry, Playback, Seq};
use crate::sequencer::{restore, restore_names};
use crate::store::changes::Changes;
use crate::store::snapshots::{self, StoredSnapshot};
use crate::store::{self, Connection, batch, log};
use crate::types::error::{Error, Result};
use crate::types::identity::Tenant;
use crate::types::time::Timestamp;

const PART_ITEMS: usize = 20_000;

/// The changes after a snapshot must be twice its size, and at least this, before they get the next. So a question never reads
/// much more than the graph's worth of them, and all snapshots together are smaller than the log's changes.
const LEAST_CHANGED_BYTES: usize = 4 << 20;

const SNAPSHOT_PAUSE: Duration = Duration::from_hours(1);

/// How the people in a graph are spelled.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum People {
    Names,
    Pseudonyms,
}

/// A graph, with names, that can be moved on through the log's changes.
pub(super) struct Timeline {
    pub graph: Graph,
    log: Log,
    playback: Playback,
    changes: Changes,
    read: VecDeque<Entry>,
}

impl Timeline {
    /// The next entry to [apply](Self::apply), unless that is later than `until`.
    pub async fn next(&mut self, until: Timestamp) -> Result<Option<Entry>> {
        if self.read.is_empty() {
            let entries = self.log.query(async |connection, tenant| {
                let mut entries = self.changes.next(connection, tenant).await?;
                restore_names(connection, tenant, &mut entries).await.map(|()| entries)
            });
            self.read = entries.await?.into();
        }
        Ok(self.read.pop_front_if(|entry| entry.ts <= until))
    }

    /// See [`Playback::apply_and_tell`].
    pub fn apply(&mut self, entry: Entry, tell: impl FnMut(&Graph, Option<&Change>)) {
        self.playback.apply_and_tell(&mut self.graph, entry, tell);
        self.graph.commit();
    }
}

impl Log {
    pub(super) async fn timeline_at(&self, at: Timestamp) -> Result<Timeline> {
        let stored = self.query(async |connection, tenant| snapshots::list(connection, tenant).await).await?;
        let start = stored.into_iter().rfind(|snapshot| snapshot.ts <= Some(at)).unwrap_or_default();
        let load = async |connection: &mut Connection, tenant: &Tenant| {
            load(connection, tenant, start, People::Names).await
        };
        let (graph, changes) = (self.query(load).await?, Changes::after(start.seq));
        let mut timeline = Timeline {
            graph,
            log: self.clone(),
            playback: Playback::default(),
            changes,
            read: VecDeque::new(),
        };
        while let Some(entry) = timeline.next(at).await? {
            timeline.apply(entry, |_, _| {});
        }
        Ok(timeline)
    }

    /// Stores the snapshots that are due and, if `also_last`, one after the last change. Returns the entries that they follow.
    pub async fn take_snapshots(&self, also_last: bool) -> Result<Vec<Seq>> {
        self.at_length(async move |log| {
            let (connection, tenant) = (&mut *log.primary.connection().await?, &log.tenant);
            let start = snapshots::list(connection, tenant).await?.pop().unwrap_or_default();
            let mut due = due_after(usize::try_from(start.bytes).unwrap_or_default());
            if !also_last && !has_changed_by(connection, tenant, start.seq, due).await? {
                return Ok(Vec::new());
            }

            let (mut graph, mut playback) =
                (load(connection, tenant, start, People::Pseudonyms).await?, Playback::default());
            let (mut changes, mut taken, mut unsaved) = (Changes::after(start.seq), Vec::new(), None);
            loop {
                let entries = changes.next(connection, tenant).await?;
                let is_end = entries.is_empty();
                for entry in entries {
                    unsaved = entry.page.is_none().then_some((entry.seq, entry.ts));
                    playback.apply(&mut graph, entry);
                }
                graph.commit();
                if let Some(place) = unsaved.take_if(|_| changes.bytes >= due || (is_end && also_last)) {
                    let Some(bytes) = save(connection, tenant, place, &graph).await? else {
                        return Ok(taken);
                    };
                    due = changes.bytes + due_after(bytes);
                    taken.push(place.0);
                }
                if is_end {
                    return Ok(taken);
                }
            }
        })
        .await
    }
}

impl Evidence {
    /// Never returns. Every replica may run it.
    pub async fn take_snapshots_for_ever(&self) -> Infallible {
        let mut seen = std::collections::HashMap::new();
        loop {
            tokio::time::sleep(SNAPSHOT_PAUSE.mul_f64(0.5 + rand::random::<f64>())).await;
            let round = async {
                let heads = store::losses::heads(&mut *self.store.connection().await?).await?;
                for (tenant, end) in heads {
                    if seen.insert(tenant.clone(), end.head) != Some(end.head) {
                        self.unrecorded(&tenant).await?.take_snapshots(false).await?;
                    }
                }
                Ok::<_, Error>(())
            };
            if let Err(error) = round.await {
                tracing::warn!("snapshots of the permissions are left for later: {error}");
            }
        }
    }
}

fn due_after(snapshot_bytes: usize) -> usize {
    LEAST_CHANGED_BYTES.max(2 * snapshot_bytes)
}

async fn has_changed_by(
    connection: &mut Connection,
    tenant: &Tenant,
    seq: Seq,
    bytes: usize,
) -> store::Result<bool> {
    Ok(log::bytes_changed_after(connection, tenant, seq).await? >= bytes)
}

/// The default snapshot is that of an empty graph.
pub(super) async fn load(
    connection: &mut Connection,
    tenant: &Tenant,
    stored: StoredSnapshot,
    people: People,
) -> store::Result<Graph> {
    let mut graph = GraphBuilder::new(0, false);
    for part in 0..stored.parts {
        let mut items = snapshots::part(connection, tenant, stored, part).await?;
        if people == People::Names {
            let names = items.iter_mut().flat_map(SavedItem::names_mut).filter(|name| name.is_person());
            restore(connection, tenant, names.collect()).await?;
        }
        if !items.into_iter().all(|item| graph.restore(item)) {
            return Err(store::Error::Inconsistent(format!(
                "the snapshot after entry {} cannot be read",
                stored.seq
            )));
        }
    }
    Ok(graph.finish())
}

/// Returns its bytes, or `None` if another process has stored it.
async fn save(
    connection: &mut Connection,
    tenant: &Tenant,
    (seq, ts): (Seq, Timestamp),
    graph: &Graph,
) -> store::Result<Option<usize>> {
    let (mut transaction, mut items, mut bytes) = (connection.begin().await?, graph.save().peekable(), 0);
    for part in 0.. {
        let some: Vec<_> = items.by_ref().take(PART_ITEMS).collect();
        let Some(more) = snapshots::insert_part(&mut transaction, tenant, (seq, ts, part), &some).await?
        else {
            return Ok(None);
        };
        bytes += more;
        if items.peek().is_none() {
            break;
        }
    }
    batch::commit(transaction).await.map(|()| Some(bytes))
}
