//! OpenAI's chat completions, as its own servers and compatible ones speak them.

use serde_json::{Value, json};

use super::protocol::{
    Call, End, Frame, Object, Part, Protocol, Reply, Start, Streamed, Tool, ToolResult, UNCHECKED, add_tools,
    append, items, parse_event, pick, refuse, slot,
};
use super::{Failure, Headers};
use crate::gates::{Error, Result};
use crate::messages::Format;
use crate::scripts::Subject;

const HEAD: &[&str] = &["id", "created", "model", "system_fingerprint", "service_tier"];
/// What a model writes beside its `content`.
const ASIDES: [&str; 3] = ["reasoning_content", "reasoning", "refusal"];

#[derive(Default)]
pub struct OpenAi {
    head: Object,
    wants_usage: bool,
}

impl Protocol for OpenAi {
    const FORMAT: Format = Format::OpenAi;
    const SECTION: &'static str = "openai";
    const PATH: &'static str = "chat/completions";
    const BINDS_REASONING: bool = false;
    const ERROR_EVENT: Option<&'static str> = None;

    fn credentials(key: &str) -> (&'static str, String) {
        ("authorization", format!("Bearer {key}"))
    }

    fn forwarded(_: &Headers) -> Headers {
        Headers::new()
    }

    fn admit(request: &mut Object, tools: &[Tool]) -> Result<()> {
        let repeating =
            ["logprobs", "top_logprobs", "prompt_logprobs", "n_probs", "return_token_ids", "echo", "audio"];
        refuse(request, &repeating, UNCHECKED)?;
        refuse(request, &["web_search_options"], UNCHECKED)?;
        refuse(request, &["functions", "function_call"], "the script guard reads only `tools`")?;
        refuse(request, &["chat_template", "prompt"], "it would let a client write the framework's part")?;
        if request.get("n").is_some_and(|n| !n.is_null() && n != 1) {
            refuse(request, &["n"], "only one answer is checked")?;
        }
        if request.get("modalities").is_some_and(|kinds| items(kinds).iter().any(|kind| kind != "text")) {
            refuse(request, &["modalities"], UNCHECKED)?;
        }
        if request.get("stream").is_some_and(|stream| stream == true) {
            match request.entry("stream_options").or_insert(Value::Null) {
                options @ (Value::Null | Value::Object(_)) => options["include_usage"] = true.into(),
                _ => return Err(Error::invalid("stream_options", "must be an object")),
            }
        }
        let define = |Tool { name, description, schema }: &Tool| {
            (
                *name,
                json!({"type": "function", "function": {"name": name, "description": description, "parameters": schema}}),
            )
        };
        add_tools(request, tools.iter().map(define).collect(), |tool| match tool["type"].as_str() {
            Some(kind @ ("function" | "custom")) => Ok(&tool[kind]["name"]),
            _ => Err("must have the type `function` or `custom`".to_owned()),
        })
    }

    /// Some chat templates take only one system message, and only as the first.
    fn instruct(body: &mut Object, first: Option<&str>, last: Option<&str>) {
        let Some(Value::Array(messages)) = body.get_mut("messages").filter(|_| first.or(last).is_some())
        else {
            return;
        };
        if !messages
            .first()
            .is_some_and(|message| message["role"] == "system" && message["content"].is_string())
        {
            messages.insert(0, json!({"role": "system"}));
        }
        let parts: Vec<&str> = [first, messages[0]["content"].as_str(), last].into_iter().flatten().collect();
        messages[0]["content"] = parts.join("\n\n").into();
    }

    fn no_tools() -> Value {
        json!("none")
    }

    fn results(results: Vec<ToolResult>) -> Vec<Value> {
        results
            .into_iter()
            .map(|result| json!({"role": "tool", "tool_call_id": result.id, "content": result.text}))
            .collect()
    }

