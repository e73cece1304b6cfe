/** The help dialog. */

import { h } from "../dom.js";
import { openDialog } from "./dialog.js";
import { say } from "./phrases.js";

export function openHelp() {
  openDialog(say("help"), h("p", {}, say("help_numbers")));
}
