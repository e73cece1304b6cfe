import { phrasebook } from "../words.js";

export const say = phrasebook({
  pages: ["Pages", "ページ"],
  play: ["Play", "プレイ"],
  dice: ["Dice", "ダイス"],
  other_language: ["日本語", "English"],
  help: ["Help", "ヘルプ"],
  close: ["Close", "閉じる"],
  sure: ["Are you sure?", "確認"],
  cancel: ["Cancel", "キャンセル"],
  cannot_open: ["This page could not open", "ページを開けませんでした"],
  try_again: ["Try again", "再試行"],
  to_title: ["Back to the title screen", "タイトル画面に戻る"],
  help_numbers: [
    "Open any stat on a unit's sheet, or any underlined line of the log, to see how it was worked out.",
    "ユニットの能力値や、ログの下線つきの行を開くと、計算の内訳を確認できます。",
  ],
});
