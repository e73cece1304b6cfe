/** The top of a definition's form, with what can be done to the whole of it. */

import { icon } from "../art.js";
import { h } from "../dom.js";
import { toast } from "../shell/toast.js";
import { labelled, openForm } from "../workbench/form.js";
import { listUses, sendEdits } from "./api.js";
import { naming, namingFields } from "./creation.js";
import { keyLabel } from "./labels.js";
import { say } from "./phrases.js";
import { refusalText, refuse } from "./refusal.js";
import { placeLink } from "./remarks.js";
import { dotted, startsWith } from "./values.js";

/** @import { Leaf } from "./form/slot.js" */

const MOST_USES = 100;

/** @param {Leaf} leaf @param {(() => unknown) | undefined} play */
export function heading(leaf, play) {
  const { desk, page } = leaf;
  const [section, id] = page.path;
  const isOwn = desk.entry(section, id)?.is_own;
  const button = (/** @type {"copy" | "rename" | "delete" | "restore"} */ what, /** @type {(leaf: Leaf) => unknown} */ open) =>
    h("button", { "data-key": what, on: { click: () => open(leaf) } }, say(what));
  const tools = id && [
    play && h("button", { class: "primary", "data-key": "play", on: { click: play } }, icon("ui", "play"), say("play")),
    button("copy", openCopy),
    isOwn && button("rename", openRename),
    isOwn && button("delete", (it) => openDeletion(it).catch((failure) => toast(refusalText(failure)))),
    !isOwn && page.files.length > 0 && button("restore", () => desk.edit([{ do: "remove", path: page.path }], [page])),
  ];
  const files = page.files.map((file) => file.split(/[\\/]/).at(-1)).join(", ");
  return h(
    "header",
    { class: "editor-heading" },
    h("h2", {}, id ? [desk.icon(section, id), desk.name(section, id)] : keyLabel(section)),
    h("div", {}, tools),
    h("p", { class: "muted", title: page.files.join("\n") }, h("code", {}, dotted(page.path)), files && ` · ${files}`),
  );
}

/** @param {Leaf} leaf */
function openCopy({ desk, page, go }) {
  const { name, id, fields } = namingFields();
  const copy = async () => {
    const path = [page.path[0], id.value.trim()];
    await sendEdits([{ do: "copy", path: page.path, to: path[1] }, ...naming(desk, path, name.value)], []).catch(refuse);
    go(path);
  };
  openForm(say("copy_title", { name: desk.name(page.path[0], page.path[1]) }), say("copy"), copy, fields);
}

/** @param {Leaf} leaf */
function openRename({ page: { path }, go }) {
  const id = h("input", { required: true, value: path[1], autocomplete: "off", spellcheck: "false" });
  const rename = async () => {
    const to = id.value.trim();
    if (to !== path[1]) await sendEdits([{ do: "rename", path, to }], []).catch(refuse);
    go([path[0], to]);
  };
  openForm(say("rename_title", { id: path[1] }), say("rename"), rename, labelled(say("id"), id), h("p", { class: "muted" }, say("rename_about")));
  id.focus();
  id.select();
}

/** @param {Leaf} leaf */
async function openDeletion({ desk, page, go }) {
  const [{ path }, seen] = [page, { ...page }];
  const uses = (await listUses(path)).filter((use) => !startsWith(use, path));
  const remove = async () => {
    await sendEdits([{ do: "remove", path }], [seen]).catch(refuse);
    await desk.look();
  };
  const visit = (/** @type {string[]} */ use) => {
    dialog.close();
    go(use);
  };
  const dialog = openForm(
    say("delete_title", { name: desk.name(path[0], path[1]) }),
    say("delete"),
    remove,
    h("p", {}, say(uses.length > 0 ? "used" : "unused", { count: uses.length })),
    h("ul", { class: "places" }, uses.slice(0, MOST_USES).map((use) => h("li", {}, placeLink(desk, use, visit)))),
  );
}
