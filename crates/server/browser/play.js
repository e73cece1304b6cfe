/** The parts of the play screen. */

import { expect } from "./fixtures.js";

export const button = (page, name) => page.getByRole("button", { name });
export const place = (page, name) => page.getByRole("group", { name: "Field" }).getByRole("button", { name });
export const life = (page, unit) => page.locator(`[data-unit="${unit}"] .life-number`);
export const label = (page, name) => place(page, name).locator(".label");
export const settled = (page) => expect(page.locator(".play")).toHaveAttribute("aria-busy", "false");

/** Gives what has moved each token since the last call, as in `stroke left1`. */
export async function watchMotions(page) {
  await page.evaluate(() => {
    const { animate } = Element.prototype;
    globalThis.motions = [];
    Element.prototype.animate = function (frames, options) {
      const token = this.closest("[data-unit]");
      if (token) globalThis.motions.push(`${options.id} ${token.dataset.unit}`);
      return animate.call(this, frames, options);
    };
  });
  return () => settled(page).then(() => page.evaluate(() => globalThis.motions.splice(0)));
}
