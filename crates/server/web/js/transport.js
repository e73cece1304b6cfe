/** The page's only way to the engine. */

import { Failure } from "./failure.js";
import { settings } from "./settings.js";

/** @import { Contents, Outcome, Request, Response, Start } from "../types/protocol" */
/** @import * as Dice from "./dice/types" */
/** @import * as Lab from "./lab/types" */
/** @import * as Bench from "./workbench/types" */

/** @typedef {{ games: boolean, lab: boolean, workbench: boolean, dice: boolean }} Features */

/**
 * @typedef {object} SavedGame
 * @property {string} id
 * @property {string} pack The pack's name.
 * @property {string} title What is being played.
 * @property {number} steps
 * @property {Outcome | null} outcome
 * @property {number} updated In seconds since 1970.
 */

/**
 * @param {string} method
 * @param {string} path
 * @param {BodyInit} [body]
 * @param {AbortSignal} [signal]
 */
export async function exchange(method, path, body, signal) {
  const headers = { "Content-Type": "application/json" };
  const url = `api/${path}?lang=${settings.language}`;
  const answer = await fetch(url, { method, headers, body, signal }).catch((cause) => {
    throw new Failure("offline", String(cause));
  });
  if (answer.ok) return answer;
  const { error } = await answer.json().catch(() => ({}));
  throw new Failure(error?.code ?? "internal", error?.message ?? answer.statusText, error);
}

/**
 * @param {string} method
 * @param {string} path
 * @param {unknown} [body]
 */
export async function call(method, path, body) {
  return (await exchange(method, path, JSON.stringify(body))).json();
}

/** @returns {Promise<Features & { packs: Contents[] }>} What is served, and the packs to play. */
export async function about() {
  const served = await call("GET", "about");
  return { ...served, lab: served.games, dice: true };
}

/** What the page calls itself. @returns {string} */
export const siteTitle = () => "delvekit";

/** @returns {Promise<SavedGame[]>} The latest first. */
export const listGames = () => call("GET", "games");

/**
 * @param {{ pack: string, start: Start, seed?: string }} game
 * @returns {Promise<{ id: string }>}
 */
export const createGame = (game) => call("POST", "games", game);

/**
 * @param {Blob} save
 * @returns {Promise<{ id: string }>}
 */
export const importGame = async (save) => (await exchange("POST", "saves", save)).json();

/** @param {string} id */
export const exportGame = async (id) => (await exchange("GET", `${game(id)}/save`)).blob();

/** @type {(id: string) => Promise<unknown>} */
export const deleteGame = (id) => exchange("DELETE", game(id));

/**
 * Sends one request of the game protocol. One that changes the game needs the `revision` of the
 * last answer, and fails as `stale` if the game has moved on since.
 * @template {Request} Asked
 * @param {string} id
 * @param {Asked} request
 * @param {number} [revision]
 * @param {boolean} [keep] The Workbench must never replace this game with a replay of it.
 * @returns {Promise<Extract<Response, { response: Asked["request"] }> & { revision: number }>}
 */
export const ask = (id, request, revision, keep) => call("POST", game(id), { ...request, revision, keep });

/** @param {string} id */
const game = (id) => `games/${encodeURIComponent(id)}`;

/** @returns {Promise<Lab.About>} */
export const aboutLab = () => call("GET", "lab");

/** @type {(study: Lab.Study) => Promise<{ id: string }>} */
export const startJob = (study) => call("POST", "lab", study);

/** @type {(id: string) => Promise<Lab.Job>} */
export const lookAtJob = (id) => call("GET", `lab/${id}`);

/** @param {string} id */
export const cancelJob = (id) => exchange("DELETE", `lab/${id}`);

/** @type {(id: string) => Promise<Lab.Finding>} */
export const readFinding = (id) => call("GET", `lab/${id}/report/json`);

/** @type {(wanted: { pack: string, start: Start, party: string[] }) => Promise<Lab.Choices>} */
export const labChoices = (wanted) => call("POST", "lab/choices", wanted);

/** @type {(pack: string, path: string) => Promise<Lab.Subject>} */
export const labSubject = (pack, path) => call("POST", "lab/subject", { pack, path });

/** @type {(id: string, format: string) => string} */
export const reportAddress = (id, format) => `api/lab/${id}/report/${format}?lang=${settings.language}`;

/** @type {(id: string, run: Lab.Notable) => Promise<{ id: string }>} */
export const openReplay = (id, run) => call("POST", `lab/${id}/replay/${run}`, {});

/**
 * The pack on the Workbench. If it is still the draft numbered `seen`, this waits a while for the next.
 * @type {(seen: number, signal: AbortSignal) => Promise<Bench.Draft>}
 */
export const nextDraft = async (seen, signal) =>
  (await exchange("GET", `workbench/drafts/${seen}`, undefined, signal)).json();

/** @type {(wanted: Bench.Wanted) => Promise<Bench.Seated>} */
export const seat = (wanted) => call("POST", "workbench/game", wanted);

/** @param {string} action */
export const intervene = (action) => exchange("POST", "workbench/act", JSON.stringify({ action }));

/** @returns {Promise<Bench.Entry[]>} */
export const listCodex = () => call("GET", "workbench/codex");

/** @type {(kind: string, id: string) => Promise<{ text: string[] }>} */
export const readCodex = (kind, id) => call("GET", `workbench/codex/${kind}/${encodeURIComponent(id)}`);

/** @type {(filter: { debuff: string, creature: string }) => Promise<Bench.DebuffGrid>} */
export const debuffGrid = (filter) => call("POST", "workbench/debuffs", filter);

/** @returns {Promise<Dice.Catalog>} */
export const diceCatalog = () => call("GET", "dice");

/** @type {(order: Dice.Order) => Promise<Dice.Roll>} */
export const rollDice = (order) => call("POST", "dice/roll", order);

/** @type {(order: Dice.Order, sample?: number) => Promise<Dice.Odds>} */
export const diceOdds = (order, sample) => call("POST", "dice/odds", { ...order, sample });

/** @type {(file: File, index: number) => Promise<Dice.Table>} */
export const readTable = (file, index) => sendTable(file, `${index}`);

/** @type {(file: File, index: number) => Promise<Dice.Roll>} */
export const rollTable = (file, index) => sendTable(file, `${index}/roll`);

/**
 * @param {File} file
 * @param {string} path
 */
async function sendTable(file, path) {
  return (await exchange("POST", `dice/tables/${encodeURIComponent(file.name)}/${path}`, file)).json();
}
