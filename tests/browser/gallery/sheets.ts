import { expect, openTab } from "../support/index.ts";
import { closeWindows, openMenu, type Scene, windowOf } from "./stage.ts";

const PAGES = ["combat", "skills", "gear", "traits", "orders", "notes"];
const WORDS = {
  ru: {
    cut: "Рассечённое предплечье",
    bruise: "Ушиб колена",
    lore: "Геральдика",
    won: "Засада у брода",
    spent: "Парирование +10",
  },
  en: {
    cut: "Slashed forearm",
    bruise: "Bruised knee",
    lore: "Heraldry",
    won: "Ambush at the ford",
    spent: "Parry +10",
  },
};

/** Opens the sheet of a world copy of a shipped document, found by its key or else by its type. */
export async function openCopy({ gm, language }, pack, key, system = {}) {
  await closeWindows(gm);
  const id = await gm.evaluate(
    async ([pack, key, system]) => {
      const all = await game.packs.get(pack).getDocuments();
      const shipped = all.find((one) => one.system.key === key) ?? all.find(({ type }) => type === key);
      const copy = await shipped.constructor.create(foundry.utils.mergeObject(shipped.toObject(), { system }));
      return (await copy.sheet.render({ force: true })).id;
    },
    [`doomed-world.${pack}-${language}`, key, system],
  );
  return windowOf(gm, id);
}

export async function edit(sheet) {
  await sheet.locator(".dw-mode").click();
  await sheet.locator("input.dw-name").waitFor();
}

async function leaf({ show }, name, sheet, { alike = false, pages = PAGES } = {}) {
  for (const mode of ["", "-edit"]) {
    if (mode) await edit(sheet);
    // The last two pages are the same in both modes.
    for (const page of mode ? pages.slice(0, 4) : pages) {
      await sheet.locator(`[data-page=${page}]`).click();
      await expect(sheet.locator(`[data-page=${page}]`)).toHaveAttribute("aria-selected", "true");
      await show(`${name}-${page}${mode}`, sheet, { alike });
    }
  }
}

export const d100Sheets: Scene = async (stage) => {
  const words = WORDS[stage.language];
  const wounds = [
    { name: words.cut, location: "leftArm", severity: 8, penalty: -10, penaltyTo: "strength", days: 7 },
    { name: words.bruise, location: "rightLeg", severity: 2, days: 2 },
  ];
  const worn = {
    wounds,
    pain: { value: 6 },
    fatigue: { value: 3 },
    bleeding: "light",
    conditions: [{ id: "dazed", rounds: 2 }],
    knowledge: [{ name: words.lore }],
    experience: [
      { amount: 100, note: words.won },
      { amount: -40, note: words.spent },
    ],
  };
  await leaf(stage, "d100", await openCopy(stage, "d100-actors", "sellsword", worn));
  await leaf(stage, "d100-witch", await openCopy(stage, "d100-actors", "witch"), {
    alike: true,
    pages: ["combat", "traits"],
  });
};

export const d20Sheets: Scene = async (stage) => {
  const dying = {
    health: { value: 0 },
    state: "dying",
    saves: { successes: 1, failures: 2, falls: 1 },
    effects: [{ id: "bleeding", turns: 2 }],
    pending: [{ id: "dodged" }],
    injuries: [{ injury: "limp" }],
  };
  await stage.show("d20-dying", await openCopy(stage, "d20-actors", "guardian", dying));
  await leaf(stage, "d20", await openCopy(stage, "d20-actors", "mage", { health: { value: 19 } }));
};

export const statBlocks: Scene = async (stage) => {
  const wounds = [{ name: WORDS[stage.language].cut, location: "leftArm", severity: 8, days: 7 }];
  const npcs = [
    ["d100", "veteran", { wounds, pain: { value: 7 } }],
    ["d100", "necromancer"],
    ["d20", "knight"],
    ["d20", "vampire"],
  ] as const;
  for (const [ruleset, key, system] of npcs) {
    const sheet = await openCopy(stage, `${ruleset}-actors`, key, system);
    await stage.show(`${ruleset}-npc-${key}`, sheet);
    if (key === "knight") await expect(sheet.getByText(/^(Второе дыхание|Second wind)$/i)).toHaveCount(1);
    if (key !== "veteran" && key !== "knight") continue;
    await edit(sheet);
    for (const page of PAGES.slice(0, 4)) {
      await sheet.locator(`[data-page=${page}]`).click();
      await expect(sheet.locator(`[data-page=${page}]`)).toHaveAttribute("aria-selected", "true");
      await stage.show(`${ruleset}-npc-${page}-edit`, sheet, { alike: true });
    }
  }
};

export const itemSheets: Scene = async (stage) => {
  const { gm, language, show } = stage;
  const types = await gm.evaluate(() => Object.keys(CONFIG.Item.dataModels));
  // The shipped bodies are not items, and have a scene of their own.
  for (const type of types.filter((one) => !one.endsWith("Body"))) {
    const pack = `${/^d\d+/.exec(type)[0]}-${type.endsWith("Table") ? "tables" : "items"}`;
    const shipped = await gm.evaluate(
      async ([pack, type]) => (await game.packs.get(pack).getIndex()).some((entry) => entry.type === type),
      [`doomed-world.${pack}-${language}`, type],
    );
    expect(shipped, `${pack} has a ${type}`).toBe(true);
    const sheet = await openCopy(stage, pack, type);
    const alike = !/Weapon|InjuryTable/.test(type);
    await show(`item-${type}`, sheet, { alike });
    await edit(sheet);
    await show(`item-${type}-edit`, sheet, { alike });
  }
};

/** A new document of each type, with nothing filled in. */
export const blankSheets: Scene = async ({ gm, show }) => {
  const types = await gm.evaluate(() =>
    ["Actor", "Item"].flatMap((kind) => Object.keys(CONFIG[kind].dataModels).map((type) => [kind, type])),
  );
  for (const [kind, type] of types) {
    const id = await gm.evaluate(
      async ([kind, type]) =>
        (await (await CONFIG[kind].documentClass.create({ name: "?", type })).sheet.render({ force: true })).id,
      [kind, type],
    );
    await show(`blank-${type}`, windowOf(gm, id), { alike: true });
    await closeWindows(gm);
  }
};

export const creators: Scene = async ({ gm, show }) => {
  const buttons = (await openTab(gm, "actors")).locator(".dw-creators button");
  await show("directory", gm.locator("#actors .directory-header"));
  await buttons.last().click();
  await show("quick-npc", windowOf(gm, "dw-creator-npc"));
  for (const ruleset of ["d100", "d20"]) {
    await closeWindows(gm);
    await buttons.first().click();
    const creator = windowOf(gm, "dw-creator-character");
    await creator.locator(`[data-value=${ruleset}]`).click();
    await expect(creator.locator(`[data-value=${ruleset}]`)).toHaveAttribute("aria-pressed", "true");
    for (const step of ["who", "attributes", ...(ruleset === "d100" ? ["skills"] : []), "gear"]) {
      await creator.locator(`.dw-tabs [data-value=${step}]`).click();
      await creator.locator(`[data-key=step-${step}]`).waitFor();
      await show(`creator-${ruleset}-${step}`, creator, { alike: ruleset === "d20" });
    }
  }
};

export const settings: Scene = async ({ gm, show }) => {
  for (const ruleset of ["d100", "d20"]) {
    await openMenu(gm, `${ruleset}Rules`);
    await show(`settings-${ruleset}`, windowOf(gm, `dw-settings-${ruleset}`), { alike: ruleset === "d20" });
    await closeWindows(gm);
  }
};
