//! All that is kept about one person, for a data-subject request.

use futures_util::stream::{self, Stream, StreamExt};
use serde::Serialize;
use serde_json::{Map, Value, json};
use utoipa::ToSchema;

use super::Log;
use crate::access::{Principal, Ref, Tuple};
use crate::audit::{LogFilter, Order};
use crate::gates::records::Owner;
use crate::store::permissions::{self, TupleFilter};
use crate::store::{self, Connection, person, tenants};
use crate::types::error::Result;
use crate::types::identity::Tenant;

#[derive(Serialize, ToSchema)]
pub struct Person {
    /// Their id, and then their aliases.
    names: Vec<Ref>,
    /// What stands for each of those in the log's entries, and in its archives.
    pseudonyms: Vec<Ref>,
    /// The rows of each kind that the tables beside the log have of them.
    #[schema(value_type = std::collections::BTreeMap<String, Vec<Object>>)]
    stored: Map<String, Value>,
    /// For people to read.
    pub warnings: Vec<String>,
}

impl Log {
    /// An alias stands for its owner. Free text may quote documents, and is only for those who can read the database anyway.
    pub async fn person(&self, principal: Principal, with_text: bool) -> Result<Person> {
        self.at_length(async move |log| {
            let now = log.instant(None).await?;
            let graph = log.graph(now).await?;
            let names = graph.with_own_aliases(&graph.sole_owner(&principal, now).unwrap_or(principal), now);
            let mut pseudonyms = Vec::new();
            for name in &names {
                pseudonyms.extend(log.spellings(name).await?.into_iter().skip(1));
            }
            let stored = log
                .query(async |connection, tenant| stored(connection, tenant, &names, with_text).await)
                .await?;
            Ok(Person {
                names,
                pseudonyms,
                stored,
                warnings: Vec::from_iter(log.check_reach(&LogFilter::default())?),
            })
        })
        .await
    }

    /// JSON Lines: the person, and then the log's rows of what they did, of the changes about them, and of who asked about them.
    pub async fn export_person(&self, person: Person) -> Result<impl Stream<Item = Result<String>> + use<>> {
        let mut rows = Vec::new();
        for name in &person.names {
            let about = LogFilter { subject: self.spellings(name).await?, ..LogFilter::default() };
            let asked = ["log_read", "explain"]
                .map(|action| LogFilter { action: action.parse().ok(), ..about.clone() });
            for filter in [LogFilter { principal: Some(name.clone()), ..LogFilter::default() }, about]
                .into_iter()
                .chain(asked)
            {
                rows.push(self.export_rows(filter, Order::Oldest, super::RowFormat::Jsonl).await?);
            }
        }
        Ok(stream::iter([Ok(format!("{}\n", json!(person)))]).chain(stream::iter(rows).flatten()))
    }
}

async fn stored(
    connection: &mut Connection,
    tenant: &Tenant,
    names: &[Ref],
    with_text: bool,
) -> store::Result<Map<String, Value>> {
    let mut tuples = Vec::new();
    for name in names {
        for (subject, object) in [(Some(name.clone()), None), (None, Some(name.clone()))] {
            tuples.extend(
                permissions::list_tuples(
                    connection,
                    tenant,
                    &TupleFilter { subject, relation: None, object },
                    None,
                    usize::MAX,
                )
                .await?,
            );
        }
    }
    tuples.sort_by_key(|&(key, ..)| (key.object, key.relation, key.subject));
    tuples.dedup_by_key(|&mut (key, ..)| key);
    let tuples = tuples.into_iter().map(|(_, Tuple { subject, relation, object }, terms)| {
        json!({"subject": subject, "relation": relation, "object": object, "expires_at": terms.expires_at})
    });
    let barriers = permissions::list_barriers(connection, tenant, None, None, usize::MAX).await?;
    let barriers = barriers
        .iter()
        .filter(|barrier| barrier.refs().any(|name| names.contains(name)))
        .map(|barrier| json!({"id": barrier.id}));

    let key = tenants::digest_key(connection, tenant).await?;
    let owners: Vec<_> =
        key.iter().flat_map(|key| names.iter().map(move |name| Owner::of(key, name))).collect();
    let others = person::sections(connection, tenant, (names, &owners), with_text).await?;
    let sections = [("tuples", tuples.collect()), ("barriers", barriers.collect())].into_iter().chain(others);
    Ok(sections.map(|(name, rows)| (name.to_owned(), rows.into())).collect())
}
