// Searching the audit log, and exporting what matches.

import { ACTIONS, actionLabel } from "./actions.js";
import { actorName, keyNames } from "./actors.js";
import * as api from "./api.js";
import { el, group } from "./dom.js";
import { exportButton } from "./exports.js";
import { time } from "./format.js";
import { form, options, principalRef, selectField, submitButton, textField, timeField, valuesOf } from "./forms.js";
import { pagedTable } from "./loading.js";
import { go, href } from "./routes.js";
import { entryButton, gateBadge, isOnlyLookedFor, outcomeBadge, personLink, sessionLink, summary, whyLink } from "./rows.js";
import { badge, card, pageHeader } from "./widgets.js";

/** @import { Row } from "./api.js" */
/** @import { Column } from "./widgets.js" */

const FILTERS = ["principal", "doc_id", "session_id", "action", "decision", "from", "to", "subject", "seq", "actor", "verdict", "gate", "blocked"];

const DECISIONS = {
  "": "Any",
  allow: "Document allowed",
  deny: "Document denied",
  ALLOW: "Tool call allowed",
  NEEDS_REVIEW: "Tool call needs review",
  DENY: "Tool call denied",
};

const VERDICTS = { "": "Any", release: "Released", redacted: "Redacted", regenerate: "Withheld", withhold: "Not for the audience" };

/** @type {Column<Row>[]} */
const COLUMNS = [
  { title: "Entry", class: "tight", cell: entryButton },
  { title: "Time (UTC)", class: "tight", cell: (row) => time(row.ts) },
  {
    title: "Who",
    class: "name",
    cell: ({ principal, actor }) => (principal ? personLink(principal) : el("span", { class: "muted" }, actorName(actor))),
  },
  { title: "Action", class: "tight", cell: (row) => group(actionLabel(row.action), " ", gateBadge(row.gate)) },
  { title: "Details", cell: summary },
  { title: "Decision", class: "tight", cell: decision },
  { title: "Session", class: "tight", cell: sessionLink },
];

/** @param {Record<string, string>} query */
export function logView(query) {
  const [fields, outcome] = [searchForm(query), el("div")];
  // What the form says now, whether or not it has been submitted.
  const typed = () => searchOf(valuesOf(fields));
  const exports = el(
    "div",
    { class: "controls", role: "group", "aria-labelledby": "export" },
    el("span", { id: "export", class: "muted" }, "Export every match as"),
    exportButton("CSV", "audit.csv", outcome, () => api.csv("log", typed())),
    exportButton("JSON Lines with proofs", "audit.jsonl", outcome, () => api.exportEntries({ ...typed(), order: null })),
  );
  const rows = pagedTable("Log rows", COLUMNS, (cursor) => api.log({ ...searchOf(query), cursor }), "No rows match.");
  return group(
    pageHeader("Audit log", "One row for each decision or change. The rows of one call share an entry."),
    fields,
    card("Results", exports, outcome, rows),
  );
}

/** @param {Record<string, string>} values Of the form, or of the view's address. */
function searchOf(values) {
  return {
    ...Object.fromEntries(FILTERS.map((name) => [name, values[name]])),
    principal: principalRef(values.principal),
    subject: principalRef(values.subject),
    seq: values.seq?.replace(/^#/, ""),
    order: values.order === "oldest" ? "oldest" : "newest",
  };
}

/** @param {Record<string, string>} query */
function searchForm(query) {
  const actions = Object.entries(ACTIONS).map(([label, labels]) => el("optgroup", { label }, ...options(labels)));
  const actors = el("optgroup", { label: "Keys" });
  const fields = form(
    { class: "card fields filters", role: "search" },
    (values) => go(href("log", searchOf(values))),
    textField("Principal", "principal", query.principal, { placeholder: "user:ann" }),
    textField("Document id", "doc_id", query.doc_id),
    textField("Changes about", "subject", query.subject, { placeholder: "user:ann, group:legal or doc:plan" }),
    textField("Session id", "session_id", query.session_id),
    textField("Entry number", "seq", query.seq, { inputmode: "numeric" }),
    selectField("Action", "action", query.action, [...options({ "": "Any" }), ...actions]),
    selectField("Decision", "decision", query.decision, options(DECISIONS)),
    selectField("Gate", "gate", query.gate, options({ "": "Any row", any: "Gate 2 or 3", 2: "Gate 2", 3: "Gate 3" }).sort((one, other) => one.text.localeCompare(other.text))),
    selectField("Answer", "verdict", query.verdict, options(VERDICTS)),
    selectField("Tool call", "blocked", query.blocked, options({ "": "Any row", true: "Blocked", false: "Let through" })),
    selectField("Made by", "actor", query.actor, [...options({ "": "Anyone", cli: "trigate itself", oidc: "A user’s own sign-in" }), actors]),
    timeField("From (UTC)", "from", query.from),
    timeField("Before (UTC)", "to", query.to),
    selectField("Order", "order", query.order === "oldest" ? "oldest" : "", options({ "": "Newest first", oldest: "Oldest first" })),
    el("div", { class: "controls" }, submitButton("Search"), el("a", { id: "clear", href: href("log") }, "Clear")),
  );
  keyNames().then((names) => {
    const chosen = fields.querySelector("#actor > option:checked");
    for (const [id, name] of names) {
      if (chosen && id === query.actor) chosen.textContent = name;
      else if (name !== api.SIGN_IN_KEY) actors.append(new Option(name, id));
    }
  });
  return fields;
}

/** @param {Row} row */
function decision(row) {
  const outcome = row.decision ?? row.call.verdict;
  return outcome && group(isOnlyLookedFor(row) ? badge("plain", "Looked for") : outcomeBadge(outcome), " ", whyLink(row));
}
