-- A replica decides a batch of calls from memory, and then sends it here in one statement. `commit_batch` checks that the
-- memory was right, gives the entries their places in the log, and stores what follows from them.
--
-- Citus runs such a function on the tenant's worker, so each statement names the tenant and keeps to what Citus can route.

ALTER TABLE sessions
    ADD COLUMN version bigint NOT NULL DEFAULT 0,
    ADD COLUMN stated_in bigint[] NOT NULL DEFAULT '{}',
    ADD COLUMN stated_holds integer NOT NULL DEFAULT 0,
    ADD COLUMN stated_digest bytea;
COMMENT ON COLUMN sessions.version IS 'Counts the changes to the row, so that a replica''s copy of it can be checked.';
COMMENT ON COLUMN sessions.stated_in IS 'The entries that hold the context_hold records which the next entry may carry.';

-- A trigger, so that it also counts what the release before changes.
CREATE FUNCTION count_version() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    NEW.version := OLD.version + 1;
    RETURN NEW;
END $$;
CREATE TRIGGER versioned BEFORE UPDATE ON sessions FOR EACH ROW EXECUTE FUNCTION count_version();

CREATE VIEW session_states AS
SELECT tenant, id, version, principal, audience, outsiders, purpose, created_at, expires_at, context, revoked, revisions,
    last_eviction, evicted_unasked, on_revocation, has_ended, stated_in, stated_holds, encode(stated_digest, 'hex') AS stated_digest
FROM sessions WHERE closed_at IS NULL;
COMMENT ON VIEW session_states IS 'All that a decision needs of each session that is not closed.';

CREATE TABLE contexts (
    tenant    text COLLATE "C" NOT NULL,
    id        uuid NOT NULL,
    revisions bigint[] NOT NULL,
    kept_on   date NOT NULL DEFAULT current_date,
    PRIMARY KEY (tenant, id)
);
CREATE INDEX contexts_by_day ON contexts (tenant, kept_on);
COMMENT ON TABLE contexts IS 'What a session held when it released some text. All the records of that text share the row.';
ALTER TABLE derivations ADD COLUMN context uuid;
ALTER TABLE recorded_texts ADD COLUMN context uuid;
COMMENT ON COLUMN derivations.context IS 'It rests on that row of contexts too.';
COMMENT ON COLUMN recorded_texts.context IS 'It rests on that row of contexts, in place of revisions.';

CREATE TABLE early_pages (
    tenant text COLLATE "C" NOT NULL,
    seq    bigint NOT NULL,
    page   integer NOT NULL,
    bytes  integer NOT NULL,
    PRIMARY KEY (tenant, seq)
);
COMMENT ON TABLE early_pages IS 'The entries that large changes wrote ahead, so that other replicas can read along. It is only a hint.';

-- What a batch was decided on. A null field is not checked.
CREATE TYPE batch_premises AS (
    -- The log passes through this entry, and nothing after it alters access.
    seq bigint, hash bytea,
    -- The time is in this span, within which nothing expires.
    earliest timestamptz, latest timestamptz,
    live_keys uuid[],
    sessions uuid[], versions bigint[]);

-- The body is `opening`, its seq, `middle`, its time, and `ending`. The counts are its own.
CREATE TYPE new_entry AS (
    opening text, middle text, ending text, principal text, session_id uuid, kinds text, document_keys integer[],
    alters_access boolean, allows bigint, denies bigint, blocked_scripts bigint, early_page integer);

CREATE TYPE new_name AS (name text, logged text, salt bytea);

CREATE TYPE new_session AS (
    id uuid, key_id uuid, token_digest bytea, principal text, purpose text, created_at timestamptz, expires_at timestamptz,
    system_prompt text, trust_system boolean, conversation bytea, on_revocation text, audience text[], outsiders text[],
    shared_owner bigint, alias_owners bigint[]);

CREATE TYPE session_change AS (
    id uuid, context integer[], revoked integer[], revisions bigint[], last_eviction bigint, evicted_unasked boolean,
    has_ended boolean, stated_in bigint[], stated_holds integer, stated_digest bytea);

