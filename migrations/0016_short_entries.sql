-- An entry may carry the `context_hold` records of earlier ones, in place of repeating them. The view gives it their rows.
-- It also gives a barrier's `detail` all of its fields, leaves out archived entries, and gives no `decision` to an explanation.
CREATE OR REPLACE VIEW audit_log AS
-- Verification vouches only for the rows of people and of principals, so no other row may rename anything.
WITH person AS NOT MATERIALIZED (SELECT * FROM audit_names WHERE starts_with(logged, 'user:~'))
SELECT
    r.tenant,
    r.seq,
    r.ts,
    r.actor,
    r.principal,
    r.session_id,
    r.action,
    r.object_id,
    CASE WHEN r.record ? 'asked_about' THEN NULL ELSE r.decision END AS decision,
    CASE
        WHEN r.record ->> 'action' = 'retrieve' THEN 2
        WHEN r.record ->> 'action' IN ('context_hold', 'evict', 'cite', 'recall') THEN 3
    END AS gate,
    CASE
        WHEN r.record ? 'reason' THEN
            replace(r.record ->> 'reason', '_', ' ')
            || coalesce(' ' || (r.record ->> 'barrier'), '')
            || CASE WHEN r.record ? 'path_omitted' THEN ' (path omitted)' ELSE '' END
            || coalesce(': ' || CASE WHEN r.record ? 'asked_about' THEN tuple.subject ELSE r.principal END || (
                SELECT string_agg(
                    ' -' || (step ->> 0) || '-> ' || coalesce(
                        (SELECT name FROM person WHERE tenant = r.tenant AND logged = step ->> 1),
                        step ->> 1),
                    '' ORDER BY position)
                FROM jsonb_array_elements(r.record -> 'path') WITH ORDINALITY AS path (step, position)), '')
        ELSE tuple.subject || ' -' || (r.record ->> 'relation') || '-> ' || tuple.object
    END AS reason_path,
    (r.record ->> 'revision')::integer AS revision,
    tuple.subject,
    r.record ->> 'relation' AS relation,
    tuple.object,
    r.position,
    r.request_id,
    r.page,
    r.call,
    CASE
        WHEN r.record ? 'sides' THEN r.record - 'action' || jsonb_build_object('sides', (
            SELECT jsonb_agg((
                SELECT jsonb_object_agg(list.key, (
                    SELECT coalesce(jsonb_agg(coalesce(
                        (SELECT name FROM person WHERE tenant = r.tenant AND logged = ref), ref)), '[]')
                    FROM jsonb_array_elements_text(list.value) AS ref))
                FROM jsonb_each(side) AS list))
            FROM jsonb_array_elements(r.record -> 'sides') AS side))
        WHEN r.record ? 'asked_about' THEN
            r.record - '{action,asked_about,decision,doc_id,path,revision,subject}'::text[] || jsonb_build_object('outcome', r.decision)
        ELSE r.record - '{action,decision,doc_id,object,path,relation,revision,subject}'::text[]
    END AS detail
