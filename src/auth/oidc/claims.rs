//! Reading who the user is from a token whose signature is good.

use std::time::Duration;

use serde_json::Value;

use super::Identity;
use super::refusal::Refusal;
use crate::access::{Kind, Principal, Ref};
use crate::platform::settings::OidcSettings;
use crate::types::time::Timestamp;

/// They say whether `email` is verified. Entra sends the second.
const EMAIL_FLAGS: [&str; 2] = ["email_verified", "xms_edov"];
/// Lists that are sent as one string, with spaces between the items.
const SPACED_LISTS: [&str; 2] = ["scope", "scp"];

pub struct Claims(pub Value);

impl Claims {
    /// `now` is in seconds since 1970.
    pub fn identity(&self, settings: &OidcSettings, now: u64) -> Result<Identity, Refusal> {
        // A provider signs its logout tokens, and other notices of events, for the same audience.
        if !self.get("events").is_null() {
            return Err(Refusal::Event);
        }
        let expires_at = self.end_after(now)?;
        if let Some((name, _)) =
            settings.required_claims.iter().find(|(name, allowed)| !self.has(name, allowed))
        {
            return Err(Refusal::RequiredClaim(name.to_owned()));
        }
        let claim = &settings.principal_claim;
        let principal = self.user_in(claim).ok_or_else(|| Refusal::BadClaim(claim.clone()))?;
        let is_address = is_email_claim(claim) || principal.as_str().contains('@');
        if is_address && !settings.trust_addresses && !self.is_verified(claim, &principal) {
            return Err(Refusal::UnverifiedAddress(claim.clone()));
        }
        Ok(Identity { tenant: settings.tenant.clone(), principal, expires_at })
    }

    /// The claim of this very name, or else the one that the dots in it lead to, as in `realm_access.roles`.
    fn get(&self, name: &str) -> &Value {
        self.0.get(name).unwrap_or_else(|| name.split('.').fold(&self.0, |value, step| &value[step]))
    }

    fn end_after(&self, now: u64) -> Result<Timestamp, Refusal> {
        let malformed = || Refusal::BadClaim("exp".to_owned());
        let end = self.get("exp").as_f64().and_then(|end| Duration::try_from_secs_f64(end).ok());
        let end = end.ok_or_else(malformed)?.as_secs();
        if end <= now {
            return Err(Refusal::Expired);
        }
        let end = end.try_into().ok().and_then(|end| chrono::DateTime::from_timestamp(end, 0));
        end.map(Timestamp::from).ok_or_else(malformed)
    }

    /// Whether the claim is one of these values, or is a list that holds one.
    pub fn has(&self, name: &str, allowed: &[&str]) -> bool {
        let is_allowed = |value: &Value| match value {
            Value::String(text) if allowed.contains(&text.as_str()) => true,
            Value::Number(number) if allowed.contains(&number.to_string().as_str()) => true,
            _ => as_flag(value).is_some_and(|flag| allowed.contains(&if flag { "true" } else { "false" })),
        };
        match self.get(name) {
            Value::Array(items) => items.iter().any(is_allowed),
            Value::String(items) if SPACED_LISTS.contains(&name) => {
                items.split(' ').any(|item| allowed.contains(&item))
            }
            value => is_allowed(value),
        }
    }

    fn user_in(&self, claim: &str) -> Option<Principal> {
        Ref::new(&Kind::user(), self.get(claim).as_str()?).ok()?.try_into().ok()
    }

    /// Goes only by the flags that speak of this address, so that a user who has verified their own cannot put
    /// another's in `preferred_username`.
    fn is_verified(&self, claim: &str, address: &Principal) -> bool {
        let has_email = !self.get("email").is_null();
        let is_the_email = if has_email {
            self.user_in("email").as_ref() == Some(address)
        } else {
            is_email_claim(claim) || claim == "sub"
        };
        let own_flag = format!("{claim}_verified");
        let names = EMAIL_FLAGS.into_iter().filter(|_| is_the_email).chain([own_flag.as_str()]);
        let mut flags = names.map(|name| self.get(name)).filter(|flag| !flag.is_null()).peekable();
        // The provider assigns `sub`, so it needs no flag. Okta's access tokens have the user's login there, and none.
        (flags.peek().is_some() || claim == "sub") && flags.all(|flag| as_flag(flag) == Some(true))
    }
}

/// Auth0 puts a namespace before it, as in `https://example.com/email`.
fn is_email_claim(name: &str) -> bool {
    name.rsplit('/').next() == Some("email")
}

/// Some providers send a boolean as a string, or as a digit.
fn as_flag(value: &Value) -> Option<bool> {
    let text = value.as_str().map_or_else(|| value.to_string(), str::to_ascii_lowercase);
    match text.as_str() {
        "true" | "1" => Some(true),
        "false" | "0" => Some(false),
        _ => None,
    }
}
