//! Who could read what, at some time or over a period.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use indexmap::IndexSet;
use serde::Serialize;
use utoipa::ToSchema;

use super::Log;
use crate::access::{AccessOverTime, DocId, Graph, Principal, Ref, Span, Watched};
use crate::audit::spreadsheet::Tabular;
use crate::audit::{LogFilter, Order, Reading, Record};
use crate::store::{Connection, directory, documents, log, names};
use crate::types::error::{Error, Result};
use crate::types::identity::Tenant;
use crate::types::text::ShortText;
use crate::types::time::Timestamp;

#[derive(Clone, Copy)]
pub enum When {
    At(Timestamp),
    /// The end is not included.
    Between(Timestamp, Timestamp),
}

/// The last row of a page: its name or id, and the start of its span.
pub type LastSpan = (String, Option<Timestamp>);

#[derive(Serialize, ToSchema)]
pub struct ReaderOf {
    /// `user:*` stands for every user whom no tuple named.
    pub principal: Ref,
    #[serde(flatten)]
    pub access: ReadAccess,
}

#[derive(Serialize, ToSchema)]
pub struct Readable {
    pub doc_id: DocId,
    #[serde(flatten)]
    pub access: ReadAccess,
}

/// In a period, one stretch of time in which the document could be read. Its reason and revision are then those of its start.
#[derive(Serialize, ToSchema)]
pub struct ReadAccess {
    reason_path: String,
    /// Null if no text was stored.
    #[schema(required)]
    revision: Option<u32>,
    /// The `version` with which that revision was written.
    #[serde(skip_serializing_if = "Option::is_none")]
    version: Option<ShortText>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub from: Option<Timestamp>,
    /// Not included. Absent if it outlasted the period.
    #[serde(skip_serializing_if = "Option::is_none")]
    to: Option<Timestamp>,
    /// The last that could be read in it, if the document changed meanwhile.
    #[serde(skip_serializing_if = "Option::is_none")]
    last_revision: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    last_version: Option<ShortText>,
}

impl Tabular for ReaderOf {
    const COLUMNS: &[&str] =
        &["principal", "from", "to", "revision", "version", "last_revision", "last_version", "reason_path"];
}

impl Tabular for Readable {
    const COLUMNS: &[&str] =
        &["doc_id", "from", "to", "revision", "version", "last_revision", "last_version", "reason_path"];
}

impl When {
    /// Given nothing, it is now. A time that is still to come stands for now too.
    pub fn new(at: Option<Timestamp>, from: Option<Timestamp>, to: Option<Timestamp>) -> Result<Self> {
        match (at, from, to.unwrap_or(Timestamp::NEVER)) {
            (_, None, _) if to.is_some() => Err(Error::invalid("from", "is required with `to`")),
            (_, None, _) => Ok(Self::At(at.unwrap_or(Timestamp::NEVER))),
            (Some(_), ..) => Err(Error::invalid("at", "cannot come with `from`")),
            (_, Some(from), to) if from < to => Ok(Self::Between(from, to)),
            _ => Err(Error::invalid("to", "must be later than `from`")),
        }
    }

    pub fn noted_in(self, reading: Reading) -> Reading {
        let given = |time| Some(time).filter(|&time| time != Timestamp::NEVER);
        match self {
            Self::At(at) => Reading { at: given(at), ..reading },
            Self::Between(from, to) => Reading { from: Some(from), to: given(to), ..reading },
        }
    }

    fn start(self) -> Timestamp {
        let (Self::At(start) | Self::Between(start, _)) = self;
        start
    }
}

impl Log {
    /// `at`, unless that is absent or still to come, and else now.
    pub async fn instant(&self, at: Option<Timestamp>) -> Result<Timestamp> {
        let now =
            self.on_primary().query(async |connection, tenant| log::now(connection, tenant).await).await?;
        Ok(now.min(at.unwrap_or(Timestamp::NEVER)))
    }

    /// The part of it that the live log can answer for, and a warning if some is archived.
    pub async fn reach_of(&self, when: When) -> Result<(When, Option<String>)> {
        let (from, to) = match when {
            When::At(at) => (at, at.next()),
            When::Between(from, to) => (from, to),
        };
        let warning =
            self.check_reach(&LogFilter { from: Some(from.next()), to: Some(to), ..LogFilter::default() })?;
        let now = self.instant(None).await?;
        let from = self.archived.as_ref().map_or(from, |archived| from.max(archived.ts)).min(now);
        Ok((
            if matches!(when, When::At(_)) {
                When::At(from)
            } else {
                When::Between(from, to.min(now.next()))
            },
            warning,
        ))
    }

    /// At most `limit` of those who could read a document, by name.
    pub async fn readers(
        &self,
        doc_id: DocId,
        when: When,
        after: Option<LastSpan>,
        limit: usize,
    ) -> Result<Vec<ReaderOf>> {
        let agents = self.query(async |connection, tenant| names::agents(connection, tenant).await).await?;
        let rows = self.accesses(Watched::Document(doc_id, agents), when, after, limit).await?;
        Ok(rows.into_iter().map(|(principal, access)| ReaderOf { principal, access }).collect())
    }

    /// At most `limit` of the documents that a principal could read, by id.
    pub async fn readable(
        &self,
        principal: Principal,
        when: When,
        after: Option<LastSpan>,
        limit: usize,
    ) -> Result<Vec<Readable>> {
        let after = after.map(|(id, from)| (format!("doc:{id}"), from));
        let rows = self.accesses(Watched::Principal(principal), when, after, limit).await?;
        Ok(rows
            .into_iter()
            .filter_map(|(doc, access)| Some(Readable { doc_id: DocId::trusted(doc.doc_id()?), access }))
            .collect())
    }

