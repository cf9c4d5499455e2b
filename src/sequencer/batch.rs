//! The steps that are committed together: what they have left in memory, and how that is written.

use std::sync::Arc;

use foldhash::{HashMap, HashSet};
use uuid::Uuid;

use super::Caller;
use super::audited::Places;
use super::clock::BatchTime;
use super::editor::STATEMENT_ROWS;
use super::replica::Replica;
use crate::access::Graph;
use crate::audit::{Call, Draft, Entry, NEWEST_FORMAT, Seq, Totals};
use crate::gates::opening::Opened;
use crate::gates::{Effects, Session};
use crate::platform::telemetry::metrics;
use crate::store::batch::{HeadLock, Locked};
use crate::store::commit::{self, Committed, Miss, NewEntry, Outcome, Premises, Writes};
use crate::store::records::RecordRows;
use crate::store::{self, Connection};
use crate::types::error::{Error, Result};
use crate::types::identity::Tenant;
use crate::types::time::Timestamp;

/// Keeps one statement of a change far below what Postgres can take.
const STATEMENT_RECORDS: usize = 50_000;

pub(super) struct Batch<'a> {
    pub replica: &'a mut Replica,
    pub state: BatchState,
    /// Decisions need none.
    pub transaction: Option<(&'a mut Connection, &'a HeadLock)>,
}

/// The tenant's log, keys and sessions, after the steps so far.
pub(super) struct BatchState {
    /// The time at which expiry is judged.
    pub now: Timestamp,
    clock_doubt: Option<Error>,
    /// Whether a loss of entries keeps all but commands out.
    pub awaits_operator: bool,
    /// Whether no replica of the first release can serve the tenant, so that nothing need be written for one.
    pub is_upgraded: bool,
    pub size: Size,
    /// The last entry that is known to be committed. The batch's own are numbered on from it until they have their places.
    pub base: Seq,
    pub entries: Vec<Entry>,
    /// Of the keys and the sessions that the batch's steps named.
    pub live_keys: HashSet<Uuid>,
    pub sessions: HashMap<Uuid, Arc<Session>>,
    changed_sessions: HashSet<Uuid>,
    pub opened: Vec<Opened>,
    records: RecordRows,
    /// Whether a step has written something that needs no entry, and must be committed.
    pub has_bookkeeping: bool,
}

/// How much a change may do in this batch.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Size {
    /// If it has much to do, it fails, and is run again as a large change.
    Small,
    /// Anything, however long others wait for it.
    Any,
    /// Anything, beside the decisions.
    Large,
}

/// A batch that Postgres has taken. Within a transaction, that has yet to commit.
pub(super) struct Written {
    pub committed: Committed,
    pub places: Places,
    totals: Totals,
}

impl BatchState {
    /// Without the lock. The keys are taken to be live, and the sessions to be as the replica has them.
    pub fn assumed(replica: &Replica, now: Timestamp) -> Self {
        Self {
            now,
            clock_doubt: None,
            awaits_operator: false,
            is_upgraded: replica.format >= NEWEST_FORMAT,
            size: Size::Any,
            base: replica.head().seq,
            entries: Vec::new(),
            live_keys: HashSet::default(),
            sessions: HashMap::default(),
            changed_sessions: HashSet::default(),
            opened: Vec::new(),
            records: RecordRows::default(),
            has_bookkeeping: false,
        }
    }

    /// The replica must have caught up.
    pub fn locked(replica: &Replica, locked: Locked, time: BatchTime) -> Self {
        Self {
            clock_doubt: time.doubt,
            awaits_operator: locked.has_loss,
            live_keys: locked.keys.into_iter().collect(),
            sessions: locked.sessions.into_iter().map(|session| (session.id, session.into())).collect(),
            ..Self::assumed(replica, time.now)
        }
    }

    /// The number of the latest entry, this batch's included.
    pub fn last_seq(&self) -> Seq {
        self.entries.last().map_or(self.base, |entry| entry.seq)
    }

    /// Gives a call its place in the batch.
    pub fn append(&mut self, caller: &Caller, mut draft: Draft) -> Seq {
        // A refusal may be logged after its caller was erased.
        if draft.principal.is_none() && draft.call != Call::Refuse {
            draft.principal = caller.key_holder.as_deref().cloned();
        }
        let seq = self.last_seq() + 1;
        self.entries.extend(draft.into_entries(
            caller.tenant(),
            seq,
            self.now,
            caller.actor(),
            caller.request_id(),
        ));
        self.last_seq()
    }

