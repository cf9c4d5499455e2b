//! Who will hear: a list of refs, and the people whom it stands for at one instant.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use fixedbitset::FixedBitSet;
use foldhash::{HashMap, HashSet};

use super::change::{Relation, TupleKey};
use super::graph::Graph;
use super::names::Node;
use super::refs::{EVERYONE, Ref};
use super::vertex::{End, Force};
use crate::types::error::{Error, Result};
use crate::types::time::Timestamp;

/// Finding fewer people than this is not worth remembering.
pub(super) const MANY: usize = 1000;
/// Over all remembered audiences. Each person takes 100 to 200 bytes.
const MOST_REMEMBERED_PEOPLE: usize = 500_000;

/// Both lists are sorted, and have no repeats.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct Audience {
    /// Users, and whatever has members.
    pub inside: Vec<Ref>,
    /// They are no part of `user:*`, and read only what is granted to them or to the public.
    pub outsiders: Vec<Ref>,
}

/// An audience's people, and all that they act as. Each has a *place*, and the people have the first ones.
#[derive(Default)]
pub struct People {
    pub(super) all: Vec<Person>,
    pub(super) places: HashMap<Node, usize>,
    /// The same by the nodes' numbers, with one added, if the people are a good part of the graph.
    dense_places: Vec<u32>,
    /// The places that have members.
    pub(super) groups: FixedBitSet,
    /// For each place, those that are its members.
    pub(super) members: Vec<Vec<(usize, Force)>>,
    /// The person who stands for every user, known or not.
    pub(super) everyone: Option<usize>,
    /// A ref that stands for nobody. Such an audience reads nothing.
    pub empty: Option<Ref>,
    /// All that is under some large groups, as far as that has been asked.
    pub(super) under_groups: Mutex<HashMap<(usize, Force), FixedBitSet>>,
    /// What would make it outdated, apart from a change to the graph.
    next_expiry: Option<Timestamp>,
    /// A batch that is decided again may have an earlier time than its first try.
    made_at: Option<Timestamp>,
    stale_sources: usize,
    unknown_names: Vec<Ref>,
}

pub(super) enum Person {
    Known(Node),
    /// No tuple names them.
    Stranger(Ref),
}

/// Large audiences, for as long as no membership changes.
#[derive(Default)]
pub(super) struct Remembered(Mutex<HashMap<AudienceAndPublic, Arc<People>>>);

type AudienceAndPublic = (Audience, Option<Ref>);

impl Audience {
    pub fn new(mut inside: Vec<Ref>, mut outsiders: Vec<Ref>) -> Self {
        for names in [&mut inside, &mut outsiders] {
            names.sort_unstable();
            names.dedup();
        }
        Self { inside, outsiders }
    }

    /// As a caller gives it. An empty list is most likely one that failed to load.
    pub fn named(refs: Vec<Ref>) -> Result<Self> {
        if refs.is_empty() {
            return Err(Error::invalid("audience", "is empty: name someone, or leave it out"));
        }
        Ok(Self::new(refs, Vec::new()))
    }

    /// Someone outside the company, of whom nothing is known.
    pub fn any_outsider() -> Self {
        Self { inside: Vec::new(), outsiders: vec![Ref::trusted("host:*")] }
    }

    #[must_use]
    pub fn and(&self, other: &Self) -> Self {
        Self::new([&*self.inside, &other.inside].concat(), [&*self.outsiders, &other.outsiders].concat())
    }

    pub fn len(&self) -> usize {
        self.inside.len() + self.outsiders.len()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }
}

