// The latest sessions, and one session's calls on their way through the gates.

import { actorName } from "./actors.js";
import * as api from "./api.js";
import { el, group, stored } from "./dom.js";
import { time } from "./format.js";
import { form, submitButton, textField } from "./forms.js";
import { load, pagedTable, pager } from "./loading.js";
import { go, href } from "./routes.js";
import { audienceMember, personLink, sessionLink } from "./rows.js";
import { newTimeline } from "./timeline.js";
import { card, empty, facts, failure, lines, pageHeader, warnings } from "./widgets.js";

/** @import { Row } from "./api.js" */
/** @import { Column } from "./widgets.js" */

/** @type {Column<Row>[]} */
const COLUMNS = [
  { title: "Session", class: "tight", cell: sessionLink },
  { title: "Opened (UTC)", class: "tight", cell: (row) => time(row.ts) },
  { title: "Principal", class: "name", cell: (row) => row.principal && personLink(row.principal) },
  { title: "Purpose", cell: ({ detail }) => detail?.purpose && stored(detail.purpose) },
  { title: "Expiry (UTC)", class: "tight", cell: ({ detail }) => detail?.expires_at && time(detail.expires_at) },
];

/** @param {Record<string, string>} query */
export function sessionView({ id, principal }) {
  if (id) {
    const rows = el("a", { class: "button", href: href("log", { session_id: id, order: "oldest" }) }, "Open in the log");
    return group(
      pageHeader("Session timeline", "Every call of one session in order, and what each gate decided.", rows),
      load(() => timeline(id)),
    );
  }
  /** @param {string | null} cursor */
  const opened = (cursor) => api.log({ action: "session_create", principal, order: "newest", cursor });
  return group(
    pageHeader("Sessions", "A session is one agent at work for one principal. Open one to follow it through the gates."),
    form(
      { class: "card fields" },
      (values) => go(href("session", { id: values.session })),
      textField("Session id", "session", "", { required: true }),
      submitButton("Show timeline"),
    ),
    card("Latest sessions", principal && el("span", {}, "Of ", stored(principal)), pagedTable("Latest sessions", COLUMNS, opened, "No session has been opened yet.")),
  );
}

/** @param {string} id */
async function timeline(id) {
  /** @param {string | null} cursor */
  const fetchPage = (cursor) => api.log({ session_id: id, order: "oldest", cursor });
  const first = await fetchPage(null);
  const [opening] = first.items;
  if (!opening) return card("Timeline", null, warnings(first.warnings), empty("There is nothing to show."));

  const runsOn = first.next_cursor !== null && first.items.at(-1)?.seq === opening.seq;
  const audience = (runsOn ? await api.entryRows(opening) : first.items).filter(
    (row) => row.seq === opening.seq && row.action === "audience",
  );

  const trouble = el("div");
  const causes = await api.causes(id).catch((error) => trouble.append(failure(error)));
  const calls = newTimeline(causes?.items ?? []);
  const foot = pager(first, fetchPage, calls.add, calls.end);
  const created = first.items.find((row) => row.action === "session_create") ?? opening;
  return el(
    "div",
    { class: "panels" },
    card("Timeline", null, opening.call.action !== "create_session" && warnings(first.warnings), trouble, calls.element, foot),
    el("div", { class: "stack" }, aboutCard(created, audience), gatesCard()),
  );
}

/**
 * @param {Row} opening
 * @param {Row[]} audience
 */
function aboutCard({ session_id, principal, ts, actor, detail, call }, audience) {
  return card(
    "Session",
    null,
    facts([
      ["Principal", principal && personLink(principal)],
      ["Audience", lines(audience.map(audienceMember))],
      ["Purpose", detail?.purpose && stored(detail.purpose)],
      ["Opened (UTC)", call.action === "create_session" && time(ts)],
      ["Expiry (UTC)", detail?.expires_at && time(detail.expires_at)],
      ["Id", el("span", { class: "mono" }, session_id)],
      ["Opened by", actorName(actor)],
    ]),
  );
}

function gatesCard() {
  return card(
    "The gates",
    null,
    facts([
      ["Gate 1", "Narrows a search to what the principal might read. What it keeps out is not logged."],
      ["Gate 2", "Checks each document before the agent gets it."],
      ["Gate 3", "Checks again before each model call, and before an answer is shown."],
    ]),
  );
}
