// The overview: decisions over time, blocked calls, the chain and the sources.

import * as api from "./api.js";
import { chainCard } from "./chain.js";
import { chartCard } from "./chart.js";
import { announce, el, group, stored } from "./dom.js";
import { plural, time, utc } from "./format.js";
import { load } from "./loading.js";
import { href } from "./routes.js";
import { outcomeBadge, sessionLink } from "./rows.js";
import { sourcesCard } from "./sources.js";
import { card, empty, notice, pageHeader, segments, table, tile } from "./widgets.js";

/** @import { Overview, Row } from "./api.js" */
/** @import { Column } from "./widgets.js" */

/** By their length in hours. */
const PERIODS = new Map([
  [1, "1 hour"],
  [24, "24 hours"],
  [168, "7 days"],
  [720, "30 days"],
  [8760, "1 year"],
]);

const LATEST_BLOCKED = 5;

/** @param {Record<string, string>} query */
export function overviewView(query) {
  const hours = Number(query.hours) || 24;
  const periods = [...PERIODS].map(([length, label]) => ({
    id: `hours-${length}`,
    label,
    address: href("overview", { hours: length }),
    isCurrent: length === hours,
  }));
  return group(
    pageHeader(
      "Overview",
      "What agents were allowed and refused, and whether the record can be trusted.",
      segments("Period", periods),
    ),
    load(async () => {
      const overview = await api.overview(hours);
      announce(`Overview as of ${utc(overview.now)} UTC`);
      const cards = [chartCard(overview), chainCard(overview), blockedCard(overview), sourcesCard(overview)];
      const failing = overview.failing.map(({ name, error }) => notice("warn", el("strong", {}, `Failing: ${name}. `), stored(error)));
      return group(failing.length > 0 && el("div", { class: "stack failing" }, ...failing), totals(overview), el("div", { class: "panels" }, ...cards));
    }),
  );
}

/** @param {Overview} overview */
function totals({ buckets, sources, now }) {
  /** @param {"allows" | "denies" | "blocked_scripts"} series */
  const sum = (series) => buckets.reduce((total, bucket) => total + bucket[series], 0);
  const [allows, denies] = [sum("allows"), sum("denies")];
  /** @param {number} count */
  const share = (count) =>
    allows + denies > 0 ? `${((100 * count) / (allows + denies)).toFixed(1)}% of decisions` : "No decisions";
  const period = { from: buckets[0]?.from ?? now, to: now };
  const stale = sources.filter((source) => source.stale).length;
  return el(
    "div",
    { class: "tiles" },
    tile("Allowed", allows, share(allows), href("log", { decision: "allow", gate: "any", ...period })),
    tile("Denied", denies, share(denies), href("log", { decision: "deny", gate: "any", ...period })),
    tile("Blocked calls", sum("blocked_scripts"), "Denied, or held for review", href("log", { blocked: "true", ...period })),
    tile("Stale sources", stale, `Of ${plural(sources.length, "source")}, now`, href("sources")),
  );
}

/** @type {Column<Row>[]} */
const SCRIPT_COLUMNS = [
  { title: "Time (UTC)", class: "tight", cell: (row) => time(row.ts) },
  {
    title: "Tool and rules",
    cell: ({ detail }) =>
      group(
        detail?.tool_name ? stored(detail.tool_name) : "Unnamed tool",
        el("div", { class: "muted small" }, stored(detail?.rule_ids?.join(", ") ?? "")),
      ),
  },
  {
    title: "Session",
    cell: (row) => row.principal && group(stored(row.principal), el("div", { class: "small" }, sessionLink(row))),
  },
  { title: "Decision", class: "tight", cell: (row) => row.decision && outcomeBadge(row.decision) },
];

/** @param {Overview} overview */
function blockedCard({ buckets, now }) {
  const blocked = { blocked: "true", from: buckets[0]?.from, to: now };
  const latest = async () => table("Latest blocked calls", SCRIPT_COLUMNS, (await api.log({ ...blocked, order: "newest", limit: LATEST_BLOCKED })).items);
  return card(
    "Latest blocked calls",
    el("a", { href: href("log", blocked) }, "All of them"),
    buckets.some((bucket) => bucket.blocked_scripts > 0) ? load(latest) : empty("No call was blocked in this period."),
  );
}
