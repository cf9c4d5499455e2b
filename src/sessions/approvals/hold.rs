//! Holding a call, or letting it through on an approval.

use std::sync::Arc;

use uuid::Uuid;

use crate::access::DocRevision;
use crate::audit::{Call, Record};
use crate::gates::MaybeLogged::Unlogged;
use crate::gates::outbound::{CallCheck, CheckedCall, check_call};
use crate::gates::{Decider, Session, Snapshot};
use crate::policy::TenantPolicy;
use crate::sequencer::{Edit, Edited, Editor};
use crate::store::approvals::{self, ApprovalRow, ApprovalState};
use crate::types::text::ShortText;

/// The check of a call to a tool whose rule is `on_block: ask`.
pub struct Hold {
    pub session: Uuid,
    pub check: Arc<CallCheck>,
    pub tool_name: ShortText,
    pub input: String,
    /// What the script guard has against it.
    pub reasons: Vec<String>,
    pub life_seconds: u32,
}

#[derive(Clone, Copy, Debug)]
pub struct HeldCall {
    pub id: Uuid,
    pub state: ApprovalState,
}

impl Edit<Arc<TenantPolicy>> for Hold {
    type Output = (CheckedCall, Option<HeldCall>);

    const CHANGES_GRAPH: bool = false;

    fn session(&self) -> Option<Uuid> {
        Some(self.session)
    }

    async fn apply<'a>(&'a self, editor: &mut Editor<'a>) -> Edited<Self::Output, Arc<TenantPolicy>> {
        let (session, call) =
            (editor.session(self.session)?.clone(), (&self.tool_name, self.check.scan.script));
        let earlier =
            approvals::latest_for_call(editor.connection, editor.tenant, &session.principal, call).await?;
        let at = editor.snapshot()?;
        let mut ruling = match check_call(at, Some(&session), &self.check) {
            Ok(ruling) => ruling,
            Err(policy) => return Ok(Unlogged(policy)),
        };
        let is_stopped = ruling.value.scan.intercepted;
        // A call that no longer needs its approval still uses it up.
        let counts = |row: &ApprovalRow| is_stopped || row.state == ApprovalState::Allowed;
        let earlier = earlier.filter(|row| counts(row) && still_applies(at, &session, row, &ruling.value));
        match earlier.as_ref().map(|row| row.state) {
            Some(ApprovalState::Allowed) => {
                ruling.value.scan.intercepted = false;
                ruling.records.pop();
                ruling.records.push(Record::Scan(ruling.value.scan.clone()));
            }
            None if is_stopped => ruling.stored_bytes = self.input.len() + 16 * ruling.value.seen.len(),
            _ => {}
        }
        let checked = editor.adopt(&session, ruling)?;

        let held = match earlier {
            Some(ApprovalRow { id, state: ApprovalState::Allowed, .. }) => {
                editor.use_approval(id).await?;
                Some(HeldCall { id, state: ApprovalState::Used })
            }
            Some(ApprovalRow { id, state, .. }) => Some(HeldCall { id, state }),
            None if is_stopped => {
                let row = self.request(editor, session, &checked);
                editor.request_approval(&row).await?;
                Some(HeldCall { id: row.id, state: row.state })
            }
            None => None,
        };
        editor.log(Call::ScanScript, (checked, held)).await
    }
}

impl Hold {
    fn request(&self, editor: &Editor<'_>, session: Session, checked: &CheckedCall) -> ApprovalRow {
        let breaches = checked.breaches.iter().map(|breach| breach.words().0.to_owned());
        ApprovalRow {
            id: Uuid::now_v7(),
            seq: editor.next_seq(),
            principal: session.principal,
            session_id: session.id,
            tool_name: self.tool_name.clone(),
            digest: checked.scan.script,
            input: self.input.clone(),
            rule_ids: checked.scan.rule_ids.clone(),
            reasons: self.reasons.iter().cloned().chain(breaches).collect(),
            documents: checked.seen.clone(),
            blocking: checked.blocking.clone(),
            state: ApprovalState::Pending,
            created_at: editor.now,
            expires_at: editor.now.plus_seconds(self.life_seconds),
        }
    }
}

/// An approval is void once its principal has lost a source, and does not cover what its approver was not shown.
fn still_applies(at: Snapshot<'_>, session: &Session, row: &ApprovalRow, call: &CheckedCall) -> bool {
    let mut decider = Decider::new(at, session);
    // An approver is not shown a call from an old revision, so the same call from a new one must ask anew.
    let is_replaced = |doc: &DocRevision| at.graph.latest(doc.node) != *doc && !call.seen.contains(doc);
    row.state != ApprovalState::Used
        && !(row.state == ApprovalState::Pending && row.documents.iter().any(is_replaced))
        && at.now < row.expires_at
        && (session.id != row.session_id || session.last_eviction < row.seq)
        && row.documents.iter().all(|&doc| decider.can_keep(doc))
        && call.blocking.iter().all(|doc| row.blocking.iter().any(|shown| shown.node == doc.node))
        && call.scan.rule_ids.iter().all(|rule| row.rule_ids.contains(rule))
}
