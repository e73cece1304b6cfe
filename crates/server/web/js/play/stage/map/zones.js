/** Sets of cells that are marked on a map: places, reach, danger, sight and a skill's area. */

import { svg } from "../../../dom.js";
import { UNIT } from "../geometry.js";

/** @import { Cell } from "../../../../types/protocol" */
/** @import { Geometry } from "../geometry.js" */

/** From the bottom up. */
const KINDS = /** @type {const} */ ([
  "unseen", "danger", "threat", "stride", "reach", "hazard", "exposed", "place", "deploy", "guard", "goal",
  "body", "planned", "targets", "area", "current", "cursor",
]);

/** @typedef {(typeof KINDS)[number]} Kind */

export class Zones {
  #geometry;
  #paths = new Map(KINDS.map((kind) => [kind, { path: svg("path", { class: `zone ${kind}` }), cells: "" }]));

  /** @param {Geometry} geometry */
  constructor(geometry) {
    this.#geometry = geometry;
    this.element = layer("zones", geometry);
    const stripes = { id: "stripes", patternUnits: "userSpaceOnUse", width: 8, height: 8, patternTransform: "rotate(45)" };
    this.element.append(
      svg("pattern", stripes, svg("rect", { width: 1.6, height: 8 })),
      ...[...this.#paths.values()].map((it) => it.path),
    );
  }

  /** A kind that is left out stays as it is. @param {Partial<Record<Kind, Cell[]>>} zones */
  mark(zones) {
    for (const [kind, shown] of this.#paths) {
      const cells = zones[kind];
      if (!cells || String(cells) === shown.cells) continue;
      shown.cells = String(cells);
      shown.path.setAttribute("d", this.#geometry.outline(cells));
    }
  }
}

/** A drawing as large as the map. @param {string} name @param {Geometry} geometry */
export const layer = (name, { width, height }) =>
  svg("svg", { class: `map-layer ${name}`, viewBox: `0 0 ${width * UNIT} ${height * UNIT}`, "aria-hidden": "true" });

/** One cell of a zone, as in the legend. @param {Kind} kind */
export const sample = (kind) =>
  svg(
    "svg",
    { class: "icon swatch sample", viewBox: `0 0 ${UNIT} ${UNIT}`, "aria-hidden": "true" },
    svg("rect", { class: `zone ${kind}`, x: 3, y: 3, width: UNIT - 6, height: UNIT - 6 }),
  );
