//! Each tenant's policy.

use serde_json::json;

use super::batch::HeadLock;
use super::{Connection, Error, Result};
use crate::policy::TenantPolicy;
use crate::types::identity::Tenant;

pub async fn read(connection: &mut Connection, tenant: &Tenant) -> Result<TenantPolicy> {
    let query = sqlx::query_scalar("SELECT policy FROM policies WHERE tenant = $1").bind(tenant);
    let stored: Option<String> = query.fetch_optional(connection).await?;
    parse(stored.as_deref().unwrap_or("{}"))
}

/// The policies, of all tenants, that may have a field of this name.
pub async fn with_field(connection: &mut Connection, field: &str) -> Result<Vec<(Tenant, TenantPolicy)>> {
    let query = sqlx::query_as("SELECT tenant, policy FROM policies WHERE strpos(policy, $1) > 0");
    let stored: Vec<(Tenant, String)> = query.bind(format!(r#""{field}":"#)).fetch_all(connection).await?;
    // A tenant whose policy cannot be read is not served either, and says so there.
    Ok(stored.into_iter().filter_map(|(tenant, policy)| Some((tenant, parse(&policy).ok()?))).collect())
}

fn parse(policy: &str) -> Result<TenantPolicy> {
    serde_json::from_str(policy)
        .map_err(|error| Error::Inconsistent(format!("the tenant's policy cannot be read: {error}")))
}

pub async fn write(
    connection: &mut Connection,
    HeadLock(tenant): &HeadLock,
    policy: &TenantPolicy,
) -> Result<()> {
    let query = sqlx::query(
        "INSERT INTO policies (tenant, policy) VALUES ($1, $2) ON CONFLICT (tenant) DO UPDATE SET policy = $2",
    );
    query.bind(tenant).bind(json!(policy).to_string()).execute(connection).await?;
    Ok(())
}
