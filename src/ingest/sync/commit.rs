//! Committing a sync. The comparing and the staging happen outside the lock, and then all takes effect at one
//! place in the sequence: no call ever sees a part of it.

use std::pin::pin;

use futures_util::TryStreamExt;
use uuid::Uuid;

use super::differences::Differences;
use crate::access::{Freshness, Statement};
use crate::audit::Call;
use crate::ingest::concurrent_changes::ConcurrentChanges;
use crate::ingest::staging::Staged;
use crate::ingest::warnings::Vetoes;
use crate::ingest::{Committed, Syncs};
use crate::platform::blocking::to_the_end;
use crate::sequencer::{Audited, Caller, Edit, Edited, Editor, Recording, STATEMENT_ROWS};
use crate::store::sources::{self, Defaults, SyncReport};
use crate::store::syncs::{self, OpenSync};
use crate::store::{self, orders};
use crate::types::error::{Error, Result};

#[derive(Clone, Copy)]
pub struct CommitOptions {
    /// Whether it may remove more than half.
    pub is_forced: bool,
    /// Whether a part of the source could not be listed, so that the source is no fresher for it.
    pub is_partial: bool,
}

/// With the warnings about documents that left a restriction.
type Outcome = (SyncReport, Vec<String>);

impl Syncs {
    /// Committing a source's last good sync again changes nothing, and gives the same report.
    pub async fn commit(
        &self,
        caller: &Caller,
        sync: Uuid,
        options: CommitOptions,
    ) -> Result<Audited<Committed>> {
        let (this, caller) = (self.clone(), caller.clone());
        to_the_end(async move {
            let outcome = match this.compare_and_commit(&caller, sync, options).await {
                Err(Error::NoSuchSync) => this.sequencer.edit(&caller, Repeat(sync)).await?,
                committed => committed?,
            };
            this.sweep_syncs(caller.tenant()).await;
            let vetoes = Vetoes { sync: Some(sync), ..Vetoes::default() };
            let warnings = vetoes.warn(&this.store, caller.tenant(), outcome.value().1.clone()).await;
            Ok(outcome.map(|(report, moves)| Committed { report, warnings, moves }))
        })
        .await
    }

    async fn compare_and_commit(
        &self,
        caller: &Caller,
        id: Uuid,
        options: CommitOptions,
    ) -> Result<Audited<Outcome>> {
        let (tenant, permit) = (caller.tenant(), self.slow_queries.permit(caller.tenant()).await?);
        let mut snapshot = syncs::begin_comparing(&self.store).await?;
        let differences = Differences::find(&mut snapshot, tenant, id).await?;
        if !options.is_forced {
            differences.check_removals()?;
        }
        let mut staging = self.permissions.stage_tuples(caller, Some(differences.sync.source.clone()));
        {
            let mut new_tuples = pin!(syncs::new_tuples(&mut snapshot, tenant, &differences.sync));
            while let Some((tuple, terms)) = new_tuples.try_next().await? {
                staging.write(tuple, Some(terms)).await?;
            }
        }
        snapshot.commit().await.map_err(store::Error::from)?;
        drop(permit);
        staging.finish(|staged| Commit { differences, options, staged }).await
    }
}

struct Commit {
    differences: Differences,
    options: CommitOptions,
    staged: Staged,
}

impl Edit for Commit {
    type Output = Outcome;

    async fn apply<'a>(&'a self, editor: &mut Editor<'a>) -> Edited<Self::Output> {
        let Differences { sync, concurrent, orders, new_documents, dropped_documents, moves, .. } =
            &self.differences;
        let OpenSync { id, source, began_at, .. } = sync;
        let dropped = dropped_documents.items.len() + self.differences.dropped_tuples.items.len();
        editor.expect_rows(self.staged.rows() + new_documents.len() + dropped + orders.len())?;
        self.staged.check_lease(editor).await?;
        if !syncs::close(editor.connection, editor.tenant, sync).await? {
            return Err(match syncs::find(editor.connection, editor.tenant, *id).await? {
                Some(_) => Error::invalid("sync_id", "a page came in during the commit: commit again"),
                None => Error::NoSuchSync,
            });
        }
        let mut concurrent = concurrent.clone();
        concurrent.complete(editor, &self.staged.pages).await?;
        for orders in orders.chunks(STATEMENT_ROWS) {
            concurrent.add_outdated(
                orders::admit(editor.connection, editor.tenant, None, Some(source), orders).await?,
            );
        }

        let restricted = moves.restricted(&editor.graph);
        editor.source = Some(source);
        let tuples_written = self.staged.apply(editor, &concurrent).await?;
        let tuples_removed = self.remove_tuples(editor, &concurrent).await?;
        let removed: Vec<_> =
            dropped_documents.items.iter().filter(|id| !concurrent.spares_document(id)).collect();
        let defaults = Defaults::read(editor.connection, editor.tenant).await?;
        for id in &removed {
            editor.delete_document(id, None, &defaults);
        }
        let written: Vec<_> =
            new_documents.iter().filter(|new| !concurrent.covers_document(&new.id)).collect();
        for &revision in &written {
            editor.write_document(revision, None, &defaults);
        }
        let (links, warnings) =
            moves.follow(editor.connection, editor.tenant, &editor.graph, restricted).await?;
        // They count as written by hand, so that the source's next sync leaves them.
        editor.source = None;
        editor.state_tuples(&links, Recording::Changes).await?;

        let report = SyncReport {
            sync_id: *id,
            committed_at: editor.now,
            documents_written: written.len(),
            documents_removed: removed.len(),
            tuples_written,
            tuples_removed,
        };
        let before = editor.graph.freshness(source);
        let synced_at = if self.options.is_partial { before.synced_at } else { Some(*began_at) };
        editor.write_source(source, Freshness { synced_at, ..before }, Some(&report)).await?;
        let call = Call::CommitSync { forced: self.options.is_forced, source: source.clone(), sync_id: *id };
        editor.log(call, (report, warnings)).await
    }
}

impl Commit {
    /// A tuple goes only once nobody vouches for it.
    async fn remove_tuples(&self, editor: &mut Editor<'_>, concurrent: &ConcurrentChanges) -> Result<usize> {
        let mut removed = 0;
        for keys in self.differences.dropped_tuples.items.chunks(STATEMENT_ROWS) {
            let tuples =
                keys.iter().map(|&key| editor.graph.tuple(key)).filter(|tuple| !concurrent.spares(tuple));
            let releases: Vec<_> = tuples.map(|tuple| (tuple, Statement::Release)).collect();
            removed += editor.state_tuples(&releases, Recording::Changes).await?.removed;
        }
        Ok(removed)
    }
}

struct Repeat(Uuid);

impl Edit for Repeat {
    type Output = Outcome;

    async fn apply<'a>(&'a self, editor: &mut Editor<'a>) -> Edited<Self::Output> {
        let report =
            sources::committed(editor.connection, editor.tenant, self.0).await?.ok_or(Error::NoSuchSync)?;
        editor.log(Call::RepeatCommit { sync_id: self.0 }, (report, Vec::new())).await
    }
}
