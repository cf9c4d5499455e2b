//! One chat request: model calls and tool rounds, until there is an answer that may go out.

use std::marker::PhantomData;

use futures_util::StreamExt;
use serde_json::{Value, json};
use tokio::sync::mpsc::Sender;

use super::protocol::{Call, End, Object, Part, Protocol, Reply, Start, Streamed};
use super::rounds::{Context, Rounds};
use super::tools::{self, Outcome};
use super::upstream::{self, Upstream};
use super::{Failure, Headers};
use crate::audit::{Seq, Verdict};
use crate::gates::{Answer, Conversation, Error, Gateway, InSession, Prepared, Release, limit, off_thread};
use crate::messages::{self, Gist, History, Holdback};

/// Events that have already arrived are taken together, up to this many, so that one check covers them.
const EVENTS_AT_A_TIME: usize = 256;
/// The most tool calls that are carried out of one response.
const MOST_CALLS: usize = 32;
/// The members of a request, beside its messages, whose text a model is shown.
const PROMPTED: [&str; 6] =
    ["tools", "response_format", "output_config", "prediction", "chat_template_kwargs", "documents"];

pub struct Turn<'a, P> {
    gateway: &'a Gateway,
    session: &'a InSession,
    upstream: (&'a Upstream, Headers),
    out: &'a Sender<Result<Part, Failure>>,
    /// Without its messages.
    request: Object,
    system_prompt: Option<String>,
    conversation: Conversation,
    rounds: Rounds,
    release: Release,
    /// What the text that has gone out rests on. `None` before the first flush.
    shown: Option<Context>,
    /// What the last model call was told, and how many turns had been taken out of its history.
    edits: (Option<String>, usize),
    usage: Value,
    redacted: bool,
    regenerations: u32,
    protocol: PhantomData<P>,
}

/// One model call.
struct Attempt {
    /// Its revalidation.
    since: Seq,
    context: Context,
    /// The model sees just the history that the client has.
    is_pristine: bool,
    is_last: bool,
}

/// Why a model call gave no answer.
enum Setback {
    Regenerate,
    Failed(Failure),
}

impl<E: Into<Failure>> From<E> for Setback {
    fn from(error: E) -> Self {
        Self::Failed(error.into())
    }
}

