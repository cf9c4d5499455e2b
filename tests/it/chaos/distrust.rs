//! Faults in which Postgres answers, and must not be believed: its clock is wrong, or it has lost commits.

use std::time::Instant;

use super::clients::Clients;
use super::{CALM, Deployment, RECOVERY, recovery};
use crate::support::{eventually, knob, run};

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn nothing_is_decided_by_a_wrong_clock_or_a_log_that_went_back() {
    let deployment = Deployment::start(async |cluster| {
        let database = cluster.create_database().await;
        database.fake_clock().await;
        database
    })
    .await;
    let Deployment { database, replicas, .. } = &deployment;
    let clients = Clients::new(replicas.iter().map(|(_, server)| server.url.clone())).await;
    let audit = async |arguments: &[&str]| {
        let outcome = run(database.trigate().arg("audit").args(arguments)).await;
        assert_eq!(outcome.code, 0, "{outcome:?}");
    };

    // The spans of time in which no call may be decided.
    let mut spans = Vec::new();
    let breaking = async {
        for _ in 0..knob("CHAOS_ROUNDS", 1) {
            for has_lost_commits in [false, true] {
                database.back_up().await;
                recovery(&clients, None).await;
                tokio::time::sleep(CALM).await;
                if has_lost_commits {
                    database.restore().await;
                } else {
                    database.set_clock("1 day").await;
                }
                let broken = Instant::now();
                eventually("no replica says that it is ready", async || !clients.is_any_ready().await).await;
                tokio::time::sleep(CALM).await;
                spans.push(broken..Instant::now());

                if has_lost_commits {
                    audit(&["acknowledge-loss"]).await;
                } else {
                    database.set_clock("0").await;
                }
                let took = recovery(&clients, None).await;
                println!(
                    "{}: service was back in {took:.1?}",
                    if has_lost_commits { "LoseCommits" } else { "ClockAhead" }
                );
                assert!(took < *RECOVERY);
            }
        }
    };
    let history = clients.work_during(breaking, knob("CHAOS_SEED", 1)).await;

    assert!(history.readings.len() > 20 && history.unanswered > 20, "too little happened: {history}");
    for reading in &history.readings {
        let was_in =
            |span: &std::ops::Range<Instant>| span.contains(&reading.began) && span.contains(&reading.ended);
        assert!(!spans.iter().any(was_in), "entry {} was decided during a fault", reading.seq);
    }
    let ahead = sqlx::query_scalar::<_, i64>(
        "SELECT count(*) FROM audit_entries WHERE ts > now() + interval '1 minute'",
    );
    assert_eq!(ahead.fetch_one(&database.pool()).await.unwrap(), 0);
    audit(&["replay"]).await;
}
