//! One chat request: model calls and tool rounds, until there is an answer that may go out.

use std::sync::Arc;

use futures_util::StreamExt;
use indexmap::IndexSet;
use serde_json::Value;

use super::history::{Call, Message, Object, Part};
use super::outlet::{Outlet, Setback};
use super::prompt::{Attempt, Prompt};
use super::protocols::{End, Protocol, Reply, Streamed};
use super::report::Report;
use super::stored::Transcript;
use super::tools::{Outcome, OwnTools};
use super::upstream::{self, Upstream};
use super::{Failure, Headers, client_calls};
use crate::gates::{Answer, ChatState, Gateway, ToKeep, limit};

/// The most tool calls that are carried out of one response.
const MOST_CALLS: usize = 32;
const NOT_RUN: &str = "Not run, because of the other calls in this turn. Call it again alone.";

pub struct Exchange<'a> {
    pub gateway: &'a Gateway,
    pub protocol: Arc<dyn Protocol>,
    pub upstream: &'a Upstream,
    pub state: ChatState,
    /// The request, without its history.
    pub fields: Object,
    pub headers: Headers,
    pub own_tools: OwnTools,
    pub client_tools: IndexSet<String>,
    pub prompt: Prompt,
    pub transcript: Option<Transcript>,
    pub outlet: Outlet,
    pub report: Report,
}

/// What is left to send of a streamed reply's first text.
struct Unsent {
    pieces: Vec<String>,
    /// The text is more than one sentence, and so is sent even if a hidden round follows.
    is_under_way: bool,
}

