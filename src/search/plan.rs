//! Planning a search and running its queries, outside the lock. Gate 1 is inside the queries, and Gate 2 follows.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Deserialize;
use utoipa::ToSchema;

use super::Vectors;
use super::vectors::{check_dimensions, check_made};
use crate::access::{Node, Ref, Use};
use crate::audit::Mode;
use crate::gates::hits::{Hit, HitList};
use crate::gates::scope::{labels, visible_folders};
use crate::gates::{Decider, Session, Snapshot};
use crate::platform::settings::Settings;
use crate::search::{Keywords, Leg, Sampling};
use crate::sequencer::{InSession, Sequencer};
use crate::store::ranking::{self, Ranking};
use crate::store::scope::{self, Reach, SearchScope, Survey};
use crate::store::{Connection, SlowQueries, Store, vectors};
use crate::types::content::{Bounds, Languages, Metadata, Range, Term, Vector};
use crate::types::error::{Error, Result, limit};
use crate::types::identity::Tenant;
use crate::types::text::{Prose, ShortText};

/// The least that each list of a hybrid search brings to the fusion.
const FUSED_DOCUMENTS: usize = 20;
/// Each is tried on every document in scope.
const MOST_RANGES: usize = 8;
const REMEMBERED_TENANTS: usize = 20_000;

pub struct Search {
    pub query: Option<Prose>,
    pub vector: Option<Vector>,
    pub mode: Option<Mode>,
    pub filter: Filter,
    pub k: usize,
}

/// A filter narrows a search, and can never widen it.
#[derive(Clone, Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Filter {
    /// Only documents under one of these, however deep.
    folders: Option<Vec<Ref>>,
    /// Only documents that have, for every field here, the value or one of the values.
    metadata: Option<Metadata>,
    /// Only documents whose metadata has, for every field here, a number or a time in the range.
    #[schema(value_type = Option<BTreeMap<String, Range>>)]
    ranges: Option<BTreeMap<ShortText, Range>>,
}

/// How a search is to find its documents.
pub struct Plan {
    pub scope: SearchScope,
    pub mode: Mode,
    pub legs: Vec<Leg>,
    /// How many readable documents each leg must bring.
    pub depth: usize,
}

impl Plan {
    /// Widens the legs at these places, which gave these lists.
    pub fn look_further(&mut self, places: &[usize], lists: &[HitList]) {
        for &place in places {
            if let Some(further) = self.legs[place].further(lists[place].ranked) {
                self.legs[place] = further;
            }
        }
    }
}

/// Runs a search's queries.
#[derive(Clone)]
pub struct Searcher {
    sequencer: Sequencer,
    store: Store,
    slow_queries: SlowQueries,
    vectors: Vectors,
    settings: Arc<Settings>,
    /// Those that each tenant had at its last search.
    languages: Arc<quick_cache::sync::Cache<Tenant, Languages>>,
}

impl Searcher {
    pub fn new(
        sequencer: Sequencer,
        store: Store,
        slow_queries: SlowQueries,
        vectors: Vectors,
        settings: Arc<Settings>,
    ) -> Self {
        let languages = quick_cache::sync::Cache::new(REMEMBERED_TENANTS).into();
        Self { sequencer, store, slow_queries, vectors, settings, languages }
    }

    /// The search must have been checked.
    pub async fn plan(&self, session: &InSession, search: &Search) -> Result<Plan> {
        let (tenant, Search { query, vector, mode, filter, k }) = (session.tenant(), search);
        let (ranges, filter) = (filter.bounds()?, filter.clone());
        let scope = self.sequencer.inspect(session, move |at, session| filter.scope(at, session)).await?;
        let scope = SearchScope { ranges, ..scope };
        let mode = self.choose_mode(tenant, *mode, query.is_some(), vector.is_some()).await?;
        let text = query.as_ref().map_or("", Prose::as_str);
        let depth = if mode == Mode::Hybrid { FUSED_DOCUMENTS.max(*k) } else { *k };

        let by_words = async {
            if mode == Mode::Vector {
                let reach =
                    async |connection: &mut Connection| scope::reach(connection, tenant, &scope).await;
                Ok((None, self.slow_queries.run(tenant, reach).await?))
            } else {
                self.weigh(session, text, &scope).await.map(|(keywords, reach)| (Some(keywords), reach))
            }
        };
        let by_vector = async {
            if mode == Mode::Keyword { Ok(None) } else { self.vector(tenant, text, vector.clone()).await }
        };
        let ((keywords, reach), vector) = tokio::try_join!(by_words, by_vector)?;
        let legs = [
            keywords.map(|keywords| Leg::keywords(keywords, reach, depth)),
            vector.map(|(vector, exact_chunks)| Leg::vector(vector, reach, exact_chunks, depth)),
        ];
        Ok(Plan { scope, mode, legs: legs.into_iter().flatten().collect(), depth })
    }

