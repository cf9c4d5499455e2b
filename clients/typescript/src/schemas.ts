// Generated from the gateway's OpenAPI document by `make -C clients generate`. Do not edit.

export interface paths {
    "/answer/verify": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Gate 3: check an answer before it is shown */
        post: operations["verify_answer"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/approvals": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List held calls, oldest first
         * @description Needs the scope `approve`. Without `admin`, it shows only the calls whose documents the key's `principal` may all read, so a
         *     page may be short and yet not the last.
         */
        get: operations["list_approvals"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/approvals/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Allow or deny a held call
         * @description Needs the scope `approve`. An approval covers that exact call by that principal, once, until it expires.
         */
        post: operations["decide_approval"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/fetch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Gate 2: fetch a whole document
         * @description A document that is forbidden gives the same 404 as one that does not exist.
         */
        post: operations["fetch"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/messages/normalize": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Make untrusted text unable to pass as the framework's own
         * @description Store `messages`, and send `model_messages`. Needs a session token, or the scope `sessions` or `internal`.
         */
        post: operations["normalize"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/retrieve": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Gates 1 and 2: search, or check your own candidates
         * @description Returns only what the session's principal may read, and adds it to the session's context.
         */
        post: operations["retrieve"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/session/close": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Close a session */
        post: operations["close_session"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/session/create": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Open a session
         * @description Binds the principal for the session's whole life. Needs the scope `sessions`, or else an end user's OIDC token,
         *     which gives the principal and the latest end of the session, and cannot set `system_prompt` or `trust_system`.
         */
        post: operations["create_session"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/session/renew": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Make an open session last longer
         * @description It keeps its token and its context, and its end never moves earlier. Needs the scope `sessions`, or else a fresh OIDC
         *     token of the user who opened it, which gives the latest end. A session token cannot renew itself.
         */
        post: operations["renew_session"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/session/revalidate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Gate 3: check the context before a model call
         * @description Evicts what the principal can no longer read. Pass the `audit_seq` to `/answer/verify` as `since`.
         */
        post: operations["revalidate"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/tools/scan": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Judge a script or a tool call before it runs
         * @description The script guard, which is a static check and no sandbox, and in a session the audience check. Needs a session token, or the scope `sessions` or `internal`.
         */
        post: operations["scan"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        Approval: {
            /** @description Those that someone whom the call reaches may not read. */
            blocking: components["schemas"]["DocId"][];
            created_at: components["schemas"]["Timestamp"];
            /** @description All that the model had seen. */
            documents: components["schemas"]["DocId"][];
            expires_at: components["schemas"]["Timestamp"];
            /** Format: uuid */
            id: string;
            /** @description The call's arguments as JSON, or its script. A model wrote it: show it as plain text. */
            input: string;
            /** @description Whose agent made the call. */
            principal: components["schemas"]["Principal"];
            /** @description Why it was held. */
            reasons: string[];
            rule_ids: string[];
            /** Format: uuid */
            session_id: string;
            state: components["schemas"]["ApprovalState"];
            tool_name: components["schemas"]["ShortText"];
        };
        /** @enum {string} */
        ApprovalState: "pending" | "allowed" | "denied" | "used";
        /** @description A reply whose audit entry is committed. */
        Done: {
            /** @description Always true. */
            ok: boolean;
        } & {
            /**
             * Format: int64
             * @description The `seq` of the audit entry that this call wrote.
             */
            audit_seq: number;
        };
        /** @description A reply whose audit entry is committed. */
        Fetched: components["schemas"]["ServedHeading"] & {
            text: components["schemas"]["Neutralized"] | null;
        } & {
            /**
             * Format: int64
             * @description The `seq` of the audit entry that this call wrote.
             */
            audit_seq: number;
        };
        /** @description A reply whose audit entry is committed. */
        NewSession: {
            expires_at: components["schemas"]["Timestamp"];
            /** Format: uuid */
            session_id: string;
            /** @description Good for this session alone, and shown only here. */
            token: components["schemas"]["Secret"];
        } & {
            /**
             * Format: int64
             * @description The `seq` of the audit entry that this call wrote.
             */
            audit_seq: number;
        };
        /** @description A reply whose audit entry is committed. */
        Normalized: {
            findings: components["schemas"]["Finding"][];
            /** @description To store. The text is untouched. */
            messages: unknown[];
            /** @description To send as the system prompt. Absent if no `instructions` were given. */
            model_instructions?: string | null;
            /** @description To send to the model. */
            model_messages: unknown[];
            /** @description To send as Anthropic's `system`. Absent if none was given, or it became the first of `model_messages`. */
            model_system?: unknown;
            /** @description Those of the documents in the messages' `trigate_sources` that cannot be read. Absent if there is none. */
            unreadable_sources?: components["schemas"]["DocId"][];
        } & {
            /**
             * Format: int64
             * @description The `seq` of the audit entry that this call wrote.
             */
            audit_seq: number;
        };
        /** @description A reply whose audit entry is committed. */
        Renewed: {
            expires_at: components["schemas"]["Timestamp"];
        } & {
            /**
             * Format: int64
             * @description The `seq` of the audit entry that this call wrote.
             */
            audit_seq: number;
        };
        /** @description A reply whose audit entry is committed. */
        Retrieved: {
            /** @description In the order of the candidates, or best first. Each comes once. */
            docs: components["schemas"]["RetrievedDocument"][];
            mode?: components["schemas"]["Mode"] | null;
        } & {
            /**
             * Format: int64
             * @description The `seq` of the audit entry that this call wrote.
             */
            audit_seq: number;
        };
        /** @description A reply whose audit entry is committed. */
        Revalidation: {
            /** @description What the session still holds. */
            context: components["schemas"]["DocId"][];
            /** @description What this call evicted. */
            evicted: components["schemas"]["DocId"][];
            /**
             * @description For the model, counting `revoked`.
             * @example [1 source removed]
             */
            notice: string | null;
            /** @description All that was evicted and not retrieved since, so that a lost reply loses nothing. */
            revoked: components["schemas"]["DocId"][];
        } & {
            /**
             * Format: int64
             * @description The `seq` of the audit entry that this call wrote.
             */
            audit_seq: number;
        };
        /** @description A reply whose audit entry is committed. */
        Scan: components["schemas"]["Report"] & {
            /**
             * Format: uuid
             * @description Present under `on_block: ask`, if the call is not allowed as it is. Scan it again to learn what has become of it.
             */
            approval_id?: string | null;
            approval_state?: components["schemas"]["ApprovalState"] | null;
            /** @description Present if the audience check objects: the documents that someone whom the call reaches may not read. */
            blocking?: components["schemas"]["DocId"][];
            /**
             * @description Present if the tenant's policy says where this tool's code is, or only logs its calls. A client then adds no
             *     checks of its own.
             */
            has_tool_rules?: boolean;
            /** @description Whether the script is to be stopped. */
            intercepted: boolean;
            /** @description Present if the script is not allowed, and the tenant's policy lets this tool's calls through all the same. */
            log_only?: boolean;
            /** Format: double */
            scan_duration_ms: number;
        } & {
            /**
             * Format: int64
             * @description The `seq` of the audit entry that this call wrote.
             */
            audit_seq: number;
        };
        /** @description A reply whose audit entry is committed. */
        Verification: {
            /** @description The text to show. Null under `regenerate` and `withhold`, and if none was given. */
            answer: string | null;
            /** @description Under `withhold`, the documents that someone in the audience may not read. It never says who. */
            blocking?: components["schemas"]["DocId"][];
            /** @description How many images, tags and links were removed, if any were. */
            removed_embeds?: number | null;
            /** @description Cited documents that the principal cannot read. */
            stripped: components["schemas"]["DocId"][];
            /** @description Cited documents that the principal can read, and that this session never retrieved. */
            ungrounded: components["schemas"]["DocId"][];
            verdict: components["schemas"]["Verdict"];
        } & {
            /**
             * Format: int64
             * @description The `seq` of the audit entry that this call wrote.
             */
            audit_seq: number;
        };
        /**
         * @description Stable, so that a program can act on it.
         * @enum {string}
         */
        Code: "malformed_json" | "unauthenticated" | "wrong_scope" | "session_not_found" | "document_not_found" | "key_not_found" | "approval_not_found" | "already_decided" | "sync_not_found" | "sync_removes_most" | "user_suspended" | "vectors_unavailable" | "no_checkpoint" | "route_not_found" | "method_not_allowed" | "body_too_large" | "body_too_slow" | "rate_limited" | "overloaded" | "invalid_input" | "over_limit" | "internal" | "unavailable" | "log_went_back" | "clock_skew" | "no_upstream" | "model_not_allowed" | "thread_unsupported_request" | "previous_response_not_found" | "source_revoked" | "upstream_error" | "upstream_timeout" | "archived" | "hold_not_found";
        CreateSession: {
            /** @description Who else hears the answers, such as a channel's group. The session gets only what they may all read too. */
            audience?: components["schemas"]["Ref"][] | null;
            on_revocation?: components["schemas"]["OnRevocation"] | null;
            /**
             * @description Required with a key. With an OIDC token, leave it out.
             * @example ann@example.com
             */
            principal_id?: string | null;
            principal_type?: components["schemas"]["Kind"] | null;
            purpose?: components["schemas"]["ShortText"] | null;
            system_prompt?: components["schemas"]["Prose"] | null;
            /** @description Whether the agent loop keeps the client's system messages. Otherwise they become user turns. */
            trust_system?: boolean | null;
            /** Format: int32 */
            ttl_seconds?: number | null;
        };
        DecideApproval: {
            decision: components["schemas"]["Outcome"];
        };
        /** @description A document's bare id: 1 to 512 bytes, without control characters. */
        DocId: string;
        Fetch: {
            doc_id: components["schemas"]["DocId"];
            /** @description Optional with a session token. */
            session_id?: string | null;
        };
        /** @description A filter narrows a search, and can never widen it. */
        Filter: {
            /** @description Only documents under one of these, however deep. */
            folders?: components["schemas"]["Ref"][] | null;
            metadata?: components["schemas"]["Metadata"] | null;
            /** @description Only documents whose metadata has, for every field here, a number or a time in the range. */
            ranges?: {
                [key: string]: components["schemas"]["Range"];
            } | null;
        };
        Finding: {
            count: number;
            /** @description The place in `messages`. Null for Anthropic's `system`, and for `instructions`. */
            index: number | null;
            kind: components["schemas"]["FindingKind"];
            /** @description Why it is `unprocessable`. */
            reason?: string | null;
        };
        /**
         * @description In alphabetical order, because audit entries have these as keys.
         * @enum {string}
         */
        FindingKind: "boundary_marker" | "hidden_text" | "marked_untrusted" | "reserved_tag" | "revoked_text" | "revoked_turn" | "server_owned_key" | "system_demoted" | "template_token" | "unprocessable";
        /** @enum {string} */
        FindingLanguage: "python" | "bash" | "javascript" | "typescript" | "sql" | "powershell" | "none";
        /** @enum {string} */
        Format: "openai" | "anthropic" | "langchain";
        /** @description The part of a ref before the colon: `user`, `doc`, or any other lower-case word. */
        Kind: string;
        /** @enum {string} */
        Language: "python" | "bash" | "javascript" | "typescript" | "sql" | "powershell";
        /**
         * @description Named strings, numbers and booleans, or lists of those.
         * @example {
         *       "team": "legal",
         *       "year": 2031,
         *       "tags": [
         *         "nda",
         *         "draft"
         *       ]
         *     }
         */
        Metadata: {
            [key: string]: unknown;
        };
        /**
         * @description How a search ranks.
         * @enum {string}
         */
        Mode: "keyword" | "vector" | "hybrid";
        /** @description Text in which reserved tags, template tokens and boundary markers are defused. */
        Neutralized: string;
        Normalize: {
            format?: components["schemas"]["Format"] | null;
            /** @description Your own system prompt, in any format. It comes back as `model_instructions`, with nothing changed but revoked text. */
            instructions?: string | null;
            /** @description The whole history. Fields that trigate does not know are kept. */
            messages: unknown[];
            /** @description Files the audit entry under this session. A session token always names its own. */
            session_id?: string | null;
            /** @description Anthropic's top-level `system`. */
            system?: unknown;
        };
        /**
         * @description What becomes of a conversation once it has lost a source.
         * @enum {string}
         */
        OnRevocation: "scrub" | "end";
        /** @enum {string} */
        Outcome: "allow" | "deny";
        Page_Approval: {
            items: components["schemas"]["Approval"][];
            /** @description Pass it as `cursor` for the next page. Null on the last. */
            next_cursor: string | null;
            /** @description Why the list may not be what was meant, as for an id that is not known. For people to read. */
            warnings?: string[];
        };
        Passage: {
            /**
             * Format: int32
             * @description The page that it is on, if the document has pages. A slide or a sheet counts as one.
             */
            page?: number | null;
            /**
             * Format: float
             * @description Higher is better. Comparable only within one search.
             */
            score: number;
            section?: components["schemas"]["Neutralized"] | null;
            table_header?: components["schemas"]["Neutralized"] | null;
            text: components["schemas"]["Neutralized"];
        };
        /** @description A ref that can be asked about: not a document, and not `user:*`. */
        Principal: components["schemas"]["Ref"];
        /** @description An RFC 9457 problem document. */
        Problem: {
            /**
             * Format: int64
             * @description Set if the call wrote an audit entry all the same.
             */
            audit_seq?: number | null;
            code: components["schemas"]["Code"];
            detail: string;
            /** @description The field at fault, such as `writes[3].subject`. */
            field?: string | null;
            /** Format: int32 */
            status: number;
            title: string;
            /** @description Always `about:blank`. See `code`. */
            type: string;
        };
        /** @description Any text. Postgres cannot store NUL, so each one becomes a space. */
        Prose: string;
        /**
         * @description Bounds that are all numbers, or all dates and times. A date stands for its whole day, in UTC.
         * @example {
         *       "gte": "2031-01-01",
         *       "lte": "2031-03-31"
         *     }
         */
        Range: {
            gt?: unknown;
            gte?: unknown;
            lt?: unknown;
            lte?: unknown;
        };
        /** @description `kind:id`, such as `user:ann`, `group:legal` or `doc:handbook`. */
        Ref: string;
        RenewSession: {
            session_id: string;
            /**
             * Format: int32
             * @description Counted from now.
             */
            ttl_seconds?: number | null;
        };
        Report: {
            decision: components["schemas"]["ScanDecision"];
            findings: components["schemas"]["ScanFinding"][];
            /** @description Present under the coding profile: the folders that the script makes, and that its session may then delete. */
            made_folders?: string[];
            /** @description That of the gravest finding. */
            recommendation: string;
            risk_level: components["schemas"]["RiskLevel"];
            /** @description Whether a secret was masked in the findings. */
            sanitized: boolean;
        };
        /** @description Give either `candidate_doc_ids`, or `query`, `vector` or both. */
        Retrieve: {
            /** @description What your own index found. */
            candidate_doc_ids?: components["schemas"]["DocId"][] | null;
            filter?: components["schemas"]["Filter"] | null;
            /** @description The most documents to return. Unless given: 10 for a search, and all candidates that pass. */
            k?: number | null;
            mode?: components["schemas"]["Mode"] | null;
            query?: components["schemas"]["Prose"] | null;
            /** @description Optional with a session token. */
            session_id?: string | null;
            vector?: components["schemas"]["Vector"] | null;
        };
        RetrievedDocument: components["schemas"]["ServedHeading"] & {
            /** @description Best first. Empty for a candidate. */
            passages: components["schemas"]["Passage"][];
        };
        /** @enum {string} */
        RiskLevel: "NONE" | "LOW" | "MEDIUM" | "HIGH";
        /** @enum {string} */
        ScanDecision: "ALLOW" | "NEEDS_REVIEW" | "DENY";
        ScanFinding: {
            /** @description From 1, in characters. */
            column: number;
            decision: components["schemas"]["ScanDecision"];
            /** @description The code that does it, cut short and with secrets masked. */
            evidence: string;
            /** @description The argument that holds the script, if a tool's arguments were scanned. */
            field?: string | null;
            /** @description `none` for a finding of the audience check, which is about the whole call. */
            language: components["schemas"]["FindingLanguage"];
            /** @description From 1. */
            line: number;
            /** @description What the script would do. */
            message: string;
            recommendation: string;
            risk_level: components["schemas"]["RiskLevel"];
            rule_id: string;
        };
        ScanScript: {
            /** @description A tool call's arguments: an object, or its JSON in a string. Needs `tool_name`. */
            arguments?: unknown;
            /** @description Under the coding profile: folders that hold someone's work, whatever their names or a `mkdir -p` suggest. */
            kept_folders?: string[];
            language?: components["schemas"]["Language"] | null;
            /** @description For scans outside a session, under the coding profile: the `made_folders` of the agent's earlier scans. */
            made_folders?: string[];
            review?: components["schemas"]["Outcome"] | null;
            /** @description Give this or `arguments`. */
            script?: string | null;
            /** @description Files the audit entry under this session. A session token always names its own. */
            session_id?: string | null;
            /**
             * Format: int64
             * @description The `audit_seq` of the revalidation before the model call, as for `/answer/verify`.
             */
            since?: number | null;
            tool_name?: components["schemas"]["ShortText"] | null;
        };
        /** @description A key or a session token in the clear. It is shown once, and only its digest is stored. */
        Secret: string;
        /** @description What is not stored is null. */
        ServedHeading: {
            doc_id: components["schemas"]["DocId"];
            title: components["schemas"]["Neutralized"] | null;
            url: components["schemas"]["Neutralized"] | null;
            version: components["schemas"]["Neutralized"] | null;
        };
        /** @description A short line chosen by the caller: 1 to 512 bytes, without control characters. */
        ShortText: string;
        /**
         * Format: date-time
         * @description An instant, kept to the microsecond and written as RFC 3339.
         */
        Timestamp: string;
        /** @description An embedding, of any length but zero. Vectors are compared by their cosine. */
        Vector: number[];
        /**
         * @description What may be done with an answer.
         * @enum {string}
         */
        Verdict: "release" | "redacted" | "regenerate" | "withhold";
        VerifyAnswer: {
            answer?: string | null;
            /** @description Who else is to be shown it. The verdict is `withhold` unless they may all read the whole context. */
            audience?: components["schemas"]["Ref"][] | null;
            /** @description Documents that the answer cites apart from the markers in its text. */
            citations?: components["schemas"]["DocId"][] | null;
            /** @description The user's words that it answers. With them, even a short answer is known again in another session. */
            question?: string | null;
            /** @description Optional with a session token. */
            session_id?: string | null;
            /**
             * Format: int64
             * @description The `audit_seq` of the revalidation before the model call. The default, the session's latest, is
             *     right only while turns do not overlap.
             */
            since?: number | null;
        };
        WhichSession: {
            /** @description Optional with a session token. */
            session_id?: string | null;
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    verify_answer: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["VerifyAnswer"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Verification"];
                };
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    list_approvals: {
        parameters: {
            query?: {
                /** @description `pending` unless given. */
                state?: components["schemas"]["ApprovalState"];
                limit?: number;
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Page_Approval"];
                };
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    decide_approval: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["DecideApproval"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    fetch: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Fetch"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Fetched"];
                };
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    normalize: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Normalize"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Normalized"];
                };
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    retrieve: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Retrieve"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Retrieved"];
                };
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    close_session: {
        parameters: {
            query?: {
                /** @description Optional with a session token. */
                session_id?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["WhichSession"] | null;
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Done"];
                };
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    create_session: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CreateSession"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NewSession"];
                };
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    renew_session: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RenewSession"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Renewed"];
                };
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    revalidate: {
        parameters: {
            query?: {
                /** @description Optional with a session token. */
                session_id?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["WhichSession"] | null;
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Revalidation"];
                };
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    scan: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ScanScript"];
            };
        };
        responses: {
            /** @description Success */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Scan"];
                };
            };
            /** @description A problem */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
}
