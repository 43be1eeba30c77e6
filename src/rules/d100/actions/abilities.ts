/** The action behind `use` triggers. */
import { useAbility as usingAbility } from "../../../engine/abilities/use-ability.ts";
import { checkAble, checkAllowed } from "../budget.ts";
import { intentOfTrigger } from "../derived/index.ts";
import type { D100 } from "../fields/index.ts";

export const useAbility = usingAbility<D100>(
  "ability",
  ({ ctx, self }) => {
    checkAble(ctx, self);
    checkAllowed(ctx, self, "acting");
  },
  intentOfTrigger,
);
