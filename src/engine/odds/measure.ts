/** Runs an attack on a scratch copy of the world for every fall of the dice, and counts what happens to its target. */
import { hasZoneItems } from "../map/zones.ts";
import { keyOf } from "../abilities/borne.ts";
import { readingsOf } from "../abilities/passive.ts";
import { draftOf } from "../changes.ts";
import type { Command } from "../command.ts";
import type { Asked } from "../exchange.ts";
import type { Tally } from "../log.ts";
import { byStandingOrder, type AnswerSource, type Question } from "../answers.ts";
import { perform } from "../perform.ts";
import type { Ruleset } from "../ruleset.ts";
import type { World } from "../state.ts";
import { Context } from "../context.ts";
import { average, type Trial, type Work } from "./average.ts";

/** Past this many ways for the dice to fall, the odds are sampled. */
const MOST_TRIALS = 3000;

export interface Attack {
  ruleset: Ruleset;
  world: World;
  command: Command;
  target: string;
  /** For an attack that waits on its target's choice: what has been answered so far, and the option to try. */
  paused?: { asked: readonly Asked[]; question: Question; option: string };
  /** Whether the reader may know this fighter's numbers. */
  known(fighter: string): boolean;
}

export interface Measures {
  hit: number;
  landed: number;
  damage: number;
  down: number;
  /** Someone rolls whose numbers the reader may not know. */
  secret: boolean;
  exact: boolean;
}

/** Thrown to end a run whose result is already known. */
const ENOUGH = {};

/** Whether a trigger could still reach the target after the attacker has been hit or harmed. */
function hasTriggers({ ruleset: { vocabulary }, world, command, target }: Attack): boolean {
  if (!vocabulary) return false;
  if (world.hasAuras?.() || hasZoneItems(world.map)) return true;
  const fighters = [command.actor ?? "", target].flatMap((id) => world.fighter(id) ?? []);
  const named = world.definitions?.filter((one) => Object.values(command.options ?? {}).includes(keyOf(one)));
  return readingsOf(vocabulary, fighters, named).has("triggers");
}

function trialOf(attack: Attack, until?: Tally): Trial {
  const { ruleset, world, command, target, paused, known } = attack;
  const playsOut = hasTriggers(attack);
  const passing = { ...command, force: true };
  const recorded = (kind: Asked["kind"]): Asked["value"][] =>
    (paused?.asked ?? []).flatMap((one) => (one.kind === kind ? [one.value] : []));
  const [dice, choices, rulings] = [recorded("dice"), recorded("choice"), recorded("ruling")];
  const before = world.fighter(target);
  const stood = before !== undefined && !ruleset.isOut(before);
  return (roll) => {
    const draft = draftOf(world);
    const counts = { hit: 0, landed: 0, damage: 0, injury: 0 };
    const used = { dice: 0, choices: 0, rulings: 0 };
    let waiting = paused !== undefined;
    let secret = 0;

    const answerSource: AnswerSource = {
      roll(request) {
        // A die already rolled still counts if it is one side of a contest.
        if (!known(request.who) && (!waiting || request.roll?.kind === "contest")) secret = 1;
        return waiting ? [...(dice[used.dice++] as number[])] : roll(request);
      },
      choose(question, chooser) {
        if (paused && waiting) {
          waiting = used.choices < choices.length;
          return String(choices[used.choices++] ?? paused.option);
        }
        // The same question again belongs to another attack.
        if (question.purpose === paused?.question.purpose && question.who === target) throw ENOUGH;
        return byStandingOrder(question, chooser, "best") ?? question.best;
      },
      overrule: paused && (({ value }) => (waiting ? (rulings[used.rulings++] as string | number) : value)),
    };
    const tally = (what: Tally, fighter: string, amount: number): void => {
      if (waiting) return;
      if (fighter === target) counts[what] += amount;
      // A counterattack changes nothing for the target.
      const turned = fighter !== target && fighter === command.actor && (counts.hit > 0 || paused);
      if ((turned && !playsOut) || (fighter === target && what === until)) throw ENOUGH;
    };

    try {
      perform(new Context(ruleset, draft, passing, answerSource, { tally }));
    } catch (signal) {
      if (signal !== ENOUGH) throw signal;
    }
    const after = draft.fighter(target);
    const down = !until && stood && after !== undefined && ruleset.isOut(after);
    return [Math.min(1, counts.hit), Math.min(1, counts.landed), counts.damage, Number(down), secret];
  };
}

/** With `until`, each run stops at that tally, so only it and those before it are measured, but far sooner. */
export function* measure(attack: Attack, until?: Tally): Work<Measures> {
  const { means, exact } = yield* average(trialOf(attack, until), MOST_TRIALS);
  const [hit = 0, landed = 0, damage = 0, down = 0, secret = 0] = means;
  return { hit, landed, damage, down, secret: secret > 0, exact };
}
