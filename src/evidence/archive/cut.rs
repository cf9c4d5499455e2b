//! Where a log can be cut. It is a chain, so whatever keeps one entry keeps all later ones too.

use crate::audit::{Entry, LogFilter, Order, Seq};
use crate::evidence::Log;
use crate::evidence::forwarding::FOLLOWERS;
use crate::store::holds::{self, Hold};
use crate::store::{self, Connection, archives, log};
use crate::types::error::Result;
use crate::types::identity::Tenant;
use crate::types::time::Timestamp;

/// The pages of a large change that has not ended by then never will count.
const LONGEST_CHANGE_SECONDS: u32 = 24 * 3600;

impl Log {
    pub(in crate::evidence) async fn can_archive_before(&self, time: Timestamp) -> Result<bool> {
        let holds = self.query(async |connection, tenant| holds::list(connection, tenant).await).await?;
        Ok(self.place_to_cut(time, &holds).await?.0 > self.after)
    }

    /// The last entry to archive, and what keeps the next, unless that is its time.
    pub(super) async fn place_to_cut(
        &self,
        before: Timestamp,
        holds: &[Hold],
    ) -> Result<(Seq, Option<String>)> {
        let mut needs = Vec::new();
        for hold in holds {
            needs.extend(self.first_held(hold, before).await?.map(|seq| (seq, hold.to_string())));
        }
        let (connection, tenant) = (&mut *self.store.connection().await?, &self.tenant);
        needs.extend(archives::first_awaited(connection, tenant, &FOLLOWERS).await?);
        let due = archives::last_before(connection, tenant, before).await?.min(self.through);
        let first_needed = needs.into_iter().filter(|&(seq, _)| seq <= due && due > self.after).min();

        let mut cut = first_needed.as_ref().map_or(due, |(seq, _)| seq - 1);
        while cut > self.after
            && let Some(earlier) = start_of_call(connection, tenant, cut).await?
        {
            cut = earlier - 1;
        }
        Ok((cut, first_needed.map(|(_, why)| why)))
    }

    async fn first_held(&self, hold: &Hold, before: Timestamp) -> Result<Option<Seq>> {
        let to = Some(hold.to.map_or(before, |to| to.min(before)));
        let filter = LogFilter {
            principal: hold.principal.clone(),
            doc_id: hold.doc_id.clone(),
            from: hold.from,
            to,
            ..LogFilter::default()
        };
        let mut rows = self.search(&filter, Order::Oldest, None, 1).await?;
        if let Some(principal) = &hold.principal {
            let changes =
                LogFilter { principal: None, subject: self.subjects_for(principal).await?, ..filter };
            rows.extend(self.search(&changes, Order::Oldest, None, 1).await?);
        }
        Ok(rows.iter().map(|(_, row)| row.seq).min())
    }
}

/// If a call that is logged in pages goes on after the entry `seq`, a page of it that is no later.
async fn start_of_call(connection: &mut Connection, tenant: &Tenant, seq: Seq) -> store::Result<Option<Seq>> {
    if entry(connection, tenant, seq).await?.is_some_and(|entry| entry.page.is_some()) {
        return Ok(Some(seq));
    }
    let Some(first) = log::unfinished_change(connection, tenant, seq).await? else { return Ok(None) };
    let goes_on = if let Some((last, _)) = log::next_change(connection, tenant, seq).await? {
        last.early_pages.contains(&first)
    } else {
        let given_up = store::clock(connection).await?.minus_seconds(LONGEST_CHANGE_SECONDS);
        entry(connection, tenant, first).await?.is_some_and(|page| page.ts > given_up)
    };
    Ok(goes_on.then_some(first))
}

async fn entry(connection: &mut Connection, tenant: &Tenant, seq: Seq) -> store::Result<Option<Entry>> {
    log::entries_at(connection, tenant, &[seq]).await?.first().map(log::StoredEntry::entry).transpose()
}
