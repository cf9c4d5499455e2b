//! Writing any number of tuples at one instant, without holding up other calls for long.
//!
//! New tuples are stored and logged ahead, a page at a time, and are inert until one last entry activates them all.
//! The writer vouches at once for a tuple that exists, if that can change no decision. The rest are few, and wait in memory
//! for that last entry.

use std::sync::Arc;
use std::time::Duration;

use indexmap::IndexMap;

use super::Permissions;
use super::concurrent_changes::{ChangedBy, ConcurrentChanges};
use crate::access::{Graph, Relation, Statement, Terms, Tuple};
use crate::audit::{Call, Seq};
use crate::gates::MaybeLogged::{Logged, Unlogged};
use crate::sequencer::{Audited, Caller, Edit, Edited, Editor, Recording};
use crate::store::staging;
use crate::types::error::{Error, Result};
use crate::types::text::ShortText;

/// Other calls wait for at most one page.
const PAGE_TUPLES: usize = 1000;
const LEASE_POLL: Duration = Duration::from_millis(250);

/// Given no terms, a tuple gets the default ones unless it exists, in which case it keeps its own.
type Writes = IndexMap<Tuple, Option<Terms>>;

pub struct Staging {
    permissions: Permissions,
    caller: Caller,
    page: Writes,
    staged: Staged,
}

/// All that is left to do under the lock.
#[derive(Default)]
pub(super) struct Staged {
    pub source: Option<ShortText>,
    /// The entries of the pages so far.
    pub pages: Vec<Seq>,
    /// How many tuples those pages hold.
    count: usize,
    rest: Writes,
}

impl Permissions {
    pub fn stage_tuples(&self, caller: &Caller, source: Option<ShortText>) -> Staging {
        Staging {
            permissions: self.clone(),
            caller: caller.clone(),
            page: Writes::new(),
            staged: Staged { source, ..Staged::default() },
        }
    }
}

impl Staging {
    /// Of two writes of one tuple, the later counts.
    pub async fn write(&mut self, tuple: Tuple, terms: Option<Terms>) -> Result<()> {
        let waiting = match self.staged.rest.get_mut(&tuple) {
            Some(waiting) => waiting,
            None => self.page.entry(tuple).or_default(),
        };
        *waiting = terms.or(*waiting);
        if self.page.len() >= PAGE_TUPLES { self.stage_page().await } else { Ok(()) }
    }

    /// Puts all into effect, but for what others have changed since the first page. Returns how many tuples that
    /// made or altered.
    pub async fn activate(self) -> Result<Audited<usize>> {
        self.finish(Activate).await
    }

    /// Submits the edit that calls [`Staged::apply`].
    pub(super) async fn finish<E: Edit>(
        mut self,
        edit: impl FnOnce(Staged) -> E,
    ) -> Result<Audited<E::Output>> {
        self.staged.rest.append(&mut self.page);
        let lease = self.staged.pages.first().copied();
        let outcome = self.permissions.sequencer.edit(&self.caller, edit(self.staged)).await;
        if let Some(lease) = lease {
            // If it was not activated, it never will be. Should this fail, the lease runs out by itself.
            if let Ok(mut connection) = self.permissions.store.connection().await {
                _ = staging::give_up(&mut connection, self.caller.tenant(), lease).await;
            }
        }
        outcome
    }

    async fn stage_page(&mut self) -> Result<()> {
        let writes = Arc::new(std::mem::take(&mut self.page));
        let Self { permissions: Permissions { sequencer, store, .. }, caller, staged, .. } = self;
        let existing = loop {
            let page = Page {
                writes: Arc::clone(&writes),
                source: staged.source.clone(),
                lease: staged.pages.first().copied(),
                before: staged.pages.len(),
            };
            match sequencer.try_edit(caller, page).await? {
                Logged(logged) => {
                    staged.pages.push(logged.seq());
                    staged.count += writes.len() - logged.value().len();
                    break logged.into_value();
                }
                Unlogged(Some(existing)) => {
                    if let Some(&lease) = staged.pages.first() {
                        staging::renew(&mut *store.connection().await?, caller.tenant(), lease).await?;
                    }
                    break existing;
                }
                Unlogged(None) => tokio::time::sleep(LEASE_POLL).await,
            }
        };
        if !existing.is_empty() {
            let vouch = Vouch { writes: existing, source: staged.source.clone() };
            staged.rest.extend(match sequencer.try_edit(caller, vouch).await? {
                Logged(waiting) => waiting.into_value(),
                Unlogged(waiting) => waiting,
            });
        }
        Ok(())
    }
}

struct Page {
    writes: Arc<Writes>,
    source: Option<ShortText>,
    lease: Option<Seq>,
    /// How many pages came before.
    before: usize,
}

/// Stages the tuples that are new, and gives the others. It gives `None` while another change is staged.
impl Edit<Option<Writes>> for Page {
    type Output = Writes;

