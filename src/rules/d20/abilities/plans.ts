/** What a simulated fighter wants of an ability. */
import type { Taste } from "../../../engine/simulation/ability-plans.ts";
import { intentOfTrigger, maxHealth } from "../derived/index.ts";
import type { D20, D20Fighter } from "../fields/index.ts";
import { vocabulary } from "./vocabulary.ts";
import type { Plan } from "../../../engine/simulation/policy.ts";

export const isBadlyHurt = (fighter: D20Fighter): boolean =>
  fighter.system.health.value * 3 <= maxHealth(fighter).total;

export const TASTE: Taste<D20> = {
  intentOf: intentOfTrigger,
  wants(step, recipient) {
    if (step.gain === "health") return isBadlyHurt(recipient);
    if ("gain" in step) return vocabulary.gauge(recipient, String(step.gain), {}).value === 0;
    if ("regain" in step) return !recipient.system.turn.attack;
    return !("ward" in step) || recipient.system.ward === 0;
  },
  planFor({ id, type }, targets): Plan | undefined {
    if (type === "d20Spell") return { action: "cast", targets, options: { spell: id } };
    const action = targets.length > 0 ? "useItemOn" : "useItem";
    return type === "d20Consumable" ? { action, targets, options: { item: id } } : undefined;
  },
};