    fn absorb(response: &mut Value, event: &str) -> Result<Streamed, Failure> {
        if response.is_null() {
            *response = json!({"choices": [{"message": {"role": "assistant", "content": null}}]});
        }
        if event.trim() == "[DONE]" {
            let reason = &mut response["choices"][0]["finish_reason"];
            *reason = if reason.is_null() { json!("stop") } else { reason.take() };
            return Ok(Streamed::Done);
        }
        let chunk = parse_event(event)?;
        for &key in HEAD.iter().chain(&["usage"]).filter(|&&key| !chunk[key].is_null() && chunk[key] != "") {
            response[key] = chunk[key].clone();
        }
        let (news, choice) = (&chunk["choices"][0], &mut response["choices"][0]);
        if news["finish_reason"].as_str().is_some_and(|reason| !reason.is_empty()) {
            choice["finish_reason"] = news["finish_reason"].clone();
        }
        let (delta, message) = (&news["delta"], &mut choice["message"]);
        for key in ASIDES {
            delta[key].as_str().into_iter().for_each(|more| append(&mut message[key], more));
        }
        for piece in items(&delta["tool_calls"]) {
            // Some servers give every call the same index, or none, or do not count from 0.
            let is_new_id =
                |call: &Value| piece["id"].as_str().is_some_and(|id| !id.is_empty() && call["id"] != id);
            let calls = items(&message["tool_calls"]);
            let begun = calls
                .iter()
                .rposition(|call| call["index"] == piece["index"])
                .filter(|&at| !is_new_id(&calls[at]));
            let at = begun.unwrap_or(calls.len()).into();
            merge_call(slot(&mut message["tool_calls"], &at)?, piece);
        }
        let text = text_of(&delta["content"]);
        if text.is_empty() {
            return Ok(Streamed::Other);
        }
        append(&mut message["content"], &text);
        Ok(Streamed::Text(text))
    }

    fn read(response: Value) -> Result<Reply, Failure> {
        let choice = &response["choices"][0];
        if choice["finish_reason"] == "abort" || choice["finish_reason"] == "error" {
            return Err(Failure::Broken("gave up in the middle of its answer"));
        }
        let message =
            choice["message"].as_object().ok_or(Failure::Broken("sent a response without a message"))?;
        let mut message = Value::Object(message.clone());
        message["role"] = "assistant".into();
        let aside = |key: &'static str| {
            message[key].as_str().filter(|text| !text.is_empty()).map(|text| json!({key: text}))
        };
        let start =
            Start { head: pick(&response, HEAD), reasoning: ASIDES.into_iter().filter_map(aside).collect() };
        let calls =
            message.get_mut("tool_calls").and_then(Value::as_array_mut).into_iter().flatten().map(read_call);
        let calls =
            calls.collect::<Option<_>>().ok_or(Failure::Broken("sent a tool call of an unknown kind"))?;
        let (text, stop) = (text_of(&message["content"]), pick(choice, &["finish_reason"]));
        Ok(Reply { start, text, calls, stop, usage: response["usage"].clone(), message })
    }

    fn writer(request: &Object) -> Self {
        let wants_usage =
            request.get("stream_options").is_some_and(|options| options["include_usage"] == true);
        Self { wants_usage, ..Self::default() }
    }

    fn frames(&mut self, part: Part) -> Vec<Frame> {
        let delta = |delta: Value| json!({"choices": [{"index": 0, "delta": delta, "finish_reason": null}]});
        let is_last = matches!(part, Part::End(_));
        let chunks = match part {
            Part::Start(Start { head, reasoning }) => {
                self.head = head;
                [json!({"role": "assistant", "content": ""})]
                    .into_iter()
                    .chain(reasoning)
                    .map(delta)
                    .collect()
            }
            Part::Text(text) => vec![delta(json!({"content": text}))],
            Part::End(end) => {
                let last = json!({"index": 0, "delta": {}, "finish_reason": finish_reason(&end)});
                let call = |(index, mut call): (usize, Value)| {
                    call["index"] = index.into();
                    delta(json!({"tool_calls": [call]}))
                };
                let mut chunks: Vec<Value> = end.calls.into_iter().enumerate().map(call).collect();
                chunks.push(json!({"choices": [last], "trigate": end.report}));
                chunks.extend(self.wants_usage.then(|| json!({"choices": [], "usage": end.usage})));
                chunks
            }
        };
        let frame = |chunk| Frame(None, with_head(&self.head, "chat.completion.chunk", chunk).to_string());
        chunks.into_iter().map(frame).chain(is_last.then(|| Frame(None, "[DONE]".to_owned()))).collect()
    }

    fn whole(start: Start, text: String, end: End) -> Value {
        let (finish_reason, is_bare) = (finish_reason(&end), text.is_empty() && !end.calls.is_empty());
        let mut message = json!({"role": "assistant", "content": (!is_bare).then_some(text)});
        for (key, aside) in start.reasoning.iter().filter_map(Value::as_object).flatten() {
            message[key] = aside.clone();
        }
        if !end.calls.is_empty() {
            message["tool_calls"] = end.calls.into();
        }
        let choice =
            json!({"index": 0, "message": message, "logprobs": null, "finish_reason": finish_reason});
        with_head(
            &start.head,
            "chat.completion",
            json!({"choices": [choice], "usage": end.usage, "trigate": end.report}),
        )
    }

    fn dress_error(problem: &mut Value, kind: Option<&str>, code: Option<&str>) {
        let usual = match problem["status"].as_u64() {
            Some(401) => "authentication_error",
            Some(429) => "rate_limit_error",
            Some(..500) => "invalid_request_error",
            _ => "server_error",
        };
        let code = code.map_or_else(|| problem["code"].clone(), Value::from);
        problem["error"] = json!({"message": problem["detail"], "type": kind.unwrap_or(usual), "code": code, "param": problem["field"]});
    }
}

