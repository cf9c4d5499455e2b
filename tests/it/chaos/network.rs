//! What lies between one replica and Postgres.

use super::clients::REPLICAS;
use crate::support::{Database, PgBouncer, Proxy};

/// The proxy must see what passes.
const IN_THE_CLEAR: &str = "server_tls_sslmode = disable";

/// Each replica has its own.
pub const LAYOUTS: [Layout; REPLICAS] =
    [Layout::Direct, Layout::FailsBeforePooler, Layout::FailsBehindPooler];

#[derive(Clone, Copy)]
pub enum Layout {
    Direct,
    FailsBeforePooler,
    FailsBehindPooler,
}

pub struct Network {
    /// Where the replica connects.
    pub url: String,
    /// The part that fails.
    pub proxy: Proxy,
    _pooler: Option<PgBouncer>,
}

impl Network {
    pub async fn to(database: &Database, layout: Layout) -> Self {
        let last = Proxy::to(database).await;
        match layout {
            Layout::Direct => Self { url: last.url.clone(), proxy: last, _pooler: None },
            Layout::FailsBeforePooler => {
                let pooler = PgBouncer::start(&last, IN_THE_CLEAR).await;
                let proxy = Proxy::to_url(&pooler.url).await;
                Self { url: proxy.url.clone(), proxy, _pooler: Some(pooler) }
            }
            Layout::FailsBehindPooler => {
                let pooler = PgBouncer::start(&last, IN_THE_CLEAR).await;
                Self { url: pooler.url.clone(), proxy: last, _pooler: Some(pooler) }
            }
        }
    }
}
