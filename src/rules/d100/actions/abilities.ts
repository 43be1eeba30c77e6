/** The action behind `use` triggers. */
import { chosenAbility, useAbility as usingAbility } from "../../../engine/abilities/use-ability.ts";
import { about } from "../../../engine/text.ts";
import { checkAble, checkAllowed } from "../budget.ts";
import { intentOfTrigger } from "../derived/index.ts";
import type { D100 } from "../fields/index.ts";
import { grappleOf } from "../links.ts";
import { checkHand } from "./params.ts";

export const useAbility = usingAbility<D100>(
  "ability",
  (use) => {
    const { ctx, self } = use;
    const { ability, source } = chosenAbility(use);
    checkAble(ctx, self);
    checkAllowed(ctx, self, "acting");
    if (source.item?.type === "d100Gear") checkHand(use);
    const partner = grappleOf(ctx, self)?.with;
    if (partner && ability.written.who === "other" && use.targets.some(({ id }) => id !== partner && id !== self.id))
      ctx.limit(about("d100.refused.grappling", self));
  },
  intentOfTrigger,
);
