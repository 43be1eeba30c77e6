import { call } from "../duel.ts";
import { openCopy } from "./sheets.ts";
import { type Scene, windowOf } from "./stage.ts";

const WORDS = { ru: ["Болотный яд", "Отравленный клинок"], en: ["Marsh venom", "Poisoned blade"] };

export const abilities: Scene = async ({ gm, language, show }) => {
  const id = await gm.evaluate(async ([venom, blade]) => {
    await Item.implementation.create({ name: venom, type: "d20Condition", system: { key: "marsh-venom" } });
    const system = {
      modifiers: [{ to: "damage", add: 2, when: [{ has: "bleeding", of: "other" }] }],
      triggers: [
        {
          on: "hit",
          when: [{ dealt: 1 }],
          who: "other",
          uses: { n: 2, per: "fight" },
          resist: { trait: "end", threshold: 15 },
          do: [{ apply: "marsh-venom", turns: 3 }],
        },
        { on: "moonrise", do: ["disarm"] },
      ],
    };
    const item = await Item.implementation.create({ name: blade, type: "d20Weapon", system });
    return (await item.sheet.render({ force: true })).id;
  }, WORDS[language]);
  const sheet = windowOf(gm, id);
  await show("item-abilities", sheet);
  await sheet.locator(".dw-mode").click();
  await sheet.locator("[data-ability-list=triggers]").first().scrollIntoViewIfNeeded();
  await show("item-abilities-edit", sheet);
  await sheet.locator("[data-ability-list=triggers]").first().click();
  await show("ability-editor", gm.locator(".dw-ability-editor"));
};

/** A character of each ruleset with shipped talents, and under a condition that is made of abilities. */
export const talents: Scene = async (stage) => {
  const { gm, language, show } = stage;
  for (const [ruleset, hero, keys] of [
    ["d100", "sellsword", ["fencer", "born-lucky", "frenzy", "grit", "leader"]],
    ["d20", "guardian", ["second-wind", "berserk", "lucky"]],
  ] as const) {
    const sheet = await openCopy(stage, `${ruleset}-actors`, hero);
    const uuid = await sheet.evaluate(
      async ({ id }, [pack, keys]) => {
        const actor = foundry.applications.instances.get(id).document;
        const shipped = await game.packs.get(pack).getDocuments();
        const learnt = shipped.filter(({ system }) => keys.includes(system.key)).map((item) => item.toObject());
        await actor.createEmbeddedDocuments("Item", learnt);
        return actor.uuid;
      },
      [`doomed-world.${ruleset}-items-${language}`, keys],
    );
    await call(gm, "submit", { action: "setCondition", targets: [uuid], options: { condition: "blessed", turns: 2 } });
    for (const page of ["combat", "traits"]) {
      await sheet.locator(`[data-page=${page}]`).click();
      await sheet.locator(`[data-page=${page}][aria-selected=true]`).waitFor();
      await show(`${ruleset}-talents-${page}`, sheet, { alike: page === "combat" });
    }
  }
};
