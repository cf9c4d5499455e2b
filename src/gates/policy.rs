//! Replacing and reading the tenant's policy.

use std::sync::Arc;

use super::sequencer::{Batch, Step};
use super::{Audited, Caller, Gateway, Result};
use crate::audit::{Call, Draft, Record};
use crate::policy::TenantPolicy;

impl Gateway {
    pub async fn set_policy(&self, caller: &Caller, policy: TenantPolicy) -> Result<Audited<()>> {
        self.submit(caller, Replace(policy)).await
    }

    pub async fn policy(&self, caller: &Caller) -> Result<Arc<TenantPolicy>> {
        self.submit(caller, Read).await
    }
}

struct Replace(TenantPolicy);

impl Step for Replace {
    type Output = Audited<()>;

    async fn run(&self, caller: &Caller, batch: &mut Batch<'_>) -> Result<Self::Output> {
        batch.set_policy(&self.0).await?;
        let record = Record::PolicyWrite { policy: self.0.clone().into() };
        Ok(batch.record(caller, Draft::new(Call::ChangePolicy, vec![record]), ()))
    }
}

struct Read;

impl Step for Read {
    type Output = Arc<TenantPolicy>;

    async fn run(&self, _: &Caller, batch: &mut Batch<'_>) -> Result<Self::Output> {
        batch.policy().await
    }
}
