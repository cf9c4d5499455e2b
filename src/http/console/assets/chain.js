// The state of the hash chain, and its verification.

import * as api from "./api.js";
import { el, group, stored } from "./dom.js";
import { ago, number, plural, time } from "./format.js";
import { load, taskButton } from "./loading.js";
import { href } from "./routes.js";
import { badge, button, card, dialog, empty, facts, notice, save } from "./widgets.js";

/** @import { Overview, Verification } from "./api.js" */

/** @param {Overview} overview */
export function chainCard({ chain: { seq, hash, checkpoint, problem, verification: last, archived }, now }) {
  // A signature alone does not show that the entries are intact, so only a verification earns the good tone.
  const unverified = checkpoint ? badge("plain", "Signed") : badge("warn", "Not signed yet");
  const unharmed = problem ? badge("warn", "Checkpoint failed") : unverified;
  const state = el("span", {}, last?.problem ? badge("bad", "Damaged") : unharmed);
  const outcome = el("div", { role: "status" }, last?.problem && damage(last));
  const verify = taskButton("Verify the chain", outcome, async () => {
    outcome.append(el("p", { class: "empty waiting" }, "Reading the whole log…"));
    const verification = await api.verify();
    state.replaceChildren(verification.ok ? badge("good", "Verified") : badge("bad", "Damaged"));
    return finding(verification);
  });
  const download =
    checkpoint &&
    button("Download checkpoint", () => {
      save(`trigate-checkpoint-${checkpoint.size}.txt`, new Blob([checkpoint.note], { type: "text/plain" }));
    });
  const signedAt =
    checkpoint && group(time(checkpoint.signed_at), el("div", { class: "muted small" }, ago(checkpoint.signed_at, now)));
  const advice = "Keep a checkpoint somewhere else: it proves later that these entries were not rewritten.";
  return card(
    "Audit chain",
    state,
    facts([
      ["Entries", number(seq)],
      ["Last hash", el("span", { class: "mono" }, hash)],
      ["Checkpoint", checkpoint ? `Covers ${plural(checkpoint.size, "entry", "entries")}` : "None has been signed"],
      ["Signed (UTC)", signedAt],
      ["Last verified", last && `${ago(last.ts, now)}, ${last.problem ? "and found damaged" : `through entry #${last.entries}`}`],
      ["Archived", archived && group(`Through entry #${archived.through}, of `, time(archived.ts))],
    ]),
    checkpoint && el("p", { class: "note muted small" }, advice),
    problem && notice("warn", el("strong", {}, "Signing or publishing failed."), el("p", {}, stored(problem))),
    outcome,
    el("div", { class: "card-footer" }, el("div", { class: "controls" }, verify, download)),
  );
}

/** @param {Verification} verification */
function finding({ ok, entries, checkpoint_size, first_bad_seq, problem }) {
  if (!ok) return damage({ first_bad_seq, problem });
  const signed =
    checkpoint_size === null
      ? "No checkpoint vouches for them yet."
      : `The signed checkpoint matches the first ${number(checkpoint_size)}.`;
  return notice("good", el("strong", {}, `Intact: ${plural(entries, "entry", "entries")}. `), signed);
}

/** @param {{ first_bad_seq: number | null, problem: string | null }} found */
function damage({ first_bad_seq: seq, problem }) {
  const what = seq === null ? "could not be verified" : `is damaged from entry #${seq}`;
  const said = notice("bad", el("strong", {}, `The log ${what}: `), stored(problem ?? "no cause was given"));
  return group(said, seq !== null && el("p", { class: "note" }, button(`Open entry #${seq}`, () => showStored(seq))));
}

/** @param {number} seq */
function showStored(seq) {
  const text = async () => {
    const line = await api.storedEntry(seq);
    return line ? el("pre", { class: "input mono" }, stored(line)) : empty("The log has no entry of this number.");
  };
  const links = Object.entries({ "The entry before": seq - 1, "Its rows": seq, "The entry after": seq + 1 });
  const footer = links.map(([label, other]) => other > 0 && el("a", { href: href("log", { seq: other }) }, label));
  dialog(`Entry #${seq}, as it is stored`, el("div", { class: "note" }, load(text)), el("div", { class: "card-footer" }, ...footer));
}
