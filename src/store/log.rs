//! Reading the audit log.

use futures_util::{Stream, TryStreamExt};
use sqlx::Row;
use sqlx::postgres::PgRow;

use super::{Connection, Error, Result, Store};
use crate::audit::{Columns, Entry, Hash, Head, Sealed, Seq, Totals};
use crate::types::identity::Tenant;
use crate::types::time::Timestamp;

/// A row of `audit_entries`, which someone may have tampered with.
pub struct StoredEntry(PgRow);

impl StoredEntry {
    /// The error says which column holds something that trigate never writes.
    pub fn decode(&self) -> Result<Sealed, String> {
        let row = &self.0;
        let decode = || -> sqlx::Result<Sealed> {
            let columns = Columns {
                seq: row.try_get("seq")?,
                ts: row.try_get("ts")?,
                principal: row.try_get("principal")?,
                session_id: row.try_get("session_id")?,
                document_keys: row.try_get("document_keys")?,
                kinds: row.try_get("kinds")?,
                alters_access: row.try_get("alters_access")?,
            };
            let (prev_hash, hash) = (row.try_get("prev_hash")?, row.try_get("hash")?);
            Ok(Sealed { columns, totals: totals(row)?, body: row.try_get("body")?, prev_hash, hash })
        };
        decode().map_err(|error| error.to_string())
    }

    pub fn entry(&self) -> Result<Entry> {
        Ok(Entry::parse(self.0.try_get("body")?)?)
    }

    /// Of the body.
    pub fn bytes(&self) -> usize {
        self.0.try_get_raw("body").ok().and_then(|body| body.as_bytes().ok()).map_or(0, <[u8]>::len)
    }

    pub fn seq(&self) -> Result<Seq> {
        Ok(self.0.try_get("seq")?)
    }

    /// The body, `prev_hash` and `hash` as they are, so that a damaged log can still be exported.
    pub fn raw(&self) -> Result<(&str, &[u8], &[u8])> {
        Ok((self.0.try_get("body")?, self.0.try_get("prev_hash")?, self.0.try_get("hash")?))
    }
}

/// `None` if there is no such tenant.
pub async fn head(connection: &mut Connection, tenant: &Tenant) -> Result<Option<Head>> {
    let query = sqlx::query("SELECT * FROM audit_heads WHERE tenant = $1").bind(tenant);
    Ok(query.try_map(|row| head_of(&row)).fetch_optional(connection).await?)
}

/// The time that the next entry would have. The clock may have stepped back.
pub async fn now(connection: &mut Connection, tenant: &Tenant) -> Result<Timestamp> {
    let query =
        sqlx::query_scalar("SELECT greatest(ts, clock_timestamp()) FROM audit_heads WHERE tenant = $1");
    Ok(query.bind(tenant).fetch_one(connection).await?)
}

/// That of the last entry, whatever the head says.
pub async fn last_seq(connection: &mut Connection, tenant: &Tenant) -> Result<Seq> {
    let query = sqlx::query_scalar("SELECT coalesce(max(seq), 0) FROM audit_entries WHERE tenant = $1");
    Ok(query.bind(tenant).fetch_one(connection).await?)
}

/// What the log held just before each of these times, and no less than at the end of its archive.
pub async fn totals_before(
    connection: &mut Connection,
    tenant: &Tenant,
    times: &[Timestamp],
    archived: Totals,
) -> Result<Vec<Totals>> {
    let query = sqlx::query(
        "SELECT greatest(allows, $3) AS allows, greatest(denies, $4) AS denies, greatest(blocked_scripts, $5) AS blocked_scripts
         FROM unnest($2::timestamptz[]) AS edge LEFT JOIN LATERAL (
             SELECT * FROM audit_entries WHERE tenant = $1 AND ts < edge ORDER BY ts DESC, seq DESC LIMIT 1) AS e ON true
         ORDER BY edge",
    );
    let query = query
        .bind(tenant)
        .bind(times)
        .bind(archived.allows)
        .bind(archived.denies)
        .bind(archived.blocked_scripts);
    Ok(query.try_map(|row| totals(&row)).fetch_all(connection).await?)
}

