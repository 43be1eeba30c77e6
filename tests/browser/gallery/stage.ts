import type { Locator, Page } from "@playwright/test";
import { seedDice, type Harness } from "../support/index.ts";

export interface Look {
  language: "ru" | "en";
  theme: "light" | "dark";
}

export interface Stage extends Look {
  harness: Harness;
  gm: Page;
  /** Hands over something to look at. `alike` marks a view whose controls an earlier one has shown, and `pointing` one
   * that needs the mouse left where it is. */
  show(name: string, what: Locator, options?: { alike?: boolean; pointing?: boolean }): Promise<void>;
}

/** Puts windows or cards on the screen in the seeded world. Each scene can run alone. */
export type Scene = (stage: Stage) => Promise<void>;

export const windowOf = (page: Page, id: string) => page.locator(`[id="${id}"]`);

export const closeWindows = (page: Page) =>
  page.evaluate(async () => {
    for (const window of [...foundry.applications.instances.values()]) {
      if (window.element?.querySelector(".window-header")) await window.close({ animate: false });
    }
  });

export const openMenu = (page: Page, key: string) =>
  page.evaluate(async (key) => {
    await new (game.settings.menus.get(`doomed-world.${key}`).type)().render({ force: true });
  }, key);

/** Shows everyone the ruleset's starter scene, and gives the names of its tokens by their actors' keys. */
export const visit = (gm: Page, ruleset: string): Promise<Record<string, string>> =>
  gm.evaluate(async (ruleset) => {
    const scene = game.scenes.find(({ tokens }) => tokens.contents[0].actor.type.startsWith(ruleset));
    if (!scene.active) await Promise.all([new Promise((done) => Hooks.once("canvasReady", done)), scene.activate()]);
    return Object.fromEntries(scene.tokens.map(({ actor, name }) => [actor.system.key, name]).reverse());
  }, ruleset);

export async function play(scene: Scene, stage: Stage) {
  await seedDice(stage.gm, 7);
  await scene(stage);
  await closeWindows(stage.gm);
}
