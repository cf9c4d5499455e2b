//! One chat request: model calls and tool rounds, until there is an answer that may go out.

use std::marker::PhantomData;

use futures_util::StreamExt;
use serde_json::{Value, json};
use tokio::sync::mpsc::Sender;

use super::outlet::{Attempt, Outlet, Setback};
use super::protocol::{Call, End, Object, Part, Protocol, Reply, Streamed};
use super::rounds::{Context, Rounds};
use super::tools::{self, Outcome};
use super::upstream::{self, Upstream};
use super::{Failure, Headers};
use crate::gates::{Answer, Conversation, Error, Gateway, InSession, Prepared, limit, off_thread};
use crate::messages::{self, History, REMOVED};

/// The most tool calls that are carried out of one response.
const MOST_CALLS: usize = 32;
/// The members of a request, beside its messages, whose text a model is shown: as definitions, and as material.
const DEFINITIONS: [&str; 3] = ["tools", "response_format", "output_config"];
const MATERIAL: [&str; 3] = ["documents", "prediction", "chat_template_kwargs"];

pub struct Exchange<'a, P> {
    gateway: &'a Gateway,
    session: &'a InSession,
    upstream: &'a Upstream,
    headers: Headers,
    /// Without its messages.
    request: Object,
    conversation: Conversation,
    rounds: Rounds,
    outlet: Outlet<'a>,
    edits: Edits,
    usage: Value,
    protocol: PhantomData<P>,
}

/// How the last model call's prompt differed from what the client sent.
#[derive(Default, PartialEq)]
struct Edits {
    notice: Option<String>,
    withdrawn: usize,
}

/// What is left to send of a reply's text.
struct Unsent {
    pieces: Vec<String>,
    /// The text is more than one sentence of a stream, and so is sent even if a tool round follows.
    is_under_way: bool,
}

impl<'a, P: Protocol> Exchange<'a, P> {
    pub async fn begin(
        gateway: &'a Gateway,
        session: &'a InSession,
        mut request: Object,
        upstream: &'a Upstream,
        headers: Headers,
        out: &'a Sender<Result<Part, Failure>>,
    ) -> Result<Self, Failure> {
        let Some(Value::Array(messages)) = request.shift_remove("messages") else {
            return Err(Error::invalid("messages", "is required, as a list").into());
        };
        if request.get("stream").is_some_and(|stream| !stream.is_boolean() && !stream.is_null()) {
            return Err(Error::invalid("stream", "must be true or false").into());
        }
        let system = request
            .shift_remove("system")
            .filter(|system| ![Value::Null, json!(""), json!([])].contains(system));
        let is_shown = |key: &str| DEFINITIONS.contains(&key) || MATERIAL.contains(&key);
        if request.keys().any(|key| is_shown(key)) {
            let gateway = gateway.clone();
            request = off_thread(move || {
                request
                    .iter_mut()
                    .filter(|(key, _)| is_shown(key))
                    .for_each(|(_, value)| gateway.normalizer().clean(value));
                request
            })
            .await?;
        }
        P::admit(&mut request, &tools::offered())?;

        let conversation = gateway.read_conversation(session, untrusted::<P>(system, messages), true).await?;
        request.extend(conversation.system().map(|system| ("system".to_owned(), system.clone())));
        let outlet = Outlet::new(gateway, session, out, conversation.release());
        let (rounds, edits, usage, protocol) = Default::default();
        Ok(Self {
            gateway,
            session,
            upstream,
            headers,
            request,
            conversation,
            rounds,
            outlet,
            edits,
            usage,
            protocol,
        })
    }

    pub async fn run(mut self) -> Result<(), Failure> {
        let mut regenerations_left = self.gateway.settings().agent.max_regenerations;
        loop {
            let (attempt, body) = self.prepare().await?;
            match self.attempt(&attempt, body).await {
                Ok(true) => return Ok(()),
                Ok(false) => {}
                Err(Setback::Regenerate)
                    if regenerations_left > 0 && self.outlet.restart(self.conversation.release()) =>
                {
                    regenerations_left -= 1;
                }
                Err(Setback::Regenerate) => return Err(Failure::Revoked),
                Err(Setback::Failed(failure)) if attempt.context.is_empty() => return Err(failure),
                Err(Setback::Failed(failure)) => return Err(failure.without_message()),
            }
        }
    }

