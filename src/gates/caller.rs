//! Turning a secret into a caller, and a caller into a session's user.

use std::sync::Arc;

use uuid::Uuid;

use super::{Error, Gateway, Result};
use crate::audit::Actor;
use crate::identity::{Scope, SecretDigest, Tenant};
use crate::store::{self, keys::Credential};

/// Someone who has been let in. The sequencer checks once more, under its lock, that their key is live.
#[derive(Clone, Debug)]
pub struct Caller {
    pub(super) tenant: Tenant,
    pub(super) actor: Actor,
    pub(super) request_id: Uuid,
    pub(super) secret: Option<SecretDigest>,
}

impl Caller {
    /// The `trigate` program, whose authority is that it can reach the database.
    pub fn cli(tenant: Tenant) -> Self {
        Self { tenant, actor: Actor::Cli, request_id: Uuid::now_v7(), secret: None }
    }

    pub fn tenant(&self) -> &Tenant {
        &self.tenant
    }

    fn new(credential: &Credential, secret: SecretDigest, request_id: Uuid) -> Self {
        let actor = Actor::Key(credential.key_id);
        Self { tenant: credential.tenant.clone(), actor, request_id, secret: Some(secret) }
    }
}

/// A session token, or a key that may name any session.
pub struct SessionCaller {
    pub(super) caller: Caller,
    credential: Arc<Credential>,
}

/// A caller and the session that they named. The principal is the session's, and is nowhere in here.
#[derive(Clone)]
pub struct InSession {
    pub(super) caller: Caller,
    pub(super) id: Uuid,
}

impl InSession {
    /// For a call that may be made in a session or outside one.
    pub fn asker(&self) -> (&Caller, Option<Uuid>) {
        (&self.caller, Some(self.id))
    }
}

impl SessionCaller {
    /// For a call that may be made in a session or outside one.
    pub fn asker(&self, session_id: Option<&str>) -> Result<(&Caller, Option<Uuid>)> {
        Ok((&self.caller, self.session(session_id)?))
    }

    /// For a route on which no session can be named.
    pub fn own_session(self) -> Result<InSession> {
        Ok(InSession { id: self.credential.session_id.ok_or(Error::NeedsToken)?, caller: self.caller })
    }

    pub fn enter(self, session_id: Option<&str>) -> Result<InSession> {
        let missing = || Error::invalid("session_id", "is required, unless you use a session token");
        Ok(InSession { id: self.session(session_id)?.ok_or_else(missing)?, caller: self.caller })
    }

    /// A token needs no `session_id`, and can name no session but its own.
    pub(super) fn session(&self, session_id: Option<&str>) -> Result<Option<Uuid>> {
        let named = session_id.map(Uuid::try_parse).transpose().map_err(|_| Error::NoSuchSession)?;
        match (named, self.credential.session_id) {
            (Some(named), Some(own)) if named != own => Err(Error::NoSuchSession),
            (named, own) => Ok(named.or(own)),
        }
    }

    /// A session token has no scopes, and so never is.
    pub(super) fn is_internal(&self) -> bool {
        self.credential.scopes.contains(&Scope::Internal)
    }
}

impl Gateway {
    /// Lets in a live key that has one of these scopes.
    pub async fn authenticate(
        &self,
        secret: SecretDigest,
        scopes: &'static [Scope],
        request_id: Uuid,
    ) -> Result<Caller> {
        let credential = self.look_up(secret).await?;
        require(&credential, scopes)?;
        Ok(Caller::new(&credential, secret, request_id))
    }

    /// Lets in a session token, or a key that has one of these scopes. All that such a caller can do goes
    /// through the sequencer, which refuses a revoked key, so a secret that has been seen costs no query here.
    pub async fn authenticate_for_session(
        &self,
        secret: SecretDigest,
        scopes: &'static [Scope],
        request_id: Uuid,
    ) -> Result<SessionCaller> {
        let admit = |credential: &Credential| {
            if credential.session_id.is_some() { Ok(()) } else { require(credential, scopes) }
        };
        let remembered = self.0.credentials.get(&secret).filter(|credential| admit(credential).is_ok());
        let credential = if let Some(credential) = remembered {
            credential
        } else {
            let credential = self.look_up(secret).await?;
            admit(&credential)?;
            self.0.credentials.insert(secret, Arc::clone(&credential));
            credential
        };
        Ok(SessionCaller { caller: Caller::new(&credential, secret, request_id), credential })
    }

    async fn look_up(&self, secret: SecretDigest) -> Result<Arc<Credential>> {
        let credential = store::keys::credential(&mut *self.store().connection().await?, secret).await?;
        credential.map(Arc::new).ok_or(Error::Unauthenticated)
    }
}

fn require(credential: &Credential, any_of: &'static [Scope]) -> Result<()> {
    let has = |needed: &Scope| credential.scopes.iter().any(|held| held.implies(*needed));
    if any_of.iter().any(has) { Ok(()) } else { Err(Error::Scope(any_of)) }
}
