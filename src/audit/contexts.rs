//! A session's context, rebuilt from its entries, so that replay need not take a check's word for what was to be checked.
//!
//! It shares no code with the gates, whose entries it judges.

use foldhash::{HashMap, HashSet};
use serde::{Deserialize, Serialize};

use super::carried::Carried;
use super::entry::{Call, Entry, Seq, Verdict};
use super::record::{DecisionRecord, Record};
use super::verify::Fault;
use crate::access::DocId;
use crate::policy::OnRevocation;

/// Its fields are stored in the base of an archived log.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Context {
    /// Each with the latest revision that it can have been held at.
    pub held: HashMap<DocId, u32>,
    /// The first release logged the allows under a withheld turn too, and did not say which documents joined. The next check
    /// of the whole context settles it.
    perhaps_held: HashSet<DocId>,
    ends_on_revocation: bool,
    has_lost_a_source: bool,
    last_eviction: Seq,
    /// Something was evicted since the latest revalidation that was asked for.
    evicted_unasked: bool,
    /// The records of the pages that lead up to the next entry.
    pages: Vec<Record>,
    /// What the next entry may carry, and the entries that have it.
    stated: Vec<Record>,
    pub stated_in: Vec<Seq>,
}

impl Context {
    pub fn new(on_revocation: Option<OnRevocation>) -> Self {
        Self { ends_on_revocation: on_revocation == Some(OnRevocation::End), ..Self::default() }
    }

    /// Gives the session's next entry the records that it carries.
    pub fn put_back(&mut self, entry: &mut Entry) -> Result<(), Fault> {
        let Some(Carried { entries, holds }) = &entry.context else { return Ok(()) };
        if entries.is_empty() {
            (self.stated, self.stated_in) = Default::default();
        }
        let own = entry.stated_holds().to_vec();
        let due = if own.is_empty() {
            self.stated_in.last().map(std::slice::from_ref)
        } else {
            Some(&*self.stated_in)
        };
        let checks = entry.records.iter().filter(|record| record.checks_context()).count();
        if Some(&**entries) != due
            || *holds != self.stated.len()
            || checks != own.len()
            || entry.page.or(entry.pages).is_some()
        {
            return Err(Fault::Carried);
        }
        entry.put_back(self.stated.clone());
        self.stated_in.extend((!own.is_empty()).then_some(entry.seq));
        self.stated.extend(own);
        Ok(())
    }

    /// Takes the session's next entry.
    pub fn follow(&mut self, entry: &Entry) -> Result<(), Fault> {
        if entry.page.is_some() {
            self.pages.extend_from_slice(&entry.records);
            return Ok(());
        }
        let pages = std::mem::take(&mut self.pages);
        let records: Vec<&Record> = pages.iter().chain(&entry.records).collect();
        match entry.call {
            Call::VerifyAnswer { since, verdict, .. } => {
                self.confirm(&records)?;
                return self.check_verdict(&records, since, verdict);
            }
            Call::Revalidate | Call::Watch | Call::PreparePrompt => self.confirm(&records)?,
            _ => {}
        }
        self.evict(&records, entry.seq)?;
        self.evicted_unasked &= !matches!(entry.call, Call::Revalidate | Call::PreparePrompt);
        self.join(&records);
        Ok(())
    }

    /// The records must check the whole context, and nothing else.
    fn confirm(&mut self, records: &[&Record]) -> Result<(), Fault> {
        let checked: HashSet<&DocId> = context_checks(records).map(|check| &check.doc_id).collect();
        if let Some(left_out) = self.held.keys().filter(|id| !checked.contains(id)).min() {
            return Err(Fault::Unchecked(left_out.to_string()));
        }
        for id in self.perhaps_held.drain().filter(|id| checked.contains(id)) {
            self.held.entry(id).or_insert(u32::MAX);
        }
        for check in context_checks(records) {
            if self.held.get(&check.doc_id).is_none_or(|&held| check.rests_on > Some(held)) {
                return Err(Fault::NeverHeld(check.doc_id.to_string()));
            }
        }
        Ok(())
    }

    fn evict(&mut self, records: &[&Record], seq: Seq) -> Result<(), Fault> {
        for record in records {
            match record {
                Record::Evict(check) if !check.allows() => {
                    self.held.remove(&check.doc_id);
                    (self.last_eviction, self.evicted_unasked, self.has_lost_a_source) = (seq, true, true);
                }
                Record::ContextHold(check) if check.allows() => {}
                Record::Evict(check) | Record::ContextHold(check) => {
                    return Err(Fault::Eviction(check.doc_id.to_string()));
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// What a history brings in is logged after its `normalize` record.
    fn join(&mut self, records: &[&Record]) {
        let is_denial = |record: &&Record| record.document_decision().is_some_and(|check| !check.allows());
        let mut is_certain = !records.iter().any(is_denial);
        for record in records {
            match record {
                Record::Normalize { .. } => is_certain = true,
                Record::Recall(check) if !check.allows() => self.has_lost_a_source = true,
                Record::Recall(check) if !is_certain => _ = self.perhaps_held.insert(check.doc_id.clone()),
                Record::Retrieve(check) | Record::Recall(check) if check.allows() => {
                    let revision = check.rests_on.or(check.revision).unwrap_or(u32::MAX);
                    let held = self.held.entry(check.doc_id.clone()).or_insert(revision);
                    *held = revision.min(*held);
                }
                _ => {}
            }
        }
    }

    fn check_verdict(&self, records: &[&Record], since: Option<Seq>, verdict: Verdict) -> Result<(), Fault> {
        let evicted_since = since.map_or(self.evicted_unasked, |since| self.last_eviction > since);
        let has_ended = self.ends_on_revocation && self.has_lost_a_source;
        let is_tainted = has_ended || evicted_since || !context_checks(records).all(DecisionRecord::allows);
        let cites_forbidden =
            records.iter().any(|record| matches!(record, Record::Cite(check) if !check.allows()));
        let is_right = match verdict {
            Verdict::Release => !is_tainted && !cites_forbidden,
            Verdict::Redacted => !is_tainted,
            Verdict::Withhold => {
                !is_tainted && records.iter().any(|record| matches!(record, Record::Tell(_)))
            }
            Verdict::Regenerate => is_tainted,
        };
        if is_right { Ok(()) } else { Err(Fault::Verdict) }
    }
}

fn context_checks<'r>(records: &[&'r Record]) -> impl Iterator<Item = &'r DecisionRecord> {
    records.iter().filter_map(|record| match record {
        Record::ContextHold(check) | Record::Evict(check) => Some(check),
        _ => None,
    })
}
