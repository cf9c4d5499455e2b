//! Making and revoking keys.

use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::access::{Audience, Principal};
use crate::audit::{Call, DigestKey};
use crate::gates::MaybeLogged::{Logged, Unlogged};
use crate::sequencer::{Audited, Caller, Edit, Edited, Editor, Sequencer};
use crate::store::keys::{Key, KeyTerms};
use crate::store::{self, Store};
use crate::types::error::{Error, Result};
use crate::types::identity::{HeaderName, Scope, Secret, SecretDigest, Tenant};
use crate::types::text::ShortText;

const SIGN_IN_KEY: &str = "console sign-in";
const SIGN_IN_SECONDS: u32 = 8 * 3600;

#[derive(Debug, Serialize, ToSchema)]
pub struct NewKey {
    pub id: Uuid,
    /// Shown only here.
    pub key: Secret,
}

/// What [`Keys::ensure_admin`] found.
pub enum AdminKey {
    InPlace,
    /// There was none, and none was given.
    Made(Secret),
    /// The given one was revoked, and stays so.
    Revoked,
}

/// A tenant's keys.
#[derive(Clone)]
pub struct Keys {
    sequencer: Sequencer,
    store: Store,
}

impl Keys {
    pub fn new(sequencer: Sequencer, store: Store) -> Self {
        Self { sequencer, store }
    }

    pub async fn create(
        &self,
        caller: &Caller,
        name: ShortText,
        mut scopes: Vec<Scope>,
        mut terms: KeyTerms,
    ) -> Result<Audited<NewKey>> {
        if scopes.is_empty() {
            return Err(Error::invalid("scopes", "must name at least one scope"));
        }
        scopes.sort_unstable();
        scopes.dedup();
        check_terms(&scopes, &terms)?;
        if scopes == [Scope::Proxy] {
            terms.trust_system.get_or_insert(true);
        }
        self.sequencer.edit(caller, Create { name, scopes, terms }).await
    }

    /// Ends the key, and the tokens of the sessions that it made.
    pub async fn revoke(&self, caller: &Caller, id: Uuid) -> Result<Audited<()>> {
        self.sequencer.edit(caller, Revoke(id, Call::ChangeKeys)).await
    }

    /// Gives a person who has signed in to the console a key of their own, for a working day.
    pub async fn sign_in(
        &self,
        caller: &Caller,
        person: Principal,
        scopes: Vec<Scope>,
    ) -> Result<Audited<NewKey>> {
        let key = self.sequencer.digest_key(caller.tenant()).await?;
        self.sequencer.edit(caller, SignIn { person, scopes, key }).await
    }

    /// Ends the caller's key, if signing in made it.
    pub async fn sign_out(&self, caller: &Caller) -> Result<Audited<()>> {
        match self.own(caller).await? {
            key if key.name.as_str() == SIGN_IN_KEY => {
                self.sequencer.edit(caller, Revoke(key.id, Call::SignOut)).await
            }
            _ => Err(Error::invalid("key", "was not made by signing in, so only an admin can revoke it")),
        }
    }

    /// The key that the caller has shown.
    pub async fn own(&self, caller: &Caller) -> Result<Key> {
        store::keys::by_id(&mut *self.store.connection().await?, caller.tenant(), caller.key_id())
            .await?
            .ok_or(Error::Unauthenticated)
    }

    /// Gives the default tenant its first way in. A given key replaces any that was given before.
    pub async fn ensure_admin(&self, given: Option<SecretDigest>) -> Result<AdminKey> {
        Ok(match self.sequencer.try_edit(&Caller::cli(Tenant::default()), EnsureAdmin(given)).await? {
            Logged(found) => found.into_value(),
            Unlogged(found) => found,
        })
    }

    /// In the order of their making, revoked ones included.
    pub async fn list(
        &self,
        caller: &Caller,
        name: Option<&ShortText>,
        after: Option<Uuid>,
        limit: usize,
    ) -> Result<Vec<Key>> {
        Ok(store::keys::list(&mut *self.store.connection().await?, caller.tenant(), name, after, limit)
            .await?)
    }
}

fn check_terms(scopes: &[Scope], terms: &KeyTerms) -> Result<()> {
    if terms.source.is_some() && scopes.iter().any(|scope| ![Scope::Write, Scope::Directory].contains(scope))
    {
        return Err(Error::invalid("source", "applies only to the scopes `write` and `directory`"));
    }
    let headers = [
        ("user_header", &terms.user_header),
        ("conversation_header", &terms.conversation_header),
        ("audience_header", &terms.audience_header),
    ];
    if !scopes.contains(&Scope::Proxy) {
        if terms.principal.is_some() && !scopes.iter().any(|scope| Scope::OF_CONSOLE.contains(scope)) {
            return Err(Error::invalid(
                "principal",
                "applies only to the scopes `proxy`, `audit`, `approve` and `holds`",
            ));
        }
        let others = [
            ("trust_system", terms.trust_system.is_some()),
            ("on_revocation", terms.on_revocation.is_some()),
            ("audience", terms.audience.is_some()),
        ];
        let mut given = headers.map(|(field, header)| (field, header.is_some())).into_iter().chain(others);
        return given
            .find(|&(_, is_given)| is_given)
            .map_or(Ok(()), |(field, _)| Err(Error::invalid(field, "applies only to the scope `proxy`")));
    }
    if scopes.len() > 1 {
        return Err(Error::invalid("scopes", "a proxy key can have no other scope"));
    }
    if terms.principal.is_some() == terms.user_header.is_some() {
        return Err(Error::invalid("principal", "a proxy key needs either `principal` or `user_header`"));
    }
    for (field, header) in headers {
        if header.as_ref().is_some_and(HeaderName::carries_key) {
            return Err(Error::invalid(field, "is a header that carries the key itself"));
        }
    }
    Ok(())
}

