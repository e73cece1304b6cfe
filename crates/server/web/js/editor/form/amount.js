/** A number that is typed where a key was asked for, as `40` is for a price. It is meant as the value. */

import { toast } from "../../shell/toast.js";
import { readSection } from "../api.js";
import { naming } from "../creation.js";
import { say } from "../phrases.js";
import { tableOf } from "../values.js";

/** @import { Slot } from "./slot.js" */

const GOLD = "gold";

/** @param {Slot} slot A table of amounts. @param {number} amount */
export async function addAmount(slot, amount) {
  if (slot.path.at(-1) !== "price") return toast(say("amount_of_what", { amount }));
  const pool = await currency(slot);
  if (pool) return slot.part(pool).set(amount);
  const path = ["party_pool", GOLD];
  const price = { ...tableOf(slot.value), [GOLD]: amount };
  return slot.edit({ do: "create", path, value: { start: 0 } }, ...naming(slot.desk, path, say("gold")), { do: "set", path: slot.path, value: price });
}

/** The pool that this item is priced in, or else most others, or else the likeliest that the pack has. @param {Slot} slot */
async function currency({ desk, value }) {
  const [own] = Object.keys(tableOf(value));
  if (own) return own;
  const used = (await readSection("item")).flatMap((page) => Object.keys(tableOf(tableOf(page.value).price)));
  const [usual] = [...Map.groupBy(used, (it) => it).values()].sort((one, other) => other.length - one.length);
  const pools = [...desk.entries("guild_pool"), ...desk.entries("party_pool")].map((it) => it.id);
  return usual?.[0] ?? (pools.includes(GOLD) ? GOLD : pools.at(0));
}
