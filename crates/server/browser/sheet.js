/** Selects a unit on the field and opens its sheet, which it returns. */
export async function openSheet(page, unit) {
  await page.locator(`.spot:has([data-unit="${unit}"])`).click();
  const sheet = page.getByRole("dialog");
  // A unit that was selected already opens at the first press.
  if ((await sheet.count()) === 0) await page.locator(".selected-unit .who").click();
  return sheet;
}
