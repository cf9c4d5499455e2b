//! Callers who hold no session, and for whom trigate opens, finds and renews one.

use std::num::NonZeroU32;
use std::sync::Arc;

use serde_json::Value;

use super::chat_state::ChatState;
use super::derivations::session_marks;
use super::sequencer::{Batch, Step};
use super::sessions::{Create, renew};
use super::suspension::refuse_alias;
use super::{Caller, Error, Gateway, InSession, Instructions, Payer, Result, in_proportion, messages};
use crate::access::Principal;
use crate::audit::{DigestKey, Digested};
use crate::messages::{Format, Turn};
use crate::policy::TenantPolicy;
use crate::store::derived;
use crate::store::sessions::{self, SessionKey};

/// Who calls a model route or `/mcp`.
#[derive(Clone)]
pub enum AgentCaller {
    Session(InSession),
    OnBehalf(OnBehalf),
}

/// A caller who has shown that they may act for this user.
#[derive(Clone)]
pub struct OnBehalf {
    pub(super) caller: Caller,
    pub(super) user: Principal,
    /// Whether `user` stands for its owner if it is an alias. A key for one person must not follow their old address.
    pub(super) follows_alias: bool,
    pub(super) conversation: Option<String>,
    pub(super) trust_system: bool,
}

/// A caller whose key or session was live a moment ago.
pub struct Admitted {
    pub policy: Arc<TenantPolicy>,
    pub state: ChatState,
}

impl AgentCaller {
    pub fn payer(&self) -> Payer {
        Payer { is_end_user: true, ..self.caller().payer() }
    }

    pub fn is_token(&self) -> bool {
        matches!(self, Self::Session(_))
    }

    fn caller(&self) -> &Caller {
        match self {
            Self::Session(InSession { caller, .. }) | Self::OnBehalf(OnBehalf { caller, .. }) => caller,
        }
    }
}

impl Gateway {
    pub async fn admit(&self, agent: &AgentCaller) -> Result<Admitted> {
        let caller = agent.caller();
        let (principal, policy) = self.submit(caller, Admit(agent.clone())).await?;
        let trusts_system = match agent {
            AgentCaller::Session(session) => self.session_terms(session).await?.1.trust_system,
            AgentCaller::OnBehalf(user) => user.trust_system,
        };
        let (tenant, key) = (caller.tenant.clone(), self.digest_key(&caller.tenant).await?);
        Ok(Admitted {
            policy,
            state: ChatState { gateway: self.clone(), tenant, principal, trusts_system, key },
        })
    }

    /// The session of a chat: that of its conversation id, or else that of the latest turn which this user was given.
    pub async fn chat_session(
        &self,
        agent: &AgentCaller,
        admitted: &Admitted,
        history: &mut Vec<Value>,
    ) -> Result<InSession> {
        let user = match agent {
            AgentCaller::Session(session) => return Ok(session.clone()),
            AgentCaller::OnBehalf(user) => user,
        };
        let key = self.digest_key(&user.caller.tenant).await?;
        let wanted = match &user.conversation {
            Some(id) => Some(conversation(&key, id)),
            None => self.session_in(&user.caller, &admitted.state.principal, key, history).await?,
        };
        let session = self.enter(user, wanted, self.settings().agent.state_seconds).await?;
        Ok(InSession { marks_history: user.conversation.is_none(), ..session })
    }

    /// The session of calls that bring no history. Without a conversation id it ends once it is idle, so that its
    /// context does not grow for ever.
    pub async fn tool_session(&self, agent: &AgentCaller) -> Result<InSession> {
        let user = match agent {
            AgentCaller::Session(session) => {
                return self.session_state(session).await.map(|_| session.clone());
            }
            AgentCaller::OnBehalf(user) => user,
        };
        let (id, life) = match &user.conversation {
            Some(id) => (id.as_str(), self.settings().agent.state_seconds),
            None => ("", self.settings().sessions.default_ttl_seconds),
        };
        let key = self.digest_key(&user.caller.tenant).await?;
        self.enter(user, Some(conversation(&key, id)), life).await
    }

