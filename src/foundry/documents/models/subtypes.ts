/** What `system` holds on a prepared document of each subtype. */
import type { ValueOf } from "../../../engine/fields.ts";
import type * as d20Macros from "../../../rules/d20/macros.ts";
import type * as d20 from "../../../rules/d20/fields/index.ts";
import type * as d100Macros from "../../../rules/d100/macros.ts";
import type * as d100 from "../../../rules/d100/fields/index.ts";
import type { FighterModel, ItemModel } from "./models.ts";

type Maximums<Names extends string> = Record<Names, { readonly max: number }>;

type D100Data = d100.D100System & Maximums<"pain" | "fatigue" | "energy"> & { readonly derived: d100Macros.Derived };
type D20Data = d20.D20System & Maximums<"health" | d20.Pool> & { readonly derived: d20Macros.Derived };

type ItemFields = typeof d100.ITEM_TYPES & typeof d20.ITEM_TYPES;
type ItemDerived = d100Macros.ItemDerived & d20Macros.ItemDerived;

type ItemData<Type extends keyof ItemFields> = ValueOf<ItemFields[Type]> & {
  readonly derived: Type extends keyof ItemDerived ? ItemDerived[Type] : Record<string, never>;
};

// Each needs a class of its own: with `typeof ItemModel<…>` the compiler finds Foundry's types circular.
export declare class D100Fighter extends FighterModel<D100Data> {}
export declare class D20Fighter extends FighterModel<D20Data> {}
export declare class D100Weapon extends ItemModel<ItemData<"d100Weapon">> {}
export declare class D100Armour extends ItemModel<ItemData<"d100Armour">> {}
export declare class D100Shield extends ItemModel<ItemData<"d100Shield">> {}
export declare class D100Spell extends ItemModel<ItemData<"d100Spell">> {}
export declare class D100Gear extends ItemModel<ItemData<"d100Gear">> {}
export declare class D100Feature extends ItemModel<ItemData<"d100Feature">> {}
export declare class D100Condition extends ItemModel<ItemData<"d100Condition">> {}
export declare class D100Body extends ItemModel<ItemData<"d100Body">> {}
export declare class D100WoundTable extends ItemModel<ItemData<"d100WoundTable">> {}
export declare class D20Weapon extends ItemModel<ItemData<"d20Weapon">> {}
export declare class D20Armour extends ItemModel<ItemData<"d20Armour">> {}
export declare class D20Shield extends ItemModel<ItemData<"d20Shield">> {}
export declare class D20Consumable extends ItemModel<ItemData<"d20Consumable">> {}
export declare class D20Spell extends ItemModel<ItemData<"d20Spell">> {}
export declare class D20Gear extends ItemModel<ItemData<"d20Gear">> {}
export declare class D20Technique extends ItemModel<ItemData<"d20Technique">> {}
export declare class D20Feature extends ItemModel<ItemData<"d20Feature">> {}
export declare class D20Condition extends ItemModel<ItemData<"d20Condition">> {}
export declare class D20Body extends ItemModel<ItemData<"d20Body">> {}
export declare class D20InjuryTable extends ItemModel<ItemData<"d20InjuryTable">> {}

export type ActorModels = {
  d100Character: typeof D100Fighter;
  d100Npc: typeof D100Fighter;
  d20Character: typeof D20Fighter;
  d20Npc: typeof D20Fighter;
};

export type ItemModels = {
  d100Weapon: typeof D100Weapon;
  d100Armour: typeof D100Armour;
  d100Shield: typeof D100Shield;
  d100Spell: typeof D100Spell;
  d100Gear: typeof D100Gear;
  d100Feature: typeof D100Feature;
  d100Condition: typeof D100Condition;
  d100Body: typeof D100Body;
  d100WoundTable: typeof D100WoundTable;
  d20Weapon: typeof D20Weapon;
  d20Armour: typeof D20Armour;
  d20Shield: typeof D20Shield;
  d20Consumable: typeof D20Consumable;
  d20Spell: typeof D20Spell;
  d20Gear: typeof D20Gear;
  d20Technique: typeof D20Technique;
  d20Feature: typeof D20Feature;
  d20Condition: typeof D20Condition;
  d20Body: typeof D20Body;
  d20InjuryTable: typeof D20InjuryTable;
};
