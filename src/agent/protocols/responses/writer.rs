//! A response, for its client.

use serde_json::{Value, json};

use super::items::write_item;
use crate::agent::Failure;
use crate::agent::history::{Object, Part, Text};
use crate::agent::protocols::json::{into_object, items};
use crate::agent::protocols::{End, Event, Frame, Released, Writer};
use crate::agent::sources::Citation;
use crate::agent::stored::item_id;

/// The fields of a request that its response repeats.
const ECHOED: &str = "instructions max_output_tokens metadata model parallel_tool_calls previous_response_id reasoning \
    store temperature text tool_choice tools top_p truncation";

pub struct Response {
    id: String,
    /// All of the response but its output.
    fields: Object,
    output: Vec<Value>,
    /// What stands before the compacted history, if that is what was asked for: the client's own messages.
    kept: Option<Vec<Value>>,
    in_text: bool,
    events: usize,
}

impl Response {
    pub fn new(id: &str, request: &Object, compacts: bool) -> Self {
        let mut fields = into_object(json!({
            "id": id, "object": "response", "created_at": 0, "status": "in_progress", "error": null, "incomplete_details": null,
            "parallel_tool_calls": true, "tool_choice": "auto", "tools": [], "usage": null,
        }));
        let echoed = ECHOED.split_whitespace().filter_map(|key| request.get_key_value(key));
        fields.extend(
            echoed.filter(|(_, value)| !value.is_null()).map(|(key, value)| (key.clone(), value.clone())),
        );
        let kept = compacts.then(|| own_messages(request.get("input").unwrap_or(&Value::Null)));
        Self { id: id.to_owned(), fields, output: Vec::new(), kept, in_text: false, events: 0 }
    }

    fn item(&self, Released { part, citations }: Released) -> Value {
        let id = item_id(&self.id, self.output.len(), &part);
        let mut item = write_item(part);
        item["id"] = id.into();
        if item["type"] != "reasoning" && item["type"] != "compaction" {
            item["status"] = "completed".into();
        }
        if item["content"][0]["type"] == "output_text" {
            item["content"][0]["annotations"] = citations.iter().map(annotation).collect();
            item["content"][0]["logprobs"] = json!([]);
        }
        item
    }

    fn response(&self) -> Value {
        let mut response = Value::from(self.fields.clone());
        response["output"] = self.output.clone().into();
        response
    }

    fn end(&mut self, End { stop, usage, report, .. }: End) {
        self.fields.extend(into_object(json!({"status": "completed", "usage": usage, "trigate": report})));
        self.fields.extend(stop);
    }

    /// Clients expect an item to be added empty, and to be filled by deltas.
    fn opening(&self, item: &Value) -> Vec<Value> {
        let mut empty = item.clone();
        for (key, value) in empty.as_object_mut().into_iter().flatten() {
            match key.as_str() {
                "content" | "summary" => *value = json!([]),
                "arguments" | "input" => *value = json!(""),
                "status" => *value = json!("in_progress"),
                _ => {}
            }
        }
        let mut events = vec![
            json!({"type": "response.output_item.added", "output_index": self.output.len(), "item": empty}),
        ];
        if item["type"] == "message" {
            let mut part = item["content"][0].clone();
            if part["type"] == "output_text" {
                part = json!({"type": "output_text", "text": "", "annotations": [], "logprobs": []});
            }
            events.push(self.about(item, "content_part.added", json!({"content_index": 0, "part": part})));
        }
        events
    }

    fn closing(&self, item: &Value) -> Vec<Value> {
        let (mut events, part) = (Vec::new(), &item["content"][0]);
        let mut add = |kind: &str, fields: Value| events.push(self.about(item, kind, fields));
        match item["type"].as_str().unwrap_or_default() {
            "message" => {
                for (at, cited) in items(&part["annotations"]).iter().enumerate() {
                    add(
                        "output_text.annotation.added",
                        json!({"content_index": 0, "annotation_index": at, "annotation": cited}),
                    );
                }
                if part["type"] == "output_text" {
                    add(
                        "output_text.done",
                        json!({"content_index": 0, "text": part["text"], "logprobs": []}),
                    );
                }
                add("content_part.done", json!({"content_index": 0, "part": part}));
            }
            "reasoning" => {
                for (at, summary) in items(&item["summary"]).iter().enumerate() {
                    add(
                        "reasoning_summary_part.added",
                        json!({"summary_index": at, "part": {"type": "summary_text", "text": ""}}),
                    );
                    add(
                        "reasoning_summary_text.delta",
                        json!({"summary_index": at, "delta": summary["text"]}),
                    );
                    add("reasoning_summary_text.done", json!({"summary_index": at, "text": summary["text"]}));
                    add("reasoning_summary_part.done", json!({"summary_index": at, "part": summary}));
                }
            }
            "function_call" => {
                add("function_call_arguments.delta", json!({"delta": item["arguments"]}));
                add(
                    "function_call_arguments.done",
                    json!({"name": item["name"], "arguments": item["arguments"]}),
                );
            }
            "custom_tool_call" => {
                add("custom_tool_call_input.delta", json!({"delta": item["input"]}));
                add("custom_tool_call_input.done", json!({"input": item["input"]}));
            }
            _ => {}
        }
        events.push(
            json!({"type": "response.output_item.done", "output_index": self.output.len(), "item": item}),
        );
        events
    }

