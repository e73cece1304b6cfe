/** A dungeon's deck or a creature's pile, as cards to count up and down. One at a time is open as a form. */

import { h } from "../../dom.js";
import { addBox } from "../boxes.js";
import { keyLabel } from "../labels.js";
import { say } from "../phrases.js";
import { isTable, itemsOf, startsWith, tableOf } from "../values.js";
import { append, asList, itemField } from "./list.js";

/** @import { Desk } from "../desk.js" */
/** @import { Form, Shape, Table, Value } from "../types" */
/** @import { Slot } from "./slot.js" */
/** @typedef {{ key: string, section: string }} Face A key that says what a card is. */

const CARD_FORMS = ["card", "copies"];

/** @param {Shape[]} shapes */
const formName = (shapes) => shapes.find((shape) => shape.is === "table")?.form ?? "";

/** @param {Shape[]} shapes */
export const isDeck = (shapes) => CARD_FORMS.includes(formName(shapes));

/** @param {Slot} given @param {Shape[]} shapes @param {string} label */
export function deckControl(given, shapes, label) {
  const [{ desk, leaf }, slot] = [given, asList(given)];
  const faces = facesOf(desk.outline.forms[formName(shapes)]);
  // With one face, a card can be written as that alone.
  const sole = faces.length === 1 ? faces[0].key : undefined;
  const cards = itemsOf(slot.value).map((item) => (isTable(item) || !sole ? tableOf(item) : { [sole]: item }));
  const countOf = (/** @type {Table} */ { count = 1 }) => Number(count) || 0;
  const total = cards.reduce((sum, card) => sum + countOf(card), 0);
  const picked = leaf.chosen.get(`card ${slot.key}`) ?? -1;
  const pick = (/** @type {number} */ at) => {
    leaf.chosen.set(`card ${slot.key}`, at);
    if (at >= 0) leaf.focus = slot.part(at).path;
    desk.draw();
  };

  const recount = (/** @type {number} */ at, /** @type {number} */ by) => {
    const [item, count] = [slot.part(at), countOf(cards[at]) + by];
    if (count < 1) return item.set(undefined);
    return isTable(item.value) ? item.part("count").set(count) : item.set({ ...cards[at], count });
  };
  const add = (/** @type {string} */ choice) => {
    const [key, id] = choice.includes(":") ? choice.split(":") : [faces[0].key, choice];
    const twin = sole ? cards.findIndex((card) => card[key] === id) : -1;
    if (twin >= 0) return recount(twin, 1);
    if (!sole) pick(cards.length);
    return append(slot, sole ? id : { [key]: id });
  };
  const choices = () =>
    faces.flatMap(({ key, section }) => desk.entries(section).map(({ id }) => ({ ...desk.choice(section, id), value: sole ? id : `${key}:${id}`, hint: sole ? id : keyLabel(key) })));

  const one = (/** @type {Table} */ card, /** @type {number} */ at) => {
    const [picture, name] = faceOf(desk, faces, card);
    const hasFault = leaf.remarks.some(({ path, isFault }) => isFault && startsWith(path ?? [], slot.part(at).path));
    const step = (/** @type {"fewer" | "another"} */ what, /** @type {number} */ by) =>
      h("button", { "aria-label": say(what, { name }), disabled: slot.isFixed, on: { click: () => recount(at, by) } }, by > 0 ? "+" : "−");
    return h(
      "li",
      { class: "deck-card", "data-fault": hasFault },
      h("button", { class: "deck-face", "aria-pressed": String(at === picked), on: { click: () => pick(at === picked ? -1 : at) } }, picture, h("span", {}, name), figures(desk, card)),
      h("div", { class: "deck-count" }, step("fewer", -1), h("strong", {}, countOf(card)), step("another", 1)),
      h("small", { class: "muted" }, `${Math.round((100 * countOf(card)) / (total || 1))}%`),
    );
  };
  return h(
    "div",
    { class: "deck", role: "group", "aria-label": label },
    h("ul", { class: "deck-cards" }, cards.map(one)),
    h("div", { class: "deck-foot" }, !slot.isFixed && addBox(say("add_card"), add, { choices, isClosed: true }), h("span", { class: "muted" }, say("cards", { total }))),
    picked in cards && h("div", { class: "items" }, itemField(given, picked, shapes, label)),
  );
}

/** A card is known by what is on it before where it is. @param {Form} form @returns {Face[]} */
function facesOf({ keys }) {
  const faces = keys.flatMap(({ name, shapes: [shape] }) => (shape.is === "id" ? { key: name, section: shape.of } : []));
  return faces.sort((one, other) => Number(one.key === "terrain") - Number(other.key === "terrain"));
}

/** @param {Desk} desk @param {Face[]} faces @param {Table} card @returns {[Node | undefined, string]} */
function faceOf(desk, faces, card) {
  const face = faces.find(({ key }) => key in card);
  return face ? [desk.icon(face.section, String(card[face.key])), desk.name(face.section, String(card[face.key]))] : [undefined, say("blank_card")];
}

/** @param {Desk} desk @param {Table} card */
function figures(desk, card) {
  const figure = (/** @type {[string, Value | undefined]} */ [key, value]) =>
    desk.entry("card_stat", key) && h("small", { class: "muted" }, `${desk.name("card_stat", key)} ${value}`);
  return Object.entries(card).map(figure);
}
