import { expect, expectAccessible, PHONE, test } from "./fixtures.js";
import { tour } from "./tour.js";

const VISITORS = {
  "in English on a desktop": {},
  "in Japanese on a phone": { locale: "ja-JP", viewport: PHONE },
};

for (const [visitor, options] of Object.entries(VISITORS)) {
  test.describe(visitor, () => {
    test.use(options);

    test("every screen passes axe and fits the window's width", async ({ page, server }) => {
      test.slow();
      await tour(page, server, "guild", async (screen) => {
        await expectAccessible(page);
        const width = await page.evaluate(() => document.documentElement.scrollWidth);
        expect(width, screen).toBeLessThanOrEqual(page.viewportSize().width);
      });
    });
  });
}
