//! Signing checkpoints, away from the calls.
//!
//! A tree is signed only if it extends the last one: the last that the database holds, the last that was published, and the
//! last that this replica signed, which it keeps in a file because the database's owner could drop the others.

mod files;
mod growth;
mod loss;
mod origin;
mod publisher;

use std::collections::HashMap;
use std::convert::Infallible;
use std::io;
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use anyhow::Context;

pub use files::KeyFile;
pub(super) use growth::STORED_LEVEL;

use super::Trust;
use crate::audit::base::Start;
use crate::audit::{Checkpoint, Damage, Head, InvalidKey, Keyring};
use crate::platform::settings::Settings;
use crate::store::checkpoints::{self, StoredCheckpoint};
use crate::store::{self, Connection, Store, archives, verifications};
use crate::types::identity::Tenant;
use origin::{Epoch, epoch_of};
use publisher::Publisher;

/// A log that has not grown is still looked at this seldom, since its checkpoint or its key may have gone.
const IDLE_ROUNDS: u32 = 30;
const LONGEST_ROUND: Duration = Duration::from_mins(10);

/// Why a checkpoint was not signed, or not published.
#[derive(Debug, thiserror::Error)]
pub enum SigningError {
    #[error("there is no signing key at {0}: copy the one that the other replicas have")]
    NoKey(PathBuf),
    #[error("{0}: {1}")]
    InvalidKey(PathBuf, InvalidKey),
    #[error(
        "the last checkpoint was not signed with a key in {0}: the other replicas have another file, or it was forged"
    )]
    OtherKey(PathBuf),
    #[error("{0}: {1}")]
    File(PathBuf, io::Error),
    #[error("the log does not extend its last checkpoint, so none is signed\n{0}")]
    Diverged(Damage),
    #[error("the checkpoint was not published: {0}")]
    Unpublished(String),
    #[error(transparent)]
    Store(#[from] store::Error),
}

type Result<T> = std::result::Result<T, SigningError>;

pub struct Notary {
    store: Store,
    key_file: KeyFile,
    /// Under it, each origin names the file of its last checkpoint.
    last_signed: PathBuf,
    publisher: Publisher,
    pause: Duration,
    started: Instant,
    rounds: Mutex<HashMap<Tenant, Round>>,
}

/// How signing and publishing last went for a tenant.
#[derive(Default)]
struct Round {
    succeeded: Option<Instant>,
    error: Option<String>,
    /// Where the log ended then, and for how many rounds since it has stood there.
    head: Option<Head>,
    idle_rounds: u32,
}

/// What a new checkpoint follows.
struct Past {
    /// The database's last.
    stored: Option<StoredCheckpoint>,
    /// All that it must extend.
    known: Vec<Checkpoint>,
    epoch: Epoch,
    /// The end of the archive, if there is one.
    start: Option<Start>,
}

impl Round {
    fn passes_over(&mut self, head: Head, now: Instant) -> bool {
        let has_stood =
            self.head.replace(head) == Some(head) && self.error.is_none() && self.succeeded.is_some();
        self.idle_rounds = if has_stood { (self.idle_rounds + 1) % IDLE_ROUNDS } else { 0 };
        if self.idle_rounds > 0 {
            self.succeeded = Some(now);
        }
        self.idle_rounds > 0
    }
}

impl Notary {
    pub fn new(store: Store, settings: &Settings) -> anyhow::Result<Self> {
        Ok(Self {
            store,
            key_file: KeyFile::of(settings),
            last_signed: settings.server.data_dir.join("last-signed"),
            publisher: Publisher::new(&settings.audit)?,
            pause: Duration::from_secs(settings.audit.checkpoint_seconds.get()),
            started: Instant::now(),
            rounds: Mutex::default(),
        })
    }

    /// Never returns. Every replica may run it.
    pub async fn sign_for_ever(&self) -> Infallible {
        loop {
            // A connection that has gone silent must not end the signing for good.
            if tokio::time::timeout(LONGEST_ROUND, self.sign_all()).await.is_err() {
                tracing::error!("a round of checkpoints was given up");
            }
            tokio::time::sleep(self.pause).await;
        }
    }

