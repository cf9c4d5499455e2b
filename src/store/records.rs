//! What each person was served or told, as fingerprints, and the anchors that lead to those.

use foldhash::HashMap;
use sha2::{Digest, Sha256};
use uuid::Uuid;

use super::types::{bigint, column, pack};
use super::{Connection, Result};
use crate::access::{DocRevision, Node};
use crate::audit::{Seq, TextDigest};
use crate::gates::Session;
use crate::gates::derivations::{Reach, Recording};
use crate::gates::records::{NewRecord, Owner, Passage, Sources, TextRecords};
use crate::messages::{CleanInput, RecordKind, RecordedText};
use crate::platform::memory_budget::Measured;
use crate::types::identity::Tenant;
use crate::types::time::Timestamp;

/// The records of some calls, on their way to the database.
#[derive(Default)]
pub struct RecordRows {
    pub(super) contexts: Vec<ContextRow>,
    pub(super) derivations: Vec<DerivationRow>,
    pub(super) texts: Vec<TextRow>,
    pub(super) passages: Vec<PassageRow>,
    /// Of the contexts that have an id, from 1.
    places: HashMap<Uuid, i32>,
}

#[derive(sqlx::Type)]
#[sqlx(type_name = "new_context")]
pub(super) struct ContextRow {
    id: Option<Uuid>,
    revisions: Vec<DocRevision>,
}

#[derive(sqlx::Type)]
#[sqlx(type_name = "new_derivation")]
pub(super) struct DerivationRow {
    session_id: Uuid,
    digest: TextDigest,
    sessions: Vec<Uuid>,
    context: Option<i32>,
    grows: bool,
    listener: Option<i64>,
}

#[derive(sqlx::Type)]
#[sqlx(type_name = "new_record")]
pub(super) struct TextRow {
    session_id: Uuid,
    owner: Owner,
    id: i64,
    kind: RecordKind,
    revisions: Option<Vec<DocRevision>>,
    context: Option<Uuid>,
    fingerprints: Vec<i64>,
    anchor_count: i32,
}

#[derive(sqlx::Type)]
#[sqlx(type_name = "new_passage")]
pub(super) struct PassageRow {
    session_id: Uuid,
    node: Node,
    digest: TextDigest,
    fingerprints: Vec<i64>,
}

impl RecordRows {
    pub fn add_texts(
        &mut self,
        session_id: Uuid,
        TextRecords { owners, records, passages, context }: TextRecords,
    ) {
        let is_needed = records.iter().any(|record| matches!(record.sources, Sources::Context));
        let shared = (is_needed && !context.is_empty()).then(|| self.share(session_id, context).0);
        for NewRecord { id, kind, sources, piece } in records {
            let (revisions, context) = match sources {
                Sources::Documents(documents) => (Some(documents), None),
                Sources::Context => (shared.is_none().then(Vec::new), shared),
                Sources::Unreadable => (None, None),
            };
            // The anchors come first, so that they can be found when the record expires. They are not matched as
            // fingerprints: one may reach into a clause that the model only repeated.
            let anchor_count = piece.anchors.len().try_into().unwrap_or(i32::MAX);
            let all = [piece.anchors, piece.fingerprints].concat();
            self.texts.extend(owners.iter().map(|&owner| {
                let (revisions, fingerprints) = (revisions.clone(), all.clone());
                TextRow { session_id, owner, id, kind, revisions, context, fingerprints, anchor_count }
            }));
        }
        let row = |Passage { document, digest, fingerprints }| PassageRow {
            session_id,
            node: document,
            digest,
            fingerprints,
        };
        self.passages.extend(passages.into_iter().map(row));
    }

    /// The `recordings` rest on the session's context, and the `marks` lead to the session. Unless `may_share`, each row gets a
    /// copy of the context, where the first release looks for it.
    pub fn add_derivations(
        &mut self,
        session: &Session,
        recordings: &[Recording],
        marks: &[TextDigest],
        may_share: bool,
    ) {
        let session_id = session.id;
        let context = (!recordings.is_empty() && !session.context.is_empty()).then(|| {
            let revisions = session.held().collect();
            if may_share { self.share(session_id, revisions).1 } else { self.add_context(None, revisions) }
        });
        self.derivations.extend(recordings.iter().map(|&Recording { digest, reach }| DerivationRow {
            session_id,
            digest,
            sessions: Vec::from_iter(context.and(Some(session_id))),
            context,
            grows: reach == Reach::Session,
            listener: if let Reach::Tenant(listener) = reach { listener } else { None },
        }));
        self.derivations.extend(marks.iter().map(|&digest| DerivationRow {
            session_id,
            digest,
            sessions: vec![session_id],
            context: None,
            grows: true,
            listener: None,
        }));
    }

    /// Returns the context's id, which is a hash of it, and its place.
    fn share(&mut self, session: Uuid, revisions: Vec<DocRevision>) -> (Uuid, i32) {
        let hasher = Sha256::new().chain_update(session);
        let hash = revisions
            .iter()
            .fold(hasher, |hasher, &doc| hasher.chain_update(pack(doc).to_le_bytes()))
            .finalize();
        let id = Uuid::from_bytes(std::array::from_fn(|at| hash[at]));
        let place = self.places.get(&id).copied().unwrap_or_else(|| self.add_context(Some(id), revisions));
        self.places.insert(id, place);
        (id, place)
    }

    fn add_context(&mut self, id: Option<Uuid>, revisions: Vec<DocRevision>) -> i32 {
        self.contexts.push(ContextRow { id, revisions });
        self.contexts.len().try_into().unwrap_or(i32::MAX)
    }
}

