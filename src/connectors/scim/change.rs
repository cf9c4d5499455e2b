//! One change to one user or group. It is checked whole before anything is written.

use serde_json::{Map, Value};
use uuid::Uuid;

use super::aliases::Aliases;
use super::filter::lookup_values;
use super::patch::{MemberChanges, Patch};
use super::{Fault, Kind, Refusal, Result};
use crate::access::{Ref, Relation, Statement, Terms, Tuple};
use crate::audit::{Call, DigestKey, Digested};
use crate::gates::MaybeLogged::Unlogged;
use crate::sequencer::{Edit, Edited, Editor, Recording};
use crate::store::directory::{self, Member, ResourceRow};
use crate::store::suspensions;
use crate::types::error::{self, Limit};
use crate::types::text::{MAX_LINE_BYTES, ShortText};

pub struct Change {
    pub source: ShortText,
    pub kind: Kind,
    pub id: Uuid,
    pub action: Action,
    pub digests: DigestKey,
    pub most_bytes: Limit,
}

pub enum Action {
    Create(Patch),
    Replace(Patch),
    Patch(Patch),
    Delete,
}

/// A change that has been checked.
struct Plan {
    /// It has no attributes if it is deleted.
    row: ResourceRow,
    aliases: Aliases,
    joining: Vec<Member>,
    leaving: Vec<Member>,
}

impl Action {
    pub fn members_named(&self) -> usize {
        self.members().map_or(0, |members| members.added.len() + members.removed.len())
    }

    fn members(&self) -> Option<&MemberChanges> {
        match self {
            Self::Create(patch) | Self::Replace(patch) | Self::Patch(patch) => Some(&patch.members),
            Self::Delete => None,
        }
    }
}

impl Edit<Refusal> for Change {
    type Output = Uuid;

    async fn apply<'a>(&'a self, editor: &mut Editor<'a>) -> Edited<Uuid, Refusal> {
        // A suspension must end every session, so none may open beside it.
        if self.kind == Kind::User {
            editor.keep_the_lock();
        }
        let plan = match self.plan(editor).await {
            Ok(plan) => plan,
            Err(Refusal::Other(error)) => return Err(error),
            Err(refusal) => return Ok(Unlogged(refusal)),
        };
        editor.source = Some(&self.source);
        editor.register_source(&self.source).await?;
        self.store(editor, &plan).await?;
        let was_barred = self.is_barred(editor, &plan.aliases.taken);
        plan.aliases.apply(editor).await?;
        self.write_memberships(editor, &plan).await?;
        if self.kind == Kind::User {
            self.set_activity(editor, plan.row.is_active, was_barred).await?;
        }
        editor.log(Call::ChangePermissions { source: Some(self.source.clone()) }, self.id).await
    }
}

impl Change {
    async fn plan(&self, editor: &mut Editor<'_>) -> Result<Plan> {
        let (id, is_group, now) = (self.id, self.kind.is_group(), editor.now);
        let stored = if let Action::Create(_) = self.action {
            Some(ResourceRow {
                id,
                is_group,
                is_active: true,
                attributes: Map::new(),
                created_at: now,
                modified_at: now,
            })
        } else {
            directory::find(editor.connection, editor.tenant, &self.source, is_group, id).await?
        };
        let stored = stored.ok_or(Refusal::NotFound)?;
        let attributes = match &self.action {
            Action::Create(patch) | Action::Replace(patch) => patch.apply(Map::new())?,
            Action::Patch(patch) => patch.apply(stored.attributes)?,
            Action::Delete => Map::new(),
        };
        let is_deleted = matches!(self.action, Action::Delete);
        // Only `active: true` brings someone back, and not leaving it out.
        let is_active =
            !is_deleted && attributes.get("active").and_then(Value::as_bool).unwrap_or(stored.is_active);
        let row = ResourceRow { is_active, attributes, modified_at: now, ..stored };
        if !is_deleted {
            self.check(editor, &row).await?;
        }
        let aliases = Aliases::plan(editor, &row, is_deleted).await?;
        let (joining, leaving) = if is_group { self.plan_members(editor).await? } else { Default::default() };
        Ok(Plan { row, aliases, joining, leaving })
    }

