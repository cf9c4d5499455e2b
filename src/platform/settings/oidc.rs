//! The values of the settings for signing in.

use std::collections::BTreeMap;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};
use url::Url;

use super::{OidcSettings, Settings, Words};
use crate::types::identity::Scope;
use crate::types::text::{SLUG_RULE, is_slug};

/// The `[issuers.NAME]` sections. Each has the keys of `[oidc]`.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct NamedIssuers(BTreeMap<String, OidcSettings>);

impl<'de> Deserialize<'de> for NamedIssuers {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let section = |(name, mut keys): (String, config::Map<String, config::Value>)| {
            if !is_slug(&name) {
                return Err(D::Error::custom(format!(
                    "`{name}` is not an issuer's name, which is {SLUG_RULE}"
                )));
            }
            // A forgotten `tenant` must not let one company's users into the tenant `default`.
            keys.entry("tenant".to_owned()).or_insert_with(|| name.clone().into());
            let settings = config::Value::from(keys).try_deserialize();
            let settings =
                settings.map_err(|error| D::Error::custom(format!("[issuers.{name}]: {error}")))?;
            Ok((name, settings))
        };
        BTreeMap::deserialize(deserializer)?.into_iter().map(section).collect::<Result<_, _>>().map(Self)
    }
}

/// `[oidc]`, or one `[issuers.NAME]`.
#[derive(Clone, Debug)]
pub struct IssuerSection {
    /// `None` for `[oidc]`.
    pub name: Option<String>,
    pub settings: OidcSettings,
}

impl IssuerSection {
    /// As it stands in a file, between the brackets.
    pub fn title(&self) -> String {
        self.name.as_ref().map_or_else(|| "oidc".to_owned(), |name| format!("issuers.{name}"))
    }

    /// Where this issuer's users reach MCP. A client signs in with the first issuer that is advertised, so each
    /// has a path of its own.
    pub fn mcp_path(&self) -> String {
        self.name.as_ref().map_or_else(|| "/mcp".to_owned(), |name| format!("/mcp/{name}"))
    }
}

impl Settings {
    /// `[oidc]` is among them if any part of it is set.
    pub fn issuer_sections(&self) -> impl Iterator<Item = IssuerSection> {
        let unnamed = (self.oidc != OidcSettings::default()).then_some((None, &self.oidc));
        let named = self.issuers.0.iter().map(|(name, settings)| (Some(name.clone()), settings));
        unnamed
            .into_iter()
            .chain(named)
            .map(|(name, settings)| IssuerSection { name, settings: settings.clone() })
    }
}

/// Each is `NAME=VALUE`, or `NAME=ONE|OTHER`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Words")]
pub struct RequiredClaims(Vec<String>);

impl RequiredClaims {
    /// Each claim's name, and the values of which it needs one.
    pub fn iter(&self) -> impl Iterator<Item = (&str, Vec<&str>)> {
        self.0.iter().filter_map(|rule| Self::parse(rule))
    }

    fn parse(rule: &str) -> Option<(&str, Vec<&str>)> {
        let (name, values) = rule.split_once('=')?;
        let values: Vec<_> = values.split('|').map(str::trim).collect();
        (!name.trim().is_empty() && !values.contains(&"")).then_some((name.trim(), values))
    }
}

impl TryFrom<Words> for RequiredClaims {
    type Error = String;

    fn try_from(Words(rules): Words) -> Result<Self, String> {
        match rules.iter().find(|rule| Self::parse(rule).is_none()) {
            Some(rule) => Err(format!("`{rule}` is not a required claim such as roles=reader|admin")),
            None => Ok(Self(rules)),
        }
    }
}

/// Each is `SCOPE=ROLE`, or `SCOPE=ONE|OTHER`: who gets that scope by signing in to the console.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Words")]
pub struct ConsoleRoles(Vec<String>);

impl ConsoleRoles {
    pub fn iter(&self) -> impl Iterator<Item = (Scope, Vec<&str>)> {
        self.0.iter().filter_map(|rule| Self::parse(rule))
    }

    fn parse(rule: &str) -> Option<(Scope, Vec<&str>)> {
        let (scope, roles) = RequiredClaims::parse(rule)?;
        Some((scope.parse().ok().filter(|scope| Scope::OF_CONSOLE.contains(scope))?, roles))
    }
}

impl Default for ConsoleRoles {
    fn default() -> Self {
        Self(Scope::OF_CONSOLE.iter().map(|scope| format!("{scope}=trigate-{scope}")).collect())
    }
}

impl TryFrom<Words> for ConsoleRoles {
    type Error = String;

    fn try_from(Words(rules): Words) -> Result<Self, String> {
        match rules.iter().find(|rule| Self::parse(rule).is_none()) {
            Some(rule) => Err(format!(
                "`{rule}` is not a rule such as audit=compliance|legal, for the scope audit, approve or holds"
            )),
            None => Ok(Self(rules)),
        }
    }
}

/// OAuth scopes, which are sent in a header between quotes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Words")]
pub struct OauthScopes(Vec<String>);

impl OauthScopes {
    pub fn as_slice(&self) -> &[String] {
        &self.0
    }
}

impl Default for OauthScopes {
    fn default() -> Self {
        Self(vec!["openid".to_owned()])
    }
}

impl TryFrom<Words> for OauthScopes {
    type Error = String;

    fn try_from(Words(scopes): Words) -> Result<Self, String> {
        let is_scope = |scope: &str| {
            !scope.is_empty()
                && scope.bytes().all(|byte| byte.is_ascii_graphic() && !br#""\"#.contains(&byte))
        };
        match scopes.iter().find(|scope| !is_scope(scope)) {
            Some(scope) => Err(format!("`{scope}` is not one OAuth scope, such as openid")),
            None => Ok(Self(scopes)),
        }
    }
}

/// Where clients reach the gateway. Empty is none.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct PublicUrl(String);

impl PublicUrl {
    /// The URL of a path that begins with a slash.
    pub fn join(&self, path: &str) -> Option<String> {
        (!self.0.is_empty()).then(|| format!("{}{path}", self.0))
    }
}

impl TryFrom<String> for PublicUrl {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        if text.is_empty() {
            return Ok(Self::default());
        }
        let is_plain = |url: &Url| {
            ["http", "https"].contains(&url.scheme())
                && url.as_str() == format!("{}{}", url.origin().ascii_serialization(), url.path())
        };
        match Url::parse(&text).ok().filter(is_plain) {
            Some(url) => Ok(Self(url.as_str().trim_end_matches('/').to_owned())),
            None => Err("it is not a plain URL such as https://trigate.example.com".to_owned()),
        }
    }
}
