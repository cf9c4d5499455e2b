//! Anthropic's messages.

use serde_json::{Value, json};

use super::protocol::{
    Call, End, Frame, Object, Part, Protocol, Reply, Start, Streamed, Tool, ToolResult, UNCHECKED, add_tools,
    append, parse_event, pick, refuse, slot,
};
use super::{Failure, Headers};
use crate::gates::Result;
use crate::messages::Format;
use crate::scripts::Subject;

const VERSION: &str = "anthropic-version";
const STOP: &[&str] = &["stop_reason", "stop_sequence"];
/// The kinds of tool that the client runs. The provider runs the others, out of the script guard's sight.
const CLIENT_TOOLS: [&str; 5] = ["custom", "bash_", "text_editor_", "computer_", "memory_"];

#[derive(Default)]
pub struct Anthropic {
    blocks: usize,
    in_text: bool,
}

impl Protocol for Anthropic {
    const FORMAT: Format = Format::Anthropic;
    const SECTION: &'static str = "anthropic";
    const PATH: &'static str = "messages";
    const BINDS_REASONING: bool = true;
    const ERROR_EVENT: Option<&'static str> = Some("error");

    fn credentials(key: &str) -> (&'static str, String) {
        ("x-api-key", key.to_owned())
    }

    fn forwarded(headers: &Headers) -> Headers {
        let kept = headers.iter().filter(|(name, _)| [VERSION, "anthropic-beta"].contains(&name.as_str()));
        let mut kept: Headers = kept.map(|(name, value)| (name.clone(), value.clone())).collect();
        kept.entry(VERSION).or_insert(reqwest::header::HeaderValue::from_static("2023-06-01"));
        kept
    }

    fn admit(request: &mut Object, tools: &[Tool]) -> Result<()> {
        refuse(request, &["mcp_servers", "container", "context_management"], UNCHECKED)?;
        let define = |Tool { name, description, schema }: &Tool| {
            (*name, json!({"name": name, "description": description, "input_schema": schema}))
        };
        add_tools(request, tools.iter().map(define).collect(), |tool| match tool["type"].as_str() {
            Some(kind) if !CLIENT_TOOLS.iter().any(|start| kind.starts_with(start)) => {
                Err(format!("`{kind}` is not supported, since the provider would run it unchecked"))
            }
            _ => Ok(&tool["name"]),
        })
    }

    fn instruct(body: &mut Object, first: Option<&str>, last: Option<&str>) {
        let block = |text: &str| json!({"type": "text", "text": text});
        let system = match body.get("system") {
            Some(Value::Array(blocks)) => {
                first.map(block).into_iter().chain(blocks.clone()).chain(last.map(block)).collect()
            }
            theirs => {
                match [first, theirs.and_then(Value::as_str), last].into_iter().flatten().collect::<Vec<_>>()
                {
                    parts if parts.is_empty() => return,
                    parts => parts.join("\n\n").into(),
                }
            }
        };
        body.insert("system".to_owned(), system);
    }

    fn no_tools() -> Value {
        json!({"type": "none"})
    }

    fn results(results: Vec<ToolResult>) -> Vec<Value> {
        let block = |ToolResult { id, text, is_error }| json!({"type": "tool_result", "tool_use_id": id, "content": text, "is_error": is_error});
        vec![json!({"role": "user", "content": results.into_iter().map(block).collect::<Vec<_>>()})]
    }

