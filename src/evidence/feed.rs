//! Following a log: every row once, in order.

use serde::Serialize;
use utoipa::ToSchema;

use super::{Evidence, Log};
use crate::audit::{Entry, LogFilter, LogRow, Order, Question, Reading, Record, Seq};
use crate::sequencer::Caller;
use crate::store;
use crate::types::error::{Error, Result};

#[derive(Serialize, ToSchema)]
pub struct Feed {
    /// Never a part of an entry, so there may be more than `limit`.
    pub items: Vec<LogRow>,
    /// Pass it as `after_seq` to go on.
    #[schema(value_type = i64)]
    pub last_seq: Seq,
    /// Absent if the page has nothing but readings of the feed. Such a page is not logged, or an idle follower would grow the log.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<i64>)]
    audit_seq: Option<Seq>,
    #[serde(skip)]
    has_news: bool,
}

impl Evidence {
    pub async fn feed(&self, caller: &Caller, after: Option<Seq>, limit: usize) -> Result<Feed> {
        let mut feed =
            self.unrecorded(caller.tenant()).await?.feed(&LogFilter::default(), after, limit).await?;
        if feed.has_news {
            feed.audit_seq = Some(
                self.record_reading(caller, Reading { of_seq: after, ..Question::Feed.into() }).await?.seq(),
            );
        }
        Ok(feed)
    }
}

impl Log {
    /// The rows that pass, from the entry after `after` on, or else from the start of the live log.
    pub async fn feed(&self, filter: &LogFilter, after: Option<Seq>, limit: usize) -> Result<Feed> {
        let after = after.unwrap_or(self.after);
        if let Some(archived) = self.archived.as_ref().filter(|archived| after < archived.through) {
            return Err(Error::Archived(format!("{archived}: go on after that entry")));
        }
        if !(0..=self.through).contains(&after) {
            return Err(Error::invalid(
                "after_seq",
                format_args!("is not in the log, which ends with entry {}", self.through),
            ));
        }
        let mut feed = Feed { items: Vec::new(), last_seq: after, audit_seq: None, has_news: false };
        let mut finder = Self { after, ..self.clone() }.find(filter, Order::Oldest, None).await?;
        let must_be_whole = *filter == LogFilter::default();
        while let Some(entries) = finder.next_entries(filter).await? {
            for entry in &entries {
                if must_be_whole && entry.seq != feed.last_seq + 1 {
                    return Err(store::Error::Inconsistent(format!(
                        "the log lacks entry {}",
                        feed.last_seq + 1
                    ))
                    .into());
                }
                feed.items.extend(filter.rows(entry));
                (feed.last_seq, feed.has_news) = (entry.seq, feed.has_news || !reads_feed(entry));
                if feed.items.len() >= limit {
                    return Ok(feed);
                }
            }
        }
        Ok(Feed { last_seq: self.through, ..feed })
    }
}

fn reads_feed(entry: &Entry) -> bool {
    matches!(&*entry.records, [Record::LogRead(reading)] if reading.question == Question::Feed)
}
