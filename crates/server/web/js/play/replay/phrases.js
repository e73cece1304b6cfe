import { phrasebook } from "../../words.js";

export const say = phrasebook({
  replay: ["Replay", "リプレイ"],
  previous: ["Previous step", "前の手"],
  next: ["Next step", "次の手"],
  play: ["Play", "再生"],
  pause: ["Pause", "一時停止"],
  step: ["Step", "手"],
  to_game: ["To the game", "ゲームへ"],
});
