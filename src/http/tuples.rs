//! Tuples.

use std::num::NonZeroUsize;
use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::auth::{SourceKey, WriteKey};
use super::input::{Body, Params};
use super::paging::{Page, Window};
use super::{Problem, Reply};
use crate::access::{InvalidChange, Kind, Ref, Relation, Terms, Tuple, TupleKey};
use crate::ingest::{TupleChanges, TupleFilter, Written};
use crate::sequencer::Audited;
use crate::services::Services;
use crate::types::error::limit;
use crate::types::text::ShortText;
use crate::types::time::Timestamp;

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = Tuple)]
pub struct TupleBody {
    subject: Ref,
    relation: Relation,
    object: Ref,
    /// Not for `parent`.
    #[serde(skip_serializing_if = "Option::is_none")]
    expires_at: Option<Timestamp>,
    /// Only for `parent`: whether grants flow down the link. True unless given. A listing also shows it, as false, on a
    /// membership that is kept for its vetoes alone.
    #[serde(skip_serializing_if = "Option::is_none")]
    inherit: Option<bool>,
}

impl TupleBody {
    fn into_delete(self) -> Result<Tuple, InvalidChange> {
        Tuple::new(self.subject, self.relation, self.object)
    }

    fn into_write(self) -> Result<(Tuple, Terms), InvalidChange> {
        let terms = Terms::new(self.relation, self.expires_at, self.inherit)?;
        Ok((self.into_delete()?, terms))
    }
}

impl From<(TupleKey, Tuple, Terms)> for TupleBody {
    fn from((_, Tuple { subject, relation, object }, terms): (TupleKey, Tuple, Terms)) -> Self {
        Self { subject, relation, object, expires_at: terms.expires_at, inherit: terms.inherit_for(relation) }
    }
}

/// Give either `writes` and `deletes`, or one tuple in the other fields.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ChangeTuples {
    writes: Option<Vec<TupleBody>>,
    /// Applied before `writes`. Their options are ignored.
    deletes: Option<Vec<TupleBody>>,
    /// In whose name the call is made. A source cannot lift or loosen a restriction that another writer has.
    source: Option<ShortText>,
    op: Option<Op>,
    subject_type: Option<Kind>,
    subject_id: Option<String>,
    relation: Option<Relation>,
    object_type: Option<Kind>,
    object_id: Option<String>,
    expires_at: Option<Timestamp>,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum Op {
    Write,
    Delete,
}

impl ChangeTuples {
    fn into_changes(self, services: &Arc<Services>) -> Result<TupleChanges, Problem> {
        let single_fields = [
            ("op", self.op.is_some()),
            ("subject_type", self.subject_type.is_some()),
            ("subject_id", self.subject_id.is_some()),
            ("relation", self.relation.is_some()),
            ("object_type", self.object_type.is_some()),
            ("object_id", self.object_id.is_some()),
            ("expires_at", self.expires_at.is_some()),
        ];
        let single_field = single_fields.into_iter().find_map(|(field, given)| given.then_some(field));
        match (self.writes.is_some() || self.deletes.is_some(), single_field) {
            (true, Some(field)) => {
                return Err(Problem::invalid(field, "cannot come with `writes` or `deletes`"));
            }
            (false, None) => {
                return Err(Problem::invalid("writes", "give `writes`, `deletes`, or one tuple with `op`"));
            }
            (false, Some(_)) => return self.into_single(),
            (true, None) => {}
        }
        let (writes, deletes) = (self.writes.unwrap_or_default(), self.deletes.unwrap_or_default());
        limit!(services.settings, tuples).check("deletes", deletes.len())?;
        limit!(services.settings, tuples).check("writes", writes.len() + deletes.len())?;
        Ok(TupleChanges {
            deletes: self::deletes(deletes)?,
            writes: self::writes("writes", writes)?,
            source: self.source,
        })
    }

