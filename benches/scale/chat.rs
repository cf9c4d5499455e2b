//! Streamed chats, in which each turn has one search that finds five new documents, and an answer of 15 sentences.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};
use tokio::sync::mpsc;

use crate::client::Client;
use crate::model::{Asked, Model};
use crate::prose;

pub const TOPICS: usize = 50;
const SENTENCES: usize = 15;

/// Plays the model for any number of chats.
#[derive(Clone)]
pub struct Stage {
    settings: Vec<(&'static str, String)>,
    /// Where each question's request goes once it has its search results.
    waiting: Arc<Mutex<HashMap<String, mpsc::UnboundedSender<Asked>>>>,
    http: reqwest::Client,
}

pub struct Chat {
    pub session: Client,
    messages: Vec<Value>,
    random: SmallRng,
}

impl Stage {
    pub async fn start() -> Self {
        let mut model = Model::start().await;
        let settings = model.settings().map(|(name, value)| (name, value.to_owned())).into();
        let stage = Self { settings, waiting: Arc::default(), http: reqwest::Client::new() };
        let waiting = Arc::clone(&stage.waiting);
        tokio::spawn(async move {
            while let Some(mut asked) = model.requests.recv().await {
                let messages = asked.body["messages"].as_array().unwrap();
                let question =
                    messages.iter().rfind(|message| message["role"] == "user").unwrap().to_string();
                let word = |prefix| question.split([' ', '?']).find(|word| word.starts_with(prefix)).unwrap();
                if messages.last().unwrap()["role"] == "user" {
                    asked.call("retrieve", &json!({"query": word("topic"), "k": 5})).end();
                } else {
                    _ = waiting.lock().unwrap().remove(word("case")).unwrap().send(asked);
                }
            }
        });
        stage
    }

    pub fn settings(&self) -> Vec<(&str, &str)> {
        self.settings.iter().map(|(name, value)| (*name, value.as_str())).collect()
    }

    /// Five documents on each topic, which the staff may read through their department and a folder.
    pub async fn fill(admin: &Client) {
        let mut random = SmallRng::seed_from_u64(1);
        let document = |number| {
            let text = format!("topic{} {}", number / 5, prose::chunk(&mut random));
            json!({"id": format!("{:016x}", random.random::<u64>()), "text": text, "parents": ["folder:reports"]})
        };
        admin
            .call("/documents", json!({"documents": (0..5 * TOPICS).map(document).collect::<Value>()}))
            .await;
        admin.write(&["group:staff member group:finance", "group:finance viewer folder:reports"]).await;
    }

    /// The next sentence comes only when the one before is shown, as from a model that is slower than trigate.
    pub async fn turn(&self, chat: &mut Chat) {
        let (case, (sender, mut requests)) =
            (format!("case{}", chat.random.random::<u64>()), mpsc::unbounded_channel());
        let question = format!("What do we know of topic{} in {case}?", chat.messages.len() / 2 % TOPICS);
        self.waiting.lock().unwrap().insert(case, sender);
        chat.messages.push(json!({"role": "user", "content": question}));
        let sentences: Vec<String> = (0..SENTENCES).map(|_| sentence(&mut chat.random)).collect();

        let request = self.http.post(format!("{}/v1/chat/completions", chat.session.url));
        let request = request
            .bearer_auth(&chat.session.secret)
            .json(&json!({"stream": true, "messages": chat.messages}));
        let (reply, mut asked) = tokio::join!(request.send(), async {
            let mut asked = requests.recv().await.unwrap();
            asked.text(&sentences[..2].concat());
            asked
        });
        let (mut reply, mut shown) = (reply.unwrap().error_for_status().unwrap(), String::new());
        // A sentence goes out once the next has begun.
        for (at, sentence) in sentences[..SENTENCES - 1].iter().enumerate() {
            while !shown.contains(sentence.trim_end()) {
                shown += str::from_utf8(&reply.chunk().await.unwrap().unwrap()).unwrap();
            }
            asked.text(sentences.get(at + 2).map_or("", String::as_str));
        }
        asked.end();
        drop(asked);
        assert!(reply.text().await.unwrap().ends_with("[DONE]\n\n"));
        chat.messages.push(json!({"role": "assistant", "content": sentences.concat()}));
    }
}

impl Chat {
    pub async fn open(admin: &Client, person: usize) -> Self {
        let user = format!("person-{person}@example.com");
        admin.write(&[format!("user:{user} member group:staff")]).await;
        Self {
            session: admin.session(&user).await,
            messages: Vec::new(),
            random: SmallRng::seed_from_u64(rand::random()),
        }
    }
}

/// Of about 100 characters.
fn sentence(random: &mut SmallRng) -> String {
    let text = prose::chunk(random).replace(['.', '\n'], "");
    format!("The {}. ", &text[..text[..100].rfind(' ').unwrap()])
}
