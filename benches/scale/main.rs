//! What a deployment costs: with Postgres some way off, with long chats, with large changes and with many tenants.
//! An argument, such as `distance`, runs that part alone.

#![expect(clippy::unwrap_used, clippy::panic, clippy::cast_precision_loss, reason = "a benchmark")]

mod chat;
#[path = "../../tests/it/support/client.rs"]
#[expect(dead_code, reason = "the tests use the rest")]
mod client;
mod disk;
mod distance;
mod idle;
#[path = "../load/mod.rs"]
#[expect(dead_code, reason = "other benchmarks use the rest")]
mod load;
#[path = "../../tests/it/support/model.rs"]
#[expect(dead_code, reason = "the tests use the rest")]
mod model;
#[path = "../../tests/it/support/process.rs"]
#[expect(dead_code, reason = "the tests use the rest")]
mod process;
#[path = "../prose/mod.rs"]
mod prose;
#[path = "../../tests/it/support/proxy.rs"]
#[expect(dead_code, reason = "the tests use the rest")]
mod proxy;
mod waits;

use client::Client;
use process::{ADMIN_KEY, Database, Server};

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let only = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
    let wants = |part: &str| only.as_deref().is_none_or(|only| only == part);
    if wants("distance") {
        distance::measure().await;
    }
    if wants("disk") {
        disk::of_chats().await;
        disk::of_a_search_behind_a_barrier().await;
    }
    if wants("waits") {
        for scale in std::env::var("BENCH_SCALES").as_deref().unwrap_or("1,10").split(',') {
            waits::measure(100_000 * scale.parse::<usize>().unwrap()).await;
        }
    }
    if wants("idle") {
        idle::measure().await;
    }
}

/// A server with the default number of connections, and its admin.
async fn start(database: &Database, settings: &[(&str, &str)]) -> (Server, Client) {
    let mut command = database.trigate();
    command.env_remove("TRIGATE_DATABASE__MAX_CONNECTIONS").envs(settings.iter().copied());
    let server = Server::start(&mut command).await;
    let admin = Client::new(&server.url, ADMIN_KEY);
    (server, admin)
}
