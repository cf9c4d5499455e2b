//! Reading documents for a session.
//!
//! Gate 2 first says what it would serve. That is read and made ready, and Gate 2 then confirms that the revision is still the
//! stored one, or else has it read again. Revisions only grow, so the text that goes out is the text that was decided on.

use std::convert::Infallible;
use std::sync::Arc;

use super::served::{Ready, Serving};
use super::{Fetched, Retrieved, Served};
use crate::access::DocId;
use crate::audit::{Call, Digested, Mode};
use crate::gates::MaybeLogged::{Logged, Unlogged};
use crate::gates::hits::{NextStep, Round, check_hits};
use crate::gates::records::TextRecords;
use crate::gates::retrieve::{self, Passed};
use crate::gates::{Ruling, Session, Snapshot};
use crate::platform::settings::Settings;
use crate::search::{Filter, Search, Searcher};
use crate::sequencer::{InSession, Otherwise, ReliesOn, Sequencer};
use crate::types::error::{Error, Result, limit};
use crate::types::text::Prose;

/// How often the principal may gain labels during one search before Gate 1 is left out, which passes too much and so is
/// always right.
const RELABELS: u8 = 3;

/// How often a call is checked before it gives up on documents that keep changing under it.
const MOST_CHECKS: usize = 100;

const SPAN: Option<&str> = Some("gate2.retrieve");

pub struct Retrieval {
    pub(super) sequencer: Sequencer,
    pub(super) searcher: Searcher,
    pub(super) serving: Serving,
    pub(super) settings: Arc<Settings>,
}

impl Retrieval {
    /// Keeps the first `k` of the caller's own candidates that the principal may read.
    pub async fn check_candidates(
        &self,
        session: &InSession,
        candidates: Vec<DocId>,
        k: Option<usize>,
    ) -> Result<Served<Retrieved>> {
        limit!(self.settings, candidates).check("candidate_doc_ids", candidates.len())?;
        let candidates = candidates.into_iter().collect();
        let capacity = limit!(self.settings, context_documents);
        let gate = move |at: Snapshot<'_>, session: &Session| {
            let mut ruling = retrieve::check_candidates(at, session, &candidates, k, capacity);
            ruling.effects.served =
                ruling.value.iter().flatten().map(|(document, _)| document.node).collect();
            Ok(Logged::<_, Infallible>(ruling))
        };
        let Logged(passed) = self.sequencer.try_serve(session, SPAN, Otherwise::Hints, gate).await?;
        self.serving.candidates(passed).await
    }

    /// A whole document.
    pub async fn fetch(&self, session: &InSession, doc_id: DocId) -> Result<Served<Fetched>> {
        let capacity = limit!(self.settings, context_documents);
        let (mut read, mut ready) = (None, Ready::new(Fetched::without_text(doc_id.clone())));
        for _ in 0..MOST_CHECKS {
            let (asked, records) = (doc_id.clone(), Arc::clone(&ready.with_entry));
            let gate = move |at: Snapshot<'_>, session: &Session| {
                Ok(retrieve::fetch(at, session, &asked, read, capacity)
                    .map(|ruling| recorded(ruling, &records)))
            };
            match self.sequencer.try_serve(session, Some("gate2.fetch"), Otherwise::Hints, gate).await? {
                Logged(passed) => return self.serving.hand_over(session, passed, ready).await,
                Unlogged(stored) => {
                    drop(ready);
                    (read, ready) = (stored, self.serving.document(session, doc_id.clone(), stored).await?);
                }
            }
        }
        Err(Error::Overloaded)
    }

    /// A model's search, which goes by words alone if the embedder fails. Also returns whether it did.
    pub async fn search_for_model(
        &self,
        session: &InSession,
        query: Prose,
        k: usize,
    ) -> Result<(Served<Retrieved>, bool)> {
        let search =
            |mode| Search { query: Some(query.clone()), vector: None, mode, filter: Filter::default(), k };
        match self.search(session, search(None)).await {
            Err(Error::Embedding(error)) => {
                tracing::warn!("{error}, so a search goes by words alone");
                Ok((self.search(session, search(Some(Mode::Keyword))).await?, true))
            }
            found => Ok((found?, false)),
        }
    }

    /// The best `k` documents that the principal may read, and fewer only if there are no more.
    pub async fn search(&self, session: &InSession, search: Search) -> Result<Served<Retrieved>> {
        self.searcher.check(&search)?;
        let search = Arc::new(search);
        self.sequencer
            .with_peeks(session, ReliesOn::Permissions, |session| {
                self.search_once(session, Arc::clone(&search))
            })
            .await
    }

    async fn search_once(&self, session: InSession, search: Arc<Search>) -> Result<Served<Retrieved>> {
        let (tenant, k) = (session.tenant(), search.k);
        let words = search.query.as_ref().map_or("", Prose::as_str);
        let query = self.sequencer.digest_key(tenant).await?.digest(Digested::Text, [words]);
        let mut plan = self.searcher.plan(&session, &search).await?;
        let mut round = Round {
            call: Call::Search { k, mode: plan.mode, query },
            labels: plan.scope.labels.clone(),
            lists: self.searcher.rank(tenant, &plan).await?,
            depth: plan.depth,
            k,
            passages: self.settings.search.passages.get(),
            capacity: limit!(self.settings, context_documents),
        };
        let (mut result, mut ready, mut relabels) =
            (Vec::new(), Ready::new(Retrieved::nothing(plan.mode)), 0);
        let mut otherwise = Otherwise::Hints;
        for _ in 0..MOST_CHECKS {
            let (checked, read, records) = (round.clone(), result.clone(), Arc::clone(&ready.with_entry));
            let gate = move |at: Snapshot<'_>, session: &Session| {
                Ok(check_hits(at, session, &checked, &read).map(|ruling| recorded(ruling, &records)))
            };
            match self.sequencer.try_serve(&session, SPAN, otherwise, gate).await? {
                Logged(passed) => return self.serving.hand_over(&session, passed, ready).await,
                Unlogged(NextStep::Read(hits, ids)) => {
                    drop(ready);
                    ready = self.serving.hits(&session, (&hits, ids), (plan.mode, words)).await?;
                    result = hits;
                }
                // The hits may only be newer than the replica.
                Unlogged(_) if otherwise == Otherwise::Hints => otherwise = Otherwise::Answers,
                Unlogged(NextStep::RankAgain(documents)) => {
                    self.searcher.rank_again(tenant, &plan, &mut round.lists, &documents).await?;
                }
                Unlogged(NextStep::LookFurther(places)) => {
                    plan.look_further(&places, &round.lists);
                    round.lists = self.searcher.rank(tenant, &plan).await?;
                }
                Unlogged(NextStep::Relabel(labels)) => {
                    relabels += 1;
                    plan.scope.labels = (relabels < RELABELS).then_some(labels);
                    round.labels.clone_from(&plan.scope.labels);
                    round.lists = self.searcher.rank(tenant, &plan).await?;
                }
            }
        }
        Err(Error::Overloaded)
    }
}

/// The records are stored with the entry, if the text is served.
fn recorded(mut ruling: Ruling<Passed>, records: &TextRecords) -> Ruling<Passed> {
    if ruling.value.is_ok() {
        ruling.effects.records = records.clone();
    }
    ruling
}
