//! Callers who hold no session, and for whom trigate opens, finds and renews one.

use std::num::NonZeroU32;
use std::sync::Arc;

use serde_json::{Value, json};
use uuid::Uuid;

use super::Instructions;
use super::chat_state::ChatState;
use super::history::weight;
use super::lifecycle::Sessions;
use crate::access::Principal;
use crate::audit::{DigestKey, Digested, TextDigest};
use crate::auth::{AgentCaller, OnBehalf};
use crate::gates::derivations::session_marks;
use crate::gates::{Session, Snapshot};
use crate::messages::{Format, Turn};
use crate::platform::blocking::in_proportion;
use crate::platform::settings::Settings;
use crate::policy::{OnRevocation, TenantPolicy};
use crate::sequencer::{Caller, InSession, Sequencer};
use crate::store::sessions::{self, SessionKey};
use crate::store::{SlowQueries, Store, derived};
use crate::types::error::{Error, Result, limit};
use crate::types::time::Timestamp;

const REMEMBERED_CONVERSATIONS: usize = 50_000;
const MOST_TRIES: usize = 8;

/// A caller whose key or session was live a moment ago.
pub struct Admitted {
    pub policy: Arc<TenantPolicy>,
    pub state: ChatState,
    /// That of their conversation, if it was remembered.
    open: Option<Open>,
}

/// A session's id, its end, and a time at which it was open.
type Open = (Uuid, Timestamp, Timestamp);

pub struct ProxySessions {
    sequencer: Sequencer,
    store: Store,
    slow_queries: SlowQueries,
    sessions: Sessions,
    settings: Arc<Settings>,
    /// The session that each conversation had last. It is only a guess.
    last_sessions: quick_cache::sync::Cache<TextDigest, Uuid>,
}

impl ProxySessions {
    pub(super) fn new(
        sequencer: Sequencer,
        store: Store,
        slow_queries: SlowQueries,
        sessions: Sessions,
        settings: Arc<Settings>,
    ) -> Self {
        let last_sessions = quick_cache::sync::Cache::new(REMEMBERED_CONVERSATIONS);
        Self { sequencer, store, slow_queries, sessions, settings, last_sessions }
    }

