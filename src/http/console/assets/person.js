// One person: all that is kept about them, and what they can read.

import { readableCard } from "./access.js";
import * as api from "./api.js";
import { el, group, stored } from "./dom.js";
import { exportButton } from "./exports.js";
import { plural } from "./format.js";
import { form, principalRef, submitButton, textField } from "./forms.js";
import { load } from "./loading.js";
import { go, href } from "./routes.js";
import { card, empty, facts, lines, pageHeader, table, warnings } from "./widgets.js";

const ROWS_SHOWN = 50;

/** @param {Record<string, string>} query */
export function personView({ principal }) {
  return group(
    pageHeader("People", "What one person can read, and all that is kept about them."),
    form(
      { class: "card fields" },
      (values) => go(href("person", { principal: principalRef(values.principal) })),
      textField("Principal", "principal", principal, { placeholder: "user:ann", required: true }),
      submitButton("Show"),
    ),
    principal ? group(keptCard(principal), readableCard(principal)) : card("Person", null, empty("Name a person, or choose one in the log.")),
  );
}

/** @param {string} principal */
function keptCard(principal) {
  const outcome = el("div");
  const kept = async () => {
    const person = await api.person(principal);
    const [own = principal, ...aliases] = person.names;
    const inLog = [
      el("a", { href: href("log", { principal: own }) }, "Their calls"),
      el("a", { href: href("log", { principal: own, decision: "deny", gate: "any" }) }, "Their denials"),
      el("a", { href: href("log", { subject: own }) }, "Changes about them"),
      el("a", { href: href("session", { principal: own }) }, "Their sessions"),
    ];
    return group(
      warnings(person.warnings),
      facts([
        ["Id", stored(own)],
        ["Aliases", lines(aliases.map(stored))],
        ["Pseudonyms", lines(person.pseudonyms.map((name) => el("span", { class: "mono" }, name)))],
        ["In the log", el("div", { class: "controls links" }, ...inLog)],
      ]),
      ...Object.entries(person.stored).map(([kind, rows]) => rows.length > 0 && section(kind, rows)),
    );
  };
  const all = exportButton("Export everything", "person.jsonl", outcome, () => api.exportPerson(principal));
  return card("What is kept", all, outcome, load(kept));
}

/**
 * @param {string} kind
 * @param {Record<string, unknown>[]} rows
 */
function section(kind, rows) {
  const title = kind.charAt(0).toUpperCase() + kind.slice(1);
  const given = Object.keys(rows[0] ?? {}).filter((name) => rows.some((row) => row[name] !== null));
  const columns = given.map((name) => ({
    title: name.replaceAll("_", " "),
    cell: (/** @type {Record<string, unknown>} */ { [name]: value }) =>
      value !== null && stored(typeof value === "string" ? value : JSON.stringify(value)),
  }));
  return el(
    "details",
    {},
    el("summary", {}, `${title}: ${plural(rows.length, "row")}`),
    table(title, columns, rows.slice(0, ROWS_SHOWN)),
    rows.length > ROWS_SHOWN && el("p", { class: "note muted small" }, "The export has the rest."),
  );
}
