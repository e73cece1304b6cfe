/** The page's way to the engine on a static site: wasm in the page, and saves in the browser. */

import { DelvekitError, Game, Pack } from "../src/index.js";
import { Failure } from "./failure.js";
import { settings } from "./settings.js";
import { openShelf } from "./shelf.js";

/** @import { Request } from "../types/protocol" */
/** @import { Stored } from "./shelf.js" */
/** @typedef {typeof import("../../../../../crates/server/web/js/transport.js")} Server */

const LANGUAGES = /** @type {const} */ (["en", "ja"]);

/** @param {string} file */
const download = async (file) => (await fetch(file, { cache: "no-cache" })).json();

const [origin, site, shelf] = await Promise.all([download("pack.json"), download("site.json"), openShelf()]);
const pack = new Pack(origin);
const home = { id: String(site.id), path: new URL("..", import.meta.url).pathname };

/**
 * Some hosts give each upload a new path, and a site that is built into a new folder has a new id,
 * so either is enough. A game with no home is from before sites had them.
 * @param {Stored} game
 */
const isOurs = (game) => game.home?.id === home.id || (game.site === pack.id && (game.home?.path ?? home.path) === home.path);

/** @type {{ id: string, revision: number, game: Game } | undefined} */
let live;

/** @type {Server["about"]} */
export const about = async () => ({ games: true, workbench: false, lab: false, dice: false, packs: [pack.contents(settings.language)] });

/** @type {Partial<Record<string, string>>} */
const titles = {};

/** @type {Server["siteTitle"]} */
export const siteTitle = () => (titles[settings.language] ??= pack.contents(settings.language).name);

/** @type {Server["listGames"]} */
export async function listGames() {
  const games = (await shelf.all()).filter(isOurs).sort((a, b) => b.updated - a.updated);
  return games.map(({ id, labels, steps, outcome, updated }) => ({ id, steps, outcome, updated, ...labels[settings.language] }));
}

/** @type {Server["createGame"]} */
export const createGame = ({ start, seed }) => inTurn(() => keep(Game.start(pack, { start, seed })));

/** @type {Server["importGame"]} */
export const importGame = (save) => inTurn(async () => keep(Game.load(await save.text())));

/** @type {Server["exportGame"]} */
export const exportGame = async (id) => new Blob([(await find(id)).save], { type: "application/json" });

/** @type {Server["deleteGame"]} */
export const deleteGame = (id) => inTurn(async () => shelf.remove((await find(id)).id));

/** @type {(id: string, request: Request, revision?: number) => Promise<object>} */
export const ask = (id, request, revision) =>
  inTurn(async () => {
    const stored = await find(id);
    const game = resume(stored);
    if (request.request !== "apply" && request.request !== "undo") {
      return { ...game.request(request), revision: stored.revision };
    }
    if (revision !== stored.revision) throw new Failure("stale", "the game has moved on");
    const answer = game.request(request);
    // Until the change is stored, what is in memory is not the game.
    live = undefined;
    await store({ ...stored, revision: stored.revision + 1 }, game);
    return { ...answer, revision: stored.revision + 1 };
  });

/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/**
 * Requests take turns, so that none sees a change that has not been stored.
 * @template Result
 * @param {() => Promise<Result>} work
 */
function inTurn(work) {
  const result = queue.then(work).catch((failure) => {
    throw failure instanceof DelvekitError ? new Failure(failure.code, failure.message, { ...failure.details }) : failure;
  });
  queue = result.catch(() => {});
  return result;
}

/** @param {string} id */
async function find(id) {
  const stored = await shelf.get(id);
  if (!stored || !isOurs(stored)) throw new Failure("not_found", "there is no such game");
  return stored;
}

/** @param {Stored} stored */
function resume({ id, revision, save }) {
  if (live?.id !== id || live.revision !== revision) {
    const game = Game.load(save);
    live?.game.close();
    live = { id, revision, game };
  }
  live.game.request({ request: "lang", lang: settings.language });
  return live.game;
}

/** @param {Game} game */
async function keep(game) {
  const [en, ja] = LANGUAGES.map((lang) => {
    game.request({ request: "lang", lang });
    const glossary = game.request({ request: "glossary" });
    return { pack: glossary.pack.name, title: glossary.playing.name };
  });
  const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
  await store({ id, site: pack.id, labels: { en, ja }, revision: 0 }, game);
  return { id };
}

/** @param {Pick<Stored, "id" | "site" | "labels" | "revision">} entry @param {Game} game */
async function store(entry, game) {
  const { save } = game.request({ request: "save" });
  const progress = { steps: save.commands.length, outcome: game.outcome ?? null, updated: Date.now() / 1000 };
  await shelf.put({ ...entry, ...progress, home, save: JSON.stringify(save) });
  live = { id: entry.id, revision: entry.revision, game };
}
