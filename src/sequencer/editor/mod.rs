//! The second kind of step: a change, which acts only through an [`Editor`].
//!
//! The editor alone has the graph to write to, and the [`HeadLock`] without which the store changes no input of a decision.
//! Each of its methods leaves a record of what it did. A step that changes something and then does not log it rolls its
//! batch back.

mod aliases;
mod approvals;
mod credentials;
mod documents;
mod oversight;
mod permissions;
mod tuples;

use std::convert::Infallible;
use std::marker::PhantomData;
use std::ops::Deref;
use std::sync::Arc;

use foldhash::HashSet;
use uuid::Uuid;

use super::Caller;
use super::audited::Uncommitted;
use super::batch::{Batch, BatchState, Size};
use super::decision::Shared;
use super::job::{Needs, Step, Stepped};
use super::replica::Replica;
use crate::access::{Graph, Ref};
use crate::audit::{Call, Draft, Entry, NEWEST_FORMAT, Record, Seq, TextDigest};
use crate::gates::MaybeLogged::{self, Logged};
use crate::policy::TenantPolicy;
use crate::store::batch::HeadLock;
use crate::store::{self, Connection};
use crate::types::error::{Error, Result};
use crate::types::identity::Tenant;
use crate::types::text::ShortText;
use crate::types::time::Timestamp;
use documents::Unstored;
pub(super) use tuples::TrackWriters;
pub use tuples::{Recording, TupleCounts};

/// Rows in one statement, which bounds the memory that a very large change takes on its way to Postgres.
pub const STATEMENT_ROWS: usize = 10_000;

/// A change with more tuples and documents than this runs beside the decisions, and does not keep them waiting.
const SMALL_CHANGE_ROWS: usize = 3000;
const ANY_ROWS: usize = usize::MAX >> 1;

/// One call's change. `U` is what it gives if it finds nothing to do.
pub trait Edit<U = Infallible>: Shared {
    type Output: Shared;

    /// False if it only changes keys, sessions or approvals. It then need not wait for a large change.
    const CHANGES_GRAPH: bool = true;

    /// The session that it needs.
    fn session(&self) -> Option<Uuid> {
        None
    }

    /// It ends with [`Editor::log`], or else must change nothing. An error other than [`Error::Unavailable`] refuses this
    /// call alone.
    fn apply<'a>(&'a self, editor: &mut Editor<'a>) -> impl Future<Output = Edited<Self::Output, U>> + Send;
}

pub type Edited<T, U = Infallible> = Result<MaybeLogged<Uncommitted<T>, U>>;

pub struct Editor<'a> {
    pub caller: &'a Caller,
    pub tenant: &'a Tenant,
    pub now: Timestamp,
    pub graph: ReadOnly<'a, Graph>,
    /// For reading, and for bookkeeping that no decision depends on.
    pub connection: &'a mut Connection,
    /// In whose name tuples and documents are written.
    pub source: Option<&'a ShortText>,
    lock: &'a HeadLock,
    barred: &'a mut HashSet<TextDigest>,
    /// How many more tuples and documents it may write.
    rows_left: usize,
    policy: &'a mut Arc<TenantPolicy>,
    state: &'a mut BatchState,
    records: Vec<Record>,
    /// The session that the entry is about, and its principal.
    session: Option<(Uuid, Ref)>,
    /// Whom it is about, if it is in no session.
    principal: Option<Ref>,
    /// How many of the call's pages are in the log already.
    staged_pages: usize,
    unstored: Unstored<'a>,
    /// Whether it has written something that needs an entry, and no record in it.
    has_written: bool,
    /// Whether it has written something that could make a decision depend on who vouches for a tuple.
    writers_may_matter: bool,
}

/// Something that anyone may read, and only the editor may write.
pub struct ReadOnly<'a, T>(&'a mut Arc<T>);

impl<T: Clone> ReadOnly<'_, T> {
    fn write(&mut self) -> &mut T {
        Arc::make_mut(self.0)
    }
}

impl<T> Deref for ReadOnly<'_, T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.0
    }
}

