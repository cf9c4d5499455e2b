//! Posting events as the Standard Webhooks specification has it.

use std::fmt::Display;
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result, ensure};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use hmac::{Hmac, KeyInit, Mac};
use reqwest::header::CONTENT_TYPE;
use reqwest::{Client, Url};
use serde::Serialize;
use serde_json::json;
use sha2::Sha256;

use super::http_client;
use crate::types::identity::Secret;
use crate::types::time::Timestamp;

const PATIENCE: Duration = Duration::from_secs(5);
const SHORTEST_KEY_BYTES: usize = 24;

pub struct Receiver {
    client: Client,
    url: Url,
    key: Hmac<Sha256>,
}

impl Receiver {
    /// From the settings `<prefix>_url` and `<prefix>_secret`. `None` if the first is empty.
    pub fn new(prefix: &str, url: &str, secret: &Secret) -> Result<Option<Self>> {
        if url.is_empty() {
            return Ok(None);
        }
        let url = http_client::url(&format!("{prefix}_url"), url)?;
        let key = STANDARD.decode(secret.expose().trim_start_matches("whsec_")).ok();
        let key = key.filter(|key| key.len() >= SHORTEST_KEY_BYTES).with_context(|| {
            format!("{prefix}_secret must be at least {SHORTEST_KEY_BYTES} random bytes in base64, as from `openssl rand -base64 32`")
        })?;
        Ok(Some(Self {
            client: http_client::client(&url, None, PATIENCE)?,
            url,
            key: Hmac::new_from_slice(&key)?,
        }))
    }

    /// An event that is sent again must have the same `id`.
    pub async fn post(
        &self,
        id: impl Display,
        kind: &str,
        ts: Timestamp,
        data: impl Serialize,
    ) -> Result<()> {
        let body = json!({"type": kind, "timestamp": ts, "data": data}).to_string();
        let now = SystemTime::UNIX_EPOCH.elapsed()?.as_secs();
        let signature = self.key.clone().chain_update(format!("{id}.{now}.{body}")).finalize().into_bytes();
        let request = (self.client.post(self.url.clone()).timeout(PATIENCE))
            .header(CONTENT_TYPE, "application/json")
            .header("webhook-id", id.to_string())
            .header("webhook-timestamp", now)
            .header("webhook-signature", format!("v1,{}", STANDARD.encode(signature)));
        // The URL may hold a secret.
        let status = request.body(body).send().await.map_err(reqwest::Error::without_url)?.status();
        ensure!(status.is_success(), "the webhook answered {status}");
        Ok(())
    }
}
