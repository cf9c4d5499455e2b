//! The lease on a tenant's one staged change. Its tuples are in `tuples` already, and not in `live_tuples`.

use super::batch::HeadLock;
use super::{Connection, Result};
use crate::audit::Seq;
use crate::types::identity::Tenant;

/// Takes the lease for the change whose first page is `seq`, and drops what a dead change left behind. Returns
/// false while another change is alive.
pub async fn begin(connection: &mut Connection, tenant: &Tenant, seq: Seq) -> Result<bool> {
    let query = sqlx::query_as(
        "SELECT seq, renewed_at > clock_timestamp() - interval '15 seconds' FROM staged_changes WHERE tenant = $1",
    );
    match query.bind(tenant).fetch_optional(&mut *connection).await? {
        Some((_, true)) => return Ok(false),
        Some::<(Seq, _)>((dead, false)) => {
            let query = sqlx::query("DELETE FROM tuples WHERE tenant = $1 AND staged_seq = $2");
            query.bind(tenant).bind(dead).execute(&mut *connection).await?;
        }
        None => {}
    }
    let query = sqlx::query(
        "INSERT INTO staged_changes (tenant, seq, renewed_at) VALUES ($1, $2, clock_timestamp())
         ON CONFLICT (tenant) DO UPDATE SET seq = excluded.seq, renewed_at = excluded.renewed_at",
    );
    query.bind(tenant).bind(seq).execute(connection).await?;
    Ok(true)
}

/// Returns false if the lease was lost.
pub async fn renew(connection: &mut Connection, tenant: &Tenant, seq: Seq) -> Result<bool> {
    let query = sqlx::query(
        "UPDATE staged_changes SET renewed_at = statement_timestamp() WHERE tenant = $1 AND seq = $2",
    );
    Ok(query.bind(tenant).bind(seq).execute(connection).await?.rows_affected() == 1)
}

/// Puts the staged tuples into effect.
pub async fn activate(connection: &mut Connection, HeadLock(tenant): &HeadLock) -> Result<()> {
    sqlx::query("DELETE FROM staged_changes WHERE tenant = $1").bind(tenant).execute(connection).await?;
    Ok(())
}

/// Lets the next change begin at once.
pub async fn give_up(connection: &mut Connection, tenant: &Tenant, seq: Seq) -> Result<()> {
    let query = sqlx::query("UPDATE staged_changes SET renewed_at = 'epoch' WHERE tenant = $1 AND seq = $2");
    query.bind(tenant).bind(seq).execute(connection).await?;
    Ok(())
}
