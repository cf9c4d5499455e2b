-- Old entries can move to an archive, and old records can expire.

CREATE TABLE audit_archives (
    tenant      text COLLATE "C" NOT NULL,
    through     bigint NOT NULL,
    ts          timestamptz NOT NULL,
    last_change bigint NOT NULL,
    base        uuid NOT NULL,
    note        text NOT NULL,
    PRIMARY KEY (tenant, through)
);
COMMENT ON TABLE audit_archives IS 'The entries up to each `through` were archived. The live log begins after the last.';
COMMENT ON COLUMN audit_archives.ts IS 'That of the last archived entry.';
COMMENT ON COLUMN audit_archives.last_change IS 'The last archived entry that alters access.';
COMMENT ON COLUMN audit_archives.note IS 'A signed checkpoint of the archived entries, which also has the hash of the base.';
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON audit_archives
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_audit_change();

CREATE TABLE audit_bases (
    tenant  text COLLATE "C" NOT NULL,
    id      uuid NOT NULL,
    part    integer NOT NULL,
    through bigint NOT NULL,
    body    text NOT NULL,
    PRIMARY KEY (tenant, id, part)
);
COMMENT ON TABLE audit_bases IS 'All that verification and replay need to know of the archived entries.';

CREATE TABLE audit_kept (
    tenant text COLLATE "C" NOT NULL,
    base   uuid NOT NULL,
    seq    bigint NOT NULL,
    PRIMARY KEY (tenant, base, seq)
);
COMMENT ON TABLE audit_kept IS 'The archived entries that stay in audit_entries, because later ones carry their records.';

CREATE TABLE archived_sessions (
    tenant    text COLLATE "C" NOT NULL,
    id        uuid NOT NULL,
    principal text COLLATE "C" NOT NULL,
    kept_on   date NOT NULL DEFAULT current_date,
    PRIMARY KEY (tenant, id)
);
CREATE INDEX archived_sessions_by_day ON archived_sessions (tenant, kept_on);
COMMENT ON TABLE archived_sessions IS 'Whose each session was, by pseudonym, for as long as its records may be needed.';

-- A role that cannot alter the log must not be able to say that it was archived. Such roles get rights to new tables by default.
DO $$
DECLARE
    role text;
BEGIN
    FOR role IN
        SELECT DISTINCT grantee::regrole::text FROM pg_class, aclexplode(relacl)
        WHERE oid = 'audit_archives'::regclass AND grantee NOT IN (0, relowner) AND NOT has_table_privilege(grantee, 'audit_entries', 'DELETE')
    LOOP
        EXECUTE format('REVOKE INSERT, UPDATE, DELETE ON audit_archives, audit_bases, audit_kept FROM %s', role);
    END LOOP;
END $$;

-- The setting keeps the tables' owner from deleting by mistake. It gives no role a right.
CREATE OR REPLACE FUNCTION refuse_audit_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF TG_OP = 'DELETE' AND current_setting('trigate.dropping_archived', true) = 'on' THEN
        RETURN NULL;
    END IF;
    RAISE EXCEPTION 'the audit log is append-only: % on % is refused', TG_OP, TG_TABLE_NAME;
END $$;

-- Deletes the next `most` archived entries after `after`, and returns the last of them. Once there are none, it deletes all else that
-- only they needed.
CREATE FUNCTION drop_archived(of_tenant text, after bigint, most integer) RETURNS bigint LANGUAGE plpgsql AS $$
DECLARE
    cut bigint;
    in_use uuid;
    due bigint[];
