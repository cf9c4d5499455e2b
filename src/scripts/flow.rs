//! Following variables through branches and loops, for either language.
//!
//! After a branch a variable may have several values. So that the rest of the code can deal in single ones, a
//! statement is walked once for each way of choosing among them.

use std::hash::{BuildHasher, Hash};
use std::rc::Rc;

use foldhash::HashMap;
use indexmap::IndexMap;
use smallvec::{SmallVec, smallvec};

use super::analysis::Analysis;

/// The most values that branches add up to for one variable. The rest become unknown.
const MOST_JOINED: usize = 8;
/// With more combinations than this, each value is tried once, and then all are taken as unknown.
const MOST_COMBINATIONS: usize = 16;

/// Stack that one level of a walk may need, and how much more is fetched when less is left.
const STACK_RESERVE: usize = 512 << 10;
const STACK_GROWTH: usize = 8 << 20;

pub trait Value: Clone + PartialEq {
    fn unknown() -> Self;
    /// What a variable holds on a path that does not assign it.
    fn unset() -> Self;
    /// What further rounds of a loop may make of a value that one round has made of `before`.
    fn widened(&self, before: &Self) -> Option<Self>;
}

pub type Scope = usize;
pub type Values<V> = Rc<[V]>;
pub type Several<T> = SmallVec<[T; 1]>;

/// What a branch assigned.
pub struct Changes<V>(IndexMap<(Scope, Rc<str>), Values<V>, foldhash::fast::RandomState>);

impl<V> Default for Changes<V> {
    fn default() -> Self {
        Self(IndexMap::default())
    }
}

pub struct Flow<V> {
    scopes: Vec<HashMap<Rc<str>, Values<V>>>,
    journal: Vec<(Scope, Rc<str>, Option<Values<V>>)>,
    ways: Ways,
    /// Work that the analysis has not yet been charged for.
    debt: usize,
}

impl<V: Value> Flow<V> {
    pub const GLOBAL: Scope = 0;

    pub fn new() -> Self {
        Self { scopes: vec![HashMap::default()], journal: Vec::new(), ways: Ways::default(), debt: 0 }
    }

    pub fn open_scope(&mut self) -> Scope {
        self.scopes.push(HashMap::default());
        self.scopes.len() - 1
    }

    pub fn get(&self, scope: Scope, name: &str) -> Option<Values<V>> {
        self.scopes[scope].get(name).cloned()
    }

    pub fn set(&mut self, scope: Scope, name: impl Into<Rc<str>>, values: impl Into<Values<V>>) {
        let name = name.into();
        let earlier = self.scopes[scope].insert(Rc::clone(&name), values.into());
        self.journal.push((scope, name, earlier));
    }

    /// One of `values`. The same `key` gives the same one for as long as a statement is walked one way.
    pub fn choose(&mut self, key: impl Hash, values: &[V]) -> V {
        self.pick(key, values.len()).map_or_else(V::unknown, |at| values[at].clone())
    }

    /// A number below `count`, or none for a value that is to be taken as unknown.
    pub fn pick(&mut self, key: impl Hash, count: usize) -> Option<usize> {
        match count {
            0 => None,
            1 => Some(0),
            _ => self.ways.pick(foldhash::fast::FixedState::default().hash_one(key), count),
        }
    }

    pub fn mark(&self) -> usize {
        self.journal.len()
    }

    /// Undoes what was assigned since `mark`, and returns it.
    pub fn rewind(&mut self, mark: usize) -> Changes<V> {
        let mut changes = Changes::default();
        self.debt += self.journal.len() - mark;
        for (scope, name, earlier) in self.journal.drain(mark..).rev() {
            let latest = match earlier {
                Some(earlier) => self.scopes[scope].insert(Rc::clone(&name), earlier),
                None => self.scopes[scope].remove(&name),
            };
            if let Some(latest) = latest {
                changes.0.entry((scope, name)).or_insert(latest);
            }
        }
        changes
    }

    /// Goes on as if any one of the branches had been taken.
    pub fn join(&mut self, branches: Vec<Changes<V>>) {
        let count = branches.len();
        let mut joined: IndexMap<_, (usize, Vec<V>), foldhash::fast::RandomState> = IndexMap::default();
        for (variable, values) in branches.into_iter().flat_map(|changes| changes.0) {
            let (assigning, all) = joined.entry(variable).or_default();
            *assigning += 1;
            self.debt += values.len();
            merge(all, &values);
        }
        for ((scope, name), (assigning, mut all)) in joined {
            if assigning < count {
                merge(&mut all, &self.get(scope, &name).unwrap_or_else(|| Rc::new([V::unset()])));
            }
            self.set(scope, name, all);
        }
    }
}

pub fn merge<V: Value>(all: &mut Vec<V>, more: &[V]) {
    if all.is_empty() {
        return all.extend_from_slice(more);
    }
    for value in more {
        if !all.contains(value) {
            let value = if all.len() < MOST_JOINED { value.clone() } else { V::unknown() };
            if !all.contains(&value) {
                all.push(value);
            }
        }
    }
}

