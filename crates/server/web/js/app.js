/** The router: it keeps the page in step with the address and the language. */

import { h } from "./dom.js";
import { watchGestures } from "./gestures.js";
import { changeSettings, settings } from "./settings.js";
import { closeDialogs } from "./shell/dialog.js";
import { failurePage } from "./shell/failure.js";
import { drawMasthead } from "./shell/masthead.js";
import { say } from "./shell/phrases.js";
import { about, siteTitle } from "./transport.js";

/**
 * @typedef {object} Page
 * @property {string} route The address after `#`, where `ID` stands for one segment.
 * @property {Parameters<typeof say>[0]} tab The tab that it belongs under. A tab leads to its first page.
 * @property {keyof import("./transport.js").Features} needs What the other end must offer.
 * @property {() => Promise<{ open: (root: HTMLElement, signal: AbortSignal, id: string) => unknown }>} load
 */

/** @type {Page[]} */
const PAGES = [
  { route: "/", tab: "play", needs: "games", load: () => import("./shell/home/page.js") },
  { route: "/game/ID", tab: "play", needs: "games", load: () => import("./play/page.js") },
  { route: "/game/ID/replay", tab: "play", needs: "games", load: () => import("./play/replay/page.js") },
  { route: "/workbench", tab: "workbench", needs: "workbench", load: () => import("./workbench/page.js") },
  { route: "/lab", tab: "lab", needs: "lab", load: () => import("./lab/page.js") },
  { route: "/dice", tab: "dice", needs: "dice", load: () => import("./dice/page.js") },
];

watchGestures();

// If the server does not answer, each page says so for itself.
const features = await about().catch(() => ({ games: true, lab: true, workbench: false, dice: true }));
const pages = PAGES.filter((page) => features[page.needs]);
let visit = new AbortController();

addEventListener("hashchange", openPage);
await openPage();

async function openPage() {
  const found = findPage(location.hash.slice(1) || "/");
  if (!found) return location.replace(`#${pages[0]?.route}`);
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;

  closeDialogs();
  document.documentElement.lang = settings.language;
  document.title = `${say(found.page.tab)} · ${siteTitle()}`;
  drawMasthead(pages, found.page, changeLanguage);
  // Each visit has a root of its own, so a slow page cannot draw over the next one.
  const root = h("main", { id: "page" });
  document.getElementById("page")?.replaceWith(root);
  try {
    const { open } = await found.page.load();
    if (!signal.aborted) await open(root, signal, found.id);
  } catch (failure) {
    if (!signal.aborted) root.replaceChildren(failurePage(failure));
  }
}

/** @param {string} address */
function findPage(address) {
  for (const page of pages) {
    const match = new RegExp(`^${page.route.replace("ID", "([\\w-]+)")}$`).exec(address);
    if (match) return { page, id: match[1] ?? "" };
  }
  return undefined;
}

/** @param {typeof settings.language} language */
function changeLanguage(language) {
  changeSettings({ language });
  return openPage();
}
