//! A session's life.

use std::convert::Infallible;
use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::access::{Audience, DocId, Principal, Ref};
use crate::audit::{Call, Digested};
use crate::auth::Identity;
use crate::gates::MaybeLogged::{Logged, Unlogged};
use crate::gates::opening::{self, Instructions, IsAlias, Opened, Opening};
use crate::gates::records::Owners;
use crate::gates::{Session, Snapshot};
use crate::platform::settings::Settings;
use crate::policy::OnRevocation;
use crate::sequencer::{Audited, Caller, Edit, Edited, Editor, InSession, Otherwise, Sequencer};
use crate::store::{self, Store, directory};
use crate::types::error::{Error, Limit, Result, limit};
use crate::types::identity::{Secret, Tenant};
use crate::types::text::ShortText;
use crate::types::time::Timestamp;

const RETRY_PURPOSE: &str = "A refused call is tried again, with what its recipients may read";
const SWEEP_SECONDS: u32 = 60;
const REMEMBERED_SESSIONS: usize = 20_000;
const REMEMBERED_BYTES: u64 = 32 << 20;

#[derive(Debug, Serialize, ToSchema)]
pub struct NewSession {
    pub session_id: Uuid,
    /// Good for this session alone, and shown only here.
    pub token: Secret,
    pub expires_at: Timestamp,
    #[serde(skip)]
    pub principal: Principal,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct Renewed {
    pub expires_at: Timestamp,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct SessionState {
    pub session_id: Uuid,
    pub principal: Principal,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(required = false)]
    pub audience: Vec<Ref>,
    #[schema(required)]
    pub purpose: Option<ShortText>,
    pub created_at: Timestamp,
    pub expires_at: Timestamp,
    /// What the session holds. Only a revalidation says whether it may still be read.
    pub context: Vec<DocId>,
    /// What was evicted and not retrieved since.
    pub revoked: Vec<DocId>,
}

#[derive(Clone)]
pub struct Sessions {
    sequencer: Sequencer,
    store: Store,
    settings: Arc<Settings>,
    known_terms: Arc<KnownTerms>,
}

type Terms = (Principal, Instructions, Owners);
type KnownTerms = quick_cache::sync::Cache<(Tenant, Uuid), Terms, TermsBytes>;

#[derive(Clone)]
struct TermsBytes;

impl quick_cache::Weighter<(Tenant, Uuid), Terms> for TermsBytes {
    fn weight(&self, _: &(Tenant, Uuid), (_, instructions, _): &Terms) -> u64 {
        (400 + instructions.system_prompt.as_ref().map_or(0, String::len) + 80 * instructions.audience.len())
            as u64
    }
}

impl Sessions {
    pub(super) fn new(sequencer: Sequencer, store: Store, settings: Arc<Settings>) -> Self {
        Self {
            sequencer,
            store,
            settings,
            known_terms: KnownTerms::with_weighter(REMEMBERED_SESSIONS, REMEMBERED_BYTES, TermsBytes).into(),
        }
    }

    /// Binds a principal to a new session. No later call can name another.
    pub async fn create(
        &self,
        caller: &Caller,
        principal: Principal,
        (ttl_seconds, latest_end): (Option<NonZeroU32>, Option<Timestamp>),
        purpose: Option<ShortText>,
        instructions: Instructions,
    ) -> Result<Audited<NewSession>> {
        let ttl_seconds = self.ttl_seconds(ttl_seconds)?;
        let prompt_bytes = instructions.system_prompt.as_ref().map_or(0, String::len);
        limit!(self.settings, system_prompt_bytes).check("system_prompt", prompt_bytes)?;
        limit!(self.settings, audience).check("audience", instructions.audience.len())?;
        let caller = &caller.clone().acting_for(principal.clone());
        let (opening, token) = self.opening(caller, principal, ttl_seconds, instructions).await?;
        self.open(caller, Opening { latest_end, purpose, ..opening }, token).await
    }

    /// A session of the same principal, for one more model call, whose audience has these recipients too.
    pub async fn narrow(&self, session: &InSession, recipients: &Audience) -> Result<InSession> {
        let (principal, wide, _) = self.terms(session).await?;
        let (caller, audience) = (session.caller(), wide.audience.and(recipients));
        let instructions =
            Instructions { system_prompt: None, on_revocation: OnRevocation::Scrub, audience, ..wide };
        let (opening, token) =
            self.opening(caller, principal, self.settings.agent.deadline_seconds.get(), instructions).await?;
        let opened =
            self.open(caller, Opening { purpose: RETRY_PURPOSE.parse().ok(), ..opening }, token).await?;
        let mut narrow = InSession::new(caller.clone(), opened.into_value().session_id);
        narrow.waits_for_rate = session.waits_for_rate;
        Ok(narrow)
    }

    /// What to ask [`Self::open`] for, and the token that the session will have.
    pub(super) async fn opening(
        &self,
        caller: &Caller,
        principal: Principal,
        ttl_seconds: u32,
        instructions: Instructions,
    ) -> Result<(Opening, Secret)> {
        let (key, token) = (self.sequencer.digest_key(caller.tenant()).await?, Secret::new_token());
        let opening = Opening {
            id: Uuid::now_v7(),
            token: token.digest(),
            key_id: caller.key_id(),
            principal,
            is_provisioned: None,
            ttl_seconds,
            latest_end: None,
            purpose: None,
            prompt_digest: instructions
                .system_prompt
                .as_deref()
                .map(|prompt| key.digest(Digested::Text, [prompt])),
            instructions,
            conversation: None,
            is_conversation_named: false,
        };
        Ok((opening, token))
    }

