//! The agent loop, between the official SDKs and a scripted model.

mod derived;
mod events;
mod failures;
mod mcp;
mod revocation;
mod streaming;
mod tools;

use serde_json::{Value, json};

use crate::support::{Asked, Client, Model, Python, World, soon};

const HERON: &str =
    "The Heron acquisition closes on 14 May, at a price of forty million euros. Tell nobody yet.";
const LEAVE: &str = "Everyone has thirty days of leave a year, and the acquisition changes none of them.";
const REMOVED: &str = "[Removed: this rested on a source that is no longer available.]";

#[derive(Clone, Copy, Debug)]
struct Mode {
    sdk: &'static str,
    stream: bool,
}

const MODES: [Mode; 4] = [
    Mode { sdk: "openai", stream: false },
    Mode { sdk: "anthropic", stream: false },
    Mode { sdk: "openai", stream: true },
    Mode { sdk: "anthropic", stream: true },
];

/// Everyone may read `leave`, and nobody `secret`.
struct Stage {
    world: World,
    model: Model,
    sdk: Python,
    users: usize,
}

impl Stage {
    async fn new(settings: &[(&str, &str)]) -> Self {
        let (model, sdk) = (Model::start().await, Python::start(&["tests/sdk/chat.py"]));
        let world = World::with_settings(&[&model.settings(), settings].concat()).await;
        let documents = json!([
            {"id": "heron", "title": "Project Heron", "url": "https://wiki.example.com/heron", "text": HERON},
            {"id": "leave", "text": LEAVE},
            {"id": "secret", "text": "The vault opens with 7741."},
        ]);
        world.call("/documents", json!({"documents": documents})).await;
        world.write(&["user:* viewer doc:leave"]).await;
        Self { world, model, sdk, users: 0 }
    }

    /// A session of a new user who may read `heron`, and the tuple that lets them.
    async fn insider(&mut self) -> (Client, String) {
        self.users += 1;
        let grant = format!("user:u{} viewer doc:heron", self.users);
        self.world.write(&[&grant]).await;
        (self.world.session(&format!("u{}", self.users)).await, grant)
    }

    async fn send(&mut self, Mode { sdk, stream }: Mode, session: &Client, request: Value) {
        self.sdk.write(&json!({"sdk": sdk, "url": session.url, "key": session.secret, "stream": stream, "request": request})).await;
    }

    /// Sends a history, and returns what reaches the model.
    async fn ask(&mut self, mode: Mode, session: &Client, messages: Value) -> Asked {
        self.send(mode, session, json!({"messages": messages})).await;
        self.asked().await
    }

    /// Like a provider, it insists that each call has its result next.
    async fn asked(&mut self) -> Asked {
        let asked = soon("a request upstream", self.model.requests.recv()).await.unwrap();
        let mut open: Vec<&Value> = Vec::new();
        for message in asked.body["messages"].as_array().unwrap() {
            let blocks =
                || ["content", "tool_calls"].into_iter().filter_map(|key| message[key].as_array()).flatten();
            for answered in
                blocks().filter_map(|block| block.get("tool_use_id")).chain(message.get("tool_call_id"))
            {
                assert_eq!(open.remove(0), answered, "{}", asked.body);
            }
            assert!(open.is_empty() || message["role"] == "tool", "{}", asked.body);
            open.extend(blocks().filter_map(|block| block.get("id")));
        }
        assert!(open.is_empty(), "{}", asked.body);
        asked
    }

    /// The SDK's whole answer, or its error.
    async fn answer(&mut self) -> Value {
        loop {
            let line = self.sdk.read().await;
            if line.get("delta").is_none() {
                return line;
            }
        }
    }

    /// Has the model fetch `heron`, and returns the request that holds it.
    async fn ask_about_heron(&mut self, mode: Mode, session: &Client) -> Asked {
        self.ask(mode, session, json!([user("When do we close?")]))
            .await
            .call("fetch", &json!({"doc_id": "heron"}))
            .end();
        let asked = self.asked().await;
        assert!(holds(&asked, HERON), "{mode:?}: {}", asked.body);
        asked
    }

    /// A session's `audit_log` rows about a document, as `action decision`.
    async fn rows(&self, session: &Client, document: &str) -> Vec<String> {
        let filter = format!("session_id = '{}' AND object_id = '{document}'", session.session_id);
        self.world
            .column(&format!("SELECT action || ' ' || decision FROM audit_log WHERE {filter} ORDER BY seq"))
            .await
    }
}

fn user(text: &str) -> Value {
    json!({"role": "user", "content": text})
}

fn assistant(text: &str) -> Value {
    json!({"role": "assistant", "content": text})
}

fn holds(asked: &Asked, text: &str) -> bool {
    asked.body.to_string().contains(text)
}

async fn context(session: &Client) -> Value {
    session.get(&format!("/session/{}", session.session_id)).await.ok()["context"].take()
}
