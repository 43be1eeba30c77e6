import { total } from "../../engine/numbers.ts";
import { claimedItems, heldItems } from "./derived/index.ts";
import { text } from "../../engine/text.ts";
import { allot, type Creation, gearAllowances, type Role } from "../creation.ts";
import { type Attribute, type D20, type D20System, POOLS } from "./fields/index.ts";

const STRENGTHS = [
  { points: 14, health: 18, pools: 3, damage: 3 },
  { points: 26, health: 28, pools: 6, damage: 4 },
  { points: 40, health: 45, pools: 9, damage: 5 },
] as const;

const UNSOLD = ["d20Technique", "d20Condition", "d20Body", "d20InjuryTable"];

/** The top of the scale that the default figures assume. */
const BEST = 10;

function fill(system: D20System, role: Role<Attribute>, points: number, most: number): void {
  for (const [attribute, given] of allot(role.order, points, most)) system.attributes[attribute] = given;
  system.nature.mage = role.id === "mage";
}

export const creation: Creation<D20, Role<Attribute>> = {
  strengths: [text("creator.strength.weak"), text("creator.strength.seasoned"), text("creator.strength.deadly")],
  dice: () => ({ count: 2, faces: 4, bonus: -1 }),
  bounds: ({ creation: { most } }) => [0, most],
  suggest: (system, role, { creation: { points, most } }) => fill(system, role, points, most),
  npc(system, role, strength) {
    const { points, health, pools, damage } = STRENGTHS[strength] ?? STRENGTHS[0];
    fill(system, role, points, BEST);
    system.health = { value: health, base: health };
    for (const pool of POOLS) system[pool] = { value: pools, base: pools };
    system.baseDamage = damage;
  },
  offers(item) {
    if (item.type === "d20Feature") return item.system.kind === "talent" || item.system.kind === "skill";
    return item.type === "d20Weapon" ? !item.system.natural : !UNSOLD.includes(item.type);
  },
  allowances(fighter, { creation: rules }, rolled) {
    const used = total(Object.values(fighter.system.attributes));
    return [
      ...(rolled ? [] : [{ step: "attributes", label: text("creator.points"), used, of: rules.points } as const]),
      ...gearAllowances(fighter, rules),
    ];
  },
  faults: ({ system, items }) =>
    !system.nature.mage && items.some(({ type }) => type === "d20Spell")
      ? [{ step: "gear", reason: text("creator.fault.noMage") }]
      : [],
  equip(fighter) {
    const { items } = fighter;
    const main = items.filter((item) => item.type === "d20Weapon").find(({ system }) => !system.natural);
    const shield = items.find((item) => item.type === "d20Shield");
    const armour = items.find((item) => item.type === "d20Armour");
    if (main) main.system.held = main.system.twoHanded || main.system.paired ? "both" : "right";
    if (shield && main?.system.held !== "both") shield.system.held = "left";
    if (armour) armour.system.worn = true;
    const held = heldItems(fighter);
    for (const item of claimedItems(fighter)) if (!held.includes(item)) item.system.held = "stowed";
  },
};
