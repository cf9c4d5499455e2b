//! Gates 2 and 3, with no database: a graph, a session and a time go in, and a ruling comes out.

use std::sync::Arc;

use foldhash::HashSet;
use uuid::Uuid;

use super::MaybeLogged::{Logged, Unlogged};
use super::answer::check_answer;
use super::derivations::Addressee;
use super::history::{HistoryCheck, check_history};
use super::hits::{Hit, HitList, NextStep, Round, check_hits};
use super::{
    Answer, PreparedAnswer, Recorder, Release, RevalidatedBy, Ruling, Session, Snapshot, retrieve,
    revalidation,
};
use crate::access::{Change, DocId, DocRevision, Graph, Node, Ref, Terms, Tuple};
use crate::audit::{Call, DigestKey, Record, Seq, TextDigest, Verdict};
use crate::messages::{Origin, Provenance, Recognizer, RecordKind};
use crate::policy::TenantPolicy;
use crate::types::error::{Error, Limit};
use crate::types::time::Timestamp;

const ROOMY: Limit = Limit { setting: "test", most: 100 };

/// Ann's session. She may read `a` and `b`, and not `secret`.
struct World {
    graph: Graph,
    policy: Arc<TenantPolicy>,
    barred: HashSet<TextDigest>,
    session: Session,
    now: Timestamp,
    last_seq: Seq,
}

impl World {
    fn new() -> Self {
        let now: Timestamp = "2030-01-01T00:00:00Z".parse().unwrap();
        let ann = "user:ann".parse::<Ref>().unwrap().try_into().unwrap();
        let session = Session::new(Uuid::nil(), ann, now..Timestamp::NEVER);
        let mut world = Self {
            graph: Graph::default(),
            policy: Arc::default(),
            barred: HashSet::default(),
            session,
            now,
            last_seq: 0,
        };
        for id in ["a", "b", "secret"] {
            world.rewrite(id);
        }
        world.grant("a", None);
        world.grant("b", None);
        world
    }

    fn rewrite(&mut self, id: &str) {
        self.graph.apply(&Change::WriteDocument(id.parse().unwrap(), None));
    }

    fn grant(&mut self, id: &str, expires_at: Option<Timestamp>) {
        let object = format!("doc:{id}").parse().unwrap();
        let tuple = Tuple::new("user:ann".parse().unwrap(), "viewer".parse().unwrap(), object).unwrap();
        self.graph.apply(&Change::WriteTuple(tuple, Terms { expires_at, ..Terms::default() }));
    }

    fn revoke(&mut self, id: &str) {
        self.grant(id, Some(self.now));
    }

    fn node(&self, id: &str) -> Node {
        self.graph.find_doc(id).unwrap()
    }

    fn at(&self) -> Snapshot<'_> {
        Snapshot {
            graph: &self.graph,
            policy: &self.policy,
            barred: &self.barred,
            now: self.now,
            last_seq: self.last_seq,
            is_upgraded: true,
        }
    }

    /// Does what the sequencer would. Returns the records.
    fn commit<T>(&mut self, ruling: &Ruling<T>) -> String {
        self.last_seq += 1;
        self.session.apply(&ruling.effects.context, self.last_seq);
        let spell = |record: &Record| {
            Some(format!("{} {} {}", <&str>::from(record), record.doc_id()?, record.decision()?))
        };
        ruling.records.iter().filter_map(spell).collect::<Vec<_>>().join(", ")
    }

    fn retrieve(&mut self, ids: &[&str], k: Option<usize>, capacity: Limit) -> String {
        let candidates = ids.iter().map(|id| id.parse().unwrap()).collect();
        self.commit(&retrieve::check_candidates(self.at(), &self.session, &candidates, k, capacity))
    }

    fn context(&self) -> Vec<&str> {
        self.session.context.iter().filter_map(|&node| self.graph.doc_id(node)).collect()
    }

    fn hit(&self, id: &str, score: f32) -> Hit {
        Hit { node: self.node(id), revision: 1, positions: vec![0], scores: vec![score], copy_key: None }
    }

    /// Checks a history whose parts rest on these revisions, for the principal or for someone else. Returns the records, and
    /// which parts are lost.
    fn recall(&mut self, parts: &[(&[(&str, u32)], bool)]) -> (String, Vec<bool>) {
        let mut provenance = Provenance::default();
        for &(documents, is_own) in parts {
            let documents =
                documents.iter().map(|&(id, revision)| DocRevision { node: self.node(id), revision });
            provenance.add(Origin { documents: Some(documents.collect()), is_own });
        }
        let (call, record) = (Call::PreparePrompt, Record::SessionClose);
        let check = HistoryCheck {
            call,
            provenance: provenance.into(),
            named: Vec::new(),
            named_long_ago: HashSet::default(),
            record,
            capacity: ROOMY,
        };
        let ruling = check_history(self.at(), &self.session, &check).unwrap();
        (self.commit(&ruling), ruling.value.is_lost)
    }

    fn verify(&self, text: &str, since: Option<Seq>) -> (Verdict, Option<String>) {
        let principal = self.session.principal.clone();
        let addressee =
            Addressee { key: key(), session: Uuid::nil(), principal, shared_by: None, marks_history: false };
        let recorder = Recorder {
            recognizer: Recognizer::new([0; 16]),
            kind: RecordKind::Answer,
            clean: Arc::default(),
        };
        let answer = Answer { pieces: Some(vec![text.to_owned()]), since, ..Answer::default() };
        let (mut stripped, mut policy) = (HashSet::default(), None);
        loop {
            let mut release = Release::new(addressee.clone(), recorder.clone(), Vec::new());
            release.policy.clone_from(&policy);
            release.lost = Arc::new(self.session.revoked.iter().copied().collect());
            let PreparedAnswer { check, text, .. } = release.prepare(&answer, stripped, ROOMY).unwrap();
            match check_answer(self.at(), &self.session, &check).unwrap() {
                Logged(ruling) => return (ruling.value.verification.verdict, text),
                Unlogged(correction) => {
                    (stripped, policy) = (correction.stripped, correction.policy.or(policy));
                }
            }
        }
    }
}

