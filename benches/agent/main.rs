//! The agent loop beside calling the same upstream directly and through two other gateways, and its memory with many open streams.

#![expect(clippy::unwrap_used, clippy::panic, reason = "a benchmark")]

#[path = "../../tests/it/support/model.rs"]
#[expect(dead_code, reason = "the tests use the rest")]
mod model;
mod peers;
#[path = "../../tests/it/support/process.rs"]
#[expect(dead_code, reason = "the tests use the rest")]
mod process;

use std::time::{Duration, Instant};

use reqwest::header::HeaderMap;
use serde_json::{Value, json};

use model::Model;
use peers::Peer;
use process::{ADMIN_KEY, Database, Server};

const TURNS: usize = 500;
const PAUSE: Duration = Duration::from_millis(3);
const STREAMS: usize = 500;
const DOCUMENTS: [&str; 5] = ["a", "b", "c", "d", "e"];
const SENTENCE: &str =
    "The committee agreed that travel should be booked two weeks ahead, and nobody objected to it. ";

/// One way to the model.
struct Route<'a> {
    name: &'a str,
    url: String,
    secret: &'a str,
    headers: HeaderMap,
}

struct Front {
    http: reqwest::Client,
    server: Server,
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let (mut model, database) = (Model::start().await, Database::create().await);
    let mut command = database.trigate();
    command.envs(model.settings()).env_remove("TRIGATE_DATABASE__MAX_CONNECTIONS");
    let mut front = Front { http: reqwest::Client::new(), server: Server::start(&mut command).await };
    let grants =
        DOCUMENTS.map(|id| json!({"subject": "user:*", "relation": "viewer", "object": format!("doc:{id}")}));
    front.call("/tuples", ADMIN_KEY, json!({"writes": grants})).await;

    // Each of the nine earlier answers has a record, which rests on the session's five documents.
    let (token, mut messages) =
        (front.open_session("ann").await, vec![json!({"role": "user", "content": "Hello."})]);
    for turn in 0..19 {
        let (role, text) = (["user", "assistant"][turn % 2], format!("Turn {turn}. {}", SENTENCE.repeat(4)));
        if role == "assistant" {
            front.call("/answer/verify", &token, json!({"answer": text})).await;
        }
        messages.push(json!({"role": role, "content": text}));
    }

    let proxy =
        json!({"name": "app", "scopes": ["proxy"], "principal": "user:ann", "conversation_header": "X-Chat"});
    let proxy = front.call("/keys", ADMIN_KEY, proxy).await;
    let peers = [Peer::portkey(&model.url).await, Peer::litellm(&model.url).await];
    println!("| A turn with 20 messages | Through | Added, median | Added, p99 |\n|---|---|---|---|");
    for stream in [false, true] {
        for (path, field, secret, peers) in [
            // This version of Portkey's gateway answers every streamed request with a 500.
            ("chat/completions", "messages", token.as_str(), &peers[usize::from(stream)..]),
            ("messages", "messages", &token, &[]),
            ("responses", "input", proxy["key"].as_str().unwrap(), &[]),
        ] {
            let route = |name, url: &str, secret, headers| Route {
                name,
                url: format!("{url}/{path}"),
                secret,
                headers,
            };
            let mut routes = vec![
                route("nothing", &model.url, secret, HeaderMap::new()),
                route("trigate", &format!("{}/v1", front.server.url), secret, HeaderMap::new()),
            ];
            routes.extend(
                peers.iter().map(|peer| route(peer.name, &peer.url, peers::KEY, peer.headers.clone())),
            );
            let label = format!("`/v1/{path}`, {}", if stream { "streamed" } else { "whole" });
            let request = json!({"model": "gpt-4o", field: messages, "stream": stream});
            front.time_turns(&mut model, &label, &routes, &request).await;
        }
    }
    drop(peers);
    front.hold_streams(&mut model, &json!({"messages": messages, "stream": true})).await;
    front.server.stop().await;
}

impl Front {
    fn request(&self, url: &str, secret: &str, body: &Value) -> reqwest::RequestBuilder {
        self.http.post(url).bearer_auth(secret).header("x-chat", "one").json(body)
    }

    async fn post(&self, url: String, secret: &str, body: &Value) -> reqwest::Response {
        self.request(&url, secret, body).send().await.unwrap().error_for_status().unwrap()
    }

    async fn call(&self, path: &str, secret: &str, body: Value) -> Value {
        self.post(format!("{}{path}", self.server.url), secret, &body).await.json().await.unwrap()
    }

    async fn open_session(&self, user: &str) -> String {
        let session = self.call("/session/create", ADMIN_KEY, json!({"principal_id": user})).await;
        let token = session["token"].as_str().unwrap();
        self.call("/retrieve", token, json!({"candidate_doc_ids": DOCUMENTS})).await;
        token.to_owned()
    }

    /// The routes take turns, and each is compared with the first.
    async fn time_turns(&self, model: &mut Model, label: &str, routes: &[Route<'_>], request: &Value) {
        let mut times = vec![Vec::new(); routes.len()];
        for (place, route) in routes.iter().enumerate().cycle().take(routes.len() * TURNS) {
            let said = format!("{} {}", uuid::Uuid::new_v4(), SENTENCE.repeat(4));
            let request = self.request(&route.url, route.secret, request).headers(route.headers.clone());
            // Whatever the last gateway does after its answer is not the next one's time.
            tokio::time::sleep(PAUSE).await;
            let began = Instant::now();
            let asking =
                async { request.send().await.unwrap().error_for_status().unwrap().text().await.unwrap() };
            let answering = async { model.requests.recv().await.unwrap().text(&said).end() };
            let (answer, ()) = tokio::join!(asking, answering);
            times[place].push(1e3 * began.elapsed().as_secs_f64());
            // Responses repeats the text in its last events.
            assert!(answer.contains("committee") && answer.matches("committee").count() % 4 == 0, "{answer}");
        }
        for times in &mut times {
            times.sort_by(f64::total_cmp);
        }
        for (route, through) in routes.iter().zip(&times).skip(1) {
            let [median, p99] =
                [50, 99].map(|percent| TURNS * percent / 100).map(|at| through[at] - times[0][at]);
            println!("| {label} | {} | {median:.2} ms | {p99:.1} ms |", route.name);
        }
    }

    async fn hold_streams(&self, model: &mut Model, request: &Value) {
        let (before, mut open) = (self.server.resident_bytes().await, Vec::new());
        for user in 0..STREAMS {
            let token = self.open_session(&format!("user-{user}")).await;
            let answering = async {
                let mut asked = model.requests.recv().await.unwrap();
                asked.text(&SENTENCE.repeat(4));
                asked
            };
            open.push(tokio::join!(
                self.post(format!("{}/v1/chat/completions", self.server.url), &token, request),
                answering
            ));
        }
        for _ in 0..20 {
            for (_, asked) in &mut open {
                asked.text(SENTENCE);
            }
            for (response, _) in &mut open {
                response.chunk().await.unwrap().unwrap();
            }
        }
        let [before, after] =
            [before, self.server.resident_bytes().await].map(|bytes| bytes / f64::from(1 << 20));
        println!("\nResident memory: {before:.0} MiB, and {after:.0} MiB with {STREAMS} open streams.");
    }
}
