//! Normalising a history, and recording what was found in it.

use std::collections::BTreeMap;

use serde_json::Value;

use super::note::Note;
use super::{Audited, Error, Gateway, Result, SessionCaller, limit, off_thread};
use crate::audit::{Call, Record};
use crate::messages::{Format, History, Normalized, Refusal};

impl Gateway {
    pub async fn normalize(
        &self,
        caller: SessionCaller,
        session_id: Option<&str>,
        format: Format,
        system: Option<Value>,
        messages: Vec<Value>,
    ) -> Result<Audited<Normalized>> {
        limit!(self, messages).check("messages", messages.len())?;
        if system.is_some() && format != Format::Anthropic {
            return Err(Error::invalid("system", "applies only to the format `anthropic`"));
        }
        let (session, internal, count) = (caller.session(session_id)?, caller.is_internal(), messages.len());

        let gateway = self.clone();
        let normalized = off_thread(move || {
            gateway.0.normalizer.normalize(History { format, system, messages, internal })
        })
        .await?;
        let normalized = normalized.map_err(|Refusal { index, problem }| {
            Error::invalid(index.map_or("system".to_owned(), |index| format!("messages[{index}]")), problem)
        })?;

        let mut findings = BTreeMap::new();
        for finding in &normalized.findings {
            *findings.entry(finding.kind).or_default() += finding.count;
        }
        let record = Record::Normalize { findings, format, internal, messages: count };
        Ok(self
            .submit(&caller.caller, Note { session, call: Call::NormalizeMessages, record })
            .await?
            .map(|()| normalized))
    }
}
