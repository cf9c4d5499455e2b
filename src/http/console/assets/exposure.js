// Before an agent is rolled out: what is wide open, and what a change would do.

import * as api from "./api.js";
import { el, group, stored } from "./dom.js";
import { number } from "./format.js";
import { form, options, principalRef, selectField, submitButton, textField } from "./forms.js";
import { load } from "./loading.js";
import { documentLink, personLink } from "./rows.js";
import { badge, card, empty, hint, lines, pageHeader, table, tile, warnings } from "./widgets.js";

/** @import { AccessChange, Exposure } from "./api.js" */
/** @import { Column } from "./widgets.js" */

const RELATIONS = ["viewer", "editor", "owner", "member", "parent", "denied", "allowlisted"];

/** @type {Column<Exposure["documents"][number]>[]} */
const DOCUMENT_COLUMNS = [
  { title: "Document", cell: ({ doc_id, everyone }) => group(documentLink(doc_id), " ", everyone && badge("warn", "Any user")) },
  { title: "Readers", class: "tight count", cell: ({ readers }) => number(readers) },
];

/** @type {Column<Exposure["readers"][number]>[]} */
const READER_COLUMNS = [
  { title: "Person", cell: ({ principal }) => personLink(principal) },
  { title: "Documents", class: "tight count", cell: ({ documents }) => number(documents) },
];

/** @type {Column<AccessChange>[]} */
const CHANGE_COLUMNS = [
  { title: "Who", cell: ({ users, user_count }) => some(users.map((user) => (user === "user:*" ? "Any other user" : user)), user_count) },
  { title: "Would", class: "tight", cell: ({ effect }) => (effect === "gain" ? badge("warn", "Gain") : badge("plain", "Lose")) },
  { title: "Documents", cell: ({ documents, document_count }) => some(documents, document_count) },
];

export function exposureView() {
  const survey = async () => {
    const { people, document_count, open_to_everyone, documents, readers } = await api.exposure();
    const none = "Nobody can read any document.";
    return group(
      el(
        "div",
        { class: "tiles" },
        tile("People", people, "Named by some permission"),
        tile("Documents", document_count, "Known, and not deleted"),
        tile("Open to any user", open_to_everyone, "Even to one who is named nowhere"),
      ),
      el(
        "div",
        { class: "panels" },
        card("Most widely readable", null, documents.length > 0 ? table("Widest documents", DOCUMENT_COLUMNS, documents) : empty(none)),
        card("Who can read the most", null, readers.length > 0 ? table("Widest readers", READER_COLUMNS, readers) : empty(none)),
      ),
    );
  };
  return group(pageHeader("Exposure", "An agent finds whatever its user can read, however it came to be shared."), load(survey), previewCard());
}

function previewCard() {
  const place = el("div", {}, hint("Nothing is changed. For a move, or for several changes at once, use POST /audit/preview."));
  /** @param {Record<string, string>} values */
  const preview = ({ change = "writes", subject, relation, object }) => {
    const draw = async () => {
      const { changes, warnings: doubts } = await api.preview({ [change]: [{ subject: principalRef(subject), relation, object }] });
      const none = "Nobody would gain or lose anything.";
      return group(warnings(doubts), changes.length > 0 ? table("Gains and losses", CHANGE_COLUMNS, changes) : empty(none));
    };
    place.replaceChildren(load(draw));
  };
  const fields = form(
    { class: "fields" },
    preview,
    selectField("Change", "change", "", options({ writes: "Add", deletes: "Remove" })),
    textField("Subject", "subject", "", { required: true, placeholder: "group:sales" }),
    selectField("Relation", "relation", "", RELATIONS.map((relation) => new Option(relation))),
    textField("Object", "object", "", { required: true, placeholder: "folder:deals" }),
    submitButton("Preview"),
  );
  return card("Preview a change", null, fields, place);
}

/**
 * @param {string[]} shown
 * @param {number} count
 */
function some(shown, count) {
  return group(lines(shown.map(stored)), count > shown.length && el("div", { class: "muted" }, `and ${number(count - shown.length)} more`));
}
