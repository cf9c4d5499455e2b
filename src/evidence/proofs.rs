//! Proofs from a log's Merkle tree: that it has an entry, and that it only grew.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::ops::Range;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Serialize;
use utoipa::ToSchema;

use super::Log;
use super::checkpoints::STORED_LEVEL;
use crate::audit::tree::{self, Frontier, Subtree};
use crate::audit::{Checkpoint, Hash, Seq};
use crate::store::checkpoints::{self, StoredCheckpoint};
use crate::types::error::{Error, Result};

#[derive(Serialize, ToSchema)]
pub struct Consistency {
    /// The later of the two.
    checkpoint: StoredCheckpoint,
    /// The hashes of RFC 6962's consistency proof, in base64.
    proof: Vec<String>,
}

impl Log {
    /// That the checkpoint of `to_size`, or the latest, begins with the first `from_size` entries as they were.
    pub async fn consistency(&self, from_size: Seq, to_size: Option<Seq>) -> Result<Consistency> {
        if let Some(archived) = self.archived.as_ref().filter(|archived| from_size < archived.through) {
            return Err(Error::Archived(format!(
                "{archived}: hold an earlier checkpoint against the archive"
            )));
        }
        let log = self.on_primary();
        let found = log
            .query(async |connection, tenant| checkpoints::find(connection, tenant, to_size).await)
            .await?;
        let checkpoint =
            found.ok_or_else(|| Error::NoCheckpoint("none of that size has been signed".to_owned()))?;
        if !(1..=checkpoint.size).contains(&from_size) {
            return Err(Error::invalid(
                "from_size",
                format_args!("must be from 1 to {}, the size of the later checkpoint", checkpoint.size),
            ));
        }
        let proof = log.hashes(vec![tree::consistency(from_size, checkpoint.size)], checkpoint.size).await?;
        Ok(Consistency {
            checkpoint,
            proof: proof.iter().flatten().map(|hash| BASE64_STANDARD.encode(hash.0)).collect(),
        })
    }

    /// For each entry, the path to the root of the tree of this size.
    pub(super) async fn paths(&self, seqs: &[Seq], size: Seq) -> Result<Vec<Vec<Hash>>> {
        self.hashes(seqs.iter().map(|seq| tree::siblings(seq - 1, size)).collect(), size).await
    }

    /// Whether the checkpoint's tree begins with this one.
    pub(super) async fn leads_to(&self, mut tree: Frontier, checkpoint: &Checkpoint) -> Result<bool> {
        let rest: Vec<_> = Subtree::covering(tree.size()..checkpoint.size).collect();
        let known = self.subtrees(rest.iter().copied().collect(), checkpoint.size).await?;
        for subtree in rest {
            tree.push_subtree(subtree, *known.get(&subtree).ok_or_else(unsound_tree)?, |_, _| {});
        }
        Ok(tree.root() == checkpoint.root)
    }

    /// The tree of the first entries, as far as the stored subtrees give it. Only a signed root shows that it is right.
    pub(super) async fn tree_of(&self, size: Seq) -> Result<Option<Frontier>> {
        let known = self.subtrees(Subtree::covering(0..size).collect(), size).await?;
        let hashes: Option<_> =
            Subtree::covering(0..size).map(|subtree| known.get(&subtree).copied()).collect();
        Ok(hashes.map(|hashes| Frontier::resume(size, hashes)))
    }

    /// The hash of each range of leaves.
    async fn hashes(&self, proofs: Vec<Vec<Range<Seq>>>, size: Seq) -> Result<Vec<Vec<Hash>>> {
        let known = self
            .subtrees(proofs.iter().flatten().cloned().flat_map(Subtree::covering).collect(), size)
            .await?;
        let hash_of = |leaves| {
            let parts: Option<Vec<Hash>> =
                Subtree::covering(leaves).map(|part| known.get(&part).copied()).collect();
            parts.map(|parts| tree::join(&parts))
        };
        let proofs: Option<_> =
            proofs.into_iter().map(|proof| proof.into_iter().map(hash_of).collect()).collect();
        proofs.ok_or_else(unsound_tree)
    }

    /// These and some others. The high ones are stored, and the low ones are worked out from their entries.
    async fn subtrees(&self, wanted: HashSet<Subtree>, size: Seq) -> Result<HashMap<Subtree, Hash>> {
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

        let start = self
            .archived
            .as_ref()
            .map(|archived| archived.start().map_err(|damage| Error::NoCheckpoint(damage.to_string())));
        let mut block = start.transpose()?.map(|start| start.tree()).unwrap_or_default();
        let (mut known, archived) =
            (stored.into_iter().chain(block.subtrees()).collect::<HashMap<_, _>>(), block.size());
        for (seq, _, hash) in links.into_iter().filter(|&(seq, ..)| seq > archived) {
            if (seq - 1) % (1 << STORED_LEVEL) == 0 {
                block = Frontier::resume(seq - 1, Vec::new());
            }
            block.push(hash, |subtree, hash| _ = known.insert(subtree, hash));
        }
        Ok(known)
    }
}

pub(super) fn unsound_tree() -> Error {
    Error::NoCheckpoint(
        "`audit_subtrees` does not lead to it. If the log verifies, empty that table, and it is built anew"
            .to_owned(),
    )
}