    /// A list for each leg.
    pub async fn rank(&self, tenant: &Tenant, plan: &Plan) -> Result<Vec<HitList>> {
        futures_util::future::try_join_all(
            plan.legs.iter().map(|leg| self.rank_leg(tenant, &plan.scope, leg)),
        )
        .await
    }

    /// Brings these documents up to date in the lists. One that no longer matches is left out.
    pub async fn rank_again(
        &self,
        tenant: &Tenant,
        plan: &Plan,
        lists: &mut [HitList],
        documents: &[Node],
    ) -> Result<()> {
        for (leg, list) in plan.legs.iter().zip(lists) {
            for &document in documents {
                let Some(place) = list.hits.iter().position(|hit| hit.node == document) else { continue };
                let scope = SearchScope { document: Some(document), labels: None, ..plan.scope.clone() };
                list.hits.splice(place..=place, self.hits(tenant, &scope, leg.exact_ranking(), 1).await?);
            }
        }
        Ok(())
    }

    #[tracing::instrument(name = "gate1.search", level = "debug", skip_all)]
    async fn rank_leg(&self, tenant: &Tenant, scope: &SearchScope, leg: &Leg) -> Result<HitList> {
        let hits = self.hits(tenant, scope, leg.ranking(), leg.limit()).await?;
        Ok(HitList { ranked: hits.len(), has_more: leg.further(hits.len()).is_some(), hits })
    }

    pub fn check(&self, Search { query, vector, mode, filter, k }: &Search) -> Result<()> {
        limit!(self.settings, query_bytes)
            .check("query", query.as_ref().map_or(0, |query| query.as_str().len()))?;
        limit!(self.settings, k).check("k", *k)?;
        limit!(self.settings, candidates)
            .check("filter.folders", filter.folders.as_ref().map_or(0, Vec::len))?;
        limit!(self.settings, heading_bytes)
            .check("filter.metadata", filter.metadata.as_ref().map_or(0, |fields| fields.to_json().len()))?;
        match (mode, query, vector) {
            (_, Some(query), _) if query.as_str().trim().is_empty() => {
                Err(Error::invalid("query", "must not be blank"))
            }
            (Some(Mode::Keyword | Mode::Hybrid), None, _) => {
                Err(Error::invalid("query", "is required in this `mode`"))
            }
            _ => filter.bounds().map(drop),
        }
    }

    async fn choose_mode(
        &self,
        tenant: &Tenant,
        asked: Option<Mode>,
        has_query: bool,
        has_vector: bool,
    ) -> Result<Mode> {
        let can_embed = async || {
            Ok::<_, Error>(
                self.vectors.embedder.is_some()
                    && vectors::space(&mut *self.store.connection().await?, tenant).await?.is_some(),
            )
        };
        Ok(match asked {
            Some(mode) => mode,
            None if !has_query => Mode::Vector,
            None if has_vector || can_embed().await? => Mode::Hybrid,
            None => Mode::Keyword,
        })
    }

