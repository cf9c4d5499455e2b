//! Puts back what another writer has taken from an item. A whole `access` list by hand replaces the source's allowlist,
//! and no feed would ever tell of that.

use anyhow::Result;

use super::Run;
use crate::audit::{Entry, Record};
use crate::store::changes::Changes;
use crate::store::{self, archives, health, mirror};

impl Run {
    /// Reads on in the log. Returns whether there was anything to read.
    pub(super) async fn repair(&self) -> Result<bool> {
        let (tenant, source) = (&self.of.tenant, &self.of.source);
        let seen = health::repaired_to(&mut *self.db().await?, tenant, source).await?;
        let mut changes = Changes::after(seen);
        loop {
            let entries = changes.next(&mut *self.db().await?, tenant).await;
            let entries = match entries {
                Err(store::Error::Archived(_)) => return self.repair_all().await.map(|()| true),
                entries => entries?,
            };
            let Some(last) = entries.last() else { return Ok(false) };
            self.repair_after(&entries).await?;
            if !last.early {
                health::set_repaired_to(&mut *self.db().await?, tenant, source, last.seq).await?;
                return Ok(true);
            }
        }
    }

    /// For when it can no longer be told what others have changed.
    async fn repair_all(&self) -> Result<()> {
        let (connection, tenant) = (&mut *self.db().await?, &self.of.tenant);
        let through = archives::latest(connection, tenant).await?.map_or(0, |archived| archived.through);
        mirror::mark_all_pending(connection, &self.of).await?;
        Ok(health::set_repaired_to(connection, tenant, &self.of.source, through).await?)
    }

    async fn repair_after(&self, entries: &[Entry]) -> Result<()> {
        let object = |record: &Record| match record {
            Record::TupleWrite(tuple) | Record::TupleClaim(tuple) | Record::TupleDelete(tuple) => {
                Some(tuple.tuple().object)
            }
            _ => None,
        };
        let others = entries.iter().filter(|entry| entry.call.source() != Some(&self.of.source));
        let objects: Vec<_> = others
            .flat_map(|entry| &entry.records)
            .filter_map(object)
            .filter(|object| self.names.has(object))
            .collect();
        if !objects.is_empty() {
            let mut bridged = self.bridged.lock().await;
            let items = mirror::mark_pending(&mut *self.db().await?, &self.of, &objects).await?;
            self.narrow(items, &mut bridged).await?;
        }
        Ok(())
    }
}
