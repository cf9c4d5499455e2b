"""Generated from the gateway's OpenAPI document by `make -C clients generate`. Do not edit."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

ApprovalState: TypeAlias = Literal["pending", "allowed", "denied", "used"]


@dataclass(frozen=True, kw_only=True)
class Done:
    """
    A reply whose audit entry is committed.
    """

    ok: bool
    """
    Always true.
    """
    audit_seq: int
    """
    The `seq` of the audit entry that this call wrote.
    """


Code: TypeAlias = Literal[
    "malformed_json",
    "unauthenticated",
    "wrong_scope",
    "session_not_found",
    "document_not_found",
    "key_not_found",
    "approval_not_found",
    "already_decided",
    "sync_not_found",
    "sync_removes_most",
    "user_suspended",
    "vectors_unavailable",
    "no_checkpoint",
    "route_not_found",
    "method_not_allowed",
    "body_too_large",
    "body_too_slow",
    "rate_limited",
    "overloaded",
    "invalid_input",
    "over_limit",
    "internal",
    "unavailable",
    "log_went_back",
    "clock_skew",
    "no_upstream",
    "model_not_allowed",
    "thread_unsupported_request",
    "previous_response_not_found",
    "source_revoked",
    "upstream_error",
    "upstream_timeout",
    "archived",
    "hold_not_found",
]
"""
Stable, so that a program can act on it.
"""


DocId: TypeAlias = str
"""
A document's bare id: 1 to 512 bytes, without control characters.
"""


@dataclass(frozen=True, kw_only=True)
class Fetch:
    doc_id: DocId
    session_id: str | None = None
    """
    Optional with a session token.
    """


FindingKind: TypeAlias = Literal[
    "boundary_marker",
    "hidden_text",
    "marked_untrusted",
    "reserved_tag",
    "revoked_text",
    "revoked_turn",
    "server_owned_key",
    "system_demoted",
    "template_token",
    "unprocessable",
]
"""
In alphabetical order, because audit entries have these as keys.
"""


FindingLanguage: TypeAlias = Literal[
    "python", "bash", "javascript", "typescript", "sql", "powershell", "none"
]


Format: TypeAlias = Literal["openai", "anthropic", "langchain"]


Kind: TypeAlias = str
"""
The part of a ref before the colon: `user`, `doc`, or any other lower-case word.
"""


Language: TypeAlias = Literal["python", "bash", "javascript", "typescript", "sql", "powershell"]


Metadata: TypeAlias = dict[str, Any]
"""
Named strings, numbers and booleans, or lists of those.
"""


Mode: TypeAlias = Literal["keyword", "vector", "hybrid"]
"""
How a search ranks.
"""


Neutralized: TypeAlias = str
"""
Text in which reserved tags, template tokens and boundary markers are defused.
"""


@dataclass(frozen=True, kw_only=True)
class Normalize:
    messages: list[Any]
    """
    The whole history. Fields that trigate does not know are kept.
    """
    format: Format | None = None
    instructions: str | None = None
    """
    Your own system prompt, in any format. It comes back as `model_instructions`, with nothing changed but revoked text.
    """
    session_id: str | None = None
    """
    Files the audit entry under this session. A session token always names its own.
    """
    system: Any | None = None
    """
    Anthropic's top-level `system`.
    """


OnRevocation: TypeAlias = Literal["scrub", "end"]
"""
What becomes of a conversation once it has lost a source.
"""


Outcome: TypeAlias = Literal["allow", "deny"]


@dataclass(frozen=True, kw_only=True)
class Passage:
    score: float
    """
    Higher is better. Comparable only within one search.
    """
    text: Neutralized
    page: int | None = None
    """
    The page that it is on, if the document has pages. A slide or a sheet counts as one.
    """
    section: Neutralized | None = None
    table_header: Neutralized | None = None


@dataclass(frozen=True, kw_only=True)
class Problem:
    """
    An RFC 9457 problem document.
    """

    code: Code
    detail: str
    status: int
    title: str
    type: str
    """
    Always `about:blank`. See `code`.
    """
    audit_seq: int | None = None
    """
    Set if the call wrote an audit entry all the same.
    """
    field: str | None = None
    """
    The field at fault, such as `writes[3].subject`.
    """


Prose: TypeAlias = str
"""
Any text. Postgres cannot store NUL, so each one becomes a space.
"""


@dataclass(frozen=True, kw_only=True)
class Range:
    """
    Bounds that are all numbers, or all dates and times. A date stands for its whole day, in UTC.
    """

    gt: Any | None = None
    gte: Any | None = None
    lt: Any | None = None
    lte: Any | None = None


Ref: TypeAlias = str
"""
`kind:id`, such as `user:ann`, `group:legal` or `doc:handbook`.
"""


@dataclass(frozen=True, kw_only=True)
class RenewSession:
    session_id: str
    ttl_seconds: int | None = None
    """
    Counted from now.
    """


RiskLevel: TypeAlias = Literal["NONE", "LOW", "MEDIUM", "HIGH"]


ScanDecision: TypeAlias = Literal["ALLOW", "NEEDS_REVIEW", "DENY"]


@dataclass(frozen=True, kw_only=True)
class ScanFinding:
    column: int
    """
    From 1, in characters.
    """
    decision: ScanDecision
    evidence: str
    """
    The code that does it, cut short and with secrets masked.
    """
    language: FindingLanguage
    """
    `none` for a finding of the audience check, which is about the whole call.
    """
    line: int
    """
    From 1.
    """
    message: str
    """
    What the script would do.
    """
    recommendation: str
    risk_level: RiskLevel
    rule_id: str
    field: str | None = None
    """
    The argument that holds the script, if a tool's arguments were scanned.
    """


Secret: TypeAlias = str
"""
A key or a session token in the clear. It is shown once, and only its digest is stored.
"""


@dataclass(frozen=True, kw_only=True)
class ServedHeading:
    """
    What is not stored is null.
    """

    doc_id: DocId
    title: Neutralized | None
    url: Neutralized | None
    version: Neutralized | None


ShortText: TypeAlias = str
"""
A short line chosen by the caller: 1 to 512 bytes, without control characters.
"""


Timestamp: TypeAlias = str
"""
An instant, kept to the microsecond and written as RFC 3339.
"""


Vector: TypeAlias = list[float]
"""
An embedding, of any length but zero. Vectors are compared by their cosine.
"""


Verdict: TypeAlias = Literal["release", "redacted", "regenerate", "withhold"]
"""
What may be done with an answer.
"""


@dataclass(frozen=True, kw_only=True)
class VerifyAnswer:
    answer: str | None = None
    audience: list[Ref] | None = None
    """
    Who else is to be shown it. The verdict is `withhold` unless they may all read the whole context.
    """
    citations: list[DocId] | None = None
    """
    Documents that the answer cites apart from the markers in its text.
    """
    question: str | None = None
    """
    The user's words that it answers. With them, even a short answer is known again in another session.
    """
    session_id: str | None = None
    """
    Optional with a session token.
    """
    since: int | None = None
    """
    The `audit_seq` of the revalidation before the model call. The default, the session's latest, is
    right only while turns do not overlap.
    """


@dataclass(frozen=True, kw_only=True)
class WhichSession:
    session_id: str | None = None
    """
    Optional with a session token.
    """


@dataclass(frozen=True, kw_only=True)
class Fetched(ServedHeading):
    """
    A reply whose audit entry is committed.
    """

    text: Neutralized | None
    audit_seq: int
    """
    The `seq` of the audit entry that this call wrote.
    """


@dataclass(frozen=True, kw_only=True)
class NewSession:
    """
    A reply whose audit entry is committed.
    """

    expires_at: Timestamp
    session_id: str
    token: Secret
    """
    Good for this session alone, and shown only here.
    """
    audit_seq: int
    """
    The `seq` of the audit entry that this call wrote.
    """


@dataclass(frozen=True, kw_only=True)
class Renewed:
    """
    A reply whose audit entry is committed.
    """

    expires_at: Timestamp
    audit_seq: int
    """
    The `seq` of the audit entry that this call wrote.
    """


@dataclass(frozen=True, kw_only=True)
class Revalidation:
    """
    A reply whose audit entry is committed.
    """

    context: list[DocId]
    """
    What the session still holds.
    """
    evicted: list[DocId]
    """
    What this call evicted.
    """
    notice: str | None
    """
    For the model, counting `revoked`.
    """
    revoked: list[DocId]
    """
    All that was evicted and not retrieved since, so that a lost reply loses nothing.
    """
    audit_seq: int
    """
    The `seq` of the audit entry that this call wrote.
    """


@dataclass(frozen=True, kw_only=True)
class Verification:
    """
    A reply whose audit entry is committed.
    """

    answer: str | None
    """
    The text to show. Null under `regenerate` and `withhold`, and if none was given.
    """
    stripped: list[DocId]
    """
    Cited documents that the principal cannot read.
    """
    ungrounded: list[DocId]
    """
    Cited documents that the principal can read, and that this session never retrieved.
    """
    verdict: Verdict
    audit_seq: int
    """
    The `seq` of the audit entry that this call wrote.
    """
    blocking: list[DocId] | None = None
    """
    Under `withhold`, the documents that someone in the audience may not read. It never says who.
    """
    removed_embeds: int | None = None
    """
    How many images, tags and links were removed, if any were.
    """


@dataclass(frozen=True, kw_only=True)
class CreateSession:
    audience: list[Ref] | None = None
    """
    Who else hears the answers, such as a channel's group. The session gets only what they may all read too.
    """
    on_revocation: OnRevocation | None = None
    principal_id: str | None = None
    """
    Required with a key. With an OIDC token, leave it out.
    """
    principal_type: Kind | None = None
    purpose: ShortText | None = None
    system_prompt: Prose | None = None
    trust_system: bool | None = None
    """
    Whether the agent loop keeps the client's system messages. Otherwise they become user turns.
    """
    ttl_seconds: int | None = None


@dataclass(frozen=True, kw_only=True)
class DecideApproval:
    decision: Outcome


@dataclass(frozen=True, kw_only=True)
class Filter:
    """
    A filter narrows a search, and can never widen it.
    """

    folders: list[Ref] | None = None
    """
    Only documents under one of these, however deep.
    """
    metadata: Metadata | None = None
    ranges: dict[str, Range] | None = None
    """
    Only documents whose metadata has, for every field here, a number or a time in the range.
    """


@dataclass(frozen=True, kw_only=True)
class Finding:
    count: int
    index: int | None
    """
    The place in `messages`. Null for Anthropic's `system`, and for `instructions`.
    """
    kind: FindingKind
    reason: str | None = None
    """
    Why it is `unprocessable`.
    """


Principal: TypeAlias = Ref
"""
A ref that can be asked about: not a document, and not `user:*`.
"""


@dataclass(frozen=True, kw_only=True)
class Report:
    decision: ScanDecision
    findings: list[ScanFinding]
    recommendation: str
    """
    That of the gravest finding.
    """
    risk_level: RiskLevel
    sanitized: bool
    """
    Whether a secret was masked in the findings.
    """
    made_folders: list[str] | None = None
    """
    Present under the coding profile: the folders that the script makes, and that its session may then delete.
    """


@dataclass(frozen=True, kw_only=True)
class Retrieve:
    """
    Give either `candidate_doc_ids`, or `query`, `vector` or both.
    """

    candidate_doc_ids: list[DocId] | None = None
    """
    What your own index found.
    """
    filter: Filter | None = None
    k: int | None = None
    """
    The most documents to return. Unless given: 10 for a search, and all candidates that pass.
    """
    mode: Mode | None = None
    query: Prose | None = None
    session_id: str | None = None
    """
    Optional with a session token.
    """
    vector: Vector | None = None


@dataclass(frozen=True, kw_only=True)
class RetrievedDocument(ServedHeading):
    passages: list[Passage]
    """
    Best first. Empty for a candidate.
    """


@dataclass(frozen=True, kw_only=True)
class ScanScript:
    arguments: Any | None = None
    """
    A tool call's arguments: an object, or its JSON in a string. Needs `tool_name`.
    """
    kept_folders: list[str] | None = None
    """
    Under the coding profile: folders that hold someone's work, whatever their names or a `mkdir -p` suggest.
    """
    language: Language | None = None
    made_folders: list[str] | None = None
    """
    For scans outside a session, under the coding profile: the `made_folders` of the agent's earlier scans.
    """
    review: Outcome | None = None
    script: str | None = None
    """
    Give this or `arguments`.
    """
    session_id: str | None = None
    """
    Files the audit entry under this session. A session token always names its own.
    """
    since: int | None = None
    """
    The `audit_seq` of the revalidation before the model call, as for `/answer/verify`.
    """
    tool_name: ShortText | None = None


@dataclass(frozen=True, kw_only=True)
class Approval:
    blocking: list[DocId]
    """
    Those that someone whom the call reaches may not read.
    """
    created_at: Timestamp
    documents: list[DocId]
    """
    All that the model had seen.
    """
    expires_at: Timestamp
    id: str
    input: str
    """
    The call's arguments as JSON, or its script. A model wrote it: show it as plain text.
    """
    principal: Principal
    """
    Whose agent made the call.
    """
    reasons: list[str]
    """
    Why it was held.
    """
    rule_ids: list[str]
    session_id: str
    state: ApprovalState
    tool_name: ShortText


@dataclass(frozen=True, kw_only=True)
class Normalized:
    """
    A reply whose audit entry is committed.
    """

    findings: list[Finding]
    messages: list[Any]
    """
    To store. The text is untouched.
    """
    model_messages: list[Any]
    """
    To send to the model.
    """
    audit_seq: int
    """
    The `seq` of the audit entry that this call wrote.
    """
    model_instructions: str | None = None
    """
    To send as the system prompt. Absent if no `instructions` were given.
    """
    model_system: Any | None = None
    """
    To send as Anthropic's `system`. Absent if none was given, or it became the first of `model_messages`.
    """
    unreadable_sources: list[DocId] | None = None
    """
    Those of the documents in the messages' `trigate_sources` that cannot be read. Absent if there is none.
    """


@dataclass(frozen=True, kw_only=True)
class Retrieved:
    """
    A reply whose audit entry is committed.
    """

    docs: list[RetrievedDocument]
    """
    In the order of the candidates, or best first. Each comes once.
    """
    audit_seq: int
    """
    The `seq` of the audit entry that this call wrote.
    """
    mode: Mode | None = None


@dataclass(frozen=True, kw_only=True)
class Scan(Report):
    """
    A reply whose audit entry is committed.
    """

    intercepted: bool
    """
    Whether the script is to be stopped.
    """
    scan_duration_ms: float
    audit_seq: int
    """
    The `seq` of the audit entry that this call wrote.
    """
    approval_id: str | None = None
    """
    Present under `on_block: ask`, if the call is not allowed as it is. Scan it again to learn what has become of it.
    """
    approval_state: ApprovalState | None = None
    blocking: list[DocId] | None = None
    """
    Present if the audience check objects: the documents that someone whom the call reaches may not read.
    """
    has_tool_rules: bool | None = None
    """
    Present if the tenant's policy says where this tool's code is, or only logs its calls. A client then adds no
    checks of its own.
    """
    log_only: bool | None = None
    """
    Present if the script is not allowed, and the tenant's policy lets this tool's calls through all the same.
    """


@dataclass(frozen=True, kw_only=True)
class PageApproval:
    items: list[Approval]
    next_cursor: str | None
    """
    Pass it as `cursor` for the next page. Null on the last.
    """
    warnings: list[str] | None = None
    """
    Why the list may not be what was meant, as for an id that is not known. For people to read.
    """
