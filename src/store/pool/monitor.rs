//! Watches the statements of one connection, and gives the connection up if it is silent or leads to an old primary.
//!
//! No time limit can tell a slow statement from a lost one. So for each second in which no byte moves, the watchdog
//! asks Postgres whether it is still working for this connection.

use std::future::poll_fn;
use std::io::{self, ErrorKind};
use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::task::{Context, Wake, Waker};
use std::time::{Duration, Instant};

use futures_util::task::AtomicWaker;
use sqlx::Result;
use tokio::sync::watch;

use super::survey::Survey;
use super::watchdog::Watchdog;
use crate::store::sqlstate;

/// One to ask Postgres, and one to hear its answer.
const FEWEST_QUIET_SECONDS: u64 = 2;
const READ_ONLY_TRANSACTION: &str = "25006";

pub struct Monitor {
    watchdog: Arc<Watchdog>,
    surveys: watch::Receiver<Option<Survey>>,
    /// The connection's `application_name`.
    name: String,
    /// Whether Postgres shows that name at present.
    is_named: bool,
    pub opened: Instant,
    state: State,
    traffic: Arc<Traffic>,
    /// Since the last sign of life. Seconds are counted one by one, so a pause of this process is not among them.
    quiet_seconds: u64,
    /// For how long Postgres is known to have worked on the statement. It gets as long again while Postgres cannot be
    /// asked, so that an hour's work is not lost to a short overload.
    worked_seconds: u64,
}

#[derive(PartialEq)]
enum State {
    Ready,
    /// A statement was sent then, and its end has not been seen.
    Busy(Instant),
    GivenUp,
}

enum Status {
    Working,
    /// Postgres waits for the connection, or does not have it.
    Idle,
    /// Postgres answers and does not say, as when it is full.
    Withheld,
    Unanswered,
}

impl Monitor {
    pub fn new(watchdog: Arc<Watchdog>, name: String) -> Self {
        Self {
            surveys: watchdog.surveys(),
            is_named: !watchdog.has_pooler,
            watchdog,
            name,
            opened: Instant::now(),
            state: State::Ready,
            traffic: Arc::default(),
            quiet_seconds: 0,
            worked_seconds: 0,
        }
    }

    /// The statement that gives a transaction the connection's name, if it needs one.
    pub fn enter_transaction(&mut self) -> Option<String> {
        self.is_named = true;
        self.naming()
    }

    pub fn naming(&self) -> Option<String> {
        self.watchdog.has_pooler.then(|| format!("SET LOCAL application_name = '{}'", self.name))
    }

    pub fn leave_transaction(&mut self) {
        self.is_named = !self.watchdog.has_pooler;
    }

    pub fn is_ready(&self) -> bool {
        self.state == State::Ready
    }

    pub fn is_retired(&self) -> bool {
        self.state == State::GivenUp || self.watchdog.has_retired(self.opened)
    }

    /// Runs `work`, which must wait for nothing but this connection. Silence is an I/O error of the kind `TimedOut`.
    pub async fn watch<T>(&mut self, work: impl Future<Output = Result<T>>) -> Result<T> {
        match self.state {
            State::Ready => self.state = State::Busy(Instant::now()),
            State::Busy(_) => {}
            State::GivenUp => return Err(io::Error::from(ErrorKind::NotConnected).into()),
        }
        let outcome = tokio::select! {
            biased;
            outcome = Arc::clone(&self.traffic).observe(work) => outcome,
            () = self.silence() => {
                self.give_up();
                return Err(io::Error::from(ErrorKind::TimedOut).into());
            }
        };
        (self.quiet_seconds, self.worked_seconds) = (0, 0);
        if outcome.as_ref().err().and_then(sqlstate) == Some(READ_ONLY_TRANSACTION) {
            self.watchdog.retire_connections(self.opened);
            self.watchdog.report_refused_write();
        }
        outcome
    }

    /// Notes that the statement has ended well.
    pub fn finish(&mut self) {
        self.state = State::Ready;
    }

    pub fn give_up(&mut self) {
        if self.watchdog.retire_connections(self.opened) {
            tracing::warn!(
                "a connection to the database has gone silent (database.silence_timeout_seconds), so all are replaced"
            );
        }
        self.state = State::GivenUp;
    }

    /// Returns once the answer is overdue.
    async fn silence(&mut self) {
        let limit = self.watchdog.silence_timeout.as_secs().max(FEWEST_QUIET_SECONDS);
        self.traffic.has_moved();
        while self.quiet_seconds < limit.saturating_add(self.worked_seconds) {
            tokio::time::sleep(Duration::from_secs(1)).await;
            self.quiet_seconds += 1;
            if self.traffic.has_moved() {
                self.quiet_seconds = 0;
                continue;
            }
            // Once another connection has failed, this one gets less benefit of the doubt.
            match (self.status(), self.is_retired()) {
                (Status::Working, _) => self.worked_seconds += std::mem::take(&mut self.quiet_seconds),
                (Status::Idle, true) if self.quiet_seconds >= FEWEST_QUIET_SECONDS.max(limit / 2) => return,
                (Status::Idle, _) => self.worked_seconds = 0,
                (Status::Withheld, false) => self.quiet_seconds = 0,
                (Status::Withheld, true) | (Status::Unanswered, _) => {}
            }
            self.watchdog.request_survey();
        }
    }

    /// What Postgres has said since this was last called.
    fn status(&mut self) -> Status {
        let latest = self.surveys.borrow_and_update();
        match (&*latest, &self.state) {
            _ if !latest.has_changed() => Status::Unanswered,
            (None, _) => Status::Withheld,
            (Some(survey), _) if survey.shows(&self.name) => Status::Working,
            (Some(survey), State::Busy(sent)) if !self.is_named && survey.may_show(*sent) => Status::Working,
            (Some(_), _) => Status::Idle,
        }
    }
}

impl Drop for Monitor {
    fn drop(&mut self) {
        if !self.is_ready() || self.is_retired() {
            self.watchdog.end_backend(std::mem::take(&mut self.name));
        }
    }
}

/// Notices bytes that move either way. The driver hides its socket, but is woken whenever that can be read or written.
#[derive(Default)]
struct Traffic {
    has_moved: AtomicBool,
    task: AtomicWaker,
}

impl Traffic {
    async fn observe<T>(self: Arc<Self>, work: impl Future<Output = T>) -> T {
        let mut work = pin!(work);
        let waker = Waker::from(Arc::clone(&self));
        poll_fn(|task| {
            self.task.register(task.waker());
            work.as_mut().poll(&mut Context::from_waker(&waker))
        })
        .await
    }

    /// Since this was last called.
    fn has_moved(&self) -> bool {
        self.has_moved.swap(false, Ordering::Relaxed)
    }
}

impl Wake for Traffic {
    fn wake(self: Arc<Self>) {
        self.has_moved.store(true, Ordering::Relaxed);
        self.task.wake();
    }
}
