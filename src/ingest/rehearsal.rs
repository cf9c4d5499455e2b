//! Trying changes out on a copy of a tenant's graph, for a dry run.

use crate::access::{AccessChange, Change, DocId, Freshness, Graph, NAMES_SHOWN, Statement, Tuple};
use crate::sequencer::TupleCounts;
use crate::store::{self, Connection};
use crate::types::identity::Tenant;
use crate::types::text::ShortText;
use crate::types::time::Timestamp;

#[derive(Default)]
pub struct Rehearsal {
    pub graph: Graph,
}

impl Rehearsal {
    pub async fn load(snapshot: &mut Connection, tenant: &Tenant) -> store::Result<Self> {
        Ok(Self { graph: store::graph::load_with_writers(snapshot, tenant).await? })
    }

    /// Returns what that changed.
    pub fn state(&mut self, tuple: Tuple, writer: Option<&ShortText>, statement: Statement) -> TupleCounts {
        let before = self.graph.claims_of(&tuple);
        let after = self.graph.claims_after(before.clone(), &tuple, writer, statement);
        let counts = TupleCounts::of(tuple.relation, &before, &after);
        self.apply(&Change::WriteClaims(tuple, after));
        counts
    }

    pub fn write_document(&mut self, id: &DocId, source: Option<&ShortText>) {
        self.apply(&Change::WriteDocument(id.clone(), source.cloned()));
    }

    pub fn delete_document(&mut self, id: &DocId) {
        self.apply(&Change::DeleteDocument(id.clone()));
    }

    pub fn refresh(&mut self, source: &ShortText, synced_at: Timestamp) {
        let freshness = Freshness { synced_at: Some(synced_at), ..self.graph.freshness(source) };
        self.apply(&Change::WriteSource(source.clone(), freshness));
    }

    /// It takes time in proportion to the tenant's documents. Given a source, only that one's count.
    pub fn changes_since(
        &self,
        before: &Self,
        now: Timestamp,
        only: Option<&ShortText>,
    ) -> Vec<AccessChange> {
        before
            .graph
            .compare(&self.graph, now, NAMES_SHOWN, |doc| only.is_none() || self.graph.source_of(doc) == only)
    }

    pub fn apply(&mut self, change: &Change) {
        self.graph.apply(change);
        self.graph.commit();
    }
}
