//! Opening a session, which binds its principal for good.

use uuid::Uuid;

use super::MaybeLogged::{self, Logged, Unlogged};
use super::records::{Owner, Owners};
use super::{Effects, Ruling, Session, Snapshot};
use crate::access::{Audience, Principal, Ref};
use crate::audit::{Call, DigestKey, Digested, Record, TextDigest};
use crate::policy::OnRevocation;
use crate::types::error::{Error, Result};
use crate::types::identity::SecretDigest;
use crate::types::text::ShortText;
use crate::types::time::Timestamp;

/// What the backend that made a session has said of its model calls.
#[derive(Clone)]
pub struct Instructions {
    pub system_prompt: Option<String>,
    /// Whether the client's own system messages are kept.
    pub trust_system: bool,
    pub on_revocation: OnRevocation,
    pub audience: Audience,
}

/// A session that is asked for.
#[derive(Clone)]
pub struct Opening {
    pub id: Uuid,
    pub token: SecretDigest,
    /// `None` if the user has signed in.
    pub key_id: Option<Uuid>,
    pub principal: Principal,
    /// Whether a directory gave that name to someone, if that has been looked up.
    pub is_provisioned: Option<bool>,
    pub ttl_seconds: u32,
    pub latest_end: Option<Timestamp>,
    pub purpose: Option<ShortText>,
    pub instructions: Instructions,
    /// The digest that stands for the system prompt in the log.
    pub prompt_digest: Option<TextDigest>,
    pub conversation: Option<TextDigest>,
    /// Whether the caller gave an id for that.
    pub is_conversation_named: bool,
}

#[derive(Clone)]
pub struct Opened {
    pub session: Session,
    pub owners: Owners,
    pub asked: Opening,
}

/// The principal is an alias, and it must be looked up whether that is provisioned.
pub struct IsAlias;

/// A name that a directory gave to a person stands for that person. Any other alias is refused.
pub fn open(
    at: Snapshot<'_>,
    key: &DigestKey,
    asked: &Opening,
) -> Result<MaybeLogged<Ruling<Opened>, IsAlias>> {
    let Opening { id, purpose, instructions, .. } = asked;
    let expires_at = at.now.plus_seconds(asked.ttl_seconds).min(asked.latest_end.unwrap_or(Timestamp::NEVER));
    if expires_at <= at.now {
        return Err(Error::Unauthenticated);
    }
    let principal = match (at.graph.sole_owner(&asked.principal, at.now), asked.is_provisioned) {
        (Some(_), None) => return Ok(Unlogged(IsAlias)),
        (Some(owner), Some(true)) => owner,
        _ => asked.principal.clone(),
    };
    at.graph.refuse_alias("principal_id", &principal, at.now)?;
    if at.graph.is_suspended(&principal) || at.is_barred(key, &principal) {
        return Err(Error::Suspended);
    }
    at.check_has_people(&instructions.audience)?;

    let created = Record::SessionCreate {
        expires_at,
        on_revocation: Some(instructions.on_revocation).filter(|&given| given != OnRevocation::default()),
        purpose: purpose.clone(),
        system_prompt: asked.prompt_digest,
        trust_system: instructions.trust_system,
    };
    let records = [created].into_iter().chain(Record::of_audience(&instructions.audience)).collect();
    let opened = Opened {
        owners: owners(at, key, asked, &principal),
        session: Session {
            audience: instructions.audience.clone(),
            purpose: purpose.clone(),
            on_revocation: instructions.on_revocation,
            ..Session::new(*id, principal, at.now..expires_at)
        },
        asked: asked.clone(),
    };
    Ok(Logged(Ruling {
        stored_bytes: purpose.as_ref().map_or(0, |purpose| purpose.as_str().len()),
        effects: Effects { opened: Some(opened.clone().into()), ..Effects::default() },
        ..Ruling::new(Call::CreateSession, records, opened)
    }))
}

/// Those who share a conversation share its records, if a backend has said that they are in it. Without a conversation's
/// id, the audience stands for it.
fn owners(at: Snapshot<'_>, key: &DigestKey, asked: &Opening, principal: &Principal) -> Owners {
    let audience = &asked.instructions.audience;
    let is_member = || {
        audience.inside.contains(principal)
            || at.graph.find(principal).is_some_and(|user| at.people(audience).includes(user))
    };
    let owner = |parts: Vec<&str>| Owner(key.digest(Digested::RecordOwner, parts).short());
    let shared = match asked.conversation.filter(|_| asked.is_conversation_named) {
        _ if audience.is_empty() || asked.key_id.is_none() => None,
        Some(id) => Some(owner(vec!["conversation", &hex::encode(id.bytes())])),
        None => is_member().then(|| {
            owner(["audience"].into_iter().chain(audience.inside.iter().map(Ref::as_str)).collect())
        }),
    };
    let aliases = at.graph.with_own_aliases(principal, at.now).into_iter().skip(1);
    Owners { aliases: aliases.map(|alias| Owner::of(key, &alias)).collect(), shared }
}

impl Opened {
    /// Whether both are for one conversation, which must have only one open session.
    pub fn rivals(&self, other: &Self) -> bool {
        let of = |it: &Self| (it.asked.conversation, it.asked.key_id, it.session.principal.clone());
        self.asked.conversation.is_some()
            && of(self) == of(other)
            && self.session.audience == other.session.audience
    }
}
