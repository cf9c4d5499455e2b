//! Remembering what a session was served, so that a quotation of it is found in a stream with no look-up, and in the records
//! of the first release.

use foldhash::{HashMap, HashSet};
use uuid::Uuid;

use crate::access::{Node, Principal};
use crate::audit::{DigestKey, Digested};
use crate::gates::KnownDocuments;
use crate::gates::records::Passage;
use crate::messages::{Fingerprinter, Quotes};
use crate::platform::blocking::in_proportion;
use crate::platform::memory_budget::{self, Purpose};
use crate::sequencer::{InSession, Sequencer};
use crate::store::{Connection, SlowQueries, derived};
use crate::types::error::{Error, Result};
use crate::types::identity::Tenant;

/// A fingerprint takes this many times its own size, as a row and then in a growing table.
const FINGERPRINT_COPIES: usize = 8;

/// `None` if the text is too short to be known again.
pub(super) fn passage(key: &DigestKey, document: Node, text: &str) -> Option<Passage> {
    let fingerprints = Some(fingerprinter(key).passage(text)).filter(|prints| !prints.is_empty())?;
    Some(Passage { document, digest: key.digest(Digested::Passage, [text]), fingerprints })
}

fn fingerprinter(key: &DigestKey) -> Fingerprinter {
    let secret = key.digest(Digested::FingerprintKey, []).bytes();
    Fingerprinter::new(std::array::from_fn(|at| secret[at]))
}

#[derive(Clone)]
pub(super) struct Fingerprints {
    pub sequencer: Sequencer,
    pub slow_queries: SlowQueries,
}

impl Fingerprints {
    /// This session, and those `others` that are its principal's too. What anyone else was served is never matched against:
    /// whether a guess matches would tell them the text, word by word.
    pub async fn own_sessions(
        &self,
        session: &InSession,
        principal: &Principal,
        mut others: HashSet<Uuid>,
    ) -> Result<Vec<Uuid>> {
        others.remove(&session.id());
        let (tenant, mut own) = (session.tenant(), vec![session.id()]);
        if !others.is_empty() {
            let others = Vec::from_iter(others);
            let find = async |connection: &mut Connection| {
                derived::sessions_of(connection, tenant, principal, &others).await
            };
            own.extend(self.slow_queries.finish(tenant, find).await?);
        }
        Ok(own)
    }

    /// What these sessions were served of the lost documents, but for text that is in a held one too.
    pub async fn quotes(&self, tenant: &Tenant, sessions: &[Uuid], known: &KnownDocuments) -> Result<Quotes> {
        if known.lost.is_empty() {
            return Ok(Quotes::default());
        }
        let fingerprinter = fingerprinter(&self.sequencer.digest_key(tenant).await?);
        let read = |most| {
            self.slow_queries.finish(tenant, async move |connection: &mut Connection| {
                derived::fingerprints(connection, tenant, sessions, &known.lost, most).await
            })
        };
        let lost = memory_budget::read_counted(Purpose::Quotes, FINGERPRINT_COPIES, read)
            .await
            .map_err(Error::after_entry)?;
        let mut documents = in_proportion(lost.iter().map(|(_, prints)| prints.len()).sum(), move || {
            let each = |(node, prints): (Node, Vec<i64>)| prints.into_iter().map(move |print| (print, node));
            lost.into_iter().flat_map(each).collect::<HashMap<_, _>>()
        })
        .await?;

        if !documents.is_empty() && !known.held.is_empty() {
            let remove = |prints: Vec<i64>| prints.iter().for_each(|print| _ = documents.remove(print));
            let read = async |connection: &mut Connection| {
                derived::for_each_served(connection, tenant, sessions, &known.held, remove).await
            };
            self.slow_queries.finish(tenant, read).await?;
        }
        Ok(Quotes { fingerprinter, documents })
    }
}
