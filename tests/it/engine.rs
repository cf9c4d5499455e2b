//! The engine against the model, on seeded random graphs.

use std::collections::BTreeSet;
use std::num::NonZeroU32;

use rand::rngs::SmallRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use serde_json::json;
use trigate::internals::{
    Audience, Change, Decision, Freshness, Graph, Principal, Reader, Ref, Statement, Terms, Tuple, Use,
};

use crate::model::{
    CONTAINERS, DOCS, Edit, FUTURE, GROUPS, Key, Model, Name, Options, PAST, PRINCIPALS, USERS, bare,
};
use crate::support::{Client, World, knob, strings};

const NOW: &str = "2030-01-01T00:00:00Z";

struct Case {
    random: SmallRng,
    model: Model,
    graph: Graph,

    /// Sometimes the very instant at which tuples expire.
    now: &'static str,
}

impl Case {
    fn new(seed: u64) -> Self {
        let mut random = SmallRng::seed_from_u64(seed);
        let now = *[NOW, NOW, PAST, FUTURE].choose(&mut random).unwrap();
        let mut case = Self { random, model: Model::default(), graph: Graph::default(), now };
        case.graph.apply(&Change::TrackWriters(None));
        for _ in 0..case.random.random_range(5..50) {
            let edit = Edit::random(&mut case.random, &case.model);
            case.apply(&edit);
        }
        case
    }

    fn apply(&mut self, edit: &Edit) {
        self.model.apply(edit);
        let change = self.change(edit);
        self.graph.apply(&change);
    }

    fn change(&self, edit: &Edit) -> Change {
        let tuple = |&(subject, relation, object): &Key| {
            Tuple::new(subject.parse().unwrap(), relation.parse().unwrap(), object.parse().unwrap()).unwrap()
        };
        match edit {
            Edit::Write(key, _, writer) | Edit::Delete(key, writer) => {
                let statement = match edit {
                    Edit::Write(_, options, _) => Statement::Write(Terms {
                        expires_at: options.expires_at.map(|time| time.parse().unwrap()),
                        inherit: options.inherit,
                    }),
                    _ => Statement::Delete,
                };
                let tuple = tuple(key);
                let writer = writer.map(|source| source.parse().unwrap());
                let claims =
                    self.graph.claims_after(self.graph.claims_of(&tuple), &tuple, writer.as_ref(), statement);
                Change::WriteClaims(tuple, claims)
            }
            Edit::SetMaxAge(source, has) => {
                let max_age_seconds = has.then_some(NonZeroU32::MAX);
                Change::WriteSource(source.parse().unwrap(), Freshness { synced_at: None, max_age_seconds })
            }
            Edit::WriteBarrier(..) => Change::WriteBarrier(serde_json::from_value(edit.request().1).unwrap()),
            Edit::DeleteBarrier(id) => Change::DeleteBarrier(id.parse().unwrap()),
            Edit::WriteDocument(doc) => Change::WriteDocument(bare(doc).parse().unwrap(), None),
            Edit::DeleteDocument(doc) => Change::DeleteDocument(bare(doc).parse().unwrap()),
            Edit::List(..) | Edit::Sync(..) => unreachable!("only the gateway takes {edit:?}"),
        }
    }

    fn reader(&self, principal: Name) -> Reader<'_> {
        let principal = Principal::try_from(principal.parse::<Ref>().unwrap()).unwrap();
        Reader::new(&self.graph, &principal, self.now.parse().unwrap())
    }

    fn check(&self, principal: Name, doc: Name) -> Decision {
        self.reader(principal).check(self.graph.find_doc(bare(doc)))
    }

    fn allowed(&self) -> BTreeSet<(Name, Name)> {
        questions().filter(|&(principal, doc)| self.check(principal, doc).allows()).collect()
    }
}

/// `make fuzz` runs more.
fn seeds(count: u64) -> std::ops::Range<u64> {
    0..count * knob("MODEL_ROUNDS", 1)
}

