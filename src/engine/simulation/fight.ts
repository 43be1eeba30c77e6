/** One fight played to its end by the same rules as real play, with no log and no undo. */
import type { Command } from "../command.ts";
import type { SeededDice } from "../dice.ts";
import { copy, draftCopy } from "../json.ts";
import { byStandingOrder, type AnswerSource, Refusal } from "../answers.ts";
import { perform } from "../perform.ts";
import type { Ruleset } from "../ruleset.ts";
import type { Fight, Fighter, State, World } from "../state.ts";
import { type Observer, Context } from "../context.ts";
import { Crowd } from "./crowd.ts";
import { MOST_ACTIONS, type Policy } from "./policy.ts";
import { situationOf } from "./situation.ts";

/** A fight still undecided after this many rounds is a draw. */
export const MOST_ROUNDS = 50;

export const RIVALS = ["friendly", "hostile"] as const;
export type Winner = (typeof RIVALS)[number] | "nobody";

export interface Ending {
  winner: Winner;
  rounds: number;
  /** As they are once the bleeding and the dying are settled. */
  fighters: Fighter[];
  /** Who was out of the fight when it ended. */
  down: Fighter[];
}

/** Stands for a command where a fighter only weighs what to do. */
const LOOKING: Command = { action: "nextTurn" };

export class FightRunner {
  private readonly answers: AnswerSource;
  private commands = 0;

  constructor(
    private readonly ruleset: Ruleset,
    private readonly policy: Policy,
    private readonly dice: SeededDice,
    private readonly observer: Observer = {},
  ) {
    this.answers = {
      roll: dice.roll,
      choose: (question, chooser) => byStandingOrder(question, chooser, "best") ?? question.best,
    };
  }

  private contextOf(world: World, command: Command): Context {
    return new Context(this.ruleset, world, command, this.answers, this.observer, String(this.commands++));
  }

  /** Runs a command on the world itself. False if it is refused, which an action does before it writes anything. */
  act(world: World, command: Command): boolean {
    try {
      perform(this.contextOf(world, command));
      return true;
    } catch (signal) {
      if (signal instanceof Refusal) return false;
      throw signal;
    }
  }

  private actOnce(self: Fighter, crowd: Crowd): boolean {
    // A context remembers whose auras are near, so it must not outlast a command.
    const ctx = new Context(this.ruleset, crowd.world, LOOKING, this.answers, this.observer);
    const situation = situationOf(ctx, self, crowd, this.policy, this.dice);
    if (!situation) return false;
    for (const plan of this.policy.plans(situation)) {
      if (this.act(ctx.world, { actor: self.id, ...plan })) return true;
    }
    return false;
  }

  private takeTurn(ctx: Context, fight: Fight, crowd: Crowd): void {
    const self = ctx.find(fight.current);
    let actions = 0;
    while (self && ctx.isTurnOf(self) && actions < MOST_ACTIONS && this.actOnce(self, crowd)) actions++;
  }

  /** Plays a copy of `start` from where it stands. */
  play(start: State & { fight: Fight }): Ending {
    const [fighters, fight] = [draftCopy(start.fighters), copy(start.fight)];
    const crowd = new Crowd(this.ruleset, { ...start, fighters, fight });
    const { world, seated } = crowd;
    const standing = (): Winner[] => RIVALS.filter((side) => crowd.isStanding(side));
    const view = this.contextOf(world, LOOKING);
    const first = fight.phase === "running" ? Math.max(1, fight.round) : 1;
    let rounds = 1;
    if (fight.phase === "gathering") this.act(world, { action: "startFight" });
    while (standing().length > 1 && fight.round - first < MOST_ROUNDS) {
      crowd.settle();
      const { current, round } = fight;
      rounds = Math.max(1, round - first + 1);
      this.takeTurn(view, fight, crowd);
      const passed = fight.current !== current || fight.round !== round;
      if (!passed && standing().length > 1 && !this.act(world, { action: "nextTurn" })) break;
    }
    const [winner = "nobody", rival] = standing();
    const down = seated.filter((one) => this.ruleset.isOut(one));
    this.act(world, { action: "endFight" });
    return { winner: rival ? "nobody" : winner, rounds, fighters: seated, down };
  }
}
