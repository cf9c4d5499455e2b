//! Verifying a tenant's log in the database itself, trusting no server, in constant memory.

use std::collections::BTreeMap;
use std::pin::pin;

use futures_util::TryStreamExt;

use crate::access::Ref;
use crate::audit::{Damage, Entry, Fault, Head, Seq, Verifier};
use crate::identity::Tenant;
use crate::store::{self, Connection, Result, Store};

/// How many names and document ids are gathered before they are looked up together.
const MENTIONS_AT_A_TIME: usize = 20_000;

/// The end of a sound log, or its first damage.
pub async fn verify(store: &Store, tenant: &Tenant) -> Result<Result<Head, Damage>> {
    let mut snapshot = store.snapshot().await?;
    // The snapshot is busy streaming entries. The side tables only grow, so a later view of them will do.
    let mut side_tables = store.connection().await?;
    let stored_head = store::log::head(&mut snapshot, tenant).await?.unwrap_or_default();
    let stray = store::log::entry_before_first(&mut snapshot, tenant).await?;

    let mut verifier = Verifier::for_tenant(tenant.clone());
    let mut mentions = Mentions::default();
    let mut entries = pin!(store::log::entries(&mut snapshot, tenant));
    let chain = loop {
        let Some(stored) = entries.try_next().await? else { break verifier.check_end(stored_head) };
        let row = stored.decode().map_err(|cause| verifier.damage(Fault::Malformed(cause)));
        match row.and_then(|row| verifier.check_row(&row)) {
            Ok(entry) => mentions.add(entry),
            Err(damage) => break Err(damage),
        }
        if mentions.len() >= MENTIONS_AT_A_TIME
            && let Some(damage) = std::mem::take(&mut mentions).check(&mut side_tables, tenant).await?
        {
            break Err(damage);
        }
    };

    let found = [mentions.check(&mut side_tables, tenant).await?, chain.err()];
    // An entry that was moved out of the sequence is reported where it is missing.
    let first = found.into_iter().flatten().min_by_key(|damage| damage.seq);
    let first = first.or(stray.map(|seq| Damage { seq, fault: Fault::Extra }));
    Ok(first.map_or(Ok(verifier.head()), Err))
}

/// What entries need from the side tables, each with the first entry that needs it.
#[derive(Default)]
struct Mentions {
    names: BTreeMap<Ref, Seq>,
    documents: BTreeMap<String, Seq>,
}

impl Mentions {
    fn add(&mut self, mut entry: Entry) {
        let seq = entry.seq;
        for id in entry.doc_ids() {
            if !self.documents.contains_key(id) {
                self.documents.insert(id.to_owned(), seq);
            }
        }
        for name in entry.names_to_resolve() {
            self.names.entry(name.clone()).or_insert(seq);
        }
    }

    fn len(&self) -> usize {
        self.names.len() + self.documents.len()
    }

    async fn check(self, connection: &mut Connection, tenant: &Tenant) -> Result<Option<Damage>> {
        // A name is sound if it has a row and all of its rows are genuine.
        let mut sound = BTreeMap::<Ref, bool>::new();
        for row in store::names::resolve(connection, tenant, &self.names.keys().collect::<Vec<_>>()).await? {
            let genuine = row.is_genuine();
            *sound.entry(row.logged).or_insert(true) &= genuine;
        }
        let names = self.names.iter().filter(|(name, _)| sound.get(*name) != Some(&true));
        let names = names.map(|(name, &seq)| Damage { seq, fault: Fault::Name(name.to_string()) });

        let ids: Vec<&str> = self.documents.keys().map(String::as_str).collect();
        let lacking = store::names::unregistered_documents(connection, tenant, &ids).await?.into_iter();
        let documents = lacking
            .filter_map(|id| Some(Damage { seq: *self.documents.get(&id)?, fault: Fault::Document(id) }));
        Ok(names.chain(documents).min_by_key(|damage| damage.seq))
    }
}
