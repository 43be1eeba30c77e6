import type { Page } from "@playwright/test";

/** A token on the board, by its name or its id. */
export async function token(page: Page, name: string) {
  const found = await page.waitForFunction(
    (name) => canvas.tokens.placeables.find((each) => each.name === name || each.id === name)?.id,
    name,
  );
  return page.locator(`#board [data-token-id="${await found.jsonValue()}"]`);
}

/** Goes straight to the token, so that a window over it is not in the way. */
async function press(page: Page, name: string, keys: object) {
  const element = await token(page, name);
  await element.dispatchEvent("pointerdown", { button: 0, ...keys });
  await element.dispatchEvent("pointerup", { button: 0, ...keys });
}

/** One click. With `add`, the others stay selected. */
export const selectToken = (page: Page, name: string, { add = false } = {}) => press(page, name, { ctrlKey: add });

/** One click, which lets go of a token that is already a target. With `add`, the others stay targeted. */
export const targetToken = (page: Page, name: string, { add = false } = {}) =>
  press(page, name, { shiftKey: true, ctrlKey: add });

/** Drags a token with the mouse by whole grid spaces. */
export const dragToken = (page: Page, name: string, columns: number, rows: number) =>
  dragTokenThrough(page, name, [[columns, rows]]);

/** Drags a token round corners. Each waypoint is in grid spaces from where the token starts. */
export async function dragTokenThrough(page: Page, name: string, waypoints: [columns: number, rows: number][]) {
  const element = await token(page, name);
  const box = (await element.boundingBox())!;
  const spaces = await element.evaluate((element) => element.offsetWidth / canvas.grid.size);
  const [x, y, step] = [box.x + box.width / 2, box.y + box.height / 2, box.width / spaces];
  await page.mouse.move(x, y);
  await page.mouse.down();
  for (const [index, [columns, rows]] of waypoints.entries()) {
    if (index > 0) await page.keyboard.press("f");
    await page.mouse.move(x + columns * step, y + rows * step, { steps: 2 });
  }
  await page.mouse.up();
}

/** Opens a token's sheet as a double click does, and returns the window. */
export async function openSheet(page: Page, name: string) {
  const element = await token(page, name);
  await element.dispatchEvent("dblclick");
  const id = await element.evaluate((element) => canvas.tokens.get(element.dataset.tokenId).actor.sheet.id);
  const sheet = page.locator(`[id="${id}"]`);
  await sheet.waitFor();
  return sheet;
}

/** Opens the HUD of statuses and bars as a right click does, and returns it. */
export async function openHud(page: Page, name: string) {
  await press(page, name, { button: 2 });
  return page.locator("#token-hud");
}

export async function openTab(
  page: Page,
  tab: "chat" | "combat" | "actors" | "items" | "journal" | "compendium" | "settings",
) {
  await page.locator(`#sidebar-tabs [data-tab="${tab}"]`).click();
  return page.locator(`#${tab}`);
}
