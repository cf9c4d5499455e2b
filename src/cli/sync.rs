//! `trigate sync`.

use std::io::Write;
use std::num::NonZeroUsize;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use clap::Args;

use super::database::Database;
use super::{FAILURE, FINDING, exit_code, preview};
use crate::connectors::run::Comparison;
use crate::ingest::ItemFilter;
use crate::platform::settings::Settings;
use crate::services::Services;
use crate::store::health::Health;
use crate::store::mirror;
use crate::types::identity::Tenant;
use crate::types::text::ShortText;

const UNREAD_SHOWN: usize = 20;
const LIST_PAGE: usize = 1000;

#[derive(Args)]
#[command(
    after_help = "Exit status: 0 if all was read, 1 if an item was not or a check found too much access, 3 if a listing failed."
)]
pub struct Sync {
    /// The connector, as in [connectors.NAME]
    name: ShortText,
    /// Say who would gain and lose what, and change nothing
    #[arg(long)]
    dry_run: bool,
    /// Change nothing, and compare trigate's decisions on so many files with the source's own
    #[arg(long, value_name = "FILES", conflicts_with = "dry_run", num_args = 0..=1, default_missing_value = "50")]
    check: Option<NonZeroUsize>,
    /// Change nothing, and print each file and folder with the ref by which the log knows it
    #[arg(long, conflicts_with_all = ["dry_run", "check"])]
    list: bool,
}

impl Sync {
    pub async fn run(self, settings: Settings) -> Result<ExitCode> {
        let tenant =
            settings.connectors.0.get(&self.name).map(|section| section.tenant.clone()).unwrap_or_default();
        let database = Database::open(&settings).await?;
        database.require(&tenant).await?;
        let services = Services::new(&database.store, settings)?;
        let run = services.connectors.open(&self.name)?;
        if self.list {
            let filter = ItemFilter { source: self.name, name: None, is_unread: false };
            return list(&database, &tenant, &filter).await;
        }
        if let Some(files) = self.check {
            return compare(&run.spot_check(files.get()).await?);
        }
        if self.dry_run {
            let (found, places) = run.dry_run().await?;
            found.warnings.iter().for_each(|warning| eprintln!("warning: {warning}."));
            println!("{}", preview::describe(&found, &places));
            return Ok(ExitCode::SUCCESS);
        }

        let health = run.catch_up(&|health| eprintln!("{}", counts(health))).await?;
        services.close().await;
        let filter = ItemFilter { source: self.name, name: None, is_unread: true };
        for item in
            mirror::list(&mut *database.store.connection().await?, &tenant, &filter, None, UNREAD_SHOWN)
                .await?
        {
            let state = if item.closed { "closed" } else { "not read" };
            eprintln!("{state}: {}: {}", item.url.unwrap_or(item.name), item.problem.unwrap_or_default());
        }
        health.last_error.iter().for_each(|error| eprintln!("error: {error}"));
        println!("{}", counts(&health));
        Ok(exit_code(health.last_error.is_some(), health.unread_items > 0))
    }
}

async fn list(database: &Database, tenant: &Tenant, filter: &ItemFilter) -> Result<ExitCode> {
    let (mut connection, mut after) = (database.store.connection().await?, None);
    loop {
        let mut items = mirror::list(&mut connection, tenant, filter, after.as_ref(), LIST_PAGE).await?;
        for item in &items {
            writeln!(std::io::stdout(), "{}", serde_json::json!(item))?;
        }
        let Some(last) = items.pop() else { return Ok(ExitCode::SUCCESS) };
        after = Some(last.object);
    }
}

fn counts(Health { files, waiting_items, unread_items, .. }: &Health) -> String {
    format!("Files: {files}. Items: {waiting_items} waiting, {unread_items} unread.")
}

fn compare(comparisons: &[Comparison]) -> Result<ExitCode> {
    ensure!(!comparisons.is_empty(), "there is nothing to compare yet: sync first");
    let (mut wider, mut narrower, mut unknown) = (0, 0, 0);
    for Comparison { user, file, name, is_allowed_here, reason, is_allowed_there } in comparisons {
        let (count, finding) = match is_allowed_there {
            Ok(is_allowed) if is_allowed == is_allowed_here => continue,
            Ok(false) => (&mut wider, format!("only trigate allows it: {reason}")),
            Ok(true) => (&mut narrower, format!("only the source allows it: {reason}")),
            Err(error) => (&mut unknown, format!("the source did not say: {error:#}")),
        };
        *count += 1;
        println!("{} on {name} ({file}): {finding}", &**user);
    }
    let same = comparisons.len() - wider - narrower - unknown;
    println!(
        "Decisions: {same} the same, {wider} allowed only here, {narrower} allowed only there, {unknown} not compared."
    );
    Ok(ExitCode::from(if wider > 0 { FINDING } else { u8::from(unknown > 0) * FAILURE }))
}
