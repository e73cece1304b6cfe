/** The help dialog: the keys, and a way back into the guide. */

import { h } from "../dom.js";
import { restartGuide } from "../play/guide/index.js";
import { openDialog } from "./dialog.js";
import { say } from "./phrases.js";
import { toast } from "./toast.js";

const KEYS = /** @type {const} */ ([
  [["1", "…", "9"], "key_skill"],
  [["←", "↑", "↓", "→"], "key_point"],
  [["Enter"], "key_choose"],
  [["Esc"], "key_cancel"],
  [["N"], "key_next"],
  [["D"], "key_deck"],
  [["Z"], "key_undo"],
  [["A"], "key_auto"],
  [["E"], "key_end_turn"],
  [["←", "→"], "key_replay"],
  [["Shift", "←", "↑", "↓", "→"], "key_pan"],
  [["+", "−", "0"], "key_zoom"],
  [["T", "V", "L"], "key_lenses"],
]);

export function openHelp() {
  const rows = KEYS.flatMap(([keys, use]) => [
    h(
      "dt",
      {},
      keys.map((key) => (key === "…" ? key : h("kbd", {}, key))),
    ),
    h("dd", {}, say(use)),
  ]);
  const reopen = h("button", { class: "primary" }, say("show_guide"));
  const dialog = openDialog(
    say("help"),
    h("p", {}, say("help_numbers")),
    h("h3", {}, say("keys")),
    h("dl", { class: "help-keys" }, rows),
    reopen,
  );
  reopen.addEventListener("click", () => {
    dialog.close();
    restartGuide();
    if (!document.querySelector(".guide-card")?.checkVisibility()) toast(say("guide_later"));
  });
}
