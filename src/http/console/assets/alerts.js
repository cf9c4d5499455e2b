// The alerts that the tenant's policy has raised, each with a way to what raised it.

import * as api from "./api.js";
import { el, group, stored } from "./dom.js";
import { number, time } from "./format.js";
import { pagedTable } from "./loading.js";
import { href } from "./routes.js";
import { entryButton, personLink } from "./rows.js";
import { badge, card, pageHeader } from "./widgets.js";

/** @import { Row } from "./api.js" */
/** @import { Query } from "./routes.js" */
/** @import { Column } from "./widgets.js" */

/** @type {Map<string | undefined, [label: string, counted?: string, filter?: Query]>} */
const KINDS = new Map([
  ["denials", ["Many denials", "denials", { decision: "deny", gate: "any" }]],
  ["documents", ["Many documents", "different documents", { action: "retrieve", decision: "allow" }]],
  ["blocked_calls", ["Many blocked calls", "blocked calls", { blocked: "true" }]],
  ["stale_source", ["Stale source"]],
  ["damaged_log", ["Damaged log"]],
]);

/** @type {Column<Row>[]} */
const COLUMNS = [
  { title: "Entry", class: "tight", cell: entryButton },
  { title: "Time (UTC)", class: "tight", cell: (row) => time(row.ts) },
  {
    title: "Alert",
    class: "tight",
    cell: ({ detail }) => badge(detail?.kind === "damaged_log" ? "bad" : "warn", KINDS.get(detail?.kind)?.[0] ?? "Alert"),
  },
  { title: "About", cell: ({ subject, detail }) => (subject ? personLink(subject) : stored(detail?.source ?? "The audit log")) },
  { title: "What raised it", cell: evidence },
];

export function alertsView() {
  const none = "No alert has been raised. The policy’s “alerts” says what raises one.";
  const list = pagedTable("Alerts", COLUMNS, (cursor) => api.log({ action: "alert", order: "newest", cursor }), none);
  return group(pageHeader("Alerts", "Thresholds that someone has reached, stale sources, and damage to the log."), card("Latest alerts", null, list));
}

/** @param {Row} row */
function evidence({ subject, detail }) {
  const { kind, count = 0, threshold = 0, from, to, source, first_bad_seq } = detail ?? {};
  if (source) return el("a", { href: href("sources") }, "It went past its age limit, so its documents were denied");
  if (first_bad_seq !== undefined) return el("a", { href: href("overview") }, `Verification failed at entry #${first_bad_seq}`);
  const [, counted, filter] = KINDS.get(kind) ?? [];
  const [address, words] = [href("log", { ...filter, principal: subject, from, to }), `${number(count)} ${counted}`];
  // A document can be served more than once, so that number is not one of rows.
  const rows = kind === "documents" ? group(`${words} `, el("a", { href: address }, "served")) : el("a", { href: address }, words);
  return group(rows, from && group(" since ", time(from)), el("span", { class: "muted" }, `, at a threshold of ${number(threshold)}`));
}