fn questions() -> impl Iterator<Item = (Name, Name)> {
    PRINCIPALS.into_iter().flat_map(|principal| DOCS.map(|doc| (principal, doc)))
}

#[test]
fn the_engine_agrees_with_the_model_and_its_reasons_are_true() {
    let (mut reasons_seen, mut links_seen) = (BTreeSet::new(), BTreeSet::new());
    for seed in seeds(2000) {
        let case = Case::new(seed);
        for (principal, doc) in questions() {
            let decision = case.check(principal, doc);
            let place = || format!("seed {seed}: {principal} on {doc}: {decision:?}");
            let (grant, vetoes) = (
                case.model.shortest_grant(principal, doc, case.now),
                case.model.vetoes(principal, doc, case.now),
            );
            let reason: &str = decision.reason.into();
            match reason {
                "granted" => assert!(vetoes.is_empty() && grant == Some(decision.path.len()), "{}", place()),
                "no_grant" => assert!(vetoes.is_empty() && grant.is_none(), "{}", place()),
                veto => assert!(vetoes.contains(veto), "{}", place()),
            }

            let mut from = principal;
            for (link, to) in &decision.path {
                assert!(
                    case.model.bears_out((from, &link.to_string(), to.as_str()), reason, case.now),
                    "{}",
                    place()
                );
                links_seen.insert(link.to_string());
                from = to.as_str();
            }
            assert_eq!(from == doc, !matches!(reason, "no_grant" | "alias" | "deleted"), "{}", place());
            reasons_seen.insert(reason);
        }
    }
    assert_eq!((reasons_seen.len(), links_seen.len()), (7, 9), "the generator misses something");
}

#[test]
fn a_check_without_a_path_agrees_whatever_its_reader_has_checked_before() {
    for seed in seeds(600) {
        let mut case = Case::new(seed);
        let docs: Vec<Name> = (0..12).map(|_| *DOCS.choose(&mut case.random).unwrap()).collect();
        for principal in PRINCIPALS {
            let mut reader = case.reader(principal);
            for &doc in &docs {
                let reason: &str =
                    reader.check_without_path(case.graph.find_doc(bare(doc)), Use::Serve).reason.into();
                let vetoes = case.model.vetoes(principal, doc, case.now);
                let is_right = match reason {
                    "granted" => case.model.may_read(principal, doc, case.now),
                    "no_grant" => vetoes.is_empty() && !case.model.may_read(principal, doc, case.now),
                    veto => vetoes.contains(veto),
                };
                assert!(is_right, "seed {seed}: {principal} on {doc}: {reason}");
            }
        }
    }
}

#[test]
fn an_audience_reads_exactly_what_all_its_members_read_alone() {
    let (names, mut allowed) = ([&USERS[..], &GROUPS, &["user:unheard-of"]].concat(), 0);
    for seed in seeds(2000) {
        let mut case = Case::new(seed);
        for size in [1, 1, 2, 3] {
            let audience: Vec<Name> = names.sample(&mut case.random, size).copied().collect();
            let (refs, now) =
                (audience.iter().map(|name| name.parse().unwrap()).collect(), case.now.parse().unwrap());
            let people = case.graph.people(&Audience::new(refs, Vec::new()), None, now);
            for doc in DOCS {
                let is_open = |&node: &_| case.graph.closure(node, now).is_none();
                let node = case.graph.find_doc(bare(doc)).filter(is_open);
                let may_read =
                    node.is_some_and(|node| people.kept_from(&case.graph, node, now).next().is_none());
                assert_eq!(
                    may_read,
                    case.model.all_may_read(&audience, doc, case.now),
                    "seed {seed}: {audience:?} on {doc}"
                );
                allowed += usize::from(may_read && audience.iter().any(|name| name.starts_with("group:")));
            }
        }
    }
    assert!(allowed > 100, "the generator gives only {allowed} allows to groups");
}

