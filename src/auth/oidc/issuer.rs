//! Checking a token against one issuer's settings and keys.

use std::sync::Arc;

use anyhow::{bail, ensure};
use jsonwebtoken::errors::ErrorKind;
use jsonwebtoken::{Algorithm, AlgorithmFamily, Header, Validation};
use serde_json::Value;

use super::claims::Claims;
use super::console::Console;
use super::keys::{KeyCache, KeySet};
use super::refusal::Refusal;
use super::{Identity, TokenUse};
use crate::platform::settings::{IssuerSection, PublicUrl};
use crate::types::error::Result;

/// For `nbf`. A token gets none past its `exp`.
const CLOCK_SKEW_SECONDS: u64 = 30;

pub struct Issuer {
    pub(super) section: IssuerSection,
    algorithms: Vec<Algorithm>,
    /// What MCP clients ask for as the audience.
    mcp_url: Option<String>,
    pub(super) keys: Arc<KeyCache>,
    pub(super) console: Console,
}

impl Issuer {
    pub fn new(section: IssuerSection, public_url: &PublicUrl) -> anyhow::Result<Self> {
        let (title, settings, mcp_url) =
            (section.title(), &section.settings, public_url.join(&section.mcp_path()));
        for (name, value) in [
            ("issuer", &settings.issuer),
            (
                "audience",
                mcp_url.as_ref().unwrap_or(if settings.audience.is_empty() {
                    &settings.console_client_id
                } else {
                    &settings.audience
                }),
            ),
            ("principal_claim", &settings.principal_claim),
        ] {
            ensure!(!value.trim().is_empty(), "some of [{title}] is set, and {title}.{name} is not");
        }
        let algorithm = |name: &String| match name.parse::<Algorithm>() {
            Ok(algorithm) if algorithm.family() != AlgorithmFamily::Hmac => Ok(algorithm),
            _ => bail!("{title}.algorithms: `{name}` is not a public-key algorithm such as RS256"),
        };
        let algorithms: Vec<_> =
            settings.algorithms.0.iter().map(algorithm).collect::<anyhow::Result<_>>()?;
        ensure!(!algorithms.is_empty(), "{title}.algorithms is empty");
        Ok(Self {
            keys: KeyCache::new(&section)?.into(),
            section,
            algorithms,
            mcp_url,
            console: Console::default(),
        })
    }

    /// How many signing keys the provider has now.
    pub async fn count_keys(&self) -> anyhow::Result<usize> {
        self.keys.count().await
    }

    pub(super) fn title(&self) -> String {
        self.section.title()
    }

    /// Whether a token with this `iss` is for this section to judge.
    pub(super) fn is_named(&self, iss: &Value, token_use: TokenUse<'_>) -> bool {
        let is_others_path = matches!(token_use, TokenUse::Mcp { issuer } if issuer.is_some() && issuer != self.section.name.as_deref());
        *iss == *self.section.settings.issuer && !is_others_path
    }

    /// The outer error means that the token could not be judged.
    pub(super) async fn identify(
        &self,
        token: &str,
        header: &Header,
        token_use: TokenUse<'_>,
    ) -> Result<Result<Identity, Refusal>> {
        let settings = &self.section.settings;
        // A token that was made for MCP opens no session, whose token would open the model routes.
        let mcp_url = self.mcp_url.iter().filter(|_| matches!(token_use, TokenUse::Mcp { .. }));
        let audiences: Vec<_> =
            mcp_url.chain([&settings.audience]).filter(|audience| !audience.trim().is_empty()).collect();
        Ok(self.check(token, header, &audiences).await?.map(|(identity, _)| identity))
    }

    /// The same, for a token that must be for one of these audiences.
    pub(super) async fn check(
        &self,
        token: &str,
        header: &Header,
        audiences: &[&String],
    ) -> Result<Result<(Identity, Claims), Refusal>> {
        if !self.algorithms.contains(&header.alg) {
            return Ok(Err(Refusal::Algorithm(header.alg)));
        }
        let keys = self.keys.keys_for(header).await?;
        let claims = verify(token, header, &keys, &self.validation(header, audiences));
        Ok(claims.and_then(|claims| {
            Ok((claims.identity(&self.section.settings, jsonwebtoken::get_current_timestamp())?, claims))
        }))
    }

    fn validation(&self, header: &Header, audiences: &[&String]) -> Validation {
        let mut validation = Validation::new(header.alg);
        validation.set_issuer(&[&self.section.settings.issuer]);
        validation.set_audience(audiences);
        validation.set_required_spec_claims(&["iss", "aud", "exp"]);
        validation.validate_nbf = true;
        validation.leeway = CLOCK_SKEW_SECONDS;
        validation
    }
}

/// A token that names no key may be of any.
fn verify(token: &str, header: &Header, keys: &KeySet, validation: &Validation) -> Result<Claims, Refusal> {
    let mut refusal = Refusal::UnknownKey;
    for key in keys.matching(header) {
        match jsonwebtoken::decode(token, key, validation).map_err(jsonwebtoken::errors::Error::into_kind) {
            Ok(token) => return Ok(Claims(token.claims)),
            Err(ErrorKind::ExpiredSignature) => return Err(Refusal::Expired),
            Err(ErrorKind::ImmatureSignature) => return Err(Refusal::NotYetValid),
            Err(ErrorKind::InvalidAudience) => return Err(Refusal::Audience),
            Err(ErrorKind::MissingRequiredClaim(name) | ErrorKind::InvalidClaimFormat(name)) => {
                return Err(Refusal::BadClaim(name));
            }
            Err(_) => refusal = Refusal::Signature,
        }
    }
    Err(refusal)
}
