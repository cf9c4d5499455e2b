//! The permission rule, written as slowly and plainly as it reads. It shares nothing with the engine.

use std::collections::{BTreeMap, BTreeSet};

use rand::RngExt;
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};

pub type Name = &'static str;
pub type Key = (Name, &'static str, Name);

/// The same ids come under several kinds, since kinds must never merge.
pub const DOCS: [Name; 5] = ["doc:a", "doc:b", "doc:c", "doc:d", "doc:e"];
pub const PRINCIPALS: [Name; 6] = ["user:a", "user:b", "user:c", "user:unheard-of", "group:a", "matter:a"];
const USERS: [Name; 4] = ["user:a", "user:b", "user:c", "user:*"];
const GROUPS: [Name; 4] = ["group:a", "group:b", "group:c", "matter:a"];
const CONTAINERS: [Name; 4] = ["folder:a", "folder:b", "folder:c", "matter:a"];

/// Expiry times. RFC 3339 in UTC sorts as text does.
pub const PAST: &str = "2001-01-01T00:00:00Z";
pub const FUTURE: &str = "2999-01-01T00:00:00Z";

#[derive(Clone, Copy, Debug)]
pub struct Options {
    pub expires_at: Option<&'static str>,
    pub inherit: bool,
}

#[derive(Clone, Debug)]
pub struct Side {
    pub members: Vec<Name>,
    pub objects: Vec<Name>,
}

#[derive(Clone, Debug)]
pub enum Edit {
    Write(Key, Options),
    Delete(Key),
    WriteBarrier(&'static str, Vec<Side>),
    DeleteBarrier(&'static str),
    WriteDocument(Name),
    DeleteDocument(Name),
}

#[derive(Clone, Debug, Default)]
pub struct Model {
    pub tuples: BTreeMap<Key, Options>,
    barriers: BTreeMap<&'static str, Vec<Side>>,
    deleted: BTreeSet<Name>,
    pub stored: BTreeSet<Name>,
}

impl Model {
    pub fn apply(&mut self, edit: &Edit) {
        match edit.clone() {
            Edit::Write(key, options) => _ = self.tuples.insert(key, options),
            Edit::Delete(key) => _ = self.tuples.remove(&key),
            Edit::WriteBarrier(id, sides) => _ = self.barriers.insert(id, sides),
            Edit::DeleteBarrier(id) => _ = self.barriers.remove(id),
            Edit::WriteDocument(doc) => {
                self.deleted.remove(doc);
                self.stored.insert(doc);
            }
            Edit::DeleteDocument(doc) => {
                self.deleted.insert(doc);
                self.stored.remove(doc);
                self.tuples.retain(|&(_, relation, object), _| object != doc || !is_grant(relation));
            }
        }
    }

    pub fn may_read(&self, user: Name, doc: Name, now: &str) -> bool {
        self.shortest_grant(user, doc, now).is_some() && self.vetoes(user, doc, now).is_empty()
    }

    /// The fewest steps of any path that grants, where being `user:*` is one step.
    pub fn shortest_grant(&self, user: Name, doc: Name, now: &str) -> Option<usize> {
        let inherits =
            |&(parent, _, _): &Key, options: &Options| options.inherit && !self.deleted.contains(parent);
        let mut lengths = Vec::new();
        for (container, height) in self.ancestors(doc, inherits) {
            for (identity, depth) in self.identities(user, now) {
                if identity == container {
                    lengths.push(depth + height);
                }
                if ["viewer", "editor", "owner"]
                    .iter()
                    .any(|grant| self.is_live((identity, grant, container), now))
                {
                    lengths.push(depth + 1 + height);
                }
            }
        }
        lengths.into_iter().min()
    }

    /// Every kind of veto that applies.
    pub fn vetoes(&self, user: Name, doc: Name, now: &str) -> BTreeSet<&'static str> {
        let identities = self.identities(user, now);
        let has = |relation, object| {
            identities.keys().any(|&identity| self.is_live((identity, relation, object), now))
        };
        let mut vetoes = BTreeSet::new();
        for ancestor in self.ancestors(doc, |_, _| true).into_keys() {
            if has("denied", ancestor) {
                vetoes.insert("denied");
            }
            let restricted = self
                .tuples
                .keys()
                .any(|&(_, relation, object)| (relation, object) == ("allowlisted", ancestor));
            if restricted && !has("allowlisted", ancestor) {
                vetoes.insert("not_allowlisted");
            }
            for sides in self.barriers.values() {
                for (one, other) in
                    (0..sides.len()).flat_map(|one| (0..sides.len()).map(move |other| (one, other)))
                {
                    let is_member = sides[other].members.iter().any(|member| identities.contains_key(member));
                    if one != other && sides[one].objects.contains(&ancestor) && is_member {
                        vetoes.insert("barrier");
                    }
                }
            }
        }
        if self.is_alias(user, now) {
            vetoes.insert("alias");
        }
        if self.deleted.contains(doc) {
            vetoes.insert("deleted");
        }
        vetoes
    }

    pub fn is_alias(&self, user: Name, now: &str) -> bool {
        let acts_as_user =
            |&key: &Key| (key.1, key.2) == ("member", user) && key.0 != user && self.is_live(key, now);
        user.starts_with("user:") && self.tuples.keys().any(acts_as_user)
    }

    /// Whether one step of a path is a fact.
    pub fn bears_out(&self, from: &str, link: &str, to: &str, now: &str) -> bool {
        match link {
            "is" => from.starts_with("user:") && to == "user:*",
            "not_allowlisted" => {
                self.tuples.keys().any(|&(_, relation, object)| (relation, object) == ("allowlisted", to))
            }
            "barrier" => self.barriers.values().any(|sides| {
                let find = |has: &dyn Fn(&Side) -> bool| {
                    (0..sides.len()).filter(|&at| has(&sides[at])).collect::<Vec<_>>()
                };
                let (mine, its) =
                    (find(&|side| side.members.contains(&from)), find(&|side| side.objects.contains(&to)));
                mine.iter().any(|one| its.iter().any(|other| one != other))
            }),
            _ => self.tuples.keys().any(|&key| key == (from, link, to) && self.is_live(key, now)),
        }
    }

    fn is_live(&self, key: Key, now: &str) -> bool {
        self.tuples.get(&key).is_some_and(|options| options.expires_at.is_none_or(|expiry| expiry > now))
    }

    fn identities(&self, user: Name, now: &str) -> BTreeMap<Name, usize> {
        let memberships = self.tuples.keys().filter(|&&key| key.1 == "member" && self.is_live(key, now));
        let mut steps: Vec<_> = memberships.map(|&(member, _, group)| (member, group)).collect();
        if user.starts_with("user:") {
            steps.push((user, "user:*"));
        }
        distances(user, &steps)
    }

    fn ancestors(&self, doc: Name, follows: impl Fn(&Key, &Options) -> bool) -> BTreeMap<Name, usize> {
        let links = self.tuples.iter().filter(|&(key, options)| key.1 == "parent" && follows(key, options));
        distances(doc, &links.map(|(&(parent, _, child), _)| (child, parent)).collect::<Vec<_>>())
    }
}

fn is_grant(relation: &str) -> bool {
    matches!(relation, "viewer" | "editor" | "owner")
}

/// Tries every step until none brings anything closer.
fn distances(start: Name, steps: &[(Name, Name)]) -> BTreeMap<Name, usize> {
    let mut distances = BTreeMap::from([(start, 0)]);
    loop {
        let before = distances.clone();
        for &(from, to) in steps {
            if let Some(&distance) = before.get(from) {
                let known = distances.entry(to).or_insert(usize::MAX);
                *known = (*known).min(distance + 1);
            }
        }
        if distances == before {
            return distances;
        }
    }
}

impl Edit {
    /// Mostly what people write, and now and then anything that is legal.
    pub fn random(random: &mut SmallRng, model: &Model) -> Self {
        let existing: Vec<Key> = model.tuples.keys().copied().collect();
        let barrier = *["one", "two"].choose(random).unwrap();
        match random.random_range(0..100) {
            0..20 => Self::random_tuple(random, "member"),
            20..42 => Self::random_tuple(random, "parent"),
            42..68 => {
                let grant = *["viewer", "editor", "owner"].choose(random).unwrap();
                Self::random_tuple(random, grant)
            }
            68..74 => Self::random_veto(random),
            74..84 => existing.choose(random).map_or(Self::DeleteBarrier(barrier), |&key| Self::Delete(key)),
            84..87 => Self::random_barrier(random, barrier),
            87..89 => Self::DeleteBarrier(barrier),
            89..97 => Self::WriteDocument(DOCS.choose(random).unwrap()),
            _ => Self::DeleteDocument(DOCS.choose(random).unwrap()),
        }
    }

    pub fn random_veto(random: &mut SmallRng) -> Self {
        let relation = *["denied", "allowlisted"].choose(random).unwrap();
        Self::random_tuple(random, relation)
    }

    pub fn random_barrier(random: &mut SmallRng, id: &'static str) -> Self {
        let sides = (0..random.random_range(2..=3)).map(|_| Side {
            members: (0..random.random_range(0..3)).map(|_| pick(random, &[&USERS, &GROUPS])).collect(),
            objects: (0..random.random_range(0..3)).map(|_| pick(random, &[&CONTAINERS, &DOCS])).collect(),
        });
        Self::WriteBarrier(id, sides.collect())
    }

    fn random_tuple(random: &mut SmallRng, relation: &'static str) -> Self {
        let (subject, object) = match relation {
            "member" => (pick(random, &[&USERS, &GROUPS]), pick(random, &[&GROUPS])),
            "parent" => {
                (pick(random, &[&CONTAINERS, &CONTAINERS, &DOCS]), pick(random, &[&CONTAINERS, &DOCS, &DOCS]))
            }
            _ => (pick(random, &[&USERS, &GROUPS]), pick(random, &[&CONTAINERS, &DOCS])),
        };
        if relation == "member" && (object == "user:*" || object.starts_with("doc:")) {
            return Self::random_tuple(random, relation);
        }
        let expires_at = *[None, None, None, None, Some(PAST), Some(FUTURE)].choose(random).unwrap();
        let options = match relation {
            "parent" => Options { expires_at: None, inherit: random.random_bool(0.8) },
            _ => Options { expires_at, inherit: true },
        };
        Self::Write((subject, relation, object), options)
    }

    /// The route and the body that make this edit. Every document has the text "needle".
    pub fn request(&self) -> (&'static str, Value) {
        let tuple = |&(subject, relation, object): &Key| json!({"subject": subject, "relation": relation, "object": object});
        match self {
            Self::Write(key, options) => {
                let mut tuple = tuple(key);
                (tuple["expires_at"], tuple["inherit"]) = (json!(options.expires_at), json!(options.inherit));
                ("/tuples", json!({"writes": [tuple]}))
            }
            Self::Delete(key) => ("/tuples", json!({"deletes": [tuple(key)]})),
            Self::WriteBarrier(id, sides) => {
                let sides =
                    sides.iter().map(|side| json!({"members": side.members, "objects": side.objects}));
                ("/barriers", json!({"id": id, "sides": sides.collect::<Vec<_>>()}))
            }
            Self::DeleteBarrier(id) => ("/barriers/delete", json!({"id": id})),
            Self::WriteDocument(doc) => {
                ("/documents", json!({"documents": [{"id": bare(doc), "text": "needle"}]}))
            }
            Self::DeleteDocument(doc) => ("/documents/delete", json!({"ids": [bare(doc)]})),
        }
    }
}

fn pick(random: &mut SmallRng, usual: &[&[Name]]) -> Name {
    let any: [&[Name]; 4] = [&USERS, &GROUPS, &CONTAINERS, &DOCS];
    let pools = if random.random_bool(0.1) { &any } else { usual };
    pools.choose(random).unwrap().choose(random).unwrap()
}

pub fn bare(doc: Name) -> &'static str {
    doc.strip_prefix("doc:").unwrap()
}
