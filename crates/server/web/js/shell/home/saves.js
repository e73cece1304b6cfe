/** The games that the server keeps. */

import { icon } from "../../art.js";
import { h } from "../../dom.js";
import { settings } from "../../settings.js";
import { deleteGame, exportGame, importGame } from "../../transport.js";
import { confirm } from "../dialog.js";
import { report, toast } from "../toast.js";
import { say } from "./phrases.js";

/** @import { SavedGame } from "../../transport.js" */

const DOWNLOAD_MS = 60_000;
const MOST_IN_SIGHT = 3;

/** Deleting one of the older games leaves the rest unfolded. */
let isUnfolded = false;

/**
 * @param {SavedGame[]} games
 * @param {() => Promise<void>} refresh
 */
export function savedGames(games, refresh) {
  const picker = h("input", { type: "file", accept: ".json,application/json", hidden: "" });
  picker.addEventListener("change", () => upload(picker, refresh).catch(report));
  const rows = games.map((game) => row(game, refresh));
  const older = rows.splice(MOST_IN_SIGHT);
  const fold = h("details", { open: isUnfolded }, h("summary", {}, say("older", { count: older.length })), h("ul", {}, older));
  fold.addEventListener("toggle", () => (isUnfolded = fold.open));
  return [
    h(
      "div",
      { class: "home-heading" },
      h("h2", {}, say("saves")),
      h(
        "button",
        { "data-key": "import", on: { click: () => picker.click() } },
        icon("ui", "upload"),
        say("import"),
      ),
      picker,
    ),
    rows.length > 0 ? h("ul", {}, rows) : h("p", { class: "panel muted" }, say("no_saves")),
    older.length > 0 && fold,
  ];
}

/**
 * @param {SavedGame} game
 * @param {() => Promise<void>} refresh
 */
function row(game, refresh) {
  const { id, title, pack, steps, outcome, updated } = game;
  const when = new Date(updated * 1000).toLocaleString(settings.language, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return h(
    "li",
    { class: "panel" },
    h("h3", {}, title, outcome && h("small", { "data-outcome": outcome }, say(outcome))),
    h("p", { class: "muted" }, [pack, say("moves", { steps }), when].join(" · ")),
    h(
      "div",
      {},
      h("a", { href: `#/game/${id}` }, say(outcome ? "look" : "resume")),
      h("a", { href: `#/game/${id}/replay` }, say("replay")),
      iconButton("download", say("export"), () => download(game)),
      iconButton("trash", say("delete"), () => remove(game, refresh)),
    ),
  );
}

/**
 * @param {string} picture
 * @param {string} label
 * @param {() => Promise<void>} act
 */
function iconButton(picture, label, act) {
  const click = () => act().catch(report);
  return h("button", { "aria-label": label, title: label, on: { click } }, icon("ui", picture));
}

/**
 * @param {HTMLInputElement} picker
 * @param {() => Promise<void>} refresh
 */
async function upload(picker, refresh) {
  const file = picker.files?.[0];
  // Without this, choosing the same file again would not count as a change.
  picker.value = "";
  if (!file) return;
  await importGame(file);
  await refresh();
  toast(say("imported"));
}

/** @param {SavedGame} game */
async function download({ id, title }) {
  const href = URL.createObjectURL(await exportGame(id));
  h("a", { href, download: `${title}.save.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/**
 * @param {SavedGame} game
 * @param {() => Promise<void>} refresh
 */
async function remove({ id, title }, refresh) {
  if (!(await confirm(say("delete_question", { title }), say("delete")))) return;
  await deleteGame(id).finally(refresh);
}
