//! Search: Gate 1 inside the query, outside the lock, and then Gate 2 on each hit in order.

use std::sync::Arc;

use uuid::Uuid;

use super::retrieve::Context;
use super::sequencer::{Batch, Decider, Step};
use super::served::Passed;
use super::{Caller, Error, Gateway, InSession, Result, Retrieved, Served, limit};
use crate::access::{Node, Reader};
use crate::audit::{Call, TextDigest};
use crate::search::Strategy;
use crate::store::chunks::{self, Among, Hit};
use crate::text::Prose;

impl Gateway {
    /// The best `k` documents that the principal may read, and fewer only if there are no more.
    pub async fn search(&self, session: &InSession, query: Prose, k: usize) -> Result<Served<Retrieved>> {
        limit!(self, query_bytes).check("query", query.as_str().len())?;
        limit!(self, k).check("k", k)?;
        if query.as_str().trim().is_empty() {
            return Err(Error::invalid("query", "must not be blank"));
        }
        let InSession { caller, id } = session;
        let question = Arc::new(Question {
            digest: self.digest_key(&caller.tenant).await?.digest([query.as_str()]),
            text: query,
            k,
            passages: self.settings().search.passages.get(),
        });

        let mut strategy = Strategy::new(k, self.submit(caller, Labels(*id)).await?);
        loop {
            let turn = self.slow_query_turn().await?;
            let mut connection = self.store().connection().await?;
            let (text, passages) = (question.text.as_str(), question.passages);
            let hits = chunks::rank(
                &mut connection,
                &caller.tenant,
                text,
                strategy.among(),
                passages,
                strategy.limit(),
            )
            .await?;
            drop((connection, turn));

            let round =
                Round { into: self.context_of(session), question: Arc::clone(&question), strategy, hits };
            match self.submit(caller, round).await? {
                Progress::Done(passed) => return self.retrieved(session, passed).await,
                Progress::Again(next) => strategy = next,
            }
        }
    }
}

struct Question {
    text: Prose,
    digest: TextDigest,
    k: usize,
    passages: usize,
}

/// The principal's labels, on a graph that has caught up.
struct Labels(Uuid);

impl Step for Labels {
    type Output = Vec<Node>;

    fn session(&self) -> Option<Uuid> {
        Some(self.0)
    }

    async fn run(&self, _: &Caller, batch: &mut Batch<'_>) -> Result<Self::Output> {
        Ok(Reader::new(batch.graph, &batch.session(self.0)?.principal, batch.now).labels())
    }
}

/// Gate 2 on one round's hits. The checks are provisional unless they complete the search: only then are
/// they logged, and only then does anything reach the caller.
struct Round {
    into: Context,
    question: Arc<Question>,
    strategy: Strategy,
    hits: Vec<Hit>,
}

enum Progress {
    Done(Served<Vec<Passed>>),
    Again(Strategy),
}

impl Step for Round {
    type Output = Progress;

    fn session(&self) -> Option<Uuid> {
        Some(self.into.session)
    }

    async fn run(&self, caller: &Caller, batch: &mut Batch<'_>) -> Result<Self::Output> {
        let Question { text, digest, k, passages } = &*self.question;
        let mut decider = Decider::new(batch.graph, &batch.session(self.into.session)?.principal, batch.now);
        let labels = decider.reader().labels();
        if !self.strategy.covers(&labels) {
            return Ok(Progress::Again(self.strategy.relabelled(labels)));
        }

        let (mut found, mut records) = (Vec::<Hit>::new(), Vec::new());
        for hit in &self.hits {
            if found.len() == *k {
                break;
            }
            let decision = decider.decide_node(hit.node);
            if decision.allows() && decision.revision == Some(hit.revision) {
                found.push(hit.clone());
            } else if decision.allows() {
                // It was written after the query ran. Only the revision that was decided on may be served.
                let among = Among::Document(hit.node);
                let current =
                    chunks::rank(batch.connection, batch.tenant, text.as_str(), among, *passages, 1).await?;
                if current.is_empty() {
                    continue;
                }
                found.extend(current);
            }
            records.push(decision);
        }
        if found.len() < *k && self.hits.len() == self.strategy.limit() {
            return Ok(Progress::Again(self.strategy.further()));
        }

        found.sort_by(|a, b| b.best_score().total_cmp(&a.best_score()));
        let served: Vec<Node> = found.iter().map(|hit| hit.node).collect();
        let docs = read(batch, &found).await?;
        let call = Call::Search { k: *k, query: *digest };
        self.into.admit(caller, batch, (call, records), &served, Ok(docs)).map(Progress::Done)
    }
}

async fn read(batch: &mut Batch<'_>, hits: &[Hit]) -> Result<Vec<Passed>> {
    let wanted: Vec<_> =
        hits.iter().flat_map(|hit| hit.positions.iter().map(|&position| (hit.node, position))).collect();
    let mut texts = chunks::passages(batch.connection, batch.tenant, &wanted).await?.into_iter();

    let document = |hit: &Hit| {
        let heading = batch.headings.slot(batch.graph, hit.node);
        let passages = hit.scores.iter().copied().zip(texts.by_ref());
        let (scores, texts) = passages.filter(|(_, text)| !text.trim().is_empty()).unzip();
        Passed { node: hit.node, doc_id: batch.graph.doc_id_of(hit.node), heading, texts, scores }
    };
    Ok(hits.iter().map(document).collect())
}
