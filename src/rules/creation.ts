/** What the rulesets share in character creation. Neither book has rules for it, so every figure is a house default. */
import type { Figure } from "../engine/bodies.ts";
import type { Formula } from "../engine/dice.ts";
import { hundredths, total } from "../engine/numbers.ts";
import type { Fighter, RulesetTypes } from "../engine/state.ts";
import type { Text } from "../engine/text.ts";

export type CreationStep = "who" | "attributes" | "skills" | "gear";

/** A kind of person, labelled `creator.role.<id>`. The roles are content, in packs/. */
export interface Role<Attribute extends string = string, Skill extends string = string> {
  id: string;
  /** The role is only for the GM's creatures. */
  wild: boolean;
  /** The body that a creature of this role has, unless the GM picks another. */
  body?: Figure;
  /** Every attribute, the most needed first. */
  order: readonly Attribute[];
  /** The role's skills, the most needed first. */
  skills: readonly Skill[];
  /** A list of item keys for each strength, with held items first. A new character is offered the middle list. */
  kits: readonly string[][];
}

/** Something that is shared out, such as points or money. */
export interface Allowance {
  step: CreationStep;
  label: Text;
  used: number;
  of: number;
}

export interface Creation<R extends RulesetTypes = RulesetTypes, Kind extends Role = Role> {
  /** The names of the three strengths of a generated creature, the weakest first. */
  strengths: readonly [Text, Text, Text];
  /** The dice for one attribute. */
  dice(settings: R["settings"]): Formula;
  /** The least and the most of a bought attribute. */
  bounds(settings: R["settings"]): [number, number];
  /** Fills in a valid character of that role, for the player to change. */
  suggest(system: R["system"], role: Kind, settings: R["settings"]): void;
  npc(system: R["system"], role: Kind, strength: number): void;
  /** Whether a new character may start with this item. */
  offers(item: R["item"]): boolean;
  allowances(fighter: Fighter<R>, settings: R["settings"], rolled: boolean): Allowance[];
  /** What is wrong with the character, apart from an overspent allowance. */
  faults(fighter: Fighter<R>): { step: CreationStep; reason: Text }[];
  /** Puts the gear in hand and on the body. */
  equip(fighter: Fighter<R>): void;
}

/** Shares points out, the most to the first, and at most `room` to any. */
export function allot<K extends string>(order: readonly K[], points: number, room: number): [K, number][] {
  const shares = order.map((key, index) => ({ key, weight: order.length - index, given: 0 }));
  const claim = ({ weight, given }: (typeof shares)[number]): number => weight / (given + 0.5);
  for (let left = points; left > 0; left--) {
    const [next] = shares.filter(({ given }) => given < room).sort((a, b) => claim(b) - claim(a));
    if (next) next.given++;
  }
  return shares.map(({ key, given }) => [key, given]);
}

/** Gives the best of the rolled values to the attributes that the role needs most. */
export function arranged({ order }: Role, values: readonly number[]): Record<string, number> {
  const best = values.toSorted((a, b) => b - a);
  return Object.fromEntries(order.map((attribute, index) => [attribute, best[index] ?? 0]));
}

/** The price of a stack, or nothing for what cannot be bought, such as a spell. */
export const priceOf = ({ system }: { system: object }): number | undefined =>
  "price" in system && "quantity" in system ? Number(system.price) * Number(system.quantity) : undefined;

/** A homeland is chosen on the first step, and is not one of the free picks. */
export const isHomeland = ({ system }: { system: object }): boolean => "kind" in system && system.kind === "homeland";

export const costOf = (items: readonly { system: object }[]): number =>
  hundredths(total(items.map((item) => priceOf(item) ?? 0)));

/** The money and the free picks, which both rulesets count alike. */
export const gearAllowances = ({ items }: Fighter, { money, picks }: { money: number; picks: number }): Allowance[] => [
  { step: "gear", label: { key: "field.money" }, used: costOf(items), of: money },
  {
    step: "gear",
    label: { key: "creator.picks" },
    used: items.filter((item) => priceOf(item) === undefined && !isHomeland(item)).length,
    of: picks,
  },
];
