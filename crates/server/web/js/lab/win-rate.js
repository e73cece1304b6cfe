/** The win rate of something in the Workbench's pack, and how the last edit changed it. */

import { h, show } from "../dom.js";
import { Failure } from "../failure.js";
import { labSubject, nextDraft } from "../transport.js";
import { figure, interval } from "./figures.js";
import { askAside, isFailure, whyNot } from "./job.js";
import { say } from "./phrases.js";
import { progressText } from "./progress.js";
import { playerMenu, usualTrial } from "./trial.js";

/** @import { Named, Summary } from "./types" */
/** @typedef {{ encounter: string } | { dungeon: string }} Measurable */
/** @typedef {{ pack: string, version: number, party: Named[], summary: Summary, before?: number }} Reading */

/** @type {Map<string, Reading>} The latest, by start and player. */
const readings = new Map();

/** However many are on the page, one is measured at a time. */
let line = Promise.resolve();

/**
 * It begins at once. `refresh` drops what is under way and begins again.
 * @param {Measurable} start
 */
export function winRate(start) {
  const figures = h("div", { class: "win-rate-figures", role: "status" });
  const state = h("div", { class: "win-rate-state muted" });
  const player = playerMenu(refresh);
  const element = h("section", { class: "win-rate", "aria-label": say("win_rate") }, figures, player.label, state);
  let work = new AbortController();

  function refresh() {
    work.abort();
    work = new AbortController();
    const [{ signal }, trial] = [work, usualTrial(start)];
    const key = JSON.stringify(trial);
    player.sync();
    element.ariaBusy = "true";
    show(figures, h("span", {}, say("win_rate")), outcome(readings.get(key)));
    show(state, say("playing"));
    const run = async () => {
      const reading = await measure(start, trial, signal, (text) => show(state, text));
      const last = [readings.get(key)].find((it) => it?.pack === reading.pack);
      const isSame = last?.version === reading.version && last.summary.win_rate === reading.summary.win_rate;
      readings.set(key, { ...reading, before: isSame ? last.before : last?.summary.win_rate });
      show(figures, h("span", {}, say("win_rate")), outcome(readings.get(key)));
      show(state, grounds(reading));
    };
    const fail = (/** @type {unknown} */ failure) => {
      if (signal.aborted) return;
      show(figures, h("span", {}, say("win_rate")), outcome());
      const why = isFailure(failure, "pack_invalid") ? say("has_faults") : whyNot(failure);
      show(state, why, " ", h("button", { type: "button", on: { click: refresh } }, say("again")));
    };
    line = line.then(run).catch(fail).finally(() => signal.aborted || (element.ariaBusy = "false"));
  }

  refresh();
  return { element, refresh, stop: () => work.abort() };
}

/**
 * @param {Measurable} start
 * @param {ReturnType<typeof usualTrial>} trial
 * @param {AbortSignal} signal
 * @param {(text: string) => void} tell
 * @returns {Promise<Reading>}
 */
async function measure(start, trial, signal, tell) {
  const { pack, loaded } = await nextDraft(0, signal);
  if (!pack) throw new Failure("pack_invalid", "");
  const hasParty = pack.starts.some((it) => JSON.stringify(it.start) === JSON.stringify(start));
  const party = hasParty ? [] : await borrowedParty(pack.id, start);
  const study = { ...trial, pack: pack.id, party: party.map(({ id }) => id), detail: 0 };
  const summary = await askAside({ question: "sim", ...study }, signal, (job) => tell(progressText(job)));
  if (summary.finding !== "sim" || summary.partial) throw new Failure("refused", say("stopped"));
  // A save just before the runs began would put the new rules' figure down to the old.
  if ((await nextDraft(0, signal)).loaded !== loaded) return measure(start, trial, signal, tell);
  return { pack: pack.id, version: loaded, party, summary };
}

/**
 * What names no party is played by one that can meet it, or else by any of the pack's.
 * @param {string} pack
 * @param {Measurable} start
 */
async function borrowedParty(pack, start) {
  const { starts } = await labSubject(pack, Object.entries(start).flat().join("."));
  const party = starts.find((it) => it.party.length > 0)?.party;
  if (!party) throw new Failure("refused", say("no_party"));
  return party;
}

/** @param {Reading} [reading] */
function outcome(reading) {
  if (!reading) return [h("strong", {}, "–")];
  const { summary: { win_rate: value, win_rate_ci95: ci95 }, before } = reading;
  return [
    h("strong", {}, figure(value)),
    h("small", { class: "muted", title: say("interval") }, interval({ value, ci95 })),
    before !== undefined && change(before, value),
  ];
}

/** @param {number} before @param {number} now */
function change(before, now) {
  const way = now === before ? "same" : now > before ? "up" : "down";
  const points = (100 * Math.abs(now - before)).toFixed(1);
  return h("span", { class: "win-rate-change", "data-way": way }, say(way, { points, before: figure(before) }));
}

/** What the figure rests on. @param {Reading} reading */
function grounds({ party, summary: { runs, faults, first_fault, round_limits } }) {
  const notes = [
    say("same_seeds", { runs }),
    party.length > 0 && say("with_party", { party: party.map(({ name }) => name).join(say("comma")) }),
    round_limits > 0 && say("round_limits", { count: round_limits }),
    first_fault && say("faulted", { count: faults, cause: first_fault.cause }),
  ];
  return notes.filter(Boolean).join(" ");
}
