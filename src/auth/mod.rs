//! Turning a secret into a caller.

mod callers;
mod keys;
mod oidc;
mod rates;
mod sign_in;

use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use uuid::Uuid;

pub use crate::store::keys::{Key, KeyTerms};
pub use callers::{AgentCaller, Approver, OnBehalf, SessionCaller, SourceCaller};
pub use keys::{AdminKey, Keys, NewKey};
pub use oidc::{Authorization, Identity, Issuer, Provider};

use crate::access::{Audience, Kind, Principal, Ref};
use crate::audit::Actor;
use crate::platform::fair_semaphore::FairSemaphore;
use crate::platform::memory_budget;
use crate::platform::settings::Settings;
use crate::sequencer::{Caller, InSession, Sequencer};
use crate::store::keys::Credential;
use crate::store::{self, Store};
use crate::types::error::{Error, Result};
use crate::types::identity::{HeaderName, Scope, SecretDigest, Tenant};
use oidc::Issuers;
use rates::{Rates, user_key};

const REMEMBERED_SECRETS: usize = 50_000;

pub struct Authenticator {
    store: Store,
    sequencer: Sequencer,
    issuers: Issuers,
    rates: Rates,
    known_secrets: quick_cache::sync::Cache<SecretDigest, KnownSecret>,
    /// Limits concurrent database look-ups of uncached keys and tokens.
    uncached_key_lookups: FairSemaphore,
}

/// Whom a secret belongs to, which never changes. That it is still valid is never remembered.
#[derive(Clone)]
struct KnownSecret {
    credential: Arc<Credential>,
    is_revoked: Arc<AtomicBool>,
}

impl Authenticator {
    pub fn new(store: Store, sequencer: Sequencer, settings: &Settings) -> anyhow::Result<Self> {
        let lookups = settings.database.max_connections.get().div_ceil(4);
        Ok(Self {
            store,
            sequencer,
            issuers: Issuers::new(settings)?,
            rates: Rates::new(&settings.rates),
            known_secrets: quick_cache::sync::Cache::new(REMEMBERED_SECRETS),
            uncached_key_lookups: FairSemaphore::new(lookups, settings.server.queue_timeout()),
        })
    }

    /// Never returns. It drops the rate counts that have run down.
    pub async fn sweep_for_ever(&self) -> Infallible {
        loop {
            tokio::time::sleep(Duration::from_mins(1)).await;
            self.rates.sweep();
        }
    }

    /// Lets in a live key that has one of these scopes, and is not limited to a source.
    pub async fn authenticate(
        &self,
        secret: SecretDigest,
        scopes: &'static [Scope],
        request_id: Uuid,
    ) -> Result<Caller> {
        match self.authenticate_source(secret, scopes, request_id).await? {
            SourceCaller { caller, only_source: None } => Ok(caller),
            SourceCaller { only_source: Some(own), .. } => {
                Err(Error::OutsideSource { own, problem: "this route is not for one source".to_owned() })
            }
        }
    }

    pub async fn authenticate_source(
        &self,
        secret: SecretDigest,
        scopes: &'static [Scope],
        request_id: Uuid,
    ) -> Result<SourceCaller> {
        let (caller, key) = self.admit_key(secret, scopes, request_id).await?;
        Ok(SourceCaller { caller, only_source: key.terms.source.clone() })
    }

    pub async fn authenticate_approver(&self, secret: SecretDigest, request_id: Uuid) -> Result<Approver> {
        let (caller, key) = self.admit_key(secret, &[Scope::Approve], request_id).await?;
        Ok(Approver {
            caller,
            principal: key.terms.principal.clone(),
            is_admin: key.scopes.contains(&Scope::Admin),
        })
    }

    async fn admit_key(
        &self,
        secret: SecretDigest,
        scopes: &'static [Scope],
        request_id: Uuid,
    ) -> Result<(Caller, Arc<Credential>)> {
        let known = self.look_up(secret, request_id).await?;
        let caller = self.caller(&known, secret, request_id);
        self.require(&caller, &known.credential, scopes).await?;
        // In a log that has gone back, a revoked key is live again.
        self.sequencer.check_log(Some(caller.tenant())).await?;
        memory_budget::charge_to(caller.tenant(), None);
        let caller = caller.with_key_of(known.credential.terms.principal.clone());
        if known.credential.terms.principal.is_some() {
            // Any step refuses a person who is suspended, and some routes have none.
            self.sequencer.inspect_tenant(&caller, |_| Ok(())).await?;
        }
        Ok((caller, known.credential))
    }

