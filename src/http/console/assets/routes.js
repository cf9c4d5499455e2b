// Addresses within the console. A view's whole state is in the fragment, which is never sent to a server.

/** @typedef {Record<string, string | number | null | undefined>} Query */

/**
 * `?name=value`, without the parameters that are empty.
 * @param {Query} query
 */
export function queryString(query) {
  const given = Object.entries(query).flatMap(([name, value]) => (value ? [[name, String(value)]] : []));
  return given.length > 0 ? `?${new URLSearchParams(given)}` : "";
}

/**
 * @param {"overview" | "log" | "session" | "why" | "person" | "exposure" | "alerts" | "sources" | "tools" | "approvals" | "holds"} view
 * @param {Query} query
 */
export function href(view, query = {}) {
  return `#/${view}${queryString(query)}`;
}

export function current() {
  const [, view = "", search = ""] = /^#\/([^?]*)(.*)$/.exec(location.hash) ?? [];
  return { view: view || "overview", query: Object.fromEntries(new URLSearchParams(search)) };
}

/** @param {string} address From `href`. Going to the current one loads it again. */
export function go(address) {
  if (address === location.hash) refresh();
  else location.hash = address;
}

export function refresh() {
  window.dispatchEvent(new HashChangeEvent("hashchange"));
}
