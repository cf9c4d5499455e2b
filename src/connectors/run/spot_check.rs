//! Comparing trigate's decisions with the source's own, on a sample.

use anyhow::{Context, Result};
use rand::seq::{IndexedRandom, SliceRandom};

use super::Run;
use crate::access::{Principal, Reader, Ref, Relation};
use crate::connectors::item::Names;
use crate::store::{graph, mirror, ownership};

/// How many people are tried to find one who may read a file.
const MOST_CANDIDATES: usize = 2000;

pub struct Comparison {
    pub user: Principal,
    pub file: Ref,
    pub name: String,
    pub is_allowed_here: bool,
    /// trigate's.
    pub reason: String,
    pub is_allowed_there: Result<bool>,
}

impl Run {
    /// For each of so many files at random: someone whom trigate lets read it, and someone whom it does not.
    pub async fn spot_check(&self, files: usize) -> Result<Vec<Comparison>> {
        let members = ownership::claims_of(
            &mut *self.db().await?,
            &self.of.tenant,
            &self.of.source,
            &[Relation::Member],
        )
        .await?;
        let graph = graph::load(&self.services.store, &self.of.tenant).await?;
        let (sample, now) =
            (mirror::sample(&mut *self.db().await?, &self.of, files).await?, self.now().await?);
        let accounts = members
            .into_iter()
            .filter(|(tuple, _)| tuple.object.as_str().starts_with(&self.names.prefix("account")));
        let people: Vec<(Principal, Ref)> = accounts
            .filter_map(|(tuple, _)| Some((Principal::try_from(tuple.subject).ok()?, tuple.object)))
            .map(|(user, account)| (graph.sole_owner(&user, now).unwrap_or(user), account))
            .collect();

        let (drives, mut comparisons) = (self.drives_by_id().await?, Vec::new());
        for file in sample {
            let drive = drives.get(&file.drive).context("a file's drive is gone")?;
            let mut candidates: Vec<_> = people.sample(&mut rand::rng(), MOST_CANDIDATES).collect();
            candidates.shuffle(&mut rand::rng());
            for is_allowed_here in [true, false] {
                let mut decided = candidates
                    .iter()
                    .map(|it| (it, Reader::new(&graph, &it.0, now).check(graph.find(&file.object))));
                let Some(((user, account), decision)) =
                    decided.find(|(_, decision)| decision.allows() == is_allowed_here)
                else {
                    continue;
                };
                comparisons.push(Comparison {
                    is_allowed_there: self.connector.may_read(drive, &file, Names::id_in(account)).await,
                    user: user.clone(),
                    file: file.object.clone(),
                    name: file.name.clone(),
                    is_allowed_here,
                    reason: decision.describe(user),
                });
            }
        }
        Ok(comparisons)
    }
}
