//! Verifying and replaying a log in the database itself, trusting no server.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::pin::pin;

use futures_util::{Stream, StreamExt, TryStreamExt, stream};
use serde::Serialize;
use utoipa::ToSchema;

use super::checkpoints::{Notary, SigningError};
use super::mentions::Mentions;
use super::snapshots::{self, People};
use super::{Log, tables};
use crate::access::Graph;
use crate::audit::base::{Base, BaseReader, Start, unsound};
use crate::audit::{Checkpoint, Damage, Entry, Fault, Head, Opened, PublicKey, Record, Seq, Verifier};
use crate::platform::blocking::off_thread;
use crate::store::archives::{self, Archived};
use crate::store::log::StoredEntry;
use crate::store::{self, Connection, Transaction, verifications};
use crate::types::error::{Error, Result};
use crate::types::identity::Tenant;
use crate::types::time::Timestamp;

const GROUP_BYTES: usize = 256 << 10;
const GROUPS_AHEAD: usize = 3;

/// What a check goes by, beside the log.
#[derive(Clone, Default)]
pub struct Trust {
    /// They are needed only if the log is archived.
    pub keys: Vec<PublicKey>,
    pub checkpoints: Vec<Checkpoint>,
    /// The entries that it covers are taken as sound, and are not read.
    pub since: Option<Checkpoint>,
}

/// The entries that were checked, and found sound.
#[derive(Clone, Copy)]
pub struct Sound {
    pub after: Seq,
    pub head: Head,
}

/// A log whose every decision was right.
pub struct Replayed {
    pub sound: Sound,
    pub decisions: u64,
    /// The first few inputs to the rule that the live tables have and the log does not, and the other way round.
    pub unlogged: Vec<String>,
    pub unstored: Vec<String>,
}

#[derive(Serialize, ToSchema)]
pub struct LogVerified {
    pub ok: bool,
    /// The last that was found sound.
    #[schema(value_type = i64)]
    entries: Seq,
    /// The largest checkpoint that the log was held against.
    #[schema(required, value_type = Option<i64>)]
    checkpoint_size: Option<Seq>,
    #[schema(required, value_type = Option<i64>)]
    first_bad_seq: Option<Seq>,
    #[schema(required)]
    pub problem: Option<String>,
}

/// A check of the log as it was at one instant.
struct Walk {
    snapshot: Transaction,
    /// Entries are streamed on a connection of their own.
    streaming: Transaction,
    verifier: Verifier,
    base: Option<Base>,
}

impl Log {
    /// It takes constant memory.
    pub async fn verify(&self, trust: Trust) -> Result<Result<Sound, Damage>> {
        self.at_length(async move |log| match log.begin_walk(trust, false).await? {
            Ok(mut walk) => walk.run(&log.tenant, |_| Ok(())).await,
            Err(damage) => Ok(Err(damage)),
        })
        .await
    }

    /// Verifies by what this replica has signed. What it finds is kept for the overview, and for alerts.
    pub async fn verify_and_remember(&self, notary: &Notary) -> Result<LogVerified> {
        let (trust, unchecked) = match notary.trust(&self.tenant).await {
            Ok(trust) => (Ok(trust), None),
            Err(SigningError::Store(error)) => return Err(error.into()),
            Err(SigningError::Diverged(damage)) => (Err(damage), None),
            Err(error) => (Ok(Trust::default()), Some(error.to_string())),
        };
        let checkpoint_size =
            trust.iter().flat_map(|trust| &trust.checkpoints).map(|checkpoint| checkpoint.size).max();
        let found = match trust {
            Ok(trust) => self.verify(trust).await?.map(|sound| sound.head.seq),
            Err(damage) => Err(damage),
        };
        let (entries, damage) =
            (found.as_ref().map_or_else(|damage| (damage.seq - 1).max(0), |&seq| seq), found.as_ref().err());
        // A check without checkpoints must not clear what one with them has found.
        if damage.is_some() || unchecked.is_none() {
            verifications::write(&mut *self.primary.connection().await?, &self.tenant, entries, damage)
                .await?;
        }
        let problem = damage.map(|damage| damage.fault.to_string()).or(unchecked);
        Ok(LogVerified {
            ok: problem.is_none(),
            entries,
            checkpoint_size,
            first_bad_seq: damage.map(|damage| damage.seq),
            problem,
        })
    }

