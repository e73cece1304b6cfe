/**
 * Every test gets its own `server`, and fails on a console error, a breach of the content security
 * policy or a request to another origin. `test.use` sets `pack`, and `guided: false` for a first visit.
 */

import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { Server } from "./server.js";

export { expect };

export const PHONE = { width: 390, height: 844 };

export const test = base.extend({
  pack: [undefined, { option: true }],
  guided: [true, { option: true }],

  server: async ({ pack }, use) => {
    const server = await Server.open(pack);
    await use(server);
    await server.close();
  },

  baseURL: ({ server }, use) => use(server.url),

  storageState: ({ server, guided }, use) => {
    const localStorage = [{ name: "delvekit.settings", value: JSON.stringify({ guided }) }];
    return use({ cookies: [], origins: [{ origin: server.url, localStorage }] });
  },

  /** A test that provokes a failed request pushes a pattern for the console's complaint. */
  expectedErrors: ({}, use) => use([]),

  watchdog: [
    async ({ context, server, expectedErrors }, use) => {
      const faults = [];
      context.on("console", (message) => {
        if (message.type() === "error") faults.push(`${message.text()} ${message.location().url}`);
      });
      context.on("weberror", (event) => faults.push(event.error().stack));
      await context.addInitScript(() => {
        addEventListener("securitypolicyviolation", (event) => {
          console.error(`${event.violatedDirective} blocked ${event.blockedURI}`);
        });
      });
      context.on("request", (request) => {
        if (new URL(request.url()).origin !== server.url) faults.push(`a request to ${request.url()}`);
      });
      await use();
      expect(faults.filter((fault) => !expectedErrors.some((it) => it.test(fault)))).toEqual([]);
    },
    { auto: true },
  ],
});

/** Fails if axe finds anything serious or critical on the page as it stands. */
export async function expectAccessible(page) {
  // Preloading injects styles, which the policy forbids. The legacy mode spares a second page.
  const axe = new AxeBuilder({ page }).options({ preload: false, resultTypes: ["violations"] }).setLegacyMode();
  const { violations } = await axe.analyze();
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(serious.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`))).toEqual([]);
}
