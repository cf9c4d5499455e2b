//! Reading the entries that alter access, in the order in which they took effect.

use std::collections::VecDeque;

use super::log::{self, StoredEntry};
use super::{Connection, Result};
use crate::audit::{Entry, Seq};
use crate::types::identity::Tenant;

const ENTRIES_AT_A_TIME: u8 = 32;

/// Pages that were written early come just before the entry that names them. Those that none names never come.
pub struct Changes {
    /// The last that was read, of the entries that alter access.
    after: Seq,
    except: Vec<Seq>,
    waiting: VecDeque<Entry>,
    /// How many of the first waiting entry's pages have been given.
    pages_given: usize,
    has_more: bool,
    /// Of all that has been read.
    pub bytes: usize,
}

impl Changes {
    pub fn after(seq: Seq) -> Self {
        Self {
            after: seq,
            except: Vec::new(),
            waiting: VecDeque::new(),
            pages_given: 0,
            has_more: true,
            bytes: 0,
        }
    }

    #[must_use]
    pub fn except(self, seqs: &[Seq]) -> Self {
        Self { except: seqs.to_vec(), ..self }
    }

    /// The next few, or none once the end of the log has been reached.
    pub async fn next(&mut self, connection: &mut Connection, tenant: &Tenant) -> Result<Vec<Entry>> {
        if self.waiting.is_empty() && self.has_more {
            let stored =
                log::changes_after(connection, tenant, self.after, &self.except, ENTRIES_AT_A_TIME).await?;
            self.waiting = self.parse(&stored)?.into();
            self.has_more = stored.len() == usize::from(ENTRIES_AT_A_TIME);
            self.after = self.waiting.back().map_or(self.after, |last| last.seq);
        }
        let pages = self.waiting.front().map_or(&[][..], |entry| &entry.early_pages[self.pages_given..]);
        if let Some(pages) = pages.chunks(ENTRIES_AT_A_TIME.into()).next() {
            let stored = log::entries_at(connection, tenant, pages).await?;
            self.pages_given += pages.len();
            if stored.len() < pages.len() {
                return Err(super::Error::Inconsistent("the log lacks a page of a change".to_owned()));
            }
            return self.parse(&stored);
        }
        let later = self.waiting.iter().skip(1).take_while(|entry| entry.early_pages.is_empty()).count();
        self.pages_given = 0;
        Ok(self.waiting.drain(..self.waiting.len().min(1 + later)).collect())
    }

    fn parse(&mut self, stored: &[StoredEntry]) -> Result<Vec<Entry>> {
        self.bytes += stored.iter().map(StoredEntry::bytes).sum::<usize>();
        stored.iter().map(StoredEntry::entry).collect()
    }
}
