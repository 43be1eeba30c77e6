/** The world's settings: figures that the book does not give, and readings of the rules that a GM can switch. */
import { choice, count, decimal, type Field, flag, object, type ObjectField } from "../../../engine/fields.ts";
import type { Size } from "./terms.ts";

const bySize = (
  field: (initial: number) => Field<number>,
  light: number,
  medium: number,
  heavy: number,
): ObjectField<Record<Size, number>> => object({ light: field(light), medium: field(medium), heavy: field(heavy) });

const turns = (initial: number): Field<number> => count(initial, 100);

export const settingsFields = object({
  contest: object({
    edge: choice("d20.edgeRule", ["twoDice", "flat"]),
    flatEdge: count(3),
    bareDefence: flag(),
  }),
  movement: object({
    unarmoured: decimal(6),
    light: decimal(6),
    medium: decimal(5),
    heavy: decimal(4),
    least: decimal(1),
  }),
  /** Melee in metres; the others in moves of an unarmoured fighter. */
  reach: object({ melee: decimal(1.5), thrown: decimal(1), ranged: decimal(3), magic: decimal(3) }),
  meleeDamage: bySize(count, 4, 6, 8),
  rangedDamage: bySize(count, 4, 6, 8),
  weapons: object({ focusDamage: count(4), unarmedDamage: count(0), durability: count(5) }),
  armour: bySize(count, 1, 2, 3),
  shieldBonus: bySize(count, 1, 2, 3),
  shieldDurability: bySize(count, 2, 3, 4),
  damage: object({ effective: count(2), resistance: count(2), elementsPassArmour: flag() }),
  recovery: object({ potion: count(10), helped: count(1), dailyHealth: count(5), poolHours: decimal(1) }),
  load: object({ base: decimal(30), perStrength: decimal(5), slow: decimal(1) }),
  turns: object({ bystander: turns(4), combo: turns(1), slow: turns(1) }),
  advancement: object({ attribute: count(50), most: count(10, 50), talent: count(300), technique: count(200) }),
  creation: object({ points: count(32), most: count(8), money: decimal(200), picks: count(3) }),
  effects: object({
    bleeding: object({ damage: count(2), turns: turns(3) }),
    pierced: object({ damage: count(2), turns: turns(3) }),
    burning: object({ damage: count(3), turns: turns(2) }),
    poisoned: object({ damage: count(1), turns: turns(4) }),
    stunned: object({ turns: turns(1) }),
    dazed: object({ turns: turns(1) }),
    frostbite: object({ metres: decimal(2), penalty: count(2), turns: turns(2) }),
    shock: object({ penalty: count(3), turns: turns(1) }),
    manaWeakness: object({ penalty: count(3), turns: turns(2) }),
    weakened: object({ penalty: count(2), turns: turns(2) }),
    exposed: object({ penalty: count(3), turns: turns(2) }),
    sundered: object({ turns: turns(2) }),
    dominated: object({ penalty: count(3) }),
    knockedBack: object({ metres: decimal(3) }),
    prone: object({ penalty: count(3) }),
    blind: object({ penalty: count(10), turns: turns(2) }),
  }),
});

export const surroundingsFields = object({
  /** Everyone has something to dive behind. */
  cover: flag(),
  /** Thick trees or boulders, which help a runner against shooters. */
  denseCover: flag(),
});