    /// Gate 3, and then the request that the model may be sent.
    async fn prepare(&mut self) -> Result<(Attempt, Object), Failure> {
        let prepared =
            self.gateway.prepare(self.session, &self.conversation, &mut self.outlet.release).await?;
        let (since, Prepared { mut messages, withdrawn, revalidation }) =
            (prepared.seq(), prepared.into_value());
        let context = Context::new(revalidation.context.into_iter().collect());
        if !self.outlet.still_stands_on(&context) {
            return Err(Failure::Revoked);
        }

        // Thinking is bound to all that came before it, the system prompt included.
        let edits = Edits { notice: revalidation.notice, withdrawn: withdrawn.len() };
        if self.rounds.withdraw::<P>(&context) || edits != self.edits {
            self.rounds.drop_thinking::<P>();
        }
        self.edits = edits;
        for message in &mut messages {
            if self.edits.notice.is_some() {
                messages::drop_thinking(message, P::FORMAT);
            }
            // An answer may have been redacted whole, and a provider takes no empty turn.
            if message["role"] == "assistant" && message["content"] == json!([]) {
                message["content"] = REMOVED.into();
            }
        }
        messages.extend(self.rounds.messages::<P>());

        let mut body = self.request.clone();
        for (_, material) in body.iter_mut().filter(|(key, _)| MATERIAL.contains(&key.as_str())) {
            messages::scrub_data(material, self.outlet.release.quotes());
        }
        body.insert("messages".to_owned(), messages.into());
        body.extend(self.is_last_round().then(|| ("tool_choice".to_owned(), P::no_tools())));
        let notice =
            self.edits.notice.as_ref().map(|notice| format!("<trigate_notice>{notice}</trigate_notice>"));
        P::instruct(&mut body, self.conversation.system_prompt.as_deref(), notice.as_deref());
        // Reasoning that is bound to a prompt which the client will not send back would spoil its next request.
        let shows_reasoning =
            !P::BINDS_REASONING || (self.rounds.count() == 0 && self.edits == Edits::default());
        Ok((Attempt { since, context, shows_reasoning }, body))
    }

    fn is_last_round(&self) -> bool {
        self.rounds.count() >= self.gateway.settings().agent.max_rounds
    }

    /// Asks the model once. Returns whether that ended the exchange.
    async fn attempt(&mut self, attempt: &Attempt, body: Object) -> Result<bool, Setback> {
        let response = self.upstream.ask(body, self.headers.clone()).await?;
        let (reply, unsent) = if upstream::is_stream(&response) {
            self.stream(attempt, response).await?
        } else {
            let mut reply = P::read(self.upstream.json(response).await?)?;
            let pieces = vec![std::mem::take(&mut reply.text)];
            (reply, Unsent { pieces, is_under_way: false })
        };
        let Reply { start, calls, stop, usage, message, .. } = reply;
        add_usage(&mut self.usage, &usage);

        let outcomes = self.judge(&calls).await?;
        let calls = calls.into_iter().map(|call| call.whole).zip(outcomes).collect::<Vec<_>>();
        if self.is_last_round() || calls.iter().all(|(_, outcome)| outcome.is_none()) {
            let calls: Vec<Value> =
                calls.into_iter().filter(|(_, outcome)| outcome.is_none()).map(|(call, _)| call).collect();
            let (audit_seq, verdict) = self.outlet.finish(attempt, unsent.pieces, &calls, start).await?;
            let report = json!({
                "sources": self.rounds.sources(),
                "verdict": verdict,
                "notice": self.edits.notice,
                "system_demoted": self.conversation.has_demoted_system(),
                "out_of_rounds": self.is_last_round(),
                "audit_seq": audit_seq,
            });
            self.outlet.send(Part::End(End { calls, stop, usage: self.usage.take(), report })).await;
            return Ok(true);
        }

        // A lone sentence before a tool call is dropped, and so the answer can still be made again.
        if unsent.is_under_way {
            self.outlet
                .flush(attempt, Answer { pieces: Some(unsent.pieces), ..Answer::default() }, || Ok(start))
                .await?;
        }
        let not_run = || {
            Outcome::Refused(
                "Not run, because of the other calls in this turn. Call it again alone.".to_owned(),
            )
        };
        let outcomes = calls
            .into_iter()
            .map(|(call, outcome)| (call["id"].clone(), outcome.unwrap_or_else(not_run)))
            .collect();
        let normalized = self.gateway.normalizer().normalize(untrusted::<P>(None, vec![message]));
        let message = normalized.ok().and_then(|mut done| done.model_messages.pop());
        self.rounds.push(
            message.ok_or(Failure::Broken("sent what is no message"))?,
            attempt.context.clone(),
            outcomes,
        );
        Ok(false)
    }

