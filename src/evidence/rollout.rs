//! Questions for before an agent is rolled out, or a change is made: what is wide open, and who would gain and lose what.

use serde::Serialize;
use utoipa::ToSchema;

use super::Log;
use crate::access::{AccessChange, Change, Exposure, Principal, Statement};
use crate::ingest::TupleChanges;
use crate::ingest::lists::{self, Late, Lists};
use crate::ingest::rehearsal::Rehearsal;
use crate::store;
use crate::types::error::Result;

/// Changes that are not to be made. They are tried in this order.
pub struct Proposal {
    pub tuples: TupleChanges,
    pub lists: Vec<Lists>,
    /// Of barriers, documents and suspensions.
    pub others: Vec<Change>,
}

#[derive(Serialize, ToSchema)]
pub struct Preview {
    /// Gains first, and the largest first among each.
    changes: Vec<AccessChange>,
    /// How many there are, of which at most `limits.page_items` are listed.
    change_count: usize,
}

impl Log {
    pub async fn exposure(&self, limit: usize) -> Result<Exposure> {
        self.at_length(async move |log| {
            let now = log.instant(None).await?;
            Ok(log.graph(now).await?.exposure(now, limit))
        })
        .await
    }

    pub async fn preview(
        &self,
        Proposal { tuples, lists, others }: Proposal,
        limit: usize,
    ) -> Result<Preview> {
        self.at_length(async move |log| {
            let mut snapshot = log.store.snapshot().await?;
            let (before, now) = (
                Rehearsal::load(&mut snapshot, &log.tenant).await?.graph,
                store::clock(&mut snapshot).await?,
            );
            let (lists, late) = (Vec::from_iter(&lists), Late::default());
            let listed =
                lists::held(&mut snapshot, &log.tenant, &before, (&lists, &late), usize::MAX).await?;
            store::batch::commit(snapshot).await?;

            let deletes = tuples.deletes.into_iter().map(|tuple| (tuple, Statement::Delete));
            let writes = tuples.writes.into_iter().map(|(tuple, terms)| (tuple, Statement::Write(terms)));
            let mut rehearsal = Rehearsal { graph: before.clone() };
            for (tuple, statement) in
                deletes.chain(writes).chain(lists::statements(&before, &listed, &lists, &late))
            {
                rehearsal.state(tuple, tuples.source.as_ref(), statement);
            }
            for change in &others {
                rehearsal.apply(change);
            }

            let (after, mut changes) = (&rehearsal.graph, before.compare(&rehearsal.graph, now, |_| true));
            // The comparison of all users passes over those who are suspended before or after.
            for change in others {
                if let Change::Suspend(user) | Change::Resume(user) = change
                    && let Ok(user) = Principal::try_from(user)
                {
                    changes.extend(before.compare_for(after, &user, now));
                }
            }
            changes.sort_by_key(|change| change.effect);
            let change_count = changes.len();
            changes.truncate(limit);
            Ok(Preview { changes, change_count })
        })
        .await
    }
}
