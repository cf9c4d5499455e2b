//! A network between trigate and Postgres that counts round trips, and can be made slow or to fail. The benchmarks use it too.

use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream, UnixStream};
use tokio::sync::Notify;
use tokio_util::either::Either;

use super::Database;

/// What happens to the next connection that gets so far.
#[derive(Clone, Copy, Debug)]
pub enum Trap {
    /// The commit does not arrive.
    CutBeforeCommit,
    /// The commit arrives, and its answer does not.
    CutAfterCommit,
    /// From the commit on, nothing gets through and nothing is closed.
    SilenceAtCommit,
    /// Likewise, from when a replica asks for the changes that it has missed.
    SilenceAtCatchUp,
    /// The process is stopped just as it writes its entries. In a change, it then holds the head lock.
    Freeze(u32),
    /// The commit arrives so much later.
    DelayCommit(Duration),
}

/// The kind of batch that a trap waits for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Of {
    /// Or of decisions that have taken the lock.
    Changes,
    /// Their one statement is their commit.
    Decisions,
    /// A page of one, which holds the change lock alone.
    LargeChange,
}

pub struct Proxy {
    pub port: u16,
    /// The database's URL by way of this.
    pub url: String,
    shared: Arc<Shared>,
}

#[derive(Default)]
struct Shared {
    trap: Mutex<Option<(Trap, Of)>>,
    round_trips: AtomicUsize,
    delay_micros: AtomicU64,
    sprung: Notify,
    cut: Notify,
    silence: Notify,
    silent_ends: AtomicUsize,
    /// Of what Postgres sends. 0 is no limit.
    bytes_a_second: AtomicUsize,
}

impl Proxy {
    pub async fn to(database: &Database) -> Self {
        Self::to_url(&database.url).await
    }

    /// The URL names a socket's folder, or a port on loopback.
    pub async fn to_url(url: &str) -> Self {
        let url = url::Url::parse(url).unwrap();
        let host = percent_encoding::percent_decode_str(url.host_str().unwrap()).decode_utf8().unwrap();
        let (host, server_port) = (host.into_owned(), url.port().unwrap());
        let (listener, shared) = (TcpListener::bind("127.0.0.1:0").await.unwrap(), Arc::<Shared>::default());
        let (port, accepting) = (listener.local_addr().unwrap().port(), Arc::clone(&shared));
        tokio::spawn(async move {
            while let Ok((client, _)) = listener.accept().await {
                let server = if host.starts_with('/') {
                    UnixStream::connect(format!("{host}/.s.PGSQL.{server_port}")).await.map(Either::Left)
                } else {
                    let server = TcpStream::connect(("127.0.0.1", server_port)).await;
                    server.and_then(|server| server.set_nodelay(true).map(|()| Either::Right(server)))
                };
                if let Ok(server) = server {
                    tokio::spawn(relay(client, server, Arc::clone(&accepting)));
                }
            }
        });
        Self {
            port,
            url: format!("postgresql://{}@127.0.0.1:{port}{}?sslmode=disable", url.username(), url.path()),
            shared,
        }
    }

    pub fn cut_all(&self) {
        self.shared.cut.notify_waiters();
    }

    /// On the connections that are open now, nothing gets through any more, not even that the other end has closed.
    pub fn silence_all(&self) {
        self.shared.silence.notify_waiters();
    }

    /// How many ends of silent connections are still open.
    pub fn silent_ends(&self) -> usize {
        self.shared.silent_ends.load(Ordering::Relaxed)
    }

    pub fn slow_to(&self, bytes_a_second: usize) {
        self.shared.bytes_a_second.store(bytes_a_second, Ordering::Relaxed);
    }

    /// Adds so much to each round trip.
    pub fn delay_by(&self, delay: Duration) {
        self.shared.delay_micros.store(delay.as_micros().try_into().unwrap(), Ordering::Relaxed);
    }

    /// So far, on all connections: how often a client has spoken after Postgres did.
    pub fn round_trips(&self) -> usize {
        self.shared.round_trips.load(Ordering::Relaxed)
    }

