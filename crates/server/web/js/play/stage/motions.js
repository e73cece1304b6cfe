/** How each event is acted out. */

import { allegiance, isSide } from "../factions.js";
import { PILE_MOTIONS } from "../hand/motions.js";
import { say } from "../phrases.js";
import { share } from "./gauges.js";
import { signed } from "./marks.js";
import { cellIn, figureOf, poolOf, unitIn } from "./scene.js";

/** @import { Cause, Whom } from "../../../types/protocol" */
/** @import { Child } from "../../dom.js" */
/** @import { Game } from "../game.js" */
/** @import { Hand } from "../hand/hand.js" */
/** @import { ByEvent } from "./by-event.js" */
/** @import { Effects } from "./effects.js" */
/** @import { Stage } from "./stage.js" */

/** @typedef {{ game: Game, stage: Stage, effects: Effects, hand: Hand }} Theatre */

/** What shows before the scene changes. @satisfies {Partial<ByEvent<Theatre>>} */
export const LEAD_UPS = {
  used: ({ unit, skill }, theatre) => note(theatre, unit, "called", named(theatre, "skill", skill)),
  planned: ({ unit, skill }, theatre) => note(theatre, unit, "debuff", say("intends", { skill: theatre.game.name("skill", skill) })),
  damaged: async ({ unit, cause, critical, amount }, { game, effects }) => {
    const change = signed(-Number(amount));
    if (cause.kind === "modifier") {
      return effects.float(unit, "number lingering", game.icon("modifier", cause.modifier), change);
    }
    await strike(effects, cause, unit);
    effects.float(unit, critical ? "number harm critical" : "number harm", change, critical && "!");
    return effects.flinch(unit);
  },
  avoided: async ({ unit, cause, how }, theatre) => {
    await strike(theatre.effects, cause, unit);
    return note(theatre, unit, "plain", theatre.game.name("chance", how));
  },
  healed: ({ unit, amount }, { effects }) => effects.float(unit, "number help", signed(Number(amount))),
  checked: ({ unit, roll, rating }, theatre) => note(theatre, unit, "plain", `${roll} / ${rating}`),
  applied: ({ whom, role, modifier }, theatre) => note(theatre, whom, role, named(theatre, "modifier", modifier)),
  resisted: ({ whom }, theatre) => note(theatre, whom, "plain", say("resisted")),
  turn_lost: ({ unit }, theatre) => note(theatre, unit, "debuff", say("turn_lost")),
  thwarted: ({ unit }, theatre) => note(theatre, unit, "debuff", say("thwarted")),
  asked: ({ unit }, theatre) => note(theatre, unit, "called", say("reaction")),
  push_blocked: ({ unit, tile }, theatre) => {
    if (tile) theatre.effects.float(unit, "plain", theatre.game.name("tile", tile));
    return theatre.effects.flinch(unit);
  },
  fell: ({ unit }, { effects }) => effects.fall(unit),
};

/** What shows once it has, for every other event. @type {Omit<ByEvent<Theatre>, keyof typeof LEAD_UPS>} */
export const FOLLOW_UPS = {
  moved: (move, { effects }) => effects.slide(move, false),
  pushed: (move, { effects }) => effects.slide(move, true),
  tile_changed: ({ cell }, { effects }) => effects.ripple(cell),
  faction_changed: async ({ unit, faction }, theatre) => {
    await theatre.effects.ripple(unit);
    return note(theatre, unit, "called", say("joins", { faction: theatre.game.name("faction", faction) }));
  },
  switched: ({ unit, replaces }, { effects }) => effects.exchange(unit, replaces),
  entered: ({ unit }, { effects }) => effects.appear(unit),
  revived: ({ unit }, { effects }) => effects.appear(unit),
  pool_changed: ({ whom, pool, from }, { game, stage, effects }) => {
    const figure = figureOf(stage.scene, unitIn(whom));
    const life = pool === game.view.vital && poolOf(figure, pool);
    return figure && life && effects.drain(figure.id, share(from, life));
  },
  ambushed: (_, { effects }) => effects.banner("right", say("ambushed")),
  round_began: ({ round }, { effects }) => effects.banner("left", say("round", { round })),
  turn_began: ({ unit, side, faction }, { game, effects }) => {
    const whose = faction ?? side;
    if (unit || whose === "left") return undefined;
    const words = isSide(whose) ? say("their_turn") : say("turn_of", { faction: game.name("faction", whose) });
    const mark = allegiance(game.view, whose);
    return effects.banner(mark.side, words, mark.style);
  },
  battle_ended: ({ outcome }, { effects }) => effects.banner(outcome === "victory" ? "won" : "right", say(outcome)),
  ...PILE_MOTIONS,

  battle_began: null, departed: null, no_room: null, rolled: null, absorbed: null, merged: null,
  promoted: null, adjusted: null, removed: null, dispel_failed: null, cancelled: null, amended: null,
  redirected: null, items_changed: null, equipped: null, unequipped: null, sold: null, grew: null, learned: null,
  adventure_began: null, card_taken: null, set_off: null, averted: null, progressed: null, rewarded: null,
  shuffled: null, drew: null, exit_offered: null, revealed: null, concealed: null, card_moved: null,
  picked: null, arranged: null, adventure_ended: null, campaign_began: null, recruited: null,
  enlisted: null, benched: null, came_home: null, retired: null, campaign_ended: null, ordered: null,
  aimed: null, reserved: null, named: null, stat_rolled: null, map_laid: null,
};

/** Where to look while an event is acted out. @type {Partial<ByEvent<Stage>>} */
export const SIGHTS = {
  moved: ({ to }, stage) => stage.watch(to),
  used: ({ unit }, stage) => stage.watch(unit),
  damaged: ({ unit }, stage) => stage.watch(unit),
  avoided: ({ unit }, stage) => stage.watch(unit),
  healed: ({ unit }, stage) => stage.watch(unit),
  entered: ({ cell }, stage) => stage.watch(cell),
  tile_changed: ({ cell }, stage) => stage.watch(cell),
  faction_changed: ({ unit }, stage) => stage.watch(unit),
};

/**
 * Words over a place, if it is on the stage.
 * @param {Theatre} theatre
 * @param {Whom | string | null | undefined} whom
 * @param {string} tone
 * @param {Child} words
 */
function note({ stage, effects }, whom, tone, words) {
  const place = typeof whom === "object" && whom ? (unitIn(whom) ?? cellIn(whom)) : whom;
  if (!stage.spot(place)) return undefined;
  effects.float(place, tone, words);
  return effects.pause(tone === "called" ? 320 : 160);
}

/** @param {Theatre} theatre @param {string} kind @param {string} id */
const named = ({ game }, kind, id) => [game.icon(kind, id), game.name(kind, id)];

/** Only a unit's own skill moves it. @param {Effects} effects @param {Cause} cause @param {string} target */
async function strike(effects, cause, target) {
  if (cause.kind === "skill" && cause.unit && cause.unit !== target) {
    await effects.stroke(cause.unit, target);
  }
}