impl Graph {
    /// `public` is the ref whose grants outsiders have.
    pub fn people(&self, audience: &Audience, public: Option<&Ref>, now: Timestamp) -> Arc<People> {
        let key = (audience.clone(), public.cloned());
        let is_current = |people: &&Arc<People>| {
            people.made_at <= Some(now)
                && people.next_expiry.is_none_or(|end| now < end)
                && people.stale_sources == self.stale_sources(now)
                && people.unknown_names.iter().all(|name| self.find(name).is_none())
        };
        let mut remembered = lock(&self.audiences.0);
        if let Some(people) = remembered.get(&key).filter(is_current) {
            return Arc::clone(people);
        }
        let people = Arc::new(Gathering::new(self, now).finish(audience, public));
        if people.all.len() >= MANY {
            if remembered.values().map(|people| people.all.len()).sum::<usize>() > MOST_REMEMBERED_PEOPLE {
                remembered.clear();
            }
            remembered.insert(key, Arc::clone(&people));
        }
        people
    }

    pub fn has_members(&self, group: Node) -> bool {
        self.members_of(group).next().is_some()
    }

    /// With those whose membership has expired.
    pub(super) fn members_of(&self, group: Node) -> impl Iterator<Item = Node> {
        let from_group = self.members.range((group, Node::at(0))..);
        from_group.take_while(move |&&(of, _)| of == group).map(|&(_, member)| member)
    }

    fn stale_sources(&self, now: Timestamp) -> usize {
        self.sources.all().filter(|(_, freshness)| freshness.is_stale(now)).count()
    }
}

impl People {
    pub(super) fn place_of(&self, node: Node) -> Option<usize> {
        if self.dense_places.is_empty() {
            return self.places.get(&node).copied();
        }
        (*self.dense_places.get(node.index())? as usize).checked_sub(1)
    }

    /// A check may look up every person for every document, so this keeps those look-ups within the processor's caches.
    fn indexed(mut self) -> Self {
        self.groups = FixedBitSet::with_capacity(self.members.len());
        self.groups.extend((0..self.members.len()).filter(|&place| !self.members[place].is_empty()));
        let nodes = self.places.keys().map(|node| node.index() + 1).max().unwrap_or_default();
        if nodes <= 32 * self.places.len() {
            self.dense_places = vec![0; nodes];
            for (node, &place) in &self.places {
                self.dense_places[node.index()] = u32::try_from(place + 1).unwrap_or_default();
            }
        }
        self
    }
}

impl Clone for Remembered {
    fn clone(&self) -> Self {
        Self(lock(&self.0).clone().into())
    }
}

impl Remembered {
    pub fn forget(&mut self) {
        self.0.get_mut().unwrap_or_else(PoisonError::into_inner).clear();
    }
}

pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Walks down from an audience's refs to its people, and then up to all that they act as.
struct Gathering<'g> {
    graph: &'g Graph,
    now: Timestamp,
    found: People,
    /// By place. A stranger has none.
    nodes: Vec<Option<Node>>,
}

impl<'g> Gathering<'g> {
    fn new(graph: &'g Graph, now: Timestamp) -> Self {
        let found =
            People { stale_sources: graph.stale_sources(now), made_at: Some(now), ..People::default() };
        Self { graph, now, found, nodes: Vec::new() }
    }

    fn finish(mut self, Audience { inside, outsiders }: &Audience, public: Option<&Ref>) -> People {
        for name in outsiders {
            let node = self.find(name);
            self.add_person(node.map_or_else(|| Person::Stranger(name.clone()), Person::Known));
        }
        // An outside address that is an alias reaches its owner, whose vetoes count.
        let is_alias = |name: &&Ref| {
            self.graph.find(name).is_some_and(|node| self.graph.owner_of(node, self.now).is_some())
        };
        let aliases: Vec<&Ref> = outsiders.iter().filter(is_alias).collect();
        let mut walked = HashMap::default();
        for name in inside.iter().chain(aliases) {
            let has_anyone = match self.find(name) {
                Some(node) => self.add_people_under(node, &mut walked),
                None if name.is_everyone() => self.add_everyone(),
                None => name.is_person().then(|| self.add_person(Person::Stranger(name.clone()))).is_some(),
            };
            if !has_anyone {
                self.found.empty.get_or_insert_with(|| name.clone());
            }
        }

        let (insiders, outsiders) = (outsiders.len()..self.found.all.len(), 0..outsiders.len());
        if let Some(everyone) = self.find(&Ref::trusted(EVERYONE)) {
            let vetoed = outsiders.clone().map(|person| (person, Force::Vetoes));
            self.join(everyone, insiders.map(|person| (person, Force::Grants)).chain(vetoed));
        }
        if let Some(public) = public.and_then(|public| self.find(public)) {
            self.join(public, outsiders.map(|person| (person, Force::Grants)));
        }
        self.add_groups();
        self.found.indexed()
    }

