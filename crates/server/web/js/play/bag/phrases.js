import { phrasebook } from "../../words.js";

export const say = phrasebook({
  title: ["Bag and equipment", "荷物と装備"],
  members: ["Members", "メンバー"],
  bag: ["In the bag", "荷物"],
  empty: ["The bag is empty.", "荷物は空です。"],
  worn: ["Worn by {unit}", "{unit}の装備"],
  carried: ["Carried by {unit}", "{unit}の持ち物"],
  nothing: ["Nothing", "なし"],
  equip: ["Equip", "装備する"],
  unequip: ["Take off", "外す"],
  onItem: ["{action}: {item}", "{action}：{item}"],
  replaces: ["In place of {item}", "{item}と交換"],
  same: ["Already worn", "装備中"],
  notInBattle: ["Equipment cannot be changed during a battle.", "戦闘中は装備を変更できません。"],
  notNow: ["Deal with what is here before changing equipment.", "装備を変えるには、先にこの場の出来事を解決してください。"],
  nobody: ["There is nobody in the party to wear anything yet.", "装備できるメンバーがまだいません。"],
  sell: ["Sell", "売る"],
  sellSome: ["Sell…", "売る…"],
  purse: ["You have", "所持"],
  nothingToSell: ["There is nothing more to sell.", "売れるものはもうありません。"],
});