/// These entries, in this order, with only what [`StoredEntry::raw`] and [`StoredEntry::seq`] need.
pub async fn entries_at(
    connection: &mut Connection,
    tenant: &Tenant,
    seqs: &[Seq],
) -> Result<Vec<StoredEntry>> {
    let query = sqlx::query(
        "SELECT seq, body, prev_hash, hash FROM audit_entries WHERE tenant = $1 AND seq = ANY ($2)
         ORDER BY array_position($2, seq)",
    );
    Ok(query.bind(tenant).bind(seqs).map(StoredEntry).fetch_all(connection).await?)
}

/// Every entry between these two, the second included, in order, one at a time.
pub fn entries<'c>(
    connection: &'c mut Connection,
    tenant: &Tenant,
    after: Seq,
    through: Seq,
) -> impl Stream<Item = Result<StoredEntry>> + use<'c> {
    // A time beyond what the driver can represent becomes null, which is then reported as damage.
    let query = sqlx::query(
        "SELECT seq, principal, session_id, document_keys, kinds, alters_access, prev_hash, hash, body,
             allows, denies, blocked_scripts,
             CASE WHEN ts BETWEEN '0001-01-01Z' AND '9999-12-31Z' THEN ts END AS ts
         FROM audit_entries WHERE tenant = $1 AND seq > $3 AND seq <= $2 ORDER BY seq",
    );
    query
        .bind(tenant.clone())
        .bind(through)
        .bind(after)
        .fetch(connection)
        .map_ok(StoredEntry)
        .map_err(Error::from)
}

/// The `seq` of an entry that stands before the first place in the sequence.
pub async fn entry_before_first(connection: &mut Connection, tenant: &Tenant) -> Result<Option<Seq>> {
    let query = sqlx::query_scalar("SELECT min(seq) FROM audit_entries WHERE tenant = $1 AND seq < 1");
    Ok(query.bind(tenant).fetch_one(connection).await?)
}

/// Whether the log passes through `head`. It does not after a restore from an older backup, or once the next entry is archived.
pub async fn extends(connection: &mut Connection, tenant: &Tenant, head: Head) -> Result<bool> {
    let query = sqlx::query_scalar(
        "SELECT prev_hash FROM audit_entries
         WHERE tenant = $1 AND seq = $2 AND NOT EXISTS (SELECT FROM audit_archives WHERE tenant = $1 AND through >= $2)",
);
    let next: Option<Hash> = query.bind(tenant).bind(head.seq + 1).fetch_optional(connection).await?;
    Ok(next == Some(head.hash))
}

/// The next entries after `seq` that alter access, but for those in `except`: at most `limit`, in order. It fails if the
/// first of them is archived.
pub(super) async fn changes_after(
    connection: &mut Connection,
    tenant: &Tenant,
    seq: Seq,
    except: &[Seq],
    limit: u8,
) -> Result<Vec<StoredEntry>> {
    let query = sqlx::query(
        "(SELECT seq, body FROM audit_entries WHERE tenant = $1 AND seq > $2 AND alters_access AND seq <> ALL ($3) ORDER BY seq LIMIT $4)
         UNION ALL
         (SELECT 0, '' FROM audit_archives WHERE tenant = $1 AND last_change > $2 LIMIT 1)
         ORDER BY seq",
    );
    let query = query.bind(tenant).bind(seq).bind(except).bind(i64::from(limit));
    let changes = query.map(StoredEntry).fetch_all(connection).await?;
    if changes.first().map(StoredEntry::seq).transpose()? == Some(0) {
        Err(Error::Archived(seq))
    } else {
        Ok(changes)
    }
}

/// The time of the last entry.
pub async fn last_time(connection: &mut Connection, tenant: &Tenant) -> Result<Timestamp> {
    Ok(sqlx::query_scalar("SELECT ts FROM audit_heads WHERE tenant = $1")
        .bind(tenant)
        .fetch_one(connection)
        .await?)
}

