//! Raising alerts. Each is an entry, so it reaches the feed, the console and the webhook as all others do.

use std::collections::HashMap;
use std::convert::Infallible;
use std::time::Duration;

use uuid::Uuid;

use super::{Evidence, Log};
use crate::audit::{AlertKind, AlertRecord, Call, LogFilter, Order, RecentActivity, Record, Seq};
use crate::gates::Ruling;
use crate::policy::AlertRules;
use crate::sequencer::{Caller, restore};
use crate::store::chores::Chore;
use crate::store::{archives, policies, sources, verifications};
use crate::types::error::{Error, Result};
use crate::types::identity::Tenant;
use crate::types::time::Timestamp;

const POLL: Duration = Duration::from_secs(3);
const LEASE_SECONDS: u32 = 20;

/// What the replica that has a tenant's lease remembers. Another works it out anew from the log.
struct Watch {
    rules: AlertRules,
    activity: RecentActivity,
    /// The last entry that it has counted, and when it did.
    seen: Option<(Seq, Timestamp)>,
}

impl Evidence {
    /// Never returns. Every replica may run it.
    pub async fn raise_alerts_for_ever(&self) -> Infallible {
        let (holder, mut watches) = (Uuid::now_v7(), HashMap::<Tenant, Watch>::new());
        loop {
            tokio::time::sleep(POLL).await;
            let policies =
                async { policies::with_field(&mut *self.store.connection().await?, "alerts").await };
            let mut earlier = std::mem::take(&mut watches);
            for (tenant, policy) in policies.await.unwrap_or_default() {
                let Some(rules) = policy.alerts else { continue };
                let watch = earlier.remove(&tenant).filter(|watch| watch.rules == rules);
                let mut watch =
                    watch.unwrap_or_else(|| Watch { rules, activity: RecentActivity::default(), seen: None });
                match self.look(&Chore { tenant: &tenant, name: "alerts", holder }, &mut watch).await {
                    Ok(true) => _ = watches.insert(tenant, watch),
                    Ok(false) => {}
                    Err(error) => tracing::warn!(%tenant, "alerts are left for later: {error}"),
                }
            }
        }
    }

    /// Returns false if another replica has the lease.
    async fn look(&self, chore: &Chore<'_>, watch: &mut Watch) -> Result<bool> {
        let has_lease = async || {
            Ok::<_, Error>(chore.take(&mut *self.store.connection().await?, LEASE_SECONDS).await?.is_some())
        };
        if !has_lease().await? {
            return Ok(false);
        }
        let mut alerts = watch.due(&Log::open(&self.store, chore.tenant).await?).await?;
        if alerts.is_empty() {
            return Ok(true);
        }
        let people = alerts.iter_mut().filter_map(|alert| alert.subject.as_mut()).collect();
        restore(&mut *self.store.connection().await?, chore.tenant, people).await?;
        let records: Vec<_> = alerts.into_iter().map(|alert| Record::Alert(alert.into())).collect();
        let raise =
            move |_: crate::gates::Snapshot<'_>| Ok(Ruling::new(Call::RaiseAlert, records.clone(), ()));
        let is_held = has_lease().await?;
        if is_held {
            _ = self.sequencer.record(&Caller::cli(chore.tenant.clone()), raise).await?;
        }
        Ok(is_held)
    }
}

impl Watch {
    async fn due(&mut self, log: &Log) -> Result<Vec<AlertRecord>> {
        let now = log.instant(None).await?;
        let from =
            now.minus_seconds(self.rules.window_seconds()).min(self.seen.map_or(now, |(_, then)| then));
        let after = match self.seen {
            Some((seq, _)) => seq,
            None => {
                log.query(async |connection, tenant| archives::last_before(connection, tenant, from).await)
                    .await?
            }
        };
        self.count(&Log { after: after.max(log.after), ..log.clone() }).await?;
        self.seen = Some((log.through, now));
        self.activity.forget_before(from);

        let (sources, verified) = log
            .query(async |connection, tenant| {
                Ok((sources::list(connection, tenant).await?, verifications::last(connection, tenant).await?))
            })
            .await?;
        let over = self.activity.over(&self.rules).map(|alert| AlertRecord {
            from: Some(from),
            to: Some(now),
            ..alert
        });
        let stale = sources.into_iter().filter(|source| source.stale);
        let stale =
            stale.map(|stale| AlertRecord { source: Some(stale.source), ..AlertKind::StaleSource.into() });
        let damage = verified.and_then(|verified| verified.first_bad_seq);
        let damage =
            damage.map(|seq| AlertRecord { first_bad_seq: Some(seq), ..AlertKind::DamagedLog.into() });
        Ok(over.chain(stale).chain(damage).filter(|alert| !self.activity.has_raised(alert)).collect())
    }

    async fn count(&mut self, log: &Log) -> Result<()> {
        let mut finder = log.find(&LogFilter::default(), Order::Oldest, None).await?;
        while let Some(stored) = finder.next_stored().await? {
            // A damaged entry must not keep the alert about it from being raised.
            for entry in stored.iter().filter_map(|stored| stored.entry().ok()) {
                self.activity.add(&entry);
            }
        }
        Ok(())
    }
}