    async fn accesses(
        &self,
        watched: Watched,
        when: When,
        after: Option<LastSpan>,
        limit: usize,
    ) -> Result<Vec<(Ref, ReadAccess)>> {
        self.at_length(async move |log| {
            let (graph, mut spans) = log.spans(watched.clone(), when).await?;
            let from = |span: &Span| matches!(when, When::Between(..)).then_some(span.from);
            spans.retain(|span| {
                after
                    .as_ref()
                    .is_none_or(|(name, start)| (graph.name(span.node), from(span)) > (name, *start))
            });
            spans.sort_by_key(|span| (graph.name(span.node), span.from));
            spans.truncate(limit);

            let doc_of = |span: &Span| {
                if let Watched::Document(id, _) = &watched { id.clone() } else { graph.doc_id_of(span.node) }
            };
            let revisions = spans.iter().flat_map(|span| {
                span.revisions.into_iter().flat_map(<[u32; 2]>::from).map(|revision| (doc_of(span), revision))
            });
            let versions = log.versions(revisions.collect()).await?;
            let row = |span: Span| {
                let (revision, last) = span.revisions.unzip();
                let last_revision = last.filter(|_| last != revision);
                let [version, last_version] = [revision, last_revision]
                    .map(|revision| versions.get(&(doc_of(&span), revision?)).cloned());
                let access = ReadAccess {
                    from: from(&span),
                    to: span.to,
                    reason_path: span.reason,
                    revision,
                    version,
                    last_revision,
                    last_version,
                };
                (Ref::trusted(graph.name(span.node)), access)
            };
            Ok(spans.into_iter().map(row).collect())
        })
        .await
    }

    async fn spans(&self, watched: Watched, when: When) -> Result<(Arc<Graph>, Vec<Span>)> {
        let When::Between(from, to) = when else {
            let graph = self.graph(when.start()).await?;
            let spans = AccessOverTime::new(
                &graph,
                self.as_signed_in(watched, &graph, when.start()).await?,
                when.start(),
            )
            .finish();
            return Ok((graph, spans));
        };
        let (mut timeline, last) = (self.timeline_at(from).await?, to.previous());
        let mut all = vec![watched.clone()];
        // The name may have been someone's own for a part of the period.
        if let Watched::Principal(_) = watched {
            let now = self.instant(None).await?;
            all.push(self.as_signed_in(watched.clone(), &*self.graph(now).await?, now).await?);
            all.push(self.as_signed_in(watched.clone(), &timeline.graph, from).await?);
        }
        let all: IndexSet<_> = all.into_iter().collect();
        let mut all: Vec<_> =
            all.into_iter().map(|watched| AccessOverTime::new(&timeline.graph, watched, from)).collect();
        for access in &mut all {
            access.note(&timeline.graph, None);
        }
        while let Some(entry) = timeline.next(last).await? {
            let (ts, ends_call) = (entry.ts, entry.page.is_none());
            for access in &mut all {
                access.wait_until(&timeline.graph, ts);
            }
            timeline
                .apply(entry, |graph, change| all.iter_mut().for_each(|access| access.note(graph, change)));
            for access in all.iter_mut().filter(|_| ends_call) {
                access.settle(&timeline.graph, ts);
            }
        }
        let (graph, mut spans) = (timeline.graph, Vec::new());
        for mut access in all {
            access.wait_until(&graph, last);
            spans.extend(access.finish());
        }
        Ok((graph.into(), spans))
    }

    /// As at a sign-in, a name that a directory gave someone stands for them.
    async fn as_signed_in(&self, watched: Watched, graph: &Graph, at: Timestamp) -> Result<Watched> {
        if let Watched::Principal(principal) = &watched
            && let Some(owner) = graph.sole_owner(principal, at)
            && self
                .query(async |connection, tenant| directory::is_id(connection, tenant, &owner).await)
                .await?
        {
            return Ok(Watched::Principal(owner));
        }
        Ok(watched)
    }

    /// The live graph, if nothing has changed since that time.
    pub(super) async fn graph(&self, at: Timestamp) -> Result<Arc<Graph>> {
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
        Ok(self.timeline_at(at).await?.graph.into())
    }

    /// The versions with which these revisions were written. One that was replaced, and whose entry is archived, has none.
    pub(super) async fn versions(
        &self,
        mut wanted: HashSet<(DocId, u32)>,
    ) -> Result<HashMap<(DocId, u32), ShortText>> {
        let mut found = Vec::new();
        if self.shared.is_some() || self.archived.is_some() {
            let ids: Vec<_> = wanted.iter().map(|(id, _)| id).collect();
            found = self
                .query(async |connection, tenant| documents::versions(connection, tenant, &ids).await)
                .await?;
            found.retain(|(revision, _)| wanted.remove(revision));
        }
        let ids: HashSet<&DocId> = wanted.iter().map(|(id, _)| id).collect();
        let doc_id = ids.iter().next().filter(|_| ids.len() == 1).map(|&id| id.clone());
        let writes = LogFilter { doc_id, action: "document_write".parse().ok(), ..LogFilter::default() };
        let mut finder = self.find(&writes, Order::Newest, None).await?;
        while !wanted.is_empty()
            && let Some(stored) = finder.next_stored().await?
        {
            for stored in stored {
                for record in stored.entry()?.records {
                    if let Record::DocumentWrite { doc_id, revision, version, .. } = record {
                        found.extend(wanted.take(&(doc_id, revision)).map(|revision| (revision, version)));
                    }
                }
            }
        }
        Ok(found.into_iter().filter_map(|(revision, version)| Some((revision, version?))).collect())
    }
}