impl Exchange<'_> {
    pub async fn run(mut self) -> Result<(), Failure> {
        let settings = &self.gateway.settings().agent;
        let (mut regenerations, mut retries) = (0, 0);
        loop {
            let (attempt, body) = self.prepare().await?;
            let checked_before = self.outlet.audit_seq;
            match self.attempt(&attempt, body).await {
                Ok(Some(end)) => {
                    self.outlet.end(end).await;
                    return Ok(());
                }
                Ok(None) => retries = 0,
                Err(Setback::Regenerate)
                    if regenerations < settings.max_regenerations
                        && self.outlet.restart(self.prompt.conversation.release()) =>
                {
                    regenerations += 1;
                }
                Err(Setback::Regenerate) => return Err(Failure::Revoked),
                // The client cannot mend this: it never saw the hidden rounds that the thinking is in, or is bound to.
                Err(Setback::Failed(failure))
                    if failure.is_stale_thinking() && !self.prompt.has_stale_thinking =>
                {
                    self.prompt.has_stale_thinking = true;
                }
                Err(Setback::Failed(failure)) => {
                    // A client retries a first call itself. After a hidden round, that would do all the work again.
                    let may_retry =
                        self.prompt.hidden.rounds() > 0 && self.outlet.audit_seq == checked_before;
                    match failure.wait_before(retries).filter(|_| may_retry && retries < settings.max_retries)
                    {
                        Some(wait) => tokio::time::sleep(wait).await,
                        None => return Err(attempt.without_quotations(failure)),
                    }
                    retries += 1;
                }
            }
        }
    }

    async fn prepare(&mut self) -> Result<(Attempt, Object), Failure> {
        let (attempt, mut body) = self.prompt.prepare(self.fields.clone(), &mut self.outlet.release).await?;
        if !self.outlet.still_stands_on(&attempt.basis.context) {
            return Err(Failure::Revoked);
        }
        if self.is_last_round() && !(self.own_tools.is_empty() && self.client_tools.is_empty()) {
            body.insert("tool_choice".to_owned(), self.protocol.no_tools());
        }
        Ok((attempt, body))
    }

    fn is_last_round(&self) -> bool {
        self.prompt.hidden.rounds() >= self.gateway.settings().agent.max_rounds
    }

    /// Asks the model once. Returns the end of the answer, unless this was a hidden round.
    async fn attempt(&mut self, attempt: &Attempt, body: Object) -> Result<Option<End>, Setback> {
        let response = self.upstream.post(self.protocol.path(), body, self.headers.clone()).await?;
        let (mut reply, unsent) = if upstream::is_stream(&response) {
            self.stream(attempt, response).await?
        } else {
            let reply = self.protocol.read_reply(self.upstream.json(response).await?)?;
            (understood(reply, false)?, None)
        };
        self.report.count(&reply.usage);

        let said = reply.message.clone();
        let outcomes = self.judge(attempt, &mut reply.message).await?;
        if self.is_last_round() || outcomes.iter().all(Option::is_none) {
            let mut outcomes = outcomes.iter();
            reply.message.parts.retain(|part| {
                !matches!(part, Part::Call(_)) || outcomes.next().is_some_and(Option::is_none)
            });
            return self.finish(attempt, reply, unsent).await.map(Some);
        }

        // A lone sentence before a tool call is dropped, and so the answer can still be made again.
        if let Some(Unsent { pieces, is_under_way: true }) = unsent {
            let answer = Answer { pieces: Some(pieces), ..Answer::default() };
            self.outlet.flush(attempt, answer, (!self.outlet.has_begun()).then_some(reply)).await?;
        }
        let outcomes =
            outcomes.into_iter().map(|outcome| outcome.unwrap_or(Outcome::Refused(NOT_RUN.to_owned())));
        self.prompt.hidden.push(self.prompt.normalized(said)?, attempt.basis.clone(), outcomes.collect());
        Ok(None)
    }

    /// Flushes sentences as they complete.
    async fn stream(
        &mut self,
        attempt: &Attempt,
        response: reqwest::Response,
    ) -> Result<(Reply, Option<Unsent>), Setback> {
        let mut events = std::pin::pin!(self.upstream.events(response).fuse());
        let (mut stream, mut holdback) = (Absorbed::default(), self.outlet.holdback());
        let mut unsent = Unsent { pieces: Vec::new(), is_under_way: false };
        while !stream.has_ended
            && let Some(arrived) = upstream::arrived(&mut events).await
        {
            let before = stream.text.len();
            let absorbed = stream.absorb(&*self.protocol, arrived);
            limit!(self.gateway, answer_bytes).check("answer", stream.text.len())?;
            unsent.pieces = holdback.push(&stream.text[before..], |id| self.outlet.release.is_known(id));
            unsent.is_under_way |= !unsent.pieces.is_empty();
            // At the end, one check covers these pieces and the rest.
            if !unsent.pieces.is_empty() && !stream.has_ended {
                let pieces = Some(std::mem::take(&mut unsent.pieces));
                let answer = Answer { pieces, following: holdback.held().to_owned(), ..Answer::default() };
                let so_far =
                    (!self.outlet.has_begun()).then(|| self.protocol.read_reply(stream.response.clone()));
                let flushed = self.outlet.flush(attempt, answer, so_far.transpose()?).await;
                flushed.inspect_err(|_| self.report.count(&stream.response["usage"]))?;
            }
            absorbed?;
        }

        // An unfinished sentence may lack its citation, so what is held goes out only after a proper end.
        let reply = match self.protocol.read_reply(stream.response) {
            Ok(reply) if stream.has_ended || !reply.stop.is_empty() => understood(reply, stream.has_unknown)?,
            Err(failure) if stream.has_ended => return Err(failure.into()),
            _ => return Err(Failure::Broken("cut its stream short").into()),
        };
        let first_text = match reply.message.parts.iter().find(|part| !matches!(part, Part::Aside(_))) {
            Some(Part::Text(first)) => first.text.as_str(),
            _ if stream.text.is_empty() => return Ok((reply, None)),
            _ => "",
        };
        let rest = first_text
            .strip_prefix(&stream.text)
            .ok_or(Failure::Broken("ended with another text than it streamed"))?;
        unsent.pieces.push(holdback.finish() + rest);
        Ok((reply, Some(unsent)))
    }

    /// What the model is to be told of each call, or `None` for one that the client may have, as it now stands.
    async fn judge(
        &mut self,
        attempt: &Attempt,
        turn: &mut Message,
    ) -> Result<Vec<Option<Outcome>>, Setback> {
        let calls = turn
            .parts
            .iter_mut()
            .filter_map(|part| if let Part::Call(call) = part { Some(call) } else { None });
        let mut outcomes = Vec::new();
        for (at, call) in calls.enumerate() {
            outcomes.push(match self.own_tools.find(&call.name) {
                own if at >= MOST_CALLS || (own.is_some() && self.is_last_round()) => {
                    Some(Outcome::Refused("Not run: too many calls.".to_owned()))
                }
                Some(own) => Some(own.run(self.gateway, &self.prompt.session, call, &mut self.report).await?),
                None => self.objection(attempt, call).await?,
            });
        }
        Ok(outcomes)
    }

    /// The guard reads the call last, as the client will get it.
    async fn objection(&mut self, attempt: &Attempt, call: &mut Call) -> Result<Option<Outcome>, Setback> {
        client_calls::restore_escapes(self.gateway, &self.prompt, attempt, call).await?;
        client_calls::check_citations(&self.prompt, &mut self.outlet, attempt, call).await?;
        let block =
            client_calls::objection(self.gateway, &self.prompt.session, &self.outlet.release, call).await?;
        Ok(block.map(|(mut blocked, told)| {
            // Any other name is the model's own text, which no check has seen.
            blocked.tool = self.client_tools.get(&call.name).cloned();
            self.report.blocked.push(blocked);
            Outcome::Refused(told)
        }))
    }

    /// Checks the rest of the answer, and keeps what the client's next request will need before the client has it.
    async fn finish(
        &mut self,
        attempt: &Attempt,
        mut reply: Reply,
        unsent: Option<Unsent>,
    ) -> Result<End, Setback> {
        let (stop, turn) = (std::mem::take(&mut reply.stop), reply.message.clone());
        let sources = self.prompt.sources(&attempt.basis.context);
        self.report.out_of_rounds = self.is_last_round();
        let records = self.transcript.iter().map(Transcript::gist).collect();
        self.outlet
            .finish(attempt, reply, unsent.map(|unsent| unsent.pieces), records, sources.clone())
            .await?;

        let parts = std::mem::take(&mut self.outlet.parts);
        let mut to_keep = self.transcript.take().map_or_else(ToKeep::default, |chat| chat.with_answer(parts));
        let first_call = turn.calls().next().cloned();
        if let Some(call) = &first_call {
            let turn = self.prompt.normalized(turn)?;
            to_keep.texts.extend(std::mem::take(&mut self.prompt.hidden).into_kept(
                turn,
                attempt.basis.clone(),
                call,
            ));
        }
        self.state.keep(&self.prompt.session, to_keep).await?;

        let report = &mut self.report;
        (report.sources, report.verdict, report.audit_seq) =
            (sources, self.outlet.verdict, self.outlet.audit_seq);
        report.notice.clone_from(&attempt.basis.edits.notice);
        Ok(End {
            stop,
            has_calls: first_call.is_some(),
            usage: report.usage_for_client(),
            report: serde_json::json!(report),
        })
    }
}

