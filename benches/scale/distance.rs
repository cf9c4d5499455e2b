//! Postgres behind a relay that counts round trips, and delays them.

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use serde_json::json;

use crate::chat::{Chat, Stage, TOPICS};
use crate::client::{Client, strings};
use crate::load::{self, request};
use crate::process::Database;
use crate::proxy::Proxy;

const CLIENTS: usize = 64;
const SESSIONS: usize = 512;

pub async fn measure() {
    let (database, stage) = (Database::create().await, Stage::start().await);
    let proxy = Proxy::to(&database).await;
    let settings = [stage.settings(), vec![("DATABASE_URL", &proxy.url)]].concat();
    let ((_first, admin), (_second, other)) =
        (crate::start(&database, &settings).await, crate::start(&database, &settings).await);
    Stage::fill(&admin).await;
    count_round_trips(&proxy, &admin, &stage).await;

    let mut ids = Vec::new();
    let scout = Chat::open(&admin, 0).await.session;
    for topic in 0..TOPICS {
        ids.push(scout.search(&format!("topic{topic}"), 5).await);
    }
    println!(
        "| Calls a second, {CLIENTS} clients | Postgres is away by | One replica | Two | Ratio |\n|---|---|---|---|---|"
    );
    for millis in [2, 10] {
        for kind in
            ["candidates", "candidates, sticky", "revalidate", "revalidate, sticky", "search", "chat turns"]
        {
            let mut rates = [Vec::new(), Vec::new()];
            for replicas in [1, 2, 2, 1, 1, 2] {
                proxy.delay_by(Duration::ZERO);
                let mut chats = join_all((0..SESSIONS).map(|person| Chat::open(&admin, person))).await;
                let servers = &[&admin, &other][..replicas];
                for (chat, home) in chats.iter_mut().zip(servers.iter().cycle()) {
                    chat.session = chat.session.at(home);
                }
                join_all(chats.iter().map(|chat| chat.session.candidates(&ids[0]))).await;
                // The relay's timer adds about a millisecond.
                proxy.delay_by(Duration::from_millis(millis - 1));
                rates[replicas - 1].push(match kind {
                    "chat turns" => turns_a_second(&stage, &mut chats[..CLIENTS], servers).await,
                    _ => calls_a_second(kind, &chats, &ids, servers).await,
                });
            }
            let [one, two] = rates.map(|mut rates| {
                rates.sort_by(f64::total_cmp);
                rates[1]
            });
            println!("| {kind} | {millis} ms | {one:.0} | {two:.0} | {:.2} |", two / one);
        }
    }
    println!();
}

async fn count_round_trips(proxy: &Proxy, admin: &Client, stage: &Stage) {
    let mut chat = Chat::open(admin, 0).await;
    let session = Chat::open(admin, 1).await.session;
    let ids = strings(&session.call("/retrieve", json!({"query": "topic1", "k": 5})).await["docs"], "doc_id");
    println!("| Call | Round trips, the median of 21 |\n|---|---|");
    for kind in ["create", "candidates", "revalidate", "fetch", "verify", "keyword search", "streamed turn"] {
        let mut counts = Vec::new();
        for number in 0..21 {
            let (before, answer) =
                (proxy.round_trips(), format!("Answer number {number} is about as long as a sentence."));
            match kind {
                "create" => _ = admin.session(&format!("new-{number}")).await,
                "candidates" => _ = session.candidates(&ids).await,
                "revalidate" => _ = session.revalidate().await,
                "fetch" => _ = session.call("/fetch", json!({"doc_id": ids[number % 5]})).await,
                "verify" => _ = session.call("/answer/verify", json!({"answer": answer})).await,
                "keyword search" => _ = session.search(&format!("topic{number}"), 5).await,
                _ => stage.turn(&mut chat).await,
            }
            counts.push(proxy.round_trips() - before);
        }
        counts.sort_unstable();
        println!("| {kind} | {} |", counts[10]);
    }
    println!();
}

/// Each call goes to either replica, as from a load balancer that knows nothing of sessions. A sticky one goes to its session's.
async fn calls_a_second(kind: &str, chats: &[Chat], ids: &[Vec<String>], servers: &[&Client]) -> f64 {
    let (calls, mut requests) = (if kind == "search" { 1024 } else { 4096 }, vec![Vec::new(); servers.len()]);
    let (kind, is_sticky) = kind.strip_suffix(", sticky").map_or((kind, false), |kind| (kind, true));
    for (number, chat) in chats.iter().cycle().take(calls).enumerate() {
        let topic = 1 + number / SESSIONS;
        let (path, body) = match kind {
            "candidates" => ("/retrieve", json!({"candidate_doc_ids": ids[topic]})),
            "search" => ("/retrieve", json!({"query": format!("topic{topic}"), "k": 5})),
            _ => ("/session/revalidate", json!({})),
        };
        let server = if is_sticky { number % servers.len() } else { rand::random_range(0..servers.len()) };
        requests[server].push(request(path, &chat.session.secret, &body));
    }
    let began = Instant::now();
    join_all(
        servers
            .iter()
            .zip(requests)
            .map(|(server, some)| load::run(&server.url, CLIENTS / servers.len(), some)),
    )
    .await;
    calls as f64 / began.elapsed().as_secs_f64()
}

async fn turns_a_second(stage: &Stage, chats: &mut [Chat], servers: &[&Client]) -> f64 {
    let (turns, began) = (2 * chats.len(), Instant::now());
    let play = async |chat: &mut Chat| {
        for _ in 0..2 {
            chat.session = chat.session.at(servers[rand::random_range(0..servers.len())]);
            stage.turn(chat).await;
        }
    };
    join_all(chats.iter_mut().map(play)).await;
    turns as f64 / began.elapsed().as_secs_f64()
}
