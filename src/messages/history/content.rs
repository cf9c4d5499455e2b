//! Finding all the text in a message that a model may be shown, in any of the formats.
//!
//! Inside a block, every string counts as text unless it is known not to be. So a kind of block that is
//! invented tomorrow is cleaned too.

use serde_json::{Map, Value, json};

use super::frame;
use super::marks::KWARGS;
use super::shape::{Message, Role};
use crate::messages::findings::Tally;
use crate::messages::neutralize::Neutralizer;

pub const PLACEHOLDER: &str = "[This content could not be processed, and was removed.]";

/// A message's fields, beside `content`, that reach a model. LangChain also keeps them in `additional_kwargs`.
const TEXT_FIELDS: [&str; 10] = [
    "name",
    "refusal",
    "reasoning",
    "reasoning_content",
    "reasoning_details",
    "annotations",
    "function_call",
    "tool_calls",
    "invalid_tool_calls",
    "tool_call_chunks",
];
/// Ids that pair a call with its result, and what a provider has signed.
const VERBATIM_FIELDS: [&str; 7] = [
    "id",
    "tool_use_id",
    "tool_call_id",
    "signature",
    "cache_control",
    "encrypted_content",
    "encrypted_index",
];
/// Where a block holds a picture, a sound or a file.
const MEDIA_FIELDS: [&str; 7] = ["image_url", "input_audio", "file_data", "source", "url", "data", "base64"];
const MEDIA_TYPES: [&str; 6] = ["image", "image_url", "input_image", "input_audio", "audio", "video"];

pub struct Sanitizer<'a> {
    pub neutralizer: &'a Neutralizer,
    /// The role that the message is sent in.
    pub role: Role,
    pub tally: &'a mut Tally,
}

