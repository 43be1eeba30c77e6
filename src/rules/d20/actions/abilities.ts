/** The actions behind a GM's own techniques and `use` triggers. */
import { keyOf } from "../../../engine/abilities/borne.ts";
import { costsOf } from "../../../engine/abilities/triggers.ts";
import { chosenAbility, useAbility as usingAbility } from "../../../engine/abilities/use-ability.ts";
import { chooseItem } from "../../../engine/params.ts";
import { about, text } from "../../../engine/text.ts";
import { bearsThePain, checkAllowed, checkPrice, pay } from "../budget.ts";
import { runAttackAction } from "../combat/attack-action.ts";
import type { AttackAction } from "../combat/blow.ts";
import { occasionOfBlow } from "../combat/occasion.ts";
import { checkAttackAction, checkMayHarm } from "../combat/targets.ts";
import { ownBlow } from "../combat/techniques.ts";
import { hasEffect, intentOfTrigger, isAway, ownTechniquesOf, readyWeapons } from "../derived/index.ts";
import type { D20, D20Action, D20Use, Technique } from "../fields/index.ts";
import { checkArms } from "../hands.ts";
import { attackActionOf, weaponOf } from "./attacks.ts";
import { defineAction } from "./define.ts";
import { besideParam, itemChoice } from "./params.ts";

function checkAbility(use: D20Use): void {
  const { ctx, self } = use;
  const { ability, source } = chosenAbility(use);
  checkPrice(ctx, self, { cost: "free" });
  checkAllowed(ctx, self, "acting");
  if (hasEffect(self, "dazed")) ctx.limit(text("d20.refused.dazed"));
  if (source.item?.type === "d20Gear") checkArms(ctx, self);
  const others = ability.written.who === "other" ? use.targets : [];
  for (const one of [self, ...others]) if (isAway(one)) ctx.limit(about("d20.refused.away", one));
  if (intentOfTrigger(ability.written) === "harm") for (const one of others) checkMayHarm(ctx, self, one);
}

const plainUse = usingAbility<D20>("special", checkAbility, intentOfTrigger);

/** An ability that takes an action is checked against pain like any other, and a failure spends only that action. */
export const useAbility: D20Action = {
  ...plainUse,
  run(use) {
    const { ctx, self } = use;
    const listed = costsOf(chosenAbility(use)).find(([what]) => what === "action")?.[1];
    const cost = (["move", "attack", "full"] as const).find((one) => one === listed);
    if (cost && ctx.isFighting(self) && !bearsThePain(ctx, self)) pay(ctx, self, { cost, painless: true });
    else plainUse.run(use);
  },
};

const technique = chooseItem(
  "technique",
  text("d20.abilityLog.noTechnique"),
  ({ ctx, self }: D20Use): { id: string; item: Technique }[] => {
    const known = readyWeapons(self, ctx.settings).flatMap((one) => ownTechniquesOf(self, one, ctx));
    return [...new Set(known)].map((item) => ({ id: keyOf(item), item }));
  },
  ({ id, item }) => ({ id, label: item.name }),
);

const weapon = itemChoice("weapon", text("d20.refused.noWeaponFor"), (use) =>
  readyWeapons(use.self, use.ctx.settings).filter((one) =>
    ownTechniquesOf(use.self, one, use.ctx).includes(technique.of(use).item),
  ),
);

const attackOf = (use: D20Use): AttackAction => attackActionOf(use, ownBlow(technique.of(use).item));

export const useTechnique = defineAction({
  id: "useTechnique",
  group: "technique",
  rule: "techniques",
  attack: true,
  targets: [1, Infinity],
  params: [technique.spread, weapon.param, besideParam],
  price(use) {
    const { item } = technique.of(use);
    const { fullAction, kind, cost } = item.system;
    const occasion = occasionOfBlow(ownBlow(item), weaponOf(use));
    return {
      cost: fullAction ? "full" : "attack",
      pool: kind === "melee" ? "stamina" : "focus",
      amount: cost,
      occasion,
    };
  },
  offered: technique.any,
  check: (use) => checkAttackAction(use.ctx, attackOf(use)),
  run: (use) => runAttackAction(use.ctx, attackOf(use)),
});
