import { edit } from "./sheets.ts";
import { closeWindows, type Scene, windowOf } from "./stage.ts";

/** A GM's own body in each ruleset, begun from a shipped one. */
export const bodies: Scene = async ({ gm, language, show }) => {
  for (const type of ["d100Body", "d20Body"]) {
    const id = await gm.evaluate(
      async (data) => (await (await Item.implementation.create(data)).sheet.render({ force: true })).id,
      { type, name: language === "ru" ? "Гончая" : "Hound" },
    );
    const sheet = windowOf(gm, id);
    await edit(sheet);
    await sheet
      .locator("[data-body-choice]")
      .selectOption({ label: language === "ru" ? "Четвероногое" : "Four-legged" });
    await show(`item-${type}-edit`, sheet);
    await sheet.locator(".dw-mode").click();
    await sheet.locator("input.dw-name").waitFor({ state: "detached" });
    await show(`item-${type}`, sheet);
    await closeWindows(gm);
  }
};
