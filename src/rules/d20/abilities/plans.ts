/** When a simulated fighter uses an ability. */
import { triggersOf } from "../../../engine/abilities/triggers.ts";
import { listed } from "../../../engine/abilities/vocabulary.ts";
import { asWritten, type Written } from "../../../engine/fields.ts";
import type { Plan, Situation } from "../../../engine/simulation/policy.ts";
import { intentOfTrigger, maxHealth } from "../derived/index.ts";
import type { D20, D20Fighter } from "../fields/index.ts";
import { vocabulary } from "./vocabulary.ts";

export const isBadlyHurt = (fighter: D20Fighter): boolean =>
  fighter.system.health.value * 3 <= maxHealth(fighter).total;

/** Whether a trigger would give what its recipient lacks: health that is missing, or a status not yet borne. */
function isWanted(trigger: Written, recipient: D20Fighter): boolean {
  const bears = (status: unknown): boolean =>
    recipient.system.borne.some(({ key }) => key === status) || vocabulary.is(recipient, "status", String(status), {});
  return listed(trigger.do)
    .map(asWritten)
    .some((step) => {
      if ("apply" in step) return !bears(step.apply);
      if ("remove" in step) return bears(step.remove);
      if (step.gain === "health") return isBadlyHurt(recipient);
      if ("gain" in step) return vocabulary.gauge(recipient, String(step.gain), {}).value === 0;
      if ("regain" in step) return !recipient.system.turn.attack;
      return "ward" in step ? recipient.system.ward === 0 : !("say" in step || "step" in step);
    });
}

/** The `use` triggers worth using now. One that costs nothing and has no limit could be used for ever, so it is left. */
export function* abilityPlans({ ctx, self, foe }: Situation<D20>): Generator<Plan> {
  for (const {
    id,
    source,
    ability: { written },
  } of triggersOf(vocabulary, self, "use")) {
    const { who = "self", uses, recharge, cost = {} } = written;
    const isFree = !uses && !recharge && Object.values(asWritten(cost)).every((price) => price === "free");
    const onFoe = who !== "self" && !("allies" in asWritten(who)) && intentOfTrigger(written) !== "help";
    const harms = intentOfTrigger(written) === "harm";
    if (!isWanted(written, (source.scope === "used" ? harms : onFoe) ? foe : self)) continue;
    if (source.item && source.scope === "used") {
      const targets = harms ? [foe.id] : [];
      if (source.item.type === "d20Spell") yield { action: "cast", targets, options: { spell: source.item.id } };
      else if (source.item.type === "d20Consumable")
        yield { action: harms ? "useItemOn" : "useItem", targets, options: { item: source.item.id } };
      continue;
    }
    const [radius] = Object.values(asWritten(who));
    if (isFree || (onFoe && typeof radius === "number" && !written.aroundOther && !ctx.inReach(self, foe, radius)))
      continue;
    yield { action: "useAbility", targets: onFoe ? [foe.id] : [], options: { ability: id } };
  }
}
