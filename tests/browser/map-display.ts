/** Reads what is drawn over the map, and points at it. */
import type { Page } from "@playwright/test";
import { token } from "./support/index.ts";

export const aiming = (page: Page) => page.locator(".dw-aim");
export const drawing = (page: Page, name: "aim" | "arcs") => page.locator(`#board [data-name="doomed-world.${name}"]`);
export const moveLabel = (page: Page) => page.locator("#board .waypoint-label.last");

/** The box around a drawn outline, in whole pixels of the scene. */
export const boundsOf = (page: Page, name: "aim" | "arcs") =>
  drawing(page, name)
    .locator("polygon")
    .evaluate((polygon) => {
      const { x, y, width, height } = polygon.getBBox();
      const [left, top, right, bottom] = [x, y, x + width, y + height].map((pixels) => Math.round(pixels));
      return { left, top, right, bottom };
    });

/** Moves the mouse to a token, or to so many spaces from it. */
export async function pointAt(page: Page, name: string, columns = 0, rows = 0) {
  const { x, y, width, height } = await (await token(page, name)).boundingBox();
  await page.mouse.move(x + width * (columns + 0.5), y + height * (rows + 0.5), { steps: 2 });
}

/** Notes each text that floats from now on, with the name of the token under it. */
export async function watchFloats(page: Page) {
  await page.evaluate(() => {
    globalThis.floats = [];
    new MutationObserver((changes) => {
      for (const node of changes.flatMap(({ addedNodes }) => [...addedNodes])) {
        if (!node.classList?.contains("scrolling-text")) continue;
        const at = ({ center }) => `${center.x}px` === node.style.left && `${center.y}px` === node.style.top;
        globalThis.floats.push(`${canvas.tokens.placeables.find(at)?.name}: ${node.textContent}`);
      }
    }).observe(document.querySelector("#board .stage"), { childList: true });
  });
  return (): Promise<string[]> => page.evaluate(() => globalThis.floats);
}

/** How full a token's first bar is drawn, from 0 to 1. */
export const barOf = async (page: Page, name: string) =>
  (await token(page, name)).locator(".bar1").evaluate((bar) => Number(bar.style.getPropertyValue("--share")));
