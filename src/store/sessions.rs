//! Sessions. They are opened, and their contexts are written, with a batch of decisions.

use serde::Deserialize;
use uuid::Uuid;

use super::batch::HeadLock;
use super::commit::listed;
use super::types::unpack;
use super::{Connection, Error, Result};
use crate::access::{Audience, DocRevision, Node, Principal, Ref};
use crate::audit::{Seq, Stated, TextDigest};
use crate::gates::Session;
use crate::gates::opening::{Instructions, Opened};
use crate::gates::records::{Owner, Owners};
use crate::policy::OnRevocation;
use crate::types::identity::Tenant;
use crate::types::text::ShortText;
use crate::types::time::Timestamp;

#[derive(sqlx::Type)]
#[sqlx(type_name = "new_session")]
pub struct NewSession {
    id: Uuid,
    key_id: Option<Uuid>,
    token_digest: Vec<u8>,
    principal: Principal,
    purpose: Option<ShortText>,
    created_at: Timestamp,
    expires_at: Timestamp,
    system_prompt: Option<String>,
    trust_system: bool,
    conversation: Option<TextDigest>,
    on_revocation: OnRevocation,
    audience: Vec<Ref>,
    outsiders: Vec<Ref>,
    shared_owner: Option<Owner>,
    alias_owners: Vec<Owner>,
}

#[derive(sqlx::Type)]
#[sqlx(type_name = "session_change")]
pub struct SessionChange {
    id: Uuid,
    context: Vec<Node>,
    revoked: Vec<Node>,
    revisions: Vec<DocRevision>,
    last_eviction: Seq,
    evicted_unasked: bool,
    has_ended: bool,
    stated_in: Vec<Seq>,
    stated_holds: i32,
    stated_digest: Vec<u8>,
}

/// A row of `session_states`.
#[derive(Deserialize)]
struct SessionState {
    id: Uuid,
    version: i64,
    principal: String,
    audience: Vec<String>,
    outsiders: Vec<String>,
    purpose: Option<ShortText>,
    created_at: Timestamp,
    expires_at: Timestamp,
    context: Vec<Node>,
    revoked: Vec<Node>,
    revisions: Vec<i64>,
    last_eviction: Seq,
    evicted_unasked: bool,
    on_revocation: OnRevocation,
    has_ended: bool,
    stated_in: Vec<Seq>,
    stated_holds: usize,
    stated_digest: Option<String>,
}

impl From<&Opened> for NewSession {
    fn from(Opened { session, owners, asked }: &Opened) -> Self {
        Self {
            id: session.id,
            key_id: asked.key_id,
            token_digest: asked.token.as_bytes().to_vec(),
            principal: session.principal.clone(),
            purpose: session.purpose.clone(),
            created_at: session.created_at,
            expires_at: session.expires_at,
            system_prompt: asked.instructions.system_prompt.clone(),
            trust_system: asked.instructions.trust_system,
            conversation: asked.conversation,
            on_revocation: session.on_revocation,
            audience: session.audience.inside.clone(),
            outsiders: session.audience.outsiders.clone(),
            shared_owner: owners.shared,
            alias_owners: owners.aliases.clone(),
        }
    }
}

impl From<&Session> for SessionChange {
    fn from(session: &Session) -> Self {
        Self {
            id: session.id,
            context: session.context.clone(),
            revoked: session.revoked.clone(),
            revisions: session.revisions.keys().map(|&node| session.holding(node)).collect(),
            last_eviction: session.last_eviction,
            evicted_unasked: session.evicted_unasked,
            has_ended: session.has_ended,
            stated_in: session.stated.entries.clone(),
            stated_holds: session.stated.holds.try_into().unwrap_or(i32::MAX),
            stated_digest: session.stated.digest.clone(),
        }
    }
}

/// From rows of `session_states`, as JSON.
pub(super) fn from_states(json: Option<String>) -> Result<Vec<Session>> {
    let refs = |names: Vec<String>| names.into_iter().map(Ref::trusted).collect();
    let session = |state: SessionState| {
        Some(Session {
            id: state.id,
            version: state.version,
            principal: Ref::trusted(state.principal).try_into().ok()?,
            audience: Audience { inside: refs(state.audience), outsiders: refs(state.outsiders) },
            purpose: state.purpose,
            created_at: state.created_at,
            expires_at: state.expires_at,
            context: state.context,
            revoked: state.revoked,
            revisions: state.revisions.into_iter().map(unpack).map(|doc| (doc.node, doc.revision)).collect(),
            last_eviction: state.last_eviction,
            evicted_unasked: state.evicted_unasked,
            on_revocation: state.on_revocation,
            has_ended: state.has_ended,
            stated: Stated {
                entries: state.stated_in,
                holds: state.stated_holds,
                digest: hex::decode(state.stated_digest.unwrap_or_default()).ok()?,
            },
        })
    };
    let sessions: Option<_> = listed(json)?.into_iter().map(session).collect();
    sessions.ok_or_else(|| Error::Inconsistent("a session cannot be read".to_owned()))
}