-- Without an id, each derivation gets a copy of it. `context` in the next type is a place in an array of these.
CREATE TYPE new_context AS (id uuid, revisions bigint[]);
CREATE TYPE new_derivation AS (session_id uuid, digest bytea, sessions uuid[], context integer, grows boolean, listener bigint);

CREATE TYPE new_record AS (
    session_id uuid, owner bigint, id bigint, kind text, revisions bigint[], context uuid, fingerprints bigint[], anchor_count integer);
CREATE TYPE new_passage AS (session_id uuid, node integer, digest bytea, fingerprints bigint[]);

-- `miss` says why the whole batch is void: a name is `taken`, the replica is `behind`, or it needs the `lock`. Otherwise only
-- the steps in the `stale` sessions are.
CREATE FUNCTION check_premises(
    of_tenant text, reads_format integer, premises batch_premises, names new_name[], opened new_session[],
    OUT miss text, OUT stale uuid[], OUT head_seq bigint, OUT head_hash bytea, OUT head_totals bigint[],
    OUT entry_time timestamptz, OUT newest_format integer
) LANGUAGE plpgsql AS $$
DECLARE
    clock timestamptz := clock_timestamp();
    has_loss boolean;
    has_dead_key boolean;
    wanted new_session;
BEGIN
    SELECT seq, hash, ARRAY[allows, denies, blocked_scripts], now,
        coalesce((SELECT newest FROM log_formats WHERE tenant = of_tenant), 1),
        EXISTS (SELECT FROM log_losses WHERE tenant = of_tenant AND acknowledged_at IS NULL),
        cardinality(premises.live_keys) > (
            SELECT count(*) FROM keys_with_terms WHERE tenant = of_tenant AND id = ANY (premises.live_keys)
                AND revoked_at IS NULL AND (expires_at IS NULL OR expires_at > now)),
        ARRAY(SELECT copy.id FROM unnest(premises.sessions, premises.versions) AS copy (id, version)
              WHERE copy.version IS DISTINCT FROM (SELECT version FROM session_states WHERE tenant = of_tenant AND id = copy.id))
    INTO STRICT head_seq, head_hash, head_totals, entry_time, newest_format, has_loss, has_dead_key, stale
    FROM (SELECT *, greatest(ts, clock) AS now FROM audit_heads WHERE tenant = of_tenant) AS head;

    IF has_dead_key OR newest_format > reads_format OR (has_loss AND premises.seq IS NOT NULL)
        OR clock < premises.earliest OR entry_time >= premises.latest
    THEN
        miss := 'lock';
    ELSIF head_hash <> premises.hash THEN
        IF EXISTS (SELECT FROM audit_entries WHERE tenant = of_tenant AND seq > premises.seq AND alters_access)
            OR premises.hash IS DISTINCT FROM (SELECT prev_hash FROM audit_entries WHERE tenant = of_tenant AND seq = premises.seq + 1)
            OR EXISTS (SELECT FROM audit_archives WHERE tenant = of_tenant AND through > premises.seq)
        THEN
            miss := 'behind';
        END IF;
    END IF;
    IF miss IS NULL AND cardinality(names) > 0 THEN
        SELECT 'taken' INTO miss FROM unnest(names) AS new
        WHERE (SELECT true FROM audit_names WHERE tenant = of_tenant AND name = new.name COLLATE "C") LIMIT 1;
    END IF;

    -- Two requests of one conversation open one session between them.
    FOREACH wanted IN ARRAY opened LOOP
        CONTINUE WHEN wanted.conversation IS NULL;
        PERFORM FROM sessions
        WHERE tenant = of_tenant AND conversation = wanted.conversation AND principal = wanted.principal
            AND key_id IS NOT DISTINCT FROM wanted.key_id AND audience = wanted.audience
            AND closed_at IS NULL AND expires_at > entry_time;
        IF FOUND THEN
            stale := stale || wanted.id;
        END IF;
    END LOOP;
END $$;

