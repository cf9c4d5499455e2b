//! `trigate audit follow`.

use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};
use clap::Args;

use crate::audit::{LogFilter, Seq};
use crate::evidence::{Log, RowFormat};
use crate::platform::durable_file::{self, Existing};
use crate::platform::settings::Settings;
use crate::types::error::Error;
use crate::types::identity::Tenant;

const POLL: Duration = Duration::from_millis(500);
const ROWS_AT_A_TIME: usize = 5000;

#[derive(Args)]
pub struct Follow {
    /// Begin after this entry [default: where the live log begins]
    #[arg(long, value_name = "SEQ")]
    after_seq: Option<Seq>,
    /// Keep the last entry that was printed in this file, and go on from there the next time
    #[arg(long, value_name = "FILE")]
    bookmark: Option<PathBuf>,
}

impl Follow {
    pub async fn run(self, settings: &Settings, tenant: &Tenant) -> Result<()> {
        let (database, _) = super::open(settings, tenant).await?;
        let mut after = self.bookmark.as_deref().map(read).transpose()?.flatten().or(self.after_seq);
        loop {
            let feed = async {
                Log::open(&database.store, tenant)
                    .await?
                    .feed(&LogFilter::default(), after, ROWS_AT_A_TIME)
                    .await
            };
            match feed.await {
                Ok(feed) if !feed.items.is_empty() => {
                    io::stdout().write_all(
                        feed.items
                            .iter()
                            .map(|row| RowFormat::Jsonl.line(row))
                            .collect::<String>()
                            .as_bytes(),
                    )?;
                    if let Some(path) = &self.bookmark {
                        let written = durable_file::write(
                            path,
                            format!("{}\n", feed.last_seq).as_bytes(),
                            0o644,
                            Existing::Replace,
                        );
                        written.with_context(|| format!("cannot write {}", path.display()))?;
                    }
                    after = Some(feed.last_seq);
                    continue;
                }
                Ok(_) => {}
                Err(error @ Error::Unavailable(_)) => eprintln!("warning: {error}"),
                Err(error) => return Err(error.into()),
            }
            tokio::time::sleep(POLL).await;
        }
    }
}

fn read(bookmark: &Path) -> Result<Option<Seq>> {
    let seq = match std::fs::read_to_string(bookmark) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        text => text.map_err(anyhow::Error::from).and_then(|text| Ok(text.trim().parse()?)),
    };
    seq.map(Some).with_context(|| format!("cannot read an entry's number from {}", bookmark.display()))
}
