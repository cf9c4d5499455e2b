//! Which change took each document from a session, or ended it.

use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::Log;
use crate::access::{Audience, DocId, Graph, Principal, Reader, Ref, Use};
use crate::audit::{Actor, Entry, LogFilter, Order, Record, Seq};
use crate::types::error::Result;
use crate::types::text::ShortText;
use crate::types::time::Timestamp;

#[derive(Serialize, ToSchema)]
pub struct Cause {
    /// The entry of the eviction. Null for the suspension that ended the session.
    #[schema(required, value_type = Option<i64>)]
    eviction_seq: Option<Seq>,
    #[schema(required)]
    doc_id: Option<DocId>,
    /// Null if no change in the live log did it: a tuple expired, or a source went stale.
    #[schema(required)]
    change: Option<LoggedChange>,
}

#[derive(Clone, Serialize, ToSchema)]
struct LoggedChange {
    #[schema(value_type = i64)]
    seq: Seq,
    ts: Timestamp,
    #[schema(value_type = String)]
    actor: Actor,
    /// Whose key made it, if the key names a person.
    #[schema(required)]
    principal: Option<Ref>,
    /// In whose name it was made.
    #[schema(required)]
    source: Option<ShortText>,
    #[schema(example = "removed user:ann -member-> group:legal")]
    description: String,
}

/// What a session's own entries say.
struct Story {
    principal: Principal,
    audience: Audience,
    began: Timestamp,
    ends: Timestamp,
    evictions: Vec<Eviction>,
}

struct Eviction {
    seq: Seq,
    ts: Timestamp,
    doc_id: DocId,
    revision: u32,
    could_stay: bool,
    cause: Option<LoggedChange>,
}

impl Log {
    /// The permissions are played through again, with a look at the evicted documents after each change.
    pub async fn causes(&self, session: Uuid) -> Result<Vec<Cause>> {
        self.at_length(async move |log| {
            let Some(mut story) = log.story(session).await? else { return Ok(Vec::new()) };
            if let Some(last) = story.evictions.last().map(|last| last.ts) {
                let mut timeline = log.timeline_at(story.began).await?;
                while let Some(entry) = timeline.next(last).await? {
                    let call = Entry { records: Vec::new(), ..entry.clone() };
                    story.look(&timeline.graph, &call, || None);
                    timeline.apply(entry, |graph, change| {
                        story.look(graph, &call, || {
                            Some(change.map_or_else(|| "imported tuples".to_owned(), ToString::to_string))
                        });
                    });
                }
            }
            let suspension = log.suspension(&story).await?.map(|change| Cause {
                eviction_seq: None,
                doc_id: None,
                change: Some(change),
            });
            let cause = |Eviction { seq, doc_id, cause, .. }| Cause {
                eviction_seq: Some(seq),
                doc_id: Some(doc_id),
                change: cause,
            };
            Ok(story.evictions.into_iter().map(cause).chain(suspension).collect())
        })
        .await
    }

    async fn story(&self, session: Uuid) -> Result<Option<Story>> {
        let filter = LogFilter { session_id: Some(session), ..LogFilter::default() };
        let (mut finder, mut story) = (self.find(&filter, Order::Oldest, None).await?, None::<Story>);
        while let Some(entries) = finder.next_entries(&filter).await? {
            for entry in entries {
                let Some(principal) = entry.principal.clone().and_then(|name| name.try_into().ok()) else {
                    continue;
                };
                let began = self
                    .archived
                    .as_ref()
                    .filter(|_| !entry.opens_session())
                    .map_or(entry.ts, |archived| archived.ts);
                let new = || Story {
                    principal,
                    audience: Audience::default(),
                    began,
                    ends: Timestamp::NEVER,
                    evictions: Vec::new(),
                };
                story.get_or_insert_with(new).add(&entry);
            }
        }
        Ok(story)
    }

    async fn suspension(&self, story: &Story) -> Result<Option<LoggedChange>> {
        let subject = self.spellings(&story.principal).await?;
        let (from, to) = (Some(story.began), Some(story.ends).filter(|&end| end != Timestamp::NEVER));
        let filter =
            LogFilter { subject, action: "user_suspend".parse().ok(), from, to, ..LogFilter::default() };
        let mut finder = self.find(&filter, Order::Oldest, None).await?;
        while let Some(entries) = finder.next_entries(&filter).await? {
            if let Some(entry) = entries.iter().find(|entry| filter.passing(entry).next().is_some()) {
                return Ok(Some(LoggedChange::new(entry, format!("suspended {}", *story.principal))));
            }
        }
        Ok(None)
    }
}

impl Story {
    fn add(&mut self, entry: &Entry) {
        for record in &entry.records {
            match record {
                Record::Audience { subject, .. } if entry.opens_session() => {
                    self.audience = self.audience.and(&Audience::new(vec![subject.clone()], Vec::new()));
                }
                Record::SessionCreate { expires_at, .. } | Record::SessionRenew { expires_at } => {
                    self.ends = *expires_at;
                }
                Record::SessionClose => self.ends = entry.ts,
                Record::Evict(evicted) => self.evictions.push(Eviction {
                    seq: entry.seq,
                    ts: entry.ts,
                    doc_id: evicted.doc_id.clone(),
                    revision: evicted.rests_on.unwrap_or(0),
                    could_stay: true,
                    cause: None,
                }),
                _ => {}
            }
        }
    }

    /// `change` describes what `call` has just done to the graph, if anything.
    fn look(&mut self, graph: &Graph, call: &Entry, change: impl Fn() -> Option<String>) {
        let (mut reader, people) =
            (Reader::new(graph, &self.principal, call.ts), graph.people(&self.audience, None, call.ts));
        for eviction in self.evictions.iter_mut().filter(|eviction| eviction.seq > call.seq) {
            let doc = graph.find_doc(eviction.doc_id.as_str());
            let own = Use::KeepOwn(eviction.revision);
            let to = if self.audience.is_empty() { own } else { people.use_for(graph, &self.principal, own) };
            let can_stay = reader.check_without_path(doc, to).allows()
                && doc.is_some_and(|doc| people.kept_from(graph, doc, call.ts).next().is_none());
            if std::mem::replace(&mut eviction.could_stay, can_stay) != can_stay {
                eviction.cause =
                    change().filter(|_| !can_stay).map(|description| LoggedChange::new(call, description));
            }
        }
    }
}

impl LoggedChange {
    fn new(entry: &Entry, description: String) -> Self {
        let (principal, source) = (entry.principal.clone(), entry.call.source().cloned());
        Self { seq: entry.seq, ts: entry.ts, actor: entry.actor, principal, source, description }
    }
}