fn merge_call(call: &mut Object, piece: &Value) {
    for (key, value) in piece.as_object().into_iter().flatten().filter(|(_, value)| !value.is_null()) {
        match (key.as_str(), value, call.entry(key).or_insert(Value::Null)) {
            ("arguments" | "input", Value::String(more), so_far) => append(so_far, more),
            ("function" | "custom", _, Value::Object(inner)) => merge_call(inner, value),
            (_, _, so_far) if so_far.is_null() || *so_far == "" => *so_far = value.clone(),
            _ => {}
        }
    }
}

/// A call with both kinds of payload is refused: the client might run the one that was not scanned.
fn read_call(call: &mut Value) -> Option<Call> {
    call.as_object_mut()?.shift_remove("index");
    let (inner, arguments) = match (&call["function"], &call["custom"]) {
        (function, Value::Null) => (function, Subject::Arguments(function["arguments"].clone())),
        (Value::Null, custom) => (custom, Subject::Script(custom["input"].as_str()?.to_owned())),
        _ => return None,
    };
    let read = Call { name: inner["name"].as_str()?.to_owned(), arguments, whole: call.clone() };
    // Servers parse the arguments in a history, and would refuse these before the model saw its mistake.
    if call["function"]["arguments"]
        .as_str()
        .is_some_and(|json| serde_json::from_str::<Object>(json).is_err())
    {
        call["function"]["arguments"] = "{}".into();
    }
    Some(read)
}

fn text_of(content: &Value) -> String {
    match content {
        Value::Array(parts) => parts.iter().filter_map(|part| part["text"].as_str()).collect(),
        _ => content.as_str().unwrap_or_default().to_owned(),
    }
}

fn finish_reason(end: &End) -> &'static str {
    match end.stop.get("finish_reason").and_then(Value::as_str) {
        Some("length") => "length",
        Some("content_filter") => "content_filter",
        _ if end.calls.is_empty() => "stop",
        _ => "tool_calls",
    }
}

fn with_head(head: &Object, kind: &str, body: Value) -> Value {
    let mut object = head.clone();
    object.insert("object".to_owned(), kind.into());
    if let Value::Object(body) = body {
        object.extend(body);
    }
    object.into()
}
