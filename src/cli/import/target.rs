//! Where an import goes: into the database or, in a dry run, into a copy of its graph.

use std::collections::HashSet;
use std::sync::Arc;

use anyhow::Result;
use futures_util::{Stream, StreamExt, TryStreamExt};

use super::calls::Call;
use super::warnings;
use crate::access::{DocId, Statement, Terms, Tuple};
use crate::cli::database::{Database, Location};
use crate::ingest::lists::{self, Late, Lists};
use crate::ingest::rehearsal::Rehearsal;
use crate::ingest::{NewDocument, PreparedDocument};
use crate::platform::blocking::off_thread;
use crate::platform::settings::Settings;
use crate::sequencer::Caller;
use crate::services::Services;
use crate::store::{self, Store};
use crate::types::error::Error;
use crate::types::identity::Tenant;

/// One call is indexed while the other is written.
const CALLS_AT_A_TIME: usize = 2;

/// In whose name documents' lists are replaced, so that an import cannot lift a restriction that it did not write.
const SOURCE: &str = "import";

pub struct Target {
    tenant: Tenant,
    /// `None` in a dry run, if there is no database yet.
    live: Option<(Database, Arc<Services>)>,
    /// Set in a dry run.
    rehearsal: Option<Rehearsal>,
}

#[derive(Default)]
pub struct Tally {
    pub written: usize,
    pub unchanged: HashSet<DocId>,
    /// What the documents' lists held, and what that changed.
    pub tuples_listed: usize,
    pub tuples_written: usize,
    pub tuples_removed: usize,
    pub faults: Vec<anyhow::Error>,
}

impl Tally {
    fn of(prepared: &[PreparedDocument]) -> Self {
        let unchanged: HashSet<_> =
            prepared.iter().filter(|it| it.is_unchanged).map(|it| it.revision.id.clone()).collect();
        Self { written: prepared.len() - unchanged.len(), unchanged, ..Self::default() }
    }

    fn and(mut self, other: Self) -> Self {
        self.written += other.written;
        self.unchanged.extend(other.unchanged);
        self.tuples_listed += other.tuples_listed;
        self.tuples_written += other.tuples_written;
        self.tuples_removed += other.tuples_removed;
        self.faults.extend(other.faults);
        self
    }
}

impl Target {
    pub async fn open(settings: &Settings, tenant: Tenant, is_dry: bool) -> Result<Self> {
        let database = match is_dry {
            true if !Location::exists(settings) => None,
            true => Database::open_if_used(settings).await?,
            false => Some(Database::open(settings).await?),
        };
        let Some(database) = database else {
            return Ok(Self { tenant, live: None, rehearsal: Some(Rehearsal::default()) });
        };
        database.require(&tenant).await?;
        let rehearsal = if is_dry {
            Some(Rehearsal::load(&mut *database.store.snapshot().await?, &tenant).await?)
        } else {
            None
        };
        let services = Services::new(&database.store, settings.clone())?;
        Ok(Self { tenant, live: Some((database, services)), rehearsal })
    }

    /// All at one instant, or none. Returns how many were new or altered.
    pub async fn write_tuples(
        &mut self,
        tuples: impl Stream<Item = Result<(Tuple, Option<Terms>)>>,
    ) -> Result<usize> {
        let mut tuples = std::pin::pin!(tuples);
        match (&mut self.rehearsal, &self.live) {
            (None, Some((_, services))) => {
                let mut staging = services.permissions.stage_tuples(&Caller::cli(self.tenant.clone()), None);
                while let Some((tuple, terms)) = tuples.try_next().await? {
                    staging.write(tuple, terms).await?;
                }
                Ok(staging.activate().await?.into_value())
            }
            (rehearsal, _) => {
                let (rehearsal, mut written) = (rehearsal.get_or_insert_default(), 0);
                while let Some((tuple, terms)) = tuples.try_next().await? {
                    let terms = terms.or_else(|| rehearsal.graph.terms_of(&tuple)).unwrap_or_default();
                    written += rehearsal.state(tuple, None, Statement::Write(terms)).written;
                }
                Ok(written)
            }
        }
    }

    pub async fn write_documents(&mut self, calls: impl Stream<Item = Call>) -> Result<Tally> {
        let (services, tenant) = (self.live.as_ref().map(|(_, services)| &**services), &self.tenant);
        match (&mut self.rehearsal, services) {
            (None, Some(services)) => {
                let tallies = calls.map(|call| write(services, tenant, call)).buffered(CALLS_AT_A_TIME);
                tallies.try_fold(Tally::default(), async |all, one| Ok(all.and(one))).await
            }
            (rehearsal, _) => {
                let (rehearsal, mut calls, mut all) =
                    (rehearsal.get_or_insert_default(), std::pin::pin!(calls), Tally::default());
                while let Some(call) = calls.next().await {
                    all = all.and(rehearse_call(rehearsal, self.live.as_ref(), tenant, call).await?);
                }
                Ok(all)
            }
        }
    }

    /// `None` in a dry run, if there is no database yet.
    pub fn live(&self) -> Option<(&Store, &Services)> {
        self.live.as_ref().map(|(database, services)| (&database.store, &**services))
    }

