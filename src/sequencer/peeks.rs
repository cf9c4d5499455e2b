//! Looking at memory while a call is prepared, without waiting for Postgres to confirm that it is up to date.

use std::sync::{Arc, OnceLock};

use super::{InSession, Sequencer};
use crate::audit::Seq;
use crate::gates::Session;
use crate::types::error::{Error, Result};

/// What the looks of a call depend on.
#[derive(Clone, Copy, PartialEq)]
pub enum ReliesOn {
    Permissions,
    /// The permissions, and the session's context.
    Context,
}

pub(super) struct Peeks {
    relies_on: ReliesOn,
    /// How far the replica had followed other processes at the first look, and the session's version then.
    first_seen: OnceLock<(Seq, Option<i64>)>,
}

impl Peeks {
    /// Fails if an earlier step saw something that has since proved stale.
    pub fn check(&self, followed_to: Seq, session: &Session) -> Result<()> {
        let seen = (followed_to, (self.relies_on == ReliesOn::Context).then_some(session.version));
        if *self.first_seen.get_or_init(|| seen) == seen { Ok(()) } else { Err(Error::Outdated) }
    }
}

impl Sequencer {
    /// Runs a call in which [`Self::inspect`] costs no round trip. The call must end with its one decision, whose commit confirms
    /// those looks. If they prove stale, it is run again, and then each look is confirmed by itself.
    pub async fn with_peeks<T, F: Future<Output = Result<T>>>(
        &self,
        session: &InSession,
        relies_on: ReliesOn,
        call: impl Fn(InSession) -> F,
    ) -> Result<T> {
        let mut peeking = session.clone();
        peeking.peeks = Some(Arc::new(Peeks { relies_on, first_seen: OnceLock::new() }));
        match Box::pin(call(peeking)).await {
            Err(Error::Outdated) => Box::pin(call(session.clone())).await,
            // These tell of the tenant, and nothing has shown yet that the caller may still ask.
            Err(
                error @ (Error::Invalid { .. }
                | Error::Embedding(_)
                | Error::NoVectors(_)
                | Error::OtherModel(_)),
            ) => self.inspect(session, |_, _| ()).await.and(Err(error)),
            done => done,
        }
    }
}
