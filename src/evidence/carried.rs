//! Giving entries the records that they carry, so that they have the rows of the `audit_log` view.

use std::collections::{BTreeSet, HashMap};

use crate::audit::{Entry, Seq};
use crate::store::{Connection, Error, Result, log};
use crate::types::identity::Tenant;

pub(super) async fn put_back(
    connection: &mut Connection,
    tenant: &Tenant,
    entries: &mut [Entry],
) -> Result<()> {
    let last_named = |entry: &Entry| entry.context.as_ref()?.entries.last().copied();
    let mut stating = HashMap::new();
    read(connection, tenant, entries.iter().filter_map(last_named).collect(), &mut stating).await?;
    let earlier = stating.values().flat_map(Entry::stating_entries).filter(|seq| !stating.contains_key(seq));
    read(connection, tenant, earlier.collect(), &mut stating).await?;

    for entry in entries {
        let named =
            last_named(entry).and_then(|seq| stating.get(&seq)).into_iter().flat_map(Entry::stating_entries);
        let own = named
            .filter_map(|seq| stating.get(&seq))
            .filter(|earlier| earlier.session_id == entry.session_id);
        let holds: Vec<_> = own.flat_map(Entry::stated_holds).cloned().collect();
        if holds.len() != entry.carried_holds() {
            return Err(Error::Inconsistent(format!(
                "entry {} carries records that the log lacks",
                entry.seq
            )));
        }
        entry.put_back(holds);
    }
    Ok(())
}

async fn read(
    connection: &mut Connection,
    tenant: &Tenant,
    seqs: BTreeSet<Seq>,
    into: &mut HashMap<Seq, Entry>,
) -> Result<()> {
    if !seqs.is_empty() {
        for stored in log::entries_at(connection, tenant, &Vec::from_iter(seqs)).await? {
            into.insert(stored.seq()?, stored.entry()?);
        }
    }
    Ok(())
}
