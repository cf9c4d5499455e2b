// Tool calls that are held for a person to allow or deny.

import { may } from "./account.js";
import * as api from "./api.js";
import { announce, el, group, stored } from "./dom.js";
import { time } from "./format.js";
import { load, pager, taskButton } from "./loading.js";
import { href } from "./routes.js";
import { sessionLink } from "./rows.js";
import { badge, card, empty, facts, lines, pageHeader, segments } from "./widgets.js";

/** @import { Approval } from "./api.js" */
/** @import { Tone } from "./widgets.js" */

/** @type {Record<Approval["state"], { label: string, tone: Tone, none: string }>} */
const STATES = {
  pending: { label: "Waiting", tone: "warn", none: "No call is waiting for you." },
  allowed: { label: "Allowed", tone: "good", none: "No allowed call is waiting to be made." },
  denied: { label: "Denied", tone: "bad", none: "No call was denied lately." },
  used: { label: "Used", tone: "plain", none: "No approval was used lately." },
};

/** @param {Record<string, string>} query */
export function approvalsView(query) {
  const [state, { none }] = Object.entries(STATES).find(([name]) => name === query.state) ?? ["pending", STATES.pending];
  const choices = Object.entries(STATES).map(([name, { label }]) => ({
    id: `state-${name}`,
    label,
    address: href("approvals", { state: name }),
    isCurrent: name === state,
  }));
  /** @param {string | null} cursor */
  const fetchPage = (cursor) => api.approvals({ state, cursor });
  const calls = async () => {
    const first = await fetchPage(null);
    if (first.items.length === 0 && first.next_cursor === null) {
      announce(none);
      return empty(none);
    }
    const list = el("ul", { class: "approvals" });
    return group(list, pager(first, fetchPage, (approval) => list.appendChild(approvalItem(approval))));
  };
  const scope = "Oldest first, until they expire. You see a call only if you may read its documents.";
  return group(
    pageHeader("Approvals", "Tool calls that wait for a person. An allowed call passes once.", segments("State", choices)),
    card("Held calls", el("span", { class: "muted small" }, scope), load(calls)),
  );
}

/** @param {Approval} approval */
function approvalItem(approval) {
  const { id, tool_name, principal, input, reasons, rule_ids, documents, blocking } = approval;
  const title = el("h3", { id: `call-${id}` }, stored(tool_name));
  const status = el("span", { tabindex: -1 }, stateBadge(approval.state));
  return el(
    "li",
    {},
    el("div", { class: "call" }, title, status),
    el("pre", { class: "input mono" }, stored(input)),
    facts([
      ["Made for", stored(principal)],
      ["Why it was held", lines(reasons.map((reason) => stored(`It ${reason}.`)))],
      ["Rules", stored(rule_ids.join(", "))],
      ["The model had seen", lines(documents.map((docId) => seen(docId, blocking))) ?? "No documents"],
      ["Held (UTC)", time(approval.created_at)],
      ["Expiry (UTC)", time(approval.expires_at)],
      ["Session", may("audit") && sessionLink(approval)],
    ]),
    approval.state === "pending" && decisionButtons(id, title, status),
  );
}

/**
 * A decided call keeps its place, so that a second click cannot land on the next one.
 * @param {string} id
 * @param {HTMLElement} title
 * @param {HTMLElement} status
 */
function decisionButtons(id, title, status) {
  const outcome = el("div");
  /** @type {(label: string, decision: "allow" | "deny", state: Approval["state"]) => Node} */
  const decider = (label, decision, state) =>
    taskButton(label, outcome, async () => {
      await api.decide(id, decision);
      status.replaceChildren(stateBadge(state));
      status.focus();
      controls.replaceChildren(el("span", { class: "muted" }, `You ${state} this call.`));
      announce(`You ${state} ${title.textContent}`);
    });
  /** @type {HTMLElement} */
  const controls = el(
    "div",
    { class: "controls", role: "group", "aria-labelledby": title.id },
    decider("Allow", "allow", "allowed"),
    decider("Deny", "deny", "denied"),
  );
  return group(controls, outcome);
}

/** @param {Approval["state"]} state */
function stateBadge(state) {
  return badge(STATES[state].tone, STATES[state].label);
}

/** @type {(docId: string, blocking: string[]) => Node} */
const seen = (docId, blocking) => el("span", {}, stored(docId), blocking.includes(docId) && el("strong", { class: "alarm" }, " · not for its recipients"));
