//! Items as messages, and back. A model's turn is one message here, and several items there.

use foldhash::HashSet;
use serde_json::{Value, json};

use crate::agent::history::{Call, Input, Message, Object, PLAIN_ASIDE, Part, Role, Text, joined};
use crate::agent::protocols::json::{into_object, items, pick};
use crate::agent::stored::REFERENCE;
use crate::messages::STORED_AS;

/// Two texts in a row may be of two responses, and are known again only if they stay apart. Calls must have their
/// results before another response, so all that follows one is of the same turn.
pub fn read(input: Vec<Value>) -> Vec<Message> {
    let mut messages: Vec<Message> = Vec::new();
    // Of the last message, if it is a turn that the next item may continue.
    let (mut is_open, mut has_text, mut has_call) = (false, false, false);
    for message in input.into_iter().map(read_item) {
        let part = message.parts.first().filter(|_| message.role == Role::Assistant);
        let can_join = part.is_some_and(|part| part.kind() != Some("compaction"));
        let (is_text, is_call) = (matches!(part, Some(Part::Text(_))), matches!(part, Some(Part::Call(_))));
        if let Some(turn) =
            messages.last_mut().filter(|_| is_open && can_join && (has_call || is_call || !has_text))
        {
            turn.parts.extend(message.parts);
            (has_text, has_call) = (has_text || is_text, has_call || is_call);
        } else {
            messages.push(message);
            (is_open, has_text, has_call) = (can_join, is_text, is_call);
        }
    }
    messages
}

/// The parts of a message in a response's output. One that is not the model's own is of no known kind.
pub fn said_by_the_model(message: Message) -> Vec<Part> {
    if message.role == Role::Assistant { message.parts } else { vec![Part::Other(Value::Null)] }
}

fn read_item(item: Value) -> Message {
    let kind = match item["type"].as_str() {
        Some(kind) => kind.to_owned(),
        None if item.get("role").is_some() => "message".to_owned(),
        None => REFERENCE.to_owned(),
    };
    let mut item = into_object(item);
    let part = match kind.as_str() {
        "message" => return read_message(item),
        "function_call_output" | "custom_tool_call_output" => {
            let output = read_content(item.shift_remove("output").unwrap_or_default());
            return Message {
                call_id: Some(item.shift_remove("call_id").unwrap_or_default()),
                ..Message::with_content(Role::Tool, output)
            };
        }
        "function_call" => Call::take(&mut item, "call_id", "arguments", Input::arguments).map(read_call),
        "custom_tool_call" => Call::take(&mut item, "call_id", "input", Input::text).map(read_call),
        "reasoning" | "compaction" => {
            item.retain(|key, value| key != "status" && !value.is_null());
            Some(Part::Aside(std::mem::take(&mut item)))
        }
        REFERENCE => Some(Part::Other(json!({"type": REFERENCE, "id": item.get("id")}))),
        _ => None,
    };
    match part {
        Some(part) => Message::new(Role::Assistant, vec![part]),
        // Like a tool's result, it is neither the user's words nor the model's. It answers no call.
        None => Message::new(Role::Tool, vec![Part::Other(item.into())]),
    }
}

fn read_call(mut call: Call) -> Part {
    call.rest.retain(|key, value| key != "id" && key != "status" && !value.is_null());
    Part::Call(call)
}

fn read_message(mut item: Object) -> Message {
    let content = read_content(item.shift_remove("content").unwrap_or_default());
    if item.get("role").is_none_or(|role| role != "assistant") {
        return joined([("role", item.shift_remove("role").into()), ("content", content)], Object::new())
            .into();
    }
    let said = |key: &str| items(&content).iter().filter_map(|part| part[key].as_str()).collect::<String>();
    let mut phase = pick(&item.into(), &["phase"]);
    phase.retain(|_, phase| !phase.is_null());
    let text = Text { text: content.as_str().map_or_else(|| said("text"), str::to_owned), rest: phase };
    let part = match said("refusal") {
        refusal if text.text.is_empty() && !refusal.is_empty() => {
            json!({"type": PLAIN_ASIDE, "refusal": refusal}).into()
        }
        _ => Part::Text(text),
    };
    Message::new(Role::Assistant, vec![part])
}

fn read_content(mut content: Value) -> Value {
    for part in content.as_array_mut().into_iter().flatten().filter(|part| part["type"] == "input_text") {
        part["type"] = "text".into();
    }
    content
}

pub fn write(messages: Vec<Message>) -> Vec<Value> {
    let (mut written, mut custom_calls) = (Vec::new(), HashSet::default());
    for mut message in messages {
        match (message.role.clone(), message.call_id.take()) {
            (Role::Assistant, _) => {
                let custom = message.calls().filter(|call| matches!(call.input, Input::Text(_)));
                custom_calls.extend(custom.map(|call| call.id.to_string()));
                written.extend(message.parts.into_iter().filter(can_stand_alone).map(write_item));
            }
            (Role::Tool, Some(id)) => {
                let is_custom = custom_calls.contains(&id.to_string());
                let kind = if is_custom { "custom_tool_call_output" } else { "function_call_output" };
                written
                    .push(json!({"type": kind, "call_id": id, "output": message.take_content(write_input)}));
            }
            (Role::Tool, None) => written.extend(message.parts.into_iter().map(Value::from)),
            (role, _) => written
                .push(json!({"type": "message", "role": role, "content": message.take_content(write_input)})),
        }
    }
    written
}

/// Reasoning that is only an id would have the provider look it up.
fn can_stand_alone(part: &Part) -> bool {
    let Part::Aside(aside) = part else { return true };
    part.kind() != Some("reasoning")
        || aside.contains_key("encrypted_content")
        || aside.get("content").is_some_and(|content| !items(content).is_empty())
}

fn write_input(part: Part) -> Value {
    let Part::Text(Text { text, rest }) = part else { return part.into() };
    joined([("type", "input_text".into()), ("text", text.into())], rest)
}

/// A part of a model's turn. Only reasoning has an id, which its encrypted content is tied to.
pub fn write_item(part: Part) -> Value {
    let message = |content: Value, rest| {
        joined(
            [("type", "message".into()), ("role", "assistant".into()), ("content", vec![content].into())],
            rest,
        )
    };
    let mut item = match part {
        Part::Text(Text { text, rest }) => {
            message(json!({"type": "output_text", "text": text, "annotations": []}), rest)
        }
        Part::Call(Call { id, name, input, rest }) => {
            let (kind, input) = match input {
                Input::Arguments(arguments) => ("function_call", ("arguments", arguments)),
                Input::Text(text) => ("custom_tool_call", ("input", text.into())),
            };
            joined([("type", kind.into()), ("call_id", id), ("name", name.into()), input], rest)
        }
        Part::Aside(aside) if aside.contains_key("refusal") => {
            message(json!({"type": "refusal", "refusal": aside["refusal"]}), Object::new())
        }
        other => other.into(),
    };
    item.as_object_mut().map(|item| item.shift_remove(STORED_AS));
    item
}