    /// Fails if `now` is not to be relied on.
    pub fn check_clock(&self) -> Result<()> {
        self.clock_doubt.clone().map_or(Ok(()), Err)
    }

    /// A session that is open now.
    pub fn session(&self, id: Uuid) -> Result<&Session> {
        let open = self.sessions.get(&id).filter(|session| session.expires_at > self.now);
        open.map(|session| &**session).ok_or(Error::NoSuchSession)
    }

    /// Logs a decision, and carries out what it brings about.
    pub fn decide(&mut self, caller: &Caller, mut draft: Draft, effects: Effects) -> Seq {
        let Effects { context, derivations, session_marks, records, opened, .. } = effects;
        self.opened.extend(opened.map(|opened| *opened));
        let Some(mut session) = draft.session_id.and_then(|id| self.sessions.remove(&id)) else {
            return self.append(caller, draft);
        };
        let mut stated = None;
        if self.is_upgraded {
            let shortened = session.stated.shorten(&mut draft.records, self.last_seq() + 1, self.base);
            (draft.context, stated) = shortened.map_or((None, None), |(carried, next)| (Some(carried), next));
        }
        let seq = self.append(caller, draft);
        if stated.is_some() || session.is_altered_by(&context) {
            let session = Arc::make_mut(&mut session);
            session.apply(&context, seq);
            session.stated = stated.unwrap_or_else(|| std::mem::take(&mut session.stated));
            self.changed_sessions.insert(session.id);
        }
        self.records.add_texts(session.id, records);
        self.records.add_derivations(&session, &derivations, &session_marks, self.is_upgraded);
        self.sessions.insert(session.id, session);
        seq
    }

    /// Sends a batch of decisions, in one statement. `fixed_time` is for one that holds the lock.
    pub async fn write_decisions(
        &mut self,
        (connection, tenant): (&mut Connection, &Tenant),
        replica: &mut Replica,
        premises: &Premises,
        fixed_time: Option<Timestamp>,
    ) -> store::Result<Result<Written, Miss>> {
        let changed = self.changed_sessions.iter().filter_map(|id| self.sessions.get(id));
        let writes = Writes {
            fixed_time,
            numbered_after: Some(self.base),
            opened: self.opened.iter().map(Into::into).collect(),
            changed: changed.map(|session| (&**session).into()).collect(),
            records: std::mem::take(&mut self.records),
            served: replica.titles.wanted(),
            ..Writes::default()
        };
        let sent = send((connection, tenant), replica, premises, writes, &mut self.entries).await?;
        Ok(sent.map(|committed| Written::new(self.base, &self.entries, committed)))
    }

    /// Sends the entries of a batch of changes, within its transaction.
    pub async fn write_changes(
        &mut self,
        (connection, lock): (&mut Connection, &HeadLock),
        replica: &mut Replica,
    ) -> store::Result<Written> {
        let tenant = lock.tenant();
        store_nodes(connection, lock, &replica.graph).await?;
        register_documents(connection, tenant, &replica.graph).await?;

        let mut rest = &mut self.entries[..];
        let mut committed = loop {
            let mut records = 0;
            let fitting = rest.iter().take_while(|entry| {
                records += entry.records.len();
                records <= STATEMENT_RECORDS
            });
            let (some, more) = rest.split_at_mut(fitting.count());
            let writes = Writes { fixed_time: Some(self.now), ..Writes::default() };
            let sent = send((connection, tenant), replica, &Premises::default(), writes, some).await?;
            rest = more;
            match sent {
                Ok(committed) if rest.is_empty() => break committed,
                Ok(_) => {}
                Err(miss) => return Err(store::Error::Missed(miss)),
            }
        };
        committed.seqs = self.entries.iter().map(|entry| Some(entry.seq)).collect();
        Ok(Written::new(self.base, &self.entries, committed))
    }

