//! Checking that the side tables have what a log's entries need of them.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::hash::{BuildHasher, RandomState};

use crate::access::Ref;
use crate::audit::{Damage, Entry, Fault, Record, Seq};
use crate::store::{Connection, Result, names};
use crate::types::identity::Tenant;

/// How many names and document ids are gathered before they are looked up together.
const MENTIONS_AT_A_TIME: usize = 20_000;

/// How many are remembered as seen. This many fill a table of 18 MiB.
const REMEMBERED: usize = 7 << 18;

#[derive(Default)]
pub(super) struct Mentions {
    /// What is still to be looked up, each with the first entry that needs it.
    names: BTreeMap<Ref, Seq>,
    documents: BTreeMap<String, Seq>,
    /// Hashes of what has been gathered. Their key is random, so nobody can make two collide.
    seen: HashSet<u64, foldhash::fast::RandomState>,
    hasher: RandomState,
    /// The pseudonyms that have lost their names, and those that an entry erases.
    nameless: BTreeMap<Ref, Seq>,
    erased: BTreeSet<Ref>,
}

impl Mentions {
    /// `erased` are the pseudonyms that archived entries erase.
    pub fn after_erasing(erased: Vec<Ref>) -> Self {
        Self { erased: erased.into_iter().collect(), ..Self::default() }
    }

    pub fn add(&mut self, entry: &mut Entry) {
        let seq = entry.seq;
        self.erased.extend(entry.records.iter().filter_map(Record::erased).cloned());
        for id in entry.doc_ids() {
            if self.is_new(("doc", id)) {
                self.documents.entry(id.to_owned()).or_insert(seq);
            }
        }
        for name in entry.names_to_resolve() {
            if self.is_new(("name", name.as_str())) {
                self.names.entry(name.clone()).or_insert(seq);
            }
        }
    }

    pub fn is_full(&self) -> bool {
        self.names.len() + self.documents.len() >= MENTIONS_AT_A_TIME
    }

    /// Looks up what has been gathered.
    pub async fn check(&mut self, connection: &mut Connection, tenant: &Tenant) -> Result<Option<Damage>> {
        let (names, documents) = (std::mem::take(&mut self.names), std::mem::take(&mut self.documents));
        // A name is sound if it has a row and all of its rows are genuine.
        let mut sound = BTreeMap::<Ref, bool>::new();
        for row in names::resolve(connection, tenant, &names.keys().collect::<Vec<_>>()).await? {
            if let Some(&seq) = names.get(&row.logged).filter(|_| row.is_erased()) {
                self.nameless.entry(row.logged.clone()).or_insert(seq);
            }
            let genuine = row.is_genuine() || row.is_erased();
            *sound.entry(row.logged).or_insert(true) &= genuine;
        }
        let names = names.iter().filter(|(name, _)| sound.get(*name) != Some(&true));
        let names = names.map(|(name, &seq)| Damage { seq, fault: Fault::Name(name.to_string()) });

        let ids: Vec<&str> = documents.keys().map(String::as_str).collect();
        let lacking = names::unregistered_documents(connection, tenant, &ids).await?.into_iter();
        let lacking =
            lacking.filter_map(|id| Some(Damage { seq: *documents.get(&id)?, fault: Fault::Document(id) }));
        Ok(names.chain(lacking).min_by_key(|damage| damage.seq))
    }

    /// The first name that is gone with no entry to say so. That is known only at the end of the log.
    pub fn vanished(self) -> Option<Damage> {
        let unexplained = self.nameless.into_iter().filter(|(name, _)| !self.erased.contains(name));
        unexplained
            .map(|(name, seq)| Damage { seq, fault: Fault::Vanished(name) })
            .min_by_key(|damage| damage.seq)
    }

    fn is_new(&mut self, mention: (&str, &str)) -> bool {
        let hash = self.hasher.hash_one(mention);
        if self.seen.len() < REMEMBERED { self.seen.insert(hash) } else { !self.seen.contains(&hash) }
    }
}