    async fn check(&self, editor: &mut Editor<'_>, row: &ResourceRow) -> Result<()> {
        self.most_bytes
            .check("body", serde_json::to_string(&row.attributes).map_or(usize::MAX, |json| json.len()))?;
        let attribute = self.kind.unique_attribute();
        let name = self
            .unique_name(row)
            .ok_or_else(|| Fault::InvalidValue.because(format_args!("`{attribute}` is required")))?;
        if let Some(long) =
            lookup_values(row.id, &row.attributes).iter().find(|value| value.len() > MAX_LINE_BYTES)
        {
            return Err(Fault::InvalidValue
                .because(format_args!("a name of {} bytes is over {MAX_LINE_BYTES}", long.len())));
        }
        match directory::with_name(editor.connection, editor.tenant, &self.source, row.is_group, &name)
            .await?
        {
            Some(other) if other != self.id => {
                Err(Fault::Uniqueness.because(format_args!("{other} has that `{attribute}`")))
            }
            _ => Ok(()),
        }
    }

    fn unique_name(&self, row: &ResourceRow) -> Option<String> {
        let name = row.attributes.get(self.kind.unique_attribute())?.as_str()?;
        (!name.trim().is_empty()).then(|| name.to_lowercase())
    }

    /// Those who join, and those who leave. A provider may still list a member that is deleted or erased, who stays out.
    async fn plan_members(&self, editor: &mut Editor<'_>) -> Result<(Vec<Member>, Vec<Member>)> {
        let everyone = MemberChanges { removes_all: true, ..MemberChanges::default() };
        let MemberChanges { removes_all, removed, added } = self.action.members().unwrap_or(&everyone);
        let named: Vec<Uuid> = added.iter().chain(removed).copied().collect();
        let known = directory::kinds(editor.connection, editor.tenant, &self.source, &named).await?;
        if let Some(id) = named.iter().find(|id| !known.contains_key(id)) {
            return Err(Fault::InvalidValue.because(format_args!("the member {id} is no user or group here")));
        }
        let live = |id: &Uuid| Some((*id, known.get(id).copied()??));
        let mut leaving = if *removes_all {
            directory::members(editor.connection, editor.tenant, self.id).await?
        } else {
            removed.iter().filter_map(live).collect()
        };
        leaving.retain(|(id, _)| !added.contains(id));
        Ok((added.iter().filter_map(live).collect(), leaving))
    }

    async fn store(
        &self,
        editor: &mut Editor<'_>,
        Plan { row, joining, leaving, .. }: &Plan,
    ) -> error::Result<()> {
        let (name, lookup) = (self.unique_name(row), lookup_values(row.id, &row.attributes));
        directory::write(editor.connection, editor.tenant, &self.source, row, name.as_deref(), &lookup)
            .await?;
        Ok(directory::change_members(editor.connection, editor.tenant, self.id, joining, leaving).await?)
    }

    async fn write_memberships(&self, editor: &mut Editor<'_>, plan: &Plan) -> error::Result<()> {
        let own = self.kind.to_ref(self.id);
        let member = |&(id, is_group): &Member| membership(Kind::group_if(is_group).to_ref(id), own.clone());
        let mut statements: Vec<_> = plan.leaving.iter().map(|it| (member(it), Statement::Release)).collect();
        statements.extend(plan.joining.iter().map(|it| (member(it), Statement::Write(Terms::default()))));
        if let Action::Delete = self.action {
            let groups = directory::leave_all(editor.connection, editor.tenant, self.id).await?;
            let left = groups.into_iter().map(|group| membership(own.clone(), Kind::Group.to_ref(group)));
            statements.extend(left.map(|tuple| (tuple, Statement::Release)));
        }
        editor.state_tuples(&statements, Recording::Changes).await.map(drop)
    }

    /// Whether someone was shut out under one of these names, before the directory knew of them.
    fn is_barred(&self, editor: &Editor<'_>, names: &[Ref]) -> bool {
        names.iter().any(|name| {
            editor.graph.is_suspended(name)
                || editor.is_barred(self.digests.digest(Digested::BarredUser, [name.as_str()]))
        })
    }

    /// The directory ends no suspension that anyone else has asked for.
    async fn set_activity(
        &self,
        editor: &mut Editor<'_>,
        is_active: bool,
        was_barred: bool,
    ) -> error::Result<()> {
        let user = self.kind.to_ref(self.id);
        let suspended = editor.graph.find(&user).filter(|_| editor.graph.is_suspended(&user));
        match suspended {
            _ if was_barred => {
                editor.source = None;
                editor.suspend(&user).await
            }
            None if !is_active => editor.suspend(&user).await,
            Some(node)
                if is_active
                    && suspensions::is_only_by(editor.connection, editor.tenant, node, &self.source)
                        .await? =>
            {
                editor.resume(&user, self.digests.digest(Digested::BarredUser, [user.as_str()])).await
            }
            _ => Ok(()),
        }
    }
}

pub fn membership(subject: Ref, object: Ref) -> Tuple {
    Tuple { subject, relation: Relation::Member, object }
}
