//! What a use case hands to the sequencer.

use futures_util::future::BoxFuture;
use tokio::sync::oneshot;
use uuid::Uuid;

use super::batch::Batch;
use crate::audit::Actor;
use crate::gates::{Caller, Error, Result};
use crate::store::batch::Wanted;

/// The part of a call that happens under the head lock.
pub trait Step: Send + Sync + 'static {
    type Output: Send + Sync + 'static;

    /// The session that the step works in. All of a batch's sessions are read in one query.
    fn session(&self) -> Option<Uuid> {
        None
    }

    /// Runs again if its batch is rolled back.
    ///
    /// [`Error::Unavailable`] rolls the batch back. Any other error refuses this call alone, and so must
    /// come before the step has changed anything.
    fn run(
        &self,
        caller: &Caller,
        batch: &mut Batch<'_>,
    ) -> impl Future<Output = Result<Self::Output>> + Send;
}

/// A step of any type, with its caller and the way back to them.
pub(super) trait Job: Send + Sync {
    fn want(&self, wanted: &mut Wanted);

    /// Keeps the step's outcome for [`Self::answer`]. Fails only if the batch must be rolled back.
    fn run<'a>(&'a mut self, batch: &'a mut Batch<'_>) -> BoxFuture<'a, Result<()>>;

    /// Only for after the commit.
    fn answer(self: Box<Self>);

    fn fail(self: Box<Self>, error: Error);
}

pub(super) fn new<S: Step>(caller: Caller, step: S) -> (Box<dyn Job>, oneshot::Receiver<Result<S::Output>>) {
    let (reply, receiver) = oneshot::channel();
    (Box::new(Queued { caller, step, outcome: Err(Error::Interrupted), reply }), receiver)
}

struct Queued<S: Step> {
    caller: Caller,
    step: S,
    outcome: Result<S::Output>,
    reply: oneshot::Sender<Result<S::Output>>,
}

impl<S: Step> Job for Queued<S> {
    fn want(&self, wanted: &mut Wanted) {
        if let Actor::Key(id) = self.caller.actor {
            wanted.keys.push(id);
        }
        wanted.sessions.extend(self.step.session());
    }

    fn run<'a>(&'a mut self, batch: &'a mut Batch<'_>) -> BoxFuture<'a, Result<()>> {
        Box::pin(async move {
            self.outcome = if batch.admits(self.caller.actor) {
                self.step.run(&self.caller, batch).await
            } else {
                Err(Error::Unauthenticated)
            };
            match &self.outcome {
                Err(error @ Error::Unavailable(_)) => Err(error.clone()),
                _ => Ok(()),
            }
        })
    }

    fn answer(self: Box<Self>) {
        // The caller may have hung up.
        _ = self.reply.send(self.outcome);
    }

    fn fail(self: Box<Self>, error: Error) {
        _ = self.reply.send(Err(error));
    }
}
