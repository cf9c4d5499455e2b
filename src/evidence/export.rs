//! A log, or a part of it, as a stream of text: its rows to be read, or its entries to be verified.

use std::collections::{BTreeSet, HashMap, HashSet, VecDeque};

use futures_util::stream::{self, Stream, StreamExt};
use serde::Deserialize;
use serde_json::json;
use utoipa::ToSchema;

use super::Log;
use super::checkpoints::{Notary, STORED_LEVEL};
use super::finder::Finder;
use crate::audit::tree::{self, Frontier, Subtree};
use crate::audit::{
    Checkpoint, Disclosure, Hash, LogFilter, LogRow, Order, Proof, Seq, export_line, spreadsheet,
};
use crate::store::checkpoints::{self, StoredCheckpoint};
use crate::store::log::StoredEntry;
use crate::store::{self, names};
use crate::types::error::{Error, Result};

#[derive(Clone, Copy, PartialEq, Deserialize, ToSchema, clap::ValueEnum)]
#[serde(rename_all = "snake_case")]
pub enum RowFormat {
    Jsonl,
    Csv,
}

impl RowFormat {
    pub fn header(self) -> Option<String> {
        (self == Self::Csv).then(spreadsheet::header)
    }

    pub fn line(self, row: &LogRow) -> String {
        match self {
            Self::Jsonl => json!(row).to_string() + "\n",
            Self::Csv => spreadsheet::line(row),
        }
    }
}

struct Exporter {
    finder: Finder,
    filter: LogFilter,
    /// What the proofs lead to, if there are to be any.
    checkpoint: Option<StoredCheckpoint>,
    principal: Option<Disclosure>,
}

impl Log {
    /// Every row that passes, with names resolved.
    pub async fn export_rows(
        &self,
        filter: LogFilter,
        order: Order,
        format: RowFormat,
    ) -> Result<impl Stream<Item = Result<String>> + use<>> {
        let finder = self.find(&filter, order, None).await?;
        let lines = stream::try_unfold((finder, filter), move |(mut finder, filter)| async move {
            let Some(entries) = finder.next_entries(&filter).await? else { return Ok(None) };
            let rows = entries.iter().flat_map(|entry| {
                filter.passing(entry).map(move |(position, record)| LogRow::new(entry, position, record))
            });
            Ok(Some((rows.map(|row| format.line(&row)).collect(), (finder, filter))))
        });
        Ok(stream::iter(format.header().map(Ok)).chain(lines))
    }

    /// Every entry that has a row which passes, whole and as it was hashed. Given a notary, each comes with its proof
    /// and, if they are one person's, with what shows that.
    pub async fn export_entries(
        &self,
        filter: LogFilter,
        notary: Option<&Notary>,
    ) -> Result<impl Stream<Item = Result<String>> + use<>> {
        let (mut checkpoint, mut principal) = (None, None);
        if let Some(notary) = notary {
            checkpoint = Some(self.on_primary().checkpoint_covering(&filter, notary).await?);
            if let Some(name) = &filter.principal {
                let found = self
                    .query(async |connection, tenant| names::find(connection, tenant, name).await)
                    .await?;
                principal = found.and_then(|found| Some(Disclosure { name: found.name, salt: found.salt? }));
            }
        }
        let finder = self.find(&filter, Order::Oldest, None).await?;
        Ok(stream::try_unfold(Exporter { finder, filter, checkpoint, principal }, |mut exporter| async {
            Ok(exporter.next_lines().await?.map(|lines| (lines, exporter)))
        }))
    }

    /// A new one if this process can sign, and else the latest.
    async fn checkpoint_covering(&self, filter: &LogFilter, notary: &Notary) -> Result<StoredCheckpoint> {
        let error = match notary.sign(&self.tenant).await {
            Ok(signed) => return signed.ok_or_else(|| Error::NoCheckpoint("the log is empty".to_owned())),
            Err(error) => error,
        };
        let latest =
            self.query(async |connection, tenant| checkpoints::latest(connection, tenant).await).await?;
        let newest = self.search(filter, Order::Newest, None, 1).await?;
        let covers = |latest: &StoredCheckpoint| newest.iter().all(|(_, row)| row.seq <= latest.size);
        latest.filter(covers).ok_or_else(|| Error::NoCheckpoint(error.to_string()))
    }

