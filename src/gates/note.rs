//! The step of a call that decides outside the lock, and needs only its entry.

use uuid::Uuid;

use super::sequencer::{Batch, Step};
use super::{Audited, Caller, Result};
use crate::audit::{Call, Draft, Record};

pub struct Note {
    pub session: Option<Uuid>,
    pub call: Call,
    pub record: Record,
}

impl Step for Note {
    type Output = Audited<()>;

    fn session(&self) -> Option<Uuid> {
        self.session
    }

    async fn run(&self, caller: &Caller, batch: &mut Batch<'_>) -> Result<Self::Output> {
        let (call, records) = (self.call.clone(), vec![self.record.clone()]);
        let draft = match self.session {
            Some(session) => batch.session_draft(session, call, records)?,
            None => Draft::new(call, records),
        };
        Ok(batch.record(caller, draft, ()))
    }
}
