//! Settings: the defaults, then a TOML file, then `TRIGATE_<SECTION>__<KEY>`.
//!
//! `config/trigate.toml` explains each one, and a test keeps it true.

mod connectors;
mod oidc;
mod values;

use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::num::{NonZeroU32, NonZeroU64, NonZeroUsize};
use std::path::{Path, PathBuf};
use std::time::Duration;

use config::{Config, ConfigError, Environment, File, FileFormat, Map};
use serde::{Deserialize, Serialize};

pub use connectors::{ConnectorKind, IdentifyBy, NamedConnectors};
pub use oidc::{ConsoleRoles, IssuerSection, NamedIssuers, OauthScopes, PublicUrl, RequiredClaims};
pub use values::{OptionalAddress, OptionalPath, Origins, Words};

use crate::messages::{InvalidTag, Neutralizer, Normalizer, SystemPolicy};
use crate::types::encoding::Encoding;
use crate::types::identity::{Secret, Tenant};

macro_rules! section {
    ($name:ident: $($(#[$meta:meta])* $field:ident: $type:ty = $default:expr,)*) => {
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[serde(default, deny_unknown_fields)]
        #[allow(clippy::struct_field_names, reason = "they are the names in the file")]
        pub struct $name {
            $($(#[$meta])* pub $field: $type,)*
        }

        impl Default for $name {
            fn default() -> Self {
                Self { $($field: $default,)* }
            }
        }
    };
}

macro_rules! nonzero {
    ($value:expr) => {
        const { std::num::NonZero::new($value).unwrap() }
    };
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub server: ServerSettings,
    pub database: DatabaseSettings,
    pub sessions: SessionSettings,
    pub oidc: OidcSettings,
    pub issuers: NamedIssuers,
    pub rates: RateSettings,
    pub audit: AuditSettings,
    pub search: SearchSettings,
    pub embeddings: EmbeddingSettings,
    pub messages: MessageSettings,
    pub scripts: ScriptSettings,
    pub approvals: ApprovalSettings,
    pub agent: AgentSettings,
    pub openai: UpstreamSettings,
    pub anthropic: UpstreamSettings,
    pub upstreams: BTreeMap<String, UpstreamSettings>,
    pub connectors: NamedConnectors,
    pub limits: Limits,
}

section! {
    ServerSettings:
    listen: SocketAddr = SocketAddr::from(([127, 0, 0, 1], 8080)),
    public_url: PublicUrl = PublicUrl::default(),
    data_dir: PathBuf = ".trigate".into(),
    heading_cache_bytes: u64 = 128 << 20,
    memory_bytes: NonZeroUsize = nonzero!(768 << 20),
    max_connections: usize = 4096,
    head_bytes: usize = 64 << 10,
    client_timeout_seconds: NonZeroU32 = nonzero!(30),
    queue_calls: NonZeroUsize = nonzero!(2048),
    queue_timeout_seconds: NonZeroU32 = nonzero!(10),
    drain_seconds: u32 = 8,
    cors_origins: Origins = Origins::default(),
    log_format: LogFormat = LogFormat::Text,
    metrics_listen: OptionalAddress = OptionalAddress(None),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LogFormat {
    Text,
    Json,
}

impl ServerSettings {
    pub fn client_timeout(&self) -> Duration {
        Duration::from_secs(self.client_timeout_seconds.get().into())
    }

    pub fn drain_time(&self) -> Duration {
        Duration::from_secs(self.drain_seconds.into())
    }

    pub fn queue_timeout(&self) -> Duration {
        Duration::from_secs(self.queue_timeout_seconds.get().into())
    }
}

section! {
    DatabaseSettings:
    max_connections: NonZeroU32 = nonzero!(16),
    connect_timeout_seconds: NonZeroU64 = nonzero!(2),
    max_clock_skew_seconds: NonZeroU32 = nonzero!(60),
    silence_timeout_seconds: NonZeroU64 = nonzero!(4),
    read_url: Secret = Secret::default(),
}

section! {
    SessionSettings:
    default_ttl_seconds: NonZeroU32 = nonzero!(3600),
    max_ttl_seconds: NonZeroU32 = nonzero!(30 * 24 * 3600),
    sweep_after_seconds: NonZeroU32 = nonzero!(24 * 3600),
}

section! {
    OidcSettings:
    issuer: String = String::new(),
    audience: String = String::new(),
    jwks_url: String = String::new(),
    algorithms: Words = Words::from("RS256"),
    principal_claim: String = "sub".to_owned(),
    trust_addresses: bool = false,
    required_claims: RequiredClaims = RequiredClaims::default(),
    mcp_scopes: OauthScopes = OauthScopes::default(),
    tenant: Tenant = Tenant::default(),
    refresh_seconds: NonZeroU32 = nonzero!(300),
    console_client_id: String = String::new(),
    console_client_secret: Secret = Secret::default(),
    console_scopes: OauthScopes = OauthScopes::default(),
    console_roles_claim: String = "roles".to_owned(),
    console_roles: ConsoleRoles = ConsoleRoles::default(),
}

section! {
    RateSettings:
    session_calls_per_second: NonZeroU32 = nonzero!(200),
    key_calls_per_second: NonZeroU32 = nonzero!(50_000),
    sign_ins_per_second: NonZeroU32 = nonzero!(2),
    burst_seconds: NonZeroU32 = nonzero!(10),
    session_log_bytes_per_second: NonZeroU32 = nonzero!(64 << 10),
    session_log_burst_bytes: NonZeroU32 = nonzero!(32 << 20),
}

section! {
    AuditSettings:
    key_file: OptionalPath = OptionalPath::default(),
    checkpoint_seconds: NonZeroU64 = nonzero!(60),
    publish_dir: OptionalPath = OptionalPath::default(),
    publish_url: String = String::new(),
    publish_token: Secret = Secret::default(),
    serve_after_loss: bool = false,
    archive_to: String = String::new(),
    push_url: String = String::new(),
    push_authorization: Secret = Secret::default(),
    push_format: PushFormat = PushFormat::Jsonl,
    alert_url: String = String::new(),
    alert_secret: Secret = Secret::default(),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PushFormat {
    Jsonl,
    Splunk,
}

section! {
    SearchSettings:
    chunk_chars: NonZeroUsize = nonzero!(1200),
    passages: NonZeroUsize = nonzero!(3),
    exact_scan_chunks: u32 = 12_000,
    index_memory_bytes: u64 = 512 << 20,
}

section! {
    EmbeddingSettings:
    base_url: String = String::new(),
    model: String = String::new(),
    api_key: Secret = Secret::default(),
    batch: NonZeroUsize = nonzero!(32),
    concurrency: NonZeroUsize = nonzero!(4),
    dimensions: usize = 0,
    input_chars: NonZeroUsize = nonzero!(6000),
    query_prefix: String = String::new(),
    document_prefix: String = String::new(),
    timeout_seconds: NonZeroU64 = nonzero!(60),
}

section! {
    MessageSettings:
    reserved_tags: Words = Words::from(RESERVED_TAGS),
    server_owned_keys: Words = Words::from(SERVER_OWNED_KEYS),
    untrusted_system: SystemPolicy = SystemPolicy::Demote,
}

const RESERVED_TAGS: &str = "system, system-reminder, system_reminder, system_prompt, instruction, instructions, \
    important, override, ignore, prompt, role, memory, think, thinking, analysis, current_date, current_uploads, \
    tool_restrictions, acceptance_criteria";
const SERVER_OWNED_KEYS: &str =
    "untrusted_input, original_user_content, dynamic_context_reminder, reminder_date";

impl MessageSettings {
    pub fn normalizer(&self) -> Result<Normalizer, InvalidTag> {
        Ok(Normalizer {
            neutralizer: Neutralizer::new(self.reserved_tags.0.iter().map(String::as_str))?,
            server_owned_keys: self.server_owned_keys.0.clone(),
            untrusted_system: self.untrusted_system,
        })
    }
}

section! {
    ScriptSettings:
    policy: OptionalPath = OptionalPath::default(),
    log_file: OptionalPath = OptionalPath::default(),
    block_on_review: bool = true,
}

section! {
    ApprovalSettings:
    ttl_seconds: NonZeroU32 = nonzero!(24 * 3600),
    webhook_url: String = String::new(),
    webhook_secret: Secret = Secret::default(),
}

section! {
    AgentSettings:
    max_rounds: usize = 8,
    max_regenerations: u32 = 2,
    max_retries: u32 = 3,
    deadline_seconds: NonZeroU32 = nonzero!(3600),
    also_allow: Words = Words::from(""),
    k: NonZeroUsize = nonzero!(5),
    document_bytes: usize = 100_000,
    state_seconds: NonZeroU32 = nonzero!(30 * 24 * 3600),
}

section! {
    UpstreamSettings:
    #[serde(skip_serializing)]
    protocol: Option<Provider> = None,
    base_url: String = String::new(),
    models: Words = Words::from(""),
    api_key: Secret = Secret::default(),
    api_key_file: OptionalPath = OptionalPath::default(),
    key_header: String = String::new(),
    headers: BTreeMap<String, Secret> = BTreeMap::new(),
    timeout_seconds: NonZeroU64 = nonzero!(300),
}

/// Whose API an upstream speaks.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, strum::Display, strum::EnumString)]
#[serde(try_from = "String")]
#[strum(serialize_all = "lowercase")]
pub enum Provider {
    OpenAi,
    Anthropic,
}

impl TryFrom<String> for Provider {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        name.parse().map_err(|_| format!("`{name}` is not a protocol: write `openai` or `anthropic`"))
    }
}

section! {
    ConnectorSettings:
    kind: Option<ConnectorKind> = None,
    tenant: Tenant = Tenant::default(),
    poll_seconds: NonZeroU32 = nonzero!(60),
    group_poll_seconds: u32 = 0,
    crawl_seconds: NonZeroU32 = nonzero!(24 * 3600),
    max_lag_seconds: NonZeroU32 = nonzero!(900),
    keep_missing_seconds: u32 = 7 * 24 * 3600,
    concurrency: NonZeroUsize = nonzero!(4),
    encoding: Encoding = Encoding::default(),
    path: OptionalPath = OptionalPath::default(),
    url: String = String::new(),
    passwd_file: PathBuf = "/etc/passwd".into(),
    group_file: PathBuf = "/etc/group".into(),
    domain: String = String::new(),
    include: Words = Words::from(""),
    identify_by: IdentifyBy = IdentifyBy::Address,
    credentials: Secret = Secret::default(),
    credentials_file: OptionalPath = OptionalPath::default(),
    directory_id: String = String::new(),
    client_id: String = String::new(),
    admin: String = String::new(),
    api_url: String = String::new(),
    directory_url: String = String::new(),
}

section! {
    Limits:
    body_bytes: usize = 32 << 20,
    json_depth: usize = 64,
    json_values: usize = 4_000_000,
    candidates: usize = 10_000,
    tuples: usize = 10_000,
    list_entries: usize = 100_000,
    documents: usize = 10_000,
    messages: usize = 10_000,
    context_documents: usize = 10_000,
    audience: usize = 1000,
    k: usize = 200,
    query_bytes: usize = 16 << 10,
    answer_bytes: usize = 4 << 20,
    script_bytes: usize = 256 << 10,
    system_prompt_bytes: usize = 256 << 10,
    heading_bytes: usize = 8 << 10,
    chunks: usize = 100_000,
    chunk_bytes: usize = 128 << 10,
    page_items: usize = 1000,
    file_unpacked_bytes: u64 = 256 << 20,
    file_memory_bytes: u64 = 4 << 30,
    file_seconds: u64 = 180,
    source_entries: usize = 5000,
    resource_bytes: usize = 64 << 10,
}

impl Settings {
    /// How many documents a model's search returns unless it asks otherwise.
    pub fn tool_k(&self) -> usize {
        self.agent.k.get().min(self.limits.k)
    }

    /// Each with the name of its section, and the protocol that this implies if it does.
    pub fn all_upstreams(&self) -> impl Iterator<Item = (String, Option<Provider>, &UpstreamSettings)> {
        let usual = [(Provider::OpenAi, &self.openai), (Provider::Anthropic, &self.anthropic)];
        let named = self.upstreams.iter().map(|(name, own)| (format!("upstreams.{name}"), None, own));
        usual.into_iter().map(|(provider, own)| (provider.to_string(), Some(provider), own)).chain(named)
    }

    pub fn load(file: Option<&Path>) -> Result<Self, ConfigError> {
        let mut builder = Config::builder();
        if let Some(file) = file {
            builder = builder.add_source(File::from(file).format(FileFormat::Toml));
        }
        // An empty variable counts as unset, as when a compose file passes on one that is.
        let mut variables: Map<String, String> = std::env::vars_os()
            .filter_map(|(name, value)| name.into_string().ok().zip(value.into_string().ok()))
            .filter(|(_, value)| !value.is_empty())
            .collect();
        if let Some(name) = variable_names().find(|name| variables.contains_key(&name.replace("__", "_"))) {
            let given = name.replace("__", "_");
            return Err(ConfigError::Message(format!("{given} lacks an underscore: the setting is {name}")));
        }
        let policy = variables.remove("TRIGATE_SCRIPT_POLICY");
        // Names without a section, such as TRIGATE_ADMIN_KEY, are not settings.
        variables.retain(|name, _| name.contains("__"));
        let environment = Environment::with_prefix("TRIGATE").prefix_separator("_").separator("__");
        let builder = builder.add_source(environment.source(Some(variables)));
        builder.set_override_option("scripts.policy", policy)?.build()?.try_deserialize()
    }
}

fn variable_names() -> impl Iterator<Item = String> {
    let sections: Map<String, Map<String, serde_json::Value>> =
        serde_json::from_value(serde_json::json!(Settings::default())).unwrap_or_default();
    sections.into_iter().flat_map(|(section, keys)| {
        keys.into_keys().map(move |key| format!("TRIGATE_{section}__{key}").to_uppercase())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_example_file_states_every_setting_at_its_default() {
        let example = File::from_str(include_str!("../../../config/trigate.toml"), FileFormat::Toml);
        let stated: serde_json::Value =
            Config::builder().add_source(example).build().unwrap().try_deserialize().unwrap();
        assert_eq!(stated, serde_json::to_value(Settings::default()).unwrap());
    }
}
