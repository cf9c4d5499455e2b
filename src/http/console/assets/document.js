// Who has seen a document. It may read much of the log, so it waits to be asked.

import * as api from "./api.js";
import { el, group } from "./dom.js";
import { exportButton } from "./exports.js";
import { time } from "./format.js";
import { pagedTable } from "./loading.js";
import { entryLink, outcomeBadge, personLink, revisionName, sessionLink } from "./rows.js";
import { button, card, hint } from "./widgets.js";

/** @import { Sighting } from "./api.js" */
/** @import { Column } from "./widgets.js" */

/** @type {Column<Sighting>[]} */
const COLUMNS = [
  { title: "Entry", class: "tight", cell: ({ seq }) => entryLink(seq) },
  { title: "Time (UTC)", class: "tight", cell: ({ ts }) => time(ts) },
  { title: "Principal", class: "name", cell: ({ principal }) => principal && personLink(principal) },
  { title: "What happened", cell: happening },
  { title: "Revision", cell: ({ revision, version }) => revisionName(revision, version) },
  { title: "Session", class: "tight", cell: sessionLink },
];

/** @param {string} docId */
export function seenCard(docId) {
  const place = el("div", {}, hint("Each time it reached an agent, and each answer that it may have shaped."));
  const outcome = el("div");
  const question = { doc_id: docId, order: "newest" };
  const list = () => {
    place.replaceChildren(pagedTable("Views", COLUMNS, (cursor) => api.seen({ ...question, cursor }), "It has never been served."));
  };
  const csv = exportButton("CSV", "seen.csv", outcome, () => api.csv("seen", question));
  return card("Who has seen this document", el("div", { class: "controls" }, button("List views", list), csv), outcome, place);
}

/** @param {Sighting} sighting */
function happening({ event, cited, verdict }) {
  if (event === "served") return "Served to the agent";
  if (event === "recalled") return "In a history that went to the model";
  return group(cited ? "Cited in an answer " : "In the context of an answer ", verdict && outcomeBadge(verdict));
}
