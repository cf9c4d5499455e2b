//! Who is calling: tenants, scopes, and the secrets that stand for keys and sessions.

use std::fmt;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use utoipa::ToSchema;

use crate::types::text::{SLUG_RULE, checked_string, is_slug};

checked_string! {
    /// A tenant's name. Its alphabet needs no quoting in SQL, paths or URLs.
    Tenant
}

#[derive(Debug, thiserror::Error)]
#[error("`{0}` is not a tenant name, which is {SLUG_RULE}")]
pub struct InvalidTenant(String);

impl TryFrom<String> for Tenant {
    type Error = InvalidTenant;

    fn try_from(name: String) -> Result<Self, InvalidTenant> {
        if is_slug(&name) { Ok(Self(name)) } else { Err(InvalidTenant(name)) }
    }
}

impl Default for Tenant {
    fn default() -> Self {
        Self("default".to_owned())
    }
}

/// What a key may do.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    ToSchema,
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantNames,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Scope {
    /// Open and use any session.
    Sessions,
    /// Read and change permissions and documents.
    Write,
    /// Read the audit log, and ask why a decision falls as it does.
    Audit,
    /// `sessions`, `write` and `audit`, and managing keys.
    Admin,
    /// A trusted framework caller. Never implied by `admin`.
    Internal,
    /// Use the model routes and `/mcp` for a user, and nothing else. Never implied by `admin`.
    Proxy,
    /// See and decide the held calls whose documents the key's principal may read. `admin` implies it, for all of them.
    Approve,
    /// Provision users and groups by SCIM. `admin` implies it.
    Directory,
    /// Place and release legal holds. `admin` implies it.
    Holds,
}

impl Scope {
    /// Those that a person can get by signing in to the console.
    pub const OF_CONSOLE: &[Self] = &[Self::Audit, Self::Approve, Self::Holds];

    pub fn implies(self, other: Self) -> bool {
        self == other || (self == Self::Admin && !matches!(other, Self::Internal | Self::Proxy))
    }
}

checked_string! {
    /// The name of an HTTP header.
    #[schema(pattern = "^[A-Za-z0-9_-]{1,128}$")]
    HeaderName
}

#[derive(Debug, thiserror::Error)]
#[error("`{0}` is not a header's name, such as `X-User`")]
pub struct InvalidHeaderName(String);

impl TryFrom<String> for HeaderName {
    type Error = InvalidHeaderName;

    fn try_from(name: String) -> Result<Self, InvalidHeaderName> {
        let is_plain = name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
        if is_plain && (1..=128).contains(&name.len()) {
            Ok(Self(name))
        } else {
            Err(InvalidHeaderName(name))
        }
    }
}

/// Where Anthropic's and Azure's clients send their key, in the place of `Authorization`.
pub const API_KEY_HEADERS: [&str; 2] = ["x-api-key", "api-key"];

impl HeaderName {
    pub fn carries_key(&self) -> bool {
        API_KEY_HEADERS.iter().chain(&["authorization"]).any(|name| name.eq_ignore_ascii_case(&self.0))
    }
}

const KEY_PREFIX: &str = "tgk_";
const TOKEN_PREFIX: &str = "tgs_";

/// A key or a session token in the clear. It is shown once, and only its digest is stored.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Secret(String);

impl Secret {
    pub fn new_key() -> Self {
        Self::generate(KEY_PREFIX)
    }

    pub fn new_token() -> Self {
        Self::generate(TOKEN_PREFIX)
    }

    pub fn has_own_form(text: &str) -> bool {
        text.starts_with(KEY_PREFIX) || text.starts_with(TOKEN_PREFIX)
    }

    /// The prefix lets people and secret scanners tell what they have found.
    fn generate(prefix: &str) -> Self {
        Self(format!("{prefix}{}", hex::encode(rand::random::<[u8; 32]>())))
    }

    pub fn digest(&self) -> SecretDigest {
        SecretDigest::of(&self.0)
    }

    pub fn expose(&self) -> &str {
        &self.0
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret(..)")
    }
}

/// The SHA-256 of a secret. Secrets are long and random, so a slow hash would add nothing.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct SecretDigest([u8; 32]);

impl SecretDigest {
    pub fn of(secret: &str) -> Self {
        Self(Sha256::digest(secret).into())
    }

    pub fn as_bytes(&self) -> &[u8] {
        &self.0
    }
}

impl fmt::Debug for SecretDigest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("SecretDigest(..)")
    }
}
