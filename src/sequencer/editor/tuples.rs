//! Changes to tuples, and to who vouches for them.
//!
//! The table always knows a tuple's writers. The log and the graph know them from the moment that a decision could depend on
//! them, and until then the tenant's entries stay in the format that the first release reads.

use foldhash::HashMap;
use futures_util::TryStreamExt;

use super::{Edit, Edited, Editor, STATEMENT_ROWS};
use crate::access::{Claims, Relation, Statement, Terms, Tuple, TupleKey};
use crate::audit::{Call, Draft, Record, Seq, TupleRecord};
use crate::gates::MaybeLogged::Unlogged;
use crate::sequencer::Caller;
use crate::store::{self, permissions, staging, writers};
use crate::types::error::Result;

/// Which of a call's statements get a record.
#[derive(Clone, Copy, PartialEq)]
pub enum Recording {
    Changes,
    /// So that a sync which is under way sees them, and leaves these tuples alone.
    All,
}

/// How many tuples were made or altered, and how many are gone.
#[derive(Clone, Copy, Default)]
pub struct TupleCounts {
    pub written: usize,
    pub removed: usize,
}

impl TupleCounts {
    pub fn of(relation: Relation, before: &Claims, after: &Claims) -> Self {
        let is_altered = after.terms(relation) != before.terms(relation);
        Self {
            written: usize::from(is_altered && after.exists()),
            removed: usize::from(is_altered && !after.exists()),
        }
    }
}

