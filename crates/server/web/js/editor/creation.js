/** The dialog that makes a definition: blank, or from a recipe of the cookbook. */

import { h, show } from "../dom.js";
import { rules } from "../inspect/definition.js";
import { report } from "../shell/toast.js";
import { labelled, openForm } from "../workbench/form.js";
import { listRecipes, sendEdits } from "./api.js";
import { keyLabel } from "./labels.js";
import { say } from "./phrases.js";
import { refuse } from "./refusal.js";
import { keysOf, seedOf, shapesOfPage } from "./shapes.js";
import { dotted } from "./values.js";

/** @import { Desk } from "./desk.js" */
/** @import { Edit, Path, Recipe } from "./types" */

/** @param {string} name */
const idFrom = (name) => name.trim().toLowerCase().replace(/['’]/g, "").replace(/[^\p{L}\p{N}]+/gu, "_").replace(/^_|_$/g, "").replace(/^(?=\p{N})/u, "_");

/** The fields for a name, and for an id that follows it until it is typed in itself. @param {string} [given] An id. */
export function namingFields(given = "") {
  const name = h("input", { autofocus: "", autocomplete: "off" });
  const id = h("input", { required: true, value: given, autocomplete: "off", spellcheck: "false" });
  let isOwn = given !== "";
  name.addEventListener("input", () => isOwn || (id.value = idFrom(name.value)));
  id.addEventListener("input", () => (isOwn = true));
  return { name, id, fields: [labelled(keyLabel("name"), name), labelled(say("id"), id)] };
}

/** A name that the id spells already is not written. @param {Desk} desk @param {Path} path @param {string} name @returns {Edit[]} */
export function naming(desk, path, name) {
  const [shape] = shapesOfPage(desk.outline, path[0]);
  const takesOne = shape.is === "table" && keysOf(desk.outline.forms[shape.form], {}).some((key) => key.name === "name");
  const isNews = name.trim() !== "" && name.trim().toLowerCase() !== path[1].replaceAll("_", " ").toLowerCase();
  return takesOne && isNews ? [{ do: "set", path: [...path, "name"], value: name.trim() }] : [];
}

/** @param {Desk} desk @param {string} section @param {(path: Path) => void} go @param {string} [wanted] Its id. */
export function openCreation(desk, section, go, wanted) {
  const { name, id, fields } = namingFields(wanted);
  const cookbook = recipePicker(desk, section);
  const create = async () => {
    const path = [section, id.value.trim()];
    const seed = seedOf(desk.outline, shapesOfPage(desk.outline, section)) ?? {};
    await sendEdits([cookbook.edit(path) ?? { do: "create", path, value: seed }, ...naming(desk, path, name.value)], []).catch(refuse);
    go(path);
  };
  const meaning = desk.outline.sections.find((it) => it.name === section)?.meaning;
  openForm(say("new_title", { kind: keyLabel(section) }), say("create"), create, h("p", { class: "muted" }, meaning), fields, cookbook.element);
}

/** @param {Desk} desk @param {string} section */
function recipePicker(desk, section) {
  const [element, details] = [h("div", { class: "bench-form", hidden: true }), h("div", { class: "bench-form" })];
  /** @type {Recipe | undefined} */
  let recipe;
  /** @type {Map<string, string>} The pack's own id for each need, or nothing to bring it along. */
  const using = new Map();

  const needField = (/** @type {Path} */ path) => {
    const [kind, id] = path;
    const option = (/** @type {string} */ value, /** @type {string} */ label) => h("option", { value, selected: value === using.get(dotted(path)) }, label);
    const own = desk.entries(kind).map((it) => option(it.id, say("use_own", { name: desk.name(kind, it.id) })));
    const menu = h("select", { "data-key": dotted(path) }, option("", say("bring_along")), own);
    menu.addEventListener("change", () => {
      using.set(dotted(path), menu.value);
      draw();
    });
    return labelled(`${keyLabel(kind)}: ${id}`, menu);
  };
  const draw = () => {
    const needs = recipe ? openNeeds(recipe, using) : [];
    show(details, recipe && rules(recipe), needs.length > 0 && h("fieldset", { class: "bench-fields" }, h("legend", {}, say("needs")), needs.map(needField)));
  };
  const offer = (/** @type {Recipe[]} */ all) => {
    const recipes = all.filter((it) => it.path[0] === section);
    const menu = h("select", {}, h("option", {}, say("from_nothing")), recipes.map((it) => h("option", {}, it.name)));
    menu.addEventListener("change", () => {
      recipe = recipes[menu.selectedIndex - 1];
      for (const { path } of recipe?.needs ?? []) using.set(dotted(path), desk.entry(path[0], path[1])?.id ?? "");
      draw();
    });
    element.hidden = recipes.length === 0;
    show(element, labelled(say("start_from"), menu), details);
  };
  if (["skill", "modifier"].includes(section)) listRecipes().then(offer, report);

  /** @returns {Edit | undefined} */
  const edit = (/** @type {Path} */ path) => {
    const supplied = (/** @type {Path} */ need) => /** @type {[Path, string]} */ ([need, using.get(dotted(need))]);
    return recipe && { do: "cook", path, recipe: recipe.path[1], using: openNeeds(recipe, using).map(supplied).filter((it) => it[1]) };
  };
  return { element, edit };
}

/** What the recipe names, and what is named by those that are brought along. @param {Recipe} recipe @param {Map<string, string>} using */
function openNeeds({ path, needs }, using) {
  const reached = new Map([[dotted(path), path]]);
  for (const user of reached.keys()) {
    if (user !== dotted(path) && using.get(user)) continue;
    for (const need of needs.filter(({ by }) => by.map(dotted).includes(user))) reached.set(dotted(need.path), need.path);
  }
  return [...reached.values()].slice(1);
}