    /// Decides every document decision again, and holds what the log's changes come to against the live tables.
    pub async fn replay(&self, trust: Trust) -> Result<Result<Replayed, Damage>> {
        self.at_length(async move |log| {
            let mut walk = match log.begin_walk(Trust { since: None, ..trust }, true).await? {
                Ok(walk) => walk,
                Err(damage) => return Ok(Err(damage)),
            };
            let (mut replay, hasher) = (
                walk.base.as_mut().and_then(|base| base.replay.take()).unwrap_or_default(),
                RandomState::new(),
            );
            let mut saved = snapshot_hashes(&mut walk.snapshot, &log.tenant, &hasher).await?;
            let check = |entry: Entry| {
                let (seq, ts, is_page) = (entry.seq, entry.ts, entry.page.is_some());
                replay.check(entry)?;
                match saved.remove(&seq) {
                    Some(hash) if is_page || hash != Some((ts, hash_of(replay.graph(), &hasher))) => {
                        Err(Damage { seq, fault: Fault::Snapshot })
                    }
                    _ => Ok(()),
                }
            };
            let sound = match (walk.run(&log.tenant, check).await?, saved.keys().min()) {
                (Err(damage), _) => return Ok(Err(damage)),
                (_, Some(&seq)) => return Ok(Err(Damage { seq, fault: Fault::Snapshot })),
                (Ok(sound), None) => sound,
            };
            let (unlogged, unstored) = tables::differences(&mut walk.snapshot, &log.tenant, &replay).await?;
            Ok(Ok(Replayed { sound, decisions: replay.decisions(), unlogged, unstored }))
        })
        .await
    }

    /// What stands for the archived entries, if there are any.
    pub async fn base(&self, keys: &[PublicKey], for_replay: bool) -> Result<Option<Result<Base, Damage>>> {
        let Some(archived) = &self.archived else { return Ok(None) };
        read_base(&mut *self.store.connection().await?, &self.tenant, archived, keys, for_replay)
            .await
            .map(Some)
    }

    async fn begin_walk(
        &self,
        Trust { keys, mut checkpoints, since }: Trust,
        for_replay: bool,
    ) -> Result<Result<Walk, Damage>> {
        let (tenant, mut start) = (&self.tenant, None);
        if let Some(since) = since {
            // The tree that leads to the checkpoint begins where the archived entries end.
            if let Some(Err(damage)) = self.archived.as_ref().map(Archived::start) {
                return Ok(Err(damage));
            }
            start = self.start_at(&since).await?;
            checkpoints.push(since);
        }
        // The second transaction sees all that the first does, unless an archive comes between them.
        let (archived, mut snapshot, streaming) = loop {
            let mut snapshot = self.store.snapshot().await?;
            let (archived, mut streaming) =
                (archives::latest(&mut snapshot, tenant).await?, self.store.snapshot().await?);
            let later = archives::latest(&mut streaming, tenant).await?;
            if later.map(|later| later.through) == archived.as_ref().map(|archived| archived.through) {
                break (archived, snapshot, streaming);
            }
        };
        let (mut base, trusted) = (None, start.as_ref().map_or(0, |start| start.seq));
        if let Some(archived) = archived {
            let read = if trusted < archived.through {
                read_base(&mut snapshot, tenant, &archived, &keys, for_replay).await?.map(Some)
            } else {
                archived.start().and_then(|end| end.check_signed(&archived.note, &keys)).map(|_| None)
            };
            match read {
                Ok(read) => base = read,
                Err(damage) => return Ok(Err(damage)),
            }
        }
        let start = base.as_ref().map(|base| base.start.clone()).or(start);
        let mut verifier = Verifier::new(Some(tenant.clone()), checkpoints);
        Ok(start.map_or(Ok(()), |start| verifier.skip_to(&start)).map(|()| Walk {
            snapshot,
            streaming,
            verifier,
            base,
        }))
    }

    /// The end of what a checkpoint covers, if the log has that entry and the stored tree leads to its root. Otherwise the whole log
    /// must be read, which also shows what is wrong.
    async fn start_at(&self, checkpoint: &Checkpoint) -> Result<Option<Start>> {
        let (tenant, seq) = (self.tenant.clone(), checkpoint.size);
        let Some(mut tree) = self.tree_of(seq - 1).await?.filter(|_| seq > self.after) else {
            return Ok(None);
        };
        let row = pin!(store::log::entries(&mut *self.store.connection().await?, &tenant, seq - 1, seq))
            .try_next()
            .await?;
        let Some(row) = row.and_then(|row| row.decode().ok()) else { return Ok(None) };
        let (hash, ts, totals) = (row.hash, row.columns.ts, row.totals);
        tree.push(hash, |_, _| {});
        let frontier = tree.subtrees().map(|(_, hash)| hash).collect();
        let is_signed = tree.root() == checkpoint.root && Opened::from(row).is(hash);
        Ok(is_signed.then_some(Start { tenant, seq, hash, ts, totals, last_change: seq, frontier }))
    }
}

