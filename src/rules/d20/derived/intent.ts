/** Whether `use` triggers help or harm those whom they fall on. */
import { listed } from "../../../engine/abilities/vocabulary.ts";
import { asWritten, type Written } from "../../../engine/fields.ts";
import { BORNE_EFFECTS } from "../fields/index.ts";

const HARMS = ["damage", "lose", "push", "pull", "disarm", "attack", "wear", "forfeit", "knockOut", "slay"];
const HELPS = ["gain", "remove", "ward", "regain", "step", "stabilise"];
const AFFLICTIONS: readonly unknown[] = [...BORNE_EFFECTS, "demoralised", "held"];

const stepsOf = (trigger: Written): Written[] =>
  listed(trigger.do)
    .map(asWritten)
    .filter(({ onSelf }) => !onSelf);

/** An own condition that nobody resists may be a blessing or a curse, so it has no intent. */
export function intentOfTrigger(trigger: Written): "help" | "harm" | undefined {
  const does = (words: string[]): boolean => stepsOf(trigger).some((step) => words.some((word) => word in step));
  if (trigger.resist || does(HARMS) || stepsOf(trigger).some(({ apply }) => AFFLICTIONS.includes(apply))) return "harm";
  return does(HELPS) ? "help" : undefined;
}

/** The triggers that a spell or a consumable runs on its recipient. */
export const usesOf = ({ system }: { system: { triggers: Written[] } }): Written[] =>
  system.triggers.filter(({ on, who }) => on === "use" && who !== "self");

export const harmsOnUse = (item: Parameters<typeof usesOf>[0]): boolean =>
  usesOf(item).some((trigger) => intentOfTrigger(trigger) === "harm");