    /// Lets in a session token, or a key that has one of these scopes. All that such a caller can do goes
    /// through the sequencer, which refuses a revoked key, so a secret that has been seen costs no query here.
    pub async fn authenticate_for_session(
        &self,
        secret: SecretDigest,
        scopes: &'static [Scope],
        request_id: Uuid,
    ) -> Result<SessionCaller> {
        let admits =
            |credential: &Credential| credential.session_id.is_some() || has_scope(credential, scopes);
        let known = match self.remembered(secret).filter(|known| admits(&known.credential)) {
            Some(known) => self.count_call(&known.credential, secret).map(|()| known)?,
            None => self.look_up(secret, request_id).await?,
        };
        let caller = self.caller(&known, secret, request_id);
        if known.credential.session_id.is_none() {
            self.require(&caller, &known.credential, scopes).await?;
        }
        let user = known.credential.session_principal.as_ref().map(|user| user.as_str());
        // A proxy key's request is charged once its user is known.
        if user.is_some() || scopes != [Scope::Proxy] {
            memory_budget::charge_to(&known.credential.tenant, user);
        }
        Ok(SessionCaller { caller, credential: known.credential })
    }

    /// Lets in a key that may open sessions. As for a session, the sequencer refuses one that is revoked.
    pub async fn authenticate_opener(&self, secret: SecretDigest, request_id: Uuid) -> Result<Caller> {
        let SessionCaller { caller, credential } =
            self.authenticate_for_session(secret, &[Scope::Sessions], request_id).await?;
        if credential.session_id.is_some() {
            return self.authenticate(secret, &[Scope::Sessions], request_id).await;
        }
        Ok(caller)
    }

    /// Spares the first call with a new token its look-up.
    pub fn remember_token(
        &self,
        token: SecretDigest,
        opener: &Caller,
        session_id: Uuid,
        principal: Principal,
    ) {
        let credential = Credential {
            tenant: opener.tenant().clone(),
            key_id: opener.key_id(),
            scopes: Vec::new(),
            session_id: Some(session_id),
            session_principal: Some(principal),
            is_live: true,
            terms: KeyTerms::default(),
        };
        self.known_secrets
            .insert(token, KnownSecret { credential: credential.into(), is_revoked: Arc::default() });
    }

    /// Lets in a session token, or a proxy key. `header` gives the value of one of the request's headers.
    pub async fn authenticate_agent(
        &self,
        secret: SecretDigest,
        request_id: Uuid,
        header: impl Fn(&HeaderName) -> Result<Option<String>>,
    ) -> Result<AgentCaller> {
        let SessionCaller { caller, credential } =
            match self.authenticate_for_session(secret, &[Scope::Proxy], request_id).await {
                Err(Error::Scope(_)) => return Err(Error::NeedsToken),
                admitted => admitted?,
            };
        if let Some(id) = credential.session_id {
            return Ok(AgentCaller::Session(InSession::new(caller, id)));
        }
        let terms = &credential.terms;
        let user = match (&terms.principal, &terms.user_header) {
            (Some(principal), _) => principal.clone(),
            (None, Some(name)) => user_in(name, header(name)?)?,
            (None, None) => return Err(Error::Unauthenticated),
        };
        let mut audience = terms.audience.clone().unwrap_or_default();
        if let Some(name) = &terms.audience_header {
            audience.extend(audience_in(name, header(name)?)?);
        }
        // One user of a front end must not use up the rate of all.
        self.rates.sessions.count(user_key(caller.tenant(), &user), 1)?;
        memory_budget::charge_to(caller.tenant(), Some(user.as_str()));
        Ok(AgentCaller::OnBehalf(OnBehalf {
            caller: self.end_user(caller, &user),
            user,
            follows_alias: terms.principal.is_none(),
            conversation: terms.conversation_header.as_ref().map(header).transpose()?.flatten(),
            trust_system: terms.trust_system.unwrap_or_default(),
            on_revocation: terms.on_revocation.unwrap_or_default(),
            audience: Audience::new(audience, Vec::new()),
        }))
    }