    fn absorb(response: &mut Value, event: &str) -> Result<Streamed, Failure> {
        let event = parse_event(event)?;
        let delta = &event["delta"];
        let mut text = None;
        match event["type"].as_str().unwrap_or_default() {
            "message_start" => {
                *response = pick(&event["message"], &["id", "model"]).into();
                response["usage"] = event["message"]["usage"].as_object().cloned().unwrap_or_default().into();
                response["content"] = json!([]);
            }
            "content_block_start" => {
                let block = &event["content_block"];
                *slot(&mut response["content"], &event["index"])? =
                    block.as_object().cloned().unwrap_or_default();
                text = block["text"].as_str().filter(|_| block["type"] == "text");
            }
            "content_block_delta" => {
                let block = slot(&mut response["content"], &event["index"])?;
                for key in ["text", "thinking", "signature", "partial_json"] {
                    delta[key]
                        .as_str()
                        .into_iter()
                        .for_each(|more| append(block.entry(key).or_insert(Value::Null), more));
                }
                text =
                    delta["text"].as_str().filter(|_| block.get("type").is_some_and(|kind| kind == "text"));
            }
            "message_delta" => {
                for (key, value) in pick(delta, STOP) {
                    response[key] = value;
                }
                for (key, value) in
                    event["usage"].as_object().into_iter().flatten().filter(|(_, value)| !value.is_null())
                {
                    response["usage"][key] = value.clone();
                }
            }
            "message_stop" => return Ok(Streamed::Done),
            _ => {}
        }
        Ok(text.map_or(Streamed::Other, |text| Streamed::Text(text.to_owned())))
    }

    fn read(response: Value) -> Result<Reply, Failure> {
        let blocks =
            response["content"].as_array().ok_or(Failure::Broken("sent a response without content"))?;
        let is_thinking =
            |block: &&Value| block["type"] == "thinking" || block["type"] == "redacted_thinking";
        let reasoning = blocks.iter().take_while(is_thinking).cloned().collect();
        let mut reply = Reply {
            start: Start { head: pick(&response, &["id", "model"]), reasoning },
            stop: pick(&response, STOP),
            usage: response["usage"].clone(),
            ..Reply::default()
        };
        let mut content = Vec::new();
        for mut block in blocks.iter().cloned() {
            if block["type"] == "text" {
                reply.text += block["text"].as_str().unwrap_or_default();
            } else if block["type"] == "tool_use" {
                reply.calls.push(read_call(&mut block));
            }
            // The provider sends blank text, and does not take it back.
            content.extend(
                Some(block).filter(|block| block["text"].as_str().is_none_or(|text| !text.trim().is_empty())),
            );
        }
        reply.message = json!({"role": "assistant", "content": content});
        Ok(reply)
    }

    fn writer(_: &Object) -> Self {
        Self::default()
    }

    fn frames(&mut self, part: Part) -> Vec<Frame> {
        let mut events = Vec::new();
        match part {
            Part::Start(Start { head, reasoning }) => {
                let usage = json!({"input_tokens": 0, "output_tokens": 0});
                events.push(json!({"type": "message_start", "message": message(head, Vec::new(), usage)}));
                for block in reasoning {
                    self.block(block, &mut events);
                }
            }
            Part::Text(text) => {
                if !std::mem::replace(&mut self.in_text, true) {
                    events.push(self.event(
                        "content_block_start",
                        "content_block",
                        json!({"type": "text", "text": ""}),
                    ));
                }
                events.push(self.event(
                    "content_block_delta",
                    "delta",
                    json!({"type": "text_delta", "text": text}),
                ));
            }
            Part::End(end) => {
                if self.in_text {
                    events.push(self.close());
                }
                let delta = stop(&end);
                for call in end.calls {
                    self.block(call, &mut events);
                }
                events.push(json!({"type": "message_delta", "delta": delta, "usage": usage(end.usage), "trigate": end.report}));
                events.push(json!({"type": "message_stop"}));
            }
        }
        events
            .into_iter()
            .map(|event| Frame(event["type"].as_str().map(str::to_owned), event.to_string()))
            .collect()
    }

    fn whole(start: Start, text: String, end: End) -> Value {
        let (stop, text) = (stop(&end), (!text.is_empty()).then(|| json!({"type": "text", "text": text})));
        let content = start.reasoning.into_iter().chain(text).chain(end.calls).collect();
        let mut message = message(start.head, content, usage(end.usage));
        message.extend(stop);
        message.insert("trigate".to_owned(), end.report);
        message.into()
    }