#[test]
fn gate_1_never_hides_what_gate_2_allows() {
    for seed in 0..2000 {
        let case = Case::new(seed);
        for (principal, doc) in case.allowed() {
            let labels = case.graph.labels(case.graph.find_doc(bare(doc)).unwrap());
            assert!(
                case.reader(principal).labels().iter().any(|label| labels.contains(label)),
                "seed {seed}"
            );
        }
    }
}

/// Chains far longer than a document's labels reach, whose links come in any order, are cut, and cross.
#[test]
fn gate_1_and_the_folder_filter_are_exact_at_any_depth() {
    const DEPTH: usize = 120;
    for seed in 0..20 {
        let (mut random, mut graph) = (SmallRng::seed_from_u64(seed), Graph::default());
        let tuple = |subject: String, relation: &str, object: usize| {
            let object = format!("doc:{object}").parse().unwrap();
            Tuple::new(subject.parse().unwrap(), relation.parse().unwrap(), object).unwrap()
        };
        let mut links: Vec<(usize, usize)> = (1..DEPTH).map(|child| (child - 1, child)).collect();
        links.extend((0..seed % 3).map(|_| (random.random_range(0..DEPTH), random.random_range(0..DEPTH))));
        links.shuffle(&mut random);
        for &(parent, child) in &links {
            let terms = Terms { expires_at: None, inherit: random.random_bool(0.99) };
            graph.apply(&Change::WriteTuple(tuple(format!("doc:{parent}"), "parent", child), terms));
        }
        for (parent, child) in links.drain(..usize::from(seed % 2 == 0)) {
            graph.apply(&Change::DeleteTuple(tuple(format!("doc:{parent}"), "parent", child)));
        }
        let node = |graph: &Graph, doc: usize| graph.find_doc(&doc.to_string()).unwrap();
        for top in (0..DEPTH).step_by(17) {
            let user = format!("user:{top}");
            graph.apply(&Change::WriteTuple(tuple(user.clone(), "viewer", top), Terms::default()));
            let user = Principal::try_from(user.parse::<Ref>().unwrap()).unwrap();
            let mut reader = Reader::new(&graph, &user, NOW.parse().unwrap());
            let (held, wanted) = (reader.labels(), graph.ancestors_to_look_for(vec![node(&graph, top)]));
            let mut under = vec![top];
            for at in 0..DEPTH {
                let children =
                    links.iter().filter(|link| under.get(at) == Some(&link.0) && !under.contains(&link.1));
                under.extend(children.map(|link| link.1).collect::<BTreeSet<_>>());
            }
            for doc in (0..DEPTH).filter(|&doc| doc != top) {
                let (labels, ancestors) =
                    (graph.labels(node(&graph, doc)), graph.ancestors(node(&graph, doc)));
                let allows = reader.check(Some(node(&graph, doc))).allows();
                assert_eq!(
                    labels.iter().any(|label| held.contains(label)),
                    allows,
                    "seed {seed}: {top}, {doc}"
                );
                let is_found = ancestors.iter().any(|ancestor| wanted.contains(ancestor));
                assert_eq!(is_found, under.contains(&doc), "seed {seed}: {top}, {doc}");
                assert!(ancestors.len() <= 32 || seed % 3 != 0);
            }
        }
    }
}

#[test]
fn a_batch_equals_single_checks() {
    for seed in 0..1000 {
        let case = Case::new(seed);
        for principal in PRINCIPALS {
            let mut reader = case.reader(principal);
            let batch = DOCS.map(|doc| reader.check(case.graph.find_doc(bare(doc))));
            assert_eq!(batch, DOCS.map(|doc| case.check(principal, doc)), "seed {seed}");
        }
    }
}

