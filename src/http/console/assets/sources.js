// The sources: how fresh each is, and what its connector could not read.

import * as api from "./api.js";
import { el, group, stored } from "./dom.js";
import { ago, duration, number, plural, time } from "./format.js";
import { load, pagedTable } from "./loading.js";
import { href } from "./routes.js";
import { badge, card, empty, facts, notice, pageHeader } from "./widgets.js";

/** @import { Overview, Source, SourceItem } from "./api.js" */
/** @import { Column } from "./widgets.js" */

const NONE = "No source has been synced yet.";
const STALE = "Its documents are denied, and it grants nothing, until it syncs.";

/** @type {Column<SourceItem>[]} */
const ITEM_COLUMNS = [
  { title: "Item", cell: ({ name, object }) => group(stored(name), el("div", { class: "muted small" }, stored(object))) },
  { title: "State", class: "tight", cell: ({ closed }) => (closed ? badge("bad", "Closed to all") : badge("warn", "No text")) },
  { title: "Why", cell: ({ problem }) => problem && stored(problem) },
];

export function sourcesView() {
  const cards = async () => {
    const { sources, now } = await api.overview(1);
    const all = staleFirst(sources).map((source) => sourceCard(source, now));
    return el("div", { class: "stack" }, ...all, all.length === 0 && card("Sources", null, empty(NONE)));
  };
  return group(pageHeader("Sources", "Where documents and permissions come from, and whether the copies can be relied on."), load(cards));
}

/** @param {Overview} overview */
export function sourcesCard({ sources, now }) {
  /** @param {Source} source */
  const item = (source) => {
    const { synced_at, max_age_seconds, stale, syncing_since, lag_seconds, last_error } = source;
    const synced = synced_at ? `Synced ${ago(synced_at, now)}` : "Never synced";
    const notes = [
      source.connector && lag_seconds !== null ? `${duration(lag_seconds)} behind` : synced,
      max_age_seconds ? `limit ${duration(max_age_seconds)}` : "no age limit",
      syncing_since && `a sync began ${ago(syncing_since, now)}`,
      source.waiting_items > 0 && `${plural(source.waiting_items, "item")} waiting`,
      source.unread_items > 0 && `${plural(source.unread_items, "item")} unread`,
    ];
    return el(
      "li",
      {},
      el(
        "div",
        {},
        stored(source.source),
        el("div", { class: "muted small", title: synced_at ?? undefined }, notes.filter(Boolean).join(" · ")),
        last_error !== null && el("div", { class: "alarm small" }, stored(last_error)),
        stale && el("div", { class: "alarm small" }, STALE),
      ),
      stateBadge(source),
    );
  };
  const list = el("ul", { class: "sources" }, ...staleFirst(sources).map(item));
  return card("Sources", el("a", { href: href("sources") }, "Details"), sources.length > 0 ? list : empty(NONE));
}

/**
 * @param {Source} listed
 * @param {string} now
 */
function sourceCard(listed, now) {
  const { source, synced_at, max_age_seconds, syncing_since, lag_seconds, last_error, last_sync: sync, connector } = listed;
  /** @param {string | null} cursor */
  const unread = (cursor) => api.sourceItems({ source, unread: "true", cursor });
  return card(
    stored(source),
    stateBadge(listed),
    listed.stale && notice("warn", STALE),
    last_error !== null && notice("warn", stored(last_error)),
    facts([
      ["Connector", connector && `${connector}, with ${plural(listed.files, "file")}`],
      ["Last full sync (UTC)", synced_at ? group(time(synced_at), ` (${ago(synced_at, now)})`) : "Never"],
      ["It wrote", sync && `${plural(sync.documents_written, "document")} and ${plural(sync.tuples_written, "permission")}`],
      ["It removed", sync && `${plural(sync.documents_removed, "document")} and ${plural(sync.tuples_removed, "permission")}`],
      ["Behind by", connector && lag_seconds !== null && duration(lag_seconds)],
      ["Age limit", max_age_seconds ? duration(max_age_seconds) : "None"],
      ["Under way", syncing_since && `A sync began ${ago(syncing_since, now)}`],
      ["Waiting", listed.waiting_items > 0 && number(listed.waiting_items)],
    ]),
    listed.unread_items > 0 && pagedTable("Unread items", ITEM_COLUMNS, unread, "No item is unread now."),
  );
}

/** @param {Source} source */
function stateBadge({ stale, last_error, max_age_seconds }) {
  if (stale || last_error !== null) return badge("bad", stale ? "Stale" : "Failing");
  return max_age_seconds ? badge("good", "Fresh") : badge("plain", "No limit");
}

/** @param {Source[]} sources */
function staleFirst(sources) {
  return [...sources].sort((one, other) => Number(other.stale) - Number(one.stale));
}
