// Shows the view that the address names, or the sign-in screen.

import { account, may, onAccountChange, signIn, signOut } from "./account.js";
import { forgetKeyNames } from "./actors.js";
import { alertsView } from "./alerts.js";
import * as api from "./api.js";
import { approvalsView } from "./approvals.js";
import { announce, byId, stored } from "./dom.js";
import { exposureView } from "./exposure.js";
import { holdsView } from "./holds.js";
import { logView } from "./log.js";
import { overviewView } from "./overview.js";
import { personView } from "./person.js";
import { forgetPlaces, markPlace, returnToPlace } from "./places.js";
import { current } from "./routes.js";
import { sessionView } from "./session.js";
import { signInView } from "./sign-in.js";
import { comeBack } from "./single-sign-on.js";
import { sourcesView } from "./sources.js";
import { toolsView } from "./tools.js";
import { whyView } from "./why.js";

/** @type {Map<string, [(query: Record<string, string>) => Node, ...string[]]>} Each with the scopes that open it. */
const VIEWS = new Map([
  ["overview", [overviewView, "audit"]],
  ["log", [logView, "audit"]],
  ["session", [sessionView, "audit"]],
  ["why", [whyView, "audit"]],
  ["person", [personView, "audit"]],
  ["exposure", [exposureView, "audit"]],
  ["alerts", [alertsView, "audit"]],
  ["sources", [sourcesView, "audit"]],
  ["tools", [toolsView, "audit"]],
  ["approvals", [approvalsView, "approve"]],
  ["holds", [holdsView, "audit", "holds"]],
]);

const main = byId("main");

/** @param {string} view */
function isOpen(view) {
  const [, ...scopes] = VIEWS.get(view) ?? [];
  return scopes.some(may);
}

/** @param {string} [signedOutBecause] */
function draw(signedOutBecause) {
  const { view, query } = current();
  const [drawView] = VIEWS.get(view) ?? [];
  if (account() && !isOpen(view)) {
    location.replace(`#/${[...VIEWS.keys()].find(isOpen)}`);
    return;
  }
  forgetKeyNames();
  main.replaceChildren(account() && drawView ? drawView(query) : signInView(signedOutBecause));
  markPlace();
  drawFrame();
  if (!account()) byId("key").focus();
}

function drawFrame() {
  const user = account();
  byId("nav").hidden = !user;
  byId("account").hidden = !user;
  byId("tenant").replaceChildren(...(user ? [stored(user.principal ?? user.name), " at ", stored(user.tenant)] : []));
  for (const link of byId("nav").querySelectorAll("a")) {
    link.ariaCurrent = link.hash === `#/${current().view}` ? "page" : null;
    link.hidden = !isOpen(link.hash.slice(2));
  }
  announce("");
  document.title = `${main.querySelector("h1")?.textContent} · trigate`;
}

/**
 * The focus stays on the control that was used if the new view has it too, and otherwise goes to the heading.
 * @param {string} [signedOutBecause]
 */
function redraw(signedOutBecause) {
  const used = document.activeElement?.id;
  draw(signedOutBecause);
  if (!account()) return;
  const target = (used && main.querySelector(`#${CSS.escape(used)}`)) || main.querySelector("h1");
  window.scrollTo(0, 0);
  if (target instanceof HTMLElement) target.focus();
}

async function start() {
  const key = await comeBack();
  if (key) signIn(await api.accountOf(key));
  else draw();
}

byId("skip").addEventListener("click", (event) => {
  // Following the link would replace the view's address.
  event.preventDefault();
  main.focus();
});
byId("sign-out").addEventListener("click", async () => {
  await api.endKey();
  signOut();
});
window.addEventListener("hashchange", () => (account() && returnToPlace(main) ? drawFrame() : redraw()));
onAccountChange((reason) => {
  main.replaceChildren();
  forgetPlaces();
  markPlace();
  redraw(reason);
});
start().catch((error) => signOut(error.message));
