//! Legal holds. One keeps entries from being archived, people from being erased, and a document's texts from being lost.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::{Evidence, Log};
use crate::access::{DocId, Principal};
use crate::audit::{Call, LogFilter, Order};
use crate::sequencer::{Audited, Caller, Edit, Edited, Editor};
use crate::store::holds::{self, HeldText, Hold};
use crate::store::names;
use crate::types::error::{Error, Result};
use crate::types::text::ShortText;
use crate::types::time::Timestamp;

/// Give `principal`, `doc_id`, or neither for all that happened from `from` on. The times narrow the other two.
#[derive(Deserialize, ToSchema, clap::Args)]
#[serde(deny_unknown_fields)]
pub struct PlaceHold {
    /// The matter that it is for. It is logged as it is
    #[arg(long)]
    name: ShortText,
    /// Such as user:ann
    #[arg(long, value_parser = |name: &str| name.parse::<crate::access::Ref>().and_then(Principal::try_from))]
    #[schema(value_type = Option<String>)]
    principal: Option<Principal>,
    /// A document's id
    #[arg(long)]
    doc_id: Option<DocId>,
    /// An RFC 3339 time
    #[arg(long, value_name = "TIME")]
    from: Option<Timestamp>,
    /// Up to this time, which is not included
    #[arg(long, value_name = "TIME")]
    to: Option<Timestamp>,
}

#[derive(Serialize, ToSchema)]
pub struct PlacedHold {
    #[serde(flatten)]
    pub hold: Hold,
    /// Why it may be on the wrong person. For people to read.
    pub warnings: Vec<String>,
}

impl Evidence {
    pub async fn place_hold(&self, caller: &Caller, mut hold: PlaceHold) -> Result<Audited<PlacedHold>> {
        if hold.principal.is_some() && hold.doc_id.is_some() {
            return Err(Error::invalid("doc_id", "cannot come with `principal`: place two holds"));
        }
        if hold.principal.is_none() && hold.doc_id.is_none() && hold.from.or(hold.to).is_none() {
            return Err(Error::invalid("principal", "give `principal`, `doc_id`, or a time range"));
        }
        if hold.from.zip(hold.to).is_some_and(|(from, to)| to <= from) {
            return Err(Error::invalid("to", "must be later than `from`"));
        }
        let log = self.unrecorded(caller.tenant()).await?;
        let mut ids = log.ids();
        ids.document(hold.doc_id.as_mut()).await?;
        ids.principal(hold.principal.as_mut()).await?;
        let mut warnings = Vec::new();
        if let Some(principal) = hold.principal.as_deref() {
            let calls = LogFilter { principal: Some(principal.clone()), ..LogFilter::default() };
            if log.find(&calls, Order::Oldest, None).await?.next_stored().await?.is_none() {
                warnings.push(format!(
                    "the log has no call by `{principal}`: check that their sessions are opened for this id"
                ));
            }
        }
        Ok(self.sequencer.edit(caller, hold).await?.map(|hold| PlacedHold { hold, warnings }))
    }

    pub async fn release_hold(&self, caller: &Caller, id: Uuid) -> Result<Audited<()>> {
        self.sequencer.edit(caller, Release(id)).await
    }

    pub async fn holds(&self, caller: &Caller) -> Result<Vec<Hold>> {
        Ok(holds::list(&mut *self.store.connection().await?, caller.tenant()).await?)
    }
}

impl Log {
    pub async fn held_text(&self, doc_id: &DocId, revision: u32) -> Result<HeldText> {
        let text = self
            .query(async |connection, tenant| holds::text(connection, tenant, doc_id, revision).await)
            .await?;
        text.ok_or_else(|| {
            Error::invalid(
                "revision",
                "is not kept: the document is under no hold, or that revision was gone before it",
            )
        })
    }
}

/// A mistyped id would hold nothing, and so is refused.
impl Edit for PlaceHold {
    type Output = Hold;

    async fn apply<'a>(&'a self, editor: &mut Editor<'a>) -> Edited<Hold> {
        let mut principal = None;
        if let Some(named) = &self.principal {
            let own = editor.provisioned_as(named).await?;
            editor.graph.refuse_alias("principal", &own, editor.now)?;
            let known = names::find(editor.connection, editor.tenant, &own).await?;
            principal = Some(known.ok_or_else(|| unknown("principal", &*own))?.name);
        }
        if let Some(id) = self.doc_id.as_ref().filter(|id| editor.graph.find_doc(id.as_str()).is_none()) {
            return Err(unknown("doc_id", id));
        }
        let (name, doc_id) = (self.name.clone(), self.doc_id.clone());
        let hold = Hold {
            id: Uuid::now_v7(),
            name,
            principal,
            doc_id,
            from: self.from,
            to: self.to,
            placed_at: editor.now,
        };
        editor.place_hold(hold.clone()).await?;
        editor.log(Call::ChangeHolds, hold).await
    }
}

fn unknown(field: &'static str, id: impl std::fmt::Display) -> Error {
    Error::invalid(field, format_args!("`{id}` is not known here"))
}

struct Release(Uuid);

impl Edit for Release {
    type Output = ();

    async fn apply<'a>(&'a self, editor: &mut Editor<'a>) -> Edited<()> {
        editor.release_hold(self.0).await?;
        editor.log(Call::ChangeHolds, ()).await
    }
}
