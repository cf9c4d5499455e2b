//! Erasing a person. Their pseudonym takes the place of their name in every table, and is suspended for good.
//!
//! So the entries stay as they are, and an allowlist or a barrier that named the person restricts as it did.

use indexmap::IndexMap;

use super::suspension::person;
use crate::access::{Node, Principal, Reader, Ref, Relation, Statement};
use crate::audit::{Call, DigestKey, Digested, LoggedName};
use crate::gates::records::Owner;
use crate::platform::settings::Settings;
use crate::sequencer::{Audited, Caller, Edit, Edited, Editor, Recording, Sequencer};
use crate::store::permissions::{self, TupleFilter};
use crate::store::{Store, archives, erasure, holds, keys, names, records};
use crate::types::error::{Error, Result};
use crate::types::identity::Tenant;

/// The person's tuples of any other relation only restrict, or hold documents in their place.
const DROPPED: [Relation; 5] =
    [Relation::Viewer, Relation::Editor, Relation::Owner, Relation::Member, Relation::Denied];

pub struct Erased {
    /// The user and their aliases, each with the pseudonym that is left.
    pub names: IndexMap<Ref, Ref>,
    /// The ids were under a veto, which coming back as strangers would escape. They get no session until resumed.
    pub is_barred: bool,
}

/// A graph cannot rename a node, so this has a sequencer of its own, which ends with it. Servers load theirs anew.
pub async fn erase(store: &Store, settings: Settings, tenant: &Tenant, user: Ref) -> Result<Audited<Erased>> {
    let user = person(user)?.try_into().map_err(|error| Error::invalid("user", error))?;
    let sequencer = Sequencer::new(store.clone(), settings.into());
    let key = sequencer.digest_key(tenant).await?;
    let erased = sequencer.edit(&Caller::cli(tenant.clone()), Erase { user, key }).await;
    sequencer.close().await;
    erased
}

struct Erase {
    user: Principal,
    key: DigestKey,
}

impl Edit for Erase {
    type Output = Erased;

    async fn apply<'a>(&'a self, editor: &mut Editor<'a>) -> Edited<Self::Output> {
        editor.keep_the_lock();
        editor.graph.refuse_alias("user", &self.user, editor.now)?;
        let own = editor.graph.with_own_aliases(&self.user, editor.now);
        refuse_if_held(editor, &own).await?;
        let (names, is_barred) = (self.pseudonyms(editor, &own).await?, self.is_vetoed(editor).await?);

        for name in &own {
            let filter = TupleFilter { subject: Some(name.clone()), relation: None, object: None };
            let held =
                permissions::list_tuples(editor.connection, editor.tenant, &filter, None, usize::MAX).await?;
            let dropped = held.into_iter().filter(|(_, tuple, _)| DROPPED.contains(&tuple.relation));
            let deletes: Vec<_> = dropped.map(|(_, tuple, _)| (tuple, Statement::Delete)).collect();
            editor.state_tuples(&deletes, Recording::Changes).await?;
        }
        for key in keys::bound_to(editor.connection, editor.tenant, &own).await? {
            editor.revoke_key(key).await?;
        }
        let digest = |name: &Ref| self.key.digest(Digested::BarredUser, [name.as_str()]);
        let barred: Vec<_> = own.iter().filter(|_| is_barred).map(digest).collect();
        for name in &own {
            records::forget(editor.connection, editor.tenant, Owner::of(&self.key, name)).await?;
        }
        editor.erase(&names, &barred).await?;
        editor.log(Call::EraseUser, Erased { names, is_barred }).await
    }
}

impl Erase {
    async fn pseudonyms(&self, editor: &mut Editor<'_>, own: &[Ref]) -> Result<IndexMap<Ref, Ref>> {
        // Its pages may hold aliases and vetoes that the graph does not know yet.
        if let Some(source) = erasure::syncing(editor.connection, editor.tenant, own).await? {
            return Err(Error::invalid(
                "user",
                format_args!("is in the open sync of `{source}`: commit it, or begin anew"),
            ));
        }
        if names::find(editor.connection, editor.tenant, &self.user).await?.is_none() {
            return Err(Error::invalid(
                "user",
                "is not known here: the id is mistyped, or was erased already",
            ));
        }
        let proposed: Vec<_> = own.iter().map(|name| LoggedName::new(name.clone(), rand::random())).collect();
        let names = names::register(editor.connection, editor.tenant, &proposed).await?;
        for (name, pseudonym) in &names {
            if name == pseudonym {
                return Err(Error::invalid("user", format_args!("`{name}` was erased already")));
            }
            if names::find(editor.connection, editor.tenant, pseudonym).await?.is_some() {
                return Err(Error::invalid(
                    "user",
                    format_args!("`{pseudonym}` has been used as an id: erase that first"),
                ));
            }
        }
        let mut names: IndexMap<Ref, Ref> = names.into_iter().collect();
        names.sort_by_key(|name, _| own.iter().position(|own| own == name));
        Ok(names)
    }

    async fn is_vetoed(&self, editor: &mut Editor<'_>) -> Result<bool> {
        let reader = Reader::new(&editor.graph, &self.user, editor.now);
        let identities: Vec<Node> = reader.identities().collect();
        Ok(reader.is_behind_barrier()
            || editor.graph.is_suspended(&self.user)
            || erasure::is_any_denied(editor.connection, editor.tenant, &identities).await?)
    }
}

/// A hold on a document or on a time needs the names in the entries that it covers.
async fn refuse_if_held(editor: &mut Editor<'_>, own: &[Ref]) -> Result<()> {
    let (connection, tenant) = (&mut *editor.connection, editor.tenant);
    let archived = archives::latest(connection, tenant).await?;
    for hold in holds::list(connection, tenant).await? {
        let refusal = |problem: &str| Err(Error::invalid("user", format_args!("{problem} {hold}")));
        if let Some(principal) = &hold.principal {
            if own.contains(principal) {
                return refusal("is under");
            }
            continue;
        }
        for name in own {
            if let Some(found) = names::find(connection, tenant, name).await?
                && holds::covers(connection, tenant, &hold, &found.logged).await?
            {
                return refusal("is named in entries that are under");
            }
        }
        if archived.as_ref().is_some_and(|archived| hold.from.is_none_or(|from| from <= archived.ts)) {
            return refusal("may be named in archived entries that are under");
        }
    }
    Ok(())
}
