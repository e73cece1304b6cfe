/** The controls of a table: a field for each key that it has, and a way to add the others. */

import { h } from "../../dom.js";
import { report } from "../../shell/toast.js";
import { listChoices } from "../api.js";
import { addBox } from "../boxes.js";
import { isLabel, isUsual } from "../habits.js";
import { keyLabel, ownLabel, sectionNaming, wordLabel } from "../labels.js";
import { say } from "../phrases.js";
import { caseOf, declaredShapes, keysOf, parse, seedOf, waysOf } from "../shapes.js";
import { isTable, tableOf } from "../values.js";
import { addAmount } from "./amount.js";
import { control, field } from "./field.js";
import { wordMenu } from "./plain.js";

/** @import { Child } from "../../dom.js" */
/** @import { Choice, Form, Key, Shape, Value, Way } from "../types" */
/** @import { Slot } from "./slot.js" */

/** Any more of the keys that a pack declares for a table, such as an attack's parameters, wait to be added. */
const MOST_DECLARED_SHOWN = 3;

/** @param {Slot} given @param {Extract<Way, { is: "table" }>} way @param {string} label @returns {Child} */
export function tableControl(given, { form: name, principal }, label) {
  const [{ desk }, slot] = [given, unfolded(given, principal)];
  const [form, value] = [desk.outline.forms[name], tableOf(slot.value)];
  const others = (caseOf(form, value) ?? form).others;
  const known = keysOf(form, value);
  const declared = others ? declaredKeys(slot, name, known) : [];
  const extra = [...new Set([...declared, ...Object.keys(value), ...slot.opened])].filter((key) => !known.some((it) => it.name === key));
  const keys = [...known, ...extra.map((key) => ({ name: key, meaning: others ?? "", shapes: declaredShapes(name), is_required: false }))];
  // An action's own keys come before those that every action has.
  if (form.switch) keys.sort((one, other) => Number(isCommon(form, one)) - Number(isCommon(form, other)));

  const showsDeclared = given.value !== undefined && declared.length <= MOST_DECLARED_SHOWN;
  const isOffered = (/** @type {Key} */ key) => (showsDeclared && declared.includes(key.name)) || isUsual(name, key.name);
  const isShown = (/** @type {Key} */ key) =>
    Object.hasOwn(value, key.name) || slot.opened.includes(key.name) || key.is_required || (principal ? key.name === principal : isOffered(key));
  const labelOf = (/** @type {Key} */ key) => (known.includes(key) ? wordLabel(name, key.name) : ownLabel(desk, key.name));
  const spare = keys.filter((key) => !isShown(key)).sort((one, other) => Number(isLabel(one.name)) - Number(isLabel(other.name)));
  const choices = () => spare.map((key) => ({ value: key.name, label: labelOf(key), hint: key.meaning }));
  const isShort = Boolean(principal) && keys.filter(isShown).every((key) => key.name === principal);
  const add = (/** @type {string} */ key) => (others || keys.some((it) => it.name === key) ? slot.open(key) : desk.draw());
  const adding = name === "translations" ? "add_language" : principal ? "add_detail" : "add_key";
  const adder = !slot.isFixed && (spare.length > 0 || others) && addBox(say(adding), add, { choices, isClosed: !others });

  const main = keys.find((key) => key.name === principal);
  if (main && isShort) return h("div", { class: "short" }, control(slot.part(main.name), waysOf(desk.outline, main.shapes)[0], label), adder);
  const one = (/** @type {Key} */ key) =>
    key.name === form.switch ? caseMenu(slot, name, key) : field(slot.part(key.name), { ...key, label: labelOf(key) });
  return h("div", { class: "fields", role: "group", "aria-label": label }, keys.filter(isShown).map(one), adder);
}

/** A table whose keys the pack chooses. @param {Slot} given @param {Shape[]} shapes @param {string} label */
export function entriesControl(given, shapes, label) {
  const { desk } = given;
  const slot = unfolded(given);
  const written = Object.keys(tableOf(slot.value));
  const keys = [...new Set([...written, ...slot.opened])];
  const part = (/** @type {string} */ key) => (written.length === 1 && key === written[0] && !slot.part(key).lender ? slot.lastPart(key) : slot.part(key));
  /** @returns {Promise<Choice[]>} */
  const choices = async () => {
    const free = (await listChoices({ of: "keys", path: slot.path })).filter((key) => !keys.includes(key));
    return free.map((key) => desk.choice(sectionNaming(desk, key) ?? "", key));
  };
  const add = (/** @type {string} */ typed) => {
    const amount = parse(typed, shapes);
    return typeof amount === "number" ? addAmount(slot, amount).catch(report) : slot.open(typed);
  };
  return h(
    "div",
    { class: "fields entries", role: "group", "aria-label": label },
    keys.map((key) => field(part(key), { label: ownLabel(desk, key), shapes })),
    !slot.isFixed && addBox(say("add"), add, { choices }),
  );
}

/** @param {Form} form @param {Key} key */
const isCommon = (form, key) => key.name !== form.switch && form.keys.includes(key);

/** A slot as a table, though it may hold nothing yet, or only its principal's value. @param {Slot} slot @param {string} [principal] */
function unfolded(slot, principal) {
  if (isTable(slot.value)) return slot;
  const shorten = (/** @type {Value} */ table) => (Object.keys(table).every((key) => key === principal) ? Object.values(table)[0] : table);
  return slot.seenAs(principal && slot.value !== undefined ? { [principal]: slot.value } : {}, shorten);
}

/** The keys that the pack itself lets a table have. They depend only on the ids in it. @param {Slot} slot @param {string} form @param {Key[]} known */
function declaredKeys({ desk, path, value }, form, known) {
  const named = known.filter((key) => key.is_required && ["id", "word"].includes(key.shapes[0].is)).map((key) => tableOf(value)[key.name]);
  const keys = desk.recall(`keys ${form} ${named}`, () => listChoices({ of: "keys", path })) ?? [];
  return keys.filter((key) => !known.some((it) => it.name === key));
}

/** Another case keeps the keys that it shares with this one. @param {Slot} slot @param {string} name @param {Key} key */
function caseMenu(slot, name, key) {
  const form = slot.desk.outline.forms[name];
  const turn = (/** @type {string} */ word) => {
    const next = { [key.name]: word || undefined };
    const kept = Object.entries(tableOf(slot.value)).filter(([it]) => it !== key.name && keysOf(form, next).some((known) => known.name === it));
    return slot.set(seedOf(slot.desk.outline, [{ is: "table", form: name }], { ...next, ...Object.fromEntries(kept) }));
  };
  const menu = wordMenu(slot.part(key.name), key.shapes, keyLabel(key.name), turn);
  return h("div", { class: "case", "data-key": "case" }, menu, h("span", { class: "muted" }, caseOf(form, slot.value)?.summary));
}