    fn dress_error(problem: &mut Value, kind: Option<&str>, _: Option<&str>) {
        let usual = match problem["status"].as_u64() {
            Some(401) => "authentication_error",
            Some(403) => "permission_error",
            Some(404) => "not_found_error",
            Some(413) => "request_too_large",
            Some(429) => "rate_limit_error",
            Some(504) => "timeout_error",
            Some(..500) => "invalid_request_error",
            _ => "api_error",
        };
        problem["error"] = json!({"type": kind.unwrap_or(usual), "message": problem["detail"]});
        problem["type"] = "error".into();
    }
}

impl Anthropic {
    /// The events of a whole block. Clients expect it to start empty, and to be filled by deltas.
    fn block(&mut self, mut block: Value, events: &mut Vec<Value>) {
        let mut take = |key: &str, empty: Value| std::mem::replace(&mut block[key], empty);
        let deltas = match take("type", Value::Null) {
            kind if kind == "thinking" => (
                kind,
                vec![
                    json!({"type": "thinking_delta", "thinking": take("thinking", json!(""))}),
                    json!({"type": "signature_delta", "signature": take("signature", json!("")).as_str().unwrap_or_default()}),
                ],
            ),
            kind if kind == "tool_use" => (
                kind,
                vec![
                    json!({"type": "input_json_delta", "partial_json": take("input", json!({})).to_string()}),
                ],
            ),
            kind => (kind, Vec::new()),
        };
        block["type"] = deltas.0;
        events.push(self.event("content_block_start", "content_block", block));
        events.extend(deltas.1.into_iter().map(|delta| self.event("content_block_delta", "delta", delta)));
        events.push(self.close());
    }

    fn event(&self, kind: &str, key: &str, value: Value) -> Value {
        let mut event = json!({"type": kind, "index": self.blocks});
        event[key] = value;
        event
    }

    fn close(&mut self) -> Value {
        self.blocks += 1;
        json!({"type": "content_block_stop", "index": self.blocks - 1})
    }
}

/// Also puts a streamed call's input where an unstreamed one has it.
fn read_call(block: &mut Value) -> Call {
    let streamed =
        block.as_object_mut().and_then(|block| block.shift_remove("partial_json")).filter(|json| json != "");
    let parsed = streamed.as_ref().and_then(|json| serde_json::from_str::<Object>(json.as_str()?).ok());
    let arguments = streamed.filter(|_| parsed.is_none());
    if let Some(input) = parsed {
        block["input"] = input.into();
    }
    let arguments = Subject::Arguments(arguments.unwrap_or_else(|| block["input"].clone()));
    Call { name: block["name"].as_str().unwrap_or_default().to_owned(), arguments, whole: block.clone() }
}

fn message(mut head: Object, content: Vec<Value>, usage: Value) -> Object {
    let members = [
        ("type", json!("message")),
        ("role", json!("assistant")),
        ("content", content.into()),
        ("usage", usage),
    ];
    head.extend(
        members
            .into_iter()
            .chain(STOP.iter().map(|&key| (key, Value::Null)))
            .map(|(key, value)| (key.to_owned(), value)),
    );
    head
}

fn stop(end: &End) -> Object {
    let mut stop = end.stop.clone();
    stop.entry("stop_sequence").or_insert(Value::Null);
    let reason = stop.entry("stop_reason").or_insert(Value::Null);
    if reason.is_null() || *reason == "tool_use" || *reason == "end_turn" {
        *reason = if end.calls.is_empty() { "end_turn" } else { "tool_use" }.into();
    }
    stop
}

/// Clients require these two counts.
fn usage(usage: Value) -> Value {
    let mut usage = if let Value::Object(usage) = usage { usage } else { Object::new() };
    for key in ["input_tokens", "output_tokens"] {
        usage.entry(key).or_insert(0.into());
    }
    usage.into()
}
