/** Lists under the Lab's text fields, which write paths and ids into them. */

import { h, show } from "../dom.js";
import { report } from "../shell/toast.js";
import { labSubject } from "../transport.js";
import { say } from "./phrases.js";

/** @import { Named, Subject } from "./types" */

const option = (/** @type {string} */ value, /** @type {string} */ label) => h("option", { value }, label);

/** @param {string} label @param {HTMLSelectElement[]} menus @param {() => void} click */
function picker(label, menus, click) {
  return h("div", { class: "lab-picker" }, menus, h("button", { type: "button", "aria-label": label, on: { click } }, say("add")));
}

/**
 * @param {"creature" | "card"} kind
 * @param {Named[]} all
 * @param {(id: string) => void} add
 */
export function idPicker(kind, all, add) {
  const menu = h("select", { "aria-label": say(kind) }, all.map(({ id, name }) => option(id, name)));
  return all.length > 0 && picker(say(`add_${kind}`), [menu], () => add(menu.value));
}

/**
 * A definition, and then one of its numbers.
 * @param {string} pack
 * @param {Named[]} definitions
 * @param {(path: string, value: number) => void} add
 */
export function numberPicker(pack, definitions, add) {
  const sections = [...Map.groupBy(definitions, ({ id }) => id.split(".")[0])];
  const groups = sections.map(([label, all]) => h("optgroup", { label }, all.map(({ id, name }) => option(id, name))));
  const definition = h("select", { "aria-label": say("definition") }, option("", say("pick")), groups);
  const number = h("select", { "aria-label": say("number") });
  /** @type {Subject["numbers"]} */
  let numbers = [];
  const list = async () => {
    const { value: path } = definition;
    const found = path ? (await labSubject(pack, path)).numbers : [];
    if (definition.value !== path) return;
    numbers = found;
    show(number, numbers.map(({ path, name, value }) => option(path, `${name} = ${value}`)));
  };
  definition.addEventListener("change", () => list().catch(report));
  return picker(say("add_number"), [definition, number], () => {
    const chosen = numbers[number.selectedIndex];
    if (chosen) add(chosen.path, Number(chosen.value));
    else definition.focus();
  });
}
