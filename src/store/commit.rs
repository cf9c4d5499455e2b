//! Committing a batch in one statement. The function `commit_batch`, in the migrations, is the other half of this.

use std::ops::Range;

use serde::de::DeserializeOwned;
use sqlx::Row;
use uuid::Uuid;

use super::documents::Heading;
use super::records::RecordRows;
use super::sessions::{self, NewSession, SessionChange};
use super::{Connection, Error, Result};
use crate::access::{Node, Ref};
use crate::audit::{Entry, Hash, Head, LoggedName, NEWEST_FORMAT, Seq, Totals, Unplaced};
use crate::gates::Session;
use crate::types::identity::Tenant;
use crate::types::text::ShortText;
use crate::types::time::Timestamp;

/// What a batch was decided on, which Postgres checks before it writes. What is `None` or empty is not checked.
#[derive(Clone, Default, sqlx::Type)]
#[sqlx(type_name = "batch_premises")]
pub struct Premises {
    seq: Option<Seq>,
    hash: Option<Hash>,
    earliest: Option<Timestamp>,
    latest: Option<Timestamp>,
    /// Each once.
    pub live_keys: Vec<Uuid>,
    pub sessions: Vec<Uuid>,
    /// Of those, or -1 for one that the replica lacks.
    pub versions: Vec<i64>,
}

/// All that a batch stores. Rows of a session are left out if that proves stale.
#[derive(Default)]
pub struct Writes {
    /// For a caller that holds the lock, and has read the clock.
    pub fixed_time: Option<Timestamp>,
    /// A `seq` after this one, in a session, stands for the entry that is so many places into the batch.
    pub numbered_after: Option<Seq>,
    /// The newest among the entries, as far as it keeps older builds out.
    pub format: u32,
    pub entries: Vec<NewEntry>,
    pub names: Vec<NewName>,
    pub doc_ids: Vec<String>,
    pub opened: Vec<NewSession>,
    pub changed: Vec<SessionChange>,
    pub records: RecordRows,
    /// The documents whose headings are wanted.
    pub served: Vec<Node>,
}

#[derive(sqlx::Type)]
#[sqlx(type_name = "new_entry")]
pub struct NewEntry {
    opening: String,
    middle: String,
    ending: String,
    principal: Option<String>,
    session_id: Option<Uuid>,
    kinds: String,
    document_keys: Vec<i32>,
    alters_access: bool,
    allows: i64,
    denies: i64,
    blocked_scripts: i64,
    early_page: Option<i32>,
}

#[derive(sqlx::Type)]
#[sqlx(type_name = "new_name")]
pub struct NewName {
    name: Ref,
    logged: Ref,
    salt: Option<Vec<u8>>,
}

pub enum Outcome {
    Committed(Committed),
    /// Each of these names has this pseudonym already.
    NamesTaken(Vec<(Ref, Ref)>),
    Missed(Miss),
}

/// Why nothing was written.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Miss {
    /// Another process has changed the permissions.
    Behind,
    /// Something changed while it waited for the lock.
    Overtaken,
    /// The time, a key or the log is not as it was taken to be.
    NeedsLock,
}

pub struct Committed {
    pub head: Head,
    /// That of the entries.
    pub time: Timestamp,
    pub format: u32,
    /// The place of each entry. One whose session was stale has none.
    pub seqs: Vec<Option<Seq>>,
    pub stale: Vec<Uuid>,
    /// Those of the stale sessions that are not closed, as they are now.
    pub reread: Vec<Session>,
    pub headings: Vec<(Node, Heading)>,
    /// Whether a large change has written pages since the head of the premises.
    pub has_new_pages: bool,
}

#[derive(sqlx::Decode)]
struct CommitRow {
    miss: Option<String>,
    head_seq: Seq,
    head_hash: Hash,
    head_totals: [i64; 3],
    entry_time: Timestamp,
    newest_format: i32,
    seqs: Vec<Option<Seq>>,
    stale: Vec<Uuid>,
    reread: Option<String>,
    taken: Option<String>,
    headings: Option<String>,
    has_new_pages: bool,
}