/// The time of the last entry up to `through` that alters access.
pub async fn last_change(
    connection: &mut Connection,
    tenant: &Tenant,
    through: Seq,
) -> Result<Option<Timestamp>> {
    let query = sqlx::query_scalar(
        "SELECT ts FROM audit_entries WHERE tenant = $1 AND seq <= $2 AND alters_access ORDER BY seq DESC LIMIT 1",
    );
    Ok(query.bind(tenant).bind(through).fetch_optional(connection).await?)
}

/// The first entry after `seq` that alters access, and the head that it made.
pub async fn next_change(
    connection: &mut Connection,
    tenant: &Tenant,
    seq: Seq,
) -> Result<Option<(Entry, Head)>> {
    let query = sqlx::query(
        "SELECT seq, hash, allows, denies, blocked_scripts, body FROM audit_entries
         WHERE tenant = $1 AND seq > $2 AND alters_access ORDER BY seq LIMIT 1",
    );
    let Some(row) = query.bind(tenant).bind(seq).fetch_optional(connection).await? else { return Ok(None) };
    let head = head_of(&row)?;
    Ok(Some((StoredEntry(row).entry()?, head)))
}

/// The first page of the large change that was under way at the entry `seq`.
pub async fn unfinished_change(
    connection: &mut Connection,
    tenant: &Tenant,
    seq: Seq,
) -> Result<Option<Seq>> {
    let query = sqlx::query_scalar(
        "SELECT seq FROM early_pages WHERE tenant = $1 AND seq <= $2
             AND seq > (SELECT coalesce(max(seq), 0) FROM audit_entries WHERE tenant = $1 AND seq <= $2 AND alters_access)
         ORDER BY page, seq DESC LIMIT 1",
    );
    Ok(query.bind(tenant).bind(seq).fetch_optional(connection).await?)
}

/// The places of the next few early pages, from `first` on.
pub async fn early_pages(connection: &mut Connection, tenant: &Tenant, first: Seq) -> Result<Vec<Seq>> {
    let query = sqlx::query_scalar(
        "SELECT seq FROM early_pages WHERE tenant = $1 AND seq >= $2 ORDER BY seq LIMIT 4",
    );
    Ok(query.bind(tenant).bind(first).fetch_all(connection).await?)
}

/// How many bytes the changes after an entry have.
pub async fn bytes_changed_after(connection: &mut Connection, tenant: &Tenant, seq: Seq) -> Result<usize> {
    let query = sqlx::query_scalar(
        "SELECT (SELECT coalesce(sum(octet_length(body)), 0) FROM audit_entries WHERE tenant = $1 AND seq > $2 AND alters_access)
             + (SELECT coalesce(sum(bytes), 0) FROM early_pages WHERE tenant = $1 AND seq > $2)",
    );
    let bytes: i64 = query.bind(tenant).bind(seq).fetch_one(connection).await?;
    Ok(bytes.try_into().unwrap_or(usize::MAX))
}

/// For each of these tenants, the `seq` of its last entry and what the clock says. An old primary gives nothing.
pub async fn ends(connection: &mut Connection, tenants: &[Tenant]) -> Result<Vec<(Tenant, Seq, Timestamp)>> {
    let query = sqlx::query_as(
        "SELECT tenant, seq, clock_timestamp() FROM audit_heads WHERE tenant = ANY ($1) AND current_setting('transaction_read_only') = 'off'",
    );
    Ok(query.bind(tenants).fetch_all(connection).await?)
}

/// Merges the document index's list of recent entries into the index proper. Otherwise the insert that
/// fills the list does it, under its tenant's head lock.
pub async fn merge_document_index(store: &Store) -> Result<()> {
    sqlx::query("SELECT merge_audit_document_index()").execute(&mut *store.connection().await?).await?;
    Ok(())
}

fn head_of(row: &PgRow) -> sqlx::Result<Head> {
    Ok(Head { seq: row.try_get("seq")?, hash: row.try_get("hash")?, totals: totals(row)? })
}

fn totals(row: &PgRow) -> sqlx::Result<Totals> {
    let (allows, denies) = (row.try_get("allows")?, row.try_get("denies")?);
    Ok(Totals { allows, denies, blocked_scripts: row.try_get("blocked_scripts")? })
}