fn key() -> DigestKey {
    DigestKey::new(&[0; 64])
}

fn round(hits: Vec<Hit>, has_more: bool) -> Round {
    let lists = vec![HitList { ranked: hits.len(), hits, has_more }];
    Round { call: Call::CheckCandidates, labels: None, lists, depth: 2, k: 2, passages: 1, capacity: ROOMY }
}

#[test]
fn only_readable_candidates_join_the_context_and_none_after_the_kth_is_logged() {
    let mut world = World::new();
    let logged = world.retrieve(&["secret", "absent", "a", "b"], Some(1), ROOMY);
    assert_eq!(logged, "retrieve secret deny, retrieve absent deny, retrieve a allow");
    assert_eq!(world.context(), ["a"]);
}

#[test]
fn a_full_context_serves_nothing_and_logs_no_retrieval() {
    let mut world = World::new();
    assert_eq!(
        world.retrieve(&["a", "b"], None, Limit { most: 1, ..ROOMY }),
        "explain a allow, explain b allow"
    );
    assert!(world.context().is_empty());
}

#[test]
fn a_fetch_serves_only_the_revision_that_was_read_and_hides_what_is_forbidden() {
    let mut world = World::new();
    let a = world.node("a");
    world.rewrite("a");
    let fetch =
        |id: &str, read| retrieve::fetch(world.at(), &world.session, &id.parse().unwrap(), read, ROOMY);
    assert!(matches!(
        fetch("a", Some(DocRevision { node: a, revision: 1 })),
        Unlogged(Some(DocRevision { revision: 2, .. }))
    ));
    assert!(matches!(
        fetch("a", Some(DocRevision { node: a, revision: 2 })),
        Logged(Ruling { value: Ok(_), .. })
    ));
    for id in ["secret", "absent"] {
        assert!(matches!(fetch(id, None), Logged(Ruling { value: Err(Error::NoSuchDocument), .. })));
    }
}

#[test]
fn a_search_is_logged_only_once_its_result_is_complete_read_and_current() {
    let mut world = World::new();
    let [secret, a, b] = [world.hit("secret", 3.0), world.hit("a", 2.0), world.hit("b", 1.0)];
    let next = |world: &World, round: &Round, read: &[Hit]| match check_hits(
        world.at(),
        &world.session,
        round,
        read,
    ) {
        Logged(_) => None,
        Unlogged(step) => Some(step),
    };
    let (short, whole) =
        (round(vec![secret.clone(), a.clone()], true), round(vec![secret, a.clone(), b.clone()], true));
    let result = vec![a, b];
    assert_eq!(next(&world, &short, &[]), Some(NextStep::LookFurther(vec![0])));
    assert_eq!(
        next(&world, &whole, &[]),
        Some(NextStep::Read(result.clone(), ["a", "b"].map(DocId::trusted).into()))
    );
    let narrow = Round { labels: Some(Vec::new()), ..whole.clone() };
    assert!(matches!(next(&world, &narrow, &result), Some(NextStep::Relabel(_))));

    let Logged(ruling) = check_hits(world.at(), &world.session, &whole, &result) else {
        panic!("not logged")
    };
    assert_eq!(world.commit(&ruling), "retrieve secret deny, retrieve a allow, retrieve b allow");
    world.rewrite("b");
    assert_eq!(next(&world, &whole, &result), Some(NextStep::RankAgain(vec![world.node("b")])));
}

