/** The Workbench: the pack that is being edited, kept in step with its files. */

import { h, show } from "../dom.js";
import { failureText } from "../shell/failure.js";
import { nextDraft } from "../transport.js";
import { codex } from "./codex.js";
import { debuffs } from "./debuffs.js";
import { findings, verdict } from "./findings.js";
import { say } from "./phrases.js";
import { table } from "./table.js";

/** @import { Draft } from "./types" */

const TABS = { table, codex, debuffs };
const RETRY_MS = 1000;

/** @type {keyof typeof TABS} It outlives a visit to another page. */
let chosen = "table";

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
  #showing = new AbortController();
  #draft;
  #signal;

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
        const draft = await nextDraft(isLost ? 0 : this.#draft.number, this.#signal);
        const [isNew, hasNewRules] = [draft.number !== this.#draft.number, draft.loaded !== this.#draft.loaded];
        this.#draft = draft;
        if (isLost || isNew) this.#drawHead();
        if (isLost || hasNewRules) void this.#drawTab();
        isLost = false;
      } catch {
        isLost = true;
        show(this.#verdict, say("lost"));
        await new Promise((resume) => setTimeout(resume, RETRY_MS));
      }
    }
  }

  #drawHead() {
    const tab = (/** @type {keyof typeof TABS} */ name) => {
      const choose = () => {
        chosen = name;
        this.#drawHead();
        void this.#drawTab();
      };
      return h("button", { "data-key": name, "aria-pressed": String(name === chosen), on: { click: choose } }, say(name));
    };
    const wasOpen = Boolean(this.#findings.querySelector(".bench-warnings[open]"));
    show(this.#verdict, verdict(this.#draft));
    show(
      this.#head,
      h("h1", {}, this.#draft.pack?.name ?? say("title")),
      h("div", { class: "bench-tabs" }, tab("table"), tab("codex"), tab("debuffs")),
      this.#verdict,
    );
    show(this.#findings, findings(this.#draft, wasOpen));
  }

  async #drawTab() {
    this.#showing.abort();
    this.#showing = new AbortController();
    const signal = AbortSignal.any([this.#signal, this.#showing.signal]);
    if (!this.#draft.pack) return show(this.#body, h("p", { class: "bench-notice muted" }, say("nothing_yet")));
    try {
      await TABS[chosen](this.#body, this.#draft, signal);
    } catch (failure) {
      if (!signal.aborted) show(this.#body, h("p", { class: "bench-notice", role: "alert" }, failureText(failure)));
    }
  }
}
