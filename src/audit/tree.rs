//! The RFC 6962 Merkle tree over a log. Leaf `i`, from 0, is the 32 bytes of the hash of entry `i + 1`.

use std::ops::Range;

use sha2::{Digest, Sha256};

use super::chain::Hash;

/// The `2^level` leaves from `index << level` on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Subtree {
    pub level: u32,
    pub index: i64,
}

impl Subtree {
    /// The fewest that make up `leaves`, from the left.
    pub fn covering(Range { mut start, end }: Range<i64>) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let level = (end - start).checked_ilog2()?.min(start.trailing_zeros());
            let subtree = Self { level, index: start >> level };
            start += 1 << level;
            Some(subtree)
        })
    }

    pub fn first_leaf(self) -> i64 {
        self.index << self.level
    }
}

/// All that is needed to extend a tree: the hashes of the subtrees that cover it.
#[derive(Clone, Default)]
pub struct Frontier {
    size: i64,
    hashes: Vec<Hash>,
}

impl Frontier {
    /// `hashes` are those of [`Subtree::covering`] `0..size`.
    pub fn resume(size: i64, hashes: Vec<Hash>) -> Self {
        Self { size, hashes }
    }

    pub fn size(&self) -> i64 {
        self.size
    }

    /// Adds the next entry, and tells of each subtree that it completes.
    pub fn push(&mut self, entry: Hash, completed: impl FnMut(Subtree, Hash)) {
        self.push_subtree(Subtree { level: 0, index: self.size }, leaf(entry), completed);
    }

    /// The same, for all the entries of a subtree that begins with the next.
    pub fn push_subtree(
        &mut self,
        mut subtree: Subtree,
        mut hash: Hash,
        mut completed: impl FnMut(Subtree, Hash),
    ) {
        self.size += 1 << subtree.level;
        completed(subtree, hash);
        while let Some(left) = self.hashes.pop_if(|_| subtree.index % 2 == 1) {
            (subtree, hash) =
                (Subtree { level: subtree.level + 1, index: subtree.index / 2 }, node(left, hash));
            completed(subtree, hash);
        }
        self.hashes.push(hash);
    }

    pub fn subtrees(&self) -> impl Iterator<Item = (Subtree, Hash)> {
        Subtree::covering(0..self.size).zip(self.hashes.iter().copied())
    }

    pub fn root(&self) -> Hash {
        join(&self.hashes)
    }
}

/// The hash of the node that these subtrees cover.
pub fn join(subtrees: &[Hash]) -> Hash {
    let joined = subtrees.iter().copied().rev().reduce(|right, left| node(left, right));
    joined.unwrap_or_else(|| Hash(Sha256::digest([]).into()))
}

/// The leaves under each hash of the proof that a tree of `size` holds leaf `index`, from the bottom up.
pub fn siblings(index: i64, size: i64) -> Vec<Range<i64>> {
    let (mut within, mut siblings) = (0..size, Vec::new());
    while let Some(level) = (within.end - within.start - 1).checked_ilog2() {
        let middle = within.start + (1 << level);
        let (left, right) = (within.start..middle, middle..within.end);
        let (own, other) = if index < middle { (left, right) } else { (right, left) };
        within = own;
        siblings.push(other);
    }
    siblings.reverse();
    siblings
}

/// The leaves under each hash of the proof that a tree of `size` begins with that of `old_size`, from the bottom up.
pub fn consistency(old_size: i64, size: i64) -> Vec<Range<i64>> {
    let mut proof = siblings(old_size - 1, size);
    // Those inside the old tree's last subtree make up one hash, which is left out if it is the old root.
    let last = old_size - (1 << old_size.trailing_zeros())..old_size;
    proof.retain(|leaves| !last.contains(&leaves.start));
    if old_size == size {
        return Vec::new();
    }
    (last.start > 0).then_some(last).into_iter().chain(proof).collect()
}

/// The root to which a proof leads. `None` if it has not the shape of one.
pub fn root_by_proof(entry: Hash, index: i64, size: i64, proof: &[Hash]) -> Option<Hash> {
    let siblings = (0..size).contains(&index).then(|| siblings(index, size))?;
    let climb = |own, (leaves, &other): (&Range<i64>, &Hash)| {
        if leaves.start > index { node(own, other) } else { node(other, own) }
    };
    (siblings.len() == proof.len()).then(|| siblings.iter().zip(proof).fold(leaf(entry), climb))
}

fn leaf(entry: Hash) -> Hash {
    Hash(Sha256::new().chain_update([0]).chain_update(entry.0).finalize().into())
}

fn node(left: Hash, right: Hash) -> Hash {
    Hash(Sha256::new().chain_update([1]).chain_update(left.0).chain_update(right.0).finalize().into())
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;

    #[test]
    fn every_leaf_of_every_small_tree_has_a_proof_that_holds_for_it_alone() {
        let entry = |index: i64| Hash::default().chain(&index.to_string());
        let (mut frontier, mut known) = (Frontier::default(), HashMap::new());
        for size in 1..=40 {
            frontier.push(entry(size - 1), |subtree, hash| _ = known.insert(subtree, hash));
            let hash_of =
                |leaves| join(&Subtree::covering(leaves).map(|part| known[&part]).collect::<Vec<_>>());
            for old_size in 1..=size {
                let theirs = |hash: Hash| tlog_tiles::Hash(hash.0);
                let proof: Vec<_> =
                    consistency(old_size, size).into_iter().map(hash_of).map(theirs).collect();
                let (old, new) = (theirs(hash_of(0..old_size)), theirs(frontier.root()));
                tlog_tiles::check_tree(&proof, size.cast_unsigned(), new, old_size.cast_unsigned(), old)
                    .unwrap();
            }
            for index in 0..size {
                let proof: Vec<Hash> = siblings(index, size).into_iter().map(hash_of).collect();
                assert_eq!(root_by_proof(entry(index), index, size, &proof), Some(frontier.root()));
                assert_ne!(root_by_proof(entry(index), index + 1, size, &proof), Some(frontier.root()));
            }
        }
    }
}
