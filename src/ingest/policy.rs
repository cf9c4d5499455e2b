//! Replacing and reading the tenant's policy.

use std::sync::Arc;

use crate::audit::Call;
use crate::platform::blocking::off_thread;
use crate::policy::TenantPolicy;
use crate::sequencer::{Audited, Caller, Edit, Edited, Editor, Sequencer};
use crate::types::error::Result;

/// A tenant's rules for models and tools.
#[derive(Clone)]
pub struct Policies {
    sequencer: Sequencer,
}

impl Policies {
    pub fn new(sequencer: Sequencer) -> Self {
        Self { sequencer }
    }

    /// Returns the parts of the old policy that the new one lacks.
    pub async fn replace(&self, caller: &Caller, policy: TenantPolicy) -> Result<Audited<Vec<String>>> {
        let policy = off_thread(move || policy.check_scripts().map(|()| policy)).await??;
        self.sequencer.edit(caller, Replace(policy)).await
    }

    pub async fn current(&self, caller: &Caller) -> Result<Arc<TenantPolicy>> {
        self.sequencer.inspect_tenant(caller, |at| Ok(Arc::clone(at.policy))).await
    }
}

struct Replace(TenantPolicy);

impl Edit for Replace {
    type Output = Vec<String>;

    async fn apply<'a>(&'a self, editor: &mut Editor<'a>) -> Edited<Vec<String>> {
        let old = editor.write_policy(&self.0).await?;
        editor.log(Call::ChangePolicy, old.parts_missing_from(&self.0)).await
    }
}