impl<'a, P: Protocol> Turn<'a, P> {
    pub async fn begin(
        gateway: &'a Gateway,
        session: &'a InSession,
        mut request: Object,
        upstream: (&'a Upstream, Headers),
        out: &'a Sender<Result<Part, Failure>>,
    ) -> Result<Self, Failure> {
        let Some(Value::Array(messages)) = request.shift_remove("messages") else {
            return Err(Error::invalid("messages", "is required, as a list").into());
        };
        if request.get("stream").is_some_and(|stream| !stream.is_boolean() && !stream.is_null()) {
            return Err(Error::invalid("stream", "must be true or false").into());
        }
        let system = request.shift_remove("system").filter(|system| !system.is_null());
        if PROMPTED.iter().any(|&key| request.contains_key(key)) {
            let gateway = gateway.clone();
            request = off_thread(move || {
                let prompted = request.iter_mut().filter(|(key, _)| PROMPTED.contains(&key.as_str()));
                prompted.for_each(|(_, value)| gateway.normalizer().clean(value));
                request
            })
            .await?;
        }
        P::admit(&mut request, &tools::offered())?;

        let instructions = gateway.instructions(session).await?;
        let history = History {
            format: P::FORMAT,
            system,
            messages,
            internal: false,
            trust_system: instructions.trust_system,
        };
        let conversation = gateway.read_conversation(session, history).await?;
        request.extend(conversation.system().map(|system| ("system".to_owned(), system.clone())));
        Ok(Self {
            gateway,
            session,
            upstream,
            out,
            request,
            system_prompt: instructions.system_prompt,
            release: conversation.release(),
            conversation,
            rounds: Rounds::default(),
            shown: None,
            edits: (None, 0),
            usage: Value::Null,
            redacted: false,
            regenerations: 0,
            protocol: PhantomData,
        })
    }

    pub async fn run(mut self) -> Result<(), Failure> {
        loop {
            let (attempt, body) = self.prepare().await?;
            match self.attempt(&attempt, body).await {
                Ok(true) => return Ok(()),
                Ok(false) => {}
                Err(Setback::Regenerate)
                    if self.shown.is_none()
                        && self.regenerations < self.gateway.settings().agent.max_regenerations =>
                {
                    (self.release, self.redacted) = (self.conversation.release(), false);
                    self.regenerations += 1;
                }
                Err(Setback::Regenerate) => return Err(Failure::Revoked),
                Err(Setback::Failed(failure)) if attempt.context.is_empty() => return Err(failure),
                Err(Setback::Failed(failure)) => return Err(failure.without_message()),
            }
        }
    }

    /// Gate 3, and then the request that the model may be sent.
    async fn prepare(&mut self) -> Result<(Attempt, Object), Failure> {
        let prepared = self.gateway.prepare(self.session, &self.conversation, &mut self.release).await?;
        let (since, Prepared { mut messages, withdrawn, revalidation }) =
            (prepared.seq(), prepared.into_value());
        let context = Context::new(revalidation.context.into_iter().collect());
        if self.shown.as_ref().is_some_and(|shown| !shown.is_subset(&context)) {
            return Err(Failure::Revoked);
        }

        // Thinking is bound to all that came before it, the system prompt included.
        let edits = (revalidation.notice, withdrawn.len());
        if self.rounds.withdraw::<P>(&context) | (std::mem::replace(&mut self.edits, edits) != self.edits) {
            self.rounds.drop_thinking::<P>();
        }
        let notice = self.edits.0.as_ref().map(|notice| format!("<trigate_notice>{notice}</trigate_notice>"));
        for message in messages.iter_mut().filter(|_| notice.is_some()) {
            messages::drop_thinking(message, P::FORMAT);
        }
        messages.extend(self.rounds.messages::<P>());

        let is_last = self.rounds.count() >= self.gateway.settings().agent.max_rounds;
        let mut body = self.request.clone();
        body.insert("messages".to_owned(), messages.into());
        body.extend(is_last.then(|| ("tool_choice".to_owned(), P::no_tools())));
        P::instruct(&mut body, self.system_prompt.as_deref(), notice.as_deref());
        let is_pristine = self.rounds.count() == 0 && self.edits == (None, 0);
        Ok((Attempt { since, context, is_pristine, is_last }, body))
    }

    /// Asks the model once. Returns whether that ended the turn.
    async fn attempt(&mut self, attempt: &Attempt, body: Object) -> Result<bool, Setback> {
        let (upstream, headers) = self.upstream.clone();
        let response = upstream.ask(body, headers).await?;
        let (mut reply, has_flushed) = if upstream::is_stream(&response) {
            self.stream(attempt, response).await?
        } else {
            (P::read(upstream.json(response).await?)?, false)
        };
        add_usage(&mut self.usage, &reply.usage);

        let mut outcomes = self.judge_calls(attempt, &reply.calls).await?;
        if attempt.is_last || outcomes.iter().all(Option::is_none) {
            let allowed = reply.calls.drain(..).zip(outcomes).filter(|(_, outcome)| outcome.is_none());
            let calls = allowed.map(|(call, _)| call.whole).collect();
            return self.finish(attempt, reply, calls).await.map(|()| true);
        }

        // A lone sentence before a tool call is dropped, and so the answer can still be made again.
        if has_flushed {
            self.flush(attempt, vec![std::mem::take(&mut reply.text)], &[], || Ok(Start::default())).await?;
        }
        let not_run = || {
            Outcome::Refused(
                "Not run, because of the other calls in this turn. Call it again alone.".to_owned(),
            )
        };
        let outcomes = reply.calls.iter().zip(&mut outcomes);
        let outcomes = outcomes
            .map(|(call, outcome)| (call.whole["id"].clone(), outcome.take().unwrap_or_else(not_run)))
            .collect();
        let history = History {
            format: P::FORMAT,
            system: None,
            messages: vec![reply.message],
            internal: false,
            trust_system: false,
        };
        let normalized =
            self.gateway.normalizer().normalize(history).ok().and_then(|mut done| done.model_messages.pop());
        self.rounds.push(
            normalized.ok_or(Failure::Broken("sent what is no message"))?,
            attempt.context.clone(),
            outcomes,
        );
        Ok(false)
    }

    /// Flushes sentences as they complete. The reply's `text` is then only what is still held.
    async fn stream(
        &mut self,
        attempt: &Attempt,
        response: reqwest::Response,
    ) -> Result<(Reply, bool), Setback> {
        let mut events = std::pin::pin!(self.upstream.0.events(response).ready_chunks(EVENTS_AT_A_TIME));
        let (mut whole, mut holdback, mut has_flushed, mut bytes) =
            (Value::Null, Holdback::default(), false, 0);
        if self.shown.is_some() {
            holdback.push("\n\n", |_| false);
        }
        let mut ending = None;
        while ending.is_none()
            && let Some(arrived) = events.next().await
        {
            let mut text = String::new();
            ending = arrived.into_iter().find_map(|event| {
                match event.and_then(|event| P::absorb(&mut whole, &event)) {
                    Ok(Streamed::Text(more)) => (text += &more, None).1,
                    Ok(Streamed::Other) => None,
                    Ok(Streamed::Done) => Some(Ok(())),
                    Err(failure) => Some(Err(failure)),
                }
            });
            bytes += text.len();
            limit!(self.gateway, answer_bytes).check("answer", bytes)?;
            let pieces = holdback.push(&text, |id| self.release.is_known(id));
            if !pieces.is_empty() {
                has_flushed = true;
                let flushed = self.flush(attempt, pieces, &[], || Ok(P::read(whole.clone())?.start)).await;
                flushed.inspect_err(|_| add_usage(&mut self.usage, &whole["usage"]))?;
            }
        }
        // An unfinished sentence may lack its citation, so what is held goes out only after a proper end.
        let has_ended = ending.transpose()?.is_some();
        match P::read(whole) {
            Ok(reply) if has_ended || !reply.stop.is_empty() => {
                Ok((Reply { text: holdback.finish(), ..reply }, has_flushed))
            }
            Err(failure) if has_ended => Err(failure.into()),
            _ => Err(Failure::Broken("cut its stream short").into()),
        }
    }

    /// What the model is to be told of each call, or `None` for one that the client may have.
    async fn judge_calls(&self, attempt: &Attempt, calls: &[Call]) -> Result<Vec<Option<Outcome>>, Error> {
        let mut outcomes = Vec::new();
        for (at, call) in calls.iter().enumerate() {
            outcomes.push(if at >= MOST_CALLS || (attempt.is_last && tools::is_own(call)) {
                Some(Outcome::Refused("Not run: too many calls.".to_owned()))
            } else if tools::is_own(call) {
                Some(tools::run(self.gateway, self.session, call).await?)
            } else {
                tools::objection(self.gateway, self.session, call, &self.release).await?
            });
        }
        Ok(outcomes)
    }

    async fn finish(&mut self, attempt: &Attempt, reply: Reply, calls: Vec<Value>) -> Result<(), Setback> {
        let Reply { start, text, stop, .. } = reply;
        let mut start = Some(start);
        let audit_seq =
            self.flush(attempt, vec![text], &calls, || Ok(start.take().unwrap_or_default())).await?;
        if self.shown.is_none() {
            self.start(attempt, start.unwrap_or_default()).await;
        }
        let report = json!({
            "sources": self.rounds.sources(),
            "verdict": if self.redacted { Verdict::Redacted } else { Verdict::Release },
            "notice": self.edits.0,
            "system_demoted": self.conversation.has_demoted_system(),
            "audit_seq": audit_seq,
        });
        _ = self.out.send(Ok(Part::End(End { calls, stop, usage: self.usage.take(), report }))).await;
        Ok(())
    }

    /// Verifies and records these pieces and calls, and then sends what is left of the text.
    async fn flush(
        &mut self,
        attempt: &Attempt,
        pieces: Vec<String>,
        calls: &[Value],
        start: impl FnOnce() -> Result<Start, Failure>,
    ) -> Result<Seq, Setback> {
        let answer = Answer {
            pieces: Some(pieces),
            calls: calls.iter().map(Gist::of_call).collect(),
            since: Some(attempt.since),
            ..Answer::default()
        };
        let verified = self.gateway.release(self.session, &mut self.release, answer).await?;
        let (seq, verification) = (verified.seq(), verified.into_value());
        let text = verification.answer.ok_or(Setback::Regenerate)?;
        self.redacted |= verification.verdict == Verdict::Redacted;
        if !text.is_empty() {
            if self.shown.is_none() {
                self.start(attempt, start()?).await;
            }
            self.shown = Some(attempt.context.clone());
            _ = self.out.send(Ok(Part::Text(text))).await;
        }
        Ok(seq)
    }

    /// Reasoning cannot be edited, so it goes out whole or not at all. Nor does it if it is bound to a history
    /// that the client will not send back.
    async fn start(&self, attempt: &Attempt, mut start: Start) {
        let quotes =
            start.reasoning.iter().any(|reasoning| self.release.is_quoted_in(&reasoning.to_string()));
        if quotes || (P::BINDS_REASONING && !attempt.is_pristine) {
            start.reasoning.clear();
        }
        _ = self.out.send(Ok(Part::Start(start))).await;
    }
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
