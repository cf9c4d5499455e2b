//! The time of a batch. It is the database's, and never goes back, so one reading far ahead would stop time until the clock had
//! caught up. A reading is therefore taken only if this replica's own clock agrees.

use std::ops::Range;
use std::time::SystemTime;

use chrono::{DateTime, TimeDelta, Utc};

use crate::platform::settings::Settings;
use crate::types::error::{Error, Result};
use crate::types::time::Timestamp;

#[derive(Clone, Copy)]
pub struct Clock {
    max_skew_seconds: u32,
    /// How far the database's clock was ahead of this replica's, when it was last read.
    lead: Option<TimeDelta>,
}

/// A time for entries. Changes go on even if it is in doubt, so that a revocation gets through. Decisions do not.
pub struct BatchTime {
    pub now: Timestamp,
    pub doubt: Option<Error>,
}

impl Clock {
    pub fn of(settings: &Settings) -> Self {
        Self { max_skew_seconds: settings.database.max_clock_skew_seconds.get(), lead: None }
    }

    pub(super) fn observe(&mut self, database: Timestamp) {
        self.lead = Some(database.since(own_time()));
    }

    /// About what the database's clock says now. `None` if that is not known, or would be in doubt.
    pub(super) fn estimate(self, last_entry: Timestamp) -> Option<Timestamp> {
        let time = self.batch_time(own_time().plus(self.lead?), last_entry);
        time.doubt.is_none().then_some(time.now)
    }

    /// The readings for which an estimate may stand.
    pub(super) fn near(estimate: Timestamp) -> Range<Timestamp> {
        estimate.plus(TimeDelta::seconds(-1))..estimate.plus_seconds(1)
    }

    /// The readings that would not stop time.
    pub(super) fn believable(self) -> Range<Timestamp> {
        Timestamp::EPOCH..own_time().plus_seconds(self.max_skew_seconds)
    }

    pub fn batch_time(self, database: Timestamp, last_entry: Timestamp) -> BatchTime {
        let own = own_time();
        if let Err(doubt) = self.compare(database, own) {
            return BatchTime { now: database.min(own).max(last_entry), doubt: Some(doubt) };
        }
        let is_stopped = last_entry > database.plus_seconds(self.max_skew_seconds);
        let doubt = is_stopped.then(|| {
            Error::Clock(format!("the log's last entry is dated {last_entry}, and it is only {database}"))
        });
        BatchTime { now: database.max(last_entry), doubt }
    }

    pub fn check(self, database: Timestamp) -> Result<()> {
        self.compare(database, own_time())
    }

    fn compare(self, database: Timestamp, own: Timestamp) -> Result<()> {
        if database.max(own) <= database.min(own).plus_seconds(self.max_skew_seconds) {
            return Ok(());
        }
        Err(Error::Clock(format!("the database's clock says {database}, and this replica's {own}")))
    }
}

fn own_time() -> Timestamp {
    DateTime::<Utc>::from(SystemTime::now()).into()
}
