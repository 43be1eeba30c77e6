/** The actions behind a GM's own techniques and `use` triggers. */
import { keyOf } from "../../../engine/abilities/borne.ts";
import { useAbility as usingAbility } from "../../../engine/abilities/use-ability.ts";
import { chooseItem } from "../../../engine/params.ts";
import { text } from "../../../engine/text.ts";
import { checkAllowed, checkPrice } from "../budget.ts";
import { runAttackAction } from "../combat/attack-action.ts";
import type { AttackAction } from "../combat/blow.ts";
import { occasionOfBlow } from "../combat/occasion.ts";
import { checkAttackAction } from "../combat/targets.ts";
import { ownBlow } from "../combat/techniques.ts";
import { hasEffect, intentOfTrigger, ownTechniquesOf, readyWeapons } from "../derived/index.ts";
import type { D20, D20Use, Technique } from "../fields/index.ts";
import { attackActionOf, weaponOf } from "./attacks.ts";
import { defineAction } from "./define.ts";
import { besideParam, itemChoice } from "./params.ts";

export const useAbility = usingAbility<D20>(
  "special",
  ({ ctx, self }) => {
    checkPrice(ctx, self, { cost: "free" });
    checkAllowed(ctx, self, "acting");
    if (hasEffect(self, "dazed")) ctx.limit(text("d20.refused.dazed"));
  },
  intentOfTrigger,
);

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
