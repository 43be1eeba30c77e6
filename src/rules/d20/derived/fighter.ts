/** What follows from a fighter's attributes, effects, injuries and equipment. */
import { loadOf } from "../../../engine/load.ts";
import { atLeast, modifier, type Sum, sum } from "../../../engine/modifiers.ts";
import { text } from "../../../engine/text.ts";
import type { D20Context, D20Fighter, FighterData, Pool, Settings } from "../fields/index.ts";
import { armourClass, armourValue, isDropped, wornArmour } from "./equipment.ts";
import { effectsOfInjury, injuryName } from "./injuries.ts";
import { hasEffect, isAble } from "./state.ts";
import { attributeOf, figureOf, grantOf, hasNature, waives, withAbilities } from "./abilities.ts";
import { effectTerms } from "./effects.ts";
import { bookMaximum } from "./words.ts";

const LOST_LEG_METRES = 2;

/** How many actions and reactions a turn has, and melee defences between turns, before abilities. */
const ALLOWANCES = { actions: 2, reactions: 1, defences: 2 };

export const allowanceOf = (fighter: FighterData, what: keyof typeof ALLOWANCES, ctx?: D20Context): number =>
  figureOf(fighter, what, { ctx }, ALLOWANCES[what]);

/** The attack actions or reactions that abilities add, and that are not yet spent. */
export function extraLeft(fighter: FighterData, cost: "attack" | "reaction", ctx?: D20Context): number {
  const what = cost === "attack" ? "actions" : "reactions";
  return Math.max(0, allowanceOf(fighter, what, ctx) - ALLOWANCES[what] - fighter.system.turn.extra[cost]);
}

export function canReact(fighter: FighterData, ctx?: D20Context): boolean {
  if (!fighter.system.turn.reaction || !isAble(fighter) || hasEffect(fighter, "stunned") || hasEffect(fighter, "shock"))
    return false;
  return allowanceOf(fighter, "reactions", ctx) > 0 && !grantOf(fighter, "forbid", "reaction", { ctx });
}

/** Whether `fighter` can react to something that `other` does. */
export const canReactTo = (ctx: D20Context, fighter: D20Fighter, other: D20Fighter): boolean =>
  canReact(fighter, ctx) && !grantOf(other, "deny", "reaction", { ctx, other: fighter });

export const turnsOwed = ({ system: { turn } }: FighterData): number => Number(turn.losesNext) + turn.owed;

/** The points left in a pool. A stored value above its size is ignored. */
export const poolLeft = (fighter: FighterData, pool: Pool): number =>
  Math.min(fighter.system[pool].value, figureOf(fighter, "maximum", { gauge: pool }, fighter.system[pool].base));

const maximumOf = (fighter: FighterData, gauge: "health" | Pool): Sum =>
  atLeast(0, withAbilities(fighter, "maximum", { gauge }, bookMaximum(fighter, gauge)));

export const maxHealth = (fighter: FighterData): Sum => maximumOf(fighter, "health");

export const maxPool = (fighter: FighterData, pool: Pool): Sum => maximumOf(fighter, pool);

/** Before abilities, which `physicalArmour` adds. */
export function bookPhysicalArmour(fighter: FighterData, settings: Settings): Sum {
  const { physical, innate } = fighter.system.armour;
  const worn = wornArmour(fighter);
  const wornValue = worn ? armourValue(worn, settings) : 0;
  return sum(
    modifier(worn?.name ?? text("d20.term.unarmoured"), wornValue),
    modifier(text("d20.field.armour.physical"), physical),
    hasEffect(fighter, "sundered") && modifier(text("d20.effect.sundered"), -wornValue - physical),
    modifier(text("d20.field.armour.innate"), innate),
  );
}

export function bookMagicalArmour(fighter: FighterData): Sum {
  const worn = wornArmour(fighter);
  return sum(
    modifier(text("d20.field.armour.magical"), fighter.system.armour.magical),
    worn && modifier(worn.name, worn.system.magical),
  );
}

export const physicalArmour = (fighter: FighterData, settings: Settings): Sum =>
  atLeast(0, withAbilities(fighter, "protection", {}, bookPhysicalArmour(fighter, settings)));

export const magicalArmour = (fighter: FighterData): Sum =>
  atLeast(0, withAbilities(fighter, "protection", { damageKind: "magical" }, bookMagicalArmour(fighter)));

/** The weight carried, in kilograms. */
export const load = (fighter: FighterData): Sum => loadOf(fighter.items, isDropped);

export const loadLimit = (fighter: FighterData, { load: { base, perStrength } }: Settings): Sum =>
  withAbilities(
    fighter,
    "carrying",
    {},
    sum(
      modifier(text("d20.term.base"), base),
      modifier(text("d20.attribute.str"), perStrength * attributeOf(fighter, "str").total),
    ),
  );

/** The metres of one move action. */
export function movement(fighter: FighterData, settings: Settings, ctx?: D20Context): Sum {
  const { moveBonus, slows, injuries } = fighter.system;
  const worn = waives(fighter, "armour", { ctx }) ? "unarmoured" : armourClass(fighter);
  const lameness = injuries.map((injury) => {
    const { slow, lostLeg } = effectsOfInjury(fighter, injury);
    return modifier(injuryName(injury), 0 - slow - (lostLeg && !hasNature(fighter, "flying") ? LOST_LEG_METRES : 0));
  });
  const metres = sum(
    modifier(text(`d20.setting.movement.${worn}.name`), settings.movement[worn]),
    modifier(text("d20.term.moveBonus"), moveBonus),
    ...lameness,
    ...slows.map((slow) => modifier(text(`d20.technique.${slow.technique}`), -slow.metres)),
    ...effectTerms(fighter, settings, ["move"], { ctx }),
    load(fighter).total > loadLimit(fighter, settings).total &&
      !waives(fighter, "overloaded", { ctx }) &&
      modifier(text("d20.term.overloaded"), -settings.load.slow),
  );
  return atLeast(settings.movement.least, withAbilities(fighter, "move", { ctx }, metres));
}
