//! The ways to spell a message, read as one shape and written back as they came.

use serde_json::{Map, Value, json};

use super::Format;
use super::marks::KWARGS;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    System,
    User,
    Assistant,
    Tool,
    /// LangChain's order to delete from the history.
    Remove,
    Unknown,
}

pub enum Unreadable {
    /// The list that holds this is no history.
    NotAMessage(&'static str),
    /// An envelope that different readers would take for different messages, only one of which would be sanitised.
    Ambiguous(Value),
}

#[derive(Clone)]
pub struct Message {
    pub role: Role,
    pub fields: Map<String, Value>,
    spelling: Spelling,
}

#[derive(Clone)]
enum Spelling {
    Object,
    /// `"text"`
    Bare,
    /// `["human", "text"]`
    Pair,
    /// The fields stand under this key of this envelope: `{"lc": 1, ..., "kwargs": {}}` or `{"type": ..., "data": {}}`.
    Wrapped(&'static str, Map<String, Value>),
}

impl Message {
    pub fn read(value: Value, format: Format) -> Result<Self, Unreadable> {
        let lenient = format == Format::LangChain;
        let plain = |role: Value, content: Value| {
            Map::from_iter([("role".to_owned(), role), ("content".to_owned(), content)])
        };
        let (fields, spelling) = match value {
            Value::Object(fields) => unwrap(fields, lenient)?,
            Value::String(_) if lenient => (plain(json!("human"), value), Spelling::Bare),
            Value::Array(pair) if lenient => {
                let [role, content] = pair
                    .try_into()
                    .map_err(|_| Unreadable::NotAMessage("is not a `[role, content]` pair"))?;
                (plain(role, content), Spelling::Pair)
            }
            _ => return Err(Unreadable::NotAMessage("is not a message")),
        };

        let of_envelope =
            if let Spelling::Wrapped(_, envelope) = &spelling { role_name(envelope) } else { None };
        let name = match fields.get("role").or(fields.get("type").filter(|_| lenient)) {
            Some(name) => name.as_str(),
            None => of_envelope,
        };
        let name = name.ok_or(Unreadable::NotAMessage("has no `role` that is a string"))?;
        let role = role_named(name).filter(|&role| lenient || role != Role::Remove);
        Ok(Self { role: role.unwrap_or(Role::Unknown), fields, spelling })
    }

    /// Gives the message a role, in every spelling. Readers differ on whether the class, `type` or `role` wins.
    pub fn respell(&mut self, role: Role) {
        let (name, kind, class) = match role {
            Role::System => ("system", "system", "SystemMessage"),
            Role::User => ("user", "human", "HumanMessage"),
            Role::Assistant => ("assistant", "ai", "AIMessage"),
            Role::Tool => ("tool", "tool", "ToolMessage"),
            Role::Remove | Role::Unknown => return,
        };
        let respell = |spelled: Option<&mut Value>, name: &str| {
            let differs = |spelled: &&mut Value| {
                spelled.as_str().and_then(role_named).is_some_and(|other| other != role)
            };
            if let Some(spelled) = spelled.filter(differs) {
                *spelled = json!(name);
            }
        };
        respell(self.fields.get_mut("role"), name);
        respell(self.fields.get_mut("type"), kind);
        if let Spelling::Wrapped(_, envelope) = &mut self.spelling {
            respell(envelope.get_mut("type"), kind);
            respell(
                envelope.get_mut("id").and_then(Value::as_array_mut).and_then(|path| path.last_mut()),
                class,
            );
        }
        if let Some(Value::Object(kwargs)) = self.fields.get_mut(KWARGS).filter(|_| role != Role::System) {
            kwargs.shift_remove("__openai_role__");
        }
        self.role = role;
    }

    pub fn is_wrapped(&self) -> bool {
        matches!(self.spelling, Spelling::Wrapped(..))
    }

    pub fn into_value(mut self) -> Value {
        let mut take = |field| self.fields.get_mut(field).map(Value::take).unwrap_or_default();
        match self.spelling {
            Spelling::Object => Value::Object(self.fields),
            Spelling::Bare => take("content"),
            Spelling::Pair => json!([take("role"), take("content")]),
            Spelling::Wrapped(key, mut envelope) => {
                envelope.insert(key.to_owned(), Value::Object(self.fields));
                Value::Object(envelope)
            }
        }
    }
}

/// Envelopes are looked for in every format, since LangChain reads the others' messages too.
fn unwrap(
    mut outer: Map<String, Value>,
    is_langchain: bool,
) -> Result<(Map<String, Value>, Spelling), Unreadable> {
    let key = match outer.get("type") {
        Some(kind) if kind == "constructor" => "kwargs",
        Some(_)
            if outer
                .get("data")
                .is_some_and(|data| data.get("content").is_some() || data.get("id").is_some()) =>
        {
            "data"
        }
        _ => return Ok((outer, Spelling::Object)),
    };
    let is_sound = is_langchain
        && !outer.contains_key("content")
        && !outer.contains_key("role")
        && role_name(&outer).and_then(role_named).is_some();
    match outer.get_mut(key) {
        Some(Value::Object(fields))
            if is_sound && fields.get("type").is_none_or(|kind| kind != "constructor") =>
        {
            Ok((std::mem::take(fields), Spelling::Wrapped(key, outer)))
        }
        _ => Err(Unreadable::Ambiguous(Value::Object(outer))),
    }
}

/// An envelope's class, or else its type.
fn role_name(envelope: &Map<String, Value>) -> Option<&str> {
    match envelope.get("type")?.as_str()? {
        "constructor" => envelope.get("id")?.as_array()?.last()?.as_str(),
        kind => Some(kind),
    }
}

fn role_named(name: &str) -> Option<Role> {
    Some(match name.strip_suffix("Chunk").unwrap_or(name) {
        "system" | "developer" | "SystemMessage" => Role::System,
        "user" | "human" | "HumanMessage" => Role::User,
        "assistant" | "ai" | "AIMessage" => Role::Assistant,
        "tool" | "function" | "ToolMessage" | "FunctionMessage" => Role::Tool,
        "remove" | "RemoveMessage" => Role::Remove,
        _ => return None,
    })
}
