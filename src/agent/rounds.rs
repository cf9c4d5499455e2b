//! Hidden rounds: the model's calls to trigate's own tools, and calls that were stopped. The client never sees them.
//!
//! If the model goes on to call one of the client's tools, the rounds are kept, and put back before that call in
//! every later request. Each use checks them against the session's context, which Gate 3 has just revalidated.

use std::sync::Arc;

use foldhash::HashSet;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::history::{Call, Message, Part, Role};
use super::sources::Source;
use super::tools::Outcome;
use crate::access::DocId;
use crate::gates::{ChatState, Result};
use crate::messages::{self, REMOVED};

/// The documents that a session held at a model call.
pub type Context = Arc<HashSet<DocId>>;

/// How a prompt differed from the chat. Thinking is bound to all that came before it, so it stays valid only while
/// this stays the same.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Edits {
    pub notice: Option<String>,
    pub withdrawn: usize,
    /// The provider has said that the thinking in the chat does not fit it.
    pub has_stale_thinking: bool,
}

/// What the model had before it when it wrote something.
#[derive(Clone, Serialize, Deserialize)]
pub struct Basis {
    pub context: Context,
    pub edits: Edits,
}

/// All that one of the model's turns has, and its client lacks.
#[derive(Default, Serialize, Deserialize)]
pub struct Hidden {
    rounds: Vec<Round>,
    reasoning: Option<Reasoning>,
}

#[derive(Serialize, Deserialize)]
struct Round {
    /// The model's turn, normalised.
    message: Message,
    basis: Basis,
    /// One for each of its calls.
    outcomes: Vec<Outcome>,
}

/// That of the turn itself, which the client may not have been given.
#[derive(Serialize, Deserialize)]
struct Reasoning {
    /// The turn, normalised.
    message: Message,
    basis: Basis,
}

impl Hidden {
    /// What was kept for each of these messages.
    pub async fn recall(state: &ChatState, messages: &[Message]) -> Result<Vec<Option<Self>>> {
        let first_calls = messages.iter().map(|message| message.calls().next().map(name_after));
        let first_calls: Vec<Option<String>> = first_calls.collect();
        let names: Vec<String> = first_calls.iter().flatten().cloned().collect();
        let mut kept = state.texts(&names).await?.into_iter();
        let read =
            |name: &Option<String>| serde_json::from_str(&name.as_ref().and_then(|_| kept.next())??).ok();
        Ok(first_calls.iter().map(read).collect())
    }

    /// What to keep, and under which name, once `turn` has gone to the client. `None` if the client has it all.
    pub fn into_kept(mut self, turn: Message, basis: Basis, first_call: &Call) -> Option<(String, String)> {
        let has_reasoning = turn.parts.iter().any(|part| matches!(part, Part::Aside(_)));
        let is_needed = !self.rounds.is_empty() || (has_reasoning && basis.edits != Edits::default());
        self.reasoning = has_reasoning.then_some(Reasoning { message: turn, basis });
        is_needed.then(|| (name_after(first_call), json!(self).to_string()))
    }

    pub fn rounds(&self) -> usize {
        self.rounds.len()
    }

    pub fn push(&mut self, message: Message, basis: Basis, outcomes: Vec<Outcome>) {
        self.rounds.push(Round { message, basis, outcomes });
    }

    /// How many of its turns and documents rest on what has left the context.
    pub fn withdrawn(&self, context: &Context) -> usize {
        let turns = self.rounds.iter().filter(|round| !round.basis.context.is_subset(context));
        turns.count() + self.documents().filter(|(source, _)| !context.contains(&source.doc_id)).count()
    }

    /// The rounds as the model may see them now.
    pub fn messages(&self, now: &Basis) -> Vec<Message> {
        let mut messages = Vec::new();
        for Round { message, basis, outcomes } in &self.rounds {
            messages.push(as_of(now, message, basis));
            messages.extend(
                message.calls().zip(outcomes).map(|(call, outcome)| result(call, outcome, &now.context)),
            );
        }
        messages
    }

    /// Gives the client's copy of the turn its reasoning, in the places where the model had it.
    pub fn restore_reasoning(&self, turn: &mut Message, now: &Basis) {
        let Some(Reasoning { message, basis }) = &self.reasoning else { return };
        let mut theirs = std::mem::take(&mut turn.parts);
        theirs.retain(|part| !matches!(part, Part::Aside(_)));
        let mut theirs = theirs.into_iter().peekable();
        for part in as_of(now, message, basis).parts {
            match part {
                Part::Aside(_) => turn.parts.push(part),
                Part::Call(_) => {
                    turn.parts
                        .extend(std::iter::from_fn(|| theirs.next_if(|part| !matches!(part, Part::Call(_)))));
                    turn.parts.extend(theirs.next());
                }
                _ => turn.parts.extend(theirs.next_if(|part| !matches!(part, Part::Call(_)))),
            }
        }
        turn.parts.extend(theirs);
    }

    /// What the model is given, with each document's text.
    pub fn documents(&self) -> impl Iterator<Item = &(Source, String)> {
        self.rounds.iter().flat_map(|round| &round.outcomes).flat_map(|outcome| match outcome {
            Outcome::Documents(documents) => &documents[..],
            Outcome::Refused(_) => &[],
        })
    }
}

fn name_after(call: &Call) -> String {
    format!("rounds before {}", call.gist().hex())
}

/// What may be shown `now` of a message that the model wrote on `basis`.
fn as_of(now: &Basis, message: &Message, basis: &Basis) -> Message {
    let mut message = message.clone();
    if !basis.context.is_subset(&now.context) {
        message.edit(messages::withdraw);
    } else if basis.edits != now.edits {
        message.drop_thinking();
    }
    message
}

fn result(call: &Call, outcome: &Outcome, context: &Context) -> Message {
    let (text, is_error) = match outcome {
        Outcome::Documents(none) if none.is_empty() => ("Nothing was found.".to_owned(), false),
        Outcome::Documents(documents) => {
            let held = documents.iter().filter(|(source, _)| context.contains(&source.doc_id));
            match held.map(|(_, text)| text.as_str()).collect::<Vec<_>>() {
                texts if texts.is_empty() => (REMOVED.to_owned(), true),
                texts => (texts.join("\n"), false),
            }
        }
        Outcome::Refused(why) => (why.clone(), true),
    };
    let mut result =
        Message { call_id: Some(call.id.clone()), ..Message::new(Role::Tool, vec![Part::text(text)]) };
    result.rest.insert("is_error".to_owned(), Value::Bool(is_error));
    result
}
