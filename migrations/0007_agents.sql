-- Replicas of the release before go on running while this is applied. They have prepared `SELECT *` on `keys` and
-- `audit_heads`, which a new column would break, so what is new about those stands in tables of its own.

CREATE TABLE log_formats (
    tenant text COLLATE "C" PRIMARY KEY,
    newest integer NOT NULL
);
COMMENT ON TABLE log_formats IS 'The newest entry format in each log that has any above 1. Written with that entry.';

-- Takes a tenant's head lock until the transaction ends. It gives up soon, so that a wait can be told from a dead connection.
-- A build that cannot read all of the log does not get the lock, and so decides nothing. One that does not say what it
-- reads is the first release.
DROP FUNCTION lock_head;
CREATE FUNCTION lock_head(of_tenant text, reads_format integer DEFAULT 1) RETURNS void LANGUAGE plpgsql AS $$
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

-- For a transaction whose work goes by key. That is planned once, and the plan must outlast a small table. Citus needs the
-- tenant to plan a statement, and to run this on the tenant's worker.
CREATE FUNCTION plan_by_key(of_tenant text) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    PERFORM
        set_config('plan_cache_mode', CASE WHEN current_setting('citus.version', true) IS NULL THEN 'force_generic_plan' ELSE 'auto' END, true),
        set_config('enable_seqscan', 'off', true),
        set_config('jit', 'off', true);
END $$;

CREATE TABLE policies (
    tenant text COLLATE "C" PRIMARY KEY,
    policy text NOT NULL
);
COMMENT ON COLUMN policies.policy IS 'JSON, as in the latest policy_write record.';

CREATE TABLE key_terms (
    tenant              text COLLATE "C" NOT NULL,
    id                  uuid NOT NULL,
    expires_at          timestamptz,
    principal           text COLLATE "C",
    user_header         text,
    conversation_header text,
    trust_system        boolean,
    on_revocation       text,
    audience            text[] COLLATE "C",
    audience_header     text,
    source              text COLLATE "C",
    PRIMARY KEY (tenant, id)
);
COMMENT ON TABLE key_terms IS 'A key''s expiry, whom a proxy key acts for, and the one source that a key may write. Other keys have no row.';
COMMENT ON COLUMN keys.revoked_at IS 'Until it is revoked, its expiry: a build that knows no expiry must refuse the key.';

CREATE VIEW keys_with_terms AS
SELECT tenant, id, name, scopes, digest, created_at, nullif(revoked_at, expires_at) AS revoked_at,
    expires_at, principal, user_header, conversation_header, trust_system, on_revocation, audience, audience_header, source
FROM keys LEFT JOIN key_terms USING (tenant, id);

ALTER TABLE sessions ADD COLUMN conversation bytea;
CREATE INDEX sessions_by_conversation ON sessions (conversation, principal, tenant) WHERE conversation IS NOT NULL;
COMMENT ON COLUMN sessions.conversation IS 'A keyed digest of the conversation id, if trigate opened the session for one.';

CREATE TABLE chat_state (
    tenant     text COLLATE "C" NOT NULL,
    principal  text COLLATE "C" NOT NULL,
    id         bytea NOT NULL,
    parent     bytea,
    expires_at timestamptz NOT NULL,
    body       text NOT NULL,
    PRIMARY KEY (tenant, principal, id)
);
CREATE INDEX chat_state_by_expiry ON chat_state (expires_at);
COMMENT ON TABLE chat_state IS 'The parts of chats that clients do not send back. It holds text, and is not evidence.';
COMMENT ON COLUMN chat_state.parent IS 'The row before this one, in a list that is read from its end.';

-- A trigger, so that it also holds when the release before erases someone.
CREATE FUNCTION forget_chats() RETURNS trigger LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
BEGIN
    DELETE FROM chat_state WHERE tenant = OLD.tenant AND principal = OLD.name;
    RETURN NULL;
END $$;
CREATE TRIGGER erased AFTER UPDATE OF name ON audit_names
    FOR EACH ROW WHEN (OLD.name <> NEW.name) EXECUTE FUNCTION forget_chats();

CREATE TABLE log_losses (
    tenant          text COLLATE "C" PRIMARY KEY,
    had_entries     bigint NOT NULL,
    acknowledged_at timestamptz
);
COMMENT ON TABLE log_losses IS 'The latest time that each log was found to have lost entries. Until that is acknowledged, only commands are served.';