    fn find(&mut self, name: &Ref) -> Option<Node> {
        let node = self.graph.find(name);
        self.found.unknown_names.extend(node.is_none().then(|| name.clone()));
        node
    }

    /// Returns whether there is anyone. `walked` has that answer for the refs before, whose people need not be added again.
    fn add_people_under(&mut self, start: Node, walked: &mut HashMap<Node, bool>) -> bool {
        let (graph, now) = (self.graph, self.now);
        let (mut waiting, mut seen, mut has_anyone) = (vec![start], HashSet::default(), false);
        while let Some(node) = waiting.pop() {
            let name = graph.name(node);
            if name == EVERYONE {
                has_anyone |= self.add_everyone();
            } else if name.starts_with("user:") && graph.owner_of(node, now).is_none() {
                if !graph.vertex(node).suspended {
                    has_anyone = true;
                    self.add_person(Person::Known(node));
                }
            } else if let Some(&known) = walked.get(&node) {
                has_anyone |= known;
            } else if seen.insert(node) {
                waiting.extend(graph.members_of(node).filter(|&subject| {
                    let mut claims =
                        graph.claims(TupleKey { object: node, relation: Relation::Member, subject });
                    claims.any(|claim| self.counts_until(claim.terms().expires_at))
                }));
            }
        }
        walked.insert(start, has_anyone);
        has_anyone
    }

    fn add_everyone(&mut self) -> bool {
        if self.found.everyone.is_none() {
            self.found.everyone = Some(self.found.all.len());
            self.add_person(Person::Stranger(Ref::trusted(EVERYONE)));
        }
        true
    }

    fn add_person(&mut self, person: Person) {
        let next = self.nodes.len();
        let is_new = match person {
            Person::Known(node) => self.place(node) == next,
            Person::Stranger(_) => self.add_place(None) == next,
        };
        self.found.all.extend(is_new.then_some(person));
    }

    /// The list of places is also the queue.
    fn add_groups(&mut self) {
        let (graph, mut member) = (self.graph, 0);
        while let Some(&node) = self.nodes.get(member) {
            for edge in
                node.into_iter().flat_map(|node| graph.vertex(node).edges(End::Subject, Relation::Member))
            {
                self.counts_until(edge.terms().expires_at);
                self.join(edge.peer, [(member, graph.force(edge, self.now))]);
            }
            member += 1;
        }
    }

    fn join(&mut self, group: Node, members: impl IntoIterator<Item = (usize, Force)>) {
        let group = self.place(group);
        self.found.members[group].extend(members);
    }

    fn place(&mut self, node: Node) -> usize {
        let next = self.nodes.len();
        let place = *self.found.places.entry(node).or_insert(next);
        if place == next { self.add_place(Some(node)) } else { place }
    }

    fn add_place(&mut self, node: Option<Node>) -> usize {
        self.nodes.push(node);
        self.found.members.push(Vec::new());
        self.nodes.len() - 1
    }

    /// Returns whether a membership that ends then is live.
    fn counts_until(&mut self, end: Option<Timestamp>) -> bool {
        let coming = end.filter(|&end| end > self.now);
        self.found.next_expiry = coming.into_iter().chain(self.found.next_expiry).min();
        end == coming
    }
}
