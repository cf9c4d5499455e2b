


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
1	tenants and credentials	2026-12-31 12:37:23.780583+00	t	\\x57b7d2ebf24b646ef543d1ee40c8b256d92dd73aa62e8340b8ad41c19e3cbfda90ca3926bd5ac4335322833704b68a75	12069721
2	permissions and documents	2026-12-31 12:37:23.780583+00	t	\\xa8e753a2c9b3938c27fd084dc5a40ebb948a252242e1c9f839d3d58838d900f2373200b5218b15deb85d825e5455aeab	21523191
3	audit log	2026-12-31 12:37:23.780583+00	t	\\xa87b68e054a7235c1a104729342d1bbc7d28fd3ac2b855de0b7edb0dff121eb03c3e5b687a1da3106760cc7632f25c09	27894051
4	derived content	2026-12-31 12:37:23.780583+00	t	\\xe2bc7dfd069c4f78bf1fd410d64c2eeb9f9c41c59c8be39278260a89d434635e71505906613cf8379dd25daa92f1142d	8053427
5	sources	2026-12-31 12:37:23.780583+00	t	\\xa882c0d18944893ea8a32c655fc315f7665599f65874e391763c48e082304f19d638cec05bbfe682953532e270dc4db0	11417967
6	vectors	2026-12-31 12:37:23.780583+00	t	\\xf2add3cea097d606516cd6e4b80a7fb2dc247f8666e53912b5888b3e70e30d3a9fec409d56c24589726ef6691b7244a2	5796579
7	agents	2026-12-31 12:37:23.780583+00	t	\\x4330932e418dd4d33871c341a04d1b5ffc6c38d33f7cc50d581aba3b2b02c0b6e3baee4f9348ca9a2a1ec4ebfa3cbe82	12850067
8	writers	2026-12-31 12:37:23.780583+00	t	\\x560c1bab54608585584caf5d264fc2971479c471811374861bd605a069d49c32d6fc2351b5ce75a1662feef450af2c50	5019651
9	managed postgres	2026-12-31 12:37:23.780583+00	t	\\xfd146c18c24afa63e47cb0a7bd55ffe48a5bfc97f22a2e61c69ce3937bad90f6136188681a03d189bd23c5c20c7db9d0	896780
10	records	2026-12-31 12:37:23.780583+00	t	\\xf377fe05ecc1deb327951bf472e056fd549d668997ca0335318e1a048eb7b9bb00fcdf69edfa8d74e3bf00631442504c	14227688
11	audiences	2026-12-31 12:37:23.780583+00	t	\\x1086c115a112670bacd39c0090e3d13a4ff9ffe07c527750a9431e01bf51c2b2c48a829aa9df03a5ad00f7db536fd0f8	12817730
12	words	2026-12-31 12:37:23.780583+00	t	\\xba42081cc5d5f271498de1d029493e1abfb656f70d7884af0ebd8a8181bbe9ca50b5d80b94c19debabbebf04412efc81	11468313
13	connectors	2026-12-31 12:37:23.780583+00	t	\\x728da0bb0dd5a831e8379209a9fb7b078d4e977ffcc812303a83edada5a1acba69fc95347c523fee0b4c066f1f9f10af	46476197
14	batches	2026-12-31 12:37:23.780583+00	t	\\x992f1dbc8acf9a995ab60be976f3b8de64624442a41d23fbd417ff2891008dfe045216909594bf3f82062a44dee2f633	23593292
15	retention	2026-12-31 12:37:23.780583+00	t	\\x16c28edb2379011d19dfa1fb6834410de71f3cea8231afeff37cd3a27aeea19bce19b9ba9755a8b2a952a9215ed7e389	25432580
16	short entries	2026-12-31 12:37:23.780583+00	t	\\xa67d7ed0eff1810593df3e27f8274fe4048db0d29c486e6c91b40150f7ec3fc30ed0c3ae6a92d7ac20f36f8363ca3e8d	12093557
\.



COPY public.approvals (tenant, id, seq, principal, session_id, tool_name, digest, input, rule_ids, reasons, documents, blocking, state, created_at, expires_at, announce_at) FROM stdin;
default	01a2cc1a-ed63-7206-8750-2be5b3c95427	62	user:fay	01a2cc1a-ed47-7562-b45c-043087e7e7f5	mail	\\xe4005726a6883e04977dabcf61d31d361e5c545cc2ba1513f96d7e2de937a054	{"to":"eve@example.org"}	{outbound-audience}	{"reaches someone who may not read all the documents in this conversation"}	{468151435264}	{468151435264}	denied	2026-12-31 12:37:26.496355+00	2027-01-01 12:37:26.496355+00	\N
\.



COPY public.archived_sessions (tenant, id, principal, kept_on) FROM stdin;
default	01a2cc1a-e553-70c5-b96a-cc009b32a88d	user:~67967223de57af76fdc3d755fc85b10a	2026-12-31
default	01a2cc1a-e664-777f-9c45-fa46540655bb	user:~a4b1a136967365736b0d43466095f32a	2026-12-31
\.



COPY public.audit_archives (tenant, through, ts, last_change, base, note) FROM stdin;
default	33	2026-12-31 12:37:25.02258+00	25	01a2cc1a-e818-76ee-9a58-cc30a1dd716c	trigate-42ca69da76dc/test_766880f3e7284f769631d55bfd3ba448/default\n33\nxZXSQ07cseWcmwwIJ0+dizl5lw6stclnSH3fDFNJfBE=\nbase Z6FzO49TSziBtDDi96FmC06kR4MGGOQVreWD9byxC7g=\n\n— trigate-42ca69da76dc 4AEjQHhle6iqgIE8GuOcByx+nCjs9U+bsGDnmVp6t3osjYu1i/ddHvE7sUrPf1Vio7b8GoZImxH9lNPE5t/H/tUKNwY=\n
\.



COPY public.audit_bases (tenant, id, part, through, body) FROM stdin;
default	01a2cc1a-e818-76ee-9a58-cc30a1dd716c	0	33	{"start":{"tenant":"default","seq":33,"hash":"4c07e11e4442155d4eecb12103a84625636ba5b5e8a96f6bb5e9f0ec2659fa9d","ts":"2026-12-31T12:37:25.022580Z","totals":{"allows":11,"denies":8,"blocked_scripts":1},"last_change":25,"frontier":["3ce8dbcc8c5c8c3965fe2e0148356718684dbaf21ad01a58ccef76a4fc3c2b97","e727e38ed35b2279a6958561d04cf43c7afc7af8119c9076522f8d05daedac92"]}}
default	01a2cc1a-e818-76ee-9a58-cc30a1dd716c	1	33	{"erased":[]}
default	01a2cc1a-e818-76ee-9a58-cc30a1dd716c	2	33	{"kept":[[14,"ec408be10da037940dfe059c89cbefc0aff65ca2382d7778cd6ba8c4508b39d7"]]}
default	01a2cc1a-e818-76ee-9a58-cc30a1dd716c	3	33	{"graph":[{"node":"user:~67967223de57af76fdc3d755fc85b10a"},{"node":"user:~5328d74feb72ba920dcafd646648d8f1"},{"node":"group:deals"},{"node":"folder:deals"},{"node":"doc:sealed"},{"node":"user:*"},{"node":"doc:public"},{"node":"doc:gone"},{"node":"doc:rival"},{"node":"doc:é\\"\\\\👩‍💻"},{"node":"user:~5f8f67bb904972b6d2b6b5df939a2882"},{"node":"user:~3be506da1d2fedeb10aab8422904ec90"},{"node":"doc:heron"},{"node":"user:~a4b1a136967365736b0d43466095f32a"},{"node":"doc:a"},{"node":"doc:b"},{"tuple":[1,"member",0,[{}]]},{"tuple":[2,"member",1,[{"expires_at":"2999-01-01T00:00:00.000000Z"}]]},{"tuple":[3,"viewer",2,[{}]]},{"tuple":[4,"parent",3,[{"vetoes_only":true}]]},{"tuple":[6,"viewer",5,[{}]]},{"tuple":[6,"denied",10,[{}]]},{"tuple":[6,"denied",11,[{}]]},{"tuple":[8,"viewer",5,[{}]]},{"tuple":[8,"allowlisted",0,[{}]]},{"tuple":[9,"viewer",5,[{}]]},{"tuple":[12,"parent",3,[{}]]},{"document":{"node":6,"revision":1,"recalled_before":0,"deleted":false,"retired":false,"source":"drive"}},{"document":{"node":7,"revision":1,"recalled_before":0,"deleted":true,"retired":false,"source":"drive"}},{"document":{"node":12,"revision":1,"recalled_before":0,"deleted":false,"retired":false,"source":"drive"}},{"barrier":{"id":"wall","sides":[{"members":["group:deals"],"objects":[]},{"members":[],"objects":["doc:rival"]}]}},{"source":["drive",null,null]}]}
default	01a2cc1a-e818-76ee-9a58-cc30a1dd716c	4	33	{"replay":[{"session":["01a2cc1a-e553-70c5-b96a-cc009b32a88d",{"principal":"user:~67967223de57af76fdc3d755fc85b10a","opened":10,"expires_at":"2090-05-17T16:10:44.435692Z","audience":{"inside":[],"outsiders":[]},"context":{"held":{"heron":1},"perhaps_held":[],"ends_on_revocation":false,"has_lost_a_source":false,"last_eviction":0,"evicted_unasked":false,"pages":[],"stated":[{"action":"context_hold","decision":"allow","doc_id":"heron","path":[["member","user:~5328d74feb72ba920dcafd646648d8f1"],["member","group:deals"],["viewer","folder:deals"],["parent","doc:heron"]],"reason":"granted","revision":1}],"stated_in":[14]}}]},{"key":{"id":"01a2cc1a-e42d-746e-8db9-f8aef1250916","name":"TRIGATE_ADMIN_KEY","scopes":["admin"]}},{"key":{"id":"01a2cc1a-e54c-7101-abcb-97d1df0d8e76","name":"test","scopes":["sessions","write","audit"]}},{"policy":{}}]}
\.



COPY public.audit_checkpoints (tenant, size, signed_at, note) FROM stdin;
default	33	2026-12-31 12:37:25.100308+00	trigate-42ca69da76dc/test_766880f3e7284f769631d55bfd3ba448/default\n33\nxZXSQ07cseWcmwwIJ0+dizl5lw6stclnSH3fDFNJfBE=\n\n— trigate-42ca69da76dc 4AEjQEm34jDBSehSj0Jz/iEn6A3hzM81CXvJ/AsBuBaF0OGBEssXEWrxPcZzEENRMyVN+SwSznxnZlz8G53dEzcvMgU=\n
default	44	2026-12-31 12:37:25.601584+00	trigate-42ca69da76dc/test_766880f3e7284f769631d55bfd3ba448/default\n44\nQV3urB70fIhF2hMgjOQbtPwprALFHFYxvh8+hcBSBxw=\n\n— trigate-42ca69da76dc 4AEjQIdJbf4c3WdW2c+gArepLE1hKUFgGpD1UsMiqHyEBpFawkxgRFJGyK7PP6G0jD+hWa7m06INCuDbg4j31zwtZQM=\n
other	1	2026-12-31 12:37:27.36745+00	trigate-42ca69da76dc/test_766880f3e7284f769631d55bfd3ba448/other\n1\nySteSGfSBwtuDP6kVPfRsCKbKdtiSkZ/Jc7HHUwY5LE=\n\n— trigate-42ca69da76dc 5h63ecC4XtYvtYRg6zRwz258+jxlwjMLxFeSnEiGpTSbs0fsKJcv9+WREZ5Z3QWywPyPu4fzB7BgfZUnRsLrdZIcrgI=\n
default	64	2026-12-31 12:37:27.417876+00	trigate-42ca69da76dc/test_766880f3e7284f769631d55bfd3ba448/default\n64\n9/w+AJB+kzwpnEOe1W4/gGN9DGQjvKUz7cqNchdU74M=\n\n— trigate-42ca69da76dc 5h63eRCjQ71Vbx02FxnuaST+OxM7BJ5fhDCQ37Zsz1sCY9qVu0g+4bWtkTp6PA5W0zZoJGWWzuYKFZb1iixg8dlBGg4=\n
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
default	35	2026-12-31 12:37:25.244512+00	12	8	1	user:~67967223de57af76fdc3d755fc85b10a	01a2cc1a-e553-70c5-b96a-cc009b32a88d	retrieve:allow	{1348366631}	f	\\xd172ce5ad7df05655955cf3e90d500f463ae2fce65a1b3ab7442b60bb4ef5bb2	\\xd99807c86202fe47f108af21f1c55aedec803bb27a15ba938343b987d0d5b22c	{"actor":"01a2cc1a-e54c-7101-abcb-97d1df0d8e76","call":{"action":"fetch"},"principal":"user:~67967223de57af76fdc3d755fc85b10a","records":[{"action":"retrieve","decision":"allow","doc_id":"heron","path":[["member","user:~5328d74feb72ba920dcafd646648d8f1"],["member","group:deals"],["viewer","folder:deals"],["parent","doc:heron"]],"reason":"granted","revision":1}],"request_id":"01a2cc1a-e86d-7522-b3df-fe7c6a02d95e","seq":35,"session_id":"01a2cc1a-e553-70c5-b96a-cc009b32a88d","tenant":"default","ts":"2026-12-31T12:37:25.244512Z","v":1}
default	36	2026-12-31 12:37:25.251911+00	13	8	1	user:~67967223de57af76fdc3d755fc85b10a	01a2cc1a-e553-70c5-b96a-cc009b32a88d	context_hold:allow	{}	f	\\xd99807c86202fe47f108af21f1c55aedec803bb27a15ba938343b987d0d5b22c	\\x6dc81f220906d927dee14cf0c594737d13de5c8af5b17d0e22c26260613d17e7	{"actor":"01a2cc1a-e54c-7101-abcb-97d1df0d8e76","call":{"action":"revalidate"},"context":{"entries":[14],"holds":1},"principal":"user:~67967223de57af76fdc3d755fc85b10a","records":[],"request_id":"01a2cc1a-e880-7360-a137-8150b13fb5d7","seq":36,"session_id":"01a2cc1a-e553-70c5-b96a-cc009b32a88d","tenant":"default","ts":"2026-12-31T12:37:25.251911Z","v":2}
default	37	2026-12-31 12:37:25.263671+00	13	8	1	\N	\N	key_create	{}	f	\\x6dc81f220906d927dee14cf0c594737d13de5c8af5b17d0e22c26260613d17e7	\\xadeb5ff18cfe4ebcd4744423e4dcc5acf74e8b73741b3758294d37562b957a6d	{"actor":"01a2cc1a-e42d-746e-8db9-f8aef1250916","call":{"action":"change_keys"},"records":[{"action":"key_create","id":"01a2cc1a-e892-77c0-9c5c-ed9cbea04e23","name":"old","scopes":["internal"]}],"request_id":"01a2cc1a-e887-7411-a506-e8896092d1b4","seq":37,"tenant":"default","ts":"2026-12-31T12:37:25.263671Z","v":1}
default	38	2026-12-31 12:37:25.278491+00	13	8	1	\N	\N	key_revoke	{}	f	\\xadeb5ff18cfe4ebcd4744423e4dcc5acf74e8b73741b3758294d37562b957a6d	\\x6e3807a52d987d2831775428b70273a6a1af18b499e127356a0f53d41b168c3d	{"actor":"01a2cc1a-e42d-746e-8db9-f8aef1250916","call":{"action":"change_keys"},"records":[{"action":"key_revoke","id":"01a2cc1a-e892-77c0-9c5c-ed9cbea04e23"}],"request_id":"01a2cc1a-e899-7447-8e71-8f707dc97e08","seq":38,"tenant":"default","ts":"2026-12-31T12:37:25.278491Z","v":1}
default	39	2026-12-31 12:37:25.289119+00	13	8	1	\N	\N	user_suspend	{}	t	\\x6e3807a52d987d2831775428b70273a6a1af18b499e127356a0f53d41b168c3d	\\x1d1fe1792a3ea18cf4b731957ae0553a23a4edca8fc3606a9a301b239b13f467	{"actor":"01a2cc1a-e42d-746e-8db9-f8aef1250916","call":{"action":"change_permissions"},"records":[{"action":"user_suspend","subject":"user:~a4b1a136967365736b0d43466095f32a"}],"request_id":"01a2cc1a-e8a4-7070-b021-7c3e6f8941a4","seq":39,"tenant":"default","ts":"2026-12-31T12:37:25.289119Z","v":1}
default	40	2026-12-31 12:37:25.303029+00	13	8	1	\N	\N	user_resume	{}	t	\\x1d1fe1792a3ea18cf4b731957ae0553a23a4edca8fc3606a9a301b239b13f467	\\xb8cdb6ecf051d9a408f205fd95375301bc07a5f3780feba0195b6476c89038b4	{"actor":"01a2cc1a-e42d-746e-8db9-f8aef1250916","call":{"action":"change_permissions"},"records":[{"action":"user_resume","subject":"user:~a4b1a136967365736b0d43466095f32a"}],"request_id":"01a2cc1a-e8b3-7425-8371-6e5daefa9416","seq":40,"tenant":"default","ts":"2026-12-31T12:37:25.303029Z","v":1}
default	41	2026-12-31 12:37:25.318103+00	13	8	1	\N	\N	user_suspend	{}	t	\\xb8cdb6ecf051d9a408f205fd95375301bc07a5f3780feba0195b6476c89038b4	\\xc843abc74c0071e0c915ece8484c9c7960a157729b69b3340bb96e2cd1746d56	{"actor":"01a2cc1a-e42d-746e-8db9-f8aef1250916","call":{"action":"change_permissions"},"records":[{"action":"user_suspend","subject":"user:~2a6b46a9fab150f7fb8f4a12eb74fcb9"}],"request_id":"01a2cc1a-e8bd-71a8-8be1-af82ab802437","seq":41,"tenant":"default","ts":"2026-12-31T12:37:25.318103Z","v":1}
default	42	2026-12-31 12:37:25.348979+00	13	8	1	\N	\N	explain	{-744338699}	f	\\xc843abc74c0071e0c915ece8484c9c7960a157729b69b3340bb96e2cd1746d56	\\xb83fe869209819617d5a43f257818c14b1748b6ea70ea39ab62d4b74c8a160e4	{"actor":"01a2cc1a-e42d-746e-8db9-f8aef1250916","call":{"action":"explain"},"records":[{"action":"explain","asked_about":"user:~5f8f67bb904972b6d2b6b5df939a2882","decision":"deny","doc_id":"public","path":[["denied","doc:public"]],"reason":"denied","revision":1}],"request_id":"01a2cc1a-e8d2-76c6-b1a3-9957f6f18f6d","seq":42,"tenant":"default","ts":"2026-12-31T12:37:25.348979Z","v":2}
default	43	2026-12-31 12:37:25.365315+00	13	8	1	\N	\N	log_read	{1348366631}	f	\\xb83fe869209819617d5a43f257818c14b1748b6ea70ea39ab62d4b74c8a160e4	\\x9f9da4836f147ecc85c3c0ecf92e9c9a1acbcf6602c47f2a5397a88c0e879da8	{"actor":"01a2cc1a-e42d-746e-8db9-f8aef1250916","call":{"action":"read_log"},"records":[{"action":"log_read","at":"2999-01-01T00:00:00.000000Z","doc_id":"heron","question":"readers"}],"request_id":"01a2cc1a-e8eb-7263-8ca4-fbd8489157c5","seq":43,"tenant":"default","ts":"2026-12-31T12:37:25.365315Z","v":1}
default	46	2026-12-31 12:37:26.124968+00	13	8	1	\N	\N	tuple_write	{}	t	\\x69040914451cb9c9a9ee02dcc2a8ddfc3c1c90d429129b9c635a6d236bd57d20	\\x37be8897ade7bc84bab29d54154624d8b90b8a49a3c71d849e9c725b2913cfe8	{"actor":"01a2cc1a-e42d-746e-8db9-f8aef1250916","call":{"action":"stage_tuples","source":"wiki"},"page":1,"records":[{"action":"tuple_write","object":"f:15","relation":"viewer","subject":"g:0"},{"action":"tuple_write","object":"f:25","relation":"viewer","subject":"g:43"},{"action":"tuple_write","object":"f:39","relation":"viewer","subject":"g:27"},{"action":"tuple_write","object":"f:44","relation":"viewer","subject":"g:24"},{"action":"tuple_write","object":"f:26","relation":"viewer","subject":"g:20"},{"action":"tuple_write","object":"f:17","relation":"viewer","subject":"g:2"},{"action":"tuple_write","object":"f:10","relation":"viewer","subject":"g:14"},{"action":"tuple_write","object":"f:5","relation":"viewer","subject":"g:34"},{"action":"tuple_write","object":"f:14","relation":"viewer","subject":"g:20"},{"action":"tuple_write","object":"f:42","relation":"viewer","subject":"g:13"},{"action":"tuple_write","object":"f:39","relation":"viewer","subject":"g:28"},{"action":"tuple_write","object":"f:32","relation":"viewer","subject":"g:4"},{"action":"tuple_write","object":"f:18","relation":"viewer","subject":"g:30"},{"action":"tuple_write","object":"f:20","relation":"viewer","subject":"g:17"},{"action":"tuple_write","object":"f:23","relation":"viewer","subject":"g:13"},{"action":"tuple_write","object":"f:4","relation":"viewer","subject":"g:28"},{"action":"tuple_write","object":"f:44","relation":"viewer","subject":"g:17"},{"action":"tuple_write","object":"f:24","relation":"viewer","subject":"g:25"},{"action":"tuple_write","object":"f:12","relation":"viewer","subject":"g:11"},{"action":"tuple_write","object":"f:1","relation":"viewer","subject":"g:42"},{"action":"tuple_write","object":"f:25","relation":"viewer","subject":"g:14"},{"action":"tuple_write","object":"f:31","relation":"viewer","subject":"g:40"},{"action":"tuple_write","object":"f:38","relation":"viewer","subject":"g:36"},{"action":"tuple_write","object":"f:5","relation":"viewer","subject":"g:32"},{"action":"tuple_write","object":"f:18","relation":"viewer","subject":"g:3"},{"action":"tuple_write","object":"f:35","relation":"viewer","subject":"g:4"},{"action":"tuple_write","object":"f:43","relation":"viewer","subject":"g:36"},{"action":"tuple_write","object":"f:36","relation":"viewer","subject":"g:40"},{"action":"tuple_write","object":"f:8","relation":"viewer","subject":"g:18"},{"action":"tuple_write","object":"f:10","relation":"viewer","subject":"g:43"},{"action":"tuple_write","object":"f:11","relation":"viewer","subject":"g:37"},{"action":"tuple_write","object":"f:19","relation":"viewer","subject":"g:2"},{"action":"tuple_write","object":"f:20","relation":"viewer","subject":"g:24"},{"action":"tuple_write","object":"f:4","relation":"viewer","subject":"g:27"},{"action":"tuple_write","object":"f:2","relation":"viewer","subject":"g:21"},{"action":"tuple_write","object":"f:42","relation":"viewer","subject":"g:11"},{"action":"tuple_write","object":"f:34","relation":"viewer","subject":"g:43"},{"action":"tuple_write","object":"f:44","relation":"viewer","subject":"g:37"},{"action":"tuple_write","object":"f:43","relation":"viewer","subject":"g:3"},{"action":"tuple_write","object":"f:17","relation":"viewer","subject":"g:31"},{"action":"tuple_write","object":"f:11","relation":"viewer","subject":"g:17"},{"action":"tuple_write","object":"f:35","relation":"viewer","subject":"g:38"},{"action":"tuple_write","object":"f:8","relation":"viewer","subject":"g:10"},{"action":"tuple_write","object":"f:15","relation":"viewer","subject":"g:29"},{"action":"tuple_write","object":"f:18","relation":"viewer","subject":"g:36"},{"action":"tuple_write","object":"f:24","relation":"viewer","subject":"g:34"},{"action":"tuple_write","object":"f:8","relation":"viewer","subject":"g:7"},{"action":"tuple_write","object":"f:38","relation":"viewer","subject":"g:3"},{"action":"tuple_write","object":"f:7","relation":"viewer","subject":"g:35"},{"action":"tuple_write","object":"f:34","relation":"viewer","subject":"g:14"},{"action":"tuple_write","object":"f:15","relation":"viewer","subject":"g:9"},{"action":"tuple_write","object":"f:1","relation":"viewer","subject":"g:8"},{"action":"tuple_write","object":"f:24","relation":"viewer","subject":"g:32"},{"action":"tuple_write","object":"f:32","relation":"viewer","subject":"g:38"},{"action":"tuple_write","object":"f:33","relation":"viewer","subject":"g:40"},{"action":"tuple_write","object":"f:5","relation":"viewer","subject":"g:25"},{"action":"tuple_write","object":"f:38","relation":"viewer","subject":"g:30"},{"action":"tuple_write","object":"f:29","relation":"viewer","subject":"g:40"},{"action":"tuple_write","object":"f:12","relation":"viewer","subject":"g:13"},{"action":"tuple_write","object":"f:11","relation":"viewer","subject":"g:24"},{"action":"tuple_write","object":"f:23","relation":"viewer","subject":"g:11"},{"action":"tuple_write","object":"f:43","relation":"viewer","subject":"g:30"},{"action":"tuple_write","object":"f:37","relation":"viewer","subject":"g:20"},{"action":"tuple_write","object":"f:20","relation":"viewer","subject":"g:37"},{"action":"tuple_write","object":"f:19","relation":"viewer","subject":"g:31"},{"action":"tuple_write","object":"f:16","relation":"viewer","subject":"g:32"},{"action":"tuple_write","object":"f:37","relation":"viewer","subject":"g:4"},{"action":"tuple_write","object":"f:26","relation":"viewer","subject":"g:38"},{"action":"tuple_write","object":"f:13","relation":"viewer","subject":"g:33"},{"action":"tuple_write","object":"f:3","relation":"viewer","subject":"g:30"},{"action":"tuple_write","object":"f:8","relation":"viewer","subject":"g:39"},{"action":"tuple_write","object":"f:30","relation":"viewer","subject":"g:43"},{"action":"tuple_write","object":"f:17","relation":"viewer","subject":"g:37"},{"action":"tuple_write","object":"f:44","relation":"viewer","subject":"g:31"},{"action":"tuple_write","object":"f:14","relation":"viewer","subject":"g:38"},{"action":"tuple_write","object":"f:15","relation":"viewer","subject":"g:42"},{"action":"tuple_write","object":"f:19","relation":"viewer","subject":"g:37"},{"action":"tuple_write","object":"f:20","relation":"viewer","subject":"g:31"},{"action":"tuple_write","object":"f:11","relation":"viewer","subject":"g:2"},{"action":"tuple_write","object":"f:9","relation":"viewer","subject":"g:27"},{"action":"tuple_write","object":"f:21","relation":"viewer","subject":"g:36"},{"action":"tuple_write","object":"f:9","relation":"viewer","subject":"g:28"},{"action":"tuple_write","object":"f:30","relation":"viewer","subject":"g:14"},{"action":"tuple_write","object":"f:1","relation":"viewer","subject":"g:0"},{"action":"tuple_write","object":"f:29","relation":"viewer","subject":"g:21"},{"action":"tuple_write","object":"f:16","relation":"viewer","subject":"g:34"},{"action":"tuple_write","object":"f:3","relation":"viewer","subject":"g:3"},{"action":"tuple_write","object":"f:33","relation":"viewer","subject":"g:21"},{"action":"tuple_write","object":"f:0","relation":"viewer","subject":"g:25"},{"action":"tuple_write","object":"f:0","relation":"viewer","subject":"g:34"},{"action":"tuple_write","object":"f:16","relation":"viewer","subject":"g:25"},{"action":"tuple_write","object":"f:19","relation":"viewer","subject":"g:17"},{"action":"tuple_write","object":"f:21","relation":"viewer","subject":"g:3"},{"action":"tuple_write","object":"f:3","relation":"viewer","subject":"g:36"},{"action":"tuple_write","object":"f:17","relation":"viewer","subject":"g:24"},{"action":"tuple_write","object":"f:35","relation":"viewer","subject":"g:20"},{"action":"tuple_write","object":"f:44","relation":"viewer","subject":"g:2"},{"action":"tuple_write","object":"f:15","relation":"viewer","subject":"g:8"},{"action":"tuple_write","object":"f:1","relation":"viewer","subject":"g:9"},{"action":"tuple_write","object":"f:8","relation":"viewer","subject":"g:26"},{"action":"tuple_write","object":"f:19","relation":"viewer","subject":"g:24"},{"action":"tuple_write","object":"f:1","relation":"viewer","subject":"g:29"},{"action":"tuple_write","object":"f:20","relation":"viewer","subject":"g:2"},{"action":"tuple_write","object":"f:14","relation":"viewer","subject":"g:4"},{"action":"tuple_write","object":"f:36","relation":"viewer","subject":"g:21"},{"action":"tuple_write","object":"f:2","relation":"viewer","subject":"g:40"},{"action":"tuple_write","object":"f:11","relation":"viewer","subject":"g:31"},{"action":"tuple_write","object":"f:27","relation":"viewer","subject":"g:35"},{"action":"tuple_write","object":"f:32","relation":"viewer","subject":"g:20"},{"action":"tuple_write","object":"f:8","relation":"viewer","subject":"g:5"},{"action":"tuple_write","object":"f:8","relation":"viewer","subject":"g:1"},{"action":"tuple_write","object":"f:17","relation":"viewer","subject":"g:17"},{"action":"tuple_write","object":"f:21","relation":"viewer","subject":"g:30"},{"action":"tuple_write","object":"f:8","relation":"viewer","subject":"g:23"},{"action":"tuple_write","object":"f:26","relation":"viewer","subject":"g:4"},{"action":"tuple_write","object":"f:37","relation":"viewer","subject":"g:38"},{"action":"tuple_write","object":"f:0","relation":"viewer","subject":"g:32"},{"action":"tuple_write","object":"f:31","relation":"viewer","subject":"g:21"},{"action":"tuple_write","object":"f:6","relation":"viewer","subject":"g:33"},{"action":"tuple_write","object":"f:16","relation":"viewer","subject":"g:27"},{"action":"tuple_write","object":"f:41","relation":"viewer","subject":"g:18"},{"action":"tuple_write","object":"f:31","relation":"viewer","subject":"g:12"},{"action":"tuple_write","object":"f:28","relation":"viewer","subject":"g:26"},{"action":"tuple_write","object":"f:33","relation":"viewer","subject":"g:41"},{"action":"tuple_write","object":"f:6","relation":"viewer","subject":"g:0"},{"action":"tuple_write","object":"f:28","relation":"viewer","subject":"g:5"},{"action":"tuple_write","object":"f:28","relation":"viewer","subject":"g:1"},{"action":"tuple_write","object":"f:23","relation":"viewer","subject":"g:17"},{"action":"tuple_write","object":"f:29","relation":"viewer","subject":"g:41"},{"action":"tuple_write","object":"f:35","relation":"viewer","subject":"g:43"},{"action":"tuple_write","object":"f:44","relation":"viewer","subject":"g:13"},{"action":"tuple_write","object":"f:28","relation":"viewer","subject":"g:23"},{"action":"tuple_write","object":"f:3","relation":"viewer","subject":"g:35"},{"action":"tuple_write","object":"f:9","relation":"viewer","subject":"g:34"},{"action":"tuple_write","object":"f:10","relation":"viewer","subject":"g:4"},{"action":"tuple_write","object":"f:22","relation":"viewer","subject":"g:18"},{"action":"tuple_write","object":"f:13","relation":"viewer","subject":"g:9"},{"action":"tuple_write","object":"f:16","relation":"viewer","subject":"g:28"},{"action":"tuple_write","object":"f:34","relation":"viewer","subject":"g:38"},{"action":"tuple_write","object":"f:42","relation":"viewer","subject":"g:24"},{"action":"tuple_write","object":"f:36","relation":"viewer","subject":"g:12"},{"action":"tuple_write","object":"f:32","relation":"viewer","subject":"g:14"},{"action":"tuple_write","object":"f:25","relation":"viewer","subject":"g:4"},{"action":"tuple_write","object":"f:13","relation":"viewer","subject":"g:29"},{"action":"tuple_write","object":"f:35","relation":"viewer","subject":"g:14"},{"action":"tuple_write","object":"f:11","relation":"viewer","subject":"g:11"},{"action":"tuple_write","object":"f:23","relation":"viewer","subject":"g:24"},{"action":"tuple_write","object":"f:9","relation":"viewer","subject":"g:32"},{"action":"tuple_write","object":"f:20","relation":"viewer","subject":"g:13"},{"action":"tuple_write","object":"f:29","relation":"viewer","subject":"g:44"},{"action":"tuple_write","object":"f:27","relation":"viewer","subject":"g:36"},{"action":"tuple_write","object":"f:33","relation":"viewer","subject":"g:44"},{"action":"tuple_write","object":"f:32","relation":"viewer","subject":"g:43"},{"action":"tuple_write","object":"f:12","relation":"viewer","subject":"g:37"},{"action":"tuple_write","object":"f:42","relation":"viewer","subject":"g:17"},{"action":"tuple_write","object":"f:2","relation":"viewer","subject":"g:22"},{"action":"tuple_write","object":"f:30","relation":"viewer","subject":"g:20"},{"action":"tuple_write","object":"f:29","relation":"viewer","subject":"g:12"},{"action":"tuple_write","object":"f:27","relation":"viewer","subject":"g:3"},{"action":"tuple_write","object":"f:33","relation":"viewer","subject":"g:12"},{"action":"tuple_write","object":"f:31","relation":"viewer","subject":"g:41"},{"action":"tuple_write","object":"f:1","relation":"viewer","subject":"g:33"},{"action":"tuple_write","object":"f:36","relation":"viewer","subject":"g:41"},{"action":"tuple_write","object":"f:6","relation":"viewer","subject":"g:29"},{"action":"tuple_write","object":"f:44","relation":"viewer","subject":"g:11"},{"action":"tuple_write","object":"f:12","relation":"viewer","subject":"g:17"},{"action":"tuple_write","object":"f:42","relation":"viewer","subject":"g:37"},{"action":"tuple_write","object":"f:25","relation":"viewer","subject":"g:38"},{"action":"tuple_write","object":"f:40","relation":"viewer","subject":"g:15"},{"action":"tuple_write","object":"f:41","relation":"viewer","subject":"g:10"},{"action":"tuple_write","object":"f:34","relation":"viewer","subject":"g:4"},{"action":"tuple_write","object":"f:2","relation":"viewer","subject":"g:16"},{"action":"tuple_write","object":"f:0","relation":"viewer","subject":"g:28"},{"action":"tuple_write","object":"f:20","relation":"viewer","subject":"g:11"},{"action":"tuple_write","object":"f:28","relation":"viewer","subject":"g:39"},{"action":"tuple_write","object":"f:21","relation":"viewer","subject":"g:35"},{"action":"tuple_write","object":"f:10","relation":"viewer","subject":"g:38"},{"action":"tuple_write","object":"f:23","relation":"viewer","subject":"g:37"},{"action":"tuple_write","object":"f:41","relation":"viewer","subject":"g:7"},{"action":"tuple_write","object":"f:36","relation":"viewer","subject":"g:44"},{"action":"tuple_write","object":"f:9","relation":"viewer","subject":"g:25"},{"action":"tuple_write","object":"f:6","relation":"viewer","subject":"g:9"},{"action":"tuple_write","object":"f:2","relation":"viewer","subject":"g:6"},{"action":"tuple_write","object":"f:27","relation":"viewer","subject":"g:30"},{"action":"tuple_write","object":"f:22","relation":"viewer","subject":"g:10"},{"action":"tuple_write","object":"f:31","relation":"viewer","subject":"g:44"},{"action":"tuple_write","object":"f:12","relation":"viewer","subject":"g:24"},{"action":"tuple_write","object":"f:13","relation":"viewer","subject":"g:0"},{"action":"tuple_write","object":"f:11","relation":"viewer","subject":"g:13"},{"action":"tuple_write","object":"f:0","relation":"viewer","subject":"g:27"},{"action":"tuple_write","object":"f:22","relation":"viewer","subject":"g:7"},{"action":"tuple_write","object":"f:31","relation":"viewer","subject":"g:22"},{"action":"tuple_write","object":"f:42","relation":"viewer","subject":"g:31"},{"action":"tuple_write","object":"f:39","relation":"viewer","subject":"g:32"},{"action":"tuple_write","object":"f:18","relation":"viewer","subject":"g:35"},{"action":"tuple_write","object":"f:37","relation":"viewer","subject":"g:14"},{"action":"tuple_write","object":"f:4","relation":"viewer","subject":"g:34"},{"action":"tuple_write","object":"f:7","relation":"viewer","subject":"g:36"},{"action":"tuple_write","object":"f:2","relation":"viewer","subject":"g:41"},{"action":"tuple_write","object":"f:17","relation":"viewer","subject":"g:11"},{"action":"tuple_write","object":"f:6","relation":"viewer","subject":"g:42"},{"action":"tuple_write","object":"f:34","relation":"viewer","subject":"g:20"},{"action":"tuple_write","object":"f:36","relation":"viewer","subject":"g:22"},{"action":"tuple_write","object":"f:13","relation":"viewer","subject":"g:8"},{"action":"tuple_write","object":"f:12","relation":"viewer","subject":"g:2"},{"action":"tuple_write","object":"f:37","relation":"viewer","subject":"g:43"},{"action":"tuple_write","object":"f:31","relation":"viewer","subject":"g:16"},{"action":"tuple_write","object":"f:22","relation":"viewer","subject":"g:39"},{"action":"tuple_write","object":"f:5","relation":"viewer","subject":"g:27"},{"action":"tuple_write","object":"f:31","relation":"viewer","subject":"g:6"},{"action":"tuple_write","object":"f:30","relation":"viewer","subject":"g:4"},{"action":"tuple_write","object":"f:5","relation":"viewer","subject":"g:28"},{"action":"tuple_write","object":"f:28","relation":"viewer","subject":"g:10"},{"action":"tuple_write","object":"f:36","relation":"viewer","subject":"g:6"},{"action":"tuple_write","object":"f:2","relation":"viewer","subject":"g:44"},{"action":"tuple_write","object":"f:23","relation":"viewer","subject":"g:31"},{"action":"tuple_write","object":"f:41","relation":"viewer","subject":"g:39"},{"action":"tuple_write","object":"f:4","relation":"viewer","subject":"g:32"},{"action":"tuple_write","object":"f:28","relation":"viewer","subject":"g:7"},{"action":"tuple_write","object":"f:40","relation":"viewer","subject":"g:19"},{"action":"tuple_write","object":"f:36","relation":"viewer","subject":"g:16"},{"action":"tuple_write","object":"f:19","relation":"viewer","subject":"g:11"},{"action":"tuple_write","object":"f:39","relation":"viewer","subject":"g:34"},{"action":"tuple_write","object":"f:41","relation":"viewer","subject":"g:23"},{"action":"tuple_write","object":"f:39","relation":"viewer","subject":"g:25"},{"action":"tuple_write","object":"f:7","relation":"viewer","subject":"g:30"},{"action":"tuple_write","object":"f:33","relation":"viewer","subject":"g:22"},{"action":"tuple_write","object":"f:14","relation":"viewer","subject":"g:43"},{"action":"tuple_write","object":"f:29","relation":"viewer","subject":"g:22"},{"action":"tuple_write","object":"f:42","relation":"viewer","subject":"g:2"},{"action":"tuple_write","object":"f:2","relation":"viewer","subject":"g:12"},{"action":"tuple_write","object":"f:22","relation":"viewer","subject":"g:26"},{"action":"tuple_write","object":"f:22","relation":"viewer","subject":"g:5"},{"action":"tuple_write","object":"f:22","relation":"viewer","subject":"g:1"},{"action":"tuple_write","object":"f:30","relation":"viewer","subject":"g:38"},{"action":"tuple_write","object":"f:22","relation":"viewer","subject":"g:23"},{"action":"tuple_write","object":"f:25","relation":"viewer","subject":"g:20"},{"action":"tuple_write","object":"f:28","relation":"viewer","subject":"g:18"},{"action":"tuple_write","object":"f:41","relation":"viewer","subject":"g:26"},{"action":"tuple_write","object":"f:6","relation":"viewer","subject":"g:8"},{"action":"tuple_write","object":"f:26","relation":"viewer","subject":"g:43"},{"action":"tuple_write","object":"f:17","relation":"viewer","subject":"g:13"},{"action":"tuple_write","object":"f:41","relation":"viewer","subject":"g:5"},{"action":"tuple_write","object":"f:41","relation":"viewer","subject":"g:1"},{"action":"tuple_write","object":"f:13","relation":"viewer","subject":"g:42"},{"action":"tuple_write","object":"f:14","relation":"viewer","subject":"g:14"},{"action":"tuple_write","object":"f:29","relation":"viewer","subject":"g:16"},{"action":"tuple_write","object":"f:33","relation":"viewer","subject":"g:16"},{"action":"tuple_write","object":"f:12","relation":"viewer","subject":"g:31"},{"action":"tuple_write","object":"f:10","relation":"viewer","subject":"g:20"},{"action":"tuple_write","object":"f:24","relation":"viewer","subject":"g:27"},{"action":"tuple_write","object":"f:19","relation":"viewer","subject":"g:13"},{"action":"tuple_write","object":"f:43","relation":"viewer","subject":"g:35"},{"action":"tuple_write","object":"f:29","relation":"viewer","subject":"g:6"},{"action":"tuple_write","object":"f:33","relation":"viewer","subject":"g:6"},{"action":"tuple_write","object":"f:7","relation":"viewer","subject":"g:3"},{"action":"tuple_write","object":"f:23","relation":"viewer","subject":"g:2"},{"action":"tuple_write","object":"f:38","relation":"viewer","subject":"g:35"},{"action":"tuple_write","object":"f:15","relation":"viewer","subject":"g:33"},{"action":"tuple_write","object":"f:4","relation":"viewer","subject":"g:25"},{"action":"tuple_write","object":"f:24","relation":"viewer","subject":"g:28"},{"action":"tuple_write","object":"f:26","relation":"viewer","subject":"g:14"},{"action":"tuple_write","object":"f:3","relation":"viewer","subject":"g:11"},{"action":"tuple_write","object":"f:40","relation":"viewer","subject":"g:29"},{"action":"tuple_write","object":"f:37","relation":"viewer","subject":"g:25"},{"action":"tuple_write","object":"f:26","relation":"viewer","subject":"g:34"},{"action":"tuple_write","object":"f:7","relation":"viewer","subject":"g:24"},{"action":"tuple_write","object":"f:5","relation":"viewer","subject":"g:20"},{"action":"tuple_write","object":"f:14","relation":"viewer","subject":"g:34"},{"action":"tuple_write","object":"f:14","relation":"viewer","subject":"g:32"},{"action":"tuple_write","object":"f:28","relation":"viewer","subject":"g:21"},{"action":"tuple_write","object":"f:34","relation":"viewer","subject":"g:27"},{"action":"tuple_write","object":"f:21","relation":"viewer","subject":"g:13"},{"action":"tuple_write","object":"f:41","relation":"viewer","subject":"g:40"},{"action":"tuple_write","object":"f:16","relation":"viewer","subject":"g:38"},{"action":"tuple_write","object":"f:34","relation":"viewer","subject":"g:28"},{"action":"tuple_write","object":"f:0","relation":"viewer","subject":"g:4"},{"action":"tuple_write","object":"f:26","relation":"viewer","subject":"g:32"},{"action":"tuple_write","object":"f:40","relation":"viewer","subject":"g:9"},{"action":"tuple_write","object":"f:8","relation":"viewer","subject":"g:12"},{"action":"tuple_write","object":"f:7","relation":"viewer","subject":"g:17"},{"action":"tuple_write","object":"f:11","relation":"viewer","subject":"g:35"},{"action":"tuple_write","object":"f:27","relation":"viewer","subject":"g:31"},{"action":"tuple_write","object":"f:6","relation":"viewer","subject":"g:15"},{"action":"tuple_write","object":"f:22","relation":"viewer","subject":"g:40"},{"action":"tuple_write","object":"f:10","relation":"viewer","subject":"g:28"},{"action":"tuple_write","object":"f:8","relation":"viewer","subject":"g:44"},{"action":"tuple_write","object":"f:37","relation":"viewer","subject":"g:32"},{"action":"tuple_write","object":"f:39","relation":"viewer","subject":"g:14"},{"action":"tuple_write","object":"f:44","relation":"viewer","subject":"g:35"},{"action":"tuple_write","object":"f:0","relation":"viewer","subject":"g:38"},{"action":"tuple_write","object":"f:16","relation":"viewer","subject":"g:4"},{"action":"tuple_write","object":"f:13","relation":"viewer","subject":"g:15"},{"action":"tuple_write","object":"f:40","relation":"viewer","subject":"g:0"},{"action":"tuple_write","object":"f:7","relation":"viewer","subject":"g:37"},{"action":"tuple_write","object":"f:4","relation":"viewer","subject":"g:43"},{"action":"tuple_write","object":"f:3","relation":"viewer","subject":"g:13"},{"action":"tuple_write","object":"f:10","relation":"viewer","subject":"g:27"},{"action":"tuple_write","object":"f:24","relation":"viewer","subject":"g:20"},{"action":"tuple_write","object":"f:14","relation":"viewer","subject":"g:25"},{"action":"tuple_write","object":"f:39","relation":"viewer","subject":"g:43"},{"action":"tuple_write","object":"f:25","relation":"viewer","subject":"g:27"},{"action":"tuple_write","object":"f:4","relation":"viewer","subject":"g:14"},{"action":"tuple_write","object":"f:26","relation":"viewer","subject":"g:25"},{"action":"tuple_write","object":"f:25","relation":"viewer","subject":"g:28"},{"action":"tuple_write","object":"f:20","relation":"viewer","subject":"g:35"},{"action":"tuple_write","object":"f:37","relation":"viewer","subject":"g:34"},{"action":"tuple_write","object":"f:21","relation":"viewer","subject":"g:11"},{"action":"tuple_write","object":"f:8","relation":"viewer","subject":"g:41"},{"action":"tuple_write","object":"f:27","relation":"viewer","subject":"g:2"},{"action":"tuple_write","object":"f:27","relation":"viewer","subject":"g:17"},{"action":"tuple_write","object":"f:42","relation":"viewer","subject":"g:36"},{"action":"tuple_write","object":"f:7","relation":"viewer","subject":"g:31"},{"action":"tuple_write","object":"f:40","relation":"viewer","subject":"g:8"},{"action":"tuple_write","object":"f:18","relation":"viewer","subject":"g:11"},{"action":"tuple_write","object":"f:13","relation":"viewer","subject":"g:19"},{"action":"tuple_write","object":"f:32","relation":"viewer","subject":"g:25"},{"action":"tuple_write","object":"f:8","relation":"viewer","subject":"g:16"},{"action":"tuple_write","object":"f:17","relation":"viewer","subject":"g:35"},{"action":"tuple_write","object":"f:5","relation":"viewer","subject":"g:38"},{"action":"tuple_write","object":"f:12","relation":"viewer","subject":"g:3"},{"action":"tuple_write","object":"f:8","relation":"viewer","subject":"g:6"},{"action":"tuple_write","object":"f:35","relation":"viewer","subject":"g:25"},{"action":"tuple_write","object":"f:27","relation":"viewer","subject":"g:24"},{"action":"tuple_write","object":"f:24","relation":"viewer","subject":"g:4"},{"action":"tuple_write","object":"f:12","relation":"viewer","subject":"g:30"},{"action":"tuple_write","object":"f:19","relation":"viewer","subject":"g:35"},{"action":"tuple_write","object":"f:43","relation":"viewer","subject":"g:13"},{"action":"tuple_write","object":"f:8","relation":"viewer","subject":"g:22"},{"action":"tuple_write","object":"f:38","relation":"viewer","subject":"g:13"},{"action":"tuple_write","object":"f:16","relation":"viewer","subject":"g:20"},{"action":"tuple_write","object":"f:23","relation":"viewer","subject":"g:36"},{"action":"tuple_write","object":"f:0","relation":"viewer","subject":"g:20"},{"action":"tuple_write","object":"f:9","relation":"viewer","subject":"g:43"},{"action":"tuple_write","object":"f:18","relation":"viewer","subject":"g:13"},{"action":"tuple_write","object":"f:7","relation":"viewer","subject":"g:2"},{"action":"tuple_write","object":"f:23","relation":"viewer","subject":"g:3"},{"action":"tuple_write","object":"f:42","relation":"viewer","subject":"g:30"},{"action":"tuple_write","object":"f:40","relation":"viewer","subject":"g:42"},{"action":"tuple_write","object":"f:32","relation":"viewer","subject":"g:32"},{"action":"tuple_write","object":"f:24","relation":"viewer","subject":"g:38"},{"action":"tuple_write","object":"f:35","relation":"viewer","subject":"g:34"},{"action":"tuple_write","object":"f:38","relation":"viewer","subject":"g:11"},{"action":"tuple_write","object":"f:35","relation":"viewer","subject":"g:32"},{"action":"tuple_write","object":"f:30","relation":"viewer","subject":"g:28"},{"action":"tuple_write","object":"f:27","relation":"viewer","subject":"g:37"},{"action":"tuple_write","object":"f:6","relation":"viewer","subject":"g:19"},{"action":"tuple_write","object":"f:9","relation":"viewer","subject":"g:14"},{"action":"tuple_write","object":"f:5","relation":"viewer","subject":"g:4"},{"action":"tuple_write","object":"f:22","relation":"viewer","subject":"g:21"},{"action":"tuple_write","object":"f:32","relation":"viewer","subject":"g:34"},{"action":"tuple_write","object":"f:12","relation":"viewer","subject":"g:36"},{"action":"tuple_write","object":"f:41","relation":"viewer","subject":"g:21"},{"action":"tuple_write","object":"f:23","relation":"viewer","subject":"g:30"},{"action":"tuple_write","object":"f:43","relation":"viewer","subject":"g:11"},{"action":"tuple_write","object":"f:28","relation":"viewer","subject":"g:40"},{"action":"tuple_write","object":"f:42","relation":"viewer","subject":"g:3"},{"action":"tuple_write","object":"f:30","relation":"viewer","subject":"g:27"},{"action":"tuple_write","object":"f:21","relation":"viewer","subject":"g:17"},{"action":"tuple_write","object":"f:41","relation":"viewer","subject":"g:12"},{"action":"tuple_write","object":"f:19","relation":"viewer","subject":"g:3"},{"action":"tuple_write","object":"f:31","relation":"viewer","subject":"g:18"},{"action":"tuple_write","object":"f:2","relation":"viewer","subject":"g:23"},{"action":"tuple_write","object":"f:17","relation":"viewer","subject":"g:30"},{"action":"tuple_write","object":"f:4","relation":"viewer","subject":"g:38"},{"action":"tuple_write","object":"f:2","relation":"viewer","subject":"g:26"},{"action":"tuple_write","object":"f:22","relation":"viewer","subject":"g:12"},{"action":"tuple_write","object":"f:0","relation":"viewer","subject":"g:43"},{"action":"tuple_write","object":"f:9","relation":"viewer","subject":"g:20"},{"action":"tuple_write","object":"f:18","relation":"viewer","subject":"g:2"},{"action":"tuple_write","object":"f:36","relation":"viewer","subject":"g:18"},{"action":"tuple_write","object":"f:2","relation":"viewer","subject":"g:5"},{"action":"tuple_write","object":"f:2","relation":"viewer","subject":"g:1"},{"action":"tuple_write","object":"f:8","relation":"viewer","subject":"g:40"},{"action":"tuple_write","object":"f:7","relation":"viewer","subject":"g:13"},{"action":"tuple_write","object":"f:3","relation":"viewer","subject":"g:37"},{"action":"tuple_write","object":"f:38","relation":"viewer","subject":"g:31"},{"action":"tuple_write","object":"f:33","relation":"viewer","subject":"g:10"},{"action":"tuple_write","object":"f:29","relation":"viewer","subject":"g:10"},{"action":"tuple_write","object":"f:21","relation":"viewer","subject":"g:24"},{"action":"tuple_write","object":"f:33","relation":"viewer","subject":"g:7"},{"action":"tuple_write","object":"f:29","relation":"viewer","subject":"g:7"},{"action":"tuple_write","object":"f:19","relation":"viewer","subject":"g:30"},{"action":"tuple_write","object":"f:15","relation":"viewer","subject":"g:15"},{"action":"tuple_write","object":"f:39","relation":"viewer","subject":"g:38"},{"action":"tuple_write","object":"f:12","relation":"viewer","subject":"g:35"},{"action":"tuple_write","object":"f:0","relation":"viewer","subject":"g:14"},{"action":"tuple_write","object":"f:17","relation":"viewer","subject":"g:3"},{"action":"tuple_write","object":"f:43","relation":"viewer","subject":"g:31"},{"action":"tuple_write","object":"f:30","relation":"viewer","subject":"g:25"},{"action":"tuple_write","object":"f:17","relation":"viewer","subject":"g:36"},{"action":"tuple_write","object":"f:33","relation":"viewer","subject":"g:18"},{"action":"tuple_write","object":"f:30","relation":"viewer","subject":"g:34"},{"action":"tuple_write","object":"f:29","relation":"viewer","subject":"g:18"},{"action":"tuple_write","object":"f:16","relation":"viewer","subject":"g:14"},{"action":"tuple_write","object":"f:41","relation":"viewer","subject":"g:41"},{"action":"tuple_write","object":"f:39","relation":"viewer","subject":"g:4"},{"action":"tuple_write","object":"f:32","relation":"viewer","subject":"g:28"},{"action":"tuple_write","object":"f:7","relation":"viewer","subject":"g:11"},{"action":"tuple_write","object":"f:18","relation":"viewer","subject":"g:31"},{"action":"tuple_write","object":"f:42","relation":"viewer","subject":"g:35"},{"action":"tuple_write","object":"f:1","relation":"viewer","subject":"g:19"},{"action":"tuple_write","object":"f:28","relation":"viewer","subject":"g:22"},{"action":"tuple_write","object":"f:32","relation":"viewer","subject":"g:27"},{"action":"tuple_write","object":"f:3","relation":"viewer","subject":"g:24"},{"action":"tuple_write","object":"f:22","relation":"viewer","subject":"g:41"},{"action":"tuple_write","object":"f:22","relation":"viewer","subject":"g:44"},{"action":"tuple_write","object":"f:35","relation":"viewer","subject":"g:27"},{"action":"tuple_write","object":"f:31","relation":"viewer","subject":"g:10"},{"action":"tuple_write","object":"f:23","relation":"viewer","subject":"g:35"},{"action":"tuple_write","object":"f:38","relation":"viewer","subject":"g:2"},{"action":"tuple_write","object":"f:21","relation":"viewer","subject":"g:37"},{"action":"tuple_write","object":"f:31","relation":"viewer","subject":"g:7"},{"action":"tuple_write","object":"f:16","relation":"viewer","subject":"g:43"},{"action":"tuple_write","object":"f:28","relation":"viewer","subject":"g:16"},{"action":"tuple_write","object":"f:41","relation":"viewer","subject":"g:44"},{"action":"tuple_write","object":"f:36","relation":"viewer","subject":"g:7"},{"action":"tuple_write","object":"f:19","relation":"viewer","subject":"g:36"},{"action":"tuple_write","object":"f:4","relation":"viewer","subject":"g:4"},{"action":"tuple_write","object":"f:28","relation":"viewer","subject":"g:6"},{"action":"tuple_write","object":"f:36","relation":"viewer","subject":"g:10"},{"action":"tuple_write","object":"f:3","relation":"viewer","subject":"g:17"},{"action":"tuple_write","object":"f:35","relation":"viewer","subject":"g:28"},{"action":"tuple_write","object":"f:30","relation":"viewer","subject":"g:32"},{"action":"tuple_write","object":"f:2","relation":"viewer","subject":"g:39"},{"action":"tuple_write","object":"f:43","relation":"viewer","subject":"g:2"},{"action":"tuple_write","object":"f:43","relation":"viewer","subject":"g:17"},{"action":"tuple_write","object":"f:29","relation":"viewer","subject":"g:23"},{"action":"tuple_write","object":"f:3","relation":"viewer","subject":"g:2"},{"action":"tuple_write","object":"f:33","relation":"viewer","subject":"g:23"},{"action":"tuple_write","object":"f:41","relation":"viewer","subject":"g:22"},{"action":"tuple_write","object":"f:4","relation":"viewer","subject":"g:20"},{"action":"tuple_write","object":"f:1","relation":"viewer","subject":"g:15"},{"action":"tuple_write","object":"f:24","relation":"viewer","subject":"g:43"},{"action":"tuple_write","object":"f:18","relation":"viewer","subject":"g:37"},{"action":"tuple_write","object":"f:33","relation":"viewer","subject":"g:26"},{"action":"tuple_write","object":"f:44","relation":"viewer","subject":"g:36"},{"action":"tuple_write","object":"f:29","relation":"viewer","subject":"g:26"},{"action":"tuple_write","object":"f:11","relation":"viewer","subject":"g:3"},{"action":"tuple_write","object":"f:22","relation":"viewer","subject":"g:22"},{"action":"tuple_write","object":"f:34","relation":"viewer","subject":"g:34"},{"action":"tuple_write","object":"f:10","relation":"viewer","subject":"g:25"},{"action":"tuple_write","object":"f:33","relation":"viewer","subject":"g:5"},{"action":"tuple_write","object":"f:33","relation":"viewer","subject":"g:1"},{"action":"tuple_write","object":"f:38","relation":"viewer","subject":"g:17"},{"action":"tuple_write","object":"f:28","relation":"viewer","subject":"g:41"},{"action":"tuple_write","object":"f:29","relation":"viewer","subject":"g:5"},{"action":"tuple_write","object":"f:29","relation":"viewer","subject":"g:1"},{"action":"tuple_write","object":"f:9","relation":"viewer","subject":"g:38"},{"action":"tuple_write","object":"f:28","relation":"viewer","subject":"g:44"},{"action":"tuple_write","object":"f:41","relation":"viewer","subject":"g:16"},{"action":"tuple_write","object":"f:2","relation":"viewer","subject":"g:10"},{"action":"tuple_write","object":"f:36","relation":"viewer","subject":"g:39"},{"action":"tuple_write","object":"f:11","relation":"viewer","subject":"g:30"},{"action":"tuple_write","object":"f:43","relation":"viewer","subject":"g:24"},{"action":"tuple_write","object":"f:40","relation":"viewer","subject":"g:33"},{"action":"tuple_write","object":"f:41","relation":"viewer","subject":"g:6"},{"action":"tuple_write","object":"f:34","relation":"viewer","subject":"g:32"},{"action":"tuple_write","object":"f:2","relation":"viewer","subject":"g:7"},{"action":"tuple_write","object":"f:14","relation":"viewer","subject":"g:27"},{"action":"tuple_write","object":"f:26","relation":"viewer","subject":"g:28"},{"action":"tuple_write","object":"f:25","relation":"viewer","subject":"g:25"},{"action":"tuple_write","object":"f:20","relation":"viewer","subject":"g:36"},{"action":"tuple_write","object":"f:27","relation":"viewer","subject":"g:13"},{"action":"tuple_write","object":"f:24","relation":"viewer","subject":"g:14"},{"action":"tuple_write","object":"f:14","relation":"viewer","subject":"g:28"},{"action":"tuple_write","object":"f:22","relation":"viewer","subject":"g:16"},{"action":"tuple_write","object":"f:26","relation":"viewer","subject":"g:27"},{"action":"tuple_write","object":"f:22","relation":"viewer","subject":"g:6"},{"action":"tuple_write","object":"f:21","relation":"viewer","subject":"g:31"},{"action":"tuple_write","object":"f:38","relation":"viewer","subject":"g:24"},{"action":"tuple_write","object":"f:31","relation":"viewer","subject":"g:39"},{"action":"tuple_write","object":"f:39","relation":"viewer","subject":"g:20"},{"action":"tuple_write","object":"f:3","relation":"viewer","subject":"g:31"},{"action":"tuple_write","object":"f:36","relation":"viewer","subject":"g:5"},{"action":"tuple_write","object":"f:36","relation":"viewer","subject":"g:1"},{"action":"tuple_write","object":"f:2","relation":"viewer","subject":"g:18"},{"action":"tuple_write","object":"f:31","relation":"viewer","subject":"g:23"},{"action":"tuple_write","object":"f:5","relation":"viewer","subject":"g:43"},{"action":"tuple_write","object":"f:37","relation":"viewer","subject":"g:27"},{"action":"tuple_write","object":"f:36","relation":"viewer","subject":"g:26"},{"action":"tuple_write","object":"f:18","relation":"viewer","subject":"g:24"},{"action":"tuple_write","object":"f:8","relation":"viewer","subject":"g:21"},{"action":"tuple_write","object":"f:31","relation":"viewer","subject":"g:26"},{"action":"tuple_write","object":"f:28","relation":"viewer","subject":"g:12"},{"action":"tuple_write","object":"f:37","relation":"viewer","subject":"g:28"},{"action":"tuple_write","object":"f:25","relation":"viewer","subject":"g:34"},{"action":"tuple_write","object":"f:44","relation":"viewer","subject":"g:30"},{"action":"tuple_write","object":"f:10","relation":"viewer","subject":"g:32"},{"action":"tuple_write","object":"f:31","relation":"viewer","subject":"g:5"},{"action":"tuple_write","object":"f:31","relation":"viewer","subject":"g:1"},{"action":"tuple_write","object":"f:20","relation":"viewer","subject":"g:3"},{"action":"tuple_write","object":"f:36","relation":"viewer","subject":"g:23"},{"action":"tuple_write","object":"f:11","relation":"viewer","subject":"g:36"},{"action":"tuple_write","object":"f:9","relation":"viewer","subject":"g:4"},{"action":"tuple_write","object":"f:5","relation":"viewer","subject":"g:14"},{"action":"tuple_write","object":"f:44","relation":"viewer","subject":"g:3"},{"action":"tuple_write","object":"f:10","relation":"viewer","subject":"g:34"},{"action":"tuple_write","object":"f:43","relation":"viewer","subject":"g:37"},{"action":"tuple_write","object":"f:34","relation":"viewer","subject":"g:25"},{"action":"tuple_write","object":"f:18","relation":"viewer","subject":"g:17"},{"action":"tuple_write","object":"f:20","relation":"viewer","subject":"g:30"},{"action":"tuple_write","object":"f:15","relation":"viewer","subject":"g:19"},{"action":"tuple_write","object":"f:25","relation":"viewer","subject":"g:32"},{"action":"tuple_write","object":"f:27","relation":"viewer","subject":"g:11"},{"action":"tuple_write","object":"f:29","relation":"viewer","subject":"g:39"},{"action":"tuple_write","object":"f:38","relation":"viewer","subject":"g:37"},{"action":"tuple_write","object":"f:33","relation":"viewer","subject":"g:39"},{"action":"tuple_write","object":"f:21","relation":"viewer","subject":"g:2"},{"action":"tuple_write","object":"f:39","relation":"viewer","subject":"g:26"},{"action":"tuple_write","object":"f:22","relation":"viewer","subject":"g:25"},{"action":"tuple_write","object":"f:10","relation":"viewer","subject":"g:22"},{"action":"tuple_write","object":"f:1","relation":"viewer","subject":"g:13"},{"action":"tuple_write","object":"f:40","relation":"viewer","subject":"g:3"},{"action":"tuple_write","object":"f:39","relation":"viewer","subject":"g:5"},{"action":"tuple_write","object":"f:39","relation":"viewer","subject":"g:1"},{"action":"tuple_write","object":"f:23","relation":"viewer","subject":"g:42"},{"action":"tuple_write","object":"f:25","relation":"viewer","subject":"g:6"},{"action":"tuple_write","object":"f:41","relation":"viewer","subject":"g:25"},{"action":"tuple_write","object":"f:39","relation":"viewer","subject":"g:23"},{"action":"tuple_write","object":"f:9","relation":"viewer","subject":"g:7"},{"action":"tuple_write","object":"f:25","relation":"viewer","subject":"g:16"},{"action":"tuple_write","object":"f:13","relation":"viewer","subject":"g:2"},{"action":"tuple_write","object":"f:12","relation":"viewer","subject":"g:8"},{"action":"tuple_write","object":"f:9","relation":"viewer","subject":"g:10"},{"action":"tuple_write","object":"f:2","relation":"viewer","subject":"g:38"},{"action":"tuple_write","object":"f:10","relation":"viewer","subject":"g:6"},{"action":"tuple_write","object":"f:30","relation":"viewer","subject":"g:12"},{"action":"tuple_write","object":"f:29","relation":"viewer","subject":"g:20"},{"action":"tuple_write","object":"f:27","relation":"viewer","subject":"g:15"},{"action":"tuple_write","object":"f:33","relation":"viewer","subject":"g:20"},{"action":"tuple_write","object":"f:10","relation":"viewer","subject":"g:16"},{"action":"tuple_write","object":"f:4","relation":"viewer","subject":"g:23"},{"action":"tuple_write","object":"f:6","relation":"viewer","subject":"g:31"},{"action":"tuple_write","object":"f:4","relation":"viewer","subject":"g:5"},{"action":"tuple_write","object":"f:4","relation":"viewer","subject":"g:1"},{"action":"tuple_write","object":"f:37","relation":"viewer","subject":"g:40"},{"action":"tuple_write","object":"f:4","relation":"viewer","subject":"g:26"},{"action":"tuple_write","object":"f:11","relation":"viewer","subject":"g:33"},{"action":"tuple_write","object":"f:42","relation":"viewer","subject":"g:42"},{"action":"tuple_write","object":"f:40","relation":"viewer","subject":"g:30"},{"action":"tuple_write","object":"f:25","relation":"viewer","subject":"g:22"},{"action":"tuple_write","object":"f:22","relation":"viewer","subject":"g:32"},{"action":"tuple_write","object":"f:7","relation":"viewer","subject":"g:19"},{"action":"tuple_write","object":"f:44","relation":"viewer","subject":"g:33"},{"action":"tuple_write","object":"f:35","relation":"viewer","subject":"g:21"},{"action":"tuple_write","object":"f:26","relation":"viewer","subject":"g:40"},{"action":"tuple_write","object":"f:23","relation":"viewer","subject":"g:8"},{"action":"tuple_write","object":"f:14","relation":"viewer","subject":"g:40"},{"action":"tuple_write","object":"f:41","relation":"viewer","subject":"g:32"},{"action":"tuple_write","object":"f:4","relation":"viewer","subject":"g:39"},{"action":"tuple_write","object":"f:34","relation":"viewer","subject":"g:6"},{"action":"tuple_write","object":"f:13","relation":"viewer","subject":"g:31"},{"action":"tuple_write","object":"f:30","relation":"viewer","subject":"g:44"},{"action":"tuple_write","object":"f:2","relation":"viewer","subject":"g:4"},{"action":"tuple_write","object":"f:12","relation":"viewer","subject":"g:42"},{"action":"tuple_write","object":"f:1","relation":"viewer","subject":"g:11"},{"action":"tuple_write","object":"f:34","relation":"viewer","subject":"g:16"},{"action":"tuple_write","object":"f:30","relation":"viewer","subject":"g:41"},{"action":"tuple_write","object":"f:41","relation":"viewer","subject":"g:34"},{"action":"tuple_write","object":"f:6","relation":"viewer","subject":"g:2"},{"action":"tuple_write","object":"f:31","relation":"viewer","subject":"g:20"},{"action":"tuple_write","object":"f:39","relation":"viewer","subject":"g:39"},{"action":"tuple_write","object":"f:36","relation":"viewer","subject":"g:20"},{"action":"tuple_write","object":"f:20","relation":"viewer","subject":"g:33"},{"action":"tuple_write","object":"f:22","relation":"viewer","subject":"g:34"},{"action":"tuple_write","object":"f:42","relation":"viewer","subject":"g:8"},{"action":"tuple_write","object":"f:34","relation":"viewer","subject":"g:22"},{"action":"tuple_write","object":"f:32","relation":"viewer","subject":"g:21"},{"action":"tuple_write","object":"f:40","relation":"viewer","subject":"g:36"},{"action":"tuple_write","object":"f:9","relation":"viewer","subject":"g:18"},{"action":"tuple_write","object":"f:30","relation":"viewer","subject":"g:6"},{"action":"tuple_write","object":"f:4","relation":"viewer","subject":"g:7"},{"action":"tuple_write","object":"f:14","relation":"viewer","subject":"g:21"},{"action":"tuple_write","object":"f:13","relation":"viewer","subject":"g:37"},{"action":"tuple_write","object":"f:28","relation":"viewer","subject":"g:32"},{"action":"tuple_write","object":"f:36","relation":"viewer","subject":"g:4"},{"action":"tuple_write","object":"f:30","relation":"viewer","subject":"g:16"},{"action":"tuple_write","object":"f:4","relation":"viewer","subject":"g:10"},{"action":"tuple_write","object":"f:10","relation":"viewer","subject":"g:12"},{"action":"tuple_write","object":"f:34","relation":"viewer","subject":"g:44"},{"action":"tuple_write","object":"f:23","relation":"viewer","subject":"g:0"},{"action":"tuple_write","object":"f:6","relation":"viewer","subject":"g:17"},{"action":"tuple_write","object":"f:12","relation":"viewer","subject":"g:29"},{"action":"tuple_write","object":"f:35","relation":"viewer","subject":"g:40"},{"action":"tuple_write","object":"f:7","relation":"viewer","subject":"g:15"},{"action":"tuple_write","object":"f:17","relation":"viewer","subject":"g:33"},{"action":"tuple_write","object":"f:26","relation":"viewer","subject":"g:21"},{"action":"tuple_write","object":"f:31","relation":"viewer","subject":"g:4"},{"action":"tuple_write","object":"f:33","relation":"viewer","subject":"g:38"},{"action":"tuple_write","object":"f:12","relation":"viewer","subject":"g:9"},{"action":"tuple_write","object":"f:29","relation":"viewer","subject":"g:38"},{"action":"tuple_write","object":"f:42","relation":"viewer","subject":"g:0"},{"action":"tuple_write","object":"f:9","relation":"viewer","subject":"g:5"},{"action":"tuple_write","object":"f:9","relation":"viewer","subject":"g:1"},{"action":"tuple_write","object":"f:30","relation":"viewer","subject":"g:22"},{"action":"tuple_write","object":"f:9","relation":"viewer","subject":"g:26"},{"action":"tuple_write","object":"f:2","relation":"viewer","subject":"g:20"},{"action":"tuple_write","object":"f:19","relation":"viewer","subject":"g:33"},{"action":"tuple_write","object":"f:32","relation":"viewer","subject":"g:40"},{"action":"tuple_write","object":"f:15","relation":"viewer","subject":"g:13"},{"action":"tuple_write","object":"f:39","relation":"viewer","subject":"g:10"},{"action":"tuple_write","object":"f:34","relation":"viewer","subject":"g:41"},{"action":"tuple_write","object":"f:6","relation":"viewer","subject":"g:24"},{"action":"tuple_write","object":"f:28","relation":"viewer","subject":"g:34"},{"action":"tuple_write","object":"f:25","relation":"viewer","subject":"g:12"},{"action":"tuple_write","object":"f:39","relation":"viewer","subject":"g:7"},{"action":"tuple_write","object":"f:9","relation":"viewer","subject":"g:23"},{"action":"tuple_write","object":"f:12","relation":"viewer","subject":"g:0"},{"action":"tuple_write","object":"f:10","relation":"viewer","subject":"g:41"},{"action":"tuple_write","object":"f:42","relation":"viewer","subject":"g:9"},{"action":"tuple_write","object":"f:9","relation":"viewer","subject":"g:39"},{"action":"tuple_write","object":"f:13","relation":"viewer","subject":"g:24"},{"action":"tuple_write","object":"f:28","relation":"viewer","subject":"g:25"},{"action":"tuple_write","object":"f:23","relation":"viewer","subject":"g:29"},{"action":"tuple_write","object":"f:25","relation":"viewer","subject":"g:44"},{"action":"tuple_write","object":"f:39","relation":"viewer","subject":"g:18"},{"action":"tuple_write","object":"f:29","relation":"viewer","subject":"g:4"},{"action":"tuple_write","object":"f:33","relation":"viewer","subject":"g:4"},{"action":"tuple_write","object":"f:13","relation":"viewer","subject":"g:17"},{"action":"tuple_write","object":"f:31","relation":"viewer","subject":"g:38"},{"action":"tuple_write","object":"f:8","relation":"viewer","subject":"g:27"},{"action":"tuple_write","object":"f:15","relation":"viewer","subject":"g:11"},{"action":"tuple_write","object":"f:37","relation":"viewer","subject":"g:21"},{"action":"tuple_write","object":"f:4","relation":"viewer","subject":"g:18"},{"action":"tuple_write","object":"f:27","relation":"viewer","subject":"g:19"},{"action":"tuple_write","object":"f:6","relation":"viewer","subject":"g:37"},{"action":"tuple_write","object":"f:23","relation":"viewer","subject":"g:9"},{"action":"tuple_write","object":"f:25","relation":"viewer","subject":"g:41"},{"action":"tuple_write","object":"f:36","relation":"viewer","subject":"g:38"},{"action":"tuple_write","object":"f:8","relation":"viewer","subject":"g:28"},{"action":"tuple_write","object":"f:10","relation":"viewer","subject":"g:44"},{"action":"tuple_write","object":"f:42","relation":"viewer","subject":"g:29"},{"action":"tuple_write","object":"f:34","relation":"viewer","subject":"g:12"},{"action":"tuple_write","object":"f:19","relation":"viewer","subject":"g:29"},{"action":"tuple_write","object":"f:1","relation":"viewer","subject":"g:24"},{"action":"tuple_write","object":"f:16","relation":"viewer","subject":"g:26"},{"action":"tuple_write","object":"f:28","relation":"viewer","subject":"g:27"},{"action":"tuple_write","object":"f:32","relation":"viewer","subject":"g:22"},{"action":"tuple_write","object":"f:30","relation":"viewer","subject":"g:40"},{"action":"tuple_write","object":"f:34","relation":"viewer","subject":"g:21"},{"action":"tuple_write","object":"f:17","relation":"viewer","subject":"g:9"},{"action":"tuple_write","object":"f:16","relation":"viewer","subject":"g:5"},{"action":"tuple_write","object":"f:16","relation":"viewer","subject":"g:1"},{"action":"tuple_write","object":"f:3","relation":"viewer","subject":"g:19"},{"action":"tuple_write","object":"f:14","relation":"viewer","subject":"g:44"},{"action":"tuple_write","object":"f:0","relation":"viewer","subject":"g:39"},{"action":"tuple_write","object":"f:5","relation":"viewer","subject":"g:7"},{"action":"tuple_write","object":"f:11","relation":"viewer","subject":"g:8"},{"action":"tuple_write","object":"f:26","relation":"viewer","subject":"g:44"},{"action":"tuple_write","object":"f:16","relation":"viewer","subject":"g:23"},{"action":"tuple_write","object":"f:35","relation":"viewer","subject":"g:16"},{"action":"tuple_write","object":"f:5","relation":"viewer","subject":"g:10"},{"action":"tuple_write","object":"f:20","relation":"viewer","subject":"g:42"},{"action":"tuple_write","object":"f:35","relation":"viewer","subject":"g:6"},{"action":"tuple_write","object":"f:28","relation":"viewer","subject":"g:28"},{"action":"tuple_write","object":"f:37","relation":"viewer","subject":"g:12"},{"action":"tuple_write","object":"f:8","relation":"viewer","subject":"g:25"},{"action":"tuple_write","object":"f:32","relation":"viewer","subject":"g:16"},{"action":"tuple_write","object":"f:44","relation":"viewer","subject":"g:42"},{"action":"tuple_write","object":"f:15","relation":"viewer","subject":"g:31"},{"action":"tuple_write","object":"f:1","relation":"viewer","subject":"g:17"},{"action":"tuple_write","object":"f:32","relation":"viewer","subject":"g:6"},{"action":"tuple_write","object":"f:26","relation":"viewer","subject":"g:41"},{"action":"tuple_write","object":"f:43","relation":"viewer","subject":"g:15"},{"action":"tuple_write","object":"f:14","relation":"viewer","subject":"g:41"},{"action":"tuple_write","object":"f:35","relation":"viewer","subject":"g:22"},{"action":"tuple_write","object":"f:17","relation":"viewer","subject":"g:29"},{"action":"tuple_write","object":"f:38","relation":"viewer","subject":"g:15"},{"action":"tuple_write","object":"f:12","relation":"viewer","subject":"g:33"},{"action":"tuple_write","object":"f:24","relation":"viewer","subject":"g:18"},{"action":"tuple_write","object":"f:19","relation":"viewer","subject":"g:9"},{"action":"tuple_write","object":"f:1","relation":"viewer","subject":"g:37"},{"action":"tuple_write","object":"f:25","relation":"viewer","subject":"g:21"},{"action":"tuple_write","object":"f:18","relation":"viewer","subject":"g:15"},{"action":"tuple_write","object":"f:11","relation":"viewer","subject":"g:42"},{"action":"tuple_write","object":"f:42","relation":"viewer","subject":"g:33"},{"action":"tuple_write","object":"f:37","relation":"viewer","subject":"g:41"},{"action":"tuple_write","object":"f:24","relation":"viewer","subject":"g:10"},{"action":"tuple_write","object":"f:19","relation":"viewer","subject":"g:0"},{"action":"tuple_write","object":"f:2","relation":"viewer","subject":"g:14"},{"action":"tuple_write","object":"f:24","relation":"viewer","subject":"g:7"},{"action":"tuple_write","object":"f:20","relation":"viewer","subject":"g:8"},{"action":"tuple_write","object":"f:8","relation":"viewer","subject":"g:34"},{"action":"tuple_write","object":"f:8","relation":"viewer","subject":"g:32"},{"action":"tuple_write","object":"f:44","relation":"viewer","subject":"g:8"},{"action":"tuple_write","object":"f:15","relation":"viewer","subject":"g:2"},{"action":"tuple_write","object":"f:26","relation":"viewer","subject":"g:12"},{"action":"tuple_write","object":"f:23","relation":"viewer","subject":"g:33"},{"action":"tuple_write","object":"f:0","relation":"viewer","subject":"g:23"},{"action":"tuple_write","object":"f:17","relation":"viewer","subject":"g:0"},{"action":"tuple_write","object":"f:16","relation":"viewer","subject":"g:39"},{"action":"tuple_write","object":"f:37","relation":"viewer","subject":"g:44"},{"action":"tuple_write","object":"f:21","relation":"viewer","subject":"g:19"},{"action":"tuple_write","object":"f:0","relation":"viewer","subject":"g:5"},{"action":"tuple_write","object":"f:0","relation":"viewer","subject":"g:1"},{"action":"tuple_write","object":"f:10","relation":"viewer","subject":"g:21"},{"action":"tuple_write","object":"f:5","relation":"viewer","subject":"g:18"},{"action":"tuple_write","object":"f:2","relation":"viewer","subject":"g:43"},{"action":"tuple_write","object":"f:14","relation":"viewer","subject":"g:12"},{"action":"tuple_write","object":"f:0","relation":"viewer","subject":"g:26"},{"action":"tuple_write","object":"f:20","relation":"viewer","subject":"g:0"},{"action":"tuple_write","object":"f:36","relation":"viewer","subject":"g:14"},{"action":"tuple_write","object":"f:32","relation":"viewer","subject":"g:12"},{"action":"tuple_write","object":"f:19","relation":"viewer","subject":"g:8"},{"action":"tuple_write","object":"f:24","relation":"viewer","subject":"g:39"},{"action":"tuple_write","object":"f:11","relation":"viewer","subject":"g:29"},{"action":"tuple_write","object":"f:25","relation":"viewer","subject":"g:40"},{"action":"tuple_write","object":"f:37","relation":"viewer","subject":"g:22"},{"action":"tuple_write","object":"f:18","relation":"viewer","subject":"g:19"},{"action":"tuple_write","object":"f:13","relation":"viewer","subject":"g:11"},{"action":"tuple_write","object":"f:31","relation":"viewer","subject":"g:14"},{"action":"tuple_write","object":"f:15","relation":"viewer","subject":"g:17"},{"action":"tuple_write","object":"f:1","relation":"viewer","subject":"g:31"},{"action":"tuple_write","object":"f:5","relation":"viewer","subject":"g:5"},{"action":"tuple_write","object":"f:5","relation":"viewer","subject":"g:1"},{"action":"tuple_write","object":"f:10","relation":"viewer","subject":"g:40"},{"action":"tuple_write","object":"f:40","relation":"viewer","subject":"g:35"},{"action":"tuple_write","object":"f:36","relation":"viewer","subject":"g:43"},{"action":"tuple_write","object":"f:11","relation":"viewer","subject":"g:9"},{"action":"tuple_write","object":"f:5","relation":"viewer","subject":"g:26"},{"action":"tuple_write","object":"f:0","relation":"viewer","subject":"g:18"},{"action":"tuple_write","object":"f:21","relation":"viewer","subject":"g:15"},{"action":"tuple_write","object":"f:16","relation":"viewer","subject":"g:10"},{"action":"tuple_write","object":"f:17","relation":"viewer","subject":"g:8"},{"action":"tuple_write","object":"f:35","relation":"viewer","subject":"g:12"},{"action":"tuple_write","object":"f:37","relation":"viewer","subject":"g:6"},{"action":"tuple_write","object":"f:16","relation":"viewer","subject":"g:7"},{"action":"tuple_write","object":"f:6","relation":"viewer","subject":"g:13"},{"action":"tuple_write","object":"f:15","relation":"viewer","subject":"g:24"},{"action":"tuple_write","object":"f:31","relation":"viewer","subject":"g:43"},{"action":"tuple_write","object":"f:5","relation":"viewer","subject":"g:23"},{"action":"tuple_write","object":"f:44","relation":"viewer","subject":"g:0"},{"action":"tuple_write","object":"f:37","relation":"viewer","subject":"g:16"},{"action":"tuple_write","object":"f:26","relation":"viewer","subject":"g:16"},{"action":"tuple_write","object":"f:19","relation":"viewer","subject":"g:42"},{"action":"tuple_write","object":"f:0","relation":"viewer","subject":"g:7"},{"action":"tuple_write","object":"f:22","relation":"viewer","subject":"g:27"},{"action":"tuple_write","object":"f:35","relation":"viewer","subject":"g:44"},{"action":"tuple_write","object":"f:5","relation":"viewer","subject":"g:39"},{"action":"tuple_write","object":"f:26","relation":"viewer","subject":"g:6"},{"action":"tuple_write","object":"f:13","relation":"viewer","subject":"g:13"},{"action":"tuple_write","object":"f:11","relation":"viewer","subject":"g:0"},{"action":"tuple_write","object":"f:0","relation":"viewer","subject":"g:10"},{"action":"tuple_write","object":"f:41","relation":"viewer","subject":"g:28"},{"action":"tuple_write","object":"f:32","relation":"viewer","subject":"g:41"},{"action":"tuple_write","object":"f:16","relation":"viewer","subject":"g:18"},{"action":"tuple_write","object":"f:30","relation":"viewer","subject":"g:21"},{"action":"tuple_write","object":"f:34","relation":"viewer","subject":"g:40"},{"action":"tuple_write","object":"f:3","relation":"viewer","subject":"g:15"},{"action":"tuple_write","object":"f:41","relation":"viewer","subject":"g:27"},{"action":"tuple_write","object":"f:14","relation":"viewer","subject":"g:6"},{"action":"tuple_write","object":"f:1","relation":"viewer","subject":"g:2"},{"action":"tuple_write","object":"f:20","relation":"viewer","subject":"g:29"},{"action":"tuple_write","object":"f:33","relation":"viewer","subject":"g:14"},{"action":"tuple_write","object":"f:44","relation":"viewer","subject":"g:9"},{"action":"tuple_write","object":"f:14","relation":"viewer","subject":"g:16"},{"action":"tuple_write","object":"f:29","relation":"viewer","subject":"g:14"},{"action":"tuple_write","object":"f:22","relation":"viewer","subject":"g:28"},{"action":"tuple_write","object":"f:26","relation":"viewer","subject":"g:22"},{"action":"tuple_write","object":"f:24","relation":"viewer","subject":"g:26"},{"action":"tuple_write","object":"f:20","relation":"viewer","subject":"g:9"},{"action":"tuple_write","object":"f:44","relation":"viewer","subject":"g:29"},{"action":"tuple_write","object":"f:38","relation":"viewer","subject":"g:19"},{"action":"tuple_write","object":"f:24","relation":"viewer","subject":"g:5"},{"action":"tuple_write","object":"f:24","relation":"viewer","subject":"g:1"},{"action":"tuple_write","object":"f:6","relation":"viewer","subject":"g:11"},{"action":"tuple_write","object":"f:17","relation":"viewer","subject":"g:42"},{"action":"tuple_write","object":"f:43","relation":"viewer","subject":"g:19"},{"action":"tuple_write","object":"f:24","relation":"viewer","subject":"g:23"},{"action":"tuple_write","object":"f:32","relation":"viewer","subject":"g:44"},{"action":"tuple_write","object":"f:14","relation":"viewer","subject":"g:22"},{"action":"tuple_write","object":"f:29","relation":"viewer","subject":"g:43"},{"action":"tuple_write","object":"f:35","relation":"viewer","subject":"g:41"},{"action":"tuple_write","object":"f:15","relation":"viewer","subject":"g:37"},{"action":"tuple_write","object":"f:33","relation":"viewer","subject":"g:43"},{"action":"tuple_write","object":"f:21","relation":"viewer","subject":"g:42"},{"action":"tuple_write","object":"f:25","relation":"viewer","subject":"g:39"},{"action":"tuple_write","object":"f:38","relation":"viewer","subject":"g:0"},{"action":"tuple_write","object":"f:36","relation":"viewer","subject":"g:25"},{"action":"tuple_write","object":"f:9","relation":"viewer","subject":"g:44"},{"action":"tuple_write","object":"f:31","relation":"viewer","subject":"g:25"},{"action":"tuple_write","object":"f:18","relation":"viewer","subject":"g:9"},{"action":"tuple_write","object":"f:33","relation":"viewer","subject":"g:32"},{"action":"tuple_write","object":"f:29","relation":"viewer","subject":"g:32"},{"action":"tuple_write","object":"f:43","relation":"viewer","subject":"g:0"},{"action":"tuple_write","object":"f:24","relation":"viewer","subject":"g:40"},{"action":"tuple_write","object":"f:11","relation":"viewer","subject":"g:19"},{"action":"tuple_write","object":"f:34","relation":"viewer","subject":"g:5"},{"action":"tuple_write","object":"f:34","relation":"viewer","subject":"g:1"},{"action":"tuple_write","object":"f:34","relation":"viewer","subject":"g:26"},{"action":"tuple_write","object":"f:29","relation":"viewer","subject":"g:34"},{"action":"tuple_write","object":"f:16","relation":"viewer","subject":"g:21"},{"action":"tuple_write","object":"f:15","relation":"viewer","subject":"g:36"},{"action":"tuple_write","object":"f:33","relation":"viewer","subject":"g:34"},{"action":"tuple_write","object":"f:18","relation":"viewer","subject":"g:29"},{"action":"tuple_write","object":"f:30","relation":"viewer","subject":"g:18"},{"action":"tuple_write","object":"f:28","relation":"viewer","subject":"g:38"},{"action":"tuple_write","object":"f:10","relation":"viewer","subject":"g:39"},{"action":"tuple_write","object":"f:9","relation":"viewer","subject":"g:41"},{"action":"tuple_write","object":"f:3","relation":"viewer","subject":"g:8"},{"action":"tuple_write","object":"f:34","relation":"viewer","subject":"g:23"},{"action":"tuple_write","object":"f:21","relation":"viewer","subject":"g:8"},{"action":"tuple_write","object":"f:43","relation":"viewer","subject":"g:29"},{"action":"tuple_write","object":"f:30","relation":"viewer","subject":"g:7"},{"action":"tuple_write","object":"f:4","relation":"viewer","subject":"g:6"},{"action":"tuple_write","object":"f:34","relation":"viewer","subject":"g:39"},{"action":"tuple_write","object":"f:28","relation":"viewer","subject":"g:4"},{"action":"tuple_write","object":"f:36","relation":"viewer","subject":"g:32"},{"action":"tuple_write","object":"f:10","relation":"viewer","subject":"g:23"},{"action":"tuple_write","object":"f:30","relation":"viewer","subject":"g:10"},{"action":"tuple_write","object":"f:4","relation":"viewer","subject":"g:16"},{"action":"tuple_write","object":"f:0","relation":"viewer","subject":"g:21"},{"action":"tuple_write","object":"f:31","relation":"viewer","subject":"g:32"},{"action":"tuple_write","object":"f:39","relation":"viewer","subject":"g:22"},{"action":"tuple_write","object":"f:5","relation":"viewer","subject":"g:40"},{"action":"tuple_write","object":"f:10","relation":"viewer","subject":"g:5"},{"action":"tuple_write","object":"f:10","relation":"viewer","subject":"g:1"},{"action":"tuple_write","object":"f:33","relation":"viewer","subject":"g:25"},{"action":"tuple_write","object":"f:44","relation":"viewer","subject":"g:19"},{"action":"tuple_write","object":"f:29","relation":"viewer","subject":"g:25"},{"action":"tuple_write","object":"f:10","relation":"viewer","subject":"g:26"},{"action":"tuple_write","object":"f:15","relation":"viewer","subject":"g:3"},{"action":"tuple_write","object":"f:7","relation":"viewer","subject":"g:33"},{"action":"tuple_write","object":"f:17","relation":"viewer","subject":"g:15"},{"action":"tuple_write","object":"f:38","relation":"viewer","subject":"g:29"},{"action":"tuple_write","object":"f:38","relation":"viewer","subject":"g:9"},{"action":"tuple_write","object":"f:25","relation":"viewer","subject":"g:5"},{"action":"tuple_write","object":"f:25","relation":"viewer","subject":"g:1"},{"action":"tuple_write","object":"f:41","relation":"viewer","subject":"g:20"},{"action":"tuple_write","object":"f:4","relation":"viewer","subject":"g:22"},{"action":"tuple_write","object":"f:19","relation":"viewer","subject":"g:15"},{"action":"tuple_write","object":"f:15","relation":"viewer","subject":"g:30"},{"action":"tuple_write","object":"f:25","relation":"viewer","subject":"g:26"},{"action":"tuple_write","object":"f:20","relation":"viewer","subject":"g:19"},{"action":"tuple_write","object":"f:31","relation":"viewer","subject":"g:34"},{"action":"tuple_write","object":"f:36","relation":"viewer","subject":"g:34"},{"action":"tuple_write","object":"f:18","relation":"viewer","subject":"g:0"},{"action":"tuple_write","object":"f:39","relation":"viewer","subject":"g:16"},{"action":"tuple_write","object":"f:22","relation":"viewer","subject":"g:20"},{"action":"tuple_write","object":"f:43","relation":"viewer","subject":"g:9"},{"action":"tuple_write","object":"f:3","relation":"viewer","subject":"g:42"},{"action":"tuple_write","object":"f:25","relation":"viewer","subject":"g:23"},{"action":"tuple_write","object":"f:9","relation":"viewer","subject":"g:12"},{"action":"tuple_write","object":"f:39","relation":"viewer","subject":"g:6"},{"action":"tuple_write","object":"f:17","relation":"viewer","subject":"g:19"},{"action":"tuple_write","object":"f:43","relation":"viewer","subject":"g:42"},{"action":"tuple_write","object":"f:3","relation":"viewer","subject":"g:9"},{"action":"tuple_write","object":"f:0","relation":"viewer","subject":"g:40"},{"action":"tuple_write","object":"f:5","relation":"viewer","subject":"g:21"},{"action":"tuple_write","object":"f:13","relation":"viewer","subject":"g:35"},{"action":"tuple_write","object":"f:10","relation":"viewer","subject":"g:18"},{"action":"tuple_write","object":"f:22","relation":"viewer","subject":"g:4"},{"action":"tuple_write","object":"f:8","relation":"viewer","subject":"g:43"},{"action":"tuple_write","object":"f:44","relation":"viewer","subject":"g:15"},{"action":"tuple_write","object":"f:2","relation":"viewer","subject":"g:32"},{"action":"tuple_write","object":"f:30","relation":"viewer","subject":"g:39"},{"action":"tuple_write","object":"f:34","relation":"viewer","subject":"g:7"},{"action":"tuple_write","object":"f:1","relation":"viewer","subject":"g:36"},{"action":"tuple_write","object":"f:41","relation":"viewer","subject":"g:4"},{"action":"tuple_write","object":"f:39","relation":"viewer","subject":"g:41"},{"action":"tuple_write","object":"f:38","relation":"viewer","subject":"g:42"},{"action":"tuple_write","object":"f:34","relation":"viewer","subject":"g:10"},{"action":"tuple_write","object":"f:21","relation":"viewer","subject":"g:0"},{"action":"tuple_write","object":"f:4","relation":"viewer","subject":"g:44"},{"action":"tuple_write","object":"f:4","relation":"viewer","subject":"g:41"},{"action":"tuple_write","object":"f:39","relation":"viewer","subject":"g:44"},{"action":"tuple_write","object":"f:18","relation":"viewer","subject":"g:8"},{"action":"tuple_write","object":"f:8","relation":"viewer","subject":"g:14"},{"action":"tuple_write","object":"f:2","relation":"viewer","subject":"g:34"},{"action":"tuple_write","object":"f:20","relation":"viewer","subject":"g:15"},{"action":"tuple_write","object":"f:19","relation":"viewer","subject":"g:19"},{"action":"tuple_write","object":"f:40","relation":"viewer","subject":"g:11"},{"action":"tuple_write","object":"f:28","relation":"viewer","subject":"g:20"},{"action":"tuple_write","object":"f:3","relation":"viewer","subject":"g:29"},{"action":"tuple_write","object":"f:25","relation":"viewer","subject":"g:18"},{"action":"tuple_write","object":"f:43","relation":"viewer","subject":"g:8"},{"action":"tuple_write","object":"f:21","relation":"viewer","subject":"g:29"},{"action":"tuple_write","object":"f:24","relation":"viewer","subject":"g:21"},{"action":"tuple_write","object":"f:2","relation":"viewer","subject":"g:25"},{"action":"tuple_write","object":"f:1","relation":"viewer","subject":"g:30"},{"action":"tuple_write","object":"f:9","relation":"viewer","subject":"g:6"},{"action":"tuple_write","object":"f:25","relation":"viewer","subject":"g:7"},{"action":"tuple_write","object":"f:39","relation":"viewer","subject":"g:12"},{"action":"tuple_write","object":"f:38","relation":"viewer","subject":"g:8"},{"action":"tuple_write","object":"f:9","relation":"viewer","subject":"g:16"},{"action":"tuple_write","object":"f:25","relation":"viewer","subject":"g:10"},{"action":"tuple_write","object":"f:1","relation":"viewer","subject":"g:3"},{"action":"tuple_write","object":"f:40","relation":"viewer","subject":"g:13"},{"action":"tuple_write","object":"f:10","relation":"viewer","subject":"g:7"},{"action":"tuple_write","object":"f:41","relation":"viewer","subject":"g:38"},{"action":"tuple_write","object":"f:3","relation":"viewer","subject":"g:0"},{"action":"tuple_write","object":"f:27","relation":"viewer","subject":"g:33"},{"action":"tuple_write","object":"f:18","relation":"viewer","subject":"g:42"},{"action":"tuple_write","object":"f:10","relation":"viewer","subject":"g:10"},{"action":"tuple_write","object":"f:30","relation":"viewer","subject":"g:23"},{"action":"tuple_write","object":"f:4","relation":"viewer","subject":"g:12"},{"action":"tuple_write","object":"f:22","relation":"viewer","subject":"g:38"},{"action":"tuple_write","object":"f:30","relation":"viewer","subject":"g:5"},{"action":"tuple_write","object":"f:30","relation":"viewer","subject":"g:1"},{"action":"tuple_write","object":"f:16","relation":"viewer","subject":"g:40"},{"action":"tuple_write","object":"f:21","relation":"viewer","subject":"g:9"},{"action":"tuple_write","object":"f:34","relation":"viewer","subject":"g:18"},{"action":"tuple_write","object":"f:30","relation":"viewer","subject":"g:26"},{"action":"tuple_write","object":"f:9","relation":"viewer","subject":"g:22"},{"action":"tuple_write","object":"f:6","relation":"viewer","subject":"g:35"},{"action":"tuple_write","object":"f:11","relation":"viewer","subject":"g:15"},{"action":"tuple_write","object":"f:0","relation":"viewer","subject":"g:6"},{"action":"tuple_write","object":"f:26","relation":"viewer","subject":"g:10"},{"action":"tuple_write","object":"f:2","relation":"viewer","subject":"g:28"},{"action":"tuple_write","object":"f:0","relation":"viewer","subject":"g:16"},{"action":"tuple_write","object":"f:35","relation":"viewer","subject":"g:39"},{"action":"tuple_write","object":"f:5","relation":"viewer","subject":"g:44"},{"action":"tuple_write","object":"f:26","relation":"viewer","subject":"g:7"},{"action":"tuple_write","object":"f:3","relation":"viewer","subject":"g:33"},{"action":"tuple_write","object":"f:2","relation":"viewer","subject":"g:27"},{"action":"tuple_write","object":"f:14","relation":"viewer","subject":"g:7"},{"action":"tuple_write","object":"f:13","relation":"viewer","subject":"g:30"},{"action":"tuple_write","object":"f:4","relation":"viewer","subject":"g:21"},{"action":"tuple_write","object":"f:14","relation":"viewer","subject":"g:10"},{"action":"tuple_write","object":"f:37","relation":"viewer","subject":"g:18"},{"action":"tuple_write","object":"f:27","relation":"viewer","subject":"g:0"},{"action":"tuple_write","object":"f:6","relation":"viewer","subject":"g:36"},{"action":"tuple_write","object":"f:13","relation":"viewer","subject":"g:3"},{"action":"tuple_write","object":"f:12","relation":"viewer","subject":"g:19"},{"action":"tuple_write","object":"f:0","relation":"viewer","subject":"g:22"},{"action":"tuple_write","object":"f:39","relation":"viewer","subject":"g:21"},{"action":"tuple_write","object":"f:5","relation":"viewer","subject":"g:41"},{"action":"tuple_write","object":"f:24","relation":"viewer","subject":"g:12"},{"action":"tuple_write","object":"f:40","relation":"viewer","subject":"g:2"},{"action":"tuple_write","object":"f:7","relation":"viewer","subject":"g:42"},{"action":"tuple_write","object":"f:32","relation":"viewer","subject":"g:39"},{"action":"tuple_write","object":"f:24","relation":"viewer","subject":"g:44"},{"action":"tuple_write","object":"f:32","relation":"viewer","subject":"g:23"},{"action":"tuple_write","object":"f:27","relation":"viewer","subject":"g:29"},{"action":"tuple_write","object":"f:42","relation":"viewer","subject":"g:19"},{"action":"tuple_write","object":"f:28","relation":"viewer","subject":"g:14"},{"action":"tuple_write","object":"f:1","relation":"viewer","subject":"g:35"},{"action":"tuple_write","object":"f:13","relation":"viewer","subject":"g:36"},{"action":"tuple_write","object":"f:16","relation":"viewer","subject":"g:22"},{"action":"tuple_write","object":"f:6","relation":"viewer","subject":"g:3"},{"action":"tuple_write","object":"f:32","relation":"viewer","subject":"g:26"},{"action":"tuple_write","object":"f:9","relation":"viewer","subject":"g:40"},{"action":"tuple_write","object":"f:32","relation":"viewer","subject":"g:1"},{"action":"tuple_write","object":"f:32","relation":"viewer","subject":"g:5"},{"action":"tuple_write","object":"f:8","relation":"viewer","subject":"g:20"},{"action":"tuple_write","object":"f:35","relation":"viewer","subject":"g:26"},{"action":"tuple_write","object":"f:6","relation":"viewer","subject":"g:30"},{"action":"tuple_write","object":"f:26","relation":"viewer","subject":"g:18"},{"action":"tuple_write","object":"f:35","relation":"viewer","subject":"g:5"},{"action":"tuple_write","object":"f:35","relation":"viewer","subject":"g:1"},{"action":"tuple_write","object":"f:28","relation":"viewer","subject":"g:43"},{"action":"tuple_write","object":"f:21","relation":"viewer","subject":"g:33"},{"action":"tuple_write","object":"f:37","relation":"viewer","subject":"g:7"},{"action":"tuple_write","object":"f:16","relation":"viewer","subject":"g:16"},{"action":"tuple_write","object":"f:35","relation":"viewer","subject":"g:23"},{"action":"tuple_write","object":"f:7","relation":"viewer","subject":"g:8"},{"action":"tuple_write","object":"f:40","relation":"viewer","subject":"g:31"},{"action":"tuple_write","object":"f:14","relation":"viewer","subject":"g:18"},{"action":"tuple_write","object":"f:27","relation":"viewer","subject":"g:9"},{"action":"tuple_write","object":"f:37","relation":"viewer","subject":"g:10"},{"action":"tuple_write","object":"f:16","relation":"viewer","subject":"g:6"},{"action":"tuple_write","object":"f:23","relation":"viewer","subject":"g:19"},{"action":"tuple_write","object":"f:5","relation":"viewer","subject":"g:12"},{"action":"tuple_write","object":"f:24","relation":"viewer","subject":"g:41"},{"action":"tuple_write","object":"f:18","relation":"viewer","subject":"g:33"},{"action":"tuple_write","object":"f:27","relation":"viewer","subject":"g:42"},{"action":"tuple_write","object":"f:9","relation":"viewer","subject":"g:21"},{"action":"tuple_write","object":"f:32","relation":"viewer","subject":"g:18"},{"action":"tuple_write","object":"f:33","relation":"viewer","subject":"g:28"},{"action":"tuple_write","object":"f:29","relation":"viewer","subject":"g:28"},{"action":"tuple_write","object":"f:22","relation":"viewer","subject":"g:14"},{"action":"tuple_write","object":"f:33","relation":"viewer","subject":"g:27"},{"action":"tuple_write","object":"f:24","relation":"viewer","subject":"g:16"},{"action":"tuple_write","object":"f:42","relation":"viewer","subject":"g:15"},{"action":"tuple_write","object":"f:29","relation":"viewer","subject":"g:27"},{"action":"tuple_write","object":"f:16","relation":"viewer","subject":"g:41"},{"action":"tuple_write","object":"f:24","relation":"viewer","subject":"g:6"},{"action":"tuple_write","object":"f:41","relation":"viewer","subject":"g:14"},{"action":"tuple_write","object":"f:14","relation":"viewer","subject":"g:5"},{"action":"tuple_write","object":"f:14","relation":"viewer","subject":"g:1"},{"action":"tuple_write","object":"f:26","relation":"viewer","subject":"g:23"},{"action":"tuple_write","object":"f:23","relation":"viewer","subject":"g:15"},{"action":"tuple_write","object":"f:16","relation":"viewer","subject":"g:44"},{"action":"tuple_write","object":"f:37","relation":"viewer","subject":"g:39"},{"action":"tuple_write","object":"f:14","relation":"viewer","subject":"g:26"},{"action":"tuple_write","object":"f:0","relation":"viewer","subject":"g:12"},{"action":"tuple_write","object":"f:22","relation":"viewer","subject":"g:43"},{"action":"tuple_write","object":"f:40","relation":"viewer","subject":"g:37"},{"action":"tuple_write","object":"f:7","relation":"viewer","subject":"g:0"},{"action":"tuple_write","object":"f:8","relation":"viewer","subject":"g:4"},{"action":"tuple_write","object":"f:35","relation":"viewer","subject":"g:18"},{"action":"tuple_write","object":"f:26","relation":"viewer","subject":"g:26"},{"action":"tuple_write","object":"f:24","relation":"viewer","subject":"g:22"},{"action":"tuple_write","object":"f:41","relation":"viewer","subject":"g:43"},{"action":"tuple_write","object":"f:14","relation":"viewer","subject":"g:23"},{"action":"tuple_write","object":"f:26","relation":"viewer","subject":"g:5"},{"action":"tuple_write","object":"f:26","relation":"viewer","subject":"g:1"},{"action":"tuple_write","object":"f:27","relation":"viewer","subject":"g:8"}],"request_id":"01a2cc1a-ebca-74fe-9cd0-5b9769f72000","seq":46,"tenant":"default","ts":"2026-12-31T12:37:26.124968Z","v":1}
default	47	2026-12-31 12:37:26.176132+00	13	8	1	\N	\N	claim_tuples	{}	f	\\x37be8897ade7bc84bab29d54154624d8b90b8a49a3c71d849e9c725b2913cfe8	\\xae26b39ba658974dc036294f89a7e51f994c67e525102117087830e3b5282b89	{"actor":"01a2cc1a-e42d-746e-8db9-f8aef1250916","call":{"action":"claim_tuples","source":"wiki"},"records":[],"request_id":"01a2cc1a-ebca-74fe-9cd0-5b9769f72000","seq":47,"tenant":"default","ts":"2026-12-31T12:37:26.176132Z","v":1}
default	48	2026-12-31 12:37:26.204382+00	13	8	1	\N	\N	tuple_write	{}	t	\\xae26b39ba658974dc036294f89a7e51f994c67e525102117087830e3b5282b89	\\xabdf0e40d8f9cb17ae15f4bdff659a84208b245aabb242872f4cf69c5e726251	{"actor":"01a2cc1a-e42d-746e-8db9-f8aef1250916","call":{"action":"stage_tuples","source":"wiki"},"page":2,"records":[{"action":"tuple_write","object":"f:4","relation":"viewer","subject":"g:40"},{"action":"tuple_write","object":"f:37","relation":"viewer","subject":"g:5"},{"action":"tuple_write","object":"f:37","relation":"viewer","subject":"g:1"},{"action":"tuple_write","object":"f:14","relation":"viewer","subject":"g:39"},{"action":"tuple_write","object":"f:31","relation":"viewer","subject":"g:28"},{"action":"tuple_write","object":"f:37","relation":"viewer","subject":"g:26"},{"action":"tuple_write","object":"f:36","relation":"viewer","subject":"g:27"},{"action":"tuple_write","object":"f:40","relation":"viewer","subject":"g:17"},{"action":"tuple_write","object":"f:7","relation":"viewer","subject":"g:9"},{"action":"tuple_write","object":"f:35","relation":"viewer","subject":"g:10"},{"action":"tuple_write","object":"f:31","relation":"viewer","subject":"g:27"},{"action":"tuple_write","object":"f:36","relation":"viewer","subject":"g:28"},{"action":"tuple_write","object":"f:8","relation":"viewer","subject":"g:38"},{"action":"tuple_write","object":"f:16","relation":"viewer","subject":"g:12"},{"action":"tuple_write","object":"f:5","relation":"viewer","subject":"g:6"},{"action":"tuple_write","object":"f:0","relation":"viewer","subject":"g:44"},{"action":"tuple_write","object":"f:35","relation":"viewer","subject":"g:7"},{"action":"tuple_write","object":"f:26","relation":"viewer","subject":"g:39"},{"action":"tuple_write","object":"f:5","relation":"viewer","subject":"g:16"},{"action":"tuple_write","object":"f:37","relation":"viewer","subject":"g:23"},{"action":"tuple_write","object":"f:0","relation":"viewer","subject":"g:41"},{"action":"tuple_write","object":"f:32","relation":"viewer","subject":"g:10"},{"action":"tuple_write","object":"f:43","relation":"viewer","subject":"g:33"},{"action":"tuple_write","object":"f:40","relation":"viewer","subject":"g:24"},{"action":"tuple_write","object":"f:32","relation":"viewer","subject":"g:7"},{"action":"tuple_write","object":"f:38","relation":"viewer","subject":"g:33"},{"action":"tuple_write","object":"f:12","relation":"viewer","subject":"g:15"},{"action":"tuple_write","object":"f:7","relation":"viewer","subject":"g:29"},{"action":"tuple_write","object":"f:15","relation":"viewer","subject":"g:35"},{"action":"tuple_write","object":"f:39","relation":"viewer","subject":"g:40"},{"action":"tuple_write","object":"f:5","relation":"viewer","subject":"g:22"},{"action":"tuple_write","object":"f:19","relation":"viewer","subject":"g:12"},{"action":"tuple_write","object":"f:41","relation":"viewer","subject":"g:3"},{"action":"tuple_write","object":"f:32","relation":"viewer","subject":"g:8"},{"action":"tuple_write","object":"f:1","relation":"viewer","subject":"g:38"},{"action":"tuple_write","object":"f:42","relation":"viewer","subject":"g:21"},{"action":"tuple_write","object":"f:9","relation":"viewer","subject":"g:15"},{"action":"tuple_write","object":"f:11","relation":"viewer","subject":"g:22"},{"action":"tuple_write","object":"f:22","relation":"viewer","subject":"g:3"},{"action":"tuple_write","object":"f:25","relation":"viewer","subject":"g:33"},{"action":"tuple_write","object":"f:40","relation":"viewer","subject":"g:25"},{"action":"tuple_write","object":"f:37","relation":"viewer","subject":"g:29"},{"action":"tuple_write","object":"f:10","relation":"viewer","subject":"g:33"},{"action":"tuple_write","object":"f:27","relation":"viewer","subject":"g:10"},{"action":"tuple_write","object":"f:22","relation":"viewer","subject":"g:30"},{"action":"tuple_write","object":"f:37","relation":"viewer","subject":"g:9"},{"action":"tuple_write","object":"f:7","relation":"viewer","subject":"g:26"},{"action":"tuple_write","object":"f:14","relation":"viewer","subject":"g:0"},{"action":"tuple_write","object":"f:27","relation":"viewer","subject":"g:7"},{"action":"tuple_write","object":"f:2","relation":"viewer","subject":"g:13"},{"action":"tuple_write","object":"f:7","relation":"viewer","subject":"g:5"},{"action":"tuple_write","object":"f:7","relation":"viewer","subject":"g:1"},{"action":"tuple_write","object":"f:15","relation":"viewer","subject":"g:20"},{"action":"tuple_write","object":"f:23","relation":"viewer","subject":"g:21"},{"action":"tuple_write","object":"f:41","relation":"viewer","subject":"g:30"},{"action":"tuple_write","object":"f:35","relation":"viewer","subject":"g:8"},{"action":"tuple_write","object":"f:7","relation":"viewer","subject":"g:23"},{"action":"tuple_write","object":"f:17","relation":"viewer","subject":"g:12"},{"action":"tuple_write","object":"f:11","relation":"viewer","subject":"g:16"},{"action":"tuple_write","object":"f:26","relation":"viewer","subject":"g:0"},{"action":"tuple_write","object":"f:11","relation":"viewer","subject":"g:6"},{"action":"tuple_write","object":"f:14","relation":"viewer","subject":"g:9"},{"action":"tuple_write","object":"f:27","relation":"viewer","subject":"g:18"},{"action":"tuple_write","object":"f:17","relation":"viewer","subject":"g:44"},{"action":"tuple_write","object":"f:37","relation":"viewer","subject":"g:0"},{"action":"tuple_write","object":"f:32","relation":"viewer","subject":"g:42"},{"action":"tuple_write","object":"f:44","relation":"viewer","subject":"g:16"},{"action":"tuple_write","object":"f:7","relation":"viewer","subject":"g:39"},{"action":"tuple_write","object":"f:19","relation":"viewer","subject":"g:41"},{"action":"tuple_write","object":"f:44","relation":"viewer","subject":"g:6"},{"action":"tuple_write","object":"f:34","relation":"viewer","subject":"g:33"},{"action":"tuple_write","object":"f:4","relation":"viewer","subject":"g:19"},{"action":"tuple_write","object":"f:26","relation":"viewer","subject":"g:9"},{"action":"tuple_write","object":"f:20","relation":"viewer","subject":"g:22"},{"action":"tuple_write","object":"f:40","relation":"viewer","subject":"g:32"},{"action":"tuple_write","object":"f:12","relation":"viewer","subject":"g:21"},{"action":"tuple_write","object":"f:40","relation":"viewer","subject":"g:34"},{"action":"tuple_write","object":"f:44","relation":"viewer","subject":"g:22"},{"action":"tuple_write","object":"f:26","relation":"viewer","subject":"g:29"},{"action":"tuple_write","object":"f:39","relation":"viewer","subject":"g:19"},{"action":"tuple_write","object":"f:22","relation":"viewer","subject":"g:36"},{"action":"tuple_write","object":"f:19","relation":"viewer","subject":"g:44"},{"action":"tuple_write","object":"f:20","relation":"viewer","subject":"g:6"},{"action":"tuple_write","object":"f:35","relation":"viewer","subject":"g:42"},{"action":"tuple_write","object":"f:41","relation":"viewer","subject":"g:36"},{"action":"tuple_write","object":"f:2","relation":"viewer","subject":"g:11"},{"action":"tuple_write","object":"f:17","relation":"viewer","subject":"g:41"},{"action":"tuple_write","object":"f:1","relation":"viewer","subject":"g:4"},{"action":"tuple_write","object":"f:20","relation":"viewer","subject":"g:16"},{"action":"tuple_write","object":"f:14","relation":"viewer","subject":"g:29"},{"action":"tuple_write","object":"f:32","relation":"viewer","subject":"g:29"},{"action":"tuple_write","object":"f:30","relation":"viewer","subject":"g:33"},{"action":"tuple_write","object":"f:4","relation":"viewer","subject":"g:15"},{"action":"tuple_write","object":"f:19","relation":"viewer","subject":"g:22"},{"action":"tuple_write","object":"f:27","relation":"viewer","subject":"g:23"},{"action":"tuple_write","object":"f:35","relation":"viewer","subject":"g:9"},{"action":"tuple_write","object":"f:1","relation":"viewer","subject":"g:20"},{"action":"tuple_write","object":"f:27","relation":"viewer","subject":"g:26"},{"action":"tuple_write","object":"f:17","relation":"viewer","subject":"g:16"},{"action":"tuple_write","object":"f:11","relation":"viewer","subject":"g:12"},{"action":"tuple_write","object":"f:20","relation":"viewer","subject":"g:41"},{"action":"tuple_write","object":"f:7","relation":"viewer","subject":"g:10"},{"action":"tuple_write","object":"f:44","relation":"viewer","subject":"g:44"},{"action":"tuple_write","object":"f:37","relation":"viewer","subject":"g:8"},{"action":"tuple_write","object":"f:27","relation":"viewer","subject":"g:5"},{"action":"tuple_write","object":"f:27","relation":"viewer","subject":"g:1"},{"action":"tuple_write","object":"f:8","relation":"viewer","subject":"g:35"},{"action":"tuple_write","object":"f:17","relation":"viewer","subject":"g:6"},{"action":"tuple_write","object":"f:13","relation":"viewer","subject":"g:43"},{"action":"tuple_write","object":"f:7","relation":"viewer","subject":"g:7"},{"action":"tuple_write","object":"f:19","relation":"viewer","subject":"g:16"},{"action":"tuple_write","object":"f:36","relation":"viewer","subject":"g:11"},{"action":"tuple_write","object":"f:28","relation":"viewer","subject":"g:36"},{"action":"tuple_write","object":"f:26","relation":"viewer","subject":"g:42"},{"action":"tuple_write","object":"f:19","relation":"viewer","subject":"g:6"},{"action":"tuple_write","object":"f:20","relation":"viewer","subject":"g:44"},{"action":"tuple_write","object":"f:29","relation":"viewer","subject":"g:13"},{"action":"tuple_write","object":"f:44","relation":"viewer","subject":"g:41"},{"action":"tuple_write","object":"f:33","relation":"viewer","subject":"g:13"},{"action":"tuple_write","object":"f:17","relation":"viewer","subject":"g:22"},{"action":"tuple_write","object":"f:12","relation":"viewer","subject":"g:40"},{"action":"tuple_write","object":"f:35","relation":"viewer","subject":"g:29"},{"action":"tuple_write","object":"f:13","relation":"viewer","subject":"g:14"},{"action":"tuple_write","object":"f:31","relation":"viewer","subject":"g:11"},{"action":"tuple_write","object":"f:14","relation":"viewer","subject":"g:42"},{"action":"tuple_write","object":"f:15","relation":"viewer","subject":"g:38"},{"action":"tuple_write","object":"f:39","relation":"viewer","subject":"g:15"},{"action":"tuple_write","object":"f:32","relation":"viewer","subject":"g:9"},{"action":"tuple_write","object":"f:15","relation":"viewer","subject":"g:4"},{"action":"tuple_write","object":"f:6","relation":"viewer","subject":"g:14"},{"action":"tuple_write","object":"f:9","relation":"viewer","subject":"g:19"},{"action":"tuple_write","object":"f:28","relation":"viewer","subject":"g:3"},{"action":"tuple_write","object":"f:42","relation":"viewer","subject":"g:40"},{"action":"tuple_write","object":"f:11","relation":"viewer","subject":"g:41"},{"action":"tuple_write","object":"f:20","relation":"viewer","subject":"g:12"},{"action":"tuple_write","object":"f:32","relation":"viewer","subject":"g:0"},{"action":"tuple_write","object":"f:37","relation":"viewer","subject":"g:42"},{"action":"tuple_write","object":"f:28","relation":"viewer","subject":"g:30"},{"action":"tuple_write","object":"f:11","relation":"viewer","subject":"g:44"},{"action":"tuple_write","object":"f:26","relation":"viewer","subject":"g:8"},{"action":"tuple_write","object":"f:23","relation":"viewer","subject":"g:40"},{"action":"tuple_write","object":"f:44","relation":"viewer","subject":"g:12"},{"action":"tuple_write","object":"f:6","relation":"viewer","subject":"g:43"},{"action":"tuple_write","object":"f:35","relation":"viewer","subject":"g:0"},{"action":"tuple_write","object":"f:31","relation":"viewer","subject":"g:13"},{"action":"tuple_write","object":"f:36","relation":"viewer","subject":"g:13"},{"action":"tuple_write","object":"f:7","relation":"viewer","subject":"g:18"},{"action":"tuple_write","object":"f:14","relation":"viewer","subject":"g:8"},{"action":"tuple_write","object":"f:33","relation":"viewer","subject":"g:11"},{"action":"tuple_write","object":"f:29","relation":"viewer","subject":"g:11"},{"action":"tuple_write","object":"f:27","relation":"viewer","subject":"g:39"},{"action":"tuple_write","object":"f:2","relation":"viewer","subject":"g:17"},{"action":"tuple_write","object":"f:21","relation":"viewer","subject":"g:23"},{"action":"tuple_write","object":"f:8","relation":"viewer","subject":"g:30"},{"action":"tuple_write","object":"f:3","relation":"viewer","subject":"g:39"},{"action":"tuple_write","object":"f:10","relation":"viewer","subject":"g:8"},{"action":"tuple_write","object":"f:21","relation":"viewer","subject":"g:26"},{"action":"tuple_write","object":"f:30","relation":"viewer","subject":"g:9"},{"action":"tuple_write","object":"f:5","relation":"viewer","subject":"g:15"},{"action":"tuple_write","object":"f:17","relation":"viewer","subject":"g:40"},{"action":"tuple_write","object":"f:21","relation":"viewer","subject":"g:5"},{"action":"tuple_write","object":"f:21","relation":"viewer","subject":"g:1"},{"action":"tuple_write","object":"f:35","relation":"viewer","subject":"g:33"},{"action":"tuple_write","object":"f:0","relation":"viewer","subject":"g:19"},{"action":"tuple_write","object":"f:12","relation":"viewer","subject":"g:22"},{"action":"tuple_write","object":"f:44","relation":"viewer","subject":"g:21"},{"action":"tuple_write","object":"f:20","relation":"viewer","subject":"g:21"},{"action":"tuple_write","object":"f:43","relation":"viewer","subject":"g:10"},{"action":"tuple_write","object":"f:2","relation":"viewer","subject":"g:24"},{"action":"tuple_write","object":"f:36","relation":"viewer","subject":"g:2"},{"action":"tuple_write","object":"f:43","relation":"viewer","subject":"g:7"},{"action":"tuple_write","object":"f:18","relation":"viewer","subject":"g:18"},{"action":"tuple_write","object":"f:30","relation":"viewer","subject":"g:29"},{"action":"tuple_write","object":"f:19","relation":"viewer","subject":"g:40"},{"action":"tuple_write","object":"f:32","relation":"viewer","subject":"g:33"},{"action":"tuple_write","object":"f:12","relation":"viewer","subject":"g:6"},{"action":"tuple_write","object":"f:38","relation":"viewer","subject":"g:7"},{"action":"tuple_write","object":"f:8","relation":"viewer","subject":"g:3"},{"action":"tuple_write","object":"f:12","relation":"viewer","subject":"g:16"},{"action":"tuple_write","object":"f:6","relation":"viewer","subject":"g:20"},{"action":"tuple_write","object":"f:38","relation":"viewer","subject":"g:10"},{"action":"tuple_write","object":"f:34","relation":"viewer","subject":"g:42"},{"action":"tuple_write","object":"f:33","relation":"viewer","subject":"g:31"},{"action":"tuple_write","object":"f:31","relation":"viewer","subject":"g:2"},{"action":"tuple_write","object":"f:29","relation":"viewer","subject":"g:31"},{"action":"tuple_write","object":"f:25","relation":"viewer","subject":"g:8"},{"action":"tuple_write","object":"f:43","relation":"viewer","subject":"g:18"},{"action":"tuple_write","object":"f:18","relation":"viewer","subject":"g:7"},{"action":"tuple_write","object":"f:8","relation":"viewer","subject":"g:36"},{"action":"tuple_write","object":"f:18","relation":"viewer","subject":"g:10"},{"action":"tuple_write","object":"f:10","relation":"viewer","subject":"g:42"},{"action":"tuple_write","object":"f:13","relation":"viewer","subject":"g:20"},{"action":"tuple_write","object":"f:23","relation":"viewer","subject":"g:22"},{"action":"tuple_write","object":"f:42","relation":"viewer","subject":"g:6"},{"action":"tuple_write","object":"f:1","relation":"viewer","subject":"g:43"},{"action":"tuple_write","object":"f:24","relation":"viewer","subject":"g:15"},{"action":"tuple_write","object":"f:38","relation":"viewer","subject":"g:18"},{"action":"tuple_write","object":"f:42","relation":"viewer","subject":"g:16"},{"action":"tuple_write","object":"f:16","relation":"viewer","subject":"g:19"},{"action":"tuple_write","object":"f:23","relation":"viewer","subject":"g:6"},{"action":"tuple_write","object":"f:3","relation":"viewer","subject":"g:5"},{"action":"tuple_write","object":"f:3","relation":"viewer","subject":"g:1"},{"action":"tuple_write","object":"f:36","relation":"viewer","subject":"g:31"},{"action":"tuple_write","object":"f:2","relation":"viewer","subject":"g:37"},{"action":"tuple_write","object":"f:3","relation":"viewer","subject":"g:26"},{"action":"tuple_write","object":"f:23","relation":"viewer","subject":"g:16"},{"action":"tuple_write","object":"f:11","relation":"viewer","subject":"g:21"},{"action":"tuple_write","object":"f:30","relation":"viewer","subject":"g:0"},{"action":"tuple_write","object":"f:31","relation":"viewer","subject":"g:31"},{"action":"tuple_write","object":"f:29","relation":"viewer","subject":"g:2"},{"action":"tuple_write","object":"f:42","relation":"viewer","subject":"g:22"},{"action":"tuple_write","object":"f:34","relation":"viewer","subject":"g:8"},{"action":"tuple_write","object":"f:28","relation":"viewer","subject":"g:35"},{"action":"tuple_write","object":"f:21","relation":"viewer","subject":"g:39"},{"action":"tuple_write","object":"f:1","relation":"viewer","subject":"g:14"},{"action":"tuple_write","object":"f:3","relation":"viewer","subject":"g:23"},{"action":"tuple_write","object":"f:25","relation":"viewer","subject":"g:42"},{"action":"tuple_write","object":"f:33","relation":"viewer","subject":"g:2"},{"action":"tuple_write","object":"f:33","relation":"viewer","subject":"g:17"},{"action":"tuple_write","object":"f:38","relation":"viewer","subject":"g:5"},{"action":"tuple_write","object":"f:38","relation":"viewer","subject":"g:1"},{"action":"tuple_write","object":"f:23","relation":"viewer","subject":"g:41"},{"action":"tuple_write","object":"f:43","relation":"viewer","subject":"g:23"},{"action":"tuple_write","object":"f:29","relation":"viewer","subject":"g:17"},{"action":"tuple_write","object":"f:25","relation":"viewer","subject":"g:9"},{"action":"tuple_write","object":"f:24","relation":"viewer","subject":"g:19"},{"action":"tuple_write","object":"f:38","relation":"viewer","subject":"g:26"},{"action":"tuple_write","object":"f:10","relation":"viewer","subject":"g:29"},{"action":"tuple_write","object":"f:42","relation":"viewer","subject":"g:44"},{"action":"tuple_write","object":"f:43","relation":"viewer","subject":"g:26"},{"action":"tuple_write","object":"f:18","relation":"viewer","subject":"g:39"},{"action":"tuple_write","object":"f:12","relation":"viewer","subject":"g:12"},{"action":"tuple_write","object":"f:43","relation":"viewer","subject":"g:5"},{"action":"tuple_write","object":"f:43","relation":"viewer","subject":"g:1"},{"action":"tuple_write","object":"f:38","relation":"viewer","subject":"g:23"},{"action":"tuple_write","object":"f:29","relation":"viewer","subject":"g:24"},{"action":"tuple_write","object":"f:21","relation":"viewer","subject":"g:10"},{"action":"tuple_write","object":"f:31","relation":"viewer","subject":"g:37"},{"action":"tuple_write","object":"f:34","relation":"viewer","subject":"g:0"},{"action":"tuple_write","object":"f:33","relation":"viewer","subject":"g:24"},{"action":"tuple_write","object":"f:21","relation":"viewer","subject":"g:7"},{"action":"tuple_write","object":"f:30","relation":"viewer","subject":"g:8"},{"action":"tuple_write","object":"f:41","relation":"viewer","subject":"g:35"},{"action":"tuple_write","object":"f:37","relation":"viewer","subject":"g:33"},{"action":"tuple_write","object":"f:10","relation":"viewer","subject":"g:9"},{"action":"tuple_write","object":"f:42","relation":"viewer","subject":"g:41"},{"action":"tuple_write","object":"f:6","relation":"viewer","subject":"g:38"},{"action":"tuple_write","object":"f:2","relation":"viewer","subject":"g:31"},{"action":"tuple_write","object":"f:11","relation":"viewer","subject":"g:40"},{"action":"tuple_write","object":"f:23","relation":"viewer","subject":"g:44"},{"action":"tuple_write","object":"f:3","relation":"viewer","subject":"g:18"},{"action":"tuple_write","object":"f:25","relation":"viewer","subject":"g:29"},{"action":"tuple_write","object":"f:22","relation":"viewer","subject":"g:35"},{"action":"tuple_write","object":"f:16","relation":"viewer","subject":"g:15"},{"action":"tuple_write","object":"f:13","relation":"viewer","subject":"g:4"},{"action":"tuple_write","object":"f:36","relation":"viewer","subject":"g:37"},{"action":"tuple_write","object":"f:13","relation":"viewer","subject":"g:38"},{"action":"tuple_write","object":"f:21","relation":"viewer","subject":"g:18"},{"action":"tuple_write","object":"f:0","relation":"viewer","subject":"g:15"},{"action":"tuple_write","object":"f:31","relation":"viewer","subject":"g:17"},{"action":"tuple_write","object":"f:34","relation":"viewer","subject":"g:9"},{"action":"tuple_write","object":"f:15","relation":"viewer","subject":"g:14"},{"action":"tuple_write","object":"f:40","relation":"viewer","subject":"g:28"},{"action":"tuple_write","object":"f:23","relation":"viewer","subject":"g:12"},{"action":"tuple_write","object":"f:5","relation":"viewer","subject":"g:19"},{"action":"tuple_write","object":"f:6","relation":"viewer","subject":"g:4"},{"action":"tuple_write","object":"f:44","relation":"viewer","subject":"g:40"},{"action":"tuple_write","object":"f:17","relation":"viewer","subject":"g:21"},{"action":"tuple_write","object":"f:26","relation":"viewer","subject":"g:33"},{"action":"tuple_write","object":"f:14","relation":"viewer","subject":"g:33"},{"action":"tuple_write","object":"f:3","relation":"viewer","subject":"g:7"},{"action":"tuple_write","object":"f:12","relation":"viewer","subject":"g:41"},{"action":"tuple_write","object":"f:10","relation":"viewer","subject":"g:0"},{"action":"tuple_write","object":"f:36","relation":"viewer","subject":"g:17"},{"action":"tuple_write","object":"f:3","relation":"viewer","subject":"g:10"},{"action":"tuple_write","object":"f:40","relation":"viewer","subject":"g:27"},{"action":"tuple_write","object":"f:29","relation":"viewer","subject":"g:37"},{"action":"tuple_write","object":"f:15","relation":"viewer","subject":"g:43"},{"action":"tuple_write","object":"f:25","relation":"viewer","subject":"g:0"},{"action":"tuple_write","object":"f:31","relation":"viewer","subject":"g:24"},{"action":"tuple_write","object":"f:38","relation":"viewer","subject":"g:39"},{"action":"tuple_write","object":"f:33","relation":"viewer","subject":"g:37"},{"action":"tuple_write","object":"f:12","relation":"viewer","subject":"g:44"},{"action":"tuple_write","object":"f:18","relation":"viewer","subject":"g:23"},{"action":"tuple_write","object":"f:30","relation":"viewer","subject":"g:42"},{"action":"tuple_write","object":"f:18","relation":"viewer","subject":"g:5"},{"action":"tuple_write","object":"f:18","relation":"viewer","subject":"g:1"},{"action":"tuple_write","object":"f:20","relation":"viewer","subject":"g:40"},{"action":"tuple_write","object":"f:19","relation":"viewer","subject":"g:21"},{"action":"tuple_write","object":"f:18","relation":"viewer","subject":"g:26"},{"action":"tuple_write","object":"f:2","relation":"viewer","subject":"g:2"},{"action":"tuple_write","object":"f:43","relation":"viewer","subject":"g:39"},{"action":"tuple_write","object":"f:42","relation":"viewer","subject":"g:12"},{"action":"tuple_write","object":"f:36","relation":"viewer","subject":"g:24"},{"action":"tuple_write","object":"f:34","relation":"viewer","subject":"g:29"},{"action":"tuple_write","object":"f:18","relation":"viewer","subject":"g:40"},{"action":"tuple_write","object":"f:20","relation":"viewer","subject":"g:1"},{"action":"tuple_write","object":"f:19","relation":"viewer","subject":"g:18"},{"action":"tuple_write","object":"f:31","relation":"viewer","subject":"g:3"},{"action":"tuple_write","object":"f:20","relation":"viewer","subject":"g:5"},{"action":"tuple_write","object":"f:27","relation":"viewer","subject":"g:41"},{"action":"tuple_write","object":"f:8","relation":"viewer","subject":"g:2"},{"action":"tuple_write","object":"f:15","relation":"viewer","subject":"g:32"},{"action":"tuple_write","object":"f:25","relation":"viewer","subject":"g:19"},{"action":"tuple_write","object":"f:24","relation":"viewer","subject":"g:9"},{"action":"tuple_write","object":"f:20","relation":"viewer","subject":"g:26"},{"action":"tuple_write","object":"f:16","relation":"viewer","subject":"g:42"},{"action":"tuple_write","object":"f:20","relation":"viewer","subject":"g:23"},{"action":"tuple_write","object":"f:36","relation":"viewer","subject":"g:3"},{"action":"tuple_write","object":"f:5","relation":"viewer","subject":"g:0"},{"action":"tuple_write","object":"f:44","relation":"viewer","subject":"g:23"},{"action":"tuple_write","object":"f:11","relation":"viewer","subject":"g:39"},{"action":"tuple_write","object":"f:0","relation":"viewer","subject":"g:8"},{"action":"tuple_write","object":"f:36","relation":"viewer","subject":"g:30"},{"action":"tuple_write","object":"f:17","relation":"viewer","subject":"g:18"},{"action":"tuple_write","object":"f:15","relation":"viewer","subject":"g:34"},{"action":"tuple_write","object":"f:33","relation":"viewer","subject":"g:36"},{"action":"tuple_write","object":"f:44","relation":"viewer","subject":"g:26"},{"action":"tuple_write","object":"f:24","relation":"viewer","subject":"g:29"},{"action":"tuple_write","object":"f:31","relation":"viewer","subject":"g:30"},{"action":"tuple_write","object":"f:29","relation":"viewer","subject":"g:36"},{"action":"tuple_write","object":"f:27","relation":"viewer","subject":"g:44"},{"action":"tuple_write","object":"f:28","relation":"viewer","subject":"g:13"},{"action":"tuple_write","object":"f:10","relation":"viewer","subject":"g:19"},{"action":"tuple_write","object":"f:44","relation":"viewer","subject":"g:1"},{"action":"tuple_write","object":"f:44","relation":"viewer","subject":"g:5"},{"action":"tuple_write","object":"f:21","relation":"viewer","subject":"g:21"},{"action":"tuple_write","object":"f:30","relation":"viewer","subject":"g:15"},{"action":"tuple_write","object":"f:29","relation":"viewer","subject":"g:3"},{"action":"tuple_write","object":"f:4","relation":"viewer","subject":"g:33"},{"action":"tuple_write","object":"f:5","relation":"viewer","subject":"g:9"},{"action":"tuple_write","object":"f:11","relation":"viewer","subject":"g:26"},{"action":"tuple_write","object":"f:3","relation":"viewer","subject":"g:21"},{"action":"tuple_write","object":"f:27","relation":"viewer","subject":"g:12"},{"action":"tuple_write","object":"f:33","relation":"viewer","subject":"g:3"},{"action":"tuple_write","object":"f:11","relation":"viewer","subject":"g:5"},{"action":"tuple_write","object":"f:11","relation":"viewer","subject":"g:1"},{"action":"tuple_write","object":"f:8","relation":"viewer","subject":"g:31"},{"action":"tuple_write","object":"f:34","relation":"viewer","subject":"g:19"},{"action":"tuple_write","object":"f:15","relation":"viewer","subject":"g:25"},{"action":"tuple_write","object":"f:17","relation":"viewer","subject":"g:10"},{"action":"tuple_write","object":"f:16","relation":"viewer","subject":"g:8"},{"action":"tuple_write","object":"f:7","relation":"viewer","subject":"g:16"},{"action":"tuple_write","object":"f:11","relation":"viewer","subject":"g:23"},{"action":"tuple_write","object":"f:17","relation":"viewer","subject":"g:7"},{"action":"tuple_write","object":"f:7","relation":"viewer","subject":"g:6"},{"action":"tuple_write","object":"f:44","relation":"viewer","subject":"g:39"},{"action":"tuple_write","object":"f:20","relation":"viewer","subject":"g:39"},{"action":"tuple_write","object":"f:40","relation":"viewer","subject":"g:20"},{"action":"tuple_write","object":"f:19","relation":"viewer","subject":"g:10"},{"action":"tuple_write","object":"f:43","relation":"viewer","subject":"g:40"},{"action":"tuple_write","object":"f:36","relation":"viewer","subject":"g:36"},{"action":"tuple_write","object":"f:24","relation":"viewer","subject":"g:0"},{"action":"tuple_write","object":"f:19","relation":"viewer","subject":"g:7"},{"action":"tuple_write","object":"f:0","relation":"viewer","subject":"g:42"},{"action":"tuple_write","object":"f:28","relation":"viewer","subject":"g:11"},{"action":"tuple_write","object":"f:29","relation":"viewer","subject":"g:30"},{"action":"tuple_write","object":"f:31","relation":"viewer","subject":"g:36"},{"action":"tuple_write","object":"f:38","relation":"viewer","subject":"g:40"},{"action":"tuple_write","object":"f:7","relation":"viewer","subject":"g:22"},{"action":"tuple_write","object":"f:33","relation":"viewer","subject":"g:30"},{"action":"tuple_write","object":"f:39","relation":"viewer","subject":"g:33"},{"action":"tuple_write","object":"f:5","relation":"viewer","subject":"g:29"},{"action":"tuple_write","object":"f:44","relation":"viewer","subject":"g:10"},{"action":"tuple_write","object":"f:7","relation":"viewer","subject":"g:44"},{"action":"tuple_write","object":"f:6","relation":"viewer","subject":"g:27"},{"action":"tuple_write","object":"f:1","relation":"viewer","subject":"g:34"},{"action":"tuple_write","object":"f:44","relation":"viewer","subject":"g:7"},{"action":"tuple_write","object":"f:17","relation":"viewer","subject":"g:39"},{"action":"tuple_write","object":"f:16","relation":"viewer","subject":"g:0"},{"action":"tuple_write","object":"f:11","relation":"viewer","subject":"g:18"},{"action":"tuple_write","object":"f:3","relation":"viewer","subject":"g:40"},{"action":"tuple_write","object":"f:40","relation":"viewer","subject":"g:4"},{"action":"tuple_write","object":"f:0","relation":"viewer","subject":"g:9"},{"action":"tuple_write","object":"f:34","relation":"viewer","subject":"g:15"},{"action":"tuple_write","object":"f:8","relation":"viewer","subject":"g:37"},{"action":"tuple_write","object":"f:30","relation":"viewer","subject":"g:19"},{"action":"tuple_write","object":"f:6","relation":"viewer","subject":"g:28"},{"action":"tuple_write","object":"f:38","relation":"viewer","subject":"g:21"},{"action":"tuple_write","object":"f:0","relation":"viewer","subject":"g:29"},{"action":"tuple_write","object":"f:22","relation":"viewer","subject":"g:11"},{"action":"tuple_write","object":"f:2","relation":"viewer","subject":"g:36"},{"action":"tuple_write","object":"f:1","relation":"viewer","subject":"g:32"},{"action":"tuple_write","object":"f:24","relation":"viewer","subject":"g:8"},{"action":"tuple_write","object":"f:20","relation":"viewer","subject":"g:7"},{"action":"tuple_write","object":"f:19","relation":"viewer","subject":"g:39"},{"action":"tuple_write","object":"f:5","relation":"viewer","subject":"g:42"},{"action":"tuple_write","object":"f:20","relation":"viewer","subject":"g:10"},{"action":"tuple_write","object":"f:43","relation":"viewer","subject":"g:21"},{"action":"tuple_write","object":"f:41","relation":"viewer","subject":"g:11"},{"action":"tuple_write","object":"f:7","relation":"viewer","subject":"g:41"},{"action":"tuple_write","object":"f:19","relation":"viewer","subject":"g:23"},{"action":"tuple_write","object":"f:27","relation":"viewer","subject":"g:22"},{"action":"tuple_write","object":"f:2","relation":"viewer","subject":"g:3"},{"action":"tuple_write","object":"f:25","relation":"viewer","subject":"g:15"},{"action":"tuple_write","object":"f:16","relation":"viewer","subject":"g:29"},{"action":"tuple_write","object":"f:9","relation":"viewer","subject":"g:33"},{"action":"tuple_write","object":"f:8","relation":"viewer","subject":"g:24"},{"action":"tuple_write","object":"f:19","relation":"viewer","subject":"g:26"},{"action":"tuple_write","object":"f:18","relation":"viewer","subject":"g:21"},{"action":"tuple_write","object":"f:19","relation":"viewer","subject":"g:5"},{"action":"tuple_write","object":"f:19","relation":"viewer","subject":"g:1"},{"action":"tuple_write","object":"f:20","relation":"viewer","subject":"g:18"},{"action":"tuple_write","object":"f:17","relation":"viewer","subject":"g:26"},{"action":"tuple_write","object":"f:44","relation":"viewer","subject":"g:18"},{"action":"tuple_write","object":"f:10","relation":"viewer","subject":"g:15"},{"action":"tuple_write","object":"f:27","relation":"viewer","subject":"g:16"},{"action":"tuple_write","object":"f:17","relation":"viewer","subject":"g:5"},{"action":"tuple_write","object":"f:17","relation":"viewer","subject":"g:1"},{"action":"tuple_write","object":"f:16","relation":"viewer","subject":"g:9"},{"action":"tuple_write","object":"f:21","relation":"viewer","subject":"g:40"},{"action":"tuple_write","object":"f:41","relation":"viewer","subject":"g:13"},{"action":"tuple_write","object":"f:13","relation":"viewer","subject":"g:28"},{"action":"tuple_write","object":"f:40","relation":"viewer","subject":"g:38"},{"action":"tuple_write","object":"f:27","relation":"viewer","subject":"g:6"},{"action":"tuple_write","object":"f:13","relation":"viewer","subject":"g:27"},{"action":"tuple_write","object":"f:11","relation":"viewer","subject":"g:10"},{"action":"tuple_write","object":"f:0","relation":"viewer","subject":"g:0"},{"action":"tuple_write","object":"f:8","relation":"viewer","subject":"g:17"},{"action":"tuple_write","object":"f:7","relation":"viewer","subject":"g:12"},{"action":"tuple_write","object":"f:2","relation":"viewer","subject":"g:30"},{"action":"tuple_write","object":"f:17","relation":"viewer","subject":"g:23"},{"action":"tuple_write","object":"f:1","relation":"viewer","subject":"g:25"},{"action":"tuple_write","object":"f:24","relation":"viewer","subject":"g:42"},{"action":"tuple_write","object":"f:11","relation":"viewer","subject":"g:7"},{"action":"tuple_write","object":"f:22","relation":"viewer","subject":"g:13"},{"action":"tuple_write","object":"f:5","relation":"viewer","subject":"g:8"},{"action":"tuple_write","object":"f:35","relation":"viewer","subject":"g:19"},{"action":"tuple_write","object":"f:0","relation":"viewer","subject":"g:33"},{"action":"tuple_write","object":"f:6","relation":"viewer","subject":"g:32"},{"action":"tuple_write","object":"f:26","relation":"viewer","subject":"g:15"},{"action":"tuple_write","object":"f:23","relation":"viewer","subject":"g:23"},{"action":"tuple_write","object":"f:43","relation":"viewer","subject":"g:41"},{"action":"tuple_write","object":"f:7","relation":"viewer","subject":"g:21"},{"action":"tuple_write","object":"f:39","relation":"viewer","subject":"g:42"},{"action":"tuple_write","object":"f:38","relation":"viewer","subject":"g:41"},{"action":"tuple_write","object":"f:14","relation":"viewer","subject":"g:15"},{"action":"tuple_write","object":"f:28","relation":"viewer","subject":"g:17"},{"action":"tuple_write","object":"f:23","relation":"viewer","subject":"g:5"},{"action":"tuple_write","object":"f:23","relation":"viewer","subject":"g:1"},{"action":"tuple_write","object":"f:3","relation":"viewer","subject":"g:6"},{"action":"tuple_write","object":"f:3","relation":"viewer","subject":"g:16"},{"action":"tuple_write","object":"f:23","relation":"viewer","subject":"g:26"},{"action":"tuple_write","object":"f:12","relation":"viewer","subject":"g:39"},{"action":"tuple_write","object":"f:42","relation":"viewer","subject":"g:5"},{"action":"tuple_write","object":"f:42","relation":"viewer","subject":"g:1"},{"action":"tuple_write","object":"f:9","relation":"viewer","subject":"g:0"},{"action":"tuple_write","object":"f:42","relation":"viewer","subject":"g:26"},{"action":"tuple_write","object":"f:22","relation":"viewer","subject":"g:2"},{"action":"tuple_write","object":"f:4","relation":"viewer","subject":"g:42"},{"action":"tuple_write","object":"f:1","relation":"viewer","subject":"g:28"},{"action":"tuple_write","object":"f:18","relation":"viewer","subject":"g:12"},{"action":"tuple_write","object":"f:38","relation":"viewer","subject":"g:44"},{"action":"tuple_write","object":"f:13","relation":"viewer","subject":"g:25"},{"action":"tuple_write","object":"f:28","relation":"viewer","subject":"g:24"},{"action":"tuple_write","object":"f:43","relation":"viewer","subject":"g:44"},{"action":"tuple_write","object":"f:1","relation":"viewer","subject":"g:27"},{"action":"tuple_write","object":"f:32","relation":"viewer","subject":"g:19"},{"action":"tuple_write","object":"f:3","relation":"viewer","subject":"g:22"},{"action":"tuple_write","object":"f:6","relation":"viewer","subject":"g:34"},{"action":"tuple_write","object":"f:41","relation":"viewer","subject":"g:2"},{"action":"tuple_write","object":"f:42","relation":"viewer","subject":"g:23"},{"action":"tuple_write","object":"f:21","relation":"viewer","subject":"g:22"},{"action":"tuple_write","object":"f:12","relation":"viewer","subject":"g:5"},{"action":"tuple_write","object":"f:12","relation":"viewer","subject":"g:1"},{"action":"tuple_write","object":"f:43","relation":"viewer","subject":"g:12"},{"action":"tuple_write","object":"f:42","relation":"viewer","subject":"g:39"},{"action":"tuple_write","object":"f:9","relation":"viewer","subject":"g:9"},{"action":"tuple_write","object":"f:6","relation":"viewer","subject":"g:25"},{"action":"tuple_write","object":"f:13","relation":"viewer","subject":"g:34"},{"action":"tuple_write","object":"f:12","relation":"viewer","subject":"g:26"},{"action":"tuple_write","object":"f:39","relation":"viewer","subject":"g:8"},{"action":"tuple_write","object":"f:12","relation":"viewer","subject":"g:23"},{"action":"tuple_write","object":"f:18","relation":"viewer","subject":"g:44"},{"action":"tuple_write","object":"f:38","relation":"viewer","subject":"g:12"},{"action":"tuple_write","object":"f:18","relation":"viewer","subject":"g:41"},{"action":"tuple_write","object":"f:21","relation":"viewer","subject":"g:16"},{"action":"tuple_write","object":"f:4","relation":"viewer","subject":"g:8"},{"action":"tuple_write","object":"f:2","relation":"viewer","subject":"g:35"},{"action":"tuple_write","object":"f:27","relation":"viewer","subject":"g:40"},{"action":"tuple_write","object":"f:21","relation":"viewer","subject":"g:6"},{"action":"tuple_write","object":"f:22","relation":"viewer","subject":"g:31"},{"action":"tuple_write","object":"f:23","relation":"viewer","subject":"g:39"},{"action":"tuple_write","object":"f:13","relation":"viewer","subject":"g:32"},{"action":"tuple_write","object":"f:28","relation":"viewer","subject":"g:37"},{"action":"tuple_write","object":"f:37","relation":"viewer","subject":"g:15"},{"action":"tuple_write","object":"f:16","relation":"viewer","subject":"g:33"},{"action":"tuple_write","object":"f:9","relation":"viewer","subject":"g:29"},{"action":"tuple_write","object":"f:41","relation":"viewer","subject":"g:31"},{"action":"tuple_write","object":"f:18","relation":"viewer","subject":"g:6"},{"action":"tuple_write","object":"f:21","relation":"viewer","subject":"g:41"},{"action":"tuple_write","object":"f:8","relation":"viewer","subject":"g:11"},{"action":"tuple_write","object":"f:15","relation":"viewer","subject":"g:27"},{"action":"tuple_write","object":"f:18","relation":"viewer","subject":"g:16"},{"action":"tuple_write","object":"f:39","relation":"viewer","subject":"g:0"},{"action":"tuple_write","object":"f:42","relation":"viewer","subject":"g:7"},{"action":"tuple_write","object":"f:40","relation":"viewer","subject":"g:14"},{"action":"tuple_write","object":"f:15","relation":"viewer","subject":"g:28"},{"action":"tuple_write","object":"f:42","relation":"viewer","subject":"g:10"},{"action":"tuple_write","object":"f:12","relation":"viewer","subject":"g:18"},{"action":"tuple_write","object":"f:24","relation":"viewer","subject":"g:33"},{"action":"tuple_write","object":"f:41","relation":"viewer","subject":"g:37"},{"action":"tuple_write","object":"f:23","relation":"viewer","subject":"g:7"},{"action":"tuple_write","object":"f:18","relation":"viewer","subject":"g:22"},{"action":"tuple_write","object":"f:31","relation":"viewer","subject":"g:35"},{"action":"tuple_write","object":"f:37","relation":"viewer","subject":"g:19"},{"action":"tuple_write","object":"f:23","relation":"viewer","subject":"g:10"},{"action":"tuple_write","object":"f:28","relation":"viewer","subject":"g:31"},{"action":"tuple_write","object":"f:36","relation":"viewer","subject":"g:35"},{"action":"tuple_write","object":"f:22","relation":"viewer","subject":"g:37"},{"action":"tuple_write","object":"f:40","relation":"viewer","subject":"g:43"},{"action":"tuple_write","object":"f:21","relation":"viewer","subject":"g:44"},{"action":"tuple_write","object":"f:4","relation":"viewer","subject":"g:0"},{"action":"tuple_write","object":"f:3","relation":"viewer","subject":"g:12"},{"action":"tuple_write","object":"f:27","relation":"viewer","subject":"g:21"},{"action":"tuple_write","object":"f:9","relation":"viewer","subject":"g:42"},{"action":"tuple_write","object":"f:43","relation":"viewer","subject":"g:22"},{"action":"tuple_write","object":"f:21","relation":"viewer","subject":"g:12"},{"action":"tuple_write","object":"f:41","relation":"viewer","subject":"g:17"},{"action":"tuple_write","object":"f:14","relation":"viewer","subject":"g:19"},{"action":"tuple_write","object":"f:23","relation":"viewer","subject":"g:18"},{"action":"tuple_write","object":"f:3","relation":"viewer","subject":"g:44"},{"action":"tuple_write","object":"f:4","relation":"viewer","subject":"g:9"},{"action":"tuple_write","object":"f:5","relation":"viewer","subject":"g:33"},{"action":"tuple_write","object":"f:22","relation":"viewer","subject":"g:17"},{"action":"tuple_write","object":"f:26","relation":"viewer","subject":"g:19"},{"action":"tuple_write","object":"f:39","relation":"viewer","subject":"g:29"},{"action":"tuple_write","object":"f:38","relation":"viewer","subject":"g:22"},{"action":"tuple_write","object":"f:35","relation":"viewer","subject":"g:15"},{"action":"tuple_write","object":"f:8","relation":"viewer","subject":"g:13"},{"action":"tuple_write","object":"f:7","relation":"viewer","subject":"g:40"},{"action":"tuple_write","object":"f:41","relation":"viewer","subject":"g:24"},{"action":"tuple_write","object":"f:43","relation":"viewer","subject":"g:16"},{"action":"tuple_write","object":"f:33","relation":"viewer","subject":"g:35"},{"action":"tuple_write","object":"f:32","relation":"viewer","subject":"g:15"},{"action":"tuple_write","object":"f:28","relation":"viewer","subject":"g:2"},{"action":"tuple_write","object":"f:39","relation":"viewer","subject":"g:9"},{"action":"tuple_write","object":"f:43","relation":"viewer","subject":"g:6"},{"action":"tuple_write","object":"f:29","relation":"viewer","subject":"g:35"},{"action":"tuple_write","object":"f:4","relation":"viewer","subject":"g:29"},{"action":"tuple_write","object":"f:3","relation":"viewer","subject":"g:41"},{"action":"tuple_write","object":"f:22","relation":"viewer","subject":"g:24"},{"action":"tuple_write","object":"f:12","relation":"viewer","subject":"g:7"},{"action":"tuple_write","object":"f:38","relation":"viewer","subject":"g:6"},{"action":"tuple_write","object":"f:42","relation":"viewer","subject":"g:18"},{"action":"tuple_write","object":"f:12","relation":"viewer","subject":"g:10"},{"action":"tuple_write","object":"f:9","relation":"viewer","subject":"g:8"},{"action":"tuple_write","object":"f:38","relation":"viewer","subject":"g:16"},{"action":"tuple_write","object":"f:24","relation":"viewer","subject":"g:30"},{"action":"tuple_write","object":"f:2","relation":"viewer","subject":"g:42"},{"action":"tuple_write","object":"f:12","relation":"viewer","subject":"g:4"},{"action":"tuple_write","object":"f:31","relation":"viewer","subject":"g:29"},{"action":"tuple_write","object":"f:11","relation":"viewer","subject":"g:14"},{"action":"tuple_write","object":"f:38","relation":"viewer","subject":"g:32"},{"action":"tuple_write","object":"f:5","relation":"viewer","subject":"g:36"},{"action":"tuple_write","object":"f:35","relation":"viewer","subject":"g:11"},{"action":"tuple_write","object":"f:30","relation":"viewer","subject":"g:2"},{"action":"tuple_write","object":"f:43","relation":"viewer","subject":"g:32"},{"action":"tuple_write","object":"f:25","relation":"viewer","subject":"g:37"},{"action":"tuple_write","object":"f:1","relation":"viewer","subject":"g:21"},{"action":"tuple_write","object":"f:29","relation":"viewer","subject":"g:0"},{"action":"tuple_write","object":"f:42","relation":"viewer","subject":"g:38"},{"action":"tuple_write","object":"f:36","relation":"viewer","subject":"g:29"},{"action":"tuple_write","object":"f:34","relation":"viewer","subject":"g:24"},{"action":"tuple_write","object":"f:33","relation":"viewer","subject":"g:0"},{"action":"tuple_write","object":"f:6","relation":"viewer","subject":"g:41"},{"action":"tuple_write","object":"f:36","relation":"viewer","subject":"g:9"},{"action":"tuple_write","object":"f:6","relation":"viewer","subject":"g:44"},{"action":"tuple_write","object":"f:13","relation":"viewer","subject":"g:12"},{"action":"tuple_write","object":"f:7","relation":"viewer","subject":"g:27"},{"action":"tuple_write","object":"f:10","relation":"viewer","subject":"g:37"},{"action":"tuple_write","object":"f:23","relation":"viewer","subject":"g:38"},{"action":"tuple_write","object":"f:43","relation":"viewer","subject":"g:34"},{"action":"tuple_write","object":"f:11","relation":"viewer","subject":"g:43"},{"action":"tuple_write","object":"f:24","relation":"viewer","subject":"g:3"},{"action":"tuple_write","object":"f:38","relation":"viewer","subject":"g:34"},{"action":"tuple_write","object":"f:18","relation":"viewer","subject":"g:25"},{"action":"tuple_write","object":"f:31","relation":"viewer","subject":"g:9"},{"action":"tuple_write","object":"f:34","relation":"viewer","subject":"g:17"},{"action":"tuple_write","object":"f:32","relation":"viewer","subject":"g:11"},{"action":"tuple_write","object":"f:7","relation":"viewer","subject":"g:28"},{"action":"tuple_write","object":"f:2","relation":"viewer","subject":"g:8"},{"action":"tuple_write","object":"f:29","relation":"viewer","subject":"g:29"},{"action":"tuple_write","object":"f:4","relation":"viewer","subject":"g:35"},{"action":"tuple_write","object":"f:20","relation":"viewer","subject":"g:14"},{"action":"tuple_write","object":"f:36","relation":"viewer","subject":"g:0"},{"action":"tuple_write","object":"f:33","relation":"viewer","subject":"g:29"},{"action":"tuple_write","object":"f:18","relation":"viewer","subject":"g:34"},{"action":"tuple_write","object":"f:24","relation":"viewer","subject":"g:36"},{"action":"tuple_write","object":"f:38","relation":"viewer","subject":"g:25"},{"action":"tuple_write","object":"f:10","relation":"viewer","subject":"g:17"},{"action":"tuple_write","object":"f:5","relation":"viewer","subject":"g:30"},{"action":"tuple_write","object":"f:6","relation":"viewer","subject":"g:12"},{"action":"tuple_write","object":"f:23","relation":"viewer","subject":"g:4"},{"action":"tuple_write","object":"f:43","relation":"viewer","subject":"g:25"},{"action":"tuple_write","object":"f:13","relation":"viewer","subject":"g:44"},{"action":"tuple_write","object":"f:30","relation":"viewer","subject":"g:31"},{"action":"tuple_write","object":"f:25","relation":"viewer","subject":"g:24"},{"action":"tuple_write","object":"f:35","relation":"viewer","subject":"g:13"},{"action":"tuple_write","object":"f:34","relation":"viewer","subject":"g:37"},{"action":"tuple_write","object":"f:8","relation":"viewer","subject":"g:15"},{"action":"tuple_write","object":"f:44","relation":"viewer","subject":"g:43"},{"action":"tuple_write","object":"f:31","relation":"viewer","subject":"g:0"},{"action":"tuple_write","object":"f:20","relation":"viewer","subject":"g:43"},{"action":"tuple_write","object":"f:42","relation":"viewer","subject":"g:4"},{"action":"tuple_write","object":"f:13","relation":"viewer","subject":"g:41"},{"action":"tuple_write","object":"f:32","relation":"viewer","subject":"g:13"},{"action":"tuple_write","object":"f:10","relation":"viewer","subject":"g:24"},{"action":"tuple_write","object":"f:15","relation":"viewer","subject":"g:40"},{"action":"tuple_write","object":"f:18","relation":"viewer","subject":"g:32"},{"action":"tuple_write","object":"f:33","relation":"viewer","subject":"g:9"},{"action":"tuple_write","object":"f:39","relation":"viewer","subject":"g:35"},{"action":"tuple_write","object":"f:44","relation":"viewer","subject":"g:14"},{"action":"tuple_write","object":"f:12","relation":"viewer","subject":"g:38"},{"action":"tuple_write","object":"f:29","relation":"viewer","subject":"g:9"},{"action":"tuple_write","object":"f:25","relation":"viewer","subject":"g:17"},{"action":"tuple_write","object":"f:5","relation":"viewer","subject":"g:3"},{"action":"tuple_write","object":"f:31","relation":"viewer","subject":"g:8"},{"action":"tuple_write","object":"f:25","relation":"viewer","subject":"g:2"},{"action":"tuple_write","object":"f:34","relation":"viewer","subject":"g:31"},{"action":"tuple_write","object":"f:33","relation":"viewer","subject":"g:42"},{"action":"tuple_write","object":"f:8","relation":"viewer","subject":"g:19"},{"action":"tuple_write","object":"f:13","relation":"viewer","subject":"g:16"},{"action":"tuple_write","object":"f:29","relation":"viewer","subject":"g:42"},{"action":"tuple_write","object":"f:30","relation":"viewer","subject":"g:37"},{"action":"tuple_write","object":"f:27","relation":"viewer","subject":"g:28"},{"action":"tuple_write","object":"f:26","relation":"viewer","subject":"g:13"},{"action":"tuple_write","object":"f:13","relation":"viewer","subject":"g:6"},{"action":"tuple_write","object":"f:17","relation":"viewer","subject":"g:43"},{"action":"tuple_write","object":"f:27","relation":"viewer","subject":"g:27"},{"action":"tuple_write","object":"f:21","relation":"viewer","subject":"g:32"},{"action":"tuple_write","object":"f:14","relation":"viewer","subject":"g:13"},{"action":"tuple_write","object":"f:42","relation":"viewer","subject":"g:20"},{"action":"tuple_write","object":"f:0","relation":"viewer","subject":"g:30"},{"action":"tuple_write","object":"f:36","relation":"viewer","subject":"g:8"},{"action":"tuple_write","object":"f:19","relation":"viewer","subject":"g:14"},{"action":"tuple_write","object":"f:2","relation":"viewer","subject":"g:0"},{"action":"tuple_write","object":"f:16","relation":"viewer","subject":"g:36"},{"action":"tuple_write","object":"f:15","relation":"viewer","subject":"g:21"},{"action":"tuple_write","object":"f:23","relation":"viewer","subject":"g:20"},{"action":"tuple_write","object":"f:37","relation":"viewer","subject":"g:11"},{"action":"tuple_write","object":"f:13","relation":"viewer","subject":"g:22"},{"action":"tuple_write","object":"f:17","relation":"viewer","subject":"g:14"},{"action":"tuple_write","object":"f:3","relation":"viewer","subject":"g:25"},{"action":"tuple_write","object":"f:0","relation":"viewer","subject":"g:3"},{"action":"tuple_write","object":"f:21","relation":"viewer","subject":"g:34"},{"action":"tuple_write","object":"f:10","relation":"viewer","subject":"g:2"},{"action":"tuple_write","object":"f:19","relation":"viewer","subject":"g:43"},{"action":"tuple_write","object":"f:14","relation":"viewer","subject":"g:11"},{"action":"tuple_write","object":"f:31","relation":"viewer","subject":"g:42"},{"action":"tuple_write","object":"f:33","relation":"viewer","subject":"g:8"},{"action":"tuple_write","object":"f:29","relation":"viewer","subject":"g:8"},{"action":"tuple_write","object":"f:25","relation":"viewer","subject":"g:31"},{"action":"tuple_write","object":"f:34","relation":"viewer","subject":"g:2"},{"action":"tuple_write","object":"f:2","relation":"viewer","subject":"g:29"},{"action":"tuple_write","object":"f:30","relation":"viewer","subject":"g:24"},{"action":"tuple_write","object":"f:1","relation":"viewer","subject":"g:40"},{"action":"tuple_write","object":"f:21","relation":"viewer","subject":"g:25"},{"action":"tuple_write","object":"f:16","relation":"viewer","subject":"g:3"},{"action":"tuple_write","object":"f:3","relation":"viewer","subject":"g:34"},{"action":"tuple_write","object":"f:9","relation":"viewer","subject":"g:35"},{"action":"tuple_write","object":"f:6","relation":"viewer","subject":"g:22"},{"action":"tuple_write","object":"f:36","relation":"viewer","subject":"g:42"},{"action":"tuple_write","object":"f:0","relation":"viewer","subject":"g:36"},{"action":"tuple_write","object":"f:26","relation":"viewer","subject":"g:11"},{"action":"tuple_write","object":"f:16","relation":"viewer","subject":"g:30"},{"action":"tuple_write","object":"f:3","relation":"viewer","subject":"g:32"},{"action":"tuple_write","object":"f:30","relation":"viewer","subject":"g:17"},{"action":"tuple_write","object":"f:12","relation":"viewer","subject":"g:20"},{"action":"tuple_write","object":"f:10","relation":"viewer","subject":"g:31"},{"action":"tuple_write","object":"f:6","relation":"viewer","subject":"g:16"},{"action":"tuple_write","object":"f:37","relation":"viewer","subject":"g:13"},{"action":"tuple_write","object":"f:6","relation":"viewer","subject":"g:6"},{"action":"tuple_write","object":"f:2","relation":"viewer","subject":"g:9"},{"action":"tuple_write","object":"f:14","relation":"viewer","subject":"g:31"},{"action":"tuple_write","object":"f:44","relation":"viewer","subject":"g:38"},{"action":"tuple_write","object":"f:12","relation":"viewer","subject":"g:14"},{"action":"tuple_write","object":"f:0","relation":"viewer","subject":"g:35"},{"action":"tuple_write","object":"f:25","relation":"viewer","subject":"g:11"},{"action":"tuple_write","object":"f:13","relation":"viewer","subject":"g:40"},{"action":"tuple_write","object":"f:21","relation":"viewer","subject":"g:28"},{"action":"tuple_write","object":"f:40","relation":"viewer","subject":"g:18"},{"action":"tuple_write","object":"f:11","relation":"viewer","subject":"g:4"},{"action":"tuple_write","object":"f:9","relation":"viewer","subject":"g:36"},{"action":"tuple_write","object":"f:27","relation":"viewer","subject":"g:32"},{"action":"tuple_write","object":"f:21","relation":"viewer","subject":"g:27"},{"action":"tuple_write","object":"f:15","relation":"viewer","subject":"g:41"},{"action":"tuple_write","object":"f:35","relation":"viewer","subject":"g:37"},{"action":"tuple_write","object":"f:34","relation":"viewer","subject":"g:13"},{"action":"tuple_write","object":"f:26","relation":"viewer","subject":"g:31"},{"action":"tuple_write","object":"f:32","relation":"viewer","subject":"g:37"},{"action":"tuple_write","object":"f:12","relation":"viewer","subject":"g:43"},{"action":"tuple_write","object":"f:37","relation":"viewer","subject":"g:2"},{"action":"tuple_write","object":"f:15","relation":"viewer","subject":"g:44"},{"action":"tuple_write","object":"f:27","relation":"viewer","subject":"g:34"},{"action":"tuple_write","object":"f:10","relation":"viewer","subject":"g:11"},{"action":"tuple_write","object":"f:20","relation":"viewer","subject":"g:38"},{"action":"tuple_write","object":"f:34","relation":"viewer","subject":"g:11"},{"action":"tuple_write","object":"f:1","relation":"viewer","subject":"g:16"},{"action":"tuple_write","object":"f:20","relation":"viewer","subject":"g:4"},{"action":"tuple_write","object":"f:14","relation":"viewer","subject":"g:2"},{"action":"tuple_write","object":"f:42","relation":"viewer","subject":"g:43"},{"action":"tuple_write","object":"f:32","relation":"viewer","subject":"g:17"},{"action":"tuple_write","object":"f:9","relation":"viewer","subject":"g:30"},{"action":"tuple_write","object":"f:1","relation":"viewer","subject":"g:6"},{"action":"tuple_write","object":"f:27","relation":"viewer","subject":"g:25"},{"action":"tuple_write","object":"f:25","relation":"viewer","subject":"g:13"},{"action":"tuple_write","object":"f:23","relation":"viewer","subject":"g:14"},{"action":"tuple_write","object":"f:35","relation":"viewer","subject":"g:24"},{"action":"tuple_write","object":"f:15","relation":"viewer","subject":"g:12"},{"action":"tuple_write","object":"f:26","relation":"viewer","subject":"g:2"},{"action":"tuple_write","object":"f:17","relation":"viewer","subject":"g:20"},{"action":"tuple_write","object":"f:37","relation":"viewer","subject":"g:31"},{"action":"tuple_write","object":"f:32","relation":"viewer","subject":"g:24"},{"action":"tuple_write","object":"f:42","relation":"viewer","subject":"g:14"},{"action":"tuple_write","object":"f:1","relation":"viewer","subject":"g:22"},{"action":"tuple_write","object":"f:28","relation":"viewer","subject":"g:19"},{"action":"tuple_write","object":"f:40","relation":"viewer","subject":"g:7"},{"action":"tuple_write","object":"f:10","relation":"viewer","subject":"g:13"},{"action":"tuple_write","object":"f:2","relation":"viewer","subject":"g:33"},{"action":"tuple_write","object":"f:19","relation":"viewer","subject":"g:20"},{"action":"tuple_write","object":"f:3","relation":"viewer","subject":"g:27"},{"action":"tuple_write","object":"f:41","relation":"viewer","subject":"g:15"},{"action":"tuple_write","object":"f:40","relation":"viewer","subject":"g:10"},{"action":"tuple_write","object":"f:11","relation":"viewer","subject":"g:38"},{"action":"tuple_write","object":"f:3","relation":"viewer","subject":"g:28"},{"action":"tuple_write","object":"f:35","relation":"viewer","subject":"g:17"},{"action":"tuple_write","object":"f:23","relation":"viewer","subject":"g:43"},{"action":"tuple_write","object":"f:16","relation":"viewer","subject":"g:35"},{"action":"tuple_write","object":"f:9","relation":"viewer","subject":"g:3"},{"action":"tuple_write","object":"f:22","relation":"viewer","subject":"g:15"},{"action":"tuple_write","object":"f:6","relation":"viewer","subject":"g:40"},{"action":"tuple_write","object":"f:44","relation":"viewer","subject":"g:4"},{"action":"tuple_write","object":"f:26","relation":"viewer","subject":"g:24"},{"action":"tuple_write","object":"f:43","relation":"viewer","subject":"g:28"},{"action":"tuple_write","object":"f:38","relation":"viewer","subject":"g:27"},{"action":"tuple_write","object":"f:35","relation":"viewer","subject":"g:2"},{"action":"tuple_write","object":"f:44","relation":"viewer","subject":"g:20"},{"action":"tuple_write","object":"f:43","relation":"viewer","subject":"g:27"},{"action":"tuple_write","object":"f:38","relation":"viewer","subject":"g:28"},{"action":"tuple_write","object":"f:1","relation":"viewer","subject":"g:44"},{"action":"tuple_write","object":"f:30","relation":"viewer","subject":"g:11"},{"action":"tuple_write","object":"f:19","relation":"viewer","subject":"g:4"},{"action":"tuple_write","object":"f:4","relation":"viewer","subject":"g:36"},{"action":"tuple_write","object":"f:7","relation":"viewer","subject":"g:34"},{"action":"tuple_write","object":"f:14","relation":"viewer","subject":"g:24"},{"action":"tuple_write","object":"f:24","relation":"viewer","subject":"g:35"},{"action":"tuple_write","object":"f:39","relation":"viewer","subject":"g:36"},{"action":"tuple_write","object":"f:22","relation":"viewer","subject":"g:19"},{"action":"tuple_write","object":"f:7","relation":"viewer","subject":"g:32"},{"action":"tuple_write","object":"f:26","relation":"viewer","subject":"g:17"},{"action":"tuple_write","object":"f:31","relation":"viewer","subject":"g:33"},{"action":"tuple_write","object":"f:6","relation":"viewer","subject":"g:21"},{"action":"tuple_write","object":"f:17","relation":"viewer","subject":"g:4"},{"action":"tuple_write","object":"f:1","relation":"viewer","subject":"g:41"},{"action":"tuple_write","object":"f:20","relation":"viewer","subject":"g:20"},{"action":"tuple_write","object":"f:40","relation":"viewer","subject":"g:39"},{"action":"tuple_write","object":"f:36","relation":"viewer","subject":"g:33"},{"action":"tuple_write","object":"f:41","relation":"viewer","subject":"g:19"},{"action":"tuple_write","object":"f:32","relation":"viewer","subject":"g:2"},{"action":"tuple_write","object":"f:14","relation":"viewer","subject":"g:17"},{"action":"tuple_write","object":"f:28","relation":"viewer","subject":"g:15"},{"action":"tuple_write","object":"f:37","relation":"viewer","subject":"g:37"},{"action":"tuple_write","object":"f:26","relation":"viewer","subject":"g:37"},{"action":"tuple_write","object":"f:30","relation":"viewer","subject":"g:13"},{"action":"tuple_write","object":"f:40","relation":"viewer","subject":"g:23"},{"action":"tuple_write","object":"f:35","relation":"viewer","subject":"g:31"},{"action":"tuple_write","object":"f:17","relation":"viewer","subject":"g:38"},{"action":"tuple_write","object":"f:5","relation":"viewer","subject":"g:35"},{"action":"tuple_write","object":"f:40","relation":"viewer","subject":"g:5"},{"action":"tuple_write","object":"f:40","relation":"viewer","subject":"g:1"},{"action":"tuple_write","object":"f:39","relation":"viewer","subject":"g:3"},{"action":"tuple_write","object":"f:37","relation":"viewer","subject":"g:17"},{"action":"tuple_write","object":"f:14","relation":"viewer","subject":"g:37"},{"action":"tuple_write","object":"f:13","relation":"viewer","subject":"g:21"},{"action":"tuple_write","object":"f:4","relation":"viewer","subject":"g:30"},{"action":"tuple_write","object":"f:15","relation":"viewer","subject":"g:22"},{"action":"tuple_write","object":"f:40","relation":"viewer","subject":"g:26"},{"action":"tuple_write","object":"f:18","relation":"viewer","subject":"g:28"},{"action":"tuple_write","object":"f:1","relation":"viewer","subject":"g:12"},{"action":"tuple_write","object":"f:19","relation":"viewer","subject":"g:38"},{"action":"tuple_write","object":"f:39","relation":"viewer","subject":"g:30"},{"action":"tuple_write","object":"f:7","relation":"viewer","subject":"g:25"},{"action":"tuple_write","object":"f:33","relation":"viewer","subject":"g:33"},{"action":"tuple_write","object":"f:29","relation":"viewer","subject":"g:33"},{"action":"tuple_write","object":"f:4","relation":"viewer","subject":"g:3"},{"action":"tuple_write","object":"f:15","relation":"viewer","subject":"g:6"},{"action":"tuple_write","object":"f:15","relation":"viewer","subject":"g:16"},{"action":"tuple_write","object":"f:18","relation":"viewer","subject":"g:27"},{"action":"tuple_write","object":"f:11","relation":"viewer","subject":"g:20"},{"action":"tuple_write","object":"f:37","relation":"viewer","subject":"g:24"},{"action":"tuple_write","object":"f:32","relation":"viewer","subject":"g:31"},{"action":"tuple_write","object":"f:41","relation":"viewer","subject":"g:29"},{"action":"tuple_write","object":"f:9","relation":"viewer","subject":"g:31"},{"action":"tuple_write","object":"f:14","relation":"viewer","subject":"g:36"},{"action":"tuple_write","object":"f:20","relation":"viewer","subject":"g:27"},{"action":"tuple_write","object":"f:4","relation":"viewer","subject":"g:24"},{"action":"tuple_write","object":"f:22","relation":"viewer","subject":"g:29"},{"action":"tuple_write","object":"f:39","relation":"viewer","subject":"g:17"},{"action":"tuple_write","object":"f:28","relation":"viewer","subject":"g:42"},{"action":"tuple_write","object":"f:0","relation":"viewer","subject":"g:11"},{"action":"tuple_write","object":"f:26","relation":"viewer","subject":"g:36"},{"action":"tuple_write","object":"f:25","relation":"viewer","subject":"g:35"},{"action":"tuple_write","object":"f:20","relation":"viewer","subject":"g:28"},{"action":"tuple_write","object":"f:37","relation":"viewer","subject":"g:3"},{"action":"tuple_write","object":"f:13","relation":"viewer","subject":"g:18"},{"action":"tuple_write","object":"f:21","relation":"viewer","subject":"g:38"},{"action":"tuple_write","object":"f:10","relation":"viewer","subject":"g:35"},{"action":"tuple_write","object":"f:3","relation":"viewer","subject":"g:4"},{"action":"tuple_write","object":"f:40","relation":"viewer","subject":"g:40"},{"action":"tuple_write","object":"f:44","relation":"viewer","subject":"g:28"},{"action":"tuple_write","object":"f:4","relation":"viewer","subject":"g:17"},{"action":"tuple_write","object":"f:22","relation":"viewer","subject":"g:9"},{"action":"tuple_write","object":"f:43","relation":"viewer","subject":"g:20"},{"action":"tuple_write","object":"f:37","relation":"viewer","subject":"g:30"},{"action":"tuple_write","object":"f:44","relation":"viewer","subject":"g:27"},{"action":"tuple_write","object":"f:39","relation":"viewer","subject":"g:24"},{"action":"tuple_write","object":"f:6","relation":"viewer","subject":"g:10"},{"action":"tuple_write","object":"f:38","relation":"viewer","subject":"g:20"},{"action":"tuple_write","object":"f:16","relation":"viewer","subject":"g:13"},{"action":"tuple_write","object":"f:41","relation":"viewer","subject":"g:9"},{"action":"tuple_write","object":"f:6","relation":"viewer","subject":"g:7"},{"action":"tuple_write","object":"f:13","relation":"viewer","subject":"g:10"},{"action":"tuple_write","object":"f:11","relation":"viewer","subject":"g:27"},{"action":"tuple_write","object":"f:0","relation":"viewer","subject":"g:13"},{"action":"tuple_write","object":"f:9","relation":"viewer","subject":"g:2"},{"action":"tuple_write","object":"f:18","relation":"viewer","subject":"g:20"},{"action":"tuple_write","object":"f:13","relation":"viewer","subject":"g:7"},{"action":"tuple_write","object":"f:22","relation":"viewer","subject":"g:0"},{"action":"tuple_write","object":"f:7","relation":"viewer","subject":"g:43"},{"action":"tuple_write","object":"f:14","relation":"viewer","subject":"g:30"},{"action":"tuple_write","object":"f:4","relation":"viewer","subject":"g:37"},{"action":"tuple_write","object":"f:26","relation":"viewer","subject":"g:30"},{"action":"tuple_write","object":"f:34","relation":"viewer","subject":"g:35"},{"action":"tuple_write","object":"f:6","relation":"viewer","subject":"g:18"},{"action":"tuple_write","object":"f:28","relation":"viewer","subject":"g:8"},{"action":"tuple_write","object":"f:41","relation":"viewer","subject":"g:0"},{"action":"tuple_write","object":"f:11","relation":"viewer","subject":"g:28"},{"action":"tuple_write","object":"f:3","relation":"viewer","subject":"g:38"},{"action":"tuple_write","object":"f:21","relation":"viewer","subject":"g:4"},{"action":"tuple_write","object":"f:26","relation":"viewer","subject":"g:3"},{"action":"tuple_write","object":"f:16","relation":"viewer","subject":"g:11"},{"action":"tuple_write","object":"f:37","relation":"viewer","subject":"g:36"},{"action":"tuple_write","object":"f:7","relation":"viewer","subject":"g:14"},{"action":"tuple_write","object":"f:39","relation":"viewer","subject":"g:37"},{"action":"tuple_write","object":"f:14","relation":"viewer","subject":"g:3"},{"action":"tuple_write","object":"f:32","relation":"viewer","subject":"g:3"},{"action":"tuple_write","object":"f:30","relation":"viewer","subject":"g:35"},{"action":"tuple_write","object":"f:41","relation":"viewer","subject":"g:8"},{"action":"tuple_write","object":"f:35","relation":"viewer","subject":"g:30"},{"action":"tuple_write","object":"f:6","relation":"viewer","subject":"g:26"},{"action":"tuple_write","object":"f:28","relation":"viewer","subject":"g:0"},{"action":"tuple_write","object":"f:24","relation":"viewer","subject":"g:11"},{"action":"tuple_write","object":"f:6","relation":"viewer","subject":"g:5"},{"action":"tuple_write","object":"f:6","relation":"viewer","subject":"g:1"},{"action":"tuple_write","object":"f:12","relation":"viewer","subject":"g:25"},{"action":"tuple_write","object":"f:4","relation":"viewer","subject":"g:31"},{"action":"tuple_write","object":"f:6","relation":"viewer","subject":"g:23"},{"action":"tuple_write","object":"f:5","relation":"viewer","subject":"g:13"},{"action":"tuple_write","object":"f:22","relation":"viewer","subject":"g:8"},{"action":"tuple_write","object":"f:42","relation":"viewer","subject":"g:34"},{"action":"tuple_write","object":"f:9","relation":"viewer","subject":"g:24"},{"action":"tuple_write","object":"f:8","relation":"viewer","subject":"g:33"},{"action":"tuple_write","object":"f:13","relation":"viewer","subject":"g:39"},{"action":"tuple_write","object":"f:23","relation":"viewer","subject":"g:32"},{"action":"tuple_write","object":"f:23","relation":"viewer","subject":"g:34"},{"action":"tuple_write","object":"f:43","relation":"viewer","subject":"g:38"},{"action":"tuple_write","object":"f:42","relation":"viewer","subject":"g:32"},{"action":"tuple_write","object":"f:39","relation":"viewer","subject":"g:31"},{"action":"tuple_write","object":"f:21","relation":"viewer","subject":"g:20"},{"action":"tuple_write","object":"f:32","relation":"viewer","subject":"g:30"},{"action":"tuple_write","object":"f:18","relation":"viewer","subject":"g:4"},{"action":"tuple_write","object":"f:35","relation":"viewer","subject":"g:3"},{"action":"tuple_write","object":"f:38","relation":"viewer","subject":"g:38"},{"action":"tuple_write","object":"f:9","relation":"viewer","subject":"g:17"},{"action":"tuple_write","object":"f:35","relation":"viewer","subject":"g:36"},{"action":"tuple_write","object":"f:5","relation":"viewer","subject":"g:11"},{"action":"tuple_write","object":"f:41","relation":"viewer","subject":"g:42"},{"action":"tuple_write","object":"f:38","relation":"viewer","subject":"g:4"},{"action":"tuple_write","object":"f:18","relation":"viewer","subject":"g:38"},{"action":"tuple_write","object":"f:19","relation":"viewer","subject":"g:28"},{"action":"tuple_write","object":"f:12","relation":"viewer","subject":"g:32"},{"action":"tuple_write","object":"f:28","relation":"viewer","subject":"g:29"},{"action":"tuple_write","object":"f:19","relation":"viewer","subject":"g:27"},{"action":"tuple_write","object":"f:22","relation":"viewer","subject":"g:42"},{"action":"tuple_write","object":"f:4","relation":"viewer","subject":"g:2"},{"action":"tuple_write","object":"f:3","relation":"viewer","subject":"g:20"},{"action":"tuple_write","object":"f:9","relation":"viewer","subject":"g:37"},{"action":"tuple_write","object":"f:27","relation":"viewer","subject":"g:14"},{"action":"tuple_write","object":"f:24","relation":"viewer","subject":"g:13"},{"action":"tuple_write","object":"f:23","relation":"viewer","subject":"g:25"},{"action":"tuple_write","object":"f:43","relation":"viewer","subject":"g:4"},{"action":"tuple_write","object":"f:17","relation":"viewer","subject":"g:27"},{"action":"tuple_write","object":"f:13","relation":"viewer","subject":"g:23"},{"action":"tuple_write","object":"f:42","relation":"viewer","subject":"g:25"},{"action":"tuple_write","object":"f:6","relation":"viewer","subject":"g:39"},{"action":"tuple_write","object":"f:28","relation":"viewer","subject":"g:9"},{"action":"tuple_write","object":"f:39","relation":"viewer","subject":"g:2"},{"action":"tuple_write","object":"f:12","relation":"viewer","subject":"g:34"},{"action":"tuple_write","object":"f:40","relation":"viewer","subject":"g:21"},{"action":"tuple_write","object":"f:13","relation":"viewer","subject":"g:26"},{"action":"tuple_write","object":"f:32","relation":"viewer","subject":"g:36"},{"action":"tuple_write","object":"f:13","relation":"viewer","subject":"g:5"},{"action":"tuple_write","object":"f:13","relation":"viewer","subject":"g:1"},{"action":"tuple_write","object":"f:17","relation":"viewer","subject":"g:28"},{"action":"tuple_write","object":"f:27","relation":"viewer","subject":"g:43"},{"action":"tuple_write","object":"f:5","relation":"viewer","subject":"g:31"},{"action":"tuple_write","object":"f:3","relation":"viewer","subject":"g:43"},{"action":"tuple_write","object":"f:23","relation":"viewer","subject":"g:28"},{"action":"tuple_write","object":"f:4","relation":"viewer","subject":"g:13"},{"action":"tuple_write","object":"f:24","relation":"viewer","subject":"g:2"},{"action":"tuple_write","object":"f:40","relation":"viewer","subject":"g:12"},{"action":"tuple_write","object":"f:0","relation":"viewer","subject":"g:37"},{"action":"tuple_write","object":"f:8","relation":"viewer","subject":"g:9"},{"action":"tuple_write","object":"f:16","relation":"viewer","subject":"g:17"},{"action":"tuple_write","object":"f:19","relation":"viewer","subject":"g:25"},{"action":"tuple_write","object":"f:7","relation":"viewer","subject":"g:38"},{"action":"tuple_write","object":"f:30","relation":"viewer","subject":"g:30"},{"action":"tuple_write","object":"f:35","relation":"viewer","subject":"g:35"},{"action":"tuple_write","object":"f:23","relation":"viewer","subject":"g:27"},{"action":"tuple_write","object":"f:17","relation":"viewer","subject":"g:25"},{"action":"tuple_write","object":"f:1","relation":"viewer","subject":"g:23"},{"action":"tuple_write","object":"f:3","relation":"viewer","subject":"g:14"},{"action":"tuple_write","object":"f:30","relation":"viewer","subject":"g:3"},{"action":"tuple_write","object":"f:29","relation":"viewer","subject":"g:15"},{"action":"tuple_write","object":"f:42","relation":"viewer","subject":"g:27"},{"action":"tuple_write","object":"f:27","relation":"viewer","subject":"g:20"},{"action":"tuple_write","object":"f:33","relation":"viewer","subject":"g:15"},{"action":"tuple_write","object":"f:32","relation":"viewer","subject":"g:35"},{"action":"tuple_write","object":"f:42","relation":"viewer","subject":"g:28"},{"action":"tuple_write","object":"f:15","relation":"viewer","subject":"g:7"},{"action":"tuple_write","object":"f:1","relation":"viewer","subject":"g:26"},{"action":"tuple_write","object":"f:16","relation":"viewer","subject":"g:24"},{"action":"tuple_write","object":"f:8","relation":"viewer","subject":"g:29"},{"action":"tuple_write","object":"f:15","relation":"viewer","subject":"g:10"},{"action":"tuple_write","object":"f:1","relation":"viewer","subject":"g:5"},{"action":"tuple_write","object":"f:1","relation":"viewer","subject":"g:1"},{"action":"tuple_write","object":"f:39","relation":"viewer","subject":"g:13"},{"action":"tuple_write","object":"f:40","relation":"viewer","subject":"g:41"},{"action":"tuple_write","object":"f:5","relation":"viewer","subject":"g:2"},{"action":"tuple_write","object":"f:0","relation":"viewer","subject":"g:24"},{"action":"tuple_write","object":"f:12","relation":"viewer","subject":"g:27"},{"action":"tuple_write","object":"f:24","relation":"viewer","subject":"g:31"},{"action":"tuple_write","object":"f:4","relation":"viewer","subject":"g:11"},{"action":"tuple_write","object":"f:19","relation":"viewer","subject":"g:32"},{"action":"tuple_write","object":"f:12","relation":"viewer","subject":"g:28"},{"action":"tuple_write","object":"f:21","relation":"viewer","subject":"g:14"},{"action":"tuple_write","object":"f:1","relation":"viewer","subject":"g:39"},{"action":"tuple_write","object":"f:17","relation":"viewer","subject":"g:34"},{"action":"tuple_write","object":"f:15","relation":"viewer","subject":"g:18"},{"action":"tuple_write","object":"f:30","relation":"viewer","subject":"g:36"},{"action":"tuple_write","object":"f:17","relation":"viewer","subject":"g:32"},{"action":"tuple_write","object":"f:19","relation":"viewer","subject":"g:34"},{"action":"tuple_write","object":"f:39","relation":"viewer","subject":"g:11"},{"action":"tuple_write","object":"f:7","relation":"viewer","subject":"g:4"},{"action":"tuple_write","object":"f:0","relation":"viewer","subject":"g:17"},{"action":"tuple_write","object":"f:31","relation":"viewer","subject":"g:15"},{"action":"tuple_write","object":"f:8","relation":"viewer","subject":"g:0"},{"action":"tuple_write","object":"f:2","relation":"viewer","subject":"g:19"},{"action":"tuple_write","object":"f:16","relation":"viewer","subject":"g:37"},{"action":"tuple_write","object":"f:36","relation":"viewer","subject":"g:15"},{"action":"tuple_write","object":"f:40","relation":"viewer","subject":"g:44"},{"action":"tuple_write","object":"f:28","relation":"viewer","subject":"g:33"},{"action":"tuple_write","object":"f:21","relation":"viewer","subject":"g:43"},{"action":"tuple_write","object":"f:11","relation":"viewer","subject":"g:25"},{"action":"tuple_write","object":"f:15","relation":"viewer","subject":"g:5"},{"action":"tuple_write","object":"f:15","relation":"viewer","subject":"g:1"},{"action":"tuple_write","object":"f:1","relation":"viewer","subject":"g:10"},{"action":"tuple_write","object":"f:25","relation":"viewer","subject":"g:30"},{"action":"tuple_write","object":"f:34","relation":"viewer","subject":"g:36"},{"action":"tuple_write","object":"f:10","relation":"viewer","subject":"g:3"},{"action":"tuple_write","object":"f:15","relation":"viewer","subject":"g:26"},{"action":"tuple_write","object":"f:1","relation":"viewer","subject":"g:7"},{"action":"tuple_write","object":"f:20","relation":"viewer","subject":"g:32"},{"action":"tuple_write","object":"f:40","relation":"viewer","subject":"g:22"},{"action":"tuple_write","object":"f:44","relation":"viewer","subject":"g:34"},{"action":"tuple_write","object":"f:24","relation":"viewer","subject":"g:37"},{"action":"tuple_write","object":"f:0","relation":"viewer","subject":"g:2"},{"action":"tuple_write","object":"f:9","relation":"viewer","subject":"g:13"},{"action":"tuple_write","object":"f:18","relation":"viewer","subject":"g:43"},{"action":"tuple_write","object":"f:15","relation":"viewer","subject":"g:23"},{"action":"tuple_write","object":"f:7","relation":"viewer","subject":"g:20"},{"action":"tuple_write","object":"f:5","relation":"viewer","subject":"g:24"},{"action":"tuple_write","object":"f:40","relation":"viewer","subject":"g:6"},{"action":"tuple_write","object":"f:27","relation":"viewer","subject":"g:38"},{"action":"tuple_write","object":"f:40","relation":"viewer","subject":"g:16"},{"action":"tuple_write","object":"f:36","relation":"viewer","subject":"g:19"},{"action":"tuple_write","object":"f:16","relation":"viewer","subject":"g:31"},{"action":"tuple_write","object":"f:2","relation":"viewer","subject":"g:15"},{"action":"tuple_write","object":"f:41","relation":"viewer","subject":"g:33"},{"action":"tuple_write","object":"f:20","relation":"viewer","subject":"g:34"},{"action":"tuple_write","object":"f:8","relation":"viewer","subject":"g:8"},{"action":"tuple_write","object":"f:44","relation":"viewer","subject":"g:32"},{"action":"tuple_write","object":"f:18","relation":"viewer","subject":"g:14"},{"action":"tuple_write","object":"f:31","relation":"viewer","subject":"g:19"},{"action":"tuple_write","object":"f:37","relation":"viewer","subject":"g:35"},{"action":"tuple_write","object":"f:25","relation":"viewer","subject":"g:3"},{"action":"tuple_write","object":"f:5","relation":"viewer","subject":"g:17"},{"action":"tuple_write","object":"f:10","relation":"viewer","subject":"g:30"},{"action":"tuple_write","object":"f:22","relation":"viewer","subject":"g:33"}],"request_id":"01a2cc1a-ebca-74fe-9cd0-5b9769f72000","seq":48,"tenant":"default","ts":"2026-12-31T12:37:26.204382Z","v":1}
default	59	2026-12-31 12:37:26.458196+00	13	8	1	\N	\N	tuple_write	{-1658798678}	t	\\x54772ba7f7651d6da3409155a7550b2e1e2bb516213f58c3ca31b63cf2ca047d	\\xb54994187d76b1da1bebac50bdad6496ce2a5f2635dce8c791d1feb1baac33b4	{"actor":"01a2cc1a-e42d-746e-8db9-f8aef1250916","call":{"action":"change_permissions"},"records":[{"action":"tuple_write","object":"doc:minutes","relation":"viewer","subject":"user:~76d97ca948500f8aec3181be786bc5b8"},{"action":"tuple_write","object":"doc:minutes","relation":"viewer","subject":"user:~67967223de57af76fdc3d755fc85b10a"}],"request_id":"01a2cc1a-ed36-7309-a631-bc5fdc8a8846","seq":59,"tenant":"default","ts":"2026-12-31T12:37:26.458196Z","v":1}
default	60	2026-12-31 12:37:26.474192+00	13	8	1	user:~76d97ca948500f8aec3181be786bc5b8	01a2cc1a-ed47-7562-b45c-043087e7e7f5	audience session_create	{}	f	\\xb54994187d76b1da1bebac50bdad6496ce2a5f2635dce8c791d1feb1baac33b4	\\x62d697ea0b814df774b63d969391c2d05e50a2c6c1cbaeebd1a05bda8067dbd0	{"actor":"01a2cc1a-e42d-746e-8db9-f8aef1250916","call":{"action":"create_session"},"principal":"user:~76d97ca948500f8aec3181be786bc5b8","records":[{"action":"session_create","expires_at":"2026-12-31T13:37:26.471562Z"},{"action":"audience","subject":"group:deals"}],"request_id":"01a2cc1a-ed47-7562-b45c-042f60eb33f5","seq":60,"session_id":"01a2cc1a-ed47-7562-b45c-043087e7e7f5","tenant":"default","ts":"2026-12-31T12:37:26.474192Z","v":2}
default	61	2026-12-31 12:37:26.481744+00	14	8	1	user:~76d97ca948500f8aec3181be786bc5b8	01a2cc1a-ed47-7562-b45c-043087e7e7f5	retrieve:allow	{-1658798678}	f	\\x62d697ea0b814df774b63d969391c2d05e50a2c6c1cbaeebd1a05bda8067dbd0	\\x58b9e2354a5e0a6266fde73ab515e9a3411ee0b2dc85da0de260ef159be3d417	{"actor":"01a2cc1a-e42d-746e-8db9-f8aef1250916","call":{"action":"check_candidates"},"principal":"user:~76d97ca948500f8aec3181be786bc5b8","records":[{"action":"retrieve","decision":"allow","doc_id":"minutes","path":[["viewer","doc:minutes"]],"reason":"granted"}],"request_id":"01a2cc1a-ed4e-73cf-a1ff-1ecfceb84839","seq":61,"session_id":"01a2cc1a-ed47-7562-b45c-043087e7e7f5","tenant":"default","ts":"2026-12-31T12:37:26.481744Z","v":1}
default	44	2026-12-31 12:37:25.45214+00	13	8	1	\N	\N	tuple_delete user_erase	{-744338699}	t	\\x9f9da4836f147ecc85c3c0ecf92e9c9a1acbcf6602c47f2a5397a88c0e879da8	\\x05ab521fd4ebc6c98a0ce4f7374d1357e2440916ea24a2f7088de588fbbf69bd	{"actor":"cli","call":{"action":"erase_user"},"records":[{"action":"tuple_delete","object":"doc:public","relation":"denied","subject":"user:~3be506da1d2fedeb10aab8422904ec90"},{"action":"user_erase","subject":"user:~3be506da1d2fedeb10aab8422904ec90"}],"request_id":"01a2cc1a-e93b-77ef-b653-1d2694d808fa","seq":44,"tenant":"default","ts":"2026-12-31T12:37:25.452140Z","v":1}
default	62	2026-12-31 12:37:26.496355+00	14	8	2	user:~76d97ca948500f8aec3181be786bc5b8	01a2cc1a-ed47-7562-b45c-043087e7e7f5	approval_request audience scan:DENY tell:deny	{-1658798678}	f	\\x58b9e2354a5e0a6266fde73ab515e9a3411ee0b2dc85da0de260ef159be3d417	\\xcb2fa67c1c929cb22222d972e8b21848b0d145e23c4f9d690cc57f5d01bcf1f6	{"actor":"01a2cc1a-e42d-746e-8db9-f8aef1250916","call":{"action":"scan_script"},"principal":"user:~76d97ca948500f8aec3181be786bc5b8","records":[{"action":"audience","outsider":true,"subject":"user:~3712c2e54460124dc95d2f8d75206036"},{"action":"tell","decision":"deny","doc_id":"minutes","reason":"audience","rests_on":0,"subject":"user:~3712c2e54460124dc95d2f8d75206036"},{"action":"scan","decision":"DENY","duration_us":30,"intercepted":true,"policy":"ff868043e8c327c1cd0a740713d6849308cc1caf80c2652345108b2f6121d98a","risk_level":"HIGH","rule_ids":["outbound-audience"],"sanitized":false,"script":"e4005726a6883e04977dabcf61d31d361e5c545cc2ba1513f96d7e2de937a054","tool_name":"mail"},{"action":"approval_request","expires_at":"2027-01-01T12:37:26.496355Z","id":"01a2cc1a-ed63-7206-8750-2be5b3c95427"}],"request_id":"01a2cc1a-ed5b-7175-a481-0dca0613a814","seq":62,"session_id":"01a2cc1a-ed47-7562-b45c-043087e7e7f5","tenant":"default","ts":"2026-12-31T12:37:26.496355Z","v":2}
default	14	2026-12-31 12:37:24.486702+00	3	4	0	user:~67967223de57af76fdc3d755fc85b10a	01a2cc1a-e553-70c5-b96a-cc009b32a88d	context_hold:allow	{1348366631}	f	\\x30edd956add43a7b073e6e2777f703738d201e28fe060912500f38a7b036e76f	\\xec408be10da037940dfe059c89cbefc0aff65ca2382d7778cd6ba8c4508b39d7	{"actor":"01a2cc1a-e54c-7101-abcb-97d1df0d8e76","call":{"action":"revalidate"},"context":{"entries":[],"holds":0},"principal":"user:~67967223de57af76fdc3d755fc85b10a","records":[{"action":"context_hold","decision":"allow","doc_id":"heron","path":[["member","user:~5328d74feb72ba920dcafd646648d8f1"],["member","group:deals"],["viewer","folder:deals"],["parent","doc:heron"]],"reason":"granted","revision":1}],"request_id":"01a2cc1a-e584-767f-aa9b-7029af35d1d8","seq":14,"session_id":"01a2cc1a-e553-70c5-b96a-cc009b32a88d","tenant":"default","ts":"2026-12-31T12:37:24.486702Z","v":2}
default	63	2026-12-31 12:37:26.512133+00	14	8	2	\N	\N	approval_decide:deny	{}	f	\\xcb2fa67c1c929cb22222d972e8b21848b0d145e23c4f9d690cc57f5d01bcf1f6	\\xa2833cafd95ec95d85894850f8260474cc5944bbccd2aed49cbfd299dfceae98	{"actor":"01a2cc1a-e42d-746e-8db9-f8aef1250916","call":{"action":"decide_approval"},"records":[{"action":"approval_decide","decision":"deny","id":"01a2cc1a-ed63-7206-8750-2be5b3c95427","subject":"user:~76d97ca948500f8aec3181be786bc5b8"}],"request_id":"01a2cc1a-ed6c-741d-9826-81a2d3ed4349","seq":63,"tenant":"default","ts":"2026-12-31T12:37:26.512133Z","v":2}
default	64	2026-12-31 12:37:27.246447+00	14	8	2	\N	\N	alert	{}	f	\\xa2833cafd95ec95d85894850f8260474cc5944bbccd2aed49cbfd299dfceae98	\\x214d29ea0600adb030c5a2dcb7a2d65b67e29fbc70b61162db0d895f13da154c	{"actor":"cli","call":{"action":"raise_alert"},"records":[{"action":"alert","count":1,"from":"2026-12-31T11:37:27.209705Z","kind":"blocked_calls","subject":"user:~76d97ca948500f8aec3181be786bc5b8","threshold":1,"to":"2026-12-31T12:37:27.209705Z"},{"action":"alert","kind":"stale_source","source":"stale"}],"request_id":"01a2cc1a-f04c-75f0-94dc-3f64695df3a3","seq":64,"tenant":"default","ts":"2026-12-31T12:37:27.246447Z","v":2}
other	1	2026-12-31 12:37:25.782976+00	0	0	0	\N	\N	key_create	{}	f	\\x0000000000000000000000000000000000000000000000000000000000000000	\\x92ff0c462e19dadc8820e897d05c181ec082c0775d0656b30840e1e893ea47be	{"actor":"cli","call":{"action":"change_keys"},"records":[{"action":"key_create","id":"01a2cc1a-ea99-7582-a354-51df4a8f1ee4","name":"other","scopes":["audit"]}],"request_id":"01a2cc1a-ea81-70e0-8a1f-084f21b39f04","seq":1,"tenant":"other","ts":"2026-12-31T12:37:25.782976Z","v":1}
default	45	2026-12-31 12:37:25.876456+00	13	8	1	\N	\N	begin_sync	{}	f	\\x05ab521fd4ebc6c98a0ce4f7374d1357e2440916ea24a2f7088de588fbbf69bd	\\x69040914451cb9c9a9ee02dcc2a8ddfc3c1c90d429129b9c635a6d236bd57d20	{"actor":"01a2cc1a-e42d-746e-8db9-f8aef1250916","call":{"action":"begin_sync","source":"wiki","sync_id":"01a2cc1a-eafb-7779-81b0-1c6c1766197c"},"records":[],"request_id":"01a2cc1a-ead2-7093-bc50-46cac42b37a2","seq":45,"tenant":"default","ts":"2026-12-31T12:37:25.876456Z","v":1}
default	49	2026-12-31 12:37:26.25029+00	13	8	1	\N	\N	source_write tuple_write	{}	t	\\xabdf0e40d8f9cb17ae15f4bdff659a84208b245aabb242872f4cf69c5e726251	\\xe948585c64a6720cfa3243e5d2f847bd159837d6ec9218d6b6e95d60bf3383d7	{"actor":"01a2cc1a-e42d-746e-8db9-f8aef1250916","call":{"action":"commit_sync","forced":true,"source":"wiki","sync_id":"01a2cc1a-eafb-7779-81b0-1c6c1766197c"},"pages":2,"records":[{"action":"tuple_write","object":"f:11","relation":"viewer","subject":"g:32"},{"action":"tuple_write","object":"f:38","relation":"viewer","subject":"g:14"},{"action":"tuple_write","object":"f:9","relation":"viewer","subject":"g:11"},{"action":"tuple_write","object":"f:34","relation":"viewer","subject":"g:30"},{"action":"tuple_write","object":"f:26","relation":"viewer","subject":"g:35"},{"action":"tuple_write","object":"f:25","relation":"viewer","subject":"g:36"},{"action":"tuple_write","object":"f:20","relation":"viewer","subject":"g:25"},{"action":"tuple_write","object":"f:24","relation":"viewer","subject":"g:24"},{"action":"tuple_write","object":"f:14","relation":"viewer","subject":"g:35"},{"action":"tuple_write","object":"f:0","relation":"viewer","subject":"g:31"},{"action":"tuple_write","object":"f:43","relation":"viewer","subject":"g:14"},{"action":"tuple_write","object":"f:27","relation":"viewer","subject":"g:4"},{"action":"tuple_write","object":"f:5","relation":"viewer","subject":"g:37"},{"action":"tuple_write","object":"f:15","relation":"viewer","subject":"g:39"},{"action":"tuple_write","object":"f:38","relation":"viewer","subject":"g:43"},{"action":"tuple_write","object":"f:1","relation":"viewer","subject":"g:18"},{"action":"tuple_write","object":"f:16","relation":"viewer","subject":"g:2"},{"action":"tuple_write","object":"f:33","relation":"viewer","subject":"g:19"},{"action":"tuple_write","object":"f:44","relation":"viewer","subject":"g:25"},{"action":"tuple_write","object":"f:8","relation":"viewer","subject":"g:42"},{"action":"tuple_write","object":"f:29","relation":"viewer","subject":"g:19"},{"action":"tuple_write","object":"f:24","relation":"viewer","subject":"g:17"},{"action":"tuple_write","object":"f:10","relation":"viewer","subject":"g:36"},{"action":"tuple_write","object":"f:11","relation":"viewer","subject":"g:34"},{"action":"tuple_write","object":"f:34","relation":"viewer","subject":"g:3"},{"action":"tuple_write","object":"f:43","relation":"viewer","subject":"g:43"},{"action":"source_write","source":"wiki","synced_at":"2026-12-31T12:37:25.876456Z"}],"request_id":"01a2cc1a-ebca-74fe-9cd0-5b9769f72000","seq":49,"tenant":"default","ts":"2026-12-31T12:37:26.250290Z","v":1}
default	50	2026-12-31 12:37:26.281312+00	13	8	1	\N	\N	repeat_commit	{}	f	\\xe948585c64a6720cfa3243e5d2f847bd159837d6ec9218d6b6e95d60bf3383d7	\\x69eaf7a124c9c5fadf5f72ec0e937dc1c4b1688bd0cc60fc85f85635362c9498	{"actor":"01a2cc1a-e42d-746e-8db9-f8aef1250916","call":{"action":"repeat_commit","sync_id":"01a2cc1a-eafb-7779-81b0-1c6c1766197c"},"records":[],"request_id":"01a2cc1a-ec84-723f-a204-1ccad9f5b886","seq":50,"tenant":"default","ts":"2026-12-31T12:37:26.281312Z","v":1}
default	51	2026-12-31 12:37:26.306067+00	13	8	1	\N	\N	document_write list_replace tuple_write	{-120839221}	t	\\x69eaf7a124c9c5fadf5f72ec0e937dc1c4b1688bd0cc60fc85f85635362c9498	\\x80558e89cc7b4b51d43ce2aab6a59e77b5cda6a1ff17e8e0590130ca20e710ae	{"actor":"01a2cc1a-e42d-746e-8db9-f8aef1250916","call":{"action":"change_documents","source":"stale"},"records":[{"action":"document_write","digest":"0b264fd944905a8b87a8707cc5a1177e91b22fb1879942cf6534d2a13fc41c4f","doc_id":"stale","revision":1,"source":"stale"},{"action":"list_replace","object":"doc:stale","parts":["access"]},{"action":"tuple_write","object":"doc:stale","relation":"viewer","subject":"user:*"}],"request_id":"01a2cc1a-ec98-7648-bd99-ed44a57067bc","seq":51,"tenant":"default","ts":"2026-12-31T12:37:26.306067Z","v":1}
default	52	2026-12-31 12:37:26.328107+00	13	8	1	\N	\N	source_write	{}	t	\\x80558e89cc7b4b51d43ce2aab6a59e77b5cda6a1ff17e8e0590130ca20e710ae	\\x331038858cbf96c86917a2c36e3ee46129f53ad491c652e00927287b46d34204	{"actor":"01a2cc1a-e42d-746e-8db9-f8aef1250916","call":{"action":"change_source"},"records":[{"action":"source_write","max_age_seconds":60,"source":"stale"}],"request_id":"01a2cc1a-ecb4-775d-afa1-25282621cca3","seq":52,"tenant":"default","ts":"2026-12-31T12:37:26.328107Z","v":1}
default	53	2026-12-31 12:37:26.328107+00	13	8	1	\N	\N	tuple_claim writers_track	{-1010314034,-744338699,-120839221,1348366631,1519470581,1672675018}	t	\\x331038858cbf96c86917a2c36e3ee46129f53ad491c652e00927287b46d34204	\\xe80d183ab02d84fe7bcf65dadbe339188dbc30b55d2667d8f5b32b36adec9025	{"actor":"cli","call":{"action":"track_writers"},"records":[{"action":"writers_track","source":"wiki"},{"action":"tuple_claim","object":"user:~5328d74feb72ba920dcafd646648d8f1","relation":"member","subject":"user:~67967223de57af76fdc3d755fc85b10a"},{"action":"tuple_claim","expires_at":"2999-01-01T00:00:00.000000Z","object":"group:deals","relation":"member","subject":"user:~5328d74feb72ba920dcafd646648d8f1"},{"action":"tuple_claim","object":"folder:deals","relation":"viewer","subject":"group:deals"},{"action":"tuple_claim","inherit":false,"object":"doc:sealed","relation":"parent","subject":"folder:deals"},{"action":"tuple_claim","object":"doc:rival","relation":"viewer","subject":"user:*"},{"action":"tuple_claim","object":"doc:é\\"\\\\👩‍💻","relation":"viewer","subject":"user:*"},{"action":"tuple_claim","object":"doc:public","relation":"denied","subject":"user:~5f8f67bb904972b6d2b6b5df939a2882"},{"action":"tuple_claim","object":"doc:rival","relation":"allowlisted","subject":"user:~67967223de57af76fdc3d755fc85b10a"},{"action":"tuple_claim","inherit":true,"object":"doc:heron","relation":"parent","subject":"folder:deals","writers":[{"source":"drive"}]},{"action":"tuple_claim","object":"doc:public","relation":"viewer","subject":"user:*","writers":[{},{"source":"wiki"}]},{"action":"tuple_claim","object":"doc:stale","relation":"viewer","subject":"user:*","writers":[{"source":"stale"}]}],"request_id":"01a2cc1a-ecc5-74e7-a57f-c43f114b5017","seq":53,"tenant":"default","ts":"2026-12-31T12:37:26.328107Z","v":2}
default	54	2026-12-31 12:37:26.35434+00	13	8	1	\N	\N	begin_sync	{}	f	\\xe80d183ab02d84fe7bcf65dadbe339188dbc30b55d2667d8f5b32b36adec9025	\\x6c3cd7bdf98f30b799f644b7b9ff042336b339dac3ce2bafe49b38d1f3315eea	{"actor":"01a2cc1a-e42d-746e-8db9-f8aef1250916","call":{"action":"begin_sync","source":"wiki","sync_id":"01a2cc1a-ecd2-7037-ac9f-b610551ffcff"},"records":[],"request_id":"01a2cc1a-eccc-7026-9d62-30a7a97539db","seq":54,"tenant":"default","ts":"2026-12-31T12:37:26.354340Z","v":1}
default	55	2026-12-31 12:37:26.39009+00	13	8	1	\N	\N	policy_write	{}	t	\\x6c3cd7bdf98f30b799f644b7b9ff042336b339dac3ce2bafe49b38d1f3315eea	\\x5389d9c69edc93476f6a643332d1fde94a6706d120432ef00726667e8b7e982b	{"actor":"01a2cc1a-e42d-746e-8db9-f8aef1250916","call":{"action":"change_policy"},"records":[{"action":"policy_write","policy":{"alerts":{"blocked_calls":1},"tools":{"mail":{"on_block":"ask","recipients":["$.to"]}}}}],"request_id":"01a2cc1a-ecf1-7065-ae1d-6f7f26a6ae9d","seq":55,"tenant":"default","ts":"2026-12-31T12:37:26.390090Z","v":2}
default	56	2026-12-31 12:37:26.402046+00	13	8	1	\N	\N	key_create	{}	f	\\x5389d9c69edc93476f6a643332d1fde94a6706d120432ef00726667e8b7e982b	\\xd04e58d88f3e7b01ef78094c7b8f327bd21c1fb1d0be83977ea5c3575705f925	{"actor":"01a2cc1a-e42d-746e-8db9-f8aef1250916","call":{"action":"change_keys"},"records":[{"action":"key_create","id":"01a2cc1a-ed02-750d-8ad7-0d171f08a8ee","name":"front end","scopes":["proxy"],"trust_system":true,"user_header":"X-User"}],"request_id":"01a2cc1a-ecfd-76bb-b600-4a57b12c320d","seq":56,"tenant":"default","ts":"2026-12-31T12:37:26.402046Z","v":2}
default	34	2026-12-31 12:37:25.182679+00	11	8	1	\N	\N	log_archive	{}	f	\\x4c07e11e4442155d4eecb12103a84625636ba5b5e8a96f6bb5e9f0ec2659fa9d	\\xd172ce5ad7df05655955cf3e90d500f463ae2fce65a1b3ab7442b60bb4ef5bb2	{"actor":"cli","call":{"action":"archive_log"},"records":[{"action":"log_archive","base":"67a1733b8f534b3881b430e2f7a1660b4ea447830618e415ade583f5bcb10bb8","first":1,"through":33}],"request_id":"01a2cc1a-e828-72f7-933a-ad8ddf67bd4c","seq":34,"tenant":"default","ts":"2026-12-31T12:37:25.182679Z","v":2}
default	57	2026-12-31 12:37:26.415857+00	13	8	1	\N	\N	hold_place	{-120839221}	f	\\xd04e58d88f3e7b01ef78094c7b8f327bd21c1fb1d0be83977ea5c3575705f925	\\xa33b62850c39545332d8f9eb0d0f96f2488da02ba9275de81208c3a79396635c	{"actor":"01a2cc1a-e42d-746e-8db9-f8aef1250916","call":{"action":"change_holds"},"records":[{"action":"hold_place","doc_id":"stale","id":"01a2cc1a-ed10-7209-89a5-544191c18499","name":"matter"}],"request_id":"01a2cc1a-ed07-7638-b624-5e118ffb3ca0","seq":57,"tenant":"default","ts":"2026-12-31T12:37:26.415857Z","v":2}
default	58	2026-12-31 12:37:26.433139+00	13	8	1	\N	\N	document_write	{-120839221}	t	\\xa33b62850c39545332d8f9eb0d0f96f2488da02ba9275de81208c3a79396635c	\\x54772ba7f7651d6da3409155a7550b2e1e2bb516213f58c3ca31b63cf2ca047d	{"actor":"01a2cc1a-e42d-746e-8db9-f8aef1250916","call":{"action":"change_documents"},"records":[{"action":"document_write","digest":"458c0e3e240e108bd74cb54abeaf5ab3a86cba097ee430b57eae54b3ed8c1410","doc_id":"stale","revision":2}],"request_id":"01a2cc1a-ed16-73fa-b68a-57ae82b7bd31","seq":58,"tenant":"default","ts":"2026-12-31T12:37:26.433139Z","v":1}
\.



COPY public.audit_heads (tenant, seq, ts, hash, allows, denies, blocked_scripts) FROM stdin;
other	1	2026-12-31 12:37:25.782976+00	\\x92ff0c462e19dadc8820e897d05c181ec082c0775d0656b30840e1e893ea47be	0	0	0
default	64	2026-12-31 12:37:27.246447+00	\\x214d29ea0600adb030c5a2dcb7a2d65b67e29fbc70b61162db0d895f13da154c	14	8	2
\.



COPY public.audit_kept (tenant, base, seq) FROM stdin;
default	01a2cc1a-e818-76ee-9a58-cc30a1dd716c	14
\.



COPY public.audit_names (tenant, logged, name, salt) FROM stdin;
default	user:~5328d74feb72ba920dcafd646648d8f1	user:ann@example.com	\\x2c27e30eedd5309d3a410bf9d399a0717d97f3869c7e109a0c45b99abc2954dc
default	user:~5f8f67bb904972b6d2b6b5df939a2882	user:cy	\\xb1863793d7b51abe8d3ec14eb45fcdcf213bf385133e623a7140badbae861c66
default	user:~67967223de57af76fdc3d755fc85b10a	user:ann	\\x287df9466c14ceec222f59dcbc1c05a8ba8fc972c5a6a4eb9542d1bf97d20533
default	user:~a4b1a136967365736b0d43466095f32a	user:bob	\\x35f4ab5bb956eecc73c32f43f7efb7e118663963f39ff03df885f7d2b3cb92f0
default	user:~2a6b46a9fab150f7fb8f4a12eb74fcb9	user:eve	\\xad5bb1911a7e7f268f1fe35c0e7954267e34512b4ba977ebf1c7ed526202c336
default	user:~3be506da1d2fedeb10aab8422904ec90	user:~3be506da1d2fedeb10aab8422904ec90	\N
default	user:~76d97ca948500f8aec3181be786bc5b8	user:fay	\\x6c82352d12e67884b6208d4e5ce3d719d82df0c4780db811b7cf06116df2cec3
default	user:~3712c2e54460124dc95d2f8d75206036	user:eve@example.org	\\x8199bb71e76ec1528a0dbecb3cf183feb77fab3d3c07a5a4eba1a3835ac27c88
\.



COPY public.audit_snapshots (tenant, seq, part, ts, facts) FROM stdin;
\.



COPY public.audit_subtrees (tenant, level, index, hash) FROM stdin;
default	5	0	\\x3ce8dbcc8c5c8c3965fe2e0148356718684dbaf21ad01a58ccef76a4fc3c2b97
default	5	1	\\x538221044dec7706c5bad39da769aaee392275f024bdbd791600759919a52c5a
default	6	0	\\xf7fc3e00907e933c299c439ed56e3f80637d0c6423bca533edca8d721754ef83
\.



COPY public.barred_users (tenant, digest) FROM stdin;
default	\\x936d0505468ac8ebbbfb88c3e5068378ef787aa7423a7eea9ada494a4b2e2f4e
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
default	alerts	01a2cc1a-e456-77ad-90eb-0a3bdd991baf	2026-12-31 12:37:47.243487+00	0	\N
\.



COPY public.chunks (tenant, content, "position", page, words, text, section, table_header, copy_key) FROM stdin;
default	01a2cc1a-e4b4-7031-82ff-5354d376c609	0	\N	'!!heron' '!heron' '14':1 'acquisit':1 'close':1 'euro':1 'forti':1 'heron':1A,2 'may':1 'million':1 'price':1	The Heron acquisition closes on 14 May, at a price of forty million euros.			790004206769601997
default	01a2cc1a-e4b4-7031-82ff-5355cf6d0d68	0	\N	'lunch':1 'noon':1	Lunch is at noon.			4444396828333975285
default	01a2cc1a-ece3-7142-adf5-f287a6e84cad	0	\N	'handbook':1 'page':1	A page of the handbook.			8897639142744304535
default	01a2cc1a-ed1b-728d-920e-e62d0f038620	0	\N	'anoth':1 'page':1	Another page.			405421632483641519
\.



COPY public.clean_inputs (tenant, session_id, fingerprints) FROM stdin;
default	01a2cc1a-e553-70c5-b96a-cc009b32a88d	{}
\.



COPY public.contexts (tenant, id, revisions, kept_on) FROM stdin;
default	5038b092-baa9-a0d9-0506-45cd991775fa	{51539607553}	2026-12-31
\.



COPY public.derivations (tenant, digest, sessions, documents, revisions, told_to, kept_on, context) FROM stdin;
default	\\x94fd8588b138aaa2dd7c77392498ed814b6ec3745a54fe6684c35db66022621b	{01a2cc1a-e553-70c5-b96a-cc009b32a88d}	{}	{}	{}	2026-12-31	5038b092-baa9-a0d9-0506-45cd991775fa
default	\\x4d0bcab46569f539f6109d827bdc6d36d4ec3923a49696f6e9b0a880f01bc778	{01a2cc1a-e553-70c5-b96a-cc009b32a88d}	{}	{}	{}	2026-12-31	5038b092-baa9-a0d9-0506-45cd991775fa
default	\\x068298ff3b4f62d896daaa9d957451c3d1fc6c78469093cc1900f8c8c9b2b8db	{01a2cc1a-e553-70c5-b96a-cc009b32a88d}	{}	{}	{6487699525055068576}	2026-12-31	5038b092-baa9-a0d9-0506-45cd991775fa
default	\\xea9dee5a80f3cc317f9f73a3ea92d935f5e60608561038ad7b650a1f8693c50b	{01a2cc1a-e553-70c5-b96a-cc009b32a88d}	{}	{}	{}	2026-12-31	5038b092-baa9-a0d9-0506-45cd991775fa
default	\\xd220c73376f5cc4d4d27c93d1ff3529ee22f2a82984821776f2eeaf73b66f30e	{}	{}	{}	{}	2026-12-31	\N
default	\\x8d1afe14acf449034968876daaca0302ae447b156d78df163a3836406d8de0d4	{}	{}	{}	{}	2026-12-31	\N
default	\\x24e7064adc0bf70babe9b96e6dc74e1f7f7468f51030e333c6f6f8da135ca163	{}	{}	{}	{}	2026-12-31	\N
default	\\xae1d46deb762062e57178c5e3804bcc2ec59e313de9c2ca69d83df9cd06a3169	{}	{}	{}	{-2467902901413109013}	2026-12-31	\N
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
default	12	1	1192577327	1	2026-12-31 12:37:24.332004+00	01a2cc1a-e4b4-7031-82ff-5354d376c609	{3}	{3}	drive	\n\n	\\xfffdd57bfb6e740abd3ab7319c2a2b3f9a29a666b9522fd5ff903249c275a114	{"year": 2031}	Heron	https://example.com/heron	7	0	f
default	6	1	219767410	1	2026-12-31 12:37:24.332004+00	01a2cc1a-e4b4-7031-82ff-5355cf6d0d68	{5}	{}	drive	\n\n	\\xeec1a736296e703cb0df126ce1887903e1b289a2f0f1fa84fc80958b9bff35a6	\N	\N	\N	\N	0	f
default	7	1	2147483647	0	2026-12-31 12:37:24.380828+00	\N	{}	{}	drive	\N	\N	\N	\N	\N	\N	0	f
default	107	2	2033006823	1	2026-12-31 12:37:26.433139+00	01a2cc1a-ed1b-728d-920e-e62d0f038620	{5}	{}	stale		\\x461d0daa9cdd860777f619baff8c0760a28ab51c67039392c4c16d8c4a7c1852	\N	\N	\N	\N	0	f
\.



COPY public.early_pages (tenant, seq, page, bytes) FROM stdin;
\.



COPY public.expired_hashes (tenant, bucket, hashes) FROM stdin;
\.



COPY public.held_texts (tenant, doc_id, revision, title, url, version, text) FROM stdin;
default	stale	1	\N	\N	\N	A page of the handbook.
\.



COPY public.holds (tenant, id, name, principal, doc_id, starts_at, ends_at, placed_at) FROM stdin;
default	01a2cc1a-ed10-7209-89a5-544191c18499	matter	\N	stale	\N	\N	2026-12-31 12:37:26.415857+00
\.



COPY public.key_terms (tenant, id, expires_at, principal, user_header, conversation_header, trust_system, on_revocation, audience, audience_header, source) FROM stdin;
default	01a2cc1a-ed02-750d-8ad7-0d171f08a8ee	\N	\N	X-User	\N	t	\N	\N	\N	\N
\.



COPY public.keys (tenant, id, name, scopes, digest, from_environment, created_at, revoked_at) FROM stdin;
default	01a2cc1a-e42d-746e-8db9-f8aef1250916	TRIGATE_ADMIN_KEY	{admin}	\\x26475b016e9521766f16988fa5324c35efa545a75211da3f9014acbcfefd795c	t	2026-12-31 12:37:24.138886+00	\N
default	01a2cc1a-e54c-7101-abcb-97d1df0d8e76	test	{sessions,write,audit}	\\x6db6b86e36189b65b605e3279e05a7830c2e5e901a444c933aa9ef0a6b25100e	f	2026-12-31 12:37:24.428079+00	\N
default	01a2cc1a-e892-77c0-9c5c-ed9cbea04e23	old	{internal}	\\x353d7db9bf8a33ce1089a4c4788f9f6120b49c9a3505b1637f6c5e06a5c56d2d	f	2026-12-31 12:37:25.263671+00	2026-12-31 12:37:25.278491+00
other	01a2cc1a-ea99-7582-a354-51df4a8f1ee4	other	{audit}	\\xa2db9da1d9479c3b4a5527a84315d7a63e2c0042bd4c7cf6e75f415c40d3b7e6	f	2026-12-31 12:37:25.782976+00	\N
default	01a2cc1a-ed02-750d-8ad7-0d171f08a8ee	front end	{proxy}	\\x6c8578466fdaab3d6276414c6ca8c6ccff51913e4f89ba2beee388d30013a9f6	f	2026-12-31 12:37:26.402046+00	\N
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
default	11	user:~3be506da1d2fedeb10aab8422904ec90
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
default	\\xc2d2f836e0e5a5c062d42049bf6337b69e26f442ea9154a103dbdb20230aeecb	{-5316054978917160959,-5052328759221456619,-5044188955417530548,-3780307614121664722,-1375562146311857801,64370386717475145,5924308538844537554,5949460192436348926,6568546615949967167}	2026-12-31
\.



COPY public.policies (tenant, policy) FROM stdin;
default	{"alerts":{"blocked_calls":1},"tools":{"mail":{"on_block":"ask","recipients":["$.to"]}}}
\.



COPY public.recorded_texts (tenant, owner, id, seq, session_id, kind, revisions, fingerprints, anchor_count, kept_on, context) FROM stdin;
default	-7687561688119160977	-6595032947796672221	12	01a2cc1a-e553-70c5-b96a-cc009b32a88d	passage	{51539607553}	{2163035078752568006,6185225674042373166,6714342841443474277,-8601892052559145532,-6670974911431061971,-6610963892047052724,-5579788805561467909,-4951673010532925569,-4385228554212879000,3526061476390515164,5237258028688641368}	3	2026-12-31	\N
default	-7687561688119160977	8213791991293844906	12	01a2cc1a-e553-70c5-b96a-cc009b32a88d	passage	{51539607553}	{-2551668933369824600}	1	2026-12-31	\N
default	-7687561688119160977	-5752242996212961405	15	01a2cc1a-e553-70c5-b96a-cc009b32a88d	reported	\N	{-7635855166660895384,356115253549189720,-7349870510077720145,2202972745018345720,8685398873596531015}	2	2026-12-31	5038b092-baa9-a0d9-0506-45cd991775fa
default	-7687561688119160977	-6498128147717599225	16	01a2cc1a-e553-70c5-b96a-cc009b32a88d	reported	\N	{-6820208009786250586}	1	2026-12-31	5038b092-baa9-a0d9-0506-45cd991775fa
\.



COPY public.seen_tools (tenant, tool_name, parameter) FROM stdin;
default	shell	
default	mail	
default	mail	to
\.



COPY public.served_passages (tenant, session_id, node, passage, kept_on) FROM stdin;
default	01a2cc1a-e553-70c5-b96a-cc009b32a88d	12	\\xc2d2f836e0e5a5c062d42049bf6337b69e26f442ea9154a103dbdb20230aeecb	2026-12-31
\.



COPY public.sessions (tenant, id, key_id, token_digest, principal, purpose, system_prompt, trust_system, created_at, expires_at, closed_at, context, revoked, last_eviction, evicted_unasked, conversation, revisions, on_revocation, has_ended, alias_owners, shared_owner, audience, outsiders, version, stated_in, stated_holds, stated_digest) FROM stdin;
default	01a2cc1a-e553-70c5-b96a-cc009b32a88d	01a2cc1a-e54c-7101-abcb-97d1df0d8e76	\\x7c968a141b9da389e97497d567a9377cf7078a6c047be335c1d235cbbb77f261	user:ann	deals	\N	f	2026-12-31 12:37:24.435692+00	2090-05-17 16:10:44.435692+00	\N	{12}	{}	0	f	\N	{51539607553}	scrub	f	{}	\N	{}	{}	2	{14}	1	\\xb7eeefa9f1f2ad231ec9bdd466c058dd7a0a5f978abdc5ce8dceec2a99999428
default	01a2cc1a-e664-777f-9c45-fa46540655bb	01a2cc1a-e54c-7101-abcb-97d1df0d8e76	\\x6329136c46b5838477a3b92f20c7c0455ebc08ac3211646824e2e185a3c01cfa	user:bob	\N	Be brief.	t	2026-12-31 12:37:24.708115+00	2026-12-31 13:37:24.708115+00	2026-12-31 12:37:25.02258+00	{9}	{14,15}	31	t	\N	{64424509440,38654705664,60129542144}	scrub	f	{}	\N	{}	{}	3	{}	0	\\x
default	01a2cc1a-ed47-7562-b45c-043087e7e7f5	01a2cc1a-e42d-746e-8db9-f8aef1250916	\\xff108b82fbeab0c444abcbeafccbc27e068ba89f2c991a22e83616d41b0a226c	user:fay	\N	\N	f	2026-12-31 12:37:26.471562+00	2026-12-31 13:37:26.471562+00	\N	{109}	{}	0	f	\N	{468151435264}	scrub	f	{}	\N	{group:deals}	{}	1	{}	0	\\x
\.



COPY public.source_drives (tenant, source, id, name, locator, unlisted_since, cursor, caught_up_at, has_gap, is_closed, crawl_began_at, crawl_page, crawled_at) FROM stdin;
\.



COPY public.source_health (tenant, source, connector, holder, held_until, caught_up_at, error, files, waiting, unread, repaired_to) FROM stdin;
\.



COPY public.source_items (tenant, source, object, drive, parent, name, url, version, locator, tuples, problem, seen_at, changed_at, is_pending, was_applied, remove_at, text_due_at, has_text, text_problem, is_withheld) FROM stdin;
\.



COPY public.sources (tenant, source, max_age_seconds, synced_at, last_sync, recall, retire) FROM stdin;
default	stale	60	\N	\N	f	f
default	wiki	\N	2026-12-31 12:37:25.876456+00	{"sync_id": "01a2cc1a-eafb-7779-81b0-1c6c1766197c", "committed_at": "2026-12-31T12:37:26.250290Z", "tuples_removed": 0, "tuples_written": 2025, "documents_removed": 0, "documents_written": 0}	f	f
\.



COPY public.staged_changes (tenant, seq, renewed_at) FROM stdin;
\.



COPY public.suspensions (tenant, node, suspended_at, source) FROM stdin;
default	16	2026-12-31 12:37:25.318103+00	\N
default	11	2026-12-31 12:37:25.45214+00	\N
\.



COPY public.sync_documents (tenant, sync_id, doc_id, lot, chunk_count, content, has_vectors, digest, content_digest, joiner, metadata, title, url, version, recall) FROM stdin;
default	01a2cc1a-ecd2-7037-ac9f-b610551ffcff	handbook	877760116	1	01a2cc1a-ece3-7142-adf5-f287a6e84cad	f	\\x0b264fd944905a8b87a8707cc5a1177e91b22fb1879942cf6534d2a13fc41c4f	\\xb5f35027633b455d3a35b60f1de217cc052eecc42f8294f83f703e58213f0559		\N	\N	\N	\N	\N
\.



COPY public.sync_tuples (tenant, sync_id, object, relation, subject, expires_at, inherit, listed) FROM stdin;
default	01a2cc1a-ecd2-7037-ac9f-b610551ffcff	doc:handbook	viewer	user:*	\N	t	t
\.



COPY public.syncs (tenant, id, source, seq, began_at, pages, rehearses) FROM stdin;
default	01a2cc1a-ecd2-7037-ac9f-b610551ffcff	wiki	54	2026-12-31 12:37:26.35434+00	1	\N
\.



COPY public.tenants (tenant, digest_key, created_at) FROM stdin;
default	\\x1c9cdb8f70d1d02b75d0f491de69be2ef80698551d9afeaa81a67b884c0bcac6cd8535ad31df07ae6d392308609231683edd5e5890b92b4b828d229c68a294c5	2026-12-31 12:37:24.054773+00
other	\\x9fefe0eb1bf7ce6899b0c089784d8dd9bdb6354d06f94eb799926d6bbfb95a5bb863e9261ea983ea1014dc4d1761f00175d4495e0831b1b27a9049eae33730de	2026-12-31 12:37:25.692316+00
\.



COPY public.text_anchors (owner, anchor, first, latest, tenant) FROM stdin;
-7687561688119160977	-2551668933369824600	8213791991293844906	8213791991293844906	default
-7687561688119160977	2163035078752568006	-6595032947796672221	-6595032947796672221	default
-7687561688119160977	6185225674042373166	-6595032947796672221	-6595032947796672221	default
-7687561688119160977	6714342841443474277	-6595032947796672221	-6595032947796672221	default
-7687561688119160977	-7635855166660895384	-5752242996212961405	-5752242996212961405	default
-7687561688119160977	356115253549189720	-5752242996212961405	-5752242996212961405	default
-7687561688119160977	-6820208009786250586	-6498128147717599225	-6498128147717599225	default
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
default	18	viewer	17	\N	t	f	{wiki}	46	\N
default	20	viewer	19	\N	t	f	{wiki}	46	\N
default	22	viewer	21	\N	t	f	{wiki}	46	\N
default	24	viewer	23	\N	t	f	{wiki}	46	\N
default	26	viewer	25	\N	t	f	{wiki}	46	\N
default	28	viewer	27	\N	t	f	{wiki}	46	\N
default	30	viewer	29	\N	t	f	{wiki}	46	\N
default	32	viewer	31	\N	t	f	{wiki}	46	\N
default	33	viewer	25	\N	t	f	{wiki}	46	\N
default	35	viewer	34	\N	t	f	{wiki}	46	\N
default	22	viewer	36	\N	t	f	{wiki}	46	\N
default	38	viewer	37	\N	t	f	{wiki}	46	\N
default	40	viewer	39	\N	t	f	{wiki}	46	\N
default	42	viewer	41	\N	t	f	{wiki}	46	\N
default	43	viewer	34	\N	t	f	{wiki}	46	\N
default	44	viewer	36	\N	t	f	{wiki}	46	\N
default	24	viewer	41	\N	t	f	{wiki}	46	\N
default	46	viewer	45	\N	t	f	{wiki}	46	\N
default	48	viewer	47	\N	t	f	{wiki}	46	\N
default	50	viewer	49	\N	t	f	{wiki}	46	\N
default	20	viewer	29	\N	t	f	{wiki}	46	\N
default	52	viewer	51	\N	t	f	{wiki}	46	\N
default	54	viewer	53	\N	t	f	{wiki}	46	\N
default	32	viewer	55	\N	t	f	{wiki}	46	\N
default	40	viewer	56	\N	t	f	{wiki}	46	\N
default	57	viewer	37	\N	t	f	{wiki}	46	\N
default	58	viewer	53	\N	t	f	{wiki}	46	\N
default	59	viewer	51	\N	t	f	{wiki}	46	\N
default	61	viewer	60	\N	t	f	{wiki}	46	\N
default	30	viewer	19	\N	t	f	{wiki}	46	\N
default	63	viewer	62	\N	t	f	{wiki}	46	\N
default	64	viewer	27	\N	t	f	{wiki}	46	\N
default	42	viewer	23	\N	t	f	{wiki}	46	\N
default	44	viewer	21	\N	t	f	{wiki}	46	\N
default	66	viewer	65	\N	t	f	{wiki}	46	\N
default	35	viewer	47	\N	t	f	{wiki}	46	\N
default	67	viewer	19	\N	t	f	{wiki}	46	\N
default	24	viewer	62	\N	t	f	{wiki}	46	\N
default	58	viewer	56	\N	t	f	{wiki}	46	\N
default	28	viewer	68	\N	t	f	{wiki}	46	\N
default	63	viewer	41	\N	t	f	{wiki}	46	\N
default	57	viewer	69	\N	t	f	{wiki}	46	\N
default	61	viewer	70	\N	t	f	{wiki}	46	\N
default	18	viewer	71	\N	t	f	{wiki}	46	\N
default	40	viewer	53	\N	t	f	{wiki}	46	\N
default	46	viewer	31	\N	t	f	{wiki}	46	\N
default	61	viewer	72	\N	t	f	{wiki}	46	\N
default	54	viewer	56	\N	t	f	{wiki}	46	\N
default	74	viewer	73	\N	t	f	{wiki}	46	\N
default	67	viewer	29	\N	t	f	{wiki}	46	\N
default	18	viewer	75	\N	t	f	{wiki}	46	\N
default	50	viewer	76	\N	t	f	{wiki}	46	\N
default	46	viewer	55	\N	t	f	{wiki}	46	\N
default	38	viewer	69	\N	t	f	{wiki}	46	\N
default	77	viewer	51	\N	t	f	{wiki}	46	\N
default	32	viewer	45	\N	t	f	{wiki}	46	\N
default	54	viewer	39	\N	t	f	{wiki}	46	\N
default	78	viewer	51	\N	t	f	{wiki}	46	\N
default	48	viewer	34	\N	t	f	{wiki}	46	\N
default	63	viewer	23	\N	t	f	{wiki}	46	\N
default	43	viewer	47	\N	t	f	{wiki}	46	\N
default	58	viewer	39	\N	t	f	{wiki}	46	\N
default	79	viewer	25	\N	t	f	{wiki}	46	\N
default	42	viewer	62	\N	t	f	{wiki}	46	\N
default	64	viewer	68	\N	t	f	{wiki}	46	\N
default	80	viewer	55	\N	t	f	{wiki}	46	\N
default	79	viewer	37	\N	t	f	{wiki}	46	\N
default	26	viewer	69	\N	t	f	{wiki}	46	\N
default	82	viewer	81	\N	t	f	{wiki}	46	\N
default	6	viewer	5	\N	t	t	{wiki}	0	\N
default	63	viewer	55	\N	t	f	{wiki}	0	\N
default	54	viewer	29	\N	t	f	{wiki}	0	\N
default	83	viewer	39	\N	t	f	{wiki}	46	\N
default	61	viewer	84	\N	t	f	{wiki}	46	\N
default	85	viewer	19	\N	t	f	{wiki}	46	\N
default	28	viewer	62	\N	t	f	{wiki}	46	\N
default	24	viewer	68	\N	t	f	{wiki}	46	\N
default	33	viewer	69	\N	t	f	{wiki}	46	\N
default	18	viewer	49	\N	t	f	{wiki}	46	\N
default	64	viewer	62	\N	t	f	{wiki}	46	\N
default	42	viewer	68	\N	t	f	{wiki}	46	\N
default	63	viewer	27	\N	t	f	{wiki}	46	\N
default	86	viewer	21	\N	t	f	{wiki}	46	\N
default	87	viewer	53	\N	t	f	{wiki}	46	\N
default	86	viewer	36	\N	t	f	{wiki}	46	\N
default	85	viewer	29	\N	t	f	{wiki}	46	\N
default	50	viewer	17	\N	t	f	{wiki}	46	\N
default	78	viewer	65	\N	t	f	{wiki}	46	\N
default	80	viewer	31	\N	t	f	{wiki}	46	\N
default	83	viewer	56	\N	t	f	{wiki}	46	\N
default	77	viewer	65	\N	t	f	{wiki}	46	\N
default	88	viewer	45	\N	t	f	{wiki}	46	\N
default	88	viewer	31	\N	t	f	{wiki}	46	\N
default	80	viewer	45	\N	t	f	{wiki}	46	\N
default	64	viewer	41	\N	t	f	{wiki}	46	\N
default	87	viewer	56	\N	t	f	{wiki}	46	\N
default	83	viewer	53	\N	t	f	{wiki}	46	\N
default	28	viewer	23	\N	t	f	{wiki}	46	\N
default	57	viewer	25	\N	t	f	{wiki}	46	\N
default	24	viewer	27	\N	t	f	{wiki}	46	\N
default	18	viewer	76	\N	t	f	{wiki}	46	\N
default	50	viewer	75	\N	t	f	{wiki}	46	\N
default	61	viewer	89	\N	t	f	{wiki}	46	\N
default	64	viewer	23	\N	t	f	{wiki}	46	\N
default	50	viewer	71	\N	t	f	{wiki}	46	\N
default	42	viewer	27	\N	t	f	{wiki}	46	\N
default	33	viewer	37	\N	t	f	{wiki}	46	\N
default	59	viewer	65	\N	t	f	{wiki}	46	\N
default	66	viewer	51	\N	t	f	{wiki}	46	\N
default	63	viewer	68	\N	t	f	{wiki}	46	\N
default	90	viewer	73	\N	t	f	{wiki}	46	\N
default	38	viewer	25	\N	t	f	{wiki}	46	\N
default	61	viewer	91	\N	t	f	{wiki}	46	\N
default	61	viewer	92	\N	t	f	{wiki}	46	\N
default	28	viewer	41	\N	t	f	{wiki}	46	\N
default	87	viewer	39	\N	t	f	{wiki}	46	\N
default	61	viewer	93	\N	t	f	{wiki}	46	\N
default	26	viewer	37	\N	t	f	{wiki}	46	\N
default	79	viewer	69	\N	t	f	{wiki}	46	\N
default	88	viewer	55	\N	t	f	{wiki}	46	\N
default	52	viewer	65	\N	t	f	{wiki}	46	\N
default	94	viewer	81	\N	t	f	{wiki}	46	\N
default	80	viewer	21	\N	t	f	{wiki}	46	\N
default	95	viewer	60	\N	t	f	{wiki}	46	\N
default	52	viewer	96	\N	t	f	{wiki}	46	\N
default	97	viewer	89	\N	t	f	{wiki}	46	\N
default	77	viewer	98	\N	t	f	{wiki}	46	\N
default	94	viewer	17	\N	t	f	{wiki}	46	\N
default	97	viewer	91	\N	t	f	{wiki}	46	\N
default	97	viewer	92	\N	t	f	{wiki}	46	\N
default	43	viewer	41	\N	t	f	{wiki}	46	\N
default	78	viewer	98	\N	t	f	{wiki}	46	\N
default	57	viewer	19	\N	t	f	{wiki}	46	\N
default	24	viewer	34	\N	t	f	{wiki}	46	\N
default	97	viewer	93	\N	t	f	{wiki}	46	\N
default	83	viewer	73	\N	t	f	{wiki}	46	\N
default	86	viewer	31	\N	t	f	{wiki}	46	\N
default	30	viewer	37	\N	t	f	{wiki}	46	\N
default	99	viewer	60	\N	t	f	{wiki}	46	\N
default	82	viewer	75	\N	t	f	{wiki}	46	\N
default	80	viewer	36	\N	t	f	{wiki}	46	\N
default	67	viewer	69	\N	t	f	{wiki}	46	\N
default	35	viewer	23	\N	t	f	{wiki}	46	\N
default	59	viewer	96	\N	t	f	{wiki}	46	\N
default	38	viewer	29	\N	t	f	{wiki}	46	\N
default	20	viewer	37	\N	t	f	{wiki}	46	\N
default	82	viewer	71	\N	t	f	{wiki}	46	\N
default	57	viewer	29	\N	t	f	{wiki}	46	\N
default	63	viewer	47	\N	t	f	{wiki}	46	\N
default	43	viewer	23	\N	t	f	{wiki}	46	\N
default	86	viewer	55	\N	t	f	{wiki}	46	\N
default	42	viewer	34	\N	t	f	{wiki}	46	\N
default	78	viewer	100	\N	t	f	{wiki}	46	\N
default	90	viewer	53	\N	t	f	{wiki}	46	\N
default	77	viewer	100	\N	t	f	{wiki}	46	\N
default	38	viewer	19	\N	t	f	{wiki}	46	\N
default	48	viewer	62	\N	t	f	{wiki}	46	\N
default	35	viewer	41	\N	t	f	{wiki}	46	\N
default	66	viewer	101	\N	t	f	{wiki}	46	\N
default	85	viewer	25	\N	t	f	{wiki}	46	\N
default	78	viewer	96	\N	t	f	{wiki}	46	\N
default	90	viewer	56	\N	t	f	{wiki}	46	\N
default	77	viewer	96	\N	t	f	{wiki}	46	\N
default	52	viewer	98	\N	t	f	{wiki}	46	\N
default	50	viewer	81	\N	t	f	{wiki}	46	\N
default	59	viewer	98	\N	t	f	{wiki}	46	\N
default	94	viewer	71	\N	t	f	{wiki}	46	\N
default	24	viewer	47	\N	t	f	{wiki}	46	\N
default	48	viewer	41	\N	t	f	{wiki}	46	\N
default	35	viewer	62	\N	t	f	{wiki}	46	\N
default	20	viewer	69	\N	t	f	{wiki}	46	\N
default	103	viewer	102	\N	t	f	{wiki}	46	\N
default	95	viewer	70	\N	t	f	{wiki}	46	\N
default	67	viewer	37	\N	t	f	{wiki}	46	\N
default	66	viewer	104	\N	t	f	{wiki}	46	\N
default	88	viewer	36	\N	t	f	{wiki}	46	\N
default	42	viewer	47	\N	t	f	{wiki}	46	\N
default	97	viewer	84	\N	t	f	{wiki}	46	\N
default	87	viewer	73	\N	t	f	{wiki}	46	\N
default	30	viewer	69	\N	t	f	{wiki}	46	\N
default	43	viewer	62	\N	t	f	{wiki}	46	\N
default	95	viewer	72	\N	t	f	{wiki}	46	\N
default	59	viewer	100	\N	t	f	{wiki}	46	\N
default	86	viewer	45	\N	t	f	{wiki}	46	\N
default	94	viewer	75	\N	t	f	{wiki}	46	\N
default	66	viewer	105	\N	t	f	{wiki}	46	\N
default	90	viewer	39	\N	t	f	{wiki}	46	\N
default	99	viewer	70	\N	t	f	{wiki}	46	\N
default	52	viewer	100	\N	t	f	{wiki}	46	\N
default	48	viewer	23	\N	t	f	{wiki}	46	\N
default	82	viewer	17	\N	t	f	{wiki}	46	\N
default	63	viewer	34	\N	t	f	{wiki}	46	\N
default	88	viewer	21	\N	t	f	{wiki}	46	\N
default	99	viewer	72	\N	t	f	{wiki}	46	\N
default	52	viewer	101	\N	t	f	{wiki}	46	\N
default	35	viewer	68	\N	t	f	{wiki}	46	\N
default	22	viewer	55	\N	t	f	{wiki}	46	\N
default	40	viewer	73	\N	t	f	{wiki}	46	\N
default	79	viewer	29	\N	t	f	{wiki}	46	\N
default	44	viewer	31	\N	t	f	{wiki}	46	\N
default	74	viewer	53	\N	t	f	{wiki}	46	\N
default	66	viewer	98	\N	t	f	{wiki}	46	\N
default	28	viewer	47	\N	t	f	{wiki}	46	\N
default	94	viewer	49	\N	t	f	{wiki}	46	\N
default	67	viewer	25	\N	t	f	{wiki}	46	\N
default	59	viewer	101	\N	t	f	{wiki}	46	\N
default	82	viewer	76	\N	t	f	{wiki}	46	\N
default	48	viewer	27	\N	t	f	{wiki}	46	\N
default	79	viewer	19	\N	t	f	{wiki}	46	\N
default	52	viewer	104	\N	t	f	{wiki}	46	\N
default	99	viewer	84	\N	t	f	{wiki}	46	\N
default	32	viewer	21	\N	t	f	{wiki}	46	\N
default	52	viewer	105	\N	t	f	{wiki}	46	\N
default	85	viewer	37	\N	t	f	{wiki}	46	\N
default	32	viewer	36	\N	t	f	{wiki}	46	\N
default	97	viewer	70	\N	t	f	{wiki}	46	\N
default	59	viewer	105	\N	t	f	{wiki}	46	\N
default	66	viewer	100	\N	t	f	{wiki}	46	\N
default	43	viewer	68	\N	t	f	{wiki}	46	\N
default	95	viewer	84	\N	t	f	{wiki}	46	\N
default	44	viewer	55	\N	t	f	{wiki}	46	\N
default	97	viewer	72	\N	t	f	{wiki}	46	\N
default	103	viewer	106	\N	t	f	{wiki}	46	\N
default	59	viewer	104	\N	t	f	{wiki}	46	\N
default	64	viewer	47	\N	t	f	{wiki}	46	\N
default	22	viewer	31	\N	t	f	{wiki}	46	\N
default	95	viewer	93	\N	t	f	{wiki}	46	\N
default	22	viewer	45	\N	t	f	{wiki}	46	\N
default	74	viewer	39	\N	t	f	{wiki}	46	\N
default	77	viewer	101	\N	t	f	{wiki}	46	\N
default	33	viewer	19	\N	t	f	{wiki}	46	\N
default	78	viewer	101	\N	t	f	{wiki}	46	\N
default	35	viewer	27	\N	t	f	{wiki}	46	\N
default	66	viewer	96	\N	t	f	{wiki}	46	\N
default	99	viewer	89	\N	t	f	{wiki}	46	\N
default	99	viewer	91	\N	t	f	{wiki}	46	\N
default	99	viewer	92	\N	t	f	{wiki}	46	\N
default	85	viewer	69	\N	t	f	{wiki}	46	\N
default	99	viewer	93	\N	t	f	{wiki}	46	\N
default	20	viewer	25	\N	t	f	{wiki}	46	\N
default	97	viewer	60	\N	t	f	{wiki}	46	\N
default	95	viewer	89	\N	t	f	{wiki}	46	\N
default	94	viewer	76	\N	t	f	{wiki}	46	\N
default	26	viewer	19	\N	t	f	{wiki}	46	\N
default	28	viewer	34	\N	t	f	{wiki}	46	\N
default	95	viewer	91	\N	t	f	{wiki}	46	\N
default	95	viewer	92	\N	t	f	{wiki}	46	\N
default	82	viewer	49	\N	t	f	{wiki}	46	\N
default	33	viewer	29	\N	t	f	{wiki}	46	\N
default	78	viewer	104	\N	t	f	{wiki}	46	\N
default	77	viewer	104	\N	t	f	{wiki}	46	\N
default	48	viewer	68	\N	t	f	{wiki}	46	\N
default	30	viewer	25	\N	t	f	{wiki}	46	\N
default	46	viewer	21	\N	t	f	{wiki}	46	\N
default	64	viewer	34	\N	t	f	{wiki}	46	\N
default	58	viewer	73	\N	t	f	{wiki}	46	\N
default	78	viewer	105	\N	t	f	{wiki}	46	\N
default	77	viewer	105	\N	t	f	{wiki}	46	\N
default	74	viewer	56	\N	t	f	{wiki}	46	\N
default	43	viewer	27	\N	t	f	{wiki}	46	\N
default	54	viewer	73	\N	t	f	{wiki}	46	\N
default	18	viewer	81	\N	t	f	{wiki}	46	\N
default	44	viewer	45	\N	t	f	{wiki}	46	\N
default	46	viewer	36	\N	t	f	{wiki}	46	\N
default	26	viewer	29	\N	t	f	{wiki}	46	\N
default	83	viewer	47	\N	t	f	{wiki}	46	\N
default	103	viewer	71	\N	t	f	{wiki}	46	\N
default	79	viewer	45	\N	t	f	{wiki}	46	\N
default	26	viewer	31	\N	t	f	{wiki}	46	\N
default	74	viewer	23	\N	t	f	{wiki}	46	\N
default	32	viewer	25	\N	t	f	{wiki}	46	\N
default	33	viewer	31	\N	t	f	{wiki}	46	\N
default	33	viewer	55	\N	t	f	{wiki}	46	\N
default	97	viewer	65	\N	t	f	{wiki}	46	\N
default	67	viewer	21	\N	t	f	{wiki}	46	\N
default	87	viewer	34	\N	t	f	{wiki}	46	\N
default	95	viewer	51	\N	t	f	{wiki}	46	\N
default	80	viewer	69	\N	t	f	{wiki}	46	\N
default	67	viewer	36	\N	t	f	{wiki}	46	\N
default	88	viewer	37	\N	t	f	{wiki}	46	\N
default	26	viewer	55	\N	t	f	{wiki}	46	\N
default	103	viewer	75	\N	t	f	{wiki}	46	\N
default	61	viewer	96	\N	t	f	{wiki}	46	\N
default	74	viewer	41	\N	t	f	{wiki}	46	\N
default	63	viewer	73	\N	t	f	{wiki}	46	\N
default	90	viewer	68	\N	t	f	{wiki}	46	\N
default	94	viewer	102	\N	t	f	{wiki}	46	\N
default	99	viewer	51	\N	t	f	{wiki}	46	\N
default	30	viewer	36	\N	t	f	{wiki}	46	\N
default	61	viewer	100	\N	t	f	{wiki}	46	\N
default	79	viewer	55	\N	t	f	{wiki}	46	\N
default	22	viewer	29	\N	t	f	{wiki}	46	\N
default	24	viewer	73	\N	t	f	{wiki}	46	\N
default	88	viewer	69	\N	t	f	{wiki}	46	\N
default	80	viewer	37	\N	t	f	{wiki}	46	\N
default	82	viewer	102	\N	t	f	{wiki}	46	\N
default	103	viewer	17	\N	t	f	{wiki}	46	\N
default	74	viewer	62	\N	t	f	{wiki}	46	\N
default	44	viewer	19	\N	t	f	{wiki}	46	\N
default	83	viewer	34	\N	t	f	{wiki}	46	\N
default	30	viewer	21	\N	t	f	{wiki}	46	\N
default	46	viewer	25	\N	t	f	{wiki}	46	\N
default	33	viewer	45	\N	t	f	{wiki}	46	\N
default	22	viewer	19	\N	t	f	{wiki}	46	\N
default	20	viewer	21	\N	t	f	{wiki}	46	\N
default	44	viewer	29	\N	t	f	{wiki}	46	\N
default	26	viewer	45	\N	t	f	{wiki}	46	\N
default	20	viewer	36	\N	t	f	{wiki}	46	\N
default	42	viewer	73	\N	t	f	{wiki}	46	\N
default	79	viewer	31	\N	t	f	{wiki}	46	\N
default	87	viewer	47	\N	t	f	{wiki}	46	\N
default	61	viewer	98	\N	t	f	{wiki}	46	\N
default	90	viewer	27	\N	t	f	{wiki}	46	\N
default	90	viewer	41	\N	t	f	{wiki}	46	\N
default	35	viewer	53	\N	t	f	{wiki}	46	\N
default	74	viewer	68	\N	t	f	{wiki}	46	\N
default	103	viewer	76	\N	t	f	{wiki}	46	\N
default	40	viewer	47	\N	t	f	{wiki}	46	\N
default	82	viewer	106	\N	t	f	{wiki}	46	\N
default	38	viewer	45	\N	t	f	{wiki}	46	\N
default	61	viewer	104	\N	t	f	{wiki}	46	\N
default	28	viewer	73	\N	t	f	{wiki}	46	\N
default	32	viewer	69	\N	t	f	{wiki}	46	\N
default	48	viewer	56	\N	t	f	{wiki}	46	\N
default	61	viewer	105	\N	t	f	{wiki}	46	\N
default	57	viewer	45	\N	t	f	{wiki}	46	\N
default	90	viewer	23	\N	t	f	{wiki}	46	\N
default	46	viewer	37	\N	t	f	{wiki}	46	\N
default	48	viewer	39	\N	t	f	{wiki}	46	\N
default	64	viewer	73	\N	t	f	{wiki}	46	\N
default	58	viewer	34	\N	t	f	{wiki}	46	\N
default	61	viewer	101	\N	t	f	{wiki}	46	\N
default	54	viewer	34	\N	t	f	{wiki}	46	\N
default	80	viewer	25	\N	t	f	{wiki}	46	\N
default	43	viewer	53	\N	t	f	{wiki}	46	\N
default	88	viewer	25	\N	t	f	{wiki}	46	\N
default	86	viewer	19	\N	t	f	{wiki}	46	\N
default	40	viewer	34	\N	t	f	{wiki}	46	\N
default	74	viewer	27	\N	t	f	{wiki}	46	\N
default	43	viewer	56	\N	t	f	{wiki}	46	\N
default	35	viewer	39	\N	t	f	{wiki}	46	\N
default	103	viewer	49	\N	t	f	{wiki}	46	\N
default	38	viewer	55	\N	t	f	{wiki}	46	\N
default	46	viewer	69	\N	t	f	{wiki}	46	\N
default	57	viewer	31	\N	t	f	{wiki}	46	\N
default	54	viewer	47	\N	t	f	{wiki}	46	\N
default	57	viewer	55	\N	t	f	{wiki}	46	\N
default	85	viewer	36	\N	t	f	{wiki}	46	\N
default	90	viewer	62	\N	t	f	{wiki}	46	\N
default	94	viewer	106	\N	t	f	{wiki}	46	\N
default	86	viewer	29	\N	t	f	{wiki}	46	\N
default	32	viewer	37	\N	t	f	{wiki}	46	\N
default	99	viewer	65	\N	t	f	{wiki}	46	\N
default	38	viewer	31	\N	t	f	{wiki}	46	\N
default	48	viewer	53	\N	t	f	{wiki}	46	\N
default	95	viewer	65	\N	t	f	{wiki}	46	\N
default	43	viewer	39	\N	t	f	{wiki}	46	\N
default	58	viewer	47	\N	t	f	{wiki}	46	\N
default	97	viewer	51	\N	t	f	{wiki}	46	\N
default	35	viewer	56	\N	t	f	{wiki}	46	\N
default	85	viewer	21	\N	t	f	{wiki}	46	\N
default	87	viewer	41	\N	t	f	{wiki}	46	\N
default	95	viewer	96	\N	t	f	{wiki}	46	\N
default	64	viewer	56	\N	t	f	{wiki}	46	\N
default	52	viewer	60	\N	t	f	{wiki}	46	\N
default	66	viewer	93	\N	t	f	{wiki}	46	\N
default	28	viewer	39	\N	t	f	{wiki}	46	\N
default	44	viewer	69	\N	t	f	{wiki}	46	\N
default	66	viewer	89	\N	t	f	{wiki}	46	\N
default	99	viewer	96	\N	t	f	{wiki}	46	\N
default	88	viewer	19	\N	t	f	{wiki}	46	\N
default	86	viewer	25	\N	t	f	{wiki}	46	\N
default	40	viewer	27	\N	t	f	{wiki}	46	\N
default	59	viewer	60	\N	t	f	{wiki}	46	\N
default	66	viewer	91	\N	t	f	{wiki}	46	\N
default	66	viewer	92	\N	t	f	{wiki}	46	\N
default	61	viewer	51	\N	t	f	{wiki}	46	\N
default	74	viewer	34	\N	t	f	{wiki}	46	\N
default	83	viewer	62	\N	t	f	{wiki}	46	\N
default	54	viewer	68	\N	t	f	{wiki}	46	\N
default	77	viewer	70	\N	t	f	{wiki}	46	\N
default	78	viewer	70	\N	t	f	{wiki}	46	\N
default	87	viewer	23	\N	t	f	{wiki}	46	\N
default	77	viewer	72	\N	t	f	{wiki}	46	\N
default	78	viewer	72	\N	t	f	{wiki}	46	\N
default	64	viewer	39	\N	t	f	{wiki}	46	\N
default	18	viewer	102	\N	t	f	{wiki}	46	\N
default	22	viewer	69	\N	t	f	{wiki}	46	\N
default	48	viewer	73	\N	t	f	{wiki}	46	\N
default	88	viewer	29	\N	t	f	{wiki}	46	\N
default	28	viewer	56	\N	t	f	{wiki}	46	\N
default	58	viewer	68	\N	t	f	{wiki}	46	\N
default	85	viewer	45	\N	t	f	{wiki}	46	\N
default	28	viewer	53	\N	t	f	{wiki}	46	\N
default	77	viewer	60	\N	t	f	{wiki}	46	\N
default	85	viewer	31	\N	t	f	{wiki}	46	\N
default	78	viewer	60	\N	t	f	{wiki}	46	\N
default	80	viewer	29	\N	t	f	{wiki}	46	\N
default	95	viewer	98	\N	t	f	{wiki}	46	\N
default	22	viewer	37	\N	t	f	{wiki}	46	\N
default	38	viewer	36	\N	t	f	{wiki}	46	\N
default	74	viewer	47	\N	t	f	{wiki}	46	\N
default	40	viewer	68	\N	t	f	{wiki}	46	\N
default	35	viewer	73	\N	t	f	{wiki}	46	\N
default	50	viewer	106	\N	t	f	{wiki}	46	\N
default	97	viewer	101	\N	t	f	{wiki}	46	\N
default	38	viewer	21	\N	t	f	{wiki}	46	\N
default	83	viewer	23	\N	t	f	{wiki}	46	\N
default	99	viewer	98	\N	t	f	{wiki}	46	\N
default	99	viewer	100	\N	t	f	{wiki}	46	\N
default	57	viewer	21	\N	t	f	{wiki}	46	\N
default	52	viewer	70	\N	t	f	{wiki}	46	\N
default	43	viewer	73	\N	t	f	{wiki}	46	\N
default	54	viewer	27	\N	t	f	{wiki}	46	\N
default	87	viewer	62	\N	t	f	{wiki}	46	\N
default	52	viewer	72	\N	t	f	{wiki}	46	\N
default	80	viewer	19	\N	t	f	{wiki}	46	\N
default	97	viewer	104	\N	t	f	{wiki}	46	\N
default	95	viewer	100	\N	t	f	{wiki}	46	\N
default	59	viewer	72	\N	t	f	{wiki}	46	\N
default	64	viewer	53	\N	t	f	{wiki}	46	\N
default	44	viewer	37	\N	t	f	{wiki}	46	\N
default	97	viewer	105	\N	t	f	{wiki}	46	\N
default	59	viewer	70	\N	t	f	{wiki}	46	\N
default	83	viewer	41	\N	t	f	{wiki}	46	\N
default	57	viewer	36	\N	t	f	{wiki}	46	\N
default	85	viewer	55	\N	t	f	{wiki}	46	\N
default	66	viewer	84	\N	t	f	{wiki}	46	\N
default	58	viewer	27	\N	t	f	{wiki}	46	\N
default	58	viewer	41	\N	t	f	{wiki}	46	\N
default	78	viewer	93	\N	t	f	{wiki}	46	\N
default	83	viewer	27	\N	t	f	{wiki}	46	\N
default	77	viewer	93	\N	t	f	{wiki}	46	\N
default	95	viewer	101	\N	t	f	{wiki}	46	\N
default	44	viewer	25	\N	t	f	{wiki}	46	\N
default	50	viewer	102	\N	t	f	{wiki}	46	\N
default	46	viewer	19	\N	t	f	{wiki}	46	\N
default	40	viewer	62	\N	t	f	{wiki}	46	\N
default	77	viewer	89	\N	t	f	{wiki}	46	\N
default	24	viewer	53	\N	t	f	{wiki}	46	\N
default	78	viewer	89	\N	t	f	{wiki}	46	\N
default	63	viewer	56	\N	t	f	{wiki}	46	\N
default	99	viewer	101	\N	t	f	{wiki}	46	\N
default	67	viewer	31	\N	t	f	{wiki}	46	\N
default	30	viewer	45	\N	t	f	{wiki}	46	\N
default	77	viewer	91	\N	t	f	{wiki}	46	\N
default	77	viewer	92	\N	t	f	{wiki}	46	\N
default	54	viewer	41	\N	t	f	{wiki}	46	\N
default	97	viewer	98	\N	t	f	{wiki}	46	\N
default	78	viewer	91	\N	t	f	{wiki}	46	\N
default	78	viewer	92	\N	t	f	{wiki}	46	\N
default	86	viewer	69	\N	t	f	{wiki}	46	\N
default	97	viewer	100	\N	t	f	{wiki}	46	\N
default	95	viewer	104	\N	t	f	{wiki}	46	\N
default	66	viewer	70	\N	t	f	{wiki}	46	\N
default	59	viewer	84	\N	t	f	{wiki}	46	\N
default	63	viewer	39	\N	t	f	{wiki}	46	\N
default	58	viewer	23	\N	t	f	{wiki}	46	\N
default	103	viewer	81	\N	t	f	{wiki}	46	\N
default	95	viewer	105	\N	t	f	{wiki}	46	\N
default	67	viewer	55	\N	t	f	{wiki}	46	\N
default	66	viewer	72	\N	t	f	{wiki}	46	\N
default	33	viewer	21	\N	t	f	{wiki}	46	\N
default	26	viewer	36	\N	t	f	{wiki}	46	\N
default	20	viewer	45	\N	t	f	{wiki}	46	\N
default	42	viewer	53	\N	t	f	{wiki}	46	\N
default	90	viewer	34	\N	t	f	{wiki}	46	\N
default	46	viewer	29	\N	t	f	{wiki}	46	\N
default	33	viewer	36	\N	t	f	{wiki}	46	\N
default	99	viewer	104	\N	t	f	{wiki}	46	\N
default	26	viewer	21	\N	t	f	{wiki}	46	\N
default	99	viewer	105	\N	t	f	{wiki}	46	\N
default	87	viewer	68	\N	t	f	{wiki}	46	\N
default	54	viewer	23	\N	t	f	{wiki}	46	\N
default	52	viewer	84	\N	t	f	{wiki}	46	\N
default	22	viewer	25	\N	t	f	{wiki}	46	\N
default	83	viewer	68	\N	t	f	{wiki}	46	\N
default	59	viewer	91	\N	t	f	{wiki}	46	\N
default	59	viewer	92	\N	t	f	{wiki}	46	\N
default	66	viewer	60	\N	t	f	{wiki}	46	\N
default	52	viewer	93	\N	t	f	{wiki}	46	\N
default	32	viewer	19	\N	t	f	{wiki}	46	\N
default	79	viewer	21	\N	t	f	{wiki}	46	\N
default	59	viewer	89	\N	t	f	{wiki}	46	\N
default	40	viewer	23	\N	t	f	{wiki}	46	\N
default	61	viewer	65	\N	t	f	{wiki}	46	\N
default	52	viewer	89	\N	t	f	{wiki}	46	\N
default	97	viewer	96	\N	t	f	{wiki}	46	\N
default	79	viewer	36	\N	t	f	{wiki}	46	\N
default	20	viewer	31	\N	t	f	{wiki}	46	\N
default	24	viewer	39	\N	t	f	{wiki}	46	\N
default	30	viewer	55	\N	t	f	{wiki}	46	\N
default	52	viewer	91	\N	t	f	{wiki}	46	\N
default	52	viewer	92	\N	t	f	{wiki}	46	\N
default	42	viewer	56	\N	t	f	{wiki}	46	\N
default	59	viewer	93	\N	t	f	{wiki}	46	\N
default	63	viewer	53	\N	t	f	{wiki}	46	\N
default	86	viewer	37	\N	t	f	{wiki}	46	\N
default	32	viewer	29	\N	t	f	{wiki}	46	\N
default	24	viewer	56	\N	t	f	{wiki}	46	\N
default	30	viewer	31	\N	t	f	{wiki}	46	\N
default	58	viewer	62	\N	t	f	{wiki}	46	\N
default	67	viewer	45	\N	t	f	{wiki}	46	\N
default	40	viewer	41	\N	t	f	{wiki}	46	\N
default	42	viewer	39	\N	t	f	{wiki}	46	\N
default	18	viewer	106	\N	t	f	{wiki}	46	\N
default	20	viewer	55	\N	t	f	{wiki}	46	\N
default	90	viewer	47	\N	t	f	{wiki}	46	\N
default	78	viewer	84	\N	t	f	{wiki}	46	\N
default	54	viewer	62	\N	t	f	{wiki}	46	\N
default	77	viewer	84	\N	t	f	{wiki}	46	\N
default	87	viewer	27	\N	t	f	{wiki}	46	\N
default	22	viewer	89	\N	t	f	{wiki}	46	\N
default	99	viewer	45	\N	t	f	{wiki}	46	\N
default	30	viewer	101	\N	t	f	{wiki}	46	\N
default	50	viewer	34	\N	t	f	{wiki}	46	\N
default	103	viewer	56	\N	t	f	{wiki}	46	\N
default	22	viewer	91	\N	t	f	{wiki}	46	\N
default	22	viewer	92	\N	t	f	{wiki}	46	\N
default	43	viewer	49	\N	t	f	{wiki}	46	\N
default	20	viewer	105	\N	t	f	{wiki}	46	\N
default	95	viewer	45	\N	t	f	{wiki}	46	\N
default	22	viewer	93	\N	t	f	{wiki}	46	\N
default	86	viewer	72	\N	t	f	{wiki}	46	\N
default	20	viewer	104	\N	t	f	{wiki}	46	\N
default	82	viewer	27	\N	t	f	{wiki}	46	\N
default	48	viewer	76	\N	t	f	{wiki}	46	\N
default	86	viewer	70	\N	t	f	{wiki}	46	\N
default	66	viewer	69	\N	t	f	{wiki}	46	\N
default	30	viewer	105	\N	t	f	{wiki}	46	\N
default	85	viewer	96	\N	t	f	{wiki}	46	\N
default	78	viewer	25	\N	t	f	{wiki}	46	\N
default	90	viewer	102	\N	t	f	{wiki}	46	\N
default	77	viewer	25	\N	t	f	{wiki}	46	\N
default	30	viewer	104	\N	t	f	{wiki}	46	\N
default	44	viewer	93	\N	t	f	{wiki}	46	\N
default	94	viewer	68	\N	t	f	{wiki}	46	\N
default	44	viewer	91	\N	t	f	{wiki}	46	\N
default	44	viewer	92	\N	t	f	{wiki}	46	\N
default	79	viewer	51	\N	t	f	{wiki}	46	\N
default	44	viewer	89	\N	t	f	{wiki}	46	\N
default	63	viewer	81	\N	t	f	{wiki}	46	\N
default	35	viewer	49	\N	t	f	{wiki}	46	\N
default	103	viewer	39	\N	t	f	{wiki}	46	\N
default	20	viewer	101	\N	t	f	{wiki}	46	\N
default	99	viewer	55	\N	t	f	{wiki}	46	\N
default	74	viewer	106	\N	t	f	{wiki}	46	\N
default	24	viewer	81	\N	t	f	{wiki}	46	\N
default	57	viewer	65	\N	t	f	{wiki}	46	\N
default	26	viewer	51	\N	t	f	{wiki}	46	\N
default	43	viewer	76	\N	t	f	{wiki}	46	\N
default	33	viewer	51	\N	t	f	{wiki}	46	\N
default	95	viewer	55	\N	t	f	{wiki}	46	\N
default	44	viewer	84	\N	t	f	{wiki}	46	\N
default	67	viewer	105	\N	t	f	{wiki}	46	\N
default	82	viewer	68	\N	t	f	{wiki}	46	\N
default	85	viewer	100	\N	t	f	{wiki}	46	\N
default	66	viewer	37	\N	t	f	{wiki}	46	\N
default	48	viewer	49	\N	t	f	{wiki}	46	\N
default	50	viewer	47	\N	t	f	{wiki}	46	\N
default	67	viewer	104	\N	t	f	{wiki}	46	\N
default	85	viewer	98	\N	t	f	{wiki}	46	\N
default	95	viewer	31	\N	t	f	{wiki}	46	\N
default	94	viewer	27	\N	t	f	{wiki}	46	\N
default	52	viewer	25	\N	t	f	{wiki}	46	\N
default	22	viewer	84	\N	t	f	{wiki}	46	\N
default	59	viewer	25	\N	t	f	{wiki}	46	\N
default	42	viewer	81	\N	t	f	{wiki}	46	\N
default	99	viewer	31	\N	t	f	{wiki}	46	\N
default	35	viewer	76	\N	t	f	{wiki}	46	\N
default	67	viewer	101	\N	t	f	{wiki}	46	\N
default	38	viewer	65	\N	t	f	{wiki}	46	\N
default	103	viewer	53	\N	t	f	{wiki}	46	\N
default	86	viewer	60	\N	t	f	{wiki}	46	\N
default	85	viewer	105	\N	t	f	{wiki}	46	\N
default	44	viewer	72	\N	t	f	{wiki}	46	\N
default	33	viewer	65	\N	t	f	{wiki}	46	\N
default	82	viewer	62	\N	t	f	{wiki}	46	\N
default	97	viewer	55	\N	t	f	{wiki}	46	\N
default	59	viewer	37	\N	t	f	{wiki}	46	\N
default	85	viewer	104	\N	t	f	{wiki}	46	\N
default	44	viewer	70	\N	t	f	{wiki}	46	\N
default	30	viewer	96	\N	t	f	{wiki}	46	\N
default	67	viewer	100	\N	t	f	{wiki}	46	\N
default	43	viewer	17	\N	t	f	{wiki}	46	\N
default	94	viewer	41	\N	t	f	{wiki}	46	\N
default	48	viewer	71	\N	t	f	{wiki}	46	\N
default	57	viewer	51	\N	t	f	{wiki}	46	\N
default	74	viewer	102	\N	t	f	{wiki}	46	\N
default	28	viewer	81	\N	t	f	{wiki}	46	\N
default	26	viewer	65	\N	t	f	{wiki}	46	\N
default	52	viewer	37	\N	t	f	{wiki}	46	\N
default	77	viewer	69	\N	t	f	{wiki}	46	\N
default	48	viewer	75	\N	t	f	{wiki}	46	\N
default	78	viewer	69	\N	t	f	{wiki}	46	\N
default	35	viewer	17	\N	t	f	{wiki}	46	\N
default	86	viewer	91	\N	t	f	{wiki}	46	\N
default	86	viewer	92	\N	t	f	{wiki}	46	\N
default	85	viewer	101	\N	t	f	{wiki}	46	\N
default	86	viewer	89	\N	t	f	{wiki}	46	\N
default	66	viewer	25	\N	t	f	{wiki}	46	\N
default	64	viewer	81	\N	t	f	{wiki}	46	\N
default	38	viewer	51	\N	t	f	{wiki}	46	\N
default	18	viewer	34	\N	t	f	{wiki}	46	\N
default	22	viewer	70	\N	t	f	{wiki}	46	\N
default	67	viewer	98	\N	t	f	{wiki}	46	\N
default	94	viewer	23	\N	t	f	{wiki}	46	\N
default	97	viewer	31	\N	t	f	{wiki}	46	\N
default	20	viewer	96	\N	t	f	{wiki}	46	\N
default	22	viewer	72	\N	t	f	{wiki}	46	\N
default	86	viewer	93	\N	t	f	{wiki}	46	\N
default	48	viewer	17	\N	t	f	{wiki}	46	\N
default	30	viewer	98	\N	t	f	{wiki}	46	\N
default	35	viewer	75	\N	t	f	{wiki}	46	\N
default	86	viewer	84	\N	t	f	{wiki}	46	\N
default	82	viewer	23	\N	t	f	{wiki}	46	\N
default	97	viewer	45	\N	t	f	{wiki}	46	\N
default	43	viewer	71	\N	t	f	{wiki}	46	\N
default	20	viewer	100	\N	t	f	{wiki}	46	\N
default	22	viewer	60	\N	t	f	{wiki}	46	\N
default	78	viewer	37	\N	t	f	{wiki}	46	\N
default	77	viewer	37	\N	t	f	{wiki}	46	\N
default	82	viewer	41	\N	t	f	{wiki}	46	\N
default	52	viewer	69	\N	t	f	{wiki}	46	\N
default	61	viewer	21	\N	t	f	{wiki}	46	\N
default	18	viewer	47	\N	t	f	{wiki}	46	\N
default	79	viewer	65	\N	t	f	{wiki}	46	\N
default	44	viewer	60	\N	t	f	{wiki}	46	\N
default	90	viewer	106	\N	t	f	{wiki}	46	\N
default	94	viewer	62	\N	t	f	{wiki}	46	\N
default	43	viewer	75	\N	t	f	{wiki}	46	\N
default	20	viewer	98	\N	t	f	{wiki}	46	\N
default	59	viewer	69	\N	t	f	{wiki}	46	\N
default	61	viewer	36	\N	t	f	{wiki}	46	\N
default	30	viewer	100	\N	t	f	{wiki}	46	\N
default	35	viewer	71	\N	t	f	{wiki}	46	\N
default	67	viewer	96	\N	t	f	{wiki}	46	\N
default	64	viewer	71	\N	t	f	{wiki}	46	\N
default	50	viewer	23	\N	t	f	{wiki}	46	\N
default	80	viewer	89	\N	t	f	{wiki}	46	\N
default	97	viewer	21	\N	t	f	{wiki}	46	\N
default	38	viewer	101	\N	t	f	{wiki}	46	\N
default	85	viewer	51	\N	t	f	{wiki}	46	\N
default	67	viewer	65	\N	t	f	{wiki}	46	\N
default	28	viewer	75	\N	t	f	{wiki}	46	\N
default	80	viewer	91	\N	t	f	{wiki}	46	\N
default	80	viewer	92	\N	t	f	{wiki}	46	\N
default	83	viewer	106	\N	t	f	{wiki}	46	\N
default	33	viewer	100	\N	t	f	{wiki}	46	\N
default	88	viewer	84	\N	t	f	{wiki}	46	\N
default	32	viewer	72	\N	t	f	{wiki}	46	\N
default	63	viewer	76	\N	t	f	{wiki}	46	\N
default	26	viewer	100	\N	t	f	{wiki}	46	\N
default	80	viewer	93	\N	t	f	{wiki}	46	\N
default	57	viewer	104	\N	t	f	{wiki}	46	\N
default	32	viewer	70	\N	t	f	{wiki}	46	\N
default	42	viewer	49	\N	t	f	{wiki}	46	\N
default	57	viewer	105	\N	t	f	{wiki}	46	\N
default	97	viewer	36	\N	t	f	{wiki}	46	\N
default	79	viewer	96	\N	t	f	{wiki}	46	\N
default	61	viewer	45	\N	t	f	{wiki}	46	\N
default	38	viewer	104	\N	t	f	{wiki}	46	\N
default	24	viewer	49	\N	t	f	{wiki}	46	\N
default	18	viewer	68	\N	t	f	{wiki}	46	\N
default	50	viewer	41	\N	t	f	{wiki}	46	\N
default	38	viewer	105	\N	t	f	{wiki}	46	\N
default	26	viewer	98	\N	t	f	{wiki}	46	\N
default	58	viewer	102	\N	t	f	{wiki}	46	\N
default	33	viewer	98	\N	t	f	{wiki}	46	\N
default	57	viewer	101	\N	t	f	{wiki}	46	\N
default	28	viewer	71	\N	t	f	{wiki}	46	\N
default	54	viewer	102	\N	t	f	{wiki}	46	\N
default	48	viewer	81	\N	t	f	{wiki}	46	\N
default	46	viewer	60	\N	t	f	{wiki}	46	\N
default	64	viewer	75	\N	t	f	{wiki}	46	\N
default	50	viewer	62	\N	t	f	{wiki}	46	\N
default	20	viewer	65	\N	t	f	{wiki}	46	\N
default	40	viewer	102	\N	t	f	{wiki}	46	\N
default	63	viewer	49	\N	t	f	{wiki}	46	\N
default	35	viewer	81	\N	t	f	{wiki}	46	\N
default	79	viewer	98	\N	t	f	{wiki}	46	\N
default	46	viewer	70	\N	t	f	{wiki}	46	\N
default	64	viewer	17	\N	t	f	{wiki}	46	\N
default	66	viewer	29	\N	t	f	{wiki}	46	\N
default	46	viewer	72	\N	t	f	{wiki}	46	\N
default	42	viewer	76	\N	t	f	{wiki}	46	\N
default	61	viewer	31	\N	t	f	{wiki}	46	\N
default	61	viewer	55	\N	t	f	{wiki}	46	\N
default	24	viewer	76	\N	t	f	{wiki}	46	\N
default	18	viewer	27	\N	t	f	{wiki}	46	\N
default	26	viewer	96	\N	t	f	{wiki}	46	\N
default	43	viewer	81	\N	t	f	{wiki}	46	\N
default	88	viewer	93	\N	t	f	{wiki}	46	\N
default	28	viewer	17	\N	t	f	{wiki}	46	\N
default	80	viewer	84	\N	t	f	{wiki}	46	\N
default	79	viewer	100	\N	t	f	{wiki}	46	\N
default	87	viewer	106	\N	t	f	{wiki}	46	\N
default	88	viewer	91	\N	t	f	{wiki}	46	\N
default	88	viewer	92	\N	t	f	{wiki}	46	\N
default	30	viewer	65	\N	t	f	{wiki}	46	\N
default	32	viewer	60	\N	t	f	{wiki}	46	\N
default	66	viewer	19	\N	t	f	{wiki}	46	\N
default	33	viewer	96	\N	t	f	{wiki}	46	\N
default	88	viewer	89	\N	t	f	{wiki}	46	\N
default	42	viewer	17	\N	t	f	{wiki}	46	\N
default	59	viewer	29	\N	t	f	{wiki}	46	\N
default	38	viewer	96	\N	t	f	{wiki}	46	\N
default	64	viewer	76	\N	t	f	{wiki}	46	\N
default	46	viewer	84	\N	t	f	{wiki}	46	\N
default	63	viewer	71	\N	t	f	{wiki}	46	\N
default	20	viewer	51	\N	t	f	{wiki}	46	\N
default	79	viewer	101	\N	t	f	{wiki}	46	\N
default	40	viewer	106	\N	t	f	{wiki}	46	\N
default	82	viewer	47	\N	t	f	{wiki}	46	\N
default	52	viewer	29	\N	t	f	{wiki}	46	\N
default	18	viewer	41	\N	t	f	{wiki}	46	\N
default	50	viewer	68	\N	t	f	{wiki}	46	\N
default	32	viewer	91	\N	t	f	{wiki}	46	\N
default	32	viewer	92	\N	t	f	{wiki}	46	\N
default	30	viewer	51	\N	t	f	{wiki}	46	\N
default	103	viewer	73	\N	t	f	{wiki}	46	\N
default	59	viewer	19	\N	t	f	{wiki}	46	\N
default	63	viewer	75	\N	t	f	{wiki}	46	\N
default	32	viewer	89	\N	t	f	{wiki}	46	\N
default	88	viewer	60	\N	t	f	{wiki}	46	\N
default	87	viewer	102	\N	t	f	{wiki}	46	\N
default	80	viewer	70	\N	t	f	{wiki}	46	\N
default	28	viewer	76	\N	t	f	{wiki}	46	\N
default	57	viewer	96	\N	t	f	{wiki}	46	\N
default	79	viewer	105	\N	t	f	{wiki}	46	\N
default	80	viewer	72	\N	t	f	{wiki}	46	\N
default	94	viewer	34	\N	t	f	{wiki}	46	\N
default	18	viewer	23	\N	t	f	{wiki}	46	\N
default	52	viewer	19	\N	t	f	{wiki}	46	\N
default	32	viewer	93	\N	t	f	{wiki}	46	\N
default	24	viewer	17	\N	t	f	{wiki}	46	\N
default	79	viewer	104	\N	t	f	{wiki}	46	\N
default	26	viewer	104	\N	t	f	{wiki}	46	\N
default	64	viewer	49	\N	t	f	{wiki}	46	\N
default	88	viewer	72	\N	t	f	{wiki}	46	\N
default	99	viewer	21	\N	t	f	{wiki}	46	\N
default	57	viewer	100	\N	t	f	{wiki}	46	\N
default	32	viewer	84	\N	t	f	{wiki}	46	\N
default	26	viewer	105	\N	t	f	{wiki}	46	\N
default	82	viewer	34	\N	t	f	{wiki}	46	\N
default	63	viewer	17	\N	t	f	{wiki}	46	\N
default	88	viewer	70	\N	t	f	{wiki}	46	\N
default	95	viewer	36	\N	t	f	{wiki}	46	\N
default	38	viewer	98	\N	t	f	{wiki}	46	\N
default	80	viewer	60	\N	t	f	{wiki}	46	\N
default	85	viewer	65	\N	t	f	{wiki}	46	\N
default	67	viewer	51	\N	t	f	{wiki}	46	\N
default	83	viewer	102	\N	t	f	{wiki}	46	\N
default	95	viewer	21	\N	t	f	{wiki}	46	\N
default	33	viewer	105	\N	t	f	{wiki}	46	\N
default	50	viewer	27	\N	t	f	{wiki}	46	\N
default	42	viewer	71	\N	t	f	{wiki}	46	\N
default	77	viewer	29	\N	t	f	{wiki}	46	\N
default	24	viewer	75	\N	t	f	{wiki}	46	\N
default	33	viewer	104	\N	t	f	{wiki}	46	\N
default	78	viewer	29	\N	t	f	{wiki}	46	\N
default	99	viewer	36	\N	t	f	{wiki}	46	\N
default	26	viewer	101	\N	t	f	{wiki}	46	\N
default	46	viewer	89	\N	t	f	{wiki}	46	\N
default	42	viewer	75	\N	t	f	{wiki}	46	\N
default	24	viewer	71	\N	t	f	{wiki}	46	\N
default	54	viewer	106	\N	t	f	{wiki}	46	\N
default	46	viewer	91	\N	t	f	{wiki}	46	\N
default	46	viewer	92	\N	t	f	{wiki}	46	\N
default	94	viewer	47	\N	t	f	{wiki}	46	\N
default	28	viewer	49	\N	t	f	{wiki}	46	\N
default	58	viewer	106	\N	t	f	{wiki}	46	\N
default	46	viewer	93	\N	t	f	{wiki}	46	\N
default	38	viewer	100	\N	t	f	{wiki}	46	\N
default	33	viewer	101	\N	t	f	{wiki}	46	\N
default	78	viewer	19	\N	t	f	{wiki}	46	\N
default	57	viewer	98	\N	t	f	{wiki}	46	\N
default	18	viewer	62	\N	t	f	{wiki}	46	\N
default	77	viewer	19	\N	t	f	{wiki}	46	\N
default	87	viewer	49	\N	t	f	{wiki}	46	\N
default	20	viewer	84	\N	t	f	{wiki}	46	\N
default	54	viewer	17	\N	t	f	{wiki}	46	\N
default	59	viewer	45	\N	t	f	{wiki}	46	\N
default	86	viewer	100	\N	t	f	{wiki}	46	\N
default	52	viewer	45	\N	t	f	{wiki}	46	\N
default	40	viewer	75	\N	t	f	{wiki}	46	\N
default	77	viewer	55	\N	t	f	{wiki}	46	\N
default	78	viewer	55	\N	t	f	{wiki}	46	\N
default	58	viewer	17	\N	t	f	{wiki}	46	\N
default	46	viewer	51	\N	t	f	{wiki}	46	\N
default	63	viewer	106	\N	t	f	{wiki}	46	\N
default	67	viewer	91	\N	t	f	{wiki}	46	\N
default	67	viewer	92	\N	t	f	{wiki}	46	\N
default	67	viewer	89	\N	t	f	{wiki}	46	\N
default	78	viewer	31	\N	t	f	{wiki}	46	\N
default	80	viewer	65	\N	t	f	{wiki}	46	\N
default	18	viewer	53	\N	t	f	{wiki}	46	\N
default	77	viewer	31	\N	t	f	{wiki}	46	\N
default	40	viewer	71	\N	t	f	{wiki}	46	\N
default	85	viewer	60	\N	t	f	{wiki}	46	\N
default	97	viewer	69	\N	t	f	{wiki}	46	\N
default	30	viewer	84	\N	t	f	{wiki}	46	\N
default	86	viewer	98	\N	t	f	{wiki}	46	\N
default	83	viewer	76	\N	t	f	{wiki}	46	\N
default	67	viewer	93	\N	t	f	{wiki}	46	\N
default	87	viewer	76	\N	t	f	{wiki}	46	\N
default	58	viewer	71	\N	t	f	{wiki}	46	\N
default	85	viewer	72	\N	t	f	{wiki}	46	\N
default	44	viewer	105	\N	t	f	{wiki}	46	\N
default	67	viewer	84	\N	t	f	{wiki}	46	\N
default	97	viewer	37	\N	t	f	{wiki}	46	\N
default	59	viewer	55	\N	t	f	{wiki}	46	\N
default	30	viewer	93	\N	t	f	{wiki}	46	\N
default	85	viewer	70	\N	t	f	{wiki}	46	\N
default	44	viewer	104	\N	t	f	{wiki}	46	\N
default	88	viewer	65	\N	t	f	{wiki}	46	\N
default	52	viewer	55	\N	t	f	{wiki}	46	\N
default	22	viewer	101	\N	t	f	{wiki}	46	\N
default	32	viewer	51	\N	t	f	{wiki}	46	\N
default	30	viewer	91	\N	t	f	{wiki}	46	\N
default	30	viewer	92	\N	t	f	{wiki}	46	\N
default	77	viewer	45	\N	t	f	{wiki}	46	\N
default	24	viewer	106	\N	t	f	{wiki}	46	\N
default	78	viewer	45	\N	t	f	{wiki}	46	\N
default	30	viewer	89	\N	t	f	{wiki}	46	\N
default	18	viewer	56	\N	t	f	{wiki}	46	\N
default	74	viewer	81	\N	t	f	{wiki}	46	\N
default	28	viewer	102	\N	t	f	{wiki}	46	\N
default	54	viewer	71	\N	t	f	{wiki}	46	\N
default	54	viewer	75	\N	t	f	{wiki}	46	\N
default	20	viewer	91	\N	t	f	{wiki}	46	\N
default	20	viewer	92	\N	t	f	{wiki}	46	\N
default	95	viewer	25	\N	t	f	{wiki}	46	\N
default	44	viewer	101	\N	t	f	{wiki}	46	\N
default	64	viewer	102	\N	t	f	{wiki}	46	\N
default	18	viewer	39	\N	t	f	{wiki}	46	\N
default	20	viewer	89	\N	t	f	{wiki}	46	\N
default	42	viewer	106	\N	t	f	{wiki}	46	\N
default	52	viewer	31	\N	t	f	{wiki}	46	\N
default	59	viewer	31	\N	t	f	{wiki}	46	\N
default	40	viewer	17	\N	t	f	{wiki}	46	\N
default	22	viewer	104	\N	t	f	{wiki}	46	\N
default	99	viewer	25	\N	t	f	{wiki}	46	\N
default	58	viewer	75	\N	t	f	{wiki}	46	\N
default	83	viewer	49	\N	t	f	{wiki}	46	\N
default	20	viewer	93	\N	t	f	{wiki}	46	\N
default	86	viewer	96	\N	t	f	{wiki}	46	\N
default	22	viewer	105	\N	t	f	{wiki}	46	\N
default	28	viewer	106	\N	t	f	{wiki}	46	\N
default	58	viewer	49	\N	t	f	{wiki}	46	\N
default	83	viewer	75	\N	t	f	{wiki}	46	\N
default	88	viewer	51	\N	t	f	{wiki}	46	\N
default	32	viewer	65	\N	t	f	{wiki}	46	\N
default	82	viewer	73	\N	t	f	{wiki}	46	\N
default	30	viewer	60	\N	t	f	{wiki}	46	\N
default	99	viewer	37	\N	t	f	{wiki}	46	\N
default	61	viewer	19	\N	t	f	{wiki}	46	\N
default	24	viewer	102	\N	t	f	{wiki}	46	\N
default	66	viewer	55	\N	t	f	{wiki}	46	\N
default	85	viewer	84	\N	t	f	{wiki}	46	\N
default	67	viewer	72	\N	t	f	{wiki}	46	\N
default	50	viewer	53	\N	t	f	{wiki}	46	\N
default	95	viewer	37	\N	t	f	{wiki}	46	\N
default	22	viewer	98	\N	t	f	{wiki}	46	\N
default	54	viewer	49	\N	t	f	{wiki}	46	\N
default	67	viewer	70	\N	t	f	{wiki}	46	\N
default	87	viewer	17	\N	t	f	{wiki}	46	\N
default	44	viewer	100	\N	t	f	{wiki}	46	\N
default	44	viewer	98	\N	t	f	{wiki}	46	\N
default	22	viewer	100	\N	t	f	{wiki}	46	\N
default	40	viewer	76	\N	t	f	{wiki}	46	\N
default	61	viewer	29	\N	t	f	{wiki}	46	\N
default	66	viewer	31	\N	t	f	{wiki}	46	\N
default	42	viewer	102	\N	t	f	{wiki}	46	\N
default	64	viewer	106	\N	t	f	{wiki}	46	\N
default	103	viewer	47	\N	t	f	{wiki}	46	\N
default	97	viewer	25	\N	t	f	{wiki}	46	\N
default	83	viewer	71	\N	t	f	{wiki}	46	\N
default	20	viewer	60	\N	t	f	{wiki}	46	\N
default	58	viewer	76	\N	t	f	{wiki}	46	\N
default	87	viewer	71	\N	t	f	{wiki}	46	\N
default	46	viewer	65	\N	t	f	{wiki}	46	\N
default	66	viewer	45	\N	t	f	{wiki}	46	\N
default	50	viewer	39	\N	t	f	{wiki}	46	\N
default	86	viewer	105	\N	t	f	{wiki}	46	\N
default	20	viewer	72	\N	t	f	{wiki}	46	\N
default	22	viewer	96	\N	t	f	{wiki}	46	\N
default	54	viewer	76	\N	t	f	{wiki}	46	\N
default	86	viewer	104	\N	t	f	{wiki}	46	\N
default	20	viewer	70	\N	t	f	{wiki}	46	\N
default	50	viewer	56	\N	t	f	{wiki}	46	\N
default	103	viewer	34	\N	t	f	{wiki}	46	\N
default	30	viewer	72	\N	t	f	{wiki}	46	\N
default	95	viewer	69	\N	t	f	{wiki}	46	\N
default	83	viewer	17	\N	t	f	{wiki}	46	\N
default	90	viewer	81	\N	t	f	{wiki}	46	\N
default	40	viewer	49	\N	t	f	{wiki}	46	\N
default	30	viewer	70	\N	t	f	{wiki}	46	\N
default	85	viewer	93	\N	t	f	{wiki}	46	\N
default	44	viewer	96	\N	t	f	{wiki}	46	\N
default	99	viewer	69	\N	t	f	{wiki}	46	\N
default	85	viewer	91	\N	t	f	{wiki}	46	\N
default	85	viewer	92	\N	t	f	{wiki}	46	\N
default	80	viewer	51	\N	t	f	{wiki}	46	\N
default	87	viewer	75	\N	t	f	{wiki}	46	\N
default	67	viewer	60	\N	t	f	{wiki}	46	\N
default	85	viewer	89	\N	t	f	{wiki}	46	\N
default	86	viewer	101	\N	t	f	{wiki}	46	\N
default	94	viewer	73	\N	t	f	{wiki}	46	\N
default	63	viewer	102	\N	t	f	{wiki}	46	\N
default	88	viewer	105	\N	t	f	{wiki}	46	\N
default	26	viewer	70	\N	t	f	{wiki}	46	\N
default	66	viewer	36	\N	t	f	{wiki}	46	\N
default	88	viewer	104	\N	t	f	{wiki}	46	\N
default	57	viewer	84	\N	t	f	{wiki}	46	\N
default	32	viewer	100	\N	t	f	{wiki}	46	\N
default	26	viewer	72	\N	t	f	{wiki}	46	\N
default	83	viewer	81	\N	t	f	{wiki}	46	\N
default	66	viewer	21	\N	t	f	{wiki}	46	\N
default	33	viewer	72	\N	t	f	{wiki}	46	\N
default	82	viewer	39	\N	t	f	{wiki}	46	\N
default	44	viewer	65	\N	t	f	{wiki}	46	\N
default	33	viewer	70	\N	t	f	{wiki}	46	\N
default	79	viewer	60	\N	t	f	{wiki}	46	\N
default	90	viewer	17	\N	t	f	{wiki}	46	\N
default	94	viewer	53	\N	t	f	{wiki}	46	\N
default	82	viewer	56	\N	t	f	{wiki}	46	\N
default	48	viewer	106	\N	t	f	{wiki}	46	\N
default	88	viewer	101	\N	t	f	{wiki}	46	\N
default	22	viewer	65	\N	t	f	{wiki}	46	\N
default	32	viewer	98	\N	t	f	{wiki}	46	\N
default	46	viewer	96	\N	t	f	{wiki}	46	\N
default	103	viewer	27	\N	t	f	{wiki}	46	\N
default	74	viewer	49	\N	t	f	{wiki}	46	\N
default	38	viewer	84	\N	t	f	{wiki}	46	\N
default	46	viewer	100	\N	t	f	{wiki}	46	\N
default	38	viewer	93	\N	t	f	{wiki}	46	\N
default	90	viewer	71	\N	t	f	{wiki}	46	\N
default	35	viewer	106	\N	t	f	{wiki}	46	\N
default	97	viewer	29	\N	t	f	{wiki}	46	\N
default	50	viewer	73	\N	t	f	{wiki}	46	\N
default	82	viewer	53	\N	t	f	{wiki}	46	\N
default	80	viewer	101	\N	t	f	{wiki}	46	\N
default	94	viewer	56	\N	t	f	{wiki}	46	\N
default	38	viewer	89	\N	t	f	{wiki}	46	\N
default	86	viewer	51	\N	t	f	{wiki}	46	\N
default	38	viewer	92	\N	t	f	{wiki}	46	\N
default	38	viewer	91	\N	t	f	{wiki}	46	\N
default	61	viewer	25	\N	t	f	{wiki}	46	\N
default	57	viewer	89	\N	t	f	{wiki}	46	\N
default	94	viewer	39	\N	t	f	{wiki}	46	\N
default	26	viewer	60	\N	t	f	{wiki}	46	\N
default	57	viewer	91	\N	t	f	{wiki}	46	\N
default	57	viewer	92	\N	t	f	{wiki}	46	\N
default	97	viewer	19	\N	t	f	{wiki}	46	\N
default	87	viewer	81	\N	t	f	{wiki}	46	\N
default	79	viewer	72	\N	t	f	{wiki}	46	\N
default	80	viewer	104	\N	t	f	{wiki}	46	\N
default	57	viewer	93	\N	t	f	{wiki}	46	\N
default	74	viewer	76	\N	t	f	{wiki}	46	\N
default	103	viewer	68	\N	t	f	{wiki}	46	\N
default	33	viewer	60	\N	t	f	{wiki}	46	\N
default	90	viewer	75	\N	t	f	{wiki}	46	\N
default	79	viewer	70	\N	t	f	{wiki}	46	\N
default	80	viewer	105	\N	t	f	{wiki}	46	\N
default	43	viewer	106	\N	t	f	{wiki}	46	\N
default	32	viewer	96	\N	t	f	{wiki}	46	\N
default	46	viewer	98	\N	t	f	{wiki}	46	\N
default	40	viewer	81	\N	t	f	{wiki}	46	\N
default	90	viewer	49	\N	t	f	{wiki}	46	\N
default	86	viewer	65	\N	t	f	{wiki}	46	\N
default	38	viewer	60	\N	t	f	{wiki}	46	\N
default	77	viewer	36	\N	t	f	{wiki}	46	\N
default	78	viewer	36	\N	t	f	{wiki}	46	\N
default	99	viewer	29	\N	t	f	{wiki}	46	\N
default	77	viewer	21	\N	t	f	{wiki}	46	\N
default	46	viewer	104	\N	t	f	{wiki}	46	\N
default	35	viewer	102	\N	t	f	{wiki}	46	\N
default	78	viewer	21	\N	t	f	{wiki}	46	\N
default	80	viewer	98	\N	t	f	{wiki}	46	\N
default	46	viewer	105	\N	t	f	{wiki}	46	\N
default	95	viewer	29	\N	t	f	{wiki}	46	\N
default	33	viewer	91	\N	t	f	{wiki}	46	\N
default	33	viewer	92	\N	t	f	{wiki}	46	\N
default	26	viewer	93	\N	t	f	{wiki}	46	\N
default	43	viewer	102	\N	t	f	{wiki}	46	\N
default	80	viewer	100	\N	t	f	{wiki}	46	\N
default	79	viewer	84	\N	t	f	{wiki}	46	\N
default	33	viewer	89	\N	t	f	{wiki}	46	\N
default	88	viewer	96	\N	t	f	{wiki}	46	\N
default	99	viewer	19	\N	t	f	{wiki}	46	\N
default	103	viewer	62	\N	t	f	{wiki}	46	\N
default	74	viewer	17	\N	t	f	{wiki}	46	\N
default	61	viewer	37	\N	t	f	{wiki}	46	\N
default	57	viewer	60	\N	t	f	{wiki}	46	\N
default	26	viewer	89	\N	t	f	{wiki}	46	\N
default	46	viewer	101	\N	t	f	{wiki}	46	\N
default	95	viewer	19	\N	t	f	{wiki}	46	\N
default	33	viewer	93	\N	t	f	{wiki}	46	\N
default	26	viewer	91	\N	t	f	{wiki}	46	\N
default	26	viewer	92	\N	t	f	{wiki}	46	\N
default	90	viewer	76	\N	t	f	{wiki}	46	\N
default	44	viewer	51	\N	t	f	{wiki}	46	\N
default	79	viewer	91	\N	t	f	{wiki}	46	\N
default	79	viewer	92	\N	t	f	{wiki}	46	\N
default	33	viewer	84	\N	t	f	{wiki}	46	\N
default	52	viewer	36	\N	t	f	{wiki}	46	\N
default	79	viewer	89	\N	t	f	{wiki}	46	\N
default	59	viewer	21	\N	t	f	{wiki}	46	\N
default	103	viewer	41	\N	t	f	{wiki}	46	\N
default	74	viewer	75	\N	t	f	{wiki}	46	\N
default	57	viewer	70	\N	t	f	{wiki}	46	\N
default	52	viewer	21	\N	t	f	{wiki}	46	\N
default	59	viewer	36	\N	t	f	{wiki}	46	\N
default	61	viewer	69	\N	t	f	{wiki}	46	\N
default	80	viewer	96	\N	t	f	{wiki}	46	\N
default	32	viewer	105	\N	t	f	{wiki}	46	\N
default	88	viewer	100	\N	t	f	{wiki}	46	\N
default	57	viewer	72	\N	t	f	{wiki}	46	\N
default	26	viewer	84	\N	t	f	{wiki}	46	\N
default	32	viewer	104	\N	t	f	{wiki}	46	\N
default	79	viewer	93	\N	t	f	{wiki}	46	\N
default	88	viewer	98	\N	t	f	{wiki}	46	\N
default	38	viewer	70	\N	t	f	{wiki}	46	\N
default	58	viewer	81	\N	t	f	{wiki}	46	\N
default	103	viewer	23	\N	t	f	{wiki}	46	\N
default	38	viewer	72	\N	t	f	{wiki}	46	\N
default	54	viewer	81	\N	t	f	{wiki}	46	\N
default	48	viewer	102	\N	t	f	{wiki}	46	\N
default	74	viewer	71	\N	t	f	{wiki}	46	\N
default	18	viewer	73	\N	t	f	{wiki}	46	\N
default	22	viewer	51	\N	t	f	{wiki}	46	\N
default	32	viewer	101	\N	t	f	{wiki}	46	\N
default	64	viewer	96	\N	t	f	{wiki}	46	\N
default	95	viewer	56	\N	t	f	{wiki}	46	\N
default	38	viewer	76	\N	t	f	{wiki}	46	\N
default	50	viewer	69	\N	t	f	{wiki}	46	\N
default	35	viewer	65	\N	t	f	{wiki}	46	\N
default	86	viewer	102	\N	t	f	{wiki}	46	\N
default	63	viewer	101	\N	t	f	{wiki}	46	\N
default	99	viewer	56	\N	t	f	{wiki}	46	\N
default	20	viewer	81	\N	t	f	{wiki}	46	\N
default	103	viewer	45	\N	t	f	{wiki}	46	\N
default	79	viewer	71	\N	t	f	{wiki}	46	\N
default	30	viewer	81	\N	t	f	{wiki}	46	\N
default	90	viewer	70	\N	t	f	{wiki}	46	\N
default	99	viewer	39	\N	t	f	{wiki}	46	\N
default	79	viewer	75	\N	t	f	{wiki}	46	\N
default	74	viewer	89	\N	t	f	{wiki}	46	\N
default	33	viewer	17	\N	t	f	{wiki}	46	\N
default	90	viewer	72	\N	t	f	{wiki}	46	\N
default	66	viewer	34	\N	t	f	{wiki}	46	\N
default	74	viewer	91	\N	t	f	{wiki}	46	\N
default	74	viewer	92	\N	t	f	{wiki}	46	\N
default	18	viewer	25	\N	t	f	{wiki}	46	\N
default	43	viewer	65	\N	t	f	{wiki}	46	\N
default	95	viewer	39	\N	t	f	{wiki}	46	\N
default	57	viewer	76	\N	t	f	{wiki}	46	\N
default	74	viewer	93	\N	t	f	{wiki}	46	\N
default	28	viewer	96	\N	t	f	{wiki}	46	\N
default	63	viewer	104	\N	t	f	{wiki}	46	\N
default	26	viewer	17	\N	t	f	{wiki}	46	\N
default	63	viewer	105	\N	t	f	{wiki}	46	\N
default	33	viewer	75	\N	t	f	{wiki}	46	\N
default	90	viewer	60	\N	t	f	{wiki}	46	\N
default	28	viewer	100	\N	t	f	{wiki}	46	\N
default	79	viewer	17	\N	t	f	{wiki}	46	\N
default	38	viewer	49	\N	t	f	{wiki}	46	\N
default	24	viewer	104	\N	t	f	{wiki}	46	\N
default	74	viewer	84	\N	t	f	{wiki}	46	\N
default	64	viewer	98	\N	t	f	{wiki}	46	\N
default	24	viewer	105	\N	t	f	{wiki}	46	\N
default	67	viewer	81	\N	t	f	{wiki}	46	\N
default	44	viewer	106	\N	t	f	{wiki}	46	\N
default	26	viewer	75	\N	t	f	{wiki}	46	\N
default	42	viewer	101	\N	t	f	{wiki}	46	\N
default	103	viewer	55	\N	t	f	{wiki}	46	\N
default	48	viewer	65	\N	t	f	{wiki}	46	\N
default	103	viewer	31	\N	t	f	{wiki}	46	\N
default	24	viewer	101	\N	t	f	{wiki}	46	\N
default	26	viewer	71	\N	t	f	{wiki}	46	\N
default	22	viewer	106	\N	t	f	{wiki}	46	\N
default	99	viewer	53	\N	t	f	{wiki}	46	\N
default	64	viewer	100	\N	t	f	{wiki}	46	\N
default	42	viewer	105	\N	t	f	{wiki}	46	\N
default	57	viewer	49	\N	t	f	{wiki}	46	\N
default	95	viewer	53	\N	t	f	{wiki}	46	\N
default	66	viewer	47	\N	t	f	{wiki}	46	\N
default	28	viewer	98	\N	t	f	{wiki}	46	\N
default	50	viewer	37	\N	t	f	{wiki}	46	\N
default	42	viewer	104	\N	t	f	{wiki}	46	\N
default	33	viewer	71	\N	t	f	{wiki}	46	\N
default	38	viewer	71	\N	t	f	{wiki}	46	\N
default	85	viewer	81	\N	t	f	{wiki}	46	\N
default	44	viewer	102	\N	t	f	{wiki}	46	\N
default	64	viewer	101	\N	t	f	{wiki}	46	\N
default	90	viewer	93	\N	t	f	{wiki}	46	\N
default	57	viewer	75	\N	t	f	{wiki}	46	\N
default	50	viewer	25	\N	t	f	{wiki}	46	\N
default	90	viewer	89	\N	t	f	{wiki}	46	\N
default	28	viewer	104	\N	t	f	{wiki}	46	\N
default	63	viewer	96	\N	t	f	{wiki}	46	\N
default	42	viewer	98	\N	t	f	{wiki}	46	\N
default	74	viewer	70	\N	t	f	{wiki}	46	\N
default	24	viewer	100	\N	t	f	{wiki}	46	\N
default	79	viewer	76	\N	t	f	{wiki}	46	\N
default	90	viewer	91	\N	t	f	{wiki}	46	\N
default	90	viewer	92	\N	t	f	{wiki}	46	\N
default	61	viewer	73	\N	t	f	{wiki}	46	\N
default	28	viewer	105	\N	t	f	{wiki}	46	\N
default	82	viewer	19	\N	t	f	{wiki}	46	\N
default	74	viewer	72	\N	t	f	{wiki}	46	\N
default	64	viewer	104	\N	t	f	{wiki}	46	\N
default	59	viewer	47	\N	t	f	{wiki}	46	\N
default	97	viewer	53	\N	t	f	{wiki}	46	\N
default	26	viewer	49	\N	t	f	{wiki}	46	\N
default	64	viewer	105	\N	t	f	{wiki}	46	\N
default	42	viewer	100	\N	t	f	{wiki}	46	\N
default	78	viewer	34	\N	t	f	{wiki}	46	\N
default	24	viewer	98	\N	t	f	{wiki}	46	\N
default	77	viewer	34	\N	t	f	{wiki}	46	\N
default	28	viewer	101	\N	t	f	{wiki}	46	\N
default	48	viewer	51	\N	t	f	{wiki}	46	\N
default	57	viewer	71	\N	t	f	{wiki}	46	\N
default	82	viewer	29	\N	t	f	{wiki}	46	\N
default	52	viewer	47	\N	t	f	{wiki}	46	\N
default	33	viewer	49	\N	t	f	{wiki}	46	\N
default	18	viewer	69	\N	t	f	{wiki}	46	\N
default	22	viewer	102	\N	t	f	{wiki}	46	\N
default	38	viewer	75	\N	t	f	{wiki}	46	\N
default	18	viewer	37	\N	t	f	{wiki}	46	\N
default	94	viewer	29	\N	t	f	{wiki}	46	\N
default	86	viewer	106	\N	t	f	{wiki}	46	\N
default	97	viewer	56	\N	t	f	{wiki}	46	\N
default	35	viewer	51	\N	t	f	{wiki}	46	\N
default	63	viewer	98	\N	t	f	{wiki}	46	\N
default	42	viewer	96	\N	t	f	{wiki}	46	\N
default	38	viewer	17	\N	t	f	{wiki}	46	\N
default	79	viewer	49	\N	t	f	{wiki}	46	\N
default	97	viewer	39	\N	t	f	{wiki}	46	\N
default	63	viewer	100	\N	t	f	{wiki}	46	\N
default	26	viewer	76	\N	t	f	{wiki}	46	\N
default	43	viewer	51	\N	t	f	{wiki}	46	\N
default	24	viewer	96	\N	t	f	{wiki}	46	\N
default	94	viewer	19	\N	t	f	{wiki}	46	\N
default	57	viewer	17	\N	t	f	{wiki}	46	\N
default	52	viewer	34	\N	t	f	{wiki}	46	\N
default	59	viewer	34	\N	t	f	{wiki}	46	\N
default	74	viewer	60	\N	t	f	{wiki}	46	\N
default	33	viewer	76	\N	t	f	{wiki}	46	\N
default	77	viewer	47	\N	t	f	{wiki}	46	\N
default	78	viewer	47	\N	t	f	{wiki}	46	\N
default	90	viewer	84	\N	t	f	{wiki}	46	\N
default	66	viewer	41	\N	t	f	{wiki}	46	\N
default	87	viewer	93	\N	t	f	{wiki}	46	\N
default	61	viewer	39	\N	t	f	{wiki}	46	\N
default	83	viewer	84	\N	t	f	{wiki}	46	\N
default	30	viewer	76	\N	t	f	{wiki}	46	\N
default	87	viewer	89	\N	t	f	{wiki}	46	\N
default	85	viewer	75	\N	t	f	{wiki}	46	\N
default	32	viewer	102	\N	t	f	{wiki}	46	\N
default	28	viewer	51	\N	t	f	{wiki}	46	\N
default	87	viewer	91	\N	t	f	{wiki}	46	\N
default	87	viewer	92	\N	t	f	{wiki}	46	\N
default	57	viewer	81	\N	t	f	{wiki}	46	\N
default	88	viewer	106	\N	t	f	{wiki}	46	\N
default	48	viewer	101	\N	t	f	{wiki}	46	\N
default	24	viewer	65	\N	t	f	{wiki}	46	\N
default	42	viewer	65	\N	t	f	{wiki}	46	\N
default	58	viewer	70	\N	t	f	{wiki}	46	\N
default	66	viewer	23	\N	t	f	{wiki}	46	\N
default	59	viewer	27	\N	t	f	{wiki}	46	\N
default	58	viewer	72	\N	t	f	{wiki}	46	\N
default	40	viewer	60	\N	t	f	{wiki}	46	\N
default	85	viewer	71	\N	t	f	{wiki}	46	\N
default	64	viewer	51	\N	t	f	{wiki}	46	\N
default	38	viewer	81	\N	t	f	{wiki}	46	\N
default	48	viewer	105	\N	t	f	{wiki}	46	\N
default	54	viewer	72	\N	t	f	{wiki}	46	\N
default	61	viewer	56	\N	t	f	{wiki}	46	\N
default	48	viewer	104	\N	t	f	{wiki}	46	\N
default	94	viewer	25	\N	t	f	{wiki}	46	\N
default	54	viewer	70	\N	t	f	{wiki}	46	\N
default	67	viewer	49	\N	t	f	{wiki}	46	\N
default	77	viewer	68	\N	t	f	{wiki}	46	\N
default	52	viewer	27	\N	t	f	{wiki}	46	\N
default	78	viewer	68	\N	t	f	{wiki}	46	\N
default	20	viewer	76	\N	t	f	{wiki}	46	\N
default	58	viewer	60	\N	t	f	{wiki}	46	\N
default	40	viewer	72	\N	t	f	{wiki}	46	\N
default	61	viewer	53	\N	t	f	{wiki}	46	\N
default	40	viewer	70	\N	t	f	{wiki}	46	\N
default	30	viewer	49	\N	t	f	{wiki}	46	\N
default	82	viewer	25	\N	t	f	{wiki}	46	\N
default	43	viewer	101	\N	t	f	{wiki}	46	\N
default	35	viewer	105	\N	t	f	{wiki}	46	\N
default	50	viewer	19	\N	t	f	{wiki}	46	\N
default	46	viewer	102	\N	t	f	{wiki}	46	\N
default	54	viewer	60	\N	t	f	{wiki}	46	\N
default	35	viewer	104	\N	t	f	{wiki}	46	\N
default	80	viewer	106	\N	t	f	{wiki}	46	\N
default	43	viewer	105	\N	t	f	{wiki}	46	\N
default	83	viewer	91	\N	t	f	{wiki}	46	\N
default	83	viewer	92	\N	t	f	{wiki}	46	\N
default	59	viewer	68	\N	t	f	{wiki}	46	\N
default	66	viewer	62	\N	t	f	{wiki}	46	\N
default	83	viewer	89	\N	t	f	{wiki}	46	\N
default	43	viewer	104	\N	t	f	{wiki}	46	\N
default	63	viewer	65	\N	t	f	{wiki}	46	\N
default	85	viewer	17	\N	t	f	{wiki}	46	\N
default	52	viewer	68	\N	t	f	{wiki}	46	\N
default	78	viewer	27	\N	t	f	{wiki}	46	\N
default	35	viewer	101	\N	t	f	{wiki}	46	\N
default	67	viewer	76	\N	t	f	{wiki}	46	\N
default	97	viewer	73	\N	t	f	{wiki}	46	\N
default	87	viewer	84	\N	t	f	{wiki}	46	\N
default	50	viewer	29	\N	t	f	{wiki}	46	\N
default	83	viewer	93	\N	t	f	{wiki}	46	\N
default	20	viewer	49	\N	t	f	{wiki}	46	\N
default	77	viewer	27	\N	t	f	{wiki}	46	\N
default	77	viewer	41	\N	t	f	{wiki}	46	\N
default	54	viewer	91	\N	t	f	{wiki}	46	\N
default	54	viewer	92	\N	t	f	{wiki}	46	\N
default	43	viewer	98	\N	t	f	{wiki}	46	\N
default	58	viewer	93	\N	t	f	{wiki}	46	\N
default	78	viewer	41	\N	t	f	{wiki}	46	\N
default	20	viewer	75	\N	t	f	{wiki}	46	\N
default	46	viewer	106	\N	t	f	{wiki}	46	\N
default	54	viewer	89	\N	t	f	{wiki}	46	\N
default	30	viewer	71	\N	t	f	{wiki}	46	\N
default	35	viewer	100	\N	t	f	{wiki}	46	\N
default	58	viewer	89	\N	t	f	{wiki}	46	\N
default	40	viewer	84	\N	t	f	{wiki}	46	\N
default	48	viewer	96	\N	t	f	{wiki}	46	\N
default	58	viewer	91	\N	t	f	{wiki}	46	\N
default	58	viewer	92	\N	t	f	{wiki}	46	\N
default	54	viewer	93	\N	t	f	{wiki}	46	\N
default	78	viewer	23	\N	t	f	{wiki}	46	\N
default	87	viewer	70	\N	t	f	{wiki}	46	\N
default	52	viewer	62	\N	t	f	{wiki}	46	\N
default	67	viewer	17	\N	t	f	{wiki}	46	\N
default	77	viewer	23	\N	t	f	{wiki}	46	\N
default	87	viewer	72	\N	t	f	{wiki}	46	\N
default	85	viewer	76	\N	t	f	{wiki}	46	\N
default	95	viewer	73	\N	t	f	{wiki}	46	\N
default	79	viewer	81	\N	t	f	{wiki}	46	\N
default	30	viewer	75	\N	t	f	{wiki}	46	\N
default	35	viewer	98	\N	t	f	{wiki}	46	\N
default	94	viewer	69	\N	t	f	{wiki}	46	\N
default	66	viewer	68	\N	t	f	{wiki}	46	\N
default	63	viewer	51	\N	t	f	{wiki}	46	\N
default	43	viewer	100	\N	t	f	{wiki}	46	\N
default	83	viewer	60	\N	t	f	{wiki}	46	\N
default	20	viewer	71	\N	t	f	{wiki}	46	\N
default	99	viewer	73	\N	t	f	{wiki}	46	\N
default	80	viewer	102	\N	t	f	{wiki}	46	\N
default	82	viewer	37	\N	t	f	{wiki}	46	\N
default	59	viewer	62	\N	t	f	{wiki}	46	\N
default	82	viewer	69	\N	t	f	{wiki}	46	\N
default	87	viewer	60	\N	t	f	{wiki}	46	\N
default	88	viewer	102	\N	t	f	{wiki}	46	\N
default	52	viewer	41	\N	t	f	{wiki}	46	\N
default	67	viewer	75	\N	t	f	{wiki}	46	\N
default	18	viewer	29	\N	t	f	{wiki}	46	\N
default	103	viewer	36	\N	t	f	{wiki}	46	\N
default	43	viewer	96	\N	t	f	{wiki}	46	\N
default	32	viewer	106	\N	t	f	{wiki}	46	\N
default	94	viewer	37	\N	t	f	{wiki}	46	\N
default	24	viewer	51	\N	t	f	{wiki}	46	\N
default	28	viewer	65	\N	t	f	{wiki}	46	\N
default	26	viewer	81	\N	t	f	{wiki}	46	\N
default	33	viewer	81	\N	t	f	{wiki}	46	\N
default	83	viewer	72	\N	t	f	{wiki}	46	\N
default	48	viewer	98	\N	t	f	{wiki}	46	\N
default	30	viewer	17	\N	t	f	{wiki}	46	\N
default	59	viewer	41	\N	t	f	{wiki}	46	\N
default	83	viewer	70	\N	t	f	{wiki}	46	\N
default	103	viewer	21	\N	t	f	{wiki}	46	\N
default	78	viewer	62	\N	t	f	{wiki}	46	\N
default	18	viewer	19	\N	t	f	{wiki}	46	\N
default	20	viewer	17	\N	t	f	{wiki}	46	\N
default	52	viewer	23	\N	t	f	{wiki}	46	\N
default	54	viewer	84	\N	t	f	{wiki}	46	\N
default	77	viewer	62	\N	t	f	{wiki}	46	\N
default	48	viewer	100	\N	t	f	{wiki}	46	\N
default	40	viewer	93	\N	t	f	{wiki}	46	\N
default	85	viewer	49	\N	t	f	{wiki}	46	\N
default	40	viewer	91	\N	t	f	{wiki}	46	\N
default	40	viewer	92	\N	t	f	{wiki}	46	\N
default	42	viewer	51	\N	t	f	{wiki}	46	\N
default	64	viewer	65	\N	t	f	{wiki}	46	\N
default	40	viewer	89	\N	t	f	{wiki}	46	\N
default	66	viewer	27	\N	t	f	{wiki}	46	\N
default	58	viewer	84	\N	t	f	{wiki}	46	\N
default	35	viewer	96	\N	t	f	{wiki}	46	\N
default	59	viewer	23	\N	t	f	{wiki}	46	\N
default	67	viewer	71	\N	t	f	{wiki}	46	\N
default	40	viewer	51	\N	t	f	{wiki}	46	\N
default	42	viewer	92	\N	t	f	{wiki}	46	\N
default	64	viewer	60	\N	t	f	{wiki}	46	\N
default	52	viewer	56	\N	t	f	{wiki}	46	\N
default	42	viewer	91	\N	t	f	{wiki}	46	\N
default	90	viewer	98	\N	t	f	{wiki}	46	\N
default	61	viewer	27	\N	t	f	{wiki}	46	\N
default	18	viewer	55	\N	t	f	{wiki}	46	\N
default	20	viewer	106	\N	t	f	{wiki}	46	\N
default	46	viewer	75	\N	t	f	{wiki}	46	\N
default	42	viewer	89	\N	t	f	{wiki}	46	\N
default	80	viewer	49	\N	t	f	{wiki}	46	\N
default	42	viewer	93	\N	t	f	{wiki}	46	\N
default	59	viewer	56	\N	t	f	{wiki}	46	\N
default	32	viewer	17	\N	t	f	{wiki}	46	\N
default	24	viewer	93	\N	t	f	{wiki}	46	\N
default	63	viewer	84	\N	t	f	{wiki}	46	\N
default	88	viewer	76	\N	t	f	{wiki}	46	\N
default	59	viewer	39	\N	t	f	{wiki}	46	\N
default	28	viewer	60	\N	t	f	{wiki}	46	\N
default	18	viewer	31	\N	t	f	{wiki}	46	\N
default	77	viewer	53	\N	t	f	{wiki}	46	\N
default	24	viewer	89	\N	t	f	{wiki}	46	\N
default	46	viewer	71	\N	t	f	{wiki}	46	\N
default	52	viewer	39	\N	t	f	{wiki}	46	\N
default	78	viewer	53	\N	t	f	{wiki}	46	\N
default	90	viewer	100	\N	t	f	{wiki}	46	\N
default	97	viewer	34	\N	t	f	{wiki}	46	\N
default	30	viewer	106	\N	t	f	{wiki}	46	\N
default	24	viewer	92	\N	t	f	{wiki}	46	\N
default	24	viewer	91	\N	t	f	{wiki}	46	\N
default	87	viewer	65	\N	t	f	{wiki}	46	\N
default	85	viewer	102	\N	t	f	{wiki}	46	\N
default	78	viewer	56	\N	t	f	{wiki}	46	\N
default	44	viewer	81	\N	t	f	{wiki}	46	\N
default	32	viewer	75	\N	t	f	{wiki}	46	\N
default	63	viewer	89	\N	t	f	{wiki}	46	\N
default	83	viewer	65	\N	t	f	{wiki}	46	\N
default	90	viewer	96	\N	t	f	{wiki}	46	\N
default	77	viewer	56	\N	t	f	{wiki}	46	\N
default	63	viewer	91	\N	t	f	{wiki}	46	\N
default	63	viewer	92	\N	t	f	{wiki}	46	\N
default	61	viewer	68	\N	t	f	{wiki}	46	\N
default	67	viewer	106	\N	t	f	{wiki}	46	\N
default	18	viewer	45	\N	t	f	{wiki}	46	\N
default	28	viewer	70	\N	t	f	{wiki}	46	\N
default	80	viewer	76	\N	t	f	{wiki}	46	\N
default	74	viewer	104	\N	t	f	{wiki}	46	\N
default	63	viewer	93	\N	t	f	{wiki}	46	\N
default	28	viewer	72	\N	t	f	{wiki}	46	\N
default	74	viewer	105	\N	t	f	{wiki}	46	\N
default	24	viewer	84	\N	t	f	{wiki}	46	\N
default	42	viewer	84	\N	t	f	{wiki}	46	\N
default	103	viewer	25	\N	t	f	{wiki}	46	\N
default	64	viewer	70	\N	t	f	{wiki}	46	\N
default	58	viewer	51	\N	t	f	{wiki}	46	\N
default	59	viewer	53	\N	t	f	{wiki}	46	\N
default	46	viewer	17	\N	t	f	{wiki}	46	\N
default	64	viewer	72	\N	t	f	{wiki}	46	\N
default	88	viewer	49	\N	t	f	{wiki}	46	\N
default	97	viewer	47	\N	t	f	{wiki}	46	\N
default	78	viewer	39	\N	t	f	{wiki}	46	\N
default	52	viewer	53	\N	t	f	{wiki}	46	\N
default	54	viewer	51	\N	t	f	{wiki}	46	\N
default	74	viewer	101	\N	t	f	{wiki}	46	\N
default	77	viewer	39	\N	t	f	{wiki}	46	\N
default	22	viewer	81	\N	t	f	{wiki}	46	\N
default	32	viewer	71	\N	t	f	{wiki}	46	\N
default	24	viewer	70	\N	t	f	{wiki}	46	\N
default	74	viewer	100	\N	t	f	{wiki}	46	\N
default	94	viewer	21	\N	t	f	{wiki}	46	\N
default	50	viewer	31	\N	t	f	{wiki}	46	\N
default	24	viewer	72	\N	t	f	{wiki}	46	\N
default	28	viewer	84	\N	t	f	{wiki}	46	\N
default	80	viewer	17	\N	t	f	{wiki}	46	\N
default	63	viewer	60	\N	t	f	{wiki}	46	\N
default	83	viewer	51	\N	t	f	{wiki}	46	\N
default	103	viewer	37	\N	t	f	{wiki}	46	\N
default	88	viewer	75	\N	t	f	{wiki}	46	\N
default	67	viewer	102	\N	t	f	{wiki}	46	\N
default	61	viewer	62	\N	t	f	{wiki}	46	\N
default	85	viewer	106	\N	t	f	{wiki}	46	\N
default	94	viewer	36	\N	t	f	{wiki}	46	\N
default	54	viewer	65	\N	t	f	{wiki}	46	\N
default	88	viewer	71	\N	t	f	{wiki}	46	\N
default	99	viewer	47	\N	t	f	{wiki}	46	\N
default	66	viewer	53	\N	t	f	{wiki}	46	\N
default	50	viewer	55	\N	t	f	{wiki}	46	\N
default	46	viewer	76	\N	t	f	{wiki}	46	\N
default	42	viewer	72	\N	t	f	{wiki}	46	\N
default	64	viewer	84	\N	t	f	{wiki}	46	\N
default	32	viewer	49	\N	t	f	{wiki}	46	\N
default	42	viewer	70	\N	t	f	{wiki}	46	\N
default	58	viewer	65	\N	t	f	{wiki}	46	\N
default	95	viewer	47	\N	t	f	{wiki}	46	\N
default	74	viewer	98	\N	t	f	{wiki}	46	\N
default	64	viewer	93	\N	t	f	{wiki}	46	\N
default	90	viewer	101	\N	t	f	{wiki}	46	\N
default	66	viewer	56	\N	t	f	{wiki}	46	\N
default	20	viewer	102	\N	t	f	{wiki}	46	\N
default	80	viewer	71	\N	t	f	{wiki}	46	\N
default	86	viewer	81	\N	t	f	{wiki}	46	\N
default	61	viewer	23	\N	t	f	{wiki}	46	\N
default	64	viewer	89	\N	t	f	{wiki}	46	\N
default	40	viewer	65	\N	t	f	{wiki}	46	\N
default	64	viewer	91	\N	t	f	{wiki}	46	\N
default	64	viewer	92	\N	t	f	{wiki}	46	\N
default	42	viewer	60	\N	t	f	{wiki}	46	\N
default	28	viewer	89	\N	t	f	{wiki}	46	\N
default	24	viewer	60	\N	t	f	{wiki}	46	\N
default	30	viewer	102	\N	t	f	{wiki}	46	\N
default	90	viewer	104	\N	t	f	{wiki}	46	\N
default	28	viewer	91	\N	t	f	{wiki}	46	\N
default	28	viewer	92	\N	t	f	{wiki}	46	\N
default	80	viewer	75	\N	t	f	{wiki}	46	\N
default	87	viewer	51	\N	t	f	{wiki}	46	\N
default	95	viewer	34	\N	t	f	{wiki}	46	\N
default	82	viewer	36	\N	t	f	{wiki}	46	\N
default	103	viewer	69	\N	t	f	{wiki}	46	\N
default	90	viewer	105	\N	t	f	{wiki}	46	\N
default	82	viewer	21	\N	t	f	{wiki}	46	\N
default	63	viewer	70	\N	t	f	{wiki}	46	\N
default	88	viewer	17	\N	t	f	{wiki}	46	\N
default	61	viewer	41	\N	t	f	{wiki}	46	\N
default	74	viewer	96	\N	t	f	{wiki}	46	\N
default	66	viewer	39	\N	t	f	{wiki}	46	\N
default	28	viewer	93	\N	t	f	{wiki}	46	\N
default	50	viewer	45	\N	t	f	{wiki}	46	\N
default	46	viewer	49	\N	t	f	{wiki}	46	\N
default	63	viewer	72	\N	t	f	{wiki}	46	\N
default	99	viewer	34	\N	t	f	{wiki}	46	\N
default	32	viewer	76	\N	t	f	{wiki}	46	\N
default	57	viewer	106	\N	t	f	{wiki}	46	\N
default	88	viewer	81	\N	t	f	{wiki}	46	\N
default	94	viewer	55	\N	t	f	{wiki}	46	\N
default	26	viewer	102	\N	t	f	{wiki}	46	\N
default	43	viewer	93	\N	t	f	{wiki}	46	\N
default	58	viewer	98	\N	t	f	{wiki}	46	\N
default	74	viewer	65	\N	t	f	{wiki}	46	\N
default	22	viewer	49	\N	t	f	{wiki}	46	\N
default	54	viewer	98	\N	t	f	{wiki}	46	\N
default	33	viewer	102	\N	t	f	{wiki}	46	\N
default	97	viewer	41	\N	t	f	{wiki}	46	\N
default	43	viewer	91	\N	t	f	{wiki}	46	\N
default	43	viewer	92	\N	t	f	{wiki}	46	\N
default	83	viewer	105	\N	t	f	{wiki}	46	\N
default	83	viewer	104	\N	t	f	{wiki}	46	\N
default	43	viewer	89	\N	t	f	{wiki}	46	\N
default	48	viewer	84	\N	t	f	{wiki}	46	\N
default	35	viewer	91	\N	t	f	{wiki}	46	\N
default	35	viewer	92	\N	t	f	{wiki}	46	\N
default	86	viewer	17	\N	t	f	{wiki}	46	\N
default	35	viewer	89	\N	t	f	{wiki}	46	\N
default	99	viewer	27	\N	t	f	{wiki}	46	\N
default	44	viewer	49	\N	t	f	{wiki}	46	\N
default	50	viewer	36	\N	t	f	{wiki}	46	\N
default	40	viewer	96	\N	t	f	{wiki}	46	\N
default	54	viewer	100	\N	t	f	{wiki}	46	\N
default	82	viewer	45	\N	t	f	{wiki}	46	\N
default	97	viewer	23	\N	t	f	{wiki}	46	\N
default	58	viewer	100	\N	t	f	{wiki}	46	\N
default	50	viewer	21	\N	t	f	{wiki}	46	\N
default	38	viewer	106	\N	t	f	{wiki}	46	\N
default	83	viewer	101	\N	t	f	{wiki}	46	\N
default	94	viewer	31	\N	t	f	{wiki}	46	\N
default	95	viewer	27	\N	t	f	{wiki}	46	\N
default	35	viewer	93	\N	t	f	{wiki}	46	\N
default	87	viewer	101	\N	t	f	{wiki}	46	\N
default	48	viewer	91	\N	t	f	{wiki}	46	\N
default	48	viewer	92	\N	t	f	{wiki}	46	\N
default	58	viewer	96	\N	t	f	{wiki}	46	\N
default	35	viewer	84	\N	t	f	{wiki}	46	\N
default	86	viewer	75	\N	t	f	{wiki}	46	\N
default	94	viewer	45	\N	t	f	{wiki}	46	\N
default	82	viewer	31	\N	t	f	{wiki}	46	\N
default	48	viewer	89	\N	t	f	{wiki}	46	\N
default	22	viewer	76	\N	t	f	{wiki}	46	\N
default	48	viewer	93	\N	t	f	{wiki}	46	\N
default	40	viewer	100	\N	t	f	{wiki}	46	\N
default	54	viewer	96	\N	t	f	{wiki}	46	\N
default	40	viewer	98	\N	t	f	{wiki}	46	\N
default	87	viewer	104	\N	t	f	{wiki}	46	\N
default	44	viewer	76	\N	t	f	{wiki}	46	\N
default	66	viewer	73	\N	t	f	{wiki}	46	\N
default	90	viewer	51	\N	t	f	{wiki}	46	\N
default	87	viewer	105	\N	t	f	{wiki}	46	\N
default	99	viewer	68	\N	t	f	{wiki}	46	\N
default	43	viewer	84	\N	t	f	{wiki}	46	\N
default	82	viewer	55	\N	t	f	{wiki}	46	\N
default	97	viewer	62	\N	t	f	{wiki}	46	\N
default	79	viewer	102	\N	t	f	{wiki}	46	\N
default	80	viewer	81	\N	t	f	{wiki}	46	\N
default	86	viewer	71	\N	t	f	{wiki}	46	\N
default	95	viewer	68	\N	t	f	{wiki}	46	\N
default	40	viewer	105	\N	t	f	{wiki}	46	\N
default	87	viewer	98	\N	t	f	{wiki}	46	\N
default	61	viewer	47	\N	t	f	{wiki}	46	\N
default	18	viewer	21	\N	t	f	{wiki}	46	\N
default	40	viewer	104	\N	t	f	{wiki}	46	\N
default	22	viewer	17	\N	t	f	{wiki}	46	\N
default	35	viewer	72	\N	t	f	{wiki}	46	\N
default	103	viewer	29	\N	t	f	{wiki}	46	\N
default	18	viewer	36	\N	t	f	{wiki}	46	\N
default	35	viewer	70	\N	t	f	{wiki}	46	\N
default	48	viewer	60	\N	t	f	{wiki}	46	\N
default	46	viewer	81	\N	t	f	{wiki}	46	\N
default	95	viewer	62	\N	t	f	{wiki}	46	\N
default	43	viewer	72	\N	t	f	{wiki}	46	\N
default	40	viewer	101	\N	t	f	{wiki}	46	\N
default	52	viewer	73	\N	t	f	{wiki}	46	\N
default	79	viewer	106	\N	t	f	{wiki}	46	\N
default	43	viewer	70	\N	t	f	{wiki}	46	\N
default	97	viewer	68	\N	t	f	{wiki}	46	\N
default	59	viewer	73	\N	t	f	{wiki}	46	\N
default	99	viewer	62	\N	t	f	{wiki}	46	\N
default	103	viewer	19	\N	t	f	{wiki}	46	\N
default	87	viewer	100	\N	t	f	{wiki}	46	\N
default	44	viewer	17	\N	t	f	{wiki}	46	\N
default	83	viewer	96	\N	t	f	{wiki}	46	\N
default	90	viewer	65	\N	t	f	{wiki}	46	\N
default	86	viewer	49	\N	t	f	{wiki}	46	\N
default	58	viewer	101	\N	t	f	{wiki}	46	\N
default	87	viewer	96	\N	t	f	{wiki}	46	\N
default	95	viewer	41	\N	t	f	{wiki}	46	\N
default	33	viewer	106	\N	t	f	{wiki}	46	\N
default	43	viewer	60	\N	t	f	{wiki}	46	\N
default	83	viewer	100	\N	t	f	{wiki}	46	\N
default	44	viewer	75	\N	t	f	{wiki}	46	\N
default	32	viewer	81	\N	t	f	{wiki}	46	\N
default	99	viewer	41	\N	t	f	{wiki}	46	\N
default	26	viewer	106	\N	t	f	{wiki}	46	\N
default	22	viewer	71	\N	t	f	{wiki}	46	\N
default	54	viewer	101	\N	t	f	{wiki}	46	\N
default	57	viewer	102	\N	t	f	{wiki}	46	\N
default	61	viewer	34	\N	t	f	{wiki}	46	\N
default	74	viewer	51	\N	t	f	{wiki}	46	\N
default	95	viewer	23	\N	t	f	{wiki}	46	\N
default	58	viewer	104	\N	t	f	{wiki}	46	\N
default	77	viewer	73	\N	t	f	{wiki}	46	\N
default	38	viewer	102	\N	t	f	{wiki}	46	\N
default	97	viewer	27	\N	t	f	{wiki}	46	\N
default	22	viewer	75	\N	t	f	{wiki}	46	\N
default	58	viewer	105	\N	t	f	{wiki}	46	\N
default	78	viewer	73	\N	t	f	{wiki}	46	\N
default	44	viewer	71	\N	t	f	{wiki}	46	\N
default	83	viewer	98	\N	t	f	{wiki}	46	\N
default	99	viewer	23	\N	t	f	{wiki}	46	\N
default	48	viewer	72	\N	t	f	{wiki}	46	\N
default	54	viewer	105	\N	t	f	{wiki}	46	\N
default	35	viewer	60	\N	t	f	{wiki}	46	\N
default	48	viewer	70	\N	t	f	{wiki}	46	\N
default	86	viewer	76	\N	t	f	{wiki}	46	\N
default	54	viewer	104	\N	t	f	{wiki}	46	\N
default	46	viewer	39	\N	t	f	{wiki}	46	\N
default	66	viewer	49	\N	t	f	{wiki}	46	\N
default	48	viewer	37	\N	t	f	{wiki}	46	\N
default	52	viewer	71	\N	t	f	{wiki}	46	\N
default	63	viewer	29	\N	t	f	{wiki}	46	\N
default	54	viewer	55	\N	t	f	{wiki}	46	\N
default	32	viewer	53	\N	t	f	{wiki}	46	\N
default	57	viewer	47	\N	t	f	{wiki}	46	\N
default	85	viewer	27	\N	t	f	{wiki}	46	\N
default	58	viewer	55	\N	t	f	{wiki}	46	\N
default	20	viewer	62	\N	t	f	{wiki}	46	\N
default	50	viewer	65	\N	t	f	{wiki}	46	\N
default	78	viewer	17	\N	t	f	{wiki}	46	\N
default	35	viewer	69	\N	t	f	{wiki}	46	\N
default	59	viewer	71	\N	t	f	{wiki}	46	\N
default	67	viewer	23	\N	t	f	{wiki}	46	\N
default	77	viewer	17	\N	t	f	{wiki}	46	\N
default	94	viewer	98	\N	t	f	{wiki}	46	\N
default	59	viewer	75	\N	t	f	{wiki}	46	\N
default	94	viewer	100	\N	t	f	{wiki}	46	\N
default	82	viewer	96	\N	t	f	{wiki}	46	\N
default	74	viewer	21	\N	t	f	{wiki}	46	\N
default	30	viewer	62	\N	t	f	{wiki}	46	\N
default	43	viewer	69	\N	t	f	{wiki}	46	\N
default	58	viewer	31	\N	t	f	{wiki}	46	\N
default	63	viewer	19	\N	t	f	{wiki}	46	\N
default	46	viewer	56	\N	t	f	{wiki}	46	\N
default	54	viewer	31	\N	t	f	{wiki}	46	\N
default	40	viewer	45	\N	t	f	{wiki}	46	\N
default	52	viewer	75	\N	t	f	{wiki}	46	\N
default	67	viewer	41	\N	t	f	{wiki}	46	\N
default	38	viewer	47	\N	t	f	{wiki}	46	\N
default	74	viewer	36	\N	t	f	{wiki}	46	\N
default	66	viewer	76	\N	t	f	{wiki}	46	\N
default	78	viewer	71	\N	t	f	{wiki}	46	\N
default	44	viewer	73	\N	t	f	{wiki}	46	\N
default	42	viewer	29	\N	t	f	{wiki}	46	\N
default	59	viewer	17	\N	t	f	{wiki}	46	\N
default	77	viewer	71	\N	t	f	{wiki}	46	\N
default	40	viewer	31	\N	t	f	{wiki}	46	\N
default	46	viewer	53	\N	t	f	{wiki}	46	\N
default	54	viewer	45	\N	t	f	{wiki}	46	\N
default	30	viewer	41	\N	t	f	{wiki}	46	\N
default	32	viewer	39	\N	t	f	{wiki}	46	\N
default	94	viewer	96	\N	t	f	{wiki}	46	\N
default	43	viewer	37	\N	t	f	{wiki}	46	\N
default	58	viewer	45	\N	t	f	{wiki}	46	\N
default	82	viewer	100	\N	t	f	{wiki}	46	\N
default	85	viewer	68	\N	t	f	{wiki}	46	\N
default	20	viewer	23	\N	t	f	{wiki}	46	\N
default	57	viewer	34	\N	t	f	{wiki}	46	\N
default	67	viewer	62	\N	t	f	{wiki}	46	\N
default	61	viewer	102	\N	t	f	{wiki}	46	\N
default	24	viewer	19	\N	t	f	{wiki}	46	\N
default	52	viewer	17	\N	t	f	{wiki}	46	\N
default	42	viewer	19	\N	t	f	{wiki}	46	\N
default	35	viewer	37	\N	t	f	{wiki}	46	\N
default	82	viewer	98	\N	t	f	{wiki}	46	\N
default	38	viewer	34	\N	t	f	{wiki}	46	\N
default	30	viewer	23	\N	t	f	{wiki}	46	\N
default	18	viewer	51	\N	t	f	{wiki}	46	\N
default	40	viewer	55	\N	t	f	{wiki}	46	\N
default	77	viewer	75	\N	t	f	{wiki}	46	\N
default	22	viewer	73	\N	t	f	{wiki}	46	\N
default	24	viewer	29	\N	t	f	{wiki}	46	\N
default	48	viewer	69	\N	t	f	{wiki}	46	\N
default	78	viewer	75	\N	t	f	{wiki}	46	\N
default	20	viewer	41	\N	t	f	{wiki}	46	\N
default	32	viewer	56	\N	t	f	{wiki}	46	\N
default	52	viewer	76	\N	t	f	{wiki}	46	\N
default	20	viewer	27	\N	t	f	{wiki}	46	\N
default	67	viewer	68	\N	t	f	{wiki}	46	\N
default	77	viewer	49	\N	t	f	{wiki}	46	\N
default	61	viewer	106	\N	t	f	{wiki}	46	\N
default	82	viewer	104	\N	t	f	{wiki}	46	\N
default	78	viewer	49	\N	t	f	{wiki}	46	\N
default	85	viewer	62	\N	t	f	{wiki}	46	\N
default	90	viewer	36	\N	t	f	{wiki}	46	\N
default	26	viewer	34	\N	t	f	{wiki}	46	\N
default	82	viewer	105	\N	t	f	{wiki}	46	\N
default	28	viewer	19	\N	t	f	{wiki}	46	\N
default	90	viewer	21	\N	t	f	{wiki}	46	\N
default	87	viewer	55	\N	t	f	{wiki}	46	\N
default	33	viewer	34	\N	t	f	{wiki}	46	\N
default	35	viewer	25	\N	t	f	{wiki}	46	\N
default	88	viewer	39	\N	t	f	{wiki}	46	\N
default	59	viewer	76	\N	t	f	{wiki}	46	\N
default	64	viewer	29	\N	t	f	{wiki}	46	\N
default	66	viewer	17	\N	t	f	{wiki}	46	\N
default	80	viewer	53	\N	t	f	{wiki}	46	\N
default	18	viewer	65	\N	t	f	{wiki}	46	\N
default	43	viewer	25	\N	t	f	{wiki}	46	\N
default	79	viewer	47	\N	t	f	{wiki}	46	\N
default	82	viewer	101	\N	t	f	{wiki}	46	\N
default	28	viewer	29	\N	t	f	{wiki}	46	\N
default	83	viewer	45	\N	t	f	{wiki}	46	\N
default	88	viewer	56	\N	t	f	{wiki}	46	\N
default	87	viewer	31	\N	t	f	{wiki}	46	\N
default	30	viewer	27	\N	t	f	{wiki}	46	\N
default	64	viewer	19	\N	t	f	{wiki}	46	\N
default	33	viewer	47	\N	t	f	{wiki}	46	\N
default	52	viewer	49	\N	t	f	{wiki}	46	\N
default	77	viewer	76	\N	t	f	{wiki}	46	\N
default	78	viewer	76	\N	t	f	{wiki}	46	\N
default	20	viewer	68	\N	t	f	{wiki}	46	\N
default	67	viewer	27	\N	t	f	{wiki}	46	\N
default	66	viewer	71	\N	t	f	{wiki}	46	\N
default	85	viewer	23	\N	t	f	{wiki}	46	\N
default	50	viewer	51	\N	t	f	{wiki}	46	\N
default	87	viewer	45	\N	t	f	{wiki}	46	\N
default	80	viewer	56	\N	t	f	{wiki}	46	\N
default	83	viewer	31	\N	t	f	{wiki}	46	\N
default	86	viewer	73	\N	t	f	{wiki}	46	\N
default	94	viewer	101	\N	t	f	{wiki}	46	\N
default	59	viewer	49	\N	t	f	{wiki}	46	\N
default	88	viewer	53	\N	t	f	{wiki}	46	\N
default	26	viewer	47	\N	t	f	{wiki}	46	\N
default	80	viewer	39	\N	t	f	{wiki}	46	\N
default	83	viewer	55	\N	t	f	{wiki}	46	\N
default	85	viewer	41	\N	t	f	{wiki}	46	\N
default	48	viewer	25	\N	t	f	{wiki}	46	\N
default	30	viewer	68	\N	t	f	{wiki}	46	\N
default	94	viewer	104	\N	t	f	{wiki}	46	\N
default	79	viewer	34	\N	t	f	{wiki}	46	\N
default	94	viewer	105	\N	t	f	{wiki}	46	\N
default	66	viewer	75	\N	t	f	{wiki}	46	\N
default	33	viewer	68	\N	t	f	{wiki}	46	\N
default	24	viewer	69	\N	t	f	{wiki}	46	\N
default	48	viewer	29	\N	t	f	{wiki}	46	\N
default	88	viewer	73	\N	t	f	{wiki}	46	\N
default	20	viewer	47	\N	t	f	{wiki}	46	\N
default	82	viewer	51	\N	t	f	{wiki}	46	\N
default	87	viewer	36	\N	t	f	{wiki}	46	\N
default	103	viewer	60	\N	t	f	{wiki}	46	\N
default	63	viewer	37	\N	t	f	{wiki}	46	\N
default	86	viewer	53	\N	t	f	{wiki}	46	\N
default	90	viewer	55	\N	t	f	{wiki}	46	\N
default	87	viewer	21	\N	t	f	{wiki}	46	\N
default	18	viewer	98	\N	t	f	{wiki}	46	\N
default	57	viewer	62	\N	t	f	{wiki}	46	\N
default	67	viewer	34	\N	t	f	{wiki}	46	\N
default	26	viewer	68	\N	t	f	{wiki}	46	\N
default	38	viewer	62	\N	t	f	{wiki}	46	\N
default	48	viewer	19	\N	t	f	{wiki}	46	\N
default	79	viewer	27	\N	t	f	{wiki}	46	\N
default	18	viewer	100	\N	t	f	{wiki}	46	\N
default	90	viewer	31	\N	t	f	{wiki}	46	\N
default	30	viewer	47	\N	t	f	{wiki}	46	\N
default	42	viewer	69	\N	t	f	{wiki}	46	\N
default	67	viewer	47	\N	t	f	{wiki}	46	\N
default	50	viewer	104	\N	t	f	{wiki}	46	\N
default	42	viewer	37	\N	t	f	{wiki}	46	\N
default	33	viewer	27	\N	t	f	{wiki}	46	\N
default	35	viewer	19	\N	t	f	{wiki}	46	\N
default	38	viewer	41	\N	t	f	{wiki}	46	\N
default	86	viewer	39	\N	t	f	{wiki}	46	\N
default	50	viewer	105	\N	t	f	{wiki}	46	\N
default	90	viewer	45	\N	t	f	{wiki}	46	\N
default	20	viewer	34	\N	t	f	{wiki}	46	\N
default	43	viewer	29	\N	t	f	{wiki}	46	\N
default	57	viewer	23	\N	t	f	{wiki}	46	\N
default	18	viewer	96	\N	t	f	{wiki}	46	\N
default	26	viewer	27	\N	t	f	{wiki}	46	\N
default	28	viewer	25	\N	t	f	{wiki}	46	\N
default	79	viewer	68	\N	t	f	{wiki}	46	\N
default	38	viewer	23	\N	t	f	{wiki}	46	\N
default	35	viewer	29	\N	t	f	{wiki}	46	\N
default	50	viewer	101	\N	t	f	{wiki}	46	\N
default	97	viewer	106	\N	t	f	{wiki}	46	\N
default	103	viewer	72	\N	t	f	{wiki}	46	\N
default	30	viewer	34	\N	t	f	{wiki}	46	\N
default	66	viewer	81	\N	t	f	{wiki}	46	\N
default	64	viewer	25	\N	t	f	{wiki}	46	\N
default	83	viewer	21	\N	t	f	{wiki}	46	\N
default	95	viewer	102	\N	t	f	{wiki}	46	\N
default	103	viewer	70	\N	t	f	{wiki}	46	\N
default	63	viewer	69	\N	t	f	{wiki}	46	\N
default	83	viewer	36	\N	t	f	{wiki}	46	\N
default	57	viewer	41	\N	t	f	{wiki}	46	\N
default	43	viewer	19	\N	t	f	{wiki}	46	\N
default	80	viewer	73	\N	t	f	{wiki}	46	\N
default	86	viewer	56	\N	t	f	{wiki}	46	\N
default	99	viewer	102	\N	t	f	{wiki}	46	\N
default	94	viewer	51	\N	t	f	{wiki}	46	\N
default	24	viewer	37	\N	t	f	{wiki}	46	\N
default	26	viewer	23	\N	t	f	{wiki}	46	\N
default	58	viewer	36	\N	t	f	{wiki}	46	\N
default	54	viewer	21	\N	t	f	{wiki}	46	\N
default	57	viewer	27	\N	t	f	{wiki}	46	\N
default	24	viewer	25	\N	t	f	{wiki}	46	\N
default	58	viewer	21	\N	t	f	{wiki}	46	\N
default	54	viewer	36	\N	t	f	{wiki}	46	\N
default	50	viewer	100	\N	t	f	{wiki}	46	\N
default	85	viewer	47	\N	t	f	{wiki}	46	\N
default	64	viewer	37	\N	t	f	{wiki}	46	\N
default	44	viewer	53	\N	t	f	{wiki}	46	\N
default	74	viewer	31	\N	t	f	{wiki}	46	\N
default	33	viewer	23	\N	t	f	{wiki}	46	\N
default	46	viewer	73	\N	t	f	{wiki}	46	\N
default	22	viewer	53	\N	t	f	{wiki}	46	\N
default	99	viewer	106	\N	t	f	{wiki}	46	\N
default	74	viewer	55	\N	t	f	{wiki}	46	\N
default	26	viewer	41	\N	t	f	{wiki}	46	\N
default	52	viewer	81	\N	t	f	{wiki}	46	\N
default	94	viewer	65	\N	t	f	{wiki}	46	\N
default	28	viewer	37	\N	t	f	{wiki}	46	\N
default	50	viewer	98	\N	t	f	{wiki}	46	\N
default	42	viewer	25	\N	t	f	{wiki}	46	\N
default	103	viewer	84	\N	t	f	{wiki}	46	\N
default	59	viewer	81	\N	t	f	{wiki}	46	\N
default	95	viewer	106	\N	t	f	{wiki}	46	\N
default	38	viewer	27	\N	t	f	{wiki}	46	\N
default	33	viewer	41	\N	t	f	{wiki}	46	\N
default	97	viewer	102	\N	t	f	{wiki}	46	\N
default	79	viewer	62	\N	t	f	{wiki}	46	\N
default	26	viewer	62	\N	t	f	{wiki}	46	\N
default	85	viewer	34	\N	t	f	{wiki}	46	\N
default	103	viewer	93	\N	t	f	{wiki}	46	\N
default	57	viewer	68	\N	t	f	{wiki}	46	\N
default	28	viewer	69	\N	t	f	{wiki}	46	\N
default	32	viewer	73	\N	t	f	{wiki}	46	\N
default	103	viewer	91	\N	t	f	{wiki}	46	\N
default	103	viewer	92	\N	t	f	{wiki}	46	\N
default	22	viewer	56	\N	t	f	{wiki}	46	\N
default	79	viewer	41	\N	t	f	{wiki}	46	\N
default	33	viewer	62	\N	t	f	{wiki}	46	\N
default	82	viewer	65	\N	t	f	{wiki}	46	\N
default	44	viewer	39	\N	t	f	{wiki}	46	\N
default	18	viewer	101	\N	t	f	{wiki}	46	\N
default	103	viewer	89	\N	t	f	{wiki}	46	\N
default	40	viewer	36	\N	t	f	{wiki}	46	\N
default	50	viewer	96	\N	t	f	{wiki}	46	\N
default	64	viewer	69	\N	t	f	{wiki}	46	\N
default	22	viewer	39	\N	t	f	{wiki}	46	\N
default	74	viewer	45	\N	t	f	{wiki}	46	\N
default	77	viewer	81	\N	t	f	{wiki}	46	\N
default	78	viewer	81	\N	t	f	{wiki}	46	\N
default	44	viewer	56	\N	t	f	{wiki}	46	\N
default	18	viewer	105	\N	t	f	{wiki}	46	\N
default	18	viewer	104	\N	t	f	{wiki}	46	\N
default	40	viewer	21	\N	t	f	{wiki}	46	\N
default	63	viewer	25	\N	t	f	{wiki}	46	\N
default	79	viewer	23	\N	t	f	{wiki}	46	\N
default	38	viewer	68	\N	t	f	{wiki}	46	\N
default	95	viewer	71	\N	t	f	{wiki}	46	\N
default	86	viewer	68	\N	t	f	{wiki}	46	\N
default	33	viewer	53	\N	t	f	{wiki}	46	\N
default	42	viewer	21	\N	t	f	{wiki}	46	\N
default	44	viewer	23	\N	t	f	{wiki}	46	\N
default	99	viewer	71	\N	t	f	{wiki}	46	\N
default	22	viewer	41	\N	t	f	{wiki}	46	\N
default	97	viewer	49	\N	t	f	{wiki}	46	\N
default	88	viewer	47	\N	t	f	{wiki}	46	\N
default	26	viewer	53	\N	t	f	{wiki}	46	\N
default	20	viewer	73	\N	t	f	{wiki}	46	\N
default	42	viewer	36	\N	t	f	{wiki}	46	\N
default	79	viewer	56	\N	t	f	{wiki}	46	\N
default	82	viewer	60	\N	t	f	{wiki}	46	\N
default	87	viewer	69	\N	t	f	{wiki}	46	\N
default	30	viewer	73	\N	t	f	{wiki}	46	\N
default	83	viewer	37	\N	t	f	{wiki}	46	\N
default	103	viewer	51	\N	t	f	{wiki}	46	\N
default	24	viewer	36	\N	t	f	{wiki}	46	\N
default	44	viewer	41	\N	t	f	{wiki}	46	\N
default	99	viewer	75	\N	t	f	{wiki}	46	\N
default	58	viewer	25	\N	t	f	{wiki}	46	\N
default	79	viewer	39	\N	t	f	{wiki}	46	\N
default	24	viewer	21	\N	t	f	{wiki}	46	\N
default	22	viewer	23	\N	t	f	{wiki}	46	\N
default	94	viewer	70	\N	t	f	{wiki}	46	\N
default	54	viewer	25	\N	t	f	{wiki}	46	\N
default	80	viewer	34	\N	t	f	{wiki}	46	\N
default	95	viewer	75	\N	t	f	{wiki}	46	\N
default	94	viewer	72	\N	t	f	{wiki}	46	\N
default	82	viewer	70	\N	t	f	{wiki}	46	\N
default	63	viewer	21	\N	t	f	{wiki}	46	\N
default	88	viewer	34	\N	t	f	{wiki}	46	\N
default	86	viewer	27	\N	t	f	{wiki}	46	\N
default	40	viewer	25	\N	t	f	{wiki}	46	\N
default	82	viewer	72	\N	t	f	{wiki}	46	\N
default	99	viewer	17	\N	t	f	{wiki}	46	\N
default	74	viewer	19	\N	t	f	{wiki}	46	\N
default	33	viewer	39	\N	t	f	{wiki}	46	\N
default	44	viewer	62	\N	t	f	{wiki}	46	\N
default	26	viewer	39	\N	t	f	{wiki}	46	\N
default	67	viewer	73	\N	t	f	{wiki}	46	\N
default	94	viewer	60	\N	t	f	{wiki}	46	\N
default	97	viewer	76	\N	t	f	{wiki}	46	\N
default	95	viewer	17	\N	t	f	{wiki}	46	\N
default	63	viewer	36	\N	t	f	{wiki}	46	\N
default	83	viewer	69	\N	t	f	{wiki}	46	\N
default	87	viewer	37	\N	t	f	{wiki}	46	\N
default	26	viewer	56	\N	t	f	{wiki}	46	\N
default	80	viewer	47	\N	t	f	{wiki}	46	\N
default	79	viewer	53	\N	t	f	{wiki}	46	\N
default	74	viewer	29	\N	t	f	{wiki}	46	\N
default	22	viewer	62	\N	t	f	{wiki}	46	\N
default	33	viewer	56	\N	t	f	{wiki}	46	\N
default	38	viewer	56	\N	t	f	{wiki}	46	\N
default	85	viewer	73	\N	t	f	{wiki}	46	\N
default	95	viewer	76	\N	t	f	{wiki}	46	\N
default	57	viewer	39	\N	t	f	{wiki}	46	\N
default	94	viewer	89	\N	t	f	{wiki}	46	\N
default	97	viewer	17	\N	t	f	{wiki}	46	\N
default	46	viewer	47	\N	t	f	{wiki}	46	\N
default	94	viewer	91	\N	t	f	{wiki}	46	\N
default	94	viewer	92	\N	t	f	{wiki}	46	\N
default	48	viewer	45	\N	t	f	{wiki}	46	\N
default	44	viewer	68	\N	t	f	{wiki}	46	\N
default	94	viewer	93	\N	t	f	{wiki}	46	\N
default	32	viewer	34	\N	t	f	{wiki}	46	\N
default	99	viewer	76	\N	t	f	{wiki}	46	\N
default	35	viewer	31	\N	t	f	{wiki}	46	\N
default	86	viewer	23	\N	t	f	{wiki}	46	\N
default	61	viewer	81	\N	t	f	{wiki}	46	\N
default	82	viewer	84	\N	t	f	{wiki}	46	\N
default	43	viewer	55	\N	t	f	{wiki}	46	\N
default	43	viewer	31	\N	t	f	{wiki}	46	\N
default	58	viewer	69	\N	t	f	{wiki}	46	\N
default	35	viewer	55	\N	t	f	{wiki}	46	\N
default	22	viewer	68	\N	t	f	{wiki}	46	\N
default	87	viewer	25	\N	t	f	{wiki}	46	\N
default	38	viewer	39	\N	t	f	{wiki}	46	\N
default	40	viewer	37	\N	t	f	{wiki}	46	\N
default	57	viewer	56	\N	t	f	{wiki}	46	\N
default	54	viewer	69	\N	t	f	{wiki}	46	\N
default	86	viewer	41	\N	t	f	{wiki}	46	\N
default	57	viewer	53	\N	t	f	{wiki}	46	\N
default	32	viewer	47	\N	t	f	{wiki}	46	\N
default	95	viewer	49	\N	t	f	{wiki}	46	\N
default	54	viewer	37	\N	t	f	{wiki}	46	\N
default	40	viewer	69	\N	t	f	{wiki}	46	\N
default	64	viewer	36	\N	t	f	{wiki}	46	\N
default	48	viewer	55	\N	t	f	{wiki}	46	\N
default	97	viewer	71	\N	t	f	{wiki}	46	\N
default	64	viewer	21	\N	t	f	{wiki}	46	\N
default	99	viewer	49	\N	t	f	{wiki}	46	\N
default	44	viewer	27	\N	t	f	{wiki}	46	\N
default	83	viewer	25	\N	t	f	{wiki}	46	\N
default	86	viewer	62	\N	t	f	{wiki}	46	\N
default	90	viewer	29	\N	t	f	{wiki}	46	\N
default	46	viewer	34	\N	t	f	{wiki}	46	\N
default	43	viewer	45	\N	t	f	{wiki}	46	\N
default	58	viewer	37	\N	t	f	{wiki}	46	\N
default	28	viewer	21	\N	t	f	{wiki}	46	\N
default	82	viewer	93	\N	t	f	{wiki}	46	\N
default	35	viewer	45	\N	t	f	{wiki}	46	\N
default	94	viewer	84	\N	t	f	{wiki}	46	\N
default	97	viewer	75	\N	t	f	{wiki}	46	\N
default	22	viewer	27	\N	t	f	{wiki}	46	\N
default	48	viewer	31	\N	t	f	{wiki}	46	\N
default	103	viewer	65	\N	t	f	{wiki}	46	\N
default	82	viewer	89	\N	t	f	{wiki}	46	\N
default	38	viewer	53	\N	t	f	{wiki}	46	\N
default	82	viewer	91	\N	t	f	{wiki}	46	\N
default	82	viewer	92	\N	t	f	{wiki}	46	\N
default	28	viewer	36	\N	t	f	{wiki}	46	\N
default	90	viewer	19	\N	t	f	{wiki}	46	\N
default	32	viewer	68	\N	t	f	{wiki}	46	\N
default	83	viewer	19	\N	t	f	{wiki}	46	\N
default	43	viewer	36	\N	t	f	{wiki}	46	\N
default	44	viewer	34	\N	t	f	{wiki}	46	\N
default	46	viewer	27	\N	t	f	{wiki}	46	\N
default	103	viewer	96	\N	t	f	{wiki}	46	\N
default	88	viewer	62	\N	t	f	{wiki}	46	\N
default	61	viewer	75	\N	t	f	{wiki}	46	\N
default	80	viewer	41	\N	t	f	{wiki}	46	\N
default	64	viewer	45	\N	t	f	{wiki}	46	\N
default	74	viewer	69	\N	t	f	{wiki}	46	\N
default	85	viewer	39	\N	t	f	{wiki}	46	\N
default	57	viewer	73	\N	t	f	{wiki}	46	\N
default	43	viewer	21	\N	t	f	{wiki}	46	\N
default	28	viewer	45	\N	t	f	{wiki}	46	\N
default	50	viewer	93	\N	t	f	{wiki}	46	\N
default	83	viewer	29	\N	t	f	{wiki}	46	\N
default	85	viewer	56	\N	t	f	{wiki}	46	\N
default	78	viewer	102	\N	t	f	{wiki}	46	\N
default	35	viewer	21	\N	t	f	{wiki}	46	\N
default	90	viewer	25	\N	t	f	{wiki}	46	\N
default	77	viewer	102	\N	t	f	{wiki}	46	\N
default	38	viewer	73	\N	t	f	{wiki}	46	\N
default	35	viewer	36	\N	t	f	{wiki}	46	\N
default	18	viewer	72	\N	t	f	{wiki}	46	\N
default	50	viewer	89	\N	t	f	{wiki}	46	\N
default	80	viewer	23	\N	t	f	{wiki}	46	\N
default	61	viewer	71	\N	t	f	{wiki}	46	\N
default	18	viewer	70	\N	t	f	{wiki}	46	\N
default	50	viewer	91	\N	t	f	{wiki}	46	\N
default	50	viewer	92	\N	t	f	{wiki}	46	\N
default	22	viewer	34	\N	t	f	{wiki}	46	\N
default	103	viewer	98	\N	t	f	{wiki}	46	\N
default	32	viewer	27	\N	t	f	{wiki}	46	\N
default	88	viewer	23	\N	t	f	{wiki}	46	\N
default	48	viewer	21	\N	t	f	{wiki}	46	\N
default	46	viewer	68	\N	t	f	{wiki}	46	\N
default	44	viewer	47	\N	t	f	{wiki}	46	\N
default	64	viewer	55	\N	t	f	{wiki}	46	\N
default	48	viewer	36	\N	t	f	{wiki}	46	\N
default	87	viewer	29	\N	t	f	{wiki}	46	\N
default	50	viewer	84	\N	t	f	{wiki}	46	\N
default	28	viewer	31	\N	t	f	{wiki}	46	\N
default	18	viewer	60	\N	t	f	{wiki}	46	\N
default	85	viewer	53	\N	t	f	{wiki}	46	\N
default	28	viewer	55	\N	t	f	{wiki}	46	\N
default	64	viewer	31	\N	t	f	{wiki}	46	\N
default	22	viewer	47	\N	t	f	{wiki}	46	\N
default	74	viewer	37	\N	t	f	{wiki}	46	\N
default	88	viewer	41	\N	t	f	{wiki}	46	\N
default	52	viewer	102	\N	t	f	{wiki}	46	\N
default	61	viewer	17	\N	t	f	{wiki}	46	\N
default	66	viewer	106	\N	t	f	{wiki}	46	\N
default	80	viewer	62	\N	t	f	{wiki}	46	\N
default	59	viewer	102	\N	t	f	{wiki}	46	\N
default	103	viewer	100	\N	t	f	{wiki}	46	\N
default	97	viewer	81	\N	t	f	{wiki}	46	\N
default	87	viewer	19	\N	t	f	{wiki}	46	\N
default	63	viewer	45	\N	t	f	{wiki}	46	\N
default	18	viewer	91	\N	t	f	{wiki}	46	\N
default	18	viewer	92	\N	t	f	{wiki}	46	\N
default	50	viewer	70	\N	t	f	{wiki}	46	\N
default	20	viewer	39	\N	t	f	{wiki}	46	\N
default	67	viewer	53	\N	t	f	{wiki}	46	\N
default	30	viewer	56	\N	t	f	{wiki}	46	\N
default	18	viewer	89	\N	t	f	{wiki}	46	\N
default	50	viewer	72	\N	t	f	{wiki}	46	\N
default	42	viewer	55	\N	t	f	{wiki}	46	\N
default	103	viewer	101	\N	t	f	{wiki}	46	\N
default	24	viewer	31	\N	t	f	{wiki}	46	\N
default	46	viewer	62	\N	t	f	{wiki}	46	\N
default	88	viewer	27	\N	t	f	{wiki}	46	\N
default	86	viewer	34	\N	t	f	{wiki}	46	\N
default	40	viewer	19	\N	t	f	{wiki}	46	\N
default	18	viewer	93	\N	t	f	{wiki}	46	\N
default	74	viewer	25	\N	t	f	{wiki}	46	\N
default	32	viewer	23	\N	t	f	{wiki}	46	\N
default	103	viewer	105	\N	t	f	{wiki}	46	\N
default	90	viewer	69	\N	t	f	{wiki}	46	\N
default	103	viewer	104	\N	t	f	{wiki}	46	\N
default	59	viewer	106	\N	t	f	{wiki}	46	\N
default	80	viewer	68	\N	t	f	{wiki}	46	\N
default	66	viewer	102	\N	t	f	{wiki}	46	\N
default	95	viewer	81	\N	t	f	{wiki}	46	\N
default	42	viewer	31	\N	t	f	{wiki}	46	\N
default	61	viewer	76	\N	t	f	{wiki}	46	\N
default	24	viewer	55	\N	t	f	{wiki}	46	\N
default	40	viewer	29	\N	t	f	{wiki}	46	\N
default	52	viewer	106	\N	t	f	{wiki}	46	\N
default	79	viewer	73	\N	t	f	{wiki}	46	\N
default	20	viewer	56	\N	t	f	{wiki}	46	\N
default	32	viewer	41	\N	t	f	{wiki}	46	\N
default	30	viewer	39	\N	t	f	{wiki}	46	\N
default	99	viewer	81	\N	t	f	{wiki}	46	\N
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
default	01a2cc1a-ed1b-728d-920e-e62d0f038620	2026-12-31 12:37:26.432274+00	0	\N
\.



COPY public.uploads (tenant, id, sync_id, contents, created_at) FROM stdin;
default	01a2cc1a-ece3-7142-adf5-f2880b974c26	01a2cc1a-ecd2-7037-ac9f-b610551ffcff	{01a2cc1a-ece3-7142-adf5-f287a6e84cad}	2026-12-31 12:37:26.373865+00
\.



COPY public.vector_spaces (tenant, dimensions, model) FROM stdin;
default	2	\N
\.



COPY public.vectors (tenant, content, "position", embedding) FROM stdin;
default	01a2cc1a-e4b4-7031-82ff-5354d376c609	0	[1,0]
default	01a2cc1a-e4b4-7031-82ff-5355cf6d0d68	0	[0,1]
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




