/** An exchange's dice as a message stores them. They are made from its answers, so typed and corrected dice count too. */
import type { Asked } from "../../engine/exchange.ts";
import { total } from "../../engine/numbers.ts";
import type { DiceRequest } from "../../engine/answers.ts";
import { D100TestRoll } from "./d100-test-roll.ts";
import { D20ContestRoll } from "./d20-contest-roll.ts";

export function rollFor({ count, faces, roll }: Pick<DiceRequest, "count" | "faces" | "roll">): Roll {
  if (roll?.kind === "test") return D100TestRoll.against(roll.target);
  return roll?.kind === "contest" ? D20ContestRoll.side(roll) : new Roll(`${count}d${faces}`);
}

/** The JSON of an evaluated roll that shows these dice. Nothing if the answer is not dice. */
export function storedRoll({ value: values, faces, roll }: Asked): string | undefined {
  if (!Array.isArray(values) || !faces) return undefined;
  const contest = roll?.kind === "contest" ? roll : undefined;
  const kept = contest?.keep && values.indexOf(contest.keep === "best" ? Math.max(...values) : Math.min(...values));
  const results = values.map((result, index) =>
    kept === undefined || kept === index ? { result, active: true } : { result, active: false, discarded: true },
  );
  const blank = JSON.parse(JSON.stringify(rollFor({ count: values.length, faces, roll }))) as {
    terms: Record<string, unknown>[];
  };
  return JSON.stringify({
    ...blank,
    terms: blank.terms.map((term, index) => ({ ...term, evaluated: true, ...(index === 0 && { results }) })),
    total: total(results.map(({ result, active }) => (active ? result : 0))) + (contest?.modifier ?? 0),
    evaluated: true,
  });
}
