//! Legal holds, cutting the log, and auditors' sign-ins.

use uuid::Uuid;

use super::Editor;
use crate::access::Principal;
use crate::audit::base::Start;
use crate::audit::{Hash, Record, Seq};
use crate::store::holds::{self, Hold};
use crate::store::{archives, keys};
use crate::types::error::{Error, Result};
use crate::types::text::ShortText;

impl Editor<'_> {
    /// Makes the entry this person's. The keys of their earlier sign-ins, which have this name, are deleted if they have ended.
    pub async fn sign_in(&mut self, person: &Principal, key_name: &ShortText) -> Result<()> {
        let ended = keys::delete_ended(self.connection, self.lock, (person, key_name), self.now).await?;
        self.records.extend(ended.into_iter().map(|id| Record::KeyRevoke { id }));
        self.principal = Some((**person).clone());
        Ok(())
    }

    pub async fn place_hold(&mut self, hold: Hold) -> Result<()> {
        holds::insert(self.connection, self.lock, &hold).await?;
        self.records.push(Record::HoldPlace(Box::new(hold.into())));
        Ok(())
    }

    pub async fn release_hold(&mut self, id: Uuid) -> Result<()> {
        if !holds::delete(self.connection, self.lock, id).await? {
            return Err(Error::NoSuchHold);
        }
        self.records.push(Record::HoldRelease { id });
        Ok(())
    }

    /// Makes the live log begin after `start`. The base must be stored, and the entries from `first` on be in their archive.
    pub async fn cut_log(
        &mut self,
        first: Seq,
        start: &Start,
        (id, base): (Uuid, Hash),
        note: &str,
    ) -> Result<()> {
        archives::register(self.connection, self.lock, start, id, note).await?;
        self.records.push(Record::LogArchive { base, first, through: start.seq });
        Ok(())
    }
}