    /// It fails as outdated if the conversation has an open session already.
    pub(super) async fn open(
        &self,
        caller: &Caller,
        mut opening: Opening,
        token: Secret,
    ) -> Result<Audited<NewSession>> {
        let (tenant, key) = (caller.tenant(), self.sequencer.digest_key(caller.tenant()).await?);
        let opened = loop {
            let (key, asked) = (key.clone(), opening.clone());
            let gate = move |at: Snapshot<'_>, _: Option<&Session>| opening::open(at, &key, &asked);
            match self.sequencer.try_record((caller, None), Otherwise::Hints, gate).await? {
                Logged(opened) => break opened,
                Unlogged(IsAlias) => {
                    let holder =
                        directory::holder(&mut *self.store.connection().await?, tenant, &opening.principal)
                            .await?;
                    opening.is_provisioned = Some(holder.is_some());
                }
            }
        };
        Ok(opened.map(|Opened { session: Session { id, principal, expires_at, .. }, owners, asked }| {
            // The database keeps only those of the aliases that have records.
            if owners.aliases.is_empty() {
                self.known_terms
                    .insert((tenant.clone(), id), (principal.clone(), asked.instructions, owners));
            }
            NewSession { session_id: id, token, expires_at, principal }
        }))
    }

    /// Moves the end of an open session, never to an earlier time. An end user can renew only what they opened.
    pub async fn renew(
        &self,
        caller: &Caller,
        id: Uuid,
        ttl_seconds: Option<NonZeroU32>,
        end_user: Option<Identity>,
    ) -> Result<Audited<Renewed>> {
        self.sequencer.edit(caller, Renew { id, ttl_seconds: self.ttl_seconds(ttl_seconds)?, end_user }).await
    }

    fn ttl_seconds(&self, asked: Option<NonZeroU32>) -> Result<u32> {
        let settings = &self.settings.sessions;
        let ttl_seconds = asked.unwrap_or(settings.default_ttl_seconds.min(settings.max_ttl_seconds)).get();
        let longest =
            Limit { setting: "sessions.max_ttl_seconds", most: settings.max_ttl_seconds.get() as usize };
        longest.check("ttl_seconds", ttl_seconds as usize)?;
        Ok(ttl_seconds)
    }

    pub async fn close(&self, session: &InSession) -> Result<Audited<()>> {
        self.sequencer.edit(session.caller(), Close(session.id())).await
    }

    /// Never returns. Every replica may run it.
    pub async fn sweep_for_ever(&self) -> Infallible {
        let after = self.settings.sessions.sweep_after_seconds.get();
        loop {
            tokio::time::sleep(Duration::from_secs(after.min(SWEEP_SECONDS).into())).await;

            let sweep = async {
                while store::sessions::sweep(&mut *self.store.connection().await?, after).await? > 0 {}
                while store::chat_state::sweep(&mut *self.store.connection().await?).await? > 0 {}
                while store::approvals::sweep(&mut *self.store.connection().await?).await? > 0 {}
                Ok::<_, store::Error>(())
            };
            if let Err(error) = sweep.await {
                tracing::warn!("expired sessions and chats are left for later: {error}");
            }
        }
    }

    /// What never changes about a session. Having it does not show that the session is open: only a step does.
    pub(super) async fn terms(&self, session: &InSession) -> Result<Terms> {
        let key = (session.tenant().clone(), session.id());
        if let Some(terms) = self.known_terms.get(&key) {
            return Ok(terms);
        }
        let found =
            store::sessions::terms(&mut *self.store.connection().await?, &key.0, session.id()).await?;
        let terms = found.ok_or(Error::NoSuchSession)?;
        self.known_terms.insert(key, terms.clone());
        Ok(terms)
    }

    pub async fn state(&self, session: &InSession) -> Result<SessionState> {
        let state = |at: Snapshot<'_>, session: &Session| SessionState {
            session_id: session.id,
            principal: session.principal.clone(),
            audience: session.audience.inside.clone(),
            purpose: session.purpose.clone(),
            created_at: session.created_at,
            expires_at: session.expires_at,
            context: at.graph.doc_ids(&session.context),
            revoked: at.graph.doc_ids(&session.revoked),
        };
        self.sequencer.inspect(session, state).await
    }
}

struct Renew {
    id: Uuid,
    ttl_seconds: u32,
    end_user: Option<Identity>,
}

impl Edit for Renew {
    type Output = Renewed;

    const CHANGES_GRAPH: bool = false;

    fn session(&self) -> Option<Uuid> {
        Some(self.id)
    }

    async fn apply<'a>(&'a self, editor: &mut Editor<'a>) -> Edited<Renewed> {
        let Session { principal, expires_at: old_end, .. } = editor.session(self.id)?.clone();
        let mut asked_end = editor.now.plus_seconds(self.ttl_seconds);
        if let Some(user) = &self.end_user {
            let signed_in = editor.provisioned_as(&user.principal).await?;
            // How long a backend's session lasts is for that backend to say.
            if !store::sessions::is_opened_by(editor.connection, editor.tenant, self.id, &signed_in).await? {
                return Err(Error::NoSuchSession);
            }
            asked_end = asked_end.min(user.expires_at);
        }
        let expires_at = asked_end.max(old_end);
        editor.renew_session(self.id, &principal, expires_at).await?;
        editor.log(Call::RenewSession, Renewed { expires_at }).await
    }
}

struct Close(Uuid);

impl Edit for Close {
    type Output = ();

    const CHANGES_GRAPH: bool = false;

    fn session(&self) -> Option<Uuid> {
        Some(self.0)
    }

    async fn apply<'a>(&'a self, editor: &mut Editor<'a>) -> Edited<()> {
        editor.close_session(self.0).await?;
        editor.log(Call::CloseSession, ()).await
    }
}
