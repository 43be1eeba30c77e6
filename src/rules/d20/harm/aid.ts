/** Outside the turn order, allies are offered the chance to treat someone who is bleeding or dying. */
import { pathLength } from "../../../engine/map/grid.ts";
import { terrainFor } from "../../../engine/map/terrain.ts";
import { findRoute } from "../../../engine/map/route.ts";
import { blocked } from "../../../engine/map/walls.ts";
import { total } from "../../../engine/numbers.ts";
import type { Option } from "../../../engine/answers.ts";
import { mention, text } from "../../../engine/text.ts";
import { pay } from "../budget.ts";
import {
  canWalk,
  grantOf,
  handsOf,
  healingOf,
  isDead,
  isHarmful,
  isProofAgainst,
  isRollingSaves,
  isStanding,
  itemsOf,
  KIND_RULES,
  maxHealth,
  movement,
  poolLeft,
  suits,
  usableConsumables,
} from "../derived/index.ts";
import { removeEffect } from "./conditions.ts";
import { note } from "../log.ts";
import { consume, spellHealing, support, potionObstacle } from "./item-effects.ts";
import type { BorneEffect, D20Fighter, D20Context } from "../fields/index.ts";
import { dealsDamageEachTurn } from "../timers.ts";
import { areAdjacent } from "../distance.ts";

export const NO_AID: Option = { id: "none", label: text("d20.noAid") };

interface Remedy extends Option {
  apply(): void;
}

/** The fighter's effects that will still deal damage. */
export const afflictionsOf = (fighter: D20Fighter): BorneEffect[] =>
  fighter.system.effects.flatMap(({ id, turns }) =>
    dealsDamageEachTurn(id) && turns && !isProofAgainst(fighter, id) ? [id] : [],
  );

/** The helper's items and spells that would end a damaging effect, or revive a patient who is rolling saves. */
function remediesOf(ctx: D20Context, helper: D20Fighter, patient: D20Fighter): Remedy[] {
  const afflictions: string[] = isStanding(patient) ? afflictionsOf(patient) : [];
  const helps = (health: number, cures: string[]): boolean =>
    (health > 0 && isRollingSaves(patient) && maxHealth(patient).total > 0) ||
    cures.some((id) => afflictions.includes(id));
  const items = usableConsumables(helper).filter((item) => {
    const { kind, cures } = item.system;
    if (
      handsOf(helper) === 0 ||
      !suits(item, patient) ||
      isHarmful(item, ctx.settings) ||
      potionObstacle(patient, item)
    )
      return false;
    return helps(healingOf(item, ctx.settings).health, [...(KIND_RULES[kind].cures ?? []), cures]);
  });
  const spells = itemsOf(helper, "d20Spell").filter(
    ({ system: { kind, effect, mana, health, cures } }) =>
      kind === "support" &&
      effect === "none" &&
      mana <= poolLeft(helper, "mana") &&
      helps(spellHealing(patient, health), [cures]),
  );
  const putOut = {
    id: "putOut",
    label: text("d20.action.putOut.name"),
    apply: () => removeEffect(ctx, patient, "burning"),
  };
  return [
    ...(helper === patient && afflictions.includes("burning") && willFall(ctx, patient) ? [putOut] : []),
    ...items.map((item) => ({ id: item.id, label: item.name, apply: () => consume(ctx, helper, patient, item) })),
    ...spells.map((spell) => ({
      id: spell.id,
      label: spell.name,
      apply() {
        pay(ctx, helper, { cost: "free", pool: "mana", amount: spell.system.mana });
        note(ctx, helper, "d20.log.casts", "magic", { args: { name: spell.name } });
        support(ctx, helper, patient, spell);
      },
    })),
  ];
}

/** Whether the remaining damage over time would bring the fighter to 0 health. */
function willFall({ settings }: D20Context, { system: { effects, health } }: D20Fighter): boolean {
  return (
    total(effects.map(({ id, turns }) => (dealsDamageEachTurn(id) ? settings.effects[id].damage * (turns ?? 0) : 0))) >=
    health.value
  );
}

const isBeingRevived = (patient: D20Fighter): boolean => isRollingSaves(patient) && patient.system.mending.length > 0;

/** The dying last about three turns, and each turn is two moves. */
const MOVES_IN_TIME = 6;

/** Whether the helper is beside the patient or could walk there in time, round any walls. With no map, all are near. */
function couldReach(ctx: D20Context, helper: D20Fighter, patient: D20Fighter): boolean {
  const [{ map }, from, to] = [ctx, helper.place, patient.place];
  if (!isStanding(helper) || helper.system.bout.frozen) return false;
  if (!map || !from || !to || areAdjacent(ctx, helper, patient)) return true;
  if (!canWalk(helper) || grantOf(helper, "forbid", "moving", { ctx })) return false;
  const route = blocked(map, from, to) ? findRoute(terrainFor(ctx, map, helper), from, to) : [to];
  const steps = route.map((point) => ({ ...from, ...point }));
  // With no way through, the route ends as near as it can get.
  const end = { ...helper, place: steps.at(-1) ?? from };
  return (
    areAdjacent(ctx, end, patient) &&
    pathLength(map, from, steps) <= MOVES_IN_TIME * movement(helper, ctx.settings, ctx).total
  );
}

/** Asks the patient, and then each standing ally, until no more aid is needed or offered. */
export function offerAid(ctx: D20Context, patient: D20Fighter, company: D20Fighter[]): void {
  if (isDead(patient) || (!isRollingSaves(patient) && afflictionsOf(patient).length === 0)) return;
  const allies = [...company, ...ctx.everyone()].filter(
    (one) =>
      one.side === patient.side && one.system.bout.fled === patient.system.bout.fled && couldReach(ctx, one, patient),
  );
  const label = text("d20.question.aid", { target: mention(patient) });
  for (const helper of new Set([patient, ...allies])) {
    while (isStanding(helper) && !isBeingRevived(patient)) {
      const remedies = remediesOf(ctx, helper, patient);
      const options = [...remedies.map((remedy) => ({ id: remedy.id, label: remedy.label })), NO_AID];
      const answer = ctx.choose(helper, { purpose: "aid", label, options, best: remedies[0]?.id ?? NO_AID.id });
      const chosen = remedies.find(({ id }) => id === answer);
      if (!chosen) break;
      chosen.apply();
    }
  }
}