impl Editor<'_> {
    /// Stores the changes, and gives the call its entry.
    pub async fn log<T, U>(&mut self, call: Call, value: T) -> Edited<T, U> {
        self.store().await?;
        let (session_id, principal) = self.session.take().unzip();
        let (principal, records) = (principal.or(self.principal.take()), std::mem::take(&mut self.records));
        let draft = Draft {
            principal,
            session_id,
            staged_pages: self.staged_pages,
            has_early_pages: self.state.size == Size::Large,
            ..Draft::new(call, records)
        };
        self.has_written = false;
        let seq = self.state.append(self.caller, draft);
        if std::mem::take(&mut self.writers_may_matter) {
            self.track_writers().await?;
        }
        Ok(Logged(Uncommitted::new(value, seq)))
    }

    /// For a change that knows early how many tuples and documents it will write. If they are many, it fails at once, and is run
    /// again as a large change.
    pub fn expect_rows(&self, rows: usize) -> Result<()> {
        if rows <= self.rows_left { Ok(()) } else { Err(store::Error::TooLarge.into()) }
    }

    /// For a change that must run under the head lock, however much it has to do. It comes before all else.
    pub fn keep_the_lock(&mut self) {
        self.rows_left = ANY_ROWS;
    }

    /// Reading one more row than this shows that the change is large.
    pub fn rows_left(&self) -> usize {
        self.rows_left
    }

    fn count_rows(&mut self, rows: usize) -> Result<()> {
        self.expect_rows(rows).map(|()| self.rows_left -= rows)
    }

    /// Shuts out replicas of earlier releases. Returns false if they are shut out already.
    pub async fn finish_upgrade(&mut self) -> Result<bool> {
        if !self.state.is_upgraded {
            store::batch::raise_format(self.connection, self.lock, NEWEST_FORMAT).await?;
            self.state.has_bookkeeping = true;
        }
        Ok(!self.state.is_upgraded)
    }

    /// The `seq` that the call's entry will have, or its first page. A large change does not know it.
    pub fn next_seq(&self) -> Seq {
        self.state.last_seq() + 1
    }

    /// The entries that earlier steps of this batch made, which are not in the database yet.
    pub fn earlier_entries(&self) -> &[Entry] {
        &self.state.entries
    }

    /// Returns the policy that it replaced.
    pub async fn write_policy(&mut self, policy: &TenantPolicy) -> Result<Arc<TenantPolicy>> {
        store::policies::write(self.connection, self.lock, policy).await?;
        self.records.push(Record::PolicyWrite { policy: policy.clone().into() });
        Ok(std::mem::replace(self.policy, policy.clone().into()))
    }

    /// Returns false if no loss of entries awaits that.
    pub async fn acknowledge_loss(&mut self, note: Option<ShortText>) -> Result<bool> {
        let had_entries = store::losses::acknowledge(self.connection, self.lock, self.now).await?;
        self.records.extend(had_entries.map(|had_entries| Record::LossAcknowledge { had_entries, note }));
        Ok(had_entries.is_some())
    }

    fn has_unlogged_changes(&self) -> bool {
        self.has_written || !self.records.is_empty() || !self.unstored.is_empty()
    }
}

pub(super) struct EditStep<E, U>(E, PhantomData<U>);

impl<E, U> EditStep<E, U> {
    pub fn new(edit: E) -> Self {
        Self(edit, PhantomData)
    }
}

impl<E: Edit<U>, U: Shared> Step for EditStep<E, U> {
    type Logged = E::Output;
    type Unlogged = U;

    const NEEDS: Needs = if E::CHANGES_GRAPH { Needs::BothLocks } else { Needs::HeadLock };

    fn session(&self) -> Option<Uuid> {
        self.0.session()
    }

    async fn run(&self, caller: &Caller, batch: &mut Batch<'_>) -> Stepped<Self> {
        let Replica { graph, barred, policy, .. } = &mut *batch.replica;
        let Some((connection, lock)) = &mut batch.transaction else {
            return Err(store::Error::Inconsistent("a change has no transaction".to_owned()).into());
        };
        let is_bounded = batch.state.size == Size::Small;
        let mut editor = Editor {
            caller,
            tenant: lock.tenant(),
            now: batch.state.now,
            graph: ReadOnly(graph),
            connection,
            source: None,
            lock,
            barred,
            rows_left: if is_bounded { SMALL_CHANGE_ROWS } else { ANY_ROWS },
            policy,
            state: &mut batch.state,
            records: Vec::new(),
            session: None,
            principal: None,
            staged_pages: 0,
            unstored: Unstored::default(),
            has_written: false,
            writers_may_matter: false,
        };
        match self.0.apply(&mut editor).await {
            Err(error @ Error::Unavailable(_)) => Err(error),
            _ if editor.has_unlogged_changes() => {
                Err(store::Error::Inconsistent("a step left a change without an entry".to_owned()).into())
            }
            edited => edited,
        }
    }
}
