//! Interning: every ref in a tenant's graph has a small number, the same on every replica.

use std::hash::BuildHasher;

use foldhash::fast::RandomState;
use hashbrown::HashTable;

/// An interned ref. Nodes are numbered from 0 in the order in which their refs were first written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
pub struct Node(u32);

impl Node {
    pub(super) fn at(index: usize) -> Self {
        #[expect(clippy::cast_possible_truncation, reason = "2^32 nodes would need over 256 GiB")]
        Self(index as u32)
    }

    pub(super) fn index(self) -> usize {
        self.0 as usize
    }
}

impl From<i32> for Node {
    fn from(number: i32) -> Self {
        Self(number.cast_unsigned())
    }
}

impl From<Node> for i32 {
    fn from(node: Node) -> Self {
        node.0.cast_signed()
    }
}

/// All names sit end to end in one string, so that a name costs its bytes and no allocation.
#[derive(Clone, Default)]
pub(super) struct Names {
    arena: Arena,
    index: HashTable<Node>,
    hasher: RandomState,
}

impl Names {
    pub fn len(&self) -> usize {
        self.arena.ends.len()
    }

    pub fn name(&self, node: Node) -> &str {
        self.arena.get(node)
    }

    pub fn find(&self, name: &str) -> Option<Node> {
        let (kind, id) = split(name);
        self.find_parts(kind, id)
    }

    pub fn find_parts(&self, kind: &str, id: &str) -> Option<Node> {
        let hash = self.hasher.hash_one((kind, id));
        self.index.find(hash, |&node| super::refs::id_of(self.name(node), kind) == Some(id)).copied()
    }

    /// Very likely the node of this name, if it has one. Reads no name to make sure.
    pub fn guess(&self, kind: &str, id: &str) -> Option<Node> {
        self.index.iter_hash(self.hasher.hash_one((kind, id))).next().copied()
    }

    /// Where the name starts, for [`Self::byte_at`].
    pub fn start(&self, node: Node) -> usize {
        self.arena.start(node)
    }

    pub fn byte_at(&self, start: usize) -> u8 {
        self.arena.text.as_bytes()[start]
    }

    /// Gives the next number to a name that has none.
    pub fn push(&mut self, name: &str) -> Node {
        let node = Node::at(self.len());
        self.arena.text.push_str(name);
        self.arena.ends.push(self.arena.text.len());
        let hash = |&node: &Node| self.hasher.hash_one(split(self.arena.get(node)));
        self.index.insert_unique(hash(&node), node, hash);
        node
    }

    /// Forgets all but the first `len` names.
    pub fn truncate(&mut self, len: usize) {
        for node in (len..self.len()).map(Node::at) {
            let hash = self.hasher.hash_one(split(self.arena.get(node)));
            if let Ok(entry) = self.index.find_entry(hash, |&other| other == node) {
                entry.remove();
            }
        }
        self.arena.ends.truncate(len);
        self.arena.text.truncate(self.arena.ends.last().copied().unwrap_or(0));
    }

    pub fn reserve(&mut self, additional: usize) {
        self.arena.ends.reserve_exact(additional);
        self.index.reserve(additional, |&node| self.hasher.hash_one(split(self.arena.get(node))));
    }
}

#[derive(Clone, Default)]
struct Arena {
    text: String,
    ends: Vec<usize>,
}

impl Arena {
    fn start(&self, node: Node) -> usize {
        node.index().checked_sub(1).map_or(0, |previous| self.ends[previous])
    }

    fn get(&self, node: Node) -> &str {
        &self.text[self.start(node)..self.ends[node.index()]]
    }
}

fn split(name: &str) -> (&str, &str) {
    name.split_once(':').unwrap_or((name, ""))
}
