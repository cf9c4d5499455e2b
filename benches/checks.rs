//! The time of one permission check, with its reason, as the graph grows.

#![expect(clippy::unwrap_used, clippy::cast_precision_loss, reason = "a benchmark")]

mod company;

use std::hint::black_box;
use std::time::Instant;

use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};
use trigate::internals::{Change, Graph, Principal, Reader, Ref, Terms, Tuple};

use company::{Company, median};

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const CALLS: usize = 20_000;

fn main() {
    println!("Checks: the median of {CALLS} calls of 20, each for a random person\n");
    println!("| Tuples | A check | Ratio | Finding the groups | Allowed |\n|---|---|---|---|---|");
    let mut smallest = None;
    for tuples in [10_000, 100_000, 1_000_000] {
        let company = Company::with_tuples(tuples);
        let (check, groups, allowed) = measure(&company, &graph(&company));
        let ratio = check / *smallest.get_or_insert(check);
        println!("| {tuples} | {check:.2} µs | {ratio:.1} | {groups:.2} µs | {:.0}% |", allowed * 100.0);
    }
    println!();
}

fn graph(company: &Company) -> Graph {
    let mut graph = Graph::default();
    for (subject, relation, object) in &company.tuples {
        let tuple = Tuple::new(subject.parse().unwrap(), relation.parse().unwrap(), object.parse().unwrap());
        graph.apply(&Change::WriteTuple(tuple.unwrap(), Terms::default()));
    }
    for barrier in &company.barriers {
        graph.apply(&Change::WriteBarrier(serde_json::from_value(barrier.clone()).unwrap()));
    }
    graph.commit();
    assert!(graph.find_doc(&company::id(company.documents - 1)).is_some());
    graph
}

/// Microseconds a check, from the id to the reason; microseconds to find the groups; the share allowed.
fn measure(company: &Company, graph: &Graph) -> (f64, f64, f64) {
    let (mut random, now) = (SmallRng::seed_from_u64(2), "2030-01-01T00:00:00Z".parse().unwrap());
    let (mut checks, mut groups, mut allowed) = (Vec::new(), Vec::new(), 0);
    for _ in 0..CALLS {
        let person = random.random_range(0..company.people);
        let principal = Principal::try_from(Company::person(person).parse::<Ref>().unwrap()).unwrap();
        let candidates = company.candidates(person, &mut random);

        let began = Instant::now();
        let mut reader = Reader::new(graph, &principal, now);
        let groups_known = Instant::now();
        let nodes = graph.find_docs(candidates.iter().map(String::as_str));
        allowed += nodes.into_iter().filter(|&node| black_box(reader.check(node)).allows()).count();
        checks.push(groups_known.elapsed().as_secs_f64() * 1e6 / 20.0);
        groups.push((groups_known - began).as_secs_f64() * 1e6);
    }
    (median(checks), median(groups), allowed as f64 / (CALLS * 20) as f64)
}