/// How a session that trigate opened for a user is found again.
#[derive(Clone, Copy)]
pub enum SessionKey {
    Conversation(TextDigest),
    Session(Uuid),
}

/// The id of that session, its end and the time now, if that is open, and is of this key, principal and audience.
pub async fn find_open(
    connection: &mut Connection,
    tenant: &Tenant,
    (key_id, principal, audience): (Option<Uuid>, &Principal, &Audience),
    wanted: SessionKey,
) -> Result<Option<(Uuid, Timestamp, Timestamp)>> {
    macro_rules! open_session {
        ($condition:literal) => {
            sqlx::query_as(concat!(
                "SELECT id, expires_at, clock_timestamp() FROM sessions WHERE tenant = $2 AND ",
                $condition,
                " AND key_id IS NOT DISTINCT FROM $3 AND closed_at IS NULL AND expires_at > clock_timestamp() AND audience = $5"
            ))
        };
    }
    // `IS TRUE` keeps the planner from reading all of a principal's sessions.
    let query = match wanted {
        SessionKey::Conversation(digest) => {
            open_session!("conversation = $1 AND principal = $4").bind(digest)
        }
        SessionKey::Session(id) => open_session!("id = $1 AND (principal = $4) IS TRUE").bind(id),
    };
    let query = query.bind(tenant).bind(key_id).bind(principal).bind(&audience.inside);
    Ok(query.fetch_optional(connection).await?)
}

/// Whether some session of this conversation and principal, open or not, has had a document.
pub async fn has_had_sources(
    connection: &mut Connection,
    tenant: &Tenant,
    principal: &Principal,
    conversation: TextDigest,
) -> Result<bool> {
    let query = sqlx::query_scalar(
        "SELECT EXISTS (SELECT FROM sessions WHERE conversation = $3 AND principal = $2 AND tenant = $1
                        AND (has_ended OR context || revoked <> '{}'))",
    );
    Ok(query.bind(tenant).bind(principal).bind(conversation).fetch_one(connection).await?)
}

/// Whether this user opened the session by signing in, and no key did.
pub async fn is_opened_by(
    connection: &mut Connection,
    tenant: &Tenant,
    id: Uuid,
    user: &Principal,
) -> Result<bool> {
    let query = sqlx::query_scalar(
        "SELECT key_id IS NULL AND principal = $3 FROM sessions WHERE tenant = $1 AND id = $2",
    );
    Ok(query.bind(tenant).bind(id).bind(user).fetch_optional(connection).await?.unwrap_or(false))
}

pub async fn renew(
    connection: &mut Connection,
    HeadLock(tenant): &HeadLock,
    id: Uuid,
    until: Timestamp,
) -> Result<()> {
    let query = sqlx::query("UPDATE sessions SET expires_at = $3 WHERE tenant = $1 AND id = $2");
    query.bind(tenant).bind(id).bind(until).execute(connection).await?;
    Ok(())
}

pub async fn close(
    connection: &mut Connection,
    HeadLock(tenant): &HeadLock,
    id: Uuid,
    now: Timestamp,
) -> Result<()> {
    let query = sqlx::query("UPDATE sessions SET closed_at = $3 WHERE tenant = $1 AND id = $2");
    query.bind(tenant).bind(id).bind(now).execute(connection).await?;
    Ok(())
}

pub async fn close_all_of(
    connection: &mut Connection,
    HeadLock(tenant): &HeadLock,
    user: &Ref,
    now: Timestamp,
) -> Result<()> {
    let query = sqlx::query(
        "UPDATE sessions SET closed_at = $3 WHERE tenant = $1 AND principal = $2 AND closed_at IS NULL",
    );
    query.bind(tenant).bind(user).bind(now).execute(connection).await?;
    Ok(())
}

pub async fn terms(
    connection: &mut Connection,
    tenant: &Tenant,
    id: Uuid,
) -> Result<Option<(Principal, Instructions, Owners)>> {
    let query = sqlx::query_as(
        "SELECT principal, system_prompt, trust_system, on_revocation, audience, outsiders, alias_owners, shared_owner
         FROM sessions WHERE tenant = $1 AND id = $2",
    );
    let row = query.bind(tenant).bind(id).fetch_optional(connection).await?;
    Ok(row.map(
        |(principal, system_prompt, trust_system, on_revocation, inside, outsiders, aliases, shared)| {
            let audience = Audience { inside, outsiders };
            (
                principal,
                Instructions { system_prompt, trust_system, on_revocation, audience },
                Owners { aliases, shared },
            )
        },
    ))
}

/// Deletes some of the sessions, of any tenant, that expired more than this long ago. Returns how many.
pub async fn sweep(connection: &mut Connection, after_seconds: u32) -> Result<u64> {
    super::sweep(connection, "sessions", after_seconds).await
}
