/** The title screen, with the saved games and every game there is to start. */

import { icon } from "../../art.js";
import { h, show } from "../../dom.js";
import { about, createGame, listGames } from "../../transport.js";
import { report } from "../toast.js";
import { packShelf } from "./packs.js";
import { say } from "./phrases.js";
import { savedGames } from "./saves.js";

/** @import { Contents, Start } from "../../../types/protocol" */
/** @import { SavedGame } from "../../transport.js" */
/** @typedef {(pack: string, start: Start) => Promise<void>} Begin */

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export async function open(root, signal) {
  const [{ packs }, games] = await Promise.all([about(), listGames()]);
  const seed = h("input", {
    inputmode: "numeric",
    pattern: "\\d{1,19}",
    placeholder: say("any_seed"),
    title: say("seed_rule"),
  });
  const begin = beginner(seed, signal);
  const [title, saves] = [h("section", { class: "home-title" }), h("section", { class: "saves" })];
  const draw = (/** @type {SavedGame[]} */ games) => {
    show(title, titleScreen(packs[0], games, begin));
    show(saves, savedGames(games, async () => draw(await listGames())));
  };
  draw(games);

  const heading = h(
    "div",
    { class: "home-heading" },
    h("h2", {}, say("all_games")),
    h("label", {}, say("seed"), seed),
  );
  const shelves = packs.map((pack) => packShelf(pack, begin));
  show(root, title, h("div", { class: "home" }, h("section", {}, heading, shelves), saves));
}

/**
 * @param {HTMLInputElement} seed
 * @param {AbortSignal} signal
 * @returns {Begin}
 */
function beginner(seed, signal) {
  let beginning = false;
  return async (pack, start) => {
    seed.value = seed.value.normalize("NFKC").trim();
    if (beginning || !seed.reportValidity()) return;
    beginning = true;
    try {
      const { id } = await createGame({ pack, start, seed: seed.value || undefined });
      if (!signal.aborted) location.hash = `#/game/${id}`;
    } catch (failure) {
      beginning = false;
      report(failure);
    }
  };
}

/**
 * @param {Contents | undefined} pack
 * @param {SavedGame[]} games
 * @param {Begin} begin
 */
function titleScreen(pack, games, begin) {
  const first = pack?.starts[0];
  const latest = games.find((game) => !game.outcome);
  const resume =
    latest &&
    h(
      "a",
      { class: "home-start", href: `#/game/${latest.id}` },
      icon("ui", "play"),
      h("span", {}, say("continue"), " ", h("small", {}, latest.title)),
    );
  const start =
    first &&
    h(
      "button",
      { class: "home-start", on: { click: () => begin(pack.id, first.start) } },
      !latest && icon("ui", "play"),
      say("new_game"),
    );
  return [
    h("img", { src: "art/title.svg", alt: "" }),
    h(
      "div",
      {},
      h("h1", {}, pack?.name ?? "delvekit"),
      pack?.about && h("p", { class: "home-tagline" }, pack.about),
      h("div", { class: "home-starts" }, resume, start),
      h("p", { class: "muted" }, say("promise")),
    ),
  ];
}