    /// For each entry, the path to the root of the tree of this size.
    async fn paths(&self, seqs: &[Seq], size: Seq) -> Result<Vec<Vec<Hash>>> {
        let siblings: Vec<_> = seqs.iter().map(|seq| tree::siblings(seq - 1, size)).collect();
        let wanted: HashSet<Subtree> =
            siblings.iter().flatten().cloned().flat_map(Subtree::covering).collect();
        let (high, low): (Vec<_>, Vec<_>) =
            wanted.into_iter().partition(|subtree| subtree.level >= STORED_LEVEL);
        let blocks: BTreeSet<Seq> =
            low.iter().map(|low| low.first_leaf() >> STORED_LEVEL << STORED_LEVEL).collect();
        let (stored, links) = self
            .query(async |connection, tenant| {
                let stored = checkpoints::subtrees(connection, tenant, &high).await?;
                let blocks = Vec::from_iter(blocks);
                Ok((stored, checkpoints::links(connection, tenant, &blocks, 1 << STORED_LEVEL, size).await?))
            })
            .await?;

        let (mut known, mut block) = (HashMap::<Subtree, Hash>::from_iter(stored), Frontier::default());
        for (seq, _, hash) in links {
            if (seq - 1) % (1 << STORED_LEVEL) == 0 {
                block = Frontier::resume(seq - 1, Vec::new());
            }
            block.push(hash, |subtree, hash| _ = known.insert(subtree, hash));
        }
        let hash_of = |leaves| {
            let parts: Option<Vec<Hash>> =
                Subtree::covering(leaves).map(|part| known.get(&part).copied()).collect();
            parts.map(|parts| tree::join(&parts))
        };
        let paths: Option<_> =
            siblings.into_iter().map(|path| path.into_iter().map(hash_of).collect()).collect();
        paths.ok_or_else(unsound_tree)
    }
}

impl Exporter {
    async fn next_lines(&mut self) -> Result<Option<String>> {
        let Some(found) = self.finder.next_stored().await? else { return Ok(None) };
        let mut entries = Vec::new();
        for (stored, passes) in found.iter().zip(self.which_pass(&found).await?) {
            if passes {
                entries.push((stored.seq()?, stored.raw()?));
            }
        }
        let Some(StoredCheckpoint { size, note, .. }) = &self.checkpoint else {
            return Ok(Some(entries.into_iter().map(|(_, raw)| export_line(raw, None, None)).collect()));
        };
        let seqs: Vec<Seq> = entries.iter().map(|&(seq, _)| seq).collect();
        let paths = self.finder.log.on_primary().paths(&seqs, *size).await?;
        let checkpoint = Checkpoint::claimed_by(note).ok_or_else(unsound_tree)?;
        let mut lines = String::new();
        for ((seq, raw @ (_, _, hash)), path) in entries.into_iter().zip(paths) {
            let proof = Proof { seq, path, note };
            if !hash.try_into().is_ok_and(|hash| proof.check(Hash(hash), &checkpoint).is_ok()) {
                return Err(unsound_tree());
            }
            lines += &export_line(raw, Some(&proof), self.principal.as_ref());
        }
        Ok(Some(lines))
    }

    /// The query columns settle all but a document's id.
    async fn which_pass(&self, stored: &[StoredEntry]) -> Result<Vec<bool>> {
        if self.filter.doc_id.is_none() {
            return Ok(vec![true; stored.len()]);
        }
        let mut entries: VecDeque<_> = stored.iter().map(StoredEntry::entry).collect::<store::Result<_>>()?;
        let mut passes = Vec::new();
        while !entries.is_empty() {
            let whole = self.finder.log.next_whole(&mut entries).await?;
            passes.extend(whole.iter().map(|entry| self.filter.passing(entry).next().is_some()));
        }
        Ok(passes)
    }
}

fn unsound_tree() -> Error {
    Error::NoCheckpoint(
        "`audit_subtrees` does not lead to it. If the log verifies, empty that table, and it is built anew"
            .to_owned(),
    )
}