    fn caller(
        &self,
        KnownSecret { credential, is_revoked }: &KnownSecret,
        secret: SecretDigest,
        request_id: Uuid,
    ) -> Caller {
        let actor = credential.key_id.map_or(Actor::Oidc, Actor::Key);
        let caller =
            Caller::authenticated(credential.tenant.clone(), actor, request_id, Arc::clone(is_revoked));
        match credential.session_principal.clone() {
            Some(user) => caller
                .with_token()
                .acting_for(user)
                .with_log_rate(&self.rates.log_bytes, counted_as(credential, secret)),
            None => caller,
        }
    }

    fn end_user(&self, caller: Caller, user: &Principal) -> Caller {
        let name = user_key(caller.tenant(), user);
        caller.acting_for(user.clone()).with_log_rate(&self.rates.log_bytes, name)
    }

    async fn require(
        &self,
        caller: &Caller,
        credential: &Credential,
        any_of: &'static [Scope],
    ) -> Result<()> {
        if has_scope(credential, any_of) { Ok(()) } else { self.refuse(caller, Error::Scope(any_of)).await }
    }

    async fn refuse<T>(&self, caller: &Caller, error: Error) -> Result<T> {
        Box::pin(self.sequencer.note_refusal(caller, &error)).await;
        Err(error)
    }

    fn remembered(&self, secret: SecretDigest) -> Option<KnownSecret> {
        self.known_secrets.get(&secret).filter(|known| !known.is_revoked.load(Ordering::Relaxed))
    }

    /// A caller who is known and over their rate costs no query. Unknown ones cannot take every connection.
    async fn look_up(&self, secret: SecretDigest, request_id: Uuid) -> Result<KnownSecret> {
        let remembered = self.remembered(secret);
        let permit = match &remembered {
            Some(known) => self.count_call(&known.credential, secret).map(|()| None)?,
            None => Some(self.uncached_key_lookups.take(&Tenant::default(), 1).await?),
        };
        let tenant = remembered.as_ref().map(|known| &known.credential.tenant);
        let found = self
            .store
            .briefly(async |connection| store::keys::credential(connection, tenant, secret).await)
            .await?;
        drop(permit);
        if !found.as_ref().is_some_and(|credential| credential.is_live) {
            self.known_secrets.remove(&secret);
        }
        let known = KnownSecret {
            credential: found.ok_or(Error::Unauthenticated)?.into(),
            is_revoked: Arc::default(),
        };
        if !known.credential.is_live {
            return self.refuse(&self.caller(&known, secret, request_id), Error::Unauthenticated).await;
        }
        if let Some(known) = remembered {
            return Ok(known);
        }
        self.count_call(&known.credential, secret)?;
        self.known_secrets.insert(secret, known.clone());
        Ok(known)
    }

    fn count_call(&self, credential: &Credential, secret: SecretDigest) -> Result<()> {
        let Rates { sessions, keys, .. } = &self.rates;
        if credential.session_id.is_some() { sessions } else { keys }.count(counted_as(credential, secret), 1)
    }
}

/// Someone who opens their own sessions must not get a rate for each.
fn counted_as(credential: &Credential, secret: SecretDigest) -> SecretDigest {
    let signed_in = credential.session_principal.as_ref().filter(|_| credential.key_id.is_none());
    signed_in.map_or(secret, |user| user_key(&credential.tenant, user))
}

fn user_in(header: &HeaderName, id: Option<String>) -> Result<Principal> {
    let refusal = |problem: String| Error::BadHeader { header: header.clone(), problem };
    let id = id.ok_or_else(|| refusal("is missing, and this key needs the user's id in it".to_owned()))?;
    if id.starts_with("user:") {
        return Err(refusal("must hold the bare id, without `user:`".to_owned()));
    }
    let user = Ref::new(&Kind::user(), &id).and_then(Principal::try_from);
    user.map_err(|error| refusal(format!("does not hold a user's id: {error}")))
}

/// A header that was lost on the way must not make a channel's chat a private one.
fn audience_in(header: &HeaderName, refs: Option<String>) -> Result<Vec<Ref>> {
    let refusal = |problem: String| Error::BadHeader { header: header.clone(), problem };
    let missing =
        "is missing, and this key needs the audience in it: in a private chat, name the user, as `user:ann`";
    let refs = refs.ok_or_else(|| refusal(missing.to_owned()))?;
    let parsed: Result<_, _> = refs.split(',').map(|name| name.trim().parse()).collect();
    parsed.map_err(|error| refusal(format!("does not hold a list of refs: {error}")))
}

fn has_scope(credential: &Credential, any_of: &[Scope]) -> bool {
    any_of.iter().any(|&needed| credential.scopes.iter().any(|held| held.implies(needed)))
}
