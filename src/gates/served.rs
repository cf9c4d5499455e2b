//! Documents on their way to a session. Whatever their authors wrote is neutralised first, outside the lock.

use serde::Serialize;
use utoipa::ToSchema;

use super::sequencer::HeadingSlot;
use super::{Audited, Gateway, Result, off_thread};
use crate::access::DocId;
use crate::messages::Neutralized;

const INLINE_BYTES: usize = 16 << 10;

/// A retrieval that was logged, whether it served documents or was refused after its decisions were made.
pub type Served<T> = Audited<Result<T>>;

/// A document that Gate 2 has passed, as it is stored.
pub(super) struct Passed {
    pub doc_id: DocId,
    pub heading: HeadingSlot,
    /// Its passages, or its whole text.
    pub texts: Vec<String>,
    pub scores: Vec<f32>,
}

impl Passed {
    fn bytes(&self) -> usize {
        self.heading.bytes() + self.texts.iter().map(String::len).sum::<usize>()
    }
}

#[derive(Debug, Serialize, ToSchema)]
pub struct Retrieved {
    /// In the order of the candidates, or best first. Each comes once.
    docs: Vec<RetrievedDocument>,
}

#[derive(Debug, Serialize, ToSchema)]
struct RetrievedDocument {
    #[serde(flatten)]
    source: Source,
    /// Best first. Empty for a candidate.
    passages: Vec<Passage>,
}

#[derive(Debug, Serialize, ToSchema)]
struct Passage {
    text: Neutralized,
    /// Higher is better. Comparable only within one search.
    score: f32,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct Fetched {
    #[serde(flatten)]
    source: Source,
    #[schema(required)]
    text: Option<Neutralized>,
}

/// What is not stored is null.
#[derive(Debug, Serialize, ToSchema)]
struct Source {
    doc_id: DocId,
    #[schema(required)]
    title: Option<Neutralized>,
    #[schema(required)]
    url: Option<Neutralized>,
    #[schema(required)]
    version: Option<Neutralized>,
}

impl Gateway {
    pub(super) async fn retrieved(&self, passed: Served<Vec<Passed>>) -> Result<Served<Retrieved>> {
        let bytes = passed.value().iter().flatten().map(Passed::bytes).sum();
        self.neutralizing(bytes, move |gateway| {
            let document = |Passed { doc_id, heading, texts, scores }| {
                let texts = gateway.0.normalizer.neutralizer.neutralize_parts(texts);
                let passages = texts.zip(scores).map(|(text, score)| Passage { text, score }).collect();
                RetrievedDocument { source: gateway.source(doc_id, &heading), passages }
            };
            passed.map(|documents| Ok(Retrieved { docs: documents?.into_iter().map(document).collect() }))
        })
        .await
    }

    pub(super) async fn fetched(&self, passed: Served<Passed>) -> Result<Served<Fetched>> {
        let bytes = passed.value().iter().map(Passed::bytes).sum();
        self.neutralizing(bytes, move |gateway| {
            passed.map(|document| {
                let Passed { doc_id, heading, mut texts, .. } = document?;
                let text = texts.pop().map(|text| gateway.0.normalizer.neutralizer.neutralize(text));
                Ok(Fetched { source: gateway.source(doc_id, &heading), text })
            })
        })
        .await
    }

    /// A little text is not worth the trip to another thread.
    async fn neutralizing<T: Send + 'static>(
        &self,
        bytes: usize,
        work: impl FnOnce(&Self) -> T + Send + 'static,
    ) -> Result<T> {
        if bytes <= INLINE_BYTES {
            return Ok(work(self));
        }
        let gateway = self.clone();
        off_thread(move || work(&gateway)).await
    }

    fn source(&self, doc_id: DocId, heading: &HeadingSlot) -> Source {
        let neutralize = |text| self.0.normalizer.neutralizer.neutralize(text);
        let heading = heading.get().cloned().unwrap_or_default();
        let version = heading.version.map(|version| neutralize(version.to_string()));
        Source { doc_id, title: heading.title.map(neutralize), url: heading.url.map(neutralize), version }
    }
}