    /// Returns warnings about the tenant's permissions.
    pub async fn finish(self) -> Result<Vec<String>> {
        let (graph, now) = match (self.live, self.rehearsal.map(|rehearsal| rehearsal.graph)) {
            (None, graph) => {
                (graph.unwrap_or_default(), chrono::DateTime::from(std::time::SystemTime::now()).into())
            }
            (Some((database, _)), Some(graph)) => (graph, database.store.now().await?),
            (Some((database, services)), None) => {
                services.close().await;
                database.store.analyze().await?;
                let stored = store::documents::list(
                    &mut *database.store.connection().await?,
                    &self.tenant,
                    None,
                    None,
                    None,
                    1,
                )
                .await?;
                if stored.is_empty()
                    && !store::vetoes::exist(&mut *database.store.connection().await?, &self.tenant).await?
                {
                    return Ok(Vec::new());
                }
                (store::graph::load(&database.store, &self.tenant).await?, database.store.now().await?)
            }
        };
        Ok(off_thread(move || warnings::of(&graph, now)).await?)
    }
}

async fn rehearse_call(
    rehearsal: &mut Rehearsal,
    live: Option<&(Database, Arc<Services>)>,
    tenant: &Tenant,
    call: Call,
) -> Result<Tally> {
    let mut documents: Vec<NewDocument> = call.documents.into_iter().map(|(_, document)| document).collect();
    let (all, late) = (take_lists(&mut documents), Late::default());
    let all: Vec<&Lists> = all.iter().collect();
    for document in &documents {
        rehearsal.write_document(&document.id, None);
    }
    let (mut tally, held) = match live {
        Some((database, services)) => (
            Tally::of(&services.documents.prepare(tenant, documents).await?),
            lists::held(
                &mut *database.store.connection().await?,
                tenant,
                &rehearsal.graph,
                (&all, &late),
                usize::MAX,
            )
            .await?,
        ),
        None => (Tally { written: documents.len(), ..Tally::default() }, Vec::new()),
    };
    tally.tuples_listed = call.links.len() + all.iter().map(|lists| lists.entries()).sum::<usize>();
    for link in call.links {
        let terms = rehearsal.graph.terms_of(&link).unwrap_or_default();
        tally.tuples_written += rehearsal.state(link, None, Statement::Write(terms)).written;
    }
    let source = SOURCE.parse()?;
    for (tuple, statement) in lists::statements(&rehearsal.graph, &held, &all, &late) {
        let counts = rehearsal.state(tuple, Some(&source), statement);
        tally.tuples_written += counts.written;
        tally.tuples_removed += counts.removed;
    }
    Ok(tally)
}

/// Each document keeps its ordering number.
fn take_lists(documents: &mut [NewDocument]) -> Vec<Lists> {
    let listed =
        documents.iter_mut().map(|document| &mut document.lists).filter(|lists| !lists.parts.is_empty());
    listed.map(|lists| Lists { parts: std::mem::take(&mut lists.parts), ..lists.clone() }).collect()
}

async fn write(services: &Services, tenant: &Tenant, call: Call) -> Result<Tally> {
    let (places, mut documents): (Vec<String>, Vec<NewDocument>) = call.documents.into_iter().unzip();
    let (all, has_vectors) = (take_lists(&mut documents), documents.iter().any(NewDocument::has_vectors));
    let prepared = services.documents.prepare(tenant, documents).await?;
    let (mut tally, caller) = (Tally::of(&prepared), || Caller::cli(tenant.clone()));
    if !call.links.is_empty() {
        let mut staging = services.permissions.stage_tuples(&caller(), None);
        tally.tuples_listed += call.links.len();
        for link in call.links {
            staging.write(link, None).await?;
        }
        tally.tuples_written += staging.activate().await?.into_value();
    }
    if !all.is_empty() {
        tally.tuples_listed += all.iter().map(Lists::entries).sum::<usize>();
        let updated =
            services.permissions.replace_lists(&caller(), all, Some(SOURCE.parse()?)).await?.into_value();
        tally.tuples_written += updated.counts.written;
        tally.tuples_removed += updated.counts.removed;
    }

    let is_due =
        |(_, document): &(String, PreparedDocument)| !document.is_unchanged || document.lists.order.is_some();
    let (places, due): (Vec<String>, Vec<PreparedDocument>) =
        places.into_iter().zip(prepared).filter(is_due).unzip();
    if due.is_empty() {
        return Ok(tally);
    }
    // Only a vector's length can still be at fault, and then the documents go in one by one to find whose.
    let again = has_vectors.then(|| due.clone());
    match (services.documents.write(&caller(), due, None).await, again) {
        (Err(Error::Invalid { .. }), Some(due)) => {
            for (place, document) in places.into_iter().zip(due) {
                match services.documents.write(&caller(), vec![document], None).await {
                    Err(Error::Invalid { problem, .. }) => {
                        tally.written -= 1;
                        tally.faults.push(anyhow::anyhow!("{place}: a vector {problem}"));
                    }
                    written => drop(written?),
                }
            }
        }
        (written, _) => drop(written?),
    }
    Ok(tally)
}
