/** The pack's faults and warnings, each with a way to the field that it is about. */

import { h } from "../dom.js";
import { remark } from "./form/field.js";
import { keyLabel } from "./labels.js";
import { say } from "./phrases.js";
import { isSettings } from "./shapes.js";
import { dotted } from "./values.js";

/** @import { Draft } from "../workbench/types" */
/** @import { Desk } from "./desk.js" */
/** @import { Path } from "./types" */

/** @param {Draft} draft */
export const remarksOf = ({ faults, warnings }) => [
  ...faults.remarks.map((it) => ({ ...it, isFault: true })),
  ...warnings.remarks.map((it) => ({ ...it, isFault: false })),
];

/** The start of `path` that names a definition, or settings. @param {Desk} desk @param {Path} path */
export const headOf = (desk, path) => path.slice(0, isSettings(desk.outline, path[0]) ? 1 : 2);

/** @param {Desk} desk @param {Path} path @param {(path: Path) => void} go */
export function placeLink(desk, path, go) {
  const [section, id] = headOf(desk, path);
  const rest = path.slice(id ? 2 : 1);
  const words = [keyLabel(section), id && desk.name(section, id)].filter(Boolean).join(": ");
  return h("button", { type: "button", class: "link", on: { click: () => go(path) } }, words, rest.length > 0 && h("code", { class: "muted" }, dotted(rest)));
}

/** @param {Desk} desk @param {(path: Path) => void} go */
export function remarkLists(desk, go) {
  const list = (/** @type {"faults" | "warnings"} */ kind) => {
    const { count, remarks } = desk.draft[kind];
    const one = (/** @type {typeof remarks[0]} */ it) => h("li", {}, it.path && placeLink(desk, it.path, go), remark({ ...it, isFault: kind === "faults" }));
    return count > 0 && h("section", { "data-key": kind }, h("h3", {}, say(kind, { count })), h("ul", { class: "places" }, remarks.map(one)));
  };
  return [list("faults"), list("warnings")];
}
