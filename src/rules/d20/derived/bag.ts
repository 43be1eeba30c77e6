/** The book's table of consumables, and what a bag may hold. */
import { quantityOf } from "../../../engine/common-fields.ts";
import { type Label, text } from "../../../engine/text.ts";
import type { FighterData, Consumable, ConsumableKind, Effect, Settings } from "../fields/index.ts";
import { itemsOf } from "./equipment.ts";
import { hasNature } from "./abilities.ts";
import { harmsOnUse } from "./intent.ts";

interface KindRule {
  most: number;
  health?: number;
  turns?: number;
  charges?: number;
  cures?: Effect[];
  /** Using the item takes a full action without this training. */
  skill?: "medic" | "crafter";
}

export const KIND_RULES: Record<ConsumableKind, KindRule> = {
  bandage: { most: 2, health: 2, cures: ["bleeding", "pierced"] },
  herbalBandage: { most: 2, health: 4, cures: ["bleeding", "pierced"] },
  splint: { most: 1, health: 3, skill: "medic" },
  medicalKit: { most: 1, health: 2, turns: 4, charges: 2, skill: "medic" },
  healingPotion: { most: 1 },
  alchemy: { most: 2 },
  antidote: { most: 1, cures: ["poisoned"] },
  repairKit: { most: 1, health: 2, turns: 4, charges: 2, skill: "crafter" },
  other: { most: 2 },
  poison: { most: 2 },
};

const MOST_KINDS = 2;

export function healingOf({ system }: Consumable, settings: Settings): { health: number; turns: number } {
  const rule = KIND_RULES[system.kind];
  const usual = system.kind === "healingPotion" ? settings.recovery.potion : (rule.health ?? 0);
  return { health: system.health ?? usual, turns: system.turns ?? rule.turns ?? 0 };
}

/** Whether the item deals damage, or applies an effect and heals nothing. */
export const isHarmful = (item: Consumable, settings: Settings): boolean =>
  item.system.damage > 0 ||
  ((item.system.effect !== "none" || harmsOnUse(item)) && healingOf(item, settings).health === 0);

export const suits = ({ system }: Consumable, fighter: FighterData): boolean =>
  system.kind !== "repairKit" || hasNature(fighter, "construct");

/** The charges left in the opened item of the stack. */
export function chargesOf({ system }: Consumable): { value: number; max: number } {
  const max = system.charges ?? KIND_RULES[system.kind].charges ?? 1;
  return { value: system.quantity > 0 ? Math.max(0, max - system.used) : 0, max };
}

export const usableConsumables = (fighter: FighterData): Consumable[] =>
  itemsOf(fighter, "d20Consumable").filter(({ system }) => system.quantity > 0);

export interface Bag {
  kinds: { kind: ConsumableKind; count: number; most: number; items: Consumable[] }[];
  mostKinds: number;
  /** A message for each limit that the bag exceeds. */
  faults: Label[];
}

export function bagOf(fighter: FighterData): Bag {
  const all = usableConsumables(fighter);
  const kinds = [...new Set(all.map(({ system }) => system.kind))].map((kind) => {
    const items = all.filter(({ system }) => system.kind === kind);
    const count = quantityOf(items);
    return { kind, count, most: KIND_RULES[kind].most, items };
  });
  const faults = kinds
    .filter(({ count, most }) => count > most)
    .map(({ kind, most }) => text("d20.refused.bagCount", { kind: text(`d20.consumable.${kind}`), most }));
  if (kinds.length > MOST_KINDS) faults.unshift(text("d20.refused.bagKinds", { most: MOST_KINDS }));
  return { kinds, mostKinds: MOST_KINDS, faults };
}
