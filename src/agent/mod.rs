//! The agent loop: a chat endpoint that runs every gate around a model, and speaks that model's own protocol.

mod anthropic;
mod exchange;
mod failure;
mod openai;
mod outlet;
mod protocol;
mod rounds;
mod tools;
mod upstream;

use std::sync::Arc;

use futures_util::Stream;
use serde_json::Value;
use tokio::sync::mpsc;
use tokio_util::task::AbortOnDropHandle;
use tracing::Instrument;

pub use anthropic::Anthropic;
pub use failure::{Failure, Refusal};
pub use openai::OpenAi;
pub use protocol::{Frame, Object, Part, Protocol};
pub use upstream::Upstream;

use crate::gates::{AgentCaller, Gateway};
use exchange::Exchange;

/// How many parts may wait for a slow client before the upstream is made to wait too.
const WAITING_PARTS: usize = 4;

/// The headers of a client's request that go upstream.
pub type Headers = reqwest::header::HeaderMap;

#[derive(Clone)]
pub struct Agent {
    gateway: Gateway,
    upstreams: Arc<[(&'static str, Upstream)]>,
}

impl Agent {
    pub fn new(gateway: Gateway) -> anyhow::Result<Self> {
        let settings = gateway.settings();
        let upstreams = [
            Upstream::new::<OpenAi>(&settings.openai, &settings.limits)?
                .map(|found| (OpenAi::SECTION, found)),
            Upstream::new::<Anthropic>(&settings.anthropic, &settings.limits)?
                .map(|found| (Anthropic::SECTION, found)),
        ];
        Ok(Self { upstreams: upstreams.into_iter().flatten().collect(), gateway })
    }

    /// Answers a chat request, in parts that have each been verified. Dropping them cancels the model call.
    pub fn answer<P: Protocol>(
        &self,
        caller: AgentCaller,
        mut request: Object,
        headers: &Headers,
    ) -> impl Stream<Item = Result<Part, Failure>> + use<P> {
        let (agent, headers, (out, parts)) =
            (self.clone(), P::forwarded(headers), mpsc::channel(WAITING_PARTS));
        let answering = async move {
            let answered = async {
                let upstream = agent.upstream::<P>()?;
                let admitted = agent.gateway.admit(&caller).await?;
                let mut none = Vec::new();
                let history = request.get_mut("messages").and_then(Value::as_array_mut).unwrap_or(&mut none);
                let session = agent.gateway.chat_session(&caller, &admitted, history).await?;
                Exchange::<P>::begin(&agent.gateway, &session, request, upstream, headers, &out)
                    .await?
                    .run()
                    .await
            };
            if let Err(failure) = answered.await {
                _ = out.send(Err(failure)).await;
            }
        };
        let task = AbortOnDropHandle::new(tokio::spawn(answering.in_current_span()));
        futures_util::stream::unfold((parts, task, false), async |(mut parts, task, ended)| {
            // A task that dies without a word must not look like an answer that ended.
            let part = match parts.recv().await {
                None if !ended => Err(crate::gates::Error::Interrupted.into()),
                part => part?,
            };
            let ended = matches!(part, Ok(Part::End(_)) | Err(_));
            Some((part, (parts, task, ended)))
        })
    }

    pub async fn models<P: Protocol>(
        &self,
        caller: &AgentCaller,
        query: Option<&str>,
        headers: &Headers,
    ) -> Result<Value, Failure> {
        self.gateway.admit(caller).await?;
        self.upstream::<P>()?.models(query, P::forwarded(headers)).await
    }

    pub fn has<P: Protocol>(&self) -> bool {
        self.upstream::<P>().is_ok()
    }

    fn upstream<P: Protocol>(&self) -> Result<&Upstream, Failure> {
        let found = self.upstreams.iter().find(|(section, _)| *section == P::SECTION);
        found.map(|(_, upstream)| upstream).ok_or(Failure::NoUpstream(P::SECTION))
    }
}
