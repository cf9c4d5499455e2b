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

/// A session token, or a key that may use any session.
pub struct SessionCaller {
    caller: Caller,
    own_session: Option<Uuid>,
}

/// A caller and the session that they named. The principal is the session's, and is nowhere in here.
pub struct InSession {
    pub(super) caller: Caller,
    pub(super) id: Uuid,
}

impl SessionCaller {
    /// A token needs no `session_id`, and can name no session but its own.
    pub fn enter(self, session_id: Option<&str>) -> Result<InSession> {
        let named = session_id.map(Uuid::try_parse).transpose().map_err(|_| Error::NoSuchSession)?;
        let id = match (named, self.own_session) {
            (Some(named), Some(own)) if named != own => return Err(Error::NoSuchSession),
            (Some(id), _) | (None, Some(id)) => id,
            (None, None) => {
                return Err(Error::invalid("session_id", "is required, unless you use a session token"));
            }
        };
        Ok(InSession { caller: self.caller, id })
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

    /// Lets in a caller for a call within a session. All such calls go through the sequencer, which refuses
    /// a revoked key, so a secret that has been seen before costs no query here.
    pub async fn authenticate_for_session(
        &self,
        secret: SecretDigest,
        request_id: Uuid,
    ) -> Result<SessionCaller> {
        let remembered = self.0.credentials.get(&secret);
        let credential = if let Some(credential) = remembered {
            credential
        } else {
            let credential = self.look_up(secret).await?;
            if credential.session_id.is_none() {
                require(&credential, &[Scope::Sessions])?;
            }
            self.0.credentials.insert(secret, Arc::clone(&credential));
            credential
        };
        Ok(SessionCaller {
            caller: Caller::new(&credential, secret, request_id),
            own_session: credential.session_id,
        })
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
