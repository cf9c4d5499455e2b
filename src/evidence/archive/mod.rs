//! Moving a log's oldest entries to an archive.
//!
//! The entries are verified, replayed and written out, and the result is stored as a signed base. None of that counts until one
//! entry registers the base. Only then are rows deleted, a few at a time. So a run that is killed at any point has either
//! changed nothing, or left rows that nobody reads and the next run deletes.

mod cut;
mod destination;
mod files;
mod packing;
mod reading;

use std::ops::RangeInclusive;

use anyhow::{Context, Result, ensure};
use uuid::Uuid;

pub use destination::Destination;
pub use reading::{Folder, Followed, Lines};

use super::checkpoints::Notary;
use super::{Evidence, Log};
use crate::audit::{Call, Seq};
use crate::sequencer::{Caller, Edit, Edited, Editor};
use crate::store::{self, archives, holds};
use crate::types::error::Error;
use crate::types::identity::Tenant;
use crate::types::time::Timestamp;
use packing::Packed;

pub(super) const NEEDS_OWNER: &str =
    "this database role may not delete entries: run `trigate audit archive` as the tables' owner";

pub struct Archiving {
    /// Empty if there was nothing to move.
    pub moved: RangeInclusive<Seq>,
    /// What keeps older entries than were asked for in the log.
    pub stopped_by: Option<String>,
}

impl Evidence {
    /// Moves the entries that are earlier than `before`.
    pub async fn archive(
        &self,
        tenant: &Tenant,
        before: Timestamp,
        to: &Destination,
        notary: &Notary,
    ) -> Result<Archiving> {
        ensure!(archives::may_drop(&mut *self.store.connection().await?).await?, NEEDS_OWNER);
        let log = Log::open(&self.store, tenant).await?;
        let holds = holds::list(&mut *self.store.connection().await?, tenant).await?;
        let (cut, stopped_by) = log.place_to_cut(before, &holds).await?;
        let moved = log.after + 1..=cut;
        if !moved.is_empty() {
            let (signed, keys) = notary.sign_for_archive(tenant).await?;
            let to = to.clone();
            let packed = log
                .at_length(async move |log| Ok(packing::pack(&log, cut, (signed, &keys), &to).await))
                .await??;
            let register =
                Register { first: log.after + 1, packed, holds: holds.iter().map(|hold| hold.id).collect() };
            _ = self.sequencer.edit(&Caller::cli(tenant.clone()), register).await?;
        }
        self.drop_archived(tenant)
            .await
            .context("the entries are archived, and the next run will delete the rest of them")?;
        Ok(Archiving { moved, stopped_by })
    }

    async fn drop_archived(&self, tenant: &Tenant) -> store::Result<()> {
        let (connection, mut dropped) = (&mut *self.store.connection().await?, 0);
        while let Some(last) = archives::drop_some(connection, tenant, dropped).await? {
            dropped = last;
        }
        if dropped > 0 { archives::vacuum(connection).await } else { Ok(()) }
    }
}

/// It takes both locks, so no large change is under way and no hold is being placed.
struct Register {
    first: Seq,
    packed: Packed,
    /// Those that the cut was chosen by.
    holds: Vec<Uuid>,
}

impl Edit for Register {
    type Output = ();

    async fn apply<'a>(&'a self, editor: &mut Editor<'a>) -> Edited<()> {
        let overtaken = |by: &dyn std::fmt::Display| {
            Err(Error::invalid("archive", format_args!("{by} came in between: run it again")))
        };
        if archives::latest(editor.connection, editor.tenant).await?.map_or(0, |last| last.through)
            != self.first - 1
        {
            return overtaken(&"another run");
        }
        if let Some(new) = holds::list(editor.connection, editor.tenant)
            .await?
            .iter()
            .find(|hold| !self.holds.contains(&hold.id))
        {
            return overtaken(new);
        }
        let Packed { start, base, note } = &self.packed;
        editor.cut_log(self.first, start, *base, note).await?;
        editor.log(Call::ArchiveLog, ()).await
    }
}
