/** Which operations help and which harm. */
import { intentBy, type Leaning } from "../../../engine/abilities/intent.ts";
import type { Intent } from "../../../engine/action.ts";
import type { Written } from "../../../engine/fields.ts";
import { TERMS } from "./terms.ts";

const HARMS = ["damage", "pureDamage", "push", "pull", "disarm", "attack", "wear", "forfeit", "jam"];
const HELPS = ["remove", "regain", "step", "mend", "load"];

const leaning: Leaning = (step) => {
  const gauge = step.gain ?? step.lose;
  // Pain and fatigue are bad to have, and energy is good.
  if (gauge) return "gain" in step === (gauge === "energy") ? "help" : "harm";
  if (step.apply === "inspired" || HELPS.some((word) => word in step)) return "help";
  const afflicts = TERMS.status?.values.some((status) => status === step.apply);
  return afflicts || HARMS.some((word) => word in step) ? "harm" : undefined;
};

export const intentOfTrigger = (trigger: Written): Intent | undefined => intentBy(leaning, trigger);
