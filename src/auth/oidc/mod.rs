//! Who an end user is, by a token from their identity provider.
//!
//! The token says only that. Its groups grant nothing: a provider leaves them out when there are many, and a veto on a
//! group would then lapse.

mod claims;
mod console;
mod issuer;
mod keys;
mod refusal;

use anyhow::bail;
use serde_json::Value;

pub use console::{Authorization, Provider};
pub use issuer::Issuer;

use super::{Error, Result};
use crate::access::Principal;
use crate::platform::settings::{IssuerSection, RequiredClaims, Settings};
use crate::types::identity::Tenant;
use crate::types::time::Timestamp;
use refusal::{Refusal, RefusalLog};

/// All the issuers that the settings name.
pub struct Issuers {
    all: Vec<Issuer>,
    refusals: RefusalLog,
}

/// What a valid token says.
pub struct Identity {
    pub tenant: Tenant,
    pub principal: Principal,
    pub expires_at: Timestamp,
}

/// What a token is shown for.
#[derive(Clone, Copy)]
pub enum TokenUse<'a> {
    /// To open or renew a session.
    Session,
    /// To call MCP. A path that has an issuer's name in it takes only that issuer's tokens.
    Mcp { issuer: Option<&'a str> },
}

impl Issuers {
    pub fn new(settings: &Settings) -> anyhow::Result<Self> {
        // Otherwise a user could choose their tenant, by the audience or the MCP path that they ask for.
        for section in settings.issuer_sections() {
            let (title, own) = (section.title(), &section.settings);
            let is_alike = |other: &IssuerSection| {
                let has_no_claims = own.required_claims == RequiredClaims::default();
                other.title() != title
                    && other.settings.issuer == own.issuer
                    && (has_no_claims || other.settings.required_claims == own.required_claims)
            };
            if let Some(other) = settings.issuer_sections().find(is_alike) {
                bail!(
                    "[{title}] has the issuer of [{}]: tell them apart by {title}.required_claims",
                    other.title()
                );
            }
        }
        let all = settings.issuer_sections().map(|section| Issuer::new(section, &settings.server.public_url));
        Ok(Self { all: all.collect::<anyhow::Result<_>>()?, refusals: RefusalLog::new() })
    }

    /// `None` if the secret is not a JWT, or none is taken here.
    pub async fn identify(&self, token: &str, token_use: TokenUse<'_>) -> Result<Option<Identity>> {
        let header = jsonwebtoken::decode_header(token).ok().filter(|_| !self.all.is_empty());
        let Some(header) = header else { return Ok(None) };
        // This only chooses whose keys to try.
        let unverified: Value = jsonwebtoken::dangerous::insecure_decode_claims(token).unwrap_or_default();

        // Several sections may have one issuer, and differ in their required claims.
        let (mut identities, mut refusals) = (Vec::new(), Vec::new());
        for issuer in self.all.iter().filter(|issuer| issuer.is_named(&unverified["iss"], token_use)) {
            match issuer.identify(token, &header, token_use).await? {
                Ok(identity) => identities.push(identity),
                Err(refusal) => refusals.push((issuer, refusal)),
            }
        }
        match identities.len() {
            1 => return Ok(identities.pop()),
            0 if refusals.is_empty() => self.refusals.write(None, &Refusal::UnknownIssuer),
            0 => refusals.iter().for_each(|(issuer, refusal)| self.refusals.write(Some(issuer), refusal)),
            _ => self.refusals.write(None, &Refusal::SeveralIssuers),
        }
        Err(Error::Unauthenticated)
    }

    /// Logs the refusal of a secret that was looked up as a key, since it may be a provider's opaque token.
    pub fn log_if_unknown(&self, error: &Error) {
        if matches!(error, Error::Unauthenticated) && !self.all.is_empty() {
            self.refusals.write(None, &Refusal::NotJwt);
        }
    }
}
