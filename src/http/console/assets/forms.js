// Labelled controls, and the forms around them.

import { el } from "./dom.js";
import { utc } from "./format.js";

/** @import { Attributes, Child } from "./dom.js" */

/**
 * @param {string} label
 * @param {string} name
 * @param {string | undefined} value
 * @param {Attributes} attributes
 */
export function textField(label, name, value, attributes = {}) {
  const verbatim = { autocomplete: "off", autocapitalize: "off", spellcheck: "false" };
  return field(label, el("input", { id: name, name, value, type: "text", ...verbatim, ...attributes }));
}

/**
 * @param {string} label
 * @param {string} name
 * @param {string | undefined} value RFC 3339, as it is also submitted.
 */
export function timeField(label, name, value) {
  const shown = value && !Number.isNaN(Date.parse(value)) ? utc(value) : undefined;
  return textField(label, name, shown, { type: "datetime-local", "data-exact": shown && value, step: 1, max: "9999-12-31T23:59:59" });
}

/**
 * A value that is not among the options is added, so that the form never hides a filter that is in force.
 * @param {string} label
 * @param {string} name
 * @param {string | undefined} value
 * @param {(HTMLOptionElement | HTMLOptGroupElement)[]} choices
 */
export function selectField(label, name, value, choices) {
  const select = el("select", { id: name, name }, ...choices);
  if (value) {
    if (![...select.options].some((option) => option.value === value)) select.append(new Option(value, value));
    for (const option of select.options) option.defaultSelected = option.value === value;
  }
  return field(label, select);
}

/** @param {Record<string, string>} labels By value. */
export function options(labels) {
  return Object.entries(labels).map(([value, label]) => new Option(label, value));
}

/**
 * @param {string} label
 * @param {string} id Lets the button keep the focus when the view is drawn again.
 */
export function submitButton(label, id = "submit") {
  return el("button", { id, type: "submit", class: "primary" }, label);
}

/**
 * A form that the browser itself never sends.
 * @param {Attributes} attributes
 * @param {(values: Record<string, string>) => void} submit
 * @param {Child[]} content
 */
export function form(attributes, submit, ...content) {
  const element = el("form", attributes, ...content);
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    submit(valuesOf(element));
  });
  return element;
}

/** @param {HTMLFormElement} element */
export function valuesOf(element) {
  const controls = [...element.querySelectorAll("input"), ...element.querySelectorAll("select")];
  return Object.fromEntries(controls.map((control) => [control.id, valueOf(control)]));
}

/** @param {string | undefined} typed A ref, or a user's bare id. */
export function principalRef(typed) {
  return !typed || typed.includes(":") ? typed : `user:${typed}`;
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
function field(label, control) {
  return el("div", { class: "field" }, el("label", { for: control.id }, label), control);
}

/**
 * A time that was not edited keeps the fraction that its field cannot show. Spaces around a text stay only if they came with it.
 * @param {HTMLInputElement | HTMLSelectElement} control
 */
function valueOf(control) {
  const { type, value, dataset: { exact } } = control;
  if (type !== "datetime-local" || !value) return value === control.getAttribute("value") ? value : value.trim();
  return exact && utc(exact) === utc(`${value}Z`) ? exact : new Date(`${value}Z`).toISOString().replace(".000", "");
}
