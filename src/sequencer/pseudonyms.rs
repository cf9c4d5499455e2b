//! Keeps people's names out of a batch's entries.

use foldhash::HashMap;
use quick_cache::unsync::Cache;

use crate::access::Ref;
use crate::audit::{Entry, LoggedName};
use crate::store::{Error, Result};

pub const REMEMBERED_NAMES: usize = 100_000;

pub struct Pseudonyms {
    /// Names that are known to be in `audit_names`, and how the log spells them.
    names: Cache<Ref, Ref>,
    /// Those that will be, once the batch commits.
    written: HashMap<Ref, Ref>,
}

impl Pseudonyms {
    pub fn new(known: Vec<(Ref, Ref)>) -> Self {
        let mut pseudonyms =
            Self { names: Cache::new(REMEMBERED_NAMES), written: known.into_iter().collect() };
        pseudonyms.commit();
        pseudonyms
    }

    /// Puts pseudonyms in the place of people's refs. Returns those that it had to make up.
    pub fn apply(&self, entries: &mut [Entry]) -> Vec<LoggedName> {
        let mut proposed = HashMap::<Ref, LoggedName>::default();
        for name in entries.iter_mut().flat_map(Entry::names_to_resolve) {
            let logged = self.names.get(&*name).or_else(|| self.written.get(name)).unwrap_or_else(|| {
                &proposed
                    .entry(name.clone())
                    .or_insert_with(|| LoggedName::new(name.clone(), rand::random()))
                    .logged
            });
            name.clone_from(logged);
        }
        proposed.into_values().collect()
    }

    /// Replaces those of the `proposed` pseudonyms whose names have one already.
    pub fn correct(
        &mut self,
        entries: &mut [Entry],
        proposed: &mut Vec<LoggedName>,
        taken: Vec<(Ref, Ref)>,
    ) -> Result<()> {
        let taken: HashMap<Ref, Ref> = taken.into_iter().collect();
        let wrong = proposed.extract_if(.., |row| taken.contains_key(&row.name));
        let right: HashMap<Ref, &Ref> =
            wrong.filter_map(|row| Some((row.logged, taken.get(&row.name)?))).collect();
        if right.is_empty() {
            return Err(Error::Inconsistent("a name was refused, and is not stored".to_owned()));
        }
        for name in entries.iter_mut().flat_map(Entry::names_to_resolve) {
            if let Some(&logged) = right.get(name) {
                name.clone_from(logged);
            }
        }
        self.written.extend(taken);
        Ok(())
    }

    pub fn note_written(&mut self, proposed: Vec<LoggedName>) {
        self.written.extend(proposed.into_iter().map(|row| (row.name, row.logged)));
    }

    pub fn commit(&mut self) {
        for (name, logged) in std::mem::take(&mut self.written) {
            self.names.insert(name, logged);
        }
    }

    pub fn rollback(&mut self) {
        self.written = HashMap::default();
    }
}
