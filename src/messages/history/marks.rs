//! Trust marks: the keys by which a framework tells its own messages from a user's.
//!
//! LangChain folds unknown top-level keys into `additional_kwargs`, and takes that as a list of pairs too.
//! So a mark is looked for, and stripped, in all three places.

use serde_json::{Map, Value};

use super::shape::{Message, Role};
use crate::messages::findings::{FindingKind, Tally};

pub const KWARGS: &str = "additional_kwargs";
const STAMP: &str = "untrusted_input";
const ORIGINAL: &str = "original_user_content";

/// Strips what an untrusted caller must not set, and stamps what a framework would take for its own.
pub fn correct(message: &mut Message, server_owned: &[String], tally: &mut Tally) {
    let mut stripped = 0;
    let mut keep = |key: Option<&str>| {
        let keep = key.is_some_and(|key| {
            key != STAMP && key != ORIGINAL && server_owned.iter().all(|owned| owned != key)
        });
        stripped += usize::from(!keep);
        keep
    };
    message.fields.retain(|key, _| keep(Some(key)));
    match message.fields.get_mut(KWARGS) {
        Some(Value::Object(kwargs)) => kwargs.retain(|key, _| keep(Some(key))),
        // Python takes an object with two keys for a pair as well.
        Some(Value::Array(pairs)) => pairs
            .retain(|item| !(item.is_object() || item.is_array()) || keep(pair(item).map(|(key, _)| key))),
        _ => {}
    }
    tally.add(FindingKind::ServerOwnedKey, stripped);

    if claims_to_be_the_frameworks(message) {
        let mut kwargs: Map<String, Value> =
            kwargs(message).map(|(key, value)| (key.to_owned(), value.clone())).collect();
        kwargs.insert(STAMP.to_owned(), Value::Bool(true));
        message.fields.insert(KWARGS.to_owned(), Value::Object(kwargs));
        tally.add(FindingKind::MarkedUntrusted, 1);
    }
}

/// Whether it is a summary, or is hidden without being a person's reply to a question.
pub fn claims_to_be_the_frameworks(message: &Message) -> bool {
    let role = message.role;
    let is_summary = role == Role::User && message.fields.get("name").is_some_and(|name| name == "summary");
    let is_reply =
        role == Role::User && marks(message, "human_input_response").last().is_some_and(is_valid_reply);
    is_summary || (marks(message, "hide_from_ui").any(is_truthy) && !is_reply)
}

pub fn is_stamped(message: &Message) -> bool {
    marks(message, STAMP).any(is_truthy)
}

/// The user's own words, where the framework has put something in front of them.
pub fn original_user_content(message: &Message) -> Option<&str> {
    marks(message, ORIGINAL).last()?.as_str()
}

/// Every value that is given for `key`. LangChain takes the last.
fn marks<'a>(message: &'a Message, key: &'a str) -> impl Iterator<Item = &'a Value> {
    let nested = kwargs(message).filter(move |&(name, _)| name == key).map(|(_, value)| value);
    message.fields.get(key).into_iter().chain(nested)
}

fn kwargs(message: &Message) -> impl Iterator<Item = (&str, &Value)> {
    let kwargs = message.fields.get(KWARGS);
    let entries =
        kwargs.and_then(Value::as_object).into_iter().flatten().map(|(key, value)| (key.as_str(), value));
    entries.chain(kwargs.and_then(Value::as_array).into_iter().flatten().filter_map(pair))
}

fn pair(item: &Value) -> Option<(&str, &Value)> {
    match item.as_array()?.as_slice() {
        [key, value] => Some((key.as_str()?, value)),
        _ => None,
    }
}

fn is_valid_reply(reply: &Value) -> bool {
    // Python's `strip` also takes the four separator controls for white space.
    let is_blank = |c: char| c.is_whitespace() || ('\x1c'..='\x1f').contains(&c);
    let has = |field: &str| reply[field].as_str().is_some_and(|text| !text.chars().all(is_blank));
    reply["version"] == 1
        && reply["kind"] == "human_input_response"
        && ["source", "request_id", "value"].into_iter().all(has)
        && (reply["response_kind"] == "text" || (reply["response_kind"] == "option" && has("option_id")))
}

/// As Python sees it.
fn is_truthy(value: &Value) -> bool {
    match value {
        Value::Null => false,
        Value::Bool(flag) => *flag,
        Value::Number(number) => number.as_f64() != Some(0.0),
        Value::String(text) => !text.is_empty(),
        Value::Array(items) => !items.is_empty(),
        Value::Object(fields) => !fields.is_empty(),
    }
}
