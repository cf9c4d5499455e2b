-- Replicas of the release before go on running while this is applied. They leave the new columns as they are, so a revision
-- that is missing from one counts as the oldest.

ALTER TABLE documents
    ADD COLUMN recalled_before integer NOT NULL DEFAULT 0,
    ADD COLUMN retired boolean NOT NULL DEFAULT false;
COMMENT ON COLUMN documents.retired IS 'It has no content, and so is `deleted` too, but it keeps its grants.';
ALTER TABLE sync_documents ADD COLUMN recall boolean;
ALTER TABLE sources
    ADD COLUMN recall boolean NOT NULL DEFAULT false,
    ADD COLUMN retire boolean NOT NULL DEFAULT false;

ALTER TABLE sessions
    ADD COLUMN revisions bigint[] NOT NULL DEFAULT '{}',
    ADD COLUMN on_revocation text NOT NULL DEFAULT 'scrub',
    ADD COLUMN has_ended boolean NOT NULL DEFAULT false,
    ADD COLUMN alias_owners bigint[] NOT NULL DEFAULT '{}',
    ADD COLUMN shared_owner bigint;
COMMENT ON COLUMN sessions.alias_owners IS 'Owners of recorded_texts: ids that the principal went by before they became aliases.';
COMMENT ON COLUMN sessions.shared_owner IS 'An owner of recorded_texts that stands for all who share the conversation.';
COMMENT ON COLUMN sessions.revisions IS 'The oldest revision that it has had of each document: the node times 2^32, plus the revision.';

ALTER TABLE derivations
    ADD COLUMN revisions bigint[],
    ADD COLUMN told_to bigint[] NOT NULL DEFAULT '{}';
COMMENT ON COLUMN derivations.revisions IS 'Of its documents, as in sessions. Null if the first release wrote the row.';
COMMENT ON COLUMN derivations.told_to IS 'Keyed hashes of the first few people who were told it from unrelated documents.';

ALTER TABLE derivations ADD COLUMN kept_on date NOT NULL DEFAULT current_date;
ALTER TABLE passage_fingerprints ADD COLUMN kept_on date NOT NULL DEFAULT current_date;
ALTER TABLE served_passages ADD COLUMN kept_on date NOT NULL DEFAULT current_date;
CREATE INDEX derivations_by_day ON derivations (tenant, kept_on);
CREATE INDEX passage_fingerprints_by_day ON passage_fingerprints (tenant, kept_on);
CREATE INDEX served_passages_by_day ON served_passages (tenant, kept_on);

CREATE TABLE recorded_texts (
    tenant       text COLLATE "C" NOT NULL,
    owner        bigint NOT NULL,
    id           bigint NOT NULL,
    seq          bigint NOT NULL,
    session_id   uuid NOT NULL,
    kind         text NOT NULL,
    revisions    bigint[],
    fingerprints bigint[] NOT NULL,
    anchor_count integer NOT NULL,
    kept_on      date NOT NULL DEFAULT current_date,
    PRIMARY KEY (tenant, owner, id)
);
-- Hashes do not compress.
ALTER TABLE recorded_texts ALTER COLUMN fingerprints SET STORAGE EXTERNAL;
COMMENT ON TABLE recorded_texts IS 'What each person was served or told, in pieces of a few hundred words. It holds no text.';
COMMENT ON COLUMN recorded_texts.anchor_count IS 'So many of the fingerprints, from the first on, are in text_anchors.';
COMMENT ON COLUMN recorded_texts.kept_on IS 'The last day on which the text went out. Its life counts from then.';
CREATE INDEX recorded_texts_by_day ON recorded_texts (tenant, kept_on);
COMMENT ON COLUMN recorded_texts.owner IS 'A keyed hash of the principal, or of all who share a conversation. 0 for what anyone may look up.';
COMMENT ON COLUMN recorded_texts.revisions IS 'What it rests on, as in sessions. Null for a search hit that was denied.';

CREATE TABLE text_anchors (
    owner  bigint NOT NULL,
    anchor bigint NOT NULL,
    first  bigint NOT NULL,
    latest bigint NOT NULL,
    tenant text COLLATE "C" NOT NULL,
    PRIMARY KEY (tenant, owner, anchor)
);
COMMENT ON TABLE text_anchors IS 'Leads from a few hashes of a text to the first and the latest of the recorded_texts that have each.';

CREATE TABLE clean_inputs (
    tenant       text COLLATE "C" NOT NULL,
    session_id   uuid NOT NULL,
    fingerprints integer[] NOT NULL,
    PRIMARY KEY (tenant, session_id),
    FOREIGN KEY (tenant, session_id) REFERENCES sessions ON DELETE CASCADE
);
ALTER TABLE clean_inputs ALTER COLUMN fingerprints SET STORAGE EXTERNAL;
COMMENT ON TABLE clean_inputs IS 'Of the last history that each session had normalised, the parts that rest on no document.';
