//! Responses that a client names by their ids, and does not send again.
//!
//! What is kept is what the client would otherwise have sent, so it takes the same way through Gate 3. Each part that
//! the model wrote also names its response, whose record says what it rests on however the client joins it to others.

use foldhash::HashMap;
use serde_json::{Value, json};

use super::Failure;
use super::history::{Message, Part, Role};
use crate::gates::{ChatState, ToKeep};
use crate::messages::{Gist, STORED_AS};

/// The `type` of a part that stands for a stored one.
pub const REFERENCE: &str = "item_reference";

/// What a request asks of the provider's memory.
#[derive(Default)]
pub struct Stored {
    /// The response that it continues.
    pub previous: Option<String>,
    /// The id under which its own response is to be kept.
    pub keep_as: Option<String>,
}

/// A chat that is to be kept together with its answer.
pub struct Transcript {
    response_id: String,
    messages: Vec<String>,
}

impl Stored {
    /// The whole chat: the previous response's, and then `messages` with their references resolved.
    pub async fn recall(
        &self,
        state: &ChatState,
        mut messages: Vec<Message>,
    ) -> Result<Vec<Message>, Failure> {
        let referenced = |part: &Part| match part {
            Part::Other(block) if block["type"] == REFERENCE => {
                Some(item_name(block["id"].as_str().unwrap_or_default()))
            }
            _ => None,
        };
        let mut names: Vec<String> =
            messages.iter().flat_map(|message| &message.parts).filter_map(referenced).collect();
        names.sort_unstable();
        names.dedup();
        let items: HashMap<_, _> = names.iter().zip(state.texts(&names).await?).collect();
        for part in messages.iter_mut().flat_map(|message| &mut message.parts) {
            if let Some(name) = referenced(part) {
                let item = items.get(&name).and_then(|item| serde_json::from_str(item.as_deref()?).ok());
                *part = item.ok_or(Failure::NotKept("input"))?;
            }
        }

        let Some(previous) = &self.previous else { return Ok(messages) };
        let earlier = state.list(&response_name(previous)).await?;
        let earlier =
            earlier.and_then(|all| all.iter().map(|json| serde_json::from_str(json).ok()).collect());
        let earlier: Vec<Message> = earlier.ok_or(Failure::NotKept("previous_response_id"))?;
        Ok(earlier.into_iter().chain(messages).collect())
    }

    pub fn transcript(self, messages: &[Value]) -> Option<Transcript> {
        Some(Transcript {
            response_id: self.keep_as?,
            messages: messages.iter().map(Value::to_string).collect(),
        })
    }
}

impl Transcript {
    /// What the response's record is found by.
    pub fn gist(&self) -> Gist {
        Gist::of(&self.response_id)
    }

    pub fn with_answer(mut self, parts: Vec<Part>) -> ToKeep {
        let (mut texts, mut answer) = (Vec::new(), Message::new(Role::Assistant, Vec::new()));
        for (at, part) in parts.into_iter().enumerate() {
            let name = item_name(&item_id(&self.response_id, at, &part));
            let mut part = Value::from(part);
            part[STORED_AS] = self.response_id.as_str().into();
            texts.push((name, part.to_string()));
            answer.parts.push(part.into());
        }
        self.messages.extend((!answer.parts.is_empty()).then(|| json!(answer).to_string()));
        ToKeep { texts, list: Some((response_name(&self.response_id), self.messages)) }
    }
}

/// The id by which a client knows the part at this place in a response.
pub fn item_id(response_id: &str, at: usize, part: &Part) -> String {
    let own = |prefix| format!("{prefix}_{}_{at}", response_id.trim_start_matches("resp_"));
    match part {
        Part::Aside(aside) if let Some(Value::String(id)) = aside.get("id") => id.clone(),
        Part::Call(_) => own("fc"),
        _ => own("msg"),
    }
}

fn item_name(id: &str) -> String {
    format!("item {id}")
}

fn response_name(id: &str) -> String {
    format!("response {id}")
}
