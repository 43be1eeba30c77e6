/** Plays a fight the way a person does: through the palette, the prompt, the cards and the tracker. */
import type { Page } from "@playwright/test";
import { createFight, expect, type Fighter, openTab, queueDice, type Harness } from "./support/index.ts";

export const palette = (page: Page) => page.locator(".dw-palette");
export const prompt = (page: Page) => page.locator(".dw-questions");
export const dialog = (page: Page) => page.locator(".dw-action");
export const cards = (page: Page) => page.locator("#chat .dw-card");
export const lastCard = (page: Page) => cards(page).last();
export const seat = (page: Page, name: string) =>
  page.locator("#combat .combatant", { hasText: name }).locator(".dw-tracker-line");

export const mainAttack = (page: Page) => palette(page).locator(".dw-palette-main .dw-offer-use").first();

/** Finds an action in the palette by its name. */
export async function find(page: Page, name: string) {
  await palette(page).getByRole("searchbox").fill(name);
  const title = page.locator("b").getByText(name, { exact: true });
  return palette(page).locator(".dw-palette-list .dw-offer-use", { has: title }).first();
}

export const use = async (page: Page, name: string) => (await find(page, name)).click();

export const choose = (page: Page, option: string) => prompt(page).locator(`[data-option="${option}"]:enabled`).click();

/** Resolves once that page's palette is on that fighter, on their own turn. */
export async function turnOf(page: Page, name: string) {
  await expect(palette(page).locator(".window-title")).toHaveText(name);
  await expect(palette(page).locator(".dw-palette-end")).toBeVisible();
}

export async function endTurn(page: Page) {
  await palette(page).locator(".dw-palette-end").click();
}

/** Queues the dice on the GM's page, does something, and waits for the card that it makes to be finished. */
export async function played(gm: Page, dice: number[], procedure: () => Promise<unknown>) {
  const before = await cards(gm).count();
  await queueDice(gm, ...dice);
  await procedure();
  const card = cards(gm).nth(before);
  await expect(card).toHaveAttribute("data-status", "done");
  expect(await gm.evaluate(() => foundry.dice.terms.Die.queued), "dice left over").toEqual([]);
  return card;
}

/** What is stored on the actor of the token with that name. */
export const stateOf = (page: Page, name: string) =>
  page.evaluate((name) => {
    const { actor } = canvas.tokens.placeables.find((token) => token.name === name);
    const { system, items } = actor.toObject();
    return {
      ...system,
      items: items.map(({ name, system }) => ({ name, ...system })),
      statuses: [...actor.statuses].sort(),
    };
  }, name);

/** A GM and a player at a fight that has begun. Fighters act in the order given, unless `initiative` has their dice. */
export async function sitDown(harness: Harness, fighters: Fighter[], initiative: number[] = []) {
  const [gm, player] = await Promise.all([harness.join("gm"), harness.join("player")]);
  const seated = fighters.map((fighter, index) =>
    initiative.length > 0 ? fighter : { initiative: 20 - index, ...fighter },
  );
  const placed = await createFight(gm, seated);
  await played(gm, initiative, async () => (await openTab(gm, "combat")).locator("[data-action=startCombat]").click());
  await openTab(gm, "chat");
  return { gm, player, placed };
}

const ATTRIBUTES = ["melee", "ranged", "strength", "toughness", "agility"];

/** Every combat attribute is 40, and the defences are known, so each test is at 40 and each bonus is 4. */
const d100Stats = {
  attributes: Object.fromEntries(ATTRIBUTES.map((name) => [name, 40])),
  skills: { dodge: "known", parry: "known", block: "known" },
};
export const d100Sword = { name: "Sword", type: "d100Weapon", system: { damage: "1d10+3", hand: "right" } };
export const d100Hero = (rest = {}): Fighter => ({
  name: "Ann",
  type: "d100Character",
  owner: "player",
  system: d100Stats,
  items: [d100Sword],
  ...rest,
});
export const d100Foe = ({ system = {}, ...rest } = {}): Fighter => ({
  name: "Orc",
  type: "d100Npc",
  system: { ...d100Stats, class: "pawn", ...system },
  items: [d100Sword],
  ...rest,
});

/** No attributes, 30 health, and a medium sword that deals 4 + 6. */
const d20Sword = {
  name: "Sword",
  type: "d20Weapon",
  system: { size: "medium", damageType: "slashing", held: "right" },
};
export const d20Hero = (rest = {}): Fighter => ({
  name: "Ann",
  type: "d20Character",
  owner: "player",
  items: [d20Sword],
  ...rest,
});
export const d20Foe = (rest = {}): Fighter => ({ name: "Orc", type: "d20Npc", items: [d20Sword], ...rest });
