// Decisions and blocked calls over time. Widths are percentages, so the chart stretches and its text does not.

import { el, svg } from "./dom.js";
import { duration, number, plural, utc } from "./format.js";
import { go, href } from "./routes.js";
import { card, empty, table } from "./widgets.js";

/** @import { Bucket, Overview } from "./api.js" */
/** @typedef {{ top: number, height: number, most: number }} Lane A band of the chart, and the count that fills it. */

const HEIGHT = 268;
const MOST_TICKS = 8;
const COMPACT = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });
const DAY = new Intl.DateTimeFormat("en-GB", { day: "numeric", month: "short", timeZone: "UTC" });

/** @param {Overview} overview */
export function chartCard({ buckets, bucket_seconds, now }) {
  const title = "Decisions over time";
  if (!buckets.some((bucket) => bucket.allows + bucket.denies + bucket.blocked_scripts > 0)) {
    return card(title, null, empty("Nothing was decided in this period."));
  }
  /** @type {(bucket: Bucket, areBlocked: boolean) => string} */
  const rowsOf = ({ from }, areBlocked) => {
    const end = Date.parse(from) + 1000 * bucket_seconds;
    return href("log", { from, to: end > Date.parse(now) ? now : new Date(end).toISOString(), ...(areBlocked ? { blocked: "true" } : { gate: "any" }) });
  };
  const caption = `Each bar covers ${duration(bucket_seconds)}. The last is still open, as of ${utc(now)} UTC.`;
  const numbers = table(
    title,
    [
      { title: "From (UTC)", cell: (bucket) => el("a", { href: rowsOf(bucket, false) }, start(bucket)) },
      { title: "Allowed", class: "count", cell: (bucket) => number(bucket.allows) },
      { title: "Denied", class: "count", cell: (bucket) => number(bucket.denies) },
      { title: "Blocked calls", class: "count", cell: (bucket) => number(bucket.blocked_scripts) },
    ],
    buckets,
  );
  numbers.className = "numbers";
  return card(
    title,
    legend(),
    figure(buckets, caption, rowsOf),
    el("details", {}, el("summary", {}, "Show as a table"), numbers),
  );
}

function legend() {
  /** @type {(series: string, label: string) => Node} */
  const key = (series, label) => {
    const swatch = svg("rect", { class: series, width: 12, height: 12, rx: 2 });
    return el("li", {}, svg("svg", { width: 12, height: 12, "aria-hidden": "true" }, swatch), label);
  };
  return el("ul", { class: "legend small" }, key("allows", "Allowed"), key("denies", "Denied"));
}

/**
 * @param {Bucket[]} buckets
 * @param {string} caption Gives way to a bar's numbers while the pointer is on it.
 * @param {(bucket: Bucket, areBlocked: boolean) => string} rowsOf
 */
function figure(buckets, caption, rowsOf) {
  const decisions = { top: 8, height: 168, most: ceiling(buckets.map((bucket) => bucket.allows + bucket.denies)) };
  const scripts = { top: 210, height: 34, most: ceiling(buckets.map((bucket) => bucket.blocked_scripts)) };
  const readout = el("figcaption", { class: "muted small" }, caption);
  const slot = 100 / buckets.length;

  const columns = buckets.map((bucket, index) => {
    const { allows, denies, blocked_scripts } = bucket;
    const across = { x: `${(index + 0.14) * slot}%`, width: `${0.72 * slot}%` };
    /** @type {(series: string, lane: Lane, count: number, lift?: number) => Node} */
    const bar = (series, lane, count, lift = 0) => {
      const height = heightOf(lane, count);
      return svg("rect", { class: series, ...across, y: lane.top + lane.height - lift - height, height });
    };
    const column = svg(
      "g",
      { class: "column" },
      svg("rect", { class: "slot", x: `${index * slot}%`, width: `${slot}%`, height: scripts.top + scripts.height }),
      bar("denies", decisions, denies),
      bar("allows", decisions, allows, heightOf(decisions, denies)),
      bar("scripts", scripts, blocked_scripts),
    );
    const counts = `${number(allows)} allowed, ${number(denies)} denied, ${plural(blocked_scripts, "blocked call")}`;
    column.addEventListener("pointerenter", () => readout.replaceChildren(`From ${start(bucket)} UTC: ${counts}`));
    column.addEventListener("pointerleave", () => readout.replaceChildren(caption));
    column.addEventListener("click", (event) => go(rowsOf(bucket, event.clientY > column.getBoundingClientRect().top + decisions.top + decisions.height)));
    return column;
  });
  const times = ticks(buckets).map(({ index, label }, place) =>
    svg("text", { class: place % 2 ? "tick minor" : "tick", x: `${(index + 0.5) * slot}%`, y: HEIGHT - 6 }, label),
  );
  const description = "Bar chart of allowed and denied decisions, and of blocked calls. The table below has its numbers.";
  const plot = svg(
    "svg",
    { width: "100%", height: HEIGHT, role: "img", "aria-label": description },
    hatching(),
    ...gridLines(decisions, [0, 0.5, 1]),
    ...gridLines(scripts, [0, 1]),
    ...columns,
    svg("text", { class: "lane-title", y: scripts.top - 7 }, "Blocked calls"),
    ...times,
  );
  return el("figure", { class: "chart" }, plot, readout);
}

/** Tells denials from allows without colour. */
function hatching() {
  return svg(
    "pattern",
    { id: "hatching", width: 5, height: 5, patternUnits: "userSpaceOnUse", patternTransform: "rotate(45)" },
    svg("rect", { class: "ground", width: 5, height: 5 }),
    svg("rect", { class: "stripe", width: 1.5, height: 5 }),
  );
}

/**
 * @param {Lane} lane
 * @param {number[]} fractions Of its height.
 */
function gridLines({ top, height, most }, fractions) {
  return fractions.flatMap((fraction) => {
    const y = top + height * (1 - fraction) + 0.5;
    const label = svg("text", { class: "scale", x: -8, y: y + 4 }, COMPACT.format(most * fraction));
    return [svg("line", { x2: "100%", y1: y, y2: y }), label];
  });
}

/**
 * One denial among thousands of allows still shows.
 * @param {Lane} lane
 * @param {number} count
 */
function heightOf({ height, most }, count) {
  return count === 0 ? 0 : Math.max(2, (height * count) / most);
}

/**
 * A round, even number that no count passes.
 * @param {number[]} counts
 */
function ceiling(counts) {
  const most = Math.max(2, ...counts);
  const power = 10 ** Math.floor(Math.log10(most));
  const round = [1, 1.2, 1.6, 2, 3, 4, 5, 6, 8].map((factor) => Math.round(factor * power));
  return round.find((limit) => limit >= most && limit % 2 === 0) ?? 10 * power;
}

/**
 * Evenly spaced labels: times of day for a short period, and for a long one the bars that begin a day.
 * @param {Bucket[]} buckets
 */
function ticks(buckets) {
  const starts = buckets.map((bucket) => Date.parse(bucket.from));
  const isLong = Math.max(...starts) - Math.min(...starts) > 2 * 86_400_000;
  const labels = starts.map((instant) => (isLong ? DAY.format(instant) : utc(instant).slice(11, 16)));
  const changes = labels.flatMap((label, index) => (index > 0 && label !== labels[index - 1] ? [{ index, label }] : []));
  const step = Math.ceil(changes.length / MOST_TICKS);
  return changes.filter((_, place) => place % step === 0);
}

/** @param {Bucket} bucket */
function start({ from }) {
  return utc(from).slice(0, 16);
}