    pub async fn admit(&self, agent: &AgentCaller) -> Result<Admitted> {
        let tenant = agent.caller().tenant().clone();
        let key = self.sequencer.digest_key(&tenant).await?;
        let ((principal, policy, open), trusts_system) = match agent {
            AgentCaller::Session(session) => {
                let look = |at: Snapshot<'_>, session: &Session| {
                    (session.principal.clone(), Arc::clone(at.policy), None)
                };
                (
                    self.sequencer.inspect(session, look).await?,
                    self.sessions.terms(session).await?.1.trust_system,
                )
            }
            AgentCaller::OnBehalf(user) => {
                (self.look_at(user, &key, user.conversation.as_deref()).await?, user.trust_system)
            }
        };
        let state = ChatState {
            slow_queries: self.slow_queries.clone(),
            life_seconds: self.settings.agent.state_seconds.get(),
            key,
            tenant,
            principal,
            trusts_system,
        };
        Ok(Admitted { policy, state, open })
    }

    /// The session of a chat: that of its conversation id, or else that of the latest turn which this user was given.
    pub async fn chat_session(
        &self,
        agent: &AgentCaller,
        Admitted { state: ChatState { key, principal, .. }, open, .. }: &Admitted,
        history: &mut Vec<Value>,
    ) -> Result<InSession> {
        let user = match agent {
            AgentCaller::Session(session) => return Ok(session.clone()),
            AgentCaller::OnBehalf(user) => user,
        };
        let wanted = match &user.conversation {
            Some(id) => Some(conversation(key, id)),
            None => self.session_in(&user.caller, principal, key.clone(), history).await?,
        };
        let id = self.enter((user, principal), wanted, *open, self.settings.agent.state_seconds).await?;
        if let Some(conversation) = &user.conversation {
            self.last_sessions.insert(whose(key, user, conversation), id);
        }
        let mut session = InSession::new(user.caller.clone(), id);
        session.marks_history = user.conversation.is_none();
        Ok(session)
    }

    /// The session of calls that bring no history. Without a conversation id it ends once it is idle, so that its
    /// context does not grow for ever.
    pub async fn tool_session(&self, agent: &AgentCaller) -> Result<InSession> {
        let user = match agent {
            AgentCaller::Session(session) => {
                return self.sequencer.inspect(session, |_, _| ()).await.map(|()| session.clone());
            }
            AgentCaller::OnBehalf(user) => user,
        };
        let (name, life) = match &user.conversation {
            Some(id) => (id.as_str(), self.settings.agent.state_seconds),
            None => ("", self.settings.sessions.default_ttl_seconds),
        };
        let key = self.sequencer.digest_key(user.caller.tenant()).await?;
        let (principal, _, open) = self.look_at(user, &key, Some(name)).await?;
        let id = self.enter((user, &principal), Some(conversation(&key, name)), open, life).await?;
        self.last_sessions.insert(whose(&key, user, name), id);
        Ok(InSession::new(user.caller.clone(), id))
    }

    /// Whom the user stands for, the policy, and the session that their conversation had last, if that is still theirs.
    async fn look_at(
        &self,
        user: &OnBehalf,
        key: &DigestKey,
        conversation: Option<&str>,
    ) -> Result<(Principal, Arc<TenantPolicy>, Option<Open>)> {
        let asker = Arc::new(user.clone());
        let look = move |at: Snapshot<'_>, session: Option<&Session>| {
            let principal = principal_of(&asker, at)?;
            let open = session.filter(|session| session.principal == principal);
            Ok((
                principal,
                Arc::clone(at.policy),
                open.map(|session| (session.id, session.expires_at, at.now)),
            ))
        };
        let last =
            conversation.and_then(|conversation| self.last_sessions.get(&whose(key, user, conversation)));
        match self.sequencer.inspect_in((&user.caller, last), look.clone()).await {
            Err(Error::NoSuchSession) => self.sequencer.inspect_in((&user.caller, None), look).await,
            seen => seen,
        }
    }

    async fn session_in(
        &self,
        caller: &Caller,
        principal: &Principal,
        key: DigestKey,
        history: &mut Vec<Value>,
    ) -> Result<Option<SessionKey>> {
        let (bytes, principal) = (history.iter().map(weight).sum(), principal.clone());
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
            derived::marked_session(&mut *self.store.connection().await?, caller.tenant(), &marks).await?;
        Ok(latest.map(SessionKey::Session))
    }

    /// Finds the session unless it is `open` already, and renews it if half of its life is over. Or else opens one.
    async fn enter(
        &self,
        (user, principal): (&OnBehalf, &Principal),
        wanted: Option<SessionKey>,
        mut open: Option<Open>,
        life: NonZeroU32,
    ) -> Result<Uuid> {
        limit!(self.settings, audience).check("audience", user.audience.len())?;
        let life = life.min(self.settings.sessions.max_ttl_seconds);
        for _ in 0..MOST_TRIES {
            if let (None, Some(wanted)) = (open, wanted) {
                let whose = (user.caller.key_id(), principal, &user.audience);
                open = sessions::find_open(
                    &mut *self.store.connection().await?,
                    user.caller.tenant(),
                    whose,
                    wanted,
                )
                .await?;
            }
            let entered = match open.take() {
                Some((id, end, now)) if end >= now.plus_seconds(life.get().div_ceil(2)) => Ok(id),
                Some((id, ..)) => self.sessions.renew(&user.caller, id, Some(life), None).await.map(|_| id),
                None => self.open(user, principal, wanted, life).await,
            };
            // Another request has just opened the conversation's session, or it has just ended.
            if !matches!(entered, Err(Error::Outdated | Error::NoSuchSession)) {
                return entered;
            }
        }
        Err(Error::Overloaded)
    }

    async fn open(
        &self,
        user: &OnBehalf,
        principal: &Principal,
        wanted: Option<SessionKey>,
        life: NonZeroU32,
    ) -> Result<Uuid> {
        let OnBehalf { caller, trust_system, on_revocation, audience, .. } = user.clone();
        let conversation =
            if let Some(SessionKey::Conversation(digest)) = wanted { Some(digest) } else { None };
        // Such a conversation is safe only in the one session that knows all its sources.
        if let (OnRevocation::End, Some(_), Some(digest)) = (on_revocation, &user.conversation, conversation)
        {
            let (connection, whose) =
                (&mut *self.store.connection().await?, (caller.key_id(), principal, &audience));
            if sessions::has_had_sources(connection, caller.tenant(), principal, digest).await? {
                let rival =
                    sessions::find_open(connection, caller.tenant(), whose, SessionKey::Conversation(digest))
                        .await?;
                return Err(if rival.is_some() { Error::Outdated } else { Error::ConversationEnded });
            }
        }
        let instructions = Instructions { system_prompt: None, trust_system, on_revocation, audience };
        let (mut opening, token) =
            self.sessions.opening(&caller, principal.clone(), life.get(), instructions).await?;
        (opening.conversation, opening.is_conversation_named) = (conversation, user.conversation.is_some());
        Ok(self.sessions.open(&caller, opening, token).await?.into_value().session_id)
    }
}

fn conversation(key: &DigestKey, id: &str) -> SessionKey {
    SessionKey::Conversation(key.digest(Digested::Conversation, [id]))
}

/// Stands for all that tells one user's conversation from any other.
fn whose(key: &DigestKey, user: &OnBehalf, conversation: &str) -> TextDigest {
    let whose = json!([user.caller.key_id(), user.user, user.audience.inside, conversation]);
    key.digest(Digested::Conversation, [whose.to_string().as_str()])
}

fn principal_of(user: &OnBehalf, Snapshot { graph, now, .. }: Snapshot<'_>) -> Result<Principal> {
    let owner = user.follows_alias.then(|| graph.sole_owner(&user.user, now)).flatten();
    let principal = owner.unwrap_or_else(|| user.user.clone());
    graph.refuse_alias("principal", &principal, now)?;
    if graph.is_suspended(&principal) { Err(Error::Suspended) } else { Ok(principal) }
}