    /// Flushes sentences as they complete.
    async fn stream(
        &mut self,
        attempt: &Attempt,
        response: reqwest::Response,
    ) -> Result<(Reply, Unsent), Setback> {
        let mut events = std::pin::pin!(self.upstream.events(response).fuse());
        let (mut whole, mut holdback, mut bytes) = (Value::Null, self.outlet.holdback(), 0);
        let (mut unsent, mut has_ended) = (Unsent { pieces: Vec::new(), is_under_way: false }, false);
        while !has_ended && let Some(arrived) = upstream::arrived(&mut events).await {
            let mut text = String::new();
            let ended = absorb_all::<P>(&mut whole, arrived, &mut text);
            bytes += text.len();
            limit!(self.gateway, answer_bytes).check("answer", bytes)?;
            unsent.pieces = holdback.push(&text, |id| self.outlet.release.is_known(id));
            unsent.is_under_way |= !unsent.pieces.is_empty();
            // At the end, one check covers these pieces and the rest.
            if !unsent.pieces.is_empty() && !matches!(ended, Ok(true)) {
                let answer = Answer {
                    pieces: Some(std::mem::take(&mut unsent.pieces)),
                    following: holdback.held().to_owned(),
                    ..Answer::default()
                };
                let flushed = self.outlet.flush(attempt, answer, || Ok(P::read(whole.clone())?.start)).await;
                flushed.inspect_err(|_| add_usage(&mut self.usage, &whole["usage"]))?;
            }
            has_ended = ended?;
        }
        // An unfinished sentence may lack its citation, so what is held goes out only after a proper end.
        unsent.pieces.push(holdback.finish());
        match P::read(whole) {
            Ok(reply) if has_ended || !reply.stop.is_empty() => Ok((reply, unsent)),
            Err(failure) if has_ended => Err(failure.into()),
            _ => Err(Failure::Broken("cut its stream short").into()),
        }
    }

    /// What the model is to be told of each call, or `None` for one that the client may have.
    async fn judge(&self, calls: &[Call]) -> Result<Vec<Option<Outcome>>, Error> {
        let mut outcomes = Vec::new();
        for (at, call) in calls.iter().enumerate() {
            outcomes.push(if at >= MOST_CALLS || (self.is_last_round() && tools::is_own(call)) {
                Some(Outcome::Refused("Not run: too many calls.".to_owned()))
            } else if tools::is_own(call) {
                Some(tools::run(self.gateway, self.session, call).await?)
            } else {
                tools::objection(self.gateway, self.session, call, &self.outlet.release).await?
            });
        }
        Ok(outcomes)
    }
}

fn untrusted<P: Protocol>(system: Option<Value>, messages: Vec<Value>) -> History {
    History { format: P::FORMAT, system, messages, internal: false, trust_system: false }
}

/// Adds the events' text to `text`, up to any failure. Returns whether the stream has come to its end.
fn absorb_all<P: Protocol>(
    whole: &mut Value,
    events: Vec<Result<String, Failure>>,
    text: &mut String,
) -> Result<bool, Failure> {
    for event in events {
        match P::absorb(whole, &event?)? {
            Streamed::Text(more) => *text += &more,
            Streamed::Other => {}
            Streamed::Done => return Ok(true),
        }
    }
    Ok(false)
}

fn add_usage(total: &mut Value, more: &Value) {
    match (total, more) {
        (Value::Object(total), Value::Object(more)) => {
            more.iter().for_each(|(key, more)| add_usage(total.entry(key).or_insert(Value::Null), more));
        }
        (total, more) if let Some((one, other)) = total.as_u64().zip(more.as_u64()) => {
            *total = one.saturating_add(other).into();
        }
        (total, more) if let Some((one, other)) = total.as_f64().zip(more.as_f64()) => {
            *total = (one + other).into();
        }
        (_, Value::Null) => {}
        (total, more) => *total = more.clone(),
    }
}
