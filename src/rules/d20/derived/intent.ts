/** Whether `use` triggers help or harm those whom they fall on. */
import { intentBy, type Leaning, usesOf } from "../../../engine/abilities/intent.ts";
import type { Intent } from "../../../engine/action.ts";
import type { Written } from "../../../engine/fields.ts";
import { BORNE_EFFECTS } from "../fields/index.ts";

const HARMS = ["damage", "lose", "push", "pull", "disarm", "attack", "wear", "forfeit", "knockOut", "slay"];
const HELPS = ["gain", "remove", "ward", "regain", "step", "stabilise"];
const AFFLICTIONS: readonly unknown[] = [...BORNE_EFFECTS, "demoralised", "held"];

const leaning: Leaning = (step) => {
  if (AFFLICTIONS.includes(step.apply) || HARMS.some((word) => word in step)) return "harm";
  return HELPS.some((word) => word in step) ? "help" : undefined;
};

export const intentOfTrigger = (trigger: Written): Intent | undefined => intentBy(leaning, trigger);

export { usesOf };

export const harmsOnUse = (item: Parameters<typeof usesOf>[0]): boolean =>
  usesOf(item).some((trigger) => intentOfTrigger(trigger) === "harm");
