// The REST API. Paths are relative, so that the console works under a proxy's path prefix.

import { account, signOut } from "./account.js";
import { queryString } from "./routes.js";

/** @import { Account } from "./account.js" */
/** @import { Query } from "./routes.js" */

/**
 * @template Item
 * @typedef {{ items: Item[], next_cursor: string | null, warnings?: string[] }} Page
 */

/**
 * @typedef {object} Overview
 * @property {string} tenant
 * @property {string} now
 * @property {number} bucket_seconds
 * @property {Bucket[]} buckets Oldest first. The last is still open.
 * @property {Chain} chain
 * @property {Source[]} sources
 * @property {{ name: string, error: string }[]} failing
 */

/** @typedef {{ from: string, allows: number, denies: number, blocked_scripts: number }} Bucket */

/**
 * @typedef {object} Chain
 * @property {number} seq
 * @property {string} hash
 * @property {Checkpoint | null} checkpoint
 * @property {string | null} problem
 * @property {{ ts: string, entries: number, first_bad_seq: number | null, problem: string | null } | null} verification The last.
 * @property {{ through: number, ts: string } | null} archived
 */

/** @typedef {{ size: number, signed_at: string, note: string }} Checkpoint */

/**
 * @typedef {object} Source
 * @property {string} source
 * @property {number | null} max_age_seconds
 * @property {string | null} synced_at
 * @property {boolean} stale
 * @property {string | null} syncing_since
 * @property {string | null} connector
 * @property {number | null} lag_seconds
 * @property {string | null} last_error
 * @property {number} waiting_items
 * @property {number} unread_items
 * @property {number} files
 * @property {Record<"documents_written" | "documents_removed" | "tuples_written" | "tuples_removed", number> | null} last_sync
 */

/** @typedef {{ object: string, name: string, closed: boolean, problem: string | null }} SourceItem */

/**
 * @typedef {object} Verification
 * @property {boolean} ok
 * @property {number} entries
 * @property {number | null} checkpoint_size
 * @property {number | null} first_bad_seq
 * @property {string | null} problem
 */

/**
 * A row of the `audit_log` view.
 * @typedef {object} Row
 * @property {number} seq
 * @property {string} ts
 * @property {string} actor
 * @property {string | null} principal
 * @property {string | null} session_id
 * @property {string} action
 * @property {string | null} object_id
 * @property {string | null} decision
 * @property {number | null} gate
 * @property {string | null} reason_path
 * @property {number | null} revision
 * @property {string | null} subject
 * @property {string | null} object
 * @property {number | null} page
 * @property {string} request_id
 * @property {{ action: string, verdict?: string, mode?: string, source?: string }} call
 * @property {Detail | null} detail
 */

/**
 * The rest of a record. Which fields it has depends on its action.
 * @typedef {object} Detail
 * @property {string} [tool_name]
 * @property {string} [risk_level]
 * @property {string[]} [rule_ids]
 * @property {boolean} [intercepted]
 * @property {boolean} [log_only]
 * @property {string | object} [policy] A digest in a scan, and the tenant's policy in a change of that.
 * @property {number} [messages]
 * @property {Record<string, number>} [findings]
 * @property {string} [purpose]
 * @property {string} [expires_at]
 * @property {string} [source]
 * @property {string} [id]
 * @property {string} [name]
 * @property {string[]} [scopes]
 * @property {string} [user_header]
 * @property {string} [question]
 * @property {string} [reason]
 * @property {boolean} [outsider]
 * @property {number} [count]
 * @property {string[]} [audience]
 * @property {string} [audience_header]
 * @property {boolean} [found]
 * @property {string} [outcome]
 * @property {string} [kind]
 * @property {number} [threshold]
 * @property {string} [from]
 * @property {string} [to]
 * @property {number} [first_bad_seq]
 * @property {number} [first]
 * @property {number} [through]
 */

/**
 * @typedef {object} Explanation
 * @property {string} doc_id
 * @property {"allow" | "deny"} decision
 * @property {string} reason
 * @property {string} reason_code
 * @property {{ link: string, to: string }[]} path
 * @property {string | null} barrier
 * @property {Obstacle[]} [in_the_way] The first 20 of the audience who may not read the document.
 * @property {string[]} [warnings]
 */

/** @typedef {{ subject: string, reason: string }} Obstacle */
/** @typedef {{ name: string, has_rule: boolean, uncovered: string[] }} SeenTool */

