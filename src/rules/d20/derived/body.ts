/** A fighter's own numbers, each as a sum that explains itself. */
import { atLeast, modifier, type Sum, sum } from "../../../engine/modifiers.ts";
import { text } from "../../../engine/text.ts";
import type { Body, BorneEffect, Pool, Settings } from "../shapes/index.ts";
import { armourClass, armourValue, wornArmour } from "./gear.ts";
import { effectsOfInjury, healthLostTo, injuryName, injuryTotal } from "./injuries.ts";

const LOST_LEG_METRES = 2;

export function hasEffect(body: Body, effect: BorneEffect): boolean {
  for (const { id } of body.system.effects) if (id === effect) return true;
  return false;
}

export const isBlind = (body: Body): boolean => hasEffect(body, "blind") || injuryTotal(body, "lostEyes") >= 2;

export const isStanding = ({ system }: Body): boolean => system.state === "standing" && system.health.value > 0;

export const isGrounded = (body: Body): boolean => hasEffect(body, "dominated") || hasEffect(body, "prone");

export const isDead = ({ system }: Body): boolean => system.state === "dead";

/** At 0 health and rolling no saves. */
export const isStable = ({ system: { state } }: Body): boolean =>
  state === "stable" || state === "knockedOut" || state === "maimed";

export const isRollingSaves = ({ system: { state } }: Body): boolean => state === "dying" || state === "maiming";

/** Fled, frozen, or still waiting to come in. */
export const isAway = ({ system: { bout } }: Body): boolean => bout.fled || bout.frozen || bout.waiting > 0;

/** On their feet, present and in their senses. */
export const isAble = (body: Body): boolean => isStanding(body) && !isAway(body) && !hasEffect(body, "dazed");

export const canReact = (body: Body): boolean =>
  body.system.turn.reaction && isAble(body) && !hasEffect(body, "stunned") && !hasEffect(body, "shock");

export const turnsOwed = ({ system: { turn } }: Body): number => Number(turn.losesNext) + turn.owed;

/** What is stored above a pool's size does not count. */
export const poolLeft = ({ system }: Body, pool: Pool): number => Math.min(system[pool].value, system[pool].base);

export function maxHealth(body: Body): Sum {
  const losses = body.system.injuries.map((injury) => modifier(injuryName(injury), 0 - healthLostTo(body, injury)));
  return atLeast(0, sum(modifier(text("d20.term.base"), body.system.health.base), ...losses));
}

export const maxPool = (body: Body, pool: Pool): Sum => sum(modifier(text("d20.term.base"), body.system[pool].base));

export function physicalArmour(body: Body, settings: Settings): Sum {
  const { physical, innate } = body.system.armour;
  const worn = wornArmour(body);
  const wornValue = worn ? armourValue(worn, settings) : 0;
  return sum(
    modifier(worn?.name ?? text("d20.term.unarmoured"), wornValue),
    modifier(text("d20.field.armour.physical"), physical),
    hasEffect(body, "sundered") && modifier(text("d20.effect.sundered"), -wornValue - physical),
    modifier(text("d20.field.armour.innate"), innate),
  );
}

export function magicalArmour(body: Body): Sum {
  const worn = wornArmour(body);
  return sum(
    modifier(text("d20.field.armour.magical"), body.system.armour.magical),
    worn && modifier(worn.name, worn.system.magical),
  );
}

const weightOf = ({ system }: Body["items"][number]): number =>
  "weight" in system && !("held" in system && system.held === "dropped") ? system.weight * system.quantity : 0;

/** Kilograms carried. */
export const load = (body: Body): Sum =>
  sum(...body.items.filter(weightOf).map((item) => modifier(item.name, weightOf(item))));

export const loadLimit = (body: Body, { load: { base, perStrength } }: Settings): Sum =>
  sum(
    modifier(text("d20.term.base"), base),
    modifier(text("d20.attribute.str"), perStrength * body.system.attributes.str),
  );

/** The metres of one move action. */
export function movement(body: Body, settings: Settings): Sum {
  const { moveBonus, slows, injuries, nature } = body.system;
  const worn = armourClass(body);
  const lameness = injuries.map((injury) => {
    const { slow, lostLeg } = effectsOfInjury(body, injury);
    return modifier(injuryName(injury), 0 - slow - (lostLeg && !nature.flying ? LOST_LEG_METRES : 0));
  });
  const metres = sum(
    modifier(text(`d20.setting.movement.${worn}.name`), settings.movement[worn]),
    modifier(text("d20.term.moveBonus"), moveBonus),
    ...lameness,
    ...slows.map((slow) => modifier(text(`d20.technique.${slow.technique}`), -slow.metres)),
    hasEffect(body, "frostbite") && modifier(text("d20.effect.frostbite"), -settings.effects.frostbite.metres),
    load(body).total > loadLimit(body, settings).total && modifier(text("d20.term.overloaded"), -settings.load.slow),
  );
  return atLeast(settings.movement.least, metres);
}
