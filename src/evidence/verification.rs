//! Verifying and replaying a log in the database itself, trusting no server.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::pin::pin;

use futures_util::{Stream, StreamExt, TryStreamExt, stream};
use serde_json::json;

use super::Log;
use super::mentions::Mentions;
use super::snapshots::{self, People};
use crate::access::{Graph, Ref, facts_beyond};
use crate::audit::{Checkpoint, Damage, Entry, Fault, Head, KeyRecord, Opened, Replay, Seq, Verifier};
use crate::platform::blocking::off_thread;
use crate::policy::TenantPolicy;
use crate::store::keys::Key;
use crate::store::log::StoredEntry;
use crate::store::{self, Transaction};
use crate::types::error::Result;
use crate::types::time::Timestamp;

const GROUP_BYTES: usize = 256 << 10;
const GROUPS_AHEAD: usize = 3;

/// How many differences are spelled out on each side.
const SHOWN_DIFFERENCES: usize = 50;

/// A log whose every decision was right.
pub struct Replayed {
    pub head: Head,
    pub decisions: u64,
    /// The first few inputs to the rule that the live tables have and the log does not, and the other way round.
    pub unlogged: Vec<String>,
    pub unstored: Vec<String>,
}

impl Log {
    /// The end of a sound log, or its first damage. It takes constant memory.
    pub async fn verify(&self, checkpoints: Vec<Checkpoint>) -> Result<Result<Head, Damage>> {
        self.at_length(async move |log| Ok(log.walk(checkpoints, |_| Ok(())).await?.0)).await
    }

    /// Decides every document decision again, and holds what the log's changes come to against the live tables.
    pub async fn replay(&self, checkpoints: Vec<Checkpoint>) -> Result<Result<Replayed, Damage>> {
        self.at_length(async move |log| {
            let (mut replay, hasher) = (Replay::default(), RandomState::new());
            let mut saved = log.snapshot_hashes(&hasher).await?;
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
            let (head, mut snapshot) = match log.walk(checkpoints, check).await? {
                (Ok(head), snapshot) => (head, snapshot),
                (Err(damage), _) => return Ok(Err(damage)),
            };
            if let Some(&seq) = saved.keys().min() {
                return Ok(Err(Damage { seq, fault: Fault::Snapshot }));
            }
            let live = store::graph::load_from(&mut snapshot, &log.tenant).await?;
            let names = store::names::people(&mut snapshot, &log.tenant).await?.into_iter().collect();
            let keys = store::keys::list(&mut snapshot, &log.tenant, None, None, usize::MAX).await?;
            let policy = store::policies::read(&mut snapshot, &log.tenant).await?;
            let (unlogged, unstored) = differences((&live, &keys, &policy), &replay, &names);
            Ok(Ok(Replayed { head, decisions: replay.decisions(), unlogged, unstored }))
        })
        .await
    }

    /// For each stored snapshot, its time and a hash of its graph. `None` if it cannot be read.
    async fn snapshot_hashes(&self, hasher: &RandomState) -> Result<HashMap<Seq, Option<(Timestamp, u64)>>> {
        let (connection, mut by_seq) = (&mut *self.store.connection().await?, HashMap::new());
        for stored in store::snapshots::list(connection, &self.tenant).await? {
            let hash = match snapshots::load(connection, &self.tenant, stored, People::Pseudonyms).await {
                Err(store::Error::Inconsistent(_)) => None,
                graph => Some(hash_of(&graph?, hasher)),
            };
            by_seq.insert(stored.seq, stored.ts.zip(hash));
        }
        Ok(by_seq)
    }

    /// Checks the chain and the side tables, and has each entry inspected. Also returns the instant that it saw.
    async fn walk(
        &self,
        checkpoints: Vec<Checkpoint>,
        mut inspect: impl FnMut(Entry) -> Result<(), Damage>,
    ) -> Result<(Result<Head, Damage>, Transaction)> {
        // Entries never change, so another connection can stream those that the snapshot has.
        let (tenant, mut snapshot) = (&self.tenant, self.store.snapshot().await?);
        let (last, mut streaming) =
            (store::log::last_seq(&mut snapshot, tenant).await?, self.store.snapshot().await?);
        let stored_head = store::log::head(&mut snapshot, tenant).await?.unwrap_or_default();
        let stray = store::log::entry_before_first(&mut snapshot, tenant).await?;

        let (mut verifier, mut mentions) =
            (Verifier::new(Some(tenant.clone()), checkpoints), Mentions::default());
        let mut rows = pin!(opened(store::log::entries(&mut streaming, tenant, last)));
        let chain = loop {
            let Some(row) = rows.try_next().await? else { break verifier.check_end(stored_head) };
            let checked = row.map_err(|cause| verifier.damage(Fault::malformed(cause))).and_then(|row| {
                let mut entry = verifier.check_row(row)?;
                mentions.add(&mut entry);
                inspect(entry)
            });
            if checked.is_err() {
                break checked;
            }
            if mentions.is_full()
                && let Some(damage) = mentions.check(&mut snapshot, tenant).await?
            {
                break Err(damage);
            }
        };

        let unresolved = mentions.check(&mut snapshot, tenant).await?;
        let found = [unresolved, chain.err().or_else(|| mentions.vanished())];
        // An entry that was moved out of the sequence is reported where it is missing.
        let first = found.into_iter().flatten().min_by_key(|damage| damage.seq);
        let first = first.or(stray.map(|seq| Damage { seq, fault: Fault::Extra }));
        Ok((first.map_or(Ok(verifier.head()), Err), snapshot))
    }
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

fn differences<'g>(
    (graph, keys, policy): (&'g Graph, &[Key], &TenantPolicy),
    replay: &'g Replay,
    names: &'g HashMap<Ref, Ref>,
) -> (Vec<String>, Vec<String>) {
    let live = || {
        let keys =
            keys.iter().filter(|key| key.revoked_at.is_none()).map(|key| key_fact(&key.clone().into()));
        graph.facts(|name| name).chain(keys).chain(policy_fact(policy))
    };
    let logged = || {
        let name_of = |name: &Ref| names.get(name).unwrap_or(name).clone();
        let keys = replay.keys().map(move |key| KeyRecord {
            audience: key.audience.as_ref().map(|audience| audience.iter().map(name_of).collect()),
            subject: key.subject.as_ref().map(name_of),
            ..key.clone()
        });
        let facts = replay.graph().facts(|name| names.get(name).map_or(name, Ref::as_str));
        facts.chain(keys.map(|key| key_fact(&key))).chain(policy_fact(replay.policy()))
    };
    let unlogged = facts_beyond(live(), logged()).take(SHOWN_DIFFERENCES).collect();
    (unlogged, facts_beyond(logged(), live()).take(SHOWN_DIFFERENCES).collect())
}

fn key_fact(key: &KeyRecord) -> String {
    let terms = json!(key).as_object().into_iter().flatten().fold(String::new(), |terms, (field, value)| {
        if ["id", "name", "scopes"].contains(&field.as_str()) {
            terms
        } else {
            format!("{terms}, {field} {value}")
        }
    });
    format!("the key {} with the scopes {}{terms}", key.id, json!(key.scopes))
}

fn policy_fact(policy: &TenantPolicy) -> Option<String> {
    (*policy != TenantPolicy::default()).then(|| format!("the policy {}", json!(policy)))
}
