import { phrasebook } from "../../words.js";

export const say = phrasebook({
  new_game: ["New game", "はじめから"],
  continue: ["Continue", "つづきから"],
  promise: [
    "See what a move will do before you make it, and why every number is what it is.",
    "行動の結果は実行する前に見える。どの数字にも、理由がある。",
  ],
  all_games: ["All games", "ゲーム一覧"],
  campaign: ["Campaigns", "キャンペーン"],
  dungeon: ["Dungeons", "ダンジョン"],
  encounter: ["Battles", "戦闘"],
  counted: ["{title} ({count})", "{title}（{count}）"],
  seed: ["Seed", "シード"],
  any_seed: ["random", "ランダム"],
  seed_rule: [
    "A whole number of up to 19 digits. The same seed deals the same cards and dice.",
    "19桁までの整数。同じシードなら、同じカードとダイスになります。",
  ],

  saves: ["Saved games", "セーブデータ"],
  no_saves: [
    "Every move is saved as you play, and your games will wait for you here.",
    "プレイは1手ごとに自動で保存され、ここに並びます。",
  ],
  older: ["Older games ({count})", "以前のセーブデータ（{count}）"],
  moves: ["Moves: {steps}", "{steps}手"],
  resume: ["Resume", "再開"],
  look: ["View", "見る"],
  replay: ["Replay", "リプレイ"],
  export: ["Export", "書き出す"],
  import: ["Import a save", "セーブを読み込む"],
  imported: ["The save was imported.", "セーブデータを読み込みました。"],
  delete: ["Delete", "削除"],
  delete_question: [
    "Delete “{title}”? This cannot be undone.",
    "「{title}」を削除しますか？ 元には戻せません。",
  ],
  victory: ["Victory", "勝利"],
  defeat: ["Defeat", "敗北"],
  draw: ["Draw", "引き分け"],
  retreat: ["Retreat", "撤退"],
});