/**
 * @typedef {object} Approval
 * @property {string} id
 * @property {"pending" | "allowed" | "denied" | "used"} state
 * @property {string} principal
 * @property {string} session_id
 * @property {string} tool_name
 * @property {string} input A model wrote it.
 * @property {string[]} rule_ids
 * @property {string[]} reasons
 * @property {string[]} documents
 * @property {string[]} blocking
 * @property {string} created_at
 * @property {string} expires_at
 */

/**
 * A reader of one document, or a document that one principal can read.
 * @typedef {object} Access
 * @property {string} [principal]
 * @property {string} [doc_id]
 * @property {string} reason_path
 * @property {number | null} revision
 * @property {string} [version]
 * @property {string} [from]
 * @property {string} [to]
 * @property {number} [last_revision]
 * @property {string} [last_version]
 */

/**
 * @typedef {object} Exposure
 * @property {number} people
 * @property {number} document_count
 * @property {number} open_to_everyone
 * @property {{ doc_id: string, readers: number, everyone: boolean }[]} documents
 * @property {{ principal: string, documents: number }[]} readers
 */

/** @typedef {{ effect: string, users: string[], user_count: number, documents: string[], document_count: number }} AccessChange */
/** @typedef {{ seq: number, ts: string, actor: string, principal: string | null, source: string | null, description: string }} Change */
/** @typedef {{ eviction_seq: number | null, doc_id: string | null, change: Change | null }} Cause */
/** @typedef {{ names: string[], pseudonyms: string[], stored: Record<string, Record<string, unknown>[]>, warnings: string[] }} Person */
/** @typedef {{ id: string, name: string, placed_at: string } & Record<"principal" | "doc_id" | "from" | "to", string | null>} Hold */
/** @typedef {{ content: Blob, warnings: string[] }} Download */
/** @typedef {{ name: string, authorization_url: string | null }} Provider */

/**
 * @typedef {object} Sighting
 * @property {number} seq
 * @property {string} ts
 * @property {string | null} principal
 * @property {string | null} session_id
 * @property {"served" | "recalled" | "answer"} event
 * @property {number | null} revision
 * @property {string | null} version
 * @property {boolean | null} cited
 * @property {string | null} verdict
 */

export const SIGN_IN_KEY = "console sign-in";
const PAGE_ITEMS = 50;
const UNKNOWN_KEY = "This key is not valid. It may be mistyped, have expired, or have been revoked.";

/** @type {(key: string) => Promise<Account>} Fails unless the key has a scope that the console uses. */
export async function accountOf(key) {
  // `fetch` would refuse such a header, in words that suggest a network fault.
  if (!/^[ -~]+$/.test(key)) throw new Error(UNKNOWN_KEY);
  return { ...(await (await send("keys/self", { key })).json()), key };
}

/** @type {(issuer: string | null) => Promise<{ provider: Provider | null }>} */
export const provider = (issuer) => get("sign-in", { issuer });

/** @type {(authorization: object) => Promise<string>} Gives a key. */
export const redeem = async (authorization) => (await post("sign-in", authorization)).key;

/** Revokes the key, if signing in made it. If that fails, the key still ends by itself. */
export async function endKey() {
  if (account()?.name === SIGN_IN_KEY) await post("sign-out", {}).catch(() => undefined);
}

/** @type {() => Promise<Map<string, string>>} By id. */
export async function keyNames() {
  /** @type {{ id: string, name: string }[]} */
  const keys = await allPages("audit/keys", {});
  return new Map(keys.map(({ id, name }) => [id, name]));
}

/** @type {(hours: number) => Promise<Overview>} */
export const overview = (hours) => get("audit/overview", { hours });

/** @type {() => Promise<Verification>} */
export const verify = () => post("audit/verify", {});

/** @type {(query: Query) => Promise<Page<Row>>} */
export const log = (query) => get("audit/log", { limit: PAGE_ITEMS, ...query });

/** @type {(route: "readers" | "readable", query: Query) => Promise<Page<Access>>} */
export const access = (route, query) => get(`audit/${route}`, { limit: PAGE_ITEMS, ...query });

/** @type {(sessionId: string) => Promise<Page<Cause>>} */
export const causes = (sessionId) => get("audit/causes", { session_id: sessionId });

/** @type {(principal: string) => Promise<Person>} */
export const person = (principal) => get("audit/person", { principal });

/** @type {() => Promise<Exposure>} */
export const exposure = () => get("audit/exposure", { limit: 15 });

/** @type {(change: object) => Promise<{ changes: AccessChange[], warnings: string[] }>} */
export const preview = (change) => post("audit/preview", change);

