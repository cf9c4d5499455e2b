// The parts that views are made of.

import { el, group, stored } from "./dom.js";
import { number } from "./format.js";
import { refresh } from "./routes.js";

/** @import { Child } from "./dom.js" */
/** @typedef {"good" | "bad" | "warn" | "plain"} Tone Each but `plain` has a symbol as well as a colour. */

/**
 * @template Item
 * @typedef {{ title: string, cell: (item: Item) => Child, class?: string }} Column
 */

/**
 * @param {string} title
 * @param {string} summary
 * @param {Child[]} controls
 */
export function pageHeader(title, summary, ...controls) {
  const again = button("Refresh", refresh);
  again.id = "refresh";
  return el(
    "div",
    { class: "page-header" },
    el("div", {}, el("h1", { tabindex: -1 }, title), el("p", { class: "muted" }, summary)),
    el("div", { class: "controls" }, ...controls, again),
  );
}

/**
 * @param {string | HTMLElement} title
 * @param {Child} aside Shown beside the title.
 * @param {Child[]} content
 */
export function card(title, aside, ...content) {
  const heading = el("h2", {}, title);
  return el("section", { class: "card", "aria-label": heading.textContent ?? "" }, el("div", { class: "card-header" }, heading, aside), ...content);
}

/**
 * @param {string} label
 * @param {number} count
 * @param {string} note
 * @param {string} [address] Of the list that it counts.
 */
export function tile(label, count, note, address) {
  return el(
    address ? "a" : "div",
    { class: "card tile", href: address },
    el("span", { class: "tile-label" }, label),
    el("strong", {}, number(count)),
    el("span", { class: "muted small" }, note),
  );
}

/**
 * Opens a modal one.
 * @param {string} title
 * @param {Child[]} content
 */
export function dialog(title, ...content) {
  const header = el("div", { class: "card-header" }, el("h2", {}, title), button("Close", () => element.close()));
  const element = el("dialog", { class: "card", "aria-label": title }, header, ...content);
  element.addEventListener("close", () => element.remove());
  // Inside the view, so that it goes with it at sign-out.
  document.querySelector("main")?.append(element);
  element.showModal();
  return element;
}

/**
 * @param {Tone} tone
 * @param {string} text
 */
export function badge(tone, text) {
  return el("span", { class: `badge ${tone}` }, text);
}

/**
 * @param {Tone} tone
 * @param {Child[]} content
 */
export function notice(tone, ...content) {
  return el("div", { class: `notice ${tone}`, role: tone === "bad" && "alert" }, el("div", {}, ...content));
}

/** @param {unknown} error Its message may quote what was sent. */
export function failure(error) {
  return notice("bad", stored(error instanceof Error ? error.message : String(error)));
}

/** @param {string[]} [said] By the server, about an answer. */
export function warnings(said = []) {
  return group(...said.map((text) => notice("warn", stored(`${text.charAt(0).toUpperCase()}${text.slice(1)}.`))));
}

/** @param {string} text */
export function hint(text) {
  return el("p", { class: "note muted" }, text);
}

/** @param {string} message */
export function empty(message) {
  return el("p", { class: "empty" }, message);
}

/**
 * @param {string} label
 * @param {() => void} action
 */
export function button(label, action) {
  const element = el("button", { type: "button" }, label);
  element.addEventListener("click", action);
  return element;
}

/**
 * Links that choose what a view shows. Their ids let them keep the focus.
 * @param {string} name
 * @param {{ id: string, label: string, address: string, isCurrent: boolean }[]} choices
 */
export function segments(name, choices) {
  const links = choices.map(({ id, label, address, isCurrent }) =>
    el("a", { id, href: address, "aria-current": isCurrent && "true" }, label),
  );
  return el("nav", { class: "segments", "aria-label": name }, ...links);
}

/** @param {Child[]} items Each gets a line. Null if there are none. */
export function lines(items) {
  return items.length > 0 ? group(...items.map((item) => el("div", {}, item))) : null;
}

/** @param {[term: string, value: Child][]} pairs Those without a value are left out. */
export function facts(pairs) {
  const given = pairs.filter(([, value]) => value);
  const items = given.map(([term, value]) => el("div", {}, el("dt", {}, term), el("dd", {}, value)));
  return el("dl", { class: "facts" }, ...items);
}

/**
 * @template Item
 * @param {string} label
 * @param {Column<Item>[]} columns
 * @param {Item[]} items
 */
export function table(label, columns, items) {
  const titles = columns.map((column) => el("th", { scope: "col", class: column.class }, column.title));
  const body = el("tbody", {}, ...items.map((item) => tableRow(columns, item)));
  return el("table", { "aria-label": label }, el("thead", {}, el("tr", {}, ...titles)), body);
}

/**
 * @template Item
 * @param {Column<Item>[]} columns
 * @param {Item} item
 */
export function tableRow(columns, item) {
  const cells = columns.map((column) => {
    const content = column.cell(item);
    return el("td", { class: column.class, "data-title": column.title }, content && el("div", {}, content));
  });
  return el("tr", {}, ...cells);
}

/**
 * Hands the browser a file to save.
 * @param {string} name
 * @param {Blob} content
 */
export function save(name, content) {
  const url = URL.createObjectURL(content);
  el("a", { href: url, download: name }).click();
  // Nothing says when the browser has begun to read it.
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}
