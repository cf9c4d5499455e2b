//! The commands that read the log and print JSON Lines or CSV. They write nothing, unless to sign what proofs lead to.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::pin::pin;

use anyhow::Result;
use clap::{Args, Subcommand};
use futures_util::{Stream, TryStreamExt};
use serde_json::json;

use crate::access::{DocId, Principal, Ref};
use crate::audit::{Action, Actor, DecisionName, Gate, LogFilter, Order, Seq, Verdict};
use crate::cli::warn;
use crate::evidence::checkpoints::Notary;
use crate::evidence::{Ids, Log, RowFormat, SessionName, When};
use crate::platform::settings::Settings;
use crate::types::error;
use crate::types::identity::Tenant;
use crate::types::time::Timestamp;

#[derive(Subcommand)]
pub enum Ask {
    /// Print the log's rows, one for each decision or change, with names resolved
    Search {
        #[command(flatten)]
        filter: Filter,
        /// Start with the latest
        #[arg(long)]
        newest: bool,
        /// Print no more rows than this
        #[arg(long)]
        limit: Option<usize>,
        /// CSV is safe to open in a spreadsheet
        #[arg(long, default_value = "jsonl")]
        format: RowFormat,
    },
    /// Print entries as they were hashed, for `verify --file`
    Export {
        #[command(flatten)]
        filter: Filter,
        /// Give each entry its inclusion proof, so that it verifies without the others
        #[arg(long)]
        proofs: bool,
        /// `csv` prints the rows that `search` does, which cannot be verified
        #[arg(long, default_value = "jsonl", conflicts_with = "proofs")]
        format: RowFormat,
    },
    /// Print who could read a document, and why
    Readers {
        doc_id: DocId,
        #[command(flatten)]
        survey: Survey,
    },
    /// Print what a principal could read, and why
    Readable {
        /// Such as user:ann
        principal: Ref,
        #[command(flatten)]
        survey: Survey,
    },
    /// Print who did see a document, in which version, and the answers that rest on it
    Seen {
        doc_id: DocId,
        #[command(flatten)]
        within: Within,
        #[arg(long, default_value = "jsonl")]
        format: RowFormat,
    },
    /// Print which change took each document from a session, or ended it
    Causes {
        /// Its id, or the last eight characters. `search --action evict` finds the sessions that lost something
        session_id: SessionName,
    },
    /// Print the most widely readable documents, and who can read the most
    Exposure {
        /// How many of each
        #[arg(long, default_value = "20")]
        limit: NonZeroUsize,
    },
    /// Print all that is kept about one person, and then the log's rows that are theirs or about them
    Person {
        /// Such as user:ann
        principal: Ref,
        /// Include their stored chats and held calls, which may quote documents that they can no longer read
        #[arg(long)]
        with_text: bool,
    },
}

#[derive(Args)]
pub struct Survey {
    /// An RFC 3339 time [default: now]
    #[arg(long, value_name = "TIME", conflicts_with = "from")]
    at: Option<Timestamp>,
    /// Ask about a period, and get a row for each stretch of time
    #[arg(long, value_name = "TIME")]
    from: Option<Timestamp>,
    /// Up to this time, which is not included [default: now]
    #[arg(long, value_name = "TIME", requires = "from")]
    to: Option<Timestamp>,
    #[arg(long, default_value = "jsonl")]
    format: RowFormat,
}

#[derive(Args)]
pub struct Within {
    /// Such as user:ann
    #[arg(long)]
    principal: Option<Ref>,
    /// An RFC 3339 time, such as 2031-01-31T09:00:00Z
    #[arg(long, value_name = "TIME")]
    from: Option<Timestamp>,
    /// Up to this time, which is not included
    #[arg(long, value_name = "TIME")]
    to: Option<Timestamp>,
}

#[derive(Args)]
pub struct Filter {
    #[command(flatten)]
    within: Within,
    /// A document's bare id
    #[arg(long)]
    doc_id: Option<DocId>,
    /// A session's id, or its last eight characters
    #[arg(long)]
    session_id: Option<SessionName>,
    /// Such as retrieve, evict or scan
    #[arg(long)]
    action: Option<Action>,
    /// `allow` or `deny` for a document, and `ALLOW`, `NEEDS_REVIEW` or `DENY` for a script
    #[arg(long)]
    decision: Option<DecisionName>,
    /// The person, group, folder or document that a change is about
    #[arg(long, value_name = "REF")]
    subject: Option<Ref>,
    /// One entry
    #[arg(long)]
    seq: Option<Seq>,
    /// A key's id, `cli` or `oidc`
    #[arg(long)]
    actor: Option<Actor>,
    /// Of an answer: release, redacted, regenerate or withhold
    #[arg(long)]
    verdict: Option<Verdict>,
    /// 2, 3 or any
    #[arg(long)]
    gate: Option<Gate>,
    /// Only the scripts and tool calls that were stopped
    #[arg(long)]
    blocked: bool,
}

