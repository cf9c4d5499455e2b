//! Tenants.

use super::{Connection, Result};
use crate::audit::{DigestKey, NEWEST_FORMAT};
use crate::types::identity::Tenant;

/// Makes a tenant with an empty log. Returns false if there is one of that name.
///
/// It is open to replicas of an earlier release only if some other tenant still is.
pub async fn create(connection: &mut Connection, tenant: &Tenant) -> Result<bool> {
    let is_upgraded = not_upgraded(connection).await?.is_empty();
    let mut transaction = connection.begin().await?;
    let create =
        sqlx::query("INSERT INTO tenants (tenant, digest_key) VALUES ($1, $2) ON CONFLICT DO NOTHING");
    if create.bind(tenant).bind(rand::random::<[u8; 64]>()).execute(&mut *transaction).await?.rows_affected()
        == 0
    {
        return Ok(transaction.rollback().await.map(|()| false)?);
    }
    sqlx::query("INSERT INTO audit_heads (tenant) VALUES ($1)")
        .bind(tenant)
        .execute(&mut *transaction)
        .await?;
    if is_upgraded {
        let shut_out = sqlx::query("INSERT INTO log_formats (tenant, newest) VALUES ($1, $2)");
        shut_out.bind(tenant).bind(NEWEST_FORMAT.cast_signed()).execute(&mut *transaction).await?;
    }
    Ok(transaction.commit().await.map(|()| true)?)
}

/// Those that replicas of an earlier release may still serve.
pub async fn not_upgraded(connection: &mut Connection) -> Result<Vec<Tenant>> {
    let query = sqlx::query_scalar(
        "SELECT tenant FROM tenants LEFT JOIN log_formats USING (tenant) WHERE newest IS NULL ORDER BY tenant",
    );
    Ok(query.fetch_all(connection).await?)
}

pub async fn list(connection: &mut Connection) -> Result<Vec<Tenant>> {
    Ok(sqlx::query_scalar("SELECT tenant FROM tenants ORDER BY tenant").fetch_all(connection).await?)
}

/// `None` if there is no such tenant.
pub async fn digest_key(connection: &mut Connection, tenant: &Tenant) -> Result<Option<DigestKey>> {
    let query = sqlx::query_scalar("SELECT digest_key FROM tenants WHERE tenant = $1").bind(tenant);
    Ok(query.fetch_optional(connection).await?.map(|key: [u8; 64]| DigestKey::new(&key)))
}
