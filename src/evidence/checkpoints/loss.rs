//! A log that no longer passes through its checkpoints: finding that out before anything is served, and going on afterwards.

use std::time::{SystemTime, UNIX_EPOCH};

use super::{Notary, Past, Result, SigningError, check_extends};
use crate::audit::{Call, Checkpoint, Damage, Fault, Seq};
use crate::gates::MaybeLogged::{Logged, Unlogged};
use crate::sequencer::{Caller, Edit, Edited, Editor, Sequencer};
use crate::store::{self, archives, checkpoints, losses};
use crate::types::identity::Tenant;
use crate::types::text::ShortText;

impl Notary {
    /// Holds every log against its checkpoints, and reports those that have lost entries. A replica does this before it serves.
    pub async fn look_for_losses(&self) -> Result<()> {
        let tenants = store::tenants::list(&mut *self.store.connection().await?).await?;
        for tenant in tenants {
            match self.look_for_loss(&tenant).await {
                Err(error @ SigningError::Store(_)) => return Err(error),
                Err(error) => tracing::error!(%tenant, "{error}"),
                Ok(()) => {}
            }
        }
        Ok(())
    }

    /// Logs that an operator accepts the tenant's loss, and signs the first checkpoint of a new epoch. Returns the entry's `seq`,
    /// or `None` if no loss awaits that.
    pub async fn acknowledge_loss(
        &self,
        sequencer: &Sequencer,
        tenant: &Tenant,
        note: Option<ShortText>,
    ) -> anyhow::Result<Option<Seq>> {
        let (keys, caller) = (self.keys().await?, Caller::cli(tenant.clone()));
        // The turn to sign is not held for as long as a large graph takes to load.
        sequencer.inspect_tenant(&caller, |_| Ok(())).await?;

        // Holding the turn keeps replicas from reporting the old epoch's checkpoints between the entry and the new one.
        let mut transaction = checkpoints::lock(&self.store, tenant).await?;
        let Past { stored, epoch, start, .. } = self.past(&mut transaction, tenant, &keys).await?;
        let known = Vec::from_iter(stored.and_then(|stored| Checkpoint::claimed_by(&stored.note)));
        let epoch = SystemTime::now().duration_since(UNIX_EPOCH)?.as_secs().max(epoch + 1);
        let past = Past { stored: None, known, epoch, start };
        check_extends(&mut transaction, tenant, &past).await.map_err(|error| {
            anyhow::Error::new(error).context(
                "the database disagrees with its own checkpoints, which no restore causes: restore it",
            )
        })?;
        let Logged(entry) = sequencer.try_edit(&caller, Acknowledge(note)).await? else { return Ok(None) };

        let signed = self.sign_after(&mut transaction, tenant, &keys, &past).await?;
        store::verifications::forget(&mut transaction, tenant).await?;
        store::batch::commit(transaction).await?;
        if let Some(signed) = signed
            && let Err(error) = self.publish(tenant, &signed).await
        {
            tracing::error!(%tenant, "{error}");
        }
        Ok(Some(entry.seq()))
    }

    /// The caller must hold the tenant's turn to sign.
    pub(super) async fn report_if_lost(
        &self,
        tenant: &Tenant,
        known: &[Checkpoint],
        error: Option<&SigningError>,
    ) -> Result<()> {
        if let Some(SigningError::Diverged(Damage {
            fault: Fault::CutShort(_) | Fault::Rewritten(_), ..
        })) = error
        {
            let had_entries = known.iter().map(|checkpoint| checkpoint.size).max().unwrap_or(0);
            losses::report(&mut *self.store.connection().await?, tenant, had_entries).await?;
        }
        Ok(())
    }

    async fn look_for_loss(&self, tenant: &Tenant) -> Result<()> {
        let mut transaction = checkpoints::lock(&self.store, tenant).await?;
        let past = async {
            let keys =
                self.key_file.read()?.ok_or_else(|| SigningError::NoKey(self.key_file.path().to_owned()))?;
            self.past(&mut transaction, tenant, &keys).await
        };
        let past = match past.await {
            Ok(past) => past,
            Err(error @ SigningError::Store(_)) => return Err(error),
            // A replica that cannot sign still serves, so it goes by what needs no key.
            Err(_) => {
                let start = archives::latest(&mut transaction, tenant)
                    .await?
                    .and_then(|archived| archived.start().ok());
                Past {
                    stored: None,
                    known: Vec::from_iter(self.publisher.latest_filed(tenant)?),
                    epoch: 0,
                    start,
                }
            }
        };
        let checked = check_extends(&mut transaction, tenant, &past).await;
        self.report_if_lost(tenant, &past.known, checked.as_ref().err()).await?;
        store::batch::rollback(transaction).await?;
        checked
    }
}

struct Acknowledge(Option<ShortText>);

impl Edit<()> for Acknowledge {
    type Output = ();

    async fn apply<'a>(&'a self, editor: &mut Editor<'a>) -> Edited<(), ()> {
        if editor.acknowledge_loss(self.0.clone()).await? {
            editor.log(Call::AcknowledgeLoss, ()).await
        } else {
            Ok(Unlogged(()))
        }
    }
}
