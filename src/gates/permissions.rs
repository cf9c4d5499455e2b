//! Changing who may read what, and asking why.

use std::collections::BTreeSet;

use indexmap::IndexMap;
use serde::Serialize;
use utoipa::ToSchema;

use super::sequencer::{Batch, Step};
use super::{Audited, Caller, Error, Gateway, Result, limit};
use crate::access::{
    Barrier, Change, DocId, Graph, Link, Node, Outcome, Principal, Reader, Reason, Ref, Relation, Terms,
    Tuple,
};
use crate::audit::{Call, DecisionRecord, Draft, Record};
use crate::store::{self, permissions::TupleKey};
use crate::text::Label;

/// Rows in one statement, which bounds the memory that a very large change takes on its way to Postgres.
const STATEMENT_ROWS: usize = 10_000;

/// One atomic change, applied in the order of these fields.
#[derive(Default)]
pub struct TupleChanges {
    pub deletes: Vec<Tuple>,
    /// Written with the default options unless they exist, in which case they keep theirs.
    pub ensures: Vec<Tuple>,
    pub writes: Vec<(Tuple, Terms)>,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct Explanation {
    pub decision: Outcome,
    /// One line for people, as in the `reason_path` of `audit_log`.
    #[schema(example = "granted: user:ann -member-> group:legal -viewer-> doc:contract")]
    pub reason: String,
    pub code: Reason,
    /// The steps from the principal to the document. Empty where no path is at work.
    pub path: Vec<PathStep>,
    /// The barrier, when that is the reason.
    #[schema(required)]
    pub barrier: Option<Label>,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct PathStep {
    pub link: Link,
    pub to: Ref,
}

impl Gateway {
    /// Takes a change of any size: a very large one is logged in pages.
    pub async fn change_tuples(&self, caller: &Caller, changes: TupleChanges) -> Result<Audited<()>> {
        self.submit(caller, changes).await
    }

    /// Makes a barrier, or replaces the one with its id.
    pub async fn write_barrier(&self, caller: &Caller, barrier: Barrier) -> Result<Audited<()>> {
        barrier.validate().map_err(|error| Error::invalid(error.field(), &error))?;
        limit!(self, tuples).check("sides", barrier.refs().count().max(barrier.sides.len()))?;
        self.submit(caller, WriteBarrier(barrier)).await
    }

    pub async fn delete_barrier(&self, caller: &Caller, id: Label) -> Result<Audited<()>> {
        self.submit(caller, DeleteBarrier(id)).await
    }

    /// How a decision would fall now, and why. It serves nothing, and is logged like any other.
    pub async fn explain(
        &self,
        caller: &Caller,
        principal: Principal,
        doc_id: DocId,
    ) -> Result<Audited<Explanation>> {
        self.submit(caller, Explain { principal, doc_id }).await
    }
}

impl Step for TupleChanges {
    type Output = Audited<()>;

    async fn run(&self, caller: &Caller, batch: &mut Batch<'_>) -> Result<Self::Output> {
        let mut records = Vec::new();
        // Each tuple's last state: its terms, or `None` once deleted.
        let mut outcome = IndexMap::<TupleKey, Option<Terms>>::new();
        let mut apply = |graph: &mut Graph, tuple: &Tuple, terms: Option<Terms>| {
            let (change, record) = match terms {
                Some(terms) => (Change::WriteTuple(tuple.clone(), terms), Record::tuple_write(tuple, terms)),
                None => (Change::DeleteTuple(tuple.clone()), Record::tuple_delete(tuple)),
            };
            graph.apply(&change);
            records.push(record);
            if let Some((subject, object)) = graph.find(&tuple.subject).zip(graph.find(&tuple.object)) {
                outcome.insert(TupleKey { object, relation: tuple.relation, subject }, terms);
            }
        };
        for tuple in &self.deletes {
            apply(batch.graph, tuple, None);
        }
        for tuple in &self.ensures {
            if !batch.graph.contains(tuple) {
                apply(batch.graph, tuple, Some(Terms::default()));
            }
        }
        for (tuple, terms) in &self.writes {
            apply(batch.graph, tuple, Some(*terms));
        }

        let deleted: Vec<_> =
            outcome.iter().filter(|(_, terms)| terms.is_none()).map(|(&key, _)| key).collect();
        for keys in deleted.chunks(STATEMENT_ROWS) {
            store::permissions::delete_tuples(batch.connection, batch.tenant, keys).await?;
        }
        let written: Vec<_> = outcome.iter().filter_map(|(&key, &terms)| Some((key, terms?))).collect();
        for tuples in written.chunks(STATEMENT_ROWS) {
            store::permissions::write_tuples(batch.connection, batch.tenant, tuples).await?;
        }
        relabel(batch, outcome.keys()).await?;
        Ok(batch.record(caller, Draft::new(Call::ChangePermissions, records), ()))
    }
}

/// Brings the stored labels into step with a change to these tuples.
///
/// A grant changes the labels of its object alone, so one on a folder rewrites no document. A link also
/// changes those of whatever inherits from its object, which is whatever has that object as a label.
async fn relabel(batch: &mut Batch<'_>, changed: impl Iterator<Item = &TupleKey>) -> Result<()> {
    let graph = &*batch.graph;
    let (mut documents, mut moved) = (BTreeSet::new(), Vec::new());
    for key in changed.filter(|key| key.relation == Relation::Parent || key.relation.is_grant()) {
        if graph.document(key.object).stored().is_some() {
            documents.insert(key.object);
        }
        if key.relation == Relation::Parent && graph.is_container(key.object) {
            moved.push(key.object);
        }
    }
    if !moved.is_empty() {
        documents.extend(store::documents::labelled(batch.connection, batch.tenant, &moved).await?);
    }
    let documents: Vec<Node> = documents.into_iter().collect();
    for nodes in documents.chunks(STATEMENT_ROWS) {
        let labelled: Vec<_> = nodes.iter().map(|&node| (node, graph.labels(node))).collect();
        store::documents::relabel(batch.connection, batch.tenant, &labelled).await?;
    }
    Ok(())
}

struct WriteBarrier(Barrier);

impl Step for WriteBarrier {
    type Output = Audited<()>;

    async fn run(&self, caller: &Caller, batch: &mut Batch<'_>) -> Result<Self::Output> {
        batch.graph.apply(&Change::WriteBarrier(self.0.clone()));
        store::permissions::write_barrier(batch.connection, batch.tenant, &self.0).await?;
        let record = Record::BarrierWrite(self.0.clone());
        Ok(batch.record(caller, Draft::new(Call::ChangePermissions, vec![record]), ()))
    }
}

struct DeleteBarrier(Label);

impl Step for DeleteBarrier {
    type Output = Audited<()>;

    async fn run(&self, caller: &Caller, batch: &mut Batch<'_>) -> Result<Self::Output> {
        batch.graph.apply(&Change::DeleteBarrier(self.0.clone()));
        store::permissions::delete_barrier(batch.connection, batch.tenant, &self.0).await?;
        let record = Record::BarrierDelete { id: self.0.clone() };
        Ok(batch.record(caller, Draft::new(Call::ChangePermissions, vec![record]), ()))
    }
}

struct Explain {
    principal: Principal,
    doc_id: DocId,
}

impl Step for Explain {
    type Output = Audited<Explanation>;

    async fn run(&self, caller: &Caller, batch: &mut Batch<'_>) -> Result<Self::Output> {
        let node = batch.graph.find_doc(self.doc_id.as_str());
        let decision = Reader::new(batch.graph, &self.principal, batch.now).check(node);
        let explanation = Explanation {
            decision: decision.outcome(),
            reason: decision.describe(&self.principal),
            code: decision.reason,
            path: decision.path.iter().cloned().map(|(link, to)| PathStep { link, to }).collect(),
            barrier: decision.barrier.clone(),
        };
        let revision = node.and_then(|node| batch.graph.document(node).stored());
        let records = vec![Record::Explain(DecisionRecord::new(self.doc_id.clone(), revision, decision))];
        let draft =
            Draft { principal: Some((*self.principal).clone()), ..Draft::new(Call::Explain, records) };
        Ok(batch.record(caller, draft, explanation))
    }
}