struct Create {
    name: ShortText,
    scopes: Vec<Scope>,
    terms: KeyTerms,
}

impl Create {
    async fn insert(
        &self,
        editor: &mut Editor<'_>,
        digest: SecretDigest,
        from_environment: bool,
    ) -> Result<Uuid> {
        let (id, name, scopes) = (Uuid::now_v7(), self.name.clone(), self.scopes.clone());
        let mut terms = self.terms.clone();
        if let Some(principal) = &mut terms.principal {
            *principal = editor.provisioned_as(principal).await?;
            editor.graph.refuse_alias("principal", principal, editor.now)?;
        }
        let key = Key { id, name, scopes, created_at: editor.now, revoked_at: None, terms };
        editor.create_key(key, digest, from_environment).await.map(|()| id)
    }

    fn admin(name: &str) -> Result<Self> {
        Ok(Self {
            name: name.parse().map_err(|error| Error::invalid("name", error))?,
            scopes: vec![Scope::Admin],
            terms: KeyTerms::default(),
        })
    }
}

impl Edit for Create {
    type Output = NewKey;

    const CHANGES_GRAPH: bool = false;

    async fn apply<'a>(&'a self, editor: &mut Editor<'a>) -> Edited<Self::Output> {
        if self.terms.expires_at.is_some_and(|end| end <= editor.now) {
            return Err(Error::invalid("expires_at", "is in the past"));
        }
        if let Some(audience) = self.terms.audience.clone() {
            editor.snapshot()?.check_has_people(&Audience::named(audience)?)?;
        }
        let key = Secret::new_key();
        let id = self.insert(editor, key.digest(), false).await?;
        editor.log(Call::ChangeKeys, NewKey { id, key }).await
    }
}

struct SignIn {
    person: Principal,
    scopes: Vec<Scope>,
    key: DigestKey,
}

impl Edit for SignIn {
    type Output = NewKey;

    const CHANGES_GRAPH: bool = false;

    async fn apply<'a>(&'a self, editor: &mut Editor<'a>) -> Edited<NewKey> {
        let person = editor.provisioned_as(&self.person).await?;
        if editor.graph.is_suspended(&person) || editor.snapshot()?.is_barred(&self.key, &self.person) {
            return Err(Error::Suspended);
        }
        let terms = KeyTerms {
            expires_at: Some(editor.now.plus_seconds(SIGN_IN_SECONDS)),
            principal: Some(person.clone()),
            ..KeyTerms::default()
        };
        let (create, key) =
            (Create { scopes: self.scopes.clone(), terms, ..Create::admin(SIGN_IN_KEY)? }, Secret::new_key());
        let id = create.insert(editor, key.digest(), false).await?;
        editor.sign_in(&person, &create.name).await?;
        editor.log(Call::SignIn, NewKey { id, key }).await
    }
}

struct Revoke(Uuid, Call);

impl Edit for Revoke {
    type Output = ();

    const CHANGES_GRAPH: bool = false;

    async fn apply<'a>(&'a self, editor: &mut Editor<'a>) -> Edited<()> {
        editor.revoke_key(self.0).await?;
        editor.log(self.1.clone(), ()).await
    }
}

/// Under the lock, so that two processes that start together make one key between them.
struct EnsureAdmin(Option<SecretDigest>);

impl Edit<AdminKey> for EnsureAdmin {
    type Output = AdminKey;

    const CHANGES_GRAPH: bool = false;

    async fn apply<'a>(&'a self, editor: &mut Editor<'a>) -> Edited<AdminKey, AdminKey> {
        let Some(given) = self.0 else {
            if store::keys::any_admin(editor.connection, editor.tenant).await? {
                return Ok(Unlogged(AdminKey::InPlace));
            }
            let key = Secret::new_key();
            Create::admin("first start")?.insert(editor, key.digest(), false).await?;
            return editor.log(Call::ChangeKeys, AdminKey::Made(key)).await;
        };
        if let Some(known) = store::keys::find(editor.connection, editor.tenant, given).await? {
            return Ok(Unlogged(if known.revoked_at.is_some() {
                AdminKey::Revoked
            } else {
                AdminKey::InPlace
            }));
        }
        for earlier in store::keys::from_environment(editor.connection, editor.tenant).await? {
            editor.revoke_key(earlier).await?;
        }
        Create::admin("TRIGATE_ADMIN_KEY")?.insert(editor, given, true).await?;
        editor.log(Call::ChangeKeys, AdminKey::InPlace).await
    }
}
