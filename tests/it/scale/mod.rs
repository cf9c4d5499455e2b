//! What calls cost, and that the ways of saving it change no answer.

mod citus;
mod large_changes;
mod past;
mod round_trips;
mod short_entries;
mod stale_memory;

use crate::support::World;

/// The rows of `pg_stat_activity` that wait for a lock.
const WAITING: &str = "pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'";

/// Keeps others out of a table in this mode, until it is dropped.
async fn lock_table(world: &World, table: &str, mode: &str) -> sqlx::Transaction<'static, sqlx::Postgres> {
    let mut holder = world.sql.begin().await.unwrap();
    let statement = sqlx::AssertSqlSafe(format!("LOCK {table} IN {mode} MODE"));
    sqlx::raw_sql(statement).execute(&mut *holder).await.unwrap();
    holder
}

/// A time that is so many seconds ahead by the database's clock.
async fn in_seconds(world: &World, seconds: u32) -> String {
    let query = format!("SELECT to_json(clock_timestamp() + interval '{seconds} seconds') #>> '{{}}'");
    world.column(&query).await.remove(0)
}
