//! Letting in end users who show a token from their identity provider.

use std::sync::Arc;

use uuid::Uuid;

use super::oidc::{Authorization, Identity, Provider, TokenUse};
use super::rates::user_key;
use super::{AgentCaller, Authenticator, OnBehalf};
use crate::access::{Audience, Principal};
use crate::audit::Actor;
use crate::platform::memory_budget;
use crate::policy::OnRevocation;
use crate::sequencer::Caller;
use crate::types::error::{Error, Result};
use crate::types::identity::Scope;

impl Authenticator {
    /// Lets a user in to open or renew a session. `None` if the secret is not an OIDC token, or none is taken here.
    pub async fn sign_in(&self, secret: &str, request_id: Uuid) -> Result<Option<(Caller, Identity)>> {
        let Some(identity) = self.issuers.identify(secret, TokenUse::Session).await? else {
            return Ok(None);
        };
        self.rates.sign_ins.count(user_key(&identity.tenant, &identity.principal), 1)?;
        Ok(Some((self.signed_in(&identity, request_id), identity)))
    }

    /// The same, for one request to MCP. `issuer` is the name in its path, if it has one.
    pub async fn sign_in_to_mcp(
        &self,
        secret: &str,
        issuer: Option<&str>,
        request_id: Uuid,
    ) -> Result<Option<AgentCaller>> {
        let Some(identity) = self.issuers.identify(secret, TokenUse::Mcp { issuer }).await? else {
            return Ok(None);
        };
        self.rates.sessions.count(user_key(&identity.tenant, &identity.principal), 1)?;
        Ok(Some(AgentCaller::OnBehalf(OnBehalf {
            caller: self.signed_in(&identity, request_id),
            user: identity.principal,
            follows_alias: true,
            conversation: None,
            trust_system: false,
            on_revocation: OnRevocation::default(),
            audience: Audience::default(),
        })))
    }

    /// Where people can sign in to the console.
    pub async fn provider(&self, name: Option<&str>) -> Option<Provider> {
        self.issuers.provider(name).await
    }

    /// Lets in a person whom their provider has sent back to the console. Returns the scopes that their roles give.
    pub async fn sign_in_to_console(
        &self,
        authorization: &Authorization,
        request_id: Uuid,
    ) -> Result<(Caller, Principal, Vec<Scope>)> {
        let (identity, scopes) = self.issuers.redeem(authorization).await?;
        self.rates.sign_ins.count(user_key(&identity.tenant, &identity.principal), 1)?;
        Ok((self.signed_in(&identity, request_id), identity.principal, scopes))
    }

    /// For a route that takes OIDC tokens, when a secret that was not one has been refused as a key too.
    pub fn log_refused_secret(&self, error: &Error) {
        self.issuers.log_if_unknown(error);
    }

    fn signed_in(&self, identity: &Identity, request_id: Uuid) -> Caller {
        memory_budget::charge_to(&identity.tenant, Some(identity.principal.as_str()));
        let caller = Caller::authenticated(identity.tenant.clone(), Actor::Oidc, request_id, Arc::default());
        self.end_user(caller, &identity.principal)
    }
}