    async fn apply<'a>(&'a self, editor: &mut Editor<'a>) -> Edited<Writes, Option<Writes>> {
        editor.source = self.source.as_ref();
        let (mut new, mut existing) = (Vec::new(), Writes::new());
        for (tuple, &terms) in self.writes.iter() {
            match editor.graph.terms_of(tuple) {
                None => new.push((tuple, terms.unwrap_or_default())),
                Some(_) => _ = existing.insert(tuple.clone(), terms),
            }
        }
        let lease = self.lease.unwrap_or(editor.next_seq());
        match self.lease {
            _ if new.is_empty() => return Ok(Unlogged(Some(existing))),
            Some(_) if !staging::renew(editor.connection, editor.tenant, lease).await? => {
                return Err(Error::Interrupted);
            }
            None if !staging::begin(editor.connection, editor.tenant, lease).await? => {
                return Ok(Unlogged(None));
            }
            _ => {}
        }
        editor.stage(&new, lease, self.before).await?;
        editor.log(Call::StageTuples { source: self.source.clone() }, existing).await
    }
}

struct Vouch {
    writes: Writes,
    source: Option<ShortText>,
}

/// Carries out the writes that can change no decision, and gives those that must wait.
impl Edit<Writes> for Vouch {
    type Output = Writes;

    async fn apply<'a>(&'a self, editor: &mut Editor<'a>) -> Edited<Writes, Writes> {
        editor.source = self.source.as_ref();
        let statements: Vec<_> =
            self.writes.iter().map(|write| statement(&editor.graph, write, None)).collect();
        let outcomes = editor.preview(&statements).await?;
        let (mut harmless, mut waiting) = (Vec::new(), Writes::new());
        for (((tuple, statement), (before, after)), &terms) in
            statements.into_iter().zip(outcomes).zip(self.writes.values())
        {
            if !editor.graph.decides_alike(tuple.relation, &before, &after) {
                waiting.insert(tuple, terms);
            } else if before != after {
                harmless.push((tuple, statement));
            }
        }
        if harmless.is_empty() {
            return Ok(Unlogged(waiting));
        }
        editor.state_tuples(&harmless, Recording::Changes).await?;
        editor.log(Call::ClaimTuples { source: self.source.clone() }, waiting).await
    }
}

/// What a write comes to, given whose call has changed its tuple since the sync or the import began.
pub(super) fn statement(
    graph: &Graph,
    (tuple, terms): (&Tuple, &Option<Terms>),
    changed_by: Option<ChangedBy>,
) -> (Tuple, Statement) {
    let terms = terms.or_else(|| graph.terms_of(tuple)).unwrap_or_default();
    let statement = match changed_by {
        None => Statement::Write(terms),
        Some(ChangedBy::OtherSource) => Statement::Overtaken(terms),
        Some(ChangedBy::HandOrSelf) => Statement::Join,
    };
    (tuple.clone(), statement)
}

impl Staged {
    pub fn rows(&self) -> usize {
        self.count + self.rest.len()
    }

    /// Fails if the change was so slow that another took its place. It also fails if the graph was loaded anew, and lacks
    /// a staged tuple that another call has overwritten, which those who follow the log would activate.
    pub async fn check_lease(&self, editor: &mut Editor<'_>) -> Result<()> {
        let Some(&lease) = self.pages.first() else { return Ok(()) };
        let is_whole = editor.graph.staged().count() == self.count;
        if is_whole && staging::renew(editor.connection, editor.tenant, lease).await? {
            Ok(())
        } else {
            Err(Error::Interrupted)
        }
    }

    /// Must come first in its edit, as the pages come first in the log. Returns how many tuples it made or altered.
    pub async fn apply(&self, editor: &mut Editor<'_>, concurrent: &ConcurrentChanges) -> Result<usize> {
        let mut written = 0;
        // Whether an overtaken membership carries a veto is judged last, when all the vetoes are there.
        let mut overtaken = Vec::new();
        if !self.pages.is_empty() {
            let graph = &*editor.graph;
            let changed = concurrent.among(graph, graph.staged());
            written = self.count - changed.len();
            let changed: Writes =
                changed.into_iter().map(|(key, terms)| (graph.tuple(key), Some(terms))).collect();
            let joins: Vec<_> = changed.keys().map(|tuple| (tuple.clone(), Statement::Join)).collect();
            overtaken
                .extend(changed.iter().map(|write| statement(graph, write, concurrent.changed_by(write.0))));
            editor.activate(self.pages.len(), &joins).await?;
        }
        let rest =
            self.rest.iter().map(|write| statement(&editor.graph, write, concurrent.changed_by(write.0)));
        let mut statements: Vec<_> = overtaken.into_iter().chain(rest).collect();
        statements.sort_by_key(|(tuple, statement)| {
            matches!(statement, Statement::Overtaken(_)) && tuple.relation == Relation::Member
        });
        Ok(written + editor.state_tuples(&statements, Recording::Changes).await?.written)
    }
}

struct Activate(Staged);

impl Edit for Activate {
    type Output = usize;

    async fn apply<'a>(&'a self, editor: &mut Editor<'a>) -> Edited<Self::Output> {
        let Self(staged) = self;
        editor.expect_rows(staged.rows())?;
        staged.check_lease(editor).await?;
        let mut concurrent = ConcurrentChanges::default();
        if let Some(&first) = staged.pages.first() {
            concurrent = ConcurrentChanges::since(first, staged.source.clone());
            concurrent.complete(editor, &staged.pages).await?;
        }
        editor.source = staged.source.as_ref();
        let written = staged.apply(editor, &concurrent).await?;
        editor.log(Call::ChangePermissions { source: staged.source.clone() }, written).await
    }
}
