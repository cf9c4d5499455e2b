//! Writing entries to their archive, and making the base that will stand for them.

use std::collections::BTreeSet;
use std::io::Write;
use std::pin::pin;

use anyhow::{Context, Result, ensure};
use flate2::Compression;
use flate2::write::GzEncoder;
use futures_util::TryStreamExt;
use uuid::Uuid;

use super::{Destination, files};
use crate::audit::base::{BaseHasher, BasePart, Start};
use crate::audit::{BaseLine, Checkpoint, Fault, Hash, Keyring, Replay, Seq, Verifier, export_line};
use crate::evidence::Log;
use crate::evidence::verification::read_base;
use crate::store::{archives, log};
use crate::types::time::Timestamp;

/// Each group has a query of its own, so that no long transaction keeps Postgres from cleaning up.
const ENTRIES_AT_A_TIME: Seq = 1000;
/// Before compression. A file is made in memory.
const FILE_BYTES: usize = 128 << 20;

/// A base that is stored and signed, and not yet registered.
pub struct Packed {
    pub start: Start,
    /// Its id in the database, and its hash.
    pub base: (Uuid, Hash),
    pub note: String,
}

struct Packer<'a> {
    log: &'a Log,
    to: &'a Destination,
    verifier: Verifier,
    replay: Replay,
    ts: Timestamp,
    last_change: Seq,
}

/// `signed` is a checkpoint that covers `cut`. A damaged log is not archived, since that would hide the damage.
pub async fn pack(
    log: &Log,
    cut: Seq,
    (signed, keys): (Checkpoint, &Keyring),
    to: &Destination,
) -> Result<Packed> {
    let (verifier, replay) =
        (Verifier::new(Some(log.tenant.clone()), vec![signed.clone()]), Replay::default());
    let mut packer = Packer { log, to, verifier, replay, ts: Timestamp::EPOCH, last_change: 0 };
    if let Some(archived) = &log.archived {
        let base =
            read_base(&mut *log.store.connection().await?, &log.tenant, archived, &keys.public_keys(), true)
                .await??;
        packer.verifier.skip_to(&base.start)?;
        (packer.replay, packer.last_change) = (base.replay.unwrap_or_default(), base.start.last_change);
    }
    while packer.verifier.head().seq < cut {
        packer.write_file(cut).await?;
    }
    let start = packer.start();
    ensure!(
        log.leads_to(start.tree(), &signed).await?,
        "these entries do not lead to the last checkpoint: run `trigate audit verify`"
    );
    packer.write_base(start, signed.origin, keys).await
}

impl Packer<'_> {
    async fn write_file(&mut self, cut: Seq) -> Result<()> {
        let (first, mut file, mut bytes) = (self.verifier.head().seq + 1, gzip(), 0);
        while bytes < FILE_BYTES && self.verifier.head().seq < cut {
            bytes +=
                self.write_entries(cut.min(self.verifier.head().seq + ENTRIES_AT_A_TIME), &mut file).await?;
        }
        self.to
            .put(&self.log.tenant, &files::entries(first, self.verifier.head().seq), file.finish()?.into())
            .await
    }

    /// Returns their bytes.
    async fn write_entries(&mut self, through: Seq, file: &mut impl Write) -> Result<usize> {
        let (mut connection, mut bytes) = (self.log.store.connection().await?, 0);
        let mut rows =
            pin!(log::entries(&mut connection, &self.log.tenant, self.verifier.head().seq, through));
        while let Some(row) = rows.try_next().await? {
            let sealed = row.decode().map_err(|cause| self.verifier.damage(Fault::malformed(cause)))?;
            if sealed.columns.alters_access {
                self.last_change = sealed.columns.seq;
            }
            let entry = self.verifier.check_row(sealed.into())?;
            self.ts = entry.ts;
            self.replay.check(entry)?;
            let line = export_line(row.raw()?, None, None);
            file.write_all(line.as_bytes())?;
            bytes += line.len();
        }
        ensure!(self.verifier.head().seq == through, self.verifier.damage(Fault::Missing));
        Ok(bytes)
    }

    fn start(&self) -> Start {
        let (head, frontier) =
            (self.verifier.head(), self.verifier.tree().subtrees().map(|(_, hash)| hash).collect());
        let tenant = self.log.tenant.clone();
        Start {
            tenant,
            seq: head.seq,
            hash: head.hash,
            ts: self.ts,
            totals: head.totals,
            last_change: self.last_change,
            frontier,
        }
    }

    async fn write_base(mut self, start: Start, origin: String, keys: &Keyring) -> Result<Packed> {
        let (tenant, id, kept) = (&self.log.tenant, Uuid::now_v7(), self.kept_entries(start.seq).await?);
        let (seqs, mut connection) =
            (kept.iter().map(|&(seq, _)| seq).collect::<Vec<_>>(), self.log.store.connection().await?);
        let (mut hasher, mut parts) = (BaseHasher::default(), gzip());
        for (number, part) in (0..).zip(BasePart::all(start.clone(), kept, &self.replay)) {
            let body = serde_json::to_string(&part)?;
            archives::insert_part(&mut connection, tenant, (id, number, start.seq), &body).await?;
            hasher.add(&body);
            parts.write_all(BaseLine::BasePart(body).spell().as_bytes())?;
        }
        archives::insert_kept(&mut connection, tenant, id, &seqs).await?;
        drop(connection);

        let hash = hasher.finish();
        let note =
            Checkpoint { origin, size: start.seq, root: start.tree().root() }.sign_with_base(hash, keys);
        // Two gzip streams in a row are one.
        let mut first_line = gzip();
        first_line.write_all(BaseLine::Base(note.clone()).spell().as_bytes())?;
        let file = [first_line.finish()?, parts.finish()?].concat();
        self.to.put(tenant, &files::of_base(start.seq, hash, files::BASE), file.into()).await?;
        self.to.put(tenant, &files::of_base(start.seq, hash, files::CHECKPOINT), note.clone().into()).await?;
        Ok(Packed { start, base: (id, hash), note })
    }

    /// Those whose records a later entry may carry. Sessions that have ended are forgotten on the way.
    async fn kept_entries(&mut self, cut: Seq) -> Result<Vec<(Seq, Hash)>> {
        let (connection, tenant) = (&mut *self.log.store.connection().await?, &self.log.tenant);
        let sessions: Vec<Uuid> = self.replay.sessions().map(|(id, _)| id).collect();
        for some in sessions.chunks(1000) {
            for id in archives::ended_sessions(connection, tenant, some, cut).await? {
                self.replay.forget_session(id);
            }
        }
        let seqs: BTreeSet<Seq> =
            self.replay.sessions().flat_map(|(_, stated_in)| stated_in).copied().collect();
        let mut kept = Vec::new();
        for some in Vec::from_iter(seqs).chunks(1000) {
            for row in log::entries_at(connection, tenant, some).await? {
                kept.push((row.seq()?, Hash(row.raw()?.2.try_into().context("an entry's hash is damaged")?)));
            }
        }
        Ok(kept)
    }
}

fn gzip() -> GzEncoder<Vec<u8>> {
    GzEncoder::new(Vec::new(), Compression::default())
}