/** @type {(query: Query) => Promise<Page<SourceItem>>} */
export const sourceItems = (query) => get("sources/items", { limit: PAGE_ITEMS, ...query });

/** @type {(query: Query) => Promise<Page<Hold>>} */
export const holds = (query) => get("holds", { limit: PAGE_ITEMS, ...query });

/** @type {(hold: object) => Promise<Hold & { warnings: string[] }>} */
export const placeHold = (hold) => post("holds", hold);

/** @type {(id: string) => Promise<unknown>} */
export const releaseHold = (id) => post("holds/release", { id });

/** @type {(query: Query) => Promise<Page<Sighting>>} */
export const seen = (query) => get("audit/seen", { limit: PAGE_ITEMS, ...query });

/** @type {(principal: string, docId: string, audience: string[]) => Promise<Explanation>} */
export const explain = (principal, docId, audience) =>
  post("explain", { principal, doc_id: docId, ...(audience.length > 0 && { audience }) });

/** @type {() => Promise<{ items: SeenTool[] }>} */
export const seenTools = () => get("policy/tools", {});

/** @type {(query: Query) => Promise<Page<Approval>>} */
export const approvals = (query) => get("approvals", { limit: PAGE_ITEMS, ...query });

/** @type {(id: string, decision: "allow" | "deny") => Promise<unknown>} */
export const decide = (id, decision) => post(`approvals/${id}`, { decision });

/** @type {(row: { seq: number }) => Promise<Row[]>} All the rows of an entry. */
export const entryRows = ({ seq }) => allPages("audit/log", { seq });

/** @type {(route: "log" | "readers" | "readable" | "seen", query: Query) => Promise<Download>} */
export const csv = (route, query) => file(`audit/${route}`, { ...query, format: "csv" });

/** @type {(principal: string) => Promise<Download>} */
export const exportPerson = (principal) => file("audit/person", { principal, with_log: "true" });

/** @type {(seq: number) => Promise<string>} As it is stored, even if that cannot be read as an entry. */
export const storedEntry = async (seq) => (await file("audit/export", { seq })).content.text();

/** @type {(query: Query) => Promise<Download>} */
export const exportEntries = (query) => file("audit/export", { ...query, proofs: "true" });

/**
 * @param {string} path
 * @param {Query} query
 */
async function get(path, query) {
  return (await send(path + queryString(query))).json();
}

/**
 * @param {string} path
 * @param {Query} query
 */
async function allPages(path, query) {
  let page = await get(path, query);
  const items = page.items;
  while (page.next_cursor !== null) {
    page = await get(path, { ...query, cursor: page.next_cursor });
    items.push(...page.items);
  }
  return items;
}

/**
 * @param {string} path
 * @param {object} body
 */
async function post(path, body) {
  return (await send(path, { body })).json();
}

/**
 * The whole of a streamed reply, so that one that breaks off is never saved as if it were complete.
 * @param {string} path
 * @param {Query} query
 */
async function file(path, query) {
  const response = await send(path + queryString(query));
  const content = await response.blob().catch((cause) => {
    throw new Error("The export broke off, so nothing was saved.", { cause });
  });
  const warning = response.headers.get("x-warnings");
  return { content, warnings: warning ? [decodeURIComponent(warning)] : [] };
}

/**
 * Fails with a message for the user. Signs out if their key is no longer valid.
 * @param {string} url
 * @param {{ body?: object, key?: string }} options
 */
async function send(url, { body, key = account()?.key } = {}) {
  const response = await fetch(url, {
    method: body ? "POST" : "GET",
    headers: { ...(key && { authorization: `Bearer ${key}` }), ...(body && { "content-type": "application/json" }) },
    body: body && JSON.stringify(body),
    cache: "no-store",
    redirect: "error",
  }).catch((cause) => {
    throw new Error("The server could not be reached.", { cause });
  });
  if (response.ok) return response;

  if (response.status === 401 && url !== "sign-in") {
    if (key === account()?.key) signOut(`You were signed out. ${UNKNOWN_KEY}`);
    throw new Error(UNKNOWN_KEY);
  }
  /** @type {{ code?: string, detail?: string, field?: string | null }} */
  const { code, detail, field } = await response.json().catch(() => ({}));
  if (code === "wrong_scope") throw new Error("This key lacks the scope “audit”, “approve” or “holds”. Ask an administrator for one that has it.");
  if (code === "user_suspended" && field !== "principal") throw new Error("You are suspended. Ask an administrator.");
  if (!detail) throw new Error(`The server answered with status ${response.status}.`);
  throw new Error(field && !detail.includes(field) ? `${field}: ${detail}` : detail);
}