#[test]
fn a_new_veto_or_a_deletion_never_allows_more() {
    let mut narrowed = 0;
    for seed in 0..2000 {
        let mut case = Case::new(seed);
        let edit = match seed % 3 {
            0 => Edit::random_barrier(&mut case.random, "new"),
            1 => Edit::DeleteDocument(DOCS.choose(&mut case.random).unwrap()),
            _ => Edit::random_veto(&mut case.random),
        };
        // Adding to one's own allowlist, or rewriting a veto by hand, is not a new veto.
        if let Edit::Write(new, _, writer) = edit
            && case.model.tuples.iter().any(|(&key, claims)| {
                ((key.1, key.2) == (new.1, new.2) && claims.contains_key(&writer))
                    || (key == new && writer.is_none())
            })
        {
            continue;
        }
        let before = case.allowed();
        case.apply(&edit);
        let after = case.allowed();
        assert!(after.is_subset(&before), "seed {seed}");
        narrowed += usize::from(after != before);
    }
    assert!(narrowed > 300);
}

/// A source may add members to any group, and so to one that is on an allowlist. Nothing else that it does lifts a veto.
#[test]
fn what_the_other_writers_veto_stays_vetoed_whatever_a_source_does() {
    let mut held = 0;
    for seed in 0..1000 {
        let mut case = Case::new(seed);
        let others = case.model.without("wiki");
        for _ in 0..30 {
            let edit = match Edit::random(&mut case.random, &case.model) {
                Edit::Write(key, options, _) => Edit::Write(key, options, Some("wiki")),
                Edit::Delete(key, _) => Edit::Delete(key, Some("wiki")),
                _ => continue,
            };
            case.apply(&edit);
        }
        let adds_members = case
            .model
            .tuples
            .iter()
            .any(|(key, claims)| key.1 == "member" && claims.contains_key(&Some("wiki")));
        for (principal, doc) in case.allowed() {
            let mut lifted = others.vetoes(principal, doc, case.now);
            lifted.retain(|&veto| !(adds_members && veto == "not_allowlisted"));
            assert!(lifted.is_empty(), "seed {seed}: {principal} on {doc}: {lifted:?}");
            held += 1;
        }
    }
    assert!(held > 1000, "only {held} allows were looked at");
}

#[test]
fn a_rollback_leaves_no_trace() {
    for seed in 0..1000 {
        let mut case = Case::new(seed);
        let state = |case: &Case| {
            let decisions: Vec<_> = questions().map(|(principal, doc)| case.check(principal, doc)).collect();
            let documents =
                DOCS.map(|doc| case.graph.find_doc(bare(doc)).map(|node| case.graph.document(node)));
            (
                decisions,
                documents,
                PRINCIPALS.map(|principal| case.reader(principal).labels()),
                case.graph.next_node(),
            )
        };
        case.graph.commit();
        let before = state(&case);
        for _ in 0..20 {
            let edit = Edit::random(&mut case.random, &case.model);
            case.apply(&edit);
        }
        case.graph.rollback();
        assert_eq!(state(&case), before, "seed {seed}");
    }
}

/// Returns the links by which a sync says that it has kept a restriction. The model knows nothing of that.
async fn send(client: &Client, edit: &Edit) -> Vec<Edit> {
    let (route, mut body) = edit.request();
    if let Edit::Sync(source, _) = edit {
        body["sync_id"] = client.call("/sync/begin", json!({"source": source})).await["sync_id"].take();
        client.call(route, body.clone()).await;
        let committed = client.call("/sync/commit", json!({"sync_id": body["sync_id"], "force": true})).await;
        let (warnings, objects) = (committed["warnings"].to_string(), || DOCS.into_iter().chain(CONTAINERS));
        let links = objects().flat_map(|old| objects().map(move |new| (old, "parent", new)));
        let links = links.filter(|(old, _, new)| warnings.contains(&format!("delete `{old} parent {new}`")));
        return links
            .map(|link| Edit::Write(link, Options { expires_at: None, inherit: false }, None))
            .collect();
    }
    client.call(route, body).await;
    Vec::new()
}

