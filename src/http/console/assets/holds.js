// Legal holds: those in force, and placing and releasing one.

import { may } from "./account.js";
import * as api from "./api.js";
import { el, group, stored } from "./dom.js";
import { time } from "./format.js";
import { form, principalRef, submitButton, textField, timeField } from "./forms.js";
import { attend, pagedTable, taskButton } from "./loading.js";
import { refresh } from "./routes.js";
import { button, card, dialog, hint, pageHeader, warnings } from "./widgets.js";

/** @import { Hold } from "./api.js" */
/** @import { Column } from "./widgets.js" */

/** @type {Column<Hold>[]} */
const COLUMNS = [
  { title: "Matter", cell: ({ name }) => stored(name) },
  { title: "On", cell: ({ principal, doc_id }) => stored(principal ?? (doc_id ? `doc:${doc_id}` : "Everything")) },
  { title: "From (UTC)", class: "tight", cell: ({ from }) => from && time(from) },
  { title: "Before (UTC)", class: "tight", cell: ({ to }) => to && time(to) },
  { title: "Placed (UTC)", class: "tight", cell: ({ placed_at }) => time(placed_at) },
];

export function holdsView() {
  /** @type {Column<Hold>} */
  const release = { title: "Release", class: "tight", cell: (hold) => button("Release…", () => confirmRelease(hold)) };
  const columns = may("holds") ? [...COLUMNS, release] : COLUMNS;
  return group(
    pageHeader("Legal holds", "A hold stops archiving and erasure. One on a document also keeps the text of its revisions."),
    card("Holds in force", null, pagedTable("Holds", columns, (cursor) => api.holds({ cursor }), "Nothing is under a hold.")),
    may("holds") && placeCard(),
  );
}

function placeCard() {
  const outcome = el("div", {}, hint("Name a person or a document. With neither, it holds all that happened between the times."));
  const submit = submitButton("Place hold");
  /** @param {Record<string, string>} values */
  const place = (values) =>
    attend(submit, outcome, async () => {
      const given = Object.entries({ ...values, principal: principalRef(values.principal) }).filter(([, value]) => value);
      const placed = await api.placeHold(Object.fromEntries(given));
      if (placed.warnings.length === 0) return refresh();
      dialog("The hold was placed", warnings(placed.warnings)).addEventListener("close", refresh);
    });
  const fields = form(
    { class: "fields" },
    place,
    textField("Matter", "name", "", { required: true }),
    textField("Principal", "principal", "", { placeholder: "user:ann" }),
    textField("Document id", "doc_id", ""),
    timeField("From (UTC)", "from", ""),
    timeField("Before (UTC)", "to", ""),
    submit,
  );
  return card("Place a hold", null, fields, outcome);
}

/** @param {Hold} hold */
function confirmRelease({ id, name }) {
  const outcome = el("div");
  const release = taskButton("Release the hold", outcome, () => api.releaseHold(id).then(refresh));
  const warning = el("p", { class: "note" }, "Texts that only “", stored(name), "” keeps are deleted for good, and archiving and erasure go on.");
  dialog("Release this hold?", warning, outcome, el("div", { class: "card-footer" }, release));
}
