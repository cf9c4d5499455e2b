//! A log at a glance. It reads one entry for each span of time, however many there are.

use serde::Serialize;
use utoipa::ToSchema;

use super::Log;
use super::checkpoints::Notary;
use crate::audit::{Hash, Seq, Totals};
use crate::store::archives::Archived;
use crate::store::checkpoints::{self, StoredCheckpoint};
use crate::store::chores::{self, FailingChore};
use crate::store::log;
use crate::store::sources::{self, ListedSource};
use crate::store::verifications::{self, Verification};
use crate::types::error::Result;
use crate::types::identity::Tenant;
use crate::types::time::Timestamp;

const BUCKET_MINUTES: [u32; 7] = [1, 5, 30, 3 * 60, 12 * 60, 24 * 60, 7 * 24 * 60];
const MOST_BUCKETS: u32 = 72;

#[derive(Serialize, ToSchema)]
pub struct Overview {
    tenant: Tenant,
    /// Where the counts end. With `to` set to it, a search finds the same rows.
    now: Timestamp,
    bucket_seconds: u32,
    /// Oldest first. The last is still open.
    buckets: Vec<Bucket>,
    chain: Chain,
    sources: Vec<ListedSource>,
    /// Retention, verification and deliveries that failed when they were last tried.
    failing: Vec<FailingChore>,
}

#[derive(Serialize, ToSchema)]
struct Bucket {
    from: Timestamp,
    #[serde(flatten)]
    totals: Totals,
}

#[derive(Serialize, ToSchema)]
struct Chain {
    #[schema(value_type = i64)]
    seq: Seq,
    #[schema(value_type = String)]
    hash: Hash,
    #[schema(required)]
    checkpoint: Option<StoredCheckpoint>,
    /// Why this replica could not sign or publish a checkpoint when it last tried.
    #[schema(required)]
    problem: Option<String>,
    /// What a server found when it last verified the log.
    #[schema(required)]
    verification: Option<Verification>,
    #[schema(required)]
    archived: Option<Archived>,
}

impl Log {
    pub async fn overview(&self, hours: u16, notary: &Notary) -> Result<Overview> {
        // Every earlier entry is committed.
        let now = self.query(async |connection, tenant| log::last_time(connection, tenant).await).await?;
        let minutes = 60 * u32::from(hours);
        let span = BUCKET_MINUTES.into_iter().find(|span| minutes <= span * MOST_BUCKETS);
        let span = span.unwrap_or(minutes.div_ceil(MOST_BUCKETS));
        let starts: Vec<_> =
            (0..minutes.div_ceil(span)).rev().map(|back| now.span_start(60 * span, back)).collect();
        let archived =
            self.archived.as_ref().and_then(|archived| archived.start().ok()).map(|start| start.totals);
        self.query(async |connection, tenant| {
            let totals = log::totals_before(
                connection,
                tenant,
                &[&starts[..], &[now]].concat(),
                archived.unwrap_or_default(),
            )
            .await?;
            let head = log::head(connection, tenant).await?.unwrap_or_default();
            let bucket = |(&from, ends): (_, &[Totals])| Bucket { from, totals: ends[1].since(ends[0]) };
            let checkpoint = checkpoints::latest(connection, tenant).await?;
            Ok(Overview {
                tenant: tenant.clone(),
                now,
                bucket_seconds: 60 * span,
                buckets: starts.iter().zip(totals.windows(2)).map(bucket).collect(),
                chain: Chain {
                    seq: head.seq,
                    hash: head.hash,
                    checkpoint,
                    problem: notary.last_error(tenant),
                    verification: verifications::last(connection, tenant).await?,
                    archived: self.archived.clone(),
                },
                sources: sources::list(connection, tenant).await?,
                failing: chores::failing(connection, tenant).await?,
            })
        })
        .await
    }
}
