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
