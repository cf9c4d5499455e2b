//! An identity provider's signing keys: fetched when they are needed, and kept for a while.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, PoisonError, RwLock};
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use jsonwebtoken::jwk::{Jwk, PublicKeyUse};
use jsonwebtoken::{DecodingKey, Header};
use reqwest::{Client, RequestBuilder, Response, Url};
use serde_json::Value;
use tokio::sync::OwnedMutexGuard;

use crate::platform::http_client;
use crate::platform::settings::IssuerSection;
use crate::types::error::{Error, Result};

const PATIENCE: Duration = Duration::from_secs(5);
const DOCUMENT_BYTES: usize = 1 << 20;
/// However many tokens name unknown keys, the provider is asked no more often than this.
const FETCH_PAUSE: Duration = Duration::from_secs(1);
/// While the provider is down, its last keys count for this much longer.
const GRACE: Duration = Duration::from_hours(1);

pub struct KeyCache {
    section: IssuerSection,
    client: Client,
    keys: RwLock<Option<Arc<KeySet>>>,
    /// When the last fetch began. Whoever fetches holds it.
    last_try: Arc<tokio::sync::Mutex<Option<Instant>>>,
    is_failing: AtomicBool,
}

pub struct KeySet {
    fetched: Instant,
    keys: Vec<(Jwk, DecodingKey)>,
}

impl KeyCache {
    pub fn new(section: &IssuerSection) -> anyhow::Result<Self> {
        Ok(Self {
            section: section.clone(),
            client: http_client::client(&first_url(section)?, None, PATIENCE)?,
            keys: RwLock::default(),
            last_try: Arc::default(),
            is_failing: false.into(),
        })
    }

    pub async fn keys_for(self: &Arc<Self>, header: &Header) -> Result<Arc<KeySet>> {
        let (asked, fresh) =
            (Instant::now(), Duration::from_secs(self.section.settings.refresh_seconds.get().into()));
        let within = |age| {
            let keys = self.keys.read().unwrap_or_else(PoisonError::into_inner).clone();
            keys.filter(|keys| keys.fetched.elapsed() < age)
        };
        let has_it = |keys: &Arc<KeySet>| keys.matching(header).next().is_some();
        if let Some(keys) = within(fresh).filter(has_it) {
            return Ok(keys);
        }
        if let Some(keys) =
            within(fresh + GRACE).filter(has_it).filter(|_| self.is_failing.load(Ordering::Relaxed))
        {
            if let Ok(turn) = Arc::clone(&self.last_try).try_lock_owned() {
                tokio::spawn(Arc::clone(self).refresh(turn));
            }
            return Ok(keys);
        }
        // All who wait together share one fetch, which goes on even if the one who began it hangs up.
        let turn = Arc::clone(&self.last_try).lock_owned().await;
        if turn.is_none_or(|last| last < asked) {
            tokio::spawn(Arc::clone(self).refresh(turn)).await.map_err(|_| Error::Interrupted)?;
        }
        within(fresh + GRACE).ok_or(Error::NoProviderKeys)
    }

    async fn refresh(self: Arc<Self>, mut last_try: OwnedMutexGuard<Option<Instant>>) {
        tokio::time::sleep(
            last_try.map_or(Duration::ZERO, |last| FETCH_PAUSE.saturating_sub(last.elapsed())),
        )
        .await;
        *last_try = Some(Instant::now());
        let fetched = self.fetch().await;
        self.is_failing.store(fetched.is_err(), Ordering::Relaxed);
        match fetched {
            Ok(keys) => *self.keys.write().unwrap_or_else(PoisonError::into_inner) = Some(keys.into()),
            Err(error) => tracing::warn!("cannot fetch the keys of [{}]: {error:#}", self.section.title()),
        }
    }

    /// How many signing keys the provider has now.
    pub async fn count(&self) -> anyhow::Result<usize> {
        Ok(self.fetch().await?.keys.len())
    }

    async fn fetch(&self) -> anyhow::Result<KeySet> {
        let url = if self.section.settings.jwks_url.is_empty() {
            endpoint(&self.discover().await?, "jwks_uri")?
        } else {
            first_url(&self.section)?
        };
        let document = self.get(url).await?;
        // One key of a kind that is not known here must not spoil the others.
        let key = |key: &Value| {
            let jwk: Jwk = serde_json::from_value(key.clone()).ok()?;
            let signs = matches!(jwk.common.public_key_use, None | Some(PublicKeyUse::Signature));
            DecodingKey::from_jwk(&jwk).ok().filter(|_| signs).map(|key| (jwk, key))
        };
        let keys = document["keys"].as_array().context("it sent no `keys`")?.iter().filter_map(key).collect();
        Ok(KeySet { fetched: Instant::now(), keys })
    }

    /// The provider's discovery document.
    pub async fn discover(&self) -> anyhow::Result<Value> {
        let document = self.get(discovery_url(&self.section)?).await?;
        ensure!(
            document["issuer"] == *self.section.settings.issuer,
            "its discovery document names another issuer"
        );
        Ok(document)
    }

    pub fn post(&self, url: Url) -> RequestBuilder {
        self.client.post(url).timeout(PATIENCE)
    }

    async fn get(&self, url: Url) -> anyhow::Result<Value> {
        read_json(self.client.get(url).timeout(PATIENCE).send().await?.error_for_status()?).await
    }
}

pub async fn read_json(response: Response) -> anyhow::Result<Value> {
    let bytes = http_client::read_at_most(response, DOCUMENT_BYTES).await?;
    Ok(serde_json::from_slice(&bytes.with_context(|| format!("it sent more than {DOCUMENT_BYTES} bytes"))?)?)
}

/// A URL in a discovery document.
pub fn endpoint(document: &Value, name: &str) -> anyhow::Result<Url> {
    secure_url(name, document[name].as_str().unwrap_or_default())
}

impl KeySet {
    pub fn matching(&self, header: &Header) -> impl Iterator<Item = &DecodingKey> {
        let named =
            self.keys.iter().filter(|(jwk, _)| header.kid.is_none() || header.kid == jwk.common.key_id);
        named.map(|(_, key)| key).filter(|key| key.family() == header.alg.family())
    }
}

fn first_url(section: &IssuerSection) -> anyhow::Result<Url> {
    match &*section.settings.jwks_url {
        "" => discovery_url(section),
        given => secure_url(&format!("{}.jwks_url", section.title()), given),
    }
}

fn discovery_url(section: &IssuerSection) -> anyhow::Result<Url> {
    let url = format!("{}/.well-known/openid-configuration", section.settings.issuer.trim_end_matches('/'));
    secure_url(&format!("{}.issuer", section.title()), &url)
}

/// Whoever can alter the keys on their way can be anyone.
fn secure_url(setting: &str, value: &str) -> anyhow::Result<Url> {
    let url = http_client::url(setting, value)?;
    ensure!(url.scheme() == "https" || http_client::is_loopback(&url), "{setting} must be https");
    Ok(url)
}
