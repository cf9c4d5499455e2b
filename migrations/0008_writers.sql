-- Replicas of the release before go on running while this is applied. They write neither new column, and are refused the
-- lock of a tenant as soon as it has a value in one.

ALTER TABLE tuples ADD COLUMN claims text;
COMMENT ON COLUMN tuples.claims IS 'JSON, with each writer''s own options, where the other columns cannot say them.';

CREATE OR REPLACE VIEW live_tuples AS
SELECT * FROM tuples t WHERE NOT EXISTS (SELECT FROM staged_changes s WHERE (s.tenant, s.seq) = (t.tenant, t.staged_seq));

CREATE TABLE writer_tracking (tenant text COLLATE "C" PRIMARY KEY);
COMMENT ON TABLE writer_tracking IS 'The tenants whose logs say who vouches for each tuple, and whose decisions depend on it.';

-- The source that alone vouches for a tuple, an empty text for the hand alone, and else a line break, which no name has.
CREATE FUNCTION sole_writer(direct boolean, sources text[], claims text) RETURNS text
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN CASE WHEN claims IS NULL AND cardinality(sources) + direct::integer <= 1 THEN coalesce(sources[1], '') ELSE E'\n' END;

-- Tells in two probes whether a tenant must begin to track writers.
CREATE INDEX tuples_by_sole_writer ON tuples (tenant, sole_writer(direct, sources, claims))
    WHERE relation = 'allowlisted' OR claims IS NOT NULL;

ALTER TABLE barriers ADD COLUMN keep_expired_members boolean NOT NULL DEFAULT false;
