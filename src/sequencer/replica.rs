//! A process's copy of one tenant, and how it follows what other processes commit.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use foldhash::HashSet;
use quick_cache::Weighter;
use quick_cache::unsync::Cache;
use uuid::Uuid;

use super::pseudonyms::{Pseudonyms, REMEMBERED_NAMES};
use super::title_cache::TitleCache;
use crate::access::{Graph, Ref};
use crate::audit::{Call, Entry, Head, Playback, Record, Seq, TextDigest};
use crate::gates::Session;
use crate::platform::blocking::off_thread;
use crate::policy::TenantPolicy;
use crate::store::changes::Changes;
use crate::store::{self, Connection, Error, Result, Store};
use crate::types::identity::Tenant;
use crate::types::time::Timestamp;

const SESSION_CACHE_BYTES: u64 = 32 << 20;

pub struct Replica {
    /// A large change or an audit question may share it. Whoever writes to it then gets a copy.
    pub graph: Arc<Graph>,
    pub policy: Arc<TenantPolicy>,
    /// The digests of the ids that were erased while under a veto.
    pub barred: HashSet<TextDigest>,
    /// Only guesses. Postgres checks the version of each before anything that rests on it counts.
    pub sessions: Cache<Uuid, Arc<Session>, SessionBytes>,
    pub titles: TitleCache,
    pub pseudonyms: Pseudonyms,
    /// The newest format that the log is known to have.
    pub format: u32,
    /// No entry can have an earlier time.
    pub not_before: Timestamp,
    /// Where the log ended when it last took in changes that it did not make.
    pub followed_to: Seq,
    /// Whether it has done so since a batch last looked at their writers.
    pub has_foreign_changes: bool,
    /// Whether catching up must read `policy` and `barred` anew.
    has_stale_rules: bool,
    /// The place in the log that `graph` has reached.
    head: Head,
    diverged: bool,
}

impl Replica {
    pub async fn load(store: &Store, tenant: &Tenant, heading_cache_bytes: u64) -> Result<Self> {
        let mut snapshot = store.snapshot().await?;
        let head = store::log::head(&mut snapshot, tenant).await?;
        let head = head.ok_or_else(|| Error::Inconsistent("the tenant has no head row".to_owned()))?;
        let graph = store::graph::load_from(&mut snapshot, tenant).await?;
        let names = store::names::some(&mut snapshot, tenant, REMEMBERED_NAMES).await?;
        snapshot.commit().await?;
        Ok(Self::new(graph.into(), head, heading_cache_bytes, Pseudonyms::new(names)))
    }

    fn new(graph: Arc<Graph>, head: Head, heading_cache_bytes: u64, pseudonyms: Pseudonyms) -> Self {
        Self {
            graph,
            policy: Arc::default(),
            barred: HashSet::default(),
            sessions: Cache::with_weighter(SESSION_CACHE_BYTES, SessionBytes),
            titles: TitleCache::new(heading_cache_bytes),
            pseudonyms,
            format: 1,
            not_before: Timestamp::EPOCH,
            followed_to: head.seq,
            has_foreign_changes: true,
            has_stale_rules: true,
            head,
            diverged: false,
        }
    }

    /// Another copy, for a large change to work on.
    pub fn fork(&self) -> Self {
        Self {
            policy: Arc::clone(&self.policy),
            barred: self.barred.clone(),
            format: self.format,
            ..Self::new(Arc::clone(&self.graph), self.head, 0, Pseudonyms::new(Vec::new()))
        }
    }

    /// Exchanges graphs with another copy, if that has come further in the log.
    pub fn adopt(&mut self, other: &mut Self) {
        if self.head.seq < other.head.seq {
            std::mem::swap(&mut self.graph, &mut other.graph);
            std::mem::swap(&mut self.head, &mut other.head);
            (self.followed_to, self.has_stale_rules) = (self.head.seq, true);
        }
    }

    /// If an audit question shares the graph, makes the copy that a change would otherwise make under the lock.
    pub async fn own_graph(&mut self) {
        if Arc::strong_count(&self.graph) > 1 {
            let shared = Arc::clone(&self.graph);
            if let Ok(copy) = off_thread(move || Graph::clone(&shared)).await {
                self.graph = copy.into();
            }
        }
    }

    pub fn head(&self) -> Head {
        self.head
    }

    /// Whether decisions can be made on it as it is. While a replica of the first release may write, someone who holds the lock
    /// must look at what that has written.
    pub fn is_ready(&self) -> bool {
        !self.has_stale_rules && (self.format > 1 || !self.has_foreign_changes)
    }

    /// Whether this copy cannot follow the log, and must be loaded anew.
    pub fn has_diverged(&self) -> bool {
        self.diverged
    }

