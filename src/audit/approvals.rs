//! The approvals in a log, so that replay can tell whether each use of one was right.

use foldhash::HashMap;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::digest::TextDigest;
use super::entry::{Actor, Entry, Seq};
use super::record::{KeyRecord, Record, ScanRecord};
use super::verify::Fault;
use crate::access::{DocId, Graph, Outcome, Principal, Reader, Ref, Use};
use crate::policy::{OnBlock, TenantPolicy};
use crate::scripts::Decision;
use crate::types::identity::Scope;
use crate::types::text::ShortText;
use crate::types::time::Timestamp;

#[derive(Default)]
pub(super) struct Approvals(pub HashMap<Uuid, Request>);

/// Its fields are stored in the base of an archived log.
#[derive(Clone, Serialize, Deserialize)]
pub struct Request {
    principal: Option<Ref>,
    call: (Option<ShortText>, TextDigest),
    documents: Vec<(DocId, u32)>,
    /// A caller's own reviewer answers, and the call goes through, in this very entry.
    made_at: Seq,
    expires_at: Timestamp,
    decision: Option<Outcome>,
}

/// What the log had before an entry.
pub(super) struct Before<'a> {
    pub graph: &'a Graph,
    pub policy: &'a TenantPolicy,
    pub key: Option<&'a KeyRecord>,
    pub context: Option<&'a HashMap<DocId, u32>>,
}

impl Approvals {
    /// Also checks that a call which was denied went through only as the policy or an approval says.
    pub fn follow(&mut self, entry: &Entry, before: &Before<'_>) -> Result<(), Fault> {
        let scan = entry
            .records
            .iter()
            .find_map(|record| if let Record::Scan(scan) = record { Some(scan) } else { None });
        let on_block =
            scan.and_then(|scan| Some(before.policy.rules_for(scan.tool_name.as_ref()?.as_str()).on_block()));
        let call = scan.map(|scan| (scan.tool_name.clone(), scan.script));
        let mut is_approved = false;
        for record in &entry.records {
            match record {
                &Record::ApprovalRequest { id, expires_at } => {
                    if self.0.len() == self.0.capacity() {
                        self.0.retain(|_, request| entry.ts <= request.expires_at);
                        self.0.reserve(self.0.len());
                    }
                    let documents =
                        before.context.into_iter().flatten().map(|(id, &revision)| (id.clone(), revision));
                    let (principal, call) = (entry.principal.clone(), call.clone().ok_or(Fault::Approval)?);
                    self.0.insert(
                        id,
                        Request {
                            principal,
                            call,
                            documents: documents.collect(),
                            made_at: entry.seq,
                            expires_at,
                            decision: None,
                        },
                    );
                }
                Record::ApprovalDecide { id, decision, .. } => {
                    let request = self.open(*id, entry).filter(|request| request.decision.is_none());
                    let request = request.ok_or(Fault::Approval)?;
                    // A caller's own reviewer answers in the entry of the scan, and only for a script that needs review.
                    let may_decide = match scan {
                        Some(scan) => {
                            scan.decision == Decision::NeedsReview && on_block != Some(OnBlock::Ask)
                        }
                        None => may_approve(entry, before, request),
                    };
                    request.decision = Some(may_decide.then_some(*decision).ok_or(Fault::Approval)?);
                }
                &Record::ApprovalUse { id } => {
                    is_approved = self.open(id, entry).is_some_and(|request| {
                        (request.decision, Some(&request.call)) == (Some(Outcome::Allow), call.as_ref())
                            && request.principal == entry.principal
                            && (request.made_at == entry.seq
                                || request.is_readable(entry.principal.as_ref(), entry, before))
                    });
                    self.0.remove(&id).filter(|_| is_approved).ok_or(Fault::Approval)?;
                }
                _ => {}
            }
        }
        match scan {
            Some(ScanRecord { log_only: true, .. }) => {
                (on_block == Some(OnBlock::Log)).then_some(()).ok_or(Fault::LogOnly)
            }
            Some(ScanRecord { intercepted: false, decision: Decision::Deny, .. }) if !is_approved => {
                Err(Fault::Approval)
            }
            _ => Ok(()),
        }
    }

    fn open(&mut self, id: Uuid, entry: &Entry) -> Option<&mut Request> {
        self.0.get_mut(&id).filter(|request| request.made_at == entry.seq || entry.ts <= request.expires_at)
    }
}

impl Request {
    fn is_readable(&self, by: Option<&Ref>, entry: &Entry, Before { graph, .. }: &Before<'_>) -> bool {
        let principal = by.and_then(|name| Principal::try_from(name.clone()).ok());
        let mut reader = principal.map(|principal| Reader::new(graph, &principal, entry.ts));
        self.documents.iter().all(|(id, revision)| {
            let doc = graph.find_doc(id.as_str());
            reader
                .as_mut()
                .is_some_and(|reader| reader.check_without_path(doc, Use::KeepOwn(*revision)).allows())
        })
    }
}

fn may_approve(entry: &Entry, before: &Before<'_>, request: &Request) -> bool {
    entry.actor == Actor::Cli
        || before.key.is_some_and(|key| {
            key.scopes.contains(&Scope::Admin) || request.is_readable(key.subject.as_ref(), entry, before)
        })
}
