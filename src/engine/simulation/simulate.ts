/** Many fights, counted. Nothing is kept of a finished fight but its counts, so memory does not grow with their number. */
import { seededDice } from "../random.ts";
import type { Ruleset } from "../ruleset.ts";
import { type Fight, type Fighter, newFight, newSeat, onTheirSide, type Side, type State } from "../state.ts";
import { Problem, text } from "../text.ts";
import { FightRunner, MOST_ROUNDS, RIVALS, type Winner } from "./fight.ts";
import type { Policy } from "./policy.ts";

export const MOST_RUNS = 10_000_000;
export const MOST_SEED = 2 ** 31 - 1;

/** A share of the fights, from 0 to 1, and how far from it the truth may lie at 95% confidence. */
export interface Estimate {
  chance: number;
  margin: number;
}

export const RISKS = ["down", "death", "injury"] as const;
type Risk = (typeof RISKS)[number];

export interface Report {
  ruleset: string;
  runs: number;
  seed: number;
  wins: Record<Winner, Estimate>;
  /** `counts[0]` is the number of fights that ended in their first round. */
  rounds: { median: number; mean: number; counts: number[] };
  fighters: ({ id: string; name: string; side: Side; player: boolean } & Record<Risk, Estimate>)[];
}

const Z = 1.96;

/** The wider arm of Wilson's interval, which unlike the usual formula is not zero for something never seen. */
export function estimate(count: number, runs: number): Estimate {
  const chance = count / runs;
  const scale = 1 + Z ** 2 / runs;
  const centre = (chance + Z ** 2 / (2 * runs)) / scale;
  const arm = (Z * Math.sqrt((chance * (1 - chance)) / runs + Z ** 2 / (4 * runs ** 2))) / scale;
  return { chance, margin: Math.abs(centre - chance) + arm };
}

function prepared(ruleset: Ruleset, state: State): State & { fight: Fight } {
  const seats = state.fight?.seats ?? state.fighters.map(({ id }) => newSeat(id));
  const fight =
    state.fight && state.fight.phase !== "over" ? state.fight : newFight(seats.map(({ id }) => newSeat(id)));
  const fighters = state.fighters
    .filter(({ id }) => seats.some((seat) => seat.id === id))
    // Rules never turn anyone, so a facing would stay as it was for the whole fight.
    .map((one) => ({ ...onTheirSide(one, state.fight), facing: undefined }));
  const missing = RIVALS.find((side) => !fighters.some((one) => one.side === side && !ruleset.isOut(one)));
  if (missing) throw new Problem(text("simulator.oneSided", { side: text(`side.${missing}`) }));
  return { ...state, fighters, fight, limits: "strict" };
}

/** Plays an encounter over and over. The same seed and number of fights give the same report. */
export class Simulation {
  runs = 0;
  private readonly start: State & { fight: Fight };
  private readonly runner: FightRunner;
  private readonly wins: Record<Winner, number> = { friendly: 0, hostile: 0, nobody: 0 };
  private readonly lengths = new Array<number>(MOST_ROUNDS).fill(0);
  private readonly risks: ({ fighter: Fighter } & Record<Risk, number>)[];
  private readonly injured = new Set<string>();

  constructor(
    private readonly ruleset: Ruleset,
    policy: Policy,
    state: State,
    private readonly seed: number,
  ) {
    this.start = prepared(ruleset, state);
    this.risks = this.start.fighters.map((fighter) => ({ fighter, down: 0, death: 0, injury: 0 }));
    this.runner = new FightRunner(ruleset, policy, seededDice(seed), {
      tally: (what, fighter) => void (what === "injury" && this.injured.add(fighter)),
    });
  }

  play(fights: number): this {
    for (const last = this.runs + fights; this.runs < last; this.runs++) {
      this.injured.clear();
      const { winner, rounds, fighters, down } = this.runner.play(this.start);
      this.wins[winner]++;
      this.lengths[rounds - 1] = (this.lengths[rounds - 1] ?? 0) + 1;
      this.risks.forEach((risk, index) => {
        const fighter = fighters[index] ?? risk.fighter;
        if (down.includes(fighter)) risk.down++;
        if (this.ruleset.statusesOf(fighter).includes("dead")) risk.death++;
        else if (this.injured.has(fighter.id)) risk.injury++;
      });
    }
    return this;
  }

  report(): Report {
    const { runs, seed, wins } = this;
    const share = (count: number): Estimate => estimate(count, runs);
    const counts = this.lengths.slice(0, this.lengths.findLastIndex((count) => count > 0) + 1);
    let ended = 0;
    return {
      ruleset: this.ruleset.id,
      runs,
      seed,
      wins: { friendly: share(wins.friendly), hostile: share(wins.hostile), nobody: share(wins.nobody) },
      rounds: {
        median: counts.findIndex((count) => (ended += count) * 2 >= runs) + 1,
        mean: counts.reduce((total, count, index) => total + count * (index + 1), 0) / runs,
        counts,
      },
      fighters: this.risks.map(({ fighter: { id, name, side, player }, down, death, injury }) => ({
        id,
        name,
        side,
        player,
        down: share(down),
        death: share(death),
        injury: share(injury),
      })),
    };
  }
}
