//! Finds in the log the writes made during a sync or an import, so that it does not overwrite them.

use std::hash::Hash;

use foldhash::{HashMap, HashSet};
use uuid::Uuid;

use crate::access::{DocId, Graph, Part, Ref, Terms, Tuple, TupleKey};
use crate::audit::{Call, Entry, Record, Seq};
use crate::sequencer::{Editor, restore_names};
use crate::store::Connection;
use crate::store::changes::Changes;
use crate::types::error::Result;
use crate::types::identity::Tenant;
use crate::types::text::ShortText;

/// Whose call changed something. The later variant has the more say.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum ChangedBy {
    OtherSource,
    HandOrSelf,
}

#[derive(Clone, Default)]
pub(super) struct ConcurrentChanges {
    /// The place up to which the log has been read.
    seen: Seq,
    /// In whose name the sync or the import writes.
    source: Option<ShortText>,
    tuples: HashMap<Tuple, ChangedBy>,
    /// The tuples of other staged changes, which count only if they have taken effect.
    staged: HashMap<Tuple, ChangedBy>,
    parts: HashMap<(Ref, Part), ChangedBy>,
    /// The documents that lost their grants by being deleted.
    deleted: HashSet<Ref>,
    /// The documents that were given a grant or a list, which shows that they were there.
    alive: HashSet<Ref>,
    /// A source, and the parts for which its sync has a new ordering number. Between the sync and that source's own
    /// ordered changes, the numbers decide.
    pub ordered: Option<(ShortText, HashSet<(Ref, Part)>)>,
    /// The lists that the call being read has replaced by such a change.
    outranked: (Uuid, HashSet<(Ref, Part)>),
}

impl ConcurrentChanges {
    pub fn since(seq: Seq, source: Option<ShortText>) -> Self {
        Self { seen: seq, source, ..Self::default() }
    }

    /// Reads on to the end of the log, but for the change's `own` entries.
    pub async fn read(&mut self, connection: &mut Connection, tenant: &Tenant, own: &[Seq]) -> Result<()> {
        let mut changes = Changes::after(self.seen).except(own);
        loop {
            let mut entries = changes.next(connection, tenant).await?;
            let Some(last) = entries.last() else { return Ok(()) };
            self.seen = last.seq;
            restore_names(connection, tenant, &mut entries).await?;
            for entry in &entries {
                self.add(entry);
            }
        }
    }

    /// Reads on to this very step.
    pub async fn complete(&mut self, editor: &mut Editor<'_>, own: &[Seq]) -> Result<()> {
        self.read(editor.connection, editor.tenant, own).await?;
        editor.earlier_entries().iter().for_each(|entry| self.add(entry));
        for (tuple, by) in self.staged.drain().filter(|(tuple, _)| editor.graph.terms_of(tuple).is_some()) {
            note(&mut self.tuples, tuple, by);
        }
        Ok(())
    }

    /// Notes the parts of which the source itself has given a later version.
    pub fn add_outdated(&mut self, parts: impl IntoIterator<Item = (Ref, Part)>) {
        self.parts.extend(parts.into_iter().map(|part| (part, ChangedBy::HandOrSelf)));
    }

    pub fn changed_by(&self, tuple: &Tuple) -> Option<ChangedBy> {
        let is_deleted = tuple.relation.is_grant() && self.deleted.contains(&tuple.object);
        let list = (!self.parts.is_empty()).then(|| (tuple.object.clone(), Part::of(tuple.relation)));
        let changes = [self.tuples.get(tuple), list.and_then(|list| self.parts.get(&list))];
        changes.into_iter().flatten().copied().chain(is_deleted.then_some(ChangedBy::OtherSource)).max()
    }

    /// Whether the source must go on vouching for a tuple that its sync lacks. What another source wrote rests on that
    /// source's own claim.
    pub fn spares(&self, tuple: &Tuple) -> bool {
        self.changed_by(tuple) == Some(ChangedBy::HandOrSelf)
    }