-- Stores what people were served or told, but in the `skipped` sessions. Rows go in by order of their keys, so that two calls
-- with the same text cannot deadlock. A row that is there already starts its life anew, and `+ 0` keeps that look-up off the index by day.
CREATE FUNCTION keep_records(
    of_tenant text, at_seq bigint, contexts new_context[], records new_record[], passages new_passage[], skipped uuid[]
) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    held new_context;
    new_owners bigint[];
    new_ids bigint[];
    today date := current_date;
BEGIN
    PERFORM plan_by_key(of_tenant);
    FOREACH held IN ARRAY contexts LOOP
        CONTINUE WHEN held.id IS NULL;
        INSERT INTO contexts (tenant, id, revisions) VALUES (of_tenant, held.id, held.revisions) ON CONFLICT DO NOTHING;
        IF NOT FOUND THEN
            UPDATE contexts SET kept_on = today WHERE tenant = of_tenant AND id = held.id AND kept_on + 0 < today;
        END IF;
    END LOOP;

    IF cardinality(passages) > 0 THEN
        INSERT INTO passage_fingerprints (tenant, digest, fingerprints)
        SELECT of_tenant, digest, fingerprints FROM unnest(passages) WHERE session_id <> ALL (skipped) ORDER BY digest
        ON CONFLICT DO NOTHING;
        UPDATE passage_fingerprints SET kept_on = today
        WHERE tenant = of_tenant AND digest = ANY (ARRAY(SELECT digest FROM unnest(passages))) AND kept_on + 0 < today;
        INSERT INTO served_passages (tenant, session_id, node, passage)
        SELECT of_tenant, session_id, node, digest FROM unnest(passages) WHERE session_id <> ALL (skipped)
        ORDER BY session_id, node, digest ON CONFLICT DO NOTHING;
    END IF;

    IF cardinality(records) > 0 THEN
        WITH new AS (
            INSERT INTO recorded_texts (tenant, owner, id, seq, session_id, kind, revisions, context, fingerprints, anchor_count)
            SELECT of_tenant, owner, id, at_seq, session_id, kind, revisions, context, fingerprints, anchor_count FROM unnest(records)
            WHERE session_id <> ALL (skipped) ORDER BY owner, id ON CONFLICT DO NOTHING RETURNING owner, id)
        SELECT array_agg(owner), array_agg(id) INTO new_owners, new_ids FROM new;
        IF coalesce(cardinality(new_ids), 0) < cardinality(records) THEN
            UPDATE recorded_texts SET kept_on = today WHERE tenant = of_tenant AND ctid = ANY (ARRAY(
                SELECT (SELECT ctid FROM recorded_texts WHERE tenant = of_tenant AND owner = again.owner AND id = again.id AND kept_on + 0 < today)
                FROM unnest(records) AS again));
        END IF;
    END IF;
    IF new_ids IS NOT NULL THEN
        INSERT INTO text_anchors (tenant, owner, anchor, first, latest)
        SELECT of_tenant, owner, anchor, min(id), max(id) FROM unnest(records) AS record, unnest(record.fingerprints[:record.anchor_count]) AS anchor
        WHERE ((owner, id) IN (SELECT * FROM unnest(new_owners, new_ids))) IS TRUE GROUP BY owner, anchor ORDER BY owner, anchor
        ON CONFLICT (tenant, owner, anchor) DO UPDATE SET latest = excluded.latest;
    END IF;
END $$;

CREATE FUNCTION nodes_in(revisions bigint[]) RETURNS integer[] LANGUAGE plpgsql IMMUTABLE AS $$
BEGIN
    RETURN ARRAY(SELECT DISTINCT (unnest(revisions) >> 32)::integer);
END $$;