    /// Brings the replica up to a batch that is committed.
    pub fn conclude(mut self, tenant: &Tenant, replica: &mut Replica, written: Written) -> Places {
        let Written { committed, places, totals } = written;
        metrics::committed(tenant, totals);
        replica.commit(committed.head, committed.time, committed.format);
        replica.titles.fill(committed.headings);
        for id in &committed.stale {
            self.sessions.remove(id);
            replica.sessions.remove(id);
        }
        for id in self.changed_sessions {
            let Some(session) = self.sessions.get_mut(&id).map(Arc::make_mut) else { continue };
            session.version += 1;
            for seq in session.stated.entries.last_mut().into_iter().chain([&mut session.last_eviction]) {
                *seq = places.of(*seq).unwrap_or(*seq);
            }
        }
        let opened = self.opened.into_iter().map(|opened| opened.session);
        // A session that was read just after the head may name a later entry, which would pass for one of the next batch.
        let is_within = |session: &Session| {
            session
                .stated
                .entries
                .iter()
                .chain([&session.last_eviction])
                .all(|&seq| seq <= committed.head.seq)
        };
        let reread = committed.reread.into_iter().filter(is_within);
        let new = opened.filter(|session| !committed.stale.contains(&session.id)).chain(reread);
        for session in self.sessions.into_values().chain(new.map(Arc::new)) {
            replica.sessions.insert(session.id, session);
        }
        places
    }
}

impl Written {
    pub fn new(base: Seq, entries: &[Entry], mut committed: Committed) -> Self {
        let seqs = std::mem::take(&mut committed.seqs);
        let placed = entries.iter().zip(&seqs).filter(|(_, seq)| seq.is_some());
        let totals = placed.fold(Totals::default(), |totals, (entry, _)| totals.after(entry));
        Self { committed, places: Places::new(base, seqs), totals }
    }
}

pub(super) async fn store_nodes(
    connection: &mut Connection,
    lock: &HeadLock,
    graph: &Graph,
) -> store::Result<()> {
    let nodes: Vec<_> = graph.new_nodes().map(|node| (node, graph.name(node))).collect();
    for nodes in nodes.chunks(STATEMENT_ROWS) {
        store::graph::insert_nodes(connection, lock, nodes).await?;
    }
    Ok(())
}

/// Those among the graph's new nodes.
pub(super) async fn register_documents(
    connection: &mut Connection,
    tenant: &Tenant,
    graph: &Graph,
) -> store::Result<()> {
    let doc_ids: Vec<_> = graph.new_nodes().filter_map(|node| graph.doc_id(node)).collect();
    for doc_ids in doc_ids.chunks(STATEMENT_ROWS) {
        store::names::register_documents(connection, tenant, doc_ids).await?;
    }
    Ok(())
}

/// Puts pseudonyms in these entries, and commits them with the other `writes`.
pub(super) async fn send(
    (connection, tenant): (&mut Connection, &Tenant),
    Replica { graph, pseudonyms, .. }: &mut Replica,
    premises: &Premises,
    mut writes: Writes,
    entries: &mut [Entry],
) -> store::Result<Result<Committed, Miss>> {
    // No build decides by a refusal, so one must not shut older builds out: a stray key could end a rolling upgrade.
    let binding = entries.iter().filter(|entry| entry.call != Call::Refuse);
    writes.format = binding.map(|entry| entry.v).max().unwrap_or(1);
    // Every document with a node is in `audit_documents`, so most batches have nothing to add.
    let unknown = entries.iter().flat_map(Entry::doc_ids).filter(|id| graph.find_doc(id).is_none());
    writes.doc_ids = unknown.map(str::to_owned).collect();

    let mut proposed = pseudonyms.apply(entries);
    let mut waits =
        0..if entries.iter().any(|entry| entry.early) { store::batch::LARGE_CHANGE_WAITS } else { 0 };
    loop {
        writes.entries = entries.iter().map(NewEntry::new).collect::<store::Result<_>>()?;
        writes.names = proposed.iter().cloned().map(Into::into).collect();
        let outcome = match commit::commit(connection, tenant, premises, &writes).await {
            Err(error) if error.is_lock_timeout() && waits.next().is_some() => continue,
            outcome => outcome?,
        };
        match outcome {
            Outcome::NamesTaken(taken) => pseudonyms.correct(entries, &mut proposed, taken)?,
            Outcome::Missed(miss) => return Ok(Err(miss)),
            Outcome::Committed(committed) => {
                if committed.seqs.iter().any(Option::is_some) {
                    pseudonyms.note_written(proposed);
                }
                return Ok(Ok(committed));
            }
        }
    }
}
