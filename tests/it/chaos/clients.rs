//! Clients that grant, read, search and revoke at any replica, and note what they are told.

use std::cell::{Cell, RefCell};
use std::time::{Duration, Instant, SystemTime};

use chrono::{DateTime, Utc};
use futures_util::future::{join, join_all, join3};
use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use super::history::{Grant, History, Reading};
use crate::support::{ADMIN_KEY, Client, Of, Proxy, Trap, tuple};

pub const REPLICAS: usize = 3;
const USERS: usize = 4;
const READERS_A_USER: usize = 2;
const SEARCHERS_A_REPLICA: usize = 3;
/// A reader asks for this many of its user's latest documents.
const RECENT: usize = 5;
const PAUSE: Duration = Duration::from_millis(15);

pub struct Clients {
    http: reqwest::Client,
    urls: RefCell<Vec<String>>,
    /// One for each user.
    sessions: Vec<String>,
    /// Of someone who may read one document that is never revoked.
    searcher: String,
    history: RefCell<History>,
    is_done: Cell<bool>,
}

impl Clients {
    pub async fn new(urls: impl Iterator<Item = String>) -> Self {
        let urls: Vec<String> = urls.collect();
        let admin = Client::new(&urls[0], ADMIN_KEY);
        let sessions =
            join_all((0..USERS).map(async |user| admin.session(&format!("u{user}")).await.session_id)).await;
        admin.store(&[("whale", "The whale dives at dawn.")]).await;
        admin.write(&["user:searcher viewer doc:whale"]).await;
        let searcher = admin.session("searcher").await.session_id;
        let http = reqwest::Client::builder().no_proxy().timeout(Duration::from_secs(3)).build().unwrap();
        Self {
            http,
            urls: urls.into(),
            sessions,
            searcher,
            history: RefCell::default(),
            is_done: false.into(),
        }
    }

    pub fn move_to(&self, replica: usize, url: &str) {
        url.clone_into(&mut self.urls.borrow_mut()[replica]);
    }

    pub async fn is_served_by(&self, replica: usize) -> bool {
        let probe = json!({"principal": "user:probe", "doc_id": "probe"});
        self.call(replica, "/explain", probe).await.is_some() && self.search(replica).await
    }

    pub async fn is_any_ready(&self) -> bool {
        let probes: Vec<_> =
            self.urls.borrow().iter().map(|url| self.http.get(format!("{url}/readyz")).send()).collect();
        join_all(probes).await.iter().flatten().any(|reply| reply.status().is_success())
    }

    /// A grant runs out while a replica's decisions are on their way to Postgres. Replay shows whether one was then taken as it was.
    pub async fn read_across_an_expiry(&self, replica: usize, proxy: &Proxy) {
        let (doc, life) = (uuid::Uuid::new_v4().to_string(), Duration::from_millis(600));
        let end = DateTime::<Utc>::from(SystemTime::now() + life).to_rfc3339();
        let grant = json!({"writes": [tuple(format!("user:searcher viewer doc:{doc} expires_at={end}"))]});
        self.call(replica, "/tuples", grant).await;
        let (asked, began) = (json!({"principal": "user:searcher", "doc_id": doc}), Instant::now());
        let readers = join_all((0..8).map(async |_| {
            while began.elapsed() < life {
                self.call(replica, "/explain", asked.clone()).await;
            }
        }));
        let delay = async {
            tokio::time::sleep(life / 2).await;
            proxy.set(Trap::DelayCommit(life), Of::Decisions).await;
        };
        join(readers, delay).await;
    }

    pub async fn work_during(&self, faults: impl Future, seed: u64) -> History {
        let mut seeds = SmallRng::seed_from_u64(seed);
        let mut random = || SmallRng::from_rng(&mut seeds);
        let writers = join_all((0..USERS).map(|user| self.write(user, random())));
        let readers = join_all((0..USERS * READERS_A_USER).map(|reader| self.read(reader % USERS, random())));
        let searchers = join_all((0..REPLICAS * SEARCHERS_A_REPLICA).map(async |searcher| {
            while !self.is_done.get() {
                tokio::time::sleep(PAUSE).await;
                self.search(searcher % REPLICAS).await;
            }
        }));
        join(join3(writers, readers, searchers), async { (faults.await, self.is_done.set(true)) }).await;
        self.history.take()
    }