-- A session's own records grow, and the others keep their first sources. So a later answer cannot clear an earlier one.
CREATE FUNCTION derive(of_tenant text, new new_derivation, held new_context) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    -- A long session's record may come to rest on ever more documents. Past this many, it rests on all.
    most_documents constant integer := 20000;
    most_sessions constant integer := 32;
    -- What so many people were told, the others from documents that the first did not have, rests on none.
    stock_listeners constant integer := 4;
    copied bigint[] := CASE WHEN held.id IS NULL THEN coalesce(held.revisions, '{}') ELSE '{}' END;
    nodes integer[] := CASE WHEN copied = '{}' THEN '{}' ELSE nodes_in(copied) END;
    listeners bigint[] := array_remove(ARRAY[new.listener], NULL);
    old record;
    shared bigint[];
BEGIN
    INSERT INTO derivations (tenant, digest, sessions, documents, revisions, context, told_to)
    VALUES (of_tenant, new.digest, new.sessions, nodes, copied, held.id, listeners) ON CONFLICT DO NOTHING;
    IF FOUND OR (NOT new.grows AND new.listener IS NULL) THEN
        RETURN;
    END IF;

    SELECT * INTO old FROM derivations WHERE tenant = of_tenant AND digest = new.digest;
    shared := coalesce((SELECT revisions FROM contexts WHERE tenant = of_tenant AND id = old.context), '{}');
    IF new.grows THEN
        copied := ARRAY(SELECT unnest(held.revisions) EXCEPT SELECT unnest(shared || old.revisions));
        IF old.documents IS NULL OR (copied = '{}' AND new.sessions <@ old.sessions) THEN
            RETURN;
        END IF;
        nodes := ARRAY(SELECT DISTINCT unnest(old.documents || nodes_in(copied)));
        nodes := CASE WHEN cardinality(nodes) <= most_documents THEN nodes END;
        copied := CASE WHEN old.revisions IS NOT NULL THEN old.revisions || copied END;
        new.sessions := CASE WHEN new.sessions <@ old.sessions THEN old.sessions ELSE (new.sessions || old.sessions)[:most_sessions] END;
        UPDATE derivations SET sessions = new.sessions, documents = nodes, revisions = copied
        WHERE tenant = of_tenant AND digest = new.digest;
    ELSIF cardinality(old.told_to) < stock_listeners AND NOT listeners <@ old.told_to
        AND NOT (old.documents || nodes_in(shared)) && nodes_in(held.revisions)
    THEN
        UPDATE derivations SET told_to = told_to || listeners WHERE tenant = of_tenant AND digest = new.digest;
    END IF;
END $$;

CREATE FUNCTION open_session(of_tenant text, new new_session) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    IF cardinality(new.alias_owners) > 0 AND NOT EXISTS (SELECT FROM expired_hashes WHERE tenant = of_tenant) THEN
        new.alias_owners := ARRAY(
            SELECT alias FROM unnest(new.alias_owners) AS alias
            WHERE (SELECT true FROM recorded_texts WHERE tenant = of_tenant AND owner = alias LIMIT 1));
    END IF;
    INSERT INTO sessions
        (tenant, id, key_id, token_digest, principal, purpose, created_at, expires_at, system_prompt, trust_system,
         conversation, on_revocation, audience, outsiders, shared_owner, alias_owners)
    VALUES
        (of_tenant, new.id, new.key_id, new.token_digest, new.principal, new.purpose, new.created_at, new.expires_at,
         new.system_prompt, new.trust_system, new.conversation, new.on_revocation, new.audience, new.outsiders,
         new.shared_owner, new.alias_owners);
END $$;

