//! A range of numbers or of times, which a search can ask a field of the metadata to lie in.

use chrono::{DateTime, NaiveDate, NaiveTime};
use serde::Deserialize;
use serde_json::Value;
use utoipa::ToSchema;

const MICROS_A_DAY: i64 = 86_400_000_000;

/// Bounds that are all numbers, or all dates and times. A date stands for its whole day, in UTC.
#[derive(Clone, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"gte": "2031-01-01", "lte": "2031-03-31"}))]
pub struct Range {
    gt: Option<Value>,
    gte: Option<Value>,
    lt: Option<Value>,
    lte: Option<Value>,
}

/// A range as Postgres is asked it.
#[derive(Clone)]
pub struct Bounds {
    /// If so, the numbers are microseconds since 1970.
    pub are_times: bool,
    /// Each an operator and a decimal number.
    pub comparisons: Vec<(&'static str, String)>,
}

impl Range {
    pub fn bounds(&self) -> Result<Bounds, String> {
        let given = [(">", &self.gt), (">=", &self.gte), ("<", &self.lt), ("<=", &self.lte)];
        let given: Vec<_> =
            given.into_iter().filter_map(|(operator, bound)| Some((operator, bound.as_ref()?))).collect();
        let are_times = given.first().ok_or("needs `gt`, `gte`, `lt` or `lte`")?.1.is_string();
        let compare = |(operator, bound): (&'static str, &Value)| match bound {
            Value::Number(number) if !are_times => Ok((operator, number.to_string())),
            Value::String(time) if are_times => {
                Ok((operator, micros(time, [">", "<="].contains(&operator))?.to_string()))
            }
            _ => Err("takes numbers, or else dates and times".to_owned()),
        };
        Ok(Bounds { are_times, comparisons: given.into_iter().map(compare).collect::<Result<_, _>>()? })
    }
}

fn micros(time: &str, at_end_of_day: bool) -> Result<i64, String> {
    if let Ok(day) = time.parse::<NaiveDate>() {
        let start = day.and_time(NaiveTime::MIN).and_utc().timestamp_micros();
        return Ok(if at_end_of_day { start + MICROS_A_DAY - 1 } else { start });
    }
    let instant = DateTime::parse_from_rfc3339(time);
    instant.map(|instant| instant.timestamp_micros()).map_err(|_| {
        format!("`{time}` is not a date such as 2031-01-31, or a time such as 2031-01-31T09:00:00Z")
    })
}
