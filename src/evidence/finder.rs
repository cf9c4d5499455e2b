//! Searching a log: the indexes find the entries, and the filter then picks their rows.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::{Log, carried};
use crate::audit::{Entry, LogFilter, LogRow, Order, Seq, document_key};
use crate::sequencer::restore;
use crate::store::finding::{self, Place, Sought};
use crate::store::log::{self, StoredEntry};
use crate::store::{self, archives, names};
use crate::types::error::{Error, Result};
use crate::types::time::Timestamp;

const PLACES_AT_A_TIME: u16 = 512;

/// Entries are read in groups. The first is small, since a page needs few, and each is twice the one before.
const FIRST_GROUP_BYTES: usize = 64 << 10;
const GROUP_BYTES: usize = 1 << 20;
/// The most carried records that are put back at a time, but for those of one entry.
const GROUP_HOLDS: usize = 5000;

/// The last item of a page.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Bookmark {
    ts: Timestamp,
    seq: Seq,
    position: usize,
    /// Where the log ended when the first page was read.
    through: Seq,
}

/// The entries that may have a row which passes a filter.
pub(super) struct Finder {
    pub log: Log,
    pub sought: Sought,
    order: Order,
    after: Option<(Timestamp, Seq)>,
    places: VecDeque<Place>,
    /// Those that have been read, and not yet given.
    read: VecDeque<Entry>,
    is_exhausted: bool,
    group_bytes: usize,
}

impl Log {
    /// At most `limit` rows. Those of one entry are in the order of their positions, whatever that of the entries.
    pub async fn search(
        &self,
        filter: &LogFilter,
        order: Order,
        after: Option<Bookmark>,
        limit: usize,
    ) -> Result<Vec<(Bookmark, LogRow)>> {
        let (mut finder, mut rows) = (self.find(filter, order, after).await?, Vec::new());
        while rows.len() < limit
            && let Some(entries) = finder.next_entries(filter).await?
        {
            let passing = entries.iter().flat_map(|entry| {
                let finder = &finder;
                filter.passing(entry).filter_map(move |(position, record)| {
                    Some((finder.bookmark(entry, position, after)?, LogRow::new(entry, position, record)))
                })
            });
            rows.extend(passing.take(limit - rows.len()));
        }
        Ok(rows)
    }

    /// Takes the first few of these entries, and gives them the records that they carry.
    pub(super) async fn next_whole(&self, entries: &mut VecDeque<Entry>) -> Result<Vec<Entry>> {
        let (mut whole, mut holds) = (Vec::new(), 0_usize);
        while holds < GROUP_HOLDS
            && let Some(entry) = entries.pop_front()
        {
            holds = holds.saturating_add(entry.carried_holds());
            whole.push(entry);
        }
        if holds > 0 {
            self.query(async |connection, tenant| carried::put_back(connection, tenant, &mut whole).await)
                .await?;
        }
        Ok(whole)
    }

    /// From the entry that `after` is in.
    pub(super) async fn find(
        &self,
        filter: &LogFilter,
        order: Order,
        after: Option<Bookmark>,
    ) -> Result<Finder> {
        let mut sought = Sought {
            session_id: filter.session_id,
            document_key: filter.doc_id.as_ref().map(|id| document_key(&self.tenant, id.as_str())),
            texts: filter.texts(),
            from: filter.from,
            to: filter.to,
            ..Sought::default()
        };
        if let Some(name) = &filter.principal {
            let found =
                self.query(async |connection, tenant| names::find(connection, tenant, name).await).await?;
            sought.principal = found.map(|name| name.logged);
        }
        if filter.limits_kinds() {
            let mut kinds = self
                .query(async |connection, tenant| {
                    finding::kinds(connection, tenant, self.store.has_citus()).await
                })
                .await?;
            kinds.retain(|kinds| filter.admits_kinds(kinds));
            sought.kinds = Some(kinds);
        }
        if let Some(key) = sought.document_key.filter(|_| filter.admits_kinds(finding::HOLDS)) {
            let to = sought.to;
            sought.holding_sessions = self
                .query(async |connection, tenant| {
                    finding::holding_sessions(connection, tenant, key, to).await
                })
                .await?;
        }
        let step_back = if order == Order::Oldest { -1 } else { 1 };
        Ok(Finder {
            log: Self {
                after: filter.seq.map_or(self.after, |seq| self.after.max(seq.saturating_sub(1))),
                through: after
                    .map(|last| last.through)
                    .into_iter()
                    .chain(filter.seq)
                    .fold(self.through, Seq::min),
                ..self.clone()
            },
            is_exhausted: filter.principal.is_some() && sought.principal.is_none(),
            sought,
            order,
            after: after.map(|last| (last.ts, last.seq.saturating_add(step_back))),
            places: VecDeque::new(),
            read: VecDeque::new(),
            group_bytes: FIRST_GROUP_BYTES,
        })
    }
}