    /// Applies the log's changes up to `head`, which the caller has locked or has in its snapshot.
    pub async fn catch_up(&mut self, connection: &mut Connection, tenant: &Tenant, head: Head) -> Result<()> {
        if self.head != head {
            let followed = self.follow(connection, tenant, head.seq).await;
            // Loading anew would skip an unreadable entry, and with it whatever that forbids. So such a copy stays behind.
            self.diverged =
                matches!(followed, Err(Error::Inconsistent(_) | Error::Erased | Error::Archived(_)));
            followed.map(|()| self.commit(head, self.not_before, self.format))?;
        }
        if self.has_stale_rules {
            self.policy = store::policies::read(connection, tenant).await?.into();
            self.barred = store::erasure::barred(connection, tenant).await?.into_iter().collect();
            self.has_stale_rules = false;
        }
        Ok(())
    }

    /// Catches up on one snapshot. If that takes too long, the connection is dead or loading anew is quicker.
    pub async fn catch_up_unlocked(
        &mut self,
        connection: &mut Connection,
        tenant: &Tenant,
        patience: Duration,
    ) -> Result<()> {
        let mut has_begun = false;
        let catching_up = async {
            let mut snapshot = store::batch::snapshot(connection).await?;
            let head = store::log::head(&mut snapshot, tenant).await?.unwrap_or_default();
            has_begun = true;
            // Dropping the snapshot ends it along with the next statement.
            self.catch_up(&mut snapshot, tenant, head).await
        };
        let outcome = tokio::time::timeout(patience, catching_up).await;
        outcome.inspect_err(|_| self.diverged = has_begun).map_err(|_| Error::Silent)?
    }

    pub fn commit(&mut self, head: Head, time: Timestamp, format: u32) {
        // A graph that is shared has not been written to.
        if let Some(graph) = Arc::get_mut(&mut self.graph) {
            graph.commit();
        }
        self.pseudonyms.commit();
        (self.head, self.not_before, self.format) = (head, time, format);
    }

    /// If the commit did take effect after all, the next batch catches up on it like any other.
    pub fn rollback(&mut self) {
        if let Some(graph) = Arc::get_mut(&mut self.graph) {
            graph.rollback();
        }
        self.forget_batch();
        self.has_foreign_changes = true;
        self.has_stale_rules = true;
    }

    /// After a batch of decisions that was not written.
    pub fn forget_batch(&mut self) {
        self.titles.fill(Vec::new());
        self.pseudonyms.rollback();
    }

    async fn follow(&mut self, connection: &mut Connection, tenant: &Tenant, end: Seq) -> Result<()> {
        if !store::log::extends(connection, tenant, self.head).await? {
            return Err(Error::Inconsistent(
                "the log no longer holds an entry that it held before, or it is archived".to_owned(),
            ));
        }
        let mut changes = Changes::after(self.head.seq);
        let mut entries = changes.next(connection, tenant).await?;
        if entries.is_empty() {
            return Ok(());
        }
        (self.has_foreign_changes, self.followed_to) = (true, end);
        let graph = Arc::make_mut(&mut self.graph);
        store::graph::load_new_nodes(connection, tenant, graph).await?;
        let next_node = graph.next_node();

        let mut playback = Playback::default();
        while !entries.is_empty() {
            // The person's node has another name now.
            if entries.iter().any(|entry| entry.call == Call::EraseUser) {
                return Err(Error::Erased);
            }
            let mut records = entries.iter().flat_map(|entry| &entry.records);
            self.has_stale_rules |= records
                .any(|record| matches!(record, Record::PolicyWrite { .. } | Record::UserResume { .. }));
            restore_names(connection, tenant, &mut entries).await?;
            for entry in entries {
                if !playback.has_pages_of(&entry) {
                    return Err(Error::Inconsistent("an entry names pages that are not its own".to_owned()));
                }
                playback.apply(graph, entry);
            }
            entries = changes.next(connection, tenant).await?;
        }
        if graph.next_node() != next_node {
            return Err(Error::Inconsistent("the log names a ref that has no node".to_owned()));
        }
        Ok(())
    }
}

#[derive(Clone)]
pub struct SessionBytes;

impl Weighter<Uuid, Arc<Session>> for SessionBytes {
    fn weight(&self, _: &Uuid, session: &Arc<Session>) -> u64 {
        (600 + 24 * session.revisions.len() + 80 * session.audience.len()) as u64
    }
}

/// Puts people's refs back in the place of their pseudonyms.
pub async fn restore_names(
    connection: &mut Connection,
    tenant: &Tenant,
    entries: &mut [Entry],
) -> Result<()> {
    restore(connection, tenant, entries.iter_mut().flat_map(Entry::names_to_resolve).collect()).await
}

pub async fn restore(connection: &mut Connection, tenant: &Tenant, logged: Vec<&mut Ref>) -> Result<()> {
    if logged.is_empty() {
        return Ok(());
    }
    let wanted: HashSet<&Ref> = logged.iter().map(|name| &**name).collect();
    let rows = store::names::resolve(connection, tenant, &Vec::from_iter(wanted)).await?;
    let names: HashMap<Ref, Ref> = rows.into_iter().map(|row| (row.logged, row.name)).collect();
    for name in logged {
        *name = names.get(name).ok_or_else(|| Error::Inconsistent(format!("`{name}` has no name")))?.clone();
    }
    Ok(())
}
