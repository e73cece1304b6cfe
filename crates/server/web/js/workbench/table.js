/** The game on the Workbench, and the tools above it. */

import { h, show } from "../dom.js";
import { Game } from "../play/game.js";
import { mount } from "../play/page.js";
import { closeDialogs } from "../shell/dialog.js";
import { report } from "../shell/toast.js";
import { listGames, seat } from "../transport.js";
import { FORM } from "./form.js";
import { openIntervention } from "./intervene.js";
import { openLineup } from "./lineup.js";
import { say } from "./phrases.js";
import { replayNote } from "./replayed.js";

/** @import { Draft, Tab, Wanted } from "./types" */

const MOST_SAVES = 8;

/** What was last chosen in the menu, so that it is still there after an edit. */
let choice = "";

/** @type {(wanted: Wanted) => Promise<void>} That of the latest table, since a form outlives a save. */
let sitAtLatest;

const sit = (/** @type {Wanted} */ wanted) => sitAtLatest(wanted);

/** @type {Tab} */
export async function table(root, draft, signal) {
  let playing = new AbortController();
  let sittings = 0;

  sitAtLatest = async (wanted) => {
    const sitting = ++sittings;
    const seated = await seat(wanted);
    const [game, saves] = await Promise.all([seated.id ? Game.open(seated.id) : null, listGames()]);
    // The table that took this one's place may have asked for its game before this one was laid.
    if (signal.aborted) return sitAtLatest === own || !(wanted.start ?? wanted.game) ? undefined : sit({});
    if (sitting !== sittings) return;
    playing.abort();
    playing = new AbortController();
    const until = AbortSignal.any([signal, playing.signal]);
    const earlier = saves.filter(({ id, pack, steps }) => pack === draft.pack?.name && steps > 0 && id !== seated.id);
    const tools = h(
      "div",
      { class: "bench-tools" },
      startMenu(draft, earlier.slice(0, MOST_SAVES)),
      h("button", { on: { click: () => openLineup(draft, sit).catch(report) } }, say("sandbox")),
      game && h("button", { on: { click: () => openIntervention(game, () => sit({})).catch(report) } }, say("intervene")),
    );
    const [note, stage] = [replayNote(seated), h("div", { class: "bench-stage" })];
    // A bag or a question that is open belongs to the game that goes.
    if (root.querySelector(".bench-stage")) closeDialogs(FORM);
    show(root, tools, note, game ? stage : h("p", { class: "bench-notice muted" }, say("no_game")));
    if (!game) return;
    game.bench = { playAgain: () => sit({ start: game.glossary.playing.start }) };
    game.addEventListener("busy", () => note?.remove(), { signal: until });
    game.addEventListener("stale", () => sit({}).catch(report), { signal: until });
    await mount(stage, game, until).log.recall();
  };
  const own = sitAtLatest;
  await sit({});
}

/**
 * @param {Draft} draft
 * @param {import("../transport.js").SavedGame[]} saves
 */
function startMenu({ pack, usual }, saves) {
  const option = (/** @type {Wanted} */ wanted, /** @type {string} */ label) =>
    h("option", { value: JSON.stringify(wanted), selected: JSON.stringify(wanted) === choice }, label);
  choice ||= JSON.stringify({ start: usual });
  /** @type {HTMLSelectElement} */
  const menu = h(
    "select",
    { "aria-label": say("what"), "data-key": "what", on: { change: () => (choice = menu.value) } },
    (pack?.starts ?? []).map(({ start, name }) => option({ start }, name)),
    saves.length > 0 &&
      h("optgroup", { label: say("saved") }, saves.map((it) => option({ game: it.id }, say("save", { title: it.title, steps: it.steps })))),
  );
  const play = () => sit(JSON.parse(menu.value)).catch(report);
  return menu.length > 0 && [menu, h("button", { class: "primary", on: { click: play } }, say("start"))];
}
