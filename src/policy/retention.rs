//! How long a tenant keeps things, and what it is alerted to. Fields are in alphabetical order, as the policy's are.

use std::num::{NonZeroU16, NonZeroU32};

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// What is left out is kept for ever.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Retention {
    /// Older entries move to the archive.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<u16>, minimum = 1, maximum = 65535)]
    pub log_days: Option<NonZeroU16>,
    /// Older records of what people were served and told are deleted. Text that is as old is then taken out of every chat.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<u16>, minimum = 1, maximum = 65535)]
    pub record_days: Option<NonZeroU16>,
}

/// Once this is given, a stale source and a damaged log raise alerts too. Each threshold is for one principal, within the window.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct AlertRules {
    /// Scripts and tool calls that were stopped.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<u32>, minimum = 1)]
    pub blocked_calls: Option<NonZeroU32>,
    /// Denials at gates 2 and 3.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<u32>, minimum = 1)]
    pub denials: Option<NonZeroU32>,
    /// Different documents that were served.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<u32>, minimum = 1)]
    pub documents: Option<NonZeroU32>,
    /// How often a server verifies the whole live log by itself.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<u16>, minimum = 1, maximum = 65535)]
    pub verify_days: Option<NonZeroU16>,
    /// An hour, unless given. An alert is not repeated within it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<u32>, minimum = 1)]
    window_seconds: Option<NonZeroU32>,
}

impl AlertRules {
    pub fn window_seconds(&self) -> u32 {
        self.window_seconds.map_or(3600, NonZeroU32::get)
    }
}
