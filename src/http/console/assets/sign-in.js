// The sign-in screen.

import { signIn } from "./account.js";
import * as api from "./api.js";
import { el } from "./dom.js";
import { form, submitButton, textField } from "./forms.js";
import { attend, taskButton } from "./loading.js";
import { leaveFor } from "./single-sign-on.js";
import { notice } from "./widgets.js";

/** @param {string} [signedOutBecause] */
export function signInView(signedOutBecause) {
  const outcome = el("div", {}, signedOutBecause && notice("bad", signedOutBecause));
  const submit = submitButton("Sign in", "sign-in");
  /** @param {string} key */
  const enter = (key) => attend(submit, outcome, async () => signIn(await api.accountOf(key)));
  const providers = el("div", { class: "providers" });
  const offer = async () => {
    const { provider } = await api.provider(new URLSearchParams(location.search).get("issuer"));
    if (provider) providers.append(taskButton("Single sign-on", outcome, () => leaveFor(provider)));
  };
  // A key still works if this fails.
  offer().catch(() => undefined);
  return form(
    { class: "card sign-in" },
    ({ key = "" }) => enter(key.trim()),
    el("h1", {}, "Sign in"),
    el("p", { class: "muted" }, "See what AI agents could read and run, and why."),
    providers,
    // A control without a name is never put in a URL.
    textField("API key", "key", "", { name: false, type: "password", required: true, "aria-describedby": "hint" }),
    el(
      "p",
      { id: "hint", class: "muted small" },
      "It needs the scope “audit”, “approve”, “holds” or “admin”. It is kept in this tab until you sign out or close it.",
    ),
    outcome,
    submit,
  );
}