BEGIN
    SELECT through, base INTO cut, in_use FROM audit_archives WHERE tenant = of_tenant ORDER BY through DESC LIMIT 1;
    SELECT array_agg(seq ORDER BY seq) INTO due FROM (
        SELECT seq FROM audit_entries AS e WHERE tenant = of_tenant AND seq > after AND seq <= cut
            AND NOT EXISTS (SELECT FROM audit_kept WHERE tenant = of_tenant AND base = in_use AND seq = e.seq)
        ORDER BY seq LIMIT most) AS next;
    PERFORM set_config('trigate.dropping_archived', 'on', true);
    IF due IS NOT NULL THEN
        WITH gone AS (DELETE FROM audit_entries WHERE tenant = of_tenant AND seq = ANY (due) RETURNING session_id, principal)
        INSERT INTO archived_sessions (tenant, id, principal)
        SELECT DISTINCT ON (session_id) of_tenant, session_id::uuid, principal FROM gone WHERE session_id IS NOT NULL AND principal IS NOT NULL
        ON CONFLICT (tenant, id) DO UPDATE SET kept_on = excluded.kept_on;
    ELSE
        DELETE FROM audit_checkpoints WHERE tenant = of_tenant AND size < cut;
        DELETE FROM audit_snapshots WHERE tenant = of_tenant AND seq <= cut;
        DELETE FROM early_pages WHERE tenant = of_tenant AND seq <= cut;
        DELETE FROM audit_subtrees WHERE tenant = of_tenant AND ((index | 1) + 1) << level <= cut;
        DELETE FROM audit_kept WHERE tenant = of_tenant AND base = ANY (ARRAY(
            SELECT id FROM audit_bases WHERE tenant = of_tenant AND part = 0 AND through <= cut AND id <> in_use));
        DELETE FROM audit_bases WHERE tenant = of_tenant AND through <= cut AND id <> in_use;
    END IF;
    PERFORM set_config('trigate.dropping_archived', 'off', true);
    RETURN due[cardinality(due)];
END $$;

CREATE TABLE holds (
    tenant    text COLLATE "C" NOT NULL,
    id        uuid NOT NULL,
    name      text NOT NULL,
    principal text COLLATE "C",
    doc_id    text COLLATE "C",
    starts_at timestamptz,
    ends_at   timestamptz,
    placed_at timestamptz NOT NULL,
    PRIMARY KEY (tenant, id)
);
COMMENT ON TABLE holds IS 'The legal holds that are in force.';

CREATE TABLE held_texts (
    tenant   text COLLATE "C" NOT NULL,
    doc_id   text COLLATE "C" NOT NULL,
    revision integer NOT NULL,
    title    text,
    url      text,
    version  text,
    text     text,
    PRIMARY KEY (tenant, doc_id, revision)
);
COMMENT ON TABLE held_texts IS 'The revisions that were replaced or deleted while their document was under a hold. No session is served these.';

CREATE VIEW texts_under_hold AS
SELECT h.tenant, h.doc_id, d.node, d.revision, d.title, d.url, d.version,
    (SELECT string_agg(text, d.joiner ORDER BY position) FROM chunks WHERE tenant = h.tenant AND content = d.content AND d.joiner IS NOT NULL) AS text
FROM holds AS h
JOIN nodes AS n ON n.tenant = h.tenant AND n.ref = 'doc:' || h.doc_id
JOIN documents AS d ON d.tenant = h.tenant AND d.node = n.node AND NOT d.deleted;
COMMENT ON VIEW texts_under_hold IS 'The stored revision of each document that is under a hold.';

CREATE TABLE chores (
    tenant     text COLLATE "C" NOT NULL,
    name       text COLLATE "C" NOT NULL,
    holder     uuid NOT NULL,
    held_until timestamptz NOT NULL,
    position   bigint NOT NULL DEFAULT 0,
    error      text,
    PRIMARY KEY (tenant, name)
) WITH (fillfactor = 20);
COMMENT ON TABLE chores IS 'Leases on work that one replica does for all. No decision reads it.';
COMMENT ON COLUMN chores.position IS 'For work that follows the log: the last entry that it is done with.';

CREATE TABLE verifications (
    tenant        text COLLATE "C" PRIMARY KEY,
    ts            timestamptz NOT NULL,
    entries       bigint NOT NULL,
    first_bad_seq bigint,
    problem       text
);
COMMENT ON TABLE verifications IS 'What a server found when it last verified each log.';

CREATE TABLE expired_hashes (
    tenant text COLLATE "C" NOT NULL,
    bucket integer NOT NULL,
    hashes integer[] NOT NULL,
    PRIMARY KEY (tenant, bucket)
);
COMMENT ON TABLE expired_hashes IS 'What is left of expired records, so that their text is not taken for clean: the top 24 and the bottom 32 bits of each hash that led to one.';

-- Deletes up to `most` rows of each kind of record that was last kept before that day. Returns whether there were any.
CREATE FUNCTION expire_records(of_tenant text, before date, most integer) RETURNS boolean LANGUAGE plpgsql AS $$
DECLARE
    -- As in `derive`.
    stock_listeners constant integer := 4;
    turns bigint[];
    parts bigint[];
    owners bigint[];
    anchors bigint[];
    have_sources boolean[];
    has_texts boolean;
    has_turns boolean;
