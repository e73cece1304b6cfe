/** The Workbench: the pack that is being edited, kept in step with its files. */

import { h, show } from "../dom.js";
import { founding } from "../editor/founding.js";
import { grid } from "../editor/grid/tab.js";
import { refusalText } from "../editor/refusal.js";
import { edit } from "../editor/tab.js";
import { recall, remember } from "../settings.js";
import { openDialog } from "../shell/dialog.js";
import { report } from "../shell/toast.js";
import { nextDraft, seat } from "../transport.js";
import { codex } from "./codex.js";
import { debuffs } from "./debuffs.js";
import { findings, verdict } from "./findings.js";
import { say } from "./phrases.js";
import { table } from "./table.js";

/** @import { Draft, Follower, TabName, Ways } from "./types" */

const TABS = { edit, grid, table, codex, debuffs };
const NAMES = /** @type {TabName[]} */ (Object.keys(TABS));
/** These show the files as they are, and put each fault by its value. The others show the last good rules. */
const EDITORS = ["edit", "grid"];
const KEY = "delvekit.workbench.tab";
const RETRY_MS = 1000;

/** @param {HTMLElement} root @param {AbortSignal} signal */
export async function open(root, signal) {
  const bench = new Bench(await nextDraft(0, signal), signal);
  show(root, bench.element);
  void bench.follow();
}

class Bench {
  #head = h("div", { class: "bench-head" });
  #verdict = h("p", { class: "bench-verdict", role: "status" });
  #findings = h("div", { class: "bench-findings" });
  #body = h("div", { class: "bench-body" });
  element = h("div", { class: "bench" }, this.#head, this.#findings, this.#body);
  /** @type {TabName} */
  #chosen = NAMES.find((it) => it === String(recall(KEY, ""))) ?? "table";
  #showing = new AbortController();
  /** @type {Follower | void} */
  #follower = undefined;
  #draft;
  #signal;

  /** @type {Ways} */
  #ways = {
    choose: (name) => {
      remember(KEY, (this.#chosen = name));
      this.#drawHead();
      void this.#drawTab();
    },
    play: async (start) => {
      await seat({ start });
      this.#ways.choose("table");
    },
  };

  /** @param {Draft} draft @param {AbortSignal} signal */
  constructor(draft, signal) {
    this.#draft = draft;
    this.#signal = signal;
    this.#drawHead();
    void this.#drawTab();
  }

  /** Waits for each save, for as long as the page is open. */
  async follow() {
    let isLost = false;
    while (!this.#signal.aborted) {
      try {
        // A server that was started again counts its drafts anew.
        const [last, draft] = [this.#draft, await nextDraft(isLost ? 0 : this.#draft.number, this.#signal)];
        if (isLost || draft.number !== last.number) this.#takeUp(draft, isLost || draft.place !== last.place);
        isLost = false;
      } catch {
        isLost = true;
        show(this.#verdict, say("lost"));
        await new Promise((resume) => setTimeout(resume, RETRY_MS));
      }
    }
  }

  /** @param {Draft} draft @param {boolean} isAfresh */
  #takeUp(draft, isAfresh) {
    const hasNewRules = draft.loaded !== this.#draft.loaded;
    this.#draft = draft;
    this.#drawHead();
    if (this.#follower && !isAfresh) this.#follower(draft);
    else if (isAfresh || hasNewRules || EDITORS.includes(this.#chosen)) void this.#drawTab();
  }

  #drawHead() {
    const draft = this.#draft;
    if (!draft.place) return show(this.#head, h("h1", {}, say("title")));
    const tab = (/** @type {TabName} */ name) =>
      h("button", { "data-key": name, "aria-pressed": String(name === this.#chosen), on: { click: () => this.#ways.choose(name) } }, say(name));
    const wasOpen = Boolean(this.#findings.querySelector(".bench-warnings[open]"));
    const { remarks, texts } = draft.faults;
    const isToldBelow = EDITORS.includes(this.#chosen) && remarks.filter(({ path }) => path).length === texts.length;
    show(this.#verdict, verdict(draft));
    show(
      this.#head,
      h("h1", { title: draft.place }, draft.pack?.name ?? say("title")),
      h("div", { class: "bench-tabs" }, NAMES.map(tab)),
      this.#verdict,
      h("button", { "data-key": "packs", on: { click: () => this.#offerPacks().catch(report) } }, say("packs")),
    );
    show(this.#findings, !isToldBelow && findings(draft, wasOpen));
  }

  async #offerPacks() {
    const opened = () => {
      dialog.close();
      this.#ways.choose("edit");
    };
    /** @type {HTMLDialogElement} */
    const dialog = openDialog(say("packs_title"), await founding(this.#draft, opened));
  }

  async #drawTab() {
    this.#showing.abort();
    this.#showing = new AbortController();
    this.#follower = undefined;
    const [draft, signal] = [this.#draft, AbortSignal.any([this.#signal, this.#showing.signal])];
    try {
      if (!draft.place) return await this.#drawWelcome(signal);
      if (!draft.pack && !EDITORS.includes(this.#chosen)) return show(this.#body, h("p", { class: "bench-notice muted" }, say("nothing_yet")));
      const follower = await TABS[this.#chosen](this.#body, draft, signal, this.#ways);
      if (!signal.aborted) this.#follower = follower;
    } catch (failure) {
      if (!signal.aborted) show(this.#body, h("p", { class: "bench-notice", role: "alert" }, refusalText(failure)));
    }
  }

  /** @param {AbortSignal} signal */
  async #drawWelcome(signal) {
    const choices = await founding(this.#draft, () => this.#ways.choose("edit"));
    if (!signal.aborted) show(this.#body, h("section", { class: "bench-welcome panel" }, h("h2", {}, say("packs_title")), choices));
  }
}