impl Walk {
    /// Checks the chain and the side tables, and has each entry inspected.
    async fn run(
        &mut self,
        tenant: &Tenant,
        mut inspect: impl FnMut(Entry) -> Result<(), Damage>,
    ) -> Result<Result<Sound, Damage>> {
        let Self { snapshot, streaming, verifier, base } = self;
        let (after, last) = (verifier.head().seq, store::log::last_seq(snapshot, tenant).await?);
        let stored_head = store::log::head(snapshot, tenant).await?.unwrap_or_default();
        let stray = store::log::entry_before_first(snapshot, tenant).await?;

        let mut mentions =
            Mentions::after_erasing(base.as_ref().map(|base| base.erased.clone()).unwrap_or_default());
        let (mut rows, mut is_cut_logged) =
            (pin!(opened(store::log::entries(streaming, tenant, after, last))), base.is_none());
        let chain = loop {
            let Some(row) = rows.try_next().await? else { break verifier.check_end(stored_head) };
            let checked = row.map_err(|cause| verifier.damage(Fault::malformed(cause))).and_then(|row| {
                let mut entry = verifier.check_row(row)?;
                is_cut_logged |=
                    matches!(*entry.records, [Record::LogArchive { through, .. }] if through == after);
                mentions.add(&mut entry);
                inspect(entry)
            });
            if checked.is_err() {
                break checked;
            }
            if mentions.is_full()
                && let Some(damage) = mentions.check(snapshot, tenant).await?
            {
                break Err(damage);
            }
        };

        let unresolved = mentions.check(snapshot, tenant).await?;
        // After a trusted checkpoint it is not known who was erased before.
        let vanished = || mentions.vanished().filter(|_| after == 0 || base.is_some());
        let unlogged =
            || (!is_cut_logged).then(|| unsound("no entry records that it was put in their place"));
        let found = [unresolved, chain.err().or_else(unlogged).or_else(vanished)];
        // An entry that was moved out of the sequence is reported where it is missing.
        let first = found.into_iter().flatten().min_by_key(|damage| damage.seq);
        let first = first.or(stray.map(|seq| Damage { seq, fault: Fault::Extra }));
        Ok(first.map_or(Ok(Sound { after, head: verifier.head() }), Err))
    }
}

/// Without a key, a log that was archived could not be told from one whose start was deleted.
pub(super) fn require_keys(keys: &[PublicKey]) -> Result<&[PublicKey]> {
    let lacking = || {
        Error::NoCheckpoint(
            "the oldest are archived, and it takes the public key to tell that from tampering (--key)"
                .to_owned(),
        )
    };
    Some(keys).filter(|keys| !keys.is_empty()).ok_or_else(lacking)
}

/// Also checks the archived entries that it keeps in the log.
pub(super) async fn read_base(
    connection: &mut Connection,
    tenant: &Tenant,
    archived: &Archived,
    keys: &[PublicKey],
    for_replay: bool,
) -> Result<Result<Base, Damage>> {
    let mut reader = BaseReader::new(&archived.note, require_keys(keys)?, for_replay);
    for number in 0.. {
        let Some(part) = archives::part(connection, tenant, archived.base, number).await? else { break };
        reader = reader.and_then(|mut reader| reader.add(&part).map(|()| reader));
    }
    let base = archived.start().and(reader).and_then(BaseReader::finish);
    for &(seq, hash) in base.iter().flat_map(|base| &base.kept) {
        let rows: Vec<_> = store::log::entries(connection, tenant, seq - 1, seq).try_collect().await?;
        match rows.first().map(StoredEntry::decode) {
            None => return Ok(Err(Damage { seq, fault: Fault::Missing })),
            Some(Ok(row)) if Opened::from(row.clone()).is(hash) => {}
            Some(_) => return Ok(Err(Damage { seq, fault: Fault::Hash })),
        }
    }
    Ok(base)
}

/// For each stored snapshot, its time and a hash of its graph. `None` if it cannot be read.
async fn snapshot_hashes(
    connection: &mut Connection,
    tenant: &Tenant,
    hasher: &RandomState,
) -> Result<HashMap<Seq, Option<(Timestamp, u64)>>> {
    let mut by_seq = HashMap::new();
    for stored in
        store::snapshots::list(connection, tenant).await?.into_iter().filter(|stored| stored.base.is_none())
    {
        let hash = match snapshots::load(connection, tenant, stored, People::Pseudonyms).await {
            Err(store::Error::Inconsistent(_)) => None,
            graph => Some(hash_of(&graph?, hasher)),
        };
        by_seq.insert(stored.seq, stored.ts.zip(hash));
    }
    Ok(by_seq)
}

/// The same for two graphs with the same facts and staged tuples, in whatever order.
fn hash_of(graph: &Graph, hasher: &RandomState) -> u64 {
    let facts = graph.facts(|name| name).chain(graph.staged_facts());
    facts.fold(0, |sum, fact| sum.wrapping_add(hasher.hash_one(fact)))
}

/// Opens rows on other threads, a few groups ahead.
fn opened(
    rows: impl Stream<Item = store::Result<StoredEntry>>,
) -> impl Stream<Item = Result<Result<Opened, String>>> {
    let groups = stream::try_unfold(Box::pin(rows.fuse()), async |mut rows| {
        let (mut group, mut bytes) = (Vec::new(), 0);
        while bytes < GROUP_BYTES
            && let Some(row) = rows.try_next().await?
        {
            bytes += row.bytes();
            group.push(row);
        }
        Ok((!group.is_empty()).then_some((group, rows)))
    });
    let open = |group: Vec<StoredEntry>| {
        off_thread(move || {
            stream::iter(group.iter().map(|row| Ok(row.decode().map(Opened::from))).collect::<Vec<_>>())
        })
    };
    groups.map_ok(open).try_buffered(GROUPS_AHEAD).try_flatten()
}
