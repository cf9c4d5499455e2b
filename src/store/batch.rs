//! A tenant's two locks, and the transactions that hold them.
//!
//! The *head lock* puts all entries in one order. The *change lock* keeps others from changing the graph. An ordinary change
//! takes both. A large one holds only the second while it works, so that decisions go on.

use std::ops::DerefMut;

use sqlx::AssertSqlSafe;
use uuid::Uuid;

use super::{Connection, Error, Result, Store, Transaction, sessions};
use crate::audit::{Hash, Head, NEWEST_FORMAT, Seq, Totals};
use crate::gates::Session;
use crate::types::identity::Tenant;
use crate::types::time::Timestamp;

/// On Citus the worker has the locks, so it needs the setting too.
const LONG_PAUSES: &str =
    "SET LOCAL citus.propagate_set_commands = 'local'; SET LOCAL idle_in_transaction_session_timeout = '60s'";

/// How often a large change asks again for the head lock, rather than lose its work.
pub const LARGE_CHANGE_WAITS: u32 = 20;

/// Shows that a transaction holds a tenant's head lock, or will take it to commit. Whatever changes an input of a decision asks
/// for one.
pub struct HeadLock(pub(super) Tenant);

impl HeadLock {
    pub fn tenant(&self) -> &Tenant {
        &self.0
    }
}

/// What a batch is about to need.
#[derive(Default)]
pub struct Wanted {
    pub keys: Vec<Uuid>,
    pub sessions: Vec<Uuid>,
    pub change_lock: bool,
    /// The last entry that the replica has taken in.
    pub known: Seq,
}

/// What was true once the lock was held.
pub struct Locked {
    pub head: Head,
    pub clock: Timestamp,
    /// The time of the last entry.
    pub last_entry: Timestamp,
    /// The newest format in the log.
    pub format: u32,
    /// Whether the log has lost entries, and no operator has acknowledged that.
    pub has_loss: bool,
    /// False if the change lock was wanted, and a large change has it.
    pub may_change: bool,
    /// Whether the changes that the replica has yet to take in may have a large one among them.
    pub has_large_change: bool,
    /// The wanted keys that are neither revoked nor expired.
    pub keys: Vec<Uuid>,
    /// The wanted sessions that are not closed.
    pub sessions: Vec<Session>,
}

/// Begins a transaction that holds the tenant's head lock. After two seconds of waiting, it fails with a lock time-out.
/// It also fails if the log has entries of a later format than this build reads.
pub async fn lock<'c>(
    connection: &'c mut Connection,
    tenant: &Tenant,
) -> Result<(Transaction<&'c mut Connection>, HeadLock)> {
    // One round trip has no room for a parameter. A `Tenant` holds nothing that needs quoting.
    let begin =
        format!("BEGIN ISOLATION LEVEL READ COMMITTED; SELECT lock_head('{tenant}', {NEWEST_FORMAT})");
    Ok((connection.begin_with(AssertSqlSafe(begin)).await?, HeadLock(tenant.clone())))
}

/// Begins a transaction for a large change. It has the change lock if [`read`] then says so.
///
/// That lock is the tenant's row of `log_formats`, which exists only once no replica of the first release can write.
pub async fn begin_large_change(store: &Store, tenant: &Tenant) -> Result<(Transaction, HeadLock)> {
    let begin =
        format!("BEGIN ISOLATION LEVEL READ COMMITTED; {LONG_PAUSES}; SELECT plan_by_key('{tenant}')");
    Ok((store.pool.begin_with(AssertSqlSafe(begin)).await?, HeadLock(tenant.clone())))
}

/// Takes the head lock, for a large change's last entry.
pub async fn lock_at_last(connection: &mut Connection, HeadLock(tenant): &HeadLock) -> Result<()> {
    let (lock, mut waits) =
        (format!("SAVEPOINT head; SELECT lock_head('{tenant}', {NEWEST_FORMAT})"), 0..LARGE_CHANGE_WAITS);
    loop {
        match sqlx::raw_sql(AssertSqlSafe(&*lock)).execute(&mut *connection).await.map_err(Error::from) {
            Err(error) if error.is_lock_timeout() && waits.next().is_some() => {
                sqlx::raw_sql("ROLLBACK TO head").execute(&mut *connection).await?;
            }
            outcome => return outcome.map(drop),
        }
    }
}

