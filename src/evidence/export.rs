//! A log, or a part of it, as a stream of text: its rows to be read, or its entries to be verified.

use std::collections::VecDeque;

use futures_util::stream::{self, Stream, StreamExt};
use serde::Deserialize;
use serde_json::json;
use utoipa::ToSchema;

use super::Log;
use super::checkpoints::Notary;
use super::finder::Finder;
use super::proofs::unsound_tree;
use crate::audit::spreadsheet::Tabular;
use crate::audit::{
    BaseLine, Checkpoint, Disclosure, Hash, LogFilter, LogRow, Order, Proof, Seq, export_line, spreadsheet,
};
use crate::store::checkpoints::{self, StoredCheckpoint};
use crate::store::log::StoredEntry;
use crate::store::{self, archives, names};
use crate::types::error::{Error, Result};

#[derive(Clone, Copy, PartialEq, Deserialize, ToSchema, clap::ValueEnum)]
#[serde(rename_all = "snake_case")]
pub enum RowFormat {
    Jsonl,
    Csv,
}

impl RowFormat {
    pub fn header<T: Tabular>(self) -> Option<String> {
        (self == Self::Csv).then(spreadsheet::header::<T>)
    }

    /// With the header.
    pub fn lines<T: Tabular>(self, rows: Vec<T>) -> impl Stream<Item = Result<String>> {
        stream::iter(
            self.header::<T>().into_iter().chain(rows.into_iter().map(move |row| self.line(&row))).map(Ok),
        )
    }

    pub fn line(self, row: &impl Tabular) -> String {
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
            let rows = entries.iter().flat_map(|entry| filter.rows(entry));
            Ok(Some((rows.map(|row| format.line(&row)).collect(), (finder, filter))))
        });
        Ok(stream::iter(format.header::<LogRow>().map(Ok)).chain(lines))
    }

    /// Every entry that has a row which passes, whole and as it was hashed. Given a notary, each comes with its proof
    /// and, if they are one person's, with what shows that. The whole of an archived log begins with its base.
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
        let base =
            stream::iter((notary.is_none() && filter == LogFilter::default()).then(|| self.base_lines()))
                .flatten();
        Ok(base.chain(stream::try_unfold(
            Exporter { finder, filter, checkpoint, principal },
            |mut exporter| async { Ok(exporter.next_lines().await?.map(|lines| (lines, exporter))) },
        )))
    }

    fn base_lines(&self) -> impl Stream<Item = Result<String>> + use<> {
        let note = self.archived.as_ref().map(|archived| Ok(BaseLine::Base(archived.note.clone()).spell()));
        stream::iter(note).chain(stream::try_unfold((self.clone(), 0), |(log, number)| async move {
            let Some(base) = log.archived.as_ref().map(|archived| archived.base) else { return Ok(None) };
            let part = log
                .query(async |connection, tenant| archives::part(connection, tenant, base, number).await)
                .await?;
            Ok(part.map(|part| (BaseLine::BasePart(part).spell(), (log, number + 1))))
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

    async fn which_pass(&self, stored: &[StoredEntry]) -> Result<Vec<bool>> {
        if self.filter.doc_id.is_none() && self.filter.texts().is_empty() {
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
