import type { Occasion } from "../../../engine/abilities/vocabulary.ts";
import type { Action, Use } from "../../../engine/action.ts";
import type { ValueOf } from "../../../engine/fields.ts";
import type { Fighter, Item } from "../../../engine/state.ts";
import type { Context } from "../../../engine/context.ts";
import type { fighterFields } from "./fighter.ts";
import type { ITEM_TYPES } from "./items.ts";
import type { settingsFields, surroundingsFields } from "./settings.ts";

export * from "./body.ts";
export * from "./fighter.ts";
export * from "./injury.ts";
export * from "./items.ts";
export * from "./settings.ts";
export * from "./terms.ts";

export type ItemType = keyof typeof ITEM_TYPES;
export type ItemOf<T extends ItemType> = Item<T, ValueOf<(typeof ITEM_TYPES)[T]>>;
export type D20Item = { [T in ItemType]: ItemOf<T> }[ItemType];

export type Weapon = ItemOf<"d20Weapon">;
export type Armour = ItemOf<"d20Armour">;
export type Shield = ItemOf<"d20Shield">;
export type Consumable = ItemOf<"d20Consumable">;
export type Spell = ItemOf<"d20Spell">;
export type Technique = ItemOf<"d20Technique">;
export type Feature = ItemOf<"d20Feature">;
export type InjuryTable = ItemOf<"d20InjuryTable">;

export type D20System = ValueOf<typeof fighterFields>;
export type Settings = ValueOf<typeof settingsFields>;

export interface D20 {
  system: D20System;
  item: D20Item;
  surroundings: ValueOf<typeof surroundingsFields>;
  settings: Settings;
}

export type D20Fighter = Fighter<D20>;
export type D20Context = Context<D20>;
export type D20Use = Use<D20>;
export type D20Occasion = Occasion<D20>;
export type D20Action = Action<D20>;

/** The part of a fighter that derived values need, so that a sheet can compute them with no world. */
export type FighterData = Pick<D20Fighter, "system" | "items">;
