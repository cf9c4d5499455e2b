//! Changes to documents, and bringing the rows of tuples and documents into step with the graph.

use std::collections::BTreeSet;

use indexmap::IndexMap;

use crate::access::{Claims, DocId, Graph, Node, Relation, TupleKey};
use crate::audit::Record;
use crate::sequencer::{Editor, STATEMENT_ROWS};
use crate::store::documents::{self, DocumentRow, Placement, Revision};
use crate::store::permissions;
use crate::store::sources::Defaults;
use crate::types::error::Result;
use crate::types::text::ShortText;

/// What the graph says already, and the tables do not yet.
#[derive(Default)]
pub(super) struct Unstored<'a> {
    pub tuples: IndexMap<TupleKey, Claims>,
    /// No document may come twice. One without a revision is deleted or retired.
    documents: Vec<(Node, Option<&'a Revision>)>,
    /// The objects whose grants changed, and those whose parents did.
    regranted: Vec<Node>,
    moved: Vec<Node>,
}

impl Unstored<'_> {
    pub fn add_labels_of(&mut self, key: TupleKey) {
        if key.relation == Relation::Parent {
            self.moved.push(key.object);
        } else if key.relation.is_grant() {
            self.regranted.push(key.object);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.tuples.is_empty() && self.documents.is_empty()
    }
}

impl<'a> Editor<'a> {
    /// The revisions before it are recalled if it says so, if its source does by default, or if the document was deleted.
    pub fn write_document(
        &mut self,
        revision: &'a Revision,
        ordered_by: Option<ShortText>,
        defaults: &Defaults,
    ) {
        let node = self.graph.write().intern(&revision.id.to_ref());
        let before = self.graph.document(node);
        self.apply(Record::DocumentWrite {
            digest: revision.digest,
            doc_id: revision.id.clone(),
            ordered_by,
            revision: before.revision.saturating_add(1),
            source: self.source.cloned(),
            version: revision.heading.version.clone(),
        });
        let by_default = before.revision > 0 && defaults.of(self.graph.source_of(node)).recall;
        if before.deleted || revision.recall.unwrap_or(by_default) {
            self.apply(Record::DocumentRecall { doc_id: revision.id.clone() });
        }
        self.unstored.documents.push((node, Some(revision)));
    }

    /// Notes that the caller wrote a document as it was already.
    pub fn keep_document(&mut self, doc_id: DocId, ordered_by: Option<ShortText>) {
        self.records.push(Record::DocumentKeep { doc_id, ordered_by });
    }

    /// It is only retired if the caller says so, or its source does by default.
    pub fn delete_document(&mut self, id: &DocId, retire: Option<bool>, defaults: &Defaults) {
        let (node, doc_id) = (self.graph.write().intern(&id.to_ref()), id.clone());
        let retires =
            retire.unwrap_or_else(|| defaults.of(self.graph.source_of(node).or(self.source)).retire);
        self.apply(if retires {
            Record::DocumentRetire { doc_id }
        } else {
            Record::DocumentDelete { doc_id }
        });
        self.unstored.documents.push((node, None));
    }

    pub(super) async fn store(&mut self) -> Result<()> {
        let mut unstored = std::mem::take(&mut self.unstored);
        self.count_rows(unstored.documents.len())?;
        self.store_tuples(&mut unstored).await?;
        self.relabel(&unstored).await?;
        self.store_documents(&unstored).await
    }

    async fn store_tuples(&mut self, unstored: &mut Unstored<'a>) -> Result<()> {
        let deleted = unstored.documents.iter().filter(|&&(node, _)| self.graph.document(node).deleted);
        for nodes in deleted.map(|&(node, _)| node).collect::<Vec<_>>().chunks(STATEMENT_ROWS) {
            permissions::delete_grants(self.connection, self.lock, nodes).await?;
        }
        let (mut written, mut gone) = (Vec::new(), Vec::new());
        for (key, claims) in std::mem::take(&mut unstored.tuples) {
            // Deleting a document may have taken a grant with it.
            if self.graph.terms(key).is_some() { written.push((key, claims)) } else { gone.push(key) }
        }
        for keys in gone.chunks(STATEMENT_ROWS) {
            permissions::delete_tuples(self.connection, self.lock, keys).await?;
        }
        for tuples in written.chunks(STATEMENT_ROWS) {
            permissions::write_tuples(self.connection, self.lock, tuples, None).await?;
        }
        Ok(())
    }

    /// A grant changes the labels of its object alone, so one on a folder rewrites no document. A link also
    /// changes those of whatever is under its object.
    async fn relabel(&mut self, unstored: &Unstored<'a>) -> Result<()> {
        let graph = &*self.graph;
        let objects = unstored.regranted.iter().chain(&unstored.moved).copied();
        let mut stale: BTreeSet<Node> =
            objects.filter(|&node| graph.document(node).stored().is_some()).collect();
        let containers: BTreeSet<Node> =
            unstored.moved.iter().copied().filter(|&node| graph.is_container(node)).collect();
        if !containers.is_empty() {
            let (containers, limit) = (Vec::from_iter(containers), self.rows_left + 1);
            let under = documents::under(self.connection, self.tenant, &containers, limit).await?;
            self.expect_rows(under.len())?;
            stale.extend(under);
        }
        for (node, _) in &unstored.documents {
            stale.remove(node);
        }
        for nodes in Vec::from_iter(stale).chunks(STATEMENT_ROWS) {
            let placements: Vec<_> = nodes.iter().map(|&node| placement(graph, node)).collect();
            documents::place(self.connection, self.lock, &placements).await?;
        }
        Ok(())
    }

    async fn store_documents(&mut self, unstored: &Unstored<'a>) -> Result<()> {
        let graph = &*self.graph;
        let row = |&(node, revision): &(Node, Option<&'a Revision>)| DocumentRow {
            placement: match revision {
                Some(_) => placement(graph, node),
                None => Placement { node, labels: Vec::new(), ancestors: Vec::new() },
            },
            state: graph.document(node),
            source: graph.source_of(node),
            revision,
        };
        for documents in unstored.documents.chunks(STATEMENT_ROWS) {
            let rows: Vec<_> = documents.iter().map(row).collect();
            documents::replace(self.connection, self.lock, &rows, self.now).await?;
        }
        Ok(())
    }
}

fn placement(graph: &Graph, node: Node) -> Placement {
    Placement { node, labels: graph.labels(node), ancestors: graph.ancestors(node) }
}