#[test]
fn a_grant_that_runs_out_evicts_with_no_change_to_the_graph() {
    let mut world = World::new();
    world.grant("a", Some(world.now.plus_seconds(60)));
    world.retrieve(&["a", "b"], None, ROOMY);
    assert!(matches!(revalidation::watch(world.at(), &world.session), Unlogged(_)));

    world.now = world.now.plus_seconds(60);
    let ruling = revalidation::revalidate(world.at(), &world.session, RevalidatedBy::Caller);
    assert_eq!(world.commit(&ruling), "evict a deny, context_hold b allow");
    assert_eq!(ruling.value.notice.as_deref(), Some("[1 source removed]"));
    assert_eq!(world.context(), ["b"]);
}

#[test]
fn an_answer_is_withheld_if_its_model_saw_what_is_now_lost() {
    let mut world = World::new();
    world.retrieve(&["a"], None, ROOMY);
    let before = world.last_seq;
    assert_eq!(world.verify("Fine.", None).0, Verdict::Release);
    world.revoke("a");
    assert_eq!(world.verify("Fine.", None).0, Verdict::Regenerate);

    world.commit(&revalidation::revalidate(world.at(), &world.session, RevalidatedBy::Watcher));
    assert_eq!(world.verify("Fine.", None).0, Verdict::Regenerate, "the caller has not seen the eviction");
    world.commit(&revalidation::revalidate(world.at(), &world.session, RevalidatedBy::Caller));
    assert_eq!(world.verify("Fine.", None).0, Verdict::Release);
    assert_eq!(world.verify("Fine.", Some(before)).0, Verdict::Regenerate);
}

#[test]
fn a_sentence_that_cites_a_forbidden_document_goes_as_if_that_were_absent() {
    let world = World::new();
    let (verdict, text) = world.verify("One [doc:a]. Two [doc:secret].", None);
    assert_eq!(verdict, Verdict::Redacted);
    assert!(text.as_ref().is_some_and(|text| text.contains("One") && !text.contains("Two")), "{text:?}");
    assert_eq!(world.verify("One [doc:a]. Two [doc:absent].", None), (verdict, text));
}

#[test]
fn a_turn_is_kept_only_if_all_under_it_is_readable_and_then_its_documents_join() {
    let mut world = World::new();
    let (logged, is_lost) = world.recall(&[(&[("a", 1)], true), (&[("b", 1), ("secret", 1)], true)]);
    assert_eq!((&*logged, is_lost), ("recall secret deny, recall a allow", vec![false, true]));
    assert_eq!(world.context(), ["a"]);
    assert!(world.session.revoked.is_empty(), "the session never held `secret`, and must not hear of it");
}

#[test]
fn an_old_revision_stays_for_whoever_was_given_it_until_it_is_recalled() {
    let mut world = World::new();
    world.rewrite("a");
    let (old, new) = (&[("a", 1)][..], &[("a", 2)][..]);
    assert_eq!(world.recall(&[(old, true), (old, false), (new, false)]).1, [false, true, false]);
    world.graph.apply(&Change::RecallDocument("a".parse().unwrap()));
    let (logged, is_lost) = world.recall(&[(old, true), (new, true)]);
    assert_eq!((&*logged, is_lost), ("evict a deny, recall a allow", vec![true, false]));
    assert_eq!(world.verify("Fine.", None).0, Verdict::Release);
}

#[test]
fn serving_a_document_again_does_not_hide_that_the_held_revision_was_recalled() {
    let mut world = World::new();
    world.retrieve(&["a"], None, ROOMY);
    world.rewrite("a");
    world.graph.apply(&Change::RecallDocument("a".parse().unwrap()));
    assert_eq!(world.retrieve(&["a"], None, ROOMY), "evict a deny, retrieve a allow");
    assert_eq!(world.verify("Fine.", None).0, Verdict::Regenerate);
    assert_eq!(world.recall(&[]).0, "context_hold a allow");
    assert_eq!(world.verify("Fine.", None).0, Verdict::Release);
}

#[test]
fn a_retired_document_is_not_served_and_is_kept_by_its_grants() {
    let mut world = World::new();
    world.retrieve(&["a"], None, ROOMY);
    world.graph.apply(&Change::RetireDocument("a".parse().unwrap()));
    assert_eq!(world.retrieve(&["a"], None, ROOMY), "retrieve a deny");
    assert_eq!(world.verify("Fine [doc:a].", None).0, Verdict::Release);
    world.revoke("a");
    assert_eq!(world.recall(&[]).0, "evict a deny");
}
