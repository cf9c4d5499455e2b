//! Instants. trigate never reads its own clock for a decision: the time comes from Postgres.

use std::fmt;
use std::str::FromStr;

use chrono::{DateTime, Datelike, SecondsFormat, TimeDelta, Utc};
use serde::{Deserialize, Serialize, Serializer};

/// An instant, kept to the microsecond and written as RFC 3339.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, utoipa::ToSchema)]
#[serde(try_from = "String")]
#[schema(value_type = String, format = DateTime)]
pub struct Timestamp(i64);

#[derive(Debug, thiserror::Error)]
#[error("`{0}` is not an RFC 3339 time such as 2031-01-31T09:00:00Z")]
pub struct InvalidTime(String);

impl Timestamp {
    /// Later than every instant that can be written.
    pub const NEVER: Self = Self(i64::MAX);
    pub const EPOCH: Self = Self(0);

    /// The first instant after it.
    #[must_use]
    pub fn next(self) -> Self {
        self.plus(TimeDelta::microseconds(1))
    }

    /// The last instant before it.
    #[must_use]
    pub fn previous(self) -> Self {
        self.plus(TimeDelta::microseconds(-1))
    }

    #[must_use]
    pub fn plus(self, span: TimeDelta) -> Self {
        Self(self.0.saturating_add(span.num_microseconds().unwrap_or_default()))
    }

    pub fn since(self, other: Self) -> TimeDelta {
        TimeDelta::microseconds(self.0.saturating_sub(other.0))
    }

    #[must_use]
    pub fn plus_seconds(self, seconds: u32) -> Self {
        Self(self.0.saturating_add(i64::from(seconds) * 1_000_000))
    }

    #[must_use]
    pub fn minus_seconds(self, seconds: u32) -> Self {
        Self(self.0.saturating_sub(i64::from(seconds) * 1_000_000))
    }

    /// The start of the day, in UTC, that is so many days before its own.
    #[must_use]
    pub fn days_back(self, days: std::num::NonZeroU16) -> Self {
        self.span_start(24 * 3600, days.get().into())
    }

    /// Not less than 0.
    pub fn seconds_since(self, earlier: Self) -> u32 {
        (self.0.saturating_sub(earlier.0).max(0) / 1_000_000).try_into().unwrap_or(u32::MAX)
    }

    /// The start of the span of this length that it lies in, or of the one that is `back` spans before that.
    #[must_use]
    pub fn span_start(self, seconds: u32, back: u32) -> Self {
        let length = i64::from(seconds) * 1_000_000;
        Self((self.0.div_euclid(length) - i64::from(back)) * length)
    }
}

impl From<DateTime<Utc>> for Timestamp {
    fn from(time: DateTime<Utc>) -> Self {
        Self(time.timestamp_micros())
    }
}

impl From<Timestamp> for DateTime<Utc> {
    fn from(time: Timestamp) -> Self {
        Self::from_timestamp_micros(time.0).unwrap_or(Self::MAX_UTC)
    }
}

impl FromStr for Timestamp {
    type Err = InvalidTime;

    fn from_str(text: &str) -> Result<Self, InvalidTime> {
        // An offset or a leap second can carry a time out of the years that RFC 3339 can write back.
        DateTime::parse_from_rfc3339(text)
            .ok()
            .map(|time| Self::from(time.to_utc()))
            .filter(|&time| (0..=9999).contains(&DateTime::from(time).year()))
            .ok_or_else(|| InvalidTime(text.to_owned()))
    }
}

impl TryFrom<String> for Timestamp {
    type Error = InvalidTime;

    fn try_from(text: String) -> Result<Self, InvalidTime> {
        text.parse()
    }
}

impl fmt::Display for Timestamp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&DateTime::from(*self).to_rfc3339_opts(SecondsFormat::Micros, true))
    }
}

impl Serialize for Timestamp {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_are_written_in_utc_to_the_microsecond() {
        let time: Timestamp = "2031-01-31T10:00:00.123456789+01:00".parse().unwrap();
        assert_eq!(time.to_string(), "2031-01-31T09:00:00.123456Z");
    }

    #[test]
    fn a_time_that_could_not_be_read_back_is_refused() {
        for text in ["9999-12-31T23:59:59-01:00", "9999-12-31T23:59:60Z", "2031-01-31", "2031-01-31T09:00:00"]
        {
            assert!(text.parse::<Timestamp>().is_err(), "{text}");
        }
    }
}
