//! Lists, a page at a time. A cursor is the key of the last item, so a page costs the same wherever it is.

use std::num::NonZeroUsize;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::problem::Problem;
use crate::platform::settings::Settings;
use crate::types::error::limit;

const DEFAULT_ITEMS: usize = 100;

#[derive(Serialize, ToSchema)]
pub struct Page<T> {
    items: Vec<T>,
    /// Pass it as `cursor` for the next page. Null on the last.
    #[schema(required)]
    next_cursor: Option<String>,
    /// Why the list may not be what was meant, as for an id that is not known. For people to read.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(required = false)]
    warnings: Vec<String>,
}

impl<T> Page<T> {
    pub fn whole(items: Vec<T>) -> Self {
        Self { items, next_cursor: None, warnings: Vec::new() }
    }

    pub fn warning(self, warnings: Vec<String>) -> Self {
        Self { warnings, ..self }
    }
}

impl<T> Page<Option<T>> {
    pub fn flatten(self) -> Page<T> {
        Page { next_cursor: self.next_cursor, ..Page::whole(self.items.into_iter().flatten().collect()) }
    }
}

/// The parameters of a list that has no filters.
#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct Paging {
    #[param(value_type = Option<usize>, minimum = 1)]
    pub limit: Option<NonZeroUsize>,
    pub cursor: Option<String>,
}

/// Which page was asked for, in a list that is ordered by `K`.
pub struct Window<K> {
    pub after: Option<K>,
    pub items: usize,
}

impl<K: Serialize + DeserializeOwned> Window<K> {
    pub fn new(
        settings: &Settings,
        limit: Option<NonZeroUsize>,
        cursor: Option<&str>,
    ) -> Result<Self, Problem> {
        let most = limit!(settings, page_items);
        let items = limit.map_or(DEFAULT_ITEMS.min(most.most), NonZeroUsize::get);
        most.check("limit", items)?;
        let decode = |cursor| {
            let key = hex::decode(cursor).ok().and_then(|json| serde_json::from_slice(&json).ok());
            key.ok_or_else(|| Problem::invalid("cursor", "is not a `next_cursor` of this list"))
        };
        Ok(Self { after: cursor.map(decode).transpose()?, items })
    }

    /// One row more than the page holds, which shows whether another page follows.
    pub fn rows(&self) -> usize {
        self.items.saturating_add(1)
    }

    pub fn page<Row, T: From<Row>>(&self, mut rows: Vec<Row>, key: impl Fn(&Row) -> K) -> Page<T> {
        let more = rows.len() > self.items;
        rows.truncate(self.items);
        let last = rows.last().filter(|_| more);
        let next_cursor = last.and_then(|row| serde_json::to_vec(&key(row)).ok()).map(hex::encode);
        Page { next_cursor, ..Page::whole(rows.into_iter().map(T::from).collect()) }
    }

    /// For items that do not hold their keys.
    pub fn page_of_keyed<T>(&self, rows: Vec<(K, T)>) -> Page<T>
    where
        K: Clone,
    {
        let Page::<(K, T)> { items, next_cursor, .. } = self.page(rows, |(key, _)| key.clone());
        Page { next_cursor, ..Page::whole(items.into_iter().map(|(_, item)| item).collect()) }
    }
}
