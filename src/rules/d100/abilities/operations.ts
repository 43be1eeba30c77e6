/** The operations that only d100 has. */
import { amountOf } from "../../../engine/abilities/amounts.ts";
import { damageIn } from "../../../engine/abilities/operations.ts";
import { AMOUNT, type Firing, METRES, type Operation, optional, term } from "../../../engine/abilities/vocabulary.ts";
import { text } from "../../../engine/text.ts";
import { type Grade, gradeOf, GRADES, isMelee, weaponsInHand } from "../derived/index.ts";
import type { D100, Weapon } from "../fields/index.ts";
import { addCondition } from "../harm/conditions.ts";
import { metresDetail, note } from "../log.ts";
import { healWound } from "../recovery.ts";
import { harm } from "./procedures.ts";

function amend({ outcome }: Firing<D100>, how: "adjust" | "swap" | "succeed", by: number): void {
  outcome.amends = { ...outcome.amends, [how]: (outcome.amends?.[how] ?? 0) + by };
}

/** A half action that is taken away outside the recipient's turn is missing from the next one. */
const budget = (id: "regain" | "forfeit", by: number): Operation<D100> => ({
  id,
  hostile: id === "forfeit",
  value: term("budget"),
  run(written, { ctx, recipient }) {
    if (!ctx.isFighting(recipient)) return;
    const { turn } = recipient.system;
    const part = written[id] === "half" ? "halves" : "reactions";
    if (part === "halves" && !ctx.isTurnOf(recipient)) {
      if (by < 0) return addCondition(ctx, recipient, "slowed", 1);
      turn.waiting = true;
    }
    turn[part] = Math.max(0, turn[part] + by);
    note(ctx, recipient, `d100.abilityLog.${id}s`, "turns", {
      args: { what: text(`d100.cost.${String(written[id])}`) },
    });
  },
});

/** Sets how many half actions of reloading the recipient's ranged weapons in hand still need. */
const loading = (id: "load" | "jam", halves: (weapon: Weapon) => number): Operation<D100> => ({
  id,
  run(_, { ctx, recipient }) {
    for (const weapon of weaponsInHand(recipient).filter((one) => !isMelee(one))) {
      if (weapon.system.loading === halves(weapon)) continue;
      weapon.system.loading = halves(weapon);
      note(ctx, recipient, id === "load" ? "d100.step.reloaded" : "d100.abilityLog.jammed", "ranged", {
        args: { item: weapon.name },
      });
    }
  },
});

export const operations: Operation<D100>[] = [
  {
    id: "pureDamage",
    hostile: true,
    damages: true,
    value: AMOUNT,
    fields: { kind: optional(term("damageKind")), location: optional(term("location")) },
    run(written, at) {
      const { kind, location } = written as { kind?: string; location?: string };
      const amount = damageIn(written.pureDamage, at);
      if (amount > 0) harm(at, amount, "everything", kind, location);
    },
  },
  {
    id: "adjust",
    value: AMOUNT,
    needs: ["reroll"],
    reads: ["face"],
    run: ({ adjust }, at) => amend(at, "adjust", amountOf(adjust, at, `${at.purpose}-amount`)),
  },
  { id: "swapDigits", needs: ["reroll"], reads: ["face"], run: (_, at) => amend(at, "swap", 1) },
  { id: "succeed", needs: ["reroll"], run: (_, at) => amend(at, "succeed", 1) },
  budget("regain", 1),
  budget("forfeit", -1),
  {
    id: "step",
    value: METRES,
    run({ step }, { ctx, recipient }) {
      if (!ctx.isFighting(recipient)) return;
      const detail = metresDetail((recipient.system.turn.freeMetres += Number(step)));
      note(ctx, recipient, "d100.abilityLog.steps", "movement", { detail, tone: "good" });
    },
  },
  loading("load", () => 0),
  loading("jam", ({ system }) => Math.max(1, system.reload)),
  {
    // The worst open wound of this grade or a lighter one.
    id: "mend",
    value: term("grade"),
    run({ mend }, { ctx, recipient }) {
      const most = GRADES.indexOf(mend as Grade);
      const [wound] = recipient.system.wounds
        .filter(({ healed, severity }) => !healed && GRADES.indexOf(gradeOf(severity, ctx.settings)) <= most)
        .sort((a, b) => b.severity - a.severity);
      if (wound && !recipient.system.dead) healWound(ctx, recipient, wound);
    },
  },
];
