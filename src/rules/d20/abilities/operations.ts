/** The operations that only d20 has. */
import { amountOf } from "../../../engine/abilities/amounts.ts";
import { AMOUNT, METRES, type Operation, term } from "../../../engine/abilities/vocabulary.ts";
import { text } from "../../../engine/text.ts";
import { isDead, isRollingSaves, isStanding } from "../derived/index.ts";
import type { D20 } from "../fields/index.ts";
import { enterState, kill } from "../harm/dying.ts";
import { note } from "../log.ts";

const PARTS = ["attack", "move", "reaction"] as const;

/** What is taken away outside the recipient's turn is missing from the next one. */
const budget = (id: "regain" | "forfeit"): Operation<D20> => ({
  id,
  hostile: id === "forfeit",
  value: term("budget"),
  run(written, { ctx, recipient }) {
    const part = PARTS.find((one) => one === written[id]);
    if (!part || !ctx.isFighting(recipient)) return;
    const { turn } = recipient.system;
    if (id === "forfeit" && part !== "reaction" && !ctx.isTurnOf(recipient)) turn.forfeits[part] = true;
    else turn[part] = id === "regain";
    note(ctx, recipient, `d20.abilityLog.${id}s`, "turns", { args: { what: text(`d20.budgetPart.${part}`) } });
  },
});

export const operations: Operation<D20>[] = [
  {
    id: "ward",
    value: AMOUNT,
    run({ ward }, at) {
      const { system } = at.recipient;
      const before = system.ward;
      system.ward = Math.max(before, amountOf(ward, at, `${at.purpose}-amount`));
      const detail = text("d20.detail.change", { before, after: system.ward });
      note(at.ctx, at.recipient, "d20.abilityLog.ward", "damage", { detail, tone: "good" });
    },
  },
  budget("regain"),
  budget("forfeit"),
  {
    id: "step",
    value: METRES,
    run({ step }, { ctx, recipient }) {
      const n = (recipient.system.turn.freeMetres += ctx.isFighting(recipient) ? Number(step) : 0);
      note(ctx, recipient, "d20.abilityLog.steps", "special", { detail: text("d20.waiting.metres", { n }) });
    },
  },
  {
    id: "stabilise",
    run(_, { ctx, recipient }) {
      if (isRollingSaves(recipient)) enterState(ctx, recipient, "stable");
    },
  },
  {
    id: "knockOut",
    hostile: true,
    run(_, { ctx, recipient }) {
      if (isStanding(recipient)) enterState(ctx, recipient, "knockedOut");
    },
  },
  {
    id: "slay",
    hostile: true,
    run(_, { ctx, recipient }) {
      if (!isDead(recipient)) kill(ctx, recipient);
    },
  },
];