    /// The question is stemmed in the languages that the tenant had last, and again if it has others now.
    async fn weigh(&self, session: &InSession, text: &str, scope: &SearchScope) -> Result<(Keywords, Reach)> {
        let (tenant, mut sampling) = (session.tenant(), Sampling::FIRST);
        let mut known = (self.languages.get(tenant).unwrap_or_else(|| Languages::named(&[])), Vec::new());
        loop {
            let terms = with_outdated(Term::all_in(text, known.0), known.1.clone());
            let queries = Keywords::to_sample(&terms);
            let survey = async |connection: &mut Connection| {
                scope::survey(connection, tenant, scope, (text, &queries), sampling.limit).await
            };
            let Survey { reach, mut sample, languages, outdated_terms } =
                self.slow_queries.run(tenant, survey).await?;
            let found = (Languages::named(&languages), outdated_terms);
            if found != known {
                self.languages.insert(tenant.clone(), found.0);
                known = found;
                continue;
            }

            let nodes: Vec<Node> = sample.iter().map(|document| document.node).collect();
            let listed = nodes.len();
            let mut allowed = self
                .sequencer
                .inspect(session, move |at, session| allowed(at, session, &nodes))
                .await?
                .into_iter();
            sample.retain(|_| allowed.next() == Some(true));
            match sampling.conclude(listed, sample) {
                Ok((sample, readable_chunks)) => {
                    let chunks = sample
                        .iter()
                        .flat_map(|document| document.answers.as_bytes().chunks(queries.len().max(1)));
                    let found: Vec<Vec<bool>> =
                        chunks.map(|chunk| chunk.iter().map(|&has| has == b'1').collect()).collect();
                    return Ok((Keywords::weigh(terms, &found, readable_chunks), reach));
                }
                Err(further) => sampling = further,
            }
        }
    }

    /// The vector to search by and, if there is an index, the most chunks to scan without it. `None` if the tenant has no vectors yet.
    async fn vector(
        &self,
        tenant: &Tenant,
        text: &str,
        given: Option<Vector>,
    ) -> Result<Option<(Vector, Option<u32>)>> {
        let space = self.vectors.space(tenant).await?;
        let (vector, space) = match (given, &self.vectors.embedder, space) {
            (None, None, _) => {
                return Err(Error::invalid(
                    "vector",
                    "is required in this `mode`, unless embeddings.base_url is set",
                ));
            }
            (_, _, None) => return Ok(None),
            (Some(vector), _, Some(space)) => {
                check_dimensions("vector", &vector, space.dimensions).map(|()| (vector, space))?
            }
            (None, Some(embedder), Some(space)) => {
                let vector = embedder.query(text).await?;
                check_made(&space, embedder, &vector).map(|()| (vector, space))?
            }
        };
        Ok(Some((vector, space.indexed.then_some(self.settings.search.exact_scan_chunks))))
    }

    async fn hits(
        &self,
        tenant: &Tenant,
        scope: &SearchScope,
        ranking: Ranking<'_>,
        limit: usize,
    ) -> Result<Vec<Hit>> {
        let passages = self.settings.search.passages.get();
        let rank = async |connection: &mut Connection| {
            ranking::rank(connection, tenant, scope, ranking, passages, limit).await
        };
        self.slow_queries.run(tenant, rank).await
    }
}

impl Filter {
    fn bounds(&self) -> Result<Vec<(String, Bounds)>> {
        if self.ranges.as_ref().is_some_and(|ranges| ranges.len() > MOST_RANGES) {
            return Err(Error::invalid("filter.ranges", format_args!("has over {MOST_RANGES} fields")));
        }
        let bounds = |(field, range): (&ShortText, &Range)| {
            let bounds =
                range.bounds().map_err(|fault| Error::invalid(format!("filter.ranges.{field}"), fault))?;
            Ok((field.to_string(), bounds))
        };
        self.ranges.iter().flatten().map(bounds).collect()
    }

    fn scope(&self, at: Snapshot<'_>, session: &Session) -> SearchScope {
        SearchScope {
            labels: Some(labels(at, session)),
            folders: self.folders.as_ref().map(|folders| visible_folders(at, session, folders)),
            metadata: self.metadata.as_ref().map(Metadata::conditions).unwrap_or_default(),
            ..SearchScope::default()
        }
    }
}

/// Adds the words that only the chunks of an earlier release have, such as those with their accents.
fn with_outdated(mut terms: Vec<Term>, mut outdated: Vec<String>) -> Vec<Term> {
    outdated.retain(|word| !terms.iter().any(|term| term.forms.contains(word)));
    terms.extend(outdated.into_iter().map(|word| Term { forms: vec![word], emphasis: 1.0 }));
    terms
}

fn allowed(at: Snapshot<'_>, session: &Session, documents: &[Node]) -> Vec<bool> {
    let mut decider = Decider::new(at, session);
    documents.iter().map(|&node| decider.allows(node, Use::Serve)).collect()
}
