//! Growing a log's tree from where it was last signed.

use crate::audit::base::Start;
use crate::audit::tree::{Frontier, Subtree};
use crate::audit::{Checkpoint, Damage, Fault, Hash, Seq};
use crate::store::{Connection, Result, checkpoints};
use crate::types::identity::Tenant;

/// Subtrees from this level up are stored. The lower ones are worked out from their few entries.
pub const STORED_LEVEL: u32 = 5;

const LINKS_AT_A_TIME: i64 = 10_000;

/// The root at `size`, if the tree passes through every checkpoint that is `known`. Those that end inside the archive were met
/// when its end, `start`, was signed.
pub async fn grow(
    connection: &mut Connection,
    tenant: &Tenant,
    (start, known): (Option<&Start>, &[Checkpoint]),
    size: Seq,
) -> Result<Result<Hash, Damage>> {
    if let Some(longer) = known.iter().find(|checkpoint| checkpoint.size > size) {
        return Ok(Err(Damage { seq: size + 1, fault: Fault::CutShort(longer.size) }));
    }
    let (first, last) = start.map(|start| (start.tree(), start.hash)).unwrap_or_default();
    if known.iter().any(|checkpoint| checkpoint.size == first.size() && checkpoint.root != first.root()) {
        return Ok(Err(Damage { seq: 1, fault: Fault::Rewritten(first.size()) }));
    }
    // The stored subtrees are trusted only because a signed root is met after them. It is met after at least one
    // entry, whose hash vouches for the chain before it.
    let smallest =
        known.iter().map(|checkpoint| checkpoint.size).filter(|&size| size > first.size()).min().unwrap_or(1);
    let resumed = (smallest - 1) >> STORED_LEVEL << STORED_LEVEL;
    let cover: Vec<Subtree> = Subtree::covering(0..resumed).collect();
    let stored = checkpoints::subtrees(connection, tenant, &cover).await?;
    if resumed > first.size() && stored.len() == cover.len() {
        let tree = Frontier::resume(resumed, stored.into_iter().map(|(_, hash)| hash).collect());
        if let Ok(root) = extend(connection, tenant, (tree, None), known, size).await? {
            return Ok(Ok(root));
        }
    }
    let high: Vec<_> = first.subtrees().filter(|(subtree, _)| subtree.level >= STORED_LEVEL).collect();
    if !high.is_empty() {
        checkpoints::write_subtrees(connection, tenant, &high).await?;
    }
    extend(connection, tenant, (first, Some(last)), known, size).await
}

/// `last` is the hash of the tree's last entry, if that is known.
async fn extend(
    connection: &mut Connection,
    tenant: &Tenant,
    (mut tree, mut last): (Frontier, Option<Hash>),
    known: &[Checkpoint],
    size: Seq,
) -> Result<Result<Hash, Damage>> {
    while tree.size() < size {
        let links = checkpoints::links(connection, tenant, &[tree.size()], LINKS_AT_A_TIME, size).await?;
        if links.is_empty() {
            return Ok(Err(Damage { seq: tree.size() + 1, fault: Fault::Missing }));
        }
        let mut completed = Vec::new();
        for (seq, prev_hash, hash) in links {
            if seq != tree.size() + 1 {
                return Ok(Err(Damage { seq: tree.size() + 1, fault: Fault::Missing }));
            }
            if last.replace(hash).is_some_and(|last| last != prev_hash) {
                return Ok(Err(Damage { seq, fault: Fault::Link }));
            }
            tree.push(hash, |subtree, hash| {
                completed.extend((subtree.level >= STORED_LEVEL).then_some((subtree, hash)));
            });
            if known.iter().any(|checkpoint| checkpoint.size == seq && checkpoint.root != tree.root()) {
                return Ok(Err(Damage { seq: 1, fault: Fault::Rewritten(seq) }));
            }
        }
        if !completed.is_empty() {
            checkpoints::write_subtrees(connection, tenant, &completed).await?;
        }
    }
    Ok(Ok(tree.root()))
}
