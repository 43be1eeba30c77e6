import { closeWindows, type Scene, visit, windowOf } from "./stage.ts";

/** The last zone of each starter scene has abilities. */
export const zones: Scene = async ({ gm, show }) => {
  for (const ruleset of ["d100", "d20"]) {
    await visit(gm, ruleset);
    const id = await gm.evaluate(async () => {
      const { sheet } = canvas.scene.regions.contents.at(-1).behaviors.contents[0];
      return (await sheet.render({ force: true })).id;
    });
    await show(`${ruleset}-zone`, windowOf(gm, id));
    await closeWindows(gm);
  }
};