    /// Signs and publishes for each tenant. An error is logged, and kept for [`Self::last_error`].
    pub async fn sign_all(&self) {
        let tenants = async { store::losses::heads(&mut *self.store.connection().await?).await };
        let tenants = tenants.await.inspect_err(|error| tracing::error!("no checkpoint is signed: {error}"));
        let (began, mut signed) = (Instant::now(), Vec::new());
        for (tenant, end) in tenants.unwrap_or_default() {
            if !self.rounds().entry(tenant.clone()).or_default().passes_over(end.head, began) {
                signed.push((self.sign(&tenant).await, tenant));
            }
        }
        let publish = signed.into_iter().map(async |(signed, tenant)| {
            let published = async {
                let Some(signed) = signed? else { return Ok(()) };
                self.publish(&tenant, &signed).await
            };
            let error = published.await.err().inspect(|error| tracing::error!(%tenant, "{error}"));
            if let Some(SigningError::Diverged(damage)) = &error {
                // The next round tries again.
                _ = async {
                    verifications::write(
                        &mut *self.store.connection().await?,
                        &tenant,
                        damage.seq - 1,
                        Some(damage),
                    )
                    .await
                }
                .await;
            }
            let mut rounds = self.rounds();
            let round = rounds.entry(tenant).or_default();
            round.succeeded = if error.is_none() { Some(began) } else { round.succeeded };
            round.error = error.as_ref().map(SigningError::to_string);
        });
        futures_util::future::join_all(publish).await;
    }

    /// What went wrong in the last round.
    pub fn last_error(&self, tenant: &Tenant) -> Option<String> {
        self.rounds().get(tenant)?.error.clone()
    }

    /// For each tenant, how long ago its whole log was last found signed and published, or else this started.
    pub fn ages(&self) -> Vec<(Tenant, Duration)> {
        let age = |round: &Round| round.succeeded.unwrap_or(self.started).elapsed();
        self.rounds().iter().map(|(tenant, round)| (tenant.clone(), age(round))).collect()
    }

    /// A checkpoint of the whole log. `None` if that is empty.
    pub async fn sign(&self, tenant: &Tenant) -> Result<Option<StoredCheckpoint>> {
        let keys = self.keys().await?;
        let mut transaction = checkpoints::lock(&self.store, tenant).await?;
        let past = self.past(&mut transaction, tenant, &keys).await?;
        let signed = self.sign_after(&mut transaction, tenant, &keys, &past).await;
        self.report_if_lost(tenant, &past.known, signed.as_ref().err()).await?;
        let signed = signed?;
        store::batch::commit(transaction).await?;
        Ok(signed)
    }

    /// Fails as [`Self::sign`] would for the key, or for a log that has left its checkpoints. It changes nothing.
    pub async fn rehearse(&self, tenant: &Tenant) -> Result<()> {
        let Some(keys) = self.existing_keys().await? else { return Ok(()) };
        let mut transaction = checkpoints::lock(&self.store, tenant).await?;
        let past = self.past(&mut transaction, tenant, &keys).await?;
        check_extends(&mut transaction, tenant, &past).await?;
        Ok(store::batch::rollback(transaction).await?)
    }

    pub async fn publish(&self, tenant: &Tenant, signed: &StoredCheckpoint) -> Result<()> {
        self.publisher.publish(tenant, signed).await
    }

    /// The public keys, and the last checkpoints: in the database, in the published folder, and on this replica.
    pub async fn trust(&self, tenant: &Tenant) -> Result<Trust> {
        let keys = self.keys().await?;
        let past = self.past(&mut *self.store.connection().await?, tenant, &keys).await?;
        Ok(Trust { keys: keys.public_keys(), checkpoints: past.known, since: None })
    }

    /// A new checkpoint, and the keys with which to sign the end of an archive that leads to it.
    pub(super) async fn sign_for_archive(&self, tenant: &Tenant) -> anyhow::Result<(Checkpoint, Keyring)> {
        let signed = self.sign(tenant).await?.context("the log is empty")?;
        let keys = self.keys().await?;
        Ok((Checkpoint::open(&signed.note, &keys.public_keys())?, keys))
    }

