// Signing in at the company's identity provider: OIDC's authorization code flow, with PKCE.

import * as api from "./api.js";

/** @import { Provider } from "./api.js" */

const PENDING = "trigate.signing-in";

/** @param {Provider} provider */
export async function leaveFor({ name, authorization_url }) {
  if (!authorization_url) throw new Error("The identity provider cannot be reached. The server’s log says why.");
  if (!isSecureContext) throw new Error("Single sign-on needs the console to be served over HTTPS.");
  const [state, nonce, verifier] = [random(), random(), random()];
  const challenge = base64url(new Uint8Array(await crypto.subtle.digest("SHA-256", new TextEncoder().encode(verifier))));
  sessionStorage.setItem(PENDING, JSON.stringify({ name, state, nonce, verifier, place: location.search + location.hash }));
  const own = new URLSearchParams({ redirect_uri: ownAddress(), state, nonce, code_challenge: challenge });
  location.assign(`${authorization_url}&${own}`);
}

/** If the provider has just sent the user back, trades their code for a key. */
export async function comeBack() {
  const [reply, pending] = [new URLSearchParams(location.search), JSON.parse(sessionStorage.getItem(PENDING) ?? "null")];
  sessionStorage.removeItem(PENDING);
  if (!reply.has("code") && !reply.has("error")) return null;
  history.replaceState(null, "", ownAddress() + (pending?.place ?? ""));
  if (!pending) throw new Error("This sign-in did not begin in this tab. Try again.");
  if (reply.has("error")) throw new Error(`The identity provider refused: ${reply.get("error_description") ?? reply.get("error")}`);
  if (reply.get("state") !== pending.state) throw new Error("This sign-in did not begin in this tab. Try again.");
  const { name: provider, nonce, verifier: code_verifier } = pending;
  return api.redeem({ provider, code: reply.get("code"), code_verifier, nonce, redirect_uri: ownAddress() });
}

function ownAddress() {
  return location.origin + location.pathname;
}

function random() {
  return base64url(crypto.getRandomValues(new Uint8Array(32)));
}

/** @param {Uint8Array} bytes */
function base64url(bytes) {
  return btoa(String.fromCharCode(...bytes)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}
