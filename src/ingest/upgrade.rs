//! Ending a tenant's rolling upgrade, after which replicas of the release before can no longer serve it.

use std::convert::Infallible;

use crate::gates::MaybeLogged::{Logged, Unlogged};
use crate::platform::settings::Settings;
use crate::sequencer::{Caller, Edit, Edited, Editor, Sequencer};
use crate::store::Store;
use crate::types::error::Result;
use crate::types::identity::Tenant;

/// Returns false if it was finished already. The sequencer first looks at all that those replicas have written.
pub async fn finish_upgrade(store: &Store, settings: Settings, tenant: &Tenant) -> Result<bool> {
    let sequencer = Sequencer::new(store.clone(), settings.into());
    let finished = sequencer.try_edit(&Caller::cli(tenant.clone()), Finish).await;
    sequencer.close().await;
    match finished? {
        Logged(never) => match *never.value() {},
        Unlogged(was_open) => Ok(was_open),
    }
}

struct Finish;

impl Edit<bool> for Finish {
    type Output = Infallible;

    const CHANGES_GRAPH: bool = false;

    async fn apply<'a>(&'a self, editor: &mut Editor<'a>) -> Edited<Infallible, bool> {
        editor.finish_upgrade().await.map(Unlogged)
    }
}