    /// Each document is granted once and revoked for good, so that what a reader must be told is plain. A grant that
    /// was not acknowledged may land at any time, and is left out.
    async fn write(&self, user: usize, mut random: SmallRng) {
        for number in (0..).take_while(|_| !self.is_done.get()) {
            tokio::time::sleep(PAUSE).await;
            let (doc, group) = (format!("u{user}-{number}"), format!("group:u{user}-{number}"));
            let (membership, grant) =
                (tuple(format!("user:u{user} member {group}")), tuple(format!("{group} viewer doc:{doc}")));
            if self
                .call(random.random_range(0..REPLICAS), "/tuples", json!({"writes": [membership, grant]}))
                .await
                .is_none()
            {
                continue;
            }
            let at = self.history.borrow().grants.len();
            self.history.borrow_mut().grants.push(Grant {
                user,
                doc: doc.clone(),
                acknowledged: Instant::now(),
                revoking: None,
                revoked: None,
            });

            while !self.is_done.get() && !self.history.borrow().has_read(at) {
                tokio::time::sleep(PAUSE).await;
            }
            let (route, revocation) = match random.random_range(0..4) {
                0 => ("/tuples", json!({"deletes": [membership]})),
                1 => ("/tuples", json!({"writes": [tuple(format!("user:u{user} denied doc:{doc}"))]})),
                2 => ("/members", json!({"group": group, "members": []})),
                _ => ("/documents/delete", json!({"ids": [doc]})),
            };
            self.history.borrow_mut().grants[at].revoking = Some(Instant::now());
            while self.call(random.random_range(0..REPLICAS), route, revocation.clone()).await.is_none() {
                tokio::time::sleep(PAUSE).await;
            }
            self.history.borrow_mut().grants[at].revoked = Some(Instant::now());
        }
    }

    async fn read(&self, user: usize, mut random: SmallRng) {
        let ids = |list: &Value| -> Vec<String> { serde_json::from_value(list.clone()).unwrap() };
        while !self.is_done.get() {
            tokio::time::sleep(PAUSE).await;
            let recent: Vec<String> = {
                let history = self.history.borrow();
                history
                    .grants
                    .iter()
                    .rev()
                    .filter(|grant| grant.user == user)
                    .take(RECENT)
                    .map(|grant| grant.doc.clone())
                    .collect()
            };
            let (route, mut request) = match random.random_range(0..3) {
                0 => ("/retrieve", json!({"candidate_doc_ids": recent})),
                1 => ("/answer/verify", json!({"citations": recent})),
                _ => ("/session/revalidate", json!({})),
            };
            request["session_id"] = json!(self.sessions[user]);
            let began = Instant::now();
            let Some(reply) = self.call(random.random_range(0..REPLICAS), route, request).await else {
                continue;
            };
            let (allowed, denied) = match route {
                "/retrieve" => recent.into_iter().partition(|doc| {
                    reply["docs"].as_array().unwrap().iter().any(|served| served["doc_id"] == **doc)
                }),
                "/answer/verify" => {
                    recent.into_iter().partition(|doc| !ids(&reply["stripped"]).contains(doc))
                }
                _ => (ids(&reply["context"]), ids(&reply["evicted"])),
            };
            let seq = reply["audit_seq"].as_i64().unwrap();
            self.history.borrow_mut().readings.push(Reading {
                began,
                ended: Instant::now(),
                seq,
                allowed,
                denied,
            });
        }
    }

    /// Returns whether it was answered.
    async fn search(&self, replica: usize) -> bool {
        let reply =
            self.call(replica, "/retrieve", json!({"session_id": self.searcher, "query": "whale"})).await;
        reply.inspect(|reply| assert_eq!(reply["docs"][0]["doc_id"], "whale")).is_some()
    }

    /// `None` if it is not acknowledged. Nothing but 503 may say so.
    async fn call(&self, replica: usize, route: &str, body: Value) -> Option<Value> {
        let request = self
            .http
            .post(format!("{}{route}", self.urls.borrow()[replica]))
            .bearer_auth(ADMIN_KEY)
            .json(&body);
        let acknowledged = async {
            let reply = request.send().await.ok().filter(|reply| reply.status() != 503)?;
            assert_eq!(reply.status(), 200, "{route}: {:?}", reply.text().await);
            let id = reply.headers()["x-request-id"].to_str().unwrap().to_owned();
            Some((id, reply.json::<Value>().await.ok()?))
        };
        let outcome = acknowledged.await;
        let mut history = self.history.borrow_mut();
        history.unanswered += usize::from(outcome.is_none());
        history
            .acknowledged
            .extend(outcome.as_ref().map(|(id, reply)| (reply["audit_seq"].as_i64().unwrap(), id.clone())));
        outcome.map(|(_, reply)| reply)
    }
}