pub async fn snapshot(connection: &mut Connection) -> Result<Transaction<&mut Connection>> {
    let begin = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; SET LOCAL idle_in_transaction_session_timeout = '60s'";
    Ok(connection.begin_with(begin).await?)
}

/// Lets the holder of the lock compute for a minute between statements, before it is taken for frozen.
pub async fn allow_long_pauses(connection: &mut Connection) -> Result<()> {
    sqlx::raw_sql(LONG_PAUSES).execute(connection).await?;
    Ok(())
}

/// A statement of its own, because one that waits for the lock reads other rows as they were before it. It does not wait for
/// the change lock.
pub async fn read(connection: &mut Connection, tenant: &Tenant, wanted: &Wanted) -> Result<Locked> {
    type Row = (Seq, Hash, [i64; 3], Timestamp, Timestamp, Option<i32>, [bool; 3], Vec<Uuid>, Option<String>);

    let query = sqlx::query_as(
        "SELECT seq, hash, ARRAY[allows, denies, blocked_scripts], clock, ts, (SELECT newest FROM log_formats WHERE tenant = $1),
             ARRAY[EXISTS (SELECT FROM log_losses WHERE tenant = $1 AND acknowledged_at IS NULL),
                 CASE WHEN $4 THEN EXISTS (SELECT FROM log_formats WHERE tenant = $1 FOR NO KEY UPDATE SKIP LOCKED) ELSE true END,
                 EXISTS (SELECT FROM audit_entries WHERE tenant = $1 AND seq > $5 AND alters_access)
                     AND EXISTS (SELECT FROM early_pages WHERE tenant = $1 AND seq > (
                         SELECT coalesce(max(seq), 0) FROM audit_entries WHERE tenant = $1 AND seq <= $5 AND alters_access))],
             ARRAY(SELECT id FROM keys_with_terms WHERE tenant = $1 AND id = ANY ($2)
                   AND revoked_at IS NULL AND (expires_at IS NULL OR expires_at > greatest(ts, clock))),
             (SELECT json_agg(state)::text FROM session_states AS state WHERE tenant = $1 AND id = ANY ($3))
         FROM (SELECT *, clock_timestamp() AS clock FROM audit_heads WHERE tenant = $1) AS head",
    );
    let query = query
        .bind(tenant)
        .bind(&wanted.keys)
        .bind(&wanted.sessions)
        .bind(wanted.change_lock)
        .bind(wanted.known);
    let (
        seq,
        hash,
        [allows, denies, blocked_scripts],
        clock,
        last_entry,
        format,
        [has_loss, has_lock, has_large_change],
        keys,
        states,
    ): Row = query.fetch_one(connection).await?;

    Ok(Locked {
        head: Head { seq, hash, totals: Totals { allows, denies, blocked_scripts } },
        clock,
        last_entry,
        format: format.map_or(1, i32::cast_unsigned),
        has_loss,
        has_large_change,
        may_change: has_lock || format.is_none(),
        keys,
        sessions: sessions::from_states(states)?,
    })
}

/// Keeps builds that cannot read this format from the [`lock`].
pub async fn raise_format(
    connection: &mut Connection,
    HeadLock(tenant): &HeadLock,
    format: u32,
) -> Result<()> {
    let query = sqlx::query(
        "INSERT INTO log_formats AS old (tenant, newest) VALUES ($1, $2)
         ON CONFLICT (tenant) DO UPDATE SET newest = excluded.newest WHERE old.newest < excluded.newest",
    );
    query.bind(tenant).bind(format.cast_signed()).execute(connection).await?;
    Ok(())
}

pub async fn commit(transaction: Transaction<impl DerefMut<Target = Connection>>) -> Result<()> {
    Ok(transaction.commit().await?)
}

pub async fn rollback(transaction: Transaction<impl DerefMut<Target = Connection>>) -> Result<()> {
    Ok(transaction.rollback().await?)
}
