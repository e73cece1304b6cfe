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

/** @param {Draft} draft @param {() => unknown} opened It is called once another pack is on the Workbench. */
export async function founding({ pack }, opened) {
  const [{ folder, names, rpgmaker_files }, { packs }] = await Promise.all([listPacks(), about()]);
  const open = async (/** @type {string} */ name, /** @type {Beginning | undefined} */ from = undefined) => {
    const notes = await openPack(name, from);
    opened();
    if (notes.length > 0) openDialog(say("import_notes"), h("div", { class: "import-summary" }, notes.map(outline)));
  };
  const own = (/** @type {string} */ name) => h("button", { on: { click: () => open(name).catch((failure) => toast(refusalText(failure))) } }, name);
  return h(
    "div",
    { class: "founding" },
    newPackForm(packs.filter(({ id }) => id !== pack?.id), rpgmaker_files, open),
    names.length > 0 && h("section", {}, h("h3", {}, say("own_packs")), h("div", { class: "founding-packs" }, names.map(own))),
    h("p", { class: "muted" }, say("packs_are_in"), " ", h("code", {}, folder)),
  );
}

/** A paragraph whose lines are indented by two spaces a level. @param {string} text */
function outline(text) {
  return h("div", {}, text.split("\n").map((line) => h("p", { "data-level": String(line.search(/\S/) / 2) }, line.trim())));
}

/**
 * @param {{ id: string, name: string }[]} bundled
 * @param {string[]} projectFiles What an import reads. A project's maps and pictures stay where they are.
 * @param {(name: string, from: Beginning) => Promise<void>} make
 */
function newPackForm(bundled, projectFiles, make) {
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
      await make(name.value.trim(), kind === "blank" ? kind : kind === "copy" ? { bundled: id } : { rpgmaker: await database(project, projectFiles) });
    } catch (failure) {
      refusal.textContent = refusalText(failure);
    }
    button.disabled = false;
  };
  const fields = [labelled(say("folder_name"), name), labelled(say("start_from"), from), upload];
  return h("form", { class: "bench-form", on: { submit } }, fields, refusal, h("div", { class: "dialog-buttons" }, button));
}

/** The files nearest the top win, since a project may have exports of itself inside. @param {HTMLInputElement} project @param {string[]} paths */
async function database({ files }, paths) {
  const depth = (/** @type {File} */ file) => file.webkitRelativePath.split("/").length;
  const all = [...(files ?? [])].sort((one, other) => depth(one) - depth(other));
  const read = async (/** @type {string} */ path) => [path, await all.find((file) => `/${file.webkitRelativePath}`.endsWith(`/${path}`))?.text()];
  return Object.fromEntries((await Promise.all(paths.map(read))).filter(([, text]) => text !== undefined));
}
