// Waiting for the server: what is shown meanwhile, after a failure, and between pages.

import { announce, el, group } from "./dom.js";
import { plural } from "./format.js";
import { button, empty, failure, table, tableRow, warnings } from "./widgets.js";

/** @import { Page } from "./api.js" */
/** @import { Column } from "./widgets.js" */

/**
 * A place that `draw` fills. It belongs to one drawing of a view, so a late reply cannot overwrite a newer one.
 * @param {() => Promise<Node>} draw
 * @param {string} waiting
 */
export function load(draw, waiting = "Loading…") {
  const place = el("div", { class: "loaded", tabindex: -1 });
  const attempt = async () => {
    place.ariaBusy = "true";
    place.replaceChildren(el("p", { class: "empty waiting" }, waiting));
    try {
      place.replaceChildren(await draw());
    } catch (error) {
      const message = failure(error);
      message.append(button("Try again", retry));
      place.replaceChildren(message);
    }
    place.ariaBusy = null;
  };
  const retry = () => {
    place.focus();
    attempt();
  };
  attempt();
  return place;
}

/**
 * Does a button's work, unless it is already at it. The button is not disabled, since it would lose the focus.
 * @param {HTMLButtonElement} control
 * @param {HTMLElement} outcome Shows what `work` returns, or why it failed.
 * @param {() => Promise<Node | void>} work
 */
export async function attend(control, outcome, work) {
  if (control.ariaDisabled) return;
  control.ariaDisabled = "true";
  outcome.replaceChildren();
  const result = await work().catch(failure);
  if (result) outcome.replaceChildren(result);
  control.ariaDisabled = null;
}

/**
 * @param {string} label
 * @param {HTMLElement} outcome
 * @param {() => Promise<Node | void>} work
 */
export function taskButton(label, outcome, work) {
  const control = button(label, () => attend(control, outcome, work));
  return control;
}

/**
 * The foot of a list, which adds the first page at once and the others on request.
 * @template Item
 * @param {Page<Item>} first
 * @param {(cursor: string | null) => Promise<Page<Item>>} fetchPage
 * @param {(item: Item) => HTMLElement} add Returns the element that shows the item.
 * @param {() => void} [end] For after the last item.
 */
export function pager(first, fetchPage, add, end) {
  const status = el("span", { class: "muted" });
  const outcome = el("div");
  let cursor = first.next_cursor;
  let shown = 0;

  const more = taskButton("Show more", outcome, async () => {
    const [next] = show(await fetchPage(cursor));
    if (!next) return;
    next.tabIndex = -1;
    next.focus();
  });
  /** @param {Page<Item>} page */
  const show = ({ items, next_cursor }) => {
    cursor = next_cursor;
    shown += items.length;
    more.hidden = cursor === null;
    status.textContent = cursor === null ? plural(shown, "row") : `The first ${plural(shown, "row")}`;
    announce(status.textContent);
    const added = items.map((item) => add(item));
    if (cursor === null) end?.();
    return added;
  };
  show(first);
  return group(outcome, el("div", { class: "card-footer" }, status, more));
}

/**
 * @template Item
 * @param {string} label
 * @param {Column<Item>[]} columns
 * @param {(cursor: string | null) => Promise<Page<Item>>} fetchPage
 * @param {string} none What to say if there are no items.
 */
export function pagedTable(label, columns, fetchPage, none) {
  return load(async () => {
    const first = await fetchPage(null);
    if (first.items.length === 0 && first.next_cursor === null) {
      const said = first.warnings ? "No rows." : none;
      announce(first.warnings?.join(" ") ?? said);
      return group(warnings(first.warnings), empty(said));
    }
    const element = table(label, columns, []);
    const body = element.tBodies[0] ?? element.createTBody();
    return group(warnings(first.warnings), element, pager(first, fetchPage, (item) => body.appendChild(tableRow(columns, item))));
  });
}
