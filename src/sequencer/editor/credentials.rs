//! Changes to keys and sessions. Later steps of the same batch see them.

use std::sync::Arc;

use uuid::Uuid;

use crate::access::Principal;
use crate::audit::Record;
use crate::gates::Session;
use crate::sequencer::Editor;
use crate::store;
use crate::store::keys::Key;
use crate::types::error::{Error, Result};
use crate::types::identity::SecretDigest;
use crate::types::time::Timestamp;

impl Editor<'_> {
    pub async fn create_key(&mut self, key: Key, digest: SecretDigest, from_environment: bool) -> Result<()> {
        store::keys::insert(self.connection, self.lock, &key, digest, from_environment).await?;
        self.records.push(Record::KeyCreate(Box::new(key.into())));
        Ok(())
    }

    pub async fn revoke_key(&mut self, id: Uuid) -> Result<()> {
        if !store::keys::revoke(self.connection, self.lock, id, self.now).await? {
            return Err(Error::NoSuchKey);
        }
        self.state.live_keys.remove(&id);
        self.records.push(Record::KeyRevoke { id });
        Ok(())
    }

    /// The session that the step named, if it is open.
    pub fn session(&self, id: Uuid) -> Result<&Session> {
        self.state.session(id)
    }

    pub async fn renew_session(
        &mut self,
        id: Uuid,
        principal: &Principal,
        expires_at: Timestamp,
    ) -> Result<()> {
        self.state.check_clock()?;
        self.caller.pay_for_entry(0)?;
        store::sessions::renew(self.connection, self.lock, id, expires_at).await?;
        self.state.sessions.entry(id).and_modify(|session| Arc::make_mut(session).expires_at = expires_at);
        self.session = Some((id, (**principal).clone()));
        self.records.push(Record::SessionRenew { expires_at });
        Ok(())
    }

    pub async fn close_session(&mut self, id: Uuid) -> Result<()> {
        self.session = Some((id, (*self.state.session(id)?.principal).clone()));
        store::sessions::close(self.connection, self.lock, id, self.now).await?;
        self.state.sessions.remove(&id);
        self.records.push(Record::SessionClose);
        Ok(())
    }
}
