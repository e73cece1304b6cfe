/** The Edit tab: the pack's index, the form of one definition, and what comes of it. */

import { h, patch, show } from "../dom.js";
import { rules } from "../inspect/definition.js";
import { winRate } from "../lab/win-rate.js";
import { recall, remember } from "../settings.js";
import { report } from "../shell/toast.js";
import { readPage } from "./api.js";
import { board } from "./board/board.js";
import { Desk } from "./desk.js";
import { Duellists } from "./duellists.js";
import { control } from "./form/field.js";
import { Slot } from "./form/slot.js";
import { heading } from "./heading.js";
import { historyButtons, watchHistoryKeys } from "./history.js";
import { Index } from "./index.js";
import { keyLabel } from "./labels.js";
import { say } from "./phrases.js";
import { dismiss } from "./popup.js";
import { headOf, remarkLists, remarksOf } from "./remarks.js";
import { isSettings, shapesOfPage, waysOf } from "./shapes.js";
import { dotted, startsWith } from "./values.js";

/** @import { Draft, Tab, Ways } from "../workbench/types" */
/** @import { Leaf } from "./form/slot.js" */
/** @import { Page, Path } from "./types" */

const KEY = "delvekit.editor.place";

/** Has the tab open at `path` when it is next shown. @param {Draft} draft @param {Path} path */
export const bookmark = ({ place }, path) => remember(KEY, { place, path });

/** @type {Tab} */
export async function edit(root, draft, signal, ways) {
  /** @type {Editor} */
  const editor = new Editor(await Desk.open(draft, { read: () => editor.read(), draw: () => editor.draw() }), ways, signal);
  if (signal.aborted) return undefined;
  show(root, editor.element);
  return (next) => editor.follow(next);
}

class Editor {
  #index = new Index();
  #nav = h("nav", { class: "editor-index panel", "aria-label": say("definitions") });
  #form = h("article", { class: "editor-form panel" });
  #balance = h("div");
  #notes = h("div", { class: "editor-notes" });
  #meaning = h("p", { class: "editor-meaning muted" });
  element = h("div", { class: "editor" }, this.#nav, this.#form, h("aside", { class: "editor-aside panel", tabindex: 0 }, this.#balance, this.#notes, this.#meaning));
  /** @type {Path} What is asked for, which may be a place within a definition. */
  #wanted = [];
  /** @type {Leaf | undefined} */
  #leaf;
  /** @type {ReturnType<typeof winRate> | undefined} */
  #winRate;
  #desk;
  #duellists;
  #ways;

  /** @param {Desk} desk @param {Ways} ways @param {AbortSignal} signal */
  constructor(desk, ways, signal) {
    this.#desk = desk;
    this.#duellists = new Duellists(desk);
    this.#ways = ways;
    const last = recall(KEY, { place: "", path: [""] });
    const [first] = desk.entries("creature");
    this.#go(last.place === desk.draft.place ? last.path : first ? ["creature", first.id] : ["pack"]);
    this.#form.addEventListener("focusin", ({ target }) => {
      show(this.#meaning, target instanceof Element && target.closest("[data-meaning]")?.getAttribute("data-meaning"));
    });
    watchHistoryKeys(desk, signal);
    signal.addEventListener("abort", () => {
      this.#winRate?.stop();
      dismiss();
    });
  }

  /** @param {Draft} draft */
  follow(draft) {
    const hasNewRules = draft.loaded !== this.#desk.draft.loaded;
    // The lab would take both cores from the form.
    void this.#desk.follow(draft).then(() => hasNewRules && this.#winRate?.refresh());
  }

  async read() {
    const wanted = this.#wanted;
    const path = headOf(this.#desk, wanted);
    const blank = isSettings(this.#desk.outline, path[0]) ? { path, value: {}, borrowed: [], files: [], stamp: null } : undefined;
    const page = (await readPage(path)) ?? blank;
    return () => this.#takeUp(page, wanted);
  }

  draw() {
    const [desk, leaf] = [this.#desk, this.#leaf];
    const [search, list] = this.#index.draw(desk, leaf?.page.path ?? [], this.#go);
    patch(this.#nav, search, h("div", { class: "editor-history" }, historyButtons(desk)), list);
    patch(this.#form, leaf ? this.#page(leaf) : h("p", { class: "bench-notice muted" }, say("choose_one")));
    const text = leaf?.page.text;
    patch(
      this.#notes,
      text && h("section", { "data-key": "text", class: "editor-text" }, h("h3", {}, say("players_read")), rules({ text })),
      this.#duellists.panel(),
      remarkLists(desk, this.#go),
    );
    if (leaf?.focus) this.#focus(leaf, leaf.focus);
  }

  #go = (/** @type {Path} */ path) => {
    [this.#wanted, this.#index.section] = [[...path], path[0]];
    bookmark(this.#desk.draft, headOf(this.#desk, path));
    void this.#desk.look();
  };

  /** @param {Page | undefined} page @param {Path} wanted */
  #takeUp(page, wanted) {
    const [desk, last] = [this.#desk, this.#leaf];
    if (page && last && dotted(last.page.path) === dotted(page.path)) {
      // Listeners and dialogs hold the page that was drawn.
      Object.assign(last.page, { text: undefined }, page);
    } else {
      this.#leaf = page && { desk, page, duellists: this.#duellists, opened: new Map(), chosen: new Map(), remarks: [], go: this.#go };
      this.#duellists.forget();
      this.#form.scrollTop = 0;
      show(this.#meaning);
      this.#measure(page?.path ?? []);
    }
    if (this.#leaf && wanted.length > this.#leaf.page.path.length) this.#leaf.focus = wanted;
    this.#wanted = headOf(desk, wanted);
  }

  /** @param {Path} path */
  #measure([section, id]) {
    this.#winRate?.stop();
    this.#winRate = section === "encounter" ? winRate({ encounter: id }) : section === "dungeon" ? winRate({ dungeon: id }) : undefined;
    show(this.#balance, this.#winRate?.element);
  }

  /** @param {Leaf} leaf */
  #page(leaf) {
    const { desk, page } = leaf;
    const [section, id] = page.path;
    leaf.remarks = remarksOf(desk.draft).filter(({ path }) => path && startsWith(path, page.path));
    const slot = new Slot(leaf, page.path, page.value);
    const fields = control(slot, waysOf(desk.outline, shapesOfPage(desk.outline, section))[0], keyLabel(section));
    const playable = desk.draft.pack?.starts.find(({ start }) => Object(start)[section] === id);
    const play = playable && (() => this.#ways.play(playable.start).catch(report));
    return h("div", { "data-key": dotted(page.path) }, heading(leaf, play), board(slot), fields);
  }

  /** The first control of the field at `path`, or of the nearest around it. @param {Leaf} leaf @param {Path} path */
  #focus(leaf, path) {
    leaf.focus = undefined;
    const fields = path.map((_, at) => this.#form.querySelector(`[data-path="${CSS.escape(dotted(path.slice(0, at + 1)))}"]`));
    const control = fields.findLast(Boolean)?.querySelector("input, textarea, select:not(.case select), button.add");
    if (!(control instanceof HTMLElement)) return;
    control.focus();
    // A blank box that has a list opens it.
    if (control instanceof HTMLInputElement && control.value === "") control.click();
  }
}