/// Each edit goes to one of two replicas and the questions to the other, so that catching up is compared
/// too. A third starts afresh now and then, to compare loading.
#[tokio::test]
async fn the_gateway_agrees_with_the_model_while_tuples_change() {
    let world = World::new().await;
    let (_server, replica) = world.replica().await;
    let mut sessions = Vec::new();
    for principal in PRINCIPALS {
        let (kind, id) = principal.split_once(':').unwrap();
        sessions
            .push((principal, world.session_with(json!({"principal_type": kind, "principal_id": id})).await));
    }

    let (mut random, mut model, mut allows) =
        (SmallRng::seed_from_u64(knob("MODEL_SEED", 1)), Model::default(), 0);
    for step in 0..300 {
        // Left to grow, the graph would come to veto everything.
        let excess = model.tuples.keys().copied().collect::<Vec<_>>().choose(&mut random).copied();
        let edit = match excess {
            Some(key) if model.tuples.len() > 22 => Edit::Delete(key, None),
            _ if random.random_bool(0.25) => Edit::random_statement(&mut random, &model),
            _ => Edit::random(&mut random, &model),
        };
        model.apply(&edit);
        let (writer, reader) = if random.random() { (&*world, &replica) } else { (&replica, &*world) };
        send(writer, &edit).await.iter().for_each(|link| model.apply(link));

        let fresh = if step % 30 == 29 { Some(world.replica().await) } else { None };
        let reader = fresh.as_ref().map_or(reader, |(_, client)| client);
        for (principal, session) in sessions.sample(&mut random, if fresh.is_some() { 6 } else { 2 }) {
            let readable: Vec<Name> =
                DOCS.into_iter().filter(|doc| model.may_read(principal, doc, NOW)).collect();
            let expected: Vec<&str> = readable.iter().map(|doc| bare(doc)).collect();
            let session = session.at(reader);
            assert_eq!(session.readable(&DOCS.map(bare)).await, expected, "step {step}: {principal}");

            let mut found = session.search("needle", 10).await;
            found.sort();
            let stored: Vec<&str> =
                readable.iter().filter(|doc| model.stored.contains(*doc)).map(|doc| bare(doc)).collect();
            assert_eq!(found, stored, "step {step}: {principal}");
            allows += stored.len();

            if fresh.is_some() {
                let listed = reader.get(&format!("/audit/readable?principal={principal}")).await.ok();
                assert_eq!(strings(&listed["items"], "doc_id"), expected, "step {step}: {principal}");
            }
        }
    }
    assert!(allows > 150, "only {allows} allows were compared");

    let listed = world.get("/tuples?limit=1000").await.ok();
    let [subjects, relations, objects] =
        ["subject", "relation", "object"].map(|field| strings(&listed["items"], field));
    let listed: BTreeSet<_> =
        (0..subjects.len()).map(|at| (&*subjects[at], &*relations[at], &*objects[at])).collect();
    assert_eq!(listed, model.tuples.keys().copied().collect());
    world.assert_log_verifies().await;
}

/// A batch that is decided again may be given an earlier time than its first try.
#[test]
fn an_audience_that_is_remembered_from_a_later_time_hides_nobody_from_an_earlier_one() {
    let (mut graph, end) = (Graph::default(), FUTURE.parse().unwrap());
    let mut write = |text: &str, expires_at| {
        let words: Vec<_> = text.split(' ').collect();
        let relation = serde_json::from_value(json!(words[1])).unwrap();
        let tuple = Tuple { subject: words[0].parse().unwrap(), relation, object: words[2].parse().unwrap() };
        graph.apply(&Change::WriteTuple(tuple, Terms { expires_at, ..Terms::default() }));
    };
    for user in 0..1000 {
        write(&format!("user:u{user} member group:all"), None);
        write(&format!("user:u{user} viewer doc:x"), None);
    }
    write("user:guest member group:all", Some(end));

    let (audience, node) =
        (Audience::new(vec!["group:all".parse().unwrap()], Vec::new()), graph.find_doc("x").unwrap());
    let kept_out = |now| graph.people(&audience, None, now).kept_from(&graph, node, now).count();
    assert_eq!([end, NOW.parse().unwrap()].map(kept_out), [0, 1]);
}