    fn into_single(self) -> Result<TupleChanges, Problem> {
        let name = |end: &str, kind: Option<Kind>, id: Option<String>| {
            let (kind, id) = (required(&format!("{end}_type"), kind)?, required(&format!("{end}_id"), id)?);
            Ref::new(&kind, &id).map_err(|error| Problem::invalid(format_args!("{end}_id"), error))
        };
        let op = required("op", self.op)?;
        let tuple = TupleBody {
            subject: name("subject", self.subject_type, self.subject_id)?,
            relation: required("relation", self.relation)?,
            object: name("object", self.object_type, self.object_id)?,
            expires_at: self.expires_at,
            inherit: None,
        };
        let changes = match op {
            Op::Write => tuple.into_write().map(|write| TupleChanges {
                writes: vec![write],
                source: self.source,
                deletes: Vec::new(),
            }),
            Op::Delete => tuple.into_delete().map(|tuple| TupleChanges {
                deletes: vec![tuple],
                source: self.source,
                writes: Vec::new(),
            }),
        };
        changes.map_err(|error| Problem::invalid(error.field().replace("object", "object_type"), &error))
    }
}

fn required<T>(field: &str, value: Option<T>) -> Result<T, Problem> {
    value.ok_or_else(|| Problem::invalid(field, "is required"))
}

pub fn deletes(tuples: Vec<TupleBody>) -> Result<Vec<Tuple>, Problem> {
    convert("deletes", tuples, TupleBody::into_delete)
}

pub fn writes(list: &str, tuples: Vec<TupleBody>) -> Result<Vec<(Tuple, Terms)>, Problem> {
    convert(list, tuples, TupleBody::into_write)
}

fn convert<T>(
    list: &str,
    tuples: Vec<TupleBody>,
    how: fn(TupleBody) -> Result<T, InvalidChange>,
) -> Result<Vec<T>, Problem> {
    let one = |(at, tuple)| {
        how(tuple).map_err(|error| Problem::invalid(format_args!("{list}[{at}].{}", error.field()), &error))
    };
    tuples.into_iter().enumerate().map(one).collect()
}

/// Write and delete tuples, all at once
///
/// Writing a tuple again replaces its options. Needs the scope `write`.
#[utoipa::path(post, path = "/tuples", operation_id = "change_tuples", tag = "permissions",
    request_body = ChangeTuples, responses((status = OK, body = Audited<Written>)))]
pub async fn change(
    State(services): State<Arc<Services>>,
    SourceKey(key): SourceKey,
    Body(request): Body<ChangeTuples>,
) -> Reply<Audited<Written>> {
    let mut changes = request.into_changes(&services)?;
    changes.source = services.permissions.confine(&key, changes.source.clone(), changes.objects()).await?;
    Ok(Json(services.permissions.change_tuples(&key.caller, changes).await?))
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct ListTuples {
    subject: Option<Ref>,
    relation: Option<Relation>,
    object: Option<Ref>,
    #[param(value_type = Option<usize>, minimum = 1)]
    limit: Option<NonZeroUsize>,
    cursor: Option<String>,
}

/// List tuples, expired ones included
///
/// Needs the scope `write`.
#[utoipa::path(get, path = "/tuples", operation_id = "list_tuples", tag = "permissions",
    params(ListTuples), responses((status = OK, body = Page<TupleBody>)))]
pub async fn list(
    State(services): State<Arc<Services>>,
    WriteKey(caller): WriteKey,
    Params(ListTuples { subject, relation, object, limit, cursor }): Params<ListTuples>,
) -> Reply<Page<TupleBody>> {
    let (window, filter) = (
        Window::new(&services.settings, limit, cursor.as_deref())?,
        TupleFilter { subject, relation, object },
    );

    let rows = services.permissions.list_tuples(&caller, &filter, window.after, window.rows()).await?;
    Ok(Json(window.page(rows, |&(key, ..)| key)))
}
