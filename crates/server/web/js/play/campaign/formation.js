/** The party's field, on which the player sets where members start battles. */

import { h, show } from "../../dom.js";
import { say } from "./phrases.js";

/** @import { Game } from "../game.js" */

/**
 * @param {Game} game
 * @param {number[]} field Its columns and rows.
 */
export function formation(game, [columns = 0, rows = 0]) {
  const grid = h("div", { class: "formation-cells", style: { "--columns": columns } });
  const hint = h("p", { class: "muted", role: "status" });

  /** @param {string | null} lifted The member that is being moved. */
  function draw(lifted) {
    const cells = Array.from({ length: columns * rows }, (_, index) =>
      cell(index % columns, Math.floor(index / columns), lifted),
    );
    show(grid, cells);
    grid.toggleAttribute("data-moving", lifted !== null);
    hint.textContent = lifted ? say("arrangeTo", { name: game.unitName(lifted) }) : say("arrange");
  }

  /**
   * @param {number} column
   * @param {number} row
   * @param {string | null} lifted
   */
  function cell(column, row, lifted) {
    const unit = game.view.units.find((it) => it.cell?.[0] === column && it.cell[1] === row);
    const place = `${String.fromCharCode(97 + column)}${row + 1}`;
    function click() {
      if (lifted && lifted !== unit?.id) return game.apply({ do: "arrange", unit: lifted, to: [column, row] });
      return draw(lifted ? null : (unit?.id ?? null));
    }
    return h(
      "button",
      {
        "aria-label": unit ? `${place} ${game.unitName(unit.id)}` : place,
        "aria-pressed": unit && String(unit.id === lifted),
        "data-key": `start-${place}`,
        disabled: game.readOnly,
        tabindex: unit || lifted ? 0 : -1,
        on: { click },
      },
      unit && game.icon("creature", unit.creature),
    );
  }

  draw(null);
  return h(
    "div",
    { class: "formation", role: "group", "aria-label": say("field") },
    h("h3", {}, say("field")),
    h("div", { class: "formation-field" }, grid, h("span", { class: "formation-front" }, say("front"))),
    hint,
  );
}
