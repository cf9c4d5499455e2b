// Why a principal can, or cannot, read a document.

import { readersCard } from "./access.js";
import * as api from "./api.js";
import { seenCard } from "./document.js";
import { announce, el, group, stored } from "./dom.js";
import { form, principalRef, submitButton, textField } from "./forms.js";
import { load } from "./loading.js";
import { drawPath } from "./path.js";
import { go, href } from "./routes.js";
import { audienceName, reason } from "./rows.js";
import { card, empty, notice, pageHeader, table, warnings } from "./widgets.js";

/** @import { Obstacle } from "./api.js" */

const MEANINGS = new Map([
  ["granted", "A grant reaches the document, and nothing vetoes it. This is a shortest path; there may be others."],
  ["no_grant", "Nothing grants access, or only a source that is past its age limit."],
  ["denied", "An explicit denial applies, on the document or on something that contains it. It overrides every grant."],
  [
    "not_allowlisted",
    "The document, or something that contains it, has an allowlist that the principal is not on. It overrides every grant.",
  ],
  ["barrier", "The principal and the document are on different sides of an ethical wall. It overrides every grant."],
  ["alias", "This name is an alias of another user, and reads nothing by itself. Ask about the user it belongs to."],
  ["suspended", "The user is suspended, and reads nothing until they are resumed. Their permissions are kept."],
  ["deleted", "The document is deleted. Nobody reads it until it is written again."],
  ["retired", "The document is no longer served. Chats that rest on it go on, for as long as its permissions allow."],
  [
    "stale_source",
    "The document’s source has not synced within its age limit, so its permissions may be out of date. " +
      "Nobody reads it until the source syncs.",
  ],
  ["audience", "The principal may read the document alone, but someone in the audience may not."],
]);

const OUTSIDER =
  "An outsider is not among “every user”. They read only what is granted to their own address, " +
  "or to the policy’s “outbound.public”, and not vetoed.";
const UNCLEAR = "The call named no recipient, or one that could be read in different ways. Nothing may be sent to it.";

/** Between the refs of an audience in the view's address, since a ref may have a comma. */
const SEPARATOR = "\n";
const MOST_IN_THE_WAY = 20;

/** @param {Record<string, string>} query */
export function whyView(query) {
  const { principal, doc_id: docId } = query;
  const audience = query.audience ? query.audience.split(SEPARATOR) : [];
  const shown = audience.join(", ");
  /** @param {Record<string, string>} values */
  const ask = (values) => {
    const refs = values.audience === shown ? audience : typedRefs(values.audience ?? "");
    go(href("why", { ...values, principal: principalRef(values.principal), audience: refs.join(SEPARATOR) }));
  };
  const prompt = docId
    ? "Name a principal as well, to see whether they can read this document."
    : "Name a principal and a document, or choose “Why?” beside a decision in the log.";
  return group(
    pageHeader("Explain access", "Why can, or can’t, someone read a document?"),
    form(
      { class: "card fields" },
      ask,
      textField("Principal", "principal", principal, { placeholder: "user:ann" }),
      textField("Document id", "doc_id", docId, { required: true }),
      textField("Audience (optional)", "audience", shown, { placeholder: "group:sales, user:bob" }),
      submitButton("Explain"),
    ),
    principal && docId ? decisionCard(principal, docId, audience, query) : card("Decision", null, empty(prompt)),
    docId && group(readersCard(docId), seenCard(docId)),
  );
}

/** @param {string} typed With commas between. */
function typedRefs(typed) {
  return typed.split(",").flatMap((part) => principalRef(part.trim()) || []);
}

/**
 * @param {string} principal
 * @param {string} docId
 * @param {string[]} audience
 * @param {Record<string, string>} query Names the entry of a call, if the question comes from one.
 */
function decisionCard(principal, docId, audience, { seq }) {
  const footer = el(
    "p",
    { class: "card-footer muted small" },
    "This is the decision as of now. A logged decision keeps the reason that it had at the time.",
  );
  const explained = async () => {
    const entry = seq ? await api.entryRows({ seq: Number(seq) }) : [];
    const recipient = entry.find((row) => row.action === "audience" && row.subject === audience[0]);
    // `/explain` would take an outside address for a user.
    if (recipient?.subject && (recipient.detail?.outsider || recipient.subject === "recipient:unclear")) {
      footer.textContent = `This is the decision of entry #${recipient.seq}, as it was made then.`;
      const headline = el("h3", {}, audienceName(recipient.subject), " could not be sent ", stored(docId));
      return verdict("bad", headline, recipient.detail?.outsider ? OUTSIDER : UNCLEAR);
    }

    const explanation = await api.explain(principal, docId, audience);
    docId = explanation.doc_id;
    const allowed = explanation.decision === "allow";
    const company = audience.length > 0 && " with this audience";
    const headline = el("h3", {}, stored(principal), allowed ? " can read " : " cannot read ", stored(docId), company);
    return group(
      warnings(explanation.warnings),
      verdict(allowed ? "good" : "bad", headline, MEANINGS.get(explanation.reason_code)),
      drawPath(principal, docId, explanation),
      inTheWay(docId, explanation.in_the_way ?? []),
      el("p", { class: "note muted small" }, "As the log words it: ", el("code", {}, reason(explanation.reason))),
    );
  };
  const past = el(
    "div",
    { class: "controls links" },
    el("a", { href: href("log", { principal, doc_id: docId }) }, "Past decisions"),
    el("a", { href: href("log", { subject: `doc:${docId.replace(/^doc:/, "")}` }) }, "Changes to the document"),
  );
  return card("Decision", past, load(explained), footer);
}

/**
 * @param {"good" | "bad"} tone
 * @param {HTMLElement} headline
 * @param {string | undefined} meaning
 */
function verdict(tone, headline, meaning) {
  const element = notice(tone, headline, el("p", {}, meaning));
  // A denial is an answer, not an alert.
  element.removeAttribute("role");
  announce(headline.textContent ?? "");
  return element;
}

/**
 * @param {string} docId
 * @param {Obstacle[]} obstacles
 */
function inTheWay(docId, obstacles) {
  if (obstacles.length === 0) return null;
  /** @param {Obstacle} obstacle */
  const name = ({ subject }) => {
    const isPerson = subject.startsWith("user:") && subject !== "user:*";
    return isPerson ? el("a", { href: href("why", { principal: subject, doc_id: docId }) }, stored(subject)) : stored(subject);
  };
  const columns = [
    { title: "In the way", cell: name },
    { title: "Reason", cell: (/** @type {Obstacle} */ obstacle) => reason(obstacle.reason) },
  ];
  return group(
    table("In the way", columns, obstacles),
    obstacles.length >= MOST_IN_THE_WAY && el("p", { class: "note muted small" }, "There may be more than these."),
  );
}