-- Each branch joins the side tables itself, so that a filter on `principal` or `object_id` reaches the entries by index.
FROM (
    SELECT e.tenant, e.seq, e.ts, e.session_id, entry.actor, entry.request_id, entry.page, entry.call,
        principal.name AS principal, document.doc_id AS object_id, r.record,
        coalesce(r.record ->> 'action', entry.call ->> 'action') AS action, r.record ->> 'decision' AS decision,
        coalesce((entry.context ->> 'holds')::bigint, 0) + coalesce(r.position, 1) AS position
    FROM audit_entries AS e
    CROSS JOIN LATERAL jsonb_to_record(e.body::jsonb)
        AS entry (actor text, call jsonb, context jsonb, page integer, records jsonb, request_id text)
    LEFT JOIN LATERAL jsonb_array_elements(entry.records) WITH ORDINALITY AS r (record, position) ON true
    LEFT JOIN audit_names AS principal ON principal.tenant = e.tenant AND principal.logged = e.principal
    LEFT JOIN audit_documents AS document
        ON document.tenant = e.tenant
        AND document.doc_id = coalesce(r.record ->> 'doc_id', substring(r.record ->> 'object' FROM '^doc:(.*)'))
        AND e.document_keys @> ARRAY[audit_document_key(document.tenant, document.doc_id)]
    WHERE (r.record IS NOT NULL OR entry.context IS NULL)
        AND NOT EXISTS (SELECT FROM audit_archives WHERE tenant = e.tenant AND through >= e.seq)

    UNION ALL

    SELECT e.tenant, e.seq, e.ts, e.session_id, entry.actor, entry.request_id, entry.page, entry.call,
        principal.name, document.doc_id, r.record, 'context_hold', 'allow', (earlier.context ->> 'holds')::bigint + r.position
    FROM audit_entries AS e
    CROSS JOIN LATERAL jsonb_to_record(e.body::jsonb)
        AS entry (actor text, call jsonb, context jsonb, page integer, request_id text)
    JOIN audit_entries AS last ON last.tenant = e.tenant AND last.seq = (entry.context -> 'entries' ->> -1)::bigint
    JOIN audit_entries AS carried
        ON carried.tenant = e.tenant AND carried.session_id = e.session_id AND carried.seq < e.seq
        AND carried.seq = ANY (translate(last.body::jsonb #>> '{context,entries}', '[]', '{}')::bigint[] || last.seq)
    CROSS JOIN LATERAL jsonb_to_record(carried.body::jsonb) AS earlier (context jsonb, records jsonb)
    CROSS JOIN LATERAL jsonb_array_elements(earlier.records) WITH ORDINALITY AS r (record, position)
    LEFT JOIN audit_names AS principal ON principal.tenant = e.tenant AND principal.logged = e.principal
    LEFT JOIN audit_documents AS document
        ON document.tenant = carried.tenant AND document.doc_id = r.record ->> 'doc_id'
        AND carried.document_keys @> ARRAY[audit_document_key(document.tenant, document.doc_id)]
    WHERE strpos(e.kinds, 'context_hold:allow') > 0 AND earlier.context IS NOT NULL AND r.record ->> 'action' = 'context_hold'
        AND NOT EXISTS (SELECT FROM audit_archives WHERE tenant = e.tenant AND through >= e.seq)
) AS r
CROSS JOIN LATERAL (
    SELECT
        coalesce(
            (SELECT name FROM person WHERE tenant = r.tenant AND logged = coalesce(r.record ->> 'asked_about', r.record ->> 'subject')),
            r.record ->> 'asked_about', r.record ->> 'subject') AS subject,
        coalesce(
            (SELECT name FROM person WHERE tenant = r.tenant AND logged = r.record ->> 'object'),
            r.record ->> 'object') AS object
) AS tuple;

CREATE TABLE audit_snapshots (
    tenant text COLLATE "C" NOT NULL,
    seq    bigint NOT NULL,
    part   integer NOT NULL,
    ts     timestamptz NOT NULL,
    facts  text NOT NULL,
    PRIMARY KEY (tenant, seq, part)
);
COMMENT ON TABLE audit_snapshots IS 'The permissions after some entries, with pseudonyms, which spare a question about the past from reading the whole log. Replay checks them.';
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON audit_snapshots
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_audit_change();

DO $$
DECLARE
    reader record;
    relation text;
BEGIN
    FOR reader IN
        SELECT nspname AS role, tenant FROM pg_namespace JOIN pg_roles ON rolname = nspname
            JOIN tenants ON obj_description(pg_namespace.oid, 'pg_namespace') = format('The audit log of the tenant %s.', tenant)
        WHERE has_schema_privilege(pg_namespace.oid, 'CREATE')
    LOOP
        FOREACH relation IN ARRAY '{audit_snapshots, audit_archives, audit_bases}'::text[] LOOP
            EXECUTE format(
                'CREATE VIEW %1$I.%3$I WITH (security_barrier) AS SELECT * FROM %3$I WHERE tenant = %2$L;
                 GRANT SELECT ON %1$I.%3$I TO %1$I', reader.role, reader.tenant, relation);
        END LOOP;
    END LOOP;
END $$;
