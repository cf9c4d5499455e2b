//! What identifies an answer or a tool call, however a client has stored it.

use serde_json::Value;
use sha2::{Digest, Sha256};

use super::edit::{self, ARGUMENTS};
use crate::messages::Format;
use crate::messages::history::Role;

/// A digest of some text without its white space, which clients trim and join as they like. It can grow.
#[derive(Clone, Default)]
pub struct Gist {
    hash: Sha256,
    bytes: usize,
    has_digit: bool,
}

impl Gist {
    pub fn of(text: &str) -> Self {
        let mut gist = Self::default();
        gist.push(text);
        gist
    }

    /// `call` is a tool call in any of the formats. Its arguments count as JSON, not as they are spelled.
    pub fn of_call(call: &Value) -> Self {
        let inner = ["function", "custom"].iter().find_map(|key| call.get(key)).unwrap_or(call);
        let arguments = ARGUMENTS.iter().find_map(|key| inner.get(key)).unwrap_or(&Value::Null);
        let parsed = arguments.as_str().and_then(|json| serde_json::from_str::<Value>(json).ok());
        let arguments = serde_json_canonicalizer::to_string(parsed.as_ref().unwrap_or(arguments));
        Self::of(&format!("tool call {} {} {}", call["id"], inner["name"], arguments.unwrap_or_default()))
    }

    pub fn push(&mut self, text: &str) {
        for word in text.split_whitespace() {
            self.hash.update(word);
            self.bytes += word.len();
            self.has_digit |= word.contains(|c: char| c.is_ascii_digit());
        }
    }

    pub fn is_empty(&self) -> bool {
        self.bytes == 0
    }

    /// Whether it is unlikely to be said by chance in another chat. A figure counts for much.
    pub fn is_distinctive(&self, least_bytes: usize) -> bool {
        self.bytes >= if self.has_digit { least_bytes / 2 } else { least_bytes }
    }

    pub fn hex(&self) -> String {
        hex::encode(self.hash.clone().finalize())
    }
}

/// One message of a history.
#[derive(Clone, Default)]
pub struct Turn {
    pub is_assistants: bool,
    /// The latest words of the user's, at or before this message.
    pub question: Gist,
    /// These two are empty unless it is an assistant's.
    pub text: Gist,
    pub calls: Vec<(String, Gist)>,
}

impl Turn {
    /// Leaves `messages` as they are.
    pub fn read_all(messages: &mut [Value], format: Format) -> Vec<Self> {
        let mut question = Gist::default();
        let read = |message: &mut Value| {
            let mut turn = Self::default();
            edit::open(message, format, |role, fields| {
                let mut text = Gist::default();
                for block in edit::blocks(fields.get("content")) {
                    text.push(block.as_str().or(block["text"].as_str()).unwrap_or_default());
                }
                if role == Role::Assistant {
                    let call = |call: &Value| {
                        (call["id"].as_str().unwrap_or_default().to_owned(), Gist::of_call(call))
                    };
                    turn = Self {
                        is_assistants: true,
                        text,
                        calls: edit::calls(fields).map(call).collect(),
                        ..Self::default()
                    };
                } else if role == Role::User && !text.is_empty() {
                    question = text;
                }
            });
            Self { question: question.clone(), ..turn }
        };
        messages.iter_mut().map(read).collect()
    }
}
