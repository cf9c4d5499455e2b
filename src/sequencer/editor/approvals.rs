//! Changes to approvals, and the decisions on calls that go into the same entry.

use uuid::Uuid;

use crate::access::{Outcome, Principal};
use crate::audit::Record;
use crate::gates::{Ruling, Session, Snapshot};
use crate::sequencer::Editor;
use crate::store::approvals::{self, ApprovalRow, ApprovalState};
use crate::types::error::Result;

impl Editor<'_> {
    pub fn snapshot(&self) -> Result<Snapshot<'_>> {
        self.state.check_clock()?;
        Ok(Snapshot {
            graph: &self.graph,
            policy: self.policy,
            barred: self.barred,
            now: self.now,
            last_seq: self.state.base,
            is_upgraded: self.state.is_upgraded,
        })
    }

    /// Takes a ruling that has no effects into the entry, and returns its value. It must come before any change.
    pub fn adopt<T>(&mut self, session: &Session, ruling: Ruling<T>) -> Result<T> {
        self.caller.pay_for_entry(ruling.charged_bytes())?;
        self.session = Some((session.id, (*session.principal).clone()));
        self.records.extend(ruling.records);
        Ok(ruling.value)
    }

    pub async fn request_approval(&mut self, row: &ApprovalRow) -> Result<()> {
        approvals::insert(self.connection, self.lock, row).await?;
        self.records.push(Record::ApprovalRequest { expires_at: row.expires_at, id: row.id });
        Ok(())
    }

    pub async fn decide_approval(
        &mut self,
        row: &ApprovalRow,
        approver: Option<&Principal>,
        decision: Outcome,
    ) -> Result<()> {
        let state = if decision == Outcome::Allow { ApprovalState::Allowed } else { ApprovalState::Denied };
        approvals::set_state(self.connection, self.lock, row.id, state).await?;
        self.principal = approver.map(|approver| (**approver).clone());
        self.records.push(Record::ApprovalDecide {
            decision,
            id: row.id,
            subject: Some((*row.principal).clone()),
        });
        Ok(())
    }

    pub async fn use_approval(&mut self, id: Uuid) -> Result<()> {
        approvals::set_state(self.connection, self.lock, id, ApprovalState::Used).await?;
        self.records.push(Record::ApprovalUse { id });
        Ok(())
    }
}