BEGIN
    PERFORM plan_by_key(of_tenant);
    WITH gone AS (
        DELETE FROM derivations WHERE tenant = of_tenant AND digest = ANY (ARRAY(
            SELECT digest FROM derivations WHERE tenant = of_tenant AND kept_on < before LIMIT most))
        RETURNING digest, (documents IS DISTINCT FROM '{}' OR context IS NOT NULL) AND coalesce(cardinality(told_to), 0) < stock_listeners AS has_sources)
    SELECT array_agg(('x' || encode(substr(digest, 1, 8), 'hex'))::bit(64)::bigint) FILTER (WHERE has_sources), count(*) > 0
    INTO turns, has_turns FROM gone;

    -- A denied hit leaves nothing, or its person could test guesses at its clauses.
    WITH gone AS (
        DELETE FROM recorded_texts WHERE tenant = of_tenant AND kept_on < before AND ctid = ANY (ARRAY(
            SELECT ctid FROM recorded_texts WHERE tenant = of_tenant AND kept_on < before LIMIT most))
        RETURNING owner, fingerprints[:anchor_count] AS own, cardinality(revisions) > 0 OR context IS NOT NULL AS has_sources)
    SELECT array_agg(owner), array_agg(anchor), array_agg(has_sources), count(*) > 0 INTO owners, anchors, have_sources, has_texts
    FROM gone LEFT JOIN LATERAL unnest(own) AS anchor ON true;

    DELETE FROM text_anchors WHERE tenant = of_tenant AND ctid = ANY (ARRAY(
        SELECT (SELECT ctid FROM text_anchors AS a WHERE tenant = of_tenant AND owner = whose AND anchor = hash
                    AND NOT EXISTS (SELECT FROM recorded_texts WHERE tenant = of_tenant AND owner = whose AND id IN (a.first, a.latest)))
        FROM unnest(owners, anchors) AS given (whose, hash)));

    parts := ARRAY(SELECT whose # hash FROM unnest(owners, anchors, have_sources) AS given (whose, hash, has_sources) WHERE has_sources AND hash IS NOT NULL);
    parts := ARRAY(
        SELECT DISTINCT hash FROM unnest(turns || parts) AS hash
        WHERE (SELECT hashes @> ARRAY[(hash << 32 >> 32)::integer] FROM expired_hashes WHERE tenant = of_tenant AND bucket = (hash >> 40)::integer) IS NOT TRUE);
    INSERT INTO expired_hashes AS old (tenant, bucket, hashes)
    SELECT of_tenant, hash >> 40, array_agg((hash << 32 >> 32)::integer) FROM unnest(parts) AS hash GROUP BY hash >> 40 ORDER BY 2
    ON CONFLICT (tenant, bucket) DO UPDATE SET hashes = old.hashes || excluded.hashes;
    IF has_turns OR has_texts THEN
        RETURN true;
    END IF;

    -- The others lead to these, which therefore go last, and a day later.
    before := before - 1;
    DELETE FROM contexts WHERE tenant = of_tenant AND kept_on < before AND id = ANY (ARRAY(
        SELECT id FROM contexts WHERE tenant = of_tenant AND kept_on < before LIMIT most));
    IF NOT FOUND THEN
        DELETE FROM served_passages WHERE tenant = of_tenant AND ctid = ANY (ARRAY(
            SELECT ctid FROM served_passages WHERE tenant = of_tenant AND kept_on < before LIMIT most));
    END IF;
    IF NOT FOUND THEN
        DELETE FROM passage_fingerprints WHERE tenant = of_tenant AND kept_on < before AND digest = ANY (ARRAY(
            SELECT digest FROM passage_fingerprints WHERE tenant = of_tenant AND kept_on < before LIMIT most));
    END IF;
    IF NOT FOUND THEN
        DELETE FROM archived_sessions WHERE tenant = of_tenant AND kept_on < before AND id = ANY (ARRAY(
            SELECT id FROM archived_sessions WHERE tenant = of_tenant AND kept_on < before LIMIT most));
    END IF;
    RETURN FOUND;
END $$;
