//! Questions for before an agent is rolled out, or a change is made: what is wide open, and who would gain and lose what.

use indexmap::IndexSet;
use serde::Serialize;
use utoipa::ToSchema;

use super::Log;
use crate::access::{AccessChange, Change, Exposure, Graph, Principal, Ref, Statement, Tuple};
use crate::ingest::TupleChanges;
use crate::ingest::lists::{self, Late, Lists};
use crate::ingest::rehearsal::Rehearsal;
use crate::store;
use crate::types::error::Result;
use crate::types::time::Timestamp;

/// Changes that are not to be made. They are tried in this order.
pub struct Proposal {
    pub tuples: TupleChanges,
    pub lists: Vec<Lists>,
    /// Of barriers, documents and suspensions.
    pub others: Vec<Change>,
    /// How many users and documents to name for each change.
    pub names_shown: usize,
}

const MOST_WARNINGS: usize = 20;

#[derive(Serialize, ToSchema)]
pub struct Preview {
    /// Gains first, and the largest first among each.
    changes: Vec<AccessChange>,
    /// How many there are, of which at most `limits.page_items` are listed.
    change_count: usize,
    /// About what is probably mistyped. For people to read.
    warnings: Vec<String>,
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
        Proposal { tuples, lists, others, names_shown }: Proposal,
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

            let warnings = doubts(&before, now, (&tuples, &lists, &others))?;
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

            let (after, mut changes) =
                (&rehearsal.graph, before.compare(&rehearsal.graph, now, names_shown, |_| true));
            // The comparison of all users passes over those who are suspended before or after.
            for change in others {
                if let Change::Suspend(user) | Change::Resume(user) = change
                    && let Ok(user) = Principal::try_from(user)
                {
                    changes.extend(before.compare_for(after, &user, now, names_shown));
                }
            }
            changes.sort_by_key(|change| change.effect);
            let change_count = changes.len();
            changes.truncate(limit);
            Ok(Preview { changes, change_count, warnings })
        })
        .await
    }
}

/// A mistyped id changes nothing, and must not pass for a harmless change.
fn doubts(
    graph: &Graph,
    now: Timestamp,
    (tuples, lists, others): (&TupleChanges, &[&Lists], &[Change]),
) -> Result<Vec<String>> {
    let mut named: IndexSet<Ref> =
        tuples.writes.iter().flat_map(|(tuple, _)| [&tuple.subject, &tuple.object]).cloned().collect();
    named.extend(lists.iter().map(|lists| lists.object.clone()));
    for change in others {
        match change {
            Change::Suspend(user) => {
                graph.refuse_alias("suspend", user, now)?;
                named.insert(user.clone());
            }
            Change::Resume(user) => named.extend([user.clone()]),
            Change::DeleteDocument(id) | Change::RetireDocument(id) => named.extend([id.to_ref()]),
            Change::WriteBarrier(barrier) => named.extend(barrier.refs().cloned()),
            _ => {}
        }
    }
    let absent = tuples.deletes.iter().filter(|tuple| graph.terms_of(tuple).is_none());
    let absent = absent.map(|Tuple { subject, relation, object }| {
        format!("there is no tuple `{subject} {relation} {object}` to remove")
    });
    let unknown = named
        .iter()
        .filter(|name| !name.is_everyone() && graph.find(name).is_none())
        .map(|name| format!("no permission names `{name}` yet"));
    Ok(absent.chain(unknown).take(MOST_WARNINGS).collect())
}
