/** Each debuff against each creature. */

import { h, show } from "../dom.js";
import { resistanceBands } from "../inspect/resistance.js";
import { openDialog } from "../shell/dialog.js";
import { report } from "../shell/toast.js";
import { debuffGrid } from "../transport.js";
import { say } from "./phrases.js";

/** @import { DebuffGrid, DebuffRow, Tab, Trial } from "./types" */

/** It outlives an edit. */
const filter = { debuff: "", creature: "" };

/** @type {Tab} */
export async function debuffs(root, _, signal) {
  const sheet = h("div", { class: "debuffs", tabindex: 0 });
  let asked = 0;
  const draw = async () => {
    const turn = ++asked;
    const grid = await debuffGrid(filter);
    if (turn !== asked) return;
    const found = grid.rows.length > 0 && grid.creatures.length > 0;
    show(sheet, found ? table(grid) : h("p", { class: "bench-notice muted" }, say("no_debuffs")), grid.is_cut && h("p", { class: "muted" }, say("cut")));
  };
  const field = (/** @type {keyof typeof filter} */ name) => {
    const label = say(`find_${name}`);
    const input = h("input", { type: "search", "data-key": name, value: filter[name], placeholder: label, "aria-label": label });
    input.addEventListener("input", () => {
      filter[name] = input.value;
      draw().catch(report);
    });
    return input;
  };
  await draw();
  const tools = h("div", { class: "bench-tools" }, field("debuff"), field("creature"), h("p", { class: "muted" }, say("debuffs_about")));
  if (!signal.aborted) show(root, tools, sheet);
}

/** @param {DebuffGrid} grid */
function table(grid) {
  const row = (/** @type {DebuffRow} */ it) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, it.modifier, h("small", {}, `${it.creature}: ${it.skill}`)),
      it.cells.map((trial, column) => cell(grid, it, grid.creatures[column] ?? "", trial)),
    );
  const heads = grid.creatures.map((name) => h("th", { scope: "col" }, h("span", {}, name)));
  return h("table", {}, h("thead", {}, h("tr", {}, h("td"), heads)), h("tbody", {}, grid.rows.map(row)));
}

/** @param {DebuffGrid} grid @param {DebuffRow} row @param {string} creature @param {Trial | null} trial */
function cell({ traits }, { modifier, varies }, creature, trial) {
  if (!trial) return h("td", {}, "?");
  const { chance, amount, turns, is_rough, check } = trial;
  const lands = chance > 0;
  const figures = [amount, turns !== null ? say("turn_count", { turns }) : null, chance < 1 ? odds(chance) : null];
  const text = (varies || is_rough ? "~" : "") + (lands ? figures.filter((it) => it !== null).join(" · ") || "✓" : "–");
  const attributes = { class: lands ? "lands" : "fails", style: { "--strength": strength(trial) } };
  if (!check) return h("td", attributes, text);
  const title = say("against", { modifier, creature });
  const explain = () => openDialog(title, resistanceBands({ name: (_, id) => traits[id] ?? id }, check));
  return h("td", attributes, h("button", { title, on: { click: explain } }, text));
}

/** A whole percentage that reads neither as never nor as always. @param {number} chance */
function odds(chance) {
  return chance < 0.01 ? "<1%" : chance > 0.99 ? ">99%" : `${Math.round(chance * 100)}%`;
}

/** How far up its bands it came, from 0 to 1. @param {Trial} trial */
function strength({ check }) {
  const scale = [check?.amount, check?.duration].find((it) => it && it.bands.length > 1);
  return scale ? scale.bands.findIndex(({ value }) => value === scale.result) / (scale.bands.length - 1) : 1;
}
