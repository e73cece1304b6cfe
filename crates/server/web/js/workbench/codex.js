/** Every definition in the pack, in the words that players will read. */

import { icon } from "../art.js";
import { h, show } from "../dom.js";
import { rules } from "../inspect/definition.js";
import { report } from "../shell/toast.js";
import { listCodex, readCodex } from "../transport.js";
import { say } from "./phrases.js";

/** @import { Entry, Tab } from "./types" */

/** A large pack is looked through by searching. */
const MOST_LISTED = 400;

/** Where the reader is, which outlives an edit. */
const place = { search: "", key: "", scroll: 0 };

const keyOf = (/** @type {Entry} */ { kind, id }) => `${kind}.${id}`;

/** @type {Tab} */
export async function codex(root, _, signal) {
  const entries = await listCodex();
  if (signal.aborted) return;
  const list = h("div", { class: "codex-list" });
  const page = h("article", { class: "codex-page panel", tabindex: 0 });
  const search = h("input", { type: "search", "data-key": "search", value: place.search, placeholder: say("search"), "aria-label": say("search") });

  const read = async (/** @type {Entry} */ entry) => {
    place.key = keyOf(entry);
    drawList();
    const { text } = await readCodex(entry.kind, entry.id);
    if (place.key !== keyOf(entry)) return;
    const title = h("h2", {}, icon(entry.kind, entry.id, entry), entry.name);
    show(page, title, h("code", { class: "muted" }, place.key), rules({ about: entry.about, text }));
  };
  const link = (/** @type {Entry} */ entry) =>
    h(
      "button",
      { "data-key": keyOf(entry), "aria-current": keyOf(entry) === place.key, on: { click: () => read(entry).catch(report) } },
      icon(entry.kind, entry.id, entry),
      entry.name,
    );
  const drawList = () => {
    const wanted = place.search.trim().toLowerCase();
    const found = entries.filter((entry) => `${entry.name} ${keyOf(entry)}`.toLowerCase().includes(wanted));
    const listed = found.slice(0, MOST_LISTED);
    show(
      list,
      listed.flatMap((entry, at) => [entry.kind !== listed[at - 1]?.kind && h("h2", {}, say(`${entry.kind}s`)), link(entry)]),
      found.length > listed.length && h("p", { class: "muted" }, say("more", { count: found.length - listed.length })),
      found.length === 0 && h("p", { class: "muted" }, say("none_found")),
    );
  };
  search.addEventListener("input", () => {
    place.search = search.value;
    drawList();
  });
  list.addEventListener("scroll", () => (place.scroll = list.scrollTop));

  const current = entries.find((entry) => keyOf(entry) === place.key) ?? entries[0];
  if (current) await read(current);
  if (signal.aborted) return;
  show(root, h("div", { class: "codex" }, h("div", { class: "codex-index panel" }, search, list), page));
  list.scrollTop = place.scroll;
}