impl Sanitizer<'_> {
    pub fn message(&mut self, message: &mut Message, own_words: Option<&str>) {
        if self.role != Role::Assistant && !message.fields.contains_key("content") {
            self.tally.unprocessable("there is no `content`");
            message.fields.insert("content".to_owned(), json!(PLACEHOLDER));
        }
        for (key, value) in &mut message.fields {
            match (key.as_str(), value) {
                ("content", content) => self.content(content, own_words),
                (KWARGS, Value::Object(kwargs)) => {
                    kwargs.iter_mut().for_each(|(key, value)| self.text_field(key, value));
                }
                (KWARGS, Value::Array(pairs)) => {
                    for pair in pairs.iter_mut().filter_map(Value::as_array_mut) {
                        if let [Value::String(key), value] = pair.as_mut_slice() {
                            self.text_field(key, value);
                        }
                    }
                }
                (key, value) => self.text_field(key, value),
            }
        }
    }

    fn text_field(&mut self, key: &str, value: &mut Value) {
        if TEXT_FIELDS.contains(&key) {
            self.structure(value);
        }
    }

    fn content(&mut self, content: &mut Value, own_words: Option<&str>) {
        // Only what is at fault is replaced, so that tool calls and their results stay paired.
        match content {
            Value::Null | Value::String(_) => {}
            Value::Array(blocks) => {
                let is_sound = |block: &Value| {
                    block.is_string() || (block.is_object() && (!is_text(block) || block["text"].is_string()))
                };
                for block in blocks.iter_mut().filter(|block| !is_sound(block)) {
                    self.tally.unprocessable("a part of `content` is neither text nor a block");
                    *block = json!({"type": "text", "text": PLACEHOLDER});
                }
            }
            _ => {
                self.tally.unprocessable("`content` is neither text nor a list");
                *content = json!(PLACEHOLDER);
            }
        }
        let mut parts = self.text_parts(content);
        if self.role == Role::User {
            frame::sanitize(&mut parts, own_words, self.neutralizer, self.tally);
        } else {
            self.neutralizer.clean_parts(&mut parts, self.tally);
        }
    }

    /// Returns the running text of `content`, still to be cleaned as one, and cleans all else in it.
    fn text_parts<'v>(&mut self, content: &'v mut Value) -> Vec<&'v mut String> {
        let blocks = match content {
            Value::Array(blocks) => blocks.as_mut_slice(),
            single => std::slice::from_mut(single),
        };
        let mut parts = Vec::new();
        for block in blocks {
            match (is_text(block), block) {
                (_, Value::String(text)) => parts.push(text),
                (true, Value::Object(fields)) => {
                    for (key, value) in fields {
                        match (key.as_str(), value) {
                            ("text", Value::String(text)) => parts.push(text),
                            ("text" | "citations" | "annotations", other) => self.structure(other),
                            _ => {}
                        }
                    }
                }
                (_, other) => self.structure(other),
            }
        }
        parts
    }

    /// Something in a provider's own vocabulary: a block, a tool call, a citation, or a list of those.
    fn structure(&mut self, value: &mut Value) {
        match value {
            Value::Object(fields) => self.block(fields),
            Value::Array(items) => items.iter_mut().for_each(|item| self.structure(item)),
            other => _ = self.data(other),
        }
    }

    fn block(&mut self, fields: &mut Map<String, Value>) {
        let text = |key| fields.get(key).and_then(Value::as_str).unwrap_or_default();
        let is_signed =
            matches!((text("type"), text("signature")), ("thinking", signature) if !signature.is_empty());
        if self.role == Role::Assistant && (is_signed || text("type") == "redacted_thinking") {
            return;
        }
        let is_media = MEDIA_TYPES.contains(&text("type"));
        for (key, value) in fields {
            match (key.as_str(), value) {
                (key, _) if VERBATIM_FIELDS.contains(&key) || (is_media && MEDIA_FIELDS.contains(&key)) => {}
                ("arguments" | "args" | "partial_json", Value::String(json)) => self.json_in_a_string(json),
                ("arguments" | "args" | "input" | "json", value) => _ = self.data(value),
                ("content", content) => {
                    let mut parts = self.text_parts(content);
                    self.neutralizer.clean_parts(&mut parts, self.tally);
                }
                (_, value) => self.structure(value),
            }
        }
    }

    /// Free JSON, such as a tool's arguments, in which keys are text too. Returns whether it changed.
    fn data(&mut self, value: &mut Value) -> bool {
        match value {
            Value::String(text) => self.neutralizer.clean(text, self.tally),
            Value::Array(items) => items.iter_mut().fold(false, |changed, item| self.data(item) | changed),
            Value::Object(fields) => {
                let mut changed = false;
                let clean = |(mut key, mut value): (String, Value)| {
                    changed |= self.neutralizer.clean(&mut key, self.tally) | self.data(&mut value);
                    (key, value)
                };
                *fields = std::mem::take(fields).into_iter().map(clean).collect();
                changed
            }
            _ => false,
        }
    }

    /// Templates decode a call's arguments before they show them, so an escape hides nothing.
    fn json_in_a_string(&mut self, json: &mut String) {
        let (mut decoded, is_json) = match serde_json::from_str(json) {
            Ok(decoded) => (decoded, true),
            Err(_) => (Value::String(without_unicode_escapes(json)), false),
        };
        if self.data(&mut decoded) {
            *json = decoded.as_str().filter(|_| !is_json).map_or_else(|| decoded.to_string(), str::to_owned);
        }
        self.neutralizer.clean(json, self.tally);
    }
}

fn is_text(block: &Value) -> bool {
    match block.get("type") {
        Some(kind) => matches!(kind.as_str(), Some("text" | "input_text" | "output_text")),
        None => block.get("text").is_some(),
    }
}

/// For JSON that only a lenient parser would read.
fn without_unicode_escapes(json: &str) -> String {
    let mut pieces = json.split("\\u");
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let code = piece.get(..4).and_then(|digits| u32::from_str_radix(digits, 16).ok());
        match code.and_then(char::from_u32).filter(|c| !matches!(c, '"' | '\\')) {
            Some(c) => plain.extend([c].into_iter().chain(piece[4..].chars())),
            None => plain.extend(["\\u", piece]),
        }
    }
    plain
}
