//! How the log and the other tables grow.

use std::collections::BTreeMap;

use futures_util::{StreamExt, stream};
use serde_json::{Value, json};
use sqlx::PgPool;

use crate::chat::{Chat, Stage};
use crate::process::Database;

const TURNS: usize = 1000;
/// 5,000 people at 20 turns on each of 250 working days.
const TURNS_A_YEAR: f64 = 5000.0 * 20.0 * 250.0;

pub async fn of_chats() {
    println!(
        "| Turns in a chat | Entry bytes a turn | Disk a turn: the log | All else | A year of all |\n|---|---|---|---|---|"
    );
    for length in [5, 50] {
        let (database, stage) = (Database::create().await, Stage::start().await);
        let ((_server, admin), sql) = (crate::start(&database, &stage.settings()).await, database.pool());
        Stage::fill(&admin).await;
        let play = async |person| {
            let mut chat = Chat::open(&admin, person).await;
            for _ in 0..length {
                stage.turn(&mut chat).await;
            }
        };
        // Whatever is stored once for each passage is there after this.
        play(0).await;
        let (bytes_before, before) = (entry_bytes(&sql).await, table_sizes(&sql).await);
        stream::iter(1..=TURNS / length).for_each_concurrent(4, play).await;

        let a_turn = |bytes: i64| bytes as f64 / TURNS as f64 / 1e3;
        let grown =
            table_sizes(&sql).await.into_iter().map(|(table, size)| (a_turn(size - before[&table]), table));
        let grown: Vec<_> = grown.filter(|(kilobytes, _)| *kilobytes >= 0.05).collect();
        let all: f64 = grown.iter().map(|(kilobytes, _)| kilobytes).sum();
        let log: f64 = grown
            .iter()
            .filter(|(_, table)| table.starts_with("audit_"))
            .map(|(kilobytes, _)| kilobytes)
            .sum();
        let (entries, year) = (a_turn(entry_bytes(&sql).await - bytes_before), all * TURNS_A_YEAR / 1e6);
        println!("| {length} | {entries:.1} KB | {log:.1} KB | {:.1} KB | {year:.0} GB |", all - log);
        eprintln!("KB a turn, by table: {grown:.1?}");
    }
    println!();
}

pub async fn of_a_search_behind_a_barrier() {
    let database = Database::create().await;
    let ((_server, admin), sql) = (crate::start(&database, &[]).await, database.pool());
    for first in (0..50_000).step_by(2000) {
        let document = |number| json!({"id": format!("d{number}"), "text": format!("Heron, part {number}."), "parents": ["folder:deal"]});
        admin
            .call("/documents", json!({"documents": (first..first + 2000).map(document).collect::<Value>()}))
            .await;
    }
    admin.write(&["user:* viewer folder:deal"]).await;
    let sides =
        json!([{"members": ["user:outside"], "objects": []}, {"members": [], "objects": ["folder:deal"]}]);
    admin.call("/barriers", json!({"id": "wall", "sides": sides})).await;
    for (user, found) in [("inside", 10), ("outside", 0)] {
        let (session, before) = (admin.session(user).await, entry_bytes(&sql).await);
        assert_eq!(session.search("heron", 10).await.len(), found);
        println!(
            "A search of 50,000 documents from {user} a barrier logs {} bytes.",
            entry_bytes(&sql).await - before
        );
    }
    println!();
}

async fn entry_bytes(sql: &PgPool) -> i64 {
    sqlx::query_scalar("SELECT sum(octet_length(body))::bigint FROM audit_entries")
        .fetch_one(sql)
        .await
        .unwrap()
}

/// With their indexes. Sessions and what belongs to them are deleted some time after they end, so they are left out.
async fn table_sizes(sql: &PgPool) -> BTreeMap<String, i64> {
    sqlx::raw_sql("VACUUM").execute(sql).await.unwrap();
    let query = sqlx::query_as(
        "SELECT relname::text, pg_total_relation_size(relid) FROM pg_stat_user_tables
         WHERE relname NOT IN ('sessions', 'served_passages', 'chat_state', 'audit_heads')",
    );
    query.fetch_all(sql).await.unwrap().into_iter().collect()
}
