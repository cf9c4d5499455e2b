// Who can read a document, or what a person can read: now, at a past time, or over a period.

import * as api from "./api.js";
import { el, group, stored } from "./dom.js";
import { exportButton } from "./exports.js";
import { time } from "./format.js";
import { form, timeField, valuesOf } from "./forms.js";
import { pagedTable } from "./loading.js";
import { documentLink, personLink, reason, revisionName } from "./rows.js";
import { card, hint } from "./widgets.js";

/** @import { Access } from "./api.js" */
/** @import { Query } from "./routes.js" */
/** @import { Column } from "./widgets.js" */

/** @type {Column<Access>[]} */
const PERIOD_COLUMNS = [
  { title: "From (UTC)", class: "tight", cell: ({ from }) => from && time(from) },
  { title: "Until (UTC)", class: "tight", cell: ({ to }) => (to ? time(to) : "The period’s end") },
];

/** @type {Column<Access>[]} */
const LAST_COLUMNS = [
  {
    title: "Revision",
    class: "name",
    cell: ({ revision, version, last_revision, last_version }) =>
      group(revisionName(revision, version), last_revision !== undefined && group(" to ", revisionName(last_revision, last_version))),
  },
  { title: "Reason", cell: (access) => reason(access.reason_path) },
];

/** @param {string} docId */
export function readersCard(docId) {
  /** @param {Access} access */
  const cell = ({ principal = "" }) => (principal === "user:*" ? el("em", {}, "Any other user") : personLink(principal));
  const words = { title: "Who can read this document", table: "Readers", now: "Nobody can read it.", then: "Nobody could read it at that time." };
  return accessCard("readers", { doc_id: docId }, { title: "Principal", class: "name", cell }, words);
}

/** @param {string} principal */
export function readableCard(principal) {
  /** @param {Access} access */
  const cell = ({ doc_id }) => (doc_id ? documentLink(doc_id) : stored(""));
  const words = { title: "What they can read", table: "Documents", now: "They can read nothing.", then: "They could read nothing at that time." };
  return accessCard("readable", { principal }, { title: "Document", class: "name", cell }, words);
}

/**
 * It may read much of the log, so it waits to be asked.
 * @param {"readers" | "readable"} route
 * @param {Query} about
 * @param {Column<Access>} first
 * @param {{ title: string, table: string, now: string, then: string }} words
 */
function accessCard(route, about, first, words) {
  const place = el("div", {}, hint("Leave the times empty for now. Give “As of” for an instant, or both for a period."));
  const outcome = el("div");
  /** @param {Record<string, string>} values */
  const question = ({ at, until }) => ({ ...about, ...(until ? { from: at || "1970-01-01T00:00:00Z", to: until } : { at }) });
  /** @param {Record<string, string>} values */
  const list = (values) => {
    const columns = [first, ...(values.until ? PERIOD_COLUMNS : []), ...LAST_COLUMNS];
    /** @param {string | null} cursor */
    const fetchPage = (cursor) => api.access(route, { ...question(values), cursor });
    place.replaceChildren(pagedTable(words.table, columns, fetchPage, values.at || values.until ? words.then : words.now));
  };
  /** @type {HTMLFormElement} */
  const controls = form(
    { class: "controls" },
    list,
    timeField("As of (UTC, optional)", "at", ""),
    timeField("Until (UTC, optional)", "until", ""),
    el("button", { type: "submit" }, `List ${words.table.toLowerCase()}`),
    exportButton("CSV", `${route}.csv`, outcome, () => api.csv(route, question(valuesOf(controls)))),
  );
  return card(words.title, controls, outcome, place);
}
