//! The inputs to the permission rule, and the changes that can be made to them.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::claims::Claims;
use super::names::Node;
use super::refs::{DocId, Ref};
use super::sources::Freshness;
use crate::types::text::ShortText;
use crate::types::time::Timestamp;

/// One change to a tenant's graph. Each is idempotent as far as access goes.
#[derive(Clone, Debug)]
pub enum Change {
    /// Leaves the tuple with one claim, which counts as written by hand.
    WriteTuple(Tuple, Terms),
    DeleteTuple(Tuple),
    /// Leaves the tuple with exactly these claims.
    WriteClaims(Tuple, Claims),
    /// From here on the graph tells writers apart. All tuples so far become this writer's.
    TrackWriters(Option<ShortText>),
    WriteBarrier(Barrier),
    DeleteBarrier(ShortText),
    /// Starts the document's next revision, and ends its being deleted. Given no source, it keeps the one it has.
    WriteDocument(DocId, Option<ShortText>),
    /// Makes all revisions before the latest lost to everyone.
    RecallDocument(DocId),
    /// Stops serving the document, and leaves its grants.
    RetireDocument(DocId),
    /// Removes the document's own grants, and marks it deleted.
    DeleteDocument(DocId),
    Suspend(Ref),
    Resume(Ref),
    WriteSource(ShortText, Freshness),
}

/// What was done, for people.
impl std::fmt::Display for Change {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let spell = |Tuple { subject, relation, object }: &Tuple| format!("{subject} -{relation}-> {object}");
        let with_terms = |tuple: &Tuple, terms: Option<Terms>| {
            let end = terms
                .and_then(|terms| terms.expires_at)
                .map(|end| format!(", until {end}"))
                .unwrap_or_default();
            let is_cut = terms.is_some_and(|terms| terms.inherit_for(tuple.relation) == Some(false));
            format!("{}{end}{}", spell(tuple), if is_cut { ", so that it passes on only vetoes" } else { "" })
        };
        match self {
            Self::WriteTuple(tuple, terms) => write!(f, "wrote {}", with_terms(tuple, Some(*terms))),
            Self::WriteClaims(tuple, claims) => {
                write!(f, "wrote {}", with_terms(tuple, claims.terms(tuple.relation)))
            }
            Self::DeleteTuple(tuple) => write!(f, "removed {}", spell(tuple)),
            Self::TrackWriters(_) => write!(f, "began to tell sources apart"),
            Self::WriteBarrier(barrier) => write!(f, "wrote the barrier {}", barrier.id),
            Self::DeleteBarrier(id) => write!(f, "removed the barrier {id}"),
            Self::WriteDocument(id, _) => write!(f, "wrote doc:{id}"),
            Self::RecallDocument(id) => write!(f, "recalled the earlier revisions of doc:{id}"),
            Self::RetireDocument(id) => write!(f, "retired doc:{id}"),
            Self::DeleteDocument(id) => write!(f, "deleted doc:{id}"),
            Self::Suspend(user) => write!(f, "suspended {user}"),
            Self::Resume(user) => write!(f, "resumed {user}"),
            Self::WriteSource(source, _) => write!(f, "changed the source {source}"),
        }
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum InvalidChange {
    #[error("nothing can be a `member` of `{0}`")]
    MemberOf(Ref),
    #[error("a `parent` link cannot expire")]
    ExpiringParent,
    #[error("`inherit` applies only to `parent`, not to `{0}`")]
    Inherit(Relation),
    #[error("`{0}` does not belong in an access list")]
    NotAccess(Relation),
    #[error("a barrier needs two or more sides")]
    Sides,
}

impl InvalidChange {
    pub fn field(&self) -> &'static str {
        match self {
            Self::MemberOf(_) => "object",
            Self::ExpiringParent => "expires_at",
            Self::Inherit(_) => "inherit",
            Self::NotAccess(_) => "relation",
            Self::Sides => "sides",
        }
    }
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    ToSchema,
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
    strum::VariantNames,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Relation {
    /// The subject contains the object.
    Parent,
    /// The subject may read the object.
    Viewer,
    /// The subject may read the object.
    Editor,
    /// The subject may read the object.
    Owner,
    /// Only such subjects can read the object or anything under it.
    Allowlisted,
    /// The subject cannot read the object or anything under it.
    Denied,
    /// The subject acts as the object.
    Member,
}

impl Relation {
    pub const GRANTS: [Self; 3] = [Self::Viewer, Self::Editor, Self::Owner];

