//! Holding what a replay comes to against the live tables.

use std::collections::HashMap;

use serde_json::json;

use crate::access::{Graph, Ref, facts_beyond};
use crate::audit::{HoldRecord, KeyRecord, Replay};
use crate::policy::TenantPolicy;
use crate::store::{self, Connection};
use crate::types::identity::Tenant;

/// How many differences are spelled out on each side.
const SHOWN_DIFFERENCES: usize = 50;

/// The first few facts that the tables have and the replay does not, and the other way round.
pub(super) async fn differences(
    snapshot: &mut Connection,
    tenant: &Tenant,
    replay: &Replay,
) -> store::Result<(Vec<String>, Vec<String>)> {
    let graph: Graph = store::graph::load_from(snapshot, tenant).await?;
    let names = store::names::people(snapshot, tenant).await?.into_iter().collect();
    let keys = store::keys::list(snapshot, tenant, None, None, usize::MAX).await?;
    let (policy, holds) =
        (store::policies::read(snapshot, tenant).await?, store::holds::list(snapshot, tenant).await?);
    let live = || {
        let keys =
            keys.iter().filter(|key| key.revoked_at.is_none()).map(|key| key_fact(&key.clone().into()));
        let holds = holds.iter().map(|hold| hold_fact(&hold.clone().into()));
        graph.facts(|name| name).chain(keys).chain(holds).chain(policy_fact(&policy))
    };
    let unlogged = facts_beyond(live(), facts(replay, &names)).take(SHOWN_DIFFERENCES).collect();
    Ok((unlogged, facts_beyond(facts(replay, &names), live()).take(SHOWN_DIFFERENCES).collect()))
}

/// Whether two replays have come to the same permissions, keys, holds and policy.
pub fn know_the_same(one: &Replay, other: &Replay) -> bool {
    let names = HashMap::new();
    [(one, other), (other, one)]
        .into_iter()
        .all(|(one, other)| facts_beyond(facts(one, &names), facts(other, &names)).next().is_none())
}

/// With these names in the place of their pseudonyms.
fn facts<'a>(replay: &'a Replay, names: &'a HashMap<Ref, Ref>) -> impl Iterator<Item = String> {
    let name_of = |name: &Ref| names.get(name).unwrap_or(name).clone();
    let keys = replay.keys().map(move |key| KeyRecord {
        audience: key.audience.as_ref().map(|audience| audience.iter().map(name_of).collect()),
        subject: key.subject.as_ref().map(name_of),
        ..key.clone()
    });
    let holds = replay.holds().map(move |hold| {
        hold_fact(&HoldRecord { subject: hold.subject.as_ref().map(name_of), ..hold.clone() })
    });
    let facts = replay.graph().facts(|name| names.get(name).map_or(name, Ref::as_str));
    facts.chain(keys.map(|key| key_fact(&key))).chain(holds).chain(policy_fact(replay.policy()))
}

fn hold_fact(hold: &HoldRecord) -> String {
    format!("the hold {}", json!(hold))
}

fn key_fact(key: &KeyRecord) -> String {
    let terms = json!(key).as_object().into_iter().flatten().fold(String::new(), |terms, (field, value)| {
        if ["id", "name", "scopes"].contains(&field.as_str()) {
            terms
        } else {
            format!("{terms}, {field} {value}")
        }
    });
    format!("the key {} with the scopes {}{terms}", key.id, json!(key.scopes))
}

fn policy_fact(policy: &TenantPolicy) -> Option<String> {
    (*policy != TenantPolicy::default()).then(|| format!("the policy {}", json!(policy)))
}