    /// Returns once it has been sprung.
    pub async fn set(&self, trap: Trap, of: Of) {
        *self.shared.trap.lock().unwrap() = Some((trap, of));
        let sprung = tokio::time::timeout(Duration::from_mins(1), self.shared.sprung.notified()).await;
        assert!(sprung.is_ok(), "waited in vain for {trap:?} of {of:?}");
    }
}

async fn relay(
    mut client: TcpStream,
    server: impl AsyncRead + AsyncWrite,
    shared: Arc<Shared>,
) -> std::io::Result<()> {
    client.set_nodelay(true)?;
    let ((mut from_client, mut to_client), (mut from_server, mut to_server)) =
        (client.split(), tokio::io::split(server));
    let was_answered = AtomicBool::new(true);
    let upwards = async {
        let (mut buffer, mut is_locked) = (vec![0; 1 << 16], false);
        while let read @ 1.. = from_client.read(&mut buffer).await? {
            let has = |text: &str| memchr::memmem::find(&buffer[..read], text.as_bytes()).is_some();
            let (commits, writes, was_locked) = (has("COMMIT\0"), has("\"request_id\""), is_locked);
            is_locked = has("lock_head") || (is_locked && !commits && !has("ROLLBACK\0"));
            let is_due = |(trap, of): &mut (Trap, Of)| match (trap, of) {
                (Trap::SilenceAtCatchUp, _) => has("SELECT prev_hash FROM"),
                (_, Of::LargeChange) => has("\"early\":true"),
                (_, Of::Decisions) => writes && !was_locked,
                (Trap::Freeze(_), Of::Changes) => writes && was_locked,
                (_, Of::Changes) => commits && was_locked,
            };
            let trap = shared.trap.lock().unwrap().take_if(is_due).map(|(trap, _)| trap);
            trap.inspect(|_| shared.sprung.notify_one());
            match trap {
                Some(Trap::Freeze(process)) => kill(Pid::from_raw(process.cast_signed()), Signal::SIGSTOP)?,
                Some(Trap::DelayCommit(delay)) => tokio::time::sleep(delay).await,
                Some(Trap::CutAfterCommit) | None => {}
                Some(_) => return Ok(trap),
            }
            if was_answered.swap(false, Ordering::Relaxed) {
                shared.round_trips.fetch_add(1, Ordering::Relaxed);
                if let micros @ 1.. = shared.delay_micros.load(Ordering::Relaxed) {
                    tokio::time::sleep(Duration::from_micros(micros)).await;
                }
            }
            to_server.write_all(&buffer[..read]).await?;
            if matches!(trap, Some(Trap::CutAfterCommit)) {
                return Ok(trap);
            }
        }
        std::io::Result::Ok(None)
    };
    let downwards = async {
        let mut buffer = vec![0; 1 << 14];
        while let read @ 1.. = from_server.read(&mut buffer).await? {
            if let Some(millis) = (read * 1000).checked_div(shared.bytes_a_second.load(Ordering::Relaxed)) {
                tokio::time::sleep(Duration::from_millis(millis as u64)).await;
            }
            was_answered.store(true, Ordering::Relaxed);
            to_client.write_all(&buffer[..read]).await?;
        }
        std::io::Result::Ok(())
    };
    let is_silent = tokio::select! {
        trap = upwards => matches!(trap?, Some(Trap::SilenceAtCommit | Trap::SilenceAtCatchUp)),
        _ = downwards => false,
        () = shared.cut.notified() => false,
        () = shared.silence.notified() => true,
    };
    if is_silent {
        tokio::join!(swallow(from_client, &shared), swallow(from_server, &shared));
    }
    Ok(())
}

async fn swallow(mut end: impl AsyncRead + Unpin, shared: &Shared) {
    shared.silent_ends.fetch_add(1, Ordering::Relaxed);
    _ = tokio::io::copy(&mut end, &mut tokio::io::sink()).await;
    shared.silent_ends.fetch_sub(1, Ordering::Relaxed);
}