    pub fn is_grant(self) -> bool {
        Self::GRANTS.contains(&self)
    }

    pub fn is_veto(self) -> bool {
        matches!(self, Self::Allowlisted | Self::Denied)
    }
}

/// `subject relation object`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Tuple {
    pub subject: Ref,
    pub relation: Relation,
    pub object: Ref,
}

impl Tuple {
    pub fn new(subject: Ref, relation: Relation, object: Ref) -> Result<Self, InvalidChange> {
        if relation == Relation::Member && !object.can_have_members() {
            return Err(InvalidChange::MemberOf(object));
        }
        Ok(Self { subject, relation, object })
    }
}

/// A tuple, interned. The fields are in the order of listing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct TupleKey {
    pub object: Node,
    pub relation: Relation,
    pub subject: Node,
}

/// Something about one object that a source states as a whole.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, strum::EnumString, strum::IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Part {
    /// A document's text and heading.
    Content,
    /// Its grants and vetoes.
    Access,
    Parents,
    Members,
}

impl Part {
    /// What goes when a document is deleted, as far as a later update is concerned.
    pub const OF_DOCUMENT: [Self; 3] = [Self::Content, Self::Access, Self::Parents];

    /// The part of a tuple's object that the tuple belongs to.
    pub fn of(relation: Relation) -> Self {
        match relation {
            Relation::Parent => Self::Parents,
            Relation::Member => Self::Members,
            _ => Self::Access,
        }
    }

    pub fn relations(self) -> impl Iterator<Item = Relation> {
        <Relation as strum::VariantArray>::VARIANTS
            .iter()
            .copied()
            .filter(move |&relation| Self::of(relation) == self)
    }
}

/// A tuple's options.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    pub expires_at: Option<Timestamp>,
    /// Whether grants pass through a `parent` link or a membership. True for every other relation.
    pub inherit: bool,
}

impl Terms {
    /// Refuses an option that `relation` would ignore: its writer believes that it limits access.
    pub fn new(
        relation: Relation,
        expires_at: Option<Timestamp>,
        inherit: Option<bool>,
    ) -> Result<Self, InvalidChange> {
        match relation {
            Relation::Parent if expires_at.is_some() => Err(InvalidChange::ExpiringParent),
            other if other != Relation::Parent && inherit == Some(false) => {
                Err(InvalidChange::Inherit(other))
            }
            _ => Ok(Self { expires_at, inherit: inherit.unwrap_or(true) }),
        }
    }

    pub fn end(self) -> Timestamp {
        self.expires_at.unwrap_or(Timestamp::NEVER)
    }

    #[must_use]
    pub fn without_grants(self) -> Self {
        Self { inherit: false, ..self }
    }

    /// Of several claims on one tuple, the one that counts. On a link that is any which stops grants. Otherwise it is the one
    /// that grants for longest or, if none grants, that lasts longest.
    pub(super) fn combined(relation: Relation, claims: impl Iterator<Item = Self>) -> Option<Self> {
        claims.max_by_key(|terms| (terms.inherit != (relation == Relation::Parent), terms.end()))
    }

    /// `inherit` as it is shown: always for `parent`, and else only if it is false.
    pub fn inherit_for(self, relation: Relation) -> Option<bool> {
        (relation == Relation::Parent || !self.inherit).then_some(self.inherit)
    }
}

impl Default for Terms {
    fn default() -> Self {
        Self { expires_at: None, inherit: true }
    }
}

/// An ethical wall: the members of each side cannot read the objects of any other.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Barrier {
    pub id: ShortText,
    /// Whether a membership that has expired still puts its member on a side. False unless given.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub keep_expired_members: bool,
    #[schema(min_items = 2)]
    pub sides: Vec<Side>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Side {
    pub members: Vec<Ref>,
    pub objects: Vec<Ref>,
}

impl Barrier {
    pub fn validate(&self) -> Result<(), InvalidChange> {
        if self.sides.len() < 2 { Err(InvalidChange::Sides) } else { Ok(()) }
    }

    pub fn refs(&self) -> impl Iterator<Item = &Ref> {
        self.sides.iter().flat_map(|side| side.members.iter().chain(&side.objects))
    }

    pub fn refs_mut(&mut self) -> impl Iterator<Item = &mut Ref> {
        self.sides.iter_mut().flat_map(|side| side.members.iter_mut().chain(&mut side.objects))
    }
}
