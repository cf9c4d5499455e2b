//! A session's calls, with their reading and writing. Each does its slow work first, and then has the sequencer run a gate.

mod answers;
mod approvals;
mod chat_state;
mod fingerprints;
mod guard;
mod history;
mod lifecycle;
mod log_ends;
mod proxy;
mod records;
mod retrieval;
mod revalidation;
mod scanner;
mod script_policies;
mod seen_tools;
mod served;

use std::sync::Arc;

pub use crate::gates::opening::Instructions;
pub use crate::store::approvals::{ApprovalRow, ApprovalState};
pub use approvals::Approval;
pub use chat_state::{ChatState, ToKeep};
pub use guard::{Guard, Scan};
pub use history::{Beside, Conversation, Prepared, Sender};
pub use lifecycle::{NewSession, Renewed, SessionState};
pub use proxy::Admitted;
pub use scanner::ToJudge;
pub use seen_tools::SeenTool;
pub use served::{Fetched, Retrieved, Served, ServedHeading};

use crate::messages::Normalizer;
use crate::platform::settings::Settings;
use crate::search::Searcher;
use crate::sequencer::Sequencer;
use crate::store::{SlowQueries, Store};
use crate::types::error::Error;
use answers::Answers;
use approvals::{Approvals, Webhook};
use fingerprints::Fingerprints;
use history::Histories;
use lifecycle::Sessions;
use proxy::ProxySessions;
use records::Records;
use retrieval::Retrieval;
use revalidation::Revalidator;
use scanner::Scanner;
use seen_tools::SeenTools;
use served::Serving;

/// All that a session can call. The agent loop and MCP get only these, and so have no way to change a permission.
pub struct SessionServices {
    pub lifecycle: Sessions,
    pub proxy: ProxySessions,
    pub retrieval: Retrieval,
    pub revalidator: Revalidator,
    pub histories: Histories,
    pub answers: Answers,
    pub scanner: Scanner,
    pub approvals: Approvals,
    pub webhook: Webhook,
    pub normalizer: Arc<Normalizer>,
    pub settings: Arc<Settings>,
}

impl SessionServices {
    pub fn new(
        sequencer: &Sequencer,
        store: &Store,
        slow_queries: &SlowQueries,
        searcher: Searcher,
        settings: &Arc<Settings>,
    ) -> anyhow::Result<Self> {
        let normalizer = settings.messages.normalizer();
        let normalizer =
            Arc::new(normalizer.map_err(|error| Error::invalid("messages.reserved_tags", error))?);
        let lifecycle = Sessions::new(sequencer.clone(), store.clone(), settings.clone());
        let fingerprints = Fingerprints { sequencer: sequencer.clone(), slow_queries: slow_queries.clone() };
        let records = Records {
            sequencer: sequencer.clone(),
            slow_queries: slow_queries.clone(),
            sessions: lifecycle.clone(),
        };
        Ok(Self {
            proxy: ProxySessions::new(
                sequencer.clone(),
                store.clone(),
                slow_queries.clone(),
                lifecycle.clone(),
                settings.clone(),
            ),
            retrieval: Retrieval {
                sequencer: sequencer.clone(),
                searcher,
                serving: Serving {
                    records: records.clone(),
                    slow_queries: slow_queries.clone(),
                    normalizer: normalizer.clone(),
                },
                settings: settings.clone(),
            },
            revalidator: Revalidator::new(sequencer.clone(), store.clone(), &settings.server),
            histories: Histories {
                sequencer: sequencer.clone(),
                store: store.clone(),
                records: records.clone(),
                fingerprints: fingerprints.clone(),
                normalizer: normalizer.clone(),
                settings: settings.clone(),
            },
            answers: Answers {
                sequencer: sequencer.clone(),
                records,
                fingerprints,
                settings: settings.clone(),
            },
            scanner: Scanner::new(sequencer.clone(), store.clone(), settings.clone())?,
            approvals: Approvals { sequencer: sequencer.clone(), store: store.clone() },
            webhook: Webhook::new(store.clone(), &settings.approvals)?,
            lifecycle,
            normalizer,
            settings: settings.clone(),
        })
    }
}