    async fn session_in(
        &self,
        caller: &Caller,
        principal: &Principal,
        key: DigestKey,
        history: &mut Vec<Value>,
    ) -> Result<Option<SessionKey>> {
        let (bytes, principal) = (history.iter().map(messages::weight).sum(), principal.clone());
        let mut messages = std::mem::take(history);
        let marks: Vec<_>;
        (marks, *history) = in_proportion(bytes, move || {
            let (turns, _) = Turn::read_all(&mut messages, Format::default());
            (turns.iter().flat_map(|turn| session_marks(&key, &principal, turn)).collect(), messages)
        })
        .await?;
        if marks.is_empty() {
            return Ok(None);
        }
        let latest =
            derived::marked_session(&mut *self.store().connection().await?, &caller.tenant, &marks).await?;
        Ok(latest.map(SessionKey::Session))
    }

    async fn enter(
        &self,
        user: &OnBehalf,
        wanted: Option<SessionKey>,
        life: NonZeroU32,
    ) -> Result<InSession> {
        let step = Enter {
            user: user.clone(),
            wanted,
            life_seconds: life.min(self.settings().sessions.max_ttl_seconds).get(),
            key: self.digest_key(&user.caller.tenant).await?,
        };
        Ok(InSession::new(user.caller.clone(), self.submit(&user.caller, step).await?))
    }
}

fn conversation(key: &DigestKey, id: &str) -> SessionKey {
    SessionKey::Conversation(key.digest(Digested::Conversation, [id]))
}

impl OnBehalf {
    fn principal(&self, batch: &Batch<'_>) -> Result<Principal> {
        let owner = self.follows_alias.then(|| batch.graph.sole_owner(&self.user, batch.now)).flatten();
        let principal = owner.unwrap_or_else(|| self.user.clone());
        refuse_alias(batch, "principal", &principal)?;
        if batch.graph.is_suspended(&principal) { Err(Error::Suspended) } else { Ok(principal) }
    }
}

struct Admit(AgentCaller);

impl Step for Admit {
    type Output = (Principal, Arc<TenantPolicy>);

    fn session(&self) -> Option<uuid::Uuid> {
        if let AgentCaller::Session(session) = &self.0 { Some(session.id) } else { None }
    }

    async fn run(&self, _: &Caller, batch: &mut Batch<'_>) -> Result<Self::Output> {
        let principal = match &self.0 {
            AgentCaller::Session(session) => batch.session(session.id)?.principal.clone(),
            AgentCaller::OnBehalf(user) => user.principal(batch)?,
        };
        Ok((principal, batch.policy().await?))
    }
}

/// Under the lock, so that two requests of one conversation open one session between them.
struct Enter {
    user: OnBehalf,
    wanted: Option<SessionKey>,
    life_seconds: u32,
    key: DigestKey,
}

impl Step for Enter {
    type Output = uuid::Uuid;

    async fn run(&self, caller: &Caller, batch: &mut Batch<'_>) -> Result<Self::Output> {
        let principal = self.user.principal(batch)?;
        let open = match self.wanted {
            Some(wanted) => {
                let whose = (caller.key_id(), &principal);
                sessions::find_open(batch.connection, batch.tenant, whose, wanted, batch.now).await?
            }
            None => None,
        };
        let Some((id, end)) = open else {
            let instructions = Instructions { system_prompt: None, trust_system: self.user.trust_system };
            let mut create = Create::new(&self.key, principal, self.life_seconds, instructions);
            if let Some(SessionKey::Conversation(digest)) = self.wanted {
                create.conversation = Some(digest);
            }
            return Ok(create.run(caller, batch).await?.into_value().session_id);
        };

        if end < batch.now.plus_seconds(self.life_seconds.div_ceil(2)) {
            let expires_at = batch.now.plus_seconds(self.life_seconds);
            let draft = renew(batch, id, &principal, expires_at).await?;
            return Ok(batch.record(caller, draft, id).into_value());
        }
        Ok(id)
    }
}
