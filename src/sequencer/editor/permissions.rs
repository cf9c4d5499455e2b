//! Changes to barriers, sources and people.

use indexmap::IndexMap;

use crate::access::{Barrier, Freshness, Part, Ref};
use crate::audit::{Record, TextDigest};
use crate::sequencer::Editor;
use crate::store::sources::{SourceDefaults, SyncReport};
use crate::store::{self, erasure, permissions, sources, suspensions};
use crate::types::error::Result;
use crate::types::text::ShortText;

impl Editor<'_> {
    /// Notes that the caller stated the whole of these lists, whether or not that changes them.
    pub fn state_lists(&mut self, object: Ref, parts: Vec<Part>, ordered_by: Option<ShortText>) {
        self.records.push(Record::ListReplace { object, ordered_by, parts });
    }

    pub async fn write_barrier(&mut self, barrier: &Barrier) -> Result<()> {
        self.apply(Record::BarrierWrite(barrier.clone()));
        Ok(permissions::write_barrier(self.connection, self.lock, barrier).await?)
    }

    pub async fn delete_barrier(&mut self, id: &ShortText) -> Result<()> {
        self.apply(Record::BarrierDelete { id: id.clone() });
        Ok(permissions::delete_barrier(self.connection, self.lock, id).await?)
    }

    /// Lists a source, as it is.
    pub async fn register_source(&mut self, source: &ShortText) -> Result<()> {
        self.has_written = true;
        Ok(sources::write(self.connection, self.lock, source, self.graph.freshness(source), None).await?)
    }

    pub async fn write_source(
        &mut self,
        source: &ShortText,
        freshness: Freshness,
        report: Option<&SyncReport>,
    ) -> Result<()> {
        self.apply(Record::source_write(source, freshness));
        self.writers_may_matter |= freshness.max_age_seconds.is_some();
        Ok(sources::write(self.connection, self.lock, source, freshness, report).await?)
    }

    pub async fn set_source_defaults(&mut self, source: &ShortText, defaults: SourceDefaults) -> Result<()> {
        let SourceDefaults { recall, retire } = defaults;
        self.records.push(Record::SourceDefaults { recall, retire, source: source.clone() });
        Ok(sources::set_defaults(self.connection, self.lock, source, defaults).await?)
    }

    /// Also ends the user's sessions.
    pub async fn suspend(&mut self, user: &Ref) -> Result<()> {
        self.apply(Record::UserSuspend { subject: user.clone() });
        suspensions::insert(
            self.connection,
            self.lock,
            self.graph.write().intern(user),
            self.now,
            self.source,
        )
        .await?;
        self.state.sessions.retain(|_, session| *session.principal != *user);
        Ok(store::sessions::close_all_of(self.connection, self.lock, user, self.now).await?)
    }

    pub fn is_barred(&self, name_digest: TextDigest) -> bool {
        self.barred.contains(&name_digest)
    }

    /// `name_digest` is what an erased id is barred by.
    pub async fn resume(&mut self, user: &Ref, name_digest: TextDigest) -> Result<()> {
        self.apply(Record::UserResume { subject: user.clone() });
        self.barred.remove(&name_digest);
        erasure::unbar(self.connection, self.lock, name_digest).await?;
        Ok(suspensions::delete(self.connection, self.lock, self.graph.write().intern(user)).await?)
    }

    /// Puts a pseudonym in the place of each name, in every table and in this call's records, and suspends it. The ids with
    /// the `barred` digests get no session any more.
    ///
    /// A graph cannot rename a node, so it is out of date afterwards, and the sequencer must be closed.
    pub async fn erase(&mut self, names: &IndexMap<Ref, Ref>, barred: &[TextDigest]) -> Result<()> {
        self.store().await?;
        self.records.extend(names.keys().map(|name| Record::UserErase { subject: name.clone() }));
        for record in &mut self.records {
            rename(record.names_mut(), names);
        }
        // An entry that this batch made first, such as the tracking of writers, would register the name anew.
        for entry in &mut self.state.entries {
            rename(entry.names_to_resolve(), names);
        }
        for (name, pseudonym) in names {
            let node = self.graph.find(name).unwrap_or_else(|| self.graph.write().intern(pseudonym));
            suspensions::insert(self.connection, self.lock, node, self.now, None).await?;
            erasure::rename(self.connection, self.lock, name, pseudonym).await?;
        }
        for &digest in barred {
            erasure::bar(self.connection, self.lock, digest).await?;
        }
        for mut barrier in
            permissions::list_barriers(self.connection, self.tenant, None, None, usize::MAX).await?
        {
            if rename(barrier.refs_mut(), names) {
                permissions::write_barrier(self.connection, self.lock, &barrier).await?;
            }
        }
        Ok(())
    }

    /// Changes the graph by what the record says, as every replica will that reads it.
    pub(super) fn apply(&mut self, record: Record) {
        if let Some(change) = record.clone().into_change() {
            self.graph.write().apply(&change);
        }
        self.records.push(record);
    }
}

/// Returns whether any was renamed.
fn rename<'a>(mentions: impl Iterator<Item = &'a mut Ref>, names: &IndexMap<Ref, Ref>) -> bool {
    mentions.filter_map(|name| names.get(name).map(|pseudonym| name.clone_from(pseudonym))).count() > 0
}
