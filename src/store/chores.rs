//! Work that one replica does for all. It has the work for as long as its lease lasts.

use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{Connection, Result};
use crate::audit::Seq;
use crate::types::identity::Tenant;

pub struct Chore<'a> {
    pub tenant: &'a Tenant,
    pub name: &'static str,
    pub holder: Uuid,
}

#[derive(Serialize, ToSchema, sqlx::FromRow)]
pub struct FailingChore {
    pub name: String,
    /// Why it failed when it was last tried.
    pub error: String,
}

impl Chore<'_> {
    /// Takes or renews the lease. Returns the last entry that the work is done with, or `None` while another has it.
    pub async fn take(&self, connection: &mut Connection, seconds: u32) -> Result<Option<Seq>> {
        let query = sqlx::query_scalar(
            "INSERT INTO chores AS old (tenant, name, holder, held_until) VALUES ($1, $2, $3, now() + make_interval(secs => $4))
             ON CONFLICT (tenant, name) DO UPDATE SET holder = $3, held_until = excluded.held_until
             WHERE old.holder = $3 OR excluded.held_until - old.held_until > make_interval(secs => $4) RETURNING position",
        );
        Ok(query
            .bind(self.tenant)
            .bind(self.name)
            .bind(self.holder)
            .bind(f64::from(seconds))
            .fetch_optional(connection)
            .await?)
    }

    /// Notes how far it has got, or why it failed. That counts even if it has outlasted its lease.
    pub async fn report(&self, connection: &mut Connection, outcome: Result<Seq, &str>) -> Result<()> {
        let query = sqlx::query(
            "UPDATE chores SET position = greatest($3, position), error = $4 WHERE tenant = $1 AND name = $2",
        );
        query
            .bind(self.tenant)
            .bind(self.name)
            .bind(outcome.ok())
            .bind(outcome.err())
            .execute(connection)
            .await?;
        Ok(())
    }
}

/// The tenants whose logs go on beyond what this work is done with.
pub async fn behind(connection: &mut Connection, name: &str) -> Result<Vec<Tenant>> {
    let query = sqlx::query_scalar(
        "SELECT head.tenant FROM audit_heads AS head LEFT JOIN chores AS c ON c.tenant = head.tenant AND name = $1 WHERE seq > coalesce(position, 0)",
    );
    Ok(query.bind(name).fetch_all(connection).await?)
}

/// Work that has not been tried for two hours is no longer set up, and is left out.
pub async fn failing(connection: &mut Connection, tenant: &Tenant) -> Result<Vec<FailingChore>> {
    let query = sqlx::query_as(
        "SELECT name, error FROM chores WHERE tenant = $1 AND error IS NOT NULL AND held_until > now() - interval '2 hours' ORDER BY name",
    );
    Ok(query.bind(tenant).fetch_all(connection).await?)
}
