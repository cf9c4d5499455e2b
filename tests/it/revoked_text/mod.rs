//! Revoked text does not come back, in whichever role or wrapper it is sent. The agent loop's side is in `agent::rewritten`.

mod ending;
mod expiry;
mod revisions;
mod sources;
mod stock_phrases;
mod wrappers;

use serde_json::{Value, json};

use crate::support::{Client, World};

const PASSAGE: &str = "The board agreed to pay 41.7 million for the Heron shipyard, in two instalments.";
const QUESTION: &str = "What do we pay for Heron?";
const ANSWER: &str = "Heron will cost us 41.7 million [doc:heron]. Half of that is due on signing.";
const GRANT: &str = "user:ann viewer doc:heron";
const REMOVED: &str = "[Removed: this rested on a source that is no longer available.]";

/// Ann may read `heron`, and everyone `menu`.
async fn world() -> World {
    let world = World::new().await;
    world.store(&[("heron", PASSAGE), ("menu", "The canteen serves fish on Fridays.")]).await;
    world.write(&[GRANT, "user:* viewer doc:menu"]).await;
    world
}

/// A new session in which the user has fetched a document and been given an answer.
async fn told(world: &World, user: &str, doc_id: &str, answer: &str) -> Client {
    let session = world.session(user).await;
    session.call("/fetch", json!({"doc_id": doc_id})).await;
    say(&session, answer).await;
    session
}

async fn say(session: &Client, answer: &str) {
    let verified = session.call("/answer/verify", json!({"answer": answer, "question": QUESTION})).await;
    assert_eq!(verified["answer"], answer);
}

fn message(role: &str, content: &str) -> Value {
    json!({"role": role, "content": content})
}

fn exchange(answer: &str) -> Value {
    json!([message("user", QUESTION), message("assistant", answer)])
}

/// A call to a tool, and its result.
fn result(tool: &str, content: impl Into<Value>) -> Value {
    let call = json!({"id": "call-1", "type": "function", "function": {"name": tool, "arguments": "{}"}});
    json!([{"role": "assistant", "tool_calls": [call]}, {"role": "tool", "tool_call_id": "call-1", "content": content.into()}])
}

async fn normalize(session: &Client, messages: &Value) -> Value {
    session.call("/messages/normalize", json!({"messages": messages})).await
}

/// What the model would be sent.
async fn shown(session: &Client, messages: &Value) -> String {
    normalize(session, messages).await["model_messages"].to_string()
}

async fn context(session: &Client) -> Value {
    session.get(&format!("/session/{}", session.session_id)).await.ok()["context"].take()
}