impl Editor<'_> {
    /// Carries out the statements in order, in the name of [`Self::source`].
    pub async fn state_tuples(
        &mut self,
        statements: &[(Tuple, Statement)],
        recording: Recording,
    ) -> Result<TupleCounts> {
        self.count_rows(statements.len())?;
        let mut counts = TupleCounts::default();
        for statements in statements.chunks(STATEMENT_ROWS) {
            let stored = self.stored_claims(statements).await?;
            for (tuple, statement) in statements {
                let before = self.claims(&stored, tuple);
                let after = self.graph.claims_after(before.clone(), tuple, self.source, *statement);
                let TupleCounts { written, removed } = TupleCounts::of(tuple.relation, &before, &after);
                counts.written += written;
                counts.removed += removed;
                let is_altered = written + removed > 0;
                let is_recorded = recording == Recording::All;
                if is_altered || (is_recorded && (*statement != Statement::Delete || !after.exists())) {
                    self.record(tuple, after, Record::TupleWrite);
                } else if is_recorded || (after != before && self.graph.tracks_writers()) {
                    self.record(tuple, after, Record::TupleClaim);
                } else if after != before {
                    self.store_later(tuple, after);
                }
            }
        }
        Ok(counts)
    }

    /// For each statement, the tuple's claims as they are now, and as that statement alone would leave them.
    pub async fn preview(&mut self, statements: &[(Tuple, Statement)]) -> Result<Vec<(Claims, Claims)>> {
        let stored = self.stored_claims(statements).await?;
        let preview = |(tuple, statement): &(Tuple, Statement)| {
            let before = self.claims(&stored, tuple);
            (before.clone(), self.graph.claims_after(before, tuple, self.source, *statement))
        };
        Ok(statements.iter().map(preview).collect())
    }

    /// Stores a page of new tuples under a lease. They are inert until [`Self::activate`].
    pub async fn stage(&mut self, writes: &[(&Tuple, Terms)], lease: Seq, pages_before: usize) -> Result<()> {
        let keys: Vec<_> =
            writes.iter().map(|&(tuple, terms)| (self.graph.write().intern_key(tuple), terms)).collect();
        let rows: Vec<_> = keys.iter().map(|&(key, terms)| (key, Claims::sole(self.source, terms))).collect();
        permissions::write_tuples(self.connection, self.lock, &rows, Some(lease)).await?;
        self.graph.write().stage(pages_before == 0, self.source, keys);
        let record = |&(tuple, terms): &(&Tuple, Terms)| TupleRecord::new(tuple, &Claims::sole(None, terms));
        self.records.extend(writes.iter().map(record).map(Record::TupleWrite));
        self.staged_pages = pages_before;
        Ok(())
    }

    /// Puts the staged tuples into effect. Their records are in the log already, in this many pages.
    ///
    /// Those that another call has written or deleted meanwhile must be among the `overtaken`, whose statements are made
    /// in their place.
    pub async fn activate(&mut self, pages: usize, overtaken: &[(Tuple, Statement)]) -> Result<()> {
        self.count_rows(self.graph.staged().count())?;
        let outcomes = self.preview(overtaken).await?;
        staging::activate(self.connection, self.lock).await?;
        self.graph.staged().for_each(|(key, _)| self.unstored.add_labels_of(key));
        self.graph.write().activate();
        for ((tuple, _), (_, after)) in overtaken.iter().zip(outcomes) {
            self.record(tuple, after, Record::TupleWrite);
        }
        self.staged_pages = pages;
        self.has_written = true;
        self.writers_may_matter = true;
        Ok(())
    }

    /// Logs who vouches for every tuple, in an entry of its own, if that has come to matter.
    pub(super) async fn track_writers(&mut self) -> Result<()> {
        if self.graph.tracks_writers() || !writers::matter(self.connection, self.tenant).await? {
            return Ok(());
        }
        store::batch::allow_long_pauses(self.connection).await?;
        let source = writers::track(self.connection, self.lock).await?;
        self.apply(Record::WritersTrack { source: source.clone() });
        let others: Vec<_> =
            writers::tuples_of_others(self.connection, self.tenant, source).try_collect().await?;
        for (key, claims) in others {
            self.apply(Record::TupleClaim(TupleRecord::new(&self.graph.tuple(key), &claims)));
        }
        let draft = Draft::new(Call::TrackWriters, std::mem::take(&mut self.records));
        self.state.append(&Caller::cli(self.tenant.clone()), draft);
        Ok(())
    }

    async fn stored_claims(
        &mut self,
        statements: &[(Tuple, Statement)],
    ) -> Result<HashMap<TupleKey, Claims>> {
        let keys: Vec<_> = statements.iter().filter_map(|(tuple, _)| self.untracked_key(tuple)).collect();
        if keys.is_empty() {
            return Ok(HashMap::default());
        }
        Ok(permissions::claims(self.connection, self.tenant, &keys).await?.into_iter().collect())
    }

    fn claims(&self, stored: &HashMap<TupleKey, Claims>, tuple: &Tuple) -> Claims {
        let known =
            self.untracked_key(tuple).and_then(|key| self.unstored.tuples.get(&key).or(stored.get(&key)));
        known.cloned().unwrap_or_else(|| self.graph.claims_of(tuple))
    }

    /// The key of a tuple that is in effect, and whose writers the graph does not know.
    fn untracked_key(&self, tuple: &Tuple) -> Option<TupleKey> {
        self.graph.key(tuple).filter(|&key| !self.graph.tracks_writers() && self.graph.terms(key).is_some())
    }

    /// Leaves a tuple with exactly these claims. `kind` is the record to make, unless it has none.
    pub(super) fn record(&mut self, tuple: &Tuple, claims: Claims, kind: fn(TupleRecord) -> Record) {
        let record = TupleRecord::new(tuple, &claims);
        let record = if self.graph.tracks_writers() { record } else { record.without_writers() };
        self.apply(if claims.exists() { kind(record) } else { Record::TupleDelete(record) });
        self.graph.key(tuple).into_iter().for_each(|key| self.unstored.add_labels_of(key));
        self.store_later(tuple, claims);
    }

    fn store_later(&mut self, tuple: &Tuple, claims: Claims) {
        self.writers_may_matter |=
            tuple.relation == Relation::Allowlisted || !claims.are_plain(tuple.relation);
        self.unstored.tuples.extend(self.graph.key(tuple).map(|key| (key, claims)));
    }
}

/// Sees to the writers of what another process stored, which may be a release that does not track them.
pub(in crate::sequencer) struct TrackWriters;

impl Edit<()> for TrackWriters {
    type Output = ();

    async fn apply<'a>(&'a self, editor: &mut Editor<'a>) -> Edited<(), ()> {
        editor.keep_the_lock();
        editor.track_writers().await.map(Unlogged)
    }
}