/// What has come of a streamed response.
#[derive(Default)]
struct Absorbed {
    response: Value,
    /// Its first text.
    text: String,
    has_unknown: bool,
    has_ended: bool,
}

impl Absorbed {
    /// Takes events up to the end of the stream, or to any failure.
    fn absorb(
        &mut self,
        protocol: &dyn Protocol,
        events: Vec<Result<String, Failure>>,
    ) -> Result<(), Failure> {
        for event in events {
            match protocol.absorb(&mut self.response, &event?)? {
                Streamed::Text(more) => self.text += &more,
                Streamed::Other => {}
                Streamed::Unknown => self.has_unknown = true,
                Streamed::Done => {
                    self.has_ended = true;
                    break;
                }
            }
        }
        Ok(())
    }
}

/// A reply of which trigate understood nothing must not look like an empty answer.
fn understood(reply: Reply, has_unknown_events: bool) -> Result<Reply, Failure> {
    let parts = &reply.message.parts;
    let is_blank = |part: &Part| {
        matches!(part, Part::Other(_)) || matches!(part, Part::Text(text) if text.text.is_empty())
    };
    let has_unknown = has_unknown_events || parts.iter().any(|part| matches!(part, Part::Other(_)));
    if has_unknown && parts.iter().all(is_blank) {
        return Err(Failure::Broken(
            "sent nothing but events or content of kinds that trigate does not know",
        ));
    }
    Ok(reply)
}
