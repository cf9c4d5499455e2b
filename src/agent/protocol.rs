//! What the loop needs of a chat protocol. Messages stay in the protocol's own form throughout.

use serde_json::Value;

use super::{Failure, Headers};
use crate::gates::{Error, Result};
use crate::messages::Format;
use crate::scripts::Subject;

pub type Object = serde_json::Map<String, Value>;

pub trait Protocol: Default + Send + Sync + 'static {
    const FORMAT: Format;
    /// Of the settings.
    const SECTION: &'static str;
    /// Under the base URL.
    const PATH: &'static str;
    /// Whether the provider binds reasoning to all that came before it.
    const BINDS_REASONING: bool;

    /// The header that carries the upstream's key, and its value.
    fn credentials(key: &str) -> (&'static str, String);
    fn forwarded(headers: &Headers) -> Headers;

    /// Refuses what would carry unchecked text back, and adds trigate's tools.
    fn admit(request: &mut Object, tools: &[Tool]) -> Result<()>;
    /// Puts trigate's own words in the system prompt: `first` before the client's, and `last` after.
    fn instruct(body: &mut Object, first: Option<&str>, last: Option<&str>);
    fn no_tools() -> Value;
    /// The messages that answer an assistant's calls.
    fn results(results: Vec<ToolResult>) -> Vec<Value>;

    /// Adds one event to a streamed response, which grows into what an unstreamed one would be.
    fn absorb(response: &mut Value, event: &str) -> Result<Streamed, Failure>;
    fn read(response: Value) -> Result<Reply, Failure>;

    /// For a client that made this request.
    fn writer(request: &Object) -> Self;
    fn frames(&mut self, part: Part) -> Vec<Frame>;
    fn whole(start: Start, text: String, end: End) -> Value;
    /// Gives a problem document the members that this protocol's clients look for.
    fn dress_error(problem: &mut Value, kind: Option<&str>, code: Option<&str>);
    const ERROR_EVENT: Option<&'static str>;
}

pub struct Tool {
    pub name: &'static str,
    pub description: &'static str,
    pub schema: Value,
}

pub struct ToolResult {
    pub id: Value,
    pub text: String,
    pub is_error: bool,
}

pub enum Streamed {
    Text(String),
    Other,
    Done,
}

/// One response of the model's. Nothing in it has been checked.
#[derive(Default)]
pub struct Reply {
    pub start: Start,
    pub text: String,
    pub calls: Vec<Call>,
    /// Why it stopped. Empty while it has not.
    pub stop: Object,
    pub usage: Value,
    /// As it goes back to the model.
    pub message: Value,
}

pub struct Call {
    pub name: String,
    pub arguments: Subject,
    /// As the client gets it.
    pub whole: Value,
}

/// What a client gets, in this order.
pub enum Part {
    Start(Start),
    Text(String),
    End(End),
}

#[derive(Default)]
pub struct Start {
    /// The response's id, its model, and the like.
    pub head: Object,
    /// What the model wrote before its text: blocks, or objects of one field.
    pub reasoning: Vec<Value>,
}

pub struct End {
    pub calls: Vec<Value>,
    pub stop: Object,
    pub usage: Value,
    /// The response's `trigate` field.
    pub report: Value,
}

/// A server-sent event: its name, if it has one, and its data.
pub struct Frame(pub Option<String>, pub String);

/// These members of `object`, where it has them.
pub fn pick(object: &Value, names: &[&str]) -> Object {
    names.iter().filter_map(|&name| Some((name.to_owned(), object.get(name)?.clone()))).collect()
}

pub fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

pub fn append(text: &mut Value, more: &str) {
    match text {
        Value::String(text) => text.push_str(more),
        _ => *text = more.into(),
    }
}

/// The item at `index` of a list that a stream is building. It must be there, or be the next.
pub fn slot<'a>(list: &'a mut Value, index: &Value) -> Result<&'a mut Object, Failure> {
    if !list.is_array() {
        *list = Value::Array(Vec::new());
    }
    let index = index.as_u64().and_then(|index| usize::try_from(index).ok());
    let slot = list.as_array_mut().zip(index).and_then(|(list, index)| {
        list.extend((index == list.len()).then(|| Value::Object(Object::new())));
        list.get_mut(index)?.as_object_mut()
    });
    slot.ok_or(Failure::Broken("sent a stream whose parts are out of order"))
}

pub fn parse_event(event: &str) -> Result<Value, Failure> {
    match serde_json::from_str::<Value>(event) {
        Ok(event) if !event["error"].is_null() => Err(Failure::refused(502, &event, None)),
        Ok(event @ Value::Object(_)) => Ok(event),
        _ => Err(Failure::Broken("sent an event that is not a JSON object")),
    }
}

/// Refuses a request that asks for any of these.
pub fn refuse(request: &Object, fields: &[&str], why: &str) -> Result<()> {
    let is_set =
        |value: &Value| ![Value::Null, false.into(), 0.into(), Value::Array(Vec::new())].contains(value);
    match fields.iter().find(|&&field| request.get(field).is_some_and(is_set)) {
        Some(field) => Err(Error::invalid(field, format_args!("is not supported, since {why}"))),
        None => Ok(()),
    }
}

pub const UNCHECKED: &str = "it would carry text back that trigate has not checked";

/// Puts `own` before the client's tools. `name_of` gives a tool's name, or why it is refused.
pub fn add_tools(
    request: &mut Object,
    own: Vec<(&str, Value)>,
    name_of: impl Fn(&Value) -> Result<&Value, String>,
) -> Result<()> {
    let theirs = match request.get_mut("tools").map(Value::take) {
        None | Some(Value::Null) => Vec::new(),
        Some(Value::Array(tools)) => tools,
        Some(_) => return Err(Error::invalid("tools", "must be a list")),
    };
    for (at, tool) in theirs.iter().enumerate() {
        let refusal = |problem| Error::invalid(format_args!("tools[{at}]"), problem);
        let name = name_of(tool).map_err(refusal)?;
        if own.iter().any(|(own, _)| name == own) {
            return Err(refusal(format!("{name} is the name of one of trigate's own tools")));
        }
    }
    request.insert("tools".to_owned(), own.into_iter().map(|(_, tool)| tool).chain(theirs).collect());
    Ok(())
}
