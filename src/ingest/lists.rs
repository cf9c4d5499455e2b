//! Replacing whole lists: an object's access list, its parents, or its members.

use foldhash::HashSet;
use indexmap::{IndexMap, IndexSet};
use serde::Serialize;
use utoipa::ToSchema;

use super::Permissions;
use super::warnings::Vetoes;
use crate::access::{Graph, Part, Ref, Statement, Terms, Tuple, TupleKey};
use crate::audit::Call;
use crate::sequencer::{Audited, Caller, Edit, Edited, Editor, Recording, TupleCounts};
use crate::store::orders::{self, OrderNumber};
use crate::store::{self, Connection, permissions};
use crate::types::error::{Result, limit};
use crate::types::identity::Tenant;
use crate::types::text::ShortText;

/// Lists of one object, each stated in full.
#[derive(Clone)]
pub struct Lists {
    pub object: Ref,
    pub order: Option<i64>,
    pub parts: Vec<(Part, IndexMap<Tuple, Terms>)>,
}

/// The parts of objects for which an update came after a newer one.
pub type Late = HashSet<(Ref, Part)>;

#[derive(Serialize, ToSchema)]
pub struct Updated {
    /// Always true.
    ok: bool,
    /// The objects for which some or all of the update was ignored, because one with a higher `order` came first.
    ignored: Vec<Ref>,
    /// What is valid and probably not meant, such as a veto that matches nobody. For people to read.
    warnings: Vec<String>,
    #[serde(skip)]
    pub counts: TupleCounts,
}

impl Updated {
    pub(super) fn ignoring(late: Late) -> Self {
        let mut ignored: IndexSet<Ref> = late.into_iter().map(|(object, _)| object).collect();
        ignored.sort_unstable();
        Self {
            ok: true,
            ignored: ignored.into_iter().collect(),
            warnings: Vec::new(),
            counts: TupleCounts::default(),
        }
    }

    pub(super) fn with_warnings(self, warnings: Vec<String>) -> Self {
        Self { warnings, ..self }
    }
}

impl Lists {
    pub fn none(object: Ref) -> Self {
        Self { object, order: None, parts: Vec::new() }
    }

    pub fn entries(&self) -> usize {
        self.parts.iter().map(|(_, tuples)| tuples.len()).sum()
    }

    pub(super) fn tuples(&self) -> impl Iterator<Item = &Tuple> {
        self.parts.iter().flat_map(|(_, tuples)| tuples.keys())
    }

    /// The ordering number, for each of the lists and for `more`.
    pub(super) fn orders(&self, more: Option<Part>) -> impl Iterator<Item = OrderNumber> {
        let parts = self.parts.iter().map(|&(part, _)| part).chain(more);
        parts.filter_map(|part| Some(OrderNumber { number: self.order?, object: self.object.clone(), part }))
    }

    pub(super) fn timely(&self, late: &Late) -> impl Iterator<Item = &(Part, IndexMap<Tuple, Terms>)> {
        self.parts.iter().filter(|(part, _)| late.is_empty() || !late.contains(&(self.object.clone(), *part)))
    }
}

impl Permissions {
    /// Makes the lists exactly these, all at once, whoever wrote what was on them. The exception is a restriction that
    /// someone other than `source` vouches for, which a source can neither lift nor loosen.
    pub async fn replace_lists(
        &self,
        caller: &Caller,
        all: Vec<Lists>,
        source: Option<ShortText>,
    ) -> Result<Audited<Updated>> {
        let has_members = all.iter().flat_map(|lists| &lists.parts).any(|&(part, _)| part == Part::Members);
        let field = if has_members { "members" } else { "access" };
        limit!(self.settings, list_entries).check(field, all.iter().map(Lists::entries).sum())?;
        let vetoes = Vetoes::among(all.iter().flat_map(Lists::tuples));
        let replaced = self.sequencer.edit(caller, Replace { all, source }).await?;
        let warnings = vetoes.warn(&self.store, caller.tenant(), Vec::new()).await;
        Ok(replaced.map(|updated| updated.with_warnings(warnings)))
    }
}

struct Replace {
    all: Vec<Lists>,
    source: Option<ShortText>,
}

impl Edit for Replace {
    type Output = Updated;

    async fn apply<'a>(&'a self, editor: &mut Editor<'a>) -> Edited<Self::Output> {
        editor.source = self.source.as_ref();
        let orders: Vec<_> = self.all.iter().flat_map(|lists| lists.orders(None)).collect();
        let late = orders::admit(editor.connection, editor.tenant, None, editor.source, &orders).await?;
        let counts = replace(editor, &self.all.iter().collect::<Vec<_>>(), &late).await?;

        let updated = Updated { counts, ..Updated::ignoring(late) };
        editor.log(Call::ChangePermissions { source: self.source.clone() }, updated).await
    }
}

/// Changes, and logs, only what differs.
pub(super) async fn replace(editor: &mut Editor<'_>, all: &[&Lists], late: &Late) -> Result<TupleCounts> {
    editor.expect_rows(all.iter().map(|lists| lists.entries()).sum())?;
    for lists in all {
        let parts: Vec<Part> = lists.timely(late).map(|&(part, _)| part).collect();
        if !parts.is_empty() {
            editor.state_lists(lists.object.clone(), parts, lists.order.and(editor.source).cloned());
        }
    }
    let limit = editor.rows_left() + 1;
    let held = held(editor.connection, editor.tenant, &editor.graph, (all, late), limit).await?;
    editor.expect_rows(held.len())?;
    editor.state_tuples(&statements(&editor.graph, &held, all, late), Recording::Changes).await
}

/// What is on these lists now, but no more than `limit`.
pub async fn held(
    connection: &mut Connection,
    tenant: &Tenant,
    graph: &Graph,
    (all, late): (&[&Lists], &Late),
    limit: usize,
) -> store::Result<Vec<TupleKey>> {
    let known = all.iter().filter_map(|lists| Some((graph.find(&lists.object)?, lists)));
    let existing: Vec<_> =
        known.flat_map(|(node, lists)| lists.timely(late).map(move |&(part, _)| (node, part))).collect();
    permissions::lists(connection, tenant, &existing, limit).await
}

/// What the lists say of each tuple that is on them, or was.
pub fn statements(graph: &Graph, held: &[TupleKey], all: &[&Lists], late: &Late) -> Vec<(Tuple, Statement)> {
    let listed = || all.iter().flat_map(|lists| lists.timely(late)).flat_map(|(_, tuples)| tuples);
    let kept: HashSet<TupleKey> = listed().filter_map(|(tuple, _)| graph.key(tuple)).collect();
    let dropped =
        held.iter().filter(|key| !kept.contains(key)).map(|&key| (graph.tuple(key), Statement::Delete));
    dropped.chain(listed().map(|(tuple, &terms)| (tuple.clone(), Statement::List(terms)))).collect()
}