    /// `connection` must hold the tenant's turn to sign.
    async fn sign_after(
        &self,
        connection: &mut Connection,
        tenant: &Tenant,
        keys: &Keyring,
        past: &Past,
    ) -> Result<Option<StoredCheckpoint>> {
        let size = store::log::head(connection, tenant).await?.unwrap_or_default().seq;
        let root = growth::grow(connection, tenant, (past.start.as_ref(), &past.known), size)
            .await?
            .map_err(SigningError::Diverged)?;
        if size == 0 {
            return Ok(None);
        }
        let database = store::database_name(connection).await?;
        let unchanged = past.stored.clone().filter(|last| last.size == size);
        let new = || {
            Checkpoint { origin: origin::origin(keys.name(), &database, past.epoch, tenant), size, root }
                .sign(keys)
        };
        let note = unchanged.as_ref().map_or_else(new, |last| last.note.clone());
        files::replace(&self.last_signed_file(keys, &database, tenant), &note)?;
        Ok(Some(match unchanged {
            Some(last) => last,
            None => checkpoints::insert(connection, tenant, size, &note).await?,
        }))
    }

    async fn keys(&self) -> Result<Keyring> {
        self.existing_keys().await?.map_or_else(|| self.key_file.create(), Ok)
    }

    /// The file is read each time, so that a rotation needs no restart. Only a database without checkpoints may lack it.
    async fn existing_keys(&self) -> Result<Option<Keyring>> {
        let keys = self.key_file.read()?;
        if keys.is_none() && checkpoints::any(&mut *self.store.connection().await?).await?.is_some() {
            return Err(SigningError::NoKey(self.key_file.path().to_owned()));
        }
        Ok(keys)
    }

    async fn past(&self, connection: &mut Connection, tenant: &Tenant, keys: &Keyring) -> Result<Past> {
        let public_keys = keys.public_keys();
        let open = |note: &str| {
            Checkpoint::open(note, &public_keys)
                .map_err(|_| SigningError::OtherKey(self.key_file.path().to_owned()))
        };
        let last = checkpoints::latest(connection, tenant).await?;
        if last.is_none()
            && let Some(other) = checkpoints::any(connection).await?
        {
            open(&other.note)?;
        }
        let database = store::database_name(connection).await?;
        let remembered = files::read(&self.last_signed_file(keys, &database, tenant))?;
        let notes = last.iter().map(|last| &last.note).chain(&remembered);
        let mut known: Vec<Checkpoint> = notes.map(|note| open(note)).collect::<Result<_>>()?;
        // The row's own `size` is not signed.
        let stored = last.filter(|last| known.first().is_some_and(|said| said.size == last.size));
        known.extend(self.publisher.latest_filed(tenant)?);
        let epoch = known.iter().map(epoch_of).max().unwrap_or(0);
        known.retain(|checkpoint| epoch_of(checkpoint) == epoch);
        let signed_start = |archived: archives::Archived| {
            let start = archived.start()?;
            start.check_signed(&archived.note, &public_keys).map(|_| start)
        };
        let start = archives::latest(connection, tenant)
            .await?
            .map(signed_start)
            .transpose()
            .map_err(SigningError::Diverged)?;
        Ok(Past { stored, known, epoch, start })
    }

    /// One file serves every epoch.
    fn last_signed_file(&self, keys: &Keyring, database: &str, tenant: &Tenant) -> PathBuf {
        self.last_signed.join(origin::origin(keys.name(), database, 0, tenant))
    }

    fn rounds(&self) -> MutexGuard<'_, HashMap<Tenant, Round>> {
        self.rounds.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Fails unless the log passes through all that is known.
async fn check_extends(
    connection: &mut Connection,
    tenant: &Tenant,
    Past { known, start, .. }: &Past,
) -> Result<()> {
    let head = store::log::head(connection, tenant).await?.unwrap_or_default();
    let size = known.iter().map(|checkpoint| checkpoint.size).max().unwrap_or(0).min(head.seq);
    growth::grow(connection, tenant, (start.as_ref(), known), size)
        .await?
        .map(drop)
        .map_err(SigningError::Diverged)
}
