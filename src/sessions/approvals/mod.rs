//! Calls that are held for an approver: showing them, and taking the decision.

mod hold;
mod webhook;

use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

pub use hold::HeldCall;
pub(super) use hold::Hold;
pub use webhook::Webhook;

use crate::access::{DocId, DocRevision, Outcome, Principal, Reader, Use};
use crate::audit::{Call, Record};
use crate::auth::Approver;
use crate::gates::MaybeLogged::{Logged, Unlogged};
use crate::gates::{Ruling, Snapshot};
use crate::sequencer::{Audited, Edit, Edited, Editor, InSession, Otherwise, Sequencer};
use crate::store::Store;
use crate::store::approvals::{self, ApprovalRow, ApprovalState};
use crate::types::error::{Error, Result};
use crate::types::text::ShortText;
use crate::types::time::Timestamp;

#[derive(Serialize, ToSchema)]
pub struct Approval {
    id: Uuid,
    state: ApprovalState,
    /// Whose agent made the call.
    principal: Principal,
    session_id: Uuid,
    tool_name: ShortText,
    /// The call's arguments as JSON, or its script. A model wrote it: show it as plain text.
    input: String,
    rule_ids: Vec<String>,
    /// Why it was held.
    reasons: Vec<String>,
    /// All that the model had seen.
    documents: Vec<DocId>,
    /// Those that someone whom the call reaches may not read.
    blocking: Vec<DocId>,
    created_at: Timestamp,
    expires_at: Timestamp,
}

pub struct Approvals {
    pub(super) sequencer: Sequencer,
    pub(super) store: Store,
}

impl Approvals {
    /// Each with its id, and as `None` if the approver may not see it. Showing any is logged.
    pub async fn list(
        &self,
        approver: Approver,
        state: ApprovalState,
        after: Option<Uuid>,
        limit: usize,
    ) -> Result<Vec<(Uuid, Option<Approval>)>> {
        let caller = approver.caller.clone();
        let rows =
            approvals::list(&mut *self.store.connection().await?, caller.tenant(), state, after, limit)
                .await?;
        let show = move |at: Snapshot<'_>, _: Option<&_>| {
            let shown =
                |row: &ApprovalRow| may_see(at, &approver, row).then(|| Approval::new(at, row.clone()));
            let listed: Vec<_> = rows.iter().map(|row| (row.id, shown(row))).collect();
            let ids = listed.iter().filter(|(_, shown)| shown.is_some()).map(|&(id, _)| id);
            Ok(match ids.map(|id| Record::ApprovalShow { id }).collect::<Vec<_>>() {
                none if none.is_empty() => Unlogged(listed),
                records => Logged(Ruling {
                    principal: approver.principal.clone(),
                    ..Ruling::new(Call::ListApprovals, records, listed)
                }),
            })
        };
        Ok(match self.sequencer.try_record((&caller, None), Otherwise::Answers, show).await? {
            Logged(listed) => listed.into_value(),
            Unlogged(listed) => listed,
        })
    }

    pub async fn decide(&self, approver: Approver, id: Uuid, decision: Outcome) -> Result<Audited<()>> {
        self.sequencer.edit(&approver.caller.clone(), Decide { approver, id, decision }).await
    }

    /// The calls of a session that were allowed, and not yet made.
    pub async fn allowed_in(&self, session: &InSession) -> Result<Vec<ApprovalRow>> {
        Ok(approvals::allowed_in(&mut *self.store.connection().await?, session.tenant(), session.id())
            .await?)
    }
}

impl Approval {
    fn new(at: Snapshot<'_>, row: ApprovalRow) -> Self {
        let ApprovalRow {
            id,
            state,
            principal,
            session_id,
            tool_name,
            input,
            rule_ids,
            reasons,
            created_at,
            expires_at,
            ..
        } = row;
        let ids =
            |documents: Vec<DocRevision>| documents.iter().map(|doc| at.graph.doc_id_of(doc.node)).collect();
        let (documents, blocking) = (ids(row.documents), ids(row.blocking));
        Self {
            id,
            state,
            principal,
            session_id,
            tool_name,
            input,
            rule_ids,
            reasons,
            documents,
            blocking,
            created_at,
            expires_at,
        }
    }
}

/// The call may hold the text of any of its documents.
fn may_see(at: Snapshot<'_>, approver: &Approver, row: &ApprovalRow) -> bool {
    let mut reader = approver.principal.as_ref().map(|principal| Reader::new(at.graph, principal, at.now));
    let mut may_read = |doc: &DocRevision| {
        reader.as_mut().is_some_and(|reader| {
            reader.check_without_path(Some(doc.node), Use::KeepOthers(doc.revision)).allows()
        })
    };
    let is_suspended = approver.principal.as_ref().is_some_and(|principal| at.graph.is_suspended(principal));
    !is_suspended && (approver.is_admin || row.documents.iter().all(&mut may_read))
}

struct Decide {
    approver: Approver,
    id: Uuid,
    decision: Outcome,
}

impl Edit for Decide {
    type Output = ();

    const CHANGES_GRAPH: bool = false;

    async fn apply<'a>(&'a self, editor: &mut Editor<'a>) -> Edited<()> {
        let row = approvals::find(editor.connection, editor.tenant, self.id).await?;
        let at = editor.snapshot()?;
        let row = row.filter(|row| at.now < row.expires_at && may_see(at, &self.approver, row));
        let row = row.ok_or(Error::NoSuchApproval)?;
        if row.state != ApprovalState::Pending {
            return Err(Error::AlreadyDecided);
        }
        editor.decide_approval(&row, self.approver.principal.as_ref(), self.decision).await?;
        editor.log(Call::DecideApproval, ()).await
    }
}