impl From<Within> for LogFilter {
    fn from(Within { principal, from, to }: Within) -> Self {
        Self { principal, from, to, ..Self::default() }
    }
}

impl Filter {
    async fn resolve(self, log: &Log) -> Result<LogFilter> {
        let Self {
            within,
            doc_id,
            session_id,
            action,
            decision,
            subject,
            seq,
            actor,
            verdict,
            gate,
            blocked,
        } = self;
        let (subject, blocked) = (Vec::from_iter(subject), blocked.then_some(true));
        resolve(
            log,
            LogFilter {
                doc_id,
                action,
                decision,
                subject,
                seq,
                actor,
                verdict,
                gate,
                blocked,
                ..within.into()
            },
            session_id,
        )
        .await
    }
}

impl Survey {
    async fn when(&self, log: &Log, ids: Ids) -> Result<When> {
        let (when, warning) = log.reach_of(When::new(self.at, self.from, self.to)?).await?;
        warn(ids.warnings.into_iter().chain(warning));
        Ok(when)
    }
}

impl Ask {
    pub async fn run(self, settings: &Settings, tenant: &Tenant) -> Result<()> {
        let (database, log) = super::open(settings, tenant).await?;
        let mut ids = log.ids();
        match self {
            Self::Search { filter, newest, limit, format } => {
                let (filter, order) =
                    (filter.resolve(&log).await?, if newest { Order::Newest } else { Order::Oldest });
                let Some(limit) = limit else {
                    return pour(log.export_rows(filter, order, format).await?).await;
                };
                let rows = log.search(&filter, order, None, limit).await?;
                pour(format.lines(rows.into_iter().map(|(_, row)| row).collect())).await
            }
            Self::Export { filter, format: RowFormat::Csv, .. } => {
                pour(log.export_rows(filter.resolve(&log).await?, Order::Oldest, RowFormat::Csv).await?).await
            }
            Self::Export { filter, proofs, format: RowFormat::Jsonl } => {
                let notary = proofs.then(|| Notary::new(database.store.clone(), settings)).transpose()?;
                pour(log.export_entries(filter.resolve(&log).await?, notary.as_ref()).await?).await
            }
            Self::Readers { mut doc_id, survey } => {
                ids.document(Some(&mut doc_id)).await?;
                pour(
                    survey
                        .format
                        .lines(log.readers(doc_id, survey.when(&log, ids).await?, None, usize::MAX).await?),
                )
                .await
            }
            Self::Readable { principal, survey } => {
                let mut principal = Principal::try_from(principal)?;
                ids.principal(Some(&mut principal)).await?;
                pour(
                    survey.format.lines(
                        log.readable(principal, survey.when(&log, ids).await?, None, usize::MAX).await?,
                    ),
                )
                .await
            }
            Self::Seen { doc_id, within, format } => {
                let filter = resolve(&log, LogFilter { doc_id: Some(doc_id), ..within.into() }, None).await?;
                pour(log.export_sightings(filter, Order::Oldest, format)).await
            }
            Self::Causes { session_id } => {
                let session = ids.session(&session_id).await?;
                warn(ids.warnings);
                let causes = log.causes(session).await?;
                Ok(causes.iter().try_for_each(|cause| writeln!(io::stdout(), "{}", json!(cause)))?)
            }
            Self::Exposure { limit } => {
                Ok(writeln!(io::stdout(), "{:#}", json!(log.exposure(limit.get()).await?))?)
            }
            Self::Person { principal, with_text } => {
                let mut principal = Principal::try_from(principal)?;
                ids.principal(Some(&mut principal)).await?;
                warn(ids.warnings);
                pour(log.export_person(log.person(principal, with_text).await?).await?).await
            }
        }
    }
}

async fn resolve(log: &Log, mut filter: LogFilter, session: Option<SessionName>) -> Result<LogFilter> {
    let mut ids = log.ids();
    ids.filter(&mut filter, session.as_ref()).await?;
    warn(ids.warnings.into_iter().chain(log.check_reach(&filter)?));
    Ok(filter)
}

async fn pour(text: impl Stream<Item = error::Result<String>>) -> Result<()> {
    let mut text = pin!(text);
    while let Some(lines) = text.try_next().await? {
        io::stdout().write_all(lines.as_bytes())?;
    }
    Ok(())
}
