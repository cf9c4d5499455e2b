-- These tables change only together with an audit entry, under the tenant's head lock. Running replicas
-- follow the log, so they do not see a row that was changed by hand.

CREATE TABLE nodes (
    tenant text COLLATE "C" NOT NULL,
    node   integer NOT NULL,
    ref    text COLLATE "C" NOT NULL,
    PRIMARY KEY (tenant, node),
    UNIQUE (tenant, ref)
);
COMMENT ON TABLE nodes IS 'Interned refs, numbered from 0 without gaps.';

CREATE TABLE tuples (
    tenant     text COLLATE "C" NOT NULL,
    object     integer NOT NULL,
    relation   text COLLATE "C" NOT NULL,
    subject    integer NOT NULL,
    expires_at timestamptz,
    inherit    boolean NOT NULL,
    PRIMARY KEY (tenant, object, relation, subject)
);
CREATE INDEX tuples_by_subject ON tuples (subject, tenant, object, relation);

CREATE TABLE barriers (
    tenant text COLLATE "C" NOT NULL,
    id     text COLLATE "C" NOT NULL,
    sides  jsonb NOT NULL,
    PRIMARY KEY (tenant, id)
);

CREATE TABLE documents (
    tenant     text COLLATE "C" NOT NULL,
    node       integer NOT NULL,
    revision   integer NOT NULL,
    deleted    boolean NOT NULL,
    updated_at timestamptz NOT NULL,
    title      text,
    url        text,
    version    text,
    content    uuid,
    joiner     text,
    labels     integer[] NOT NULL,
    PRIMARY KEY (tenant, node),
    UNIQUE (content, tenant)
);
CREATE INDEX documents_by_label ON documents USING gin (labels);
COMMENT ON COLUMN documents.content IS 'Names the chunks of this revision.';
COMMENT ON COLUMN documents.joiner IS 'What goes between the chunks to give the text. Null if there is no text.';
COMMENT ON COLUMN documents.labels IS 'Gate 1: the direct grantees, and the containers inherited from.';

-- Chunks never change. They are indexed before the head lock is taken, and nothing can find them until
-- a document names their content.
CREATE TABLE chunks (
    tenant   text COLLATE "C" NOT NULL,
    content  uuid NOT NULL,
    position integer NOT NULL,
    words    tsvector NOT NULL,
    text     text NOT NULL,
    PRIMARY KEY (tenant, content, position)
);
-- Ranking reads the words of every match, so the text is what leaves a wide row.
ALTER TABLE chunks ALTER COLUMN words SET STORAGE MAIN;
CREATE INDEX chunks_by_word ON chunks USING gin (words);

CREATE TABLE uploads (
    tenant     text COLLATE "C" NOT NULL,
    id         uuid NOT NULL,
    contents   uuid[] NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (tenant, id)
);
COMMENT ON TABLE uploads IS 'Chunks that no document names yet, listed so that a crash cannot strand them.';

-- Left alone, the parser would drop whatever looks like a tag, and keep "json.dumps" or "read/write" whole.
CREATE FUNCTION searchable(original text) RETURNS text
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN translate(normalize(original, NFKC), '<>/.@-~&', '        ');

-- A query that any one of the question's first 128 distinct words satisfies. Ranking costs time for each.
CREATE FUNCTION any_word(question text) RETURNS tsquery
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN (
        SELECT string_agg(array_to_tsvector(ARRAY[lexeme])::text, ' | ')::tsquery
        FROM (SELECT lexeme FROM unnest(to_tsvector('english', searchable(question))) ORDER BY positions[1] LIMIT 128)
            AS words);
