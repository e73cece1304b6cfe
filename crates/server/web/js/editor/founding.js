/** Putting a pack on the Workbench: a new one, a copy, an import, or one that is there already. */

import { h, show } from "../dom.js";
import { openDialog } from "../shell/dialog.js";
import { toast } from "../shell/toast.js";
import { about } from "../transport.js";
import { labelled } from "../workbench/form.js";
import { listPacks, openPack } from "./api.js";
import { say } from "./phrases.js";
import { refusalText } from "./refusal.js";

/** @import { Draft } from "../workbench/types" */
/** @import { Beginning } from "./types" */

/** What an import reads of a project. Its maps and pictures stay where they are. */
const DATABASE = /(^|\/)(data\/(Actors|Armors|Classes|Enemies|Items|Skills|States|System|Troops|Weapons)\.json|js\/plugins\.js)$/;

/** @param {Draft} draft @param {() => unknown} opened It is called once another pack is on the Workbench. */
export async function founding({ pack }, opened) {
  const [{ folder, names }, { packs }] = await Promise.all([listPacks(), about()]);
  const open = async (/** @type {string} */ name, /** @type {Beginning | undefined} */ from = undefined) => {
    const notes = await openPack(name, from);
    opened();
    if (notes.length > 0) openDialog(say("import_notes"), h("ul", {}, notes.map((note) => h("li", {}, note))));
  };
  const own = (/** @type {string} */ name) => h("button", { on: { click: () => open(name).catch((failure) => toast(refusalText(failure))) } }, name);
  return h(
    "div",
    { class: "founding" },
    newPackForm(packs.filter(({ id }) => id !== pack?.id), open),
    names.length > 0 && h("section", {}, h("h3", {}, say("own_packs")), h("div", { class: "founding-packs" }, names.map(own))),
    h("p", { class: "muted" }, say("packs_are_in"), " ", h("code", {}, folder)),
  );
}

/** @param {{ id: string, name: string }[]} bundled @param {(name: string, from: Beginning) => Promise<void>} make */
function newPackForm(bundled, make) {
  const name = h("input", { required: true, autofocus: "", autocomplete: "off", placeholder: "quest" });
  const copies = bundled.map(({ id, name }) => h("option", { value: `copy ${id}` }, name));
  const from = h(
    "select",
    {},
    h("option", { value: "blank" }, say("from_blank")),
    h("option", { value: "rpgmaker" }, say("from_rpgmaker")),
    h("optgroup", { label: say("from_copy") }, copies),
  );
  const project = h("input", { type: "file", webkitdirectory: "", required: true });
  const [upload, refusal] = [h("div"), h("pre", { class: "bench-bad", role: "alert" })];
  from.addEventListener("change", () => show(upload, from.value === "rpgmaker" && labelled(say("project_folder"), project)));

  const button = h("button", { class: "primary" }, say("make_pack"));
  const submit = async (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    button.disabled = true;
    try {
      const [kind, id] = from.value.split(" ");
      await make(name.value.trim(), kind === "blank" ? kind : kind === "copy" ? { bundled: id } : { rpgmaker: await database(project) });
    } catch (failure) {
      refusal.textContent = refusalText(failure);
    }
    button.disabled = false;
  };
  const fields = [labelled(say("folder_name"), name), labelled(say("start_from"), from), upload];
  return h("form", { class: "bench-form", on: { submit } }, fields, refusal, h("div", { class: "dialog-buttons" }, button));
}

/** The files nearest the top win, since a project may have exports of itself inside. @param {HTMLInputElement} project */
async function database({ files }) {
  const wanted = [...(files ?? [])].filter((file) => DATABASE.test(file.webkitRelativePath));
  wanted.sort((one, other) => other.webkitRelativePath.split("/").length - one.webkitRelativePath.split("/").length);
  return Object.fromEntries(await Promise.all(wanted.map(async (file) => [file.name, await file.text()])));
}
