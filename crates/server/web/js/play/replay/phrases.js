import { phrasebook } from "../../words.js";

export const say = phrasebook({
  replay: ["Replay", "リプレイ"],
  previous: ["Previous step", "前の手"],
  next: ["Next step", "次の手"],
  play: ["Play", "再生"],
  pause: ["Pause", "一時停止"],
  step: ["Step", "手"],
  stops: [
    "The rules have changed since this game was played. The replay stops after step {step} of {steps}, and may differ from what happened before that. The game itself plays on.",
    "プレイ後にルールが変わったため、リプレイは全{steps}手のうち{step}手目で止まります。それ以前も実際の経過と異なる場合があります。ゲーム自体は続けられます。",
  ],
  to_game: ["To the game", "ゲームへ"],
});
