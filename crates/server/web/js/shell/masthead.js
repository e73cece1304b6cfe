/** The strip above every page. */

import { icon } from "../art.js";
import { h, show } from "../dom.js";
import { settings } from "../settings.js";
import { siteTitle } from "../transport.js";
import { openHelp } from "./help.js";
import { say } from "./phrases.js";

/** @import { Page } from "../app.js" */

/**
 * @param {Page[]} pages
 * @param {Page} current
 * @param {(language: typeof settings.language) => unknown} changeLanguage
 */
export function drawMasthead(pages, current, changeLanguage) {
  const masthead = document.getElementById("masthead");
  if (!masthead) return;
  const tabs = pages.filter((page) => page === pages.find(({ tab }) => tab === page.tab));
  const other = settings.language === "ja" ? "en" : "ja";
  show(
    masthead,
    h("a", { class: "brand", href: "#/" }, h("img", { src: "art/logo.svg", alt: "" }), h("span", {}, siteTitle())),
    h(
      "nav",
      { "aria-label": say("pages") },
      tabs.map(({ route, tab }) =>
        h(
          "a",
          { href: `#${route}`, "data-key": tab, "aria-current": tab === current.tab && "page" },
          say(tab),
        ),
      ),
    ),
    h(
      "button",
      { lang: other, "data-key": "language", on: { click: () => changeLanguage(other) } },
      say("other_language"),
    ),
    h("button", { "aria-label": say("help"), on: { click: openHelp } }, icon("ui", "help")),
  );
}