pub trait Walker<'a>: Sized {
    type Value: Value;

    fn flow(&mut self) -> &mut Flow<Self::Value>;
    fn analysis(&mut self) -> &mut Analysis<'a>;

    /// Walks one level deeper, if the analysis can afford it.
    fn deeper<T>(&mut self, walk: impl FnOnce(&mut Self) -> T) -> Option<T> {
        let debt = std::mem::take(&mut self.flow().debt);
        if debt > 0 {
            self.analysis().spend(debt * 16);
        }
        self.analysis().descend().then(|| {
            let walked = with_stack(|| walk(self));
            self.analysis().ascend();
            walked
        })
    }

    /// Walks code that may or may not run, and returns what it would assign.
    fn branch(&mut self, walk: impl FnOnce(&mut Self)) -> Changes<Self::Value> {
        let mark = self.flow().mark();
        walk(self);
        self.flow().rewind(mark)
    }

    /// The same for an arm of an `if`, which a loop around it may reach in only a few of its rounds.
    fn arm(&mut self, walk: impl FnOnce(&mut Self)) -> Changes<Self::Value> {
        let times = std::mem::replace(&mut self.analysis().times, 1);
        let changes = self.branch(walk);
        self.analysis().times = times;
        changes
    }

    fn maybe(&mut self, walk: impl FnOnce(&mut Self)) {
        let changes = self.branch(walk);
        self.flow().join(vec![changes, Changes::default()]);
    }

    /// Walks a statement once for each way of choosing the values that it reads.
    fn each_way<T>(&mut self, mut walk: impl FnMut(&mut Self) -> T) -> Several<T> {
        let (outer, mark) = (std::mem::take(&mut self.flow().ways), self.flow().mark());
        let mut results = smallvec![walk(self)];
        if self.flow().ways.advance() {
            let mut branches = vec![self.flow().rewind(mark)];
            loop {
                results.push(walk(self));
                branches.push(self.flow().rewind(mark));
                if !self.flow().ways.advance() || !self.analysis().spend(0) {
                    break;
                }
            }
            self.flow().join(branches);
        }
        self.flow().ways = outer;
        results
    }

    /// Walks a loop's round: once, and again if it changes a variable that the next round may read.
    fn repeat(&mut self, times: u64, mut round: impl FnMut(&mut Self)) {
        let outside = self.analysis().times;
        self.analysis().times = outside.saturating_mul(times.max(1));
        let mut changes = self.branch(&mut round);
        let mut carried = false;
        for ((scope, name), values) in &mut changes.0 {
            let Some(before) = self.flow().get(*scope, name) else { continue };
            let fresh: Vec<_> = values.iter().filter(|value| !before.contains(value)).collect();
            carried |= !fresh.is_empty();
            let widened: Vec<_> = fresh.iter().filter_map(|value| value.widened(before.first()?)).collect();
            let mut all = values.to_vec();
            merge(&mut all, &widened);
            *values = all.into();
        }
        self.flow().join(vec![changes, Changes::default()]);
        if carried {
            self.maybe(round);
        }
        self.analysis().times = outside;
    }
}

/// Runs `work` with stack to spare, whatever thread it is on.
pub fn with_stack<T>(work: impl FnOnce() -> T) -> T {
    stacker::maybe_grow(STACK_RESERVE, STACK_GROWTH, work)
}

/// The choices that one statement makes, and which of their combinations is being walked.
#[derive(Default)]
struct Ways {
    choices: IndexMap<u64, Choice, foldhash::fast::FixedState>,
    walked: usize,
    order: Order,
}

struct Choice {
    picked: usize,
    count: usize,
}

#[derive(Clone, Copy, Default)]
enum Order {
    #[default]
    EveryCombination,
    EachValue(usize),
    Unknown,
}

impl Ways {
    fn pick(&mut self, key: u64, count: usize) -> Option<usize> {
        let choice = self.choices.entry(key).or_insert(Choice { picked: 0, count });
        match self.order {
            Order::EveryCombination => Some(choice.picked % count),
            Order::EachValue(round) => Some(round % count),
            Order::Unknown => None,
        }
    }

    fn advance(&mut self) -> bool {
        self.walked += 1;
        let counts = || self.choices.values().map(|choice| choice.count);
        let longest = counts().max().unwrap_or(1);
        // A lone choice has no combinations, however many values it has.
        let too_many =
            self.walked.max(counts().fold(1, usize::saturating_mul)) > MOST_COMBINATIONS.max(longest);
        self.order = match self.order {
            Order::EveryCombination if too_many => Order::EachValue(1),
            Order::EveryCombination => {
                while self.choices.last().is_some_and(|(_, choice)| choice.picked + 1 >= choice.count) {
                    self.choices.pop();
                }
                return self.choices.last_mut().map(|(_, choice)| choice.picked += 1).is_some();
            }
            Order::EachValue(round) if round + 1 < longest => Order::EachValue(round + 1),
            Order::EachValue(_) => Order::Unknown,
            Order::Unknown => return false,
        };
        true
    }
}
