/** What there is to say of a typed line, beside its result. */

import { h } from "../dom.js";
import { say } from "./phrases.js";

/** @import { Remarks } from "./types" */

/** @param {Remarks} remarks */
export const asides = ({ comment, hint }) =>
  (comment || hint) &&
  h(
    "p",
    { class: "muted dice-caveat dice-asides" },
    comment && h("span", {}, say("comment", { comment })),
    hint && h("span", {}, say("hint"), " ", withCode(hint)),
  );

/** A hint has its commands between backticks. @param {string} text */
const withCode = (text) => text.split("`").map((part, at) => (at % 2 ? h("code", {}, part) : part));