impl Premises {
    /// Nothing after this head alters access.
    #[must_use]
    pub fn at_head(self, head: Head) -> Self {
        Self { seq: Some(head.seq), hash: Some(head.hash), ..self }
    }

    #[must_use]
    pub fn within(self, span: Range<Timestamp>) -> Self {
        Self { earliest: Some(span.start), latest: Some(span.end), ..self }
    }
}

impl NewEntry {
    pub fn new(entry: &Entry) -> Result<Self> {
        let Unplaced { parts: [opening, middle, ending], columns, totals } = Unplaced::new(entry)?;
        Ok(Self {
            opening,
            middle,
            ending,
            principal: columns.principal,
            session_id: entry.session_id,
            kinds: columns.kinds,
            document_keys: columns.document_keys,
            alters_access: columns.alters_access,
            allows: totals.allows,
            denies: totals.denies,
            blocked_scripts: totals.blocked_scripts,
            early_page: entry.page.filter(|_| entry.early).and_then(|page| page.try_into().ok()),
        })
    }
}

impl From<LoggedName> for NewName {
    fn from(LoggedName { name, logged, salt }: LoggedName) -> Self {
        Self { name, logged, salt }
    }
}

/// Outside a transaction this is one round trip, for which no lock waits. After two seconds without the lock, it fails
/// with a lock time-out.
pub async fn commit(
    connection: &mut Connection,
    tenant: &Tenant,
    premises: &Premises,
    writes: &Writes,
) -> Result<Outcome> {
    // Citus would not hand the call to a worker if it stood in `FROM`.
    let query = sqlx::query(
        "SELECT commit_batch($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16)",
    )
    .bind(tenant)
    .bind(NEWEST_FORMAT.cast_signed())
    .bind(writes.format.cast_signed())
    .bind(premises)
    .bind(writes.fixed_time)
    .bind(writes.numbered_after)
    .bind(&writes.entries)
    .bind(&writes.names)
    .bind(&writes.doc_ids)
    .bind(&writes.opened)
    .bind(&writes.changed)
    .bind(&writes.records.contexts)
    .bind(&writes.records.derivations)
    .bind(&writes.records.texts)
    .bind(&writes.records.passages)
    .bind(&writes.served);
    match query.fetch_one(connection).await {
        Ok(row) => CommitRow::into_outcome(row.try_get_unchecked(0)?),
        Err(error) if super::sqlstate(&error) == Some("40001") => Ok(Outcome::Missed(Miss::Overtaken)),
        Err(error) => Err(error.into()),
    }
}

impl CommitRow {
    fn into_outcome(self) -> Result<Outcome> {
        match self.miss.as_deref() {
            Some("taken") => {
                let pair = |(name, logged): (String, String)| (Ref::trusted(name), Ref::trusted(logged));
                return Ok(Outcome::NamesTaken(listed(self.taken)?.into_iter().map(pair).collect()));
            }
            Some("behind") => return Ok(Outcome::Missed(Miss::Behind)),
            Some(_) => return Ok(Outcome::Missed(Miss::NeedsLock)),
            None => {}
        }
        let [allows, denies, blocked_scripts] = self.head_totals;
        let heading = |(node, title, url, version): (i32, _, _, Option<ShortText>)| {
            (node.into(), Heading { title, url, version })
        };
        Ok(Outcome::Committed(Committed {
            head: Head {
                seq: self.head_seq,
                hash: self.head_hash,
                totals: Totals { allows, denies, blocked_scripts },
            },
            time: self.entry_time,
            format: self.newest_format.cast_unsigned(),
            seqs: self.seqs,
            stale: self.stale,
            reread: sessions::from_states(self.reread)?,
            headings: listed(self.headings)?.into_iter().map(heading).collect(),
            has_new_pages: self.has_new_pages,
        }))
    }
}

/// The items of what `json_agg` gave.
pub(super) fn listed<T: DeserializeOwned>(json: Option<String>) -> Result<Vec<T>> {
    json.map_or(Ok(Vec::new()), |json| serde_json::from_str(&json).map_err(Error::from))
}