    fn about(&self, item: &Value, kind: &str, mut fields: Value) -> Value {
        fields["type"] = format!("response.{kind}").into();
        fields["item_id"] = item["id"].clone();
        fields["output_index"] = self.output.len().into();
        fields
    }

    fn whole_event(&self, kind: &str) -> Value {
        json!({"type": format!("response.{kind}"), "response": self.response()})
    }

    fn numbered(&mut self, events: Vec<Value>) -> Vec<Frame> {
        let number = |mut event: Value| {
            event["sequence_number"] = self.events.into();
            self.events += 1;
            Frame::typed(&event)
        };
        events.into_iter().map(number).collect()
    }
}

impl Writer for Response {
    fn frames(&mut self, event: Event) -> Vec<Frame> {
        let events = match event {
            Event::Start(head) => {
                self.fields.extend(head);
                vec![self.whole_event("created"), self.whole_event("in_progress")]
            }
            Event::Delta(Text { text, rest }) => {
                let part = Part::Text(Text { text: String::new(), rest });
                let item = self.item(Released { part, citations: Vec::new() });
                let mut events =
                    if std::mem::replace(&mut self.in_text, true) { Vec::new() } else { self.opening(&item) };
                events.push(self.about(
                    &item,
                    "output_text.delta",
                    json!({"content_index": 0, "delta": text, "logprobs": []}),
                ));
                events
            }
            Event::Part(released) => {
                let item = self.item(released);
                let mut events =
                    if std::mem::take(&mut self.in_text) { Vec::new() } else { self.opening(&item) };
                events.extend(self.closing(&item));
                self.output.push(item);
                events
            }
            Event::End(end) => {
                self.end(end);
                vec![self.whole_event(if self.fields["status"] == "incomplete" {
                    "incomplete"
                } else {
                    "completed"
                })]
            }
        };
        self.numbered(events)
    }

    fn streams(&self, failure: &Failure) -> bool {
        matches!(failure, Failure::Refused(refusal) if refusal.came_late)
    }

    /// Some clients look for the failed response, and the official SDKs raise only on the `error` event.
    fn failure(&mut self, mut problem: Value) -> Vec<Frame> {
        let created = (self.events == 0).then(|| self.whole_event("created"));
        let (code, message) = (problem["error"]["code"].clone(), problem["detail"].clone());
        self.fields
            .extend(into_object(json!({"status": "failed", "error": {"code": code, "message": message}})));
        problem["type"] = "error".into();
        problem["message"] = message;
        let events = created.into_iter().chain([self.whole_event("failed"), problem]).collect();
        self.numbered(events)
    }

    fn whole(&mut self, head: Object, parts: Vec<Released>, end: End) -> Value {
        self.fields.extend(head);
        for released in parts {
            self.output.push(self.item(released));
        }
        self.end(end);
        if let Some(kept) = self.kept.take() {
            self.output.splice(..0, kept);
            self.fields.retain(|key, _| ["id", "created_at", "usage", "trigate"].contains(&key.as_str()));
            self.fields.insert("object".to_owned(), "response.compaction".into());
        }
        self.response()
    }
}

fn own_messages(input: &Value) -> Vec<Value> {
    let alone = [json!({"role": "user", "content": input})];
    let given = if input.is_string() { &alone } else { items(input) };
    let is_own = |item: &&Value| item["role"].is_string() && item["role"] != "assistant";
    let spell_out = |mut item: Value| {
        if item["content"].is_string() {
            item["content"] = json!([{"type": "input_text", "text": item["content"]}]);
        }
        item["type"] = item.get("type").cloned().unwrap_or("message".into());
        item
    };
    given.iter().filter(is_own).cloned().map(spell_out).collect()
}

fn annotation(citation: &Citation) -> Value {
    let Citation { source, characters, .. } = citation;
    match citation.as_url_citation() {
        Some(mut cited) => {
            cited["type"] = "url_citation".into();
            cited
        }
        None => {
            json!({"type": "file_citation", "file_id": source.doc_id, "filename": source.label(), "index": characters.start})
        }
    }
}
