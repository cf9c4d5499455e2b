//! A query that is planned for its values, under settings of its own, in one round trip.

use std::fmt::{Display, Write};

use serde::de::DeserializeOwned;

use super::{Connection, Result};
use crate::access::Node;
use crate::types::identity::Tenant;

/// It must give one JSON value. Text of any origin goes in as a parameter, by [`Self::push_text`].
pub(super) struct Sql<'a> {
    tenant: &'a Tenant,
    settings: String,
    query: String,
    texts: Vec<String>,
}

impl<'a> Sql<'a> {
    /// `settings` are statements that hold for this query alone.
    pub fn new(tenant: &'a Tenant, settings: &str) -> Self {
        Self { tenant, settings: settings.to_owned(), query: String::new(), texts: Vec::new() }
    }

    pub fn set(&mut self, setting: impl Display) {
        _ = write!(self.settings, "; {setting}");
    }

    /// Only for trigate's own words, and numbers.
    pub fn push(&mut self, sql: impl Display) -> &mut Self {
        _ = write!(self.query, "{sql}");
        self
    }

    /// The condition that a row is the tenant's. A `Tenant` holds nothing that needs quoting.
    pub fn push_tenant(&mut self) -> &mut Self {
        let tenant = self.tenant;
        self.push(format_args!("tenant = '{tenant}'"))
    }

    /// As a value of this type.
    pub fn push_text(&mut self, text: impl Into<String>, of_type: &str) -> &mut Self {
        self.texts.push(text.into());
        let place = self.texts.len();
        self.push(format_args!("($1[{place}]::{of_type})"))
    }

    /// As an array of this type.
    pub fn push_texts(&mut self, texts: &[String], of_type: &str) -> &mut Self {
        self.push("ARRAY[");
        for (at, text) in texts.iter().enumerate() {
            self.push(if at == 0 { "" } else { ", " }).push_text(text, of_type);
        }
        self.push(format_args!("]::{of_type}[]"))
    }

    pub fn push_nodes(&mut self, nodes: &[Node]) -> &mut Self {
        self.push("'{");
        for (at, &node) in nodes.iter().enumerate() {
            self.push(if at == 0 { "" } else { "," }).push(i32::from(node));
        }
        self.push("}'::int[]")
    }

    pub async fn fetch<T: DeserializeOwned>(mut self, connection: &mut Connection) -> Result<T> {
        if let Some(naming) = connection.naming() {
            self.set(naming);
        }
        let query =
            sqlx::query_scalar("SELECT run_planned($1, $2, $3, $4)").bind(self.tenant).bind(self.settings);
        let json: Option<String> = query.bind(self.query).bind(self.texts).fetch_one(connection).await?;
        Ok(serde_json::from_str(json.as_deref().unwrap_or("null"))?)
    }
}
