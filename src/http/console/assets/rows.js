// How the parts of a log row read, and where they lead.

import { actionLabel } from "./actions.js";
import { actorName, author } from "./actors.js";
import { el, group, stored } from "./dom.js";
import { number, plural, utc } from "./format.js";
import { href } from "./routes.js";
import { badge, button, dialog, facts } from "./widgets.js";

/** @import { Row } from "./api.js" */
/** @import { Child } from "./dom.js" */
/** @import { Tone } from "./widgets.js" */

/** @type {Map<string, [Tone, string]>} Decisions on documents and on scripts, and verdicts on answers. */
const OUTCOMES = new Map([
  ["allow", ["good", "Allowed"]],
  ["deny", ["bad", "Denied"]],
  ["ALLOW", ["good", "Allowed"]],
  ["NEEDS_REVIEW", ["warn", "Needs review"]],
  ["DENY", ["bad", "Denied"]],
  ["release", ["good", "Answer released"]],
  ["redacted", ["warn", "Answer redacted"]],
  ["regenerate", ["bad", "Answer withheld"]],
  ["withhold", ["bad", "Not for this audience"]],
]);

/** What the log puts in an audience in place of a name. */
const UNNAMED = new Map([
  ["host:*", "An outside host"],
  ["recipient:unclear", "An unclear recipient"],
]);

/**
 * @param {string} outcome
 * @param {string} [label] In place of the usual one.
 */
export function outcomeBadge(outcome, label) {
  const [tone, usual] = OUTCOMES.get(outcome) ?? ["plain", outcome];
  return badge(tone, label ?? usual);
}

/** @param {Row} row A lost document is looked for in every history, whether or not any text of it is there. */
export function isOnlyLookedFor({ action, decision, detail, call }) {
  return action === "recall" && decision === "deny" && !call.verdict && !detail?.found;
}

/** @param {string} principal */
export function personLink(principal) {
  return el("a", { href: href("person", { principal }), class: "quiet" }, stored(principal));
}

/** @param {string} docId */
export function documentLink(docId) {
  return el("a", { href: href("why", { doc_id: docId }), class: "quiet" }, stored(docId));
}

/** @param {number} seq */
export function entryLink(seq) {
  return el("a", { href: href("log", { seq }) }, `#${seq}`);
}

/**
 * @param {number | null} revision
 * @param {string | null} [version]
 */
export function revisionName(revision, version) {
  return revision !== null && group(String(revision), version && group(" (version ", stored(version), ")"));
}

/** @param {number | null} gate */
export function gateBadge(gate) {
  return gate !== null && badge("plain", `Gate ${gate}`);
}

/** @param {Row} row */
export function whyLink({ principal, object_id, decision, action, subject, seq }) {
  if (!principal || !object_id || !decision) return null;
  // This is about the audience, so the principal's own path would not explain it.
  if (action === "tell" && !subject) return null;
  // Only the rest of a call's entry says whether the subject is an outsider.
  const entry = action === "tell" && { seq };
  const address = href("why", { principal, doc_id: object_id, audience: subject, ...entry });
  return el("a", { href: address, title: "How this would be decided now, and why", class: "small" }, "Why?");
}

/** @param {string} ref One of an audience. */
export function audienceName(ref) {
  return UNNAMED.get(ref) ?? stored(ref);
}

/** @param {Row} row With the action `audience`. */
export function audienceMember({ subject, detail }) {
  const isNamedOutsider = detail?.outsider && !UNNAMED.has(subject ?? "");
  return subject && group(audienceName(subject), isNamedOutsider && group(" ", badge("plain", "Outsider")));
}

/**
 * Shows the id's end, since ids made at about the same time begin alike.
 * @param {{ session_id: string | null }} row
 */
export function sessionLink({ session_id: id }) {
  if (!id) return null;
  const attributes = { href: href("session", { id }), class: "mono", title: id };
  return el("a", attributes, el("span", { class: "unseen" }, "Session "), `…${id.slice(-8)}`);
}

/**
 * A reason or a tuple in the log's words, with no line break inside an arrow.
 * @param {string} text
 */
export function reason(text) {
  const parts = text.split(/(?<= )(-[a-z_]+->)(?= )/);
  return group(...parts.map((part, index) => (index % 2 ? el("span", { class: "arrow" }, part) : stored(part))));
}

/**
 * What the row is about, above what else it says.
 * @param {Row} row
 */
export function summary(row) {
  if (row.action === "audience") return el("div", {}, audienceMember(row));
  const { subject, object, object_id, reason_path, call, page } = row;
  const detail = row.detail ?? {};
  const name = object_id ?? detail.tool_name ?? detail.purpose ?? detail.name ?? detail.id ?? detail.source;
  const topic = name ?? (reason_path ? null : (subject ?? object ?? call.source));
  const findings = Object.entries(detail.findings ?? {});
  const notes = [
    reason_path && reason(reason_path),
    detail.reason === "audience" && subject && group("in the way: ", audienceName(subject)),
    row.action === "approval_decide" && (subject ? `a call for ${subject}` : "by the caller’s own reviewer"),
    row.action === "embed_remove" && `${number(detail.count ?? 0)} removed`,
    row.revision !== null && `revision ${row.revision}`,
    detail.risk_level && `risk: ${detail.risk_level.toLowerCase()}`,
    detail.rule_ids?.join(", "),
    detail.intercepted && "blocked",
    detail.log_only && "let through by the policy",
    detail.messages !== undefined && plural(detail.messages, "message"),
    ...findings.map(([kind, count]) => `${kind.replaceAll("_", " ")}: ${number(count)}`),
    detail.scopes && `scopes: ${detail.scopes.join(", ")}`,
    detail.scopes && subject && `for ${subject}`,
    detail.user_header && `for the user in ${detail.user_header}`,
    detail.audience && `audience: ${detail.audience.join(", ")}`,
    detail.audience_header && `for the audience in ${detail.audience_header}`,
    detail.policy instanceof Object && JSON.stringify(detail.policy),
    detail.expires_at && `until ${utc(detail.expires_at)}`,
    isOnlyLookedFor(row) && "none of its text is known to have been there",
    detail.outcome && `it would be ${detail.outcome === "allow" ? "allowed" : "denied"}`,
    detail.kind?.replaceAll("_", " "),
    detail.through !== undefined && `entries ${detail.first} to ${detail.through}`,
    row.action === "hold_place" && (subject ?? (object_id && detail.name)),
    detail.question && `question: ${detail.question}`,
    page !== null && `page ${page}, which counts only if a later entry activates it`,
  ].flatMap((note) => (note ? [" · ", typeof note === "string" ? stored(note) : note] : []));
  if (!topic && notes.length === 0) return null;
  return group(topic && el("div", {}, stored(topic)), el("div", { class: "muted small" }, ...notes.slice(1)));
}

/**
 * The entry's number, which opens every column of the row.
 * @param {Row} row
 */
export function entryButton(row) {
  const control = button(`#${row.seq}`, () => showColumns(row));
  control.className = "link";
  control.ariaLabel = `Details of entry #${row.seq}`;
  return control;
}

/** @param {Row} row */
function showColumns(row) {
  /** @param {unknown} value */
  const text = (value) => (typeof value === "string" ? value : JSON.stringify(value, null, 2));
  const columns = Object.entries(row).map(([name, value]) => /** @type {[string, Child]} */ ([name, value !== null && stored(text(value))]));
  dialog(`Entry #${row.seq}: ${actionLabel(row.action)}`, facts([["made by", row.session_id ? actorName(row.actor) : author(row)], ...columns]));
}
