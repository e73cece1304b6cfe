/** The parts of the editor. */

import { expect } from "./fixtures.js";

export const press = (within, name) => within.getByRole("button", { name, exact: true }).click();
export const field = (page, path) => page.locator(`.editor-form [data-path="${path}"]`);
export const box = (page, path) => field(page, path).locator("input, textarea, select").first();
export const option = (page, value) => page.locator(`#choices [data-value="${value}"]`);

/** Opens a definition, such as `creature.knight`, from the index. */
export async function open(page, path) {
  await page.getByRole("searchbox").fill(path.split(".")[1] ?? "");
  await page.locator(`.index-entry[data-key="${path}"]`).click();
  await expect(page.locator(".editor-heading code")).toHaveText(path);
  await page.getByRole("searchbox").fill("");
}

export async function type(page, path, text) {
  await box(page, path).fill(String(text));
  await box(page, path).press("Enter");
}

/** Picks from the list of a box. */
export async function pick(page, control, value) {
  await control.click();
  await option(page, value).click();
}

/** Picks from the box that adds to a list or a table. That of the whole definition has no path. */
export const add = (page, path, value) => pick(page, (path ? field(page, path) : page.locator(".editor-form")).locator("input.add").last(), value);

export async function command(page, path, name) {
  await field(page, path).locator("> .field-tools > button").click();
  await page.getByRole("option", { name }).click();
}

/** Fills in the dialog that is open, and sends it. */
export async function submit(page, texts, verb) {
  const dialog = page.getByRole("dialog");
  for (const [label, text] of Object.entries(texts)) await dialog.getByLabel(label, { exact: true }).fill(text);
  await press(dialog, verb);
  await expect(dialog).toBeHidden();
}

export async function create(page, kind, name) {
  await press(page, `New: ${kind}`);
  await submit(page, { Name: name }, "Create");
  await expect(page.locator(".editor-heading h2")).toContainText(name);
}

export async function rename(page, path, id) {
  await open(page, path);
  await press(page, "Rename");
  await submit(page, { Id: id }, "Rename");
  await expect(page.locator(".editor-heading code")).toHaveText(`${path.split(".")[0]}.${id}`);
}
