/** What follows from a fighter's attributes, effects, injuries and equipment. */
import { loadOf } from "../../../engine/load.ts";
import { atLeast, modifier, type Sum, sum } from "../../../engine/modifiers.ts";
import { text } from "../../../engine/text.ts";
import type { FighterData, BorneEffect, Pool, Settings } from "../fields/index.ts";
import { armourClass, armourValue, isDropped, wornArmour } from "./equipment.ts";
import { effectsOfInjury, healthLostTo, injuryName, injuryTotal } from "./injuries.ts";

const LOST_LEG_METRES = 2;

export function hasEffect(fighter: FighterData, effect: BorneEffect): boolean {
  for (const { id } of fighter.system.effects) if (id === effect) return true;
  return false;
}

export const isBlind = (fighter: FighterData): boolean =>
  hasEffect(fighter, "blind") || injuryTotal(fighter, "lostEyes") >= 2;

export const isStanding = ({ system }: FighterData): boolean => system.state === "standing" && system.health.value > 0;

export const isGrounded = (fighter: FighterData): boolean =>
  hasEffect(fighter, "dominated") || hasEffect(fighter, "prone");

export const isDead = ({ system }: FighterData): boolean => system.state === "dead";

/** Whether the fighter is at 0 health but rolls no saves. */
export const isStable = ({ system: { state } }: FighterData): boolean =>
  state === "stable" || state === "knockedOut" || state === "maimed";

export const isRollingSaves = ({ system: { state } }: FighterData): boolean => state === "dying" || state === "maiming";

/** Whether the fighter has fled, is frozen, or is still waiting to join the fight. */
export const isAway = ({ system: { bout } }: FighterData): boolean => bout.fled || bout.frozen || bout.waiting > 0;

/** Whether the fighter is standing, present and not dazed. */
export const isAble = (fighter: FighterData): boolean =>
  isStanding(fighter) && !isAway(fighter) && !hasEffect(fighter, "dazed");

export const canReact = (fighter: FighterData): boolean =>
  fighter.system.turn.reaction && isAble(fighter) && !hasEffect(fighter, "stunned") && !hasEffect(fighter, "shock");

export const turnsOwed = ({ system: { turn } }: FighterData): number => Number(turn.losesNext) + turn.owed;

/** The points left in a pool. A stored value above its size is ignored. */
export const poolLeft = ({ system }: FighterData, pool: Pool): number =>
  Math.min(system[pool].value, system[pool].base);

export function maxHealth(fighter: FighterData): Sum {
  const losses = fighter.system.injuries.map((injury) =>
    modifier(injuryName(injury), 0 - healthLostTo(fighter, injury)),
  );
  return atLeast(0, sum(modifier(text("d20.term.base"), fighter.system.health.base), ...losses));
}

export const maxPool = (fighter: FighterData, pool: Pool): Sum =>
  sum(modifier(text("d20.term.base"), fighter.system[pool].base));

export function physicalArmour(fighter: FighterData, settings: Settings): Sum {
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

export function magicalArmour(fighter: FighterData): Sum {
  const worn = wornArmour(fighter);
  return sum(
    modifier(text("d20.field.armour.magical"), fighter.system.armour.magical),
    worn && modifier(worn.name, worn.system.magical),
  );
}

/** The weight carried, in kilograms. */
export const load = (fighter: FighterData): Sum => loadOf(fighter.items, isDropped);

export const loadLimit = (fighter: FighterData, { load: { base, perStrength } }: Settings): Sum =>
  sum(
    modifier(text("d20.term.base"), base),
    modifier(text("d20.attribute.str"), perStrength * fighter.system.attributes.str),
  );

/** The metres of one move action. */
export function movement(fighter: FighterData, settings: Settings): Sum {
  const { moveBonus, slows, injuries, nature } = fighter.system;
  const worn = armourClass(fighter);
  const lameness = injuries.map((injury) => {
    const { slow, lostLeg } = effectsOfInjury(fighter, injury);
    return modifier(injuryName(injury), 0 - slow - (lostLeg && !nature.flying ? LOST_LEG_METRES : 0));
  });
  const metres = sum(
    modifier(text(`d20.setting.movement.${worn}.name`), settings.movement[worn]),
    modifier(text("d20.term.moveBonus"), moveBonus),
    ...lameness,
    ...slows.map((slow) => modifier(text(`d20.technique.${slow.technique}`), -slow.metres)),
    hasEffect(fighter, "frostbite") && modifier(text("d20.effect.frostbite"), -settings.effects.frostbite.metres),
    load(fighter).total > loadLimit(fighter, settings).total &&
      modifier(text("d20.term.overloaded"), -settings.load.slow),
  );
  return atLeast(settings.movement.least, metres);
}
