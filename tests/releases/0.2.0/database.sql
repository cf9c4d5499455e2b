


SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;


CREATE EXTENSION IF NOT EXISTS vector WITH SCHEMA public;



COMMENT ON EXTENSION vector IS 'vector data type and ivfflat and hnsw access methods';



CREATE TYPE public.batch_premises AS (
	seq bigint,
	hash bytea,
	earliest timestamp with time zone,
	latest timestamp with time zone,
	live_keys uuid[],
	sessions uuid[],
	versions bigint[]
);



CREATE TYPE public.new_context AS (
	id uuid,
	revisions bigint[]
);



CREATE TYPE public.new_derivation AS (
	session_id uuid,
	digest bytea,
	sessions uuid[],
	context integer,
	grows boolean,
	listener bigint
);



CREATE TYPE public.new_entry AS (
	opening text,
	middle text,
	ending text,
	principal text,
	session_id uuid,
	kinds text,
	document_keys integer[],
	alters_access boolean,
	allows bigint,
	denies bigint,
	blocked_scripts bigint,
	early_page integer
);



CREATE TYPE public.new_name AS (
	name text,
	logged text,
	salt bytea
);



CREATE TYPE public.new_passage AS (
	session_id uuid,
	node integer,
	digest bytea,
	fingerprints bigint[]
);



CREATE TYPE public.new_record AS (
	session_id uuid,
	owner bigint,
	id bigint,
	kind text,
	revisions bigint[],
	context uuid,
	fingerprints bigint[],
	anchor_count integer
);



CREATE TYPE public.new_session AS (
	id uuid,
	key_id uuid,
	token_digest bytea,
	principal text,
	purpose text,
	created_at timestamp with time zone,
	expires_at timestamp with time zone,
	system_prompt text,
	trust_system boolean,
	conversation bytea,
	on_revocation text,
	audience text[],
	outsiders text[],
	shared_owner bigint,
	alias_owners bigint[]
);



CREATE TYPE public.session_change AS (
	id uuid,
	context integer[],
	revoked integer[],
	revisions bigint[],
	last_eviction bigint,
	evicted_unasked boolean,
	has_ended boolean,
	stated_in bigint[],
	stated_holds integer,
	stated_digest bytea
);



CREATE FUNCTION public.audit_document_key(tenant text, doc_id text) RETURNS integer
    LANGUAGE sql STABLE PARALLEL SAFE
    RETURN ((('x'::text || "left"(encode(sha256(convert_to(((tenant || ':'::text) || doc_id), 'UTF8'::name)), 'hex'::text), 8)))::bit(32))::integer;



CREATE FUNCTION public.check_premises(of_tenant text, reads_format integer, premises public.batch_premises, names public.new_name[], opened public.new_session[], OUT miss text, OUT stale uuid[], OUT head_seq bigint, OUT head_hash bytea, OUT head_totals bigint[], OUT entry_time timestamp with time zone, OUT newest_format integer) RETURNS record
    LANGUAGE plpgsql
    AS $$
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



CREATE FUNCTION public.commit_batch(of_tenant text, reads_format integer, writes_format integer, premises public.batch_premises, fixed_time timestamp with time zone, numbered_after bigint, entries public.new_entry[], names public.new_name[], doc_ids text[], opened public.new_session[], changed public.session_change[], contexts public.new_context[], derived public.new_derivation[], records public.new_record[], passages public.new_passage[], served integer[], OUT miss text, OUT head_seq bigint, OUT head_hash bytea, OUT head_totals bigint[], OUT entry_time timestamp with time zone, OUT newest_format integer, OUT seqs bigint[], OUT stale uuid[], OUT reread text, OUT taken text, OUT headings text, OUT has_new_pages boolean) RETURNS record
    LANGUAGE plpgsql
    AS $$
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



CREATE FUNCTION public.count_version() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    NEW.version := OLD.version + 1;
    RETURN NEW;
END $$;



CREATE FUNCTION public.derive(of_tenant text, new public.new_derivation, held public.new_context) RETURNS void
    LANGUAGE plpgsql
    AS $$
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



CREATE FUNCTION public.drop_archived(of_tenant text, after bigint, most integer) RETURNS bigint
    LANGUAGE plpgsql
    AS $$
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



CREATE FUNCTION public.enable_vectors() RETURNS text
    LANGUAGE plpgsql
    AS $$
DECLARE
    home regnamespace := (SELECT extnamespace FROM pg_extension WHERE extname = 'vector');
BEGIN
    IF NOT has_schema_privilege(home, 'USAGE') THEN
        RETURN 'out of reach';
    ELSIF to_regclass('vectors') IS NOT NULL THEN
        RETURN NULL;
    ELSIF NOT EXISTS (
        SELECT FROM pg_available_extensions
        WHERE name = 'vector'
            AND string_to_array(substring(coalesce(installed_version, default_version) FROM '^\d+\.\d+'), '.')::int[]
                >= '{0, 8}')
    THEN
        RETURN 'missing';
    END IF;
    PERFORM pg_advisory_xact_lock(hashtext('trigate.enable_vectors'));
    -- A service may refuse the statement even if it has nothing to do.
    IF home IS NULL THEN
        CREATE EXTENSION IF NOT EXISTS vector;
        home := (SELECT extnamespace FROM pg_extension WHERE extname = 'vector');
    END IF;
    -- Unit vectors, in half precision: twice as many fit in memory, and HNSW takes up to 4,000 dimensions.
    EXECUTE format(
        'CREATE TABLE IF NOT EXISTS vectors (
            tenant    text COLLATE "C" NOT NULL,
            content   uuid NOT NULL,
            position  integer NOT NULL,
            embedding %s.halfvec NOT NULL,
            PRIMARY KEY (tenant, content, position),
            FOREIGN KEY (tenant, content, position) REFERENCES chunks ON DELETE CASCADE
        ) WITH (toast_tuple_target = 8160)', home);
    ALTER TABLE vectors ALTER COLUMN embedding SET STORAGE MAIN;
    RETURN NULL;
EXCEPTION
    WHEN insufficient_privilege THEN RETURN 'forbidden';
    WHEN feature_not_supported THEN RETURN 'not allowed';
END $$;



CREATE FUNCTION public.expire_records(of_tenant text, before date, most integer) RETURNS boolean
    LANGUAGE plpgsql
    AS $$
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



CREATE FUNCTION public.forget_chats() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO '$user', 'public'
    AS $$
BEGIN
    DELETE FROM chat_state WHERE tenant = OLD.tenant AND principal = OLD.name;
    RETURN NULL;
END $$;



CREATE FUNCTION public.keep_records(of_tenant text, at_seq bigint, contexts public.new_context[], records public.new_record[], passages public.new_passage[], skipped uuid[]) RETURNS void
    LANGUAGE plpgsql
    AS $$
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



CREATE FUNCTION public.lock_head(of_tenant text, reads_format integer DEFAULT 1) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    needed integer;
BEGIN
    -- A decision is answered once its commit returns, so the commit must be durable.
    IF current_setting('synchronous_commit') = 'off' THEN
        SET LOCAL synchronous_commit = on;
    END IF;
    PERFORM
        -- A replica that freezes or is cut off must not keep the others waiting for ever.
        set_config('idle_in_transaction_session_timeout', '5s', true),
        set_config('tcp_user_timeout', '5s', true),
        set_config('lock_timeout', '2s', true),
        plan_by_key(of_tenant);
    PERFORM FROM audit_heads WHERE tenant = of_tenant FOR NO KEY UPDATE;
    SET LOCAL lock_timeout TO DEFAULT;
    -- After the wait, so that it sees what the last holder of the lock wrote.
    SELECT newest INTO needed FROM log_formats WHERE tenant = of_tenant;
    IF needed > reads_format THEN
        RAISE EXCEPTION 'the log of the tenant `%` has entries of format %, and this build reads %: upgrade trigate',
            of_tenant, needed, reads_format;
    END IF;
END $$;



CREATE FUNCTION public.metadata_number(value text, is_time boolean) RETURNS numeric
    LANGUAGE plpgsql STABLE
    SET "TimeZone" TO 'UTC'
    AS $_$
BEGIN
    IF NOT is_time THEN
        RETURN CASE WHEN value ~ '^-?[0-9]+(\.[0-9]+)?$' THEN value::numeric END;
    END IF;
    RETURN CASE WHEN value ~ '^[0-9]{4}-[0-9]{2}-[0-9]{2}' THEN extract(epoch FROM value::timestamptz) * 1000000 END;
EXCEPTION WHEN data_exception THEN
    RETURN NULL;
END $_$;



CREATE FUNCTION public.nodes_in(revisions bigint[]) RETURNS integer[]
    LANGUAGE plpgsql IMMUTABLE
    AS $$
BEGIN
    RETURN ARRAY(SELECT DISTINCT (unnest(revisions) >> 32)::integer);
END $$;



CREATE FUNCTION public.open_session(of_tenant text, new public.new_session) RETURNS void
    LANGUAGE plpgsql
    AS $$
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



CREATE FUNCTION public.plan_by_key(of_tenant text) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM
        set_config('plan_cache_mode', CASE WHEN current_setting('citus.version', true) IS NULL THEN 'force_generic_plan' ELSE 'auto' END, true),
        set_config('enable_seqscan', 'off', true),
        set_config('jit', 'off', true);
END $$;



CREATE FUNCTION public.queue_outdated() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO '$user', 'public'
    AS $$
BEGIN
    INSERT INTO outdated_contents VALUES (new.tenant, new.content, now() + interval '1 minute') ON CONFLICT DO NOTHING;
    RETURN NULL;
END $$;



CREATE FUNCTION public.refuse_audit_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF TG_OP = 'DELETE' AND current_setting('trigate.dropping_archived', true) = 'on' THEN
        RETURN NULL;
    END IF;
    RAISE EXCEPTION 'the audit log is append-only: % on % is refused', TG_OP, TG_TABLE_NAME;
END $$;



CREATE FUNCTION public.run_planned(of_tenant text, settings text, query text, texts text[]) RETURNS text
    LANGUAGE plpgsql
    AS $$
DECLARE
    result text;
BEGIN
    EXECUTE settings;
    EXECUTE query INTO result USING texts;
    RETURN result;
END $$;



CREATE FUNCTION public.searchable(original text) RETURNS text
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN translate(NORMALIZE(original, NFKC), '<>/.@-~&'::text, '        '::text);



CREATE FUNCTION public.text_words(original text) RETURNS tsvector
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN to_tsvector('english'::regconfig, public.searchable(original));



CREATE FUNCTION public.search_terms(question text) RETURNS text[]
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN ARRAY(SELECT (array_to_tsvector(ARRAY[unnest.lexeme]))::text AS array_to_tsvector FROM unnest(public.text_words(search_terms.question)) unnest(lexeme, positions, weights) ORDER BY unnest.positions[1], unnest.lexeme LIMIT 128);



CREATE FUNCTION public.sole_writer(direct boolean, sources text[], claims text) RETURNS text
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN CASE WHEN ((claims IS NULL) AND ((cardinality(sources) + (direct)::integer) <= 1)) THEN COALESCE((sources)[1], ''::text) ELSE '
'::text END;


SET default_tablespace = '';

SET default_table_access_method = heap;


CREATE TABLE public._sqlx_migrations (
    version bigint NOT NULL,
    description text NOT NULL,
    installed_on timestamp with time zone DEFAULT now() NOT NULL,
    success boolean NOT NULL,
    checksum bytea NOT NULL,
    execution_time bigint NOT NULL
);



CREATE TABLE public.approvals (
    tenant text NOT NULL COLLATE pg_catalog."C",
    id uuid NOT NULL,
    seq bigint NOT NULL,
    principal text NOT NULL COLLATE pg_catalog."C",
    session_id uuid NOT NULL,
    tool_name text NOT NULL,
    digest bytea NOT NULL,
    input text NOT NULL,
    rule_ids text[] NOT NULL,
    reasons text[] NOT NULL,
    documents bigint[] NOT NULL,
    blocking bigint[] NOT NULL,
    state text DEFAULT 'pending'::text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    announce_at timestamp with time zone
);



COMMENT ON TABLE public.approvals IS 'Tool calls that were held for an approver. It holds text, and is not evidence: the log is.';



COMMENT ON COLUMN public.approvals.documents IS 'All that the model had seen, as in sessions.revisions.';



COMMENT ON COLUMN public.approvals.announce_at IS 'When the webhook is next tried. Null once it has answered.';



CREATE TABLE public.archived_sessions (
    tenant text NOT NULL COLLATE pg_catalog."C",
    id uuid NOT NULL,
    principal text NOT NULL COLLATE pg_catalog."C",
    kept_on date DEFAULT CURRENT_DATE NOT NULL
);



COMMENT ON TABLE public.archived_sessions IS 'Whose each session was, by pseudonym, for as long as its records may be needed.';



CREATE TABLE public.audit_archives (
    tenant text NOT NULL COLLATE pg_catalog."C",
    through bigint NOT NULL,
    ts timestamp with time zone NOT NULL,
    last_change bigint NOT NULL,
    base uuid NOT NULL,
    note text NOT NULL
);



COMMENT ON TABLE public.audit_archives IS 'The entries up to each `through` were archived. The live log begins after the last.';



COMMENT ON COLUMN public.audit_archives.ts IS 'That of the last archived entry.';



COMMENT ON COLUMN public.audit_archives.last_change IS 'The last archived entry that alters access.';



COMMENT ON COLUMN public.audit_archives.note IS 'A signed checkpoint of the archived entries, which also has the hash of the base.';



CREATE TABLE public.audit_bases (
    tenant text NOT NULL COLLATE pg_catalog."C",
    id uuid NOT NULL,
    part integer NOT NULL,
    through bigint NOT NULL,
    body text NOT NULL
);



COMMENT ON TABLE public.audit_bases IS 'All that verification and replay need to know of the archived entries.';



CREATE TABLE public.audit_checkpoints (
    tenant text NOT NULL COLLATE pg_catalog."C",
    size bigint NOT NULL,
    signed_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    note text NOT NULL
);



CREATE TABLE public.audit_documents (
    tenant text NOT NULL COLLATE pg_catalog."C",
    doc_id text NOT NULL COLLATE pg_catalog."C"
);



COMMENT ON TABLE public.audit_documents IS 'Every document id that the log is about, whether or not it exists.';



CREATE TABLE public.audit_entries (
    tenant text NOT NULL COLLATE pg_catalog."C",
    seq bigint NOT NULL,
    ts timestamp with time zone NOT NULL,
    allows bigint NOT NULL,
    denies bigint NOT NULL,
    blocked_scripts bigint NOT NULL,
    principal text COLLATE pg_catalog."C",
    session_id text COLLATE pg_catalog."C",
    kinds text NOT NULL COLLATE pg_catalog."C",
    document_keys integer[] NOT NULL,
    alters_access boolean NOT NULL,
    prev_hash bytea NOT NULL,
    hash bytea NOT NULL,
    body text NOT NULL
);
ALTER TABLE ONLY public.audit_entries ALTER COLUMN body SET COMPRESSION lz4;



COMMENT ON COLUMN public.audit_entries.allows IS 'In the whole log up to this entry, as are denies and blocked_scripts.';



COMMENT ON COLUMN public.audit_entries.kinds IS 'Each action, or action:decision, that its rows have.';



COMMENT ON COLUMN public.audit_entries.body IS 'The exact hashed bytes. Every other column follows from the bodies.';



CREATE TABLE public.audit_heads (
    tenant text NOT NULL COLLATE pg_catalog."C",
    seq bigint DEFAULT 0 NOT NULL,
    ts timestamp with time zone DEFAULT '1970-01-01 00:00:00+00'::timestamp with time zone NOT NULL,
    hash bytea DEFAULT decode(repeat('00'::text, 32), 'hex'::text) NOT NULL,
    allows bigint DEFAULT 0 NOT NULL,
    denies bigint DEFAULT 0 NOT NULL,
    blocked_scripts bigint DEFAULT 0 NOT NULL
)
WITH (fillfactor='10');



COMMENT ON TABLE public.audit_heads IS 'The end of each tenant''s log. Its row lock puts all calls in one order.';



CREATE TABLE public.audit_kept (
    tenant text NOT NULL COLLATE pg_catalog."C",
    base uuid NOT NULL,
    seq bigint NOT NULL
);



COMMENT ON TABLE public.audit_kept IS 'The archived entries that stay in audit_entries, because later ones carry their records.';



CREATE TABLE public.audit_names (
    tenant text NOT NULL COLLATE pg_catalog."C",
    logged text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    salt bytea
);



COMMENT ON TABLE public.audit_names IS 'Resolves the pseudonyms in entries, and lists principals that are not people.';



COMMENT ON COLUMN public.audit_names.name IS 'Once a person is erased, their pseudonym.';



CREATE VIEW public.audit_log AS
 WITH person AS NOT MATERIALIZED (
         SELECT audit_names.tenant,
            audit_names.logged,
            audit_names.name,
            audit_names.salt
           FROM public.audit_names
          WHERE starts_with(audit_names.logged, 'user:~'::text)
        )
 SELECT r.tenant,
    r.seq,
    r.ts,
    r.actor,
    r.principal,
    r.session_id,
    r.action,
    r.object_id,
        CASE
            WHEN (r.record ? 'asked_about'::text) THEN NULL::text
            ELSE r.decision
        END AS decision,
        CASE
            WHEN ((r.record ->> 'action'::text) = 'retrieve'::text) THEN 2
            WHEN ((r.record ->> 'action'::text) = ANY (ARRAY['context_hold'::text, 'evict'::text, 'cite'::text, 'recall'::text])) THEN 3
            ELSE NULL::integer
        END AS gate,
        CASE
            WHEN (r.record ? 'reason'::text) THEN (((replace((r.record ->> 'reason'::text), '_'::text, ' '::text) || COALESCE((' '::text || (r.record ->> 'barrier'::text)), ''::text)) ||
            CASE
                WHEN (r.record ? 'path_omitted'::text) THEN ' (path omitted)'::text
                ELSE ''::text
            END) || COALESCE(((': '::text ||
            CASE
                WHEN (r.record ? 'asked_about'::text) THEN tuple.subject
                ELSE r.principal
            END) || ( SELECT string_agg((((' -'::text || (path.step ->> 0)) || '-> '::text) || COALESCE(( SELECT person.name
                       FROM person
                      WHERE ((person.tenant = r.tenant) AND (person.logged = (path.step ->> 1)))), (path.step ->> 1))), ''::text ORDER BY path."position") AS string_agg
               FROM jsonb_array_elements((r.record -> 'path'::text)) WITH ORDINALITY path(step, "position"))), ''::text))
            ELSE ((((tuple.subject || ' -'::text) || (r.record ->> 'relation'::text)) || '-> '::text) || tuple.object)
        END AS reason_path,
    ((r.record ->> 'revision'::text))::integer AS revision,
    tuple.subject,
    (r.record ->> 'relation'::text) AS relation,
    tuple.object,
    r."position",
    r.request_id,
    r.page,
    r.call,
        CASE
            WHEN (r.record ? 'sides'::text) THEN ((r.record - 'action'::text) || jsonb_build_object('sides', ( SELECT jsonb_agg(( SELECT jsonb_object_agg(list.key, ( SELECT COALESCE(jsonb_agg(COALESCE(( SELECT person.name
                                       FROM person
                                      WHERE ((person.tenant = r.tenant) AND (person.logged = ref.value))), ref.value)), '[]'::jsonb) AS "coalesce"
                               FROM jsonb_array_elements_text(list.value) ref(value))) AS jsonb_object_agg
                       FROM jsonb_each(side.value) list(key, value))) AS jsonb_agg
               FROM jsonb_array_elements((r.record -> 'sides'::text)) side(value))))
            WHEN (r.record ? 'asked_about'::text) THEN ((r.record - '{action,asked_about,decision,doc_id,path,revision,subject}'::text[]) || jsonb_build_object('outcome', r.decision))
            ELSE (r.record - '{action,decision,doc_id,object,path,relation,revision,subject}'::text[])
        END AS detail
   FROM (( SELECT e.tenant,
            e.seq,
            e.ts,
            e.session_id,
            entry.actor,
            entry.request_id,
            entry.page,
            entry.call,
            principal.name AS principal,
            document.doc_id AS object_id,
            r_1.record,
            COALESCE((r_1.record ->> 'action'::text), (entry.call ->> 'action'::text)) AS action,
            (r_1.record ->> 'decision'::text) AS decision,
            (COALESCE(((entry.context ->> 'holds'::text))::bigint, (0)::bigint) + COALESCE(r_1."position", (1)::bigint)) AS "position"
           FROM ((((public.audit_entries e
             CROSS JOIN LATERAL jsonb_to_record((e.body)::jsonb) entry(actor text, call jsonb, context jsonb, page integer, records jsonb, request_id text))
             LEFT JOIN LATERAL jsonb_array_elements(entry.records) WITH ORDINALITY r_1(record, "position") ON (true))
             LEFT JOIN public.audit_names principal ON (((principal.tenant = e.tenant) AND (principal.logged = e.principal))))
             LEFT JOIN public.audit_documents document ON (((document.tenant = e.tenant) AND (document.doc_id = COALESCE((r_1.record ->> 'doc_id'::text), "substring"((r_1.record ->> 'object'::text), '^doc:(.*)'::text))) AND (e.document_keys @> ARRAY[public.audit_document_key(document.tenant, document.doc_id)]))))
          WHERE (((r_1.record IS NOT NULL) OR (entry.context IS NULL)) AND (NOT (EXISTS ( SELECT
                   FROM public.audit_archives
                  WHERE ((audit_archives.tenant = e.tenant) AND (audit_archives.through >= e.seq))))))
        UNION ALL
         SELECT e.tenant,
            e.seq,
            e.ts,
            e.session_id,
            entry.actor,
            entry.request_id,
            entry.page,
            entry.call,
            principal.name,
            document.doc_id,
            r_1.record,
            'context_hold'::text,
            'allow'::text,
            (((earlier.context ->> 'holds'::text))::bigint + r_1."position")
           FROM (((((((public.audit_entries e
             CROSS JOIN LATERAL jsonb_to_record((e.body)::jsonb) entry(actor text, call jsonb, context jsonb, page integer, request_id text))
             JOIN public.audit_entries last ON (((last.tenant = e.tenant) AND (last.seq = (((entry.context -> 'entries'::text) ->> '-1'::integer))::bigint))))
             JOIN public.audit_entries carried ON (((carried.tenant = e.tenant) AND (carried.session_id = e.session_id) AND (carried.seq < e.seq) AND (carried.seq = ANY (((translate(((last.body)::jsonb #>> '{context,entries}'::text[]), '[]'::text, '{}'::text))::bigint[] || last.seq))))))
             CROSS JOIN LATERAL jsonb_to_record((carried.body)::jsonb) earlier(context jsonb, records jsonb))
             CROSS JOIN LATERAL jsonb_array_elements(earlier.records) WITH ORDINALITY r_1(record, "position"))
             LEFT JOIN public.audit_names principal ON (((principal.tenant = e.tenant) AND (principal.logged = e.principal))))
             LEFT JOIN public.audit_documents document ON (((document.tenant = carried.tenant) AND (document.doc_id = (r_1.record ->> 'doc_id'::text)) AND (carried.document_keys @> ARRAY[public.audit_document_key(document.tenant, document.doc_id)]))))
          WHERE ((strpos(e.kinds, 'context_hold:allow'::text) > 0) AND (earlier.context IS NOT NULL) AND ((r_1.record ->> 'action'::text) = 'context_hold'::text) AND (NOT (EXISTS ( SELECT
                   FROM public.audit_archives
                  WHERE ((audit_archives.tenant = e.tenant) AND (audit_archives.through >= e.seq))))))) r
     CROSS JOIN LATERAL ( SELECT COALESCE(( SELECT person.name
                   FROM person
                  WHERE ((person.tenant = r.tenant) AND (person.logged = COALESCE((r.record ->> 'asked_about'::text), (r.record ->> 'subject'::text))))), (r.record ->> 'asked_about'::text), (r.record ->> 'subject'::text)) AS subject,
            COALESCE(( SELECT person.name
                   FROM person
                  WHERE ((person.tenant = r.tenant) AND (person.logged = (r.record ->> 'object'::text)))), (r.record ->> 'object'::text)) AS object) tuple);



COMMENT ON VIEW public.audit_log IS 'One row per decision or change, with names resolved. A call with neither has one row.';



COMMENT ON COLUMN public.audit_log.page IS 'The row counts only from the entry with this request_id and no page, if any.';



CREATE TABLE public.audit_snapshots (
    tenant text NOT NULL COLLATE pg_catalog."C",
    seq bigint NOT NULL,
    part integer NOT NULL,
    ts timestamp with time zone NOT NULL,
    facts text NOT NULL
);



COMMENT ON TABLE public.audit_snapshots IS 'The permissions after some entries, with pseudonyms, which spare a question about the past from reading the whole log. Replay checks them.';



CREATE TABLE public.audit_subtrees (
    tenant text NOT NULL COLLATE pg_catalog."C",
    level integer NOT NULL,
    index bigint NOT NULL,
    hash bytea NOT NULL
);



COMMENT ON TABLE public.audit_subtrees IS 'The upper levels of the Merkle tree, which spare a proof from reading the whole log.';



CREATE TABLE public.barred_users (
    tenant text NOT NULL COLLATE pg_catalog."C",
    digest bytea NOT NULL
);



COMMENT ON TABLE public.barred_users IS 'Keyed digests of erased ids that were under a veto. They get no session until resumed.';



CREATE TABLE public.barriers (
    tenant text NOT NULL COLLATE pg_catalog."C",
    id text NOT NULL COLLATE pg_catalog."C",
    sides jsonb NOT NULL,
    keep_expired_members boolean DEFAULT false NOT NULL
);



CREATE TABLE public.chat_state (
    tenant text NOT NULL COLLATE pg_catalog."C",
    principal text NOT NULL COLLATE pg_catalog."C",
    id bytea NOT NULL,
    parent bytea,
    expires_at timestamp with time zone NOT NULL,
    body text NOT NULL
);



COMMENT ON TABLE public.chat_state IS 'The parts of chats that clients do not send back. It holds text, and is not evidence.';



COMMENT ON COLUMN public.chat_state.parent IS 'The row before this one, in a list that is read from its end.';



CREATE TABLE public.checkpoint_turns (
    tenant text NOT NULL COLLATE pg_catalog."C"
);



COMMENT ON TABLE public.checkpoint_turns IS 'Whoever signs locks the tenant''s row. An advisory lock could be held by any role.';



CREATE TABLE public.chores (
    tenant text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    holder uuid NOT NULL,
    held_until timestamp with time zone NOT NULL,
    "position" bigint DEFAULT 0 NOT NULL,
    error text
)
WITH (fillfactor='20');



COMMENT ON TABLE public.chores IS 'Leases on work that one replica does for all. No decision reads it.';



COMMENT ON COLUMN public.chores."position" IS 'For work that follows the log: the last entry that it is done with.';



CREATE TABLE public.chunks (
    tenant text NOT NULL COLLATE pg_catalog."C",
    content uuid NOT NULL,
    "position" integer NOT NULL,
    page integer,
    words tsvector NOT NULL,
    text text NOT NULL,
    section text,
    table_header text,
    copy_key bigint
);
ALTER TABLE ONLY public.chunks ALTER COLUMN words SET STORAGE MAIN;



COMMENT ON COLUMN public.chunks.section IS 'The headings above it. Null while its words are as text_words made them.';



COMMENT ON COLUMN public.chunks.table_header IS 'Of the table that it begins in the middle of.';



COMMENT ON COLUMN public.chunks.copy_key IS 'On a first chunk: a hash of the whole text, by which a search knows copies.';



CREATE TABLE public.clean_inputs (
    tenant text NOT NULL COLLATE pg_catalog."C",
    session_id uuid NOT NULL,
    fingerprints integer[] NOT NULL
);
ALTER TABLE ONLY public.clean_inputs ALTER COLUMN fingerprints SET STORAGE EXTERNAL;



COMMENT ON TABLE public.clean_inputs IS 'Of the last history that each session had normalised, the parts that rest on no document.';



CREATE TABLE public.contexts (
    tenant text NOT NULL COLLATE pg_catalog."C",
    id uuid NOT NULL,
    revisions bigint[] NOT NULL,
    kept_on date DEFAULT CURRENT_DATE NOT NULL
);



COMMENT ON TABLE public.contexts IS 'What a session held when it released some text. All the records of that text share the row.';



CREATE TABLE public.derivations (
    tenant text NOT NULL COLLATE pg_catalog."C",
    digest bytea NOT NULL,
    sessions uuid[] NOT NULL,
    documents integer[],
    revisions bigint[],
    told_to bigint[] DEFAULT '{}'::bigint[] NOT NULL,
    kept_on date DEFAULT CURRENT_DATE NOT NULL,
    context uuid
);



COMMENT ON TABLE public.derivations IS 'What each released answer or tool call rests on. Written with its audit entry.';



COMMENT ON COLUMN public.derivations.sessions IS 'The latest few that it was released in with documents in the context.';



COMMENT ON COLUMN public.derivations.documents IS 'Nodes. Null if there were too many, and then nobody may read it.';



COMMENT ON COLUMN public.derivations.revisions IS 'Of its documents, as in sessions. Null if the first release wrote the row.';



COMMENT ON COLUMN public.derivations.told_to IS 'Keyed hashes of the first few people who were told it from unrelated documents.';



COMMENT ON COLUMN public.derivations.context IS 'It rests on that row of contexts too.';



CREATE TABLE public.directory_aliases (
    tenant text NOT NULL COLLATE pg_catalog."C",
    alias text NOT NULL COLLATE pg_catalog."C",
    holder uuid NOT NULL
);



COMMENT ON TABLE public.directory_aliases IS 'Whom each address, user name and external id stands for now.';



CREATE TABLE public.directory_former_aliases (
    tenant text NOT NULL COLLATE pg_catalog."C",
    holder uuid NOT NULL,
    alias text NOT NULL COLLATE pg_catalog."C"
);



COMMENT ON TABLE public.directory_former_aliases IS 'The names that each user has given up, by which a connector''s source may still know them.';



CREATE TABLE public.directory_members (
    tenant text NOT NULL COLLATE pg_catalog."C",
    group_id uuid NOT NULL,
    member_id uuid NOT NULL
);



CREATE TABLE public.directory_resources (
    tenant text NOT NULL COLLATE pg_catalog."C",
    source text NOT NULL COLLATE pg_catalog."C",
    id uuid NOT NULL,
    is_group boolean NOT NULL,
    is_active boolean NOT NULL,
    unique_name text COLLATE pg_catalog."C",
    lookup text[] NOT NULL COLLATE pg_catalog."C",
    attributes text,
    created_at timestamp with time zone NOT NULL,
    modified_at timestamp with time zone NOT NULL
);



COMMENT ON TABLE public.directory_resources IS 'SCIM''s users and groups. One that is deleted or erased keeps only its id.';



COMMENT ON COLUMN public.directory_resources.lookup IS 'In lower case, the values that providers filter by.';



CREATE TABLE public.documents (
    tenant text NOT NULL COLLATE pg_catalog."C",
    node integer NOT NULL,
    revision integer NOT NULL,
    lot integer NOT NULL,
    chunk_count integer NOT NULL,
    deleted boolean GENERATED ALWAYS AS ((content IS NULL)) STORED NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    content uuid,
    labels integer[] NOT NULL,
    ancestors integer[] NOT NULL,
    source text COLLATE pg_catalog."C",
    joiner text,
    content_digest bytea,
    metadata jsonb,
    title text,
    url text,
    version text,
    recalled_before integer DEFAULT 0 NOT NULL,
    retired boolean DEFAULT false NOT NULL
);



COMMENT ON COLUMN public.documents.lot IS 'A keyed hash of the id, from 0 to 2^31. The lowest lots are a random sample.';



COMMENT ON COLUMN public.documents.content IS 'Names the chunks of this revision. Null once it is deleted.';



COMMENT ON COLUMN public.documents.labels IS 'Gate 1: the direct grantees, and the containers inherited from.';



COMMENT ON COLUMN public.documents.joiner IS 'What goes between the chunks to give the text. Null if there is no text.';



COMMENT ON COLUMN public.documents.content_digest IS 'Covers all that the chunks and their vectors are made from.';



COMMENT ON COLUMN public.documents.retired IS 'It has no content, and so is `deleted` too, but it keeps its grants.';



CREATE TABLE public.early_pages (
    tenant text NOT NULL COLLATE pg_catalog."C",
    seq bigint NOT NULL,
    page integer NOT NULL,
    bytes integer NOT NULL
);



COMMENT ON TABLE public.early_pages IS 'The entries that large changes wrote ahead, so that other replicas can read along. It is only a hint.';



CREATE TABLE public.expired_hashes (
    tenant text NOT NULL COLLATE pg_catalog."C",
    bucket integer NOT NULL,
    hashes integer[] NOT NULL
);



COMMENT ON TABLE public.expired_hashes IS 'What is left of expired records, so that their text is not taken for clean: the top 24 and the bottom 32 bits of each hash that led to one.';



CREATE TABLE public.held_texts (
    tenant text NOT NULL COLLATE pg_catalog."C",
    doc_id text NOT NULL COLLATE pg_catalog."C",
    revision integer NOT NULL,
    title text,
    url text,
    version text,
    text text
);



COMMENT ON TABLE public.held_texts IS 'The revisions that were replaced or deleted while their document was under a hold. No session is served these.';



CREATE TABLE public.holds (
    tenant text NOT NULL COLLATE pg_catalog."C",
    id uuid NOT NULL,
    name text NOT NULL,
    principal text COLLATE pg_catalog."C",
    doc_id text COLLATE pg_catalog."C",
    starts_at timestamp with time zone,
    ends_at timestamp with time zone,
    placed_at timestamp with time zone NOT NULL
);



COMMENT ON TABLE public.holds IS 'The legal holds that are in force.';



CREATE TABLE public.key_terms (
    tenant text NOT NULL COLLATE pg_catalog."C",
    id uuid NOT NULL,
    expires_at timestamp with time zone,
    principal text COLLATE pg_catalog."C",
    user_header text,
    conversation_header text,
    trust_system boolean,
    on_revocation text,
    audience text[] COLLATE pg_catalog."C",
    audience_header text,
    source text COLLATE pg_catalog."C"
);



COMMENT ON TABLE public.key_terms IS 'A key''s expiry, whom a proxy key acts for, and the one source that a key may write. Other keys have no row.';



CREATE TABLE public.keys (
    tenant text NOT NULL COLLATE pg_catalog."C",
    id uuid NOT NULL,
    name text NOT NULL,
    scopes text[] NOT NULL,
    digest bytea NOT NULL,
    from_environment boolean NOT NULL,
    created_at timestamp with time zone NOT NULL,
    revoked_at timestamp with time zone
);



COMMENT ON COLUMN public.keys.revoked_at IS 'Until it is revoked, its expiry: a build that knows no expiry must refuse the key.';



CREATE VIEW public.keys_with_terms AS
 SELECT keys.tenant,
    keys.id,
    keys.name,
    keys.scopes,
    keys.digest,
    keys.created_at,
    NULLIF(keys.revoked_at, key_terms.expires_at) AS revoked_at,
    key_terms.expires_at,
    key_terms.principal,
    key_terms.user_header,
    key_terms.conversation_header,
    key_terms.trust_system,
    key_terms.on_revocation,
    key_terms.audience,
    key_terms.audience_header,
    key_terms.source
   FROM (public.keys
     LEFT JOIN public.key_terms USING (tenant, id));



CREATE TABLE public.languages (
    tenant text NOT NULL COLLATE pg_catalog."C",
    language text NOT NULL COLLATE pg_catalog."C"
);



COMMENT ON TABLE public.languages IS 'Each that a tenant has ever had words in. A question is stemmed in all of them.';



CREATE TABLE public.staged_changes (
    tenant text NOT NULL COLLATE pg_catalog."C",
    seq bigint NOT NULL,
    renewed_at timestamp with time zone NOT NULL
);



COMMENT ON TABLE public.staged_changes IS 'The change whose tuples are not in effect yet. Deleting its row activates them.';



CREATE TABLE public.tuples (
    tenant text NOT NULL COLLATE pg_catalog."C",
    object integer NOT NULL,
    relation text NOT NULL COLLATE pg_catalog."C",
    subject integer NOT NULL,
    expires_at timestamp with time zone,
    inherit boolean NOT NULL,
    direct boolean NOT NULL,
    sources text[] NOT NULL COLLATE pg_catalog."C",
    staged_seq bigint NOT NULL,
    claims text
);



COMMENT ON COLUMN public.tuples.direct IS 'It was written without a source, so no sync removes it.';



COMMENT ON COLUMN public.tuples.sources IS 'The sources that wrote it and still have it.';



COMMENT ON COLUMN public.tuples.staged_seq IS 'The seq of the first page of the staged change that wrote it, or 0.';



COMMENT ON COLUMN public.tuples.claims IS 'JSON, with each writer''s own options, where the other columns cannot say them.';



CREATE VIEW public.live_tuples AS
 SELECT tenant,
    object,
    relation,
    subject,
    expires_at,
    inherit,
    direct,
    sources,
    staged_seq,
    claims
   FROM public.tuples t
  WHERE (NOT (EXISTS ( SELECT
           FROM public.staged_changes s
          WHERE ((s.tenant = t.tenant) AND (s.seq = t.staged_seq)))));



CREATE TABLE public.log_formats (
    tenant text NOT NULL COLLATE pg_catalog."C",
    newest integer NOT NULL
);



COMMENT ON TABLE public.log_formats IS 'The newest entry format in each log that has any above 1. Written with that entry.';



CREATE TABLE public.log_losses (
    tenant text NOT NULL COLLATE pg_catalog."C",
    had_entries bigint NOT NULL,
    acknowledged_at timestamp with time zone
);



COMMENT ON TABLE public.log_losses IS 'The latest time that each log was found to have lost entries. Until that is acknowledged, only commands are served.';



CREATE TABLE public.nodes (
    tenant text NOT NULL COLLATE pg_catalog."C",
    node integer NOT NULL,
    ref text NOT NULL COLLATE pg_catalog."C"
);



COMMENT ON TABLE public.nodes IS 'Interned refs, numbered from 0 without gaps.';



CREATE TABLE public.orders (
    tenant text NOT NULL COLLATE pg_catalog."C",
    sync_id uuid NOT NULL,
    source text NOT NULL COLLATE pg_catalog."C",
    object text NOT NULL COLLATE pg_catalog."C",
    part text NOT NULL COLLATE pg_catalog."C",
    number bigint NOT NULL
);



COMMENT ON TABLE public.orders IS 'The highest ordering number that each source has given for each part of an object.';



COMMENT ON COLUMN public.orders.sync_id IS 'The open sync that brought it, or all zeros once it is in effect.';



COMMENT ON COLUMN public.orders.source IS 'Empty for calls that name none.';



CREATE TABLE public.outdated_contents (
    tenant text NOT NULL COLLATE pg_catalog."C",
    content uuid NOT NULL,
    due_at timestamp with time zone DEFAULT now() NOT NULL
);



COMMENT ON TABLE public.outdated_contents IS 'Those whose words are still as text_words made them. A worker claims one by putting off its due_at.';



CREATE TABLE public.passage_fingerprints (
    tenant text NOT NULL COLLATE pg_catalog."C",
    digest bytea NOT NULL,
    fingerprints bigint[] NOT NULL,
    kept_on date DEFAULT CURRENT_DATE NOT NULL
);
ALTER TABLE ONLY public.passage_fingerprints ALTER COLUMN fingerprints SET STORAGE EXTERNAL;



COMMENT ON TABLE public.passage_fingerprints IS 'Each text that was ever served, once. It outlives the document.';



CREATE TABLE public.policies (
    tenant text NOT NULL COLLATE pg_catalog."C",
    policy text NOT NULL
);



COMMENT ON COLUMN public.policies.policy IS 'JSON, as in the latest policy_write record.';



CREATE TABLE public.recorded_texts (
    tenant text NOT NULL COLLATE pg_catalog."C",
    owner bigint NOT NULL,
    id bigint NOT NULL,
    seq bigint NOT NULL,
    session_id uuid NOT NULL,
    kind text NOT NULL,
    revisions bigint[],
    fingerprints bigint[] NOT NULL,
    anchor_count integer NOT NULL,
    kept_on date DEFAULT CURRENT_DATE NOT NULL,
    context uuid
);
ALTER TABLE ONLY public.recorded_texts ALTER COLUMN fingerprints SET STORAGE EXTERNAL;



COMMENT ON TABLE public.recorded_texts IS 'What each person was served or told, in pieces of a few hundred words. It holds no text.';



COMMENT ON COLUMN public.recorded_texts.owner IS 'A keyed hash of the principal, or of all who share a conversation. 0 for what anyone may look up.';



COMMENT ON COLUMN public.recorded_texts.revisions IS 'What it rests on, as in sessions. Null for a search hit that was denied.';



COMMENT ON COLUMN public.recorded_texts.anchor_count IS 'So many of the fingerprints, from the first on, are in text_anchors.';



COMMENT ON COLUMN public.recorded_texts.kept_on IS 'The last day on which the text went out. Its life counts from then.';



COMMENT ON COLUMN public.recorded_texts.context IS 'It rests on that row of contexts, in place of revisions.';



CREATE TABLE public.seen_tools (
    tenant text NOT NULL COLLATE pg_catalog."C",
    tool_name text NOT NULL COLLATE pg_catalog."C",
    parameter text NOT NULL COLLATE pg_catalog."C"
);



COMMENT ON COLUMN public.seen_tools.parameter IS 'One that looks as if it says where a call goes. Empty for the tool itself.';



CREATE TABLE public.served_passages (
    tenant text NOT NULL COLLATE pg_catalog."C",
    session_id uuid NOT NULL,
    node integer NOT NULL,
    passage bytea NOT NULL,
    kept_on date DEFAULT CURRENT_DATE NOT NULL
);



CREATE TABLE public.sessions (
    tenant text NOT NULL COLLATE pg_catalog."C",
    id uuid NOT NULL,
    key_id uuid,
    token_digest bytea NOT NULL,
    principal text NOT NULL COLLATE pg_catalog."C",
    purpose text,
    system_prompt text,
    trust_system boolean NOT NULL,
    created_at timestamp with time zone NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    closed_at timestamp with time zone,
    context integer[] DEFAULT '{}'::integer[] NOT NULL,
    revoked integer[] DEFAULT '{}'::integer[] NOT NULL,
    last_eviction bigint DEFAULT 0 NOT NULL,
    evicted_unasked boolean DEFAULT false NOT NULL,
    conversation bytea,
    revisions bigint[] DEFAULT '{}'::bigint[] NOT NULL,
    on_revocation text DEFAULT 'scrub'::text NOT NULL,
    has_ended boolean DEFAULT false NOT NULL,
    alias_owners bigint[] DEFAULT '{}'::bigint[] NOT NULL,
    shared_owner bigint,
    audience text[] DEFAULT '{}'::text[] NOT NULL COLLATE pg_catalog."C",
    outsiders text[] DEFAULT '{}'::text[] NOT NULL COLLATE pg_catalog."C",
    version bigint DEFAULT 0 NOT NULL,
    stated_in bigint[] DEFAULT '{}'::bigint[] NOT NULL,
    stated_holds integer DEFAULT 0 NOT NULL,
    stated_digest bytea
)
WITH (fillfactor='50');



COMMENT ON COLUMN public.sessions.key_id IS 'Null if the user signed in with an OIDC token.';



COMMENT ON COLUMN public.sessions.context IS 'The nodes of the documents that the session holds, oldest first.';



COMMENT ON COLUMN public.sessions.revoked IS 'The nodes of the documents that were evicted and not retrieved since.';



COMMENT ON COLUMN public.sessions.last_eviction IS 'The seq of the latest entry that evicted anything.';



COMMENT ON COLUMN public.sessions.evicted_unasked IS 'A watcher has evicted since the latest revalidation that was asked for.';



COMMENT ON COLUMN public.sessions.conversation IS 'A keyed digest of the conversation id, if trigate opened the session for one.';



COMMENT ON COLUMN public.sessions.revisions IS 'The oldest revision that it has had of each document: the node times 2^32, plus the revision.';



COMMENT ON COLUMN public.sessions.alias_owners IS 'Owners of recorded_texts: ids that the principal went by before they became aliases.';



COMMENT ON COLUMN public.sessions.shared_owner IS 'An owner of recorded_texts that stands for all who share the conversation.';



COMMENT ON COLUMN public.sessions.version IS 'Counts the changes to the row, so that a replica''s copy of it can be checked.';



COMMENT ON COLUMN public.sessions.stated_in IS 'The entries that hold the context_hold records which the next entry may carry.';



CREATE VIEW public.session_states AS
 SELECT tenant,
    id,
    version,
    principal,
    audience,
    outsiders,
    purpose,
    created_at,
    expires_at,
    context,
    revoked,
    revisions,
    last_eviction,
    evicted_unasked,
    on_revocation,
    has_ended,
    stated_in,
    stated_holds,
    encode(stated_digest, 'hex'::text) AS stated_digest
   FROM public.sessions
  WHERE (closed_at IS NULL);



COMMENT ON VIEW public.session_states IS 'All that a decision needs of each session that is not closed.';



CREATE TABLE public.source_drives (
    tenant text NOT NULL COLLATE pg_catalog."C",
    source text NOT NULL COLLATE pg_catalog."C",
    id text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL,
    locator text NOT NULL,
    unlisted_since timestamp with time zone,
    cursor text,
    caught_up_at timestamp with time zone,
    has_gap boolean DEFAULT false NOT NULL,
    is_closed boolean DEFAULT false NOT NULL,
    crawl_began_at timestamp with time zone,
    crawl_page text,
    crawled_at timestamp with time zone
);



COMMENT ON TABLE public.source_drives IS 'Each part of a connector''s source that has a change feed of its own.';



COMMENT ON COLUMN public.source_drives.caught_up_at IS 'Whatever was taken away at the source before this is taken away here.';



COMMENT ON COLUMN public.source_drives.has_gap IS 'Its cursor expired, and no crawl has ended since.';



CREATE TABLE public.source_health (
    tenant text NOT NULL COLLATE pg_catalog."C",
    source text NOT NULL COLLATE pg_catalog."C",
    connector text,
    holder uuid,
    held_until timestamp with time zone,
    caught_up_at timestamp with time zone,
    error text,
    files bigint DEFAULT 0 NOT NULL,
    waiting bigint DEFAULT 0 NOT NULL,
    unread bigint DEFAULT 0 NOT NULL,
    repaired_to bigint
);



COMMENT ON TABLE public.source_health IS 'How a connector or an import is doing, and the lease on running the connector. No decision reads it.';



COMMENT ON COLUMN public.source_health.repaired_to IS 'Up to this entry, the connector has put back what others took from its items.';



CREATE TABLE public.source_items (
    tenant text NOT NULL COLLATE pg_catalog."C",
    source text NOT NULL COLLATE pg_catalog."C",
    object text NOT NULL COLLATE pg_catalog."C",
    drive text NOT NULL COLLATE pg_catalog."C",
    parent text COLLATE pg_catalog."C",
    name text NOT NULL,
    url text,
    version text,
    locator text NOT NULL,
    tuples text,
    problem text,
    seen_at timestamp with time zone NOT NULL,
    changed_at timestamp with time zone NOT NULL,
    is_pending boolean NOT NULL,
    was_applied boolean DEFAULT false NOT NULL,
    remove_at timestamp with time zone,
    text_due_at timestamp with time zone,
    has_text boolean DEFAULT false NOT NULL,
    text_problem text,
    is_withheld boolean DEFAULT false NOT NULL
);



COMMENT ON TABLE public.source_items IS 'The mirror: each file, folder and drive as its connector last saw it. No decision reads it.';



COMMENT ON COLUMN public.source_items.locator IS 'What its connector needs to find it again.';



COMMENT ON COLUMN public.source_items.tuples IS 'JSON: all that the source says of it. Null if it is closed, and then `problem` says why.';



COMMENT ON COLUMN public.source_items.is_pending IS 'What `tuples` takes away is in effect, and what it adds is not yet.';



COMMENT ON COLUMN public.source_items.is_withheld IS 'It is closed, because its text is of an old version and the new one cannot be read.';



CREATE TABLE public.sources (
    tenant text NOT NULL COLLATE pg_catalog."C",
    source text NOT NULL COLLATE pg_catalog."C",
    max_age_seconds bigint,
    synced_at timestamp with time zone,
    last_sync jsonb,
    recall boolean DEFAULT false NOT NULL,
    retire boolean DEFAULT false NOT NULL
);



COMMENT ON COLUMN public.sources.synced_at IS 'When the last good sync began.';



CREATE TABLE public.suspensions (
    tenant text NOT NULL COLLATE pg_catalog."C",
    node integer NOT NULL,
    suspended_at timestamp with time zone NOT NULL,
    source text COLLATE pg_catalog."C"
);



COMMENT ON COLUMN public.suspensions.source IS 'The directory that alone asked for it, and so may end it.';



CREATE TABLE public.sync_documents (
    tenant text NOT NULL COLLATE pg_catalog."C",
    sync_id uuid NOT NULL,
    doc_id text NOT NULL COLLATE pg_catalog."C",
    lot integer NOT NULL,
    chunk_count integer NOT NULL,
    content uuid NOT NULL,
    has_vectors boolean NOT NULL,
    digest bytea NOT NULL,
    content_digest bytea NOT NULL,
    joiner text,
    metadata jsonb,
    title text,
    url text,
    version text,
    recall boolean
);



CREATE TABLE public.sync_tuples (
    tenant text NOT NULL COLLATE pg_catalog."C",
    sync_id uuid NOT NULL,
    object text NOT NULL COLLATE pg_catalog."C",
    relation text NOT NULL COLLATE pg_catalog."C",
    subject text NOT NULL COLLATE pg_catalog."C",
    expires_at timestamp with time zone,
    inherit boolean NOT NULL,
    listed boolean NOT NULL
);



COMMENT ON COLUMN public.sync_tuples.listed IS 'It came only in a list, so a later page''s list takes its place.';



CREATE TABLE public.syncs (
    tenant text NOT NULL COLLATE pg_catalog."C",
    id uuid NOT NULL,
    source text NOT NULL COLLATE pg_catalog."C",
    seq bigint NOT NULL,
    began_at timestamp with time zone NOT NULL,
    pages bigint DEFAULT 0 NOT NULL,
    rehearses text COLLATE pg_catalog."C"
);



COMMENT ON TABLE public.syncs IS 'The full syncs that have begun, and are neither committed nor abandoned.';



COMMENT ON COLUMN public.syncs.rehearses IS 'The real source, if this is an import''s dry run. That has no entry, and is never committed.';



CREATE TABLE public.tenants (
    tenant text NOT NULL COLLATE pg_catalog."C",
    digest_key bytea NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT tenants_digest_key_check CHECK ((length(digest_key) = 64))
);



COMMENT ON COLUMN public.tenants.digest_key IS 'The HMAC key of the digests in this tenant''s audit log.';



CREATE TABLE public.text_anchors (
    owner bigint NOT NULL,
    anchor bigint NOT NULL,
    first bigint NOT NULL,
    latest bigint NOT NULL,
    tenant text NOT NULL COLLATE pg_catalog."C"
);



COMMENT ON TABLE public.text_anchors IS 'Leads from a few hashes of a text to the first and the latest of the recorded_texts that have each.';



CREATE VIEW public.texts_under_hold AS
 SELECT h.tenant,
    h.doc_id,
    d.node,
    d.revision,
    d.title,
    d.url,
    d.version,
    ( SELECT string_agg(chunks.text, d.joiner ORDER BY chunks."position") AS string_agg
           FROM public.chunks
          WHERE ((chunks.tenant = h.tenant) AND (chunks.content = d.content) AND (d.joiner IS NOT NULL))) AS text
   FROM ((public.holds h
     JOIN public.nodes n ON (((n.tenant = h.tenant) AND (n.ref = ('doc:'::text || h.doc_id)))))
     JOIN public.documents d ON (((d.tenant = h.tenant) AND (d.node = n.node) AND (NOT d.deleted))));



COMMENT ON VIEW public.texts_under_hold IS 'The stored revision of each document that is under a hold.';



CREATE TABLE public.unembedded (
    tenant text NOT NULL COLLATE pg_catalog."C",
    content uuid NOT NULL,
    due_at timestamp with time zone DEFAULT now() NOT NULL,
    failures integer DEFAULT 0 NOT NULL,
    error text
);



COMMENT ON TABLE public.unembedded IS 'The contents that lack vectors. An embedder claims one by putting off its due_at.';



CREATE TABLE public.uploads (
    tenant text NOT NULL COLLATE pg_catalog."C",
    id uuid NOT NULL,
    sync_id uuid,
    contents uuid[] NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);



COMMENT ON TABLE public.uploads IS 'Chunks that no document names yet, listed so that a crash cannot strand them.';



CREATE TABLE public.vector_spaces (
    tenant text NOT NULL COLLATE pg_catalog."C",
    dimensions integer NOT NULL,
    model text
);



COMMENT ON TABLE public.vector_spaces IS 'What the first vector of a tenant fixed. The model is null until one has been used.';



CREATE TABLE public.vectors (
    tenant text NOT NULL COLLATE pg_catalog."C",
    content uuid NOT NULL,
    "position" integer NOT NULL,
    embedding public.halfvec NOT NULL
)
WITH (toast_tuple_target='8160');
ALTER TABLE ONLY public.vectors ALTER COLUMN embedding SET STORAGE MAIN;



CREATE TABLE public.verifications (
    tenant text NOT NULL COLLATE pg_catalog."C",
    ts timestamp with time zone NOT NULL,
    entries bigint NOT NULL,
    first_bad_seq bigint,
    problem text
);



COMMENT ON TABLE public.verifications IS 'What a server found when it last verified each log.';



CREATE TABLE public.writer_tracking (
    tenant text NOT NULL COLLATE pg_catalog."C"
);



COMMENT ON TABLE public.writer_tracking IS 'The tenants whose logs say who vouches for each tuple, and whose decisions depend on it.';



COPY public._sqlx_migrations (version, description, installed_on, success, checksum, execution_time) FROM stdin;
1	tenants and credentials	2026-12-31 13:21:36.766909+00	t	\\x57b7d2ebf24b646ef543d1ee40c8b256d92dd73aa62e8340b8ad41c19e3cbfda90ca3926bd5ac4335322833704b68a75	11060491
2	permissions and documents	2026-12-31 13:21:36.766909+00	t	\\xa8e753a2c9b3938c27fd084dc5a40ebb948a252242e1c9f839d3d58838d900f2373200b5218b15deb85d825e5455aeab	18216731
3	audit log	2026-12-31 13:21:36.766909+00	t	\\xa87b68e054a7235c1a104729342d1bbc7d28fd3ac2b855de0b7edb0dff121eb03c3e5b687a1da3106760cc7632f25c09	22778645
4	derived content	2026-12-31 13:21:36.766909+00	t	\\xe2bc7dfd069c4f78bf1fd410d64c2eeb9f9c41c59c8be39278260a89d434635e71505906613cf8379dd25daa92f1142d	5405953
5	sources	2026-12-31 13:21:36.766909+00	t	\\xa882c0d18944893ea8a32c655fc315f7665599f65874e391763c48e082304f19d638cec05bbfe682953532e270dc4db0	9646955
6	vectors	2026-12-31 13:21:36.766909+00	t	\\xf2add3cea097d606516cd6e4b80a7fb2dc247f8666e53912b5888b3e70e30d3a9fec409d56c24589726ef6691b7244a2	4606028
7	agents	2026-12-31 13:21:36.766909+00	t	\\x4330932e418dd4d33871c341a04d1b5ffc6c38d33f7cc50d581aba3b2b02c0b6e3baee4f9348ca9a2a1ec4ebfa3cbe82	11223547
8	writers	2026-12-31 13:21:36.766909+00	t	\\x560c1bab54608585584caf5d264fc2971479c471811374861bd605a069d49c32d6fc2351b5ce75a1662feef450af2c50	4388808
9	managed postgres	2026-12-31 13:21:36.766909+00	t	\\xfd146c18c24afa63e47cb0a7bd55ffe48a5bfc97f22a2e61c69ce3937bad90f6136188681a03d189bd23c5c20c7db9d0	1429624
10	records	2026-12-31 13:21:36.766909+00	t	\\xf377fe05ecc1deb327951bf472e056fd549d668997ca0335318e1a048eb7b9bb00fcdf69edfa8d74e3bf00631442504c	13480205
11	audiences	2026-12-31 13:21:36.766909+00	t	\\x1086c115a112670bacd39c0090e3d13a4ff9ffe07c527750a9431e01bf51c2b2c48a829aa9df03a5ad00f7db536fd0f8	7079313
12	words	2026-12-31 13:21:36.766909+00	t	\\xba42081cc5d5f271498de1d029493e1abfb656f70d7884af0ebd8a8181bbe9ca50b5d80b94c19debabbebf04412efc81	5913900
13	connectors	2026-12-31 13:21:36.766909+00	t	\\x728da0bb0dd5a831e8379209a9fb7b078d4e977ffcc812303a83edada5a1acba69fc95347c523fee0b4c066f1f9f10af	17600271
14	batches	2026-12-31 13:21:36.766909+00	t	\\x992f1dbc8acf9a995ab60be976f3b8de64624442a41d23fbd417ff2891008dfe045216909594bf3f82062a44dee2f633	12270940
15	retention	2026-12-31 13:21:36.766909+00	t	\\x16c28edb2379011d19dfa1fb6834410de71f3cea8231afeff37cd3a27aeea19bce19b9ba9755a8b2a952a9215ed7e389	22244798
16	short entries	2026-12-31 13:21:36.766909+00	t	\\xa67d7ed0eff1810593df3e27f8274fe4048db0d29c486e6c91b40150f7ec3fc30ed0c3ae6a92d7ac20f36f8363ca3e8d	13392922
\.



COPY public.approvals (tenant, id, seq, principal, session_id, tool_name, digest, input, rule_ids, reasons, documents, blocking, state, created_at, expires_at, announce_at) FROM stdin;
default	01a2cc43-65d0-735e-b55e-b9d66b548457	68	user:fay	01a2cc43-65c2-701a-aac7-c2603977c085	mail	\\xe08f0b53e9233b9bd3b8f839116feef5964e9a8487eb517d03975fc4fc947ec6	{"to":"eve@example.org"}	{outbound-audience}	{"reaches someone who may not read all the documents in this conversation"}	{468151435264}	{468151435264}	denied	2026-12-31 13:21:38.766825+00	2027-01-01 13:21:38.766825+00	\N
\.



COPY public.archived_sessions (tenant, id, principal, kept_on) FROM stdin;
default	01a2cc43-5fc8-7735-9f9c-6274b6b48846	user:~bc85cb2d76ab43237e14c38ec2532865	2026-12-31
default	01a2cc43-6087-75d4-bbd6-ec4a3215aaf8	user:~3eccd4a852bd5f227c5ce4cb52926a47	2026-12-31
\.



COPY public.audit_archives (tenant, through, ts, last_change, base, note) FROM stdin;
default	39	2026-12-31 13:21:37.835236+00	25	01a2cc43-6296-76e6-bb76-771158b06a20	trigate-a0fa431130de/test_24e06699f6da4cb3921bcc45d75d97c0/default\n39\nr/sSpCIxGeihgi/nvihpow74Xd6hsQvip6wk4Yy00uc=\nbase WaArrgxFVPXQ2Nlz6Wx9NPc4ZPISE5R+LTQjtQXkIMg=\n\n— trigate-a0fa431130de 8TE0wG208+XsjIJgH+7aGurCFexDGrNxdv/tEKqJSMdciwLlJjIS0l6BPWgYLfVWrWEO67QS9cvJIhpC6rKJMaJMEQ8=\n
\.



COPY public.audit_bases (tenant, id, part, through, body) FROM stdin;
default	01a2cc43-6296-76e6-bb76-771158b06a20	0	39	{"start":{"tenant":"default","seq":39,"hash":"8c79c2ba8cb239c7dc9eb5de48c9fdedbe9138073e8c69dac771b5edf0689d42","ts":"2026-12-31T13:21:37.835236Z","totals":{"allows":11,"denies":8,"blocked_scripts":1},"last_change":25,"frontier":["d8c75f5a77f5d336642fe2c06ef057d3fd456cbeda9d23511fd3abbcad2e1802","27bdd05cc663b6b0f0bc499f8283d9c4bcdb56e84d0dda622958676d353fe719","2c760b037e08a6ea0de40d7e67570cd59f829ab4151b3e9856c75109fe8131f0","c15272ade4f2950ae35a64c40493ce99dad698fa7f7700195075c2f88b03bb32"]}}
default	01a2cc43-6296-76e6-bb76-771158b06a20	1	39	{"erased":[]}
default	01a2cc43-6296-76e6-bb76-771158b06a20	2	39	{"kept":[[14,"599b9538b9b31736c3a003f0bd4e102cccfa0283ce35265721f014b470b23c32"]]}
default	01a2cc43-6296-76e6-bb76-771158b06a20	3	39	{"graph":[{"node":"user:~bc85cb2d76ab43237e14c38ec2532865"},{"node":"user:~ae952923623e441ccb4dabb02805891c"},{"node":"group:deals"},{"node":"folder:deals"},{"node":"doc:sealed"},{"node":"user:*"},{"node":"doc:public"},{"node":"doc:gone"},{"node":"doc:rival"},{"node":"doc:é\\"\\\\👩‍💻"},{"node":"user:~8ef8c0dc7eeedf19d6400e9f8599649c"},{"node":"user:~4a25f94c0e1569200e6ddb7b3647bf63"},{"node":"doc:heron"},{"node":"user:~3eccd4a852bd5f227c5ce4cb52926a47"},{"node":"doc:a"},{"node":"doc:b"},{"tuple":[1,"member",0,[{}]]},{"tuple":[2,"member",1,[{"expires_at":"2999-01-01T00:00:00.000000Z"}]]},{"tuple":[3,"viewer",2,[{}]]},{"tuple":[4,"parent",3,[{"vetoes_only":true}]]},{"tuple":[6,"viewer",5,[{}]]},{"tuple":[6,"denied",10,[{}]]},{"tuple":[6,"denied",11,[{}]]},{"tuple":[8,"viewer",5,[{}]]},{"tuple":[8,"allowlisted",0,[{}]]},{"tuple":[9,"viewer",5,[{}]]},{"tuple":[12,"parent",3,[{}]]},{"document":{"node":6,"revision":1,"recalled_before":0,"deleted":false,"retired":false,"source":"drive"}},{"document":{"node":7,"revision":1,"recalled_before":0,"deleted":true,"retired":false,"source":"drive"}},{"document":{"node":12,"revision":1,"recalled_before":0,"deleted":false,"retired":false,"source":"drive"}},{"barrier":{"id":"wall","sides":[{"members":["group:deals"],"objects":[]},{"members":[],"objects":["doc:rival"]}]}},{"source":["drive",null,null]}]}
default	01a2cc43-6296-76e6-bb76-771158b06a20	4	39	{"replay":[{"session":["01a2cc43-5fc8-7735-9f9c-6274b6b48846",{"principal":"user:~bc85cb2d76ab43237e14c38ec2532865","opened":10,"expires_at":"2090-05-17T16:54:57.224854Z","audience":{"inside":[],"outsiders":[]},"context":{"held":{"heron":1},"perhaps_held":[],"ends_on_revocation":false,"has_lost_a_source":false,"last_eviction":0,"evicted_unasked":false,"pages":[],"stated":[{"action":"context_hold","decision":"allow","doc_id":"heron","path":[["member","user:~ae952923623e441ccb4dabb02805891c"],["member","group:deals"],["viewer","folder:deals"],["parent","doc:heron"]],"reason":"granted","revision":1}],"stated_in":[14]}}]},{"key":{"id":"01a2cc43-5eea-7657-bf1c-536314dd21c4","name":"TRIGATE_ADMIN_KEY","scopes":["admin"]}},{"key":{"id":"01a2cc43-5fc3-7154-859e-9e7e565eacfa","name":"test","scopes":["sessions","write","audit"]}},{"policy":{}}]}
\.



COPY public.audit_checkpoints (tenant, size, signed_at, note) FROM stdin;
default	39	2026-12-31 13:21:37.907367+00	trigate-a0fa431130de/test_24e06699f6da4cb3921bcc45d75d97c0/default\n39\nr/sSpCIxGeihgi/nvihpow74Xd6hsQvip6wk4Yy00uc=\n\n— trigate-a0fa431130de 8TE0wCEKHsOjdCVC4Yv66qwiVth1zHmfQ1WHJZIkeqBwl8mCfNexRlkWOj+N9/ZZ0tCOfSlnQGx13pFO7xViIiZY1Ak=\n
default	50	2026-12-31 13:21:38.248884+00	trigate-a0fa431130de/test_24e06699f6da4cb3921bcc45d75d97c0/default\n50\ntS0QynHtTDJ7mJFx9EeAldWtIc5HHhTezdPh0hd0/YI=\n\n— trigate-a0fa431130de 8TE0wBFBgZpMj1IjJeuYwLYeMadJ6L6KK7UUSO3bXl4XO6KEWC2PQwWpzZPjWE4NNE9ljl1s+PvMQa+SIuvMkRJzNAI=\n
other	1	2026-12-31 13:21:40.11748+00	trigate-a0fa431130de/test_24e06699f6da4cb3921bcc45d75d97c0/other\n1\n4vd09wAh22ubJaMS7F2brm99suV/tn3O+OZOkhk5lPI=\n\n— trigate-a0fa431130de rmd3o4O5giWMxwHTABGpGGPizzjr2flyR2D9TjQq0RhWc/OS0X6h7npxpSo72H35hC4j+EhLNTjY501S3CYjpWd0sAc=\n
default	70	2026-12-31 13:21:40.161884+00	trigate-a0fa431130de/test_24e06699f6da4cb3921bcc45d75d97c0/default\n70\n2jCGZtMXE+ypEfE759njDxUD4XODOICnO+pyjZRwd9A=\n\n— trigate-a0fa431130de rmd3oxNSWbXt1pkFpDtvV93rB1eL4ryx78Oz4Kp5ArRghOXqWFCh+1yYyEUA9xQw3RJanW9+MrP5wlwczvy9+MC6bwA=\n
\.



COPY public.audit_documents (tenant, doc_id) FROM stdin;
default	sealed
default	public
default	gone
default	rival
default	é"\\👩‍💻
default	heron
default	absent
default	a
default	b
default	stale
default	minutes
\.



COPY public.audit_entries (tenant, seq, ts, allows, denies, blocked_scripts, principal, session_id, kinds, document_keys, alters_access, prev_hash, hash, body) FROM stdin;
default	41	2026-12-31 13:21:37.999574+00	12	8	1	user:~bc85cb2d76ab43237e14c38ec2532865	01a2cc43-5fc8-7735-9f9c-6274b6b48846	retrieve:allow	{1348366631}	f	\\xf69fafd2d589120ecd85e9747e29a356fdbe3889bac37b48a936e7e0aa1e3c27	\\x4acd0ff7cbb89c19a01035e18b4ac92849fd9ee71fbcd2998f0fee519a633c35	{"actor":"01a2cc43-5fc3-7154-859e-9e7e565eacfa","call":{"action":"fetch"},"principal":"user:~bc85cb2d76ab43237e14c38ec2532865","records":[{"action":"retrieve","decision":"allow","doc_id":"heron","path":[["member","user:~ae952923623e441ccb4dabb02805891c"],["member","group:deals"],["viewer","folder:deals"],["parent","doc:heron"]],"reason":"granted","revision":1}],"request_id":"01a2cc43-62c8-738e-ad1c-400be0a89365","seq":41,"session_id":"01a2cc43-5fc8-7735-9f9c-6274b6b48846","tenant":"default","ts":"2026-12-31T13:21:37.999574Z","v":1}
default	42	2026-12-31 13:21:38.004826+00	13	8	1	user:~bc85cb2d76ab43237e14c38ec2532865	01a2cc43-5fc8-7735-9f9c-6274b6b48846	context_hold:allow	{}	f	\\x4acd0ff7cbb89c19a01035e18b4ac92849fd9ee71fbcd2998f0fee519a633c35	\\x9ac680bec71b893aafa0bb88f4f05a066930666d350f67e6c77a2eb02278edca	{"actor":"01a2cc43-5fc3-7154-859e-9e7e565eacfa","call":{"action":"revalidate"},"context":{"entries":[14],"holds":1},"principal":"user:~bc85cb2d76ab43237e14c38ec2532865","records":[],"request_id":"01a2cc43-62d2-749a-bbf6-a7092adc232e","seq":42,"session_id":"01a2cc43-5fc8-7735-9f9c-6274b6b48846","tenant":"default","ts":"2026-12-31T13:21:38.004826Z","v":2}
default	43	2026-12-31 13:21:38.011126+00	13	8	1	\N	\N	key_create	{}	f	\\x9ac680bec71b893aafa0bb88f4f05a066930666d350f67e6c77a2eb02278edca	\\x5631f4118f6b79e3705f773301841e566a11adbfd433796e2890840ae3ef29e1	{"actor":"01a2cc43-5eea-7657-bf1c-536314dd21c4","call":{"action":"change_keys"},"records":[{"action":"key_create","id":"01a2cc43-62db-703f-a2b8-b9a8064e229a","name":"old","scopes":["internal"]}],"request_id":"01a2cc43-62d7-7461-b80c-c8f91f4ba958","seq":43,"tenant":"default","ts":"2026-12-31T13:21:38.011126Z","v":1}
default	44	2026-12-31 13:21:38.017619+00	13	8	1	\N	\N	key_revoke	{}	f	\\x5631f4118f6b79e3705f773301841e566a11adbfd433796e2890840ae3ef29e1	\\xfeddd323ad6e9ef8a5341194909763713b3d3f102f3c006f2d6b8e88d76e2dd3	{"actor":"01a2cc43-5eea-7657-bf1c-536314dd21c4","call":{"action":"change_keys"},"records":[{"action":"key_revoke","id":"01a2cc43-62db-703f-a2b8-b9a8064e229a"}],"request_id":"01a2cc43-62df-742f-bc81-56b595ac3d90","seq":44,"tenant":"default","ts":"2026-12-31T13:21:38.017619Z","v":1}
default	45	2026-12-31 13:21:38.024243+00	13	8	1	\N	\N	user_suspend	{}	t	\\xfeddd323ad6e9ef8a5341194909763713b3d3f102f3c006f2d6b8e88d76e2dd3	\\x3a3cfaf44d445fbb5e74c569fe770cb7a2a782595b0a5d05c38aeaedc69681cf	{"actor":"01a2cc43-5eea-7657-bf1c-536314dd21c4","call":{"action":"change_permissions"},"records":[{"action":"user_suspend","subject":"user:~3eccd4a852bd5f227c5ce4cb52926a47"}],"request_id":"01a2cc43-62e5-745f-8a84-300f8a081644","seq":45,"tenant":"default","ts":"2026-12-31T13:21:38.024243Z","v":1}
default	46	2026-12-31 13:21:38.031461+00	13	8	1	\N	\N	user_resume	{}	t	\\x3a3cfaf44d445fbb5e74c569fe770cb7a2a782595b0a5d05c38aeaedc69681cf	\\x0b669da79ed9b11c2e0ddbdc868da96a1684b854b614a887a3706676f9ada757	{"actor":"01a2cc43-5eea-7657-bf1c-536314dd21c4","call":{"action":"change_permissions"},"records":[{"action":"user_resume","subject":"user:~3eccd4a852bd5f227c5ce4cb52926a47"}],"request_id":"01a2cc43-62ed-77ff-a81a-f9dc81c0ef74","seq":46,"tenant":"default","ts":"2026-12-31T13:21:38.031461Z","v":1}
default	47	2026-12-31 13:21:38.038817+00	13	8	1	\N	\N	user_suspend	{}	t	\\x0b669da79ed9b11c2e0ddbdc868da96a1684b854b614a887a3706676f9ada757	\\x3601b55960caf51f86b4583d0f1aac02b0727ea2e283eaa397d776441cf38070	{"actor":"01a2cc43-5eea-7657-bf1c-536314dd21c4","call":{"action":"change_permissions"},"records":[{"action":"user_suspend","subject":"user:~dd6625fbe19f6409e12bd2c476740686"}],"request_id":"01a2cc43-62f4-712d-a5a4-dbd583d7504e","seq":47,"tenant":"default","ts":"2026-12-31T13:21:38.038817Z","v":1}
default	48	2026-12-31 13:21:38.053143+00	13	8	1	\N	\N	explain	{-744338699}	f	\\x3601b55960caf51f86b4583d0f1aac02b0727ea2e283eaa397d776441cf38070	\\x22f8f0c2d47cab2c2bb4869ce9cc215fc029dce00591c231a96a80d58ade729f	{"actor":"01a2cc43-5eea-7657-bf1c-536314dd21c4","call":{"action":"explain"},"records":[{"action":"explain","asked_about":"user:~8ef8c0dc7eeedf19d6400e9f8599649c","decision":"deny","doc_id":"public","path":[["denied","doc:public"]],"reason":"denied","revision":1}],"request_id":"01a2cc43-62fb-754d-a5b2-ab407362dc5d","seq":48,"tenant":"default","ts":"2026-12-31T13:21:38.053143Z","v":2}
default	49	2026-12-31 13:21:38.061572+00	13	8	1	\N	\N	log_read	{1348366631}	f	\\x22f8f0c2d47cab2c2bb4869ce9cc215fc029dce00591c231a96a80d58ade729f	\\x493cc59e89af659e3b7e924c1a03f4796d577c91e7e853860a3e8724b03054e7	{"actor":"01a2cc43-5eea-7657-bf1c-536314dd21c4","call":{"action":"read_log"},"records":[{"action":"log_read","at":"2999-01-01T00:00:00.000000Z","doc_id":"heron","question":"readers"}],"request_id":"01a2cc43-6308-70f9-94a3-5db3d0b0eabc","seq":49,"tenant":"default","ts":"2026-12-31T13:21:38.061572Z","v":1}
default	51	2026-12-31 13:21:38.44739+00	13	8	1	\N	\N	begin_sync	{}	f	\\x6b7ea7122aed278533dfc135a3bdb9610f6907fe5ddead3df40dbe7b4162884b	\\xfa8303667dc6c7e70e1f2b8b127ec3556bbd837690cdeb1284f0232cfe4ccbdc	{"actor":"01a2cc43-5eea-7657-bf1c-536314dd21c4","call":{"action":"begin_sync","source":"wiki","sync_id":"01a2cc43-6490-70bd-92c3-eed0750a3881"},"records":[],"request_id":"01a2cc43-647d-70e7-8148-b76f3f664a32","seq":51,"tenant":"default","ts":"2026-12-31T13:21:38.447390Z","v":1}
default	55	2026-12-31 13:21:38.636933+00	13	8	1	\N	\N	source_write tuple_write	{}	t	\\x171dce91691cb6721a5451166296790d134c637cb8fcfe5edc0e89821e26b1f5	\\x056fb49f9d8e269deecf1609cc8452d30a28ae8c3821271b168a0c282856af9c	{"actor":"01a2cc43-5eea-7657-bf1c-536314dd21c4","call":{"action":"commit_sync","forced":true,"source":"wiki","sync_id":"01a2cc43-6490-70bd-92c3-eed0750a3881"},"pages":2,"records":[{"action":"tuple_write","object":"f:11","relation":"viewer","subject":"g:32"},{"action":"tuple_write","object":"f:38","relation":"viewer","subject":"g:14"},{"action":"tuple_write","object":"f:9","relation":"viewer","subject":"g:11"},{"action":"tuple_write","object":"f:34","relation":"viewer","subject":"g:30"},{"action":"tuple_write","object":"f:26","relation":"viewer","subject":"g:35"},{"action":"tuple_write","object":"f:25","relation":"viewer","subject":"g:36"},{"action":"tuple_write","object":"f:20","relation":"viewer","subject":"g:25"},{"action":"tuple_write","object":"f:24","relation":"viewer","subject":"g:24"},{"action":"tuple_write","object":"f:14","relation":"viewer","subject":"g:35"},{"action":"tuple_write","object":"f:0","relation":"viewer","subject":"g:31"},{"action":"tuple_write","object":"f:43","relation":"viewer","subject":"g:14"},{"action":"tuple_write","object":"f:27","relation":"viewer","subject":"g:4"},{"action":"tuple_write","object":"f:5","relation":"viewer","subject":"g:37"},{"action":"tuple_write","object":"f:15","relation":"viewer","subject":"g:39"},{"action":"tuple_write","object":"f:38","relation":"viewer","subject":"g:43"},{"action":"tuple_write","object":"f:1","relation":"viewer","subject":"g:18"},{"action":"tuple_write","object":"f:16","relation":"viewer","subject":"g:2"},{"action":"tuple_write","object":"f:33","relation":"viewer","subject":"g:19"},{"action":"tuple_write","object":"f:44","relation":"viewer","subject":"g:25"},{"action":"tuple_write","object":"f:8","relation":"viewer","subject":"g:42"},{"action":"tuple_write","object":"f:29","relation":"viewer","subject":"g:19"},{"action":"tuple_write","object":"f:24","relation":"viewer","subject":"g:17"},{"action":"tuple_write","object":"f:10","relation":"viewer","subject":"g:36"},{"action":"tuple_write","object":"f:11","relation":"viewer","subject":"g:34"},{"action":"tuple_write","object":"f:34","relation":"viewer","subject":"g:3"},{"action":"tuple_write","object":"f:43","relation":"viewer","subject":"g:43"},{"action":"source_write","source":"wiki","synced_at":"2026-12-31T13:21:38.447390Z"}],"request_id":"01a2cc43-64e5-7707-97f6-8f4709b619ff","seq":55,"tenant":"default","ts":"2026-12-31T13:21:38.636933Z","v":1}
default	57	2026-12-31 13:21:38.678198+00	13	8	1	\N	\N	document_write list_replace tuple_write	{-120839221}	t	\\x4ed430ca0504978b7db943cab613db6220b3afc7c182a5cf9f5c6901e689f8e9	\\xcd5a6d3cb8526a930fba7758940acba17e1b1cdb3975e12b26a43e10d2bceffb	{"actor":"01a2cc43-5eea-7657-bf1c-536314dd21c4","call":{"action":"change_documents","source":"stale"},"records":[{"action":"document_write","digest":"ff322d9a28b9860b2522cf548bc4c8ef2aba8309529dc6d38399dfcc73c82267","doc_id":"stale","revision":1,"source":"stale"},{"action":"list_replace","object":"doc:stale","parts":["access"]},{"action":"tuple_write","object":"doc:stale","relation":"viewer","subject":"user:*"}],"request_id":"01a2cc43-6570-7212-9cd8-c8f4c42f9a94","seq":57,"tenant":"default","ts":"2026-12-31T13:21:38.678198Z","v":1}
default	58	2026-12-31 13:21:38.686316+00	13	8	1	\N	\N	source_write	{}	t	\\xcd5a6d3cb8526a930fba7758940acba17e1b1cdb3975e12b26a43e10d2bceffb	\\x2d4882e16b3c7a95b25377d321d2a746903a6dff9c0817416fa116ce1546a508	{"actor":"01a2cc43-5eea-7657-bf1c-536314dd21c4","call":{"action":"change_source"},"records":[{"action":"source_write","max_age_seconds":60,"source":"stale"}],"request_id":"01a2cc43-657b-75fc-929a-7a0b4fa81d21","seq":58,"tenant":"default","ts":"2026-12-31T13:21:38.686316Z","v":1}
default	69	2026-12-31 13:21:38.776288+00	14	8	2	\N	\N	approval_decide:deny	{}	f	\\xa8c9032fdd7699faaa9fde427a181a7f6baccfdac4bca02cc31443926eeeb5a9	\\xe2c66c23262cdd8ae78c061681f5802e8c7bb78ff8e7908fd7e782648ae6d37e	{"actor":"01a2cc43-5eea-7657-bf1c-536314dd21c4","call":{"action":"decide_approval"},"records":[{"action":"approval_decide","decision":"deny","id":"01a2cc43-65d0-735e-b55e-b9d66b548457","subject":"user:~0f4bef0c541a3e49d99108d2ebbd92e6"}],"request_id":"01a2cc43-65d6-77ad-ae03-31e8fbd57cc8","seq":69,"tenant":"default","ts":"2026-12-31T13:21:38.776288Z","v":2}
default	50	2026-12-31 13:21:38.131993+00	13	8	1	\N	\N	tuple_delete user_erase	{-744338699}	t	\\x493cc59e89af659e3b7e924c1a03f4796d577c91e7e853860a3e8724b03054e7	\\x6b7ea7122aed278533dfc135a3bdb9610f6907fe5ddead3df40dbe7b4162884b	{"actor":"cli","call":{"action":"erase_user"},"records":[{"action":"tuple_delete","object":"doc:public","relation":"denied","subject":"user:~4a25f94c0e1569200e6ddb7b3647bf63"},{"action":"user_erase","subject":"user:~4a25f94c0e1569200e6ddb7b3647bf63"}],"request_id":"01a2cc43-6341-75e3-8be1-c8133879b59b","seq":50,"tenant":"default","ts":"2026-12-31T13:21:38.131993Z","v":1}
default	70	2026-12-31 13:21:40.069113+00	14	8	2	\N	\N	alert	{}	f	\\xe2c66c23262cdd8ae78c061681f5802e8c7bb78ff8e7908fd7e782648ae6d37e	\\x3fd1753db727a0d6d561077df4d277d32bdec96a353524167ab482d9c02f6767	{"actor":"cli","call":{"action":"raise_alert"},"records":[{"action":"alert","count":1,"from":"2026-12-31T12:21:40.022917Z","kind":"blocked_calls","subject":"user:~0f4bef0c541a3e49d99108d2ebbd92e6","threshold":1,"to":"2026-12-31T13:21:40.022917Z"},{"action":"alert","kind":"stale_source","source":"stale"}],"request_id":"01a2cc43-6ae3-77df-b753-19e4d9a42b8d","seq":70,"tenant":"default","ts":"2026-12-31T13:21:40.069113Z","v":2}
default	14	2026-12-31 13:21:37.269724+00	3	4	0	user:~bc85cb2d76ab43237e14c38ec2532865	01a2cc43-5fc8-7735-9f9c-6274b6b48846	context_hold:allow	{1348366631}	f	\\x17dd28c9d48c132c443e891be034eb9d21ab936aebac463c26f8802c0a2191d8	\\x599b9538b9b31736c3a003f0bd4e102cccfa0283ce35265721f014b470b23c32	{"actor":"01a2cc43-5fc3-7154-859e-9e7e565eacfa","call":{"action":"revalidate"},"context":{"entries":[],"holds":0},"principal":"user:~bc85cb2d76ab43237e14c38ec2532865","records":[{"action":"context_hold","decision":"allow","doc_id":"heron","path":[["member","user:~ae952923623e441ccb4dabb02805891c"],["member","group:deals"],["viewer","folder:deals"],["parent","doc:heron"]],"reason":"granted","revision":1}],"request_id":"01a2cc43-5ff3-749c-bd12-67d4e09c71d6","seq":14,"session_id":"01a2cc43-5fc8-7735-9f9c-6274b6b48846","tenant":"default","ts":"2026-12-31T13:21:37.269724Z","v":2}
other	1	2026-12-31 13:21:38.380435+00	0	0	0	\N	\N	key_create	{}	f	\\x0000000000000000000000000000000000000000000000000000000000000000	\\xb99142641ddf27094e6b1ed1c9ee7ca0ce2880d35d62b0807be6cf8fc588a0e5	{"actor":"cli","call":{"action":"change_keys"},"records":[{"action":"key_create","id":"01a2cc43-644e-7742-85be-744647a1290a","name":"other","scopes":["audit"]}],"request_id":"01a2cc43-643a-72bd-b920-092ad0cc86a8","seq":1,"tenant":"other","ts":"2026-12-31T13:21:38.380435Z","v":1}
default	52	2026-12-31 13:21:38.555024+00	13	8	1	\N	\N	tuple_write	{}	t	\\xfa8303667dc6c7e70e1f2b8b127ec3556bbd837690cdeb1284f0232cfe4ccbdc	\\x6836e66dd0f53ef9a41a8923059c92f5ddd5e987f446b520e9caa87377556fe6	{"actor":"01a2cc43-5eea-7657-bf1c-536314dd21c4","call":{"action":"stage_tuples","source":"wiki"},"page":1,"records":[{"action":"tuple_write","object":"f:15","relation":"viewer","subject":"g:0"},{"action":"tuple_write","object":"f:25","relation":"viewer","subject":"g:43"},{"action":"tuple_write","object":"f:39","relation":"viewer","subject":"g:27"},{"action":"tuple_write","object":"f:44","relation":"viewer","subject":"g:24"},{"action":"tuple_write","object":"f:26","relation":"viewer","subject":"g:20"},{"action":"tuple_write","object":"f:17","relation":"viewer","subject":"g:2"},{"action":"tuple_write","object":"f:10","relation":"viewer","subject":"g:14"},{"action":"tuple_write","object":"f:5","relation":"viewer","subject":"g:34"},{"action":"tuple_write","object":"f:14","relation":"viewer","subject":"g:20"},{"action":"tuple_write","object":"f:42","relation":"viewer","subject":"g:13"},{"action":"tuple_write","object":"f:39","relation":"viewer","subject":"g:28"},{"action":"tuple_write","object":"f:32","relation":"viewer","subject":"g:4"},{"action":"tuple_write","object":"f:18","relation":"viewer","subject":"g:30"},{"action":"tuple_write","object":"f:20","relation":"viewer","subject":"g:17"},{"action":"tuple_write","object":"f:23","relation":"viewer","subject":"g:13"},{"action":"tuple_write","object":"f:4","relation":"viewer","subject":"g:28"},{"action":"tuple_write","object":"f:44","relation":"viewer","subject":"g:17"},{"action":"tuple_write","object":"f:24","relation":"viewer","subject":"g:25"},{"action":"tuple_write","object":"f:12","relation":"viewer","subject":"g:11"},{"action":"tuple_write","object":"f:1","relation":"viewer","subject":"g:42"},{"action":"tuple_write","object":"f:25","relation":"viewer","subject":"g:14"},{"action":"tuple_write","object":"f:31","relation":"viewer","subject":"g:40"},{"action":"tuple_write","object":"f:38","relation":"viewer","subject":"g:36"},{"action":"tuple_write","object":"f:5","relation":"viewer","subject":"g:32"},{"action":"tuple_write","object":"f:18","relation":"viewer","subject":"g:3"},{"action":"tuple_write","object":"f:35","relation":"viewer","subject":"g:4"},{"action":"tuple_write","object":"f:43","relation":"viewer","subject":"g:36"},{"action":"tuple_write","object":"f:36","relation":"viewer","subject":"g:40"},{"action":"tuple_write","object":"f:8","relation":"viewer","subject":"g:18"},{"action":"tuple_write","object":"f:10","relation":"viewer","subject":"g:43"},{"action":"tuple_write","object":"f:11","relation":"viewer","subject":"g:37"},{"action":"tuple_write","object":"f:19","relation":"viewer","subject":"g:2"},{"action":"tuple_write","object":"f:20","relation":"viewer","subject":"g:24"},{"action":"tuple_write","object":"f:4","relation":"viewer","subject":"g:27"},{"action":"tuple_write","object":"f:2","relation":"viewer","subject":"g:21"},{"action":"tuple_write","object":"f:42","relation":"viewer","subject":"g:11"},{"action":"tuple_write","object":"f:34","relation":"viewer","subject":"g:43"},{"action":"tuple_write","object":"f:44","relation":"viewer","subject":"g:37"},{"action":"tuple_write","object":"f:43","relation":"viewer","subject":"g:3"},{"action":"tuple_write","object":"f:17","relation":"viewer","subject":"g:31"},{"action":"tuple_write","object":"f:11","relation":"viewer","subject":"g:17"},{"action":"tuple_write","object":"f:35","relation":"viewer","subject":"g:38"},{"action":"tuple_write","object":"f:8","relation":"viewer","subject":"g:10"},{"action":"tuple_write","object":"f:15","relation":"viewer","subject":"g:29"},{"action":"tuple_write","object":"f:18","relation":"viewer","subject":"g:36"},{"action":"tuple_write","object":"f:24","relation":"viewer","subject":"g:34"},{"action":"tuple_write","object":"f:8","relation":"viewer","subject":"g:7"},{"action":"tuple_write","object":"f:38","relation":"viewer","subject":"g:3"},{"action":"tuple_write","object":"f:7","relation":"viewer","subject":"g:35"},{"action":"tuple_write","object":"f:34","relation":"viewer","subject":"g:14"},{"action":"tuple_write","object":"f:15","relation":"viewer","subject":"g:9"},{"action":"tuple_write","object":"f:1","relation":"viewer","subject":"g:8"},{"action":"tuple_write","object":"f:24","relation":"viewer","subject":"g:32"},{"action":"tuple_write","object":"f:32","relation":"viewer","subject":"g:38"},{"action":"tuple_write","object":"f:33","relation":"viewer","subject":"g:40"},{"action":"tuple_write","object":"f:5","relation":"viewer","subject":"g:25"},{"action":"tuple_write","object":"f:38","relation":"viewer","subject":"g:30"},{"action":"tuple_write","object":"f:29","relation":"viewer","subject":"g:40"},{"action":"tuple_write","object":"f:12","relation":"viewer","subject":"g:13"},{"action":"tuple_write","object":"f:11","relation":"viewer","subject":"g:24"},{"action":"tuple_write","object":"f:23","relation":"viewer","subject":"g:11"},{"action":"tuple_write","object":"f:43","relation":"viewer","subject":"g:30"},{"action":"tuple_write","object":"f:37","relation":"viewer","subject":"g:20"},{"action":"tuple_write","object":"f:20","relation":"viewer","subject":"g:37"},{"action":"tuple_write","object":"f:19","relation":"viewer","subject":"g:31"},{"action":"tuple_write","object":"f:16","relation":"viewer","subject":"g:32"},{"action":"tuple_write","object":"f:37","relation":"viewer","subject":"g:4"},{"action":"tuple_write","object":"f:26","relation":"viewer","subject":"g:38"},{"action":"tuple_write","object":"f:13","relation":"viewer","subject":"g:33"},{"action":"tuple_write","object":"f:3","relation":"viewer","subject":"g:30"},{"action":"tuple_write","object":"f:8","relation":"viewer","subject":"g:39"},{"action":"tuple_write","object":"f:30","relation":"viewer","subject":"g:43"},{"action":"tuple_write","object":"f:17","relation":"viewer","subject":"g:37"},{"action":"tuple_write","object":"f:44","relation":"viewer","subject":"g:31"},{"action":"tuple_write","object":"f:14","relation":"viewer","subject":"g:38"},{"action":"tuple_write","object":"f:15","relation":"viewer","subject":"g:42"},{"action":"tuple_write","object":"f:19","relation":"viewer","subject":"g:37"},{"action":"tuple_write","object":"f:20","relation":"viewer","subject":"g:31"},{"action":"tuple_write","object":"f:11","relation":"viewer","subject":"g:2"},{"action":"tuple_write","object":"f:9","relation":"viewer","subject":"g:27"},{"action":"tuple_write","object":"f:21","relation":"viewer","subject":"g:36"},{"action":"tuple_write","object":"f:9","relation":"viewer","subject":"g:28"},{"action":"tuple_write","object":"f:30","relation":"viewer","subject":"g:14"},{"action":"tuple_write","object":"f:1","relation":"viewer","subject":"g:0"},{"action":"tuple_write","object":"f:29","relation":"viewer","subject":"g:21"},{"action":"tuple_write","object":"f:16","relation":"viewer","subject":"g:34"},{"action":"tuple_write","object":"f:3","relation":"viewer","subject":"g:3"},{"action":"tuple_write","object":"f:33","relation":"viewer","subject":"g:21"},{"action":"tuple_write","object":"f:0","relation":"viewer","subject":"g:25"},{"action":"tuple_write","object":"f:0","relation":"viewer","subject":"g:34"},{"action":"tuple_write","object":"f:16","relation":"viewer","subject":"g:25"},{"action":"tuple_write","object":"f:19","relation":"viewer","subject":"g:17"},{"action":"tuple_write","object":"f:21","relation":"viewer","subject":"g:3"},{"action":"tuple_write","object":"f:3","relation":"viewer","subject":"g:36"},{"action":"tuple_write","object":"f:17","relation":"viewer","subject":"g:24"},{"action":"tuple_write","object":"f:35","relation":"viewer","subject":"g:20"},{"action":"tuple_write","object":"f:44","relation":"viewer","subject":"g:2"},{"action":"tuple_write","object":"f:15","relation":"viewer","subject":"g:8"},{"action":"tuple_write","object":"f:1","relation":"viewer","subject":"g:9"},{"action":"tuple_write","object":"f:8","relation":"viewer","subject":"g:26"},{"action":"tuple_write","object":"f:19","relation":"viewer","subject":"g:24"},{"action":"tuple_write","object":"f:1","relation":"viewer","subject":"g:29"},{"action":"tuple_write","object":"f:20","relation":"viewer","subject":"g:2"},{"action":"tuple_write","object":"f:14","relation":"viewer","subject":"g:4"},{"action":"tuple_write","object":"f:36","relation":"viewer","subject":"g:21"},{"action":"tuple_write","object":"f:2","relation":"viewer","subject":"g:40"},{"action":"tuple_write","object":"f:11","relation":"viewer","subject":"g:31"},{"action":"tuple_write","object":"f:27","relation":"viewer","subject":"g:35"},{"action":"tuple_write","object":"f:32","relation":"viewer","subject":"g:20"},{"action":"tuple_write","object":"f:8","relation":"viewer","subject":"g:5"},{"action":"tuple_write","object":"f:8","relation":"viewer","subject":"g:1"},{"action":"tuple_write","object":"f:17","relation":"viewer","subject":"g:17"},{"action":"tuple_write","object":"f:21","relation":"viewer","subject":"g:30"},{"action":"tuple_write","object":"f:8","relation":"viewer","subject":"g:23"},{"action":"tuple_write","object":"f:26","relation":"viewer","subject":"g:4"},{"action":"tuple_write","object":"f:37","relation":"viewer","subject":"g:38"},{"action":"tuple_write","object":"f:0","relation":"viewer","subject":"g:32"},{"action":"tuple_write","object":"f:31","relation":"viewer","subject":"g:21"},{"action":"tuple_write","object":"f:6","relation":"viewer","subject":"g:33"},{"action":"tuple_write","object":"f:16","relation":"viewer","subject":"g:27"},{"action":"tuple_write","object":"f:41","relation":"viewer","subject":"g:18"},{"action":"tuple_write","object":"f:31","relation":"viewer","subject":"g:12"},{"action":"tuple_write","object":"f:28","relation":"viewer","subject":"g:26"},{"action":"tuple_write","object":"f:33","relation":"viewer","subject":"g:41"},{"action":"tuple_write","object":"f:6","relation":"viewer","subject":"g:0"},{"action":"tuple_write","object":"f:28","relation":"viewer","subject":"g:5"},{"action":"tuple_write","object":"f:28","relation":"viewer","subject":"g:1"},{"action":"tuple_write","object":"f:23","relation":"viewer","subject":"g:17"},{"action":"tuple_write","object":"f:29","relation":"viewer","subject":"g:41"},{"action":"tuple_write","object":"f:35","relation":"viewer","subject":"g:43"},{"action":"tuple_write","object":"f:44","relation":"viewer","subject":"g:13"},{"action":"tuple_write","object":"f:28","relation":"viewer","subject":"g:23"},{"action":"tuple_write","object":"f:3","relation":"viewer","subject":"g:35"},{"action":"tuple_write","object":"f:9","relation":"viewer","subject":"g:34"},{"action":"tuple_write","object":"f:10","relation":"viewer","subject":"g:4"},{"action":"tuple_write","object":"f:22","relation":"viewer","subject":"g:18"},{"action":"tuple_write","object":"f:13","relation":"viewer","subject":"g:9"},{"action":"tuple_write","object":"f:16","relation":"viewer","subject":"g:28"},{"action":"tuple_write","object":"f:34","relation":"viewer","subject":"g:38"},{"action":"tuple_write","object":"f:42","relation":"viewer","subject":"g:24"},{"action":"tuple_write","object":"f:36","relation":"viewer","subject":"g:12"},{"action":"tuple_write","object":"f:32","relation":"viewer","subject":"g:14"},{"action":"tuple_write","object":"f:25","relation":"viewer","subject":"g:4"},{"action":"tuple_write","object":"f:13","relation":"viewer","subject":"g:29"},{"action":"tuple_write","object":"f:35","relation":"viewer","subject":"g:14"},{"action":"tuple_write","object":"f:11","relation":"viewer","subject":"g:11"},{"action":"tuple_write","object":"f:23","relation":"viewer","subject":"g:24"},{"action":"tuple_write","object":"f:9","relation":"viewer","subject":"g:32"},{"action":"tuple_write","object":"f:20","relation":"viewer","subject":"g:13"},{"action":"tuple_write","object":"f:29","relation":"viewer","subject":"g:44"},{"action":"tuple_write","object":"f:27","relation":"viewer","subject":"g:36"},{"action":"tuple_write","object":"f:33","relation":"viewer","subject":"g:44"},{"action":"tuple_write","object":"f:32","relation":"viewer","subject":"g:43"},{"action":"tuple_write","object":"f:12","relation":"viewer","subject":"g:37"},{"action":"tuple_write","object":"f:42","relation":"viewer","subject":"g:17"},{"action":"tuple_write","object":"f:2","relation":"viewer","subject":"g:22"},{"action":"tuple_write","object":"f:30","relation":"viewer","subject":"g:20"},{"action":"tuple_write","object":"f:29","relation":"viewer","subject":"g:12"},{"action":"tuple_write","object":"f:27","relation":"viewer","subject":"g:3"},{"action":"tuple_write","object":"f:33","relation":"viewer","subject":"g:12"},{"action":"tuple_write","object":"f:31","relation":"viewer","subject":"g:41"},{"action":"tuple_write","object":"f:1","relation":"viewer","subject":"g:33"},{"action":"tuple_write","object":"f:36","relation":"viewer","subject":"g:41"},{"action":"tuple_write","object":"f:6","relation":"viewer","subject":"g:29"},{"action":"tuple_write","object":"f:44","relation":"viewer","subject":"g:11"},{"action":"tuple_write","object":"f:12","relation":"viewer","subject":"g:17"},{"action":"tuple_write","object":"f:42","relation":"viewer","subject":"g:37"},{"action":"tuple_write","object":"f:25","relation":"viewer","subject":"g:38"},{"action":"tuple_write","object":"f:40","relation":"viewer","subject":"g:15"},{"action":"tuple_write","object":"f:41","relation":"viewer","subject":"g:10"},{"action":"tuple_write","object":"f:34","relation":"viewer","subject":"g:4"},{"action":"tuple_write","object":"f:2","relation":"viewer","subject":"g:16"},{"action":"tuple_write","object":"f:0","relation":"viewer","subject":"g:28"},{"action":"tuple_write","object":"f:20","relation":"viewer","subject":"g:11"},{"action":"tuple_write","object":"f:28","relation":"viewer","subject":"g:39"},{"action":"tuple_write","object":"f:21","relation":"viewer","subject":"g:35"},{"action":"tuple_write","object":"f:10","relation":"viewer","subject":"g:38"},{"action":"tuple_write","object":"f:23","relation":"viewer","subject":"g:37"},{"action":"tuple_write","object":"f:41","relation":"viewer","subject":"g:7"},{"action":"tuple_write","object":"f:36","relation":"viewer","subject":"g:44"},{"action":"tuple_write","object":"f:9","relation":"viewer","subject":"g:25"},{"action":"tuple_write","object":"f:6","relation":"viewer","subject":"g:9"},{"action":"tuple_write","object":"f:2","relation":"viewer","subject":"g:6"},{"action":"tuple_write","object":"f:27","relation":"viewer","subject":"g:30"},{"action":"tuple_write","object":"f:22","relation":"viewer","subject":"g:10"},{"action":"tuple_write","object":"f:31","relation":"viewer","subject":"g:44"},{"action":"tuple_write","object":"f:12","relation":"viewer","subject":"g:24"},{"action":"tuple_write","object":"f:13","relation":"viewer","subject":"g:0"},{"action":"tuple_write","object":"f:11","relation":"viewer","subject":"g:13"},{"action":"tuple_write","object":"f:0","relation":"viewer","subject":"g:27"},{"action":"tuple_write","object":"f:22","relation":"viewer","subject":"g:7"},{"action":"tuple_write","object":"f:31","relation":"viewer","subject":"g:22"},{"action":"tuple_write","object":"f:42","relation":"viewer","subject":"g:31"},{"action":"tuple_write","object":"f:39","relation":"viewer","subject":"g:32"},{"action":"tuple_write","object":"f:18","relation":"viewer","subject":"g:35"},{"action":"tuple_write","object":"f:37","relation":"viewer","subject":"g:14"},{"action":"tuple_write","object":"f:4","relation":"viewer","subject":"g:34"},{"action":"tuple_write","object":"f:7","relation":"viewer","subject":"g:36"},{"action":"tuple_write","object":"f:2","relation":"viewer","subject":"g:41"},{"action":"tuple_write","object":"f:17","relation":"viewer","subject":"g:11"},{"action":"tuple_write","object":"f:6","relation":"viewer","subject":"g:42"},{"action":"tuple_write","object":"f:34","relation":"viewer","subject":"g:20"},{"action":"tuple_write","object":"f:36","relation":"viewer","subject":"g:22"},{"action":"tuple_write","object":"f:13","relation":"viewer","subject":"g:8"},{"action":"tuple_write","object":"f:12","relation":"viewer","subject":"g:2"},{"action":"tuple_write","object":"f:37","relation":"viewer","subject":"g:43"},{"action":"tuple_write","object":"f:31","relation":"viewer","subject":"g:16"},{"action":"tuple_write","object":"f:22","relation":"viewer","subject":"g:39"},{"action":"tuple_write","object":"f:5","relation":"viewer","subject":"g:27"},{"action":"tuple_write","object":"f:31","relation":"viewer","subject":"g:6"},{"action":"tuple_write","object":"f:30","relation":"viewer","subject":"g:4"},{"action":"tuple_write","object":"f:5","relation":"viewer","subject":"g:28"},{"action":"tuple_write","object":"f:28","relation":"viewer","subject":"g:10"},{"action":"tuple_write","object":"f:36","relation":"viewer","subject":"g:6"},{"action":"tuple_write","object":"f:2","relation":"viewer","subject":"g:44"},{"action":"tuple_write","object":"f:23","relation":"viewer","subject":"g:31"},{"action":"tuple_write","object":"f:41","relation":"viewer","subject":"g:39"},{"action":"tuple_write","object":"f:4","relation":"viewer","subject":"g:32"},{"action":"tuple_write","object":"f:28","relation":"viewer","subject":"g:7"},{"action":"tuple_write","object":"f:40","relation":"viewer","subject":"g:19"},{"action":"tuple_write","object":"f:36","relation":"viewer","subject":"g:16"},{"action":"tuple_write","object":"f:19","relation":"viewer","subject":"g:11"},{"action":"tuple_write","object":"f:39","relation":"viewer","subject":"g:34"},{"action":"tuple_write","object":"f:41","relation":"viewer","subject":"g:23"},{"action":"tuple_write","object":"f:39","relation":"viewer","subject":"g:25"},{"action":"tuple_write","object":"f:7","relation":"viewer","subject":"g:30"},{"action":"tuple_write","object":"f:33","relation":"viewer","subject":"g:22"},{"action":"tuple_write","object":"f:14","relation":"viewer","subject":"g:43"},{"action":"tuple_write","object":"f:29","relation":"viewer","subject":"g:22"},{"action":"tuple_write","object":"f:42","relation":"viewer","subject":"g:2"},{"action":"tuple_write","object":"f:2","relation":"viewer","subject":"g:12"},{"action":"tuple_write","object":"f:22","relation":"viewer","subject":"g:26"},{"action":"tuple_write","object":"f:22","relation":"viewer","subject":"g:5"},{"action":"tuple_write","object":"f:22","relation":"viewer","subject":"g:1"},{"action":"tuple_write","object":"f:30","relation":"viewer","subject":"g:38"},{"action":"tuple_write","object":"f:22","relation":"viewer","subject":"g:23"},{"action":"tuple_write","object":"f:25","relation":"viewer","subject":"g:20"},{"action":"tuple_write","object":"f:28","relation":"viewer","subject":"g:18"},{"action":"tuple_write","object":"f:41","relation":"viewer","subject":"g:26"},{"action":"tuple_write","object":"f:6","relation":"viewer","subject":"g:8"},{"action":"tuple_write","object":"f:26","relation":"viewer","subject":"g:43"},{"action":"tuple_write","object":"f:17","relation":"viewer","subject":"g:13"},{"action":"tuple_write","object":"f:41","relation":"viewer","subject":"g:5"},{"action":"tuple_write","object":"f:41","relation":"viewer","subject":"g:1"},{"action":"tuple_write","object":"f:13","relation":"viewer","subject":"g:42"},{"action":"tuple_write","object":"f:14","relation":"viewer","subject":"g:14"},{"action":"tuple_write","object":"f:29","relation":"viewer","subject":"g:16"},{"action":"tuple_write","object":"f:33","relation":"viewer","subject":"g:16"},{"action":"tuple_write","object":"f:12","relation":"viewer","subject":"g:31"},{"action":"tuple_write","object":"f:10","relation":"viewer","subject":"g:20"},{"action":"tuple_write","object":"f:24","relation":"viewer","subject":"g:27"},{"action":"tuple_write","object":"f:19","relation":"viewer","subject":"g:13"},{"action":"tuple_write","object":"f:43","relation":"viewer","subject":"g:35"},{"action":"tuple_write","object":"f:29","relation":"viewer","subject":"g:6"},{"action":"tuple_write","object":"f:33","relation":"viewer","subject":"g:6"},{"action":"tuple_write","object":"f:7","relation":"viewer","subject":"g:3"},{"action":"tuple_write","object":"f:23","relation":"viewer","subject":"g:2"},{"action":"tuple_write","object":"f:38","relation":"viewer","subject":"g:35"},{"action":"tuple_write","object":"f:15","relation":"viewer","subject":"g:33"},{"action":"tuple_write","object":"f:4","relation":"viewer","subject":"g:25"},{"action":"tuple_write","object":"f:24","relation":"viewer","subject":"g:28"},{"action":"tuple_write","object":"f:26","relation":"viewer","subject":"g:14"},{"action":"tuple_write","object":"f:3","relation":"viewer","subject":"g:11"},{"action":"tuple_write","object":"f:40","relation":"viewer","subject":"g:29"},{"action":"tuple_write","object":"f:37","relation":"viewer","subject":"g:25"},{"action":"tuple_write","object":"f:26","relation":"viewer","subject":"g:34"},{"action":"tuple_write","object":"f:7","relation":"viewer","subject":"g:24"},{"action":"tuple_write","object":"f:5","relation":"viewer","subject":"g:20"},{"action":"tuple_write","object":"f:14","relation":"viewer","subject":"g:34"},{"action":"tuple_write","object":"f:14","relation":"viewer","subject":"g:32"},{"action":"tuple_write","object":"f:28","relation":"viewer","subject":"g:21"},{"action":"tuple_write","object":"f:34","relation":"viewer","subject":"g:27"},{"action":"tuple_write","object":"f:21","relation":"viewer","subject":"g:13"},{"action":"tuple_write","object":"f:41","relation":"viewer","subject":"g:40"},{"action":"tuple_write","object":"f:16","relation":"viewer","subject":"g:38"},{"action":"tuple_write","object":"f:34","relation":"viewer","subject":"g:28"},{"action":"tuple_write","object":"f:0","relation":"viewer","subject":"g:4"},{"action":"tuple_write","object":"f:26","relation":"viewer","subject":"g:32"},{"action":"tuple_write","object":"f:40","relation":"viewer","subject":"g:9"},{"action":"tuple_write","object":"f:8","relation":"viewer","subject":"g:12"},{"action":"tuple_write","object":"f:7","relation":"viewer","subject":"g:17"},{"action":"tuple_write","object":"f:11","relation":"viewer","subject":"g:35"},{"action":"tuple_write","object":"f:27","relation":"viewer","subject":"g:31"},{"action":"tuple_write","object":"f:6","relation":"viewer","subject":"g:15"},{"action":"tuple_write","object":"f:22","relation":"viewer","subject":"g:40"},{"action":"tuple_write","object":"f:10","relation":"viewer","subject":"g:28"},{"action":"tuple_write","object":"f:8","relation":"viewer","subject":"g:44"},{"action":"tuple_write","object":"f:37","relation":"viewer","subject":"g:32"},{"action":"tuple_write","object":"f:39","relation":"viewer","subject":"g:14"},{"action":"tuple_write","object":"f:44","relation":"viewer","subject":"g:35"},{"action":"tuple_write","object":"f:0","relation":"viewer","subject":"g:38"},{"action":"tuple_write","object":"f:16","relation":"viewer","subject":"g:4"},{"action":"tuple_write","object":"f:13","relation":"viewer","subject":"g:15"},{"action":"tuple_write","object":"f:40","relation":"viewer","subject":"g:0"},{"action":"tuple_write","object":"f:7","relation":"viewer","subject":"g:37"},{"action":"tuple_write","object":"f:4","relation":"viewer","subject":"g:43"},{"action":"tuple_write","object":"f:3","relation":"viewer","subject":"g:13"},{"action":"tuple_write","object":"f:10","relation":"viewer","subject":"g:27"},{"action":"tuple_write","object":"f:24","relation":"viewer","subject":"g:20"},{"action":"tuple_write","object":"f:14","relation":"viewer","subject":"g:25"},{"action":"tuple_write","object":"f:39","relation":"viewer","subject":"g:43"},{"action":"tuple_write","object":"f:25","relation":"viewer","subject":"g:27"},{"action":"tuple_write","object":"f:4","relation":"viewer","subject":"g:14"},{"action":"tuple_write","object":"f:26","relation":"viewer","subject":"g:25"},{"action":"tuple_write","object":"f:25","relation":"viewer","subject":"g:28"},{"action":"tuple_write","object":"f:20","relation":"viewer","subject":"g:35"},{"action":"tuple_write","object":"f:37","relation":"viewer","subject":"g:34"},{"action":"tuple_write","object":"f:21","relation":"viewer","subject":"g:11"},{"action":"tuple_write","object":"f:8","relation":"viewer","subject":"g:41"},{"action":"tuple_write","object":"f:27","relation":"viewer","subject":"g:2"},{"action":"tuple_write","object":"f:27","relation":"viewer","subject":"g:17"},{"action":"tuple_write","object":"f:42","relation":"viewer","subject":"g:36"},{"action":"tuple_write","object":"f:7","relation":"viewer","subject":"g:31"},{"action":"tuple_write","object":"f:40","relation":"viewer","subject":"g:8"},{"action":"tuple_write","object":"f:18","relation":"viewer","subject":"g:11"},{"action":"tuple_write","object":"f:13","relation":"viewer","subject":"g:19"},{"action":"tuple_write","object":"f:32","relation":"viewer","subject":"g:25"},{"action":"tuple_write","object":"f:8","relation":"viewer","subject":"g:16"},{"action":"tuple_write","object":"f:17","relation":"viewer","subject":"g:35"},{"action":"tuple_write","object":"f:5","relation":"viewer","subject":"g:38"},{"action":"tuple_write","object":"f:12","relation":"viewer","subject":"g:3"},{"action":"tuple_write","object":"f:8","relation":"viewer","subject":"g:6"},{"action":"tuple_write","object":"f:35","relation":"viewer","subject":"g:25"},{"action":"tuple_write","object":"f:27","relation":"viewer","subject":"g:24"},{"action":"tuple_write","object":"f:24","relation":"viewer","subject":"g:4"},{"action":"tuple_write","object":"f:12","relation":"viewer","subject":"g:30"},{"action":"tuple_write","object":"f:19","relation":"viewer","subject":"g:35"},{"action":"tuple_write","object":"f:43","relation":"viewer","subject":"g:13"},{"action":"tuple_write","object":"f:8","relation":"viewer","subject":"g:22"},{"action":"tuple_write","object":"f:38","relation":"viewer","subject":"g:13"},{"action":"tuple_write","object":"f:16","relation":"viewer","subject":"g:20"},{"action":"tuple_write","object":"f:23","relation":"viewer","subject":"g:36"},{"action":"tuple_write","object":"f:0","relation":"viewer","subject":"g:20"},{"action":"tuple_write","object":"f:9","relation":"viewer","subject":"g:43"},{"action":"tuple_write","object":"f:18","relation":"viewer","subject":"g:13"},{"action":"tuple_write","object":"f:7","relation":"viewer","subject":"g:2"},{"action":"tuple_write","object":"f:23","relation":"viewer","subject":"g:3"},{"action":"tuple_write","object":"f:42","relation":"viewer","subject":"g:30"},{"action":"tuple_write","object":"f:40","relation":"viewer","subject":"g:42"},{"action":"tuple_write","object":"f:32","relation":"viewer","subject":"g:32"},{"action":"tuple_write","object":"f:24","relation":"viewer","subject":"g:38"},{"action":"tuple_write","object":"f:35","relation":"viewer","subject":"g:34"},{"action":"tuple_write","object":"f:38","relation":"viewer","subject":"g:11"},{"action":"tuple_write","object":"f:35","relation":"viewer","subject":"g:32"},{"action":"tuple_write","object":"f:30","relation":"viewer","subject":"g:28"},{"action":"tuple_write","object":"f:27","relation":"viewer","subject":"g:37"},{"action":"tuple_write","object":"f:6","relation":"viewer","subject":"g:19"},{"action":"tuple_write","object":"f:9","relation":"viewer","subject":"g:14"},{"action":"tuple_write","object":"f:5","relation":"viewer","subject":"g:4"},{"action":"tuple_write","object":"f:22","relation":"viewer","subject":"g:21"},{"action":"tuple_write","object":"f:32","relation":"viewer","subject":"g:34"},{"action":"tuple_write","object":"f:12","relation":"viewer","subject":"g:36"},{"action":"tuple_write","object":"f:41","relation":"viewer","subject":"g:21"},{"action":"tuple_write","object":"f:23","relation":"viewer","subject":"g:30"},{"action":"tuple_write","object":"f:43","relation":"viewer","subject":"g:11"},{"action":"tuple_write","object":"f:28","relation":"viewer","subject":"g:40"},{"action":"tuple_write","object":"f:42","relation":"viewer","subject":"g:3"},{"action":"tuple_write","object":"f:30","relation":"viewer","subject":"g:27"},{"action":"tuple_write","object":"f:21","relation":"viewer","subject":"g:17"},{"action":"tuple_write","object":"f:41","relation":"viewer","subject":"g:12"},{"action":"tuple_write","object":"f:19","relation":"viewer","subject":"g:3"},{"action":"tuple_write","object":"f:31","relation":"viewer","subject":"g:18"},{"action":"tuple_write","object":"f:2","relation":"viewer","subject":"g:23"},{"action":"tuple_write","object":"f:17","relation":"viewer","subject":"g:30"},{"action":"tuple_write","object":"f:4","relation":"viewer","subject":"g:38"},{"action":"tuple_write","object":"f:2","relation":"viewer","subject":"g:26"},{"action":"tuple_write","object":"f:22","relation":"viewer","subject":"g:12"},{"action":"tuple_write","object":"f:0","relation":"viewer","subject":"g:43"},{"action":"tuple_write","object":"f:9","relation":"viewer","subject":"g:20"},{"action":"tuple_write","object":"f:18","relation":"viewer","subject":"g:2"},{"action":"tuple_write","object":"f:36","relation":"viewer","subject":"g:18"},{"action":"tuple_write","object":"f:2","relation":"viewer","subject":"g:5"},{"action":"tuple_write","object":"f:2","relation":"viewer","subject":"g:1"},{"action":"tuple_write","object":"f:8","relation":"viewer","subject":"g:40"},{"action":"tuple_write","object":"f:7","relation":"viewer","subject":"g:13"},{"action":"tuple_write","object":"f:3","relation":"viewer","subject":"g:37"},{"action":"tuple_write","object":"f:38","relation":"viewer","subject":"g:31"},{"action":"tuple_write","object":"f:33","relation":"viewer","subject":"g:10"},{"action":"tuple_write","object":"f:29","relation":"viewer","subject":"g:10"},{"action":"tuple_write","object":"f:21","relation":"viewer","subject":"g:24"},{"action":"tuple_write","object":"f:33","relation":"viewer","subject":"g:7"},{"action":"tuple_write","object":"f:29","relation":"viewer","subject":"g:7"},{"action":"tuple_write","object":"f:19","relation":"viewer","subject":"g:30"},{"action":"tuple_write","object":"f:15","relation":"viewer","subject":"g:15"},{"action":"tuple_write","object":"f:39","relation":"viewer","subject":"g:38"},{"action":"tuple_write","object":"f:12","relation":"viewer","subject":"g:35"},{"action":"tuple_write","object":"f:0","relation":"viewer","subject":"g:14"},{"action":"tuple_write","object":"f:17","relation":"viewer","subject":"g:3"},{"action":"tuple_write","object":"f:43","relation":"viewer","subject":"g:31"},{"action":"tuple_write","object":"f:30","relation":"viewer","subject":"g:25"},{"action":"tuple_write","object":"f:17","relation":"viewer","subject":"g:36"},{"action":"tuple_write","object":"f:33","relation":"viewer","subject":"g:18"},{"action":"tuple_write","object":"f:30","relation":"viewer","subject":"g:34"},{"action":"tuple_write","object":"f:29","relation":"viewer","subject":"g:18"},{"action":"tuple_write","object":"f:16","relation":"viewer","subject":"g:14"},{"action":"tuple_write","object":"f:41","relation":"viewer","subject":"g:41"},{"action":"tuple_write","object":"f:39","relation":"viewer","subject":"g:4"},{"action":"tuple_write","object":"f:32","relation":"viewer","subject":"g:28"},{"action":"tuple_write","object":"f:7","relation":"viewer","subject":"g:11"},{"action":"tuple_write","object":"f:18","relation":"viewer","subject":"g:31"},{"action":"tuple_write","object":"f:42","relation":"viewer","subject":"g:35"},{"action":"tuple_write","object":"f:1","relation":"viewer","subject":"g:19"},{"action":"tuple_write","object":"f:28","relation":"viewer","subject":"g:22"},{"action":"tuple_write","object":"f:32","relation":"viewer","subject":"g:27"},{"action":"tuple_write","object":"f:3","relation":"viewer","subject":"g:24"},{"action":"tuple_write","object":"f:22","relation":"viewer","subject":"g:41"},{"action":"tuple_write","object":"f:22","relation":"viewer","subject":"g:44"},{"action":"tuple_write","object":"f:35","relation":"viewer","subject":"g:27"},{"action":"tuple_write","object":"f:31","relation":"viewer","subject":"g:10"},{"action":"tuple_write","object":"f:23","relation":"viewer","subject":"g:35"},{"action":"tuple_write","object":"f:38","relation":"viewer","subject":"g:2"},{"action":"tuple_write","object":"f:21","relation":"viewer","subject":"g:37"},{"action":"tuple_write","object":"f:31","relation":"viewer","subject":"g:7"},{"action":"tuple_write","object":"f:16","relation":"viewer","subject":"g:43"},{"action":"tuple_write","object":"f:28","relation":"viewer","subject":"g:16"},{"action":"tuple_write","object":"f:41","relation":"viewer","subject":"g:44"},{"action":"tuple_write","object":"f:36","relation":"viewer","subject":"g:7"},{"action":"tuple_write","object":"f:19","relation":"viewer","subject":"g:36"},{"action":"tuple_write","object":"f:4","relation":"viewer","subject":"g:4"},{"action":"tuple_write","object":"f:28","relation":"viewer","subject":"g:6"},{"action":"tuple_write","object":"f:36","relation":"viewer","subject":"g:10"},{"action":"tuple_write","object":"f:3","relation":"viewer","subject":"g:17"},{"action":"tuple_write","object":"f:35","relation":"viewer","subject":"g:28"},{"action":"tuple_write","object":"f:30","relation":"viewer","subject":"g:32"},{"action":"tuple_write","object":"f:2","relation":"viewer","subject":"g:39"},{"action":"tuple_write","object":"f:43","relation":"viewer","subject":"g:2"},{"action":"tuple_write","object":"f:43","relation":"viewer","subject":"g:17"},{"action":"tuple_write","object":"f:29","relation":"viewer","subject":"g:23"},{"action":"tuple_write","object":"f:3","relation":"viewer","subject":"g:2"},{"action":"tuple_write","object":"f:33","relation":"viewer","subject":"g:23"},{"action":"tuple_write","object":"f:41","relation":"viewer","subject":"g:22"},{"action":"tuple_write","object":"f:4","relation":"viewer","subject":"g:20"},{"action":"tuple_write","object":"f:1","relation":"viewer","subject":"g:15"},{"action":"tuple_write","object":"f:24","relation":"viewer","subject":"g:43"},{"action":"tuple_write","object":"f:18","relation":"viewer","subject":"g:37"},{"action":"tuple_write","object":"f:33","relation":"viewer","subject":"g:26"},{"action":"tuple_write","object":"f:44","relation":"viewer","subject":"g:36"},{"action":"tuple_write","object":"f:29","relation":"viewer","subject":"g:26"},{"action":"tuple_write","object":"f:11","relation":"viewer","subject":"g:3"},{"action":"tuple_write","object":"f:22","relation":"viewer","subject":"g:22"},{"action":"tuple_write","object":"f:34","relation":"viewer","subject":"g:34"},{"action":"tuple_write","object":"f:10","relation":"viewer","subject":"g:25"},{"action":"tuple_write","object":"f:33","relation":"viewer","subject":"g:5"},{"action":"tuple_write","object":"f:33","relation":"viewer","subject":"g:1"},{"action":"tuple_write","object":"f:38","relation":"viewer","subject":"g:17"},{"action":"tuple_write","object":"f:28","relation":"viewer","subject":"g:41"},{"action":"tuple_write","object":"f:29","relation":"viewer","subject":"g:5"},{"action":"tuple_write","object":"f:29","relation":"viewer","subject":"g:1"},{"action":"tuple_write","object":"f:9","relation":"viewer","subject":"g:38"},{"action":"tuple_write","object":"f:28","relation":"viewer","subject":"g:44"},{"action":"tuple_write","object":"f:41","relation":"viewer","subject":"g:16"},{"action":"tuple_write","object":"f:2","relation":"viewer","subject":"g:10"},{"action":"tuple_write","object":"f:36","relation":"viewer","subject":"g:39"},{"action":"tuple_write","object":"f:11","relation":"viewer","subject":"g:30"},{"action":"tuple_write","object":"f:43","relation":"viewer","subject":"g:24"},{"action":"tuple_write","object":"f:40","relation":"viewer","subject":"g:33"},{"action":"tuple_write","object":"f:41","relation":"viewer","subject":"g:6"},{"action":"tuple_write","object":"f:34","relation":"viewer","subject":"g:32"},{"action":"tuple_write","object":"f:2","relation":"viewer","subject":"g:7"},{"action":"tuple_write","object":"f:14","relation":"viewer","subject":"g:27"},{"action":"tuple_write","object":"f:26","relation":"viewer","subject":"g:28"},{"action":"tuple_write","object":"f:25","relation":"viewer","subject":"g:25"},{"action":"tuple_write","object":"f:20","relation":"viewer","subject":"g:36"},{"action":"tuple_write","object":"f:27","relation":"viewer","subject":"g:13"},{"action":"tuple_write","object":"f:24","relation":"viewer","subject":"g:14"},{"action":"tuple_write","object":"f:14","relation":"viewer","subject":"g:28"},{"action":"tuple_write","object":"f:22","relation":"viewer","subject":"g:16"},{"action":"tuple_write","object":"f:26","relation":"viewer","subject":"g:27"},{"action":"tuple_write","object":"f:22","relation":"viewer","subject":"g:6"},{"action":"tuple_write","object":"f:21","relation":"viewer","subject":"g:31"},{"action":"tuple_write","object":"f:38","relation":"viewer","subject":"g:24"},{"action":"tuple_write","object":"f:31","relation":"viewer","subject":"g:39"},{"action":"tuple_write","object":"f:39","relation":"viewer","subject":"g:20"},{"action":"tuple_write","object":"f:3","relation":"viewer","subject":"g:31"},{"action":"tuple_write","object":"f:36","relation":"viewer","subject":"g:5"},{"action":"tuple_write","object":"f:36","relation":"viewer","subject":"g:1"},{"action":"tuple_write","object":"f:2","relation":"viewer","subject":"g:18"},{"action":"tuple_write","object":"f:31","relation":"viewer","subject":"g:23"},{"action":"tuple_write","object":"f:5","relation":"viewer","subject":"g:43"},{"action":"tuple_write","object":"f:37","relation":"viewer","subject":"g:27"},{"action":"tuple_write","object":"f:36","relation":"viewer","subject":"g:26"},{"action":"tuple_write","object":"f:18","relation":"viewer","subject":"g:24"},{"action":"tuple_write","object":"f:8","relation":"viewer","subject":"g:21"},{"action":"tuple_write","object":"f:31","relation":"viewer","subject":"g:26"},{"action":"tuple_write","object":"f:28","relation":"viewer","subject":"g:12"},{"action":"tuple_write","object":"f:37","relation":"viewer","subject":"g:28"},{"action":"tuple_write","object":"f:25","relation":"viewer","subject":"g:34"},{"action":"tuple_write","object":"f:44","relation":"viewer","subject":"g:30"},{"action":"tuple_write","object":"f:10","relation":"viewer","subject":"g:32"},{"action":"tuple_write","object":"f:31","relation":"viewer","subject":"g:5"},{"action":"tuple_write","object":"f:31","relation":"viewer","subject":"g:1"},{"action":"tuple_write","object":"f:20","relation":"viewer","subject":"g:3"},{"action":"tuple_write","object":"f:36","relation":"viewer","subject":"g:23"},{"action":"tuple_write","object":"f:11","relation":"viewer","subject":"g:36"},{"action":"tuple_write","object":"f:9","relation":"viewer","subject":"g:4"},{"action":"tuple_write","object":"f:5","relation":"viewer","subject":"g:14"},{"action":"tuple_write","object":"f:44","relation":"viewer","subject":"g:3"},{"action":"tuple_write","object":"f:10","relation":"viewer","subject":"g:34"},{"action":"tuple_write","object":"f:43","relation":"viewer","subject":"g:37"},{"action":"tuple_write","object":"f:34","relation":"viewer","subject":"g:25"},{"action":"tuple_write","object":"f:18","relation":"viewer","subject":"g:17"},{"action":"tuple_write","object":"f:20","relation":"viewer","subject":"g:30"},{"action":"tuple_write","object":"f:15","relation":"viewer","subject":"g:19"},{"action":"tuple_write","object":"f:25","relation":"viewer","subject":"g:32"},{"action":"tuple_write","object":"f:27","relation":"viewer","subject":"g:11"},{"action":"tuple_write","object":"f:29","relation":"viewer","subject":"g:39"},{"action":"tuple_write","object":"f:38","relation":"viewer","subject":"g:37"},{"action":"tuple_write","object":"f:33","relation":"viewer","subject":"g:39"},{"action":"tuple_write","object":"f:21","relation":"viewer","subject":"g:2"},{"action":"tuple_write","object":"f:39","relation":"viewer","subject":"g:26"},{"action":"tuple_write","object":"f:22","relation":"viewer","subject":"g:25"},{"action":"tuple_write","object":"f:10","relation":"viewer","subject":"g:22"},{"action":"tuple_write","object":"f:1","relation":"viewer","subject":"g:13"},{"action":"tuple_write","object":"f:40","relation":"viewer","subject":"g:3"},{"action":"tuple_write","object":"f:39","relation":"viewer","subject":"g:5"},{"action":"tuple_write","object":"f:39","relation":"viewer","subject":"g:1"},{"action":"tuple_write","object":"f:23","relation":"viewer","subject":"g:42"},{"action":"tuple_write","object":"f:25","relation":"viewer","subject":"g:6"},{"action":"tuple_write","object":"f:41","relation":"viewer","subject":"g:25"},{"action":"tuple_write","object":"f:39","relation":"viewer","subject":"g:23"},{"action":"tuple_write","object":"f:9","relation":"viewer","subject":"g:7"},{"action":"tuple_write","object":"f:25","relation":"viewer","subject":"g:16"},{"action":"tuple_write","object":"f:13","relation":"viewer","subject":"g:2"},{"action":"tuple_write","object":"f:12","relation":"viewer","subject":"g:8"},{"action":"tuple_write","object":"f:9","relation":"viewer","subject":"g:10"},{"action":"tuple_write","object":"f:2","relation":"viewer","subject":"g:38"},{"action":"tuple_write","object":"f:10","relation":"viewer","subject":"g:6"},{"action":"tuple_write","object":"f:30","relation":"viewer","subject":"g:12"},{"action":"tuple_write","object":"f:29","relation":"viewer","subject":"g:20"},{"action":"tuple_write","object":"f:27","relation":"viewer","subject":"g:15"},{"action":"tuple_write","object":"f:33","relation":"viewer","subject":"g:20"},{"action":"tuple_write","object":"f:10","relation":"viewer","subject":"g:16"},{"action":"tuple_write","object":"f:4","relation":"viewer","subject":"g:23"},{"action":"tuple_write","object":"f:6","relation":"viewer","subject":"g:31"},{"action":"tuple_write","object":"f:4","relation":"viewer","subject":"g:5"},{"action":"tuple_write","object":"f:4","relation":"viewer","subject":"g:1"},{"action":"tuple_write","object":"f:37","relation":"viewer","subject":"g:40"},{"action":"tuple_write","object":"f:4","relation":"viewer","subject":"g:26"},{"action":"tuple_write","object":"f:11","relation":"viewer","subject":"g:33"},{"action":"tuple_write","object":"f:42","relation":"viewer","subject":"g:42"},{"action":"tuple_write","object":"f:40","relation":"viewer","subject":"g:30"},{"action":"tuple_write","object":"f:25","relation":"viewer","subject":"g:22"},{"action":"tuple_write","object":"f:22","relation":"viewer","subject":"g:32"},{"action":"tuple_write","object":"f:7","relation":"viewer","subject":"g:19"},{"action":"tuple_write","object":"f:44","relation":"viewer","subject":"g:33"},{"action":"tuple_write","object":"f:35","relation":"viewer","subject":"g:21"},{"action":"tuple_write","object":"f:26","relation":"viewer","subject":"g:40"},{"action":"tuple_write","object":"f:23","relation":"viewer","subject":"g:8"},{"action":"tuple_write","object":"f:14","relation":"viewer","subject":"g:40"},{"action":"tuple_write","object":"f:41","relation":"viewer","subject":"g:32"},{"action":"tuple_write","object":"f:4","relation":"viewer","subject":"g:39"},{"action":"tuple_write","object":"f:34","relation":"viewer","subject":"g:6"},{"action":"tuple_write","object":"f:13","relation":"viewer","subject":"g:31"},{"action":"tuple_write","object":"f:30","relation":"viewer","subject":"g:44"},{"action":"tuple_write","object":"f:2","relation":"viewer","subject":"g:4"},{"action":"tuple_write","object":"f:12","relation":"viewer","subject":"g:42"},{"action":"tuple_write","object":"f:1","relation":"viewer","subject":"g:11"},{"action":"tuple_write","object":"f:34","relation":"viewer","subject":"g:16"},{"action":"tuple_write","object":"f:30","relation":"viewer","subject":"g:41"},{"action":"tuple_write","object":"f:41","relation":"viewer","subject":"g:34"},{"action":"tuple_write","object":"f:6","relation":"viewer","subject":"g:2"},{"action":"tuple_write","object":"f:31","relation":"viewer","subject":"g:20"},{"action":"tuple_write","object":"f:39","relation":"viewer","subject":"g:39"},{"action":"tuple_write","object":"f:36","relation":"viewer","subject":"g:20"},{"action":"tuple_write","object":"f:20","relation":"viewer","subject":"g:33"},{"action":"tuple_write","object":"f:22","relation":"viewer","subject":"g:34"},{"action":"tuple_write","object":"f:42","relation":"viewer","subject":"g:8"},{"action":"tuple_write","object":"f:34","relation":"viewer","subject":"g:22"},{"action":"tuple_write","object":"f:32","relation":"viewer","subject":"g:21"},{"action":"tuple_write","object":"f:40","relation":"viewer","subject":"g:36"},{"action":"tuple_write","object":"f:9","relation":"viewer","subject":"g:18"},{"action":"tuple_write","object":"f:30","relation":"viewer","subject":"g:6"},{"action":"tuple_write","object":"f:4","relation":"viewer","subject":"g:7"},{"action":"tuple_write","object":"f:14","relation":"viewer","subject":"g:21"},{"action":"tuple_write","object":"f:13","relation":"viewer","subject":"g:37"},{"action":"tuple_write","object":"f:28","relation":"viewer","subject":"g:32"},{"action":"tuple_write","object":"f:36","relation":"viewer","subject":"g:4"},{"action":"tuple_write","object":"f:30","relation":"viewer","subject":"g:16"},{"action":"tuple_write","object":"f:4","relation":"viewer","subject":"g:10"},{"action":"tuple_write","object":"f:10","relation":"viewer","subject":"g:12"},{"action":"tuple_write","object":"f:34","relation":"viewer","subject":"g:44"},{"action":"tuple_write","object":"f:23","relation":"viewer","subject":"g:0"},{"action":"tuple_write","object":"f:6","relation":"viewer","subject":"g:17"},{"action":"tuple_write","object":"f:12","relation":"viewer","subject":"g:29"},{"action":"tuple_write","object":"f:35","relation":"viewer","subject":"g:40"},{"action":"tuple_write","object":"f:7","relation":"viewer","subject":"g:15"},{"action":"tuple_write","object":"f:17","relation":"viewer","subject":"g:33"},{"action":"tuple_write","object":"f:26","relation":"viewer","subject":"g:21"},{"action":"tuple_write","object":"f:31","relation":"viewer","subject":"g:4"},{"action":"tuple_write","object":"f:33","relation":"viewer","subject":"g:38"},{"action":"tuple_write","object":"f:12","relation":"viewer","subject":"g:9"},{"action":"tuple_write","object":"f:29","relation":"viewer","subject":"g:38"},{"action":"tuple_write","object":"f:42","relation":"viewer","subject":"g:0"},{"action":"tuple_write","object":"f:9","relation":"viewer","subject":"g:5"},{"action":"tuple_write","object":"f:9","relation":"viewer","subject":"g:1"},{"action":"tuple_write","object":"f:30","relation":"viewer","subject":"g:22"},{"action":"tuple_write","object":"f:9","relation":"viewer","subject":"g:26"},{"action":"tuple_write","object":"f:2","relation":"viewer","subject":"g:20"},{"action":"tuple_write","object":"f:19","relation":"viewer","subject":"g:33"},{"action":"tuple_write","object":"f:32","relation":"viewer","subject":"g:40"},{"action":"tuple_write","object":"f:15","relation":"viewer","subject":"g:13"},{"action":"tuple_write","object":"f:39","relation":"viewer","subject":"g:10"},{"action":"tuple_write","object":"f:34","relation":"viewer","subject":"g:41"},{"action":"tuple_write","object":"f:6","relation":"viewer","subject":"g:24"},{"action":"tuple_write","object":"f:28","relation":"viewer","subject":"g:34"},{"action":"tuple_write","object":"f:25","relation":"viewer","subject":"g:12"},{"action":"tuple_write","object":"f:39","relation":"viewer","subject":"g:7"},{"action":"tuple_write","object":"f:9","relation":"viewer","subject":"g:23"},{"action":"tuple_write","object":"f:12","relation":"viewer","subject":"g:0"},{"action":"tuple_write","object":"f:10","relation":"viewer","subject":"g:41"},{"action":"tuple_write","object":"f:42","relation":"viewer","subject":"g:9"},{"action":"tuple_write","object":"f:9","relation":"viewer","subject":"g:39"},{"action":"tuple_write","object":"f:13","relation":"viewer","subject":"g:24"},{"action":"tuple_write","object":"f:28","relation":"viewer","subject":"g:25"},{"action":"tuple_write","object":"f:23","relation":"viewer","subject":"g:29"},{"action":"tuple_write","object":"f:25","relation":"viewer","subject":"g:44"},{"action":"tuple_write","object":"f:39","relation":"viewer","subject":"g:18"},{"action":"tuple_write","object":"f:29","relation":"viewer","subject":"g:4"},{"action":"tuple_write","object":"f:33","relation":"viewer","subject":"g:4"},{"action":"tuple_write","object":"f:13","relation":"viewer","subject":"g:17"},{"action":"tuple_write","object":"f:31","relation":"viewer","subject":"g:38"},{"action":"tuple_write","object":"f:8","relation":"viewer","subject":"g:27"},{"action":"tuple_write","object":"f:15","relation":"viewer","subject":"g:11"},{"action":"tuple_write","object":"f:37","relation":"viewer","subject":"g:21"},{"action":"tuple_write","object":"f:4","relation":"viewer","subject":"g:18"},{"action":"tuple_write","object":"f:27","relation":"viewer","subject":"g:19"},{"action":"tuple_write","object":"f:6","relation":"viewer","subject":"g:37"},{"action":"tuple_write","object":"f:23","relation":"viewer","subject":"g:9"},{"action":"tuple_write","object":"f:25","relation":"viewer","subject":"g:41"},{"action":"tuple_write","object":"f:36","relation":"viewer","subject":"g:38"},{"action":"tuple_write","object":"f:8","relation":"viewer","subject":"g:28"},{"action":"tuple_write","object":"f:10","relation":"viewer","subject":"g:44"},{"action":"tuple_write","object":"f:42","relation":"viewer","subject":"g:29"},{"action":"tuple_write","object":"f:34","relation":"viewer","subject":"g:12"},{"action":"tuple_write","object":"f:19","relation":"viewer","subject":"g:29"},{"action":"tuple_write","object":"f:1","relation":"viewer","subject":"g:24"},{"action":"tuple_write","object":"f:16","relation":"viewer","subject":"g:26"},{"action":"tuple_write","object":"f:28","relation":"viewer","subject":"g:27"},{"action":"tuple_write","object":"f:32","relation":"viewer","subject":"g:22"},{"action":"tuple_write","object":"f:30","relation":"viewer","subject":"g:40"},{"action":"tuple_write","object":"f:34","relation":"viewer","subject":"g:21"},{"action":"tuple_write","object":"f:17","relation":"viewer","subject":"g:9"},{"action":"tuple_write","object":"f:16","relation":"viewer","subject":"g:5"},{"action":"tuple_write","object":"f:16","relation":"viewer","subject":"g:1"},{"action":"tuple_write","object":"f:3","relation":"viewer","subject":"g:19"},{"action":"tuple_write","object":"f:14","relation":"viewer","subject":"g:44"},{"action":"tuple_write","object":"f:0","relation":"viewer","subject":"g:39"},{"action":"tuple_write","object":"f:5","relation":"viewer","subject":"g:7"},{"action":"tuple_write","object":"f:11","relation":"viewer","subject":"g:8"},{"action":"tuple_write","object":"f:26","relation":"viewer","subject":"g:44"},{"action":"tuple_write","object":"f:16","relation":"viewer","subject":"g:23"},{"action":"tuple_write","object":"f:35","relation":"viewer","subject":"g:16"},{"action":"tuple_write","object":"f:5","relation":"viewer","subject":"g:10"},{"action":"tuple_write","object":"f:20","relation":"viewer","subject":"g:42"},{"action":"tuple_write","object":"f:35","relation":"viewer","subject":"g:6"},{"action":"tuple_write","object":"f:28","relation":"viewer","subject":"g:28"},{"action":"tuple_write","object":"f:37","relation":"viewer","subject":"g:12"},{"action":"tuple_write","object":"f:8","relation":"viewer","subject":"g:25"},{"action":"tuple_write","object":"f:32","relation":"viewer","subject":"g:16"},{"action":"tuple_write","object":"f:44","relation":"viewer","subject":"g:42"},{"action":"tuple_write","object":"f:15","relation":"viewer","subject":"g:31"},{"action":"tuple_write","object":"f:1","relation":"viewer","subject":"g:17"},{"action":"tuple_write","object":"f:32","relation":"viewer","subject":"g:6"},{"action":"tuple_write","object":"f:26","relation":"viewer","subject":"g:41"},{"action":"tuple_write","object":"f:43","relation":"viewer","subject":"g:15"},{"action":"tuple_write","object":"f:14","relation":"viewer","subject":"g:41"},{"action":"tuple_write","object":"f:35","relation":"viewer","subject":"g:22"},{"action":"tuple_write","object":"f:17","relation":"viewer","subject":"g:29"},{"action":"tuple_write","object":"f:38","relation":"viewer","subject":"g:15"},{"action":"tuple_write","object":"f:12","relation":"viewer","subject":"g:33"},{"action":"tuple_write","object":"f:24","relation":"viewer","subject":"g:18"},{"action":"tuple_write","object":"f:19","relation":"viewer","subject":"g:9"},{"action":"tuple_write","object":"f:1","relation":"viewer","subject":"g:37"},{"action":"tuple_write","object":"f:25","relation":"viewer","subject":"g:21"},{"action":"tuple_write","object":"f:18","relation":"viewer","subject":"g:15"},{"action":"tuple_write","object":"f:11","relation":"viewer","subject":"g:42"},{"action":"tuple_write","object":"f:42","relation":"viewer","subject":"g:33"},{"action":"tuple_write","object":"f:37","relation":"viewer","subject":"g:41"},{"action":"tuple_write","object":"f:24","relation":"viewer","subject":"g:10"},{"action":"tuple_write","object":"f:19","relation":"viewer","subject":"g:0"},{"action":"tuple_write","object":"f:2","relation":"viewer","subject":"g:14"},{"action":"tuple_write","object":"f:24","relation":"viewer","subject":"g:7"},{"action":"tuple_write","object":"f:20","relation":"viewer","subject":"g:8"},{"action":"tuple_write","object":"f:8","relation":"viewer","subject":"g:34"},{"action":"tuple_write","object":"f:8","relation":"viewer","subject":"g:32"},{"action":"tuple_write","object":"f:44","relation":"viewer","subject":"g:8"},{"action":"tuple_write","object":"f:15","relation":"viewer","subject":"g:2"},{"action":"tuple_write","object":"f:26","relation":"viewer","subject":"g:12"},{"action":"tuple_write","object":"f:23","relation":"viewer","subject":"g:33"},{"action":"tuple_write","object":"f:0","relation":"viewer","subject":"g:23"},{"action":"tuple_write","object":"f:17","relation":"viewer","subject":"g:0"},{"action":"tuple_write","object":"f:16","relation":"viewer","subject":"g:39"},{"action":"tuple_write","object":"f:37","relation":"viewer","subject":"g:44"},{"action":"tuple_write","object":"f:21","relation":"viewer","subject":"g:19"},{"action":"tuple_write","object":"f:0","relation":"viewer","subject":"g:5"},{"action":"tuple_write","object":"f:0","relation":"viewer","subject":"g:1"},{"action":"tuple_write","object":"f:10","relation":"viewer","subject":"g:21"},{"action":"tuple_write","object":"f:5","relation":"viewer","subject":"g:18"},{"action":"tuple_write","object":"f:2","relation":"viewer","subject":"g:43"},{"action":"tuple_write","object":"f:14","relation":"viewer","subject":"g:12"},{"action":"tuple_write","object":"f:0","relation":"viewer","subject":"g:26"},{"action":"tuple_write","object":"f:20","relation":"viewer","subject":"g:0"},{"action":"tuple_write","object":"f:36","relation":"viewer","subject":"g:14"},{"action":"tuple_write","object":"f:32","relation":"viewer","subject":"g:12"},{"action":"tuple_write","object":"f:19","relation":"viewer","subject":"g:8"},{"action":"tuple_write","object":"f:24","relation":"viewer","subject":"g:39"},{"action":"tuple_write","object":"f:11","relation":"viewer","subject":"g:29"},{"action":"tuple_write","object":"f:25","relation":"viewer","subject":"g:40"},{"action":"tuple_write","object":"f:37","relation":"viewer","subject":"g:22"},{"action":"tuple_write","object":"f:18","relation":"viewer","subject":"g:19"},{"action":"tuple_write","object":"f:13","relation":"viewer","subject":"g:11"},{"action":"tuple_write","object":"f:31","relation":"viewer","subject":"g:14"},{"action":"tuple_write","object":"f:15","relation":"viewer","subject":"g:17"},{"action":"tuple_write","object":"f:1","relation":"viewer","subject":"g:31"},{"action":"tuple_write","object":"f:5","relation":"viewer","subject":"g:5"},{"action":"tuple_write","object":"f:5","relation":"viewer","subject":"g:1"},{"action":"tuple_write","object":"f:10","relation":"viewer","subject":"g:40"},{"action":"tuple_write","object":"f:40","relation":"viewer","subject":"g:35"},{"action":"tuple_write","object":"f:36","relation":"viewer","subject":"g:43"},{"action":"tuple_write","object":"f:11","relation":"viewer","subject":"g:9"},{"action":"tuple_write","object":"f:5","relation":"viewer","subject":"g:26"},{"action":"tuple_write","object":"f:0","relation":"viewer","subject":"g:18"},{"action":"tuple_write","object":"f:21","relation":"viewer","subject":"g:15"},{"action":"tuple_write","object":"f:16","relation":"viewer","subject":"g:10"},{"action":"tuple_write","object":"f:17","relation":"viewer","subject":"g:8"},{"action":"tuple_write","object":"f:35","relation":"viewer","subject":"g:12"},{"action":"tuple_write","object":"f:37","relation":"viewer","subject":"g:6"},{"action":"tuple_write","object":"f:16","relation":"viewer","subject":"g:7"},{"action":"tuple_write","object":"f:6","relation":"viewer","subject":"g:13"},{"action":"tuple_write","object":"f:15","relation":"viewer","subject":"g:24"},{"action":"tuple_write","object":"f:31","relation":"viewer","subject":"g:43"},{"action":"tuple_write","object":"f:5","relation":"viewer","subject":"g:23"},{"action":"tuple_write","object":"f:44","relation":"viewer","subject":"g:0"},{"action":"tuple_write","object":"f:37","relation":"viewer","subject":"g:16"},{"action":"tuple_write","object":"f:26","relation":"viewer","subject":"g:16"},{"action":"tuple_write","object":"f:19","relation":"viewer","subject":"g:42"},{"action":"tuple_write","object":"f:0","relation":"viewer","subject":"g:7"},{"action":"tuple_write","object":"f:22","relation":"viewer","subject":"g:27"},{"action":"tuple_write","object":"f:35","relation":"viewer","subject":"g:44"},{"action":"tuple_write","object":"f:5","relation":"viewer","subject":"g:39"},{"action":"tuple_write","object":"f:26","relation":"viewer","subject":"g:6"},{"action":"tuple_write","object":"f:13","relation":"viewer","subject":"g:13"},{"action":"tuple_write","object":"f:11","relation":"viewer","subject":"g:0"},{"action":"tuple_write","object":"f:0","relation":"viewer","subject":"g:10"},{"action":"tuple_write","object":"f:41","relation":"viewer","subject":"g:28"},{"action":"tuple_write","object":"f:32","relation":"viewer","subject":"g:41"},{"action":"tuple_write","object":"f:16","relation":"viewer","subject":"g:18"},{"action":"tuple_write","object":"f:30","relation":"viewer","subject":"g:21"},{"action":"tuple_write","object":"f:34","relation":"viewer","subject":"g:40"},{"action":"tuple_write","object":"f:3","relation":"viewer","subject":"g:15"},{"action":"tuple_write","object":"f:41","relation":"viewer","subject":"g:27"},{"action":"tuple_write","object":"f:14","relation":"viewer","subject":"g:6"},{"action":"tuple_write","object":"f:1","relation":"viewer","subject":"g:2"},{"action":"tuple_write","object":"f:20","relation":"viewer","subject":"g:29"},{"action":"tuple_write","object":"f:33","relation":"viewer","subject":"g:14"},{"action":"tuple_write","object":"f:44","relation":"viewer","subject":"g:9"},{"action":"tuple_write","object":"f:14","relation":"viewer","subject":"g:16"},{"action":"tuple_write","object":"f:29","relation":"viewer","subject":"g:14"},{"action":"tuple_write","object":"f:22","relation":"viewer","subject":"g:28"},{"action":"tuple_write","object":"f:26","relation":"viewer","subject":"g:22"},{"action":"tuple_write","object":"f:24","relation":"viewer","subject":"g:26"},{"action":"tuple_write","object":"f:20","relation":"viewer","subject":"g:9"},{"action":"tuple_write","object":"f:44","relation":"viewer","subject":"g:29"},{"action":"tuple_write","object":"f:38","relation":"viewer","subject":"g:19"},{"action":"tuple_write","object":"f:24","relation":"viewer","subject":"g:5"},{"action":"tuple_write","object":"f:24","relation":"viewer","subject":"g:1"},{"action":"tuple_write","object":"f:6","relation":"viewer","subject":"g:11"},{"action":"tuple_write","object":"f:17","relation":"viewer","subject":"g:42"},{"action":"tuple_write","object":"f:43","relation":"viewer","subject":"g:19"},{"action":"tuple_write","object":"f:24","relation":"viewer","subject":"g:23"},{"action":"tuple_write","object":"f:32","relation":"viewer","subject":"g:44"},{"action":"tuple_write","object":"f:14","relation":"viewer","subject":"g:22"},{"action":"tuple_write","object":"f:29","relation":"viewer","subject":"g:43"},{"action":"tuple_write","object":"f:35","relation":"viewer","subject":"g:41"},{"action":"tuple_write","object":"f:15","relation":"viewer","subject":"g:37"},{"action":"tuple_write","object":"f:33","relation":"viewer","subject":"g:43"},{"action":"tuple_write","object":"f:21","relation":"viewer","subject":"g:42"},{"action":"tuple_write","object":"f:25","relation":"viewer","subject":"g:39"},{"action":"tuple_write","object":"f:38","relation":"viewer","subject":"g:0"},{"action":"tuple_write","object":"f:36","relation":"viewer","subject":"g:25"},{"action":"tuple_write","object":"f:9","relation":"viewer","subject":"g:44"},{"action":"tuple_write","object":"f:31","relation":"viewer","subject":"g:25"},{"action":"tuple_write","object":"f:18","relation":"viewer","subject":"g:9"},{"action":"tuple_write","object":"f:33","relation":"viewer","subject":"g:32"},{"action":"tuple_write","object":"f:29","relation":"viewer","subject":"g:32"},{"action":"tuple_write","object":"f:43","relation":"viewer","subject":"g:0"},{"action":"tuple_write","object":"f:24","relation":"viewer","subject":"g:40"},{"action":"tuple_write","object":"f:11","relation":"viewer","subject":"g:19"},{"action":"tuple_write","object":"f:34","relation":"viewer","subject":"g:5"},{"action":"tuple_write","object":"f:34","relation":"viewer","subject":"g:1"},{"action":"tuple_write","object":"f:34","relation":"viewer","subject":"g:26"},{"action":"tuple_write","object":"f:29","relation":"viewer","subject":"g:34"},{"action":"tuple_write","object":"f:16","relation":"viewer","subject":"g:21"},{"action":"tuple_write","object":"f:15","relation":"viewer","subject":"g:36"},{"action":"tuple_write","object":"f:33","relation":"viewer","subject":"g:34"},{"action":"tuple_write","object":"f:18","relation":"viewer","subject":"g:29"},{"action":"tuple_write","object":"f:30","relation":"viewer","subject":"g:18"},{"action":"tuple_write","object":"f:28","relation":"viewer","subject":"g:38"},{"action":"tuple_write","object":"f:10","relation":"viewer","subject":"g:39"},{"action":"tuple_write","object":"f:9","relation":"viewer","subject":"g:41"},{"action":"tuple_write","object":"f:3","relation":"viewer","subject":"g:8"},{"action":"tuple_write","object":"f:34","relation":"viewer","subject":"g:23"},{"action":"tuple_write","object":"f:21","relation":"viewer","subject":"g:8"},{"action":"tuple_write","object":"f:43","relation":"viewer","subject":"g:29"},{"action":"tuple_write","object":"f:30","relation":"viewer","subject":"g:7"},{"action":"tuple_write","object":"f:4","relation":"viewer","subject":"g:6"},{"action":"tuple_write","object":"f:34","relation":"viewer","subject":"g:39"},{"action":"tuple_write","object":"f:28","relation":"viewer","subject":"g:4"},{"action":"tuple_write","object":"f:36","relation":"viewer","subject":"g:32"},{"action":"tuple_write","object":"f:10","relation":"viewer","subject":"g:23"},{"action":"tuple_write","object":"f:30","relation":"viewer","subject":"g:10"},{"action":"tuple_write","object":"f:4","relation":"viewer","subject":"g:16"},{"action":"tuple_write","object":"f:0","relation":"viewer","subject":"g:21"},{"action":"tuple_write","object":"f:31","relation":"viewer","subject":"g:32"},{"action":"tuple_write","object":"f:39","relation":"viewer","subject":"g:22"},{"action":"tuple_write","object":"f:5","relation":"viewer","subject":"g:40"},{"action":"tuple_write","object":"f:10","relation":"viewer","subject":"g:5"},{"action":"tuple_write","object":"f:10","relation":"viewer","subject":"g:1"},{"action":"tuple_write","object":"f:33","relation":"viewer","subject":"g:25"},{"action":"tuple_write","object":"f:44","relation":"viewer","subject":"g:19"},{"action":"tuple_write","object":"f:29","relation":"viewer","subject":"g:25"},{"action":"tuple_write","object":"f:10","relation":"viewer","subject":"g:26"},{"action":"tuple_write","object":"f:15","relation":"viewer","subject":"g:3"},{"action":"tuple_write","object":"f:7","relation":"viewer","subject":"g:33"},{"action":"tuple_write","object":"f:17","relation":"viewer","subject":"g:15"},{"action":"tuple_write","object":"f:38","relation":"viewer","subject":"g:29"},{"action":"tuple_write","object":"f:38","relation":"viewer","subject":"g:9"},{"action":"tuple_write","object":"f:25","relation":"viewer","subject":"g:5"},{"action":"tuple_write","object":"f:25","relation":"viewer","subject":"g:1"},{"action":"tuple_write","object":"f:41","relation":"viewer","subject":"g:20"},{"action":"tuple_write","object":"f:4","relation":"viewer","subject":"g:22"},{"action":"tuple_write","object":"f:19","relation":"viewer","subject":"g:15"},{"action":"tuple_write","object":"f:15","relation":"viewer","subject":"g:30"},{"action":"tuple_write","object":"f:25","relation":"viewer","subject":"g:26"},{"action":"tuple_write","object":"f:20","relation":"viewer","subject":"g:19"},{"action":"tuple_write","object":"f:31","relation":"viewer","subject":"g:34"},{"action":"tuple_write","object":"f:36","relation":"viewer","subject":"g:34"},{"action":"tuple_write","object":"f:18","relation":"viewer","subject":"g:0"},{"action":"tuple_write","object":"f:39","relation":"viewer","subject":"g:16"},{"action":"tuple_write","object":"f:22","relation":"viewer","subject":"g:20"},{"action":"tuple_write","object":"f:43","relation":"viewer","subject":"g:9"},{"action":"tuple_write","object":"f:3","relation":"viewer","subject":"g:42"},{"action":"tuple_write","object":"f:25","relation":"viewer","subject":"g:23"},{"action":"tuple_write","object":"f:9","relation":"viewer","subject":"g:12"},{"action":"tuple_write","object":"f:39","relation":"viewer","subject":"g:6"},{"action":"tuple_write","object":"f:17","relation":"viewer","subject":"g:19"},{"action":"tuple_write","object":"f:43","relation":"viewer","subject":"g:42"},{"action":"tuple_write","object":"f:3","relation":"viewer","subject":"g:9"},{"action":"tuple_write","object":"f:0","relation":"viewer","subject":"g:40"},{"action":"tuple_write","object":"f:5","relation":"viewer","subject":"g:21"},{"action":"tuple_write","object":"f:13","relation":"viewer","subject":"g:35"},{"action":"tuple_write","object":"f:10","relation":"viewer","subject":"g:18"},{"action":"tuple_write","object":"f:22","relation":"viewer","subject":"g:4"},{"action":"tuple_write","object":"f:8","relation":"viewer","subject":"g:43"},{"action":"tuple_write","object":"f:44","relation":"viewer","subject":"g:15"},{"action":"tuple_write","object":"f:2","relation":"viewer","subject":"g:32"},{"action":"tuple_write","object":"f:30","relation":"viewer","subject":"g:39"},{"action":"tuple_write","object":"f:34","relation":"viewer","subject":"g:7"},{"action":"tuple_write","object":"f:1","relation":"viewer","subject":"g:36"},{"action":"tuple_write","object":"f:41","relation":"viewer","subject":"g:4"},{"action":"tuple_write","object":"f:39","relation":"viewer","subject":"g:41"},{"action":"tuple_write","object":"f:38","relation":"viewer","subject":"g:42"},{"action":"tuple_write","object":"f:34","relation":"viewer","subject":"g:10"},{"action":"tuple_write","object":"f:21","relation":"viewer","subject":"g:0"},{"action":"tuple_write","object":"f:4","relation":"viewer","subject":"g:44"},{"action":"tuple_write","object":"f:4","relation":"viewer","subject":"g:41"},{"action":"tuple_write","object":"f:39","relation":"viewer","subject":"g:44"},{"action":"tuple_write","object":"f:18","relation":"viewer","subject":"g:8"},{"action":"tuple_write","object":"f:8","relation":"viewer","subject":"g:14"},{"action":"tuple_write","object":"f:2","relation":"viewer","subject":"g:34"},{"action":"tuple_write","object":"f:20","relation":"viewer","subject":"g:15"},{"action":"tuple_write","object":"f:19","relation":"viewer","subject":"g:19"},{"action":"tuple_write","object":"f:40","relation":"viewer","subject":"g:11"},{"action":"tuple_write","object":"f:28","relation":"viewer","subject":"g:20"},{"action":"tuple_write","object":"f:3","relation":"viewer","subject":"g:29"},{"action":"tuple_write","object":"f:25","relation":"viewer","subject":"g:18"},{"action":"tuple_write","object":"f:43","relation":"viewer","subject":"g:8"},{"action":"tuple_write","object":"f:21","relation":"viewer","subject":"g:29"},{"action":"tuple_write","object":"f:24","relation":"viewer","subject":"g:21"},{"action":"tuple_write","object":"f:2","relation":"viewer","subject":"g:25"},{"action":"tuple_write","object":"f:1","relation":"viewer","subject":"g:30"},{"action":"tuple_write","object":"f:9","relation":"viewer","subject":"g:6"},{"action":"tuple_write","object":"f:25","relation":"viewer","subject":"g:7"},{"action":"tuple_write","object":"f:39","relation":"viewer","subject":"g:12"},{"action":"tuple_write","object":"f:38","relation":"viewer","subject":"g:8"},{"action":"tuple_write","object":"f:9","relation":"viewer","subject":"g:16"},{"action":"tuple_write","object":"f:25","relation":"viewer","subject":"g:10"},{"action":"tuple_write","object":"f:1","relation":"viewer","subject":"g:3"},{"action":"tuple_write","object":"f:40","relation":"viewer","subject":"g:13"},{"action":"tuple_write","object":"f:10","relation":"viewer","subject":"g:7"},{"action":"tuple_write","object":"f:41","relation":"viewer","subject":"g:38"},{"action":"tuple_write","object":"f:3","relation":"viewer","subject":"g:0"},{"action":"tuple_write","object":"f:27","relation":"viewer","subject":"g:33"},{"action":"tuple_write","object":"f:18","relation":"viewer","subject":"g:42"},{"action":"tuple_write","object":"f:10","relation":"viewer","subject":"g:10"},{"action":"tuple_write","object":"f:30","relation":"viewer","subject":"g:23"},{"action":"tuple_write","object":"f:4","relation":"viewer","subject":"g:12"},{"action":"tuple_write","object":"f:22","relation":"viewer","subject":"g:38"},{"action":"tuple_write","object":"f:30","relation":"viewer","subject":"g:5"},{"action":"tuple_write","object":"f:30","relation":"viewer","subject":"g:1"},{"action":"tuple_write","object":"f:16","relation":"viewer","subject":"g:40"},{"action":"tuple_write","object":"f:21","relation":"viewer","subject":"g:9"},{"action":"tuple_write","object":"f:34","relation":"viewer","subject":"g:18"},{"action":"tuple_write","object":"f:30","relation":"viewer","subject":"g:26"},{"action":"tuple_write","object":"f:9","relation":"viewer","subject":"g:22"},{"action":"tuple_write","object":"f:6","relation":"viewer","subject":"g:35"},{"action":"tuple_write","object":"f:11","relation":"viewer","subject":"g:15"},{"action":"tuple_write","object":"f:0","relation":"viewer","subject":"g:6"},{"action":"tuple_write","object":"f:26","relation":"viewer","subject":"g:10"},{"action":"tuple_write","object":"f:2","relation":"viewer","subject":"g:28"},{"action":"tuple_write","object":"f:0","relation":"viewer","subject":"g:16"},{"action":"tuple_write","object":"f:35","relation":"viewer","subject":"g:39"},{"action":"tuple_write","object":"f:5","relation":"viewer","subject":"g:44"},{"action":"tuple_write","object":"f:26","relation":"viewer","subject":"g:7"},{"action":"tuple_write","object":"f:3","relation":"viewer","subject":"g:33"},{"action":"tuple_write","object":"f:2","relation":"viewer","subject":"g:27"},{"action":"tuple_write","object":"f:14","relation":"viewer","subject":"g:7"},{"action":"tuple_write","object":"f:13","relation":"viewer","subject":"g:30"},{"action":"tuple_write","object":"f:4","relation":"viewer","subject":"g:21"},{"action":"tuple_write","object":"f:14","relation":"viewer","subject":"g:10"},{"action":"tuple_write","object":"f:37","relation":"viewer","subject":"g:18"},{"action":"tuple_write","object":"f:27","relation":"viewer","subject":"g:0"},{"action":"tuple_write","object":"f:6","relation":"viewer","subject":"g:36"},{"action":"tuple_write","object":"f:13","relation":"viewer","subject":"g:3"},{"action":"tuple_write","object":"f:12","relation":"viewer","subject":"g:19"},{"action":"tuple_write","object":"f:0","relation":"viewer","subject":"g:22"},{"action":"tuple_write","object":"f:39","relation":"viewer","subject":"g:21"},{"action":"tuple_write","object":"f:5","relation":"viewer","subject":"g:41"},{"action":"tuple_write","object":"f:24","relation":"viewer","subject":"g:12"},{"action":"tuple_write","object":"f:40","relation":"viewer","subject":"g:2"},{"action":"tuple_write","object":"f:7","relation":"viewer","subject":"g:42"},{"action":"tuple_write","object":"f:32","relation":"viewer","subject":"g:39"},{"action":"tuple_write","object":"f:24","relation":"viewer","subject":"g:44"},{"action":"tuple_write","object":"f:32","relation":"viewer","subject":"g:23"},{"action":"tuple_write","object":"f:27","relation":"viewer","subject":"g:29"},{"action":"tuple_write","object":"f:42","relation":"viewer","subject":"g:19"},{"action":"tuple_write","object":"f:28","relation":"viewer","subject":"g:14"},{"action":"tuple_write","object":"f:1","relation":"viewer","subject":"g:35"},{"action":"tuple_write","object":"f:13","relation":"viewer","subject":"g:36"},{"action":"tuple_write","object":"f:16","relation":"viewer","subject":"g:22"},{"action":"tuple_write","object":"f:6","relation":"viewer","subject":"g:3"},{"action":"tuple_write","object":"f:32","relation":"viewer","subject":"g:26"},{"action":"tuple_write","object":"f:9","relation":"viewer","subject":"g:40"},{"action":"tuple_write","object":"f:32","relation":"viewer","subject":"g:1"},{"action":"tuple_write","object":"f:32","relation":"viewer","subject":"g:5"},{"action":"tuple_write","object":"f:8","relation":"viewer","subject":"g:20"},{"action":"tuple_write","object":"f:35","relation":"viewer","subject":"g:26"},{"action":"tuple_write","object":"f:6","relation":"viewer","subject":"g:30"},{"action":"tuple_write","object":"f:26","relation":"viewer","subject":"g:18"},{"action":"tuple_write","object":"f:35","relation":"viewer","subject":"g:5"},{"action":"tuple_write","object":"f:35","relation":"viewer","subject":"g:1"},{"action":"tuple_write","object":"f:28","relation":"viewer","subject":"g:43"},{"action":"tuple_write","object":"f:21","relation":"viewer","subject":"g:33"},{"action":"tuple_write","object":"f:37","relation":"viewer","subject":"g:7"},{"action":"tuple_write","object":"f:16","relation":"viewer","subject":"g:16"},{"action":"tuple_write","object":"f:35","relation":"viewer","subject":"g:23"},{"action":"tuple_write","object":"f:7","relation":"viewer","subject":"g:8"},{"action":"tuple_write","object":"f:40","relation":"viewer","subject":"g:31"},{"action":"tuple_write","object":"f:14","relation":"viewer","subject":"g:18"},{"action":"tuple_write","object":"f:27","relation":"viewer","subject":"g:9"},{"action":"tuple_write","object":"f:37","relation":"viewer","subject":"g:10"},{"action":"tuple_write","object":"f:16","relation":"viewer","subject":"g:6"},{"action":"tuple_write","object":"f:23","relation":"viewer","subject":"g:19"},{"action":"tuple_write","object":"f:5","relation":"viewer","subject":"g:12"},{"action":"tuple_write","object":"f:24","relation":"viewer","subject":"g:41"},{"action":"tuple_write","object":"f:18","relation":"viewer","subject":"g:33"},{"action":"tuple_write","object":"f:27","relation":"viewer","subject":"g:42"},{"action":"tuple_write","object":"f:9","relation":"viewer","subject":"g:21"},{"action":"tuple_write","object":"f:32","relation":"viewer","subject":"g:18"},{"action":"tuple_write","object":"f:33","relation":"viewer","subject":"g:28"},{"action":"tuple_write","object":"f:29","relation":"viewer","subject":"g:28"},{"action":"tuple_write","object":"f:22","relation":"viewer","subject":"g:14"},{"action":"tuple_write","object":"f:33","relation":"viewer","subject":"g:27"},{"action":"tuple_write","object":"f:24","relation":"viewer","subject":"g:16"},{"action":"tuple_write","object":"f:42","relation":"viewer","subject":"g:15"},{"action":"tuple_write","object":"f:29","relation":"viewer","subject":"g:27"},{"action":"tuple_write","object":"f:16","relation":"viewer","subject":"g:41"},{"action":"tuple_write","object":"f:24","relation":"viewer","subject":"g:6"},{"action":"tuple_write","object":"f:41","relation":"viewer","subject":"g:14"},{"action":"tuple_write","object":"f:14","relation":"viewer","subject":"g:5"},{"action":"tuple_write","object":"f:14","relation":"viewer","subject":"g:1"},{"action":"tuple_write","object":"f:26","relation":"viewer","subject":"g:23"},{"action":"tuple_write","object":"f:23","relation":"viewer","subject":"g:15"},{"action":"tuple_write","object":"f:16","relation":"viewer","subject":"g:44"},{"action":"tuple_write","object":"f:37","relation":"viewer","subject":"g:39"},{"action":"tuple_write","object":"f:14","relation":"viewer","subject":"g:26"},{"action":"tuple_write","object":"f:0","relation":"viewer","subject":"g:12"},{"action":"tuple_write","object":"f:22","relation":"viewer","subject":"g:43"},{"action":"tuple_write","object":"f:40","relation":"viewer","subject":"g:37"},{"action":"tuple_write","object":"f:7","relation":"viewer","subject":"g:0"},{"action":"tuple_write","object":"f:8","relation":"viewer","subject":"g:4"},{"action":"tuple_write","object":"f:35","relation":"viewer","subject":"g:18"},{"action":"tuple_write","object":"f:26","relation":"viewer","subject":"g:26"},{"action":"tuple_write","object":"f:24","relation":"viewer","subject":"g:22"},{"action":"tuple_write","object":"f:41","relation":"viewer","subject":"g:43"},{"action":"tuple_write","object":"f:14","relation":"viewer","subject":"g:23"},{"action":"tuple_write","object":"f:26","relation":"viewer","subject":"g:5"},{"action":"tuple_write","object":"f:26","relation":"viewer","subject":"g:1"},{"action":"tuple_write","object":"f:27","relation":"viewer","subject":"g:8"}],"request_id":"01a2cc43-64e5-7707-97f6-8f4709b619ff","seq":52,"tenant":"default","ts":"2026-12-31T13:21:38.555024Z","v":1}
default	53	2026-12-31 13:21:38.58428+00	13	8	1	\N	\N	claim_tuples	{}	f	\\x6836e66dd0f53ef9a41a8923059c92f5ddd5e987f446b520e9caa87377556fe6	\\x1aeedb9f5ec2b554a2350674f63a5ce9901a3efe168e68d9b718afb9cd813612	{"actor":"01a2cc43-5eea-7657-bf1c-536314dd21c4","call":{"action":"claim_tuples","source":"wiki"},"records":[],"request_id":"01a2cc43-64e5-7707-97f6-8f4709b619ff","seq":53,"tenant":"default","ts":"2026-12-31T13:21:38.584280Z","v":1}
default	54	2026-12-31 13:21:38.602142+00	13	8	1	\N	\N	tuple_write	{}	t	\\x1aeedb9f5ec2b554a2350674f63a5ce9901a3efe168e68d9b718afb9cd813612	\\x171dce91691cb6721a5451166296790d134c637cb8fcfe5edc0e89821e26b1f5	{"actor":"01a2cc43-5eea-7657-bf1c-536314dd21c4","call":{"action":"stage_tuples","source":"wiki"},"page":2,"records":[{"action":"tuple_write","object":"f:4","relation":"viewer","subject":"g:40"},{"action":"tuple_write","object":"f:37","relation":"viewer","subject":"g:5"},{"action":"tuple_write","object":"f:37","relation":"viewer","subject":"g:1"},{"action":"tuple_write","object":"f:14","relation":"viewer","subject":"g:39"},{"action":"tuple_write","object":"f:31","relation":"viewer","subject":"g:28"},{"action":"tuple_write","object":"f:37","relation":"viewer","subject":"g:26"},{"action":"tuple_write","object":"f:36","relation":"viewer","subject":"g:27"},{"action":"tuple_write","object":"f:40","relation":"viewer","subject":"g:17"},{"action":"tuple_write","object":"f:7","relation":"viewer","subject":"g:9"},{"action":"tuple_write","object":"f:35","relation":"viewer","subject":"g:10"},{"action":"tuple_write","object":"f:31","relation":"viewer","subject":"g:27"},{"action":"tuple_write","object":"f:36","relation":"viewer","subject":"g:28"},{"action":"tuple_write","object":"f:8","relation":"viewer","subject":"g:38"},{"action":"tuple_write","object":"f:16","relation":"viewer","subject":"g:12"},{"action":"tuple_write","object":"f:5","relation":"viewer","subject":"g:6"},{"action":"tuple_write","object":"f:0","relation":"viewer","subject":"g:44"},{"action":"tuple_write","object":"f:35","relation":"viewer","subject":"g:7"},{"action":"tuple_write","object":"f:26","relation":"viewer","subject":"g:39"},{"action":"tuple_write","object":"f:5","relation":"viewer","subject":"g:16"},{"action":"tuple_write","object":"f:37","relation":"viewer","subject":"g:23"},{"action":"tuple_write","object":"f:0","relation":"viewer","subject":"g:41"},{"action":"tuple_write","object":"f:32","relation":"viewer","subject":"g:10"},{"action":"tuple_write","object":"f:43","relation":"viewer","subject":"g:33"},{"action":"tuple_write","object":"f:40","relation":"viewer","subject":"g:24"},{"action":"tuple_write","object":"f:32","relation":"viewer","subject":"g:7"},{"action":"tuple_write","object":"f:38","relation":"viewer","subject":"g:33"},{"action":"tuple_write","object":"f:12","relation":"viewer","subject":"g:15"},{"action":"tuple_write","object":"f:7","relation":"viewer","subject":"g:29"},{"action":"tuple_write","object":"f:15","relation":"viewer","subject":"g:35"},{"action":"tuple_write","object":"f:39","relation":"viewer","subject":"g:40"},{"action":"tuple_write","object":"f:5","relation":"viewer","subject":"g:22"},{"action":"tuple_write","object":"f:19","relation":"viewer","subject":"g:12"},{"action":"tuple_write","object":"f:41","relation":"viewer","subject":"g:3"},{"action":"tuple_write","object":"f:32","relation":"viewer","subject":"g:8"},{"action":"tuple_write","object":"f:1","relation":"viewer","subject":"g:38"},{"action":"tuple_write","object":"f:42","relation":"viewer","subject":"g:21"},{"action":"tuple_write","object":"f:9","relation":"viewer","subject":"g:15"},{"action":"tuple_write","object":"f:11","relation":"viewer","subject":"g:22"},{"action":"tuple_write","object":"f:22","relation":"viewer","subject":"g:3"},{"action":"tuple_write","object":"f:25","relation":"viewer","subject":"g:33"},{"action":"tuple_write","object":"f:40","relation":"viewer","subject":"g:25"},{"action":"tuple_write","object":"f:37","relation":"viewer","subject":"g:29"},{"action":"tuple_write","object":"f:10","relation":"viewer","subject":"g:33"},{"action":"tuple_write","object":"f:27","relation":"viewer","subject":"g:10"},{"action":"tuple_write","object":"f:22","relation":"viewer","subject":"g:30"},{"action":"tuple_write","object":"f:37","relation":"viewer","subject":"g:9"},{"action":"tuple_write","object":"f:7","relation":"viewer","subject":"g:26"},{"action":"tuple_write","object":"f:14","relation":"viewer","subject":"g:0"},{"action":"tuple_write","object":"f:27","relation":"viewer","subject":"g:7"},{"action":"tuple_write","object":"f:2","relation":"viewer","subject":"g:13"},{"action":"tuple_write","object":"f:7","relation":"viewer","subject":"g:5"},{"action":"tuple_write","object":"f:7","relation":"viewer","subject":"g:1"},{"action":"tuple_write","object":"f:15","relation":"viewer","subject":"g:20"},{"action":"tuple_write","object":"f:23","relation":"viewer","subject":"g:21"},{"action":"tuple_write","object":"f:41","relation":"viewer","subject":"g:30"},{"action":"tuple_write","object":"f:35","relation":"viewer","subject":"g:8"},{"action":"tuple_write","object":"f:7","relation":"viewer","subject":"g:23"},{"action":"tuple_write","object":"f:17","relation":"viewer","subject":"g:12"},{"action":"tuple_write","object":"f:11","relation":"viewer","subject":"g:16"},{"action":"tuple_write","object":"f:26","relation":"viewer","subject":"g:0"},{"action":"tuple_write","object":"f:11","relation":"viewer","subject":"g:6"},{"action":"tuple_write","object":"f:14","relation":"viewer","subject":"g:9"},{"action":"tuple_write","object":"f:27","relation":"viewer","subject":"g:18"},{"action":"tuple_write","object":"f:17","relation":"viewer","subject":"g:44"},{"action":"tuple_write","object":"f:37","relation":"viewer","subject":"g:0"},{"action":"tuple_write","object":"f:32","relation":"viewer","subject":"g:42"},{"action":"tuple_write","object":"f:44","relation":"viewer","subject":"g:16"},{"action":"tuple_write","object":"f:7","relation":"viewer","subject":"g:39"},{"action":"tuple_write","object":"f:19","relation":"viewer","subject":"g:41"},{"action":"tuple_write","object":"f:44","relation":"viewer","subject":"g:6"},{"action":"tuple_write","object":"f:34","relation":"viewer","subject":"g:33"},{"action":"tuple_write","object":"f:4","relation":"viewer","subject":"g:19"},{"action":"tuple_write","object":"f:26","relation":"viewer","subject":"g:9"},{"action":"tuple_write","object":"f:20","relation":"viewer","subject":"g:22"},{"action":"tuple_write","object":"f:40","relation":"viewer","subject":"g:32"},{"action":"tuple_write","object":"f:12","relation":"viewer","subject":"g:21"},{"action":"tuple_write","object":"f:40","relation":"viewer","subject":"g:34"},{"action":"tuple_write","object":"f:44","relation":"viewer","subject":"g:22"},{"action":"tuple_write","object":"f:26","relation":"viewer","subject":"g:29"},{"action":"tuple_write","object":"f:39","relation":"viewer","subject":"g:19"},{"action":"tuple_write","object":"f:22","relation":"viewer","subject":"g:36"},{"action":"tuple_write","object":"f:19","relation":"viewer","subject":"g:44"},{"action":"tuple_write","object":"f:20","relation":"viewer","subject":"g:6"},{"action":"tuple_write","object":"f:35","relation":"viewer","subject":"g:42"},{"action":"tuple_write","object":"f:41","relation":"viewer","subject":"g:36"},{"action":"tuple_write","object":"f:2","relation":"viewer","subject":"g:11"},{"action":"tuple_write","object":"f:17","relation":"viewer","subject":"g:41"},{"action":"tuple_write","object":"f:1","relation":"viewer","subject":"g:4"},{"action":"tuple_write","object":"f:20","relation":"viewer","subject":"g:16"},{"action":"tuple_write","object":"f:14","relation":"viewer","subject":"g:29"},{"action":"tuple_write","object":"f:32","relation":"viewer","subject":"g:29"},{"action":"tuple_write","object":"f:30","relation":"viewer","subject":"g:33"},{"action":"tuple_write","object":"f:4","relation":"viewer","subject":"g:15"},{"action":"tuple_write","object":"f:19","relation":"viewer","subject":"g:22"},{"action":"tuple_write","object":"f:27","relation":"viewer","subject":"g:23"},{"action":"tuple_write","object":"f:35","relation":"viewer","subject":"g:9"},{"action":"tuple_write","object":"f:1","relation":"viewer","subject":"g:20"},{"action":"tuple_write","object":"f:27","relation":"viewer","subject":"g:26"},{"action":"tuple_write","object":"f:17","relation":"viewer","subject":"g:16"},{"action":"tuple_write","object":"f:11","relation":"viewer","subject":"g:12"},{"action":"tuple_write","object":"f:20","relation":"viewer","subject":"g:41"},{"action":"tuple_write","object":"f:7","relation":"viewer","subject":"g:10"},{"action":"tuple_write","object":"f:44","relation":"viewer","subject":"g:44"},{"action":"tuple_write","object":"f:37","relation":"viewer","subject":"g:8"},{"action":"tuple_write","object":"f:27","relation":"viewer","subject":"g:5"},{"action":"tuple_write","object":"f:27","relation":"viewer","subject":"g:1"},{"action":"tuple_write","object":"f:8","relation":"viewer","subject":"g:35"},{"action":"tuple_write","object":"f:17","relation":"viewer","subject":"g:6"},{"action":"tuple_write","object":"f:13","relation":"viewer","subject":"g:43"},{"action":"tuple_write","object":"f:7","relation":"viewer","subject":"g:7"},{"action":"tuple_write","object":"f:19","relation":"viewer","subject":"g:16"},{"action":"tuple_write","object":"f:36","relation":"viewer","subject":"g:11"},{"action":"tuple_write","object":"f:28","relation":"viewer","subject":"g:36"},{"action":"tuple_write","object":"f:26","relation":"viewer","subject":"g:42"},{"action":"tuple_write","object":"f:19","relation":"viewer","subject":"g:6"},{"action":"tuple_write","object":"f:20","relation":"viewer","subject":"g:44"},{"action":"tuple_write","object":"f:29","relation":"viewer","subject":"g:13"},{"action":"tuple_write","object":"f:44","relation":"viewer","subject":"g:41"},{"action":"tuple_write","object":"f:33","relation":"viewer","subject":"g:13"},{"action":"tuple_write","object":"f:17","relation":"viewer","subject":"g:22"},{"action":"tuple_write","object":"f:12","relation":"viewer","subject":"g:40"},{"action":"tuple_write","object":"f:35","relation":"viewer","subject":"g:29"},{"action":"tuple_write","object":"f:13","relation":"viewer","subject":"g:14"},{"action":"tuple_write","object":"f:31","relation":"viewer","subject":"g:11"},{"action":"tuple_write","object":"f:14","relation":"viewer","subject":"g:42"},{"action":"tuple_write","object":"f:15","relation":"viewer","subject":"g:38"},{"action":"tuple_write","object":"f:39","relation":"viewer","subject":"g:15"},{"action":"tuple_write","object":"f:32","relation":"viewer","subject":"g:9"},{"action":"tuple_write","object":"f:15","relation":"viewer","subject":"g:4"},{"action":"tuple_write","object":"f:6","relation":"viewer","subject":"g:14"},{"action":"tuple_write","object":"f:9","relation":"viewer","subject":"g:19"},{"action":"tuple_write","object":"f:28","relation":"viewer","subject":"g:3"},{"action":"tuple_write","object":"f:42","relation":"viewer","subject":"g:40"},{"action":"tuple_write","object":"f:11","relation":"viewer","subject":"g:41"},{"action":"tuple_write","object":"f:20","relation":"viewer","subject":"g:12"},{"action":"tuple_write","object":"f:32","relation":"viewer","subject":"g:0"},{"action":"tuple_write","object":"f:37","relation":"viewer","subject":"g:42"},{"action":"tuple_write","object":"f:28","relation":"viewer","subject":"g:30"},{"action":"tuple_write","object":"f:11","relation":"viewer","subject":"g:44"},{"action":"tuple_write","object":"f:26","relation":"viewer","subject":"g:8"},{"action":"tuple_write","object":"f:23","relation":"viewer","subject":"g:40"},{"action":"tuple_write","object":"f:44","relation":"viewer","subject":"g:12"},{"action":"tuple_write","object":"f:6","relation":"viewer","subject":"g:43"},{"action":"tuple_write","object":"f:35","relation":"viewer","subject":"g:0"},{"action":"tuple_write","object":"f:31","relation":"viewer","subject":"g:13"},{"action":"tuple_write","object":"f:36","relation":"viewer","subject":"g:13"},{"action":"tuple_write","object":"f:7","relation":"viewer","subject":"g:18"},{"action":"tuple_write","object":"f:14","relation":"viewer","subject":"g:8"},{"action":"tuple_write","object":"f:33","relation":"viewer","subject":"g:11"},{"action":"tuple_write","object":"f:29","relation":"viewer","subject":"g:11"},{"action":"tuple_write","object":"f:27","relation":"viewer","subject":"g:39"},{"action":"tuple_write","object":"f:2","relation":"viewer","subject":"g:17"},{"action":"tuple_write","object":"f:21","relation":"viewer","subject":"g:23"},{"action":"tuple_write","object":"f:8","relation":"viewer","subject":"g:30"},{"action":"tuple_write","object":"f:3","relation":"viewer","subject":"g:39"},{"action":"tuple_write","object":"f:10","relation":"viewer","subject":"g:8"},{"action":"tuple_write","object":"f:21","relation":"viewer","subject":"g:26"},{"action":"tuple_write","object":"f:30","relation":"viewer","subject":"g:9"},{"action":"tuple_write","object":"f:5","relation":"viewer","subject":"g:15"},{"action":"tuple_write","object":"f:17","relation":"viewer","subject":"g:40"},{"action":"tuple_write","object":"f:21","relation":"viewer","subject":"g:5"},{"action":"tuple_write","object":"f:21","relation":"viewer","subject":"g:1"},{"action":"tuple_write","object":"f:35","relation":"viewer","subject":"g:33"},{"action":"tuple_write","object":"f:0","relation":"viewer","subject":"g:19"},{"action":"tuple_write","object":"f:12","relation":"viewer","subject":"g:22"},{"action":"tuple_write","object":"f:44","relation":"viewer","subject":"g:21"},{"action":"tuple_write","object":"f:20","relation":"viewer","subject":"g:21"},{"action":"tuple_write","object":"f:43","relation":"viewer","subject":"g:10"},{"action":"tuple_write","object":"f:2","relation":"viewer","subject":"g:24"},{"action":"tuple_write","object":"f:36","relation":"viewer","subject":"g:2"},{"action":"tuple_write","object":"f:43","relation":"viewer","subject":"g:7"},{"action":"tuple_write","object":"f:18","relation":"viewer","subject":"g:18"},{"action":"tuple_write","object":"f:30","relation":"viewer","subject":"g:29"},{"action":"tuple_write","object":"f:19","relation":"viewer","subject":"g:40"},{"action":"tuple_write","object":"f:32","relation":"viewer","subject":"g:33"},{"action":"tuple_write","object":"f:12","relation":"viewer","subject":"g:6"},{"action":"tuple_write","object":"f:38","relation":"viewer","subject":"g:7"},{"action":"tuple_write","object":"f:8","relation":"viewer","subject":"g:3"},{"action":"tuple_write","object":"f:12","relation":"viewer","subject":"g:16"},{"action":"tuple_write","object":"f:6","relation":"viewer","subject":"g:20"},{"action":"tuple_write","object":"f:38","relation":"viewer","subject":"g:10"},{"action":"tuple_write","object":"f:34","relation":"viewer","subject":"g:42"},{"action":"tuple_write","object":"f:33","relation":"viewer","subject":"g:31"},{"action":"tuple_write","object":"f:31","relation":"viewer","subject":"g:2"},{"action":"tuple_write","object":"f:29","relation":"viewer","subject":"g:31"},{"action":"tuple_write","object":"f:25","relation":"viewer","subject":"g:8"},{"action":"tuple_write","object":"f:43","relation":"viewer","subject":"g:18"},{"action":"tuple_write","object":"f:18","relation":"viewer","subject":"g:7"},{"action":"tuple_write","object":"f:8","relation":"viewer","subject":"g:36"},{"action":"tuple_write","object":"f:18","relation":"viewer","subject":"g:10"},{"action":"tuple_write","object":"f:10","relation":"viewer","subject":"g:42"},{"action":"tuple_write","object":"f:13","relation":"viewer","subject":"g:20"},{"action":"tuple_write","object":"f:23","relation":"viewer","subject":"g:22"},{"action":"tuple_write","object":"f:42","relation":"viewer","subject":"g:6"},{"action":"tuple_write","object":"f:1","relation":"viewer","subject":"g:43"},{"action":"tuple_write","object":"f:24","relation":"viewer","subject":"g:15"},{"action":"tuple_write","object":"f:38","relation":"viewer","subject":"g:18"},{"action":"tuple_write","object":"f:42","relation":"viewer","subject":"g:16"},{"action":"tuple_write","object":"f:16","relation":"viewer","subject":"g:19"},{"action":"tuple_write","object":"f:23","relation":"viewer","subject":"g:6"},{"action":"tuple_write","object":"f:3","relation":"viewer","subject":"g:5"},{"action":"tuple_write","object":"f:3","relation":"viewer","subject":"g:1"},{"action":"tuple_write","object":"f:36","relation":"viewer","subject":"g:31"},{"action":"tuple_write","object":"f:2","relation":"viewer","subject":"g:37"},{"action":"tuple_write","object":"f:3","relation":"viewer","subject":"g:26"},{"action":"tuple_write","object":"f:23","relation":"viewer","subject":"g:16"},{"action":"tuple_write","object":"f:11","relation":"viewer","subject":"g:21"},{"action":"tuple_write","object":"f:30","relation":"viewer","subject":"g:0"},{"action":"tuple_write","object":"f:31","relation":"viewer","subject":"g:31"},{"action":"tuple_write","object":"f:29","relation":"viewer","subject":"g:2"},{"action":"tuple_write","object":"f:42","relation":"viewer","subject":"g:22"},{"action":"tuple_write","object":"f:34","relation":"viewer","subject":"g:8"},{"action":"tuple_write","object":"f:28","relation":"viewer","subject":"g:35"},{"action":"tuple_write","object":"f:21","relation":"viewer","subject":"g:39"},{"action":"tuple_write","object":"f:1","relation":"viewer","subject":"g:14"},{"action":"tuple_write","object":"f:3","relation":"viewer","subject":"g:23"},{"action":"tuple_write","object":"f:25","relation":"viewer","subject":"g:42"},{"action":"tuple_write","object":"f:33","relation":"viewer","subject":"g:2"},{"action":"tuple_write","object":"f:33","relation":"viewer","subject":"g:17"},{"action":"tuple_write","object":"f:38","relation":"viewer","subject":"g:5"},{"action":"tuple_write","object":"f:38","relation":"viewer","subject":"g:1"},{"action":"tuple_write","object":"f:23","relation":"viewer","subject":"g:41"},{"action":"tuple_write","object":"f:43","relation":"viewer","subject":"g:23"},{"action":"tuple_write","object":"f:29","relation":"viewer","subject":"g:17"},{"action":"tuple_write","object":"f:25","relation":"viewer","subject":"g:9"},{"action":"tuple_write","object":"f:24","relation":"viewer","subject":"g:19"},{"action":"tuple_write","object":"f:38","relation":"viewer","subject":"g:26"},{"action":"tuple_write","object":"f:10","relation":"viewer","subject":"g:29"},{"action":"tuple_write","object":"f:42","relation":"viewer","subject":"g:44"},{"action":"tuple_write","object":"f:43","relation":"viewer","subject":"g:26"},{"action":"tuple_write","object":"f:18","relation":"viewer","subject":"g:39"},{"action":"tuple_write","object":"f:12","relation":"viewer","subject":"g:12"},{"action":"tuple_write","object":"f:43","relation":"viewer","subject":"g:5"},{"action":"tuple_write","object":"f:43","relation":"viewer","subject":"g:1"},{"action":"tuple_write","object":"f:38","relation":"viewer","subject":"g:23"},{"action":"tuple_write","object":"f:29","relation":"viewer","subject":"g:24"},{"action":"tuple_write","object":"f:21","relation":"viewer","subject":"g:10"},{"action":"tuple_write","object":"f:31","relation":"viewer","subject":"g:37"},{"action":"tuple_write","object":"f:34","relation":"viewer","subject":"g:0"},{"action":"tuple_write","object":"f:33","relation":"viewer","subject":"g:24"},{"action":"tuple_write","object":"f:21","relation":"viewer","subject":"g:7"},{"action":"tuple_write","object":"f:30","relation":"viewer","subject":"g:8"},{"action":"tuple_write","object":"f:41","relation":"viewer","subject":"g:35"},{"action":"tuple_write","object":"f:37","relation":"viewer","subject":"g:33"},{"action":"tuple_write","object":"f:10","relation":"viewer","subject":"g:9"},{"action":"tuple_write","object":"f:42","relation":"viewer","subject":"g:41"},{"action":"tuple_write","object":"f:6","relation":"viewer","subject":"g:38"},{"action":"tuple_write","object":"f:2","relation":"viewer","subject":"g:31"},{"action":"tuple_write","object":"f:11","relation":"viewer","subject":"g:40"},{"action":"tuple_write","object":"f:23","relation":"viewer","subject":"g:44"},{"action":"tuple_write","object":"f:3","relation":"viewer","subject":"g:18"},{"action":"tuple_write","object":"f:25","relation":"viewer","subject":"g:29"},{"action":"tuple_write","object":"f:22","relation":"viewer","subject":"g:35"},{"action":"tuple_write","object":"f:16","relation":"viewer","subject":"g:15"},{"action":"tuple_write","object":"f:13","relation":"viewer","subject":"g:4"},{"action":"tuple_write","object":"f:36","relation":"viewer","subject":"g:37"},{"action":"tuple_write","object":"f:13","relation":"viewer","subject":"g:38"},{"action":"tuple_write","object":"f:21","relation":"viewer","subject":"g:18"},{"action":"tuple_write","object":"f:0","relation":"viewer","subject":"g:15"},{"action":"tuple_write","object":"f:31","relation":"viewer","subject":"g:17"},{"action":"tuple_write","object":"f:34","relation":"viewer","subject":"g:9"},{"action":"tuple_write","object":"f:15","relation":"viewer","subject":"g:14"},{"action":"tuple_write","object":"f:40","relation":"viewer","subject":"g:28"},{"action":"tuple_write","object":"f:23","relation":"viewer","subject":"g:12"},{"action":"tuple_write","object":"f:5","relation":"viewer","subject":"g:19"},{"action":"tuple_write","object":"f:6","relation":"viewer","subject":"g:4"},{"action":"tuple_write","object":"f:44","relation":"viewer","subject":"g:40"},{"action":"tuple_write","object":"f:17","relation":"viewer","subject":"g:21"},{"action":"tuple_write","object":"f:26","relation":"viewer","subject":"g:33"},{"action":"tuple_write","object":"f:14","relation":"viewer","subject":"g:33"},{"action":"tuple_write","object":"f:3","relation":"viewer","subject":"g:7"},{"action":"tuple_write","object":"f:12","relation":"viewer","subject":"g:41"},{"action":"tuple_write","object":"f:10","relation":"viewer","subject":"g:0"},{"action":"tuple_write","object":"f:36","relation":"viewer","subject":"g:17"},{"action":"tuple_write","object":"f:3","relation":"viewer","subject":"g:10"},{"action":"tuple_write","object":"f:40","relation":"viewer","subject":"g:27"},{"action":"tuple_write","object":"f:29","relation":"viewer","subject":"g:37"},{"action":"tuple_write","object":"f:15","relation":"viewer","subject":"g:43"},{"action":"tuple_write","object":"f:25","relation":"viewer","subject":"g:0"},{"action":"tuple_write","object":"f:31","relation":"viewer","subject":"g:24"},{"action":"tuple_write","object":"f:38","relation":"viewer","subject":"g:39"},{"action":"tuple_write","object":"f:33","relation":"viewer","subject":"g:37"},{"action":"tuple_write","object":"f:12","relation":"viewer","subject":"g:44"},{"action":"tuple_write","object":"f:18","relation":"viewer","subject":"g:23"},{"action":"tuple_write","object":"f:30","relation":"viewer","subject":"g:42"},{"action":"tuple_write","object":"f:18","relation":"viewer","subject":"g:5"},{"action":"tuple_write","object":"f:18","relation":"viewer","subject":"g:1"},{"action":"tuple_write","object":"f:20","relation":"viewer","subject":"g:40"},{"action":"tuple_write","object":"f:19","relation":"viewer","subject":"g:21"},{"action":"tuple_write","object":"f:18","relation":"viewer","subject":"g:26"},{"action":"tuple_write","object":"f:2","relation":"viewer","subject":"g:2"},{"action":"tuple_write","object":"f:43","relation":"viewer","subject":"g:39"},{"action":"tuple_write","object":"f:42","relation":"viewer","subject":"g:12"},{"action":"tuple_write","object":"f:36","relation":"viewer","subject":"g:24"},{"action":"tuple_write","object":"f:34","relation":"viewer","subject":"g:29"},{"action":"tuple_write","object":"f:18","relation":"viewer","subject":"g:40"},{"action":"tuple_write","object":"f:20","relation":"viewer","subject":"g:1"},{"action":"tuple_write","object":"f:19","relation":"viewer","subject":"g:18"},{"action":"tuple_write","object":"f:31","relation":"viewer","subject":"g:3"},{"action":"tuple_write","object":"f:20","relation":"viewer","subject":"g:5"},{"action":"tuple_write","object":"f:27","relation":"viewer","subject":"g:41"},{"action":"tuple_write","object":"f:8","relation":"viewer","subject":"g:2"},{"action":"tuple_write","object":"f:15","relation":"viewer","subject":"g:32"},{"action":"tuple_write","object":"f:25","relation":"viewer","subject":"g:19"},{"action":"tuple_write","object":"f:24","relation":"viewer","subject":"g:9"},{"action":"tuple_write","object":"f:20","relation":"viewer","subject":"g:26"},{"action":"tuple_write","object":"f:16","relation":"viewer","subject":"g:42"},{"action":"tuple_write","object":"f:20","relation":"viewer","subject":"g:23"},{"action":"tuple_write","object":"f:36","relation":"viewer","subject":"g:3"},{"action":"tuple_write","object":"f:5","relation":"viewer","subject":"g:0"},{"action":"tuple_write","object":"f:44","relation":"viewer","subject":"g:23"},{"action":"tuple_write","object":"f:11","relation":"viewer","subject":"g:39"},{"action":"tuple_write","object":"f:0","relation":"viewer","subject":"g:8"},{"action":"tuple_write","object":"f:36","relation":"viewer","subject":"g:30"},{"action":"tuple_write","object":"f:17","relation":"viewer","subject":"g:18"},{"action":"tuple_write","object":"f:15","relation":"viewer","subject":"g:34"},{"action":"tuple_write","object":"f:33","relation":"viewer","subject":"g:36"},{"action":"tuple_write","object":"f:44","relation":"viewer","subject":"g:26"},{"action":"tuple_write","object":"f:24","relation":"viewer","subject":"g:29"},{"action":"tuple_write","object":"f:31","relation":"viewer","subject":"g:30"},{"action":"tuple_write","object":"f:29","relation":"viewer","subject":"g:36"},{"action":"tuple_write","object":"f:27","relation":"viewer","subject":"g:44"},{"action":"tuple_write","object":"f:28","relation":"viewer","subject":"g:13"},{"action":"tuple_write","object":"f:10","relation":"viewer","subject":"g:19"},{"action":"tuple_write","object":"f:44","relation":"viewer","subject":"g:1"},{"action":"tuple_write","object":"f:44","relation":"viewer","subject":"g:5"},{"action":"tuple_write","object":"f:21","relation":"viewer","subject":"g:21"},{"action":"tuple_write","object":"f:30","relation":"viewer","subject":"g:15"},{"action":"tuple_write","object":"f:29","relation":"viewer","subject":"g:3"},{"action":"tuple_write","object":"f:4","relation":"viewer","subject":"g:33"},{"action":"tuple_write","object":"f:5","relation":"viewer","subject":"g:9"},{"action":"tuple_write","object":"f:11","relation":"viewer","subject":"g:26"},{"action":"tuple_write","object":"f:3","relation":"viewer","subject":"g:21"},{"action":"tuple_write","object":"f:27","relation":"viewer","subject":"g:12"},{"action":"tuple_write","object":"f:33","relation":"viewer","subject":"g:3"},{"action":"tuple_write","object":"f:11","relation":"viewer","subject":"g:5"},{"action":"tuple_write","object":"f:11","relation":"viewer","subject":"g:1"},{"action":"tuple_write","object":"f:8","relation":"viewer","subject":"g:31"},{"action":"tuple_write","object":"f:34","relation":"viewer","subject":"g:19"},{"action":"tuple_write","object":"f:15","relation":"viewer","subject":"g:25"},{"action":"tuple_write","object":"f:17","relation":"viewer","subject":"g:10"},{"action":"tuple_write","object":"f:16","relation":"viewer","subject":"g:8"},{"action":"tuple_write","object":"f:7","relation":"viewer","subject":"g:16"},{"action":"tuple_write","object":"f:11","relation":"viewer","subject":"g:23"},{"action":"tuple_write","object":"f:17","relation":"viewer","subject":"g:7"},{"action":"tuple_write","object":"f:7","relation":"viewer","subject":"g:6"},{"action":"tuple_write","object":"f:44","relation":"viewer","subject":"g:39"},{"action":"tuple_write","object":"f:20","relation":"viewer","subject":"g:39"},{"action":"tuple_write","object":"f:40","relation":"viewer","subject":"g:20"},{"action":"tuple_write","object":"f:19","relation":"viewer","subject":"g:10"},{"action":"tuple_write","object":"f:43","relation":"viewer","subject":"g:40"},{"action":"tuple_write","object":"f:36","relation":"viewer","subject":"g:36"},{"action":"tuple_write","object":"f:24","relation":"viewer","subject":"g:0"},{"action":"tuple_write","object":"f:19","relation":"viewer","subject":"g:7"},{"action":"tuple_write","object":"f:0","relation":"viewer","subject":"g:42"},{"action":"tuple_write","object":"f:28","relation":"viewer","subject":"g:11"},{"action":"tuple_write","object":"f:29","relation":"viewer","subject":"g:30"},{"action":"tuple_write","object":"f:31","relation":"viewer","subject":"g:36"},{"action":"tuple_write","object":"f:38","relation":"viewer","subject":"g:40"},{"action":"tuple_write","object":"f:7","relation":"viewer","subject":"g:22"},{"action":"tuple_write","object":"f:33","relation":"viewer","subject":"g:30"},{"action":"tuple_write","object":"f:39","relation":"viewer","subject":"g:33"},{"action":"tuple_write","object":"f:5","relation":"viewer","subject":"g:29"},{"action":"tuple_write","object":"f:44","relation":"viewer","subject":"g:10"},{"action":"tuple_write","object":"f:7","relation":"viewer","subject":"g:44"},{"action":"tuple_write","object":"f:6","relation":"viewer","subject":"g:27"},{"action":"tuple_write","object":"f:1","relation":"viewer","subject":"g:34"},{"action":"tuple_write","object":"f:44","relation":"viewer","subject":"g:7"},{"action":"tuple_write","object":"f:17","relation":"viewer","subject":"g:39"},{"action":"tuple_write","object":"f:16","relation":"viewer","subject":"g:0"},{"action":"tuple_write","object":"f:11","relation":"viewer","subject":"g:18"},{"action":"tuple_write","object":"f:3","relation":"viewer","subject":"g:40"},{"action":"tuple_write","object":"f:40","relation":"viewer","subject":"g:4"},{"action":"tuple_write","object":"f:0","relation":"viewer","subject":"g:9"},{"action":"tuple_write","object":"f:34","relation":"viewer","subject":"g:15"},{"action":"tuple_write","object":"f:8","relation":"viewer","subject":"g:37"},{"action":"tuple_write","object":"f:30","relation":"viewer","subject":"g:19"},{"action":"tuple_write","object":"f:6","relation":"viewer","subject":"g:28"},{"action":"tuple_write","object":"f:38","relation":"viewer","subject":"g:21"},{"action":"tuple_write","object":"f:0","relation":"viewer","subject":"g:29"},{"action":"tuple_write","object":"f:22","relation":"viewer","subject":"g:11"},{"action":"tuple_write","object":"f:2","relation":"viewer","subject":"g:36"},{"action":"tuple_write","object":"f:1","relation":"viewer","subject":"g:32"},{"action":"tuple_write","object":"f:24","relation":"viewer","subject":"g:8"},{"action":"tuple_write","object":"f:20","relation":"viewer","subject":"g:7"},{"action":"tuple_write","object":"f:19","relation":"viewer","subject":"g:39"},{"action":"tuple_write","object":"f:5","relation":"viewer","subject":"g:42"},{"action":"tuple_write","object":"f:20","relation":"viewer","subject":"g:10"},{"action":"tuple_write","object":"f:43","relation":"viewer","subject":"g:21"},{"action":"tuple_write","object":"f:41","relation":"viewer","subject":"g:11"},{"action":"tuple_write","object":"f:7","relation":"viewer","subject":"g:41"},{"action":"tuple_write","object":"f:19","relation":"viewer","subject":"g:23"},{"action":"tuple_write","object":"f:27","relation":"viewer","subject":"g:22"},{"action":"tuple_write","object":"f:2","relation":"viewer","subject":"g:3"},{"action":"tuple_write","object":"f:25","relation":"viewer","subject":"g:15"},{"action":"tuple_write","object":"f:16","relation":"viewer","subject":"g:29"},{"action":"tuple_write","object":"f:9","relation":"viewer","subject":"g:33"},{"action":"tuple_write","object":"f:8","relation":"viewer","subject":"g:24"},{"action":"tuple_write","object":"f:19","relation":"viewer","subject":"g:26"},{"action":"tuple_write","object":"f:18","relation":"viewer","subject":"g:21"},{"action":"tuple_write","object":"f:19","relation":"viewer","subject":"g:5"},{"action":"tuple_write","object":"f:19","relation":"viewer","subject":"g:1"},{"action":"tuple_write","object":"f:20","relation":"viewer","subject":"g:18"},{"action":"tuple_write","object":"f:17","relation":"viewer","subject":"g:26"},{"action":"tuple_write","object":"f:44","relation":"viewer","subject":"g:18"},{"action":"tuple_write","object":"f:10","relation":"viewer","subject":"g:15"},{"action":"tuple_write","object":"f:27","relation":"viewer","subject":"g:16"},{"action":"tuple_write","object":"f:17","relation":"viewer","subject":"g:5"},{"action":"tuple_write","object":"f:17","relation":"viewer","subject":"g:1"},{"action":"tuple_write","object":"f:16","relation":"viewer","subject":"g:9"},{"action":"tuple_write","object":"f:21","relation":"viewer","subject":"g:40"},{"action":"tuple_write","object":"f:41","relation":"viewer","subject":"g:13"},{"action":"tuple_write","object":"f:13","relation":"viewer","subject":"g:28"},{"action":"tuple_write","object":"f:40","relation":"viewer","subject":"g:38"},{"action":"tuple_write","object":"f:27","relation":"viewer","subject":"g:6"},{"action":"tuple_write","object":"f:13","relation":"viewer","subject":"g:27"},{"action":"tuple_write","object":"f:11","relation":"viewer","subject":"g:10"},{"action":"tuple_write","object":"f:0","relation":"viewer","subject":"g:0"},{"action":"tuple_write","object":"f:8","relation":"viewer","subject":"g:17"},{"action":"tuple_write","object":"f:7","relation":"viewer","subject":"g:12"},{"action":"tuple_write","object":"f:2","relation":"viewer","subject":"g:30"},{"action":"tuple_write","object":"f:17","relation":"viewer","subject":"g:23"},{"action":"tuple_write","object":"f:1","relation":"viewer","subject":"g:25"},{"action":"tuple_write","object":"f:24","relation":"viewer","subject":"g:42"},{"action":"tuple_write","object":"f:11","relation":"viewer","subject":"g:7"},{"action":"tuple_write","object":"f:22","relation":"viewer","subject":"g:13"},{"action":"tuple_write","object":"f:5","relation":"viewer","subject":"g:8"},{"action":"tuple_write","object":"f:35","relation":"viewer","subject":"g:19"},{"action":"tuple_write","object":"f:0","relation":"viewer","subject":"g:33"},{"action":"tuple_write","object":"f:6","relation":"viewer","subject":"g:32"},{"action":"tuple_write","object":"f:26","relation":"viewer","subject":"g:15"},{"action":"tuple_write","object":"f:23","relation":"viewer","subject":"g:23"},{"action":"tuple_write","object":"f:43","relation":"viewer","subject":"g:41"},{"action":"tuple_write","object":"f:7","relation":"viewer","subject":"g:21"},{"action":"tuple_write","object":"f:39","relation":"viewer","subject":"g:42"},{"action":"tuple_write","object":"f:38","relation":"viewer","subject":"g:41"},{"action":"tuple_write","object":"f:14","relation":"viewer","subject":"g:15"},{"action":"tuple_write","object":"f:28","relation":"viewer","subject":"g:17"},{"action":"tuple_write","object":"f:23","relation":"viewer","subject":"g:5"},{"action":"tuple_write","object":"f:23","relation":"viewer","subject":"g:1"},{"action":"tuple_write","object":"f:3","relation":"viewer","subject":"g:6"},{"action":"tuple_write","object":"f:3","relation":"viewer","subject":"g:16"},{"action":"tuple_write","object":"f:23","relation":"viewer","subject":"g:26"},{"action":"tuple_write","object":"f:12","relation":"viewer","subject":"g:39"},{"action":"tuple_write","object":"f:42","relation":"viewer","subject":"g:5"},{"action":"tuple_write","object":"f:42","relation":"viewer","subject":"g:1"},{"action":"tuple_write","object":"f:9","relation":"viewer","subject":"g:0"},{"action":"tuple_write","object":"f:42","relation":"viewer","subject":"g:26"},{"action":"tuple_write","object":"f:22","relation":"viewer","subject":"g:2"},{"action":"tuple_write","object":"f:4","relation":"viewer","subject":"g:42"},{"action":"tuple_write","object":"f:1","relation":"viewer","subject":"g:28"},{"action":"tuple_write","object":"f:18","relation":"viewer","subject":"g:12"},{"action":"tuple_write","object":"f:38","relation":"viewer","subject":"g:44"},{"action":"tuple_write","object":"f:13","relation":"viewer","subject":"g:25"},{"action":"tuple_write","object":"f:28","relation":"viewer","subject":"g:24"},{"action":"tuple_write","object":"f:43","relation":"viewer","subject":"g:44"},{"action":"tuple_write","object":"f:1","relation":"viewer","subject":"g:27"},{"action":"tuple_write","object":"f:32","relation":"viewer","subject":"g:19"},{"action":"tuple_write","object":"f:3","relation":"viewer","subject":"g:22"},{"action":"tuple_write","object":"f:6","relation":"viewer","subject":"g:34"},{"action":"tuple_write","object":"f:41","relation":"viewer","subject":"g:2"},{"action":"tuple_write","object":"f:42","relation":"viewer","subject":"g:23"},{"action":"tuple_write","object":"f:21","relation":"viewer","subject":"g:22"},{"action":"tuple_write","object":"f:12","relation":"viewer","subject":"g:5"},{"action":"tuple_write","object":"f:12","relation":"viewer","subject":"g:1"},{"action":"tuple_write","object":"f:43","relation":"viewer","subject":"g:12"},{"action":"tuple_write","object":"f:42","relation":"viewer","subject":"g:39"},{"action":"tuple_write","object":"f:9","relation":"viewer","subject":"g:9"},{"action":"tuple_write","object":"f:6","relation":"viewer","subject":"g:25"},{"action":"tuple_write","object":"f:13","relation":"viewer","subject":"g:34"},{"action":"tuple_write","object":"f:12","relation":"viewer","subject":"g:26"},{"action":"tuple_write","object":"f:39","relation":"viewer","subject":"g:8"},{"action":"tuple_write","object":"f:12","relation":"viewer","subject":"g:23"},{"action":"tuple_write","object":"f:18","relation":"viewer","subject":"g:44"},{"action":"tuple_write","object":"f:38","relation":"viewer","subject":"g:12"},{"action":"tuple_write","object":"f:18","relation":"viewer","subject":"g:41"},{"action":"tuple_write","object":"f:21","relation":"viewer","subject":"g:16"},{"action":"tuple_write","object":"f:4","relation":"viewer","subject":"g:8"},{"action":"tuple_write","object":"f:2","relation":"viewer","subject":"g:35"},{"action":"tuple_write","object":"f:27","relation":"viewer","subject":"g:40"},{"action":"tuple_write","object":"f:21","relation":"viewer","subject":"g:6"},{"action":"tuple_write","object":"f:22","relation":"viewer","subject":"g:31"},{"action":"tuple_write","object":"f:23","relation":"viewer","subject":"g:39"},{"action":"tuple_write","object":"f:13","relation":"viewer","subject":"g:32"},{"action":"tuple_write","object":"f:28","relation":"viewer","subject":"g:37"},{"action":"tuple_write","object":"f:37","relation":"viewer","subject":"g:15"},{"action":"tuple_write","object":"f:16","relation":"viewer","subject":"g:33"},{"action":"tuple_write","object":"f:9","relation":"viewer","subject":"g:29"},{"action":"tuple_write","object":"f:41","relation":"viewer","subject":"g:31"},{"action":"tuple_write","object":"f:18","relation":"viewer","subject":"g:6"},{"action":"tuple_write","object":"f:21","relation":"viewer","subject":"g:41"},{"action":"tuple_write","object":"f:8","relation":"viewer","subject":"g:11"},{"action":"tuple_write","object":"f:15","relation":"viewer","subject":"g:27"},{"action":"tuple_write","object":"f:18","relation":"viewer","subject":"g:16"},{"action":"tuple_write","object":"f:39","relation":"viewer","subject":"g:0"},{"action":"tuple_write","object":"f:42","relation":"viewer","subject":"g:7"},{"action":"tuple_write","object":"f:40","relation":"viewer","subject":"g:14"},{"action":"tuple_write","object":"f:15","relation":"viewer","subject":"g:28"},{"action":"tuple_write","object":"f:42","relation":"viewer","subject":"g:10"},{"action":"tuple_write","object":"f:12","relation":"viewer","subject":"g:18"},{"action":"tuple_write","object":"f:24","relation":"viewer","subject":"g:33"},{"action":"tuple_write","object":"f:41","relation":"viewer","subject":"g:37"},{"action":"tuple_write","object":"f:23","relation":"viewer","subject":"g:7"},{"action":"tuple_write","object":"f:18","relation":"viewer","subject":"g:22"},{"action":"tuple_write","object":"f:31","relation":"viewer","subject":"g:35"},{"action":"tuple_write","object":"f:37","relation":"viewer","subject":"g:19"},{"action":"tuple_write","object":"f:23","relation":"viewer","subject":"g:10"},{"action":"tuple_write","object":"f:28","relation":"viewer","subject":"g:31"},{"action":"tuple_write","object":"f:36","relation":"viewer","subject":"g:35"},{"action":"tuple_write","object":"f:22","relation":"viewer","subject":"g:37"},{"action":"tuple_write","object":"f:40","relation":"viewer","subject":"g:43"},{"action":"tuple_write","object":"f:21","relation":"viewer","subject":"g:44"},{"action":"tuple_write","object":"f:4","relation":"viewer","subject":"g:0"},{"action":"tuple_write","object":"f:3","relation":"viewer","subject":"g:12"},{"action":"tuple_write","object":"f:27","relation":"viewer","subject":"g:21"},{"action":"tuple_write","object":"f:9","relation":"viewer","subject":"g:42"},{"action":"tuple_write","object":"f:43","relation":"viewer","subject":"g:22"},{"action":"tuple_write","object":"f:21","relation":"viewer","subject":"g:12"},{"action":"tuple_write","object":"f:41","relation":"viewer","subject":"g:17"},{"action":"tuple_write","object":"f:14","relation":"viewer","subject":"g:19"},{"action":"tuple_write","object":"f:23","relation":"viewer","subject":"g:18"},{"action":"tuple_write","object":"f:3","relation":"viewer","subject":"g:44"},{"action":"tuple_write","object":"f:4","relation":"viewer","subject":"g:9"},{"action":"tuple_write","object":"f:5","relation":"viewer","subject":"g:33"},{"action":"tuple_write","object":"f:22","relation":"viewer","subject":"g:17"},{"action":"tuple_write","object":"f:26","relation":"viewer","subject":"g:19"},{"action":"tuple_write","object":"f:39","relation":"viewer","subject":"g:29"},{"action":"tuple_write","object":"f:38","relation":"viewer","subject":"g:22"},{"action":"tuple_write","object":"f:35","relation":"viewer","subject":"g:15"},{"action":"tuple_write","object":"f:8","relation":"viewer","subject":"g:13"},{"action":"tuple_write","object":"f:7","relation":"viewer","subject":"g:40"},{"action":"tuple_write","object":"f:41","relation":"viewer","subject":"g:24"},{"action":"tuple_write","object":"f:43","relation":"viewer","subject":"g:16"},{"action":"tuple_write","object":"f:33","relation":"viewer","subject":"g:35"},{"action":"tuple_write","object":"f:32","relation":"viewer","subject":"g:15"},{"action":"tuple_write","object":"f:28","relation":"viewer","subject":"g:2"},{"action":"tuple_write","object":"f:39","relation":"viewer","subject":"g:9"},{"action":"tuple_write","object":"f:43","relation":"viewer","subject":"g:6"},{"action":"tuple_write","object":"f:29","relation":"viewer","subject":"g:35"},{"action":"tuple_write","object":"f:4","relation":"viewer","subject":"g:29"},{"action":"tuple_write","object":"f:3","relation":"viewer","subject":"g:41"},{"action":"tuple_write","object":"f:22","relation":"viewer","subject":"g:24"},{"action":"tuple_write","object":"f:12","relation":"viewer","subject":"g:7"},{"action":"tuple_write","object":"f:38","relation":"viewer","subject":"g:6"},{"action":"tuple_write","object":"f:42","relation":"viewer","subject":"g:18"},{"action":"tuple_write","object":"f:12","relation":"viewer","subject":"g:10"},{"action":"tuple_write","object":"f:9","relation":"viewer","subject":"g:8"},{"action":"tuple_write","object":"f:38","relation":"viewer","subject":"g:16"},{"action":"tuple_write","object":"f:24","relation":"viewer","subject":"g:30"},{"action":"tuple_write","object":"f:2","relation":"viewer","subject":"g:42"},{"action":"tuple_write","object":"f:12","relation":"viewer","subject":"g:4"},{"action":"tuple_write","object":"f:31","relation":"viewer","subject":"g:29"},{"action":"tuple_write","object":"f:11","relation":"viewer","subject":"g:14"},{"action":"tuple_write","object":"f:38","relation":"viewer","subject":"g:32"},{"action":"tuple_write","object":"f:5","relation":"viewer","subject":"g:36"},{"action":"tuple_write","object":"f:35","relation":"viewer","subject":"g:11"},{"action":"tuple_write","object":"f:30","relation":"viewer","subject":"g:2"},{"action":"tuple_write","object":"f:43","relation":"viewer","subject":"g:32"},{"action":"tuple_write","object":"f:25","relation":"viewer","subject":"g:37"},{"action":"tuple_write","object":"f:1","relation":"viewer","subject":"g:21"},{"action":"tuple_write","object":"f:29","relation":"viewer","subject":"g:0"},{"action":"tuple_write","object":"f:42","relation":"viewer","subject":"g:38"},{"action":"tuple_write","object":"f:36","relation":"viewer","subject":"g:29"},{"action":"tuple_write","object":"f:34","relation":"viewer","subject":"g:24"},{"action":"tuple_write","object":"f:33","relation":"viewer","subject":"g:0"},{"action":"tuple_write","object":"f:6","relation":"viewer","subject":"g:41"},{"action":"tuple_write","object":"f:36","relation":"viewer","subject":"g:9"},{"action":"tuple_write","object":"f:6","relation":"viewer","subject":"g:44"},{"action":"tuple_write","object":"f:13","relation":"viewer","subject":"g:12"},{"action":"tuple_write","object":"f:7","relation":"viewer","subject":"g:27"},{"action":"tuple_write","object":"f:10","relation":"viewer","subject":"g:37"},{"action":"tuple_write","object":"f:23","relation":"viewer","subject":"g:38"},{"action":"tuple_write","object":"f:43","relation":"viewer","subject":"g:34"},{"action":"tuple_write","object":"f:11","relation":"viewer","subject":"g:43"},{"action":"tuple_write","object":"f:24","relation":"viewer","subject":"g:3"},{"action":"tuple_write","object":"f:38","relation":"viewer","subject":"g:34"},{"action":"tuple_write","object":"f:18","relation":"viewer","subject":"g:25"},{"action":"tuple_write","object":"f:31","relation":"viewer","subject":"g:9"},{"action":"tuple_write","object":"f:34","relation":"viewer","subject":"g:17"},{"action":"tuple_write","object":"f:32","relation":"viewer","subject":"g:11"},{"action":"tuple_write","object":"f:7","relation":"viewer","subject":"g:28"},{"action":"tuple_write","object":"f:2","relation":"viewer","subject":"g:8"},{"action":"tuple_write","object":"f:29","relation":"viewer","subject":"g:29"},{"action":"tuple_write","object":"f:4","relation":"viewer","subject":"g:35"},{"action":"tuple_write","object":"f:20","relation":"viewer","subject":"g:14"},{"action":"tuple_write","object":"f:36","relation":"viewer","subject":"g:0"},{"action":"tuple_write","object":"f:33","relation":"viewer","subject":"g:29"},{"action":"tuple_write","object":"f:18","relation":"viewer","subject":"g:34"},{"action":"tuple_write","object":"f:24","relation":"viewer","subject":"g:36"},{"action":"tuple_write","object":"f:38","relation":"viewer","subject":"g:25"},{"action":"tuple_write","object":"f:10","relation":"viewer","subject":"g:17"},{"action":"tuple_write","object":"f:5","relation":"viewer","subject":"g:30"},{"action":"tuple_write","object":"f:6","relation":"viewer","subject":"g:12"},{"action":"tuple_write","object":"f:23","relation":"viewer","subject":"g:4"},{"action":"tuple_write","object":"f:43","relation":"viewer","subject":"g:25"},{"action":"tuple_write","object":"f:13","relation":"viewer","subject":"g:44"},{"action":"tuple_write","object":"f:30","relation":"viewer","subject":"g:31"},{"action":"tuple_write","object":"f:25","relation":"viewer","subject":"g:24"},{"action":"tuple_write","object":"f:35","relation":"viewer","subject":"g:13"},{"action":"tuple_write","object":"f:34","relation":"viewer","subject":"g:37"},{"action":"tuple_write","object":"f:8","relation":"viewer","subject":"g:15"},{"action":"tuple_write","object":"f:44","relation":"viewer","subject":"g:43"},{"action":"tuple_write","object":"f:31","relation":"viewer","subject":"g:0"},{"action":"tuple_write","object":"f:20","relation":"viewer","subject":"g:43"},{"action":"tuple_write","object":"f:42","relation":"viewer","subject":"g:4"},{"action":"tuple_write","object":"f:13","relation":"viewer","subject":"g:41"},{"action":"tuple_write","object":"f:32","relation":"viewer","subject":"g:13"},{"action":"tuple_write","object":"f:10","relation":"viewer","subject":"g:24"},{"action":"tuple_write","object":"f:15","relation":"viewer","subject":"g:40"},{"action":"tuple_write","object":"f:18","relation":"viewer","subject":"g:32"},{"action":"tuple_write","object":"f:33","relation":"viewer","subject":"g:9"},{"action":"tuple_write","object":"f:39","relation":"viewer","subject":"g:35"},{"action":"tuple_write","object":"f:44","relation":"viewer","subject":"g:14"},{"action":"tuple_write","object":"f:12","relation":"viewer","subject":"g:38"},{"action":"tuple_write","object":"f:29","relation":"viewer","subject":"g:9"},{"action":"tuple_write","object":"f:25","relation":"viewer","subject":"g:17"},{"action":"tuple_write","object":"f:5","relation":"viewer","subject":"g:3"},{"action":"tuple_write","object":"f:31","relation":"viewer","subject":"g:8"},{"action":"tuple_write","object":"f:25","relation":"viewer","subject":"g:2"},{"action":"tuple_write","object":"f:34","relation":"viewer","subject":"g:31"},{"action":"tuple_write","object":"f:33","relation":"viewer","subject":"g:42"},{"action":"tuple_write","object":"f:8","relation":"viewer","subject":"g:19"},{"action":"tuple_write","object":"f:13","relation":"viewer","subject":"g:16"},{"action":"tuple_write","object":"f:29","relation":"viewer","subject":"g:42"},{"action":"tuple_write","object":"f:30","relation":"viewer","subject":"g:37"},{"action":"tuple_write","object":"f:27","relation":"viewer","subject":"g:28"},{"action":"tuple_write","object":"f:26","relation":"viewer","subject":"g:13"},{"action":"tuple_write","object":"f:13","relation":"viewer","subject":"g:6"},{"action":"tuple_write","object":"f:17","relation":"viewer","subject":"g:43"},{"action":"tuple_write","object":"f:27","relation":"viewer","subject":"g:27"},{"action":"tuple_write","object":"f:21","relation":"viewer","subject":"g:32"},{"action":"tuple_write","object":"f:14","relation":"viewer","subject":"g:13"},{"action":"tuple_write","object":"f:42","relation":"viewer","subject":"g:20"},{"action":"tuple_write","object":"f:0","relation":"viewer","subject":"g:30"},{"action":"tuple_write","object":"f:36","relation":"viewer","subject":"g:8"},{"action":"tuple_write","object":"f:19","relation":"viewer","subject":"g:14"},{"action":"tuple_write","object":"f:2","relation":"viewer","subject":"g:0"},{"action":"tuple_write","object":"f:16","relation":"viewer","subject":"g:36"},{"action":"tuple_write","object":"f:15","relation":"viewer","subject":"g:21"},{"action":"tuple_write","object":"f:23","relation":"viewer","subject":"g:20"},{"action":"tuple_write","object":"f:37","relation":"viewer","subject":"g:11"},{"action":"tuple_write","object":"f:13","relation":"viewer","subject":"g:22"},{"action":"tuple_write","object":"f:17","relation":"viewer","subject":"g:14"},{"action":"tuple_write","object":"f:3","relation":"viewer","subject":"g:25"},{"action":"tuple_write","object":"f:0","relation":"viewer","subject":"g:3"},{"action":"tuple_write","object":"f:21","relation":"viewer","subject":"g:34"},{"action":"tuple_write","object":"f:10","relation":"viewer","subject":"g:2"},{"action":"tuple_write","object":"f:19","relation":"viewer","subject":"g:43"},{"action":"tuple_write","object":"f:14","relation":"viewer","subject":"g:11"},{"action":"tuple_write","object":"f:31","relation":"viewer","subject":"g:42"},{"action":"tuple_write","object":"f:33","relation":"viewer","subject":"g:8"},{"action":"tuple_write","object":"f:29","relation":"viewer","subject":"g:8"},{"action":"tuple_write","object":"f:25","relation":"viewer","subject":"g:31"},{"action":"tuple_write","object":"f:34","relation":"viewer","subject":"g:2"},{"action":"tuple_write","object":"f:2","relation":"viewer","subject":"g:29"},{"action":"tuple_write","object":"f:30","relation":"viewer","subject":"g:24"},{"action":"tuple_write","object":"f:1","relation":"viewer","subject":"g:40"},{"action":"tuple_write","object":"f:21","relation":"viewer","subject":"g:25"},{"action":"tuple_write","object":"f:16","relation":"viewer","subject":"g:3"},{"action":"tuple_write","object":"f:3","relation":"viewer","subject":"g:34"},{"action":"tuple_write","object":"f:9","relation":"viewer","subject":"g:35"},{"action":"tuple_write","object":"f:6","relation":"viewer","subject":"g:22"},{"action":"tuple_write","object":"f:36","relation":"viewer","subject":"g:42"},{"action":"tuple_write","object":"f:0","relation":"viewer","subject":"g:36"},{"action":"tuple_write","object":"f:26","relation":"viewer","subject":"g:11"},{"action":"tuple_write","object":"f:16","relation":"viewer","subject":"g:30"},{"action":"tuple_write","object":"f:3","relation":"viewer","subject":"g:32"},{"action":"tuple_write","object":"f:30","relation":"viewer","subject":"g:17"},{"action":"tuple_write","object":"f:12","relation":"viewer","subject":"g:20"},{"action":"tuple_write","object":"f:10","relation":"viewer","subject":"g:31"},{"action":"tuple_write","object":"f:6","relation":"viewer","subject":"g:16"},{"action":"tuple_write","object":"f:37","relation":"viewer","subject":"g:13"},{"action":"tuple_write","object":"f:6","relation":"viewer","subject":"g:6"},{"action":"tuple_write","object":"f:2","relation":"viewer","subject":"g:9"},{"action":"tuple_write","object":"f:14","relation":"viewer","subject":"g:31"},{"action":"tuple_write","object":"f:44","relation":"viewer","subject":"g:38"},{"action":"tuple_write","object":"f:12","relation":"viewer","subject":"g:14"},{"action":"tuple_write","object":"f:0","relation":"viewer","subject":"g:35"},{"action":"tuple_write","object":"f:25","relation":"viewer","subject":"g:11"},{"action":"tuple_write","object":"f:13","relation":"viewer","subject":"g:40"},{"action":"tuple_write","object":"f:21","relation":"viewer","subject":"g:28"},{"action":"tuple_write","object":"f:40","relation":"viewer","subject":"g:18"},{"action":"tuple_write","object":"f:11","relation":"viewer","subject":"g:4"},{"action":"tuple_write","object":"f:9","relation":"viewer","subject":"g:36"},{"action":"tuple_write","object":"f:27","relation":"viewer","subject":"g:32"},{"action":"tuple_write","object":"f:21","relation":"viewer","subject":"g:27"},{"action":"tuple_write","object":"f:15","relation":"viewer","subject":"g:41"},{"action":"tuple_write","object":"f:35","relation":"viewer","subject":"g:37"},{"action":"tuple_write","object":"f:34","relation":"viewer","subject":"g:13"},{"action":"tuple_write","object":"f:26","relation":"viewer","subject":"g:31"},{"action":"tuple_write","object":"f:32","relation":"viewer","subject":"g:37"},{"action":"tuple_write","object":"f:12","relation":"viewer","subject":"g:43"},{"action":"tuple_write","object":"f:37","relation":"viewer","subject":"g:2"},{"action":"tuple_write","object":"f:15","relation":"viewer","subject":"g:44"},{"action":"tuple_write","object":"f:27","relation":"viewer","subject":"g:34"},{"action":"tuple_write","object":"f:10","relation":"viewer","subject":"g:11"},{"action":"tuple_write","object":"f:20","relation":"viewer","subject":"g:38"},{"action":"tuple_write","object":"f:34","relation":"viewer","subject":"g:11"},{"action":"tuple_write","object":"f:1","relation":"viewer","subject":"g:16"},{"action":"tuple_write","object":"f:20","relation":"viewer","subject":"g:4"},{"action":"tuple_write","object":"f:14","relation":"viewer","subject":"g:2"},{"action":"tuple_write","object":"f:42","relation":"viewer","subject":"g:43"},{"action":"tuple_write","object":"f:32","relation":"viewer","subject":"g:17"},{"action":"tuple_write","object":"f:9","relation":"viewer","subject":"g:30"},{"action":"tuple_write","object":"f:1","relation":"viewer","subject":"g:6"},{"action":"tuple_write","object":"f:27","relation":"viewer","subject":"g:25"},{"action":"tuple_write","object":"f:25","relation":"viewer","subject":"g:13"},{"action":"tuple_write","object":"f:23","relation":"viewer","subject":"g:14"},{"action":"tuple_write","object":"f:35","relation":"viewer","subject":"g:24"},{"action":"tuple_write","object":"f:15","relation":"viewer","subject":"g:12"},{"action":"tuple_write","object":"f:26","relation":"viewer","subject":"g:2"},{"action":"tuple_write","object":"f:17","relation":"viewer","subject":"g:20"},{"action":"tuple_write","object":"f:37","relation":"viewer","subject":"g:31"},{"action":"tuple_write","object":"f:32","relation":"viewer","subject":"g:24"},{"action":"tuple_write","object":"f:42","relation":"viewer","subject":"g:14"},{"action":"tuple_write","object":"f:1","relation":"viewer","subject":"g:22"},{"action":"tuple_write","object":"f:28","relation":"viewer","subject":"g:19"},{"action":"tuple_write","object":"f:40","relation":"viewer","subject":"g:7"},{"action":"tuple_write","object":"f:10","relation":"viewer","subject":"g:13"},{"action":"tuple_write","object":"f:2","relation":"viewer","subject":"g:33"},{"action":"tuple_write","object":"f:19","relation":"viewer","subject":"g:20"},{"action":"tuple_write","object":"f:3","relation":"viewer","subject":"g:27"},{"action":"tuple_write","object":"f:41","relation":"viewer","subject":"g:15"},{"action":"tuple_write","object":"f:40","relation":"viewer","subject":"g:10"},{"action":"tuple_write","object":"f:11","relation":"viewer","subject":"g:38"},{"action":"tuple_write","object":"f:3","relation":"viewer","subject":"g:28"},{"action":"tuple_write","object":"f:35","relation":"viewer","subject":"g:17"},{"action":"tuple_write","object":"f:23","relation":"viewer","subject":"g:43"},{"action":"tuple_write","object":"f:16","relation":"viewer","subject":"g:35"},{"action":"tuple_write","object":"f:9","relation":"viewer","subject":"g:3"},{"action":"tuple_write","object":"f:22","relation":"viewer","subject":"g:15"},{"action":"tuple_write","object":"f:6","relation":"viewer","subject":"g:40"},{"action":"tuple_write","object":"f:44","relation":"viewer","subject":"g:4"},{"action":"tuple_write","object":"f:26","relation":"viewer","subject":"g:24"},{"action":"tuple_write","object":"f:43","relation":"viewer","subject":"g:28"},{"action":"tuple_write","object":"f:38","relation":"viewer","subject":"g:27"},{"action":"tuple_write","object":"f:35","relation":"viewer","subject":"g:2"},{"action":"tuple_write","object":"f:44","relation":"viewer","subject":"g:20"},{"action":"tuple_write","object":"f:43","relation":"viewer","subject":"g:27"},{"action":"tuple_write","object":"f:38","relation":"viewer","subject":"g:28"},{"action":"tuple_write","object":"f:1","relation":"viewer","subject":"g:44"},{"action":"tuple_write","object":"f:30","relation":"viewer","subject":"g:11"},{"action":"tuple_write","object":"f:19","relation":"viewer","subject":"g:4"},{"action":"tuple_write","object":"f:4","relation":"viewer","subject":"g:36"},{"action":"tuple_write","object":"f:7","relation":"viewer","subject":"g:34"},{"action":"tuple_write","object":"f:14","relation":"viewer","subject":"g:24"},{"action":"tuple_write","object":"f:24","relation":"viewer","subject":"g:35"},{"action":"tuple_write","object":"f:39","relation":"viewer","subject":"g:36"},{"action":"tuple_write","object":"f:22","relation":"viewer","subject":"g:19"},{"action":"tuple_write","object":"f:7","relation":"viewer","subject":"g:32"},{"action":"tuple_write","object":"f:26","relation":"viewer","subject":"g:17"},{"action":"tuple_write","object":"f:31","relation":"viewer","subject":"g:33"},{"action":"tuple_write","object":"f:6","relation":"viewer","subject":"g:21"},{"action":"tuple_write","object":"f:17","relation":"viewer","subject":"g:4"},{"action":"tuple_write","object":"f:1","relation":"viewer","subject":"g:41"},{"action":"tuple_write","object":"f:20","relation":"viewer","subject":"g:20"},{"action":"tuple_write","object":"f:40","relation":"viewer","subject":"g:39"},{"action":"tuple_write","object":"f:36","relation":"viewer","subject":"g:33"},{"action":"tuple_write","object":"f:41","relation":"viewer","subject":"g:19"},{"action":"tuple_write","object":"f:32","relation":"viewer","subject":"g:2"},{"action":"tuple_write","object":"f:14","relation":"viewer","subject":"g:17"},{"action":"tuple_write","object":"f:28","relation":"viewer","subject":"g:15"},{"action":"tuple_write","object":"f:37","relation":"viewer","subject":"g:37"},{"action":"tuple_write","object":"f:26","relation":"viewer","subject":"g:37"},{"action":"tuple_write","object":"f:30","relation":"viewer","subject":"g:13"},{"action":"tuple_write","object":"f:40","relation":"viewer","subject":"g:23"},{"action":"tuple_write","object":"f:35","relation":"viewer","subject":"g:31"},{"action":"tuple_write","object":"f:17","relation":"viewer","subject":"g:38"},{"action":"tuple_write","object":"f:5","relation":"viewer","subject":"g:35"},{"action":"tuple_write","object":"f:40","relation":"viewer","subject":"g:5"},{"action":"tuple_write","object":"f:40","relation":"viewer","subject":"g:1"},{"action":"tuple_write","object":"f:39","relation":"viewer","subject":"g:3"},{"action":"tuple_write","object":"f:37","relation":"viewer","subject":"g:17"},{"action":"tuple_write","object":"f:14","relation":"viewer","subject":"g:37"},{"action":"tuple_write","object":"f:13","relation":"viewer","subject":"g:21"},{"action":"tuple_write","object":"f:4","relation":"viewer","subject":"g:30"},{"action":"tuple_write","object":"f:15","relation":"viewer","subject":"g:22"},{"action":"tuple_write","object":"f:40","relation":"viewer","subject":"g:26"},{"action":"tuple_write","object":"f:18","relation":"viewer","subject":"g:28"},{"action":"tuple_write","object":"f:1","relation":"viewer","subject":"g:12"},{"action":"tuple_write","object":"f:19","relation":"viewer","subject":"g:38"},{"action":"tuple_write","object":"f:39","relation":"viewer","subject":"g:30"},{"action":"tuple_write","object":"f:7","relation":"viewer","subject":"g:25"},{"action":"tuple_write","object":"f:33","relation":"viewer","subject":"g:33"},{"action":"tuple_write","object":"f:29","relation":"viewer","subject":"g:33"},{"action":"tuple_write","object":"f:4","relation":"viewer","subject":"g:3"},{"action":"tuple_write","object":"f:15","relation":"viewer","subject":"g:6"},{"action":"tuple_write","object":"f:15","relation":"viewer","subject":"g:16"},{"action":"tuple_write","object":"f:18","relation":"viewer","subject":"g:27"},{"action":"tuple_write","object":"f:11","relation":"viewer","subject":"g:20"},{"action":"tuple_write","object":"f:37","relation":"viewer","subject":"g:24"},{"action":"tuple_write","object":"f:32","relation":"viewer","subject":"g:31"},{"action":"tuple_write","object":"f:41","relation":"viewer","subject":"g:29"},{"action":"tuple_write","object":"f:9","relation":"viewer","subject":"g:31"},{"action":"tuple_write","object":"f:14","relation":"viewer","subject":"g:36"},{"action":"tuple_write","object":"f:20","relation":"viewer","subject":"g:27"},{"action":"tuple_write","object":"f:4","relation":"viewer","subject":"g:24"},{"action":"tuple_write","object":"f:22","relation":"viewer","subject":"g:29"},{"action":"tuple_write","object":"f:39","relation":"viewer","subject":"g:17"},{"action":"tuple_write","object":"f:28","relation":"viewer","subject":"g:42"},{"action":"tuple_write","object":"f:0","relation":"viewer","subject":"g:11"},{"action":"tuple_write","object":"f:26","relation":"viewer","subject":"g:36"},{"action":"tuple_write","object":"f:25","relation":"viewer","subject":"g:35"},{"action":"tuple_write","object":"f:20","relation":"viewer","subject":"g:28"},{"action":"tuple_write","object":"f:37","relation":"viewer","subject":"g:3"},{"action":"tuple_write","object":"f:13","relation":"viewer","subject":"g:18"},{"action":"tuple_write","object":"f:21","relation":"viewer","subject":"g:38"},{"action":"tuple_write","object":"f:10","relation":"viewer","subject":"g:35"},{"action":"tuple_write","object":"f:3","relation":"viewer","subject":"g:4"},{"action":"tuple_write","object":"f:40","relation":"viewer","subject":"g:40"},{"action":"tuple_write","object":"f:44","relation":"viewer","subject":"g:28"},{"action":"tuple_write","object":"f:4","relation":"viewer","subject":"g:17"},{"action":"tuple_write","object":"f:22","relation":"viewer","subject":"g:9"},{"action":"tuple_write","object":"f:43","relation":"viewer","subject":"g:20"},{"action":"tuple_write","object":"f:37","relation":"viewer","subject":"g:30"},{"action":"tuple_write","object":"f:44","relation":"viewer","subject":"g:27"},{"action":"tuple_write","object":"f:39","relation":"viewer","subject":"g:24"},{"action":"tuple_write","object":"f:6","relation":"viewer","subject":"g:10"},{"action":"tuple_write","object":"f:38","relation":"viewer","subject":"g:20"},{"action":"tuple_write","object":"f:16","relation":"viewer","subject":"g:13"},{"action":"tuple_write","object":"f:41","relation":"viewer","subject":"g:9"},{"action":"tuple_write","object":"f:6","relation":"viewer","subject":"g:7"},{"action":"tuple_write","object":"f:13","relation":"viewer","subject":"g:10"},{"action":"tuple_write","object":"f:11","relation":"viewer","subject":"g:27"},{"action":"tuple_write","object":"f:0","relation":"viewer","subject":"g:13"},{"action":"tuple_write","object":"f:9","relation":"viewer","subject":"g:2"},{"action":"tuple_write","object":"f:18","relation":"viewer","subject":"g:20"},{"action":"tuple_write","object":"f:13","relation":"viewer","subject":"g:7"},{"action":"tuple_write","object":"f:22","relation":"viewer","subject":"g:0"},{"action":"tuple_write","object":"f:7","relation":"viewer","subject":"g:43"},{"action":"tuple_write","object":"f:14","relation":"viewer","subject":"g:30"},{"action":"tuple_write","object":"f:4","relation":"viewer","subject":"g:37"},{"action":"tuple_write","object":"f:26","relation":"viewer","subject":"g:30"},{"action":"tuple_write","object":"f:34","relation":"viewer","subject":"g:35"},{"action":"tuple_write","object":"f:6","relation":"viewer","subject":"g:18"},{"action":"tuple_write","object":"f:28","relation":"viewer","subject":"g:8"},{"action":"tuple_write","object":"f:41","relation":"viewer","subject":"g:0"},{"action":"tuple_write","object":"f:11","relation":"viewer","subject":"g:28"},{"action":"tuple_write","object":"f:3","relation":"viewer","subject":"g:38"},{"action":"tuple_write","object":"f:21","relation":"viewer","subject":"g:4"},{"action":"tuple_write","object":"f:26","relation":"viewer","subject":"g:3"},{"action":"tuple_write","object":"f:16","relation":"viewer","subject":"g:11"},{"action":"tuple_write","object":"f:37","relation":"viewer","subject":"g:36"},{"action":"tuple_write","object":"f:7","relation":"viewer","subject":"g:14"},{"action":"tuple_write","object":"f:39","relation":"viewer","subject":"g:37"},{"action":"tuple_write","object":"f:14","relation":"viewer","subject":"g:3"},{"action":"tuple_write","object":"f:32","relation":"viewer","subject":"g:3"},{"action":"tuple_write","object":"f:30","relation":"viewer","subject":"g:35"},{"action":"tuple_write","object":"f:41","relation":"viewer","subject":"g:8"},{"action":"tuple_write","object":"f:35","relation":"viewer","subject":"g:30"},{"action":"tuple_write","object":"f:6","relation":"viewer","subject":"g:26"},{"action":"tuple_write","object":"f:28","relation":"viewer","subject":"g:0"},{"action":"tuple_write","object":"f:24","relation":"viewer","subject":"g:11"},{"action":"tuple_write","object":"f:6","relation":"viewer","subject":"g:5"},{"action":"tuple_write","object":"f:6","relation":"viewer","subject":"g:1"},{"action":"tuple_write","object":"f:12","relation":"viewer","subject":"g:25"},{"action":"tuple_write","object":"f:4","relation":"viewer","subject":"g:31"},{"action":"tuple_write","object":"f:6","relation":"viewer","subject":"g:23"},{"action":"tuple_write","object":"f:5","relation":"viewer","subject":"g:13"},{"action":"tuple_write","object":"f:22","relation":"viewer","subject":"g:8"},{"action":"tuple_write","object":"f:42","relation":"viewer","subject":"g:34"},{"action":"tuple_write","object":"f:9","relation":"viewer","subject":"g:24"},{"action":"tuple_write","object":"f:8","relation":"viewer","subject":"g:33"},{"action":"tuple_write","object":"f:13","relation":"viewer","subject":"g:39"},{"action":"tuple_write","object":"f:23","relation":"viewer","subject":"g:32"},{"action":"tuple_write","object":"f:23","relation":"viewer","subject":"g:34"},{"action":"tuple_write","object":"f:43","relation":"viewer","subject":"g:38"},{"action":"tuple_write","object":"f:42","relation":"viewer","subject":"g:32"},{"action":"tuple_write","object":"f:39","relation":"viewer","subject":"g:31"},{"action":"tuple_write","object":"f:21","relation":"viewer","subject":"g:20"},{"action":"tuple_write","object":"f:32","relation":"viewer","subject":"g:30"},{"action":"tuple_write","object":"f:18","relation":"viewer","subject":"g:4"},{"action":"tuple_write","object":"f:35","relation":"viewer","subject":"g:3"},{"action":"tuple_write","object":"f:38","relation":"viewer","subject":"g:38"},{"action":"tuple_write","object":"f:9","relation":"viewer","subject":"g:17"},{"action":"tuple_write","object":"f:35","relation":"viewer","subject":"g:36"},{"action":"tuple_write","object":"f:5","relation":"viewer","subject":"g:11"},{"action":"tuple_write","object":"f:41","relation":"viewer","subject":"g:42"},{"action":"tuple_write","object":"f:38","relation":"viewer","subject":"g:4"},{"action":"tuple_write","object":"f:18","relation":"viewer","subject":"g:38"},{"action":"tuple_write","object":"f:19","relation":"viewer","subject":"g:28"},{"action":"tuple_write","object":"f:12","relation":"viewer","subject":"g:32"},{"action":"tuple_write","object":"f:28","relation":"viewer","subject":"g:29"},{"action":"tuple_write","object":"f:19","relation":"viewer","subject":"g:27"},{"action":"tuple_write","object":"f:22","relation":"viewer","subject":"g:42"},{"action":"tuple_write","object":"f:4","relation":"viewer","subject":"g:2"},{"action":"tuple_write","object":"f:3","relation":"viewer","subject":"g:20"},{"action":"tuple_write","object":"f:9","relation":"viewer","subject":"g:37"},{"action":"tuple_write","object":"f:27","relation":"viewer","subject":"g:14"},{"action":"tuple_write","object":"f:24","relation":"viewer","subject":"g:13"},{"action":"tuple_write","object":"f:23","relation":"viewer","subject":"g:25"},{"action":"tuple_write","object":"f:43","relation":"viewer","subject":"g:4"},{"action":"tuple_write","object":"f:17","relation":"viewer","subject":"g:27"},{"action":"tuple_write","object":"f:13","relation":"viewer","subject":"g:23"},{"action":"tuple_write","object":"f:42","relation":"viewer","subject":"g:25"},{"action":"tuple_write","object":"f:6","relation":"viewer","subject":"g:39"},{"action":"tuple_write","object":"f:28","relation":"viewer","subject":"g:9"},{"action":"tuple_write","object":"f:39","relation":"viewer","subject":"g:2"},{"action":"tuple_write","object":"f:12","relation":"viewer","subject":"g:34"},{"action":"tuple_write","object":"f:40","relation":"viewer","subject":"g:21"},{"action":"tuple_write","object":"f:13","relation":"viewer","subject":"g:26"},{"action":"tuple_write","object":"f:32","relation":"viewer","subject":"g:36"},{"action":"tuple_write","object":"f:13","relation":"viewer","subject":"g:5"},{"action":"tuple_write","object":"f:13","relation":"viewer","subject":"g:1"},{"action":"tuple_write","object":"f:17","relation":"viewer","subject":"g:28"},{"action":"tuple_write","object":"f:27","relation":"viewer","subject":"g:43"},{"action":"tuple_write","object":"f:5","relation":"viewer","subject":"g:31"},{"action":"tuple_write","object":"f:3","relation":"viewer","subject":"g:43"},{"action":"tuple_write","object":"f:23","relation":"viewer","subject":"g:28"},{"action":"tuple_write","object":"f:4","relation":"viewer","subject":"g:13"},{"action":"tuple_write","object":"f:24","relation":"viewer","subject":"g:2"},{"action":"tuple_write","object":"f:40","relation":"viewer","subject":"g:12"},{"action":"tuple_write","object":"f:0","relation":"viewer","subject":"g:37"},{"action":"tuple_write","object":"f:8","relation":"viewer","subject":"g:9"},{"action":"tuple_write","object":"f:16","relation":"viewer","subject":"g:17"},{"action":"tuple_write","object":"f:19","relation":"viewer","subject":"g:25"},{"action":"tuple_write","object":"f:7","relation":"viewer","subject":"g:38"},{"action":"tuple_write","object":"f:30","relation":"viewer","subject":"g:30"},{"action":"tuple_write","object":"f:35","relation":"viewer","subject":"g:35"},{"action":"tuple_write","object":"f:23","relation":"viewer","subject":"g:27"},{"action":"tuple_write","object":"f:17","relation":"viewer","subject":"g:25"},{"action":"tuple_write","object":"f:1","relation":"viewer","subject":"g:23"},{"action":"tuple_write","object":"f:3","relation":"viewer","subject":"g:14"},{"action":"tuple_write","object":"f:30","relation":"viewer","subject":"g:3"},{"action":"tuple_write","object":"f:29","relation":"viewer","subject":"g:15"},{"action":"tuple_write","object":"f:42","relation":"viewer","subject":"g:27"},{"action":"tuple_write","object":"f:27","relation":"viewer","subject":"g:20"},{"action":"tuple_write","object":"f:33","relation":"viewer","subject":"g:15"},{"action":"tuple_write","object":"f:32","relation":"viewer","subject":"g:35"},{"action":"tuple_write","object":"f:42","relation":"viewer","subject":"g:28"},{"action":"tuple_write","object":"f:15","relation":"viewer","subject":"g:7"},{"action":"tuple_write","object":"f:1","relation":"viewer","subject":"g:26"},{"action":"tuple_write","object":"f:16","relation":"viewer","subject":"g:24"},{"action":"tuple_write","object":"f:8","relation":"viewer","subject":"g:29"},{"action":"tuple_write","object":"f:15","relation":"viewer","subject":"g:10"},{"action":"tuple_write","object":"f:1","relation":"viewer","subject":"g:5"},{"action":"tuple_write","object":"f:1","relation":"viewer","subject":"g:1"},{"action":"tuple_write","object":"f:39","relation":"viewer","subject":"g:13"},{"action":"tuple_write","object":"f:40","relation":"viewer","subject":"g:41"},{"action":"tuple_write","object":"f:5","relation":"viewer","subject":"g:2"},{"action":"tuple_write","object":"f:0","relation":"viewer","subject":"g:24"},{"action":"tuple_write","object":"f:12","relation":"viewer","subject":"g:27"},{"action":"tuple_write","object":"f:24","relation":"viewer","subject":"g:31"},{"action":"tuple_write","object":"f:4","relation":"viewer","subject":"g:11"},{"action":"tuple_write","object":"f:19","relation":"viewer","subject":"g:32"},{"action":"tuple_write","object":"f:12","relation":"viewer","subject":"g:28"},{"action":"tuple_write","object":"f:21","relation":"viewer","subject":"g:14"},{"action":"tuple_write","object":"f:1","relation":"viewer","subject":"g:39"},{"action":"tuple_write","object":"f:17","relation":"viewer","subject":"g:34"},{"action":"tuple_write","object":"f:15","relation":"viewer","subject":"g:18"},{"action":"tuple_write","object":"f:30","relation":"viewer","subject":"g:36"},{"action":"tuple_write","object":"f:17","relation":"viewer","subject":"g:32"},{"action":"tuple_write","object":"f:19","relation":"viewer","subject":"g:34"},{"action":"tuple_write","object":"f:39","relation":"viewer","subject":"g:11"},{"action":"tuple_write","object":"f:7","relation":"viewer","subject":"g:4"},{"action":"tuple_write","object":"f:0","relation":"viewer","subject":"g:17"},{"action":"tuple_write","object":"f:31","relation":"viewer","subject":"g:15"},{"action":"tuple_write","object":"f:8","relation":"viewer","subject":"g:0"},{"action":"tuple_write","object":"f:2","relation":"viewer","subject":"g:19"},{"action":"tuple_write","object":"f:16","relation":"viewer","subject":"g:37"},{"action":"tuple_write","object":"f:36","relation":"viewer","subject":"g:15"},{"action":"tuple_write","object":"f:40","relation":"viewer","subject":"g:44"},{"action":"tuple_write","object":"f:28","relation":"viewer","subject":"g:33"},{"action":"tuple_write","object":"f:21","relation":"viewer","subject":"g:43"},{"action":"tuple_write","object":"f:11","relation":"viewer","subject":"g:25"},{"action":"tuple_write","object":"f:15","relation":"viewer","subject":"g:5"},{"action":"tuple_write","object":"f:15","relation":"viewer","subject":"g:1"},{"action":"tuple_write","object":"f:1","relation":"viewer","subject":"g:10"},{"action":"tuple_write","object":"f:25","relation":"viewer","subject":"g:30"},{"action":"tuple_write","object":"f:34","relation":"viewer","subject":"g:36"},{"action":"tuple_write","object":"f:10","relation":"viewer","subject":"g:3"},{"action":"tuple_write","object":"f:15","relation":"viewer","subject":"g:26"},{"action":"tuple_write","object":"f:1","relation":"viewer","subject":"g:7"},{"action":"tuple_write","object":"f:20","relation":"viewer","subject":"g:32"},{"action":"tuple_write","object":"f:40","relation":"viewer","subject":"g:22"},{"action":"tuple_write","object":"f:44","relation":"viewer","subject":"g:34"},{"action":"tuple_write","object":"f:24","relation":"viewer","subject":"g:37"},{"action":"tuple_write","object":"f:0","relation":"viewer","subject":"g:2"},{"action":"tuple_write","object":"f:9","relation":"viewer","subject":"g:13"},{"action":"tuple_write","object":"f:18","relation":"viewer","subject":"g:43"},{"action":"tuple_write","object":"f:15","relation":"viewer","subject":"g:23"},{"action":"tuple_write","object":"f:7","relation":"viewer","subject":"g:20"},{"action":"tuple_write","object":"f:5","relation":"viewer","subject":"g:24"},{"action":"tuple_write","object":"f:40","relation":"viewer","subject":"g:6"},{"action":"tuple_write","object":"f:27","relation":"viewer","subject":"g:38"},{"action":"tuple_write","object":"f:40","relation":"viewer","subject":"g:16"},{"action":"tuple_write","object":"f:36","relation":"viewer","subject":"g:19"},{"action":"tuple_write","object":"f:16","relation":"viewer","subject":"g:31"},{"action":"tuple_write","object":"f:2","relation":"viewer","subject":"g:15"},{"action":"tuple_write","object":"f:41","relation":"viewer","subject":"g:33"},{"action":"tuple_write","object":"f:20","relation":"viewer","subject":"g:34"},{"action":"tuple_write","object":"f:8","relation":"viewer","subject":"g:8"},{"action":"tuple_write","object":"f:44","relation":"viewer","subject":"g:32"},{"action":"tuple_write","object":"f:18","relation":"viewer","subject":"g:14"},{"action":"tuple_write","object":"f:31","relation":"viewer","subject":"g:19"},{"action":"tuple_write","object":"f:37","relation":"viewer","subject":"g:35"},{"action":"tuple_write","object":"f:25","relation":"viewer","subject":"g:3"},{"action":"tuple_write","object":"f:5","relation":"viewer","subject":"g:17"},{"action":"tuple_write","object":"f:10","relation":"viewer","subject":"g:30"},{"action":"tuple_write","object":"f:22","relation":"viewer","subject":"g:33"}],"request_id":"01a2cc43-64e5-7707-97f6-8f4709b619ff","seq":54,"tenant":"default","ts":"2026-12-31T13:21:38.602142Z","v":1}
default	56	2026-12-31 13:21:38.66422+00	13	8	1	\N	\N	repeat_commit	{}	f	\\x056fb49f9d8e269deecf1609cc8452d30a28ae8c3821271b168a0c282856af9c	\\x4ed430ca0504978b7db943cab613db6220b3afc7c182a5cf9f5c6901e689f8e9	{"actor":"01a2cc43-5eea-7657-bf1c-536314dd21c4","call":{"action":"repeat_commit","sync_id":"01a2cc43-6490-70bd-92c3-eed0750a3881"},"records":[],"request_id":"01a2cc43-6564-7379-a677-83d1433d85b0","seq":56,"tenant":"default","ts":"2026-12-31T13:21:38.664220Z","v":1}
default	59	2026-12-31 13:21:38.686316+00	13	8	1	\N	\N	tuple_claim writers_track	{-1010314034,-744338699,-120839221,1348366631,1519470581,1672675018}	t	\\x2d4882e16b3c7a95b25377d321d2a746903a6dff9c0817416fa116ce1546a508	\\x6b7cd2176907dce6b8d9706046259c06055f60aea57d77798462f19a664422f2	{"actor":"cli","call":{"action":"track_writers"},"records":[{"action":"writers_track","source":"wiki"},{"action":"tuple_claim","object":"user:~ae952923623e441ccb4dabb02805891c","relation":"member","subject":"user:~bc85cb2d76ab43237e14c38ec2532865"},{"action":"tuple_claim","expires_at":"2999-01-01T00:00:00.000000Z","object":"group:deals","relation":"member","subject":"user:~ae952923623e441ccb4dabb02805891c"},{"action":"tuple_claim","object":"folder:deals","relation":"viewer","subject":"group:deals"},{"action":"tuple_claim","inherit":false,"object":"doc:sealed","relation":"parent","subject":"folder:deals"},{"action":"tuple_claim","object":"doc:rival","relation":"viewer","subject":"user:*"},{"action":"tuple_claim","object":"doc:é\\"\\\\👩‍💻","relation":"viewer","subject":"user:*"},{"action":"tuple_claim","object":"doc:public","relation":"denied","subject":"user:~8ef8c0dc7eeedf19d6400e9f8599649c"},{"action":"tuple_claim","object":"doc:rival","relation":"allowlisted","subject":"user:~bc85cb2d76ab43237e14c38ec2532865"},{"action":"tuple_claim","inherit":true,"object":"doc:heron","relation":"parent","subject":"folder:deals","writers":[{"source":"drive"}]},{"action":"tuple_claim","object":"doc:public","relation":"viewer","subject":"user:*","writers":[{},{"source":"wiki"}]},{"action":"tuple_claim","object":"doc:stale","relation":"viewer","subject":"user:*","writers":[{"source":"stale"}]}],"request_id":"01a2cc43-6584-7478-8030-9de6d2a419b4","seq":59,"tenant":"default","ts":"2026-12-31T13:21:38.686316Z","v":2}
default	60	2026-12-31 13:21:38.698522+00	13	8	1	\N	\N	begin_sync	{}	f	\\x6b7cd2176907dce6b8d9706046259c06055f60aea57d77798462f19a664422f2	\\x4edbb49c19fe87caa8f63b66641819e4a2ec8dfa5b0e4b2fa75a9478082a5c12	{"actor":"01a2cc43-5eea-7657-bf1c-536314dd21c4","call":{"action":"begin_sync","source":"wiki","sync_id":"01a2cc43-658a-7390-9321-db5029a6f907"},"records":[],"request_id":"01a2cc43-6588-7259-8f59-85835ccb4a6c","seq":60,"tenant":"default","ts":"2026-12-31T13:21:38.698522Z","v":1}
default	40	2026-12-31 13:21:37.967144+00	11	8	1	\N	\N	log_archive	{}	f	\\x8c79c2ba8cb239c7dc9eb5de48c9fdedbe9138073e8c69dac771b5edf0689d42	\\xf69fafd2d589120ecd85e9747e29a356fdbe3889bac37b48a936e7e0aa1e3c27	{"actor":"cli","call":{"action":"archive_log"},"records":[{"action":"log_archive","base":"59a02bae0c4554f5d0d8d973e96c7d34f73864f21213947e2d3423b505e420c8","first":1,"through":39}],"request_id":"01a2cc43-629f-7471-bd54-518df612018f","seq":40,"tenant":"default","ts":"2026-12-31T13:21:37.967144Z","v":2}
default	61	2026-12-31 13:21:38.716205+00	13	8	1	\N	\N	policy_write	{}	t	\\x4edbb49c19fe87caa8f63b66641819e4a2ec8dfa5b0e4b2fa75a9478082a5c12	\\x7dce28e62bd10c04c65af98f9314d3bea0d09fae5e6aecd22a6317affa1d3946	{"actor":"01a2cc43-5eea-7657-bf1c-536314dd21c4","call":{"action":"change_policy"},"records":[{"action":"policy_write","policy":{"alerts":{"blocked_calls":1},"tools":{"mail":{"on_block":"ask","recipients":["$.to"]}}}}],"request_id":"01a2cc43-6599-72e3-a5f9-2d760883e9c9","seq":61,"tenant":"default","ts":"2026-12-31T13:21:38.716205Z","v":2}
default	62	2026-12-31 13:21:38.723339+00	13	8	1	\N	\N	key_create	{}	f	\\x7dce28e62bd10c04c65af98f9314d3bea0d09fae5e6aecd22a6317affa1d3946	\\x6f3a90df791ee64d6893bfea058f3a7fa85f220dc5905c91c1c9beff00043f3b	{"actor":"01a2cc43-5eea-7657-bf1c-536314dd21c4","call":{"action":"change_keys"},"records":[{"action":"key_create","id":"01a2cc43-65a3-7052-9ba7-eebdc2175adb","name":"front end","scopes":["proxy"],"trust_system":true,"user_header":"X-User"}],"request_id":"01a2cc43-65a0-71a7-bc10-dcf184de6c8a","seq":62,"tenant":"default","ts":"2026-12-31T13:21:38.723339Z","v":2}
default	63	2026-12-31 13:21:38.730878+00	13	8	1	\N	\N	hold_place	{-120839221}	f	\\x6f3a90df791ee64d6893bfea058f3a7fa85f220dc5905c91c1c9beff00043f3b	\\xe3c6401feee9b8aae3b867504e35c562a2ec1d9853ad8b0e71bfed1ff061d99e	{"actor":"01a2cc43-5eea-7657-bf1c-536314dd21c4","call":{"action":"change_holds"},"records":[{"action":"hold_place","doc_id":"stale","id":"01a2cc43-65ab-7318-9a4e-6a322b4289a8","name":"matter"}],"request_id":"01a2cc43-65a7-7431-86f3-db1935aa8386","seq":63,"tenant":"default","ts":"2026-12-31T13:21:38.730878Z","v":2}
default	64	2026-12-31 13:21:38.741206+00	13	8	1	\N	\N	document_write	{-120839221}	t	\\xe3c6401feee9b8aae3b867504e35c562a2ec1d9853ad8b0e71bfed1ff061d99e	\\xc118af6b4d34e490a03f22f7b6de9e17b07b8c9647a79408eb94ba0d69b989c8	{"actor":"01a2cc43-5eea-7657-bf1c-536314dd21c4","call":{"action":"change_documents"},"records":[{"action":"document_write","digest":"b67b02e8a4ad9fcac99c1ad948d9833c505ac22bb0bbe93d354b77b287e78bb9","doc_id":"stale","revision":2}],"request_id":"01a2cc43-65af-70b3-a9ff-60cd3e021d90","seq":64,"tenant":"default","ts":"2026-12-31T13:21:38.741206Z","v":1}
default	65	2026-12-31 13:21:38.749593+00	13	8	1	\N	\N	tuple_write	{-1658798678}	t	\\xc118af6b4d34e490a03f22f7b6de9e17b07b8c9647a79408eb94ba0d69b989c8	\\x0242e2fed79e2f8617f144bc7ed15c328993a1deb68d09c3f2294c71ac91b50a	{"actor":"01a2cc43-5eea-7657-bf1c-536314dd21c4","call":{"action":"change_permissions"},"records":[{"action":"tuple_write","object":"doc:minutes","relation":"viewer","subject":"user:~0f4bef0c541a3e49d99108d2ebbd92e6"},{"action":"tuple_write","object":"doc:minutes","relation":"viewer","subject":"user:~bc85cb2d76ab43237e14c38ec2532865"}],"request_id":"01a2cc43-65bb-75dd-be71-d53be7f340cc","seq":65,"tenant":"default","ts":"2026-12-31T13:21:38.749593Z","v":1}
default	66	2026-12-31 13:21:38.75579+00	13	8	1	user:~0f4bef0c541a3e49d99108d2ebbd92e6	01a2cc43-65c2-701a-aac7-c2603977c085	audience session_create	{}	f	\\x0242e2fed79e2f8617f144bc7ed15c328993a1deb68d09c3f2294c71ac91b50a	\\xf2351ca07a66997a5c0f1a3aa2e1b188a7bfd18241c3b134b7019c855f9efe38	{"actor":"01a2cc43-5eea-7657-bf1c-536314dd21c4","call":{"action":"create_session"},"principal":"user:~0f4bef0c541a3e49d99108d2ebbd92e6","records":[{"action":"session_create","expires_at":"2026-12-31T14:21:38.754291Z"},{"action":"audience","subject":"group:deals"}],"request_id":"01a2cc43-65c1-7193-821b-f8584bff3121","seq":66,"session_id":"01a2cc43-65c2-701a-aac7-c2603977c085","tenant":"default","ts":"2026-12-31T13:21:38.755790Z","v":2}
default	67	2026-12-31 13:21:38.761173+00	14	8	1	user:~0f4bef0c541a3e49d99108d2ebbd92e6	01a2cc43-65c2-701a-aac7-c2603977c085	retrieve:allow	{-1658798678}	f	\\xf2351ca07a66997a5c0f1a3aa2e1b188a7bfd18241c3b134b7019c855f9efe38	\\x00d14cb6028b364d42d220aece6d12e3c2de582a2b6a59c31122971ef7947b08	{"actor":"01a2cc43-5eea-7657-bf1c-536314dd21c4","call":{"action":"check_candidates"},"principal":"user:~0f4bef0c541a3e49d99108d2ebbd92e6","records":[{"action":"retrieve","decision":"allow","doc_id":"minutes","path":[["viewer","doc:minutes"]],"reason":"granted"}],"request_id":"01a2cc43-65c7-7776-ac03-6a61b46f037e","seq":67,"session_id":"01a2cc43-65c2-701a-aac7-c2603977c085","tenant":"default","ts":"2026-12-31T13:21:38.761173Z","v":1}
default	68	2026-12-31 13:21:38.766825+00	14	8	2	user:~0f4bef0c541a3e49d99108d2ebbd92e6	01a2cc43-65c2-701a-aac7-c2603977c085	approval_request audience scan:DENY tell:deny	{-1658798678}	f	\\x00d14cb6028b364d42d220aece6d12e3c2de582a2b6a59c31122971ef7947b08	\\xa8c9032fdd7699faaa9fde427a181a7f6baccfdac4bca02cc31443926eeeb5a9	{"actor":"01a2cc43-5eea-7657-bf1c-536314dd21c4","call":{"action":"scan_script"},"principal":"user:~0f4bef0c541a3e49d99108d2ebbd92e6","records":[{"action":"audience","outsider":true,"subject":"user:~40b661c38100e1a186243b27257a63ab"},{"action":"tell","decision":"deny","doc_id":"minutes","reason":"audience","rests_on":0,"subject":"user:~40b661c38100e1a186243b27257a63ab"},{"action":"scan","decision":"DENY","duration_us":17,"intercepted":true,"policy":"e8546dad39d1d2d950ddeffc813ae35cf437b85cf91cbd5196e9cd224e8bc2e4","risk_level":"HIGH","rule_ids":["outbound-audience"],"sanitized":false,"script":"e08f0b53e9233b9bd3b8f839116feef5964e9a8487eb517d03975fc4fc947ec6","tool_name":"mail"},{"action":"approval_request","expires_at":"2027-01-01T13:21:38.766825Z","id":"01a2cc43-65d0-735e-b55e-b9d66b548457"}],"request_id":"01a2cc43-65cc-7793-85e6-ae4a33f6f4c6","seq":68,"session_id":"01a2cc43-65c2-701a-aac7-c2603977c085","tenant":"default","ts":"2026-12-31T13:21:38.766825Z","v":2}
\.



COPY public.audit_heads (tenant, seq, ts, hash, allows, denies, blocked_scripts) FROM stdin;
other	1	2026-12-31 13:21:38.380435+00	\\xb99142641ddf27094e6b1ed1c9ee7ca0ce2880d35d62b0807be6cf8fc588a0e5	0	0	0
default	70	2026-12-31 13:21:40.069113+00	\\x3fd1753db727a0d6d561077df4d277d32bdec96a353524167ab482d9c02f6767	14	8	2
\.



COPY public.audit_kept (tenant, base, seq) FROM stdin;
default	01a2cc43-6296-76e6-bb76-771158b06a20	14
\.



COPY public.audit_names (tenant, logged, name, salt) FROM stdin;
default	user:~ae952923623e441ccb4dabb02805891c	user:ann@example.com	\\x2da5e73422e7d3d9bad4c3211cb9bd82f3f1cebb24843c5896421375409d1219
default	user:~8ef8c0dc7eeedf19d6400e9f8599649c	user:cy	\\xa2a58b3ef453f54d88f930b78c8939a115b4d6533b7bc8eab2b67f60665d1f72
default	user:~bc85cb2d76ab43237e14c38ec2532865	user:ann	\\x787757311f4d87323a87d563a7d252a8b04120ecf619556f288600213017dea7
default	user:~3eccd4a852bd5f227c5ce4cb52926a47	user:bob	\\x5b2902aaa452a894b0ba051f86cb6fcf8253d4bf7c50ae1df51d9861eca586cf
default	user:~dd6625fbe19f6409e12bd2c476740686	user:eve	\\xfb6809cf14e137719213a087213a5697363d3d69d557e292719feb4a180b6810
default	user:~4a25f94c0e1569200e6ddb7b3647bf63	user:~4a25f94c0e1569200e6ddb7b3647bf63	\N
default	user:~0f4bef0c541a3e49d99108d2ebbd92e6	user:fay	\\x83d9fd1b5b4f05b1937b13ccac7f8eea8c62ce01f38225cec2944ffbb7a14f57
default	user:~40b661c38100e1a186243b27257a63ab	user:eve@example.org	\\xa21ac4ba748261f812e609d41f26a522ab85e4fdb10a908c0baf9661d1bd59e7
\.



COPY public.audit_snapshots (tenant, seq, part, ts, facts) FROM stdin;
\.



COPY public.audit_subtrees (tenant, level, index, hash) FROM stdin;
default	5	0	\\xd8c75f5a77f5d336642fe2c06ef057d3fd456cbeda9d23511fd3abbcad2e1802
default	5	1	\\xcc7ffc8ebdfbbbb83295bf15cbd14e78c62312ba59fb4fabab91e17672648e09
default	6	0	\\xa6603c986382f8ca093a6ebd6469a8cdf61300203a1032af90d76da52ab8ec37
\.



COPY public.barred_users (tenant, digest) FROM stdin;
default	\\x36afc8e61bafc42cc5f4524e075c6568e1124eea9de9f492c3acacfd6610d38e
\.



COPY public.barriers (tenant, id, sides, keep_expired_members) FROM stdin;
default	wall	[{"members": ["group:deals"], "objects": []}, {"members": [], "objects": ["doc:rival"]}]	f
\.



COPY public.chat_state (tenant, principal, id, parent, expires_at, body) FROM stdin;
\.



COPY public.checkpoint_turns (tenant) FROM stdin;
other
default
\.



COPY public.chores (tenant, name, holder, held_until, "position", error) FROM stdin;
default	alerts	01a2cc43-5ef5-71b6-8a38-a7eb121b1bcf	2026-12-31 13:22:00.067116+00	0	\N
\.



COPY public.chunks (tenant, content, "position", page, words, text, section, table_header, copy_key) FROM stdin;
default	01a2cc43-5f52-75da-92a2-456de511043f	0	\N	'!!heron' '!heron' '14':1 'acquisit':1 'close':1 'euro':1 'forti':1 'heron':1A,2 'may':1 'million':1 'price':1	The Heron acquisition closes on 14 May, at a price of forty million euros.			790004206769601997
default	01a2cc43-5f52-75da-92a2-456eb11fc370	0	\N	'lunch':1 'noon':1	Lunch is at noon.			4444396828333975285
default	01a2cc43-6592-746b-ac40-4f171c5adf19	0	\N	'handbook':1 'page':1	A page of the handbook.			8897639142744304535
default	01a2cc43-65b2-75dc-9d36-a375eabc64fe	0	\N	'anoth':1 'page':1	Another page.			405421632483641519
\.



COPY public.clean_inputs (tenant, session_id, fingerprints) FROM stdin;
default	01a2cc43-5fc8-7735-9f9c-6274b6b48846	{}
\.



COPY public.contexts (tenant, id, revisions, kept_on) FROM stdin;
default	371ea3b8-d1d7-4ed1-475e-74b7b055511a	{51539607553}	2026-12-31
\.



COPY public.derivations (tenant, digest, sessions, documents, revisions, told_to, kept_on, context) FROM stdin;
default	\\xf34ebcddab9f308ff993aefd05fd0a96b94f6a020f439845c49edf10368f5182	{01a2cc43-5fc8-7735-9f9c-6274b6b48846}	{}	{}	{}	2026-12-31	371ea3b8-d1d7-4ed1-475e-74b7b055511a
default	\\xe6b72fc920fe8ea937d3e70d20b1efaca41e309a4c5e6b43fa143739deb2b325	{01a2cc43-5fc8-7735-9f9c-6274b6b48846}	{}	{}	{}	2026-12-31	371ea3b8-d1d7-4ed1-475e-74b7b055511a
default	\\x4079499a986ca91ee4b7da9b0cc78eb64d85ebad278a69facd5a1b7940de6c3d	{01a2cc43-5fc8-7735-9f9c-6274b6b48846}	{}	{}	{-6479805363729693777}	2026-12-31	371ea3b8-d1d7-4ed1-475e-74b7b055511a
default	\\xdb4f8dbb7b7255beb4dbbd96abbe4fe7fd6fdc48cbe710df09e9ba3335c98340	{01a2cc43-5fc8-7735-9f9c-6274b6b48846}	{}	{}	{}	2026-12-31	371ea3b8-d1d7-4ed1-475e-74b7b055511a
default	\\xa5d0ea6efdecddecb98218750869178b6757e234d40b38ce515c4bc175ae3f45	{}	{}	{}	{}	2026-12-31	\N
default	\\x3c4f183da1b15e4698fe93da2359227bc3caee80f7ba0df4c3802a9967dfd6cb	{}	{}	{}	{}	2026-12-31	\N
default	\\xac8791132ebc66700b602b352cc7d21567e210f38b002089cda39d93422cc7f5	{}	{}	{}	{}	2026-12-31	\N
default	\\x1937216dd2d697c30a3732306b8f85b57036bb88be0a6bfdc63089d404c51a64	{}	{}	{}	{-4577340982726741114}	2026-12-31	\N
\.



COPY public.directory_aliases (tenant, alias, holder) FROM stdin;
\.



COPY public.directory_former_aliases (tenant, holder, alias) FROM stdin;
\.



COPY public.directory_members (tenant, group_id, member_id) FROM stdin;
\.



COPY public.directory_resources (tenant, source, id, is_group, is_active, unique_name, lookup, attributes, created_at, modified_at) FROM stdin;
\.



COPY public.documents (tenant, node, revision, lot, chunk_count, updated_at, content, labels, ancestors, source, joiner, content_digest, metadata, title, url, version, recalled_before, retired) FROM stdin;
default	12	1	1275616813	1	2026-12-31 13:21:37.14726+00	01a2cc43-5f52-75da-92a2-456de511043f	{3}	{3}	drive	\n\n	\\x8b61e991e2b9b4721db5a82bfb47f29eb09f83d15b177f87c76fe411777d5d31	{"year": 2031}	Heron	https://example.com/heron	7	0	f
default	6	1	403181252	1	2026-12-31 13:21:37.14726+00	01a2cc43-5f52-75da-92a2-456eb11fc370	{5}	{}	drive	\n\n	\\x785ae63ac62acc0011918fa5f4efe05bfbb035dc7c2104341ac2c93773174d21	\N	\N	\N	\N	0	f
default	7	1	2147483647	0	2026-12-31 13:21:37.184433+00	\N	{}	{}	drive	\N	\N	\N	\N	\N	\N	0	f
default	107	2	163169152	1	2026-12-31 13:21:38.741206+00	01a2cc43-65b2-75dc-9d36-a375eabc64fe	{5}	{}	stale		\\x785954e0151db354d5b2b94d8285e5a4c7733145e594d49b8de6178da3fb2cf7	\N	\N	\N	\N	0	f
\.



COPY public.early_pages (tenant, seq, page, bytes) FROM stdin;
\.



COPY public.expired_hashes (tenant, bucket, hashes) FROM stdin;
\.



COPY public.held_texts (tenant, doc_id, revision, title, url, version, text) FROM stdin;
default	stale	1	\N	\N	\N	A page of the handbook.
\.



COPY public.holds (tenant, id, name, principal, doc_id, starts_at, ends_at, placed_at) FROM stdin;
default	01a2cc43-65ab-7318-9a4e-6a322b4289a8	matter	\N	stale	\N	\N	2026-12-31 13:21:38.730878+00
\.



COPY public.key_terms (tenant, id, expires_at, principal, user_header, conversation_header, trust_system, on_revocation, audience, audience_header, source) FROM stdin;
default	01a2cc43-65a3-7052-9ba7-eebdc2175adb	\N	\N	X-User	\N	t	\N	\N	\N	\N
\.



COPY public.keys (tenant, id, name, scopes, digest, from_environment, created_at, revoked_at) FROM stdin;
default	01a2cc43-5eea-7657-bf1c-536314dd21c4	TRIGATE_ADMIN_KEY	{admin}	\\x26475b016e9521766f16988fa5324c35efa545a75211da3f9014acbcfefd795c	t	2026-12-31 13:21:36.999814+00	\N
default	01a2cc43-5fc3-7154-859e-9e7e565eacfa	test	{sessions,write,audit}	\\x7e3b976ef22d1c98b203da689d4fedaa22a32f143c041ec75b8c798d18971cf8	f	2026-12-31 13:21:37.218835+00	\N
default	01a2cc43-62db-703f-a2b8-b9a8064e229a	old	{internal}	\\xfe9bf1d93a4cac026f2d1d261258f5aadd9d96078e7491a88e886bad27175c11	f	2026-12-31 13:21:38.011126+00	2026-12-31 13:21:38.017619+00
other	01a2cc43-644e-7742-85be-744647a1290a	other	{audit}	\\xc5f76bcb06288314aa01f3452afb1a9459cdc9014920e648b2ede0b8d5b33e8d	f	2026-12-31 13:21:38.380435+00	\N
default	01a2cc43-65a3-7052-9ba7-eebdc2175adb	front end	{proxy}	\\x993f4bf700a8080a64c1a5967036b97ea84081e9d908f8a32bc55b94df22763e	f	2026-12-31 13:21:38.723339+00	\N
\.



COPY public.languages (tenant, language) FROM stdin;
\.



COPY public.log_formats (tenant, newest) FROM stdin;
default	2
other	2
\.



COPY public.log_losses (tenant, had_entries, acknowledged_at) FROM stdin;
\.



COPY public.nodes (tenant, node, ref) FROM stdin;
default	0	user:ann
default	1	user:ann@example.com
default	2	group:deals
default	3	folder:deals
default	4	doc:sealed
default	5	user:*
default	6	doc:public
default	7	doc:gone
default	8	doc:rival
default	9	doc:é"\\👩‍💻
default	10	user:cy
default	12	doc:heron
default	13	user:bob
default	14	doc:a
default	15	doc:b
default	16	user:eve
default	11	user:~4a25f94c0e1569200e6ddb7b3647bf63
default	17	g:0
default	18	f:15
default	19	g:43
default	20	f:25
default	21	g:27
default	22	f:39
default	23	g:24
default	24	f:44
default	25	g:20
default	26	f:26
default	27	g:2
default	28	f:17
default	29	g:14
default	30	f:10
default	31	g:34
default	32	f:5
default	33	f:14
default	34	g:13
default	35	f:42
default	36	g:28
default	37	g:4
default	38	f:32
default	39	g:30
default	40	f:18
default	41	g:17
default	42	f:20
default	43	f:23
default	44	f:4
default	45	g:25
default	46	f:24
default	47	g:11
default	48	f:12
default	49	g:42
default	50	f:1
default	51	g:40
default	52	f:31
default	53	g:36
default	54	f:38
default	55	g:32
default	56	g:3
default	57	f:35
default	58	f:43
default	59	f:36
default	60	g:18
default	61	f:8
default	62	g:37
default	63	f:11
default	64	f:19
default	65	g:21
default	66	f:2
default	67	f:34
default	68	g:31
default	69	g:38
default	70	g:10
default	71	g:29
default	72	g:7
default	73	g:35
default	74	f:7
default	75	g:9
default	76	g:8
default	77	f:33
default	78	f:29
default	79	f:37
default	80	f:16
default	81	g:33
default	82	f:13
default	83	f:3
default	84	g:39
default	85	f:30
default	86	f:9
default	87	f:21
default	88	f:0
default	89	g:26
default	90	f:27
default	91	g:5
default	92	g:1
default	93	g:23
default	94	f:6
default	95	f:41
default	96	g:12
default	97	f:28
default	98	g:41
default	99	f:22
default	100	g:44
default	101	g:22
default	102	g:15
default	103	f:40
default	104	g:16
default	105	g:6
default	106	g:19
default	107	doc:stale
default	108	user:fay
default	109	doc:minutes
\.



COPY public.orders (tenant, sync_id, source, object, part, number) FROM stdin;
default	00000000-0000-0000-0000-000000000000	drive	doc:heron	parents	7
default	00000000-0000-0000-0000-000000000000	drive	doc:heron	content	7
\.



COPY public.outdated_contents (tenant, content, due_at) FROM stdin;
\.



COPY public.passage_fingerprints (tenant, digest, fingerprints, kept_on) FROM stdin;
default	\\xb6910a7ef417de5483b9732f85f47f4711ae2068f8677286dc63500c58205ed9	{-6111366815367585229,-5851140002143620127,-4129811141293299903,-3185930567346264431,-2178994354703863137,2675691090401258853,3422534960829771897,3571313713600335062,4640852304662991980}	2026-12-31
\.



COPY public.policies (tenant, policy) FROM stdin;
default	{"alerts":{"blocked_calls":1},"tools":{"mail":{"on_block":"ask","recipients":["$.to"]}}}
\.



COPY public.recorded_texts (tenant, owner, id, seq, session_id, kind, revisions, fingerprints, anchor_count, kept_on, context) FROM stdin;
default	-2450624415254705552	5106730747619136561	12	01a2cc43-5fc8-7735-9f9c-6274b6b48846	passage	{51539607553}	{-1984378421512414266,-358182125652079136,2074566404641719709,-7681244713301846160,-7198252235933811711,-1984378421512414266,-406384302013663352,-358182125652079136,-346551930802169286,4948857704346191341,5242191440882587218,6040244869775026449,6181201400016920051}	3	2026-12-31	\N
default	-2450624415254705552	8718947692978730352	12	01a2cc43-5fc8-7735-9f9c-6274b6b48846	passage	{51539607553}	{8720597027181359971,8720597027181359971}	1	2026-12-31	\N
default	-2450624415254705552	143772779681690916	15	01a2cc43-5fc8-7735-9f9c-6274b6b48846	reported	\N	{5279742579645338737,8200983243636395730,-2635992413444964408,3117663119928806442,5279742579645338737,6148039775155535981,8200983243636395730}	2	2026-12-31	371ea3b8-d1d7-4ed1-475e-74b7b055511a
default	-2450624415254705552	-3928573540298744584	16	01a2cc43-5fc8-7735-9f9c-6274b6b48846	reported	\N	{-5252666318601126063,-5252666318601126063}	1	2026-12-31	371ea3b8-d1d7-4ed1-475e-74b7b055511a
\.



COPY public.seen_tools (tenant, tool_name, parameter) FROM stdin;
default	shell	
default	mail	
default	mail	to
\.



COPY public.served_passages (tenant, session_id, node, passage, kept_on) FROM stdin;
default	01a2cc43-5fc8-7735-9f9c-6274b6b48846	12	\\xb6910a7ef417de5483b9732f85f47f4711ae2068f8677286dc63500c58205ed9	2026-12-31
\.



COPY public.sessions (tenant, id, key_id, token_digest, principal, purpose, system_prompt, trust_system, created_at, expires_at, closed_at, context, revoked, last_eviction, evicted_unasked, conversation, revisions, on_revocation, has_ended, alias_owners, shared_owner, audience, outsiders, version, stated_in, stated_holds, stated_digest) FROM stdin;
default	01a2cc43-5fc8-7735-9f9c-6274b6b48846	01a2cc43-5fc3-7154-859e-9e7e565eacfa	\\x5460fe5d8b8f6ce99b73fb22352681b2224b5afb1e546811b554df7dcd58badb	user:ann	deals	\N	f	2026-12-31 13:21:37.224854+00	2090-05-17 16:54:57.224854+00	\N	{12}	{}	0	f	\N	{51539607553}	scrub	f	{}	\N	{}	{}	2	{14}	1	\\xb7eeefa9f1f2ad231ec9bdd466c058dd7a0a5f978abdc5ce8dceec2a99999428
default	01a2cc43-6087-75d4-bbd6-ec4a3215aaf8	01a2cc43-5fc3-7154-859e-9e7e565eacfa	\\x0d902b82fee3be56201caed62a0800323454eb1d7f88d48c99c14a91b8a3e552	user:bob	\N	Be brief.	t	2026-12-31 13:21:37.414219+00	2026-12-31 14:21:37.414219+00	2026-12-31 13:21:37.835236+00	{9}	{14,15}	37	t	\N	{64424509440,38654705664,60129542144}	scrub	f	{}	\N	{}	{}	3	{}	0	\\x
default	01a2cc43-65c2-701a-aac7-c2603977c085	01a2cc43-5eea-7657-bf1c-536314dd21c4	\\x8d1369d2530fd5d5d62d227c2ec7f7510a3d46d95a87efcbadfadf8dca1ed1f3	user:fay	\N	\N	f	2026-12-31 13:21:38.754291+00	2026-12-31 14:21:38.754291+00	\N	{109}	{}	0	f	\N	{468151435264}	scrub	f	{}	\N	{group:deals}	{}	1	{}	0	\\x
\.



COPY public.source_drives (tenant, source, id, name, locator, unlisted_since, cursor, caught_up_at, has_gap, is_closed, crawl_began_at, crawl_page, crawled_at) FROM stdin;
\.



COPY public.source_health (tenant, source, connector, holder, held_until, caught_up_at, error, files, waiting, unread, repaired_to) FROM stdin;
\.



COPY public.source_items (tenant, source, object, drive, parent, name, url, version, locator, tuples, problem, seen_at, changed_at, is_pending, was_applied, remove_at, text_due_at, has_text, text_problem, is_withheld) FROM stdin;
\.



COPY public.sources (tenant, source, max_age_seconds, synced_at, last_sync, recall, retire) FROM stdin;
default	stale	60	\N	\N	f	f
default	wiki	\N	2026-12-31 13:21:38.44739+00	{"sync_id": "01a2cc43-6490-70bd-92c3-eed0750a3881", "committed_at": "2026-12-31T13:21:38.636933Z", "tuples_removed": 0, "tuples_written": 2025, "documents_removed": 0, "documents_written": 0}	f	f
\.



COPY public.staged_changes (tenant, seq, renewed_at) FROM stdin;
\.



COPY public.suspensions (tenant, node, suspended_at, source) FROM stdin;
default	16	2026-12-31 13:21:38.038817+00	\N
default	11	2026-12-31 13:21:38.131993+00	\N
\.



COPY public.sync_documents (tenant, sync_id, doc_id, lot, chunk_count, content, has_vectors, digest, content_digest, joiner, metadata, title, url, version, recall) FROM stdin;
default	01a2cc43-658a-7390-9321-db5029a6f907	handbook	2123825222	1	01a2cc43-6592-746b-ac40-4f171c5adf19	f	\\xff322d9a28b9860b2522cf548bc4c8ef2aba8309529dc6d38399dfcc73c82267	\\x3ed6c3dcceff5342f19f1b1a7bffd7c7434a98171246310a658425633ec92930		\N	\N	\N	\N	\N
\.



COPY public.sync_tuples (tenant, sync_id, object, relation, subject, expires_at, inherit, listed) FROM stdin;
default	01a2cc43-658a-7390-9321-db5029a6f907	doc:handbook	viewer	user:*	\N	t	t
\.



COPY public.syncs (tenant, id, source, seq, began_at, pages, rehearses) FROM stdin;
default	01a2cc43-658a-7390-9321-db5029a6f907	wiki	60	2026-12-31 13:21:38.698522+00	1	\N
\.



COPY public.tenants (tenant, digest_key, created_at) FROM stdin;
default	\\x965e338f54dc0bb2790b41ff00f5435d98b267656f8bb2b8c3693f41817cc1566df717abf02b9f284bf564f9f64c3da0e544ac6c754e82bd4d0340a58536e52d	2026-12-31 13:21:36.962599+00
other	\\x88091f44458c87805311b66ea2efab3e8a93135b0959d6f33c0afa6ebf0ff177b61b19f7611ff0f9de189d82207f96da1fe8c76494354fd303afc2efa94902d7	2026-12-31 13:21:38.30849+00
\.



COPY public.text_anchors (owner, anchor, first, latest, tenant) FROM stdin;
-2450624415254705552	-1984378421512414266	5106730747619136561	5106730747619136561	default
-2450624415254705552	-358182125652079136	5106730747619136561	5106730747619136561	default
-2450624415254705552	2074566404641719709	5106730747619136561	5106730747619136561	default
-2450624415254705552	8720597027181359971	8718947692978730352	8718947692978730352	default
-2450624415254705552	5279742579645338737	143772779681690916	143772779681690916	default
-2450624415254705552	8200983243636395730	143772779681690916	143772779681690916	default
-2450624415254705552	-5252666318601126063	-3928573540298744584	-3928573540298744584	default
\.



COPY public.tuples (tenant, object, relation, subject, expires_at, inherit, direct, sources, staged_seq, claims) FROM stdin;
default	1	member	0	\N	t	t	{}	0	\N
default	2	member	1	2999-01-01 00:00:00+00	t	t	{}	0	\N
default	3	viewer	2	\N	t	t	{}	0	\N
default	4	parent	3	\N	f	t	{}	0	\N
default	8	viewer	5	\N	t	t	{}	0	\N
default	9	viewer	5	\N	t	t	{}	0	\N
default	6	denied	10	\N	t	t	{}	0	\N
default	8	allowlisted	0	\N	t	t	{}	0	\N
default	12	parent	3	\N	t	f	{drive}	0	\N
default	18	viewer	17	\N	t	f	{wiki}	52	\N
default	20	viewer	19	\N	t	f	{wiki}	52	\N
default	22	viewer	21	\N	t	f	{wiki}	52	\N
default	24	viewer	23	\N	t	f	{wiki}	52	\N
default	26	viewer	25	\N	t	f	{wiki}	52	\N
default	28	viewer	27	\N	t	f	{wiki}	52	\N
default	30	viewer	29	\N	t	f	{wiki}	52	\N
default	32	viewer	31	\N	t	f	{wiki}	52	\N
default	33	viewer	25	\N	t	f	{wiki}	52	\N
default	35	viewer	34	\N	t	f	{wiki}	52	\N
default	22	viewer	36	\N	t	f	{wiki}	52	\N
default	38	viewer	37	\N	t	f	{wiki}	52	\N
default	40	viewer	39	\N	t	f	{wiki}	52	\N
default	42	viewer	41	\N	t	f	{wiki}	52	\N
default	43	viewer	34	\N	t	f	{wiki}	52	\N
default	44	viewer	36	\N	t	f	{wiki}	52	\N
default	24	viewer	41	\N	t	f	{wiki}	52	\N
default	46	viewer	45	\N	t	f	{wiki}	52	\N
default	48	viewer	47	\N	t	f	{wiki}	52	\N
default	50	viewer	49	\N	t	f	{wiki}	52	\N
default	20	viewer	29	\N	t	f	{wiki}	52	\N
default	52	viewer	51	\N	t	f	{wiki}	52	\N
default	54	viewer	53	\N	t	f	{wiki}	52	\N
default	32	viewer	55	\N	t	f	{wiki}	52	\N
default	40	viewer	56	\N	t	f	{wiki}	52	\N
default	57	viewer	37	\N	t	f	{wiki}	52	\N
default	58	viewer	53	\N	t	f	{wiki}	52	\N
default	59	viewer	51	\N	t	f	{wiki}	52	\N
default	61	viewer	60	\N	t	f	{wiki}	52	\N
default	30	viewer	19	\N	t	f	{wiki}	52	\N
default	63	viewer	62	\N	t	f	{wiki}	52	\N
default	64	viewer	27	\N	t	f	{wiki}	52	\N
default	42	viewer	23	\N	t	f	{wiki}	52	\N
default	44	viewer	21	\N	t	f	{wiki}	52	\N
default	66	viewer	65	\N	t	f	{wiki}	52	\N
default	35	viewer	47	\N	t	f	{wiki}	52	\N
default	67	viewer	19	\N	t	f	{wiki}	52	\N
default	24	viewer	62	\N	t	f	{wiki}	52	\N
default	58	viewer	56	\N	t	f	{wiki}	52	\N
default	28	viewer	68	\N	t	f	{wiki}	52	\N
default	63	viewer	41	\N	t	f	{wiki}	52	\N
default	57	viewer	69	\N	t	f	{wiki}	52	\N
default	61	viewer	70	\N	t	f	{wiki}	52	\N
default	18	viewer	71	\N	t	f	{wiki}	52	\N
default	40	viewer	53	\N	t	f	{wiki}	52	\N
default	46	viewer	31	\N	t	f	{wiki}	52	\N
default	61	viewer	72	\N	t	f	{wiki}	52	\N
default	54	viewer	56	\N	t	f	{wiki}	52	\N
default	74	viewer	73	\N	t	f	{wiki}	52	\N
default	67	viewer	29	\N	t	f	{wiki}	52	\N
default	18	viewer	75	\N	t	f	{wiki}	52	\N
default	50	viewer	76	\N	t	f	{wiki}	52	\N
default	46	viewer	55	\N	t	f	{wiki}	52	\N
default	38	viewer	69	\N	t	f	{wiki}	52	\N
default	77	viewer	51	\N	t	f	{wiki}	52	\N
default	32	viewer	45	\N	t	f	{wiki}	52	\N
default	54	viewer	39	\N	t	f	{wiki}	52	\N
default	78	viewer	51	\N	t	f	{wiki}	52	\N
default	48	viewer	34	\N	t	f	{wiki}	52	\N
default	63	viewer	23	\N	t	f	{wiki}	52	\N
default	43	viewer	47	\N	t	f	{wiki}	52	\N
default	58	viewer	39	\N	t	f	{wiki}	52	\N
default	79	viewer	25	\N	t	f	{wiki}	52	\N
default	42	viewer	62	\N	t	f	{wiki}	52	\N
default	64	viewer	68	\N	t	f	{wiki}	52	\N
default	80	viewer	55	\N	t	f	{wiki}	52	\N
default	79	viewer	37	\N	t	f	{wiki}	52	\N
default	26	viewer	69	\N	t	f	{wiki}	52	\N
default	82	viewer	81	\N	t	f	{wiki}	52	\N
default	6	viewer	5	\N	t	t	{wiki}	0	\N
default	63	viewer	55	\N	t	f	{wiki}	0	\N
default	54	viewer	29	\N	t	f	{wiki}	0	\N
default	83	viewer	39	\N	t	f	{wiki}	52	\N
default	61	viewer	84	\N	t	f	{wiki}	52	\N
default	85	viewer	19	\N	t	f	{wiki}	52	\N
default	28	viewer	62	\N	t	f	{wiki}	52	\N
default	24	viewer	68	\N	t	f	{wiki}	52	\N
default	33	viewer	69	\N	t	f	{wiki}	52	\N
default	18	viewer	49	\N	t	f	{wiki}	52	\N
default	64	viewer	62	\N	t	f	{wiki}	52	\N
default	42	viewer	68	\N	t	f	{wiki}	52	\N
default	63	viewer	27	\N	t	f	{wiki}	52	\N
default	86	viewer	21	\N	t	f	{wiki}	52	\N
default	87	viewer	53	\N	t	f	{wiki}	52	\N
default	86	viewer	36	\N	t	f	{wiki}	52	\N
default	85	viewer	29	\N	t	f	{wiki}	52	\N
default	50	viewer	17	\N	t	f	{wiki}	52	\N
default	78	viewer	65	\N	t	f	{wiki}	52	\N
default	80	viewer	31	\N	t	f	{wiki}	52	\N
default	83	viewer	56	\N	t	f	{wiki}	52	\N
default	77	viewer	65	\N	t	f	{wiki}	52	\N
default	88	viewer	45	\N	t	f	{wiki}	52	\N
default	88	viewer	31	\N	t	f	{wiki}	52	\N
default	80	viewer	45	\N	t	f	{wiki}	52	\N
default	64	viewer	41	\N	t	f	{wiki}	52	\N
default	87	viewer	56	\N	t	f	{wiki}	52	\N
default	83	viewer	53	\N	t	f	{wiki}	52	\N
default	28	viewer	23	\N	t	f	{wiki}	52	\N
default	57	viewer	25	\N	t	f	{wiki}	52	\N
default	24	viewer	27	\N	t	f	{wiki}	52	\N
default	18	viewer	76	\N	t	f	{wiki}	52	\N
default	50	viewer	75	\N	t	f	{wiki}	52	\N
default	61	viewer	89	\N	t	f	{wiki}	52	\N
default	64	viewer	23	\N	t	f	{wiki}	52	\N
default	50	viewer	71	\N	t	f	{wiki}	52	\N
default	42	viewer	27	\N	t	f	{wiki}	52	\N
default	33	viewer	37	\N	t	f	{wiki}	52	\N
default	59	viewer	65	\N	t	f	{wiki}	52	\N
default	66	viewer	51	\N	t	f	{wiki}	52	\N
default	63	viewer	68	\N	t	f	{wiki}	52	\N
default	90	viewer	73	\N	t	f	{wiki}	52	\N
default	38	viewer	25	\N	t	f	{wiki}	52	\N
default	61	viewer	91	\N	t	f	{wiki}	52	\N
default	61	viewer	92	\N	t	f	{wiki}	52	\N
default	28	viewer	41	\N	t	f	{wiki}	52	\N
default	87	viewer	39	\N	t	f	{wiki}	52	\N
default	61	viewer	93	\N	t	f	{wiki}	52	\N
default	26	viewer	37	\N	t	f	{wiki}	52	\N
default	79	viewer	69	\N	t	f	{wiki}	52	\N
default	88	viewer	55	\N	t	f	{wiki}	52	\N
default	52	viewer	65	\N	t	f	{wiki}	52	\N
default	94	viewer	81	\N	t	f	{wiki}	52	\N
default	80	viewer	21	\N	t	f	{wiki}	52	\N
default	95	viewer	60	\N	t	f	{wiki}	52	\N
default	52	viewer	96	\N	t	f	{wiki}	52	\N
default	97	viewer	89	\N	t	f	{wiki}	52	\N
default	77	viewer	98	\N	t	f	{wiki}	52	\N
default	94	viewer	17	\N	t	f	{wiki}	52	\N
default	97	viewer	91	\N	t	f	{wiki}	52	\N
default	97	viewer	92	\N	t	f	{wiki}	52	\N
default	43	viewer	41	\N	t	f	{wiki}	52	\N
default	78	viewer	98	\N	t	f	{wiki}	52	\N
default	57	viewer	19	\N	t	f	{wiki}	52	\N
default	24	viewer	34	\N	t	f	{wiki}	52	\N
default	97	viewer	93	\N	t	f	{wiki}	52	\N
default	83	viewer	73	\N	t	f	{wiki}	52	\N
default	86	viewer	31	\N	t	f	{wiki}	52	\N
default	30	viewer	37	\N	t	f	{wiki}	52	\N
default	99	viewer	60	\N	t	f	{wiki}	52	\N
default	82	viewer	75	\N	t	f	{wiki}	52	\N
default	80	viewer	36	\N	t	f	{wiki}	52	\N
default	67	viewer	69	\N	t	f	{wiki}	52	\N
default	35	viewer	23	\N	t	f	{wiki}	52	\N
default	59	viewer	96	\N	t	f	{wiki}	52	\N
default	38	viewer	29	\N	t	f	{wiki}	52	\N
default	20	viewer	37	\N	t	f	{wiki}	52	\N
default	82	viewer	71	\N	t	f	{wiki}	52	\N
default	57	viewer	29	\N	t	f	{wiki}	52	\N
default	63	viewer	47	\N	t	f	{wiki}	52	\N
default	43	viewer	23	\N	t	f	{wiki}	52	\N
default	86	viewer	55	\N	t	f	{wiki}	52	\N
default	42	viewer	34	\N	t	f	{wiki}	52	\N
default	78	viewer	100	\N	t	f	{wiki}	52	\N
default	90	viewer	53	\N	t	f	{wiki}	52	\N
default	77	viewer	100	\N	t	f	{wiki}	52	\N
default	38	viewer	19	\N	t	f	{wiki}	52	\N
default	48	viewer	62	\N	t	f	{wiki}	52	\N
default	35	viewer	41	\N	t	f	{wiki}	52	\N
default	66	viewer	101	\N	t	f	{wiki}	52	\N
default	85	viewer	25	\N	t	f	{wiki}	52	\N
default	78	viewer	96	\N	t	f	{wiki}	52	\N
default	90	viewer	56	\N	t	f	{wiki}	52	\N
default	77	viewer	96	\N	t	f	{wiki}	52	\N
default	52	viewer	98	\N	t	f	{wiki}	52	\N
default	50	viewer	81	\N	t	f	{wiki}	52	\N
default	59	viewer	98	\N	t	f	{wiki}	52	\N
default	94	viewer	71	\N	t	f	{wiki}	52	\N
default	24	viewer	47	\N	t	f	{wiki}	52	\N
default	48	viewer	41	\N	t	f	{wiki}	52	\N
default	35	viewer	62	\N	t	f	{wiki}	52	\N
default	20	viewer	69	\N	t	f	{wiki}	52	\N
default	103	viewer	102	\N	t	f	{wiki}	52	\N
default	95	viewer	70	\N	t	f	{wiki}	52	\N
default	67	viewer	37	\N	t	f	{wiki}	52	\N
default	66	viewer	104	\N	t	f	{wiki}	52	\N
default	88	viewer	36	\N	t	f	{wiki}	52	\N
default	42	viewer	47	\N	t	f	{wiki}	52	\N
default	97	viewer	84	\N	t	f	{wiki}	52	\N
default	87	viewer	73	\N	t	f	{wiki}	52	\N
default	30	viewer	69	\N	t	f	{wiki}	52	\N
default	43	viewer	62	\N	t	f	{wiki}	52	\N
default	95	viewer	72	\N	t	f	{wiki}	52	\N
default	59	viewer	100	\N	t	f	{wiki}	52	\N
default	86	viewer	45	\N	t	f	{wiki}	52	\N
default	94	viewer	75	\N	t	f	{wiki}	52	\N
default	66	viewer	105	\N	t	f	{wiki}	52	\N
default	90	viewer	39	\N	t	f	{wiki}	52	\N
default	99	viewer	70	\N	t	f	{wiki}	52	\N
default	52	viewer	100	\N	t	f	{wiki}	52	\N
default	48	viewer	23	\N	t	f	{wiki}	52	\N
default	82	viewer	17	\N	t	f	{wiki}	52	\N
default	63	viewer	34	\N	t	f	{wiki}	52	\N
default	88	viewer	21	\N	t	f	{wiki}	52	\N
default	99	viewer	72	\N	t	f	{wiki}	52	\N
default	52	viewer	101	\N	t	f	{wiki}	52	\N
default	35	viewer	68	\N	t	f	{wiki}	52	\N
default	22	viewer	55	\N	t	f	{wiki}	52	\N
default	40	viewer	73	\N	t	f	{wiki}	52	\N
default	79	viewer	29	\N	t	f	{wiki}	52	\N
default	44	viewer	31	\N	t	f	{wiki}	52	\N
default	74	viewer	53	\N	t	f	{wiki}	52	\N
default	66	viewer	98	\N	t	f	{wiki}	52	\N
default	28	viewer	47	\N	t	f	{wiki}	52	\N
default	94	viewer	49	\N	t	f	{wiki}	52	\N
default	67	viewer	25	\N	t	f	{wiki}	52	\N
default	59	viewer	101	\N	t	f	{wiki}	52	\N
default	82	viewer	76	\N	t	f	{wiki}	52	\N
default	48	viewer	27	\N	t	f	{wiki}	52	\N
default	79	viewer	19	\N	t	f	{wiki}	52	\N
default	52	viewer	104	\N	t	f	{wiki}	52	\N
default	99	viewer	84	\N	t	f	{wiki}	52	\N
default	32	viewer	21	\N	t	f	{wiki}	52	\N
default	52	viewer	105	\N	t	f	{wiki}	52	\N
default	85	viewer	37	\N	t	f	{wiki}	52	\N
default	32	viewer	36	\N	t	f	{wiki}	52	\N
default	97	viewer	70	\N	t	f	{wiki}	52	\N
default	59	viewer	105	\N	t	f	{wiki}	52	\N
default	66	viewer	100	\N	t	f	{wiki}	52	\N
default	43	viewer	68	\N	t	f	{wiki}	52	\N
default	95	viewer	84	\N	t	f	{wiki}	52	\N
default	44	viewer	55	\N	t	f	{wiki}	52	\N
default	97	viewer	72	\N	t	f	{wiki}	52	\N
default	103	viewer	106	\N	t	f	{wiki}	52	\N
default	59	viewer	104	\N	t	f	{wiki}	52	\N
default	64	viewer	47	\N	t	f	{wiki}	52	\N
default	22	viewer	31	\N	t	f	{wiki}	52	\N
default	95	viewer	93	\N	t	f	{wiki}	52	\N
default	22	viewer	45	\N	t	f	{wiki}	52	\N
default	74	viewer	39	\N	t	f	{wiki}	52	\N
default	77	viewer	101	\N	t	f	{wiki}	52	\N
default	33	viewer	19	\N	t	f	{wiki}	52	\N
default	78	viewer	101	\N	t	f	{wiki}	52	\N
default	35	viewer	27	\N	t	f	{wiki}	52	\N
default	66	viewer	96	\N	t	f	{wiki}	52	\N
default	99	viewer	89	\N	t	f	{wiki}	52	\N
default	99	viewer	91	\N	t	f	{wiki}	52	\N
default	99	viewer	92	\N	t	f	{wiki}	52	\N
default	85	viewer	69	\N	t	f	{wiki}	52	\N
default	99	viewer	93	\N	t	f	{wiki}	52	\N
default	20	viewer	25	\N	t	f	{wiki}	52	\N
default	97	viewer	60	\N	t	f	{wiki}	52	\N
default	95	viewer	89	\N	t	f	{wiki}	52	\N
default	94	viewer	76	\N	t	f	{wiki}	52	\N
default	26	viewer	19	\N	t	f	{wiki}	52	\N
default	28	viewer	34	\N	t	f	{wiki}	52	\N
default	95	viewer	91	\N	t	f	{wiki}	52	\N
default	95	viewer	92	\N	t	f	{wiki}	52	\N
default	82	viewer	49	\N	t	f	{wiki}	52	\N
default	33	viewer	29	\N	t	f	{wiki}	52	\N
default	78	viewer	104	\N	t	f	{wiki}	52	\N
default	77	viewer	104	\N	t	f	{wiki}	52	\N
default	48	viewer	68	\N	t	f	{wiki}	52	\N
default	30	viewer	25	\N	t	f	{wiki}	52	\N
default	46	viewer	21	\N	t	f	{wiki}	52	\N
default	64	viewer	34	\N	t	f	{wiki}	52	\N
default	58	viewer	73	\N	t	f	{wiki}	52	\N
default	78	viewer	105	\N	t	f	{wiki}	52	\N
default	77	viewer	105	\N	t	f	{wiki}	52	\N
default	74	viewer	56	\N	t	f	{wiki}	52	\N
default	43	viewer	27	\N	t	f	{wiki}	52	\N
default	54	viewer	73	\N	t	f	{wiki}	52	\N
default	18	viewer	81	\N	t	f	{wiki}	52	\N
default	44	viewer	45	\N	t	f	{wiki}	52	\N
default	46	viewer	36	\N	t	f	{wiki}	52	\N
default	26	viewer	29	\N	t	f	{wiki}	52	\N
default	83	viewer	47	\N	t	f	{wiki}	52	\N
default	103	viewer	71	\N	t	f	{wiki}	52	\N
default	79	viewer	45	\N	t	f	{wiki}	52	\N
default	26	viewer	31	\N	t	f	{wiki}	52	\N
default	74	viewer	23	\N	t	f	{wiki}	52	\N
default	32	viewer	25	\N	t	f	{wiki}	52	\N
default	33	viewer	31	\N	t	f	{wiki}	52	\N
default	33	viewer	55	\N	t	f	{wiki}	52	\N
default	97	viewer	65	\N	t	f	{wiki}	52	\N
default	67	viewer	21	\N	t	f	{wiki}	52	\N
default	87	viewer	34	\N	t	f	{wiki}	52	\N
default	95	viewer	51	\N	t	f	{wiki}	52	\N
default	80	viewer	69	\N	t	f	{wiki}	52	\N
default	67	viewer	36	\N	t	f	{wiki}	52	\N
default	88	viewer	37	\N	t	f	{wiki}	52	\N
default	26	viewer	55	\N	t	f	{wiki}	52	\N
default	103	viewer	75	\N	t	f	{wiki}	52	\N
default	61	viewer	96	\N	t	f	{wiki}	52	\N
default	74	viewer	41	\N	t	f	{wiki}	52	\N
default	63	viewer	73	\N	t	f	{wiki}	52	\N
default	90	viewer	68	\N	t	f	{wiki}	52	\N
default	94	viewer	102	\N	t	f	{wiki}	52	\N
default	99	viewer	51	\N	t	f	{wiki}	52	\N
default	30	viewer	36	\N	t	f	{wiki}	52	\N
default	61	viewer	100	\N	t	f	{wiki}	52	\N
default	79	viewer	55	\N	t	f	{wiki}	52	\N
default	22	viewer	29	\N	t	f	{wiki}	52	\N
default	24	viewer	73	\N	t	f	{wiki}	52	\N
default	88	viewer	69	\N	t	f	{wiki}	52	\N
default	80	viewer	37	\N	t	f	{wiki}	52	\N
default	82	viewer	102	\N	t	f	{wiki}	52	\N
default	103	viewer	17	\N	t	f	{wiki}	52	\N
default	74	viewer	62	\N	t	f	{wiki}	52	\N
default	44	viewer	19	\N	t	f	{wiki}	52	\N
default	83	viewer	34	\N	t	f	{wiki}	52	\N
default	30	viewer	21	\N	t	f	{wiki}	52	\N
default	46	viewer	25	\N	t	f	{wiki}	52	\N
default	33	viewer	45	\N	t	f	{wiki}	52	\N
default	22	viewer	19	\N	t	f	{wiki}	52	\N
default	20	viewer	21	\N	t	f	{wiki}	52	\N
default	44	viewer	29	\N	t	f	{wiki}	52	\N
default	26	viewer	45	\N	t	f	{wiki}	52	\N
default	20	viewer	36	\N	t	f	{wiki}	52	\N
default	42	viewer	73	\N	t	f	{wiki}	52	\N
default	79	viewer	31	\N	t	f	{wiki}	52	\N
default	87	viewer	47	\N	t	f	{wiki}	52	\N
default	61	viewer	98	\N	t	f	{wiki}	52	\N
default	90	viewer	27	\N	t	f	{wiki}	52	\N
default	90	viewer	41	\N	t	f	{wiki}	52	\N
default	35	viewer	53	\N	t	f	{wiki}	52	\N
default	74	viewer	68	\N	t	f	{wiki}	52	\N
default	103	viewer	76	\N	t	f	{wiki}	52	\N
default	40	viewer	47	\N	t	f	{wiki}	52	\N
default	82	viewer	106	\N	t	f	{wiki}	52	\N
default	38	viewer	45	\N	t	f	{wiki}	52	\N
default	61	viewer	104	\N	t	f	{wiki}	52	\N
default	28	viewer	73	\N	t	f	{wiki}	52	\N
default	32	viewer	69	\N	t	f	{wiki}	52	\N
default	48	viewer	56	\N	t	f	{wiki}	52	\N
default	61	viewer	105	\N	t	f	{wiki}	52	\N
default	57	viewer	45	\N	t	f	{wiki}	52	\N
default	90	viewer	23	\N	t	f	{wiki}	52	\N
default	46	viewer	37	\N	t	f	{wiki}	52	\N
default	48	viewer	39	\N	t	f	{wiki}	52	\N
default	64	viewer	73	\N	t	f	{wiki}	52	\N
default	58	viewer	34	\N	t	f	{wiki}	52	\N
default	61	viewer	101	\N	t	f	{wiki}	52	\N
default	54	viewer	34	\N	t	f	{wiki}	52	\N
default	80	viewer	25	\N	t	f	{wiki}	52	\N
default	43	viewer	53	\N	t	f	{wiki}	52	\N
default	88	viewer	25	\N	t	f	{wiki}	52	\N
default	86	viewer	19	\N	t	f	{wiki}	52	\N
default	40	viewer	34	\N	t	f	{wiki}	52	\N
default	74	viewer	27	\N	t	f	{wiki}	52	\N
default	43	viewer	56	\N	t	f	{wiki}	52	\N
default	35	viewer	39	\N	t	f	{wiki}	52	\N
default	103	viewer	49	\N	t	f	{wiki}	52	\N
default	38	viewer	55	\N	t	f	{wiki}	52	\N
default	46	viewer	69	\N	t	f	{wiki}	52	\N
default	57	viewer	31	\N	t	f	{wiki}	52	\N
default	54	viewer	47	\N	t	f	{wiki}	52	\N
default	57	viewer	55	\N	t	f	{wiki}	52	\N
default	85	viewer	36	\N	t	f	{wiki}	52	\N
default	90	viewer	62	\N	t	f	{wiki}	52	\N
default	94	viewer	106	\N	t	f	{wiki}	52	\N
default	86	viewer	29	\N	t	f	{wiki}	52	\N
default	32	viewer	37	\N	t	f	{wiki}	52	\N
default	99	viewer	65	\N	t	f	{wiki}	52	\N
default	38	viewer	31	\N	t	f	{wiki}	52	\N
default	48	viewer	53	\N	t	f	{wiki}	52	\N
default	95	viewer	65	\N	t	f	{wiki}	52	\N
default	43	viewer	39	\N	t	f	{wiki}	52	\N
default	58	viewer	47	\N	t	f	{wiki}	52	\N
default	97	viewer	51	\N	t	f	{wiki}	52	\N
default	35	viewer	56	\N	t	f	{wiki}	52	\N
default	85	viewer	21	\N	t	f	{wiki}	52	\N
default	87	viewer	41	\N	t	f	{wiki}	52	\N
default	95	viewer	96	\N	t	f	{wiki}	52	\N
default	64	viewer	56	\N	t	f	{wiki}	52	\N
default	52	viewer	60	\N	t	f	{wiki}	52	\N
default	66	viewer	93	\N	t	f	{wiki}	52	\N
default	28	viewer	39	\N	t	f	{wiki}	52	\N
default	44	viewer	69	\N	t	f	{wiki}	52	\N
default	66	viewer	89	\N	t	f	{wiki}	52	\N
default	99	viewer	96	\N	t	f	{wiki}	52	\N
default	88	viewer	19	\N	t	f	{wiki}	52	\N
default	86	viewer	25	\N	t	f	{wiki}	52	\N
default	40	viewer	27	\N	t	f	{wiki}	52	\N
default	59	viewer	60	\N	t	f	{wiki}	52	\N
default	66	viewer	91	\N	t	f	{wiki}	52	\N
default	66	viewer	92	\N	t	f	{wiki}	52	\N
default	61	viewer	51	\N	t	f	{wiki}	52	\N
default	74	viewer	34	\N	t	f	{wiki}	52	\N
default	83	viewer	62	\N	t	f	{wiki}	52	\N
default	54	viewer	68	\N	t	f	{wiki}	52	\N
default	77	viewer	70	\N	t	f	{wiki}	52	\N
default	78	viewer	70	\N	t	f	{wiki}	52	\N
default	87	viewer	23	\N	t	f	{wiki}	52	\N
default	77	viewer	72	\N	t	f	{wiki}	52	\N
default	78	viewer	72	\N	t	f	{wiki}	52	\N
default	64	viewer	39	\N	t	f	{wiki}	52	\N
default	18	viewer	102	\N	t	f	{wiki}	52	\N
default	22	viewer	69	\N	t	f	{wiki}	52	\N
default	48	viewer	73	\N	t	f	{wiki}	52	\N
default	88	viewer	29	\N	t	f	{wiki}	52	\N
default	28	viewer	56	\N	t	f	{wiki}	52	\N
default	58	viewer	68	\N	t	f	{wiki}	52	\N
default	85	viewer	45	\N	t	f	{wiki}	52	\N
default	28	viewer	53	\N	t	f	{wiki}	52	\N
default	77	viewer	60	\N	t	f	{wiki}	52	\N
default	85	viewer	31	\N	t	f	{wiki}	52	\N
default	78	viewer	60	\N	t	f	{wiki}	52	\N
default	80	viewer	29	\N	t	f	{wiki}	52	\N
default	95	viewer	98	\N	t	f	{wiki}	52	\N
default	22	viewer	37	\N	t	f	{wiki}	52	\N
default	38	viewer	36	\N	t	f	{wiki}	52	\N
default	74	viewer	47	\N	t	f	{wiki}	52	\N
default	40	viewer	68	\N	t	f	{wiki}	52	\N
default	35	viewer	73	\N	t	f	{wiki}	52	\N
default	50	viewer	106	\N	t	f	{wiki}	52	\N
default	97	viewer	101	\N	t	f	{wiki}	52	\N
default	38	viewer	21	\N	t	f	{wiki}	52	\N
default	83	viewer	23	\N	t	f	{wiki}	52	\N
default	99	viewer	98	\N	t	f	{wiki}	52	\N
default	99	viewer	100	\N	t	f	{wiki}	52	\N
default	57	viewer	21	\N	t	f	{wiki}	52	\N
default	52	viewer	70	\N	t	f	{wiki}	52	\N
default	43	viewer	73	\N	t	f	{wiki}	52	\N
default	54	viewer	27	\N	t	f	{wiki}	52	\N
default	87	viewer	62	\N	t	f	{wiki}	52	\N
default	52	viewer	72	\N	t	f	{wiki}	52	\N
default	80	viewer	19	\N	t	f	{wiki}	52	\N
default	97	viewer	104	\N	t	f	{wiki}	52	\N
default	95	viewer	100	\N	t	f	{wiki}	52	\N
default	59	viewer	72	\N	t	f	{wiki}	52	\N
default	64	viewer	53	\N	t	f	{wiki}	52	\N
default	44	viewer	37	\N	t	f	{wiki}	52	\N
default	97	viewer	105	\N	t	f	{wiki}	52	\N
default	59	viewer	70	\N	t	f	{wiki}	52	\N
default	83	viewer	41	\N	t	f	{wiki}	52	\N
default	57	viewer	36	\N	t	f	{wiki}	52	\N
default	85	viewer	55	\N	t	f	{wiki}	52	\N
default	66	viewer	84	\N	t	f	{wiki}	52	\N
default	58	viewer	27	\N	t	f	{wiki}	52	\N
default	58	viewer	41	\N	t	f	{wiki}	52	\N
default	78	viewer	93	\N	t	f	{wiki}	52	\N
default	83	viewer	27	\N	t	f	{wiki}	52	\N
default	77	viewer	93	\N	t	f	{wiki}	52	\N
default	95	viewer	101	\N	t	f	{wiki}	52	\N
default	44	viewer	25	\N	t	f	{wiki}	52	\N
default	50	viewer	102	\N	t	f	{wiki}	52	\N
default	46	viewer	19	\N	t	f	{wiki}	52	\N
default	40	viewer	62	\N	t	f	{wiki}	52	\N
default	77	viewer	89	\N	t	f	{wiki}	52	\N
default	24	viewer	53	\N	t	f	{wiki}	52	\N
default	78	viewer	89	\N	t	f	{wiki}	52	\N
default	63	viewer	56	\N	t	f	{wiki}	52	\N
default	99	viewer	101	\N	t	f	{wiki}	52	\N
default	67	viewer	31	\N	t	f	{wiki}	52	\N
default	30	viewer	45	\N	t	f	{wiki}	52	\N
default	77	viewer	91	\N	t	f	{wiki}	52	\N
default	77	viewer	92	\N	t	f	{wiki}	52	\N
default	54	viewer	41	\N	t	f	{wiki}	52	\N
default	97	viewer	98	\N	t	f	{wiki}	52	\N
default	78	viewer	91	\N	t	f	{wiki}	52	\N
default	78	viewer	92	\N	t	f	{wiki}	52	\N
default	86	viewer	69	\N	t	f	{wiki}	52	\N
default	97	viewer	100	\N	t	f	{wiki}	52	\N
default	95	viewer	104	\N	t	f	{wiki}	52	\N
default	66	viewer	70	\N	t	f	{wiki}	52	\N
default	59	viewer	84	\N	t	f	{wiki}	52	\N
default	63	viewer	39	\N	t	f	{wiki}	52	\N
default	58	viewer	23	\N	t	f	{wiki}	52	\N
default	103	viewer	81	\N	t	f	{wiki}	52	\N
default	95	viewer	105	\N	t	f	{wiki}	52	\N
default	67	viewer	55	\N	t	f	{wiki}	52	\N
default	66	viewer	72	\N	t	f	{wiki}	52	\N
default	33	viewer	21	\N	t	f	{wiki}	52	\N
default	26	viewer	36	\N	t	f	{wiki}	52	\N
default	20	viewer	45	\N	t	f	{wiki}	52	\N
default	42	viewer	53	\N	t	f	{wiki}	52	\N
default	90	viewer	34	\N	t	f	{wiki}	52	\N
default	46	viewer	29	\N	t	f	{wiki}	52	\N
default	33	viewer	36	\N	t	f	{wiki}	52	\N
default	99	viewer	104	\N	t	f	{wiki}	52	\N
default	26	viewer	21	\N	t	f	{wiki}	52	\N
default	99	viewer	105	\N	t	f	{wiki}	52	\N
default	87	viewer	68	\N	t	f	{wiki}	52	\N
default	54	viewer	23	\N	t	f	{wiki}	52	\N
default	52	viewer	84	\N	t	f	{wiki}	52	\N
default	22	viewer	25	\N	t	f	{wiki}	52	\N
default	83	viewer	68	\N	t	f	{wiki}	52	\N
default	59	viewer	91	\N	t	f	{wiki}	52	\N
default	59	viewer	92	\N	t	f	{wiki}	52	\N
default	66	viewer	60	\N	t	f	{wiki}	52	\N
default	52	viewer	93	\N	t	f	{wiki}	52	\N
default	32	viewer	19	\N	t	f	{wiki}	52	\N
default	79	viewer	21	\N	t	f	{wiki}	52	\N
default	59	viewer	89	\N	t	f	{wiki}	52	\N
default	40	viewer	23	\N	t	f	{wiki}	52	\N
default	61	viewer	65	\N	t	f	{wiki}	52	\N
default	52	viewer	89	\N	t	f	{wiki}	52	\N
default	97	viewer	96	\N	t	f	{wiki}	52	\N
default	79	viewer	36	\N	t	f	{wiki}	52	\N
default	20	viewer	31	\N	t	f	{wiki}	52	\N
default	24	viewer	39	\N	t	f	{wiki}	52	\N
default	30	viewer	55	\N	t	f	{wiki}	52	\N
default	52	viewer	91	\N	t	f	{wiki}	52	\N
default	52	viewer	92	\N	t	f	{wiki}	52	\N
default	42	viewer	56	\N	t	f	{wiki}	52	\N
default	59	viewer	93	\N	t	f	{wiki}	52	\N
default	63	viewer	53	\N	t	f	{wiki}	52	\N
default	86	viewer	37	\N	t	f	{wiki}	52	\N
default	32	viewer	29	\N	t	f	{wiki}	52	\N
default	24	viewer	56	\N	t	f	{wiki}	52	\N
default	30	viewer	31	\N	t	f	{wiki}	52	\N
default	58	viewer	62	\N	t	f	{wiki}	52	\N
default	67	viewer	45	\N	t	f	{wiki}	52	\N
default	40	viewer	41	\N	t	f	{wiki}	52	\N
default	42	viewer	39	\N	t	f	{wiki}	52	\N
default	18	viewer	106	\N	t	f	{wiki}	52	\N
default	20	viewer	55	\N	t	f	{wiki}	52	\N
default	90	viewer	47	\N	t	f	{wiki}	52	\N
default	78	viewer	84	\N	t	f	{wiki}	52	\N
default	54	viewer	62	\N	t	f	{wiki}	52	\N
default	77	viewer	84	\N	t	f	{wiki}	52	\N
default	87	viewer	27	\N	t	f	{wiki}	52	\N
default	22	viewer	89	\N	t	f	{wiki}	52	\N
default	99	viewer	45	\N	t	f	{wiki}	52	\N
default	30	viewer	101	\N	t	f	{wiki}	52	\N
default	50	viewer	34	\N	t	f	{wiki}	52	\N
default	103	viewer	56	\N	t	f	{wiki}	52	\N
default	22	viewer	91	\N	t	f	{wiki}	52	\N
default	22	viewer	92	\N	t	f	{wiki}	52	\N
default	43	viewer	49	\N	t	f	{wiki}	52	\N
default	20	viewer	105	\N	t	f	{wiki}	52	\N
default	95	viewer	45	\N	t	f	{wiki}	52	\N
default	22	viewer	93	\N	t	f	{wiki}	52	\N
default	86	viewer	72	\N	t	f	{wiki}	52	\N
default	20	viewer	104	\N	t	f	{wiki}	52	\N
default	82	viewer	27	\N	t	f	{wiki}	52	\N
default	48	viewer	76	\N	t	f	{wiki}	52	\N
default	86	viewer	70	\N	t	f	{wiki}	52	\N
default	66	viewer	69	\N	t	f	{wiki}	52	\N
default	30	viewer	105	\N	t	f	{wiki}	52	\N
default	85	viewer	96	\N	t	f	{wiki}	52	\N
default	78	viewer	25	\N	t	f	{wiki}	52	\N
default	90	viewer	102	\N	t	f	{wiki}	52	\N
default	77	viewer	25	\N	t	f	{wiki}	52	\N
default	30	viewer	104	\N	t	f	{wiki}	52	\N
default	44	viewer	93	\N	t	f	{wiki}	52	\N
default	94	viewer	68	\N	t	f	{wiki}	52	\N
default	44	viewer	91	\N	t	f	{wiki}	52	\N
default	44	viewer	92	\N	t	f	{wiki}	52	\N
default	79	viewer	51	\N	t	f	{wiki}	52	\N
default	44	viewer	89	\N	t	f	{wiki}	52	\N
default	63	viewer	81	\N	t	f	{wiki}	52	\N
default	35	viewer	49	\N	t	f	{wiki}	52	\N
default	103	viewer	39	\N	t	f	{wiki}	52	\N
default	20	viewer	101	\N	t	f	{wiki}	52	\N
default	99	viewer	55	\N	t	f	{wiki}	52	\N
default	74	viewer	106	\N	t	f	{wiki}	52	\N
default	24	viewer	81	\N	t	f	{wiki}	52	\N
default	57	viewer	65	\N	t	f	{wiki}	52	\N
default	26	viewer	51	\N	t	f	{wiki}	52	\N
default	43	viewer	76	\N	t	f	{wiki}	52	\N
default	33	viewer	51	\N	t	f	{wiki}	52	\N
default	95	viewer	55	\N	t	f	{wiki}	52	\N
default	44	viewer	84	\N	t	f	{wiki}	52	\N
default	67	viewer	105	\N	t	f	{wiki}	52	\N
default	82	viewer	68	\N	t	f	{wiki}	52	\N
default	85	viewer	100	\N	t	f	{wiki}	52	\N
default	66	viewer	37	\N	t	f	{wiki}	52	\N
default	48	viewer	49	\N	t	f	{wiki}	52	\N
default	50	viewer	47	\N	t	f	{wiki}	52	\N
default	67	viewer	104	\N	t	f	{wiki}	52	\N
default	85	viewer	98	\N	t	f	{wiki}	52	\N
default	95	viewer	31	\N	t	f	{wiki}	52	\N
default	94	viewer	27	\N	t	f	{wiki}	52	\N
default	52	viewer	25	\N	t	f	{wiki}	52	\N
default	22	viewer	84	\N	t	f	{wiki}	52	\N
default	59	viewer	25	\N	t	f	{wiki}	52	\N
default	42	viewer	81	\N	t	f	{wiki}	52	\N
default	99	viewer	31	\N	t	f	{wiki}	52	\N
default	35	viewer	76	\N	t	f	{wiki}	52	\N
default	67	viewer	101	\N	t	f	{wiki}	52	\N
default	38	viewer	65	\N	t	f	{wiki}	52	\N
default	103	viewer	53	\N	t	f	{wiki}	52	\N
default	86	viewer	60	\N	t	f	{wiki}	52	\N
default	85	viewer	105	\N	t	f	{wiki}	52	\N
default	44	viewer	72	\N	t	f	{wiki}	52	\N
default	33	viewer	65	\N	t	f	{wiki}	52	\N
default	82	viewer	62	\N	t	f	{wiki}	52	\N
default	97	viewer	55	\N	t	f	{wiki}	52	\N
default	59	viewer	37	\N	t	f	{wiki}	52	\N
default	85	viewer	104	\N	t	f	{wiki}	52	\N
default	44	viewer	70	\N	t	f	{wiki}	52	\N
default	30	viewer	96	\N	t	f	{wiki}	52	\N
default	67	viewer	100	\N	t	f	{wiki}	52	\N
default	43	viewer	17	\N	t	f	{wiki}	52	\N
default	94	viewer	41	\N	t	f	{wiki}	52	\N
default	48	viewer	71	\N	t	f	{wiki}	52	\N
default	57	viewer	51	\N	t	f	{wiki}	52	\N
default	74	viewer	102	\N	t	f	{wiki}	52	\N
default	28	viewer	81	\N	t	f	{wiki}	52	\N
default	26	viewer	65	\N	t	f	{wiki}	52	\N
default	52	viewer	37	\N	t	f	{wiki}	52	\N
default	77	viewer	69	\N	t	f	{wiki}	52	\N
default	48	viewer	75	\N	t	f	{wiki}	52	\N
default	78	viewer	69	\N	t	f	{wiki}	52	\N
default	35	viewer	17	\N	t	f	{wiki}	52	\N
default	86	viewer	91	\N	t	f	{wiki}	52	\N
default	86	viewer	92	\N	t	f	{wiki}	52	\N
default	85	viewer	101	\N	t	f	{wiki}	52	\N
default	86	viewer	89	\N	t	f	{wiki}	52	\N
default	66	viewer	25	\N	t	f	{wiki}	52	\N
default	64	viewer	81	\N	t	f	{wiki}	52	\N
default	38	viewer	51	\N	t	f	{wiki}	52	\N
default	18	viewer	34	\N	t	f	{wiki}	52	\N
default	22	viewer	70	\N	t	f	{wiki}	52	\N
default	67	viewer	98	\N	t	f	{wiki}	52	\N
default	94	viewer	23	\N	t	f	{wiki}	52	\N
default	97	viewer	31	\N	t	f	{wiki}	52	\N
default	20	viewer	96	\N	t	f	{wiki}	52	\N
default	22	viewer	72	\N	t	f	{wiki}	52	\N
default	86	viewer	93	\N	t	f	{wiki}	52	\N
default	48	viewer	17	\N	t	f	{wiki}	52	\N
default	30	viewer	98	\N	t	f	{wiki}	52	\N
default	35	viewer	75	\N	t	f	{wiki}	52	\N
default	86	viewer	84	\N	t	f	{wiki}	52	\N
default	82	viewer	23	\N	t	f	{wiki}	52	\N
default	97	viewer	45	\N	t	f	{wiki}	52	\N
default	43	viewer	71	\N	t	f	{wiki}	52	\N
default	20	viewer	100	\N	t	f	{wiki}	52	\N
default	22	viewer	60	\N	t	f	{wiki}	52	\N
default	78	viewer	37	\N	t	f	{wiki}	52	\N
default	77	viewer	37	\N	t	f	{wiki}	52	\N
default	82	viewer	41	\N	t	f	{wiki}	52	\N
default	52	viewer	69	\N	t	f	{wiki}	52	\N
default	61	viewer	21	\N	t	f	{wiki}	52	\N
default	18	viewer	47	\N	t	f	{wiki}	52	\N
default	79	viewer	65	\N	t	f	{wiki}	52	\N
default	44	viewer	60	\N	t	f	{wiki}	52	\N
default	90	viewer	106	\N	t	f	{wiki}	52	\N
default	94	viewer	62	\N	t	f	{wiki}	52	\N
default	43	viewer	75	\N	t	f	{wiki}	52	\N
default	20	viewer	98	\N	t	f	{wiki}	52	\N
default	59	viewer	69	\N	t	f	{wiki}	52	\N
default	61	viewer	36	\N	t	f	{wiki}	52	\N
default	30	viewer	100	\N	t	f	{wiki}	52	\N
default	35	viewer	71	\N	t	f	{wiki}	52	\N
default	67	viewer	96	\N	t	f	{wiki}	52	\N
default	64	viewer	71	\N	t	f	{wiki}	52	\N
default	50	viewer	23	\N	t	f	{wiki}	52	\N
default	80	viewer	89	\N	t	f	{wiki}	52	\N
default	97	viewer	21	\N	t	f	{wiki}	52	\N
default	38	viewer	101	\N	t	f	{wiki}	52	\N
default	85	viewer	51	\N	t	f	{wiki}	52	\N
default	67	viewer	65	\N	t	f	{wiki}	52	\N
default	28	viewer	75	\N	t	f	{wiki}	52	\N
default	80	viewer	91	\N	t	f	{wiki}	52	\N
default	80	viewer	92	\N	t	f	{wiki}	52	\N
default	83	viewer	106	\N	t	f	{wiki}	52	\N
default	33	viewer	100	\N	t	f	{wiki}	52	\N
default	88	viewer	84	\N	t	f	{wiki}	52	\N
default	32	viewer	72	\N	t	f	{wiki}	52	\N
default	63	viewer	76	\N	t	f	{wiki}	52	\N
default	26	viewer	100	\N	t	f	{wiki}	52	\N
default	80	viewer	93	\N	t	f	{wiki}	52	\N
default	57	viewer	104	\N	t	f	{wiki}	52	\N
default	32	viewer	70	\N	t	f	{wiki}	52	\N
default	42	viewer	49	\N	t	f	{wiki}	52	\N
default	57	viewer	105	\N	t	f	{wiki}	52	\N
default	97	viewer	36	\N	t	f	{wiki}	52	\N
default	79	viewer	96	\N	t	f	{wiki}	52	\N
default	61	viewer	45	\N	t	f	{wiki}	52	\N
default	38	viewer	104	\N	t	f	{wiki}	52	\N
default	24	viewer	49	\N	t	f	{wiki}	52	\N
default	18	viewer	68	\N	t	f	{wiki}	52	\N
default	50	viewer	41	\N	t	f	{wiki}	52	\N
default	38	viewer	105	\N	t	f	{wiki}	52	\N
default	26	viewer	98	\N	t	f	{wiki}	52	\N
default	58	viewer	102	\N	t	f	{wiki}	52	\N
default	33	viewer	98	\N	t	f	{wiki}	52	\N
default	57	viewer	101	\N	t	f	{wiki}	52	\N
default	28	viewer	71	\N	t	f	{wiki}	52	\N
default	54	viewer	102	\N	t	f	{wiki}	52	\N
default	48	viewer	81	\N	t	f	{wiki}	52	\N
default	46	viewer	60	\N	t	f	{wiki}	52	\N
default	64	viewer	75	\N	t	f	{wiki}	52	\N
default	50	viewer	62	\N	t	f	{wiki}	52	\N
default	20	viewer	65	\N	t	f	{wiki}	52	\N
default	40	viewer	102	\N	t	f	{wiki}	52	\N
default	63	viewer	49	\N	t	f	{wiki}	52	\N
default	35	viewer	81	\N	t	f	{wiki}	52	\N
default	79	viewer	98	\N	t	f	{wiki}	52	\N
default	46	viewer	70	\N	t	f	{wiki}	52	\N
default	64	viewer	17	\N	t	f	{wiki}	52	\N
default	66	viewer	29	\N	t	f	{wiki}	52	\N
default	46	viewer	72	\N	t	f	{wiki}	52	\N
default	42	viewer	76	\N	t	f	{wiki}	52	\N
default	61	viewer	31	\N	t	f	{wiki}	52	\N
default	61	viewer	55	\N	t	f	{wiki}	52	\N
default	24	viewer	76	\N	t	f	{wiki}	52	\N
default	18	viewer	27	\N	t	f	{wiki}	52	\N
default	26	viewer	96	\N	t	f	{wiki}	52	\N
default	43	viewer	81	\N	t	f	{wiki}	52	\N
default	88	viewer	93	\N	t	f	{wiki}	52	\N
default	28	viewer	17	\N	t	f	{wiki}	52	\N
default	80	viewer	84	\N	t	f	{wiki}	52	\N
default	79	viewer	100	\N	t	f	{wiki}	52	\N
default	87	viewer	106	\N	t	f	{wiki}	52	\N
default	88	viewer	91	\N	t	f	{wiki}	52	\N
default	88	viewer	92	\N	t	f	{wiki}	52	\N
default	30	viewer	65	\N	t	f	{wiki}	52	\N
default	32	viewer	60	\N	t	f	{wiki}	52	\N
default	66	viewer	19	\N	t	f	{wiki}	52	\N
default	33	viewer	96	\N	t	f	{wiki}	52	\N
default	88	viewer	89	\N	t	f	{wiki}	52	\N
default	42	viewer	17	\N	t	f	{wiki}	52	\N
default	59	viewer	29	\N	t	f	{wiki}	52	\N
default	38	viewer	96	\N	t	f	{wiki}	52	\N
default	64	viewer	76	\N	t	f	{wiki}	52	\N
default	46	viewer	84	\N	t	f	{wiki}	52	\N
default	63	viewer	71	\N	t	f	{wiki}	52	\N
default	20	viewer	51	\N	t	f	{wiki}	52	\N
default	79	viewer	101	\N	t	f	{wiki}	52	\N
default	40	viewer	106	\N	t	f	{wiki}	52	\N
default	82	viewer	47	\N	t	f	{wiki}	52	\N
default	52	viewer	29	\N	t	f	{wiki}	52	\N
default	18	viewer	41	\N	t	f	{wiki}	52	\N
default	50	viewer	68	\N	t	f	{wiki}	52	\N
default	32	viewer	91	\N	t	f	{wiki}	52	\N
default	32	viewer	92	\N	t	f	{wiki}	52	\N
default	30	viewer	51	\N	t	f	{wiki}	52	\N
default	103	viewer	73	\N	t	f	{wiki}	52	\N
default	59	viewer	19	\N	t	f	{wiki}	52	\N
default	63	viewer	75	\N	t	f	{wiki}	52	\N
default	32	viewer	89	\N	t	f	{wiki}	52	\N
default	88	viewer	60	\N	t	f	{wiki}	52	\N
default	87	viewer	102	\N	t	f	{wiki}	52	\N
default	80	viewer	70	\N	t	f	{wiki}	52	\N
default	28	viewer	76	\N	t	f	{wiki}	52	\N
default	57	viewer	96	\N	t	f	{wiki}	52	\N
default	79	viewer	105	\N	t	f	{wiki}	52	\N
default	80	viewer	72	\N	t	f	{wiki}	52	\N
default	94	viewer	34	\N	t	f	{wiki}	52	\N
default	18	viewer	23	\N	t	f	{wiki}	52	\N
default	52	viewer	19	\N	t	f	{wiki}	52	\N
default	32	viewer	93	\N	t	f	{wiki}	52	\N
default	24	viewer	17	\N	t	f	{wiki}	52	\N
default	79	viewer	104	\N	t	f	{wiki}	52	\N
default	26	viewer	104	\N	t	f	{wiki}	52	\N
default	64	viewer	49	\N	t	f	{wiki}	52	\N
default	88	viewer	72	\N	t	f	{wiki}	52	\N
default	99	viewer	21	\N	t	f	{wiki}	52	\N
default	57	viewer	100	\N	t	f	{wiki}	52	\N
default	32	viewer	84	\N	t	f	{wiki}	52	\N
default	26	viewer	105	\N	t	f	{wiki}	52	\N
default	82	viewer	34	\N	t	f	{wiki}	52	\N
default	63	viewer	17	\N	t	f	{wiki}	52	\N
default	88	viewer	70	\N	t	f	{wiki}	52	\N
default	95	viewer	36	\N	t	f	{wiki}	52	\N
default	38	viewer	98	\N	t	f	{wiki}	52	\N
default	80	viewer	60	\N	t	f	{wiki}	52	\N
default	85	viewer	65	\N	t	f	{wiki}	52	\N
default	67	viewer	51	\N	t	f	{wiki}	52	\N
default	83	viewer	102	\N	t	f	{wiki}	52	\N
default	95	viewer	21	\N	t	f	{wiki}	52	\N
default	33	viewer	105	\N	t	f	{wiki}	52	\N
default	50	viewer	27	\N	t	f	{wiki}	52	\N
default	42	viewer	71	\N	t	f	{wiki}	52	\N
default	77	viewer	29	\N	t	f	{wiki}	52	\N
default	24	viewer	75	\N	t	f	{wiki}	52	\N
default	33	viewer	104	\N	t	f	{wiki}	52	\N
default	78	viewer	29	\N	t	f	{wiki}	52	\N
default	99	viewer	36	\N	t	f	{wiki}	52	\N
default	26	viewer	101	\N	t	f	{wiki}	52	\N
default	46	viewer	89	\N	t	f	{wiki}	52	\N
default	42	viewer	75	\N	t	f	{wiki}	52	\N
default	24	viewer	71	\N	t	f	{wiki}	52	\N
default	54	viewer	106	\N	t	f	{wiki}	52	\N
default	46	viewer	91	\N	t	f	{wiki}	52	\N
default	46	viewer	92	\N	t	f	{wiki}	52	\N
default	94	viewer	47	\N	t	f	{wiki}	52	\N
default	28	viewer	49	\N	t	f	{wiki}	52	\N
default	58	viewer	106	\N	t	f	{wiki}	52	\N
default	46	viewer	93	\N	t	f	{wiki}	52	\N
default	38	viewer	100	\N	t	f	{wiki}	52	\N
default	33	viewer	101	\N	t	f	{wiki}	52	\N
default	78	viewer	19	\N	t	f	{wiki}	52	\N
default	57	viewer	98	\N	t	f	{wiki}	52	\N
default	18	viewer	62	\N	t	f	{wiki}	52	\N
default	77	viewer	19	\N	t	f	{wiki}	52	\N
default	87	viewer	49	\N	t	f	{wiki}	52	\N
default	20	viewer	84	\N	t	f	{wiki}	52	\N
default	54	viewer	17	\N	t	f	{wiki}	52	\N
default	59	viewer	45	\N	t	f	{wiki}	52	\N
default	86	viewer	100	\N	t	f	{wiki}	52	\N
default	52	viewer	45	\N	t	f	{wiki}	52	\N
default	40	viewer	75	\N	t	f	{wiki}	52	\N
default	77	viewer	55	\N	t	f	{wiki}	52	\N
default	78	viewer	55	\N	t	f	{wiki}	52	\N
default	58	viewer	17	\N	t	f	{wiki}	52	\N
default	46	viewer	51	\N	t	f	{wiki}	52	\N
default	63	viewer	106	\N	t	f	{wiki}	52	\N
default	67	viewer	91	\N	t	f	{wiki}	52	\N
default	67	viewer	92	\N	t	f	{wiki}	52	\N
default	67	viewer	89	\N	t	f	{wiki}	52	\N
default	78	viewer	31	\N	t	f	{wiki}	52	\N
default	80	viewer	65	\N	t	f	{wiki}	52	\N
default	18	viewer	53	\N	t	f	{wiki}	52	\N
default	77	viewer	31	\N	t	f	{wiki}	52	\N
default	40	viewer	71	\N	t	f	{wiki}	52	\N
default	85	viewer	60	\N	t	f	{wiki}	52	\N
default	97	viewer	69	\N	t	f	{wiki}	52	\N
default	30	viewer	84	\N	t	f	{wiki}	52	\N
default	86	viewer	98	\N	t	f	{wiki}	52	\N
default	83	viewer	76	\N	t	f	{wiki}	52	\N
default	67	viewer	93	\N	t	f	{wiki}	52	\N
default	87	viewer	76	\N	t	f	{wiki}	52	\N
default	58	viewer	71	\N	t	f	{wiki}	52	\N
default	85	viewer	72	\N	t	f	{wiki}	52	\N
default	44	viewer	105	\N	t	f	{wiki}	52	\N
default	67	viewer	84	\N	t	f	{wiki}	52	\N
default	97	viewer	37	\N	t	f	{wiki}	52	\N
default	59	viewer	55	\N	t	f	{wiki}	52	\N
default	30	viewer	93	\N	t	f	{wiki}	52	\N
default	85	viewer	70	\N	t	f	{wiki}	52	\N
default	44	viewer	104	\N	t	f	{wiki}	52	\N
default	88	viewer	65	\N	t	f	{wiki}	52	\N
default	52	viewer	55	\N	t	f	{wiki}	52	\N
default	22	viewer	101	\N	t	f	{wiki}	52	\N
default	32	viewer	51	\N	t	f	{wiki}	52	\N
default	30	viewer	91	\N	t	f	{wiki}	52	\N
default	30	viewer	92	\N	t	f	{wiki}	52	\N
default	77	viewer	45	\N	t	f	{wiki}	52	\N
default	24	viewer	106	\N	t	f	{wiki}	52	\N
default	78	viewer	45	\N	t	f	{wiki}	52	\N
default	30	viewer	89	\N	t	f	{wiki}	52	\N
default	18	viewer	56	\N	t	f	{wiki}	52	\N
default	74	viewer	81	\N	t	f	{wiki}	52	\N
default	28	viewer	102	\N	t	f	{wiki}	52	\N
default	54	viewer	71	\N	t	f	{wiki}	52	\N
default	54	viewer	75	\N	t	f	{wiki}	52	\N
default	20	viewer	91	\N	t	f	{wiki}	52	\N
default	20	viewer	92	\N	t	f	{wiki}	52	\N
default	95	viewer	25	\N	t	f	{wiki}	52	\N
default	44	viewer	101	\N	t	f	{wiki}	52	\N
default	64	viewer	102	\N	t	f	{wiki}	52	\N
default	18	viewer	39	\N	t	f	{wiki}	52	\N
default	20	viewer	89	\N	t	f	{wiki}	52	\N
default	42	viewer	106	\N	t	f	{wiki}	52	\N
default	52	viewer	31	\N	t	f	{wiki}	52	\N
default	59	viewer	31	\N	t	f	{wiki}	52	\N
default	40	viewer	17	\N	t	f	{wiki}	52	\N
default	22	viewer	104	\N	t	f	{wiki}	52	\N
default	99	viewer	25	\N	t	f	{wiki}	52	\N
default	58	viewer	75	\N	t	f	{wiki}	52	\N
default	83	viewer	49	\N	t	f	{wiki}	52	\N
default	20	viewer	93	\N	t	f	{wiki}	52	\N
default	86	viewer	96	\N	t	f	{wiki}	52	\N
default	22	viewer	105	\N	t	f	{wiki}	52	\N
default	28	viewer	106	\N	t	f	{wiki}	52	\N
default	58	viewer	49	\N	t	f	{wiki}	52	\N
default	83	viewer	75	\N	t	f	{wiki}	52	\N
default	88	viewer	51	\N	t	f	{wiki}	52	\N
default	32	viewer	65	\N	t	f	{wiki}	52	\N
default	82	viewer	73	\N	t	f	{wiki}	52	\N
default	30	viewer	60	\N	t	f	{wiki}	52	\N
default	99	viewer	37	\N	t	f	{wiki}	52	\N
default	61	viewer	19	\N	t	f	{wiki}	52	\N
default	24	viewer	102	\N	t	f	{wiki}	52	\N
default	66	viewer	55	\N	t	f	{wiki}	52	\N
default	85	viewer	84	\N	t	f	{wiki}	52	\N
default	67	viewer	72	\N	t	f	{wiki}	52	\N
default	50	viewer	53	\N	t	f	{wiki}	52	\N
default	95	viewer	37	\N	t	f	{wiki}	52	\N
default	22	viewer	98	\N	t	f	{wiki}	52	\N
default	54	viewer	49	\N	t	f	{wiki}	52	\N
default	67	viewer	70	\N	t	f	{wiki}	52	\N
default	87	viewer	17	\N	t	f	{wiki}	52	\N
default	44	viewer	100	\N	t	f	{wiki}	52	\N
default	44	viewer	98	\N	t	f	{wiki}	52	\N
default	22	viewer	100	\N	t	f	{wiki}	52	\N
default	40	viewer	76	\N	t	f	{wiki}	52	\N
default	61	viewer	29	\N	t	f	{wiki}	52	\N
default	66	viewer	31	\N	t	f	{wiki}	52	\N
default	42	viewer	102	\N	t	f	{wiki}	52	\N
default	64	viewer	106	\N	t	f	{wiki}	52	\N
default	103	viewer	47	\N	t	f	{wiki}	52	\N
default	97	viewer	25	\N	t	f	{wiki}	52	\N
default	83	viewer	71	\N	t	f	{wiki}	52	\N
default	20	viewer	60	\N	t	f	{wiki}	52	\N
default	58	viewer	76	\N	t	f	{wiki}	52	\N
default	87	viewer	71	\N	t	f	{wiki}	52	\N
default	46	viewer	65	\N	t	f	{wiki}	52	\N
default	66	viewer	45	\N	t	f	{wiki}	52	\N
default	50	viewer	39	\N	t	f	{wiki}	52	\N
default	86	viewer	105	\N	t	f	{wiki}	52	\N
default	20	viewer	72	\N	t	f	{wiki}	52	\N
default	22	viewer	96	\N	t	f	{wiki}	52	\N
default	54	viewer	76	\N	t	f	{wiki}	52	\N
default	86	viewer	104	\N	t	f	{wiki}	52	\N
default	20	viewer	70	\N	t	f	{wiki}	52	\N
default	50	viewer	56	\N	t	f	{wiki}	52	\N
default	103	viewer	34	\N	t	f	{wiki}	52	\N
default	30	viewer	72	\N	t	f	{wiki}	52	\N
default	95	viewer	69	\N	t	f	{wiki}	52	\N
default	83	viewer	17	\N	t	f	{wiki}	52	\N
default	90	viewer	81	\N	t	f	{wiki}	52	\N
default	40	viewer	49	\N	t	f	{wiki}	52	\N
default	30	viewer	70	\N	t	f	{wiki}	52	\N
default	85	viewer	93	\N	t	f	{wiki}	52	\N
default	44	viewer	96	\N	t	f	{wiki}	52	\N
default	99	viewer	69	\N	t	f	{wiki}	52	\N
default	85	viewer	91	\N	t	f	{wiki}	52	\N
default	85	viewer	92	\N	t	f	{wiki}	52	\N
default	80	viewer	51	\N	t	f	{wiki}	52	\N
default	87	viewer	75	\N	t	f	{wiki}	52	\N
default	67	viewer	60	\N	t	f	{wiki}	52	\N
default	85	viewer	89	\N	t	f	{wiki}	52	\N
default	86	viewer	101	\N	t	f	{wiki}	52	\N
default	94	viewer	73	\N	t	f	{wiki}	52	\N
default	63	viewer	102	\N	t	f	{wiki}	52	\N
default	88	viewer	105	\N	t	f	{wiki}	52	\N
default	26	viewer	70	\N	t	f	{wiki}	52	\N
default	66	viewer	36	\N	t	f	{wiki}	52	\N
default	88	viewer	104	\N	t	f	{wiki}	52	\N
default	57	viewer	84	\N	t	f	{wiki}	52	\N
default	32	viewer	100	\N	t	f	{wiki}	52	\N
default	26	viewer	72	\N	t	f	{wiki}	52	\N
default	83	viewer	81	\N	t	f	{wiki}	52	\N
default	66	viewer	21	\N	t	f	{wiki}	52	\N
default	33	viewer	72	\N	t	f	{wiki}	52	\N
default	82	viewer	39	\N	t	f	{wiki}	52	\N
default	44	viewer	65	\N	t	f	{wiki}	52	\N
default	33	viewer	70	\N	t	f	{wiki}	52	\N
default	79	viewer	60	\N	t	f	{wiki}	52	\N
default	90	viewer	17	\N	t	f	{wiki}	52	\N
default	94	viewer	53	\N	t	f	{wiki}	52	\N
default	82	viewer	56	\N	t	f	{wiki}	52	\N
default	48	viewer	106	\N	t	f	{wiki}	52	\N
default	88	viewer	101	\N	t	f	{wiki}	52	\N
default	22	viewer	65	\N	t	f	{wiki}	52	\N
default	32	viewer	98	\N	t	f	{wiki}	52	\N
default	46	viewer	96	\N	t	f	{wiki}	52	\N
default	103	viewer	27	\N	t	f	{wiki}	52	\N
default	74	viewer	49	\N	t	f	{wiki}	52	\N
default	38	viewer	84	\N	t	f	{wiki}	52	\N
default	46	viewer	100	\N	t	f	{wiki}	52	\N
default	38	viewer	93	\N	t	f	{wiki}	52	\N
default	90	viewer	71	\N	t	f	{wiki}	52	\N
default	35	viewer	106	\N	t	f	{wiki}	52	\N
default	97	viewer	29	\N	t	f	{wiki}	52	\N
default	50	viewer	73	\N	t	f	{wiki}	52	\N
default	82	viewer	53	\N	t	f	{wiki}	52	\N
default	80	viewer	101	\N	t	f	{wiki}	52	\N
default	94	viewer	56	\N	t	f	{wiki}	52	\N
default	38	viewer	89	\N	t	f	{wiki}	52	\N
default	86	viewer	51	\N	t	f	{wiki}	52	\N
default	38	viewer	92	\N	t	f	{wiki}	52	\N
default	38	viewer	91	\N	t	f	{wiki}	52	\N
default	61	viewer	25	\N	t	f	{wiki}	52	\N
default	57	viewer	89	\N	t	f	{wiki}	52	\N
default	94	viewer	39	\N	t	f	{wiki}	52	\N
default	26	viewer	60	\N	t	f	{wiki}	52	\N
default	57	viewer	91	\N	t	f	{wiki}	52	\N
default	57	viewer	92	\N	t	f	{wiki}	52	\N
default	97	viewer	19	\N	t	f	{wiki}	52	\N
default	87	viewer	81	\N	t	f	{wiki}	52	\N
default	79	viewer	72	\N	t	f	{wiki}	52	\N
default	80	viewer	104	\N	t	f	{wiki}	52	\N
default	57	viewer	93	\N	t	f	{wiki}	52	\N
default	74	viewer	76	\N	t	f	{wiki}	52	\N
default	103	viewer	68	\N	t	f	{wiki}	52	\N
default	33	viewer	60	\N	t	f	{wiki}	52	\N
default	90	viewer	75	\N	t	f	{wiki}	52	\N
default	79	viewer	70	\N	t	f	{wiki}	52	\N
default	80	viewer	105	\N	t	f	{wiki}	52	\N
default	43	viewer	106	\N	t	f	{wiki}	52	\N
default	32	viewer	96	\N	t	f	{wiki}	52	\N
default	46	viewer	98	\N	t	f	{wiki}	52	\N
default	40	viewer	81	\N	t	f	{wiki}	52	\N
default	90	viewer	49	\N	t	f	{wiki}	52	\N
default	86	viewer	65	\N	t	f	{wiki}	52	\N
default	38	viewer	60	\N	t	f	{wiki}	52	\N
default	77	viewer	36	\N	t	f	{wiki}	52	\N
default	78	viewer	36	\N	t	f	{wiki}	52	\N
default	99	viewer	29	\N	t	f	{wiki}	52	\N
default	77	viewer	21	\N	t	f	{wiki}	52	\N
default	46	viewer	104	\N	t	f	{wiki}	52	\N
default	35	viewer	102	\N	t	f	{wiki}	52	\N
default	78	viewer	21	\N	t	f	{wiki}	52	\N
default	80	viewer	98	\N	t	f	{wiki}	52	\N
default	46	viewer	105	\N	t	f	{wiki}	52	\N
default	95	viewer	29	\N	t	f	{wiki}	52	\N
default	33	viewer	91	\N	t	f	{wiki}	52	\N
default	33	viewer	92	\N	t	f	{wiki}	52	\N
default	26	viewer	93	\N	t	f	{wiki}	52	\N
default	43	viewer	102	\N	t	f	{wiki}	52	\N
default	80	viewer	100	\N	t	f	{wiki}	52	\N
default	79	viewer	84	\N	t	f	{wiki}	52	\N
default	33	viewer	89	\N	t	f	{wiki}	52	\N
default	88	viewer	96	\N	t	f	{wiki}	52	\N
default	99	viewer	19	\N	t	f	{wiki}	52	\N
default	103	viewer	62	\N	t	f	{wiki}	52	\N
default	74	viewer	17	\N	t	f	{wiki}	52	\N
default	61	viewer	37	\N	t	f	{wiki}	52	\N
default	57	viewer	60	\N	t	f	{wiki}	52	\N
default	26	viewer	89	\N	t	f	{wiki}	52	\N
default	46	viewer	101	\N	t	f	{wiki}	52	\N
default	95	viewer	19	\N	t	f	{wiki}	52	\N
default	33	viewer	93	\N	t	f	{wiki}	52	\N
default	26	viewer	91	\N	t	f	{wiki}	52	\N
default	26	viewer	92	\N	t	f	{wiki}	52	\N
default	90	viewer	76	\N	t	f	{wiki}	52	\N
default	44	viewer	51	\N	t	f	{wiki}	52	\N
default	79	viewer	91	\N	t	f	{wiki}	52	\N
default	79	viewer	92	\N	t	f	{wiki}	52	\N
default	33	viewer	84	\N	t	f	{wiki}	52	\N
default	52	viewer	36	\N	t	f	{wiki}	52	\N
default	79	viewer	89	\N	t	f	{wiki}	52	\N
default	59	viewer	21	\N	t	f	{wiki}	52	\N
default	103	viewer	41	\N	t	f	{wiki}	52	\N
default	74	viewer	75	\N	t	f	{wiki}	52	\N
default	57	viewer	70	\N	t	f	{wiki}	52	\N
default	52	viewer	21	\N	t	f	{wiki}	52	\N
default	59	viewer	36	\N	t	f	{wiki}	52	\N
default	61	viewer	69	\N	t	f	{wiki}	52	\N
default	80	viewer	96	\N	t	f	{wiki}	52	\N
default	32	viewer	105	\N	t	f	{wiki}	52	\N
default	88	viewer	100	\N	t	f	{wiki}	52	\N
default	57	viewer	72	\N	t	f	{wiki}	52	\N
default	26	viewer	84	\N	t	f	{wiki}	52	\N
default	32	viewer	104	\N	t	f	{wiki}	52	\N
default	79	viewer	93	\N	t	f	{wiki}	52	\N
default	88	viewer	98	\N	t	f	{wiki}	52	\N
default	38	viewer	70	\N	t	f	{wiki}	52	\N
default	58	viewer	81	\N	t	f	{wiki}	52	\N
default	103	viewer	23	\N	t	f	{wiki}	52	\N
default	38	viewer	72	\N	t	f	{wiki}	52	\N
default	54	viewer	81	\N	t	f	{wiki}	52	\N
default	48	viewer	102	\N	t	f	{wiki}	52	\N
default	74	viewer	71	\N	t	f	{wiki}	52	\N
default	18	viewer	73	\N	t	f	{wiki}	52	\N
default	22	viewer	51	\N	t	f	{wiki}	52	\N
default	32	viewer	101	\N	t	f	{wiki}	52	\N
default	64	viewer	96	\N	t	f	{wiki}	52	\N
default	95	viewer	56	\N	t	f	{wiki}	52	\N
default	38	viewer	76	\N	t	f	{wiki}	52	\N
default	50	viewer	69	\N	t	f	{wiki}	52	\N
default	35	viewer	65	\N	t	f	{wiki}	52	\N
default	86	viewer	102	\N	t	f	{wiki}	52	\N
default	63	viewer	101	\N	t	f	{wiki}	52	\N
default	99	viewer	56	\N	t	f	{wiki}	52	\N
default	20	viewer	81	\N	t	f	{wiki}	52	\N
default	103	viewer	45	\N	t	f	{wiki}	52	\N
default	79	viewer	71	\N	t	f	{wiki}	52	\N
default	30	viewer	81	\N	t	f	{wiki}	52	\N
default	90	viewer	70	\N	t	f	{wiki}	52	\N
default	99	viewer	39	\N	t	f	{wiki}	52	\N
default	79	viewer	75	\N	t	f	{wiki}	52	\N
default	74	viewer	89	\N	t	f	{wiki}	52	\N
default	33	viewer	17	\N	t	f	{wiki}	52	\N
default	90	viewer	72	\N	t	f	{wiki}	52	\N
default	66	viewer	34	\N	t	f	{wiki}	52	\N
default	74	viewer	91	\N	t	f	{wiki}	52	\N
default	74	viewer	92	\N	t	f	{wiki}	52	\N
default	18	viewer	25	\N	t	f	{wiki}	52	\N
default	43	viewer	65	\N	t	f	{wiki}	52	\N
default	95	viewer	39	\N	t	f	{wiki}	52	\N
default	57	viewer	76	\N	t	f	{wiki}	52	\N
default	74	viewer	93	\N	t	f	{wiki}	52	\N
default	28	viewer	96	\N	t	f	{wiki}	52	\N
default	63	viewer	104	\N	t	f	{wiki}	52	\N
default	26	viewer	17	\N	t	f	{wiki}	52	\N
default	63	viewer	105	\N	t	f	{wiki}	52	\N
default	33	viewer	75	\N	t	f	{wiki}	52	\N
default	90	viewer	60	\N	t	f	{wiki}	52	\N
default	28	viewer	100	\N	t	f	{wiki}	52	\N
default	79	viewer	17	\N	t	f	{wiki}	52	\N
default	38	viewer	49	\N	t	f	{wiki}	52	\N
default	24	viewer	104	\N	t	f	{wiki}	52	\N
default	74	viewer	84	\N	t	f	{wiki}	52	\N
default	64	viewer	98	\N	t	f	{wiki}	52	\N
default	24	viewer	105	\N	t	f	{wiki}	52	\N
default	67	viewer	81	\N	t	f	{wiki}	52	\N
default	44	viewer	106	\N	t	f	{wiki}	52	\N
default	26	viewer	75	\N	t	f	{wiki}	52	\N
default	42	viewer	101	\N	t	f	{wiki}	52	\N
default	103	viewer	55	\N	t	f	{wiki}	52	\N
default	48	viewer	65	\N	t	f	{wiki}	52	\N
default	103	viewer	31	\N	t	f	{wiki}	52	\N
default	24	viewer	101	\N	t	f	{wiki}	52	\N
default	26	viewer	71	\N	t	f	{wiki}	52	\N
default	22	viewer	106	\N	t	f	{wiki}	52	\N
default	99	viewer	53	\N	t	f	{wiki}	52	\N
default	64	viewer	100	\N	t	f	{wiki}	52	\N
default	42	viewer	105	\N	t	f	{wiki}	52	\N
default	57	viewer	49	\N	t	f	{wiki}	52	\N
default	95	viewer	53	\N	t	f	{wiki}	52	\N
default	66	viewer	47	\N	t	f	{wiki}	52	\N
default	28	viewer	98	\N	t	f	{wiki}	52	\N
default	50	viewer	37	\N	t	f	{wiki}	52	\N
default	42	viewer	104	\N	t	f	{wiki}	52	\N
default	33	viewer	71	\N	t	f	{wiki}	52	\N
default	38	viewer	71	\N	t	f	{wiki}	52	\N
default	85	viewer	81	\N	t	f	{wiki}	52	\N
default	44	viewer	102	\N	t	f	{wiki}	52	\N
default	64	viewer	101	\N	t	f	{wiki}	52	\N
default	90	viewer	93	\N	t	f	{wiki}	52	\N
default	57	viewer	75	\N	t	f	{wiki}	52	\N
default	50	viewer	25	\N	t	f	{wiki}	52	\N
default	90	viewer	89	\N	t	f	{wiki}	52	\N
default	28	viewer	104	\N	t	f	{wiki}	52	\N
default	63	viewer	96	\N	t	f	{wiki}	52	\N
default	42	viewer	98	\N	t	f	{wiki}	52	\N
default	74	viewer	70	\N	t	f	{wiki}	52	\N
default	24	viewer	100	\N	t	f	{wiki}	52	\N
default	79	viewer	76	\N	t	f	{wiki}	52	\N
default	90	viewer	91	\N	t	f	{wiki}	52	\N
default	90	viewer	92	\N	t	f	{wiki}	52	\N
default	61	viewer	73	\N	t	f	{wiki}	52	\N
default	28	viewer	105	\N	t	f	{wiki}	52	\N
default	82	viewer	19	\N	t	f	{wiki}	52	\N
default	74	viewer	72	\N	t	f	{wiki}	52	\N
default	64	viewer	104	\N	t	f	{wiki}	52	\N
default	59	viewer	47	\N	t	f	{wiki}	52	\N
default	97	viewer	53	\N	t	f	{wiki}	52	\N
default	26	viewer	49	\N	t	f	{wiki}	52	\N
default	64	viewer	105	\N	t	f	{wiki}	52	\N
default	42	viewer	100	\N	t	f	{wiki}	52	\N
default	78	viewer	34	\N	t	f	{wiki}	52	\N
default	24	viewer	98	\N	t	f	{wiki}	52	\N
default	77	viewer	34	\N	t	f	{wiki}	52	\N
default	28	viewer	101	\N	t	f	{wiki}	52	\N
default	48	viewer	51	\N	t	f	{wiki}	52	\N
default	57	viewer	71	\N	t	f	{wiki}	52	\N
default	82	viewer	29	\N	t	f	{wiki}	52	\N
default	52	viewer	47	\N	t	f	{wiki}	52	\N
default	33	viewer	49	\N	t	f	{wiki}	52	\N
default	18	viewer	69	\N	t	f	{wiki}	52	\N
default	22	viewer	102	\N	t	f	{wiki}	52	\N
default	38	viewer	75	\N	t	f	{wiki}	52	\N
default	18	viewer	37	\N	t	f	{wiki}	52	\N
default	94	viewer	29	\N	t	f	{wiki}	52	\N
default	86	viewer	106	\N	t	f	{wiki}	52	\N
default	97	viewer	56	\N	t	f	{wiki}	52	\N
default	35	viewer	51	\N	t	f	{wiki}	52	\N
default	63	viewer	98	\N	t	f	{wiki}	52	\N
default	42	viewer	96	\N	t	f	{wiki}	52	\N
default	38	viewer	17	\N	t	f	{wiki}	52	\N
default	79	viewer	49	\N	t	f	{wiki}	52	\N
default	97	viewer	39	\N	t	f	{wiki}	52	\N
default	63	viewer	100	\N	t	f	{wiki}	52	\N
default	26	viewer	76	\N	t	f	{wiki}	52	\N
default	43	viewer	51	\N	t	f	{wiki}	52	\N
default	24	viewer	96	\N	t	f	{wiki}	52	\N
default	94	viewer	19	\N	t	f	{wiki}	52	\N
default	57	viewer	17	\N	t	f	{wiki}	52	\N
default	52	viewer	34	\N	t	f	{wiki}	52	\N
default	59	viewer	34	\N	t	f	{wiki}	52	\N
default	74	viewer	60	\N	t	f	{wiki}	52	\N
default	33	viewer	76	\N	t	f	{wiki}	52	\N
default	77	viewer	47	\N	t	f	{wiki}	52	\N
default	78	viewer	47	\N	t	f	{wiki}	52	\N
default	90	viewer	84	\N	t	f	{wiki}	52	\N
default	66	viewer	41	\N	t	f	{wiki}	52	\N
default	87	viewer	93	\N	t	f	{wiki}	52	\N
default	61	viewer	39	\N	t	f	{wiki}	52	\N
default	83	viewer	84	\N	t	f	{wiki}	52	\N
default	30	viewer	76	\N	t	f	{wiki}	52	\N
default	87	viewer	89	\N	t	f	{wiki}	52	\N
default	85	viewer	75	\N	t	f	{wiki}	52	\N
default	32	viewer	102	\N	t	f	{wiki}	52	\N
default	28	viewer	51	\N	t	f	{wiki}	52	\N
default	87	viewer	91	\N	t	f	{wiki}	52	\N
default	87	viewer	92	\N	t	f	{wiki}	52	\N
default	57	viewer	81	\N	t	f	{wiki}	52	\N
default	88	viewer	106	\N	t	f	{wiki}	52	\N
default	48	viewer	101	\N	t	f	{wiki}	52	\N
default	24	viewer	65	\N	t	f	{wiki}	52	\N
default	42	viewer	65	\N	t	f	{wiki}	52	\N
default	58	viewer	70	\N	t	f	{wiki}	52	\N
default	66	viewer	23	\N	t	f	{wiki}	52	\N
default	59	viewer	27	\N	t	f	{wiki}	52	\N
default	58	viewer	72	\N	t	f	{wiki}	52	\N
default	40	viewer	60	\N	t	f	{wiki}	52	\N
default	85	viewer	71	\N	t	f	{wiki}	52	\N
default	64	viewer	51	\N	t	f	{wiki}	52	\N
default	38	viewer	81	\N	t	f	{wiki}	52	\N
default	48	viewer	105	\N	t	f	{wiki}	52	\N
default	54	viewer	72	\N	t	f	{wiki}	52	\N
default	61	viewer	56	\N	t	f	{wiki}	52	\N
default	48	viewer	104	\N	t	f	{wiki}	52	\N
default	94	viewer	25	\N	t	f	{wiki}	52	\N
default	54	viewer	70	\N	t	f	{wiki}	52	\N
default	67	viewer	49	\N	t	f	{wiki}	52	\N
default	77	viewer	68	\N	t	f	{wiki}	52	\N
default	52	viewer	27	\N	t	f	{wiki}	52	\N
default	78	viewer	68	\N	t	f	{wiki}	52	\N
default	20	viewer	76	\N	t	f	{wiki}	52	\N
default	58	viewer	60	\N	t	f	{wiki}	52	\N
default	40	viewer	72	\N	t	f	{wiki}	52	\N
default	61	viewer	53	\N	t	f	{wiki}	52	\N
default	40	viewer	70	\N	t	f	{wiki}	52	\N
default	30	viewer	49	\N	t	f	{wiki}	52	\N
default	82	viewer	25	\N	t	f	{wiki}	52	\N
default	43	viewer	101	\N	t	f	{wiki}	52	\N
default	35	viewer	105	\N	t	f	{wiki}	52	\N
default	50	viewer	19	\N	t	f	{wiki}	52	\N
default	46	viewer	102	\N	t	f	{wiki}	52	\N
default	54	viewer	60	\N	t	f	{wiki}	52	\N
default	35	viewer	104	\N	t	f	{wiki}	52	\N
default	80	viewer	106	\N	t	f	{wiki}	52	\N
default	43	viewer	105	\N	t	f	{wiki}	52	\N
default	83	viewer	91	\N	t	f	{wiki}	52	\N
default	83	viewer	92	\N	t	f	{wiki}	52	\N
default	59	viewer	68	\N	t	f	{wiki}	52	\N
default	66	viewer	62	\N	t	f	{wiki}	52	\N
default	83	viewer	89	\N	t	f	{wiki}	52	\N
default	43	viewer	104	\N	t	f	{wiki}	52	\N
default	63	viewer	65	\N	t	f	{wiki}	52	\N
default	85	viewer	17	\N	t	f	{wiki}	52	\N
default	52	viewer	68	\N	t	f	{wiki}	52	\N
default	78	viewer	27	\N	t	f	{wiki}	52	\N
default	35	viewer	101	\N	t	f	{wiki}	52	\N
default	67	viewer	76	\N	t	f	{wiki}	52	\N
default	97	viewer	73	\N	t	f	{wiki}	52	\N
default	87	viewer	84	\N	t	f	{wiki}	52	\N
default	50	viewer	29	\N	t	f	{wiki}	52	\N
default	83	viewer	93	\N	t	f	{wiki}	52	\N
default	20	viewer	49	\N	t	f	{wiki}	52	\N
default	77	viewer	27	\N	t	f	{wiki}	52	\N
default	77	viewer	41	\N	t	f	{wiki}	52	\N
default	54	viewer	91	\N	t	f	{wiki}	52	\N
default	54	viewer	92	\N	t	f	{wiki}	52	\N
default	43	viewer	98	\N	t	f	{wiki}	52	\N
default	58	viewer	93	\N	t	f	{wiki}	52	\N
default	78	viewer	41	\N	t	f	{wiki}	52	\N
default	20	viewer	75	\N	t	f	{wiki}	52	\N
default	46	viewer	106	\N	t	f	{wiki}	52	\N
default	54	viewer	89	\N	t	f	{wiki}	52	\N
default	30	viewer	71	\N	t	f	{wiki}	52	\N
default	35	viewer	100	\N	t	f	{wiki}	52	\N
default	58	viewer	89	\N	t	f	{wiki}	52	\N
default	40	viewer	84	\N	t	f	{wiki}	52	\N
default	48	viewer	96	\N	t	f	{wiki}	52	\N
default	58	viewer	91	\N	t	f	{wiki}	52	\N
default	58	viewer	92	\N	t	f	{wiki}	52	\N
default	54	viewer	93	\N	t	f	{wiki}	52	\N
default	78	viewer	23	\N	t	f	{wiki}	52	\N
default	87	viewer	70	\N	t	f	{wiki}	52	\N
default	52	viewer	62	\N	t	f	{wiki}	52	\N
default	67	viewer	17	\N	t	f	{wiki}	52	\N
default	77	viewer	23	\N	t	f	{wiki}	52	\N
default	87	viewer	72	\N	t	f	{wiki}	52	\N
default	85	viewer	76	\N	t	f	{wiki}	52	\N
default	95	viewer	73	\N	t	f	{wiki}	52	\N
default	79	viewer	81	\N	t	f	{wiki}	52	\N
default	30	viewer	75	\N	t	f	{wiki}	52	\N
default	35	viewer	98	\N	t	f	{wiki}	52	\N
default	94	viewer	69	\N	t	f	{wiki}	52	\N
default	66	viewer	68	\N	t	f	{wiki}	52	\N
default	63	viewer	51	\N	t	f	{wiki}	52	\N
default	43	viewer	100	\N	t	f	{wiki}	52	\N
default	83	viewer	60	\N	t	f	{wiki}	52	\N
default	20	viewer	71	\N	t	f	{wiki}	52	\N
default	99	viewer	73	\N	t	f	{wiki}	52	\N
default	80	viewer	102	\N	t	f	{wiki}	52	\N
default	82	viewer	37	\N	t	f	{wiki}	52	\N
default	59	viewer	62	\N	t	f	{wiki}	52	\N
default	82	viewer	69	\N	t	f	{wiki}	52	\N
default	87	viewer	60	\N	t	f	{wiki}	52	\N
default	88	viewer	102	\N	t	f	{wiki}	52	\N
default	52	viewer	41	\N	t	f	{wiki}	52	\N
default	67	viewer	75	\N	t	f	{wiki}	52	\N
default	18	viewer	29	\N	t	f	{wiki}	52	\N
default	103	viewer	36	\N	t	f	{wiki}	52	\N
default	43	viewer	96	\N	t	f	{wiki}	52	\N
default	32	viewer	106	\N	t	f	{wiki}	52	\N
default	94	viewer	37	\N	t	f	{wiki}	52	\N
default	24	viewer	51	\N	t	f	{wiki}	52	\N
default	28	viewer	65	\N	t	f	{wiki}	52	\N
default	26	viewer	81	\N	t	f	{wiki}	52	\N
default	33	viewer	81	\N	t	f	{wiki}	52	\N
default	83	viewer	72	\N	t	f	{wiki}	52	\N
default	48	viewer	98	\N	t	f	{wiki}	52	\N
default	30	viewer	17	\N	t	f	{wiki}	52	\N
default	59	viewer	41	\N	t	f	{wiki}	52	\N
default	83	viewer	70	\N	t	f	{wiki}	52	\N
default	103	viewer	21	\N	t	f	{wiki}	52	\N
default	78	viewer	62	\N	t	f	{wiki}	52	\N
default	18	viewer	19	\N	t	f	{wiki}	52	\N
default	20	viewer	17	\N	t	f	{wiki}	52	\N
default	52	viewer	23	\N	t	f	{wiki}	52	\N
default	54	viewer	84	\N	t	f	{wiki}	52	\N
default	77	viewer	62	\N	t	f	{wiki}	52	\N
default	48	viewer	100	\N	t	f	{wiki}	52	\N
default	40	viewer	93	\N	t	f	{wiki}	52	\N
default	85	viewer	49	\N	t	f	{wiki}	52	\N
default	40	viewer	91	\N	t	f	{wiki}	52	\N
default	40	viewer	92	\N	t	f	{wiki}	52	\N
default	42	viewer	51	\N	t	f	{wiki}	52	\N
default	64	viewer	65	\N	t	f	{wiki}	52	\N
default	40	viewer	89	\N	t	f	{wiki}	52	\N
default	66	viewer	27	\N	t	f	{wiki}	52	\N
default	58	viewer	84	\N	t	f	{wiki}	52	\N
default	35	viewer	96	\N	t	f	{wiki}	52	\N
default	59	viewer	23	\N	t	f	{wiki}	52	\N
default	67	viewer	71	\N	t	f	{wiki}	52	\N
default	40	viewer	51	\N	t	f	{wiki}	52	\N
default	42	viewer	92	\N	t	f	{wiki}	52	\N
default	64	viewer	60	\N	t	f	{wiki}	52	\N
default	52	viewer	56	\N	t	f	{wiki}	52	\N
default	42	viewer	91	\N	t	f	{wiki}	52	\N
default	90	viewer	98	\N	t	f	{wiki}	52	\N
default	61	viewer	27	\N	t	f	{wiki}	52	\N
default	18	viewer	55	\N	t	f	{wiki}	52	\N
default	20	viewer	106	\N	t	f	{wiki}	52	\N
default	46	viewer	75	\N	t	f	{wiki}	52	\N
default	42	viewer	89	\N	t	f	{wiki}	52	\N
default	80	viewer	49	\N	t	f	{wiki}	52	\N
default	42	viewer	93	\N	t	f	{wiki}	52	\N
default	59	viewer	56	\N	t	f	{wiki}	52	\N
default	32	viewer	17	\N	t	f	{wiki}	52	\N
default	24	viewer	93	\N	t	f	{wiki}	52	\N
default	63	viewer	84	\N	t	f	{wiki}	52	\N
default	88	viewer	76	\N	t	f	{wiki}	52	\N
default	59	viewer	39	\N	t	f	{wiki}	52	\N
default	28	viewer	60	\N	t	f	{wiki}	52	\N
default	18	viewer	31	\N	t	f	{wiki}	52	\N
default	77	viewer	53	\N	t	f	{wiki}	52	\N
default	24	viewer	89	\N	t	f	{wiki}	52	\N
default	46	viewer	71	\N	t	f	{wiki}	52	\N
default	52	viewer	39	\N	t	f	{wiki}	52	\N
default	78	viewer	53	\N	t	f	{wiki}	52	\N
default	90	viewer	100	\N	t	f	{wiki}	52	\N
default	97	viewer	34	\N	t	f	{wiki}	52	\N
default	30	viewer	106	\N	t	f	{wiki}	52	\N
default	24	viewer	92	\N	t	f	{wiki}	52	\N
default	24	viewer	91	\N	t	f	{wiki}	52	\N
default	87	viewer	65	\N	t	f	{wiki}	52	\N
default	85	viewer	102	\N	t	f	{wiki}	52	\N
default	78	viewer	56	\N	t	f	{wiki}	52	\N
default	44	viewer	81	\N	t	f	{wiki}	52	\N
default	32	viewer	75	\N	t	f	{wiki}	52	\N
default	63	viewer	89	\N	t	f	{wiki}	52	\N
default	83	viewer	65	\N	t	f	{wiki}	52	\N
default	90	viewer	96	\N	t	f	{wiki}	52	\N
default	77	viewer	56	\N	t	f	{wiki}	52	\N
default	63	viewer	91	\N	t	f	{wiki}	52	\N
default	63	viewer	92	\N	t	f	{wiki}	52	\N
default	61	viewer	68	\N	t	f	{wiki}	52	\N
default	67	viewer	106	\N	t	f	{wiki}	52	\N
default	18	viewer	45	\N	t	f	{wiki}	52	\N
default	28	viewer	70	\N	t	f	{wiki}	52	\N
default	80	viewer	76	\N	t	f	{wiki}	52	\N
default	74	viewer	104	\N	t	f	{wiki}	52	\N
default	63	viewer	93	\N	t	f	{wiki}	52	\N
default	28	viewer	72	\N	t	f	{wiki}	52	\N
default	74	viewer	105	\N	t	f	{wiki}	52	\N
default	24	viewer	84	\N	t	f	{wiki}	52	\N
default	42	viewer	84	\N	t	f	{wiki}	52	\N
default	103	viewer	25	\N	t	f	{wiki}	52	\N
default	64	viewer	70	\N	t	f	{wiki}	52	\N
default	58	viewer	51	\N	t	f	{wiki}	52	\N
default	59	viewer	53	\N	t	f	{wiki}	52	\N
default	46	viewer	17	\N	t	f	{wiki}	52	\N
default	64	viewer	72	\N	t	f	{wiki}	52	\N
default	88	viewer	49	\N	t	f	{wiki}	52	\N
default	97	viewer	47	\N	t	f	{wiki}	52	\N
default	78	viewer	39	\N	t	f	{wiki}	52	\N
default	52	viewer	53	\N	t	f	{wiki}	52	\N
default	54	viewer	51	\N	t	f	{wiki}	52	\N
default	74	viewer	101	\N	t	f	{wiki}	52	\N
default	77	viewer	39	\N	t	f	{wiki}	52	\N
default	22	viewer	81	\N	t	f	{wiki}	52	\N
default	32	viewer	71	\N	t	f	{wiki}	52	\N
default	24	viewer	70	\N	t	f	{wiki}	52	\N
default	74	viewer	100	\N	t	f	{wiki}	52	\N
default	94	viewer	21	\N	t	f	{wiki}	52	\N
default	50	viewer	31	\N	t	f	{wiki}	52	\N
default	24	viewer	72	\N	t	f	{wiki}	52	\N
default	28	viewer	84	\N	t	f	{wiki}	52	\N
default	80	viewer	17	\N	t	f	{wiki}	52	\N
default	63	viewer	60	\N	t	f	{wiki}	52	\N
default	83	viewer	51	\N	t	f	{wiki}	52	\N
default	103	viewer	37	\N	t	f	{wiki}	52	\N
default	88	viewer	75	\N	t	f	{wiki}	52	\N
default	67	viewer	102	\N	t	f	{wiki}	52	\N
default	61	viewer	62	\N	t	f	{wiki}	52	\N
default	85	viewer	106	\N	t	f	{wiki}	52	\N
default	94	viewer	36	\N	t	f	{wiki}	52	\N
default	54	viewer	65	\N	t	f	{wiki}	52	\N
default	88	viewer	71	\N	t	f	{wiki}	52	\N
default	99	viewer	47	\N	t	f	{wiki}	52	\N
default	66	viewer	53	\N	t	f	{wiki}	52	\N
default	50	viewer	55	\N	t	f	{wiki}	52	\N
default	46	viewer	76	\N	t	f	{wiki}	52	\N
default	42	viewer	72	\N	t	f	{wiki}	52	\N
default	64	viewer	84	\N	t	f	{wiki}	52	\N
default	32	viewer	49	\N	t	f	{wiki}	52	\N
default	42	viewer	70	\N	t	f	{wiki}	52	\N
default	58	viewer	65	\N	t	f	{wiki}	52	\N
default	95	viewer	47	\N	t	f	{wiki}	52	\N
default	74	viewer	98	\N	t	f	{wiki}	52	\N
default	64	viewer	93	\N	t	f	{wiki}	52	\N
default	90	viewer	101	\N	t	f	{wiki}	52	\N
default	66	viewer	56	\N	t	f	{wiki}	52	\N
default	20	viewer	102	\N	t	f	{wiki}	52	\N
default	80	viewer	71	\N	t	f	{wiki}	52	\N
default	86	viewer	81	\N	t	f	{wiki}	52	\N
default	61	viewer	23	\N	t	f	{wiki}	52	\N
default	64	viewer	89	\N	t	f	{wiki}	52	\N
default	40	viewer	65	\N	t	f	{wiki}	52	\N
default	64	viewer	91	\N	t	f	{wiki}	52	\N
default	64	viewer	92	\N	t	f	{wiki}	52	\N
default	42	viewer	60	\N	t	f	{wiki}	52	\N
default	28	viewer	89	\N	t	f	{wiki}	52	\N
default	24	viewer	60	\N	t	f	{wiki}	52	\N
default	30	viewer	102	\N	t	f	{wiki}	52	\N
default	90	viewer	104	\N	t	f	{wiki}	52	\N
default	28	viewer	91	\N	t	f	{wiki}	52	\N
default	28	viewer	92	\N	t	f	{wiki}	52	\N
default	80	viewer	75	\N	t	f	{wiki}	52	\N
default	87	viewer	51	\N	t	f	{wiki}	52	\N
default	95	viewer	34	\N	t	f	{wiki}	52	\N
default	82	viewer	36	\N	t	f	{wiki}	52	\N
default	103	viewer	69	\N	t	f	{wiki}	52	\N
default	90	viewer	105	\N	t	f	{wiki}	52	\N
default	82	viewer	21	\N	t	f	{wiki}	52	\N
default	63	viewer	70	\N	t	f	{wiki}	52	\N
default	88	viewer	17	\N	t	f	{wiki}	52	\N
default	61	viewer	41	\N	t	f	{wiki}	52	\N
default	74	viewer	96	\N	t	f	{wiki}	52	\N
default	66	viewer	39	\N	t	f	{wiki}	52	\N
default	28	viewer	93	\N	t	f	{wiki}	52	\N
default	50	viewer	45	\N	t	f	{wiki}	52	\N
default	46	viewer	49	\N	t	f	{wiki}	52	\N
default	63	viewer	72	\N	t	f	{wiki}	52	\N
default	99	viewer	34	\N	t	f	{wiki}	52	\N
default	32	viewer	76	\N	t	f	{wiki}	52	\N
default	57	viewer	106	\N	t	f	{wiki}	52	\N
default	88	viewer	81	\N	t	f	{wiki}	52	\N
default	94	viewer	55	\N	t	f	{wiki}	52	\N
default	26	viewer	102	\N	t	f	{wiki}	52	\N
default	43	viewer	93	\N	t	f	{wiki}	52	\N
default	58	viewer	98	\N	t	f	{wiki}	52	\N
default	74	viewer	65	\N	t	f	{wiki}	52	\N
default	22	viewer	49	\N	t	f	{wiki}	52	\N
default	54	viewer	98	\N	t	f	{wiki}	52	\N
default	33	viewer	102	\N	t	f	{wiki}	52	\N
default	97	viewer	41	\N	t	f	{wiki}	52	\N
default	43	viewer	91	\N	t	f	{wiki}	52	\N
default	43	viewer	92	\N	t	f	{wiki}	52	\N
default	83	viewer	105	\N	t	f	{wiki}	52	\N
default	83	viewer	104	\N	t	f	{wiki}	52	\N
default	43	viewer	89	\N	t	f	{wiki}	52	\N
default	48	viewer	84	\N	t	f	{wiki}	52	\N
default	35	viewer	91	\N	t	f	{wiki}	52	\N
default	35	viewer	92	\N	t	f	{wiki}	52	\N
default	86	viewer	17	\N	t	f	{wiki}	52	\N
default	35	viewer	89	\N	t	f	{wiki}	52	\N
default	99	viewer	27	\N	t	f	{wiki}	52	\N
default	44	viewer	49	\N	t	f	{wiki}	52	\N
default	50	viewer	36	\N	t	f	{wiki}	52	\N
default	40	viewer	96	\N	t	f	{wiki}	52	\N
default	54	viewer	100	\N	t	f	{wiki}	52	\N
default	82	viewer	45	\N	t	f	{wiki}	52	\N
default	97	viewer	23	\N	t	f	{wiki}	52	\N
default	58	viewer	100	\N	t	f	{wiki}	52	\N
default	50	viewer	21	\N	t	f	{wiki}	52	\N
default	38	viewer	106	\N	t	f	{wiki}	52	\N
default	83	viewer	101	\N	t	f	{wiki}	52	\N
default	94	viewer	31	\N	t	f	{wiki}	52	\N
default	95	viewer	27	\N	t	f	{wiki}	52	\N
default	35	viewer	93	\N	t	f	{wiki}	52	\N
default	87	viewer	101	\N	t	f	{wiki}	52	\N
default	48	viewer	91	\N	t	f	{wiki}	52	\N
default	48	viewer	92	\N	t	f	{wiki}	52	\N
default	58	viewer	96	\N	t	f	{wiki}	52	\N
default	35	viewer	84	\N	t	f	{wiki}	52	\N
default	86	viewer	75	\N	t	f	{wiki}	52	\N
default	94	viewer	45	\N	t	f	{wiki}	52	\N
default	82	viewer	31	\N	t	f	{wiki}	52	\N
default	48	viewer	89	\N	t	f	{wiki}	52	\N
default	22	viewer	76	\N	t	f	{wiki}	52	\N
default	48	viewer	93	\N	t	f	{wiki}	52	\N
default	40	viewer	100	\N	t	f	{wiki}	52	\N
default	54	viewer	96	\N	t	f	{wiki}	52	\N
default	40	viewer	98	\N	t	f	{wiki}	52	\N
default	87	viewer	104	\N	t	f	{wiki}	52	\N
default	44	viewer	76	\N	t	f	{wiki}	52	\N
default	66	viewer	73	\N	t	f	{wiki}	52	\N
default	90	viewer	51	\N	t	f	{wiki}	52	\N
default	87	viewer	105	\N	t	f	{wiki}	52	\N
default	99	viewer	68	\N	t	f	{wiki}	52	\N
default	43	viewer	84	\N	t	f	{wiki}	52	\N
default	82	viewer	55	\N	t	f	{wiki}	52	\N
default	97	viewer	62	\N	t	f	{wiki}	52	\N
default	79	viewer	102	\N	t	f	{wiki}	52	\N
default	80	viewer	81	\N	t	f	{wiki}	52	\N
default	86	viewer	71	\N	t	f	{wiki}	52	\N
default	95	viewer	68	\N	t	f	{wiki}	52	\N
default	40	viewer	105	\N	t	f	{wiki}	52	\N
default	87	viewer	98	\N	t	f	{wiki}	52	\N
default	61	viewer	47	\N	t	f	{wiki}	52	\N
default	18	viewer	21	\N	t	f	{wiki}	52	\N
default	40	viewer	104	\N	t	f	{wiki}	52	\N
default	22	viewer	17	\N	t	f	{wiki}	52	\N
default	35	viewer	72	\N	t	f	{wiki}	52	\N
default	103	viewer	29	\N	t	f	{wiki}	52	\N
default	18	viewer	36	\N	t	f	{wiki}	52	\N
default	35	viewer	70	\N	t	f	{wiki}	52	\N
default	48	viewer	60	\N	t	f	{wiki}	52	\N
default	46	viewer	81	\N	t	f	{wiki}	52	\N
default	95	viewer	62	\N	t	f	{wiki}	52	\N
default	43	viewer	72	\N	t	f	{wiki}	52	\N
default	40	viewer	101	\N	t	f	{wiki}	52	\N
default	52	viewer	73	\N	t	f	{wiki}	52	\N
default	79	viewer	106	\N	t	f	{wiki}	52	\N
default	43	viewer	70	\N	t	f	{wiki}	52	\N
default	97	viewer	68	\N	t	f	{wiki}	52	\N
default	59	viewer	73	\N	t	f	{wiki}	52	\N
default	99	viewer	62	\N	t	f	{wiki}	52	\N
default	103	viewer	19	\N	t	f	{wiki}	52	\N
default	87	viewer	100	\N	t	f	{wiki}	52	\N
default	44	viewer	17	\N	t	f	{wiki}	52	\N
default	83	viewer	96	\N	t	f	{wiki}	52	\N
default	90	viewer	65	\N	t	f	{wiki}	52	\N
default	86	viewer	49	\N	t	f	{wiki}	52	\N
default	58	viewer	101	\N	t	f	{wiki}	52	\N
default	87	viewer	96	\N	t	f	{wiki}	52	\N
default	95	viewer	41	\N	t	f	{wiki}	52	\N
default	33	viewer	106	\N	t	f	{wiki}	52	\N
default	43	viewer	60	\N	t	f	{wiki}	52	\N
default	83	viewer	100	\N	t	f	{wiki}	52	\N
default	44	viewer	75	\N	t	f	{wiki}	52	\N
default	32	viewer	81	\N	t	f	{wiki}	52	\N
default	99	viewer	41	\N	t	f	{wiki}	52	\N
default	26	viewer	106	\N	t	f	{wiki}	52	\N
default	22	viewer	71	\N	t	f	{wiki}	52	\N
default	54	viewer	101	\N	t	f	{wiki}	52	\N
default	57	viewer	102	\N	t	f	{wiki}	52	\N
default	61	viewer	34	\N	t	f	{wiki}	52	\N
default	74	viewer	51	\N	t	f	{wiki}	52	\N
default	95	viewer	23	\N	t	f	{wiki}	52	\N
default	58	viewer	104	\N	t	f	{wiki}	52	\N
default	77	viewer	73	\N	t	f	{wiki}	52	\N
default	38	viewer	102	\N	t	f	{wiki}	52	\N
default	97	viewer	27	\N	t	f	{wiki}	52	\N
default	22	viewer	75	\N	t	f	{wiki}	52	\N
default	58	viewer	105	\N	t	f	{wiki}	52	\N
default	78	viewer	73	\N	t	f	{wiki}	52	\N
default	44	viewer	71	\N	t	f	{wiki}	52	\N
default	83	viewer	98	\N	t	f	{wiki}	52	\N
default	99	viewer	23	\N	t	f	{wiki}	52	\N
default	48	viewer	72	\N	t	f	{wiki}	52	\N
default	54	viewer	105	\N	t	f	{wiki}	52	\N
default	35	viewer	60	\N	t	f	{wiki}	52	\N
default	48	viewer	70	\N	t	f	{wiki}	52	\N
default	86	viewer	76	\N	t	f	{wiki}	52	\N
default	54	viewer	104	\N	t	f	{wiki}	52	\N
default	46	viewer	39	\N	t	f	{wiki}	52	\N
default	66	viewer	49	\N	t	f	{wiki}	52	\N
default	48	viewer	37	\N	t	f	{wiki}	52	\N
default	52	viewer	71	\N	t	f	{wiki}	52	\N
default	63	viewer	29	\N	t	f	{wiki}	52	\N
default	54	viewer	55	\N	t	f	{wiki}	52	\N
default	32	viewer	53	\N	t	f	{wiki}	52	\N
default	57	viewer	47	\N	t	f	{wiki}	52	\N
default	85	viewer	27	\N	t	f	{wiki}	52	\N
default	58	viewer	55	\N	t	f	{wiki}	52	\N
default	20	viewer	62	\N	t	f	{wiki}	52	\N
default	50	viewer	65	\N	t	f	{wiki}	52	\N
default	78	viewer	17	\N	t	f	{wiki}	52	\N
default	35	viewer	69	\N	t	f	{wiki}	52	\N
default	59	viewer	71	\N	t	f	{wiki}	52	\N
default	67	viewer	23	\N	t	f	{wiki}	52	\N
default	77	viewer	17	\N	t	f	{wiki}	52	\N
default	94	viewer	98	\N	t	f	{wiki}	52	\N
default	59	viewer	75	\N	t	f	{wiki}	52	\N
default	94	viewer	100	\N	t	f	{wiki}	52	\N
default	82	viewer	96	\N	t	f	{wiki}	52	\N
default	74	viewer	21	\N	t	f	{wiki}	52	\N
default	30	viewer	62	\N	t	f	{wiki}	52	\N
default	43	viewer	69	\N	t	f	{wiki}	52	\N
default	58	viewer	31	\N	t	f	{wiki}	52	\N
default	63	viewer	19	\N	t	f	{wiki}	52	\N
default	46	viewer	56	\N	t	f	{wiki}	52	\N
default	54	viewer	31	\N	t	f	{wiki}	52	\N
default	40	viewer	45	\N	t	f	{wiki}	52	\N
default	52	viewer	75	\N	t	f	{wiki}	52	\N
default	67	viewer	41	\N	t	f	{wiki}	52	\N
default	38	viewer	47	\N	t	f	{wiki}	52	\N
default	74	viewer	36	\N	t	f	{wiki}	52	\N
default	66	viewer	76	\N	t	f	{wiki}	52	\N
default	78	viewer	71	\N	t	f	{wiki}	52	\N
default	44	viewer	73	\N	t	f	{wiki}	52	\N
default	42	viewer	29	\N	t	f	{wiki}	52	\N
default	59	viewer	17	\N	t	f	{wiki}	52	\N
default	77	viewer	71	\N	t	f	{wiki}	52	\N
default	40	viewer	31	\N	t	f	{wiki}	52	\N
default	46	viewer	53	\N	t	f	{wiki}	52	\N
default	54	viewer	45	\N	t	f	{wiki}	52	\N
default	30	viewer	41	\N	t	f	{wiki}	52	\N
default	32	viewer	39	\N	t	f	{wiki}	52	\N
default	94	viewer	96	\N	t	f	{wiki}	52	\N
default	43	viewer	37	\N	t	f	{wiki}	52	\N
default	58	viewer	45	\N	t	f	{wiki}	52	\N
default	82	viewer	100	\N	t	f	{wiki}	52	\N
default	85	viewer	68	\N	t	f	{wiki}	52	\N
default	20	viewer	23	\N	t	f	{wiki}	52	\N
default	57	viewer	34	\N	t	f	{wiki}	52	\N
default	67	viewer	62	\N	t	f	{wiki}	52	\N
default	61	viewer	102	\N	t	f	{wiki}	52	\N
default	24	viewer	19	\N	t	f	{wiki}	52	\N
default	52	viewer	17	\N	t	f	{wiki}	52	\N
default	42	viewer	19	\N	t	f	{wiki}	52	\N
default	35	viewer	37	\N	t	f	{wiki}	52	\N
default	82	viewer	98	\N	t	f	{wiki}	52	\N
default	38	viewer	34	\N	t	f	{wiki}	52	\N
default	30	viewer	23	\N	t	f	{wiki}	52	\N
default	18	viewer	51	\N	t	f	{wiki}	52	\N
default	40	viewer	55	\N	t	f	{wiki}	52	\N
default	77	viewer	75	\N	t	f	{wiki}	52	\N
default	22	viewer	73	\N	t	f	{wiki}	52	\N
default	24	viewer	29	\N	t	f	{wiki}	52	\N
default	48	viewer	69	\N	t	f	{wiki}	52	\N
default	78	viewer	75	\N	t	f	{wiki}	52	\N
default	20	viewer	41	\N	t	f	{wiki}	52	\N
default	32	viewer	56	\N	t	f	{wiki}	52	\N
default	52	viewer	76	\N	t	f	{wiki}	52	\N
default	20	viewer	27	\N	t	f	{wiki}	52	\N
default	67	viewer	68	\N	t	f	{wiki}	52	\N
default	77	viewer	49	\N	t	f	{wiki}	52	\N
default	61	viewer	106	\N	t	f	{wiki}	52	\N
default	82	viewer	104	\N	t	f	{wiki}	52	\N
default	78	viewer	49	\N	t	f	{wiki}	52	\N
default	85	viewer	62	\N	t	f	{wiki}	52	\N
default	90	viewer	36	\N	t	f	{wiki}	52	\N
default	26	viewer	34	\N	t	f	{wiki}	52	\N
default	82	viewer	105	\N	t	f	{wiki}	52	\N
default	28	viewer	19	\N	t	f	{wiki}	52	\N
default	90	viewer	21	\N	t	f	{wiki}	52	\N
default	87	viewer	55	\N	t	f	{wiki}	52	\N
default	33	viewer	34	\N	t	f	{wiki}	52	\N
default	35	viewer	25	\N	t	f	{wiki}	52	\N
default	88	viewer	39	\N	t	f	{wiki}	52	\N
default	59	viewer	76	\N	t	f	{wiki}	52	\N
default	64	viewer	29	\N	t	f	{wiki}	52	\N
default	66	viewer	17	\N	t	f	{wiki}	52	\N
default	80	viewer	53	\N	t	f	{wiki}	52	\N
default	18	viewer	65	\N	t	f	{wiki}	52	\N
default	43	viewer	25	\N	t	f	{wiki}	52	\N
default	79	viewer	47	\N	t	f	{wiki}	52	\N
default	82	viewer	101	\N	t	f	{wiki}	52	\N
default	28	viewer	29	\N	t	f	{wiki}	52	\N
default	83	viewer	45	\N	t	f	{wiki}	52	\N
default	88	viewer	56	\N	t	f	{wiki}	52	\N
default	87	viewer	31	\N	t	f	{wiki}	52	\N
default	30	viewer	27	\N	t	f	{wiki}	52	\N
default	64	viewer	19	\N	t	f	{wiki}	52	\N
default	33	viewer	47	\N	t	f	{wiki}	52	\N
default	52	viewer	49	\N	t	f	{wiki}	52	\N
default	77	viewer	76	\N	t	f	{wiki}	52	\N
default	78	viewer	76	\N	t	f	{wiki}	52	\N
default	20	viewer	68	\N	t	f	{wiki}	52	\N
default	67	viewer	27	\N	t	f	{wiki}	52	\N
default	66	viewer	71	\N	t	f	{wiki}	52	\N
default	85	viewer	23	\N	t	f	{wiki}	52	\N
default	50	viewer	51	\N	t	f	{wiki}	52	\N
default	87	viewer	45	\N	t	f	{wiki}	52	\N
default	80	viewer	56	\N	t	f	{wiki}	52	\N
default	83	viewer	31	\N	t	f	{wiki}	52	\N
default	86	viewer	73	\N	t	f	{wiki}	52	\N
default	94	viewer	101	\N	t	f	{wiki}	52	\N
default	59	viewer	49	\N	t	f	{wiki}	52	\N
default	88	viewer	53	\N	t	f	{wiki}	52	\N
default	26	viewer	47	\N	t	f	{wiki}	52	\N
default	80	viewer	39	\N	t	f	{wiki}	52	\N
default	83	viewer	55	\N	t	f	{wiki}	52	\N
default	85	viewer	41	\N	t	f	{wiki}	52	\N
default	48	viewer	25	\N	t	f	{wiki}	52	\N
default	30	viewer	68	\N	t	f	{wiki}	52	\N
default	94	viewer	104	\N	t	f	{wiki}	52	\N
default	79	viewer	34	\N	t	f	{wiki}	52	\N
default	94	viewer	105	\N	t	f	{wiki}	52	\N
default	66	viewer	75	\N	t	f	{wiki}	52	\N
default	33	viewer	68	\N	t	f	{wiki}	52	\N
default	24	viewer	69	\N	t	f	{wiki}	52	\N
default	48	viewer	29	\N	t	f	{wiki}	52	\N
default	88	viewer	73	\N	t	f	{wiki}	52	\N
default	20	viewer	47	\N	t	f	{wiki}	52	\N
default	82	viewer	51	\N	t	f	{wiki}	52	\N
default	87	viewer	36	\N	t	f	{wiki}	52	\N
default	103	viewer	60	\N	t	f	{wiki}	52	\N
default	63	viewer	37	\N	t	f	{wiki}	52	\N
default	86	viewer	53	\N	t	f	{wiki}	52	\N
default	90	viewer	55	\N	t	f	{wiki}	52	\N
default	87	viewer	21	\N	t	f	{wiki}	52	\N
default	18	viewer	98	\N	t	f	{wiki}	52	\N
default	57	viewer	62	\N	t	f	{wiki}	52	\N
default	67	viewer	34	\N	t	f	{wiki}	52	\N
default	26	viewer	68	\N	t	f	{wiki}	52	\N
default	38	viewer	62	\N	t	f	{wiki}	52	\N
default	48	viewer	19	\N	t	f	{wiki}	52	\N
default	79	viewer	27	\N	t	f	{wiki}	52	\N
default	18	viewer	100	\N	t	f	{wiki}	52	\N
default	90	viewer	31	\N	t	f	{wiki}	52	\N
default	30	viewer	47	\N	t	f	{wiki}	52	\N
default	42	viewer	69	\N	t	f	{wiki}	52	\N
default	67	viewer	47	\N	t	f	{wiki}	52	\N
default	50	viewer	104	\N	t	f	{wiki}	52	\N
default	42	viewer	37	\N	t	f	{wiki}	52	\N
default	33	viewer	27	\N	t	f	{wiki}	52	\N
default	35	viewer	19	\N	t	f	{wiki}	52	\N
default	38	viewer	41	\N	t	f	{wiki}	52	\N
default	86	viewer	39	\N	t	f	{wiki}	52	\N
default	50	viewer	105	\N	t	f	{wiki}	52	\N
default	90	viewer	45	\N	t	f	{wiki}	52	\N
default	20	viewer	34	\N	t	f	{wiki}	52	\N
default	43	viewer	29	\N	t	f	{wiki}	52	\N
default	57	viewer	23	\N	t	f	{wiki}	52	\N
default	18	viewer	96	\N	t	f	{wiki}	52	\N
default	26	viewer	27	\N	t	f	{wiki}	52	\N
default	28	viewer	25	\N	t	f	{wiki}	52	\N
default	79	viewer	68	\N	t	f	{wiki}	52	\N
default	38	viewer	23	\N	t	f	{wiki}	52	\N
default	35	viewer	29	\N	t	f	{wiki}	52	\N
default	50	viewer	101	\N	t	f	{wiki}	52	\N
default	97	viewer	106	\N	t	f	{wiki}	52	\N
default	103	viewer	72	\N	t	f	{wiki}	52	\N
default	30	viewer	34	\N	t	f	{wiki}	52	\N
default	66	viewer	81	\N	t	f	{wiki}	52	\N
default	64	viewer	25	\N	t	f	{wiki}	52	\N
default	83	viewer	21	\N	t	f	{wiki}	52	\N
default	95	viewer	102	\N	t	f	{wiki}	52	\N
default	103	viewer	70	\N	t	f	{wiki}	52	\N
default	63	viewer	69	\N	t	f	{wiki}	52	\N
default	83	viewer	36	\N	t	f	{wiki}	52	\N
default	57	viewer	41	\N	t	f	{wiki}	52	\N
default	43	viewer	19	\N	t	f	{wiki}	52	\N
default	80	viewer	73	\N	t	f	{wiki}	52	\N
default	86	viewer	56	\N	t	f	{wiki}	52	\N
default	99	viewer	102	\N	t	f	{wiki}	52	\N
default	94	viewer	51	\N	t	f	{wiki}	52	\N
default	24	viewer	37	\N	t	f	{wiki}	52	\N
default	26	viewer	23	\N	t	f	{wiki}	52	\N
default	58	viewer	36	\N	t	f	{wiki}	52	\N
default	54	viewer	21	\N	t	f	{wiki}	52	\N
default	57	viewer	27	\N	t	f	{wiki}	52	\N
default	24	viewer	25	\N	t	f	{wiki}	52	\N
default	58	viewer	21	\N	t	f	{wiki}	52	\N
default	54	viewer	36	\N	t	f	{wiki}	52	\N
default	50	viewer	100	\N	t	f	{wiki}	52	\N
default	85	viewer	47	\N	t	f	{wiki}	52	\N
default	64	viewer	37	\N	t	f	{wiki}	52	\N
default	44	viewer	53	\N	t	f	{wiki}	52	\N
default	74	viewer	31	\N	t	f	{wiki}	52	\N
default	33	viewer	23	\N	t	f	{wiki}	52	\N
default	46	viewer	73	\N	t	f	{wiki}	52	\N
default	22	viewer	53	\N	t	f	{wiki}	52	\N
default	99	viewer	106	\N	t	f	{wiki}	52	\N
default	74	viewer	55	\N	t	f	{wiki}	52	\N
default	26	viewer	41	\N	t	f	{wiki}	52	\N
default	52	viewer	81	\N	t	f	{wiki}	52	\N
default	94	viewer	65	\N	t	f	{wiki}	52	\N
default	28	viewer	37	\N	t	f	{wiki}	52	\N
default	50	viewer	98	\N	t	f	{wiki}	52	\N
default	42	viewer	25	\N	t	f	{wiki}	52	\N
default	103	viewer	84	\N	t	f	{wiki}	52	\N
default	59	viewer	81	\N	t	f	{wiki}	52	\N
default	95	viewer	106	\N	t	f	{wiki}	52	\N
default	38	viewer	27	\N	t	f	{wiki}	52	\N
default	33	viewer	41	\N	t	f	{wiki}	52	\N
default	97	viewer	102	\N	t	f	{wiki}	52	\N
default	79	viewer	62	\N	t	f	{wiki}	52	\N
default	26	viewer	62	\N	t	f	{wiki}	52	\N
default	85	viewer	34	\N	t	f	{wiki}	52	\N
default	103	viewer	93	\N	t	f	{wiki}	52	\N
default	57	viewer	68	\N	t	f	{wiki}	52	\N
default	28	viewer	69	\N	t	f	{wiki}	52	\N
default	32	viewer	73	\N	t	f	{wiki}	52	\N
default	103	viewer	91	\N	t	f	{wiki}	52	\N
default	103	viewer	92	\N	t	f	{wiki}	52	\N
default	22	viewer	56	\N	t	f	{wiki}	52	\N
default	79	viewer	41	\N	t	f	{wiki}	52	\N
default	33	viewer	62	\N	t	f	{wiki}	52	\N
default	82	viewer	65	\N	t	f	{wiki}	52	\N
default	44	viewer	39	\N	t	f	{wiki}	52	\N
default	18	viewer	101	\N	t	f	{wiki}	52	\N
default	103	viewer	89	\N	t	f	{wiki}	52	\N
default	40	viewer	36	\N	t	f	{wiki}	52	\N
default	50	viewer	96	\N	t	f	{wiki}	52	\N
default	64	viewer	69	\N	t	f	{wiki}	52	\N
default	22	viewer	39	\N	t	f	{wiki}	52	\N
default	74	viewer	45	\N	t	f	{wiki}	52	\N
default	77	viewer	81	\N	t	f	{wiki}	52	\N
default	78	viewer	81	\N	t	f	{wiki}	52	\N
default	44	viewer	56	\N	t	f	{wiki}	52	\N
default	18	viewer	105	\N	t	f	{wiki}	52	\N
default	18	viewer	104	\N	t	f	{wiki}	52	\N
default	40	viewer	21	\N	t	f	{wiki}	52	\N
default	63	viewer	25	\N	t	f	{wiki}	52	\N
default	79	viewer	23	\N	t	f	{wiki}	52	\N
default	38	viewer	68	\N	t	f	{wiki}	52	\N
default	95	viewer	71	\N	t	f	{wiki}	52	\N
default	86	viewer	68	\N	t	f	{wiki}	52	\N
default	33	viewer	53	\N	t	f	{wiki}	52	\N
default	42	viewer	21	\N	t	f	{wiki}	52	\N
default	44	viewer	23	\N	t	f	{wiki}	52	\N
default	99	viewer	71	\N	t	f	{wiki}	52	\N
default	22	viewer	41	\N	t	f	{wiki}	52	\N
default	97	viewer	49	\N	t	f	{wiki}	52	\N
default	88	viewer	47	\N	t	f	{wiki}	52	\N
default	26	viewer	53	\N	t	f	{wiki}	52	\N
default	20	viewer	73	\N	t	f	{wiki}	52	\N
default	42	viewer	36	\N	t	f	{wiki}	52	\N
default	79	viewer	56	\N	t	f	{wiki}	52	\N
default	82	viewer	60	\N	t	f	{wiki}	52	\N
default	87	viewer	69	\N	t	f	{wiki}	52	\N
default	30	viewer	73	\N	t	f	{wiki}	52	\N
default	83	viewer	37	\N	t	f	{wiki}	52	\N
default	103	viewer	51	\N	t	f	{wiki}	52	\N
default	24	viewer	36	\N	t	f	{wiki}	52	\N
default	44	viewer	41	\N	t	f	{wiki}	52	\N
default	99	viewer	75	\N	t	f	{wiki}	52	\N
default	58	viewer	25	\N	t	f	{wiki}	52	\N
default	79	viewer	39	\N	t	f	{wiki}	52	\N
default	24	viewer	21	\N	t	f	{wiki}	52	\N
default	22	viewer	23	\N	t	f	{wiki}	52	\N
default	94	viewer	70	\N	t	f	{wiki}	52	\N
default	54	viewer	25	\N	t	f	{wiki}	52	\N
default	80	viewer	34	\N	t	f	{wiki}	52	\N
default	95	viewer	75	\N	t	f	{wiki}	52	\N
default	94	viewer	72	\N	t	f	{wiki}	52	\N
default	82	viewer	70	\N	t	f	{wiki}	52	\N
default	63	viewer	21	\N	t	f	{wiki}	52	\N
default	88	viewer	34	\N	t	f	{wiki}	52	\N
default	86	viewer	27	\N	t	f	{wiki}	52	\N
default	40	viewer	25	\N	t	f	{wiki}	52	\N
default	82	viewer	72	\N	t	f	{wiki}	52	\N
default	99	viewer	17	\N	t	f	{wiki}	52	\N
default	74	viewer	19	\N	t	f	{wiki}	52	\N
default	33	viewer	39	\N	t	f	{wiki}	52	\N
default	44	viewer	62	\N	t	f	{wiki}	52	\N
default	26	viewer	39	\N	t	f	{wiki}	52	\N
default	67	viewer	73	\N	t	f	{wiki}	52	\N
default	94	viewer	60	\N	t	f	{wiki}	52	\N
default	97	viewer	76	\N	t	f	{wiki}	52	\N
default	95	viewer	17	\N	t	f	{wiki}	52	\N
default	63	viewer	36	\N	t	f	{wiki}	52	\N
default	83	viewer	69	\N	t	f	{wiki}	52	\N
default	87	viewer	37	\N	t	f	{wiki}	52	\N
default	26	viewer	56	\N	t	f	{wiki}	52	\N
default	80	viewer	47	\N	t	f	{wiki}	52	\N
default	79	viewer	53	\N	t	f	{wiki}	52	\N
default	74	viewer	29	\N	t	f	{wiki}	52	\N
default	22	viewer	62	\N	t	f	{wiki}	52	\N
default	33	viewer	56	\N	t	f	{wiki}	52	\N
default	38	viewer	56	\N	t	f	{wiki}	52	\N
default	85	viewer	73	\N	t	f	{wiki}	52	\N
default	95	viewer	76	\N	t	f	{wiki}	52	\N
default	57	viewer	39	\N	t	f	{wiki}	52	\N
default	94	viewer	89	\N	t	f	{wiki}	52	\N
default	97	viewer	17	\N	t	f	{wiki}	52	\N
default	46	viewer	47	\N	t	f	{wiki}	52	\N
default	94	viewer	91	\N	t	f	{wiki}	52	\N
default	94	viewer	92	\N	t	f	{wiki}	52	\N
default	48	viewer	45	\N	t	f	{wiki}	52	\N
default	44	viewer	68	\N	t	f	{wiki}	52	\N
default	94	viewer	93	\N	t	f	{wiki}	52	\N
default	32	viewer	34	\N	t	f	{wiki}	52	\N
default	99	viewer	76	\N	t	f	{wiki}	52	\N
default	35	viewer	31	\N	t	f	{wiki}	52	\N
default	86	viewer	23	\N	t	f	{wiki}	52	\N
default	61	viewer	81	\N	t	f	{wiki}	52	\N
default	82	viewer	84	\N	t	f	{wiki}	52	\N
default	43	viewer	55	\N	t	f	{wiki}	52	\N
default	43	viewer	31	\N	t	f	{wiki}	52	\N
default	58	viewer	69	\N	t	f	{wiki}	52	\N
default	35	viewer	55	\N	t	f	{wiki}	52	\N
default	22	viewer	68	\N	t	f	{wiki}	52	\N
default	87	viewer	25	\N	t	f	{wiki}	52	\N
default	38	viewer	39	\N	t	f	{wiki}	52	\N
default	40	viewer	37	\N	t	f	{wiki}	52	\N
default	57	viewer	56	\N	t	f	{wiki}	52	\N
default	54	viewer	69	\N	t	f	{wiki}	52	\N
default	86	viewer	41	\N	t	f	{wiki}	52	\N
default	57	viewer	53	\N	t	f	{wiki}	52	\N
default	32	viewer	47	\N	t	f	{wiki}	52	\N
default	95	viewer	49	\N	t	f	{wiki}	52	\N
default	54	viewer	37	\N	t	f	{wiki}	52	\N
default	40	viewer	69	\N	t	f	{wiki}	52	\N
default	64	viewer	36	\N	t	f	{wiki}	52	\N
default	48	viewer	55	\N	t	f	{wiki}	52	\N
default	97	viewer	71	\N	t	f	{wiki}	52	\N
default	64	viewer	21	\N	t	f	{wiki}	52	\N
default	99	viewer	49	\N	t	f	{wiki}	52	\N
default	44	viewer	27	\N	t	f	{wiki}	52	\N
default	83	viewer	25	\N	t	f	{wiki}	52	\N
default	86	viewer	62	\N	t	f	{wiki}	52	\N
default	90	viewer	29	\N	t	f	{wiki}	52	\N
default	46	viewer	34	\N	t	f	{wiki}	52	\N
default	43	viewer	45	\N	t	f	{wiki}	52	\N
default	58	viewer	37	\N	t	f	{wiki}	52	\N
default	28	viewer	21	\N	t	f	{wiki}	52	\N
default	82	viewer	93	\N	t	f	{wiki}	52	\N
default	35	viewer	45	\N	t	f	{wiki}	52	\N
default	94	viewer	84	\N	t	f	{wiki}	52	\N
default	97	viewer	75	\N	t	f	{wiki}	52	\N
default	22	viewer	27	\N	t	f	{wiki}	52	\N
default	48	viewer	31	\N	t	f	{wiki}	52	\N
default	103	viewer	65	\N	t	f	{wiki}	52	\N
default	82	viewer	89	\N	t	f	{wiki}	52	\N
default	38	viewer	53	\N	t	f	{wiki}	52	\N
default	82	viewer	91	\N	t	f	{wiki}	52	\N
default	82	viewer	92	\N	t	f	{wiki}	52	\N
default	28	viewer	36	\N	t	f	{wiki}	52	\N
default	90	viewer	19	\N	t	f	{wiki}	52	\N
default	32	viewer	68	\N	t	f	{wiki}	52	\N
default	83	viewer	19	\N	t	f	{wiki}	52	\N
default	43	viewer	36	\N	t	f	{wiki}	52	\N
default	44	viewer	34	\N	t	f	{wiki}	52	\N
default	46	viewer	27	\N	t	f	{wiki}	52	\N
default	103	viewer	96	\N	t	f	{wiki}	52	\N
default	88	viewer	62	\N	t	f	{wiki}	52	\N
default	61	viewer	75	\N	t	f	{wiki}	52	\N
default	80	viewer	41	\N	t	f	{wiki}	52	\N
default	64	viewer	45	\N	t	f	{wiki}	52	\N
default	74	viewer	69	\N	t	f	{wiki}	52	\N
default	85	viewer	39	\N	t	f	{wiki}	52	\N
default	57	viewer	73	\N	t	f	{wiki}	52	\N
default	43	viewer	21	\N	t	f	{wiki}	52	\N
default	28	viewer	45	\N	t	f	{wiki}	52	\N
default	50	viewer	93	\N	t	f	{wiki}	52	\N
default	83	viewer	29	\N	t	f	{wiki}	52	\N
default	85	viewer	56	\N	t	f	{wiki}	52	\N
default	78	viewer	102	\N	t	f	{wiki}	52	\N
default	35	viewer	21	\N	t	f	{wiki}	52	\N
default	90	viewer	25	\N	t	f	{wiki}	52	\N
default	77	viewer	102	\N	t	f	{wiki}	52	\N
default	38	viewer	73	\N	t	f	{wiki}	52	\N
default	35	viewer	36	\N	t	f	{wiki}	52	\N
default	18	viewer	72	\N	t	f	{wiki}	52	\N
default	50	viewer	89	\N	t	f	{wiki}	52	\N
default	80	viewer	23	\N	t	f	{wiki}	52	\N
default	61	viewer	71	\N	t	f	{wiki}	52	\N
default	18	viewer	70	\N	t	f	{wiki}	52	\N
default	50	viewer	91	\N	t	f	{wiki}	52	\N
default	50	viewer	92	\N	t	f	{wiki}	52	\N
default	22	viewer	34	\N	t	f	{wiki}	52	\N
default	103	viewer	98	\N	t	f	{wiki}	52	\N
default	32	viewer	27	\N	t	f	{wiki}	52	\N
default	88	viewer	23	\N	t	f	{wiki}	52	\N
default	48	viewer	21	\N	t	f	{wiki}	52	\N
default	46	viewer	68	\N	t	f	{wiki}	52	\N
default	44	viewer	47	\N	t	f	{wiki}	52	\N
default	64	viewer	55	\N	t	f	{wiki}	52	\N
default	48	viewer	36	\N	t	f	{wiki}	52	\N
default	87	viewer	29	\N	t	f	{wiki}	52	\N
default	50	viewer	84	\N	t	f	{wiki}	52	\N
default	28	viewer	31	\N	t	f	{wiki}	52	\N
default	18	viewer	60	\N	t	f	{wiki}	52	\N
default	85	viewer	53	\N	t	f	{wiki}	52	\N
default	28	viewer	55	\N	t	f	{wiki}	52	\N
default	64	viewer	31	\N	t	f	{wiki}	52	\N
default	22	viewer	47	\N	t	f	{wiki}	52	\N
default	74	viewer	37	\N	t	f	{wiki}	52	\N
default	88	viewer	41	\N	t	f	{wiki}	52	\N
default	52	viewer	102	\N	t	f	{wiki}	52	\N
default	61	viewer	17	\N	t	f	{wiki}	52	\N
default	66	viewer	106	\N	t	f	{wiki}	52	\N
default	80	viewer	62	\N	t	f	{wiki}	52	\N
default	59	viewer	102	\N	t	f	{wiki}	52	\N
default	103	viewer	100	\N	t	f	{wiki}	52	\N
default	97	viewer	81	\N	t	f	{wiki}	52	\N
default	87	viewer	19	\N	t	f	{wiki}	52	\N
default	63	viewer	45	\N	t	f	{wiki}	52	\N
default	18	viewer	91	\N	t	f	{wiki}	52	\N
default	18	viewer	92	\N	t	f	{wiki}	52	\N
default	50	viewer	70	\N	t	f	{wiki}	52	\N
default	20	viewer	39	\N	t	f	{wiki}	52	\N
default	67	viewer	53	\N	t	f	{wiki}	52	\N
default	30	viewer	56	\N	t	f	{wiki}	52	\N
default	18	viewer	89	\N	t	f	{wiki}	52	\N
default	50	viewer	72	\N	t	f	{wiki}	52	\N
default	42	viewer	55	\N	t	f	{wiki}	52	\N
default	103	viewer	101	\N	t	f	{wiki}	52	\N
default	24	viewer	31	\N	t	f	{wiki}	52	\N
default	46	viewer	62	\N	t	f	{wiki}	52	\N
default	88	viewer	27	\N	t	f	{wiki}	52	\N
default	86	viewer	34	\N	t	f	{wiki}	52	\N
default	40	viewer	19	\N	t	f	{wiki}	52	\N
default	18	viewer	93	\N	t	f	{wiki}	52	\N
default	74	viewer	25	\N	t	f	{wiki}	52	\N
default	32	viewer	23	\N	t	f	{wiki}	52	\N
default	103	viewer	105	\N	t	f	{wiki}	52	\N
default	90	viewer	69	\N	t	f	{wiki}	52	\N
default	103	viewer	104	\N	t	f	{wiki}	52	\N
default	59	viewer	106	\N	t	f	{wiki}	52	\N
default	80	viewer	68	\N	t	f	{wiki}	52	\N
default	66	viewer	102	\N	t	f	{wiki}	52	\N
default	95	viewer	81	\N	t	f	{wiki}	52	\N
default	42	viewer	31	\N	t	f	{wiki}	52	\N
default	61	viewer	76	\N	t	f	{wiki}	52	\N
default	24	viewer	55	\N	t	f	{wiki}	52	\N
default	40	viewer	29	\N	t	f	{wiki}	52	\N
default	52	viewer	106	\N	t	f	{wiki}	52	\N
default	79	viewer	73	\N	t	f	{wiki}	52	\N
default	20	viewer	56	\N	t	f	{wiki}	52	\N
default	32	viewer	41	\N	t	f	{wiki}	52	\N
default	30	viewer	39	\N	t	f	{wiki}	52	\N
default	99	viewer	81	\N	t	f	{wiki}	52	\N
default	86	viewer	47	\N	t	f	{wiki}	0	\N
default	67	viewer	39	\N	t	f	{wiki}	0	\N
default	26	viewer	73	\N	t	f	{wiki}	0	\N
default	20	viewer	53	\N	t	f	{wiki}	0	\N
default	42	viewer	45	\N	t	f	{wiki}	0	\N
default	46	viewer	23	\N	t	f	{wiki}	0	\N
default	33	viewer	73	\N	t	f	{wiki}	0	\N
default	88	viewer	68	\N	t	f	{wiki}	0	\N
default	58	viewer	29	\N	t	f	{wiki}	0	\N
default	90	viewer	37	\N	t	f	{wiki}	0	\N
default	32	viewer	62	\N	t	f	{wiki}	0	\N
default	18	viewer	84	\N	t	f	{wiki}	0	\N
default	54	viewer	19	\N	t	f	{wiki}	0	\N
default	50	viewer	60	\N	t	f	{wiki}	0	\N
default	80	viewer	27	\N	t	f	{wiki}	0	\N
default	77	viewer	106	\N	t	f	{wiki}	0	\N
default	24	viewer	45	\N	t	f	{wiki}	0	\N
default	61	viewer	49	\N	t	f	{wiki}	0	\N
default	78	viewer	106	\N	t	f	{wiki}	0	\N
default	46	viewer	41	\N	t	f	{wiki}	0	\N
default	30	viewer	53	\N	t	f	{wiki}	0	\N
default	63	viewer	31	\N	t	f	{wiki}	0	\N
default	67	viewer	56	\N	t	f	{wiki}	0	\N
default	58	viewer	19	\N	t	f	{wiki}	0	\N
default	107	viewer	5	\N	t	f	{stale}	0	\N
default	109	viewer	108	\N	t	t	{}	0	\N
default	109	viewer	0	\N	t	t	{}	0	\N
\.



COPY public.unembedded (tenant, content, due_at, failures, error) FROM stdin;
default	01a2cc43-65b2-75dc-9d36-a375eabc64fe	2026-12-31 13:21:38.740684+00	0	\N
\.



COPY public.uploads (tenant, id, sync_id, contents, created_at) FROM stdin;
default	01a2cc43-6592-746b-ac40-4f18072c1d30	01a2cc43-658a-7390-9321-db5029a6f907	{01a2cc43-6592-746b-ac40-4f171c5adf19}	2026-12-31 13:21:38.707265+00
\.



COPY public.vector_spaces (tenant, dimensions, model) FROM stdin;
default	2	\N
\.



COPY public.vectors (tenant, content, "position", embedding) FROM stdin;
default	01a2cc43-5f52-75da-92a2-456de511043f	0	[1,0]
default	01a2cc43-5f52-75da-92a2-456eb11fc370	0	[0,1]
\.



COPY public.verifications (tenant, ts, entries, first_bad_seq, problem) FROM stdin;
\.



COPY public.writer_tracking (tenant) FROM stdin;
default
\.



CREATE INDEX audit_entries_by_document ON public.audit_entries USING gin (document_keys);



CREATE FUNCTION public.merge_audit_document_index() RETURNS bigint
    LANGUAGE sql SECURITY DEFINER
    RETURN gin_clean_pending_list('public.audit_entries_by_document'::regclass);



ALTER TABLE ONLY public._sqlx_migrations
    ADD CONSTRAINT _sqlx_migrations_pkey PRIMARY KEY (version);



ALTER TABLE ONLY public.approvals
    ADD CONSTRAINT approvals_pkey PRIMARY KEY (tenant, id);



ALTER TABLE ONLY public.archived_sessions
    ADD CONSTRAINT archived_sessions_pkey PRIMARY KEY (tenant, id);



ALTER TABLE ONLY public.audit_archives
    ADD CONSTRAINT audit_archives_pkey PRIMARY KEY (tenant, through);



ALTER TABLE ONLY public.audit_bases
    ADD CONSTRAINT audit_bases_pkey PRIMARY KEY (tenant, id, part);



ALTER TABLE ONLY public.audit_checkpoints
    ADD CONSTRAINT audit_checkpoints_pkey PRIMARY KEY (tenant, size);



ALTER TABLE ONLY public.audit_documents
    ADD CONSTRAINT audit_documents_pkey PRIMARY KEY (doc_id, tenant);



ALTER TABLE ONLY public.audit_entries
    ADD CONSTRAINT audit_entries_pkey PRIMARY KEY (tenant, seq);



ALTER TABLE ONLY public.audit_heads
    ADD CONSTRAINT audit_heads_pkey PRIMARY KEY (tenant);



ALTER TABLE ONLY public.audit_kept
    ADD CONSTRAINT audit_kept_pkey PRIMARY KEY (tenant, base, seq);



ALTER TABLE ONLY public.audit_names
    ADD CONSTRAINT audit_names_name_tenant_key UNIQUE (name, tenant);



ALTER TABLE ONLY public.audit_names
    ADD CONSTRAINT audit_names_pkey PRIMARY KEY (tenant, logged);



ALTER TABLE ONLY public.audit_snapshots
    ADD CONSTRAINT audit_snapshots_pkey PRIMARY KEY (tenant, seq, part);



ALTER TABLE ONLY public.audit_subtrees
    ADD CONSTRAINT audit_subtrees_pkey PRIMARY KEY (tenant, level, index);



ALTER TABLE ONLY public.barred_users
    ADD CONSTRAINT barred_users_pkey PRIMARY KEY (tenant, digest);



ALTER TABLE ONLY public.barriers
    ADD CONSTRAINT barriers_pkey PRIMARY KEY (tenant, id);



ALTER TABLE ONLY public.chat_state
    ADD CONSTRAINT chat_state_pkey PRIMARY KEY (tenant, principal, id);



ALTER TABLE ONLY public.checkpoint_turns
    ADD CONSTRAINT checkpoint_turns_pkey PRIMARY KEY (tenant);



ALTER TABLE ONLY public.chores
    ADD CONSTRAINT chores_pkey PRIMARY KEY (tenant, name);



ALTER TABLE ONLY public.chunks
    ADD CONSTRAINT chunks_pkey PRIMARY KEY (tenant, content, "position");



ALTER TABLE ONLY public.clean_inputs
    ADD CONSTRAINT clean_inputs_pkey PRIMARY KEY (tenant, session_id);



ALTER TABLE ONLY public.contexts
    ADD CONSTRAINT contexts_pkey PRIMARY KEY (tenant, id);



ALTER TABLE ONLY public.derivations
    ADD CONSTRAINT derivations_pkey PRIMARY KEY (tenant, digest);



ALTER TABLE ONLY public.directory_aliases
    ADD CONSTRAINT directory_aliases_pkey PRIMARY KEY (tenant, alias);



ALTER TABLE ONLY public.directory_former_aliases
    ADD CONSTRAINT directory_former_aliases_pkey PRIMARY KEY (tenant, holder, alias);



ALTER TABLE ONLY public.directory_members
    ADD CONSTRAINT directory_members_pkey PRIMARY KEY (tenant, group_id, member_id);



ALTER TABLE ONLY public.directory_resources
    ADD CONSTRAINT directory_resources_pkey PRIMARY KEY (tenant, id);



ALTER TABLE ONLY public.directory_resources
    ADD CONSTRAINT directory_resources_tenant_source_is_group_unique_name_key UNIQUE (tenant, source, is_group, unique_name);



ALTER TABLE ONLY public.documents
    ADD CONSTRAINT documents_content_tenant_key UNIQUE (content, tenant);



ALTER TABLE ONLY public.documents
    ADD CONSTRAINT documents_pkey PRIMARY KEY (tenant, node);



ALTER TABLE ONLY public.early_pages
    ADD CONSTRAINT early_pages_pkey PRIMARY KEY (tenant, seq);



ALTER TABLE ONLY public.expired_hashes
    ADD CONSTRAINT expired_hashes_pkey PRIMARY KEY (tenant, bucket);



ALTER TABLE ONLY public.held_texts
    ADD CONSTRAINT held_texts_pkey PRIMARY KEY (tenant, doc_id, revision);



ALTER TABLE ONLY public.holds
    ADD CONSTRAINT holds_pkey PRIMARY KEY (tenant, id);



ALTER TABLE ONLY public.key_terms
    ADD CONSTRAINT key_terms_pkey PRIMARY KEY (tenant, id);



ALTER TABLE ONLY public.keys
    ADD CONSTRAINT keys_digest_tenant_key UNIQUE (digest, tenant);



ALTER TABLE ONLY public.keys
    ADD CONSTRAINT keys_pkey PRIMARY KEY (tenant, id);



ALTER TABLE ONLY public.languages
    ADD CONSTRAINT languages_pkey PRIMARY KEY (tenant, language);



ALTER TABLE ONLY public.log_formats
    ADD CONSTRAINT log_formats_pkey PRIMARY KEY (tenant);



ALTER TABLE ONLY public.log_losses
    ADD CONSTRAINT log_losses_pkey PRIMARY KEY (tenant);



ALTER TABLE ONLY public.nodes
    ADD CONSTRAINT nodes_pkey PRIMARY KEY (tenant, node);



ALTER TABLE ONLY public.nodes
    ADD CONSTRAINT nodes_tenant_ref_key UNIQUE (tenant, ref);



ALTER TABLE ONLY public.orders
    ADD CONSTRAINT orders_pkey PRIMARY KEY (tenant, sync_id, source, object, part);



ALTER TABLE ONLY public.outdated_contents
    ADD CONSTRAINT outdated_contents_pkey PRIMARY KEY (tenant, content);



ALTER TABLE ONLY public.passage_fingerprints
    ADD CONSTRAINT passage_fingerprints_pkey PRIMARY KEY (tenant, digest);



ALTER TABLE ONLY public.policies
    ADD CONSTRAINT policies_pkey PRIMARY KEY (tenant);



ALTER TABLE ONLY public.recorded_texts
    ADD CONSTRAINT recorded_texts_pkey PRIMARY KEY (tenant, owner, id);



ALTER TABLE ONLY public.seen_tools
    ADD CONSTRAINT seen_tools_pkey PRIMARY KEY (tenant, tool_name, parameter);



ALTER TABLE ONLY public.served_passages
    ADD CONSTRAINT served_passages_pkey PRIMARY KEY (tenant, session_id, node, passage);



ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (tenant, id);



ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_token_digest_tenant_key UNIQUE (token_digest, tenant);



ALTER TABLE ONLY public.source_drives
    ADD CONSTRAINT source_drives_pkey PRIMARY KEY (tenant, source, id);



ALTER TABLE ONLY public.source_health
    ADD CONSTRAINT source_health_pkey PRIMARY KEY (tenant, source);



ALTER TABLE ONLY public.source_items
    ADD CONSTRAINT source_items_pkey PRIMARY KEY (tenant, source, object);



ALTER TABLE ONLY public.sources
    ADD CONSTRAINT sources_pkey PRIMARY KEY (tenant, source);



ALTER TABLE ONLY public.staged_changes
    ADD CONSTRAINT staged_changes_pkey PRIMARY KEY (tenant);



ALTER TABLE ONLY public.suspensions
    ADD CONSTRAINT suspensions_pkey PRIMARY KEY (tenant, node);



ALTER TABLE ONLY public.sync_documents
    ADD CONSTRAINT sync_documents_pkey PRIMARY KEY (tenant, sync_id, doc_id);



ALTER TABLE ONLY public.sync_tuples
    ADD CONSTRAINT sync_tuples_pkey PRIMARY KEY (tenant, sync_id, object, relation, subject);



ALTER TABLE ONLY public.syncs
    ADD CONSTRAINT syncs_pkey PRIMARY KEY (tenant, id);



ALTER TABLE ONLY public.syncs
    ADD CONSTRAINT syncs_tenant_source_key UNIQUE (tenant, source);



ALTER TABLE ONLY public.tenants
    ADD CONSTRAINT tenants_pkey PRIMARY KEY (tenant);



ALTER TABLE ONLY public.text_anchors
    ADD CONSTRAINT text_anchors_pkey PRIMARY KEY (tenant, owner, anchor);



ALTER TABLE ONLY public.tuples
    ADD CONSTRAINT tuples_pkey PRIMARY KEY (tenant, object, relation, subject);



ALTER TABLE ONLY public.unembedded
    ADD CONSTRAINT unembedded_pkey PRIMARY KEY (tenant, content);



ALTER TABLE ONLY public.uploads
    ADD CONSTRAINT uploads_pkey PRIMARY KEY (tenant, id);



ALTER TABLE ONLY public.vector_spaces
    ADD CONSTRAINT vector_spaces_pkey PRIMARY KEY (tenant);



ALTER TABLE ONLY public.vectors
    ADD CONSTRAINT vectors_pkey PRIMARY KEY (tenant, content, "position");



ALTER TABLE ONLY public.verifications
    ADD CONSTRAINT verifications_pkey PRIMARY KEY (tenant);



ALTER TABLE ONLY public.writer_tracking
    ADD CONSTRAINT writer_tracking_pkey PRIMARY KEY (tenant);



CREATE INDEX approvals_by_call ON public.approvals USING btree (tenant, principal, digest, id);



CREATE INDEX approvals_by_expiry ON public.approvals USING btree (expires_at);



CREATE INDEX approvals_by_session ON public.approvals USING btree (tenant, session_id) WHERE (state = 'allowed'::text);



CREATE INDEX approvals_to_announce ON public.approvals USING btree (announce_at) WHERE (announce_at IS NOT NULL);



CREATE INDEX archived_sessions_by_day ON public.archived_sessions USING btree (tenant, kept_on);



CREATE INDEX audit_entries_by_kinds ON public.audit_entries USING btree (kinds, tenant, ts);



CREATE INDEX audit_entries_by_principal ON public.audit_entries USING btree (tenant, principal, ts) WHERE (principal IS NOT NULL);



CREATE INDEX audit_entries_by_session ON public.audit_entries USING btree (session_id) WHERE (session_id IS NOT NULL);



CREATE INDEX audit_entries_by_time ON public.audit_entries USING btree (tenant, ts, seq);



CREATE INDEX audit_entries_to_catch_up ON public.audit_entries USING btree (tenant, seq) WHERE alters_access;



CREATE INDEX chat_state_by_expiry ON public.chat_state USING btree (expires_at);



CREATE INDEX chunks_by_word ON public.chunks USING gin (words);



CREATE INDEX contexts_by_day ON public.contexts USING btree (tenant, kept_on);



CREATE INDEX derivations_by_day ON public.derivations USING btree (tenant, kept_on);



CREATE INDEX directory_aliases_by_holder ON public.directory_aliases USING btree (tenant, holder);



CREATE INDEX directory_members_by_member ON public.directory_members USING btree (tenant, member_id);



CREATE INDEX directory_resources_by_value ON public.directory_resources USING gin (lookup);



CREATE INDEX documents_by_ancestor ON public.documents USING gin (ancestors);



CREATE INDEX documents_by_label ON public.documents USING gin (labels);



CREATE INDEX documents_by_lot ON public.documents USING btree (lot, tenant);



CREATE INDEX documents_by_metadata ON public.documents USING gin (metadata jsonb_path_ops) WHERE (metadata IS NOT NULL);



CREATE INDEX outdated_contents_by_time ON public.outdated_contents USING btree (tenant, due_at);



CREATE INDEX passage_fingerprints_by_day ON public.passage_fingerprints USING btree (tenant, kept_on);



CREATE INDEX recorded_texts_by_day ON public.recorded_texts USING btree (tenant, kept_on);



CREATE INDEX served_passages_by_day ON public.served_passages USING btree (tenant, kept_on);



CREATE INDEX sessions_by_conversation ON public.sessions USING btree (conversation, principal, tenant) WHERE (conversation IS NOT NULL);



CREATE INDEX sessions_by_expiry ON public.sessions USING btree (expires_at);



CREATE INDEX sessions_by_principal ON public.sessions USING btree (principal, tenant);



CREATE INDEX source_items_by_parent ON public.source_items USING btree (tenant, source, parent) WHERE (parent IS NOT NULL);



CREATE INDEX source_items_closed ON public.source_items USING btree (tenant, source, seen_at) WHERE (problem IS NOT NULL);



CREATE INDEX source_items_pending ON public.source_items USING btree (tenant, source, was_applied, changed_at) WHERE is_pending;



CREATE INDEX source_items_to_read ON public.source_items USING btree (tenant, source, has_text, text_due_at) WHERE (text_due_at IS NOT NULL);



CREATE INDEX source_items_to_remove ON public.source_items USING btree (tenant, source, remove_at) WHERE (remove_at IS NOT NULL);



CREATE INDEX tuples_by_sole_writer ON public.tuples USING btree (tenant, public.sole_writer(direct, sources, claims)) WHERE ((relation = 'allowlisted'::text) OR (claims IS NOT NULL));



CREATE INDEX tuples_by_subject ON public.tuples USING btree (subject, tenant, object, relation);



CREATE INDEX unembedded_by_time ON public.unembedded USING btree (due_at, tenant);



CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.audit_archives FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_audit_change();



CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.audit_checkpoints FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_audit_change();



CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.audit_entries FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_audit_change();



CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.audit_snapshots FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_audit_change();



CREATE TRIGGER erased AFTER UPDATE OF name ON public.audit_names FOR EACH ROW WHEN ((old.name <> new.name)) EXECUTE FUNCTION public.forget_chats();



CREATE TRIGGER outdated AFTER INSERT ON public.chunks FOR EACH ROW WHEN (((new."position" = 0) AND (new.section IS NULL))) EXECUTE FUNCTION public.queue_outdated();



CREATE TRIGGER versioned BEFORE UPDATE ON public.sessions FOR EACH ROW EXECUTE FUNCTION public.count_version();



ALTER TABLE ONLY public.audit_heads
    ADD CONSTRAINT audit_heads_tenant_fkey FOREIGN KEY (tenant) REFERENCES public.tenants(tenant);



ALTER TABLE ONLY public.clean_inputs
    ADD CONSTRAINT clean_inputs_tenant_session_id_fkey FOREIGN KEY (tenant, session_id) REFERENCES public.sessions(tenant, id) ON DELETE CASCADE;



ALTER TABLE ONLY public.keys
    ADD CONSTRAINT keys_tenant_fkey FOREIGN KEY (tenant) REFERENCES public.tenants(tenant);



ALTER TABLE ONLY public.vectors
    ADD CONSTRAINT vectors_tenant_content_position_fkey FOREIGN KEY (tenant, content, "position") REFERENCES public.chunks(tenant, content, "position") ON DELETE CASCADE;




