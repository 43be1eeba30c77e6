/** The odds of an attack or a defence, as far as a reader may know them. */
import type { Command } from "../command.ts";
import { type Answer, resume } from "../exchange.ts";
import { Refusal } from "../answers.ts";
import type { Ruleset } from "../ruleset.ts";
import type { World } from "../state.ts";
import type { Work } from "./average.ts";
import { type Attack, measure, type Measures } from "./measure.ts";

/** An attack on the command's first target or, with `option`, one answer to the question that it is paused on. */
export interface OddsRequest {
  ruleset: Ruleset;
  world: World;
  command: Command;
  answers?: readonly Answer[];
  option?: string;
}

export const FIGURES = ["hit", "landed", "damage", "down"] as const;
export type Figure = (typeof FIGURES)[number];

/** Chances from 0 to 1, and the mean damage. What the reader may not know is left out. */
export interface Odds extends Partial<Record<Figure, { value: number; exact: boolean }>> {
  /** The target's numbers are secret, so the odds are against a copy of the attacker. */
  againstEqual?: boolean;
}

type Known = Attack["known"];

const only = (measures: Measures, ...figures: Figure[]): Odds =>
  Object.fromEntries(figures.map((figure) => [figure, { value: measures[figure], exact: measures.exact }]));

function attackOf({ ruleset, world, command, answers = [], option }: OddsRequest, known: Known): Attack | undefined {
  const base = { ruleset, world, command, known };
  const [target] = command.targets ?? [];
  if (option === undefined) return target === undefined ? undefined : { ...base, target };
  const outcome = resume(ruleset, world, command, answers);
  const question = outcome.status === "paused" ? outcome.question : undefined;
  if (!question?.options.some(({ id }) => id === option)) return undefined;
  return { ...base, target: question.who, paused: { asked: outcome.asked, question, option } };
}

/** The same attack, with each fighter whose numbers are secret replaced by a copy of the attacker. */
function amongEquals(attack: Attack): Attack {
  const { world, command, known } = attack;
  const model = world.fighter(command.actor ?? "");
  const fighter: World["fighter"] = (id) => {
    const real = world.fighter(id);
    return real && model && !known(id)
      ? { ...real, player: model.player, system: model.system, items: model.items }
      : real;
  };
  return { ...attack, world: { ...world, fighter } };
}

/** The odds of the user's own roll alone. A contest has none, since it depends on the other side's roll. */
function* ownOdds(attack: Attack): Work<Odds> {
  const { paused, command, target, known } = attack;
  if (!known(paused ? target : (command.actor ?? ""))) return {};
  const figure = paused ? "landed" : "hit";
  const own = yield* measure(attack, figure);
  if (!own.secret) return paused || own.hit > 0 ? only(own, figure) : {};
  if (paused) return {};
  return { ...only(yield* measure(amongEquals(attack), "landed"), "landed"), againstEqual: true };
}

function* fullOdds(attack: Attack, sooner?: (odds: Odds) => void): Work<Odds> {
  const quick = yield* measure(attack, "landed");
  if (quick.secret) return yield* ownOdds(attack);
  // The action makes no attack roll: it is a blessing, or a spell that is only begun.
  if (quick.hit === 0 && !attack.paused) return {};
  const chances = attack.paused ? only(quick, "landed") : only(quick, "hit", "landed");
  sooner?.(chances);
  return { ...chances, ...only(yield* measure(attack), "damage", "down") };
}

/** Works out the odds a little at a time. `sooner` is told the chances to hit, which take far less than the damage. */
export function* oddsOf(request: OddsRequest, known: Known = () => true, sooner?: (odds: Odds) => void): Work<Odds> {
  const attack = attackOf(request, known);
  if (!attack) return {};
  const { actor, targets = [] } = request.command;
  const involved = [attack.target, ...(actor ? [actor] : []), ...(attack.paused ? targets : [])];
  try {
    return yield* involved.every(known) ? fullOdds(attack, sooner) : ownOdds(attack);
  } catch (signal) {
    if (signal instanceof Refusal) return {};
    throw signal;
  }
}