-- Appends the entries, unless `miss` says why not, and returns the new head. `seqs` has each entry's place, or null if its
-- session was stale. `reread` has those sessions as they are. `taken` has the pseudonyms that some of `names` have already.
-- `has_new_pages` says that a large change has written pages since the premises.
--
-- In `changed`, a seq beyond `numbered_after` stands for the entry that is so many places into the batch. `fixed_time` is for a
-- caller who holds the lock and has read the clock. With no entries it takes no lock and writes nothing.
CREATE FUNCTION commit_batch(
    of_tenant text, reads_format integer, writes_format integer, premises batch_premises, fixed_time timestamptz,
    numbered_after bigint, entries new_entry[], names new_name[], doc_ids text[], opened new_session[], changed session_change[],
    contexts new_context[], derived new_derivation[], records new_record[], passages new_passage[], served integer[],
    OUT miss text, OUT head_seq bigint, OUT head_hash bytea, OUT head_totals bigint[], OUT entry_time timestamptz,
    OUT newest_format integer, OUT seqs bigint[], OUT stale uuid[], OUT reread text, OUT taken text, OUT headings text,
    OUT has_new_pages boolean
) LANGUAGE plpgsql AS $$
DECLARE
    has_records boolean := cardinality(contexts) + cardinality(records) + cardinality(passages) > 0;
    checked record;
    entry new_entry;
    session new_session;
    change session_change;
    derivation new_derivation;
    spelled_time text;
    entry_body text;
    hash_before bytea;
    -- Not the array itself, since Citus takes a subscript in an UPDATE for an assignment.
    all_allows bigint;
    all_denies bigint;
    all_blocked bigint;