impl Finder {
    /// The next few entries, with names in the place of pseudonyms in the rows that pass.
    pub async fn next_entries(&mut self, filter: &LogFilter) -> Result<Option<Vec<Entry>>> {
        if self.read.is_empty() {
            let Some(stored) = self.next_stored().await? else { return Ok(None) };
            self.read = stored.iter().map(StoredEntry::entry).collect::<store::Result<_>>()?;
        }
        let mut entries = self.log.next_whole(&mut self.read).await?;
        let names = entries.iter_mut().flat_map(|entry| filter.names_shown(entry)).collect();
        self.log.query(async |connection, tenant| restore(connection, tenant, names).await).await?;
        Ok(Some(entries))
    }

    /// The next few entries, as they are stored.
    pub async fn next_stored(&mut self) -> Result<Option<Vec<StoredEntry>>> {
        if self.places.is_empty() && !self.is_exhausted {
            let (sought, range) =
                (&self.sought, (self.order, self.after, self.log.after + 1..=self.log.through));
            let places = self.log.query(async |connection, tenant| {
                finding::places(connection, tenant, sought, range, PLACES_AT_A_TIME).await
            });
            self.places = places.await?.into();
            self.check_not_overtaken().await?;
            self.is_exhausted = self.places.len() < usize::from(PLACES_AT_A_TIME);
            self.after = self.places.back().map(|last| (last.ts, last.seq));
        }
        let (mut group, mut bytes) = (Vec::new(), 0);
        while bytes < self.group_bytes
            && let Some(place) = self.places.pop_front()
        {
            group.push(place.seq);
            bytes += place.bytes;
        }
        if group.is_empty() {
            return Ok(None);
        }
        self.group_bytes = GROUP_BYTES.min(2 * self.group_bytes);
        let stored = self
            .log
            .query(async |connection, tenant| log::entries_at(connection, tenant, &group).await)
            .await?;
        if stored.len() < group.len() { Err(overtaken()) } else { Ok(Some(stored)) }
    }

    /// A part must not pass for the whole, if entries that are still to be read have been archived since the log was opened.
    async fn check_not_overtaken(&self) -> Result<()> {
        let read_to = self
            .after
            .filter(|_| self.order == Order::Oldest)
            .map_or(self.log.after, |(_, seq)| seq.max(self.log.after));
        match self.log.query(async |connection, tenant| archives::latest(connection, tenant).await).await? {
            Some(now) if now.through > read_to && self.sought.from.is_none_or(|from| from <= now.ts) => {
                Err(overtaken())
            }
            _ => Ok(()),
        }
    }

    /// `None` for what the page before had.
    pub fn bookmark(&self, entry: &Entry, position: usize, after: Option<Bookmark>) -> Option<Bookmark> {
        let is_new = after.is_none_or(|last| entry.seq != last.seq || position > last.position);
        is_new.then_some(Bookmark { ts: entry.ts, seq: entry.seq, position, through: self.log.through })
    }
}

fn overtaken() -> Error {
    Error::Archived("some of these entries were archived while they were being read".to_owned())
}
