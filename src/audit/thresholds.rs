//! Counting what each principal did lately, and saying who has reached a threshold.

use std::collections::VecDeque;
use std::num::NonZeroU32;

use foldhash::HashMap;

use super::chain::Totals;
use super::entry::Entry;
use super::oversight::{AlertKind, AlertRecord};
use super::record::Record;
use crate::access::{DocId, Ref};
use crate::policy::AlertRules;
use crate::types::text::ShortText;
use crate::types::time::Timestamp;

/// The entries of one window of time. It works on pseudonyms.
#[derive(Default)]
pub struct RecentActivity {
    people: HashMap<Ref, Activity>,
    /// When each alert was last raised.
    raised: HashMap<(AlertKind, Option<Ref>, Option<ShortText>), Timestamp>,
}

#[derive(Default)]
struct Activity {
    /// For each entry that has any: its time, its denials and its blocked calls.
    refusals: VecDeque<(Timestamp, Totals)>,
    /// When each was last served.
    documents: HashMap<DocId, Timestamp>,
}

impl RecentActivity {
    /// Takes the next entry.
    pub fn add(&mut self, entry: &Entry) {
        for record in &entry.records {
            if let Record::Alert(alert) = record {
                self.raised.insert((alert.kind, alert.subject.clone(), alert.source.clone()), entry.ts);
            }
        }
        let Some(principal) = &entry.principal else { return };
        let (activity, totals) =
            (self.people.entry(principal.clone()).or_default(), Totals::default().after(entry));
        if totals.denies + totals.blocked_scripts > 0 {
            activity.refusals.push_back((entry.ts, totals));
        }
        for record in &entry.records {
            if let Record::Retrieve(served) = record
                && served.allows()
            {
                activity.documents.insert(served.doc_id.clone(), entry.ts);
            }
        }
    }

    pub fn forget_before(&mut self, start: Timestamp) {
        self.raised.retain(|_, ts| *ts >= start);
        self.people.retain(|_, Activity { refusals, documents }| {
            refusals.drain(..refusals.partition_point(|&(ts, _)| ts < start));
            documents.retain(|_, ts| *ts >= start);
            !(refusals.is_empty() && documents.is_empty())
        });
    }

    pub fn has_raised(&self, alert: &AlertRecord) -> bool {
        self.raised.contains_key(&(alert.kind, alert.subject.clone(), alert.source.clone()))
    }

    /// One alert for each principal and each threshold that they have reached.
    pub fn over(&self, rules: &AlertRules) -> impl Iterator<Item = AlertRecord> {
        self.people.iter().flat_map(move |(principal, Activity { refusals, documents })| {
            let sum = |count: fn(&Totals) -> i64| {
                usize::try_from(refusals.iter().map(|(_, totals)| count(totals)).sum::<i64>())
                    .unwrap_or_default()
            };
            let alert = move |(kind, count, threshold): (AlertKind, usize, Option<NonZeroU32>)| {
                let threshold =
                    threshold.map(NonZeroU32::get).filter(|&threshold| count >= threshold as usize)?;
                Some(AlertRecord {
                    count: Some(count),
                    subject: Some(principal.clone()),
                    threshold: Some(threshold),
                    ..kind.into()
                })
            };
            [
                (AlertKind::BlockedCalls, sum(|totals| totals.blocked_scripts), rules.blocked_calls),
                (AlertKind::Denials, sum(|totals| totals.denies), rules.denials),
                (AlertKind::Documents, documents.len(), rules.documents),
            ]
            .into_iter()
            .filter_map(alert)
        })
    }
}
