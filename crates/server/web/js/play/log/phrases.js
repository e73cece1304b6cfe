import { phrasebook } from "../../words.js";

export const say = phrasebook({
  log: ["Log", "ログ"],
  more: ["{count} more", "ほか {count} 件"],
});
