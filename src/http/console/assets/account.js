// Who is signed in. The key lasts as long as the tab, and is no cookie, so no other site can make a request with it.

const ACCOUNT = "trigate.account";

/** @typedef {{ key: string, tenant: string, name: string, scopes: string[], principal?: string }} Account */

/** @type {(reason?: string) => void} */
let changed = () => undefined;

/** @returns {Account | null} */
export function account() {
  return JSON.parse(sessionStorage.getItem(ACCOUNT) ?? "null");
}

/** @param {string} scope */
export function may(scope) {
  return account()?.scopes.some((held) => held === scope || held === "admin") ?? false;
}

/** @param {Account} user */
export function signIn(user) {
  sessionStorage.setItem(ACCOUNT, JSON.stringify(user));
  changed();
}

/** @param {string} [reason] Why, if the user did not ask for it. */
export function signOut(reason) {
  sessionStorage.removeItem(ACCOUNT);
  changed(reason);
}

/** @param {typeof changed} listener */
export function onAccountChange(listener) {
  changed = listener;
}
