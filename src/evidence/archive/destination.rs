//! Where archives go: a folder, or a bucket of an S3-compatible store.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use bytes::Bytes;
use reqwest::{Client, RequestBuilder, StatusCode};
use rusty_s3::{Credentials, S3Action, UrlStyle};
use sha2::{Digest, Sha256};

use crate::platform::durable_file::{self, Existing};
use crate::platform::http_client;
use crate::types::identity::Tenant;

const PATIENCE: Duration = Duration::from_mins(5);
const OWNER_AND_GROUP: u32 = 0o640;

#[derive(Clone)]
pub enum Destination {
    Folder(PathBuf),
    Bucket(Arc<Bucket>),
}

pub struct Bucket {
    client: Client,
    location: rusty_s3::Bucket,
    credentials: Credentials,
    prefix: String,
}

impl Destination {
    /// A path, or `s3://BUCKET/PREFIX` with the usual `AWS_` variables.
    pub fn new(place: &str) -> Result<Self> {
        match place.split_once("://") {
            None => Ok(Self::Folder(place.into())),
            Some(("s3", path)) => Ok(Self::Bucket(Bucket::new(path)?.into())),
            Some(_) => bail!("`{place}` is neither a folder nor s3://BUCKET/PREFIX"),
        }
    }

    /// Stores a file and reads it back. A file that is there already is never replaced, and must be the same.
    pub(super) async fn put(&self, tenant: &Tenant, name: &str, bytes: Bytes) -> Result<()> {
        let name = format!("{tenant}/{name}");
        let stored = match self {
            Self::Folder(folder) => {
                let path = folder.join(&name);
                let stored = durable_file::write(&path, &bytes, OWNER_AND_GROUP, Existing::Keep)
                    .and_then(|()| std::fs::read(&path));
                stored.with_context(|| format!("cannot write {}", path.display()))?.into()
            }
            Self::Bucket(bucket) => bucket
                .put(&name, bytes.clone())
                .await
                .with_context(|| format!("cannot store {name} in the bucket"))?,
        };
        ensure!(
            stored == bytes,
            "the archive holds another file of the name {name}: each database needs a place of its own"
        );
        Ok(())
    }
}

impl Bucket {
    fn new(path: &str) -> Result<Self> {
        let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
        let (name, prefix) = path.split_once('/').unwrap_or((path, ""));
        let region = variable("AWS_REGION").unwrap_or_else(|| "us-east-1".to_owned());
        let (endpoint, style) = match variable("AWS_ENDPOINT_URL") {
            Some(own) => (own, UrlStyle::Path),
            None => (format!("https://s3.{region}.amazonaws.com"), UrlStyle::VirtualHost),
        };
        let endpoint = http_client::url("AWS_ENDPOINT_URL", &endpoint)?;
        Ok(Self {
            client: http_client::client(&endpoint, None, PATIENCE)?,
            location: rusty_s3::Bucket::new(endpoint, style, name.to_owned(), region)?,
            credentials: Credentials::from_env()
                .context("a bucket needs AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY")?,
            prefix: prefix.trim_matches('/').to_owned(),
        })
    }

    /// Returns what the bucket then has under that name.
    async fn put(&self, name: &str, bytes: Bytes) -> Result<Bytes> {
        let key = format!("{}/{name}", self.prefix);
        let key = key.trim_start_matches('/');
        // A bucket with Object Lock takes nothing without a checksum.
        let checksum = BASE64_STANDARD.encode(Sha256::digest(&bytes));
        let headers = [("if-none-match", "*"), ("x-amz-checksum-sha256", &checksum)];
        let mut put = self.location.put_object(Some(&self.credentials), key);
        for (name, value) in headers {
            put.headers_mut().insert(name, value);
        }
        let request = self.client.put(put.sign(PATIENCE)).body(bytes);
        send(headers.into_iter().fold(request, |request, (name, value)| request.header(name, value))).await?;
        send(self.client.get(self.location.get_object(Some(&self.credentials), key).sign(PATIENCE))).await
    }
}

/// The URL holds a signature, and so is kept out of errors.
async fn send(request: RequestBuilder) -> Result<Bytes> {
    let response = request.send().await.map_err(reqwest::Error::without_url)?;
    let status = response.status();
    let body = response.bytes().await.map_err(reqwest::Error::without_url)?;
    if status.is_success() || status == StatusCode::PRECONDITION_FAILED {
        return Ok(body);
    }
    let text = String::from_utf8_lossy(&body);
    let message = text.split_once("<Message>").and_then(|(_, rest)| rest.split_once('<'));
    bail!("it answered {status}. {}", message.map_or("", |(message, _)| message))
}
