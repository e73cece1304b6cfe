import { phrasebook } from "../words.js";

export const say = phrasebook({
  reloaded: [
    "This game moved on in another window, so it has been reloaded.",
    "別のウィンドウでゲームが進んでいたため、読み込み直しました。",
  ],
});
