//! Signing in to the console: OIDC's authorization code flow, with PKCE.
//!
//! The page sends its user to the provider, and hands the code that they come back with to the gateway. That redeems it, so the
//! page never has a token of the provider's, and the provider need not allow other origins.

use anyhow::{Context, bail};
use reqwest::Url;
use serde::{Deserialize, Serialize};
use tokio::sync::{OnceCell, Semaphore};
use utoipa::ToSchema;

use super::keys::{endpoint, read_json};
use super::{Identity, Issuer, Issuers};
use crate::types::error::{Error, Result};
use crate::types::identity::Scope;

/// Anyone can make the gateway ask the provider, and so only this many can at once.
const CALLS_AT_ONCE: usize = 8;

#[derive(Serialize, ToSchema)]
#[schema(as = SignInProvider)]
pub struct Provider {
    /// Its section of the settings.
    name: String,
    /// Add `redirect_uri`, `state`, `nonce` and `code_challenge`. Null while the provider cannot be reached.
    #[schema(required)]
    authorization_url: Option<String>,
}

/// What a person has come back from their provider with.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = SignIn)]
pub struct Authorization {
    /// The provider's `name`.
    provider: String,
    code: String,
    code_verifier: String,
    nonce: String,
    redirect_uri: String,
}

pub(super) struct Console {
    /// For authorization, and for tokens.
    endpoints: OnceCell<(Url, Url)>,
    calls: Semaphore,
}

impl Default for Console {
    fn default() -> Self {
        Self { endpoints: OnceCell::new(), calls: Semaphore::new(CALLS_AT_ONCE) }
    }
}

impl Issuers {
    /// That of `[issuers.NAME]`, or else of `[oidc]`. Tenants are not to learn of each other, so there is no list.
    pub async fn provider(&self, name: Option<&str>) -> Option<Provider> {
        let issuer = self.of_console().find(|issuer| issuer.section.name.as_deref() == name)?;
        Some(Provider { name: issuer.title(), authorization_url: issuer.authorization_url().await })
    }

    /// Who it is, and the scopes that their roles give.
    pub async fn redeem(&self, given: &Authorization) -> Result<(Identity, Vec<Scope>)> {
        let issuer = self.of_console().find(|issuer| issuer.title() == given.provider);
        let issuer =
            issuer.ok_or_else(|| Error::invalid("provider", "is not one that `GET /sign-in` gives"))?;
        let _permit = issuer.console.calls.try_acquire().map_err(|_| Error::Overloaded)?;
        let refused = |why: &dyn std::fmt::Display| Error::SignIn(format!("the sign-in failed: {why:#}"));
        let (token, settings) =
            (issuer.id_token(given).await.map_err(|error| refused(&error))?, &issuer.section.settings);
        let header =
            jsonwebtoken::decode_header(&token).map_err(|_| refused(&"the ID token is not a JWT"))?;
        let checked = issuer.check(&token, &header, &[&settings.console_client_id]).await?;
        let (identity, claims) =
            checked.map_err(|refusal| refused(&format_args!("the ID token was refused, since {refusal}")))?;
        if claims.0["nonce"] != *given.nonce {
            return Err(refused(&"the ID token is of another sign-in"));
        }
        let held = settings
            .console_roles
            .iter()
            .filter(|(_, roles)| claims.has(&settings.console_roles_claim, roles));
        let mut scopes: Vec<_> = held.map(|(scope, _)| scope).collect();
        scopes.sort_unstable();
        scopes.dedup();
        if scopes.is_empty() {
            let (claim, title) = (&settings.console_roles_claim, issuer.title());
            return Err(refused(&format_args!(
                "your `{claim}` claim has no role that {title}.console_roles lets in"
            )));
        }
        Ok((identity, scopes))
    }

    fn of_console(&self) -> impl Iterator<Item = &Issuer> {
        self.all.iter().filter(|issuer| !issuer.section.settings.console_client_id.is_empty())
    }
}

impl Issuer {
    async fn authorization_url(&self) -> Option<String> {
        let (_permit, settings) = (self.console.calls.try_acquire().ok()?, &self.section.settings);
        let mut url = self.endpoints().await.ok()?.0.clone();
        url.query_pairs_mut().extend_pairs([
            ("response_type", "code"),
            ("client_id", &settings.console_client_id),
            ("scope", &settings.console_scopes.as_slice().join(" ")),
            ("code_challenge_method", "S256"),
        ]);
        Some(url.into())
    }

    async fn endpoints(&self) -> anyhow::Result<&(Url, Url)> {
        let discover = async || {
            let document = self.keys.discover().await?;
            anyhow::Ok((
                endpoint(&document, "authorization_endpoint")?,
                endpoint(&document, "token_endpoint")?,
            ))
        };
        let found = self.console.endpoints.get_or_try_init(discover).await;
        found.map_err(|error| {
            tracing::warn!("nobody can sign in by [{}]: {error:#}", self.title());
            anyhow::anyhow!("the provider cannot be reached")
        })
    }

    async fn id_token(&self, given: &Authorization) -> anyhow::Result<String> {
        let (client_id, secret) =
            (&self.section.settings.console_client_id, self.section.settings.console_client_secret.expose());
        let mut form = vec![
            ("grant_type", "authorization_code"),
            ("code", &given.code),
            ("code_verifier", &given.code_verifier),
            ("redirect_uri", &given.redirect_uri),
        ];
        let mut request = self.keys.post(self.endpoints().await?.1.clone());
        if secret.is_empty() {
            form.push(("client_id", client_id));
        } else {
            let [user, password] = [client_id, secret]
                .map(|part| form_urlencoded::byte_serialize(part.as_bytes()).collect::<String>());
            request = request.basic_auth(user, Some(password));
        }
        let reply = read_json(request.form(&form).send().await.map_err(reqwest::Error::without_url)?).await?;
        if let Some(error) = reply["error"].as_str() {
            bail!("the provider answered `{error}`");
        }
        Ok(reply["id_token"].as_str().context("the provider gave no ID token")?.to_owned())
    }
}
