//! How domain types cross into SQL. The pure modules do not know of the database, so it is said here.

use chrono::{DateTime, Utc};
use sqlx::encode::IsNull;
use sqlx::error::BoxDynError;
use sqlx::postgres::{PgArgumentBuffer, PgHasArrayType, PgTypeInfo, PgValueRef};
use sqlx::{Decode, Encode, Postgres, Type};

use super::approvals::ApprovalState;
use crate::access::{DocId, DocRevision, Node, Part, Principal, Ref, Relation};
use crate::audit::{Hash, TextDigest};
use crate::gates::records::Owner;
use crate::messages::RecordKind;
use crate::policy::OnRevocation;
use crate::types::content::Metadata;
use crate::types::identity::{HeaderName, Scope, Tenant};
use crate::types::text::ShortText;
use crate::types::time::Timestamp;

macro_rules! stored_as {
    ($domain:ty, $column:ty, |$value:ident| $encode:expr, |$stored:ident| $decode:expr) => {
        impl Type<Postgres> for $domain {
            fn type_info() -> PgTypeInfo {
                <$column as Type<Postgres>>::type_info()
            }
        }

        impl PgHasArrayType for $domain {
            fn array_type_info() -> PgTypeInfo {
                <$column as PgHasArrayType>::array_type_info()
            }
        }

        impl Encode<'_, Postgres> for $domain {
            fn encode_by_ref(&self, buffer: &mut PgArgumentBuffer) -> Result<IsNull, BoxDynError> {
                let $value = self;
                Encode::<Postgres>::encode($encode, buffer)
            }
        }

        impl Decode<'_, Postgres> for $domain {
            fn decode(value: PgValueRef<'_>) -> Result<Self, BoxDynError> {
                let $stored = <$column as Decode<Postgres>>::decode(value)?;
                Ok($decode)
            }
        }
    };
}

stored_as!(Node, i32, |node| i32::from(*node), |number| number.into());
stored_as!(DocRevision, i64, |doc| pack(*doc), |packed| unpack(packed));
stored_as!(Owner, i64, |owner| owner.0, |hash| Owner(hash));
stored_as!(OnRevocation, &str, |what| <&str>::from(what), |name| name.parse()?);
stored_as!(ApprovalState, &str, |state| <&str>::from(state), |name| name.parse()?);
stored_as!(RecordKind, &str, |kind| <&str>::from(kind), |name| name.parse()?);
stored_as!(Timestamp, DateTime<Utc>, |time| DateTime::from(*time), |time| time.into());
stored_as!(Hash, [u8; 32], |hash| hash.0, |bytes| Hash(bytes));
stored_as!(TextDigest, [u8; 32], |digest| digest.bytes(), |bytes| bytes.into());
stored_as!(Ref, String, |name| name.as_str(), |name| Ref::trusted(name));
stored_as!(Principal, String, |name| name.as_str(), |name| Ref::trusted(name).try_into()?);
stored_as!(DocId, String, |id| id.as_str(), |id| id.try_into()?);
stored_as!(ShortText, String, |label| label.as_str(), |label| label.try_into()?);
stored_as!(Tenant, String, |tenant| tenant.as_str(), |tenant| tenant.try_into()?);
stored_as!(HeaderName, String, |name| name.as_str(), |name| name.try_into()?);
stored_as!(Relation, &str, |relation| <&str>::from(relation), |name| name.parse()?);
stored_as!(Part, &str, |part| <&str>::from(part), |name| name.parse()?);
stored_as!(Metadata, String, |metadata| metadata.to_json(), |json| serde_json::from_str(&json)?);
stored_as!(Scope, &str, |scope| <&str>::from(scope), |name| name.parse()?);

pub(super) fn pack(doc: DocRevision) -> i64 {
    i64::from(i32::from(doc.node)) << 32 | i64::from(doc.revision)
}

#[expect(clippy::cast_possible_truncation, reason = "each half is meant")]
pub(super) fn unpack(packed: i64) -> DocRevision {
    DocRevision { node: ((packed >> 32) as i32).into(), revision: (packed as i32).cast_unsigned() }
}

/// Arrays of unequal length, which Postgres cannot take as one parameter. Row `i` is
/// `values[firsts[i]:lasts[i]]`.
pub(super) struct Ragged<T> {
    pub values: Vec<T>,
    pub firsts: Vec<i32>,
    pub lasts: Vec<i32>,
}

impl<T: Copy, Row: AsRef<[T]>> FromIterator<Row> for Ragged<T> {
    fn from_iter<I: IntoIterator<Item = Row>>(rows: I) -> Self {
        let mut ragged = Self { values: Vec::new(), firsts: Vec::new(), lasts: Vec::new() };
        for row in rows {
            ragged.firsts.push(ragged.lasts.last().map_or(1, |last| last.saturating_add(1)));
            ragged.values.extend_from_slice(row.as_ref());
            // Postgres refuses an array long before this could saturate.
            ragged.lasts.push(ragged.values.len().try_into().unwrap_or(i32::MAX));
        }
        ragged
    }
}

/// One field of every row, to pass to `unnest`.
pub(super) fn column<'a, Row, T>(rows: &'a [Row], field: impl Fn(&'a Row) -> T) -> Vec<T> {
    rows.iter().map(field).collect()
}

/// A count as SQL's `LIMIT` takes it.
pub(super) fn bigint(count: usize) -> i64 {
    count.try_into().unwrap_or(i64::MAX)
}
