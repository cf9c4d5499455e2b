//! Who did see a document.

use std::collections::HashMap;
use std::collections::hash_map::Entry::{Occupied, Vacant};

use futures_util::stream::{self, Stream, StreamExt};

use super::finder::Bookmark;
use super::{Log, RowFormat};
use crate::access::DocId;
use crate::audit::{Entry, LogFilter, Order, Sighting};
use crate::types::error::Result;

const SIGHTINGS_AT_A_TIME: usize = 10_000;

impl Log {
    /// Who was served a document, in which version, and which answers rest on it. The filter names the document.
    pub async fn sightings(
        &self,
        filter: &LogFilter,
        order: Order,
        after: Option<Bookmark>,
        limit: usize,
    ) -> Result<Vec<(Bookmark, Sighting)>> {
        let Some(doc_id) = &filter.doc_id else { return Ok(Vec::new()) };
        let (mut finder, mut sightings, mut answers) =
            (self.find(filter, order, after).await?, Vec::new(), HashMap::new());
        while sightings.len() < limit
            && let Some(entries) = finder.next_entries(filter).await?
        {
            for entry in &entries {
                let mut sighting = Sighting::of(entry, doc_id).filter(|_| sightings.len() < limit);
                if sighting.as_ref().is_some_and(Sighting::is_answer) {
                    let whole = match answers.entry((entry.session_id, entry.request_id)) {
                        Occupied(known) => known.into_mut(),
                        Vacant(new) => new.insert(self.whole_answer(entry, doc_id, filter).await?),
                    };
                    sighting = whole.clone().filter(|whole| whole.seq == entry.seq);
                }
                sightings.extend(finder.bookmark(entry, 0, after).zip(sighting));
            }
        }

        let revision = |sighting: &Sighting| Some((doc_id.clone(), sighting.revision?));
        let versions =
            self.versions(sightings.iter().filter_map(|(_, sighting)| revision(sighting)).collect()).await?;
        for (_, sighting) in &mut sightings {
            sighting.version = revision(sighting).and_then(|revision| versions.get(&revision).cloned());
        }
        Ok(sightings)
    }

    pub fn export_sightings(
        &self,
        filter: LogFilter,
        order: Order,
        format: RowFormat,
    ) -> impl Stream<Item = Result<String>> + use<> {
        let lines =
            stream::try_unfold((self.clone(), filter, None), move |(log, filter, after)| async move {
                let page = log.sightings(&filter, order, after, SIGHTINGS_AT_A_TIME).await?;
                let lines: String = page.iter().map(|(_, sighting)| format.line(sighting)).collect();
                Ok(page.last().map(|&(last, _)| (lines, (log, filter, Some(last)))))
            });
        stream::iter(format.header::<Sighting>().map(Ok)).chain(lines)
    }

    /// A stream has an entry for each of its parts. Together they are one answer, at the place of the first.
    async fn whole_answer(
        &self,
        part: &Entry,
        doc_id: &DocId,
        within: &LogFilter,
    ) -> Result<Option<Sighting>> {
        let filter = LogFilter {
            session_id: part.session_id,
            from: within.from,
            to: within.to,
            ..LogFilter::default()
        };
        let mut finder = self.find(&filter, Order::Oldest, None).await?;
        finder.sought.texts.push(vec![format!(r#""request_id":"{}""#, part.request_id)]);
        let mut parts = Vec::new();
        while let Some(entries) = finder.next_entries(within).await? {
            parts.extend(
                entries.iter().filter_map(|entry| Sighting::of(entry, doc_id)).filter(Sighting::is_answer),
            );
        }
        Ok(parts.into_iter().reduce(|whole, later| whole.and(&later)))
    }
}
