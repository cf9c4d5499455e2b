//! `/messages/normalize`.

mod formats;
mod marks;
mod properties;
mod sanitising;

use serde_json::{Value, json};

use crate::support::Client;

const BEGIN: &str = "--- BEGIN USER INPUT ---\n";
const END: &str = "\n--- END USER INPUT ---";

/// A reserved tag, before and after.
const RAW: &str = "<system>";
const SAFE: &str = "&lt;system&gt;";

fn framed(text: &str) -> String {
    format!("{BEGIN}{text}{END}")
}

async fn normalize(caller: &Client, format: &str, messages: Value) -> Value {
    caller.call("/messages/normalize", json!({"format": format, "messages": messages})).await
}

/// One LangChain message, as it is to be stored and as it is to be sent.
async fn one(caller: &Client, message: &Value) -> (Value, Value) {
    let mut reply = normalize(caller, "langchain", json!([message])).await;
    (reply["messages"][0].take(), reply["model_messages"][0].take())
}
