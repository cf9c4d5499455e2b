// A session's calls in order, with the changes that took documents from it.

import { actionLabel } from "./actions.js";
import { author } from "./actors.js";
import { el, group, stored } from "./dom.js";
import { time } from "./format.js";
import { entryButton, entryLink, gateBadge, isOnlyLookedFor, outcomeBadge, reason, summary, whyLink } from "./rows.js";
import { badge } from "./widgets.js";

/** @import { Cause, Change, Row } from "./api.js" */

/** What became of a document, by action and decision. */
const FATES = new Map([
  ["retrieve allow", "Served"],
  ["retrieve deny", "Withheld"],
  ["context_hold allow", "Still readable"],
  ["context_hold deny", "No longer readable"],
  ["evict deny", "Evicted"],
  ["cite allow", "Cited"],
  ["cite deny", "Citation stripped"],
  ["recall allow", "History allowed"],
  ["recall deny", "Taken from the history"],
  ["tell allow", "Audience may read"],
  ["tell deny", "Not for the audience"],
  ["approval_decide allow", "Approved"],
  ["approval_decide deny", "Not approved"],
]);

/** Rows with no decision that are a step of their own within a call. */
const STEPS = new Map([
  ["audience", "Audience"],
  ["embed_remove", "Images or links"],
  ["approval_request", "Held for approval"],
  ["approval_use", "Approval used"],
]);

const VERDICTS = new Map([
  ["release", "The answer could be shown as it was."],
  ["redacted", "What rested on unreadable documents, or pointed to an outside host, was taken out of the answer."],
  ["regenerate", "The model had seen a document that the user may no longer read, so it had to answer again."],
  ["withhold", "Someone in the audience may not read a document that the model had seen, so the answer was not shared."],
]);

/** @param {Cause[]} causes */
export function newTimeline(causes) {
  const element = el("ol", { class: "timeline" });
  const unique = new Map(causes.flatMap(({ change }) => (change ? [[`${change.seq} ${change.description}`, change]] : [])));
  const changes = [...unique.values()].sort((one, other) => one.seq - other.seq);
  /** @type {ReturnType<typeof callItem> | undefined} A call's rows may run on into the next page. */
  let latest;

  /** @param {number} seq */
  const addChangesBefore = (seq) => {
    const due = changes.splice(0, changes.filter((change) => change.seq < seq).length);
    element.append(...due.map(changeItem));
    if (due.length > 0) latest = undefined;
  };
  /** @param {Row} row Returns the element that shows it. */
  const add = (row) => {
    addChangesBefore(row.seq);
    if (!latest?.takes(row)) {
      latest = callItem(row);
      element.append(latest.element);
    }
    return latest.add(row, causes.find((cause) => cause.eviction_seq === row.seq && cause.doc_id === row.object_id && row.action === "evict"));
  };
  return { element, add, end: () => addChangesBefore(Infinity) };
}

/** @param {Change} change */
function changeItem(change) {
  return el(
    "li",
    { class: "change" },
    el(
      "div",
      { class: "call" },
      el("h3", {}, "Access changed"),
      el("span", { class: "when muted small" }, time(change.ts), " UTC ", entryLink(change.seq)),
    ),
    el("p", {}, author(change), " ", reason(change.description)),
  );
}

/** @param {Row} first The call's first row. */
function callItem(first) {
  const { call } = first;
  const records = el("ul", { class: "records" });
  const [gate, parts] = [el("span", {}, gateBadge(call.verdict ? 3 : null)), el("span", { class: "muted small" })];
  const element = el(
    "li",
    {},
    el(
      "div",
      { class: "call" },
      el("h3", {}, actionLabel(call.action)),
      gate,
      call.verdict && outcomeBadge(call.verdict),
      parts,
      el("span", { class: "when muted small" }, time(first.ts), " UTC ", entryButton(first)),
    ),
    call.verdict && el("p", { class: "muted" }, VERDICTS.get(call.verdict)),
    records,
  );
  const [entries, shown] = [new Set(), new Set()];

  /** @param {Row} row A stream is checked in parts, each with an entry. They are one answer, for as long as its verdict is the same. */
  const takes = (row) => row.seq === first.seq || (row.request_id === first.request_id && call.verdict && row.call.verdict === call.verdict);
  /** @type {(row: Row, cause?: Cause) => HTMLElement} */
  const add = (row, cause) => {
    if (entries.add(row.seq).size > 1) parts.textContent = `streamed in ${entries.size} parts`;
    const key = `${row.action} ${row.decision} ${row.object_id}`;
    if (entries.size > 1 && row.decision && shown.has(key)) return element;
    shown.add(key);
    if (row.gate !== null) gate.replaceChildren(group(gateBadge(row.gate)));
    const step = STEPS.get(row.action);
    if (step) return records.appendChild(el("li", {}, el("div", {}, badge("plain", step)), el("div", {}, summary(row))));
    if (!row.decision) {
      const nothing = row.action === call.action && !call.verdict && "No document was decided on.";
      const said = summary(row) ?? (nothing && el("span", { class: "muted" }, nothing));
      if (said) records.append(el("li", { class: "remark" }, said));
      return element;
    }
    const details = el("div", {}, summary(row), cause && causeNote(cause));
    return records.appendChild(el("li", {}, el("div", {}, fate(row, shown.has(`context_hold allow ${row.object_id}`))), details, whyLink(row)));
  };
  return { element, takes, add };
}

/**
 * @param {Row} row
 * @param {boolean} isInContext
 */
function fate(row, isInContext) {
  const kind = `${row.action} ${row.decision}`;
  if (isOnlyLookedFor(row)) return badge("plain", "Looked for");
  if (kind === "recall deny" && row.call.verdict) return outcomeBadge("deny", "Quotation removed");
  if (kind === "cite allow" && !isInContext) return badge("warn", "Cited, never served");
  return outcomeBadge(row.decision ?? "", FATES.get(kind));
}

/** @param {Cause} cause */
function causeNote({ change }) {
  const byTime = "No change in the live log did this: a permission expired, or its source went stale.";
  return el("div", { class: "small" }, change ? group("Because of ", entryLink(change.seq), ": ", stored(change.description)) : byTime);
}