BEGIN
    -- After a switchover, the old primary would confirm anything.
    IF current_setting('transaction_read_only') = 'on' THEN
        RAISE read_only_sql_transaction USING MESSAGE = 'cannot commit a batch in a read-only transaction';
    END IF;
    -- All that can be done without the lock comes first, so that replicas do it side by side.
    IF has_records OR cardinality(entries) = 0 OR cardinality(served) > 0 THEN
        PERFORM plan_by_key(of_tenant);
    END IF;
    IF cardinality(served) > 0 THEN
        SELECT json_agg(json_build_array(node, title, url, version)) INTO headings
        FROM documents WHERE tenant = of_tenant AND node = ANY (served);
    END IF;
    IF has_records OR cardinality(entries) = 0 THEN
        checked := check_premises(of_tenant, reads_format, premises, names, opened);
        miss := checked.miss;
        stale := checked.stale;
        IF has_records AND miss IS NULL THEN
            PERFORM keep_records(of_tenant, checked.head_seq + 1, contexts, records, passages, stale);
        END IF;
    END IF;
    IF miss IS NULL AND cardinality(entries) > 0 THEN
        -- A network that fails within the last bytes of this statement would leave the lock held, and not idle.
        IF premises.seq IS NOT NULL AND current_setting('transaction_timeout', true) = '0' THEN
            SET LOCAL transaction_timeout = '30s';
        END IF;
        PERFORM lock_head(of_tenant, reads_format);
        checked := check_premises(of_tenant, reads_format, premises, names, opened);
        IF has_records AND (checked.miss IS NOT NULL OR checked.stale <> stale) THEN
            RAISE serialization_failure USING MESSAGE = 'the batch was overtaken, and is decided again';
        END IF;
        miss := checked.miss;
        stale := checked.stale;
    END IF;
    head_seq := checked.head_seq;
    head_hash := checked.head_hash;
    head_totals := checked.head_totals;
    entry_time := coalesce(fixed_time, checked.entry_time);
    newest_format := checked.newest_format;
    seqs := '{}';
    has_new_pages := false;
    IF head_seq > premises.seq THEN
        SELECT EXISTS (SELECT FROM early_pages WHERE tenant = of_tenant AND seq > premises.seq) INTO has_new_pages;
    END IF;

    IF miss = 'taken' THEN
        SELECT json_agg(json_build_array(known.name, known.logged)) INTO taken FROM unnest(names) AS new,
            LATERAL (SELECT * FROM audit_names WHERE tenant = of_tenant AND name = new.name COLLATE "C" OFFSET 0) AS known;
    ELSIF miss IS NULL AND cardinality(stale) > 0 THEN
        SELECT json_agg(state) INTO reread FROM session_states AS state WHERE tenant = of_tenant AND id = ANY (stale);
    END IF;
    IF miss IS NOT NULL OR cardinality(entries) = 0 THEN
        RETURN;
    END IF;

    spelled_time := to_char(entry_time AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.US"Z"');
    all_allows := head_totals[1];
    all_denies := head_totals[2];
    all_blocked := head_totals[3];
    FOREACH entry IN ARRAY entries LOOP
        IF entry.session_id = ANY (stale) THEN
            seqs := array_append(seqs, NULL);
            CONTINUE;
        END IF;
        head_seq := head_seq + 1;
        seqs := array_append(seqs, head_seq);
        entry_body := concat(entry.opening, head_seq, entry.middle, spelled_time, entry.ending);
        hash_before := head_hash;
        head_hash := sha256(hash_before || convert_to(entry_body, 'UTF8'));
        all_allows := all_allows + entry.allows;
        all_denies := all_denies + entry.denies;
        all_blocked := all_blocked + entry.blocked_scripts;
        INSERT INTO audit_entries
            (tenant, seq, ts, allows, denies, blocked_scripts, principal, session_id, kinds, document_keys, alters_access,
             prev_hash, hash, body)
        VALUES
            (of_tenant, head_seq, entry_time, all_allows, all_denies, all_blocked, entry.principal,
             entry.session_id::text, entry.kinds, entry.document_keys, entry.alters_access, hash_before, head_hash, entry_body);
        IF entry.early_page IS NOT NULL THEN
            INSERT INTO early_pages (tenant, seq, page, bytes) VALUES (of_tenant, head_seq, entry.early_page, octet_length(entry_body));
        END IF;
    END LOOP;
    IF head_seq = checked.head_seq THEN
        RETURN;
    END IF;
    head_totals := ARRAY[all_allows, all_denies, all_blocked];
    UPDATE audit_heads
    SET seq = head_seq, ts = entry_time, hash = head_hash, allows = all_allows, denies = all_denies, blocked_scripts = all_blocked
    WHERE tenant = of_tenant;

    IF writes_format > newest_format THEN
        newest_format := writes_format;
        INSERT INTO log_formats (tenant, newest) VALUES (of_tenant, writes_format) ON CONFLICT (tenant) DO UPDATE SET newest = writes_format;
    END IF;
    IF cardinality(names) > 0 THEN
        INSERT INTO audit_names (tenant, name, logged, salt) SELECT of_tenant, name, logged, salt FROM unnest(names);
    END IF;
    IF cardinality(doc_ids) > 0 THEN
        INSERT INTO audit_documents (tenant, doc_id) SELECT of_tenant, unnest(doc_ids) ON CONFLICT DO NOTHING;
    END IF;
    FOREACH session IN ARRAY opened LOOP
        CONTINUE WHEN session.id = ANY (stale);
        PERFORM open_session(of_tenant, session);
    END LOOP;
    FOREACH change IN ARRAY changed LOOP
        CONTINUE WHEN change.id = ANY (stale);
        IF change.last_eviction > numbered_after THEN
            change.last_eviction := seqs[change.last_eviction - numbered_after];
        END IF;
        IF change.stated_in[cardinality(change.stated_in)] > numbered_after THEN
            change.stated_in := trim_array(change.stated_in, 1) || seqs[change.stated_in[cardinality(change.stated_in)] - numbered_after];
        END IF;
        UPDATE sessions
        SET context = change.context, revoked = change.revoked, revisions = change.revisions, last_eviction = change.last_eviction,
            evicted_unasked = change.evicted_unasked, has_ended = change.has_ended, stated_in = change.stated_in,
            stated_holds = change.stated_holds, stated_digest = change.stated_digest
        WHERE tenant = of_tenant AND id = change.id;
    END LOOP;
    FOREACH derivation IN ARRAY derived LOOP
        CONTINUE WHEN derivation.session_id = ANY (stale);
        PERFORM derive(of_tenant, derivation, contexts[derivation.context]);
    END LOOP;
END $$;

-- Runs `settings`, and then `query`, which is planned for its values and gives one value. From a client that would take four
-- round trips. Whatever a user wrote is in `texts`, which the query knows as $1.
CREATE FUNCTION run_planned(of_tenant text, settings text, query text, texts text[]) RETURNS text LANGUAGE plpgsql AS $$
DECLARE
    result text;
BEGIN
    EXECUTE settings;
    EXECUTE query INTO result USING texts;
    RETURN result;
END $$;
