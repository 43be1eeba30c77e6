import { type Argument, text } from "../../engine/text.ts";
import { compareResults, rankOf, type RollResult } from "../../rules/d20/derived/ranking.ts";
import { JudgedRoll, type Verdict } from "./judged-roll.ts";

/** One side of a contest. `keep` rolls two dice, for advantage or hindrance. */
export interface Side {
  modifier?: number;
  keep?: "best" | "worst";
}

interface Contest {
  /** The other side's deciding throw. */
  opponent: RollResult;
  /** The tied throws that came before it, this side's first. */
  ties: [RollResult, RollResult][];
}

const inWords = ({ die, total }: RollResult): Argument =>
  rankOf(die) === 0 ? total : text(rankOf(die) > 0 ? "roll.critical" : "roll.fumble", { total });

/** A d20 against another. Stored messages find this class by its name, which must never change. */
export class D20ContestRoll extends JudgedRoll<Contest> {
  static side({ modifier = 0, keep }: Side = {}): D20ContestRoll {
    if (!Number.isFinite(modifier)) throw new TypeError(`The modifier of a d20 must be a number, not ${modifier}.`);
    const dice = keep ? `2d20${keep === "best" ? "kh" : "kl"}` : "1d20";
    return new D20ContestRoll(modifier === 0 ? dice : `${dice} ${modifier < 0 ? "-" : "+"} ${Math.abs(modifier)}`);
  }

  /** Rolls both sides until the tie breaks, and gives the first side's deciding roll. */
  static async contest(own: Side = {}, other: Side = {}): Promise<D20ContestRoll> {
    const ties: Contest["ties"] = [];
    for (;;) {
      const [mine, theirs] = [D20ContestRoll.side(own), D20ContestRoll.side(other)];
      await mine.evaluate();
      await theirs.evaluate();
      if (compareResults(mine.thrown, theirs.thrown) !== 0) {
        Object.assign(mine.options, { opponent: theirs.thrown, ties });
        return mine;
      }
      ties.push([mine.thrown, theirs.thrown]);
    }
  }

  private get thrown(): RollResult {
    return { die: this.dice[0]?.total ?? 0, total: this.total ?? 0 };
  }

  /** Undefined until it has been rolled. `won` is there only after a contest. */
  get outcome():
    (RollResult & Partial<Contest> & { critical: "success" | "failure" | null; won?: boolean }) | undefined {
    if (this.total === undefined) return undefined;
    const {
      thrown,
      given: { opponent, ties },
    } = this;
    const critical = (["failure", null, "success"] as const)[rankOf(thrown.die) + 1] ?? null;
    return { ...thrown, critical, ...(opponent && { opponent, ties, won: compareResults(thrown, opponent) > 0 }) };
  }

  protected override verdict(): Verdict | undefined {
    const { outcome } = this;
    if (!outcome?.opponent)
      return outcome?.critical ? { lines: [inWords(outcome)], good: outcome.critical === "success" } : undefined;
    const line = (key: string, own: RollResult, other: RollResult): Argument =>
      text(`roll.${key}`, { own: inWords(own), other: inWords(other) });
    const ties = (outcome.ties ?? []).map((tie) => line("tie", ...tie));
    return {
      lines: [...ties, line(outcome.won ? "won" : "lost", outcome, outcome.opponent)],
      good: outcome.won === true,
    };
  }
}
