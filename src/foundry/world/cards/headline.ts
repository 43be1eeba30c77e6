/** The folded part of a card for one reader: what came of the exchange, and the dice that decided it. */
import type { Step } from "../../../engine/log.ts";
import { type Blow, type Outcome, outcomeOf } from "../../../engine/outcome.ts";
import { sentenceOf } from "../../../engine/outcome-wording.ts";
import type { Ruleset } from "../../../engine/ruleset.ts";
import { format, type Label, mention, text } from "../../../engine/text.ts";
import type { Exchange } from "../../host/exchange.ts";
import type { Viewer } from "./reader.ts";

export interface DieView {
  /** The number that counts: for a d5, half of the d10 that was rolled. */
  face: number;
  faces: number;
  /** What was rolled, and what for. */
  words: string;
  /** For a d5, how its face came from the d10. */
  halving?: string;
  tone?: Step["tone"];
}

export interface OutcomeRow {
  text: string;
  /** The same words, cut so that every second piece is a fighter's name. */
  pieces: string[];
  /** The conditions that a blow left. */
  conditions: string[];
  /** A blow's result, or else the tone of the step. */
  kind: NonNullable<Blow["result"] | Step["tone"]> | "fall" | "plain";
  dice: DieView[];
  /** True for a sentence that can lead the card. */
  leads: boolean;
}

export const wordsOfRow = ({ text: words, conditions }: OutcomeRow): string =>
  conditions.length > 0 ? `${words} (${conditions.join(", ")})` : words;

export const outcomeOfExchange = ({ command, steps }: Exchange, ruleset: Ruleset | undefined): Outcome =>
  outcomeOf(command, steps, ruleset?.readStep);

/** A d5 is rolled as a d10, and only the formula in its step's sum tells the two apart. */
const isHalved = ({ dice, sum }: Step): boolean =>
  dice?.faces === 10 && (sum?.terms.some(({ label }) => typeof label === "string" && /^\d*d5$/.test(label)) ?? false);

export function diceOf(step: Step, viewer: Viewer): DieView[] {
  const { dice, of, tone } = step;
  if (!dice || (of !== undefined && !viewer.maySeeNumbers(of))) return [];
  return dice.values.map((value) => {
    if (!isHalved(step)) {
      const { faces } = dice;
      return { face: value, faces, tone, words: format(text("chat.die", { faces, value }), viewer) };
    }
    const face = Math.ceil(value / 2);
    const say = (key: string): string => format(text(key, { face, value }), viewer);
    return { face, faces: 5, tone, words: say("outcome.halvedDie"), halving: say("outcome.halving") };
  });
}

function decidingDice(rolls: readonly Step[], viewer: Viewer): DieView[] {
  return rolls.flatMap((step) =>
    diceOf(step, viewer).map((die) => {
      const about = [step.text, step.detail ?? step.sum?.total ?? ""].map((part) => format(part, viewer));
      return { ...die, words: [...about, die.words].filter(Boolean).join(" · ") };
    }),
  );
}

/** A character for private use, which marks where a name begins and ends. */
const MARK = "\uE000";

function rowOf(parts: Label[], viewer: Viewer, rest: Partial<OutcomeRow> = {}): OutcomeRow {
  const nameOf = (id: string): string => MARK + (viewer.nameOf?.(id) ?? id) + MARK;
  const marked = parts.map((part) => format(part, { ...viewer, nameOf })).join(" · ");
  const pieces = marked.replace(/^\uE000?./u, (start) => start.toUpperCase()).split(MARK);
  return { text: pieces.join(""), pieces, kind: "plain", conditions: [], dice: [], leads: false, ...rest };
}

const maySee = ({ of }: Step, viewer: Viewer): boolean => of === undefined || viewer.maySeeNumbers(of);

function eventRow(step: Step, viewer: Viewer, withFigures: boolean): OutcomeRow {
  const { text: words, detail, tone } = step;
  const parts = withFigures && detail && maySee(step, viewer) ? [words, detail] : [words];
  return rowOf(parts, viewer, { kind: tone ?? "plain", dice: decidingDice([step], viewer) });
}

/** Everyone's initiative in one row, the highest first. */
function initiativeRows(rolls: readonly Step[], viewer: Viewer): OutcomeRow[] {
  if (rolls.length === 0) return [];
  const totals = rolls
    .filter((step) => maySee(step, viewer))
    .map(({ of = "", sum, dice }) => ({ who: mention({ id: of }), total: sum?.total ?? dice?.values[0] ?? 0 }))
    .sort((a, b) => b.total - a.total)
    .map((args) => text("outcome.initiativeOf", args));
  const words = totals.length > 0 ? text("outcome.initiative", { rolls: totals }) : text("outcome.initiativeRolled");
  return [rowOf([words], viewer, rolls.length === 1 ? { dice: decidingDice(rolls, viewer), leads: true } : {})];
}

/** The blows, then whatever else happened. With no blow, the first event that is not prose or a warning leads. */
export function rowsOf(exchange: Exchange, ruleset: Ruleset | undefined, viewer: Viewer): OutcomeRow[] {
  const { blows, events, rolls, initiative } = outcomeOfExchange(exchange, ruleset);
  const settled = blows.filter(({ result }) => result !== undefined || exchange.status !== "paused");
  const ofBlows = settled.map((blow) =>
    rowOf([sentenceOf(blow)], viewer, {
      kind: blow.fate ? "fall" : (blow.result ?? "hit"),
      conditions: blow.conditions.map((word) => format(word, viewer)),
      dice: decidingDice(blow.rolls, viewer),
      leads: true,
    }),
  );
  // Figures are left to the working beside a blow, and beside a die unless its roll is the whole card.
  const isAlone = events.length === 1 && exchange.command.actor !== undefined;
  const others = events.map((step) => eventRow(step, viewer, blows.length === 0 && (!step.dice || isAlone)));
  const order = initiativeRows(initiative, viewer);
  if (ofBlows.length > 0) return [...ofBlows, ...others, ...order];
  const lead = others.find(({ kind }) => kind !== "story" && kind !== "warning");
  const loose = rolls.filter(({ dice }) => !events.some((event) => event.dice === dice));
  if (!lead) return [...others, ...loose.map((step) => eventRow(step, viewer, false)), ...order];
  const dice = [...decidingDice(loose, viewer), ...lead.dice];
  return [{ ...lead, dice, leads: true }, ...others.filter((row) => row !== lead), ...order];
}
