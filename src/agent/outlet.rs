//! The one way from the model to the client. Nothing passes it before its check is committed.

use serde_json::Value;
use tokio::sync::mpsc::Sender;

use super::Failure;
use super::protocol::{Part, Start};
use super::rounds::Context;
use crate::audit::{Seq, Verdict};
use crate::gates::{Answer, Gateway, InSession, Release};
use crate::messages::{Gist, Holdback, Quotes};

pub struct Outlet<'a> {
    gateway: &'a Gateway,
    session: &'a InSession,
    out: &'a Sender<Result<Part, Failure>>,
    pub release: Release,
    /// What the text that has gone out rests on. `None` before the first flush.
    shown: Option<Context>,
    verdict: Verdict,
}

/// One model call.
pub struct Attempt {
    /// Its revalidation.
    pub since: Seq,
    pub context: Context,
    pub shows_reasoning: bool,
}

/// Why a model call gave no answer.
pub enum Setback {
    Regenerate,
    Failed(Failure),
}

impl<E: Into<Failure>> From<E> for Setback {
    fn from(error: E) -> Self {
        Self::Failed(error.into())
    }
}

impl<'a> Outlet<'a> {
    pub fn new(
        gateway: &'a Gateway,
        session: &'a InSession,
        out: &'a Sender<Result<Part, Failure>>,
        release: Release,
    ) -> Self {
        Self { gateway, session, out, release, shown: None, verdict: Verdict::Release }
    }

    /// Begins the answer anew, unless some of it has gone out.
    pub fn restart(&mut self, release: Release) -> bool {
        (self.release, self.verdict) = (release, Verdict::Release);
        self.shown.is_none()
    }

    /// Whether all that has gone out still rests on documents in `context`.
    pub fn still_stands_on(&self, context: &Context) -> bool {
        self.shown.as_ref().is_none_or(|shown| shown.is_subset(context))
    }

    /// For one model call's text, which begins a paragraph if it follows another's.
    pub fn holdback(&self) -> Holdback {
        let mut holdback = Holdback::new(if self.release.quotes().is_empty() { 0 } else { Quotes::REACH });
        holdback.push(if self.shown.is_some() { "\n\n" } else { "" }, |_| false);
        holdback
    }

    /// Verifies and records `answer`, and then sends what is left of its text.
    pub async fn flush(
        &mut self,
        attempt: &Attempt,
        answer: Answer,
        start: impl FnOnce() -> Result<Start, Failure>,
    ) -> Result<Seq, Setback> {
        let answer = Answer { since: Some(attempt.since), ..answer };
        let verified = self.gateway.release(self.session, &mut self.release, answer).await?;
        let (seq, verification) = (verified.seq(), verified.into_value());
        let text = verification.answer.ok_or(Setback::Regenerate)?;
        if verification.verdict == Verdict::Redacted {
            self.verdict = Verdict::Redacted;
        }
        if !text.is_empty() {
            if self.shown.replace(attempt.context.clone()).is_none() {
                self.start(attempt, start()?).await;
            }
            self.send(Part::Text(text)).await;
        }
        Ok(seq)
    }

    /// The last flush, which also covers the calls that are to follow it.
    pub async fn finish(
        &mut self,
        attempt: &Attempt,
        pieces: Vec<String>,
        calls: &[Value],
        start: Start,
    ) -> Result<(Seq, Verdict), Setback> {
        // Reasoning may be all that is left of an answer, and then it is all that the turn can be known by.
        let asides = start.reasoning.iter().filter_map(Value::as_object).flat_map(Gist::of_asides);
        let others = calls.iter().map(Gist::of_call).chain(asides.filter(|_| self.shown.is_none())).collect();
        let mut start = Some(start);
        let answer = Answer { pieces: Some(pieces), others, ..Answer::default() };
        let seq = self.flush(attempt, answer, || Ok(start.take().unwrap_or_default())).await?;
        if let Some(start) = start.filter(|_| self.shown.is_none()) {
            self.start(attempt, start).await;
        }
        Ok((seq, self.verdict))
    }

    /// Reasoning cannot be edited, so it goes out whole or not at all.
    async fn start(&self, attempt: &Attempt, mut start: Start) {
        if !attempt.shows_reasoning
            || start.reasoning.iter().any(|reasoning| self.release.is_quoted_in(&reasoning.to_string()))
        {
            start.reasoning.clear();
        }
        self.send(Part::Start(start)).await;
    }

    /// If the client has gone, this task is about to be cancelled.
    pub async fn send(&self, part: Part) {
        _ = self.out.send(Ok(part)).await;
    }
}
