//! Who could read what at some time.

use std::sync::Arc;

use serde::Serialize;
use utoipa::ToSchema;

use super::Log;
use crate::access::{DocId, Graph, Principal, Ref};
use crate::store::{Connection, directory, log, names};
use crate::types::error::Result;
use crate::types::identity::Tenant;
use crate::types::time::Timestamp;

#[derive(Serialize, ToSchema)]
pub struct ReaderOf {
    /// `user:*` stands for every user whom no tuple named.
    pub principal: Ref,
    pub reason_path: String,
}

#[derive(Serialize, ToSchema)]
pub struct Readable {
    pub doc_id: DocId,
    /// Null if no text was stored.
    #[schema(required)]
    revision: Option<u32>,
    pub reason_path: String,
}

impl Log {
    /// `at`, unless that is absent or still to come, and else now.
    pub async fn instant(&self, at: Option<Timestamp>) -> Result<Timestamp> {
        let now =
            self.on_primary().query(async |connection, tenant| log::now(connection, tenant).await).await?;
        Ok(now.min(at.unwrap_or(Timestamp::NEVER)))
    }

    /// At most `limit` of those who could read a document, by name.
    pub async fn readers(
        &self,
        doc_id: DocId,
        at: Timestamp,
        after: Option<Ref>,
        limit: usize,
    ) -> Result<Vec<ReaderOf>> {
        self.at_length(async move |log| {
            let graph = log.graph(at).await?;
            let Some(doc) = graph.find_doc(doc_id.as_str()) else { return Ok(Vec::new()) };
            let agents =
                log.query(async |connection, tenant| names::agents(connection, tenant).await).await?;
            let readers = graph.readers(doc, at, &agents, after.as_ref().map(Ref::as_str));
            Ok(readers
                .take(limit)
                .map(|(principal, reason_path)| ReaderOf { principal, reason_path })
                .collect())
        })
        .await
    }

    /// At most `limit` of the documents that a principal could read, by id.
    pub async fn readable(
        &self,
        principal: Principal,
        at: Timestamp,
        after: Option<DocId>,
        limit: usize,
    ) -> Result<Vec<Readable>> {
        self.at_length(async move |log| {
            let graph = log.graph(at).await?;
            // As at a sign-in, a name that a directory gave someone stands for them.
            let mut principal = principal;
            if let Some(owner) = graph.sole_owner(&principal, at)
                && log
                    .query(async |connection, tenant| directory::is_id(connection, tenant, &owner).await)
                    .await?
            {
                principal = owner;
            }
            let describe = |(doc, reason_path)| Readable {
                doc_id: graph.doc_id_of(doc),
                revision: graph.document(doc).stored(),
                reason_path,
            };
            Ok(graph
                .readable(&principal, at, after.as_ref().map(DocId::as_str))
                .take(limit)
                .map(describe)
                .collect())
        })
        .await
    }

    /// The live graph, if nothing has changed since that time.
    async fn graph(&self, at: Timestamp) -> Result<Arc<Graph>> {
        if let Some(shared) = &self.shared
            && let Ok((live, seq)) = shared.sequencer.share_graph(&self.tenant).await
        {
            let last_change = async |connection: &mut Connection, tenant: &Tenant| {
                log::last_change(connection, tenant, seq).await
            };
            if self.on_primary().query(last_change).await?.is_none_or(|then| then <= at) {
                return Ok(live);
            }
        }
        Ok(self.graph_at(at).await?.into())
    }
}
