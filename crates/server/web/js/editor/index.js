/** Every definition in the pack, by section, to open or to add to. */

import { h } from "../dom.js";
import { boxOf } from "./boxes.js";
import { openCreation } from "./creation.js";
import { FIRST_SECTIONS } from "./habits.js";
import { keyLabel } from "./labels.js";
import { say } from "./phrases.js";
import { isSettings } from "./shapes.js";
import { dotted } from "./values.js";

/** @import { Desk } from "./desk.js" */
/** @import { Entry, Key, Path } from "./types" */

/** A large section is looked through by searching. */
const MOST_LISTED = 150;

/** @param {Desk} desk */
export function sectionsInOrder({ outline }) {
  const rank = (/** @type {Key} */ { name }) => (FIRST_SECTIONS.includes(name) ? FIRST_SECTIONS.indexOf(name) : FIRST_SECTIONS.length);
  return outline.sections.toSorted((one, other) => rank(one) - rank(other));
}

export class Index {
  /** The section that is unfolded. */
  section = "";
  #search = "";

  /** @param {Desk} desk @param {Path} current @param {(path: Path) => void} go */
  draw(desk, current, go) {
    const wanted = this.#search.trim().toLowerCase();
    const faulty = new Set(desk.draft.faults.remarks.flatMap(({ path }) => (path ? [path[0], dotted(path.slice(0, 2))] : [])));
    const link = (/** @type {Path} */ path, /** @type {import("../dom.js").Child} */ label) => {
      const key = dotted(path);
      return h("button", { class: "index-entry", "data-key": key, "aria-current": key === dotted(current), "data-fault": faulty.has(key), on: { click: () => go(path) } }, label);
    };
    const group = (/** @type {Key} */ { name, meaning }) => {
      if (isSettings(desk.outline, name)) return !wanted && h("div", { class: "index-section", "data-key": name, title: meaning }, link([name], keyLabel(name)));
      const all = desk.entries(name);
      const found = wanted ? all.filter((it) => `${it.id} ${desk.name(name, it.id)}`.toLowerCase().includes(wanted)) : all;
      if (wanted && found.length === 0) return false;
      const isOpen = Boolean(wanted) || name === this.section;
      const listed = isOpen ? around(found, name === current[0] ? current[1] : "") : [];
      const fold = () => {
        this.section = isOpen ? "" : name;
        desk.draw();
      };
      const label = say("new_title", { kind: keyLabel(name) });
      return h(
        "div",
        { class: "index-section", "data-key": name, "data-empty": all.length === 0 },
        h("button", { class: "index-entry", title: meaning, "aria-expanded": String(isOpen), "data-fault": faulty.has(name), on: { click: fold } }, keyLabel(name), h("small", {}, found.length || "")),
        h("button", { class: "index-new", "aria-label": label, title: label, on: { click: () => openCreation(desk, name, go) } }, "+"),
        h(
          "div",
          { class: "index-entries" },
          listed.map(({ id }) => link([name, id], [desk.icon(name, id), h("span", {}, desk.name(name, id))])),
          isOpen && found.length > listed.length && h("p", { class: "muted" }, say("search_for_more", { count: found.length - listed.length })),
        ),
      );
    };
    const input = (/** @type {Event} */ event) => {
      this.#search = boxOf(event).value;
      desk.draw();
    };
    const isSpare = (/** @type {Key} */ { name }) => !FIRST_SECTIONS.includes(name) && !isSettings(desk.outline, name) && desk.entries(name).length === 0;
    const sections = sectionsInOrder(desk).sort((one, other) => Number(isSpare(one)) - Number(isSpare(other)));
    return [
      h("input", { type: "search", value: this.#search, placeholder: say("search"), "aria-label": say("search"), on: { input } }),
      h("div", { class: "index-list" }, sections.map(group)),
    ];
  }
}

/** As many as are listed, with the open one among them. @param {Entry[]} entries @param {string} id */
function around(entries, id) {
  const start = Math.floor(Math.max(0, entries.findIndex((it) => it.id === id)) / MOST_LISTED) * MOST_LISTED;
  return entries.slice(start, start + MOST_LISTED);
}