    pub fn covers_document(&self, id: &DocId) -> bool {
        self.parts.contains_key(&(id.to_ref(), Part::Content))
    }

    /// Whether removing the document would undo something.
    pub fn spares_document(&self, id: &DocId) -> bool {
        self.covers_document(id) || self.alive.contains(&id.to_ref())
    }

    /// Those of very many tuples that were changed. Most are ruled out by their object's number alone.
    pub fn among(
        &self,
        graph: &Graph,
        tuples: impl Iterator<Item = (TupleKey, Terms)>,
    ) -> Vec<(TupleKey, Terms)> {
        let objects =
            self.tuples.keys().map(|tuple| &tuple.object).chain(self.parts.keys().map(|(object, _)| object));
        let objects: HashSet<_> = objects.filter_map(|object| graph.find(object)).collect();
        tuples
            .filter(|&(key, _)| objects.contains(&key.object) && self.changed_by(&graph.tuple(key)).is_some())
            .collect()
    }

    fn add(&mut self, entry: &Entry) {
        if self.outranked.0 != entry.request_id {
            self.outranked = (entry.request_id, HashSet::default());
        }
        let is_other = entry.call.source().is_some_and(|source| Some(source) != self.source.as_ref());
        let by = if is_other { ChangedBy::OtherSource } else { ChangedBy::HandOrSelf };
        for record in &entry.records {
            match record {
                Record::ListReplace { object, ordered_by, parts } => {
                    for &part in parts {
                        self.add_part((object.clone(), part), ordered_by.as_ref(), by);
                    }
                }
                Record::DocumentWrite { doc_id, ordered_by, .. }
                | Record::DocumentKeep { doc_id, ordered_by } => {
                    self.add_part((doc_id.to_ref(), Part::Content), ordered_by.as_ref(), by);
                }
                Record::DocumentRetire { doc_id } => {
                    note(&mut self.parts, (doc_id.to_ref(), Part::Content), by);
                }
                Record::DocumentDelete { doc_id } => {
                    note(&mut self.parts, (doc_id.to_ref(), Part::Content), by);
                    self.deleted.insert(doc_id.to_ref());
                }
                Record::TupleWrite(record) if matches!(entry.call, Call::StageTuples { .. }) => {
                    note(&mut self.staged, record.tuple(), by);
                }
                Record::TupleWrite(record) => {
                    let tuple = record.tuple();
                    self.alive.extend(tuple.relation.is_grant().then(|| tuple.object.clone()));
                    self.add_tuple(tuple, by);
                }
                Record::TupleDelete(record) => self.add_tuple(record.tuple(), by),
                // The source deleted a tuple that stays for its other writers.
                Record::TupleClaim(record)
                    if !is_other && matches!(entry.call, Call::ChangePermissions { .. }) =>
                {
                    self.add_tuple(record.tuple(), by);
                }
                _ => {}
            }
        }
    }

    fn add_part(&mut self, part: (Ref, Part), ordered_by: Option<&ShortText>, by: ChangedBy) {
        self.alive.insert(part.0.clone());
        match &self.ordered {
            Some((source, parts)) if Some(source) == ordered_by && parts.contains(&part) => {
                self.outranked.1.insert(part);
            }
            _ => note(&mut self.parts, part, by),
        }
    }

    fn add_tuple(&mut self, tuple: Tuple, by: ChangedBy) {
        let lists = &self.outranked.1;
        if lists.is_empty() || !lists.contains(&(tuple.object.clone(), Part::of(tuple.relation))) {
            note(&mut self.tuples, tuple, by);
        }
    }
}

fn note<T: Eq + Hash>(changes: &mut HashMap<T, ChangedBy>, what: T, by: ChangedBy) {
    changes.entry(what).and_modify(|known| *known = by.max(*known)).or_insert(by);
}
