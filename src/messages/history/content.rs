//! Finding all the text in a message that a model may be shown, in any of the formats.
//!
//! Inside a block, every string counts as text unless it is known not to be. So a kind of block that is
//! invented tomorrow is cleaned too.

use serde_json::{Map, Value, json};

use super::frame;
use super::marks::KWARGS;
use super::shape::{Message, Role};
use crate::messages::findings::{FindingKind, Tally};
use crate::messages::neutralize::Neutralizer;

pub const PLACEHOLDER: &str = "[This content could not be processed, and was removed.]";

/// A message's fields, beside `content`, that reach a model. LangChain also keeps them in `additional_kwargs`.
const TEXT_FIELDS: [&str; 11] = [
    "name",
    "refusal",
    "reasoning",
    "reasoning_content",
    "reasoning_details",
    "thinking_blocks",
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

/// Blocks that a provider shows the model as something other than the user's words.
const SELF_CONTAINED_TYPES: [&str; 5] = ["tool_result", "document", "search_result", "file", "input_file"];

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
        if let (Role::User, Value::Array(blocks), None) = (self.role, &mut *content, own_words) {
            enclose_strays(blocks);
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
            let (running, verbatim): (_, &[&str]) = match block["type"].as_str() {
                _ if is_text(block) => (Some("text"), &["cache_control"]),
                // Without a type it is no block, and none of its fields is special.
                None => (Some("text"), &[]),
                Some("refusal") if self.role != Role::User => (Some("refusal"), &[]),
                _ if self.role == Role::Assistant && is_signed_thinking(block) => {
                    (None, &["thinking", "signature", "data"])
                }
                Some(_) => {
                    self.structure(block);
                    continue;
                }
            };
            match block {
                Value::String(text) => parts.push(text),
                Value::Object(fields) => {
                    self.keys(fields);
                    for (key, value) in fields.iter_mut().filter(|(key, _)| !verbatim.contains(&key.as_str()))
                    {
                        match (running == Some(key), value) {
                            (true, Value::String(text)) => parts.push(text),
                            (_, other) => _ = self.data(other),
                        }
                    }
                }
                other => _ = self.data(other),
            }
        }
        parts
    }

    /// Something in a provider's own vocabulary: a block, a tool call, a citation, or a list of those.
    fn structure(&mut self, value: &mut Value) {
        // Nobody here can check a signature, so it excuses a tag and never a chat template's token.
        let is_signed =
            self.role == Role::Assistant && is_signed_thinking(value) && !self.has_template_token(value);
        match value {
            Value::Object(fields) if is_signed => {
                let signed = |key: &str| ["thinking", "text", "signature", "data"].contains(&key);
                self.keys(fields);
                fields.iter_mut().filter(|(key, _)| !signed(key)).for_each(|(_, other)| _ = self.data(other));
            }
            Value::Object(fields) => self.block(fields),
            Value::Array(items) => items.iter_mut().for_each(|item| self.structure(item)),
            other => _ = self.data(other),
        }
    }

    fn has_template_token(&self, block: &Value) -> bool {
        let mut tally = Tally::default();
        Sanitizer { neutralizer: self.neutralizer, role: self.role, tally: &mut tally }
            .data(&mut block.clone());
        tally.into_findings(None).any(|finding| finding.kind == FindingKind::TemplateToken)
    }

    fn block(&mut self, fields: &mut Map<String, Value>) {
        let is_media =
            fields.get("type").and_then(Value::as_str).is_some_and(|kind| MEDIA_TYPES.contains(&kind));
        self.keys(fields);
        for (key, value) in fields {
            match (key.as_str(), value) {
                // A tool's result has no calls in it, and may be shown to the model as JSON.
                (key, _) if self.role != Role::Tool && VERBATIM_FIELDS.contains(&key) => {}
                (key, _) if is_media && MEDIA_FIELDS.contains(&key) => {}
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
    pub fn data(&mut self, value: &mut Value) -> bool {
        match value {
            Value::String(text) => self.neutralizer.clean(text, self.tally),
            Value::Array(items) => items.iter_mut().fold(false, |changed, item| self.data(item) | changed),
            Value::Object(fields) => {
                let changed = self.keys(fields);
                fields.values_mut().fold(changed, |changed, value| self.data(value) | changed)
            }
            _ => false,
        }
    }

    fn keys(&mut self, fields: &mut Map<String, Value>) -> bool {
        let mut changed = false;
        if !fields.keys().all(|key| key.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'_')) {
            let clean = |(mut key, value)| {
                changed |= self.neutralizer.clean(&mut key, self.tally);
                (key, value)
            };
            *fields = std::mem::take(fields).into_iter().map(clean).collect();
        }
        changed
    }

    /// Templates decode a call's arguments before they show them, so an escape hides nothing.
    fn json_in_a_string(&mut self, json: &mut String) {
        let (mut decoded, is_json) = match serde_json::from_str(json) {
            Ok(decoded) => (decoded, true),
            Err(_) => (Value::String(without_escapes(json)), false),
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

fn is_signed_thinking(block: &Value) -> bool {
    let has_signature = block["signature"].as_str().is_some_and(|signature| !signature.is_empty());
    block["type"] == "redacted_thinking"
        || (has_signature && (block["type"] == "thinking" || block["type"] == "reasoning.text"))
}

/// LangChain turns some other blocks into plain text. Text parts around them bring them inside the frame.
fn enclose_strays(blocks: &mut Vec<Value>) {
    let has_words = |block: &Value| {
        block
            .as_str()
            .or(block["text"].as_str().filter(|_| is_text(block)))
            .map(|text| !text.trim().is_empty())
    };
    let is_known = |kind: &str| MEDIA_TYPES.contains(&kind) || SELF_CONTAINED_TYPES.contains(&kind);
    let counts =
        |block: &Value| has_words(block).unwrap_or_else(|| !block["type"].as_str().is_some_and(is_known));
    if let Some(last) = blocks.iter().rposition(counts).filter(|&at| has_words(&blocks[at]).is_none()) {
        blocks.insert(last + 1, json!({"type": "text", "text": "(end of attachment)"}));
    }
    if let Some(first) = blocks.iter().position(counts).filter(|&at| has_words(&blocks[at]).is_none()) {
        blocks.insert(first, json!({"type": "text", "text": "(attachment)"}));
    }
}

/// For JSON that only a lenient parser would read. Quotes and backslashes stay escaped.
fn without_escapes(json: &str) -> String {
    let (mut units, mut rest) = (Vec::new(), json);
    while let Some((before, escape)) = rest.split_once('\\') {
        units.extend(before.encode_utf16());
        let code = escape.strip_prefix('u').and_then(|digits| u16::from_str_radix(digits.get(..4)?, 16).ok());
        let (decoded, length) = match (escape.chars().next(), code) {
            (_, Some(code)) if code != 0x22 && code != 0x5c => (code, 5),
            (Some('n' | 'r' | 'f'), _) => (0x0a, 1),
            (Some('t'), _) => (0x09, 1),
            (Some('b'), _) => (0x08, 1),
            (Some('\\'), _) => {
                units.push(0x5c);
                (0x5c, 1)
            }
            _ => (0x5c, 0),
        };
        units.push(decoded);
        rest = &escape[length..];
    }
    units.extend(rest.encode_utf16());
    String::from_utf16_lossy(&units)
}
