/** What went wrong, in words that say what to do about it. */

import { icon } from "../art.js";
import { h } from "../dom.js";
import { Failure } from "../failure.js";
import { phrasebook } from "../words.js";
import { say } from "./phrases.js";

/** @type {[string, string]} */
const DAMAGED = [
  "This save is damaged, or is not a delvekit save. ({detail})",
  "このセーブデータは壊れているか、delvekit のものではありません。（{detail}）",
];

/** @type {Record<string, [string, string]>} */
const MESSAGES = {
  offline: [
    "The server is not answering. Start delvekit again; your game is saved up to your last move.",
    "サーバーが応答しません。delvekit を起動し直してください。直前の手までは保存されています。",
  ],
  storage: [
    "The game could not be saved, so nothing changed. Check that the disk is not full, then try again.",
    "保存できなかったため、何も変更されていません。ディスクの空きを確認して、もう一度お試しください。",
  ],
  busy: [
    "The server is busy. Try again in a moment.",
    "サーバーが混み合っています。少し待ってからお試しください。",
  ],
  stale: [
    "This game has moved on in another tab, so that move was not made.",
    "このゲームは別のタブで進んでいたため、今の操作は行われませんでした。",
  ],
  not_found: [
    "There is no such game. It may have been deleted.",
    "そのゲームは見つかりません。削除された可能性があります。",
  ],
  too_large: ["That is too large. ({detail})", "大きすぎます。（{detail}）"],
  invalid_json: DAMAGED,
  save_invalid: DAMAGED,
  save_impossible: DAMAGED,
  save_cut_short: [
    "This save is cut short. Export or copy it again.",
    "このセーブデータは途中で切れています。もう一度書き出すか、コピーし直してください。",
  ],
  save_too_new: [
    "This save comes from a newer delvekit. Update delvekit to open it.",
    "このセーブデータは新しい delvekit で作られています。delvekit を更新してください。",
  ],
  unknown_ids: [
    "This save uses things that its pack lacks. ({detail})",
    "このセーブデータには、パックにないものが含まれています。（{detail}）",
  ],
  pack_invalid: [
    "The pack has faults and does not load. ({detail})",
    "パックに誤りがあり、読み込めません。（{detail}）",
  ],
  replay_diverged: [
    "This game cannot be replayed, because its rules have changed since it was played.",
    "プレイ後にルールが変わったため、このゲームはリプレイできません。",
  ],
  invalid_request: [
    "The server could not accept that. ({detail})",
    "サーバーが受け付けられない内容です。（{detail}）",
  ],
  refused: ["{detail}", "{detail}"],
  internal: ["Something went wrong in delvekit. ({detail})", "delvekit で問題が起きました。（{detail}）"],
};

const sayFailure = phrasebook(MESSAGES);

/** @param {unknown} failure */
export function failureText(failure) {
  if (failure instanceof Failure) {
    const code = Object.hasOwn(MESSAGES, failure.code) ? failure.code : "internal";
    return sayFailure(code, { detail: failure.message });
  }
  // Anything else is a bug in the page, and the console keeps its stack.
  reportError(failure);
  return sayFailure("internal", { detail: String(failure) });
}

/**
 * Stands in for a page that could not open.
 * @param {unknown} failure
 */
export function failurePage(failure) {
  return h(
    "div",
    { class: "failure panel" },
    icon("ui", "warning"),
    h("h1", {}, say("cannot_open")),
    h("p", { role: "alert" }, failureText(failure)),
    h("button", { class: "primary", on: { click: () => location.reload() } }, say("try_again")),
    h("a", { href: "#/" }, say("to_title")),
  );
}
