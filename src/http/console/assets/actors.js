// Who made a call: a person if the log names one, and else their key by its name.

import * as api from "./api.js";
import { el, group, stored } from "./dom.js";

const WITHOUT_KEY = new Map([
  ["cli", "trigate itself, or its command line"],
  ["oidc", "their own sign-in"],
]);

/** @type {Promise<Map<string, string>> | undefined} */
let asked;

export function forgetKeyNames() {
  asked = undefined;
}

/** By id. The server is asked once for each view. */
export function keyNames() {
  asked ??= api.keyNames().catch(() => new Map());
  return asked;
}

/** @param {string} actor A key's id shows until its name is known. */
export function actorName(actor) {
  const element = el("span", { title: actor }, WITHOUT_KEY.get(actor) ?? `key …${actor.slice(-8)}`);
  if (WITHOUT_KEY.has(actor)) return element;
  keyNames().then((names) => {
    const name = names.get(actor);
    if (name) element.replaceChildren(stored(name));
  });
  return element;
}

/** @param {{ actor: string, principal: string | null, source?: string | null }} change */
export function author({ actor, principal, source }) {
  return group(principal ? stored(principal) : actorName(actor), source && group(", for the source ", stored(source)));
}