/// Stores records that did not go with their entry, which is at `seq`.
pub async fn insert(connection: &mut Connection, tenant: &Tenant, seq: Seq, rows: &RecordRows) -> Result<()> {
    let query = sqlx::query("SELECT keep_records($1, $2, $3, $4, $5, '{}')").bind(tenant).bind(seq);
    query.bind(&rows.contexts).bind(&rows.texts).bind(&rows.passages).execute(connection).await?;
    Ok(())
}

pub struct Found {
    pub records: Vec<RecordedText>,
    /// The anchors that led to a record which has expired.
    pub expired: Vec<i64>,
    /// The session's, if it was wanted.
    pub clean_input: Option<CleanInput>,
}

/// The records that these anchors lead to, at most two for each, unless they have more than `most` bytes.
pub async fn find(
    connection: &mut Connection,
    (tenant, session): (&Tenant, Uuid),
    anchors: &[(Owner, i64)],
    wants_clean_input: bool,
    most: usize,
) -> Result<Measured<Found>> {
    type Row = (Seq, bool, bool, RecordKind, Option<Vec<DocRevision>>, Vec<i64>, i64, Option<Vec<i32>>);
    let query = sqlx::query_as(
        "SELECT seq, session_id = $3, owner <> 0, kind, CASE WHEN bytes <= $5 THEN sources END,
             CASE WHEN bytes <= $5 THEN fingerprints[anchor_count + 1:] ELSE '{}' END, bytes, NULL
         FROM (SELECT *, sum(pg_column_size(fingerprints) + 8 * coalesce(cardinality(sources), 0)) OVER () AS bytes
               FROM (SELECT DISTINCT whose, unnest(ids) AS wanted FROM unnest($2::bigint[], $4::bigint[]) AS given (whose, hash),
                         LATERAL (SELECT ARRAY[first, latest] AS ids FROM text_anchors
                                  WHERE tenant = $1 AND owner = whose AND anchor = hash OFFSET 0) AS a) AS led_to,
                   LATERAL (SELECT *, coalesce(revisions, (SELECT revisions FROM contexts WHERE tenant = $1 AND id = t.context)) AS sources
                            FROM recorded_texts AS t WHERE tenant = $1 AND owner = whose AND id = wanted OFFSET 0) AS t) AS found
         UNION ALL
         SELECT 0, false, false, $7, NULL, '{}', 0, fingerprints FROM clean_inputs WHERE tenant = $1 AND session_id = $3 AND $6
         UNION ALL
         SELECT -1, false, false, $7, NULL, array_agg(hash), 0, NULL FROM unnest($2::bigint[], $4::bigint[]) AS given (whose, hash)
         WHERE EXISTS (SELECT FROM expired_hashes WHERE tenant = $1)
             AND (SELECT hashes @> ARRAY[((whose # hash) << 32 >> 32)::integer] FROM expired_hashes WHERE tenant = $1 AND bucket = ((whose # hash) >> 40)::integer)
         HAVING count(*) > 0",
    );
    let query = query.bind(tenant).bind(column(anchors, |&(owner, _)| owner)).bind(session);
    let query = query.bind(column(anchors, |&(_, anchor)| anchor)).bind(bigint(most));
    let mut rows: Vec<Row> =
        query.bind(wants_clean_input).bind(RecordKind::Answer).fetch_all(connection).await?;
    let clean = rows.extract_if(.., |(.., clean)| clean.is_some()).find_map(|(.., clean)| clean);
    let expired =
        rows.extract_if(.., |&mut (seq, ..)| seq < 0).flat_map(|(.., anchors, _, _)| anchors).collect();
    let bytes = rows.first().map_or(0, |&(.., bytes, _)| bytes);
    let record = |(seq, is_in_session, is_own, kind, documents, fingerprints, ..): Row| RecordedText {
        seq,
        is_in_session,
        is_own,
        kind,
        documents,
        fingerprints,
    };
    let records = rows.into_iter().map(record).collect();
    Ok(Measured::new(Found { records, expired, clean_input: clean.map(CleanInput::new) }, bytes, most))
}

pub async fn forget(connection: &mut Connection, tenant: &Tenant, Owner(owner): Owner) -> Result<()> {
    let query = sqlx::query(
        "WITH anchors AS (DELETE FROM text_anchors WHERE tenant = $1 AND owner = $2)
         DELETE FROM recorded_texts WHERE tenant = $1 AND owner = $2",
    );
    query.bind(tenant).bind(owner).execute(connection).await?;
    Ok(())
}

/// Deletes some of the records that were last kept before this day began. Returns whether there were any.
pub async fn expire(connection: &mut Connection, tenant: &Tenant, before: Timestamp) -> Result<bool> {
    let day = chrono::DateTime::<chrono::Utc>::from(before).date_naive();
    Ok(sqlx::query_scalar("SELECT expire_records($1, $2, 200)")
        .bind(tenant)
        .bind(day)
        .fetch_one(connection)
        .await?)
}

pub async fn set_clean_input(
    connection: &mut Connection,
    tenant: &Tenant,
    session: Uuid,
    clean: &CleanInput,
) -> Result<()> {
    let query = sqlx::query(
        "INSERT INTO clean_inputs AS old (tenant, session_id, fingerprints)
         SELECT tenant, id, $3 FROM sessions WHERE tenant = $1 AND id = $2
         ON CONFLICT (tenant, session_id) DO UPDATE SET fingerprints = excluded.fingerprints
         WHERE old.fingerprints <> excluded.fingerprints",
    );
    query.bind(tenant).bind(session).bind(clean.fingerprints()).execute(connection).await?;
    Ok(())
}
