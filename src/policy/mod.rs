//! A tenant's rules for its agents: which models they may ask for, and what holds for each of their tools.
//!
//! A policy is logged as it is, so its fields are declared in alphabetical order: see `audit::entry`.

mod coverage;
mod glob;
mod hits;
mod outbound;
mod retention;

use std::collections::BTreeMap;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::{Value, json};
use utoipa::ToSchema;

pub use coverage::destination_parameters;
pub use glob::{Glob, InvalidGlob};
pub use hits::{Hit, SourcesRule};
pub use outbound::{Destinations, Outbound, sole_reading};
pub use retention::{AlertRules, Retention};

use crate::access::Ref;
use crate::scripts::{self, ArgumentPath, PolicyChanges, ScriptFields};
use crate::types::error::Error;

/// Every field is optional.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct TenantPolicy {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub alerts: Option<AlertRules>,
    /// Whether the model is offered `retrieve` and `fetch`. True unless given.
    #[serde(skip_serializing_if = "Option::is_none")]
    builtin_tools: Option<bool>,
    /// The models that may be asked for, by name or glob. Any, unless given.
    #[serde(default, deserialize_with = "list_of_models", skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Vec<String>, required = false, example = json!(["gpt-*"]))]
    models: Option<Vec<Glob>>,
    /// Once this is given, a script that can reach a host outside `hosts` counts as a call to an outsider.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub outbound: Option<Outbound>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub retention: Option<Retention>,
    /// The fields of the script guard's policy file, each in place of the server's own.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Object>, example = json!({"profile": "coding"}))]
    pub scripts: Option<PolicyChanges>,
    /// By name or glob. The exact name wins, and then the longest glob.
    #[serde(default, deserialize_with = "null_as_empty", skip_serializing_if = "BTreeMap::is_empty")]
    #[schema(value_type = BTreeMap<String, ToolRules>)]
    tools: BTreeMap<Glob, ToolRules>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ToolRules {
    /// Whoever can read what the tool is given, such as the readers of a store that it writes to.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    audience: Vec<Ref>,
    #[serde(skip_serializing_if = "Option::is_none")]
    on_block: Option<OnBlock>,
    /// The arguments that hold refs or mail addresses, by RFC 9535 path.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schema(value_type = Vec<String>, example = json!(["$.to", "$.cc"]))]
    recipients: Vec<ArgumentPath>,
    /// The arguments that hold code: the language, by RFC 9535 path. Unless given, they are found by their names.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<BTreeMap<String, crate::scripts::Language>>, example = json!({"$.command": "bash"}))]
    pub scan: Option<ScriptFields>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sources: Option<SourcesRule>,
    /// The arguments that hold URLs which the tool will ask for.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schema(value_type = Vec<String>, example = json!(["$.url"]))]
    urls: Vec<ArgumentPath>,
}

/// What becomes of a conversation once it has lost a source.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    ToSchema,
    strum::EnumString,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum OnRevocation {
    /// What rests on the source is taken out, and the conversation goes on.
    #[default]
    Scrub,
    /// Every later model call gets 409 `source_revoked`.
    End,
}

/// What becomes of a call that the script guard or the audience check objects to.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum OnBlock {
    Refuse,
    /// It is held for an approver.
    Ask,
    /// It goes through, and the log says what would have happened.
    Log,
}

impl TenantPolicy {
    /// Runs the examples of its rules, so it takes a moment.
    pub fn check_scripts(&self) -> Result<(), Error> {
        let checked = self.scripts.as_ref().map(|changes| scripts::Policy::default().changed_by(changes));
        checked.transpose().map(drop).map_err(|fault| Error::invalid("scripts", fault))
    }

    /// Such as `outbound` or `tools.send_email.recipients`. A policy is replaced whole, so a rule is easily lost by mistake.
    pub fn parts_missing_from(&self, other: &Self) -> Vec<String> {
        fn missing(old: &Value, new: &Value) -> Vec<String> {
            let in_field = |(name, old): (&String, &Value)| match new.get(name) {
                Some(new) => missing(old, new).iter().map(|path| format!("{name}.{path}")).collect(),
                None => vec![name.clone()],
            };
            old.as_object().into_iter().flatten().flat_map(in_field).collect()
        }
        missing(&json!(self), &json!(other))
    }

    pub fn offers_builtin_tools(&self) -> bool {
        self.builtin_tools.unwrap_or(true)
    }

    pub fn restricts_models(&self) -> bool {
        self.models.is_some()
    }

    pub fn allows_model(&self, model: &str) -> bool {
        self.models.as_ref().is_none_or(|models| models.iter().any(|glob| glob.matches(model)))
    }

    /// Where a tool's arguments hold code, if that is declared.
    pub fn script_fields(&self, tool: &str) -> Option<ScriptFields> {
        self.rules_for(tool).scan
    }

    /// Whether any tool's result holds documents.
    pub fn has_sources_rules(&self) -> bool {
        self.tools.values().any(|rules| rules.sources.is_some())
    }

    pub fn asks_approvers(&self) -> bool {
        self.tools.values().any(|rules| rules.on_block() == OnBlock::Ask)
    }

    pub fn outbound(&self) -> &Outbound {
        self.outbound.as_ref().unwrap_or(Outbound::NONE)
    }

    pub fn rules_for(&self, tool: &str) -> ToolRules {
        let best = self.tools.iter().filter_map(|(glob, rules)| Some((glob.fit(tool)?, rules)));
        best.max_by_key(|(fit, _)| *fit).map(|(_, rules)| rules.clone()).unwrap_or_default()
    }
}

impl ToolRules {
    pub fn on_block(&self) -> OnBlock {
        self.on_block.unwrap_or(OnBlock::Refuse)
    }

    pub fn has_destinations(&self) -> bool {
        !(self.audience.is_empty() && self.recipients.is_empty() && self.urls.is_empty())
    }
}

/// In YAML, a list whose last item is taken out becomes null. That must not allow every model.
fn list_of_models<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Vec<Glob>>, D::Error> {
    let refusal = "`models` has no value: write `[]` to allow no model, or leave it out to allow any";
    Option::deserialize(deserializer)?.ok_or_else(|| D::Error::custom(refusal)).map(Some)
}

fn null_as_empty<'de, D: Deserializer<'de>, T: Deserialize<'de> + Default>(
    deserializer: D,
) -> Result<T, D::Error> {
    Option::deserialize(deserializer).map(Option::unwrap_or_default)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn the_exact_name_wins_and_then_the_longest_glob() {
        let (log, refuse) = (json!({"on_block": "log"}), json!({"on_block": "refuse"}));
        let tools = json!({"*": log, "db_*": refuse, "db_read*": log, "db_r": log, "d*b*_*r*": refuse});
        let policy: TenantPolicy = serde_json::from_value(json!({"tools": tools})).unwrap();
        let only_logs = ["mail", "db_add", "db_r", "db_run"]
            .map(|tool| policy.rules_for(tool).on_block() == OnBlock::Log);
        assert_eq!(only_logs, [true, false, true, false]);
    }

    #[test]
    fn a_policy_is_written_as_rfc_8785_orders_it() {
        let scan = json!({"$['\u{ff21}']": "bash", "$['\u{1f600}']": "python", "$.a": "sh"});
        let given = json!({"tools": {"b": {"scan": scan, "on_block": "log"}, "a*": {}}, "models": [], "builtin_tools": true});
        let policy: TenantPolicy = serde_json::from_value(given).unwrap();
        assert_eq!(
            serde_json::to_string(&policy).unwrap(),
            serde_json_canonicalizer::to_string(&policy).unwrap()
        );
    }
}
