//! On whose authority a step runs.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use uuid::Uuid;

use super::peeks::Peeks;
use crate::access::Principal;
use crate::audit::Actor;
use crate::messages::CleanInput;
use crate::platform::rate::Rate;
use crate::types::error::Result;
use crate::types::identity::{SecretDigest, Tenant};

/// Someone who has been let in. The sequencer checks once more, with each step, that their key is live.
#[derive(Clone, Debug)]
pub struct Caller {
    tenant: Tenant,
    actor: Actor,
    request_id: Uuid,
    /// Raised when that check fails, so that whoever remembers the key forgets it.
    is_revoked: Arc<AtomicBool>,
    pub(super) has_token: bool,
    /// Whom they act for, as far as it is known before the lock. It only labels refusals, and no decision goes by it.
    pub(super) user: Option<Principal>,
    /// The person whose own key they showed. Entries that are about nobody else have them as their principal.
    pub(super) key_holder: Option<Principal>,
    /// The rate that their entries count against, and under which name. Keys have none.
    log_rate: Option<(Arc<Rate>, SecretDigest)>,
}

/// A caller and the session that they named. The principal is the session's, and is nowhere in here.
#[derive(Clone)]
pub struct InSession {
    caller: Caller,
    id: Uuid,
    /// Whether the next request must find this session by the answers that it gives.
    pub marks_history: bool,
    /// Whether a step waits for the rate of log bytes, and is not refused. A chat that has begun cannot be taken up again.
    pub waits_for_rate: bool,
    /// That of the chat in hand, if the agent loop makes the call.
    pub clean_input: Option<Arc<CleanInput>>,
    /// Set while its looks are not confirmed.
    pub(super) peeks: Option<Arc<Peeks>>,
}

impl Caller {
    /// Only for `auth`, once it has checked a secret.
    pub fn authenticated(
        tenant: Tenant,
        actor: Actor,
        request_id: Uuid,
        is_revoked: Arc<AtomicBool>,
    ) -> Self {
        Self {
            tenant,
            actor,
            request_id,
            is_revoked,
            has_token: false,
            user: None,
            key_holder: None,
            log_rate: None,
        }
    }

    /// The `trigate` program, whose authority is that it can reach the database.
    pub fn cli(tenant: Tenant) -> Self {
        Self::authenticated(tenant, Actor::Cli, Uuid::now_v7(), Arc::default())
    }

    #[must_use]
    pub fn with_token(self) -> Self {
        Self { has_token: true, ..self }
    }

    #[must_use]
    pub fn acting_for(self, user: Principal) -> Self {
        Self { user: Some(user), ..self }
    }

    #[must_use]
    pub fn with_key_of(self, key_holder: Option<Principal>) -> Self {
        Self { key_holder, ..self }
    }

    #[must_use]
    pub fn with_log_rate(self, rate: &Arc<Rate>, counted_as: SecretDigest) -> Self {
        Self { log_rate: Some((Arc::clone(rate), counted_as)), ..self }
    }

    pub fn tenant(&self) -> &Tenant {
        &self.tenant
    }

    pub fn key_id(&self) -> Option<Uuid> {
        if let Actor::Key(id) = self.actor { Some(id) } else { None }
    }

    pub(super) fn actor(&self) -> Actor {
        self.actor
    }

    pub(super) fn request_id(&self) -> Uuid {
        self.request_id
    }

    /// Must succeed before an entry is made whose records take about this many bytes.
    pub(super) fn pay_for_entry(&self, record_bytes: usize) -> Result<()> {
        const ENTRY_BYTES: usize = 700;
        self.log_rate.as_ref().map_or(Ok(()), |(rate, name)| rate.count(*name, ENTRY_BYTES + record_bytes))
    }

    pub(super) fn mark_revoked(&self) {
        self.is_revoked.store(true, Ordering::Relaxed);
    }
}

impl InSession {
    /// Only for a caller who has shown that they may use this session.
    pub fn new(caller: Caller, id: Uuid) -> Self {
        Self { caller, id, marks_history: false, waits_for_rate: false, clean_input: None, peeks: None }
    }

    pub fn caller(&self) -> &Caller {
        &self.caller
    }

    pub fn tenant(&self) -> &Tenant {
        &self.caller.tenant
    }

    pub fn id(&self) -> Uuid {
        self.id
    }

    /// For a call that may be made in a session or outside one.
    pub fn asker(&self) -> (&Caller, Option<Uuid>) {
        (&self.caller, Some(self.id))
    }
}
