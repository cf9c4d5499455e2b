//! Event streams that wait, each in a tenant of its own.

use std::time::{Duration, Instant};

use crate::process::{Database, run};
use crate::proxy::Proxy;

const TENANTS: usize = 500;
/// Each stream looks at its session by itself twice a minute.
const WATCHED: Duration = Duration::from_mins(1);

pub async fn measure() {
    let database = Database::create().await;
    let proxy = Proxy::to(&database).await;
    let ((_server, first), mut streams) =
        (crate::start(&database, &[("DATABASE_URL", &proxy.url)]).await, Vec::new());
    for tenant in (0..TENANTS).map(|number| format!("t{number}")) {
        run(database.trigate().args(["tenants", "create", &tenant])).await;
        let key = run(database.trigate().args([
            "keys",
            "create",
            "--name=k",
            "--scopes=admin",
            "--tenant",
            &tenant,
        ]))
        .await;
        let admin = first.with_secret(key.stdout.trim());
        admin.write(&["user:ann viewer doc:x"]).await;
        let ann = admin.session("ann").await;
        ann.candidates(&["x"]).await;
        let request =
            reqwest::Client::new().get(format!("{}/session/events", ann.url)).bearer_auth(&ann.secret);
        streams.push((admin, request.send().await.unwrap().error_for_status().unwrap()));
    }
    // Each new log is signed once, in the next minute.
    tokio::time::sleep(WATCHED + Duration::from_secs(15)).await;
    let before = proxy.round_trips();
    tokio::time::sleep(WATCHED).await;
    let a_second = (proxy.round_trips() - before) as f64 / WATCHED.as_secs_f64();

    let mut delays = Vec::new();
    for (admin, stream) in &mut streams[..21] {
        tokio::time::sleep(Duration::from_millis(rand::random_range(0..500))).await;
        admin.delete(&["user:ann viewer doc:x"]).await;
        let revoked = Instant::now();
        while !str::from_utf8(&stream.chunk().await.unwrap().unwrap()).unwrap().contains("evict") {}
        delays.push(revoked.elapsed().as_millis());
    }
    delays.sort_unstable();
    println!("{TENANTS} idle event streams in as many tenants: {a_second:.0} round trips a second.");
    println!(
        "An eviction is told after {} ms, the median of 21, and {} ms at most.\n",
        delays[10], delays[20]
    );
}
